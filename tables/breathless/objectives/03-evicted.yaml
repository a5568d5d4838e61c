mother-comes-home:
  mission: evicted
  titles: [Mother Comes Home, Wipe Your Feet, A Word with Your Mother]
  pitch: Big Lennox and twenty friends have your home, your beds and your stove. He is afraid of nobody living. But every Sunday he goes to ${here} alone, in a clean shirt, carrying flowers. You mean to fetch whoever he visits.
  truth: Lennox’s mother is dead, and he keeps her in ${spot}. He shut off ${zone} so that his gang would never find out. She still scolds, and he still obeys. If she is brought to his door, he will give up the house to get her back unharmed.
  stakes: The party’s people are sleeping under a bridge. The first frost is due this week, and the oldest will not survive it.
  moves:
    - if: They wait to ambush Lennox
      text: He came yesterday, and will not be back for six days. He resets everything behind him when he leaves.
    - if: They take only her hat, as proof
      text: Lennox would come here with his whole gang to check. That empties the house for one hour, and starts a war.
  newcomer: The youngest of Lennox’s gang, who followed him here out of curiosity and dares not go back.
  things:
    mother:
      names: [the old lady, the old woman]
      about: Five feet tall, dead since spring, in a good coat and a fresh hairdo. She has bitten three of her hairdressers.
  goal: Bring ${mother} out of ${spot}, without a mark on her.
  read: Months of bouquets rot round a rug and an armchair. A small woman in a hat looks at your boots. “Were you raised,” she says, “in a barn?”
  situation: ${mother} goes for the throat of anyone rude, dirty or loud. She will take the arm of a well-mannered visitor who offers an outing. She will not leave without her handbag, and is sitting on it.
  beats:
    - name: Sunday manners
      who: team
      text: She pours tea from an empty pot, and watches how it is taken. The party must get her up, and into her gloves and veil.
      things: A clothes brush, a plate of green cake, a hatpin, and Lennox’s spare tie.
      ways: ["${check charm standard 1}", "${check stealth standard 1}"]
      fail: She takes you by the ear, and twists until something tears.
      partial: She confiscates an ${Item}, and it goes into the handbag.
    - name: The help
      who: all
      text: Three dead hairdressers step out from behind a curtain, with scissors. They have not finished with her, and will start on anyone in the way.
      ways:
        - Hurry her out while they fuss ${check speed standard 1}
        - Bring the curtain rail down with a thrown plate ${check aim standard 1}
      fail: You are pushed into the chair, and lose hair and some scalp.
      partial: The scissors miss you, and cut a piece from her coat.
  win: She comes along on somebody’s arm, veiled and almost pleased.
  fail: She has to be carried, kicking. She calls for Lennox, which is loud, and he will see the marks.
  burden: She stops to tell off anyone who runs, which is loud. If her escort fails a roll, she is damaged or she bites. The player picks.
  meets:
    power: Once the party works ${other}, her television comes on. She is absorbed, and the first beat is ${position good}.
    alarm: A racket from ${other-outlet} enrages her. She marches there to complain, with her escort or without.
    flood: She will not wet her shoes at ${other-outlet}. Somebody must carry her, or lay down a coat.
    water: A wash at ${other-outlet} makes the party fit to be seen. She forgives their first mistake.
    steam: The damp at ${other-outlet} would ruin her hair. She screams if she is led through, which is loud.
    keys: Lennox left her peppermints with ${other}. Each of the three buys one move of silence.
    lift: She enjoys a ride. Once the party works ${other}, she will wait quietly wherever she is told that it stops.
    light: In the light at ${other-outlet} she sees her own hands. She stands staring at them for one move.
  choice: At the way out, her handbag falls open. Lennox’s notes inside show that he is forgetting, and that only her scolding keeps him from killing. Trade her, and he takes somebody else’s home. Keep her, and he will obey the party for good, but they must live with her.
  endings:
    - if: They trade her, unharmed
      text: Lennox moves out by noon, and sweeps the floor first. That night there is shouting from a house three streets away.
    - if: They trade her, damaged
      text: He keeps his word and leaves. Then he counts the marks on her, aloud, and asks for each of the party’s names.
    - if: They keep her
      text: They have their home, and twenty thugs who do as they are told. She has the room next to the party’s, and tries the handle all night.
    - if: She is destroyed, or left behind
      text: The frost comes to the bridge. On Sunday Lennox finds what they did, and after that nobody can tell him to stop.
  questions:
    - What did she say to you that your own mother used to say?
    - Who has been sleeping in your bed, and what did they leave there?

