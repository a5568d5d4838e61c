# The systems of a site, in words that assume no setting. A location's own words are laid over these, part by part.
# So the text says what a part does and not how it looks, and no control is `loud: true`, which would be inherited.
water:
  name: Water
  control:
    name: the water supply
    text: A great deal of clean water is held back here. Drips mark the line that it would take.
    works: The water rushes off to ${outlet}, and the party hears it splashing there. Anyone here can fill whatever they carry.
    beat:
      name: Stuck fast
      text: The water has been shut off for so long that the stopper has seized. All the pressure is behind it.
      things: A long pole, some grease, and something heavy to strike with.
      ways: ["${check force standard 1}", "${check craft standard 1}"]
      fail: A jet of water knocks you over, with a crash that is loud.
      partial: It shifts a little, and soaks you. You leave wet tracks.
  outlet:
    name: the overflow
    text: Everything here is dry, but there is an old water stain, and nothing is kept near it.
    works: Water pours across the area. If ${horde} are led through it, they slip and lose a move. Anyone who runs here rolls ${position bad}.
  meets:
    fire: {does: warms, text: "Hot smoke turns the spray at ${outlet} to thick mist. The party can hide in that area without a roll."}
    haul: {does: bursts, text: "The winch’s line cracks the water channel at ${outlet}. A fierce jet deals 1 ${Harm} to anyone who crosses without a shield."}
    light: {does: plays on, text: "Light flashes off the spray at ${outlet}, and blinds whoever faces it. Every roll made there is ${position bad}."}
    gas: {does: taints, text: "Fumes seep into the water at ${outlet}, and make it a sleeping draught. Splashing it over ${horde} thins them."}
  after: Water has spread along the way back. Whoever is in front slips, and takes 1 ${Harm}.
  person:
    at: outlet
    role: ${occupations|a|cap} who has spread out a whole life’s work under ${outlet}, since it is the driest place.
    doing: Putting it all in order, one piece at a time.
    wants: To have help moving every piece before anyone touches ${control}.
    crossed: The work is ruined. ${npc} follows the party through this zone, lamenting, which is loud.
    offers: A covering that sheds water. Two people can hide under it ${position good}.
    knows: That ${control} drenches ${outlet}, and that ${horde} cannot keep their feet in the wet.
  log:
    - Let the water run for a count of ten. Have since apologised to ${occupations|a}, who was nowhere near me.
    - A crowd of them chased me through the wet patch, and fell in a heap.
    - Nobody is to hurry past the overflow. That is three of us now.

flood:
  name: Flood
  control:
    name: the drain
    text: Standing water could be let out from here. Marks show how high it has risen, and the newest is the highest.
    works: The standing water drains away. The party hears it gurgling towards ${outlet}.
    beat:
      name: The clog
      who: team
      text: Rubbish is packed into the opening. When it gives, the rush will pull in whatever is nearest.
      things: A hooked pole, a length of line, and something firm to tie it to.
      ways: ["${check force standard 1}", "${check wits standard 1}"]
      fail: The suction drags an ${Item} away from you.
      partial: One lump comes free, with a gulp that is loud.
  outlet:
    name: the low point
    text: Everything slopes to this spot, which is soft and silty. Whatever has been dropped nearby has rolled here.
    works: The area fills waist deep. ${horde} lose a move each time that they wade across. The party can float things over, but runs ${position bad}.
  barrier:
    name: the flooded way
    where: low
    text: The way dips, and is full of cold water. The far side can be seen, but not the bottom.
    works: This water runs out through ${control}, and leaves a bed of sludge.
    force: They swim through the cold water, and feel for the far side.
    beat:
      name: The sludge
      who: all
      text: What the water leaves is deep and clinging. It holds anyone who stops, and hides sharp rubbish.
      ways:
        - Cross too fast to sink ${check speed standard 1}
        - Toss things ahead to step on ${check aim standard 1}
      fail: You stick, and ${horde} get a free move while you are pulled out.
      partial: You come out caked, and leave tracks that anyone could follow.
    after: The sludge has been churned to soup. Each person’s next roll to run is ${position bad}.
  meets:
    shutters: {does: dams, text: "Floodwater backs up through the drains, and collects behind a board at ${other-outlet}. Kicking that away looses a wave, which thins ${horde}."}
    fire: {does: lights, text: "An oily film rises on the water at ${outlet}. Touching it off from ${other}, with ${horde} in that area, traps them."}
    lift: {does: churns, text: "The hoist’s thumping sends waves across ${outlet}. Anyone who wades there without a handhold is knocked over, for 1 ${Harm}."}
  after: Shallow water lies all along the way back, and every step splashes. Rolls to hide are ${position bad}.
  person:
    at: elsewhere
    role: ${occupations|a|cap} who lost something precious in the standing water, and cannot swim.
    doing: Tying a hook to a line, for the ninth time.
    wants: To have ${control} opened, and help in searching whatever washes up at ${outlet}.
    crossed: ${npc} goes to search the sludge alone, gets stuck, and calls for help. That is loud.
    offers: A small raft, which is a d8 ${Item}.
    knows: That all the water goes to ${outlet}, and that ${horde} are slow waders.
  log:
    - Draining it does not get rid of it. I have only moved the complaint to somebody else.
    - Told ${occupations|a} not to keep things at the bottom of the slope. Was ignored.
    - Watched them wade across the low point. I had time to finish my meal.

