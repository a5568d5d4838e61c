streets: [Tanner Street, Ropewalk, Cooper’s Rise, Glasshouse Lane, Foundry Road, Limekiln Way, Chandler Street,
  Vinegar Yard, Bellfounder Row, Dyer’s Passage, Malthouse Road, Needle Street, Corn Parade, Gasworks Lane,
  Telegraph Hill, Depot Road, Turbine Way, Signal Street, Tramway Avenue, Viaduct Road, Almond Grove, Quince Street,
  Linden Walk, Mulberry Drive, Sycamore Close, Fig Tree Court, Juniper Crescent, Nettle Lane, Magpie Alley,
  Heron Street, Starling Road, Drovers’ Way, Barrow Street, Assembly Street, Charter Avenue, Alliance Road,
  Customs Row, Ballot Street, Almshouse Lane, Pilgrim Street, Observatory Road, Meridian Avenue, Lantern Street,
  Halfpenny Lane, Crooked Mile, Long Acre Road, Lisbon Terrace, Zanzibar Street, Manila Road, The Cutting]
districts: [Saltmarket, Brickfields, Old Tannery, Northbank, Coalgate, Weavers’ Quarter, The Sidings, Kiln Hill,
  Fairmead, Upper Orchard, Eastferry, Paper Mills, Gatehouse, Candlewick, The Terraces, Low Common, Woodyards,
  Mount Prosper, Ironside, New Harvest, College Fields, Southwall, Little Valletta, Rookwood]
landmarks:
  - text: Derailed tram
    line: Dead passengers line its aisle, waiting for their stop. Everyone creeps through ${check stealth standard 1}. On a ${rule.fail}, they tear an ${Item} from that character.
  - text: Water tower
    line: Its fallen ladder bars the lane. One character heaves it aside ${check force standard 1}. On a ${rule.fail}, the clang draws the dead, so fill a countdown box.
  - text: Fallen crane
    line: The path runs under its groaning jib. Everyone sprints through ${check speed standard 1}. On a ${rule.fail}, falling steel smashes that character’s best ${Item}.
  - text: Crashed helicopter
    line: The dead pilot screams “Mayday” at passers-by. One character answers him calmly ${check charm standard 0}. On a ${rule.fail}, his screams draw a crowd, so fill a countdown box.
  - text: Toppled statue
    line: Crushed arms grope from beneath it. Everyone vaults across ${check speed standard 1}. On a ${rule.fail}, an ankle is wrenched, and that character’s next ${Check} is ${position bad}.
  - text: Stopped clock
    line: The dead wait beneath it. One character throws a stone at its bell to distract them ${check aim standard 1}. On a ${rule.fail}, the thrower loses an ${Item} escaping.
  - text: Bus barricade
    line: Something leans against its folding door. One character forces it ${check force standard 1}. On a ${rule.fail}, it slams on their arm, and their next ${Check} is ${position bad}.
  - text: Dry fountain
    line: The dead kneel round it, scraping for coins. One character tosses some far away ${check aim standard 1}. On a ${rule.fail}, the dead snatch an ${Item} from the thrower.
  - text: Leaning pylon
    line: Its taut cables cross the road. One character picks which to loosen ${check wits standard 1}. On a ${rule.fail}, the pylon falls and wastes an hour. Fill a countdown box.
  - text: Wall of notes
    line: Its warnings show which alley is clear. One character deciphers them ${check wits standard 0}. On a ${rule.fail}, the party gets lost, so fill a countdown box.
  - text: Stalled convoy
    line: Dead drivers reach from every window. Everyone runs between the trucks ${check speed standard 1}. On a ${rule.fail}, a driver rips an ${Item} from that character.
  - text: Sinkhole
    line: The road has slumped into knee-deep mud. Everyone wades across ${check force standard 0}. On a ${rule.fail}, that character loses an ${Item} in it.
  - text: Rusted carousel
    line: The dead push it round. Everyone walks among them ${check stealth standard 1}. On a ${rule.fail}, that character is dragged round, and makes their next ${Check} ${position bad}.
  - text: Empty tent camp
    line: Ropes hung with tins cross every path. One character picks a route ${check wits standard 1}. On a ${rule.fail}, the dead campers return, so fill a countdown box.
  - text: Snagged parachute
    line: A dead parachutist dangles over the path. One character knocks him down with stones ${check aim standard 1}. On a ${rule.fail}, he snatches an ${Item} from that character.
  - text: Gutted cinema
    line: The dead fill its seats. Everyone creeps under the screen ${check stealth standard 1}. On a ${rule.fail}, that character is mobbed, and makes their next ${Check} ${position bad}.
  - text: Radio mast
    line: A frightened lookout shoots at passers-by. One character talks her round ${check charm standard 1}. On a ${rule.fail}, she pins the party down for an hour. Fill a countdown box.
  - text: Split gasholder
    line: Foul air lies across the road. Everyone runs through on one breath ${check speed standard 0}. On a ${rule.fail}, that character is dizzy, and makes their next ${Check} ${position bad}.
  - text: Jackknifed lorry
    line: Its load blocks the gap. One character holds it up for the rest ${check force standard 2}. On a ${rule.fail}, it crushes that character’s best ${Item}.
  - text: Heap of suitcases
    line: Their dead owners lie underneath, still holding the handles. Everyone crosses softly ${check stealth standard 1}. On a ${rule.fail}, a hand takes an ${Item} from that character.
  - text: Wild allotments
    line: Living gardeners guard the gate. One character asks to pass ${check charm standard 0}. On a ${rule.fail}, the gardeners open it only in return for the party’s best ${Item}.
  - text: Blank billboard
    line: A marksman watches for shapes against it. Everyone runs past ${check speed standard 1}. On a ${rule.fail}, a bullet destroys that character’s best ${Item}.
  - text: Roofless bandstand
    line: A dead band waits, instruments raised. One character conducts them into silence ${check charm standard 0}. On a ${rule.fail}, their din draws a crowd, so fill a countdown box.
  - text: Digger on its side
    line: Its bucket overhangs the path. One character pins the arm ${check craft standard 2}. On a ${rule.fail}, the bucket drops, and flattens that character’s best ${Item}.
