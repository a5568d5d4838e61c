# Objectives for any mission in any setting. Each pitch opens with the mission, and the GM says how the two are joined.
the-thing-itself:
  mission: any
  titles: ["Out of ${here|title}", Handle with Care, In Safe Keeping]
  pitch: ${premise|sentence} What will put this right is at ${here}. You must find ${prize}, and bring it back whole. The place has been overrun by ${horde}, and nobody else will go.
  truth: Tell the players in one sentence how ${prize} will help with the mission. It is in ${spot}. Its keepers shut off ${zone} when ${horde} came, and fled. It now props up their barricade, and a few others are still sheltering behind that.
  stakes: If the party comes back without it, the trouble gets worse, and ${horde} break in and find it within days.
  moves:
    - if: They call out to whoever is inside
      text: That is loud. ${keeper} calls back that none of the three ways can be opened from within.
    - if: They look for something else that would do
      text: There is a poor copy among the finds. It would fool ${horde} for one move, and nobody at home.
  newcomer: One of the keepers who fled, and has come back ashamed.
  cast:
    keeper:
      role: ${occupations|a} who stayed behind to look after three others, who are too frail to run.
      wants: To keep the barricade standing until ${horde} go away.
      offers: Padding and straps for carrying ${prize}, if something else is put in its place.
      knows: That the barricade closes a gap by which ${horde} nearly got in.
  things:
    prize:
      names: ["${site-prizes}"]
      about: It is awkward to carry, and easily damaged. Ask a player what it looks like.
  goal: Bring ${prize} out of ${spot}, unbroken.
  read: Everything that could be moved has been heaped into a barricade. At the very bottom, taking all the weight, is the thing that you came for. “Please don’t,” says somebody.
  situation: The barricade closes a gap to the outside, where more of ${horde} are scratching. It will slump if ${prize} is simply pulled out. ${keeper} will help anyone who has a better idea.
  beats:
    - name: Taking the weight
      who: team
      text: Something else must hold up the barricade while ${prize} is eased out. Each slip lets the heap sink a little.
      things: Two short props, a bag of wedges, a long lever, and a heap of bedding.
      ways: ["${check craft standard 1}", "${check force standard 1}"]
      fail: The heap shifts onto you, and ${prize} gets a scratch.
      partial: It holds, but only with an ${Item} jammed in as a prop.
    - name: Through the gap
      who: all
      text: The heap settles, and leaves a hole at the top. Several ${Breathless|plural} squeeze in, and make straight for ${prize}.
      ways:
        - Toss it to a friend, over their heads ${check aim standard 1}
        - Snatch it up, and dodge between them ${check speed standard 1}
      fail: They get a grip on it, and you are dragged along until they let go.
      partial: You keep it, but its wrapping is torn off.
  win: They have ${prize}, well padded, and the hole is plugged for now.
  fail: They have ${prize}, but it is cracked. The barricade falls, which is loud.
  burden: Whoever carries ${prize} can do nothing else, and rolls ${position bad} to run. It is cracked by one failed roll of theirs, and broken by a second.
  meets:
    water: A soaking at ${other-outlet} makes ${prize} slippery. It takes two to carry from then on.
    flood: At ${other-outlet}, ${prize} will float. It can be pushed across, or sent ahead by itself.
    alarm: A call from ${other} draws ${horde} away from the gap. The second beat is ${position good}.
    air: The draught from ${other} rocks the barricade. Work on it is ${position bad} while the air moves.
    light: Light at ${other-outlet} makes ${prize} gleam. If it is carried through there uncovered, ${horde} get a free move.
    keys: There is a fitted case in ${other-outlet}. Inside that, ${prize} survives one more mishap.
    haul: A line from ${other} can take the weight of the barricade. The first beat is ${position good}.
    shutters: The shock of shutting ${other-outlet} is felt here. The barricade sinks, and ${prize} is scratched already.
  choice: At the way out, they hear the barricade start to go. ${keeper} and the three who cannot run are still near it. Going back for them means one more beat among ${horde}, and ${prize} will be cracked in the crush.
  endings:
    - if: They bring it back whole
      text: It does all that was hoped. Ask each player for one sign that things are right again.
    - if: They bring it back cracked
      text: It serves, for now. Somebody must tend it every day, and everyone knows who cracked it.
    - if: They go back for the others
      text: Four more come home than set out. The mending takes far longer, and those four do most of the work.
    - if: They lose it or break it
      text: The trouble must be lived with. Now and then one of ${horde} is seen, showing off a piece.
  questions:
    - When did you most want to put it down?
    - Who should look after it now?