fire:
  name: Fire
  tags: [fire]
  control:
    name: the fuel heap
    text: There is fuel enough here for a long, hot fire, and a safe place to have one.
    works: The fire catches, and anyone can carry a flame from it. The party sees the smoke drawn off towards ${outlet}.
    beat:
      name: Slow to catch
      text: The fuel is damp on top and very dry beneath. It will do nothing for a while, and then flare.
      things: Dry scraps, something that strikes sparks, and a flat piece to fan with.
      ways: ["${check craft standard 1}", "${check speed standard 1}"]
      fail: It flares in your face, and scorches an ${Item}.
      partial: It catches, but you reek of smoke and are easy to track.
  outlet:
    name: the smoke trap
    text: The air is very still here, and everything has a film of old soot.
    works: Smoke fills the area. The party can hide here ${position good}, but anyone who waits in it takes 1 ${Harm}.
  barrier:
    name: the dry tangle
    where: anywhere
    text: Dry, springy rubbish is packed into the way. Pulling at one piece tightens the rest.
    works: A flame carried from ${control} burns the rubbish away.
    force: They tear through the rubbish, piece by piece.
    beat:
      name: The last strands
      who: all
      text: A few tough strands are left, stretched tight and holding up the rest. They snap one at a time, and lash across the way.
      ways:
        - Dart through between one and the next ${check speed standard 1}
        - Break them first, from well back ${check aim standard 1}
      fail: A strand whips your legs. Your next roll to run is ${position bad}.
      partial: You are blackened all over, and mark whatever you touch.
    after: The ashes have flared up again. Each person takes 1 ${Harm} in passing, unless they are wet.
  meets:
    water: {does: scalds, text: "Water seeps into the hot smoke at ${outlet}. Scalding drops deal 1 ${Harm} to anyone who crosses there uncovered."}
    air: {does: fans, text: "The draught packs the smoke at ${outlet} so thick that nobody can find the exits. Luring ${horde} into it traps them."}
    gas: {does: feeds, text: "Fumes creep to ${control}, and the fire spits. Anyone who passes close to it takes 1 ${Harm}."}
    flood: {does: damps, text: "Oily floodwater seeps into the fuel at ${control}, and foul smoke fills that area. Whoever enters coughs, which is loud."}
  after: Sparks have started small fires along the way back. Whoever is last takes 1 ${Harm}.
  person:
    at: control
    role: ${occupations|a|cap} who has been cold for days, and is afraid that a fire would be noticed.
    doing: Laying the fuel neatly, and then laying it again.
    wants: To get warm, with somebody else keeping watch.
    crossed: ${npc} creeps off with a burning stick to get warm alone. The glow draws ${horde} to this area.
    offers: A covered ember, which is a d6 ${Item}.
    knows: That the smoke comes out at ${outlet}, and gives no sign of where the fire is.
  log:
    - Lit the fire. No smoke at all at my end. Then ${occupations|a} came in, coughing, to have a word.
    - Somebody keeps taking a light from my fire and wandering off with it. It will end badly.
    - Hid in the smoke until they had gone by. It works, but I would not stay there long.

