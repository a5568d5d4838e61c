Hotel:
  arrival:
    - Every curtain in the hotel is drawn. As you look up, each is pulled back a few inches, by a hand in a stained white glove.
    - {text: "Hundreds of suitcases stand outside the hotel, in tidy rows. Flies crawl along the zips. Inside, a bell rings once, and many feet hurry to answer.", tags: [vermin, body-horror]}

  zones:
    Front of house:
      floor: Ground floor
      layout: hall
      read:
        - Five clocks show the time in five cities that are gone. Somebody has kept them all wound.
        - The carpet has been scrubbed so often that it is worn through, and it is still pink. Somewhere close, a brush is going.
      areas:
        Grand lobby:
        Reception:
        Piano bar:
        Luggage room:
        Cloakroom: {furniture: [coat-rails, counter], text: "Fur coats hang three deep on wheeled rails. They muffle any sound, and one worn backwards would stop a bite."}
        Porter’s alcove: {furniture: [desk, armchairs], front: open, text: "A hooded leather chair hides whoever sits in it. A cab whistle hangs above a stand of stout umbrellas."}
      complications:
        - A dead porter calls one character’s name, and comes closer with a silver tray. On it is a name badge, ready pinned.
        - The clocks strike. Dead guests rise from chairs that the party had taken for empty.
        - A guest lowers her newspaper. She has been watching through two holes that she has chewed in it.
    Banqueting wing:
      floor: Ground floor
      layout: nave
      read:
        - {text: "The seating plan has been altered many times. Guests’ names have been crossed off it, and written on the menu.", tags: [body-horror]}
        - A dinner for four hundred has turned to grey fur under its silver covers. One cover is tapping.
      areas:
        Mirror gallery: {role: main, furniture: [rug, mirrors, pillars], text: "Facing mirrors confuse the dead, who attack reflections first. A long carpet lies loose, and yanking it would floor a crowd."}
        Staff entrance:
        Ballroom:
        Hotel kitchen:
        Silver room: {furniture: [display-cases, shelves], text: "Felt lines the walls, so no sound leaves this room. The biggest serving dish would do as a shield."}
        Breakfast room: {furniture: [tables], text: "Every table is laid. Pulling one cloth would bring down a hundred pieces of china, which is loud."}
      complications:
        - A spoon rings on a glass, and every dead face in sight turns to one character for a speech.
        - {text: "A dead waiter drives a chair into the backs of someone’s knees, and ties a napkin round their neck, tighter and tighter.", tags: [confinement]}
        - {text: "A dead bride goes from body to body, lifting each face to see if it is his. She starts towards the party.", tags: [grief]}
    Garden court:
      floor: Ground floor
      layout: court
      read:
        - Hundreds of windows look down into the court. As you step out, a curtain twitches in every one.
        - The gravel has been raked into perfect lines. They go neatly round the bodies.
      areas:
        Croquet lawn: {role: main, outdoor: true, furniture: [croquet, roller, trees], text: "Iron hoops hide in the long grass, and trip anything that shuffles. A stone roller rests on a bank."}
        Carriage arch: {role: entry, outdoor: true, furniture: [car, pillars], text: "A wedding car stands under the arch. The string of tins on its bumper comes off easily, and is loud if thrown."}
        Palm house: {furniture: [palms, benches], front: glass, text: "Dry fronds rattle at a touch. The tallest palm holds up the glass roof, and a hard shove would fell it."}
        Tea terrace: {outdoor: true, furniture: [parasols, tables], text: "One crank lets the whole awning down like a net. The iron tables are heavy enough to shelter behind."}
        Valet garage: {furniture: [cars, lockers], text: "Long cars sleep under dust covers. None will start, but they roll, and one still has a horn."}
      complications:
        - {text: "A guest steps out of an upper window with a suitcase. He lands beside the party, and drags himself towards them, asking for a taxi.", tags: [suicide, heights]}
        - Shears start clipping on the other side of a hedge, and keep level with the party.
        - A hand comes up through the raked gravel. The gardener has been planting the guests.
    East wing:
      floor: Bedroom floor
      level: 1
      layout: corridor
      read:
        - The doors are all alike, and each has a spyhole. One after another, the spyholes go dark.
        - {text: "Polished shoes stand in pairs outside the rooms. Some still have feet in them.", tags: [body-horror]}
      areas:
        Bedroom corridor: {role: main, furniture: [rug, plants], text: "The doors face each other in pairs. A sheet tied between two handles keeps both shut, and makes a tripwire."}
        Bridal suite:
        Linen room: {furniture: [shelves, bins], text: "Sheets are stacked to the ceiling, and knot well. A canvas hamper on silent wheels holds two people."}
        Room 114: {furniture: [double-bed, wardrobes], text: "The bed folds into the wall on a fierce spring, and would pin anything that was lured onto it."}
        Floor pantry: {furniture: [trolleys, counter], text: "Supper trolleys wait under long cloths. There is a mirror for watching the doorway while bent over a tray."}
      complications:
        - A door opens as far as its chain. An arm holds out a blood-soaked towel, and then gropes for whoever is nearest.
        - A woman whispers through a keyhole that her husband has been in the bath since spring. Behind her, water slops.
        - Someone pounds on a wall for quiet, until the bones of the hand break. The next room takes it up, and the next.
    Residents’ wing:
      floor: Bedroom floor
      level: 1
      layout: concourse
      read:
        - These guests lived here for forty years, and never went out. It smells of lavender, and under the lavender, of meat.
        - Dust sheets cover the armchairs. Each sheet is sucked in a little, at the height of a mouth.
      areas:
        Portrait landing: {role: main, furniture: [statues, sofas], text: "Past managers hang in frames as big as doors. A person can stand behind one, or bring it down."}
        Owner’s apartment: {role: inner, furniture: [desk, wardrobes, sofas], text: "The wardrobe is heavy, and would block the door. The owner has scratched his own name on it, over and over."}
        Library: {furniture: [shelves, ladders, armchairs], text: "A ladder runs the length of the room on a rail, very fast. The bookcases are not fixed to the wall."}
        Card room: {furniture: [tables, armchairs], text: "A wind-up gramophone is light enough to carry. Left playing anywhere, it is loud."}
        Maids’ dormitory: {furniture: [cots, lockers], text: "Black dresses and felt slippers lie ready. Dead guests never look at anyone who is wearing them."}
      complications:
        - {text: "An old lady takes a character’s arm, to be helped to dinner. Her rings have sunk to the bone.", tags: [body-horror]}
        - A walking stick hooks someone’s ankle from under a dust sheet.
        - An old man calls feebly for a nurse, from under a blanket. The nurse’s shoes are sticking out of it.
    Spa cellars:
      floor: Basement
      level: -1
      layout: tunnels
      read:
        - Green tiles sweat in the dark. A sign asks you to relax. Somewhere a back is being cracked, again and again, long past breaking.
        - {text: "Wet footprints lead off in all directions. They are bare, and the skin has stayed in some of them.", tags: [body-horror]}
      areas:
        Pump room: {role: main, furniture: [fountain, statues], text: "The tiled vault throws a voice to the far side, which fools the dead. Heavy marble urns line the walls."}
        Swimming pool:
        Wine cellar:
        Turkish bath: {furniture: [cubicles, pipes], text: "Wooden cabinets close round a bather, leaving only the head out. They latch on the outside.", tags: [confinement]}
        Furnace room: {furniture: [furnace, heap], text: "A hill of coal is held back by three planks. Knocking out the lowest would bury a doorway."}
        Mud room: {furniture: [vats, cots], text: "Tubs of grey clay stand by the couches. A coat of it hides the smell of the living from stray dead."}
      complications:
        - Cold, oiled hands settle on someone’s shoulders, and start to dig under the shoulder blades.
        - A bath of grey mud heaves. Someone was told to lie still until called, and has just heard voices.
        - {text: "A heap of wet towels stands up. The face inside has been scrubbed down to the bone.", tags: [body-horror]}

  hazards:
    - name: The receiving line
      tags: [body-horror]
      at: Mirror gallery
      who: all
      sign: A voice booms out names, and gloves rustle.
      text: Two dead families line the way, to greet the wedding guests. Each side seizes an arm, and neither will let go. Earlier guests lie along the floor, with their arms out of their sockets.
      ways:
        - Claim to be a cousin of both ${check charm standard 1}
        - Work out which figures are only reflections ${check wits standard 1}
      fail: They pull until your shoulder pops. Your next roll is ${position bad}.
      partial: A dead usher bellows your arrival, which is loud.
    - name: The mower
      at: Croquet lawn
      who: all
      sign: Blades whirr, stop at a wall, and turn round.
      text: A dead gardener runs a wide iron mower up and down, hidden by the tall grass. He goes over anything in his way. The clippings are red.
      ways:
        - Cross a stripe that he has just finished ${check speed standard 2}
        - Knock a croquet ball into the blades ${check aim standard 1}
      fail: The blades open your heel, and you leave a trail of blood.
      partial: You trip and must lie flat, while ${horde} get a free move.
    - name: Wrong room
      at: Bedroom corridor
      sign: A key scratches at one lock, and then at the next.
      text: A huge dead man has been locked out of his room, and can hear his wife inside. He seizes anyone who passes, and uses them to batter the door.
      things: A breakfast tray, brass room numbers, a wire hanger, and a bathrobe.
      ways:
        - ${check craft standard 1}
        - ${check force standard 2}
      fail: He breaks a door with you. Your next roll is ${position bad}.
      partial: He hammers on the door, howling her name. That is loud.
    - name: The afternoon nap
      tags: [body-horror]
      at: Portrait landing
      who: all
      sign: Dry snores rise and fall, a little too evenly.
      text: The oldest residents doze with their legs across the floor. They have knitted themselves into their chairs. Whoever wakes one gets a needle in the thigh.
      ways:
        - Step between the slippers ${check stealth standard 1}
        - Murmur that tea is served elsewhere ${check charm standard 0}
      fail: A needle goes through your leg, and you leave a trail of blood.
      partial: One wakes and rings a handbell, which is loud.
    - name: The cure
      at: Pump room
      sign: A ladle dips, pours, and dips again.
      text: A dead spa attendant blocks the way, holding a ladle of black water. A corpse lies in her basin. She pinches each visitor’s nose until they swallow.
      things: Tin cups, a potted fern, a rubber bathing cap, and a pile of doctors’ notes.
      ways:
        - ${check stealth standard 0}
        - ${check speed standard 1}
      fail: You swallow it. Your next roll to run or lift is ${position bad}.
      partial: You retch and retch, and ${horde} get a free move.
    - name: The carver
      tags: [body-horror]
      at: Breakfast room
      who: all
      sign: A knife is being sharpened, with long, patient strokes.
      text: A dead chef stands at a carving board, with slices laid out neatly. He ran out of beef months ago. He looks at each passing leg, and picks up his fork.
      ways:
        - Skim a cushion onto his board ${check aim standard 1}
        - Ram him with the sweet trolley ${check force standard 2}
      fail: He pins your thigh, and carves. Your next roll to run is ${position bad}.
      partial: He gets a piece of your coat, and roars “Service!” That is loud.
    - name: Fresh linen
      tags: [body-horror, confinement]
      at: Linen room
      who: all
      sign: Cloth snaps tight, again and again.
      text: Two dead maids fold sheets across the room, stepping together and apart. Anyone between them is folded too, joint by joint. Some bundles on the shelves are twitching.
      ways:
        - Run through as they step apart ${check speed standard 1}
        - Toss a pillow in, to be folded first ${check aim standard 0}
      fail: You are bundled up, and left one area behind the others.
      partial: They wrench your arm. Your next roll is ${position bad}.

  systems:
    water:
      control:
        name: the roof tank tap
        at: [Floor pantry, Hotel kitchen, Furnace room, Palm house]
        text: A brass tap as wide as a plate is fixed to a lead pipe. It holds back the rain tanks on the roof.
        works: The pipes knock, and clean water runs from every tap. Far off, it starts pattering through ${outlet}.
        beat:
          name: The plumber’s arm
          text: The tap has seized. A dead plumber is wedged behind the pipe, where he hid from the staff. He grabs any hand that touches the tap, and begs not to be left.
          things: A dish of butter, a nutcracker, napkins, and the leg of a gilt chair.
          ways: ["${check craft standard 0}", "${check force standard 1}"]
          fail: He crushes your hand against the pipe. Your next roll is ${position bad}.
          partial: The pipes hammer as you pull free, which is loud.
      outlet:
        name: the sagging ceiling
        at: [Grand lobby, Ballroom, Library, Bedroom corridor, Pump room]
        text: Plaster angels sag overhead, round a brown stain in the shape of a body. A bath has been leaking above them.
        works: The ceiling bulges with water. A prod or a throw brings it down, which thins ${horde} if they are beneath. The crash is loud.
      needs: {}
      meets:
        steam: {does: heats, text: "Hot plaster drops from ${outlet}. It deals 1 ${Harm} to anyone who crosses that area."}
        alarm: {does: shakes, text: "A sodden guest falls through a corner of ${outlet}. He deals 1 ${Harm} to anyone who passes."}
        gas: {does: fills, text: "Gas collects above ${outlet}. Bringing the ceiling down on ${horde} now also makes them lose a move."}
      after: Every carpet is sodden, and drags at the feet. The party’s first roll to run is ${position bad}.
      person:
        at: outlet
        role: A picture restorer with the forgetting, who has painted a map of the way home on the ceiling.
        doing: Standing well back from the plaster, and reciting street names.
        wants: To have help copying the map onto paper, before anyone brings down ${outlet}.
        crossed: Follows the party, shouting the street names so as not to lose them. That is loud.
        offers: A jar of slippery oil. Poured in a doorway, it makes ${horde} lose a move.
        knows: That ${outlet} will fall at a touch once it is wet, and would kill dozens.
      log:
        - The gentleman upstairs died running a bath. We shut off the roof tanks. Any more water and the painted ceiling will come down.
        - There are two tonnes of plaster in those angels. Wet them, get the guests underneath, and throw something.
    steam:
      control:
        name: the steam valve
        at: [Turkish bath, Furnace room, Hotel kitchen, Palm house, Linen room]
        text: The hotel is heated by a hot spring. An iron lever can send its steam to the radiators or to the tea urn.
        works: The radiators tick and go cold. Far off, ${outlet} begins to rumble.
        beat:
          name: Too hot to hold
          who: team
          text: The lever is stiff, and too hot to hold for long. A dead porter guards it, and slams anyone in reach against the pipes.
          things: A curtain cord, a pair of sugar tongs, an ice bucket, and a quilted tea cosy.
          ways: ["${check aim standard 1}", "${check force standard 2}"]
          fail: He cracks your head on a pipe. Your next roll is ${position bad}.
          partial: Every radiator in the hotel bangs, which is loud.
      outlet:
        name: the great tea urn
        at: [Breakfast room, Tea terrace, Card room, Piano bar, Floor pantry]
        text: A copper urn, taller than a waiter, is plumbed into the wall. Something knocks about inside it. Its tap points across the floor.
        works: Pressure builds. Opening the tap knocks ${horde} down with a jet of water, so they lose a move. The tap’s kick deals 1 ${Harm} to whoever opens it.
      barrier:
        name: the steam-filled passage
        text: A split radiator roars steam across the way. The wallpaper hangs in wet strips, and people are sitting in the fog.
        works: The valve cuts off the steam to the radiators, so the jet dies away.
        force: They can run through the steam, wrapped in wet quilts.
        beat:
          name: The bathers
          who: all
          text: Dead guests have sat in the steam for months. Now they are cold. They grope through the fog for anything warm, and wrap themselves round it.
          ways:
            - Promise them that the heating will be mended ${check charm standard 1}
            - Edge by before the fog thins ${check stealth standard 1}
          fail: One embraces you until your ribs creak. Your next roll is ${position bad}.
          partial: One follows you, wailing that it is cold. That is loud.
        after: The dead bathers have crawled into a heap for warmth. They deal 1 ${Harm} to whoever climbs over first.
      needs: {}
      meets:
        water: {does: overfills, text: "The rivets of ${outlet} start to give. A thrown weight will burst it, which thins ${horde} if they are there."}
        flood: {does: silts, text: "Sludge clogs ${outlet}, and it spits rivets. They deal 1 ${Harm} to anyone who crosses that area."}
        fire: {does: smokes, text: "The whistle on ${outlet} now works. Sounding it is loud, and draws ${horde}."}
      after: Dead guests have left their cold rooms, and clog the passages. While the party pushes through, ${horde} get a free move.
      person:
        at: elsewhere
        role: A very old cellist, who has survived the cold by sitting against warm pipes.
        doing: Fingering a tune on one blue forearm, inside three bathrobes.
        wants: To be given a warm coat and taken along, since the pipes go cold when ${control} is worked.
        crossed: Plays the cello to keep warm. That draws ${horde}.
        offers: To play once in any area that the party names, which draws ${horde} there.
        knows: That the tap of ${outlet} throws water hard enough to flatten a crowd.
      log:
        - Sent the steam to the urn, and opened its tap as the staff came in. They went down flat. The kick broke my thumb.
        - The urn will hold them off, if somebody is willing to stand at the tap.
    lift:
      control:
        name: the lift brake
        at: [Porter’s alcove, Furnace room, Floor pantry, Portrait landing]
        text: A long brake lever stands beside a diagram. The old lift is balanced by an iron tank of water.
        works: Ropes run inside the walls. Far off, ${outlet} rumbles up into the air.
        beat:
          name: The lift attendant
          text: The dead attendant has both gloves locked round the lever. He asks “Which floor?” and headbutts anyone who hesitates.
          things: An old floor directory, a banknote for a tip, a shoehorn, and his folding stool.
          ways: ["${check wits standard 1}", "${check force standard 1}"]
          fail: He breaks your nose. Your next roll is ${position bad}.
          partial: He lets go, and screams “Going down!” That is loud.
      outlet:
        name: the lift’s counterweight
        at: [Grand lobby, Mirror gallery, Pump room, Bedroom corridor, Portrait landing]
        text: An iron tank as big as a car rests in a shallow pit, on a rope. A porter’s cap sticks out from under it.
        works: The tank hangs overhead. Cutting its rope drops it for good, which thins ${horde} or blocks one doorway (the party chooses). The crash is loud.
      barrier:
        name: the stuck lift
        text: The stairs have fallen in. A brass and velvet lift is stuck between floors, with six pairs of shoes showing.
        works: With its brake off, the lift slides down and wedges where the party can climb through it.
        force: They can climb the sharp ironwork of the shaft.
        beat:
          name: Room for one more
          who: all
          text: Six dead guests stand packed inside, facing the front. A seventh lies at their feet. They keep still so long as nobody speaks, touches them or meets their eyes.
          ways:
            - Stare at the floor numbers, and hardly breathe ${check stealth standard 1}
            - Bundle them out before the gate shuts ${check force standard 2}
          fail: All six turn round. While you fight clear, ${horde} get a free move.
          partial: You fall against the alarm bell, which is loud.
        after: The six guests are waiting with their arms through the gate. They deal 1 ${Harm} to whoever goes through first.
      needs:
        water: The lift’s balancing tank is dry, so they must first work ${other}.
      alone: Rain has kept the lift’s balancing tank full.
      meets:
        keys: {does: unlocks, text: "The housekeeper’s keys fit a catch beside ${control}. From there, the party can drop ${outlet} at a safe distance."}
        flood: {does: softens, text: "The floor beneath ${outlet} goes soft. Dropping the weight now opens a pit, which also traps ${horde}."}
      after: A lift rope snaps, and rips out through the wall. It deals 1 ${Harm} to whoever is in front.
      person:
        at: elsewhere
        role: A travel writer in a wheelchair, who has survived by keeping perfectly still whenever the staff come to dust.
        doing: Sitting rigid, with eyes shut, and hardly breathing.
        wants: To be wheeled out with the party when it leaves.
        crossed: Rings a handbell after the party. That is loud.
        offers: Notes on the hotel’s dead, which put one roll against ${horde} ${position good}.
        knows: That ${outlet} hangs by one rope once the brake is off, and would crush a crowd.
      log:
        - Free the brake, and the counterweight goes up on one old rope. It came down on eleven night staff once.
        - I keep a bread knife by the counterweight’s rope. I only need them all to stand underneath.
    keys:
      control:
        name: the housekeeper’s keys
        at: [Linen room, Cloakroom, Breakfast room, Maids’ dormitory]
        text: The keys hang from the belt of the dead housekeeper, who is running one grey finger along every surface.
        works: The keys come free. A label on the biggest names ${outlet}.
        beat:
          name: Inspection
          who: team
          text: The housekeeper stops only to stare at dirt. She carries long scissors, and stabs anyone who looks untidy.
          things: A full ashtray, a feather duster, clean aprons, and a crooked picture.
          ways: ["${check stealth standard 2}", "${check wits standard 1}"]
          fail: She stabs your arm, and you leave a trail of blood.
          partial: She shrieks for the maids, and ${horde} get a free move.
      outlet:
        name: the barred food store
        at: [Hotel kitchen, Valet garage, Breakfast room, Piano bar, Floor pantry, Furnace room]
        text: A deep store lies behind a locked brass grille. A ham hangs at the back. The bars have tooth marks.
        works: The dead will follow the smell of the ham inside. Locking the grille then traps ${horde}, but whoever turns the key takes 1 ${Harm}.
      barrier:
        name: the locked staff door
        text: An oak door says PRIVATE, and has three locks. An eye is pressed to the other side of one keyhole.
        works: The housekeeper’s keys fit all three locks.
        force: They can hack through the oak, while something stabs back through the gap.
        beat:
          name: The house detective
          who: all
          text: The dead hotel detective waits behind the door. He searches everyone for stolen silver, and beats them with a cosh until they confess.
          ways:
            - Ask whether he knows who you are ${check charm standard 1}
            - Fling a teaspoon down the passage ${check aim standard 1}
          fail: He hits you in the mouth. Your next roll to talk is ${position bad}.
          partial: He blows his whistle after you, which is loud.
        after: The detective is waiting behind the door with his cosh. He deals 1 ${Harm} to whoever goes through first.
      needs: {}
      meets:
        lift: {does: shakes, text: "A dead porter falls out of the wall beside ${outlet}. He deals 1 ${Harm} to anyone who passes."}
        alarm: {does: summons, text: "Dead waiters gather at ${outlet}, with carving knives. They deal 1 ${Harm} to anyone who passes."}
      after: The housekeeper has come for her keys, scissors open. She deals 1 ${Harm} to whoever carries them.
      person:
        at: outlet
        role: A kitchen porter who has looked at the ham every day for months, and talks of nothing else.
        doing: Reaching through the grille with a bent toasting fork.
        wants: To be given the ham from ${outlet}, which would leave no bait for the dead.
        crossed: Rattles the grille and howls. That is loud.
        offers: To scout ahead, so that everyone’s rolls in one beat are ${position good}.
        hides: ${npc.they} pushed another porter into the housekeeper’s path.
        knows: That the housekeeper cannot walk past a stain, which is the moment to take ${control}.
      log:
        - The guests will follow that ham anywhere. I locked thirty in the food store. I did not see that the chef was in there too.
        - The grille on the food store holds them. Turn the key quickly, and keep your fingers back.
    alarm:
      name: Bells
      control:
        name: the servants’ bell board
        at: [Porter’s alcove, Maids’ dormitory, Floor pantry, Hotel kitchen]
        text: Two hundred bell wires run from a mahogany board. One is labelled DINNER. The rest are twitching.
        works: Far off, ${outlet} booms. It sounds again each time that someone pulls the wire.
        beat:
          name: The nest of wires
          text: The dinner wire is deep among the others. Those lead to bedrooms, where dead guests have been ringing for help for months. They yank hard at any touch, and the wires cut.
          things: A buttonhook, nail scissors, a flat iron, and a list of the empty rooms.
          ways: ["${check wits standard 0}", "${check speed standard 1}"]
          fail: A wire slices your wrist, and you leave a trail of blood.
          partial: Bells jangle all over the board, which is loud.
      outlet:
        name: the dinner gong
        at: [Mirror gallery, Grand lobby, Tea terrace, Portrait landing, Ballroom]
        text: A bronze gong, as wide as a double bed, hangs beside a hammer on a wire. Gnawed bones are laid out in front.
        works: Each stroke is loud here, and draws ${horde} to be fed. Anyone in this area when they arrive rolls ${position bad}.
      barrier:
        name: the queue of dead diners
        text: Sixty dead guests in evening dress fill the way, waiting for dinner. They have chewed through their own gloves, and every head turns to you.
        works: The diners hear the gong, and rush off to join ${horde}.
        force: They can shove through the queue, while the diners stab at them with forks.
        beat:
          name: The head waiter
          who: all
          text: The dead head waiter stays at his desk. He puts a tie on anyone who is not properly dressed, and pulls it tight. Several guests lie behind his desk.
          ways:
            - Read a name from his book, and use it ${check wits standard 1}
            - Press something into his palm ${check charm standard 0}
          fail: The knot must be cut off you, and ${horde} get a free move.
          partial: You get by, half choked. Your next roll is ${position bad}.
        after: Some diners have come back unfed, with their forks. They deal 1 ${Harm} to whoever goes through last.
      needs: {}
      meets:
        water: {does: bares, text: "The gong’s wire is laid bare beside ${other-outlet}. The party can now sound ${outlet} from there too."}
        keys: {does: commands, text: "Dead staff line up at ${outlet} for orders. Whoever shows ${other} can have them hold one doorway there, so that ${horde} lose a move."}
        gas: {does: sparks, text: "The wire of ${control} scrapes sparks from ${other-outlet}. The party can set off the gas from the bell board, whenever they choose."}
      after: The gong promised dinner, and none was served. Hunger gives ${horde} a free move.
      person:
        at: control
        role: A night porter with the forgetting, who still answers every bell, and is mauled a little more each time.
        doing: Buttoning a tunic, and watching the wires for a twitch.
        wants: To be told by someone in authority that the shift is over.
        crossed: Hurries off to answer a bell, and is heard screaming. That is loud.
        offers: To carry one small thing to any area outside the barriers, walking straight past the dead.
        knows: Which wire works ${outlet}, and that the guests all answer it.
      log:
        - Sounded the gong with nothing to serve. They came from every floor. They ate the band.
        - One pull on the dinner wire empties the corridors. Be sure that nobody you care for is near the gong.
    flood:
      tags: [drowning]
      control:
        name: the drainage pump
        at: [Furnace room, Pump room, Valet garage, Hotel kitchen]
        text: An old green pump with a great rocking arm stands over a well. It kept the spring from flooding the hotel.
        works: The pump starts to drain the hotel. Pipes gurgle all the way to ${outlet}.
        beat:
          name: The jammed arm
          who: team
          text: A drowned engineer is jammed under the pump’s iron arm, and must be dragged out. He clings to his rescuers. The arm will come down like a hammer when he is free.
          things: A sandbag, a bell rope, a case of mineral water, and an oiling ladder.
          ways: ["${check aim standard 1}", "${check force standard 2}"]
          fail: He pulls you under the arm. Your next roll is ${position bad}.
          partial: The arm crashes down, which is loud.
      outlet:
        name: the marble fountain
        at: [Grand lobby, Croquet lawn, Mirror gallery, Portrait landing, Swimming pool]
        text: A stone woman tips a jar over a cracked basin. Long hair hangs from the jar, which swivels.
        works: Warm sludge gushes from the jar. Aimed at ${horde}, it makes them lose a move. The floor is slick, so rolls to run here are ${position bad}.
      barrier:
        name: the flooded passage
        text: The carpet runs down into warm, yellow water, which reaches the ceiling. Pale figures stand upright under the surface.
        works: The pump drains the water from this passage.
        force: They can swim through, among the hands of the drowned.
        beat:
          name: The statues
          who: all
          text: The spring has coated the drowned guests in a crust of stone. Their eyes follow you. They stand close together, and any that is brushed breaks out and grabs.
          ways:
            - Thread between them with your arms up ${check stealth standard 1}
            - Topple the first into the rest ${check force standard 1}
          fail: A stone hand shuts on an ${Item}, and you must leave it behind.
          partial: One cracks open and screams, which is loud.
        after: The drowned have shed their crusts, and lie in the mud. They deal 1 ${Harm} to whoever goes through first.
      needs: {}
      meets:
        steam: {does: boils, text: "The jet from ${outlet} doubles in force. The first time that it is aimed at ${horde}, it thins them."}
        lift: {does: surges, text: "A swollen corpse washes out of ${outlet}. It deals 1 ${Harm} to anyone who passes."}
      after: Sludge wells up from every drain. The party’s first roll in the chase is ${position bad}.
      person:
        at: elsewhere
        role: A spa doctor who drinks the floodwater daily, and believes that it keeps the forgetting away.
        doing: Reciting the bones of the hand, and missing more each time.
        wants: To have help bottling some of the water, before ${control} drains the last of it.
        crossed: Follows the party, shouting that they have killed everybody. That is loud.
        offers: A real medical bag, which clears 1 ${Harm} from two people.
        knows: That the jar of ${outlet} can be aimed, and throws hard enough to knock down a crowd.
      log:
        - Whatever the pump lifts comes out of the fountain. Turn the jar on them, and they go over like bottles.
        - Ran the pump. The fountain knocked the porters flat. It also brought up what was left of the lifeguard.
    fire:
      tags: [fire, confinement, grief]
      control:
        name: the brandy burner
        at: [Breakfast room, Piano bar, Card room, Tea terrace]
        text: A silver serving trolley carries a spirit burner and six bottles of brandy. It is parked under a chimney hood.
        works: It burns tall and blue, and a torch can be lit from it. The smoke goes up the flue to ${outlet}.
        beat:
          name: The last match
          who: team
          text: A dead waiter has soaked the trolley, the floor and himself in brandy. He has the only matches. He wants to set a guest alight, and holds them by the collar to do it.
          things: A soda siphon, a dish cover, a cigar, and a wet napkin.
          ways: ["${check speed standard 2}", "${check charm standard 1}"]
          fail: Flame runs up your arm. Your next roll is ${position bad}.
          partial: Bottles smash all round you, which is loud.
      outlet:
        name: the blocked fireplace
        at: [Library, Grand lobby, Room 114, Ballroom, Portrait landing]
        text: All the chimneys meet behind this carved hearth. A pair of legs hangs down inside it, and kicks.
        works: Smoke fills this area down to the waist. Rolls to crawl past ${horde} here are ${position good}. Anyone who stands up takes 1 ${Harm}.
      barrier:
        name: the wall of mattresses
        text: Forty dry mattresses have been rammed into the way, and roped together. Something is moving between them.
        works: A torch lit at the burner sets the mattresses alight, and leaves only the springs.
        force: They can cut a tunnel through, past the dead who lie inside.
        beat:
          name: Light sleepers
          who: all
          text: Guests crawled between the mattresses to hide, and died there. Now they hang charred in a thicket of bare springs, and drag passers-by onto the wire.
          ways:
            - Find the wire that holds the rest ${check craft standard 1}
            - Jump through where it is thinnest ${check speed standard 2}
          fail: Hot wire hooks into you. While you unpick it, ${horde} get a free move.
          partial: The springs twang and clash, which is loud.
        after: The charred guests have pulled free of the springs. They deal 1 ${Harm} to whoever goes through last.
      needs:
        keys: The burner’s wick is in a locked drawer, so they must first get ${other}.
      alone: The wick is trimmed and ready.
      meets:
        steam: {does: blasts, text: "A smouldering corpse is blown out of ${outlet}. It deals 1 ${Harm} to anyone who passes."}
        gas: {does: feeds, text: "Flame gushes from ${outlet}. It deals 1 ${Harm} to anyone who crosses that area."}
      after: Fire has spread behind the panelling, and the passages are full of smoke. The party’s first roll in the chase is ${position bad}.
      person:
        at: outlet
        role: A jewel thief whose partner went up the chimney with the takings, stuck, and died there.
        doing: Talking up the flue, and being answered by kicks.
        wants: To have the dead partner pulled down out of ${outlet}. The corpse then crawls away.
        crossed: Smashes crockery near the party to bring the dead. That is loud.
        offers: A set of lock picks, which is an ${Item}.
        hides: ${npc.they} knew the flue was too narrow.
        knows: That smoke from any fire here comes out of ${outlet}.
      log:
        - Every chimney now smokes into one room. I crawled through it under the smoke, and the staff walked right over me.
        - They cannot find you in smoke, if you stay on your knees. Light the burner, and go to the blocked fireplace.
    gas:
      name: Gas
      tags: [fire, confinement]
      control:
        name: the gas valve
        at: [Furnace room, Porter’s alcove, Valet garage, Maids’ dormitory]
        text: The hotel still has gas lamps. An iron wheel here sends the gas to the passages or to the great chandelier.
        works: The passage lamps stop hissing. Far off, ${outlet} begins to hiss instead.
        beat:
          name: The lamplighter
          text: The dead lamplighter guards the wheel, with a leaking rubber hose. He pushes it into the mouth of anyone who looks tired, to help them sleep.
          things: A long brass pole, a wet towel, a bag of weights, and a clothes peg.
          ways: ["${check wits standard 1}", "${check aim standard 0}"]
          fail: You get a lungful and faint, and ${horde} get a free move.
          partial: Your head swims. Your next roll is ${position bad}.
      outlet:
        name: the gas chandelier
        at: [Ballroom, Card room, Grand lobby, Piano bar, Mirror gallery, Portrait landing]
        text: A chandelier with ninety gas jets has been lowered for dusting. Every jet is open, and a maid hangs tangled in it.
        works: Gas gathers here. A spark thrown from a doorway sets off one loud blast, which thins ${horde} and deals 2 ${Harm} to anyone inside.
      barrier:
        name: the gas-filled passage
        text: Every gas lamp along the way is turned on, and none is lit. The air ripples. Guests lie along the wall, as if asleep.
        works: The valve cuts off the gas to these lamps, and the air clears.
        force: They can run through the gas, and drag out whoever faints.
        beat:
          name: Have you a light?
          who: all
          text: A dead guest with no eyebrows strolls up, flicking a lighter. There is still gas lying along the ceiling. He has done this before.
          ways:
            - Knock the lighter from his hand ${check aim standard 2}
            - Persuade him to put it away ${check charm standard 1}
          fail: The ceiling flashes, and your hair catches. Your next roll is ${position bad}.
          partial: A pocket of gas goes off behind you, which is loud.
        after: The guests who lay along the wall have woken. They deal 1 ${Harm} to whoever goes through last.
      needs: {}
      meets:
        water: {does: floods, text: "The jets of ${outlet} start to howl. That is loud, and ${horde} get a free move."}
        alarm: {does: cracks, text: "A gas pipe cracks at ${control}. Fumes deal 1 ${Harm} to anyone who crosses that area."}
        fire: {does: warms, text: "A small gas cylinder comes loose beside ${control}. Lit and thrown at ${horde}, it thins them, once."}
      after: A pocket of gas explodes under the floorboards. It deals 1 ${Harm} to whoever is in front.
      person:
        at: elsewhere
        role: A pastry cook who keeps six hidden guests fed, from a gas ring fixed to a passage lamp.
        doing: Carrying a covered pot along the wall, in stockinged feet.
        wants: To have ${control} left as it is, or a promise to lead all seven out.
        crossed: Takes the six to find food. Later the party sees all seven walking with ${horde}.
        offers: Hot soup, which clears 1 ${Harm} from one character.
        knows: That turning the valve fills the area round ${outlet} with gas, ready to explode.
      log:
        - The big chandelier is down, with its jets open. Turn the gas valve, and that room is a bomb.
        - If I could get the staff under the chandelier with the gas on, one spark would do it. I would have to be outside.

  hordes:
    staff:
      name: the Staff
      tags: [body-horror]
      text: Two hundred porters, maids and waiters, in white gloves stiff with blood. They take a guest’s luggage, then the coat, and then the skin, which they fold and hang up.
      sign: Starched cloth creaks. Empty coat hangers chime together, hundreds of them.
      quirk: They must carry away any luggage. Dropping a bag or an ${Item} makes them lose a move, each time.
      closing: Bolts slam at every entrance. You hear the rest of the staff lining up behind them, rank upon rank, and then one polite cough.
      beat:
        name: Allow me
        who: all
        text: White gloves come from all sides, undoing straps and buttons. A maid murmurs “So sorry,” with tears running down her face, and slides her nails under your skin.
        ways:
          - Dismiss them, as though born to it ${check charm standard 1}
          - Pick up a tray, and fall in behind ${check stealth standard 1}
        fail: They peel a strip from your arm. You leave a trail of blood.
        partial: They wrench your coat half off. Your next roll is ${position bad}.
      chase:
        name: Leaving without paying
        who: all
        text: No guest has ever been allowed to leave. The staff come at a silent run, still bowing, with coat hangers straightened into hooks.
        ways:
          - Spot where they will cut you off ${check wits standard 1}
          - Drive a luggage cart through them ${check force standard 1}
        fail: A hook catches under your collarbone. Your next roll is ${position bad}.
        partial: A hook tears your sleeve, and some skin with it.
    coach-party:
      name: the Late Arrivals
      text: Six coachloads of refugees who were promised beds, and have never lain down since. They have forgotten how to close their eyes. They mistake the living for warm beds, and crush them.
      sign: Hundreds of suitcase wheels rumble. Hoarse voices ask “Is there a room?”
      quirk: They are desperate to lie down. Throwing them a coat, a blanket or any key makes them lose a move, each time.
      closing: Coach doors hiss open outside, one after another. Wheels rumble up to every entrance, and hundreds of fists begin to beat.
      beat:
        name: So tired
        who: all
        text: They press in with dry, staring eyes, whispering that they are so tired. They drag people to the floor and lie down on them, one on top of another.
        ways:
          - Run across the tops of the cases ${check speed standard 1}
          - Throw them something that looks like a key ${check aim standard 1}
        fail: You are crushed under a dozen bodies. Your next roll is ${position bad}.
        partial: You crawl out with your scalp torn, and leave a trail of blood.
      chase:
        name: A vacancy
        who: all
        text: Somebody is leaving, so there must be a bed. They drop their cases and run, trampling their own families, with their hands out for the key.
        ways:
          - Shout a room number, and point ${check charm standard 1}
          - Heave their own trunks back at them ${check force standard 2}
        fail: They drag you down, and you fall one area behind the others.
        partial: One hangs on to your belt. Your next roll is ${position bad}.

  ways_out:
    discreet-stair:
      name: the hidden stair
      at: [Library, Room 114, Piano bar, Turkish bath]
      text: A wall panel hides a private stair to the street. The door at the end has no handle on the outside.
      needs:
        keys: The panel is locked, so they must first get ${other}.
      alone: The panel opens when a carved rose is pressed.
      meets:
        fire: {text: "Smoke from ${other} drifts out by this stair, and blinds whatever waits. Rolls here are ${position good}."}
      beat:
        name: The photographers
        who: all
        text: Dead reporters have waited at the street door for months. They seize every face and twist it towards their cameras, whichever way the body is pointing.
        ways:
          - Walk out under a coat, close to the wall ${check stealth standard 1}
          - Tell them who is coming down next ${check charm standard 1}
        fail: They wrench your neck badly before you pull free.
        partial: One rakes your cheek, and follows you down the street.
    luggage-run:
      tags: [confinement]
      name: the luggage chute
      at: [Cloakroom, Valet garage, Linen room, Furnace room]
      text: A slope of steel rollers leads out to the street, through a flap that opens only outwards. Empty trunks stand ready.
      meets:
        lift: {text: "The jolt of ${other-outlet} has freed the rusty rollers, so rolls here are ${position good}."}
        flood: {text: "Sludge from ${other} has greased the rollers. The first person slides out with no roll."}
      beat:
        name: Handle with care
        who: all
        text: Dead baggage men stand along the rollers. They seize anyone who comes by, and break their limbs to fit them into a trunk.
        ways:
          - Ride a trunk past them at full speed ${check speed standard 1}
          - Label yourself as already packed ${check wits standard 1}
        fail: They slam a lid on your legs, and you tumble out, limping.
        partial: You are thrown off the end, and land hard in the street.
    marquee:
      name: the wedding doors
      at: [Ballroom, Palm house, Portrait landing, Grand lobby]
      text: Tall doors lead out to the road. They are barred on the inside, and were opened only for newly married couples.
      meets:
        alarm: {text: "Half of the guests outside have gone looking for ${other-outlet}, so rolls here are ${position good}."}
        steam: {text: "Steam from ${other} vents outside these doors, and hides the first person, who needs no roll."}
      beat:
        name: The send-off
        who: all
        text: Dead wedding guests line the path outside. They ran out of rice long ago, and throw broken glass. They all want to kiss the couple.
        ways:
          - Toss a bouquet as far as you can ${check aim standard 1}
          - Put your head down, and charge ${check force standard 1}
        fail: You are passed along the row, and every kiss has teeth in it.
        partial: You get through with your hair full of glass.

  noise:
    early:
      - text: A card lies where the party has just walked. It says THERE HAS BEEN A COMPLAINT, in blood.
        effect: ${horde} get a free move.
      - text: Behind the walls, hundreds of bedsprings creak at once.
        effect: Move ${horde} one area towards the party.
      - text: Someone has laid out a clean sheet for each character, cut to the length of a body.
        effect: The party’s next roll is ${position bad}.
    middle:
      - text: Door chains are being slid off, all over the hotel.
        effect: Stray dead deal 1 ${Harm} to whoever is last into the next area.
      - text: Soft shoes hurry by inside the wall, dozens of pairs.
        effect: ${horde} go two areas towards the party.
      - text: Heavy suitcases have been stacked across the way that the party came.
        effect: The doorway that they last used is blocked. Clearing it is loud.
      - text: A second card says THE MANAGEMENT WILL BE WITH YOU SHORTLY. The ink is wet.
        effect: The next roll to talk to the dead is ${position bad}.
      - text: A band strikes up somewhere, and somebody is being made to sing.
        effect: The music covers the sound of ${horde}, who get a free move.
    last:
      - text: Every clock strikes noon. Every door in the hotel opens.
        effect: From now on, ${horde} ignore the noise marker, and go towards the party.
      - text: Close behind each of them, a voice hopes that they have enjoyed their stay.
        effect: Put the ${Throng|lower} marker on the party’s area, and play its beat.

  papers:
    plan_title: For your comfort
    plan:
      - Should a bell ring continuously, please dress and wait to be collected.
      - Our staff may enter at any hour. There is no need to wake.
      - Guests who are unable to leave will be charged for a further night.
    log_title: Duty manager’s handover book
    log:
      - {text: "The maids have started turning down the guests. I found the couple from 212 folded at the foot of their bed.", tags: [body-horror]}
      - A guest asked my name today, and I had to look at my badge. I believe it is somebody else’s jacket.

  ties:
    - ${pc} finds a suitcase labelled with ${pc.their} own surname. Ask whose it was. There is one useful ${Item} inside.
    - ${pc} has always carried a brass key from this hotel. Ask what ${pc.they} hoped it opened. It locks one ordinary door, so that ${horde} lose a move.
    - A dead porter touches his cap to ${pc}, who was once kind to him. Ask how. Once, he steps in front of ${horde}, who lose a move.
    - ${pc} washed dishes here one summer. Ask who was kind. ${pc.they can} tell what any one control does, at a glance.
    - ${pc} finds a wedding photograph, and is at the edge of it, not smiling. Ask why. ${pc.their} first roll to talk to the dead is ${position good}.
    - ${pc} finds an envelope addressed to ${pc.them}, never delivered. Ask who sent it. A warning inside puts one roll at a control ${position good}.
    - ${pc} once slipped out of here without paying. Ask who was left with the bill. ${pc.they know} where the way out is.
    - The hotel soap smells of something that ${pc} had lost. Ask what comes back. ${pc.their} next roll after smelling it is ${position good}.
