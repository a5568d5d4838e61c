the-doctors-walls:
  mission: sick
  titles: [The Writing on the Wall, House Call, You Are a Doctor]
  pitch: Your friend Imre has had a fever for five days, and this morning he did not know you. None of you can tell what is wrong. A doctor used to answer questions by radio from ${here}, until the batteries ran out.
  truth: ${doctor} is alive in ${spot}, and forgets everything overnight. ${doctor.They} shut off ${zone} so as not to wander, and wrote all that ${doctor.they} knew on sheets of board. Half hold medicine, and half hold ${doctor.their} past. After reading them each morning, ${doctor} is a fine doctor until bedtime.
  stakes: Imre needs a week of skilled care, starting tonight. Without it he will die in three days.
  moves:
    - if: They shout the symptoms through the wall
      text: That is loud. ${doctor} says that it could be four things, and that the cure for one would kill a patient with another.
    - if: They want to copy the boards
      text: It would take days. One move is enough to copy a single fact, such as a dose or a name.
  newcomer: A patient with a sprained wrist, who came to see the doctor and has been hiding since.
  cast:
    doctor:
      role: A family doctor with ink to the elbows, brisk and kind, who is badly frightened of the door.
      wants: To be useful, and to wake up tomorrow as somebody.
      offers: To treat the party once, which clears 1 ${Harm} from everyone.
      knows: Only what is on the boards, and what has happened since this morning.
  things:
    boards:
      names: [the boards, the written boards]
      about: Eight sheets, each as big as a door and covered in tiny writing. Four are headed WORK, and four are headed YOU.
  goal: Bring ${doctor} and ${boards} out of ${spot}.
  read: Writing covers every wall, as fine as grey fur. Above the bed, in capitals, it says DO NOT SCREAM. START HERE. Somebody looks round. “Have we met?”
  situation: The first board says NEVER LEAVE THIS ROOM, WHATEVER THEY TELL YOU. ${doctor} trusts that handwriting above any stranger. The boards are nailed over holes in the walls, and something is leaning on the other side.
  beats:
    - name: Doctor’s orders
      who: team
      text: ${doctor} backs away, holding a pair of scissors. ${doctor.They} must be convinced, by the party or by something on the boards.
      things: Marker pens, a damp cloth, a log of radio calls, and a framed oath.
      ways: ["${check charm standard 0}", "${check stealth standard 1}"]
      fail: ${doctor} jabs at you, and writes LIAR on your sleeve.
      partial: A paragraph gets smudged. The player says what it was about.
    - name: Behind the boards
      who: all
      text: As each board comes down, arms come through the hole behind it. They are wet, and whatever they touch is wiped clean.
      ways:
        - Snatch a board before they reach it ${check speed standard 1}
        - Drive them back with thrown furniture ${check aim standard 1}
      fail: They drag you along the board, and your coat rubs out a column.
      partial: You save the board by leaving an ${Item} in their hands.
  win: ${doctor} comes willingly, and all eight boards can be read.
  fail: ${doctor} comes, but keeps trying to turn back. Two boards are smeared, so ${doctor.their} care will be slow and unsure.
  burden: The boards make two stacks, and each takes one person’s two hands. They would block a doorway for one move, but be ruined.
  meets:
    power: Once the party works ${other}, the doctor’s radio comes on. A call to camp makes convincing ${doctor.them} ${position good}.
    alarm: ${doctor} takes any sound from ${other-outlet} for an emergency, and has a bag packed when the party arrives.
    flood: The water at ${other-outlet} would lift the ink. The boards must be carried overhead there, and rolls are ${position bad}.
    water: The spray at ${other-outlet} wipes one board clean each time that they are carried through it.
    light: A lit wall at ${other-outlet} shows an older draft. It tells the party the name of the doctor’s daughter.
    air: The draught at ${other-outlet} catches the boards like sails. Their carriers are blown one area back.
    haul: With ${other}, both stacks can be sent ahead across one zone, which leaves everyone’s hands free.
    keys: The doctor’s own name badge was left with ${other}. ${doctor} will follow whoever returns it.
  choice: At the way out, there is time to get only one stack through. With WORK, ${doctor} can save Imre, but will never again know who ${doctor.they are}. With YOU, ${doctor} keeps a family and a past, and Imre gets a guess. ${doctor} asks the party to choose.
  endings:
    - if: They bring the doctor and the boards headed WORK
      text: Imre sits up on the sixth day. Each morning the doctor reads to the end, and turns the last board over, looking for more.
    - if: They bring the doctor or the boards, but not both
      text: The camp does its best. Imre lives, but he is deaf now, and walks with two sticks.
    - if: They save the boards headed YOU
      text: The doctor sits with Imre, and tells him about a house by the sea. Roll a d6 for luck. On 5 or more, he lives.
    - if: They come back alone
      text: Imre dies on the third night. Afterwards, somebody starts writing on the wall above their own bed.
  questions:
    - What would be on the first line of your board?
    - What do you tell the doctor each morning, and how much of it is true?

