open-wide:
  mission: gang-war
  shape: siege
  tags: [medical, drugs, grief, captivity]
  titles: [This May Hurt a Little, Laughing Gas, By Appointment Only]
  pitch: Two gangs are at war, and you have taken cover in the one place both had sworn to leave alone, the surgery of the city’s last dentist. Today they have each decided that the dentist is a spy. You are in the waiting room.
  truth: For months ${north} and ${south} have raided each other and found nobody home. Their leaders, ${chief} and ${rival}, mumble their plans under ${gas}, and the dentist, ${dentist}, warns the other side. Nobody has died since spring. Now ${hawk}, a deputy who wants a real war, has traced the leak and told both gangs. Each is coming to seize the spy, and they will meet at ${opening}.
  twist: ${gas} ran out five months ago. Both leaders have been having their teeth drilled stone cold, pretending to babble, because neither can stop the war and neither can bear another funeral.
  stakes: If the gangs meet in earnest, eighty armed people will fight across a surgery with twelve patients in it, and the dead will have the winners.
  rest: Both gangs use the lull to move their barricades nearer, and ${hawk} uses it to make speeches.
  cast:
    dentist:
      role: The last dentist in the city, who tells everybody that it will not hurt.
      manner: Looks at your teeth, not your eyes, while you are talking.
      wants: To keep the leaders’ secret, even if it costs the practice.
      offers: Clove oil, sharp instruments, and a favour owed by every sore mouth in the district.
      hides: ${dentist.they have} been drilling healthy teeth to give the leaders an excuse to visit.
      knows: Each leader has sworn ${dentist.them} to silence, and believes that the gas still works on the other.
    chief:
      role: Leads ${north}, and is famous for having once bitten through a padlock.
      manner: Bellows in company, and flinches at any whirring sound.
      wants: To stop, without being seen to want to.
      offers: Ten minutes’ delay in any attack, blamed on the weather.
      hides: ${chief.they are} terrified of the drill, and ${chief.verb have} had eleven fillings for peace.
      knows: A leader caught leaking plans would be thrown out by nightfall, or worse.
    rival:
      role: Leads ${south}, a former wedding planner who lost two cousins in the first week.
      manner: Consults a running order before answering.
      wants: One sign that ${chief} is as sick of it.
      offers: Attack plans so elaborate that they always start late.
      hides: ${rival.they have} been stealing the firing pins from ${rival.their} own side’s guns.
      knows: Most of the rank and file have been aiming high for weeks.
    hawk:
      role: Deputy of ${north}, whose twin was the last person killed in the war.
      manner: Talks out of one side of the mouth, and winces at hard consonants.
      wants: For that death not to have been the pointless one at the end.
      offers: Safe passage to anyone who brings out the dentist.
      hides: An abscess, untreated out of pride for nine nights. Clove oil would buy a minute’s truce.
      knows: Only six others really want a fight. They will follow ${hawk} in first.
  factions:
    north:
      names: [the Hilltoppers, the Crows, the Steeplejacks]
      role: Forty raiders from uphill, who are tired of storming empty buildings.
      look: They wear padlocks on chains round their necks, and have excellent teeth.
      tactic: They charge behind wheelie bins, roaring, and most of them shoot well over your head.
      harm: 2
    south:
      names: [the Mudlarks, the Dockers, the Ushers]
      role: Forty raiders from downhill, who had put their luck down to prayer.
      look: They wear matching sashes and a paper flower in the buttonhole.
      tactic: They advance in pairs, in a set order, and stop to argue if anyone is out of place.
      harm: 2
  things:
    gas:
      names: [the laughing gas, the nitrous oxide, the happy gas]
      about: One blue cylinder beside the chair. Its needle is glued at half full, and the hiss comes from an aquarium pump.
  countdown:
    name: The ultimatum
    steps:
      - Both gangs deliver a demand for the dentist. The messengers arrive together, and take turns.
      - A barricade goes up at each end of the street.
      - Someone shoots at the big plaster tooth outside, and the dead begin to gather.
      - ${hawk} asks, in front of everyone, why ${chief} needs so many fillings.
      - A stray shot wounds a lookout, the first blood since spring. Both sides go quiet.
      - ${hawk} attacks without orders. Go to the finale, where nobody is aiming high any more.
  scenes:
    opening:
      title: The Waiting Room
      at: [Pharmacy, Hospital, School]
      through: true
      held: true
      room:
        name: Treatment room
        text: The next area serves as waiting room. The back door gives on a lane. Car batteries run the drills. An aquarium pump hisses under the chair.
        furniture: [seats, cabinets]
      read: Bullets are coming in from both ends of the street, all rather high. Twelve people with swollen faces lie on the floor beside you. Then the back door splinters, and a voice calls, “I am with a patient!”
      goal: Stop the snatch squad taking ${dentist}.
      situation: ${hawk} and ${crowd 1} of ${north} have broken into ${spot}, where the chair is. They mean to have the spy before ${south} do. Both main forces are still mustering. Their pickets let all but the dentist move about the district.
      who: dentist
      doing: Finishing an extraction, with a sack already half over ${dentist.their} head.
      obstacle:
        name: The snatch squad
        text: Ram them out with the instrument trolley ${check force standard 1}, or seize the cylinder and threaten to blow up everyone ${check charm standard 1}.
      clue: The gas cylinder is oddly light. ${dentist} admits passing on plans, to stop the killing, and will not discuss the gas.
      handout: diary
      without: [threat, hazard]
      complications:
        - A bullet cuts the chain of the big lamp, and it swings down among the patients.
        - A patient with a numb mouth stands up to complain about the wait.
        - One side lowers its aim by mistake, and the window comes in.
      shelter: Once the squad has gone, there is floor to spare among the patients, who groan.
      spotlights:
        speed: A patient has stood up to fetch his hat, in full view of the street. ${pc} can floor him in time, and he will run any errand afterwards.
        wits: ${pc} sees how carefully ${hawk} carries that jaw. Any mention of ice or toffee stops ${hawk} dead for a count of three.
      win: The squad retreats without its crowbars. The patients get up and start moving furniture against the doors.
      fail: A volley from ${south} makes the squad drop ${dentist} in the lane. The patients are too shaken to barricade the door.
    plaster:
      title: Filling the Cavities
      hours: 3
      at: [Worksite, Warehouse, Factory, Hospital]
      quiet: true
      room:
        name: Builders’ store
        text: The sacks are on pallets, one of which serves as a card table. Planks and a wheelbarrow stand by the door.
        furniture: [crates, racks]
      lead: The surgery is full of holes. ${dentist} says that there is quick-setting plaster at ${here}, between the two front lines.
      read: Rain has got at the sacks, and so have the dead. They stand about in it, white to the thighs and set fast. All of them turn from the waist to look at you.
      goal: Bring back enough plaster to block the gaps.
      situation: The dry sacks are in ${spot}, beyond ${crowd 3} rooted dead. A sentry from each gang has threaded his way in, to play cards. Both will panic if they are discovered.
      obstacle:
        name: The statue garden
        text: Plot a path just outside every reach ${check wits standard 2}, or promise the sentries your silence if they pass the sacks over ${check charm standard 0}.
      clue: The sentries have met here weekly since spring. Each assumes that his own leader would throw him out for it.
      spotlights:
        force: One of the dead stands apart from the rest, set in a tidy block. ${pc} can drag it home on a rope, and the surgery gains a doorman.
        stealth: The sentries have hung up their rifles, and are deep in a hand. Once past the dead, ${pc} can unload both unseen, and keep the rounds.
      win: The surgery’s walls set as hard as a molar. The sentries, found out, promise to run out of bullets early.
      fail: The plaster cracks and the dead come loose. They escape with enough for one doorway.
      cut: They glimpse two enemy sentries sharing a cigarette, who spring apart and swear at each other.
    parley:
      title: A Word in Private
      at: [Church, Club, Parking garage, Subway station]
      quiet: true
      room:
        name: Washrooms
        text: The tiles double every sound. A row of cubicles gives cover to within a yard of the dead.
        furniture: [toilets]
      lead: ${dentist} begs them to talk ${chief} out of the attack. Before every battle, ${chief} goes to ${here} without guards.
      read: The terror of the district is sitting on the washroom floor with a paper bag, breathing into it. The bag is quite loud. You can see the dead who have heard it, and ${chief} cannot.
      goal: Save ${chief}, and get the truth.
      situation: ${chief} is in ${spot}, with ${crowd 2} dead closing in. A gunshot would bring ${hawk}, who must not see this. Asked about the gas, ${chief} blusters until someone mentions the drill.
      who: chief
      doing: Between breaths, rehearsing the battle plan in a dreamy slur, from habit.
      obstacle:
        name: Without a shot
        text: Take the dead from behind, one at a time ${check stealth standard 2}, or grab ${chief} and run for it ${check speed standard 1}.
      clue: ${chief} has been awake every time, and dares not ask whether ${rival} has. ${chief} will call off the battle only if both do so at once.
      handout: card
      complications:
        - The paper bag bursts.
        - ${hawk} passes outside, calling for ${chief} through half a mouth.
        - A hand dryer finds some charge and whirs, and ${chief} goes rigid.
      spotlights:
        aim: One of the dead is about to blunder into a steel bin. A cake of soap, thrown by ${pc}, turns it aside and sends it into a cubicle.
        charm: ${chief} is mortified to be seen like this. If ${pc} admits to a fear of ${pc.their} own, ${chief} hands over the bitten padlock. Shown it, one diehard will go home.
      win: ${chief} promises to send ${hawk} in by the hardest way. Their first ${Check} in the finale is in ${Good} ${Position}.
      fail: ${hawk} arrives, sees the paper bag and starts watching ${chief}. Their first ${Check} in the finale is in ${Bad} ${Position}.
      cut: ${chief} sends a boy with Handout B, hidden in a set of false teeth.
    seating:
      title: The Seating Plan
      hours: 4
      at: [Hotel, Mall, Club, Police station]
      no_rest: true
      held: true
      room:
        name: Private office
        text: Trays go in and slop buckets come out all day, and nobody searches the buckets. The door is thickly padded.
        furniture: [desks, sofas]
      lead: ${south} are mustering at ${here}. Somebody must find out, in private, whether ${rival} has been awake too.
      read: The assault has been laid out on a table with place cards. There is a running order, and a wet-weather alternative. Forty armed people are being told, for the third time, who walks in with whom.
      goal: Get a minute alone with ${rival}, and smuggle out the firing pins.
      situation: ${rival} retires to ${spot} between briefings, watched by two bodyguards who want to know where all the firing pins went. They are in ${rival}’s pockets. Strangers are searched on the way in and on the way out.
      who: rival
      doing: Clinking slightly at every step.
      obstacle:
        name: The bodyguards
        text: Pass as turncoats, too important to be searched ${check charm standard 1}, or get in with the caterers and out with the slops ${check stealth standard 2}.
      clue: ${rival} has been shamming too. Shown Handout B, ${rival} agrees to meet, but warns that both gangs will want somebody to blame.
      complications:
        - They are mistaken for the second wave, and given place cards and a ladder.
        - A firing pin drops from ${rival}’s pocket, and rolls to the group’s feet.
        - The rehearsal is brought forward, and every door is manned.
      win: They carry out nineteen pins. In the finale, ${rival} sends the disarmed to help hold the doors, which puts that in ${Standard} ${Position}.
      fail: The pins spill on the floor. ${rival} has to blame the group, throw them out and refit the lot.
      cut: A note from ${rival} apologises for the coming assault, and asks whether ${chief} ever says anything nice.
    abscess:
      title: Nine Nights Awake
      hours: 5
      at: [Apartments, Gas station, Fire station, Market]
      tags: [illness]
      no_rest: true
      quiet: true
      room:
        name: Back room
        text: There is a lamp, a shaving mirror and half a bottle of gin. The door has no lock, and opens inwards.
        furniture: [kitchen, tables]
      lead: A patient saw ${hawk} going alone into ${here}, where the twin died, carrying pliers and a bottle.
      read: There are fresh flowers here, in a shell case. Someone has been trying not to scream, and has not entirely managed. The dead are arriving in ones and twos.
      goal: Draw ${hawk}’s tooth, or at least ${hawk.their} sting.
      situation: ${hawk} lies feverish in ${spot}, having pulled the wrong tooth. ${crowd 1} dead are at the door. It is no use taking a prisoner, as six diehards will come looking within the hour.
      who: hawk
      doing: Pointing a pistol at them, and at several people who are not there.
      obstacle:
        name: The right tooth
        text: Get it out while the others hold the door ${check craft standard 1}, or keep ${hawk} talking about the twin until the pistol droops ${check charm bad 1}.
      clue: The twin was killed on the last raid that nobody leaked. The leaks began the next morning, and ${hawk} has never seen why.
      win: ${hawk} sleeps at last. In the finale, ${hawk} will stop to listen, which excuses one failure.
      fail: ${hawk} staggers off in worse pain, and remembers only that they had the pliers.
      cut: ${dentist} remarks that the leaks began the morning after ${hawk}’s twin was killed.
    cylinder:
      title: The Real Thing
      hours: 6
      at: [Hospital, Factory, Warehouse, Club]
      room:
        name: Gas store
        text: The sealed cylinder is at the back, twenty paces in. A painted-over vent high in the wall faces the door.
        furniture: [tanks, racks]
      lead: Real gas would floor the first attackers. ${dentist} knows of some at ${here}, if anyone is fool enough.
      read: There is a sweetish smell, and your fingers have begun to tingle. The dead are coming towards you with their arms out. It strikes you, suddenly, as the funniest thing you have ever seen.
      goal: Bring back real gas, with a straight face.
      situation: A leaking bank of cylinders has filled ${spot}. One is still sealed. The ${crowd 2} dead are unaffected, and home in on giggling. A player who laughs has made a noise.
      obstacle:
        name: Not funny
        text: Hold your breath and roll the cylinder out ${check speed standard 2}, or break open a vent from the doorway and wait ${check aim standard 1}.
      clue: Nobody on real gas could recite a street plan. Both leaders must have been acting all along.
      win: Piped under the door, it will leave the diehards helpless with laughter, and excuse one failure in the finale.
      fail: The seal cracks. They bring back enough for one person, and a trail of the dead.
      cut: A patient who once had real gas says that she could not remember her own address.
    finale:
      title: Next, Please
      no_rest: true
      at: opening
      through: true
      held: true
      lead: Whistles blow at both ends of the street. Anyone not back inside ${here} will be left between the lines.
      read: They come from both sides at once, behind wheelie bins. ${chief} and ${rival} are out in front, each roaring for the spy and walking as slowly as possible. ${dentist} puts on fresh gloves.
      goal: Buy the two leaders five minutes alone.
      situation: Both leaders make for ${spot}, to claim the spy, and need five minutes alone there. ${hawk} and six diehards smell a deal, and are breaking in. The noise has drawn ${crowd 3} dead behind both gangs.
      who: hawk
      doing: Demanding that the spy be brought out, through a jaw the size of a grapefruit.
      obstacle:
        name: Five minutes
        text: Hold the doors against the diehards ${check force bad 2}, or hang a running drill outside to bring the dead onto them ${check craft standard 2}. On a failure the doors give way, and ${hawk} bursts in.
      without: [threat]
      complications:
        - A wheelie bin runs away from its owner, and the other side takes it for a charge.
        - The dead reach the rear rank, which pushes the front rank indoors.
        - One of the diehards cuts the lamp cable, and the treatment room goes dark.
      clue: Given five minutes with Handout B, the leaders call off the battle and see off the dead, but eighty people want someone to blame. The empty cylinder would prove that the leaks were deliberate.
  choice: Show the gangs the empty cylinder, and the war dies of ridicule, but both leaders are finished and nobody will be holding the leash. Or let ${dentist}, who is willing, take the blame and be banished. Then the leaders keep their gangs, but dare not make peace, and need new go-betweens.
  endings:
    - if: They show the cylinder
      text: Somebody laughs, and it spreads. ${chief} and ${rival} are run out of the district together, and are said to share an allotment. The gangs break into seven small ones, of which five are no trouble.
    - if: They let the dentist take the blame
      text: ${dentist} sees to ${hawk}’s jaw, and leaves. The sham war resumes, and nobody dies of it. On Tuesdays and Fridays a feared leader visits the group for a haircut, and talks while apparently asleep.
    - if: The doors give way
      text: ${hawk} gets a real battle, and it lasts until the dead join in. The thirty who survive are from both sides. ${dentist} stitches them in order of arrival.
  questions:
    - What have you sat through to keep the peace?
    - Who tells ${hawk} that the twin’s death was the one that stopped it?
    - Which of you has been hiding a toothache?
  secrets:
    - The last fourteen raids have all hit buildings emptied an hour before.
    - Nobody has delivered a gas cylinder to the surgery since the winter.
    - Ordinary patients are told that the gas does not suit their type.
    - The arms of the chair have finger marks pressed into the steel.
    - ${chief} had perfect teeth until the war.
    - ${rival} once corrected a map reference while supposedly unconscious.
    - The surgery has an aquarium pump, and no fish.
    - Both gangs get through a great deal of ammunition and very few bandages.
    - ${hawk} eats only soup, and only on the left.
    - Each leader sent flowers, unsigned, to the other side’s last funeral.
  handouts:
    diary:
      kind: log
      title: Appointments
      found: The page is torn out in the struggle, and ends up under someone’s boot.
      lines:
        - Tue. ${chief}, filling, with gas. Mumbled “the bus depot, Thursday, dawn”. Spelt it.
        - Wed. ${rival}, polish. I happened to mention that depots are draughty.
        - Fri. ${rival}, crown, with gas. Mumbled “the reservoir, Sunday”. Asked if I had got that.
        - Sat. ${chief}, rinse. I advised against waterside air.
        - Running out of teeth on both. What then?
        - To order, gloves, clove oil. No need for gas.
      shows: ${dentist} carries warnings both ways, and the leaders are remarkably clear for people under gas.
    card:
      kind: note
      title: On the back of an appointment card
      found: ${chief} wrote it after the last filling, and has not dared to send it.
      lines:
        - To ${rival}, if the dentist ever judges it safe.
        - The gas does nothing for me. I am awake. I have felt all eleven.
        - I tell on my own raids because I cannot do another funeral. I suppose you really are asleep, and really do hate us.
        - If not, meet me at the chair. Five minutes, door shut, and keep ${hawk} out.
        - If my lot find out, I am done for. Tear this up. ${chief}
      shows: The leaks were deliberate, and the battle can be stopped if the leaders get five minutes alone.

