# The systems of a site, in words that assume no setting. A location's own words are laid over these, part by part.
# So the text says what a part does and not how it looks, and no control is `loud: true`, which would be inherited.
water:
  name: Water
  control:
    name: the water supply
    text: A great deal of clean water is held back here. Drips mark the line that it would take.
    works: The water runs to ${outlet} until it is stopped. Anyone here can fill whatever they carry.
    beat:
      name: Stuck fast
      text: The water has been shut off for so long that the stopper has seized. All the pressure is behind it.
      things: A long pole, some grease, and something heavy to strike with.
      ways: ["${check force standard 1}", "${check craft standard 1}"]
      fail: A jet of water knocks you over, and carries off an ${Item}.
      partial: It shifts a little, and soaks you. You leave wet tracks.
  outlet:
    name: the overflow
    text: Everything here is dry, but there is an old water stain, and nothing is kept near it.
    works: The area is drenched and slippery. Running here is ${position bad}, and ${horde} lose the party’s trail.
  meets:
    fire: {does: warms, text: "Heat from ${other} turns the spray at ${outlet} to thick mist. Hiding there is ${position good}."}
    flood: {does: fouls, text: "Dirty water from ${other-outlet} gets into the supply. ${horde} shun anyone who is soaked at ${outlet}, for one beat."}
    gas: {does: taints, text: "Fumes from ${other-outlet} seep into the water. Whoever is splashed with it, friend or not, loses a move to dizziness."}
    haul: {does: bursts, text: "The jolt at ${other-outlet} splits the water’s channel. That area is drenched too, while the water runs."}
    light: {does: dazzles, text: "Light from ${other} glitters in the spray at ${outlet}. Nobody can see across that area, or aim into it."}
  after: Water has spread along the way back. Whoever is in front slips, and must be helped up or take 1 ${Harm}.
  person:
    at: outlet
    role: ${occupations|a} who has spread out a whole life’s work here, since it is the driest place.
    doing: Putting it all in order, one piece at a time.
    wants: To have help moving every piece before anyone touches ${control}.
    offers: A waterproof covering, big enough to hide two.
    knows: That water from ${control} comes out here, and washes away any trail.
  log:
    - Let the water run for a count of ten. Have since apologised to ${occupations|a}, who was nowhere near me.
    - I was followed all day, until I walked through the wet patch.
    - Nobody is to hurry past the overflow. That is three of us now.

flood:
  name: Flood
  control:
    name: the drain
    text: Standing water could be let out from here. Marks show how high it has risen, and the newest is the highest.
    works: The standing water gurgles away to ${outlet}. That can be stopped, but no water comes back.
    beat:
      name: The clog
      who: team
      text: Rubbish is packed into the opening. When it gives, the rush will pull in whatever is nearest.
      things: A hooked pole, a length of line, and something firm to tie it to.
      ways: ["${check force standard 1}", "${check wits standard 1}"]
      fail: The suction takes an ${Item}, which turns up at ${outlet}.
      partial: One lump comes free, with a gulp that makes ${horde} look round.
  outlet:
    name: the low point
    text: Everything slopes to this spot. Whatever has been dropped nearby has rolled here.
    works: The area fills waist deep, and loose things float. Nobody can run here, and ${horde} take two moves to cross.
  barrier:
    name: the flooded way
    where: low
    text: The way dips, and is full of cold water. The far side can be seen, but not the bottom.
    works: The water sinks, and leaves a bed of sludge.
    force: It can be swum, but each swimmer must leave an ${Item} behind.
    beat:
      name: The sludge
      who: all
      text: What the water leaves is deep and clinging. It holds anyone who stops, and hides sharp rubbish.
      ways:
        - Cross too fast to sink ${check speed standard 1}
        - Toss things ahead to step on ${check aim standard 1}
      fail: You stick, and an ${Item} stays behind when you are pulled out.
      partial: You come out caked, and leave tracks that anyone could follow.
    after: The water is creeping back. Anything that must stay dry has to be held high, or floated across.
  needs:
    haul: The plug is too heavy to lift until the party has worked ${other}.
  alone: It takes a whole move for the water to go down.
  meets:
    water: {does: swells, text: "While water runs from ${other}, the flood at ${outlet} spills into every adjoining area, ankle deep."}
    shutters: {does: dams, text: "The flood piles up against ${other-outlet}. Opening that again lets go a wave, which sweeps ${horde} back two areas."}
    gas: {does: froths, text: "Fumes from ${other-outlet} bubble up through the flood at ${outlet}. The froth is deep enough to hide in."}
    fire: {does: lights, text: "An oily film floats at ${outlet}. A spark from ${other} lights it, and nothing can cross for two moves."}
    lift: {does: churns, text: "Each trip of ${other-outlet} sends a surge through ${outlet}. Anyone wading there is knocked over."}
  after: Shallow water now lies all along the way back, so every step splashes and nobody can creep.
  person:
    at: elsewhere
    role: ${occupations|a} who lost something precious in the standing water, and cannot swim.
    doing: Tying a hook to a line, for the ninth time.
    wants: To have ${control} opened, and help in searching whatever washes up at ${outlet}.
    offers: A small raft, which will carry one person or one load.
    knows: That all the water goes to ${outlet}, and that ${horde} are slow waders.
  log:
    - Draining it does not get rid of it. I have only moved the complaint to somebody else.
    - Told ${occupations|a} not to keep things at the bottom of the slope. Was ignored.
    - Tie yourself to something before you clear the drain. I miss my best tool.

