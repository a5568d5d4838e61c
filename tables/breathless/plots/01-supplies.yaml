one-bowl-over:
  mission: supplies
  shape: hub
  tags: [starvation, confinement, illness, captivity, fire]
  titles: [One Bowl Too Many, An Inside Job, The Week We Mislaid]
  pitch: You put by enough food for the winter. This morning you went to break into it and found bare shelves. Nothing was forced and nobody heard a sound. You have two tins left, and a thief to find.
  truth: Three weeks ago the group caught the forgetting. It passed, taking those days with it. While ill, they grew afraid of thieves and paid ${carter} to haul ${hoard} to ${finale}. They also lost all memory of ${lost}, their own storekeeper, who alone stayed well. Finding a stranger among their food, they locked the stranger in with it. ${gang} saw the cart pass, and are searching street by street.
  twist: They are the thieves, and the prisoner is their friend. ${lost} nursed them through the illness, knows everything they have forgotten, and has had a fortnight alone to decide what to tell them.
  stakes: Unless they retrace their own steps, ${gang} take the winter’s food, and ${lost} is never missed by anyone.
  rest: Each day of rest is a day unfed, while ${gang} cross off another street and ${lost} burns another candle.
  cast:
    cook:
      role: The group’s cook, who travels with them and keeps setting out one bowl too many.
      wants: To find a thief who is nobody they know.
      offers: An exact memory for meals, in which eight days are missing.
      hides: A photograph of the group, with ${cook.their} own arm around a stranger.
      knows: Everyone woke one morning with blistered hands, and nobody mentioned it.
    carter:
      role: Hauls anything anywhere on a pedal cart, and prides ${carter.themself} on asking no questions.
      manner: Guesses the weight of everything, people included.
      wants: The second half of the fee, and an apology for the last load.
      offers: The address, and the cart to bring it all home.
      hides: ${carter.they have} been back twice to listen at the door, but had no key.
      knows: The prisoner called each of them by name, all the way there.
    lost:
      role: The group’s storekeeper since the first week, now a stranger to every one of them.
      manner: Finishes the group’s sentences, correctly.
      wants: To be recognised, or failing that, obeyed.
      offers: Everything the group ever confided, including the parts they have since lost.
      hides: A plan to add a few promises that the group never made.
      knows: The forgetting often comes back in winter. Somebody well must hold the keys.
  factions:
    gang:
      names: [the Chalkers, the Doorknockers, the Tallymen]
      role: They saw the cart go by, and are trying every door along its route and chalking it.
      look: They wear soup spoons in their hatbands, and their sleeves are white with chalk.
      tactic: They let others open a door, then crowd in behind with pry bars.
      harm: 2
  things:
    hoard:
      names: [the winter store, the reserve, the larder]
      about: Five cartloads of tins, rice and bottled water, all labelled in a handwriting that none of them knows.
    key:
      names: [the brass key, the little steel key, the long iron key]
      about: It opens the padlock they left at ${finale}. It does nothing about the wedge on the inside.
  countdown:
    name: Bare shelves
    steps:
      - They open the last tin but one. ${cook} divides it into one share too many.
      - A chalk cross appears on a door they have just used. ${gang} are working this street.
      - One of them wakes up humming a song that nobody remembers teaching them.
      - The last tin goes. ${cook} starts asking to see inside people’s packs.
      - A searcher from ${gang} offers them a meal for news of a loaded cart.
      - ${gang} find the door. Go to the finale, where ${crowd 1} of them wait to rob whoever gets it open.
  scenes:
    opening:
      title: Nothing Was Forced
      at: [Apartments, Club, Church]
      without: [hazard]
      shelter: Their own bedrolls are here, if the dead can be kept out. The oiled door is tried all night.
      quiet: true
      room:
        name: Cellar
        text: Shelves line three walls, and the last one wobbles. An empty drum would wedge a door, or roll well.
        furniture: [shelves, barrels]
      read: The shelves are bare. ${cook} has been kicking an empty drum and naming suspects, most of them you. Now the dead are at the front door, which somebody has oiled.
      goal: Search the empty store before the dead overrun it.
      situation: The group camps here, living on scraps, and had sealed ${hoard} in ${spot}. An envelope holding ${key} is taped behind the last shelf. Old wheel ruts end at the road. ${crowd 2} of the dead heard the drum.
      who: cook
      doing: Holding the last two tins behind ${cook.their} back and demanding that everyone turn out their pockets.
      obstacle:
        name: The oiled door
        text: Hold it shut while the others search ${check force standard 1}, or read the scuffs and go straight to the hiding place ${check wits standard 1}.
      clue: The bootprints beside the wheel ruts are their own, and so is the oil that hushed the door. All of them have old, unexplained blisters.
      handout: reminder
      complications:
        - The wobbly shelf comes away from the wall, and the dead in the street hear it land.
        - ${cook} drops one of the two tins, and it rolls off towards the oiled door.
        - Somebody’s pack falls open. Inside is a tin opener marked “${lost}”, and ${cook} wants to know who that is.
      spotlights:
        aim: ${pc} can bowl the empty drum at the leading dead, and buy a minute’s searching. It will not be there afterwards to wedge a door.
        charm: ${cook} will hand the two tins to ${pc}, and to nobody else. A kind word also stops the accusations, and gains the search another pair of hands.
      win: They find the envelope and bar the door, with time to count the bedrolls. There is one over.
      fail: They get out with the envelope, but the dead have the shelter and all their bedding.
    pawn:
      title: No Refunds
      hours: 3
      at: [Market, Arcade, Mall, Club]
      held: true
      lead: One of them is carrying a pawn ticket from ${here}, for “one bag, contents personal”. It is signed with their own name.
      read: The pawnbroker sees you and moves a cricket bat to where she can reach it. “Feeling better?” she says. She is wearing a scarf that you are somehow sure is not hers.
      goal: Get the bag back, and learn what they got for it.
      situation: They traded ${lost}’s bag and scarf here for a padlock. The bag is in ${spot}, behind the pawnbroker’s two sons. She wants one ${Item} for both, after an apology for their last visit. Nobody here will part with food.
      obstacle:
        name: The pawnbroker’s grudge
        text: Apologise convincingly for something they cannot remember ${check charm standard 0}, or lift the bag while she lists the breakages ${check stealth standard 1}.
      clue: The bag bought them a padlock. In the bag are ${lost}’s spectacles, and a birthday card that they all signed, with jokes.
      spotlights:
        speed: The pawnbroker bangs down her bat, and somebody’s pledged teapot jumps off a shelf. If ${pc} catches it, she will settle for the apology alone.
        stealth: The two sons never notice ${pc} at their elbow. They are grumbling about the group’s last visit, so ${pc.they learn} exactly what needs apologising for.
      win: They have the spectacles to pass under the door. Their first ${Check} to talk to ${lost} is in ${Good} ${Position}.
      fail: They are thrown out with only the card, and a fresh list of breakages.
      cut: Inside a coat lining they find a birthday card to someone called ${lost}, signed by them all.
    haulier:
      title: Balance Owing
      at: [Parking garage, Gas station, Worksite, Warehouse]
      room:
        name: Cart shed
        text: Spare wheels and inner tubes hang from the roof. The door is sound, but its frame is working loose.
        furniture: [racks, crates]
      lead: The note sends them to ${here}, where ${carter} keeps the only pedal cart in the district.
      read: A cart lies on its side with its bell ringing. The dead mill between it and a shut door. “Oh, good,” says a voice behind it. “It’s you lot. You owe me forty tins.”
      goal: Free ${carter} and learn where the load went.
      situation: ${gang} came asking about the load, got nothing, and jammed the cart’s bell on as they left. ${carter} is shut in ${spot}, with ${crowd 2} of the dead outside. The clockwork bell is still ringing.
      who: carter
      doing: Reading out the terms of the contract through the keyhole.
      obstacle:
        name: The jammed bell
        text: Snatch it off the cart and run it down the street ${check speed standard 1}, or pick off the dead while it holds their attention ${check aim good 2}.
      clue: The group hired ${carter} themselves. The last load to ${finale} was a person, tied with washing line, who kept asking whether they had eaten.
      handout: docket
      spotlights:
        force: ${pc} can drag the fallen cart round by one wheel. Broadside on, it gives everyone something to stand behind, while ${carter} shouts about the paintwork.
        wits: ${pc} actually listens to the terms coming through the keyhole, and spots a discount for regular customers. Quoted back, it takes ten tins off the bill.
      win: ${carter} rights the cart and comes along, to haul home whatever they get back.
      fail: ${carter} gets out with the docket, but the cart is wrecked. Any food must come home on their backs, over many nights.
      cut: ${carter} pedals up to demand payment, and presents Handout B as the bill.
    ward:
      title: Repeat Prescription
      hours: 4
      at: [Pharmacy, Hospital, School]
      room:
        name: Sickroom
        text: There is a made-up bed for each of them, and one hard chair. A drinks trolley stands loaded with bowls.
        furniture: [beds, seats]
      lead: Each of them has a paper bracelet in a pocket, with their own name on it and “If found, return to ${here}”.
      read: A length of washing line is strung at waist height, leading inwards. Your hand goes to it without being told. Further along, several of the dead are holding it too.
      goal: Follow the line and find out what happened to them.
      situation: ${lost} brought them here for the worst nights, and rigged the line so that they would not wander. It ends in ${spot}, beside their charts. The dead feel every twitch of it.
      obstacle:
        name: The guide line
        text: Pass under it and between them without a touch ${check stealth standard 2}, or tie it to something heavy and send that rolling ${check craft standard 1}.
      clue: Someone spoon-fed them for six days. The last chart says “All walking. None of them knew me. They are whispering about thieves.”
      win: The charts list all that they said in the fever. Faced with them, ${lost} will withdraw any invented promise.
      fail: They tear off one chart and run. Its owner learns that they were the first to call the nurse a thief.
      cut: A bracelet unfolds into a nursing chart, six days long and initialled by ${lost}.
    searchers:
      title: The Chalk Map
      hours: 5
      at: [Police station, Hotel, Club, Factory]
      shelter: Informers may sleep in the soup queue. Somebody will go through their pockets, looking for anything to report.
      held: true
      room:
        name: Map room
        text: The district is drawn across one wall, with half its streets crossed off. Chalk and a wet rag lie beneath.
        furniture: [tables, seats]
      lead: A card has been pushed under every door in the street. ${gang} will pay in soup, at ${here}, to learn where a cart went.
      read: There really is soup. You can smell it over the wet coats of everyone who has come to inform on a neighbour. The man with the ladle is looking at your boots.
      goal: Send ${gang} to search the wrong streets.
      situation: The search is run from a chalk map in ${spot}, watched by ${crowd 1} of ${gang}. Informers are taken in one at a time. Anyone caught lying is kept to open doors for the search parties.
      obstacle:
        name: The map
        text: Sell them a false sighting with a straight face ${check charm standard 1}, or slip in and cross off the streets they have not searched ${check stealth bad 2}.
      clue: A beggar outside has heard a voice reciting birthdays at ${finale}, but will not inform on a ghost. The dates are the group’s own.
      complications:
        - An informer in the queue points at ${cook}, and asks what that would be worth.
        - A search party comes in early, and one of them is sure that he has seen the group with a cart.
        - The soup runs out. The queue turns ugly, and the guards lock the street door.
      win: Most of ${gang} march off across the river, leaving the soup unguarded. Move the countdown back one step.
      fail: The man with the ladle remembers them pushing the cart. They escape, but two of ${gang} will tail them, to pounce once the door is open.
      cut: A beggar tells them of a locked door at ${finale} that recites birthdays, and gets theirs right.
    traps:
      title: Our Own Work
      hours: 6
      at: [Worksite, Factory, Parking garage]
      through: true
      room:
        name: Service passage
        text: It is long, straight and one cart wide. Loose bricks lie at the near end, and one floor plate is suspiciously clean.
        furniture: [scaffold, pipes]
      lead: One of them finds a sketch of ${here} inside a boot, marked “short cut”, with three small skulls and no explanation.
      read: A tripwire crosses the way at shin height, tied with the knot you always use. Beyond it one of the dead hangs upside down, turning slowly. It is exactly where you would have put the second trap.
      goal: Open the short cut by outguessing themselves.
      situation: They trapped this route to protect the food. The third trap is in ${spot}, where a rack of scaffold poles waits over the only way through. Ask each player how they would have triggered it.
      obstacle:
        name: The third skull
        text: Work out where they would have hidden the release ${check wits standard 2}, or jam its pulley with a brick, thrown from well back ${check aim standard 1}.
      clue: Scraps of label mark the way, dropped by someone with tied hands. Each says “Not your fault. Come back.” Later ones say only “Come back.”
      win: They can reach ${finale} from behind, and reset the poles to drop on the first people who follow them.
      fail: The poles come down and close the route. The noise adds ${crowd 1} of the dead to the finale.
      cut: Tin labels are caught in a hedge, each marked “Come back” in the storekeeper’s hand.
    finale:
      title: Who Am I?
      at: [Warehouse, Mall, Police station, Hotel]
      no_rest: true
      quiet: true
      room:
        name: Lock-up
        text: The tins have been sorted by date, twice. Fourteen days are scratched on the door, above a gap two fingers high.
        furniture: [shelves, crates]
      lead: ${carter}’s docket gives the address. It all went to ${here}.
      read: The knocking stops when you speak. The dead who have gathered to listen begin to turn round. “You took your time,” says someone behind a padlocked door. “Go on, then. What’s my name?”
      goal: Get the door open from both sides.
      situation: ${lost} is in ${spot} with ${hoard} and a candle. The padlock takes ${key}, but to be sure of a hearing, ${lost} has wedged the door and stacked the rice over lamp oil. ${crowd 2} of the dead close in while voices are raised, then drift off.
      who: lost
      doing: Asking each of them for one memory that they share, and holding the candle rather low.
      obstacle:
        name: The wedge and the candle
        text: Admit that they remember nothing, and ask anyway ${check charm standard 2}, or burst in and catch the candle ${check force bad 2}. On a failure they get in, but half the food burns.
      complications:
        - A sack slumps behind the door, and lamp oil creeps out from under it.
        - One of ${gang} looks in from the street, sees the key, and whistles.
        - ${cook} invents a fond memory, badly. The light under the door sinks a little lower.
      clue: ${lost} knows things they have told nobody else. The handwriting on every tin is ${lost}’s, and so is the spare bowl.
  choice: ${lost} will come home only as keeper of the keys and the weapons, with the last word wherever memories differ. Otherwise they divide the food. The forgetting may return, and nobody else stayed well. But ${lost} at once recalls a promise of double rations, which ${cook} somehow knows for a lie.
  endings:
    - if: They take ${lost}’s word
      text: ${lost} makes what is left last, even with ${carter} paid, and nurses them all when the forgetting returns in January. By spring they have a happy shared past, and no way to tell how much of it happened.
    - if: They refuse, and divide the food
      text: ${lost} pays ${carter}, weighs out one share and leaves. In January the forgetting returns. Each finds a page in their pack, headed “In case”, telling them who they are.
    - if: They are robbed, or walk away
      text: ${gang} take what is left, and take on ${lost} to count it. Now and then a tin turns up outside the group’s door, neatly labelled. ${cook} still sets out the bowl.
  questions:
    - Which of you snapped the padlock shut, and do you want to be told?
    - What had you confided to ${lost} that you no longer know yourself?
    - Who would you trust with the keys when the cold comes?
  secrets:
    - Everyone in the group has the date wrong by the same eight days.
    - The shelves were emptied by people who knew which one wobbles.
    - Some who catch the forgetting recover. They never notice the gap unaided.
    - The washing-up rota has a column with its heading torn off.
    - ${cook} takes out a photograph at night and stares at one corner of it.
    - ${carter} made five trips with food and a sixth with something that argued.
    - ${gang} did not steal the food, and are rather hurt that somebody beat them to it.
    - The dead have been drifting towards ${finale} for a fortnight, drawn by knocking.
    - ${lost} could have fought them off, but would not hit anyone ill.
    - ${lost} always rubs one ear before telling a lie. ${cook} knows this without knowing why.
  handouts:
    reminder:
      kind: note
      title: Taped behind the shelf
      found: It is in the envelope with ${key}. Pick a player, and tell them that the handwriting is their own.
      lines:
        - READ THIS EVERY MORNING.
        - The food is safe. It has been moved because of the thieves.
        - ${carter} at ${haulier} knows where. Half paid.
        - There is a person who says they live here. They know all our names. DO NOT LISTEN.
        - Go back on Thursday and let them out.
        - Put this somewhere you will see it.
      shows: They moved the food themselves, ${carter} knows where, and somebody has been waiting since Thursday.
    docket:
      kind: log
      title: Carrier’s docket
      found: ${carter} keeps it under ${carter.their} hat. Every one of the group has signed it, some of them twice.
      lines:
        - From ${opening} to ${finale}, by night.
        - Loads 1 to 5. Tins, rice, water, candles, one can lamp oil.
        - Load 6. One adult, tied. Gives name as ${lost.name}. Claims to be the customers’ friend. Customers say not.
        - Customers asked my name four times. Passenger answered for me, and told one of them to do up their coat.
        - Padlocked in with goods. I advised against.
        - Forty tins paid, forty owing.
      shows: Where the food is, who is locked in with it, and that the group was ill at the time.
