Mall:
  layout: concourse
  names: [the Silverbrook Centre, Five Oaks Mall, the Meridian Galleria, Kingfisher Plaza, Ropewalk Shopping Centre]
  openings:
    ruined:
      - Banners across the shopping centre promise that everything must go. The trolleys strewn down the steps suggest that it did.
      - Half of the mall’s glass roof lies among the plastic palms. Beneath them, real nettles have been trampled into a neat anticlockwise circuit.
      - The mall directory says YOU ARE HERE. Underneath, in several different pens, people have asked where that is.
      - The shopping centre is still dressed for its tenth birthday. A foam cake hangs by one wire, turning slowly one way and then the other.
    held:
      - Mannequins in ski jackets line the mall roof, holding curtain poles like rifles. Someone has lately changed their hats.
      - A wall of nested trolleys rings the shopping centre. A photo booth stands by the gate as a sentry box. The curtain is drawn.
  areas:
    Concourse:
      role: main
      furniture: [fountain, plants]
      ruined: An engineless raffle car stands on a tilted plinth, aimed down the row of shops. Only its handbrake holds it.
      held: Display tents are pitched around the fountain, which is now the reservoir. Every zip can be heard opening.
    Revolving doors:
      role: entry
      furniture: [plants]
      ruined: The doors turn at a push, and anything in the far compartment comes out as you go in.
      held: A broom handle hangs ready to stop the doors halfway, with whoever is coming in still inside the glass.
    Delivery dock:
      role: entry
      furniture: [truck, crates]
      ruined: A wrecked mattress lorry stands at the platform. Its soft roof is a safe drop from the upper windows.
      held: Firewood and salvage come in here in wire trolleys. A full one hides whoever is pushing it.
    Food court:
      furniture: [tables, counter]
      ruined: The tables are bolted down, close enough to cross without touching the floor. Drums of old frying oil stand behind the counters.
      held: One counter out of nine is clean and in use. Its buzzing pagers still work, and carry as far as the doors.
    Escalators:
      furniture: [stairs]
      ruined: The steel slope between the escalators makes a fast slide. A heap of single shoes softens the landing.
      held: Gym weights are racked at the top behind a single plank. The steps below are already dented from practice.
    Department store:
      furniture: [racks, counter]
      ruined: Mirrored pillars turn one figure into twelve. The smashed perfume counter would hide the scent of anyone who rolled in it.
      held: The show bedrooms are slept in, among photographs that came with the frames. Clean clothes hang ready in every size.
    Pet shop:
      furniture: [tanks, shelves]
      tags: [animals]
      ruined: Every hutch was unlatched by someone kind. A bin of squeaky toys remains, each good for one distraction.
      held: Rabbits are kept here as sentries. They drum their feet at the dead a full minute before people notice anything.
    Security office:
      role: inner
      furniture: [desks, lockers]
      ruined: A wall plan shows every shop, with pins for the thefts. The shoplifters’ bench is steel, and would bar the door.
      held: A car battery runs one monitor, which flicks between six cameras. Each view goes unwatched for fifty seconds.
    Jeweller’s shop:
      role: inner
      furniture: [counter, shelves]
      ruined: The diamonds are all here, but the watch batteries have gone. Hammers starred the glass door, which was never locked.
      held: The armoured glass has been washed, and the door still locks. Tin openers lie on the velvet.
    Stockroom:
      role: inner
      furniture: [racks, crates]
      ruined: Rolling stacks close up at the spin of a wheel, hard enough to pin whatever stands between them.
      held: The rolling stacks have been wound apart to make one wide room. Worn-out boots are left in the boxes of their replacements.
  hazards:
    - name: The glass roof
      at: Concourse
      ruined: true
      text: Panes the size of doors slip from it at any loud noise. Cross in your socks ${check stealth standard 2}, or bring the loose ones down first with thrown coins ${check aim good 1}.
    - name: The night grille
      at: Concourse
      text: A steel lattice across the concourse has slipped down to ankle height. Heave it up, shrieking ${check force standard 1}, or find and free the hand chain ${check craft standard 0}.
    - name: Anti-theft gates
      at: Department store
      text: Their batteries have lasted, and stray tags cling to everything. Find every tag on your clothes ${check wits standard 0}, or vault the tills before the warble starts ${check speed standard 1}.
    - name: Runaway steps
      at: Escalators
      ruined: true
      text: The brake has failed, and any weight sends the steps rattling into the gears. Outrun them ${check speed bad 2}, or jam the drive with a queue post ${check force standard 1}.
    - name: The grease slick
      at: Food court
      ruined: true
      tags: [heights]
      text: Fryer fat coats the tiles right up to a broken railing. Lay a path of trays and napkins ${check craft good 1}, or jump from table to table ${check speed standard 2}.
    - name: The cardboard baler
      at: Delivery dock
      ruined: true
      text: The way past runs under its raised ram, which is leaking oil. Time the slips ${check wits standard 2}, or prop it with a pallet ${check force standard 2}.
    - name: The door brake
      at: Revolving doors
      tags: [confinement]
      text: It bites without warning, and shuts one person in the glass. Shove on through ${check force standard 1}, or find the release in the floor ${check wits standard 0}.
  finds:
    - {name: Clockwork toy monkey, die: d4}
    - {name: Department store perfume tester, die: d4}
    - {name: Mannequin’s steel stand, die: d6}
    - {name: Unworn running shoes, die: d6}
    - {name: Security guard’s torch, die: d8}
    - {name: Ice hockey pads, die: d8}
    - {name: Window display climbing kit, die: d10}
    - {name: Sports shop compound bow, die: d12}
  complications:
    - A forgotten battery wakes, and the speakers cheerfully announce that the centre is now open.
    - A coin-operated rocket beside them finds some charge, and starts to sing.
    - text: One mannequin in a row is a dead shop assistant, and steps off its stand.
      threat: true
    - A train of thirty trolleys starts down a ramp towards them.
    - text: A dead shopper stops to look in a window, and sees them reflected in it.
      threat: true
    - A shop’s anti-robbery fog goes off, and for five minutes nobody can see their own hands.
  held_complications:
    - Someone wiring up a lamp finds the wrong circuit. The speakers announce to the street that the centre is open.
    - A train of trolleys, loaded with the week’s water, starts down a ramp towards them.
    - A shop grille drops without warning, and whoever has the key is on the other side.
    - A tag in their clothing sets off an anti-theft gate, and someone comes to see what they have taken.
    - Somebody sits down on a coin-operated rocket, which lights up and begins its song.
    - A shop’s anti-robbery fog goes off. When it clears, a good knife is gone and they are nearest.
  rests:
    - The bed showroom has twenty mattresses and a lockable door. Its entire front wall is glass.
    - Santa’s grotto, in storage, is padded and warm. Its mechanical elves sing whenever a sleeper turns over.
  held_rests:
    - The bed showroom has mattresses to spare, at a tin each. Its whole front is glass, and faces the tents.
    - Nobody goes near Santa’s grotto, in storage, which is padded and warm. Its mechanical elves sing whenever a sleeper turns over.
