wrong-passenger:
  mission: captured
  shape: chase
  tags: [captivity, grief, illness, suicide]
  titles: [Do Not Be Late, Somebody Else’s Coat, Sign for the Passenger]
  pitch: Your companion ${captive} has just been bundled into ${van} by an armed stranger, who was careful to do up the seat belt. There has been no ransom demand. If you are quick, you can follow it.
  truth: The driver, ${captor}, is losing ${captor.their} memory and wakes each day believing it is the morning of the evacuation. That day, ${captor.they were} supposed to collect a grown-up stepchild, ${guide}, and arrived too late. ${captive} was wearing ${coat}, which used to be ${guide}’s. Now ${captor} is driving the wrong person to the old muster point at ${finale}, where hundreds of the dead still queue, and will open the doors there.
  twist: The helpful stranger guiding the pursuit is the real child. ${guide} has looked after ${captor} for months without once being recognised, and left the coat for somebody to find, to learn whether it was only the coat that ${captor} remembered.
  stakes: At ${finale}, ${captor} will walk ${captive} lovingly into the middle of the dead and ask where to sign.
  rest: While they sleep, ${captor} sits out a fresh roadblock, wakes to the same morning, and drives on.
  cast:
    captive:
      role: The group’s companion, a quick liar, who is staying alive by playing along.
      manner: Agrees brightly with everything, while signalling with both eyebrows.
      wants: To get out without anybody shooting the driver.
      offers: Notes, posted through an air vent at every halt.
      hides: ${captive} had one chance to run, and could not bear to.
      knows: ${captor} will give up the passenger only at ${finale}, and only to someone who looks official.
    captor:
      role: A security driver of sixty, superb at the wheel, with a shotgun and a packed lunch.
      manner: Taps a stopped watch, and apologises for the traffic.
      wants: To get ${captor.their} child on to the evacuation list before it closes.
      offers: Great respect for anybody with a clipboard.
      hides: On the real day, ${captor.they were} late because ${captor.they were} finishing a shift.
      knows: The family password, “ten more minutes”, and the answer, “you said that ten minutes ago”.
    guide:
      role: A wary scavenger who predicts every turning, and offers to lead the pursuit.
      manner: Rubs one ear whenever the driver is mentioned.
      wants: To be called by name once more.
      offers: The route and its short cuts, on condition that nobody shoots at the cab.
      hides: ${guide.they are} ${captor}’s stepchild, “Button”, and left the coat out, not daring to wear it.
      knows: ${captor} makes this drive daily, but turns back at the last corner for want of a passenger.
  things:
    van:
      names: [the armoured van, the bullion truck, the prison van]
      about: Proof against bullets and the dead. Wrecks hold it to a runner’s pace, along the only road to ${finale}.
    coat:
      names: [the yellow raincoat, the red duffel coat, the orange ski jacket]
      about: ${captive} found it on a railing yesterday, clean and folded. The name tape has been unpicked.
  countdown:
    name: The drive
    steps:
      - A sandwich crust lies in the tyre tracks, cut off neatly for someone who used to hate them.
      - The horn sounds at a dead traffic light for a full minute. Everything in the district turns towards it.
      - ${captor} has seen them in the mirror, takes them for looters, and lets off a warning barrel.
      - A note from ${captive} says, “Got my own middle name wrong. Being looked at oddly.”
      - ${guide} asks whether the coat would still fit, then says to forget it.
      - Far ahead, the engine stops. Go to the finale, with no time to agree a plan.
  scenes:
    opening:
      title: There You Are
      at: [Market, Gas station, Mall]
      no_rest: true
      quiet: true
      through: true
      room:
        name: Bin yard
        text: One fence panel is off, with its screws laid out in a row. A full bin would plug the gap afterwards.
        furniture: [bins, crates]
        outdoor: true
      read: ${van} comes in backwards through your barricade. Someone grey-haired gets out with a shotgun, says, “There you are, Button, I’ve been worried sick,” and buckles ${captive} into the back. The doors lock. The dead are already using the hole.
      goal: Get out through the dead before the trail is lost.
      situation: The group camped on the driver’s route last night, and ${captive} was on watch in ${coat}. ${crowd 2} dead pour in as the vehicle leaves. A stranger, ${guide}, beckons from ${spot}, having opened a way out well before the crash.
      who: guide
      doing: Holding the way open, and staring after the driver instead of at the dead.
      obstacle:
        name: The hole in the barricade
        text: Sprint to ${guide} before the place fills ${check speed standard 1}, or heave the wreckage back into the hole and leave at a walk ${check force standard 2}.
      clue: The driver seemed afraid of nothing but being late. ${guide} knows which way the vehicle will turn before it does.
      handout: list
      complications:
        - The rest of the barricade folds, and the hole is now as wide as a road.
        - ${captive}’s pack is still by the barricade, among the dead.
        - The engine is fading, and ${guide} says that ${guide.they} will count to ten.
      spotlights:
        aim: The rear grille of ${van} is a hand wide, and moving. ${pc} can throw one small thing through it, for ${captive} to use later.
        wits: ${pc} sees that the fence panel was unscrewed at leisure. Asked about that, ${guide} changes the subject by handing over a day’s food.
      win: They reach the street in time to see ${captive} at the rear grille, unhurt and making a baffled face.
      fail: They get out on the wrong side, and the vehicle is already out of sight.
    home:
      title: Calling at Home
      at: [Apartments, Motel, Hotel]
      room:
        name: Family room
        text: One suitcase has gone, and the rest are strapped up ready. A sleeping mat lies across the doorway.
        furniture: [beds, cabinets]
      lead: The driver’s list includes a stop for luggage at ${here}, the family’s lodgings. ${guide} has to be talked into going in.
      quiet: true
      read: Exhaust still hangs in the air. Neat labels lead towards the family’s door. STEP. NOT THIS ONE. DO NOT KNOCK. A mirror has one too, which says THIS IS YOU, YOU ARE SAFE.
      goal: Find what ${captive} left, and learn who the driver is.
      situation: They have missed ${van} by minutes. ${captive} was left for a moment in ${spot}, and has chalked an arrow there. Knocking to say goodbye, ${captor} let out ${crowd 2} dead neighbours, who are now in the way.
      who: guide
      doing: Stepping over a loose board without looking, and turning a photograph face down.
      obstacle:
        name: The neighbours
        text: Slip past while they try their keys in the wrong locks ${check stealth standard 1}, or call out that the post has come ${check wits standard 2}.
      clue: The photograph shows ${guide} in ${coat}, arm in arm with ${captor}. Challenged, ${guide} admits everything, down to the family password.
      handout: message
      spotlights:
        force: The suitcases in ${spot} are packed solid. ${pc} can swing the biggest across the doorway, which buys a minute to look round in peace.
        charm: A dead neighbour holds out its key to ${pc}, baffled. Spoken to kindly, it lets go, and the group have one door that they can lock behind them.
      win: They get the note, and a disguise. ${guide} keeps a warden’s tabard and clipboard here, for coaxing ${captor} to bed.
      fail: They snatch the note and are chased out. Without a disguise, posing as wardens will be in ${Bad} ${Position}.
      cut: Handout B flutters from the vehicle’s vent. ${guide} reads it, hands them a clipboard, and tells them everything, down to the family password.
    pump:
      title: Pay at the Kiosk
      hours: 3
      at: [Gas station, Warehouse]
      quiet: true
      room:
        name: Fuel kiosk
        text: Its window faces away from the vehicle. The cashier is wedged behind glass and a heap of banknotes. A bell rings when the door opens.
        furniture: [counter, shelves]
      lead: ${guide} says that ${van} always fills up at ${here}, and that they can just beat it there.
      read: A row of full cans has been left out, as if for the milkman. The same tyres have stopped beside them so often that they have worn a dip. The engine is at the corner, and has brought a following.
      goal: Slow the vehicle and get a word with ${captive}.
      situation: ${captor} tips in a can, locks up, and spends three minutes in ${spot} with the shotgun, paying one of the dead. ${crowd 2} more dead are a minute behind, and will crowd round the back doors, leaving the cab clear.
      who: captor
      doing: Telling the “cashier” that it is a big day, and that Button is in the back.
      obstacle:
        name: Three minutes
        text: Crawl underneath and pinch the fuel line ${check craft standard 1}, or lead the dead away so that a friend can soften a tyre ${check speed standard 2}. Anyone who tries for the keys is fired on.
      clue: ${captive} whispers through the vent, “Don’t hurt anyone. It’s all meant kindly.” ${guide} fills the cans nightly, or ${captor} would be stranded.
      complications:
        - ${captor} has the exact money for once, and turns to leave early.
        - A can goes over, and diesel spreads under the vehicle and everybody’s boots.
        - ${guide} steps out of cover to wipe the windscreen, from habit.
      spotlights:
        speed: The cans stand thirty yards from cover. ${pc} can get one away before ${van} pulls in, and diesel will buy a favour anywhere.
        stealth: ${pc} can creep up to ${spot} and wedge the door without stirring its bell. ${captor} spends an extra minute apologising to it.
      win: The vehicle leaves at a crawl. Ignore the next step of the countdown.
      fail: ${captor} sees them, shoots high and drives off, leaving them with the dead.
      cut: They find fuel cans set out along the route, and ${guide}’s sleeves smell of diesel.
    toll:
      title: The Wreckers
      hours: 4
      at: [Worksite, Police station, Arcade, Club]
      held: true
      room:
        name: Side alley
        text: The winch is bolted down behind a screen of drums. Its chain runs out across the road, hidden under leaves.
        furniture: [machines, barrels]
        outdoor: true
      lead: ${guide} says that a salvage crew at ${here} has wanted that vehicle for months, and has just found a very long chain. A footpath gets there first.
      read: A model of the street has been laid out in bricks, with a matchbox for the target. A woman in goggles tips the matchbox over with one finger. “Then we cut it open,” she says. “Who are you?”
      goal: Stop the ambush.
      situation: The ${crowd 2} wreckers believe that ${van} is full of medicine, since it makes the same run daily. They mean to roll it over with a chain, which would probably kill both people inside. Their winch is in ${spot}.
      obstacle:
        name: The long chain
        text: Convince them that its only cargo is sandwiches ${check charm standard 1}, or take the pin out of the winch while they rehearse ${check stealth standard 2}.
      clue: In reflective waistcoats, the crew once flagged the driver down. They were called sir, but the doors stayed locked.
      shelter: A bus down the road is out of the crew’s sight. They have already had its seats and doors.
      win: The vehicle passes safely. With the crew’s waistcoats, lent or stolen, posing as wardens will be in ${Good} ${Position}.
      fail: The chain only tears off a bumper. ${captor} drives on faster, and the crew run the group off with spanners.
      cut: A wrecker by the road says that the driver calls anyone in a reflective waistcoat sir.
    treat:
      title: Ten More Minutes
      hours: 5
      at: [Arcade, Mall, Hotel]
      quiet: true
      room:
        name: Party room
        text: The gramophone is at the far end of a long table. Old balloons cover the floor, a few still firm.
        furniture: [tables, seats]
      lead: The tracks stop at ${here}. The evacuation fell on ${guide}’s birthday, and ${captor} had promised ten minutes there, late or not.
      read: A wind-up gramophone is playing something with a chorus. Two paper hats lie beside a tin of peaches with a candle in it, still smoking. The other guests have arrived late, and are all dead.
      goal: Cover a retreat that ${captor} does not know is happening.
      situation: ${captor} is steering ${captive} back to the vehicle, shotgun in hand, nodding to the dead. Only the music holds them, and the gramophone in ${spot} is running down. Silence or a scuffle will turn them on the pair.
      who: guide
      doing: Humming along without noticing, and staring at the hats.
      obstacle:
        name: The last verse
        text: Creep through the party and wind it ${check stealth standard 2}, or take up the chorus from the far side, loudly ${check charm standard 1}.
      clue: ${captor} stops dead at the sound of ${guide} humming, and for a moment almost knows who it is.
      complications:
        - The needle sticks, and the guests begin to lose interest in the one line.
        - A balloon bursts under somebody’s heel.
        - ${captor} stops to introduce ${captive} to one of the dead.
      win: The pair drive off slowly. By humming at the handover, ${guide} can earn the group a second try.
      fail: The music stops. ${captor} clears a path with both barrels, and leaves terrified and driving much faster.
      cut: ${guide} hums an old birthday song, and far ahead the brake lights come on for a moment.
    cutoff:
      title: The Way Button Walked
      hours: 6
      at: [Subway station, Hospital, Church]
      through: true
      room:
        name: Lower passage
        text: It is three people wide, with a handrail down the middle. Daylight shows through the gate, whose hinges have rusted thin.
        furniture: [crates, pipes]
      lead: The road makes a long loop here. ${guide} knows a way through ${here}, having tried it on the day of the evacuation.
      read: Suitcases lie all along the way, the heaviest first, then the smaller ones, then the handbags. Further on, their owners are standing in single file with nothing to carry.
      goal: Cut the corner and catch up.
      situation: This is the tail of the evacuation queue, jammed at a bolted gate in ${spot}. The dead let anyone by who holds up a boarding slip and looks sure. Slips spill from the luggage, for anyone to pocket.
      who: guide
      doing: Standing over ${guide.their} own old suitcase, and not opening it.
      obstacle:
        name: The back of the queue
        text: Walk up the line like officials and draw the bolt ${check wits standard 1}, or go over the luggage and burst the gate ${check force bad 2}.
      clue: ${guide} set off alone that day, and turned back here. Nobody who reached ${finale} on time survived, so ${captor}’s lateness cost nothing.
      win: They come out just behind the vehicle. Shown their slips, the queue at ${finale} will overlook one failure.
      fail: The queue turns on them and tears up their slips. They go the long way after all.
      cut: ${guide} mentions that nobody who reached the evacuation on time survived, and has never managed to make ${captor} understand it.
    finale:
      title: Have Your Papers Ready
      no_rest: true
      at: [School, Warehouse, Parking garage]
      through: true
      room:
        name: Boarding area
        text: The queue fills this yard, and ends within reach of a desk with a rubber stamp, a blank list and a service bell.
        furniture: [desks, seats]
        outdoor: true
      lead: Faded arrows marked EVACUATION all point to ${here}. Fresh tyre tracks run over the last of them.
      read: The dead stand between rope barriers, hundreds of them, folded back and forth with their luggage. ${van} has parked neatly alongside. The driver gets out, smooths down ${captor.their} hair, and reaches for the rear door.
      goal: Get ${captive} away before the queue notices.
      situation: ${captor} means to march ${captive} past the queue to the registration desk in ${spot}, calling loudly for service. A shout or shot will rouse the dead. The keys are on the driver’s belt.
      who: captor
      doing: Doing up the top button of ${coat}, with the shotgun under one arm.
      obstacle:
        name: The handover
        text: Pose as wardens and sign for the passenger ${check charm standard 1}, or take the shotgun before it goes off ${check force bad 2}. On a failure the queue turns, and the vehicle is the only shelter.
      complications:
        - ${captor} finds the bell on the desk, and raises a hand over it.
        - A suitcase bursts open, and a ripple of turning heads runs down the queue.
        - ${captive} calls the driver by the wrong name, and the shotgun comes up an inch.
      clue: Wearing the coat and answering the password, ${guide} will be recognised. ${captor} will then also remember everything else, for a minute or so.
  choice: ${captor} takes whoever signs, or has the shotgun, for an official, hands in the keys and turns to join the queue. The group can let ${captor} go, believing the child saved. They can give ${guide} the coat and one true minute, with all the horror it brings back. Or they can take ${captor} home, to do it all again.
  endings:
    - if: They let ${captor} join the queue
      text: ${captor} waves until the group is out of sight, at the wrong person. ${guide} drives them back, hands over the keys, and asks whether they have room for one more.
    - if: ${guide} puts on the coat
      text: ${captor} says the right name, looks at the queue, and understands. Then ${captor} walks off, shouting, so that the dead follow and everyone else gets away.
    - if: They take ${captor} home
      text: Every morning ${guide} wears the coat, kindly gets the password wrong, and is driven round the block to a stolen EVACUATION sign. One of the group takes delivery. It lasts until spring.
    - if: The queue turns on them
      text: ${captor} is still asking where to sign when the dead close in. The group drag ${captive} into the vehicle and listen to the hands on its sides until dark. ${captive} keeps the packed lunch, and will not say why.
  questions:
    - What did ${captive} and ${captor} talk about for all those miles?
    - Can you forgive ${guide} for the coat?
    - If you had to live one day over and over, which would you be afraid of getting?
  secrets:
    - ${van} has driven the same route every day for months, and always indicates.
    - ${coat} had been washed and ironed before it was left on the railing.
    - ${guide} and the driver have the same way of rubbing one ear.
    - By night, somebody clears this road’s worst wrecks and leaves out diesel.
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
        - Not hurt. Have been given an egg sandwich. DO NOT SHOOT AT THE DRIVER.
        - Name is ${captor.name}. Believes it is evacuation day and I am the child. It’s the coat.
        - Can’t see that the dead are dead. Means to walk me up to the desk at ${finale}.
        - Will only give me to an official, and only there. Find a clipboard.
        - Keeps saying “ten more minutes” and waiting for me to say something back.
        - Have seen a picture of the real one, labelled ${guide}. It is that stranger by the bins.
      shows: How to get ${captive} handed over peacefully, and who their guide really is.
