mother-comes-home:
  mission: evicted
  titles: [Mother Comes Home, Wipe Your Feet, A Word with Your Mother]
  emblem: sunday-flowers
  pitch: Big Lennox and twenty thugs have taken your home. He fears nobody living, but every Sunday he carries flowers to ${here}, where he keeps his dead mother. If you can fetch her out, he will give you anything to get her back.
  truth: Lennox has always been terrified of his mother. When she died and rose, he hid her in ${spot}, and visited weekly. He brought three hairdressers to tend her, and she killed them all. Since his last visit, every way into ${zone} has been cut off. Lennox is losing his memory, and her orders are the only thing that he still obeys.
  stakes: The party’s people are sleeping under a bridge. The first frost is due this week, and the oldest will not survive it.
  moves:
    - if: They wait to ambush Lennox
      text: He will not be back for six days, and the frost will come first.
    - if: They take only her hat, as proof
      text: Lennox would come here with his whole gang to check. The party could slip home for their blankets, but could not hold the house.
    - if: They trade her for a promise, or warn the neighbours
      text: Lennox forgets any promise by evening, and turns on the Pardoes next door. If the party warns them, the Pardoes lose their house but not their lives.
  newcomer: A deserter from Lennox’s gang, who followed him here last Sunday and dares not go back.
  things:
    mother:
      names: [the old lady, the old woman]
      about: Lennox’s mother is five feet tall and months dead, in a good coat and a fresh hairdo. She is far stronger than she looks.
  goal: Bring ${mother} out of ${spot}, without a mark on her.
  traces:
    - A rotting bouquet lies here, spattered with blood. The card says, “For Mother, in ${zone}. Sorry I was late. I know I deserved it. Your Lennox.”
    - A hairdresser’s appointment book lies here. “Wipe your feet. Say please. Drink the tea. Offer your arm and suggest an outing. Bev forgot to say please, and I can still hear it.”
    - A note in Lennox’s writing says, “I forget every promise. I only obey Mother. If we lose the house, kill the Pardoes and take theirs. Never sleep near Mother. She opens locks.”
  witnesses:
    - Is a cousin of the Pardoes, whose house Lennox will take next. Begs the party to keep his mother, and so keep him tame.
    - Lost a sister, Bev, who only came to do the old woman’s hair. Begs the party never to sleep under one roof with Lennox’s mother.
    - Has watched Lennox visit his mother, and knows that clean boots and “please” keep her calm. Trades this for a bed in the party’s house.
  read: Months of bouquets rot on the floor. A small woman in a hat sits among them, with dried blood up to her elbows. She looks at your boots. “Come here,” she says, “where I can reach you.”
  situation: ${mother} goes for the throat of anyone who is rude, dirty or loud. Wiping their feet and saying please counts as one success. Three pairs of feet show beneath a curtain behind her.
  beats:
    - name: Sunday manners
      who: team
      text: She pours something brown from a teapot, and watches how each guest drinks it. The party must coax her to her feet, or slip on her gloves and veil unnoticed.
      things: A clothes brush, a plate of green cake, a hatpin, and Lennox’s spare tie.
      ways: ["${check charm standard 1}", "${check stealth standard 1}"]
      fail: She takes you by the ear, and twists until you kneel.
      partial: She has her eye on you. Your next roll is ${position bad}.
    - name: The help
      who: all
      text: As she leaves, three dead hairdressers step from behind the curtain. They hold heads still with one hand, and cut with the other. They no longer look where they are cutting.
      ways:
        - Hurry her out before they close in ${check speed standard 1}
        - Bring the curtain down with a thrown plate ${check aim standard 1}
      fail: The scissors catch your neck, and your scream is loud.
      partial: They hold you by the hair, and you are left one area behind.
  win: She comes along on somebody’s arm, veiled and unmarked.
  fail: She has to be dragged, and her wrist snaps. She screams for Lennox, which is loud. He will see the damage.
  burden: She holds her escort’s arm in a crushing grip. Whenever her escort runs or fights, she scolds, which is loud.
  meets:
    power: Her television has come on, and she hardly looks at her guests. That counts as one success in “${problem}”.
    alarm: The racket from ${other-outlet} has enraged her. That counts as one failure in “${problem}”.
    flood: The drains have made the whole place stink, and she blames her guests. That counts as one failure in “${problem}”.
    water: A tap here is running, so the party can wash before she inspects them. That counts as one success in “${problem}”.
    steam: Damp from the pipes has ruined her hair, and the hairdressers are frantic. “${turn}” is rolled ${position bad}.
    keys: The same key or code also opens her tin of peppermints, which keep her quiet. They can ignore the burden.
    light: The hairdressers’ shadows show clearly through the curtain. “${turn}” is rolled ${position good}.
    air: The draught keeps lifting the curtain, and the hairdressers have seen the party. “${turn}” is rolled ${position bad}.
  asks: The old woman turns to you. “Give me to my boy, and he’ll leave your house and kill the Pardoes for theirs. Keep me, and he’ll do as he’s told.” She strokes your wrist. “I get up in the night.”
  choice: If they trade her, they get their home back, and Lennox kills the six Pardoes next door to take theirs. If they keep her, Lennox obeys the party for good and hurts nobody. But he insists that she live indoors with them, unbound. Sooner or later she will kill one of their own people.
  endings:
    - if: They trade her, having won “${problem}”
      text: Lennox moves out by noon, and sweeps the floor first. That night there is shouting from the Pardoes’ house, and then there is none.
    - if: They trade her, having lost “${problem}”
      text: Lennox leaves for the Pardoes’ house. First he looks at her broken wrist, and writes the party’s names on his arm so as not to forget.
    - if: They keep her
      text: They have their home, and twenty thugs who do as they are told. She tries every door handle, every night. In January, one turns.
    - if: They trade her, but warn the Pardoes first
      text: The Pardoes escape, and move in with the party. There is not enough food for both households. Lennox lives next door now, and keeps asking who told.
    - if: She is destroyed, or left behind
      text: The frost comes to the bridge. On Sunday Lennox cannot reach his mother, and after that nobody can tell him to stop.
  questions:
    - What did she say to you that you have heard somewhere before?
    - Who has been sleeping in your bed, and what did they leave there?

