sound-the-sirens:
  mission: bombing
  titles: [This Is Not a Test, Sixty Sirens, Fair Warning]
  emblem: siren-mast
  pitch: The bombers come at noon tomorrow. You heard it by chance, on a dead soldier’s radio. Three thousand people are hiding in this city, and none of them knows. The sirens could warn them all. You have come to ${here} for the transmitter that works them.
  truth: The city’s emergency committee fled to ${spot}, with the transmitter that works all sixty sirens. Its nine members were cut off in ${zone}, and died arguing about whether to warn anyone. The transmitter needs open sky, and has charge for one spoken message. It can sound every siren, or only those in the north. The dead will go wherever sirens sound.
  stakes: Anyone who is still in the city at noon tomorrow will die. It is a four-hour walk to the hills.
  moves:
    - if: They try to call off the raid
      text: The army’s channel plays a recording. “This city has been confirmed empty.” The pilots fly too high to see signals, and have been told that the dead set off sirens.
    - if: They want to sound north first, then south
      text: The battery will last for one broadcast only. Naming a safe road in their message, such as the old railway, saves another hundred people.
    - if: They plan to warn the north on foot
      text: If they sound the north and then go in, they can lead out two hundred. They will still be on the road when the bombs fall.
  newcomer: Someone who also heard the order, and has run across half the city with the same idea.
  things:
    transmitter:
      names: [the siren transmitter, the warning set]
      about: A waterproof steel backpack with a microphone, an aerial and a key. Its one switch is marked ALL and NORTH.
  goal: Switch on ${transmitter} in ${spot}, and carry it outside.
  traces:
    - A clerk lies here with her mouth stuffed full of paper. The top sheet says, “Sirens are worked from ${zone}. I am going to tell people, whatever the committee says.”
    - A secretary’s dropped notebook says, “All nine members dead. Meeting continues. The chairman still lifts his hand off the key for any vote. I am leaving while I can.”
    - A planner’s map says, “Sound ALL, and the dead fill every road. Half get out. Sound NORTH, and the dead go there. The south’s 2,100 overhear, and escape. The north’s 900 cannot.”
  witnesses:
    - Has a mother, Ida, in the north of the city. On hearing of the raid, begs them to give every street the same chance.
    - Has family in the south, and knows that sirens draw the dead. Offers an ${Item} if they will sound only the northern ones.
    - Once served tea to the emergency committee, whose chairman raises his hand for any vote. Tells this in return for being led to the hills.
  read: Nine dead people in lanyards sit round a steel box. One has his hand over its key. “We don’t want to cause a panic,” he says. The others nod, and you hear their necks grate.
  situation: The dead committee is still deciding whether to warn the public. The chairman covers the transmitter’s key, and the others seize anyone who reaches for it. Calling a vote makes them all raise their hands, which counts as one success.
  beats:
    - name: Any other business
      who: team
      text: The party must get the chairman’s hand off the key, by argument or by force, and turn it. His grip can break a wrist.
      things: A gavel, an agenda, a spare lanyard, and a jug of green water.
      ways: ["${check charm standard 0}", "${check force standard 2}"]
      fail: Eight pairs of hands hold you down, while the chairman talks.
      partial: The key slips, and the transmitter gives a loud howl.
    - name: Remain calm
      who: all
      text: A red lamp lights on the transmitter. The committee rises to keep the news quiet. They clamp their hands over people’s mouths, whispering, “There is no cause for alarm.”
      ways:
        - Snatch up the transmitter, and run ${check speed standard 1}
        - Crawl out between their legs ${check stealth standard 1}
      fail: They force you into a seat, and you are left one area behind.
      partial: You pull free, dizzy. Your next roll is ${position bad}.
  win: The transmitter is on, with enough charge for a full message.
  fail: The transmitter is on, but its battery cracked in the struggle. Their message can have only ten words.
  burden: The transmitter gives a test tone after every beat, which is loud. Its wearer rolls ${position bad} to hide.
  meets:
    power: On mains power the transmitter finishes testing itself, and stays silent. They can ignore the burden.
    alarm: The committee heard the noise from ${other-outlet}, and is determined to keep order. That counts as one failure in “${problem}”.
    flood: Slime has welled up through the floor, and the committee’s smooth shoes slip in it. “${turn}” is rolled ${position good}.
    water: A pipe has dripped on the key, and it is too slippery to grip. That counts as one failure in “${problem}”.
    keys: The chairman takes anyone who can unlock ${other-outlet} for a senior official. That counts as one success in “${problem}”.
    light: The chairman takes the new light for television cameras, and keeps lifting his hand to wave. That counts as one success in “${problem}”.
    shutters: The committee took the crash at ${other-outlet} for the first bomb, and is ready to spring up. “${turn}” is rolled ${position bad}.
    air: The draught scatters the committee’s papers, and they keep stooping for them. “${turn}” is rolled ${position good}.
  asks: A planner’s card is taped to the transmitter. “ALL warns everyone, but the dead fill every road. Expect fifteen hundred deaths. NORTH draws the dead there. The south overhears and escapes, but all nine hundred northerners die.” Which do you choose, and what do you say?
  choice: If they sound every siren, everyone has the same chance, and about fifteen hundred die. If they sound only the north, the dead all go there, while the south overhears and walks out safely. The nine hundred northerners all die, as bait. Have the players say their message aloud.
  endings:
    - if: They sound every siren, having won “${problem}”
      text: Everybody runs, and about half get through. On the hills, each survivor has a story about someone who did not.
    - if: They sound every siren, having lost “${problem}”
      text: Some understand the ten words, and a third get out. The rest hear sirens, do as they were taught, and go down to their cellars.
    - if: They sound only the north
      text: The south walks out along empty streets. If the message had only ten words, three hundred misunderstand and stay. On the hills, people keep asking the party why nobody has come from the north.
    - if: They sound the north, and go in to lead people out
      text: The south escapes, and so do two hundred northerners. The bombs catch the party on the road, and leave them deaf. Everyone they saved knows who drew the dead there.
    - if: The sirens never sound
      text: From the hills, late in the morning, the party can see washing being hung out on the roofs. Then they hear engines.
  questions:
    - Which of your words do you wish that you had changed?
    - Whose window did you pass on the way out of town, without knocking?

