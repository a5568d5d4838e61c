Pharmacy:
  layout: hall
  names: [Farouk’s Pharmacy, the Evergreen Chemist, the Clock Tower Pharmacy, Whitcombe and Daughter, the Nightingale Drugstore]
  openings:
    ruined:
      - The pharmacy window offers pills for a better memory, three for the price of two. Every box has been torn open.
      - Somebody tried to tow off the pharmacy’s window grille, and left a bumper hooked to it. Cough sweets crunch underfoot.
      - Prescriptions have been pushed into the pharmacy’s letterbox until it bristles. The newest is on a napkin and just says “the white ones”.
      - A cardboard pharmacist smiles from the doorway of the chemist’s. She has been shot three times by different people.
    held:
      - The pharmacy’s green cross has been filled with candle stubs. A basket hangs from an upstairs window, on a rope of crêpe bandage.
      - Herbs grow in baby baths along the pharmacy’s roof. The shutter has been greased, and stops a crouch above the pavement.
  areas:
    Shop floor:
      role: main
      furniture: [shelves]
      ruined: The painkillers went first, and nobody wanted the hairspray. The shelves are chin high, so heads show above them.
      held: The shelves have been dragged into one winding lane. It passes the same spyhole three times.
    Front doors:
      role: entry
      furniture: [rubble, bins]
      ruined: The anti-theft gates have their own battery. Almost anything carried out of here will set them off.
      held: The weighing machine has been set just inside as a doormat. It announces the weight of whoever comes in.
    Delivery door:
      role: entry
      furniture: [crates]
      ruined: A courier’s moped props it open. Its tank is dry. Wheel it away and the steel door locks.
      held: The steel door has a new bolt, worked by a string from further in. Empty crates are stacked to topple if it is forced.
    Prescription counter:
      furniture: [counter, shelves]
      ruined: Paper bags are filed from A to Z, all slit and emptied. The counter flap drops with a bang, and bolts from behind.
      held: The counter is now a kitchen, with a pestle for grinding acorns. Salt and tea are filed from A to Z.
    Perfume stand:
      furniture: [counter, cabinets]
      tags: [fire]
      ruined: Broken testers have soaked the carpet, and the scent clings for a day. The whole bottles would burn beautifully.
      held: The testers have been fitted with wicks, and the place smells like a wedding. They are close to the hairspray.
    Mobility aisle:
      furniture: [racks, seats]
      ruined: Walking frames lock together into a fair barricade. The demonstration scooter is good for one fast length of the shop.
      held: The reclining chairs are slept in. Each has a personal alarm hanging from its arm, and a pin to pull.
    Photo corner:
      furniture: [stalls, machines]
      ruined: The passport booth’s curtain stops at the knee. Its button still gives four blinding flashes, after a short delay.
      held: Strangers’ uncollected holidays are pinned up for the view. The passport booth is a changing room, and its flash still works.
    Consulting room:
      role: inner
      furniture: [cots, desks]
      ruined: A clock face has been drawn each day on the couch’s paper roll. The last has its numbers all down one side.
      held: The couch is made up as a bed, with paper sheets. The walls were built for privacy, and no talk gets through.
    Strongroom:
      role: inner
      furniture: [lockers, shelves]
      ruined: Crowbars have only scratched the door, which was never locked. The empty drawers pull right out, and each weighs as much as a brick.
      held: The steel drawers now keep matches and papers dry. The door’s code is pencilled under the light switch.
    Mixing room:
      role: inner
      furniture: [tables, kitchen]
      ruined: A stoppered flask of solvent sits on the bench, among glassware that rings at every footstep. The tiled floor slopes to the middle.
      held: Water is boiled and filtered here, through a tower of glassware. The bench is crowded, and every piece of it would smash.
  hazards:
    - name: A carpet of pill bottles
      threat: true
      at: Shop floor
      ruined: true
      text: They lie ankle deep, and every one rattles. Wade without lifting a foot ${check stealth standard 1}, or lay a road of nappy packs ${check craft good 0}.
    - name: The security fog
      at: Shop floor
      text: A battery sensor guards one corner, and can white out the room. Hit it from a distance ${check aim standard 0}, or steer among the shelves from memory ${check wits standard 1}.
    - name: Hanging plate glass
      at: Front doors
      ruined: true
      text: The top half of the pane is still in the frame, and slipping. Dart under ${check speed standard 2}, or bring it down with a thrown jar ${check aim good 1}.
    - name: The picking robot
      at: Prescription counter
      ruined: true
      text: Its arm, on a backup battery, races by at head height. Learn its pattern ${check wits standard 1}, or catch it and wrench it off ${check force standard 2}.
    - name: Bulging aerosols
      at: Perfume stand
      ruined: true
      tags: [fire]
      text: A tower of rusted cans hisses beside the testers. Edge past without a tremor ${check stealth standard 2}, or drag the whole stand aside ${check force standard 1}.
    - name: The burst returns drum
      at: Delivery door
      ruined: true
      tags: [drugs]
      text: Crushed tablets have drifted here, and the dust numbs the lips. Damp it down with saline ${check craft good 1}, or get through on one breath ${check speed standard 1}.
    - name: The crutch rack
      at: Mobility aisle
      text: Its stock sticks out at every height, and hooks straps and sleeves. Thread through ${check stealth standard 1}, or lift the whole rack aside ${check force good 1}.
    - name: The door chime
      threat: true
      at: Front doors
      text: A beam at ankle height plays eight loud notes when broken. Step over it ${check stealth standard 0}, or tape a mirror across it ${check craft good 0}.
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
    - The self-service till wakes on its battery, and calls loudly for assistance.
    - text: A dead regular shuffles in for a repeat prescription, holding the door for the others behind.
      threat: true
    - text: A shaking stranger appears with a screwdriver and an empty inhaler, sure that they have taken the last one.
      tags: [illness]
    - A carousel of reading glasses goes over, and takes the next three shelves with it.
    - text: The ceiling tiles sag, and one of the dead gropes down through them for somebody’s hair.
      threat: true
    - A split tub of baby powder coats their shoes. Everywhere they go is now printed on the floor.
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
    - The stock loft is lined with cotton wool, warm and silent. It muffles anyone coming up the ladder, too.
  held_rests:
    - An attic bed has been shunned since someone died in it. Whoever sleeps there must boil the sheets first.
    - Nobody climbs to the stock loft, which is lined with cotton wool. It muffles anyone who does come up the ladder.
