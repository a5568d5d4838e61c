# Edit anything here, then print it again. Delete a line to have it rolled afresh.
# ${pc1} and the like stand for whoever has that id, so change a name or pronouns once, where it is given.
format: 2
mission:
  title: Pressure Falling
  mission: 1
  premise: Relight the street.
  plot: the-main
  hours: 4
  players: 4
  danger: standard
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
  replacement:
    id: newcomer1
    name: Jiwoo Tehrani
    pronouns: he/him
    occupation: Sweep
    picks:
      Kit: Ladderman
      Parish: East
    skills: {Climb: d10, Trim: d6, Hail: d8, Lurk: d8, Balance: d8}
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
      habit: You hold a stopped watch to your ear when you need time to answer.
      memory: An old dog’s tail thumping the floor twice, because getting up was too much.
      drive: Your sister was heading this way. Leave word with everyone you meet.
      secret: Someone you robbed is following you. You saw their lamp again last night.
      beat: '010'
      Views: Chimneys
    questions:
    - What did you see from the top?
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
      number: 1
      entry: true
      exits: [2]
    - name: Yard
      role: main
      furniture: [tanks]
      text: Tar pools here.
      number: 2
      entry: false
      exits: [1, 3]
    - name: Retort house
      role: inner
      furniture: [machines]
      text: The fires are out.
      find:
        name: Brass key
        die: d8
      number: 3
      entry: false
      exits: [2]
    goal_area: 3
    routes:
    - name: A
      areas: [1, 2, 3]
    - name: B
      areas: [1, 2, 3]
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
    beats:
    - name: The leak
      kind: hazard
      area: 2
      who: one
      successes: 1
      text: Find the valve ${check craft bad 2}.
      ways:
      - skill: Trim
        position: bad
        harm: 2
      fail: It goes wrong, loudly.
      partial: It works, but costs time or an ${Item}.
    - name: The gate
      kind: problem
      area: 3
      who: one
      successes: 3
      each: 0.6
      text: Talk ${check charm standard 1} or climb ${check force bad 2}.
      ways:
      - skill: Hail
        position: standard
        harm: 1
      - skill: Climb
        position: bad
        harm: 2
      fail: It goes wrong, loudly.
      partial: It works, but costs time or an ${Item}.
    - name: Getting out
      kind: turn
      area: 3
      who: all
      successes: 1
      text: The noise has carried, and the way out is closing. Everyone must run for it ${check speed standard 1}, or get away unseen ${check stealth standard 1}.
      ways:
      - skill: speed
        position: standard
        harm: 1
      - skill: Lurk
        position: standard
        harm: 1
      fail: It goes wrong, loudly.
      partial: It works, but costs time or an ${Item}.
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
      number: 1
      entry: true
      exits: [2]
    - name: Yard
      role: main
      outdoor: false
      furniture: [tanks]
      number: 2
      entry: false
      exits: [1, 3]
    - name: Retort house
      role: inner
      outdoor: false
      furniture: [machines]
      text: One pipe crosses it.
      number: 3
      entry: false
      exits: [2]
    goal_area: 3
    routes:
    - name: A
      areas: [1, 2, 3]
    - name: B
      areas: [1, 2, 3]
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
    beats:
    - name: The leak
      kind: hazard
      area: 2
      who: one
      successes: 1
      text: Find the valve ${check craft bad 2}.
      ways:
      - skill: Trim
        position: bad
        harm: 2
      fail: It goes wrong, loudly.
      partial: It works, but costs time or an ${Item}.
    - name: Trouble
      kind: problem
      area: 3
      who: one
      successes: 3
      each: 0.6
      text: Take the wheel ${check force standard 1} or ask ${check charm good 0}.
      ways:
      - skill: Climb
        position: standard
        harm: 1
      - skill: Hail
        position: good
        harm: 0
      fail: It goes wrong, loudly.
      partial: It works, but costs time or an ${Item}.
    - name: Getting out
      kind: turn
      area: 3
      who: all
      successes: 1
      text: The noise has carried, and the way out is closing. Everyone must run for it ${check speed standard 1}, or get away unseen ${check stealth standard 1}.
      ways:
      - skill: speed
        position: standard
        harm: 1
      - skill: Lurk
        position: standard
        harm: 1
      fail: It goes wrong, loudly.
      partial: It works, but costs time or an ${Item}.
    complications:
    - The fog comes in.
    warnings: [dark]
