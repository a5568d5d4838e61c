# The earlier edition's tables, under its numbers. Its long-range weapons are the base game's.
# An `id` ties a row to the base game's backgrounds, places and plots.
weapons:
  die: d20
  rows: [2x4, Baseball bat, Sledgehammer, Crowbar, Frying pan, Golf club, Katana, Shovel, Machete, Baton, Pitchfork,
    Banjo, Chainsaw, Skateboard, Dumbbell, Cricket bat, Fire axe, Pipe, Pickaxe, Hatchet]

occupations:
  title: Jobs
  die: d20
  rows:
    - Chef
    - {id: it-technician, text: IT specialist}
    - Nurse
    - {id: fitness-coach, text: Personal trainer}
    - {id: content-creator, text: Influencer}
    - Police officer
    - Architect
    - {id: teacher, text: School teacher}
    - {text: Soldier, tags: [military]}
    - Mechanic
    - Park ranger
    - {id: student, text: College student}
    - DJ
    - {id: engineer, text: Civil engineer}
    - {id: drifter, text: Homeless person}
    - Contractor
    - Bartender
    - Firefighter
    - Farmer
    - Scientist

locations:
  die: d12
  rows:
    - {id: apartments, text: Apartment building}
    - {id: mall, text: Shopping center}
    - {id: market, text: Grocery store}
    - {text: Hospital, tags: [illness, medical]}
    - Church
    - Arcade
    - {text: Sewers, tags: [confinement]}
    - {id: school, text: High school}
    - Hotel
    - {id: worksite, text: Construction site}
    - {id: club, text: Dance club}
    - Factory

complications:
  die: d12
  rows:
    - A stranger screams for help nearby.
    - The noise has drawn a swarm of ${Breathless|plural}.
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

missions:
  die: d12
  rows:
    - {id: supplies, art: birds, text: Your stores are down to the last scraps., tags: [starvation]}
    - {id: sick, art: mast, text: One of your own has fallen gravely ill., tags: [illness]}
    - {id: evicted, art: smoke, text: Thugs have driven you from your refuge.}
    - {id: bombing, art: planes, text: The army means to bomb the city flat., tags: [military]}
    - {id: immune, art: birds, text: You have found a person the bite cannot turn.}
    - {id: drop, art: parachutes, text: Government supplies are to be dropped by air.}
    - {id: cult, art: smoke, text: "A cult sacrifices the living to the ${Breathless|plural}.", tags: [cult]}
    - {id: cure, art: mast, text: A scientist you have come across holds a cure.}
    - {id: captured, art: searchlights, text: One of your own has been taken prisoner., tags: [captivity]}
    - {id: sanctuary, art: searchlights, text: Word is that a crowded haven lies across the city.}
    - {id: fire, art: flames, text: The city is going up in flames., tags: [fire]}
    - {id: gang-war, art: smoke, text: "Gangs are at war, and you are caught between them."}
