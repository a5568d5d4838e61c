Parking garage:
  zones:
    Toll plaza:
      floor: Street level
      layout: concourse
      read:
        - Eight lanes of cars point at the daylight. From every driver’s window, an arm holds out a ticket.
        - A board shows the charge for a lost ticket. Someone has kept adding noughts, along the wall and round the corner.
      areas:
        Pay lanes: {role: main, furniture: [cars, machines], text: "Raised islands divide the lanes. The striped arms snap off easily, and are three metres long."}
        Ticket barrier:
        Lift lobby:
        Attendant’s office:
        Cycle racks: {furniture: [racks], text: "One bicycle is unlocked, and makes no sound. The rest would tangle into a fence."}
        Public toilets: {furniture: [toilets, stalls], text: "The steel door locks for one move when a coin is put in. Then it opens, whatever is outside."}
      complications:
        - A driver winds down the window, and asks what the hold-up is. Others start to get out and look.
        - A pay machine gives its change at last, coin after coin, onto the concrete.
        - The whole line of cars rolls forward by one length, and closes the gap that they were using.
    Short-stay hall:
      floor: Street level
      layout: hall
      read:
        - The ceiling is low enough to touch, and goes on for ever. You stop walking. Your footsteps take three more paces.
        - Everyone here meant to be twenty minutes. The windscreens have been wiped clean from the inside.
      areas:
        Parking deck:
        Stairwell:
        Spiral ramp:
        Charging bays:
        Trolley bay: {furniture: [racks], text: "Sixty shopping trolleys are nested in one long snake. It steers badly, and stops for nothing."}
        Key kiosk: {furniture: [counter], text: "Key blanks hang in hundreds, and chime in any draught. There is room for three under the counter."}
      complications:
        - A dead shopper sets down her bags behind them, and waits for their space.
        - A tin rolls out from under a car, and another one rolls after it.
        - Reversing lights come on beside them. The car has had no battery for months.
    Rental depot:
      floor: Street level
      layout: hall
      read:
        - Two hundred white cars stand in rows, all alike. One has a red handprint, and soon you pass it again.
        - It smells of pine air freshener. The little trees hang from every pipe, in thousands, and they are not enough.
      areas:
        Returns lane: {role: main, furniture: [cars], text: "Every car is unlocked. Opening their doors makes a row of gates, which the dead must shut one by one."}
        Shuttle stop: {role: entry, furniture: [truck, seats], text: "A minibus is wedged in the opening. The way in is through it, and its door folds shut by hand."}
        Car wash: {furniture: [machines, tanks], text: "Anyone standing inside one of the tall brushes is invisible. The wax drum would make the floor a slide."}
        Tyre shop: {furniture: [racks, machines], text: "Tyres are stacked in columns, and roll a long way. The air bottle would burst one like a shot."}
        Rental counter: {furniture: [counter, seats], text: "Belts on posts make a zigzag. The dead follow it to the end, however it is laid out."}
        Cash room: {role: inner, furniture: [lockers, tables], text: "Sacks of coins are stacked like sandbags. The door has a spyhole, and a drawer that slides through."}
      complications:
        - A voice in one of the cars tells them to turn round when possible. Other cars agree.
        - A dead agent walks slowly round one character, marking every scratch on a form.
        - An airbag goes off, and throws something against the inside of a windscreen.
    Roof deck:
      floor: Top level
      level: 1
      layout: yard
      read:
        - The sky is a shock. Cars have been parked to spell HELP, and there were not enough for the P.
        - Grass grows along the white lines. Folding chairs stand in rows, all facing the way that help was to come from.
      areas:
        Open deck: {role: main, outdoor: true, furniture: [cars], text: "The concrete falls gently to one drain. Every handbrake that is let off sends a car there."}
        Camper row: {outdoor: true, furniture: [truck, seats], text: "Awnings join six vans into one street. Cutting a single rope drops the canvas on everyone beneath."}
        Salt store: {furniture: [bins, barrels], text: "Road salt is heaped behind a board. Pull the pin, and it buries the doorway to the waist."}
        Tank house: {furniture: [tanks, pipes], text: "The steel tank booms like a drum. Its slatted walls let people see out without being seen."}
        Skaters’ corner: {outdoor: true, furniture: [rubble, crates], text: "Plywood ramps lean against a van. The dead cannot climb the steep one, and two skateboards lie below it."}
      complications:
        - A bedsheet banner tears loose, and wraps itself round whoever is in front.
        - One of the seated dead points at the sky, and all the others stand up and wave.
        - Hail sweeps across the cars, and starts something barking orders through a megaphone.
    Members’ floor:
      floor: Top level
      level: 1
      layout: corridor
      read:
        - The painted floor squeals under your shoes. Each bay has a name plate, and each car has its owner.
        - All the glass here is tinted. You can see yourselves in every window, and the cars rock slightly as you pass.
      areas:
        Reserved row: {role: main, furniture: [cars, pillars], text: "A folding steel post lies in each bay. Raised and pinned, they would trip a crowd or stop a car."}
        Valet bays:
        Machine room:
        Polishing booth: {furniture: [cars, shelves], text: "Plastic curtains turn people into blurs. A trolley for lying under cars runs without a sound."}
        Drivers’ lounge: {furniture: [sofas, lockers], text: "Peaked caps hang in a row. A slate lists each member’s name, and what makes them angry."}
        Car stacker: {furniture: [racks, cars], text: "Cars sit on steel trays, two deep. A red handle lowers the top one onto whatever is below."}
      complications:
        - A back window slides down a little, and a ringed hand beckons.
        - A dead chauffeur opens a door for them, and takes an elbow to help them in.
        - A dust cover slides off. There was no car under it, only people standing close together.
    Long-stay basement:
      floor: Lowest level
      level: -1
      layout: tunnels
      read:
        - Dust has turned every car the same grey. A finger has written CLEAN ME, then HELP ME, then ME.
        - The air is warm and tastes of rubber. Your light reaches four pillars, and something is standing behind the fifth.
      areas:
        Bottom aisle: {role: main, furniture: [cars, pillars], text: "Round mirrors on the pillars show what is past each corner. Turned, they would bounce a lamp beam far away."}
        Impound bay:
        Oil trap: {furniture: [pit, pipes], text: "Loose grates cover a knee-deep pit of black sludge. With one lifted, it looks just like floor."}
        Sweeper bay: {furniture: [machines, bins], text: "A pedal sweeper raises a wall of dust behind it. Traffic cones are stacked to the roof."}
        Lock-up row: {furniture: [lockers, crates], text: "Tin doors swing up and over. One unit holds a band’s drums, and another has no back wall."}
        Sleepers’ corner: {furniture: [cots, crates], text: "People lived here long before the end. Their cardboard lanes turn twice, and are strung with warning cans."}
      complications:
        - A slab of ceiling drops onto a car roof, and the dust puts out all sight for a minute.
        - Somebody coughs. The echo comes back from three sides, and one of them coughs again.
        - A trail of fresh oil leads under a van. It is drawn in, like a tongue.

  hazards:
    - name: Exact change
      at: Pay lanes
      who: all
      sign: Seat belts creak, and paper flutters at waist height.
      text: The gaps between the lanes are lined with drivers’ arms. They take anyone on foot for the attendant, and pull them in at the window.
      ways:
        - Take each ticket, and say thank you ${check charm standard 1}
        - Run along the car roofs ${check speed standard 1}
      fail: The window winds up on your strap, and keeps an ${Item}.
      partial: One driver leans on the horn, and the next joins in.
    - name: The inspection
      at: Returns lane
      sign: A patch of light slides along the floor.
      text: A dead inspector searches under everything with a mirror on a pole. He prises off whatever looks damaged, and the party is covered in dents.
      things: Touch-up paint, paper seat covers, a pad of forms, and a spotless white car.
      ways:
        - ${check craft standard 1}
        - ${check aim standard 1}
      fail: He finds a scab, and gets his tool under the edge.
      partial: He passes you, but keeps an ${Item} against the excess.
    - name: Waiting for the airlift
      at: Open deck
      who: all
      sign: Cloth flaps, and hoarse voices call, “Over here.”
      text: The dead stand all over the deck, staring upwards and waving shirts. They trample anyone who seems to be getting ahead of them.
      ways:
        - Point, and shout that it is coming ${check charm standard 0}
        - Crawl through below their line of sight ${check stealth standard 1}
      fail: They climb on you to be seen better, and break an ${Item}.
      partial: They cheer, and the sound carries down through every level.
    - name: Somebody’s space
      at: Reserved row
      sign: An electric motor whines, stops, and whines back again.
      text: A dead director is parking a huge silent car, and never gets it straight. She reverses hard at anyone who steps on her bay.
      things: A wheel chock, a can of white paint, a bag of golf clubs, and her name plate.
      ways:
        - ${check wits standard 2}
        - ${check speed standard 2}
      fail: The bumper carries you to the wall, and then draws off to try again.
      partial: She misses you, and takes the side off the next car.
    - name: The ones underneath
      at: Bottom aisle
      who: all
      sign: Buttons scrape on concrete, close to the ground.
      text: The dead here dropped their keys, and are still feeling for them under the cars. They sweep the aisle with their arms, and drag in what they touch.
      ways:
        - Skim something metal far under a car ${check aim standard 0}
        - Step only where the dust is unswept ${check wits standard 1}
      fail: You are pulled under to the waist, and come out without an ${Item}.
      partial: One finds your laces, and you tow it for several metres.
    - name: The full valet
      at: Car wash
      who: all
      sign: Wet leather slaps, and somebody whistles through no teeth.
      text: Four dead washers wait among the brushes, with buckets of battery acid. They set about anything that comes through slowly.
      ways:
        - Go through faster than they can dip ${check speed standard 1}
        - Swing a brush into them ${check force standard 1}
      fail: They give you a thorough going-over, and your pack straps smoke.
      partial: A splash eats through one pocket. Move what is in it, or lose it.
    - name: The trolley man
      at: Trolley bay
      who: all
      sign: A long rattle starts up, and gets nearer.
      text: A dead youth is shoving the whole line of trolleys from behind, and cannot see ahead. Its front end lashes from wall to wall.
      ways:
        - Catch the front, and wrench it aside ${check force standard 2}
        - Kick on the wheel brakes as they pass ${check craft standard 1}
      fail: You are knocked into a basket, and delivered to an adjoining area.
      partial: The line breaks, and half of it rolls away to crash somewhere.

  systems:
    power:
      control:
        name: the electric bus
        at: [Charging bays, Shuttle stop, Open deck, Sweeper bay]
        text: It is plugged into the wall, and its screen offers to SUPPLY BUILDING. The passengers are still aboard.
        works: The garage comes on without a sound. The bus doors open too, and one dead passenger steps down in every move.
        beat:
          name: Do not distract the driver
          who: team
          text: The screen is on the far side of the dead driver. He shuts the folding door on anyone who boards without a fare.
          things: A fare box, a window pole, a lost umbrella, and a bell cord.
          ways: ["${check charm standard 1}", "${check aim standard 1}"]
          fail: The door closes on your neck, and the passengers tut.
          partial: You reach the screen, and somebody rings the bell for the next stop.
      outlet:
        name: the turntable
        at: [Returns lane, Valet bays, Bottom aisle, Parking deck, Pay lanes]
        text: A steel disc for turning cars takes up most of the floor. Its speed knob has been twisted off.
        works: It spins. Crossing it deals 1 ${Harm} to the unwary, and ${horde} leave it by a doorway picked at random.
      barrier:
        name: the tall turnstile
        text: A rotor of steel bars fills the way from floor to roof. Its motor is locked solid.
        works: It turns steadily, and takes one person in each quarter.
        force: Unbolting one row of bars takes two moves, and nothing bulky fits the gap.
        beat:
          name: Going round
          who: all
          text: Three of its four quarters have a commuter in them. They go round and round, reaching through the bars into the empty one.
          ways:
            - Jump in and out on the same half turn ${check speed standard 1}
            - Ride round crouched below their arms ${check stealth standard 1}
          fail: You are held for three full turns, and an ${Item} is sheared off.
          partial: You get out, and so does one of them.
        after: It only turns inwards. Forcing it backwards takes two people, and is loud.
      meets:
        water: {does: wets, text: "The runoff from ${other-outlet} makes ${outlet} slick. It flings anything that steps on it against the wall, and ${horde} lose a move."}
        light: {does: drains, text: "${other-outlet} eat the charge. ${control} goes flat four moves after they are lit, unless they are put out."}
        air: {does: calls, text: "The draught from ${other} carries the party’s smell to ${control}. All its passengers get off at once, and join ${horde}."}
      after: The passengers who got off have formed a line at the way out. They must be led away, or pushed through.
      person:
        at: control
        role: A bus cleaner who got the doors shut on forty passengers, and has guarded them since.
        doing: Sticking newspaper over the windows, one face at a time.
        wants: To have the doors of ${control} tied shut before anyone touches the screen.
        offers: A ratchet strap that would hold any door, once.
        knows: That the bus can run the whole garage, and that ${outlet} starts with it.
      log:
        - The bus will run the building, but it thinks that it has arrived somewhere. Stand away from the doors.
        - Turntable stuck on fast. Put a cone on it, and found the cone on another level.
    haul:
      control:
        name: the tow truck
        at: [Tyre shop, Spiral ramp, Camper row, Bottom aisle]
        loud: true
        text: It is boxed in, but its winch is clear. The cable runs off round pillar after pillar, as tight as a wire.
        works: The winch grinds in, and drags everything that is hooked to the cable. It can pay out again.
        beat:
          name: The bird’s nest
          who: team
          text: The cable has jumped its drum, and is snarled under load. Each loop that comes free cracks across the truck bed.
          things: A wrecking bar, leather gauntlets, a pulley block, and a spare door.
          ways: ["${check force standard 2}", "${check craft standard 1}"]
          fail: A loop lays your coat open, and rings on the steel.
          partial: It winds, but a strand has parted. It will not pay out again.
      outlet:
        name: the hooked van
        at: [Pay lanes, Parking deck, Returns lane, Reserved row, Lock-up row]
        text: A builder’s van has a cable through its front axle. The cable goes up over a roof beam.
        works: It rears up on its back doors. Paying out drops it, which is loud, and deals 3 ${Harm} or crushes a third of ${horde}.
      barrier:
        name: the pile-up
        text: Three small cars have been rammed into the way, one on top of another. A steel cable is hooked to the lowest.
        works: The lowest car is plucked out, and the others settle into an arch.
        force: The party can climb through the broken windows, for 1 ${Harm} each and one move.
        beat:
          name: Exchanging details
          who: all
          text: The drivers hang upside down from their belts, still arguing. They grab whoever passes underneath, to be a witness.
          ways:
            - Agree that it was the other one’s fault ${check charm standard 1}
            - Stoop, and scurry between them ${check speed standard 1}
          fail: Two of them pull you opposite ways, until an ${Item} tears off.
          partial: A belt gives, and one of them drops behind you and follows.
        after: The arch is slipping. One hard kick shuts it for good, whoever is still inside.
      meets:
        alarm: {does: shakes, text: "The din from ${other-outlet} rouses the builders inside ${outlet}. They rock it, and if it is raised it falls one move later."}
        shutters: {does: pinches, text: "${other-outlet} come down on the cable. Whatever ${control} is holding stays where it is, even with the engine off."}
        lift: {does: snatches, text: "Each trip of ${other-outlet} snatches the cable. It leaps to knee height beside ${control}, and fells everything standing there."}
      after: The cable is strung across every second doorway, at shin height. Anyone who runs without a light takes 1 ${Harm}.
      person:
        at: outlet
        role: A plasterer whose tools, food and bed are all inside the van.
        doing: Sawing at the cable with a bread knife.
        wants: To have the hook off ${outlet} before anybody starts the winch.
        offers: A sledgehammer, and the use of both arms for one beat.
        knows: That ${control} will lift the van, and just where it would come down.
      log:
        - Hooked everything to the one cable to save time. Cannot now remember what everything was.
        - Do not take your break under the builder’s van. The winch brake is a matter of opinion.
    shutters:
      control:
        name: the rush-hour crank
        at: [Ticket barrier, Rental counter, Drivers’ lounge, Key kiosk]
        text: A chain wheel has a pointer, which stands at MORNING. The only other setting is EVENING.
        works: Chains run in the ceiling, and the garage changes direction. Winding it back takes a whole move.
        beat:
          name: The missing pawl
          who: team
          text: The catch has worn away, so the handle spins back the moment that anybody rests. It takes ninety turns.
          things: A steering lock, a handful of tyre levers, and a coil of seat belt.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: The handle gets away, and catches you under the arm.
          partial: You gain thirty turns, and the chain shrieks for every one.
      outlet:
        name: the night grilles
        at: [Cycle racks, Trolley bay, Returns lane, Reserved row, Lock-up row]
        text: Lattice gates hang above every opening here. Fingers are caught in the bottom rail.
        works: They come down, and nothing can enter or leave. Arms and thrown things still pass through the lattice.
      barrier:
        name: the one-way gate
        text: A slab of yellow steel is down across the way. It says NO ENTRY BEFORE 4 PM.
        works: It rises into the ceiling, shedding rust.
        force: A car jack lifts it far enough to roll under. That is loud, and takes two moves.
        beat:
          name: Oncoming traffic
          who: all
          text: The dead have been waiting to come the other way. They march out, gripping wheels that are not there, and do not swerve.
          ways:
            - Stand tall, and wave them to one side ${check charm standard 1}
            - Meet them shoulder first ${check force standard 1}
          fail: You are run down, and an ${Item} is kicked away in the traffic.
          partial: You are carried back a way, and come through last.
        after: The chain is slipping, and the gate hangs at knee height. Packs must be pushed through first.
      meets:
        haul: {does: tears, opens: true, text: "The cable of ${other} has fouled the chains. Winding in rips ${barrier} off its runners, and ${outlet} stay up for good."}
        light: {does: baits, text: "While ${other-outlet} are on, a green SPACES sign glows over ${outlet}. If it is quiet, ${horde} head there."}
        air: {does: rattles, text: "If ${outlet} are down, the wind from ${other} makes them clash. That is loud, and ${horde} gather outside them."}
      after: The chains have jumped their wheel. ${outlet} rise and fall by themselves, changing after every beat.
      person:
        at: outlet
        role: A courier who has not slept in five nights, for want of a door that shuts.
        doing: Jumping for the bottom rail, and missing.
        wants: To be inside ${outlet} when they drop, and to have them left down until dawn.
        offers: A map of the ramps, with a short cut between any two areas of one zone.
        knows: That ${control} works them, and is slow to undo.
      log:
        - Changed over to EVENING without walking round first. Somebody was in there until morning.
        - The grilles keep them out, but keep to the middle. They have longer arms than you would think.
    lift:
      name: Hoist
      control:
        name: the hoist brake
        at: [Car stacker, Lift lobby, Tyre shop, Oil trap]
        text: A long lever is lashed back with a tow rope. A plate says BALANCE LOAD BEFORE RELEASE.
        works: The car hoist runs free. Each pull of the lever makes one trip, so somebody must stay, or rig a line.
        beat:
          name: Under load
          text: Two tons are leaning on the lashing. Cut carelessly, the lever will swing through the place where a person would stand.
          things: A broken wing mirror, a bottle jack, a long broom, and sandbags.
          ways: ["${check aim standard 1}", "${check wits standard 2}"]
          fail: The lever throws you over a bonnet, and the brake bites again.
          partial: It frees with a clang that runs up and down the building.
      outlet:
        name: the counterweight
        at: [Spiral ramp, Bottom aisle, Valet bays, Returns lane, Pay lanes]
        text: A hatched yellow square is marked KEEP CLEAR. A concrete block hangs in the slot above it.
        works: Each trip lands it on the square or lifts it off. It deals 3 ${Harm}, and blocks one doorway while it is down.
      barrier:
        name: the car hoist
        text: A steel platform for cars is stuck halfway between the levels. The walls round it are smooth.
        works: It glides level, with a long black car still on it.
        force: Climbing the guide rail takes a move for every two people, and packs must be left or thrown.
        beat:
          name: Sharing the platform
          who: all
          text: The car leaves only a narrow strip on each side. As the platform starts, all four of its doors begin to open.
          ways:
            - Lean on a door until the trip ends ${check force standard 1}
            - Lie along the roof, and keep still ${check stealth standard 1}
          fail: You finish the trip on the back seat, and leave an ${Item} there.
          partial: A door scrapes the wall all the way, and screams.
        after: The car has rolled, and the platform hangs crooked. It takes only two people in each trip.
      needs:
        haul: Its ropes hang slack until ${other} winds them in.
      alone: Its ropes are sound, and its own weight will work it.
      meets:
        water: {does: slips, text: "Foam from ${other-outlet} gets into ${control}. From now on ${outlet} falls without warning after every second beat."}
        alarm: {does: signals, text: "The fob from ${other} also works a valet’s release on ${control}. One press drops ${outlet} from anywhere."}
        power: {does: automates, text: "While ${other} supplies it, the hoist answers a button, and nobody need stay at ${control}. A warning siren at ${outlet} is loud."}
      after: The block is off its guides, and swings across its area. Everyone who crosses there must time it, or take 2 ${Harm}.
      person:
        at: control
        role: A hoist mechanic who lashed the brake on the first day, and will not say much.
        doing: Adding another knot to the rope.
        wants: To have ${control} left just as it is.
        offers: To work the lever on a signal, if talked round.
        hides: ${npc.they have} robbed everyone who asked for help.
        knows: Where ${outlet} lands, and how long it takes to fall.
      log:
        - Repainted the yellow square again. It is not a parking space, and it is not a place to have lunch.
        - Brake only holds while you are looking at it. Two-man job, and there is one of me.
    air:
      control:
        name: the smoke purge
        at: [Spiral ramp, Car stacker, Sweeper bay, Pay lanes]
        loud: true
        text: A red box has a dial marked NORMAL and PURGE. Fans like jet engines hang in a line from it.
        works: A gale blows through the garage towards ${outlet}. Anything thrown against it falls short.
        beat:
          name: The sooted sensor
          text: The dial springs back unless its sensor smells exhaust. The sensor hangs over a car, whose dead driver gropes through the sunroof.
          things: A sooty tailpipe, oily rags, a tennis ball, and a stepladder.
          ways: ["${check aim standard 0}", "${check stealth standard 1}"]
          fail: The driver gets a hand to your belt, and you land on the windscreen.
          partial: The fans start, and blow an ${Item} one area away.
      outlet:
        name: the vent stack
        at: [Cycle racks, Skaters’ corner, Sleepers’ corner, Polishing booth, Car wash]
        text: A louvred tower is plastered with old parking tickets. It murmurs.
        works: Whatever the party says comes out here, enormously. Any talk above a whisper puts the coin in this area.
      barrier:
        name: the black dust
        text: Forty years of tyre dust have fallen from the ceiling, and will not settle. A hand put into it disappears.
        works: It streams away like a scarf, and leaves drifts along the walls.
        force: Anyone who wades through takes 1 ${Harm}, and coughs so that their next roll to hide is ${position bad}.
        beat:
          name: The drifts
          who: all
          text: Some of the drifts are people, furred black all over. They can be told from the rest only when they open their eyes.
          ways:
            - Pelt each heap before you pass it ${check aim standard 1}
            - See which heaps the wind does not stir ${check wits standard 0}
          fail: A heap stands up round you, and you drop an ${Item} in the dust.
          partial: You are blackened from head to foot, and print everything that you touch.
        after: Running feet raise the dust again. Only the first two people through can see.
      needs:
        power: The fans hang still until ${other} supplies them.
      alone: The fans run on bottled air, which gives out after five moves.
      meets:
        water: {does: froths, text: "The gale picks up the foam from ${other-outlet}, and piles it round ${outlet}. Nothing in that area can see or be seen."}
        alarm: {does: echoes, text: "The sound of ${other-outlet} is blown out of ${outlet} instead. The coin goes there."}
        shutters: {does: reverses, text: "Litter plasters ${other-outlet}, and the gale turns round. Now ${outlet} sucks, and pins small things and one of the dead to its slats."}
      after: The way out is upwind. Rolls to run are ${position bad}, and ${horde} can smell exactly where the party is.
      person:
        at: elsewhere
        role: A street singer who came for the echo, and now has a cough from the stale air.
        doing: Mouthing a song without making any sound.
        wants: To have ${control} run for three moves, and clear the air.
        offers: To sing from a safe corner, and hold ${horde} at ${outlet} for two moves.
        knows: That the fans carry every word to ${outlet}.
      log:
        - Had the purge on while I told Denise what I think of the manager. So now everybody knows.
        - Fans will not start for clean air. They have to be given a reason.
    light:
      control:
        name: the lighting timer
        at: [Lift lobby, Rental counter, Drivers’ lounge, Lock-up row]
        text: A grey cabinet holds a toothed clock. It has been set to save money.
        works: Strip lights wake over anything that moves. The party can see where ${horde} are, and hides ${position bad}.
        beat:
          name: The economy setting
          text: The clock gives ten seconds of light at each push, until it is jammed. Something comes closer in each spell of dark.
          things: A plastic ice scraper, chewing gum, rubber floor mats, and a bicycle lamp.
          ways: ["${check craft standard 1}", "${check speed standard 2}"]
          fail: The light comes back, and it has you by the shoulder.
          partial: The clock sticks, but the tubes buzz and flicker from now on.
      outlet:
        name: the floodlamps
        at: [Open deck, Polishing booth, Bottom aisle, Parking deck, Pay lanes]
        text: Four big lamps stand on a wheeled mast, with their heads hanging.
        works: They dazzle whatever faces them. Rolls made from behind them are ${position good}, and rolls made towards them are ${position bad}.
      barrier:
        name: the unlit stretch
        text: The way is painted black, and swallows a torch beam. Metal ticks and drags across the floor inside.
        works: Tubes flicker on, and show a floor strewn with spike strips.
        force: Feeling a way through takes two moves, and deals 1 ${Harm} to whoever leads.
        beat:
          name: The road crew
          who: all
          text: Dead workers in shining jackets are laying the spikes, and keep moving them. They drag a strip in front of anyone who walks straight.
          ways:
            - Feint one way, and dart the other ${check speed standard 1}
            - Move their cones, and close their lane ${check wits standard 0}
          fail: You go down on your pack, and a spike ruins an ${Item}.
          partial: A strip hooks your boot, and rattles after you.
        after: The tubes here light a second too late. Whoever goes first runs into the dark, and rolls ${position bad}.
      needs:
        power: The clock has no current until ${other} supplies it.
      alone: The lights run from emergency packs, and are a dim brown.
      meets:
        alarm: {does: strobes, text: "While ${other-outlet} sounds, ${outlet} flash in time with it. The dead there move only in jerks, and anyone can walk between them."}
        shutters: {does: switches, text: "Setting ${other} to EVENING turns the strip lights down. The party can hide again, but loses sight of ${horde}."}
        water: {does: bursts, text: "Spray drifts from ${other-outlet} onto ${outlet}. They burst two moves later, which is loud, and cover the floor with glass."}
      after: The lights run ahead of the party, and show ${horde} which way it is going. They take any short cut.
      person:
        at: elsewhere
        role: A car thief who has lived here unseen for months, by knowing the dark.
        doing: Unscrewing the tubes overhead, and stacking them neatly.
        wants: To have ${control} left off, or turned off again soon.
        offers: To open any car or ordinary lock, without a sound.
        knows: That the lights follow the dead as well as the living.
      log:
        - Lights come on for movement. Watched them come on, one bay at a time, all the way up to my door.
        - Left the big lamps facing the wrong way, and walked straight into a pillar. So did what was behind me.
    water:
      name: Foam
      control:
        name: the deluge valve
        at: [Tank house, Car wash, Stairwell, Oil trap]
        text: A red pipe has a wheel, a gauge and a brass gong. The needle shows a full tank of rainwater.
        works: The gong clangs once, which is loud. Clean water and foam rush to ${outlet}, and the tank lasts four moves.
        beat:
          name: The glass bulb
          text: The valve opens only when a little red bulb is broken. It is high on the shuddering pipe, inside a wire guard.
          things: Wheel nuts, a radio aerial, an inner tube, and an oil drum.
          ways: ["${check aim standard 0}", "${check force standard 1}"]
          fail: The guard comes off in your hand, and you land on your back.
          partial: The bulb only cracks. The water will start one move from now.
      outlet:
        name: the foam heads
        at: [Parking deck, Pay lanes, Reserved row, Tyre shop, Bottom aisle]
        text: Brass nozzles stud the ceiling. The floor beneath them is painted, and slopes.
        works: Foam fills the area to the chest. Anyone who crouches is hidden, and so are the dead who crawl.
      needs: {}
      meets:
        power: {does: charges, text: "While ${other} supplies the garage, a socket under ${outlet} makes the foam live. It deals 1 ${Harm}, and ${horde} stand twitching for a move."}
        air: {does: strips, text: "The gale from ${other} leaves only wet paint under ${outlet}. A parked car there will slide at one push."}
        lift: {does: pumps, text: "Each trip of ${other-outlet} thumps the main. ${outlet} give one more burst, even after the tank has run dry."}
      after: Foam has run down every slope, and hides the kerbs. Whoever is carrying most falls in the next area.
      person:
        at: control
        role: A taxi driver who gives a cup from the tank to anyone who comes, and has kept a dozen people alive.
        doing: Filling screenwash bottles from the test tap, drop by drop.
        wants: To have ${control} shut again within one move, if it must be opened.
        offers: Two full bottles, and the name of a safe house nearby.
        knows: That it all comes out at ${outlet}, deep enough to hide in.
      log:
        - Foam test. Lost sight of Imran for ten minutes. He says somebody down there was holding his hand.
        - The deluge gong cannot be turned off. It is meant to bring people running, and it does.
    alarm:
      control:
        name: the bucket of fobs
        at: [Key kiosk, Rental counter, Valet bays, Ticket barrier]
        text: Hundreds of car keys fill a mop bucket. One of them belongs to the last car with a good battery.
        works: The party has the right fob. It sets off ${outlet} from anywhere in the site, and has three presses left.
        beat:
          name: Trial and error
          text: A dead attendant sits counting keys, with the bucket between his knees. He breaks the fingers of anyone who dips in.
          things: A book of claim tickets, a magnet on a stick, and a jar of tips.
          ways: ["${check stealth standard 2}", "${check wits standard 0}"]
          fail: He catches your hand, and the bucket goes over.
          partial: You find it, and waste one press in making sure.
      outlet:
        name: the yellow sports car
        at: [Charging bays, Car stacker, Camper row, Car wash, Lock-up row]
        text: It is parked across two spaces. A red light winks on the dashboard.
        works: It whoops for two moves, which is loud. A hard knock sets it off too, with no need of the fob.
      barrier:
        name: the pay queue
        text: The dead stand six abreast across the way, waiting for a broken machine. Each keeps glancing back, worried about a car.
        works: They all run to the alarm, and join ${horde}.
        force: The party can wait its turn. That takes three moves, without a word spoken.
        beat:
          name: The woman at the front
          who: all
          text: She has waited too long to give up her place. She has fed the machine her rings and her teeth, and searches each passer-by for change.
          ways:
            - Toss a coin into the tray ${check aim standard 1}
            - Tell her that it is free today ${check charm standard 0}
          fail: She turns out your pockets, and posts an ${Item} into the slot.
          partial: She takes all your buttons, and your coat flaps from now on.
        after: Some have come back, and will not stand for anyone pushing in. Passing them costs a move, or 1 ${Harm} each.
      needs: {}
      meets:
        light: {does: recharges, text: "While ${other-outlet} are lit, a panel on ${outlet} tops up its battery. Once set off, it does not stop until somebody goes there."}
        haul: {does: tows, text: "A spare hook from ${other} is on ${outlet}. Winding in drags it one area nearer the truck, whooping all the way."}
        air: {does: trips, text: "The first gust from ${other} rocks ${outlet}, and sets it off. So does every later start."}
      after: The fob’s button has stuck, and each car that it passes chirps. The coin follows whoever carries it.
      person:
        at: outlet
        role: A dentist who owns the yellow car, and polishes it every day although it can never leave.
        doing: Breathing on the paint, and rubbing it with a tie.
        wants: To have the fob from ${control} handed over, unpressed.
        offers: What is in the boot, which is an ${Item} and a very good coat.
        knows: What the right fob looks like, so that no roll is needed.
      log:
        - All the keys are in one bucket now. Pressed a few to sort them. Do not press the one with the little flag.
        - Yellow car went off again. A leaf, I think. It took until morning for the crowd to clear.

  hordes:
    owners:
      name: the Owners
      text: A thousand people who cannot remember where they parked. They walk the rows with their keys held out, and the keys have worn to points.
      sign: Hundreds of little buttons click, and nothing answers.
      quirk: Any car that flashes its lights holds them for one move, while each of them tries the door.
      closing: The shops and offices have let out. Everyone who ever parked here is coming back, by every way in.
      beat:
        name: Have you seen it?
        who: all
        text: They crowd in, each describing a car. They try their keys on whatever is in front of them, and twist.
        ways:
          - Say that you saw it on another level ${check charm standard 1}
          - Roll under the nearest thing, and out ${check stealth standard 1}
        fail: A key goes through your pack, and an ${Item} leaves on it.
        partial: One is sure that you were parked beside it, and tags along.
      chase:
        name: Stop, thief
        who: all
        text: They see somebody leaving with something, and each knows that it is theirs. They come on with their keys dragging along the walls.
        ways:
          - Vault the rails that they must go round ${check speed standard 1}
          - Smash a windscreen, to make them look ${check aim standard 1}
        fail: They score you down both sides before you pull clear.
        partial: You throw them an ${Item}, and they fight over whose it is.
    pushers:
      name: the Pushers
      text: Drivers who ran dry in the last traffic jam, and got out to push. They move as one mass, bent double, and shove before them whatever they meet.
      sign: Metal scrapes slowly over concrete, and many voices grunt together.
      quirk: Anything on wheels that is left in their path is pushed along with them, with whoever is on it.
      closing: They have pushed the whole street’s traffic up to the ways in, and have packed it to the roof.
      beat:
        name: All together now
        who: all
        text: They come behind a bank of wreckage as wide as the area. They never look up.
        ways:
          - Climb the wreckage, and cross their backs ${check speed standard 1}
          - Call out “Whoa!” like a foreman ${check charm standard 2}
        fail: You are ground along the wall, and an ${Item} joins the heap.
        partial: You are shoved into the next area, ahead of the others.
      chase:
        name: A rolling start
        who: all
        text: They have found a slope, and for the first time the load is running. Pieces fly off it, and bound ahead.
        ways:
          - Judge where it will strike, and be elsewhere ${check wits standard 1}
          - Topple something heavy across its path ${check force standard 2}
        fail: A loose wheel bowls you over, and the others must drag you clear.
        partial: You dodge behind a pillar, and now they are between you and the rest.

  ways_out:
    exit-ramp:
      name: the express ramp
      at: [Spiral ramp, Open deck, Reserved row, Returns lane]
      text: A walled ramp runs to the street, over flaps that fold only outwards. A pickup with no engine waits at the top.
      meets:
        water: {text: "Foam from ${other-outlet} coats it. The pickup cannot be steered, but nothing can follow."}
        haul: {text: "The cable of ${other} crosses it at neck height, unless the winch has been paid out."}
      beat:
        name: No brakes
        who: all
        text: The dead are walking up the ramp. Each one that the pickup hits comes over the cab into the back.
        ways:
          - Heave them over the side ${check force standard 1}
          - Knock them down before it reaches them ${check aim standard 1}
        fail: You roll about with one in the back, and an ${Item} flies out.
        partial: You are thrown off at the last bend, and must run to catch up.
    shop-link:
      name: the shoppers’ link
      at: [Lift lobby, Trolley bay, Drivers’ lounge, Lock-up row]
      text: A glass door opens from this side only. Beyond it a moving walkway leads to a quiet arcade.
      needs:
        power: The door reads tickets, and is blind until ${other} supplies it.
      alone: The door yields to any ticket, taken from any of the dead.
      meets:
        light: {text: "Once ${other} is set, the link is brightly lit, and ${horde} get a free move."}
      beat:
        name: The wrong way
        who: all
        text: The walkway runs towards the garage. It brings dead shoppers steadily out of the dark, laden with bags.
        ways:
          - Run up the handrail ${check speed standard 2}
          - Jam the belt as each one comes near ${check craft standard 1}
        fail: You are carried back to the door, and go again without an ${Item}.
        partial: A bag splits over you, and its owner turns to follow.
    cash-van:
      name: the armoured van
      at: [Pay lanes, Tyre shop, Bottom aisle, Valet bays]
      text: It plugs a private ramp to the street. The way lies through its cab, and out of a rear door that bolts within.
      needs:
        alarm: Its inner door is locked, and the fob for it is in ${other}.
      alone: Its inner door is ajar, with a boot in it.
      meets:
        lift: {text: "The thud of ${other-outlet} bursts its cash boxes. Everyone who passes is dyed purple."}
      beat:
        name: The guard
        who: all
        text: A helmeted guard sits inside, with a case strapped to his wrist. He swings it at anyone who is not on his round.
        ways:
          - Hand him something, and ask for a signature ${check charm standard 0}
          - Creep by on the blind side of his visor ${check stealth standard 1}
        fail: The case knocks you out of the back, and an ${Item} stays inside.
        partial: The van announces to the whole street that it is being robbed.

  noise:
    early:
      - text: Far off, a car door shuts. Then a nearer one does.
        effect: Move ${horde} one area towards the party.
      - text: The party’s last words come back round the ramps, in the wrong order.
        effect: Put the coin one area behind them.
      - text: In every parked car, a head turns to check the mirror.
        effect: The next roll to go unnoticed is ${position bad}.
    middle:
      - text: Seat belts unclick, row after row.
        effect: The next beat has more hands in it, and deals 1 more ${Harm}.
      - text: A handbrake lets go somewhere, and a long quiet ends in a crash.
        effect: A car blocks the last doorway used. Climbing it takes a move.
      - text: One horn sounds, and then every horn, the way they did on the last day.
        effect: Until the next box is filled, nobody can hear ${horde} coming.
      - text: The dead have noticed the painted arrows, and begin to follow them.
        effect: Move ${horde} three areas towards the coin.
      - text: Cement sifts from the ceiling, in time with a great many feet.
        effect: The next loud thing brings down a slab, for 1 ${Harm} to everyone there.
    last:
      - text: Every car empties. The sign outside changes to FULL.
        effect: In every move, each character must run or hide, or take 1 ${Harm}.
      - text: The echoes stop. There are too many bodies in the building for sound to carry.
        effect: The coin is taken away, and ${horde} go towards the party in every move.

  papers:
    plan_title: Remember where you parked
    plan:
      - Note your level and colour now. They will all look the same later.
      - Check the back seat before you get in.
      - Persons and vehicles are left entirely at the owner’s risk.
    log_title: Attendant’s incident book
    log:
      - Counted 1,140 in and none out. Counted again at midnight, and got 1,300.
      - A man keeps asking me where his car is. Today I noticed that he is in the mirror.

  ties:
    - ${pc} has a ticket for this garage, folded very small. Ask where ${pc.they were} going that day. The car is in the next area, and holds an ${Item}.
    - ${pc} learned to drive here, on empty Sundays. Ask who sat alongside. ${pc.their} first roll with anything on wheels is ${position good}.
    - A note under a wiper says “Gone to find you, stay here”, and is addressed to ${pc}. Ask who wrote it.
    - ${pc} slept in a car here for one whole winter. Ask what had gone wrong. ${pc.they know} one corner where the party can rest without moving the coin.
    - ${pc} knows the dent in one of these cars, having made it. Ask what happened. Its driver is among ${horde}, and will follow ${pc.them} anywhere.
    - ${pc} used to work the night booth. Ask what was once on the cameras. ${pc.they know} what any one control does, before it is touched.
    - ${pc} was once followed through this place, and has never forgotten the sound. ${pc.they know} from the echoes where ${horde} are, once in each zone.
    - A tape in one of the cars has ${pc}’s writing on its label. Ask what is on it. Playing it is loud, and gives back a memory.
