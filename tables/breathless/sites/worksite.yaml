Worksite:
  arrival:
    - {text: "The tower is taller than it was when the world ended. No cement has been delivered since. The new floors are a different colour, and crows are picking at them.", tags: [body-horror]}
    - Hammering comes from the building site, hundreds of hammers, perfectly steady. Someone screams. A mixer starts to turn, and the scream goes round with it.

  zones:
    Works yard:
      floor: Ground level
      layout: yard
      read:
        - The tower is taller than it was when the world ended. The new floors lean, and have no doors.
        - Deep ruts cross the mud, all made by barrows. Something has dripped along each rut, and there is a shoe in the nearest.
      areas:
        Site yard:
        Lorry gate:
        Foundation pit:
        Crane base:
        Pipe stacks:
        Cement mixers: {outdoor: true, furniture: [mixer, hopper], text: "A huge bin of gravel stands on legs over the path. One lever dumps it on whatever is below, which is loud."}
      complications:
        - A bolt drops from far above, and splits a hard hat beside them. High up, somebody is choosing another.
        - A dead surveyor sights on the party through his instrument, and waves to someone behind them.
        - The mud takes somebody’s boot. When they reach for it, fingers close round their wrist.
    Cabin block:
      floor: Ground level
      layout: corridor
      read:
        - Steel cabins are bolted end to end. Every step that you take is felt in all of them.
        - Six hundred brass tags hang on the side of the board marked ON SITE. The other side is empty.
      areas:
        Boot passage: {role: main, furniture: [grating, lockers, benches], text: "Steel gratings lift out of the floor, leaving knee-deep holes. Orange vests hang along one wall."}
        Hoarding gap:
        Site office:
        Canteen: {furniture: [long-table, kitchen], text: "Long benches would brace a door. Any stray dead worker who is handed a mug sits down with it."}
        Drying room: {furniture: [coat-rails, pipes], text: "Overalls hang from the ceiling, stiff as people. One rope drops them all, tangling whatever is below."}
        Induction room: {furniture: [seats, dummies], text: "A life-sized rescue dummy sits in the front row. It weighs as much as a man, and fools the dead."}
      complications:
        - {text: "The cabin tilts, and a locker swings open. The man who hid in it has been screwed to the back.", tags: [body-horror]}
        - A time clock stamps a card for each member of the party. The job printed on each is FILLING.
        - Someone outside starts screwing a sheet of plywood over a doorway, and humming.
    Sales pavilion:
      floor: Ground level
      layout: concourse
      read:
        - The carpet is white, and the windows are photographs of a view. Something is scratching behind the sunset.
        - {text: "Cardboard couples stand about, laughing. Between them stands a real couple, nailed upright, and watching you.", tags: [body-horror]}
      areas:
        Model hall: {role: main, furniture: [display-cases, pillars], text: "A model of the finished tower stands three metres tall, on a turntable. It is hollow, and topples easily."}
        Buyers’ entrance: {role: entry, furniture: [counter, plants], front: glass, text: "The glass doors are so clean that the dead walk into them. Heavy rolls of plastic lawn would trip a crowd."}
        Show flat:
        Sample room: {furniture: [door-frames], text: "Twelve front doors stand in frames, and lead nowhere. Stray dead will queue to go through each."}
        Signing room: {furniture: [desk, sofas], text: "A slab of marble rests loose on two trestles, ready to tip. A brass handbell here is loud."}
      complications:
        - A photograph of the sea splits down the middle, and a grey arm comes through.
        - {text: "A hidden speaker plays birdsong. Under it, somebody inside the wall is asking what day it is.", tags: [confinement]}
        - A dead couple are measuring for curtains. They spent everything on this place, and turn on the party for standing in their home.
    Bare frame:
      floor: First deck
      level: 1
      layout: hall
      read:
        - {text: "There are no walls yet, only columns and wind. The newest column has a sleeve sticking out of it, and the fingers are moving.", tags: [body-horror, confinement]}
        - Orange netting hums all round you. Chalk on the floor shows where the bedrooms will be, and someone is lying in each.
      areas:
        Open slab: {role: main, furniture: [pit, planks, pillars], text: "Plywood squares marked HOLE lie about the floor. Any of them can be slid aside, or swapped for cardboard."}
        Scaffolding:
        Propped ceiling: {furniture: [scaffold, pillars], front: open, text: "Hundreds of steel poles hold up wet concrete. Knocking out a row would bury whatever is beneath, which is loud."}
        Steel rod store: {furniture: [big-pipes, planks], text: "Steel rods lie in bundles, and roll underfoot. Stuck through a sheet of mesh, they would make a fence of spears."}
        Loading bay: {furniture: [pallets, blocks], front: open, text: "Packs of bricks stand on a pallet truck. It runs well, and has no brake."}
      complications:
        - A barrow goes by, pushed by a dead labourer. The load lifts its head, and looks at the party.
        - {text: "Wet concrete drips from above. There are teeth in it.", tags: [body-horror]}
        - A tape measure slides out of the shadows, and runs up someone’s back from heel to crown. A saw starts.
    Fit-out floor:
      floor: First deck
      level: 1
      layout: corridor
      read:
        - Plastic sheeting hangs in place of doors. Each sheet has a face-shaped smear at the same height.
        - {text: "The walls have just been plastered, beautifully. Here and there, they knock.", tags: [confinement]}
      areas:
        Plastered corridor: {role: main, furniture: [planks, ladders], text: "Sheets of plasterboard lean along the walls. A person can hide behind them, or push the whole stack over."}
        Tool store:
        Paint store: {furniture: [barrels, shelves], text: "Tubs of white paint are stacked five high. Spilled, it is slippery, and shows where everything has walked."}
        Bathroom pods: {furniture: [toilets, bath], text: "Finished bathrooms stand on rollers, wrapped in plastic. Each has a mirror and a door that bolts."}
        Glass store: {furniture: [mirrors, racks], text: "Huge panes lean in a rack, beside suction handles. Two people could carry one as a wall."}
      complications:
        - A line of nails comes through the wall, at head height, one every second.
        - {text: "A fresh patch of plaster cracks, and an eye opens in it.", tags: [body-horror, confinement]}
        - {text: "A dead plasterer slaps a wet trowelful over someone’s mouth and nose, and reaches for more.", tags: [confinement]}
    Deep basement:
      floor: Basement
      level: -1
      layout: nave
      read:
        - The whole weight of the tower stands on these columns. Someone has marked the cracks with dates, up to yesterday.
        - It is as cold as a well. Old bricks show through the clay, from whatever was here before.
      areas:
        Column hall: {role: main, furniture: [reels, pillars], text: "Each column would hide two people. A cable drum, as tall as a door, is chocked at the top of a slope."}
        Old foundations: {role: inner, furniture: [graves, pit], text: "Archaeologists were digging up old graves here. Their strings cross the room at ankle height, and would trip the dead."}
        Tank room: {furniture: [tanks, pipes], text: "An empty steel tank booms if it is struck, which is loud. A person could hide inside."}
        Cable vault: {furniture: [reels, racks], text: "Coils of heavy cable hang from racks. Stretched across a doorway, one would trip a crowd."}
        Ramp foot: {furniture: [ramp, digger], text: "A small dump truck stands with its bucket tipped forward. Lowered, the bucket would hide three people."}
      complications:
        - A column sheds a slab of concrete, with a crack like a rifle.
        - Clay bulges from between two boards, and there are fingers in it.
        - {text: "The floor is soft here, and warm. It was poured this morning, and bubbles are still coming up.", tags: [confinement]}

  hazards:
    - name: No hat, no entry
      at: Boot passage
      sign: A knuckle raps on something hollow, and then on something that is not.
      text: A dead safety officer tests everyone’s hard hat with a heavy hammer. He swings whether they have one or not. Those who had none lie along the wall.
      things: Cracked hard hats, a steel bucket, a pad of permits, and a visitor’s badge.
      ways:
        - ${check craft standard 2}
        - ${check charm standard 1}
      fail: Your ears ring. Your next roll to notice anything is ${position bad}.
      partial: The hammer rings off the wall beside you, which is loud.
    - name: The viewing
      at: Model hall
      who: all
      sign: High heels click, and a bright, cracked voice says “Just sign here.”
      text: Dead sales agents work in pairs. One holds the buyer down. The other stabs the buyer’s hand with a pen, and signs the contract in blood.
      ways:
        - Admit that you have no money ${check charm standard 0}
        - Freeze among the cardboard couples ${check stealth standard 1}
      fail: The pen goes through, and you leave a trail of blood.
      partial: They ring the bell for a sale, which is loud.
    - name: The pour
      at: Open slab
      who: all
      sign: Something wet is being raked, in long, even strokes.
      text: A dead gang is levelling wet concrete across the way. They take anyone crossing for a lump, and beat that person flat with their rakes. The concrete is streaked with red.
      ways:
        - Run along the top of the edging boards ${check speed standard 1}
        - Lob a brick in, to keep them busy ${check aim standard 1}
      fail: They knock you down. While you are pulled clear, ${horde} get a free move.
      partial: Concrete clogs your boots. Your next roll to run is ${position bad}.
    - name: The nail gun
      at: Plastered corridor
      who: all
      sign: There is a hiss and a thud, then a step, then another thud.
      text: A dead carpenter works behind the wall with a nail gun. He puts a nail wherever he hears a creak. The last visitor lies below a row of red holes.
      ways:
        - Pass without touching either wall ${check stealth standard 1}
        - Push the whole wall over on him ${check force standard 2}
      fail: Your coat is nailed to the wall, and you are left here until someone frees you.
      partial: A nail grazes your calf. Your next roll is ${position bad}.
    - name: The cracked beam
      at: Column hall
      sign: Concrete creaks ahead, and a screw squeaks as it turns.
      text: Steel posts hold a cracked beam over the only way through. A dead engineer is unscrewing them one by one. Her own crew lies under the last beam that she brought down.
      things: A spare post, a delivery book, a spirit level, and heavy timbers.
      ways:
        - ${check wits standard 1}
        - ${check speed standard 2}
      fail: Falling concrete crushes an ${Item} on your back.
      partial: The beam crashes down just behind you, which is loud.
    - name: The wire gang
      at: Steel rod store
      tags: [body-horror, captivity]
      who: all
      sign: Pliers click, and wire squeaks as it is twisted.
      text: Dead workers crouch on a grid of steel rods, wiring together anything that touches it. They twist the wire down to the bone. Several people are already part of the grid.
      ways:
        - Cross with your knees high ${check speed standard 1}
        - Throw loose rods down for them to tie ${check aim standard 0}
      fail: They wire your ankle. While you cut loose, ${horde} get a free move.
      partial: A rod is wired to your leg, and its scraping is loud.
    - name: Somebody’s seat
      at: Canteen
      who: all
      sign: Spoons go round and round in dry mugs.
      text: Dead scaffolders sit with their boots across the aisle. They hold each newcomer down on the table, and tighten a pipe clamp on him, laughing without a sound.
      ways:
        - Talk to them like an old workmate ${check charm standard 1}
        - Lift the end of their bench ${check force standard 1}
      fail: They clamp your wrist until it cracks. Your next roll is ${position bad}.
      partial: They bang their mugs as you go, which is loud.

  systems:
    power:
      control:
        name: the diesel generator
        at: [Site yard, Ramp foot, Loading bay, Drying room]
        loud: true
        text: A yellow generator on a trailer feeds a tangle of cables. Five padlocks hang from its switch.
        works: It roars, and dropped tools whine into life. Far off, ${outlet} starts to grind.
        beat:
          name: Locked out
          who: team
          text: Five dead electricians stand round the switch, with the padlock keys on their necks. They slash with their cable knives at any arm that reaches past.
          things: Bolt cutters with one handle, a permit book, cable ties, and a long hooked pole.
          ways: ["${check stealth standard 1}", "${check force standard 1}"]
          fail: One cuts your hand, and you leave a trail of blood.
          partial: One bawls for the foreman, which is loud.
      outlet:
        name: the concrete polisher
        at: [Open slab, Column hall, Model hall, Site yard]
        text: This machine smooths floors with spinning blades. Its trigger is taped down. Bootlaces clog the blades.
        works: It spins at ankle height. Shoving it into ${horde} knocks their feet away, and they lose a move. Whoever shoves it takes 1 ${Harm}.
      barrier:
        name: the electric turnstile
        text: A steel turnstile fills the way from floor to ceiling, locked solid. Dead workers are wedged between its bars.
        works: The turnstile’s lock runs off the generator, and clicks open.
        force: They can bend the bars and squeeze through, within reach of the workers.
        beat:
          name: Clocking off
          who: all
          text: A dead worker is stuck in each quarter of the turnstile, months late for home. Everyone who goes through must share a space with one, face to face.
          ways:
            - Keep the bars between you and him ${check wits standard 1}
            - Spin the turnstile so fast that he falls ${check force standard 1}
          fail: He clings to you, sobbing. Meanwhile ${horde} get a free move.
          partial: The turnstile clanks round behind you, which is loud.
        after: The workers have got out of the turnstile, and wait beside it. They deal 1 ${Harm} to whoever goes through first.
      needs: {}
      meets:
        water: {does: soaks, text: "A leaking hose soaks the cables at ${outlet}. The wet floor there deals 1 ${Harm} to anyone who crosses."}
        haul: {does: snags, text: "The crane drags a live cable loose beside ${control}. Thrown among ${horde}, it thins them and then fuses."}
        cold: {does: thaws, text: "Thawing ground topples a running saw beside ${control}. Its bare blade deals 1 ${Harm} to anyone who passes."}
      after: A power saw comes skittering across the floor on its cable. It deals 1 ${Harm} to whoever is in front.
      person:
        at: elsewhere
        role: An apprentice electrician whose dead teacher stands nearby, endlessly rewiring a fuse box.
        doing: Holding a padlock, and going over the safety rules in a whisper.
        wants: Help to lead the old man away from the wires. He comes quietly, and sits down.
        crossed: ${npc} tugs at him alone, and he turns. The scream is loud.
        offers: Insulated gloves and advice, which put one roll at any control ${position good}.
        knows: That ${outlet} starts when the power does, and can be shoved into a crowd.
      log:
        - Somebody taped down the trigger of the polisher. With the generator on, it broke the ankles of six men. They kept working.
        - Pushed the polisher into them, and it bought me time to run. It kicks. I am still limping.
    haul:
      name: Crane
      tags: [body-horror]
      control:
        name: the crane controls
        at: [Crane base, Loading bay, Site yard, Open slab, Ramp foot]
        text: A remote control box hangs on the chest of the dead crane driver. The crane, which has its own batteries, copies his twitching.
        works: The crane winds in its cables. Far off, ${outlet} scrapes up into the air.
        beat:
          name: His thumbs
          text: The driver will not give up the box. Whenever he is jostled, the crane’s hook swings through this area. Somebody is already hanging from it, by the belt.
          things: A chart of hand signals, a strap cutter, a games controller, and a flask of tea.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: The hook knocks you flat. Your next roll is ${position bad}.
          partial: The hook smashes into steel, which is loud.
      outlet:
        name: the concrete bucket
        at: [Site yard, Open slab, Cement mixers, Ramp foot, Loading bay, Column hall]
        text: A steel bucket holding four tonnes of concrete stands here, on a cable. Arms stick out of the top.
        works: It hangs overhead. Pulling its release rope drops it for good, which thins ${horde} or blocks one doorway (the party chooses). The crash is loud.
      barrier:
        name: the fallen concrete slab
        text: A concrete slab has fallen across the way, with the crane’s cables still round it. Fingers wave from underneath.
        works: The crane pulls on the cables, and lifts the slab high enough to duck under.
        force: They can break off a corner with hammers, and crawl through.
        beat:
          name: The men underneath
          who: all
          text: The men who were guiding the slab are still beneath it, crushed a few inches thick. They peel themselves off the floor, and wrap round passing legs.
          ways:
            - Hurdle them before they come unstuck ${check speed standard 1}
            - Skim boards over them, to walk on ${check aim standard 1}
          fail: One winds round you. While you tear loose, ${horde} get a free move.
          partial: You knock the slab into the wall, which is loud.
        after: The hanging slab is breaking up. A falling lump deals 1 ${Harm} to whoever goes through last.
      needs: {}
      meets:
        power: {does: electrifies, text: "Current runs down the cable of ${outlet}, which starts spitting sparks. They deal 1 ${Harm} to anyone who passes."}
        lift: {does: tangles, text: "The crane and the hoist now share a rope. The party can drop ${outlet} from ${other}, at a safe distance."}
        flood: {does: undermines, text: "Pumping hollows out the ground beneath ${outlet}. Dropping the bucket now opens a pit, which also traps ${horde}."}
      after: The crane’s hook swings loose, and brings wreckage down ahead. While the party climbs over, ${horde} get a free move.
      person:
        at: outlet
        role: A bricklayer who lives beside the bucket, because the dead obey the ring of warning cones round it.
        doing: Straightening the cones with shaking hands, and not sleeping.
        wants: To be taken somewhere safer, away from ${outlet}.
        crossed: Stands under the bucket and shouts for help, which is loud.
        offers: Four warning cones. Set across a doorway, they make ${horde} lose a move.
        knows: The hand signal that calms the crane driver, so that the roll at ${control} is ${position good}.
      log:
        - Once the crane has the concrete bucket up, one pull on the rope drops it. It only comes down once, so wait for a crowd.
        - Dropped the big bucket on the night gang. Four tonnes. It is the only thing that has ever stopped them working.
    flood:
      tags: [drowning]
      control:
        name: the drainage pump
        at: [Foundation pit, Tank room, Ramp foot, Site yard]
        text: A mud-caked pump stands beside a flooded trench. The river has been seeping into the site ever since it stopped.
        works: It slurps, and water levels fall all over the site. A fat hose bulges all the way to ${outlet}.
        beat:
          name: Filling the pump
          who: team
          text: The pump will not start until it is filled by bucket. The only water is in the trench, where a gang drowned. Their hands come up with each bucketful.
          things: Hard hats, a length of gutter, a lump of clay, and a rope.
          ways: ["${check speed standard 1}", "${check craft standard 0}"]
          fail: They pull you in head first. Your next roll is ${position bad}.
          partial: You thrash and yell as you pull free, which is loud.
      outlet:
        name: the spilled cement
        at: [Cement mixers, Propped ceiling, Paint store, Site yard, Open slab, Column hall]
        text: Two hundred bags of quick-setting cement have split across the floor. A fat hose ends just above them.
        works: The floor turns to wet cement. Leading the dead through it traps ${horde}. The living keep to planks, so rolls here are ${position bad}.
      barrier:
        name: the flooded passage
        text: The way goes down into milky water, which touches the roof. Hard hats bob in it, and there are heads under them.
        works: The pump drains the water from this passage.
        force: They can swim through, though the cement in the water stings like acid.
        beat:
          name: The day gang
          who: all
          text: Twelve drowned workers stand stuck to the knees in silt, still swinging their shovels. They dig at whatever comes between them.
          ways:
            - Learn the rhythm of the shovels ${check wits standard 1}
            - Call out that it is time for tea ${check charm standard 1}
          fail: A shovel lays you in the silt. Your next roll is ${position bad}.
          partial: The silt sucks noisily at your boots, which is loud.
        after: The drowned gang has dug itself free. Their shovels deal 1 ${Harm} to whoever goes through last.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It has a small engine of its own.
      meets:
        haul: {does: tears, text: "The crane’s cable rips open a drain beside ${control}. A drowned worker slides out, and deals 1 ${Harm} to anyone who passes."}
        cold: {does: swamps, text: "Meltwater carries a thawed corpse through the hose to ${outlet}. It lies in the cement, and deals 1 ${Harm} to anyone who passes."}
      after: The drained ground shifts, and a door jams ahead of the party. While they force it, ${horde} get a free move.
      person:
        at: control
        role: The site’s engineer, who believes that draining the ground will bring the tower down, some day, on the camp next door.
        doing: Measuring a crack with a fingernail, and writing on the wall.
        wants: A promise that the party will warn that camp.
        crossed: Beats on a girder to warn the camp. That draws ${horde}.
        offers: To point out one weak wall. Pushing it over on ${horde} makes them lose a move.
        hides: ${npc} knew that the foundations were faulty, and approved them.
        knows: That ${outlet} will grip the feet of a whole crowd, once the pump has wetted it.
      log:
        - The pump empties onto the quick-setting cement. A gang walked through it, and stuck. We could hear them all night, pulling.
        - Wet the spilled cement, and let them follow you in. Stay on the planks yourself.
    water:
      control:
        name: the main water tap
        at: [Lorry gate, Tank room, Bathroom pods, Drying room, Site yard]
        text: A blue pipe comes down from a rain tank on the tower. The tap has no handle, and needs a wrench.
        works: A hose stiffens with clean water, all the way to ${outlet}.
        beat:
          name: The plumber
          text: A dead plumber lies beneath the tap, with the only wrench. He takes any leg within reach for a leaking pipe, and tightens the wrench on it.
          things: An open tool bag, a square-holed brick, a blunt chisel, and a sandwich.
          ways: ["${check wits standard 0}", "${check force standard 1}"]
          fail: He twists your shin until it cracks. Your next roll is ${position bad}.
          partial: His wrench clangs on the pipe, which is loud.
      outlet:
        name: the big water jet
        at: [Site yard, Open slab, Column hall, Pipe stacks, Loading bay]
        text: A wide nozzle on a swivel was used for damping down dust. It has a seat and two handles.
        works: Someone in the seat can hose ${horde} off their feet, so that they lose a move. That person’s next roll against them is ${position bad}.
      needs: {}
      meets:
        power: {does: boosts, text: "Power reaches the booster pump of ${outlet}. Its first blast is hard enough to break bones, and thins ${horde}."}
        air: {does: dusts, text: "Cement dust blows into the spray of ${outlet}. It coats people grey, like the dead. Their next roll against ${horde} is ${position good}."}
        fire: {does: heats, text: "The boiler heats the hose that feeds ${outlet}. Scalding spray blinds the dead, so rolls against ${horde} in that area are ${position good}."}
      after: Every floor is running with mud. The party’s first roll to run is ${position bad}.
      person:
        at: elsewhere
        role: A labourer with cement in both eyes, who has been feeling along the walls for two days, among the dead.
        doing: Groping along with both arms out, and whispering for water.
        wants: To be led to ${control}, and have both eyes washed.
        crossed: Stumbles after the party, calling out. That is loud.
        offers: A crowbar, which is an ${Item}.
        knows: That ${outlet} can knock down a crowd, once the tap is on.
      log:
        - Held them off with the big water jet for a whole night. The man in the seat cannot run, though. We drew lots.
        - The big water jet takes them off their feet. I have heard it break their backs, and they still get up.
    fire:
      tags: [fire, confinement, body-horror]
      control:
        name: the tar boiler
        at: [Site yard, Loading bay, Ramp foot, Paint store]
        text: A black tar kettle sits over a gas ring, with mops standing round it. A duct leads away from its chimney.
        works: The tar melts, and a dipped mop makes a torch. Black smoke pours along the duct to ${outlet}.
        beat:
          name: The roofer
          who: team
          text: A dead roofer is set into the cold tar up to his chest, with the lighter in his top pocket. He grabs anyone in reach, to haul himself out.
          things: A long ladle, a roll of felt, a grinder’s flint, and a pair of tongs.
          ways: ["${check speed standard 2}", "${check craft standard 1}"]
          fail: He rips out your hair. Your next roll is ${position bad}.
          partial: He roars as you pull free, which is loud.
      outlet:
        name: the tarpaulin tent
        at: [Propped ceiling, Column hall, Glass store, Pipe stacks, Open slab]
        text: A tent of tarpaulins fills most of this area, to keep new concrete warm. A duct comes in at one corner.
        works: It fills with black smoke. Each time that ${horde} come here, they blunder about and lose a move. Anyone who stays here takes 1 ${Harm}.
      barrier:
        name: the wall of hardened foam
        text: Drums of builders’ foam have burst, and filled the way with a hard yellow mass. There are people inside it, still blinking.
        works: A torch lit at the tar boiler burns the foam away.
        force: They can saw a tunnel through, past the mouths of those inside.
        beat:
          name: The foam crew
          who: all
          text: The crew were caught as they ran. They drop out with smoking lumps of foam for heads and hands, and club blindly at any sound.
          ways:
            - Tiptoe between them ${check stealth standard 1}
            - Clatter a tin against the far wall ${check aim standard 0}
          fail: One clubs you down. Your next roll is ${position bad}.
          partial: The fumes set you coughing, which is loud.
        after: The foam crew have clawed their eyes clear. They deal 1 ${Harm} to whoever goes through first.
      needs: {}
      meets:
        air: {does: fans, text: "The extractor’s draught makes ${control} boil over. Burning tar deals 1 ${Harm} to the next person who passes."}
        water: {does: spatters, text: "A leaking hose drips into ${control}, and the tar spits and bangs. That is loud, and ${horde} get a free move."}
      after: The tower’s safety netting has caught fire. Burning scraps deal 1 ${Harm} to whoever is last in the chase.
      person:
        at: outlet
        role: A buyer who paid everything for a flat here, and camps beside the tent with a bedridden father.
        doing: Dusting a framed floor plan, and whispering that they will move in soon.
        wants: Help to carry the father well away from the tent and its smoke pipe.
        crossed: ${npc} follows the party, screaming “Murderers!” That is loud.
        offers: A full set of plans. Show the players where every control and barrier is.
        knows: That the dead lose their way inside ${outlet} if there is any smoke in it.
      log:
        - The tar smoke is piped to the big tent. Forty of them went in after me, and walked in circles. I still cough black.
        - Light the tar boiler, and lead them through the tent. Do not stop in there yourself.
    lift:
      name: Hoist
      control:
        name: the hoist switchbox
        at: [Crane base, Loading bay, Cable vault, Boot passage]
        text: A dented switchbox shows a red light, and the word OVERLOAD. It is guarded by a dead operator.
        works: The hoist’s motor turns. Far off, ${outlet} creaks up into the air.
        beat:
          name: Overload
          text: The dead operator will allow no extra weight. He guards the reset button with a pair of bolt cutters, and snaps them at any hand that comes near.
          things: A car jack, a bag of heavy bolts, a long steel rod, and a clipboard.
          ways: ["${check craft standard 2}", "${check aim standard 1}"]
          fail: The cutters close on your hand, and you leave a trail of blood.
          partial: The overload hooter sounds, which is loud.
      outlet:
        name: the hanging brick load
        at: [Site yard, Open slab, Column hall, Loading bay, Scaffolding]
        text: A platform of loose bricks is roped to the hoist, as its counterweight. The floor round it is chipped and stained.
        works: It hangs overhead. Each tug on its rope spills bricks, which is loud, and makes ${horde} lose a move if they are beneath.
      barrier:
        name: the stuck builders’ lift
        text: The only way on is a mesh lift, which is stuck between floors. Dead workers cling to its frame.
        works: The switchbox restarts the lift’s motor, and the car comes to the landing.
        force: They can climb the lift’s frame, past the workers who cling to it.
        beat:
          name: Hop on
          who: all
          text: Dead workers drop onto the car as it passes, as they did each morning. They fight the living for a place, with boots and elbows.
          ways:
            - Shove them off as they land ${check force standard 1}
            - Shout that it is full, and mean it ${check charm standard 1}
          fail: The mesh cuts into your face. Your next roll is ${position bad}.
          partial: One rattles the gate and yells, which is loud.
        after: Dead workers hang under the car, and claw up through its floor. They deal 1 ${Harm} to whoever gets in first.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: The switchbox runs from its own battery.
      meets:
        haul: {does: jerks, text: "A jolt cracks the side of ${outlet}, and bricks start to fall. They deal 1 ${Harm} to the next person who passes."}
        air: {does: swings, text: "A blast from a split air hose sets ${outlet} swinging. The party can swing it into ${horde} once, which thins them."}
      after: The dead have hoisted bricks up the tower, and are dropping them. The party’s first roll in the chase is ${position bad}.
      person:
        at: elsewhere
        role: A labourer who hid a winter’s tinned food among the bricks of ${outlet}.
        doing: Counting tins into a bucket, and flinching at each clink.
        wants: To have the tins fetched. One tug on the load’s rope shakes them out, which is loud.
        crossed: Goes for the tins alone, and is hit by falling bricks. That is loud.
        offers: A bricklayer’s hammer, which is an ${Item}, and ten tins.
        hides: The tins were stolen from living workmates.
        knows: That a tug on the rope of ${outlet} will spill bricks on whatever is below.
      log:
        - When the hoist runs, the brick load goes up. Tug its rope and it rains bricks. That slows them, but they all hear it.
        - Tipped half the brick load on the day gang. They stopped to stack the bricks, and then came on.
    air:
      control:
        name: the dust extractor
        at: [Cable vault, Paint store, Drying room, Steel rod store, Plastered corridor]
        loud: true
        text: A giant vacuum cleaner sprouts silver hoses, each as thick as a body. They run to every part of the site.
        works: It roars, and sucks air through every hose. Far off, ${outlet} rears up, flapping.
        beat:
          name: The filter
          who: team
          text: The filter is blocked by a man, who was sucked in and is caked with dust. He must be pulled out. He breathes the dust into the face of whoever tries.
          things: A sack barrow, cling film, a garden sprayer, and two scaffold boards.
          ways: ["${check force standard 1}", "${check wits standard 0}"]
          fail: Your lungs fill with dust. Your next roll is ${position bad}.
          partial: He comes out coughing and screaming, which is loud.
      outlet:
        name: the giant dust bag
        at: [Pipe stacks, Scaffolding, Ramp foot, Site yard, Open slab, Column hall]
        text: A cloth bag, twice as tall as a person, lies limp on the end of a hose.
        works: It stands up like a man. Words shouted into any hose come out here, which draws ${horde}. Dust puts rolls here ${position bad}.
      barrier:
        name: the fibreglass-filled passage
        text: Bales of insulation have been shredded along the way. The air glitters with glass splinters, and something is scratching itself.
        works: The extractor sucks the splinters out of the air, through a hose in this passage.
        force: They can run through, with the splinters in their eyes and lungs.
        beat:
          name: The itch
          who: all
          text: The dead here are maddened by the splinters, and have scratched for months without relief. They claw at anyone who comes near.
          ways:
            - Toss them a wire brush to fight over ${check aim standard 1}
            - Roll a bale through them ${check force standard 1}
          fail: They rake your arms open, and you leave a trail of blood.
          partial: Splinters go down your neck. Your next roll is ${position bad}.
        after: The scratching dead have burrowed into the bales. They burst out, and deal 1 ${Harm} to whoever goes through last.
      needs: {}
      meets:
        water: {does: wets, text: "Water bursts a hose at ${control}. The flailing end deals 1 ${Harm} to the next person who passes."}
        fire: {does: fills, text: "Tar fumes are sucked into ${outlet}. A thrown torch will explode it, which thins ${horde} if they are there, and is loud."}
        lift: {does: rips, text: "The hoist’s rope rips a hose at ${control}, and a dust-choked worker crawls out. He deals 1 ${Harm} to anyone who passes."}
      after: Plastic sheeting has been sucked across the doorways. While the party tears through it, ${horde} get a free move.
      person:
        at: elsewhere
        role: A plasterer who has survived by whispering into the extractor’s hoses, so that the dead search in the wrong place.
        doing: Kneeling at an open hose, and murmuring the names of dead workmates.
        wants: To be taken along, being too hoarse to fool the dead much longer.
        crossed: Shouts the party’s position into a hose. Put the noise marker on their area.
        offers: To draw ${horde} to any area, once, with a shout down a hose.
        knows: That the dead take ${outlet} for a living person, once it stands up and speaks.
      log:
        - With the extractor on, whatever you say into a hose comes out of the dust bag. The lads go and tear at it.
        - Called for help down a hose. They all went to the dust bag, so in a way it worked.
    cold:
      control:
        name: the ground freezer
        at: [Tank room, Cement mixers, Cable vault, Site yard]
        text: A white tank feeds frosted pipes, which keep the wet ground frozen hard. A valve on top would shut it off.
        works: The freezer stops, and its pipes begin to drip. Far off, ${outlet} slumps with a groan.
        beat:
          name: The freezing jet
          text: A jet of freezing gas leaks across the shut-off valve. The last man to try is frozen to the ladder. His head still turns, and he snaps at whoever climbs past.
          things: A bag of heavy nuts, a long cord, welder’s gauntlets, and a dustbin lid.
          ways: ["${check aim standard 1}", "${check speed standard 2}"]
          fail: The jet catches your pack, and an ${Item} shatters.
          partial: It vents with a long whistle, which is loud.
      outlet:
        name: the bank of frozen mud
        at: [Foundation pit, Column hall, Ramp foot, Site yard, Pipe stacks]
        text: Frozen mud is banked higher than a door. Legs in work boots stick out of it.
        works: It thaws into deep mire. Leading the dead into it traps ${horde}. The living cross on boards, and anyone who runs takes 1 ${Harm}.
      barrier:
        name: the wall of ice
        text: Water has frozen round the freezer pipes, and filled the way with cloudy ice. Dark shapes stand behind it.
        works: With the freezer off, its pipes warm up, and the ice falls apart.
        force: They can hack through with picks, though the pipes spray freezing gas.
        beat:
          name: Frozen on
          who: all
          text: Dead workers are frozen to the pipes by their overalls. They strain towards the party, and the cloth is starting to tear.
          ways:
            - Slide down the middle on a slab ${check speed standard 1}
            - Judge each one’s reach, and keep outside it ${check wits standard 1}
          fail: One rips free and lands on you. Your next roll is ${position bad}.
          partial: Slabs of ice crash down behind you, which is loud.
        after: The frozen workers have thawed, and are quick now. They deal 1 ${Harm} to whoever goes through first.
      needs:
        water: Its valve is iced up and must be hosed, so they must first work ${other}.
      alone: Its valve is stiff, but free of ice.
      meets:
        power: {does: shakes, text: "The generator’s shaking turns ${outlet} to quicksand. The first time that it traps ${horde}, it also thins them."}
        flood: {does: uncovers, text: "The pump drains the edge of ${outlet}, and uncovers a box of blasting charges. One is dry. Thrown, it thins ${horde}, and is loud."}
        fire: {does: melts, opens: true, text: "A torch lit at ${other} melts a way through ${barrier}."}
      after: The thawed ground sinks, and every floor tilts. The party’s first roll to run is ${position bad}.
      person:
        at: outlet
        role: An archaeologist who has found a thousand-year-old burial in the mud, of people with bite marks and stones in their mouths.
        doing: Brushing frost from a skull with a stone wedged in its jaws.
        wants: Help to pull the last skull from the edge of ${outlet}.
        crossed: Goes after it alone, and sticks fast. The cries for help are loud.
        offers: Drawings of how those people stopped their dead, which put one roll against ${horde} ${position good}.
        knows: That ${outlet} will swallow a crowd to the waist, once it thaws.
      log:
        - The freezer was off for a little while on Monday. Nine men are stuck in the mud bank, up to the waist. We can still hear them.
        - If the frozen mud thaws, anything that walks into it stays there. Lay boards for yourself.

  hordes:
    shift:
      name: the Builders
      tags: [body-horror, confinement]
      text: Four hundred workers, grey with cement, with hands worn to the bone. They ran out of materials months ago. Whoever they catch is cut to length, and built into the tower alive.
      sign: Steel toecaps tramp in step. A barrow squeals, and something in it moans.
      quirk: They make way for work. Rolls to pass them are ${position good} for anyone carrying something bulky, such as a plank or a chair.
      closing: At every entrance you hear trowels scraping, and bricks going down very fast. Hundreds more boots are marching in behind them.
      beat:
        name: Materials
        who: all
        text: They hold people down, run tapes over them, and chalk a line where the cut will be. One whispers “Sorry, mate,” as he sets the saw on the line.
        ways:
          - Tell them that you are for another site ${check charm standard 1}
          - Roll off the trestle, and under the barrows ${check speed standard 1}
        fail: The saw bites before you tear free. You leave a trail of blood.
        partial: You get away with a wrenched knee. Your next roll is ${position bad}.
      chase:
        name: Theft from site
        who: all
        text: Their materials are getting away. They charge behind a rank of barrows, swinging picks. Those who fall are shovelled up by the rest, without a pause.
        ways:
          - Pull a stack of timber down behind you ${check force standard 2}
          - Throw a pole through the leading wheel ${check aim standard 1}
        fail: A pick hooks your leg. Your next roll is ${position bad}.
        partial: A brick misses you, and crashes into steel. That is loud.
    roped:
      name: the Roped Men
      text: A hundred scaffolders, all hooked to one safety rope. Half can no longer walk, and are dragged, begging. They sweep the living off their feet with the rope, and trample them.
      sign: Steel hooks jingle, and a long line of bodies scrapes round a corner.
      quirk: Their rope trails behind them. Each time that someone creeps up and ties it to something solid, they lose a move.
      closing: Hooks rattle at every entrance. More ropes of men are being hauled in, and you can hear the ones at the back being dragged.
      beat:
        name: Hooked on
        who: all
        text: They spread out until the rope is taut, and walk it across the area. Each holds an open steel hook, and swings it at the nearest face.
        ways:
          - Lie flat, and let the rope pass over ${check stealth standard 1}
          - Open a clip, and walk through the gap ${check craft standard 1}
        fail: A hook gashes your shoulder, and you leave a trail of blood.
        partial: The rope whips your legs away. Your next roll is ${position bad}.
      chase:
        name: Taking up the slack
        who: all
        text: The two ends of the rope run ahead, one on each side. The loop closes behind the party, with the dragged men clawing at every ankle.
        ways:
          - Reach the gap before the ends meet ${check speed standard 1}
          - Hurl the rope over something solid ${check aim standard 1}
        fail: The loop drags you down, and you fall one area behind the others.
        partial: You jump it, and land badly. Your next roll is ${position bad}.

  ways_out:
    tipper:
      name: the rubble conveyor
      tags: [body-horror, heights]
      at: [Cement mixers, Ramp foot, Loading bay, Site yard]
      text: A steep rubber belt runs out of the site, and ends above a heap of sand. Its far end is too high to reach from outside.
      needs:
        power: The belt is too slimy to climb and has no power, so they must first work ${other}.
      alone: The belt is already running, driven by a small engine of its own.
      meets:
        water: {text: "Water from ${other} has washed the grease off the belt, so rolls here are ${position good}."}
      beat:
        name: The pickers
        who: all
        text: Dead labourers stand along the belt, pulling off anything that is not earth. They feed it into a stone crusher, feet first.
        ways:
          - Lie flat under a layer of muck ${check stealth standard 1}
          - Pelt them with rubbish to sort ${check aim standard 1}
        fail: They get your boot into the crusher before you kick free.
        partial: They bruise you, but you twist free and drop onto the sand.
    roller:
      name: the road roller
      tags: [body-horror]
      at: [Site yard, Lorry gate, Ramp foot, Cement mixers, Column hall]
      text: A ten-tonne roller is wedged on a slope, facing the site’s outer wall. Nothing else could break that wall, from either side.
      meets:
        haul: {text: "The crane, worked from ${other}, has cracked the wall already. Rolls here are ${position good}."}
        flood: {text: "Water from ${other} has bogged down the dead beyond the wall. The first person needs no roll."}
      beat:
        name: No brakes
        who: all
        text: The roller gathers speed with everyone clinging on. The dead who go under stick to its drum, and come round again, flattened and grabbing.
        ways:
          - Scrape them off with a shovel ${check force standard 1}
          - Haul the steering round to the thinnest panel ${check craft standard 2}
        fail: One drags you off, and you are scraped along the road.
        partial: Flying bricks batter you as the wall goes down.
    mock-door:
      name: the visitors’ gate
      at: [Signing room, Induction room, Pipe stacks, Plastered corridor]
      text: A covered walkway leads to a steel gate. It opens by a push bar on this side, and is blank on the other.
      meets:
        air: {text: "Dust blown out by ${other} hangs over the street, and hides the party. Rolls here are ${position good}."}
        cold: {text: "With ${other} off, the ground outside has turned to mud, and the mayor is stuck. The first person needs no roll."}
      beat:
        name: The ribbon
        who: all
        text: A dead mayor waits outside to open the building, with huge ceremonial scissors. Her guests tangle whoever comes out in the ribbon, and she cuts without looking.
        ways:
          - Say a few words, and start the applause ${check charm standard 0}
          - Duck under the ribbon at a run ${check speed standard 2}
        fail: The blades close on your side before you twist free.
        partial: The guests wrench your arms before they let go.

  noise:
    early:
      - text: A whistle blows twice, high in the tower. All the hammering stops.
        effect: ${horde} get a free move.
      - text: A dotted line has been chalked round the back of somebody’s neck. Nobody felt it done.
        effect: That character’s next roll against ${horde} is ${position bad}.
      - text: Someone taps on a scaffold pole, and is answered from three sides.
        effect: Put the noise marker on the party’s area.
    middle:
      - text: Trowels scrape, just behind the party.
        effect: The doorway that they last used is bricked up. Kicking it down is loud.
      - text: Holes have been dug, one for each of the party. They are the right size.
        effect: The first roll of the next beat is ${position bad}.
      - text: Tools start to fall from above, and they are being aimed.
        effect: Whoever enters the next area first takes 1 ${Harm}.
      - text: A hooter sounds for overtime. A groan goes up from hundreds of throats.
        effect: ${horde} go two areas towards the party.
      - text: Ladders thump against the walls, on every side.
        effect: From now on, rolls to hide are ${position bad}.
    last:
      - text: Every mixer on the site starts turning. They are empty, and waiting to be filled.
        effect: From now on, ${horde} ignore the noise marker, and go towards the party.
      - text: The whole workforce drops its tools, and runs.
        effect: Put the ${Throng|lower} marker on the party’s area, and play its beat.

  papers:
    plan_title: Site safety plan
    plan:
      - All visitors must be accounted for, in whole or in part.
      - On hearing the hooter, go to the muster point. Stay there until you are counted.
      - Nobody goes home until the job is done.
    log_title: Foreman’s site diary
    log:
      - {text: "Out of sand and out of steel. The men have found something else to use. It sets well, once it stops moving.", tags: [body-horror]}
      - The drawings stop at the eleventh floor. I do not know what they are building now.

  ties:
    - A handprint in the concrete fits ${pc} exactly. Ask whose is the one beside it. ${pc.they remember} what is in each area of this zone.
    - ${pc}’s home stood here, before it was pulled down. Ask what was left in it. That thing lies in the rubble, and is an ${Item}.
    - ${pc} put a deposit on a flat here. Ask who was going to share it. ${pc.they remember} the tour, and can tell what any one control does.
    - A hard hat on a nail has ${pc}’s nickname on it. Ask how it was earned. The hat stops 1 ${Harm}.
    - ${pc}’s father worked on sites like this. Ask what he said at the end of a shift. Shouting it makes ${horde} lose a move, once.
    - ${pc} once stood in the road here with a placard. Ask what it said. ${pc.they remember} picketing the way out, and where it is.
    - ${pc}’s hands can tie a lifting knot that ${pc.they do} not remember learning. Ask who comes to mind. One roll with rope or cable is ${position good}.
    - ${pc} once helped a man who was hurt here. Ask how. He is now among the dead, and once blocks 1 ${Harm} meant for ${pc.them}.
