Pharmacy:
  layout: hall
  names: [Farouk’s Pharmacy, the Evergreen Chemist, the Clock Tower Pharmacy, Whitcombe and Daughter, the Nightingale Drugstore]
  openings:
    ruined:
      - The pharmacy window offers pills for a better memory. Every box has been torn open, and some have been eaten, cardboard and all.
      - The pharmacy’s window grille has been bent outwards from inside. Teeth lie among the cough sweets on the step.
      - Prescriptions have been pushed into the pharmacy’s letterbox until it bristles. The newest is on a napkin, and says only “the white ones, I forget, please”.
      - A cardboard pharmacist smiles from the pharmacy doorway. Her face has been bitten, many times, by mouths of different sizes.
    held:
      - The pharmacy’s green cross has been filled with candle stubs. A basket hangs from an upstairs window, on a rope of crêpe bandage.
      - Herbs grow in baby baths along the pharmacy’s roof. The shutter has been greased, and stops a crouch above the pavement.
  areas:
    Shop floor:
      role: main
      furniture: [shelves]
      ruined: The shelves are chin high, and hide anyone who stoops. Only hairspray is left.
      held: The shelves form one winding lane, which passes the same spyhole three times.
    Front doors:
      role: entry
      furniture: [arch, bins]
      front: glass
      ruined: The anti-theft gates have a battery. Almost anything carried out sets them off.
      held: A talking scale serves as the doormat. It announces each visitor’s weight.
    Delivery door:
      role: entry
      furniture: [crates, bicycles]
      ruined: A broken moped props the steel door open. Move it, and the door slams.
      held: A string works the bolt. Stacked crates topple if the door is forced.
    Prescription counter:
      furniture: [counter, shelves]
      front: open
      ruined: The paper bags are all slit and empty. The counter flap has a bolt.
      held: The counter is now a kitchen. A heavy pestle lies among the jars.
    Perfume stand:
      furniture: [display-cases, counter]
      front: open
      tags: [fire]
      ruined: Spilled scent clings to anyone for a day. The whole bottles would burn fiercely.
      held: Perfume bottles burn here as lamps, close to a shelf of hairspray.
    Mobility aisle:
      furniture: [wheelchairs, armchairs]
      front: open
      ruined: Walking frames lock together into a barricade. A scooter has charge for one fast run.
      held: People sleep in the reclining chairs. Each has an alarm with a pin to pull.
    Photo corner:
      furniture: [cubicles, machines]
      ruined: The passport booth’s button gives four blinding flashes, after a short delay.
      held: The passport booth is a changing room. Its blinding flash still works.
    Consulting room:
      role: inner
      furniture: [bed, desk]
      ruined: The couch would block the door. Its long paper roll would mark a trail.
      held: The couch is made up as a bed. No talk gets through the walls.
    Strongroom:
      role: inner
      furniture: [safe, lockers]
      ruined: The steel door is unlocked. The empty drawers pull out, each as heavy as a brick.
      held: Steel drawers keep the matches dry. The door’s code is pencilled under the light switch.
    Mixing room:
      role: inner
      furniture: [lab-benches, sinks]
      ruined: A flask of solvent stands among glassware that rings at every footstep.
      held: Drinking water drips through a tower of glassware. One knock would smash it all.
  hazards:
    - name: The security fog
      at: Shop floor
      who: one
      sign: A sensor blinks over the shelves this way, beside a nozzle.
      text: An anti-robbery sensor watches the only clear aisle. If it sees movement, it fills the shop with hot white fog, among shelves with sharp steel corners.
      ways:
        - Hit the sensor from a distance ${check aim standard 1}
        - Inch up beneath it and cover the lens ${check stealth standard 1}
      fail: Fog fills the shop. You grope your way through, and drop an ${Item}.
      partial: One blast escapes, with a hiss that carries to the street.
    - name: Hanging plate glass
      at: Front doors
      ruined: true
      who: all
      sign: Half a sheet of glass hangs in the doorway, squeaking in its frame.
      text: The bottom of the door has been kicked out. The top half is slipping, and drops a long shard whenever somebody passes beneath.
      ways:
        - Dart under it ${check speed standard 1}
        - Knock the next shard down with a jar ${check aim standard 0}
      fail: A shard slices your pack open, and an ${Item} falls out and breaks.
      partial: Glass smashes on the step behind you, and the street hears.
    - name: The slumped crates
      at: Delivery door
      who: one
      sign: Plastic crates are piled to the ceiling just inside this door.
      text: A stack of delivery crates has slumped against the door, which opens only a crack. The top ones are full of glass bottles.
      things: A hand truck, a long window pole, and a roll of packing film.
      ways:
        - ${check force standard 1}
        - ${check craft standard 1}
      fail: The stack falls on you, and bottles go on smashing for some time.
      partial: You must shift the crates one by one, which takes ten minutes.
    - name: The pharmacist
      at: Prescription counter
      ruined: true
      threat: true
      who: one
      sign: Something is being counted into a bottle this way, one click at a time.
      text: A dead pharmacist stands at the counter flap, counting teeth into a pill bottle. She attacks anyone who comes behind her counter.
      ways:
        - Hand her a paper, and send her to look ${check charm standard 2}
        - Vault the counter and bolt her in the back ${check speed standard 2}
      fail: She drags you along the shelves, and you lose an ${Item} breaking free.
      partial: She goes, but calls your description aloud every few seconds.
    - name: Bulging aerosols
      at: Perfume stand
      tags: [fire]
      who: all
      sign: Something hisses this way, and the smell of hairspray is thick.
      text: A tower of rusty cans leans over the aisle, leaking. Any can that falls will burst, and the perfume around it will catch fire.
      ways:
        - Edge past without a tremor ${check stealth standard 1}
        - See which cans carry the weight, and avoid them ${check wits standard 1}
      fail: A can bursts into flame, and you must throw away a burning ${Item}.
      partial: You are soaked in scent. Your next ${Check} to hide is ${position bad}.
    - name: The crutch rack
      at: Mobility aisle
      who: all
      sign: Crutches and walking frames stick out across this way at every height.
      text: A rack has tipped across the aisle, and its stock has locked together. It hooks straps and sleeves, and the whole tangle rings when pulled.
      ways:
        - Wrench a gap open ${check force standard 1}
        - Find the piece that frees the rest ${check craft standard 0}
      fail: You drag the tangle after you, clanging, for the length of the aisle.
      partial: You get through, but your coat stays hooked in the middle.
    - name: The man with the photographs
      at: Photo corner
      who: all
      sign: A living voice this way keeps asking, “Is this you?”
      text: A big man with the forgetting sits across the aisle, searching strangers’ photographs for his family. He grabs each passer-by, to compare their face.
      ways:
        - Look at a picture with him, and be kind ${check charm standard 0}
        - Flick a packet of prints past him ${check aim standard 1}
      fail: He is sure that he knows you, and shouts a name after you.
      partial: He keeps you for several minutes, going through every picture.
  finds:
    - {name: Blister plasters, die: d4}
    - {name: Strong reading glasses, die: d4}
    - {name: Bottle of iodine, die: d6}
    - {name: Caffeine tablets, die: d6}
    - {name: Brass pestle, die: d8}
    - {name: Pocket drug handbook, die: d8}
    - {name: Two adrenaline pens, die: d10, tags: [medical]}
    - {name: Night pharmacist’s stun gun, die: d12}
  complications:
    - The self-service till wakes on its battery, and loudly repeats that help is on the way.
    - text: A dead customer shuffles in with a prescription, and holds the door for all the others behind.
      threat: true
    - text: A shaking stranger appears with a screwdriver and an empty inhaler, sure that the party has taken the last one.
      tags: [illness]
    - A rack topples and takes three shelves with it. Faces begin to gather at the window.
    - text: The ceiling tiles sag, and one of the dead gropes down through them for somebody’s hair.
      threat: true
    - Spilled powder shows every step that they take. Beside their prints are fresh ones, of bare feet.
  held_complications:
    - Someone sits on a personal alarm. It shrieks until the pin is found.
    - text: Two bottles have been mixed up, and somebody has just swallowed a spoonful of the wrong one.
      tags: [drugs]
    - text: A lamp that burns perfume tips over, and blue flame runs towards an aerosol.
      tags: [fire]
    - A split tub of baby powder coats their shoes. Anyone can see exactly where they have been.
    - Somebody carries a box through the anti-theft gates, which turn out to have a battery.
    - One shelf tips into the next, and the whole winding lane starts to go over.
  rests:
    - The pharmacist’s flat has a made bed and a kettle. A pill timer beeps every four hours, somewhere under the floorboards.
    - The stock loft is lined with cotton wool, and is warm. The party will not hear anyone coming up the ladder.
  held_rests:
    - An attic bed has been shunned since someone died in it. Whoever sleeps there must boil the sheets first.
    - Nobody uses the stock loft, which is lined with cotton wool. The party would not hear anyone coming up the ladder.