borrowed-colours:
  mission: gang-war
  shape: hub
  tags: [execution, starvation, suicide]
  titles: [Borrowed Colours, It All Comes Out, A Clean Pair of Hands]
  pitch: Two gangs have gone to war, each swearing that the other struck first. Both have just caught you between their lines, wearing the wrong coats. You may live if you can find out who really started it.
  truth: ${reds} and ${blues} used to tax the same street, and between them were starving it. The street does their washing, and is beneath suspicion. So ${washer}, who runs the wash-house at ${finale}, dressed six neighbours in each gang’s jackets and raided the other. Nobody has come for the tax since. But the second raid killed a watchman, the war has killed thirty more, and the gangs’ arbiter, ${judge}, has begun to wonder.
  twist: ${washer} left the jackets out for strangers to find, so that someone with no friends here would hang if the trick was noticed. The kindly neighbour who warned them about the cold was choosing them.
  stakes: Without a culprit, ${judge} hangs the group. With the right one, both gangs wipe out a street of fifty people. Meanwhile the war goes on.
  rest: Each night brings another reprisal, and another name for the culprit to answer for. Both gangs send someone to watch them sleep.
  cast:
    judge:
      role: A former football referee, the only person whose rulings both gangs accept.
      wants: A verdict that ends the war. A true one would be a bonus.
      offers: A white armband each, good for crossing the lines until the hearing.
      hides: ${judge.they have} known that the group is innocent since seeing the miles on their shoes.
      knows: Both raids happened on a Monday night, by six people in masks.
    washer:
      role: Runs the wash-house, and has a kind word and a cracked pair of hands for everybody.
      manner: Calls everyone “pet”, and straightens their collars.
      wants: To get the street through one winter with its own food.
      offers: Hot water, a meal, and a way out through the drains if they will run and look guilty.
      hides: ${washer.they pick} out the name tapes of the war’s dead, and ${washer.verb keep} them in a tin.
      knows: Both gangs skim from their own leaders. It is all in the pockets.
    runner:
      role: A twenty-year-old who pushes the laundry cart, and has not eaten properly since the second raid.
      manner: Starts to say something, and asks about your washing instead.
      wants: To be punished without getting anyone else hurt.
      offers: A ride through any checkpoint, under the dirty sheets.
      hides: ${runner.they} killed the watchman, who had recognised ${runner.them} and was smiling.
      knows: The raiders’ masks and the stolen goods are under the big copper at ${finale}.
  factions:
    reds:
      names: [the Robins, the Cardinals, the Redbacks]
      role: They were robbed in the first raid, and took half the street’s food before that.
      look: They wear red jackets, beautifully pressed, with a snare wire looped through the belt.
      tactic: They herd the dead ahead of them, and follow with shotguns.
      harm: 2
    blues:
      names: [the Bluebells, the Kingfishers, the Jays]
      role: They lost a watchman in the second raid, and used to take the other half.
      look: They wear blue jackets, freshly starched, with a black band for the watchman.
      tactic: They pin you down from a high window while the rest come round behind with pick handles.
      harm: 2
  things:
    weapon:
      names: [the flat iron, the mangle handle, the copper stick]
      about: ${runner} took it to force a lock, killed the watchman with it, and dropped it at ${store}. It bears the wash-house’s name, and would convict one washer or all.
  countdown:
    name: Reprisals
    steps:
      - A body in red is left at the crossroads. By noon there is one in blue.
      - A parcel of clean socks reaches the group, from ${washer}, with no charge.
      - ${reds} herd the dead into a blue street, and cannot get them back out.
      - Carpenters from both gangs start on a gallows, and ask the group their heights.
      - ${runner} is seen standing outside ${judge}’s door, and then walking away.
      - The armbands are revoked. Go to the finale, where the group arrives disarmed.
  scenes:
    opening:
      title: Good Warm Coats
      at: [Market, Subway station, Gas station]
      no_rest: true
      room:
        name: Attendant’s booth
        text: It stands between the two gangs, with the dead pressed round it. Anyone on its roof could be seen by both sides.
        furniture: [counter]
      read: A kind soul with a laundry basket told you where to find dry coats. Some were red and some were blue. Now two gangs have stopped firing at each other, and started on you. Somewhere a whistle is being ignored.
      goal: Live long enough to be given a hearing.
      situation: ${crowd 2} of each gang are closing in, and the gunfire has brought the dead. Their arbiter, ${judge}, is cut off in ${spot}. Only ${judge} can call a truce, given a leg up onto the roof. The kind soul, ${washer}, has gone.
      who: judge
      doing: Holding a door shut with one foot, and noting down who fired after the whistle.
      obstacle:
        name: Everybody’s enemy
        text: Cross the line of fire to reach ${judge} ${check speed standard 2}, or turn the coats inside out and get there among the dead ${check stealth standard 1}.
      clue: Both gangs know these jackets, by their patches, from the two raids. One has a bloodstain, expertly removed. All have a thread sewn inside the collar.
      handout: ruling
      complications:
        - A ricochet takes the whistle out of ${judge}’s hand.
        - Somebody sheds a coat, and both gangs take it for a signal.
        - One gang works round the side, and their cover now faces the wrong way.
      spotlights:
        force: A steel door lies off its hinges. ${pc} can hold it upright against one gang’s bullets, with room behind it for one other person.
        charm: A wounded gangster takes ${pc} for a friend, going by the coat. Kept talking, he points out which of his side have run out of cartridges.
      win: ${judge} grants them white armbands, to cross the lines and investigate. They keep their weapons.
      fail: They are beaten, given white armbands and told to investigate. Each gang keeps one of their weapons as bail.
    first:
      title: The Tidy Burglars
      hours: 3
      at: [Warehouse, Mall, Police station, Fire station]
      tags: [captivity]
      held: true
      room:
        name: Tax store
        text: The shelves have neat gaps, and a ledger hangs unread. Narrow wheel marks cross the dust, like a handcart’s.
        furniture: [shelves, crates]
      lead: ${judge} says that the first raid hit ${reds} at ${here}. They are still showing people round, out of spite.
      read: A sentry in red walks you round with a shotgun in your back. BLUES RULE has been painted on the wall. Somebody put newspaper down first.
      goal: Search the scene, and get leave to walk out again.
      situation: The raiders robbed ${spot} without forcing the lock. ${reds} have since filled it with snares, and will not say where. The storekeeper would like this to be the group’s fault.
      obstacle:
        name: The snared storeroom
        text: Read the dust for tripwires and wheel marks ${check wits standard 2}, or flatter the storekeeper into showing off each trap ${check charm standard 1}.
      clue: The storekeeper once left the key in his trousers, on washing day. By the ledger, the raiders took just one street’s tax, to the tin.
      complications:
        - Somebody steps neatly over a snare, and the storekeeper calls it a confession.
        - The sentry’s arm is tiring, and so is his trigger finger.
        - Word comes of another death in the war, and the sentries want somebody to hit.
      shelter: ${reds} will lend them a floor, and lock the door on it. Somebody sits outside all night with a shotgun, sighing.
      spotlights:
        stealth: The sentry cannot watch every step. ${pc} can fall behind for long enough to search one other area, and be back before ${pc.they are} missed.
        aim: ${pc}’s eye picks out guide lines under BLUES RULE, drawn in tailor’s chalk. Shown them, the sentry frowns and lets his shotgun droop.
      win: Behind the snares they find the storekeeper’s own thefts. For their silence he will back any story, and undo one failure at the hearing.
      fail: A snare takes someone by the ankle, and ${reds} keep whatever falls out of their pockets.
      cut: A gangster grumbles that the raiders used a key, and folded the dust sheets.
    store:
      title: The Watchman
      at: [Factory, Parking garage, Worksite, Club]
      room:
        name: Stock pen
        text: The mesh is bulging inwards. The racks can be climbed to a gap at the top, and from there along a pipe.
        furniture: [racks, crates]
      lead: The second raid robbed ${blues} at ${here}, and killed a watchman. His mates saw the raiders and fetched him out, but the dead have prevented a search.
      read: A laundry cart stands outside with nobody minding it. Inside, a stain on the floor has been given a pillow. You can hear the dead pawing at something, and a young voice saying, “Go on, then.”
      goal: Reach ${runner} and the evidence before the dead do.
      situation: ${runner} came back for ${weapon}, and is now cornered in ${spot} by ${crowd 2} dead. ${runner} has found it, carries a written confession, and is barely fighting.
      who: runner
      doing: Trying to scratch a name off ${weapon} with a thumbnail.
      obstacle:
        name: The cornered witness
        text: Throw the cart’s sheets over the dead and wade in ${check force standard 1}, or shame ${runner} into climbing out to you ${check charm bad 1}.
      clue: ${weapon} comes from the wash-house. ${runner} claims to have done both raids alone, in six jackets, and cannot explain how.
      handout: confession
      complications:
        - The mesh tears at one corner, and an arm goes in to the shoulder.
        - ${runner} drops ${weapon}, and it skids out among the dead.
        - A patrol in blue stops outside, and wonders about the cart.
      spotlights:
        speed: One of the dead has a hand through the mesh, and ${runner} by the collar. ${pc} can dart in, break its grip and be back before the rest turn round.
        wits: ${pc} reads the scuffs round the stain. The watchman put down his crowbar and walked towards his killer. The crowbar is still there for the taking.
      win: They have ${weapon}, and ${runner} will say or not say whatever they ask at the hearing.
      fail: They get ${weapon} and the confession, but ${runner} bolts, and will confess at the hearing unless stopped.
      cut: ${runner} delivers their washing. Handout B and ${weapon} are wrapped inside it.
    street:
      title: The Well-Fed Street
      hours: 4
      at: [Apartments, Church, School, Motel]
      no_rest: true
      tags: [drugs, grief]
      held: true
      room:
        name: Common room
        text: The cups all match, and the tablecloth is embroidered with names. Shadows keep passing under the door.
        furniture: [tables, seats]
      lead: Anyone can tell them that the kind soul with the basket is ${washer}, who lives at ${here}, in the street that neither gang has time for.
      read: Everyone here is thin, but it is an old thinness, and healing. A lid goes quickly onto a pot. ${washer} says that you look perished, and asks whether the coats were any use.
      goal: Find out what the street is hiding, and leave alive.
      situation: The group is given supper in ${spot}, while neighbours gather quietly outside with washing bats. The tea is drugged. The plan is to leave them at the crossroads, and send ${judge} a forged confession.
      who: washer
      doing: Pouring for everyone except ${washer.themself}, with a hand that is not quite steady.
      obstacle:
        name: Supper
        text: Notice in time and offer ${washer} your cup ${check wits standard 1}, or say aloud what is in the tea and make them meet your eye ${check charm standard 2}.
      clue: ${washer} admits to the raids, if only as they nod off. Nine starved under the double tax. The last name on the tablecloth is ${washer.their} mother’s.
      complications:
        - Whoever drank first starts to yawn, and cannot feel their feet.
        - A neighbour takes their boots away to dry.
        - A washing bat falls over outside the door, and several people say “Shh.”
      win: Caught out and ashamed, the street agrees to back any story that spares it. Their first ${Check} at the hearing is in ${Good} ${Position}.
      fail: They wake at the crossroads among the dead. Disowning the confession takes an extra ${Check} at the hearing.
      cut: They pass a street with nine graves, all older than the war, and a smell of cooking.
    widow:
      title: What the Widow Wants
      hours: 5
      at: [Hotel, Hospital, Pharmacy, Apartments]
      tags: [grief]
      no_rest: true
      room:
        name: Corner room
        text: Both windows face the red barricade. Anything below the height of the sills is out of sight.
        furniture: [sofas, rubble]
      lead: By custom, the watchman’s widow has the last word on any sentence. She has gone to ${here}, on the front line.
      read: Spent cartridges roll under your feet. A woman in a blue jacket much too big for her is firing slowly at a red barricade. She has not noticed what is coming in behind her.
      goal: Save the widow, and learn what would satisfy her.
      situation: She has made a nest in ${spot}, with four rounds left. ${crowd 2} dead are between her and the group, and ${reds} shoot at any movement. She believes that the group killed her husband.
      obstacle:
        name: The widow’s back
        text: Drop the dead without seeming to aim at her ${check aim standard 2}, or crawl through and pull her out ${check stealth bad 1}.
      clue: Her husband hated the tax, and used to slip food to ${runner}, from the laundry. He would have let the raiders take everything.
      complications:
        - She shoots again, and the red barricade answers with everything it has.
        - She catches sight of the group, and shifts her aim.
        - text: A bottle from the barricade falls short, and burns across the way back.
          tags: fire
      win: She wants to hear it from the killer, and no more than that. If the killer is named, she will have the hanging changed to banishment.
      fail: She lives, wounded and unpersuaded, and asks ${judge} for the right to pull the lever.
      cut: A mourner says that the watchman was soft, and always fed ${runner}, from the laundry.
    rags:
      title: Six Who Will Not Mind
      hours: 6
      at: [Sewers, Motel, Subway station, Gas station]
      room:
        name: Disused workshop
        text: The door is narrow enough to admit one at a time. The bandits’ own rope and tent poles lie beside it.
        furniture: [tables, crates]
      lead: ${judge} mentions, to nobody in particular, that six out-of-town bandits died at ${here} just after the raids, and cannot deny anything.
      read: Six of the dead sit round a cold camp stove, still dividing something into shares. They have the right sort of boots and the wrong sort of faces.
      goal: Dress the dead bandits as the culprits.
      situation: The bandits are in ${spot}. To convince anyone, they must be found unwounded, in gang jackets. The war has left plenty of those lying about, all with a great many buttons.
      obstacle:
        name: The fitting
        text: Pin each one down while a friend does the sleeves ${check force standard 2}, or noose them from behind and work at arm’s length ${check craft standard 2}.
      clue: The bandits would pass, if the stolen goods turned up too. The real raiders would have to give up a winter’s food.
      win: They have a fourth verdict to offer. If it holds, the war ends and nobody hangs, but the stolen food goes back and the winter is a hungry one.
      fail: One bandit wanders off half dressed, in view of a patrol. Nobody will believe that story now.
      cut: ${judge} remarks that it is a pity the culprits cannot turn out to be dead already.
    finale:
      title: The Hearing
      at: [Hotel, Factory, School, Warehouse]
      no_rest: true
      held: true
      through: true
      room:
        name: Wash-house
        text: The vats tip on pivots, towards the benches. Wet sheets hide the back wall, and the mouth of a storm drain.
        furniture: [washers, tanks]
      lead: The hearing is at ${here}, in the wash-house, since it is the only place that both gangs trust.
      read: Red sits on the left and blue on the right, under lines of each other’s shirts. There is a noose among the washing. ${washer} is handing round tea, and gives you the good cups.
      goal: Give ${judge} a verdict, and survive it.
      situation: The big copper stands unlit in ${spot}, over a pit that holds the masks and a winter’s food. ${crowd 3} of each gang attend, armed. ${runner} and the other washers stand behind them, next to vats of boiling water.
      who: judge
      doing: Putting the gangs’ questions, which are who did it, how they got the jackets, and where the goods are.
      obstacle:
        name: The verdict
        text: Make a story hold against both gangs’ questions ${check charm bad 2}, or claim the raids, tip the vats and get out in the steam ${check force standard 2}. On a failure, the first shot is fired indoors.
      complications:
        - A red and a blue reach for the same biscuit, and every safety catch comes off.
        - A chilly gangster offers to light the big copper, and every washer says no at once.
        - ${judge} looks at the watch, and announces two minutes of added time.
      clue: Both gangs are bled white and want an excuse to stop. Unless the whole street is named, ${judge} can make the peace include a single, halved tax.
  choice: Name the street, and the gangs unite to wipe it out. Blame ${runner} and five strangers long gone with the goods, and one willing person is condemned for what fed fifty. Or claim the raids themselves and run, hunted by both gangs, to save the people who framed them.
  endings:
    - if: They name the street
      text: The war ends that minute, and the two gangs march off side by side. The group is paid in tins with the street’s mark on them. Nobody in the district wears a clean shirt again.
    - if: They name ${runner}
      text: ${runner} thanks them, and irons a collar for the sentence. The peace holds and the tax is halved. ${washer} unpicks one more name tape, and keeps it.
    - if: They take the blame and run
      text: Somebody has left the drain cover loose, with a packed lunch for each of them under it. The gangs make peace, halve the tax and go hunting. Months later, far away, a parcel of socks catches up.
    - if: The hearing ends in gunfire
      text: The washers tip the vats. By morning neither gang has enough people left to collect anything, and the street has lost twelve. ${judge} rules it a draw.
  questions:
    - Thirty died so that fifty could eat. Who in the street has done that sum?
    - What was it about you that made ${washer} choose you?
    - Do you still wear the coat?
  secrets:
    - Both gangs send their jackets to be washed on Monday, and get them back on Tuesday.
    - The raiders smelt strongly of soap.
    - Every gangster can prove where he was on both nights, mostly in his underwear.
    - Nobody has collected the tax since the war began.
    - One raider apologised on the way out.
    - The collar threads are laundry marks. The owners died in the war, with their coats at the wash.
    - The big copper has not been lit for a month.
    - ${runner} takes a long way round to avoid ${store}.
    - ${washer} asked three sets of travellers whether anyone was expecting them.
    - ${judge} once reversed a decision, and has a scar to show for it.
  handouts:
    ruling:
      kind: notice
      title: Ruling of the arbiter
      found: ${judge} writes it out on the spot, and gives them the carbon.
      lines:
        - On a Monday night, six in blue robbed ${reds}. ${blues} deny it, and say that their jackets were away.
        - The next Monday, six in red robbed ${blues} at ${store}, and killed the watchman. ${reds} say the same.
        - These strangers were found wearing both.
        - They have a week to bring a better culprit to ${finale}, or hang.
        - Play on. ${judge.name}
      shows: Where to start, and the question nobody has asked, which is where jackets go on Mondays.
    confession:
      kind: note
      title: On the back of a laundry list
      found: ${runner} has written it out several times. This is the neatest.
      lines:
        - It was me and nobody else. We (crossed out) I only took back what they taxed off us.
        - Nine of our street starved. ${washer} said if they were busy with each other they would forget us, and they did.
        - The watchman knew me through the mask. He started to say my name. He was pleased to see me.
        - Leaving the coats for strangers was not my idea. I voted against.
        - Please do not look under the big copper.
      shows: The whole street staged the raids and framed the group, where the proof is, and who is willing to hang.