the-one-who-drew-the-bolt:
  mission: evicted
  tags: [grief]
  titles: [The One Who Drew the Bolt, An Inside Job, Left on the Latch]
  pitch: The thugs did not break in. One of your own opened the door, and two people died in the hall. Now you hear that the thugs have dumped that person at ${here}. Nobody else knows how they guard the place.
  truth: ${traitor} opened the door in return for a promise that nobody would be hurt. After a week of cooking for the gang, ${traitor} ran, and was chased to ${spot}. The gang shut off ${zone} and left the dead to finish the job. ${traitor} knows the hour when every guard is asleep.
  stakes: On Friday the gang’s friends arrive, and the refuge can never be retaken. ${traitor} will not last until morning.
  moves:
    - if: They shout for the information first
      text: That is loud. ${traitor} answers that they will hear it in the street, and not before.
    - if: They ask why
      text: The group had voted to turn out its three weakest members. ${traitor} was one, and had seen the list. Ask how each character voted.
  newcomer: A cousin of one of the two who died, who has come with a hammer and says little.
  cast:
    traitor:
      role: The group’s former night watch, with a bad hip, who used to bring everyone tea.
      wants: To come home, and have the party swear that someone else opened the door.
      offers: The guards’ hours, and a cellar window that has been left unfastened.
      knows: That the rest of the group never saw who did it.
  goal: Get ${traitor} out of ${spot}, alive and talking.
  read: The dead are packed round a toppled steel cabinet, patting it gently all over. From underneath trails a scarf that you know. “Oh,” says a voice. “It would be you.”
  situation: ${traitor} is pinned by one leg, just out of reach of five of the dead. Their weight is what holds the cabinet down. The gang has tied bicycle bells all over ${traitor.their} coat, with wire.
  beats:
    - name: Dead weight
      who: team
      text: The five must be got off the cabinet before it can be lifted. Whenever ${traitor} flinches, the bells bring them back.
      things: A scaffold pole, a bag of bottles, a tin of grease, and a torn mattress.
      ways: ["${check force standard 1}", "${check aim standard 1}"]
      fail: The cabinet drops on your hand, and every bell rings.
      partial: It shifts, but the leg twists, and ${traitor} screams.
    - name: The two from the hall
      who: all
      text: Two more of the dead have followed ${traitor} all the way from home. The party knows their faces. They say, “Who left the door open?”
      ways:
        - Call them by name, and send them to bed ${check charm standard 1}
        - Get by with your face hidden ${check stealth standard 1}
      fail: You hesitate, and an old friend gets both arms round you.
      partial: You pass, but they say your name loudly as you go.
  win: ${traitor} can hop, with help, and most of the bells are off.
  fail: ${traitor} must be carried, and keeps fainting. The two from the hall follow, one area behind.
  burden: Whoever supports ${traitor} rolls ${position bad} to fight. The last bells are loud whenever the pair run, and cutting them off takes a move.
  meets:
    power: Once the party works ${other}, a radio left by the gang starts to play in ${spot}. Five more of the dead come.
    alarm: Any sound from ${other-outlet} draws the five off the cabinet. The first beat is ${position good}.
    flood: Mud from ${other-outlet} can be packed into the bells. It silences them at once.
    haul: A line from ${other} would lift the cabinet. That counts as one success in the first beat.
    keys: The gang left wire cutters with ${other}, and a note of their password for the week.
    gas: ${traitor} is too weak for the fumes at ${other-outlet}, and would pass out there until morning.
    shutters: The gang wired a pager to ${other}. When it is worked, two of them come to wait beyond the way out.
    light: The light at ${other-outlet} shows ${traitor} the party’s faces. ${traitor.They} will not go on until promised safety.
  choice: At the way out, ${traitor} names the price. The party must swear that the door was opened by Pia, who died in the hall. Pia’s brother would have to live with that. If they tell the truth, the group will turn ${traitor} out to die.
  endings:
    - if: They retake the refuge, and tell the truth
      text: They go in at four, and nobody is hurt. By breakfast ${traitor} is limping away down the street, and the tea is not made.
    - if: They get the hours, but not the one who knew them
      text: The cellar window is not where they expected. They win back their home, and bury one more.
    - if: They swear to the lie
      text: Everybody goes home. Pia’s name is taken off the wall, and her brother eats alone. ${traitor} brings him tea.
    - if: They learn nothing
      text: On Friday thirty more move in. The party can see their own curtains from the place where they now sleep.
  questions:
    - How did you vote, and do you really remember?
    - Who keeps the night watch now, and do you sleep?

