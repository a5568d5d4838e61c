Pharmacy:
  layout: hall
  names: [Farouk’s Pharmacy, the Evergreen Chemist, the Clock Tower Pharmacy, Whitlock and Daughter, the Nightingale Drugstore]
  openings:
    ruined:
      - The pharmacy window is full of pills for a better memory, three for the price of two. The display has been fought over.
      - A car has been reversed through the pharmacy’s front, although the door beside it is unlocked. Cough sweets crunch underfoot.
      - Prescriptions have been pushed through the pharmacy’s shutter until it bristles. The newest is on a napkin and just says “the white ones”.
      - A cardboard pharmacist smiles from the doorway of the chemist’s. She has been shot three times by different people.
    held:
      - The pharmacy’s green cross has been filled with candles. A basket hangs from an upstairs window, with a note that says “Symptoms first”.
      - Herbs grow in baby baths along the pharmacy’s roof. A list on the shutter is headed WE HAVE NO, and reaches the pavement.
  areas:
    Shop floor:
      role: main
      furniture: [shelves]
      ruined: The painkillers went first, and nobody wanted the hairspray. The shelves are chin high, so heads show above them.
      held: The shelves have been dragged into one winding queue. It passes the same spyhole three times.
    Front doors:
      role: entry
      furniture: [rubble, bins]
      ruined: The anti-theft gates have their own battery. Almost anything carried out of here will set them off.
      held: Callers wait on the weighing machine while their eyes are examined. It prints a ticket, which serves as a pass.
    Delivery door:
      role: entry
      furniture: [crates]
      ruined: A courier’s moped props it open. The key is in, but wheel it away and the steel door locks.
      held: This is where people knock who do not want to be seen asking. Two slow raps get the bolt drawn.
    Prescription counter:
      furniture: [counter, shelves]
      ruined: Paper bags await collection from A to Z. The labels give addresses, so they also tell you which houses have more.
      held: Tablets are cut into quarters here with a razor. A ledger records who is on what, and how many days each has left.
    Perfume stand:
      furniture: [counter, cabinets]
      ruined: Broken testers have soaked the carpet, and the scent clings for a day. The whole bottles would burn beautifully.
      held: Perfume is distilled here into something for cleaning wounds. The spirit lamp stands very near the stock.
    Mobility aisle:
      furniture: [racks, seats]
      ruined: Walking frames lock together into a fair barricade. The demonstration scooter has some charge and does eight miles an hour.
      held: The reclining chairs have gone to the night watch. Each has a personal alarm hanging from its arm, and a pin to pull.
    Photo corner:
      furniture: [stalls, machines]
      ruined: The passport booth’s curtain stops at the knee. Its button still fires four blinding flashes, after a short delay.
      held: Uncollected holiday photographs are used here as a test. Anyone who claims to remember being in one is taken aside.
    Consulting room:
      role: inner
      furniture: [cots, desks]
      ruined: A clock face has been drawn each day on the couch’s paper roll. The last has its numbers all down one side.
      held: Bad news is given in here, so a music box is wound to cover it. While it plays, nobody will come in.
    Drug vault:
      role: inner
      furniture: [lockers, shelves]
      tags: [drugs]
      ruined: Crowbars have only scratched the door. The pharmacist, no longer trusting her memory, wrote the code under the light switch.
      held: The strong tablets have been moved into laxative boxes. What is in the morphine boxes is the laxative.
    Mixing room:
      role: inner
      furniture: [tables, kitchen]
      ruined: A recipe for ether lies beside a stoppered flask. The fume hood’s duct goes outside, and would take someone thin.
      held: Mouldy melons sit under glass, in hope of penicillin. Everyone who enters must wear a mask, which hides most of a face.
  hazards:
    - name: A carpet of pill bottles
      at: Shop floor
      text: They lie ankle deep, and every one rattles. Wade without lifting a foot ${check stealth standard 1}, or lay a road of nappy packs ${check craft good 0}.
    - name: The security fog
      at: Shop floor
      text: A ceiling nozzle still fills the room with white in seconds. Hit the sensor from a distance ${check aim standard 0}, or steer among broken shelves from memory ${check wits standard 1}.
    - name: Hanging plate glass
      at: Front doors
      text: The top half of the pane is still in the frame, and slipping. Dart under ${check speed standard 2}, or bring it down with a thrown jar ${check aim good 1}.
    - name: The picking robot
      at: Prescription counter
      text: Its arm twitches awake and races along a rail at head height. Learn its pattern ${check wits standard 1}, or catch it and wrench it off ${check force standard 2}.
    - name: Bulging aerosols
      at: Perfume stand
      tags: [fire]
      text: A tower of rusted cans hisses beside the testers. Edge past without a tremor ${check stealth standard 2}, or drag the whole stand aside ${check force standard 1}.
    - name: The burst returns drum
      at: Delivery door
      tags: [drugs]
      text: Crushed tablets have drifted here, and the dust numbs the lips. Damp it down with saline ${check craft good 1}, or get through on one breath ${check speed standard 1}.
  finds:
    - {name: Blister plasters, die: d4}
    - {name: Strong reading glasses, die: d4}
    - {name: Bottle of surgical spirit, die: d6}
    - {name: Caffeine tablets, die: d6}
    - {name: Brass pestle, die: d8}
    - {name: Pocket drug handbook, die: d8}
    - {name: Two adrenaline pens, die: d10}
    - {name: Uncollected expedition medical kit, die: d12}
  complications:
    - The self-service till wakes and announces, over and over, that assistance is on its way.
    - A dead regular shuffles in for a repeat prescription, holding the door for the others behind.
    - A shaking stranger appears with a screwdriver and an empty inhaler, sure that they have taken the last one.
    - A dozen electric pill boxes start beeping together. It is time for everybody’s tablets.
    - Floorboards creak in the flat upstairs, and a hand gropes down through the ceiling tiles.
    - A split tub of baby powder coats their shoes. Everywhere they go is now printed on the floor.
  rests:
    - The pharmacist’s flat has a made bed and a kettle. The bathroom is locked from inside, and the handle keeps turning.
    - The stock loft is lined with cotton wool, warm and silent. It muffles anyone coming up the ladder, too.