the-generals-child:
  mission: bombing
  titles: [Proof of Life, One Green Dot, Seventy to the Minute]
  emblem: army-helicopter
  pitch: The bombing has been put off eleven times, and nobody knows why. Now General Harrow has made you an offer by radio. Fetch a student called ${heir} from ${here}, alive and wearing an army wristband. There will be seats for you all on a helicopter.
  truth: ${heir} is General Harrow’s grown child. A wristband sends ${heir.their} pulse to headquarters, and the general will not bomb the city while it beats there. ${heir} worked this out, and hid in ${spot}, with a stock of food, to keep three thousand people alive. Four soldiers came to fetch ${heir.them}, and died. They still guard ${heir.them}. Now every way into ${zone} is cut off, and ${heir} has run out of water.
  stakes: If ${heir} dies or flies out, the city is bombed. Without water, ${heir.they} will die tomorrow.
  moves:
    - if: They put the wristband on somebody else
      text: It knows only one heart, and taking it off would start the bombing. Its screen warns them of this.
    - if: They bargain with the general
      text: She cannot cancel the raid, or move three thousand people. If ${heir} promises to fly out in a week, she will wait, and the party can warn the city.
    - if: They seize the helicopter, or send it back and forth
      text: It has fuel for one flight, and only its pilot, Lieutenant Coyle, can fly it. She will take six other people in place of the party, if asked.
  newcomer: Someone who took the general’s offer last week, and got no further than this.
  cast:
    heir:
      role: A music student of twenty-four, with cracked lips, who has saved the city by sitting still.
      wants: To go home, and for somebody else to say that it is all right.
      offers: To do whatever the party decides.
      knows: That leaving will start the bombing, and that three thousand people still live here.
      crossed: Panics, so the wristband shrills, which is loud. If forced aboard, tells the general, who leaves the party behind.
  things:
    band:
      names: [the wristband, the pulse band]
      about: Grey rubber, with one green light. It shrills when the wearer’s pulse races.
  goal: Bring ${heir} out of ${spot} alive, still wearing ${band}.
  traces:
    - A soldier lies here with a bayonet wound in his back. His orders say, “Recover ${heir} from ${zone}. Do not cause fright. If the pulse races, our drone attacks everyone nearby.”
    - A sergeant’s recorder plays. “All four of us bitten. We’ll keep guarding the kid. Can’t seem to stop. If you’re our relief, salute and say ‘Stand easy.’ We might still know it.”
    - A sheet of music has writing across it. “The general is my mother. She won’t bomb while my pulse is in the city. If I fly home, three thousand die. ${heir}.”
  witnesses:
    - Has family hiding all over the city, and knows that the bombers wait only for ${heir}. Begs the party to keep ${heir.them} here.
    - Used to bring ${heir} water, and heard ${heir.them} crying for home. Offers an ${Item} if they will put ${heir.them} on the helicopter.
    - Saw the dead soldiers round ${heir} lower their bayonets at the words “Stand easy”. Trades this for a promise of a helicopter seat.
  read: Four dead soldiers stand in a ring, with bayonets pointing outwards. The last rescuer still hangs on one. Someone sits in the middle, breathing very slowly. “Please don’t startle me,” the person whispers.
  situation: The four soldiers stab anyone who comes near ${heir}, and will not let ${heir.them} leave. Saluting and saying “Stand easy” counts as one success. Their armed drone lies nearby, and wakes if the wristband shrills.
  beats:
    - name: Close protection
      who: team
      text: The party must open the ring of soldiers, by giving convincing orders or by throwing things to turn them. The soldiers lunge together at any mistake.
      things: An officer’s cap, a field manual, empty water bottles, and a violin case.
      ways: ["${check charm standard 1}", "${check aim standard 1}"]
      fail: A bayonet goes through your coat, and along your ribs.
      partial: The ring draws tighter, so the next roll is ${position bad}.
    - name: A hundred and sixty
      who: all
      text: Outside the ring, ${heir} sees the soldiers’ faces for the first time, and panics. The wristband shrills. The drone rises, and opens fire on everyone else until it is stopped.
      ways:
        - Help ${heir} to breathe slowly ${check charm standard 1}
        - Bring the drone down ${check aim standard 2}
      fail: A burst catches you across the legs, and it is loud.
      partial: You are pinned down, and ${horde} get a free move.
  win: The soldiers stand aside, and ${heir} walks out of the ring unhurt.
  fail: ${heir} scrambles out of the ring, and takes a deep bayonet wound on the way.
  burden: After any beat in which the party runs or fights, ${band} shrills, which is loud. Someone can soothe ${heir} to prevent it, but rolls that beat ${position bad}.
  meets:
    power: The drone has been charging from a socket here. “${turn}” is rolled ${position bad}.
    alarm: The soldiers heard the noise from ${other-outlet}, and are on full alert. That counts as one failure in “${problem}”.
    flood: The floor has sagged since the water drained, and one soldier has sunk to the knee. That counts as one success in “${problem}”.
    water: A pipe here has begun to drip, and a drink has steadied ${heir}. They can ignore the burden.
    light: In the better light, the soldiers can see that nobody is in uniform. That counts as one failure in “${problem}”.
    keys: The soldiers take anyone who can unlock ${other-outlet} for an officer. That counts as one success in “${problem}”.
    steam: Mist from the pipes has fogged the drone’s camera. “${turn}” is rolled ${position good}.
    air: The draught will blow the drone about, and spoil its aim. “${turn}” is rolled ${position good}.
  asks: You can hear the helicopter landing. ${heir} stops. “If I get in, we’re all safe, and my mother bombs three thousand people tonight. If I stay, you lose your seats, and I can never go home. I’m so tired. Tell me which.”
  choice: If ${heir} boards the helicopter, the party flies to safety too, and three thousand people die tonight. If ${heir} stays, the city is spared. The party loses its only chance of escape, and must keep ${heir} alive among the dead for ever.
  endings:
    - if: They stay, having won “${problem}”
      text: The raid is put off a twelfth time. All over the city, strangers start leaving their best food at one door, and watching who goes in.
    - if: They stay, having lost “${problem}”
      text: The wound heals badly, and the pulse skips. The party takes turns to watch the green light, and tells people to start packing.
    - if: They fly out with the general’s child
      text: They are given blankets and hot chocolate. Twenty minutes out, the planes pass them, going the other way.
    - if: They bargain for a week, to empty the city
      text: Half of the city believes them, and walks out. On the seventh day ${heir} flies home, and fifteen hundred die. The general has given the party’s seats to others.
    - if: They leave the general’s child inside
      text: The green light goes out the next day. The general tells them by radio that they have one hour, and that she is sorry about the seats.
  questions:
    - What did you say when you were asked if it was all right to go?
    - Who would hold back a war for you?