seed-words: [acorn, actor, album, amber, ankle, apple, apron, arrow, atlas, attic, badge, badger, bagel, bamboo, banjo,
  barn, basket, beacon, bench, bike, birch, bison, boat, bonnet, book, bottle, branch, brick, bridge, broom, bucket,
  button, cabin, cactus, cake, camel, camera, candle, canoe, carpet, castle, chair, cherry, chess, cloak, clock, cloud,
  clover, cobalt, coffee, comet, copper, cotton, crab, crayon, crow, cup, daisy, delta, desk, dingo, domino, dragon,
  drum, eagle, echo, elbow, elm, engine, falcon, farm, fern, fiddle, field, fig, flag, flint, flute, forest, fork,
  fossil, fox, frog, frost, garden, garlic, gecko, ginger, globe, glove, gong, goose, grape, gravel, hammer, harp, hat,
  hazel, hedge, helmet, heron, hill, hippo, honey, igloo, ivy, jacket, jar, jelly, jigsaw, jungle, kayak, kettle, kite,
  kitchen, kiwi, koala, lake, lamp, lemon, lilac, lime, lion, lizard, magnet, mango, map, maple, marble, meadow, melon,
  mint, mirror, moon, moss, motor, muffin, nest, noodle, nutmeg, oak, ocean, olive, onion, orange, orbit, otter, owl,
  paddle, panda, paper, parcel, peach, pebble, pencil, pepper, piano, pickle, pillow, planet, pocket, pond, poppy,
  puzzle, quilt, racket, radio, raft, raven, ribbon, river, robin, rocket, saddle, salad, sand, shell, silver, sock,
  spoon, star, stone, sugar, swan, table, tent, tiger, toast, tulip, turnip, velvet, violin, wagon, walnut, walrus,
  willow, window, wolf, yellow, zebra]