the-one-who-knows-how:
  mission: any
  titles: ["Last Seen at ${here|title}", Not Without My Things, The One Who Knows How]
  pitch: ${premise|sentence} The one who can put this right is ${expert}, who went to ${here} and has not come back. Since then, ${horde} have moved in.
  truth: Tell the players in one sentence why only ${expert} can help with the mission. ${expert.they are} in ${spot}, held by one leg under a fallen stack. ${expert.they} shut off ${zone} to keep out ${horde}. A pupil, ${pupil}, ran for help and got lost.
  stakes: ${expert} has supplies for one more day. Nobody else has the knowledge, and it would take years to learn again.
  moves:
    - if: They shout for instructions, to save going in
      text: That is loud. ${expert} shouts back that it cannot be explained, only done.
    - if: They look for the pupil first
      text: They find small tracks, going round in circles. ${pupil} keeps one area away from any noise, and comes only to ${expert}’s voice.
  newcomer: A friend of ${expert}’s, who set out alone a day earlier.
  cast:
    expert:
      role: ${occupations|a} of great skill and no patience, who is more embarrassed than hurt.
      wants: To be got out with some dignity, and to know that ${pupil} is safe.
      offers: To say what any one control does, and the quiet way to work it.
      knows: Exactly how to put things right, once ${expert.they are} home.
  things:
    pupil:
      names: ["${given-names}"]
      about: A nervous pupil, who is hiding somewhere in the outer zones and has half of the skill.
  goal: Free ${expert} from ${spot}, and bring ${expert.them} home.
  read: A great stack of things has fallen over. Someone is lying under the edge of it, with crumbs all round. “You took your time. No, don’t touch that one. Or that one.”
  situation: The stack must be lifted or unpicked, and ${expert} criticises every attempt at full volume. About half of the advice is good. ${expert.they} will not be able to walk unaided.
  beats:
    - name: Not that one
      who: team
      text: Each piece that is moved shifts the weight to another. ${expert} can feel which, if anyone can get a civil answer.
      things: A long lever, some blocks, a pot of grease, and the last of the food.
      ways: ["${check force standard 1}", "${check charm standard 0}"]
      fail: A piece slides onto you, and ${expert} says so at length.
      partial: The stack lifts a little, and an ${Item} must stay under it.
    - name: The rest of the stack
      who: all
      text: As ${expert} comes free, everything else starts to slide. It spreads across the whole area, heaviest pieces first.
      ways:
        - Race it to the way in ${check speed standard 1}
        - Pick the one spot that it will miss ${check wits standard 1}
      fail: You are swept off your feet, and dug out without an ${Item}.
      partial: You are clear, but ${expert}’s tools are not.
  win: ${expert} is free, can hop, and even says thank you.
  fail: ${expert} is free, but must be carried. The crash is loud.
  burden: Whoever supports ${expert} rolls ${position bad} to run. ${expert.they call} out for ${pupil} in each new zone, which is loud, unless someone talks ${expert.them} out of it.
  meets:
    water: Cold water at ${other-outlet} eases the leg. After a move there, ${expert} can walk alone for one beat.
    flood: ${expert} cannot wade, and must be carried or floated past ${other-outlet}.
    alarm: ${pupil} knows the call from ${other}, and creeps to ${other-outlet} one move after ${horde} have left it.
    air: The draught from ${other} carries every complaint to ${other-outlet}. ${expert}’s noise counts as being made there.
    light: Light at ${other-outlet} shows where ${pupil} has been. Following the tracks from there takes just one move.
    keys: There is a sledge in ${other-outlet}. On that, ${expert} slows nobody down.
    haul: Working ${other} shakes the stack. The first beat is ${position bad}.
    gas: One breath at ${other-outlet} sends ${expert} to sleep. That is quiet, but ${expert.they} must then be carried.
  choice: At the way out, ${expert} refuses to leave without ${pupil}. Unless the pupil has been found, searching means one more beat among ${horde}. Or they can drag ${expert} out, or lie, and be sure of what they came for.
  endings:
    - if: They bring out both
      text: ${expert} puts things right, and lets ${pupil} do the last part. From now on there are two who know how.
    - if: They bring out only the pupil
      text: ${pupil} does as much as half a training allows. It holds, more or less, while a second rescue is planned.
    - if: They leave the pupil behind
      text: ${expert} does the work perfectly, without a word. Then ${expert.they set} off for ${here} again, limping.
    - if: They come out alone
      text: Others try to do what ${expert} would have done. Ask each player for one way in which it goes wrong.
  questions:
    - Which of the insults was fair?
    - Who would come looking for you?

