Pharmacy:
  zones:
    Front shop:
      floor: Ground floor
      layout: hall
      read:
        - The aisle signs say PAIN, SLEEP and MEMORY. The floor under the last has been worn through to the boards.
        - Empty foil strips lie as deep as autumn leaves. They crackle when you move, and somewhere else when you do not.
      areas:
        Shop floor:
        Front doors:
        Perfume stand:
        Photo corner:
        Mobility aisle:
        Till lanes: {furniture: [counter, racks], text: "Wire baskets are stacked head high. The counter mirror shows every aisle, to anyone lying behind the till."}
      complications:
        - A shelf of wind-up toothbrushes starts to buzz, and walks itself over the edge.
        - A dead assistant appears at someone’s shoulder, and asks if they have taken this before.
        - A hand comes through from the next aisle, and turns one box so that its label faces out.
    Dispensing hall:
      floor: Ground floor
      layout: concourse
      read:
        - Mahogany drawers rise to the ceiling, labelled in gold. Every one has been licked clean.
        - Paper bags hang in rows. Somebody out of sight is reading the names on them, and getting each slightly wrong.
      areas:
        Collection hall: {role: main, furniture: [seats, cabinets], text: "A library ladder runs round the walls on a rail. One kick sends it the whole way, with a rider."}
        Prescription counter:
        Consulting room:
        Night hatch: {role: entry, furniture: [counter], text: "A steel drum turns in the wall, and takes one crouching person. A broom handle would stop it."}
        Optician’s: {furniture: [seats, racks], text: "A thousand spectacles stare from the walls. The test lenses would make any of the dead miss its grab."}
        Weekly box room: {furniture: [tables, shelves], text: "Round white tablets fill a bin by the door. Tipped out, they are as bad as ball bearings."}
      complications:
        - A drawer slides open at head height. The fingers that pushed it are on the inside.
        - A voice calls one character’s name and date of birth, and says that it is ready.
        - A great glass jar of red water cracks, and empties across the floor.
    Dispatch yard:
      floor: Ground floor
      layout: yard
      read:
        - The rain has been at the stock. Pink and yellow streams run between the cobbles, and nothing grows beside them.
        - Green vans stand open. One parcel has been carried out and back so often that there is a path.
      areas:
        Van yard: {role: main, outdoor: true, furniture: [truck, crates], text: "A roller track crosses the cobbles at waist height. Whatever is put on it rattles to the far end."}
        Delivery door:
        Herb garden: {outdoor: true, furniture: [plants], text: "The mint is chest high, and hides any scent. The bed with the black labels blisters bare skin."}
        Returns shed: {furniture: [bins, shelves], text: "Sacks of returned bottles lean on the door. They rattle like a crowd, if anything pulls the string."}
        Drum store: {furniture: [barrels], text: "Drums of cough syrup lie behind one wedge. Spilled, it holds a shoe like glue."}
        Scooter shed: {furniture: [racks, machines], text: "The riders’ helmets and padded jackets would turn a bite. Nobody can hear much in a helmet."}
      complications:
        - A dead rider hands someone a parcel, and will not go without a signature.
        - A gutter gives way, and drops a month of rain and capsules on them.
        - A pane falls out of a cold frame. The soil behind it is breathing.
    Tablet works:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - Everything is white, and the air numbs your mouth. The footprints in the dust are all on tiptoe.
        - A board says DAYS WITHOUT AN ERROR. Somebody is still adding to it, and has gone on across the ceiling.
      areas:
        Press line: {role: main, furniture: [conveyor, machines], text: "A belt runs the length of the room, under a row of punches. A handwheel works them all."}
        Mixing room:
        Gowning room: {furniture: [lockers, seats], text: "Paper suits hang by a sticky mat, which pulls off loose shoes. In a suit, everybody looks alike."}
        Weighing room: {furniture: [tables, cabinets], text: "Brass weights stand in order of size. The finest balance trembles when anything walks in an adjoining area."}
        Coating room: {furniture: [tanks, machines], text: "Copper pans as big as baths tilt on spindles. One would hide a person, or ring like a gong."}
        Drying loft: {furniture: [racks, plants], text: "Roots and poppy heads hang in thick curtains. They rustle at a touch, so nothing can creep up."}
      complications:
        - A hopper lets go, and ten thousand tablets skitter across the floor.
        - A figure in a paper suit has been walking with the party for some time.
        - Someone’s hand has gone numb from touching a rail, and drops what it holds.
    Beauty floor:
      floor: Upper floor
      level: 1
      layout: hall
      read:
        - Huge perfect faces smile from the walls. Each has lipstick on it, at the height of a real mouth.
        - It smells overpoweringly of roses. The people in the chairs look wonderfully well, until one of them cracks.
      areas:
        Mirror gallery: {role: main, furniture: [counter, seats], text: "Tall mirrors swivel on stands. The dead attack a reflection as readily as a person."}
        Wig room: {furniture: [shelves], text: "Sixty plaster heads line the shelves. Anyone who kneels behind one and keeps still makes sixty-one."}
        Mud room: {furniture: [cots, tanks], text: "Tubs of grey clay have kept moist. A coat of it hides the warmth of the living, until it dries."}
        Tea room: {furniture: [tables, seats], text: "The marble tables would make a wall. The cake trolley is laden with china, and runs very freely."}
        Nail bar: {furniture: [counter, seats], text: "Steel files stand in jars. The varnish dries in a minute, and would glue a latch."}
        Founder’s study: {role: inner, furniture: [desks, cabinets], text: "The door is padded with leather. A stuffed crocodile hangs over it from a single cord."}
      complications:
        - A hood dryer tips back, and the customer under it asks how she looks.
        - One of the party’s reflections is a little late in turning round.
        - A puff of scent hits someone in the eyes, from a hand behind a pillar.
    Old cellars:
      floor: Cellar
      level: -1
      layout: tunnels
      read:
        - Poison bottles line the arches, ribbed to be known in the dark. Somewhere a fingernail is running down them.
        - The labels here are in copperplate, and promise to cure everything. The corks have been drawn quite recently.
      areas:
        Bottle vault: {role: main, furniture: [racks, barrels], text: "Huge glass flasks sit in straw baskets. They roll well, and burst into a carpet of blades."}
        Strongroom:
        Stockroom: {furniture: [shelves, crates], text: "Bales of cotton wool reach the roof. They deaden any sound, and any fall."}
        Brine baths: {furniture: [tanks, stalls], text: "Six iron baths are crusted with salt. Turned over, one would cover a person, and take three to lift."}
        Coal hole: {furniture: [rubble, bins], text: "A slope of coal slides at every step. Whoever is at the top has plenty to throw."}
        Ledger room: {furniture: [desks, shelves], text: "The books list what the whole town took, and why. A speaking tube whistles in some other room."}
      complications:
        - A cork pops in the dark, and something swallows for a long time.
        - A jar rolls to their feet. What is pickled in it turns over to keep them in view.
        - A rack sinks on one rotten leg, and starts to drop its bottles singly.

  hazards:
    - name: Ten more minutes
      at: Collection hall
      who: all
      sign: Chairs creak, and someone sighs, and the sigh goes along a row.
      text: The dead fill every seat, and were told that it would be ten minutes. They fall on anyone who walks towards the counter ahead of them.
      ways:
        - Move up one empty seat at a time ${check stealth standard 1}
        - Say that you are only here to ask something ${check charm standard 1}
      fail: You are passed to the back of the room, and lose an ${Item}.
      partial: They let you by, muttering, and the muttering grows to a roar.
    - name: The loaders
      at: Van yard
      who: all
      sign: Rollers rattle, and something heavy lands in a van.
      text: A chain of dead packers swings crates from hand to hand across the yard. Whatever comes between them is taped up and thrown too.
      ways:
        - Dart through between two crates ${check speed standard 1}
        - Join the chain, and work along it ${check force standard 1}
      fail: You land in a van with your arms taped, and must be cut loose.
      partial: An ${Item} is labelled and sent on. It turns up in an adjoining area.
    - name: Quality control
      at: Press line
      sign: Steel thumps on steel, once every two seconds.
      text: A dead operator is turning the punches by hand. The only way past is along the belt, and she speeds up when she sees an odd shape.
      things: A tin of grease, a steel scoop, a reject bell, and a sack of chalk.
      ways:
        - ${check aim standard 2}
        - ${check wits standard 2}
      fail: A punch stamps the maker’s name through your pack, and an ${Item}.
      partial: The line jams, and she rings the bell until you are out of sight.
    - name: The free makeover
      at: Mirror gallery
      who: all
      sign: Little lids click, and a voice says, “Just look up for me.”
      text: Dead assistants with flawless faces steer passers-by into chairs. Their brushes wore out long ago, and they carry on with the metal ends.
      ways:
        - Admire their work, and promise to come back ${check charm standard 0}
        - Use the mirrors to seem somewhere else ${check wits standard 1}
      fail: They do one eye. Your next ${Check} to see or aim is ${position bad}.
      partial: You leave covered in glitter, which catches any light.
    - name: The taster
      at: Bottle vault
      sign: Glass clinks, and a pair of lips smack thoughtfully.
      text: A dead apothecary stands in the aisle with a bottle and a spoon. Nobody passes without a dose, and the spoon is half eaten away.
      things: A funnel, a jar of barley sugar, empty bottles, and a pot plant.
      ways:
        - ${check stealth standard 1}
        - ${check force standard 2}
      fail: He holds your nose until you swallow. You can only whisper for an hour.
      partial: It goes down your front, and eats through a strap.
    - name: The eye test
      at: Optician’s
      who: all
      sign: A voice asks, “Better like this? Or like this?”
      text: A dead optician bars the way with a tray of broken lenses. He pushes them closer and closer to the eye of anyone who misreads his chart.
      ways:
        - Work out the bottom line from his lips ${check wits standard 1}
        - Knock the chart off its nail ${check aim standard 0}
      fail: He puts in drops. Everything is a blur until the next area.
      partial: He clamps a test frame on you, and it takes a move to undo.
    - name: The syrup
      at: Drum store
      who: all
      sign: There is a smell of cherries, and a slow sucking sound.
      text: One drum has leaked across the floor. Three of the dead are stuck in it by the knees and elbows, and can reach most of the dry patches.
      ways:
        - Roll a drum across, and walk on it ${check craft standard 1}
        - Wade through, and tear each foot free ${check force standard 1}
      fail: You sit down in it, and an ${Item} stays there for good.
      partial: Your soles crackle at every step, all through the next area.

  systems:
    keys:
      control:
        name: the duty pharmacist
        at: [Weekly box room, Weighing room, Tea room, Ledger room]
        text: She is dead, and stands very straight in a white coat. The keys are on a ribbon round her neck.
        works: The party has her keys. She follows them from then on, one area behind, and asks for them back.
        beat:
          name: Two signatures
          who: team
          text: She gives the keys only to a colleague who signs the register correctly. She drives her pen through any other hand.
          things: The register, a spare white coat, a framed diploma, and curved scissors.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: She pins your cuff to the book, and calls for security.
          partial: She wants something left in their place, and chooses an ${Item}.
      outlet:
        name: the poisons cupboard
        at: [Optician’s, Returns shed, Coating room, Stockroom, Till lanes]
        text: A steel closet has a skull on the door, and air holes. Nobody has broken into it.
        works: It opens, and locks from either side. It fits four people, and holds acid that will eat one hinge or deal 2 ${Harm}.
      barrier:
        name: the staff door
        text: An oak door is lined with iron, and has three keyholes. Fingernails are stuck in the paint.
        works: All three locks turn sweetly. It shuts itself unless it is wedged.
        force: Chopping round the locks takes two moves, and both are loud.
        beat:
          name: The bag search
          who: all
          text: A dead store detective stands just inside. He searches everyone for stolen goods, and does not stop at the clothes.
          ways:
            - Show him any scrap as a receipt ${check charm standard 1}
            - Plant something on him, and point ${check craft standard 1}
          fail: He twists your arm until you give up an ${Item}.
          partial: He clips a security tag to you, which beeps at the next doorway.
        after: The detective has shot the top bolt. Somebody must be lifted up to it, with their back to ${horde}.
      meets:
        haul: {does: fetches, text: "${other} will pick up anything in a white coat. It can carry ${control} off, and keep her on a shelf."}
        light: {does: halts, text: "${control} stops at ${other-outlet} to warn people about their skin. She stays there, and her voice is loud."}
        gas: {does: alerts, text: "One whiff from ${other-outlet}, and ${control} runs instead of walking. She catches up with the party in the next area."}
      after: The pharmacist has reported the theft. She now walks at the head of ${horde}, and they go where the keys are.
      person:
        at: elsewhere
        role: A trainee who was one week from qualifying, and still brings the dead pharmacist her tea.
        doing: Reciting doses from flash cards, and getting fewer right each day.
        wants: To have ${control} left unhurt, and her keys given back afterwards.
        offers: To sign the register, so that no roll is needed.
        knows: What is in ${outlet}, and that it locks from inside.
      log:
        - Borrowed Mrs Adeyemi’s keys for five minutes. She was behind me for the rest of the day.
        - Spent last night in with the poisons. Best sleep I have had. Do not lean on the second shelf.
    haul:
      name: Robot
      control:
        name: the picking robot
        at: [Weekly box room, Stockroom, Press line, Van yard]
        loud: true
        text: A steel arm hangs from a rail that runs all through the building. Its battery light is green.
        works: It shrieks up and down its rail, clearing obstructions. It takes whatever it lifts to ${outlet}.
        beat:
          name: Unexpected item
          who: team
          text: The arm is clenched on its last engineer, and reports a fault. When he comes loose, it will snatch at the next warm thing.
          things: A sheet of bar codes, a hot water bottle, a crutch, and a tub of hand cream.
          ways: ["${check craft standard 1}", "${check speed standard 2}"]
          fail: It takes you by the belt, and files you on a top shelf.
          partial: He drops out, and crawls away with the manual.
      outlet:
        name: the overstock net
        at: [Shop floor, Collection hall, Mirror gallery, Bottle vault, Returns shed]
        text: A cargo net is slung overhead, bulging with cartons. Its release cord hangs within reach.
        works: It fills until it creaks. Pulling the cord deals 2 ${Harm} to anyone below, or buries ${horde} for two moves.
      barrier:
        name: the fallen cabinet
        text: A cabinet of six hundred drawers has toppled across the way. A steel rail runs along the ceiling above it.
        works: The arm takes it away, a section at a time.
        force: Pulling out enough drawers to climb through takes three moves.
        beat:
          name: Pressed specimens
          who: all
          text: The people who pulled it over have been underneath ever since. They are very thin now, and slide about the floor like rugs.
          ways:
            - Jump from drawer to drawer ${check speed standard 1}
            - Drop jars on them, to weigh them down ${check aim standard 1}
          fail: One wraps round your legs, and you lose an ${Item} unwinding it.
          partial: One slides into your pack, and grabs when you next use an ${Item}.
        after: The arm is putting the cabinet back. After one more beat, it must be climbed, which takes a move.
      needs:
        keys: Its switch takes a small key, which ${other} wears.
      alone: Its key has been left in the switch.
      meets:
        light: {does: blinds, text: "Glare from ${other-outlet} spoils the eye of ${control}. It now lifts the tallest figure in any area that it passes, living or dead."}
        water: {does: loads, text: "The robot brings sodden stock from ${other-outlet}. ${outlet} bursts by itself after two moves, and that is loud."}
        air: {does: orders, text: "A slip sent from ${other} is taken as an order. ${control} brings any one loose thing in the site to ${outlet}."}
      after: The robot counts whatever the party carries as stock. In each area, it snatches at the largest thing.
      person:
        at: outlet
        role: A shelf stacker who sleeps up in the net, out of reach of everything but the robot.
        doing: Lowering a can on a string, to catch a drip.
        wants: To be helped down before ${control} is started, and given somewhere else to sleep.
        offers: A sheet of bar codes. The robot carries off anything that wears one.
        knows: How much ${outlet} will hold, and where to stand when it opens.
      log:
        - Robot has put away the mop, my lunch and a customer. All in the same place.
        - Tied a knot in the net cord, since people keep taking it for the light pull.
    light:
      control:
        name: the daylight switch
        at: [Photo corner, Optician’s, Nail bar, Gowning room]
        text: A bank of hearing-aid batteries, thousands of them, has been wired to one switch marked SUMMER.
        works: Lamps for winter gloom come on all through the building. Nothing here casts a shadow deep enough to hide in.
        beat:
          name: One dud
          text: One tiny battery is in backwards, and the rest are hot and swollen. They pop like corn when they are jogged.
          things: A magnifying mirror, plastic tweezers, a thermometer, and an eye mask.
          ways: ["${check wits standard 0}", "${check aim standard 1}"]
          fail: A whole row goes off, and peppers your hands.
          partial: The lamps light, but will fail after five moves.
      outlet:
        name: the sunbeds
        at: [Mobility aisle, Mud room, Brine baths, Drying loft, Scooter shed]
        text: Four of them stand open like clams. Their lids are heavy, and latch.
        works: They glare violet. On reaching them, ${horde} stop one move to bask. Anyone here without goggles aims ${position bad} until the next beat ends.
      barrier:
        name: the migraine cases
        text: The way is blacked out with foil, and packed with the dead in eye masks. They lash out at the smallest sound.
        works: They shrink from the lamps, and cram themselves into cupboards.
        force: The party can creep through in socks, without a lamp. Every roll is ${position bad}.
        beat:
          name: A crack in the door
          who: all
          text: Cupboards line both sides, and none will quite shut. Arms shoot out wherever a shadow gives them a moment’s relief.
          ways:
            - Kick each door shut as you come to it ${check force standard 1}
            - Crawl, so that you cast no shadow ${check stealth standard 1}
          fail: You are pulled in among the mops, and get out without an ${Item}.
          partial: A lamp breaks, and the next person has a dark patch to cross.
        after: They have smashed half the lamps. The party must jump from one pool of light to the next, singly.
      needs: {}
      meets:
        keys: {does: overrides, text: "A key from ${other} takes the timer off ${outlet}. Any of the dead latched inside is dried to a husk in two moves."}
        haul: {does: moves, text: "${other} can carry one of ${outlet}, still lit, to any area. It breaks a lamp in each area on the way, leaving places to hide."}
        air: {does: veils, text: "Powder from ${other-outlet} hangs in the lamplight, and turns that area solid white. Nothing there can see past its own hands."}
      after: The lamps have drawn the whole street. The beat at the way out deals 1 more ${Harm}.
      person:
        at: control
        role: A hearing-aid fitter who spent the winter wiring the batteries, and has been saving them for the worst day.
        doing: Resting one finger on the switch, and deciding that today is not it.
        wants: To be persuaded that this is the day, and to sit by ${outlet} for a while.
        offers: An aid that picks up ${horde} from two areas away.
        knows: That the dead love the violet tubes, and will lie down under them.
      log:
        - Ten minutes of summer. Lovely. Then realised that I could be seen from everywhere.
        - Somebody has been using the sunbeds without booking. There is quite a lot of him left on number three.
    air:
      name: Tubes
      control:
        name: the tube blower
        at: [Till lanes, Prescription counter, Ledger room, Gowning room]
        loud: true
        text: Brass message tubes meet over a big leather bellows. A falling weight works it, once it has been wound up.
        works: It wheezes, and every tube starts to suck. Anything the size of a fist can be sent from here to ${outlet}.
        beat:
          name: Winding the weight
          who: team
          text: The weight is a cast-iron mortar, and has to go up to the ceiling. The rope is rotten, and the winder stands right underneath.
          things: Crêpe bandages, a walking frame, dental floss by the mile, and a pulley.
          ways: ["${check force standard 2}", "${check craft standard 1}"]
          fail: The mortar comes down, and cracks the floor beside your foot.
          partial: It goes halfway up, which is enough for three moves.
      outlet:
        name: the brass mouth
        at: [Night hatch, Returns shed, Wig room, Coal hole, Coating room]
        text: A tube ends over a wicker basket. The wall opposite is dented.
        works: It spits out whatever is sent, hard enough to deal 1 ${Harm}. Glass sent this way is loud, and a worn sock draws ${horde}.
      barrier:
        name: the talc cloud
        text: A split sack sifts baby powder from above, without end. The air is as thick as milk.
        works: The tubes drink the cloud, and the way clears from the top down.
        force: Anyone who pushes through takes 1 ${Harm}, and sneezes in the next area, which is loud.
        beat:
          name: The statues
          who: all
          text: White figures stand all along the way, caked as smooth as plaster. A touch or a draught cracks the crust, and frees what is inside.
          ways:
            - Thread between them, holding your coat in ${check stealth standard 0}
            - Topple the far ones with a thrown tin ${check aim standard 1}
          fail: One bursts over you, and you leave an ${Item} in its arms.
          partial: One has got its head free, and calls to the rest.
        after: All the crusts are broken. The figures are loose, but puff powder as they move, so they are easily seen.
      needs: {}
      meets:
        light: {does: heats, text: "The tubes run behind ${other-outlet}, so ${outlet} breathes as warm as a person. Any of the dead there attack it, and ignore the party."}
        fire: {does: smokes, text: "The tubes draw the smoke from ${other-outlet}, and clear that area. It pours from ${outlet} instead."}
        gas: {does: loads, text: "A bottle filled at ${other-outlet} can be sent down the tubes. It bursts at ${outlet}, and drives everything there into an adjoining area."}
      after: The tubes are running backwards. They spit old capsules into each area, and the coin lands one area ahead of the party.
      person:
        at: outlet
        role: A cashier who swapped notes by tube with a stranger for months, until the weight ran down.
        doing: Sitting by the basket, with a reply ready.
        wants: To have ${control} wound, and to get the note that is stuck in the tube.
        offers: All the old notes, which describe any one zone in full.
        knows: That anything sent from ${control} arrives very fast.
      log:
        - No glass in the tubes, please. It brought everybody in the building to the other end.
        - Sent a note asking if anyone was there. It came back chewed.
    gas:
      control:
        name: the ammonia carboy
        at: [Drum store, Bottle vault, Coating room, Nail bar]
        text: A flask as big as an armchair supplies the smelling salts. Its glass tap feeds a maze of rubber tubing.
        works: The leaking tube is shut off. The fumes back up, and come out at ${outlet}.
        beat:
          name: The glass tap
          text: The tap will snap if it is forced. Nobody can keep their eyes open within three paces of it.
          things: Swimming goggles, a long-handled grabber, warm oil, and a bag of clothes pegs.
          ways: ["${check craft standard 1}", "${check speed standard 1}"]
          fail: You get a lungful, and reel backwards into a shelf.
          partial: It turns, and comes off in your hand. It cannot be turned back.
      outlet:
        name: the fainting couch
        at: [Perfume stand, Collection hall, Tea room, Brine baths, Weighing room]
        text: A velvet couch has a nozzle at its head, for reviving customers.
        works: Fumes fill the area. One sniff gives back a lost memory, and a whole move deals 1 ${Harm}. ${horde} leave it at double speed.
      barrier:
        name: the stinging air
        text: A perished tube drips across the way. The brass has turned blue, and eyes water at twenty paces.
        works: The drip stops, and the air can soon be breathed.
        force: Each person who runs through takes 1 ${Harm}, and is blind for the first roll beyond it.
        beat:
          name: Wide awake
          who: all
          text: The fumes have kept the dead here almost conscious. They know that something is wrong with them, and seize people to ask what it is.
          ways:
            - Tell them that it will soon wear off ${check charm standard 1}
            - Pull away, and do not listen ${check force standard 1}
          fail: One understands, and screams, and will not let go of your wrist.
          partial: One gives you a message for home, and makes you repeat it.
        after: The dead here have sunk back to sleep across the floor. They must be stepped over, slowly.
      needs:
        water: The crusted tap needs rinsing with water from ${other}.
      alone: The crust on the tap can be picked off with a pin.
      meets:
        air: {does: draws, opens: true, text: "The tubes of ${other} suck ${barrier} clean. The fumes come out at ${other-outlet}, and hide every other smell there."}
        keys: {does: tames, text: "A jar of acid from ${other-outlet}, opened at ${outlet}, turns the fumes to harmless white smoke. It hides anyone there."}
        fire: {does: boils, text: "Heat from ${other} creeps along the tubing. ${control} blows its stopper in three moves, which is loud, and fills its own area too."}
      after: The whole building has had a whiff. Until they next lose the party, ${horde} can work latches and climb.
      person:
        at: elsewhere
        role: A locksmith with the forgetting, who has an address to get to and has lost the street.
        doing: Opening one scent bottle after another, and sniffing hard.
        wants: To be taken to ${outlet}, and to have the fumes left on.
        offers: For three moves after a sniff, to pick any lock.
        hides: ${npc.they have} been there, and found nobody alive.
        knows: That the fumes wake the dead up too.
      log:
        - A sniff at the couch, and I had my mother’s name back for an hour. Kept the door shut. It perks them up as well.
        - The tap on the big flask is glass. I say again, glass.
    fire:
      tags: [fire]
      control:
        name: the copper still
        at: [Herb garden, Drying loft, Coal hole, Tea room]
        text: It is full of lavender water, and has a spirit burner underneath. A basket holds small glass lamps.
        works: It burns with a blue flame. A lamp lit here can be carried anywhere, but spills if its bearer runs.
        beat:
          name: The unseen flame
          text: Spirit has leaked all round the burner. It burns without any colour, so nobody can tell what has caught until they feel it.
          things: Cotton buds, a reading glass, a tub of bath salts, and a foil blanket.
          ways: ["${check wits standard 1}", "${check aim standard 1}"]
          fail: Your sleeve has been alight for some time.
          partial: The burner catches, and so does the floor. Nobody can stay here this move.
      outlet:
        name: the vapour cabinet
        at: [Mobility aisle, Mud room, Brine baths, Weekly box room, Gowning room]
        text: A wooden box has a hole in the lid for a head. Its door has dropped off.
        works: Hot lavender smoke rolls out. ${horde} doze here for one move. So does anyone else who stays for a beat.
      barrier:
        name: the gauze web
        text: Miles of bandage are woven across the way, and set hard with wax. There are lumps in it.
        works: One lamp clears it, in a single sheet of flame.
        force: Sawing through takes two moves, and gums up an ${Item} for good.
        beat:
          name: The dressings
          who: all
          text: The lumps were people, who bandaged themselves and could not stop. They drop out smouldering, and try to wrap whoever is near.
          ways:
            - Get by while they are still unwinding ${check speed standard 1}
            - Tie their loose ends to each other ${check craft standard 0}
          fail: Your arm is bound to your chest, until someone spends a move on it.
          partial: A burning strip trails from your pack, and marks where you are.
        after: Melted wax has set across the floor. Anything pushed along it slides the whole way, and so does anyone running.
      needs: {}
      meets:
        air: {does: fans, text: "The draught of ${other} makes ${control} roar. It boils dry in three moves, and then sets its own area on fire."}
        cold: {does: dampens, text: "Chill from ${other-outlet} makes the smoke of ${outlet} sink to knee height. People can stand in it, but whatever crawls falls asleep."}
        gas: {does: cancels, text: "Where fumes from ${other-outlet} meet the smoke, neither works. ${outlet} is harmless, and ${horde} will not go near the stink."}
      after: The fire has reached the aerosols. One comes through each area like a rocket, for 1 ${Harm} to whoever is last.
      person:
        at: elsewhere
        role: A herbalist who makes the only antiseptic for three camps, and has one week’s spirit left.
        doing: Stripping dried thyme into a hat.
        wants: To have ${control} put out again as soon as a lamp is lit.
        offers: A salve that clears 1 ${Harm} from two people.
        knows: That the smoke from ${outlet} sends the dead to sleep, and the living too.
      log:
        - Lit the still, and went to check the cabinet. Woke up on Thursday, next to a customer.
        - If you cannot see a flame, that does not mean there is not one. Ask my left shoe.
    cold:
      control:
        name: the fridge thermostat
        at: [Prescription counter, Stockroom, Weighing room, Scooter shed]
        text: A dial in a clear box has stuck at its lowest mark. A pen draws the temperature on a paper drum.
        works: The chillers stop, and the whole building starts to drip. They take three moves to get cold again.
        beat:
          name: Between two and eight
          text: A dead technician is frozen to the wall beside it, with one arm free. He slaps away any hand, and turns the dial back.
          things: A hair dryer with no plug, heat rub, a marker pen, and a box of slings.
          ways: ["${check charm standard 0}", "${check force standard 1}"]
          fail: His hand freezes to your face, and takes some skin away.
          partial: The dial turns, but he will turn it back in four moves.
      outlet:
        name: the gel packs
        at: [Shop floor, Van yard, Mud room, Press line, Bottle vault]
        text: Thousands of blue cold packs are frozen into a wall, round a chiller pipe. It would stop a car.
        works: The wall slumps into a slithering heap. It is no longer cover, and nothing can cross it faster than a crawl.
      barrier:
        name: the frost plug
        text: A chiller pipe has furred the way shut with ice. People can be seen inside it, holding cool boxes.
        works: In one move, a dripping tunnel opens through the middle.
        force: Chipping through takes two moves, and is loud.
        beat:
          name: Keep refrigerated
          who: all
          text: The couriers have thawed as far as the waist, and hang from the walls. They try to pack anything warm into their boxes.
          ways:
            - Slide through on your front ${check speed standard 1}
            - Knock their lids shut from a distance ${check aim standard 1}
          fail: A lid slams on your hand, and an ${Item} is packed away.
          partial: You are soaked through, and your teeth chatter in the next area.
        after: The roof of the tunnel is rotten. Any loud thing brings it down on whoever is inside, for 2 ${Harm}.
      needs: {}
      meets:
        fire: {does: bursts, text: "Heat from ${other-outlet} splits ${outlet}. Blue jelly coats all who cross, and their tracks can be followed anywhere."}
        water: {does: floats, text: "The flow from ${other-outlet} carries ${outlet} into an adjoining area. Whoever sweeps the water along chooses which."}
        haul: {does: stacks, text: "${other} gathers up ${outlet}, and clears that floor. They go into ${other-outlet}, whose load now deals 1 more ${Harm}."}
      after: The ceilings are sodden. Plaster falls in each area just after the party leaves it, and is loud.
      person:
        at: control
        role: A village vet who has a year’s medicine for forty neighbours in the fridges here.
        doing: Changing the paper on the drum, and signing the old sheet.
        wants: To have ${control} turned back within three moves, before it all spoils.
        offers: One dose of something that lets a person ignore the next 1 ${Harm}.
        knows: That ${outlet} are held up by nothing but frost.
      log:
        - Fridges off for an hour. The blue wall came down, and I crossed the room on my hands and knees.
        - Mr Lindqvist is still minding the thermostat. Tell him the reading is in range, and he relaxes.
    water:
      control:
        name: the pure water tap
        at: [Gowning room, Brine baths, Herb garden, Optician’s]
        text: A glass pipe comes down from a tank of distilled water. A green handle says IN CASE OF SPLASHES.
        works: Clean water runs here, and thunders out of ${outlet}. There is enough for five moves.
        beat:
          name: The hand washer
          text: A dead assistant is scrubbing her hands raw under the dry tap. She will not give up her place until they are clean.
          things: Paper towels, a pair of clean gloves, an egg timer, and a bar of soap.
          ways: ["${check charm standard 0}", "${check aim standard 1}"]
          fail: She starts on your hands, with the same brush.
          partial: She steps aside, but shuts the tap again when you have gone.
      outlet:
        name: the drench shower
        at: [Drum store, Press line, Shop floor, Stockroom, Mirror gallery]
        text: A shower head as wide as a table hangs over a stack of fizzing-tablet cartons.
        works: It washes off any smell or mark. The tablets boil up in orange froth, whose hiss covers all other noise made here.
      needs:
        cold: The pipe is frozen until ${other} has been turned up.
      alone: The pipe is clear, though it knocks.
      meets:
        haul: {does: restocks, text: "${other} keeps bringing fresh cartons to ${outlet}. The froth spreads one area in every move, and the party cannot hear ${horde} in it."}
        gas: {does: taints, text: "Fumes from ${other-outlet} get into the tank. ${outlet} now stings for 1 ${Harm}, and turns ${horde} back."}
        fire: {does: warms, text: "The pipe runs round ${other}, so ${outlet} is hot. One move spent under it clears 1 ${Harm}, once for each person."}
      after: Orange froth has dried on every floor. It crunches, so nobody can move quietly, the dead included.
      person:
        at: elsewhere
        role: A delivery rider who was splashed with something that the dead can smell, and has been running for two days.
        doing: Scraping at a stained jacket with a bank card.
        wants: To be brought to ${outlet} with the water running.
        offers: The jacket, which draws ${horde} whenever there is no fresh noise.
        knows: That ${control} works it, and that the tank will not refill.
      log:
        - Who stacked the vitamin C under the safety shower? I screamed for a full minute, and nobody heard.
        - Rinsed off, and walked right past two of them. It lasts until you start to sweat.

  hordes:
    regulars:
      name: the Regulars
      text: Everyone in town who took something daily, and cannot remember if they have had today’s. They swallow whatever is small enough, and break up whatever is not.
      sign: Hundreds of pill bottles rattle, in step.
      quirk: A scattered handful of anything like tablets holds them for one move. The same trick never works twice in one zone.
      closing: Every prescription in the county has come due. The owners are lined up at each way in.
      beat:
        name: Is it one of these?
        who: all
        text: They press round with cupped hands. They pick off buttons, then zips, and then start to take an interest in teeth.
        ways:
          - Assure them that they have had today’s ${check charm standard 1}
          - Flick something white across the floor ${check aim standard 1}
        fail: They take an ${Item} apart, and swallow it piece by piece.
        partial: Something in your pack rattles, and one of them follows the sound.
      chase:
        name: A missed dose
        who: all
        text: The shakes go through all of them at once. They come on jerking and very fast, and bring down whatever they brush against.
        ways:
          - Sprint, and keep to the clear floor ${check speed standard 1}
          - Drag something over behind you ${check force standard 1}
        fail: They fall on you in a shivering heap, and you must be dug out.
        partial: You are jostled, and an ${Item} is shaken out of your grip.
    volunteers:
      name: the Volunteers
      text: Three hundred people who were paid to test a cure here, in numbered grey pyjamas. Half got sugar. The other half have grown much too tall.
      sign: Heads knock along the ceiling, and a flat chorus counts down from ten.
      quirk: Asked how they feel, they all stop for one move to answer. The answer is loud, and they remember who asked.
      closing: The second group has come for its appointment. Long grey legs fill every way in.
      beat:
        name: Side effects
        who: all
        text: The short ones hold people still. The tall ones bend down, and want their new joints felt.
        ways:
          - Slip between the legs of a tall one ${check stealth standard 1}
          - Call out numbers, and sort them into groups ${check wits standard 1}
        fail: You are lifted to look, and dropped in the next area.
        partial: One writes a number on your neck. They will come for you first.
      chase:
        name: Leaving the study
        who: all
        text: Nobody may withdraw before the end. The tall ones fold onto all fours, and cover an area in three strides.
        ways:
          - Duck through gaps too low for them ${check speed standard 1}
          - Hit a knee, and bring one down ${check aim standard 2}
        fail: A long hand closes round your waist, and you shed your pack to escape.
        partial: One steps over you, and is now in front.

  ways_out:
    doctors-door:
      name: the doctor’s passage
      at: [Prescription counter, Ledger room, Tea room, Photo corner]
      text: A false shelf of jars hides a private way to the doctor’s house next door. It was never meant to open from that side.
      needs:
        keys: The shelf is locked, and ${other} has the key.
      alone: The shelf swings when the jar marked RHUBARB is turned.
      meets:
        gas: {text: "Fumes from ${other-outlet} have woken the doctor properly. Talking to him is ${position good}."}
      beat:
        name: A quick look at you
        who: all
        text: The dead doctor blocks the passage. He listens to each chest, and tries to stop any noise that he finds there.
        ways:
          - Say that you are much better, thank you ${check charm standard 1}
          - Put something silent under his stethoscope ${check craft standard 1}
        fail: He leans on your ribs with both hands, until you are dragged away.
        partial: He takes an ${Item} as his fee.
    parcel-slide:
      name: the parcel spiral
      at: [Press line, Weekly box room, Van yard, Wig room]
      text: A roller track winds through the wall to the post depot, past flaps that open only outwards. Plastic tubs wait beside it.
      meets:
        haul: {text: "While ${other} runs, it loads the tubs. Anything heavy goes out with no delay."}
        water: {text: "Froth from ${other-outlet} has gummed the rollers. The last person out rolls ${position bad}."}
      beat:
        name: Sorting
        who: all
        text: Dead sorters stand along the track, with parcel knives. They open any tub that is overweight, or has no label.
        ways:
          - Lie flat under the packing ${check stealth standard 1}
          - Shove off hard, and crash through them ${check force standard 2}
        fail: You are tipped out and sent round again, without an ${Item}.
        partial: You arrive in the wrong bay, a wall away from the others.
    show-window:
      name: the old show window
      at: [Perfume stand, Night hatch, Mirror gallery, Scooter shed]
      text: A display of wax invalids faces a forgotten side street. Its shutter unbolts from inside, and its awning reaches the ground.
      meets:
        light: {text: "With ${other} on, the lit window has drawn ${crowd 1} of the dead."}
        fire: {text: "Warmth from ${other} has melted the wax figures, so the real ones are plain. Everyone rolls ${position good}."}
      beat:
        name: Before and after
        who: all
        text: Twenty figures in slings crowd the window. Some are not wax, and move only when someone is beside them.
        ways:
          - Spot which ones have no dust on them ${check wits standard 1}
          - Throw something at each face first ${check aim standard 1}
        fail: You go out through the glass with one on your back.
        partial: You squeeze by, but an ${Item} stays in a hand that was not wax.

  noise:
    early:
      - text: All round the building, safety caps start to click and click.
        effect: Move ${horde} one area towards the party.
      - text: A pill timer beeps in a dead pocket, one area away.
        effect: Put the coin in that area.
      - text: A voice says, “I’ll be with you in a moment.”
        effect: The next roll is ${position bad}.
    middle:
      - text: Shelves are being swept clear, an armful at a time.
        effect: The last area is now deep in bottles, and crossing it is loud.
      - text: The dead have got into the caffeine.
        effect: In their next two moves, ${horde} go two areas.
      - text: The night bell rings, and is held down.
        effect: More have got in. The next beat against ${horde} deals 1 more ${Harm}.
      - text: Somebody living has tried not to cough for too long.
        effect: Put the coin on the nearest person in the cast.
      - text: A fine bitter dust shakes down from the ceiling, and lips go numb.
        effect: The next roll that needs talk or steady hands is ${position bad}.
    last:
      - text: The shelves are empty. The dead have read somewhere that the living contain iron.
        effect: From now on ${horde} ignore the coin, and make for whoever has taken most ${Harm}.
      - text: Everything that they have swallowed takes effect at once.
        effect: Nothing holds or slows ${horde} any more, except a barrier.

  papers:
    plan_title: Read before use
    plan:
      - Keep this plan. You may need to read it again.
      - If you feel confused, or do not recall coming in, tell a member of staff.
      - Do not pass this condition on to others, even if they ask.
    log_title: Register of errors and near misses
    log:
      - Took my own tablet at eight. Took my own tablet at eight. Took my own tablet at eight.
      - Same lady in eleven times today for the same thing. On the twelfth, I saw that it was my name on the bag.

  ties:
    - A paper bag here has ${pc}’s name on it, and eleven repeats. Ask what it was for. Inside is a useful ${Item}.
    - ${pc} came here every Friday to collect for somebody else. Ask who. That person is among ${horde}, and will take whatever ${pc.they offer}.
    - ${pc} has a small round scar, and finds a consent form that explains it. Ask what was promised. The dead hesitate over ${pc.them}, once.
    - One breath of a spilled scent gives ${pc} a whole afternoon back. Ask who wore it. ${pc.their} next roll is ${position good}.
    - ${pc} stole from this shop as a teenager. Ask what, and for whom. ${pc.they know} a blind spot in any one area.
    - A strip of passport photographs shows ${pc} laughing with a stranger. Ask what name comes to mind. One of the cast knew that person.
    - ${pc} can read the Latin on the old labels, and does not know why. Ask for a guess. ${pc.they know} what any one outlet will do.
    - ${pc} once rang the night bell here at four in the morning. Ask what had happened. One of the dead staff remembers, and will fetch one thing.