fire:
  name: Fire
  tags: [fire]
  control:
    name: the fuel heap
    text: There is fuel enough here for a long, hot fire, and a safe place to have one.
    works: The fire catches, and anyone can carry a flame from it. The smoke goes to ${outlet}.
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
    works: Smoke fills the area. Hiding here is ${position good}, but anyone who stays for a beat takes 1 ${Harm}.
  barrier:
    name: the dry tangle
    where: anywhere
    text: Dry, springy rubbish is packed into the way. Pulling at one piece tightens the rest.
    works: A carried flame burns it away in one move.
    force: Tearing through is loud, and ruins the ${Item} used.
    beat:
      name: The last strands
      who: all
      text: A few tough strands are left, stretched tight and holding up the rest. They snap one at a time, and lash across the way.
      ways:
        - Dart through between one and the next ${check speed standard 1}
        - Break them first, from well back ${check aim standard 1}
      fail: One whips an ${Item} away from you, and into the ashes.
      partial: You are blackened all over, and mark whatever you touch.
    after: What was left of it has caught fire. Each person must run through for 1 ${Harm}, unless they are wet.
  meets:
    water: {does: quenches, text: "No flame can be carried past ${other-outlet} while it is wet. Anyone soaked there is safe from the smoke at ${outlet}."}
    air: {does: fans, text: "The draught from ${other} makes the fire roar, which is loud. The smoke moves from ${outlet} to ${other-outlet}."}
    gas: {does: feeds, text: "A flame makes the fumes at ${other-outlet} flash, once. That is loud, and deals 2 ${Harm}, or scatters ${horde} for two moves."}
    flood: {does: damps, text: "Damp from ${other-outlet} gets into the fuel. The smoke doubles, and ${horde} will not pass ${outlet}."}
    light: {does: reveals, text: "Light from ${other} throws huge shadows on the smoke at ${outlet}. One person there can seem to be twenty."}
  after: The fire has spread. After each beat, the area that the party has just left is alight, and ${horde} must go round.
  person:
    at: control
    role: ${occupations|a} who has been cold for days, and is afraid that a fire would be noticed.
    doing: Laying the fuel neatly, and then laying it again.
    wants: To get warm, with somebody else keeping watch.
    offers: A covered ember, which can be carried unseen and through the wet.
    knows: That the smoke comes out at ${outlet}, and gives no sign of where the fire is.
  log:
    - Lit the fire. No smoke at all at my end. Then ${occupations|a} came in, coughing, to have a word.
    - If it does not catch at once, do NOT lean in to see why.
    - Hid in the smoke until they had gone by. It works, but I would not stay there long.

