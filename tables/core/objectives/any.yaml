# Objectives for any mission in any setting. Each pitch opens with the mission, and the GM says how the two are joined.
the-thing-itself:
  mission: any
  titles: ["${here|title} and Back", Handle with Care, In Safe Keeping]
  pitch: ${premise|sentence} You need ${prize} to put this right, and it is at ${here}. You must bring it back whole. The place has been overrun by ${horde}, and nobody else will go.
  truth: Tell the players in one sentence how ${prize} will help with the mission. When ${horde} came, most people fled, and ${zone} was cut off. ${keeper} stayed in ${spot} with three who are too frail to run, and propped up a barricade with ${prize}. The four live on what the others left.
  stakes: If the party comes back without it, the trouble gets worse, and ${horde} break in and find it within days.
  moves:
    - if: They call out to whoever is inside
      text: That is loud. ${keeper} calls back that four people are safe so far, and that no way opens from within.
    - if: They look for something else that would do
      text: They find a poor copy. It would fool nobody at home, but dropping it makes ${horde} lose a move.
    - if: They bring the frail ones at once, or split up
      text: The three fall behind, but going back is rolled ${position good}. If only some of the party go back, they save everyone but ${keeper}.
  newcomer: Someone who fled when the trouble began, and has come back ashamed.
  cast:
    keeper:
      role: ${occupations|a|cap} who stayed behind to look after three others, who are too frail to run.
      wants: To keep the barricade standing until ${horde} go away.
      offers: Padding and straps for ${prize}. The carrier’s first failed roll does not crack it.
      knows: That the barricade closes a gap by which ${horde} nearly got in.
      crossed: Clings to ${prize} and shouts, which is loud. Gives them no padding, and will not leave the frail ones.
  things:
    prize:
      names: ["${site-prizes}"]
      about: It is awkward to carry, and easily damaged. Ask a player what it looks like.
  goal: Bring ${prize} out of ${spot}, unbroken.
  traces:
    - A note has been dropped in someone’s flight. “They are inside. We are going now. ${keeper} will not leave the three who cannot run.”
    - A message is scratched low down. “Had to prop the barricade with ${prize}. Wedge something else in BEFORE you pull it out. ${keeper}.”
    - A faint voice carries from ${zone}. “No other prop will hold for long. If anyone takes that one, we must all be carried out of here.”
  witnesses:
    - Has kin among the three frail ones in ${spot}, and begs the party to bring them out, whatever gets broken.
    - Lost a home to the same trouble as the party’s. Offers to stand lookout, if they promise to bring ${prize} out whole and share it.
    - Helped to build the barricade in ${spot}. For some food, tells where to wedge it, which counts as one success in “${problem}”.
  read: Everything that could be moved has been heaped into a barricade. At the very bottom, taking all the weight, is the thing that you came for. “Please don’t,” says somebody.
  situation: The barricade keeps more of ${horde} out of a gap. It will slump if ${prize} is simply pulled out. Wedging in another prop first counts as one success.
  beats:
    - name: Taking the weight
      who: team
      text: Something else must hold up the barricade while ${prize} is eased out. Each slip lets the heap sink a little.
      things: Two short props, a bag of wedges, a long lever, and a heap of bedding.
      ways: ["${check craft standard 1}", "${check force standard 1}"]
      fail: The heap shifts onto you with a crash, which is loud.
      partial: It holds, but only with an ${Item} jammed in as a prop.
    - name: Through the gap
      who: all
      text: The heap settles, and leaves a hole at the top. Several ${Breathless|plural} squeeze in, and make straight for ${prize}.
      ways:
        - Toss it to a friend, over their heads ${check aim standard 1}
        - Snatch it up, and dodge between them ${check speed standard 1}
      fail: They drag you about. Your next roll is ${position bad}.
      partial: One of them shrieks for the rest, which is loud.
  win: They have ${prize}, well padded, and most of the barricade still stands.
  fail: They have ${prize}, but it is cracked. Half of the barricade falls, which is loud.
  burden: Whoever carries ${prize} rolls ${position bad} to run. If the carrier fails a roll, it cracks, but still works.
  meets:
    haul: Spare line from ${other} can take some of the barricade’s weight. That counts as one success in “${problem}”.
    air: The draught from ${other} rocks the barricade. That counts as one failure in “${problem}”.
    alarm: The call at ${other-outlet} has drawn some of the crowd from the gap. “${turn}” is rolled ${position good}.
    shutters: The crash of ${other-outlet} has made the barricade sink. That counts as one failure in “${problem}”.
    keys: The key also opens a padded carrying case here. They can ignore the burden.
    light: The light makes ${prize} gleam, so that every intruder sees it. “${turn}” is rolled ${position bad}.
    flood: Draining the water has left firm footing for a lever. That counts as one success in “${problem}”.
    water: Leaking water has made everything slippery. “${turn}” is rolled ${position bad}.
  asks: Far behind you, the barricade gives way. “Help us!” calls ${keeper}. “I cannot carry three people!” You could reach them, but your prize would be broken in the crush, and only half work. Or you can leave now, with what you came for.
  choice: If they leave, ${prize} gets home, and ${keeper} and the three frail ones are left to ${horde}. If they all go back, play the chase again. All four are saved, but ${prize} is broken in the crush, and mends only half of the trouble.
  endings:
    - if: They leave with it whole
      text: The trouble ends. Ask each player for one sign that things are right again, and who first asks after ${keeper}.
    - if: They leave with it cracked
      text: It serves, but somebody must tend it every day. No word comes of ${keeper}, or of the other three.
    - if: They go back for the others
      text: Four more come home than set out. Half of the trouble remains, and those four work hardest against it.
    - if: They split up, to save both
      text: ${prize} gets home, and so do the three frail ones. With too few helpers, ${keeper} is lost in the rush, and does not come home.
    - if: They leave without it
      text: The trouble must be lived with. Now and then one of ${horde} is seen, showing off a piece of ${prize}.
  questions:
    - When did you most want to put it down?
    - Who should look after it now?

