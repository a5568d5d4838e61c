Warehouse:
  zones:
    Storage hall:
      floor: Ground floor
      layout: hall
      read:
        - Orange racks run on until they meet in the distance. Everything that anyone ever wanted is here, in brown boxes.
        - Each shelf has a bar code. So does the shoe in front of you, and so does the foot.
      areas:
        High aisles:
        Forklift bay:
        Returns pile:
        Customs store:
        Oversize goods: {furniture: [racks, sofas], text: "Trampolines, canoes and rolled mattresses stand on end. Cut its band, and a mattress springs open across an aisle."}
        Drum store: {furniture: [barrels, tanks], text: "Blue drums hold glue, syrup and washing liquid. Any one would cover the floor, and they are clearly labelled."}
      complications:
        - A box drops from the top rack. It is addressed to one of the party.
        - An arm comes through from the next aisle, feels along the shelf, and takes hold of a sleeve.
        - A long carton tips itself over, and starts to inch across the floor.
    Packing hall:
      floor: Ground floor
      layout: hall
      read:
        - Belts and chutes cross overhead like a motorway junction. Somewhere among them, tape rips off a roll, again and again.
        - A scoreboard shows today’s target, and the names of the slowest ten. Ten long parcels lie beneath it.
      areas:
        Sorting floor: {role: main, furniture: [conveyor, bins], text: "Hinged paddles steer things from one chute to another. Swung across the walkway, they steer people just as well."}
        Packing line:
        Loading dock:
        Dispatch office:
        Carton store: {furniture: [racks, crates], text: "Flat boxes come in every size, up to wardrobe. The dead take no interest in a closed one."}
        Gift wrapping: {furniture: [tables, shelves], text: "Ribbon comes on mile-long spools, and is too strong to snap. A bin is full of tiny bells."}
      complications:
        - A jam clears overhead, and a month of parcels comes down one chute.
        - A dead packer slaps a label on someone’s back. Two more turn to read it.
        - A sack splits, and foam chips blow about like snow. They cling to everyone, and squeak.
    Staff block:
      floor: Ground floor
      layout: corridor
      read:
        - Painted footprints show where to walk, and how far apart. A poster says WE ARE ALL ONE FAMILY HERE.
        - A sign counts the days since the last accident. Someone is still changing the number, with a wet finger.
      areas:
        Clocking hall: {role: main, furniture: [lockers, counter], text: "Steel rails divide the floor into six lanes. Each has a gate that swings only one way."}
        Staff entrance:
        Canteen: {furniture: [tables, kitchen], text: "A row of snack machines stands unbolted. One would block a door, and make a great noise falling."}
        Locker room: {furniture: [lockers, seats], text: "The lockers have clear doors, and a telephone in each. A supervisor’s blue vest hangs on a peg."}
        Induction room: {furniture: [seats, desks], text: "A jointed dummy demonstrates safe lifting. It stands by itself, and wears real clothes."}
        Quiet booth: {furniture: [seats, plants], text: "A padded cubicle was provided for staff to cry in. It holds two people, and lets out no sound."}
      complications:
        - A time clock stamps a card, though nobody is standing near it.
        - A dead cleaner sets down a yellow sign, and mops towards them. The bucket is not full of water.
        - Someone in a blue vest beckons one character aside, for a quick word.
    Container yard:
      floor: Ground floor
      layout: yard
      read:
        - Steel boxes are piled into streets, with the names of far countries on them. Rust runs from under every door.
        - Rags of plastic wrap stream from the fence. The ground shakes a little, as something heavy walks about inside steel.
      areas:
        Container stacks: {role: main, outdoor: true, furniture: [crates, truck], text: "An open container door exactly closes the lane beside it. The lanes can be made into any maze."}
        Gatehouse: {role: entry, furniture: [desks, counter], text: "The striped pole is finely balanced, and comes down hard. A mirror on a stick sees under things and round corners."}
        Pallet heap: {outdoor: true, furniture: [crates, rubble], text: "Broken pallets lie with their nails upward. Laid in a row, they would catch every dragging foot."}
        Rail siding: {outdoor: true, furniture: [tracks, train], text: "One flat wagon stands on a slight slope. Without its chock, it would roll into the buffers a move later."}
        Crusher bay: {outdoor: true, furniture: [machines, bins], text: "Bales of cardboard stand like giant bricks. Two people can tumble one, and nothing can bite through it."}
      complications:
        - A container door bursts, and ten thousand plastic ducks pour across the way.
        - A sheet of wrap blows in, and winds itself round someone’s head.
        - The handle of the nearest container lifts, slowly, and drops again.
    Chilled wing:
      floor: Ground floor
      layout: corridor
      read:
        - The white walls are furred with grey mould, as soft as a blanket. Something has rubbed a path along it at shoulder height.
        - Padded suits hang by the door, in order of size. Brown juice creeps across the floor to meet you.
      areas:
        Grocery aisle: {role: main, furniture: [racks, crates], text: "Milk trolleys hook together into trains. The swollen cartons burst when thrown, and the stink hides any other."}
        Cold store:
        Ripening room: {furniture: [racks, pipes], text: "Bananas have melted into a black lake, ankle deep. Nobody can cross it fast and stay upright."}
        Flower room: {furniture: [plants, tables], text: "Dry bouquets stand in a thousand buckets. They rustle at the lightest step, and give good warning."}
        Compressor room: {furniture: [machines, pipes], text: "Thick lagging peels from the pipes in tubes. Worn on the arms, it would stop one bite."}
        Suit room: {furniture: [lockers, racks], text: "Freezer suits have hoods and visors. Nobody can tell whether the wearer is alive, or hear what they say."}
      complications:
        - A shelf of swollen tins goes off, one after another, like gunshots.
        - A patch of mould opens its eyes, and peels itself from the wall.
        - A thick door sucks shut, with half of the party on each side.
    Picking deck:
      floor: Upper floor
      level: 1
      layout: concourse
      read:
        - Yellow shelves stand in thousands, with no aisles between them. Far back in the mass, one of them shifts.
        - The ceiling is low, and the floor is printed with little squares. A notice says NO HUMANS BEYOND THIS LINE.
      areas:
        Robot floor: {role: main, furniture: [shelves, machines], text: "Every shelf stands on wheels, and moves at a push. A person could walk along inside one."}
        Mezzanine:
        Server room: {role: inner, furniture: [cabinets, machines], text: "Black cabinets stand in rows. The floor tiles lift out, and leave holes deep enough to break a shin."}
        Photo studio: {furniture: [stage, sofas], text: "Half a perfect living room stands before a paper wall. A flash gun still holds one blinding charge."}
        Robot repair: {furniture: [tables, machines], text: "One squat robot still works. It follows a line of tape anywhere, and will carry a person’s weight."}
        Managers’ box: {furniture: [desks, seats], text: "Slanted windows look out on every side. Binoculars and a stopwatch lie on each desk."}
      complications:
        - The shelves shuffle, and the gap that the party came through is gone.
        - A shelf glides up, and offers them a bin with a wedding ring in it, still worn.
        - A camera on the ceiling turns to follow whoever is moving slowest.

  hazards:
    - name: The throwers
      at: Sorting floor
      who: all
      sign: Heavy things thump into sacks, two to the second.
      text: Dead sorters line the walkway, hurling parcels across it without looking. They have run out of light ones. Whoever is hit gets sorted too.
      ways:
        - Read the labels, and see where each will fly ${check wits standard 1}
        - Put your head down, and dash ${check speed standard 1}
      fail: You are thrown down a chute, and come out in the next area.
      partial: An ${Item} is snatched from your hand, and sent to Portugal.
    - name: The morning stretch
      at: Clocking hall
      who: all
      sign: Many joints crack together, and a voice says “And the other side.”
      text: A dead shift is doing its warm-up, across the whole floor. The leader corrects anyone who does not bend as far as the dead can.
      ways:
        - Praise the team, like a visiting manager ${check charm standard 1}
        - Cross while they are touching their toes ${check stealth standard 1}
      fail: She helps you into the stretch. Your next ${Check} to lift is ${position bad}.
      partial: They give you the company cheer, which is loud.
    - name: The swinging box
      at: Container stacks
      sign: A shadow slides across the lane, and a chain groans.
      text: A container hangs from a crane by one corner, and turns in the wind. It scrapes the only lane clean, from wall to wall.
      things: A lashing rod, a coil of rope with a hook, and a stack of steel wedges.
      ways:
        - ${check aim standard 1}
        - ${check force standard 2}
      fail: Its doors fly open, and you are buried in garden chairs.
      partial: It stops, after striking the stack like a great bell.
    - name: Best before
      at: Grocery aisle
      who: all
      sign: A label gun clicks, and something wet lands in a bin.
      text: A dead inspector squeezes everything that comes down the aisle. She throws out whatever is warm or soft, and her thumbs are very strong.
      ways:
        - Stick a fresh date on your forehead ${check craft standard 0}
        - Ride past on the bottom of a trolley ${check stealth standard 1}
      fail: You go head first into the waste bin, and leave an ${Item} there.
      partial: You are marked REDUCED, and the dead will pick you first.
    - name: The closing ranks
      at: Robot floor
      who: all
      sign: Small motors whine, and the tops of the shelves begin to sway.
      text: The robots are using their last charge to tidy up. They pack the shelves tight, and cannot see anything that has no bar code.
      ways:
        - Toss coded boxes ahead, so that they stop ${check aim standard 1}
        - Brace the shelves apart, and push through ${check force standard 2}
      fail: You are pinched between two, and an ${Item} is crushed.
      partial: You are shunted to the far wall, away from the others.
    - name: With love from
      at: Gift wrapping
      sign: Scissors slide through paper, in one long stroke.
      text: A dead woman measures each passer-by against her roll. She has wrapped six people beautifully, and trims off whatever does not fit.
      things: Blank gift tags, a giant teddy bear, and a heavy tape dispenser.
      ways:
        - ${check charm standard 1}
        - ${check speed standard 2}
      fail: She snips through your straps, and everything spills.
      partial: She ties a bell on you, with a knot that takes minutes to undo.
    - name: The thirty-minute break
      at: Canteen
      who: all
      sign: Chairs scrape all together, and then all together again.
      text: The dead sit down, glance at the clock, and stampede for the door. Then they come back, and do it again.
      ways:
        - Knock the clock off the wall ${check aim standard 0}
        - Tell them that they have five more minutes ${check charm standard 1}
      fail: You are caught in the doorway, and carried back one area.
      partial: One stays at your elbow, and keeps asking you the time.

  systems:
    power:
      control:
        name: the battery wall
        at: [Forklift bay, Robot repair, Compressor room, Gatehouse]
        text: Grey batteries cover a wall, kept full by panels on the roof. One has been pulled out, and breaks the row.
        works: The building wakes with a chime, and announces that it is 214 days behind. Every socket is live.
        beat:
          name: The last battery
          who: team
          text: The missing one weighs as much as two people. Its slot is at chest height, with bare copper on both sides.
          things: A pallet jack, a plank, rubber boots, and a pair of jump leads.
          ways: ["${check force standard 2}", "${check craft standard 1}"]
          fail: It touches the copper, and the bang throws you flat.
          partial: It goes in crooked, and will drop out if anything hits the wall.
      outlet:
        name: the express belt
        at: [Packing line, High aisles, Grocery aisle, Mezzanine, Clocking hall]
        text: A wide belt runs along the floor, from one doorway to the other. A lever beside it says IN and OUT.
        works: It runs faster than a person. Going its way costs no move, and ${horde} cannot cross against it. The lever reverses it.
      barrier:
        name: the carousel
        text: A wheel of hanging shelves fills the way, as tall as a house. It has stopped with a loaded shelf across the gap.
        works: It turns, and an empty shelf comes by every few seconds.
        force: Unloading the shelf by hand takes two moves, and is loud.
        beat:
          name: Stock rotation
          who: all
          text: Workers crawled onto these shelves to sleep, and never woke. Each person must ride through with one above and one below.
          ways:
            - Lie still, like one more sleeper ${check stealth standard 1}
            - Roll on, and roll straight off ${check speed standard 1}
          fail: An arm hooks you, and you go right round, losing an ${Item}.
          partial: Your neighbour gets off with you, and stands there blinking.
        after: It is speeding up to clear the backlog. Anything bulky has to be thrown on, and caught.
      meets:
        light: {does: slows, text: "While ${other} is on, ${outlet} drops to walking pace. ${horde} can cross against it in two moves."}
        alarm: {does: loads, text: "An order from ${other} sends a stream of boxes along ${outlet}. They pile up, and block its far doorway for two moves."}
        steam: {does: softens, text: "Heat from ${other-outlet} makes ${outlet} as sticky as tar. Whatever steps on is stuck there for one move."}
      after: The building has flagged the party as stolen goods. Every doorway beeps as they pass.
      person:
        at: control
        role: A maintenance fitter who pulled out the battery, because the dead would not stop working while the belts ran.
        doing: Sitting on the battery, and eating somebody’s birthday chocolates.
        wants: To leave ${control} broken, or to have it broken again afterwards.
        offers: A cord that stops or reverses ${outlet} from one area away.
        knows: That nothing on two legs can walk against the belt.
      log:
        - Express belt is not a short cut. It is, but stop it.
        - Somebody left the belt on IN. It delivered forty of them straight to my desk.
    haul:
      name: Crane
      control:
        name: the crane pendant
        at: [High aisles, Container stacks, Managers’ box, Loading dock]
        loud: true
        text: A yellow box of buttons dangles from a rail overhead. The rail runs to every part of the warehouse.
        works: A grab travels off along the rail, hooting. It lifts whatever has been slung for it, and drops it at the red button.
        beat:
          name: The hooked pendant
          text: A dead operator has the cable round one wrist, and is wandering off with it. Each time he clenches, a hook swings past.
          things: A long parcel pole, a loop of strapping, a hard hat, and a tin of bolts.
          ways: ["${check aim standard 1}", "${check speed standard 2}"]
          fail: The hook takes you by the pack, and drops you on a pallet.
          partial: You get the box, with his hand still on one of the buttons.
      outlet:
        name: the slung pallet
        at: [Sorting floor, Oversize goods, Rail siding, Grocery aisle, Robot floor]
        text: Two tons of gym weights sit in a sling. They are resting on the lid of a long crate, which is being scratched from inside.
        works: It rises, and ${crowd 1} of the dead climb from the crate. Dropped, it deals 3 ${Harm} or halves ${horde}, once.
      barrier:
        name: the fallen racking
        text: Steel shelves and washing machines choke the way. Someone got a sling round the main beam, and no further.
        works: The whole tangle lifts a little, and hangs there, dripping screws.
        force: There is a way through the machines, for those who leave their packs behind.
        beat:
          name: Flat packed
          who: all
          text: Those who were underneath are pressed as thin as coats. They slide across the floor, and wrap themselves round ankles.
          ways:
            - Drop boxes on them as you go ${check aim standard 1}
            - Stamp, and tear your feet free ${check force standard 1}
          fail: One climbs you to the neck, and takes an ${Item} as it is peeled off.
          partial: One is stuck to your boot, and whispers as it drags.
        after: The sling is tearing. It will last for one more beat, and the last person through must dive.
      needs:
        power: The buttons do nothing until ${other} is whole.
      alone: The crane has a pack of its own, good for three lifts.
      meets:
        cold: {does: ices, text: "Frost from ${other-outlet} coats the rail. The grab skids, and carries ${outlet} into an adjoining area of the party’s choosing."}
        lift: {does: shares, text: "The grab hangs on the same cable as ${other-outlet}. Each use of ${other} lets ${outlet} down gently, or raises it again."}
        shutters: {does: blocks, text: "While ${other-outlet} are down, the grab bangs against them on its way. That area is loud in place of this one."}
      after: The grab runs up and down by itself, and snatches at anything carried above waist height.
      person:
        at: outlet
        role: A slinger who shut five bitten workmates in the crate, and put the heaviest thing in the building on top.
        doing: Reading the football results aloud to the lid.
        wants: To be warned before ${control} is touched, and given time to get away.
        offers: To sling any one thing, so that the crane can take it anywhere.
        hides: ${npc.they are} sure about only four of the bites.
        knows: That the red button drops the load at once.
      log:
        - Crane lifts everything that is slung, in order. It does not ask what the thing was holding down.
        - Red button is not STOP. I cannot say this often enough.
    shutters:
      control:
        name: the bay selector
        at: [Gatehouse, Loading dock, Managers’ box, Clocking hall]
        text: A chain wheel hangs under a sign saying ONE DOOR AT A TIME. It was fitted to stop staff from walking out with stock.
        works: One door winds up as the others wind down. Hauling the chain the other way reverses them.
        beat:
          name: Hand over hand
          who: team
          text: The chain runs up into the dark, and something up there is pulling the other way. It lets go without warning.
          things: A sack truck, a luggage scale, a box of padlocks, and a crate of cricket balls.
          ways: ["${check force standard 1}", "${check aim standard 1}"]
          fail: The chain runs through your hands, and rattles like a dropped anchor.
          partial: It comes down the chain, and lands in the middle of you.
      outlet:
        name: the search doors
        at: [Sorting floor, Staff entrance, Grocery aisle, Robot floor, Forklift bay]
        text: Rolls of steel mesh hang over every exit. A notice says RANDOM CHECKS PROTECT US ALL.
        works: They unroll, and shut this area. The mesh holds ${horde} for three moves, and things can be poked or thrown through it.
      barrier:
        name: the roller door
        text: A ribbed door with a huge number 13 closes the way. It bulges towards you, and a corner of cardboard sticks out underneath.
        works: It rolls up, and a wall of parcels leans out.
        force: A slat can be cut out, which is loud and ruins the ${Item} used.
        beat:
          name: The backlog
          who: all
          text: Dead loaders have been stacking against this door for months. The pile comes down, and they start to rebuild it with whoever is lying there.
          ways:
            - Climb the slide while it is moving ${check speed standard 1}
            - Join the chain, and pass boxes along ${check charm standard 0}
          fail: You are stacked near the bottom, and dug out without an ${Item}.
          partial: Something breaks over you, and you smell of cheap perfume.
        after: The loaders have filled the doorway again. Digging out takes one move.
      meets:
        alarm: {does: opens, opens: true, text: "An order from ${other} counts as a collection. ${barrier} rolls up for it, and ${outlet} stay as they are."}
        haul: {does: rams, text: "The grab from ${other} can be run into ${outlet}. It tears them down, and nets whatever is underneath for two moves."}
        lift: {does: pins, text: "While ${other} is in use, a safety pin locks ${control}. Whoever is behind ${outlet} must wait for a move."}
      after: The chain has jumped its wheel. ${outlet} go up or down after every beat.
      person:
        at: outlet
        role: A packer who was told to wait here for a bag search, and cannot remember that anything has happened since.
        doing: Holding a clear plastic bag open, with both arms trembling.
        wants: To be searched by somebody, and told that ${npc.they can} go home.
        offers: A box knife, and a map of the places that no camera sees.
        knows: That ${outlet} come down whenever another door goes up.
      log:
        - Opened a bay for some air, and shut Priya in the search pen for two hours. Sorry, Priya.
        - The mesh held them. You can reach through it, but then so can they.
    lift:
      control:
        name: the hoist release
        at: [Mezzanine, Forklift bay, Carton store, Compressor room]
        text: A steel pin as thick as an arm is driven through a cable drum. Its tag says GOODS ONLY, NO RIDERS.
        works: The drum runs free, and ${outlet} comes down. A pull on the cable sends it up again.
        beat:
          name: The bound pin
          text: The whole weight of the hoist is on the pin. It will come out like a bullet, and the drum’s handle will spin.
          things: A sledgehammer, a car jack in its box, a bottle of olive oil, and a long strap.
          ways: ["${check force standard 2}", "${check craft standard 1}"]
          fail: The handle catches you under the ribs, and the pin rings on the floor.
          partial: It comes out bent, and can never be put back.
      outlet:
        name: the ballast bin
        at: [Returns pile, Sorting floor, Crusher bay, Photo studio, Flower room]
        text: A steel bin full of unsold books hangs from a cable, above a square of yellow stripes.
        works: It sinks to the floor, and blocks one doorway. When it rises again, it takes up anything that has climbed in.
      barrier:
        name: the pallet hoist
        text: A bare platform hangs between the floors, in a shaft of wire mesh. A loaded pallet is still on it.
        works: It comes level, and moves when its cable is pulled.
        force: Climbing the mesh cuts the hands. It costs 1 ${Harm}, and nothing bulky can come.
        beat:
          name: Do not stack
          who: all
          text: The load is twelve of the dead, wrapped upright in clear film. There is a hand’s width to stand on, and the film is splitting.
          ways:
            - Wind on more film as you ride ${check craft standard 1}
            - Stand where none of them can see you ${check stealth standard 1}
          fail: A head comes through the film, and gets its teeth into an ${Item}.
          partial: The film clings to you, and one of them is towed off behind.
        after: The film has burst, and the twelve are loose on the platform. They must be lured off, or ridden with.
      needs:
        shutters: A guard covers the pin, and lifts only when ${other} has been worked.
      alone: Its safety guard was taken off long ago, to save time.
      meets:
        steam: {does: lightens, text: "Steam from ${other-outlet} rots the bottom of ${outlet}. At the next trip the books fall out, for 2 ${Harm} to anything below."}
        haul: {does: swings, text: "The grab from ${other} can set ${outlet} swinging. It sweeps ${horde} back into the area that they came from."}
        alarm: {does: fills, text: "An order from ${other} can be sent to ${outlet}. ${crowd 1} of the dead climb in with it, and weigh it down."}
      after: Books have spilled along the way, and slide underfoot. Anyone carrying a load must walk.
      person:
        at: outlet
        role: A student on a holiday job, who lives up in the bin and has read a third of it.
        doing: Letting down a basket on a string, with a note in it.
        wants: To keep ${control} pinned, unless the party will guard the floor.
        offers: A view over the whole zone, and a paper dart whenever ${horde} come near.
        knows: That the bin is a counterweight, and will lift six people.
      log:
        - Ran out of iron for the hoist weight, so we used the celebrity memoirs.
        - Keep off the yellow stripes. Whoever works the hoist cannot see you.
    cold:
      control:
        name: the freezer dial
        at: [Compressor room, Suit room, Managers’ box, Drum store]
        loud: true
        text: A dial as wide as a plate is turned to OFF. Its other mark is minus forty, beside a drawing of a fish.
        works: Compressors hammer behind the wall. Air cold enough to crack teeth blows from ${outlet}.
        beat:
          name: Ammonia
          who: team
          text: A joint leaks as soon as the dial is turned. It must be sealed by people who cannot open their eyes.
          things: Swimming goggles, a bicycle inner tube, hose clips, and a long broom.
          ways: ["${check craft standard 1}", "${check speed standard 1}"]
          fail: You get a lungful, and cough through the next beat.
          partial: It is sealed with an ${Item} of yours, which must stay there.
      outlet:
        name: the blast freezer
        at: [Grocery aisle, Loading dock, Container stacks, Oversize goods, Canteen]
        text: A steel cabinet as big as a bus stands here with its doors off. Its fans point across the floor.
        works: The area ices over. The living take 1 ${Harm} for each beat here, and ${horde} take three moves to cross.
      needs:
        power: The compressors are still until ${other} is whole.
      alone: The compressors have a tank of diesel, which will last for five moves.
      meets:
        steam: {does: snows, text: "Steam from ${other-outlet} drifts to ${outlet}, and falls as thick snow. Nothing done in that area is loud."}
        light: {does: blinds, text: "Frost hides the sensors of ${other} near ${outlet}. That area stays dark, whatever moves in it."}
        haul: {does: turns, text: "The grab from ${other} can swing ${outlet} round. It then freezes any one adjoining area instead."}
      after: Ice has spread along the floor of the whole zone. A load slides easily there, and nobody can stop it.
      person:
        at: elsewhere
        role: A fish buyer with a bitten hand, who keeps it in a picnic box of melting ice packs.
        doing: Drawing a line on one wrist, a little above yesterday’s.
        wants: To have ${control} turned on, and to be left beside ${outlet}.
        offers: To stand there and shout, so that ${horde} come into the cold.
        knows: That the dead slow down in a frost, long before the living do.
      log:
        - Doors are off the blast freezer for repair. Do not run it unless you want a skating rink.
        - Three of them wandered past the fans on Monday. They had nearly reached me by Wednesday.
    steam:
      control:
        name: the wrapper’s valve
        at: [Packing line, Ripening room, Carton store, Crusher bay]
        text: A two-way valve sits on a shuddering pipe from the town’s hot spring. It is stuck at MAIN.
        works: The main line shuts, and all the steam is sent to ${outlet}.
        beat:
          name: Shrunk on
          text: Plastic film has melted over the valve, in a lump as hard as horn. The pipe spits whenever the lump is struck.
          things: A set of steak knives, oven gloves, a dartboard with darts, and a garden spade.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: A jet catches your wrist, and the pipe whistles like a kettle.
          partial: It turns, and your glove is welded to it.
      outlet:
        name: the shrink tunnel
        at: [Sorting floor, Gift wrapping, High aisles, Robot floor, Pallet heap]
        text: The walkway passes through a steel hood, with a curtain of clear film across its mouth.
        works: Whatever walks through is wrapped tight. That deals 1 ${Harm}, and needs a friend with a blade. ${horde} lose two moves.
      barrier:
        name: the burst main
        text: Steam roars across the way from a split pipe. All the cardboard nearby has slumped into grey porridge.
        works: The roar sinks to a dribble, and leaves warm fog.
        force: A dash under a mattress costs each person 2 ${Harm}.
        beat:
          name: Pulp
          who: all
          text: Wet cardboard lies thigh deep, and the dead have sunk into it. They rise in smooth brown shells, with labels for faces.
          ways:
            - Lay shelves flat, and cross on them ${check wits standard 1}
            - Wade through, cracking them as they come ${check force standard 1}
          fail: You are pulled under, and an ${Item} stays in the pulp.
          partial: It dries on your legs, and you cannot run in the next area.
        after: The pulp has set hard, with arms sticking out of it. Nobody can pass without being touched.
      meets:
        cold: {does: quenches, opens: true, text: "Air from ${other-outlet} is drawn along the pipe trench. ${barrier} cools to a warm drizzle while it blows."}
        power: {does: feeds, text: "With ${other} whole, ${outlet} labels whatever it wraps. Rollers then carry that off to ${other-outlet}."}
        lift: {does: kinks, text: "The cable of ${other} rubs on the steam pipe. At the second trip it cuts through, and fog fills the area round ${control}."}
      after: Hot film hangs from the roof in long strings. It sticks to anyone who runs.
      person:
        at: elsewhere
        role: A removals packer who believes that the dead can be kept fresh until there is a cure.
        doing: Writing THIS WAY UP on a label, with a friend’s name under it.
        wants: To have ${control} turned, and ${horde} led through ${outlet}.
        offers: To wrap one character’s arms and neck, against the next 1 ${Harm}.
        knows: That the tunnel does not care what it wraps, and which end is safe.
      log:
        - Shrink tunnel is not a sauna. It took three of us to get Dmitri out of the bag.
        - Steam comes from the spring, so there is no turning it off. You only get to choose where.
    alarm:
      name: Orders
      control:
        name: the order screen
        at: [Managers’ box, Packing line, Induction room, Gatehouse]
        text: A tablet on a stand still has some charge. It shows a smiling parcel, and a button marked BUY NOW.
        works: ${outlet} demands whatever was ordered, for two moves. ${horde} then bring it there, if it is small and ordinary.
        beat:
          name: Prove that you are human
          text: The screen wants a living face, and then a supervisor’s thumb. The supervisor is under the desk, and still using it.
          things: Clear tape, a smeared mug, a bag of jelly sweets, and a staff award.
          ways: ["${check wits standard 0}", "${check charm standard 2}"]
          fail: The screen squawks, and the supervisor takes you by the shin.
          partial: It works, and records the party’s area as a delivery address.
      outlet:
        name: the rush beacon
        at: [Sorting floor, High aisles, Grocery aisle, Robot floor, Container stacks]
        text: A purple lamp and a klaxon stand on a pole, above an empty tub. The floor round it is worn into a dip.
        works: It is loud. ${horde} hurry here, and jostle round the tub until it stops.
      barrier:
        name: the idle pickers
        text: Dead workers stand nose to neck along the way, with scanners raised. They have had no task for months, and are shaking.
        works: Their scanners beep. They race away to join ${horde}.
        force: Anyone pushing a trolley can shove through, but is scanned, shelved and dealt 1 ${Harm}.
        beat:
          name: The trainee
          who: all
          text: One is left, who never learned the codes. He is desperate to pick something, and tries to fold each passer-by into his tub.
          ways:
            - Tell him that he is doing well ${check charm standard 1}
            - Lob something into the tub ${check aim standard 1}
          fail: He runs off with an ${Item} of yours, sobbing with relief.
          partial: He follows you for one area, scanning your back. It beeps.
        after: The pickers are back, and want the next order. They will take it from the party’s hands.
      meets:
        power: {does: repeats, text: "Once ${other} is whole, old orders flood in. ${outlet} sounds after every second beat, until ${control} is cleared."}
        light: {does: tracks, text: "With ${other} on, ${control} shows a plan of every lit area. The party can watch ${horde} move."}
        shutters: {does: reroutes, text: "While ${other-outlet} are down, orders are sent there instead. ${horde} press against the outside of the mesh."}
      after: The party has been listed as missing stock. Every scanner in the building shows their picture.
      person:
        at: elsewhere
        role: A customer who walked thirty miles to ask about a parcel, and has the tracking number by heart.
        doing: Turning over boxes one at a time, and reading each label.
        wants: To order it again at ${control}, and collect it from ${outlet}.
        offers: To give the party the spare. It is a pair of good radios.
        hides: The parcel was a present, for someone whom ${npc} left behind.
        knows: That the dead still fetch whatever is ordered.
      log:
        - Ordered a tin opener, for a joke. It came in four minutes. So did all of them.
        - They leave it in the tub, but they do not go far. Have a plan for collecting.
    light:
      control:
        name: the sensor panel
        at: [Suit room, Locker room, Robot repair, Rail siding]
        text: A green cabinet boasts of how much energy it saves. It has its own cells, and a switch behind a glass cover.
        works: Lamps come on wherever anything moves. The party can see where ${horde} are, and must keep still to hide.
        beat:
          name: The walk test
          who: team
          text: It will not start until three sensors see movement at once. The third is at the far end, above a sleeping heap of the dead.
          things: A box of kites, a toy car, tennis balls, and a feather duster on a pole.
          ways: ["${check aim standard 0}", "${check stealth standard 1}"]
          fail: The heap provides the movement, and comes for you.
          partial: It starts, but this area’s lamp sticks on for good.
      outlet:
        name: the lamp display
        at: [Photo studio, Oversize goods, Flower room, Returns pile, Canteen]
        text: Two hundred daylight lamps are plugged in for testing. They all face the same way.
        works: It is as bright as noon. Anyone behind the lamps is invisible, and ${horde} stop for one move, with their faces lifted.
      barrier:
        name: the dark store
        text: This stretch was built for machines, and has no windows. Steel arms swish in the blackness, at the height of a throat.
        works: Work lamps come on, and the arms slow down for human visitors.
        force: Crawling through blind deals 2 ${Harm}, and takes two moves.
        beat:
          name: Foreign objects
          who: all
          text: The arms have caught several of the dead, and keep offering them to empty shelves. They swing across the path, grabbing as they come.
          ways:
            - Watch one full round, and learn the order ${check wits standard 1}
            - Run behind an arm as it swings ${check speed standard 1}
          fail: You are put away on a shelf, and climb down without an ${Item}.
          partial: An arm drops its load beside you, and that follows you out.
        after: The lamps now go out after three seconds, unless somebody stands in the middle and waves.
      meets:
        power: {does: overloads, text: "With ${other} whole, ${outlet} is too bright. It blinds anyone facing it for a beat, and bursts after three moves."}
        alarm: {does: signposts, text: "An order from ${other} lights the shortest path to ${other-outlet}. ${horde} follow it at two areas a move."}
        cold: {does: dazzles, text: "Ice from ${other-outlet} throws the glare of ${outlet} far and wide. ${horde} stop to bask in both areas."}
      after: A pool of light follows the party wherever they run. Anything that they roll or throw gets one too.
      person:
        at: elsewhere
        role: A stock counter who has not seen daylight since the doors shut, and moves about by counting paces.
        doing: Muttering numbers, with a scarf tied over both eyes.
        wants: To keep ${control} off, or to be found some very dark glasses.
        offers: To lead the party through any two areas without a sound.
        knows: That the dead will stand and bask in front of ${outlet}.
      log:
        - The lights follow you about. I watched another patch of light following mine.
        - Stand still for a count of twenty and it goes dark. Best not to have an itch.

  hordes:
    pickers:
      name: the Temps
      text: Six hundred workers in orange vests, at a fast walk that has worn their feet away. They collect anything out of place, and put it on a shelf, in pieces if need be.
      sign: Scanners beep like a field of frogs, and red lines flick across the floor.
      quirk: They must stop and scan any bar code that is held up. A sheet of fresh labels delays them for one move.
      closing: The agency has sent everyone on its books. They are lined up at each way in, waiting to be badged.
      beat:
        name: Item not recognised
        who: all
        text: Red lines crawl over each character’s face. The scanners buzz, and hands start to turn the party over, looking for a code.
        ways:
          - Slap a label on yourself, and go limp ${check wits standard 1}
          - Throw a parcel down the aisle ${check aim standard 1}
        fail: You are carried to the next area, and rammed onto a shelf.
        partial: They find a code on an ${Item}, and take that instead.
      chase:
        name: Making rate
        who: all
        text: Every scanner starts counting down the seconds. None of them has ever been allowed to reach zero.
        ways:
          - Stay ahead until the count runs out ${check speed standard 1}
          - Pull a rack of boxes down behind you ${check force standard 1}
        fail: You are tipped into a trolley, and the others must catch it.
        partial: They get your pack, and you get back all but one ${Item}.
    customers:
      name: the Customers
      text: They came from all over the city when the vans stopped, each with a card saying SORRY WE MISSED YOU. They tear open everything that they meet, to see if it is theirs.
      sign: Cardboard rips, steadily, and a cloud of packing foam rolls ahead of them.
      quirk: They cannot pass a sealed box. A well-taped one holds them for a move, and they follow anyone who carries one.
      closing: The rest of the city has been told that its parcel is ready. Every way in is jammed with people holding cards.
      beat:
        name: Is this mine?
        who: all
        text: They shake each character, and listen. Then they feel along the seams for somewhere to start tearing.
        ways:
          - Say that it was left with a neighbour ${check charm standard 1}
          - Slip out of your coat, and crawl off ${check stealth standard 1}
        fail: Your pack is opened and scattered, and an ${Item} is gone.
        partial: One decides that you are hers, and will know you again.
      chase:
        name: Out for delivery
        who: all
        text: They have seen something leaving the building. They come over the racks and benches in a wave, with their cards held out.
        ways:
          - Fling boxes to left and right ${check aim standard 1}
          - Jump on a trolley, and scoot ${check speed standard 1}
        fail: Three of them claim you, and pull in different directions.
        partial: You get clear with your clothes in ribbons, and your pockets empty.

  ways_out:
    van:
      name: the driverless van
      at: [Loading dock, Gatehouse, Forklift bay, Grocery aisle]
      text: It waits at a door of its own, which opens only for outgoing goods. It will leave when it is full of labelled parcels.
      needs:
        alarm: It has nowhere to go until something is ordered at ${other}.
        power: It is asleep on its charger until ${other} is whole.
      alone: It has one address left in its memory, and enough charge to get there.
      beat:
        name: This way up
        who: all
        text: Dead loaders check everything that goes aboard. They shake each box, and throw back any that is badly packed or complains.
        ways:
          - Tape yourself into a carton, properly ${check craft standard 1}
          - Slip aboard behind a loader’s back ${check stealth standard 1}
        fail: You are drop-kicked aboard, and an ${Item} breaks under you.
        partial: A loader is shut in with you, for the whole journey.
    spiral:
      name: the returns spiral
      at: [Returns pile, Mezzanine, Carton store, Flower room]
      text: A polished chute corkscrews away through the wall, to the scrap dealer next door. Stiff rubber teeth stop anything from coming back.
      meets:
        cold: {text: "Once ${other} has been turned on, the teeth are brittle and snap off. The dead can follow."}
        steam: {text: "With ${other} turned, the chute runs with warm water. Rolls here are ${position good}."}
      beat:
        name: Unwanted goods
        who: all
        text: The chute forks halfway. The left branch ends in a yard, and the right in a pit where the dead smash things with hammers.
        ways:
          - Kick the steering flap over as you reach it ${check force standard 1}
          - Throw something ahead to trip the flap ${check aim standard 1}
        fail: You land among the hammers, and climb out without an ${Item}.
        partial: You go left, and your coat goes right.
    muster:
      name: the muster gate
      at: [Staff entrance, Pallet heap, Suit room, Drum store]
      text: A tall gate in the outer wall has a bar on this side only. A sign warns that opening it will be treated as resignation.
      meets:
        shutters: {text: "Once ${other} has been worked, the gate counts as a second door. It must be held open by hand."}
        light: {text: "With ${other} on, a floodlight marks the gate as soon as anyone nears it. ${horde} get a free move."}
      beat:
        name: The exit interview
        who: all
        text: Three dead managers sit at a table across the gateway. They ask why each person is leaving, and hold on until they like the answer.
        ways:
          - Thank them for the opportunity ${check charm standard 1}
          - Turn the table over on them ${check force standard 1}
        fail: They keep an ${Item}, as company property.
        partial: One walks you off the premises, and a good way further.

  noise:
    early:
      - text: The sound of tape stops. It had been going on so long that nobody noticed it.
        effect: Move ${horde} one area towards the party.
      - text: A hand scanner on the floor lights up, and shows the number of people in the party.
        effect: The next roll to hide is ${position bad}.
      - text: A doorbell rings inside a parcel in the next area, and keeps ringing.
        effect: ${horde} head for that area.
    middle:
      - text: A hooter sounds for double time, and the footsteps obey it.
        effect: Until the next box is filled, ${horde} go two areas in each move.
      - text: The long parcels on the bottom shelves are being opened from inside.
        effect: The next beat deals 1 more ${Harm}.
      - text: Somebody has restocked the way behind the party, from floor to roof.
        effect: Going back through the last area takes an extra move, or is loud.
      - text: A pleasant recorded voice reports that one worker has been idle for too long, and says where.
        effect: ${horde} head for the nearest person in the cast.
      - text: The racks are trembling, and small goods walk off the edges of the shelves.
        effect: Move ${horde} three areas towards the party.
    last:
      - text: All leave is cancelled. Every container, locker and carton opens at once.
        effect: ${horde} arrive wherever the party is, and again after every second beat.
      - text: Every screen shows the same order, for same-day delivery. It lists the characters by height and weight.
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.

  papers:
    plan_title: Know your walkways
    plan:
      - Keep between the lines. The machines are not looking for you.
      - In an emergency, finish your current task.
      - Time spent evacuating will be taken from your break.
    log_title: Suggestions and near misses
    log:
      - Output is up by a third since everyone died. Head office wants to know our secret.
      - I tried to clock out today. It says that I already have.

  ties:
    - ${pc} finds a parcel with ${pc.their} own name on it. Ask what was ordered, and why. It is a useful ${Item}.
    - A badge with ${pc}’s face hangs on a hook. Ask how the job ended. It makes ${pc.their} first roll at any control ${position good}.
    - ${pc}’s legs know exactly how many paces long this place is. Ask about the daydream that filled them. ${pc.they know} what is in any one adjoining area.
    - A gift tag on the floor is signed by ${pc}. Ask who never got the present. That person is among ${horde}, and will stop them once to open it.
    - One of the dead wears a vest with ${pc}’s name on it. Ask why they swapped shifts. She will take one blow that is meant for ${pc.them}.
    - ${pc} once stood outside this place for nine weeks, with a placard. Ask what it said. Its chant will halt ${horde} for one move, once.
    - ${pc} drove a van from here, and was always late. Ask which stop was the reason. ${pc.they remember} a short cut from this area to any other in the zone.
    - A returned box holds something that ${pc} sent back unopened. Ask who it was from. Looking inside takes one move, and gives back a memory.
