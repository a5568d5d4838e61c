# The six standard tables, numbered as in the source.
weapons:
  die: d20
  rows: [Splintered plank, Baseball bat, Sledgehammer, Crowbar, Cast iron pan, Golf club, Rusted katana, Shovel,
    Machete, Police baton, Pitchfork, Banjo, Chainsaw, Skateboard, Dumbbell, Cricket bat, Fire axe, Lead pipe, Pickaxe,
    Hatchet]

long-range-weapons:
  title: Long-range weapons
  die: d12
  rows: [Revolver, 9mm pistol, Hunting rifle, Shotgun, Bow, {text: Flamethrower, tags: [fire]}, Sniper rifle,
    Assault rifle, Crossbow, {text: Molotov cocktail, tags: [fire]}, Grenade, Pipe bomb]

occupations:
  die: d20
  rows: [Chef, IT technician, Nurse, Fitness coach, Content creator, Police officer, Architect, Teacher,
    {text: Soldier, tags: [military]}, Mechanic, Park ranger, Student, DJ, Engineer, Drifter, Contractor, Bartender,
    Firefighter, Farmer, Scientist]

locations:
  die: d20
  rows: [Apartments, Mall, Market, {text: Hospital, tags: [illness, medical]}, Church, Arcade, School, Hotel, Worksite,
    Club, Factory, Motel, Gas station, Parking garage, Subway station, Warehouse, Police station,
    {text: Pharmacy, tags: [drugs]}, Fire station, {text: Sewers, tags: [confinement]}]

complications:
  die: d12
  rows:
    - A stranger screams for help nearby.
    - The noise has drawn a swarm of ${Breathless}.
    - Bandits have picked up your trail.
    - A worse kind of ${Breathless} appears, one you have never seen.
    - Someone with a gun opens up on all that stirs.
    - Another band of survivors crosses your path.
    - This place has been rigged with traps.
    - Your ammunition runs dry.
    - An ${Item} of yours gives out without warning.
    - Something blocks your one exit.
    - A face from your old life turns up.
    - text: Animals gone wild close in as a pack.
      tags: [animals]

# `id` ties a mission to its plots, and `art` picks what is in the sky on its cover.
missions:
  die: d12
  rows:
    - {id: supplies, art: birds, text: Your stores are down to the last scraps., tags: [starvation]}
    - {id: sick, art: mast, text: One of your own has fallen gravely ill., tags: [illness]}
    - {id: evicted, art: smoke, text: Thugs have driven you from your refuge.}
    - {id: bombing, art: planes, text: The army means to bomb the city flat., tags: [military]}
    - {id: immune, art: birds, text: You have found a person the bite cannot turn.}
    - {id: drop, art: parachutes, text: Government supplies are to be dropped by air.}
    - {id: cult, art: smoke, text: "A cult feeds the living to the ${Breathless}.", tags: [cult]}
    - {id: cure, art: mast, text: A scientist you have come across holds a cure.}
    - {id: captured, art: searchlights, text: One of your own has been taken prisoner., tags: [captivity]}
    - {id: sanctuary, art: searchlights, text: Word is that a crowded haven lies across the city.}
    - {id: fire, art: flames, text: The district is going up in flames., tags: [fire]}
    - {id: gang-war, art: smoke, text: "Gangs are at war, and you are caught between them."}