the-one-who-knows-how:
  mission: any
  titles: [Long Overdue, Expert Advice, The One Who Knows How]
  pitch: ${premise|sentence} You need ${expert}, the only one who knows how to put this right. ${expert.they} went to ${here} with a pupil, and neither has come back. Since then, ${horde} have moved in.
  truth: Tell the players in one sentence why only ${expert} can help with the mission. When ${horde} came, ${expert} hid in ${spot}, and was pinned by a falling stack. ${zone} is now cut off. The pupil, ${pupil}, had gone for help, and now hides from everyone.
  stakes: ${expert} has supplies for one more day. Nobody else has the knowledge, and it would take years to learn again.
  moves:
    - if: They shout for instructions, to save going in
      text: That is loud. ${expert} shouts back that it cannot be explained, only done.
    - if: They look for the pupil first
      text: ${pupil} flees from everyone but ${expert}. They learn the pupil’s hiding places, so a later search is rolled ${position good}.
    - if: They send the expert home, and search without
      text: ${pupil} will come only to ${expert}’s voice. Leaving supplies keeps the pupil alive, but months of hiding will do lasting damage.
  newcomer: A friend of ${expert}’s, who set out alone a day earlier.
  cast:
    expert:
      role: ${occupations|a|cap} of great skill and no patience, who is more embarrassed than hurt.
      wants: To be got out with some dignity, and to know that ${pupil} is safe.
      offers: Advice. One roll on the way out is ${position good}.
      knows: Exactly how to put things right, once ${expert.they are} home.
      crossed: Gives no advice, and calls them names, which is loud. Still has to be helped home.
  things:
    pupil:
      names: ["${given-names}"]
      about: A nervous pupil, who has half of the skill, and will come out of hiding only for ${expert}.
  goal: Free ${expert} from ${spot}, and bring ${expert.them} home.
  traces:
    - A note lies in plain view. “HELP. ${expert} is stuck under a fallen stack in ${spot}. I went for help, and now they are following me. ${pupil}.”
    - A page of lessons has been dropped. “Rule one. Lift from the top, and ask ${expert} politely which piece is next. Ignore the insults.”
    - A message is scratched beside a tiny hiding place. “The things that hunt me copy friendly voices. I will not come out again for anyone but ${expert}. ${pupil}.”
  witnesses:
    - Was led to safety by ${pupil}, the pupil of ${expert}. Begs the party not to go home until ${pupil} is found.
    - Has family who cannot bear another month of the trouble. Offers an ${Item}, if the party swears to take ${expert} straight home.
    - Saw a stack fall on ${expert}. For a promise of escort, tells which piece is loose. That counts as one success in “${problem}”.
  read: A great stack of things has fallen over. Someone is lying under the edge of it, with crumbs all round. “You took your time. No, don’t touch that one. Or that one.”
  situation: The stack must be lifted or unpicked, and ${expert} criticises every attempt at full volume. Asking politely which piece is next counts as one success. Once free, ${expert} cannot walk unaided.
  beats:
    - name: Not that one
      who: team
      text: Each piece that is moved shifts the weight to another. ${expert} can feel which piece is safe to lift, but is too cross to say.
      things: A long lever, some blocks, a pot of grease, and the last of the food.
      ways: ["${check force standard 1}", "${check charm standard 0}"]
      fail: A piece slides onto you, and ${expert}’s opinion is loud.
      partial: You strain yourself. Your next roll is ${position bad}.
    - name: The rest of the stack
      who: all
      text: As ${expert} comes free, what is left of the stack starts to slide. It spreads across the whole area, heaviest pieces first.
      ways:
        - Race it to the way in ${check speed standard 1}
        - Pick the one spot that it will miss ${check wits standard 1}
      fail: You are swept off your feet, and ${horde} get a free move.
      partial: You get clear, but the clatter behind you is loud.
  win: ${expert} is free, can hop, and even says thank you.
  fail: ${expert} is free, but must be carried. The crash is loud.
  burden: Whoever supports ${expert} rolls ${position bad} to run. ${expert.they complain} in each new zone, which is loud, unless someone talks ${expert.them} out of it.
  meets:
    light: The light shows which pieces bear the weight. That counts as one success in “${problem}”.
    haul: The jolt from ${other} has packed the stack tighter. That counts as one failure in “${problem}”.
    keys: The key also opens a chest here, which holds a splint and a crutch. They can ignore the burden.
    alarm: The call from ${other-outlet} has put ${expert} in a worse temper. That counts as one failure in “${problem}”.
    air: The draught has blown the lighter pieces off the stack. “${turn}” is rolled ${position good}.
    flood: The draining water has shifted the foot of the stack. “${turn}” is rolled ${position bad}.
    water: A trickle of cold water has eased ${expert}’s leg. They can ignore the burden.
    shutters: The crash of ${other-outlet} has left the stack teetering. “${turn}” is rolled ${position bad}.
  asks: ${expert} stops short. “My pupil ${pupil} is still hiding here, and will come only to my voice. Take me back, and I shall be too worn out to work for a month. Drag me home, and I can start tonight. Well?”
  choice: If they leave now, ${expert} ends the trouble at once, but ${pupil} stays lost among ${horde}. If they go back, play the chase again, and ${pupil} is found. ${expert} then collapses, and home must bear the trouble for another month.
  endings:
    - if: They go back for the pupil
      text: After a hard month, ${expert} puts things right, and lets ${pupil} do the last part. Ask each player what the wait cost.
    - if: They leave the pupil, and the expert can hop
      text: ${expert} does the work perfectly, without a word. Then ${expert.they set} off for ${here} again, limping.
    - if: They leave the pupil, and the expert is carried
      text: ${expert} directs the work lying down, and it holds. Every visitor is asked for news of ${pupil}.
    - if: They search for the pupil without the expert
      text: ${expert} ends the trouble at once. ${pupil} lives on what they leave, and creeps home months later, too frightened ever to learn again.
    - if: They come out alone
      text: Others try to do what ${expert} would have done. Ask each player for one way in which it goes wrong.
  questions:
    - Which of the insults was fair?
    - Who would come looking for you?

