the-family-ticket:
  mission: sanctuary
  tags: [grief]
  titles: [Admit Bearer, Next of Kin, Not Transferable]
  emblem: wristbands
  pitch: The walled haven across the city admits only the relatives of people inside, and sends them numbered wristbands. The Lanyon family got eight. They stopped for a night at ${here}, and never came out. With their wristbands, you could be safe before winter.
  truth: Old Mrs Lanyon lives in the haven. She sent bands to her daughter Ruth, Ruth’s husband Col, her son Denny, and Ruth’s grown-up children, Ada, Ben, Kit, Lou and Pip. They slept in ${spot}, where Denny hid a bite. All eight died, and the ways into ${zone} are cut off. Mrs Lanyon has forgotten their faces, and will accept whoever wears the bands.
  stakes: The bands expire in three days. Without them the party winters outside the wall, with everyone else who was turned away.
  moves:
    - if: They try to forge the bands
      text: Each has a stamped seal and a number, which the gate checks against a book. Forgers are barred for life.
    - if: They call to the family
      text: That is loud. Eight voices answer together, “Nearly ready, Gran.” They go on saying it for some time.
    - if: They plan to confess later, or to split up
      text: If the guards learn of false relatives, they expel them and Mrs Lanyon too. Told privately, she keeps the secret, but never forgives those who went in.
  newcomer: Someone who heard the same rumour, and hopes for a spare band.
  things:
    bands:
      names: [the wristbands, the haven’s wristbands]
      about: Eight plastic bands, each with a name and a little bell. Each admits one person, unless it has been cut.
  goal: Bring ${bands} out of ${spot}.
  traces:
    - A thief crawled here to die, with his hair neatly combed and his collar buttoned far too tight. He has written on his hand “8 BANDS. ALL STILL WORN. DON’T RING THE BELLS.”
    - A page from a diary reads “Uncle is hiding a bite. Mum won’t hear of it. She just lines us up and says SHOW ME YOUR HANDS, and we all still do.”
    - A dropped envelope holds a card. “I have forgotten your faces, my dears, so I shall love whoever comes. But if they are dead, stranger, tell me. Do not fool me. Gran.”
  witnesses:
    - Was turned away from the haven, and will not survive a winter outside. Begs for a spare band, and will answer to any name.
    - Has heard old Mrs Lanyon calling for her family from the haven’s wall, and begs the party to tell her the truth.
    - Shared a supper with the Lanyons, who all obeyed the words “Show me your hands”. Trades this for a spare band.
  read: Seven of the dead sit on suitcases, in their best coats. An eighth goes along the row, straightening collars so hard that the necks creak. A little bell hangs from each one’s wristband.
  situation: The one standing is Ruth, the mother, who accepts anyone who sits tidily in the row. Saying “Show me your hands” counts as one success, once. The family crush the hand of anyone who makes a bell ring. Their album shows Ada’s wedding, Ben’s boat, Kit’s broken arm, and the twins Lou and Pip.
  beats:
    - name: Show me your hands
      who: team
      text: The party must work the bands off over the dead hands, without cutting them or ringing the bells. They can join the row, or give orders like Ruth. She holds out her own hand too.
      things: A bar of soap, a comb, hand cream, and the family album.
      ways: ["${check stealth standard 1}", "${check charm standard 1}"]
      fail: A bell rings, and a dead hand grinds your fingers together.
      partial: Ruth starts on your collar. The next roll is ${position bad}.
    - name: Time to go
      who: all
      text: Ruth sees the bare wrists, and the family stand up together. They mistake anyone who holds a band for a relative, and try to keep that person in this room.
      ways:
        - Shove the luggage into their legs ${check force standard 1}
        - Get out before they have linked arms ${check speed standard 1}
      fail: They hug you from all sides, and ${horde} get a free move.
      partial: You get out, but Ruth wails after you, which is loud.
  win: They have all eight bands, and the family album to study.
  fail: They have all eight bands, but Ruth tears the album to pieces. Her shriek is loud.
  burden: The bells ring whenever the party hurries. Any roll to run is loud.
  meets:
    water: A pipe drips on the family, and wet hands slip easily out of the bands. That counts as one success in “${problem}”.
    flood: Silt from the drains has soaked this room, and clogged the bells. They can ignore the burden.
    power: The family’s travel kettle has boiled, and they believe that it is nearly time to leave. “${turn}” is rolled ${position bad}.
    alarm: The family can hardly hear their bells over the sound of ${other-outlet}. That counts as one success in “${problem}”.
    steam: Heat from the pipes has made the dead hands swell. That counts as one failure in “${problem}”.
    light: Ruth can now see faces, and stares hard at strangers. That counts as one failure in “${problem}”.
    air: The draught keeps ruffling the family’s hair, and Ruth is furious. “${turn}” is rolled ${position bad}.
    haul: The shaking has toppled spare luggage round the family’s feet. “${turn}” is rolled ${position good}.
  asks: A message is written inside each band. “Wear this, and you are my family for life, under this name. But if my family are dead, stranger, please tell me. You will have to winter outside the wall. I will lower soup to you. Gran.”
  choice: If they pose as the Lanyons, they are safe in the haven. They must deceive Mrs Lanyon for life, and the forgetting will soon take their real names. If they call the truth up to her at the wall, they spend the winter outside. Spare bands can go to anyone.
  endings:
    - if: They go in as the family, and won “${problem}”
      text: They learn the album by heart. Within a year they remember those childhoods, and no others. Mrs Lanyon has saved them each a biscuit.
    - if: They go in as the family, and lost “${problem}”
      text: They get every story wrong, and Mrs Lanyon works it out. She does not report them. Each night she asks, quietly, what they did to her family.
    - if: They tell her the truth
      text: She has them write it down, so that she will not forget. Soup comes over the wall every day. Ask each player what the winter costs them.
    - if: Some go in, and others tell her the truth
      text: Mrs Lanyon keeps the secret, and lets spare bands go to strangers. She never speaks to those inside. Those who told her spend the winter outside, and get her soup.
    - if: They come out without the bands
      text: They build a hut against the wall. Every morning an old woman calls eight names from the top of it.
  questions:
    - Which of the family would you be?
    - Might anyone in there be waiting for you?