gas:
  name: Vapour
  control:
    name: the leak
    text: Something sour is escaping here, with a thin hiss. It could be stopped, but would have to go somewhere.
    works: The hiss stops here. The party hears it start again at ${outlet}, where the fumes now come out.
    beat:
      name: One breath
      who: team
      text: The work must be done where the fumes are thickest. Nobody can stay there for longer than one breath.
      things: Soft packing, a wedge, a damp covering, and a long hollow tube.
      ways: ["${check speed standard 1}", "${check craft standard 1}"]
      fail: You breathe in, and grow dizzy. Your next roll is ${position bad}.
      partial: The packing slips, and the leak whistles, which is loud.
  outlet:
    name: the patched crack
    text: An old crack has been patched here, badly. The patch trembles.
    works: Fumes fill the area. ${horde} grow drowsy if they are led here, and lose a move. Anyone who waits here takes 1 ${Harm}.
  barrier:
    name: the fume-filled way
    where: anywhere
    text: The air along this way shimmers, and stings the eyes. Three steps in, the head starts to swim.
    works: These fumes came from ${control}, so the air clears once that is stopped.
    force: They hold their breath, and run through.
    beat:
      name: The sleepers
      who: all
      text: Several ${Breathless|plural} were overcome here, and lie right across the way. They are starting to stir, with sore heads.
      ways:
        - Step between them without a touch ${check stealth standard 1}
        - Soothe each one back to sleep ${check charm standard 1}
      fail: One wakes, grabs you and yells, which is loud.
      partial: You tread on one, and your limp makes your next roll ${position bad}.
    after: The sleepers are awake, and cross. They deal 1 ${Harm} to whoever comes through last.
  meets:
    fire: {does: primes, text: "Heat gathers the fumes at ${outlet} into one pocket. Throwing in something hot makes a blast that thins ${horde}, and is loud."}
    water: {does: washes, text: "Water and fumes make a stinging froth round ${outlet}. Anyone who runs through that area takes 1 ${Harm}."}
    keys: {does: bottles, text: "The key opens a rack of flasks beside ${outlet}, which have filled with fumes. Throwing the whole rack among ${horde} thins them."}
    air: {does: spreads, text: "The draught stirs the fumes at ${outlet} into every corner. Each roll made in that area is ${position bad}."}
  after: A whiff of the fumes has spread everywhere. Each person’s first roll on the way out is ${position bad}.
  person:
    at: outlet
    role: ${occupations|a|cap} who patched the crack at ${outlet}, and has watched it ever since.
    doing: Pressing down the edges of the patch, and listening.
    wants: To have ${control} left alone, or to be taken somewhere safe first.
    crossed: ${npc} stays by the crack, and falls asleep in the fumes. Someone must go in and drag ${npc.them} clear.
    offers: A mask. Its wearer takes no ${Harm} from fumes, smoke or dust.
    hides: ${npc.they} made the crack in the first place, by accident.
    knows: That stopping ${control} sends the fumes to ${outlet}, and that they make ${horde} drowsy.
  log:
    - Stopped the leak. Now there is a smell at the other end of the place. I am sure that this is chance.
    - Found ${occupations|a} fast asleep by the old patch, and very hard to wake.
    - A few of them wandered past the old crack today, yawning. They were very slow to leave.