the-cause-of-it:
  mission: any
  titles: [Round and Round, Still Going, The Root of It]
  pitch: ${premise|sentence} You have traced the trouble to ${cause}, which someone has set going at ${here}. You must stop it, and carry off the piece that drives it. Its thumping has already drawn ${horde}.
  truth: Tell the players in one sentence how ${cause} led to the mission’s trouble. ${maker} built it in ${spot}, to keep some neighbours warm and fed. It ran out of control, and ${zone} was cut off. ${maker} is still inside, living on what it makes. Only removing ${core} stops it for good.
  stakes: It is getting faster. By tomorrow nobody will be able to get near it, and the trouble will be there to stay.
  moves:
    - if: They wait for it to run down
      text: It speeds up. Fill one noise box for each long wait.
    - if: They call out to whoever is running it
      text: That is loud. ${maker} calls back that everything is under control, and then asks them to hurry.
    - if: They offer to run it safely somewhere else
      text: That spares home, but passes the trouble to strangers. ${maker} gladly helps, which counts as one success in “${problem}”.
  newcomer: A neighbour who has not slept since it started, and has come to complain.
  cast:
    maker:
      role: ${occupations|a|cap} who built it to keep a few neighbours warm and fed, and has not rested since.
      wants: To have it stopped without being smashed, and the neighbours provided for.
      offers: To point out the safe moment to reach in. The first try is ${position good}.
      knows: That ${horde} follow its beat, and will follow ${core} wherever that goes.
      crossed: Stands in the way, which counts as one failure in “${problem}”. Later follows them out, pleading.
  things:
    cause:
      names: [the contraption, the contrivance]
      about: It is made of whatever was to be had, and it thumps. Ask a player what it looks like.
    core:
      names: [the driving piece, the heart piece]
      about: It is small enough to carry, and goes on throbbing when it is taken out.
  goal: Stop ${cause} in ${spot}, and carry ${core} away.
  traces:
    - Everything loose here hops in time with a distant thump. A notice says, “Sorry about the noise. It will stop as soon as I find out how. ${maker}.”
    - A plan of ${cause} has been dropped. An arrow points to ${core}. “Knock this out as the gap comes round. Do NOT jam the works.”
    - A thank-you gift lies here, with a message. “For ${maker}, from all twelve of us. Without your invention we should have had to leave our homes.”
  witnesses:
    - Is one of twelve neighbours whom ${cause} keeps warm and fed. Begs the party to slow it down, and let ${maker} keep it.
    - Has had to leave home because of ${cause}. Offers an ${Item}, if the party swears that it will never run again.
    - Watched ${cause} being built. For something to muffle the noise, teaches its rhythm, which counts as one success in “${problem}”.
  read: You feel it before you see it, a steady thump that comes up through your feet. Something large is going round and round. Someone very tired is going round after it.
  situation: ${maker} never thought of a way to stop it. ${core} is in the very middle, behind the moving parts. Waiting for the gap counts as one success, and jamming the works as one failure.
  beats:
    - name: Reaching in
      who: team
      text: The moving parts leave a gap once in every turn. ${core} must be knocked or pulled loose through that gap.
      things: A long hook, a bag of sand, a thick covering, and spare parts to throw.
      ways: ["${check aim standard 1}", "${check speed standard 1}"]
      fail: You are whirled round and thrown off. Your next roll is ${position bad}.
      partial: The works catch you a glancing blow and screech, which is loud.
    - name: Running wild
      who: all
      text: With nothing to steady it, ${cause} makes one last, furious turn. Pieces fly off in every direction.
      ways:
        - Haul something solid in front of you ${check force standard 1}
        - See where the next piece will go ${check wits standard 1}
      fail: A piece knocks you flat, with a clang that is loud.
      partial: The din deafens you. Your next roll is ${position bad}.
  win: They have ${core}, and it comes out cleanly. The rest could be mended.
  fail: They have ${core}, but it is dented. The rest starts to tear itself apart, which is loud.
  burden: ${core} thumps after every beat, which is loud. Someone can hug it to keep it quiet, but then rolls ${position bad}.
  meets:
    light: The light shows up the gap in the moving parts. That counts as one success in “${problem}”.
    air: The draught from ${other} spins ${cause} faster. That counts as one failure in “${problem}”.
    keys: The key also opens a padded box here, which silences ${core}. They can ignore the burden.
    haul: The jolt from ${other} has knocked ${cause} off balance. “${turn}” is rolled ${position bad}.
    alarm: The call from ${other-outlet} has flustered ${maker}, who gets in the way. That counts as one failure in “${problem}”.
    shutters: The crash of ${other-outlet} has already shaken off the loosest pieces. “${turn}” is rolled ${position good}.
    flood: Damp from the draining water has slowed the works. That counts as one success in “${problem}”.
    water: Leaking water has swollen ${core}, which now barely throbs. They can ignore the burden.
  asks: ${maker} catches up with you. “Give that piece back, please. Without it, twelve neighbours must leave their homes. I will run it slowly this time. You would have only a little of your trouble, though you would have it always.”
  choice: If they keep ${core}, the trouble ends, and twelve neighbours lose their homes. If they hand it back, ${maker} rebuilds, and the neighbours stay. Part of the trouble then remains for good, and everyone at home knows that the party allowed it.
  endings:
    - if: They keep the piece
      text: The trouble ends, and the quiet is wonderful. Soon twelve neighbours arrive with their belongings, and need somewhere to stay.
    - if: They hand it back, undented
      text: The trouble shrinks to a nuisance, and the neighbours send gifts. Nobody at home lets the party forget it.
    - if: They hand it back, dented
      text: ${maker} rebuilds, and the neighbours stay. Half of the trouble returns, and some nights the thump seems faster.
    - if: They set it going somewhere else
      text: Home is free of the trouble, and the neighbours move with ${cause}. Next season, strangers arrive to ask who sent the trouble to them.
    - if: They leave it running
      text: Everyone learns to live round the trouble. Ask each player what had to be given up.
  questions:
    - What have you started that you could not stop?
    - Do you miss the sound?

