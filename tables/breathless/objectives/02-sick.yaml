the-doctors-walls:
  mission: sick
  tags: [illness]
  titles: [The Writing on the Wall, House Call, You Are a Doctor]
  emblem: doctors-bag
  pitch: Your friend Imre has had a fever for five days, and this morning he did not know you. None of you can tell what is wrong. A doctor called ${doctor} used to give advice by radio from ${here}. You have come to fetch that doctor.
  truth: ${doctor} began to forget everything overnight, and so wrote it all down on two rolls of wallpaper. The roll headed WORK holds medicine, and the roll headed YOU holds ${doctor.their} past. Then ${doctor.they were} cut off in ${zone}, with the tins that patients had paid. Each roll takes a whole morning to learn, and drives out the other, so ${doctor} reads one a day. Anything left unread for a week never comes back.
  stakes: Imre needs ten days of skilled care in a row, starting tomorrow. Without a doctor he will die.
  moves:
    - if: They shout the symptoms through the wall
      text: That is loud. ${doctor} answers, “It could be four things. The cure for any one would kill him if it’s another. I must see him.”
    - if: They take the rolls, and leave the doctor
      text: The notes make sense only to a doctor. The party can learn enough to dress wounds, which clears 1 ${Harm} from one character.
    - if: They retell the doctor’s past, or fetch the daughter
      text: Told later, it will feel like a stranger’s story. If they fetch the doctor’s daughter, Tilly, from 9 Ferry Lane, the doctor keeps her face, but nothing else.
  newcomer: Someone who came to see the doctor about a sprained wrist, and has been hiding since.
  cast:
    doctor:
      role: A family doctor with ink to the elbows, brisk and kind, who is badly frightened of the door.
      wants: To be useful, and to go on remembering a daughter called Tilly.
      offers: To treat the party once, which clears 1 ${Harm} from everyone.
      knows: Only what ${doctor.they have} read or seen since waking today.
      crossed: Writes DO NOT TRUST THEM on one arm. Will still treat Imre, but never the party.
  things:
    rolls:
      names: [the two rolls, the paper rolls]
      about: Two long rolls of wallpaper, covered in tiny writing. One is headed WORK, and the other is headed YOU.
  goal: Bring ${doctor} and ${rolls} out of ${spot}.
  traces:
    - A dead patient lies here, beautifully bandaged, and still twitching. His label says, “If he gets up, do not let him in. You are ${doctor}. You live in ${zone}.”
    - A strip of wallpaper says, “You forget everything when you sleep. Trust only your own handwriting, and anyone who knows that your daughter is called Tilly.”
    - Another strip says, “You can learn one roll a day, WORK or YOU. Never skip either for a week. I skipped Mother. I read her page now, and she is nobody.”
  witnesses:
    - Promised a girl called Tilly to bring ${doctor} home, still able to remember her. Begs the party to help keep that promise.
    - Lost a husband on a day when ${doctor} was reading family memories instead of medicine. Asks the party to destroy the roll headed YOU.
    - Has an old prescription from ${doctor}, who trusts only that handwriting. Will trade it for a meal, so that they can forge a note.
  read: Writing covers every wall, as fine as grey fur. The largest words say DO NOT SCREAM. START HERE. Behind the paper, something is breathing. Somebody looks round. “Have we met?”
  situation: The two rolls are pinned round the walls, over holes where the dead have dug through. The first line says NEVER LEAVE THIS ROOM. ${doctor} obeys it. Mentioning Tilly, or forging that handwriting, counts as one success.
  beats:
    - name: Doctor’s orders
      who: team
      text: ${doctor} backs away, holding a pair of scissors. The party must persuade ${doctor.them} to leave, or secretly change what the writing says.
      things: Marker pens, a damp cloth, a log of radio calls, and a framed oath.
      ways: ["${check charm standard 0}", "${check stealth standard 1}"]
      fail: ${doctor} jabs at you and screams for help, which is loud.
      partial: ${doctor} writes LIAR on your sleeve. Your next roll is ${position bad}.
    - name: The waiting list
      who: all
      text: As the paper comes down, old patients push through the holes behind it. They seize the living and squeeze, to show where it hurts.
      ways:
        - Roll up the paper before they reach you ${check speed standard 1}
        - Drive them back with whatever you can throw ${check aim standard 1}
      fail: One drags you against the wall, and you are left one area behind.
      partial: They wail “Doctor!” as you go, which draws ${horde}.
  win: ${doctor} comes willingly, and helps to take both rolls down whole.
  fail: ${doctor} comes only because the party tears the rolls down. Part of WORK is ripped away, with some of the doses on it.
  burden: ${doctor} is terrified of every doorway, and must be led by the hand. Whoever does that rolls ${position bad} to run or fight.
  meets:
    power: The doctor’s radio works again, and the camp can describe Imre’s state. That counts as one success in “${problem}”.
    alarm: ${doctor} took the noise from ${other-outlet} for an emergency call, and is eager to answer it. They can ignore the burden.
    flood: The draining water has loosened the plaster round the holes. “${turn}” is rolled ${position bad}.
    water: A leaking pipe has washed the word NEVER off the first line. That counts as one success in “${problem}”.
    light: In the better light, ${doctor} can see the blood on the party’s clothes. That counts as one failure in “${problem}”.
    air: The draught has lifted the paper off most of its pins, so it comes down quickly. “${turn}” is rolled ${position good}.
    shutters: ${doctor} heard the crash at ${other-outlet}, and wrote THEY ARE COMING FOR YOU. That counts as one failure in “${problem}”.
    haul: The shaking has woken everything behind the paper. “${turn}” is rolled ${position bad}.
  asks: ${doctor} holds out both rolls. “Your friend needs ten days of WORK. By then I’ll have lost my daughter for good. If I spend one day on YOU, he’ll die. I won’t remember this tomorrow. You’ll have to choose.”
  choice: If ${doctor} reads the WORK roll for ten mornings, Imre lives, and ${doctor} loses Tilly and all ${doctor.their} past for ever. If ${doctor} reads the YOU roll on even one morning, that past is saved. Imre then has no doctor for a day, and dies.
  endings:
    - if: They choose WORK, having won “${problem}”
      text: Imre walks on the tenth day. The doctor reads the other roll that evening, and asks who this Tilly was, and whether she needs treatment.
    - if: They choose WORK, having lost “${problem}”
      text: The right dose was on the torn part. Imre lives, but is deaf. The doctor asks each morning who did this to him.
    - if: They let the doctor read YOU
      text: The doctor sits with Imre all that day, and tells him about a girl and a house by the sea. He dies during the story.
    - if: They choose WORK, and fetch Tilly or retell the past
      text: Imre lives. Tilly leaves a safe home to sit by the doctor, who smiles at her face but cannot say why. She never forgives the party.
    - if: They come back without the doctor
      text: Imre dies on the third night. Afterwards, somebody starts writing on the wall above their own bed.
  questions:
    - What would be on the first line of your own wall?
    - What do you tell the doctor each morning, and how much of it is true?

