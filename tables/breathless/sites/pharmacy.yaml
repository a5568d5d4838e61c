Pharmacy:
  arrival:
    - The green cross is still blinking. Under it, the pavement is white with chewed pill bottles, and the windows have been licked clean as high as a mouth can reach.
    - A notice on the pharmacy says NO CURE HERE, PLEASE STOP ASKING. From inside comes a steady rattle, like hundreds of people shaking empty bottles.

  zones:
    Front shop:
      floor: Ground floor
      layout: hall
      read:
        - The aisle signs say PAIN, SLEEP and MEMORY. The floor under MEMORY has been worn through to the boards.
        - Empty foil strips lie as deep as autumn leaves. They crackle when you move, and somewhere else when you do not.
      areas:
        Shop floor:
        Front doors:
        Perfume stand:
        Photo corner:
        Mobility aisle:
        Till lanes: {furniture: [checkouts, trolleys], front: open, text: "Wire baskets are stacked head high. The counter mirror shows every aisle, to anyone lying behind the till."}
      complications:
        - Something is being swallowed on the other side of a shelf. It is too big, and the swallowing goes on.
        - A dead assistant takes someone’s jaw from behind, and asks if they have had this before.
        - A hand comes through from the next aisle, and turns one box so that its label faces out.
    Dispensing hall:
      floor: Ground floor
      layout: concourse
      read:
        - Mahogany drawers rise to the ceiling, labelled in gold. Every one has been licked clean.
        - Paper bags hang in rows. Somebody out of sight is reading the names on them, and getting each slightly wrong.
      areas:
        Collection hall: {role: main, furniture: [seats, ladders, cabinets], text: "A library ladder runs round the walls on a rail. One kick sends it the whole way, with a rider."}
        Prescription counter:
        Consulting room:
        Night hatch: {role: entry, furniture: [revolving-door, counter], text: "A steel drum turns in the wall, and takes one crouching person. A broom handle would stop it."}
        Optician’s: {furniture: [barber-chairs, display-cases], text: "A thousand spectacles stare from the walls. A heavy testing machine swings on an arm, at head height."}
        Weekly box room: {furniture: [lab-benches, bins], text: "Round white tablets fill a bin by the door. Tipped out, they roll underfoot like ball bearings."}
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
        Van yard: {role: main, outdoor: true, furniture: [vans, conveyor], text: "A roller track crosses the cobbles at waist height. Whatever is put on it rattles to the far end."}
        Delivery door:
        Herb garden: {outdoor: true, furniture: [garden-beds], text: "The mint is chest high, and hides any scent. The bed with the black labels blisters bare skin."}
        Returns shed: {furniture: [sacks, shelves], text: "Sacks of returned bottles hang from one string. Pulling it from hiding makes them rattle, which is loud."}
        Drum store: {furniture: [barrels], text: "Drums of cough syrup lie behind one wedge. Spilled, it holds a shoe like glue."}
        Scooter shed: {furniture: [bicycles, lockers], text: "The riders’ helmets and padded jackets would turn a bite. Nobody can hear much in a helmet."}
      complications:
        - A dead rider hands someone a parcel. It is warm, and wet underneath, and has their name on it.
        - {text: "A gutter gives way, and drops a swollen body at their feet. It starts picking capsules out of the mud.", tags: [body-horror]}
        - A pane falls out of a cold frame. The soil behind it is breathing.
    Tablet works:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - Everything is white, and the air numbs your mouth. The footprints in the dust are all on tiptoe.
        - A board says DAYS WITHOUT A DEATH. Somebody has rubbed out the number so often that there is a hole in the wall.
      areas:
        Press line: {role: main, furniture: [conveyor, machines], text: "A belt runs the length of the room, under a row of punches. A handwheel works them all."}
        Mixing room:
        Gowning room: {furniture: [coat-rails, benches], text: "Paper suits hang by a sticky mat, which pulls off loose shoes. In a suit, everybody looks alike."}
        Weighing room: {furniture: [lab-benches, cabinets], text: "Brass weights stand in order of size. The finest balance trembles when anything walks in an adjoining area."}
        Coating room: {furniture: [vats, machines], text: "Copper pans as big as baths tilt on spindles. One would hide a person, or ring like a gong."}
        Drying loft: {furniture: [hooks, plants], text: "Roots and poppy heads hang in thick curtains. They rustle at a touch, so nothing can creep up."}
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
        Mirror gallery: {role: main, furniture: [mirrors, display-cases], text: "Tall mirrors swivel on stands. The dead attack a reflection as readily as a person."}
        Wig room: {furniture: [shelves, dummies], text: "Sixty plaster heads line the shelves. Anyone who kneels among them and keeps still passes for another."}
        Mud room: {furniture: [vats, cots], text: "Tubs of grey clay have kept moist. A coat of it hides the warmth of the living, until it dries."}
        Tea room: {furniture: [tables, trolleys], text: "The marble tables would make a wall. The cake trolley is laden with china, and runs very freely."}
        Nail bar: {furniture: [bar], text: "Steel files stand in jars. The varnish dries in a minute, and would glue a latch."}
        Founder’s study: {role: inner, furniture: [desk, cabinets, rug], text: "The door is padded with leather. A stuffed crocodile hangs over it from a single cord."}
      complications:
        - {text: "A hood dryer tips back, and takes the customer’s scalp with it. She asks how she looks.", tags: [body-horror]}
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
        Stockroom: {furniture: [sacks, shelves], text: "Bales of cotton wool reach the roof. They deaden any sound, and any fall."}
        Brine baths: {furniture: [baths], text: "Six iron baths are crusted with salt. Turned over, one would cover a person, and take three to lift."}
        Coal hole: {furniture: [heap], text: "A slope of coal slides at every step. Whoever is at the top has plenty to throw."}
        Ledger room: {furniture: [desk, shelves], text: "The books list what the whole town took, and why. Each is as heavy as a paving stone."}
      complications:
        - A cork pops in the dark, and something swallows for a long time.
        - {text: "A jar rolls to their feet. What is pickled in it turns over to keep them in view.", tags: [body-horror]}
        - A rack sinks on one rotten leg, and starts to drop its bottles singly.

  hazards:
    - name: Ten more minutes
      at: Collection hall
      who: all
      sign: Chairs creak, and someone sighs, and the sigh goes along a row.
      text: The dead fill every seat, and died waiting for their medicine. They fall on anyone who walks towards the counter ahead of them.
      ways:
        - Move up one empty seat at a time ${check stealth standard 1}
        - Say that you are only here to ask something ${check charm standard 1}
      fail: They drag you back by the hair, while ${horde} get a free move.
      partial: Their muttering grows to a roar, which is loud.
    - name: The loaders
      tags: [confinement]
      at: Van yard
      who: all
      sign: Rollers rattle, and something heavy lands in a van.
      text: A chain of dead packers swings crates across the yard. They seize anyone who comes between them, tape up the face, and fold the body to fit.
      ways:
        - Dart through between two crates ${check speed standard 1}
        - Join the chain, and work along it ${check force standard 1}
      fail: They tape your nose and mouth. Your next roll is ${position bad}.
      partial: A crate bursts on the cobbles, which is loud.
    - name: Quality control
      tags: [body-horror]
      at: Press line
      sign: Steel thumps on steel, once every two seconds.
      text: A dead operator is cranking the steel punches that stamp out tablets. The only way past is under them, and she speeds up when she sees flesh.
      things: A tin of grease, a steel scoop, a reject bell, and a sack of chalk.
      ways:
        - ${check aim standard 2}
        - ${check wits standard 2}
      fail: A punch goes through your hand. Your next roll is ${position bad}.
      partial: The line jams and she rings her bell, which is loud.
    - name: The free makeover
      tags: [body-horror]
      at: Mirror gallery
      who: all
      sign: Little lids click, and a voice says, “Just look up for me.”
      text: Dead assistants with flawless faces steer passers-by into chairs. Their brushes wore out long ago, and they carry on with the metal ends.
      ways:
        - Admire their work, and promise to come back ${check charm standard 0}
        - Use the mirrors to seem somewhere else ${check wits standard 1}
      fail: They jab you in one eye. Your next roll is ${position bad}.
      partial: They scrape your cheek raw, and you leave a trail of blood.
    - name: The taster
      at: Bottle vault
      sign: Glass clinks, and a pair of lips smack thoughtfully.
      text: A dead chemist blocks the aisle with a bottle and a spoon. He forces a dose on all who pass, and the medicine has half dissolved the spoon.
      things: A funnel, a jar of barley sugar, empty bottles, and a pot plant.
      ways:
        - ${check stealth standard 1}
        - ${check force standard 2}
      fail: He holds your nose until you swallow. Your next roll is ${position bad}.
      partial: The bottle smashes and he howls, which is loud.
    - name: The eye test
      tags: [body-horror, medical]
      at: Optician’s
      who: all
      sign: A voice asks, “Better like this? Or like this?”
      text: A dead optician bars the way with a tray of broken lenses. He pushes them closer and closer to the eye of anyone who misreads his chart.
      ways:
        - Work out the bottom line from his lips ${check wits standard 1}
        - Knock the chart off its nail ${check aim standard 0}
      fail: He puts in drops that sting like acid. Your next roll is ${position bad}.
      partial: He clamps your head in a frame, while ${horde} get a free move.
    - name: The syrup
      at: Drum store
      who: all
      sign: There is a smell of cherries, and a slow sucking sound.
      text: One drum has leaked across the floor. Three of the dead are stuck in it by the knees and elbows, and can reach most of the dry patches.
      ways:
        - Roll a drum across, and walk on it ${check craft standard 1}
        - Wade through, and tear each foot free ${check force standard 1}
      fail: You sit down in it, and an ${Item} stays there for good.
      partial: You leave a trail of sticky red footprints.

  systems:
    keys:
      control:
        name: the dead pharmacist’s keys
        at: [Weekly box room, Weighing room, Tea room, Ledger room]
        text: The dead pharmacist stands very straight in her white coat. Her keys hang on a ribbon round her neck.
        works: The party has the keys. The pharmacist turns and points towards ${outlet}, which the biggest key opens.
        beat:
          name: Two signatures
          who: team
          text: She gives the keys only to a colleague who signs the register correctly. She stabs anyone else with her pen.
          things: The register, a spare white coat, a framed diploma, and curved scissors.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: She stabs your hand with the pen. Your next roll is ${position bad}.
          partial: She screams for security, which is loud.
      outlet:
        name: the poisons cupboard
        at: [Prescription counter, Weekly box room, Returns shed, Coating room, Weighing room, Stockroom]
        text: A steel closet has a skull on the door, and air holes. Nobody has broken into it.
        works: The keys open it. Inside is one big jar of acid. Throwing it over ${horde} thins them, but the splash deals 1 ${Harm} to the thrower.
      barrier:
        name: the locked iron door
        text: An iron-bound door has three keyholes. Fingernails are stuck in the paint.
        works: The pharmacist’s keys turn all three locks.
        force: They can chop round the locks, and climb through the splinters.
        beat:
          name: The bag search
          who: all
          text: A dead store detective stands just inside. He searches everyone for stolen goods, and breaks the fingers of thieves.
          ways:
            - Show him any scrap as a receipt ${check charm standard 1}
            - Plant something on him, and point ${check craft standard 1}
          fail: He twists your arm until you give up an ${Item}.
          partial: He clips a shrieking security tag to your coat, which is loud.
        after: The detective is waiting behind the door. He deals 1 ${Harm} to whoever carries the most.
      needs: {}
      meets:
        gas: {does: fumes, text: "One of the dead wakes inside ${outlet}, roused by ammonia. It deals 1 ${Harm} to whoever next reaches in."}
        light: {does: reveals, text: "The dead pharmacist sees her keys glint in the lamplight, and follows. She deals 1 ${Harm} to whoever carries them."}
      after: The pharmacist now walks at the head of ${horde}, following her keys. They get a free move.
      person:
        at: elsewhere
        role: A trainee who was one week from qualifying, and still brings the dead pharmacist her tea.
        doing: Reciting doses from flash cards, and getting fewer right each day.
        wants: To be taken to the dead pharmacist, to hand in a last exam paper.
        crossed: ${npc} rings the staff alarm to report the party, which draws ${horde} to them.
        offers: To sign the register correctly. Rolls to get ${control} are ${position good}.
        knows: That ${outlet} holds acid, which would thin a crowd.
      log:
        - One jar of acid left in the poisons cupboard. I used the other on the queue. It works. I still hear it working.
        - The pharmacist’s biggest key opens the poisons cupboard. Throw the acid from well back, because it splashes.
    haul:
      tags: [body-horror]
      name: Robot
      control:
        name: the stock robot
        at: [Weekly box room, Stockroom, Press line, Van yard]
        loud: true
        text: A steel arm hangs from a rail that runs all through the building. Its battery light is green.
        works: The arm shrieks away along its rail, clearing whatever is in its path. The party hears it dumping the load into ${outlet}.
        beat:
          name: Unexpected item
          who: team
          text: The arm is clenched on its last engineer, who is still twitching. When he is pulled loose, it will snatch at the nearest warm body.
          things: A sheet of bar codes, a hot water bottle, a crutch, and a tub of hand cream.
          ways: ["${check craft standard 1}", "${check speed standard 2}"]
          fail: The arm crushes your shoulder. Your next roll is ${position bad}.
          partial: The engineer drops onto a trolley, screaming, which is loud.
      outlet:
        name: the cargo net
        at: [Shop floor, Collection hall, Mirror gallery, Bottle vault, Returns shed]
        text: A net for spare stock is slung overhead. Its release cord hangs down right underneath it.
        works: The robot keeps the net full. Pulling the cord buries the crowd, which is loud and traps ${horde}. Whoever stands underneath to pull it takes 1 ${Harm}.
      barrier:
        name: the fallen cabinet
        text: A cabinet of six hundred drawers has toppled across the way. A steel rail runs along the ceiling above it.
        works: The robot comes along its rail, and lifts the cabinet away.
        force: They can smash out the drawers, and crawl through the broken frame.
        beat:
          name: Pressed specimens
          who: all
          text: The people who pulled the cabinet over have been underneath ever since, and are crushed flat. They slide across the floor, and wrap themselves round legs.
          ways:
            - Jump from drawer to drawer ${check speed standard 1}
            - Drop jars on them, to weigh them down ${check aim standard 1}
          fail: One climbs to your face before you peel it off. Your next roll is ${position bad}.
          partial: You fall among the glass jars, which is loud.
        after: The flattened dead lie hidden under spilled papers. They deal 1 ${Harm} to whoever goes first.
      needs:
        keys: Its switch is locked, so they must first get ${other}.
      alone: Its key has been left in the switch.
      meets:
        light: {does: blinds, text: "Glare dazzles the camera of ${control}, and it mistakes people for stock. It deals 1 ${Harm} to the next person who passes under ${outlet}."}
        air: {does: orders, text: "Order slips now reach ${control} by tube. Sending one from any area makes it drop the load in ${outlet}, with nobody underneath."}
        cold: {does: weights, text: "Heavy ice packs now fill ${outlet}. Dropping that weight on ${horde} now thins them as well."}
      after: The robot swoops along its rail, and snatches at the party. Whoever carries the most takes 1 ${Harm}.
      person:
        at: outlet
        role: A shelf stacker who has been sleeping in the net, and has lost a bag of belongings up there.
        doing: Throwing a hook on a string, and missing.
        wants: Help to get the bag back, and somewhere safer to sleep.
        crossed: ${npc} climbs for the bag alone, and falls. The screaming is loud.
        offers: A long string for the net’s cord, so that it can be pulled from a safe distance.
        knows: That ${control} fills this net, and that the load would bury a crowd.
      log:
        - Let the robot fill the net, and pulled the cord on the morning queue. It kept them down for hours. Use a longer cord than I did.
        - The robot dumps everything in the cargo net. One pull on the cord would bury whoever is underneath.
    light:
      control:
        name: the lamp switch
        at: [Photo corner, Optician’s, Nail bar, Gowning room]
        text: Thousands of hearing-aid batteries have been wired to one switch, marked ALL LAMPS.
        works: Lamps come on all through the building. The party sees a violet glare from ${outlet}.
        beat:
          name: One dud
          text: One tiny battery is in backwards, and must be found. The rest are swollen, and burst when they are jogged.
          things: A magnifying mirror, plastic tweezers, a thermometer, and an eye mask.
          ways: ["${check wits standard 0}", "${check aim standard 1}"]
          fail: A whole row goes off like gunfire, which is loud.
          partial: Battery acid spits in your eye. Your next roll is ${position bad}.
      outlet:
        name: the sunbeds
        at: [Mobility aisle, Mud room, Nail bar, Brine baths, Shop floor]
        text: Four of them stand open, with heavy lids that latch. The glass of one is smeared with handprints.
        works: The dead stop to lie under the warm tubes, so ${horde} lose a move here. In the glare, rolls to aim are ${position bad}.
      barrier:
        name: the dead in the dark passage
        text: The way is blacked out with foil, and packed with dead customers who cannot bear light. They lash out at any sound.
        works: The lamps come on here too, and the dead cram themselves into cupboards to escape the light.
        force: They can push through in the dark, among the clawing hands.
        beat:
          name: A crack in the door
          who: all
          text: Cupboards line both sides, and none will quite shut. The dead inside snatch at anyone whose shadow falls across a door.
          ways:
            - Kick each door shut as you come to it ${check force standard 1}
            - Crawl, so that you cast no shadow ${check stealth standard 1}
          fail: You are pulled in among them, while ${horde} get a free move.
          partial: A door flies open and they all shriek, which is loud.
        after: The dead have smashed half of the lamps, and reach from the shadows. Whoever is last takes 1 ${Harm}.
      needs: {}
      meets:
        keys: {does: unlocks, text: "A small key among ${other} turns ${outlet} to full heat. Latching the lids on the dead who lie there thins ${horde}."}
        haul: {does: loads, text: "The robot stacks its heaviest crates on the raised lids of ${outlet}. Kicking the lids shut now traps ${horde}."}
        water: {does: shorts, text: "Water runs along the wiring to ${outlet}, and makes their frames live. Anyone who touches one bare-handed takes 1 ${Harm}."}
      after: The lamps have left no shadow anywhere. The next roll to hide is ${position bad}.
      person:
        at: control
        role: A hearing-aid fitter who spent the winter wiring the batteries, and has been saving them for the worst day.
        doing: Testing tiny batteries, one by one.
        wants: To hear why today is worth the batteries, and to be thanked for them.
        crossed: ${npc} follows the party, shouting “Thieves!” That is loud.
        offers: A hearing aid. Its wearer always knows which area ${horde} are in.
        knows: That the dead love the violet tubes, and will lie down under them.
      log:
        - Switched on the lamps, and they all went and lay on the sunbeds, in heaps. I walked right by. Not one looked up.
        - The lamp switch lights the sunbeds too. They cannot resist the warmth. I could hardly see for the glare.
    air:
      name: Tubes
      control:
        name: the message tube pump
        at: [Till lanes, Prescription counter, Ledger room, Gowning room]
        loud: true
        text: Brass tubes for sending messages meet over a big leather bellows. An iron weight drives it, once it has been wound up.
        works: The bellows wheeze, and every tube starts to suck. The party hears a whistle from ${outlet}.
        beat:
          name: Winding the weight
          who: team
          text: The iron weight has to be winched up to the ceiling. The rope is rotten, and whoever winds it stands right underneath.
          things: Crêpe bandages, a walking frame, dental floss by the mile, and a pulley.
          ways: ["${check force standard 2}", "${check craft standard 1}"]
          fail: The weight crashes down beside you, which is loud.
          partial: The rope strips your palms. Your next roll is ${position bad}.
      outlet:
        name: the end of the tube
        at: [Night hatch, Returns shed, Wig room, Coal hole, Coating room]
        text: A brass message tube ends over a wicker basket. The wall opposite is dented.
        works: Every area has a tube that leads here. A bottle sent from anywhere smashes here, which is loud and draws ${horde}. It deals 1 ${Harm} to anyone standing here.
      barrier:
        name: the cloud of powder
        text: Talcum powder pours endlessly from a split hopper. The air is as thick as milk.
        works: The message tubes suck the powder out of the air.
        force: They can push through blind, choking on the powder.
        beat:
          name: The statues
          who: all
          text: The dead stand along the way, caked white like statues. A touch cracks the crust, and the body inside grabs.
          ways:
            - Thread between them, holding your coat in ${check stealth standard 0}
            - Topple the far ones with a thrown tin ${check aim standard 1}
          fail: One throws you to the floor. Your next roll is ${position bad}.
          partial: One gets its head free and calls to the rest, which is loud.
        after: The white figures have broken their crusts, and fill the way. Dodging them gives ${horde} a free move.
      needs: {}
      meets:
        haul: {does: feeds, text: "The robot stuffs used needles into the tubes, and ${outlet} sprays them out. They deal 1 ${Harm} to anyone who passes."}
        fire: {does: smokes, text: "Drugged smoke pours through the tubes and out of ${outlet}. If drawn there, ${horde} doze and lose a move."}
      after: A tube bursts beside the party, and sprays broken glass. Whoever goes first takes 1 ${Harm}.
      person:
        at: outlet
        role: A cashier who swapped notes by tube with a stranger for months, until the weight ran down.
        doing: Folding and unfolding a reply.
        wants: To have ${control} wound, and get the stranger’s last note. It says, “Bitten. Do not come looking. Thank you.”
        crossed: ${npc} shouts for the stranger down the tube, which draws ${horde} to this area.
        offers: All the old notes, which tell the party what is in every area of one zone.
        knows: That a bottle put in any tube will smash here, and bring the dead.
      log:
        - Sent a bottle down the tubes. It smashed at the far end, and they all went there. I did not know that the cashier was there too.
        - With the pump wound, a bottle put in any tube smashes at the far end. Never stand by the basket.
    gas:
      name: Gas
      control:
        name: the ammonia flask
        at: [Drum store, Bottle vault, Coating room, Nail bar]
        text: A flask as big as an armchair holds ammonia for smelling salts. Its glass tap sends the fumes down one of two rubber tubes.
        works: The tap turns, and the second tube swells. The party smells ammonia coming from ${outlet}.
        beat:
          name: The glass tap
          text: The tap will snap if it is forced. Nobody can keep their eyes open within three paces of it.
          things: Swimming goggles, a long-handled grabber, warm oil, and a bag of clothes pegs.
          ways: ["${check craft standard 1}", "${check speed standard 1}"]
          fail: You reel into a shelf of bottles, which is loud.
          partial: Your eyes swell half shut. Your next roll is ${position bad}.
      outlet:
        name: the smelling salts nozzle
        at: [Perfume stand, Collection hall, Tea room, Brine baths, Weighing room]
        text: A brass nozzle with a rubber bulb hangs over a couch. It was for reviving customers who fainted.
        works: Squeezing the bulb sprays ammonia. Sprayed with it, ${horde} remember dying, scream, and lose a move. That is loud. The sprayer’s next roll is ${position bad}.
      barrier:
        name: the fume-filled passage
        text: Ammonia drips from a split rubber tube across the way. It makes eyes water at twenty paces.
        works: The tap on the flask cuts off the split tube, and the air clears.
        force: They can run through with their eyes shut, on one breath.
        beat:
          name: Wide awake
          who: all
          text: The fumes have kept the dead here almost conscious. They know that something is wrong with them, and seize people to ask what it is.
          ways:
            - Tell them that it will soon wear off ${check charm standard 1}
            - Pull away, and do not listen ${check force standard 1}
          fail: One holds you and begs for the truth, while ${horde} get a free move.
          partial: One understands and screams, which is loud.
        after: The waking dead have understood that the party lied or left them. They deal 1 ${Harm} to whoever goes first.
      needs: {}
      meets:
        keys: {does: mixes, text: "Thick white fumes gather round ${outlet}. Rolls to hide there are ${position good}."}
        water: {does: bursts, text: "The bulb of ${outlet} starts to leak. Squeezing it bare-handed now deals 1 ${Harm}."}
        air: {does: clears, opens: true, text: "The tubes of ${other} suck the ammonia out of ${barrier}, so that the party can walk through."}
      after: The fumes have sharpened the wits of ${horde}, who cut the party off. The next roll to run is ${position bad}.
      person:
        at: elsewhere
        role: A locksmith whose memory is going, and who has forgotten the way home to a waiting family.
        doing: Opening one scent bottle after another, and sniffing hard.
        wants: To be taken to ${outlet} with the fumes on, and to remember the address.
        crossed: ${npc} wanders off, calling the family’s names. That is loud.
        offers: To lock one doorway (the party chooses), so that ${horde} lose a move there.
        hides: ${npc.they have} already been home, and found it empty. The fumes bring that back too.
        knows: That the fumes from ${outlet} stop the dead in their tracks.
      log:
        - Sprayed the smelling salts at the queue. They stopped dead. For a moment they all knew what they were. I will not do it again.
        - Turn the tap on the flask, and the smelling salts work again. One squeeze stops a crowd, but they scream.
    fire:
      tags: [fire]
      control:
        name: the lavender boiler
        at: [Herb garden, Drying loft, Coal hole, Tea room]
        text: A copper pot of lavender and poppy heads stands over a spirit burner. A basket holds small glass lamps.
        works: The burner lights, and the party can carry a lit lamp from it. They smell sweet smoke coming from ${outlet}.
        beat:
          name: The unseen flame
          text: Spirit has leaked all round the burner. It burns without any colour, so nobody can tell what has caught until they feel it.
          things: Cotton buds, a reading glass, a tub of bath salts, and a foil blanket.
          ways: ["${check wits standard 1}", "${check aim standard 1}"]
          fail: Your sleeve has been alight for some time. Your yell is loud.
          partial: You stop to stamp out the floor, and ${horde} get a free move.
      outlet:
        name: the smoke cabinet
        at: [Mobility aisle, Mud room, Brine baths, Weekly box room, Gowning room]
        text: A wooden box for herbal smoke baths has a hole in the lid. A dead man sleeps inside, with his head through the hole.
        works: Opening its door lets out drugged smoke. If they are here, ${horde} doze and lose a move. Whoever opens it makes their next roll ${position bad}.
      barrier:
        name: the web of bandages
        text: Miles of bandage are woven across the way, and set hard with wax. There are lumps in it.
        works: A lamp lit at the boiler burns the waxed bandages away.
        force: They can saw a hole through, between the struggling lumps.
        beat:
          name: The dressings
          who: all
          text: The lumps were bitten people, who bandaged themselves and could not stop. They drop out smouldering, and wind burning gauze round any face that they find.
          ways:
            - Get by while they are still unwinding ${check speed standard 1}
            - Tie their loose ends to each other ${check craft standard 0}
          fail: They bind your head. Cutting you free gives ${horde} a free move.
          partial: A burning strip clings to your pack, and leaves a trail of ash.
        after: Melted wax has set across the floor. The next roll to run is ${position bad}.
      needs: {}
      meets:
        air: {does: fans, text: "The draught from the tubes makes ${control} flare and spit burning spirit. It deals 1 ${Harm} to anyone who passes close."}
        cold: {does: sinks, text: "Damp from the thaw makes the smoke at ${outlet} sink to knee height. The party can now open the cabinet without growing drowsy."}
        water: {does: soaks, text: "A leak from the water pipe soaks ${outlet}, and wakes the sleeper inside. He deals 1 ${Harm} to whoever next opens the door."}
      after: Spilled spirit has set a crate of spray cans alight. One flies at the party, and deals 1 ${Harm} to whoever is last.
      person:
        at: elsewhere
        role: A herbalist who makes the only antiseptic for three camps, from the spirit that fuels the burner.
        doing: Stripping dried thyme into a hat.
        wants: To be fetched a bottle of spirit from ${control}. Filling it gives ${horde} a free move.
        crossed: ${npc} goes for the spirit alone, and catches fire. The screams are loud.
        offers: A salve that clears 1 ${Harm} from two people.
        knows: That the smoke from ${outlet} sends the dead to sleep, and the living too.
      log:
        - Lit the boiler and opened the smoke cabinet. They all lay down. So did I. Woke up with one of them holding my hand.
        - The lavender boiler fills the smoke cabinet. Open its door and they doze off. Hold your breath.
    cold:
      control:
        name: the fridge dial
        at: [Prescription counter, Stockroom, Weighing room, Scooter shed]
        text: The dial for all the fridges has stuck at its coldest mark. Frost covers the wall round it.
        works: The fridges stop, and the whole building starts to drip. The party hears ${outlet} creak and shift.
        beat:
          name: Between two and eight
          text: A dead technician is frozen to the wall beside the dial, with one arm free. He grabs any hand, and presses it to the freezing pipe.
          things: A hair dryer with no plug, heat rub, a marker pen, and a box of slings.
          ways: ["${check charm standard 0}", "${check force standard 1}"]
          fail: The pipe tears your palm, and you leave a trail of blood.
          partial: He tears loose from the wall with a crack, which is loud.
      outlet:
        name: the wall of ice packs
        at: [Shop floor, Van yard, Mud room, Press line, Bottle vault]
        text: Thousands of blue ice packs are frozen into a high wall, round a fridge pipe.
        works: The wall is thawing. One shove brings it down, which is loud and traps ${horde} if they are here. Afterwards, rolls to run here are ${position bad}.
      barrier:
        name: the ice-blocked passage
        text: A leaking fridge pipe has plugged the way with ice. People can be seen inside it, holding cool boxes.
        works: With the fridges off, the pipe warms and melts a tunnel through the ice.
        force: They can chip a hole through, and squeeze past the frozen arms.
        beat:
          name: Keep refrigerated
          who: all
          text: Dead couriers lean from the ice, thawed to the waist. Their cool boxes are empty, and they claw at passers-by for something to deliver.
          ways:
            - Slide through on your front ${check speed standard 1}
            - Knock their lids shut from a distance ${check aim standard 1}
          fail: A lid slams on your hand, and an ${Item} is packed away.
          partial: Icy fingers numb your arm. Your next roll is ${position bad}.
        after: A slab of ice drops from the tunnel roof. Whoever is last takes 1 ${Harm}.
      needs: {}
      meets:
        haul: {does: uncovers, text: "Dead arms break out through ${outlet}. They deal 1 ${Harm} to anyone who passes."}
        fire: {does: splits, text: "Hot smoke in the ducts splits the packs in ${outlet}. Anyone who crosses that area leaves a trail of blue jelly."}
      after: A sodden ceiling falls in front of the party. Climbing over it gives ${horde} a free move.
      person:
        at: control
        role: A village vet who keeps a year’s medicine for forty neighbours in the fridges here.
        doing: Reading a thermometer, and writing the figure on one arm.
        wants: Help to pack the medicine in ice, since the fridges cannot last. Helping gives ${horde} a free move.
        crossed: ${npc} smashes the bottles in despair, saying whose each was. That is loud.
        offers: One dose of something that lets a person ignore the next 1 ${Harm}.
        knows: That only frost holds up ${outlet}, and that it would bury a crowd.
      log:
        - Fridges off for an hour. The wall of ice packs came down on six customers, and held them. I could hear them chewing their way out.
        - Only frost holds up the wall of ice packs. Turn the fridges off, and one shove would do it.
    water:
      control:
        name: the emergency water tap
        at: [Gowning room, Brine baths, Herb garden, Optician’s]
        text: A glass pipe comes down from a tank of distilled water. A green handle says IN CASE OF SPLASHES.
        works: The pipe knocks and fills. The party hears water thundering from ${outlet}.
        beat:
          name: The hand washer
          text: A dead assistant stands at the dry tap, scrubbing her hands with a wire brush. She scrubs anyone else’s just as hard.
          things: Paper towels, a pair of clean gloves, an egg timer, and a bar of soap.
          ways: ["${check charm standard 0}", "${check aim standard 1}"]
          fail: She scrubs your knuckles raw. Your next roll is ${position bad}.
          partial: She shrieks that she is not clean yet, which is loud.
      outlet:
        name: the safety shower
        at: [Drum store, Press line, Shop floor, Stockroom, Mirror gallery]
        text: A wide shower head, for washing off chemicals, hangs over a stack of fizzing vitamin tablets.
        works: The shower washes off any trail. The wet tablets hiss, so nothing done here is loud, but nobody here can hear ${horde} coming.
      needs:
        cold: Its pipe is frozen, so they must first work ${other}.
      alone: The pipe is clear, though it knocks.
      meets:
        gas: {does: taints, text: "A side valve now feeds ammonia into ${outlet}. Opening it while ${horde} are underneath blinds and thins them."}
        fire: {does: warms, text: "The boiler heats the pipe to ${outlet}. Washing wounds there clears 1 ${Harm}, once for each person."}
        light: {does: charges, text: "A live cable sags beside ${outlet}. Knocking it into the froth while ${horde} are there makes them lose a move."}
      after: Froth has come up through the drains, and dried to a crust that crunches. The next roll to hide is ${position bad}.
      person:
        at: elsewhere
        role: A delivery rider who was splashed with something that the dead can smell, and has been running for two days.
        doing: Scraping at a stained jacket with a bank card.
        wants: To be brought to ${outlet} with the water running.
        crossed: ${npc} follows the party, still reeking, which draws ${horde} to them.
        offers: The stained jacket. Dropped in any area, it draws ${horde} there, once.
        knows: That ${control} works ${outlet}, and that its hiss hides any noise.
      log:
        - Somebody stacked the fizzing vitamins under the safety shower. I screamed there for a full minute, and nothing heard me.
        - The green tap runs the safety shower. Once I had washed, they stopped following me.

  hordes:
    regulars:
      name: the Regulars
      text: Everyone in town who needed a daily pill, still shaking for want of it. They are sure that the living are hiding pills, and they search with their nails.
      sign: Hundreds of pill bottles rattle, in step.
      quirk: They drop to their knees for a scattered handful of anything like tablets, and lose a move.
      closing: You hear empty pill bottles rattling outside every way in, thousands of them. The whole county has come for its medicine.
      beat:
        name: Is it one of these?
        who: all
        text: They press round with cupped hands, saying please. They force each mouth open, and feel under the tongue for pills.
        ways:
          - Assure them that they have had today’s ${check charm standard 1}
          - Flick something white across the floor ${check aim standard 1}
        fail: They wrench your jaw. Your next roll is ${position bad}.
        partial: They split your lip, and you leave a trail of blood.
      chase:
        name: A missed dose
        who: all
        text: The shakes go through all of them at once, hard enough to snap bones. They come on jerking, very fast, and begging.
        ways:
          - Sprint, and keep to the clear floor ${check speed standard 1}
          - Drag something over behind you ${check force standard 1}
        fail: They fall on you in a shivering heap, and tear an ${Item} away.
        partial: One trips you. Your next roll is ${position bad}.
    volunteers:
      tags: [body-horror, medical]
      name: the Volunteers
      text: Three hundred people in numbered pyjamas, who were paid to test a cure here. It made their bones keep growing. They hold down anyone healthy, and force their own blood on them.
      sign: Heads knock along the ceiling, and a flat chorus counts down from ten.
      quirk: If asked how they feel, they stop to answer, and lose a move. The answer is a scream, and is loud.
      closing: You hear knuckles tapping on every way in, much too high up. A flat chorus outside starts counting down from ten.
      beat:
        name: Side effects
        who: all
        text: The short ones pin people by the arms. The tall ones fold down from above, with used needles, and hunt for a vein.
        ways:
          - Slip between the legs of a tall one ${check stealth standard 1}
          - Call out numbers, and sort them into groups ${check wits standard 1}
        fail: A needle scrapes the bone. Your next roll is ${position bad}.
        partial: You tear off the needle, and leave a trail of blood.
      chase:
        name: Leaving the study
        who: all
        text: They let nobody leave before the trial ends. The tall ones drop onto all fours, with their joints cracking, and gallop.
        ways:
          - Duck through gaps too low for them ${check speed standard 1}
          - Hit a knee, and bring one down ${check aim standard 2}
        fail: A long hand squeezes your waist until something gives. Your next roll is ${position bad}.
        partial: One steps over you, and rakes your scalp with its nails.

  ways_out:
    doctors-door:
      tags: [medical]
      name: the doctor’s passage
      at: [Prescription counter, Ledger room, Tea room, Photo corner]
      text: A false shelf of jars hides a private way to the doctor’s house next door. It has no handle on the doctor’s side.
      needs:
        keys: The shelf is locked, so they must first get ${other}.
      alone: The shelf swings when the jar marked RHUBARB is turned.
      meets:
        gas: {text: "Fumes from ${other-outlet} have half woken the dead doctor who waits inside. Rolls to talk to him are ${position good}."}
      beat:
        name: A quick look at you
        who: all
        text: The dead doctor blocks the passage. He listens to each chest, and tries to stop any beating that he hears there.
        ways:
          - Say that you are much better, thank you ${check charm standard 1}
          - Put something silent under his stethoscope ${check craft standard 1}
        fail: He leans on your ribs with both hands, until you are dragged away.
        partial: His penknife leaves a long, neat cut over your heart.
    parcel-slide:
      name: the parcel chute
      at: [Press line, Weekly box room, Van yard, Wig room]
      text: A roller track winds through the wall to the post depot, past flaps that open only outwards. Plastic tubs wait beside it.
      meets:
        haul: {text: "The track has been cleared of jammed parcels by ${other}. Everyone rolls ${position good}."}
        water: {text: "Froth from ${other-outlet} has made the rollers slick and fast. The first roll is ${position good}."}
      beat:
        name: Sorting
        who: all
        text: The party must ride out in the tubs. Dead sorters stand along the track, and slit open anything that has no label.
        ways:
          - Lie flat under the packing ${check stealth standard 1}
          - Shove off hard, and crash through them ${check force standard 2}
        fail: A knife comes through the tub, and into your thigh.
        partial: A knife slits your sleeve as you pass.
    show-window:
      name: the old show window
      at: [Perfume stand, Night hatch, Mirror gallery, Scooter shed]
      text: A display of wax patients faces a forgotten side street. Its steel shutter unbolts only from inside.
      meets:
        light: {text: "The lamps lit by ${other} show which figures are wax. The first roll is ${position good}."}
        fire: {text: "Warmth from ${other} has melted the wax figures, so the real ones are plain. Everyone rolls ${position good}."}
      beat:
        name: Before and after
        who: all
        text: Twenty figures in slings crowd the window. Some are not wax, and move only when someone is beside them.
        ways:
          - Spot which ones have no dust on them ${check wits standard 1}
          - Throw something at each face first ${check aim standard 1}
        fail: You go out through the glass with one on your back.
        partial: A hand that is not wax scratches your neck as you pass.

  noise:
    early:
      - text: All round the building, safety caps start to click and click.
        effect: Move ${horde} one area towards the party.
      - text: A pill timer beeps in a dead pocket, one area away.
        effect: Put the noise marker on an area next to the party.
      - text: A voice just behind them says, “I’ll be with you in a moment.” Nobody is there.
        effect: The next roll is ${position bad}.
    middle:
      - text: Shelves are being swept clear, an armful at a time.
        effect: The last area is now deep in bottles, and crossing it is loud.
      - text: The dead have found the stimulants. The party can hear hundreds of jaws grinding.
        effect: Move ${horde} two areas towards the noise marker.
      - text: The night bell rings, and is held down.
        effect: More have got in. The next beat against ${horde} deals 1 more ${Harm}.
      - text: Somebody living has tried not to cough for too long.
        effect: Put the noise marker on the nearest person in the cast.
      - text: A fine bitter dust shakes down from the ceiling, and lips go numb.
        effect: The party’s next roll is ${position bad}.
    last:
      - text: The last shelf is empty. The dead start to sniff for whatever medicine is left in living blood.
        effect: From now on ${horde} ignore noise, and go towards whoever has taken most ${Harm}.
      - text: Everything that the dead have swallowed takes effect at once. Their heels drum on every floor.
        effect: Put ${horde} in an area next to the party. Their beats deal 1 more ${Harm} from now on.

  papers:
    plan_title: Read before use
    plan:
      - Keep this plan. You may need to read it again.
      - If you feel confused, or do not recall coming in, tell a member of staff.
      - Do not pass this condition on to others, even if they ask.
    log_kind: ledger
    log_title: Register of errors and near misses
    log:
      - Took my own tablet at eight. Took my own tablet at eight. Took my own tablet at eight.
      - Same lady in eleven times today for the same thing. On the twelfth, I saw that it was my name on the bag.

  ties:
    - A paper bag here has ${pc}’s name on it, and eleven repeat labels. Ask what it was for. Inside is a useful ${Item}.
    - ${pc} came here every Friday to collect for somebody else. Ask who. That person is among ${horde}. Once, calling the name makes them lose a move.
    - {text: "${pc} has a small round scar, and finds a consent form that explains it. Ask what was promised. Once, the dead flinch from ${pc.them}, which saves 1 ${Harm}.", tags: [medical]}
    - One breath of a spilled scent gives ${pc} a whole afternoon back. Ask who wore it. ${pc.their} next roll is ${position good}.
    - ${pc} stole from this shop as a teenager. Ask what, and for whom. ${pc.their} first roll to hide is ${position good}.
    - A strip of passport photographs shows ${pc} laughing with a stranger. Ask what name comes to mind. ${pc.their} first roll to win over anyone here is ${position good}.
    - ${pc} was once shown round behind the scenes here. Ask by whom. ${pc.they know} what any one control does, before it is touched.
    - ${pc} once rang the night bell here at four in the morning. Ask what had happened. One of the dead staff remembers, and holds out a useful ${Item}.