the-whole-story:
  mission: any
  titles: [For the Record, By Heart, It Happened Before]
  pitch: ${premise|sentence} This happened once before, and was put right. You need ${record}, which tells how. It is at ${here}, where nobody has been since ${horde} came. You must learn it by heart, and come home.
  truth: The remedy in ${record} is for everyone to move out for three nights, and return backwards. Long ago, ${elder}, an elder at home, caused the first trouble by accident, and has done nothing but good since. The story was set down in ${spot}. ${elder} tried to rub out the name, and failed. ${zone} is now cut off.
  stakes: The record is crumbling, and will not last much longer. Without it, everyone will try the wrong thing first.
  moves:
    - if: They ask the people here what it says
      text: Each has heard one scrap. All say that it has three parts, and names somebody who is much loved.
    - if: They try to take the record with them
      text: It falls to bits wherever it is lifted. They can copy it, or learn it by heart.
    - if: They plan to blame somebody else
      text: A made-up name fools nobody, since the old ones know who was there. A real name wins half of home over, but ruins an innocent.
  newcomer: Someone else from home, who followed the party here.
  things:
    record:
      names: [the old record, the long account]
      about: It is in three parts, and covers one whole side of the area. Ask a player how such things are set down here.
    elder:
      names: ["${given-names}"]
      about: The best-loved elder at home. Ask each player for one kindness that this elder has done them.
  goal: Learn all three parts of ${record} in ${spot}, and get home.
  traces:
    - An earlier visitor has left a note. “The record is real, and the remedy is in it. But it crumbles at a touch, and they are coming.”
    - A soft brush lies here, with a label. “Brush lightly, and whisper. You get only one reading. The remedy is so odd that nobody will believe it.”
    - An old letter was never sent. “I caused it, and it is all in the record. If they learn that at home, I shall have to leave. ${elder}.”
  witnesses:
    - Was taken in by ${elder} when nobody else would help. Begs the party to keep quiet about any name in ${record}.
    - Comes from the family that was blamed for the first trouble. Asks the party to tell everyone who really caused it.
    - Once touched ${record}, and saw it crumble. For news of home, shows how to clean it. That counts as one success in “${problem}”.
  read: It is far bigger than you expected, and very faint. Flakes drift off it as you come in. Near the end, somebody has tried hard to rub out one name. You can still read it. It is ${elder}, the best-loved elder at home.
  situation: The three parts tell what went wrong, how it was mended, and that ${elder} was to blame. Each part crumbles soon after it is cleaned. Brushing lightly and whispering counts as one success. Tell the players the remedy, and ask who learns which part.
  beats:
    - name: One reading
      who: team
      text: The grime must be lifted, and the marks understood before they crumble. A heavy step or a raised voice brings down more.
      things: A soft brush, something to take a rubbing with, a little water, and a polished reflector.
      ways: ["${check wits standard 0}", "${check stealth standard 1}"]
      fail: A slab comes down on you, which is loud.
      partial: You are slow to make it out, and ${horde} get a free move.
    - name: The other readers
      who: all
      text: A few ${Breathless|plural} have crept in behind the party. They start pulling down what is left, on top of the readers.
      ways:
        - Drive them back with well-aimed rubble ${check aim standard 1}
        - Hold them spellbound by telling the story ${check charm standard 1}
      fail: You get a faceful of dust. Your next roll is ${position bad}.
      partial: One runs off chanting the name, which is loud.
  win: They have all three parts by heart, and a rough copy as proof.
  fail: They have all three parts by heart, but no proof. The rest comes down, which is loud.
  burden: The party must keep reciting, or forget. Whoever fails a roll loses their place, and must say their part aloud, which is loud.
  meets:
    light: The light makes the faint marks clear. That counts as one success in “${problem}”.
    air: The draught from ${other} is stripping flakes from ${record}. That counts as one failure in “${problem}”.
    keys: The key also opens a case of writing things here, for making notes. They can ignore the burden.
    alarm: The call from ${other-outlet} has drawn off most of the prowlers. “${turn}” is rolled ${position good}.
    shutters: The crash of ${other-outlet} has cracked ${record} from top to bottom. “${turn}” is rolled ${position bad}.
    flood: Damp from the draining water has darkened the old marks. That counts as one success in “${problem}”.
    water: Leaking water has blurred one corner. That counts as one failure in “${problem}”.
    haul: The jolt from ${other} has brought down dust over everything. That counts as one failure in “${problem}”.
  asks: Someone has scratched a warning here. “Nobody believes the record’s remedy without the whole story. Tell it, and all will help, but the culprit must leave home. Hide the name, and you will do the work alone, and be called fools.”
  choice: If they tell the whole story, everyone helps with the remedy, and ${elder} leaves home in disgrace. If they hide the name, nobody believes them. They must then spend a year on the remedy alone, and the trouble lasts until they finish.
  endings:
    - if: They tell it all, and have a copy
      text: Everyone helps, and things are soon put right. ${elder}’s place is empty at the celebration.
    - if: They tell it all, with no proof
      text: ${elder} owns up, and leaves. The remedy works, but some never forgive the party for speaking.
    - if: They keep the name to themselves
      text: They put things right alone, slowly, and get no thanks. One day a gift arrives from ${elder}, with no message.
    - if: They blame somebody else
      text: Half of home believes it, and the remedy takes a season. Whoever was blamed is shunned, and ${elder} cannot look at the party.
    - if: They leave without reading it
      text: The record crumbles. Somebody starts a new one, and its first part is about the party.
  questions:
    - Which part can you still recite?
    - What would you want left out of your own record?

