# Objectives for any setting. The mission is always the goal, so each of these is only what stands in its way.
# None may say what the mission's own thing or person is, or give the party another errand.
#   verbs     it suits a mission that gives one of these orders
#   words     or one that has one of these anywhere in it
#   fallback  it also serves a mission that nothing suits
the-thing-itself:
  mission: any
  verbs: [fetch, steal, recover, retrieve, reclaim, salvage, obtain, seize, snatch, pilfer, swipe, bring back, bring home,
    get back, take back, carry off, get hold of]
  words: [out of reach, been stolen, was stolen, were stolen]
  titles: ["${here|title} and Back", Handle with Care, In Safe Keeping]
  pitch: ${premise|sentence} What you are after is now at ${here}, and you must bring it out whole. The place has been overrun by ${horde}, and nobody else will go.
  truth: In these pages, what the mission sends them for is called ${prize}. Whoever has it keeps it in ${spot}, and is away. In the trouble with ${horde}, ${zone} was cut off. ${keeper} sheltered there with three who are too frail to run, and built a barricade of everything in reach. ${prize} is at the very bottom.
  stakes: Within days ${horde} will break through the barricade, and ${prize} will be gone for good.
  moves:
    - if: They call out to whoever is inside
      text: That is loud. ${keeper} calls back that four people are safe so far, and that no way opens from within.
    - if: They look for something else that would do
      text: They find a poor copy. It would not do for the mission, but dropping it makes ${horde} lose a move.
    - if: They bring the frail ones at once, or split up
      text: The three fall behind, but going back is rolled ${position good}. If only some of the party go back, they save everyone but ${keeper}.
  newcomer: Someone who fled when the trouble began, and has come back ashamed.
  cast:
    keeper:
      role: ${occupations|a|cap} who stayed behind to look after three others, who are too frail to run.
      wants: To keep the barricade standing until ${horde} go away.
      offers: Padding and straps for ${prize}. The carrier’s first failed roll does not damage it.
      knows: That the barricade closes a gap by which ${horde} nearly got in.
      crossed: Clings to ${prize} and shouts, which is loud. Gives them no padding, and will not leave the frail ones.
  things:
    prize:
      names: [the prize]
      about: This is whatever the mission sends them for, so call it by that name. Ask a player what it is kept in.
  goal: ${premise|sentence} Bring it out of ${spot}, undamaged.
  traces:
    - A note has been dropped in someone’s flight. “They are inside. We are going now. ${keeper} will not leave the three who cannot run.”
    - A message is scratched low down. “Had to use everything for the barricade, valuables too. Wedge a prop in BEFORE you pull anything out. ${keeper}.”
    - A faint voice carries from ${zone}. “No other prop will hold for long. If anyone disturbs the bottom of this heap, we must all be carried out of here.”
  witnesses:
    - Has kin among the three frail ones in ${spot}, and begs the party to bring them out, whatever gets broken.
    - Has a grudge against whoever has been keeping ${prize}. Offers to stand lookout, if they promise to bring it out whole.
    - Helped to build the barricade in ${spot}. For some food, tells where to wedge it, which counts as one success in “${problem}”.
  read: Everything that could be moved has been heaped into a barricade. At the very bottom, under all that weight, is what you came for. “Please don’t,” says somebody.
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
      text: The heap settles, and leaves a hole at the top. Several of ${horde} squeeze in, and make straight for ${prize}.
      ways:
        - Toss it to a friend, over their heads ${check aim standard 1}
        - Snatch it up, and dodge between them ${check speed standard 1}
      fail: They drag you about. Your next roll is ${position bad}.
      partial: One of them shrieks for the rest, which is loud.
  win: They have ${prize}, well padded, and most of the barricade still stands.
  fail: They have ${prize}, but it is damaged. Half of the barricade falls, which is loud.
  burden: Whoever carries ${prize} rolls ${position bad} to run. If the carrier fails a roll, it is damaged, but will still serve.
  meets:
    haul: Spare line from ${other} can take some of the barricade’s weight. That counts as one success in “${problem}”.
    air: The draught from ${other} rocks the barricade. That counts as one failure in “${problem}”.
    alarm: The call at ${other-outlet} has drawn some of the crowd from the gap. “${turn}” is rolled ${position good}.
    shutters: The crash of ${other-outlet} has made the barricade sink. That counts as one failure in “${problem}”.
    keys: The key also opens a padded carrying case here. They can ignore the burden.
    light: The light shows every intruder just where ${prize} is. “${turn}” is rolled ${position bad}.
    flood: Draining the water has left firm footing for a lever. That counts as one success in “${problem}”.
    water: Leaking water has made everything slippery. “${turn}” is rolled ${position bad}.
  asks: Far behind you, the barricade gives way. “Help us!” calls ${keeper}. “I cannot carry three people!” You could reach them, but your prize would be half ruined in the crush. Or you can leave now, with what you came for.
  choice: If they leave, the mission succeeds, and ${keeper} and the three frail ones are left to ${horde}. If they all go back, play the chase again. All four are saved, but ${prize} is half ruined in the crush, and the mission only half succeeds.
  endings:
    - if: They leave with it whole
      text: The mission is done. Ask each player for one good thing that comes of it, and who first asks after ${keeper}.
    - if: They leave with it damaged
      text: It serves, but only just. No word comes of ${keeper}, or of the other three.
    - if: They go back for the others
      text: Four more come home than set out. The mission is only half done, and those four work hardest to make up for it.
    - if: They split up, to save both
      text: The mission is done, and the three frail ones are safe. With too few helpers, ${keeper} is lost in the rush, and does not come home.
    - if: They leave without it
      text: The mission has failed. Now and then one of ${horde} is seen, showing off a piece of ${prize}.
  questions:
    - When did you most want to put it down?
    - Who will miss it most?

