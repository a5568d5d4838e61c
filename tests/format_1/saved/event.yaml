# Edit anything here, then run `breathless convention` on this file. Only the tables that changed are made again.
format: 1
event:
  name: FogCon
  paper: letter
  spares: 1
  hours: 1
tables:
- table: '1'
  slot: Sat 10:00
  gm: Zoë
  characters:
  - id: pc1
    name: Takeshi Sadykov
    pronouns: he/him
    player: Amy
    occupation: Sweep
    picks:
      Kit: Ladderman
      Parish: East
    skills: {Climb: d10, Trim: d6, Hail: d10, Lurk: d6, Balance: d8}
    dice: {Loot: d12, Spark: d12, Luck: d8}
    tracks: {Gloom: 5, Soot: 2}
    counters: {Oil: 7}
    items:
    - name: Ash ladder
      die: d10
      lasting: true
    abilities:
      Head for heights: You never fall.
    story:
      habit: Looks up every chimney.
      memory: A whole restaurant singing happy birthday to you, with the wrong name.
      drive: Find the lock that fits the key around your neck.
      secret: You cheated when your last group drew straws.
      beat: Tallow Row
      Views: The river
    questions:
    - What did you see from the top?
    bonds:
    - with: pc2
      text: You followed ${pc2} for three days before you said hello.
      question: What did you see that decided you?
  - id: pc2
    name: Kagiso Hoang
    pronouns: they/them
    player: Bob
    occupation: Chandler
    picks:
      Kit: Link
      Parish: West
    skills: {Climb: d6, Trim: d6, Hail: d8, Lurk: d10}
    dice: {Loot: d12, Spark: d12, Luck: d10}
    tracks: {Gloom: 4, Soot: 3}
    counters: {Oil: 7}
    items:
    - name: Pickaxe
      die: d10
    story:
      habit: You hum one line of an advert and ask people how the rest went.
      memory: Eating noodles on the floor of your first flat, by the light of the open fridge.
      drive: Get two enemies to sit down to the same meal.
      secret: You were sent to fetch help for eleven people, and cannot remember where they are.
      beat: '010'
    bonds:
    - with: pc1
      text: You and ${pc1} watched the last helicopter leave from the same car park.
      question: Who took your seat?
  mission:
    title: Pressure Falling
    mission: 1
    premise: Relight the street.
    plot: the-main
    hours: 1
    cover: fugime
    shape: route
    pitch: Somebody has shut the gas off.
    truth: ${engineer} did it, to starve the fog.
    twist: It was working.
    stakes: The street is dark by ten.
    rest: Another lamp goes out.
    countdown:
      name: The dark
      steps:
      - One lamp fails.
      - All do.
    choice: Light tonight, or no fog next year.
    endings:
    - if: They open it
      text: The lamps and the fog come back.
    questions:
    - Who sat up in the dark?
    secrets:
    - The fog is thickest under lamps.
    handouts:
      order:
        kind: notice
        title: Works order
        found: On the gate.
        lines:
        - Shut the main at nine.
        shows: It was planned.
    cast:
    - id: engineer
      name: Gurpreet Petrović
      pronouns: he/him
      role: Runs the works.
      manner: Begins bad news with “Funny thing”.
      wants: Time.
      offers: ${wheel|cap}.
      hides: A burn.
      knows: What the fog eats.
    factions:
    - id: watch
      name: the Watch
      role: They want light.
      look: Wet capes.
      tactic: They rush.
      harm: 1
    things:
    - id: wheel
      name: the valve wheel
      about: It opens the main.
    bystanders:
    - id: stranger1
      name: Salvatore Mizrahi
      pronouns: he/him
      role: An insurance assessor who quotes odds on everything
      manner: Tuts at damage, as though paying for it.
      wants: To join any group whose chances are better than one in five.
      offers: One look at a wall or floor, and the weight it will bear.
      hides: ${stranger1.they have} ranked the group by who is best to stand behind.
      knows: Most people are bitten on the way back, when their hands are full.
    - id: stranger2
      name: Hiroshi Buchanan
      pronouns: he/him
      role: A retired judge pushing a pram full of tins
      manner: Confides ordinary facts like state secrets.
      wants: An escort, without having to admit to being afraid.
      offers: One tin a head, and a fair hearing for any quarrel.
      hides: Below the top layer, the tins are all paint.
      knows: Armed strangers who give their names first usually mean to bargain.
    district:
      name: Brickfields
      map: mizeka
      streets:
      - Sycamore Close
      - Quince Street
      - Almshouse Lane
      - The Cutting
      - Charter Avenue
      - Lisbon Terrace
      landmarks:
      - Wild allotments
      - Rusted carousel
      - Stalled convoy
      - Snagged parachute
    schedule: {setup: 5, break: 5, epilogue: 5}
    scenes:
    - id: opening
      name: Coke Lane Works
      title: Lights Out
      read: The flame shrinks to a bead.
      goal: Get inside.
      situation: ${crowd 2|cap} of ${watch} bar the way into ${opening}.
      obstacle:
        name: The gate
        text: Talk ${check charm standard 1} or climb ${check force bad 2}.
      handout: order
      win: They are in.
      fail: They are in, and followed.
      location: Gasworks
      minutes: 20
      layout: yard
      map: futuro
      arrival: The holder has sunk to the ground.
      areas:
      - name: Gate
        role: entry
        outdoor: true
        furniture: [barrels]
        text: It hangs open.
      - name: Yard
        role: main
        furniture: [tanks]
        text: Tar pools here.
      - name: Retort house
        role: inner
        furniture: [machines]
        text: The fires are out.
        find:
          name: Brass key
          die: d8
      hazard:
        name: The leak
        text: Find the valve ${check craft bad 2}.
        area: 2
      threat:
        name: Waders
        each: 0.5
        harm: 3
        tell: Wet trails cross the ground, and something sloshes at every step.
        behaviour: Swollen by weeks in floodwater, they wedge themselves into narrow ways and topple onto anyone squeezing past.
        weakness: Their ears are full of water, so they notice nothing done out of their sight.
      complications:
      - The fog comes in.
      shelter: The weigh house locks.
      warnings: [body-horror, dark, drowning]
    - id: finale
      name: ${opening}
      title: The Main
      no_rest: true
      lead: The pipes lead down.
      read: Someone sits on the main.
      goal: Decide.
      who: engineer
      doing: Counting.
      obstacle:
        text: Take the wheel ${check force standard 1} or ask ${check charm good 0}.
      location: Gasworks
      minutes: 25
      returns_to: opening
      layout: yard
      map: futuro
      areas:
      - name: Gate
        role: entry
        outdoor: true
        furniture: [barrels]
        find:
          name: Brass key
          die: d8
      - name: Yard
        role: main
        outdoor: false
        furniture: [tanks]
      - name: Retort house
        role: inner
        outdoor: false
        furniture: [machines]
        text: One pipe crosses it.
      hazard:
        name: The leak
        text: Find the valve ${check craft bad 2}.
        area: 2
      threat:
        name: Rescuers
        each: 1.0
        harm: 2
        tell: Reflective stripes flash, and hoarse voices count to thirty.
        behaviour: They sprint to anyone hurt, force them flat and press until ribs crack. Then they try mouth-to-mouth.
        weakness: They drop everything for a body lying still, or a stuffed coat that resembles one.
      complications:
      - The fog comes in.
      warnings: [dark, medical]
    moments:
    - who: pc1
      scene: opening
      text: Something heavy starts to topple, and only ${pc1} sees. ${pc1.they have} time to snatch a stranger’s pack from under it and earn a favour, or to steer it across a doorway.
    - who: pc2
      scene: opening
      text: ${pc2} trips on a hidden bag holding one small thing that ${pc2.they need} right now. The label says “Back in an hour, please, it is all we have”.
  spares:
  - id: spare1
    name: Katya Katz
    pronouns: she/her
    occupation: Sweep
    picks:
      Kit: Ladderman
      Parish: East
    skills: {Climb: d10, Trim: d8, Hail: d8, Lurk: d6, Balance: d8}
    dice: {Loot: d12, Spark: d12, Luck: d8}
    tracks: {Gloom: 5, Soot: 4}
    counters: {Oil: 7}
    items:
    - name: Ash ladder
      die: d10
      lasting: true
    abilities:
      Head for heights: You never fall.
    story:
      habit: You give the dead first names, and use them when calling out warnings.
      memory: Your brother waving from a bus, then having to keep waving because it did not leave.
      drive: Owe nothing to anybody by the time your turn comes.
      secret: You have been eating from the shared food at night, and letting them blame rats.
      beat: 'No'
      Views: Chimneys
    questions:
    - What did you see from the top?
rolled:
  hack: ../lamplighters
  seed: frozen
