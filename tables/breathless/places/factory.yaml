Factory:
  layout: hall
  names: [the Kessler Pressworks, Osei Metal Products, the Keystone Can Factory, Millrace Engineering, the Dunlin Stove Works]
  openings:
    ruined:
      - Under the factory’s sawtooth roof, a loose chain is knocking. It sounds like one last worker, fixing the same thing for ever.
      - A strike banner hangs on the factory gates, above a cold brazier. Both sides seem to have ended up behind the same barricade.
      - The factory’s last products stand by the gate in order. The first are perfect, the next have parts reversed, and the last are bent.
      - Wheelless bicycles rust outside the factory, with lunch tins still strapped on. One door was welded shut from inside, then cut open again.
    held:
      - One of the factory’s three chimneys is smoking. The fence has been plated with sheet steel, full of the neat holes left by stamping.
      - You feel the factory through your boots before you hear it. Something in there still turns, and mattresses have been hung over the windows.
  areas:
    Shop floor:
      role: main
      furniture: [machines, conveyor]
      ruined: A roller conveyor slopes the length of the building. Anything laid on it arrives at the far end fast, and loudly.
      held: A treadwheel drives one lathe, and road signs are stacked beside it for cutting. While it turns, nobody hears a shout.
    Clocking hall:
      role: entry
      furniture: [lockers]
      ruined: The punch clock is wound by the door opening. Some cards in the rack were stamped every morning for weeks after the fall.
      held: Cards are moved from Out to In by whoever comes through the door. The rack is trusted, and easily altered.
    Goods bay:
      role: entry
      furniture: [truck, crates]
      ruined: A forklift holds up the roller door. Its release valve will bring the lot down in two seconds.
      held: Sorted scrap is heaped up to the yellow line. A forklift holds the roller door, and can drop it in two seconds.
    Paint shop:
      furniture: [tanks, racks]
      ruined: Paper overalls hang from the drying line and stir as anyone passes. The spray guns hold enough pressure to blind one face.
      held: Washing hangs from the drying line, which still moves when pulled. A rack of freshly painted shutters marks whoever touches it.
    Gantry:
      furniture: [scaffold, stairs]
      tags: [heights]
      ruined: A chain hoist rolls along the roof beam, and will take a rider. The mesh walkway shows your boots to everything below.
      held: A bucket of ball bearings stands ready at the rail. The strip of floor directly underneath is out of sight.
    Furnace room:
      furniture: [machines, pipes]
      ruined: The cold furnace could hide four people. Iron rungs climb the wall behind it to the roof.
      held: A work lamp shines from the mouth of the great furnace. Anyone coming from the glare is blind for a count of twenty.
    Packing line:
      furniture: [conveyor, crates]
      ruined: The pallet wrapper turns by hand and can cocoon a body in seconds. Spilled bubble wrap covers the floor, and pops at every step.
      held: Bubble wrap has been taped into quilts, which pop. Crates of belongings sit on the rollers, ready to be shoved outside.
    Tool crib:
      role: inner
      furniture: [shelves, counter]
      ruined: Brass tags hang in place of the borrowed tools, each with a locker number. Most of the hammers went in one day.
      held: The wire door has the best padlock in the building. Its hinges are on the outside.
    Foreman’s office:
      role: inner
      furniture: [desks, lockers]
      ruined: The office stands on stilts, with windows all round. A cord by the chair works the air-powered hooter.
      held: Lists are chalked on the windows, which look down on everything. The hooter cord has been looped out of easy reach.
    Testing room:
      role: inner
      furniture: [machines]
      ruined: Products were frozen, baked and shaken in this steel hall. The sprung shaking table bucks if anyone steps on it.
      held: The insulated walls keep the warmth in. The door wheel is wrapped in rag, and turns from either side.
  hazards:
    - name: The stalled press
      at: Shop floor
      ruined: true
      text: The short way runs between its jaws, and the flywheel keeps creeping. Fit the safety block ${check craft standard 2}, or dive through ${check speed bad 3}.
    - name: Drifts of swarf
      at: Shop floor
      ruined: true
      text: Razor curls of steel lie knee deep between the lathes. Plough through behind a bin lid ${check force standard 1}, or pick a route along the machine beds ${check wits standard 1}.
    - name: Solvent fumes
      at: Paint shop
      ruined: true
      tags: [fire]
      text: The air shimmers, and one spark would light it. Muffle every buckle and go softly ${check stealth standard 2}, or put a wooden mallet through the skylight ${check aim standard 1}.
    - name: Unbolted gratings
      at: Gantry
      ruined: true
      tags: [heights]
      text: Several walkway panels tip like trapdoors. Spot which have lost their clips ${check wits standard 2}, or cross hanging from the crane rail ${check force standard 2}.
    - name: The quench pit
      at: Furnace room
      tags: [drowning]
      text: Ash floats on six feet of oil, level with the floor. Find its corners with tossed rivets ${check aim good 1}, or rig a chain for a handrail ${check craft standard 1}.
    - name: Straining steel bands
      at: Goods bay
      ruined: true
      text: A coil of sheet metal is bursting its straps, ready to lash across the bay. Clamp it ${check craft standard 2}, or be past before the last one pings ${check speed standard 2}.
    - name: Free-running rollers
      at: Shop floor
      text: A conveyor cuts the floor in two, and spins away under any foot. Vault it ${check speed standard 1}, or lock the rollers with a spanner ${check craft good 1}.
    - name: The works turnstile
      at: Clocking hall
      text: It is head high, and jams halfway on whoever goes first. Drive it round ${check force standard 1}, or lift the ratchet with a time card ${check craft standard 0}.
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
    - An air hose bursts from its coupling and flails about at head height.
    - A robot arm slips its brake, and finishes the movement it began months ago.
    - A hopper opens overhead and pours ten thousand washers onto the concrete.
    - text: A dead machinist reaches a big green button, and an air-driven grinder starts to scream.
      threat: true
    - A drum of machine oil tips over. Everyone it reaches leaves perfect footprints from now on.
    - A strap snags a chain, and an overhead door rattles down between them.
  held_complications:
    - A ladder snags the hooter cord, and the whole district learns that somebody is home.
    - The treadwheel’s belt jumps off and lashes across the floor, taking the nearest lamp with it.
    - A hoist load of firewood slips its chain, and someone underneath is pinned by the coat.
    - Waste oil from a stove has spread across the floor. Whoever crosses it leaves perfect footprints from now on.
    - A stack of road signs slides over, with a noise like a stage thunderstorm.
    - A roller door drops by itself, leaving whoever went for water on the wrong side.
  rests:
    - The first-aid room has a couch and a steel door. Fumes from the drain give every sleeper a splitting headache.
    - text: The rag store is soft and strangely warm. The oily bales are heating themselves, and will catch light before long.
      tags: [fire]
  held_rests:
    - The first-aid room has a couch, and is shunned because of its drain. Every sleeper wakes with a splitting headache.
    - Whoever minds the stove lets people lie up in the rag store, for an hour of splitting pallets. They will reek of oil.