gift-horse:
  mission: captured
  shape: route
  tags: [captivity]
  titles: [Paid in Full, Carriage Forward, Some Assembly Required]
  pitch: ${settlers} have captured your companion ${captive}, and will trade for just one thing, a working generator. By great luck, a dealer has offered to lend you one. All you have to do is push it across the city to ${finale}.
  truth: The dealer, ${dealer}, wants the well at ${finale}, and paid ${captive} to wreck its generator. ${captive} was caught, and taken for a fuel thief. The replacement, ${genny}, has a flood siren hidden in its casing, wired to sound ten minutes after starting. The dead will empty the place, then ${dealer} will lure them off and move in. An apprentice, ${minder}, comes along to stop anybody looking inside, without knowing why.
  twist: The ransom is the weapon, and the group are its delivery. ${dealer} has timed it so that they can collect ${captive} and be safely away. All they have to do is not care.
  stakes: With no generator, ${captive} is worked to death on the pump. With this one, fifty people are overrun.
  rest: Each day they lie up is another sixteen hours on the pump handle for ${captive}, and less water for everyone.
  cast:
    captive:
      role: The group’s light-fingered companion, now chained to a hand pump.
      manner: Talks a few words at a time, between strokes.
      wants: To be got out, preferably without anyone asking whose fault it was.
      offers: A thief’s knowledge of every lock and gap at ${finale}.
      hides: ${dealer} paid ${captive.them} to put sand in the old generator.
      knows: The people in the water queue are decent, and some have started saying thank you.
    jailer:
      role: A plumber who leads ${settlers}, and has grown hard through being robbed.
      wants: To hear an engine run before anybody is unchained.
      offers: A fair trade, and a hearing for anyone with proof.
      hides: ${jailer} let the last thief die of thirst, in that same chain.
      knows: ${dealer} has tried three times to buy the well.
    dealer:
      role: A genial trader in bottled water, who follows at a distance with a radio.
      manner: Calls everyone “my dear friend”, and mentions what things would normally cost.
      wants: The only sweet well in the district, with vacant possession.
      offers: Free water for life, if they deliver and walk away.
      hides: Six hired guns and a removal van, waiting two streets from ${finale}.
      knows: The siren is wound into the dynamo. Sounding it ruins both, as does a clumsy cut.
    minder:
      role: ${dealer}’s apprentice mechanic, earnest and talkative, who travels with the group.
      manner: Explains how things work, at length, to anyone within reach.
      wants: To deliver with the seals unbroken and be made a partner.
      offers: Tools, and a second pair of hands for any repair.
      hides: Orders to stay beside the machine once it starts, whatever happens.
      knows: It weighs thirty kilos more than the plate says.
  factions:
    settlers:
      names: [the Wellkeepers, the Dowsers, the Bucketeers]
      role: Fifty thirsty people with a deep well, too few sentries and no patience left.
      look: They have cracked lips and blistered palms, and each carries a numbered bucket.
      tactic: They crowd in behind a row of spades, and chain up whoever falls.
      harm: 2
  things:
    genny:
      names: [the yellow generator, the builder’s generator, the fairground generator]
      about: It rides on a four-wheeled trolley and takes two to push. Every bolt of the casing is sealed with wax.
  countdown:
    name: The pump handle
    steps:
      - ${dealer} radios to ask after their health, and whether the seals are all right.
      - A runner from ${settlers} delivers one of ${captive}’s gloves, worn through at the palm.
      - The trolley develops a squeak that carries for a street.
      - Somebody is herding the dead towards ${finale} with firecrackers, and leaving them just out of sight.
      - ${captive} has fainted at the pump. ${jailer} sends word that the water used to revive ${captive.them} will be charged for.
      - ${settlers} come out and seize the trolley. Go to the finale, where ${jailer} will hear one sentence before pulling the cord.
  scenes:
    opening:
      title: Buyer Collects
      at: [Warehouse, Factory, Gas station, Worksite]
      held: true
      no_rest: true
      room:
        name: Lock-up
        text: It lies at the foot of a concrete ramp. The door hangs on one good hinge, and bulges when anyone speaks.
        furniture: [crates, barrels]
      read: The ransom note is still in your hand, and the ransom is rolling away. ${genny} has slipped its chocks and is gathering speed towards a steel door. “Do stop it,” calls the dealer. “That’s where I keep the dead.”
      goal: Save the generator and get it on the road.
      situation: The trolley is heading for ${spot}, where ${dealer} pens ${crowd 2} dead to discourage burglars. The door will not survive the impact. ${minder} is being dragged along behind by the brake cable.
      who: dealer
      doing: Watching from a safe place, with both hands over ${dealer.their} ears.
      obstacle:
        name: The runaway trolley
        text: Get in front and dig your heels in ${check force standard 2}, or throw a chock under a wheel ${check aim standard 1}.
      clue: ${dealer}, who charges for cups, calls the loan advertising, and offers free water for life on delivery. They must never test it, or linger afterwards.
      handout: ransom
      complications:
        - ${minder} loses hold of the cable, and tumbles into the way of the wheels.
        - A wheel clips a stack of water bottles, and they go everywhere underfoot.
        - The dead hear the rumble, and the steel door starts to bulge from their side.
      spotlights:
        speed: ${minder}’s tool roll has burst, and spanners are skittering towards a drain. ${pc} can gather them at a run, and is told to keep one.
        charm: ${dealer} will agree to almost anything while the trolley is moving. ${pc} has about four seconds in which to add a crate of water to the loan.
      win: Not a scratch. They leave with all their packs, and ${dealer} sends ${minder} along with a radio.
      fail: The door bursts, and they leave at a run, one pack short, with ${minder} and a radio riding on top.
    hill:
      title: Over the Top
      hours: 3
      at: [Apartments, Hotel, Hospital]
      through: true
      room:
        name: Collapsed wing
        text: Three floors have folded into one ramp of bricks. A pulley dangles from the lift gear, and the far side is smooth.
        furniture: [rubble, stairs]
      lead: Rubble blocks the avenue. They can haul the trolley up through ${here} and down the far side, which is free but back-breaking.
      read: One wing has collapsed, and the only way on is up the slope of it, past a bath. The dead who have tried the climb lie in a heap at the bottom, and are pleased to see you.
      goal: Haul a quarter of a ton over the rubble.
      situation: A girder at the top of ${spot} would take a rope. While the load is on the slope nobody can let go, and ${crowd 1} dead are untangling themselves below.
      who: minder
      doing: Doing the sum again, because it should not be this heavy.
      obstacle:
        name: The slope
        text: Fill the bath with bricks for a counterweight ${check craft standard 1}, or haul hand over hand and kick whatever comes ${check force bad 2}.
      clue: When the load tilts, something inside spins freely and gives a low, rising moan. No generator has a part that does that.
      win: They coast down the far side for half a mile. The next step of the countdown is ignored.
      fail: It gets over, but somebody’s pack does not, and everybody’s hands are raw.
      cut: The trolley jolts off a kerb, and something inside it spins and softly moans.
      or:
        title: The Weighbridge
        at: [Warehouse, Police station, Factory]
        held: true
        through: true
        room:
          name: Inspection bay
          text: A second scale stands here, for disputes. Confiscated goods are heaped so close that nobody can see its platform.
          furniture: [tables, crates]
        lead: Or they can take the level way through ${here}, where the tollkeepers charge by weight and like to look inside things.
        read: A freight scale has been set into the path. The woman who runs it reads the dial, reads the maker’s plate on your generator, and taps the dial again. “What else is in there?” she asks.
        goal: Get through without losing the ransom.
        situation: ${crowd 1} tollkeepers wheel the trolley into ${spot} to break the seals. ${minder} lies down on top of it. They will settle for one ${Item} if given a good story.
        obstacle:
          name: Anything to declare
          text: Explain the extra thirty kilos convincingly ${check charm standard 1}, or get a boot under the scale for the second weighing ${check stealth standard 1}.
        clue: The woman saw ${dealer} bring a flood siren through last month, and has not heard it since. It weighed thirty kilos.
        complications:
          - A tollkeeper gets a chisel under the first seal, and ${minder} bites him.
          - Somebody suggests starting it up, to see whether it is worth a toll.
          - The scale’s platform drops, and one wheel of the trolley jams in the gap.
        win: They pay and are waved through. The level road saves hours, so ignore the next step of the countdown.
        fail: The seals survive, but they pay double and the argument takes all afternoon.
    previous:
      title: A Previous Customer
      at: [Motel, School, Church, Fire station]
      room:
        name: Generator shed
        text: Every pane has shattered outwards. A back window is just big enough to climb through, and bedsheets hang on a line nearby.
        furniture: [machines, barrels]
      lead: The only road wide enough runs past ${here}. ${minder} remembers it as a friendly place. The last apprentice took a generator there, and stayed on.
      read: The fence was pushed in from every side at once. A new sign says “Property of ${dealer.name}”. The dead stand in rings, all facing one open door. Beyond it is something with the same wax seals as your load.
      goal: Get a look inside the other generator.
      situation: The generator’s twin stands in ${spot}, unbolted, with a logbook hanging from it. ${crowd 3} dead remain, too deafened to be lured off by noise, but their eyes are good. ${dealer} only siphoned the water tank, from outside.
      who: minder
      doing: Naming the dead in a smaller and smaller voice. One is the last apprentice.
      obstacle:
        name: The deaf congregation
        text: Keep behind their backs, as noisily as you like ${check stealth good 2}, or wave a bright sheet and lead them off ${check speed standard 1}.
      clue: Inside is a siren on a ten-minute timer. Theirs is the same. ${minder}, sickened, says that cutting it out is delicate work, best left for the plumber’s bench at ${finale}.
      handout: logbook
      without: [arrival, threat, hazard]
      complications:
        - The sun catches something that they carry, and one whole ring turns to look.
        - ${minder} steps into the open to see the seals better.
        - The trolley finds a slope, and rolls gently into view.
      spotlights:
        force: One length of the fallen fence is still whole. ${pc} can stand it up and hold it there, as a screen for ${minder} and the trolley.
        aim: From outside the rings, ${pc} can make out which bolts were drawn to open the casing. Only four matter, so their own can be opened in a minute.
      win: They take the spent timer. Any ${Check} to prove the trap, or to disarm it, is in ${Good} ${Position}.
      fail: They snatch the logbook and run. ${minder} blurts it all out over the radio. ${dealer}, sure of their price, changes nothing.
      cut: A deaf survivor sees the wax seals, screams, and thrusts Handout B at them. ${minder} says that any repair is best left for the bench at ${finale}.
    coil:
      title: Spare Parts
      hours: 4
      at: [Arcade, Factory, Hospital, Club]
      room:
        name: Plant room
        text: The motor sits on a sack barrow, beyond an iron post. The cable passes twice round its handles.
        furniture: [machines, pillars]
      lead: Cutting out the siren may ruin the dynamo, says ${minder}, who would like a spare coil. The motors at ${here} are full of copper.
      read: Somebody has been stripping wire here, and has left it in gleaming loops all over the ground. He is still at it, in a way. So are his friends, and they are all tangled together.
      goal: Come away with a coil of good copper.
      situation: The last whole motor has been dragged into ${spot}. ${crowd 1} dead scrap thieves are snarled in one long cable, so that pulling on any part of it brings them all.
      who: minder
      doing: Going back over every kind thing that ${dealer} ever said.
      obstacle:
        name: Crossed wires
        text: Work out which strand to cut ${check wits standard 1}, or wind the whole lot of them round a post ${check speed standard 2}.
      clue: All of ${dealer}’s people were given ear defenders for this week. ${minder} was not, and was told to stay beside the machine.
      win: The spare coil will make good one botched cut, so they get an extra try at the siren.
      fail: They get away with a few yards of wire, which is too little for a coil.
      cut: ${minder} mentions that everybody else in the firm was issued ear defenders this week.
    thirst:
      title: The Water Party
      hours: 5
      at: [Parking garage, Warehouse, Mall]
      room:
        name: Service basement
        text: A dry ramp runs down to the water, wide enough for the trolley. The three are on a buckling shelf.
        furniture: [tanks, water]
      lead: A string of dropped buckets leads into ${here}. Each is stencilled with the mark of ${settlers}.
      read: Three people with cracked lips have climbed on top of something that will not hold three for long. One wears ${captive}’s hat. Below them, the dead paddle about in an inch of green water.
      goal: Rescue the people who took their friend.
      situation: With the pump so slow, these three came to drain a tank in ${spot}. ${crowd 2} dead have them stranded. The one in the hat is ${jailer}’s brother, and it was he who did the chaining.
      obstacle:
        name: The shallows
        text: Ram a path with the trolley ${check force good 2}, or drop the dead one at a time from dry ground ${check aim standard 1}.
      clue: The brother found sand and ${dealer}’s water tokens in ${captive}’s pockets. He kept the tokens, and so has told nobody.
      win: The brother will vouch for them, or serve as a hostage. Either way, a failed plea to ${jailer} gets a second hearing.
      fail: The brother dies confessing. The other two are saved, but are too shaken to vouch for anybody.
      cut: ${jailer}’s brother passes with a bucket, and lets slip that he found sand and ${dealer}’s tokens in ${captive}’s pockets.
    removals:
      title: The Removal Men
      hours: 6
      at: [Hotel, Club, Police station, Apartments]
      no_rest: true
      quiet: true
      room:
        name: Back office
        text: The guns stand in an umbrella rack beside the sofa. The open door is directly behind the card players.
        furniture: [sofas, desks]
      lead: The radio has begun to echo. ${dealer} must be very close, and there is a fresh oil stain outside ${here}.
      read: Six people in ear defenders are playing cards on a crate of empty bottles. The labels have been printed already. They say SWEET WELL, and show a picture of the place you are going.
      goal: Rob the dealer, or name a price.
      situation: ${dealer} is napping in ${spot}, beside the crew’s guns. The card players are trying out the ear defenders and cannot hear a thing.
      who: dealer
      doing: Sleeping like a baby, with a plan of ${finale} for a blanket.
      obstacle:
        name: The afternoon nap
        text: Lift a couple of guns behind the crew’s backs ${check stealth good 2}, or wake ${dealer} and demand to be paid as accomplices ${check charm standard 1}.
      clue: The plan marks where the crew will wait, in a yard with one gate. A siren left there would trap them all.
      complications:
        - One of the six lifts an ear defender to scratch, and leaves it lifted.
        - Their own radio squawks, a yard from ${dealer}’s head.
        - The loser of the hand is sent to fetch more bottles, and stands up.
      win: They leave with two of the guns, by theft or as an advance, and pocket the plan. Shown it, ${jailer} needs no convincing.
      fail: They are thrown out, and ${dealer} posts a lookout. Rushing the yard will cost 1 more ${Harm}.
      cut: They glimpse a removal van backing into a yard with one gate, two streets from ${finale}.
    finale:
      title: Ten Minutes
      at: [School, Police station]
      no_rest: true
      held: true
      room:
        name: Well house
        text: The ruined generator has been dragged aside to make room. The plumber’s bench has every tool they need, and faces the door.
        furniture: [pumps, machines]
      lead: They hear ${here} before they see it. A pump handle is creaking, very slowly, with long gaps.
      read: Fifty people with empty buckets make a lane for you. Somebody cheers. At the end of it ${captive} hangs over a pump handle, and someone wearing the key on a string says, “Start it up. Then we’ll see.”
      goal: Get ${captive} unchained, and deal with the siren.
      situation: The pump stands outside ${spot}. ${crowd 2} onlookers have spades. ${jailer} unlocks the chain only after hearing the engine. Once that has run, nothing can stop the siren. ${dealer} and six hirelings wait in a blind yard two streets off. ${minder} just saw their van.
      who: jailer
      doing: Wrapping the starter cord round one fist, and trying not to look hopeful.
      obstacle:
        name: The starter cord
        text: Cut out the siren under everyone’s eyes ${check craft bad 1}, or first convince ${jailer} of the trap ${check charm standard 1}, for two tries at the cut. If the plea fails, ${jailer} pulls the cord. Botching the last try ruins siren and generator alike.
      complications:
        - Willing hands have filled the tank, and the crowd starts counting down from twenty.
        - ${captive} collapses over the handle, and the water stops. The buckets start to bang.
        - A mirror flashes two streets off, and ${minder} waves back without thinking.
      spotlights:
        stealth: Every eye is on ${genny}. ${pc} can drift round to the pump unnoticed, with a drink for ${captive} and time for one whispered question.
        wits: ${pc} sees that the starter cord is held by a single knot. Loosened, it will come away in ${jailer}’s hand, and take two minutes to refit.
      clue: ${captive} confesses that ${dealer} paid for the sabotage. They could barge out with the live machine and jam it just inside the yard’s only gate ${check speed bad 2}.
  choice: They can start it, collect ${captive} and be gone in five minutes, with free water for life. They can attempt the repair, knowing that if it fails there is no ransom. Or they can wheel it, running, to ${dealer}’s yard, the only place in reach that would hold the dead, and kill seven people instead of fifty.
  endings:
    - if: They deliver it and leave
      text: They are four streets away when the siren starts. ${captive} asks what that is, and then does not ask again. The bottled water is excellent.
    - if: They cut out the siren
      text: If the engine runs, ${captive} goes free and ${dealer} waits all night for a noise. If not, ${jailer} lets the group share the handle until another generator is found.
    - if: They return it to the sender
      text: The dead pour past the gate and into the next street but one. ${jailer} lets ${captive} go, generator or no. In ${dealer}’s van, a week later, they find an honest generator.
    - if: The siren sounds before they are clear
      text: ${jailer} picks up a spade and goes to the gate. They lead out ${captive} and a dozen others, all of whom know who brought the machine.
  questions:
    - What did ${captive} want badly enough to take ${dealer}’s job?
    - How far did you push that trolley after you knew?
    - What do you owe ${minder}?
  secrets:
    - Before the generators, ${dealer} never lent anybody so much as a pen.
    - The cistern that ${dealer} bottles from has begun to taste of drains.
    - ${captive} had a pocketful of water tokens the day before being caught.
    - The old generator at ${finale} died of sand, which is no way to steal fuel.
    - The flood sirens have gone from two of the district’s poles.
    - The casing has far more air slots than an engine needs.
    - The last settlement to borrow from ${dealer} has not been heard on the radio since.
    - ${settlers} have a good well, but are now too parched to keep a proper watch.
    - ${dealer}’s previous apprentice also went out on a delivery.
    - The hand pump gives one bucket for every hour of agony.
  handouts:
    ransom:
      kind: note
      title: Terms
      found: It came wrapped round ${captive}’s bootlace. ${dealer} has added a few lines.
      lines:
        - We have your thief. Our generator is ruined and fifty people need water.
        - ${captive} will pump it by hand until you bring another to ${finale}. I must hear it run.
        - I would not leave it more than six days. ${jailer.name}
        - (In green ink.) Delighted to help! Do not test it or break the seals, as this voids the warranty.
        - Once it is going, I should not stay for tea. Five minutes at the very most.
      shows: What the captors want, and that the lender is oddly particular about leaving.
    logbook:
      kind: log
      title: Generator log
      found: It hangs from the dead machine, with a pencil on a string.
      lines:
        - 2.00. Delivered, on free loan from ${dealer}. The carriers would not stop for a drink.
        - 2.05. Started first pull. Lights! Everybody crying.
        - 2.15. SIREN. It is inside the thing. Engine off, makes no difference.
        - 2.30. Ran itself down. Casing open. It was wound into the dynamo. Could have been cut out before starting, at a decent bench.
        - 2.40. Fence going. I can see ${dealer}’s van from here, just waiting.
        - If we had only wheeled it over to them.
      shows: What the ransom will do, how long it takes, and two ways to stop it.