gas:
  name: Fumes
  control:
    name: the leak
    text: Something sour is escaping here, with a thin hiss. It could be stopped, but would have to go somewhere.
    works: The hiss stops, and the fumes come out at ${outlet} instead.
    beat:
      name: One breath
      who: team
      text: The work must be done where the fumes are thickest. Nobody can stay there for longer than one breath.
      things: Soft packing, a wedge, a damp covering, and a long hollow tube.
      ways: ["${check speed standard 1}", "${check craft standard 1}"]
      fail: You breathe in, and wander off giggling until someone fetches you.
      partial: The packing holds, but only with an ${Item} jammed in beside it.
  outlet:
    name: the weak spot
    text: An old crack has been patched here, badly. The patch trembles.
    works: Fumes fill the area. Anyone who stays for a beat takes 1 ${Harm}, and ${horde} doze here for one move.
  barrier:
    name: the bad air
    where: anywhere
    text: The air along this way shimmers, and stings the eyes. Three steps in, the head starts to swim.
    works: The air clears in one move.
    force: Anyone who runs through is dizzy, and their next two ${Check|plural} are ${position bad}.
    beat:
      name: The sleepers
      who: all
      text: Several ${Breathless|plural} were overcome here, and lie right across the way. They are starting to stir, with sore heads.
      ways:
        - Step between them without a touch ${check stealth standard 1}
        - Soothe each one back to sleep ${check charm standard 1}
      fail: One grabs you, and lets go only when it has an ${Item}.
      partial: One staggers up, and follows you at a distance.
    after: The fumes are seeping back. Whoever comes through last is too dizzy to walk, and must be helped for one area.
  meets:
    air: {does: clears, opens: true, text: "The draught from ${other} empties ${barrier}, and carries the fumes to ${other-outlet}."}
    fire: {does: draws, text: "The heat at ${other-outlet} draws the fumes there, and leaves the air at ${outlet} clean."}
    water: {does: washes, text: "Anyone soaked at ${other-outlet} can breathe through something wet, and is safe at ${outlet} for one beat."}
    flood: {does: pushes, text: "Water at ${other-outlet} blocks the fumes’ last escape. They spread from ${outlet} into one adjoining area."}
    keys: {does: bottles, text: "There are empty containers in ${other-outlet}. Filled at ${outlet} and thrown, each puts one ${Breathless} to sleep."}
  after: The fumes have thinned and spread everywhere. Everyone is light-headed, and rolls ${position bad} to notice anything.
  person:
    at: outlet
    role: ${occupations|a} who patched the crack here, and has watched it ever since.
    doing: Pressing down the edges of the patch, and listening.
    wants: To have ${control} left alone, or to be taken somewhere safe first.
    offers: A mask that keeps out fumes, smoke and dust, for one person.
    hides: ${npc.they} made the crack in the first place, by accident.
    knows: That stopping ${control} sends the fumes here, and that they put ${horde} to sleep.
  log:
    - Stopped the leak. Now there is a smell at the other end of the place. I am sure that this is chance.
    - Found ${occupations|a} fast asleep by the old patch, and very hard to wake.
    - Take a deep breath BEFORE you start on the leak. Come away when it all seems funny.

