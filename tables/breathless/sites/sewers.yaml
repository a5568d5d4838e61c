Sewers:
  arrival:
    - Warm air breathes from the drains, all along the street. Fingers poke up through every grating. As your shadow crosses them, they slide back down.
    - Chalk arrows lead to the sewers, marked THIS WAY OUT OF THE CITY. Thousands followed them. From under your feet comes the sound of people counting.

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
        Boat landing: {furniture: [boat, water], text: "A flat steel boat is tied to a ring. Let out on its rope, it bangs against the wall, which is loud."}
      complications:
        - A row of ripples comes up the channel, against the current, and stops beside them.
        - A side pipe coughs, and delivers someone head first onto the walkway.
        - {text: "A voice comes down a drain, pleading for a hand up. It is coming from below the water.", tags: [drowning]}
    River outfall:
      floor: Sewer level
      level: -1
      layout: platform
      read:
        - Green daylight wobbles on the roof. The city’s rubbish has fetched up here. Arms wave slowly from the drifts.
        - The air moves in and out with the river. Far ahead, an iron flap lifts and drops, like a slow jaw.
      areas:
        Tide basin: {role: main, furniture: [water, planks, pillars], text: "A floating log lies across the water. It bears one runner, and rolls over under a crowd."}
        River gate:
        Overflow weir:
        Screen chamber:
        Mud bank: {furniture: [water, planks], text: "The mud takes a walker to the thigh. Planks lie ready, and can be pulled up behind."}
        Gauge hut: {furniture: [desk], text: "A float moves a pen across a chart. The pen’s jumps show how near ${horde} are."}
      complications:
        - The river pushes in, and brings back everything that was floating away.
        - A buoy with a bell on it drifts in through the bars, and starts to nod.
        - What looked like a heap of wet sacks peels apart into five people.
    Pumping station:
      floor: Street level
      layout: hall
      read:
        - This place was built like a palace, with iron lilies on every column. Brown handprints go up to the leaves.
        - {text: "The brass is freshly polished. The rag lies on a rail, still wet, with a fingernail in it.", tags: [body-horror]}
      areas:
        Engine hall: {role: main, furniture: [machines, grating, pillars], text: "Iron floor plates ring under every step. Any of them lifts out, and leaves a hole."}
        Pump room:
        Control gallery: {furniture: [switchboard, desks], text: "A wall map shows every tunnel. A shout into a speaking tube is loud in any one area of this zone."}
        Boot wash: {furniture: [sinks, coat-rails], text: "A trough of pink disinfectant kills any scent. Stiff rubber suits hang in a row, like people."}
        Oil store: {furniture: [barrels, shelves], text: "Drums of grease lie on a sloping rack. Pulling one wedge would roll them all across the floor."}
      complications:
        - A huge flywheel turns a quarter of the way round, and something inside it falls over.
        - A hooter goes for the end of the shift. Wet boots start climbing towards it.
        - Every needle on the wall swings to the right, and slowly sinks back.
    Settling works:
      floor: Street level
      layout: yard
      read:
        - {text: "Round tanks lie in rows under the sky, each with a green lid of weed. The lids have faces pressed up into them.", tags: [drowning]}
        - Tomato plants grow wild out of every crack, heavy with fruit. Their roots go down through heaps of clothes.
      areas:
        Filter beds: {role: main, outdoor: true, furniture: [filter-beds], text: "Long iron arms turn on a pivot, at knee height. One hard push sweeps the whole circle."}
        Tanker gate: {role: entry, outdoor: true, furniture: [tanker], text: "A full tanker is parked on the slope. Its rear tap would coat the road in slime."}
        Sludge lagoon: {outdoor: true, furniture: [water, plants], text: "The crust looks like a lawn. It bears someone crawling, and swallows anyone who walks.", tags: [drowning]}
        Sample room: {furniture: [lab-benches, shelves], text: "Jars of green dye fill a shelf. Tipped into water, the dye shows the current, and stains whatever wades there."}
        Sand house: {furniture: [hopper, heap], text: "A steel bin of wet sand hangs overhead. One lever empties it onto whatever is beneath."}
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
        Old riverbed: {role: main, furniture: [water, stepping-stones], text: "Stepping stones lie just under the surface. Those who know them cross dry, and everything else has to wade."}
        Lost bridge: {furniture: [bridge], text: "A humped bridge stands whole in the dark. A crowd could pass beneath without seeing anyone on top."}
        Root gallery: {furniture: [trees], text: "The roots are as strong as rope. Knotted across one doorway, they would make ${horde} lose a move."}
        Mill race: {furniture: [waterwheel], text: "A slimy wheel still turns. Anything tied to it is wound slowly in, and knocks once each turn."}
        Scavengers’ den: {furniture: [mattresses, crates], text: "Strings of spoons hang ready to jangle at any intruder. The bedding is still warm."}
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
        Great bore: {role: main, furniture: [wagon, pipes], text: "A flat wagon stands on a short, sloping track. Pushed off, it would break every leg in its way."}
        Vortex chamber: {furniture: [vortex], text: "The floor is a wet funnel, with a handrail round it. Whatever lets go slides to the middle."}
        Boring machine: {furniture: [borer], text: "The abandoned cutter has hatches that bolt from within. Its steel teeth lift out, and are a good throwing weight."}
        Segment store: {furniture: [blocks, racks], text: "Curved concrete slabs stand on edge, like dominoes. The first is held by a strap."}
        Refuge cabin: {role: inner, furniture: [benches, lockers, cylinders], text: "The steel cabin has its own air, and one porthole. No sound gets in or out."}
      complications:
        - Something that they said earlier echoes back, in another voice.
        - A line of helmet lamps appears far off, and goes out one by one, nearest last.
        - A warm wind starts, smelling of rain. Water is on its way from somewhere.

  hazards:
    - name: The raft
      tags: [drowning, body-horror]
      at: Tide basin
      who: all
      sign: Plastic bottles squeak together, and something sighs among them.
      text: A mat of rubbish covers the only crossing, thick enough to walk on. The dead lie in it, face up, and bite at feet.
      ways:
        - Run across before they can bite ${check speed standard 1}
        - Throw lids down over the faces ${check aim standard 1}
      fail: Teeth hold your heel. The others get one area ahead.
      partial: A mouth tears your boot, and you leave a trail of blood.
    - name: The oiler
      tags: [body-horror]
      at: Engine hall
      sign: A can clicks twice, and slow boots move on.
      text: A dead mechanic oils everything that moves. He drives the long steel spout of his can into any joint, including knees and elbows.
      things: Cotton waste, a bucket of sand, and a small wheel that squeaks when spun.
      ways:
        - ${check wits standard 1}
        - ${check stealth standard 2}
      fail: The spout goes in behind your knee. Your next roll is ${position bad}.
      partial: You skid on the oil into a railing, which is loud.
    - name: The roundabout
      at: Filter beds
      who: all
      sign: Iron groans in a circle, and feet crunch on stones.
      text: Dead workers trudge round and round, pushing iron sprinkler arms across the path. They run when they see somebody, and the arms break shins.
      ways:
        - Jump each arm as it comes ${check speed standard 1}
        - Catch one, and stop the whole wheel ${check force standard 2}
      fail: You are dragged over the stones, and lose an ${Item}.
      partial: The iron shrieks against its pivot, which is loud.
    - name: The mudlarks
      tags: [body-horror]
      at: Old riverbed
      who: all
      sign: Gravel swishes in a pan, and is tipped out.
      text: Stooped dead sift the stream for anything that shines. They dig it out with sharp little trowels, and their pans are full of teeth and eyes.
      ways:
        - Flick something shiny far downstream ${check aim standard 1}
        - Dull yourself with mud, and squint ${check stealth standard 1}
      fail: They hold you down, and dig for a filling. Your scream is loud.
      partial: A trowel cuts your eyelid, and your next roll is ${position bad}.
    - name: The cleaning ball
      tags: [body-horror]
      at: Great bore
      who: all
      sign: The floor trembles, and a puddle shivers into rings.
      text: A dead gang rolls a wooden ball, nearly as tall as the tunnel, to scour it. The people whom it has caught are still stuck to it.
      ways:
        - Yell “Hold it!” like a foreman ${check charm standard 1}
        - Find the recess in the wall in time ${check wits standard 2}
      fail: It grinds you along the wall. The others get one area ahead.
      partial: It jams, and blocks one doorway (the party chooses).
    - name: The taster
      tags: [body-horror]
      at: Sample room
      sign: Glass clinks, and someone swallows, and a pen scratches.
      text: A dead chemist takes a sample from everyone who comes in, with a broken jar. Her shelves hold pieces of earlier visitors, neatly labelled.
      things: Empty bottles, sticky labels, a tap that runs brown, and a pass stamp.
      ways:
        - ${check charm standard 0}
        - ${check craft standard 1}
      fail: She cuts her sample from your forearm. You leave a trail of blood.
      partial: She rings the contamination bell, which is loud.
    - name: Taken root
      at: Root gallery
      who: all
      sign: The hanging roots twitch, though there is no draught.
      text: Tree roots have dragged the dead down from a churchyard above. The dead dangle among them, and grab at heads.
      ways:
        - Go through on your belly ${check stealth standard 1}
        - Hack a straight road ${check force standard 1}
      fail: You are lifted by the hair. Getting down gives ${horde} a free move.
      partial: Grave earth pours into your eyes, and your next roll is ${position bad}.

  systems:
    flood:
      tags: [drowning]
      control:
        name: the giant drain plug
        at: [Junction, Tide basin, Vortex chamber, Mill race]
        text: A chain runs from a hand winch down into the water. On the end is an iron plug, as wide as a table.
        works: The standing water in every tunnel drops, with a long sucking noise. They hear it thunder into ${outlet}.
        beat:
          name: The weight on the chain
          who: team
          text: The dead are clinging to the chain, one below another. Each turn of the winch brings up the next.
          things: Iron bars, a tub of grease, a boathook, and a heavy ring.
          ways: ["${check force standard 1}", "${check aim standard 1}"]
          fail: One drags you into the water. Climbing out gives ${horde} a free move.
          partial: The chain slips and rattles, which is loud.
      outlet:
        name: the overflow pipe
        at: [Great bore, Overflow weir, Sludge lagoon, Old riverbed, Main drain]
        text: A pipe mouth, taller than a person, is closed by a latched flap. The floor before it is scoured clean.
        works: Water builds up behind the flap. Knocking out the latch is loud, and the torrent thins ${horde}. Anyone else in its way takes 1 ${Harm}.
      barrier:
        name: the flooded tunnel
        text: The roof slopes down into brown water. A guide rope goes under, and something keeps tugging it.
        works: The water drains away through ${control}, until it is only knee deep.
        force: They can haul themselves along the rope, on one breath.
        beat:
          name: The diver
          who: all
          text: A dead diver in a brass helmet holds the rope, which lies in coils everywhere. He reels in whoever touches it, and holds them face down.
          ways:
            - Give three tugs, the signal for slack ${check wits standard 1}
            - Step between the coils ${check stealth standard 1}
          fail: He holds you under. You come up choking, and your next roll is ${position bad}.
          partial: You cut yourself loose, and an ${Item} sinks.
        after: The diver has laid his rope across the way. He drags down the last person through, for 1 ${Harm}.
      meets:
        shutters: {does: dams, text: "A gate closes in the drain below ${outlet}. Its torrent now leaves a deep pool, which also traps ${horde}."}
        gas: {does: fouls, text: "Gas bubbles out round the flap of ${outlet}. It deals 1 ${Harm} to anyone who goes near the latch."}
        steam: {does: heats, text: "Steam boils the water behind ${outlet}. Scalding leaks deal 1 ${Harm} to anyone who passes."}
      after: A strong current drags at everyone’s legs. The first roll to run is ${position bad}.
      person:
        at: outlet
        role: A scavenger who sleeps on a shelf beside the overflow pipe, and is too afraid of the dead to leave.
        doing: Listening to the pipe, and clutching a framed photograph.
        wants: To be led to a safer hiding place. That gives ${horde} a free move.
        offers: A tractor’s inner tube and a rope, which are a d6 ${Item}.
        knows: That the latch of ${outlet} would let a torrent loose on anything standing here.
        crossed: ${npc} hammers on the pipe for other help, which is loud.
      log:
        - Pulled the plug, and Hughes knocked the latch off the overflow. It swept away thirty of them. Still looking for Hughes.
        - With the plug out, water builds up behind the overflow’s flap. Stand aside, and knock out the latch.
    shutters:
      name: Gates
      control:
        name: the gate wheel
        at: [Control gallery, Gauge hut, Boat landing, Overflow weir, Engine hall]
        text: An iron wheel works the sewer’s steel gates by cables. A dead man in a hard hat stands guard over it.
        works: The cables tighten. They hear ${outlet} screech upwards, and catch.
        beat:
          name: Permit to work
          text: The dead safety officer allows nobody to turn the wheel without a permit. He swings a fistful of padlocks at anyone who tries.
          things: A board of name tags, a blank permit, a hacksaw, and six empty helmets.
          ways: ["${check charm standard 1}", "${check force standard 2}"]
          fail: The padlocks split your scalp, and your next roll is ${position bad}.
          partial: He blows his whistle, which is loud.
      outlet:
        name: the steel drop gate
        at: [Main drain, Screen chamber, Great bore, Lost bridge, Sand house]
        text: A steel plate rests in greased slots, across a dead-end bay. A dead workman lies against it.
        works: The gate hangs open, held by a pin. Luring a crowd into the bay and pulling the pin traps ${horde}. The bait takes 1 ${Harm}, diving out.
      barrier:
        name: the iron flood door
        text: A round iron door fills the way, furred with rust. It sweats, and has no handle on either side.
        works: A cable from ${control} winds the door up.
        force: They can hammer off its inspection plate, and squeeze through.
        beat:
          name: What had built up
          who: all
          text: A tall bank of silt stands behind the door, full of the dead. It starts to topple onto the party.
          ways:
            - Get over it before it slumps ${check speed standard 1}
            - Dig out a corner, and let it fall that way ${check craft standard 1}
          fail: Hands drag you into the silt, and keep an ${Item}.
          partial: Silt fills your boots, and your next roll is ${position bad}.
        after: The dead have dug themselves half out of the silt. They bite the first person through, for 1 ${Harm}.
      needs:
        water: Its gears are packed with silt, so they must first work ${other} to wash them.
      alone: It is stiff, and takes two people to turn.
      meets:
        flood: {does: washes, text: "Water washes three dead workmen out of a drain beside ${outlet}. They deal 1 ${Harm} to anyone who passes."}
        power: {does: drives, text: "A motor now raises ${outlet} and slams it down, at the touch of a button. Dropping it on a crowd thins ${horde}."}
        air: {does: whistles, text: "Air whistles from a vent in the bay behind ${outlet}. Unblocking the vent draws ${horde} in there, with nobody as bait."}
      after: The cables slip, and gates slam all through the tunnels. One catches whoever is last, for 1 ${Harm}.
      person:
        at: control
        role: A foreman who went down with six others, and came back alone.
        doing: Calling the roll into a pipe, and leaving gaps for the answers.
        wants: To have ${outlet} raised and left up, so that the six can come back. They never do.
        offers: A whistle that makes ${horde} lose a move, once.
        hides: ${npc} shut the gate on them.
        knows: That the bay behind ${outlet} would hold hundreds.
        crossed: ${npc} screams for the six down the pipes, which is loud.
      log:
        - The wheel raises the drop gate, and one pin lets it fall. That bay would hold hundreds. It held six of ours.
        - Lure them into the bay, pull the pin, and dive out. The drop gate will hold them.
    gas:
      name: Gas
      control:
        name: the sewer gas valve
        at: [Sludge lagoon, Oil store, Junction, Boring machine]
        text: A black gas pipe bulges at every joint. Its valve is in a dip, where two workers lie dead.
        works: The gas is switched from a leaking pipe to another one. They hear rubber squeal as ${outlet} swells.
        beat:
          name: One breath each
          who: team
          text: There is no good air in the dip, and the valve is stiff. People must go down in turn, and come back before they faint.
          things: A garden hose, a safety line, a bicycle pump, and a long-handled key.
          ways: ["${check speed standard 1}", "${check craft standard 1}"]
          fail: You faint. Dragging you out gives ${horde} a free move.
          partial: You come up dizzy, and your next roll is ${position bad}.
      outlet:
        name: the gas storage bag
        at: [Engine hall, Filter beds, Segment store, Broken cellar, Root gallery]
        text: A rubber bag as big as a house lies folded here, tied to a pipe. Something is moving under the folds.
        works: It swells, and ${horde} lose a move squeezing past. Bursting it is loud, thins ${horde}, and deals 2 ${Harm} to anyone here.
      barrier:
        name: the gas-filled tunnel
        text: The air looks clear, but stinks of eggs. A line of people lies along the way, each holding the ankle of the one before.
        works: The valve shuts off the leak, and the air clears.
        force: They can rope together, and run through on one breath.
        beat:
          name: The rescuers
          who: all
          text: Dead rescuers lie here, killed by the gas. They wake, seize the party, and drag them roughly over the bricks towards safety.
          ways:
            - Tell them that there is someone further in ${check charm standard 1}
            - Shake them off, one after another ${check force standard 1}
          fail: One drags you along by the ankle. Your next roll is ${position bad}.
          partial: They scream for a stretcher, which is loud.
        after: The dead rescuers are waiting. They throw down the first person through, for 1 ${Harm}.
      meets:
        air: {does: flushes, opens: true, text: "The draught from ${other} blows the gas out of ${barrier}."}
        fire: {does: lights, text: "A fuse runs from ${other} to ${outlet}. The party can now explode the bag from a safe distance."}
        flood: {does: squeezes, text: "Water forces more gas into ${outlet}. It now swells enough to pin a crowd against the walls, which traps ${horde}."}
      after: Pockets of gas are blowing covers off the drains. One deals 1 ${Harm} to whoever is in front.
      person:
        at: elsewhere
        role: A balloonist who means to fly a few survivors out of the city, using the sewer’s gas bag.
        doing: Splicing ropes, and testing the draught with a wet finger.
        wants: To have ${outlet} filled, and a promise not to burst it.
        offers: A breathing mask, which is a d8 ${Item}.
        knows: That ${control} fills the bag, and that bursting it would flatten a crowd.
        crossed: ${npc} storms off into the tunnels, and is next seen among ${horde}.
      log:
        - Sent the gas to the storage bag. They could hardly squeeze past it. If it ever bursts, nothing in that room will get up.
        - Never burst the bag from close by. Full of gas, it would take you with them.
    air:
      control:
        name: the ventilation fan
        at: [Great bore, Engine hall, Manhole shaft, Tanker gate]
        loud: true
        text: A yellow fan on a trailer feeds a canvas tube, wide enough to walk in. The tube lies flat.
        works: The fan roars, and a gale runs through the ducts. They hear it howling out of ${outlet}.
        beat:
          name: Lumps in the tube
          text: People slept in the canvas tube, and died there. They must be dragged out, and they bite through the cloth.
          things: Ratchet straps, a shovel, chalk, and a zip that runs along the top.
          ways: ["${check stealth standard 1}", "${check force standard 1}"]
          fail: Canvas arms fold round you, and teeth grind. Your next roll is ${position bad}.
          partial: One wakes and screams down the duct, which is loud.
      outlet:
        name: the foul air vent
        at: [Filter beds, Tide basin, Lost bridge, Boot wash, Junction]
        text: An iron vent pipe ends in a swivelling hood. Everything near it has turned black.
        works: The stench of the whole sewer pours out. ${horde} ignore anyone who stands in it, but that person’s next roll is ${position bad}.
      barrier:
        name: the cloud of lime dust
        text: Sacks of quicklime have burst, and the dust fills the way. Rows of bodies lie white beneath it.
        works: The draught from ${control} blows the dust away.
        force: They can grope through it, with their eyes shut.
        beat:
          name: The white gang
          who: all
          text: A dead crew is still shovelling lime over the bodies. They fling it into the face of anyone who stumbles or stops.
          ways:
            - Keep going, briskly, whatever happens ${check speed standard 1}
            - Throw a coat down for them to cover ${check aim standard 1}
          fail: A shovelful hits your eyes, and your next roll is ${position bad}.
          partial: You cannot stop coughing, which is loud.
        after: The dead crew is waiting with full shovels. The first person through takes 1 ${Harm}.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It has a small engine of its own, and plenty of fuel.
      meets:
        shutters: {does: blows, text: "A gate opens in the duct, and the gale flings bones and glass from ${outlet}. They deal 1 ${Harm} to anyone who passes."}
        steam: {does: heats, text: "The duct sucks in steam, and ${outlet} blows a scalding jet. Swivelling its hood onto a crowd thins ${horde}."}
      after: The gale carries the party’s scent straight to ${horde}, who get a free move.
      person:
        at: elsewhere
        role: A surveyor who has been lost below for five weeks, and is dizzy from the bad air.
        doing: Drawing the same junction again, a little worse each time.
        wants: To have ${control} run, and to sit in the clean air.
        offers: A map, so that the GM tells them truly what is in every area of one zone.
        knows: That the dead cannot find anyone who stands by ${outlet} while it blows.
        crossed: ${npc} dies and rises here. ${npc.they deal} 1 ${Harm} to anyone who passes.
      log:
        - Stood by the foul air vent with the fan on. Forty of them went past me. One brushed my face.
        - With the fan on, they ignore anyone in the vent’s stench. It makes you ill.
    power:
      control:
        name: the water turbine
        at: [Overflow weir, Mill race, Engine hall, Vortex chamber]
        text: A steel screw lies in a channel of fast water, held by a brake. Thick cables lead away from it.
        works: The screw turns, and lamps glow along the tunnels. They hear ${outlet} start to grind.
        beat:
          name: The rag rope
          who: team
          text: Rags and hair have jammed the screw, and must be cut away. It jerks round as each strand parts, and drags in whoever is cutting.
          things: A bread knife on a pole, a harness, a grappling hook, and a drum of acid.
          ways: ["${check aim standard 1}", "${check force standard 2}"]
          fail: The screw throws you against the wall, and rips away an ${Item}.
          partial: The rags whip your face, and your next roll is ${position bad}.
      outlet:
        name: the waste grinder
        at: [Screen chamber, Main drain, Sand house, Old riverbed, Great bore]
        text: Two toothed rollers lie in a channel across the floor. One loose plank bridges them.
        works: The rollers turn. If the party crosses and pulls up the plank, pursuers fall in, which thins ${horde}. Jumping the channel deals 1 ${Harm}.
      barrier:
        name: the motorised steel screen
        text: A wall of steel combs closes the way, hung with rags and bodies. Its motor is still.
        works: The power starts the motor, which winds the screen up out of the way.
        force: They can lever the combs apart, between the bodies.
        beat:
          name: The day’s catch
          who: all
          text: The dead hang overhead, tangled in the raised screen. They reach down, and lift people off their feet.
          ways:
            - Dart under, between two of them ${check speed standard 1}
            - Knock them off with bricks first ${check aim standard 1}
          fail: One lifts you by the collar. The others get one area ahead.
          partial: The screen clangs as you pull free, which is loud.
        after: One of the dead drops off the combs. It lands on the last person through, for 1 ${Harm}.
      meets:
        shutters: {does: feeds, text: "A gate opens upstream of ${outlet}, and feeds it driftwood. Flying splinters deal 1 ${Harm} to anyone who passes."}
        water: {does: wets, text: "Spray from the water pipe soaks the cables at ${outlet}. The wet floor deals 1 ${Harm} to anyone who passes."}
        fire: {does: greases, text: "Melted fat runs down the drain, and coats the floor round ${outlet}. A crowd slides in helplessly, so the channel also traps ${horde}."}
      after: The lamps show the party from far off. The first roll to hide is ${position bad}.
      person:
        at: outlet
        role: A jeweller whose bag of diamonds fell in beside the grinder’s rollers.
        doing: Poking about beside the rollers with a bent wire.
        wants: Help fishing the diamonds out of ${outlet}. Helping finds them, but gives ${horde} a free move.
        offers: A diamond saw, which is a d8 ${Item}.
        knows: That ${control} starts the rollers with no warning, and that the plank lifts off.
        crossed: ${npc} reaches in alone, and gets stuck. The screams are loud.
      log:
        - The grinder starts with the turbine. I crossed, and pulled the plank after me. They kept walking in for an hour.
        - With the turbine on, lead them to the grinder. Do not try to jump it.
    steam:
      tags: [fire, body-horror]
      control:
        name: the steam release lever
        at: [Engine hall, Broken cellar, Boring machine, Gauge hut]
        text: The city’s heating pipe passes through here, wrapped in rotten cloth. A weighted lever trembles on top.
        works: The steam leaves the pipe. They hear it go howling down a drain to ${outlet}.
        beat:
          name: The weighted lever
          text: They must knock a weight off the lever, which is beyond a puddle of boiling water. The last person who tried lies in the puddle.
          things: Loose bricks, a coil of wire, two buckets, and a wooden door.
          ways: ["${check aim standard 1}", "${check craft standard 1}"]
          fail: Your foot goes in, and your scream is loud.
          partial: The splash blisters your legs, and your next roll is ${position bad}.
      outlet:
        name: the shallow pool
        at: [Tide basin, Junction, Lost bridge, Sludge lagoon, Vortex chamber]
        text: The dead lie soaking in a shallow pool, with only their noses showing.
        works: It boils, under a blanket of fog. Luring a crowd across it thins ${horde}. The dead in the pool deal 1 ${Harm} to whoever is the bait.
      barrier:
        name: the scalding leak
        text: A cracked main runs overhead, and scalding water falls the whole length of the way. The bricks are spotless.
        works: The lever empties the cracked pipe, and the scalding water stops.
        force: They can run through, holding something over their heads.
        beat:
          name: The clean ones
          who: all
          text: Some of the dead have stood under the leak for months. They are boiled smooth and pink, and they wrap themselves round anyone who passes.
          ways:
            - Throw sand on them for grip, and shove ${check force standard 1}
            - Keep low, where the fog still lies ${check stealth standard 1}
          fail: One clings to you, as hot as a kettle. Your scream is loud.
          partial: Its skin comes off on you, and you leave a trail.
        after: The pipe spits out the last of its hot water. Whoever carries most takes 1 ${Harm}.
      meets:
        flood: {does: fills, text: "Cold water pours into one end of ${outlet}, and the fog thickens. The party can hide there from ${horde}, with no roll."}
        air: {does: blows, text: "Air from the ducts whips boiling spray off ${outlet}. It deals 1 ${Harm} to anyone who passes."}
      after: Fog fills the tunnels, and the party must feel their way. ${horde} get a free move.
      person:
        at: elsewhere
        role: A mushroom grower whose beds are kept warm by the heating main, and feed a dozen people.
        doing: Feeling the pipe with the back of one hand.
        wants: Help picking the crop, since working ${control} leaves it to die of cold. Helping gives ${horde} a free move.
        offers: A sack of mushrooms. A meal clears 1 ${Harm} from one character.
        hides: The mushrooms grow on the dead, some of whom are still moving.
        knows: That the steam would boil ${outlet}, and anything that walked into it.
        crossed: ${npc} hammers on the pipes to bring the dead, which is loud.
      log:
        - Let off the steam, and the pool boiled. They followed me straight through it, and half of them came apart.
        - With the steam let off, the pool boils. Lure them across it, but mind the ones that lie soaking there.
    fire:
      tags: [fire, body-horror]
      control:
        name: the sewer gas lamp
        at: [Tanker gate, Boat landing, Lost bridge, Control gallery]
        text: An old street lamp was built to burn off sewer gas. A basket of tarred torches hangs from its arm.
        works: It burns green, and they can light torches from it. Its heat goes down a flue, and they smell hot fat from ${outlet}.
        beat:
          name: The lamplighter
          text: A dead lamplighter holds the hooked pole that lights the lamp. He jabs it at the face of anyone near.
          things: A flint striker, a wet sack, a catapult, and a ball of tarred string.
          ways: ["${check charm standard 1}", "${check aim standard 2}"]
          fail: The hook tears your eyebrow, and your next roll is ${position bad}.
          partial: Lighting it bursts the glass, which is loud.
      outlet:
        name: the pit of fat
        at: [Sand house, Main drain, Screen chamber, Old riverbed, Oil store]
        text: A pit of hard white fat fills most of the floor. A face is set in it, just under the surface.
        works: The fat melts, but still looks solid. Luring a crowd onto it traps ${horde}. Rolls to run round its greasy edge are ${position bad}.
      barrier:
        name: the wall of fat
        text: Grey fat plugs the way from floor to roof. It is studded with rags, needles and a few shoes.
        works: A torch lit at ${control} melts an arch through the fat.
        force: They can dig through it, past the needles.
        beat:
          name: Preserved
          who: all
          text: Dead people are sliding out of the melted walls, perfectly preserved. They look alive, and beg for a hand. They pull in anyone who comes near.
          ways:
            - Notice which way each will slide ${check wits standard 1}
            - Promise to come back with a rope ${check charm standard 1}
          fail: You are pulled in to the shoulder. ${horde} get a free move.
          partial: You are coated in fat, and leave a trail.
        after: Hot fat drips from the arch. It deals 1 ${Harm} to the last person through.
      needs: {}
      meets:
        gas: {does: feeds, text: "Gas seeps up through ${outlet}, and bursts in flaming bubbles. They deal 1 ${Harm} to anyone who passes."}
        water: {does: spatters, text: "Water trickles from a drain into ${outlet}. A torch thrown in now makes the fat erupt, which thins ${horde}."}
        power: {does: stirs, text: "An electric paddle churns ${outlet}, and stirs up the dead in it. They deal 1 ${Harm} to anyone who passes."}
      after: Burning fat floats down the drains. It deals 1 ${Harm} to whoever is in front.
      person:
        at: control
        role: A tour guide whose lamp died nine days ago, and who listened to the whole tour being eaten.
        doing: Clinging to the lamp post, and whispering the names of the group.
        wants: To see ${control} lit, and to be given the first torch.
        offers: To lead them past any one area’s beat, with no roll.
        knows: That the lamp’s heat melts ${outlet}, which will still look solid.
        crossed: ${npc} starts screaming, and cannot stop, which is loud.
      log:
        - While the lamp is lit, do NOT walk on the fat pit. It looks solid. Twelve of them went in after me, and none came up.
        - Lit the lamp, and lured them onto the fat pit. It held them. Mind the greasy edge.
    water:
      name: Hose
      control:
        name: the water hydrant
        at: [Boot wash, Manhole shaft, Tanker gate, Segment store]
        text: A red hydrant taps the last clean water in the city. A stiff black hose leads from it into a pipe.
        works: The hose jumps, and fills. They hear ${outlet} start to hiss.
        beat:
          name: The thirsty
          text: Three people lie with their mouths clamped to the hydrant’s dripping joint. They are dead, and bite anyone who comes near.
          things: A sponge, a tin cup, a bucket of slops, and the hydrant key.
          ways: ["${check aim standard 0}", "${check stealth standard 1}"]
          fail: One fastens on your face, and your next roll is ${position bad}.
          partial: They wail as you pull them off, which is loud.
      outlet:
        name: the hose nozzle
        at: [Main drain, Great bore, Root gallery, Filter beds, Screen chamber]
        text: A steel nozzle lies on the floor. The bricks round it are cut with deep, looping grooves.
        works: Its trigger lets out a jet that knocks down a crowd, so ${horde} lose a move. It is loud, and deals 1 ${Harm} to anyone who holds it alone.
      barrier:
      meets:
        power: {does: boosts, text: "An electric pump doubles the pressure at ${outlet}. The jet now cuts like a saw, and thins ${horde}."}
        fire: {does: heats, text: "The lamp’s flue heats the water pipe, and ${outlet} runs boiling. It deals 1 ${Harm} to anyone who holds it in bare hands."}
      after: The hose bursts, and thrashes across the party’s path. It deals 1 ${Harm} to whoever is in front.
      person:
        at: elsewhere
        role: A water inspector who has kept one clean supply secret, while people above died of thirst.
        doing: Holding a glass of water up to a lamp, and admiring it.
        wants: Help bottling clean water, since opening ${control} slowly fouls the supply. Helping gives ${horde} a free move.
        offers: Clean water and soap. Washing a wound clears 1 ${Harm} from one character.
        knows: That ${outlet} can knock down a crowd, and needs two people to hold it.
        crossed: ${npc} beats on the pipes to warn the city, which is loud.
      log:
        - With the hydrant open, the hose knocks them down like skittles. Two men on the nozzle. It broke Dobbs’s arm.
        - Held them off with the hose for an hour. They kept getting up. Some of them had their mouths open for it.

  hordes:
    washed-down:
      tags: [drowning, body-horror]
      name: the Washed Down
      text: Everyone whom the rains swept off the streets, worn grey and smooth as soap. They come in one tangled wave, and climb the living to get to the air.
      sign: The water rises by a hand’s width, and turns warm.
      quirk: They cannot stand up. Anything knee high across a doorway makes them lose a move.
      closing: Thunder rolls down the shafts. At every way in you hear bodies sliding down, one after another, and landing softly on each other.
      beat:
        name: High water
        who: all
        text: They roll in waist deep, gasping. Each one claws up the nearest living person to breathe, and pushes that person down into the heap.
        ways:
          - Hang from something until they pass ${check force standard 1}
          - Go limp, and roll out at the edge ${check stealth standard 1}
        fail: You go under them, and swallow filth. Your next roll is ${position bad}.
        partial: Their nails strip your legs, and you leave a trail of blood.
      chase:
        name: The surge
        who: all
        text: They have piled up into a wall of arms and faces. It topples forward, again and again, faster than a person can walk.
        ways:
          - Run, with the wind at your back ${check speed standard 1}
          - Step aside where they will rush past ${check wits standard 1}
        fail: They break over you, and fingers push into your mouth.
        partial: You stay ahead, so winded that your next roll is ${position bad}.
    roped:
      name: the Roped
      text: Two hundred people who tried to leave the city by the drains, tied waist to waist. Their guide turned first. Nobody could undo the knots in time.
      sign: Voices number off in the dark, and reach two hundred.
      quirk: They are all on one rope. Hitching it to something solid makes them lose a move.
      closing: At every way in, new voices start to number off. They pass five hundred, and keep going. More lines of the dead are coming down.
      beat:
        name: Stay together
        who: all
        text: The line curls round the party. They take the party for stragglers, and throw loops of rope to haul them along. Their own fallen drag behind them.
        ways:
          - Call out the next number, and walk on ${check charm standard 1}
          - Slip the knot as it is tied ${check craft standard 1}
        fail: They drag you over the bricks. Your next roll is ${position bad}.
        partial: You cut free, and they all scream that one is missing, which is loud.
      chase:
        name: Daylight
        who: all
        text: One of them has smelled fresh air on the party. They all run, dragging their fallen, and the rope sweeps along between them.
        ways:
          - Trip the leader with something thrown ${check aim standard 1}
          - Hurdle the rope, and keep going ${check speed standard 1}
        fail: The whole line falls on you, and an ${Item} is lost under them.
        partial: The rope trips you, and your next roll is ${position bad}.

  ways_out:
    barge:
      name: the sludge barge
      at: [Boat landing, Tide basin, Mill race, Overflow weir]
      text: An iron barge lies at the head of a channel to the river. The flap at the far end opens outwards only.
      needs:
        flood: The barge is aground, so they must first work ${other} to send water this way.
      alone: The barge is aground, but slides off with a shove.
      meets:
        shutters: {text: "Turning ${other} has made the channel run fast. Everyone rolls ${position good}."}
      beat:
        name: Low bridge
        who: all
        text: The barge slides under a row of street gratings. The dead lie on every one, with their arms hanging through.
        ways:
          - Lie flat in the cargo ${check stealth standard 1}
          - Pole from side to side, between the arms ${check force standard 1}
        fail: They haul you up against the bars, and bite until you drop.
        partial: One comes through its grating, and lands in the stern.
    bolted-cover:
      name: the bolted manhole
      at: [Junction, Lost bridge, Vortex chamber, Screen chamber]
      text: Iron steps lead to a cover in the market square. Its bolts can be undone only from beneath.
      meets:
        gas: {text: "Gas from ${other} has leaked into the square, and hides the party’s smell. Everyone rolls ${position good}."}
        steam: {text: "Steam from ${other} rises through the square, and hides whoever climbs out. Everyone rolls ${position good}."}
      beat:
        name: Market day
        who: all
        text: The cover comes up in the middle of a dead crowd. Each person must climb out among the legs, and the dead stamp on whatever moves.
        ways:
          - Put out a barrier, and act like workmen ${check charm standard 1}
          - Roll a bolt away, to turn their heads ${check aim standard 1}
        fail: They stamp on your hands, and then on your head.
        partial: Your smell turns every head, and some of them follow it.
    spoil-belt:
      name: the gravel conveyor
      at: [Boring machine, Sand house, Engine hall, Mud bank]
      text: A rubber belt climbs through a long shed, and tips over the fence. Its end is too far up to reach from outside.
      needs:
        power: The belt is too slimy to climb and has no power, so they must first work ${other}.
      alone: The belt is still, and must be climbed on hands and knees.
      meets:
        water: {text: "Sprays fed by ${other} blind the sorters. Everyone rolls ${position good}."}
      beat:
        name: The pickers
        who: all
        text: Dead sorters stand along both sides of the belt. They sink steel hooks into anything that is not gravel, and drag it off.
        ways:
          - Heap gravel over yourself ${check craft standard 1}
          - Scramble by faster than they can pick ${check speed standard 1}
        fail: A hook catches your shoulder, and rips an ${Item} from you.
        partial: A hook tears your coat, and cuts your back.

  noise:
    early:
      - text: The dripping stops, everywhere at once, and then starts again.
        effect: ${horde} get a free move.
      - text: A body in a hard hat floats up beside the party, and knocks and knocks against a pipe.
        effect: Put the noise marker on the party’s area.
      - text: Something keeps pace with the party inside a pipe, breathing wetly.
        effect: The next roll to hide is ${position bad}.
    middle:
      - text: Thunder shakes the tunnels. Every side pipe starts to deliver bodies.
        effect: The next meeting with ${horde} deals 1 more ${Harm}.
      - text: Dead faces appear at every grating. They see the party, and start to call out.
        effect: ${horde} get a free move, straight towards the party.
      - text: A stretch of old wall slides down, with the dead packed behind it.
        effect: One doorway here (the party chooses) is blocked. Clearing it is loud.
      - text: A stench rolls down the tunnel, ahead of a great many dead.
        effect: Whoever has most ${Harm} makes their next roll ${position bad}.
      - text: An arm comes out of a pipe beside the party, and then a grinning head.
        effect: It bites whoever is last, for 1 ${Harm}.
    last:
      - text: Every drain in the city is emptying this way, and none of it is water.
        effect: Put the ${Throng|lower} marker on the party’s area, and play their beat.
      - text: One long sniff goes through the tunnels, from every direction. They have the party’s scent.
        effect: From now on, ${horde} ignore the noise marker, and go towards the party.

  papers:
    plan_title: Working below
    plan:
      - Count your party going down, and again coming up. The numbers should agree.
      - If the water changes colour, level or direction, leave at once.
      - If a colleague collapses, do not go to them. If they get up, do not wait.
    log_kind: ledger
    log_title: Flushers’ shift log
    log:
      - Five of us went down, and six came up. Nobody can remember which one is new.
      - Followed my own chalk marks all day. They were fresh, and they were ahead of me.

  ties:
    - ${pc} finds a ring in the muck, and it fits. Ask why it was flushed away. Remembering clears 1 ${Harm}.
    - A label on a pipe names the street where ${pc} lived. Ask what could be heard from the drains at night. ${pc.their} next roll to hide is ${position good}.
    - A helmet on a hook has ${pc}’s name inside. Ask who wrote it. Its lamp still works, and is a d6 ${Item}.
    - ${pc} came here once for a bet. Ask who did not come back. That person’s chalk marks lead round any one area’s beat.
    - ${pc} cannot smell anything, and has just remembered why. Ask what happened. ${pc.they ignore} the next 1 ${Harm} from gas, filth or fumes.
    - ${pc} finds a bottle, holding a note in ${pc.their} own writing. Ask what it warns of. ${pc.their} next roll against that danger is ${position good}.
    - ${pc} knows the knocks that sewer workers use on pipes. Ask who taught them. Once, a knock puts the noise marker on any area of this zone.
    - One of the dead lies here in ${pc}’s coat. Ask who borrowed it. A d8 ${Item} is still in the pocket.