borrowed-breath:
  mission: sick
  tags: [medical, grief]
  titles: [Borrowed Breath, Twelve to the Minute, In and Out]
  pitch: Noor’s lungs are filling. You take turns squeezing a rubber bag to breathe for her, and your hands are giving out. The ambulance service had one portable ventilator. On still nights, people hear it sighing somewhere inside ${here}.
  truth: The ventilator is in ${spot}, strapped to a dead man named Anselm. While it breathes for him he is calm, and can speak a little. ${keeper}, who married him, found this out by chance and shut off ${zone} to protect him. If it stops, he will change for good.
  stakes: Noor needs ten days on the machine. Her friends can keep the bag going until about dawn.
  moves:
    - if: They offer to bring Noor here
      text: She would not survive the streets. Anselm could be walked to her, but the machine serves one person at a time.
    - if: They question Anselm
      text: He manages three words to a breath. He says that the dead all feel as if they are choking, and that they know what they do.
  newcomer: A friend of Noor’s, whose hands have cramped too badly to take another turn at the bag.
  cast:
    keeper:
      role: A retired piano tuner, who turns the machine’s crank every hour and has not slept properly since spring.
      wants: One more conversation, and then one more.
      offers: To say where ${horde} are, since Anselm can feel them.
      hides: Anselm has twice asked for the machine to be stopped.
  things:
    machine:
      names: [the ventilator, the breathing machine]
      about: An orange box with a hose, a mask and a crank. It has been repaired so often that it may never restart if it stops.
  goal: Get ${machine} out of ${spot}, still running.
  read: Two people sit holding hands. One has been dead for months. A box on his lap clicks, and his chest rises. “Visitors,” he says. Click. “How nice.”
  situation: ${keeper} will not give up the machine, but might agree to come along with Anselm still attached. First it must be unbolted from his chair. He lunges whenever he misses two breaths.
  beats:
    - name: Between breaths
      who: team
      text: Each bolt can be reached only by pinching the hose shut. Anselm apologises in advance, and ${keeper} keeps pulling at the party’s arms.
      things: A tuning lever, a bicycle pump, a metronome, and a leather belt.
      ways: ["${check craft standard 1}", "${check charm standard 1}"]
      fail: His teeth close on your sleeve. Then he breathes, and starts to cry.
      partial: The hose splits, and someone must keep a thumb on it.
    - name: They want it too
      who: all
      text: The dead have listened to that sound for months. As it moves, they break in with their mouths wide open, and reach for the mask.
      ways:
        - Keep them off with the chair ${check force standard 1}
        - Slip past, moving only when the machine clicks ${check stealth standard 1}
      fail: One clamps its mouth over yours, and sucks the air from you.
      partial: You get by, but a dead woman has tasted air and follows.
  win: The machine is free, and Anselm walks under it, with ${keeper} at the crank.
  fail: Anselm is walking, but the machine skips. After each beat he lunges at the nearest person, unless he is held.
  burden: Anselm can take four steps to a breath, so running with him is ${position bad}. Someone must turn the crank in every second move.
  meets:
    power: Once the party works ${other}, the machine charges. Nobody needs to crank it, and ${keeper} falls asleep.
    alarm: If Anselm speaks through ${other}, ${horde} stop and listen for one move.
    flood: The wet floor at ${other-outlet} is too much for Anselm’s feet. He falls there, and the mask comes off.
    gas: The machine draws in the fumes at ${other-outlet}. Unless its filter is changed, the next patient will breathe them.
    air: In the draught at ${other-outlet}, Anselm can do without the machine for one move.
    steam: Warm mist from ${other-outlet} loosens Anselm’s chest. He can speak in whole sentences, and tells ${keeper} to let go.
    fire: Smoke at ${other-outlet} sets off the machine’s warning tone, which is loud.
    shutters: The doorways at ${other-outlet} may close between Anselm and whoever has the machine. The hose is two metres long.
  choice: Beyond the way out, the party must pick a road. The camp is one way. The other leads to a laboratory, two days off, which has never seen one of the dead who can talk. To save Noor, somebody must take off Anselm’s mask while he watches.
  endings:
    - if: They take the machine to Noor
      text: On the tenth day she breathes alone. She asks whose it was, and why the mask has tooth marks.
    - if: The machine arrives damaged
      text: It must be cranked without a pause. Noor pulls through, but will never again climb a flight of stairs.
    - if: They leave Anselm on the machine
      text: The laboratory fills nine notebooks with what he says. At camp, some time after dawn, the last pair of hands stops.
    - if: The machine is lost
      text: They get back in time to take a turn at the bag. Nobody wants to be the one who is holding it.
  questions:
    - What was the last thing that Anselm said to you?
    - Can you still strike one of the dead as easily as before?

