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
    line: The way is down its aisle, between dead passengers who are waiting for their stop ${check stealth standard 1}.
  - text: Water tower
    line: Its tap still runs. Each character can fill a bottle, which is a d6 ${Item}.
  - text: Fallen crane
    line: The only path is under its groaning jib, one at a time ${check speed standard 1}.
  - text: Crashed helicopter
    line: The dead pilot screams “Mayday” at passers-by, unless somebody answers him calmly ${check charm standard 0}. Screams draw a crowd.
  - text: Toppled statue
    line: It blocks the street, and crushed arms grope from beneath it. Everyone must vault across ${check speed standard 1}.
  - text: Stopped clock
    line: The dead stand beneath it, waiting to meet someone. Throw something at its bell to distract them ${check aim standard 1}.
  - text: Bus barricade
    line: The only gap is a folding door, with something leaning on the other side ${check force standard 1}.
  - text: Dry fountain
    line: Travellers leave spare gear in the basin. One character may swap any ${Item} for a d8 crowbar.
  - text: Leaning pylon
    line: Its taut cables cross the road, and will lash out if the wrong one is moved ${check wits standard 1}.
  - text: Wall of notes
    line: Survivors have pinned up warnings here. The party’s first ${Check} in the next scene is ${position good}.
  - text: Stalled convoy
    line: Dead drivers reach from every window, and the lane between the trucks is narrow ${check speed standard 1}.
  - text: Sinkhole
    line: The road has slumped into deep mud. Everyone can wade across, but one character loses an ${Item} in it.
  - text: Rusted carousel
    line: The dead push it round all day. Everyone must walk among them to reach the far gate ${check stealth standard 1}.
  - text: Empty tent camp
    line: Guy ropes cross every path, hung with tins. Tripping one brings the campers back ${check wits standard 1}.
  - text: Snagged parachute
    line: A pack dangles from it, just over the dead. Knock it down ${check aim standard 1} for a d8 knife.
  - text: Gutted cinema
    line: The short cut passes the screen. The seats are full, and the audience hates an interruption ${check stealth standard 1}.
  - text: Radio mast
    line: A frightened lookout shoots at anyone passing, unless somebody talks her round ${check charm standard 1}.
  - text: Split gasholder
    line: Foul air lies across the road. Everyone arrives dizzy, and makes their next ${Check} ${position bad}.
  - text: Jackknifed lorry
    line: Its load has shifted across the only gap. Somebody must hold it up while the rest pass ${check force standard 2}.
  - text: Heap of suitcases
    line: Their owners never came back. One character finds a thick leather coat, which is a d6 ${Item}.
  - text: Wild allotments
    line: The gardeners still hide in the sheds. They demand one ${Item} from the party to unlock the gate.
  - text: Blank billboard
    line: Anyone passing shows up clearly against it, and a marksman is watching. Everyone must run ${check speed standard 1}.
  - text: Roofless bandstand
    line: The dead band strikes up as the party passes. Their first ${Check} to hide afterwards is ${position bad}.
  - text: Digger on its side
    line: Its raised bucket overhangs the path, and will drop unless somebody pins the arm ${check craft standard 2}.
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
