black-line:
  mission: fire
  shape: chase
  tags: [fire, starvation]
  titles: [The Black Line, One Street Ahead, Nothing Left to Burn]
  pitch: A fire is raging across the district, and someone is running ahead of it, lighting more. Your shelter has just gone up. The people of the last unburnt quarter will take you in if you catch whoever is doing it.
  truth: Lightning started the great fire. ${burner}, once a forestry firefighter, is burning a strip of buildings in its path so that it will starve before it reaches the homes of ${locals}. Their quartermaster, ${steward}, understands this perfectly, and has sent the group to stop it. The strip must end at ${finale}, where ${steward} has hidden ${hoard}, skimmed from the rations since the fall.
  twist: ${steward} has not eaten a mouthful of it. ${locals} would have finished everything before the frosts, so ${steward} stole a winter’s food in order to give it back in winter.
  stakes: If the strip is left unfinished, the fire pours through the gap and takes both food and homes. If it is finished, eighty people lose their winter’s food.
  rest: The fire does not rest, and nor does ${burner}. They wake with ash on their blankets and another street gone.
  cast:
    burner:
      role: The fire-raiser, who spent twelve summers fighting forest fires and has lost ${burner.their} voice to smoke.
      manner: Cannot speak, and writes everything down.
      wants: To close the line before the wind turns.
      offers: A foil fire shelter, and an exact idea of what will burn next.
      hides: ${burner.they knock} before lighting each building, but an explosion has left ${burner.them} too deaf to hear most answers.
      knows: Fire cannot cross ground that is already burnt. One gap is as bad as no line.
    steward:
      role: Quartermaster of ${locals}, the thinnest of them, who directs the hunt by walkie-talkie.
      manner: Turns every quantity into meals, in a mutter.
      wants: ${burner} stopped short of ${finale}. The great fire might yet miss it, and to move the food is to confess.
      offers: A home for each of them, and a share of the rations.
      hides: ${steward.they} let a cook be banished for the missing food.
      knows: A human chain could shift a third of the food, working on as the building burns.
    lodger:
      role: Was burnt out of the first building in the line, and has joined the hunt with a hatchet.
      wants: Five minutes with whoever burnt the only photographs left from before.
      offers: A meter reader’s knowledge of every alley in the district.
      hides: ${lodger.they were} carried out senseless from the smoke, and never saw by whom.
      knows: ${steward} wheels a covered pram to ${finale} most nights.
  factions:
    locals:
      names: [the Canalsiders, the Tenants, the Downwinders]
      role: Eighty people in a terrace downwind of ${finale}. They are on half rations, and are hard on looters.
      look: They are hollow-cheeked, with wet scarves over their mouths and string for belts.
      tactic: They loose one ragged volley of crossbow bolts, then come on with cudgels.
      harm: 2
  things:
    torch:
      names: [the drip torch, the weed burner, the flame gun]
      about: ${burner} carries it. It lights a building evenly enough to burn out before the great fire arrives.
    hoard:
      names: [the tinned food, the rice, the flour]
      about: Four tons, enough to bring eighty people to spring. It is stacked behind a false wall at ${finale}.
  countdown:
    name: The wind
    steps:
      - Scraps of burnt wallpaper begin to fall, with the pattern still showing.
      - ${steward} calls to add a month’s food to the reward, and will not say where from.
      - Hot ash crosses the road in a sheet. The dead come after it, some smouldering.
      - The smoke leans over. ${burner}’s footprints have begun to wander.
      - An ember lights a shed behind the terrace. ${locals} put it out with their drinking water.
      - The wind turns. Go to the finale, where there is no longer time to carry any food out.
  scenes:
    opening:
      title: Three Knocks
      at: [Apartments, Arcade, Club]
      no_rest: true
      quiet: true
      through: true
      room:
        name: Rear lobby
        text: Two cabinets and a sofa are roped across the door. The group’s water butt stands beside them, half full.
        furniture: [crates, sofas]
      read: Someone knocked three times, and you kept quiet, as anyone would. Now smoke is coming under the door. The great fire is still a mile off. This one is new, and you can hear footsteps leaving.
      goal: Get out, and pick up the fire-raiser’s trail.
      situation: Three sides are alight. The fourth was left clear, but the group’s own barricade blocks it, in ${spot}. Outside, ${lodger} is hacking inwards, carrying a walkie-talkie and an offer from ${steward}.
      who: lodger
      doing: Shouting “Which way did they go?” before asking whether anyone is hurt.
      obstacle:
        name: Their own barricade
        text: Tear down last night’s good work ${check force standard 1}, or wrap up in wet bedding and run through the flames ${check speed standard 2}.
      clue: Four burning buildings stand in a dead straight row, across the wind. Each has “KNOCKED, EMPTY” chalked outside.
      handout: bounty
      without: [arrival, hazard]
      complications:
        - The ceiling paper catches, and comes down in burning strips.
        - ${lodger}’s hatchet comes through the barricade, a hand’s width from somebody’s head.
        - The smoke drops to waist height, and the packs are somewhere in it.
      spotlights:
        aim: A bottle of lamp oil is warming on a high shelf, out of reach. One good throw from ${pc} knocks it into the water butt, to be fished out and kept.
        charm: ${lodger} stops hacking at the sound of ${pc}’s voice. A kind word gets the story of the photographs, and a wet scarf pushed through the hole.
      win: They come out with their packs, in time to see a figure with ${torch} turn the corner.
      fail: They come out singed and short of a pack. There is only a trail of fuel drips to follow.
    fuel:
      title: Filling Up
      hours: 3
      at: [Gas station, Parking garage, Worksite, Factory]
      no_rest: true
      through: true
      room:
        name: Fuel store
        text: The spill covers the floor, from a drum by the far door. Buckets of sand hang by the near one.
        furniture: [barrels, tanks]
      lead: ${torch} leaves a trail of drips, which are getting further apart. The fire-raiser has turned aside for fuel, and ${lodger} says the nearest is at ${here}.
      read: A siphon hose is still dribbling. The puddle has spread right across your path, and sparks are blowing in. From the street behind you comes one of the dead, in no hurry, with its coat on fire.
      goal: Cross the spill before the burning dead reach it.
      situation: ${burner} left a minute ago through ${spot}, too tired to notice the hose. ${crowd 1} burning dead are following the group in. Going round would lose ground.
      obstacle:
        name: Walking matches
        text: Drop them short of the puddle ${check aim standard 2}, or smother the spill with sand ${check craft standard 1}.
      clue: Gas bottles have been dragged well clear and their valves taped. This fire-raiser takes great care over what does not burn.
      complications:
        - A spark lands in the puddle and goes out. Several more are on their way.
        - Whoever sat down has soaked up fuel to the hip.
        - The drum tips as it empties, and rolls booming towards the street.
      spotlights:
        force: A second drum, still full, stands at the edge of the puddle. ${pc} can walk it clear, and draw off a can to keep.
        speed: A burning scrap is sailing in towards the fuel. ${pc} is quick enough to catch it, and buys everyone time to search one area.
      win: They gain a street, and find an extinguisher chalked “FOR WHOEVER IS FOLLOWING”. It will put out one person.
      fail: The spill goes up in their faces. They lose their eyebrows, and must go round by the canal.
      cut: They pass gas bottles that the fire-raiser has dragged to safety and labelled.
    caught:
      title: Face to Face
      at: [School, Church, Police station]
      no_rest: true
      room:
        name: Old annexe
        text: Half the ceiling is down, and a length of pipe would make a lever. The lit fuel is creeping towards some curtains.
        furniture: [rubble, shelves]
      lead: Three knocks sound from ${here}, the next building in the row. Then comes a crash, and no smoke follows.
      read: The fire-raiser lies pinned under a fallen beam, grey with ash, mouthing words that make no sound. ${torch} has rolled out of reach, still lit. Beside you, ${lodger} takes a fresh grip on the hatchet.
      goal: Keep ${burner} alive long enough to get an explanation.
      situation: ${burner} saw movement in ${spot} and went in, in case it was someone living. It was ${crowd 1} of the dead, now crawling nearer. Once freed, ${burner} will slip any guard to save time, but begs their help at the last building.
      who: burner
      doing: Slapping a notebook on the ground and pointing at it.
      obstacle:
        name: The beam and the hatchet
        text: Lift the beam before anyone gets there ${check force standard 2}, or turn ${lodger} and the hatchet on the dead instead ${check charm standard 1}.
      clue: The fires are a firebreak. A scrap of pyjama in ${burner}’s buckle shows who carried ${lodger} out of the flames, and ends the grudge.
      handout: notebook
      without: [arrival]
      complications:
        - The curtains catch, and the flames run along the rail.
        - The beam settles, and ${burner} stops slapping the ground.
        - ${lodger} has edged three steps closer while nobody was looking.
      spotlights:
        stealth: Nothing is looking at ${pc}, who can get round behind the dead and drag the curtains clear of the flames. The way out stays open.
        wits: ${pc} notices that ${burner} watches lips and never turns at a noise. Asked face on, ${burner} shows where to lever. Lifting the beam is in ${Good} ${Position}.
      win: Freed, ${burner} sees everyone out, lights the place and slips off, leaving a foil shelter. It will save one person from one fire.
      fail: They shift the beam, but the dead drive them out. ${burner} lights the place and is gone, leaving the notebook and a bloody trail.
      cut: They find Handout B nailed to a door, addressed to “the people chasing me”.
    cook:
      title: Somebody Home
      hours: 4
      at: [Hotel, Apartments, Pharmacy]
      no_rest: true
      quiet: true
      room:
        name: Upstairs kitchen
        text: The door is a steel grille, so they can see her. There is still a foot of clear air along the floor.
        furniture: [kitchen, cots]
      lead: The trail passes ${here}, which is already alight and chalked as empty. Someone inside is beating a saucepan.
      read: The chalk says EMPTY, and the saucepan says otherwise. Smoke hangs at shoulder height and is coming down. Far ahead, a small figure has heard nothing and is still walking.
      goal: Get the last occupant out without losing the trail.
      situation: The banished cook of ${locals} lives in ${spot}, and ignored the knock for fear of being found. She has padlocked herself in, and dropped the key in the smoke. The stairs have not caught yet.
      obstacle:
        name: The padlock
        text: Talk her through a search on hands and knees ${check wits standard 1}, or break the hasp while the ceiling drips fire ${check force standard 2}.
      clue: The cook never stole a crumb. Only she and ${steward} had keys to the stores, and ${steward} wept at the trial.
      without: [arrival]
      complications:
        - The fire finds the stairs, and the way they came up is gone.
        - The smoke reaches the floor, and the search goes on by touch.
        - The cook hears the walkie-talkie, knows the voice, and drags a dresser across the door.
      win: The cook comes along. If she speaks, persuading ${steward} is in ${Good} ${Position}.
      fail: The cook is dragged out, gasps her story and faints. Carrying her costs ground, and she cannot face ${steward} today.
      cut: ${lodger} mentions a cook banished for stealing food, none of which was ever found.
    posse:
      title: The Other Hunters
      hours: 5
      at: [Warehouse, Club, Factory]
      tags: [execution]
      no_rest: true
      quiet: true
      room:
        name: Loading yard
        text: The way in is overlooked from behind every bin. Ash lies on the ground, smooth enough to draw in.
        furniture: [bins, crates]
        outdoor: true
      lead: The walkie-talkie crackles on the wrong channel. ${steward} is telling a second party to lie in wait at ${here}.
      read: ${crowd 1} hollow-cheeked people are crouching with crossbows, very badly hidden. One puts a finger to his lips and makes room for you. They have already tied the noose.
      goal: Stop the ambush killing ${burner}.
      situation: These are volunteers from ${locals}, waiting in ${spot} for ${burner}, who has one other building to light first. Their orders are to kill on sight and burn any papers unread.
      obstacle:
        name: The ambush
        text: Draw the line of fires on the ground until they see it ${check charm standard 1}, or slacken their bowstrings first and explain afterwards ${check stealth standard 2}.
      clue: ${steward} gave them the exact route this morning, before half of it had been lit.
      complications:
        - A crossbow goes off by accident, and all the others swing towards the noise.
        - ${steward} comes on the walkie-talkie, and asks the volunteers to keep an eye on the group.
        - Three knocks sound on the far side of the building, earlier than anyone expected.
      win: No bolt flies. ${burner} lights the place and is gone again. The volunteers see the point, so in the finale ${locals} will do as the group says.
      fail: A bolt takes ${burner} in the arm. ${burner.they light} this place, but one of the group must light the last.
      cut: The walkie-talkie catches ${steward} reciting the fire-raiser’s route, including places not yet lit.
    burnover:
      title: Overtaken
      hours: 6
      at: [Hospital, Parking garage, Factory]
      tags: [confinement]
      quiet: true
      no_rest: true
      room:
        name: Sump room
        text: It is bare concrete, with a few inches of water in the bottom. The steel door opens inwards and has no latch.
        furniture: [pumps, water]
      lead: A finger of the great fire has cut the road. The footprints swerve off the line into ${here}, running for the first time.
      read: The air is being sucked past you, back the way you came. The noise is like a goods train that never arrives. At your feet, chalk says “SUMP ROOM. SHUT DOOR. COUNT 300.”
      goal: Live through five minutes under the fire.
      situation: ${burner} marked ${spot} for whoever is following, and outran the flames. The door must be sealed and kept shut. ${crowd 2} dead have had the same idea, and are pushing from the other side.
      obstacle:
        name: A count of three hundred
        text: Hold the door as it grows too hot to touch ${check force bad 2}, or wedge it and pack the cracks with wet clothes ${check craft standard 2}.
      clue: When they come out, the great fire has stopped dead along the burnt strip. It is sliding sideways, towards the one gap.
      without: [threat, hazard]
      complications:
        - The water on the floor starts to steam.
        - Whatever is stuffed along the sill dries out and starts to smoke.
        - Somebody loses count, and is sure that it must be over by now.
      win: They cross the cooling ashes by the straightest line, and catch ${burner} up.
      fail: They live, with blistered hands and no water, and must go round the hot ash.
      cut: Looking back, they see the great fire reach the burnt strip and stop.
    finale:
      title: The Gap
      at: [Mall, School, Hotel]
      no_rest: true
      quiet: true
      room:
        name: Hidden store
        text: The false wall is painted plasterboard, with a flap the size of a pram. Voices carry through it easily.
        furniture: [shelves, crates]
      lead: Eight buildings have now been lit. The last in the row is ${here}, with a terrace behind it.
      read: One building stands unburnt between the fire and eighty people’s beds. ${burner} knocks three times. For once there is an answer, by loudhailer. “Occupied,” says ${steward}, “and I am not coming out.”
      goal: Get ${steward} out, and settle whether the building burns.
      situation: ${steward} sits on ${hoard} in ${spot}, behind a false wall, with a shotgun. ${burner} will not light an occupied building. ${locals} are gathering outside with buckets, and do not yet know what is in there.
      who: steward
      doing: Counting the stock again, aloud, and dividing it by eighty.
      obstacle:
        name: The sitting tenant
        text: Persuade ${steward} to come out and tell them ${check charm bad 1}, or go through the false wall and carry ${steward} out ${check force standard 2}. On a failure, the great fire arrives during the struggle.
      without: [threat]
      complications:
        - Embers settle on the roof, and ${locals} start forward with their buckets.
        - ${steward} fires a warning through the false wall, and food shows in the hole.
        - ${burner} sways, sits down, and lets ${torch} roll away alight.
      clue: All the food is labelled, each lot with a family’s name and a week in winter. The smallest is for ${steward}.
  choice: Burn it now, saving the homes and losing the food. Or cart all four tons to the canal, which takes until the great fire arrives and goes through. A human chain could save a third, if the group will light it with the carriers still inside.
  endings:
    - if: They close the line
      text: The great fire starves by morning. The whole terrace smells of burnt dinners. ${locals} have roofs and nothing to eat under them, and they ask the group what should happen to ${steward}.
    - if: They save the food
      text: Eighty people watch their street burn from the towpath, sitting on their dinner. They winter in railway arches, with the dead at both ends. ${burner} does not stay.
    - if: They carry while it burns
      text: The line holds and a third is saved. Whoever is last in the chain needs the foil shelter, or a roll for luck. ${steward} counts every load out.
    - if: The fire gets there first
      text: It takes the food, the terrace and the next two miles. ${burner} leads everyone onto the burnt strip, the only safe ground left, and finally sleeps.
  questions:
    - Would ${locals} really have eaten it all before the frosts?
    - What did you lose in the first fire that you have not mentioned?
    - The next time somebody knocks three times, do you answer?
  secrets:
    - The great fire began with lightning, two days before any of the small ones.
    - The small fires are always lit across the wind, never down it.
    - Nobody has yet been found dead in a building that ${burner} lit.
    - ${burner} first took the plan to ${steward}, who promised to tell the others.
    - The stores of ${locals} have come up short every week.
    - ${steward} has made three new holes in one belt.
    - ${finale} is marked as infested, on the word of ${steward} alone.
    - There are pram tracks outside ${finale}, deep going in and shallow coming out.
    - ${lodger} woke on the pavement, rolled carefully onto one side, under a blanket.
    - ${burner} has never lit a building with someone known to be inside.
  handouts:
    bounty:
      kind: notice
      title: Wanted for fire-raising
      found: ${lodger} has a pocketful, and hands one over with the walkie-talkie.
      lines:
        - One person, yellow helmet, smells of fuel. Name of ${burner}.
        - REWARD, a home with ${locals} for all concerned.
        - This person is mad. Do not listen to any explanation or read anything you are shown.
        - Must be stopped BEFORE reaching ${finale}, which is derelict and of no interest.
        - By order, ${steward.name}, Stores
      shows: ${steward} knows the fire-raiser’s name and destination, and is afraid for one building in particular.
    notebook:
      kind: log
      title: Pages from a scorched notebook
      found: ${burner} uses it in place of a voice.
      lines:
        - NO VOICE. SMOKE. PLEASE READ.
        - Big fire needs fuel. I burn a strip first, it gets here, it starves. Eighty people live behind the strip.
        - Nine buildings, railway to canal. Last is ${finale}. Leave ONE and it all goes through.
        - Told ${steward} on Monday. Went white. Asked if I could skip the last one. Asked how long to move four tons.
        - Four tons of what?
        - Sorry about your things.
      shows: The small fires are a firebreak, and ${steward} has something very large hidden in its last link.