air:
  name: Air
  control:
    name: the air inlet
    text: Fresh air is pressing to get in here, and whistles at the edges. It has been shut out on purpose.
    works: A strong draught blows through the whole place, and leaves by ${outlet}. Its moan here is loud.
    beat:
      name: Against the wind
      who: team
      text: The cover must be opened against the rush of air, and fixed there. It slams on anyone who is slow.
      things: A stout prop, a loop of line, and a catch that is just out of reach.
      ways: ["${check force standard 1}", "${check aim standard 1}"]
      fail: It slams, and the gust bowls you over.
      partial: It opens a crack, and something light of yours blows away to ${outlet}.
  outlet:
    name: the vent
    text: Wisps of fluff hang round a narrow opening. They all point the same way.
    works: The party’s voices and smell come out here. When nothing else is making a noise, ${horde} move towards it.
  barrier:
    name: the dust cloud
    where: anywhere
    text: Fine dust hangs in the way, too thick to see through. More sifts down all the time.
    works: The dust streams away, and stays away while the draught blows.
    force: Anyone who gropes through coughs for the next two moves, which is loud.
    beat:
      name: The drifts
      who: all
      text: The dust has settled in soft drifts, which hide a clutter of hard edges. One heavy step will raise it all again.
      ways:
        - Tell from the ripples where it is shallow ${check wits standard 1}
        - Glide through without stirring it ${check stealth standard 1}
      fail: You go full length, and an ${Item} vanishes into a drift.
      partial: You must sneeze soon. The ${GM} chooses when.
    after: The draught has turned, and blows the dust in the party’s faces. They must hold on to each other, or be split up.
  meets:
    shutters: {does: turns, text: "With ${other-outlet} shut, the draught runs backwards. Anyone at ${control} can hear just where ${horde} are."}
    light: {does: shows, text: "Light at ${other-outlet} shows specks drifting on the draught. They swirl one move before anything arrives there."}
    alarm: {does: echoes, text: "The draught carries the sound from ${other-outlet} to ${outlet} as well. ${horde} go to whichever is nearer."}
    gas: {does: sours, text: "The draught picks up a whiff from ${other-outlet}. That masks the party’s smell, so only voices come out of ${outlet}."}
    fire: {does: heats, text: "Heat from ${other} makes the draught a gale. Nothing thrown at ${outlet} flies straight, and light things blow away."}
  after: The draught is against the party all the way out. Anything wide that they carry catches it, and takes two to hold.
  person:
    at: outlet
    role: ${occupations|a} who hides here, because it is the one place that ${horde} never visit.
    doing: Making a very small meal last.
    wants: To keep ${control} shut, or to be shown somewhere just as quiet.
    offers: To say where ${horde} are at any time, by ear.
    knows: That whatever is said in the draught comes out of ${outlet}, and that ${horde} follow it.
  log:
    - Let some air in. Everything that I said about ${occupations|a} was heard at the far end.
    - Whenever there is a draught, they gather at the vent and look for me there.
    - Prop the inlet properly. It waits until you are not looking.

alarm:
  name: Alarm
  control:
    name: the signal post
    text: A call can be sent from here to sound somewhere else. It can be made once, or left going.
    works: The call sounds at ${outlet}, and not here. Left going, it lasts for three moves.
    beat:
      name: The one on duty
      text: A lone ${Breathless} has settled right beside ${control}, and is half asleep. It will call the rest if it is startled.
      things: The remains of a meal, a large covering, and something that rolls.
      ways: ["${check stealth standard 1}", "${check charm standard 1}"]
      fail: It shoves you over, and yells for the others.
      partial: It moves off, but will be back after the next beat.
  outlet:
    name: the sounder
    text: This is made to be heard a long way off. Ask a player what it looks like here.
    works: It is loud. ${horde} come here, and stay for as long as it sounds.
  barrier:
    name: the waiting crowd
    where: anywhere
    text: The way is packed with ${Breathless|plural}. They are waiting to be called, and will not shift for anything else.
    works: They hurry off to ${outlet}, and join ${horde}.
    force: The party can edge through in disguise, but every roll is ${position bad}.
    beat:
      name: The one who was not fooled
      who: all
      text: One old ${Breathless} has heard false calls before, and keeps its place. It looks hard at everyone who passes.
      ways:
        - Tell it that it is wanted by name ${check charm standard 1}
        - Send something clattering behind it ${check aim standard 1}
      fail: It blocks you, and takes an ${Item} before you get by.
      partial: It lets you pass, and goes to tell the others what you look like.
    after: The crowd is drifting back in twos and threes. It must be called away again, or pushed through.
  needs:
    air: The call is blown like a whistle, so it is silent until the party has opened ${other}.
  alone: It is wearing out, and is good for only three calls.
  meets:
    keys: {does: sets off, text: "Opening ${other-outlet} sends a call to ${outlet}, unless somebody is at ${control} to stop it."}
    light: {does: outshines, text: "While there is light at ${other-outlet}, ${horde} take any call to mean that place. They go there instead."}
    haul: {does: shifts, text: "A line from ${other} can drag ${outlet} into any adjoining area, even while it sounds."}
    shutters: {does: doubles, text: "With ${other-outlet} shut, each call echoes. ${horde} hurry to it at two areas a move."}
    lift: {does: rings, text: "Every trip of ${other-outlet} makes one short call at ${outlet}, whether the party wants it or not."}
  after: The call has stuck, and nothing can be heard over it. The party must use signs, and gets no warning of ${horde}.
  person:
    at: elsewhere
    role: ${occupations|a} who was parted from a friend here. They agreed to meet wherever the call sounded.
    doing: Tapping out the agreed signal, over and over.
    wants: To send one call from ${control}, and reach ${outlet} before ${horde} do.
    offers: To stay at ${control} afterwards, and send a call whenever it is needed.
    knows: That every ${Breathless} here answers the call, and how long they stay.
  log:
    - Tried the signal once, to see who would come. All of them came.
    - The call is not heard where it is made. ${occupations|a} sent it eleven times, thinking it broken.
    - They stay while it sounds, and not a moment longer. Know where you are going next.