the-one-who-drew-the-bolt:
  mission: evicted
  tags: [grief, execution, confinement]
  titles: [The One Who Drew the Bolt, An Inside Job, Left on the Latch]
  emblem: unbolted-door
  pitch: Thugs took your refuge, and killed Pia and old Barney in the hall. Only you saw who let them in. It was ${traitor}, your own night watch. Now the thugs have dumped ${traitor.them} at ${here}. You need ${traitor.them} alive, since nobody else knows when their guards sleep.
  truth: The party’s group voted to turn out its three weakest members, who were Barney, his wife and ${traitor}. The characters were there, but have forgotten. ${traitor} let the gang in, on a promise that nobody would be hurt. Yesterday the gang hunted ${traitor.them} into ${spot} for sport. They forced a way into ${zone}, and it closed behind them as they left.
  stakes: On Friday the gang’s friends arrive, and the refuge can never be retaken. ${traitor} will not live through tomorrow without help.
  moves:
    - if: They shout for the information first
      text: That is loud. ${traitor} answers, “Get me out, and tell everyone that Pia opened the door. Then I’ll talk.”
    - if: They ask why
      text: ${traitor} says, “You voted to put me out in the snow. I counted the hands.” Now they remember. Ask each player how their character voted.
    - if: They plan to blame Pia, and take it back later
      text: ${traitor} talks once the group has heard them blame Pia, so this wins back the refuge. But the group will never again trust people who lied about the dead.
  newcomer: A friend of Pia’s, who has come to learn who opened the door.
  cast:
    traitor:
      role: The group’s former night watch, with a bad hip, who used to bring everyone tea.
      wants: To come home, and have the party swear that Pia opened the door.
      offers: The hour when the guards sleep, which is four, and an unlatched cellar window.
      knows: That nobody but the party saw who did it.
      crossed: Names the wrong hour. The attack then costs four lives, as if they had no help.
  goal: Get ${traitor} out of ${spot}, alive and talking.
  traces:
    - A bicycle bell lies here, wired to a bloody strip of a coat that you know. A chalk scrawl says, “Run, ${traitor}, run. The dead love a bell. See you in ${zone}.”
    - A dropped page in your own group’s writing says, “To be put out before winter, by vote.” The third name is ${traitor}. On the back is written, “They promised nobody would die.”
    - The walkie-talkie that ${traitor} dropped can only receive. Pia’s brother Wilf is saying, “Whoever opened that door goes out to the dead. At least Pia died trying to shut it.”
  witnesses:
    - Was once sheltered by Pia, and saw the gang chase ${traitor} through here. Asks the party to swear that Pia will be remembered honestly.
    - Was voted out of another refuge, and heard ${traitor} sobbing about a vote. Offers an ${Item} if they will lie to save ${traitor.them}.
    - Saw the gang hunt ${traitor}, and noticed that the dead leave anything for a bell. Will trade a bicycle bell for a meal.
  read: Five of the dead kneel on a toppled steel cabinet, feeling under it as far as their arms will go. Something beneath it jingles. “Oh,” says a voice that you know. “It would be you.”
  situation: ${traitor} is pinned under the cabinet by one leg, just out of reach of the five. Their weight holds it down. The gang padlocked bicycle bells round ${traitor.their} waist, and every jingle excites the dead. Ringing something else to lure them counts as one success.
  beats:
    - name: Dead weight
      who: team
      text: The party must drag or lure the five off the cabinet, and then lift it. Whenever ${traitor} flinches, the bells bring them back.
      things: A scaffold pole, a bag of bottles, a tin of grease, and a torn mattress.
      ways: ["${check force standard 1}", "${check aim standard 1}"]
      fail: The cabinet drops on your hand. Every bell rings, which is loud.
      partial: The leg twists, and ${traitor} thrashes. The next roll is ${position bad}.
    - name: The two from the hall
      who: all
      text: Pia and Barney stand up, dead, in their nightclothes. They followed the gang’s hunt in here, and never left. They shake each person by the throat, asking, “Who opened the door?”
      ways:
        - Call them by name, and send them to bed ${check charm standard 1}
        - Get by with your face hidden ${check stealth standard 1}
      fail: You cannot strike an old friend, and are left one area behind.
      partial: They call your name as you go, which draws ${horde}.
  win: ${traitor} is free, and can limp along with help.
  fail: ${traitor} is free, but the leg is crushed. ${traitor.They} will not be able to guide the attack on the refuge.
  burden: Somebody must hold ${traitor} up, and rolls ${position bad} to fight. The bells are locked on, and are loud whenever the pair run.
  meets:
    power: A radio that the gang left on the cabinet has started to play, and the five cling to it. That counts as one failure in “${problem}”.
    alarm: The five keep turning towards the noise from ${other-outlet}. That counts as one success in “${problem}”.
    flood: Mud has welled up through the floor, and can be packed into the bells. They can ignore the burden.
    haul: The shaking has slid the cabinet partly off the leg. That counts as one success in “${problem}”.
    light: In the better light, no face is easy to hide. “${turn}” is rolled ${position bad}.
    steam: Mist from the pipes blurs every face in the room. “${turn}” is rolled ${position good}.
    water: A leaking pipe has made the cabinet too slippery to grip. That counts as one failure in “${problem}”.
    air: The draught keeps the bells ringing, and the dead can tell just where everyone is. “${turn}” is rolled ${position bad}.
  asks: ${traitor} grips your sleeve. “Tell them that Pia opened the door. Wilf will hate his sister, but she’s past caring, and I’ll get you your home back. Or tell them it was me. They’ll feed me to the dead, and I’ll tell you nothing.”
  choice: If they tell their group that Pia let the gang in, ${traitor} explains how to retake the refuge safely. Pia’s brother Wilf is then shunned for life. If they tell the truth, the group turns ${traitor} out to die, and loses four people attacking without help. Play Wilf asking each character, “Who opened the door?”
  endings:
    - if: They blame Pia, having won “${problem}”
      text: ${traitor} leads them in at four, and nobody is hurt. Pia’s name is taken off the wall, and Wilf eats alone. ${traitor} brings him tea.
    - if: They blame Pia, having lost “${problem}”
      text: Without a guide, they are slow to find the window. They win, but Wilf insists on going first, to make up for his sister. They bury him.
    - if: They tell the truth
      text: ${traitor} is put out at dusk, and the bells can be heard for some time. They storm the refuge, and dig four graves in its garden.
    - if: They blame Pia, retake the refuge, and then clear her name
      text: They get their home back. That night Wilf kills ${traitor}. Nobody believes the party now, and at the next vote their names are on the list.
    - if: They come out alone
      text: On Friday thirty more thugs move in. The party can see their own curtains from the place where they now sleep.
  questions:
    - How did you vote, and do you really remember?
    - Who keeps the night watch now, and do you sleep?

