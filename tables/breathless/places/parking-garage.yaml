Parking garage:
  layout: hall
  names: [the Corn Street Garage, Meridian Parking, the Civic Centre Multi-Storey, the Glover’s Row Car Park, Novak’s All-Day Parking]
  openings:
    ruined:
      - The sign outside the car park says SPACES. In the line of cars at the exit, every seat belt is still fastened, and has been chewed through.
      - Someone has written “I am on Level 3” on every pillar of the car park. This is the ground floor. The last few are not in ink.
      - Water drips all through the car park, and each drip sounds like a footstep. When you stand still, some of them stop.
      - High in the car park, a car with a dying battery chirps and unlocks. It locks again. Then it unlocks.
    held:
      - Bonnets hang like shields along the open sides of the car park. A wet bucket dangles on a rope of seat belts.
      - Seat covers hang out to air along the top of the car park. Lower down, a headlamp is wired over the way in.
  areas:
    Parking deck:
      role: main
      furniture: [cars, pillars]
      ruined: The cars stand close enough to cross by their roofs, or to hide beneath.
      held: People sleep in the cars, behind newspaper curtains. Every horn still works.
    Ticket barrier:
      role: entry
      furniture: [barrier, van]
      front: open
      ruined: A camper van plugs one lane. Its roof is out of reach of the dead.
      held: A girder has replaced the barrier arm. One hand can drop it.
    Stairwell:
      role: entry
      furniture: [stairs, cones]
      ruined: The landing doors slam loudly. Traffic cones wedge two of them open.
      held: Loose hubcaps cover the steps. A spare engine hangs above them on a slip knot.
    Spiral ramp:
      furniture: [spiral-ramp, car]
      front: open
      ruined: The curve hides everything a car’s length ahead. Anything that rolls goes right down.
      held: One chock holds a car full of stones. A mallet hangs beside it.
    Lift lobby:
      furniture: [lift, ladders, vending-machines]
      ruined: The pay machine is stuffed with coins and keys. A service ladder lifts off its hooks.
      held: A counterweight works the lift, which carries two. Its brake is on the outside.
    Valet bays:
      furniture: [cars, lockers]
      front: open
      ruined: Sports cars sit under fitted covers. Anyone beneath one is hidden, but cannot see out.
      held: People talk privately in a soundproof limousine. Its intercom has been left on.
    Charging bays:
      furniture: [car, chargers]
      front: open
      ruined: One electric car has just enough charge for its horn and headlamps.
      held: Rows of batteries feed every light in the building, through one orange plug.
    Attendant’s office:
      role: inner
      furniture: [desk]
      front: glass
      ruined: Car keys hang on numbered hooks. A tall stool would wedge the door.
      held: A chain of mirrors shows the street from this desk. One nudge spoils the view.
    Machine room:
      role: inner
      furniture: [fan, pipes]
      ruined: A door-sized spare fan would roll. Pipes cross the floor at shin height.
      held: A hand-cranked fan clears the smoke. While it turns, a scream would go unheard.
    Impound bay:
      role: inner
      furniture: [tyres, crates]
      front: fence
      ruined: Wheel clamps hang here with their keys. The mesh gate crashes shut at a push.
      held: Tyres and batteries are stored behind mesh. The gate’s key hangs beside it.
  hazards:
    - name: Touchy alarms
      at: Parking deck
      who: all
      sign: Red lights wink in a row of parked cars this way.
      text: The cars stand a hand’s width apart, and their alarms still have power. Brushing one mirror will set off the whole row.
      ways:
        - Sidle between them without touching ${check stealth standard 0}
        - Reach under and pull the nearest battery lead ${check craft standard 1}
      fail: An alarm howls beside your head, and you hear nothing else for minutes.
      partial: The lights flash twice, and show the whole deck where you are.
    - name: Exit spikes
      at: Ticket barrier
      who: all
      sign: Steel points show through the wet litter in the open lane.
      text: Rows of sprung teeth, made to burst tyres, lie across the only open lane. They snap up through the litter when stepped on.
      ways:
        - Clear them with a running jump ${check speed standard 1}
        - Stamp them flat under a car door ${check force standard 1}
      fail: A tooth pins your boot, and you go on with the sole flapping.
      partial: The teeth clash behind you, and the sound runs up every level.
    - name: The missing flight
      at: Stairwell
      ruined: true
      tags: [heights]
      who: one
      sign: Daylight falls through the stairwell where there ought to be steps.
      text: Eight steps have dropped into the basement, leaving only a loose handrail. Somebody must get a line across before anyone else can follow.
      ways:
        - Go hand over hand along the rail ${check force standard 2}
        - Hook a tow strap on the landing above ${check aim standard 1}
      fail: You swing into the wall, and an ${Item} falls into the basement.
      partial: The rail tears away after the last of you, and clangs down the stairwell.
    - name: A failing handbrake
      at: Spiral ramp
      who: one
      sign: Tyres creak somewhere round the curve, and small stones roll down.
      text: A loaded car has shifted on the ramp above, and is starting to roll. The ramp has no footpath, and the walls are smooth.
      things: A spare wheel, a bucket of sand, and a row of traffic cones.
      ways:
        - ${check aim standard 2}
        - ${check speed standard 2}
      fail: It throws you aside, and hits the bottom with a crash heard streets away.
      partial: It wedges across the ramp, and you lose minutes climbing over.
    - name: Going down
      at: Lift lobby
      ruined: true
      threat: true
      who: all
      sign: A button clicks this way, over and over, and nobody speaks.
      text: Dead office workers pack the lobby, watching the floor numbers of a lift that will never come. They turn on anyone who pushes through.
      ways:
        - Say “excuse me” to each, as a colleague would ${check charm standard 1}
        - Ring the lift’s bell with a thrown coin ${check aim standard 1}
      fail: They surge, and carry you to the lift doors before you break free.
      partial: One hooks your pack as you pass, and keeps an ${Item}.
    - name: The valet
      at: Valet bays
      who: one
      sign: Keys jingle this way, and a living voice calls out, “Ticket, please.”
      text: A valet with the forgetting guards the covered cars with a tyre iron. She takes anyone without a ticket for a thief, and swings.
      ways:
        - Convince her that one of the cars is yours ${check charm standard 1}
        - Creep round the covers and take the iron ${check stealth standard 2}
      fail: She yells “Thief!” as you run past, and every level hears.
      partial: She lets you through, but keeps an ${Item} as a deposit.
    - name: The live cable
      at: Charging bays
      who: one
      sign: Something buzzes this way, and a puddle covers the floor.
      text: A split cable runs from the batteries into a puddle that reaches both walls. Anyone who steps in the water gets a violent shock.
      ways:
        - Work out which lead to pull ${check wits standard 2}
        - Knock the plug out with a thrown hubcap ${check aim standard 1}
      fail: The shock throws you down, and your hands shake for an hour.
      partial: The current stops with a bang, and every light here goes out.
  finds:
    - {name: Somebody’s working key fob, die: d4}
    - {name: Glovebox travel sweets, die: d4}
    - {name: Seat belt cutter, die: d6}
    - {name: Heavy jump leads, die: d6}
    - {name: Steel steering lock, die: d8}
    - {name: Bottle jack, die: d8}
    - {name: Car thief’s tool roll, die: d10}
    - {name: Fuelled chainsaw, die: d12}
  complications:
    - One car alarm sets off its neighbour. The noise is spreading towards them, a bay at a time.
    - text: One of the dead, shut in a car boot, hears them and starts kicking the lid open.
      threat: true
      tags: [confinement]
    - text: A dead driver releases a handbrake and rolls backwards at them, watching in the mirror.
      threat: true
    - text: The echoes have fooled them. The dead that they have been moving away from are just ahead.
      threat: true
    - A roof rack collapses across their path. Its suitcases burst, and everything inside is stiff with old blood.
    - They have walked in a circle, back to the same green van. Its door was shut last time.
  held_complications:
    - A sleeper in one of the cars rolls onto the horn. The echo carries to the street.
    - A van used as a water tank slips its handbrake and starts down the ramp.
    - A lead that feeds the lamps is kicked out, and every level looks alike in the dark.
    - The concrete plays tricks with echoes. Something that they said quietly arrives, word for word, on the deck above.
    - Someone shuts a car door with the keys inside, and one of their packs on the seat.
    - A roof rack of firewood gives way one level up, and comes down across their path.
  rests:
    - A minibus on the roof has reclining seats and a long view. Breath fogs its windows, telling everyone that it is occupied.
    - A sunken store is dry, black and silent. There is only one way up, and the air gives sleepers headaches.
  held_rests:
    - A minibus in a far corner has no owner and no visitors. Breath fogs its windows, and shows that it is occupied.
    - Nobody goes down to the sunken store, which is dry and black. Stove fumes settle there, and sleepers wake with headaches.
