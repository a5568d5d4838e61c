# It is 1926, and a comedy: everyone is brushed, starched and about to be astonished.
odds:
  age: {young: 3, adult: 4, older: 3}
  hat: {none: 8, boater: 2, bowler: 2, cloche: 4, flat cap: 1}
  hair: {
    bald: 1, balding: 3, blunt bob: 3, bob: 3, bun: 3, crop: 3, flat top: 1, flicks: 2, fringe: 2, low bun: 3, parted: 3,
    ponytail: 1, quiff: 2, receding: 2, rolled: 3, short curls: 1, shoulder length: 1, swept: 2, tousled: 2, wavy: 3,
    wisps: 2,
  }
  beard: {none: 8, moustache: 2, walrus: 2, waxed moustache: 3, handlebar: 1, pencil moustache: 2, pointed: 1}
  expression: {haughty: 3, startled: 3, sly: 3, wry: 3, doubtful: 3, cheerful: 2, beaming: 2, kind: 2, worried: 2}
  glasses: {none: 14, round: 2, pince nez: 2, horn rimmed: 1, monocle: 1}
  marks: {none: 8, flush: 2, freckles: 1, mole: 1}
  gear: {none: 14, pipe: 1, pencil: 1}
  clothes: {tweeds: 3, blazer: 2, suit: 2, pearls: 3, furs: 2, cardigan: 3, scarf: 1}

cues:
  period:
    only:
      hat: [none, boater, bowler, brimmed, cloche, flat cap, lace cap, peaked cap, pillbox, top hat, toque]
      clothes: [apron, armour, blazer, cardigan, chef whites, furs, lab coat, livery, overalls, pearls, pinafore, robe,
        scarf, shirt, suit, tailcoat, tunic, tweeds, uniform, vestments]
  ladies:
    when: {pronouns: she}
    never: {hat: bowler, glasses: monocle, gear: pipe, clothes: [suit, tweeds, blazer]}
  gentlemen:
    when: {pronouns: he}
    never: {hat: [cloche, lace cap], hair: shoulder length, clothes: [pearls, furs, cardigan, pinafore]}
  armour: {words: [in armour], gives: {hat: none, clothes: armour}}
  racer: {called: [motor racer], gives: {hat: none, gear: goggles, clothes: scarf}}
  swimmer: {called: [swimmer, jockey], gives: {clothes: blazer}}
  housemaid:
    called: [maid, housemaid, parlourmaid, cleaner, nurse, attendant]
    when: {pronouns: [she, they]}
    gives: {hat: lace cap, clothes: pinafore}
  valet: {called: [valet, butler, waiter, pianist], gives: {hat: none, clothes: tailcoat, gear: none}}
  footman:
    called: [footman, maid, housemaid, parlourmaid, cleaner, attendant]
    gives: {hat: none, clothes: livery, gear: none}
  cook: {called: [cook, chef], gives: {hat: [toque, toque, none], clothes: [chef whites, apron]}}
  chauffeur: {called: [chauffeur, commissionaire], gives: {hat: peaked cap, clothes: tunic}}
  page: {called: [page, boots, messenger, recruit], gives: {age: young, hat: pillbox, clothes: tunic, gear: none}}
  odd-hand: {called: [odd hand, gardener], gives: {hat: [flat cap, flat cap, none], clothes: [overalls, apron]}}
  governess: {called: [governess, companion], gives: {hat: none, clothes: [cardigan, tweeds]}}
  law: {called: [solicitor, barrister, pawnbroker, assayer], gives: {age: [adult, older], clothes: [suit, furs, tailcoat]}}
