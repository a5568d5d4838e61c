first-earlies:
  mission: drop
  shape: chase
  tags: [starvation, suicide]
  titles: [Not for Consumption, Nine Miles an Hour, The Great Potato Robbery]
  pitch: Your quartermaster’s weekly bulletins promise helicopters soon, and a government supply drop today. Your hungry shelter has sent you to meet it. Two tons of food come down exactly on time. Then somebody drives off with the lot, at about nine miles an hour.
  truth: The drop is two tons of seed potatoes, with a letter saying that there will be no more flights and no rescue. ${grower}, the shelter’s own gardener, wormed this out of the quartermaster, ${quarter}, who had it by radio and means to serve them anyway. So ${grower} has stolen the load in ${truck}, and means to plant it at ${finale} before anyone can eat it.
  twist: ${quarter} already knows that nobody is coming. Ninety people have held on for a rescue that ${quarter} kept promising, and to plant a crop would be to admit it was a lie.
  stakes: ${quarter} takes the load back at gunpoint. It feeds ${settlers} for a month, and then there is nothing. Planted, it would feed them for good, after ten very hungry weeks.
  rest: ${truck} must stop at every solar panel, and gains little. But at the shelter the ration is cut again.
  cast:
    grower:
      role: The shelter’s gardener, aged seventy, who has never before stolen so much as a cutting.
      wants: To get two tons planted while the season lasts.
      offers: Three acres, dug for months in the mere hope of something to plant.
      hides: ${grower.they have} been giving away ${grower.their} ration, and will not see the harvest.
      knows: One sack planted gives ten. It takes ten weeks.
    quarter:
      role: Quartermaster of ${settlers}, who follows the group with a handbarrow brigade.
      wants: To put one full plate in front of everybody.
      offers: The shelter’s only rifle, and the authority to use it.
      hides: The weekly rescue bulletins are ${quarter.their} own invention.
      knows: Twelve of the ninety are too weak to last ten more weeks on scraps.
    driver:
      role: The gardener’s apprentice and getaway driver, nineteen, with no licence.
      wants: To be caught, ideally by somebody who will not shout.
      offers: The destination, and the letter that came with the load.
      hides: ${driver.their} own mother is among the weakest at the shelter.
      knows: ${grower} has a can of paraffin, and could never bear to pour it.
  factions:
    settlers:
      names: [the Skywatchers, the Standbys, the Hopefuls]
      role: The ninety people of the group’s shelter. They keep their bags packed for the helicopters.
      look: They wear luggage labels on coats that have grown too big for them.
      tactic: They surge towards food with forks and barrows, and have to sit down soon afterwards.
      harm: 1
  things:
    truck:
      names: [the milk float, the road sweeper, the airport baggage tug]
      about: Electric, overloaded and a little faster than a person can jog. Its reversing alarm cannot be switched off.
  countdown:
    name: The hunger
    steps:
      - Word comes that the shelter has laid the tables already.
      - The ration falls to one cracker. Someone has boiled the wallpaper for its paste.
      - ${quarter} announces a reward for the thief, and does not say alive.
      - An old man at the shelter can no longer lift his suitcase, and asks who will carry it to the helicopter.
      - Whole families are leaving the shelter to join the hunt, carrying forks.
      - The crowd finds the trail. Go to the finale, with twice as many behind the barrows and the frying pans already out.
  scenes:
    opening:
      title: Signed For
      at: [Mall, Worksite, Hospital]
      room:
        name: Service yard
        text: Silk covers it from wall to wall, and heaves. The lines have snagged on a row of bins by the entrance.
        furniture: [bins, crates]
        outdoor: true
      read: Three orange parachutes, right on the mark. You are still cheering when ${truck} backs up to the pallet, beeping, and winches it aboard. The beeping has brought the dead. The thief gives you an apologetic wave.
      goal: Get clear of the dead and on to the thief’s trail.
      situation: ${quarter} ran at the thief, fouled a loose parachute and has stumbled into ${spot}, trailing it. ${crowd 2} of the dead are clambering over the silk. ${truck} is turning the corner with the gardener’s apprentice, ${driver}, at the wheel.
      who: quarter
      doing: Yelling “Never mind me, get the food”, and then “Do not read anything.”
      obstacle:
        name: The parachute
        text: Run across the silk and cut ${quarter} loose ${check speed standard 1}, or haul on the lines and bag the dead inside it ${check force standard 1}.
      clue: The thief is ${grower}, their own gardener, who knew just where to wait. ${quarter} seems angry but not surprised.
      handout: docket
      spotlights:
        aim: One of the dead has ${quarter} by the luggage label. ${pc} can knock it loose with a bin lid, thrown flat, and buy everybody a few seconds.
        stealth: There is just room under the silk, along the wall. ${pc} can crawl within a whisper of ${quarter}, and stop the yelling before it draws any more.
      complications:
        - A gust fills the parachute, and drags ${quarter} a yard nearer the dead.
        - One of the dead drops through a rip in the silk, and comes on underneath it.
        - A line pulls a bin over, and its lid rolls off down the street, ringing.
      win: ${truck} outpaces them, but they see which road it takes. ${quarter} goes to gather barrows and follow.
      fail: By the time they are out, the street is empty. They must track the load one dropped potato at a time, while ${quarter} goes for barrows.
    hill:
      title: The Long Hill
      hours: 3
      at: [Gas station, Church, Fire station]
      quiet: true
      through: true
      room:
        name: Bicycle shed
        text: It is built of tin, and faces straight up the hill. Bricks and old tyres are piled against its side.
        furniture: [racks, rubble]
      lead: ${truck} cannot climb on a low battery. Its tracks turn in at ${here}, halfway up the hill, where there are solar panels.
      read: You are just in time to see ${truck} top the hill, trailing a flex. The thieves have left you a flask of nettle tea. They have also left a skip on wheels, and its chock is slipping.
      goal: Dodge the skip and find a way to gain ground.
      situation: The thieves winched the skip across the road, and never saw the ${crowd 2} dead under its lid. It will roll through the group and into ${spot}, which holds a bicycle for everybody.
      obstacle:
        name: The runaway skip
        text: Get the bicycles out before it hits ${check speed standard 2}, or throw something under a wheel and slew it aside ${check aim standard 1}.
      clue: The thieves sat beside two tons of food while the battery charged, and boiled only nettles.
      spotlights:
        force: ${pc} can get a shoulder to the skip as the chock goes, and hold it for a count of ten. Something inside is patting the lid.
        wits: ${pc} reads the camber, and knows where the skip will run before it moves. Whoever stands where ${pc.they point} is clear of it, and of whatever falls out.
      complications:
        - The skip’s lid bangs open, and one passenger gets out early.
        - The pile of tyres gives way, and they come bounding through the group.
        - The bicycles go over like dominoes, with every bell ringing.
      win: The bicycles take some mending, but save their legs. In the finale, seizing the rifle is in ${Good} ${Position}.
      fail: The bicycles are scrap, and the chase goes on at a trudge.
      cut: They find the thieves’ camp. Beside two tons of food, the pair boiled only nettles.
    spill:
      title: Fallen off the Back
      at: [Subway station, Arcade, Pharmacy, Apartments]
      room:
        name: Lower passage
        text: Most of the spill has found the steep stairs. A broken vent at the back would let out one thin person, but not a sack.
        furniture: [stairs, crates]
      lead: There is a crash ahead, then beeping, then silence. ${truck} has clipped the entrance to ${here} and gone on without something.
      read: Potatoes are still rolling about among the feet of the dead. Every one has little purple sprouts. From further in, a young voice is saying sorry to nobody in particular.
      goal: Rescue ${driver} and learn where the load is going.
      situation: ${driver} jumped down to save a fallen sack, and told ${grower} to take the wheel. ${driver} is now cornered in ${spot} by ${crowd 2} of the dead, still hugging it. Potatoes roll under every step.
      who: driver
      doing: Refusing to throw potatoes at the dead, since each is worth ten.
      obstacle:
        name: Treacherous going
        text: Bait the dead into charging across the spill ${check wits good 1}, or shuffle in and drag ${driver} out, sack and all ${check force standard 2}.
      clue: The load is seed, and the last help there will ever be. ${grower} is taking it to ${finale}. ${quarter} has known all week.
      handout: letter
      spotlights:
        speed: A dozen potatoes are bouncing towards a drain, and ${pc} can field the lot. ${driver}, who has been counting, stops apologising and starts taking instructions.
        charm: ${driver} expects to be shouted at. If ${pc} is gentle instead, ${driver} parts with one potato for throwing, and warns them that ${grower} has paraffin.
      complications:
        - The sack splits a little more, and ${driver} bends to gather the strays.
        - One of the dead slips on the stairs, and reaches the bottom early.
        - Somebody treads on a potato, and sits down among the legs.
      win: ${driver} joins them, and in the finale can walk up to ${grower} and take the paraffin.
      fail: ${driver} blurts it all out, drops the letter and the sack, and flees home by the vent.
      cut: ${driver} is sitting on the kerb with a sprained wrist, and surrenders Handout B and the address at once.
    toll:
      title: Five Per Cent
      hours: 4
      at: [Police station, Warehouse, Club]
      held: true
      room:
        name: Store room
        text: It has a curtain for a door, and nobody at the pan is looking. Biscuit boxes hide anyone crouching.
        furniture: [crates, shelves]
      lead: The tracks stop outside ${here} and then go on, a little shallower. There is a smell of frying.
      read: A chain hangs across the only road. Behind it, some large people are watching a pan of fat heat up, with tears in their eyes. One has been practising with a peeler.
      goal: Get through the chain, and save the four sacks.
      situation: ${crowd 1} toll keepers took four sacks from ${grower} and have stacked them in ${spot}. They also have some boxes of ship’s biscuit, which they are sick of and regard as worthless.
      obstacle:
        name: The first chips in months
        text: Sell them a share in a harvest that does not exist yet ${check charm standard 1}, or remove the sacks while the pan boils over ${check stealth standard 2}.
      clue: ${grower} told the keepers that four sacks fried is forty lost, and that peelings hardly ever grow.
      shelter: The keepers will rent out a corner for one ${Item}. It smells of hot fat all night.
      complications:
        - The fat starts to spit, and the man with the peeler slits the first sack.
        - One of ${quarter}’s barrow brigade catches up, smells frying, and produces a fork.
        - A keeper decides that sitting down counts as parking, and names a second toll.
      win: They trolley off the sacks, and biscuit enough to save four of the twelve weakest even if everything is planted.
      fail: They pay one ${Item} to pass. The sacks are eaten behind them, audibly.
      cut: A greasy toll keeper says that the old thief paid four sacks, and wept that it was forty.
    radio:
      title: The Weekly Bulletin
      hours: 5
      at: [Hotel, Church, Hospital]
      room:
        name: Attic
        text: One window overlooks half the city. The door is thick enough to keep in any noise, when somebody remembers to shut it.
        furniture: [desks, machines]
      lead: A herd has closed in behind the thief. The telescope in the shelter’s listening post at ${here} would show a way round. ${quarter} keeps it out of bounds.
      read: Here is where the good news comes from. A wire runs up to an aerial, and a path has been worn by one pair of boots. Today the door is ajar, and there are several other sets of prints.
      goal: Use the telescope, and see how the bulletins are made.
      situation: The set and the telescope are in ${spot}. The radio has been left hissing, and ${crowd 1} of the dead stand round it like a family. ${quarter}’s drafts are spread under their feet.
      obstacle:
        name: The listeners
        text: Reach between them and turn the dial until they doze ${check craft standard 1}, or shut the door behind you and clear the room ${check force standard 2}.
      clue: ${quarter} began inventing rescue bulletins after three people walked out to the dead in one week. Nobody has done so since.
      win: They see a way, and take the drafts. Any ${Check} to bring ${quarter} round is in ${Good} ${Position}.
      fail: The telescope and the drafts are trampled. They must wait out the herd.
      cut: They find a page that ${quarter} has dropped. It is next week’s rescue bulletin, with corrections.
    ford:
      title: Stuck
      hours: 6
      at: [Parking garage, Worksite, Factory]
      tags: [drowning]
      room:
        name: Flooded basement
        text: Its roof has fallen in beside the roadway, leaving a brown pool. One concrete pillar stands within reach of a cable.
        furniture: [water, pillars]
      lead: The beeping has not moved for ten minutes. ${grower} has tried a short cut through ${here}, and found where the rain goes.
      read: You have caught up. ${truck} is in water to its axles and tilting. Your thief is standing in the flood, trying to hold up two tons with one shoulder.
      goal: Save the load from the water.
      situation: The ground is giving way into ${spot}, where the drowned dead are reaching up. ${truck} is in gear, and once free will lurch off with ${grower} clinging on, while its rescuers are still waist deep.
      who: grower
      doing: Saying that they may make the arrest as soon as the sacks are dry.
      obstacle:
        name: The sinking axle
        text: Get in among the hands and push ${check force bad 2}, or rig its winch to something solid ${check craft standard 1}.
      clue: ${grower}’s belt has five new holes in it. The thief is starving faster than anyone at the shelter.
      complications:
        - The load shifts, and a sack slides off into the water and starts to sink.
        - A hand closes on ${grower}’s boot, and ${grower.they refuse} to let go of the load.
        - Another yard of the edge gives way, under whoever was resting on it.
      win: The load is dry and gone again, but ${grower} owes them a hearing, and will put down the paraffin when asked.
      fail: ${truck} gets away, leaving a quarter of the sacks in the water. What is left is too little to split.
      cut: They find ${grower}’s belt snagged on a fence. It has five new holes in it.
    finale:
      title: Open Ground
      no_rest: true
      at: [School, Worksite, Church, Factory]
      quiet: true
      room:
        name: Back field
        text: There is no cover but a water butt and the heap itself. Soft earth slows anyone who leaves the plank paths.
        furniture: [plants, barrels]
        outdoor: true
      lead: The trail ends behind ${here}, where ${truck} lies on its side, silent at last. There is a smell of turned earth.
      read: Three fenced acres have been dug over by hand, in secret, and marked out with string. One row is begun. Behind you comes a rumble of barrows, and the sound of twenty people who have not eaten today.
      goal: Prevent a killing, and settle what happens to the seed.
      situation: The sacks lie where they fell, in ${spot}. ${grower} sits on top with a can of paraffin, and swears to see them planted or ruined. It is a bluff. ${quarter} arrives with the rifle and the fittest of ${settlers}, who still expect rescue.
      who: grower
      doing: Holding the can aloft, and explaining the spacing to anyone in range.
      obstacle:
        name: The rifle
        text: Bring ${quarter} to read the letter aloud ${check charm bad 1}, or get the rifle away before the crowd pushes ${check speed standard 2}. On a failure ${grower} is shot, and lives just long enough to hear the verdict.
      complications:
        - ${grower}’s arm tires, and paraffin slops over the top sack.
        - Somebody has started digging up the planted row with a spoon.
        - The barrows push over a length of the fence, and leave the field open to the road.
      clue: Twelve of the ninety will not last until harvest on scraps. Feeding them up takes half the seed, and half a crop feeds only sixty.
  choice: The crowd looks to the people who caught the thief. Planting it all feeds everybody for good, but the weakest will die waiting. Eating it all keeps everybody for a month. Splitting it saves the weakest, but thirty others must leave before winter. Somebody must also say that no helicopters are coming.
  endings:
    - if: They plant it all
      text: The rows are named after the people who did not see them flower, and the first is ${grower}. At harvest there is more than anyone can carry. Nobody can face the first plateful.
    - if: They eat it
      text: It is a wonderful month. ${quarter} reads a bulletin every Sunday, and people pretend to believe it. One planted row comes up by itself, for whoever is there to find it.
    - if: They split the load
      text: Everybody but ${grower} sees the harvest. Then thirty draw short straws and walk out of the city with a pocketful of seed each. ${quarter} volunteers, and leaves the radio behind.
  questions:
    - What was in the bag that you kept packed for the helicopters?
    - Were you better off for the bulletins?
    - Which of the twelve asks you how you voted?
  secrets:
    - Since February, ${grower} has vanished for days and come back blistered.
    - ${quarter} lets nobody else listen to the radio.
    - The rescue has been three weeks away for five months.
    - ${grower} and ${quarter} were heard shouting on the night the drop was announced.
    - The same plane dropped the same load on every town along the river.
    - The shelter’s string has all gone missing.
    - There are three acres of fenced, empty ground behind ${finale}.
    - The pallet came with ninety hoe blades and no tin opener.
    - ${driver}’s mother can no longer get out of bed.
    - A seed potato is perfectly good to eat, once.
  handouts:
    docket:
      kind: notice
      title: Delivery docket
      found: ${grower} scribbles on it and lets it fall. If asked, ${quarter} says that the thief is raving.
      lines:
        - Ministry of Supply. Consignment 1 of 1.
        - Potatoes, first early, 80 sacks. Blades, hoe, 90.
        - Keep cool. Keep from frost. KEEP FROM RESIDENTS until the enclosed letter has been read.
        - Parachutes need not be returned.
        - (In garden pencil) I have the letter. Ask ${quarter} what it says. Sorry about lunch. ${grower}
      shows: This is the only drop, it is not meant as a meal, and ${quarter} knows why.
    letter:
      kind: note
      title: The enclosed letter
      found: ${driver} was given it to keep dry, and could not help reading it.
      lines:
        - To the residents. As we told your quartermaster by radio, this is our last flight.
        - No evacuation is planned, and none has ever been announced.
        - These are seed. Eaten, they will last ninety people a month. Planted, they will give ten times their weight in ten weeks, and again every year.
        - We know what we are asking about the ten weeks.
        - Plant a hand deep and a foot apart. We are doing the same on the runway.
      shows: Nobody is coming, the bulletins were false, and the theft was an attempt to save the shelter.