air:
  name: Air
  control:
    name: the air hole
    text: Fresh air is pressing to get in here, and whistles at the edges. It has been shut out on purpose.
    works: A strong draught blows in, with a moan that is loud. The party sees dust streaming off towards ${outlet}.
    beat:
      name: Against the wind
      who: team
      text: The cover must be opened against the rush of air, and fixed there. It slams on anyone who is slow.
      things: A stout prop, a loop of line, and a catch that is just out of reach.
      ways: ["${check force standard 1}", "${check aim standard 1}"]
      fail: The cover slams, and the gust bowls you over.
      partial: It opens a crack, and blows dust in your eyes.
  outlet:
    name: the vent
    text: Wisps of fluff hang round a narrow opening. They all point the same way.
    works: A shout into ${control} comes out here, and draws ${horde} here. So does any quarrel that the party has beside ${control}.
  barrier:
    name: the dust cloud
    where: anywhere
    text: Fine dust hangs in the way, too thick to see through. More sifts down all the time.
    works: The draught from ${control} blows the dust away.
    force: They grope through the dust, coughing.
    beat:
      name: The drifts
      who: all
      text: The dust has settled in soft drifts, which hide a clutter of hard edges. One heavy step will raise it all again.
      ways:
        - Tell from the ripples where it is shallow ${check wits standard 1}
        - Glide through without stirring it ${check stealth standard 1}
      fail: You go full length in a drift, and leave a dusty trail.
      partial: You sneeze, which is loud.
    after: Dust has drifted over the party’s tracks. They must feel for the path, and ${horde} get a free move.
  meets:
    shutters: {does: turns, text: "The dropped gate sends the whole draught through ${outlet}. Anyone who crosses that area without holding on is blown over, for 1 ${Harm}."}
    light: {does: reveals, text: "Lit dust whirls like a figure beside ${outlet}. ${horde} stop to surround it, and lose a move whenever they enter that area."}
    haul: {does: strums, text: "The draught plucks the winch’s taut line at ${outlet}. It twangs whenever anyone brushes past, which is loud."}
    keys: {does: unlocks, text: "The key frees a flap over ${outlet}. Opening the flap lets out a gust that bowls ${horde} over, so that they lose a move."}
    gas: {does: sours, text: "The draught collects sleepy fumes behind a flap at ${outlet}. Opening the flap on ${horde} thins them."}
    fire: {does: heats, text: "The draught sucks hot ash from ${other}, and sprays it from ${outlet}. Anyone who crosses that area uncovered takes 1 ${Harm}."}
  after: The draught blows in the party’s faces all the way out. Their first roll to run is ${position bad}.
  person:
    at: outlet
    role: ${occupations|a|cap} who hides by ${outlet}, because it is the one place that ${horde} never visit.
    doing: Making a very small meal last.
    wants: To keep ${control} shut, or to be shown somewhere just as quiet.
    crossed: ${npc} flees with a wail, which is loud, and will not help the party again.
    offers: To say where ${horde} are at any time, by ear.
    knows: That whatever is shouted into ${control} comes out of ${outlet}, and draws ${horde}.
  log:
    - Let some air in. Everything that I said about ${occupations|a} was heard at the far end.
    - Whenever there is a draught, they gather at the vent and look for me there.
    - Shouted into the air hole, and then strolled off the other way. Nobody followed.

alarm:
  name: Alarm
  control:
    name: the signal post
    text: A call can be sent from here, to sound somewhere else. It can be sent as often as anyone likes.
    works: Nothing sounds here. The party hears the call ring out far away, at ${outlet}.
    beat:
      name: The one on duty
      text: A lone ${Breathless} has settled right beside ${control}, and is half asleep. Any surprise will bring a yell for the rest.
      things: The remains of a meal, a large covering, and something that rolls.
      ways: ["${check stealth standard 1}", "${check charm standard 1}"]
      fail: You are shoved over, and the yell goes up.
      partial: The sleeper stirs, and you must freeze. Your next roll is ${position bad}.
  outlet:
    name: the noisemaker
    text: This is made to be heard a long way off. Ask a player what it looks like here.
    works: Each call sent from ${control} is loud here, and draws ${horde}. That clears the party’s path, but endangers anyone who is here.
  barrier:
    name: the waiting crowd
    where: anywhere
    text: The way is packed with ${Breathless|plural}. They are waiting to be called, and will not shift for anything else.
    works: The crowd hears the call from ${outlet}, and hurries off to answer it.
    force: They shove through the crowd, and are shoved back.
    beat:
      name: The one who was not fooled
      who: all
      text: One old ${Breathless} has heard false calls before, and stays put. Everyone who passes gets a long, hard look.
      ways:
        - Insist that this call is the real one ${check charm standard 1}
        - Send something clattering the other way ${check aim standard 1}
      fail: You are stopped and searched, and ${horde} get a free move.
      partial: The old one grumbles after you, which is loud.
    after: A few of the crowd are back, and angry at being fooled. They deal 1 ${Harm} to whoever is in front.
  needs: {air: "It is blown like a whistle and has no wind, so they must first work ${other}."}
  alone: It is ready to use.
  meets:
    keys: {does: promotes, text: "Whoever holds up ${other} beside ${outlet} is taken to be in charge. ${horde} halt there for orders, and lose a move."}
    light: {does: exposes, text: "The call and the light bring two ${Breathless|plural} to stand guard at ${outlet}. They deal 1 ${Harm} to anyone who passes openly."}
    haul: {does: snags, text: "The winch’s line snags on ${outlet}, and stretches across that area. Anyone who runs there trips it, which is loud."}
    shutters: {does: doubles, text: "The call echoes off the dropped gate, and is deafening at ${outlet}. Sending it with ${horde} in that area thins them."}
    lift: {does: rings, text: "The hoist’s line jerks at ${outlet}, which hangs by a thread. Knocking it down among ${horde} makes them lose a move."}
  after: Stray ${Breathless|plural} are still turning up to answer the call. One blocks the party’s path, and ${horde} get a free move.
  person:
    at: elsewhere
    role: ${occupations|a|cap} who was parted from a friend. The two agreed to meet wherever the call sounded.
    doing: Tapping out the agreed signal, over and over.
    wants: To send a call from ${control}, and be taken to ${outlet}, where the friend will come.
    crossed: ${npc} sends a call anyway, and runs to ${outlet}. ${horde} catch ${npc.them} there.
    offers: To stay at ${control}, and send a call whenever the party wants one.
    knows: That each call draws ${horde} to ${outlet}.
  log:
    - Tried the signal once, to see who would come. All of them came.
    - The call is not heard where it is made. ${occupations|a|cap} sent it eleven times, thinking it broken.
    - They all go where the call is. It is the only time that I can get my work done.

