Fire station:
  zones:
    Engine house:
      floor: Ground floor
      layout: hall
      read:
        - Eight bays are painted on the floor, and seven are empty. Beside each, a row of shoes waits where the crew stepped out of them.
        - Everything here is red, and has been polished this morning. The rag has left smears of something darker.
      areas:
        Engine hall:
        Watch room:
        Kit room:
        Cylinder store:
        Workshop: {furniture: [tables, machines], text: "Ladders of every length lie on trestles. Held crosswise by two people, one would push back a crowd."}
      complications:
        - A printer chatters out a new call. The address is this building, and it says PERSONS TRAPPED.
        - A pair of boots comes down from above, with only part of the owner in them.
        - A blue lamp starts to turn, and shows a different figure at each sweep.
    Drill ground:
      floor: Ground floor
      layout: yard
      read:
        - A concrete tower stands over the yard, with no glass in its windows. In each of them, someone is waving slowly for help.
        - Bodies lie in rows on the wet asphalt. Most are canvas, and full of sand.
      areas:
        Drill square: {role: main, outdoor: true, furniture: [truck, barrels], text: "Rolled hoses stand ready. Bowled along the ground, one runs out straight, and can be pulled tight at shin height."}
        Wash bay:
        Hose tower:
        Wreck pile: {outdoor: true, furniture: [cars, rubble], text: "Practice cars lie with their roofs cut off. One is propped on its side by a single strut."}
        Foam store: {furniture: [barrels, tanks], text: "The drums hold a syrup made from hoof and horn. It smells so dead that the dead ignore it."}
        Mock airliner: {furniture: [seats, scaffold], text: "A steel tube has rows of iron seats. A red handle throws out an escape slide, with great force."}
      complications:
        - A whistle blows, and three of the bodies on the ground sit up to be counted.
        - A ladder slides along a wall, gathering speed, and lands across the way.
        - Six of the dead shuffle up with a rescue sheet, and wait beside the party, looking upward.
    Practice house:
      floor: Ground floor
      layout: corridor
      read:
        - Someone has built an ordinary home indoors, out of steel plate. The sofa is steel, and so are the flowers.
        - Every surface is velvet black with soot. Gloved hands have felt their way along the wall, round and round.
      areas:
        Mock street: {role: main, furniture: [stalls, cars], text: "Twelve front doors stand in frames, for breaking down. Each bolts, and only some have a room behind."}
        Training room:
        Mock bedroom: {furniture: [beds, cabinets], text: "The wardrobe has a false back, for instructors. A pull cord makes a recorded voice cry for help."}
        Dummy store: {furniture: [racks, crates], text: "Canvas people hang from hooks, sorted by weight. Dead firefighters will drop anything to carry one outside."}
        Instructors’ box: {furniture: [desks, machines], text: "A heat camera hangs on a strap, with a little charge left. It shows the living, and not the dead."}
        Rubble room: {furniture: [rubble, pillars], text: "Concrete slabs rest on timber props. Knocking out the red prop brings one down across the doorway."}
      complications:
        - A gloved hand pats along the wall, finds a shoulder, and grips it.
        - Soot slides off the ceiling in a sheet, and puts out every light.
        - One of the dummies has a wristwatch, and fingernails.
    Brigade museum:
      floor: Ground floor
      layout: nave
      read:
        - Brass helmets gleam in two long rows. Wax figures in old uniforms stand between them, and there are more figures than labels.
        - Children’s thank-you drawings cover the wall. The newest show the helpers with their mouths open.
      areas:
        Old engine gallery: {role: main, furniture: [truck, cabinets], text: "Wooden pumps stand on iron wheels, held by small chocks. One would roll the length of the room."}
        Visitors’ door: {role: entry, furniture: [counter, stalls], text: "A hand bell stands on the counter. A shelf holds toy sirens, which wind up and run for one move."}
        Roll of honour: {furniture: [pews, pillars], text: "Gold names fill a marble wall, and go on in scratches. Dead firefighters stop here to bare their heads."}
        Band room: {furniture: [seats, lockers], text: "The brigade band’s instruments lie on their chairs. The bass drum would roll a long way, booming."}
        Safety classroom: {furniture: [desks, seats], text: "A round jumping sheet hangs on the wall. Four people could catch a fifth in it, or throw one."}
        Trophy room: {furniture: [cabinets, shelves], text: "Silver cups stand behind a folding grille. The tug-of-war rope is coiled beneath them."}
      complications:
        - A wax figure’s head turns to follow them. The wax cracks along the jaw.
        - A leather bucket falls from its peg, and sets the whole row swinging.
        - A recorded guide starts to describe the city’s worst night, and gives last spring’s date.
    Crew quarters:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - Every blanket is thrown back at the same angle. Fourteen meals were left after one bite, and have grown fur.
        - A board shows who is in and who is out. All the pegs say OUT, but you can hear people turning over in bed.
      areas:
        Dormitory: {role: main, furniture: [beds, lockers], text: "The beds fold up into the wall on strong springs. They will do so with someone in them."}
        Pole landing:
        Mess kitchen:
        Chief’s office:
        Gym: {furniture: [machines, racks], text: "Iron balls with handles stand in a row. A tractor tyre leans by the door, and would roll through a crowd."}
        Drying room: {furniture: [racks, pipes], text: "Long rails slide out of the wall, hung with wet coats. Pushed home, they would hide a person each."}
      complications:
        - A sleeper swings both feet into waiting boots, and stands up facing them.
        - A telephone rings in a locker. The caller asks when he is coming home.
        - A bucket balanced on a door, months ago, finally falls on somebody.
    Control bunker:
      floor: Basement
      level: -1
      layout: tunnels
      read:
        - A map of the city covers one wall, with a red pin for every call. No part of the map can be seen.
        - Headsets lie along the desks. From each comes a tiny sound, like someone still waiting on the line.
      areas:
        Map room: {role: main, furniture: [tables, desks], text: "Long rakes lie on the plotting table. Boxes of pins would make the floor a misery for bare feet."}
        Call room: {furniture: [desks, seats], text: "Padded screens divide the desks, and unhook to make shields. Each chair rolls fast and quietly."}
        Tape store: {role: inner, furniture: [shelves, cabinets], text: "Every call ever made is kept on reels. A portable player would give the dead a voice to go to."}
        Pump room: {furniture: [pumps, pipes], text: "Spare lengths of iron main lie behind a chain. Loosed, they would roll across the door."}
        Sandbag store: {furniture: [crates, racks], text: "Filled bags are piled on barrows. Three people could wall off a doorway in one move."}
      complications:
        - A line lights up. The caller is whispering from somewhere in this building.
        - Pins start dropping out of the map, as something pushes at the wall behind it.
        - A calm voice tells the party to stay exactly where they are.

  hazards:
    - name: The ladder drill
      at: Drill square
      who: all
      sign: Boots stamp in step, and a voice croaks “Stand from under.”
      text: Dead recruits run a heavy ladder up and down the yard. They wheel without warning, and it sweeps the whole width at head height.
      ways:
        - Bark the order to halt ${check charm standard 1}
        - Duck, and cross as they turn ${check speed standard 1}
      fail: You are caught between two rungs, and raised against the wall.
      partial: They drop the ladder, and the clang goes all round the yard.
    - name: Forced entry
      at: Mock street
      sign: Wood splinters, there is a pause, and wood splinters again.
      text: A dead firefighter works along the street with an axe. His visor is black with soot, and he takes anything upright for a door.
      things: A spare door, a bucket of wedges, a wet sponge, and a stick of chalk.
      ways:
        - ${check stealth standard 2}
        - ${check aim standard 1}
      fail: The axe goes through your pack, and halves an ${Item}.
      partial: He breaks a real door instead, and it can never be shut.
    - name: The bucket chain
      at: Old engine gallery
      who: all
      sign: Empty buckets creak from hand to hand.
      text: Dead volunteers stand in a line across the room, passing buckets. Whatever touches the line is passed along too, and thrown at the wall.
      ways:
        - Take a place, and swap your way along ${check wits standard 1}
        - Break the line at its weakest wrist ${check force standard 1}
      fail: You go down the line, and through a glass case.
      partial: An ${Item} goes into a bucket, and is out of reach at once.
    - name: Light sleepers
      at: Dormitory
      who: all
      sign: Springs creak, and a dozen pairs of eyes are open.
      text: The night crew lies dressed, with one foot each on the floor. At any sudden sound they will charge for the door, through whoever is there.
      ways:
        - Carry your boots, and breathe slowly ${check stealth standard 1}
        - Throw a spoon, and follow the rush ${check aim standard 1}
      fail: They sweep you into the next area, and leave you on the floor.
      partial: One wakes alone, and trails after you, asking for the address.
    - name: The plotters
      at: Map room
      sign: Wooden rakes click and scrape across a table.
      text: Dead officers push model engines about the city. They hook anyone who passes onto the table, and pin them where help is needed most.
      things: A box of model engines, a peaked cap, a message pad, and the table’s folding leg.
      ways:
        - ${check charm standard 0}
        - ${check force standard 2}
      fail: You are pinned through the sleeves, and tear free without your coat.
      partial: They let you go, and put a marker on the area that you enter next.
    - name: The spotter
      at: Gym
      sign: Iron clanks, and somebody whispers “One more.”
      text: A huge dead man blocks the way, holding out a loaded barbell. He drops it into the arms of whoever comes near, and adds plates.
      things: A bench, a tub of chalk, elastic straps, and the clips that hold the plates on.
      ways:
        - ${check force standard 2}
        - ${check craft standard 1}
      fail: The bar goes through the floorboards, and everyone below hears it.
      partial: He is satisfied, but your arms shake through the next beat.
    - name: Brace, brace
      at: Mock airliner
      who: all
      sign: Seat belts clink, and somebody is moaning very politely.
      text: Volunteers came to play the injured, and have been waiting ever since. Some wounds are paint. They clutch at anyone who might be a rescuer.
      ways:
        - Promise each that they are next ${check charm standard 1}
        - Hurdle the seat backs ${check speed standard 1}
      fail: You are pulled into a row, and leave an ${Item} under the seat.
      partial: One climbs on your back, and must be carried to the next area.

  systems:
    fire:
      tags: [fire]
      control:
        name: the practice crib
        at: [Mock bedroom, Drill square, Workshop, Mess kitchen]
        text: Pallets and straw are stacked in an iron basket, under a hood. A rack of pitch torches stands beside it.
        works: It burns fiercely, and a torch lit from it lasts three moves. The hood sends the smoke to ${outlet}.
        beat:
          name: The safety officer
          text: A dead officer stands by with an extinguisher. It is empty, so he puts out each match by clubbing whoever holds it.
          things: A blank permit, a signal flare, a long taper, and a steel screen.
          ways: ["${check charm standard 1}", "${check aim standard 2}"]
          fail: He knocks you down, and rolls you in a blanket.
          partial: It is alight, and he has gone to fetch the others.
      outlet:
        name: the smoke box
        at: [Mock street, Dormitory, Map room, Old engine gallery, Kit room]
        text: A black flue ends in a box full of holes. A line on the wall, at knee height, says STAY BELOW.
        works: Smoke fills the area down to the line. Anyone crawling can see the legs of ${horde}, and cannot be seen.
      barrier:
        name: the rope net
        text: Tarred rescue rope has been woven across the way, layer behind layer. Whoever tied the knots was very good, and very frightened.
        works: The tar takes at once, and the net is gone in one move.
        force: Cutting through takes two moves, and blunts the ${Item} used for good.
        beat:
          name: Roped together
          who: all
          text: A dead search team had hung in the net, still clipped to one line. They spread out, and walk it towards the party at waist height.
          ways:
            - Unclip the one in the middle ${check craft standard 1}
            - Dive under the line ${check speed standard 1}
          fail: They clip you on, and you must cut away an ${Item} to get free.
          partial: Hot tar drips on you, and everything now sticks to your coat.
        after: Burning tar has run along the floor. It must be smothered, or jumped for 1 ${Harm}.
      meets:
        water: {does: douses, text: "Water from ${other-outlet} finds its way to ${control} after three moves. It goes out with a bang, which is loud."}
        air: {does: fans, text: "The draught from ${other} turns the smoke at ${outlet} to flame. It deals 3 ${Harm} to anything standing, or halves ${horde}."}
        steam: {does: draws, text: "With ${other} turned, the flue draws hard. ${outlet} clears, and the smoke goes to ${other-outlet}."}
      after: The dead smell smoke on the party, and every one of them wants to drag a survivor clear.
      person:
        at: control
        role: An investigator who spent twenty years proving how fires start, and has laid this one perfectly.
        doing: Moving one straw a little to the left.
        wants: To be the one who lights ${control}, and to watch it to the end.
        offers: A slow fuse, which lights anything up to three moves later.
        hides: ${npc.they have} already burned four streets, with the dead in them, and not only the dead.
        knows: That there is clear air under the smoke from ${outlet}.
      log:
        - They never learned to get down under the smoke. Odd, when they taught it for years.
        - Crib is for still days only. With a draught behind it, it took the paint off the ceiling.
    water:
      control:
        name: the test hydrant
        at: [Drill square, Pump room, Wash bay, Mock street]
        text: A standpipe rises from the floor, fed by a reservoir on the hill. A hose as thick as a thigh leads away.
        works: The hose jumps and hardens, all the way to ${outlet}.
        beat:
          name: Water hammer
          who: team
          text: The spindle is stiff, and must be turned slowly. If it goes all at once, the standpipe will leave the ground.
          things: A long iron key, a scaffold tube, a pressure gauge, and a heap of sandbags.
          ways: ["${check force standard 1}", "${check wits standard 1}"]
          fail: The key spins out of your hands, and every pipe in the station bangs.
          partial: A coupling sprays you from head to foot, and soaks your pack.
      outlet:
        name: the water cannon
        at: [Engine hall, Wreck pile, Old engine gallery, Rubble room, Gym]
        text: A brass nozzle stands on a swivel, with two handles. It has been left wide open.
        works: One person can aim it, and hold ${horde} out of this area. Left alone it spins, and deals 1 ${Harm} to all here.
      meets:
        fire: {does: robs, text: "Lighting ${other} sets off a sprinkler above it. ${outlet} weakens, and holds ${horde} for only two moves."}
        air: {does: mists, text: "While ${other} runs, ${outlet} throws a thick mist. It pushes nothing back, but hides everyone in that area."}
        haul: {does: mounts, text: "The party can hook ${outlet} to ${other-outlet}. From there its jet reaches any area in that zone."}
      after: Hard hoses lie across every doorway, at shin height. No door will shut on them.
      person:
        at: outlet
        role: A recruit who failed the final test twice, and is the only one of the class left alive.
        doing: Going through the nozzle drill, dry, and whispering the orders.
        wants: To have ${control} opened, and to be trusted with ${outlet}.
        offers: To stay and aim it, for as long as someone calls out now and then.
        knows: That the nozzle is open, and will spin if nobody is holding it.
      log:
        - Whoever turns on the hydrant, make sure someone has hold of the other end FIRST.
        - Held the whole lot of them in the doorway for an hour. Then I needed to scratch my nose.
    steam:
      control:
        name: the old steamer
        at: [Old engine gallery, Workshop, Pump room, Drying room]
        text: An antique pumping engine has been piped into the station’s heating. Its brass lever points to RADIATORS.
        works: The lever takes the steam out of the heating, and sends it all to ${outlet}.
        beat:
          name: The old engineer
          text: A dead pensioner has looked after it for fifty years. He wipes off every fingerprint, and holds the finger against the boiler.
          things: White cotton gloves, a tin of polish, a visitors’ book, and an oil can.
          ways: ["${check charm standard 0}", "${check stealth standard 2}"]
          fail: He presses your hand to the brass, and pulls the whistle.
          partial: He lets you move it once, and then takes the lever away.
      outlet:
        name: the suit cleaner
        at: [Kit room, Wash bay, Dormitory, Dummy store, Sandbag store]
        text: Twenty rubber suits hang on hollow frames. A pipe runs into the back of each.
        works: The suits swell, warm up and wave their arms. ${horde} spend a move attacking them, and the bursts deal 2 ${Harm} to anyone near.
      barrier:
        name: the split radiator
        text: An iron radiator has cracked from end to end. It fills the way with a flat white blade of steam.
        works: The steam falters, and the iron ticks as it cools.
        force: Even in a thick coat, each person takes 2 ${Harm}.
        beat:
          name: The heat test
          who: all
          text: Dead recruits sit along both walls, seeing who can bear it longest. They haul down anyone who tries to leave before the whistle.
          ways:
            - Whistle, and dismiss the class ${check charm standard 1}
            - Wrench free of each soft hand ${check force standard 1}
          fail: You are sat on the hot floor, and an ${Item} warps.
          partial: They all leave with you, steaming, for one area.
        after: The radiator is spitting again, in bursts. Each person must pick a moment, and go alone.
      needs:
        fire: There is too little pressure to move the lever until ${other} is lit, and heats the boiler.
      alone: A hot spring under the station keeps it in steam.
      meets:
        air: {does: launches, text: "The draught from ${other} tears the swollen suits off ${outlet}. They tumble to ${other-outlet}, with ${horde} after them."}
        flood: {does: chills, text: "Water from ${other-outlet} cools the pipe. ${outlet} still fools ${horde}, but its bursts are harmless."}
        shutters: {does: stews, text: "While ${other-outlet} are shut, the steam backs up behind them. That area is too foggy to see across."}
      after: Every window and visor has misted over. Nobody can tell a friend from one of the dead, beyond arm’s length.
      person:
        at: elsewhere
        role: A school crossing warden, who has kept a dozen trays of seedlings alive on a warm pipe.
        doing: Turning each tray a little towards the light.
        wants: To have ${control} put back within three moves, before the pipe cools.
        offers: A STOP sign on a pole, which the dead obey once.
        knows: That the dead go for ${outlet} whenever it is warm.
      log:
        - Steamed the chemical suits. They stood up and waved, and I am not ashamed to say that I ran.
        - The old girl can do the heating or the suits. She cannot do both at her age.
    air:
      control:
        name: the smoke ejector
        at: [Engine hall, Instructors’ box, Foam store, Pump room]
        loud: true
        text: A fan with a water wheel on its back is clamped in a hatch. A yellow tube runs off from it like a gut.
        works: It screams, and drags the air from the whole station out through ${outlet}.
        beat:
          name: The bad seal
          who: team
          text: The hatch is too big, so the gaps must be stopped while it runs. It pulls in anything loose, including hair and straps.
          things: Wet blankets, foam cushions, a ceiling hook, and a staple gun.
          ways: ["${check aim standard 1}", "${check craft standard 1}"]
          fail: It has your sleeve, and drags you against the guard.
          partial: It seals, after swallowing an ${Item}.
      outlet:
        name: the yellow tube
        at: [Visitors’ door, Wreck pile, Call room, Pole landing, Mock street]
        text: The end of a ribbed tube lies here, wide enough to stand in. It is light, and has a carrying handle.
        works: Whatever is said at ${control} booms out here, and counts as the louder noise. It can be dragged to an adjoining area.
      barrier:
        name: the training smoke
        text: Grey smoke stands in the way like a wall, and tastes of toffee. A guide line leads into it, and twitches.
        works: The smoke slides away along the ceiling.
        force: The line can be followed blind. That takes two moves, and the last person arrives without an ${Item}.
        beat:
          name: Left-hand search
          who: all
          text: A crew with taped-over masks is crawling along the wall. They sweep the floor with their axes, and drag out whatever they touch.
          ways:
            - Step over them, one at a time ${check stealth standard 1}
            - Toss a helmet, for them to find ${check aim standard 0}
          fail: You are dragged back by the heels, and must start again.
          partial: One has tied a line to your ankle, and is following it.
        after: The smoke is back, and someone has moved the guide line. It now leads in a circle.
      needs:
        water: Its wheel will not turn until ${other} is open.
      alone: A tank on the roof will drive its wheel for six moves.
      meets:
        fire: {does: smokes, text: "Once ${other} is lit, ${outlet} pours out smoke. It can be aimed, and blinds any one adjoining area."}
        alarm: {does: echoes, text: "The ringing from ${other-outlet} comes out of ${outlet} too. ${horde} lose a move, turning from one to the other."}
        steam: {does: warms, text: "With ${other} turned, ${outlet} breathes warm, damp air. ${horde} crawl inside, and its end can be tied shut for two moves."}
      after: The tube has split along its length. Everything that the party says is heard all over the station.
      person:
        at: elsewhere
        role: A call handler who talked eleven people through their last hour, and has not spoken above a whisper since.
        doing: Mouthing the same script, with one hand cupped over an ear.
        wants: To speak into ${control}, and tell the dead that the incident is closed.
        offers: To keep talking, which holds ${horde} at ${outlet} for three moves.
        knows: That the tube carries a voice, and can be moved.
      log:
        - Do not discuss the chief near the ejector. He was standing at the other end.
        - Fan runs on water, so no petrol needed. No water, no fan.
    flood:
      tags: [drowning]
      control:
        name: the portable pump
        at: [Pump room, Wash bay, Rubble room, Workshop]
        loud: true
        text: It sits in a carrying frame, with a ribbed hose down a drain. Someone has written FLOODS, CELLARS, TEA on it.
        works: It clatters, and lifts the water from under the station into ${outlet}.
        beat:
          name: Losing the prime
          who: team
          text: It must be filled by hand while the cord is pulled. The only water is down the drain, where something keeps taking the bucket.
          things: Helmets, a long line, a funnel, and a row of rubber boots.
          ways: ["${check speed standard 1}", "${check force standard 2}"]
          fail: The line is jerked, and you hit the rim of the drain.
          partial: It starts, and something the size of a hand goes up the hose.
      outlet:
        name: the canvas dam
        at: [Drill square, Engine hall, Map room, Safety classroom, Mock street]
        text: A folding tank stands empty, as high as a chest and as wide as a room. One pin holds its frame shut.
        works: It fills. Pulling the pin sweeps everything here into the next area, and ${horde} lose two moves getting up.
      barrier:
        name: the diving pit
        text: The way leads down steps into a training tank, and up the other side. The water touches the roof. Bubbles rise in one corner.
        works: The water drops, and uncovers a sunken car.
        force: Each swimmer must go through the car in the dark, and takes 2 ${Harm}.
        beat:
          name: The rescue divers
          who: all
          text: Two dead divers flop across the bottom in their fins. They take people by the chin from behind, and tow them to the deepest puddle.
          ways:
            - Give them the signal for “I am fine” ${check wits standard 1}
            - Outpace them over the slime ${check speed standard 1}
          fail: You are held face down, and kick free without an ${Item}.
          partial: They put a life jacket on you, and it inflates in the next doorway.
        after: The pit is half full again, and the divers are in their element.
      meets:
        steam: {does: heats, text: "The pipe from ${other} runs under ${outlet}. After two moves the water scalds, and the wave deals 2 ${Harm}."}
        haul: {does: tips, text: "A line from ${other} can be tied to the pin of ${outlet}. The wave can then be let go from there."}
        shutters: {does: channels, text: "With ${other-outlet} shut, the wave from ${outlet} has nowhere to spread. It carries everything two areas."}
      after: The dam has started to sag. It will burst by itself when the party next passes it.
      person:
        at: outlet
        role: A flood warden who has pitched a tent inside the empty tank, because the dead cannot see over its side.
        doing: Standing on a chair, and looking out through a cardboard periscope.
        wants: To keep ${control} off, or to have the tent moved somewhere as good.
        offers: A rubber boat, which will ride the wave with four aboard.
        knows: Which pin opens ${outlet}, and which way the floor slopes.
      log:
        - A visitor asked what the pin on the dam was for. We found him in the car park.
        - Pump has to be primed. Do not lean over the drain to do it.
    alarm:
      name: Bells
      control:
        name: the call-out board
        at: [Watch room, Call room, Instructors’ box, Visitors’ door]
        text: A mahogany board has a brass handle, and a slot for an address card. It works by clockwork.
        works: ${outlet} rings for two moves. If a card names an area, ${horde} go on there when it stops.
        beat:
          name: Malicious calls
          text: The dead duty officer has had enough of hoaxes. He asks for the nature of the emergency, and shuts liars’ fingers in the desk.
          things: Old report forms, a street directory, a mug of pencils, and a spare winding key.
          ways: ["${check charm standard 1}", "${check speed standard 2}"]
          fail: The lid comes down on your hand, and he takes your name.
          partial: He lets it ring, but writes this area on the card.
      outlet:
        name: the turnout bell
        at: [Engine hall, Dormitory, Drill square, Roll of honour, Map room]
        text: A bronze bell as big as a barrel hangs from a bracket. A wire runs to its hammer.
        works: It is loud. ${horde} come here, and fall in by ranks to wait for orders.
      barrier:
        name: the parade
        text: Dead firefighters stand at attention across the way, in four ranks with their axes grounded. Nobody has dismissed them.
        works: They break ranks, and pound away to join ${horde}.
        force: Someone in an officer’s cap can lead the party through, but every roll is ${position bad}.
        beat:
          name: Kit inspection
          who: all
          text: The station officer stays behind. She goes over each person from boots to collar, and rips away whatever is not regulation.
          ways:
            - Tidy yourself up by the chart on the wall ${check craft standard 0}
            - Pass while she is busy with another ${check stealth standard 1}
          fail: She throws an ${Item} down the drain, and shouts your faults.
          partial: You must run on the spot, and fall one area behind.
        after: The crews are marching back from a false alarm, and looking for whoever raised it.
      meets:
        air: {does: swings, text: "The draught from ${other} keeps the hammer of ${outlet} trembling. It rings for one move longer."}
        haul: {does: unhooks, text: "The jolt of ${other} cracks the bracket of ${outlet}. It falls at the end of the next ringing, and traps or crushes whatever is beneath."}
        shutters: {does: muffles, text: "While ${other-outlet} are shut, they pinch the wire. ${outlet} gives one stroke, and ${horde} go straight to the area on the card."}
      after: The clockwork has run wild, and deals out cards by itself. The next one names the way out.
      person:
        at: elsewhere
        role: A baker who rang for help on the first night, and has walked here to ask why nobody came.
        doing: Holding a card with a home address on it, gone soft with handling.
        wants: To put that card in ${control}, and see them turn out at last.
        offers: To run ahead of ${horde} for two areas, showing them the way.
        knows: That the dead gather at ${outlet}, and then go wherever the card says.
      log:
        - They still turn out in under a minute. I could weep. They go to whatever is on the card.
        - Somebody left the last card in the slot. Check it before you pull.
    shutters:
      name: Doors
      control:
        name: the door weights
        at: [Watch room, Hose tower, Sandbag store, Band room]
        text: Two iron weights hang side by side on chains. One is painted GO, and the other HOLD.
        works: One weight drops as the other rises. A door flies open in one place, and others slam elsewhere. They can be hauled back.
        beat:
          name: Dead weight
          who: team
          text: One of the dead has climbed the HOLD chain, and hangs there, upsetting the balance. It kicks at anyone underneath.
          things: Hose couplings, a long hook, a short ladder, and spare iron discs.
          ways: ["${check aim standard 1}", "${check force standard 1}"]
          fail: It lets go, and lands on you with its boots.
          partial: The weights move, and it rides up out of sight, still holding on.
      outlet:
        name: the smoke doors
        at: [Dormitory, Mock street, Map room, Old engine gallery, Kit room]
        text: Thick steel doors are held back by hooks at each exit. Each has a label saying RATED 30 MINUTES.
        works: They slam, and seal this area against sound and smell. They hold ${horde} for three moves.
      barrier:
        name: the red doors
        text: Tall folding doors close the way, with no handles. Through their small panes, a row of helmets can be seen.
        works: They fold back in two seconds, with a crash.
        force: A bottom panel can be chopped out. That is loud, and nothing bulky fits through.
        beat:
          name: Making way
          who: all
          text: A crew has been waiting behind the doors, pushing an engine that has no fuel. It comes through at a run, and fills the opening.
          ways:
            - Flatten yourself in the fold of the doors ${check stealth standard 1}
            - Jump on the bumper, and go over the top ${check speed standard 2}
          fail: You are rolled along its side, and lose an ${Item} under a wheel.
          partial: A hand from the cab takes your hat, and sounds the horn.
        after: The crew is backing the engine in again. There is a shoulder’s width beside it, and less each moment.
      needs:
        alarm: A catch holds them, and lifts only once ${other} has been worked.
      alone: Their catch has rusted away, and they move at a pull.
      meets:
        steam: {does: swells, text: "Damp from ${other-outlet} swells the seals of ${outlet}. Once shut, they hold for good, whatever ${control} do."}
        flood: {does: buoys, text: "Water from ${other-outlet} seeps into the pit under ${control}. Two moves after each use, they swing back by themselves."}
        haul: {does: prises, opens: true, text: "The winch line of ${other} will reach ${barrier}, and pulls them off their runners."}
      after: The hooks are letting go all over the station. Each door slams as the first person passes it.
      person:
        at: outlet
        role: A safety inspector who goes round taking the wedges out of doors, and has a sack full.
        doing: Measuring the gap under a door with a coin.
        wants: To see ${outlet} shut properly, with ${horde} behind them.
        offers: Six wedges, each of which makes an ordinary door hold for one move.
        hides: Last year ${npc} passed these doors without testing them.
        knows: That nothing can be heard through ${outlet}, in either direction.
      log:
        - Drop the GO weight and the smoke doors shut. Cook was stuck behind them for five hours.
        - You could hold a brass band behind those doors and never know. We have tried.
    haul:
      control:
        name: the ladder truck
        at: [Engine hall, Drill square, Visitors’ door, Wreck pile]
        text: It was left in the middle of a lift, with its winch lines out. A hand pump on the side is marked EMERGENCY.
        works: The lines draw in, quietly and very strongly. ${outlet} goes up, and can be lowered again from here.
        beat:
          name: The short leg
          who: team
          text: One of its four legs is not down, so the truck leans further with every stroke. A dead driver keeps winding that leg back in.
          things: Timber blocks, a spirit level, a ratchet strap, and a flask of old tea.
          ways: ["${check wits standard 1}", "${check force standard 2}"]
          fail: The truck lurches, and all its lockers empty over you.
          partial: It stands level, so long as somebody keeps the driver busy.
      outlet:
        name: the rescue basket
        at: [Mock street, Old engine gallery, Pole landing, Mock airliner, Map room]
        text: A steel tray with rails lies on the floor, under a line and pulley. It would take four people.
        works: It rises just beyond the reach of ${horde}, who gather beneath anyone in it. Riders cannot lower it themselves.
      barrier:
        name: the fallen slab
        text: A piece of concrete roof leans across the way. Rescuers got a line round it, and sprayed a question mark on it.
        works: It tilts up, far enough to walk under with a bent back.
        force: Breaking off a corner takes two moves, and is loud.
        beat:
          name: All quiet
          who: all
          text: Dead rescuers lie beyond it with their ears to the floor, listening for survivors. At any sound they dig towards it, with picks.
          ways:
            - Cross without so much as a heartbeat ${check stealth standard 1}
            - Throw a pebble at a distant pipe ${check aim standard 1}
          fail: They dig you out of your own pack, and ruin an ${Item}.
          partial: One sprays a cross on your back, and the others will look for it.
        after: The pump is leaking, and the slab has sunk to knee height. Loads must be pushed through first.
      meets:
        water: {does: drives, text: "With ${other} open, water works the pump of ${control}. A cord in ${outlet} now lets riders raise and lower it."}
        flood: {does: loads, text: "A hose from ${other} can fill the liner of ${outlet}. Dropped full, it deals 3 ${Harm}, or halves ${horde}."}
        alarm: {does: recalls, text: "Each ringing of ${other-outlet} makes the dead driver stow his gear. ${outlet} comes down one move later."}
      after: The truck has toppled, and its lines are stretched across the way at neck height.
      person:
        at: outlet
        role: A roofer with a splinted leg, who was strapped into the basket by a crew that never came back.
        doing: Lying flat under a blanket, among empty ration tins.
        wants: To be raised out of reach by ${control}, and fetched when the party leaves.
        offers: To sing up there, and keep ${horde} underneath for three moves.
        knows: That whoever goes up depends on somebody at the truck.
      log:
        - Left the new lad up in the basket over lunch. There is no lever at his end. He knows that now.
        - Put ALL the legs down. It has four for a reason.

  hordes:
    watch:
      name: the Rescuers
      tags: [medical]
      text: Every crew in the county, masked and in full kit. They rescue whoever they find, by force, and press on the chest until the ribs go.
      sign: Air masks click and sigh, and many small alarms chirp out of step.
      quirk: They go first to anyone lying down or calling for help, and spend a move on them. A dummy will do.
      closing: Crews from the next county have answered the call. They have cordoned off every way in, and nobody may pass.
      beat:
        name: We have got you
        who: all
        text: Thick gloves close on each character, and muffled voices say not to struggle. Somebody is unfolding a stretcher.
        ways:
          - Say that there is someone else still inside ${check charm standard 1}
          - Pull a mask askew, and break the grip ${check force standard 1}
        fail: You are carried to the next area, and must fight off first aid.
        partial: They cut away your pack to check you, and an ${Item} is lost.
      chase:
        name: Nobody left behind
        who: all
        text: They have counted the party, and will not stop until the number is right. They come straight through the walls, with axes.
        ways:
          - Run where their cylinders will not fit ${check wits standard 1}
          - Bowl a rolled hose into their legs ${check aim standard 1}
        fail: A ceiling hook takes your collar, and the others must pull against it.
        partial: One gets a line on you, and you drag it for the next area.
    callers:
      name: the Callers
      text: All those who rang for help and were told to wait. They have come in person, in nightclothes, with telephones held to their ears. They cling to anyone who looks capable.
      sign: Hundreds of voices are giving their addresses, slowly and clearly.
      quirk: They follow anyone in a helmet, and stand still for one move if told to stay on the line.
      closing: The rest of the city has given up ringing, and come round. It is knocking at every way in.
      beat:
        name: Please hurry
        who: all
        text: Each takes a handful of somebody’s clothes, and pulls towards home. They all live in different directions.
        ways:
          - Take their details, calmly, one by one ${check charm standard 1}
          - Hold a telephone to your ear, and blend in ${check stealth standard 1}
        fail: You are dragged into the next area, and left there alone.
        partial: One presses her door key on you, and will be back to ask.
      chase:
        name: Do not hang up
        who: all
        text: They see that help is leaving. The addresses rise to a scream, and they climb over each other to be first.
        ways:
          - Sprint, and do not look at their faces ${check speed standard 1}
          - Throw a helmet back among them ${check aim standard 1}
        fail: They hang on your legs, until someone comes back for you.
        partial: You pull free, and leave an ${Item} in somebody’s hands.

  ways_out:
    reserve-engine:
      name: the reserve engine
      at: [Engine hall, Drill square, Old engine gallery, Mock street]
      text: It is forty years old, and faces a bricked-up arch. With a full tank behind it, it would go straight through.
      needs:
        water: It is too light to break the wall until its tank is filled from ${other}.
      alone: Its tank is full of green water, and its engine starts at the third try.
      meets:
        alarm: {text: "If ${other} has been worked, a dead crew is already aboard, and gives directions."}
      beat:
        name: Riding the sides
        who: all
        text: The cab holds only the driver. Everyone else must cling on outside, while bricks fall and the dead jump for the rails.
        ways:
          - Lock an arm through the rail, and kick ${check force standard 1}
          - Knock them off with hose couplings ${check aim standard 1}
        fail: You are towed down the street on a hose, and lose an ${Item}.
        partial: You grab the siren cord, and the whole district hears you go.
    canvas-chute:
      name: the escape sock
      at: [Gym, Mock airliner, Call room, Mock bedroom]
      text: A box on the wall throws a long canvas tube out through a hatch, to the lane. It opens only from this side.
      meets:
        air: {text: "While ${other} runs, the tube is sucked flat. It must be stopped first."}
        steam: {text: "Once ${other} has been turned, the damp canvas grips well. Rolls here are ${position good}."}
      beat:
        name: The catchers
        who: all
        text: Dead firefighters have run to hold the far end. They feel along the canvas for each person, and have blankets and straps ready.
        ways:
          - Shoot out too fast to be caught ${check speed standard 1}
          - Slit the side, and leave early ${check craft standard 1}
        fail: You are wrapped and strapped, and wriggle out without an ${Item}.
        partial: You get away in a foil blanket, which flashes for miles.
    boat-slip:
      name: the boat slip
      at: [Pump room, Foam store, Rubble room, Workshop]
      text: A rescue boat sits on rails, behind a flap that opens outwards. The rails run down to a shallow canal.
      meets:
        flood: {text: "Once ${other} has run, the canal is lower. The boat grounds, and must be pushed for one more roll."}
        haul: {text: "A line from ${other} can launch the boat, so nobody has to jump in last."}
      beat:
        name: Room for six
        who: all
        text: The dead are standing in the canal, waist deep, waiting to be picked up. They take hold of the ropes along both sides.
        ways:
          - Call out that a bigger boat is behind ${check charm standard 1}
          - Cut the ropes away as they grab ${check speed standard 1}
        fail: The boat tips, and an ${Item} goes over the side.
        partial: One is towed along under the stern, and comes ashore with you.

  noise:
    early:
      - text: Someone taps three times on a pipe, and waits. Someone else shouts for silence.
        effect: Move ${horde} one area towards the party.
      - text: Helmet lamps come on in the distance, and sweep slowly from side to side.
        effect: The next roll to hide is ${position bad}.
      - text: A smoke detector in the next area starts to chirp for a new battery.
        effect: ${horde} head for that area.
    middle:
      - text: A radio says “Make pumps ten.” Boots hit the floor all over the station.
        effect: Move ${horde} three areas towards the party.
      - text: Striped tape has been strung across the way behind them, and someone stands guard at it.
        effect: Going back through the last area costs 1 ${Harm}, or a loud fight.
      - text: Locker doors bang. The dead are being issued with tools.
        effect: The next beat deals 1 more ${Harm}.
      - text: A voice calls “Is anybody there?” Somebody living answers, out of habit.
        effect: ${horde} head for the nearest person in the cast.
      - text: The dead start to howl, rising and falling, like the sirens that they used to hear.
        effect: Until the next box is filled, ${horde} go two areas in each move.
    last:
      - text: Every crew that went out on the last night comes home, on foot, with everyone it found.
        effect: ${horde} arrive wherever the party is, and again after every second beat.
      - text: Every radio gives the party’s position, and says “Persons reported.”
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.

  papers:
    plan_title: Station orders for visitors
    plan:
      - When the bells go, stand against the wall. Crews will not go round you.
      - If you are lost, stay still and shout. We will find you.
      - Not everyone lying on the floor is part of an exercise.
    log_title: Occurrence book
    log:
      - Calls received, 4,106. Calls attended, 9. Crews returned, all of them, in the end.
      - Took the roll at six. Fourteen answered. I buried five of those myself.

  ties:
    - A newspaper cutting shows ${pc} in a blanket, beside a firefighter. Ask what happened. That rescuer is among ${horde}, and will carry ${pc.them} clear once.
    - A peg has ${pc}’s surname on it, and a coat that nearly fits. Ask whose it was. The coat stops the next 1 ${Harm}.
    - ${pc}’s hands tie a perfect rescue knot, unasked. Ask who taught it. ${pc.their} first roll at any control is ${position good}.
    - A call slip from the last night gives ${pc}’s name and address. Ask what the call was about. Reading it takes one move, and gives back a memory.
    - ${pc} came here on a school trip, and wandered off. Ask what ${pc.they were} looking for. ${pc.they remember} a hatch from this area to any other in the zone.
    - ${pc} once made a false call, and has never told anyone. Ask why. The same story will send ${horde} to any one area, once.
    - A thank-you card on the wall is from ${pc}. Ask what was saved. One of the dead remembers it, and will break down any ordinary door on request.
    - ${pc} lived across the road, and woke at every bell. Ask who else was in the house. ${pc.they can} tell by ear where ${horde} are, in this zone.
