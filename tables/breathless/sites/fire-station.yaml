Fire station:
  arrival:
    - {text: "Stretchers lie in rows outside the fire station, hundreds of them. Everyone on them has been strapped down very tightly. As you pass, the heads turn to follow you.", tags: [captivity]}
    - HELP IS ON ITS WAY, says the banner on the fire station. Behind the walls, dozens of air masks click and sigh. The air in them ran out months ago.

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
        Workshop: {furniture: [ladders, workbench], text: "Ladders of every length lie on trestles. Held crosswise by two people, one would push back a crowd."}
      complications:
        - A printer chatters out a new call. The address is this building, and it says PERSONS TRAPPED.
        - {text: "Something slides down from above, and lands in its boots. Its legs break, and it keeps coming.", tags: [body-horror]}
        - A blue lamp starts to turn, and shows a different figure at each sweep.
    Drill ground:
      floor: Ground floor
      layout: yard
      read:
        - {text: "A concrete tower stands over the yard, with no glass in its windows. In each of them, someone is waving slowly for help.", tags: [heights]}
        - Bodies lie in rows on the wet asphalt. Most are canvas, and full of sand.
      areas:
        Drill square: {role: main, outdoor: true, furniture: [hoses, fire-engine], text: "Rolled hoses stand ready. Bowled along the ground, one runs out straight, and can be pulled tight at shin height."}
        Wash bay:
        Hose tower:
        Wreck pile: {outdoor: true, furniture: [wrecks], text: "Practice cars lie with their roofs cut off. One is propped on its side by a single strut."}
        Foam store: {furniture: [barrels, tanks], text: "The drums hold a foam syrup that stinks of rot. Anyone smeared with it smells like one of the dead."}
        Mock airliner: {furniture: [airliner], text: "A steel tube has rows of iron seats. A red handle throws out an escape slide, hard enough to flatten people."}
      complications:
        - A whistle blows, and three of the bodies on the ground sit up to be counted.
        - A ladder slides along a wall, gathering speed, and lands across the way.
        - {text: "Six of the dead shuffle up with a rescue sheet, and look upward. A body hits the ground beside them, and gets up.", tags: [heights, suicide]}
    Practice house:
      floor: Ground floor
      layout: corridor
      read:
        - Someone has built an ordinary home indoors, out of steel plate. The sofa is steel, and so are the flowers.
        - {text: "Every surface is velvet black with soot. Gloved hands have felt their way along the wall, round and round.", tags: [fire]}
      areas:
        Mock street: {role: main, furniture: [door-frames], text: "Twelve front doors stand in frames, for breaking down. Each bolts, and only some have a room behind."}
        Training room:
        Mock bedroom: {furniture: [double-bed, wardrobes], text: "The wardrobe has a false back, to hide an instructor. A pull cord makes a loud recorded voice cry for help."}
        Dummy store: {furniture: [dummies, hooks], text: "Canvas people hang from hooks, sorted by weight. Dead firefighters will drop a living person to rescue one."}
        Instructors’ box: {furniture: [switchboard], front: glass, text: "A heat camera hangs on a strap, with a little charge left. It shows the living, and not the dead."}
        Rubble room: {furniture: [blocks, planks, rubble], text: "Concrete slabs rest on timber props. Knocking out the red prop blocks one doorway (the party chooses), and is loud."}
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
        Old engine gallery: {role: main, furniture: [fire-engine, display-cases], text: "Wooden pumps stand on iron wheels, held by small chocks. One would roll the length of the room."}
        Visitors’ door: {role: entry, furniture: [counter, shelves], text: "A hand bell stands on the counter. A shelf holds toy sirens, which are loud when wound up."}
        Roll of honour: {furniture: [statues, benches], text: "Gold names fill a marble wall, and go on in scratches. Dead firefighters stop here to bare their heads."}
        Band room: {furniture: [drum-kit, seats], text: "The brigade band’s instruments lie on their chairs. The bass drum would roll a long way, booming."}
        Safety classroom: {furniture: [desks, seats], text: "A round jumping sheet hangs on the wall. Four people could catch a fifth in it, or throw one."}
        Trophy room: {furniture: [display-cases], front: bars, text: "Silver cups stand behind a folding grille. The tug-of-war rope is coiled beneath them."}
      complications:
        - A wax figure’s head turns to follow them. The wax cracks along the jaw.
        - A leather bucket falls from its peg, and spills. It was full of wedding rings, cut off with shears.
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
        Gym: {furniture: [weights, tyres], text: "Iron balls with handles stand in a row. A tractor tyre leans by the door, and would roll through a crowd."}
        Drying room: {furniture: [coat-rails, pipes], text: "Long rails slide out of the wall, hung with wet coats. Pushed home, they would hide a person each."}
      complications:
        - A sleeper swings both feet into waiting boots, and stands up facing them.
        - A telephone rings in a locker. The caller asks when he is coming home.
        - {text: "Someone under a blanket asks, “Did we get them all out?” The blanket is stuck to the face.", tags: [body-horror]}
    Control bunker:
      floor: Basement
      level: -1
      layout: tunnels
      read:
        - A map of the city covers one wall, with a red pin for every call. No part of the map can be seen.
        - Headsets lie along the desks. From each comes a tiny sound, like someone still waiting on the line.
      areas:
        Map room: {role: main, furniture: [long-table, switchboard], text: "Long wooden rakes lie on the map table. Boxes of pins, spilled on the floor, would stop bare feet."}
        Call room: {furniture: [switchboard, desks], text: "Padded screens divide the desks, and unhook to make shields. Each chair rolls fast and quietly."}
        Tape store: {role: inner, furniture: [shelves, cabinets], text: "Every emergency call is kept on tape. A portable player, left running anywhere, is loud."}
        Pump room: {furniture: [pumps, big-pipes], text: "Spare iron pipes are stacked behind a chain. Unhooked, they roll across the floor and knock down whoever is there."}
        Sandbag store: {furniture: [sandbags, barrows], text: "Filled bags are piled on barrows. A wall of them across one doorway makes a crowd lose a move."}
      complications:
        - A line lights up. The caller is whispering from somewhere in this building.
        - Pins start dropping out of the map, as something pushes at the wall behind it.
        - A calm voice tells the party to stay exactly where they are.

  hazards:
    - name: The ladder drill
      at: Drill square
      who: all
      sign: Boots stamp in step, and a voice croaks “Stand from under.”
      text: Dead recruits run a heavy ladder up and down the yard, wheeling at head height. Its end is dented and red, and two people lie where it caught them.
      ways:
        - Bark the order to halt ${check charm standard 1}
        - Duck, and cross as they turn ${check speed standard 1}
      fail: The ladder catches your temple. Your next roll is ${position bad}.
      partial: They drop the ladder. That is loud.
    - name: Forced entry
      at: Mock street
      sign: Wood splinters, there is a pause, and wood splinters again.
      text: A dead firefighter works along the street with an axe. His visor is black with soot, and he takes anything upright for a door.
      things: A spare door, a bucket of wedges, a wet sponge, and a stick of chalk.
      ways:
        - ${check stealth standard 2}
        - ${check aim standard 1}
      fail: The axe goes through your pack, and splits an ${Item}.
      partial: He smashes a real door beside your head. That is loud.
    - name: The bucket chain
      at: Old engine gallery
      who: all
      sign: Empty buckets creak from hand to hand.
      text: Dead volunteers stand in a line across the room, passing buckets. Whoever touches the line is passed along too, and hurled at a wall that is already red.
      ways:
        - Take a place, and swap your way along ${check wits standard 1}
        - Break the line at its weakest wrist ${check force standard 1}
      fail: They throw you through a glass case. That is loud.
      partial: They wrench your arms. Your next roll is ${position bad}.
    - name: Light sleepers
      at: Dormitory
      who: all
      sign: Springs creak, and a dozen pairs of eyes are open.
      text: The dead night crew lies dressed, with axes on their chests. At any sudden sound they charge, and chop through whoever is in the way.
      ways:
        - Carry your boots, and breathe slowly ${check stealth standard 1}
        - Throw a spoon, and follow the rush ${check aim standard 1}
      fail: They trample you. Your next roll is ${position bad}.
      partial: One sits up, and bellows for the address. That is loud.
    - name: The plotters
      at: Map room
      sign: Wooden rakes click and scrape across a table.
      text: Dead officers push model engines about a map. They hook anyone who passes onto the table, and stab them with long steel pins.
      things: A box of model engines, a peaked cap, a message pad, and the table’s folding leg.
      ways:
        - ${check charm standard 0}
        - ${check force standard 2}
      fail: They pin your sleeves. While you tear free, ${horde} get a free move.
      partial: A pin jabs your hand. Your next roll is ${position bad}.
    - name: The spotter
      at: Gym
      sign: Iron clanks, and somebody whispers “One more.”
      text: A huge dead man blocks the way, holding a loaded barbell. He lowers it onto the throat of whoever comes near. Three people lie flattened on his benches.
      things: A bench, a tub of chalk, elastic straps, and the clips that hold the plates on.
      ways:
        - ${check force standard 2}
        - ${check craft standard 1}
      fail: The bar crashes to the floor. That is loud.
      partial: You heave it off, but your arms shake. Your next roll is ${position bad}.
    - name: Brace, brace
      at: Mock airliner
      tags: [captivity, body-horror]
      who: all
      sign: Seat belts clink, and somebody whispers, “This is not part of the exercise.”
      text: Volunteers were strapped in to play the injured, and nobody came back for them. They have chewed their neighbours. They clutch at anyone who might be a rescuer.
      ways:
        - Promise each that they are next ${check charm standard 1}
        - Hurdle the seat backs ${check speed standard 1}
      fail: You are pulled into a row. While you fight free, ${horde} get a free move.
      partial: They all scream for you to come back. That is loud.

  systems:
    fire:
      tags: [fire, confinement]
      control:
        name: the practice bonfire
        at: [Mock bedroom, Drill square, Workshop, Mess kitchen]
        text: Pallets and straw are stacked in an iron basket, under a chimney hood. A rack of unlit torches stands beside it.
        works: The wood burns fiercely, and anyone can carry a torch. Smoke roars up the chimney pipe, and something far off starts coughing.
        beat:
          name: The safety officer
          text: A dead officer stands by with an extinguisher. It is empty, so he puts out each match by clubbing whoever holds it, until they stop moving.
          things: A blank permit, a signal flare, a long taper, and a steel screen.
          ways: ["${check charm standard 1}", "${check aim standard 2}"]
          fail: He clubs you down, and smothers you. Your next roll is ${position bad}.
          partial: He blows his whistle. That is loud.
      outlet:
        name: the training-smoke vent
        at: [Mock street, Dormitory, Map room, Kit room, Rubble room]
        text: A black chimney pipe ends in a box full of holes. A line on the wall, at knee height, says STAY BELOW.
        works: Smoke fills the area down to the line. Anyone crawling can pass ${horde} unseen. Anyone who stands up chokes, and takes 1 ${Harm}.
      barrier:
        name: the net of tarred rope
        text: Tarred rope has been woven across the way, layer behind layer. Shapes in helmets hang deep inside it, and the ropes tremble.
        works: A torch from the bonfire is hot enough to light the old tar, and the net burns away.
        force: They can cut through, strand by strand, past the dead who hang in it.
        beat:
          name: Roped together
          who: all
          text: A dead search team drops out of the ashes, still clipped to one steel line. They spread out, and try to wind it round the party’s necks.
          ways:
            - Unclip the one in the middle ${check craft standard 1}
            - Dive under the line ${check speed standard 1}
          fail: The line bites into your throat. Your next roll is ${position bad}.
          partial: You step in hot tar, and yell. That is loud.
        after: The search team has stretched its line across the way. It deals 1 ${Harm} to whoever is leading.
      needs: {}
      meets:
        air: {does: fans, text: "The draught turns the smoke at ${outlet} to flame, above knee height. The party can crawl beneath, and luring ${horde} in thins them."}
        water: {does: steams, text: "Scalding drops start to fall from ${outlet}. The next person to crawl there takes 1 ${Harm}."}
        alarm: {does: wakes, text: "The bell wakes a dead crew, who come to fight ${control}. They swing their axes at the next person who passes, for 1 ${Harm}."}
        haul: {does: tears, opens: true, text: "One cable from ${other} is hooked into ${barrier}, and tears it down."}
      after: The dead smell smoke on the party, and come running. ${horde} get a free move.
      person:
        at: control
        role: A fire investigator who spent twenty years proving how fires start, and has laid this one perfectly.
        doing: Moving one straw a little to the left.
        wants: To tend ${control}, and to hear it praised.
        offers: A firework on a long fuse. Left in any area, it draws ${horde} once the party has gone.
        crossed: ${npc} throws a gas canister into the basket. The bang is loud.
        hides: ${npc.they have} already burned four streets to kill the dead, and heard living people in them.
        knows: That there is clear air under the smoke from ${outlet}.
      log:
        - Crawled under the training smoke, right between their boots. They never get down low. They used to teach it.
        - Stay below the line when the smoke is on. I stood up for one breath, and I am still coughing black.
    water:
      control:
        name: the hydrant
        at: [Drill square, Pump room, Wash bay, Mock street]
        text: A hydrant is fed by a reservoir on the hill. A hose as thick as a thigh leads away from it.
        works: The hose jumps and hardens. Far off, a jet of water starts to batter the walls.
        beat:
          name: The man on the hydrant
          who: team
          text: A dead firefighter was ordered to hold this hydrant, and has not let go. He swings its iron key at the knees of anyone who comes near.
          things: A scaffold pole, a spare key, an officer’s written orders, and a heap of sandbags.
          ways: ["${check force standard 1}", "${check wits standard 1}"]
          fail: The key cracks your knee. Your next roll is ${position bad}.
          partial: The key hits the hydrant, and every pipe rings. That is loud.
      outlet:
        name: the water cannon
        at: [Engine hall, Wreck pile, Old engine gallery, Rubble room, Drill square]
        text: A brass nozzle stands on a swivel, with two handles. It has been left wide open.
        works: Whoever aims the jet at ${horde} makes them lose a move. The nozzle thrashes when nobody holds it, and deals 1 ${Harm} to anyone who passes upright.
      needs: {}
      meets:
        fire: {does: heats, text: "Heat from ${other} gets into the water pipe, and ${outlet} now runs boiling. Turning the jet on ${horde} thins them."}
        flood: {does: fouls, text: "Slime oozes from ${outlet}, and the floor there turns slick. Rolls to run there are ${position bad}."}
      after: A swollen hose bursts beside the party, and knocks one character down. That character rolls the chase ${position bad}.
      person:
        at: outlet
        role: A recruit who failed the final test twice, and is the only one of the class left alive.
        doing: Going through the hose drill, in a whisper.
        wants: To have ${control} opened, and to be trusted with ${outlet}.
        offers: To stay and aim it. Each time that ${horde} enter this area, they lose a move.
        crossed: ${npc} grabs the nozzle anyway, and is thrown down. The screaming is loud.
        knows: That the nozzle is open, and will thrash about unless somebody is holding it.
      log:
        - Whoever turns on the hydrant, make sure someone has hold of the water cannon FIRST. It broke the cook’s jaw.
        - Knocked the whole lot of them down with the water cannon. They got up again. I knew most of their names.
    steam:
      tags: [fire, body-horror]
      control:
        name: the boiler lever
        at: [Old engine gallery, Workshop, Pump room, Drying room]
        text: An antique boiler draws its heat from a hot spring. Its brass lever has two positions, marked RADIATORS and SUIT CLEANER.
        works: The steam leaves the radiators, and knocks along another pipe. Far off, rubber squeaks and stretches.
        beat:
          name: The old engineer
          text: A dead engineer has looked after the boiler for fifty years. He holds any hand that touches it against the hot brass. His own are cooked to the bone.
          things: White cotton gloves, a tin of polish, a visitors’ book, and an oil can.
          ways: ["${check charm standard 0}", "${check stealth standard 2}"]
          fail: He presses your palm to the brass. Your next roll is ${position bad}.
          partial: He pulls the boiler’s whistle. That is loud.
      outlet:
        name: the rack of rubber suits
        at: [Kit room, Wash bay, Drying room, Dummy store, Sandbag store]
        text: Twenty chemical suits hang up for steam cleaning, with a pipe in the back of each. One is not empty.
        works: The suits swell and wave, and ${horde} lose a move here attacking them. Each suit bursts when bitten, dealing 1 ${Harm} to anyone living who is near.
      barrier:
        name: the steam-filled passage
        text: A split radiator fills the way with scalding steam. Rows of figures sit in it, quite still, with their faces sliding off.
        works: The lever takes the steam out of the radiators, so the way cools.
        force: They can run through the steam, wrapped in thick coats.
        beat:
          name: The heat test
          who: all
          text: Dead recruits sit along both walls, seeing who can bear it longest. They haul down anyone who tries to leave before the whistle.
          ways:
            - Whistle, and dismiss the class ${check charm standard 1}
            - Wrench free of each soft hand ${check force standard 1}
          fail: They hold you to the hot floor. Your next roll is ${position bad}.
          partial: Their skin comes off on you, and you cry out. That is loud.
        after: The boiled recruits have linked arms across the way. They deal 1 ${Harm} to the first person through.
      needs:
        water: The boiler is dry, so they must first work ${other}.
      alone: The boiler is full of water, and hissing.
      meets:
        air: {does: warms, text: "${other-outlet} now breathes warm, damp air, like a living throat. The dead crawl inside, and tying the end shut traps ${horde}."}
        flood: {does: chills, text: "Cold drain water cracks the pipe at ${control}. It spits at the next person who passes, for 1 ${Harm}."}
      after: A pipe joint blows, and fills the party’s path with fog. Their next roll is ${position bad}.
      person:
        at: elsewhere
        role: A school crossing warden, who has kept a tray of seedlings alive on the radiators, one for each child on the route.
        doing: Counting the seedlings, and calling each by name.
        wants: A promise to carry the seedlings somewhere warm, since the radiators cannot be trusted.
        offers: A STOP sign on a pole. It makes ${horde} lose a move, once.
        crossed: ${npc} walks off, blowing a whistle. That draws ${horde} to ${npc.their} area.
        knows: That the dead attack ${outlet} when it is warm, and that the suits burst.
      log:
        - Steamed the chemical suits, and they waved their arms. The dead went for them, and forgot all about me.
        - Stand well back when they bite into a steamed suit. It goes off like a kettle in your face.
    air:
      control:
        name: the big extractor fan
        at: [Engine hall, Instructors’ box, Foam store, Pump room]
        loud: true
        text: A fan as tall as a person is driven by a water wheel. A wide yellow tube leads away from it.
        works: The fan screams, and sucks the stale air from the whole station. The yellow tube swells, and moans at its far end.
        beat:
          name: The jammed blades
          who: team
          text: A dead firefighter’s coat is jammed in the blades, and the fan will start as soon as it is freed. He grabs the hair of whoever tries.
          things: Wet blankets, a loop of thin rope, a hooked pole, and a wrench.
          ways: ["${check aim standard 1}", "${check craft standard 1}"]
          fail: He pulls you against the guard, and the blades shred an ${Item}.
          partial: The blades fling dust in your eyes. Your next roll is ${position bad}.
      outlet:
        name: the yellow air tube
        at: [Visitors’ door, Wreck pile, Call room, Drill square, Mock street]
        text: The end of a ribbed tube lies here, wide enough to stand in. It comes from a fan somewhere.
        works: Anything shouted into ${control} booms out here, and draws ${horde}. It also blows out the party’s smell, so hiding here is ${position bad}.
      barrier:
        name: the smoke-filled passage
        text: Choking chemical smoke fills the way. A guide rope leads into it, and something is tugging on the other end.
        works: The fan sucks the smoke out through the vents, and leaves the way clear.
        force: They can follow the rope blind, choking, while axes swing at their shins.
        beat:
          name: The blind search
          who: all
          text: A crew with taped-over masks is crawling along the wall. They sweep the floor with their axes, and drag out whatever they touch.
          ways:
            - Step over them, one at a time ${check stealth standard 1}
            - Toss a helmet, for them to find ${check aim standard 0}
          fail: An axe hooks your ankle. Your next roll is ${position bad}.
          partial: One touches you, and yells “Casualty!” That is loud.
        after: The crawling crew is waiting by the guide rope. It deals 1 ${Harm} to the last person through.
      needs:
        water: The fan’s wheel has no water, so they must first work ${other}.
      alone: A rainwater tank drives the fan’s wheel.
      meets:
        fire: {does: smokes, text: "Black soot pours out of ${outlet}. The next person to enter that area chokes, and takes 1 ${Harm}."}
        steam: {does: bursts, text: "A body in one of the suits at ${other-outlet} wakes, and screams. That is loud, and draws ${horde}."}
        alarm: {does: echoes, text: "The bell’s ringing also booms out of ${outlet}. Unable to tell which way to go, ${horde} lose a move at each ring."}
      after: The vents carry the party’s voices all over the station, and ${horde} get a free move.
      person:
        at: elsewhere
        role: A call handler who answered four thousand calls on the last night, and has only whispered since.
        doing: Mouthing the same script, with one hand cupped over an ear.
        wants: To be taken to ${control}, and to tell the dead through it that they can stop now.
        offers: To stay and keep talking. The first time that ${horde} reach ${outlet}, they stand and listen, which traps them.
        crossed: ${npc} breaks down, and screams the script. That is loud.
        knows: That a voice at the fan comes out of ${outlet}, and that the dead go to it.
      log:
        - Shouted for help beside the big fan. They all ran to the far end of the yellow tube. It saved my life.
        - Do not hide near the end of the yellow tube. It blows the smell of you straight at them.
    flood:
      tags: [drowning]
      control:
        name: the portable pump
        at: [Pump room, Wash bay, Rubble room, Workshop]
        loud: true
        text: A pump sits in a carrying frame, with one hose down a drain. A second hose leads away out of sight.
        works: The pump clatters, and sucks the water from under the station. Far off, canvas creaks as it fills.
        beat:
          name: The thing in the drain
          who: team
          text: The pump must be filled with water before it will start. The only water is down the drain, where a drowned firefighter pulls on whatever is lowered.
          things: Helmets, a long line, a funnel, and a row of rubber boots.
          ways: ["${check speed standard 1}", "${check force standard 2}"]
          fail: He jerks the line, and your face hits the rim. Your next roll is ${position bad}.
          partial: He beats a helmet against the drain. That is loud.
      outlet:
        name: the canvas water tank
        at: [Drill square, Engine hall, Map room, Safety classroom, Mock street]
        text: A folding tank stands empty, as high as a chest and as wide as a room. One pin holds its frame shut.
        works: The tank fills. Pulling the pin lets out a wave that flattens ${horde}, who lose a move. Anyone not holding on takes 1 ${Harm}.
      barrier:
        name: the flooded diving tank
        text: The way leads down steps into a training tank, and up the other side. Black water touches the roof. Two lamps move about in it.
        works: The tank empties into the station’s drains, so the pump leaves only slime and puddles.
        force: They can swim through in the dark, and fight off two dead divers.
        beat:
          name: The rescue divers
          who: all
          text: Two dead divers flop across the slime. They take people by the chin from behind, tow them to the deepest puddle, and hold them under.
          ways:
            - Give them the signal for “I am fine” ${check wits standard 1}
            - Outpace them over the slime ${check speed standard 1}
          fail: You are held face down, and come up choking. Your next roll is ${position bad}.
          partial: An air tank clangs on the steps. That is loud.
        after: The divers are lying in wait in the slime. They deal 1 ${Harm} to the last person through.
      needs: {}
      meets:
        steam: {does: heats, text: "A steam pipe brings ${outlet} to the boil. Its wave now thins ${horde}, as well as flattening them."}
        water: {does: refills, text: "Water from the hydrant runs down the drains, and keeps refilling ${outlet}. The party can let out its wave as often as they like."}
        haul: {does: dredges, text: "A cable drags a drowned crew out of the drain at ${control}. They deal 1 ${Harm} to the next person who passes."}
      after: The pump has sucked one of the drowned out of a drain. It deals 1 ${Harm} to whoever is leading.
      person:
        at: outlet
        role: A flood warden who has pitched a tent behind the tank, where the dead cannot see it.
        doing: Standing on a chair, and looking out through a cardboard periscope.
        wants: Help to move the tent to another area, since any spill from the tank would sweep it away.
        offers: To stay by ${outlet}, and pull its pin at the party’s signal.
        crossed: ${npc} drags the tent off alone, and its poles clatter. That is loud.
        knows: That one pin lets all the water out of ${outlet}, and where to hold on.
      log:
        - Pulled the pin on the canvas tank as they came in. The wave took every one of them off their feet.
        - Hold on to something before you pull the pin on the canvas tank. I washed up in the middle of them.
    alarm:
      name: Bells
      control:
        name: the call-out handle
        at: [Watch room, Call room, Instructors’ box, Visitors’ door]
        text: A brass handle is set in a wooden board marked ALL CREWS. A wire runs from it into the wall.
        works: The wire twangs, and a great bell rings far off. Each pull of the handle rings it again.
        beat:
          name: Malicious calls
          text: The dead duty officer asks for the nature of the emergency. If he doubts the answer, he slams the caller’s fingers in his desk. Its edge is splintered and red.
          things: Old report forms, a street directory, a mug of pencils, and a hooked pole.
          ways: ["${check charm standard 1}", "${check speed standard 2}"]
          fail: The desk slams on your hand. Your next roll is ${position bad}.
          partial: He bellows “Hoax!” That is loud.
      outlet:
        name: the great alarm bell
        at: [Engine hall, Dormitory, Drill square, Roll of honour, Map room]
        text: A bronze bell as big as a barrel hangs from one rusty bolt. A wire runs to its hammer.
        works: Each ring is loud, and draws ${horde} to stand beneath the bell. Knocking out its bolt thins them, but someone must be here to do it.
      barrier:
        name: the ranks of dead firefighters
        text: Dead firefighters stand at attention across the way, four deep, with axes. Only their eyes move.
        works: The firefighters hear the bell, and run off to answer it.
        force: They can charge the ranks, and push through under the axes.
        beat:
          name: Kit inspection
          who: all
          text: One dead officer stays behind. She inspects each person from boots to collar, and rips away whatever is not regulation, such as hair or an earring.
          ways:
            - Tidy yourself up by the chart on the wall ${check craft standard 0}
            - Pass while she is busy with another ${check stealth standard 1}
          fail: She tears at your ear, and you leave a trail of blood.
          partial: She shouts out your faults. That is loud.
        after: One crew is back, and looking for whoever raised a false alarm. It deals 1 ${Harm} to whoever is leading.
      needs: {}
      meets:
        fire: {does: hides, text: "Smoke leaks from a pipe, and hangs round ${outlet}. Anyone waiting there to drop the bell is hidden from ${horde}."}
        shutters: {does: tugs, text: "A wire now runs from ${other} to the bolt of ${outlet}. Tugging it drops the bell from safety."}
        air: {does: swings, text: "The draught from a vent sets ${outlet} swinging wildly. It deals 1 ${Harm} to the next person who passes."}
      after: Small bells start ringing wherever the party goes, and ${horde} get a free move.
      person:
        at: elsewhere
        role: A baker who rang for help on the first night, waited for months, and has walked here to ask why nobody came.
        doing: Holding a card with a home address on it, gone soft with handling.
        wants: To pull ${control} in person, and to hear the crews turn out at last.
        offers: To stay at ${control}, and ring whenever the party wishes, which draws ${horde} to ${outlet}.
        crossed: ${npc} follows the party, shouting the address. The next area that they enter is loud.
        knows: That the dead gather right under ${outlet}, and that only one bolt holds it up.
      log:
        - They still come to the bell in under a minute, and stand right beneath it. I could weep.
        - Reported the bolt on the big bell again. One good knock would drop it on the whole parade.
    shutters:
      name: Doors
      control:
        name: the door counterweights
        at: [Watch room, Hose tower, Sandbag store, Band room]
        text: Two iron weights hang side by side. Wires run from them to the station’s automatic doors.
        works: One weight drops as the other rises. Far off, heavy steel doors slam.
        beat:
          name: Dead weight
          who: team
          text: One of the dead has climbed onto a weight, and is holding it off balance. It reaches down with a hooked pole for the face of anyone underneath.
          things: Brass hose fittings to throw, a rope, a short ladder, and spare iron discs.
          ways: ["${check aim standard 1}", "${check force standard 1}"]
          fail: The hook catches your cheek, and you leave a trail of blood.
          partial: It falls, with its air tank clanging. That is loud.
      outlet:
        name: the steel test chamber
        at: [Drill square, Mock street, Engine hall, Rubble room, Gym]
        text: A steel box as big as a bus was used for smoke drills. It has a door at each end, and scratches all over the inside.
        works: One door slams, and the other can be shut by hand. Luring ${horde} inside traps them. The bait must dive out through a sharp-edged flap, for 1 ${Harm}.
      barrier:
        name: the red folding doors
        text: Tall folding doors close the way, with no handles. Through their small panes, a row of helmets can be seen.
        works: The weights are wired to these doors, which fold back with a crash.
        force: They can chop out a panel, and crawl between the boots behind it.
        beat:
          name: Making way
          who: all
          text: A dead crew has been waiting behind the doors, pushing a heavy wheeled pump. They bring it through at a run. There are already people under its wheels.
          ways:
            - Flatten yourself in the fold of the doors ${check stealth standard 1}
            - Jump on the bumper, and go over the top ${check speed standard 2}
          fail: A wheel goes over your foot. Your next roll is ${position bad}.
          partial: One of them sees you, and sounds the horn. That is loud.
        after: The crew is running the pump back again. It deals 1 ${Harm} to the last person through.
      needs: {}
      meets:
        alarm: {does: rouses, text: "Two bodies wake inside ${outlet}. They deal 1 ${Harm} to the next person who goes in."}
        haul: {does: lifts, text: "A cable takes hold of the open door of ${outlet}. Someone at ${other} can now slam it on ${horde} from safety, which traps them."}
      after: A spring-loaded door slams on one character, and bounces open. That character rolls the chase ${position bad}.
      person:
        at: outlet
        role: A safety inspector who has spent months oiling the chamber’s hinges, and waiting for someone to help.
        doing: Measuring the gap under its door, again.
        wants: To see ${horde} shut inside ${outlet}.
        offers: A steel wedge. Driven under any ordinary door, it makes ${horde} lose a move.
        crossed: ${npc} tries it alone, and is caught. The screaming is loud.
        hides: On the last night, ${npc} hid in there, and would not open up for nine others.
        knows: That ${outlet} will hold any number of the dead, once ${control} have shut one end.
      log:
        - They will follow a cry for help straight into the test chamber. Somebody has to do the crying.
        - There is a flap in the side of the test chamber. It cuts your back, but you do get out.
    haul:
      control:
        name: the rescue winch
        at: [Engine hall, Drill square, Workshop, Wreck pile, Pump room]
        text: A winch on four steel legs is worked by a hand pump. Its wire cables run away out of sight.
        works: The cables draw in, quietly and very strongly. Far off, a pulley squeals, and something metal scrapes off the floor.
        beat:
          name: The short leg
          who: team
          text: One of the winch’s legs is not down, so it leans further with every stroke. A dead firefighter is pinned underneath, and drags down anyone who reaches for that leg.
          things: Timber blocks, a spirit level, a ratchet strap, and a flask of old tea.
          ways: ["${check wits standard 1}", "${check force standard 2}"]
          fail: The winch lurches, and crashes down. That is loud.
          partial: He twists your wrist. Your next roll is ${position bad}.
      outlet:
        name: the rescue basket
        at: [Mock street, Old engine gallery, Pole landing, Drill square, Engine hall]
        text: A steel basket lies on the floor, under a cable and pulley. It would hold the whole party.
        works: The basket rises just out of reach, and drops a rope ladder. Anyone in it is safe from ${horde}, who lose a move reaching up. Jumping clear deals 1 ${Harm}.
      barrier:
        name: the fallen concrete slab
        text: A great piece of concrete has fallen across the way. Rescuers got a cable round it. Picks are still tapping on the other side.
        works: The winch pulls on that cable, and tilts the slab high enough to walk under.
        force: They can hammer off one corner, and squeeze past the broken steel rods.
        beat:
          name: All quiet
          who: all
          text: Dead rescuers lie beyond the slab, listening for survivors. At any sound they dig towards it with picks, and do not stop when they reach the body.
          ways:
            - Cross without so much as a heartbeat ${check stealth standard 1}
            - Throw a pebble at a distant pipe ${check aim standard 1}
          fail: A pick grazes your ribs, and you leave a trail of blood.
          partial: A pick rings on the floor between your feet. That is loud.
        after: A lump breaks off the hanging slab. It deals 1 ${Harm} to the last person through.
      needs: {}
      meets:
        flood: {does: loads, text: "A hose fills a bag slung under ${outlet} with a ton of water. Cutting it loose over ${horde} thins them."}
        shutters: {does: jerks, text: "A jolt sends ${outlet} crashing against its pulley. That is loud, and draws ${horde}."}
      after: A tight cable crosses the party’s path at neck height. It deals 1 ${Harm} to whoever is leading.
      person:
        at: outlet
        role: A roofer with a splinted leg, who was left in the basket by a crew that never came back.
        doing: Lying flat under a blanket, among empty ration tins.
        wants: To be kept out of reach by ${control}, and fetched when the party leaves.
        offers: To sing up there at the party’s signal, which draws ${horde} to ${outlet}.
        crossed: ${npc} calls after the party until the dead come. That is loud.
        knows: That the dead cannot reach ${outlet} once it is raised, and cannot climb a rope ladder.
      log:
        - Spent the night up in the rescue basket. They stood underneath with their arms out, telling me to jump.
        - They cannot reach the basket when it is up. Getting down again, with them all there, is the hard part.

  hordes:
    watch:
      name: the Rescuers
      tags: [medical, body-horror, fire]
      text: Every crew in the county, with their masks melted onto their faces. They are still trying to save people. They pin down whoever they find, and press on the chest until the ribs go through the heart.
      sign: Air masks click and sigh, and many small alarms chirp out of step.
      quirk: They go first to anyone who is lying down. A corpse or a stuffed coat, laid in their path, makes them lose a move.
      closing: Hundreds of throats are wailing like sirens, nearer and nearer. Then axes start to fall at every way in.
      beat:
        name: We have got you
        who: all
        text: Thick gloves push each character to the floor, and muffled voices say not to struggle. One kneels, locks his hands over the breastbone, and starts to count.
        ways:
          - Say that there is someone else still inside ${check charm standard 1}
          - Pull a mask askew, and break the grip ${check force standard 1}
        fail: They crack a rib, and their shears cut you. You leave a trail of blood.
        partial: Your chest is bruised. Your next roll is ${position bad}.
      chase:
        name: Nobody left behind
        who: all
        text: They have counted the party, and will not let one go unsaved. They come at a run, with axes, and with cutters made for opening cars.
        ways:
          - Run where their air tanks will not fit ${check wits standard 1}
          - Bowl a rolled hose into their legs ${check aim standard 1}
        fail: The cutters close on your pack, and crush an ${Item}.
        partial: A hooked pole wrenches your collar. Your next roll is ${position bad}.
    callers:
      name: the Callers
      text: All those who rang for help, were told to wait, and died waiting. They have come in their nightclothes, with telephones held to their ears. They fight over any helper, and each drags that person towards home. No helper has survived it.
      sign: Hundreds of voices are giving their addresses, slowly and clearly.
      quirk: They hope for an answer. The first time that someone speaks to them like a telephone operator, they stand still, and lose a move.
      closing: Thousands of voices are giving their addresses in the street. Open palms begin to slap at every way in.
      beat:
        name: Please hurry
        who: all
        text: Each takes hold of an arm, a leg or some hair, and pulls towards home. They all live in different directions. One whispers, “They’re still upstairs.”
        ways:
          - Take their details, calmly, one by one ${check charm standard 1}
          - Hold a telephone to your ear, and blend in ${check stealth standard 1}
        fail: Your shoulder comes out of its socket. Your next roll is ${position bad}.
        partial: One screams her address after you, which is loud.
      chase:
        name: Do not hang up
        who: all
        text: They see that help is leaving. The addresses rise to a scream, and they climb over each other to be first.
        ways:
          - Sprint, and do not look at their faces ${check speed standard 1}
          - Throw a helmet back among them ${check aim standard 1}
        fail: They hang on your legs, begging. Your next roll is ${position bad}.
        partial: You must break a woman’s fingers to get free. Her scream is loud.

  ways_out:
    reserve-engine:
      name: the old fire engine
      at: [Engine hall, Drill square, Old engine gallery, Mock street]
      text: It is forty years old, and faces a bricked-up arch in the outer wall. Nobody could dig in from outside, but the engine could ram its way out.
      needs:
        water: The engine is too light to break the wall with its water tank empty, so they must first work ${other}.
      alone: Its tank is full of green water, and its engine starts at the third try.
      meets:
        alarm: {text: "The bell rung from ${other} has called away the dead crew who sat in the engine. Rolls here are ${position good}."}
      beat:
        name: Riding the sides
        who: all
        text: The cab holds only the driver. Everyone else must cling on outside, while bricks fall and the dead jump for the rails.
        ways:
          - Lock an arm through the rail, and kick ${check force standard 1}
          - Knock them off with thrown tools ${check aim standard 1}
        fail: You fall, and are towed down the street on a hose.
        partial: One climbs up beside you, and rides along with its teeth in your coat.
    canvas-chute:
      name: the canvas escape chute
      tags: [confinement, heights]
      at: [Gym, Hose tower, Dormitory, Mock bedroom]
      text: A box on the outer wall throws a long canvas tube down to the lane. The box opens only from this side.
      meets:
        air: {text: "The draught from ${other} holds the tube wide open, so the party can see what waits. Rolls here are ${position good}."}
        steam: {text: "Steam from ${other} has damped the canvas, so it is easy to stop halfway. Rolls here are ${position good}."}
      beat:
        name: The catchers
        who: all
        text: Dead firefighters have run to hold the far end. They feel along the canvas for each person, and have straps ready, which they pull tight enough to break bones.
        ways:
          - Slide out too fast to be caught ${check speed standard 1}
          - Slit the side, and leave early ${check craft standard 1}
        fail: They strap you down, and the others must cut you free.
        partial: You get clear, with a strap’s welt across your back.
    boat-slip:
      name: the rescue boat
      at: [Pump room, Foam store, Wash bay, Workshop]
      text: It sits on rails, behind a steel door that is bolted on this side. The rails run down to a shallow canal.
      meets:
        flood: {text: "Water from ${other} has raised the canal, so the boat runs fast. Rolls here are ${position good}."}
        haul: {text: "A cable from ${other} flings the boat far out into the canal. Rolls here are ${position good}."}
      beat:
        name: Room for six
        who: all
        text: The dead are standing in the canal, waist deep, waiting to be picked up. They seize the ropes along the boat’s sides, and start to climb in.
        ways:
          - Call out that a bigger boat is behind ${check charm standard 1}
          - Cut the ropes away as they grab ${check speed standard 1}
        fail: They drag you half over the side, and the others haul you back.
        partial: One is towed along under the stern, and comes ashore with you.

  noise:
    early:
      - text: Someone taps three times on a pipe, and waits. Someone else shouts for silence.
        effect: Move ${horde} one area towards the party.
      - text: Helmet lamps come on in the distance, and sweep slowly from side to side.
        effect: The next roll to hide is ${position bad}.
      - text: Close by, a fallen firefighter’s distress alarm starts to shriek.
        effect: Put the noise marker on an adjoining area of your choice.
    middle:
      - text: A radio says “All crews, all crews.” Boots hit the floor all over the station.
        effect: Move ${horde} three areas towards the party.
      - text: Striped tape has been strung across the way behind them. A figure with an axe stands guard at it.
        effect: It deals 1 ${Harm} to the first person who goes back that way.
      - text: Locker doors bang. The dead are handing out axes.
        effect: The next beat deals 1 more ${Harm}.
      - text: A voice calls “Is anybody there?” Somebody living answers, out of habit.
        effect: Put the noise marker on the nearest person in the cast.
      - text: The dead start to howl, rising and falling, like the sirens that they used to hear.
        effect: Move ${horde} two areas towards the party.
    last:
      - text: Every crew that went out on the last night comes home, on foot, with everyone it found.
        effect: Put the ${Throng|lower} marker on the party’s area, and play the ${Throng|lower}’s beat.
      - text: Every radio gives the party’s position, and says “They are still alive. Hurry.”
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.

  papers:
    plan_title: Station orders for visitors
    plan:
      - When the bells go, stand against the wall. Crews will not go round you.
      - If you are lost, stay still and shout. We will find you.
      - Not everyone lying on the floor is part of an exercise.
    log_kind: radio
    log_title: Occurrence book
    log:
      - Calls received, 4,106. Calls attended, 9. Crews returned, all of them, in the end.
      - Took the roll at six. Fourteen answered. I buried five of those myself.

  ties:
    - {text: "A newspaper cutting shows ${pc} in a blanket, beside a firefighter. Ask what happened. That rescuer is among ${horde}. Once, ${pc.they need} not roll on meeting them.", tags: [fire]}
    - A dropped fire coat has ${pc}’s surname on it, and nearly fits. Ask whose it was. The coat stops the next 1 ${Harm}.
    - ${pc}’s hands tie a perfect rescue knot, unasked. Ask who taught it. ${pc.their} first roll at any control is ${position good}.
    - A call slip from the last night gives ${pc}’s name and address. Ask what the call was about. Anger makes ${pc.their} next roll ${position good}.
    - ${pc} came here on a school trip, and wandered off. Ask what ${pc.they were} looking for. ${pc.they remember} what is in every area of this zone.
    - ${pc} once made a false call, and has never told anyone. Ask why. Told into any dropped radio, the same story draws ${horde} to any area, once.
    - One of the dead carries a thank-you card from ${pc}. Ask what was saved. He follows, and takes the next 1 ${Harm} meant for ${pc.them}.
    - ${pc} lived across the road, and woke at every bell. Ask who else was in the house. ${pc.they can} always tell by ear which area ${horde} are in.
