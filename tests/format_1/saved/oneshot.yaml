# Edit anything here, then print it again. Delete a line to have it rolled afresh.
# My own note, which a reroll keeps.
# ${pc1} and the like stand for whoever has that id, so change a name or pronouns once, where it is given.
format: 1
characters:
- id: pc1
  name: Farida Rostami
  pronouns: she/her
  occupation: Drifter
  skills: {Bash: d4, Dash: d4, Sneak: d6, Shoot: d10, Think: d4, Sway: d8}
  dice: {Loot: d12, Grit: d12}
  tracks: {Harm: 5}
  items:
  - name: Shotgun
    die: d10
  story:
    habit: You never say goodbye, only “See you down the road”.
    memory: Looking back from the bicycle and seeing that nobody was holding the saddle.
    drive: Repay every lift and sandwich you were ever given, to whoever is nearest.
    secret: You turned down a bed behind a real wall, because you like being needed here.
  bonds:
  - with: pc2
    text: ${pc2} talked a camp into letting you in, by claiming to have known you for years.
    question: Which invented detail do you wish were true?
- id: pc2
  name: Manpreet Marchand
  pronouns: she/her
  occupation: Bartender
  skills: {Bash: d4, Dash: d6, Sneak: d4, Shoot: d8, Think: d4, Sway: d10}
  dice: {Loot: d12, Grit: d12}
  tracks: {Harm: 5}
  items:
  - name: Under-the-counter shotgun
    die: d10
  story:
    habit: You say “What can I get you?” to anyone pointing a weapon at you.
    memory: A lock-in during a blizzard, with a judge and a burglar sharing the piano.
    drive: Open a room where anyone can sit down, provided the weapons stay at the door.
    secret: You drugged a sentry’s drink to get out of a camp. The gate stayed open.
  bonds:
  - with: pc1
    text: You traded your winter coat to get ${pc1} out of a cage.
    question: What had you left in the lining?