borrowed-breath:
  mission: sick
  tags: [medical, grief, illness, confinement, suicide]
  titles: [Borrowed Breath, Twelve to the Minute, In and Out]
  emblem: breathing-bag
  pitch: Your friend Noor cannot breathe alone. The camp takes turns squeezing a rubber bag to fill her lungs, and their hands are giving out. She needs the city’s last portable ventilator. On still nights, people hear it sighing inside ${here}.
  truth: ${keeper} put ${keeper.their} bitten husband, Anselm, on a ventilator in ${spot}. Anselm died, but its perfectly even breaths keep him calm and able to speak. Without it he becomes like the other dead, for good. Dr Voss, at a laboratory two days’ walk away, begged by radio to study him. Then ${zone} was cut off. ${keeper} lives there on tinned food.
  stakes: Noor needs ten days on the machine. Her friends can keep the bag going until tomorrow morning.
  moves:
    - if: They question Anselm
      text: He manages three words to a breath. “We’re all choking. And we know. What we do.” Asked what he wants, he says, “I asked twice. Switch it off.”
    - if: They tear the mask off Anselm
      text: Anselm kills ${keeper}. They must still unbolt the machine, in “${problem}”. Afterwards they can ignore the burden, and there is no choice left to make.
    - if: They share the machine, or use a hand pump
      text: The machine serves one person, and Noor cannot travel to the laboratory. A hand pump stops Anselm from biting, but is too uneven to save his mind.
  newcomer: A friend of Noor’s, whose hands have cramped too badly to take another turn at the bag.
  cast:
    keeper:
      role: A retired piano tuner, who winds the machine’s spring and has not slept properly for months.
      wants: To get Anselm to the laboratory, still talking.
      offers: To carry the machine, if Anselm can come too.
      hides: Anselm has twice asked for the machine to be stopped.
      crossed: Clings to the machine and screams, which is loud. If Anselm is lost, refuses to leave him.
  things:
    machine:
      names: [the ventilator, the breathing machine]
      about: A waterproof orange box with a shoulder strap, a hose and a mask. It runs by clockwork.
  goal: Get ${machine} out of ${spot}, still running.
  traces:
    - Three of the dead lie with their ears pressed to the floor, gasping in time with a distant machine. A dropped ambulance form says, “Ventilator lent to ${keeper}, for husband, Anselm.”
    - A pocket diary lies open. “Anselm died on Tuesday. I left the machine on. On Wednesday he said my name. If he misses two breaths he bites, but humming steadies him.”
    - A wind-up radio repeats, “${keeper}, this is Dr Voss at the laboratory. One who can talk could lead us to a cure. Bring him. Never take him off that machine.”
  witnesses:
    - Once lay helpless while Noor fetched water every day. Offers an ${Item} if they swear that the ventilator will go to her.
    - Has a wife among the dead, and has heard dead Anselm talking on a ventilator. Begs them to get him to Dr Voss’s laboratory.
    - Used to visit dead Anselm, and saw that humming stops him from biting. Teaches the tune, if they will ask him whether the dead suffer.
  read: Two people sit holding hands. One has been dead for months. A box beside him clicks, and his chest rises. “Visitors,” he says. Click. “How nice.” Click. “Don’t come close.”
  situation: The dead man is Anselm. ${keeper} bolted the machine down against thieves, and the bolts have rusted. The party may free it if Anselm comes too, still in its mask. He lunges whenever he misses two breaths. Humming to him counts as one success.
  beats:
    - name: Between breaths
      who: team
      text: Turning each bolt pinches the hose shut, close to Anselm’s teeth. He apologises in advance. The party must work skilfully, or keep him calm.
      things: A tuning lever, a bicycle pump, a metronome, and a leather belt.
      ways: ["${check craft standard 1}", "${check charm standard 1}"]
      fail: His teeth close on your sleeve. Then he breathes, and starts to cry.
      partial: ${keeper} drags at your arm. The next roll is ${position bad}.
    - name: They want it too
      who: all
      text: The dead have listened to that machine for months. When it moves, they break in with their mouths wide open, and try to suck the air out of anyone who breathes.
      ways:
        - Shove them back from the mask ${check force standard 1}
        - Slip past, moving only when the machine clicks ${check stealth standard 1}
      fail: One clamps its mouth over yours, and empties your lungs.
      partial: A dead woman tastes your breath, and her howl draws ${horde}.
  win: The machine comes free unbroken. Anselm walks in its mask, and ${keeper} carries it.
  fail: The machine comes free with a cracked pump, and gives only shallow breaths. Anselm can walk in its mask, and ${keeper} carries it.
  burden: Anselm can take only four steps to a breath. Somebody must hold him up, and rolls ${position bad} to run.
  meets:
    power: On mains power the machine has charged its booster, and Anselm can walk briskly. They can ignore the burden.
    alarm: The noise from ${other-outlet} has stirred Anselm’s hunger. That counts as one failure in “${problem}”.
    flood: The gurgling drains hide the sound of the machine. “${turn}” is rolled ${position good}.
    gas: The air is cleaner now, and each breath lasts Anselm longer. That counts as one success in “${problem}”.
    air: The dead have followed the draught to this room, and are frantic for it. “${turn}” is rolled ${position bad}.
    steam: Warm mist from the pipes eases Anselm’s chest, and he can talk them through the bolts. That counts as one success in “${problem}”.
    water: A dripping pipe has made the bolts slippery. That counts as one failure in “${problem}”.
    haul: The shaking has cracked a wall here, and the dead are widening the gap. “${turn}” is rolled ${position bad}.
  asks: Anselm stops. “Without this box. Your friend dies.” Click. “And without it. My mind goes.” ${keeper} grips his hand. “The laboratory could find a cure from him. For everyone. Please.” Anselm looks at you. “You choose.”
  choice: If they take the machine to Noor, she lives. Anselm’s mind goes out in front of ${keeper}, and the laboratory loses its best hope of a cure. If they let the couple take the machine to the laboratory, Noor dies tomorrow, and the cure is still only a hope.
  endings:
    - if: They take it to Noor, having won “${problem}”
      text: Anselm says “Thank you” as the mask comes off, and then goes for ${keeper}. On the tenth day Noor breathes alone, and asks about the tooth marks.
    - if: They take it to Noor, having lost “${problem}”
      text: Anselm is gone, and the cracked machine barely fills Noor’s lungs. She lives, but will never again climb a flight of stairs.
    - if: They send Anselm to the laboratory
      text: Dr Voss fills nine notebooks with what he says. At camp, some time after dawn, the last pair of hands stops.
    - if: They give Noor the machine, and Anselm a hand pump
      text: Noor lives. Anselm never bites or speaks again, so there is no cure. ${keeper} pumps day and night, and the party must take turns, for as long as they can bear his eyes.
    - if: They leave without the machine or Anselm
      text: They get back in time to take a turn at the bag. Nobody wants to be the one who is holding it at the end.
  questions:
    - What was the last thing that Anselm said to you?
    - Can you still strike one of the dead as easily as before?

