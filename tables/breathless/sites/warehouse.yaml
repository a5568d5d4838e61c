Warehouse:
  arrival:
    - The warehouse is a grey wall, half a mile long. Parcels have been stacked outside for collection, in hundreds. They are all about six feet long, and some are moving.
    - The staff cars stand in rows, on flat tyres. Nobody went home from the last shift. Through the warehouse wall, you can hear that they are still working.

  zones:
    Storage hall:
      floor: Ground floor
      layout: hall
      read:
        - Orange racks run on until they meet in the distance. Everything that anyone ever wanted is here, in brown boxes.
        - Each shelf has a bar code. So does the forehead of the dead man lying on one.
      areas:
        High aisles:
        Forklift bay:
        Returns pile:
        Customs store:
        Oversize goods: {furniture: [boat, mattresses, racks], text: "Trampolines, canoes and rolled mattresses stand on end. When its band is cut, a mattress springs open across an aisle."}
        Drum store: {furniture: [barrels, tanks], text: "Blue drums hold glue, syrup and washing liquid. Any one would cover the floor, and they are clearly labelled."}
      complications:
        - A box drops from the top rack, and leaks. The label names one of the party.
        - An arm comes through from the next aisle, feels along the shelf, and takes hold of a sleeve.
        - A long carton tips itself over, and something inside starts to inch it across the floor.
    Packing hall:
      floor: Ground floor
      layout: hall
      read:
        - Belts and chutes cross overhead like a motorway junction. Somewhere among them, tape rips off a roll, again and again.
        - A scoreboard shows today’s target, and the names of the slowest ten. Ten long parcels lie beneath it.
      areas:
        Sorting floor: {role: main, furniture: [conveyor, hopper], text: "Big hinged paddles steer parcels between chutes. Swung across the walkway, they would turn a crowd aside."}
        Packing line:
        Loading dock:
        Dispatch office:
        Carton store: {furniture: [racks, crates], text: "Flat boxes come in every size, up to wardrobe. Stray dead take no interest in someone hiding in a closed one."}
        Gift wrapping: {furniture: [workbench, reels], text: "Ribbon comes on mile-long spools, and is too strong to snap. A bin is full of tiny bells."}
      complications:
        - A jam clears overhead, and a month of parcels comes down one chute.
        - A dead packer slaps a label on someone’s back. Two more start to fold a box of just that size.
        - {text: "A sack splits, and foam chips blow about like snow. There are teeth among them.", tags: [body-horror]}
    Staff block:
      floor: Ground floor
      layout: corridor
      read:
        - Painted footprints show where to walk, and how far apart. A poster says WE ARE ALL ONE FAMILY HERE.
        - A sign counts the days since the last accident. Someone is still changing the number, with a wet finger.
      areas:
        Clocking hall: {role: main, furniture: [turnstiles, lockers, queue], text: "Steel rails divide the floor into six lanes. Each has a gate that swings only one way."}
        Staff entrance:
        Canteen: {furniture: [tables, vending-machines], text: "A row of snack machines stands unbolted. One would block a door, and make a great noise falling."}
        Locker room: {furniture: [lockers, benches], text: "The lockers have clear doors, and a telephone in each. A supervisor’s blue vest hangs on a peg."}
        Induction room: {furniture: [seats, dummies], text: "A jointed dummy demonstrates safe lifting. It stands by itself, and wears real clothes."}
        Quiet room: {furniture: [armchairs, plants], text: "This padded room was provided for staff to cry in. Nothing done here is loud."}
      complications:
        - A time clock stamps a card, though nobody is standing near it.
        - A dead cleaner sets down a yellow sign, and mops towards them. The bucket is not full of water.
        - A dead supervisor beckons one character aside, for a quick word. He is hiding a box knife behind his clipboard.
    Container yard:
      floor: Ground floor
      layout: yard
      read:
        - Steel boxes are piled into streets, with the names of far countries on them. Rust runs from under every door.
        - Rags of plastic wrap stream from the fence. The ground shakes a little, as something heavy walks about inside steel.
      areas:
        Container stacks: {role: main, outdoor: true, furniture: [containers], text: "An open container door is as wide as the lane. Swinging one across the lane makes a crowd lose a move."}
        Gatehouse: {role: entry, furniture: [barrier, desks], text: "The gate’s pole drops hard at a touch. A mirror on a stick sees under things and round corners."}
        Pallet heap: {outdoor: true, furniture: [pallets, planks], text: "Broken pallets lie with their nails upward. Laid in a row, they would catch every dragging foot."}
        Rail siding: {outdoor: true, furniture: [wagon], text: "One flat wagon stands on a slope, held by a wedge. Freed, it rolls through anything on the track, which is loud."}
        Crusher bay: {outdoor: true, furniture: [blocks, machines], text: "Bales of cardboard stand like giant bricks. Two people can tumble one, and nothing can bite through it."}
      complications:
        - {text: "A container door bursts. The people who hid inside fall out in one piece, and start to come apart.", tags: [body-horror]}
        - {text: "A sheet of wrap blows in, and winds itself round someone’s head.", tags: [confinement]}
        - The handle of the nearest container lifts, slowly, and drops again.
    Chilled wing:
      floor: Ground floor
      layout: corridor
      read:
        - The white walls are furred with grey mould, as soft as a blanket. Something has rubbed a path along it at shoulder height.
        - Padded suits hang by the door, in order of size. Brown juice creeps across the floor to meet you.
      areas:
        Grocery aisle: {role: main, furniture: [racks, trolleys], text: "Milk trolleys hook together into trains. The swollen cartons burst when thrown, and the stink hides any other."}
        Cold store:
        Ripening room: {furniture: [racks, pipes], text: "Bananas have melted into a black lake, ankle deep. Nobody can cross it fast and stay upright."}
        Flower room: {furniture: [garden-beds, plants], text: "Dry bouquets stand in a thousand buckets. They rustle at the lightest step, and give good warning."}
        Compressor room: {furniture: [pumps, pipes], text: "Thick foam tubes peel off the pipes. Worn on the arms, they would stop one bite."}
        Suit room: {furniture: [coat-rails, lockers], text: "Freezer suits have hoods and visors. Nobody can tell whether the wearer is alive, or hear what they say."}
      complications:
        - A shelf of swollen tins goes off, one after another, like gunshots.
        - {text: "A patch of mould opens its eyes, and peels itself from the wall.", tags: [body-horror]}
        - A thick door sucks shut, with half of the party on each side. Something breathes out in the dark.
    Picking deck:
      floor: Upper floor
      level: 1
      layout: concourse
      read:
        - Yellow shelves stand in thousands, with no aisles between them. Far back in the mass, one of them shifts.
        - The ceiling is low, and the floor is printed with little squares. A notice says NO HUMANS BEYOND THIS LINE.
      areas:
        Robot floor: {role: main, furniture: [shelves, machines], text: "Every shelf stands on wheels, and moves at a push. A person could walk along hidden inside one."}
        Mezzanine:
        Server room: {role: inner, furniture: [lockers, shelves], text: "Black cabinets stand in rows. The floor tiles lift out, and leave holes deep enough to break a shin."}
        Photo studio: {furniture: [sofas, screens], text: "Half a perfect living room stands before a paper wall. A flash gun still holds one blinding charge."}
        Robot repair: {furniture: [workbench, machines], text: "One squat robot still works. It follows a line of tape anywhere, and will carry a person’s weight."}
        Managers’ box: {furniture: [desks], front: glass, text: "Slanted windows look out on every side. Binoculars and a stopwatch lie on each desk."}
      complications:
        - The shelves shuffle, and the gap that the party came through is gone.
        - {text: "A shelf glides up, and offers them a bin with a wedding ring in it, still worn.", tags: [body-horror]}
        - A camera on the ceiling turns to follow whoever is moving slowest.

  hazards:
    - name: The throwers
      tags: [confinement]
      at: Sorting floor
      who: all
      sign: Heavy things thump into sacks, two to the second.
      text: Dead sorters hurl heavy parcels across the walkway, without looking. They pick up whoever is knocked down, and ram them into a chute that is much too narrow.
      ways:
        - Read the labels, and see where each will fly ${check wits standard 1}
        - Put your head down, and run ${check speed standard 1}
      fail: You are jammed into a chute. While you wriggle out, ${horde} get a free move.
      partial: A box of glassware bursts on your back. That is loud.
    - name: The morning stretch
      tags: [body-horror]
      at: Clocking hall
      who: all
      sign: Many joints crack together, and a voice says “And the other side.”
      text: A dead shift is doing its warm-up, bent over backwards with snapped spines. The leader seizes anyone who is upright, and bends them to match.
      ways:
        - Praise the team, like a visiting manager ${check charm standard 1}
        - Cross while their heads are down ${check stealth standard 1}
      fail: She bends you until something tears. Your next roll is ${position bad}.
      partial: They scream the company cheer at you. That is loud.
    - name: The swinging box
      at: Container stacks
      sign: A shadow slides across the lane, and a chain groans.
      text: A container hangs from a crane by one corner, and sweeps the only lane from wall to wall. The dead inside throw themselves about, and keep it swinging.
      things: A lashing rod, a coil of rope with a hook, and a stack of steel wedges.
      ways:
        - ${check aim standard 1}
        - ${check force standard 2}
      fail: Its doors open, and bodies fall on you. Your next roll is ${position bad}.
      partial: It strikes the stack like a great bell. That is loud.
    - name: Best before
      tags: [body-horror]
      at: Grocery aisle
      who: all
      sign: A label gun clicks, and something wet lands in a bin.
      text: A dead inspector tests everything that comes down the aisle, by pushing her thumbs into it. The bin beside her is full of heads that were too soft.
      ways:
        - Stick an INSPECTED label on your forehead ${check craft standard 1}
        - Ride past on the bottom of a trolley ${check stealth standard 1}
      fail: Her thumbs dig in under your jaw. Your next roll is ${position bad}.
      partial: Her nail opens your cheek, and you leave a trail of blood.
    - name: The closing ranks
      tags: [body-horror, confinement]
      at: Robot floor
      who: all
      sign: Small motors whine, and the tops of the shelves begin to rock.
      text: Robots are using their last charge to pack the shelves tight. They stop only for bar codes. Flattened workers hang between the shelves, still blinking.
      ways:
        - Toss coded boxes ahead, so that they stop ${check aim standard 1}
        - Brace the shelves apart, and push through ${check force standard 2}
      fail: You are pinched between two shelves, and an ${Item} is crushed.
      partial: You are shut in. While you squeeze out, ${horde} get a free move.
    - name: With love from
      tags: [body-horror]
      at: Gift wrapping
      sign: Scissors slide through paper, in one long stroke.
      text: A dead woman measures each passer-by against her roll. She has wrapped six people beautifully, and trims off whatever does not fit.
      things: Blank gift tags, a giant teddy bear, and a heavy tape dispenser.
      ways:
        - ${check charm standard 1}
        - ${check speed standard 2}
      fail: The scissors take a fingertip, and you leave a trail of blood.
      partial: She knots a bell to you. Your next roll to hide is ${position bad}.
    - name: The thirty-minute break
      at: Canteen
      who: all
      sign: Chairs scrape all together, and then all together again.
      text: The dead sit down, glance at the clock, and stampede back to work. Then they return, and do it again. They trample anyone in their way.
      ways:
        - Knock the clock off the wall ${check aim standard 0}
        - Tell them that they have five more minutes ${check charm standard 1}
      fail: You go down under the rush. Your next roll is ${position bad}.
      partial: A table goes over with all its trays. That is loud.

  systems:
    power:
      control:
        name: the bank of batteries
        at: [Forklift bay, Robot repair, Compressor room, Gatehouse]
        text: Grey batteries cover a wall, kept full by solar panels. One has been pulled out, which cuts off the power.
        works: The power comes on, and a recorded voice says that the shift is 214 days behind. Far off, a conveyor starts to rumble.
        beat:
          name: The last battery
          who: team
          text: The missing battery weighs as much as two people. A dead electrician is stuck to the bare copper in its slot, and anyone he touches gets the shock too.
          things: A pallet jack, a plank, rubber boots, and a pair of jump leads.
          ways: ["${check force standard 2}", "${check craft standard 1}"]
          fail: He touches you, and the shock throws you flat. Your next roll is ${position bad}.
          partial: The battery strikes the copper with a bang. That is loud.
      outlet:
        name: the fast conveyor belt
        at: [Packing line, High aisles, Grocery aisle, Mezzanine, Sorting floor]
        text: A wide belt is set in the floor, across the whole area. A lever beside it chooses which way it runs.
        works: The belt runs faster than a person. Someone at the lever can turn it against ${horde}, who lose a move. Anyone else on it takes 1 ${Harm}.
      barrier:
        name: the wheel of shelves
        text: A motor-driven wheel of hanging shelves fills the way. It has stopped with a loaded shelf across the gap. An arm dangles from the shelf above.
        works: The wheel runs on the building’s power, so it turns, and people can ride through on its empty shelves.
        force: They can smash through the loaded shelf, while the dead on the others claw at them.
        beat:
          name: Stock rotation
          who: all
          text: Workers crawled onto these shelves to sleep, and died there. Each character must ride past the sleepers, within reach of their teeth.
          ways:
            - Lie still, like one more sleeper ${check stealth standard 1}
            - Roll on, and roll straight off ${check speed standard 1}
          fail: An arm holds you back, and ${horde} get a free move.
          partial: The sleeper above wakes, and screams into your face. That is loud.
        after: The sleepers are all awake now. They deal 1 ${Harm} to the last person who rides through.
      needs: {}
      meets:
        alarm: {does: floods, text: "Heavy parcels pour onto ${outlet}, and fly off. They deal 1 ${Harm} to the next person who passes."}
        steam: {does: softens, text: "A steam pipe makes ${outlet} as sticky as tar. Luring ${horde} onto the belt traps them."}
        light: {does: surges, text: "A power surge bursts the lamps over ${outlet}. In the dark and the broken glass, every roll there is ${position bad}."}
      after: A theft alarm shrieks as the party passes, and ${horde} get a free move.
      person:
        at: control
        role: A mechanic who pulled out the battery, because the dead were feeding people onto the conveyors.
        doing: Holding a hammer, and flinching at every sound.
        wants: A promise to be taken out of here, in return for the use of ${control}.
        offers: A remote control, which reverses ${outlet} from any area.
        crossed: ${npc} hammers on the battery cases in a rage. That is loud.
        knows: That nothing on two legs can walk against ${outlet}.
      log:
        - Turned the fast belt against them. They walked on the spot, looking at me, until I ran.
        - Check which way the fast belt is set. It brought forty of them straight to my desk.
    haul:
      tags: [body-horror]
      name: Crane
      control:
        name: the crane’s control box
        at: [High aisles, Container stacks, Managers’ box, Loading dock]
        loud: true
        text: A yellow box of buttons dangles on a wire. It works every overhead hoist in the warehouse.
        works: The hoists all wind up, hooting. Far off, chains take a great weight, and a wooden lid clatters to the floor.
        beat:
          name: The crane driver
          text: A dead operator grips the box. Each time that he squeezes it, a steel hook swings past at head height. Two of his workmates are already on the hook.
          things: A long parcel pole, a loop of strapping, a hard hat, and a tin of bolts.
          ways: ["${check aim standard 1}", "${check speed standard 2}"]
          fail: The hook drags you along the floor. Your next roll is ${position bad}.
          partial: The hook hits a steel post. That is loud.
      outlet:
        name: the two-ton load
        at: [Sorting floor, Oversize goods, Rail siding, Grocery aisle, Robot floor]
        text: A pallet of iron weights is hooked to a hoist. It is resting on the lid of a long crate, which is being scratched from inside.
        works: The load rises. Pulling its cord drops it on ${horde}, which thins them. Five dead climb from the crate, and deal 1 ${Harm} to the next passer-by.
      barrier:
        name: the collapsed shelving
        text: Steel shelves and washing machines have fallen across the way. A hoist’s chain is hooked round the main beam. Fingers move underneath.
        works: The control box works this hoist too, and it lifts the wreckage high enough to walk under.
        force: They can squeeze through the jagged steel, while it shifts and crashes.
        beat:
          name: The crushed
          who: all
          text: The dead who lay underneath are pressed as thin as coats. They slide across the floor, wrap themselves round ankles, and climb towards the face.
          ways:
            - Drop boxes on them as you go ${check aim standard 1}
            - Stamp, and tear your feet free ${check force standard 1}
          fail: One covers your mouth until you tear it off. Your next roll is ${position bad}.
          partial: One sticks to your boot, and leaves a wet trail behind you.
        after: A washing machine slides out of the hanging wreckage. It deals 1 ${Harm} to the last person through.
      needs:
        power: The crane has no power, so they must first work ${other}.
      alone: The crane has a battery of its own.
      meets:
        cold: {does: ices, text: "Cold from the pipes cracks a chain on ${outlet}. One weight slips, and deals 1 ${Harm} to the next person who passes."}
        shutters: {does: tangles, text: "A shutter wire catches the release cord of ${outlet}. The party can now drop the load from ${other}, in safety."}
        lift: {does: jerks, text: "One of the dead is shaken down from above ${control}. It deals 1 ${Harm} to the next person who passes."}
      after: A loose hook swings out of the dark. It deals 1 ${Harm} to whoever is leading.
      person:
        at: outlet
        role: A loader who shut five bitten workmates in the crate, and put the heaviest thing in the building on top.
        doing: Reading five names off a work rota, over and over.
        wants: To have the five nailed into the crate, or laid to rest if they are out.
        offers: To stay by ${outlet}, and drop it at the party’s signal.
        crossed: ${npc} tackles the five alone, and is killed. The screaming is loud.
        hides: ${npc.they are} sure about only four of the bites.
        knows: That a cord drops ${outlet} at once, on whatever is beneath.
      log:
        - The release cord drops that load all at once. We found what was under it with a scraper.
        - Those weights are on that crate for a reason. If you lift them, be ready for what is inside.
    shutters:
      control:
        name: the shutter chain
        at: [Gatehouse, Loading dock, Managers’ box, Clocking hall]
        text: A chain hangs from a wheel, under a sign saying ONE DOOR AT A TIME. Wires run from it to the steel shutters.
        works: The wires run, and catches click through the building. Far off, steel mesh comes rattling down.
        beat:
          name: Hand over hand
          who: team
          text: The chain runs up into the dark. One of the dead is tangled in it up there, and every pull brings it nearer, head first.
          things: A hand trolley, a hooked pole, a box of padlocks, and a crate of baseballs.
          ways: ["${check force standard 1}", "${check aim standard 1}"]
          fail: It lands on your shoulders. Your next roll is ${position bad}.
          partial: The chain rattles on its wheel. That is loud.
      outlet:
        name: the mesh search pen
        at: [Sorting floor, Staff entrance, Grocery aisle, Robot floor, Forklift bay]
        text: Staff were searched here, in a big pen with walls of roll-down steel mesh. A notice says RANDOM CHECKS PROTECT US ALL.
        works: Three walls drop, and a cord drops the fourth. Shutting ${horde} inside traps them. Whoever lures them in must dive out in time, or take 1 ${Harm}.
      barrier:
        name: the steel roller door
        text: A ribbed steel door closes the way. It bulges towards you, and something dark has leaked out underneath.
        works: A wire from the chain winds this door up, as it lets the search pen down.
        force: They can cut out a slat, and crawl through the pile behind it.
        beat:
          name: The backlog
          who: all
          text: Dead loaders have stacked parcels and bodies against this door for months. The pile comes down, and they rebuild it with whoever is lying there.
          ways:
            - Climb the slide while it is moving ${check speed standard 1}
            - Act like a workmate, and pass boxes along ${check charm standard 0}
          fail: They stack things on you. While you dig out, ${horde} get a free move.
          partial: Something bursts over you, and you leave a stinking trail.
        after: The loaders hurl crates at the returning party. They deal 1 ${Harm} to the first person through.
      needs: {}
      meets:
        haul: {does: rattles, text: "A hoist snags ${outlet}, and shakes the mesh like a drum. That is loud, and draws ${horde}."}
        lift: {does: weights, text: "The lift’s wire pulls a heavy steel roof over ${outlet}. Dropping it on ${horde} inside the pen thins them."}
        alarm: {does: wakes, text: "The klaxon wakes a dead guard beside ${outlet}. He searches the next person who passes, with a knife, for 1 ${Harm}."}
      after: A loose shutter crashes down just behind the party, and ${horde} get a free move.
      person:
        at: outlet
        role: A packer who was told to wait here for a bag search, and cannot remember that anything has happened since.
        doing: Holding a clear plastic bag open, with both arms trembling.
        wants: To be searched by somebody, and told that ${npc.they can} go home.
        offers: A map of the places that no camera sees. Everyone’s next roll to hide is ${position good}.
        crossed: ${npc} follows the party, calling “Excuse me!” That is loud.
        knows: That a cord shuts the last side of ${outlet}, and that nobody has ever broken out.
      log:
        - The search pen holds a whole shift. Someone has to go in first and call them, and it will not be me.
        - Got them into the search pen and pulled the cord. They stood with their arms out, waiting to be searched.
    lift:
      control:
        name: the goods-lift brake
        at: [Mezzanine, Forklift bay, Carton store, Compressor room]
        text: A steel pin as thick as an arm is driven through a drum of wire. Its tag says GOODS ONLY, NO RIDERS.
        works: The drum spins, and wire runs away through the wall. Far off, something very heavy comes down, and stops short.
        beat:
          name: The jammed pin
          text: The pin will come out like a bullet, and the drum will spin. A dead man is tangled in the wire, and grabs at anyone near.
          things: A sledgehammer, a car jack in its box, a bottle of olive oil, and a long strap.
          ways: ["${check force standard 2}", "${check craft standard 1}"]
          fail: The pin flies out, and rings on the floor. That is loud.
          partial: He rakes your face as he spins. Your next roll is ${position bad}.
      outlet:
        name: the hanging steel bin
        at: [Returns pile, Sorting floor, Crusher bay, Photo studio, Flower room]
        text: A steel bin full of scrap is the goods lift’s counterweight. It hangs high up, above a square of yellow stripes.
        works: The bin sinks to head height. The party can swing it into ${horde}, who lose a move. The clang is loud.
      barrier:
        name: the stuck goods lift
        text: A bare platform hangs between the floors, in a shaft of wire mesh. Its load is wrapped in clear film, and the film is misted on the inside.
        works: Pulling the brake pin frees this lift, so its platform comes down and will carry people.
        force: They can climb the shaft’s mesh, which cuts the hands and rattles.
        beat:
          name: Do not stack
          who: all
          text: The party must ride beside twelve of the dead, who are wrapped upright in clear film. The film is splitting.
          ways:
            - Wind on more film as you ride ${check craft standard 1}
            - Stand where none of them can see you ${check stealth standard 1}
          fail: A head comes through the film, and gets its teeth into an ${Item}.
          partial: The film clings to you, and tears open. Their howl is loud.
        after: The film has burst, and the twelve are loose on the platform. They deal 1 ${Harm} to the first person aboard.
      needs: {}
      meets:
        haul: {does: raises, text: "A hoist winds ${outlet} up high. Pulling its cord drops the bin on ${horde}, which thins them."}
        shutters: {does: tips, text: "A shutter wire tips ${outlet}, and scrap iron starts to slide out. It deals 1 ${Harm} to the next person who passes."}
        power: {does: winds, opens: true, text: "Power from ${other} runs a spare motor, which brings ${barrier} level."}
      after: A frayed lift wire lashes out of the wall. It deals 1 ${Harm} to whoever is leading.
      person:
        at: outlet
        role: A student on a holiday job, who hid on a high shelf, and watched as the rest of the shift was killed.
        doing: Holding up a note that says DO NOT SPEAK.
        wants: To be led to a hiding place well away from ${outlet}.
        offers: To keep watch, and whistle a signal that tells which area ${horde} are in.
        crossed: ${npc} climbs the bin’s wire, falls, and lies screaming. That is loud.
        knows: That ${outlet} comes down to head height, and swings at a push.
      log:
        - With the counterweight bin let down, two of us swung it like a wrecking ball. It bought us a minute.
        - Keep off the yellow stripes. That bin stops at exactly the height of a head.
    cold:
      control:
        name: the freezer dial
        at: [Compressor room, Suit room, Managers’ box, Drum store]
        loud: true
        text: A dial as wide as a plate is turned to OFF. Its other mark is minus forty. Thick pipes lead away from it.
        works: Compressors hammer, and frost races along the pipes. Far off, big fans begin to roar.
        beat:
          name: The leaking joint
          who: team
          text: A pipe sprays stinging gas as soon as the dial is touched. It must be patched with closed eyes, while a dead mechanic crawls nearer across the floor.
          things: Swimming goggles, a bicycle inner tube, hose clips, and a long broom.
          ways: ["${check craft standard 1}", "${check speed standard 1}"]
          fail: You get a lungful, and cannot stop coughing. That is loud.
          partial: He finds your ankle before you find him. Your next roll is ${position bad}.
      outlet:
        name: the open freezer
        at: [Grocery aisle, Loading dock, Container stacks, Oversize goods, Canteen]
        text: A freezer as big as a bus stands here with its doors off. Its fans point across the floor.
        works: The area ices over. Each time that ${horde} cross it, they stiffen and lose a move. Anyone living who stops here takes 1 ${Harm}.
      needs:
        power: The freezer has no power, so they must first work ${other}.
      alone: The freezer runs on its own tank of diesel.
      meets:
        haul: {does: hoists, text: "A hoist lifts a huge block of ice out of ${outlet}. Pulling its cord drops the block on ${horde}, which thins them."}
        steam: {does: snows, text: "Steam leaks through the pipes to ${outlet}, and falls as thick snow. Nothing that the party does there is loud."}
      after: A frozen pipe has burst, and iced the floor. One character slips, and rolls the chase ${position bad}.
      person:
        at: elsewhere
        role: A fish buyer who has been bitten on the hand, and believes that cold will slow the change.
        doing: Drawing a line on one wrist, a little above yesterday’s.
        wants: To have ${control} turned on, and to be left beside ${outlet}. The cold does buy ${npc.them} tonight.
        offers: To stand at ${outlet} and shout at the party’s signal, which draws ${horde} there.
        crossed: ${npc} turns, follows the party, and deals 1 ${Harm} when they next stop.
        knows: That the dead slow down in a frost, long before the living do.
      log:
        - The doors are off the big freezer. Run past it if you must, but do not stop. I still cannot feel my fingers.
        - Three of them wandered in front of the freezer fans. They slowed down until I could count their eyelashes.
    steam:
      tags: [confinement, fire]
      control:
        name: the steam valve
        at: [Packing line, Ripening room, Carton store, Crusher bay]
        text: A valve sits on a shuddering pipe from the town’s hot spring. Its two positions are marked HEATING and WRAPPING.
        works: The steam leaves the heating pipes, and knocks along another. A smell of hot plastic comes from far off.
        beat:
          name: Shrunk on
          text: A dead worker is stuck to the valve by melted plastic. He must be moved, and he bites as soon as he is loose.
          things: A set of steak knives, oven gloves, a roll of tape, and a garden spade.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: You nick the pipe, and it whistles. That is loud.
          partial: Plastic glues your fingers together. Your next roll is ${position bad}.
      outlet:
        name: the shrink-wrap machine
        at: [Sorting floor, Gift wrapping, High aisles, Robot floor, Pallet heap]
        text: A steel tunnel, big enough for a truck, seals whole pallets in hot plastic. A curtain of clear film hangs across its mouth.
        works: The machine wraps whatever walks in. Luring ${horde} through it traps them. Whoever leads them in must crawl under the film, or take 1 ${Harm}.
      barrier:
        name: the steam-filled passage
        text: Steam roars across the way from a split heating pipe. The cardboard all round has slumped into grey pulp, with shapes under it.
        works: The valve takes the steam out of the heating pipes, so the jet dies away.
        force: They can run through the steam, under wet coats.
        beat:
          name: Pulp
          who: all
          text: Wet cardboard lies thigh deep, and the dead have sunk into it. They rise in smooth brown shells, and try to pull the living under.
          ways:
            - Lay shelves flat, and cross on them ${check wits standard 1}
            - Wade through, cracking them as they come ${check force standard 1}
          fail: You are pulled under. While you are dug out, ${horde} get a free move.
          partial: Pulp coats your legs, and you leave a wet trail.
        after: The pulp has set hard, with arms sticking out of it. They deal 1 ${Harm} to the last person through.
      needs: {}
      meets:
        power: {does: feeds, text: "Electric rollers start up at ${outlet}, and snatch at passing feet. The next person there is dragged in, and takes 1 ${Harm}."}
        cold: {does: cracks, text: "Freezing gas cracks a hot pipe beside ${outlet}. The bang is loud, and draws ${horde}."}
      after: Melted plastic drips from a hot pipe, and glues one character’s boots. That character rolls the chase ${position bad}.
      person:
        at: elsewhere
        role: A packer whose best friend is among ${horde}, and who believes that the dead can be kept fresh until there is a cure.
        doing: Writing FRAGILE on a label, with the friend’s name under it.
        wants: To see ${horde} led into ${outlet}. ${npc} then labels the friend, says goodbye, and leaves with the party.
        offers: To wrap one character’s arms and neck in thick film, which stops the next 1 ${Harm}.
        crossed: ${npc} runs among ${horde} to find the friend. The screaming is loud.
        knows: That ${outlet} wraps anything upright, and misses anyone who crawls.
      log:
        - A crowd of them walked into the shrink-wrap machine. They came out as one parcel. You can see them blink.
        - If you have to go through the wrapper, crawl. We did not get the film off the foreman’s face in time.
    alarm:
      name: Orders
      control:
        name: the ordering screen
        at: [Managers’ box, Packing line, Induction room, Gatehouse]
        text: A tablet on a stand still has some charge. It shows a smiling parcel, and a button marked BUY NOW.
        works: An order goes through, and a klaxon sounds far off. Each press of the button sounds it again.
        beat:
          name: The supervisor’s thumb
          text: The screen unlocks only to a supervisor’s thumbprint. The supervisor is under the desk, where she hid. She bites at any hand that reaches for hers.
          things: Clear tape, a mug with her prints on it, a stapler, and her staff award.
          ways: ["${check wits standard 0}", "${check charm standard 2}"]
          fail: She pulls you under the desk. Your next roll is ${position bad}.
          partial: The screen squawks before it unlocks. That is loud.
      outlet:
        name: the rush-order klaxon
        at: [Sorting floor, High aisles, Grocery aisle, Robot floor, Container stacks]
        text: A klaxon stands on a pole, above a stained plastic tub. Running feet have worn a dip in the floor round it.
        works: The klaxon is loud, and draws ${horde} here, each time that an order is placed. They attack anyone whom they find here.
      barrier:
        name: the crowd of idle workers
        text: Dead workers stand nose to neck along the way, with scanners raised. They have had no task for months, and are shaking.
        works: The workers hear the klaxon, and race away to fill the order.
        force: They can ram through with a trolley, while the workers tear at them.
        beat:
          name: The trainee
          who: all
          text: One dead trainee is left, sobbing, with an empty tub. He must fill it with something, and tries to fold each passer-by small enough to fit.
          ways:
            - Tell him that he is doing well ${check charm standard 1}
            - Lob something into the tub ${check aim standard 1}
          fail: He wrenches your arm, and runs off with an ${Item} for his tub.
          partial: He grabs your wrist, and twists. Your next roll is ${position bad}.
        after: Some workers are back, with tubs to fill. They deal 1 ${Harm} to whoever is leading.
      needs: {}
      meets:
        power: {does: connects, text: "Every hand scanner in the building comes back to life. With one, the party can sound ${outlet} from anywhere, which draws ${horde} there."}
        light: {does: flashes, text: "A blinding lamp starts to flash above ${outlet}. Each time that ${horde} come there, they are dazzled and lose a move."}
        shutters: {does: reroutes, text: "The party can now sound a second klaxon, inside ${other-outlet}. It draws ${horde} into the pen, so nobody need lure them in."}
      after: Every scanner in the building shows where the party is, and ${horde} get a free move.
      person:
        at: elsewhere
        role: A customer who walked thirty miles to find an undelivered parcel, and has the tracking number by heart.
        doing: Turning over boxes one at a time, and reading each label.
        wants: To have the parcel ordered again at ${control}, and to be guarded while collecting it from ${outlet}.
        offers: The parcel holds two radios. Left in any area, one draws ${horde} whenever someone shouts into the other.
        crossed: ${npc} goes to ask the dead about the parcel. The screaming is loud.
        hides: The radios were for keeping in touch with someone whom ${npc} left behind.
        knows: That the dead all run to ${outlet} whenever something is ordered.
      log:
        - Every time I place an order, they all run to the klaxon. It is the only way I get to the toilets.
        - Never be near the klaxon when an order goes in. Nev was, and they packed him in the tub.
    light:
      control:
        name: the lighting panel
        at: [Suit room, Locker room, Robot repair, Rail siding]
        text: A green cabinet works the motion-sensing lights. It has its own battery, and a notice about saving energy.
        works: Lamps now come on wherever anything moves, so the party can see where ${horde} are. Far off, one area glares white.
        beat:
          name: The sensor test
          who: team
          text: The lights will not start until a sensor sees movement. The sensor points at a heap of sleeping dead, so something must be waved or thrown just above their faces.
          things: A box of kites, a toy car, tennis balls, and a feather duster on a pole.
          ways: ["${check aim standard 0}", "${check stealth standard 1}"]
          fail: The heap wakes, and falls on you. Your next roll is ${position bad}.
          partial: One opens its eyes, and shrieks. That is loud.
      outlet:
        name: the rack of test lamps
        at: [Photo studio, Oversize goods, Flower room, Returns pile, Canteen]
        text: Two hundred daylight lamps are plugged in for testing, on a wheeled rack. They all face the same way.
        works: The lamps are as bright as noon. Turned on ${horde}, they make them lose a move. Anyone living who faces them makes their next roll ${position bad}.
      barrier:
        name: the unlit robot aisle
        text: This stretch was built for machines, and is pitch dark. Steel arms swish in the blackness, at the height of a throat.
        works: The panel lights this aisle too, so the party can see the robot arms and avoid them.
        force: They can crawl through blind, under the swinging arms.
        beat:
          name: Foreign objects
          who: all
          text: The robot arms have picked up several of the dead, and keep trying to shelve them. The bodies swing across the path, grabbing as they come.
          ways:
            - Watch one full round, and learn the order ${check wits standard 1}
            - Run behind an arm as it swings ${check speed standard 1}
          fail: One holds you, and you are rammed onto a shelf. Your next roll is ${position bad}.
          partial: You brush against one, and it howls. That is loud.
        after: An arm flings its corpse at the returning party. It deals 1 ${Harm} to whoever is leading.
      needs: {}
      meets:
        power: {does: overloads, text: "Mains power makes ${outlet} hot enough to blister paint. Tipping the rack onto ${horde} thins them."}
        alarm: {does: summons, text: "The order includes a lamp, and three dead workers come to ${outlet} for it. They deal 1 ${Harm} to the next person who passes."}
      after: A pool of light follows the party wherever they run. Their next roll to hide is ${position bad}.
      person:
        at: elsewhere
        role: A stock counter who has not seen daylight since the doors shut, and moves about by counting paces.
        doing: Muttering numbers, with a scarf tied over both eyes.
        wants: To be given dark glasses or a dark hiding place, for fear of the lamps.
        offers: To guide the party by counted paces. Everyone’s next roll to move quietly is ${position good}.
        crossed: ${npc} blunders about, smashing lamps. That is loud.
        knows: That the dead stop and lift their faces to ${outlet}, as if to the sun.
      log:
        - Turned the test lamps on them. They stopped, and held their faces up. None of us had seen the sun in weeks.
        - Stay behind the test lamps. I looked into them once, and could not see what had hold of me.

  hordes:
    pickers:
      tags: [body-horror]
      name: the Temps
      text: Six hundred workers in orange vests, who were never allowed to stop, and have worn their feet away. They put anything out of place on a shelf. If it is too big, they take it apart first.
      sign: Hundreds of scanners beep, and red lines flick across the floor.
      quirk: They must scan every bar code. Scattering labels, torn from any parcel here, makes them lose a move.
      closing: A hooter sounds for the next shift. At every way in, thousands of feet are shuffling up, and the time clocks have started to stamp.
      beat:
        name: Item not recognised
        who: all
        text: Red lines crawl over each character’s face, and the scanners buzz. Hands measure their arms and legs against a small box. Then the box knives click out.
        ways:
          - Slap a label on yourself, and go limp ${check wits standard 1}
          - Throw a parcel down the aisle ${check aim standard 1}
        fail: They start to cut at your shoulder. Your next roll is ${position bad}.
        partial: A blade marks where to cut, and you leave a trail of blood.
      chase:
        name: Behind schedule
        who: all
        text: Every scanner starts counting down. They scream with fear of being late, and run on their ankle bones, knives out.
        ways:
          - Stay ahead until the count runs out ${check speed standard 1}
          - Pull a rack of boxes down behind you ${check force standard 1}
        fail: They cram you into a trolley, and take an ${Item} before you fight free.
        partial: A knife nicks your leg. Your next roll is ${position bad}.
    customers:
      name: the Customers
      text: They waited at home for food and medicine that never came, and died, and walked here. They tear open everything that they meet, to see if it is theirs. That includes people.
      sign: Cardboard rips, steadily, and a cloud of packing foam rolls ahead of them.
      quirk: They stop to open any sealed box. Throwing them one makes them lose a move.
      closing: Thousands of knuckles are knocking politely at every way in. Then the knocking stops, and the tearing of metal begins.
      beat:
        name: Is this mine?
        who: all
        text: They shake each character, and listen. Then they feel along the ribs for somewhere to start tearing. One keeps saying, “It’s for my mother. She needs it.”
        ways:
          - Say that it was left with a neighbour ${check charm standard 1}
          - Slip out of your coat, and crawl off ${check stealth standard 1}
        fail: Fingers hook under your collarbone, and pull. Your next roll is ${position bad}.
        partial: Their nails rake your arm. You leave a trail of blood.
      chase:
        name: Out for delivery
        who: all
        text: They have seen something leaving the building without them. They pour over one another in a wave, clawing for it.
        ways:
          - Fling boxes to left and right ${check aim standard 1}
          - Jump on a trolley, and scoot ${check speed standard 1}
        fail: Three of them pull you in different directions. Your next roll is ${position bad}.
        partial: You tear free, and they fight over your sleeve. That is loud.

  ways_out:
    van:
      tags: [confinement]
      name: the driverless van
      at: [Loading dock, Gatehouse, Forklift bay, Rail siding]
      text: It waits at a steel door of its own, which opens only when the van drives out. It leaves when someone inside presses GO.
      needs:
        alarm: The van has no address to go to, so they must first work ${other}.
        power: The van has no power, so they must first work ${other}.
      alone: It has enough charge to drive a mile down the road, where it stops.
      beat:
        name: This way up
        who: all
        text: Dead loaders let only parcels aboard. They jab a long knife at anything that moves.
        ways:
          - Tape yourself into a carton, properly ${check craft standard 1}
          - Slip aboard behind a loader’s back ${check stealth standard 1}
        fail: The knife finds your thigh before the doors shut.
        partial: A loader is shut in with you, and stares for the whole journey.
    spiral:
      name: the scrap chute
      at: [Returns pile, Mezzanine, Carton store, Packing line]
      text: A wide, polished chute runs out through the wall, to the scrap dealer next door. Stiff rubber teeth stop anything from climbing in.
      meets:
        cold: {text: "Frost from ${other} has made the chute’s steering flap loose and slick. Rolls here are ${position good}."}
        steam: {text: "Steam from ${other} has softened the rubber teeth, so the ride is slow and easy. Rolls here are ${position good}."}
      beat:
        name: Unwanted goods
        who: all
        text: The chute forks at a steering flap. The left branch ends in a yard. The right ends in a shallow pit, where the dead smash whatever arrives with hammers.
        ways:
          - Kick the steering flap over as you reach it ${check force standard 1}
          - Throw something ahead to trip the flap ${check aim standard 1}
        fail: You land among the hammers, and climb out with a broken ${Item}.
        partial: You go left, and a hammer just catches your trailing hand.
    muster:
      name: the emergency gate
      at: [Staff entrance, Pallet heap, Suit room, Drum store]
      text: A tall gate in the outer wall has a bar on this side only. A sign warns that opening it will be treated as resignation.
      meets:
        shutters: {text: "A wire from ${other} has already lifted the gate’s heavy bar. Rolls here are ${position good}."}
        light: {text: "A floodlight, lit by ${other}, shines in the managers’ eyes. Rolls here are ${position good}."}
      beat:
        name: The exit interview
        who: all
        text: Three dead managers sit at a table across the gateway. They ask why each person is leaving, and attack anyone whose answer they dislike.
        ways:
          - Thank them for the opportunity ${check charm standard 1}
          - Turn the table over on them ${check force standard 1}
        fail: One stamps on your hand before you get by.
        partial: One keeps hold of your wrist, and is dragged out with you.

  noise:
    early:
      - text: The sound of tape stops. It had been going on so long that nobody noticed it.
        effect: Move ${horde} one area towards the party.
      - text: A hand scanner on the floor lights up, and shows the number of people in the party.
        effect: The next roll to hide is ${position bad}.
      - text: A telephone rings inside a parcel close by. Something else in the parcel answers it.
        effect: Put the noise marker on an adjoining area of your choice.
    middle:
      - text: A hooter sounds for double speed, and hundreds of footsteps obey it.
        effect: Move ${horde} two areas towards the party.
      - text: The long parcels on the bottom shelves are being opened from inside.
        effect: The next beat deals 1 more ${Harm}.
      - text: Dead workers have stacked boxes behind the party, from floor to roof, without a sound.
        effect: One doorway (the party chooses) is blocked. Clearing it is loud.
      - text: A pleasant recorded voice reports that one worker has been idle for too long, and says where.
        effect: Put the noise marker on the nearest person in the cast.
      - text: The racks are trembling, and small goods walk off the edges of the shelves.
        effect: Move ${horde} three areas towards the party.
    last:
      - text: Every container, locker and carton in the warehouse opens at once.
        effect: Put the ${Throng|lower} marker on the party’s area, and play the ${Throng|lower}’s beat.
      - text: Every screen shows the same order, for same-day delivery. It lists the characters by height and weight.
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.

  papers:
    plan_title: Know your walkways
    plan:
      - Keep between the lines. The machines are not looking for you.
      - In an emergency, finish your current task.
      - Time spent evacuating will be taken from your break.
    log_kind: card
    log_title: Suggestions and near misses
    log:
      - They locked the doors until we had cleared the backlog. Half of my line has died since. Nobody has stopped working.
      - I tried to clock out today. It says that I already have.

  ties:
    - ${pc} finds a parcel with ${pc.their} own name on it. Ask what was ordered, and why. It holds a useful ${Item}.
    - A dropped staff badge shows someone whom ${pc} lived with. Ask what they said about the job. ${pc.their} next roll at a control is ${position good}.
    - ${pc} worked here for one winter, and still dreams of it. Ask what the money was for. ${pc.they remember} what is in every area of this zone.
    - A gift tag on the floor is signed by ${pc}. Ask who it was for. That person is among ${horde}. Once, showing the tag makes them lose a move.
    - One of the dead wears a jacket that ${pc} lent her. Ask who she was. She follows, and takes the next 1 ${Harm} meant for ${pc.them}.
    - ${pc} once stood outside this place for nine weeks, with a placard. Ask what it said. Its chant makes ${horde} lose a move, once.
    - ${pc} once crept in here at night, past all the guards. Ask what for. ${pc.their} next roll to hide is ${position good}.
    - A returned box holds something that ${pc} sent back unopened. Ask who it was from. Looking inside steadies ${pc.them}, so ${pc.their} next roll is ${position good}.