the-cause-of-it:
  mission: any
  titles: ["Trouble at ${here|title}", Still Going, The Root of It]
  pitch: ${premise|sentence} You have traced the trouble to ${here}. Something has been set going there, and nothing can be put right until it stops. It has already drawn ${horde}.
  truth: Tell the players in one sentence how ${cause} led to the mission’s trouble. ${maker} started it in ${spot}, for a good reason, and shut off ${zone} so as not to be interrupted. It now runs by itself. It will start again unless ${core} is taken right away.
  stakes: It is getting faster. By tomorrow nobody will be able to get near it, and the trouble will be there to stay.
  moves:
    - if: They wait for it to run down
      text: It speeds up. Fill one box of the noise track for each long wait.
    - if: They call out to whoever is running it
      text: That is loud. ${maker} calls back that everything is under control, and then asks them to hurry.
  newcomer: A neighbour who has not slept since it started, and has come to complain.
  cast:
    maker:
      role: ${occupations|a} who built it to keep a few neighbours warm and fed, and has not rested since.
      wants: To have it stopped without being smashed, and the neighbours provided for.
      offers: To point out the one safe moment to reach in.
      knows: That ${horde} follow its beat, and will follow ${core} wherever that goes.
  things:
    cause:
      names: [the contraption, the contrivance]
      about: It is made of whatever was to be had, and it thumps. Ask a player what it looks like.
    core:
      names: [the driving piece, the heart piece]
      about: It is small enough to carry, and goes on throbbing when it is taken out.
  goal: Stop ${cause} in ${spot}, and carry ${core} away.
  read: You feel it before you see it, a steady thump that comes up through your feet. Something large is going round and round. Someone very tired is going round after it.
  situation: It has no way to be stopped, since ${maker} never thought of one. ${core} is in the very middle, behind the moving parts. Jamming those would work, but they will fly apart.
  beats:
    - name: Reaching in
      who: team
      text: The moving parts leave a gap once in every turn. ${core} must be knocked or pulled loose through that gap.
      things: A long hook, a bag of grit, a thick covering, and spare parts to throw.
      ways: ["${check aim standard 1}", "${check speed standard 1}"]
      fail: You are caught up, taken round once, and thrown off.
      partial: It loosens, and the works swallow an ${Item}.
    - name: Running wild
      who: all
      text: With nothing to steady it, ${cause} makes one last, furious turn. Pieces fly off in every direction.
      ways:
        - Haul something solid in front of you ${check force standard 1}
        - See where the next piece will go ${check wits standard 1}
      fail: A piece knocks you flat, and carries off an ${Item}.
      partial: You are missed, but too deafened to hear a warning in the next area.
  win: It stops, and could be mended. They have ${core}, wrapped up tight.
  fail: It tears itself to bits, which is loud. They have ${core}, and nothing to wrap it in.
  burden: ${core} thumps after every beat, which is loud. It is silent only while someone hugs it tight, and does nothing else.
  meets:
    water: Soaked at ${other-outlet}, ${core} swells up and is silent for two beats.
    flood: The thump of ${core} carries through the water at ${other-outlet}. Crossing there brings ${horde} at two areas a move.
    alarm: While a call sounds at ${other-outlet}, nobody can hear ${core}.
    air: The draught from ${other} spins ${cause} faster. The first beat is ${position bad} while it blows.
    light: Light from ${other} shows up the gap in the moving parts. The first beat is ${position good}.
    shutters: If ${core} is shut in behind ${other-outlet}, ${horde} gather there and ignore all else until it is moved.
    keys: There is a padded box in ${other-outlet}. It silences ${core}, but takes two to carry.
    haul: The jolt at ${other-outlet} knocks ${cause} off balance. The second beat deals 1 more ${Harm}.
  choice: At the way out, ${maker} begs for ${core}. Run slowly, it would keep the neighbours going, and cause only a little of the trouble. Without it they must leave their homes. ${maker} promises to be careful, and promised that last time.
  endings:
    - if: They carry the piece away
      text: The trouble ends, and the quiet is wonderful. Soon the neighbours arrive with their belongings, and need somewhere to stay.
    - if: They stop it, but lose the piece
      text: Things are right again for now. Somewhere among ${horde}, something is still thumping.
    - if: They hand the piece back
      text: The trouble shrinks to a nuisance, and the neighbours send gifts. Some nights the thump seems a little faster.
    - if: They leave it running
      text: Everyone learns to live round the trouble. Ask each player what had to be given up.
  questions:
    - What have you started that you could not stop?
    - Do you miss the sound?

