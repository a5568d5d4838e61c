Worksite:
  zones:
    Works yard:
      floor: Ground level
      layout: yard
      read:
        - The tower is taller than it was when the world ended. The new floors lean, and have no doors.
        - Deep ruts cross the mud, all made by barrows. A board says 212 DAYS WITHOUT AN ACCIDENT, and the paint is wet.
      areas:
        Site yard:
        Lorry gate:
        Foundation pit:
        Crane base:
        Pipe stacks:
        Batching plant: {outdoor: true, furniture: [tanks, conveyor], text: "A hopper of gravel stands on legs over the path. One lever empties it, with a roar."}
      complications:
        - A bolt drops from far above, and goes through a hard hat on the ground beside them.
        - A dead surveyor sights on the party through his instrument, and waves to someone behind them.
        - The mud takes somebody’s boot. When they reach for it, it is handed to them.
    Cabin block:
      floor: Ground level
      layout: corridor
      read:
        - Steel cabins are bolted end to end. Every step that you take is felt in all of them.
        - Six hundred brass tags hang on the side of the board marked ON SITE. The other side is empty.
      areas:
        Boot passage: {role: main, furniture: [lockers, seats], text: "Steel gratings lift out of the floor, leaving knee-deep holes. Orange vests hang along one wall."}
        Hoarding gap:
        Site office:
        Canteen: {furniture: [tables, kitchen], text: "Long benches would brace a door. Any dead worker who is handed a mug sits down with it."}
        Drying room: {furniture: [racks, pipes], text: "Overalls hang from the ceiling on pulleys, stiff as people. One rope lets them all down."}
        Induction room: {furniture: [seats, desks], text: "A life-sized rescue dummy sits in the front row. It weighs as much as a man, and fools the dead."}
      complications:
        - The cabin slips off one of its blocks, and everything loose slides to that end.
        - A time clock stamps a card. Then it stamps another, for as many as are in the party.
        - Someone outside starts screwing a sheet of plywood over the door.
    Sales pavilion:
      floor: Ground level
      layout: concourse
      read:
        - The carpet is white, and the windows are photographs of a view. Something is scratching behind the sunset.
        - Cardboard couples stand about, laughing. One of them has been bitten, many times, at the neck.
      areas:
        Model hall: {role: main, furniture: [tables, pillars], text: "A model of the finished tower stands three metres tall, on a turntable. It is hollow, and topples easily."}
        Buyers’ entrance: {role: entry, furniture: [counter, plants], text: "The glass doors are so clean that the dead walk into them. Rolls of plastic lawn lie beside the path."}
        Show flat:
        Sample room: {furniture: [racks, shelves], text: "Twelve front doors stand in frames, and lead nowhere. The dead will queue to go through each."}
        Signing room: {furniture: [desks, sofas], text: "A slab of marble rests loose on two trestles. A brass bell was rung for every sale."}
      complications:
        - A photograph of the sea splits down the middle, and a grey arm comes through.
        - A hidden speaker starts to play birdsong, and will not stop.
        - A dead couple ask whether the party is here about the same flat, and bare their teeth.
    Bare frame:
      floor: First deck
      level: 1
      layout: hall
      read:
        - There are no walls yet, only columns and wind. The newest column has a sleeve sticking out of it.
        - Orange netting hums all round you. Chalk on the floor shows where the bedrooms will be, and someone is lying in each.
      areas:
        Open slab: {role: main, furniture: [pillars, rubble], text: "Plywood squares marked HOLE lie about the floor. Any of them can be slid aside, or swapped for cardboard."}
        Scaffolding:
        Prop forest: {furniture: [scaffold, pillars], text: "Hundreds of steel props hold up the ceiling. Knocking out a row would bring one bay down."}
        Rebar bay: {furniture: [racks, machines], text: "Steel rods lie in bundles, and roll underfoot. Stuck through a sheet of mesh, they would make a fence of spears."}
        Loading bay: {furniture: [crates, rubble], text: "Packs of bricks stand on a pallet truck. It runs well, and has no brake."}
      complications:
        - A sheet of plywood lifts in the wind, and comes across the floor edge first.
        - Wet concrete starts dripping through the ceiling. Somebody up there is pouring.
        - A tape measure slides out of the shadows, touches someone’s heel, and snaps back.
    Fit-out floor:
      floor: First deck
      level: 1
      layout: corridor
      read:
        - Plastic sheeting hangs in place of doors. Each sheet has a face-shaped smear at the same height.
        - The walls have just been plastered, beautifully. Here and there, they knock.
      areas:
        Stud corridor: {role: main, furniture: [scaffold, crates], text: "The walls are one sheet of plasterboard thick. The living can go straight through, but the dead keep to the doorways."}
        Tool store:
        Paint store: {furniture: [barrels, shelves], text: "Tubs of white paint are stacked five high. Spilled, it is slippery, and shows where everything has walked."}
        Bathroom pods: {furniture: [toilets, crates], text: "Finished bathrooms stand on rollers, wrapped in plastic. Each has a mirror and a door that bolts."}
        Glass store: {furniture: [racks], text: "Huge panes lean in a rack, beside suction handles. Two people could carry one as a wall."}
      complications:
        - A line of nails comes through the wall, at head height, one every second.
        - A fresh patch of plaster cracks, and an eye opens in it.
        - The doorway that they came by has been boarded, taped and painted.
    Deep basement:
      floor: Basement
      level: -1
      layout: nave
      read:
        - The whole weight of the tower stands on these columns. Someone has marked the cracks with dates, up to yesterday.
        - It is as cold as a well. Old bricks show through the clay, from whatever was here before.
      areas:
        Column hall: {role: main, furniture: [pillars, rubble], text: "Each column would hide two people. A cable drum, as tall as a door, is chocked at the top of a slope."}
        Old foundations: {role: inner, furniture: [pit, tables], text: "Archaeologists walled off this room. Their strings cross it at ankle height, over a grid of shallow trenches."}
        Tank room: {furniture: [tanks, pipes], text: "An empty steel tank booms for a full minute if it is struck. That is loud."}
        Cable vault: {furniture: [racks, pipes], text: "Draw cords run through the wall to each adjoining area. Pulling one rattles whatever is tied to it there."}
        Ramp foot: {furniture: [truck, rubble], text: "A dumper stands with its skip tipped forward. Lowered, the skip would cover three people."}
      complications:
        - A column sheds a slab of concrete, with a crack like a rifle.
        - Clay bulges from between two boards, and there are fingers in it.
        - The floor is softer here. It was poured this morning.

  hazards:
    - name: No hat, no entry
      at: Boot passage
      sign: A knuckle raps on something hollow, and then on something that is not.
      text: A dead safety officer tests the headgear of everyone who passes, with a club hammer. He does not mind whether they have any.
      things: Cracked hard hats, a steel bucket, a pad of permits, and a visitor’s badge.
      ways:
        - ${check craft standard 2}
        - ${check charm standard 1}
      fail: Your ears ring. Your next roll to notice anything is ${position bad}.
      partial: He condemns an ${Item} as unsafe, and flattens it.
    - name: The viewing
      at: Model hall
      who: all
      sign: High heels click, and a bright voice says “deceptively spacious.”
      text: Dead agents work the floor in pairs. They take a buyer by both arms, and press a pen into the hand until it comes out the other side.
      ways:
        - Admit that you have no money ${check charm standard 0}
        - Freeze among the cardboard couples ${check stealth standard 1}
      fail: You sign, in red, and they take an ${Item} as the first payment.
      partial: They ring the bell for a sale, which is loud.
    - name: The pour
      at: Open slab
      who: all
      sign: Something wet is being raked, in long, even strokes.
      text: A dead gang is levelling fresh concrete across the way. They push any lump under with their rakes, and smooth the place over.
      ways:
        - Run along the top of the edging boards ${check speed standard 1}
        - Lob a brick in, to keep them busy ${check aim standard 1}
      fail: You are raked flat, and an ${Item} becomes part of the building.
      partial: Your boots set hard, and clump until you stop to chip them.
    - name: Second fix
      at: Stud corridor
      who: all
      sign: There is a hiss and a thud, then a step, then another thud.
      text: A dead joiner works along the far side of the wall with a nail gun. He puts a nail wherever he hears the board creak.
      ways:
        - Pass without touching either wall ${check stealth standard 1}
        - Push the whole wall over on him ${check force standard 2}
      fail: Your sleeve and pack are nailed up, and someone must prise you off.
      partial: A nail holes your water bottle, which drips behind you.
    - name: Off hire
      at: Column hall
      sign: Striped tape flutters ahead, and the floor beyond it ticks.
      text: Jacks hold a cracked beam over the only way through. A dead engineer is unscrewing them one by one, to send them back to the hire shop.
      things: A spare jack, a delivery book, a spirit level, and baulks of timber.
      ways:
        - ${check wits standard 1}
        - ${check speed standard 2}
      fail: The beam drops a foot, and crushes an ${Item} on your back.
      partial: It settles behind the party, and the way back is a crawl.
    - name: The steel fixers
      at: Rebar bay
      who: all
      sign: Pliers click, and wire squeaks as it is twisted.
      text: Dead fixers crouch on a mat of steel rods, tying every place where two things cross. They do ankles in under a second.
      ways:
        - Cross with your knees high ${check speed standard 1}
        - Throw loose rods down for them to tie ${check aim standard 0}
      fail: You are wired to the mat, and ruin an ${Item} cutting loose.
      partial: A rod is tied to your leg, and scrapes through the next area.
    - name: Somebody’s seat
      at: Canteen
      who: all
      sign: Spoons go round and round in dry mugs.
      text: Dead scaffolders sit with their boots across the aisle. Each has a spanner, and strangers have always had to earn their way past.
      ways:
        - Give as good as you get ${check charm standard 1}
        - Lift the end of their bench ${check force standard 1}
      fail: They pass you down the table, and keep an ${Item}.
      partial: They bang their mugs as you go, which is loud.

  systems:
    power:
      control:
        name: the hired generator
        at: [Site yard, Ramp foot, Loading bay, Drying room]
        loud: true
        text: A yellow box on a trailer feeds a tangle of cables. A label says that it is seven months overdue.
        works: It hammers away until stopped. Every tool that was dropped with its trigger locked starts up.
        beat:
          name: Locked out
          who: team
          text: Five electricians have each put a padlock on its switch, for safety. They are standing round it, with the keys on their necks.
          things: Bolt cutters with one handle, a permit book, cable ties, and a long hooked pole.
          ways: ["${check stealth standard 1}", "${check force standard 1}"]
          fail: One catches your hand, and starts stripping it like a wire.
          partial: A padlock comes off, and its owner goes to find the foreman.
      outlet:
        name: the power float
        at: [Open slab, Column hall, Model hall, Canteen, Batching plant]
        text: A machine for polishing concrete stands here, like a great fan laid flat. Its handle is taped down.
        works: It wanders the area, with blades spinning at ankle height. Crossing risks 2 ${Harm}, and ${horde} lose a move here.
      barrier:
        name: the hand scanner
        text: A steel turnstile fills the way from floor to ceiling. Beside it is a dark glass plate, shaped like a hand.
        works: The plate glows, and accepts any worker’s hand, living or dead.
        force: Sawing through the bars is loud, and the gap is too small for packs to be worn.
        beat:
          name: Clocking off
          who: all
          text: A worker is stuck in each quarter of the turnstile. Everyone who goes through must share with one, for three slow steps.
          ways:
            - Keep the bars between you and it ${check wits standard 1}
            - Spin it so fast that it falls over ${check force standard 1}
          fail: You go round twice, cheek to cheek, and come out without an ${Item}.
          partial: Your companion gets out too, and wanders off behind you.
        after: It lets out only the hands that it let in. The party must find that worker again, or climb.
      needs: {}
      meets:
        water: {does: electrifies, text: "Spray from ${other-outlet} soaks the cables there. While ${control} runs, that area deals 2 ${Harm}, and stops ${horde} for a move."}
        flood: {does: bogs, text: "Slurry from ${other-outlet} creeps under ${outlet}, which flings it everywhere. Nothing in that area can see."}
        lift: {does: reels in, text: "The cable of ${outlet} is caught on ${other-outlet}. Each trip drags the machine one area closer to that."}
      after: Saws and drills are crawling about on every floor. Whoever runs without looking takes 1 ${Harm}.
      person:
        at: elsewhere
        role: An apprentice electrician whose teacher died with both hands inside a fuse board, and is still standing there.
        doing: Holding a padlock, and going over the safety rules in a whisper.
        wants: To keep ${control} off until the old man has been led clear.
        offers: To wire any one machine to a switch in another area.
        knows: That ${outlet} always drifts to the left, so the right wall is safe.
      log:
        - Who taped down the handle of the power float? It did the whole floor by itself, and most of Declan.
        - Five locks on the generator, five keys, five men. None of them will go first.
    haul:
      name: Crane
      control:
        name: the crane remote
        at: [Crane base, Loading bay, Induction room, Signing room]
        text: A box with two thumb sticks hangs on the chest of a dead operator. Far overhead, the crane copies his twitching.
        works: The crane has its own batteries. It lifts whatever its cables are hooked to, and can drop ${outlet} once.
        beat:
          name: His thumbs
          text: The operator will not give up the box. Each time that he is jostled, the hook comes through the nearest wall.
          things: A chart of hand signals, a strap cutter, a games controller, and a flask of tea.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: The hook swings by, and takes an ${Item} up into the sky.
          partial: You have it, but one stick is bent. Everything swings wide.
      outlet:
        name: the concrete skip
        at: [Site yard, Open slab, Model hall, Ramp foot, Boot passage]
        text: A steel bucket holding four tonnes hangs over this area, on a cable from far above.
        works: It falls where it is aimed, which is loud. It blocks one doorway for good, or crushes a third of ${horde}.
      barrier:
        name: the dropped staircase
        text: A ready-made concrete staircase lies jammed across the way, upside down. The crane’s slings are still round it.
        works: It rises by a metre, and hangs there, turning a little.
        force: Breaking off a corner with hammers takes two moves, and both are loud.
        beat:
          name: The slingers
          who: all
          text: The men who were guiding it are underneath, a few inches thick. They peel themselves up, and wrap round passing legs.
          ways:
            - Hurdle them before they come unstuck ${check speed standard 1}
            - Skim boards over them, to walk on ${check aim standard 1}
          fail: One winds round you, and you must be unrolled.
          partial: You bump the load, and it knocks a piece out of the wall.
        after: One sling is parting, strand by strand. It holds for the party, or for their load, unless something props it.
      needs: {}
      meets:
        flood: {does: fills, text: "The pipe at ${other-outlet} can be led into ${outlet}. It can then be tipped again and again, washing ${horde} back one area."}
        cold: {does: tilts, text: "Once ${other-outlet} softens, the crane starts to lean. ${outlet} drifts into an adjoining area, chosen by the GM."}
        fire: {does: frays, text: "Heat from ${other-outlet} reaches the cable. ${outlet} falls by itself three moves later, after a warning creak."}
      after: The crane swings free. Its hook passes through each beat, to be grabbed or ducked.
      person:
        at: outlet
        role: A bricklayer who sleeps directly under the skip, because the dead obey the warning signs round it.
        doing: Straightening a ring of traffic cones.
        wants: To have ${control} left alone, so that the skip stays up.
        offers: Four cones and a sign, which keep the dead from one doorway for a move.
        knows: The hand signal that makes the operator put down ${control}.
      log:
        - Skip has been hanging since the stoppage. It only comes down once, so choose your spot.
        - Crane driver does not hear a word now, but he still answers hand signals.
    flood:
      tags: [drowning]
      control:
        name: the wellpoint pump
        at: [Foundation pit, Tank room, Ramp foot, Boot passage]
        text: A mud-caked pump is joined to a ring of pipes, driven into the ground. The river has been coming in since it stopped.
        works: It slurps, and the groundwater falls all over the site. Everything that it lifts goes to ${outlet}.
        beat:
          name: Losing its prime
          who: team
          text: The pump must be filled by bucket, faster than it leaks. The only water is in a trench, and hands come up with each bucketful.
          things: Hard hats, a length of gutter, a lump of clay, and a rope.
          ways: ["${check speed standard 1}", "${check craft standard 0}"]
          fail: The bucket is pulled back down, and you go in to the shoulders.
          partial: It gulps, and spits a faceful of silt at you.
      outlet:
        name: the cement stack
        at: [Batching plant, Prop forest, Paint store, Sample room, Column hall]
        text: Two hundred bags of quick-setting cement have split across the floor. A fat pipe ends just above them.
        works: The floor turns to slurry, shin deep. It sets after two moves, and whatever is standing in it stays there.
      barrier:
        name: the grey lake
        text: The way goes down into milky water, which touches the roof. Hard hats float on it, all at the same spacing.
        works: The water drops, and shows who is wearing the hats.
        force: The water is full of lime. Each swimmer takes 1 ${Harm}, and sees badly for the next beat.
        beat:
          name: The day gang
          who: all
          text: Twelve workers stand stuck to the knees in silt, still swinging their shovels. The only firm footing winds between them.
          ways:
            - Learn the rhythm of the shovels ${check wits standard 1}
            - Call out that it is time for tea ${check charm standard 1}
          fail: A shovel lays you in the silt, and the next one covers you.
          partial: The silt keeps one of your boots, or an ${Item}.
        after: The gang has dug itself free, and dug through a pipe. The water is waist deep and rising.
      needs:
        power: It is electric, and waits on ${other}.
      alone: It has a small engine, with fuel for five moves.
      meets:
        haul: {does: swings, text: "${other} can lift the pipe away from ${outlet}, and point it into any adjoining area. That area floods instead."}
        cold: {does: swamps, text: "Once ${other-outlet} thaws, ${control} lifts twice as much. The slurry at ${outlet} is too thin to set, and only slows the dead."}
        fire: {does: cures, text: "Hot air from ${other-outlet} blows over ${outlet}. The slurry sets at once, on whoever is in it."}
      after: The ground is shrinking as it dries, and the tower has begun to settle. Ordinary doors jam in their frames.
      person:
        at: control
        role: The site’s engineer, who knows that the water is all that holds the unfinished foundations steady.
        doing: Measuring a crack with a fingernail, and writing on the wall.
        wants: To have ${control} run for no more than four moves.
        offers: To point out one wall or ceiling that a single blow will bring down.
        hides: ${npc.they} knowingly passed the faulty foundations.
        knows: How long ${outlet} takes to set, once it is wet.
      log:
        - Some genius has stacked the rapid-set under the pump outfall. We have lost a barrow, and nearly the lad pushing it.
        - Prime the pump from the trench, and count your fingers after each bucket.
    water:
      control:
        name: the standpipe
        at: [Lorry gate, Tank room, Bathroom pods, Drying room]
        text: A blue pipe comes down from a rain tank on the tower. Its square spindle has no handle.
        works: A hose stiffens, all the way to ${outlet}. There is clean water here for anyone who wants it.
        beat:
          name: The plumber
          text: A dead plumber lies on his back beneath it, with the only key. He holds out a hand for tools, and swings at whoever passes the wrong one.
          things: An open tool bag, a square-holed brick, a blunt chisel, and a sandwich.
          ways: ["${check wits standard 0}", "${check force standard 1}"]
          fail: He cracks you across the shin, and sucks his teeth.
          partial: He turns it on himself, and keeps an ${Item} for the call-out.
      outlet:
        name: the mist cannon
        at: [Site yard, Open slab, Column hall, Stud corridor, Buyers’ entrance]
        text: A wide barrel on a swivel was used for laying dust. It has a seat and two handles.
        works: It drenches the area, and hides it in mist. Someone in the seat can narrow the jet, and hold ${horde} for a move.
      needs: {}
      meets:
        power: {does: boosts, text: "With ${other} running, the fan in ${outlet} spins. It reaches into any adjoining area, and knocks over whatever is there."}
        air: {does: plasters, text: "Dust from ${other-outlet} mixes with the mist. Anyone who passes ${outlet} is coated grey, and the dead take them for workmates once."}
        cold: {does: glazes, text: "Freezing brine drains from ${other} into the hose. ${outlet} coats its area in ice, where nobody can stand."}
      after: Every slope and plank on the site is running with mud. Going up is ${position bad}, and going down is very fast.
      person:
        at: elsewhere
        role: A labourer with lime in both eyes, who has been feeling along the walls for two days.
        doing: Walking with one hand on a hose, hoping that it leads to a tap.
        wants: To be led to ${control}, and have it running for a whole move.
        offers: To guide the party through any dark or fog, by touch.
        knows: That the jet of ${outlet} can be narrowed, with a twist of the left handle.
      log:
        - The mist cannon is for dust. It is not for knocking the agency lads off their feet, however well it does it.
        - Plumber says that it is the 24 mm he wants. It is always the 24.
    fire:
      tags: [fire]
      control:
        name: the tar boiler
        at: [Site yard, Loading bay, Ramp foot, Paint store]
        text: A black kettle on wheels sits over a gas ring. A duct leads away from its chimney, and mops stand round it.
        works: The tar melts, and the smoke goes to ${outlet}. A dipped mop makes a torch that burns for four moves.
        beat:
          name: The roofer
          who: team
          text: A roofer is set into the cold tar up to his chest, with the lighter in his top pocket. His arms are free.
          things: A long ladle, a roll of felt, a grinder’s flint, and a pair of tongs.
          ways: ["${check speed standard 2}", "${check craft standard 1}"]
          fail: He gets you by the hair, and you leave some in the tar.
          partial: You are sticky to the elbows. The next ${Item} that you hold stays there.
      outlet:
        name: the curing tent
        at: [Prop forest, Column hall, Glass store, Pipe stacks, Sample room]
        text: Tarpaulins enclose most of this area, to keep new concrete warm. A duct comes in at one corner.
        works: It fills with hot, black smoke. The living cross on one breath, and ${horde} come out by a random doorway.
      barrier:
        name: the foam plug
        text: Drums of expanding foam have burst, and filled the way with a hard yellow mass. There are dark shapes inside.
        works: A torch shrivels it to nothing, in one stinking minute.
        force: It can be sawn out in blocks. That takes three moves, and the squeaking is loud.
        beat:
          name: The dark shapes
          who: all
          text: The insulation crew were caught as they ran. They drop out with yellow lumps for heads and hands, and swing blindly at any sound.
          ways:
            - Tiptoe between them ${check stealth standard 1}
            - Clatter a tin against the far wall ${check aim standard 0}
          fail: A lump clubs you down, and an ${Item} sticks to it.
          partial: The fumes get into your chest, and you bark like a saw.
        after: The last drum has burst. The way is closing, and whoever comes last must be pulled through.
      needs: {}
      meets:
        air: {does: fans, text: "The draught from ${other} makes ${control} boil over. Burning tar covers that area, and nothing crosses it for three moves."}
        water: {does: spatters, text: "Drops from ${other-outlet} make any torch spit and crackle. It stays alight, but whoever carries it cannot hide."}
        haul: {does: lifts, text: "${other} can pick up ${control}, and pour it over any area in that zone. ${horde} stick there for two moves."}
      after: The netting on the tower has caught. Burning scraps fall on any area that has no roof.
      person:
        at: outlet
        role: A buyer who paid everything for a flat here, and has moved into the tent as the nearest thing to it.
        doing: Hanging a picture on a tarpaulin.
        wants: To keep ${control} unlit, and the smoke out of the furniture.
        offers: A full set of plans, which shows every area and control.
        knows: That the dead lose all sense of direction inside ${outlet}.
      log:
        - Tar smoke is ducted to the curing tent. Sent three men in there, and they came out of three different sides.
        - Our only lighter is in Pavel’s pocket. Pavel is in the boiler.
    lift:
      name: Hoist
      control:
        name: the hoist panel
        at: [Crane base, Loading bay, Cable vault, Boot passage]
        text: A dented box shows a red light, and the word OVERLOAD. A wire runs from it to a spring scale.
        works: The hoist answers its buttons. Each trip swings ${outlet} the opposite way, to balance it.
        beat:
          name: Overload
          text: The scale is bent, and will not read less than a tonne. Its spring is wound tight enough to take off a finger.
          things: A car jack, washers, a catapult made from a glove, and a reset button behind mesh.
          ways: ["${check craft standard 2}", "${check aim standard 1}"]
          fail: The spring lets go, and a hooter sounds on every floor.
          partial: It reads zero for ever, so nothing will warn of a real overload.
      outlet:
        name: the brick cradle
        at: [Site yard, Open slab, Column hall, Stud corridor, Model hall]
        text: A platform of loose bricks hangs on a rope, under a square opening. The floor below is chipped.
        works: Each trip spills bricks here, which is loud and deals 1 ${Harm}. One person could ride it to another floor.
      barrier:
        name: the builders’ hoist
        text: No stairs have been built here yet. A mesh car is stopped halfway along a toothed mast.
        works: The car rattles to the landing, and its gate lifts.
        force: The mast can be climbed, with both hands. Everything carried must be roped across afterwards, which takes a move.
        beat:
          name: Hop on
          who: all
          text: Dead workers wait along the mast, as they did each morning. They step onto the car as it passes, until the floor starts to bend.
          ways:
            - Shove them off as they land ${check force standard 1}
            - Shout that it is full, and mean it ${check charm standard 1}
          fail: The car lurches, and an ${Item} slides out under the gate.
          partial: One rides with you, and holds the gate open for its friends.
        after: Some teeth have been stripped from the mast. The car stops short, and the last two metres are a jump.
      needs:
        power: The light is only a battery, and the motor needs ${other}.
      alone: It runs on the weight of the bricks, which will last for four trips.
      meets:
        haul: {does: hooks, opens: true, text: "${other} can pick up the car of ${barrier}, and set it at either landing. Someone must stay to steer."}
        water: {does: soaks, text: "Spray from ${other-outlet} wets the brake. ${outlet} comes down all at once on the next trip, and buries ${horde} for a move."}
        air: {does: rocks, text: "The draught from ${other} sets ${outlet} swinging. A push sends it through a wall, which makes a new doorway."}
      after: The dead have found the call button. Bricks fall at ${outlet} in every move.
      person:
        at: elsewhere
        role: A hod carrier who has been loading the cradle by hand each night, and hiding food among the bricks.
        doing: Counting tins into a bucket, with one eye on the door.
        wants: To unload ${outlet} before anybody works ${control}.
        offers: Ten tins, and a brick thrown very accurately whenever it is asked for.
        hides: The tins were stolen from living workmates.
        knows: Exactly where the bricks land, and the one spot where they do not.
      log:
        - Nobody has netted the brick cradle. Every time the hoist goes, it rains.
        - Hoist says overload with nothing in it. Nothing that we can see, anyway.
    air:
      control:
        name: the dust extractor
        at: [Cable vault, Paint store, Drying room, Rebar bay]
        loud: true
        text: A steel cabinet sprouts silver hoses, each as thick as a body. They run to every part of the site.
        works: It bellows, and all the plastic sheeting leans towards it. What it swallows comes out at ${outlet}.
        beat:
          name: The filter
          who: team
          text: The filter is a solid block of dust, and must come out. It weighs as much as a person, and will burst if it is knocked.
          things: A sack barrow, cling film, a garden sprayer, and two scaffold boards.
          ways: ["${check force standard 1}", "${check wits standard 0}"]
          fail: It bursts over you, and you sneeze until the next move.
          partial: It slides out a little. There is a face pressed into it.
      outlet:
        name: the dust sock
        at: [Pipe stacks, Scaffolding, Ramp foot, Buyers’ entrance, Canteen]
        text: A cloth tube, as tall as a house, lies limp on the end of a hose.
        works: It stands up and waves, breathing out the party’s voices. ${horde} attack it for two moves, if they come within one area.
      barrier:
        name: the glass wool
        text: Bales of insulation have been shredded along the way. The air glitters with splinters, too fine to brush off.
        works: The glitter streams away into a hose.
        force: The splinters get into everything. Whoever crosses cannot keep still, and rolls ${position bad} to hide until washed.
        beat:
          name: The itch
          who: all
          text: The dead here have scratched themselves down to the bone, and found no relief. They hold out their arms, and then start on other people’s.
          ways:
            - Toss them a wire brush to fight over ${check aim standard 1}
            - Roll a bale through them ${check force standard 1}
          fail: They rake you, and shred the straps of your pack.
          partial: Some wool goes down your neck. Your next careful job is ${position bad}.
        after: The hose has been torn down, and the air is glittering again. Everyone must cross with their eyes shut.
      needs:
        power: Its plug leads to ${other}, which must be running.
      alone: It is driven by a wind turbine on the tower.
      meets:
        fire: {does: blackens, text: "${control} swallows the smoke from ${other-outlet}, which clears. It pours from ${outlet}, and blinds everything there."}
        water: {does: clogs, text: "Mist from ${other-outlet} wets the dust. After two moves ${outlet} sets hard and topples, and can be used as a bridge or ram."}
        flood: {does: cements, text: "Slurry from ${other-outlet} is sucked up a hose. ${outlet} sprays it over ${horde}, if they are there, and they go at half speed."}
      after: Loose sheeting has been sucked across every doorway. The party cannot see what is in an area before entering.
      person:
        at: elsewhere
        role: A plasterer who hides from the dead by whispering into the hoses, so that they look elsewhere.
        doing: Kneeling at an open hose, and murmuring a shopping list.
        wants: To keep ${control} off, since it would send every whisper to one place.
        offers: To shift the coin to any area, once, with a shout down a hose.
        knows: That the dead take ${outlet} for something alive.
      log:
        - The lads have gone for the dust sock again. They seem to believe that it is management.
        - Extractor filter not changed since spring. Lift it like a sleeping baby.
    cold:
      control:
        name: the freezing plant
        at: [Tank room, Batching plant, Cable vault, Induction room]
        text: A white tank feeds frosted pipes. The ground here is running sand, and was frozen so that it could be dug.
        works: The pipes begin to drip. ${outlet} gives way two moves later, and cannot be frozen again.
        beat:
          name: The relief valve
          text: The tank must be vented through a valve on top. It blows a plume that freezes whatever it touches, and the ladder is in line.
          things: A bag of heavy nuts, a long cord, welder’s gauntlets, and a dustbin lid.
          ways: ["${check aim standard 1}", "${check speed standard 2}"]
          fail: The plume catches your pack, and an ${Item} shatters.
          partial: It vents with a long whistle, which is loud.
      outlet:
        name: the frozen spoil
        at: [Foundation pit, Column hall, Prop forest, Boot passage, Sample room]
        text: Frozen mud is banked higher than a door. Old bones and new boots stick out.
        works: It slumps into quicksand. The living can cross on boards, and a quarter of ${horde} sink each time that they try.
      barrier:
        name: the ice wall
        text: A leak has frozen round the pipes, and filled the way with cloudy ice. A lamp is still hanging inside it.
        works: It cracks, and falls apart in slabs.
        force: Picks will get through in two moves. The pipes burst, and deal 1 ${Harm} to the diggers.
        beat:
          name: Frozen on
          who: all
          text: Workers who touched the pipes are still stuck to them, by a hand or a cheek. They are stretching towards the party, and starting to tear.
          ways:
            - Slide down the middle on a slab ${check speed standard 1}
            - Judge each one’s reach, and keep outside it ${check wits standard 1}
          fail: One comes free, and lands on you like a sack of ice.
          partial: Your glove freezes to a pipe, with an ${Item} in it.
        after: The roof was held up by the frost. Sand is pouring in, and the gap is down to a crawl.
      needs:
        water: Its valve is iced up until hosed from ${other}.
      alone: Its valve is in the sun, and free of ice.
      meets:
        fire: {does: thaws, opens: true, text: "A torch from ${other} melts a hole through ${barrier}, so that ${control} can be left on."}
        flood: {does: firms, text: "While ${other} runs, ${outlet} is drained and will bear weight. Stopping the pump drops whatever is on it."}
        haul: {does: shakes, text: "When ${other-outlet} lands, the shock turns ${outlet} to liquid at once. It spreads into one adjoining area."}
      after: The tower has started to lean. Everything on wheels rolls towards the way out, and arrives at speed.
      person:
        at: outlet
        role: An archaeologist who has found a thousand-year-old burial in the mud, of people with bite marks and stones in their mouths.
        doing: Brushing frost from a skull, and drawing it.
        wants: To keep ${control} running until the drawings are done, in four moves.
        offers: The drawings, which show that this has happened before, and ended.
        knows: That ${outlet} will swallow anything heavy, once it thaws.
      log:
        - Freezing was off for ten minutes on Monday. We have not found the small digger.
        - Vent the white tank from a distance. Ilya did it from the ladder, and we had to sweep him up.

  hordes:
    shift:
      name: the Subcontractors
      text: Four hundred workers, grey with cement, each carrying something heavy. They are behind schedule and out of materials. Whatever they catch goes into the building.
      sign: Steel toecaps tramp in step, and a barrow wheel squeals.
      quirk: They ignore anyone who is carrying one end of a plank, so long as somebody has the other.
      closing: The perimeter was next on the schedule. Every way in has been bricked up, three courses thick.
      beat:
        name: Materials
        who: all
        text: They run tapes over each character, and chalk a line where the cut will be. Others are setting up trestles.
        ways:
          - Tell them that you are for another site ${check charm standard 1}
          - Roll off the trestle, and under the barrows ${check speed standard 1}
        fail: You are barrowed into the next area, and tipped out alone.
        partial: They saw an ${Item} in half instead.
      chase:
        name: Theft from site
        who: all
        text: Something is leaving without a docket. They come on behind a rank of barrows, and those at the back throw bricks.
        ways:
          - Kick out a prop as you pass ${check force standard 2}
          - Throw a pole through the leading wheel ${check aim standard 1}
        fail: A barrow takes your legs, and carries you the wrong way.
        partial: A brick bursts your pack, and an ${Item} drops out.
    roped:
      name: the Roped Men
      text: A hundred riggers, all clipped to one safety line. Half can no longer walk, and are dragged. They clip on anyone whom they find unsecured.
      sign: Steel clips jingle, and something long scrapes round a corner.
      quirk: Their line trails an area behind them. Tied to something solid, it holds them for one move.
      closing: Their line has been dragged back and forth across every entrance, with the fallen still kicking on it.
      beat:
        name: Clip on
        who: all
        text: They spread out until the line is taut, and walk it across the area. Each holds an open hook, for a belt or a collarbone.
        ways:
          - Lie in a rut, and let it pass over ${check stealth standard 1}
          - Open a clip, and walk through the gap ${check craft standard 1}
        fail: You are hooked and dragged, until you give up your belt and an ${Item}.
        partial: A clip hangs from your pack, where you cannot reach, and jingles.
      chase:
        name: Taking up the slack
        who: all
        text: The two ends run ahead, one on each side. The loop closes behind the party, sweeping up planks and wire as it comes.
        ways:
          - Reach the gap before the ends meet ${check speed standard 1}
          - Hurl the slack over a column ${check aim standard 1}
        fail: The loop gathers you in with the rubbish, and someone must cut it.
        partial: You jump it, and land badly. You are last from now on.

  ways_out:
    tipper:
      name: the muck conveyor
      at: [Batching plant, Ramp foot, Loading bay, Boot passage]
      text: A rubber belt climbs over the fence, and ends above a barge of soft sand. It cannot be reached from outside.
      needs:
        power: The belt is too steep and slimy to climb, until ${other} sets it going.
      alone: The belt is still, but its ribs make a ladder.
      meets:
        water: {text: "Spray from ${other-outlet} washes the belt clean. It can be climbed without power."}
      beat:
        name: The pickers
        who: all
        text: Dead labourers stand along the belt, pulling out anything that is not earth. They throw it into a crusher.
        ways:
          - Lie flat under a layer of muck ${check stealth standard 1}
          - Pelt them with rubbish to sort ${check aim standard 1}
        fail: You are picked out, and must run round and start again.
        partial: They pick an ${Item} off you as you go by.
    roller:
      name: the road roller
      at: [Site yard, Column hall, Model hall, Open slab]
      text: A ten-tonne roller is chocked at the top of a ramp. At the bottom are a plywood wall and the street.
      meets:
        haul: {text: "${other} can send the roller down first. The party follows ${position good}."}
        flood: {text: "Slurry from ${other-outlet} has set round the drum. Chipping it free takes a move."}
      beat:
        name: No brakes
        who: all
        text: It gathers speed with everyone clinging on. The dead who go under stick to the drum, and come round again, grabbing.
        ways:
          - Scrape them off with a shovel ${check force standard 1}
          - Haul the steering round to the thinnest panel ${check craft standard 2}
        fail: You are plucked off, and must run through the hole behind it.
        partial: An ${Item} goes under the drum, and comes up flat.
    mock-door:
      name: the inspectors’ gate
      at: [Signing room, Induction room, Pipe stacks, Stud corridor]
      text: A covered walkway leads to a steel gate, with a push bar on this side. It was kept clean for important visitors.
      meets:
        air: {text: "While ${other} runs, the walkway’s sheeting is sucked flat. The party must slit its way along."}
        cold: {text: "Once ${other-outlet} thaws, the gate sags open. Whoever waits outside wanders in, behind the party."}
      beat:
        name: The ribbon
        who: all
        text: A dead mayor waits outside with her guests, to open the building. She has a very large pair of scissors, and cuts whatever is held in front of her.
        ways:
          - Say a few words, and start the applause ${check charm standard 0}
          - Duck under the ribbon at a run ${check speed standard 2}
        fail: The scissors close on your pack, and it spills across the pavement.
        partial: You are pulled into the photograph, and held there by the handshake.

  noise:
    early:
      - text: A whistle blows twice, high in the tower. All the hammering stops.
        effect: ${horde} down tools, and come one area closer.
      - text: An orange cross has been sprayed on the back of somebody’s pack.
        effect: That character next meets ${horde} ${position bad}.
      - text: Someone taps on a scaffold pole, and is answered from three sides.
        effect: Put the coin in the party’s area.
    middle:
      - text: Trowels scrape, just behind the party.
        effect: The last doorway that they used is bricked up. Kicking it down is loud.
      - text: The planks are being taken up and stacked.
        effect: Entering the next area takes the party two moves.
      - text: Things start to fall from the upper floors, and they are being aimed.
        effect: The next person to fail a roll takes 1 more ${Harm}.
      - text: A hooter sounds for overtime.
        effect: ${horde} go twice as far in each of the next two moves.
      - text: Ladders thump against the walls, on every side.
        effect: ${horde} may go straight to any area in the party’s zone.
    last:
      - text: Every mixer on the site starts turning. They are ready for the last pour.
        effect: After each beat, the area behind the party fills with wet concrete.
      - text: The whole workforce climbs down the outside of the tower, head first.
        effect: ${horde} drop into the party’s area, and nothing holds them for more than one move.

  papers:
    plan_title: Site safety plan
    plan:
      - All visitors must be accounted for, in whole or in part.
      - On hearing the hooter, go to the muster point. Stay there until you are counted.
      - Nobody goes home until the job is done.
    log_title: Foreman’s site diary
    log:
      - Full turnout again. No breaks, no complaints, no wages. We have never got on so fast.
      - The drawings stop at the eleventh floor. I do not know what they are building now.

  ties:
    - A handprint in the concrete fits ${pc} exactly. Ask whose is the one beside it. ${pc.they remember} what is in each area of this zone.
    - ${pc}’s home stood here, before it was pulled down. Ask what was left in it. An old cellar step still joins two areas.
    - ${pc} put a deposit on a flat here. Ask who was going to share it. The dead in suits treat ${pc.them} politely, once.
    - A hard hat on a nail has ${pc}’s nickname on it. Ask how it was earned. The hat stops 1 ${Harm}.
    - ${pc}’s father worked on sites like this. Ask what he always said. Saying it makes the dead stop work for one move.
    - ${pc} once stood in the road here with a placard. Ask what it said. ${pc.they know} where the way out is, having blocked it.
    - ${pc}’s hands can tie a lifting knot that ${pc.they do} not remember learning. Ask who comes to mind. One roll with rope or cable is ${position good}.
    - The accident book lists ${pc} as the only witness to something. Ask what. The victim is here, and will point out one danger.
