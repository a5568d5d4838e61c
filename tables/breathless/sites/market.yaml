Market:
  zones:
    Street market:
      floor: Street level
      layout: court
      read:
        - Awnings run away on every side, like a camp. Each stall is freshly laid out, with stones in neat pyramids.
        - Price cards are stuck in everything. One is stuck in a coat on the ground, and the coat is breathing.
      areas:
        Market square:
        Clock gate:
        Flower stalls:
        Cloth row:
        Tea kiosk: {furniture: [counter, seats], text: "Its hatch drops shut at a tug. Two hundred mugs hang on hooks, and chime when anything heavy walks by."}
        Junk row: {outdoor: true, furniture: [stalls, cabinets], text: "Old wardrobes lean together, many with no backs. A person could go in at one and out at another."}
      complications:
        - A dead trader drapes a scarf round someone’s neck, and begins to pull it snug.
        - The wind lifts every awning at once, and shows how many legs are standing behind them.
        - A stall has been wheeled across the way behind them, and is open for business.
    Porters’ yard:
      floor: Street level
      layout: yard
      read:
        - Cabbage leaves lie as deep as a mattress, and steam. A line of footprints across them is slowly filling in.
        - Towers of empty boxes stand higher than the walls. From behind one comes a hoarse whisper of “Mind your backs.”
      areas:
        Lorry stand: {role: main, outdoor: true, furniture: [truck, crates], text: "Trailers stand nose to tail, with room to roll underneath. One loose strap holds back a wall of turnips."}
        Van lane:
        Barrow yard:
        Sack shed: {furniture: [racks, crates], text: "Empty sacks are heaped to the rafters. They muffle boots, and anyone sitting inside one looks like stock."}
        Rubbish dock: {outdoor: true, furniture: [bins], text: "The skips are full of warm black pulp. It hides the smell of the living, and ruins any grip."}
        Wheelwright’s shop: {furniture: [tables, racks], text: "Iron tyres hang in order of size. One bowled from the door would ring for a hundred metres."}
      complications:
        - A dead porter swings a sack onto someone’s shoulders. It is very heavy, and it kicks.
        - A tower of boxes leans out over the way, and hangs there, creaking.
        - A handbrake gives up, and a van starts to creep towards them.
    Meat market:
      floor: Street level
      layout: hall
      read:
        - Iron arches meet overhead like ribs. The meat ran out in the first week, but the sawdust is fresh.
        - A knife is being drawn along a steel, somewhere ahead. The blade sounds very thin by now.
      areas:
        Buyers’ walk: {role: main, furniture: [counter, pillars], text: "Chopping blocks as heavy as pianos stand on rollers. Strip curtains turn everyone beyond them into a blur."}
        Butchers’ hall:
        Fish hall:
        Grinder’s booth: {furniture: [machines], text: "A treadle turns the stone, which puts an edge on anything. It screams while it works."}
        Pie shop: {furniture: [kitchen, tables], text: "Tubs of lard stand under the counter. The high-backed booths hide anyone who is sitting down."}
        Apron room: {furniture: [lockers, racks], text: "Chain-mail aprons hang on pegs. They would stop a bite, and they jingle at every step."}
      complications:
        - A dead butcher pinches someone’s upper arm, nods, and goes to fetch something.
        - A hook comes along the overhead rail at face height, with a label already tied to it.
        - Sawdust has caked on their soles, and they are leaving red prints.
    Corn exchange:
      floor: Street level
      layout: nave
      read:
        - Wheat has sprouted along every crack in the marble. It is trodden flat in one wide, perfect circle.
        - A black board gives the closing prices of oats, barley and rye. Under rye, somebody has added LODGERS.
      areas:
        Trading floor: {role: main, furniture: [desks, pillars], text: "Dealers’ desks stand under a dome. A whisper against the wall comes out on the far side of the room."}
        Portico: {role: entry, furniture: [pillars, stairs], text: "Wide steps fall to the street. A stone ball on the top post rocks when it is leaned on."}
        Weighing office:
        Sample room: {furniture: [shelves, tables], text: "Dried peas fill a hundred drawers. One drawerful would cover the floor, and nobody could stand on it."}
        Toll office: {furniture: [counter, cabinets], text: "Bags of small change are stacked behind a brass grille. The dead turn round for a dropped coin."}
        Dealers’ bar: {furniture: [counter, sofas], text: "Each table has a curtain to draw round it. A low hatch behind the bar is just wide enough."}
      complications:
        - A dead dealer seizes someone’s hand to close a bargain, and does not stop shaking it.
        - Grain starts to pour from a crack in the ceiling, hissing, and does not slacken.
        - Chalk squeaks. The number of people in the party has been added to the prices.
    Covered bazaar:
      floor: Street level
      layout: concourse
      read:
        - The lanes are two shoulders wide, and roofed with rugs. It smells of cloves, and under the cloves, of people.
        - Paper lanterns hang low over the lanes. Far ahead they start to sway, one after another, coming this way.
      areas:
        Lantern walk: {role: main, furniture: [stalls], text: "Bead curtains hang across every turning, and rattle. The booths are only plywood, and a shoulder would go through."}
        Spice stalls: {furniture: [stalls, barrels], text: "Pepper stands in open cones. A thrown handful stops the dead from smelling, and starts the living sneezing."}
        Noodle counters: {furniture: [kitchen, seats], text: "The stools are bolted down in a row that would trip a crowd. The woks are as wide as shields."}
        Rug seller’s: {furniture: [racks], text: "Rolled carpets stand on end, and would fall like trees. Nobody rolled inside one could bite or be bitten."}
        Toy stall: {furniture: [stalls, shelves], text: "Clockwork drummers stand in ranks. Each will march ten paces, beating, and seldom in a straight line."}
        Pawnshop: {role: inner, furniture: [counter, cabinets], text: "A steel turntable passes goods through thick glass. Every ring in the trays is ticketed as one loaf."}
      complications:
        - A hand comes through a curtain, takes an ${Item}, and leaves three buttons as payment.
        - A bead curtain rattles behind them once for each character, and then once more.
        - A rug sags out of the roof, with something struggling in the fold.
    Vaults:
      floor: Cellars
      level: -1
      layout: tunnels
      read:
        - Brick arches go off into the dark. Pale potato shoots have felt their way out of every one.
        - Coins of daylight fall through the gratings overhead. They blink as feet pass over them.
      areas:
        Barrel run: {role: main, furniture: [barrels, tracks], text: "Two greased timbers run downhill. One wedge holds back a dozen full barrels."}
        Fruit store:
        Cheese cave: {furniture: [shelves], text: "The cheeses are as hard and heavy as millstones. The ladder that reaches them slides on a rail."}
        Mushroom beds: {furniture: [plants, racks], text: "The deep peat takes no sound from a foot. The mushrooms are growing in the outline of a man."}
        Pickling cellar: {furniture: [barrels, tanks], text: "Vats of vinegar stand open. Soaked clothes put the dead off biting, and can be smelled far away."}
        Salt store: {furniture: [crates, pillars], text: "A hill of salt reaches the roof, behind three planks. It would bury the doorway if they were pulled."}
      complications:
        - A grating lifts overhead, and a delivery is tipped in. It has arms.
        - A barrel starts to knock from the inside, and rocks itself off its stand.
        - Potato shoots snag someone’s ankles, and drag down a shelf of jars.

  hazards:
    - name: The carriers
      at: Lorry stand
      who: all
      sign: Stacks of baskets glide along above the trailers, swaying.
      text: Dead porters trot between the trailers, with ten baskets on each head. The baskets are full of cobbles, and topple onto anyone who breaks their step.
      ways:
        - Fall into line, and match their pace ${check speed standard 1}
        - Knock the stacks down before you get there ${check aim standard 0}
      fail: You are buried in wicker, and an ${Item} is carried off with the load.
      partial: One hands you his stack, and howls when you put it down.
    - name: The cutter
      at: Buyers’ walk
      sign: Something chops, scrapes the block clean, and chops again.
      text: A dead butcher has set his block across the only gap. He has nothing left to cut, and brings the cleaver down on whatever comes over it.
      things: A ham bone, a roll of brown paper, a ball of string, and a long-handled hook.
      ways:
        - ${check speed standard 2}
        - ${check wits standard 1}
      fail: He halves an ${Item}, wraps it neatly, and hands it back.
      partial: You get by, but he leaves his block and walks after you.
    - name: Open outcry
      at: Trading floor
      who: all
      sign: Dry fingers are snapping, dozens at a time.
      text: Dead dealers circle the floor, bidding with their hands. Any raised arm is a bid, and they close in to take payment from the highest bidder.
      ways:
        - Cross with your arms pinned to your sides ${check stealth standard 1}
        - Egg two of them on to outbid each other ${check charm standard 1}
      fail: You have bought something. They go through your pockets, and take an ${Item}.
      partial: One chalks a debt on your back, and the others keep pointing at it.
    - name: The touts
      at: Lantern walk
      who: all
      sign: Soft voices on both sides say “Come in, only look.”
      text: Dead shopkeepers lean from facing booths, close enough to touch. Each takes a sleeve and pulls, and neither has ever let a customer go.
      ways:
        - Promise each that you will be back ${check charm standard 0}
        - Keep walking, and pull them off their stools ${check force standard 1}
      fail: You are hauled through a booth, and come out alone in the next lane.
      partial: One keeps your coat, and waves it at the others, shouting.
    - name: The drayman
      at: Barrel run
      who: all
      sign: The floor trembles, and something bursts in the distance.
      text: A dead drayman at the top of the slope lets go one cask after another. Each fills the passage, and the alcoves are far apart.
      ways:
        - Time the casks, and move between them ${check wits standard 1}
        - Run up and jump each one ${check speed standard 2}
      fail: You are bowled to the bottom, and must start again behind the others.
      partial: A cask bursts over you, and the dead can smell the beer.
    - name: The fitting
      at: Junk row
      sign: Coat hangers click together, one after another.
      text: A dead clothes dealer blocks the row, with a mouthful of pins. She buys whatever people are wearing, and starts to cut it off them.
      things: A tailor’s dummy, a fur coat, a long mirror, and a tray of medals.
      ways:
        - ${check charm standard 1}
        - ${check stealth standard 1}
      fail: She has your boots. Your next ${Check} to run is ${position bad}.
      partial: She pins a ticket to you, and calls out the price.
    - name: The crust
      at: Salt store
      sign: The white slope ticks, and a few grains trickle down.
      text: The way leads under an overhang of caked salt. It weighs as much as a car, and a crack is creeping along the top.
      things: A wooden shovel, lumps the size of fists, and a plank with a nail in it.
      ways:
        - ${check aim standard 1}
        - ${check stealth standard 2}
      fail: It comes down on your legs, and an ${Item} is never found.
      partial: The dust gets in your eyes, and someone must lead you out.

  systems:
    water:
      name: Wash-down
      control:
        name: the wash-down cock
        at: [Fish hall, Rubbish dock, Flower stalls, Pickling cellar]
        text: A square spindle sits under an iron lid. A plate says that it is not to be opened during trading hours.
        works: Pipes thump underfoot, as the market’s own water tower starts to empty through ${outlet}.
        beat:
          name: The sweeper
          text: A dead sweeper stands on the lid, brushing the same spot. Her broom has worn down to a spike, and she jabs at litter.
          things: A box of paper bags, a barrow handle with a square socket, and a dustpan.
          ways: ["${check aim standard 1}", "${check force standard 1}"]
          fail: She pins your foot, and tries to shake you into her cart.
          partial: It opens, but she follows you about, scraping.
      outlet:
        name: the sluicing pipe
        at: [Market square, Buyers’ walk, Lorry stand, Noodle counters, Barrel run]
        text: A huge brass nozzle stands on a swivel. The ground before it is scoured white.
        works: It thrashes about, and drenches everything. Held by two people, it keeps ${horde} out of this area, but soaks the holders’ gear.
      needs: {}
      meets:
        cold: {does: glazes, text: "Brine from ${other} chills the main, and the spray from ${outlet} freezes where it lands. Anyone who runs there falls, living or dead."}
        fire: {does: heats, text: "The main runs behind ${other}. ${outlet} now throws scalding water, which drives ${horde} back one area and deals 1 ${Harm} to its holders."}
        haul: {does: robs, text: "While ${other} turns, it takes all the pressure. ${outlet} droops to a dribble, without warning."}
      after: Rotten fruit has washed into every lane. Anyone who fails a roll to run slides back among ${horde}.
      person:
        at: elsewhere
        role: A herb seller who has kept forty pots alive on dew, and is down to the last six.
        doing: Sharing out a thimble of water with a feather.
        wants: To keep ${control} shut until every bucket in reach stands under ${outlet}.
        offers: A bag of wild garlic, which hides one person’s smell for a whole zone.
        knows: That the tower fills only with rain, and that the nozzle can be aimed.
      log:
        - Fined the sweepers for washing down early. The jet put a cheese stall through a wall.
        - It takes two to hold that nozzle. Mr Abara said that he could manage. Mr Abara is on the roof.
    fire:
      name: Smokehouse
      tags: [fire]
      control:
        name: the smoking stove
        at: [Fish hall, Pie shop, Noodle counters, Tea kiosk]
        text: An iron firebox is laid ready with oak chips. Its flue is patched with biscuit tins, and wanders out of sight.
        works: It draws with a low moan. Anyone can take a burning stave from it, which lasts for three moves.
        beat:
          name: Damp chips
          text: The chips are damp, and the firebox is coated with old fat. Too little flame will die, and too much will leap out.
          things: Waxed paper, a bottle of cooking brandy, bellows, and a box with three matches.
          ways: ["${check craft standard 0}", "${check speed standard 2}"]
          fail: The fat flares up your sleeve, and you knock the pans down.
          partial: It catches, but only after you feed it an ${Item}.
      outlet:
        name: the split flue
        at: [Cloth row, Sack shed, Sample room, Rug seller’s, Cheese cave]
        text: A tin pipe has come apart. Everything near it is stained brown, and smells of kippers.
        works: Smoke fills the area. Nobody here can be seen or smelled, but anyone who stays for a second move coughs, which is loud.
      barrier:
        name: the basket wall
        text: Hundreds of wicker baskets have been wired together, and packed with straw. They fill the way, and give under any blow.
        works: One flame turns it to ash in a move.
        force: Snipping a hole takes two moves, and the wire ruins the ${Item} used.
        beat:
          name: The weavers
          who: all
          text: The traders who built it wired themselves in as posts. They still stand there, a pace apart, and wind wire round whatever they can reach.
          ways:
            - Pick the gap that neither can quite reach ${check wits standard 1}
            - Uproot one, and push it ahead of you ${check force standard 1}
          fail: Your wrist is wired to theirs, and someone must come back with a blade.
          partial: You trail a length of wire, with a tin cup on the end.
        after: The dead are stacking fresh baskets in the gap. Whoever goes first must burst through, which is loud.
      needs: {}
      meets:
        water: {does: steams, text: "Runoff from ${other-outlet} reaches the ash pit of ${control}. Steam hides that area too, but no more staves can be lit there."}
        gas: {does: feeds, text: "A flame carried to ${other-outlet} sets off a fireball. It is loud, deals 2 ${Harm}, and destroys the front half of ${horde}."}
        cold: {does: chills, text: "While ${other} runs, the smoke from ${outlet} is cold and lies waist deep. It hides only those who crawl, and spreads one area further."}
      after: Sparks have reached the awnings. Each area that the party leaves is alight one move later.
      person:
        at: outlet
        role: A cloth merchant who has gathered the market’s last dry blankets into a nest, and lends them to nobody.
        doing: Counting the blankets by touch, and starting again.
        wants: To keep ${control} cold, since smoke would spoil the stock.
        offers: A wet quilt, under which two people can cross smoke or flame.
        hides: Three people froze after ${npc} refused them.
        knows: That the smoke comes out at ${outlet}, and that the dead lose people in it.
      log:
        - Complaint of smoke again. The complainant could not be found until he coughed.
        - Told the kipper man to mend his flue. He says that it is not his flue where it leaks.
    cold:
      name: Ice
      control:
        name: the ice engine
        at: [Fish hall, Salt store, Wheelwright’s shop, Dealers’ bar]
        loud: true
        text: It is a century old, and makes cold out of heat. A brass plate promises TWO TONS AN HOUR.
        works: It knocks like a slow drum. Frost runs out along its pipes, towards ${outlet}.
        beat:
          name: The brine cocks
          who: team
          text: Four cocks must be opened in order, each before the last one freezes. They are far apart, and spit ammonia.
          things: A rhyme painted on the tank, a long gaff, goggles, and a fishmonger’s gloves.
          ways: ["${check wits standard 1}", "${check speed standard 1}"]
          fail: You take a faceful, and blunder into the pipes with streaming eyes.
          partial: One cock drips, and someone must keep a thumb on it.
      outlet:
        name: the ice chute
        at: [Buyers’ walk, Barrow yard, Flower stalls, Lantern walk, Barrel run]
        text: A zinc slide comes down from overhead. A painted notice says STAND CLEAR WHEN YOU HEAR IT.
        works: The area freezes, and a trunk-sized block drops in each move. One shoved down a passage knocks ${horde} back an area.
      needs:
        fire: It does nothing until ${other} is warming its boiler.
      alone: Its own paraffin heater will last for five moves.
      meets:
        water: {does: swells, text: "With ${other} open, the blocks come three at a time. In two moves they wall off one doorway beside ${outlet}."}
        gas: {does: taints, text: "Gas from ${other-outlet} is frozen into the blocks. One that is smashed leaves everyone in that area too giddy to run."}
        haul: {does: shakes, text: "When ${other-outlet} falls, the jolt empties ${outlet} all at once. Anyone there takes 1 ${Harm}, and ${horde} lose a move."}
      after: Stray blocks are sliding down every slope in the market. In each beat, the lowest roller is also knocked flat.
      person:
        at: control
        role: A fishmonger who still dresses a slab every morning, with fish cut out of tin.
        doing: Oiling a bearing, and wiping it, and oiling it.
        wants: To see ${control} run once more, and to have it left running.
        offers: Spiked clogs for everyone, which grip on anything but are noisy on stone.
        knows: The order of the cocks, and where the blocks come down.
      log:
        - The ice engine wants heat before it gives cold. I have stopped trying to explain this.
        - A block got away at six, and took the legs from under eleven people. None of them complained, or noticed.
    gas:
      name: Ripening
      control:
        name: the ripening valve
        at: [Sack shed, Cheese cave, Spice stalls, Sample room]
        text: Violet cylinders are piped to a dial, which is marked GREEN, YELLOW and SPOTTED. It has been turned well past SPOTTED.
        works: The broken branch line shuts, and all the gas goes to ${outlet}.
        beat:
          name: The ripener
          text: The dead foreman has both arms round the dial, and has gone as soft as his fruit. Squeezing him lets out a lungful of gas.
          things: A banana knife, an order pad, a pole with a hook, and plastic sheeting.
          ways: ["${check charm standard 0}", "${check force standard 2}"]
          fail: He sighs in your face, and you fall among the cylinders.
          partial: The dial turns, but your hands are too slimy to grip anything.
      outlet:
        name: the banana rack
        at: [Barrow yard, Mushroom beds, Market square, Apron room, Noodle counters]
        text: Stems of waxed green fruit hang under a tarpaulin. A rubber tube runs in among them.
        works: Gas pools, and the fruit drops as slime. ${horde} stop for one move to pick it over. The living roll ${position bad} here.
      barrier:
        name: the ripe air
        text: The way shimmers, and smells like a fruit bowl left all summer. A dropped apple has melted into a stain.
        works: The sweetness thins, and it is possible to breathe.
        force: Anyone who pushes through takes 1 ${Harm}, and all the food that they carry rots.
        beat:
          name: Windfalls
          who: all
          text: The dead who lay in the gas have softened into one brown carpet. It still has hands, and they close on any foot that sinks in.
          ways:
            - Lay a path of box lids ${check craft standard 1}
            - Skim across before you can sink ${check speed standard 1}
          fail: You sink to the knees, and lose an ${Item} getting out.
          partial: You reek of sweetness, and your next roll to hide is ${position bad}.
        after: The brown carpet has crept along the way, and is twice as wide. Crossing it takes an extra move.
      needs: {}
      meets:
        fire: {does: draws, opens: true, text: "The draught of ${other} sucks ${barrier} away. The gas comes out again with the smoke, at ${other-outlet}."}
        cold: {does: checks, text: "While ${other} runs, the chill keeps the fruit on ${outlet} from dropping. It all comes down when the engine is stopped."}
        keys: {does: doubles, text: "A spare cylinder is kept in ${other-outlet}. Carried off and opened, it fills any one area with gas."}
      after: Gas has crept into every dip and gutter. Anyone who falls over is too giddy to rise without help.
      person:
        at: outlet
        role: A cook who lives on green bananas, and has counted just enough to last the winter.
        doing: Boiling one banana, and cutting a notch in a stick.
        wants: To keep ${control} as it is, or to have the fruit carried clear first.
        offers: To guide the party through any one area with no roll.
        knows: That the gas will come to ${outlet}, and that the dead cannot pass ripe fruit.
      log:
        - Shut off one line and the other gets double. Lost nine tons of bananas in the time it took to sneeze.
        - They still squeeze the fruit. They will stop whatever they are doing to squeeze the fruit.
    haul:
      name: Capstan
      control:
        name: the porters’ capstan
        at: [Lorry stand, Barrel run, Barrow yard, Buyers’ walk]
        loud: true
        text: A waist-high iron drum has a pedal at its foot. Its rope runs off through pulleys, all over the market.
        works: It groans round, and hauls on everything that is hooked to the rope. ${outlet} rises, and falls when the capstan is stopped.
        beat:
          name: Three turns
          who: team
          text: The rope has jumped off, and must be thrown back onto the turning drum. The last porter to try is still going round.
          things: A docker’s hook, leather palms, a bucket of sand, and a barrow.
          ways: ["${check aim standard 1}", "${check force standard 2}"]
          fail: A loop takes your ankle, and drags you once round, clanging.
          partial: The rope bites, and the porter drops off at your feet.
      outlet:
        name: the cargo net
        at: [Market square, Trading floor, Rubbish dock, Lantern walk, Salt store]
        text: A rope net lies spread across the way. Its corners lead up to a pulley.
        works: It scoops up whatever stands here. Full of ${horde}, it holds them for two moves, and then splits.
      barrier:
        name: the barrow jam
        text: Forty loaded barrows met here in the panic, and locked wheels. A rope has been hooked to the bottom one.
        works: The whole knot is dragged aside, shedding onions.
        force: Unloading it by hand takes two moves, and the last barrow falls with a loud crash.
        beat:
          name: Right of way
          who: all
          text: The porters never let go of their handles. Given the least room, they charge from both ends with whatever is left of their barrows.
          ways:
            - Bawl “Mind your backs” like one of them ${check charm standard 1}
            - Pitch something through the leader’s spokes ${check aim standard 1}
          fail: You are scooped up, and tipped out where you started.
          partial: A wheel goes over your pack, and something in it starts to leak.
        after: The porters are running into each other again. Nothing wider than a person will get between them.
      needs:
        water: It is water-driven, and slack until ${other} is open.
      alone: Two people must stay, and walk it round.
      meets:
        shutters: {does: fouls, text: "The rope runs through ${other-outlet}. If that is shut while ${control} turns, the rope parts, and ${outlet} drops for good."}
        cold: {does: loads, text: "Blocks from ${other-outlet} slide down into ${outlet}. Dropped, the load deals 3 ${Harm}, or crushes a third of ${horde}."}
        alarm: {does: baits, text: "The wire of ${other} can be hitched to ${outlet}, which then jangles. ${horde} walk straight onto it."}
      after: The loose rope whips about at shin height. Whoever leads takes 1 ${Harm} on entering each new zone.
      person:
        at: elsewhere
        role: A porter with a crushed foot, who has not been further than ten paces in a month.
        doing: Splicing a sling out of apron strings.
        wants: To be towed to the way out on the rope of ${control}.
        offers: A porter’s badge. The dead make way for its wearer once.
        knows: That the rope pulls everything at once, and where ${outlet} lies.
      log:
        - One rope does the whole market. Look what else is hooked on before you tread on that pedal.
        - A customer stood on the net to read her list. She was got down by four o’clock.
    alarm:
      name: Bargains
      control:
        name: the crier’s wire
        at: [Toll office, Clock gate, Tea kiosk, Grinder’s booth]
        text: A wooden handle hangs from a wire, under the words HALF PRICE. It was pulled once a day, just before closing.
        works: Far off, a spring starts to beat ${outlet}. It runs down after two moves, and can be pulled again.
        beat:
          name: The broken wire
          text: The handle comes away in the hand. The live end is twitching high overhead, behind a row of hanging pans.
          things: An awning pole, a brass weight on a string, and a wobbling stack of crates.
          ways: ["${check aim standard 0}", "${check stealth standard 1}"]
          fail: The pans come down on your head, all of them.
          partial: You hook it, but it will stand only one pull.
      outlet:
        name: the bargain gong
        at: [Market square, Trading floor, Lantern walk, Buyers’ walk, Lorry stand]
        text: A ship’s gong hangs over an empty trestle. The ground around it is littered with torn-off buttons.
        works: It is loud. ${horde} rush here, and fight over anything that has been left on the trestle.
      barrier:
        name: the bread queue
        text: The dead stand six abreast, holding each other’s belts so that nobody can push in. The front is out of sight.
        works: The queue breaks, and stampedes off to the gong.
        force: Each person can buy a place further up with an ${Item}. Shuffling through takes two moves.
        beat:
          name: Keeping a place
          who: all
          text: A few old women have promised to keep the others’ places. They carry bricks in string bags, for anyone who pushes in.
          ways:
            - Swear that you were here before ${check charm standard 1}
            - Creep along behind their shopping trolleys ${check stealth standard 1}
          fail: You are beaten to the back, and come through last and alone.
          partial: One screams “Queue jumper” until you are out of sight.
        after: The queue has formed again, facing the other way. The party is at the back, unless the gong sounds.
      needs: {}
      meets:
        keys: {does: stocks, text: "Goods from ${other-outlet} can be heaped under ${outlet}. ${horde} then stay there for two moves after it stops."}
        shutters: {does: pinches, text: "Each throw of ${other} plucks the wire. ${outlet} gives one loud stroke, wanted or not."}
        haul: {does: winds, text: "The rope of ${other} rubs on the spring, and keeps it wound. ${outlet} cannot stop while that turns."}
      after: The dead believe that everything must go. They snatch an ${Item} from anyone who fails a roll.
      person:
        at: control
        role: The market crier, who rang half price on the last day, and watched thirty people die in the crush.
        doing: Mouthing the old cries, with no voice behind them.
        wants: A promise that nobody living is near ${outlet} before it is sounded.
        offers: One great shout from any area, after which ${npc} will have to run.
        knows: That the dead will leave anything for the gong, and go by the straightest way.
      log:
        - Rang half price. They came through the cheese stall rather than go round it.
        - Left my hat on the trestle under the gong. It kept them busy longer than the gong did.
    keys:
      name: Tolls
      control:
        name: the toll collector
        at: [Toll office, Market square, Lantern walk, Cheese cave]
        text: A huge dead man sits on a stool, with his palm out. A hoop of keys is riveted round his neck.
        works: The hoop comes free. It jingles, so whoever carries it rolls ${position bad} to hide.
        beat:
          name: A day’s rent
          text: He lends keys to stallholders who have paid, and bites each coin to test it. He breaks the fingers of anyone in arrears.
          things: A rent book, foil-wrapped chocolate money, a trader’s apron, and tin snips.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: He shakes you upside down, bellowing, and keeps an ${Item}.
          partial: He takes your name. He will come for the keys in three moves.
      outlet:
        name: the forfeit store
        at: [Sack shed, Sample room, Apron room, Junk row, Pickling cellar]
        text: A barred lock-up holds everything ever seized from a cheat. Something at the back is tapping.
        works: It opens on an ${Item} for the taking, and ${crowd 1} of the dead. Locked again, it keeps anything out or in.
      barrier:
        name: the bailiff’s door
        text: An oak door is hung with five padlocks, and pasted over with final demands.
        works: The padlocks drop off, one to each key.
        force: Each padlock takes a good blow. That is loud, and breaks the ${Item} used.
        beat:
          name: The debtors
          who: all
          text: Traders who came to beg for more time are kneeling on the other side. They push their goods at anyone who enters, and cling.
          ways:
            - Tell them that all debts are cancelled ${check charm standard 0}
            - Wade through, and shake them off ${check force standard 1}
          fail: They heap rubbish on you, and an ${Item} is lost in it.
          partial: One ties a string of pans to your pack, as a first payment.
        after: Someone has hung a sixth padlock on the door. It is a cheap one, but breaking it is loud.
      needs: {}
      meets:
        alarm: {does: lures, text: "When ${other-outlet} sounds, ${control} goes there to take his share. In that crush, anyone can lift his keys with no roll."}
        gas: {does: softens, text: "Gas from ${other-outlet} seeps into ${outlet}. The dead inside are too soft to stand, but the goods are spoiled."}
        shutters: {does: adjoins, text: "A stock hatch joins ${outlet} to ${other-outlet}. Once ${other} is thrown, anyone can cross between them in one move."}
      after: The party has not paid. The collector is waiting at the way out, and wants an ${Item}.
      person:
        at: outlet
        role: A street juggler, whose pack was seized for trading without a licence on the last morning.
        doing: Fishing through the bars with a bent spoke.
        wants: To have ${outlet} unlocked, and the first look inside.
        offers: To make any one throw for the party, without missing.
        hides: The tapping is ${npc.their} partner.
        knows: That ${control} cannot tell real money from anything round and shiny.
      log:
        - The collector has taken two washers and a jam lid today, and given change.
        - Seized one set of short weights, and their owner. Put both in the store. Must remember to let him out.
    shutters:
      name: Gates
      control:
        name: the drovers’ lever
        at: [Buyers’ walk, Van lane, Portico, Barrel run]
        text: An iron lever as tall as a person works rods under the paving. It dates from when the meat walked in.
        works: One gate rises, and its weight brings another down. Throwing the lever back swaps them.
        beat:
          name: A century of rust
          who: team
          text: The lever has not moved in living memory, and its rods are bent like bows. When it goes, it will go all at once.
          things: A tub of dripping, a scaffold pole, a sledgehammer, and a sack of potatoes.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: It springs back and throws you, and the rods boom underfoot.
          partial: It moves one notch, and will slip unless wedged with an ${Item}.
      outlet:
        name: the holding pen
        at: [Lorry stand, Market square, Fish hall, Trading floor, Salt store]
        text: Iron rails surround this area, worn bright. A spiked hurdle hangs above each gap.
        works: The hurdles fall. The living can climb out in one move, but ${horde} take three to heap themselves over.
      barrier:
        name: the drop gate
        text: A black iron grating fills the way, with its spikes sunk in the floor. Tufts of hair are caught on it.
        works: It grinds upwards, dripping rust.
        force: One bar can be bent aside, which is loud. Packs must be emptied to pass, and that takes a move.
        beat:
          name: Single file
          who: all
          text: Beyond it, rails squeeze everyone into one line. A dead slaughterman waits at the narrowest place, with a mallet raised.
          ways:
            - Rush by while he lifts it again ${check speed standard 2}
            - Hit his wrist with something heavy ${check aim standard 1}
          fail: Your head rings, and your next ${Check} is ${position bad}.
          partial: The mallet finds your pack, and an ${Item} is cracked through.
        after: The rails have flaps that swing only inwards. One person must hold them up, and come last.
      needs:
        keys: It is padlocked upright, and ${other} has the key.
      alone: It is held only by a twist of wire.
      meets:
        haul: {does: hoists, opens: true, text: "The rope of ${other} can be hooked to ${barrier}. It rises, and so does every hurdle round ${outlet}."}
        alarm: {does: packs, text: "On their way to ${other-outlet}, ${horde} follow the old rails through ${outlet}. They are all inside it one move after the first stroke."}
        fire: {does: warps, text: "Heat from ${other} stretches the rods. The hurdles round ${outlet} stop a little short, and the living can roll under at once."}
      after: Old hurdles have dropped all over the market, making one long lane. The party cannot split up or turn aside.
      person:
        at: outlet
        role: An old drover who has worked out that the dead can be herded, and wants to prove it.
        doing: Pacing out the pen, and clicking ${npc.their} tongue.
        wants: To stand in ${outlet} as bait, while someone throws ${control}.
        offers: To turn ${horde} aside once, with a stick and a whistle.
        knows: That the dead cannot climb rails, until enough of them have fallen.
      log:
        - The heritage people tried the old lever. The mayor was in the pen for an hour.
        - Penned sixty of them. By teatime they were walking out over each other.

  hordes:
    hagglers:
      name: the Hagglers
      text: The last Saturday’s whole crowd, with string bags and wheeled baskets. They squeeze everything to see whether it is fresh, and only the party is.
      sign: Basket wheels rattle, and many voices ask “How much?”
      quirk: They stop for one move to inspect any goods with a price. The same goods never work twice.
      closing: Word has spread that the market has something fresh. Every street is solid with shoppers.
      beat:
        name: Is it fresh?
        who: all
        text: Thumbs press into cheeks and arms, testing. Those who like what they feel begin to pull off a piece to try.
        ways:
          - Name a price so high that they recoil ${check charm standard 1}
          - Drop down, and crawl out among the baskets ${check stealth standard 1}
        fail: Two of them want you. You tear free in the next area, alone.
        partial: One takes an ${Item}, and leaves a bus ticket in your hand.
      chase:
        name: The last one in the shop
        who: all
        text: They have seen what the party is carrying, and that there is no more. They come over the stalls with their elbows out.
        ways:
          - Fling oddments behind you for them to fight over ${check aim standard 1}
          - Pull a stall down across the lane ${check force standard 1}
        fail: A basket takes your legs, and you are trampled until someone turns back.
        partial: One has you by the strap, and is towed into the next area.
    white-coats:
      name: the White Coats
      text: Ninety meat porters and cutters, walking in step with hooks on their shoulders. They have orders to fill, and nothing has been delivered for months.
      sign: Steel rasps on steel, and somebody is whistling through broken teeth.
      quirk: They will not touch anything marked with the inspector’s purple stamp. Beetroot juice passes, until it smears.
      closing: Their vans have backed up to every way in, and the drivers are waiting to load.
      beat:
        name: Graded
        who: all
        text: They stand round each character, and guess the weight aloud. Then one stoops, to take the load on his shoulder.
        ways:
          - Cough and droop, so that they reject you ${check wits standard 1}
          - Kick free as you are lifted ${check force standard 2}
        fail: You are hung on a hook, and lose an ${Item} getting down.
        partial: A label is wired to your ear. They will come for you first.
      chase:
        name: Loose in the market
        who: all
        text: One of them shouts that the stock is out. They spread their arms, and drive the party towards a corner, banging their hooks.
        ways:
          - Break through before the corner closes ${check speed standard 1}
          - Double back behind the hanging sheets ${check stealth standard 1}
        fail: A hook goes through your belt, and you are dragged back an area.
        partial: A thrown hook sticks in your pack, trailing its rope.

  ways_out:
    canal-barge:
      name: the rubbish barge
      at: [Rubbish dock, Fish hall, Pickling cellar, Flower stalls]
      text: A hatch with an inside bolt opens over the canal. A barge of old peelings is moored just beneath.
      needs:
        haul: The barge is aground, until ${other} gives its mooring rope a pull.
      alone: The barge is barely afloat, and must be poled off the mud.
      meets:
        water: {text: "Runoff from ${other-outlet} has swung the barge away from the wall. Boarding is ${position bad}."}
      beat:
        name: The gleaners
        who: all
        text: The dead who used to pick over the leavings are lying in the peel. They sit up as the barge moves, and start sorting the party.
        ways:
          - Heave them over the side ${check force standard 1}
          - Toss something tasty onto the bank ${check aim standard 0}
        fail: One goes into the canal with an ${Item} of yours in its apron.
        partial: One has burrowed down out of sight, and is still aboard.
    bakers-passage:
      name: the bakers’ passage
      at: [Pie shop, Noodle counters, Tea kiosk, Sample room]
      text: A floury door, barred on this side, leads through a bakery to the next street.
      meets:
        fire: {text: "Warmth from ${other} keeps the bakers at their ovens. Slipping by is ${position good}."}
        alarm: {text: "Once ${other-outlet} has sounded, customers pack the shop beyond. Getting through takes one more roll."}
      beat:
        name: The morning batch
        who: all
        text: Dead bakers knead bare boards on both sides of the aisle. Anything soft that brushes against them is pulled onto the table.
        ways:
          - Edge through, holding your pack in front ${check stealth standard 1}
          - Slap a sack onto each board as you pass ${check wits standard 1}
        fail: You are folded and leaned on, until the others drag you off.
        partial: You come out white with flour, and leave tracks all the way home.
    night-gate:
      name: the night gate
      at: [Barrow yard, Toll office, Junk row, Grinder’s booth]
      text: A narrow iron gate lets late traders out, and has no keyhole on the street side. A table is marked BAGS OPEN, PLEASE.
      needs:
        keys: It is locked, and ${other} carries the only key.
        shutters: Its bolt is on the same rods as ${other}, and draws when that is thrown.
      alone: Its key is in the lock, and turns stiffly.
      beat:
        name: Have you paid for that?
        who: all
        text: Two dead watchmen search everyone who leaves. They keep whatever has no receipt, and take hold of the hand that carried it.
        ways:
          - Flourish any scrap of paper, and look offended ${check charm standard 1}
          - Throw your things over, and walk out empty ${check aim standard 1}
        fail: They twist your arm until you give up an ${Item}.
        partial: One follows you up the street, crying “Stop, thief.”

  noise:
    early:
      - text: Poles clatter on every side, as the dead start to set out their stalls.
        effect: Crossing the next area takes two moves.
      - text: One cracked voice cries strawberries. Another answers from much nearer.
        effect: Move ${horde} one area towards the party.
      - text: Every hanging scale in sight dips, and swings slowly back.
        effect: The next stealthy roll is ${position bad}.
    middle:
      - text: Traders pass the word from stall to stall, in their own backwards slang.
        effect: Put the coin where the party is.
      - text: The first bus of the morning is somehow on time, and its passengers have walked.
        effect: ${horde} now fill two adjoining areas.
      - text: Thin hands start to come out from under the trestles.
        effect: The next character to fail a roll also loses an ${Item}.
      - text: The dead are sharpening whatever they have, on the edges of the steps.
        effect: The next meeting with ${horde} deals 1 more ${Harm}.
      - text: A barrow goes over, and a tide of shoppers comes round it.
        effect: Move ${horde} two areas towards the party, and block the doorway behind them.
    last:
      - text: Every trader takes up the same cry. It is a description of the party.
        effect: ${horde} ignore the coin, and go towards the party in every move.
      - text: The stalls are being packed away, row by row, leaving bare cobbles.
        effect: Nobody can hide any more, and ${horde} go two areas in each move.

  papers:
    plan_title: Find your stall
    plan:
      - Gangways must be kept clear. Porters cannot stop.
      - All goods handled must be paid for.
      - Anything left in the market after closing becomes the property of the market.
    log_title: Market superintendent’s day book
    log:
      - Full attendance again, every pitch taken. Nobody has been home since the ninth.
      - A woman asked what I would take for my eyes. I am ashamed to say that I thought about it.

  ties:
    - ${pc} knows a trader’s cry by heart, without knowing why. Ask what it sold. Calling it sends ${horde} to any adjoining area, once.
    - A slate shows that ${pc} owes money here. Ask what for. The dead creditor follows ${pc.them}, and fends off one attack to protect the debt.
    - ${pc} was once lost here for a whole afternoon. Ask who came. ${pc.they remember} a place in this zone where everyone can hide.
    - ${pc} finds a shopping list in ${pc.their} own pocket, for a meal for two. Ask who was coming. One thing on it is here, and useful.
    - A dead stallholder has put something by for ${pc}, as on every Friday. Ask what it is. It counts as an ${Item}.
    - ${pc} used to steal from these stalls. Ask who ate it. ${pc.their} first roll to take something unseen is ${position good}.
    - ${pc} can judge any weight by eye. Ask who taught ${pc.them}. ${pc.they know} whether a thing will hold, fall or roll before trying it.
    - The name over one stall is ${pc}’s own, followed by AND FAMILY. Ask who stood there. A spare key to any ordinary lock is under the counter.