the-man-in-front:
  mission: sanctuary
  tags: [grief]
  titles: [Walk Behind Him, Mind Your Backs, Safe Passage]
  emblem: guide-in-the-rain
  pitch: Ten thousand dead stand between you and the haven. Only ${guide} can guide people through them, and nobody will say how. A week ago ${guide.they} went into ${here} to shelter from the rain, and never came out. You need ${guide.them} alive.
  truth: ${guide} was married to Tomas, a crowd marshal. Tomas died, but the dead in the streets still make way for him, so ${guide} leads him on a strap and customers walk behind. The pair sheltered in ${spot}, and the ways into ${zone} were cut off. Tomas has chewed through his muzzle, and ${guide} is hiding from him. ${guide} means to smuggle Tomas into the haven, in a trunk.
  stakes: ${guide} has had no water for two days. Nobody else has ever led a party straight across the city.
  moves:
    - if: They call to the guide
      text: That is loud. ${guide} shouts, “Put your weapons away before you come in. Whatever he does, don’t hurt him.”
    - if: They plan to take Tomas, and leave the guide
      text: Tomas walks the route only for ${guide}. His yellow jacket alone will get them through one crowded street, which takes a week off the long way round.
    - if: They plan to swear, and then betray the guide
      text: That gets them across, and keeps Tomas out of the haven. But ${guide} reports their oath, and the guards bar them until spring.
  newcomer: Someone who paid for a crossing last week, and got tired of waiting.
  cast:
    guide:
      role: A weathered former bus conductor, who shaves a dead man every morning.
      wants: A safe place to grow old, with Tomas.
      offers: To lead the party across the city.
      knows: That Tomas has got loose twice before, and killed both times.
      crossed: Refuses to guide them until they swear to help Tomas. If Tomas is destroyed, sits down beside him, and never moves again.
  goal: Bring ${guide} out of ${spot}, alive.
  traces:
    - A body sits with its throat bitten out, and a flower in its lap. A note says “I am so sorry. He slipped his strap. He is not usually like this. ${guide}.”
    - A dropped card reads “RULES FOR CUSTOMERS. Tomas is my husband. The dead make way for him, so walk behind. If he turns on you, show a ticket, and he will stop.”
    - A leaflet from the haven says “800 beds in one hall. NO DEAD, on any terms.” On the back is a drawing of a trunk, with a tall man’s measurements.
  witnesses:
    - Has a sister asleep in the haven’s hall, and knows that ${guide} travels with a dead man. Begs the party to keep him out.
    - Lost three friends on the long way round the city. Begs to cross with the party, at whatever price ${guide} asks.
    - Once crossed the city behind Tomas, a dead man who stops to inspect tickets. Offers an old ticket in return for a meal.
  read: A tall dead man in a yellow jacket paces with his arms spread. A chewed muzzle dangles from one ear. From behind a big travelling trunk, somebody whispers, “Don’t hurt him. He’s only tired.”
  situation: The dead man is Tomas, and the whisperer is ${guide}, who has been hiding since yesterday. The party needs Tomas muzzled and undamaged, or the dead in the streets will not make way. The dead inside the site do not obey him. Showing him any ticket counts as one success, once.
  beats:
    - name: Muzzling Tomas
      who: team
      text: Tomas is very strong, and herds people into a corner before he bites. The party must hold him still, or build a new muzzle and slip it on.
      things: A bicycle helmet, a luggage strap, a shaving kit, and old tickets.
      ways: ["${check force standard 1}", "${check craft standard 1}"]
      fail: He pins you to the wall, and leans until your ribs creak.
      partial: He backs you into a corner. The next roll is ${position bad}.
    - name: This way, please
      who: all
      text: Back on his strap, Tomas starts work, and waves his arms. A dozen stray dead take it as a signal. They pour in, and crush everyone towards the far wall.
      ways:
        - Fall in behind him, heads down ${check stealth standard 1}
        - Ask him, like a customer, to clear the way ${check charm standard 1}
      fail: You go under their feet, and ${horde} get a free move.
      partial: You get out, but Tomas bellows at you to move along, which is loud.
  win: Tomas is on his strap, in a strong new muzzle.
  fail: Tomas roars, which is loud. He is on his strap, but has only a scarf tied across his mouth.
  burden: Tomas will not hurry. At each beat somebody must drag him, rolling ${position bad}, or else ${horde} get a free move.
  meets:
    power: The guide’s little heater has come on, and Tomas is warm and quick. That counts as one failure in “${problem}”.
    alarm: Tomas faces the sound of ${other-outlet}, directing people who are not there. That counts as one success in “${problem}”.
    flood: Water has seeped across this floor, and nobody can brace against Tomas. That counts as one failure in “${problem}”.
    water: A dripping pipe has revived ${guide}, who can manage Tomas on the way out. They can ignore the burden.
    light: The yellow jacket shines, and the stray dead keep a little way from it. “${turn}” is rolled ${position good}.
    fire: Drifting smoke has dulled the yellow jacket, and the stray dead press closer. “${turn}” is rolled ${position bad}.
    air: The draught has blown old tickets about, and Tomas stoops to inspect each one. That counts as one success in “${problem}”.
    shutters: The slam of the gate has gathered more stray dead close by. “${turn}” is rolled ${position bad}.
  asks: The guide stops. “Here’s my price. You carry Tomas into the haven, in a trunk. Eight hundred sleep in one hall there, and yes, he’s got loose before. Swear it, or go the long way round. That’s a month, and half who try it die.”
  choice: If they swear, they cross safely in a day, and bring one of the dead into a hall of eight hundred sleepers. Sooner or later he gets loose. If they refuse, the haven is safe, and they must take the long way round, which may kill some of them.
  endings:
    - if: They swear, and won “${problem}”
      text: They all get beds. The muzzle holds until spring, and each night they listen to the trunk creak. Then Tomas kills two people, and one is ${guide}.
    - if: They swear, and lost “${problem}”
      text: Tomas chews through the scarf in the first week. He herds forty sleepers into a corner. Everyone remembers who carried the trunk in.
    - if: They refuse
      text: ${guide} draws them a map, and leads Tomas away. Each player rolls any die, and on an odd number tells how their character fell short of the haven.
    - if: They swear, then destroy Tomas or report him
      text: They cross safely, and the sleepers are safe. ${guide} tells the guards what the party swore, and they winter outside the wall. Nobody ever crosses the city again.
    - if: They leave the guide behind
      text: On clear nights they can see the haven’s lamps. Two figures now pace in ${spot}, one behind the other.
  questions:
    - Whom would you have kept on a strap?
    - What is your word worth now?