the-whole-story:
  mission: any
  titles: ["The Secret of ${here|title}", By Heart, It Happened Before]
  pitch: ${premise|sentence} The elders say that this has happened once before, and was put right. How it was done is recorded at ${here}, where nobody has been since ${horde} came.
  truth: Decide in one sentence what ${record} says to do about the mission, and tell the players when they have read it. It is in ${spot}, and cannot be moved. Its makers shut off ${zone}, since it also shows that the first trouble was caused by someone who is still much loved.
  stakes: The record is crumbling, and will not last much longer. Without it, everyone will try the wrong thing first.
  moves:
    - if: They ask the people here what it says
      text: Each has heard one scrap of it. The scraps disagree, but all say that it comes in three parts.
    - if: They try to take the record with them
      text: It falls to bits wherever it is lifted. They can copy it, or learn it by heart.
  newcomer: Someone sent by the elders, with orders to read it first and say nothing.
  things:
    record:
      names: [the old record, the long account]
      about: It is in three parts, and covers one whole side of the area. Ask a player how such things are set down here.
  goal: Learn all three parts of ${record} in ${spot}, and get home with them.
  read: It is far bigger than you expected, and very faint. Flakes drift off it as you come in. Near the end, somebody has tried hard to rub out one name.
  situation: The three parts tell what went wrong, how it was mended, and who was to blame. Each can be read only once, since cleaning it destroys it. Ask the players whose name it is. Have them say who learns which part.
  beats:
    - name: One reading
      who: team
      text: The grime must be lifted, and the marks understood before they crumble. A heavy step or a raised voice brings down more.
      things: A soft brush, something to take a rubbing with, a little water, and a polished reflector.
      ways: ["${check wits standard 0}", "${check stealth standard 1}"]
      fail: A slab of it comes down on you, and one detail must be guessed.
      partial: You get the sense of it, but it takes an extra move.
    - name: The other readers
      who: all
      text: A few ${Breathless|plural} have crept in behind the party. They start to scrape off the last part, just to see it fall.
      ways:
        - Drive them back with well-aimed rubble ${check aim standard 1}
        - Hold them spellbound by telling the story ${check charm standard 1}
      fail: They shove you into the record, and you wear some of it home.
      partial: They stop, but one has learned the name and goes off repeating it.
  win: They have all three parts by heart, and a rough copy as proof.
  fail: They have all three parts by heart, but no proof. The rest comes down, which is loud.
  burden: Each part is in one character’s head. Whoever fails a roll forgets a detail of theirs, unless they say it all aloud at once, which is loud.
  meets:
    water: Any copy that is carried past ${other-outlet} is washed blank, unless it is wrapped.
    flood: Damp from ${other-outlet} darkens the old marks. The first beat is ${position good}.
    alarm: Nobody can think during a call from ${other}. Anyone at ${other-outlet} then forgets one detail.
    air: The draught from ${other} strips flakes from ${record}. One detail is lost unless the air is stopped before they read.
    light: With light from ${other}, the rubbed-out part can be read. It shows that the harm was done by accident.
    keys: A maker’s notes are in ${other-outlet}. They will restore any one forgotten detail.
    gas: Anyone who breathes the fumes at ${other-outlet} recites their part at the top of their voice.
    shutters: Safe behind ${other-outlet}, the party has peace to rehearse. After that, everyone knows every part.
  choice: Nobody at home will try so odd a remedy unless they hear the whole story, name and all. That would ruin someone who has done nothing but good ever since. Without the name, the party must do all the work alone, and be thought fools.
  endings:
    - if: They tell the whole story
      text: Everyone helps, and things are soon put right. One familiar place is empty at the celebration.
    - if: They bring back only some of it
      text: The remedy works at the third try. Ask each player what one of the wrong tries cost.
    - if: They keep the name to themselves
      text: They put things right alone, slowly, and get no thanks. One day a gift arrives with no message.
    - if: They learn nothing
      text: The record is gone. Somebody starts a new one, and its first part is about the party.
  questions:
    - Which part can you still recite?
    - What would you want left out of your own record?