damp-powder:
  mission: evicted
  tags: [body-horror]
  titles: [Damp Powder, Click, Nine Hundred Rounds]
  emblem: oiled-cartridges
  pitch: Twelve men with rifles have taken your home. They are nearly out of cartridges, and tomorrow they will fetch more from their store at ${here}. You mean to get there first, ruin every round with oil, and steal the press that makes them.
  truth: The gang stored nine hundred cartridges in ${spot}, with the press that makes them. Their armourer, Mr Stroud, was bitten, and they left him there as a guard. Every way into ${zone} is cut off, so each Saturday they force a way in. The noise brings the dead, so the gang needs fresh cartridges to get out again. Their next visit is tomorrow.
  stakes: If the gang reloads tomorrow, it will hold the refuge all winter, and means to clear the rest of the street.
  moves:
    - if: They want to keep the cartridges
      text: The store is too heavy to move, and fits only the gang’s rifles. A pocketful is a d8 ${Item}, good for trade or one loud bang.
    - if: They lie in wait for the gang
      text: All twelve come at noon tomorrow. They still have enough rounds to kill the party.
    - if: They plan to save only one of the gang
      text: Denny, the gang’s youngest, would pass any warning to his father, the leader. They could seize him on the road and save him alone, but he would know what they had done.
  newcomer: A neighbour whose home is next on the gang’s list, and who has brought a bottle of oil.
  things:
    cartridges:
      names: [the cartridges, the gang’s cartridges]
      about: Nine hundred rounds in biscuit tins. A drop of oil ruins one, and leaves no mark.
    press:
      names: [the loading press, the cartridge press]
      about: Fifteen kilos of cast iron, with a long handle. While the gang has it, they can make more cartridges.
  goal: Ruin ${cartridges} in ${spot}, and take away ${press}.
  traces:
    - A scavenger lies here with both knees blown apart. He crawled a long way. A sign round his neck says, “HE FOUND OUR STORE IN ${zone}. MR STROUD FOUND HIM.”
    - A gang member’s crib sheet says, “Three tripwires, knee high. Step where Stroud steps. He’s dead but he still counts the tins, so put each one back exactly.”
    - An unsent letter says, “Mum, every Saturday we blast our way out past hundreds. One bad batch and all twelve of us get eaten. I never wanted their house. Denny, 19.”
  witnesses:
    - Is fed every Saturday by Denny, the youngest of the gang. Begs the party to warn him before he trusts a ruined cartridge.
    - Lost a husband to the gang’s target practice. Offers an ${Item} if they swear to give those twelve men no warning.
    - Once carried tins for the gang, and learned to avoid the tripwires by stepping where their dead guard steps. Trades this for a bed.
  read: Fishing line runs everywhere, between stacks of biscuit tins. A dead man with a rifle on his back pulls the handle of an iron press. He has run out of brass, and is using his fingers.
  situation: The fishing lines are tripwires, tied to three shotgun shells. The dead man is Mr Stroud, the gang’s armourer. He keeps leaving the press to count the tins, and notices any that has moved. Stepping where he steps counts as one success.
  beats:
    - name: One drop each
      who: team
      text: The party must reach every tin, oil the cartridges and put the tin back. They can creep round the tripwires behind Mr Stroud, or disarm them.
      things: An oil can, a plant sprayer, a box of chalk, and clothes pegs.
      ways: ["${check stealth standard 1}", "${check craft standard 2}"]
      fail: A shell goes off beside your knee, which is loud.
      partial: Mr Stroud starts a recount. The next roll is ${position bad}.
    - name: Testing
      who: all
      text: They lift the press. Mr Stroud unslings his rifle, aims at a face, and tries one round after another from his pocket. Click. Click. Some of them are still good.
      ways:
        - Run while he reloads ${check speed standard 1}
        - Throw a tin at his head ${check aim standard 1}
      fail: That round was good. It clips you, and it is loud.
      partial: You dive for cover, and are left one area behind.
  win: Every cartridge in the tins is ruined, and the store looks untouched.
  fail: Most of the cartridges are ruined, but the party has missed one tin.
  burden: Whoever carries ${press} rolls ${position bad} to run or climb. Whenever they fail a roll, its handle drops with a loud clunk.
  meets:
    power: A work lamp has come on, and Mr Stroud can see every tin. That counts as one failure in “${problem}”.
    alarm: Mr Stroud takes the noise from ${other-outlet} for a raid, and keeps his back to the tins. That counts as one success in “${problem}”.
    flood: Damp has risen through the floor, and spoiled most of Mr Stroud’s own rounds. “${turn}” is rolled ${position good}.
    water: Drops from a leaking pipe hang along the tripwires, and show where they run. That counts as one success in “${problem}”.
    light: Mr Stroud can now see well enough to aim. “${turn}” is rolled ${position bad}.
    air: The draught has set the tripwires trembling, and a touch will set them off. That counts as one failure in “${problem}”.
    keys: The same key or code also opens the press’s padded backpack. They can ignore the burden.
    shutters: Mr Stroud heard the crash at ${other-outlet}, and has loaded his rifle. “${turn}” is rolled ${position bad}.
  asks: Chalk hangs by a scrawl. “Back Saturday, all twelve. Anything wrong, write it here. Denny.” Write nothing, and the gang will face the dead with useless rifles. Warn them, and they will go home alive, and you must fight them for the house.
  choice: If they leave no warning, the dead kill the gang tomorrow, including nineteen-year-old Denny, and the party walks home. If they chalk a warning, all twelve live and keep their last few rounds. The party’s people must then storm the house, and three of them will die.
  endings:
    - if: They say nothing, having won “${problem}”
      text: At noon they hear a great deal of shouting, and no shots. One voice is very young. They walk home, where twelve places are laid for lunch.
    - if: They say nothing, having lost “${problem}”
      text: One good tin gets Denny out, alone. He gives up the house, and looks for a long time at the party’s oily cuffs.
    - if: They leave a warning
      text: They win the house back with sticks, and bury three friends. The gang moves in down the road, and Denny nods when they pass.
    - if: They seize Denny on the road, and warn nobody
      text: Eleven men die, and the party walks home. Denny hears his father calling for him until the end. He lives with them now, and he knows how to make cartridges.
    - if: They leave the store as it was
      text: On Saturday night the rifles start again. By Monday the neighbours have joined them in the street.
  questions:
    - Where were you at noon on Saturday?
    - What of Denny’s did you find in your room?