red-watch:
  mission: fire
  shape: siege
  tags: [fire, grief, suicide, drugs]
  titles: [Red Watch, Persons Reported, Three Blasts on the Whistle]
  pitch: A fire is raging across the district, driving the dead before it, and every road out is cut. You have reached a refuge full of people too frail to run. Someone in a headset keeps saying that the fire brigade will come.
  truth: The brigade will come. ${crew}, six dead firefighters, still turn out, run their hose and stand where no living person could. Their dispatcher, ${caller}, has been lighting small fires to see them be themselves again, and the last one got away. Called with ${bell}, they could save ${opening}. But once a fire is out, they search the building and carry off everyone they find.
  twist: ${caller} sent the crew to the call that killed them, and lit every fire since so as to say “return to station” and see them do it. This fire is ${caller}’s doing.
  stakes: Twenty-two people at ${opening} are too frail to flee. Buckets will not save them, and the only crew that can will try to rescue them afterwards.
  rest: While they sleep nobody damps the walls, and the fire takes another street. The old people insist on keeping watch, and nod off.
  cast:
    caller:
      role: A fire brigade dispatcher, still wearing the headset, with the lead tucked in a pocket.
      manner: Speaks in a level control-room voice, and gives the time first.
      wants: To bring all six home from one more call.
      offers: Every hydrant in the district, and the crew’s habits by heart.
      hides: A box of firelighters, with five of the twelve gone.
      knows: Three blasts on ${whistle} send the crew home for the night, unless they have already begun to search.
    matron:
      role: A care assistant, evacuated here with twenty-two old people, and still waiting for the day shift.
      wants: To leave nobody behind, and so not to leave.
      offers: Wet blankets, strong tea, and command of anyone who can hold a bucket.
      hides: ${matron.they have} counted out sleeping pills into twenty-two egg cups.
      knows: ${caller} goes out at night, and comes back smelling of smoke and looking happy.
    rookie:
      role: The crew’s probationer, who was off sick on the day and has followed them about ever since.
      wants: To see the six laid to rest, by fire if need be. Dares not join them on the hose.
      offers: A spare uniform. The crew take anyone wearing it for one of their own.
      hides: ${rookie.they} could have stamped out the last fire, but waited to see the turnout.
      knows: The crew search a building as soon as its fire is out. They bite whoever they carry.
  factions:
    crew:
      names: [Red Watch]
      role: Six dead firefighters, who still put out any fire they are called to.
      look: They wear scorched tunics that turn blades, and their air tanks read empty.
      tactic: When searching, they go in pairs, shoulder anyone not in uniform, and bite on the way out.
      harm: 3
  things:
    bell:
      names: [the station bell, the turnout gong, the hand siren]
      about: The crew come wherever it sounds, with their hose cart. After the latest fire they took it to ${drill}, their station now.
    whistle:
      names: [the brass whistle, the evacuation whistle, the officer’s whistle]
      about: Three blasts mean “everybody out”, and no other whistle will do. It hangs round ${caller}’s neck.
  countdown:
    name: The fire front
    steps:
      - It is bright enough to read at midnight. One of the residents does.
      - More of the dead arrive ahead of the flames, and lean steaming on the walls.
      - The gutters catch. Putting them out takes half the stored water.
      - ${caller} is heard reading out six names, and answering for each.
      - The building opposite falls in. ${matron} sets out a tray of egg cups.
      - The fire crosses the road. Go to the finale, where one failure is enough to lose the hose.
  scenes:
    opening:
      title: Embers
      at: [School, Hospital, Church]
      held: true
      through: true
      room:
        name: Day room
        text: It is the end nearest the fire, under heavy roof timbers. Only the brigade can unlock the hydrant, by the garden door.
        furniture: [beds, seats]
      read: You came in with the fire at your backs, and someone has put a bucket in your hand. Old people watch from a row of beds. Burning scraps are blowing in, and so is something with arms.
      goal: Put out the first fire and close the breach.
      situation: Spare bedding is alight in ${spot}, where ${crowd 1} smouldering dead have broken in. ${matron} is dragging the nearest beds clear. There are twenty-two residents, two wheelchairs and one bath of water for fires.
      who: caller
      doing: Standing quite calm in the smoke, telling everyone that a crew has been assigned.
      obstacle:
        name: The burning bedding
        text: Ram dead and bedding out with a bed frame ${check force standard 2}, or pitch the blazing blankets outside so that the dead follow the light ${check aim standard 1}.
      clue: Buckets will not stop the main fire. ${caller} says a crew will come if someone fetches ${bell} from ${drill}, but not what crew.
      handout: calls
      without: [arrival, threat, hazard]
      complications:
        - A resident gets out of bed to help, and sets off towards the flames.
        - The plug has been knocked out of the bath, and nobody knows how long ago.
        - A window cracks in the heat, and sparks blow across the blankets.
      shelter: Once the breach is blocked, there are mattresses, smelling of smoke.
      spotlights:
        speed: One bed is still under the falling sparks, and ${matron} cannot reach it. ${pc} can run it clear in time. Its occupant pays with a hoarded bar of chocolate.
        charm: The residents are starting to wail. A song from ${pc} settles the whole row, and frees ${matron} to help with whatever the group asks.
      win: The breach is boarded up with half the bath to spare. ${matron} starts using their names.
      fail: The fire is out and the breach blocked, but the bath is nearly dry, the linen lost and the ceiling charred.
    main:
      title: Pressure
      hours: 3
      at: [Sewers, Factory, Parking garage]
      no_rest: true
      room:
        name: Pipe gallery
        text: A narrow kerb runs along one wall, clear of the water. The valve key hangs there, beside a tin of workman’s soap.
        furniture: [pipes, water]
      lead: ${caller} says that the crew will find the hydrant dry, unless someone opens a valve at ${here}.
      read: The pipes are ticking with heat. Warm water lies ankle deep, and the dead have lain down in it as if it were a bath. It is hard to see where one stops and the next begins.
      goal: Open the valve and send water to ${opening}.
      situation: The valve is at the far end of ${spot}, beyond ${crowd 3} dead driven in by the fire. Unless greased, it will shriek for twenty turns and wake them.
      obstacle:
        name: Twenty turns
        text: Pack the thread with soap and ease it round ${check craft standard 1}, or spin it flat out and run ${check speed bad 2}.
      clue: The valve switches the water from street to street. ${caller} has signed its tag five times, each on the day before a fire.
      complications:
        - A joint bursts, and steam fills the way that they came in.
        - One of the dead rolls over in the water, onto somebody’s foot.
        - The soap shoots out of a wet hand, and sinks among the dead.
      spotlights:
        stealth: One of the lying dead wears a waterworks head torch, still in working order. ${pc} can wade over without a ripple and lift it off.
        wits: The ticking tells ${pc} which pipe is about to vent. ${pc.they know} where not to stand, and where to lead the dead if they wake.
      win: The main roars. Its leaks soak the refuge’s street. Ignore the next step of the countdown.
      fail: The valve sticks halfway. The hose will run, but the refuge stays as dry as tinder.
      cut: ${caller} slips out to open the valve, and has plainly done it before.
    drill:
      title: The Turnout
      at: [Worksite, Warehouse, Market]
      quiet: true
      room:
        name: Back yard
        text: The hose cart stands in the middle, tall enough to hide behind. Spare lengths lie by the gate, waiting to be carried.
        furniture: [truck, racks]
        outdoor: true
      lead: ${caller}, coughing too much to go, sends them to ${here} for ${bell}. They must not lie down there, or cough, or look in need of help.
      read: Six firefighters are rolling hose, quickly and well. It is the most reassuring thing you have seen in months. Then one turns its head, and you see that there is no breath on its visor.
      goal: Take ${bell} without sounding it.
      situation: ${bell} stands in ${spot}, among the crew’s kit. They ignore anyone who walks briskly and carries something. Anyone else is a casualty, to be shouldered and bitten. ${rookie}, safe in uniform, mutters this, but will not rob them.
      who: rookie
      doing: Polishing six pairs of spare boots, a few yards from their owners.
      obstacle:
        name: Red Watch
        text: Pick up a hose and work your way along the drill ${check wits standard 2}, or muffle ${bell} and slip out behind the cart ${check stealth standard 2}.
      clue: The cart holds salvage from the skip where the great fire began, including a firelighter wrapper and a headset’s earpiece.
      handout: warning
      without: [threat]
      complications:
        - One of the crew sees somebody sitting down, and puts down its hose.
        - The smoke thickens, and it is very hard not to cough.
        - The crew finish their drill, and start loading ${bell} onto the cart.
      shelter: Anyone lying down here is a casualty. There are mattresses back at ${opening}, for those who can sleep through coughing.
      spotlights:
        force: The yard gate has dropped on its hinges. ${pc} can lift it open without a scrape, and leave everyone a straight run home.
        aim: A cinder is smouldering on top of the yard wall. If ${pc} knocks it down with a stone, two of the crew break off to put it out.
      win: They have ${bell}, and ${rookie} comes too, bringing a spare uniform. The crew will not rescue whoever wears it.
      fail: It sounds once, and they have to outrun the crew with it. ${rookie} follows, but loses the spare uniform on the way.
      cut: They fetch ${bell} unnoticed. ${rookie} follows with Handout B, and will not look at ${caller}.
    air:
      title: Something to Breathe
      hours: 4
      at: [Pharmacy, Hospital, Warehouse, Factory]
      no_rest: true
      room:
        name: Gas store
        text: A low blast wall stands just inside the door. The hot cylinders sing, and the note rises before each one goes.
        furniture: [racks, tanks]
      lead: Smoke will kill the weakest before any flame does. ${matron} used to order oxygen from a supplier at ${here}.
      read: The paint is blistering on the side towards the fire. Somewhere ahead, metal is pinging as it warms. A cylinder comes through the wall, crosses in front of you and leaves by another.
      goal: Bring back oxygen before the heat sets it off.
      situation: Eight sound cylinders are racked in ${spot}, behind a dozen hot ones that are going off at intervals. A trolley stands ready, with one bad wheel.
      obstacle:
        name: The hot rack
        text: Tell from the pitch which will go next ${check wits standard 2}, or knock the valves off the hot ones from cover ${check aim standard 1}.
      clue: Someone who camped here has chalked, “If the firemen come, get behind ONE door and keep quiet. They carried my brother out. He came back dead.”
      complications:
        - A cylinder skids in along the floor, spinning, and stops at their feet.
        - The trolley’s bad wheel melts to the floor.
        - A leak has soaked somebody’s coat in oxygen, and sparks are blowing in.
      win: With air to breathe, the residents can all hide behind one door. Keeping a search from them is in ${Good} ${Position}.
      fail: They save two cylinders. The residents must stay spread out near the draughts, where they are easily found.
      cut: A resident saw firemen carry her neighbour from a fire last month. He came back dead.
    last:
      title: The Last Call
      hours: 5
      at: [Club, Arcade, Warehouse]
      room:
        name: Burnt-out hall
        text: The roof lies where it fell. There are six hollows in the wreckage, each with a trail leading out.
        furniture: [rubble, pillars]
      lead: ${rookie} says the crew died at ${here}, and that their officer’s tally board is still there. They might obey whoever holds it.
      read: The far end of this place burnt months ago. A guide rope runs from the entrance into the black. Six brass tags should hang at this end of it, on a board, and do not.
      goal: Recover the tally board.
      situation: The rope leads to ${spot}, through ${crowd 2} charred dead who look exactly like the wreckage. The board lies inside, with the officer’s radio recorder. The ash is soft, and rises at every step.
      obstacle:
        name: Along the rope
        text: Feel your way without raising the ash ${check stealth standard 2}, or swing at every shape before it moves ${check force bad 1}.
      clue: On the recording, ${caller} tells the crew to withdraw. Their officer says that they can hear people, and switches off. It was nobody’s mistake.
      shelter: The ash gets into every breath here. Back at ${opening} there is a floor, and a turn with the buckets on waking.
      win: Whoever holds the board can make the crew pause, excusing one failure. Played the recording, ${caller} will whistle only when asked.
      fail: The recorder plays once and dies, and the board breaks. The crew will take no orders from strangers.
      cut: ${rookie} says that the crew were ordered out of their last fire, and chose to stay.
    pull:
      title: Next Door
      hours: 6
      at: [Apartments, Police station, Motel]
      no_rest: true
      quiet: true
      through: true
      room:
        name: Timber lean-to
        text: Its tarred roof almost touches the refuge. A ladder leads up to a getaway plank, and a tow chain lies underneath.
        furniture: [pillars, crates]
      lead: ${here} stands close enough to pass the fire to the refuge. Its timber lean-to must come down, but squatters have just moved in.
      read: Five people are sitting on their luggage, holding axes. “We had the brigade at our last place,” says one. “There were nine of us then.”
      goal: Pull down the lean-to without a fight.
      situation: ${spot} rests on one post. The five will defend it, since it is their escape route from the crew.
      obstacle:
        name: The king post
        text: Offer them places behind the refuge’s doors ${check charm standard 1}, or get a chain round the post while they argue ${check stealth standard 2}.
      clue: The crew work left-handed round a building, and skip any door chalked with a cross, for “searched”, unless they hear a sound behind it.
      complications:
        - Sparks lodge in the timbers, and the five blame the group.
        - One of the five smells wet hose on the group, and stands up with his axe.
        - Something clangs in the fire, and all five bolt for their escape route.
      win: The timber falls clear. With nowhere else to go, the five come in. Their chalk excuses one failure in a search.
      fail: It comes down the wrong way, and lies against the refuge like kindling. The five clear off.
      cut: ${rookie} mentions that the crew skip any door chalked with a cross, if all is silent behind it.
    finale:
      title: Stop Message
      at: opening
      no_rest: true
      through: true
      held: true
      lead: The fire has reached the end of the street. Everyone must be back at ${here} before the tar melts.
      read: ${bell} sounds, and for a long moment there is only the fire. Then six shapes come through it in step, hauling a cart. The old people cheer. ${matron} asks you why ${caller} is crying.
      goal: Keep the crew on the fire and away from the beds.
      situation: The beds are out of ${spot}, where the crew work under a failing ceiling. Someone living must stand with them and keep the hose running, while ${crowd 2} dead press in from the street. The moment the flames die, the crew will start searching.
      who: caller
      doing: Watching the ceiling, with ${whistle} already between ${caller.their} teeth.
      obstacle:
        name: Seventh on the hose
        text: Feed the hose shoulder to shoulder with the crew ${check craft bad 2}, or beat the dead off it ${check force bad 2}. At the second failure, the hose is lost. ${caller} will whistle early unless talked round ${check charm standard 1}.
      without: [threat, hazard]
      complications:
        - The hose bursts at a kink, and the crew stand aiming nothing at the flames.
        - A resident calls out “Over here, officer!”, and two helmets turn.
        - A rafter drops. ${caller} draws breath, and ${rookie} grabs for the whistle.
      clue: ${caller} confesses to the fire, and begs not to lose them twice. ${rookie} can see that the ceiling will fall just before the fire is out.
  choice: Whistle while anything still burns, and the crew go home whole, but the fire springs back and takes some of the beds. Wait, and the ceiling buries all six, with whoever is feeding their hose. Prop it with bed frames, and they put out everything, then begin the rescue, deaf to any signal.
  endings:
    - if: They blow the whistle
      text: The crew march off with ${caller} behind. Buckets save all but five residents. On still nights there is a small glow across the district, and then the sound of ${bell}.
    - if: They let the ceiling fall
      text: The hose runs on under the rubble until the fire is out. Whoever fed it lives or dies on a roll for luck. ${caller} logs six returned to station, and takes off the headset.
    - if: They prop it, and face the search
      text: The building is saved. Steer the search past the beds ${check wits bad 3}, and the crew go home. Otherwise ${caller} calls “One person reported”, and lies down. They carry off their one, and are satisfied.
    - if: The hose fails
      text: They get nine residents into the drains on mattresses. ${matron} stays with the others. At dawn the crew are still there, aiming a dry hose.
  questions:
    - Does anyone tell the residents who saved them?
    - What will you say about ${caller}, when people ask how it started?
    - What part of your old job would you go on doing?
  secrets:
    - There have been five fires since the spring, and somebody put out the first four.
    - Every recent fire began within a short walk of a working hydrant.
    - ${caller} was on duty the night Red Watch died.
    - Hose has been found neatly rolled at each fire, beside the prints of six pairs of dragging boots.
    - The crew’s tunics turn blades, and their helmets turn most bullets.
    - The crew cannot tell a uniform from the person inside it.
    - Nobody rescued by the brigade has been seen alive since.
    - ${matron} is short of firelighters, and blames the residents.
    - At the last fire, ${caller} blew ${whistle} far too early, because a wall creaked.
    - Three of the residents are fitter than they let on, but would never leave the rest.
  handouts:
    calls:
      kind: log
      title: Incident pad
      found: ${caller} tears off the sheet to write directions on the back. The calls are on the front, in fresh ink.
      lines:
        - Call 1. Litter bin. Red Watch attended in nine minutes. Good to see them.
        - Call 2. Shed. Seven minutes. The tall one still trips on the kerb.
        - Call 3. Porch. Building believed empty. Was not. Must whistle sooner.
        - Call 4. Car. All six home safe. All six home safe.
        - Call 5. Skip. Only a small one. Wind light.
        - Call 5, continued. Wind not light.
      shows: A crew still answers calls, something is wrong with it, and ${caller} seems to welcome the fires.
    warning:
      kind: notice
      title: If you see the fire brigade
      found: ${rookie} has been posting these around the district.
      lines:
        - They are dead. They will still put your fire out.
        - They come to ${bell}. They never notice a kinked hose, so at a big fire someone living must feed it.
        - When the fire is out they SEARCH. Do not be rescued.
        - Three blasts on ${whistle} send them home for the night, but only while something is still burning.
        - They will not leave a falling building unless whistled. It is how they died.
        - To the person lighting these fires. I miss them too. Stop it, ${caller}.
      shows: How to call, use and dismiss the crew, and who started the fire.

