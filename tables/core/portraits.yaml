# How faces are rolled, in a game that has `faces: true`. docs/faces.md explains each key.
# Religious dress has no odds. It appears only where a cue finds it in the text.
odds:
  age: {young: 3, adult: 5, older: 2}
  skin: {pale: 1, tan: 1, brown: 1, dark: 1}
  hat: {none: 1}
  hair: {
    afro: 2, bald: 2, balding: 2, blunt bob: 2, bob: 2, braids: 2, bun: 2, cornrows: 2, crop: 2, curls: 2, flat top: 1,
    flicks: 2, fringe: 2, high top: 1, knots: 1, locs: 2, long: 2, long curls: 1, long fringe: 2, low bun: 2, parted: 2,
    ponytail: 2, puffs: 1, quiff: 1, ragged: 2, receding: 2, rolled: 1, short curls: 2, short twists: 2,
    shoulder length: 2, straight: 2, swept: 2, topknot: 2, tousled: 2, twists: 2, undercut: 1, wavy: 2, wild: 1, wisps: 1,
  }
  hair_colour: {black: 13, brown: 4, fair: 3}
  beard: {none: 12, stubble: 2, short: 2, full: 2, goatee: 1, moustache: 1, chinstrap: 1, pointed: 1}
  features: {bold: 1, fine: 1}
  nose: {straight: 3, broad: 3, snub: 2, long: 1, arched: 1, broken: 1}
  expression: {level: 4, resolute: 3, kind: 2, wry: 2, wary: 2, doubtful: 2, worried: 1}
  glasses: {none: 18, round: 1, square: 1, browline: 1, horn rimmed: 1}
  marks: {none: 10, freckles: 1, mole: 1}
  gear: {none: 12, earring: 1}
  clothes: {jumper: 1, roll neck: 1, shirt: 1, jacket: 1, cardigan: 1, scarf: 1, check shirt: 1}

opening_ends: [who, whom, whose, that, which, and, with, for, from, to, at, by, on, leading, former, formerly, once,
  leads, runs, keeps, commands, directs, plays, was, is, has]
about_others: [whose, by a, by an, by the, for a, for an, for the, to a, to an, to the, her, his, grandmother, grandfather,
  mother, father, brother, sister, husband, wife, daughter*, son, sons, twin, partner, friend*, someone, somebody,
  everyone, everybody, anyone, a dead, never]

