# For a location with no site of its own, and for whatever a hack's site leaves out. It assumes no setting.
# The zones have no `layout`, so the map is a sketch with no walls.
any:
  zones:
    Busy side:
      read:
        - This part is meant to be full of comings and goings. Just now, yours are the only ones.
        - Everyone left here in the middle of something. A long way ahead, a great many others are moving about.
      areas:
        Gathering place: {role: main, text: "Several ways meet here, and there is little cover. Anything left in the middle is sure to be noticed."}
        Main way in: {role: entry, text: "It is wide, and stands open. Something heavy could be dragged across it, though not quietly."}
        Greeter’s post: {text: "A tally shows who has come in, and who has not gone out. One person could hide behind it."}
        Trading corner: {text: "Small goods are set out in heaps. Scattered, they would make any crowd stop and scramble."}
    Working end:
      read:
        - You can smell the work that is done here. It stopped not long ago, and nobody tidied up.
        - Something nearby is still rocking, as if it had just been put down.
      areas:
        Work area: {role: main, text: "Heavy jobs stand half done, on props. Knocking out one prop would bring a job down across the way."}
        Goods way: {role: entry, text: "Loads come in here, down a smooth ramp. It is quick to slide down, and slow to climb."}
        Tool store: {text: "Everything long, sharp or heavy is kept here. It is so tightly packed that taking one thing shifts the rest."}
        Sorting place: {text: "Empty containers stand in rows. The biggest would hold a person, and could be carried or rolled."}
    Neglected side:
      read:
        - Nobody has looked after this part for a long time. Somebody has been through it lately, all the same.
        - Every sound that you make here seems too big. When you stop, one of them goes on a little longer.
      areas:
        Disused way: {role: main, text: "Litter crackles at every step, so nothing can cross unheard. A silent path could be cleared in one move."}
        Forgotten gap: {role: entry, text: "It lets in one person at a time, and is hard to see from inside. Nothing bulky fits."}
        Cast-off pile: {text: "Worn-out things are heaped here. Most of them would work once more, and then break noisily."}
        Leaning place: {text: "One strut holds up everything here. A line tied to it could be pulled from the next area."}
    Living quarter:
      read:
        - This part smells of meals and sleep. You feel that you should have asked before coming in.
        - Someone was comfortable here until very lately. The warmth has not quite gone.
      areas:
        Common ground: {role: main, text: "Seats and belongings are dotted about. Someone who knows the way can run through, but a crowd will trip."}
        Sleeping places: {text: "There are many, and all alike. Searching them for one hidden person would take two moves."}
        Cooking place: {text: "The smell of food here covers every other. Spilled stores would make the footing treacherous."}
        Private retreat: {role: inner, text: "It is snug and well padded, so little sound gets out. Its entrance could be blocked from within."}
    Old quarter:
      read:
        - This part was here before the rest. Those who made it had their own ideas about where a way should lead.
        - The air is cooler here, and has not been stirred for some time. You find that you are whispering.
      areas:
        Worn way: {role: main, text: "Long use has worn a smooth groove down the middle. Anything pushed along it slides the whole way."}
        Place of records: {text: "The past of the whole place is kept here. A move spent searching answers one question about it."}
        Old workings: {text: "Gaps and channels lead off in all directions. A voice sent down one comes out in an adjoining area."}
        Safe place: {role: inner, text: "It was made to keep things from harm, and nothing can break in. There is nowhere to hide inside it."}
    Quiet end:
      read:
        - The noises of the rest of the place fade behind you. You can hear each other breathing.
        - Few are allowed this far. You have the strong feeling that somebody has just stopped talking.
      areas:
        Long approach: {role: main, text: "Anyone coming along it is seen a move before they arrive. Recesses on each side would hide one person apiece."}
        Watcher’s post: {text: "There is a spyhole on the next area, and something to bang in case of trouble."}
        Council place: {text: "One raised spot commands the rest. Whoever speaks from it is listened to, at least at first."}
        Inner refuge: {role: inner, text: "Supplies for a long wait are stacked round the edge. They would make a barricade that lasts one move."}

  hazards:
    - name: The patrol
      who: all
      sign: Steady steps go by this way, turn, and come back.
      text: Two ${Breathless|plural} cross and recross the area. They stop anyone they meet, and are rough with those who have no reason to be here.
      ways:
        - Cross while both are facing away ${check stealth standard 1}
        - Give them a reason, and look bored ${check charm standard 1}
      fail: They march you back the way you came, and keep an ${Item}.
      partial: You are past, but they turn round and follow, slowly.
    - name: The rolling load
      who: all
      sign: Something rumbles this way, stops, and rumbles back.
      text: A heavy, round load has broken loose in a dip. It rolls from side to side, and every step nearby sets it off again.
      ways:
        - Cross just behind it ${check speed standard 1}
        - Pitch a wedge into its path ${check aim standard 1}
      fail: It bowls you over, and flattens an ${Item}.
      partial: You dodge the wrong way, and end up apart from the others.
    - name: The sticky patch
      who: all
      sign: There is a sweetish smell this way, and small things stuck at odd angles.
      text: Something thick has leaked across the whole area, and half set. It grips harder the longer anyone stands in it.
      ways:
        - Tear yourself free at each step ${check force standard 1}
        - Lay a path of whatever is lying about ${check craft standard 1}
      fail: You fall full length, and get up without an ${Item}.
      partial: Every step that you take in the next area makes a smacking noise.
    - name: The quarrel
      who: all
      sign: Angry noises come from this way, and something smashes.
      text: Two groups of ${Breathless|plural} have fallen out over a find. They are throwing things across the only way through.
      ways:
        - Keep low, and go under the quarrel ${check stealth standard 1}
        - Land one throw that starts a real brawl ${check aim standard 1}
      fail: Both sides turn on you, and an ${Item} becomes the new prize.
      partial: One side decides that you are with them, and calls after you.
    - name: The false turning
      who: all
      sign: The same mark appears twice along this way.
      text: Someone has changed the way marks to mislead pursuers. The false trail goes round in a ring, through sharp clutter.
      ways:
        - Tell the old marks from the new ${check wits standard 0}
        - Break straight through the clutter ${check force standard 1}
      fail: You go round twice, and ${horde} get a free move.
      partial: You get through, but could not find the same way back.
    - name: The hangers-on
      who: all
      sign: Small, eager noises come from this way.
      text: A gaggle of the least of the ${Breathless|plural} wants whatever the party has. They cling and pester, and shriek if they are pushed.
      ways:
        - Promise them something better on the way back ${check charm standard 0}
        - Throw a scrap as far as you can ${check aim standard 0}
      fail: They swarm over you, and scatter with an ${Item}.
      partial: One tags along, and makes a noise at the worst moment.
    - name: The snarl of lines
      who: all
      sign: Something this way hums faintly, on several notes.
      text: Tight lines cross the area at every height, holding up stores. Each one that is pushed aside pulls another tighter.
      ways:
        - Find the one that slackens the rest ${check wits standard 1}
        - Dive through the widest gap ${check speed standard 1}
      fail: You are caught by one leg, and everything that you carry spills.
      partial: A line parts behind you, and something lands with a thump.
    - name: The stampede
      who: all
      sign: There is a drumming from this way, and it is getting nearer.
      text: Something has frightened a pack of ${Breathless|plural}. They come through in a blind rush, and will not go round anyone.
      ways:
        - Reach the side before they reach you ${check speed standard 1}
        - Stand firm, and make them part ${check force standard 2}
      fail: You are carried back into the last area, on your own.
      partial: The last of them stops, looks at you, and remembers.
    - name: The toll
      sign: A neat pile of other people’s belongings stands beside this way.
      text: A large ${Breathless} has settled in the narrowest spot, and takes something from all who pass. It is vain, and very bored.
      things: The pile of takings, something polished, and a half-finished game.
      ways:
        - ${check charm standard 1}
        - ${check stealth standard 1}
      fail: It shakes you until an ${Item} falls out, and lets everyone by.
      partial: It lets everyone by, but will want double on the way back.
    - name: The missing crossing
      sign: This way ends at an edge, and starts again a little further on.
      text: A shallow trench full of jagged rubbish cuts the area in two. The crossing has been pulled over to the far side.
      things: A hook, a coil of line, and a springy pole.
      ways:
        - ${check aim standard 1}
        - ${check speed standard 2}
      fail: You land in the rubbish, with a crash that is loud.
      partial: Everyone gets over, but the crossing falls in behind them.
    - name: The frightened lookout
      sign: Something small flies out from this way, and a voice says to keep back.
      text: ${occupations|a} is dug in behind a barricade, and pelts whatever moves. There is plenty left to throw.
      things: A broad flat shield of some kind, something white to wave, and spent missiles.
      ways:
        - ${check charm standard 1}
        - ${check force standard 1}
      fail: You are hit squarely. The lookout flees, shouting, which is loud.
      partial: The lookout lets you by, but only if you leave an ${Item} behind.
    - name: The balanced heap
      sign: Something tall sways this way, though nothing has touched it.
      text: Someone has stacked a tower of heavy things to fall on the next comer. The trigger is somewhere in the litter underfoot.
      things: A long pole, a bag of grit, and a loose prop.
      ways:
        - ${check craft standard 1}
        - ${check aim standard 1}
      fail: The tower comes down round you, and buries an ${Item}.
      partial: It falls the other way, and the next area must be entered by climbing.

  finds:
    - {name: "${site-finds}", die: d4}
    - {name: "${site-finds}", die: d6}
    - {name: "${site-finds}", die: d6}
    - {name: "${site-finds}", die: d6}
    - {name: "${site-finds}", die: d8}
    - {name: "${site-finds}", die: d8}
    - {name: "${site-finds}", die: d8}
    - {name: "${site-finds}", die: d10}

  hordes:
    searching:
      name: ${site-hordes}
      text: Dozens of ${Breathless|plural}, who are combing the place for something. They move in a line, and turn over everything and everyone in their path.
      sign: Things are being picked up and dropped, one after another, coming nearer.
      quirk: They stop to open anything that is shut or wrapped. A well-tied bundle holds them for one move.
      closing: They have guessed that the party found it first. More of them have been called up, and fill every way in.
      beat:
        name: Turned over
        who: all
        text: The line reaches from side to side. They seize each character in turn, and shake out whatever is being carried.
        ways:
          - Slip into a spot already searched ${check stealth standard 1}
          - Swear that you saw it somewhere else ${check charm standard 1}
        fail: They keep an ${Item}, and toss you into the next area.
        partial: They let you go, but one stays close to see where you look.
      chase:
        name: There it goes
        who: all
        text: One of them points, and the whole line turns. Its two ends run ahead, to close round the party.
        ways:
          - Get out before the ends meet ${check speed standard 1}
          - Hurl a decoy over their heads ${check aim standard 1}
        fail: The ring closes on you. Someone must come back and break it.
        partial: You get out by letting them have an ${Item}.
    guarding:
      name: ${site-hordes}
      text: A large band of ${Breathless|plural}, who have decided that this place is theirs. They go everywhere in step behind one leader, and throw out all intruders.
      sign: One voice calls, and a great many answer together.
      quirk: They do nothing without the leader. While the leader is kept talking or out of sight, they lose a move.
      closing: They have counted the intruders, and posted a strong guard at every way in.
      beat:
        name: Who goes there?
        who: all
        text: They halt, and the leader demands the password. The rest spread out on both sides, ready to pounce.
        ways:
          - Work it out from their marching call ${check wits standard 1}
          - Barge through before they have spread ${check force standard 1}
        fail: You are dragged to the next area, and fined an ${Item}.
        partial: You get by, but they change the password and will know you.
      chase:
        name: The charge
        who: all
        text: The leader gives one order. They come on in a solid block, which is fast in a straight line and bad at corners.
        ways:
          - Turn aside at the last moment ${check speed standard 1}
          - Bring the leader down with one throw ${check aim standard 1}
        fail: They run right over you, and an ${Item} is trampled.
        partial: You are clear, but the block is now between you and the others.
    hungry:
      name: ${site-hordes}
      text: A jostling mob of ${Breathless|plural}, who came for whatever can be eaten or carried off. They strip each area bare, and squabble as they go.
      sign: There is a noise of tearing and shoving, and scraps skitter out ahead of it.
      quirk: They cannot pass food or anything shiny. An ${Item} left in their path starts a squabble that lasts one move.
      closing: Word has spread that there are pickings here. A second mob is jammed in every way in.
      beat:
        name: Picked clean
        who: all
        text: They close in from all sides, tugging at everything that the party carries. Those behind climb over those in front.
        ways:
          - Hold on to everything, and shove ${check force standard 1}
          - Convince one that its neighbour has more ${check charm standard 1}
        fail: You crawl out from under them without your best ${Item}.
        partial: You keep everything, but something is torn and leaves a trail.
      chase:
        name: The last pickings
        who: all
        text: Nothing is left in the place but what the party has. The whole mob pours after it, tumbling over each other.
        ways:
          - Tip something over in front of them ${check force standard 1}
          - Drop out of sight, and let them pass ${check stealth standard 1}
        fail: They pile on top of you, and the others must dig you out.
        partial: One hangs on to you, and has to be carried along.
    stalking:
      name: ${site-hordes}
      text: A silent company of ${Breathless|plural}, who hate to be seen moving. They creep up while backs are turned, and carry off whoever is last.
      sign: All the small, ordinary noises stop.
      quirk: They keep still while anyone stares straight at them. One person can hold them so for one move, and do nothing else.
      closing: While nobody was looking, more have gathered at every way in. They stand too close together to pass.
      beat:
        name: Nearer than before
        who: all
        text: They are standing all round the area, quite still. Whichever of them nobody is watching takes a step.
        ways:
          - Plan a path that keeps them all in view ${check wits standard 1}
          - Make them look away with a thrown scrap ${check aim standard 1}
        fail: You are seized from behind, and get loose one area away.
        partial: You reach the far side, and find that an ${Item} has gone.
      chase:
        name: No more hiding
        who: all
        text: They no longer care who sees them. They come all at once, very fast, and still without a sound.
        ways:
          - Run, and do not look back ${check speed standard 1}
          - Round on them with a shout of command ${check charm standard 1}
        fail: You are pulled down so quietly that the others run on without you.
        partial: You keep ahead, but one of them has got in front.

  ways_out:
    slide:
      name: the rubbish slide
      text: Whatever is not wanted goes down a steep, smooth slope to the outside. It is too slick to climb from below.
      meets:
        water: {text: "Once the party has worked ${other}, the slide is wet and fast. Everyone goes down it ${position good}."}
        haul: {text: "The jolt at ${other-outlet} shakes a heap of rubbish into the slide. Clearing it takes one move."}
      beat:
        name: The bend
        who: all
        text: Halfway down is a sharp bend, where all the hardest rubbish has lodged. Behind, ${horde} are starting to slide too.
        ways:
          - Kick the rubbish on ahead of you ${check force standard 1}
          - Go fast enough to ride over it ${check speed standard 1}
        fail: You stick until the next person hits you, and an ${Item} stays there.
        partial: You shoot out backwards, with one of them on top of you.
    barred:
      name: the barred exit
      text: A little-used way out is fastened on this side with a heavy bar. From outside, it cannot even be seen.
      needs:
        keys: The bar is locked in place until the party has ${other}.
      alone: The bar is stiff, and lifting it is loud.
      meets:
        alarm: {text: "A call from ${other} draws off those who wait outside. Leaving is then ${position good}."}
      beat:
        name: The welcome outside
        who: all
        text: A few ${Breathless|plural} are idling just outside. They are as surprised as the party, for about one breath.
        ways:
          - Tell them that they are wanted inside ${check charm standard 1}
          - Scatter them with whatever you can throw ${check aim standard 1}
        fail: One catches hold of you, and you leave an ${Item} to get free.
        partial: You are away, but one of them sees where you go.
    carrier:
      name: the carrier
      text: Something that takes loads away stands ready, pointing outwards. It will make one trip. Ask a player what it looks like here.
      needs:
        haul: It is stuck fast until it is given a pull from ${other}.
      alone: It needs a long push, and whoever pushes must jump on last.
      meets:
        flood: {text: "Water from ${other-outlet} has made its track slick. It starts at a touch, and cannot be stopped."}
      beat:
        name: All aboard
        who: all
        text: It gathers speed very slowly. ${horde} keep pace on both sides, and try to climb on.
        ways:
          - Push them off as they come ${check force standard 1}
          - Find what is dragging, and free it ${check craft standard 1}
        fail: You are pulled half off, and an ${Item} falls behind.
        partial: One is clinging on underneath, and comes all the way.
    thin-place:
      name: the thin place
      text: The boundary here was mended in a hurry. Pulling out the props on this side would open it.
      meets:
        air: {text: "The draught from ${other} whistles through it, and shows which prop to pull. Leaving is ${position good}."}
        shutters: {text: "The shock of ${other-outlet} shutting knocks out one prop. Anyone who passes can now see that it is a way out."}
      beat:
        name: The last prop
        who: all
        text: The gap opens, and everything above it starts to sag. It will stay open for just about long enough.
        ways:
          - See which side will hold, and take that ${check wits standard 1}
          - Dive through as it comes down ${check speed standard 1}
        fail: It lands on your legs, and you are pulled out without an ${Item}.
        partial: You are out, but the gap stays open for those behind.
    hidden-path:
      name: the hidden path
      text: A screen that opens only from this side hides a narrow path. It runs right behind the place where ${horde} keep watch.
      meets:
        light: {text: "Light from ${other} falls across the path. It must be put out first, or leaving is ${position bad}."}
        gas: {text: "A whiff from ${other-outlet} has made the watchers drowsy. Creeping past them is ${position good}."}
      beat:
        name: Behind their backs
        who: all
        text: The watchers are near enough to touch, and all facing the other way. The path is strewn with things that crack.
        ways:
          - Place every step with care ${check stealth standard 1}
          - Lob something out in front of them ${check aim standard 1}
        fail: They turn, and you must tear yourself away from an ${Item}.
        partial: One looks round just too late, and finds your tracks.

  noise:
    early:
      - text: Far off, a great many things stop what they are doing.
        effect: Move ${horde} one area towards the party.
      - text: A call goes up from the way that the party came. Its tracks have been found.
        effect: The next roll to hide is ${position bad}.
      - text: Something that the party brushed against finally falls over.
        effect: ${horde} head for the area that the party last left.
      - text: A lone ${Breathless} looks in, sees the party, and backs away.
        effect: Unless it is stopped at once, move ${horde} two areas towards the party.
      - text: Everything goes quiet. The whole place is listening.
        effect: Any failed roll in the next beat is loud.
    middle:
      - text: Heavy things are being dragged about, somewhere behind the party.
        effect: Going back through the last area takes an extra move, or is loud.
      - text: The calls come faster now, and are answered at once.
        effect: Until the next box is filled, ${horde} go two areas in each move.
      - text: Somebody ahead is getting ready, and trying to do it quietly.
        effect: The next beat deals 1 more ${Harm}.
      - text: Someone else who is hiding here cries out in fright.
        effect: ${horde} head for the nearest person in the cast.
      - text: The sound of the search now comes from two sides.
        effect: Move ${horde} three areas towards the party.
      - text: One of the ${Breathless|plural} has been copying what the party does.
        effect: The control that the party last worked is turned back, if it can be.
      - text: A lookout takes up a post, and settles down to stay.
        effect: Entering this zone’s main area is loud, until the lookout is dealt with.
      - text: They have been tricked once too often, and are learning.
        effect: ${horde} ignore the next noise that is made to lure them.
    last:
      - text: Every one of them in the place takes up the same cry.
        effect: ${horde} arrive wherever the party is, and again after every second beat.
      - text: The searching stops. They know exactly where the party is.
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.
      - text: More of them pour in from outside, until there is hardly room to move.
        effect: ${horde} arrive at once, and every roll to hide is ${position bad} from now on.

  papers:
    plan_title: A sketch left by an earlier visitor
    plan:
      - This is as much as I saw. I was running for some of it.
      - They go towards the last thing that they heard. Do not be the last thing that they heard.
      - Everything here is joined to something else. Find the other end before you touch it.
    log_title: A caretaker’s notes
    log:
      - I have asked for help again. They are sending ${occupations|a}, apparently.
      - If you are reading this, the job is now yours. I am sorry.
      - There are more of them every day. I have started doing my rounds on tiptoe.
      - Going to see what that noise is. Back shortly.

  ties:
    - ${pc} came here once when very young. Ask who brought ${pc.them}. ${pc.they remember} what is in any one adjoining area.
    - ${pc} has worked somewhere much like this. Ask how ${pc.their} trade helps. ${pc.their} first roll at any control is ${position good}.
    - One of ${horde} knows ${pc}, and looks away. Ask how they met. It will do one small favour, if nobody sees.
    - ${pc} has been driven off by ${horde} before. Ask what was left behind. ${pc.they notice} them one area sooner than anyone else.
    - ${pc} finds a mark left by an old friend. Ask what it means. It points to a short cut between two areas of this zone.
    - ${pc} was once told never to come back here. Ask why. Everyone in the cast has heard the story, and one of them admires it.
    - ${pc} once hid something here. Ask what, and from whom. It is still there, and is a d6 ${Item}.
    - ${pc} learned a trick from ${occupations|a}. Ask what it was. Once, it makes something loud happen silently.
    - ${pc} has heard this place described many times. Ask for one odd detail. It is true, and useful now.
    - ${pc} owes a favour to the next person whom the party meets. Ask what for. Repaying it wins that person’s help at once.
    - Something here has been badly done, and ${pc} can tell. Ask how ${pc.their} trade shows it. ${pc.they learn} what any one control will do.
    - ${pc} can imitate the call of ${horde}. Ask how ${pc.they} learned. Once, it sends them one area in any direction.