shutters:
  name: Gates
  control:
    name: the gate release
    text: Two gates are balanced against each other, and both are worked from here. Neither can be seen from this spot.
    works: One gate opens, and ${outlet} must shut. It can be worked back again, but both are never open.
    beat:
      name: Off balance
      who: team
      text: The whole weight of both gates rests on one catch. It will kick hard as it comes free.
      things: A long lever, a few wedges, and a heavy lump on a line.
      ways: ["${check force standard 1}", "${check aim standard 1}"]
      fail: It kicks you aside, and drops back with a crash.
      partial: It moves halfway. Someone must stay and hold it while the rest is done.
  outlet:
    name: the drop gate
    text: Every way out of this area can be shut at once. A worn groove shows where not to stand.
    works: The area is sealed, with whatever is in it. That would hold ${horde} for three moves.
  barrier:
    name: the shut gate
    where: anywhere
    text: A heavy gate closes the way. There is nothing on this side to open it with.
    works: It grinds open, a little more than halfway.
    force: Two people can prise it open a little. That is loud, and ruins the ${Item} used.
    beat:
      name: What leaned on it
      who: all
      text: Everything that could be moved was piled against the far side. It starts to topple as the first person goes through.
      ways:
        - Get through ahead of it ${check speed standard 1}
        - Put your back to it, and hold ${check force standard 2}
      fail: It comes down on you, and an ${Item} is lost in the heap.
      partial: You are through, but the gap is now too small for anything bulky.
    after: The gate is slipping. It will be shut after one more beat, unless it is propped.
  needs:
    keys: It is locked in place until the party has ${other}.
  alone: It is slow, and the gates take a whole move to change over.
  meets:
    haul: {does: lifts, opens: true, text: "A line from ${other} can drag ${barrier} open, and leave ${outlet} open too."}
    air: {does: holds, text: "While the draught blows from ${other}, it presses ${outlet} tight. Nothing can break through."}
    flood: {does: jams, text: "Once water reaches ${other-outlet}, silt gets into ${control}. The gates will change over once more, and then stick."}
    alarm: {does: trips, text: "The din at ${other-outlet} shakes the catch loose. The gates change over by themselves one move after each call."}
    light: {does: baits, text: "Light from ${other} can be turned on ${outlet} instead. ${horde} go in to look, unless something is making a noise."}
  after: The balance has gone wrong. After each beat ${outlet} will open if shut, and shut if open.
  person:
    at: outlet
    role: ${occupations|a} who shut the gate when the trouble began, with friends still on the wrong side.
    doing: Sitting in the groove, just where it is least safe.
    wants: To be led out of this area before anyone works ${control}, and then to look for those friends.
    offers: To be the bait that brings ${horde} in here.
    hides: ${npc.they} heard them calling, and shut it anyway.
    knows: That opening one gate always shuts the other.
  log:
    - One opens, the other shuts. It is meant to. Find out who is standing where.
    - Shut ${occupations|a} in by mistake, and did not find out until the next day.
    - Caught the whole lot of them behind the gate. It held just long enough for me to feel clever.

