# For a location with no place of its own, and for whatever a hack's place leaves out. It assumes no setting.
any:
  layout: hall
  names: ["${location|the}"]
  areas:
    Main way:
      role: main
      ruined: Everything else opens off it, and sound carries from end to end.
      held: It is kept swept and clear, and can be seen from every doorway.
    Front entrance:
      role: entry
      ruined: It stands open. Whoever left last did not expect to come back.
      held: A bell is wired to it, and a stool stands where someone can watch.
    Back way:
      role: entry
      ruined: It is half blocked, and cannot be cleared quietly.
      held: It is barred from inside, and the bar is worn with use.
    Stores:
      furniture: [shelves, crates]
      ruined: The easy pickings are gone. What is left is heavy or high up.
      held: Everything here is counted, and will be missed.
    Quarters:
      furniture: [cots]
      ruined: One bed has been slept in more recently than the rest.
      held: The bedding is still warm, and a weapon lies within reach of it.
    Workspace:
      furniture: [tables]
      ruined: A job lies half done, with the tools still beside it.
      held: Today’s job is on the bench, with sharp tools laid out beside it.
    Lookout:
      ruined: From here they can see what is coming, and be seen by it.
      held: A log of comings and goings hangs on a string.
    Back room:
      role: inner
      furniture: [crates]
      ruined: It has one door, and thick walls.
      held: It has one door, and few people are let through it.
    Strongroom:
      role: inner
      furniture: [lockers]
      ruined: It was built to keep people out, and would keep them in as well.
      held: Whatever matters most here is kept behind its door.
  hazards:
    - name: Fallen wreckage
      ruined: true
      text: It blocks the way and shifts when touched. Heave it aside ${check force standard 1}, or pick a path through ${check wits standard 1}.
    - name: A makeshift alarm
      text: A line of scrap is strung at shin height. Step through without a sound ${check stealth standard 1}, or take it down ${check craft good 1}.
    - name: Bad footing
      text: The way ahead will not bear much weight. Cross at a run ${check speed standard 2}, or throw a line over first ${check aim standard 1}.
    - name: A jammed barrier
      text: It has stuck a hand’s width open. Lever it wider ${check force bad 1}, or find what is catching ${check craft standard 1}.
    - name: Pitch darkness
      text: There is no light at all, and plenty to walk into. Feel the way ${check wits standard 1}, or creep along one edge ${check stealth standard 1}.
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
    - One corner can be shut off for a day, though it has no second way out.
    - There is a dry spot out of sight, but someone else has been using it.