the-warm-stone:
  mission: sick
  tags: [suicide, illness, body-horror, fire]
  titles: ["What Did You Touch?", The Warm Corner, Hot to Hold]
  emblem: warm-drum
  pitch: Your friend Teo slept at ${here}, beside a metal drum that was always warm. Now his hands are blistered and his hair is coming out. Your medic has three remedies, and dares not guess. You must find that drum, read its label, and get rid of it.
  truth: A scrap dealer, ${dealer}, found a radioactive capsule and set it up as a heater in ${spot}. Lodgers paid in tins to sleep beside it, and Teo was one. After he left, ${dealer} was cut off in ${zone}. The capsule’s label says CAESIUM, which will tell the medic the remedy. The capsule has cracked, and its dust is washing towards the camp’s well.
  stakes: Teo needs the right remedy by tomorrow night. If the capsule stays here, it will poison the camp’s well by spring.
  moves:
    - if: They read the label, and leave the capsule
      text: They must still play “${problem}” and “${turn}”, but have no burden. Teo lives, and the camp loses its well.
    - if: They want to dump it nearby
      text: Everything near here drains to the camp’s well. Only the dry quarry is safe, and that is a day’s walk away.
    - if: They take turns, or tow it on a rope
      text: Towing or wheeling shakes the dust out, so it must be carried. Taking turns spares any one person an early death, but leaves them all weak for life.
  newcomer: Someone who camped here with Teo, slept further from the drum, and feels only a little queasy.
  cast:
    dealer:
      role: A scrap dealer in shirtsleeves, with no eyebrows and bleeding gums, who has never felt so snug.
      wants: To be told that bleeding gums are nothing, and to sell the heater to the river ferry.
      offers: A lead-lined pot that came with the capsule, now used for stew.
      knows: That twelve people live on the ferry, and have no stove.
      crossed: Hugs the capsule, or its pot. Whoever pulls ${dealer.them} off takes 1 ${Harm}.
  things:
    capsule:
      names: [the steel drum, the warm drum]
      about: A radioactive capsule, like a paint tin but far heavier. Anyone who picks it up with bare hands takes 1 ${Harm}.
  goal: Find ${capsule} in ${spot}, read its label, and take it away.
  traces:
    - A dead man lies curled up here, bald, with one side of his face cooked red. He holds a card. “WARM BEDS, one tin a night. Ask for ${dealer} in ${zone}.”
    - A torn packing slip has a radiation sign. “Contents are stamped on base. Handle with long tools only. Keep inside the lead pot. If you see blue dust, it has cracked.”
    - A surveyor’s body holds a map. “It’s leaking into the wells. Only the quarry is safe, but the walk would kill whoever carried it. ${dealer} wants to sell it to the ferry.”
  witnesses:
    - Has a daughter on the river ferry, which is about to buy the warm drum from ${dealer}. Begs the party to stop the sale.
    - Lost a friend who carried the warm drum for one afternoon. Begs them to let ${dealer} sell it, and offers an ${Item} if they promise.
    - Saw ${dealer} unpack the warm drum from a lead pot, using long tongs. Kept the tongs, and will trade them for clean water.
  read: It is wonderfully warm. Socks are drying round a small steel drum, with no flue and no cable. Your mouth tastes of metal. Someone smiles at you, with red teeth. “Come closer.”
  situation: The label is underneath the capsule, and crusted with stew. Blue dust leaks from a crack whenever the capsule is tilted. ${dealer} keeps trying to help, with bare hands. The stew pot is lined with lead. Using tongs or another long tool counts as one success.
  beats:
    - name: At arm’s length
      who: team
      text: The party must tip the capsule over, clean and read its label, and get it into the lead pot. They can work from a distance, or rush in close.
      things: The lead pot, a long mop, a car’s wing mirror, and a bucket of bolts.
      ways: ["${check aim standard 1}", "${check speed standard 2}"]
      fail: The capsule rolls against your shin. The skin there starts to blister.
      partial: Blue dust settles on an ${Item}, which must be left behind.
    - name: The cold comes in
      who: all
      text: With the capsule in its pot, the room cools. The dealer’s dead lodgers get up from their blankets, bald and peeling, and wrap themselves round whatever is warmest.
      ways:
        - Toss them the warm blankets and pans ${check aim standard 1}
        - Cover yourself in something cold, and walk out ${check wits standard 1}
      fail: One holds you close. Its skin comes off on your clothes.
      partial: You leave shining footprints, and ${horde} get a free move.
  win: They read the word CAESIUM, and shut the capsule in the pot. ${dealer} comes with them.
  fail: They read the word CAESIUM, and get the capsule into the pot. The lid splits, and everyone breathes some dust. ${dealer} comes with them.
  burden: The lead pot is very heavy, and takes both arms. Its bearer rolls ${position bad} to run, climb or fight.
  meets:
    power: A radiation meter in the dealer’s scrap has started clicking, and shows where to stand. That counts as one success in “${problem}”.
    alarm: The noise from ${other-outlet} has half woken the dead under the blankets. “${turn}” is rolled ${position bad}.
    flood: The draining water has carried off the dust that lay on this floor. That counts as one success in “${problem}”.
    water: A dripping pipe lets everyone soak their clothes in cold water. “${turn}” is rolled ${position good}.
    air: The draught lifts the blue dust, and blows it round the room. That counts as one failure in “${problem}”.
    steam: Warm pipes here hold the attention of the dead. “${turn}” is rolled ${position good}.
    keys: The same key or code also opens the dealer’s tool chest, which holds a carrying harness. They can ignore the burden.
    light: In the glare, nobody can see where the faintly shining dust lies. That counts as one failure in “${problem}”.
  asks: ${dealer} reaches for the pot. “Dump that near here, and it’s in your well. Carry it to the quarry, and you’ll be dead in two years. Or give it here. The ferry has twelve aboard, and no stove. They’ll be so glad of it.”
  choice: Either way, Teo gets his remedy and the well is safe. If a character carries the capsule to the quarry, that character will die within two years. If they let ${dealer} sell it to the ferry, the party risks nothing more, and twelve strangers die this winter. ${dealer} is too weak to reach the quarry.
  endings:
    - if: They go to the quarry, having won “${problem}”
      text: Teo’s hair grows back white. By then it is his turn to sit by a bed, and hold the bowl for whoever carried the pot.
    - if: They go to the quarry, having lost “${problem}”
      text: Teo lives. The split lid leaks all the way, and the party’s road stays bare of grass. By spring they are all losing teeth.
    - if: They let the dealer sell it
      text: Teo mends. The ferry runs all winter with its windows open, and in March it drifts past without stopping.
    - if: They take turns to carry it to the quarry
      text: Teo lives, and nobody dies of the walk. But none of the party can ever run again. When the camp next has to flee, it must decide whether to wait for them.
    - if: They leave the capsule here
      text: If they read the label, Teo lives, and if not, he dies. In spring, the water from the well starts to taste of metal.
  questions:
    - How long did you hold it, and what did you tell the others?
    - What do you check for each morning now?