lift:
  name: Hoist
  control:
    name: the hoist brake
    text: A taut line runs through a clamp here. Something heavy is pulling on each end.
    works: The hoist runs freely. Whenever it goes one way, ${outlet} must go the other.
    beat:
      name: Letting it run
      text: The clamp must be eased off a little at a time. If it slips, the line runs wild and whips about.
      things: A thick pad, some grease, a spare weight, and a mallet.
      ways: ["${check craft standard 1}", "${check force standard 2}"]
      fail: The line whips you off your feet, and something lands with a boom.
      partial: It runs, but the line is fraying. It is good for two trips.
  outlet:
    name: the counterweight
    text: A great weight hangs a little way up, over a dent of just the same size.
    works: It comes down on every other trip. That is loud, and deals 2 ${Harm}, or stops ${horde} here for one move.
  barrier:
    name: the hoist
    where: shaft
    text: A platform is the only way between the two levels. It is stuck halfway.
    works: The platform comes, and has room for everyone and one load.
    force: The line can be climbed, but every roll is ${position bad}, and nothing bulky can come.
    beat:
      name: The tilt
      who: all
      text: The platform hangs crooked, and tips further whenever anybody moves. Everything loose starts to slide.
      ways:
        - Work out where to stand to level it ${check wits standard 1}
        - Hook a line round something as you pass ${check aim standard 1}
      fail: You slide into the rail, and an ${Item} goes over it.
      partial: The platform bangs against the side all the way, and you are expected.
    after: Something on the other level has called the platform. It comes back with a ${Breathless} on it.
  meets:
    haul: {does: drives, opens: true, text: "A line from ${other} can drag ${barrier} up or down, brake and all. That is loud."}
    flood: {does: cushions, text: "Water from ${other-outlet} collects under ${outlet}. Each landing is now silent, and harms nobody."}
    alarm: {does: covers, text: "While a call sounds at ${other-outlet}, nobody hears ${outlet} coming. It stops ${horde} for two moves."}
    keys: {does: locks, text: "With ${other}, the hoist can be locked at either level, so that nothing follows the party."}
  after: The brake has worn through. Each time that the party passes ${outlet}, the weight is on its way down.
  person:
    at: control
    role: ${occupations|a} who sent everything that ${npc.they own} up on the hoist, just before it stuck.
    doing: Plucking the line, and listening to the note.
    wants: To have the hoist freed gently, and nothing broken.
    offers: To stay here, and start or stop the hoist on a signal.
    knows: That each trip moves ${outlet}, and how to tell when it will land.
  log:
    - What goes up here comes down somewhere else. Shout first.
    - The dent under the weight is NOT a good place to sit. I have told ${occupations|a} twice.
    - Ease the brake. I said ease.

