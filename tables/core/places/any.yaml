# For a location with no place of its own, and for whatever a hack's place leaves out. It assumes no setting.
any:
  layout: hall
  names: ["${location|the}"]
  areas:
    Main way:
      role: main
      ruined: Sound carries along it from end to end, so a thrown stone makes a good decoy.
      held: It is kept clear, and anyone on it can be seen from every doorway.
    Front entrance:
      role: entry
      ruined: It stands open. A heavy bench could be dragged across it.
      held: A bell is wired to it, and a stool stands ready for a lookout.
    Back way:
      role: entry
      ruined: It is half blocked, and cannot be cleared quietly.
      held: It is barred, but a thin blade could lift the bar.
    Stores:
      furniture: [shelves, crates]
      ruined: What is left is heavy and badly stacked. One push would block the door.
      held: Everything here is counted, and will be missed.
    Quarters:
      furniture: [cots]
      ruined: One bed is still warm. There is room to hide under the others.
      held: Spare clothes lie on the beds, and a weapon is under one pillow.
    Workspace:
      furniture: [tables]
      ruined: A job lies half done, with the tools still beside it.
      held: Sharp tools are laid out on the bench, within anyone’s reach.
    Lookout:
      ruined: Anyone here can see what is coming, and be seen by it.
      held: A log on a string tells who is out, and when they are due back.
    Back room:
      role: inner
      furniture: [crates]
      ruined: Its walls are thick enough to muffle a shout.
      held: A stool stands ready for a guard, and few people are let in here.
    Strongroom:
      role: inner
      furniture: [lockers]
      ruined: Its steel lockers are heavy enough to barricade a door.
      held: Its key hangs on a nail outside, in plain view of everyone.
  hazards:
    - name: Fallen wreckage
      ruined: true
      sign: Dust hangs in the air this way, and something heavy creaks.
      text: A heap of beams and rubble blocks the way. One beam holds up the rest, and the heap will slide if that beam is knocked.
      ways:
        - Brace the beam while the others pass ${check force standard 2}
        - Bring the heap down from a distance ${check aim standard 1}
      fail: It slides onto your pack. You scramble over, but lose an ${Item}.
      partial: You are through, but an ${Item} of yours is under the heap.
    - name: A makeshift alarm
      who: all
      sign: Scraps of metal turn and glint this way, at shin height.
      text: Cords hung with scrap criss-cross the way. One touch will set them all jangling, and tell the whole place where the party is.
      ways:
        - Step through without brushing a cord ${check stealth standard 0}
        - Muffle each piece before you pass it ${check craft standard 0}
      fail: You bring a cord down, and everything nearby knows that you are here.
      partial: One piece clinks. You must stand frozen while the others go on.
    - name: Bad footing
      ruined: true
      who: all
      sign: The surface sags this way, and cracks run across it.
      text: A thin crust covers a knee-deep hollow full of jagged rubbish. It will bear each person for a moment, and then break.
      ways:
        - Cross at a run ${check speed standard 1}
        - Throw a line over, to take your weight ${check aim standard 1}
      fail: Your leg goes through, and comes out without its boot.
      partial: It breaks at the last step, with a crack that everyone nearby hears.
    - name: A jammed barrier
      sign: A heavy gate stands across this way, very slightly open.
      text: The gate has stuck a hand’s width open. Its counterweight is caught on something, and will slam it shut if jolted.
      things: A long pole, a pot of grease, and a few loose bricks.
      ways:
        - ${check force standard 1}
        - ${check craft standard 1}
      fail: It slams. You lever it open again, so loudly that everyone nearby hears.
      partial: It opens a little. Packs must come off and be passed through.
    - name: Blinding dust
      ruined: true
      who: all
      sign: Everything this way lies under thick grey dust, without one footprint.
      text: The dust rises at the first step, until nobody can see their own hands. It hides broken spikes of metal, and the way out.
      ways:
        - Tread so softly that it stays down ${check stealth standard 1}
        - Keep the others calling, and follow their voices ${check charm standard 1}
      fail: You grope your way out last, and your next ${Check} is ${position bad}.
      partial: You come out coughing, and everyone nearby hears it.
    - name: A forgotten trap
      ruined: true
      sign: A warning is scrawled this way. The ground beyond it is stained.
      text: A wire runs under the litter to a bent pole set with nails. The pole will whip across the way at chest height.
      ways:
        - Trace the wire, and ease it off ${check craft standard 2}
        - Spring it with something thrown ${check aim standard 1}
      fail: The pole catches your pack, and scatters everything in it.
      partial: It misses you, and strikes with a crack that carries a long way.
    - name: The stacked stores
      sign: Crates and barrels are piled across this way, taller than a person.
      text: The pile leaves no gap. It must be taken down in the right order, or it will topple onto whoever is lifting.
      ways:
        - Get the others passing it back in a chain ${check charm standard 1}
        - Drag out a whole column at once ${check force standard 1}
      fail: A barrel gets away, and rolls ahead to announce you.
      partial: You clear a gap, but leave obvious signs that somebody came through.
    - name: The spill
      who: all
      sign: The way shines wetly here, and smells of old grease.
      text: A split drum has covered a slope in grease. Anyone who slips will slide into a stack of empty tins at the bottom.
      ways:
        - Take it in one long, straight slide ${check speed standard 0}
        - Talk someone into crossing arm in arm ${check charm standard 0}
      fail: You hit the tins, and an ${Item} skids away out of reach.
      partial: Your hands are greasy. Your next ${Check} with them is ${position bad}.
  finds:
    - {name: Stub of chalk, die: d4}
    - {name: Half a day’s food, die: d4}
    - {name: Failing lamp, die: d6}
    - {name: Coil of rope, die: d6}
    - {name: Roll of bandages, die: d6}
    - {name: Good knife, die: d8}
    - {name: Bag of tools, die: d8}
    - {name: Somebody’s packed kit, die: d10}
  complications: ["${complications}", "${complications}", "${complications}"]
  rests:
    - One corner can be barricaded for a day, though it has no second way out.
    - There is a dry spot out of sight. A stranger sleeps there too, and returns at dusk.
