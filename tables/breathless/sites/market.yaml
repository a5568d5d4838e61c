Market:
  arrival:
    - Awnings and iron roofs cover six streets. Hundreds of traders are crying their goods in there, in voices worn down to a rasp. No customer has come out since spring.
    - Shopping bags lie all along the road, dropped by people running away. Fresh sawdust has been spread at the market gates. Something inside is being weighed, and it is whimpering.

  zones:
    Street market:
      floor: Street level
      layout: court
      read:
        - {text: "Every stall is freshly laid out, with teeth, spectacles and wedding rings in neat pyramids.", tags: [body-horror]}
        - Price cards are stuck in everything. One is stuck in a coat on the ground, and the coat is breathing.
      areas:
        Market square:
        Clock gate:
        Flower stalls:
        Cloth row:
        Tea kiosk: {furniture: [counter, seats], front: shutter, text: "Its hatch drops shut at a tug. Two hundred mugs hang on hooks, and chime when anything heavy walks by."}
        Junk row: {outdoor: true, furniture: [wardrobes, stalls], text: "Old wardrobes lean together, many with no backs. A person could step into one and out of another."}
      complications:
        - A dead trader drapes a scarf round someone’s neck, and begins to pull it snug.
        - The wind lifts every awning at once. Dead traders stand behind them all, and have seen the party.
        - The dead wheel a stall across one doorway. Shoving it aside is loud.
    Porters’ yard:
      floor: Street level
      layout: yard
      read:
        - Cabbage leaves lie as deep as a mattress, and steam. A line of footprints across them is slowly filling in.
        - Towers of empty boxes stand higher than the walls. From behind one comes a hoarse whisper of “Mind your backs.”
      areas:
        Lorry stand: {role: main, outdoor: true, furniture: [containers, truck], text: "Trailers stand nose to tail, with room to roll underneath. One loose strap holds back a wall of turnips."}
        Van lane:
        Barrow yard:
        Sack shed: {furniture: [sacks, racks], text: "Empty sacks are heaped to the rafters. They muffle boots, and anyone sitting inside one looks like stock."}
        Rubbish dock: {outdoor: true, furniture: [containers, bins], text: "The skips are full of warm black pulp. A coat of it hides the smell of the living, but makes hands slippery."}
        Wheelwright’s shop: {furniture: [workbench, tyres], text: "Iron tyres hang in order of size. One bowled from the door would ring for a hundred metres."}
      complications:
        - A dead porter swings a sack onto someone’s shoulders. A corpse inside it bites through the cloth.
        - A tower of boxes starts to topple. Unless someone holds it up, the crash is loud.
        - A dead porter runs a loaded barrow at whoever is sitting down.
    Meat market:
      floor: Street level
      layout: hall
      read:
        - Iron arches meet overhead like ribs. The meat ran out in the first week, but the sawdust is fresh.
        - A knife is being drawn along a steel, somewhere ahead. The blade sounds very thin by now.
      areas:
        Buyers’ walk: {role: main, furniture: [blocks, hooks], text: "Chopping blocks as heavy as pianos stand on rollers. Plastic strip curtains blur anyone who stands behind them."}
        Butchers’ hall:
        Fish hall:
        Grinder’s booth: {furniture: [workbench, machines], text: "A treadle turns the stone, which puts an edge on anything. It screams while it works."}
        Pie shop: {furniture: [booths, kitchen], text: "Tubs of lard stand under the counter. The high-backed booths hide anyone who is sitting down."}
        Apron room: {furniture: [coat-rails, lockers], text: "Chain-mail aprons hang on pegs. They would stop a bite, and they jingle at every step."}
      complications:
        - {text: "A dead butcher pinches someone’s upper arm, nods, and goes to fetch his saw.", tags: [body-horror]}
        - A meat hook slides along an overhead rail at face height. Its label gives one character’s weight.
        - Sawdust has caked on their soles, and they are leaving red prints.
    Corn exchange:
      floor: Street level
      layout: nave
      read:
        - Wheat has sprouted along every crack in the marble. The crop is trodden flat in one wide, perfect circle.
        - {text: "A blackboard gives the closing prices of oats, barley and rye. Underneath, someone has added MEN and WOMEN, by the kilo.", tags: [body-horror]}
      areas:
        Trading floor: {role: main, furniture: [desks, pillars], text: "Dealers’ desks stand under a dome. A whisper against the wall comes out on the far side of the room."}
        Portico: {role: entry, furniture: [stairs, pillars], front: open, text: "Wide steps fall to the street. A stone ball on the top post rocks when it is leaned on."}
        Weighing office:
        Sample room: {furniture: [cabinets, sacks], text: "Dried peas fill a hundred drawers. One drawerful would cover the floor, and nobody could stand on it."}
        Toll office: {furniture: [counter, sacks], front: bars, text: "Bags of small change are stacked behind a brass grille. The dead turn round at the clink of money."}
        Dealers’ bar: {furniture: [bar, booths], text: "Each table has a curtain to draw round it. The bar is solid oak, and four could hide behind it."}
      complications:
        - A dead dealer seizes someone’s hand to close a bargain, and squeezes until the knuckles grind.
        - {text: "Grain pours from a crack overhead, and starts to bury their packs.", tags: [confinement]}
        - A dead clerk counts the party, chalks the number up, and shouts for bids.
    Covered bazaar:
      floor: Street level
      layout: concourse
      read:
        - {text: "The lanes are two shoulders wide, and roofed with rugs. It smells of cloves, and under the cloves, of people.", tags: [confinement]}
        - Paper lanterns hang low over the lanes. Far ahead they start to swing, one after another, coming this way.
      areas:
        Lantern walk: {role: main, furniture: [stalls], text: "Bead curtains hang across every turning, and rattle. The booths are only plywood, and a shoulder would go through."}
        Spice stalls: {furniture: [stalls, sacks], front: open, text: "Pepper stands in open cones. A thrown handful stops the dead from smelling, and starts the living sneezing."}
        Noodle counters: {furniture: [bar, kitchen], front: open, text: "The stools are bolted down in a row that would trip a crowd. The woks are as wide as shields."}
        Rug seller’s: {furniture: [rug, big-pipes], front: open, text: "Rolled carpets stand on end, and would fall like trees. Nobody rolled inside one could bite or be bitten."}
        Toy stall: {furniture: [stalls, shelves], front: open, text: "Clockwork drummers stand in ranks. Each will march ten paces, beating, and seldom in a straight line."}
        Pawnshop: {role: inner, furniture: [display-cases, counter], front: glass, text: "A steel turntable passes goods through thick glass. Every ring in the trays is ticketed as one loaf."}
      complications:
        - A grey hand comes through a curtain, and starts to twist the ring off someone’s finger.
        - A bead curtain rattles behind them. One of the dead has been following, with a tape measure and shears.
        - A rug sags overhead. One of the dead is struggling in the fold, and is about to drop.
    Vaults:
      floor: Cellars
      level: -1
      layout: tunnels
      read:
        - Brick arches go off into the dark. Pale potato shoots have felt their way out of every one.
        - Spots of daylight fall through the gratings overhead. They blink as dragging feet pass over them.
      areas:
        Barrel run: {role: main, furniture: [barrels, tracks], text: "Two greased timbers run downhill. One wedge holds back a dozen full barrels."}
        Fruit store:
        Cheese cave: {furniture: [shelves, ladders], text: "The cheeses are as hard and heavy as millstones. The ladder that reaches them slides on a rail."}
        Mushroom beds: {furniture: [garden-beds], text: "The deep peat takes no sound from a foot. The mushrooms are growing in the outline of a man."}
        Pickling cellar: {furniture: [vats, barrels], text: "Vats of vinegar stand open. Soaked clothes put the dead off biting, and can be smelled far away."}
        Salt store: {furniture: [heap, sacks], text: "A hill of salt reaches the roof, behind three planks. Pulling them out would bury a doorway."}
      complications:
        - A grating lifts overhead, and porters tip in a delivery. It is a dead woman, wrapped for sale and still struggling.
        - A barrel rocks off its stand and splits. The man who hid inside it has turned.
        - Potato shoots snag someone’s ankles, and drag down a shelf of jars.

  hazards:
    - name: The carriers
      at: Lorry stand
      who: all
      sign: Tall stacks of baskets glide along above the trailers.
      text: Dead porters trot between the trailers, with ten baskets on each head. The baskets are full of cobbles, and topple onto anyone who breaks their step.
      ways:
        - Fall into line, and match their pace ${check speed standard 1}
        - Knock the stacks down before you get there ${check aim standard 0}
      fail: You are pinned under the cobbles. ${horde} get a free move while you are dug out.
      partial: A porter howls at you for spoiling his load, which is loud.
    - name: The cutter
      tags: [body-horror]
      at: Buyers’ walk
      sign: Something chops, scrapes the block clean, and chops again.
      text: A dead butcher has set his block across the only gap. He has already jointed his own left arm, and brings the cleaver down on whatever comes near.
      things: A ham bone, a roll of brown paper, a ball of string, and a long-handled hook.
      ways:
        - ${check speed standard 2}
        - ${check wits standard 1}
      fail: He chops an ${Item} in half, just where your hand was.
      partial: You get by bleeding, and leave a trail that the dead can follow.
    - name: Open outcry
      at: Trading floor
      who: all
      sign: Dry fingers are snapping, dozens at a time.
      text: Dead dealers circle the floor, bidding with their hands. They take any raised arm for a bid, and mob the bidder to tear off payment.
      ways:
        - Cross with your arms pinned to your sides ${check stealth standard 1}
        - Egg two of them on to outbid each other ${check charm standard 1}
      fail: They drag you down and pull at your teeth. Your scream is loud.
      partial: One wrenches your arm upwards. Your next roll is ${position bad}.
    - name: The touts
      at: Lantern walk
      who: all
      sign: Soft voices on both sides say “Come in, only look.”
      text: Dead shopkeepers lean from facing booths, close enough to touch. Each takes a sleeve and pulls, and neither has ever let a customer go.
      ways:
        - Promise each that you will be back ${check charm standard 0}
        - Keep walking, and pull them off their stools ${check force standard 1}
      fail: You are hauled into a booth, and left one area behind the others.
      partial: One tears your sleeve off, and shrieks for you to come back. That is loud.
    - name: The barrel roller
      at: Barrel run
      who: all
      sign: The floor trembles, and something bursts in the distance.
      text: A dead brewer’s man at the top of the slope lets go one full barrel after another. He has already crushed his workmates against the bottom wall.
      ways:
        - Time the barrels, and move between them ${check wits standard 1}
        - Run up and jump each one ${check speed standard 2}
      fail: You are bowled over, and left one area behind the others.
      partial: A barrel bursts over you, and you leave a trail of beer.
    - name: The fitting
      tags: [body-horror]
      at: Junk row
      sign: Coat hangers click together, one after another.
      text: A dead clothes dealer blocks the row, with pins through her lips. She cuts the clothes off passers-by, and cannot tell cloth from skin.
      things: A tailor’s dummy, a fur coat, a long mirror, and a tray of medals.
      ways:
        - ${check charm standard 1}
        - ${check stealth standard 1}
      fail: She cuts through your coat and into your back. You leave a trail of blood.
      partial: She pins a ticket to you, and screams the price. That is loud.
    - name: The crust
      tags: [confinement]
      at: Salt store
      sign: The white slope ticks, and a few grains trickle down.
      text: The way leads under an overhang of caked salt, as heavy as a car. A dried hand sticks out from the last fall, and is still scratching.
      things: A wooden shovel, lumps the size of fists, and a plank with a nail in it.
      ways:
        - ${check aim standard 1}
        - ${check stealth standard 2}
      fail: The salt comes down on your legs, and blocks the doorway behind you.
      partial: Salt gets in your eyes. Your next roll is ${position bad}.

  systems:
    water:
      name: Wash-down
      control:
        name: the water tower tap
        at: [Fish hall, Rubbish dock, Flower stalls, Pickling cellar]
        text: A big square tap sits under an iron lid, marked WASH-DOWN. NEVER OPEN DURING TRADING HOURS.
        works: Water rushes down from the market’s tower. They hear pipes thumping away towards ${outlet}.
        beat:
          name: The sweeper
          text: A dead sweeper stands on the lid. Her broom has worn down to a spike, which she drives through any litter, or any foot.
          things: A box of paper bags, a barrow handle with a square socket, and a dustpan.
          ways: ["${check aim standard 1}", "${check force standard 1}"]
          fail: She spikes your boot to the ground. ${horde} get a free move.
          partial: She follows you, scraping her spike. Your next roll to hide is ${position bad}.
      outlet:
        name: the water cannon
        at: [Market square, Buyers’ walk, Lorry stand, Barrow yard, Barrel run]
        text: A huge brass nozzle stands on a swivel, for washing down. The ground before it is scoured white.
        works: Anyone can aim the jet at ${horde}, who then lose a move. The nozzle kicks, and deals 1 ${Harm} to anyone who holds it alone.
      needs: {}
      meets:
        cold: {does: freezes, text: "Ice forms in the pipe to ${outlet}, which now hurls hailstones. The first time that it is aimed at ${horde}, it thins them."}
        fire: {does: heats, text: "The water in ${outlet} now runs scalding hot. Its first blast at ${horde} thins them."}
        shutters: {does: flushes, text: "A drain cracks open under ${outlet}. A dead sweeper crawls out, and deals 1 ${Harm} to anyone who passes."}
      after: Rotten fruit has washed over the ground. The party’s first roll to run is ${position bad}.
      person:
        at: elsewhere
        role: A herb seller who has kept forty pots alive on dew, and is down to the last six.
        doing: Sharing out a thimble of water with a feather.
        wants: To be brought two buckets of water from ${outlet}, once it is running.
        crossed: Follows the party, wailing over the dying plants. That is loud.
        offers: A bag of wild garlic. One character who rubs it on makes every roll to hide ${position good}.
        knows: That ${outlet} will knock the dead down, and takes two people to hold safely.
      log:
        - Turned the water cannon on the crowd. It knocked them flat. They got up again, still holding their bags.
        - It takes two to hold that nozzle. My clerk tried it alone, and we heard both his wrists break.
    fire:
      name: Smokehouse
      tags: [fire]
      control:
        name: the smokehouse stove
        at: [Fish hall, Pie shop, Noodle counters, Tea kiosk]
        text: An iron stove for smoking fish is laid ready with oak chips. Its patched tin chimney wanders out of sight.
        works: The stove lights, and anyone can take a burning stick from it. They hear the chimney ticking as smoke travels to ${outlet}.
        beat:
          name: Damp chips
          text: The chips are damp, and the stove is coated with fat that will flare up. Behind the racks, something that was hung up to cure starts to kick.
          things: Waxed paper, a bottle of cooking brandy, bellows, and a box with three matches.
          ways: ["${check craft standard 0}", "${check speed standard 2}"]
          fail: The fat flares up your sleeve, and you knock the racks down. That is loud.
          partial: You breathe greasy smoke. Your next roll is ${position bad}.
      outlet:
        name: the leaking chimney
        at: [Cloth row, Sack shed, Sample room, Rug seller’s, Cheese cave]
        text: A tin pipe has come apart. Everything near it is stained brown, and smells of kippers.
        works: Smoke fills the area. The party can hide in it while ${horde} pass. Anyone who rests here coughs, which is loud.
      barrier:
        name: the basket wall
        text: Hundreds of wicker baskets have been wired together, and packed with straw. They fill the way, and spring back from any blow.
        works: A burning stick from the stove sets the dry wicker alight, and the wall falls to ash.
        force: They can cut a hole through the wire and wicker, with dead hands groping for them.
        beat:
          name: The weavers
          who: all
          text: The dead traders who built the wall are wired into it as posts. They stand there, a pace apart, and wind wire round whatever they can reach.
          ways:
            - Pick a gap that none can quite reach ${check wits standard 1}
            - Uproot one, and push it ahead of you ${check force standard 1}
          fail: Your wrist is wired to a dead one. ${horde} get a free move.
          partial: A wire snags you, and rattles its tin cups. That is loud.
        after: The dead weavers have strung wire across the gap at throat height. Whoever goes first takes 1 ${Harm}.
      needs: {}
      meets:
        water: {does: douses, text: "Steam shrieks out of ${outlet}. That is loud, and deals 1 ${Harm} to anyone there."}
        gas: {does: feeds, text: "Scalding soot spits from ${outlet}. Anyone who enters that area takes 1 ${Harm}."}
      after: Sparks have set the market smouldering. Burning scraps fall on whoever is last, for 1 ${Harm}.
      person:
        at: outlet
        role: A cloth merchant who has gathered the market’s last dry blankets into a nest, and lends them to nobody.
        doing: Counting the blankets by touch, and starting again.
        wants: To have help carrying the blankets well away from ${outlet}, whose smoke ruins them.
        crossed: Beats on the chimney with a pole, screaming. That is loud.
        offers: A thick quilt. Whoever wears it ignores the next 1 ${Harm} that they take.
        hides: Three people froze to death after ${npc} refused them a blanket.
        knows: That the stove’s smoke comes out at ${outlet}, and that the dead lose people in it.
      log:
        - Stood in the smoke from the leaking chimney while forty of them went by. The man beside me coughed.
        - The smokehouse chimney leaks. The dead lose you in the smoke, so long as you do not stop to rest.
    cold:
      name: Ice
      control:
        name: the ice machine
        at: [Fish hall, Salt store, Wheelwright’s shop, Pickling cellar]
        loud: true
        text: This huge old machine makes ice for the whole market, and is driven by a boiler. A brass plate promises TWO TONS AN HOUR.
        works: The machine knocks like a slow drum. They see frost run along its pipes towards ${outlet}.
        beat:
          name: Four taps
          who: team
          text: Four taps must be opened quickly, in the right order. They spit stinging ammonia. The last man to try is frozen to the pipe, and his eyes follow you.
          things: The order painted on the tank as a rhyme, a hooked pole, goggles, and thick gloves.
          ways: ["${check wits standard 1}", "${check speed standard 1}"]
          fail: You take a faceful, and blunder blindly into the pipes. That is loud.
          partial: Your palm freezes to a tap. Your next roll is ${position bad}.
      outlet:
        name: the ice chute
        at: [Buyers’ walk, Barrow yard, Flower stalls, Lantern walk, Barrel run]
        text: A zinc slide comes down from overhead. A painted notice says STAND CLEAR WHEN YOU HEAR IT.
        works: Trunk-sized blocks of ice slide down. Each block that is shoved at ${horde} makes them lose a move. The crash is loud.
      needs:
        fire: Its boiler is cold, so they must first work ${other}.
      alone: Its boiler has a paraffin heater of its own.
      meets:
        water: {does: swells, text: "A sheet of ice spreads from the foot of ${outlet}. Every roll to run in that area is ${position bad}."}
        haul: {does: shakes, text: "Blocks of ice crash off ${outlet}. That is loud, and deals 1 ${Harm} to anyone present."}
      after: A runaway block of ice skids into the party. Whoever leads takes 1 ${Harm}.
      person:
        at: control
        role: A fishmonger who still dresses a slab every morning, with fish cut out of tin.
        doing: Oiling a bearing, and wiping it, and oiling it.
        wants: To have the party run ${control}, and bring back one piece of ice for the slab.
        crossed: Meddles with the machine, gets a faceful of ammonia, and screams. That is loud.
        offers: Spiked clogs for everyone. Each character’s next roll to run is ${position good}.
        knows: That the ice comes down at ${outlet}, and that a sliding block will bowl the dead over.
      log:
        - Run the ice machine, and blocks as big as trunks come down the chute. One person can shove them.
        - Shoved a block of ice into them, and knocked eleven flat. They came on, crawling.
    gas:
      name: Ripening
      control:
        name: the ripening gas valve
        at: [Sack shed, Cheese cave, Barrow yard, Sample room]
        text: These cylinders hold the gas that ripens bananas. One of their two pipes is hissing, and a valve chooses between them.
        works: The leaking pipe shuts, and all the gas goes down the other. A sweet smell drifts from the direction of ${outlet}.
        beat:
          name: The ripener
          text: A dead foreman has both arms round the valve. His lungs are full of the gas, and he breathes it over anyone who touches him.
          things: A banana knife, an order pad, a pole with a hook, and plastic sheeting.
          ways: ["${check charm standard 0}", "${check force standard 2}"]
          fail: He sighs gas in your face. You fall among the cylinders, which is loud.
          partial: The gas makes you giddy. Your next roll is ${position bad}.
      outlet:
        name: the banana rack
        at: [Fruit store, Mushroom beds, Market square, Lorry stand, Noodle counters]
        text: Stems of waxed green fruit hang under a tarpaulin. A rubber tube runs in among them.
        works: Gas ripens the fruit. If led here, ${horde} stop to squeeze it, and lose a move. The gas makes the living roll ${position bad} here.
      barrier:
        name: the gas-filled passage
        text: Ripening gas pours from a cracked pipe, and the air shimmers. Dozens of bodies lie where it overcame them.
        works: The valve shuts off the cracked pipe, so the gas thins enough to breathe.
        force: They can hold their breath and run through the gas.
        beat:
          name: Windfalls
          who: all
          text: The dead lie under a brown carpet of rotten fruit. Their hands close on any foot that sinks in.
          ways:
            - Lay a path of box lids ${check craft standard 1}
            - Skim across before you can sink ${check speed standard 1}
          fail: You sink to the knees. ${horde} get a free move while you struggle.
          partial: You reek of rot, and your next roll to hide is ${position bad}.
        after: The dead in the rotten fruit have crept across the whole way. Wading through them gives ${horde} a free move.
      needs: {}
      meets:
        fire: {does: primes, text: "The tarpaulin over ${outlet} swells like a balloon. A spark explodes it, once. That is loud, and thins ${horde} if they are there."}
        keys: {does: unlocks, text: "A small key on ${other} frees a spare gas cylinder at ${outlet}. Opened near them, it makes ${horde} lose a move."}
        shutters: {does: cracks, text: "A gas pipe splits under ${outlet}. Anyone who enters that area chokes, and takes 1 ${Harm}."}
        cold: {does: freezes, opens: true, text: "Frost from ${other} plugs the cracked pipe with ice, and ${barrier} clears."}
      after: Gas has collected in every dip and gutter. The first character to fail a roll falls in it, and takes 1 more ${Harm}.
      person:
        at: outlet
        role: A cook who lives on green bananas, and has counted just enough to last the winter.
        doing: Boiling one banana, and cutting a notch in a stick.
        wants: To have help carrying the fruit away from ${outlet}, whose gas will slowly rot it.
        crossed: Follows the party, begging. The party’s next roll to hide is ${position bad}.
        offers: To guide the party through any one area with no roll.
        knows: That the valve sends the gas to ${outlet}, and that the dead always stop for ripe fruit.
      log:
        - Shut one gas pipe and it all goes to the banana rack. Do not linger there. It makes you slow and stupid.
        - They stop whatever they are doing to squeeze ripe fruit. I got away while they did. They squeezed my clerk the same way.
    haul:
      name: Winch
      control:
        name: the porters’ winch
        at: [Lorry stand, Barrel run, Barrow yard, Buyers’ walk]
        loud: true
        text: A waist-high iron drum has a pedal at its foot. Its rope runs off through pulleys, all over the market.
        works: The drum groans round, and the rope comes taut. They hear pulleys squealing all the way to ${outlet}.
        beat:
          name: Still going round
          who: team
          text: The rope has jumped off, and must be thrown back over the drum. The last porter to try is lashed to the drum by it, and snaps at every hand.
          things: A docker’s hook, leather palms, a bucket of sand, and a barrow.
          ways: ["${check aim standard 1}", "${check force standard 2}"]
          fail: A loop of rope drags you against the porter’s teeth. Your scream is loud.
          partial: The porter claws your hands. Your next roll is ${position bad}.
      outlet:
        name: the cargo net
        at: [Market square, Trading floor, Rubbish dock, Lantern walk, Salt store]
        text: A rope net lies spread on the ground. Its corners lead up to a pulley, where a cord hangs.
        works: Pulling the cord hoists the net, which traps ${horde} if they are on it. Whoever stands there as bait must jump clear ${check speed standard 1}.
      barrier:
        name: the barrow pile-up
        text: Forty loaded barrows crashed here in the panic, with their porters among them. A winch rope is hooked to the bottom one.
        works: The winch pulls on that rope, and drags the whole pile aside.
        force: They can climb through the wreckage, over the porters who are pinned in it.
        beat:
          name: Right of way
          who: all
          text: The dead porters never let go of their handles. They charge from both ends with their splintered barrows, and run down anyone in the way.
          ways:
            - Bawl “Mind your backs” like one of them ${check charm standard 1}
            - Pitch something through the leader’s spokes ${check aim standard 1}
          fail: You are run down, and left one area behind the others.
          partial: A wheel gashes your shin, and you leave a trail of blood.
        after: The dead porters charge again. Whoever is last takes 1 ${Harm}.
      needs:
        water: It is driven by water and has none, so they must first work ${other}.
      alone: A falling weight drives it.
      meets:
        cold: {does: ices, text: "Heavy ice coats ${outlet}. Dropping the net on ${horde} thins them, once."}
        alarm: {does: baits, text: "The pulley over ${outlet} starts jangling, which attracts the dead. ${horde} will now walk onto the net with nobody as bait."}
        shutters: {does: jerks, text: "A loose rope lashes about above ${outlet}. It deals 1 ${Harm} to the next person who enters that area."}
      after: The winch rope snaps, and whips across the way at shin height. Whoever leads takes 1 ${Harm}.
      person:
        at: elsewhere
        role: A porter with a crushed foot, who has not been further than ten paces in a month.
        doing: Splicing a sling out of apron strings.
        wants: To be helped to the way out when the party leaves.
        crossed: Crawls after the party, and is heard being caught. ${horde} get a free move.
        offers: A porter’s badge. Its wearer passes through one beat with ${horde} without rolling.
        knows: That ${control} powers ${outlet}, which can lift a whole crowd.
      log:
        - Got thirty of them up in the cargo net. Someone had to stand on it first, to bring them. She was slow getting off.
        - Wind the winch, and one pull on the cord hoists the net. Wait until they are on it, and jump clear.
    alarm:
      name: Bargains
      control:
        name: the gong handle
        at: [Toll office, Clock gate, Tea kiosk, Grinder’s booth]
        text: A wooden handle hangs from a wire, under the words HALF PRICE. It was pulled once a day, to sound a gong elsewhere.
        works: Each time that someone pulls the wire, they hear ${outlet} boom in the distance.
        beat:
          name: The broken wire
          text: The handle comes away. The end of the wire dangles high overhead, among hanging pans. The last person to reach for it hangs there too, and grabs.
          things: An awning pole, a brass weight on a string, and a wobbling stack of crates.
          ways: ["${check aim standard 0}", "${check stealth standard 1}"]
          fail: The pans come down on your head, which is loud.
          partial: Dead fingers wrench your wrist. Your next roll is ${position bad}.
      outlet:
        name: the bargain gong
        at: [Market square, Trading floor, Lantern walk, Buyers’ walk, Lorry stand]
        text: A ship’s gong hangs out of reach, over an empty table. The ground around it is littered with buttons and torn-out hair.
        works: Each stroke is loud here, and draws ${horde}. If goods are left on the table, they fight over them and lose a move.
      barrier:
        name: the bread queue
        text: The dead stand six abreast, holding each other’s belts so that nobody can push in. The front is out of sight.
        works: The gong means half price, so the queue breaks up and stampedes away to find it.
        force: They can shove their way up the queue, clawed at by everyone whom they pass.
        beat:
          name: Keeping a place
          who: all
          text: A few dead women have stayed to keep their places. They carry bricks in string bags, and have beaten several people to death for pushing in.
          ways:
            - Swear that you were here before ${check charm standard 1}
            - Creep along behind their shopping trolleys ${check stealth standard 1}
          fail: You are beaten to the ground, and left one area behind the others.
          partial: One screams “Queue jumper” after you, which is loud.
        after: Some of the queue have come back, and claw at anyone who passes. Whoever leads takes 1 ${Harm}.
      needs: {}
      meets:
        haul: {does: hammers, text: "The winch rope snags the wire of ${outlet}. The din maddens ${horde}, who get a free move at once."}
        keys: {does: winds, text: "A key on ${other} winds the clockwork of ${outlet}. The party can make it sound once, at any later moment that they choose."}
      after: Dead bargain hunters, roused by the gong, cling to the party’s packs. ${horde} get a free move.
      person:
        at: control
        role: The market crier, who announced half price on the last day, and watched thirty people die in the crush.
        doing: Mouthing the old cries, afraid to make a sound.
        wants: A promise never to sound ${outlet} while anyone living is near it.
        crossed: Runs after the party, shouting at everyone to stand clear. That is loud.
        offers: To throw ${npc.their} voice, once. Put the noise marker on any area that the party chooses.
        knows: That the dead will leave anything for ${outlet}, and will fight over whatever lies under it.
      log:
        - Sounded the half-price gong, to draw them off. They all went to it, over the top of anyone in between.
        - Left my hat on the trestle under the gong. It kept them busy longer than the gong did.
    keys:
      tags: [captivity, grief]
      name: Tolls
      control:
        name: the toll collector’s key ring
        at: [Toll office, Market square, Lantern walk, Cheese cave]
        text: A huge dead toll collector sits on a stool, with his palm out. A ring of keys is riveted round his neck.
        works: The party has the keys. The biggest is labelled with directions to ${outlet}.
        beat:
          name: A day’s rent
          text: He lends his keys to anyone who pays, and takes anything round and shiny for money. He breaks the fingers of those who offer nothing.
          things: A rent book, foil-wrapped chocolate money, a trader’s apron, and tin snips.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: He bends your fingers back, bellowing for his rent. That is loud.
          partial: He crushes your hand. Your next roll is ${position bad}.
      outlet:
        name: the barred storeroom
        at: [Sack shed, Sample room, Apron room, Junk row, Pickling cellar]
        text: A big barred storeroom holds everything ever seized from a cheat. A dead man inside is tapping on the bars.
        works: The dead man guards a crowbar (an ${Item}), and deals 1 ${Harm} to whoever takes it. Goods thrown in lure ${horde} inside, and locking the door traps them.
      barrier:
        name: the padlocked door
        text: An oak door is hung with five padlocks, and pasted over with final demands.
        works: The toll collector’s keys fit all five padlocks.
        force: They can hammer the padlocks off, one by one.
        beat:
          name: The debtors
          who: all
          text: Dead traders kneel beyond the door, still begging for time to pay. They climb up anyone who enters, sobbing, and drag them to the ground.
          ways:
            - Tell them that all debts are cancelled ${check charm standard 0}
            - Wade through, and shake them off ${check force standard 1}
          fail: They bury you under their bodies. ${horde} get a free move.
          partial: One clings to your leg and wails, which is loud.
        after: The dead debtors have crawled into the doorway. Whoever is last is pulled down, and takes 1 ${Harm}.
      needs: {}
      meets:
        gas: {does: softens, text: "Gas seeps into ${outlet}, and maddens the dead man inside. He reaches through the bars, and deals 1 ${Harm} to anyone who passes."}
        alarm: {does: rouses, text: "The dead man in ${outlet} starts hurling himself at the bars, which is loud."}
      after: The toll collector comes for his keys. He deals 1 ${Harm} to whoever carries them, unless they throw the keys away.
      person:
        at: outlet
        role: A street juggler, whose partner was arrested for trading without a licence on the last morning.
        doing: Tapping on the bars, and listening to the answer.
        wants: To have the dead man in ${outlet} finished off. One blow through the bars does it. ${npc} then leaves quietly.
        crossed: Reaches through the bars to hold his hand, and is bitten. The scream is loud.
        offers: To make any one throw for the party, with no roll.
        hides: The dead man is ${npc.their} partner, who took the blame while ${npc} ran.
        knows: That the toll collector cannot tell real money from anything round and shiny.
      log:
        - The barred storeroom would hold the whole crowd, if somebody led them in and somebody else turned the key.
        - Put a juggler in the storeroom with the seized goods. That was nine days ago. He has stopped asking for water.
    shutters:
      name: Gates
      control:
        name: the iron gate lever
        at: [Buyers’ walk, Van lane, Portico, Barrel run]
        text: An iron lever as tall as a person works rods under the paving. A plate says GATES.
        works: Rods shift under the paving. They hear iron catches clank in the direction of ${outlet}.
        beat:
          name: A century of rust
          who: team
          text: The lever is rusted fast, and its rods are bent like bows. It kicks back hard, and has already killed the porter who lies under it.
          things: A tub of dripping, a scaffold pole, a sledgehammer, and a sack of potatoes.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: The lever throws you down, and the rods boom. That is loud.
          partial: You strain your back. Your next roll is ${position bad}.
      outlet:
        name: the holding pen
        at: [Lorry stand, Market square, Buyers’ walk, Barrow yard, Barrel run]
        text: Iron rails form a big pen here. A spiked gate hangs above its entrance, held by a catch.
        works: The catch is unlocked. Dropping the gate traps ${horde} if they are in the pen. Whoever lures them in must climb out ${check speed standard 1}.
      barrier:
        name: the iron drop gate
        text: A black iron grating fills the way, with its spikes sunk in the floor. Tufts of hair are caught on it.
        works: The lever’s rods run under the paving to this gate, and lift it.
        force: They can bend one bar aside, and squeeze between the spikes.
        beat:
          name: Single file
          who: all
          text: Beyond the gate, rails funnel everyone into one line. A dead slaughterman waits at the narrowest place, with a mallet raised.
          ways:
            - Rush by while he lifts it again ${check speed standard 2}
            - Hit his wrist with something heavy ${check aim standard 1}
          fail: Your head rings, and your next roll is ${position bad}.
          partial: The mallet hits the rail beside your ear, which is loud.
        after: The slaughterman is waiting again, with his mallet raised. Whoever goes first takes 1 ${Harm}.
      needs: {}
      meets:
        water: {does: mires, text: "The floor of ${outlet} turns to deep mud. ${horde} lose a move whenever they cross that area."}
        gas: {does: fills, text: "Ripening gas pools in ${outlet}, and rots the dead. Trapping ${horde} there now also thins them."}
        haul: {does: lifts, text: "The winch can now raise the gate of ${outlet} after it drops. The party can use that trap as often as they like."}
        keys: {does: unlocks, opens: true, text: "A key on ${other} opens a small door in the side of ${barrier}."}
      after: An old iron gate drops across the party’s path. Climbing over it gives ${horde} a free move.
      person:
        at: outlet
        role: An old farmer who has worked out that the dead can be driven, and wants to prove it.
        doing: Pacing out the pen, and clicking ${npc.their} tongue.
        wants: To have ${control} worked, and to be the bait in ${outlet}. ${npc} climbs out safely, with no roll.
        crossed: Tries herding the dead alone, and is pulled down. Move ${horde} one area towards the party.
        offers: To turn ${horde} aside with a stick and a whistle, once, so that they lose a move.
        knows: That the dead follow anyone into ${outlet}, and cannot climb its rails.
      log:
        - Penned sixty of them. You need one person to run in ahead, and that person needs to be able to climb.
        - The old holding pen still shuts, once the lever is over. The dead stood in it all night, calling out prices.

  hordes:
    hagglers:
      name: the Hagglers
      text: The last Saturday’s whole crowd, who came to find food for their families and never stopped looking. They squeeze the living to test for freshness, and bite whatever passes the test.
      sign: Basket wheels rattle, and many voices ask “How much?”
      quirk: If the party lays out goods with a price on them, they stop to paw them and lose a move. Any goods will do.
      closing: You hear basket wheels outside, hundreds of them, at every way in. A woman’s cracked voice calls, “There’s fresh in there.” The rest take it up.
      beat:
        name: Is it fresh?
        who: all
        text: Thumbs press into cheeks, arms and eyelids. A woman with a list in her hand says that this one will feed four, and they all begin to pull.
        ways:
          - Name a price so high that they recoil ${check charm standard 1}
          - Drop down, and crawl out among the baskets ${check stealth standard 1}
        fail: Two of them fight over your arm. Your next roll is ${position bad}.
        partial: Fingernails open your skin, and you leave a trail of blood.
      chase:
        name: The last one in the shop
        who: all
        text: The party is the last fresh meat in the market. The shoppers come over the stalls, trampling their own fallen without looking down.
        ways:
          - Fling oddments behind you for them to fight over ${check aim standard 1}
          - Pull a stall down across the lane ${check force standard 1}
        fail: You are trampled. The friend who turns back for you makes their next roll ${position bad}.
        partial: One hangs on by your hair, until it tears out.
    white-coats:
      tags: [body-horror]
      name: the White Coats
      text: Ninety meat porters and butchers, walking in step with hooks on their shoulders. No meat has come for months. They have filled their orders with whoever came looking for food.
      sign: Steel rasps on steel, and somebody is whistling through broken teeth.
      quirk: They avoid meat marked CONDEMNED, and say so aloud. Anyone who wears that word, written in anything, makes their next roll against them ${position good}.
      closing: You hear van doors opening at every way in, one after another. Hooks are being dragged across the cobbles, and someone is calling out orders by weight.
      beat:
        name: Graded
        who: all
        text: They stand round each character, and guess the weight aloud. One chalks lines where the cuts will go. Another stoops to lift the carcass onto a hook.
        ways:
          - Cough and droop, so that they reject you ${check wits standard 1}
          - Kick free as you are lifted ${check force standard 2}
        fail: You are hung up by your pack, and lose an ${Item} getting down.
        partial: A label is wired through your ear. Your next roll is ${position bad}.
      chase:
        name: Loose in the market
        who: all
        text: One of them shouts that the stock is out. They spread their arms, and drive the party towards a corner, banging their hooks.
        ways:
          - Break through before the corner closes ${check speed standard 1}
          - Double back behind the hanging sheets ${check stealth standard 1}
        fail: A hook goes through your belt. The friend who frees you makes their next roll ${position bad}.
        partial: A thrown hook sticks in your pack, trailing its rope.

  ways_out:
    canal-barge:
      tags: [starvation, body-horror]
      name: the rubbish barge
      at: [Rubbish dock, Fish hall, Pickling cellar, Flower stalls]
      text: A hatch over the canal is bolted on this side, so nobody can open it from outside. A barge of old peelings is moored beneath.
      needs:
        haul: The barge is stuck in the mud, so they must first work ${other} to tow it free.
      alone: The barge is barely afloat, and must be poled off the mud.
      meets:
        water: {text: "Water from ${other} has lifted the barge level with the hatch. Leaving is rolled ${position good}."}
      beat:
        name: The gleaners
        who: all
        text: Thin corpses lie buried in the peel, where they once picked over the scraps. They sit up as the barge moves, and start pulling the party apart for anything edible.
        ways:
          - Heave them over the side ${check force standard 1}
          - Toss something tasty onto the bank ${check aim standard 0}
        fail: One drags you half overboard, and an ${Item} sinks in the canal.
        partial: One has burrowed down out of sight, and is still aboard.
    bakers-passage:
      name: the bakers’ passage
      at: [Pie shop, Noodle counters, Tea kiosk, Sample room]
      text: A floury door leads through a bakery to the next street. It is barred on this side, so nobody can open it from outside.
      meets:
        fire: {text: "Warmth from the chimney keeps the bakers sluggish. Leaving is rolled ${position good}."}
        alarm: {text: "The gong has called half of the bakers away. Leaving is rolled ${position good}."}
      beat:
        name: The morning batch
        who: all
        text: Dead bakers knead bare boards on both sides of the aisle, with cracked grey hands. They drag anything soft onto the table, and knead that.
        ways:
          - Edge through, holding your pack in front ${check stealth standard 1}
          - Slap a sack onto each board as you pass ${check wits standard 1}
        fail: They fold you and lean on you, until the others drag you off.
        partial: You come out white with flour, and leave tracks all the way home.
    night-gate:
      tags: [body-horror]
      name: the night gate
      at: [Barrow yard, Toll office, Junk row, Grinder’s booth]
      text: A narrow iron gate lets late traders out. It has no keyhole or handle on the street side, so it opens only from here.
      needs:
        keys: It is locked, so they must first get ${other}.
        shutters: Its bolt is worked by rods under the paving, so they must first work ${other}.
      alone: Its key is in the lock, and turns stiffly.
      beat:
        name: Have you paid for that?
        who: all
        text: Two dead watchmen search everyone who leaves. They take a cleaver to the hand of anyone without a receipt, and have a bucket nearly full.
        ways:
          - Flourish any scrap of paper, and look offended ${check charm standard 1}
          - Throw your things over, and walk out empty ${check aim standard 1}
        fail: They pin your wrist to the table. You buy it back with an ${Item}.
        partial: One follows you up the street, crying “Stop, thief.”

  noise:
    early:
      - text: Poles clatter on every side, as the dead start to set out their stalls.
        effect: The party must squeeze past them, so ${horde} get a free move.
      - text: One cracked voice cries strawberries. Another answers from much nearer.
        effect: Move ${horde} one area towards the party.
      - text: Every hanging scale in sight dips, and swings slowly back.
        effect: The party’s next roll to hide or creep is ${position bad}.
    middle:
      - text: Dead traders whisper from stall to stall, passing on where the fresh meat is.
        effect: The party’s next beat with ${horde} is rolled ${position bad}.
      - text: Shopping trolleys are rattling in from every side street.
        effect: ${horde} get a free move.
      - text: Thin hands start to come out from under the trestles.
        effect: The next character to fail a roll is clawed, and takes 1 more ${Harm}.
      - text: The dead are sharpening whatever they have, on the edges of the steps.
        effect: The next beat with ${horde} deals 1 more ${Harm}.
      - text: A barrow goes over, and a tide of shoppers comes round it.
        effect: Move ${horde} two areas towards the party.
    last:
      - text: Every trader takes up the same cry. It is a description of the party.
        effect: From now on, ${horde} ignore the noise marker, and go towards the party in every move.
      - text: The stalls are being packed away, row by row, leaving bare cobbles.
        effect: From now on, every roll to hide is ${position bad}.

  papers:
    plan_title: Find your stall
    plan:
      - Gangways must be kept clear. Porters cannot stop.
      - All goods handled must be paid for.
      - Anything left in the market after closing becomes the property of the market.
    log_kind: ledger
    log_title: Market superintendent’s day book
    log:
      - Full attendance again, every pitch taken. Nobody has been home since the ninth.
      - {text: "A woman asked what I would take for my eyes. She came back after closing, with a spoon.", tags: [body-horror]}

  ties:
    - ${pc} knows a trader’s cry by heart. Ask what it sold. Once, ${pc.they throw} that cry, and the noise marker goes on any adjoining area.
    - A slate shows that ${pc} owes money here. Ask what for. The dead creditor follows, and once blocks 1 ${Harm} meant for ${pc.them}.
    - ${pc} was once lost here for a whole afternoon. Ask who came. ${pc.they remember} a place in this zone where everyone can hide with no roll, once.
    - ${pc} has a shopping list for a meal for two. Ask who was coming. One thing on the list is here, and eating it clears 1 ${Harm}.
    - A dead stallholder has put something by for ${pc}, as on every Friday. Ask what it is. It counts as an ${Item}.
    - ${pc} used to steal from these stalls. Ask who ate it. ${pc.their} first roll to take something unseen is ${position good}.
    - ${pc} learned from a trader here to judge weights by eye. Ask who taught ${pc.them}. ${pc.their} next roll to lift, throw or topple something is ${position good}.
    - One stall’s sign bears ${pc}’s family name. Ask who stood there. A tool has been left under the sign, and counts as an ${Item}.