mission:
  title: Do Not Be Late
  mission: 9
  premise: One of your own has been taken prisoner.
  plot: wrong-passenger
  hours: 2
  art: searchlights
  cover: zegese
  warnings: [captivity, grief, illness]
  shape: chase
  pitch: Your companion ${captive} has just been bundled into ${van} by an armed stranger, who was careful to do up the seat belt. There has been no ransom demand. If you are quick, you can follow it.
  truth: The driver, ${captor}, is losing ${captor.their} memory and wakes each day believing it is the morning of the evacuation. That day, ${captor.they were} supposed to collect a grown-up child, ${guide}, and arrived too late. ${captive} was wearing ${coat}, which used to be ${guide}’s. Now ${captor} is driving the wrong person to the old muster point at ${finale}, where hundreds of the dead still queue, and will open the doors there.
  twist: The helpful stranger guiding the pursuit is the real child. ${guide} has looked after ${captor} for months without once being recognised, and left the coat for somebody to find, to learn whether it was only the coat that ${captor} remembered.
  stakes: At ${finale}, ${captor} will walk ${captive} lovingly into the middle of the dead and ask where to sign.
  rest: While they sleep, ${captor} wakes to the same morning, clears another roadblock, and remembers a little less about the dead.
  countdown:
    name: The drive
    steps:
    - A sandwich crust lies in the tyre tracks, cut off neatly for someone who used to hate them.
    - The horn sounds at a dead traffic light for a full minute. Everything in the district turns towards it.
    - ${captor} has seen them in the mirror, takes them for looters, and fires a warning barrel.
    - A note from ${captive} says, “Got the dog’s name wrong. Being looked at oddly.”
    - ${guide} asks whether the coat would still fit, then says to forget it.
    - The engine stops for good. Go to the finale, where ${captor} and ${captive} are already on foot in the queue.
  choice: Once the passenger is signed for, ${captor} hands in the keys and turns to join the queue. The group can let ${captor} go, believing the child saved. They can give ${guide} the coat and one true minute, with all the horror it brings back. Or they can take ${captor} home, to do it all again.
  endings:
  - if: They let ${captor} join the queue
    text: ${captor} waves until the group is out of sight, at the wrong person. ${guide} drives them back, hands over the keys, and asks whether they have room for one more.
  - if: ${guide} puts on the coat
    text: ${captor} says the right name, looks at the queue, and understands. Then ${captor} walks off, shouting, so that the dead follow and everyone else gets away.
  - if: They take ${captor} home
    text: Every morning ${guide} wears the coat, gets the password wrong on purpose, and is driven round the block. One of the group signs for the delivery. It lasts until spring.
  - if: It comes to shooting
    text: They drag ${captive} into the vehicle and listen to the hands on its sides until dark. ${captive} keeps the packed lunch, and will not say why.
  questions:
  - What did ${captive} and ${captor} talk about for all those miles?
  - Can you forgive ${guide} for the coat?
  - If you had to live one day over and over, which would you be afraid of getting?
  secrets:
  - ${van} has driven the same route every day for months, and always indicates.
  - ${coat} had been washed and ironed before it was left on the railing.
  - ${guide} and the driver have the same way of rubbing one ear.
  - Somebody has been clearing the worst wrecks off this one road by night.
  - The driver takes the dead for ordinary people, behaving badly in a crisis.
  - Nobody was ever evacuated from ${finale}. The buses did not come.
  - ${guide} was watching the group for two days before the kidnapping.
  - The shotgun holds two shells, and the driver has a pocketful more.
  - There is a tiny button tattooed on ${guide}’s wrist.
  - The driver’s watch stopped at ten to nine, and the list closed at nine.
  handouts:
    list:
      kind: note
      title: Things to do today
      found: It fell from the cab. The paper is months old and worn as soft as cloth.
      lines:
      - EVACUATION. List closes 9 sharp. DO NOT BE LATE.
      - 1. Finish shift.
      - 2. Collect Button, who will be wearing ${coat}. Do not take no for an answer.
      - 3. Bags, from ${home}.
      - 4. ${finale}. Hand Button to someone OFFICIAL. Get a signature.
      - (Another hand, much newer.) It is over. I am safe. I am right here. Please stay in today.
      shows: Where the vehicle is going, and that the driver has mistaken both the passenger and the date.
    message:
      kind: note
      title: On a sandwich wrapper
      found: ${captive} has wedged it where the chalk arrow points.
      lines:
      - Not hurt. Have been given an egg sandwich. DO NOT FIRE AT THE DRIVER.
      - Name is ${captor.name}. Believes it is evacuation day and I am the child. It’s the coat.
      - Can’t see that the dead are dead. Means to walk me up to the desk at ${finale}.
      - Will only give me to an official, and only there. Find a clipboard.
      - Keeps saying “ten more minutes” and waiting for me to say something back.
      - Have been shown the real one’s picture. Called ${guide}. Was standing right behind you.
      shows: How to get ${captive} handed over peacefully, and who their guide really is.
  cast:
  - id: captive
    name: Dawit Touré
    pronouns: he/him
    role: The group’s companion, a quick liar, who is staying alive by playing along.
    manner: Agrees brightly with everything, while signalling with both eyebrows.
    wants: To get out without anybody shooting the driver.
    offers: Notes, posted through an air vent at every halt.
    hides: ${captive} had one chance to run, and could not bear to.
    knows: ${captor} will give up the passenger only at ${finale}, and only to someone who looks official.
  - id: captor
    name: István Tanaka
    pronouns: he/him
    role: A security driver of sixty, superb at the wheel, with a shotgun and a packed lunch.
    manner: Taps a stopped watch, and apologises for the traffic.
    wants: To get ${captor.their} child on to the evacuation list before it closes.
    offers: Great respect for anybody with a clipboard.
    hides: On the real day, ${captor.they were} late because ${captor.they were} finishing a shift.
    knows: The family password, “ten more minutes”, and the answer, “you said that ten minutes ago”.
  - id: guide
    name: Sasha Barbieri
    pronouns: they/them
    role: A wary scavenger who predicts every turning, and offers to lead the pursuit.
    manner: Rubs one ear whenever the driver is mentioned.
    wants: To be called by name once more.
    offers: The route, and tyre spikes, on condition that nobody fires at the cab.
    hides: ${guide.they are} ${captor}’s child, “Button”, and left the coat out, not daring to wear it.
    knows: ${captor} makes this drive daily, but has always turned back for want of a passenger.
  factions: []
  things:
  - id: van
    name: the prison van
    about: Proof against bullets and the dead. Wrecks and detours hold it to the pace of a determined walker.
  - id: coat
    name: the yellow raincoat
    about: ${captive} found it on a railing yesterday, clean and folded. The name tape has been unpicked.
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
  schedule:
    setup: 10
    break: 5
    epilogue: 10
    cut: home
  scenes:
  - id: opening
    name: Kingfisher Plaza
    title: There You Are
    quiet: true
    through: true
    read: ${van} comes in backwards through the barricade. Someone grey-haired gets out, says, “There you are, I’ve been worried sick,” and buckles ${captive} into the back. The doors lock. The dead are already using the hole.
    goal: Get out through the dead before the trail is lost.
    situation: The group had only stopped for the night. ${crowd 2} dead pour in as the vehicle leaves. A stranger, ${guide}, beckons from ${opening.spot}, having prised open a way out well before the crash. ${captive} was wearing ${coat}, found only yesterday.
    who: guide
    doing: Holding the way open, and staring after the driver instead of at the dead.
    obstacle:
      name: The hole in the barricade
      text: Sprint to ${guide} before the place fills ${check speed standard 1}, or heave the wreckage back into the hole and leave at a walk ${check force standard 2}.
    clue: The driver called ${captive} “Button”, and seemed afraid of nothing but being late. ${guide} knows which way the vehicle will turn before it does.
    handout: list
    win: They reach the street in time to see ${captive} at the rear grille, unhurt and making a baffled face.
    fail: They get out on the wrong side, and have only ${guide}’s word for the way it went.
    location: Mall
    minutes: 25
    layout: concourse
    map: dusoti
    arrival: Banners across the shopping centre promise that everything must go. The trolleys strewn down the steps suggest that it did.
    areas:
    - name: Revolving doors
      role: entry
      furniture: [plants]
      text: The doors turn at a push, and whatever is in the far compartment comes out as you go in.
      find:
        name: Department store perfume tester
        die: d4
    - name: Concourse
      role: main
      furniture: [fountain, plants]
      text: A raffle car stands on a tilted plinth, aimed down the whole length of the shops. Only its handbrake holds it.
    - name: Escalators
      role: side
      furniture: [stairs]
      text: The steel slope between the escalators makes a fast slide. A heap of single shoes softens the landing.
      find:
        name: Security guard’s radio
        die: d8
    - name: Department store
      role: side
      furniture: [racks, counter]
      text: Mirrored pillars turn one figure into twelve. The smashed perfume counter would drown the scent of anyone who rolled in it.
      find:
        name: Unworn running shoes
        die: d6
    - name: Delivery dock
      role: entry
      furniture: [truck, crates]
      text: A lorry of mattresses is backed against the platform. Its soft roof is a safe drop from the upper windows.
    - name: Bin yard
      role: inner
      outdoor: true
      furniture: [bins, crates]
      text: One fence panel is off, with its screws laid out in a row. A full bin would plug the gap afterwards.
    hazard:
      name: The glass roof
      text: Panes the size of doors slip from it at any loud noise. Cross in your socks ${check stealth standard 2}, or bring the loose ones down first with thrown coins ${check aim good 1}.
      area: 2
    threat:
      name: Shoppers
      each: 2.0
      harm: 1
      tell: Overloaded bags clink and rustle, shedding a trail of odd shoes and spoons.
      behaviour: They snatch at packs, straps and anything carried, and bite whoever holds on.
      weakness: They turn on each other when two of them get hold of the same thing.
    complications:
    - A forgotten battery wakes, and the speakers cheerfully announce that the centre is now open.
    - A coin-operated rocket ride lights up beside them and begins its song.
    - A shop’s anti-robbery fog fires, and for five minutes nobody can see their own hands.
    shelter: The bed showroom has twenty mattresses and a lockable door. Its entire front wall is glass.
  - id: home
    name: Figueira’s Motor Lodge
    title: Calling at Home
    lead: The driver’s list includes a stop for luggage at ${home}, where the family lodged. ${guide} has to be talked into going in.
    read: Exhaust still hangs in the air. Along the family’s corridor, everything wears a neat label. DOOR. KETTLE. DO NOT GO OUT. A mirror has one too, which says THIS IS YOU, YOU ARE SAFE.
    goal: Find what ${captive} left, and learn who the driver is.
    situation: They have missed ${van} by minutes. ${captive} was left for a moment in ${home.spot}, and has chalked an arrow there. ${captor} politely held the outer door for the dead neighbours, and ${crowd 2} of them are now inside.
    who: guide
    doing: Stepping over a loose board without looking, and turning a photograph face down.
    obstacle:
      name: The neighbours
      text: Slip past while they try their keys in the wrong locks ${check stealth standard 1}, or call out that the post has come ${check wits standard 2}.
    clue: The photograph shows ${guide} in ${coat}, with ${captor}’s arm round it. Challenged, ${guide} admits everything, and teaches them the family password.
    handout: message
    win: They get the note, and a warden’s tabard and clipboard that ${guide} uses to coax ${captor} to bed.
    fail: They snatch the note and are chased out. Any disguise for the handover will have to be improvised.
    cut: Handout B flutters from the vehicle’s vent. ${guide} reads it, sits down on the kerb, and tells them everything.
    location: Motel
    minutes: 30
    layout: court
    map: tavazu
    arrival: The motel sign promises colour television and weekly rates. Someone has climbed all the way up there to paint NO before VACANCIES.
    areas:
    - name: Reception
      role: entry
      furniture: [counter, sofas]
      text: The register shows one guest signing in eleven times. Spare keys hang behind the desk, just above a very loud bell.
      find:
        name: Night manager’s shotgun
        die: d12
    - name: Motor court
      role: main
      outdoor: true
      furniture: [cars]
      text: Each car is packed to the roof and parked at its own door. Their keys will be on the bedside tables.
    - name: Breakfast room
      role: side
      furniture: [tables, counter]
      text: Tiny pots of jam are stacked into a calendar, one for each day. Nineteen days are still full.
      find:
        name: Salesman’s sample knives
        die: d8
    - name: Swimming pool
      role: side
      outdoor: true
      furniture: [pit, seats]
      text: The pool is drained and its ladders are gone. Whatever walks off the deep end stays there.
      find:
        name: Revolver in a hollowed Bible
        die: d10
    - name: Ice alcove
      role: side
      furniture: [cabinets, machines]
      text: The snack machine has been rocked away from the wall, uncovering a pipe passage that runs behind all the bathrooms.
    - name: Family room
      role: inner
      furniture: [beds, cabinets]
      text: The suitcases have been packed and unpacked until their hinges gave. Somebody sleeps on a mat across the doorway.
    hazard:
      name: The wired caravan
      text: It blocks the way, strung with trip lines to an air horn. Step through them ${check stealth standard 1}, or trace the live one and cut it ${check craft good 1}.
      area: 2
    threat:
      name: Queuers
      each: 3.0
      harm: 1
      area: 3
      tell: Their feet shuffle forward one pace, all together, and stop.
      behaviour: They wait in single file at any gap or door, and fall on whoever goes ahead of them.
      weakness: They ignore anyone who joins the back of the line and keeps to its pace.
    complications:
    - A clock radio goes off at full volume, several locked doors away, for a guest who had an early start.
    - The dusk sensor misfires, and the motel’s solar arrow starts flashing at the whole main road.
    - The ice machine lets go of months of green water, and the only path is suddenly as slick as soap.
    shelter: Number twelve has clean sheets and thick curtains. It also has bedbugs, who have waited months for a guest.
    warnings: [vermin]
  - id: finale
    name: the Fishmarket Interchange
    title: Have Your Papers Ready
    no_rest: true
    through: true
    lead: Faded arrows marked EVACUATION all point to ${finale}. Fresh tyre tracks run over the last of them.
    read: The dead stand between rope barriers, hundreds of them, folded back and forth with their luggage. ${van} has parked neatly alongside. The driver gets out, smooths down ${captor.their} hair, and reaches for the rear door.
    goal: Get ${captive} away before the queue notices.
    situation: ${captor} means to march ${captive} past the queue to the registration desk in ${finale.spot}, calling loudly for service. A shout or shot will rouse the dead. The keys are on the driver’s belt.
    who: captor
    doing: Doing up the top button of ${coat}, with the shotgun under one arm.
    obstacle:
      name: The handover
      text: Pose as wardens and sign for the passenger ${check charm standard 1}, or take the shotgun before it goes off ${check force bad 2}. On a failure the queue turns, and the vehicle is the only shelter.
    clue: Wearing the coat and answering the password, ${guide} will be recognised. ${captor} will then also remember everything else, for a minute or so.
    location: Subway station
    minutes: 40
    layout: platform
    map: fidoti
    arrival: Hundreds of umbrellas lie on the subway stairs, all on the right. The left side has been kept clear for anyone in a hurry.
    areas:
    - name: Ticket hall
      role: entry
      furniture: [stalls, cabinets]
      text: The turnstiles still click round for anyone leaning on them, but only inwards. The wide luggage gate is tied with a scarf.
      find:
        name: Insulated rubber gauntlets
        die: d6
    - name: Platform
      role: main
      furniture: [seats, pillars]
      text: Shuffling feet have worn clean patches where the train doors used to stop. A crawlway runs under the lip.
    - name: Tunnel mouth
      role: entry
      furniture: [tracks, rubble]
      text: A maintenance trolley stands on the rails, with a lever for two. The steel carries the sound of it for miles.
    - name: Foot tunnel
      role: side
      furniture: [pillars, bins]
      text: A busker’s amplifier sits at the bend, its battery light still green. The tiles would make it sound like everywhere at once.
      find:
        name: Square-ended carriage key
        die: d8
    - name: Escalators
      role: side
      furniture: [stairs]
      text: Abandoned suitcases choke the steps. The steel slope between them is a very fast way down, apart from the studs.
      find:
        name: Engineer’s tunnel plans
        die: d8
    - name: Boarding area
      role: inner
      furniture: [desks, seats]
      text: The desk has a rubber stamp, a blank list and a service bell. The front of the queue is within reach.
    hazard:
      name: The third rail
      text: Fallen tiles force a detour over the track, where something is humming. Test the rail with a thrown chain ${check aim good 1}, or stride over and trust to balance ${check speed standard 3}.
      area: 2
    threat:
      name: Callers
      each: 2.0
      harm: 1
      area: 3
      tell: Flat voices say “Hello? Can you hear me?” and leave a pause.
      behaviour: They pace apart with dead phones to their ears. When anyone speaks, they all converge on the voice.
      weakness: They never look up, and will mob anything that rings or buzzes.
    complications:
    - A recorded voice announces the next train. Far down the line, a great many feet start walking to meet it.
    - A gust from the tunnels blows out every flame and fills their eyes with brake dust.
    - Someone leans on a help point. It rings and rings, and then a living voice asks where they are.
  moments:
  - who: pc1
    scene: opening
    text: ${pc1} knows the traveller’s sign scratched low down here. It points to a dry hiding place with a tin inside. Custom says to leave something, and someone is watching.
  - who: pc2
    scene: opening
    text: In a lull, a pedlar stops to gossip, and ${pc2} knows just when to stay silent. Out comes one truth about someone the group has met, or soon will.