the-one-who-knows-how:
  mission: any
  verbs: [rescue, find, locate, search for, look for, track down, seek, free]
  words: [overdue, is missing, are missing, gone missing, vanished, disappeared, not come back, not returned, been kidnapped]
  titles: [Long Overdue, Where the Trail Ends, Lost and Found]
  pitch: ${premise|sentence} The trail leads to ${here}, and does not come out again. Now ${horde} have moved in. You must finish the search, and get everyone home.
  truth: Whoever or whatever the mission seeks is in ${spot}, shut in behind a fallen stack, but unharmed. ${zone} is now cut off. ${expert}, who lives nearby, tried to dig through and was pinned. A pupil, ${pupil}, went for help, and now hides from everyone.
  stakes: The stack is settling. In one more day it will crush ${expert}, and all that lies behind it.
  moves:
    - if: They shout for instructions, to save going in
      text: That is loud. ${expert} shouts back that it cannot be explained, only done.
    - if: They look for the pupil first
      text: ${pupil} flees from everyone but ${expert}. They learn the pupil’s hiding places, so a later search is rolled ${position good}.
    - if: They send the others on, and search for the pupil
      text: ${pupil} will come only to ${expert}’s voice. Leaving supplies keeps the pupil alive, but months of hiding will do lasting damage.
  newcomer: A friend of ${expert}’s, who set out alone a day earlier.
  cast:
    expert:
      role: ${occupations|a|cap} of great skill and no patience, who is more embarrassed than hurt.
      wants: To be got out with some dignity, and to know that ${pupil} is safe.
      offers: Advice. One roll on the way out is ${position good}.
      knows: The short way home, and all that has happened behind the stack.
      crossed: Gives no advice, and calls them names, which is loud. Still has to be helped home.
  things:
    pupil:
      names: ["${given-names}"]
      about: A nervous pupil, who has half of the skill, and will come out of hiding only for ${expert}.
  goal: ${premise|sentence} The search ends in ${spot}. Dig through, and lead the way home.
  traces:
    - A note lies in plain view. “HELP. ${expert} is stuck under a fallen stack in ${spot}. We found what everyone is looking for, behind it. I went for help, and now they are following me. ${pupil}.”
    - A page of lessons has been dropped. “Rule one. Lift from the top, and ask ${expert} politely which piece is next. Ignore the insults.”
    - A message is scratched beside a tiny hiding place. “The things that hunt me copy friendly voices. I will not come out again for anyone but ${expert}. ${pupil}.”
  witnesses:
    - Was led to safety by ${pupil}, the pupil of ${expert}. Begs the party not to go home until ${pupil} is found.
    - Has family who are waiting on this same search. Offers an ${Item}, if the party swears to go straight home afterwards.
    - Saw a stack fall on ${expert}. For a promise of escort, tells which piece is loose. That counts as one success in “${problem}”.
  read: A great stack of things has fallen over. Through a chink in it, you can see that your search is over. A stranger is lying under the edge, with crumbs all round. “You took your time. No, don’t touch that one. Or that one.”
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
  win: The way is clear, and the search is over. Describe the finding. ${expert} can hop, and even says thank you.
  fail: The search is over. Describe the finding. ${expert} must be carried. The crash is loud.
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
  asks: ${expert} stops short. “My pupil ${pupil} is still hiding here, and will come only to my voice. Take me back, and you will miss the short way home, and be days late. Or go now, with your search done. Well?”
  choice: If they leave now, the mission is done in good time, but ${pupil} stays lost among ${horde}. If they go back, play the chase again, and ${pupil} is found. They then get home days late, and those who were waiting pay for the delay.
  endings:
    - if: They go back for the pupil
      text: Everyone gets home, days late, and the mission is done. Ask each player what the wait cost.
    - if: They leave the pupil, and the expert can hop
      text: The mission is done, and there is a great welcome. ${expert} sets off for ${here} again, limping.
    - if: They leave the pupil, and the expert is carried
      text: The mission is done. ${expert} is laid up for months, and asks every visitor for news of ${pupil}.
    - if: They search for the pupil without the expert
      text: The mission is done. ${pupil} lives on what they leave, and creeps home months later, too frightened ever to learn again.
    - if: They come out alone
      text: The search is given up. Ask each player who still watches the way home.
  questions:
    - Which of the insults was fair?
    - Who would come looking for you?