safe-conduct:
  mission: gang-war
  shape: route
  tags: [confinement, captivity, execution, grief, fire]
  titles: [Safe Conduct, This Side Up, The Late Lieutenant]
  pitch: A gang war has closed every street around you, and only funerals may cross the lines. So you have agreed to be pallbearers. Deliver one coffin from one gang to the other, and you can keep walking. Ignore the knocking.
  truth: ${envoy}, deputy of ${home}, crossed the lines to offer ${away} a peace. ${envoy}’s own leader, ${boss}, forced the undertaker, ${mute}, to bind the sleeping ${envoy}, fake a bite and nail down the lid. ${away} believe that they are returning a turned guest with honour. By custom the coffin will be shot through, unopened, at ${finale}. Then ${boss} will call it murder and lead the mourners into battle.
  twist: The knocking is a living person. Once let out, ${envoy} asks to be nailed back in, because the coffin is the only way past ${boss}’s marksmen to the people who must hear the terms.
  stakes: If the funeral goes as planned, ${envoy} is shot by friends, the peace is never heard, and both gangs fight until the dead inherit the district.
  rest: The truce flag fades with every delay, and a night spent beside the coffin is a night of knocking that the dead can hear.
  cast:
    envoy:
      role: Deputy of ${home}, a former bus driver, and the contents of the coffin.
      manner: Knocks once for yes and twice for no, even when out of the coffin.
      wants: To read the peace terms aloud to the whole gang.
      offers: The name and soft spot of every sentry on the home side.
      hides: The terms require ${boss} to be handed over. ${envoy} proposed that clause.
      knows: Two thirds of ${home} would take any peace, if someone else said so first.
    mute:
      role: The undertaker, who walks ahead with a tall hat and the flag, and is trusted by both sides.
      manner: Speaks in a professional hush, and keeps glancing at the lid.
      wants: To get back a daughter, a grown woman whom ${boss} keeps as a guest.
      offers: Right of way through any barricade, and a professional’s knowledge of lids.
      hides: ${mute.they} faked the bite, and drilled air holes under the handles.
      knows: The daughter will be standing beside ${boss} at the funeral, within reach of a knife.
    boss:
      role: Leads ${home}, took ${envoy} in during the first week, and is sincerely heartbroken.
      manner: Weeps easily and sincerely, without losing count of the room.
      wants: To win, since peace means being handed to the people ${boss.they} burnt out.
      offers: Passage out of the district and a full pack each, for a coffin delivered shut.
      hides: ${boss.they} wrote the eulogy before ${envoy} set out.
      knows: Only the marksmen and a few trusted hands know that the bite was faked.
  factions:
    home:
      names: [the Gasworkers, the Conductors, the Depot Hands]
      role: They hold the far side and are losing. They loved ${envoy}, and have been told nothing of any peace.
      look: They wear bus company overcoats, dyed black for the day and still dripping.
      tactic: They fire in volleys on a shouted word, and are too short of bullets for a second.
      harm: 2
    away:
      names: [the Ferrymen, the Tanners, the Lock-Keepers]
      role: They hold the near side, and are mortified that a guest was bitten under their roof.
      look: They wear oilskins, and many have burn scars on their hands.
      tactic: They throw petrol bombs from behind a barricade, and use boathooks on whoever runs.
      harm: 2
  things:
    coffin:
      names: [the oak coffin, the pine casket, the plywood coffin]
      about: It rides on a hospital trolley. ${mute} lets nobody touch its three wax seals until they are between the lines.
    terms:
      names: [the treaty, the peace offer, the armistice]
      about: One signed page, in ${envoy}’s boot. It shares the water and the bridges, at the price of ${boss}.
  countdown:
    name: The truce
    steps:
      - Someone fires over the flag, and someone else shouts an apology.
      - A few of the dead fall in behind the coffin, in step, and slowly gain on it.
      - A runner from ${boss} asks what is keeping them, and hands ${mute} a lock of the daughter’s hair.
      - ${away} start bringing up petrol bombs, in case their condolences are refused.
      - Firing breaks out two streets away, and spreads towards them.
      - The truce lapses. Go to the finale, where the eulogy is cut short, and their first ${Check} is in ${Bad} ${Position}.
  scenes:
    opening:
      title: Bearers Wanted
      at: [Hospital, Police station, Club, Market]
      no_rest: true
      through: true
      room:
        name: Delivery yard
        text: A ramp runs down into it and a gate leads out to the street. The gunman has a window overlooking both.
        furniture: [bins, crates]
        outdoor: true
      read: You have had the coffin for five minutes when somebody who has not heard about the truce opens fire. The trolley gets away from you. It rolls off out of sight, knocking, and the dead turn to listen.
      goal: Recover ${coffin} and show the flag.
      situation: The trolley has fetched up in ${spot}, among ${crowd 2} dead who are clawing at the lid. A lone gunman of ${away} is firing at all movement. ${mute} has the flag, and cannot get it unrolled.
      who: mute
      doing: Begging them to keep the handles uncovered, without saying why.
      obstacle:
        name: The runaway coffin
        text: Run in and ride the trolley out ${check speed standard 2}, or raise the flag where the gunman can see it and turn his fire on the dead ${check charm standard 1}.
      clue: The dead are trying to get into the coffin. They have never shown any interest in their own kind.
      handout: docket
      complications:
        - The gunman finds a better window, and their cover is no longer cover.
        - The trolley tips, and ${coffin} slides off at one end.
        - The flag comes unrolled all at once, and wraps itself round ${mute}.
      spotlights:
        stealth: The gunman cannot see the foot of his own wall. ${pc} can work along it to a basket on a rope, which holds his lunch and his spare cartridges.
        aim: A loose shutter hangs beside the gunman’s window. One stone from ${pc} swings it across his view for a slow count of ten.
      win: The flag goes up, the firing stops and hats come off along the street.
      fail: They recover it with a bullet hole in the lid and a bent wheel. From here on, the trolley squeals at every corner.
    avenue:
      title: With Full Honours
      hours: 3
      at: [Mall, Fire station, Gas station, Market]
      tags: [drugs]
      held: true
      through: true
      room:
        name: Guardroom
        text: The coffin is given the place of honour, beside the far door. The drink is home-made, and every song has many verses.
        furniture: [tables, barrels]
      lead: The proper road runs through the last post of ${away}, at ${here}. It is level and safe, but they will want to pay their respects.
      read: A guard of honour has turned out, in whatever black it could find. Their captain has been drinking. He lays a hand on the lid, says that no friend of his should suffer so, and draws his pistol.
      goal: Get past without the captain’s mercy.
      situation: The wake is laid out in ${spot}, and the bearers must each give a toast. The captain means to put ${envoy} to rest here and now. ${crowd 2} guards will back him up.
      obstacle:
        name: A kindness
        text: Convince him that the right belongs to ${home} ${check charm standard 1}, or keep his glass full and wheel it out during the singing ${check stealth standard 1}.
      clue: Nobody saw the bite happen. ${envoy} signed a peace, sat up late with ${mute}, and was pronounced turned by morning.
      complications:
        - The coffin knocks in the middle of a toast, and every hand goes to a holster.
        - The captain drops his pistol, and it goes off into the trolley.
        - A guard drapes a heavy flag over the coffin, handles and all.
      win: The captain weeps, and gives them a long written tribute. Read out at the funeral, it will hold up the volley for a second try.
      fail: He fires once through the foot of the coffin, costing ${envoy} a toe. He hears muffled swearing, and blames the drink.
      cut: A guard says that nobody saw the bite, only the undertaker’s certificate.
      or:
        title: The Low Road
        at: [Sewers, Subway station]
        tags: [drowning]
        through: true
        room:
          name: Low tunnel
          text: For ten yards the water is chin deep. A pipe runs along the roof, and would take a line.
          furniture: [water, pipes]
        lead: Or they can avoid all ceremony by going through ${here}. Coffin and trolley can be lowered in unseen, but the way is flooded and no flag protects them.
        read: The water is up to your ribs, and the coffin has begun to float. As it settles, a string of small bubbles rises from under each handle. The knocking gets a great deal faster.
        goal: Get ${coffin} across before it fills.
        situation: The only way on is through ${spot}, the deepest part, where ${crowd 1} dead stand on the bottom. The coffin is taking water through hidden holes. ${mute} wades in, frantic, and tries to stop them with ${mute.their} fingers.
        obstacle:
          name: The crossing
          text: Carry it overhead and kick off whatever grabs you ${check force standard 2}, or plug the holes and tow it over on a line ${check craft standard 1}.
        clue: Somebody has drilled air holes in a coffin for the dead. The thing inside is coughing.
        without: [hazard]
        complications:
          - The coffin drifts out of reach, and turns slowly towards the deep part.
          - A surge comes down the tunnel, and puts out the lamp.
          - The knocking stops.
        win: They come up past the last post of ${away}, ahead of time. Ignore the next step of the countdown.
        fail: They drag the coffin out half full of water, and lose a pack.
    lid:
      title: Shave and a Haircut
      at: [Church, School, Pharmacy, Arcade]
      quiet: true
      room:
        name: Workroom
        text: It has no windows and one wide door, which does not latch. There are candles, and a drawer of old knives.
        furniture: [tables, shelves]
      lead: Between the lines, the knocking turns into a tune. ${here} is the only cover from both gangs’ binoculars.
      read: You set the coffin down. It knocks five times, in a rhythm that everybody knows, and waits. ${mute} has sat on the ground and taken off the tall hat. Outside, the dead are knocking too.
      goal: Open ${coffin} without spoiling the seals.
      situation: They can work unseen in ${spot}, while someone holds off ${crowd 2} dead. ${envoy} is inside, bound and gagged, with a bite mark made by pliers. ${mute} confesses as soon as they start.
      who: envoy
      doing: Asking for water, then the time, then to be put back.
      obstacle:
        name: Three wax seals
        text: Lift the seals whole with a hot knife ${check craft standard 1}, or knock out the foot panel before the dead get in ${check force standard 2}.
      clue: ${boss} ordered this, and holds ${mute}’s daughter. ${envoy} still has ${terms}, and ${boss}’s marksmen, out on the roofs, will kill anyone who brings it openly.
      handout: order
      complications:
        - A candle has been left too near one of the seals, which starts to shine.
        - The door swings in a foot, and an arm comes round it.
        - Far off, a loudhailer asks why the funeral has stopped.
      spotlights:
        speed: ${mute} has dropped the flag outside, and the dead are about to tread it into the gutter. ${pc} can be out and back with it before they close up.
        charm: ${mute} is past being any use. A gentle word from ${pc} gets the undertaker up off the ground, to hold the light or to hold the door.
      win: The seals look untouched, and the coffin now opens in a moment, from inside or out.
      fail: The seals will pass, but the coffin splits and must be roped shut. Any swap at the funeral is in ${Bad} ${Position}.
      cut: ${envoy} works the gag loose and explains through an air hole. ${mute} hands over Handout B, and loosens the foot panel.
    burnt:
      title: What the Clause Is For
      hours: 4
      at: [Apartments, Motel, Factory]
      room:
        name: Burnt wing
        text: The doors are wired glass, and have held. Iron bars from the fallen ceiling lie within reach outside.
        furniture: [rubble, beds]
      lead: ${envoy} asks them to go by ${here}, where the war began, and to fetch something from inside.
      read: One wing is burnt out. Its doors were chained from the outside before the fire was set. Beyond them, blackened figures are queueing at the exit in good order, as they were taught.
      goal: Bring out the padlock that shut them in.
      situation: ${boss} burnt thirty of ${away} here, and told ${home} that it was an accident. The padlock on ${spot} came off ${boss}’s locker, name and all. Taking it releases ${crowd 3} dead.
      who: envoy
      doing: Giving directions through an air hole, a little too exactly for someone who was not there.
      obstacle:
        name: The chained door
        text: Pick the padlock and slip a bar in its place ${check craft standard 2}, or cut the chain and outrun what follows ${check speed standard 2}.
      clue: ${envoy} admits to having driven the petrol here, and to leaving the driver out of the terms. ${boss} will never tell.
      win: The padlock proves what ${boss} did. If it is shown at the funeral, shaming the bodyguard is in ${Good} ${Position}.
      fail: The padlock is lost under the rush, and with it the proof of what ${boss} did.
      cut: ${mute} points out the building in which ${boss} burnt thirty of ${away}.
    customs:
      title: Anything to Declare
      hours: 5
      at: [Warehouse, Worksite, Parking garage, Police station]
      no_rest: true
      held: true
      room:
        name: Inspection bay
        text: One lamp hangs over the trolley, leaving its far side in shadow. A bucket of wet cleaning rags stands there.
        furniture: [tables, barrels]
      lead: The first post of ${home} is at ${here}. Everything that crosses is inspected, and the sergeant there is ${boss}’s creature.
      read: The sentries are weeping openly. Their sergeant is not. She walks once round the coffin, puts her ear to the lid, and sends a boy for the long skewer, just to be sure.
      goal: Get the coffin past the sergeant.
      situation: The trolley is wheeled into ${spot}. The sergeant knows of the plot, and will jab ${envoy} through an air hole to see if the gag holds. Her ${crowd 1} sentries know nothing.
      obstacle:
        name: The skewer
        text: Rouse the sentries against this insult to their friend ${check charm standard 1}, or guide the point into a hidden bag of wet rags ${check stealth bad 1}.
      clue: The firing party has been told to fire on the word “peace”, with which the eulogy ends.
      complications:
        - The boy comes back with two skewers, not being sure which.
        - A weeping sentry begs for one last look, and has brought a screwdriver.
        - Something in the coffin is working up to a sneeze.
      win: They are passed, and the sentries go ahead to the funeral. Two are on the firing party, and will hesitate long enough for a second try.
      fail: The skewer draws an oath. The sergeant coughs over it, and warns ${boss}. Their first ${Check} at the funeral is in ${Bad} ${Position}.
      cut: A sentry mentions that the volley will come on the eulogy’s last word, “peace”.
    guest:
      title: The Undertaker’s Daughter
      hours: 6
      at: [Hotel, Motel, Club, Apartments]
      no_rest: true
      held: true
      room:
        name: Dressing room
        text: A folding screen hides one corner, and a window that opens. Spare mourning clothes hang on a rail in every size.
        furniture: [cabinets, seats]
      lead: ${mute} has learnt that the daughter is at ${here}, being dressed for the funeral. It is one street out of their way.
      read: A woman in a borrowed black veil is being told to stand still. Three guards are sharing one tin of boot polish. She sees the tall hat through the doorway, and carefully does not react.
      goal: Free the hostage without anyone noticing that she has gone.
      situation: She is kept in ${spot}, and will be fetched within minutes. If she is missed, ${boss} will take another hostage. The veil is thick enough to hide anyone of roughly her height.
      who: mute
      doing: Measuring the guards for coffins, aloud, to keep their attention.
      obstacle:
        name: The veil
        text: Swap her for one of the group behind a screen ${check stealth standard 1}, or start a brawl at the door and swap in the confusion ${check force bad 2}.
      clue: She has heard ${boss} rehearsing. At the part about the first week, ${boss} breaks down and the bodyguard looks away.
      complications:
        - The polish runs out, and a guard comes looking for more.
        - A runner arrives to say that the funeral has been brought forward.
        - ${mute} takes a step towards the veil, and a guard looks up.
      win: She is safe. The veiled hostage is now one of the group, who can reach the bodyguard in ${Good} ${Position}.
      fail: She gets away, but so does a guard. ${boss} will take ${mute} as hostage instead.
      cut: They glimpse the daughter, veiled, being led in ahead of them by the elbow.
    finale:
      title: A Few Words
      no_rest: true
      at: [Church, Warehouse, Factory, Fire station]
      held: true
      through: true
      room:
        name: Laying-out room
        text: The bearers’ pay is stacked by the back door. One of the dead is scratching at the other side of it.
        furniture: [tables, crates]
      lead: All of ${home} have gathered at ${here}, dressed for a funeral and armed for afterwards.
      read: Sixty people stand as you come in. Five rifles are waiting opposite a pair of trestles. ${boss} lays a hand on the lid, red-eyed, and says quietly that your pay is by the back door.
      goal: Settle who leaves this funeral alive.
      situation: Custom gives the bearers a minute alone with the coffin in ${spot}. Then ${boss} speaks for three, next door, and the volley comes on the last word, “peace”. A bodyguard will knife the hostage if ${envoy} appears or speaks.
      who: boss
      doing: Giving a eulogy that is true in every particular but one.
      obstacle:
        name: Before the last word
        text: Reach the bodyguard while every head is bowed ${check stealth standard 2}, claim a bearer’s right and shame the bodyguard aloud ${check charm bad 2}, or swap the bodies inside the minute ${check speed standard 2}. On a failure, the volley comes first.
      complications:
        - One of the five rifles is nervous, and has already taken aim.
        - ${boss} turns over two pages of the speech at once.
        - A mourner throws herself on the lid, and goes very still, listening.
      clue: If the bodyguard is stopped and ${envoy} seen alive, the gang will accept ${terms}. ${boss} knows it, and begs not to be burnt.
      spotlights:
        force: ${pc} can lift the coffin onto the trestles alone, and set it askew. The rifles will have to shuffle round, which delays any volley by a count of ten.
        wits: One glance at the pages in ${boss}’s hand is enough for ${pc}, who will know when the last sentence begins, and can signal the others.
  choice: Raise the lid, and there is peace, but ${boss} goes to be burnt by ${away}. Swap in the dead thing at the back door, over ${envoy}’s protests, and everyone they know walks free while the war goes on. Or raise the lid, then carry ${boss} out as dead, and cheat the peace.
  endings:
    - if: ${envoy} rises and the terms are kept
      text: ${boss} is walked across the lines at dawn, and there is smoke by noon. The bridges open. ${envoy} governs well, sleeps badly, and cannot stay in a room with the door shut.
    - if: They deliver one of the dead
      text: The volley is fired, the hostage is let go, and ${home} march out singing. The group leaves with full packs, an undertaker, a daughter and a heavily veiled bus driver. They can hear the war for two days.
    - if: They carry ${boss} out in the coffin
      text: ${away} are told that ${boss} died, and let the clause go. The peace will last as long as nobody talks. At the edge of the city the group sets down its load, which knocks.
    - if: The volley comes first
      text: What runs from the coffin is warm, and the front row sees it. ${home} forget the hostage and turn on each other. ${terms} is still in the boot, if anyone cares to carry it.
  questions:
    - When did you first suspect, and how much further did you push the trolley?
    - What did ${envoy} owe ${boss}, for that first week?
    - Who would you trust to look before they buried you?
  secrets:
    - The lid of the coffin is warm.
    - ${mute} has certified two hundred deaths, and never before refused the fee.
    - ${envoy} crossed the lines against orders, carrying a pen.
    - ${boss} ordered the wreath the day before the bite.
    - ${away} keep no dead within their walls, and cannot explain how one got in.
    - ${mute}’s daughter has not been seen at the workshop for a week.
    - The knocking stops when someone speaks, as if to listen.
    - ${home} have food for nine more days of war.
    - The fire that began the war was no accident, and ${away} want one person for it.
    - A funeral may not be interrupted, except by one of the bearers.
  handouts:
    docket:
      kind: notice
      title: Safe conduct for one funeral
      found: It is tacked to the lid, and comes away in the first bearer’s hand.
      lines:
        - Pass the bearers and the late ${envoy.name}, bitten while our guest. We are very sorry.
        - Deliver to ${boss} at ${finale}, to be shot through the lid by friends, as is proper.
        - Three seals. If any is broken, the bearers answer for it.
        - (On the back) What ${envoy} signed with us still stands, if anyone over there wants it.
        - Certified turned by ${mute.name}. No other witness.
        - (In pencil) Keep out of the sun. Do not cover the handles.
      shows: The job and its rules, that a peace was signed, and that the undertaker is oddly worried about the corpse’s comfort.
    order:
      kind: note
      title: Instructions to the undertaker
      found: ${mute} keeps it in the lining of the tall hat.
      lines:
        - Do it at night. Make the bite look right. Use strangers to carry it.
        - It must still be knocking when it gets here. They have to hear what was done to us.
        - If ${envoy} comes home on foot, my marksmen will see to it, and you will have broken our agreement.
        - Your daughter is well. She will stand next to me at the service.
        - Put in a pillow. ${envoy} has a bad neck. ${boss}
      shows: ${boss} arranged it all, the coffin is the only way in, and the hostage will be in the room.