rolled:
  hack: ../lamplighters
  seed: frozen
  origins:
  - mission.title a9f687e2 unknown
  - mission.mission 1 unknown
  - mission.premise a1d8767b unknown
  - mission.plot 4ab65058 unknown
  - mission.hours 4 unknown
  - mission.players 4 unknown
  - mission.danger e3f37eac rules
  - mission.cover 40a8e6cb unknown
  - mission.shape 562fbb76 unknown
  - mission.pitch ab805ca2 unknown
  - mission.truth ef8b21ed unknown
  - mission.twist 862bb577 unknown
  - mission.stakes b376feb3 unknown
  - mission.rest 6f9616bc unknown
  - mission.countdown.name 14965d40 unknown
  - mission.countdown.steps.1 73873ade unknown
  - mission.countdown.steps.2 14b282fc unknown
  - mission.choice 16482704 unknown
  - mission.endings.1.if f81b55f8 unknown
  - mission.endings.1.text 0108919d unknown
  - mission.questions.1 cc76b3e7 unknown
  - mission.secrets.1 5eae33cf unknown
  - mission.handouts.order.kind 642fc83a unknown
  - mission.handouts.order.title 6db6c161 unknown
  - mission.handouts.order.found 83223663 unknown
  - mission.handouts.order.lines.1 b962b527 unknown
  - mission.handouts.order.shows b981c626 unknown
  - mission.cast.engineer.name a62bec86 unknown
  - mission.cast.engineer.pronouns af370a70 unknown
  - mission.cast.engineer.role 80b0ea2b unknown
  - mission.cast.engineer.manner 26c98c8f unknown
  - mission.cast.engineer.wants 7acd4e52 unknown
  - mission.cast.engineer.offers 9f3cabe3 unknown
  - mission.cast.engineer.hides d937b188 unknown
  - mission.cast.engineer.knows 8111feb0 unknown
  - mission.factions.watch.name dca0a0cb unknown
  - mission.factions.watch.role d79b25f4 unknown
  - mission.factions.watch.look 64eff567 unknown
  - mission.factions.watch.tactic 5c4a9b46 unknown
  - mission.factions.watch.harm 1 unknown
  - mission.things.wheel.name 6dde9dc1 unknown
  - mission.things.wheel.about 9af436d1 unknown
  - mission.bystanders.stranger1.name c107e769 unknown
  - mission.bystanders.stranger1.pronouns af370a70 unknown
  - mission.bystanders.stranger1.role 61793edf unknown
  - mission.bystanders.stranger1.manner a9b5845b unknown
  - mission.bystanders.stranger1.wants bb973cee unknown
  - mission.bystanders.stranger1.offers facdbb25 unknown
  - mission.bystanders.stranger1.hides 385a528c unknown
  - mission.bystanders.stranger1.knows caca4b19 unknown
  - mission.bystanders.stranger2.name 20b72b95 unknown
  - mission.bystanders.stranger2.pronouns 7ce7f7a2 unknown
  - mission.bystanders.stranger2.role d945fb9e unknown
  - mission.bystanders.stranger2.manner 097d627a unknown
  - mission.bystanders.stranger2.wants c3a0af63 unknown
  - mission.bystanders.stranger2.offers fc4af697 unknown
  - mission.bystanders.stranger2.hides c90d5e40 unknown
  - mission.bystanders.stranger2.knows 69a1b8f5 unknown
  - mission.replacement.name 693d28ef given-names/328+family-names/69
  - mission.replacement.pronouns af370a70 pronouns/6
  - mission.replacement.occupation 7ad6c3de occupations/1
  - mission.replacement.picks.kit 9fee535f picks/kit
  - mission.replacement.picks.parish bf5f83a0 picks/parish
  - mission.replacement.skills fd33c506 rules
  - mission.replacement.dice 2d8dd320 rules
  - mission.replacement.tracks bef383a2 rules
  - mission.replacement.counters b92c46be rules
  - mission.replacement.items.1.name 941f6206 picks
  - mission.replacement.items.1.die 6d13f5cd rules
  - mission.replacement.items.1.lasting 12c91bfe rules
  - mission.replacement.abilities.head-for-heights f0d6bddc picks
  - mission.replacement.story.habit cfa81732 habits/8
  - mission.replacement.story.memory 78861955 memories/7 animals
  - mission.replacement.story.drive 78f80309 drives/11
  - mission.replacement.story.secret 00d66fbc secrets/15
  - mission.replacement.story.beat 249e3dd9 beats/3
  - mission.replacement.story.views fde32b0f ladderman-views/1
  - mission.replacement.questions.1 85d73f55 picks
  - mission.district.name 680c1f90 unknown
  - mission.district.map 3fed2182 unknown
  - mission.district.streets.1 69a9e472 unknown
  - mission.district.streets.2 e200b044 unknown
  - mission.district.streets.3 da36a460 unknown
  - mission.district.streets.4 a0e0e8fe unknown
  - mission.district.streets.5 618e6645 unknown
  - mission.district.streets.6 da5160d8 unknown
  - mission.district.landmarks.1 d56dbc00 unknown
  - mission.district.landmarks.2 665f4724 unknown
  - mission.district.landmarks.3 c468cd7f unknown
  - mission.district.landmarks.4 30242653 unknown
  - mission.schedule.setup 15 unknown
  - mission.schedule.break 15 unknown
  - mission.schedule.epilogue 15 unknown
  - mission.scenes.opening.name 8bc2fbce unknown
  - mission.scenes.opening.title 5e2c519f unknown
  - mission.scenes.opening.read 448d6ee2 unknown
  - mission.scenes.opening.goal 3f223498 unknown
  - mission.scenes.opening.situation 614a239c unknown
  - mission.scenes.opening.obstacle.name 630e3431 unknown
  - mission.scenes.opening.obstacle.text 5d53285b unknown
  - mission.scenes.opening.handout 9146f3cb unknown
  - mission.scenes.opening.win d5130c51 unknown
  - mission.scenes.opening.fail ad36e0b9 unknown
  - mission.scenes.opening.location 6d252f1d unknown
  - mission.scenes.opening.minutes 80 unknown
  - mission.scenes.opening.layout 728faea7 unknown
  - mission.scenes.opening.map fc9583ad unknown
  - mission.scenes.opening.arrival 81adba46 unknown
  - mission.scenes.opening.areas.1.name 711664e9 unknown
  - mission.scenes.opening.areas.1.role d8487a89 unknown
  - mission.scenes.opening.areas.1.outdoor 12c91bfe unknown
  - mission.scenes.opening.areas.1.furniture 8277b56e unknown
  - mission.scenes.opening.areas.1.text 13f424ef unknown
  - mission.scenes.opening.areas.1.number 1 rules
  - mission.scenes.opening.areas.1.entry 12c91bfe rules
  - mission.scenes.opening.areas.1.exits aa6360cd rules
  - mission.scenes.opening.areas.2.name a213d2df unknown
  - mission.scenes.opening.areas.2.role 88dcdbd6 unknown
  - mission.scenes.opening.areas.2.furniture ca7bc75e unknown
  - mission.scenes.opening.areas.2.text 0452c183 unknown
  - mission.scenes.opening.areas.2.number 2 rules
  - mission.scenes.opening.areas.2.entry 45dcf928 rules
  - mission.scenes.opening.areas.2.exits 5b8d7e8e rules
  - mission.scenes.opening.areas.3.name cca83e88 unknown
  - mission.scenes.opening.areas.3.role 136df35b unknown
  - mission.scenes.opening.areas.3.furniture 175e8365 unknown
  - mission.scenes.opening.areas.3.text ff271eb9 unknown
  - mission.scenes.opening.areas.3.find.name 0ef0cd23 unknown
  - mission.scenes.opening.areas.3.find.die c47a240f unknown
  - mission.scenes.opening.areas.3.number 3 rules
  - mission.scenes.opening.areas.3.entry 45dcf928 rules
  - mission.scenes.opening.areas.3.exits aa6360cd rules
  - mission.scenes.opening.goal-area 3 rules
  - mission.scenes.opening.routes.1.name af3c7293 rules
  - mission.scenes.opening.routes.1.areas b881a4a6 rules
  - mission.scenes.opening.routes.2.name 5f34fe16 rules
  - mission.scenes.opening.routes.2.areas b881a4a6 rules
  - mission.scenes.opening.hazard.name 7d9094b0 unknown
  - mission.scenes.opening.hazard.text 1af87fe0 unknown
  - mission.scenes.opening.hazard.area 2 unknown
  - mission.scenes.opening.threat.name d5fe30f3 unknown
  - mission.scenes.opening.threat.each 123a0bdc unknown
  - mission.scenes.opening.threat.harm 1 unknown
  - mission.scenes.opening.threat.tell 09ca3bb3 unknown
  - mission.scenes.opening.threat.behaviour 443a2493 unknown
  - mission.scenes.opening.threat.weakness 087cb460 unknown
  - mission.scenes.opening.beats.1.name 7d9094b0 unknown
  - mission.scenes.opening.beats.1.kind 89c53e85 rules
  - mission.scenes.opening.beats.1.area 2 rules
  - mission.scenes.opening.beats.1.who 8e83ed46 rules
  - mission.scenes.opening.beats.1.successes 1 rules
  - mission.scenes.opening.beats.1.text 1af87fe0 unknown
  - mission.scenes.opening.beats.1.ways.1.skill 5abcd0f2 rules
  - mission.scenes.opening.beats.1.ways.1.position 8f6dda20 rules
  - mission.scenes.opening.beats.1.ways.1.harm 2 rules
  - mission.scenes.opening.beats.1.fail 6feadcfd labels/usual_fail
  - mission.scenes.opening.beats.1.partial 79661bc6 labels/usual_partial
  - mission.scenes.opening.beats.2.name 630e3431 unknown
  - mission.scenes.opening.beats.2.kind 2fd96d6e rules
  - mission.scenes.opening.beats.2.area 3 rules
  - mission.scenes.opening.beats.2.who 8e83ed46 rules
  - mission.scenes.opening.beats.2.successes 3 rules
  - mission.scenes.opening.beats.2.each da77d82c rules
  - mission.scenes.opening.beats.2.text 5d53285b unknown
  - mission.scenes.opening.beats.2.ways.1.skill 09622940 rules
  - mission.scenes.opening.beats.2.ways.1.position e3f37eac rules
  - mission.scenes.opening.beats.2.ways.1.harm 1 rules
  - mission.scenes.opening.beats.2.ways.2.skill c959130e rules
  - mission.scenes.opening.beats.2.ways.2.position 8f6dda20 rules
  - mission.scenes.opening.beats.2.ways.2.harm 2 rules
  - mission.scenes.opening.beats.2.fail 6feadcfd labels/usual_fail
  - mission.scenes.opening.beats.2.partial 79661bc6 labels/usual_partial
  - mission.scenes.opening.beats.3.name de7334d8 labels/usual_turn_name
  - mission.scenes.opening.beats.3.kind 2302ff22 rules
  - mission.scenes.opening.beats.3.area 3 rules
  - mission.scenes.opening.beats.3.who 89de40b5 rules
  - mission.scenes.opening.beats.3.successes 1 rules
  - mission.scenes.opening.beats.3.text 06e98575 labels/usual_turn
  - mission.scenes.opening.beats.3.ways.1.skill b9dff71a rules
  - mission.scenes.opening.beats.3.ways.1.position e3f37eac rules
  - mission.scenes.opening.beats.3.ways.1.harm 1 rules
  - mission.scenes.opening.beats.3.ways.2.skill fdf805f2 rules
  - mission.scenes.opening.beats.3.ways.2.position e3f37eac rules
  - mission.scenes.opening.beats.3.ways.2.harm 1 rules
  - mission.scenes.opening.beats.3.fail 6feadcfd labels/usual_fail
  - mission.scenes.opening.beats.3.partial 79661bc6 labels/usual_partial
  - mission.scenes.opening.complications.1 a7d80ff4 unknown
  - mission.scenes.opening.shelter d736f20c unknown
  - mission.scenes.opening.warnings bc11f1de unknown
  - mission.scenes.finale.name a5feb5a1 unknown
  - mission.scenes.finale.title 4d8f488b unknown
  - mission.scenes.finale.no-rest 12c91bfe unknown
  - mission.scenes.finale.lead debe9927 unknown
  - mission.scenes.finale.read 36e47c7b unknown
  - mission.scenes.finale.goal 8a621352 unknown
  - mission.scenes.finale.who 98eabeda unknown
  - mission.scenes.finale.doing c748518c unknown
  - mission.scenes.finale.obstacle.text 08e90d11 unknown
  - mission.scenes.finale.location 6d252f1d unknown
  - mission.scenes.finale.minutes 115 unknown
  - mission.scenes.finale.returns-to 3140c03a unknown
  - mission.scenes.finale.layout 728faea7 unknown
  - mission.scenes.finale.map fc9583ad unknown
  - mission.scenes.finale.areas.1.name 711664e9 unknown
  - mission.scenes.finale.areas.1.role d8487a89 unknown
  - mission.scenes.finale.areas.1.outdoor 12c91bfe unknown
  - mission.scenes.finale.areas.1.furniture 8277b56e unknown
  - mission.scenes.finale.areas.1.find.name 0ef0cd23 unknown
  - mission.scenes.finale.areas.1.find.die c47a240f unknown
  - mission.scenes.finale.areas.1.number 1 rules
  - mission.scenes.finale.areas.1.entry 12c91bfe rules
  - mission.scenes.finale.areas.1.exits aa6360cd rules
  - mission.scenes.finale.areas.2.name a213d2df unknown
  - mission.scenes.finale.areas.2.role 88dcdbd6 unknown
  - mission.scenes.finale.areas.2.outdoor 45dcf928 unknown
  - mission.scenes.finale.areas.2.furniture ca7bc75e unknown
  - mission.scenes.finale.areas.2.number 2 rules
  - mission.scenes.finale.areas.2.entry 45dcf928 rules
  - mission.scenes.finale.areas.2.exits 5b8d7e8e rules
  - mission.scenes.finale.areas.3.name cca83e88 unknown
  - mission.scenes.finale.areas.3.role 136df35b unknown
  - mission.scenes.finale.areas.3.outdoor 45dcf928 unknown
  - mission.scenes.finale.areas.3.furniture 175e8365 unknown
  - mission.scenes.finale.areas.3.text 7f0998b3 unknown
  - mission.scenes.finale.areas.3.number 3 rules
  - mission.scenes.finale.areas.3.entry 45dcf928 rules
  - mission.scenes.finale.areas.3.exits aa6360cd rules
  - mission.scenes.finale.goal-area 3 rules
  - mission.scenes.finale.routes.1.name af3c7293 rules
  - mission.scenes.finale.routes.1.areas b881a4a6 rules
  - mission.scenes.finale.routes.2.name 5f34fe16 rules
  - mission.scenes.finale.routes.2.areas b881a4a6 rules
  - mission.scenes.finale.hazard.name 7d9094b0 unknown
  - mission.scenes.finale.hazard.text 1af87fe0 unknown
  - mission.scenes.finale.hazard.area 2 unknown
  - mission.scenes.finale.threat.name 8825909a unknown
  - mission.scenes.finale.threat.each a09cf0c2 unknown
  - mission.scenes.finale.threat.harm 1 unknown
  - mission.scenes.finale.threat.tell 3a1f6408 unknown
  - mission.scenes.finale.threat.behaviour 50e2bfb2 unknown
  - mission.scenes.finale.threat.weakness 36a004cb unknown
  - mission.scenes.finale.beats.1.name 7d9094b0 unknown
  - mission.scenes.finale.beats.1.kind 89c53e85 rules
  - mission.scenes.finale.beats.1.area 2 rules
  - mission.scenes.finale.beats.1.who 8e83ed46 rules
  - mission.scenes.finale.beats.1.successes 1 rules
  - mission.scenes.finale.beats.1.text 1af87fe0 unknown
  - mission.scenes.finale.beats.1.ways.1.skill 5abcd0f2 rules
  - mission.scenes.finale.beats.1.ways.1.position 8f6dda20 rules
  - mission.scenes.finale.beats.1.ways.1.harm 2 rules
  - mission.scenes.finale.beats.1.fail 6feadcfd labels/usual_fail
  - mission.scenes.finale.beats.1.partial 79661bc6 labels/usual_partial
  - mission.scenes.finale.beats.2.name fbd2cd2e labels/unnamed_beat
  - mission.scenes.finale.beats.2.kind 2fd96d6e rules
  - mission.scenes.finale.beats.2.area 3 rules
  - mission.scenes.finale.beats.2.who 8e83ed46 rules
  - mission.scenes.finale.beats.2.successes 3 rules
  - mission.scenes.finale.beats.2.each da77d82c rules
  - mission.scenes.finale.beats.2.text 08e90d11 unknown
  - mission.scenes.finale.beats.2.ways.1.skill c959130e rules
  - mission.scenes.finale.beats.2.ways.1.position e3f37eac rules
  - mission.scenes.finale.beats.2.ways.1.harm 1 rules
  - mission.scenes.finale.beats.2.ways.2.skill 09622940 rules
  - mission.scenes.finale.beats.2.ways.2.position b8e28de0 rules
  - mission.scenes.finale.beats.2.ways.2.harm 0 rules
  - mission.scenes.finale.beats.2.fail 6feadcfd labels/usual_fail
  - mission.scenes.finale.beats.2.partial 79661bc6 labels/usual_partial
  - mission.scenes.finale.beats.3.name de7334d8 labels/usual_turn_name
  - mission.scenes.finale.beats.3.kind 2302ff22 rules
  - mission.scenes.finale.beats.3.area 3 rules
  - mission.scenes.finale.beats.3.who 89de40b5 rules
  - mission.scenes.finale.beats.3.successes 1 rules
  - mission.scenes.finale.beats.3.text 06e98575 labels/usual_turn
  - mission.scenes.finale.beats.3.ways.1.skill b9dff71a rules
  - mission.scenes.finale.beats.3.ways.1.position e3f37eac rules
  - mission.scenes.finale.beats.3.ways.1.harm 1 rules
  - mission.scenes.finale.beats.3.ways.2.skill fdf805f2 rules
  - mission.scenes.finale.beats.3.ways.2.position e3f37eac rules
  - mission.scenes.finale.beats.3.ways.2.harm 1 rules
  - mission.scenes.finale.beats.3.fail 6feadcfd labels/usual_fail
  - mission.scenes.finale.beats.3.partial 79661bc6 labels/usual_partial
  - mission.scenes.finale.complications.1 a7d80ff4 unknown
  - mission.scenes.finale.warnings bc11f1de rules