the-cause-of-it:
  mission: any
  verbs: [stop, destroy, wreck, sabotage, smash, disable, silence, defeat, kill, slay, banish, shut down, put an end to]
  fallback: true
  titles: [Round and Round, Still Going, The Root of It]
  pitch: ${premise|sentence} It can be settled only at ${here}, in the innermost part. Something is thumping away in there, and the noise has already drawn ${horde}.
  truth: Before play, decide what the party must do in ${spot} to carry out the mission. ${cause} stands in their way. ${maker} built it to keep some neighbours warm and fed, but it ran out of control, and ${zone} was cut off. Only removing ${core} lets anyone past.
  stakes: ${cause} is getting faster. By tomorrow nobody will be able to get past it, and the mission will have failed.
  moves:
    - if: They wait for it to run down
      text: It speeds up. Fill one noise box for each long wait.
    - if: They call out to whoever is running it
      text: That is loud. ${maker} calls back that everything is under control, and then asks them to hurry.
    - if: They offer to run it safely somewhere else
      text: That keeps their work safe, but passes the din and the danger to strangers. ${maker} gladly helps, which counts as one success in “${problem}”.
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
    prize:
      names: ["${site-prizes}"]
      about: It is no part of the mission. ${maker} gives it to anyone who hands back ${core}, and it serves as a d8 ${Item}.
  goal: ${premise|sentence} Get past ${cause} in ${spot}, and do what you came to do.
  traces:
    - Everything loose here hops in time with a distant thump. A notice says, “Sorry about the noise. It will stop as soon as I find out how. ${maker}.”
    - A plan of ${cause} has been dropped. An arrow points to ${core}. “Knock this out as the gap comes round. Do NOT jam the works.”
    - A thank-you gift lies here, with a message. “For ${maker}, from all twelve of us. Without your invention we should have had to leave our homes.”
  witnesses:
    - Is one of twelve neighbours whom ${cause} keeps warm and fed. Begs the party to slow it down, and let ${maker} keep it.
    - Has had to leave home because of ${cause}. Offers an ${Item}, if the party swears that it will never run again.
    - Watched ${cause} being built. For something to muffle the noise, teaches its rhythm, which counts as one success in “${problem}”.
  read: You feel it before you see it, a steady thump that comes up through your feet. Something large is going round and round, between you and what you came to do. Someone very tired is going round after it.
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
  win: ${core} comes out cleanly, and they carry out the mission. Ask them how it goes.
  fail: They carry out the mission in haste. Ask them how. ${core} is dented, and the works tear apart, which is loud.
  burden: If left, ${core} shakes itself back into place, and undoes their work. Carried, it thumps after every beat, which is loud. Someone can hug it to keep it quiet, but then rolls ${position bad}.
  meets:
    light: The light shows up the gap in the moving parts. That counts as one success in “${problem}”.
    air: The draught from ${other} spins ${cause} faster. That counts as one failure in “${problem}”.
    keys: The key also opens a padded box here, which silences ${core}. They can ignore the burden.
    haul: The jolt from ${other} has knocked ${cause} off balance. “${turn}” is rolled ${position bad}.
    alarm: The call from ${other-outlet} has flustered ${maker}, who gets in the way. That counts as one failure in “${problem}”.
    shutters: The crash of ${other-outlet} has already shaken off the loosest pieces. “${turn}” is rolled ${position good}.
    flood: Damp from the draining water has slowed the works. That counts as one success in “${problem}”.
    water: Leaking water has swollen ${core}, which now barely throbs. They can ignore the burden.
  asks: ${maker} catches up with you. “Give that piece back, please. Without it, twelve neighbours must leave their homes. I will run it slowly this time. It would undo only a little of what you did here.”
  choice: If they keep ${core}, their work stands, and twelve neighbours lose their homes. If they hand it back, ${maker} rebuilds, and the neighbours stay. Part of the mission’s work is then undone, and everyone knows that the party allowed it.
  endings:
    - if: They keep the piece
      text: The mission is done, and the quiet is wonderful. Soon twelve neighbours arrive with their belongings, and need somewhere to stay.
    - if: They hand it back, undented
      text: Most of their work stands, and the neighbours send gifts. Nobody at home lets the party forget it.
    - if: They hand it back, dented
      text: ${maker} rebuilds, and the neighbours stay. Half of the mission’s work is undone, and some nights the thump seems faster.
    - if: They set it going somewhere else
      text: The mission is done, and the neighbours move with ${cause}. Next season, strangers arrive to ask who sent it to them.
    - if: They leave it running
      text: The mission has failed, and everyone must live with that. Ask each player what had to be given up.
  questions:
    - What have you started that you could not stop?
    - Do you miss the sound?