shutters:
  name: Shutters
  control:
    name: the gate release
    text: Two far-off gates are balanced against each other, and both are worked from here.
    works: A great weight shifts. The party hears ${outlet} crash down in the distance.
    beat:
      name: Off balance
      who: team
      text: The whole weight of both gates rests on one catch. It will kick hard as it comes free.
      things: A long lever, a few wedges, and a heavy lump on a line.
      ways: ["${check force standard 1}", "${check aim standard 1}"]
      fail: The catch kicks you aside, with a crash that is loud.
      partial: The catch jars you numb. Your next roll is ${position bad}.
  outlet:
    name: the drop gate
    text: A heavy gate hangs ready to fall. A worn groove shows where not to stand.
    works: It falls across one exit (the party chooses). Two people can raise it and drop it on ${horde}, which traps them, and is loud.
  barrier:
    name: the shut gate
    where: anywhere
    text: A heavy gate closes the way. There is nothing on this side to open it with.
    works: This gate is balanced against ${outlet}, so it rises as that one falls.
    force: They prise the gate up, and squeeze under it.
    beat:
      name: What leaned on it
      who: all
      text: Everything that could be moved was piled against the far side. It starts to topple as the first person goes through.
      ways:
        - Get through ahead of it ${check speed standard 1}
        - Put your back to it, and hold ${check force standard 2}
      fail: The pile buries you, and ${horde} get a free move.
      partial: Something rolls off the pile and clatters away, which is loud.
    after: The fallen pile shifts underfoot. Whoever is last takes 1 ${Harm}.
  needs: {keys: "It is locked, so they must first get ${other}."}
  alone: It is not locked.
  meets:
    haul: {does: lifts, text: "The winch’s line takes the weight of ${outlet}. One person can now raise that gate, and drop it on ${horde} without a sound."}
    air: {does: holds, text: "The draught piles loose rubbish against ${outlet}. Kicking the pile into the wind blinds ${horde} there, so that they lose a move."}
    flood: {does: seeps, text: "Floodwater comes up through the drains round ${outlet}, and leaves slime. Every roll to run in that area is ${position bad}."}
    alarm: {does: rattles, text: "The call shakes sharp pieces loose above ${outlet}. Each time that it is sent, anyone in that area takes 1 ${Harm}."}
    light: {does: baits, text: "Light throws the shadow of ${outlet} across that area, like bars. ${horde} stop to feel for them, and lose a move."}
    keys: {does: arms, text: "A guard against key thieves springs out of ${outlet}. Its spikes deal 1 ${Harm} to anyone who runs through that area."}
  after: The gates have shaken rubble down along the way back. The party must climb over it, and ${horde} get a free move.
  person:
    at: outlet
    role: ${occupations|a|cap} who shut the gate when the trouble began, with friends still on the wrong side.
    doing: Sitting in the groove, just where it is least safe.
    wants: To be led away from ${outlet} before anyone works ${control}.
    crossed: The gate pins ${npc} by the leg. ${npc.they cry} out until freed, which is loud.
    offers: To act as bait, which draws ${horde} to ${outlet}.
    hides: ${npc.they} heard them calling, and shut it anyway.
    knows: That dropping ${outlet} on ${horde} traps them.
  log:
    - Work the release, and the gate drops. Find out who is standing where.
    - Shut ${occupations|a} in by mistake, and did not find out until the next day.
    - Dropped the gate on the whole lot of them. I have never felt so clever.