light:
  name: Light
  control:
    name: the light source
    text: A strong light has been covered up here. A thin, bright line shows round the edge.
    works: Light reaches the darkest parts of the place, and falls hardest on ${outlet}.
    beat:
      name: Too bright to look at
      text: The cover is fastened out of reach, and the light must then be pointed. Whoever looks straight at it is dazzled.
      things: A long pole, something polished, a dark covering, and small things to throw.
      ways: ["${check aim standard 1}", "${check wits standard 1}"]
      fail: You get the full glare, and blunder into something noisy.
      partial: Spots swim before your eyes. Your next ${Check} to notice anything is ${position bad}.
  outlet:
    name: the shadowy corner
    text: The shadows here are deep enough to hide the whole party.
    works: Nobody can hide in this area. ${horde} are dazzled as they enter it, and lose a move.
  barrier:
    name: the dark way
    where: anywhere
    text: This way is wholly dark, and full of turns and holes. A small light only makes more shadows.
    works: The safe path is plain to see.
    force: Feeling a way through takes three moves, and each person drops an ${Item}.
    beat:
      name: Those who liked the dark
      who: all
      text: A few ${Breathless|plural} have been resting here unseen. They blunder about, blinking, and seize whatever they bump into.
      ways:
        - Keep to the shadows that are left ${check stealth standard 1}
        - Kindly steer them the other way ${check charm standard 1}
      fail: One holds on, and drags you back to the start before you get loose.
      partial: One gets a good look at you, and will pick you out first.
    after: The light has started to flicker. The party must cross in dashes, one at a time, or be split up.
  meets:
    fire: {does: lights, opens: true, text: "A bright brand from ${other} is enough to show the path through ${barrier}. It lasts for one crossing."}
    keys: {does: reflects, text: "There is a mirror in ${other-outlet}. With it, the glare at ${outlet} can be turned on any adjoining area."}
    alarm: {does: flashes, text: "The light flashes in time with any call from ${other}. Between flashes, someone can cross ${outlet} unseen."}
    air: {does: stirs, text: "The draught from ${other} flaps the cover. Shadows leap about at ${outlet}, and ${horde} stop there to chase them."}
    shutters: {does: blocks, text: "Shutting ${other-outlet} cuts off the beam. It is dark again at ${outlet}, and that sealed area is lit instead."}
  after: The light is behind the party, and throws their shadows ahead. Whatever waits at the way out is ready for them.
  person:
    at: outlet
    role: ${occupations|a} who covered the light, and has lived in the shadows here ever since.
    doing: Keeping so still as to be taken for part of the place.
    wants: To be found another hiding place before anyone uncovers ${control}.
    offers: To lead the party unseen across any one area.
    knows: That a sudden light stops ${horde} for a move.
  log:
    - Uncovered the light, and there in the corner was ${occupations|a}. Neither of us has mentioned it.
    - They cannot bear to walk into the glare. Sadly, they can see very well once they are in it.
    - Look to one SIDE of the light. I am writing this by feel.

keys:
  name: Keys
  control:
    name: the master key
    text: Whatever serves as a key in this place is kept here, in plain sight. Ask a player what it looks like.
    works: Whoever carries it can open or lock ${outlet}. It can be dropped, stolen or lent.
    beat:
      name: Finders keepers
      text: A ${Breathless} has taken a liking to ${control}, without knowing why it matters. It will run off if anyone seems eager.
      things: Something shinier, a scrap of food, and a hook on a line.
      ways: ["${check charm standard 0}", "${check stealth standard 1}"]
      fail: It lashes out and bolts, and must be cornered in the next area.
      partial: It lets go, but only in exchange for an ${Item}.
  outlet:
    name: the locked store
    text: Useful things can be glimpsed inside. It is strongly made, and big enough for the whole party.
    works: It holds a d8 ${Item}. Locked again, it keeps ${horde} in or out for three moves.
  barrier:
    name: the locked way
    where: anywhere
    text: The way is closed and locked. Scratches show that others have tried it without the key.
    works: It opens quietly, and can be locked again from either side.
    force: Breaking the lock takes two moves, and is loud. It can never be shut again.
    beat:
      name: The second lock
      who: all
      text: Someone did not trust the lock, and has rigged a swinging weight just beyond it. It winds itself back after each swing.
      ways:
        - Spot the trigger, and step over it ${check wits standard 1}
        - Catch the weight, and shove it aside ${check force standard 1}
      fail: It knocks you back out, and breaks an ${Item}.
      partial: It misses you, and strikes the side with a boom.
    after: It has swung shut and locked itself. Whoever has the key must get to the front.
  meets:
    shutters: {does: bares, text: "Shutting ${other-outlet} uncovers a small back way into ${outlet}. One person at a time can use it, in or out."}
    light: {does: reveals, text: "In the light at ${other-outlet}, marks show on ${control}. They tell of a d10 ${Item} hidden under ${outlet}."}
    alarm: {does: summons, text: "Anyone who shows ${control} during a call from ${other} is taken to be in charge. ${horde} obey one short order."}
    haul: {does: drags, text: "A line from ${other} can drag ${outlet} into an adjoining area, with whatever is locked inside."}
    gas: {does: corrodes, text: "Fumes eat at ${control}. Once carried through ${other-outlet}, the key will turn only twice more."}
  after: ${horde} know who has ${control}, and go for that person first. Throwing the key away draws them off for one move.
  person:
    at: outlet
    role: ${occupations|a} who hid in the store, and then heard it lock.
    doing: Calling out politely, at long intervals.
    wants: To be let out, and for nobody to hear of this.
    offers: To carry the key, and lock things behind the party.
    hides: ${npc.they were} helping ${npc.themself} to the stores at the time.
    knows: Where ${control} can be found, and that its new owner will swap.
  log:
    - One of them has the key again. Do not chase it. It thinks that is a game.
    - Spent the night in the store with them outside. It held, but I would not try it for longer.
    - The store locks itself. Has anybody seen ${occupations|a} lately?

