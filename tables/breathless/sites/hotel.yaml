Hotel:
  zones:
    Front of house:
      floor: Ground floor
      layout: hall
      read:
        - Five clocks show the time in five cities that are gone. Somebody has kept them all wound.
        - The carpet has been brushed so that the pile lies one way. Behind you, someone is already brushing out your footprints.
      areas:
        Grand lobby:
        Reception:
        Piano bar:
        Luggage room:
        Cloakroom: {furniture: [racks, counter], text: "Fur coats hang three deep on wheeled rails. They muffle any sound, and one worn backwards would stop a bite."}
        Porter’s alcove: {furniture: [desks, cabinets], text: "A hooded leather chair hides whoever sits in it. A cab whistle hangs above a stand of stout umbrellas."}
      complications:
        - A voice pages one of the characters by name, and comes closer with a silver tray.
        - All five clocks strike, a few seconds apart.
        - A guest lowers her newspaper. She has been watching through two holes that she has chewed in it.
    Banqueting wing:
      floor: Ground floor
      layout: nave
      read:
        - The seating plan has been altered many times. Names have been taken from the tables, and written on the menu.
        - A dinner for four hundred has turned to grey fur under its silver covers. One cover is tapping.
      areas:
        Mirror gallery: {role: main, furniture: [pillars, tables], text: "Facing mirrors turn four people into a crowd. A long carpet lies loose on the waxed floor, and can be yanked."}
        Staff entrance:
        Ballroom:
        Hotel kitchen:
        Silver room: {furniture: [shelves, cabinets], text: "Felt lines the shelves and door. The biggest serving dish would do as a shield, or a sledge."}
        Breakfast room: {furniture: [tables, seats], text: "Every table is laid. Pulling one cloth would bring down a hundred pieces of china."}
      complications:
        - A spoon rings on a glass, and every dead face in sight turns to one character for a speech.
        - A waiter draws out a chair behind someone, and drives it into the backs of their knees.
        - A tower of champagne glasses starts to slide, from the bottom.
    Garden court:
      floor: Ground floor
      layout: court
      read:
        - Hundreds of windows look down into the court. As you step out, a curtain twitches in every one.
        - The gravel has been raked into perfect lines. They go neatly round the bodies.
      areas:
        Croquet lawn: {role: main, outdoor: true, furniture: [plants, fountain], text: "Iron hoops hide in the long grass, and trip anything that shuffles. A stone roller rests on a bank."}
        Carriage arch: {role: entry, outdoor: true, furniture: [cars, pillars], text: "A wedding car stands under the arch. A string of tins is tied to its bumper, and comes off easily."}
        Palm house: {furniture: [plants, seats], text: "Dry fronds rattle at a touch. The tallest palm is holding up the glass roof."}
        Tea terrace: {outdoor: true, furniture: [tables, seats], text: "One crank lets the whole awning down like a net. The iron tables are heavy enough to shelter behind."}
        Valet garage: {furniture: [cars, lockers], text: "Long cars sleep under dust covers. None will start, but they roll, and one still has a horn."}
      complications:
        - A guest steps out of an upper window with a suitcase, lands, and looks round for a taxi.
        - Shears start clipping on the other side of a hedge, and keep level with the party.
        - A gust opens a garden umbrella, and bowls it into the nearest glass.
    East wing:
      floor: Bedroom floor
      level: 1
      layout: corridor
      read:
        - The doors are all alike, and each has a spyhole. One after another, the spyholes go dark.
        - Polished shoes stand in pairs outside the rooms. Some have not been taken off first.
      areas:
        Bedroom corridor: {role: main, furniture: [plants, seats], text: "The doors face each other in pairs. A sheet tied between two handles keeps both shut, and makes a tripwire."}
        Bridal suite:
        Linen room: {furniture: [shelves, bins], text: "Sheets are stacked to the ceiling, and knot well. A canvas hamper on silent wheels holds two people."}
        Room 114: {furniture: [beds, cabinets], text: "The bed folds into the wall on a fierce spring, with whatever is on it."}
        Floor pantry: {furniture: [counter, shelves], text: "Supper trolleys wait under long cloths. There is a mirror for watching the doorway while bent over a tray."}
      complications:
        - A door opens as far as its chain. An arm holds out a red towel.
        - A bill slides from under a door. It lists everything that the party has touched.
        - Someone thumps on a wall for quiet. The next room takes it up, and the next.
    Residents’ wing:
      floor: Bedroom floor
      level: 1
      layout: concourse
      read:
        - These guests came for a week, forty years ago. It smells of lavender, and it is hard to tell when they died.
        - Dust sheets cover the armchairs. Each sheet is sucked in a little, at the height of a mouth.
      areas:
        Portrait landing: {role: main, furniture: [sofas, pillars], text: "Past managers hang in frames as big as doors. A person can stand behind one, or bring it down."}
        Owner’s apartment: {role: inner, furniture: [desks, sofas], text: "A speaking tube lets the owner overhear any adjoining area. The wardrobe is heavy, and stands beside the door."}
        Library: {furniture: [shelves, seats], text: "A ladder runs the length of the room on a rail, very fast. The bookcases are not fixed to the wall."}
        Card room: {furniture: [tables, seats], text: "A wind-up gramophone plays for one move, which is loud. It is light enough to carry."}
        Maids’ dormitory: {furniture: [cots, lockers], text: "Black dresses and felt slippers lie ready. Dead guests never look at anyone who is wearing them."}
      complications:
        - An old lady takes a character’s arm, to be helped to dinner. Her rings have sunk to the bone.
        - A walking stick hooks someone’s ankle from under a dust sheet.
        - An ear trumpet pokes round the door, and swings slowly towards whoever spoke last.
    Spa cellars:
      floor: Basement
      level: -1
      layout: tunnels
      read:
        - Green tiles sweat in the dark. A sign asks you to relax, and something lets out a very long breath.
        - Wet footprints lead off in all directions. They are bare, and the skin has stayed in some of them.
      areas:
        Pump room: {role: main, furniture: [fountain, pillars], text: "The tiled vault carries a whisper to the far side, so that it seems to start there. Marble urns line the walls."}
        Swimming pool:
        Wine cellar:
        Turkish bath: {furniture: [seats, pipes], text: "Wooden cabinets close round a bather, leaving only the head out. They latch on the outside."}
        Furnace room: {furniture: [tanks, pipes], text: "A hill of coal is held back by three planks. Knocking out the lowest would bury a doorway."}
        Mud room: {furniture: [cots, barrels], text: "Tubs of grey clay stand by the couches. A coat of it hides the smell of the living, until it dries."}
      complications:
        - Cold, oiled hands settle on someone’s shoulders, and begin to look for knots.
        - A row of tiles peels off the vault, and smashes along the floor.
        - A heap of wet towels stands up, with cucumber slices where its eyes were.

  hazards:
    - name: The receiving line
      at: Mirror gallery
      who: all
      sign: A voice booms out names, and gloves rustle.
      text: Two dead families line the way, to shake each guest’s hand. Neither will let go of somebody who might belong to the other side.
      ways:
        - Claim to be a cousin of both ${check charm standard 1}
        - Work out which figures are only reflections ${check wits standard 1}
      fail: They take an arm each, and pull until your pack bursts.
      partial: The toastmaster announces you, which is loud.
    - name: The mower
      at: Croquet lawn
      who: all
      sign: Blades whirr, stop at a wall, and turn round.
      text: A dead gardener runs a wide iron mower up and down, hidden by the tall grass. He goes over anything that stands higher than a daisy.
      ways:
        - Cross a stripe that he has just finished ${check speed standard 2}
        - Knock a croquet ball into the blades ${check aim standard 1}
      fail: It takes the heel off your boot, and chews up an ${Item}.
      partial: You fall over a hoop, and must lie flat until he has passed.
    - name: Wrong room
      at: Bedroom corridor
      sign: A key scratches at one lock, and then at the next.
      text: A huge dead man in a towel has been locked out for months. He seizes anyone who passes, and tries them against each door in turn.
      things: A breakfast tray, brass room numbers, a wire hanger, and a bathrobe.
      ways:
        - ${check craft standard 1}
        - ${check force standard 2}
      fail: He opens a door with you. The people inside sit up.
      partial: He gets into a room, and the argument there is loud.
    - name: The afternoon nap
      at: Portrait landing
      who: all
      sign: Dry snores rise and fall, a little too evenly.
      text: The oldest residents doze with their legs stretched across the floor. Each has a swordstick or a knitting needle, and wakes in a temper.
      ways:
        - Step between the slippers ${check stealth standard 1}
        - Murmur that tea is served elsewhere ${check charm standard 0}
      fail: A needle goes through your calf, and its wool unwinds behind you.
      partial: One wakes, and rings a little bell until you are out of sight.
    - name: The cure
      at: Pump room
      sign: A ladle dips, pours, and dips again.
      text: A dead attendant stands in the only gap, with a ladle of black spring water. She holds each visitor by the nose until it has all gone down.
      things: Tin cups, a potted fern, a rubber bathing cap, and a pile of doctors’ notes.
      ways:
        - ${check stealth standard 0}
        - ${check speed standard 1}
      fail: You swallow it. Your next roll to run or lift is ${position bad}.
      partial: It goes down your front, and the smell goes everywhere with you.
    - name: The carver
      at: Breakfast room
      who: all
      sign: A knife is being sharpened, with long, patient strokes.
      text: A dead chef stands at an empty carving board, beside the way through. He has had nothing to serve for months, and looks at each passing leg.
      ways:
        - Skim a cushion onto his board ${check aim standard 1}
        - Ram him with the sweet trolley ${check force standard 2}
      fail: He pins your pack with his fork, and slices an ${Item} thinly.
      partial: He gets a piece of your coat, and calls “Service!”
    - name: Fresh linen
      at: Linen room
      who: all
      sign: Cloth snaps tight, again and again.
      text: Two dead maids fold sheets across the room, stepping together and apart. Anything between them is folded in. Some bundles on the shelves are twitching.
      ways:
        - Run through as they step apart ${check speed standard 1}
        - Toss a pillow in, to be folded first ${check aim standard 0}
      fail: You are folded double and shelved, until someone shakes you out.
      partial: An ${Item} goes into a bundle, and all the bundles look alike.

  systems:
    water:
      control:
        name: the cistern stopcock
        at: [Floor pantry, Hotel kitchen, Furnace room, Palm house]
        text: A brass tap as wide as a plate is fixed to a lead pipe. It holds back the rain tanks on the roof.
        works: The pipes knock, and every tap that was left on starts to run. The water is clean.
        beat:
          name: The soft pipe
          text: The tap has seized, and the old lead twists with it. Too much strength will tear it off the wall.
          things: A dish of butter, a nutcracker, napkins, and the leg of a gilt chair.
          ways: ["${check craft standard 0}", "${check force standard 1}"]
          fail: A seam splits, and the jet knocks you over.
          partial: It opens, and the tap comes off. It cannot be shut again.
      outlet:
        name: the painted ceiling
        at: [Grand lobby, Ballroom, Library, Bedroom corridor, Pump room]
        text: Plaster angels sag overhead, round a brown stain. Somebody above left a bath running.
        works: It pours, and bulges. A prod or a throw brings it down, which deals 2 ${Harm} or buries ${horde} for two moves.
      needs: {}
      meets:
        steam: {does: heats, text: "With ${other} turned, the taps run boiling. The drip from ${outlet} deals 1 ${Harm}, and the dead go round that area if they can."}
        lift: {does: jolts, text: "The first trip of ${other-outlet} shakes down ${outlet} on whatever is beneath."}
        alarm: {does: summons, text: "A ring from ${other} sends dead maids to mop under ${outlet}. They keep that floor dry, and attack anyone who drips."}
      after: Every carpet is sodden, and squelches. Anything on wheels takes twice as long.
      person:
        at: outlet
        role: A picture restorer who had nearly finished the ceiling, and has gone on with it alone.
        doing: Giving a painted angel the face of a lost friend.
        wants: To keep ${control} shut until the face is finished and copied.
        offers: A light ladder, and a jar of very slippery oil.
        knows: The one crack at which ${outlet} will give way.
      log:
        - The gentleman upstairs went to run a bath on the last night. We turned off the roof tanks rather than disturb him.
        - The angels are looking rather full. Kindly do not stand beneath them, or poke them.
    steam:
      control:
        name: the hot spring valve
        at: [Turkish bath, Hotel kitchen, Palm house, Linen room]
        text: The hotel is heated from a spring that never cools. An iron pointer can be swung from ROOMS to TEAS.
        works: The radiators tick and go cold. All the steam goes to ${outlet}.
        beat:
          name: Too hot to hold
          who: team
          text: The pointer is hot enough to cook on, and spits from its joint every few seconds. It needs a long, steady pull.
          things: A curtain cord, a pair of sugar tongs, an ice bucket, and a quilted tea cosy.
          ways: ["${check aim standard 1}", "${check force standard 2}"]
          fail: It spits up your sleeve, and you drop an ${Item} down the grating.
          partial: It shifts, and every radiator in the hotel bangs once.
      outlet:
        name: the great tea urn
        at: [Breakfast room, Tea terrace, Card room, Piano bar, Floor pantry]
        text: A copper urn, taller than a waiter, is plumbed into the wall. Its tap points across the floor.
        works: Fog fills the area, and hides everyone. Opening the tap deals 2 ${Harm}, or drives ${horde} back one area.
      barrier:
        name: the burst radiator
        text: A radiator has split, and roars steam across the way. The wallpaper hangs down in boiled strips.
        works: The roar sinks to a dribble.
        force: Wrapped in wet quilts, each person gets through for 1 ${Harm}. Any food or paper is ruined.
        beat:
          name: The bathers
          who: all
          text: Guests in towels have sat along here for months, enjoying the heat. They are cooked through, and want to know who turned it off.
          ways:
            - Apologise, and promise to send a man up ${check charm standard 1}
            - Edge by before the fog thins ${check stealth standard 1}
          fail: A scalding hand closes on yours. You cannot grip with it for one move.
          partial: One gets up, and pads after you to complain.
        after: A bather has kicked the pipe, and it blasts in bursts. Only one person can pass between them.
      needs: {}
      meets:
        water: {does: quenches, opens: true, text: "Cold water from ${other} fills the radiators. ${barrier} only dribbles, for as long as the taps run."}
        flood: {does: saps, text: "While ${other} draws off the steam, ${outlet} gives no fog. It whistles once when the pumping stops, which is loud."}
        fire: {does: overheats, text: "The flue of ${other-outlet} runs behind ${outlet}. Two moves after both are hot, the urn bursts, for 3 ${Harm} or half of ${horde}."}
      after: The bedrooms have gone cold, and their guests are out in the passages. Every area has a few of the dead.
      person:
        at: elsewhere
        role: A very old cellist, who has lived through the cold by sitting against a warm pipe.
        doing: Fingering a piece on one forearm, inside three bathrobes.
        wants: To have ${control} left alone, or turned back within three moves.
        offers: To play in any area that the party names, which is loud.
        knows: That the tap of ${outlet} throws boiling water four metres.
      log:
        - It is the rooms or the teas, never both. The spring has been told about this.
        - With the urn on full, one cannot see the guests at all. Staff morale much improved.
    lift:
      control:
        name: the lift brake
        at: [Porter’s alcove, Furnace room, Floor pantry, Portrait landing]
        text: A long lever stands beside a diagram of 1890. The lift is worked by filling and emptying a tank.
        works: The ropes run. Whenever the car goes up, ${outlet} comes down, and the other way about.
        beat:
          name: The lift attendant
          text: The dead attendant has both white gloves locked round the lever. He asks “Which floor?” and butts anyone who names one that does not exist.
          things: An old floor directory, a coin for a tip, a shoehorn, and his folding stool.
          ways: ["${check wits standard 1}", "${check force standard 1}"]
          fail: His cap badge splits your eyebrow, and he asks again.
          partial: He lets go, and calls out each floor from now on.
      outlet:
        name: the ballast tank
        at: [Grand lobby, Mirror gallery, Pump room, Bedroom corridor, Library]
        text: An iron tank hangs over one doorway. Its guard rail has been taken for polishing.
        works: Each trip shifts it. It blocks that doorway when down, and lands for 3 ${Harm}. Two can ride it.
      barrier:
        name: the gilded lift
        text: The stairs have fallen in. A brass and velvet lift hangs just out of reach, behind a folding gate.
        works: It glides level, and rings once, softly.
        force: The ornamental ironwork can be climbed, one person in each move. It rings, and the last climb is loud.
        beat:
          name: Room for one more
          who: all
          text: Six dead guests stand inside, facing the front. They do nothing so long as nobody speaks, touches them or catches an eye in the mirror.
          ways:
            - Stare at the floor numbers, and hardly breathe ${check stealth standard 1}
            - Bundle them out before the gate shuts ${check force standard 2}
          fail: They all turn round. You leave the car without an ${Item}.
          partial: One gets out with you, and is going the same way.
        after: The tank is leaking. The car will carry the people or their load, but not both at once.
      needs:
        water: The tank is dry, and nothing stirs until ${other} is open.
      alone: The tank holds enough rain for three trips.
      meets:
        flood: {does: weights, text: "Water from ${other-outlet} can be led into ${outlet}. The lift then works without the roof tanks, and at twice the speed."}
        keys: {does: parks, text: "One of ${other} locks ${outlet} at any height. Turning it again lets the tank fall, from where the holder stands."}
        gas: {does: fans, text: "Each trip of ${outlet} pumps air through the building. The gas at ${other-outlet} is pushed one area towards the party."}
      after: The ropes are fraying. After the next beat ${outlet} falls for good, which is loud.
      person:
        at: elsewhere
        role: A travel writer in a wheelchair, who has been stranded on one floor since the lift stopped.
        doing: Adding a forty-first page to a review.
        wants: To have ${control} freed, and to leave with the party.
        offers: To carry any load on ${npc.their} lap, faster than walking.
        knows: Where ${outlet} lands, and that it gives no warning.
      log:
        - When the car rises, the tank descends. We have now lost two trolleys and a bishop.
        - The lift man will not accept a thirteenth floor. There has never been one.
    keys:
      control:
        name: the housekeeper’s keys
        at: [Linen room, Cloakroom, Breakfast room, Maids’ dormitory]
        text: They hang from the belt of the dead housekeeper, who is running one finger along every surface.
        works: They lock and unlock ${outlet}. Dead staff obey one short order from whoever first holds them up.
        beat:
          name: Inspection
          who: team
          text: She never stands still, except over dirt. She carries long scissors, and uses them on anything untidy, such as hair or fingers.
          things: A full ashtray, a feather duster, clean aprons, and a crooked picture.
          ways: ["${check stealth standard 2}", "${check wits standard 1}"]
          fail: She trims you, and a strap. An ${Item} falls and breaks.
          partial: One ring comes loose, but she stands you in the corner first.
      outlet:
        name: the hamper store
        at: [Hotel kitchen, Valet garage, Mud room, Piano bar, Floor pantry]
        text: Gift hampers are stacked behind a locked brass lattice. One has a ham in it.
        works: There is a day’s food inside. The dead will follow the ham in, and the lattice would hold ${horde} for two moves.
      barrier:
        name: the green baize door
        text: A door covered in green cloth says PRIVATE. It is oak, a hand thick, and has three locks.
        works: All three turn without a sound.
        force: An axe or a bar gets through in two moves. The cloth muffles it, but the tool is ruined.
        beat:
          name: The house detective
          who: all
          text: A dead man in soft shoes has his eye to the other side. He searches everyone for hotel property, and counts their teeth as spoons.
          ways:
            - Ask whether he knows who you are ${check charm standard 1}
            - Fling a teaspoon down the passage ${check aim standard 1}
          fail: He puts you against the wall, and confiscates an ${Item}.
          partial: He lets you go, and trails you from behind the furniture.
        after: The detective has turned all three locks again. Opening them takes a move, with ${horde} coming.
      needs: {}
      meets:
        alarm: {does: calls away, text: "A ring from ${other} sends the housekeeper to ${other-outlet}. She leaves ${control} on a hook, and comes back in two moves."}
        lift: {does: unseats, text: "The first trip of ${other-outlet} shakes the hinge pins out of ${outlet}. Anyone can then get in, and nothing can be shut there."}
        gas: {does: spoils, text: "Gas from ${other-outlet} seeps into ${outlet}. The food is tainted, and anyone living who shelters there falls asleep."}
      after: The housekeeper is going ahead of the party with her spare set. Each ordinary door must be unlocked or broken.
      person:
        at: outlet
        role: A kitchen porter who has looked at the hampers every day for months, and lived on sugar lumps.
        doing: Fishing through the lattice with a bent toasting fork.
        wants: To have ${outlet} opened, and to keep everything in it.
        offers: To lead the party through one zone by the staff passages, meeting nothing.
        hides: ${npc.they} pushed another porter into the housekeeper’s path.
        knows: That the wearer of ${control} cannot walk past a stain.
      log:
        - Housekeeper stood over one wine stain for an hour today. One could have taken the belt off her.
        - Guests keep following the ham into the hamper store. Count them out before locking up.
    alarm:
      name: Bells
      control:
        name: the bell board
        at: [Porter’s alcove, Maids’ dormitory, Floor pantry, Hotel kitchen]
        text: Two hundred wires run from a mahogany board. All but one hang slack.
        works: Pulling the tight wire swings the hammer of ${outlet}. A weight hung on it keeps the gong going for two moves.
        beat:
          name: The nest of wires
          text: The tight wire is deep among the slack ones. Those lead to bedrooms, where the guests feel each touch and pull back hard.
          things: A buttonhook, nail scissors, a flat iron, and a list of the empty rooms.
          ways: ["${check wits standard 0}", "${check speed standard 1}"]
          fail: A loop closes on your wrist, and hauls you against the board.
          partial: You have it, but somewhere a bedroom door opens.
      outlet:
        name: the dinner gong
        at: [Mirror gallery, Grand lobby, Tea terrace, Portrait landing, Swimming pool]
        text: A bronze gong, as wide as a double bed, hangs in a frame with a sprung hammer.
        works: It is loud. ${horde} come here to be fed, and stay until it stops. Then they are in a worse temper.
      barrier:
        name: the dinner queue
        text: Sixty dead guests in evening dress stand in pairs along the way, arm in arm. They let nobody push in.
        works: They sweep off to dine, and become part of ${horde}.
        force: Anyone with a tray is let through, but is loaded with orders, and loses a move and an ${Item}.
        beat:
          name: The head waiter
          who: all
          text: He remains at his little desk, with a spike for reservations. Anybody who is not properly dressed has a tie put on them, very tightly.
          ways:
            - Read a name from his book, and use it ${check wits standard 1}
            - Press something into his palm ${check charm standard 0}
          fail: The knot has to be cut off you, and the party loses a move.
          partial: He passes you, and snaps his fingers for someone to watch you.
        after: The second sitting is forming up. They have seen that there is no dinner, and have brought their forks.
      needs: {}
      meets:
        keys: {does: unhooks, text: "One of ${other} frees the frame of ${outlet}. It can be rolled to another area, and struck there by hand."}
        water: {does: muffles, text: "Wet plaster from ${other-outlet} clogs the wire. ${outlet} sounds one move after each pull, which leaves time to get away."}
        steam: {does: tightens, text: "As the rooms cool, after ${other} is turned, the wire shrinks. ${outlet} sounds once by itself, two moves later."}
      after: Dinner was announced and never served. ${horde} deal 1 more ${Harm} until they are thrown some food.
      person:
        at: control
        role: A night porter with the forgetting, who still answers every bell and has so far been lucky.
        doing: Buttoning a tunic, and watching the wires for a twitch.
        wants: To go wherever ${control} rings, and not be stopped.
        offers: To deliver anything to any area, walking straight past the dead.
        knows: Which wire works ${outlet}, and that the guests all answer it.
      log:
        - The gong is not to be sounded unless there is something to serve. They served themselves from the band.
        - Do not touch the slack wires. There is somebody on the end of every one.
    flood:
      tags: [drowning]
      control:
        name: the bailing engine
        at: [Furnace room, Pump room, Valet garage, Hotel kitchen]
        text: A green beam engine stands over a well. It was built to keep the spring out of the foundations.
        works: The beam nods, almost silently. It lifts all the standing water in the hotel, and sends it to ${outlet}.
        beat:
          name: Dead centre
          who: team
          text: The engine has stopped at the very top of its stroke. The beam must be tipped, and will come down like a hammer.
          things: A sandbag, a bell rope, a case of mineral water, and an oiling ladder.
          ways: ["${check aim standard 1}", "${check force standard 2}"]
          fail: The beam rocks back, and flings you against the wall.
          partial: It starts to tip, and mashes an ${Item} in the crank.
      outlet:
        name: the marble nymph
        at: [Grand lobby, Croquet lawn, Mirror gallery, Portrait landing, Swimming pool]
        text: A stone woman tips a jar over a small, cracked basin. The jar can be swivelled.
        works: Warm sludge gushes from the jar, and covers the floor. Aimed at a doorway, it holds ${horde} there for one move.
      barrier:
        name: the sunken passage
        text: The carpet runs down into warm, yellow water, and so does the ceiling. A chandelier glimmers under the surface.
        works: The water slides away, and leaves everything crusted white.
        force: Swimmers can pull themselves along the stair rods. Each takes 1 ${Harm}, and every lamp goes out.
        beat:
          name: The statues
          who: all
          text: The spring has coated the drowned guests in stone. They stand close together, and the crust cracks off any that is brushed.
          ways:
            - Thread between them with your arms up ${check stealth standard 1}
            - Topple the first into the rest ${check force standard 1}
          fail: A stone hand shuts on an ${Item}, and will never open.
          partial: One cracks from head to foot, and starts to peel itself.
        after: The spring is rising again, and the statues have shed their crusts. They are under the knee-deep water.
      needs:
        steam: It has no pressure until ${other} is turned.
        fire: Its little boiler is cold, and must be lit from ${other}.
      alone: It has a clockwork drive, which runs for four moves at a winding.
      meets:
        lift: {does: surges, text: "Each trip of ${other-outlet} dumps a tankful into the same pipe. ${outlet} throws a wave that clears her area of everyone."}
        water: {does: rinses, text: "With ${other} open, ${outlet} runs clear. Anyone who washes there loses all scent, and ${horde} overlook them once."}
        gas: {does: bubbles, text: "Gas from ${other-outlet} is drawn into ${control}. The sludge at ${outlet} foams chest high, and hides anyone who crouches."}
      after: The sludge has been trodden everywhere, and is setting. Doors that stood open will no longer shut.
      person:
        at: elsewhere
        role: A spa doctor who drinks from the flood daily, and believes that it has kept the forgetting away.
        doing: Reciting the bones of the hand, and missing more each time.
        wants: To stop anyone from starting ${control}, and wasting the cure.
        offers: A real medical bag, which clears 1 ${Harm} from two people.
        knows: That the jar of ${outlet} can be aimed, and how hard it throws.
      log:
        - Whatever the engine lifts comes out of the nymph. The wedding photographs were not a success.
        - The beam has stuck at the top again. Do not stand under it to see why.
    fire:
      tags: [fire]
      control:
        name: the flambé trolley
        at: [Breakfast room, Piano bar, Card room, Tea terrace]
        text: A silver trolley carries a spirit burner, a copper pan and six bottles of brandy. It is parked under a chimney hood.
        works: It burns tall and blue, and its smoke goes to ${outlet}. The lit pan can be carried for three moves.
        beat:
          name: The last match
          who: team
          text: A dead waiter has been pouring brandy over the trolley, the floor and himself. He has the only matches, and keeps nearly striking one.
          things: A soda siphon, a dish cover, a cigar, and a wet napkin.
          ways: ["${check speed standard 2}", "${check charm standard 1}"]
          fail: A match flares, and blue flame runs up your arm.
          partial: You get a match, but a bottle smashes and soaks your boots.
      outlet:
        name: the blocked fireplace
        at: [Library, Grand lobby, Room 114, Ballroom, Turkish bath]
        text: All the flues meet behind this carved hearth. A pair of legs hangs down inside it.
        works: Smoke rolls out, and fills the area down to the waist. The dead blunder past anyone who crawls.
      barrier:
        name: the mattress wall
        text: Forty mattresses have been rammed into the way, and laced together with curtain cord. They are as dry as hay.
        works: A carried flame takes them in one move, and leaves the springs.
        force: Cutting through takes three moves, and the dead on the far side start to help.
        beat:
          name: Light sleepers
          who: all
          text: Guests had crawled between the mattresses to hide. Now they hang in a thicket of bare springs, which twang and lash as they struggle.
          ways:
            - Find the wire that holds the rest ${check craft standard 1}
            - Jump through where it is thinnest ${check speed standard 2}
          fail: The springs wind into your clothes, and you leave an ${Item} in them.
          partial: A spring trails from your boot, and chimes at each step.
        after: The panelling has caught. The way can be used once more, and then falls in.
      needs:
        keys: Its wick is in a drawer that needs ${other}.
      alone: The wick is trimmed and ready.
      meets:
        gas: {does: feeds, text: "Until ${other} is turned back, a lit pan flares green within one area of ${other-outlet}. The flare is silent, and deals 1 ${Harm}."}
        steam: {does: unblocks, text: "Steam from ${other} blows the body out of ${outlet}. The smoke clears, and the body gets up, burning, and joins ${horde}."}
        water: {does: douses, text: "With ${other} open, every ceiling drips. A carried flame lasts only one move, unless it is under a cover or an umbrella."}
      after: Fire is travelling behind the panelling. After each beat it breaks out in the area that the party has just left.
      person:
        at: outlet
        role: A jewel thief whose partner went up the chimney with the takings, and stuck.
        doing: Talking up the flue, and being answered by kicks.
        wants: To keep ${control} unlit until the legs have been pulled down.
        offers: To pick any one lock, or any one pocket.
        hides: ${npc.they} knew the flue was too narrow.
        knows: That smoke from any fire here comes out of ${outlet}.
      log:
        - Every chimney in the house now smokes into one room. The sweep says that the blockage kicked him.
        - Somebody please take the matches from Anton. He has been making the same pancake since Sunday.
    gas:
      control:
        name: the gaslight governor
        at: [Furnace room, Porter’s alcove, Valet garage, Maids’ dormitory]
        text: The hotel was proud of its gas lamps. An iron bell floats in a tub here, and steers the gas by its weight.
        works: The leaking pipes are shut off. What is left in the tank goes to ${outlet}.
        beat:
          name: A matter of ounces
          text: The bell must be loaded until a needle stands upright. Too much sinks it, and it belches gas in the loader’s face.
          things: Postal scales, a bag of sugar lumps, foreign coins, and a guest’s false teeth.
          ways: ["${check wits standard 1}", "${check aim standard 0}"]
          fail: You get a lungful, and wake on the floor a move later.
          partial: It balances only with an ${Item} left on top.
      outlet:
        name: the crystal gasolier
        at: [Ballroom, Card room, Bedroom corridor, Piano bar, Palm house]
        text: A chandelier with ninety gas jets has been lowered for dusting. Every jet is open.
        works: The area fills with gas. A spark is then loud, and deals 3 ${Harm} or leaves ${horde} crawling at half speed.
      barrier:
        name: the hissing lamps
        text: Every lamp along the way has been turned on, and none lit. The air ripples, and tastes of onions.
        works: The lamps sigh, and the air is fit to breathe a move later.
        force: Each person must leave behind anything of steel, for fear of sparks, or take 2 ${Harm}.
        beat:
          name: Have you a light?
          who: all
          text: A dead guest in a dinner jacket strolls up with a cigar, flicking a worn lighter. There is still gas lying along the ceiling.
          ways:
            - Knock the lighter from his hand ${check aim standard 2}
            - Tell him that the terrace is for smoking ${check charm standard 1}
          fail: The ceiling flashes, and you lose your eyebrows and an ${Item}.
          partial: He pockets it, and strolls off to try it somewhere else.
        after: Somebody has gone along opening the spare taps. The party must cross on one breath, and cannot stop to help each other.
      needs: {}
      meets:
        fire: {does: lights, text: "A light from ${other}, brought within a move of the gas arriving, lights ${outlet} safely. The dead stand and gaze at it for two moves."}
        flood: {does: chokes, text: "Water from ${other-outlet} gets into the gas pipes. ${outlet} gargles, which is loud, and gives no more gas after one move."}
        alarm: {does: sparks, text: "The wire of ${other} scrapes past ${outlet}. Any pull strikes a spark there, from a safe distance."}
      after: Gas has crept under the floors. Any shot lifts the boards, and knocks everyone down.
      person:
        at: elsewhere
        role: A pastry cook who keeps six hidden guests fed from a single gas ring.
        doing: Carrying a covered pot along the wall, in stockinged feet.
        wants: To have ${control} left as it is, or a way out for all seven.
        offers: Hot soup, and a hiding place that is good for one ${Safe Rest}.
        knows: That shutting off the lamps sends everything to ${outlet}.
      log:
        - The big chandelier is down for dusting, with its jets open. Nobody is to touch the governor meanwhile.
        - The governor wants eleven ounces exactly. Twelve, and I woke up on Thursday.

  hordes:
    staff:
      name: the Staff
      text: Two hundred porters, maids and waiters, walking in order of rank. They relieve a guest of luggage, then of coat, and then of whatever else comes off.
      sign: Starched cloth creaks, and someone gives a small, polite cough.
      quirk: Given a suitcase, they all carry it one area, in whichever direction they are told.
      closing: The bill has not been settled. Doormen have linked arms across every entrance, four deep.
      beat:
        name: Allow me
        who: all
        text: White gloves come from all sides, undoing straps and buttons. They are very quick, and do not stop at the skin.
        ways:
          - Dismiss them, as though born to it ${check charm standard 1}
          - Pick up a tray, and fall in behind ${check stealth standard 1}
        fail: You are left in your shirt, and an ${Item} is carried off.
        partial: Your pack is sent ahead, to an adjoining area of the GM’s choice.
      chase:
        name: Leaving without paying
        who: all
        text: Nobody runs. They simply step out of every hidden door, a little way ahead, each holding a copy of the bill.
        ways:
          - Spot the doors in the panelling first ${check wits standard 1}
          - Drive a luggage cart through them ${check force standard 1}
        fail: They walk you backwards by the elbows, until the others come for you.
        partial: You leave an ${Item} on account.
    coach-party:
      name: the Late Arrivals
      text: Six coachloads who were promised rooms on the last night, still dragging their cases. They have not lain down since. They tear at anyone who looks rested.
      sign: Hundreds of little wheels rumble, and bump over a sill.
      quirk: They follow anyone who holds up a key. Shown a bed, they fight over it for two moves.
      closing: The rest of the coaches have emptied. Their passengers and luggage fill every entrance to the lintel.
      beat:
        name: We have a booking
        who: all
        text: They thrust rotten papers into every face. Those behind keep pushing, and the cases close in at knee height.
        ways:
          - Run across the tops of the cases ${check speed standard 1}
          - Throw them something that looks like a key ${check aim standard 1}
        fail: You go down among the wheels, and come up in the wrong doorway.
        partial: You come away with a stranger’s case in place of an ${Item}.
      chase:
        name: A vacancy
        who: all
        text: Somebody is checking out, so there must be a room. They abandon their luggage, and come on with their hands open for the key.
        ways:
          - Shout a room number, and point ${check charm standard 1}
          - Heave their own trunks back at them ${check force standard 2}
        fail: They search you to the skin, and you fall an area behind.
        partial: One hangs on to your belt, and has to be dragged.

  ways_out:
    discreet-stair:
      name: the lovers’ stair
      at: [Library, Room 114, Piano bar, Turkish bath]
      text: A panel hides a stair built for a king’s private visits. It ends behind a flower shop, at a door with no outer handle.
      needs:
        keys: The panel has a tiny keyhole, which one of ${other} fits.
      alone: The catch is a carved rose, rubbed paler than the others.
      meets:
        fire: {text: "Smoke from ${other} curls round the panel, and shows where it is."}
      beat:
        name: The photographers
        who: all
        text: Dead reporters have waited at the street door for months. Their flashes still work, and they grab at any face that is turned away.
        ways:
          - Walk out under a coat, close to the wall ${check stealth standard 1}
          - Tell them who is coming down next ${check charm standard 1}
        fail: You are dazzled, and run the wrong way up the street.
        partial: One keeps pace with you for a block, flashing.
    luggage-run:
      name: the luggage run
      at: [Cloakroom, Valet garage, Linen room, Furnace room]
      text: A track of steel rollers leads through a one-way flap to the railway station. Empty trunks stand ready.
      meets:
        lift: {text: "The rollers are geared to ${other-outlet}. Each trip carries one load out."}
        flood: {text: "Sludge from ${other-outlet} clogs the rollers. Everyone must crawl, and rolls ${position bad}."}
      beat:
        name: Handle with care
        who: all
        text: Dead baggage men stand along the track. They seize whatever comes by, and throw it as hard as they can at the next man.
        ways:
          - Ride a trunk past them at full speed ${check speed standard 1}
          - Label yourself for the very next train ${check wits standard 1}
        fail: You are thrown three times, and an ${Item} breaks under you.
        partial: You come out on the wrong platform, apart from the others.
    marquee:
      name: the going-away door
      at: [Ballroom, Palm house, Portrait landing, Grand lobby]
      text: Tall doors, barred on this side, give onto steps down to the road. They were opened only for newly married couples.
      meets:
        alarm: {text: "The well-wishers outside hear ${other-outlet}, and go round to dinner. While it sounds, rolls here are ${position good}."}
        steam: {text: "Once ${other} is turned, the doors swell with damp. Opening them is loud."}
      beat:
        name: The send-off
        who: all
        text: Dead well-wishers line the steps. They ran out of rice long ago, and have gathered gravel and broken glass. They all want to kiss the couple.
        ways:
          - Toss a bouquet as far as you can ${check aim standard 1}
          - Put your head down, and charge ${check force standard 1}
        fail: You are passed along the row, and kissed by every one.
        partial: They have tied tins to your pack, which clatter down the street.

  noise:
    early:
      - text: A card slides under the nearest door. It says that there has been a complaint.
        effect: Bring ${horde} one area nearer to the party.
      - text: Overhead, hundreds of feet feel about for their slippers.
        effect: The next change of floor or zone is loud.
      - text: Someone has turned down a bed, or laid a place, for each of the characters.
        effect: The next attempt to ${Catch Your Breath} draws ${horde} two areas.
    middle:
      - text: Door chains are being slid off, all along the passages.
        effect: Whoever is last into the next area is grabbed, and loses an ${Item}.
      - text: Footsteps hurry by inside the wall.
        effect: ${horde} use a service passage, and come out in any area that adjoins the party’s.
      - text: Luggage has been stacked neatly across the way that the party came.
        effect: Going back takes an extra move, or is loud.
      - text: A second card arrives. The management must ask them to leave.
        effect: The next roll to talk to the dead is ${position bad}.
      - text: A band strikes up somewhere, on instruments with no strings.
        effect: Until the next beat ends, ${horde} give no sign of their coming.
    last:
      - text: It is noon by every clock. All the rooms are vacated at once.
        effect: Every main area fills with the dead. Crossing one means meeting ${horde}.
      - text: Close behind each of them, the manager hopes that they enjoyed their stay.
        effect: ${horde} are in the next area, and follow the party whatever else sounds.

  papers:
    plan_title: For your comfort
    plan:
      - Should a bell ring continuously, please dress and wait to be collected.
      - Our staff may enter at any hour. There is no need to wake.
      - Guests who are unable to leave will be charged for a further night.
    log_title: Duty manager’s handover book
    log:
      - We are full. We have been full for two hundred nights, with no departures. The owners will be delighted.
      - A guest asked my name today, and I had to look at my badge. I believe it is somebody else’s jacket.

  ties:
    - ${pc} is in the register, sharing a room with someone of the same surname. Ask who. Their suitcase is in the next area, with one useful ${Item}.
    - ${pc} has always carried a brass key with no number. Ask what ${pc.they} hoped it opened. It locks any one ordinary door here against ${horde}.
    - A dead porter touches his cap to ${pc}, who once tipped him well. Ask what the occasion was. He will hold one doorway for a move.
    - ${pc} washed dishes here, and never saw the front. Ask who was kind. ${pc.they know} a hatch between two areas of one zone.
    - ${pc} is in a wedding photograph on an easel, at the very edge, not smiling. Ask why. Dead guests take ${pc.them} for family, once.
    - A message has been waiting for ${pc} since the last night. Ask who sent it. On the back is a true warning about one control.
    - ${pc} once left here by a window, without paying. Ask who was left with the bill. ${pc.they know} where the way out is.
    - The hotel soap smells of something that ${pc} had lost. Ask what comes back. ${pc.their} next roll after smelling it is ${position good}.
