beats: [Tallow Row, No, 010]
omens:
  die: 2d6
  rows:
    2-5: ${2d6} moths
    6-9: ${carts as c|a}, which ${c.fault}
    10+: ${person as p} says that ${p.they know} the way, for $${1}
carts:
  title: Carts
  screen: true
  columns: [name, fault]
  rows:
    - [Dray, squeaks]
    - {name: Hearse, fault: sways, weight: 2, tags: dark}
doors:
  die: d66
  gaps: roll again
  rows: {11-36: Locked, "41,42": Ajar}