the-whole-story:
  mission: any
  verbs: [learn, discover, investigate, uncover, solve, identify, find out, work out, find who, find why, find what]
  words: [nobody knows, no one knows]
  titles: [For the Record, By Heart, The Whole Story]
  pitch: ${premise|sentence} A witness set down the answer at ${here}, where nobody has been since ${horde} came. You must get to it, learn it by heart, and come home.
  truth: Before play, decide the answer that the mission seeks, or take the players’ best guess. It is set down in ${record}, in ${spot}. So is the fact that ${elder}, an elder at home, knew all along and was too afraid to speak. ${elder} tried to rub out the name, and failed. ${zone} is now cut off.
  stakes: The record is crumbling, and will not last much longer. Without it, the answer will never be known.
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
      names: [the witness’s record, the long account]
      about: It is in three parts, and covers one whole side of the area. Ask a player how such things are set down here.
    elder:
      names: ["${given-names}"]
      about: The best-loved elder at home. Ask each player for one kindness that this elder has done them.
  goal: ${premise|sentence} The answer is in ${spot}. Learn all three parts of it, and get home.
  traces:
    - An earlier visitor has left a note. “The record is real, and the answer is in it. But it crumbles at a touch, and they are coming.”
    - A soft brush lies here, with a label. “Brush lightly, and whisper. You get only one reading. The answer is so odd that nobody will believe it.”
    - An old letter was never sent. “I knew all along, and it is all in the record. If they learn that at home, I shall have to leave. ${elder}.”
  witnesses:
    - Was taken in by ${elder} when nobody else would help. Begs the party to keep quiet about any name in ${record}.
    - Was called a liar for guessing the truth. Asks the party to tell everyone who knew it all along.
    - Once touched ${record}, and saw it crumble. For news of home, shows how to clean it. That counts as one success in “${problem}”.
  read: It is far bigger than you expected, and very faint. Flakes drift off it as you come in. Near the end, somebody has tried hard to rub out one name. You can still read it. It is ${elder}, the best-loved elder at home.
  situation: The three parts give the answer, how the witness learned it, and that ${elder} kept it quiet. Each part crumbles soon after it is cleaned. Brushing lightly and whispering counts as one success. Tell the players the answer, and ask who learns which part.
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
  asks: Someone has scratched a warning here. “Nobody will believe this without the whole story. Tell it, and all will listen, but the one who kept quiet must leave home. Hide the name, and you will be called fools.”
  choice: If they tell the whole story, everyone accepts the answer, and ${elder} leaves home in disgrace. If they hide the name, nobody believes them. They have their answer, but must act on it alone.
  endings:
    - if: They tell it all, and have a copy
      text: Everyone accepts the answer, and acts on it. ${elder}’s place is empty at the celebration.
    - if: They tell it all, with no proof
      text: ${elder} owns up, and leaves. The answer is believed, but some never forgive the party for speaking.
    - if: They keep the name to themselves
      text: They act on the answer alone, slowly, and get no thanks. One day a gift arrives from ${elder}, with no message.
    - if: They blame somebody else
      text: Half of home believes the answer. Whoever was blamed is shunned, and ${elder} cannot look at the party.
    - if: They leave without reading it
      text: The record crumbles. Somebody starts a new one, and its first part is about the party.
  questions:
    - Which part can you still recite?
    - What would you want left out of your own record?

