Hospital:
  zones:
    Emergency wing:
      floor: Ground floor
      layout: corridor
      read:
        - The floor is ankle deep in paper gowns. Somewhere ahead a monitor is beeping, slowly, for nobody.
        - Every cubicle curtain is shut. Under the nearest one, two bare feet turn to face you.
      areas:
        Long corridor:
        Ambulance bay:
        Waiting room:
        X-ray room:
        Triage: {furniture: [cots, desks], text: "Coloured tags hang in bunches, and only the black ones have run out. The folding screens would hide three people."}
        Security desk: {furniture: [desks, lockers], text: "One-way glass looks onto the corridor. A bin holds everything that was ever taken off a visitor."}
      complications:
        - A stretcher rolls past on its own, with the straps still buckled, and hits a door.
        - An ambulance radio wakes, and a calm voice asks how many beds are free.
        - Someone behind a curtain says one character’s name, and asks if it is their turn.
    Outpatient wing:
      floor: Ground floor
      layout: concourse
      read:
        - Grey daylight falls through a glass roof. Hundreds of crutches lie where their owners stopped needing them.
        - A bunch of foil balloons drifts along at head height. There is no draught.
      areas:
        Atrium: {role: main, furniture: [seats, plants], text: "A grand piano on castors stands under the glass roof. Every sound here comes back twice."}
        Revolving doors: {role: entry, furniture: [counter], text: "The doors still turn, one person at a time. A chair leg would jam them with something inside."}
        Dispensary:
        Chapel: {furniture: [pews], text: "Its carpet swallows footsteps. The prayer book is full of room numbers, most of them crossed out."}
        Switchboard: {furniture: [desks, cabinets], text: "Headsets dangle from a long desk. A wall chart lists the telephone in every room."}
        Therapy gym: {furniture: [machines], text: "Parallel bars, weights and wheelchairs fill the room. A long mirror shows both doorways at once."}
      complications:
        - A pane slides out of the glass roof, and bursts on the tiles beside them.
        - The ticket machine prints a number. Far off, a chair scrapes back.
        - A wheelchair they passed earlier is now across the way behind them, and occupied.
    Service yard:
      floor: Ground floor
      layout: yard
      read:
        - Yellow waste sacks are stacked as high as the gutters. Some near the bottom are slowly changing shape.
        - Three chilled trailers are parked in a row, with numbers chalked on their doors. The last number is unfinished.
      areas:
        Loading yard: {role: main, outdoor: true, furniture: [truck, bins], text: "The concrete slopes towards the building. Any of the big wheeled bins would roll the whole way."}
        Goods gate: {role: entry, outdoor: true, furniture: [crates], text: "The gate hangs by one hinge, and shrieks if pushed. Parcels that nobody signed for make steps up the wall."}
        Plant house: {furniture: [machines, tanks], text: "Its walls are lined with foam, so a shout dies at the door. Ear defenders hang on a nail."}
        Cylinder store: {furniture: [tanks, racks], text: "Steel cylinders stand in racks, most of them empty. One dropped on the floor rings like a bell."}
        Porters’ lodge: {furniture: [lockers, sofas], text: "A card game lies face down on the table. Clean uniforms hang in the lockers, with name badges."}
      complications:
        - The stack of sacks slumps across the yard, and something climbs out of the middle.
        - A trailer door swings open in the wind, and bangs, and goes on banging.
        - Rain starts, and drums so hard on the bins that nobody can hear what is coming.
    Ward block:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - Get-well cards are strung across the passage. Each has been opened, and the signature licked away.
        - All the beds that you can see are neatly made. The people are standing in the corners, facing the walls.
      areas:
        Ward passage: {role: main, furniture: [cots], text: "The polished floor squeaks under rubber soles, but not under socks. A handrail runs its whole length."}
        Surgical ward:
        Staff kitchen:
        Nurses’ station: {furniture: [desks, cabinets], text: "Domed mirrors show every approach. The whiteboard lists who is in each bed, and which of them bite."}
        Day room: {furniture: [sofas, tables], text: "High-backed chairs face a dead television. From the door, there is no telling which are empty."}
        Isolation suite: {role: inner, furniture: [beds], text: "Two glass doors make an airlock. A speaking panel lets people talk without opening either."}
      complications:
        - A call bell rings over an empty bed. Soft shoes start towards it from the far end.
        - A drip stand catches on someone’s pack, and follows them, rattling.
        - One of the figures in the corners turns round, and asks to be taken home.
    Theatre suite:
      floor: Upper floor
      level: 1
      layout: hall
      read:
        - A red line crosses the floor, with a sign saying CLEAN SIDE. All the footprints are on the clean side.
        - Green gowns hang in a long row, with masks above them. One of the masks is moving in and out.
      areas:
        Scrub hall: {role: main, furniture: [counter, lockers], text: "Steel troughs run down one wall. The soap in the dispensers would make the floor like ice."}
        Operating theatre:
        Recovery room: {furniture: [beds], text: "The beds have rails, and brakes that lock. Two side by side would block a doorway."}
        Sterile store: {furniture: [shelves, machines], text: "Wrapped trays fill the shelves. The steel oven is big enough to hide in, and latches from outside."}
        Viewing gallery: {furniture: [seats], text: "Steep seats face a wall of thick glass. A lecturer’s pointer throws a bright red dot."}
      complications:
        - A masked figure holds out a gloved hand, and waits to be passed something sharp.
        - A tray of instruments slides off its stand, one piece at a time.
        - The swing doors behind them flap twice, though nobody has come through.
    Lower level:
      floor: Basement
      level: -1
      layout: corridor
      read:
        - Pipes crowd the ceiling, and drip. Trolleys are parked along the wall, and the sheets on them are too short.
        - The signs down here have no words, only arrows. Someone has scratched BACK on every one.
      areas:
        Service tunnel: {role: main, furniture: [pipes], text: "A tap on the pipes is heard in every room down here. An electric tug stands with its trailer hitched."}
        Laundry:
        Cold room:
        Boiler room: {furniture: [tanks, pipes], text: "Soot lies thick enough to show every footprint. Long iron rakes lean by the door."}
        Records: {furniture: [shelves, cabinets], text: "The shelves roll on rails. Turning a wheel opens one aisle, and crushes whatever is in the next."}
        Mortuary: {furniture: [lockers, tables], text: "Forty steel drawers line the wall, and nine are empty. They slide without a sound."}
      complications:
        - Something heavy comes down the linen chute, lands badly, and starts to get up.
        - A pipe knocks three times. When nobody answers, it knocks closer.
        - A sheet slides off the nearest trolley. There is nothing under it now.

  hazards:
    - name: Visiting hours
      at: Atrium
      who: all
      sign: Cellophane crackles, though nothing seems to move.
      text: Dead visitors stand about with brown bouquets, looking for someone. They crowd round any living face, and turn it to the light with their nails.
      ways:
        - Point them all towards another ward ${check charm standard 1}
        - Keep your face hidden, and drift through ${check stealth standard 1}
      fail: One knows you, and will not let go until you leave an ${Item} in its hands.
      partial: One follows you into the next area, holding out its flowers.
    - name: The sharps
      at: Loading yard
      who: all
      sign: The ground glitters, and crunches at the edges.
      text: Bins of used needles have burst across the concrete. They lie thickest under harmless-looking paper, and go straight through a boot.
      ways:
        - Read the ground, and pick a line ${check wits standard 1}
        - Toss flat boxes ahead, as stepping stones ${check aim standard 1}
      fail: You cry out, and limp. Your next ${Check} on foot is ${position bad}.
      partial: You must stop and pull one from your sole, while the others go on.
    - name: The sleepwalkers
      at: Ward passage
      who: all
      sign: Small wheels squeak, stop, and squeak again.
      text: Dead patients shuffle up and down, pushing drip stands. Their tubes have tangled into one net, and a tug on it brings them all.
      ways:
        - Duck through as the net lifts ${check speed standard 1}
        - Trace the tubes, and cut the one that matters ${check craft standard 1}
      fail: The stands come down round you, and you are dragged back by the tubes.
      partial: A tube loops your pack. Cut the strap and lose an ${Item}, or make a noise.
    - name: The count
      at: Scrub hall
      sign: A flat voice is counting, and keeps stopping at eleven.
      text: A dead nurse blocks the way, counting swabs, and is one short. She will open up whoever passes, to look for it.
      things: Boxes of gauze, a bin with a foot pedal, and a marker board that says 12.
      ways:
        - ${check charm standard 2}
        - ${check aim standard 1}
      fail: She slits your coat from hem to collar, and your pockets empty.
      partial: She lets you by, and starts the count again at the top of her voice.
    - name: The runaway tug
      at: Service tunnel
      who: all
      sign: An amber light swings across the wall, and something hums.
      text: A dead porter drives a train of linen carts up and down, scraping both walls. He speeds up when his lamp finds anyone.
      ways:
        - Sprint from doorway to doorway ${check speed standard 1}
        - Tip a cart off its wheels as it passes ${check force standard 2}
      fail: You are carried back to where you started, and an ${Item} goes under the wheels.
      partial: He sounds his horn at you, all the way down the tunnel.
    - name: The reaching hands
      at: Recovery room
      who: all
      sign: Bed rails rattle, first one and then all of them.
      text: The dead lie strapped in two close rows, each with one arm free. They catch at anyone in the aisle, and ask whether it went well.
      ways:
        - Tell each one that it went very well ${check charm standard 1}
        - Shove the beds apart as you go ${check force standard 1}
      fail: You are pulled down onto a pillow, and lose an ${Item} getting up.
      partial: One keeps hold of you, and its bed comes along as far as the door.
    - name: The rolling stacks
      at: Records
      sign: Something rumbles, and ends in a soft thud.
      text: A dead clerk winds the shelves open and shut, hunting for one file. The only way across is down an aisle, and he closes each in turn.
      things: A kick stool, fat folders by the thousand, and a brass bell on the counter.
      ways:
        - ${check wits standard 2}
        - ${check force standard 2}
      fail: The shelves close on your pack, and flatten an ${Item}.
      partial: Everyone gets across, but the aisle is shut behind them for good.

  systems:
    power:
      control:
        name: the standby diesel
        at: [Plant house, Boiler room, Ambulance bay]
        loud: true
        text: It is the size of a van, and stencilled THEATRES FIRST. The gauge shows enough fuel for tonight.
        works: It roars until it is shut off. Every red socket in the hospital is live, and so is whatever was left plugged in.
        beat:
          name: The flat starter
          who: team
          text: Its battery is dead, so the flywheel must be spun some other way. It kicks back hard.
          things: A long strap, a crank that nearly fits, and the battery of an electric wheelchair.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: It backfires, and the handle is torn out of your grip.
          partial: It coughs black smoke over you, and almost catches.
      outlet:
        name: the crash cart
        at: [Triage, Recovery room, Nurses’ station, Therapy gym]
        text: It lies on its side, with both paddles resting on a steel floor plate.
        works: It whines, and shocks the plate every ten seconds. That deals 2 ${Harm}, or stops ${horde} here for one move.
      barrier:
        name: the sliding doors
        text: Two slabs of wired glass meet without a handle. A dark sensor looks down from above.
        works: The doors open for anything that moves, living or not.
        force: Breaking the glass takes ten minutes, and is loud.
        beat:
          name: Pressed to the glass
          who: all
          text: A row of the dead has been leaning on the far side for months. They fall through in a heap, and grab at ankles.
          ways:
            - Jump the heap before it untangles ${check speed standard 1}
            - Kick a path through ${check force standard 1}
          fail: You go down among them, and come up without an ${Item}.
          partial: One keeps your boot, and your footsteps slap from now on.
        after: The doors have jammed on a body, and chop open and shut. Each person passes alone, or takes 1 ${Harm}.
      meets:
        flood: {does: shorts, text: "Water from ${other-outlet} runs down the cable ducts. ${control} cuts out after the next beat, and stays off until someone bails it out."}
        gas: {does: races, text: "Oxygen reaches the intake of ${control}, and it races. ${horde} hurry to it at two areas a move, and the shock at ${outlet} becomes a killing one."}
        lift: {does: drains, text: "While ${other} is in use, the current sags. ${outlet} is safe, and anything else that needs power stops."}
      after: Every monitor on the way is sounding its alarm, so nobody can hear ${horde} coming.
      person:
        at: elsewhere
        role: A retired bus driver with a mechanical heart pump, whose last battery shows one bar.
        doing: Sitting very still beside a red socket, with the plug already in.
        wants: To have ${control} run for half an hour.
        offers: Once charged, to walk ahead and draw ${horde} off, singing.
        knows: That ${outlet} comes alive with the power, and how long there is between shocks.
      log:
        - Ran the diesel for its monthly test. Will whoever left the crash cart plugged in please come and see what it did to Gerald.
        - Diesel is fine but you can hear it from the ring road. Unplug EVERYTHING first.
    flood:
      tags: [drowning]
      control:
        name: the sump pump
        at: [Boiler room, Laundry, Loading yard, Therapy gym]
        text: A squat red pump sits over a grating. Its fat hose has been dragged away through the building.
        works: It gulps steadily, and moves a roomful of black water in ten minutes. The hose can be carried to an adjoining area.
        beat:
          name: The blocked strainer
          text: Something is wrapped round the intake, an arm’s length under the surface. It tightens when it is touched.
          things: Long forceps, a mop, rubber gloves, and a lever marked REVERSE.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: It takes your wrist, and your face is in the water before you tear free.
          partial: It comes loose, and crawls off down the hose.
      outlet:
        name: the end of the hose
        at: [Mortuary, Waiting room, Chapel, Cylinder store]
        text: A canvas hose lies slack across the floor. Sandbags have been laid across each doorway.
        works: The area fills to the thigh. Nobody can run here, and ${horde} take two moves to cross.
      barrier:
        name: the flooded ramp
        text: The way dips, and black water meets the ceiling. Pill bottles bob against the top step.
        works: The water sinks to ankle depth.
        force: It is a blind swim of twenty metres, and each swimmer leaves an ${Item} behind.
        beat:
          name: What lay on the bottom
          who: all
          text: Patients were being wheeled this way when the water came. They are still in their chairs, soft and white, and they reach for passing legs.
          ways:
            - Slip along the wall, without a ripple ${check stealth standard 1}
            - Tip the chairs over, one by one ${check force standard 1}
          fail: You are pulled into a lap, and held there until you let go of an ${Item}.
          partial: You swallow some, and cough through the whole of the next area.
        after: The water is back up to chest height. Anything that must stay dry has to be held overhead.
      needs:
        power: Its motor is dead until ${other} is running.
      alone: It has a hand lever, and someone must stay to work it.
      meets:
        cold: {does: feeds, text: "Meltwater from ${other-outlet} doubles the flood. It spills from ${outlet} into every adjoining area."}
        shutters: {does: dams, text: "The water piles up against ${other-outlet}. Raising that again lets go a wave, which sweeps ${horde} back two areas."}
      after: Water has crept along every corridor on this floor, so all footsteps splash.
      person:
        at: outlet
        role: A records clerk who has laid out nine hundred patients’ photographs on the floor, so that families can find them.
        doing: Crawling between the rows, saying each name aloud.
        wants: To keep ${control} off, or to have help moving every picture first.
        offers: The name of any one of the dead, which makes it stop and listen.
        knows: Where the hose comes from, and that it can be dragged next door.
      log:
        - Pump works. Hose does not reach the street, so we are only moving the problem from room to room.
        - Do NOT put your arm down the sump again. It is not a rag.
    gas:
      control:
        name: the oxygen manifold
        at: [Cylinder store, Sterile store, Nurses’ station]
        text: White pipes fan out from a rank of brass wheels. One needle is trembling, so something is leaking somewhere.
        works: The leaking line shuts, and all the pressure goes to ${outlet}.
        beat:
          name: The frosted wheels
          who: team
          text: The labels have peeled off, and the wheels are cold enough to take skin. The wrong one vents with a scream.
          things: A faded pipe chart, a stethoscope, thick towels, and a long wrench.
          ways: ["${check wits standard 1}", "${check force standard 1}"]
          fail: A valve screams, and your palm stays on the wheel.
          partial: It turns, but your fingers are too numb to hold anything for a minute.
      outlet:
        name: the oxygen tent
        at: [Surgical ward, Triage, Isolation suite, Therapy gym]
        text: A clear plastic tent hangs limp over a bed, and its pipe runs into the wall.
        works: The tent swells and splits. One spark here now makes a blast that deals 3 ${Harm}, or halves ${horde}.
      barrier:
        name: the sweet air
        text: A cracked pipe hisses, and the way smells of pear drops. Three scavengers lie along it, each a little further than the last.
        works: The hissing stops, and the air clears in five minutes.
        force: Anyone who runs it on one breath is groggy until they next ${Catch Your Breath.their}, and rolls ${position bad} to notice anything.
        beat:
          name: The three sleepers
          who: all
          text: The scavengers died in their sleep, and the first footstep wakes them. They still have their crowbars.
          ways:
            - Step over them without a sound ${check stealth standard 1}
            - Hit each one before it is upright ${check aim standard 1}
          fail: A crowbar hooks your pack, and drags out an ${Item}.
          partial: One gets up and follows, yawning, an area behind you.
        after: The pipe has cracked again. Whoever comes through last falls asleep, and must be carried for one area.
      meets:
        air: {does: clears, opens: true, text: "The draught from ${other} empties ${barrier} in a minute, and blows the gas to ${other-outlet}."}
        power: {does: ignites, text: "If the tent has split, a socket beside ${outlet} sparks two moves later. The blast is loud, and takes a wall down."}
        cold: {does: bursts, text: "As ${other-outlet} thaw, a frozen pipe beside them bursts. That area is full of oxygen too."}
      after: The air is so rich that any gunshot or spark sets off a flash, for 1 ${Harm} to everyone near.
      person:
        at: elsewhere
        role: A welder with ruined lungs, who drags an almost empty cylinder on a luggage trolley.
        doing: Speaking three words to a breath, and tapping the gauge.
        wants: To be helped to ${outlet} with the oxygen on, and a refill before anybody makes a spark.
        offers: To cut through any one door or grille, quietly.
        knows: Which wheel is which at ${control}, so that no roll is needed.
      log:
        - Shut the leaking line and the whole lot went to the tent. No smoking. No scissors. No nylon.
        - The manifold labels came off in the wash-down. Listen to the pipes before you turn anything.
    alarm:
      control:
        name: the paging desk
        at: [Switchboard, Security desk, Nurses’ station, Porters’ lodge]
        text: A microphone on a stalk stands beside a cassette player. The tape is labelled CODE BLUE.
        works: A voice or the tape comes out of ${outlet}, and nowhere else. The tape runs for three moves.
        beat:
          name: The operator
          text: The operator is still in her chair, whispering “Please hold.” She covers the switches with her arms, and bites at any hand.
          things: A ringing desk bell, a swivel chair on castors, and metres of curly cord.
          ways: ["${check charm standard 1}", "${check stealth standard 1}"]
          fail: She puts you through, and your yell comes out of the desk’s own speaker.
          partial: She lets go, and starts reading your description into a dead telephone.
      outlet:
        name: the last loudspeaker
        at: [Day room, Waiting room, Atrium, Laundry, Recovery room]
        text: A grey horn hangs from its wire. All the others have been torn down.
        works: It is loud. ${horde} come here, and stand under it for as long as it sounds.
      barrier:
        name: the crash team
        text: Thirty dead doctors and nurses fill the way from wall to wall. They stand with their heads tilted, waiting to be called.
        works: They run to the loudspeaker, all together, and join ${horde}.
        force: In gowns and masks the party can edge through, but every roll is ${position bad}.
        beat:
          name: The one who stayed
          who: all
          text: A tall surgeon ignores every call. He takes each passer-by by the chin, and marks a dotted line on anyone who flinches.
          ways:
            - Answer him like a colleague ${check charm standard 1}
            - Duck under his arm ${check speed standard 1}
          fail: He starts on the line. You pull away, bleeding, and leave a trail.
          partial: You are marked, and the dead will go for you first.
        after: The team is drifting back in twos and threes. It must be called away again, or pushed through.
      needs:
        power: Its amplifier is dark until ${other} is running.
      alone: It runs from its own battery, which is good for two calls.
      meets:
        shutters: {does: sets off, text: "When ${other} is worked, ${outlet} announces a breach of quarantine. It is loud, unless the desk has been switched off."}
        air: {does: spreads, text: "The ducts carry every call to ${other-outlet} as well. ${horde} go to whichever is nearer."}
        lift: {does: chimes, text: "Each trip of ${other} is announced by ${outlet}, which is loud."}
      after: The tape has jammed, and calls every doctor to the area where the party is now.
      person:
        at: elsewhere
        role: A florist who came to find a husband on the staff, and has been too afraid to look.
        doing: Rehearsing a short message, and crossing most of it out.
        wants: To call him by name from ${control}, and see whether he comes.
        offers: His pass, which opens any ordinary door here.
        knows: That the dead staff run to any call, and that only ${outlet} still sounds.
      log:
        - Paged the crash team, to see. They came. Dear God, they all came.
        - Pulled down every speaker but one. If you must page, be somewhere else.
    shutters:
      control:
        name: the quarantine panel
        at: [Security desk, Switchboard, Scrub hall, Porters’ lodge]
        text: A steel box has one big lever, between the words CLEAN and DIRTY.
        works: The lever raises one shutter and drops another, so that both are never open. It can be thrown back.
        beat:
          name: Two keys at once
          who: team
          text: The lever is locked by two keyholes, three metres apart. Both keys have snapped off, and a mistake sounds a buzzer.
          things: Tweezers, a tube of glue, a length of bandage, and a tendon hammer.
          ways: ["${check craft standard 0}", "${check aim standard 1}"]
          fail: The buzzer goes, and the lever jumps back against your arm.
          partial: One lock turns. Someone must stand and hold it.
      outlet:
        name: the fever shutters
        at: [Waiting room, Surgical ward, Atrium, Service tunnel]
        text: Steel slats are rolled up over each doorway, above a stripe of yellow paint.
        works: They drop, and seal this area with whatever is in it. They would hold ${horde} for three moves.
      barrier:
        name: the red shutter
        text: A steel shutter is down, with DO NOT OPEN FOR ANY VOICE painted across it. It is dented from the other side.
        works: It rattles up to shoulder height.
        force: Two people can lever it up a little way. That is loud, and ruins the ${Item} used.
        beat:
          name: The voices
          who: all
          text: Those who were shut in are sitting just beyond it, politely asking to be let out. They take hold of whoever answers, or meets their eyes.
          ways:
            - Walk through with your eyes down ${check stealth standard 1}
            - Promise that a doctor is just coming ${check charm standard 1}
          fail: They hang on your clothes, thanking you, until you shed an ${Item}.
          partial: One comes along, holding your sleeve, and will not be quiet.
        after: The shutter is sinking. It will be shut after one more beat, unless it is propped.
      needs:
        power: The shutter motors do nothing until ${other} is running.
      alone: The shutters hang on counterweights, and need no current.
      meets:
        alarm: {does: trips, text: "Any call from ${other} counts as an emergency. ${outlet} drop by themselves one move later."}
        flood: {does: jams, text: "Once water reaches ${other-outlet}, the lever at ${control} works one more time, and then shorts for good."}
        air: {does: holds, text: "While ${other} run, suction holds ${outlet} tight. Nothing can break through them."}
      after: The system has begun a lockdown. After each beat, the doorway that the party last used is sealed.
      person:
        at: outlet
        role: A junior doctor who threw the lever on the first night, with sixty people on the wrong side.
        doing: Sitting on the yellow stripe, directly under the slats.
        wants: To have ${control} thrown back, and to be there to see who comes out.
        offers: To dress wounds once, which clears 1 ${Harm} from everyone.
        hides: ${npc.they were} never ordered to do it.
        knows: That raising one shutter always drops the others.
      log:
        - One goes up, the others come down. That is the design. Check who is standing where.
        - Both quarantine keys snapped. Somebody turned them very hard, in a great hurry.
    lift:
      control:
        name: the lift override
        at: [Security desk, Plant house, Service tunnel, Ward passage]
        text: A cabinet marked FIRE BRIGADE USE holds a row of switches. Two small lamps show two cars, stuck between floors.
        works: Both cars start to move, and will answer their buttons from now on.
        beat:
          name: The safety circuit
          text: A door is open somewhere, so the relay keeps tripping. It must be fooled, with live contacts a finger’s width apart.
          things: Foil from a pill strip, wooden tongue depressors, and a wiring diagram with a corner missing.
          ways: ["${check craft standard 1}", "${check aim standard 2}"]
          fail: It throws you across the room, and a bell rings in the shaft.
          partial: It holds, but smells hot. It is good for only two trips.
      outlet:
        name: the visitors’ lift
        at: [Atrium, Long corridor, Ward passage, Service tunnel]
        text: Its doors are shut. From somewhere above comes the sound of several people shifting their feet.
        works: The car arrives, and lets out ${crowd 1} of the dead, who stay here. Once empty, it can be used to trap others.
      barrier:
        name: the bed lift
        text: Wide steel doors stand open on an empty shaft. The cables are furred with grease.
        works: The car comes, and has room for everyone and a stretcher.
        force: The cables can be climbed, but every roll is ${position bad}, and nothing bulky can come.
        beat:
          name: The passenger
          who: all
          text: Something has been living on the roof of the car. Halfway, it reaches down with very long arms, and feels for hair.
          ways:
            - Lie flat, and keep still ${check stealth standard 1}
            - Drive it back with whatever you can throw ${check aim standard 1}
          fail: You are lifted off your feet, and dropped without an ${Item}.
          partial: It keeps a handful of your hair, and now it knows your smell.
        after: Somebody on another floor keeps calling the car. It opens there first, on whatever is waiting.
      needs:
        power: Neither car can move until ${other} is running.
      alone: The lifts have a rescue battery, with four trips left in it.
      meets:
        alarm: {does: recalls, text: "A call from ${other} sends both cars to the ground floor. They wait there with their doors open until it ends."}
        flood: {does: floods, text: "Water from ${other-outlet} pours down the shaft. Whatever is shut in ${outlet} is washed away."}
      after: The cars go up and down by themselves. Each time the party passes ${outlet}, it opens.
      person:
        at: control
        role: A porter whose brother got into the visitors’ lift eleven days ago, and has been knocking ever since.
        doing: Watching the two lamps, with one hand on the cabinet.
        wants: To bring ${outlet} down, and to have somebody else look inside first.
        offers: To carry anything, however heavy, anywhere in the building.
        knows: That one switch starts both cars, and that something rides on top of the big one.
      log:
        - You cannot bring one car down without the other. The other was full when it stuck.
        - Lift complaint again, scratching on the roof. Told them it is the cables.
    air:
      control:
        name: the isolation fans
        at: [Plant house, Boiler room, Sterile store, X-ray room]
        loud: true
        text: Two fans as tall as a door stand behind mesh. Arrows on the ducts show which way the air should go.
        works: They howl, and every loose door in the hospital swings shut. All the air leaves by ${outlet}.
        beat:
          name: Something in the blades
          who: team
          text: A body is wound into one fan, and is still moving. The blades will spin the moment that it comes free.
          things: A drip stand, a bone saw, a roll of strapping, and a wooden wedge.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: The blades jerk round, and take your sleeve with them.
          partial: A piece comes away, and clatters off along the duct.
      outlet:
        name: the exhaust grille
        at: [Loading yard, Day room, Chapel, Laundry]
        text: Ribbons are tied to a wide grille, and hang straight down.
        works: It breathes out the smell of the party. When nothing is making a noise, ${horde} move towards it.
      barrier:
        name: the white fog
        text: Disinfectant powder hangs in the air, so thick that a lamp shows nothing. It stings at ten paces.
        works: The powder is sucked away, and leaves the floor white.
        force: Anyone who gropes through is half blind, and their next two ${Check|plural} are ${position bad}.
        beat:
          name: The cleaners
          who: all
          text: Figures in sealed suits are still spraying the walls from empty tanks. They scrub anything dirty with wire brushes, and the party is filthy.
          ways:
            - Roll in the powder, and pass as clean ${check wits standard 1}
            - Throw something foul the other way ${check aim standard 1}
          fail: They hold you down and scrub, and throw away an ${Item} as waste.
          partial: You get by, but leave white footprints wherever you go.
        after: The filters have burst, and the fog is back. The party must hold hands, or be split up.
      needs:
        power: They cannot turn until ${other} is running.
      alone: They have an emergency battery, which lasts for six moves.
      meets:
        gas: {does: taints, text: "The fans draw oxygen from ${other-outlet}, which makes that area safe. The risk of a blast moves to ${outlet}."}
        shutters: {does: chokes, text: "With ${other-outlet} down, the air has nowhere to go. Every door in that zone is held shut, until someone forces it."}
        cold: {does: fouls, text: "The stink of the thaw comes out of ${outlet}, and hides the party’s smell. ${horde} lose their next move."}
      after: Every door has to be hauled open against the draught, and slams behind them. That is loud.
      person:
        at: outlet
        role: A midwife who sleeps beside the grille, since it is the one place that the dead never come.
        doing: Drying socks on the mesh, and listening to the ducts.
        wants: To keep ${control} off, or to be taken somewhere just as safe.
        offers: To say exactly where ${horde} are, at any time, by ear.
        knows: That the dead follow the smell from ${outlet} when the fans run.
      log:
        - Fans on for ten minutes. They all went and stood at the grille, sniffing.
        - Number two fan is obstructed. The obstruction asked me the time.
    cold:
      control:
        name: the chiller switch
        at: [Mortuary, Plant house, Staff kitchen, Switchboard]
        text: One green lamp is still lit, fed by panels on the roof. The switch is taped over, and the tape says NEVER.
        works: A hum that nobody had noticed stops. The panels’ current is free, and will run any one thing here that needs power.
        beat:
          name: Iced solid
          text: A leak has buried the switch in a block of ice. The pipe behind it is brittle, and full of freezing gas.
          things: A kettle, chemical heat packs, a bag of salt, and a small steel mallet.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: The pipe cracks, and shrieks a white jet across your arm.
          partial: The switch moves, and breaks off. It cannot be turned on again.
      outlet:
        name: the overflow cabinets
        at: [Cold room, Loading yard, Sterile store, Therapy gym, Triage]
        text: Glass-fronted drinks cabinets stand in a row, white with frost. There is a face behind each door.
        works: The frost runs. After three moves ${crowd 2} of the dead step out, slow and stiff, and ${horde} come to meet them.
      meets:
        power: {does: refreezes, text: "While ${other} runs, ${outlet} freeze again, with anything that has been lured inside."}
        flood: {does: hastens, text: "Water from ${other-outlet} reaches ${outlet}. They thaw in one move, and float open."}
        air: {does: chills, text: "${other} pull the cold out of ${outlet}, and along the ducts. Ice makes the floor at ${other-outlet} too slippery for the dead."}
      after: The thawed dead have warmed up, and are now the fastest things here. They wait at the way out.
      person:
        at: control
        role: A mortuary assistant who froze the bitten before they could turn, and promised each of them a cure.
        doing: Wiping the green lamp with a cuff, and writing down the temperature.
        wants: To keep ${control} on, whatever anyone else needs the current for.
        offers: Cold, stained overalls that the dead ignore for one beat.
        knows: That the roof panels could run any one machine in the building.
      log:
        - Roof panels will carry the chillers or one other thing. Not both. Do not ask me again.
        - Cabinet 4 was off for six minutes. She had turned round.

  hordes:
    discharged:
      name: the Discharged
      text: Two hundred patients in open-backed gowns, each holding a plastic bag of belongings. They were told that they could go home, and are looking for the door.
      sign: Bare feet slap on the floor, and thin plastic rustles.
      quirk: They follow anyone who walks confidently with a clipboard, at a walking pace, until that person looks back.
      closing: Their families have heard, and have come to collect them. Every way in is packed from outside.
      beat:
        name: Is this the way out?
        who: all
        text: They fill the area, and press close to ask. Anyone who hesitates is stripped of their clothes and belongings.
        ways:
          - Give clear directions, to somewhere else ${check charm standard 1}
          - Shoulder through to the nearest door ${check force standard 1}
        fail: You come out in the next area alone, and without an ${Item}.
        partial: One puts its wristband on you. They will know you again.
      chase:
        name: Going home
        who: all
        text: They have understood that the party knows the way out. They drop their bags, and for the first time they run.
        ways:
          - Outrun them on the polished floor ${check speed standard 1}
          - Send a trolley spinning into their legs ${check aim standard 1}
        fail: They go over you. Someone must come back and pull you up.
        partial: You keep ahead by throwing down an ${Item}.
    night-shift:
      name: the Night Shift
      text: Every nurse and orderly who stayed, moving in one silent body with pen torches. They put anyone who is out of bed back into one, and fasten the straps.
      sign: Dozens of small lights slide along the wall, and someone says “Shh.”
      quirk: They pass by anyone lying in a bed or on a trolley with closed eyes, after taking a pulse.
      closing: The day shift has arrived to relieve them, and stands ten deep outside every way in.
      beat:
        name: Back to bed
        who: all
        text: Cold hands take each character by the elbow, quite gently. The grip tightens until the bone creaks.
        ways:
          - Go limp, and slide away when they turn ${check stealth standard 1}
          - Quote a ward and a doctor that sound right ${check wits standard 1}
        fail: You are strapped to a trolley, and wheeled one area before you get loose.
        partial: They take an ${Item} away, for your own safety.
      chase:
        name: Absconding
        who: all
        text: All the torches turn at once. They come on in a line from wall to wall, with sheets stretched between them.
        ways:
          - Dive under the sheets before they close ${check speed standard 1}
          - Tear through the middle of the line ${check force standard 1}
        fail: You are wrapped and lifted. The others must stop to cut you out.
        partial: A sheet trails from your pack, and snags at the next door.

  ways_out:
    ambulance:
      name: the last ambulance
      at: [Ambulance bay, Loading yard]
      text: It is parked nose out, against a padlocked side gate. The keys are in it, and so is the patient.
      needs:
        power: Its battery is on a wall charger, and is flat until ${other} has run for three moves.
      alone: Its battery has one start left in it.
      meets:
        alarm: {text: "A call from ${other} also sounds its radio, and the patient climbs out to answer."}
      beat:
        name: Through the gate
        who: all
        text: The gate will take two blows. Between them the dead reach the open back doors, and the patient sits up.
        ways:
          - Hold the doors shut ${check force standard 1}
          - Pelt them with everything on the shelves ${check aim standard 1}
        fail: You are dragged half out, and lose an ${Item} to the road.
        partial: One of them is on the roof, and is coming with you.
    linen-chute:
      name: the linen chute
      at: [Laundry, Ward passage, Sterile store, Staff kitchen]
      text: A steel hatch opens on a smooth slide, which ends in a truck in the lane. It is too slick to climb from outside.
      meets:
        flood: {text: "Once ${other} has run, the chute is wet and fast. Everyone goes down it ${position good}."}
        air: {text: "While ${other} run, suction holds the hatch shut. They must be stopped first."}
      beat:
        name: The blockage
        who: all
        text: Halfway along is a plug of sheets, and someone is wrapped up in it. Each person must get past those arms.
        ways:
          - Go feet first, as fast as you can ${check speed standard 1}
          - Ease by without waking it ${check stealth standard 1}
        fail: You stick, face to face with it, until the next person hits you.
        partial: You arrive, but an ${Item} stays in the sheets.
    undertakers-door:
      name: the undertakers’ door
      at: [Chapel, Mortuary, X-ray room, Porters’ lodge]
      text: A plain door behind a curtain leads to a quiet side street. It has no handle outside, and a magnetic bolt within.
      needs:
        shutters: The bolt is part of the quarantine, and holds until ${other} is thrown.
        power: The release button is dead until ${other} is running.
      alone: The bolt has failed, but the door has swollen in its frame.
      beat:
        name: The bearers
        who: all
        text: Six dead men in black wait outside, with an empty stretcher. They have come for somebody, and will not leave without.
        ways:
          - Tell them solemnly that it is the next one ${check charm standard 1}
          - Give them something of about the right weight ${check wits standard 1}
        fail: They carry you half a street before you can roll off.
        partial: They take an ${Item} as the personal effects.

  noise:
    early:
      - text: All over the building, bed springs creak as people sit up.
        effect: Move ${horde} one area towards the party.
      - text: Call lights come on, one after another, along the way that the party came.
        effect: The next roll to hide is ${position bad}.
      - text: A telephone rings in the next area, until someone lifts it. There is breathing.
        effect: ${horde} head for that area.
    middle:
      - text: Those who cannot walk have got out of bed, and are coming along the floor.
        effect: Going back through the last area costs 1 ${Harm}, or a loud fight.
      - text: The dead start to wedge doors open, as they were trained to do for stretchers.
        effect: Until the next box is filled, ${horde} go two areas in each move.
      - text: A ceiling tile lifts, and is lowered again.
        effect: The next beat deals 1 more ${Harm}.
      - text: Someone living screams for a nurse, and then thinks better of it.
        effect: ${horde} head for the nearest person in the cast.
      - text: The wards have emptied. The sound of feet now comes from above and below.
        effect: Move ${horde} three areas towards the party.
    last:
      - text: Every door in the hospital opens, and everyone who was ever admitted comes out.
        effect: ${horde} arrive wherever the party is, and again after every second beat.
      - text: The whole building says, in a thousand tired voices, that it hurts.
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.

  papers:
    plan_title: In an emergency
    plan:
      - Walk, do not run. Patients who cannot be moved should be reassured.
      - Staff will direct you. Follow anyone in uniform.
      - Close all doors behind you. Do not go back for belongings or relatives.
    log_title: Estates department, night book
    log:
      - Nobody came to relieve me. Will do one more round.
      - I have read back through this book, and it is all in my writing. I do not remember any of it.

  ties:
    - ${pc} finds ${pc.their} own name on a wristband on the floor, dated last spring. Ask what comes back. ${pc.they know} what is in any one adjoining area.
    - ${pc} once sat here for three nights beside somebody’s bed. Ask whose. ${pc.they remember} a staff door, which joins this area to any other in the zone.
    - One of the dead nurses knows ${pc}, and says “You’re looking much better.” She will do one simple thing that ${pc.they ask}.
    - ${pc} had a summer job here, pushing trolleys. Ask why it ended. ${pc.their} first roll at any control is ${position good}.
    - A get-well card on the floor is in ${pc}’s writing. Ask who it was for. That person is among ${horde}, and will hold the others back once.
    - ${pc} cannot bear the smell of this place. Ask why. ${pc.they notice} ${horde} one area sooner than anyone else.
    - A file with ${pc}’s photograph lies open on a chair. Reading it takes one move, and gives back a memory. Ask which.
    - ${pc} was born here, and was told the story often. Ask for one odd detail about the building. It is true, and useful now.