lift:
  name: Hoist
  control:
    name: the hoist brake
    text: A taut line runs through a clamp here. Something heavy is pulling on each end.
    works: The line runs freely. The party hears ${outlet} scrape upwards, somewhere else.
    beat:
      name: Letting it run
      text: The clamp must be eased off a little at a time. If it slips, the line runs wild and whips about.
      things: A thick pad, some grease, a spare weight, and a mallet.
      ways: ["${check craft standard 1}", "${check force standard 2}"]
      fail: The line whips you off your feet, and something lands with a boom.
      partial: The line squeals through the clamp, which is loud.
  outlet:
    name: the counterweight
    text: A great weight hangs a little way up, over a dent of just the same size.
    works: It rises, and hangs on a catch. Knocking out the catch drops it on ${horde}, which thins them, and is loud. Anyone else beneath takes 2 ${Harm}.
  barrier:
    name: the hoist
    where: shaft
    text: A platform is the only way between the two levels. It is stuck halfway.
    works: Only ${control} was holding the platform, which now comes when it is pulled.
    force: They climb the line, and scramble round the platform.
    beat:
      name: The tilt
      who: all
      text: The platform hangs crooked, and tips further whenever anybody moves. Everything loose starts to slide.
      ways:
        - Work out where to stand to level it ${check wits standard 1}
        - Hook a line round something as you pass ${check aim standard 1}
      fail: You slide into the side, and an ${Item} goes over it.
      partial: The platform bangs against the side, which is loud.
    after: A ${Breathless} has got onto the platform, and deals 1 ${Harm} to whoever boards first.
  meets:
    haul: {does: drives, opens: true, text: "The line from ${other} can drag ${barrier} up or down, brake and all. That is loud."}
    flood: {does: softens, text: "Floodwater seeps into the dent under ${outlet}, and makes a bog of it. Luring ${horde} into that area traps them."}
    alarm: {does: shakes, text: "The call sets ${outlet} swinging. Anyone who runs through that area is clipped by it, for 1 ${Harm}."}
    keys: {does: unlocks, text: "The key opens ${outlet}, which is packed with small round weights. Spilling them in front of ${horde} makes them lose a move."}
  after: Loops of the hoist’s line whip about on the way back. Whoever is in front takes 1 ${Harm}.
  person:
    at: control
    role: ${occupations|a|cap} who sent everything that ${npc.they own} up on the hoist, just before it stuck.
    doing: Plucking the line, and listening to the note.
    wants: To have the hoist freed gently, and nothing broken.
    crossed: ${npc} blames the party for every breakage, at a volume that is loud.
    offers: To lend a hand, so that one roll at ${control} is ${position good}.
    knows: That freeing the hoist raises ${outlet}, and that it can be dropped on ${horde}.
  log:
    - What goes up here comes down somewhere else. Shout first.
    - The dent under the weight is NOT a good place to sit. I have told ${occupations|a} twice.
    - One tap on the catch, and down comes the weight. Wait until they are underneath.