bellwether:
  mission: supplies
  shape: chase
  tags: [starvation, animals, grief]
  titles: [Bellwether, Dinner Is Getting Away, The Long Way Round]
  pitch: You finished the food three days ago and have started on the toothpaste. This morning twenty fat goats walked across your path, following a bell. They are not hurrying, but they do not stop, and you are not the only hungry people who saw them.
  truth: Mrs Ollerton, the city farm’s keeper, died in spring, and still walks her goats round the same grazing circuit, wearing ${bell}. The herd follows her, and so, some way behind, do two thousand of the dead. Her apprentice, ${herder}, clears the route and milks on the move. ${butcher} and ${gang} mean to drop the keeper at ${finale}, where the route narrows, and slaughter the whole herd.
  twist: The bell is why the district has been so quiet. It keeps the dead walking in a ring. Wherever it falls silent they will scatter, and the ring runs right round the homes of ${settlers}.
  stakes: If ${butcher} is not stopped, the group starves within smell of a roast, and two thousand of the dead lose their way.
  rest: The keeper never sleeps. While the group does, the herd draws ahead and ${gang} hang more nets.
  cast:
    herder:
      role: The keeper’s apprentice, who has slept in snatches since spring and walks like it.
      manner: Falls asleep in mid-sentence, and wakes to finish it.
      wants: To lie down for one whole night without anybody dying of it.
      offers: A cup of warm milk each, and the call that brings the goats to hand.
      hides: ${herder.they have} splinted the keeper’s ankle with a tent peg, from behind. It will not last the week.
      knows: Goats and dead alike follow the bell, whoever carries it. A goat left in their way delays the dead ten minutes.
    butcher:
      role: Once sold meat from a van, and now leads ${gang} on the strength of a promised dinner.
      wants: To put meat on the table before the crew chooses somebody else.
      offers: Five goats, jointed and smoked, for anyone who helps with the rest.
      hides: ${butcher.they have} only ever sold it, and never killed so much as a hen.
      knows: The herd must pass through ${finale} in single file.
    warden:
      role: Keeps the timetable for ${settlers}, and rides the circuit on a bicycle with a stopwatch.
      wants: The bell to go on passing at the proper time, for ever.
      offers: Bread and a bed every day, for anyone who keeps it moving.
      hides: ${warden.they have} never asked the others to take a turn, knowing what they would say.
      knows: In its first week the bell stopped for an hour, and eleven people died.
  factions:
    gang:
      names: [the Carvers, the Trolley Mob, the Sunday Roasters]
      role: They are hunting the herd with nets and shopping trolleys, and suppose that the dead behind it will simply walk on by.
      look: They wear striped aprons over their coats, and belts pulled in to the last hole.
      tactic: They throw a net, ram it with a trolley, and argue about who goes next.
      harm: 1
    settlers:
      names: [the Allotmenteers, the Ratepayers, the Inner Circle]
      role: Ninety people who farm the streets inside the circuit. They have let their defences go to seed.
      look: They wear clean cardigans and gardening gloves, and nothing that would stop a bite.
      tactic: They surround troublemakers in large numbers and walk them firmly to the gate.
      harm: 0
  things:
    bell:
      names: [the brass handbell, the Swiss cowbell, the old school bell]
      about: It is buckled to the keeper’s belt and carries half a mile. The dead behind it ignore anyone in step. A sock silences it.
  countdown:
    name: The keeper’s last lap
    steps:
      - The bell has a limp in it now, one long beat and one short.
      - They pass a net with a goat-sized hole in it, and the tracks of a shopping trolley.
      - Hunger blurs the street signs. Whoever is leading has to sit down on the kerb.
      - The keeper falls and is slow to rise. A hundred of the dead wander off down side streets.
      - Steam rises from ${finale}. ${gang} have put the pots on early.
      - The keeper’s splint splits. Go to the finale, where the dead are seconds behind her instead of minutes.
  scenes:
    opening:
      title: Meat on the Move
      at: [Gas station, Arcade, Mall]
      shelter: They can lie up behind the counter. Afterwards they must hurry to catch the tail of the dead.
      quiet: true
      through: true
      room:
        name: Snack bar
        text: Tables lie overturned between the counter and a back door, which is ajar. Every menu has been nibbled.
        furniture: [tables, counter]
      read: One goat has left the herd and come in here to eat a poster. You have it cornered. So has a stranger with a net. Outside, the bell is fading, and the puddles have begun to tremble.
      goal: Catch the stray and get clear before the street fills.
      situation: The goat bolts into ${spot}, with a luggage label flapping on her collar. ${butcher} blocks one side and ${crowd 1} of ${gang} the other. The dead arrive in three minutes, and take twenty to pass.
      who: butcher
      doing: Calling the goat “madam” and proposing to split it, lengthways.
      obstacle:
        name: The goat
        text: Beat the net to her over the furniture ${check speed standard 1}, or tempt her out of a back way with the rest of the poster ${check wits standard 0}.
      clue: The goat was milked this morning. ${butcher} leaves by the front, shouting to the crew to get ahead and set up at ${finale}.
      handout: label
      spotlights:
        force: ${pc} can get one fist into the net and simply not let go. Whoever is on the other end must drop it, or come too.
        stealth: From behind the counter, unnoticed, ${pc} overhears ${gang} muttering. One more missed dinner and they will want a new leader. ${butcher} would hate to hear that repeated.
      complications:
        - The goat finishes the poster, and starts on somebody’s pack strap.
        - A thrown net misses the goat and lands on whoever is resting.
        - The first of the dead come early, and the way to the street is all legs.
      win: They get clear with a cup of milk and a goat. Returning her to ${herder} puts their next ${Check} in ${Good} ${Position}.
      fail: The goat bolts after the herd, leaving them her collar. They lie hidden while the dead go by.
    column:
      title: Overtaking
      hours: 3
      at: [Subway station, Parking garage, Mall]
      no_rest: true
      quiet: true
      through: true
      room:
        name: Underpass
        text: The dead flow along it, and the exit is in the far wall. A row of pillars leaves small, still eddies.
        furniture: [pillars]
      lead: The dead fill the road between them and the bell. The route bends here, and cutting through ${here} would bring them out in front.
      read: The crowd has slopped over into this place and is shuffling through it, shoulder to shoulder. Their shoes have worn away. Not one of them looks at you while the bell is sounding.
      goal: Cross the column between one silence and the next.
      situation: The way out is through ${spot}, across a stream of the dead six deep. While they hear the bell, they ignore anyone in step, even with a goat. Walls muffle it for a slow count of ten each minute.
      obstacle:
        name: The count of ten
        text: Learn the rhythm and step in on the first stroke ${check wits standard 2}, or shuffle with them and edge across, silences and all ${check stealth bad 2}.
      clue: Whenever the bell fades, the dead fan out at once and start trying doors. When it returns, they fall back into line.
      spotlights:
        speed: A net dropped by ${gang} is being kicked along by the dead. ${pc} is just quick enough to whisk it out. It would hold the keeper.
        aim: When the bell fades, ${pc} can ring a stone off a far pillar. The nearest dead look that way until the count is out. It works once.
      without: [threat]
      complications:
        - The bell passes behind something tall. The nearest dead slow down and look about.
        - The stream widens, and the clear floor around the group shrinks to the size of a doormat.
        - One of the dead trips, and those behind begin to pile up towards the group.
      win: They come out ahead of the dead. Behind them the column cuts off one of ${gang}, who will miss the finale.
      fail: The column carries them half a mile before they can get out, and someone’s pack goes on without them.
      cut: The wind drops the bell for a moment, and every one of the dead turns towards the nearest door.
    milking:
      title: An Unscheduled Stop
      at: [School, Worksite, Factory]
      no_rest: true
      quiet: true
      through: true
      room:
        name: Back lot
        text: A worn path crosses cropped weeds between high fences. A milk pail and a scaffold pole lie beside it.
        furniture: [plants, rubble]
        outdoor: true
      lead: Back streets bring them to ${here}, a little ahead of the dead. The bell is ringing there, and for once it is staying in one place.
      read: A dead woman in wellingtons is walking steadily into a fallen gate. The goats wait behind her. Someone living is heaving at the gate and saying, “Sorry, Mrs Ollerton, nearly there.”
      goal: Clear the keeper’s path before the dead catch up.
      situation: A gate has come down across the keeper’s way out of ${spot}. ${warden} stands well back, calling out how late they are. The keeper bites, and ${herder} will let nobody take ${bell} until the old woman drops.
      who: herder
      doing: Lifting with ${herder.their} eyes shut, and possibly asleep.
      obstacle:
        name: The fallen gate
        text: Raise it with the keeper snapping at their elbows ${check force standard 2}, or draw the hinge pins from the far side ${check craft standard 1}.
      clue: The bell leads the dead round ${settlers} and keeps them out. The keeper’s ankle is nearly gone, and somebody living must soon take the bell.
      handout: timetable
      spotlights:
        wits: ${pc} notices the tent peg bound to the keeper’s ankle, and sees that she can only lunge to the left. That leaves one safe place to stand.
        charm: Nobody has said a friendly word to ${warden} in months. If ${pc} admires the stopwatch, out comes half a sandwich.
      without: [threat]
      complications:
        - The keeper’s sleeve snags, and ${bell} stops. Far back, the dead fan out.
        - The goats get bored, and half of them set off to explore.
        - ${warden} calls out the time again, and ${herder} lets go of the gate to answer.
      win: ${herder} gives them milk and teaches them the call, which will bring back any goats that bolt at ${finale}.
      fail: The gate shifts too late. ${herder} leaves three goats behind to slow the dead, and will not speak of it.
      cut: ${warden} cycles past with ${herder} asleep on the carrier, and thrusts Handout B at them.
    supper:
      title: Inside the Ring
      hours: 4
      at: [Apartments, Hotel, Motel]
      shelter: There are spare beds for anyone who puts in a morning’s weeding. The trumpet goes on until late.
      held: true
      room:
        name: Committee room
        text: There is a water jug, an agenda and a plate of bread. The chairs all face away from the window.
        furniture: [tables, seats]
      lead: The keeper never rests, and they are too weak to keep up. ${settlers} have bicycles at ${here}.
      read: Somebody is practising the trumpet. The guards go through their drill like a folk dance, giggling, and the gate you came in by is being used to grow beans.
      goal: Get bicycles from people who have forgotten to be afraid.
      situation: The bicycles are padlocked outside ${spot}. A committee of five is delighted to hear the group’s request, and proposes to discuss it next week. They feed only those who work for them.
      obstacle:
        name: The committee
        text: Frighten them with an exact account of what follows the bell ${check charm standard 0}, or get Handout B read out on a point of order ${check wits standard 0}.
      clue: They have bread to spare, and keep up their drills and traps only as hobbies. Most prefer to believe that the dead simply moved away.
      without: [arrival, threat]
      complications:
        - A committee member finds them sitting down, and puts them on the weeding rota.
        - Somebody borrows the best of the bicycles to go and see an aunt.
        - A neighbour asks what it is like outside, and the answer clears the room.
      win: They ride on with a loaf each. Two shaken listeners will share the walking, if the group takes over the round.
      fail: They are walked to the far gate with a leaflet about volunteering, and must cut off a loop of the route on foot.
      cut: Across a fence they see ${settlers} hanging out washing, while their lookout dozes.
    decoy:
      title: The Other Bell
      hours: 5
      at: [Club, Warehouse, Police station, Pharmacy]
      room:
        name: Bin yard
        text: High walls make the noise worse, and the street gate is padlocked. A crate of empty bottles stands by the way in.
        furniture: [bins, crates]
        outdoor: true
      lead: A second bell has started up, slightly flat, at ${here}. Some of the goats have left the circuit to follow it.
      read: Eight goats stand about, looking cheated. A young man is hanging a saucepan on a string and hitting it with a spoon. He has not yet seen how much else he has called.
      goal: Silence the false bell and return the goats to the herd.
      situation: One of ${gang} tried to lure the herd off by himself. He backs into ${spot} with the goats as ${crowd 3} of the dead arrive, and keeps banging the pan to call for help.
      obstacle:
        name: The saucepan
        text: Knock it out of his hand from the doorway ${check aim standard 1}, or run in through the dead and seize it ${check speed standard 2}. Once it stops, the dead go back to the true bell.
      clue: He blurts out that ${butcher} turns grey at the sight of blood, and has been hoping that somebody else will do the killing.
      win: The goats rejoin the herd. He will speak up for the group, putting their first ${Check} at ${finale} in ${Good} ${Position}.
      fail: He gets away over the goats’ backs. Four are lost, and the others bolt back to the herd.
      cut: A deserter from ${gang} trudges past, complaining that ${butcher} cannot even gut a fish.
    greens:
      title: The Ornamental Border
      hours: 6
      at: [Hospital, Hotel, Mall]
      room:
        name: Garden court
        text: The paths have closed to a crawl, and dry leaves lie thick. An iron bench would serve as a ram.
        furniture: [plants, seats]
        outdoor: true
      lead: A goat stands in the road, frothing and swaying. Its tracks lead back to ${here}, along with several others.
      read: Potted rhododendrons have run wild in here, and six goats are eating them as fast as they can. Among the leaves, very still, stand people who used to come to admire the flowers.
      goal: Get the goats off the poison and back on their feet.
      situation: The shrubs will kill the goats by nightfall. Charcoal would save them, and there is an old barbecue at the far end of ${spot}. ${crowd 1} of the dead are rooted among the pots on the way.
      obstacle:
        name: The shrubbery
        text: Crawl through for the charcoal without stirring a leaf ${check stealth standard 1}, or flatten a path and drag the goats to it ${check force standard 2}.
      clue: Most of the nannies are in kid. Left alive, the herd will double by summer.
      win: The six recover and trot after the bell, by a short cut that only a goat would have noticed.
      fail: Two die, and the meat is not safe to eat. The rest stagger off after the bell.
      cut: A stray goat lets them feel her sides. She is in kid, like most of the herd.
    finale:
      title: Single File
      no_rest: true
      at: [Warehouse, Factory, Parking garage]
      quiet: true
      through: true
      room:
        name: Covered lane
        text: It is forty paces long, and narrow. The nets hang from a pipe that would bear a climber.
        furniture: [pipes, tables]
      lead: The route narrows at ${here}, and the keeper cannot be steered round it. They can just get there before her.
      read: Nets hang on both sides of a path worn smooth by hooves. Someone has laid a table. The keeper limps in with the herd at her heels, and behind the herd the daylight is filling up with heads.
      goal: Get hold of ${bell} before it stops.
      situation: ${butcher} waits in ${spot} with a sledgehammer, and ${crowd 1} of ${gang} hold the nets. The keeper’s ankle will go as she enters. ${herder} and ${warden} are among the goats. The dead are two minutes back.
      who: butcher
      doing: Taking practice swings, and asking whether anyone else would like the honour.
      obstacle:
        name: The keeper’s belt
        text: Duck the nets and unbuckle it from under her teeth ${check speed standard 2}, or tell ${butcher} what the bell is for, and have the keeper netted ${check charm standard 1}. On a failure they get the bell, but must choose while marching with the dead.
      without: [threat]
      complications:
        - One of ${gang} loses his nerve and drops a net early, across the way out.
        - The lead goat smells the butcher’s table and bolts, and half the herd goes with her.
        - The clapper of ${bell} sticks. The front rank of the dead stops following, and spreads.
      clue: At the first stroke in a living hand, every goat and every corpse turns to face it. ${gang} give up all claim to dinner.
  choice: The bell is theirs, and ${herder} cannot walk another lap. They can take over the round, for milk and bread, and never all sleep at once again. They can muffle it and rope the goats, loosing the dead on ${settlers}. They can walk it out of the city, goats and all, or hand it to ${butcher} and run.
  endings:
    - if: They take over the round
      text: It is lap after lap, in shifts, in all weathers. They are never hungry again. ${herder} buries the keeper and sleeps for two days, and ${warden} rules a new column in the timetable.
    - if: They muffle the bell and take the herd
      text: They have milk and meat until summer. For three nights they hear ${settlers} calling from the rooftops, and on the fourth they do not. ${warden}’s bicycle turns up outside their door.
    - if: They lead the dead out of the city
      text: It takes a week, on milk alone. They set the bell adrift on a raft at the estuary, and the dead wade after it. Half the goats follow along the shore. The group is left with the rest, far from any roof.
    - if: They leave the bell to ${butcher}
      text: They get away with one goat. ${butcher} dares not stop ringing. A month later ${gang} are walking the circuit in shifts, and have named all the goats.
  questions:
    - Which of you named a goat, after everyone had agreed not to?
    - What do ${settlers} owe ${herder}, and who is going to tell them?
    - What habit of yours would go on being useful after you died?
  secrets:
    - The keeper has never bitten a goat. She still counts them as she walks.
    - The same dead postman passes the same corner every fourth day.
    - Few inside the circuit have seen one of the dead up close since spring.
    - Somebody has been sweeping the broken glass off the whole circuit.
    - The herd gives thirty pints a day, and ${herder} pours most of it away.
    - ${gang} have given ${butcher} until the next meal to provide one.
    - ${warden}’s figures show the keeper losing an hour on every lap.
    - A recording would not work. ${warden} tried one, and the batteries lasted two days.
    - The road to the estuary is clear, and the tide there takes any of the dead that wade in.
    - There were thirty goats in spring. ${herder} can name each one left behind for the dead.
  handouts:
    label:
      kind: note
      title: Tied to a goat
      found: It hangs from the stray’s collar, chewed at one corner.
      lines:
        - This is Duchess. She is not lost, she is just like this.
        - If you are hungry, milk her. You can only eat her once.
        - Please return to ${herder}. We go through ${milking}, then ${finale}, then round again.
        - Do not speak to the lady in front.
        - Do not stand about in the road after we have passed.
        - WHATEVER YOU DO, DO NOT STOP THE BELL.
      shows: Where the herd is going, that someone living tends it, and that the bell matters more than the goats.
    timetable:
      kind: notice
      title: Bell times, revised
      found: ${warden} has a satchel of copies, and has not dared to put any up.
      lines:
        - Residents are advised that the Procession (approx. 2,000) follows the bell and has no other interest in us.
        - A lap now takes four days, up from three, owing to the condition of the ankle.
        - Should the bell stop, the Procession will reach the vegetable beds in twenty minutes.
        - A living Bell Carrier is sought. Bread, bed and all the milk you can drink. No days off.
        - Leading them into the estuary would also serve, but it is a week’s walk.
        - Apply to ${warden.name}, Timekeeper.
      shows: What happens if the bell stops, and the two ways a living carrier could prevent it.