ministry-of-one:
  mission: drop
  shape: hub
  tags: [suicide]
  titles: [Your Government Is Listening, The Last Flight In, All Departments]
  pitch: The government’s nightly broadcasts keep five rival shelters at peace, and now it has promised a supply drop. One plane is coming, with a winter’s medicine. But the message broke off before saying where, and somebody has to mark the spot.
  truth: There is no government. ${pilot}, a freight pilot alone at an airfield, has been doing all the voices since the last official died. The broadcasts hold the city’s truce together. Now the airfield is falling, and ${pilot} is coming with everything left and no fuel to go further. The radio operator ${ham} guessed long ago, and cut the message short. The drop zone is beside ${finale}.
  twist: ${pilot} means to drop the load, sign off as the Minister and crash out of sight, so that nobody need ever learn the truth. There is room to land, if anybody lights it.
  stakes: Without a marker, the medicine falls among the dead. Without the government, ${wardens} have no authority and the truce has no referee.
  rest: The plane waits on a strip with the dead at the fence. Each day of delay, ${pilot} uses up fuel to keep them off.
  cast:
    pilot:
      role: A night freight pilot, known to the city as the Minister, the General and Janet from Supplies.
      manner: Is only a voice on the radio, and has the same cough in every part.
      wants: To finish the job without letting anybody down.
      offers: Four pallets of medicine, placed within twenty paces of any three lights.
      hides: ${pilot.they} only answered the first call because it kept ringing, and half ${pilot.verb hope} that somebody will read the printer.
      knows: Six lights in two rows would be enough to land by.
    ham:
      role: The city’s radio operator, who relays the government nightly. No other set can pick it up.
      wants: To save a friend without giving that friend away.
      offers: A portable radio that can reach the plane once it is airborne.
      hides: ${ham.they} pulled out the aerial during the broadcast, because it was turning into a goodbye.
      knows: All the ministers have the same cough.
    marshal:
      role: Leads ${wardens}, and keeps the peace among five shelters in the government’s name.
      wants: A fair share-out, witnessed by everybody.
      offers: Twenty wardens to hold the drop zone.
      hides: ${marshal.they have} no idea what ${marshal.they} would do without orders.
      knows: Two shelters were at war until the Minister had a word.
  factions:
    wardens:
      names: [the Street Wardens, the Civil Wardens, the Night Wardens]
      role: Volunteers in home-made armbands, sworn in over the radio. They are obeyed because the government is behind them.
      look: They wear saucepan helmets painted white, and carry whistles and notebooks.
      tactic: They link arms, blow their whistles and take names, using broom handles only if pushed.
      harm: 1
  things:
    lamps:
      names: [the arc lamps, the runway lamps, the storm lanterns]
      about: Six in a crate. Three in a triangle mark a drop, and six in two rows mark a runway. The dead come to either.
  countdown:
    name: The fuel
    steps:
      - The evening broadcast is short. The General and the Minister are both said to have colds.
      - Rival shelters post lookouts on each other, in case the drop is a private one.
      - Behind the Minister’s voice, a fence can be heard going over.
      - The cargo is loaded. Janet from Supplies asks whether there is any news of those lights.
      - The Minister is broadcasting from the cockpit now, over the sound of hands on the fuselage.
      - The plane takes off, nearly dry. Go to the finale, with time for one pass and twice as many dead.
  scenes:
    opening:
      title: We Interrupt This Broadcast
      at: [Fire station, Apartments, School, Police station]
      held: true
      no_rest: true
      room:
        name: Radio room
        text: Benches for the audience lie overturned. The set is at the far end, behind a counter that the dead have not rounded.
        furniture: [seats, counter]
      read: Everyone came to hear the Minister name the drop zone. The voice got as far as “at”, wandered on to something else, and died. Now the loudspeaker is howling, the crowd has bolted, and the dead are coming in.
      goal: Stop the howl and get the radio operator out.
      situation: ${ham} is in ${spot} with the set, and has made no move to leave. The loudspeaker has its own battery, and hangs above ${crowd 2} of the dead. ${marshal} is herding people out and shouting for somebody to find that drop zone.
      who: ham
      doing: Sitting with the aerial lead in one hand, and saying that it must have been a valve.
      obstacle:
        name: The loudspeaker
        text: Knock it off its bracket from across the room ${check aim standard 1}, or creep behind the dead and unclip the battery ${check stealth standard 1}.
      clue: No valve has blown. Called back later, the government will only refer them to the printer in its old office at ${office}. ${lamps} and a map are there too.
      handout: transcript
      spotlights:
        force: The overturned benches are solid oak. ${pc} can swing one across the end of the counter, which keeps the dead from ${ham} for a minute more.
        speed: The crowd has kicked ${ham}’s logbook across the floor, towards the dead. If ${pc} reaches it first, ${ham} will leave without an argument when the time comes.
      complications:
        - The howl climbs a note, and more of the dead turn in from the street.
        - A listener runs back for a hat, and freezes halfway.
        - ${marshal} takes the place for empty, and has the doors barred from outside.
      win: ${ham} brings out the set, promises them the portable for the drop, and asks them to be kind about whatever they find.
      fail: ${ham} is dragged clear, set and all, and resents it. In the finale, ${ham} keeps the portable unless talked round ${check charm standard 0}.
    office:
      title: The Seat of Government
      at: [Hotel, Subway station, Police station]
      quiet: true
      room:
        name: Committee room
        text: The table is long, and its cloth reaches the floor. A tea trolley and a spare lanyard wait by the door.
        furniture: [tables, cabinets]
      lead: ${marshal} says that the emergency office at ${here} was stocked for air drops. Nobody has dared go in, since it is marked Authorised Persons Only.
      read: The emergency committee is still in session. Eight of the dead sit round a table in lanyards, and now and then they all raise a hand. A battery teleprinter has filled the corner with paper.
      goal: Get ${lamps}, the map and the last message.
      situation: The meeting is in ${spot}. The crate is under the table, with the map on its lid. The members ignore anything that behaves like a junior member of staff, and go for anything that does not.
      obstacle:
        name: The committee
        text: Go round with the tea trolley, and clear it all away ${check charm standard 1}, or crawl under the table among the knees ${check stealth standard 2}.
      clue: The drop zone is the long straight road beside ${finale}. The printer’s last message says that the whole government is one pilot, ${pilot}.
      handout: telex
      spotlights:
        wits: ${pc} times the votes, which come once a minute exactly. While the hands are up, no member looks at the door or the floor.
        aim: There are sugar lumps on the trolley. With one, ${pc} can ring the chairman’s water glass from the doorway, and every head turns that way for a moment.
      complications:
        - The chairman turns slowly towards whoever is nearest, and waits for a report.
        - The heap of paper slides, and wraps itself round somebody’s ankles.
        - A member pushes back its chair and heads for the door, with its apologies.
      win: They have the map and all six of ${lamps}, enough for a drop or a runway.
      fail: They escape with the papers and four of ${lamps}. A runway will need two people with torches, among the dead.
      cut: A warden brings ${lamps} from ${office}, with the map and Handout B, which she felt it was not her place to read.
    feud:
      title: By Order
      hours: 3
      at: [Market, Mall, Church]
      held: true
      room:
        name: Back office
        text: An overturned desk is all that lies between the knives. The door is ajar, and voices carry from the passage.
        furniture: [desks, cabinets]
      lead: ${marshal} needs hands for the drop zone, but two shelters are squaring up at ${here}, each sure that the other means to take the lot.
      read: Two lines of people face each other with garden tools. Between them one small warden is holding up a radio, switched off, as though it were a crucifix.
      goal: Keep the truce without a word from the government.
      situation: The two leaders have gone into ${spot} to have it out, each with a knife. They last fought over a well, and nine died. Both want the Minister, who is off the air until night.
      obstacle:
        name: The two leaders
        text: Get them to agree terms on their own authority ${check charm bad 1}, or make a tin sound like the radio and fake a ruling ${check craft standard 1}.
      clue: The Minister’s famous peace terms were only “What would you both settle for?” They wrote the rest themselves.
      spotlights:
        stealth: Both lines have left their spare tools in a heap, and are watching only each other. ${pc} can make the sharpest disappear before anybody wants them.
        charm: The small warden’s arm is giving out. A kind word from ${pc} keeps the radio aloft, and earns both leaders’ first names, which nobody has used for months.
      complications:
        - Somebody switches on the warden’s radio, and both sides hear nothing but hiss.
        - A chair goes over in ${spot}, and both lines take a step forward.
        - Each side offers the group a rake, and waits to see which they accept.
      win: Both sides send help, which puts lighting the road in ${Good} ${Position}. If they agreed unaided, the truce will outlast the government.
      fail: Blood is drawn. Both shelters come to the drop to brawl, which puts lighting the road in ${Bad} ${Position}.
      cut: A warden recalls that the Minister ended the well war just by asking both sides what they would settle for.
    plough:
      title: Six Hundred Paces
      hours: 4
      at: [Worksite, Factory, Gas station]
      room:
        name: Drivers’ hut
        text: A hand-cranked hooter is fixed outside the only door. The bulldozer is parked thirty paces away, with its cab open.
        furniture: [lockers, tables]
      lead: ${ham} slips them a note, saying that any drop zone will need clearing of wrecks. There is a bulldozer at ${here}.
      read: The bulldozer is yellow, whole and full of diesel. Its dead driver is still signing on, over and over, with the key on a string round his neck.
      goal: Get the bulldozer running and away.
      situation: The driver and ${crowd 1} of his workmates are gathered at the time sheet in ${spot}, and still obey the hooter. The machine does four miles an hour, but once it moves the dead cannot stop it.
      obstacle:
        name: The key
        text: Sound the end of the shift and take it as he files past ${check wits standard 1}, or snatch it and race them to the cab ${check speed standard 2}.
      clue: Sums on the back of ${ham}’s note call for six hundred paces of clear ground. A drop needs only fifty.
      complications:
        - The driver’s pencil snaps, and he begins to look about.
        - A latecomer hurries in at the gate with his lunch tin, straight towards them.
        - The bulldozer’s cab door swings in the wind, and starts to bang.
      win: The bulldozer will last just long enough to clear the wrecks. A landing will then cost no pallet.
      fail: They get the key, but hole the tank in their hurry. The bulldozer will be one more wreck on the road.
      cut: They find ${ham}’s sums, which call for six hundred paces of clear ground. A drop needs only fifty.
    tapes:
      title: The Collected Speeches
      hours: 5
      at: [Club, Arcade, Motel]
      room:
        name: Den
        text: Egg boxes line the walls. Narrow lanes between the stacks lead to an armchair and a battery tape machine.
        furniture: [shelves, sofas]
      lead: ${marshal} suspects sabotage, and wants a look at the den that ${ham} keeps at ${here}.
      read: Cassettes are stacked in their hundreds, each with a date. One is playing on a loop. It is the Minister, at four in the morning, laughing in quite a different voice.
      goal: Recover the tapes before the dead trample them.
      situation: ${ham} left the machine running in ${spot}, and the laughter has drawn ${crowd 2} of the dead. Loose tape is wound round their ankles, and tugs the stacks whenever one of them moves.
      obstacle:
        name: The tangle
        text: Snip a path through the tape unnoticed ${check stealth standard 1}, or take an end and pull the dead off their feet ${check force standard 2}.
      clue: After hours, ${ham} and the Minister play battleships. On the newest tape the Minister says, “I would land if anybody asked me. Me, I mean.”
      complications:
        - The laugh comes round again, and another of the dead comes in to hear it.
        - A stack leans, and a month of government starts to slide.
        - The machine stops, and in the silence every head comes up.
      win: They have months of the Minister on tape. With these, pretending that there is still a government is in ${Good} ${Position}.
      fail: They save only the newest cassette, which would fool nobody.
      cut: ${ham} admits to playing battleships with the Minister, who once said, “I would land if anybody asked me.”
    ward:
      title: Forty White Boxes
      hours: 6
      at: [Hospital, Warehouse, School]
      tags: [illness]
      room:
        name: Supply cupboard
        text: The door is solid, and bolted from inside. So is a hatch at the back, which the dead have not found.
        furniture: [shelves, crates]
      lead: If a pallet bursts, its medicine will spoil. ${marshal} says that a nurse went to ${here} for insulated boxes, and is overdue.
      read: A line of white boxes has been laid out ready, each labelled with a patient’s name. The line stops at a door, and so do ${crowd 2} of the dead.
      goal: Bring out the nurse and the boxes.
      situation: The nurse is shut in ${spot}, and will take nobody’s word but the government’s that it is safe. She has had a bad month.
      obstacle:
        name: Official confirmation
        text: Draw off the dead and let her check through the keyhole ${check speed standard 2}, or order her out by the hatch in the Minister’s voice, cough and all ${check charm standard 1}.
      clue: Forty people need the cargo to see the spring. Most say that what has kept them going is knowing that somebody is in charge.
      win: With the boxes and the nurse, even medicine from a burst pallet can be saved.
      fail: She comes out, but the boxes are crushed. Anything spilt at the drop zone is lost.
      cut: A nurse shows them forty names waiting on the cargo. Each patient has a picture of how they imagine the Minister.
    finale:
      title: Three Lights or Six
      no_rest: true
      at: [Warehouse, Gas station, Motel, Mall]
      held: true
      through: true
      room:
        name: Lay-by
        text: A van roof gives a view down the whole road. Rope and whistles keep the five shelters behind the ditch.
        furniture: [truck, cars]
        outdoor: true
      lead: The government’s map marks the long straight road beside ${here}, which is one of the five shelters. Once the group gives the word, ${ham} will call the plane for dusk.
      read: All five shelters have come, and some have made flags. An engine is droning above the cloud. The radio coughs. “This is your government,” it says. “I wonder if somebody could show me a light.”
      goal: Light the road, and decide what the lights will say.
      situation: ${marshal} has made a command post in ${spot}, and ${ham} is there with the radio. There are ${crowd 3} of the dead on the road. Each light must be carried out by hand. Wrecked cars litter it, unless a bulldozer has been.
      who: pilot
      doing: On the radio, thanking each department in turn, and running out of voices.
      obstacle:
        name: Lighting the road
        text: Run the lights out among the dead ${check speed standard 2}, or cover the wardens while they do it ${check aim standard 1}. On a failure the line is crooked, and one pallet will burst.
      complications:
        - The engine misses, catches, and comes back on a lower note.
        - One shelter starts for the road early, to be first at the cargo. The others follow.
        - text: Somebody lights a bonfire of welcome in the wrong place, and the engine turns towards it.
          tags: [fire]
      clue: ${pilot} will land only if asked by name, here and now, over a radio that everyone can hear. A landing among wrecks will burst one pallet of the four.
  choice: Three lights bring the medicine by parachute, and ${pilot} flies off to die with the government’s good name intact. Six lights and a name save one life. They may also cost a pallet, and will show five rival shelters that nobody has been in charge since spring, unless ${pilot} can be passed off as a mere driver ${check charm bad 0}.
  endings:
    - if: They show three lights
      text: Four parachutes open. The plane waggles its wings and heads for the hills. The next night the Minister is on the air as usual, sounding rather like ${ham}, who asks the group in private to do the General.
    - if: They bring ${pilot} down
      text: One small person climbs out and apologises. There is a long silence. Unless talked into a peace of their own, two shelters walk away with their share and their weapons. The others ask what time the broadcast will be.
    - if: They land the plane and keep up the lie
      text: ${pilot} is introduced as the government’s driver, and ${marshal} chooses to believe it. The broadcasts resume from a cupboard. The group now knows a secret that could start a war, and has parts to learn.
  questions:
    - What did the government once say to you that got you through a night?
    - Who in the crowd had known all along?
    - If you had the microphone tomorrow, what would you announce?
  secrets:
    - No two members of the government have ever spoken at the same time.
    - The General once signed off as Janet.
    - Every government ruling has been something that the caller suggested.
    - ${ham} stays on the air for hours after the broadcast ends.
    - The flight plan gives fuel for one direction.
    - The government knows a great deal about air freight and nothing about tax.
    - The capital’s own transmitter went silent in April.
    - ${marshal} was a car park attendant until sworn in by radio.
    - The road beside ${finale} was built to double as a wartime airstrip.
    - Late one night, the Minister let slip a name to ${ham}. It was ${pilot}.
  handouts:
    transcript:
      kind: log
      title: Tonight’s broadcast
      found: A warden took it down in shorthand, and drops the pad while running.
      lines:
        - THE MINISTER. Good evening. (Coughs.) We are sending one aircraft, with all the medicine we have.
        - THE GENERAL. Show three lights in a triangle. (Coughs.) Details have gone to the printer at ${office}.
        - JANET FROM SUPPLIES. No need to return anything. (Coughs.)
        - THE MINISTER. The drop will be at. Actually, first. You may not hear from us for a while afterwards.
        - You have all been very good. It has been such company. ${ham}, I wanted to say
        - (Transmission ends.)
      shows: Where to look next, and that the whole government has one cough and is saying goodbye.
    telex:
      kind: log
      title: Last sheet on the printer
      found: It is still in the machine, at the end of months of unread paper.
      lines:
        - DROP ZONE IS THE ROAD BY ${finale|upper}. THREE LIGHTS.
        - TEAR OFF HERE AND DESTROY THE REST. I HAVE TO TELL SOMEBODY.
        - THE LAST OFFICIAL DIED IN APRIL. I AM ${pilot.name|upper}. I FLY PARCELS. THE RADIO KEPT GOING AND SOMEBODY WAS CRYING SO I SAID I WAS THE MINISTER.
        - NO FUEL TO GET BACK AND NO BACK TO GET TO. COULD LAND ON SIX LIGHTS BUT THEN THEY WOULD SEE ME.
        - WILL GO ON TO THE HILLS. BETTER THEY KEEP THE GOVERNMENT.
      shows: Where the drop is, who the government is, and that six lights would save the pilot.
