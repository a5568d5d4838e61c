Factory:
  layout: hall
  names: [the Kessler Pressworks, Osei Metal Products, the Keystone Can Factory, Millrace Engineering, the Dunlin Stove Works]
  openings:
    ruined:
      - Under the factory’s sawtooth roof, a hammer is tapping. It stops when you stop walking. It starts again when you do.
      - A strike banner hangs on the factory gates. Someone has painted over the demands, in letters as tall as you, “Do not let the night shift out.”
      - The factory’s last products stand by the gate in order. The first are perfect, the next have parts reversed, and the last have hair in them.
      - Bicycles rust outside the factory, with lunch tins still strapped on. One door was welded shut from outside. It bulges.
    held:
      - One of the factory’s three chimneys is smoking. The fence has been plated with sheet steel, full of the neat holes left by stamping.
      - You feel the factory through your boots before you hear it. Something in there still turns, and mattresses have been hung over the windows.
  areas:
    Shop floor:
      role: main
      furniture: [lathes, conveyor]
      ruined: A roller conveyor carries anything to the far end, fast and loudly.
      held: A treadwheel drives one lathe beside the conveyor. While it turns, nobody hears a shout.
    Clocking hall:
      role: entry
      furniture: [turnstiles, lockers]
      ruined: A tall turnstile admits one at a time. Some time cards were stamped this morning.
      held: A rack of cards by the turnstile shows who is in. It is easily altered.
    Goods bay:
      role: entry
      furniture: [forklift, truck, pallets]
      front: shutter
      ruined: A forklift holds up the roller door. Its valve drops the door in two seconds.
      held: Scrap is heaped under the roller door. A lever on the forklift drops the door.
    Paint shop:
      furniture: [hooks, cylinders]
      ruined: Hanging overalls would hide a person. The spray guns have enough pressure to blind someone.
      held: Wet shutters hang from a moving line, and leave paint on whoever touches them.
    Gantry:
      furniture: [hoist, stairs]
      tags: [heights]
      ruined: A chain hoist rolls along the roof beam, and will carry a rider.
      held: A bucket of ball bearings stands at the rail, ready to tip on those below.
    Furnace room:
      furniture: [furnace, pipes]
      ruined: The cold furnace could hide four people. Iron rungs behind it lead to the roof.
      held: A lamp in the furnace mouth dazzles anyone coming in, and hides whoever stands behind it.
    Packing line:
      furniture: [conveyor, pallets]
      ruined: Spilled bubble wrap pops at every step. The hand-turned pallet wrapper can bind a body.
      held: Bubble-wrap bedding pops underfoot. Packed crates wait on rollers, and would move at a push.
    Tool crib:
      role: inner
      furniture: [shelves, workbench]
      front: fence
      ruined: Brass tags show whose locker holds each missing tool. The wire door still shuts.
      held: The wire door has a good padlock, but its hinge pins can be pulled out.
    Foreman’s office:
      role: inner
      furniture: [desk, lockers]
      front: glass
      ruined: A cord by the chair sounds the factory hooter.
      held: The guard rota is chalked on the windows. A cord overhead sounds the hooter.
    Testing room:
      role: inner
      furniture: [weighbridge, switchboard]
      ruined: A sprung steel platform fills the middle, and throws off anyone who steps on it.
      held: The insulated walls let no sound out. The door wheel turns from either side.
  hazards:
    - name: Free-running rollers
      at: Shop floor
      who: all
      sign: A wide conveyor crosses this way. Its rollers turn in the slightest draught.
      text: The conveyor cuts the floor in two. Its rollers will spin under any foot, and send the walker down into a bin of scrap.
      ways:
        - Clear it in one jump ${check speed standard 1}
        - Jam the rollers ahead of you with bolts ${check craft standard 1}
      fail: You rattle down into the scrap, and climb out to a terrible din.
      partial: You get across, but an ${Item} rides off down the rollers.
    - name: The stalled press
      at: Shop floor
      ruined: true
      sign: A great wheel creeps round this way, one click at a time.
      text: The only gap runs between the jaws of a steel press. Its flywheel is creeping towards the point where they close. A flattened boot lies inside.
      things: A hardwood block, a long crowbar, and a trolley of steel sheets.
      ways:
        - ${check craft standard 2}
        - ${check force standard 2}
      fail: The press slams on your heels, and the floor shakes for streets around.
      partial: The jaws stay open only if you leave an ${Item} in the gears.
    - name: The works turnstile
      at: Clocking hall
      sign: A rusty turnstile fills this way from floor to ceiling.
      text: The turnstile sticks halfway round. When forced, it will spring back on the arms of whoever is pushing.
      ways:
        - Lift the ratchet with a time card ${check craft standard 1}
        - Get everyone heaving to one beat ${check charm standard 1}
      fail: It shrieks round, and sets the shift bell ringing.
      partial: It lets everyone in, but mangles an ${Item} of yours.
    - name: Straining steel bands
      at: Goods bay
      ruined: true
      who: all
      sign: Every few seconds, something this way goes ping.
      text: A coil of sheet metal is bursting its straps, one by one. When the last goes, its edge will lash across the whole bay.
      ways:
        - Be past before the last strap goes ${check speed standard 1}
        - Push through behind a pallet ${check force standard 1}
      fail: The steel slices your pack open, and its contents scatter.
      partial: You dive clear, and must wait a minute before following the others.
    - name: Solvent fumes
      at: Paint shop
      tags: [fire]
      sign: The air shimmers this way, and the smell makes your eyes run.
      text: A split drum has filled the room with fumes. One spark from a buckle or a boot nail will light them.
      ways:
        - Creep across, and open the far door ${check stealth standard 2}
        - Put a wooden mallet through the skylight ${check aim standard 1}
      fail: The fumes flash and die. Everyone gets through, but an ${Item} is burned.
      partial: The air clears slowly, and you all reek of solvent afterwards.
    - name: Unbolted gratings
      at: Gantry
      tags: [heights]
      sign: The mesh walkway this way rattles, though nobody is on it.
      text: Several walkway panels have lost their clips. They will tip like trapdoors, and drop the leader onto the machines below.
      ways:
        - Find the loose ones with thrown bolts ${check aim standard 1}
        - Talk the others into taking your weight on a chain ${check charm standard 2}
      fail: You drop onto a machine, and lose an ${Item} climbing back up.
      partial: A panel falls behind you, with a crash that fills the factory.
    - name: The quench pit
      at: Furnace room
      who: all
      tags: [drowning]
      sign: Part of the ash-covered floor this way is rippling.
      text: Ash floats on a tank of oil six feet deep, level with the floor. Anyone who steps on it will go straight under.
      ways:
        - Find its corners with tossed rivets ${check aim standard 1}
        - Haul yourself along an overhead chain ${check force standard 1}
      fail: You go under, and climb out on the far side without an ${Item}.
      partial: One leg goes in. Your next ${Check} to run is ${position bad}.
    - name: Bubble wrap
      at: Packing line
      who: all
      sign: The floor this way is covered in something clear and shiny.
      text: Bubble wrap lies ankle deep between the crates. Each step will go off like a cap gun, and the steel roof doubles the noise.
      ways:
        - Slide your feet underneath it ${check stealth standard 0}
        - Ride a crate along the rollers ${check speed standard 0}
      fail: You fall full length on it, and the whole factory hears.
      partial: A strip sticks to your heel, and pops when you next try to hide.
    - name: The inspector
      at: Packing line
      ruined: true
      threat: true
      sign: Tape screeches off a roll this way. Long parcels lie in a row, some moving.
      text: A dead inspector stands in the only gap, with a tape gun. She will seize anyone who lacks paperwork, and wrap them from the face down.
      ways:
        - Hand her any paper, and sound bored ${check charm standard 1}
        - Knock the tape gun out of her hand ${check aim standard 2}
      fail: She tapes your arms to your sides before the others pull you away.
      partial: She lets you through, then shouts “Reject” until others come.
  finds:
    - {name: Bag of ball bearings, die: d4}
    - {name: Tube of industrial glue, die: d4}
    - {name: Leather welding gauntlets, die: d6}
    - {name: Magnet on a rope, die: d6}
    - {name: Yard-long spanner, die: d8}
    - {name: Paint sprayer’s respirator, die: d8}
    - {name: Portable chain hoist, die: d10}
    - {name: Cutting torch with bottles, die: d12}
  complications:
    - A valve slips and the hooter sounds. Streets away, the dead set out for work.
    - An air hose bursts loose, and its steel end flails across the way out at head height.
    - A robot arm slips its brake and swings at one of the party. It is still holding part of its operator.
    - A hopper pours ten thousand washers onto the concrete. When the noise stops, something is hammering on a door.
    - text: A dead machinist starts up a screaming grinder, and looks round for something to hold against it.
      threat: true
    - A drum of machine oil tips over. Everyone it reaches leaves footprints that the dead can follow.
    - A strap snags a chain, and a steel door rattles down. One of the party is left alone in the dark.
  held_complications:
    - A ladder snags the hooter cord, and the whole district learns that somebody is home.
    - The treadwheel’s belt jumps off and lashes across the floor, taking the nearest lamp with it.
    - A hoist load of firewood slips its chain, and someone underneath is pinned by the coat.
    - Waste oil from a stove has spread across the floor. Whoever crosses it leaves perfect footprints from now on.
    - A stack of road signs slides over, and everyone comes running to see who did it.
    - A roller door drops by itself, leaving whoever went for water on the wrong side.
  rests:
    - The first-aid room has a couch and a steel door. Fumes from the drain give every sleeper a splitting headache.
    - text: The rag store is soft and warm. Its oily bales are smouldering inside, and will catch light by morning.
      tags: [fire]
  held_rests:
    - The first-aid room has a couch, and is shunned because of its drain. Every sleeper wakes with a splitting headache.
    - Whoever minds the stove lets people sleep in the rag store, for an hour of splitting pallets. They will reek of oil.