the-safe-delivery:
  mission: any
  titles: ["Bound for ${here|title}", By Way of Reply, To Be Delivered]
  pitch: ${premise|sentence} Someone at ${here} can put this right, but not without ${parcel}, which you are carrying. Two messengers have already been turned back by ${horde}.
  truth: Tell the players in one sentence what ${receiver} will do about the mission, once ${receiver.they have} ${parcel}. ${receiver.they are} in ${spot}, and shut off ${zone} after being tricked by a false messenger. The work must be done there, and its result must be carried home.
  stakes: ${receiver} will give up and slip away at the end of the day. After that, nobody will know where to send anything.
  moves:
    - if: They try to throw it in, or leave it outside
      text: ${receiver} will not come out for it. ${horde} find it in two moves, and carry it about with them.
    - if: They open it or use it themselves
      text: It serves once as a d10 ${Item}. ${receiver} will notice, and the first beat is ${position bad}.
  newcomer: One of the earlier messengers, who has been hiding here ever since.
  cast:
    receiver:
      role: ${occupations|a} who has been alone too long, and suspects every visitor of being sent by ${horde}.
      wants: Proof that the party comes from home, and some news of it.
      offers: To do the work at once, and to tell them where the way out is.
      knows: That the result will spoil unless it is kept moving.
  things:
    parcel:
      names: ["${site-prizes}"]
      about: One person can carry it. Ask who does, and what it looks like.
    result:
      names: [the finished work, the remedy]
      about: It must be turned or shaken all the time, and spoils if it is left still for a whole move.
  goal: Deliver ${parcel} to ${receiver} in ${spot}, and bring home ${result}.
  read: Everything is laid out ready for a piece of work, with one gap in the middle. A voice comes from behind a heap of stores. “Stop there. Who sent you, and what do I always say?”
  situation: ${receiver} has a heavy load rigged over the entrance, and is holding the line. Any true, small detail about home will help. Once ${receiver.they have} ${parcel}, the work takes one beat, and cannot be paused.
  beats:
    - name: Prove it
      who: team
      text: ${receiver} rattles off questions, some of them traps. The party must win ${receiver.them} over, or get the line away from ${receiver.them}.
      things: The wrapping of ${parcel}, food from home, and the false messenger’s dropped disguise.
      ways: ["${check charm standard 0}", "${check stealth standard 1}"]
      fail: Part of the load drops on you, as a warning.
      partial: ${receiver} half believes you, and wants an ${Item} as a pledge.
    - name: Do not jog me
      who: all
      text: The work is noisy, and brings a few ${Breathless|plural} in by the way that the party opened. They must be kept off ${receiver} until it is done.
      ways:
        - Block the entrance with your body ${check force standard 1}
        - Bring the rigged load down among them ${check aim standard 1}
      fail: One gets past you, and some of the work is spilled.
      partial: You hold them, but one runs off to fetch the rest.
  win: They have ${result}, and there is enough to spare.
  fail: They have ${result}, but only just enough. ${receiver}’s tools are broken, so there can be no more.
  burden: Somebody must keep ${result} moving, and so cannot hide or keep still. It can be thrown from one person to another.
  meets:
    water: A soaking at ${other-outlet} thins ${result}. There is twice as much, but it works only half as well.
    flood: Set afloat at ${other-outlet}, ${result} bobs about by itself, and needs nobody to tend it.
    alarm: A tune from home can be sent from ${other}. ${receiver} hears it, and the first beat is ${position good}.
    air: The draught takes the smell of ${result} to ${other-outlet}. ${horde} go there first.
    light: ${receiver} takes any light from ${other} for an attack. The first beat deals 1 more ${Harm}.
    keys: The false messenger also had ${other}. If ${receiver} sees that, the first beat is ${position bad}.
    haul: The line from ${other} can sweep the entrance clear, once. The second beat is ${position good}.
    fire: Warmed at ${other}, ${result} sets firm, and no longer needs to be kept moving.
  choice: At the way out, the others who are stranded here ask for a share of ${result}. Their own home has the same trouble. Sharing it will leave both places half mended, unless there is enough to spare, and then it means a beat’s delay among ${horde}.
  endings:
    - if: They bring it all home
      text: It works just as promised. Ask each player who is the first to notice.
    - if: They bring home a little, or a weak batch
      text: It mends the worst of the trouble. Somebody must decide who waits, and the party is asked to.
    - if: They share it
      text: Two places limp along instead of one. A path is soon worn between them, and help goes both ways.
    - if: It is never made, or it spoils
      text: They come home to hopeful faces. Ask who speaks first, and what they say.
  questions:
    - What detail of home did you offer as proof?
    - What else did you want to send?