the-safe-delivery:
  mission: any
  titles: [Third Time Lucky, By Way of Reply, To Be Delivered]
  pitch: ${premise|sentence} ${receiver} can make what will put this right, but needs ${parcel}, which you are carrying. You must deliver it at ${here}, and bring back the result. Two messengers have been turned back by ${horde}.
  truth: Tell the players in one sentence how ${receiver} can use ${parcel} to help with the mission. ${receiver} went to work in ${spot}. A false messenger let in ${horde}, and ${zone} was cut off. ${receiver} lives on stores, and trusts nobody. A messenger, ${rival}, has come from another place with the same trouble.
  stakes: ${receiver} will give up and slip away tomorrow. After that, nobody will know where to send anything.
  moves:
    - if: They try to throw it in, or leave it outside
      text: ${receiver} will not come out for it. If it is left lying, ${horde} pick it up and carry it about.
    - if: They open it or use it themselves
      text: It serves once as a d10 ${Item}. ${receiver} will notice, which counts as one failure in “${problem}”.
    - if: They try to help both places
      text: There is only one batch, and half does nothing. ${rival} will settle for shelter for everyone at the party’s home, which means years of crowding.
  newcomer: Someone else from home, who came after the party and has been hiding here.
  cast:
    receiver:
      role: ${occupations|a|cap} who has been alone too long, and suspects every visitor of being sent by ${horde}.
      wants: Proof that the party comes from home, and some news of it.
      offers: To do the work at once, and to tell them where the way out is.
      knows: That there are makings for only one batch, and that it spoils unless it is kept moving.
      crossed: Drops the rigged load, which is loud, and counts as one failure in “${problem}”. Nobody else can do the work.
  things:
    parcel:
      names: ["${site-prizes}"]
      about: One person can carry it. Ask who does, and what it looks like.
    result:
      names: [the finished work, the remedy]
      about: It must be turned or shaken all the time. It works only if all of it is used in one place.
    rival:
      names: ["${given-names}"]
      about: A worn-out messenger from another place, which has the same trouble, and worse. This messenger waits at the way out.
  goal: Deliver ${parcel} to ${receiver} in ${spot}, and bring home ${result}.
  traces:
    - An earlier messenger’s bag lies torn open. A note in it says, “${receiver} is in ${spot}, and will not answer me. They are right behind me.”
    - A notice has been put up. “The last caller was a fraud. The next must tell me something true about home, or be flattened. ${receiver}.”
    - A plea is scratched here. “We have the same trouble, and ours is worse. I hear that there can be only one batch. I shall wait by the way out. ${rival}.”
  witnesses:
    - Comes from the same stricken place as ${rival}, a messenger. Begs the party to give ${rival} whatever ${receiver} makes.
    - Has family at the party’s home. Offers an ${Item}, if they swear to take ${result} there and give it to nobody else.
    - Was turned away by ${receiver}. For a promise of escort, repeats the trick questions. That counts as one success in “${problem}”.
  read: Everything is laid out ready for a piece of work, with one gap in the middle. A voice comes from hiding. “Stop there. Who sent you? Tell me something about home that a stranger would not know.”
  situation: ${receiver} has a heavy load rigged over the entrance, and is holding the line. The first true, small detail about home counts as one success. Once ${parcel} is handed over, the work starts, and cannot be paused.
  beats:
    - name: Prove it
      who: team
      text: ${receiver} rattles off questions, some of them traps. The party must give good answers, or quietly get hold of the line that drops the load.
      things: The wrapping of ${parcel}, food from home, and the false messenger’s dropped disguise.
      ways: ["${check charm standard 0}", "${check stealth standard 1}"]
      fail: Part of the load drops on you, which is loud.
      partial: ${receiver} starts the questions again, and ${horde} get a free move.
    - name: Do not jog me
      who: all
      text: The work is noisy, and brings a few ${Breathless|plural} in by the way that the party opened. They must be kept off ${receiver} until it is done.
      ways:
        - Block the entrance with your body ${check force standard 1}
        - Bring the rigged load down among them ${check aim standard 1}
      fail: One bowls you over. Your next roll is ${position bad}.
      partial: One yells for the rest, which is loud.
  win: ${receiver} sets to work gladly, and tells them where the way out is.
  fail: ${receiver} sets to work with a bad grace, and hurries. The result will be a weak one.
  burden: Somebody must keep shaking ${result}, and rolls ${position bad} to hide. It can be thrown from one person to another.
  meets:
    alarm: ${receiver} took the call at ${other-outlet} for a signal from home. That counts as one success in “${problem}”.
    light: ${receiver} took the sudden light for an attack. That counts as one failure in “${problem}”.
    haul: Spare line from ${other} makes a good tripwire for the entrance. “${turn}” is rolled ${position good}.
    air: The draught spreads the smell of the work, and more intruders come. “${turn}” is rolled ${position bad}.
    keys: The false messenger also carried ${other}. That counts as one failure in “${problem}”.
    shutters: ${receiver} heard ${other-outlet} fall, and feels safer. That counts as one success in “${problem}”.
    flood: The draining water has left a flask here, which rocks by itself. They can ignore the burden.
    fire: Warmth carried from ${other} sets ${result} firm, so that it needs no shaking. They can ignore the burden.
  asks: A ragged stranger steps out. “I am ${rival}. We have the same trouble, and must abandon our home unless I bring back what you carry. It cannot be split. Your people would have a hard year. Mine would lose everything.”
  choice: If they keep ${result}, their own trouble ends, and ${rival}’s people lose their home. If they give it up, that place is saved. Their own home must then bear the trouble for a year, until there are makings for another batch.
  endings:
    - if: They bring home a strong batch
      text: It works just as promised. Some time later ${rival}’s people pass by with their bundles, and do not stop.
    - if: They bring home a weak batch
      text: It mends only the worst of the trouble. ${rival}’s people arrive, homeless, and somebody must find them room.
    - if: They give it away
      text: Home has a hard year, and blames the party. A path is soon worn between the two places, and help starts to come along it.
    - if: They keep it, and invite the others to move in
      text: The trouble ends, and ${rival}’s people come. They have lost their own home, and everyone is crowded and short of food for years.
    - if: It is never made
      text: They come home to hopeful faces. Ask who speaks first, and what they say.
  questions:
    - What detail of home did you offer as proof?
    - What else did you want to send?

