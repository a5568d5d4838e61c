# For a location with no site of its own, and for whatever a hack's site leaves out. It assumes no setting.
# The zones have no `layout`, so the map is a sketch with no walls.
any:
  arrival:
    - You stop while there is still cover, and look the place over. Nobody comes out to meet you. Somewhere inside, a great many others are moving about.
    - From here, the place looks much as it should. Then something falls over inside, and you hear a whole crowd rush towards the sound.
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
        Work area: {role: main, text: "Heavy jobs stand half done, on props. Knocking out a prop would block one exit (the party chooses)."}
        Goods way: {role: entry, text: "Loads come in here, down a smooth ramp. It is quick to slide down, and slow to climb."}
        Tool store: {text: "Everything long, sharp or heavy is kept here. It is so tightly packed that taking one thing shifts the rest."}
        Sorting place: {text: "Empty containers stand in rows. The biggest would hold a person, and could be carried or rolled."}
    Neglected side:
      read:
        - Nobody has looked after this part for a long time. Somebody has been through it lately, all the same.
        - Every sound that you make here seems too big. When you stop, one of them goes on a little longer.
      areas:
        Disused way: {role: main, text: "Litter crackles underfoot, so running here is loud. A patient party could clear a silent path."}
        Forgotten gap: {role: entry, text: "It lets in one person at a time, and is hard to see from inside. Nothing bulky fits."}
        Cast-off pile: {text: "Worn-out things are heaped here. Most of them would work once more, and then break noisily."}
        Leaning place: {text: "One strut holds up a mass of clutter. Pulling it away would block one exit (the party chooses)."}
    Living quarter:
      read:
        - This part smells of meals and sleep. You feel that you should have asked before coming in.
        - Someone was comfortable here until very lately. The warmth has not quite gone.
      areas:
        Common ground: {role: main, text: "Seats and belongings are dotted about. Someone who knows the way can run through, but a crowd will trip."}
        Sleeping places: {text: "There are many, and all alike. Anyone who hides in one rolls ${position good}."}
        Cooking place: {text: "The smell of food here covers every other. Spilled stores would make the footing treacherous."}
        Private retreat: {role: inner, text: "It is snug and well padded, so little sound gets out. Its entrance could be blocked from within."}
    Old quarter:
      read:
        - This part was here before the rest. Those who made it had their own ideas about where a way should lead.
        - The air is cooler here, and has not been stirred for some time. You find that you are whispering.
      areas:
        Worn way: {role: main, text: "Long use has worn a smooth groove down the middle. Anything pushed along it slides the whole way."}
        Place of records: {text: "The past of the whole place is kept here. A search answers one question about it."}
        Old workings: {text: "Gaps and channels lead off in all directions. A voice sent down one comes out in an adjoining area."}
        Safe place: {role: inner, text: "It was made to protect precious things, and nothing can break in. There is nowhere to hide inside it."}
    Quiet end:
      read:
        - The noises of the rest of the place fade behind you. You can hear each other breathing.
        - Few are allowed this far. You have the strong feeling that somebody has just stopped talking.
      areas:
        Long approach: {role: main, text: "Anyone coming along it is seen well before they arrive. Recesses on each side would hide one person apiece."}
        Watcher’s post: {text: "There is a screen with a spyhole, and something loud to bang in case of trouble."}
        Council place: {text: "One raised spot commands the rest. Whoever speaks from it is listened to, at least at first."}
        Inner refuge: {role: inner, text: "Supplies for a long wait are stacked round the edge. A barricade of them would make pursuers lose a move."}

  hazards:
    - name: The patrol
      who: all
      sign: Steady steps go by this way, turn, and come back.
      text: Two ${Breathless|plural} cross and recross the area. They stop anyone they meet, and are rough with those who have no reason to be here.
      ways:
        - Cross while both are facing away ${check stealth standard 1}
        - Give them a reason, and look bored ${check charm standard 1}
      fail: They question you at length, and ${horde} get a free move.
      partial: One calls a question after you, which is loud.
    - name: The rolling load
      who: all
      sign: Something rumbles this way, stops, and rumbles back.
      text: A heavy, round load has broken loose in a dip. It rolls from side to side, and every step nearby sets it off again.
      ways:
        - Cross just behind it ${check speed standard 1}
        - Pitch a wedge into its path ${check aim standard 1}
      fail: The load bowls you over. Your next roll is ${position bad}.
      partial: You dodge the wrong way, and are left one area behind.
    - name: The sticky patch
      who: all
      sign: There is a sweetish smell this way, and small things stuck at odd angles.
      text: Something thick has leaked across the whole area, and half set. It grips harder the longer anyone stands in it.
      ways:
        - Tear yourself free at each step ${check force standard 1}
        - Lay a path of whatever is lying about ${check craft standard 1}
      fail: You fall full length, and ${horde} get a free move.
      partial: You leave sticky tracks. Your next roll to hide is ${position bad}.
    - name: The quarrel
      who: all
      sign: Angry noises come from this way, and something smashes.
      text: Two groups of ${Breathless|plural} have fallen out over a find. They are throwing things across the only way through.
      ways:
        - Keep low, and go under the quarrel ${check stealth standard 1}
        - Land one throw that starts a real brawl ${check aim standard 1}
      fail: Both sides turn on you with a roar, which is loud.
      partial: Something sticky hits you, and drips a trail behind you.
    - name: The false turning
      who: all
      sign: The same mark appears twice along this way.
      text: Someone has changed the way marks to mislead pursuers. The false trail goes round in a ring, through sharp clutter.
      ways:
        - Tell the old marks from the new ${check wits standard 0}
        - Break straight through the clutter ${check force standard 1}
      fail: You go round twice, and ${horde} get a free move.
      partial: You come out giddy. Your next roll is ${position bad}.
    - name: The hangers-on
      who: all
      sign: Small, eager noises come from this way.
      text: A gaggle of the least of the ${Breathless|plural} wants whatever the party has. They cling and pester, and shriek if they are pushed.
      ways:
        - Promise them something better on the way back ${check charm standard 0}
        - Throw a scrap as far as you can ${check aim standard 0}
      fail: They swarm over you, shrieking, which is loud.
      partial: One tags along. Your next roll to hide is ${position bad}.
    - name: The snarl of lines
      who: all
      sign: Something this way hums faintly, on several notes.
      text: Tight lines cross the area at every height, holding up stores. Each one that is pushed aside pulls another tighter.
      ways:
        - Find the one that slackens the rest ${check wits standard 1}
        - Dive through the widest gap ${check speed standard 1}
      fail: You are caught fast, and ${horde} get a free move.
      partial: A line parts, and something lands with a thump that is loud.
    - name: The stampede
      who: all
      sign: There is a drumming from this way, and it is getting nearer.
      text: Something has frightened a pack of ${Breathless|plural}. They come through in a blind rush, and will not go round anyone.
      ways:
        - Reach the side before they reach you ${check speed standard 1}
        - Stand firm, and make them part ${check force standard 2}
      fail: You are swept off, and left one area behind.
      partial: You are spun round. Your next roll is ${position bad}.
    - name: The toll
      sign: A neat pile of other people’s belongings stands beside this way.
      text: A large ${Breathless} has settled in the narrowest spot, and takes something from all who pass. This toll keeper is vain, and very bored.
      things: The pile of takings, something polished, and a half-finished game.
      ways:
        - ${check charm standard 1}
        - ${check stealth standard 1}
      fail: You are shaken until an ${Item} falls out. Then everyone may pass.
      partial: The keeper bellows a farewell, which is loud.
    - name: The missing crossing
      sign: This way ends at an edge, and starts again a little further on.
      text: A shallow trench full of jagged rubbish cuts the area in two. The crossing has been pulled over to the far side.
      things: A hook, a coil of line, and a springy pole.
      ways:
        - ${check aim standard 1}
        - ${check speed standard 2}
      fail: You land in the rubbish, with a crash that is loud.
      partial: The crossing takes so long that ${horde} get a free move.
    - name: The frightened lookout
      sign: Something small flies out from this way, and a voice says to keep back.
      text: ${occupations|a|cap} is dug in behind a barricade, and pelts whatever moves. There is plenty left to throw.
      things: A broad flat shield of some kind, something white to wave, and spent missiles.
      ways:
        - ${check charm standard 1}
        - ${check force standard 1}
      fail: You are hit squarely. The lookout flees, shouting, which is loud.
      partial: The lookout wants your whole story, and ${horde} get a free move.
    - name: The balanced heap
      sign: Something tall wobbles this way, though nothing has touched it.
      text: Someone has stacked a tower of heavy things to fall on the next comer. The trigger is somewhere in the litter underfoot.
      things: A long pole, a bag of sand, and a loose prop.
      ways:
        - ${check craft standard 1}
        - ${check aim standard 1}
      fail: The tower comes down round you, which is loud.
      partial: The tower falls behind you, and blocks the way that you came.

  finds:
    - {name: "${site-finds}", die: d4}
    - {name: "${site-finds}", die: d6}
    - {name: "${site-finds}", die: d6}
    - {name: "${site-finds}", die: d6}
    - {name: "${site-finds}", die: d8}
    - {name: "${site-finds}", die: d8}
    - {name: "${site-finds}", die: d8}
    - {name: "${site-finds}", die: d10}

  # A horde need not be made of the game's usual foes, so its lines and the noise track never name them.
  hordes:
    searching:
      name: ${site-hordes}
      text: Dozens of them are combing the place for something. They move in a line, and turn over everything and everyone in their path.
      sign: Things are being picked up and dropped, one after another, coming nearer.
      quirk: They stop to open anything that is shut or wrapped. A well-tied bundle in their path makes them lose a move.
      closing: Behind you, things are being dragged aside and flung down. Many more searchers are pushing in by every entrance.
      beat:
        name: Turned over
        who: all
        text: The line reaches from side to side. They seize each ${Survivor|lower} in turn, and shake out whatever is being carried.
        ways:
          - Slip into a spot already searched ${check stealth standard 1}
          - Swear that you saw it somewhere else ${check charm standard 1}
        fail: They shake you until an ${Item} falls out, and keep it.
        partial: You get loose, but are giddy. Your next roll is ${position bad}.
      chase:
        name: There it goes
        who: all
        text: One of them points, and the whole line turns. Its two ends run ahead, to close round the party.
        ways:
          - Get out before the ends meet ${check speed standard 1}
          - Hurl a decoy over their heads ${check aim standard 1}
        fail: The ring closes on you, and you are left one area behind.
        partial: You break out, winded. Your next roll is ${position bad}.
    guarding:
      name: ${site-hordes}
      text: They are a large band, who have decided that this place is theirs. They go everywhere in step behind one leader, and throw out all intruders.
      sign: One voice calls, and a great many answer together.
      quirk: They do nothing without the leader. Anyone who gets the leader talking makes them lose a move.
      closing: An order is shouted, and you hear it answered from every entrance. Rank after rank is marching in.
      beat:
        name: Who goes there?
        who: all
        text: They halt, and the leader demands the password. The rest spread out on both sides, ready to pounce.
        ways:
          - Work it out from their marching call ${check wits standard 1}
          - Barge through before they have spread ${check force standard 1}
        fail: They rough you up. Your next roll is ${position bad}.
        partial: They call out your description, which is loud.
      chase:
        name: The charge
        who: all
        text: The leader gives one order. They come on in a solid block, which is fast in a straight line and bad at corners.
        ways:
          - Turn aside at the last moment ${check speed standard 1}
          - Bring the leader down with one throw ${check aim standard 1}
        fail: They run right over you, and an ${Item} is trampled.
        partial: They cut you off, and you are left one area behind.
    hungry:
      name: ${site-hordes}
      text: They are a jostling mob, who came for whatever can be eaten or carried off. They strip each area bare, and squabble as they go.
      sign: There is a noise of tearing and shoving, and scraps skitter out ahead of it.
      quirk: They cannot pass food or anything shiny. An ${Item} left in their path starts a squabble, and they lose a move.
      closing: You hear tearing and shoving from every entrance. Word has spread, and a second mob is forcing its way in.
      beat:
        name: Picked clean
        who: all
        text: They close in from all sides, tugging at everything that the party carries. Those behind climb over those in front.
        ways:
          - Hold on to everything, and shove ${check force standard 1}
          - Convince them that one of their own has more ${check charm standard 1}
        fail: You crawl out from under them without your best ${Item}.
        partial: You keep everything, but something is torn and leaves a trail.
      chase:
        name: The last pickings
        who: all
        text: Nothing is left in the place but what the party has. The whole mob pours after it, tumbling over each other.
        ways:
          - Tip something over in front of them ${check force standard 1}
          - Drop out of sight, and let them pass ${check stealth standard 1}
        fail: They pile on top of you, and you are left one area behind.
        partial: One hangs on to you. Your next roll is ${position bad}.
    stalking:
      name: ${site-hordes}
      text: They are a silent company, who hate to be seen moving. They creep up while backs are turned, and carry off whoever is last.
      sign: All the small, ordinary noises stop.
      quirk: They keep still while anyone stares straight at them. Someone who stays behind to stare makes them lose a move.
      closing: One by one, the sounds from outside are cut off. Something is filling every entrance, very quietly.
      beat:
        name: Nearer than before
        who: all
        text: They are standing all round the area, quite still. Whichever of them nobody is watching takes a step.
        ways:
          - Plan a path that keeps them all in view ${check wits standard 1}
          - Make them look away with a thrown scrap ${check aim standard 1}
        fail: You are seized from behind and cry out, which is loud.
        partial: Something brushes your back. Your next roll is ${position bad}.
      chase:
        name: No more hiding
        who: all
        text: They no longer care who sees them. They come all at once, very fast, and still without a sound.
        ways:
          - Run, and do not look back ${check speed standard 1}
          - Round on them with a shout of command ${check charm standard 1}
        fail: You are pulled down so quietly that the others run on without you.
        partial: One gets in front of you. Your next roll is ${position bad}.

  ways_out:
    slide:
      name: the rubbish slide
      text: Whatever is not wanted goes down a steep, smooth slope to the outside. It is too slick to climb from below.
      meets:
        water: {text: "Water from ${other} makes the slide wet and fast. Everyone leaves ${position good}."}
        haul: {text: "The jolt from ${other} has shaken some of the rubbish loose. The first to leave rolls ${position good}."}
      beat:
        name: The bend
        who: all
        text: Halfway down is a sharp bend, where all the hardest rubbish has lodged. Behind, ${horde} are starting to slide too.
        ways:
          - Kick the rubbish on ahead of you ${check force standard 1}
          - Go fast enough to ride over it ${check speed standard 1}
        fail: You stick at the bend until the next person crashes into you.
        partial: You fly out backwards, with a pursuer on top of you.
    barred:
      name: the barred exit
      text: A little-used way out is fastened on this side with a heavy bar. From outside, it cannot even be seen.
      needs: {keys: "Its bar is locked in place, so they must first get ${other}."}
      alone: The bar is stiff, and lifting it is loud.
      meets:
        alarm: {text: "The call from ${other} has drawn off most of those outside. Everyone leaves ${position good}."}
      beat:
        name: The welcome outside
        who: all
        text: A few ${Breathless|plural} are idling just outside. They are as surprised as the party, for about one breath.
        ways:
          - Tell them that they are wanted inside ${check charm standard 1}
          - Scatter them with whatever you can throw ${check aim standard 1}
        fail: One catches hold of you, and the others must pull you free.
        partial: You are away, but one of them sees where you go.
    carrier:
      name: the carrier
      text: A load carrier stands ready to burst out through a flap that opens only outwards. Ask a player what it looks like here.
      needs: {haul: "It is stuck fast and needs a pull, so they must first work ${other}."}
      alone: It needs a long push, and whoever pushes must jump on last.
      meets:
        flood: {text: "Water from ${other-outlet} has made its track slick, so it starts easily. Everyone leaves ${position good}."}
      beat:
        name: All aboard
        who: all
        text: It gathers speed very slowly. ${horde} keep pace on both sides, and try to climb on.
        ways:
          - Push them off as they come ${check force standard 1}
          - Find what is dragging, and free it ${check craft standard 1}
        fail: You are pulled half off, and dragged along for some way.
        partial: One is clinging on underneath, and comes all the way.
    thin-place:
      name: the patched gap
      text: A gap to the outside was patched in a hurry. The props that hold the patch can be reached only from this side.
      meets:
        air: {text: "The draught from ${other} whistles through it, and shows which prop to pull. Everyone leaves ${position good}."}
        shutters: {text: "The fall of ${other-outlet} has loosened the props. The first to leave rolls ${position good}."}
      beat:
        name: The last prop
        who: all
        text: The gap opens, and everything above it starts to sag. It will stay open for just about long enough.
        ways:
          - See which side will hold, and take that ${check wits standard 1}
          - Dive through as it comes down ${check speed standard 1}
        fail: The patch lands on you, and the others must pull you out.
        partial: You are out, but the gap stays open for those behind.
    hidden-path:
      name: the hidden path
      text: A screen that opens only from this side hides a narrow path. It runs right behind the place where ${horde} keep watch.
      meets:
        light: {text: "Light from ${other} is shining in the watchers’ eyes. Everyone leaves ${position good}."}
        gas: {text: "A whiff from ${other-outlet} has made the watchers drowsy. Everyone leaves ${position good}."}
      beat:
        name: Behind their backs
        who: all
        text: The watchers are near enough to touch, and all facing the other way. The path is strewn with things that crack.
        ways:
          - Place every step with care ${check stealth standard 1}
          - Lob something out in front of them ${check aim standard 1}
        fail: They turn and grab you, and you must tear yourself away.
        partial: One looks round just too late, and finds your tracks.

  noise:
    early:
      - text: Far off, a great many things stop what they are doing.
        effect: Move ${horde} one area towards the party.
      - text: A call goes up from the way that the party came. Its tracks have been found.
        effect: The next roll to hide is ${position bad}.
      - text: Something that the party brushed against finally falls over.
        effect: Put the noise marker on the area that the party last left.
      - text: One of ${horde} looks in, sees the party, and backs away.
        effect: Unless that one is stopped at once, move ${horde} two areas towards the party.
      - text: Everything goes quiet. The whole place is listening.
        effect: Any failed roll in the next beat is loud.
    middle:
      - text: Heavy things are being dragged about, somewhere behind the party.
        effect: Going back through the last area is loud.
      - text: The calls come faster now, and are answered at once.
        effect: Move ${horde} two areas towards the party.
      - text: Somebody ahead is getting ready, and trying to do it quietly.
        effect: The next beat deals 1 more ${Harm}.
      - text: Someone else who is hiding here cries out in fright.
        effect: Put the noise marker on the nearest person in the cast.
      - text: The sound of the search now comes from two sides.
        effect: Move ${horde} three areas towards the party.
      - text: One of ${horde} has been following the party, and copying all that they do.
        effect: The next roll at a control is ${position bad}.
      - text: A lookout takes up a post, and settles down to stay.
        effect: The next area that the party enters is watched. Crossing it openly is loud.
      - text: They have been tricked once too often, and are learning.
        effect: ${horde} ignore the next noise that is made to lure them.
    last:
      - text: Every one of them in the place takes up the same cry.
        effect: ${horde} arrive wherever the party is.
      - text: The searching stops. They know exactly where the party is.
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.
      - text: More of them pour in from outside, until there is hardly room to move.
        effect: ${horde} arrive at once, and every roll to hide is ${position bad} from now on.

  papers:
    plan_title: A sketch left by an earlier visitor
    plan_by: visitor
    plan:
      - This is as much as I saw. I was running for some of it.
      - They go towards the last thing that they heard. Do not be the last thing that they heard.
      - Everything here is joined to something else. Find the other end before you touch it.
    log_title: A warden’s notes
    log:
      - I have asked for help again. They are sending ${occupations|a}, apparently.
      - If you are reading this, the job is now yours. I am sorry.
      - There are more of them every day. I have started doing my rounds on tiptoe.
      - Going to see what that noise is. Back shortly.

  ties:
    - ${pc} came here once when very young. Ask who brought ${pc.them}. ${pc.they remember} what is in any one adjoining area.
    - ${pc} has worked somewhere much like this. Ask how ${pc.their} trade helps. ${pc.their} first roll at any control is ${position good}.
    - One of ${horde} knows ${pc}, and looks away. Ask how they met. Once, that one misleads the rest, and they lose a move.
    - ${pc} has been driven off by ${horde} before. Ask what was left behind. ${pc.they notice} them one area sooner than anyone else.
    - ${pc} finds a mark left by an old friend. Ask what it means. It warns of the next hazard, where ${pc.they roll} ${position good}.
    - ${pc} was once told never to come back here. Ask why. The next person met admires the story, and helps for nothing.
    - ${pc} once hid something here. Ask what, and from whom. It is still there, and is a d6 ${Item}.
    - ${pc} learned a trick from ${occupations|a}. Ask what it was. Once, it makes something loud happen silently.
    - ${pc} has heard this place described many times. Ask for one odd detail. It is true, and useful now.
    - ${pc} owes a favour to the next person whom the party meets. Ask what for. Repaying it wins that person’s help at once.
    - Something here has been badly done, and ${pc} can tell. Ask how ${pc.their} trade shows it. ${pc.they learn} what any one control will do.
    - ${pc} can imitate the call of ${horde}. Ask how ${pc.they} learned. Once, it draws them to any adjoining area.