damp-powder:
  mission: evicted
  titles: [Damp Powder, Click, Nine Hundred Rounds]
  pitch: Twelve men with rifles took your home without a shot. You have forty people and a rake. But they shoot all day for fun, and every Saturday they go to ${here} for more cartridges. Today is Friday.
  truth: The gang keeps nine hundred cartridges in ${spot}, and shut off ${zone} so that the dead would guard them. The men are down to one or two rounds each. They load their own cartridges, and all their tools are here. An hour’s work would turn the whole store into duds.
  stakes: If the gang reloads tomorrow, it will hold the refuge all winter, and means to clear the rest of the street.
  moves:
    - if: They want to keep the cartridges
      text: They fit only the gang’s rifles. A pocketful is a d8 ${Item}, good for trade or for making one loud bang.
    - if: They lie in wait for the gang
      text: All twelve come at noon tomorrow. They still have enough rounds for the party.
  newcomer: A neighbour whose home is next on the gang’s list, and who has brought a bottle of oil.
  things:
    cartridges:
      names: [the cartridges, the gang’s cartridges]
      about: Nine hundred rounds in biscuit tins. A drop of oil ruins one, and leaves no mark.
    press:
      names: [the loading press, the cartridge press]
      about: Thirty kilos of cast iron, with a long handle. While the gang has it, they can make more.
  goal: Ruin ${cartridges} in ${spot}, and take away ${press}.
  read: Fishing line runs everywhere, between stacks of biscuit tins. At a bench, a dead man pulls a handle, and pulls it again. Clunk. There is nothing in the machine.
  situation: The lines lead to three shotgun shells, set in pipes at knee height. The dead man was the gang’s armourer, and knows where every line is. He counts the tins aloud, and notices any that have moved.
  beats:
    - name: One drop each
      who: team
      text: Every tin must be reached, spoiled and put back, among the tripwires. The armourer makes a round of inspection every few minutes.
      things: An oil can, a plant sprayer, a box of chalk, and clothes pegs.
      ways: ["${check stealth standard 1}", "${check craft standard 2}"]
      fail: A line twangs, and a pipe goes off beside your knee.
      partial: You drop a tin, and cannot find all that rolled away.
    - name: Testing
      who: all
      text: The press comes off its bench. The armourer picks up a rifle, and tries one round after another at the party. Click. Click. Some are still good.
      ways:
        - Run while he works the bolt ${check speed standard 1}
        - Throw a tin at his head ${check aim standard 1}
      fail: That one was live. It clips you, and it is loud.
      partial: He misses, and walks after you, still pulling the trigger.
  win: Every round is a dud, and the room looks untouched.
  fail: One tin in ten is still good, and nobody knows which. A shot goes off, which is loud.
  burden: Whoever carries ${press} cannot run or climb unaided. Its handle drops with a loud clunk on any failed roll, unless it has been tied.
  meets:
    power: Once the party works ${other}, a camera in ${spot} starts to record. Unless it is found, the gang will see everything.
    alarm: The armourer takes any sound from ${other-outlet} for a raid. He goes to guard the door, and the first beat is ${position good}.
    flood: The water at ${other-outlet} is deep enough to hide ${press} for good. It need be carried no further.
    water: The same pipe feeds a tap in ${spot}. Soaking the tins counts as one success, but leaves them plainly wet.
    fire: The heat at ${other-outlet} sets off any live rounds that are left there. It is loud for two moves.
    light: Once the party works ${other}, the tripwires shine. The armourer also sees better, so his shots deal 1 more ${Harm}.
    air: The draught sets the tripwires humming. One pipe goes off in ${spot}, which is loud, and wakes the armourer fully.
    keys: The gang’s tally book is kept with ${other}. It lists the homes that they mean to take next.
  choice: The gang shoots its way out of here every Saturday. If the party says nothing, twelve men will face ${horde} with duds, and the youngest is nineteen. A warning chalked at the way out would save them. They would then be alive, angry, and still in the house.
  endings:
    - if: They ruin the cartridges, and leave a warning
      text: It comes down to forty people against twelve, with sticks. They win the house back, and the twelve move in down the road.
    - if: Some of the cartridges still work
      text: Four of the gang get back, and give up the house by evening. One of them stops to look hard at the party’s oily cuffs.
    - if: They ruin the cartridges, and say nothing
      text: At noon they hear a great deal of shouting, and no shots. They walk home. Twelve places are laid for lunch.
    - if: The store is left as it was
      text: On Saturday night the shooting starts again. By Monday the neighbours have joined them in the street.
  questions:
    - Where were you at noon on Saturday?
    - What had the gang done to your home that was an improvement?