gatekeeper:
  mission: captured
  shape: hub
  tags: [captivity, execution, grief, suicide]
  titles: [Who Opened the Gate, The Night in Question, No Recollection]
  pitch: ${settlers} have captured your companion ${captive}, and mean to hold a trial. They say that months ago ${captive} opened their gate at night, and thirty people died. The sentence is death. Somebody will have to speak for the defence.
  truth: ${captive} did open the gate, on the orders of the shelter’s leader, ${judge}, whose bitten wife was outside. The dead followed her in. ${judge} has since lost that night to the forgetting, and sincerely hunts the culprit. The clerk, ${clerk}, rewrote ${judge}’s diary to blame only the sentry, who had left and seemed safely dead. The order survives on ${tape}, at the old shelter. ${captive} remembers everything, and will not say so before the court at ${finale}.
  twist: The judge is the guilty party and does not know it. ${captive} is keeping silent on purpose, because ${judge} has kept sixty people alive since then, and has sworn to hang whoever is to blame.
  stakes: Without a defence, ${captive} hangs. With too good a one, sixty people lose the only leader they all trust.
  rest: The court sits without them for a day and hears another bereaved witness, and ${clerk} has time to tidy away evidence.
  cast:
    captive:
      role: The group’s quietest companion, who has always taken the worst watch without being asked.
      manner: Answers in as few words as possible, looking at the floor.
      wants: To plead guilty and get it over with.
      offers: Nothing helpful, beyond a request that they leave the old shelter alone.
      hides: ${captive.their} memory is perfect.
      knows: ${judge} gave the order three times, and ${captive} refused it twice.
    judge:
      role: A former harbour pilot who leads ${settlers}, and is scrupulously fair.
      manner: Listens to the end of every sentence, and thanks the speaker.
      wants: The truth, whoever it hurts.
      offers: Free passage to seek evidence, and a promise to hear all of it.
      hides: ${judge.they relearn} ${judge.their} own past each morning from a diary.
      knows: The law allows a lesser sentence, banishment, if one of the bereaved asks for it.
    clerk:
      role: Keeps the court’s records and the judge’s diary, and loves the judge dearly.
      wants: The night to stay as written, and nobody to hang.
      offers: A key to free ${captive} at the trial, in exchange for the evidence.
      hides: The original page, which ${clerk} has never been able to destroy.
      knows: The gate intercom recorded everything. The machine is still at the old shelter.
    widower:
      role: The prosecutor, a bus mechanic who lost a whole household that night.
      wants: To know why. The hanging is a poor second.
      offers: A plea for mercy, in return for one honest answer.
      hides: ${widower} was meant to share that watch, and was asleep.
      knows: Woken by the screams, ${widower} glimpsed a blue scarf among the dead, and has never placed it.
  factions:
    settlers:
      names: [the Latchkeepers, the Light Sleepers, the Mourners]
      role: Sixty survivors of one bad night, who agree about nothing except their judge.
      look: They wear black armbands, and each keeps a photograph pinned inside the coat.
      tactic: They throw a cargo net, close in with cudgels, and stop the moment their judge says so.
      harm: 1
  things:
    tape:
      names: [the intercom cassette, the gatehouse tape, the security recording]
      about: Ninety seconds long, in a battery machine that can be carried under one arm. Both voices are unmistakable.
  countdown:
    name: The case for the prosecution
    steps:
      - Posters go up with thirty names on them, and ${captive}’s underneath.
      - ${captive} sends word that the defence is dismissed. The court declines to allow it.
      - Somebody has been ahead of them, tearing pages out of things. The footprints are small and tidy.
      - A carpenter stops them to ask, with embarrassment, roughly what their friend weighs.
      - ${captive} signs a confession, and corrects its spelling.
      - The court will wait no longer. Go to the finale, where the noose is already tied.
  scenes:
    opening:
      title: Known to the Court
      at: [Market, Mall, Arcade, Gas station]
      room:
        name: Storeroom
        text: There is no window, and the door is losing a plank a minute. Crates of empty jars are stacked just outside.
        furniture: [shelves, crates]
      quiet: true
      read: You had met some strangers here to barter. One dropped a jar and screamed ${captive}’s name. Now there is a net, a cart and a dozen cudgels. ${captive} is not struggling. Others heard the scream, and are shuffling closer.
      goal: Survive the arrest, and earn a hearing.
      situation: The cart gets away with ${captive}. The captors’ leader, ${judge}, stays to cover it and is cut off in ${spot} by ${crowd 2} dead. The prisoner will be lynched unless ${judge} comes home.
      who: judge
      doing: Reading them the charge through the door, between blows, because they are entitled to hear it.
      obstacle:
        name: Saving the judge
        text: Cut a way to the door ${check force standard 2}, or bowl jars down the far side to draw the dead off ${check aim standard 1}.
      clue: ${judge} describes the fatal night twice, in exactly the same words. ${captive} said only, “I’m glad the judge looks well.”
      handout: charge
      complications:
        - A straggler with a cudgel decides that the prisoner’s friends will do as well.
        - The tail of the net has caught a shelf, and the cart drags it down across the way.
        - ${judge} calls out that the door has about a minute left in it.
      spotlights:
        speed: ${pc} can catch the cart before the corner and keep pace for ten strides. That is long enough to tell ${captive} one thing, though not to be answered.
        charm: One of the captors has been left behind, crying. A kind word from ${pc} gets the story of his photograph, and one friendly face at the trial.
      win: ${judge} names them counsel for the defence, which gives ${Good} ${Position} on one ${Check} to persuade any of ${settlers}.
      fail: ${judge} gets out unaided, with a broken wrist. They may still defend, but are owed no favours.
    gate:
      title: The Scene of the Crime
      at: [School, Factory, Warehouse]
      room:
        name: Guardroom
        text: The solar-powered buzzer sounds twice a minute. In between, the dead lose interest and drift a few yards from the door.
        furniture: [desks, tables]
      lead: The charge sheet names the old shelter, ${here}. It also says that there is no need to go and look.
      read: The gate stands open, undamaged. Inside, thirty dead in nightclothes are still looking for one another. At the gatepost, a woman in boots and a long blue scarf keeps pressing the intercom button.
      goal: Recover the record of that night.
      situation: The woman is the judge’s dead wife. Her button buzzes in ${spot}, drawing the rest to the machine that holds ${tape}. ${clerk} ran here after the arrest to destroy it, and is trapped with it under a table.
      who: clerk
      doing: Clutching a hammer, and failing to use it on the machine.
      obstacle:
        name: The buzzer
        text: Cut the wire under the woman’s hand ${check craft standard 2}, or run in and out between one buzz and the next ${check speed standard 1}.
      clue: On the recording ${captive} refuses twice, and ${judge} says, “That is my wife. Open it. That is an order.” ${clerk} begs them not to play it.
      handout: page
      spotlights:
        stealth: ${pc} can lift the blue scarf from the woman’s neck without her noticing. ${widower} saw it that night, and will take it as proof.
        force: The table over ${clerk} is solid oak. Once inside, ${pc} can carry it out like a shield, with room behind it for one other.
      win: They have ${tape} and the diary page. For both, ${clerk} offers a key, which gives ${Good} ${Position} for an escape from the trial.
      fail: They get the machine, trampled but working. ${clerk} drops the page and flees to ${finale}, in no mood to bargain.
      cut: ${clerk} comes by night with ${tape} and Handout B, unable either to destroy them or to use them.
    visit:
      title: A Word with the Prisoner
      hours: 3
      at: [Police station, Motel, Parking garage, Hotel]
      tags: [fire]
      quiet: true
      room:
        name: Holding cell
        text: It has no window, and only a slot in the door. Anything poured outside would run straight under.
        furniture: [cots]
      lead: The prisoner is hidden at ${here} between hearings, but not well. A crowd is heading the same way.
      read: About twenty people stand outside, not shouting. Each holds a photograph, and one holds a can of paraffin. The only guard has taken off his armband and is putting it in his pocket.
      goal: Keep ${captive} alive, and get some answers.
      situation: ${captive} is locked in ${spot} and has told the guard not to risk anything. The crowd has no plan but the paraffin, and would settle for saying the names. Given an open door, ${captive} stays sitting down.
      who: captive
      doing: Claiming to remember little, while mouthing each name before it is read.
      obstacle:
        name: The vigil
        text: Stand in the doorway and ask about every photograph ${check charm standard 1}, or get the paraffin away before anyone finds a match ${check stealth standard 2}.
      clue: ${captive} says, “It was my hand on the bolt. They need that judge more than you need me.”
      without: [threat]
      complications:
        - The cap comes off the paraffin, and the can starts passing forward.
        - Somebody in the crowd calls the guard a traitor, by name.
        - A woman holds her photograph up to one of the group, and asks whose side they are on.
      shelter: The guard knows a dry room across the street. All night, somebody with a photograph stands outside it.
      spotlights:
        aim: ${pc} picks out the one mourner at whom the others keep glancing. Whatever she does next, half of the crowd will do too.
        wits: ${pc} sees which way the floor slopes. A rolled coat, laid just so, would stop paraffin from running into ${spot} for a minute or two.
      win: The crowd goes home. Shaken, ${captive} agrees to tell ${widower} why, in private, which earns an extra try at winning mercy.
      fail: The paraffin is lit, but the guard gets the prisoner out. ${captive} is now surer than ever of deserving the rope.
      cut: ${captive} sends a note. “It was my hand on the bolt. Leave the judge out of it.”
    graves:
      title: Counsel for the Prosecution
      hours: 4
      at: [Church, Worksite, Apartments]
      tags: [drugs]
      through: true
      room:
        name: Memorial yard
        text: The hubcaps hang from scaffold poles, a hand’s width apart. The four are in the middle row, beside a bolted back gate.
        furniture: [scaffold, plants]
        outdoor: true
      lead: The prosecutor, ${widower}, goes alone to ${here} every day, where the thirty have their memorial. Today ${widower} has not come back.
      read: Thirty hubcaps have been polished and hung in rows, each with a name punched into it. They turn in the draught and chime. It is a lovely sound, and it carries a long way.
      goal: Rescue the other side’s advocate.
      situation: The chiming has drawn ${crowd 2} dead. ${widower} is in ${spot} with a wrench, too drunk to hear evidence, and will not leave without the four hubcaps that name ${widower.their} household.
      who: widower
      doing: Rehearsing the closing speech to the dead, and stopping at the same line each time.
      obstacle:
        name: Four names
        text: Unhook the four without a chime ${check stealth standard 1}, or set all the rest ringing and fight out the other way ${check force standard 2}.
      clue: ${widower} was the other sentry, and asleep. One of the bereaved can have a death sentence cut to banishment, and ${widower} would, if told why it happened.
      win: ${widower} promises them a private word at the trial. That ${Check} will be in ${Good} ${Position}.
      fail: ${widower} is saved but the hubcaps are lost, and the closing speech gets a new paragraph about the defence.
      cut: ${widower} stops them to say that a reason would be worth more than a hanging, and that the bereaved may ask for banishment.
    witness:
      title: The Other One Outside
      hours: 5
      at: [Sewers, Subway station, Pharmacy, Hospital]
      room:
        name: Old storeroom
        text: The door opens outwards, and Fenn has left it wide. The string is still tied to his belt.
        furniture: [shelves, crates]
      lead: Gossip says that the judge’s wife went foraging that night with a man called Fenn, who now lives alone at ${here}.
      quiet: true
      read: String runs everywhere, hung with luggage labels. THIS WAY TO BED. THIS WAY TO WATER. NOT THIS WAY, EVER. One string has snapped, and somebody has tied it back on to the wrong end.
      goal: Find Fenn while he still has something to tell.
      situation: Fenn has followed the wrong string into ${spot}, where he had shut ${crowd 1} dead. He is standing very still among them, trying to recall why. He knows his past only through his labels.
      obstacle:
        name: Not this way, ever
        text: Tug the string and reel him gently backwards ${check wits standard 1}, or drop the nearest before it turns round ${check aim bad 1}.
      clue: One label says, “She showed the bite at the gate. The sentry said no. The sentry was RIGHT.”
      win: Fenn gives them the label, signed and dated. It earns an extra try at winning over ${widower}.
      fail: Fenn is saved, but his strings are down, and the label is lost in the heap.
      cut: A luggage label blows by. It says, “She showed the bite. The sentry said no. The sentry was RIGHT.”
    heirs:
      title: The Next in Line
      hours: 6
      at: [Club, Warehouse, Gas station]
      held: true
      lead: The settlement’s quartermaster has invited the defence to ${here} for a drink. He says that he hates to see an injustice.
      read: There are more rifles here than a quartermaster needs. A large, warm man pours you real whisky. On the table is a list of sixty names, and somebody has ruled a line under the fortieth.
      goal: Learn what follows if the judge falls, and blunt it.
      situation: The quartermaster, Stroud, suspects the truth and wants it shouted. His secret plan is to take over, and put out the twenty oldest before winter. His ${crowd 1} friends keep the ammunition in ${spot}.
      obstacle:
        name: A friend of the defence
        text: Flatter him into signing his plan ${check charm standard 1}, or get at the ammunition and spoil it ${check craft standard 2}.
      clue: Only ${judge} stands in his way. If the judge goes, half of the sixty will follow Stroud and half ${widower}.
      win: Stroud is finished, by scandal or damp powder. Whatever becomes of ${judge}, nobody will be put out for being old.
      fail: Stroud sees through them. His friends bring rifles to the trial, so a failed escape costs 1 more ${Harm}.
      cut: A cook mutters that if the judge ever falls, the quartermaster will put the twenty oldest out of doors.
    finale:
      title: All Rise
      at: [Church, School, Police station, Subway station]
      no_rest: true
      held: true
      room:
        name: Courtroom
        text: The bench is a door on two barrels. The cloakroom is behind it, and has a loose ceiling panel.
        furniture: [seats, tables]
      lead: A bell is calling ${settlers} to ${here}. Someone has thrown a rope over the sign outside.
      read: Sixty people sit in rows, with thirty empty chairs among them. ${captive} stands on a pallet, looking at nobody. The judge closes a well-thumbed diary and says, kindly, “Take as long as you need. I want to understand.”
      goal: Save ${captive} from the rope.
      situation: In ${spot}, ${widower} rests the case, and asks only why. The defence may call anyone. In the recess ${captive} is locked in the cloakroom, behind ${crowd 1} guards. If they left or traded ${tape}, ${clerk} has it, and hands it over rather than see a hanging.
      who: judge
      doing: Repeating the oath that whoever caused that gate to open will hang, be it who it may.
      obstacle:
        name: The case for the defence
        text: Win over ${widower} in private ${check charm standard 1}, or get ${captive} out in the recess ${check stealth bad 2}. Playing ${tape} aloud cannot fail. A failure with no extra try leaves only that, or the rope.
      complications:
        - Somebody in the back row starts reciting the thirty names, and the rest take it up.
        - ${captive} asks the court to skip to the sentence, to save everybody’s time.
        - ${judge} loses the thread, and ${clerk} is quickly there with the diary.
      clue: Won over by the truth, ${widower} will ask for banishment. Told it at all, ${judge} will condemn ${judge.themself}. ${captive} will run only if promised that the judge will never know.
  choice: Playing ${tape} frees ${captive}, destroys ${judge}, and leaves the settlement to tear itself apart. A quiet word or a quiet escape saves both lives, but ${captive} stays a murderer of thirty in every shelter that hears the story. ${captive} asks them to smash the thing. ${judge} has asked for the truth.
  endings:
    - if: The court hears the truth
      text: ${judge} listens twice and passes sentence on ${judge.themself}. ${captive} pleads until ${widower} asks for banishment. The settlement splits by winter, and each morning, somewhere on the road, ${clerk} decides what to read out.
    - if: They tell only ${widower}
      text: ${widower} asks for mercy and will not say why. ${captive} is marked on the hand and banished. Every day afterwards, ${widower} takes orders from the judge, knowing.
    - if: They break ${captive} out
      text: ${clerk} writes in the diary that the sentence was carried out, and ${judge} sleeps well at last. The other fifty-nine know better, and some of them come looking.
    - if: The sentence is carried out
      text: ${captive} thanks them for trying. The settlement thrives. Some weeks later, reading the diary to ${judge}, ${clerk} stops at the forged page and recites the true one.
  questions:
    - Is someone still guilty of a thing they cannot remember?
    - Whose voice at the gate would have made you draw the bolt?
    - Who takes the worst watch now?
  secrets:
    - ${judge} spends the first hour of every day alone with ${clerk} and a book.
    - One page of the judge’s diary is whiter than the others.
    - The judge’s wife is not among the thirty. The diary says that she never came home.
    - ${captive} wakes at ten past two every night, and tries the nearest bolt.
    - The gate was not forced, and sentries were told to open it only on the leader’s word.
    - ${clerk} fainted on hearing that ${captive} had been found alive.
    - ${judge} once knitted somebody a long blue scarf, and has forgotten who.
    - ${captive} stayed that night until dawn, and carried out eleven people.
    - Twice ${settlers} have nearly come to shooting, and twice ${judge} has talked them down.
    - Two sentries were on the rota that night. ${widower} has inked over the other name.
  handouts:
    charge:
      kind: notice
      title: Charge sheet
      found: ${judge} has carried it for months against this day, and asks for a receipt.
      lines:
        - The people against ${captive.name}, sentry.
        - That at ten past two in the morning, at ${gate}, the accused opened the gate for no reason, and thirty died.
        - Evidence, the diary of ${judge.name}, who woke and saw it done.
        - There is no recording. There is no need to go and look.
        - Trial, if ever caught, at ${finale}, ${widower} prosecuting. Penalty, death, or banishment if one of the bereaved should ask it.
        - Drawn up by ${clerk}, clerk.
      shows: The charge, a way to soften the sentence, and a clerk who protests too much.
    page:
      kind: log
      title: A page cut from a diary
      found: ${clerk} has carried it for months inside one shoe, which comes off in the scramble.
      lines:
        - Marguerite came to the gate at two, bitten. She told me so. I heard perfectly well.
        - ${captive} said no, and said it again. I made it an order. It is all on the intercom.
        - Thirty. I shall tell the others as soon as we are somewhere safe.
        - I am starting to forget things. ${clerk}, if this goes, you must read it to me every morning. Promise.
        - Do not let them blame the sentry.
        - ${judge.name}
      shows: Who gave the order, and that the judge never wanted to be spared.
