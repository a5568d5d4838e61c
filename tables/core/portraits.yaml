# How faces are rolled, in a game that has `faces: true`. docs/faces.md explains each key.
odds:
  age: {young: 3, adult: 5, older: 2}
  skin: {pale: 1, tan: 1, brown: 1, dark: 1}
  hat: {none: 1}
  hair: {afro: 2, bob: 2, braids: 2, crop: 2, curls: 2, locs: 2, parted: 2, tousled: 2, twists: 2, wavy: 2, wild: 1}
  hair_colour: {black: 7, brown: 2, fair: 1}
  beard: {none: 1}
  nose: {straight: 1}
  expression: {level: 1}
  glasses: {none: 18, round: 1, square: 1, browline: 1}
  marks: {none: 1}
  gear: {none: 1}
  clothes: {jumper: 1}
