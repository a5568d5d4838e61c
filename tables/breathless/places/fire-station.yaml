Fire station:
  layout: hall
  names: [Engine House Seven, Tanyard Road Fire Station, the Old Mint Street Firehouse, Ladder Company Twelve, Marchetti Road Fire Station]
  openings:
    ruined:
      - The fire station’s tall red doors are dented all over, at about the height of a fist. Nobody opened them then. One is open now.
      - text: A long ladder reaches from the fire station to a window across the road. One boot is stuck between the rungs, halfway over. It is not empty.
        tags: [heights]
      - Flat hoses run out of the fire station in five directions, and out of sight. One of them is being tugged, gently, again and again.
      - Eleven helmets are set out on the kerb by the fire station, each with a name and a date. Inside, someone is calling the roll.
    held:
      - The fire station’s brass bell has been polished, and its clapper wrapped in a sock. A hose runs down from the tower, dripping into a bucket.
      - Ladders bolted side by side make a palisade round the fire station. Yellow coats hang along it to air, and look like people at first.
  areas:
    Engine hall:
      role: main
      furniture: [fire-engine, hoses, lockers]
      ruined: The engine’s roof is too high for the dead. Its horn has one blast left.
      held: The engine’s lockers hold the residents’ tools. There is room to hide underneath it.
    Watch room:
      role: entry
      furniture: [switchboard, desks]
      ruined: A red button rings bells in every room. Printouts of unanswered calls cover the floor.
      held: Name tags show who is in. A red button rings bells in every room.
    Wash bay:
      role: entry
      furniture: [tent, hoses, pumps]
      ruined: A decontamination tent fills the doorway. Each of its three chambers zips shut.
      held: A zipped tent serves as the bathroom. Bathers leave their clothes and keys outside.
    Hose tower:
      furniture: [spiral-stair, hoses]
      tags: [heights]
      ruined: The hanging hoses will bear a climber. The top gives a view of every nearby street.
      held: Washing goes up on the hose pulleys, which would lift a person just as well.
    Pole landing:
      furniture: [fire-pole, cots]
      ruined: The brass pole is loose in its socket, and would make a battering ram.
      held: Cots stand round the pole. It is greased, so nothing can climb up it.
    Mess kitchen:
      furniture: [long-table, kitchen]
      ruined: Heavy iron pans hang on a rack. The long table would bar a door.
      held: Everyone eats at the long table, under a rack of iron pans as heavy as bricks.
    Kit room:
      furniture: [coat-rails, benches]
      ruined: Coats hang above boots, like people facing the wall. Anyone could hide among them.
      held: Heavy coats and masks hang ready. Anyone wearing them could pass for a resident.
    Training room:
      role: inner
      furniture: [maze, sandbags]
      ruined: Mesh partitions slide on rails, and can pen something in. Sandbags lie by the door.
      held: Sliding mesh partitions divide this dark room. A knotted cord leads to the lamp.
    Cylinder store:
      role: inner
      furniture: [cylinders, machines]
      ruined: Three air cylinders are full. Knock a valve off, and one will smash through a wall.
      held: A row of full air horns stands ready. The steel door has a strong bolt.
    Chief’s office:
      role: inner
      furniture: [desk, bed]
      ruined: Plans show the exits of every large building nearby. The folding bed would hide one person.
      held: A wall map shows which hydrants still give water, and when each is visited.
  hazards:
    - name: A charged hose
      at: Engine hall
      who: all
      sign: A hose lies in swollen coils across this way, creaking.
      text: The hose is hard with trapped air. One nudge will open the brass nozzle, and set it thrashing at shin height.
      ways:
        - Step between the coils ${check stealth standard 1}
        - Fall on the nozzle, and hold tight ${check force standard 1}
      fail: The nozzle beats on the engine like a bell, for the street to hear.
      partial: A coil kicks an ${Item} out of your hand and under the engine.
    - name: The door spring
      at: Engine hall
      ruined: true
      sign: Strands of wire are snapping this way, one note at a time.
      text: A frayed cable holds back a door spring as long as a person. It will part within minutes, and sweep the only path past the engine.
      things: A long hooked pole, a heavy coat, and a pair of hose clamps.
      ways:
        - ${check craft standard 2}
        - ${check aim standard 2}
      fail: The spring lets go, and the street doors fly wide open.
      partial: The spring is safe, but it takes an ${Item} to jam it.
    - name: The dispatcher
      at: Watch room
      ruined: true
      threat: true
      sign: A calm voice this way keeps saying “Help is on its way.”
      text: A dead dispatcher sits across the aisle, with one hand over the red button. She will ring every bell and grab anyone who startles her.
      ways:
        - Report, calmly, that it was a false alarm ${check charm standard 1}
        - Knock her chair away with something thrown ${check aim standard 1}
      fail: The bells ring, and heavy boots hit the floor upstairs.
      partial: She lets you pass, and then repeats your description over the speakers.
    - name: Chest-deep foam
      at: Wash bay
      who: all
      sign: White foam bulges out of the doorway this way.
      text: A leaking drum has filled the tent with foam. It stings the eyes, and hides an open drain that will wrench any ankle.
      ways:
        - Sound the floor ahead with a pole ${check wits standard 1}
        - Get a companion to call directions from outside ${check charm standard 1}
      fail: You blunder into the tent wall, and bring it down on everyone behind.
      partial: You drip foam wherever you go for the rest of the scene.
    - name: Falling couplings
      at: Hose tower
      who: all
      sign: Metal clanks overhead this way, and the floor is chipped and dented.
      text: Heavy hose ends hang from a rotten rack. Every gust shakes another loose, and it lands where people must cross.
      ways:
        - Hug the wall and run ${check speed standard 1}
        - Knock down the nearest with a thrown helmet ${check aim standard 1}
      fail: A whole hose comes down on you, and must be dragged off.
      partial: One lands at your heels, and the tower booms like a drum.
    - name: The pole trap
      at: Pole landing
      tags: [heights]
      sign: The floor around the brass pole this way lifts slightly in the draught.
      text: The flaps round the pole have lost their catch, and look like solid floor. They will drop whoever goes first to the level below.
      ways:
        - Find the seam, and wedge it ${check wits standard 2}
        - Grab the pole, and swing across ${check speed standard 1}
      fail: You fall through, and lose an ${Item} climbing back up the pole.
      partial: You hang on, but an ${Item} drops through the hole.
    - name: The pan rack
      at: Mess kitchen
      sign: Iron pans knock together this way, on a rack that hangs crooked.
      text: The rack has pulled out of the ceiling at one end, and hangs across the aisle. It will drop forty pounds of iron if it swings.
      ways:
        - Hold it level while the others duck under ${check force standard 2}
        - Keep the others steady as they hand down each pan ${check charm standard 1}
      fail: Every pan hits the tiles, and the whole station hears.
      partial: One pan drops, and smashes an ${Item} of yours.
    - name: Distress alarms
      at: Kit room
      who: all
      sign: Small red lights blink this way, in a row, at chest height.
      text: The coats leave only a narrow gap, and each carries an alarm. Any coat that is jogged will start screaming half a minute later.
      ways:
        - Slide through without brushing a sleeve ${check stealth standard 0}
        - Pull the key from each alarm that you pass ${check craft standard 0}
      fail: An alarm screams behind you, and brings everything in earshot this way.
      partial: One starts to chirp. You must stay behind and smother it.
  finds:
    - {name: Flash hood, die: d4}
    - {name: Pocketful of door wedges, die: d4}
    - {name: Hydrant key, die: d6}
    - {name: Rescue line in a bag, die: d6}
    - {name: Long ceiling hook, die: d8}
    - {name: Bite-proof fire coat, die: d8}
    - {name: Chief’s sharpened presentation axe, die: d10}
    - {name: Battery-powered hydraulic cutters, die: d12}
  complications:
    - A failing battery trips the call-out system. The bells ring, and the doors spring open to the street.
    - text: A dead firefighter hoists one of the party over his shoulder, and carries them out towards the waiting crowd.
      threat: true
    - text: A masked firefighter walks up with a steady hiss of breath. Only at arm’s length can they see that she is dead.
      threat: true
    - text: A sick stranger hammers on the doors, screaming that his house is on fire. It burned down months ago, and the dead are following him.
      tags: [fire]
    - text: The station cat follows the party, yowling. It has learned that the dead come to the noise, and leave scraps.
      tags: [animals]
    - text: Embers from a burning car are settling on the roof. Smoke starts to fill the rooms, and the hydrant is dry.
      tags: [fire]
  held_complications:
    - Someone sits on the call-out button. Bells ring, and the engine doors spring open.
    - The hose that brings water from the roof tank bursts, and thrashes across the floor.
    - A borrowed fire coat has been left lying still, and its distress alarm starts to scream.
    - Somebody comes down the pole without looking, carrying a full pan, and lands in the middle of everything.
    - A washing hoist lets go, and a week of wet sheets comes down on whoever is talking.
    - Somebody hunting for a cupboard key sets off the engine’s siren, and the dead hear it.
  rests:
    - The dormitory has real beds and blackout blinds. A hidden clockwork bell rings at dawn, and draws the dead.
    - text: A practice ladder in the yard lifts its basket out of reach. Somebody must stay on the ground to lower it.
      tags: [heights]
  held_rests:
    - The dormitory has spare beds, and nobody checks who is under a blanket. Anyone there at the morning bell is put to work hauling water.
    - The drying room is warm, and the hanging coats hide anyone on the floor. Residents come in every few hours for dry clothes.
