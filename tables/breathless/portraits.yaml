# Survivors are grim and worn, and many still wear something from their old work.
odds:
  hat: {none: 20, woolly: 2, cap: 1, bandana: 1}
  hair: {
    afro: 2, bald: 2, balding: 2, beanie: 2, blunt bob: 2, bob: 2, braids: 2, bun: 2, cornrows: 2, crop: 2, curls: 2,
    flat top: 1, flicks: 2, fringe: 2, headscarf: 1, high top: 1, knots: 1, locs: 2, long: 2, long curls: 1,
    long fringe: 2, low bun: 2, mohawk: 1, parted: 1, ponytail: 2, puffs: 1, ragged: 3, receding: 2, short curls: 2,
    short twists: 2, shoulder length: 2, straight: 2, swept: 2, topknot: 2, tousled: 3, twists: 2, undercut: 1, wavy: 2,
    wild: 2, wisps: 1,
  }
  beard: {none: 6, stubble: 5, short: 3, full: 3, bushy: 2, goatee: 1, moustache: 1, chinstrap: 1, drooping moustache: 1}
  expression: {wary: 4, grim: 3, tired: 3, resolute: 4, haunted: 3, worried: 2, level: 2, doubtful: 2, sad: 1, wry: 1}
  glasses: {none: 40, round: 2, square: 2, browline: 2, horn rimmed: 2, eyepatch: 1}
  marks: {none: 11, dirt: 5, scar: 2, stitches: 2, scratches: 1, plaster: 2, freckles: 1}
  gear: {none: 22, bandage: 1, mask: 2, goggles: 1, head torch: 1, earring: 1}
  clothes: {
    pack: 3, jacket: 3, hoodie: 2, parka: 2, scarf: 2, raincoat: 2, blanket: 2, padding: 2, jumper: 1, roll neck: 1,
    check shirt: 1,
  }

cues:
  prophet:
    words: [vow of silence]
    gives: {hat: none, beard: none, glasses: none, gear: full mask, clothes: robe}
  cook: {called: [chef, cook, baker, butcher, fishmonger], gives: {clothes: [chef whites, apron]}}
  bartender: {called: [bartender, waiter, barista], gives: {clothes: [apron, shirt, jacket]}}
  nurse: {called: [nurse, paramedic, medic, surgeon, vet, midwife, care assistant], gives: {clothes: scrubs}}
  scientist:
    called: [scientist, doctor, dentist, chemist, researcher, pharmacist, specialist, blood bank]
    gives: {clothes: lab coat}
  police:
    called: [police, constable, security, guard, pilot, conductor]
    gives: {hat: [none, peaked cap], clothes: uniform}
  soldier: {called: [soldier, army, sergeant, corporal, supply officer], gives: {clothes: fatigues}}
  commander: {words: [commands], gives: {hat: [none, peaked cap], clothes: [fatigues, uniform]}}
  firefighter: {called: [firefighter], gives: {hat: [none, fire helmet], clothes: fire coat}}
  builder:
    called: [contractor, builder, scaffolder, engineer]
    gives: {hat: [none, none, hard hat], clothes: [tabard, overalls]}
  mechanic:
    called: [mechanic, plumber, caretaker, stagehand, electrician, welder]
    gives: {hat: [none, none, cap, bandana], clothes: overalls, marks: [dirt, dirt, plaster]}
  farmer:
    called: [farmer, gardener]
    gives: {hat: [none, flat cap, brimmed], clothes: [check shirt, overalls]}
  ranger: {called: [ranger], gives: {hat: [brimmed, brimmed, none], clothes: [raincoat, parka, pack]}}
  coach: {called: [fitness coach, skating coach, boxing coach, games teacher, courier], gives: {clothes: tracksuit}}
  dj: {called: [dj, radio operator], gives: {gear: headphones, clothes: [hoodie, jacket]}}
  student: {called: [student, content creator, it technician], gives: {clothes: [hoodie, pack, jacket]}}
  teacher: {called: [teacher, librarian, secretary], gives: {clothes: [cardigan, jumper, scarf]}}
  architect: {called: [architect], gives: {clothes: [roll neck, scarf], gear: [pencil, none]}}
  drifter: {called: [drifter, scavenger], gives: {clothes: [blanket, parka, pack]}}
  tailor: {called: [tailor], gives: {marks: none, clothes: [cardigan, shirt]}}
  official: {called: [registrar, lawyer, inspector, planner, agent, undertaker], gives: {clothes: [suit, shirt]}}
