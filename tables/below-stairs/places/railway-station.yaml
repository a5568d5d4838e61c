Railway station:
  layout: platform
  names: [Wexcombe Central, Wexcombe Harbour Station, Sandy Lane Halt, Cliff Road Junction]
  openings:
    ruined:
      - text: There is nobody at the station but a cat on the weighing machine. It weighs eleven pounds, and does not wish to discuss it.
        tags: [animals]
      - The station’s signals are all at danger, with nothing to be afraid of. The name of the place is spelt out in whitewashed stones.
    held:
      - The station is all steam, spades and lost relations. A porter shouts something long and important, with no consonants in it.
      - A poster at the station says that Wexcombe Is So Restful. You glimpse it now and then between the trunks.
  areas:
    Main platform:
      role: main
      furniture: [seats, pillars]
      ruined: An iron barrow waits at the top of the ramp. The destination boards are loose in their rack, for anyone to hang.
      held: Luggage goes wherever its chalk mark says. So do the passengers, if told by someone in a cap.
    Booking hall:
      role: entry
      furniture: [counter, seats]
      ruined: The ticket window is shuttered, with the date stamp left on the wrong side. Footsteps ring like dropped trays.
      held: The queue is stuck behind someone going to Oswestry with a harp. A penny platform ticket excuses almost anything.
    Goods gate:
      role: entry
      furniture: [crates, truck]
      ruined: The gate is tied with string. The carrier’s van stands inside, facing downhill, with a brick under one wheel.
      held: Carters come and go unchallenged. Anything with a label on is loaded at once, whatever it says in protest.
    Refreshment room:
      furniture: [counter, tables]
      ruined: The spoon is on a string. The sandwiches have been left out, in the confidence that nobody would.
      held: Tea is served too hot to drink before any train. The manageress knows who has met whom, and who cried.
    Waiting room:
      furniture: [seats, sofas]
      ruined: The horsehair bench has room beneath it. The window is frosted up to the height of a tall person’s hat.
      held: Six strangers sit in perfect silence. They would sooner miss a train than admit to having noticed anything.
    Porters’ room:
      furniture: [lockers, tables]
      ruined: Caps, flags and a whistle hang on nails. The kettle has been filled from the engine tank.
      held: Three porters are playing dominoes, and are all just coming. They respect a fellow servant, and a shilling more.
    Parcels office:
      role: inner
      furniture: [shelves, crates]
      ruined: Unclaimed parcels go back to the old Queen. Four hundred umbrellas are wedged overhead, and depend on one another.
      held: Parcels and mailbags are heaped by destination. Brown paper, wax and labels lie ready, and one hamper is dripping.
    Stationmaster’s office:
      role: inner
      furniture: [desks, cabinets]
      ruined: A silk hat waits under a cloth, in case of royalty. The red carpet stands rolled in the corner, hollow down the middle.
      held: The telegraph chatters on the desk. Every clock in the station is set by the one in here, whose glass is unlatched.
  hazards:
    - name: The milk churns
      at: Main platform
      text: Twenty empties are stacked across the way, and one is rocking. Clasp it in time ${check speed standard 1}, or shift them one by one ${check force standard 1}.
    - name: The pigeon baskets
      at: Main platform
      tags: [animals]
      text: Two hundred racing pigeons are held in by one peg, which catches on sleeves. Sidle past ${check stealth standard 1}, or lash the lid down ${check craft good 2}.
    - name: The folding gate
      at: Booking hall
      text: It shuts like a concertina on coat tails, and keeps them. Find the catch ${check wits standard 1}, or hold it open for the others ${check force standard 1}.
    - name: The tea urn
      at: Refreshment room
      text: It is trembling, and means to whistle and take the starch out of every collar. Ease the valve ${check craft standard 1}, or be through before it does ${check speed standard 1}.
  finds:
    - {name: Railway bun, die: d4}
    - {name: Book of luggage labels, die: d6}
    - {name: Somebody’s umbrella, die: d6}
    - {name: Annotated timetable, die: d8}
    - {name: Porter’s cap and barrow, die: d8}
    - {name: Guard’s flag and whistle, die: d10}
  complications:
    - A goods train clanks through, and its smuts settle on every clean cuff.
    - The signalman has seen them from his box, and is coming down with his notebook.
    - text: A goat, consigned to somebody, has eaten its label and now regards itself as theirs.
      tags: [animals]
    - A passenger who has slept past six stations wakes, and demands to be told things.
    - The station clock proves to be ten minutes slow.
    - The company’s auditor steps out of a doorway, and asks to see tickets.
  held_complications:
    - The platform is changed, and everybody sets off the other way with their luggage.
    - A helpful porter puts something of theirs on a barrow with forty things like it.
    - An inspector wants their tickets, and has heard all the stories.
    - text: A friend of the family steps off a train, and hands them a coat, a case and a spaniel.
      tags: [animals]
    - A reception committee has come to meet someone, and settles on one of them.
    - Somebody’s mother has come down by the excursion, as a surprise.
  rests:
    - A first-class carriage stands in the siding, with cushions and blinds. There is a small chance of waking in Crewe.
    - The signalman has an armchair, tomatoes and a view. He will want you to hear about the tomatoes.
