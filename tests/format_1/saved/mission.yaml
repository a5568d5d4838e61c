# Edit anything here, then print it again. Delete a line to have it rolled afresh.
# ${pc1} and the like stand for whoever has that id, so change a name or pronouns once, where it is given.
format: 1
mission:
  title: Pressure Falling
  mission: 1
  premise: Relight the street.
  plot: the-main
  hours: 4
  players: 4
  cover: zegese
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
    name: Dawit Touré
    pronouns: he/him
    role: Runs the works.
    manner: Mouths your words while you speak.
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
    name: Maxime Janssen
    pronouns: he/him
    role: A lottery winner carrying the unclaimed ticket
    manner: Gives every tool a pet name.
    wants: Someone to read the numbers against the newspaper and say congratulations.
    offers: A million each, later, or half a packet of biscuits now.
    hides: The ticket came from a flatmate’s pocket while he was still asking for water.
    knows: Vending machines open quietly from the back, with a coin for a screwdriver.
  - id: stranger2
    name: Keisha Escudero
    pronouns: she/her
    role: A deserter in a dressing gown and army boots
    manner: Prices everything in tins of peaches.
    wants: Ordinary shoes, before anyone draws conclusions.
    offers: A flare, and the hand signals that sentries are taught to respect.
    hides: ${stranger2} left a gate unguarded, and never learned what came through it.
    knows: A gunshot brings the dead from four streets around, in about five minutes.
  district:
    name: Little Valletta
    map: fipefo
    streets:
    - Assembly Street
    - Heron Street
    - Nettle Lane
    - Meridian Avenue
    - Foundry Road
    - Drovers’ Way
    landmarks:
    - Snagged parachute
    - Water tower
    - Dry fountain
    - Split gasholder
  schedule: {setup: 15, break: 15, epilogue: 15}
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
    minutes: 80
    layout: yard
    map: dusoti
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
      name: Shoppers
      each: 2.0
      harm: 1
      tell: Overloaded bags clink and rustle, shedding a trail of odd shoes and spoons.
      behaviour: They snatch at packs, straps and anything carried, and bite whoever holds on.
      weakness: They turn on each other when two of them get hold of the same thing.
    complications:
    - The fog comes in.
    shelter: The weigh house locks.
    warnings: [dark]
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
    minutes: 115
    returns_to: opening
    layout: yard
    map: dusoti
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
      name: Queuers
      each: 3.0
      harm: 1
      tell: Their feet shuffle forward one pace, all together, and stop.
      behaviour: They wait in single file at any gap or door, and fall on whoever goes ahead of them.
      weakness: They ignore anyone who joins the back of the line and keeps to its pace.
    complications:
    - The fog comes in.
    warnings: [dark]
rolled:
  hack: ../lamplighters
  seed: frozen
  marks: 454a28 eb80e3 ea6a98 096e19 29eb59 c03ace 736c4a 2c2357 20d967 b725ee e803a7 ed6a12 5573c9 6cdecf 0fbd1e 8b6298 2daf53 1e563d a5b20e 1f837a c19f79 e11d59 4779c5 f0b470 38cabf 3b2456 0a437a c5cb22 8b640a 536519 f8c187 c04800 721d28 0c4a61 1245c4 272375 efddbe 4f36e4 bd63df 0c4cd1 59b0e9 834b6d 114b7e 221e59 2f549e a0b66e 322bba 37cbd0 0220f4 b82c11 89f7b0 6a0cef ccf90f 3c656a 5f43a5 13a4ee a7694b d63495 894170 7c3e42 931480 96db62 effd24 0fe315 22c3dd 59f9e5 b01e81 724939 b0adc4 f0b9a9 055bc4 cc40bf 22b134 1fbf4b 2f903a 577332 c91a75 77ca27 aebb76 f784c0 3888aa 694486 f406b6 1e43a8 5e473a dfa25d 28e0b1 22c7a0 ab75b1 2d8407 f127e5 240c35 ff431b 063bde 4ad86d 72a0ce b31ca0 05fa9b 30cfd0 519ec2 dec337
