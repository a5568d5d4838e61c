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
      furniture: [benches, barrows, trunks]
      ruined: An iron barrow waits on the ramp. The destination boards are loose, for anyone to hang.
      held: Luggage goes wherever its chalk mark says. Passengers obey anyone in a cap.
    Booking hall:
      role: entry
      furniture: [counter, benches]
      ruined: The date stamp has been left outside the shutter. Footsteps ring like dropped trays.
      held: The queue is stuck behind someone with a harp. A penny platform ticket excuses almost anything.
    Goods gate:
      role: entry
      furniture: [van, crates]
      ruined: The carrier’s van faces downhill, with a brick under one wheel.
      held: Anything with a label on is loaded at once, whatever it says in protest.
    Refreshment room:
      furniture: [counter, tables]
      ruined: The sandwiches have been left out, in the confidence that nobody would take one.
      held: The manageress knows who has met whom, and who cried.
    Waiting room:
      furniture: [benches, stove]
      ruined: The bench has room beneath it. The window is frosted up to hat height.
      held: Six strangers sit in silence. They would sooner miss a train than notice anything.
    Porters’ room:
      furniture: [table, lockers, stove]
      ruined: Caps, flags and a whistle hang on nails, above a kettle.
      held: Three porters are playing dominoes. They respect a fellow servant, and a shilling more.
    Parcels office:
      role: inner
      furniture: [shelves, crates]
      ruined: Four hundred lost umbrellas are wedged overhead, and depend on one another.
      held: Mailbags are heaped by destination. Brown paper, wax and labels lie ready.
    Stationmaster’s office:
      role: inner
      furniture: [desk, rug]
      ruined: A silk hat waits in case of royalty, beside a rolled red carpet.
      held: Every station clock is set by the one in here, whose glass is unlatched.
  hazards:
    - name: The milk churns
      at: Main platform
      who: all
      sign: A wall of churns stands across this way, and the top one is rocking.
      text: Twenty empty churns are stacked across the platform. A passing train has set them rocking, and they will roll after anyone who brushes one.
      ways:
        - Lift one aside and squeeze through ${check force standard 1}
        - Go through fast, and keep ahead of them ${check speed standard 2}
      fail: A churn carries you to the far end of the platform.
      partial: A lid comes off, and rings like a dinner gong.
    - name: The folding gate
      at: Booking hall
      sign: An iron lattice is drawn across this way, with a scrap of coat in it.
      text: The gate is on a strong spring. It shuts like a concertina on coat tails, and keeps them.
      ways:
        - Find the catch that holds it back ${check wits standard 1}
        - Hold it open for the others ${check force standard 2}
      fail: It takes the back of your coat, so you must face everybody.
      partial: It clashes shut, and will not open from this side.
    - name: The manageress
      at: Refreshment room
      who: all
      sign: A sign this way says “Customers Only”, and somebody is breathing behind the buns.
      text: The manageress never leaves her counter, open or shut. Anyone who passes through must buy a railway bun, and be seen to finish it.
      ways:
        - Beg to take it home for your mother ${check charm standard 1}
        - Lose it in the aspidistra ${check stealth standard 2}
      fail: You eat it, and cannot speak clearly during the next beat.
      partial: You get out, but she remembers your face and the time.
    - name: The sleeping bishop
      at: Waiting room
      who: all
      sign: A rich, slow snore comes from this way.
      text: A bishop has missed his train, and is asleep with his legs across the room. If woken, he will want his eleven bags carried somewhere.
      ways:
        - Step over him between snores ${check stealth standard 1}
        - Work out which of the boards creak ${check wits standard 2}
      fail: He gives you a hatbox to mind, and drops off again.
      partial: He opens one eye, blesses you, and will recall it later.
    - name: The loaded barrow
      at: Porters’ room
      sign: Trunks fill the doorway this way, under a card that says “Back soon”.
      text: A barrow of trunks is wedged in the far door, with one wheel off. The load will topple if it is simply pushed.
      things: An oil can, a coupling pole, luggage straps and a box of dominoes.
      ways:
        - ${check craft standard 1}
        - ${check force standard 2}
      fail: A trunk bursts, and you must repack a stranger’s underclothes.
      partial: It moves, but you are now wearing a label for Crewe.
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