hush-money:
  mission: drop
  shape: route
  tags: [military, execution, grief, starvation, captivity, fire]
  titles: [Terms and Conditions, The Price of Flour, Sixty Buses]
  pitch: Months ago, buses took evacuees to the coast. For those left, the government will drop supplies monthly, on one condition. A civil servant called ${clerk} must reach the mark, across town, alive, with a briefcase. You have been hired to see to it.
  truth: ${clerk} timetabled the sixty buses that evacuated the city’s east side. They went to a quarry, and no passenger left it. ${clerk} later stole ${tape} of the order, and has blackmailed the government into feeding the city in exchange for it. A plane will hook the evidence from ${finale}. But the same buses are now promised to Port Ellery, ninety miles off, and ${seeker}, whose husband boarded one, lies in wait.
  twist: The drop is hush money. The people waiting to be fed still believe that their families are safe on the coast, and the transmitter that guides the plane could warn the next city instead.
  stakes: Without the drops, four hundred people face the winter with nothing. Without a warning, nine thousand in Port Ellery board the buses.
  rest: Each day of rest, the queue for the buses in Port Ellery grows, and the government wonders whether a sniper would be cheaper.
  cast:
    clerk:
      role: A transport planner with a briefcase, who travels with the group and apologises to doors.
      wants: To get something for the city out of the worst thing ${clerk.they} ever did.
      offers: The code that calls the plane, and every bus route by heart.
      hides: ${clerk.they} understood after the tenth bus, and dispatched the other fifty.
      knows: ${tape} buys one drop, and silence the rest. They stop for ever if one word is broadcast.
    seeker:
      role: A former court reporter, who put a husband on bus 31.
      wants: To know where it went, and then for everybody to know.
      offers: The frequency that Port Ellery listens to.
      hides: The husband wanted to stay, and ${seeker} talked him round.
      knows: The buses came back too quickly to have reached the coast.
    baker:
      role: Feeds ${settlers} at the drop zone, out of very nearly nothing, and hired the group.
      wants: Flour, and no questions about where it comes from.
      offers: A home for the winter, and the only transmitter that can reach the plane or Port Ellery.
      hides: ${baker.they} guessed about the buses months ago, and still ${baker.verb ask} after people’s families.
      knows: Without the drops, ${settlers} must all take to the road before the frost.
  factions:
    settlers:
      names: [the Stayers, the Letter-Writers, the Left-Behinds]
      role: Four hundred who gave up their seats to relatives. They write to the coast every week.
      look: They wear the coats that their families could not fit in the luggage.
      tactic: They have no weapons, and simply crowd round whoever threatens the flour.
      harm: 0
    squad:
      names: [the Retrievers, the Grey Berets, the Border Rifles]
      role: A small unit sent to get the briefcase without paying for it. They have not been told what it holds.
      look: They are very young, and wear Port Ellery football scarves under their body armour.
      tactic: They block the exits and advance in pairs, firing at anything but the briefcase.
      harm: 2
  things:
    tape:
      names: [the recording, the cassette, the dictation tape]
      about: Four minutes of a minister’s voice, giving the order and asking about lunch. It is in a little player in the briefcase, and there is no copy.
  countdown:
    name: The next evacuation
    steps:
      - ${clerk}’s pocket radio congratulates Port Ellery on being chosen for evacuation.
      - A drone finds the group and follows at a polite distance.
      - Sixty empty buses pass along the ring road, freshly washed.
      - ${squad} start burning the streets ahead, to narrow the choice of route.
      - Port Ellery comes on the air to ask whether pets are allowed.
      - The first buses are loading. Go to the finale, where there are twice as many soldiers and a warning can save only half.
  scenes:
    opening:
      title: The Package
      at: [Hotel, Apartments, Police station, Club]
      room:
        name: Box room
        text: It has one door, and side walls of plasterboard. Old bus timetables are stacked to the ceiling, very near the flame.
        furniture: [cots, shelves]
      read: You came to collect a civil servant. Somebody else has had the same idea, and has blown the door off to do it. Now there are torch beams at one end of the place and the dead at the other.
      goal: Get ${clerk} and the briefcase away.
      situation: ${clerk} is in ${spot}, holding the briefcase over a lit camping stove. ${crowd 1} of ${squad} dare not come closer, since they must bring it back whole as proof. ${crowd 2} of the dead are about to settle the matter.
      who: clerk
      doing: Saying “I am so sorry, but I will”, with a sleeve beginning to smoke.
      obstacle:
        name: The stand-off
        text: Steer the dead into the soldiers ${check wits standard 1}, or break through a side wall and pull ${clerk} out ${check force standard 1}.
      clue: The soldiers work for the same government that is sending the drop. ${clerk} will not say what is in the briefcase.
      handout: terms
      shelter: Not here. ${clerk} has the key to a bus crews’ canteen some way off, and recites timetables while asleep.
      spotlights:
        aim: The brightest torch is being held very still. If ${pc} puts it out with something thrown, the soldiers lose sight of one whole side of the place.
        stealth: ${pc} can creep between the torch beams and whisper through the plasterboard. ${clerk} will then be ready to move, and will do something about the sleeve.
      complications:
        - The briefcase starts to scorch, and ${clerk}’s arms are getting tired.
        - A torch beam finds them, and a voice tells them to lie down among the dead.
        - The frame of the blown door gives way, and brings the ceiling down across it.
      win: They get clean away, and ${clerk} plots a course to ${finale} along the old number 9 route.
      fail: They get away, but drop one ${Item} in the rush.
    depot:
      title: The Bus Route
      hours: 3
      at: [Parking garage, Gas station, Warehouse]
      through: true
      room:
        name: Luggage shed
        text: The aisle is one trolley wide and turns twice. Daylight shows at the far end, beyond bay 60.
        furniture: [racks, crates]
      lead: The quick way passes ${here}, where the evacuation buses were cleaned. The soldiers avoid it, and ${clerk} would like to.
      read: Suitcases are stacked higher than your head, in sixty numbered bays. Each has a label for the coast. Something is shifting about among them, and the stacks are not steady.
      goal: Get through the luggage without bringing it down.
      situation: Rubble blocks every way on but ${spot}. ${crowd 1} dead porters are still restacking, and pull cases from the bottom. ${clerk} has stopped at bay 11 and is reading the labels.
      obstacle:
        name: The stacks
        text: Take ${clerk} by the arm and run through before anything topples ${check speed standard 2}, or work out the porters’ round and walk behind it ${check wits standard 1}.
      clue: None of the luggage was ever sent on. It includes spectacles, heart pills and everything else that a person would have written home for.
      complications:
        - A porter pulls out a bottom case, and a whole bay leans over the aisle.
        - An alarm clock goes off, deep in somebody’s luggage.
        - ${clerk} recognises a name, and starts to tug the case out.
      win: They find boots for four hundred, to fetch later. If ${settlers} take to the road, these save dozens of lives.
      fail: The stacks come down behind them, and bury anything of use.
      cut: They pass a hill of suitcases labelled for the coast. ${clerk} crosses the road.
      or:
        title: The Checkpoint
        no_rest: true
        at: [Fire station, Police station, Subway station]
        held: true
        through: true
        room:
          name: Search room
          text: A trestle table stands between the way in and the way out. Nobody looks at the orderly who carries out the slops.
          furniture: [tables, lockers]
        lead: Or they can bluff through ${here}, where ${squad} have a checkpoint. It is clear of the dead, but ${clerk}’s photograph is on the wall.
        read: The sentry is about twenty, and has a picture of your civil servant in one hand. Tucked in his helmet band is a postcard of a swing bridge, from his mother.
        goal: Get ${clerk} through without being recognised.
        situation: Travellers are searched one at a time in ${spot}. There are ${crowd 1} soldiers, all bored, all from the same town. They have orders to seize any briefcase and on no account to listen to it.
        obstacle:
          name: The search
          text: Bundle up ${clerk} and the briefcase as an invalid, too catching to search ${check charm standard 1}, or send ${clerk} out with the slops, and the briefcase under them ${check stealth standard 2}.
        clue: The soldiers are from Port Ellery. They are cheerful, because their families have just been given seats on the buses.
        without: [threat]
        complications:
          - A sentry holds the picture up beside ${clerk}, and tries it with a thumb over the hair.
          - The field telephone rings with a better description.
          - A bored soldier starts prodding the packs with a bayonet, and one of them sounds hollow.
        win: They are through, and have the sentry’s name. Any ${Check} to talk ${squad} round is in ${Good} ${Position}.
        fail: They are recognised and run for it, leaving one ${Item} on the table.
    stop:
      title: Bus 31
      at: [Church, Market, School]
      quiet: true
      room:
        name: Waiting room
        text: The grille bars its only door. The pen is made of queue barriers, and a loose signpost would wedge it shut.
        furniture: [cells, seats]
      lead: There is no way across town except by ${here}, where the buses loaded. Somebody has pasted up ${clerk}’s name there, with arrows.
      read: Photographs cover every surface, each with a bus number and “See you soon”. A grille drops behind you. “I only have a few questions,” says a voice, and you hear a rope creak.
      goal: Get out of ${seeker}’s trap, with or without a confession.
      situation: ${clerk} has obeyed the arrows into ${spot}. ${seeker} has penned ${crowd 2} of the dead there, holds the fraying rope that keeps them in, and wants the briefcase opened. ${clerk} says that it would starve four hundred people.
      who: seeker
      doing: Up a stepladder, with the rope in one hand and a pencil in the other.
      obstacle:
        name: The interview
        text: Bring ${clerk} to answer before the rope goes ${check charm standard 1}, or jam the pen shut and take the rope away ${check speed standard 2}.
      clue: Whoever wins, ${clerk} breaks down and plays ${tape}. The evacuees were killed at a quarry, and Port Ellery is next.
      handout: order
      spotlights:
        force: The grille that dropped behind them is a dead weight, but ${pc} can lift it. That leaves a way out, whatever becomes of the rope.
        wits: ${pc} finds one photograph captioned in shorthand, and marked 31. Asked about the man in it, ${seeker} takes a better grip on the rope and starts to listen.
      complications:
        - Another strand of the rope goes, and the pen door gains a foot.
        - ${seeker} needs both hands to turn a page, and takes the rope in ${seeker.their} teeth.
        - ${clerk} tries to squeeze under the grille, and sticks halfway.
      win: ${seeker} agrees to come along and let the group decide what is done with the truth.
      fail: The dead get out as ${tape} ends. ${seeker} raises the grille and flees. In the finale, ${seeker} will broadcast unless stopped.
      cut: ${seeker} stops them with one question. ${clerk} hands over Handout B, and ${seeker} comes along.
    survivor:
      title: The Driver
      hours: 4
      tags: [suicide]
      at: [Sewers, Subway station, Motel]
      quiet: true
      room:
        name: Service passage
        text: It is just as wide as a bus, with windows chalked on both walls. The only way in is past the driver.
        furniture: [seats, pipes]
      lead: ${clerk} owes an apology to somebody at ${here}, and has never dared to deliver it.
      read: Somebody has laid out two rows of chairs with an aisle between, and filled them with the dead, tied in. A man in a peaked cap sits at the front. “Hold tight, please,” he says.
      goal: Get a living witness out of his seat.
      situation: He drove bus 44, and has thought of nothing since. He keeps his passengers in ${spot} and drives them to the coast all day. Their ropes are rotten, and he is about to announce the last stop.
      who: clerk
      doing: Trying to apologise, and being told not to distract the driver.
      obstacle:
        name: The last stop
        text: Come aboard as his relief and send him off duty ${check charm standard 1}, or retie the knots, so that he alone gets off ${check craft bad 2}.
      clue: He saw the quarry. He also saw ${clerk} waving more buses off, long after anybody could have failed to understand.
      complications:
        - A rope parts, and a passenger stands up to ring the bell.
        - The driver takes a corner, and everybody leans on the ropes.
        - A latecomer shuffles up behind them, with an arm out for the bus.
      win: He comes along. If one of them walks him to Port Ellery, he can warn it and break no bargain. A roll for luck says whether in time.
      fail: The passengers get up. He stays to see them off, and is not seen again.
      cut: A man in a driver’s cap salutes ${clerk} and says, “Same time at the quarry?”
    offer:
      title: A Better Offer
      no_rest: true
      hours: 5
      at: [Mall, Hospital, Pharmacy]
      room:
        name: Bin yard
        text: The parachute hangs from a gutter overhead. The bin lids make a noisy path above the dead.
        furniture: [bins, crates]
        outdoor: true
      lead: ${clerk}’s radio tells the group, by name, to expect a call. A small parachute comes down on ${here}, ringing.
      read: The box is stencilled “Real coffee, soap, one satellite telephone”. It is still ringing, and you are not the first to arrive.
      goal: Silence the telephone, and hear what the government wants.
      situation: ${crowd 2} of the dead have pawed the box into ${spot}. The caller, a pleasant undersecretary, offers seats on a helicopter for the briefcase. There is no helicopter. She keeps them talking while ${squad} close in.
      obstacle:
        name: The call
        text: Get the telephone out and draw her into saying too much ${check charm bad 1}, or grab the box and be gone before they come ${check speed standard 1}.
      clue: She lets slip that the monthly drops are budgeted only until spring. The bargain buys one winter.
      complications:
        - The box is kicked against a bin, and more of the dead turn in at the gate.
        - The parachute slips off its gutter, and settles over whoever is beneath.
        - Boots can be heard two streets away, coming at the double.
      win: They keep the telephone, which rings only her. One call can delay the buses ${check charm bad 0}, so that a warning sent on foot needs no luck.
      fail: They dawdle, and have to leave under fire, without the coffee.
      cut: A pleasant voice on the radio offers them a helicopter for the briefcase, and mentions that the drops end in spring.
    post:
      title: The Sorting Office
      hours: 6
      at: [Factory, Worksite, Warehouse]
      room:
        name: Back lot
        text: A wall shuts in three sides, and has shed plenty of bricks. Months of paper ash lie ankle deep.
        furniture: [rubble, barrels]
        outdoor: true
      lead: A handcart from ${finale} has been ambushed by the dead at ${here}. Its owner is calling for help, and for nobody to look.
      read: Envelopes are blowing everywhere, all addressed to the coast. ${baker}, who hired you, is feeding them into a brazier, and fending off the dead with a bread paddle.
      goal: Rescue ${baker}, and ask about the brazier.
      situation: ${baker} comes here monthly to “post” the settlement’s letters, and burns them in ${spot}. Today the smoke has drawn ${crowd 1} of the dead, and burning paper is settling on everything.
      who: baker
      doing: Trying to hide the brazier behind ${baker.their} back.
      obstacle:
        name: Fire and paper
        text: Beat a way in through the dead ${check force standard 2}, or tip the brazier into their path with a thrown brick ${check aim standard 1}.
      clue: ${baker} has guessed, and believes that the truth would kill more of ${settlers} than the winter will.
      complications:
        - text: A burning letter lands in the mail sack.
          tags: fire
        - The bread paddle snaps, and leaves ${baker} with the short end.
        - ${clerk} picks up an envelope, reads it, and sits down in the path of the dead.
      win: ${baker} will stand by whatever they decide, and rally the crowd. In the finale, holding the door is in ${Good} ${Position}.
      fail: Scorched letters blow all the way to ${finale}, where nobody will now listen to ${baker}.
      cut: They meet ${baker} burning the settlement’s letters to the coast, and are begged to say nothing.
    finale:
      title: On the Mark
      no_rest: true
      at: [Factory, Mall, Worksite]
      held: true
      room:
        name: Bakehouse
        text: It has one stout door, and a serving window through which everybody can hear. The aerial runs up the chimney.
        furniture: [kitchen, tables]
      lead: A white cross made of bedsheets is pegged out beside ${here}, with two tall poles and a line strung between them.
      read: Four hundred thin people applaud your civil servant. Several press letters on you, for the plane to take to the coast. The engines are already audible, and so are boots.
      goal: Hold the transmitter, and choose what goes out on it.
      situation: ${baker} keeps the transmitter in ${spot}. Its last battery will send one message. ${crowd 1} of ${squad} are pushing through the crowd to seize the briefcase, which would cancel the drop. ${seeker} has tuned to Port Ellery. ${clerk} hands the group ${tape}.
      who: baker
      doing: Lighting the ovens, in front of everybody, on trust.
      obstacle:
        name: The soldiers
        text: Hold the door until the crowd hems them in ${check force standard 2}, or whisper where their families’ buses are going ${check charm bad 1}, and they disarm and plead for a warning. On a failure ${clerk} is wounded before the crowd wins.
      complications:
        - The crowd lifts ${clerk} shoulder high, in full view of ${squad}.
        - Somebody leans on the transmitter’s key, and the battery needle drops.
        - The plane makes its first pass early, and waggles its wings at nothing.
      clue: The soldiers are from Port Ellery. The plane needs the code “Timetable”, and drops nothing until it has hooked the briefcase from the line.
      spotlights:
        speed: An old man has stepped in front of the rifles, holding out his letter. Only ${pc} is quick enough to whisk him aside, and the crowd will remember it.
        charm: ${settlers} will do whatever ${pc} asks nicely. They could delay the soldiers with letters, or stand back where they will not hear what is played.
  choice: They can send the code and hang ${tape} on the line, and these four hundred will eat. Or they can play it to Port Ellery, where nine thousand strangers may believe it in time. Then the plane turns back, and everybody here learns what became of their families. An empty briefcase would fool the plane once.
  endings:
    - if: They keep the bargain
      text: There is bread by morning, and another drop every month until spring. Nothing can be proved, and people go on writing to the coast. Unless somebody has warned it, Port Ellery stops answering the radio.
    - if: They broadcast
      text: The plane banks away. In Port Ellery, the queue melts away from the open doors. ${settlers} put out the ovens and start walking there, and ${clerk} asks to be tried on arrival.
    - if: They send the code and an empty briefcase
      text: One load falls before the trick is noticed, and there will be no other. The battery is flat. Someone must carry ${tape} ninety miles on foot, and a roll for luck decides whether they beat the last bus.
  questions:
    - Whom did you put on a bus, and what did you say at the door?
    - What does ${clerk} deserve?
    - What do you do with the letters you were handed?
  secrets:
    - Nobody has ever had a letter back from the coast.
    - The coast is five hours away. The buses were back in two.
    - ${clerk} cannot pass a bus stop without checking the time.
    - The government refused this city supplies eleven times, then agreed overnight.
    - ${squad} have orders to wear earplugs if the briefcase is opened.
    - The quarry road was closed on evacuation day and has been bombed since.
    - ${baker} takes the settlement’s post away each month and returns smelling of smoke.
    - ${seeker} has interviewed two hundred people about one afternoon.
    - Most of ${squad} have family in Port Ellery.
    - ${clerk} asked for nothing personally, not even a seat on the plane.
  handouts:
    terms:
      kind: notice
      title: Memorandum of understanding
      found: ${clerk} gives them a copy, so that they will know what they are being shot at for.
      lines:
        - 1. The Government will deliver twelve tons of supplies to ${finale}, and the same monthly.
        - 2. ${clerk.name} will attend, transmit the agreed word, and hang the Article on a line for collection by air.
        - 3. No copy of the Article exists. No such Article exists.
        - 4. Deliveries end if any statement is broadcast concerning buses.
        - 5. The Government may recover the Article by other means, in which case clause 1 is void.
      shows: The drop is payment for silence, and it has something to do with the evacuation.
    order:
      kind: log
      title: Transcript of the Article
      found: ${clerk} typed it out and carries it about, though paper proves nothing.
      lines:
        - MINISTER. We cannot screen them and we cannot feed them. What is there at the coast?
        - AIDE. Nothing, Minister. There is a quarry on the way.
        - MINISTER. Then say the coast. Sixty buses. Get some clerk to do the timings.
        - AIDE. And if it goes smoothly?
        - MINISTER. Port Ellery in the autumn. Is that the lunch trolley?
        - (Added by hand) I did the timings. They ran to the minute. ${clerk}
      shows: What happened to the evacuees, and that it is about to happen again.