light:
  name: Light
  control:
    name: the light source
    text: A strong light has been covered up here. A thin, bright line shows round the edge.
    works: Light reaches the darkest parts of the place. The party sees the strongest beam fall on ${outlet}.
    beat:
      name: Too bright to look at
      text: The cover is fastened out of reach, and the light must then be pointed. Whoever looks straight at it is dazzled.
      things: A long pole, something polished, a dark covering, and small things to throw.
      ways: ["${check aim standard 1}", "${check wits standard 1}"]
      fail: You get the full glare and blunder into something, which is loud.
      partial: Spots swim before your eyes. Your next ${Check} to notice anything is ${position bad}.
  outlet:
    name: the shadowy corner
    text: The shadows here are deep enough to hide the whole party.
    works: The area is glaringly bright. ${horde} are dazzled each time that they enter, and lose a move. Nobody can hide here.
  barrier:
    name: the dark way
    where: anywhere
    text: This way is wholly dark, and full of turns and holes. A small light only makes more shadows.
    works: Light from ${control} reaches this far, and shows the safe path.
    force: They feel their way through, and fall into some of the holes.
    beat:
      name: Those who liked the dark
      who: all
      text: A few ${Breathless|plural} have been resting here unseen. They blunder about, blinking, and seize whatever they bump into.
      ways:
        - Keep to the shadows that are left ${check stealth standard 1}
        - Kindly steer them the other way ${check charm standard 1}
      fail: One holds on to you, and ${horde} get a free move.
      partial: One squeals at your touch, which is loud.
    after: Those who liked the dark are lying in wait. They deal 1 ${Harm} to whoever is in front.
  meets:
    fire: {does: lights, opens: true, text: "A glowing stick carried from ${other} shows the path through ${barrier}."}
    keys: {does: reflects, text: "The key frees a mirror beside ${outlet}. Turning the glare full on ${horde} sends many stumbling away, which thins them."}
    alarm: {does: flickers, text: "Each call makes the light at ${outlet} flicker. Between flashes, the party can slip past ${horde} there without a roll."}
    air: {does: stirs, text: "The draught fills the beam at ${outlet} with glittering dust. Every roll to notice or aim there is ${position bad}."}
    shutters: {does: focuses, text: "Light bounces off the dropped gate, and makes a stinging hot spot at ${outlet}. Anyone who runs through that area takes 1 ${Harm}."}
    water: {does: reflects, text: "Spray throws the party’s reflections all round ${outlet}. ${horde} chase those instead, so slipping past them there needs no roll."}
  after: The light throws the party’s shadows ahead of them. Their first roll to hide is ${position bad}.
  person:
    at: outlet
    role: ${occupations|a|cap} who covered the light, and has lived in the shadows ever since.
    doing: Keeping so still as to be taken for part of the place.
    wants: To be found another hiding place before anyone uncovers ${control}.
    crossed: ${npc} is caught in the glare, and runs off shrieking. That draws ${horde} to ${outlet}.
    offers: To lead the party past any one hazard, with no roll.
    knows: That the glare at ${outlet} makes ${horde} lose a move.
  log:
    - Uncovered the light, and there in the corner was ${occupations|a}. Neither of us has mentioned it.
    - They stop dead when they walk into the glare. Sadly, so does any hope of hiding there.
    - Polished things are not to be left near the light. One of them could not see straight all day.

keys:
  name: Keys
  control:
    name: the master key
    text: Whatever serves as a key in this place is kept here, in plain sight. Ask a player what it looks like.
    works: The party has the key. A mark on it shows that it opens ${outlet}.
    beat:
      name: Finders keepers
      text: A ${Breathless} has taken a liking to ${control}, with no idea of the use, and will run off if anyone seems eager.
      things: Something shinier, a scrap of food, and a hook on a line.
      ways: ["${check charm standard 0}", "${check stealth standard 1}"]
      fail: You are knocked over, and the chase round the area is loud.
      partial: The new owner wants an ${Item} in exchange.
  outlet:
    name: the locked store
    text: Useful things can be glimpsed inside. It is strongly made, and big enough for the whole party.
    works: It holds a d8 ${Item}. Luring ${horde} inside and locking it traps them, but someone must be the bait and get out first.
  barrier:
    name: the locked way
    where: anywhere
    text: The way is closed and locked. Scratches show that others have tried it without the key.
    works: This lock is one of those that ${control} opens.
    force: They batter the lock until it breaks.
    beat:
      name: The second lock
      who: all
      text: Someone did not trust the lock, and has rigged a swinging weight just beyond it. It winds itself back after each swing.
      ways:
        - Spot the trigger, and step over it ${check wits standard 1}
        - Catch the weight, and shove it aside ${check force standard 1}
      fail: The weight knocks the wind out of you. Your next roll is ${position bad}.
      partial: The weight misses you, and lands with a boom that is loud.
    after: The rigged weight is swinging wildly. Whoever is last takes 1 ${Harm}.
  meets:
    shutters: {does: bares, text: "The gate’s fall shakes open a locker inside ${outlet}. It holds a heavy net, which traps ${horde} if it is thrown over them."}
    light: {does: reveals, text: "Light gets into ${outlet}, and wakes a ${Breathless} there, who deals 1 ${Harm} to whoever next goes in."}
    alarm: {does: summons, text: "The call brings a ${Breathless} to guard ${outlet}. The guard deals 1 ${Harm} to anyone who uses the key there openly."}
    haul: {does: tips, text: "The winch’s line tilts ${outlet}. Opening it now spills heavy stores over ${horde}, if they are in that area, which thins them."}
    air: {does: rattles, text: "The draught gets into ${outlet}. Its entrance slams behind whoever goes in or out, which is loud."}
    gas: {does: fills, text: "Fumes seep into ${outlet}. Anyone who goes inside without covering their face takes 1 ${Harm}."}
    lift: {does: shakes, text: "The hoist shakes the stacks inside ${outlet} loose. They fall on whoever next goes in, for 1 ${Harm}."}
  after: ${horde} have seen who has ${control}, and go for that person first. That person rolls ${position bad} in the chase.
  person:
    at: outlet
    role: ${occupations|a|cap} who hid in the store, and then heard it lock.
    doing: Calling out politely, at long intervals.
    wants: To be let out, and for nobody to hear of this.
    crossed: ${npc} stops being polite, and hammers to be let out. That is loud whenever the party passes.
    offers: To act as bait, and lock ${horde} in ${outlet}, which traps them.
    hides: ${npc.they were} helping ${npc.themself} to the stores at the time.
    knows: Where ${control} can be found, and that the new owner will swap.
  log:
    - They will follow anyone into the store. There is room for all of them, and it locks from outside.
    - Spent the night in the store with them outside. They could not so much as rattle it.
    - The store locks itself. Has anybody seen ${occupations|a} lately?