the-safe-delivery:
  mission: any
  verbs: [deliver, carry, escort, smuggle, transport, convey, ferry, guide, return, put back]
  words: [must get through, must be put back, must be delivered]
  titles: [Third Time Lucky, Safe Conduct, To Be Delivered]
  pitch: ${premise|sentence} The last stage of the journey is at ${here}, and nobody can finish it without ${result}. Two parties have already been turned back by ${horde}.
  truth: The journey ends just beyond the way out. ${receiver} makes ${result} for those who go on, and works in ${spot}. A false messenger let in ${horde}, and ${zone} was cut off. ${receiver} now trusts nobody. Another traveller, ${rival}, is just as desperate to get through.
  stakes: ${receiver} will give up and slip away tomorrow. After that, ${parcel} cannot arrive in time.
  moves:
    - if: They leave their charge outside, or try to go round
      text: ${horde} soon find whatever is left behind, and bring it inside. Going round takes many days.
    - if: They try to forge what they need
      text: It would fool nobody further on. If ${receiver} sees it, that counts as one failure in “${problem}”.
    - if: They try to get both parties through
      text: ${result} serves only one. They can take ${rival}’s errand on as well, but it puts them in debt to dangerous people.
  newcomer: Someone else from home, who came after the party and has been hiding here.
  cast:
    receiver:
      role: ${occupations|a|cap} who has been alone too long, and suspects every visitor of being sent by ${horde}.
      wants: Proof that the party comes from home, and some news of it.
      offers: To do the work at once, and to tell them where the way out is.
      knows: That there are makings for only one more, and that it smears unless it is kept moving.
      crossed: Drops the rigged load, which is loud, and counts as one failure in “${problem}”. Nobody else can do the work.
  things:
    parcel:
      names: [the party’s charge]
      about: This is whoever or whatever the mission has them take, so use that name. Ask who stays closest.
    result:
      names: [the safe-conduct, the way-token]
      about: It gets one party through the last stretch. It is freshly made, and must be waved about until it dries.
    rival:
      names: ["${given-names}"]
      about: A worn-out messenger, whose people will lose their home unless a plea arrives in time. This messenger waits at the way out.
  goal: ${premise|sentence} Get ${result} from ${receiver} in ${spot}, and finish the journey.
  traces:
    - An earlier messenger’s bag lies torn open. A note in it says, “${receiver} is in ${spot}, and will not answer me. They are right behind me.”
    - A notice has been put up. “The last caller was a fraud. The next must tell me something true about home, or be flattened. ${receiver}.”
    - A plea is scratched here. “I must get through, or we lose our home. I hear that only one more can go. I shall wait by the way out. ${rival}.”
  witnesses:
    - Comes from the same stricken place as ${rival}, a messenger. Begs the party to give ${rival} whatever ${receiver} makes.
    - Has family who are waiting for ${parcel}. Offers an ${Item}, if they swear to give ${result} to nobody else.
    - Was turned away by ${receiver}. For a promise of escort, repeats the trick questions. That counts as one success in “${problem}”.
  read: Everything is laid out ready for a piece of work, with one gap in the middle. A voice comes from hiding. “Stop there. Who sent you? Tell me something about home that a stranger would not know.”
  situation: ${receiver} has a heavy load rigged over the entrance, and is holding the line. The first true, small detail about home counts as one success. Once ${receiver} has seen ${parcel}, the work starts, and cannot be paused.
  beats:
    - name: Prove it
      who: team
      text: ${receiver} rattles off questions, some of them traps. The party must give good answers, or quietly get hold of the line that drops the load.
      things: The party’s baggage, food from home, and the false messenger’s dropped disguise.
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
  fail: ${receiver} sets to work with a bad grace, and hurries. ${result} will be smudged.
  burden: Somebody must keep waving ${result} dry, and rolls ${position bad} to hide. It can be thrown from one person to another.
  meets:
    alarm: ${receiver} took the call at ${other-outlet} for a signal from home. That counts as one success in “${problem}”.
    light: ${receiver} took the sudden light for an attack. That counts as one failure in “${problem}”.
    haul: Spare line from ${other} makes a good tripwire for the entrance. “${turn}” is rolled ${position good}.
    air: The draught spreads the smell of the work, and more intruders come. “${turn}” is rolled ${position bad}.
    keys: The false messenger also carried ${other}. That counts as one failure in “${problem}”.
    shutters: ${receiver} heard ${other-outlet} fall, and feels safer. That counts as one success in “${problem}”.
    flood: The draining water has left fine sand here, which blots ${result}. They can ignore the burden.
    fire: Warmth carried from ${other} sets ${result} firm, so that it needs no waving. They can ignore the burden.
  asks: A ragged stranger steps out. “I am ${rival}. My people lose their home unless I get through tonight, and you hold the last pass. You could go the long way round. You would be late, but we would lose everything.”
  choice: If they keep ${result}, they finish the journey in time, and ${rival}’s people lose their home. If they give it up, that place is saved. They must then take ${parcel} the long way round, and arrive late.
  endings:
    - if: They go on, with a clean pass
      text: ${parcel} arrives in time, and the mission is done. Later ${rival}’s people pass by with their bundles, and do not stop.
    - if: They go on, with a smudged one
      text: They are held up and searched, and ${parcel} arrives at the last moment. ${rival}’s people follow, homeless.
    - if: They give it away
      text: ${parcel} arrives late. Ask each player what that costs. ${rival}’s people never forget the kindness.
    - if: They take on both errands
      text: Both arrive in time. The party is now known as ${rival}’s backer, and is sent the bill.
    - if: It is never made
      text: They turn back, with ${parcel}. Ask who breaks the news, and what they say.
  questions:
    - What detail of home did you offer as proof?
    - What else did you want to send?

