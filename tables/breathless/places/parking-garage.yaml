Parking garage:
  layout: hall
  names: [the Corn Street Garage, Meridian Parking, the Civic Centre Multi-Storey, the Glover’s Row Car Park, Novak’s All-Day Parking]
  openings:
    ruined:
      - The sign outside the car park says SPACES. Six decks up, a bonnet pokes through the wall, with a scarf tied to its aerial.
      - Each level of the car park has a fruit to help you remember it. Someone has written “I am on Pineapple” on every pillar.
      - Water has been seeping through the car park for months, growing little stalactites on the wing mirrors. Each drip sounds like a footstep.
      - High in the car park, a car with a dying battery chirps and unlocks. It locks again. Then it unlocks.
    held:
      - Bonnets hang like shields along the open sides of the car park. A wet bucket dangles on a rope of seat belts.
      - Seat covers hang out to air along the top of the car park. Lower down, a headlamp is wired over the way in.
  areas:
    Parking deck:
      role: main
      furniture: [cars, pillars]
      ruined: Each row is parked so tightly that you could cross on the roofs. Underneath, there is room to hide.
      held: The roomiest cars are bedrooms, with newspaper for curtains. Every bedroom has a horn.
    Ticket barrier:
      role: entry
      furniture: [machines, cars]
      ruined: A camper van is wedged under the height bar, plugging one lane. Its back door and windscreen make a tunnel.
      held: The barrier arm has been replaced with a girder. A spare wheel counterweights it, so that one hand can drop it.
    Stairwell:
      role: entry
      furniture: [stairs]
      ruined: The landing doors have no handles on this side. Someone has wedged alternate ones with parking cones, then run out of cones.
      held: Hubcaps lie loose on the steps, to clatter. A spare engine hangs over the well on a slip knot.
    Spiral ramp:
      furniture: [cars, rubble]
      ruined: You can never see more than a car’s length round the curve. Anything that rolls will go all the way down.
      held: A hearse full of kerbstones is parked nose down, held by one chock. A mallet hangs beside it.
    Lift lobby:
      furniture: [cabinets, seats]
      ruined: The pay machine is stuffed with coins, rings and house keys. Behind the lift doors, a service ladder runs to every level.
      held: The lift now works by counterweight, using a small hatchback. It carries two people, and the brake is outside.
    Valet bays:
      furniture: [cars, lockers]
      ruined: Sports cars sit on bricks under fitted covers. Anyone who crawls beneath a cover is hidden, but cannot see out.
      held: A limousine serves as the sitting room, because it is soundproof. The driver’s intercom has been left switched on.
    Charging bays:
      furniture: [pumps, cars]
      ruined: One electric car shows one per cent. That will not move it, but will work the horn and headlamps.
      held: Car batteries stand in rows, wired to panels outside. A single orange plug feeds every light in the building.
    Attendant’s office:
      role: inner
      furniture: [desks]
      ruined: The attendant went on ticketing cars for weeks, and the stubs fill every drawer. A tall stool would wedge the door.
      held: A chain of wing mirrors brings a view of the street to this desk. Nudge any one and the picture is gone.
    Machine room:
      role: inner
      furniture: [machines, pipes]
      ruined: A spare fan as tall as a door leans on the wall, and would roll. Pipes cross the floor at shin height.
      held: A fan has been fitted with a crank, to clear the cooking smoke. While it turns, a scream would go unheard.
    Impound bay:
      role: inner
      furniture: [cells, crates]
      ruined: Wheel clamps hang on the mesh, with a key taped to each. The gate rolls shut at a push, with a crash.
      held: Tyres, batteries and seat cushions are sorted behind the mesh. The gate fastens with a steering lock, whose key hangs beside it.
  hazards:
    - name: Touchy alarms
      at: Parking deck
      text: Red lights still wink on a row of dashboards. Slip between without touching a mirror ${check stealth standard 1}, or reach under and pull the battery leads ${check craft standard 1}.
    - name: The cracked slab
      at: Parking deck
      ruined: true
      tags: [heights]
      text: The floor sags round a loaded van, showing its steel. Follow the line of the beam ${check wits standard 2}, or push the van through and skirt the hole ${check force standard 1}.
    - name: A failing handbrake
      at: Spiral ramp
      ruined: true
      text: An estate car groans, slips and starts down. Beat it to the next alcove ${check speed standard 2}, or pitch a kerb block under its wheel ${check aim bad 1}.
    - name: The swollen battery
      at: Charging bays
      ruined: true
      tags: [fire]
      text: White smoke jets from under a car, and it is starting to tick. Find the cut-off loop ${check craft standard 2}, or hold a breath and run ${check speed standard 1}.
    - name: Exit spikes
      at: Ticket barrier
      text: Sprung steel teeth lie hidden under wet litter. Hold them flat for the others ${check force standard 1}, or feel out the gaps on tiptoe ${check stealth good 1}.
    - name: The missing flight
      at: Stairwell
      ruined: true
      tags: [heights]
      text: Eight steps have dropped to the basement, leaving only the handrail. Go hand over hand ${check force standard 2}, or hook a tow strap on the landing above ${check aim standard 1}.
    - name: The oiled curve
      at: Spiral ramp
      text: Years of drips have glazed it, and the wall at the bottom is a long way down. Inch along the kerb ${check stealth standard 1}, or fling sand ahead from a fire bucket ${check aim good 1}.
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
    - text: A dead commuter gets a handbrake off, after months of trying, and rolls back at them.
      threat: true
    - text: The concrete plays tricks with echoes. The footsteps they have been moving away from are in front of them.
      threat: true
    - A roof rack gives way one level up, and skis and suitcases come clattering down across their path.
    - They pass the same green van again. The rows have led them in a circle, and lost them time.
  held_complications:
    - Somebody turns over in a car bed and leans on the horn. The decks make it sound like ten.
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