the-asking-price:
  mission: any
  titles: [Buyer Beware, The Asking Price, Fair Exchange]
  pitch: ${premise|sentence} You need ${prize} to put this right. It belongs to ${owner}, who is at ${here}, and has never given anything away. You must go and bargain for it.
  truth: Tell the players in one sentence how ${prize} will help with the mission. ${owner} cheated ${horde} out of their goods, and hoarded them in ${spot}. They came to collect, and ${zone} was cut off. ${owner} has lived on the hoard since, and will trade ${prize} for an escort out.
  stakes: ${horde} will break in within days, and take everything. They will not bargain with anyone after that.
  moves:
    - if: They try to bargain from outside
      text: That is loud. ${owner} answers that business is done face to face.
    - if: They offer to repay the crowd themselves
      text: ${horde} stop to discuss it, and lose a move. After that, only payment will do, and it takes all that the party owns.
    - if: They hand the crowd a bundle of rubbish
      text: ${horde} lose a move in opening it. They know every piece that they lost, and will not be fooled twice.
  newcomer: Another customer, who came with a better offer and has lost it on the way.
  cast:
    owner:
      role: ${occupations|a|cap} who has got the better of every deal for years, and has no friends left.
      wants: To be taken safely past ${horde}, with ${hoard}.
      offers: To hand over ${prize} outside, or sooner for a really good offer.
      hides: Everything in ${hoard} rightly belongs to ${horde}.
      knows: Where the way out is, and what waits there.
      crossed: Screams “Thieves!”, which is loud, and follows them out. Unless paid with an escort, turns every trader against their home.
  things:
    prize:
      names: ["${site-prizes}"]
      about: It is small enough to hide, and ${owner} is sitting on it.
    hoard:
      names: [the big bundle, the bulging sack]
      about: It holds the pick of the hoard, and clinks. Every piece has somebody else’s mark on it.
  goal: Strike a bargain in ${spot}, and come away with ${prize}.
  traces:
    - A notice has been half torn down. “${owner} buys and sells anything. Apply in ${spot}.” Many others have added, “GIVE IT BACK.”
    - A packing list has been dropped. “Ask for everything they own. Settle for an escort. Must get out before that mob gets in. ${owner}.”
    - A petition lies here, covered in marks. “${owner} took all that we had saved for hard times. Give it back, and we will go home.”
  witnesses:
    - Lost a life’s savings to ${owner}. Asks the party to hand ${owner}’s hoard to ${horde}, who were cheated too.
    - Lives on goods that traders bring. Begs the party to keep any bargain with ${owner}, who could stop all trade here.
    - Heard ${owner} weeping with fright. For a share of the hoard, tells how to use that, which counts as one success in “${problem}”.
  read: Things are piled on things, all sorted and counted. In the middle sits someone who has already packed. “Customers! I know what you want. Let us talk about what I want.”
  situation: ${owner} begins by asking for an escort, a porter and every ${Item} that the party has. That is a bluff. Offering the escort and nothing more counts as one success.
  beats:
    - name: Haggling
      who: team
      text: ${owner} adds a new condition for each one that is dropped. The party must talk the price down, or spot the bluff.
      things: A set of crooked measures, a tally of debts, and the noise of ${horde} in the distance.
      ways: ["${check charm standard 0}", "${check wits standard 0}"]
      fail: You find that you have agreed to hand over an ${Item}.
      partial: ${owner} talks on and on, and ${horde} get a free move.
    - name: The collectors
      who: all
      text: A few ${Breathless|plural} have followed the party in. They see ${owner}, and charge through the hoard, bringing down pile after pile.
      ways:
        - Hustle ${owner} out behind the piles ${check stealth standard 1}
        - Fling valuables to left and right ${check aim standard 1}
      fail: A pile lands on you. Your next roll is ${position bad}.
      partial: They shout that you are in on it, which is loud.
  win: The deal is struck, and ${owner} hands over ${prize} in advance.
  fail: The deal is struck, but ${owner} keeps ${prize} until everyone is outside.
  burden: ${owner} comes too, with ${hoard}. It clinks whenever anyone runs, which is loud. ${owner.they stop} to pick up anything that is dropped.
  meets:
    alarm: The call at ${other-outlet} has frightened ${owner}. That counts as one success in “${problem}”.
    shutters: ${owner} heard ${other-outlet} fall, and feels safe enough to haggle. That counts as one failure in “${problem}”.
    keys: ${owner} has always wanted a copy of ${other}. That counts as one success in “${problem}”.
    light: The light leaves no shadows to hide ${owner} in. “${turn}” is rolled ${position bad}.
    haul: Spare line from ${other} binds ${hoard} too tightly to clink. They can ignore the burden.
    air: The draught has carried the haggling to listeners outside. “${turn}” is rolled ${position bad}.
    flood: ${owner} heard the water move, and fears for the hoard. That counts as one success in “${problem}”.
    water: Leaking water has made the approach slippery for anyone who charges. “${turn}” is rolled ${position good}.
  asks: One of ${horde} points at ${hoard}. “That is all we had. Hand it over, or we go hungry.” ${owner} clutches it. “You promised me an escort! Give this away, and I shall see that nobody ever trades with your home again.”
  choice: If they keep the bargain, ${horde} go hungry, and hold it against the party. If they hand over ${hoard}, the chase ends, and they can take ${prize}. ${owner} is left with nothing, and persuades every trader to shun their home.
  endings:
    - if: They keep the bargain, and were paid in advance
      text: Things are put right at home. ${owner} sets up nearby, and ${horde} add the party’s names to the debt.
    - if: They keep the bargain, and are paid outside
      text: ${owner} adds a favour to the price. Things are put right, and the favour is asked at the worst possible time.
    - if: They hand over the goods
      text: ${horde} go home, and things are put right. ${owner} tells everyone what the party’s word is worth, and the traders stop coming.
    - if: They keep the bargain, and pay the debt themselves
      text: Things are put right, and ${horde} go home. Repaying them takes all that the party owns, and ${owner} is soon cheating somebody new.
    - if: They leave with no deal
      text: The trouble goes on. Word comes that ${prize} is for sale again, further off and at twice the price.
  questions:
    - What would you not have traded?
    - Was anybody cheated, in the end?