cues:
  # How old they are
  child:
    called: [child, boy, girl, schoolboy, schoolgirl, urchin]
    words: [aged six, aged seven, aged eight, aged nine, aged ten, aged eleven, aged twelve, "aged #", a ten-year-old,
      an eleven-year-old, a twelve-year-old]
    gives: {age: child}
  young:
    called: [young, teenage*, youth, student, apprentice, trainee, probationer, recruit, cadet, grandchild, of sixteen,
      of seventeen, of eighteen, of nineteen, of twenty, "of 1#", "of 2#", twenty-year-old]
    words: [aged thirteen, aged fourteen, aged fifteen, aged sixteen, aged seventeen, aged eighteen, aged nineteen,
      aged twenty, "aged 1#", "aged 2#", "nineteen, with"]
    gives: {age: young}
  aged: {called: [thirty-year-old, forty-year-old, fifty-year-old], gives: {age: adult}}
  old:
    called: [old, elderly, ancient, pensioner, of seventy, of eighty, of ninety, "of 7#", "of 8#", "of 9#"]
    words: [retired, aged seventy, aged eighty, aged ninety, now seventy, now eighty, now ninety, "aged 7#",
      "aged 8#", "aged 9#"]
    gives: {age: old}
  older:
    called: [middle-aged, veteran, widowed, guardian, of fifty, of sixty, "of 5#", "of 6#"]
    words: [aged fifty, aged sixty, "aged 5#", "aged 6#", for thirty years, for forty years]
    gives: {age: older}
  grown:
    called: [director, manager, professor, judge, mayor, officer, surgeon, doctor, inspector]
    words: [former, leads, commands, married, husband left, daughters, for years, twelve summers, for twelve years]
    never: {age: young}

  # How they look
  grey:
    words: [grey-haired, gray-haired, grey hair, gray hair, silver-haired, grizzled]
    gives: {age: [older, old], hair_colour: grey}
  white-haired: {words: [white-haired, white hair], gives: {age: old, hair_colour: white}}
  fair: {words: [blond, blonde, fair-haired, red-haired, red hair], gives: {hair_colour: fair}}
  bald: {words: [bald, shaven-headed, shaved head, shaven head], gives: {hat: none, hair: bald}}
  long-haired: {words: [long hair, long-haired], gives: {hair: [long, long fringe, long curls]}}
  hijab: {words: [in a hijab, wears a hijab, wearing a hijab], story: your hijab, gives: {hat: none, hair: hijab}}
  turban: {words: [in a turban, wears a turban, wearing a turban], story: your turban, gives: {hat: none, hair: turban}}
  beard: {words: [beard, bearded], story: your beard, gives: {beard: [short, full, bushy]}}
  moustache: {words: [moustache*, mustache*], story: your moustache, gives: {beard: [moustache, walrus, waxed moustache]}}
  unshaven: {words: [unshaven, stubble], gives: {beard: stubble}}
  sunglasses: {words: [sunglasses, dark glasses], gives: {glasses: sunglasses}}
  glasses:
    words: [bespectacled, short-sighted, nearsighted, in spectacles, with spectacles, wears spectacles, in glasses,
      with glasses, wears glasses, reading glasses, thick glasses]
    story: [your glasses, your spectacles]
    gives: {glasses: [round, square, browline, horn rimmed]}
  eyepatch: {words: [eyepatch, eye patch, one-eyed, lost an eye], gives: {glasses: eyepatch}}
  scar: {words: [scarred, the scar, with a scar], story: your scar, gives: {marks: scar}}
  bruise: {words: [bruised, black eye], gives: {marks: bruise}}
  freckles: {words: [freckle*], gives: {marks: freckles}}
  dirt: {words: [filthy, grimy, sooty, unwashed, was burnt out], gives: {marks: dirt}}
  clean: {words: [clean shirt, very clean, pressed suit, spotless, immaculate, tidy], gives: {marks: none, gear: none}}
  neck-bandage: {words: [bandaged neck, bandaged throat], gives: {gear: neck bandage, clothes: [shirt, jumper, lab coat]}}
  bandage: {words: [bandaged head, head wound], gives: {hat: none, gear: bandage}}
  headset: {words: [headset], gives: {hat: none, gear: headset}}
  mask: {words: [gas mask, dust mask, surgical mask], gives: {gear: mask}}
  masked: {words: [masked, wears a mask], gives: {hat: none, beard: none, glasses: none, gear: full mask}}
  goggles: {words: [goggles], gives: {hat: none, gear: goggles}}
  peaked-cap: {words: [peaked cap], gives: {hat: peaked cap, clothes: uniform}}
  top-hat: {words: [tall hat, top hat], gives: {hat: top hat, clothes: suit}}
  hard-hat: {words: [hard hat], gives: {hat: hard hat}}
  cap: {words: [in a cap, wears a cap], story: your cap, gives: {hat: [cap, flat cap]}}
  hat: {words: [in a hat, wears a hat], story: your hat, gives: {hat: brimmed}}
  uniform: {words: [in uniform, in a uniform, in full uniform], gives: {clothes: uniform}}
  suit: {words: [in a suit, ruined suit, pressed suit, briefcase, lapels], gives: {hat: none, clothes: suit}}
  shirt: {words: [clean shirt, shirtsleeves], gives: {hat: none, clothes: shirt}}
  robe: {words: [in a robe, white robe, in robes], gives: {hat: none, clothes: robe}}
  tabard: {words: [tabard], gives: {clothes: tabard}}
  apron: {words: [apron], gives: {clothes: apron}}
  white-coat: {words: [white coat, lab coat], gives: {clothes: lab coat}}
  clergy: {called: [vicar, curate, chaplain], gives: {hat: none, clothes: vestments}}

  # How they feel
  tired:
    words: [tired, exhausted, sleepless, without sleep, not slept, dared to sleep,
      falls asleep, yawns, too weak, sick companion]
    gives: {expression: tired}
  frightened: {words: [frightened of, frightened from, terrified, nervous, flinches], gives: {expression: [afraid, worried]}}
  cheerful: {words: [cheerful, delighted, delight, brightly, genial], gives: {expression: [cheerful, kind]}}
  kind: {words: [and kind, kind word, "kind, and", generous, hospitable, warmly], gives: {expression: kind}}
  singed: {words: [no eyebrows, singed], gives: {expression: singed}}
  wary: {words: [wary, suspects, suspicious], gives: {expression: [wary, doubtful]}}
  sad: {words: [heartbroken, weeps, widowed, grieving], gives: {expression: sad}}
  fierce: {words: [bellows, misses the killing, grown hard, no patience], gives: {expression: [fierce, grim]}}

  # What goes with what
  she:
    when: {pronouns: she}
    only: {features: fine}
    never:
      hair: [bald, balding, crop, flat top, high top, parted, quiff, receding, short curls, short twists, swept, tousled, wisps]
      nose: [long, broken]
  clean-shaven:
    when: {pronouns: she}
    never:
      beard: &beards [stubble, short, full, bushy, goatee, chinstrap, pointed, moustache, walrus, handlebar,
        drooping moustache, waxed moustache, pencil moustache]
  he:
    when: {pronouns: he}
    only: {features: bold}
    never:
      hair: [blunt bob, bob, bun, flicks, fringe, headscarf, knots, long, long curls, long fringe, low bun, ponytail, puffs,
        ragged, rolled, straight, topknot]
  they: {when: {pronouns: they}, never: {beard: *beards, hair: [balding, wisps]}}
  small:
    when: {age: child}
    only: {beard: none, features: fine, nose: snub, marks: [none, freckles, dirt], gear: none}
  youthful:
    when: {age: [child, young]}
    never: {hair: [balding, receding, wisps], beard: [full, bushy, walrus, handlebar, drooping moustache]}
  full-head: {when: {age: adult}, never: {hair: [balding, wisps]}}
  greying: {when: {age: older}, gives: {hair_colour: [black, grey, grey]}}
  white:
    when: {age: old}
    gives: {hair_colour: [grey, white, white], glasses: [none, none, round, horn rimmed]}
  settled:
    when: {age: [older, old]}
    never: {hair: [beanie, braids, headscarf, high top, knots, mohawk, puffs, spikes, topknot, twists, undercut]}
  dark-haired: {when: {skin: [brown, dark]}, never: {hair_colour: [fair, brown]}}
  close-textured:
    when: {hair: [afro, braids, cornrows, high top, knots, locs, puffs, ragged, short twists, topknot, twists]}
    never: {hair_colour: fair}
  long-and-loose: {when: {hair: [long, locs, shoulder length]}, never: {beard: [full, bushy]}}
  under-a-hat:
    when:
      hat: [bandana, boater, bowler, brimmed, cap, cloche, fire helmet, flat cap, hard hat, lace cap, peaked cap, pillbox,
        top hat, toque, woolly]
    only:
      hair: [bald, balding, bob, crop, flicks, long, low bun, parted, ponytail, rolled, shoulder length,
        straight, tousled, wavy]
    never: {gear: [bandage, goggles, head torch, pencil]}
  bespectacled: {when: {glasses: [browline, horn rimmed, round, square]}, never: {marks: plaster, gear: goggles}}
  covered:
    when: {hair: [afro, beanie, blunt bob, curls, flat top, headscarf, high top, hijab, locs, long fringe, straight, turban]}
    never: {gear: [bandage, earring, goggles, head torch, pencil]}