the-warm-stone:
  mission: sick
  titles: ["What Did You Touch?", The Warm Corner, Hot to Hold]
  pitch: Teo came back from ${here} with blistered hands, and now his hair is coming out. Your medic has three remedies, and dares not guess. Teo says only that he found somewhere warm to sleep. You must learn what he touched.
  truth: Teo slept beside a radioactive capsule from a weather station. A scrap dealer, ${dealer}, keeps it in ${spot} as a heater, and shut off ${zone} when the dead began to gather at the warmth. The label on its base names what is inside, which tells the medic the remedy. The capsule has cracked.
  stakes: The right remedy must be started by tomorrow night. The wrong one will finish Teo sooner than none.
  moves:
    - if: They follow Teo’s tracks
      text: The tracks lead towards ${zone}. The dead along the way are bald, and their skin is red on one side.
    - if: They read the label, and leave the capsule
      text: They can leave with no burden. Its dust is washing into the drains, and will reach the camp’s well by spring.
  newcomer: Teo’s scavenging partner, who slept further from the wall and feels only a little queasy.
  cast:
    dealer:
      role: A scrap dealer in shirtsleeves, with no eyebrows and bleeding gums, who has never felt so snug.
      wants: To be told that it is only a cold.
      offers: A lead-lined pot that came with the capsule, now used for stew.
      knows: That the river ferry would pay a year’s food for it.
  things:
    capsule:
      names: [the capsule, the warm cylinder]
      about: A steel cylinder like a paint tin, but far heavier. Anyone who holds it bare for a move takes 1 ${Harm}.
  goal: Identify ${capsule} in ${spot}, and remove it.
  read: It is wonderfully warm. Socks are drying round a small steel drum, with no flue and no cable. Your mouth tastes of coins. “Come closer,” someone says. “It’s free.”
  situation: The label is underneath, and crusted with spilled stew. Blue dust leaks from a crack whenever the capsule is tilted. ${dealer} keeps trying to help, with bare hands. Distance and thick metal are the only protection.
  beats:
    - name: At arm’s length
      who: team
      text: The capsule must be tipped over, cleaned, read and covered. Every second spent near it counts.
      things: The stew pot, a long mop, a car’s wing mirror, and a bucket of bolts.
      ways: ["${check aim standard 1}", "${check speed standard 2}"]
      fail: It rolls against your shin. You feel nothing at all, yet.
      partial: Dust settles on an ${Item}, which must be left behind.
    - name: The cold comes in
      who: all
      text: The room starts to cool. The dead who lay against its walls dig through to find the warmth, and embrace whatever is warmest.
      ways:
        - Toss them the heated blankets and pans ${check aim standard 1}
        - Wrap up in something cold, and walk out ${check wits standard 1}
      fail: One holds you close. It is as hot as a loaf, and dusty.
      partial: You get clear, but leave faintly shining footprints.
  win: The label says caesium, which the medic can treat. The pot is shut.
  fail: They read the word caesium, but the pot’s lid is lost. Whoever carries the capsule must pass it on after each move.
  burden: The pot takes both hands. Whenever there is no noise to follow, ${horde} move towards its warmth.
  meets:
    power: Once the party works ${other}, a meter in the dealer’s scrap starts to click. It shows where it is safe to stand.
    alarm: A warning given through ${other} frightens ${dealer}, who has the pot emptied and ready when the party arrives.
    flood: The water carries blue dust to ${other-outlet}. Anyone who wades there takes 1 ${Harm}.
    water: A wash at ${other-outlet} gets the dust off. It clears 1 ${Harm} that came from the capsule.
    air: The draught lifts the dust, and spreads it round ${spot}. The first beat there is ${position bad}.
    steam: The heat at ${other-outlet} hides the capsule’s warmth. ${horde} go there instead.
    haul: With ${other}, the pot can be dragged across one zone, at a safe distance from everyone.
    light: In the glare at ${other-outlet}, the dust’s faint shine cannot be seen. The party tracks it home unless somebody checks.
  choice: Outside, ${dealer} begs to sell the capsule to the ferry, and split the price. That would feed the camp while Teo mends, and slowly poison a crew of strangers. The only safe grave for it is a quarry, a day’s walk off. Whoever carries it there will be ill for years.
  endings:
    - if: They bring the answer, and bury the capsule
      text: Teo’s hair grows back white. By then it is his turn to sit by a bed, and hold the bowl for whoever carried it.
    - if: They bring only the answer
      text: Teo lives. In spring the well water starts to taste of coins, and the camp has to move.
    - if: They sell the capsule
      text: Teo mends on good food. The ferry runs all winter with its windows open, and in March it drifts past without stopping.
    - if: They never read the label
      text: The medic guesses. Teo seems much better for four days, and makes plans, and then dies.
  questions:
    - How long did you hold it, and how long did you tell the others?
    - What do you check for each morning now?
