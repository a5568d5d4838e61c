Sewers:
  zones:
    Trunk sewer:
      floor: Sewer level
      level: -1
      layout: tunnels
      read:
        - The brick tunnel is tall enough for a bus. The water has been running towards you, and now, for a moment, it stops.
        - A tide line runs along the wall, well above your heads. It is made of hair.
      areas:
        Main drain:
        Manhole shaft:
        Junction:
        Broken cellar:
        Crew shelter:
        Boat landing: {furniture: [water, crates], text: "A flat steel punt is tied to a ring. Sent off empty, it bangs against every bend."}
      complications:
        - A row of ripples comes up the channel, against the current, and stops beside them.
        - A side pipe coughs, and delivers someone head first onto the walkway.
        - A voice comes down a street drain, asking if anybody has seen its keys.
    River outfall:
      floor: Sewer level
      level: -1
      layout: platform
      read:
        - Green daylight wobbles on the roof. Everything that the city lost has fetched up here, and some of it is waving.
        - The air moves in and out with the river. Far ahead, an iron flap lifts and drops, like a slow jaw.
      areas:
        Tide basin: {role: main, furniture: [water, pillars], text: "A floating boom crosses the basin. It bears one runner, and rolls under two."}
        River gate:
        Overflow weir:
        Screen chamber:
        Mud bank: {furniture: [rubble, water], text: "The mud takes a walker to the thigh. Planks lie ready, and can be pulled up behind."}
        Gauge hut: {furniture: [desks, machines], text: "A float moves a pen across a chart. It jumps whenever a crowd enters the water, anywhere upstream."}
      complications:
        - The river pushes in, and brings back everything that was floating away.
        - A buoy with a bell on it drifts in through the bars, and starts to nod.
        - What looked like a heap of wet sacks peels apart into five people.
    Pumping station:
      floor: Street level
      layout: hall
      read:
        - This place was built like a palace, with iron lilies on every column. Brown handprints go up to the leaves.
        - The brass is freshly polished. The rag lies on a rail, still wet, with a fingernail in it.
      areas:
        Engine hall: {role: main, furniture: [machines, pillars], text: "Iron floor plates ring under every step. Any of them lifts out, and leaves a hole."}
        Pump room:
        Control gallery: {furniture: [desks, cabinets], text: "A wall map shows every tunnel. Speaking tubes carry a voice to any adjoining area."}
        Boot wash: {furniture: [lockers, water], text: "A trough of pink disinfectant kills any scent. Stiff rubber suits hang in a row, like people."}
        Oil store: {furniture: [barrels, shelves], text: "Drums of grease lie on a sloping rack. One chock holds them all."}
      complications:
        - A huge flywheel turns a quarter of the way round, and something inside it falls over.
        - A hooter goes for the end of the shift. Wet boots start climbing towards it.
        - Every needle on the wall swings to the right, and slowly sinks back.
    Settling works:
      floor: Street level
      layout: yard
      read:
        - Round tanks lie in rows under the sky, each with a green lid of weed. The lids have faces pressed up into them.
        - Tomato plants grow wild out of every crack, heavy with fruit. Nothing else in the city looks so well fed.
      areas:
        Filter beds: {role: main, outdoor: true, furniture: [tanks, pipes], text: "Long iron arms turn on a pivot, at knee height. One hard push sweeps the whole circle."}
        Tanker gate: {role: entry, outdoor: true, furniture: [truck], text: "A full tanker is parked on the slope. Its rear tap would coat the road in slime."}
        Sludge lagoon: {outdoor: true, furniture: [pit, plants], text: "The crust looks like a lawn. It bears someone crawling, and swallows anyone who walks."}
        Sample room: {furniture: [tables, shelves], text: "Jars of green dye fill a shelf. One in the water shows where it goes, and stains whatever wades there."}
        Grit house: {furniture: [conveyor, bins], text: "A hopper of wet sand hangs over the doorway. One lever empties it."}
      complications:
        - A bubble as big as a car rises in a tank, and bursts with a groan.
        - Yellow foam blows across the ground, waist high, with something walking inside it.
        - The wind turns, and carries their scent straight down an open drain.
    Buried river:
      floor: Sewer level
      level: -1
      layout: tunnels
      read:
        - This was a street once, before they roofed the river. There are doorsteps along the bank, and one has been scrubbed.
        - Tree roots hang through the arch like wet curtains. Far ahead they part, and fall together again.
      areas:
        Old riverbed: {role: main, furniture: [water, rubble], text: "Stepping stones lie just under the surface. Those who know them cross dry, and everything else has to wade."}
        Lost bridge: {furniture: [pillars, water], text: "A humped bridge stands whole in the dark. A crowd could pass beneath without seeing anyone on top."}
        Root gallery: {furniture: [plants], text: "The roots are as strong as rope. Knotted together, they would close the tunnel for a move."}
        Mill race: {furniture: [water, machines], text: "A slimy wheel still turns. Anything tied to it is wound slowly in, and knocks once each turn."}
        Scavengers’ den: {furniture: [cots, crates], text: "Flushed spoons hang on strings across both entrances. The bedding is warm."}
        Valve chamber:
      complications:
        - A brick drops from the arch, and then a pale foot comes through the hole.
        - Somebody upstream is slapping washing on a stone. The water arrives pink.
        - A paper boat sails by, quite dry, with one character’s name on the side.
    Storm tunnel:
      floor: Deep level
      level: -2
      layout: corridor
      read:
        - The concrete is new, smooth and perfectly round. Your lamps give out long before it does.
        - Your ears pop. A long way off, something very large has just filled the tunnel from side to side.
      areas:
        Great bore: {role: main, furniture: [tracks, pipes], text: "A flat wagon stands on builders’ rails. The slope is slight, but there is no brake."}
        Vortex chamber: {furniture: [pit, water], text: "The floor is a wet funnel, with a handrail round it. Whatever lets go slides to the middle."}
        Boring machine: {furniture: [machines], text: "The abandoned cutter has hatches that bolt from within. Its steel teeth lift out, and are a good throwing weight."}
        Segment store: {furniture: [racks, crates], text: "Curved concrete slabs stand on edge, like dominoes. The first is held by a strap."}
        Refuge cabin: {role: inner, furniture: [seats, lockers], text: "The steel cabin has its own air, and one porthole. No sound gets in or out."}
      complications:
        - Something that they said ten minutes ago echoes back, in another voice.
        - A line of helmet lamps appears far off, and goes out one by one, nearest last.
        - A warm wind starts, smelling of rain. Water is on its way from somewhere.

  hazards:
    - name: The raft
      at: Tide basin
      who: all
      sign: Plastic bottles squeak together, and something sighs among them.
      text: A mat of rubbish covers the only crossing, thick enough to walk on. The dead are woven through it, face up.
      ways:
        - Cross before it knows that you are there ${check speed standard 1}
        - Throw lids down over the faces ${check aim standard 1}
      fail: A mouth closes on your heel, and an ${Item} sinks as you kick free.
      partial: The mat breaks up behind you, and the next person must go round.
    - name: The oiler
      at: Engine hall
      sign: A can clicks twice, and slow boots move on.
      text: A dead engineman oils everything that moves. He forces the long spout into any joint, and the floor round him shines.
      things: Cotton waste, a bucket of sand, and a small wheel that squeaks when spun.
      ways:
        - ${check wits standard 1}
        - ${check stealth standard 2}
      fail: The spout goes in behind your knee, and you slide into the railings.
      partial: Everyone passes, but your hands are too oily to grip for a move.
    - name: The roundabout
      at: Filter beds
      who: all
      sign: Iron groans in a circle, and feet crunch on clinker.
      text: Dead workers trudge round, pushing the sprinkler arms across the path. They speed up when they see somebody, and the arms break shins.
      ways:
        - Jump each arm as it comes ${check speed standard 1}
        - Catch one, and stop the whole wheel ${check force standard 2}
      fail: You are dragged half a turn over the clinker, and shed an ${Item}.
      partial: One worker lets go, and trudges after you.
    - name: The mudlarks
      at: Old riverbed
      who: all
      sign: Gravel swishes in a pan, and is tipped out.
      text: Stooped dead sift the stream for anything bright. They have sharp little trowels, and they count buckles, teeth and eyes.
      ways:
        - Flick a coin far downstream ${check aim standard 1}
        - Dull yourself with mud, and squint ${check stealth standard 1}
      fail: They hold you down, and dig out your shiniest ${Item}.
      partial: They take every button, and your clothes flap and snag.
    - name: The cleaning ball
      at: Great bore
      who: all
      sign: The floor trembles, and a puddle shivers into rings.
      text: A dead gang rolls a wooden ball, nearly as tall as the tunnel, to scour it. They cannot see what is in front.
      ways:
        - Yell “Hold it!” like a foreman ${check charm standard 1}
        - Find the recess in the wall in time ${check wits standard 2}
      fail: It rolls you along the wall, and leaves an ${Item} quite flat.
      partial: It stops, and blocks the way that you came for two moves.
    - name: The taster
      at: Sample room
      sign: Glass clinks, and someone swallows, and a pen scratches.
      text: A dead chemist stands in the doorway with a ladle. She has tested all her jars, and wants some of whatever comes in.
      things: Empty bottles, sticky labels, a tap that runs brown, and a pass stamp.
      ways:
        - ${check charm standard 0}
        - ${check craft standard 1}
      fail: She takes her sample from your forearm, with a broken jar.
      partial: She fails you, and rings the contamination bell.
    - name: Taken root
      at: Root gallery
      who: all
      sign: The hanging roots twitch, though there is no draught.
      text: The roots have grown down through a churchyard, and brought people with them. They dangle in the thick of it, feeling for heads.
      ways:
        - Go through on your belly ${check stealth standard 1}
        - Hack a straight road ${check force standard 1}
      fail: You are drawn up by the collar, and drop without an ${Item}.
      partial: Earth pours down behind you, and puts out your light.

  systems:
    flood:
      tags: [drowning]
      control:
        name: the great plug
        at: [Junction, Tide basin, Vortex chamber, Mill race]
        text: A chain runs from a capstan down into the water. On the end is an iron plug, as wide as a table.
        works: The standing water in every tunnel drops, with a long sucking noise. All of it goes to ${outlet}.
        beat:
          name: The weight on the chain
          who: team
          text: The dead have been holding on to the chain, one below another. Each turn of the capstan brings up the next.
          things: Capstan bars, a tub of grease, a boathook, and a heavy iron ring.
          ways: ["${check force standard 1}", "${check aim standard 1}"]
          fail: One steps off onto the bar, and the capstan flings you down.
          partial: The chain rises, but one of them crawls away into the dark.
      outlet:
        name: the storm spout
        at: [Great bore, Overflow weir, Sludge lagoon, Old riverbed, Main drain]
        text: A pipe mouth, taller than a person, gapes from the wall. The floor before it is scoured clean.
        works: A torrent pours out for two moves. It sweeps anything here into the next area, and deals 1 ${Harm} to the living.
      barrier:
        name: the siphon
        text: The roof slopes down into brown water. A guide rope goes under, and something keeps tugging it.
        works: The water drops to the knee, and the roof drips.
        force: Each person hauls along the rope on one breath, takes 1 ${Harm}, and arrives with no light.
        beat:
          name: The diver
          who: all
          text: A dead diver in a brass helmet is on the other end of the rope. He reels in whatever touches it, and it lies everywhere.
          ways:
            - Give three tugs, the signal for slack ${check wits standard 1}
            - Step between the coils ${check stealth standard 1}
          fail: You are hauled up to his faceplate, and cut loose without an ${Item}.
          partial: He plods after you for one area, in lead boots.
        after: Rubbish has stopped the plughole. There is a hand’s width of air under the roof, and less each move.
      meets:
        shutters: {does: backs up, text: "With ${other-outlet} shut, the torrent cannot get away. ${outlet} fills its area to the chin, and stops ${horde} there."}
        gas: {does: pressures, text: "Gas from ${other} is trapped behind the water. ${outlet} bursts out all at once, which is loud, and sweeps things two areas."}
        steam: {does: heats, text: "Hot water from ${other} joins the flow. The torrent at ${outlet} deals 2 ${Harm}, and leaves ${horde} too soft to run."}
      after: The current runs hard towards ${outlet}. Each area crossed against it takes two moves.
      person:
        at: outlet
        role: A scavenger who has built a dry, snug home inside the spout, where it has not rained for months.
        doing: Hanging a picture on the curved wall.
        wants: To keep ${control} down, or have two moves of help with packing.
        offers: A tractor’s inner tube, which floats three people or one load.
        knows: Where the torrent from ${outlet} sets things down.
      log:
        - Pulled the plug at 0900. Found the barrow at 0902, two chambers on. Still looking for Hughes.
        - Chain is heavier than the book says. It gets heavier every week.
    shutters:
      name: Penstock
      control:
        name: the penstock wheel
        at: [Control gallery, Gauge hut, Boat landing, Segment store]
        text: An iron wheel turns a rocking beam. A cast plate says ONE OPEN, ONE SHUT, ALWAYS.
        works: The beam tips. One gate rises somewhere, and ${outlet} comes down. It takes a move to tip back.
        beat:
          name: Permit to work
          text: A dead safety officer has locked his own arm through the spokes. Nobody may turn the wheel until his whole gang is counted out.
          things: A board of brass tallies, a blank permit, a hacksaw, and six empty helmets.
          ways: ["${check charm standard 1}", "${check force standard 2}"]
          fail: He hits you with his padlocks, and blows his whistle.
          partial: He stands back, but keeps an ${Item} as your tally.
      outlet:
        name: the guillotine gate
        at: [Main drain, Screen chamber, Great bore, Lost bridge, Grit house]
        text: A steel plate hangs in greased slots above the way on. Its lower edge is bright.
        works: It cuts this area in two, and anything lying across the sill. ${horde} must go round, or spend three moves climbing it.
      barrier:
        name: the tide door
        text: A round iron door fills the way, furred with rust. It sweats, and has no handle on either side.
        works: It grinds upwards, streaming.
        force: Its inspection plate has twenty bolts. Removing them takes two moves, and nothing bulky fits through.
        beat:
          name: What had built up
          who: all
          text: A bank of silt has settled against the far side, full of the dead. It stands for a moment, and then topples.
          ways:
            - Get over it before it slumps ${check speed standard 1}
            - Dig out a corner, and let it fall that way ${check craft standard 1}
          fail: You are buried to the ribs, with something moving against your legs.
          partial: The silt sucks off one boot, and keeps it.
        after: Silt holds the door open. It can no longer be shut on anything that follows.
      needs:
        power: The beam is too heavy to tip until ${other} is turning.
        water: The gears are packed with silt until ${other} has been opened.
      alone: It is stiff, and takes two people to turn.
      meets:
        flood: {does: loads, text: "Water from ${other-outlet} leans on ${outlet}. Once down, it cannot be raised until the plug is back in."}
        power: {does: speeds, text: "With ${other} turning, ${outlet} drops in a second. It can be timed to cut ${horde} into two halves."}
        air: {does: whistles, text: "The draught from ${other} screams under ${outlet} while it is down. That is loud, until the gap is stuffed."}
      after: The beam has begun to rock by itself. ${outlet} opens and shuts on alternate moves.
      person:
        at: control
        role: A gang foreman who went down with six others, and has six tallies still on the board.
        doing: Calling the roll into a pipe, and leaving gaps for the answers.
        wants: To keep ${outlet} open, in case they come back that way.
        offers: A whistle signal that makes any dead worker stand clear.
        hides: ${npc.they} shut the gate on them.
        knows: That no gate here rises unless another falls.
      log:
        - Opened one gate, and the other took the end off my ladder. Clean as a carrot.
        - Mr. Okafor will not release the wheel until all tallies are in. He is quite right. He is also dead.
    gas:
      control:
        name: the digester valve
        at: [Sludge lagoon, Oil store, Junction, Boring machine]
        text: A black pipe bulges at every joint. The paint has blistered off its valve, and coins left here have turned blue.
        works: The leaking main shuts. The gas goes to ${outlet} instead.
        beat:
          name: One breath each
          who: team
          text: The valve is in a dip, where there is no good air. It needs twelve turns, and nobody can stay for more than three.
          things: A garden hose, a safety line, a bicycle pump, and a long-handled key.
          ways: ["${check speed standard 1}", "${check craft standard 1}"]
          fail: Your legs fold, and you are dragged out by the ankles.
          partial: You manage your turns, but forget the last few minutes.
      outlet:
        name: the gas bag
        at: [Engine hall, Filter beds, Segment store, Broken cellar, Root gallery]
        text: A rubber balloon as big as a house lies folded here, tied to a pipe.
        works: In two moves it fills the area, and blocks ${horde}. The living can squirm under. A puncture deals 2 ${Harm}.
      barrier:
        name: the dead air
        text: The way looks perfectly clear. A line of people lies along it, each holding the ankle of the one before.
        works: A candle lowered into it stays lit.
        force: Each person takes 2 ${Harm}, or 1 if they are roped and dragged through quickly.
        beat:
          name: The rescuers
          who: all
          text: Each of them went in to save the last. They wake, and try to save the party, by dragging them back out face down.
          ways:
            - Tell them that there is someone further in ${check charm standard 1}
            - Shake them off, one after another ${check force standard 1}
          fail: You are hauled back to the start, and your chest is pounded.
          partial: One cuts off your pack to help you breathe, and an ${Item} is lost.
        after: The gas is pooling again, up to the waist. Anyone who falls or stoops here takes 1 ${Harm}.
      meets:
        air: {does: flushes, opens: true, text: "The draught from ${other} sweeps out ${barrier}. Whoever is at ${other-outlet} then takes 1 ${Harm}."}
        fire: {does: threatens, text: "A light carried from ${other} can set off ${outlet}. The blast is loud, halves ${horde}, and deals 3 ${Harm} there."}
        flood: {does: squeezes, text: "Water from ${other-outlet} drives more gas up the main. ${outlet} fills at once, and pins whatever is beside it."}
      after: Manhole covers are blowing off. After each beat, the coin goes to an area chosen by the GM.
      person:
        at: elsewhere
        role: A balloon pilot who has made a basket out of a boat, and means to leave the city by air.
        doing: Splicing ropes, and testing the draught with a wet finger.
        wants: To have ${outlet} filled, and not a scratch on it.
        offers: A gas detector, and a mask that is good for one area.
        knows: That nobody can last more than three turns at ${control}.
      log:
        - Sent the gas to the bag. Had forgotten how big it gets. Ate my lunch on the wrong side of it.
        - If you stop smelling eggs at the valve, it has not got better.
    air:
      control:
        name: the tunnel blower
        at: [Great bore, Engine hall, Manhole shaft, Tanker gate]
        loud: true
        text: A yellow fan on a trailer feeds a canvas tube, wide enough to walk in. The tube lies flat.
        works: The tube leaps stiff, and a gale runs through the tunnels. It all comes out at ${outlet}.
        beat:
          name: Lumps in the tube
          text: People crawled into the canvas to sleep, and their weight pinches it shut. They grab through the cloth.
          things: Ratchet straps, a shovel, chalk, and a zip that runs along the top.
          ways: ["${check stealth standard 1}", "${check force standard 1}"]
          fail: Canvas arms fold round you, and canvas teeth go to work.
          partial: One is blown off down the tube, to come out at the other end.
      outlet:
        name: the stink pipe
        at: [Filter beds, Tide basin, Lost bridge, Boot wash, Junction]
        text: A fluted iron pipe ends in a cowl, which swivels. Everything near it has turned black.
        works: It blasts out the stench of the whole system. The dead cannot find anyone here, and the living cannot rest.
      barrier:
        name: the lime cloud
        text: Sacks of quicklime have burst, and the dust never settles. It turns to acid on a wet eye.
        works: The dust streams away, and leaves drifts along the walls.
        force: Anyone who is wet takes 2 ${Harm}. Anyone dry takes 1.
        beat:
          name: The white gang
          who: all
          text: The crew who were sent to lime the bodies are still shovelling. They fling a load over anything that lies down, stumbles or stops.
          ways:
            - Keep going, briskly, whatever happens ${check speed standard 1}
            - Throw a coat down for them to cover ${check aim standard 1}
          fail: A shovelful hits your neck, and eats through an ${Item}.
          partial: Your boots smoke, and you must stop to scrape them.
        after: The gang has split fresh sacks. The way can be crossed only with eyes shut, holding a line.
      needs:
        power: Its motor is wired to ${other}, which must be turning.
      alone: It has a small engine, with fuel for five moves.
      meets:
        gas: {does: fouls, text: "The blower picks up a leak from ${other-outlet}. A spark at ${outlet} now makes a blast, for 2 ${Harm}."}
        shutters: {does: diverts, text: "With ${other-outlet} down, the gale turns back. ${outlet} sucks instead, and holds one of the dead, or a message, against its cowl."}
        steam: {does: fogs, text: "The gale drags fog from ${other-outlet} to ${outlet}. Turning the cowl sends it into any adjoining area."}
      after: The gale carries the party’s scent straight back. ${horde} cannot be shaken off by hiding.
      person:
        at: elsewhere
        role: A surveyor who has been below for five weeks, and has a headache that never stops.
        doing: Drawing the same junction again, a little worse each time.
        wants: To have ${control} run, and to sit in the clean air.
        offers: Once clear-headed, a true account of every area in one zone.
        knows: That the dead lose all track of people beside ${outlet}.
      log:
        - Stood by the stink pipe with the blower on. Forty of them went past me. Have thrown away my clothes.
        - The air tube is NOT a dormitory.
    power:
      control:
        name: the flow turbine
        at: [Overflow weir, Mill race, Engine hall, Vortex chamber]
        text: A steel screw lies in a channel of fast water, held by a brake. Thick cables lead away from it.
        works: It turns with a soft throb. Bulkhead lamps glow along the tunnels, and every motor has current.
        beat:
          name: The rag rope
          who: team
          text: Rags have wound round the screw, into a rope as thick as a body. It will snatch in whoever cuts the last strand.
          things: A bread knife on a pole, a harness, a grappling hook, and a drum of acid.
          ways: ["${check aim standard 1}", "${check force standard 2}"]
          fail: The screw turns once, and you turn with it.
          partial: The rags tear loose, and whip an ${Item} away with them.
      outlet:
        name: the muncher
        at: [Screen chamber, Main drain, Grit house, Old riverbed, Great bore]
        text: Two toothed rollers lie across the floor channel. One plank crosses above them.
        works: The rollers turn. A fall deals 3 ${Harm}. Without the plank, ${horde} lose a quarter of their number, and jam it.
      barrier:
        name: the travelling screen
        text: A wall of steel combs closes the way, hung with grey rags. One missing panel shows, far up near the roof.
        works: The combs clank round, and the gap comes by once a minute.
        force: Bending the combs takes a lever and a move, and is loud.
        beat:
          name: The day’s catch
          who: all
          text: The dead hang on the combs where the water left them. Any movement swings them across the gap, with their arms out.
          ways:
            - Dive through between two of them ${check speed standard 1}
            - Knock them off with bricks first ${check aim standard 1}
          fail: One rides off with your collar, and you drop without an ${Item}.
          partial: One falls off on your side, and starts to untangle itself.
        after: The screen has speeded up. Anything bulky must be thrown through the gap, and caught.
      meets:
        shutters: {does: throttles, text: "With ${other-outlet} down, the flow falls. ${outlet} turns so slowly that it only grips, and holds ${horde} for two moves."}
        water: {does: clears, text: "The jet from ${other-outlet} can be led down the channel. It frees ${outlet} after a jam, to be used again."}
        fire: {does: greases, text: "Melted fat from ${other-outlet} runs down to ${outlet}. The plank is slick, and crossing it takes a roll."}
      after: The lamps show the party from far off. In the same zone, ${horde} go two areas a move.
      person:
        at: outlet
        role: A jeweller who has been picking the city’s lost rings out of the rollers.
        doing: Lying between the teeth, with one arm in up to the shoulder.
        wants: To keep ${control} braked, until one particular ring is found.
        offers: A diamond saw, which cuts any one bar or chain in silence.
        knows: That ${outlet} starts with no warning, and that the plank lifts off.
      log:
        - The muncher has no switch of its own. If the lamps are lit, it is hungry.
        - Cut the rags from the BANK. I should not have to write this twice.
    steam:
      control:
        name: the blow-off cock
        at: [Engine hall, Broken cellar, Boring machine, Gauge hut]
        text: The city’s heating main passes through here, wrapped in rotten cloth. A weighted lever trembles on top.
        works: The steam leaves the main, and goes howling down a drain to ${outlet}.
        beat:
          name: The weighted lever
          text: The lever is beyond a puddle of boiling water. Its weight must come off, and the joint spits at anyone who leans over.
          things: Loose bricks, a coil of wire, two buckets, and a wooden door.
          ways: ["${check aim standard 1}", "${check craft standard 1}"]
          fail: Your foot goes in, and you scream before you can stop it.
          partial: The weight drops, and splashes everyone to the knee.
      outlet:
        name: the warm pool
        at: [Tide basin, Junction, Lost bridge, Sludge lagoon, Vortex chamber]
        text: Pale shapes lie soaking in a shallow pool, with only their noses showing.
        works: It boils, and ${crowd 1} of the dead climb out. Fog hides the area, and wading here deals 2 ${Harm}.
      barrier:
        name: the boiling rain
        text: A cracked main runs overhead, and scalding water falls the whole length of the way. The bricks are spotless.
        works: The rain thins, and turns cold.
        force: Under a shield it deals 1 ${Harm}. Without one it deals 2.
        beat:
          name: The clean ones
          who: all
          text: Some of the dead have stood in it for months. They are smooth and pink, and too slippery to push away.
          ways:
            - Throw grit over them, and then shove ${check force standard 1}
            - Keep low, where the fog still lies ${check stealth standard 1}
          fail: One wraps round you, as hot as a kettle, and an ${Item} melts.
          partial: Your lamp mists up inside, and shows nothing for one area.
        after: The main is knocking, and the rain comes back in bursts. Whoever carries most takes 1 ${Harm}.
      meets:
        flood: {does: cools, text: "Water from ${other-outlet} cools ${outlet} to blood heat. ${horde} lie down in it for two moves, if they pass."}
        air: {does: clears, text: "The gale from ${other} strips the fog off ${outlet}. The water looks quite cold, and is not."}
        water: {does: hammers, text: "Cold water from ${other} chills the drain, and it bangs like a gun. That is loud at ${outlet}, once."}
      after: Fog has filled the tunnels to the roof. At each fork, the party must hold a wall or a rope, or be split.
      person:
        at: elsewhere
        role: A mushroom grower whose beds are kept warm by the heating main, and feed a dozen people.
        doing: Feeling the pipe with the back of one hand.
        wants: To have ${control} put back within three moves, if it must be touched.
        offers: A sack of food, and thick felt to wrap their legs.
        hides: What the mushrooms are growing on.
        knows: How many are lying in ${outlet}.
      log:
        - Blew off the main, and the bathers all got out at once. I had not known there were bathers.
        - That puddle by the lever is not simmering because of a spring.
    fire:
      tags: [fire]
      control:
        name: the sewer lamp
        at: [Tanker gate, Boat landing, Lost bridge, Control gallery]
        text: An old street lamp was built to burn off sewer gas. A basket of tarred torches hangs from its arm.
        works: It burns green, and lights torches that no drip can put out. Its heat draws through a flue to ${outlet}.
        beat:
          name: The lamplighter
          text: A dead man holds the only pole, and stands staring at the jet. Gas has filled the lantern, and will flash when lit.
          things: A flint striker, a wet sack, a catapult, and a ball of tarred string.
          ways: ["${check charm standard 1}", "${check aim standard 2}"]
          fail: The flash takes your eyebrows, and he turns round at last.
          partial: It lights, but the glass bursts, and rings away down the tunnel.
      outlet:
        name: the grease trap
        at: [Grit house, Main drain, Mud bank, Segment store, Oil store]
        text: A pit of hard white fat lies across the way, as firm as a floor.
        works: It melts, but looks the same. ${horde} sink for two moves. A torch turns it into a wall of flame.
      barrier:
        name: the fatberg
        text: Grey fat plugs the way from floor to roof. It is studded with rags, needles and a few shoes.
        works: A torch melts a dripping arch through it, in one move.
        force: Digging through takes three moves, and the dead can smell the diggers from then on.
        beat:
          name: Preserved
          who: all
          text: People are set in the walls, perfectly fresh, and now they are sliding out. They look alive, and ask for a hand.
          ways:
            - Notice which way each will slide ${check wits standard 1}
            - Promise to come back with a rope ${check charm standard 1}
          fail: You take a hand, and are pulled in up to the shoulder.
          partial: You are coated, and must keep well away from any flame.
        after: The arch has sagged to half its height. Everything must be slid through, one thing at a time.
      needs:
        gas: No gas reaches its jet until ${other} is turned.
      alone: Enough gas seeps up from the drains to keep it lit.
      meets:
        gas: {does: swells, text: "Whenever ${horde} press against ${other-outlet}, ${control} flares. That warns anyone who can see it."}
        water: {does: spatters, text: "Water from ${other-outlet} runs into ${outlet}. If that is alight, it erupts, and deals 2 ${Harm} in every adjoining area."}
        power: {does: stirs, text: "With ${other} turning, a paddle stirs ${outlet}. Whatever sinks there is held for twice as long."}
      after: Burning fat floats down the channels. Anyone who steps off a walkway takes 1 ${Harm}.
      person:
        at: control
        role: A tour guide whose last battery died nine days ago, and who has not dared to move since.
        doing: Holding the lamp post, and reciting its history.
        wants: To see ${control} lit, and to be given the first torch.
        offers: To lead the way through one zone, past any one hazard.
        knows: That the heat softens ${outlet}, which will not look any different.
      log:
        - While the lamp is lit, do NOT take the short cut over the grease trap. We got his hat back.
        - Let the lantern air before you light it, or light it from a long way off.
    water:
      name: Jetter
      control:
        name: the flushing hydrant
        at: [Boot wash, Manhole shaft, Tanker gate, Segment store]
        text: A red standpipe taps the last clean main in the city. A black hose, as stiff as a cable, leads off from it.
        works: The hose jumps, and fills all the way to ${outlet}. A side tap gives water that is fit to drink.
        beat:
          name: The thirsty
          text: Three of the dead have their mouths clamped to the dripping joint. They turn on anything wetter.
          things: A sponge, a tin cup, a bucket of slops, and the hydrant key.
          ways: ["${check aim standard 0}", "${check stealth standard 1}"]
          fail: They smell your sweat, and one fastens on your wrist.
          partial: It opens, but they crawl away along the hose.
      outlet:
        name: the jetting head
        at: [Main drain, Great bore, Root gallery, Filter beds, Screen chamber]
        text: A steel nozzle lies on the floor. The bricks round it are cut with deep, looping grooves.
        works: It thrashes, for 2 ${Harm} to anyone here. If two people hold it first, it keeps ${horde} out of one doorway.
      barrier:
      meets:
        power: {does: boosts, text: "With ${other} turning, a pump doubles the pressure. ${outlet} cuts through a brick wall in one move, which is loud."}
        steam: {does: scalds, text: "The hose lies against the drain from ${other}. ${outlet} runs boiling, and drives ${horde} back one area, but needs gloves."}
        fire: {does: melts, text: "The hose softens where it passes ${other}, and bursts after two moves. ${outlet} goes limp, and the lamp is put out."}
      after: The nozzle is driving itself up the tunnels. It crosses the party’s path once, for 1 ${Harm}.
      person:
        at: elsewhere
        role: A water company inspector who has kept one clean main secret from the whole city.
        doing: Holding a glass of water up to a lamp, and admiring it.
        wants: To have ${control} shut after one move, before filth is sucked back into the main.
        offers: A map of three clean taps in the streets above.
        knows: That ${outlet} must be held or tied down before the water comes.
      log:
        - Two men on the nozzle BEFORE one man on the hydrant. In that order.
        - The hydrant has a drip, and the drip has regulars.

  hordes:
    washed-down:
      name: the Washed Down
      text: Everyone whom the rains swept off the streets, grey and smooth as soap. They travel lying down, in one tangled wave.
      sign: The water rises by a hand’s width, and turns warm.
      quirk: They go as water goes. Any climb, or a knee-high dam of sandbags, costs them an extra move.
      closing: It is raining in the city. More of them are pouring down every way in, head first.
      beat:
        name: High water
        who: all
        text: They fill the area to the waist, rolling over each other. Each one catches at anything fixed, to stop itself.
        ways:
          - Hang from something until they pass ${check force standard 1}
          - Go limp, and roll out at the edge ${check stealth standard 1}
        fail: You are carried into the next area, and come up without an ${Item}.
        partial: One stays behind, wrapped round your leg.
      chase:
        name: The surge
        who: all
        text: They have piled up to the roof. The whole mass comes on like a piston, pushing the air ahead of it.
        ways:
          - Run, with the wind at your back ${check speed standard 1}
          - Pick a side turning that they will overshoot ${check wits standard 1}
        fail: They break over you, and leave you stranded behind the others.
        partial: The wind puts out your light, and you run on by touch.
    roped:
      name: the Roped
      text: Two hundred people who tried to leave the city by the drains, tied waist to waist. Their guide died first, and still leads.
      sign: Voices number off in the dark, and reach two hundred.
      quirk: They are all on one rope. Hitching it to something solid holds them for two moves, until they gnaw through.
      closing: Other parties followed their chalk arrows. Lines of them are filing down every way in.
      beat:
        name: Stay together
        who: all
        text: The line curls round the party. They have spare loops for stragglers, and pull them very tight.
        ways:
          - Call out the next number, and walk on ${check charm standard 1}
          - Slip the knot as it is tied ${check craft standard 1}
        fail: You are towed for one area, and cut free at the cost of an ${Item}.
        partial: You trail a length of rope, which they can follow.
      chase:
        name: Daylight
        who: all
        text: One of them has smelled fresh air on the party. They all run, and the rope sweeps the tunnel between them.
        ways:
          - Trip the leader with something thrown ${check aim standard 1}
          - Hurdle the rope, and keep going ${check speed standard 1}
        fail: The rope takes your legs, and the whole line falls on you.
        partial: They get a loop on your pack, and you must give up an ${Item}.

  ways_out:
    barge:
      name: the sludge barge
      at: [Boat landing, Tide basin, Mill race, Sludge lagoon]
      text: An iron barge lies at the head of a channel to the river. The flap at the far end opens outwards only.
      needs:
        flood: It is aground until ${other} is pulled, and sends water this way.
      alone: It is aground, and takes everyone a move to lever off.
      meets:
        shutters: {text: "With ${other-outlet} down, the channel runs fast. The barge leaves ${horde} behind at once."}
      beat:
        name: Low bridge
        who: all
        text: The barge slides under a row of street gratings. The dead lie on every one, with their arms hanging through.
        ways:
          - Lie flat in the cargo ${check stealth standard 1}
          - Pole from side to side, between the arms ${check force standard 1}
        fail: You are plucked off the deck, and drop back without an ${Item}.
        partial: One comes through its grating, and lands in the stern.
    bolted-cover:
      name: the bolted cover
      at: [Junction, Lost bridge, Vortex chamber, Screen chamber]
      text: Iron steps wind up to a cover in the market square. Its four bolts undo from beneath.
      meets:
        gas: {text: "Once ${other} is turned, the cover blows off at the last bolt, and clears the square."}
        steam: {text: "Fog from ${other-outlet} hides whoever climbs out. They roll ${position good}."}
      beat:
        name: Market day
        who: all
        text: The cover comes up in the middle of a crowd. Each person must climb out among the legs, blinded by the daylight.
        ways:
          - Put out a barrier, and act like workmen ${check charm standard 1}
          - Roll a bolt away, to turn their heads ${check aim standard 1}
        fail: They tread on your hands, and an ${Item} falls back down the hole.
        partial: Your smell turns every head, and some of them follow it.
    spoil-belt:
      name: the spoil conveyor
      at: [Boring machine, Grit house, Engine hall, Mud bank]
      text: A rubber belt climbs through a long shed, and tips over the fence. Its end is too far up to reach from outside.
      needs:
        power: The belt is too slimy to climb, and stands still until ${other} is turning.
      alone: The belt is still, and must be climbed on hands and knees.
      meets:
        water: {text: "Once ${other} is open, sprays wash the belt. Nobody can be followed by scent."}
      beat:
        name: The pickers
        who: all
        text: Dead sorters stand along both sides. They pull off anything that is not gravel, and drop it in a bin.
        ways:
          - Heap grit over yourself ${check craft standard 1}
          - Scramble by faster than they can pick ${check speed standard 1}
        fail: You are binned, and must start again without an ${Item}.
        partial: They get your boots, and you walk home without.

  noise:
    early:
      - text: The dripping stops, everywhere at once, and then starts again.
        effect: ${horde} come one area closer, unheard.
      - text: A tin can comes bumping down the channel, and lodges in the next area.
        effect: It rattles there, and takes the coin.
      - text: Bubbles rise in a line beside the party, keeping pace.
        effect: Whoever next steps in water rolls ${position bad}.
    middle:
      - text: Thunder comes down the shafts. Every side pipe starts to trickle.
        effect: The party cannot hear ${horde} coming until the next box is filled.
      - text: The dead in the street have gathered at the gratings, and point as the party passes.
        effect: The coin follows the party for the next two moves.
      - text: A stretch of old brick slides into the channel.
        effect: The last doorway that the party used takes an extra move to pass.
      - text: The lamps shrink and turn yellow. Everyone is breathing faster.
        effect: The next beat is rolled ${position bad} by whoever has most ${Harm}.
      - text: Wet scraping comes from pipes that seemed too small for anybody.
        effect: ${horde} take a short cut, and come out two areas nearer.
    last:
      - text: Every drain in the city is emptying this way, and none of it is water.
        effect: ${horde} fill the zone behind the party. Going back means meeting them in each area.
      - text: The tunnels carry one long breath, from every direction.
        effect: Noise no longer misleads ${horde}. They gain two areas on the party in each move.

  papers:
    plan_title: Working below
    plan:
      - Count your party going down, and again coming up. The numbers should agree.
      - If the water changes colour, level or direction, leave at once.
      - If a colleague collapses, do not go to them. If they get up, do not wait.
    log_title: Flushers’ shift log
    log:
      - Five down, six up. Nobody will say which of us is new.
      - Followed my own chalk marks all day. They were fresh, and they were ahead of me.

  ties:
    - ${pc} finds a ring in the silt, and it fits. Ask why it was flushed away. Any one person here would do a favour for it.
    - A street name on the wall is where ${pc} lived. Ask what could be heard from the bedroom. ${pc.they know} which way is out from here.
    - A helmet on a hook has ${pc}’s name inside. Ask who wrote it. Its lamp still works, and is a d6 ${Item}.
    - ${pc} came down here once for a bet. Ask who did not come back. That person’s chalk marks lead round one hazard.
    - ${pc} cannot smell anything, and has just remembered why. Ask. ${pc.they ignore} the first ${Harm} from bad air.
    - A bottle bobs against ${pc}’s leg, with a note in ${pc.their} own writing. Ask what it warns of. The warning is true.
    - ${pc} knows the knocks that sewer workers use on pipes. Ask who taught them. One knock puts the coin in any area of this zone.
    - One of ${horde} is wearing ${pc}’s coat. Ask who borrowed it. Something that the party needs is still in the pocket.