the-swing-bridge:
  mission: sanctuary
  tags: [body-horror]
  titles: [Stand Clear, The Last Crossing, Bridge Ahead]
  emblem: swing-bridge
  pitch: You have led forty people to the river, with the dead close behind. The haven is on an island, and its bridge has been swung aside so that nobody can cross. The key that starts the bridge’s motor is at ${here}. You need it by morning.
  truth: The bridge’s engineer swung it aside to protect the island. He locked the motor’s key in a safe in ${spot}, and died there with his crew. The ways into ${zone} are now cut off. The motor has only enough fuel to swing the bridge across, and back again. Its noise will bring the dead, and the island has no wall.
  stakes: The party’s forty are camped on the bank, with the dead gathering behind them. They can last one more night.
  moves:
    - if: They try the river instead
      text: The current is fierce, and there are no boats. Two rafts have been swept away already.
    - if: They plan to carry the slowest, or start them early
      text: Twelve of the forty are on stretchers, and the dead come as soon as the motor starts. Each character can save one, and takes 2 ${Harm}.
    - if: They plan to hold the bridge against the dead
      text: A barricade holds back most of the dead, and saves most of the islanders. Those who defend it may be left behind.
  newcomer: One of the forty, who could not bear to wait on the bank.
  things:
    panel:
      names: [the bridge key, the motor key]
      about: A brass rod as long as an arm, which starts the motor at the bridge. It is in a safe that opens with a crank.
  goal: Fetch ${panel} from ${spot}.
  traces:
    - A dead woman’s fingers have all been broken with pliers. Her note reads “Came for the bridge key. The engineer is dead and STILL won’t let go. His crew did this.”
    - A page of the engineer’s log reads “Key is in the safe. I will wind it shut as fast as anyone opens it. I leave it only to attend to a fault.”
    - A dropped radio repeats a message. “This is the island. We are nine hundred, with no wall. The motor brings the dead. If you cross, swing it back at once. Please.”
  witnesses:
    - Has a daughter on the island, and makes the party promise to swing the bridge back before the dead can cross.
    - Has a father on a stretcher among the party’s forty, and begs them to hold the bridge until everyone is over.
    - Saw the dead engineer leave his safe to chase a rattle. Offers a tin of bolts in return for a place on the bridge.
  read: A dead man in overalls hugs a grey safe. His crew lie round him on blankets, holding their tools. He has written on every wall, in letters that get larger, DO NOT MOVE THE BRIDGE.
  situation: The safe opens with a crank, and the dead engineer winds it shut whenever it moves. He lets go only to attend to a fault, such as a spark or a rattle. Faking one counts as one success, once. His two-way radio is the only one that can call the island. His dead crew lie still for now.
  beats:
    - name: The crank
      who: team
      text: The party must wind the safe open. They can overpower the engineer, who breaks any fingers that he catches, or invent faults to lure him away.
      things: A logbook, loose bolts, a long spanner, and a torch battery.
      ways: ["${check force standard 1}", "${check wits standard 1}"]
      fail: The engineer traps your hand under the crank, and keeps winding.
      partial: The crank jams with rust. The next roll is ${position bad}.
    - name: The rest of the shift
      who: all
      text: The empty safe starts to buzz. The dead crew get up to recover the key. They search people with pliers, and pull open pockets, fists and mouths.
      ways:
        - Smash the buzzer with a thrown bolt ${check aim standard 1}
        - Hide the key and pass for crew ${check stealth standard 1}
      fail: They hold you down to search, and ${horde} get a free move.
      partial: One follows you, tapping a spanner. Your next roll is ${position bad}.
  win: They have ${panel}, and the engineer’s radio, so they can warn the island.
  fail: They have ${panel}, but the engineer smashes his radio, which is loud. The island cannot be warned.
  burden: The brass key rings like a bell when it is knocked. Any failed roll by its carrier is loud.
  meets:
    power: A small motor on the safe now helps to turn the crank. That counts as one success in “${problem}”.
    alarm: The engineer takes the sound of ${other-outlet} for a fault, and keeps letting go. That counts as one success in “${problem}”.
    flood: Water has seeped into the crew’s blankets, and they are half awake. “${turn}” is rolled ${position bad}.
    light: The light shows a padded sleeve for the key, lying behind the safe. They can ignore the burden.
    haul: The shaking has knocked the safe’s gears out of line. That counts as one failure in “${problem}”.
    water: A dripping pipe has shorted the safe’s buzzer, and it is very faint. “${turn}” is rolled ${position good}.
    steam: Heat from the pipes has made the safe’s door swell. That counts as one failure in “${problem}”.
    shutters: The crew heard the gate slam, and have their pliers ready. “${turn}” is rolled ${position bad}.
  asks: Hobb, who nurses your forty, is waiting outside. “The dead will follow us on to that bridge. Swing it back early, and you leave my twelve stretchers behind. Wait for us, and the dead reach nine hundred people with no wall. Which is it?”
  choice: If they swing the bridge back early, twenty-eight cross and the island is safe. The twelve on stretchers are left to the dead. If they wait, all forty cross, but so do hundreds of the dead, and many islanders are killed.
  endings:
    - if: They swing the bridge back early
      text: Those who crossed are given blankets. Hobb stands at the water’s edge, watching twelve stretchers on the far side until the crowd hides them.
    - if: They wait, and won “${problem}”
      text: The island is warned, and meets the dead with spades. All forty cross, and twenty islanders die. The party must live among their families.
    - if: They wait, and lost “${problem}”
      text: The island is asleep when the dead arrive. All forty cross, and a hundred islanders die. Nobody there will ever speak to the party.
    - if: They wait, and fight the dead on the bridge
      text: All forty cross, and only ten islanders die. Each player who fought rolls any die. On a 1 or a 2, that character is still on the far bank when the bridge swings away.
    - if: They come out without the key
      text: The forty scatter along the bank at dawn. Twelve stretchers are left in a row, facing the island.
  questions:
    - Whose hand was on the key?
    - Who is the slowest person that you love?