the-asking-price:
  mission: any
  verbs: [buy, purchase, borrow, bargain for, barter for, trade for, haggle for, fetch, recover, retrieve, obtain, get hold of]
  words: [out of reach]
  titles: [Buyer Beware, The Asking Price, Fair Exchange]
  pitch: ${premise|sentence} What you are after has passed to ${owner}, who is at ${here}, and has never given anything away. You must go and bargain for it.
  truth: In these pages, what the mission sends them for is called ${prize}. ${owner} cheated ${horde} out of their goods, and hoarded them in ${spot}. They came to collect, and ${zone} was cut off. ${owner} has lived on the hoard since, and will trade ${prize} for an escort out.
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
      names: [the prize]
      about: This is whatever the mission sends them for, so call it by that name. Only ${owner} knows where it is hidden.
    hoard:
      names: [the big bundle, the bulging sack]
      about: It holds the pick of the hoard, and clinks. Every piece has somebody else’s mark on it.
  goal: ${premise|sentence} Strike a bargain for it in ${spot}, and bring it away.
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
      text: A few of ${horde} have followed the party in. They see ${owner}, and charge through the hoard, bringing down pile after pile.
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
      text: The mission is done. ${owner} sets up nearby, and ${horde} add the party’s names to the debt.
    - if: They keep the bargain, and are paid outside
      text: ${owner} adds a favour to the price. The mission is done, and the favour is asked at the worst possible time.
    - if: They hand over the goods
      text: ${horde} go home, and the mission is done. ${owner} tells everyone what the party’s word is worth, and the traders stop coming.
    - if: They keep the bargain, and pay the debt themselves
      text: The mission is done, and ${horde} go home. Repaying them takes all that the party owns, and ${owner} is soon cheating somebody new.
    - if: They leave with no deal
      text: The mission has failed. Word comes that ${prize} is for sale again, further off and at twice the price.
  questions:
    - What would you not have traded?
    - Was anybody cheated, in the end?

