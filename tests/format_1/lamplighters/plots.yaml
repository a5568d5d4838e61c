the-main:
  mission: relight
  shape: route
  titles: [Pressure Falling]
  pitch: Somebody has shut the gas off.
  truth: ${engineer} did it, to starve the fog.
  twist: It was working.
  stakes: The street is dark by ten.
  rest: Another lamp goes out.
  cast:
    engineer: {role: Runs the works., wants: Time., offers: "${wheel|cap}.", hides: A burn., knows: What the fog eats.}
  factions:
    watch: {names: [the Watch], role: They want light., look: Wet capes., tactic: They rush., harm: 1}
  things:
    wheel: {names: [the valve wheel], about: It opens the main.}
  countdown: {name: The dark, steps: [One lamp fails., All do.]}
  scenes:
    opening:
      title: Lights Out
      at: [Gasworks]
      read: The flame shrinks to a bead.
      goal: Get inside.
      situation: ${crowd 2|cap} of ${watch} bar the way into ${here}.
      obstacle: {name: The gate, text: "Talk ${check charm standard 1} or climb ${check force bad 2}."}
      handout: order
      win: They are in.
      fail: They are in, and followed.
    finale:
      title: The Main
      at: opening
      no_rest: true
      room: {name: Valve pit, text: One pipe crosses it., furniture: [pipes]}
      lead: The pipes lead down.
      read: Someone sits on the main.
      goal: Decide.
      who: engineer
      doing: Counting.
      obstacle: "Take the wheel ${check force standard 1} or ask ${check charm good 0}."
  choice: Light tonight, or no fog next year.
  endings: [{if: They open it, text: The lamps and the fog come back.}]
  questions: [Who sat up in the dark?]
  secrets: [The fog is thickest under lamps.]
  handouts:
    order: {kind: notice, title: Works order, found: On the gate., lines: [Shut the main at nine.], shows: It was planned.}