the-asking-price:
  mission: any
  titles: ["A Deal at ${here|title}", The Asking Price, Fair Exchange]
  pitch: ${premise|sentence} What will put this right is at ${here}, and it belongs to ${owner}. You must go and bargain for ${prize}. ${owner.they have} never been known to give anything away.
  truth: Tell the players in one sentence how ${prize} will help with the mission. ${owner} keeps it in ${spot}, among a great hoard. ${owner.they} once cheated ${horde}, and shut off ${zone} when they came to collect. The price is safe passage out, with the best of the hoard.
  stakes: ${horde} will break in within days, and take everything. They will not bargain with anyone after that.
  moves:
    - if: They try to bargain from outside
      text: That is loud. ${owner} answers that business is done face to face.
    - if: They offer to get back what the crowd is owed
      text: ${horde} hold off for two moves, once. After that they expect to be paid.
  newcomer: Another customer, who came with a better offer and has lost it on the way.
  cast:
    owner:
      role: ${occupations|a} who has got the better of every deal for years, and has no friends left.
      wants: To be taken safely past ${horde}, with ${hoard}.
      offers: To hand over ${prize} outside, or sooner for a really good offer.
      hides: Everything in ${hoard} rightly belongs to ${horde}.
      knows: Where the way out is, and what waits there.
  things:
    prize:
      names: ["${site-prizes}"]
      about: It is small enough to hide, and ${owner} is sitting on it.
    hoard:
      names: [the big bundle, the bulging sack]
      about: It holds the pick of the hoard, and clinks. Every piece has somebody else’s mark on it.
  goal: Strike a bargain in ${spot}, and come away with ${prize}.
  read: Things are piled on things, all sorted and counted. In the middle sits someone who has already packed. “Customers! I know what you want. Let us talk about what I want.”
  situation: ${owner} begins by asking for an escort, a porter and every ${Item} that the party has. ${owner.they are} far more frightened than ${owner.they seem}, and will settle for the escort.
  beats:
    - name: Haggling
      who: team
      text: ${owner} adds a new condition for each one that is dropped. The party must beat ${owner.them} down, or spot the bluff.
      things: A set of crooked measures, a tally of debts, and the noise of ${horde} in the distance.
      ways: ["${check charm standard 0}", "${check wits standard 0}"]
      fail: You find that you have agreed to hand over an ${Item}.
      partial: ${owner} gives way, in return for a favour to be named later.
    - name: The collectors
      who: all
      text: A few ${Breathless|plural} have followed the party in. They see ${owner}, and charge through the hoard, bringing down pile after pile.
      ways:
        - Hustle ${owner} out behind the piles ${check stealth standard 1}
        - Fling valuables to left and right ${check aim standard 1}
      fail: A pile lands on you, and they take an ${Item} on account.
      partial: You get clear, but they now count you as a partner in the debt.
  win: The deal is struck, and ${owner} hands over ${prize} in advance.
  fail: The deal is struck, but ${owner} keeps ${prize} until everyone is outside.
  burden: ${owner} comes too, with ${hoard}. It clinks whenever anyone runs, which is loud. ${owner.they stop} to pick up anything that is dropped.
  meets:
    water: A soaking at ${other-outlet} washes the marks off the goods. Nobody can then prove whose they are.
    flood: Water from ${other-outlet} is seeping into the hoard. ${owner} is in a hurry, and haggling is ${position good}.
    alarm: A call from ${other} makes ${owner} think that time is up. ${owner.they drop} one condition at once.
    air: The draught carries the haggling to ${other-outlet}. If ${horde} are there, they learn which way the party means to leave.
    light: In the light at ${other-outlet}, ${horde} know ${owner} at once, whatever the disguise.
    keys: ${owner} has always wanted ${other}, and will take that in place of any ${Item}.
    shutters: If ${horde} are shut in behind ${other-outlet}, ${owner} feels safe. Haggling is then ${position bad}.
    haul: A line from ${other} can carry ${hoard} across one whole zone, without a clink.
  choice: At the way out, ${horde} stop and point at ${hoard}. They want only what is theirs. Handing it over ends the chase, but breaks the party’s word and leaves ${owner} with nothing. Keeping the bargain means helping a cheat to get away.
  endings:
    - if: They keep the bargain, and get away
      text: Things are put right at home. ${owner} sets up nearby, and ${horde} add the party’s names to the debt.
    - if: They get the prize, but owe a favour
      text: Things are put right. A season later, at the worst possible time, ${owner} comes to name the favour.
    - if: They hand over the goods
      text: ${horde} go home, and things are put right. ${owner} tells everyone what the party’s word is worth, and some believe it.
    - if: They leave with no deal
      text: The trouble goes on. Word comes that ${prize} is for sale again, further off and at twice the price.
  questions:
    - What would you not have traded?
    - Was anybody cheated, in the end?
