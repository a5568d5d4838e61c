Hospital:
  layout: corridor
  names: [St. Brendan’s Hospital, Mercy General, the Okonkwo Infirmary, Northgate Hospital, Canal Street Hospital]
  openings:
    ruined:
      - Sheets hang from the hospital windows, each painted with the number of people left alive inside. The last says 2. It has been crossed out.
      - Ambulances queue up the hospital ramp, nose to tail. Every back door has been kicked open from inside.
      - Coloured lines on the hospital floor lead to X-ray, Maternity and Outpatients. A wide brown one, not painted, leads further in.
      - The hospital doors are taped over with patients’ names. Halfway down the list, the handwriting forgets how to spell.
    held:
      - The hospital smells of woodsmoke and boiled linen. A stovepipe pokes through the sign that says Emergency.
      - Bed frames have been wired into a fence across the hospital ramp. Bedpans hang along it, to ring if touched.
  areas:
    Long corridor:
      role: main
      furniture: [stretchers, cots]
      ruined: Wheeled stretchers line the sloping floor, their straps bitten through. A kick frees a brake.
      held: Stretchers are wired into a zigzag that lets one person through at a time.
    Ambulance bay:
      role: entry
      furniture: [ambulance]
      front: shutter
      ruined: A wrecked ambulance stands by the half-open shutter. Its siren has one wail left.
      held: A wrecked ambulance stands by the shutter. Its mirrors show the whole street.
    Waiting room:
      role: entry
      furniture: [seats, counter]
      ruined: Coats still keep places on the chairs. A chime sounds whenever the door moves.
      held: Boots dry along a wall of stacked chairs. Torches are kept in the toy box.
    Surgical ward:
      furniture: [curtained-beds]
      ruined: Every bed’s curtain is drawn, and would hide all of a person but the feet.
      held: People sleep in the beds nearest the stove. The curtains hide everything but feet.
    X-ray room:
      furniture: [scanner, screens]
      ruined: The lead-lined doors have bolts, and let no sound through.
      held: Two chairs face each other. Nothing said here passes the lead walls.
    Laundry:
      furniture: [washers, heap]
      ruined: A hill of stained sheets lies under the chute, deep enough to hide in.
      held: Sheets boil in a drum on a stove. The steam hides anyone crouching.
    Staff kitchen:
      furniture: [kitchen, trolleys, tables]
      ruined: A tea urn stands on a cart with silent wheels. The knife drawer is full.
      held: Meals are weighed on baby scales. The knives hang within anybody’s reach.
    Cold room:
      role: inner
      furniture: [racks]
      ruined: The thick steel door latches from either side. The racks roll on castors.
      held: Food is kept cool on rolling racks. A bandage silences the door’s latch.
    Operating theatre:
      role: inner
      furniture: [operating-table, sinks]
      tags: [medical]
      ruined: Sharp instruments lie on a green cloth. The lamp’s swinging arm would carry a person.
      held: The great lamp is wired to an exercise bike, and blinds anyone while somebody pedals.
    Dispensary:
      role: inner
      furniture: [counter, shelves]
      ruined: The shelves are bare. A steel counter has space to crouch behind it.
      held: The little drawers hold buttons, seeds and fuse wire. A bell is tied to the door.
  hazards:
    - name: The fire doors
      at: Long corridor
      who: one
      sign: A pair of heavy doors is shut across this way, with cracked glass in both.
      text: The doors have been fitted with truck springs, to stop the dead. Unless somebody deals with them, they slam on whoever is halfway through.
      ways:
        - Brace them apart while everyone passes ${check force standard 2}
        - Unhook the springs without letting them fly ${check craft standard 1}
      fail: They slam on your pack, and crush an ${Item}.
      partial: Everyone passes, and then they boom shut, heard all over the hospital.
    - name: The sinking shutter
      at: Ambulance bay
      who: all
      sign: A steel shutter hangs at waist height, ticking as it slips.
      text: The shutter’s ratchet is worn out. It drops a notch at every touch, and will soon hit the ground with all its weight.
      ways:
        - Run and roll under it ${check speed standard 1}
        - Slide beneath without brushing the edge ${check stealth standard 0}
      fail: It pins your pack, and you pull free without an ${Item}.
      partial: It drops another notch, with a clang that fills the bay.
    - name: Still waiting
      at: Waiting room
      ruined: true
      threat: true
      who: all
      sign: Rows of heads show through the glass, all facing a blank screen.
      text: Dead patients sit on the floor between the chairs, holding numbered tickets. They rise together against anyone who seems to be going in ahead of them.
      ways:
        - Walk through like a doctor, promising not long now ${check charm standard 1}
        - Crawl behind the reception counter ${check stealth standard 1}
      fail: They haul you back by your pack. You escape without an ${Item}.
      partial: They all shout their numbers, and everyone nearby hears.
    - name: The night round
      at: Surgical ward
      ruined: true
      threat: true
      who: one
      sign: Curtain rings scrape this way, one bed after another.
      text: A dead nurse works along the only aisle, tucking in each empty bed until the sheet tears. She forces anyone she finds standing into a bed.
      ways:
        - Tell her firmly that her shift is over ${check charm standard 2}
        - Hit the call button over the farthest bed ${check aim standard 1}
      fail: She pins you under a sheet, and you tear free without an ${Item}.
      partial: She lets you pass, but calls loudly for an orderly.
    - name: The hanging scanner
      at: X-ray room
      who: one
      sign: Metal creaks this way, and plaster dust trickles from the ceiling.
      text: Half a ton of scanner has swung down across the far door, and hangs by one bolt. It will fall on whoever squeezes past.
      things: Lead aprons, a wheeled table, and a long coil of thick cable.
      ways:
        - ${check force standard 2}
        - ${check craft standard 2}
      fail: It crashes down just after everyone passes, and crushes an ${Item} of yours.
      partial: It takes ten minutes to shift, and groans the whole time.
    - name: Mixed bleach
      at: Laundry
      who: all
      sign: The air from this way stings the eyes and tastes of swimming pools.
      text: Two drums of cleaner have just split and run together. The gas is filling the room from the floor up, and blinds anyone who lingers.
      ways:
        - Break a high window, and cross in the draught ${check aim standard 0}
        - Run through on one breath ${check speed standard 1}
      fail: You come out coughing, and cannot keep quiet for several minutes.
      partial: Your eyes stream, and you can read nothing in the next room.
    - name: The tray racks
      at: Staff kitchen
      who: all
      sign: Steel trays rattle this way whenever anybody takes a step.
      text: Tall racks of meal trays fill the gap between the counters. Their wheels have seized, and they topple at a knock.
      ways:
        - Lift a rack aside and hold it steady ${check force standard 1}
        - Spot which racks are wedged firm ${check wits standard 0}
      fail: Forty steel trays come down on you, and the whole floor hears.
      partial: You catch the rack, but your food spills under the counters.
  finds:
    - {name: Roll of surgical tape, die: d4}
    - {name: Pen torch, die: d4}
    - {name: Aluminium crutch, die: d6}
    - {name: Box of sterile dressings, die: d6}
    - {name: Bone saw, die: d8}
    - {name: Lead apron, die: d8}
    - {name: Porter’s master key, die: d10}
    - {name: Charged defibrillator, die: d12}
  complications:
    - A backup battery wakes. Call lights come on over the doors, one after another, coming towards them.
    - text: Dead fingers start to part the doors of the mortuary lift.
      threat: true
    - text: A dead nurse takes somebody’s wrist, feels for the pulse, and lowers her mouth to it.
      threat: true
    - A quarantine shutter drops behind them. Its lower edge is scratched bright, and it is very heavy.
    - A bedside monitor wakes and sounds one long, flat note that carries through the building.
    - text: The ceiling bursts, and lets down a tankful of water and a drowned porter, who gets up.
      threat: true
      tags: [drowning]
    - A message tube splits, and glass vials marked BITTEN smash around their feet.
  held_complications:
    - Someone wires a battery to a socket, and a row of bedside alarms wakes.
    - A trolley loaded with water cans slips its brake and rams the zigzag.
    - The old call system is live. Whatever they just said came out of a speaker in another room.
    - text: An oxygen cylinder used as a doorstop begins to hiss, not far from a stove.
      tags: [fire]
    - A string of bedpans, hung as an alarm, falls and is taken for an attack.
    - An electric bed finds some charge and begins to fold up, with somebody in it.
  rests:
    - The on-call room has bunks and a bolt, but its only window does not open.
    - The chapel is dry and easy to barricade. A pipe knocks all night, and hides the sound of anything coming.
  held_rests:
    - Nobody goes near the isolation room, which has clean beds. Anyone seen leaving it is given a wide berth for a day.
    - The on-call room has spare bunks. The laundry worker will lend its key in return for a morning’s work.
