Fire station:
  layout: hall
  names: [Engine House Seven, Tanyard Road Fire Station, the Old Mint Street Firehouse, Ladder Company Twelve, Marchetti Road Fire Station]
  openings:
    ruined:
      - The fire station’s tall red doors are dented all over, at about the height of a fist. One is open a crack.
      - text: A long ladder reaches from the fire station to a window across the road. One boot is stuck between the rungs, halfway over.
        tags: [heights]
      - Flat hoses run out of the fire station in five directions. All five nozzles have been dragged out of sight.
      - The fire station’s banner advertises an open day. Beneath it, eleven helmets are set out on the kerb, with a gap for one more.
    held:
      - The fire station’s brass bell has been polished, and its clapper wrapped in a sock. A hose runs down from the tower, dripping into a bucket.
      - Ladders bolted side by side make a palisade round the fire station. Yellow coats hang along it to air, and look like people at first.
  areas:
    Engine hall:
      role: main
      furniture: [truck, pillars]
      ruined: One engine never left, and never will. Its roof is too high for the dead, and its horn has one blast left.
      held: The engine has been stripped of its hoses, and its lockers make cupboards. Bedding is aired on the ladder.
    Watch room:
      role: entry
      furniture: [desks, counter]
      ruined: The printer has fed hundreds of unanswered calls on to the floor. A red button rings the bells in every room.
      held: Name tags hang on a board, under In and Out. The red button that rings every bell has a mug taped over it.
    Wash bay:
      role: entry
      furniture: [pumps, water]
      ruined: A yellow decontamination tent fills the doorway. It has three zipped chambers, and you cannot see into the next.
      held: The decontamination tent is now a bathroom, with three zipped chambers. Clothes and pockets are left on a hook outside.
    Hose tower:
      furniture: [stairs, scaffold]
      tags: [heights]
      ruined: Hoses hang five storeys to dry, and will bear a climber. From the top you can see which streets are moving.
      held: Washing goes up five storeys on the hose pulleys, which would lift a person just as well.
    Pole landing:
      furniture: [pillars, cots]
      ruined: The brass pole is a two-second escape to the floor below. Hands that remembered nothing else have kept it polished.
      held: Cots stand round the pole, with boots ready beside them. The brass has been greased, so nothing comes up.
    Mess kitchen:
      furniture: [kitchen, tables]
      ruined: The washing-up rota has not been crossed off for months. The iron pans above the stove weigh as much as bricks.
      held: One end of the long table is scrubbed and laid. The iron pans above the stove weigh as much as bricks.
    Kit room:
      furniture: [lockers, racks]
      ruined: Coats hang above boots in a row, like people facing the wall. Anyone could stand among them.
      held: The heavy coats are worn for going outside. Each tooth mark is circled in chalk and dated.
    Training room:
      role: inner
      furniture: [racks, crates]
      ruined: The walls are painted black, and mesh partitions slide about on rails. Sandbags for lifting practice are stacked by the door.
      held: Mesh partitions divide this black room into cupboards. A knotted cord leads from the door to the lamp.
    Cylinder store:
      role: inner
      furniture: [tanks, machines]
      ruined: Three air cylinders still read full. Knock the valve off one and it will go through a brick wall.
      held: The blast door keeps out damp and draughts. Air horns are refilled here, and stand in a row on the compressor.
    Chief’s office:
      role: inner
      furniture: [desks, beds]
      ruined: The plan chest holds the exits of every large building in the district. A bed folds out of the wall, with room behind.
      held: A hydrant map has been crossed off in red, street by street. The folding bed is down, and made.
  hazards:
    - name: The door spring
      at: Engine hall
      ruined: true
      text: A frayed cable holds a spring as long as a person, and strands are pinging. Clamp it ${check craft standard 2}, or get everyone past between pings ${check speed standard 2}.
    - name: A charged hose
      at: Engine hall
      text: It is hard with trapped air, and one nudge sets the brass nozzle thrashing. Step over its coils ${check stealth standard 1}, or fall on it and hold tight ${check force standard 2}.
    - name: The pole trap
      at: Pole landing
      tags: [heights]
      text: Its flaps have lost their catch, and look like solid floor. Spot the seam ${check wits good 2}, or grab the brass on the way down ${check speed standard 1}.
    - name: Chest-deep foam
      at: Wash bay
      ruined: true
      text: A dripping drum keeps it topped up, and it hides an open drain. Sound the floor with a hook ${check wits standard 1}, or cross along the ceiling pipe ${check force standard 1}.
    - name: Distress alarms
      at: Kit room
      text: Every coat carries one, which screams if it is jogged and then left still. Brush against nothing ${check stealth standard 0}, or pull each key in turn ${check craft standard 0}.
    - name: Falling couplings
      at: Hose tower
      ruined: true
      text: Spare hose ends drop from a rotten rack whenever the wind gets in. Hug the wall and run ${check speed standard 2}, or shake them down with a thrown helmet ${check aim good 1}.
    - name: The inspection pit
      at: Engine hall
      text: Oily boards cover it, and one of them is too short. Spot which ${check wits standard 2}, or swing across on the exhaust hose ${check speed standard 1}.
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
    - A failing battery trips the call-out system. The bells ring, and the engine doors spring open.
    - text: A dead firefighter hoists one of them over a shoulder, quite correctly, and heads for the street.
      threat: true
    - text: Something is coming with a steady hiss and click. It is dead, but its breathing mask hides that until arm’s length.
      threat: true
    - text: A stranger hammers on the doors to report a fire, having forgotten that there is no longer a brigade.
      tags: [fire]
    - text: The station cat, fat on something, takes a liking to them and follows, yowling.
      tags: [animals]
    - text: Embers from a burning car are settling on the roof, and the nearest hydrant gives only a cough.
      tags: [fire]
  held_complications:
    - Someone sits on the call-out button, mug and all. Bells ring, and the engine doors spring open.
    - The hose that brings water from the roof tank bursts, and thrashes across the floor.
    - A borrowed fire coat has been left lying still, and its distress alarm starts to scream.
    - Somebody comes down the pole without looking, carrying a full pan, and lands in the middle of everything.
    - A washing hoist lets go, and a week of wet sheets comes down on whoever is talking.
    - Somebody hunting for a cupboard key finds the engine’s siren instead.
  rests:
    - The dormitory has real beds and blackout blinds. Its wake-up bell is on a clockwork timer that nobody can find.
    - text: A practice ladder in the yard cranks its basket out of reach. It lowers only from the ground.
      tags: [heights]
  held_rests:
    - The dormitory has spare beds, and nobody checks who is under a blanket. Whoever is there at the bell gets handed a bucket.
    - The drying room is warm, and the hanging coats hide anyone on the floor. Someone keeps coming in for socks.