nil-return:
  mission: fire
  shape: route
  tags: [fire, military, captivity, execution, confinement, suicide]
  titles: [Nil Return, Population Zero, Nobody Lives Here]
  pitch: A fire is raging across the district, and it is coming in straight lines. The only way out is the army’s crossing on the river. A stranger with a clipboard says that the burning can be stopped, if you get there together.
  truth: ${army} are burning out the dead, one district at a time, but only where the census shows nobody living. The enumerator, ${counter}, found three hundred people here and wrote zero. The army’s commander, ${major}, is honest, and will halt the second, final burn on seeing proof of life. ${flare} would bring everyone into the open to give it. But everybody counted is taken to a labour camp.
  twist: The residents begged for that zero. Many have escaped the camp once, and their spokesperson, ${elder}, would sooner risk the fire in the cellars than be saved and sent back.
  stakes: The second burn will take the whole district. The cellars will save about half of those hiding in them, and nobody can say which half.
  rest: ${army} keep to their timetable. Each rest puts another row of streets to the torch, and crowds more people into fewer cellars.
  cast:
    counter:
      role: A census enumerator who travels with them, and once told a kind lie on an official form.
      wants: To stop the burning, whatever it costs anyone.
      offers: A pass through the army’s lines, good for the bearer and “assistants”.
      hides: ${counter.they} signed the form without reading what a zero would be used for.
      knows: ${major} has halted a burn before, when a whole street came out on its roofs.
    elder:
      role: Speaks for the hidden residents, and has a camp number tattooed over with a rose.
      wants: For nobody to be counted, ever again.
      offers: Guides through the cellars, and a promise that everyone will come out if ${flare} goes up.
      hides: The vote to stay hidden was really lost by four. ${elder} did the counting.
      knows: The army has one fuel pump and no spare. Without it, the burning is over.
    major:
      role: Commands ${army} at the crossing, and has never knowingly burnt a living person.
      manner: Speaks quietly and exactly, and asks to have figures repeated.
      wants: One clean district to hand to the people coming after.
      offers: An immediate halt, and lorries for the residents, all going to the same place.
      hides: ${major} has seen washing lines through the binoculars, and decided that they were old.
      knows: The camp feeds its people and works them hard. One in ten dies each winter.
  factions:
    army:
      names: [the Sappers, the Fourth Engineers, the Pioneers]
      role: Tired engineers with flame lorries. They have been told that anything moving in the district is dead.
      look: They wear silver fire suits gone black at the cuffs, and seldom lift their visors.
      tactic: They shout one warning, then lay a line of burning fuel and fire rifles across it.
      harm: 3
  things:
    flare:
      names: [the green flare, the signal rocket, the distress maroon]
      about: ${elder} has it, and no other signal will do. When their lookouts see it, all the hidden residents will come out and bang pans. It is wasted unless ${major} is watching.
  countdown:
    name: The timetable
    steps:
      - A loudspeaker across the river thanks the empty district for its patience.
      - Another street goes up from end to end, as neatly as a ruled line.
      - A drain cover lifts, and a hand puts a pot plant out, then closes it again.
      - A spotter drone hangs over the group, and logs them as dead.
      - The flame lorries queue for the pump, and the crews pull on their hoods.
      - One lorry fills up and goes early. Go to the finale, where each failed roll now costs a street and everyone beneath it.
  scenes:
    opening:
      title: Unoccupied
      at: [Apartments, Pharmacy, School, Arcade]
      no_rest: true
      room:
        name: Back storeroom
        text: The hatch was hidden under a rug. Loaded shelves could be toppled across it, and the skylight has lost its glass.
        furniture: [shelves, crates]
      read: Something thumps, and the whole far side of the street catches at once. A stranger in a lanyard runs past you, into the smoke, shouting, “Get out! I told them nobody lived here! I am so sorry!”
      goal: Get ${counter} out before the next canister lands.
      situation: ${counter} has run into ${spot} to warn a family under a hatch. They have moved on, and ${crowd 1} dead have come up instead. Canisters are landing along the street at even intervals.
      who: counter
      doing: Fending off the dead with a clipboard, and trying to keep the top sheet clean.
      obstacle:
        name: The next canister
        text: Count the interval and go in between two bursts ${check wits standard 1}, or charge in and drag ${counter} out by the lanyard ${check force standard 2}.
      clue: This is only the first burn. ${counter} can stop the second with proof of life, and says that someone called ${elder} has the means.
      handout: form
      complications:
        - The next canister lands a door nearer, exactly on time.
        - Burning jelly drips through the ceiling onto somebody’s pack.
        - ${counter}’s forms scatter, and ${counter.they go} after them on hands and knees.
      spotlights:
        speed: The family left a full water can on the far side of ${spot}. ${pc} can be there and back before the dead have turned round.
        aim: More of the dead are climbing towards the hatch, which stands open on a stick. One tin, thrown by ${pc}, drops it on their heads.
      win: They get clear with ${counter}, whose pass will take them armed into the command post.
      fail: They get clear, but ${counter}’s army pass is burnt. At the command post, the sentries will take a weapon from each of them.
    ashes:
      title: Over the Ashes
      hours: 3
      at: [Mall, Police station, School]
      no_rest: true
      quiet: true
      through: true
      room:
        name: Rear archway
        text: Beyond it, a burnt bus and a stone trough are the only cover. The bus still has one wing mirror.
        furniture: [rubble, pillars]
      lead: The straight way to the river is by ${here}, which stands alone among burnt streets. It is quick, but hot underfoot and in full view of the army.
      read: All around, the street is white, and keeps its shape until you touch it. Your soles are going soft. A long way off, something glints, and one of the dead beside you falls over without a sound.
      goal: Cross the burn without being shot for dead.
      situation: An army marksman is tidying up whatever still moves. The last safe place is ${spot}, and beyond lie a hundred yards of hot ash. He is used to targets that keep a steady pace.
      obstacle:
        name: The marksman
        text: Sprint from cover to cover ${check speed standard 2}, or flash a mirror at him in a rhythm no corpse could keep ${check aim bad 1}.
      clue: A cellar nearby has been opened by the heat. Of the eight who sheltered in it, four lived.
      without: [threat]
      complications:
        - A bullet takes the corner off whatever they are sitting behind.
        - A boot sole melts through, and its owner cannot keep still.
        - A wall of ash slumps without a sound, and takes half their cover with it.
      win: The marksman holds his fire and reports a doubt. Their first ${Check} with ${major} is in ${Good} ${Position}.
      fail: They cross with ruined boots and a hole in a pack. He logs them as unusually lively.
      cut: They pass an opened cellar, with eight bedrolls and four sets of footprints leaving.
      or:
        title: Under the Streets
        at: [Sewers, Subway station]
        quiet: true
        through: true
        room:
          name: Sump chamber
          text: The flood door takes two to wind open. Water carriers go through every few minutes, hooded in wet sacks.
          furniture: [pipes, barrels]
        lead: Or they can take the residents’ tunnels, from ${here}, which is kept looking derelict. That is cool and hidden, but the people there know ${counter}’s face.
        read: Forty people are sitting in the dark with saucepans in their laps, making no noise at all. A woman lifts a shaded lamp to the lanyard. “We paid you to go away,” she says.
        goal: Get passage without giving up ${counter}.
        situation: The tunnel starts in ${spot}, behind a flood door. Its keepers guess that ${counter} means to tell, and want the enumerator left here.
        obstacle:
          name: The flood door
          text: Swear to hear ${elder} out before doing anything ${check charm standard 1}, or send ${counter} off, to return among the water carriers ${check stealth standard 2}.
        clue: Half the people here whisper that they would take the camp over the fire. None will say so in front of the others.
        complications:
          - A saucepan slides off a lap, and forty people glare at the group as a drone hums overhead.
          - Hot tar starts dripping through a grating, and everybody has to move up.
          - Two of the keepers have quietly walked ${counter} some way off into the dark.
        shelter: The keepers will spare them a dry corner, for a turn at carrying water. One cough carries to the street.
        win: They pass under six burning streets. Ignore the next step of the countdown.
        fail: They are let through with ${counter}, after a scuffle, and are fined all their water.
    cellar:
      title: The People Who Are Not Here
      at: [Church, Club, Hotel]
      quiet: true
      room:
        name: Deep shelter
        text: The shaft slants up from one corner, just wide enough for shoulders. A tin bath of drinking water stands beneath.
        furniture: [cots, barrels]
      lead: ${counter} leads them to ${here}, which the census lists as a ruin, and knocks in a particular way.
      read: Under the floor, people are passing wet sandbags from hand to hand, and nobody looks at your companion. Then the sandbags stop coming. Smoke is pouring from the vent that was meant to let them all breathe.
      goal: Clear the air shaft, and win ${flare} from ${elder}.
      situation: One of the dead has fallen, burning, into the air shaft of ${spot}, where sixty people are hiding. ${elder} keeps ${flare} inside a coat, and will discuss nothing until the shaft is clear.
      who: elder
      doing: Going from person to person with a wet cloth, saying that this is still better than the camp.
      obstacle:
        name: The blocked shaft
        text: Crawl up and shove the thing out ${check force standard 2}, or rig a hook and draw it down into a bath ${check craft standard 1}.
      clue: The residents asked to be left off the census. ${elder} wants the army’s fuel pump wrecked, and no signal sent.
      handout: minutes
      complications:
        - The lamps shrink and turn blue for want of air.
        - Somebody below panics, and starts unbarring the hatch on the side of the fire.
        - A man recognises the lanyard, and drops his sandbag to get at ${counter}.
      shelter: Once the air clears, there is floor to spare in ${spot}. Anyone who snores is shaken awake, in case it carries.
      spotlights:
        charm: Sixty people are breathing too fast. They will take the count from ${pc}, in and out, and the calmest of them get up to help.
        stealth: In the smoke, ${pc} can stand unnoticed among the sandbag carriers. They are asking each other, very quietly, who all the people were that voted to stay.
      win: Shaken, and guilty about the vote, ${elder} gives them ${flare} as a last resort, and grinding paste, which puts wrecking the pump in ${Standard} ${Position}.
      fail: Three people suffocate. ${elder} will trust them with nothing, but someone steals ${flare} for them in the smoke.
      cut: Uneasy about the vote, ${elder} passes ${flare} and Handout B up through a grating, as a last resort.
    lorry:
      title: A Crew of Two
      hours: 4
      at: [Gas station, Worksite, Fire station, Parking garage]
      no_rest: true
      room:
        name: Tool store
        text: It has one door, and the air inside is thick with fumes. Wooden pallets and a broom lean against the wall outside.
        furniture: [racks, crates]
      lead: A flame lorry from the first burn has crashed into ${here}, across their road. Its horn is stuck, and somebody is shouting over it.
      read: The lorry lies on its side, leaking something that smells of soap and petrol. The dead are climbing over it. A young voice is reciting a service number, and getting it wrong.
      goal: Save two soldiers from the dead and their own cargo.
      situation: Two of ${army} have crawled into ${spot}, soaked in fuel, with ${crowd 2} dead outside. One is about to fire a pistol. Both are new, and believe that the district is empty.
      obstacle:
        name: No sparks
        text: Talk the pistol down, then walk them out ${check charm standard 2}, or clear the dead with nothing made of metal ${check force bad 1}.
      clue: The army’s fuel pump has one sentry. If it breaks, the army will pull out and leave the district’s dead to the district.
      complications:
        - The fuel reaches the gutter, and sets off towards the nearest fire.
        - The soldier with the pistol hears them, and takes them for more of the dead.
        - The lorry’s radio asks for its position, and offers to burn the street clear.
      win: The pair ask how many people they have burnt, and desert. Their password will excuse one failure at the pump.
      fail: One soldier lives, and runs to report intruders. The pump gets a second sentry, and failing there costs 3 ${Harm}.
      cut: A dropped army manual shows the fuel pump, with a warning that there is no spare.
    intake:
      title: The Last District
      hours: 5
      at: [Police station, Hospital, School, Motel]
      room:
        name: Intake office
        text: The case is under the table, beside the needles and ink. The lane ropes clip to movable posts.
        furniture: [desks, cabinets]
      lead: The road passes ${here}, where the army numbered the last district’s people. ${counter} thinks its rule book is still there.
      read: Rope lanes zigzag towards a table. There is a bin marked KEYS and a bin marked PHOTOGRAPHS. The dead have joined the lanes, and are holding out their forearms to be numbered.
      goal: Get the camp’s rules, and find a loophole.
      situation: The camp’s standing orders are in a dispatch case in ${spot}, at the head of the queue. ${crowd 3} dead are waiting their turn, and turn on anyone who pushes in.
      who: counter
      doing: Looking through the bin of photographs for people ${counter.they} counted.
      obstacle:
        name: The queue
        text: Rehook the ropes so that the lanes lead outside ${check wits standard 1}, or stand in line with one arm out ${check stealth standard 2}.
      clue: A commander may leave people where they are by enlisting them as a fire watch. It is limited to fifty, none with a camp number.
      complications:
        - A rope sags, and the queue closes up with one of them in it.
        - ${counter} finds a face in the bin, and says the name aloud.
        - A canister lands in the next street, and every head in the queue comes round.
      win: They have the order in writing. If the signal goes up, they may name fifty to stay behind.
      fail: The case is lost in the crush. They can quote the order, but ${major} will stretch only to twenty.
      cut: They pass the old intake lanes, and a bin full of other people’s door keys.
    bank:
      title: Everything Runs Downhill
      hours: 6
      at: [Warehouse, Factory]
      no_rest: true
      tags: [heights]
      through: true
      room:
        name: Hoist loft
        text: The cradle hangs at an open door, three floors up, and can be wound back. The cable ends at sandbags.
        furniture: [machines, crates]
      lead: The fire has herded the district’s dead against the river. The only way through to the crossing is ${here}.
      read: On the river side, the dead are packed like a crowd at a cup final, steaming. The walls creak with them. Through a gap you can see the bridge, and a row of lorries with their pilot lights lit.
      goal: Reach the bridge through two thousand of the dead.
      situation: A goods cable runs from ${spot} to the bridge, over the heads of the crowd. Its cradle takes two at a time, and the brake is gone. The doors will not last long.
      obstacle:
        name: The cradle
        text: Make a new brake from a belt ${check craft standard 2}, or ride it unbraked and jump for the sandbags ${check speed bad 2}.
      clue: If the burn stops, this crowd will drift back over the cellars. The army was not wrong about the dead.
      without: [threat]
      complications:
        - A door bursts at the bottom, and steam rolls in ahead of the dead.
        - The empty cradle slips its hook and starts off down the cable.
        - A lorry on the bridge burns off its dregs, and the roof begins to smoke.
      win: They land on the bridge, having seen the sentry’s round from above. Wrecking the pump is one ${Position} better.
      fail: They land in the river and are fished out under guard. They save ${flare}, and lose a pack.
      cut: From the embankment they see two thousand dead, waiting to drift back when the fire cools.
    finale:
      title: Proof of Life
      no_rest: true
      at: [Fire station, Police station, Worksite]
      held: true
      room:
        name: Tanker yard
        text: Empty lorries queue nose to tail, hiding the pump from the command post. Its oil cap unscrews by hand.
        furniture: [pumps, truck]
        outdoor: true
      lead: All the hoses and telephone wires lead to ${here}, at the far end of the bridge, where ${army} have their command post.
      read: ${major} hears you out with a telephone against one shoulder. “You are strays, and strays do not count. I have a signed zero. Show me residents, and I will stop it this minute.”
      goal: Stop the second burn, one way or the other.
      situation: The fuel pump is in ${spot}, with one sentry. ${crowd 2} more soldiers surround the group, and will take ${flare} for an attack unless ${major} allows it. ${counter} has a corrected form ready, but no other proof.
      who: major
      doing: Holding a pair of binoculars, and not looking through them.
      obstacle:
        name: The order to light
        text: Get leave to send up ${flare} ${check charm standard 2}, or reach the pump and wreck it ${check stealth bad 2}. On a failure the engines start, and they have one try left.
      complications:
        - The telephone asks for a decision, and ${major} says “One minute.”
        - A corporal starts going through the strays’ packs.
        - A lorry backs up to the pump, and its driver gets out to watch.
      clue: ${major} is frank. Residents go to the camp, and strays go free. The soldiers mutter that a broken pump would send them home, and the saboteur to a firing squad.
      spotlights:
        force: A fuel drum has rolled onto a soldier’s foot, and ${pc} can lift it off. He will be looking elsewhere the next time that it matters.
        wits: ${pc} spots washing lines pencilled on ${major}’s map, and rubbed out. Mentioning them puts one plea to ${major} in ${Good} ${Position}.
  choice: ${flare} saves three hundred people from the fire and delivers them to the camp, against the declared vote. Wrecking the pump leaves them free among the district’s dead, and somebody must own up, or the hunt for a culprit will find the cellars. ${counter} is willing.
  endings:
    - if: They send up the signal
      text: The noise of three hundred saucepans crosses the river. The burning stops, and the numbering begins. From the back of the last lorry, ${elder} looks at each of the group in turn, learning their faces.
    - if: They wreck the pump
      text: ${army} withdraw, taking whoever owned up. The dead drift back over the warm ashes. On every map the district stays blank, and on Mondays there is washing out.
    - if: The second burn goes ahead
      text: It takes one afternoon. A hundred and forty people climb out afterwards, and ${major} sees them, and lies at last, reporting the district empty. ${counter} goes from cellar to cellar, getting the names right.
  questions:
    - Can a vote won by four bind the people who lost it?
    - If the form comes round to you, will you give your real name?
    - What will you tell the next district about the census?
  secrets:
    - The army burns only districts that have been certified empty.
    - ${counter} was paid for the zero with a jar of honey, and has not opened it.
    - Every household here keeps a saucepan by the door, and never cooks in it.
    - A third of the residents have escaped from the camp once already.
    - The cellars were tested with a bonfire and a cheese. The cheese melted.
    - ${elder} burnt the voting slips straight after the count.
    - Canisters and flame lorries are all filled from one pump.
    - ${major} has asked twice whether the census could be wrong, and been relieved both times.
    - Nobody in the camp has been bitten since it opened. Nobody has been let out.
    - ${army} will not search for a saboteur if they already have one.
  handouts:
    form:
      kind: notice
      title: Census return, carbon copy
      found: It is the top sheet on ${counter}’s clipboard.
      lines:
        - Living residents found, 0. (Something longer has been rubbed out.)
        - Any found are to be conveyed to the Labour Reserve, for their own safety.
        - Districts returning nil will be cleared by fire, in two stages.
        - Clearance may be halted by ${major.name}, at ${finale}, on sight of a resident population.
        - Small parties are strays, not a population. One party may cross per day.
        - I have read and understood the above. ${counter.name}
      shows: Why the district is burning, who can stop it, and what happens to anyone who is found.
    minutes:
      kind: log
      title: Minutes of a meeting that did not take place
      found: It is wrapped round ${flare}.
      lines:
        - Present, nobody (304).
        - The builder says that the cellars will save half of us. Asked which half, he sat down.
        - Those who have been in the camp described it. Those with weak chests described smoke.
        - To stay hidden, 154. To come out, 150. Counted by ${elder}.
        - Agreed that if ${flare} goes up we ALL come out, with pans, and no blame.
        - Noted that they have one fuel pump, at ${finale}. No volunteers.
      shows: By ${elder}’s count the residents chose to hide, but barely, and there are two ways to stop the burn.