safe-keeping:
  mission: bombing
  tags: [grief]
  titles: [Safe Keeping, Side A, To Be Called For]
  emblem: cassette
  pitch: Tomorrow the army flattens the city. Before your memories went, you recorded your lives on tape, and left the tapes at ${here}. So did three hundred refugees who now wait on the hills. You have their tickets, and one night to fetch everybody’s past.
  truth: When the forgetting began, volunteers helped two thousand people to record their lives, including the worst things that they had done. The tapes were stored in ${spot}. Most of the owners died, and came back to claim them. The last volunteer, ${clerk}, was cut off in ${zone}, and lives on the volunteers’ biscuits. ${clerk} has not heard about the bombing. Anyone who hears their own tape remembers everything, good and bad.
  stakes: Tomorrow the bombs destroy the tapes. There are no copies, and three hundred refugees will never learn who they were.
  moves:
    - if: They play their own tapes at once
      text: That is loud. Ask each player for one thing on the tape that they loved, and one that they did. Each character’s next roll is ${position good}.
    - if: They play a tape to the dead
      text: The dead crowd round, each hoping that it is theirs. That makes ${horde} lose a move, and the tape is destroyed.
    - if: They hold back the confessions
      text: Any part of a tape brings back every memory. They could hand out only the tapes of the blameless, but those people will remember what the others did.
  newcomer: Someone with a ticket, who came for a tape two days ago and has been hiding since.
  cast:
    clerk:
      role: A school librarian in fingerless gloves, who has listened to every tape and greets strangers like old friends.
      wants: To return each tape to its owner, and to leave none behind.
      offers: To come along, and match the numbered tapes to their owners.
      knows: Which refugees are family, and which left each other’s families to die.
      crossed: Tells each character the worst thing on their tape, in front of the others. Ask each player what it is.
  things:
    tapes:
      names: [the tapes, the cassettes]
      about: Two thousand numbered cassettes in shoeboxes. Three hundred belong to the living, and would fill two watertight sacks.
  goal: Find ${tapes} of the living in ${spot}, and bring them out.
  traces:
    - A dead woman has pushed loose tape deep into both ears, and keeps pushing. Her ticket says, “YOUR LIFE IS SAFE WITH US. Collect it from ${clerk}, in ${zone}.”
    - A volunteer’s notice says, “Tapes of the living have a green dot. Empty the top boxes first. The stacks are all that holds the wall up, and the owners are behind it.”
    - Two bodies lie by a tape player, each with the other’s knife in it. A note says, “Best friends until we listened. It all comes back. He locked my wife outside.”
  witnesses:
    - Carries a photograph of a stranger who may be family. Hands over ticket 88, and begs them to bring that tape and everyone else’s.
    - Heard one tape, and remembered locking a friend outside with the dead. Offers an ${Item} if they swear never to hand the tapes out.
    - Saw the tapes stacked against a cracked wall, and knows to empty the top boxes first. Tells this in return for tape 140.
  read: Shoeboxes are stacked against a bulging wall. Behind it, hundreds of voices are mumbling numbers. Somebody in fingerless gloves beams at you. “Hello again! Did you ever forgive yourself?”
  situation: The tapes of the living have green dots, and are scattered through the stacks. The stacks hold up a cracked wall, with the dead behind it. Emptying the top boxes first counts as one success. ${clerk} will not believe in the bombing until shown the refugees’ tickets.
  beats:
    - name: Three hundred lives
      who: team
      text: The party must pick three hundred tapes from two thousand, without bringing the stacks down. The wall creaks as the boxes empty, and ${clerk} keeps putting things back.
      things: A card index, a stepladder, two mail sacks, and a broom.
      ways: ["${check wits standard 0}", "${check speed standard 1}"]
      fail: A stack comes down on you, which is loud.
      partial: An arm pushes through the wall. The next roll is ${position bad}.
    - name: The owners
      who: all
      text: The wall gives way. The dead climb through with tickets in their fists, saying their numbers. They search the living for their tapes, and do not stop at the skin.
      ways:
        - Throw them the tapes of the dead ${check aim standard 1}
        - Drag the tapes through the crush ${check force standard 1}
      fail: They tear off your pockets, and an ${Item} goes with them.
      partial: Loose tape trails behind you, and ${horde} get a free move.
  win: They have all three hundred tapes, including their own. ${clerk} comes too.
  fail: A stack collapses. They have their own tapes, but only half of the refugees’. ${clerk} comes too.
  burden: The tapes rattle, so their bearers roll ${position bad} to hide. Throwing down a handful makes ${horde} lose a move, and costs ten people their pasts.
  meets:
    power: Every tape player here has started up, and the dead behind the wall are frantic. “${turn}” is rolled ${position bad}.
    alarm: Many of the dead behind the wall are listening to ${other-outlet}. “${turn}” is rolled ${position good}.
    flood: The floor has shifted since the water drained, and the stacks are leaning. That counts as one failure in “${problem}”.
    light: In the better light, the green dots are easy to see. That counts as one success in “${problem}”.
    steam: Damp from the pipes has peeled off many of the green dots. That counts as one failure in “${problem}”.
    keys: The same key or code also opens a cash box here, which holds a list of the living. That counts as one success in “${problem}”.
    air: The draught moans through the whole site, and covers the rattle of the tapes. They can ignore the burden.
    haul: The shaking has widened the crack in the wall. “${turn}” is rolled ${position bad}.
  asks: ${clerk} holds the sack shut. “These will give people back their families. They’ll also remember who locked whom outside, and some will kill for it. Without the tapes they’re peaceful, but they’re strangers. Do we hand them out?”
  choice: If they hand out the tapes, the refugees regain their names and families. They also remember their crimes against each other, and several will be murdered. If they hide the tapes, the camp stays peaceful, and parents and children live side by side as strangers.
  endings:
    - if: They hand out the tapes, having won “${problem}”
      text: One tape player goes round the hills all winter. There are forty reunions and six killings, and people start using their real names.
    - if: They hand out the tapes, having lost “${problem}”
      text: Half of the camp remembers. The others are embraced or beaten by strangers, and never learn what they did to deserve either.
    - if: They hide the tapes
      text: The camp stays friendly. Each morning a woman queues for water behind her own son, and ${clerk} has to look away.
    - if: They hand out only the tapes of the blameless
      text: There are thirty reunions. Then everyone sees who was given no tape. Those people are driven off the hills, begging to be told what they did.
    - if: They come out with no tapes
      text: The city is flattened. On the hills, people take back their tickets, look at them, and put them carefully away.
  questions:
    - What was on your tape that you did not want to believe?
    - Did you listen to anybody else’s?
