Hospital:
  layout: corridor
  names: [St. Brendan’s Hospital, Mercy General, the Okonkwo Infirmary, Northgate Hospital, Canal Street Hospital]
  openings:
    ruined:
      - Sheets hang from the hospital windows, each painted with a smaller head count. The final one says 2.
      - Ambulances queue up the hospital ramp, doors open, nose to tail. The last driver left the indicator on until it died.
      - Coloured lines on the hospital floor lead to X-ray, Maternity and Outpatients. A wide brown one, not painted, leads further in.
      - The hospital doors are taped over with patients’ names. Halfway down the list, the handwriting forgets how to spell.
    held:
      - The hospital smells of woodsmoke and boiled linen. A stovepipe pokes through the sign that says Emergency.
      - Bed frames have been wired into a fence across the hospital ramp. Bedpans hang along it, to ring if touched.
  areas:
    Long corridor:
      role: main
      furniture: [cots]
      ruined: Trolleys line both walls, each with a strap undone. The floor slopes, and a kick frees a brake.
      held: Trolleys are wired into a zigzag that only lets one person through at a time.
    Ambulance bay:
      role: entry
      furniture: [truck]
      ruined: A wrecked ambulance stands by the half-open shutter. Its siren has one wail left.
      held: A wrecked ambulance stands by the shutter. Its mirrors are angled to show the street through a slot.
    Waiting room:
      role: entry
      furniture: [seats, counter]
      ruined: Coats still keep places on the chairs. A battery chime sounds whenever the door moves.
      held: The chairs are stacked into a windbreak, with boots drying along it. Gloves and torches are kept in the toy box.
    Surgical ward:
      furniture: [beds]
      ruined: Every curtain is drawn, and stops short of the floor. Two empty slippers show beneath one, toes outward.
      held: The beds nearest the stove are slept in and neatly made. Their curtains hide everything but feet.
    X-ray room:
      furniture: [machines]
      ruined: The lead-lined door lets no sound through, in either direction. It locks from inside.
      held: The lead walls make this the place for secrets. Two chairs face each other.
    Laundry:
      furniture: [washers, bins]
      ruined: A chute has delivered a hill of sheets, deep enough to hide in or land on.
      held: Sheets boil in a drum on a stove fed with clipboards. The steam hides anyone crouching.
    Staff kitchen:
      furniture: [kitchen, tables]
      ruined: A birthday cake has turned to stone beside a rota, on which every name is crossed out but one.
      held: Meals are weighed out on baby scales. The knives hang on painted outlines, within anybody’s reach.
    Cold room:
      role: inner
      furniture: [shelves]
      ruined: The steel door is thick, and latches from either side. The racks roll on castors, and their blood bags have turned black.
      held: A bandage muffles the door’s latch. Thick walls keep the racks cool, and anything that spoils is put here.
    Operating theatre:
      role: inner
      furniture: [cots, machines]
      tags: [medical]
      ruined: Instruments lie counted on a green cloth. The great lamp swings on an arm strong enough to ride.
      held: The great lamp is wired to an exercise bike. It is blinding while somebody pedals.
    Dispensary:
      role: inner
      furniture: [shelves, counter]
      ruined: The shelves were emptied by someone who swept up afterwards. A steel counter divides the room, with space to crouch behind it.
      held: The little drawers now hold buttons, seeds and fuse wire. A bell is tied to the door.
  hazards:
    - name: Fire doors
      at: Long corridor
      text: They slam on strong springs and cut the group in two. Hold them apart ${check force standard 1}, or unhook the closers ${check craft good 1}.
    - name: Oxygen cylinders
      at: Long corridor
      ruined: true
      tags: [fire]
      text: A toppled rack leaks across the way. Find the valve by its frost ${check wits standard 2}, or cross without striking one spark ${check stealth standard 2}.
    - name: The sinking shutter
      at: Ambulance bay
      text: It drops a notch at every touch. Roll under together ${check speed standard 1}, or jack it up with a stretcher ${check craft standard 1}.
    - name: Spilled sharps
      at: Surgical ward
      ruined: true
      tags: [medical]
      text: Used needles cover the floor. Jump from bed to bed ${check speed standard 1}, or inch through on tiptoe ${check stealth good 1}.
    - name: Mixed bleach
      at: Laundry
      ruined: true
      text: Split drums give off a gas that stings the eyes. Break the high vent with a throw ${check aim standard 1}, or run through blind ${check speed bad 2}.
    - name: The hanging scanner
      at: X-ray room
      ruined: true
      text: Half a ton of it dangles from one bolt. Judge where it will fall ${check wits good 2}, or bring it down first ${check force standard 2}.
    - name: The bed alarms
      threat: true
      at: Surgical ward
      text: Pressure mats lie between the beds to tell on wandering patients, and some still work. Step round them ${check stealth standard 0}, or trace the lead and pull it ${check craft good 1}.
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
    - The backup battery wakes, and the automatic doors snap at whoever passes.
    - text: Dead fingers start to part the doors of the mortuary lift.
      threat: true
    - text: One of the dead rolls into view in a wheelchair, towing a drip stand that hits everything.
      threat: true
      tags: [medical]
    - A quarantine shutter drops behind them. It takes two to lift.
    - A tub of plaster bursts over someone’s wet boots, and sets.
    - text: The ceiling sags and lets down a month of tank water, and a drowned porter with it.
      threat: true
      tags: [drowning]
    - A message tube splits and spills old samples, which smash at their feet.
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
    - The chapel is dry and has one door. A pipe in the wall knocks all night.
  held_rests:
    - Nobody goes near the isolation room, which has clean beds. Anyone seen leaving it is given a wide berth for a day.
    - The on-call room has spare bunks. Whoever does the laundry has the key, and wants a morning at the mangle for it.