the-task-in-hand:
  mission: any
  # These orders begin like another objective's, and mean something else.
  verbs: [other, find a way, find some way, carry out, return to, seek revenge]
  fallback: true
  titles: [The Task in Hand, Now or Never, What We Came For]
  pitch: ${premise|sentence} Your one chance to see to this is at ${here}, in the innermost part. The place has been overrun by ${horde}, and nobody else will go.
  truth: At the start, ask the players what they must do in ${spot} to carry out the mission. Their answer is true. When ${horde} came, ${zone} was cut off. ${helper} was trapped there, and has stayed hidden by stringing the whole area with things that rattle.
  stakes: By tomorrow ${horde} will have found a way into ${spot}, and the chance will be gone.
  moves:
    - if: They try to do it from outside
      text: They can prepare, which counts as one success in “${problem}”. The last step must be taken in ${spot}.
    - if: They call out to whoever is inside
      text: That is loud. ${helper} hisses at them to be quiet, and to mind the strings.
    - if: They leave a decoy to guard their work
      text: It fools ${horde} for half of the time needed. Half of the work lasts, and nobody has to stay.
  newcomer: Someone who set out alone on the same mission, and has been hiding here.
  cast:
    helper:
      role: ${occupations|a|cap} who came here for ${prize}, and has not dared to sleep since.
      wants: To be of some use at last, and to have ${prize} taken to the family at home.
      offers: A second pair of hands. The first try at the task is ${position good}.
      knows: That ${horde} pull apart anything new, unless they are kept busy until morning.
      crossed: Backs into the strings, which is loud, and counts as one failure in “${problem}”.
  things:
    prize:
      names: ["${site-prizes}"]
      about: It is all that ${helper} has, and is no part of the mission. Given as thanks, it serves as a d8 ${Item}.
  goal: ${premise|sentence} Reach ${spot}, do there what must be done, and get out.
  traces:
    - A string of rattling scraps has been torn down here. A tag on it says, “Step OVER the low ones and UNDER the high ones. ${helper}.”
    - Somebody’s careful repair has been pulled to pieces. A note lies in the wreck. “They undo anything that is less than a night old.”
    - A letter was never sent. “I am in ${spot}, and I have ${prize} for you. I have run from everything so far. Next time I shall stay. ${helper}.”
  witnesses:
    - Is kin to ${helper}, who is trapped in ${spot}. Begs the party to bring ${helper} out, whatever else is lost.
    - Has as much riding on the mission as the party has. Offers an ${Item}, if they swear to make the work last.
    - Taught ${helper} to tie alarm strings. For some food, shows the knot that silences them, which counts as one success in “${problem}”.
  read: This is the place, and what you came to do is just ahead. Strings run across it at every height, hung with things that rattle. A whisper comes from the far side. “Whatever you are going to do, do it quietly.”
  situation: Ask each player what part they take in carrying out the mission. It must all be done among the strings. Asking ${helper} which ones are slack counts as one success.
  beats:
    - name: Among the strings
      who: team
      text: The task would be simple with room to move. Every reach and step must be planned, or made very softly.
      things: A ball of string, a heap of rags, a forked stick, and a shaded light.
      ways: ["${check craft standard 1}", "${check stealth standard 1}"]
      fail: You trip, and a whole string comes down, which is loud.
      partial: You must hold still until it stops swaying, and ${horde} get a free move.
    - name: The last step
      who: all
      text: Just as the task is nearly done, every string jumps at once. A few of ${horde} are wading in, dragging the whole tangle with them.
      ways:
        - Haul on the strings, and topple them ${check force standard 1}
        - Finish before they reach you ${check speed standard 1}
      fail: You are wound up in the tangle. Your next roll is ${position bad}.
      partial: You break free with a clatter, which is loud.
  win: They have done what they came to do, and done it well. Ask them how it looks.
  fail: They have done what they came to do, but roughly. The last strings come down, which is loud.
  burden: Everyone trails rattling string. Running is loud, until they spend a move picking it off.
  meets:
    light: The light shows up every string. That counts as one success in “${problem}”.
    air: The draught from ${other} sets the strings swinging. That counts as one failure in “${problem}”.
    keys: The key also opens a box here, which holds shears. They can ignore the burden.
    alarm: The call at ${other-outlet} has drawn off most of the prowlers. “${turn}” is rolled ${position good}.
    shutters: The crash of ${other-outlet} set everything rattling, and listeners have gathered. “${turn}” is rolled ${position bad}.
    haul: The jolt from ${other} has pulled the strings tight. That counts as one failure in “${problem}”.
    flood: Damp from the draining water has left the strings slack. That counts as one success in “${problem}”.
    water: Leaking water has clogged the rattles. They can ignore the burden.
  asks: ${helper} stops, and holds out ${prize}. “They will undo all your work, unless somebody keeps them busy until morning. I can do that, though I shall not get home for a long time. Or take me with you, and hope.”
  choice: If ${helper} stays, their work lasts, but ${helper} is driven far away by ${horde}. If they all leave, ${helper} gets home, and half of their work is undone. If the party stays instead, play the chase again, and each of them loses an ${Item}.
  endings:
    - if: They let the helper stay
      text: The mission is done. Ask who takes ${prize} to ${helper}’s family, and what they say.
    - if: They all leave together
      text: The mission is half done, and ${helper} is home. Ask each player what is still wrong.
    - if: They stay until morning themselves
      text: The mission is done, and they limp home with almost nothing. ${helper} tells the story to everyone.
    - if: They leave the task undone
      text: The mission has failed. Ask each player for one thing that follows from that.
  questions:
    - Was it as you had pictured it?
    - What would you have stayed behind for?
