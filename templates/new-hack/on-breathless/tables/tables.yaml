# yaml-language-server: $schema=../hack.schema.json#/$defs/tables
# Every YAML file in this folder holds tables. `breathless tables` lists them, and `breathless import` adds your own.

# A table with a parent's name replaces it; `add` and `remove` change it.
weapons:
  add: [Garden fork]
  remove: [Banjo]

weather:
  screen: true   # print it on the GM screen
  die: 2d6
  rows:
    2-4: Fog for ${d4+1} hours
    5-9: A dry wind
    10+: Hail, hard enough to dent ${weapons|a}
