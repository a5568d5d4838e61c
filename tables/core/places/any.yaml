# For a location with no place of its own, and for whatever a hack's place leaves out. It assumes no setting.
# `ruined` is how it is with nobody about, and `held` is how it is when it is lived in.
any:
  layout: hall
  names: ["${location|the}"]
  areas:
    Main way:
      role: main
      ruined: Sound carries along it from end to end, so anything thrown makes a good decoy.
      held: It is kept clear, and anyone on it can be seen from every side.
    Front entrance:
      role: entry
      ruined: It stands open. Something heavy could be dragged across it.
      held: It cannot be used without a noise, and there is a place for a lookout.
    Back way:
      role: entry
      ruined: It is half blocked, and cannot be cleared quietly.
      held: It is fastened from inside, but something thin could work it loose.
    Stores:
      furniture: [shelves, crates]
      ruined: What is here is heavy and badly stacked. One push would block the way in.
      held: Everything here is counted, and will be missed.
    Quarters:
      furniture: [cots]
      ruined: One bed is still warm. There is room to hide behind the others.
      held: Belongings lie on the beds, and something private is tucked under one.
    Workspace:
      furniture: [tables]
      ruined: A job lies half done, with the tools still beside it.
      held: Tools are laid out in order, within anyone’s reach.
    Lookout:
      ruined: Anyone here can see what is coming, and be seen by it.
      held: A tally shows who is out, and when they are due back.
    Back room:
      role: inner
      furniture: [crates]
      ruined: Its walls are thick enough to muffle a shout.
      held: There is a place for a guard, and few are let in here.
    Strongroom:
      role: inner
      furniture: [crates]
      ruined: What is stored here is heavy enough to block the way in.
      held: The means of opening it is kept just outside, in plain view of everyone.
  hazards:
    - name: The collapse
      ruined: true
      sign: Dust hangs in the air this way, and something heavy creaks.
      text: Part of the place has fallen across the way. One piece holds up the rest, and the heap will slide if that piece is knocked.
      ways:
        - Brace it while the others pass ${check force standard 2}
        - Bring the heap down from a distance ${check aim standard 1}
      fail: It slides onto what you carry. You scramble over, but lose an ${Item}.
      partial: You are through, but an ${Item} of yours is under the heap.
    - name: A simple alarm
      who: all
      sign: Small things turn and glint this way, low down.
      text: Lines hung with odds and ends criss-cross the way. One touch will set them all rattling, and tell the whole place where the party is.
      ways:
        - Step through without brushing a line ${check stealth standard 0}
        - Muffle each piece before you pass it ${check craft standard 0}
      fail: You bring a line down, and everything nearby knows that you are here.
      partial: One piece clinks. You must stand frozen while the others go on.
    - name: Bad footing
      ruined: true
      who: all
      sign: The surface sags this way, and cracks run across it.
      text: A thin surface covers a shallow, jagged hollow. It will bear each of the party for a moment, and then break.
      ways:
        - Cross at a run ${check speed standard 1}
        - Throw a line over, to take your weight ${check aim standard 1}
      fail: Your leg goes through, and the others must come back to pull you out.
      partial: It breaks at the last step, with a crack that everyone nearby hears.
    - name: A jammed barrier
      sign: A heavy barrier stands across this way, very slightly open.
      text: The barrier has stuck with a gap too narrow to pass. It is caught on something, and will slam shut if jolted.
      things: A long pole, something slippery, and a few loose wedges.
      ways:
        - ${check force standard 1}
        - ${check craft standard 1}
      fail: It slams. You lever it open again, so loudly that everyone nearby hears.
      partial: It opens a little. Whatever you carry must be passed through after you.
    - name: Blinding dust
      ruined: true
      who: all
      sign: Everything this way lies under thick dust, without one footprint.
      text: The dust rises at the first step, until nobody can see anyone else. It hides sharp corners, and the way out.
      ways:
        - Tread so softly that it stays down ${check stealth standard 1}
        - Keep the others calling, and follow their voices ${check charm standard 1}
      fail: You grope your way out last, and your next ${Check} is ${position bad}.
      partial: You come out coughing, and everyone nearby hears it.
    - name: A forgotten trap
      ruined: true
      sign: Someone has left a warning mark this way.
      text: A hidden line runs across the way, and holds back something springy. It will whip across at whoever is in front.
      ways:
        - Trace the line, and ease it off ${check craft standard 2}
        - Spring it with something thrown ${check aim standard 1}
      fail: It catches what you carry, and scatters everything.
      partial: It misses you, and strikes with a crack that carries a long way.
    - name: The stacked stores
      sign: Supplies are piled across this way, too high to see over.
      text: The pile leaves no gap. It must be taken down in the right order, or it will topple onto whoever is lifting.
      ways:
        - Get the others passing it back in a chain ${check charm standard 1}
        - Drag out a whole column at once ${check force standard 1}
      fail: Something round gets away, and rolls ahead to announce you.
      partial: You clear a gap, but leave obvious signs that somebody came through.
    - name: The spill
      who: all
      sign: The way shines wetly here, and slopes.
      text: Something slippery has leaked all over a slope. Anyone who falls will slide into a noisy heap of clutter at the bottom.
      ways:
        - Take it in one long, straight slide ${check speed standard 0}
        - Talk someone into crossing side by side ${check charm standard 0}
      fail: You hit the heap, and an ${Item} skids away out of reach.
      partial: You cannot get a grip on anything. Your next ${Check} is ${position bad}.
  finds:
    - {name: Something to mark the way, die: d4}
    - {name: Half a day’s food, die: d4}
    - {name: Failing light, die: d6}
    - {name: Coil of line, die: d6}
    - {name: Healing supplies, die: d6}
    - {name: Good cutting tool, die: d8}
    - {name: Set of tools, die: d8}
    - {name: Somebody’s packed supplies, die: d10}
  complications: ["${complications}", "${complications}", "${complications}"]
  rests:
    - One corner can be shut off for a day, though it has no second way out.
    - There is a dry spot out of sight. A stranger sleeps there too, and will be back.
