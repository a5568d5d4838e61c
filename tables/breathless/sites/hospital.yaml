Hospital:
  arrival:
    - Hundreds of windows look down at you, with a pale gown standing in each. One figure lifts a hand to the glass. Then they all do.
    - A bedsheet hangs from the hospital roof, painted with the words STILL ALIVE. Underneath, in something darker, someone has added COME IN.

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
        Triage: {furniture: [screens, stretchers, desks], text: "Coloured patient tags hang in bunches. The black ones, for the dead, have run out. The folding screens would hide three people."}
        Security desk: {furniture: [switchboard, bins], front: glass, text: "Anyone behind the one-way glass can watch unseen. A bin holds everything that was ever taken off a visitor."}
      complications:
        - A stretcher rolls past on its own, with the straps still buckled, and hits a door.
        - An ambulance radio wakes, and a calm voice asks how many beds are free.
        - Someone behind a curtain says one character’s name, and asks if it is their turn.
    Outpatient wing:
      floor: Ground floor
      layout: concourse
      read:
        - Hundreds of crutches lie where they were dropped. Long smears lead away from them, and none towards the doors.
        - A bunch of foil balloons drifts along at head height. There is no draught.
      areas:
        Atrium: {role: main, furniture: [piano, seats, plants], text: "A grand piano on castors stands under the glass roof. Every sound here comes back twice."}
        Revolving doors: {role: entry, furniture: [revolving-door, counter], text: "The doors still turn, one person at a time. A chair leg would jam them with something inside."}
        Dispensary:
        Chapel: {furniture: [pews, altar], text: "Its carpet swallows footsteps. The prayer book is full of room numbers, most of them crossed out."}
        Switchboard: {furniture: [switchboard], text: "Headsets dangle from a long desk. A wall chart lists the telephone in every room."}
        Therapy gym: {furniture: [weights, wheelchairs, mirrors], text: "Parallel bars, weights and wheelchairs fill the room. A long mirror shows anyone who comes in."}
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
        Loading yard: {role: main, outdoor: true, furniture: [bins, van], text: "The concrete slopes. A big wheeled bin would roll the whole way, and flatten whatever it hit."}
        Goods gate: {role: entry, outdoor: true, furniture: [crates, pallets], text: "The gate hangs by one hinge, and shrieks if pushed. Heavy parcels are stacked beside it, and would wedge it."}
        Plant house: {furniture: [machines, tanks], text: "Its walls are lined with foam, so a shout dies at the door. Ear defenders hang on a nail."}
        Cylinder store: {furniture: [cylinders, racks], text: "Steel cylinders stand in racks, most of them empty. One dropped on the floor rings like a bell."}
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
        Ward passage: {role: main, furniture: [stretchers, wheelchairs], text: "The polished floor squeaks under rubber soles, but not under socks. A handrail runs its whole length."}
        Surgical ward:
        Staff kitchen:
        Nurses’ station: {furniture: [round-counter, cabinets], front: open, text: "Domed mirrors show every approach. The whiteboard lists who is in each bed, and which of them bite."}
        Day room: {furniture: [armchairs, tables], text: "High-backed chairs face a dead television. From the door, there is no telling which are empty."}
        Isolation suite: {role: inner, furniture: [curtained-beds], front: glass, text: "Two glass doors make an airlock. A speaking panel lets people talk without opening either."}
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
        Scrub hall: {role: main, furniture: [sinks, lockers, stretchers], text: "Steel troughs run down one wall. The soap in the dispensers would make the floor like ice."}
        Operating theatre:
        Recovery room: {furniture: [beds], text: "The beds have rails, and brakes that lock. Two side by side would block a doorway."}
        Sterile store: {tags: [confinement], furniture: [shelves, boiler], text: "Wrapped trays fill the shelves. The steel oven is big enough to hide in, and latches from outside."}
        Viewing gallery: {furniture: [theatre-seats], front: glass, text: "Steep seats face a wall of thick glass. A lecturer’s pointer throws a bright red dot."}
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
        Service tunnel: {role: main, furniture: [pipes, forklift], text: "Tapping on the pipes sounds as if it comes from far away. An electric cart stands with its trailer hitched."}
        Laundry:
        Cold room:
        Boiler room: {furniture: [boiler, pipes], text: "Soot lies thick enough to show every footprint. Long iron rakes lean by the door."}
        Records: {furniture: [shelves, cabinets], text: "The shelves roll on rails. Turning a wheel opens one aisle, and crushes whatever is in the next."}
        Mortuary: {tags: [confinement], furniture: [drawers, stretchers], text: "Forty steel drawers line the wall, and nine are empty. They slide without a sound."}
      complications:
        - Something heavy drops out of the pipes overhead, lands badly, and starts to get up.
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
      fail: One digs its nails into your cheek and screams a name, which is loud.
      partial: One follows you, crackling its flowers. Your next roll to hide is ${position bad}.
    - name: The sharps
      at: Loading yard
      who: all
      sign: The ground glitters, and crunches at the edges.
      text: Bins of used needles have burst across the concrete. They lie thickest under harmless-looking paper, and go straight through a boot.
      ways:
        - Read the ground, and pick a line ${check wits standard 1}
        - Toss flat boxes ahead, as stepping stones ${check aim standard 1}
      fail: You cry out, and limp. Your next ${Check} on foot is ${position bad}.
      partial: Everyone waits while you pull one out, and ${horde} get a free move.
    - name: The sleepwalkers
      at: Ward passage
      who: all
      sign: Small wheels squeak, stop, and squeak again.
      text: Dead patients shuffle up and down, pushing drip stands. Their tubes have tangled into one net, and a tug on it brings them all.
      ways:
        - Duck through as the net lifts ${check speed standard 1}
        - Trace the tubes, and cut the one that matters ${check craft standard 1}
      fail: The stands crash down round you, which is loud.
      partial: A drip needle tears your arm, and you leave a trail of blood.
    - name: The count
      tags: [body-horror]
      at: Scrub hall
      sign: A flat voice is counting, and keeps stopping one short, at eleven.
      text: A dead nurse blocks the way, counting swabs after an operation. One swab is missing, and she cuts open anyone who passes, to look for it.
      things: Boxes of gauze, a bin with a foot pedal, and a marker board that says 12.
      ways:
        - ${check charm standard 2}
        - ${check aim standard 1}
      fail: She gets two fingers into the cut. Your next roll is ${position bad}.
      partial: She lets you by, and screams the count again, which is loud.
    - name: The linen train
      at: Service tunnel
      who: all
      sign: An amber light swings across the wall, and something hums.
      text: A dead porter drives a train of linen carts up and down, scraping both walls. He speeds up when his lamp finds anyone.
      ways:
        - Sprint from doorway to doorway ${check speed standard 1}
        - Tip a cart off its wheels as it passes ${check force standard 2}
      fail: The carts overturn, and block the doorway behind you until someone clears it.
      partial: He sounds his horn at you, which is loud.
    - name: The reaching hands
      at: Recovery room
      who: all
      sign: Bed rails rattle, first one and then all of them.
      text: The dead lie strapped in two close rows, with their operations unfinished. They claw at anyone in the aisle, and ask whether it went well.
      ways:
        - Tell each one that it went very well ${check charm standard 1}
        - Shove the beds apart as you go ${check force standard 1}
      fail: One holds you on its pillow, while ${horde} get a free move.
      partial: One keeps hold of you until its bed tips over, which is loud.
    - name: The rolling stacks
      tags: [confinement]
      at: Records
      sign: Something rumbles, and ends in a soft thud.
      text: A dead clerk winds the shelves open and shut, hunting for one file. The only way across is down an aisle, and he closes each in turn.
      things: A kick stool, fat folders by the thousand, and a brass bell on the counter.
      ways:
        - ${check wits standard 2}
        - ${check force standard 2}
      fail: The shelves close on your pack, and flatten an ${Item}.
      partial: The shelves slam together behind you, which is loud.

  systems:
    power:
      control:
        name: the backup generator
        at: [Plant house, Boiler room, Ambulance bay, Loading yard]
        loud: true
        text: It is the size of a van, and stencilled THEATRES FIRST. The gauge shows enough fuel for tonight.
        works: The engine roars, and the emergency sockets go live. The party hears a rising electric whine from ${outlet}.
        beat:
          name: The flat starter
          who: team
          text: The starter battery is dead, so the engine’s heavy wheel must be spun by hand. The wheel kicks back hard enough to break a wrist.
          things: A long strap, a crank that nearly fits, and the battery of an electric wheelchair.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: The wheel kicks you flat, and ${horde} get a free move.
          partial: You breathe black smoke. Your next roll is ${position bad}.
      outlet:
        name: the defibrillator
        at: [Triage, Recovery room, Nurses’ station, Therapy gym]
        text: This machine for restarting hearts has fallen over. Both its paddles rest on a steel plate in the floor, beside one shoe.
        works: Its button now electrifies the floor plate. Shocking ${horde} makes them lose a move. Whoever presses the button must stand within their reach.
      barrier:
        name: the electric doors
        text: Two slabs of wired glass meet without a handle. A dark sensor looks down from above.
        works: The generator feeds the door motors, so the doors slide apart.
        force: They can smash the wired glass, and crawl through the hole.
        beat:
          name: Pressed to the glass
          who: all
          text: Patients have been pressing on the far side for months. They fall through in a heap, and grab at ankles.
          ways:
            - Jump the heap before it untangles ${check speed standard 1}
            - Kick a path through ${check force standard 1}
          fail: They drag you down, and ${horde} get a free move.
          partial: One keeps your boot. Your next roll to run is ${position bad}.
        after: The doors have jammed on a body, and chop open and shut. The last person through takes 1 ${Harm}.
      needs: {}
      meets:
        flood: {does: electrifies, text: "Damp seeps up round ${outlet}. Anyone who presses its button without standing on something dry takes 1 ${Harm}."}
        gas: {does: ignites, text: "A gas pipe works loose above ${outlet}. Each shock now makes it lash about, for 1 ${Harm} to whoever presses the button."}
        cold: {does: overloads, text: "The bodies on the floor round ${outlet} jerk awake. They deal 1 ${Harm} to anyone who passes."}
      after: Every heart monitor starts to shriek, and covers the sound of feet. That gives ${horde} a free move.
      person:
        at: elsewhere
        role: A retired bus driver with a mechanical heart pump, whose last battery shows one bar.
        doing: Sitting very still, with a plug in one hand, counting heartbeats.
        wants: To have ${control} started, so that the battery can be charged.
        crossed: ${npc} dies. When the party next passes, the body rises, and deals 1 ${Harm} to one of them.
        offers: To walk off singing, once. That draws ${horde} to any area that the party names.
        knows: That ${outlet} will electrify the floor as soon as there is power.
      log:
        - Someone pressed the defibrillator while it lay on the floor plate. Six patients were standing there. They danced, and then they got up.
        - The defibrillator runs off the generator. It drops everyone on the floor plate, but you must stand right beside them.
    flood:
      tags: [drowning]
      control:
        name: the drainage pump
        at: [Boiler room, Laundry, Loading yard, Service tunnel, Plant house]
        text: A squat red pump with its own motor sits over a drain. Its fat hose runs away through the building.
        works: The pump gulps, and the hose swells. The party hears water gushing from ${outlet}.
        beat:
          name: The blocked strainer
          text: A dead man is wedged in the drain, blocking the pump. He grabs anyone who reaches in.
          things: Long forceps, a mop, rubber gloves, and a lever marked REVERSE.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: He pulls your face under. Your next roll is ${position bad}.
          partial: He comes loose, howling, which is loud.
      outlet:
        name: the end of the hose
        at: [Mortuary, Waiting room, Chapel, Cylinder store]
        text: A canvas hose lies slack across the floor. A wall of sandbags runs right round the area.
        works: The area fills to the thigh. If led through it, ${horde} lose a move. The party’s own rolls to run here are ${position bad}.
      barrier:
        name: the flooded passage
        text: The way dips, and black water meets the ceiling. Pill bottles bob against the top step.
        works: The pump draws from this water, which sinks to ankle depth.
        force: They can swim twenty metres under the ceiling, blind, among reaching hands.
        beat:
          name: What lay on the bottom
          who: all
          text: Patients were being wheeled this way when the water came. They are still in their chairs, soft and white, and they reach for passing legs.
          ways:
            - Slip along the wall, without a ripple ${check stealth standard 1}
            - Tip the chairs over, one by one ${check force standard 1}
          fail: You are held in a lap, while ${horde} get a free move.
          partial: You swallow foul water and cannot stop coughing, which is loud.
        after: The patients have slid from their chairs, and lie under the shallow water. They deal 1 ${Harm} to whoever goes first.
      needs: {}
      alone: ""
      meets:
        power: {does: charges, text: "A live cable drops beside ${outlet}. Kicking it into the water while ${horde} are wading there thins them."}
        lift: {does: feeds, text: "Bodies wash out of ${outlet}. They lie under the water there, and deal 1 ${Harm} to anyone who wades."}
        cold: {does: chills, text: "Meltwater pours down the drains and out of ${outlet}, thick with slush. Wading there now traps ${horde}."}
      after: Water has welled up from every drain, and all footsteps splash. The next roll to hide is ${position bad}.
      person:
        at: outlet
        role: A records clerk who dropped nine hundred patients’ photographs here, and is keeping them for the families.
        doing: Wiping a photograph, and saying the name aloud.
        wants: Help to gather every picture, wet or dry. Helping gives ${horde} a free move.
        crossed: ${npc} screams the patients’ names after the party, which is loud.
        offers: The real name of one of the dead. Calling it puts one roll against the dead ${position good}.
        knows: That ${control} will flood this area, and that the dead wade very slowly.
      log:
        - The pump hose does not reach the street, so it floods a room. They wade so slowly. I had time to recognise every one.
        - The pump fills the sandbagged room to the thigh. They cannot hurry in it, and nor can you.
    gas:
      name: Gas
      tags: [fire]
      control:
        name: the gas valves
        at: [Cylinder store, Sterile store, Nurses’ station, Plant house, Boiler room]
        text: White pipes for oxygen and anaesthetic fan out from a row of brass wheels. One gauge shows a leak.
        works: The anaesthetic shuts off, and the oxygen comes on. The party hears plastic swelling and creaking at ${outlet}.
        beat:
          name: The frosted wheels
          who: team
          text: The labels have peeled off, and the wheels are cold enough to take skin. The wrong one vents with a scream.
          things: A faded pipe chart, a stethoscope, thick towels, and a long wrench.
          ways: ["${check wits standard 1}", "${check force standard 1}"]
          fail: The wrong valve screams, which is loud.
          partial: The cold numbs your hand. Your next roll is ${position bad}.
      outlet:
        name: the oxygen tent
        at: [Surgical ward, Triage, Recovery room, Therapy gym, Waiting room]
        text: A clear plastic tent hangs limp over a bed, and its pipe runs into the wall.
        works: The tent fills with oxygen. A spark or gunshot explodes it, once, which is loud and thins ${horde} if they are here. Anyone else here takes 2 ${Harm}.
      barrier:
        name: the gas-filled passage
        text: A cracked pipe hisses, and the air smells sickly sweet. Three scavengers lie along the way, each a little further than the last.
        works: The valves cut off the anaesthetic that leaks here, and the air clears.
        force: They can run through on one breath, and drag out whoever faints.
        beat:
          name: The three sleepers
          who: all
          text: The scavengers died in their sleep, and the first footstep wakes them. They still have their crowbars.
          ways:
            - Step over them without a sound ${check stealth standard 1}
            - Hit each one before it is upright ${check aim standard 1}
          fail: A crowbar hooks your pack, and drags out an ${Item}.
          partial: One beats its crowbar on the pipes, which is loud.
        after: Gas has pooled in a dip, and makes everyone drowsy. The party’s next roll is ${position bad}.
      needs: {}
      meets:
        power: {does: arms, text: "An electric blanket inside ${outlet} starts to short. Flicking any emergency socket now explodes the tent from a safe distance."}
        air: {does: spreads, text: "The ducts draw oxygen from ${outlet} all through the building. The next gunshot anywhere makes a flash, for 1 ${Harm} to the firer."}
        shutters: {does: bursts, text: "A shutter weight cracks the gas main, and anaesthetic leaks beside ${outlet}. Anyone who enters that area makes their next roll ${position bad}."}
        cold: {does: freezes, opens: true, text: "Freezing gas from ${other-outlet} backs up the pipes, and plugs the leak with ice. That clears ${barrier}."}
      after: An overfilled pipe bursts as the party passes. Flying metal deals 1 ${Harm} to whoever is last.
      person:
        at: elsewhere
        role: A welder with ruined lungs, who drags an almost empty cylinder on a luggage trolley.
        doing: Speaking three words to a breath, and tapping the gauge.
        wants: To have ${control} turned, and the cylinder refilled there.
        crossed: ${npc} runs out of air, and beats the empty cylinder on the floor for help, which is loud.
        offers: To cut a grille loose and drop it across one doorway (the party chooses). There ${horde} lose a move.
        knows: Which wheel to turn at ${control}. Rolls there are ${position good}.
      log:
        - Shut the leak, and the oxygen tent blew up like a balloon. One spark would kill everything in that room. I keep counting them in.
        - The valves fill the oxygen tent. A gunshot would set it off, so stand well back.
    alarm:
      control:
        name: the paging microphone
        at: [Switchboard, Security desk, Nurses’ station, Porters’ lodge]
        text: A microphone on a stalk stands beside a cassette player. The tape is labelled CODE BLUE.
        works: The party can now speak or play the tape, whenever someone is at the microphone. They hear the call boom out of ${outlet}.
        beat:
          name: The operator
          text: A dead operator sits at the microphone, whispering “Please hold.” She covers the switches with her arms, and bites at any hand.
          things: A ringing desk bell, a swivel chair on castors, and metres of curly cord.
          ways: ["${check charm standard 1}", "${check stealth standard 1}"]
          fail: Her teeth close and you yell, which is loud.
          partial: She whispers where you are into her headset, and ${horde} get a free move.
      outlet:
        name: the last loudspeaker
        at: [Day room, Waiting room, Atrium, Laundry, Recovery room]
        text: A grey horn hangs from its wire. All the others have been torn down.
        works: Each call is loud here, and draws ${horde} to this area. Anyone still here must face them.
      barrier:
        name: the crowd of dead doctors
        text: Thirty dead doctors and nurses fill the way, gloved to the elbow in old blood. Their heads are tilted, waiting to be called.
        works: The doctors run to answer the call on the loudspeaker, and do not come back.
        force: They can put on gowns and masks, and shove through among the scalpels.
        beat:
          name: The one who stayed
          who: all
          text: One tall surgeon ignores the call. He takes each passer-by by the chin, draws a dotted line on the throat, and reaches for his knife.
          ways:
            - Answer him like a colleague ${check charm standard 1}
            - Duck under his arm ${check speed standard 1}
          fail: He starts to cut, and you leave a trail of blood.
          partial: You cannot stop shaking. Your next roll is ${position bad}.
        after: The surgeon has laid out his knives, and is waiting. He deals 1 ${Harm} to whoever goes first.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It runs from its own battery.
      meets:
        air: {does: carries, text: "The ducts join ${other-outlet} to ${outlet}. The party can now make a call by whispering into the grille."}
        shutters: {does: sets off, text: "A quarantine warning blares from ${outlet}, and names the area where the party is. That draws ${horde} to the party."}
        lift: {does: announces, text: "The dead who lie under ${outlet} are woken by a chime. They deal 1 ${Harm} to anyone who passes."}
      after: The tape starts by itself, and dead staff run out at the party from all sides. The next roll to run is ${position bad}.
      person:
        at: elsewhere
        role: A florist who is looking for a doctor, an old friend, and is afraid of finding him.
        doing: Rehearsing a short message, and crossing most of it out.
        wants: To call him by name from ${control}. He comes, dead, and stands quietly while ${npc} takes his coat.
        crossed: ${npc} goes looking alone, calling his name, which draws ${horde} to that area.
        offers: His white coat. The wearer’s rolls to pass the dead are ${position good}.
        knows: That the dead staff run to any call, and that only ${outlet} still sounds.
      log:
        - Paged a doctor, to see. Everything in the building went and stood under the one speaker. Dear God, they all came.
        - Pulled down every speaker but one. If you must page, be somewhere else.
    shutters:
      control:
        name: the quarantine lever
        at: [Security desk, Switchboard, Scrub hall, Porters’ lodge]
        text: A steel box has one big lever, between the words CLEAN and DIRTY.
        works: Weights shift in the walls, and the lever locks over. The party hears ${outlet} rattle loose, ready to fall.
        beat:
          name: Two keys at once
          who: team
          text: The lever is locked by two keyholes, three metres apart. Both keys have snapped off, and a mistake sounds a buzzer.
          things: Tweezers, a tube of glue, a length of bandage, and a tendon hammer.
          ways: ["${check craft standard 0}", "${check aim standard 1}"]
          fail: The buzzer goes off, which is loud.
          partial: The lock is slow to turn, and ${horde} get a free move.
      outlet:
        name: the isolation shutters
        at: [Waiting room, Surgical ward, Atrium, Service tunnel]
        text: Steel slats are rolled up over each doorway, above a yellow stripe. A red handle is marked PULL TO SEAL.
        works: Pulling the red handle drops the shutters, and traps ${horde} if they are here. Whoever pulls it must roll out underneath, or take 1 ${Harm}. The shutters can be raised again.
      barrier:
        name: the red shutter
        text: A steel shutter is down, with DO NOT OPEN FOR ANY VOICE painted across it. It is dented from the other side.
        works: The lever releases the weights that raise this shutter.
        force: They can prise up one corner, and wriggle under the sharp edge.
        beat:
          name: The voices
          who: all
          text: Dead patients sit just beyond the shutter, politely asking to go home. They bite whoever answers, or meets their eyes.
          ways:
            - Walk through with your eyes down ${check stealth standard 1}
            - Promise that a doctor is just coming ${check charm standard 1}
          fail: They hang on you, thanking you, while ${horde} get a free move.
          partial: One wails that you promised, which is loud.
        after: The dead patients have crawled into the gap, and lie across it. The next roll to run is ${position bad}.
      needs: {}
      alone: ""
      meets:
        gas: {does: fills, text: "Gas pressure builds in the pistons of ${outlet}. They now slam down hard enough to thin ${horde} as well, once."}
        alarm: {does: links, text: "The quarantine circuit wakes a red button on ${other}. Pressing it drops ${outlet} from there, with nobody underneath."}
      after: A stray shutter crashes halfway down in front of the party. Ducking under it gives ${horde} a free move.
      person:
        at: outlet
        role: A junior doctor who ran away on the first night, and left sixty patients behind.
        doing: Reading down a list of sixty names.
        wants: To have ${control} thrown, and to hear the truth about the sixty. They are all dead.
        crossed: ${npc} goes looking for the sixty, and is next seen at the front of ${horde}.
        offers: To dress wounds once, which clears 1 ${Harm} from everyone.
        hides: ${npc.they were} the only doctor on duty.
        knows: That ${control} frees these shutters, and that the red handle then drops them.
      log:
        - Throw the lever, get them in under the shutters, pull the red handle. It held them all night.
        - Once the lever is thrown, the red handle drops the shutters. They fall fast, so be ready to roll.
    lift:
      control:
        name: the lift switches
        at: [Security desk, Plant house, Service tunnel, Ward passage]
        text: A cabinet marked FIRE BRIGADE USE holds a row of switches. Two small lamps show two cars, stuck between floors.
        works: Both cars start to move. The party hears a bell, and doors sliding open at ${outlet}.
        beat:
          name: The safety circuit
          text: A safety switch keeps cutting out. Someone must wedge it shut, between live contacts a finger’s width apart.
          things: Foil from a pill strip, wooden tongue depressors, and a wiring diagram with a corner missing.
          ways: ["${check craft standard 1}", "${check aim standard 2}"]
          fail: The shock throws you against the cabinet, which is loud.
          partial: Your arm goes numb. Your next roll is ${position bad}.
      outlet:
        name: the visitors’ lift
        at: [Atrium, Long corridor, Ward passage, Service tunnel]
        text: Its doors are shut. Behind them, several people are shifting their feet, and one is knocking.
        works: The lift opens here. Its ${crowd 1} dead passengers deal 1 ${Harm} to anyone who passes. Luring part of the crowd inside and shutting the doors thins ${horde}, once.
      barrier:
        name: the stalled bed lift
        text: Wide steel doors stand open on an empty shaft. The cables are furred with grease.
        works: The switches restart this lift too, and the car arrives with room for everyone.
        force: They can climb along the greasy cables.
        beat:
          name: The passenger
          who: all
          text: A dead patient lies on the roof of the lift. Halfway, it reaches in through the hatch, and feels for hair.
          ways:
            - Lie flat, and keep still ${check stealth standard 1}
            - Drive it back with whatever you can throw ${check aim standard 1}
          fail: You are hauled up and dropped with a boom, which is loud.
          partial: It keeps a handful of your hair. Your next roll is ${position bad}.
        after: The patient from the roof is inside the lift now. It deals 1 ${Harm} to whoever steps in first.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: The lifts run from a rescue battery.
      meets:
        flood: {does: floods, text: "The floor of ${outlet} gives way. Luring ${horde} in now thins them every time."}
        alarm: {does: links, text: "The emergency telephone in ${outlet} connects to ${other}. Speaking through it draws ${horde} straight into the car."}
      after: The passengers from ${outlet} have wandered into the party’s path. Getting round them gives ${horde} a free move.
      person:
        at: control
        role: A porter whose workmate got into the visitors’ lift eleven days ago, and has been knocking ever since.
        doing: Watching the two lamps, with one hand on the cabinet.
        wants: To have the party look inside ${outlet}. The workmate has turned, and ${npc} asks them to finish him.
        crossed: ${npc} goes to the workmate alone, and is killed. The screaming is loud.
        offers: To help carry anything heavy. One roll on the way out is ${position good}.
        knows: That ${control} will open ${outlet}, and that a crowd could be shut inside.
      log:
        - The visitors’ lift was full when it stuck. Once it is empty we could shut forty more in. They still walk into an open lift.
        - The switches bring the visitors’ lift down. Stand clear of the doors. Whoever is knocking in there is not alive.
    air:
      control:
        name: the ventilation fans
        at: [Plant house, Boiler room, Sterile store, X-ray room, Laundry]
        loud: true
        text: Two fans as tall as a door stand behind mesh. Arrows on the ducts show which way the air should go.
        works: The fans howl. The party feels all the air in the building slide away towards ${outlet}.
        beat:
          name: Something in the blades
          who: team
          text: A dead engineer is caught in one fan by his overalls. The blades will spin the moment that he comes free.
          things: A drip stand, a bone saw, a roll of strapping, and a wooden wedge.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: The blades slice your arm, and you leave a trail of blood.
          partial: His toolbox clatters into the blades, which is loud.
      outlet:
        name: the exhaust grille
        at: [Loading yard, Day room, Chapel, Laundry]
        text: Ribbons are tied to a wide grille, and hang straight down.
        works: The grille blows out a steady wind. Hanging worn clothing on it spreads the smell, and draws ${horde} here at once.
      barrier:
        name: the cloud of disinfectant
        text: Disinfectant powder hangs in the air, so thick that a lamp shows nothing. It stings at ten paces.
        works: The fans suck the powder away through a vent in the ceiling.
        force: They can grope through with their eyes shut, while the powder blisters their skin.
        beat:
          name: The cleaners
          who: all
          text: Dead cleaners in sealed suits are scouring the walls with wire brushes. They attack anything dirty, and the party is filthy.
          ways:
            - Roll in the powder, and pass as clean ${check wits standard 1}
            - Throw something foul the other way ${check aim standard 1}
          fail: They hold you down and scrub, and throw away an ${Item} as waste.
          partial: You get by, but leave a trail of white footprints.
        after: The cleaners have stirred the powder up, and it stings everyone’s eyes. The party’s next roll is ${position bad}.
      needs:
        cold: The freezers are using all the power, so they must first work ${other}.
      alone: The fans run from an emergency battery.
      meets:
        gas: {does: fuels, text: "Gas from the pipes streams out of ${outlet}. Jamming the grille builds up pressure, until it bursts off and thins ${horde}, once."}
        alarm: {does: echoes, text: "Stray dead gather at ${outlet}, drawn by a hum in the ducts. They deal 1 ${Harm} to anyone who passes."}
      after: The draught carries the party’s smell straight to ${horde}, who get a free move.
      person:
        at: outlet
        role: A midwife who sleeps beside the grille, since it is the one place that the dead never come.
        doing: Drying socks on the mesh, and listening to the ducts.
        wants: To leave with the party, since ${control} would bring the dead here.
        crossed: ${npc} screams after the party through the ducts, which is loud.
        offers: To say exactly where ${horde} are, at any time, by ear.
        knows: That the dead follow the smell from ${outlet} when the fans run.
      log:
        - Hung my shirt on the grille with the fans on. They all went and stood there, sniffing. They have eaten the shirt.
        - With the fans on, they follow any smell from the grille. Leave a sock there, and walk away quickly.
    cold:
      name: Freezers
      control:
        name: the freezer switch
        at: [Mortuary, Plant house, Staff kitchen, Switchboard]
        text: One green lamp is still lit, fed by solar panels. The switch is taped over, and the tape says NEVER.
        works: The freezers stop, which frees their current for other machines. The party hears ice cracking, and fingers squeaking on glass, at ${outlet}.
        beat:
          name: Iced solid
          text: A leak has buried the switch in a block of ice. The pipe behind it is brittle, and full of freezing gas.
          things: A kettle, chemical heat packs, a bag of salt, and a small steel mallet.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: The pipe cracks and shrieks, which is loud.
          partial: The cold deadens your hand. Your next roll is ${position bad}.
      outlet:
        name: the body freezers
        at: [Cold room, Loading yard, Sterile store, Therapy gym, Triage]
        text: Glass-fronted shop freezers stand in a row, white with frost. There is a face behind each door.
        works: The thawed dead reach out, and deal 1 ${Harm} to anyone who passes close. Toppling the row onto ${horde} thins them, once, and is loud.
      needs: {}
      meets:
        power: {does: charges, text: "The steel frames of ${outlet} become live. Luring ${horde} against the frames makes the crowd lose a move."}
        flood: {does: floats, text: "The drains back up under ${outlet}, and float the thawed dead out. Rolls to cross that area are ${position bad}."}
      after: The thawed dead have climbed out, and have warmed up enough to run. They deal 1 ${Harm} to whoever is last.
      person:
        at: control
        role: A mortuary assistant who froze the bitten before they could turn, and promised each of them a cure.
        doing: Wiping the green lamp with a cuff, and writing down the temperature.
        wants: To keep the frozen safe for a cure. If they are thawed, ${npc} wants the freezer doors tied shut.
        crossed: ${npc} goes to ${outlet} alone, and is pulled inside.
        offers: Overalls that smell of the dead. The wearer’s rolls to hide are ${position good}.
        knows: That ${outlet} are held upright only by ice, and would topple once thawed.
      log:
        - Only the ice holds those freezers to the floor. Thaw them, and one shove would bring the whole row down on somebody.
        - Freezer 4 was off for six minutes. She had turned round, and had got one arm out.

  hordes:
    discharged:
      name: the Discharged
      text: Two hundred patients who were sent home to die, still in their gowns. They cannot find the door. They seize anyone who might know it, and will not let go.
      sign: Bare feet slap on the floor, and thin plastic rustles.
      quirk: They follow anyone who walks confidently and says “This way.” If that person looks back or runs, they attack.
      closing: You hear hundreds of hands beating on every way in. The families have come to collect their patients, and are screaming the names.
      beat:
        name: Is this the way out?
        who: all
        text: They press close, asking the way home. Each takes hold of an arm or a fistful of hair, and each pulls a different way.
        ways:
          - Give clear directions, to somewhere else ${check charm standard 1}
          - Shoulder through to the nearest door ${check force standard 1}
        fail: Your shoulder is wrenched half out. Your next roll is ${position bad}.
        partial: One pushes its drip needle into you, and you leave a trail of blood.
      chase:
        name: Going home
        who: all
        text: They have understood that the party knows the way out. They run, with their tubes trailing, and trample those who fall.
        ways:
          - Outrun them ${check speed standard 1}
          - Send a trolley spinning into their legs ${check aim standard 1}
        fail: They run over you. Your next roll is ${position bad}.
        partial: One clings to your back, sobbing in your ear, until you tear it off.
    night-shift:
      tags: [confinement]
      name: the Night Shift
      text: Every nurse and orderly who stayed, moving in silence with pen torches. They strap down anyone who is out of bed, and hold a pillow over any face that makes a noise.
      sign: Dozens of small lights slide along the wall, and someone says “Shh.”
      quirk: They pass by anyone who lies down under a coat or sheet with closed eyes, after taking a pulse.
      closing: You hear soft shoes, hundreds of pairs, stopping outside every way in. Then all the handles are tried at once. The day shift has come.
      beat:
        name: Back to bed
        who: all
        text: Cold hands take each character by the elbow, and tighten until the bone creaks. One nurse comes forward with a pillow.
        ways:
          - Go limp, and slide away when they turn ${check stealth standard 1}
          - Quote a ward and a doctor that sound right ${check wits standard 1}
        fail: The pillow stays until you see stars. Your next roll is ${position bad}.
        partial: They jab you with an empty syringe. Your cry is loud.
      chase:
        name: Absconding
        who: all
        text: All the torches turn at once. They come on in a line from wall to wall, with sheets stretched between them.
        ways:
          - Dive under the sheets before they close ${check speed standard 1}
          - Tear through the middle of the line ${check force standard 1}
        fail: They wind a sheet round your face. You tear free, but lose an ${Item}.
        partial: A sheet tangles your legs. Your next roll is ${position bad}.

  ways_out:
    ambulance:
      name: the last ambulance
      at: [Ambulance bay, Loading yard]
      text: It faces a steel gate, which only a ramming from this side would burst. The keys are in it, and so is a dead patient.
      needs:
        power: Its battery is flat and on a charger, so they must first work ${other}.
      alone: Its battery has just enough charge to start it.
      meets:
        alarm: {text: "A call from ${other} has sounded on its radio, and has drawn the nearest dead off. The first roll here is ${position good}."}
      beat:
        name: Through the gate
        who: all
        text: The gate will take two blows. Between them the dead reach the open back doors, and the patient sits up.
        ways:
          - Hold the doors shut ${check force standard 1}
          - Pelt them with everything on the shelves ${check aim standard 1}
        fail: You are dragged half out, and your legs are battered along the road.
        partial: One of them climbs onto the roof, and leaves with you.
    linen-chute:
      tags: [confinement]
      name: the linen chute
      at: [Laundry, Ward passage, Sterile store, Surgical ward]
      text: A steel hatch opens on a long, smooth slide, which ends in a laundry truck in the lane. It is too slick to climb from outside.
      meets:
        flood: {text: "Damp from ${other-outlet} has made the chute wet and fast. Everyone rolls ${position good}."}
        air: {text: "The draught from ${other} has loosened a blockage in the chute. The first roll is ${position good}."}
      beat:
        name: The blockage
        who: all
        text: Halfway along is a plug of sheets, with a dead man wrapped up in it. Each person must get past his arms.
        ways:
          - Go feet first, as fast as you can ${check speed standard 1}
          - Ease by without waking him ${check stealth standard 1}
        fail: You stick, face to face with him, and lose an ${Item} getting loose.
        partial: His nails rake your back as you slide by.
    undertakers-door:
      name: the undertakers’ door
      at: [Chapel, Mortuary, X-ray room, Porters’ lodge]
      text: A steel door behind a curtain leads to a quiet side street. It has no handle outside, and is bolted within.
      needs:
        shutters: Its bolt is part of the quarantine locks, so they must first work ${other}.
        power: Its electric bolt has no power, so they must first work ${other}.
      alone: The bolt is stiff, but slides by hand.
      beat:
        name: The bearers
        who: all
        text: Six dead undertakers wait outside with a stretcher and a sack. They have come for a body, and will make one if they must.
        ways:
          - Tell them solemnly that the body is just coming ${check charm standard 1}
          - Give them something of about the right weight ${check wits standard 1}
        fail: They break two of your fingers before you fight clear.
        partial: One takes your measurements, and walks after you down the street.

  noise:
    early:
      - text: All over the building, bed springs creak as people sit up.
        effect: Move ${horde} one area towards the party.
      - text: Call lights come on, one after another, along the way that the party came.
        effect: The next roll to hide is ${position bad}.
      - text: A telephone rings in the next area, until someone lifts it. There is breathing.
        effect: Put the noise marker on an area next to the party.
    middle:
      - text: Those who cannot walk have got out of bed, and are coming along the floor.
        effect: The next person to go back through the last area takes 1 ${Harm}.
      - text: The dead start to wedge doors open, as they were trained to do for stretchers.
        effect: Move ${horde} two areas towards the noise marker.
      - text: A ceiling tile lifts. A face looks at each of the party in turn, and the tile is lowered.
        effect: The next beat deals 1 more ${Harm}.
      - text: Someone living screams for a nurse, and then thinks better of it.
        effect: Put the noise marker on the nearest person in the cast.
      - text: The wards have emptied. The sound of bare feet now comes from every side.
        effect: Move ${horde} three areas towards the party.
    last:
      - text: Every door in the hospital opens, and everyone who was ever admitted comes out.
        effect: Put ${horde} in an area next to the party. From now on they go towards the party in every move.
      - text: The whole building says, in a thousand tired voices, that it hurts.
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.

  papers:
    plan_title: In an emergency
    plan:
      - Walk, do not run. Patients who cannot be moved should be reassured.
      - Staff will direct you. Follow anyone in uniform.
      - Close all doors behind you. Do not go back for belongings or relatives.
    log_kind: ledger
    log_title: Estates department, night book
    log:
      - Nobody came to relieve me. Will do one more round.
      - I have read back through this book, and it is all in my writing. I do not remember any of it.

  ties:
    - ${pc} finds ${pc.their} own name on a wristband, dated last spring. Ask what comes back. Once, ${pc.they remember} what is in an adjoining area.
    - {text: "${pc} once sat in this hospital for three nights beside somebody’s bed. Ask whose. ${pc.they know} where to keep out of sight, so ${pc.their} first roll to hide is ${position good}.", tags: [grief]}
    - One of the dead nurses knows ${pc}, and says “You should never have been let out.” Ask why. Once, she pulls another of the dead off ${pc.them}, which saves 1 ${Harm}.
    - ${pc} once followed a caretaker round this hospital, lost and frightened. Ask why. ${pc.their} first roll at any control is ${position good}.
    - A get-well card on the floor is in ${pc}’s writing. Ask who it was for. That person is among ${horde}. Once, calling the name makes them lose a move.
    - ${pc} cannot bear the smell of this place. Ask why. Once, ${pc.they smell} exactly which area ${horde} are in.
    - A file with ${pc}’s photograph lies open on the ground. Ask what it says that ${pc.they have} survived. ${pc.their} next roll is ${position good}.
    - ${pc} was born here, and was told the story often. Ask for one odd detail about the building. It is true, and puts one roll ${position good}.
