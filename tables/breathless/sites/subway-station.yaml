Subway station:
  zones:
    Street concourse:
      floor: Street level
      layout: concourse
      read:
        - Daylight reaches a few steps in, and gives up. The departure board has one word left, which is DUE.
        - Free newspapers cover the floor, all from the same morning. Something is crawling along underneath them.
      areas:
        Grand concourse: {role: main, furniture: [pillars, seats], text: "Belts on posts mark out a winding queue. They clip into any shape, and the dead keep to them."}
        Ticket hall:
        News kiosk:
        Lost property office:
        Photo booths: {furniture: [stalls], text: "Each has a half curtain, and a flash that still works once. The strips in the tray show somebody forgetting."}
        Left luggage: {furniture: [lockers, crates], text: "Trolleys nest in a long steel snake, which two people could swing. Several suitcases are ticking, or scratching."}
      complications:
        - The board clatters through all its letters, and stops on one character’s home street.
        - A dead woman under the clock decides that one of them is the person she is meeting.
        - A wheeled suitcase rolls out from behind a pillar, with a hand still on it.
    Bus interchange:
      floor: Street level
      layout: yard
      read:
        - Buses stand at every stop with their doors open. All their blinds have been wound to REPLACEMENT SERVICE.
        - Warm air breathes up through the pavement, lifts the litter, and draws it back down.
      areas:
        Bus stands: {role: main, outdoor: true, furniture: [truck, seats], text: "The buses are parked door to door, making a covered way. Each has a bell that the dead stop for."}
        Taxi rank: {role: entry, outdoor: true, furniture: [cars], text: "The cabs are unlocked, and their partitions are shatterproof. The front one would roll if its brake were off."}
        Cycle racks: {outdoor: true, furniture: [racks], text: "The upper racks swing down on springs, at head height. One bicycle has been left unlocked."}
        Coffee cart: {outdoor: true, furniture: [stalls, bins], text: "It has wheels, a wide umbrella and a drum of syrup. The dead will stop to take a cup."}
        Vent tower: {furniture: [machines, pipes], text: "Slatted walls let those inside see out. Whatever is said in here is heard somewhere far below."}
      complications:
        - A bus sinks a little on its springs, as everybody upstairs stands up.
        - Fingers come up through a grating, and close on someone’s laces.
        - A dead driver opens his cab door across their path, and waits for them to get in.
    Mezzanine:
      floor: Upper passages
      level: -1
      layout: tunnels
      read:
        - White tiles curve away in both directions. Every sign says WAY OUT, and no two of them agree.
        - The same smiling face is on every poster. At shoulder height, a long brown smear has worn its mouth away.
      areas:
        Crossways: {role: main, furniture: [pillars], text: "Passages meet here, with a rail down the middle of each. Footsteps always seem to come from the wrong one."}
        Escalators:
        Foot tunnel:
        Heel bar: {furniture: [counter, machines], text: "Sheets of crepe rubber would silence any boot. The glue takes a few minutes, and reeks."}
        Public toilets: {furniture: [toilets], text: "A coin gate lets one person in at a time. A cleaner’s yellow sign still turns the dead aside."}
        Counting room: {role: inner, furniture: [tables, cabinets], text: "Two doors are linked, so that one is always shut. Sacks of fares are stacked like sandbags."}
      complications:
        - Their own footsteps go on for some time after they have stopped.
        - A dead tourist spreads a map across the passage, and will not move until shown the way.
        - A poster bulges, and splits. There was a doorway behind it.
    Staff quarters:
      floor: Upper passages
      level: -1
      layout: corridor
      read:
        - Behind the tiles, the station is bare black iron. Orange jackets hang along it, and shine back like eyes.
        - A roster covers the wall. Beside each driver is a time out, and the column for time in is empty.
      areas:
        Staff passage: {role: main, furniture: [lockers, pipes], text: "Louvred doors let anyone here watch the public side unseen. Cables hang in loops strong enough to swing on."}
        Drivers’ mess:
        Substation: {furniture: [machines, cabinets], text: "Rubber mats make a silent path between grey cabinets. A long wooden hook hangs ready for pulling people away."}
        Lamp room: {furniture: [shelves, tables], text: "Hand lamps stand in rows, with red and green glasses. Dead railway staff will stop for a red one."}
        Poster store: {furniture: [racks, barrels], text: "Buckets of paste stand among rolls of huge paper. One sheet would make a doorway look like a wall."}
        Training room: {furniture: [desks, machines], text: "A mock cab faces a painted tunnel. Its horn is real, and has one blast of air left."}
      complications:
        - A wall telephone buzzes. A driver somewhere asks whether he may move his train yet.
        - One of the orange jackets steps away from the wall.
        - A dead supervisor hands someone a lamp, and points firmly into the dark.
    Deep platforms:
      floor: Deep level
      level: -2
      layout: platform
      read:
        - The yellow line has been worn away in patches, exactly where the doors used to stop. The patches are wet.
        - The rails tick and sing, as they do when a train is coming. They have been doing it for months.
      areas:
        Platform:
        Stalled train:
        Tunnel mouth:
        Signal room:
        Cross passage: {furniture: [seats], text: "It is short, and narrow enough for one person to hold. A snack machine rocks on a broken foot."}
        Sand drag: {furniture: [tracks, rubble], text: "The rails end in a long bed of sand. It stops anything that runs into it, including people."}
      complications:
        - Two white lights appear far down the line. They are not quite level, and they are walking.
        - Someone feels a hand in the small of their back, pressing gently towards the edge.
        - A wind gets up from nowhere, and takes somebody’s hat and map along the track.
    Closed line:
      floor: Deep level
      level: -2
      layout: tunnels
      read:
        - The tiles here spell out a station that is on no map. The posters advertise things that your grandparents bought.
        - Black dust lies on everything, as soft as fur. A great many people have walked through it, all on tiptoe.
      areas:
        Ghost platform: {role: main, furniture: [tracks, pillars], text: "A thin brick wall runs along the old edge. Its mortar is rotten, and one good push would fell it."}
        Old shelter: {furniture: [cots], text: "Iron bunks stand three high, and are bolted to nothing. A wind-up gramophone sits on one."}
        Works siding: {furniture: [tracks, crates], text: "A hand trolley stands on the rails, loaded with sleepers. It has a good turn of speed, and no brake."}
        Boring machine: {furniture: [machines, rubble], text: "Its toothed face fills the tunnel, with one hatch through the middle. The hatch bolts on either side."}
        Sump chamber: {furniture: [pumps, pipes], text: "Drips fall here as steadily as footsteps, and cover real ones. The mud holds a boot fast."}
        Spiral stair: {furniture: [stairs], text: "It winds up to a bricked-off door. Anything rolled from the top takes a full minute to clang down."}
      complications:
        - A ring of the tunnel lining cracks, and a bolt shoots across like a bullet.
        - Somebody sneezes in the dust. A voice in the dark says “Bless you.”
        - There is one more set of footprints behind them than there are people.

  hazards:
    - name: Under the board
      at: Grand concourse
      who: all
      sign: Hundreds of faces are tilted upwards, and not one is moving.
      text: The dead stand gazing at the departure board. Whenever a flap drops, they all bolt across the floor together, and then stop again.
      ways:
        - Watch the flaps, and move between rushes ${check wits standard 1}
        - Hit the board, to send them the other way ${check aim standard 0}
      fail: You are carried off your feet, and set down by a different door.
      partial: An ${Item} is kicked away across the floor, among their legs.
    - name: Room for one more
      at: Bus stands
      who: all
      sign: A bus is rocking, and its windows are completely dark.
      text: A dead conductor packs everyone who passes into one bus. It has been full since the first day, and he uses his boot.
      ways:
        - Tell him that you are waiting for another number ${check charm standard 0}
        - Brace yourself in the doorway, and shove back ${check force standard 2}
      fail: You are pressed in among them, and leave by a window without your coat.
      partial: He rings the bell at you, over and over.
    - name: The tide
      at: Crossways
      who: all
      sign: A sound like a river swells, fades, and swells again.
      text: The dead are changing lines. They pour out of one passage and into another, and grind anyone who stands still along the tiles.
      ways:
        - Cut across slantwise, at their own pace ${check speed standard 1}
        - Pull yourself along the middle rail ${check force standard 1}
      fail: You come ashore in the next area, with no idea where the others are.
      partial: Your strap is hooked on an umbrella, and its owner comes with you.
    - name: The lookout
      at: Staff passage
      sign: A lamp swings from green to red, and back.
      text: A dead lookout guards the passage, with a horn at his lips. He flings anyone without an orange jacket against the wall, out of danger.
      things: A torn orange vest, a green flag, a tin of fuses, and a low cable tray.
      ways:
        - ${check wits standard 1}
        - ${check stealth standard 1}
      fail: He holds you flat to the iron, waiting for a train that never comes.
      partial: He lets you go, and gives one long blast on the horn.
    - name: The fluffers
      at: Ghost platform
      who: all
      sign: Small brushes are scratching along the rails, in a row.
      text: Dead night cleaners crawl abreast, picking hair from the track with scrapers. They have taken all that there was, and can feel a head nearby.
      ways:
        - Cover your hair, and step between them ${check stealth standard 1}
        - Throw something woolly down the line ${check aim standard 1}
      fail: You are pulled down by the hair, and must cut yourself free.
      partial: One has a thread of your jumper, and follows it as it unravels.
    - name: Unattended items
      at: Left luggage
      sign: A zip opens, a few teeth at a time.
      text: People hid in the big suitcases, and turned there. The cases are heaped across the way, and any that is trodden on opens.
      things: Luggage straps, a porter’s trolley, a pair of skis, and a roll of sticky labels.
      ways:
        - ${check craft standard 1}
        - ${check speed standard 2}
      fail: You go in to the hip, and something packs an ${Item} of yours.
      partial: One case follows you on its wheels, pulled along by an arm.
    - name: The warden
      at: Old shelter
      sign: A hoarse voice says to put that light out.
      text: A dead tour guide in a tin hat believes his own talk. He smashes any lamp, and beats its owner into a bunk until the all-clear.
      things: A wooden rattle, a hand siren, grey blankets, and a row of enamel mugs.
      ways:
        - ${check charm standard 1}
        - ${check stealth standard 2}
      fail: Your light is broken, and you must hold someone’s belt in the next area.
      partial: He starts the siren, and it takes a long time to run down.

  systems:
    power:
      name: Current
      control:
        name: the traction breaker
        at: [Substation, Vent tower, Cross passage, Works siding]
        text: A copper blade as long as an arm stands open. Some distant dam is still feeding the other side of it.
        works: It closes with a blue crack. The station hums, and the dust rises off every cable.
        beat:
          name: The shorting bar
          text: Someone has clamped an iron bar across the contacts, to keep the line dead. It must come off without touching the live side.
          things: A wooden paddle, one rubber gauntlet, a dry rope, and a heap of track stones.
          ways: ["${check craft standard 1}", "${check aim standard 2}"]
          fail: The flash leaves you seeing nothing but green, and is heard everywhere.
          partial: The bar comes off, welded to an ${Item} of yours.
      outlet:
        name: the jumper cable
        at: [Platform, Crossways, Ghost platform, Grand concourse, Staff passage]
        text: A thick cable lies across the floor. Its bare end is hooked over a steel handrail.
        works: The rail is live, and deals 2 ${Harm} at a touch. ${horde} always hold the rail, and lose a move here each time.
      barrier:
        name: the full-height gates
        text: Steel combs interlock from floor to ceiling. A small dark screen is ready to say SEEK ASSISTANCE.
        works: The screen turns green, and the combs spin freely.
        force: A comb can be sawn through in two moves. The saw is loud.
        beat:
          name: Two on one ticket
          who: all
          text: Dead fare dodgers loiter beside the combs. One slips in close behind each person, where there is no room to turn or swing.
          ways:
            - Jump through at the last instant ${check speed standard 1}
            - Wave it ahead, with great politeness ${check charm standard 1}
          fail: You go round twice with its chin on your shoulder, and lose an ${Item}.
          partial: It comes through too, and stays one step behind you.
        after: The combs want to know where the party touched in. They lock for a move on the second person through.
      needs: {}
      meets:
        flood: {does: earths, text: "Water from ${other-outlet} trickles to ${outlet}. The whole floor there is live, and nothing can cross until ${control} is opened."}
        cold: {does: drips, text: "The thaw at ${other-outlet} drips into ${control}. It trips after every second beat, and someone must be there to close it."}
        haul: {does: drags, text: "As ${other-outlet} moves, it drags ${outlet} off its rail. The live end can now be carried one area, on something dry."}
      after: An empty train is running, with its lights off. Its wind knocks down whoever rolls lowest in each beat.
      person:
        at: elsewhere
        role: A track walker who has sent six survivors off along the rails, promising them that the current was off.
        doing: Working out how far they will have got, on a timetable.
        wants: To keep ${control} open for another hour, or to get a warning to them.
        offers: A pair of rubber boots, in which anything live is safe.
        hides: They left nine days ago.
        knows: Where ${outlet} is hooked, and that the dead hold every handrail.
      log:
        - Ran a jumper round the fault, and hung the spare end on something. Must go back and see what.
        - Forty years of telling them to hold the handrail, and now they do.
    flood:
      name: Pumps
      tags: [drowning]
      control:
        name: the ejector
        at: [Sump chamber, Public toilets, Vent tower, Sand drag]
        loud: true
        text: A buried river runs behind this wall. An iron pot, taller than a person, used to spit it back out.
        works: It fills, thinks, and empties with a huge cough. Each cough goes to ${outlet}.
        beat:
          name: The float
          who: team
          text: A copper ball must rise to start it, and a drowned ganger is hugging the ball. He has held it for months, and is still afraid.
          things: A lifebelt, a shunter’s pole, an empty drum, and a coil of signal wire.
          ways: ["${check charm standard 1}", "${check force standard 2}"]
          fail: He takes hold of you instead, and you both go under, thrashing.
          partial: He lets go, climbs out, and stands dripping behind you.
      outlet:
        name: the burst main
        at: [Crossways, Ghost platform, Bus stands, Platform, Escalators]
        text: A fat iron pipe has split along its seam. Everything loose has been swept into one corner.
        works: A knee-high wave crosses the area in every second move. It carries anything that is not holding on into the next area.
      barrier:
        name: the lost river
        text: Brown water comes out of one wall and goes into the other, filling the way. Hats go by on it.
        works: It shrinks to a gutter that can be stepped over.
        force: With a rope, each person can be hauled through for 1 ${Harm}. Whoever takes it across first takes 2.
        beat:
          name: The strainer
          who: all
          text: The river has packed its dead against a railing, like leaves. The railing is the only handhold, and their mouths are all along it.
          ways:
            - Balance across without touching it ${check speed standard 1}
            - Slide a pipe along it, and hold that ${check craft standard 0}
          fail: You snatch your hand back, and are washed to where you began.
          partial: You knock one loose, and it floats ahead of you, moaning.
        after: The river is coming back in surges. Anything on wheels is swept away unless two people hold it.
      needs:
        air: It has no air pressure until ${other} is running.
      alone: Its air bottle holds enough for six coughs.
      meets:
        power: {does: quickens, text: "With ${other} closed, a booster cuts in. The wave from ${outlet} comes in every move, and is chest high."}
        shutters: {does: turns, text: "With ${other-outlet} shut, the wave from ${outlet} rebounds. Whoever is at ${other} chooses which way it runs."}
        cold: {does: silts, text: "Mud from ${other-outlet} gets into ${control}. ${outlet} now spews clay, which holds any foot for a move."}
      after: The river has found the stairs. On the lowest floor, every way is against the current, and nobody can run.
      person:
        at: outlet
        role: A busker with a double bass, who has made a dry camp directly in front of the pipe.
        doing: Fingering a long piece, without touching the bow.
        wants: To have the bass carried somewhere high, before ${control} starts.
        offers: A note like a distant train, which sends ${horde} one area in any direction.
        knows: How long there is between waves, and what to hold on to.
      log:
        - The ejector is shifting water all right. It is not reaching the street. Found my bucket three passages away.
        - Count twenty after each cough, then get hold of something bolted down.
    air:
      name: Draught
      control:
        name: the tunnel fan
        at: [Vent tower, Substation, Boring machine, Tunnel mouth]
        text: Its blades are as long as oars, and turn almost silently. A wheel sets their angle, from FEATHER to FULL.
        works: A warm wind starts to push through the whole station, exactly like the one before a train.
        beat:
          name: Against the wind
          who: team
          text: The wheel is on the hub side of a guard rail. As it turns, the fan pulls harder at whoever is turning it.
          things: A safety harness, a sack of ballast, a long socket wrench, and a bench.
          ways: ["${check force standard 1}", "${check wits standard 1}"]
          fail: You slam against the guard, and an ${Item} goes through the blades.
          partial: It sticks at FULL, and cannot be feathered again.
      outlet:
        name: the draught shaft
        at: [Platform, Foot tunnel, Cycle racks, Old shelter, Left luggage]
        text: A round black opening is fringed with years of hair. A painted line runs before it.
        works: It blows out the station’s smells and voices. ${horde} line up here for one move whenever they pass, expecting a train.
      barrier:
        name: the black dust
        text: A century of brake dust has come off the roof, and will not settle. It is like walking into felt.
        works: It rolls away like a curtain.
        force: Everyone takes 1 ${Harm}, and comes out so black that the living take them for the dead.
        beat:
          name: The soot people
          who: all
          text: The dead along the walls are furred with dust, and look like part of them. They can be seen only when they open their eyes.
          ways:
            - Toss grit ahead, and see what blinks ${check aim standard 1}
            - Keep to the exact middle, very softly ${check stealth standard 1}
          fail: The wall puts its arms round you, and keeps an ${Item}.
          partial: One bursts like a puffball, and you sneeze all through the next area.
        after: The dust has settled on the floor in long humps. Some of them are only dust.
      needs:
        power: Its motor is dead until ${other} is closed.
      alone: It windmills in the tunnels’ own breath, once its blades are set.
      meets:
        flood: {does: mists, text: "Spray from ${other-outlet} is blown out of ${outlet}. It lays every scent, and anyone in that area can hide ${position good}."}
        shutters: {does: whistles, text: "With ${other-outlet} shut, the wind screams round its edge. That is loud, for as long as ${control} runs."}
        light: {does: completes, text: "With ${other-outlet} shining as well, the dead are sure of their train. ${horde} step off the line into ${outlet}, and are gone for three moves."}
      after: The wind is in the party’s faces all the way. Nothing can be thrown forwards, and ${horde} have their scent.
      person:
        at: elsewhere
        role: An office worker who has the forgetting, and believes that the train is only a little late.
        doing: Looking at a stopped watch, and then into the dark.
        wants: To feel the wind from ${outlet}, and get on.
        offers: A season ticket, which any one dead official will accept.
        knows: Exactly where ${horde} stand when they think that a train is coming.
      log:
        - Ran the fan, and they all shuffled up to the line and folded their newspapers. I nearly did it myself.
        - You can hear the whole station at the draught shaft. Mind what you say, and what you fry.
    light:
      name: Lamps
      control:
        name: the tunnel wires
        at: [Lamp room, Tunnel mouth, Heel bar, Spiral stair]
        text: Two bare wires run along the wall, a finger apart. Pinching them together lights the emergency lamps.
        works: A string of yellow bulbs comes on, far into the distance. They stay on while the wires are clipped together.
        beat:
          name: The break
          text: One wire has been bitten through. A dead electrician has an end in each fist, and pulls them apart if he is disturbed.
          things: A bulldog clip, sweet wrappers, a coat hanger, and a flask of cold tea.
          ways: ["${check stealth standard 1}", "${check craft standard 0}"]
          fail: He butts you, and a bulb bursts overhead.
          partial: The current runs through him, and the lamps flicker whenever he twitches.
      outlet:
        name: the headlamp
        at: [Ghost platform, Stalled train, Crossways, Training room, Bus stands]
        text: A train’s front lamp stands on a tripod. It points down the longest view from here.
        works: It glares. ${horde} will not walk towards it, and go round if there is any other way. Nobody can hide here.
      barrier:
        name: the unlit stretch
        text: The way is utterly dark, and hand lamps are snatched at once. Something in there has been underground for a long time.
        works: Bulbs come on overhead, and pale backs scuttle into the recesses.
        force: The party can feel their way in a chain. Whoever is last takes 2 ${Harm}, and loses an ${Item}.
        beat:
          name: The refuges
          who: all
          text: A pale track worker is folded into each recess, with its arms over its eyes. It strikes at any shadow that falls across it.
          ways:
            - Work out where your shadow will fall ${check wits standard 1}
            - Flash a bit of mirror into each recess ${check aim standard 1}
          fail: You are pulled into the wall, and the others must pull you out.
          partial: You break a bulb, and whoever follows is ${position bad}.
        after: The pale ones have been unscrewing the bulbs. The party must run between the few that are left.
      needs: {}
      meets:
        air: {does: swings, text: "The wind from ${other} turns ${outlet} on its tripod. It faces a different doorway after each beat."}
        power: {does: overloads, text: "With ${other} closed, ${outlet} is blinding, and drives ${horde} back an area. It blows after two moves."}
        alarm: {does: blinks, text: "${other} shares these wires. Each time ${other-outlet} chimes, every lamp blinks, and the dead are a few steps nearer."}
      after: The bulbs are failing from behind. Anyone who drops back by one area is in the dark with ${horde}.
      person:
        at: control
        role: A cable jointer who has lived in the dark for so long that even a match hurts.
        doing: Sitting with a sock tied over ${npc.their} eyes, and hearing everything.
        wants: To keep ${control} apart, or to be found some dark glasses.
        offers: To lead the party through any dark or fog, with no roll.
        knows: That the dead still will not walk towards a train’s lamp.
      log:
        - Not one of them will walk into a headlamp. They go the long way round, so know what is on the long way round.
        - Pinched the wires and saw what has been keeping me company. Let go again.
    alarm:
      name: Indicator
      control:
        name: the train describer
        at: [Ticket hall, Training room, Cross passage, Coffee cart]
        text: A portable console has a dial of destinations, and another of minutes. Its battery lamp is just glowing.
        works: ${outlet} announces a train, in as many moves as the dial says. It then apologises, and falls silent.
        beat:
          name: The right form of words
          text: It wants a train number before it will speak. Each wrong one makes it shriek, and gives the thumb a shock.
          things: A working timetable, a driver’s cap with writing inside, and a bent hairgrip.
          ways: ["${check wits standard 0}", "${check craft standard 1}"]
          fail: It announces your position, as an obstruction on the line.
          partial: It takes the number, but will make only one announcement.
      outlet:
        name: the next-train sign
        at: [Platform, Ghost platform, Grand concourse, Foot tunnel, Bus stands]
        text: A long black sign hangs over a little speaker. Waiting feet have polished the floor beneath.
        works: It chimes, and is loud. ${horde} wait under it until the apology, and then go two areas in a rage.
      barrier:
        name: the crush
        text: The dead are packed into the way so tightly that some are off the floor. None has moved since the last train.
        works: They turn round by inches, and drain away towards the sign.
        force: The party can crawl over their heads. Each takes 1 ${Harm}, and leaves an ${Item} in the hands below.
        beat:
          name: The pusher
          who: all
          text: A dead attendant in white gloves made that crowd, and is very strong. He folds each newcomer into the smallest space that he can find.
          ways:
            - Bow, and insist that you are getting off ${check charm standard 1}
            - Sidestep as he lunges ${check speed standard 2}
          fail: You are stuffed behind a pipe, and it takes two to get you out.
          partial: He flattens your pack, and everything in it squeaks from now on.
        after: The attendant is fetching them back, one under each arm. There is room for the party only in single file.
      needs: {}
      meets:
        light: {does: confirms, text: "While ${other-outlet} shines, the dead believe any delay. They wait under ${outlet} for two more moves, and leave calmly."}
        haul: {does: triggers, text: "${outlet} takes any movement of ${other-outlet} for a train. It chimes by itself, which is loud."}
        shutters: {does: cancels, text: "When ${other} is worked, ${outlet} declares the station closed. ${horde} head for the way out, and wait there until the next noise."}
      after: The sign is announcing the party, with the minutes until they reach the way out. ${horde} go straight there.
      person:
        at: elsewhere
        role: The actor who recorded the announcements, and who came here to hear ${npc.their} own name said properly.
        doing: Murmuring the stations of the line, in order.
        wants: To hear ${outlet} speak, from directly underneath.
        offers: One announcement in the true voice, which ${horde} will obey.
        knows: That the dead wait patiently for any train, and not at all after the apology.
      log:
        - Promised them a train in three minutes, and got a lovely quiet three minutes. Do not be there for the fourth.
        - Whoever keeps the train numbers inside his cap, it is a security matter. Also, thank you.
    shutters:
      name: Floodgates
      control:
        name: the floodgate crank
        at: [Staff passage, Sump chamber, Escalators, Cross passage]
        text: A two-handled crank is geared to a pair of wartime gates. A brass pointer shows that only one can be open.
        works: Tonnes of steel roll, somewhere behind the walls. Winding it back takes a move.
        beat:
          name: Two hundred turns
          who: team
          text: The pawl is worn, and slips whenever the rhythm falters. Then both handles spin backwards, at the height of a chin.
          things: A tin of grease, a song sheet, a steel wedge, and a bicycle with no tyres.
          ways: ["${check force standard 1}", "${check charm standard 1}"]
          fail: The handle catches you, and the gears run back with a roar.
          partial: The pawl holds only with an ${Item} jammed behind it.
      outlet:
        name: the watertight section
        at: [Foot tunnel, Old shelter, Left luggage, Sand drag, Poster store]
        text: A greased slot runs round each doorway. A stencil says that THIS AREA MAY BE GIVEN UP.
        works: Steel slabs close this area, and no sound inside moves the coin. ${horde} take four moves to find the escape hatch.
      barrier:
        name: the river gate
        text: A slab of riveted steel closes the way. It has one porthole, and a palm is pressed against the other side.
        works: It slides into the wall, and the palm squeaks along.
        force: The porthole can be unbolted in two moves. Only people fit through, and their packs must be left.
        beat:
          name: The gap
          who: all
          text: The gate’s trench crosses the floor, a long stride wide. It is full of the dead who did not mind it, with their arms up.
          ways:
            - Take a run, and jump ${check speed standard 1}
            - Drop a bench across, on top of them ${check force standard 0}
          fail: One leg goes in, and comes out with no boot.
          partial: You land badly, and an ${Item} skids back into the trench.
        after: The dead are inching the gate shut. Whoever is last must leave an ${Item} behind to fit.
      needs:
        flood: Water pins the gates until ${other} has run.
      alone: The gates are dry, and run on good bearings.
      meets:
        flood: {does: fills, text: "Once ${outlet} is shut, ${other} empties into it. Whatever is inside is washed away down the drains after two moves."}
        air: {does: pressurises, text: "While ${other} runs, pressure builds in ${outlet}. Opening it blows everything inside into the next area, flat on its back."}
        haul: {does: rams, opens: true, text: "The cable of ${other} can be hooked to ${barrier}, and tears it off its runners. That is loud, and ${outlet} can never shut again."}
      after: Other gates are rolling shut in sympathy. Each area is sealed two moves after the party enters it.
      person:
        at: outlet
        role: A station supervisor who has furnished this area with train seats, and grown cress.
        doing: Checking the rubber seals with a wet finger.
        wants: To be shut in by ${control}, and never let out.
        offers: Everything that ${npc.they own} for going outside, which is two good ${Item|plural}.
        hides: ${npc.they were} bitten this morning.
        knows: That the slabs keep in all sound, and that there is a hatch.
      log:
        - Gate drill. Shut the section with Pryce inside. He says that he screamed for an hour, but none of us heard a thing.
        - The gates were built to save the railway, not the people on it. Read the stencil before you sit down.
    haul:
      name: Winch
      control:
        name: the recovery winch
        at: [Works siding, Sand drag, Taxi rank, Staff passage]
        loud: true
        text: The breakdown gang left it bolted down, with its cable paid out. It has a small diesel, and a dead man’s handle.
        works: It thuds, and takes in cable for as long as the handle is held or tied. Let go, it pays out again.
        beat:
          name: The dead man’s handle
          text: A dead man has it. He holds it in the off position, and swings a coupling hook at anyone who is not his relief.
          things: A signing-on sheet, a lunch tin, a red flag, and a heap of rail clips.
          ways: ["${check charm standard 0}", "${check aim standard 1}"]
          fail: The hook catches your shoulder, and clangs off the drum.
          partial: He hands over, but will be back from his break in three moves.
      outlet:
        name: the ballast wagon
        at: [Ghost platform, Platform, Bus stands, Grand concourse, Crossways]
        text: A wagonload of stones sits at the foot of a ramp, on the end of a cable.
        works: It is drawn up the ramp. Let go, it sweeps the area, for 3 ${Harm} or a quarter of ${horde}.
      barrier:
        name: the crumpled carriage
        text: The end of a carriage has come through the wall, and folded up across the way. A cable is hooked to its coupling.
        works: It is drawn back, shrieking, by the width of a person.
        force: There is a way through the broken windows. It takes two moves, and 1 ${Harm} from each person.
        beat:
          name: This seat is taken
          who: all
          text: The passengers hang out of the torn side, still in their seats. They avoid every eye, and savage anybody who touches their knees.
          ways:
            - Murmur apologies all the way along ${check charm standard 1}
            - Edge past without brushing one ${check stealth standard 1}
          fail: You fall across three laps, and get up without an ${Item}.
          partial: One tuts. The rest take it up, until the walls ring.
        after: The carriage has slid back, and its passengers think that this is their stop. They are all getting off.
      needs: {}
      meets:
        cold: {does: undermines, text: "The thaw at ${other-outlet} softens the ground under ${outlet}. Its next run goes through the floor, and leaves a hole that the dead fall into."}
        alarm: {does: boards, text: "If ${other-outlet} has promised a train, ${horde} take ${outlet} for it and climb on. They sit there for as long as it keeps moving."}
        power: {does: electrifies, text: "The cable of ${control} rubs against ${other-outlet}. Whoever holds the handle bare-handed takes 1 ${Harm}, and cannot let go unaided."}
      after: The snapped cable lies everywhere in springy coils. Anyone who fails a roll to run is snared until helped.
      person:
        at: elsewhere
        role: The driver of the train that crashed, who has not a scratch, and is waiting to give a statement.
        doing: Holding a cap in both hands, and going over the signals.
        wants: To be told by anybody that it was not ${npc.their} fault.
        offers: To stay and hold the handle of ${control}, and let go on a whistle.
        knows: That ${outlet} is on the same cable, and comes down when the winch stops.
      log:
        - Winch holds while you hold. Let go to scratch your nose, and the ballast wagon went by like the express.
        - Will not hand over the winch until properly relieved. Those are the rules. I feel a bit odd.
    cold:
      name: Frozen ground
      control:
        name: the freeze plant
        at: [Boring machine, Substation, Cycle racks, Public toilets]
        text: Builders froze the wet ground here, to dig a new line. Their nitrogen tank still feeds it, through one white valve.
        works: The hiss stops. All through the station, the walls begin to creak and weep.
        beat:
          name: Brittle
          text: The valve is so cold that steel shatters on it. A puddle of nitrogen skitters about underneath, exactly where the feet must go.
          things: A wooden mallet, a pallet, a vacuum flask, and a bunch of frozen gloves.
          ways: ["${check craft standard 1}", "${check speed standard 2}"]
          fail: Your boot cracks like a plate, and the tool bursts with a bang.
          partial: It shuts, but an ${Item} has touched it and falls to bits.
      outlet:
        name: the frozen face
        at: [Works siding, Escalators, Tunnel mouth, Poster store, Left luggage]
        text: One wall is bare clay, as hard as glass. Old bones and buckles show in it.
        works: It sags, and in two moves slides across the area. The mud holds ${horde} for two moves, or a person for one.
      barrier:
        name: the ice plug
        text: A leak has frozen from floor to roof, in grey folds. A briefcase hangs in it, with a cuff attached.
        works: It cracks across, and falls out in slabs after one move.
        force: Chopping through is loud, and blunts the ${Item} used for good.
        beat:
          name: Held at a signal
          who: all
          text: Commuters were frozen in mid-stride, and their top halves have come free. They flail at anyone who is ahead of them, over a floor like glass.
          ways:
            - Slide through on your stomach ${check speed standard 1}
            - Crack the icicles down onto them ${check aim standard 1}
          fail: A briefcase fells you, and you spin back to the start.
          partial: One snaps off at the ankles, and toboggans after you.
        after: Their legs have thawed, and they are months late. They run through the party, for 1 ${Harm} to whoever leads.
      needs: {}
      meets:
        haul: {does: shakes, text: "Any run of ${other-outlet} brings ${outlet} down at once, in frozen blocks. They wall off that area for good."}
        flood: {does: scours, text: "Water from ${other-outlet} washes the mud from ${outlet}. It uncovers an old brick drain, which leads to any area on that floor."}
        air: {does: spreads, text: "Until ${control} is shut, ${other} blows its chill to ${other-outlet}. The dead there are stiff, and all rolls against them are ${position good}."}
      after: The whole station is settling. Each door that the party shuts stays shut for everybody.
      person:
        at: control
        role: A tunnel engineer who has tended the valve alone, because a whole street of houses stands on that ground.
        doing: Measuring a crack with a bus ticket.
        wants: To keep ${control} running, or have it back on within three moves.
        offers: A flask of nitrogen, which shatters any one lock or hinge without a sound.
        knows: How long ${outlet} will stand, and which way it will slide.
      log:
        - The only thing holding that wall up is the temperature. Please do not lean your tea on it.
        - We have dug into an old burial ground. They, at least, have the manners to lie still.

  hordes:
    commuters:
      name: the Commuters
      text: A thousand people in office clothes, walking fast with their heads down. They have forgotten where they work, but not that they are late.
      sign: Hard heels drum on tile, and nobody says a word.
      quirk: They follow any arrow, however it is drawn, as far as the next area. Then they look for another.
      closing: The evening rush has begun. Every stair from the street is solid with the dead, coming down.
      beat:
        name: Move down inside
        who: all
        text: They do not look at the party at all. They simply keep coming in, until the area is too full for ribs to move.
        ways:
          - Hold up a newspaper, and drift to a door ${check stealth standard 1}
          - Get your elbows out, and make room ${check force standard 1}
        fail: You are carried along with your feet off the ground, for one area.
        partial: An ${Item} is caught between two of them, and goes to work.
      chase:
        name: The doors are closing
        who: all
        text: They have seen somebody running, so there must be a train. The whole crowd breaks into a sprint, and goes over whoever is slowest.
        ways:
          - Keep to the fast side, and do not look back ${check speed standard 1}
          - Send a suitcase skidding under the leaders ${check aim standard 1}
        fail: You are trodden flat, and get up after the last of them has passed.
        partial: You are shouldered down a side passage, and must catch up.
    detrained:
      name: the Detrained
      text: The last train’s passengers, who were told to walk to the next station. They go in one long file, black with soot, each holding the coat in front.
      sign: Stones crunch slowly, and a whisper passes from mouth to mouth.
      quirk: Whoever takes the leader’s hand can steer them all for one move, but takes 1 ${Harm} pulling free.
      closing: The other trains’ passengers have arrived, and their files are knotted across every way in.
      beat:
        name: Keep together
        who: all
        text: The file winds round the party in the gloom. A hand takes each character’s coat from behind, and another reaches back for their wrist.
        ways:
          - Join the two hands to each other ${check wits standard 1}
          - Pass back word that everyone is to let go ${check charm standard 1}
        fail: You are towed along for one area, and leave your coat behind.
        partial: Your name is whispered down the file, and they all know it now.
      chase:
        name: Daylight
        who: all
        text: They have smelled fresh air on the party. The file cracks forward like a whip, and its far end comes round at terrible speed.
        ways:
          - Drop flat as the end comes round ${check speed standard 2}
          - Break the chain at its weakest wrist ${check force standard 1}
        fail: You are flung along the tiles, and an ${Item} flies on without you.
        partial: The last one has your hem, and is slowly gathering you in.

  ways_out:
    mail-railway:
      name: the mail railway
      at: [Works siding, Left luggage, Poster store, Cross passage]
      text: A steel door, bolted on this side, opens on a ramp and a little driverless train. Its line runs to the sorting office.
      needs:
        power: The train is dead until ${other} is closed.
      alone: The line runs downhill, and the train needs only a shove.
      meets:
        flood: {text: "Water from ${other-outlet} slows the train, so that ${horde} can keep up."}
      beat:
        name: Sorted
        who: all
        text: Dead postal workers line the track, with hooks for snatching bags. They take anything that has no address on it.
        ways:
          - Label yourself for the end of the line ${check craft standard 0}
          - Throw them mailbags as you pass ${check aim standard 1}
        fail: You are hooked out, and must run after the train.
        partial: An ${Item} is taken, and will be delivered somewhere.
    false-house:
      name: the false house
      at: [Spiral stair, Vent tower, Public toilets, Lamp room]
      text: Iron steps lead up behind the front of a house that has no rooms. Its street door is only painted on the outside.
      meets:
        air: {text: "While ${other} runs, a gale blows up the steps. Everyone climbs ${position good}."}
        cold: {text: "Once ${other} is shut, the steps sag. They bear one person at a time."}
      beat:
        name: A hundred and ninety-three steps
        who: all
        text: The dead who tried these stairs sit all the way up, getting their breath. Each holds out an arm to be helped, and pulls.
        ways:
          - Tell each one that it is nearly there ${check charm standard 1}
          - Take the steps two at a time ${check speed standard 1}
        fail: You go down a whole flight, and meet what is coming up.
        partial: You reach the street with one on your back, thanking you.
    store-entrance:
      name: the store entrance
      at: [Foot tunnel, News kiosk, Coffee cart, Old shelter]
      text: Brass doors lead to a private passage, and a department store’s window. A grille covers them, with its catch on this side.
      needs:
        shutters: A steel slab lies behind the grille, until ${other} is wound.
      alone: The grille is stiff, and squeals as it folds.
      beat:
        name: The window display
        who: all
        text: The way out is through the window, among two dozen figures in winter coats. About half of them are dummies.
        ways:
          - Strike a pose whenever a head turns ${check stealth standard 1}
          - Break the glass from here, and run straight out ${check aim standard 2}
        fail: You pick the wrong one to lean on, and it keeps an ${Item}.
        partial: A security tag is on your sleeve, and wails all down the street.

  noise:
    early:
      - text: The sound goes away down the tunnels. A long while later, something answers.
        effect: Move ${horde} one area towards the party.
      - text: A calm recorded voice asks a cleaner to attend the party’s area.
        effect: Put the coin there.
      - text: Every newspaper in the station is lowered at once.
        effect: The next try at creeping is ${position bad}.
    middle:
      - text: Carriage doors are being forced open, somewhere down the line.
        effect: ${crowd 2} of the dead arrive one area behind the party.
      - text: Everyone’s ears pop. Something very large has entered the tunnel.
        effect: Move ${horde} two areas towards the party.
      - text: The dead have found the staff doors.
        effect: In their next move, ${horde} go straight to any area in their zone.
      - text: Tiles start to drop from the roof, in time with the footsteps.
        effect: The next character to stand still for a beat takes 1 ${Harm}.
      - text: Somebody has turned all the signs round.
        effect: The party’s next move goes to an adjoining area of the GM’s choice.
    last:
      - text: The voice says that this station terminates here, and that all must change.
        effect: ${horde} reach the party now, and follow one area behind until the end.
      - text: The dead of every other station have been walking here, and have arrived.
        effect: Each area that the party leaves fills with the dead, for good.

  papers:
    plan_title: You are here
    plan:
      - Please keep moving. There are people behind you.
      - Do not enter the tunnels, even if you are called by name.
      - If something does not look right, do not let it see you.
    log_title: Station incident book
    log:
      - The 8.14 has been reported leaving the last station every morning since March. It is on foot.
      - Passenger asked me how to get home. I asked where that was. We both stood there for some time.

  ties:
    - ${pc}’s feet know this station, though ${pc.they do} not. Ask where they were going each morning. Once, the party crosses two areas in one move.
    - A poster asks whether anyone has seen ${pc}. Ask whose number is on it. A useful warning about this zone is written on the back.
    - ${pc} sat opposite one of the dead every day for years. Ask what ${pc.they want} to say. It will shield ${pc.them} from one blow.
    - ${pc} has a luggage ticket in one shoe. Ask what was too precious to carry. The bag is in the next area, and holds an ${Item}.
    - ${pc} once slept down here for a winter. Ask who was kind. ${pc.they know} a warm corner where resting makes no noise, once.
    - ${pc} missed the last train by one step. Ask who was on it. That person leads ${horde}, and will hesitate for a move.
    - ${pc} finds a scrawled tag on the wall, and can do it perfectly. Ask what it stood for. More of them mark a way round one hazard.
    - ${pc} can feel through the floor when something is coming. Ask where that was learned. ${pc.they get} one move’s warning of ${horde}.
