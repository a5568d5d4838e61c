Subway station:
  arrival:
    - Warm air sighs up the station steps, smelling of wet coats. The steps are worn with fresh footprints, all going down. Far below, a calm voice apologises for the delay.
    - Ten thousand people went down here to catch the last train out. It never came. Through the gratings at your feet, you can hear them all still waiting.

  zones:
    Street concourse:
      floor: Street level
      layout: concourse
      read:
        - Daylight reaches a few steps in, and gives up. The departure board has one word left, which is DUE.
        - Free newspapers cover the floor, all from the same morning. Something is crawling along underneath them.
      areas:
        Grand concourse: {role: main, furniture: [queue, pillars], text: "Belts on posts mark out a winding queue. The belts can be moved, and the dead walk wherever they lead."}
        Ticket hall:
        News kiosk:
        Lost property office:
        Photo booths: {furniture: [cubicles], text: "Each has a half curtain, and a flash that still works once. Photographs in the tray show a man becoming one of the dead."}
        Left luggage: {furniture: [lockers, trolleys, trunks], text: "Trolleys nest in a long steel snake, which two people could swing. Several suitcases are ticking, or scratching."}
      complications:
        - One of the dead asks someone the way home, and digs its nails in when they cannot say.
        - A dead woman decides that one of them is the husband she came to meet, and locks her arms round their neck.
        - {text: "A wheeled suitcase rolls up, with a hand still on it. The owner is crawling after it.", tags: [body-horror]}
    Bus interchange:
      floor: Street level
      layout: yard
      read:
        - Buses stand at every stop with their doors open. All their signs say REPLACEMENT SERVICE.
        - Warm air breathes up through the pavement, lifts the litter, and draws it back down.
      areas:
        Bus stands: {role: main, outdoor: true, furniture: [bus, benches], text: "The buses are parked door to door, making a covered way. The dead halt when a bus bell rings."}
        Taxi rank: {role: entry, outdoor: true, furniture: [cars], text: "The cabs are unlocked, and their partitions are shatterproof. The front one would roll if its brake were off."}
        Cycle racks: {outdoor: true, furniture: [bicycles], text: "The upper racks swing down on springs, at head height. One bicycle has been left unlocked."}
        Coffee cart: {outdoor: true, furniture: [parasols, stalls], text: "It has wheels, a wide umbrella and a drum of syrup. The dead will stop to take a cup."}
        Vent tower: {furniture: [fan, pipes], text: "Slatted walls let those inside see out. A loose steel grille is as tall and heavy as a door."}
      complications:
        - A bus sinks on its springs, as all its dead passengers stand up and turn to the door.
        - Fingers come up through a grating, and close on someone’s laces.
        - A dead driver takes someone by the collar, and starts dragging them to his cab.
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
        Heel bar: {furniture: [counter, workbench], front: shutter, text: "Sheets of soft rubber would silence any boot. The glue for them reeks, and the dead can smell it."}
        Public toilets: {furniture: [turnstiles, toilets], text: "A turnstile lets one person in at a time. A cleaner’s yellow sign still turns the dead aside."}
        Counting room: {role: inner, furniture: [sacks, table, safe], text: "Two doors are linked, so that one is always shut. Sacks of fares are stacked like sandbags."}
      complications:
        - Footsteps that they took for echoes go on after they have stopped, and come closer.
        - {text: "A dead tourist presses a map over someone’s face, begging to be shown the way, and keeps pressing.", tags: [confinement]}
        - A poster bulges and splits. One of the dead was pasted to the wall behind it.
    Staff quarters:
      floor: Upper passages
      level: -1
      layout: corridor
      read:
        - Behind the tiles, the station is bare black iron. Orange jackets hang along it, and shine back like eyes.
        - A roster covers the wall. Beside each driver is a time out, and the column for time in is empty.
      areas:
        Staff passage: {role: main, furniture: [lockers, pipes], text: "Slatted locker doors let anyone inside watch unseen. Cables hang in loops strong enough to swing on."}
        Drivers’ mess:
        Substation: {furniture: [machines, cabinets], text: "Rubber mats make a silent path between grey cabinets. A long wooden hook hangs ready for pulling people away."}
        Lamp room: {furniture: [shelves, tables], text: "Hand lamps stand in rows, with red and green glasses. Dead railway staff will stop for a red one."}
        Poster store: {furniture: [reels, barrels], text: "Buckets of paste stand among rolls of huge paper. One sheet would make a doorway look like a wall."}
        Training room: {furniture: [switchboard, desks], text: "A mock cab faces a painted tunnel. Its horn is real, and has one blast of air left."}
      complications:
        - A wall telephone rings, which is loud. A dead driver is asking whether he may let his passengers out yet.
        - One of the orange jackets steps away from the wall. Its owner is still inside, holding a crowbar.
        - A dead supervisor grips someone’s arm, and marches them towards the dark to start their shift.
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
        Cross passage: {furniture: [benches, game-cabinets], text: "It is short, and narrow enough for one person to hold. A snack machine rocks on a broken foot.", tags: [confinement]}
        Sand trap: {furniture: [tracks, heap], text: "The rails end in a long bed of sand. It stops anything that runs into it, including people."}
      complications:
        - Two lamps bob towards them. Dead track workers are coming to clear the obstruction, with shovels.
        - A dead hand settles in the small of someone’s back, and pushes them towards the rails.
        - A gust snatches someone’s hat. One of the dead catches it, sniffs it, and starts to howl.
    Closed line:
      floor: Deep level
      level: -2
      layout: tunnels
      read:
        - The tiles here spell out a station that is on no map. The posters advertise things that your grandparents bought.
        - Black dust lies on everything, as soft as fur. A great many people have walked through it, all on tiptoe.
      areas:
        Ghost platform: {role: main, furniture: [tracks, pillars], text: "A thin brick wall runs along the old edge. Its mortar is rotten, and one good push would fell it."}
        Old shelter: {furniture: [beds], text: "Iron bunks stand three high, and are bolted to nothing. A wind-up gramophone sits on one."}
        Works siding: {furniture: [wagon, planks], text: "A hand trolley stands on the rails, loaded with sleepers. It has a good turn of speed, and no brake."}
        Boring machine: {furniture: [borer, rubble], text: "Its toothed face fills half the tunnel. The cab has a steel door that bolts on the inside."}
        Sump chamber: {furniture: [pumps, pipes], text: "Drips fall here as steadily as footsteps, and cover real ones. The mud holds a boot fast."}
        Spiral stair: {furniture: [spiral-stair], text: "Its iron steps ring at every tread. Anything rolled from the top clangs all the way down."}
      complications:
        - The tunnel lining cracks, and a bolt flies past someone’s head like a bullet.
        - Somebody sneezes in the dust. A dead voice at their shoulder says “Bless you.”
        - One of the dead has been tiptoeing behind the last character, and now lays its hands on their throat.

  hazards:
    - name: Under the board
      at: Grand concourse
      who: all
      sign: Hundreds of faces are tilted upwards, and not one is moving.
      text: The dead stand gazing at the departure board. Whenever a letter flips, they all stampede across the floor. They run over those who have fallen.
      ways:
        - Watch the flaps, and move between rushes ${check wits standard 1}
        - Hit the board, to send them the other way ${check aim standard 0}
      fail: You are carried off your feet, and left one area behind the others.
      partial: You are knocked down, and cry out. That is loud.
    - name: Room for one more
      tags: [body-horror, confinement]
      at: Bus stands
      who: all
      sign: A bus is rocking, and its windows are completely dark.
      text: A dead conductor packs everyone who passes into one bus, using his boot. It has been full since the first day, and the people at the back are paste.
      ways:
        - Tell him that you are waiting for another number ${check charm standard 0}
        - Brace yourself in the doorway, and shove back ${check force standard 2}
      fail: You are rammed in among them. ${horde} get a free move.
      partial: He rings the bell at you, over and over. That is loud.
    - name: The tide
      at: Crossways
      who: all
      sign: A sound like a river swells, fades, and swells again.
      text: Dead passengers are hurrying to change trains. They pour out of one passage and into another, and grind anyone who stands still along the tiles.
      ways:
        - Cut across slantwise, at their own pace ${check speed standard 1}
        - Pull yourself along the middle rail ${check force standard 1}
      fail: You are swept away, and left one area behind the others.
      partial: You are scraped along the tiles, and leave a trail of blood.
    - name: The lookout
      at: Staff passage
      sign: A lamp swings from green to red, and back.
      text: A dead safety lookout guards the passage. He slams anyone without an orange jacket against the wall, to save them from a train. The wall is dented at head height.
      things: A torn orange vest, a green flag, a tin of fuses, and a low cable tray.
      ways:
        - ${check wits standard 1}
        - ${check stealth standard 1}
      fail: Your head hits the iron. Your next roll is ${position bad}.
      partial: He gives one long blast on his horn, which is loud.
    - name: The track cleaners
      tags: [body-horror]
      at: Ghost platform
      who: all
      sign: Small brushes are scratching along the rails, in a row.
      text: Dead night cleaners crawl abreast, scraping hair off the track with steel blades. They have taken all that there was, and have started on scalps.
      ways:
        - Cover your hair, and step between them ${check stealth standard 1}
        - Throw something woolly down the line ${check aim standard 1}
      fail: They take a patch of scalp, and you leave a trail of blood.
      partial: One winds your hair round its fist. ${horde} get a free move.
    - name: Unattended items
      tags: [confinement]
      at: Left luggage
      sign: A zip opens, a few teeth at a time.
      text: People hid in the big suitcases, and turned there. The cases are heaped across the way, and any that is trodden on opens.
      things: Luggage straps, a porter’s trolley, a pair of skis, and a roll of sticky labels.
      ways:
        - ${check craft standard 1}
        - ${check speed standard 2}
      fail: You sink in to the hip, and something chews. Your next roll is ${position bad}.
      partial: The heap of cases crashes down, and blocks the doorway behind you.
    - name: The warden
      tags: [confinement]
      at: Old shelter
      sign: A hoarse voice says to put that light out.
      text: A dead tour guide in a tin hat believes that something is listening overhead. He smashes any lamp, and smothers its owner to keep them quiet.
      things: A wooden rattle, a hand siren, grey blankets, and a row of enamel mugs.
      ways:
        - ${check charm standard 1}
        - ${check stealth standard 2}
      fail: He holds a blanket over your face. ${horde} get a free move while you struggle.
      partial: He shouts at you to keep quiet, which is loud.

  systems:
    power:
      name: Power
      control:
        name: the main power switch
        at: [Substation, Vent tower, Cross passage, Works siding]
        text: A copper switch as long as an arm stands open. Some distant dam is still feeding the other side of it.
        works: The switch closes with a blue crack, and the station hums. They hear sparks snapping at ${outlet}.
        beat:
          name: The iron bar
          text: An iron bar is jammed in the switch, and must come out without touching the live side. The dead man who put it there still has hold of it.
          things: A wooden paddle, one rubber gauntlet, a dry rope, and a heap of track stones.
          ways: ["${check craft standard 1}", "${check aim standard 2}"]
          fail: The flash goes off like a gunshot, which is loud.
          partial: You can see nothing but green. Your next roll is ${position bad}.
      outlet:
        name: the electrified handrail
        at: [Platform, Crossways, Ghost platform, Grand concourse, Staff passage]
        text: A thick cable lies across the floor. Its bare end is hooked over a long steel handrail.
        works: The rail is live, and the dead always hold it, so ${horde} lose a move whenever they enter. Anyone who fails a roll here touches it, and takes 1 more ${Harm}.
      barrier:
        name: the electric turnstiles
        text: Steel turnstiles fill the way from floor to ceiling, locked solid. An arm is still caught in one.
        works: With power back, the turnstiles unlock and spin freely.
        force: They can saw through some bars, and squeeze between the cut ends.
        beat:
          name: Two on one ticket
          who: all
          text: Dead fare dodgers loiter by the turnstiles. One slips in close behind each person, where there is no room to turn, and starts on the back of the neck.
          ways:
            - Jump through at the last instant ${check speed standard 1}
            - Wave it ahead, with great politeness ${check charm standard 1}
          fail: The turnstile jams with you both inside. ${horde} get a free move.
          partial: You kick it off, and the turnstile alarm sounds. That is loud.
        after: The fare dodgers are waiting inside the turnstiles. Whoever goes first takes 1 ${Harm}.
      needs: {}
      meets:
        flood: {does: wets, text: "Water pools under ${outlet}. Anyone who enters that area gets a shock, and takes 1 ${Harm}."}
        light: {does: overloads, text: "A bolt of sparks leaps from ${outlet}. That is loud, and deals 1 ${Harm} to anyone there."}
      after: An empty train thunders through the station, and hides the sound of pursuit. ${horde} get a free move.
      person:
        at: elsewhere
        role: A track walker who has sent six survivors off along the rails, promising them that the current was off.
        doing: Tracing their route on a timetable, with a shaking finger.
        wants: To have ${control} left off, or to be told whether the six are still alive on the rails.
        crossed: Runs off to warn the six, shouting their names. That is loud.
        offers: A pair of rubber boots. Their wearer takes no ${Harm} from electricity.
        hides: They left nine days ago, and ${npc} has heard their voices among the dead.
        knows: That power makes ${outlet} live, and that the dead cannot help holding it.
      log:
        - Hooked the spare cable over a handrail. With the power on, it held twenty of them, jerking. Do not stumble there.
        - They all still hold the handrail, even when it is live. It gives you time to run.
    flood:
      name: Pumps
      tags: [drowning]
      control:
        name: the flood pump
        at: [Sump chamber, Public toilets, Vent tower, Sand trap]
        loud: true
        text: A buried river runs behind this wall. An iron pump, taller than a person, used to keep it out of the station.
        works: The pump starts to drain the station, with huge coughs. They hear the water thudding down a pipe to ${outlet}.
        beat:
          name: The float
          who: team
          text: A copper float must rise to start the pump, and a drowned workman is hugging it. He is still terrified, and will climb anyone who comes within reach.
          things: A lifebelt, a shunter’s pole, an empty drum, and a coil of signal wire.
          ways: ["${check charm standard 1}", "${check force standard 2}"]
          fail: He climbs you, and you both go under, thrashing. That is loud.
          partial: You swallow the filthy water. Your next roll is ${position bad}.
      outlet:
        name: the split water pipe
        at: [Crossways, Ghost platform, Bus stands, Platform, Escalators]
        text: A fat iron pipe has split along its seam. A loose steel plate is wedged over the split.
        works: Pulling the plate aside lets out a wave, and ${horde} lose a move. Whoever pulls it must hold on ${check force standard 1}.
      barrier:
        name: the flooded passage
        text: A brown river comes out of one wall and goes into the other, filling the way. Hats and coats go by on it, and some of the coats are swimming.
        works: The pump draws the river off, until it is only ankle deep.
        force: They can haul each other through the current on a rope.
        beat:
          name: The strainer
          who: all
          text: The river has packed its dead against a railing, like leaves. The railing is the only handhold, and their mouths are all along it.
          ways:
            - Balance across without touching the railing ${check speed standard 1}
            - Slide a pipe along the railing, and hold that ${check craft standard 0}
          fail: You fall on the slime, and are left one area behind the others.
          partial: You knock one loose, and it howls. That is loud.
        after: The river is coming back in surges. Wading through gives ${horde} a free move.
      needs:
        air: It runs on air pressure and has none, so they must first work ${other}.
      alone: It is driven by a bottle of compressed air.
      meets:
        power: {does: boosts, text: "An electric booster doubles the pressure in ${outlet}. The next wave that the party lets out smashes ${horde} down, and thins them."}
        shutters: {does: bursts, text: "A drowned guard slides out of ${outlet}. He deals 1 ${Harm} to anyone who passes."}
        cold: {does: clogs, text: "Lumps of thawed ice hammer through ${outlet}. That is loud, and they deal 1 ${Harm} to anyone in that area."}
      after: Pumped water is pouring back through the walls. The party’s first roll to run is ${position bad}.
      person:
        at: outlet
        role: A busker with a double bass, who is camped beside the split pipe.
        doing: Fingering a long piece, without touching the bow.
        wants: To have help carrying the bass well away from ${outlet}, before anyone lets out a wave.
        crossed: Saws wildly at the strings, weeping. That is loud.
        offers: To play a note like a distant train, once. Put the noise marker on any area that the party chooses.
        knows: That the pump fills ${outlet}, and that the wave from it knocks the dead flat.
      log:
        - The pump only sends the water to that split pipe. I wedged a plate over it. Pull the plate if they come.
        - Let the split pipe go at them, and it washed thirty off their feet. It took my mate too. Get hold of something first.
    air:
      name: Draught
      control:
        name: the tunnel fan
        at: [Vent tower, Substation, Boring machine, Tunnel mouth]
        text: Its blades are as long as oars, and turn almost silently. A wheel sets their angle, from OFF to FULL.
        works: A warm wind pushes through the station, like the one before a train. They hear it moaning out of ${outlet}.
        beat:
          name: Against the wind
          who: team
          text: The starting wheel is right beside the blades, which pull harder as it turns. A dead engineer is pinned against the wire guard, and grabs at anyone near.
          things: A safety harness, a sack of ballast, a long socket wrench, and a bench.
          ways: ["${check force standard 1}", "${check wits standard 1}"]
          fail: You slam against the guard, and an ${Item} goes through the blades.
          partial: The blades shriek against the guard, which is loud.
      outlet:
        name: the big air shaft
        at: [Platform, Foot tunnel, Cycle racks, Old shelter, Left luggage]
        text: A round black opening is fringed with years of hair. A yellow line is painted before it.
        works: The dead take its wind for a train. Whenever ${horde} enter this area, they line up and lose a move. Throws here are rolled ${position bad}.
      barrier:
        name: the soot-filled passage
        text: A century of black brake dust has come off the roof, and hangs too thick to breathe. Something in it is coughing.
        works: The wind from the fan blows the dust out of the passage.
        force: They can grope through the dust with their eyes shut, choking.
        beat:
          name: The soot people
          who: all
          text: The dead along the walls are furred with dust, and can be seen only when they open their eyes. They pull passers-by in, and bite.
          ways:
            - Toss gravel ahead, and see what blinks ${check aim standard 1}
            - Keep to the exact middle, very softly ${check stealth standard 1}
          fail: Soot gets in your eyes as you fight free. Your next roll is ${position bad}.
          partial: You come out black, and leave a trail of handprints.
        after: The dust has settled in long humps, and the dead lie under some. Whoever leads takes 1 ${Harm}.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It needs no power, since the draught in the tunnels drives it.
      meets:
        light: {does: convinces, text: "Lamps glow deep inside ${outlet}, like a train arriving. The next time that ${horde} line up there, the front rows step in, which thins them."}
        shutters: {does: whistles, text: "The wind starts to scream out of ${outlet}. That is loud, and ${horde} get a free move."}
        cold: {does: chills, text: "Freezing vapour pours out of ${outlet}. The dead are stiff in that area, so rolls against them there are ${position good}."}
      after: The wind carries the party’s scent through the station. Their first roll to hide is ${position bad}.
      person:
        at: elsewhere
        role: An office worker whose memory is going, and who believes that the train is only a little late.
        doing: Looking at a stopped watch, and then into the dark.
        wants: To be walked to ${outlet}, and feel the wind of a train. It brings back ${npc.their} home address.
        crossed: Goes to wait among the dead, and screams when they notice. That is loud.
        offers: A season ticket. Its holder shows it to pass any one beat with the dead, without rolling.
        knows: That the dead line up at ${outlet} whenever its wind blows.
      log:
        - Ran the fan, and they all shuffled up to the air shaft and folded their newspapers. I nearly joined them.
        - They wait at the air shaft as long as it smells of a train. The ones behind push. We hear the front row go in.
    light:
      name: Lamps
      control:
        name: the emergency light wires
        at: [Lamp room, Tunnel mouth, Staff passage, Spiral stair, Crossways]
        text: Two bare wires run along the wall, a finger apart. Clipping them together lights the emergency lamps.
        works: Yellow bulbs come on all through the station. They see a much brighter glare in the direction of ${outlet}.
        beat:
          name: The break
          text: One wire has been bitten through. A dead electrician has an end in each fist, and jabs them into anyone who disturbs him.
          things: A bulldog clip, sweet wrappers, a coat hanger, and a flask of cold tea.
          ways: ["${check stealth standard 1}", "${check craft standard 0}"]
          fail: He shocks you, and a row of bulbs bursts. That is loud.
          partial: Your arm goes numb. Your next roll is ${position bad}.
      outlet:
        name: the train headlamp
        at: [Ghost platform, Stalled train, Crossways, Training room, Bus stands]
        text: A train’s front lamp stands on a tripod. It points down the longest view from here.
        works: Anyone can aim the lamp at ${horde}, who take it for a train and lose a move. Nobody can hide in this area.
      barrier:
        name: the pitch-dark passage
        text: The way is utterly dark, and hand lamps are snatched at once. Something in there has been underground for a long time.
        works: The emergency bulbs light this passage, and the pale dead scuttle into recesses in the walls.
        force: They can feel their way through in a chain, while unseen hands tear at them.
        beat:
          name: In the walls
          who: all
          text: A pale track worker crouches in each recess, with its arms over its eyes. It strikes at any shadow that falls across it.
          ways:
            - Work out where your shadow will fall ${check wits standard 1}
            - Flash a bit of mirror into each recess ${check aim standard 1}
          fail: You are pulled into a recess, and left one area behind the others.
          partial: You break a bulb. The next person’s roll is ${position bad}.
        after: The pale dead have smashed most of the bulbs. They claw whoever is last, for 1 ${Harm}.
      needs: {}
      meets:
        power: {does: brightens, text: "The beam of ${outlet} grows blinding. The next time that it is aimed at ${horde}, it traps them where they stand."}
        air: {does: topples, text: "The wind blows ${outlet} over, which is loud. It still works, but shocks whoever picks it up, for 1 ${Harm}."}
        alarm: {does: wakes, text: "A dead driver wakes behind ${outlet}. He deals 1 ${Harm} to anyone who passes."}
      after: The bulbs burst one by one, ahead of the party. Their first roll against ${horde} is ${position bad}.
      person:
        at: control
        role: A cable repairer who has lived in the dark for so long that even a match hurts.
        doing: Sitting with a sock tied over ${npc.their} eyes, and hearing everything.
        wants: To be given dark glasses or a proper blindfold, and led somewhere dim.
        crossed: Blunders after the party, screaming for help. That is loud.
        offers: To listen for the dead. The party’s next beat with ${horde} is rolled ${position good}.
        knows: That the dead are still afraid of a train’s lamp, and cower from ${outlet}.
      log:
        - Swung the old headlamp on them, and they threw themselves flat. Some of them remember being hit.
        - The headlamp holds them off, but it shows them exactly where you are. Have your next step ready.
    alarm:
      tags: [confinement]
      name: Announcer
      control:
        name: the announcement console
        at: [Ticket hall, Training room, Signal room, Grand concourse]
        text: This console announces trains on a sign elsewhere in the station. Its battery lamp is just glowing.
        works: Each time that someone presses its button, they hear ${outlet} chime and announce a train.
        beat:
          name: The right form of words
          text: The console needs a train number, and shrieks at a wrong one. A dead announcer is slumped across it, and each shriek wakes her a little more.
          things: A working timetable, a driver’s cap with writing inside, and a bent hairgrip.
          ways: ["${check wits standard 0}", "${check craft standard 1}"]
          fail: She wakes, and screams into the microphone. That is loud.
          partial: She clamps your hand to the keys. ${horde} get a free move.
      outlet:
        name: the next-train sign
        at: [Platform, Ghost platform, Grand concourse, Foot tunnel, Bus stands]
        text: A long black sign hangs over a little speaker. Waiting feet have polished the floor beneath.
        works: Each announcement is loud here, and draws ${horde}. They wait, and lose a move. No train comes, so their next beat deals 1 more ${Harm}.
      barrier:
        name: the packed crowd of dead
        text: The dead are packed into the way so tightly that some are off the floor. None has moved since the last train.
        works: They hear a train announced, and shuffle away to find it.
        force: They can crawl over the heads of the crowd, with hands dragging at them from below.
        beat:
          name: The pusher
          who: all
          text: A dead attendant in stained white gloves packed that crowd, and is very strong. He folds each newcomer into the smallest gap that he can find, whether or not they bend.
          ways:
            - Bow, and insist that you are getting off ${check charm standard 1}
            - Sidestep as he lunges ${check speed standard 2}
          fail: You are rammed behind a pipe. ${horde} get a free move.
          partial: He bends you double. Your next roll is ${position bad}.
        after: The attendant has dragged some of the crowd back. Whoever is last is crushed among them, for 1 ${Harm}.
      needs: {}
      meets:
        light: {does: announces, text: "Call buttons light up all over the station. The party can now make ${outlet} announce a train from any area."}
        haul: {does: trips, text: "The speaker of ${outlet} announces a cancellation. ${horde} howl with rage, and get a free move."}
      after: The loudspeakers announce where the party is. ${horde} get a free move.
      person:
        at: elsewhere
        role: The actor who recorded the announcements, and who has heard that voice lure the dead about for months.
        doing: Murmuring the stations of the line, in order.
        wants: To be taken to ${control}, and tell the dead that they can go home. A few then lie down.
        crossed: Shouts the message unaided, until the dead arrive. That is loud.
        offers: One announcement in the voice that the dead trust. Put the noise marker on any area that the party chooses.
        knows: That the dead go to ${outlet} for any announcement, and are savage when no train comes.
      log:
        - Announced a train, and they all went to the sign and waited quietly. Do not be near when they see that it is not coming.
        - The sign will fetch them from anywhere. We used it four times. After the fourth, they killed the porter.
    shutters:
      tags: [confinement, suicide]
      name: Floodgates
      control:
        name: the floodgate crank
        at: [Staff passage, Sump chamber, Crossways, Cross passage]
        text: A two-handled crank works the station’s wartime floodgates, through chains inside the walls.
        works: Tonnes of steel roll behind the walls. They hear catches clank open at ${outlet}.
        beat:
          name: Two hundred turns
          who: team
          text: The crank slips whenever the rhythm falters, and both handles spin back at chin height. They have already killed two workers, who are still trying to help.
          things: A tin of grease, a song sheet, a steel wedge, and a bicycle with no tyres.
          ways: ["${check force standard 1}", "${check charm standard 1}"]
          fail: The handle fells you, and the gears run back with a loud roar.
          partial: You wrench your shoulder. Your next roll is ${position bad}.
      outlet:
        name: the watertight chamber
        at: [Foot tunnel, Old shelter, Left luggage, Sand trap, Poster store]
        text: A big steel chamber stands open here, with a slab poised above its door. There are scratches on the inside.
        works: A handle now drops the slab, which traps ${horde} if they are inside. Whoever lures them in must get out in time ${check speed standard 2}.
      barrier:
        name: the steel floodgate
        text: A slab of riveted steel closes the way. It has one porthole, and a palm is pressed against the other side.
        works: The crank’s chains pull this gate aside, into the wall.
        force: They can unbolt the porthole, and wriggle through, past the owner of that hand.
        beat:
          name: The gap
          who: all
          text: The gate’s trench crosses the floor, a long stride wide. It is full of people who were under the gate when it shut. Their arms still work.
          ways:
            - Take a run, and jump ${check speed standard 1}
            - Drop a bench across, on top of them ${check force standard 0}
          fail: One leg goes in, and is mauled. Your next roll is ${position bad}.
          partial: You land badly, and an ${Item} skids back into the trench.
        after: The dead have dragged the gate half shut. Squeezing through gives ${horde} a free move.
      needs: {}
      meets:
        flood: {does: fills, text: "A drain now empties into ${outlet}. Trapping ${horde} inside also floods it, which thins them."}
        air: {does: sucks, text: "The air in ${outlet} now smells of trains. Whenever ${horde} reach that area, they walk inside with nobody as bait."}
        haul: {does: drags, opens: true, text: "One cable of ${other} is hooked to ${barrier}, and drags it open."}
      after: Another floodgate starts to roll across their path. Whoever is last is caught by it, and takes 1 ${Harm}.
      person:
        at: outlet
        role: A station supervisor who has furnished the chamber with train seats, and is sweating badly.
        doing: Checking the rubber seals with a wet finger.
        wants: To be shut inside ${outlet}, and never let out. The party then cannot use it as a trap.
        crossed: Soon becomes one of the dead, follows the party, and deals 1 ${Harm} to whoever is last.
        offers: Everything that ${npc.they own} for going outside, which is two good ${Item|plural}.
        hides: ${npc.they were} bitten this morning.
        knows: That ${control} unlocks the slab, and that the chamber would hold all of ${horde}.
      log:
        - The watertight chamber holds a crowd, once the crank is wound. Somebody has to go in first. I will not say who we sent.
        - Dropped the slab with sixty of them inside, and one of us. He knocked for a day. The knocking is different now.
    haul:
      name: Winch
      control:
        name: the recovery winch
        at: [Works siding, Sand trap, Taxi rank, Staff passage]
        loud: true
        text: A breakdown gang left this diesel winch bolted down. Its cables run off along the ground.
        works: The winch thuds, and winds in its cables. They hear iron wheels squeal as ${outlet} is dragged up its ramp.
        beat:
          name: Waiting to be relieved
          text: The dead winch operator has held the handle for months, waiting for the next shift. He swings an iron hook at anyone who is not his replacement.
          things: A signing-on sheet, a lunch tin, a red flag, and a heap of rail clips.
          ways: ["${check charm standard 0}", "${check aim standard 1}"]
          fail: The hook tears your shoulder, and you leave a trail of blood.
          partial: The hook misses, and rings on the drum. That is loud.
      outlet:
        name: the wagon of stones
        at: [Ghost platform, Platform, Bus stands, Tunnel mouth, Works siding]
        text: A wagonload of stones sits at the foot of a ramp, on the end of a cable.
        works: The wagon now stands at the top. Knocking out its pin sends it down, once. That is loud, thins ${horde}, and deals 2 ${Harm} to anyone in its path.
      barrier:
        name: the crumpled carriage
        text: The end of a carriage has come through the wall, and folded up across the way. A winch cable is hooked to it.
        works: The winch hauls on that cable, and drags the carriage back by the width of a person.
        force: They can crawl through the broken windows, over the passengers.
        beat:
          name: This seat is taken
          who: all
          text: The dead passengers hang out of the torn side, still pinned in their seats. They avoid every eye, and savage anybody who touches their knees.
          ways:
            - Murmur apologies all the way along ${check charm standard 1}
            - Edge past without brushing one ${check stealth standard 1}
          fail: You fall across three laps, and get up without an ${Item}.
          partial: One screams at you, and the rest join in. That is loud.
        after: The passengers have torn themselves out of their seats, and crawl across the gap. Whoever leads takes 1 ${Harm}.
      needs: {}
      meets:
        alarm: {does: boards, text: "The dead now take ${outlet} for a train. If led there, ${horde} climb aboard and sit waiting, which traps them."}
        cold: {does: frees, text: "Meltwater greases the ramp of ${outlet}. The party can now push it back up by hand, and use it again."}
      after: A winch cable has snapped, and lies in springy coils. Picking through them gives ${horde} a free move.
      person:
        at: elsewhere
        role: A train driver who ran a red signal on the last day, killed forty passengers, and is waiting to give a statement.
        doing: Holding a cap in both hands, and going over the signals.
        wants: To be told by anybody that it was not ${npc.their} fault.
        crossed: Walks towards the dead, shouting the statement. That is loud.
        offers: To stay by ${outlet}, and release it at whatever moment the party chooses.
        knows: That ${control} pulls ${outlet} up its ramp, ready to be let go.
      log:
        - Winched the stone wagon up its ramp, and let it go when they were thickest. You only get the one run.
        - The wagon goes through a crowd like the express. It does not know who is dead. Call everyone clear first.
    cold:
      name: Frozen ground
      control:
        name: the ground freezer valve
        at: [Boring machine, Substation, Vent tower, Sump chamber]
        text: Builders froze the wet ground under the station, to dig a new line. This white valve still feeds their freezing pipes.
        works: The valve shuts, and everything frozen starts to thaw. They hear creaking and dripping from ${outlet}.
        beat:
          name: Brittle
          text: The valve is so cold that steel shatters on it. A dead engineer is frozen to the wheel by both hands, and bites at anyone who reaches past him.
          things: A wooden mallet, a pallet, a vacuum flask, and a bunch of frozen gloves.
          ways: ["${check craft standard 1}", "${check speed standard 2}"]
          fail: Your tool bursts with a bang, which is loud.
          partial: Your fingers go white and dead. Your next roll is ${position bad}.
      outlet:
        name: the frozen clay wall
        at: [Works siding, Foot tunnel, Tunnel mouth, Poster store, Ghost platform]
        text: One wall is bare frozen clay, behind a single timber prop. Old bones and buckles show in it.
        works: The clay softens. Kicking out the prop drops the wall, once, which traps ${horde} if they are here. The kicker must get clear ${check speed standard 1}.
      barrier:
        name: the wall of ice
        text: A leak has frozen from floor to roof, round a white pipe. Commuters hang inside the ice, and their eyes move.
        works: The valve shuts off that freezing pipe, so the ice cracks and falls away.
        force: They can chop a tunnel through the ice, between the frozen dead.
        beat:
          name: Held at a signal
          who: all
          text: The thawing commuters are free from the waist up, and still frozen to the floor. They claw at anyone who tries to get ahead of them.
          ways:
            - Slide through on your stomach ${check speed standard 1}
            - Crack the icicles down onto them ${check aim standard 1}
          fail: You are pulled down on the ice. ${horde} get a free move.
          partial: One topples over in a crash of ice, which is loud.
        after: The frozen commuters have thawed, and trample through the party. Whoever leads takes 1 ${Harm}.
      needs: {}
      meets:
        haul: {does: shakes, text: "The winch shakes a long-buried corpse out of ${outlet}. It crawls about that area, and deals 1 ${Harm} to anyone who passes."}
        flood: {does: softens, text: "Water soaks into ${outlet}, and makes it far heavier. Bringing it down on ${horde} also thins them."}
        air: {does: fogs, text: "Slime runs off ${outlet}, and spreads underfoot. Every roll to run in that area is ${position bad}."}
      after: The thawed ground settles, and tiles fall from overhead. The first character to fail a roll takes 1 more ${Harm}.
      person:
        at: control
        role: A tunnel engineer who has tended the valve alone, because a whole street of houses stands on that ground.
        doing: Measuring a crack with a bus ticket.
        wants: A promise that, if the ground is thawed, the party will warn the people in that street.
        crossed: Beats a warning on the pipes. That is loud.
        offers: A flask of liquid nitrogen. It shatters one lock or hinge, or one of the dead, without a sound.
        knows: That ${outlet} will soften once the valve is shut, and that only one prop holds it.
      log:
        - Once the freezer is off, that clay wall is held up by one prop. It would bury a crowd.
        - We lost two men when the clay thawed last time. You can still see a hand. It has started moving.

  hordes:
    commuters:
      tags: [confinement]
      name: the Commuters
      text: A thousand people in office clothes, who have walked these passages for months on broken feet. They know only that they are late. Whoever falls in front of them is trodden into the floor.
      sign: Hard heels drum on tile, and nobody says a word.
      quirk: If the party draws or lays out a big arrow, they stop to follow it round, and lose a move.
      closing: You hear heels on stone, thousands of them, at every way in. Nobody speaks. The evening rush has begun, and it is all coming this way.
      beat:
        name: Move down inside
        who: all
        text: They do not look at the party at all. They keep pressing in until there is no room to breathe. A woman whispers “Sorry” as her weight cracks someone’s rib.
        ways:
          - Hold up a newspaper, and drift to a door ${check stealth standard 1}
          - Get your elbows out, and make room ${check force standard 1}
        fail: The breath is crushed out of you. Your next roll is ${position bad}.
        partial: They tear your coat, and you leave a trail of blood.
      chase:
        name: The doors are closing
        who: all
        text: They have seen somebody running, so there must be a train. The whole crowd breaks into a silent sprint, and goes over whoever is slowest.
        ways:
          - Keep to the fast side, and do not look back ${check speed standard 1}
          - Send a suitcase skidding under the leaders ${check aim standard 1}
        fail: You are trodden down. The friend who turns back for you makes their next roll ${position bad}.
        partial: A heel spikes your calf, and you leave a trail of blood.
    detrained:
      name: the Last Passengers
      text: They were told to leave the last train and walk, each holding the coat in front. They died in the dark without letting go. Anyone they find is added to the line, and dragged until they stop struggling.
      sign: Stones crunch slowly, and a whisper passes from mouth to mouth.
      quirk: If someone takes the first one’s hand and leads her in a circle, the line loses a move. That person takes 1 ${Harm} pulling free.
      closing: You hear slow feet at every way in, and a whisper passing down line after line. “Keep hold. Nearly there.” The other trains’ passengers have arrived.
      beat:
        name: Keep together
        who: all
        text: The line winds round the party. Sooty fingers lock onto each character’s shoulders. The line never stops walking.
        ways:
          - Join the hand behind you to the coat in front ${check wits standard 1}
          - Pass back word that everyone is to let go ${check charm standard 1}
        fail: You are dragged along on your face. Your next roll is ${position bad}.
        partial: They all wail that someone has let go, which is loud.
      chase:
        name: Daylight
        who: all
        text: They have smelled fresh air on the party, after months in the dark. The whole line runs, sobbing, and its far end whips round to cut off the way.
        ways:
          - Drop flat as the end comes round ${check speed standard 2}
          - Break the chain at its weakest wrist ${check force standard 1}
        fail: You are flung against a wall. Your next roll is ${position bad}.
        partial: The last one catches your coat, and tears it off you.

  ways_out:
    mail-railway:
      name: the mail railway
      at: [Works siding, Left luggage, Poster store, Cross passage]
      text: A steel door opens on a little driverless mail train, whose line runs to the sorting office. The door is bolted on this side, so nobody can come in by it.
      needs:
        power: The train has no power, so they must first work ${other}.
      alone: The line runs downhill, and the train needs only a shove.
      meets:
        flood: {text: "The line is drained and the train runs fast. Leaving is rolled ${position good}."}
      beat:
        name: Sorted
        who: all
        text: Dead postal workers line the track with long hooks. They snatch anything that has no address on it, and slit it open to see where it should go.
        ways:
          - Label yourself for the end of the line ${check craft standard 0}
          - Throw them mailbags as you pass ${check aim standard 1}
        fail: You are hooked out and slashed, and must run after the train.
        partial: A hook tears off a strip of your sleeve.
    false-house:
      name: the hidden street door
      at: [Spiral stair, Staff passage, Public toilets, Lamp room]
      text: A long stair climbs to a street door, which has no handle outside. It opens only from within.
      meets:
        air: {text: "The wind is at their backs on the steps. Leaving is rolled ${position good}."}
        cold: {text: "Meltwater has washed many of the dead off the steps. Leaving is rolled ${position good}."}
      beat:
        name: A hundred and ninety-three steps
        who: all
        text: People who died climbing these stairs still sit all the way up them. Each holds out an arm to be helped, and pulls the helper down.
        ways:
          - Tell each one that it is nearly there ${check charm standard 1}
          - Take the steps two at a time ${check speed standard 1}
        fail: You fall a whole flight, and the dead pile on top of you.
        partial: You reach the street with one on your back, chewing your collar.
    store-entrance:
      name: the store entrance
      at: [Foot tunnel, News kiosk, Crossways, Old shelter]
      text: Brass doors lead to a department store, and the street. A grille covers them, and its catch can be reached only from this side.
      needs:
        shutters: A floodgate is shut behind the grille, so they must first work ${other}.
      alone: The grille is stiff, and squeals as it folds.
      beat:
        name: The window display
        who: all
        text: The way out is through the shop window, among two dozen figures in winter coats. Half are dummies. The rest are dead staff, who pin clothes onto anything warm.
        ways:
          - Strike a pose whenever a head turns ${check stealth standard 1}
          - Break the glass from here, and run straight out ${check aim standard 2}
        fail: You lean on the wrong one, and it drives pins into your back.
        partial: An alarm tag is pinned to your arm, and wails all down the street.

  noise:
    early:
      - text: The sound goes away down the tunnels. A long while later, something answers.
        effect: Move ${horde} one area towards the party.
      - text: A calm recorded voice asks a cleaner to attend the party’s area.
        effect: ${horde} get a free move.
      - text: Every newspaper in the station is lowered at once.
        effect: The party’s next roll to hide or creep is ${position bad}.
    middle:
      - text: Carriage doors are being forced open, somewhere down the line.
        effect: Stray dead catch up with the party, and deal 1 ${Harm} to whoever is last.
      - text: Everyone’s ears pop. Something very large has entered the tunnel.
        effect: Move ${horde} two areas towards the party.
      - text: The dead have started to run. The sound comes through the floor.
        effect: ${horde} get a free move.
      - text: Tiles start to drop from the roof, in time with the footsteps.
        effect: Falling tiles deal 1 ${Harm} to the next character who fails a roll.
      - text: The dead have begun to whisper the party’s names, from mouth to mouth.
        effect: The party’s next beat with ${horde} is rolled ${position bad}.
    last:
      - text: The voice says that this station terminates here, and that all must change.
        effect: From now on, ${horde} ignore the noise marker, and go towards the party in every move.
      - text: The dead of every other station have been walking here, and have arrived.
        effect: Put the ${Throng|lower} marker in an area next to the party. Every beat with ${horde} now deals 1 more ${Harm}.

  papers:
    plan_title: You are here
    plan:
      - Please keep moving. There are people behind you.
      - Do not enter the tunnels, even if you are called by name.
      - If something does not look right, do not let it see you.
    log_title: Station incident book
    log:
      - The passengers of the 8.14 reached the platform today, on foot, five months late. We should not have opened the gate.
      - Passenger asked me how to get home. I asked where that was. She began to cry, and then she bit me.

  ties:
    - ${pc}’s feet know this station. Ask where they were going each morning. Once, ${pc.they lead} the party across an area without giving ${horde} a move.
    - A poster asks whether anyone has seen ${pc}. Ask whose number is on it. Knowing that somebody looked clears 1 ${Harm}.
    - ${pc} sat opposite one of the dead every day for years. Ask what went unsaid. Once, that passenger blocks 1 ${Harm} meant for ${pc.them}.
    - ${pc} has a luggage ticket in one shoe. Ask what was too precious to carry. The bag lies in this zone, and holds an ${Item}.
    - ${pc} once spent a night stranded here. Ask who was kind. ${pc.they know} a corner in this zone where one rest fills no noise box.
    - {text: "${pc} missed the last train by one step. Ask who was on it. That person is now among ${horde}. Calling the name makes them lose a move, once.", tags: [grief]}
    - ${pc} knows a sign that is scrawled on the wall here. Ask who drew it. Following such signs lets the party skip one beat in this zone.
    - ${pc} can feel through the floor when something is coming. Ask where that was learned. ${pc.their} first roll against ${horde} is ${position good}.