rolled:
  hack: breathless
  seed: frozen
  marks: 5192f0 ffcee2 bb5bba cf63f4 c3816a 2e60ed 6339ad 78c061 4153fd 9f5b3e dfd1ac a065c9 b32d21 2cc5c6 06b5f0 c116a6 f0acd0 107a03 f5ea1d bd703e aab304 f0782e 51c60a 6c1fe7 b62aec a0862b bad4fc 83a378 09828f a5706a f47b68 5f4086 8d6722 1067bf 8fff65 11af70 10859c 9e9f52 736c4a 62faac cd3b50 7da227 e28edd 6ba633 39a83c eae215 7a44a3 aff271 7c21c4 b4317c 234edf eff927 b85de1 b88188 8effcc 8d8ab9 0ca2e9 7a9a73 a0d814 c6fc4e 0e3e3f 20b80a 1d35dc 20ed4e d8e1b5 265cb2 dd1453 f58ec2 9fd63a d7f742 a82e84 ff1448 000dd1 49d434 fedb2b 92a6fc 4845da f1527e b65fe2 e5be51 5e98d3 9c3589 203429 03a11d 0cdfd9 4f36e4 bd63df 0c4cd1 59b0e9 834b6d 114b7e 221e59 2f549e a0b66e 322bba 37cbd0 0220f4 b82c11 89f7b0 6a0cef ccf90f 3c656a 5f43a5 13a4ee a7694b d63495 894170 4f29e4 931480 8eef07 0982f7 c36ab4 eebd5f 66d483 b54f47 e4bcef 2a82b2 7f5fc3 9b3466 e72bac 25ab0a 26c240 c4a865 324bb3 9e4c9c d8992e 1fbf4b 7231a7 e13a24 3ba108 77ca27 a96d92 913324 e8e09c a0f4ee 3d5fec 57a15f bc3249 fd0108 d2ba16 189596 f3f8d2 93ee7f de6a36 eaad2c 9cffd7 c4b26c 1c5fa6 41dca4 5d2206 1ef88c a55eec a28a18 68ca9b 09ea8e 9f8437 f3ebfe c26c4f 30b1dd 694486 9a6b87 c5df85 5e473a a28757 c2b63c e41771 f60359 1a14ab 142ab4 afd5a9 6587e8 99cd84 37ea66 6cf0a0 8214b4 49e533 d4775f b7c554 ea1544 bab73f 9ab2d0 acaf4d 4ba779 689140 81f9fe b6393a
  rerolls: {characters.2.occupation: 1}