haul:
  name: Winch
  control:
    name: the winch
    text: A strong line is wound here, and runs off out of sight. It could shift far more than the party can.
    works: The line draws in, with a groan that is loud. Its far end lets go of ${outlet}.
    beat:
      name: The snarl
      who: team
      text: The line has jumped its track, and is knotted under strain. It will snap straight as soon as it is freed.
      things: A spike, a stout bar, some grease, and a spare loop of line.
      ways: ["${check wits standard 1}", "${check force standard 1}"]
      fail: The line snaps straight, and flings you across the area.
      partial: One turn comes free, and winds an ${Item} in with it.
  outlet:
    name: the hanging load
    text: A bulky load hangs over the middle of this area, turning slowly on one line.
    works: It drops, once. That deals 2 ${Harm} to anyone beneath, or stops ${horde} here for two moves.
  barrier:
    name: the great weight
    where: anywhere
    text: Something huge has fallen across the way. A line has been tied round it, and leads off towards ${control}.
    works: It is dragged aside, and stays there while the line holds.
    force: Digging round it takes three moves, and ruins the ${Item} used.
    beat:
      name: Still settling
      who: all
      text: The weight was holding up other things. They shift and drop, a piece at a time, as the party goes by.
      ways:
        - Run between one fall and the next ${check speed standard 1}
        - Knock the loose pieces down first ${check aim standard 1}
      fail: A piece pins your belongings. Leave an ${Item}, or spend a move digging.
      partial: A piece lands behind you, and the others must scramble over it.
    after: The line is fraying. One blow would cut it, and close this way on whoever is behind.
  needs:
    water: It is turned by a weight of water, and stands idle until the party has worked ${other}.
  alone: Somebody must stay beside it for a move, to keep the line running true.
  meets:
    keys: {does: reloads, text: "There is a spare sling in ${other-outlet}. With it, ${outlet} can be raised and dropped a second time."}
    shutters: {does: snags, text: "The line runs past ${other-outlet}. While that is shut, ${outlet} cannot drop, and opening it springs the trap."}
    alarm: {does: masks, text: "While a call sounds at ${other-outlet}, the party can work ${control} without being heard."}
    flood: {does: floats, text: "Once dropped, ${outlet} can be rolled to ${other-outlet}, to make a raft for the whole party."}
    lift: {does: tangles, text: "The two lines are crossed. The first trip of ${other-outlet} drops ${outlet}, ready or not."}
  after: Slack line lies in loops along the way back. One pull will trip ${horde}, or else whoever is last.
  person:
    at: outlet
    role: ${occupations|a} who hung the load up here, to keep a season’s stores away from ${horde}.
    doing: Standing directly under it, and counting.
    wants: To have the fragile things taken out before anyone works ${control}.
    offers: To rig a line anywhere, so that one heavy thing can be moved quietly.
    knows: That one line does two jobs, so that winding it in drops ${outlet}.
  log:
    - There is only one line. Whatever you pull with this end, you let go of with the other.
    - Asked ${occupations|a} to grease the winch. It can still be heard from everywhere.
    - They like to stand under the load and stare at it. I have had thoughts about that.