condemned-stock:
  mission: supplies
  shape: siege
  tags: [starvation, military, fire, execution, suicide]
  titles: [Unfit for Consumption, Daily Bread, The Burning Order]
  pitch: You were down to one packet of crackers when you smelled bread. The baker has six tons of relief supplies, and will give you a year’s share for one favour. Soldiers are coming to burn the lot, and you are to stop them.
  truth: Sixty refugees at ${camp} grew confused and forgetful on the night they first ate ${flour}. ${captain} took it for the infection, had them shot, and has burned every relief store since. The food is sound. The refugees had been poisoned by fumes from army heaters, and fresh air would have cured them. ${baker} holds the last store, at ${opening}. ${soldiers} will come for it as soon as they have gathered enough fuel.
  twist: ${captain} worked it out weeks ago, but keeps burning food because the soldiers who fired can only live with themselves while the story holds, and they are all that keeps the dead off the river bridge.
  stakes: If the store burns, the group has nothing to eat, and nor has anyone else on this side of the river.
  rest: They can eat while they rest, but the barricades stand unfinished and ${soldiers} drain another street of cars.
  cast:
    baker:
      role: Cooked school dinners in another town, now bakes alone, and has eaten from the condemned sacks daily for two months.
      manner: Asks everyone whether they want seconds.
      wants: To open the doors and feed a queue again.
      offers: A year’s food each, and hot bread for anyone they need to bribe.
      hides: ${baker.they recite} the times tables every night, in case the soldiers are right.
      knows: Kitchen gossip says that the camp’s cooks ate first, outdoors, and none showed the signs.
    captain:
      role: Commands ${soldiers}, writes a receipt for everything, and has stopped eating with the others.
      wants: To get thirty soldiers through the winter without their finding out.
      offers: To burn sacks of sand instead, if the group will swear that the food was tainted.
      hides: A heater’s warning label, folded small inside ${captain.their} cap.
      knows: Told the truth, most of the company will walk off the bridge that same night.
    fitter:
      role: The army mechanic who installed the camp’s heating, and deserted the morning after.
      wants: Somebody else to say it aloud to the company.
      offers: The company’s plan of attack, which is always smoke at the front and fuel at the back.
      hides: ${fitter.they were} the one who taped over the vents, because people complained of the draught.
      knows: A report went to ${captain} five weeks ago, and was read and locked away.
  factions:
    soldiers:
      names: [the Bridge Guards, the River Fusiliers, the Third Pioneers]
      role: A company of thirty, who hold the river bridge against the dead. They burn food sincerely, and go hungry themselves.
      look: They wear gas masks and scorched greatcoats that have grown too big for them.
      tactic: They give two warnings, advance behind smoke, and use rifle butts before bullets.
      harm: 2
  things:
    flour:
      names: [the relief flour, the airlift flour, the emergency cornmeal]
      about: Two hundred and forty sacks, each with a red cross. They need fuel to burn well, but indoors the dust explodes at a flame.
    heater:
      names: [the paraffin heater, the tent heater, the diesel heater]
      about: One of the camp’s six, portable, and stolen by ${fitter}. Lit in a closed space, it makes anyone forget the date within ten minutes.
  countdown:
    name: The burning party
    steps:
      - A loudhailer reads out the order to leave, then the list of symptoms.
      - Smoke rises two streets away. Someone has been found with a single sack.
      - ${soldiers} go from door to door around ${opening}, advising people to take in their washing.
      - ${baker} loses a word in mid-sentence, from plain tiredness, and will not touch the bread.
      - Two soldiers pace out the lane behind ${opening}, measuring it for a hose.
      - The attack comes early. Go to the finale, with a third of the sacks already spoiled by fuel.
  scenes:
    opening:
      title: The Smell of Bread
      at: [School, Warehouse, Church, Factory]
      without: [arrival, hazard]
      shelter: Once the fire is out, they can sleep on the sacks. ${baker} starts the dough at four, and expects help.
      quiet: true
      through: true
      room:
        name: Dry store
        text: Sacks reach the ceiling, and every footstep raises a cloud. A timber door faces inwards, and a flimsy one the lane.
        furniture: [crates, shelves]
      read: You are one mouthful into the first bread you have had since summer when a bottle breaks and the wall catches fire. “That’s just the reminder,” says the baker. “Bring your plate.”
      goal: Keep the fire from reaching ${flour}.
      situation: A patrol has nailed up a notice, thrown one petrol bomb and withdrawn. The flames are running towards ${spot}, where the sacks are stacked and the air is white with dust. There are four buckets.
      who: baker
      doing: Beating at the flames with a wet apron, and keeping an eye on the oven.
      obstacle:
        name: Fire and dust
        text: Drag the burning shelves away from the door ${check force standard 1}, or damp the air and seal the gaps with dough ${check craft standard 1}.
      clue: ${baker} has eaten this food for two months and can still name every child who ever had a school dinner. Whatever happened at ${camp} had some other cause.
      handout: order
      spotlights:
        speed: A tray of loaves is cooling right in the path of the flames. ${pc} can be there and back in time, and they will have bread for the road.
        aim: The bottle’s burning rag has lodged high up, and is dripping. ${pc} can put it out with one well-flung bucket, where anyone else would need all four.
      complications:
        - A bucket loses its handle, and its water runs away under the wrong door.
        - A sack bursts in the heat, and the dust rolls towards the flames.
        - ${baker} goes back into the smoke for the second batch of loaves.
      win: Not a sack is lost, and the bread is only slightly overdone.
      fail: The dust goes up with a thump, which puts the fire out. It costs a dozen sacks and everybody’s eyebrows.
    hoses:
      title: Something to Put It Out
      hours: 3
      at: [Fire station, Worksite, Parking garage]
      without: [arrival]
      room:
        name: Hydrant bay
        text: The floor is slick with algae. The pump’s intake still hangs in a full tank, and its starter cord looks sound.
        furniture: [pumps, tanks]
      lead: Four buckets will not do. ${baker} remembers a portable pump at ${here}, where the last fire crew died a month ago.
      read: A flat hose snakes out from somewhere inside. At this end of it, three firefighters stand in a row, braced, aiming a dry nozzle at nothing. The last one glances back for the signal.
      goal: Take the pump from a crew that is still using it.
      situation: The pump is in ${spot}, coupled to the hose and heavy enough for two. The dead crew wear helmets and coats that turn a blade. They come at anyone who tugs the line.
      obstacle:
        name: Red Watch
        text: Uncouple it without the hose moving ${check craft standard 2}, or start it up and let the pressure throw them off their feet ${check speed standard 1}.
      clue: The crew’s gas detector is tagged “${camp}, morning after”. Its needle has stuck at the top of the red.
      spotlights:
        force: The pump is a load for two, but ${pc} could carry it alone. That leaves other hands free, should it come to running.
        wits: ${pc} works out what signal the last firefighter is waiting for. A raised arm makes all three brace and face front, for a count of five.
      win: The pump comes home. If the finale’s ${Check} fails, half as many sacks burn.
      fail: They leave the pump, and get away with one coat. Its wearer takes no ${Harm} from fire.
      cut: ${baker} shows them a gas detector picked up outside ${camp}, with its needle stuck in the red.
    camp:
      title: Where It Started
      at: [Club, School, Warehouse]
      without: [arrival, threat, hazard]
      shelter: With the heater out and the doors open, there are sixty beds to choose from. Nobody will like lying in one.
      quiet: true
      room:
        name: Sick bay
        text: It bolts from the inside and has a small wired window. Two taped ducts run from it to the street.
        furniture: [cots, machines]
      lead: The notice names ${here} as the place where the food did its work. Someone has been seen going in there with a toolbag.
      read: Sixty camp beds stand in rows, all neatly stripped. The vents have been sealed with green tape. Further in, it is pleasantly warm, and your head begins to ache.
      goal: Get ${fitter} into the fresh air, and bring ${heater}.
      situation: ${fitter} has lit ${heater} in ${spot} to make quite sure, and is now too muddled to work the bolt. The warmth has drawn ${crowd 1} of the dead. Anyone who lingers starts losing words.
      who: fitter
      doing: Slurring, asking who they are, and looking exactly like somebody about to turn.
      obstacle:
        name: Bad air
        text: Go through the dead and the bolt on one lungful ${check force standard 2}, or untape the vents from outside, letting out fumes and warmth ${check wits standard 1}.
      clue: After a spell outdoors, ${fitter} remembers everything. So would the sixty have done. ${captain} has had that in writing for five weeks.
      handout: report
      spotlights:
        stealth: The dead all face the warm door. ${pc} can lift ${fitter}’s toolbag from among their feet. In it is a knife that will slit the tape.
        charm: ${pc} has the voice to keep ${fitter} awake and answering. Among the nonsense is how ${soldiers} always attack, with smoke at the front and fuel at the back.
      complications:
        - Whoever sat down first cannot find the word for door.
        - ${fitter} stops answering, and something slides down the other side of the door.
        - The way in swings shut on its taped seal, and the air gets warmer.
      win: They carry off ${heater}, to convince any soldier who doubts the report. With ${fitter} beside them, their first ${Check} to talk in the finale is in ${Good} ${Position}.
      fail: They save ${fitter}, who loses all nerve and will not face the company. The heater is smashed, so they have only the report.
      cut: ${fitter} comes to ${opening} after dark, leaves ${heater} and Handout B, and begs a slice.
    queue:
      title: Who Will Eat It?
      hours: 4
      tags: [captivity]
      at: [Pharmacy, Arcade, Subway station]
      held: true
      room:
        name: Box room
        text: Her test scores are chalked on the door. Round the back, out of everyone’s sight, a ventilator has lost its cover.
        furniture: [cots, crates]
      lead: Twenty people are boiling shoe leather at ${here}. They could hold a barricade, if they were not so afraid of bread. ${baker} wraps up a loaf.
      read: Thin people come out, smell the loaf before you unwrap it, and back away with their mouths watering. An old man holds a chair out in front of him. “We know what that is,” he says.
      goal: Get one of them to take a bite.
      situation: One woman ate a crust of ${baker}’s last week, and the rest have shut her in ${spot} to see what happens. They test her memory daily. She is now so hungry that she has begun to fail.
      obstacle:
        name: The daily test
        text: Eat in front of them and take the test themselves ${check wits standard 0}, or get the loaf to her unseen, so that she passes ${check stealth standard 1}.
      clue: She has not dared to say that she cooked at ${camp}. She ate more than anyone that night, out in the yard, and never had so much as a headache.
      win: All twenty eat, and will hold the front in the finale, leaving the group only ${captain} and the hose party.
      fail: Only the cook comes. The rest hand the crumbs in to ${soldiers}, and get a receipt.
      cut: A cook from ${camp} calls for a loaf. She ate outdoors that night and was perfectly well.
    fuel:
      title: Watering the Petrol
      hours: 5
      at: [Gas station, Factory, Worksite]
      no_rest: true
      held: true
      room:
        name: Fuel dump
        text: One lantern hangs at a safe distance, leaving the back row dark. A siphon hose is coiled beside an open drain.
        furniture: [barrels, truck]
        outdoor: true
      lead: By dusk, every car in the street has had its tank punched. The drips lead to ${here}, where ${soldiers} are collecting for the burning.
      read: Two sentries are sharing a spoonful of mustard. Their belts have new holes in them. Behind them a third is shivering in his sleep, beside a heater with a padlock on it.
      goal: Spoil the fuel without killing anyone who guards the bridge.
      situation: Twelve drums stand in ${spot}, with a rain butt close by. The sentries walk past every few minutes. They will notice the smell of bread on the group from ten paces.
      obstacle:
        name: Twelve drums
        text: Swap petrol for rainwater between rounds ${check stealth standard 2}, or pose as informers and keep the sentries talking while one person pours ${check charm standard 1}.
      clue: ${captain} banned heaters five weeks ago and gave no reason. The sentries keep telling each other that the sixty were as good as dead.
      complications:
        - A sentry follows his nose to within a yard of them, and stands there swallowing.
        - The sleeper wakes with a shout, and takes one of the group for somebody from the camp.
        - A lorry backs in for the first of the drums, with its lamps full on.
      win: The fuel is half rainwater. If the finale’s ${Check} fails, halve the loss, even if the pump already has.
      fail: They spoil three drums and are seen. The company makes up the loss from its own lorry.
      cut: A shivering sentry tells them that ${captain} banned all heaters five weeks ago, without a reason.
    bridge:
      title: What They Hold Back
      hours: 6
      at: [Hospital, School, Worksite]
      shelter: After the watch, the sergeant can spare some floor. Whoever sleeps on it is woken for the next surge.
      held: true
      room:
        name: Bunk room
        text: The cots are so close that they make a single aisle. Spare poles and one rifle are racked beside the door.
        furniture: [cots, racks]
      lead: A sergeant sends word, under a white tea towel. Before they fight the company, they should come to ${here} and see what it does all day.
      read: From here you can see the bridge, and the far bank, which seems to be moving. The sergeant hands you each a pole with a fork on the end. “Visitors help,” she says.
      goal: Stand one watch and earn the sergeant’s ear.
      situation: A surge has come over the bridge barrier, and ${crowd 2} of the dead have got as far as ${spot}, where the night shift is sleeping. The sergeant has only three soldiers to hand.
      obstacle:
        name: The surge
        text: Pole them back through the door in a line ${check force standard 2}, or drop the leaders so that the rest trip ${check aim standard 1}.
      clue: The barrier takes ten people, day and night. Without them, the far bank would be at ${opening} within a week.
      complications:
        - A soldier’s knees give way from hunger, and his pole is left to whoever is nearest.
        - One of the night shift wakes and fires blind, through the wall.
        - The bridge rings for help, and the sergeant must send one of her three.
      win: The sergeant and five others will stay on the bridge whatever they learn. She will also let the group speak before anyone fires.
      fail: The line holds, but two sleepers are lost. The sergeant shows the group out, and does not shake hands.
      cut: From a rise they see ten soldiers holding the bridge with poles, and thousands on the far bank.
    finale:
      title: Proving
      no_rest: true
      at: opening
      quiet: true
      through: true
      lead: An engine is grinding towards ${here} in low gear. ${baker} puts in one more batch and bars the door.
      read: Smoke rolls in at the front. Through it come masks, and a voice asking you politely to leave the food and walk out with your hands open. Somewhere behind you, a hose is being dragged.
      goal: Stop the burning long enough to be heard.
      situation: ${crowd 2} of ${soldiers} press the front while two run a fuel hose into ${spot}, among the sacks. ${captain} goes with the hose, and will throw the only flare once everyone is out.
      who: captain
      doing: Writing ${baker} a receipt for six tons, with the flare under one arm.
      obstacle:
        name: The flare
        text: Cut through the smoke and take it ${check speed standard 2}, or quote the report quietly until ${captain} puts it down ${check charm standard 1}. On a failure it goes off, the dust blows everyone outside, and half the sacks burn.
      complications:
        - A hose coupling parts, and fuel spreads round everybody’s boots.
        - A smoke canister rolls in, and masks are all that tell friend from soldier.
        - ${baker} walks out towards the rifles with a loaf on a board.
      clue: Shown the report or ${heater}, ${captain} does not even look. “I know. Keep your voice down. They don’t.”
  choice: ${captain} quietly offers to spare what remains, and burn sacks of sand tomorrow. In return the defenders must give up ${fitter}’s report and call the food tainted, so the district will shun it. Or they can tell the company what it did, feed the district, and see who is left on the bridge. Otherwise somebody finds a match.
  endings:
    - if: They keep the secret
      text: The sand makes a poor fire, but the soldiers cheer it. The defenders eat behind shutters all winter, while the neighbours starve politely. The bridge holds. ${baker} bakes at night and stops humming.
    - if: They tell the company
      text: Rifles are laid down in the road. By morning only ${captain} and a handful remain. ${baker} has a queue round the block, and the price of a loaf is a shift on the bridge. The group goes first.
    - if: The store burns
      text: The street smells of toast for a week. They rake out enough scorched meal for a month. ${captain} sends round the receipt, and on the back has written sixty names.
  questions:
    - Who have you seen put down for forgetting, and how sure was everyone?
    - What does ${fitter} do with the rest of the green tape?
    - If you had been one of those who fired, would you want to be told?
  secrets:
    - All sixty showed the signs in one night. The real forgetting takes days, and never comes to everyone at once.
    - The night of the shooting was the first frost of the year.
    - The refugees were pink in the face. Those about to turn go grey.
    - Not one of the sixty got up again afterwards.
    - A driver who only came in to get warm grew muddled too, and had not touched the bread.
    - ${soldiers} sleep in their coats, by order, with the heaters under lock and key.
    - ${captain} has been seen eating a confiscated loaf, quite unafraid.
    - Two of the firing party have already walked into the far bank’s crowd. The rest cling to the story.
    - The bridge needs ten people on it, and they need not be soldiers.
    - ${fitter} is posted as a deserter, and is on no account to be questioned.
  handouts:
    order:
      kind: notice
      title: Destruction order no. 14
      found: The patrol nailed it to the door, and one corner is still smouldering.
      lines:
        - All stocks of ${flour} CARRY THE INFECTION and will be burned.
        - Sixty persons ate it at ${camp}, in a warm, sealed and secure shelter. By midnight all had the signs.
        - The signs are headache, sleepiness, a flushed face, and not knowing the date.
        - Nothing could have been done for them. The soldiers present acted correctly.
        - I repeat that nothing could have been done.
        - ${captain.name}, Captain, for ${soldiers}
      shows: Where to look for the cause, that the signs do not fit the infection, and that ${captain} protests too much.
    report:
      kind: log
      title: Equipment fault report
      found: ${fitter} sent it in from hiding, and found it locked away with the heaters while stealing one.
      lines:
        - Equipment. Heaters, six, as fitted at ${camp}.
        - Fault. Burners cracked. With the vents taped, I believe they give off carbon monoxide.
        - Effect. Headache, confusion, loss of memory. Clears in fresh air.
        - Remarks. It was not the food. They were not turning. We only had to open a door.
        - (In another ink.) Read. Heaters withdrawn. No further action. If the company hears of this I will have nobody on the bridge. ${captain}
      shows: The food is safe, ${captain} knows it, and the lie is what keeps the bridge guarded.
