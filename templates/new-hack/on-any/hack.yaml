# yaml-language-server: $schema=hack.schema.json
# Your game. It says only what differs from the one that it extends; delete whatever you want to keep as it is.
# After each change, run `breathless check`. To see it on paper, run `breathless oneshot`.
format: 2
name: NAME
extends: PARENT
tagline: One line to say what it is.
setting: A few sentences on where it happens, who the characters are, and what is wearing them down.

# Until you choose a licence, your zine carries your copyright and grants nothing. To choose, remove the # from a line.
# author: Your name
# licence: CC BY 4.0   # anyone may share and adapt your text, with credit; or write ORC, or terms of your own

# A renamed term changes on every page. Remove the # from these lines to try it.
# terms:
#   Grit: Nerve

# A table with a parent's name replaces it; `add` and `remove` change it. `breathless tables` lists them.
tables:
  weather:
    screen: true   # print it on the GM screen
    rows: [Fog, A dry wind, Steady rain, Clear and still]