haul:
  name: Winch
  control:
    name: the winch
    text: A strong line is wound here, and runs off out of sight. It could shift far more than the party can.
    works: The line draws in, with a groan that is loud. The party hears ${outlet} creak as it is pulled higher.
    beat:
      name: The snarl
      who: team
      text: The line has jumped its track, and is knotted under strain. It will snap straight as soon as it is freed.
      things: A spike, a stout bar, some grease, and a spare loop of line.
      ways: ["${check wits standard 1}", "${check force standard 1}"]
      fail: The line snaps straight, and flings you across the area.
      partial: The line rubs you raw. Your next roll is ${position bad}.
  outlet:
    name: the hanging load
    text: A bulky load hangs over the middle of this area, turning slowly on one line.
    works: It now hangs by one knot. Pulling the knot drops it on ${horde}, which thins them, and is loud. Anyone else beneath takes 2 ${Harm}.
  barrier:
    name: the fallen block
    where: anywhere
    text: Something huge has fallen across the way. A line has been tied round it, and leads off towards ${control}.
    works: The line from ${control} drags the block aside.
    force: They dig round the block, and squeeze past.
    beat:
      name: Still settling
      who: all
      text: The weight was holding up other things. They shift and drop, a piece at a time, as the party goes by.
      ways:
        - Run between one fall and the next ${check speed standard 1}
        - Knock the loose pieces down first ${check aim standard 1}
      fail: A piece pins you, and ${horde} get a free move.
      partial: A piece lands behind you, with a crash that is loud.
    after: Loose pieces are still dropping. Whoever is last takes 1 ${Harm}.
  needs: {water: "It is turned by running water and has none, so they must first work ${other}."}
  alone: It is turned by a crank.
  meets:
    keys: {does: frees, text: "A locked case in ${outlet} springs open, and sheds hard little pieces. Crossing that area at a run is loud."}
    shutters: {does: swings, text: "The falling gate jerks the line, and sets ${outlet} swinging. Anyone who runs through that area takes 1 ${Harm}."}
    alarm: {does: trips, text: "The winch’s line is now tied to the signal. The party can drop ${outlet} on ${horde} from ${other}, safely out of reach."}
    air: {does: unwraps, text: "The draught blows a great net loose from ${outlet}. Pulling the net down over ${horde} traps them."}
    water: {does: soaks, text: "Water runs along the line, and fills a bag on ${outlet}. Bursting the bag over ${horde} makes them lose a move."}
  after: Slack line lies in loops along the way back. Whoever is last trips, and takes 1 ${Harm}.
  person:
    at: outlet
    role: ${occupations|a|cap} who hauled the best of the stores up out of reach, to keep them from ${horde}.
    doing: Standing directly under it, and counting.
    wants: To have the fragile things taken out before anyone works ${control}.
    crossed: ${npc} stays under the load to guard it, and will be hit if it is dropped.
    offers: The pick of the stores, which is a d8 ${Item}.
    knows: That ${control} raises ${outlet} high enough to drop on ${horde}.
  log:
    - Winding the winch lifts the load as well. It hangs by one knot, which I would not touch.
    - Asked ${occupations|a} to grease the winch. It can still be heard from everywhere.
    - They like to stand under the load and stare at it. I have had thoughts about that.
