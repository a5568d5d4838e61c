Motel:
  arrival:
    - The sign says NO VACANCY. Every curtain in the motel is drawn, and at every one a finger holds the edge a little way open.
    - Cars fill the road for a mile, all empty. Bare footprints lead from each of them to the motel. None leads back.

  zones:
    Front court:
      floor: Ground floor
      layout: court
      read:
        - Orange doors run away on three sides of you. Each has a spyhole, and one by one the spyholes go dark.
        - These people only stopped for the night. Their number plates come from everywhere that you had hoped was safe.
      areas:
        Motor court:
        Reception:
        Ice alcove:
        Carports: {outdoor: true, furniture: [cars, pillars], front: open, text: "Thin poles hold up a long tin roof. Knock one out, and the rest follow."}
        Coach stop: {tags: [confinement], outdoor: true, furniture: [bus, benches], text: "A coach sags on flat tyres. Its luggage hold would hide four people, and latches from outside."}
        Putting green: {outdoor: true, furniture: [golf], text: "Plastic grass muffles every step. A bucket of golf balls stands by a waist-high windmill."}
      complications:
        - A roof box springs open, and tips a whole kitchen onto the ground.
        - A dead man in a vest is strapping something to a car roof. The bundle kicks.
        - Every curtain in the row opens by the width of one finger.
    Pool garden:
      floor: Ground floor
      layout: yard
      read:
        - Concrete palm trees lean over the paving. The smell of coconut oil almost covers the other smell.
        - Wet footprints cross the tiles in front of you. It has not rained for a week.
      areas:
        Sun terrace: {role: main, outdoor: true, furniture: [parasols, deckchairs], text: "Big parasols stand in concrete bases. Two people could roll one along on its side, and hide behind it."}
        Swimming pool:
        Back gate:
        Pump shed: {furniture: [pumps, barrels], text: "Tubs of pool powder hide any smell, and make the eyes stream. The door bolts from outside."}
        Barbecue corner: {outdoor: true, furniture: [kitchen, long-table], text: "Long forks hang from a brick grill. Striking the cook’s iron triangle is loud."}
        Changing huts: {furniture: [bathing-huts], text: "The doors stop at the knee, so feet show. Wet towels hang over them, heavy enough to smother a face."}
      complications:
        - The wind lifts a parasol. A dried-up body was curled beneath it, and starts to uncurl.
        - {text: "A swimming ring rolls to their feet, with a hand still gripping it.", tags: [body-horror]}
        - {text: "A whistle blows. A dead lifeguard is holding something down, and looks up at them.", tags: [drowning]}
    Roadhouse:
      floor: Ground floor
      layout: hall
      read:
        - Road maps lie open on every surface. On each one, every route has been tried in pencil and crossed out.
        - It smells of old frying. Someone has been round with the coffee pot, and has filled the cups with gravel.
      areas:
        Cocktail lounge: {role: main, furniture: [bar, booths], text: "High red booths hide anyone seated. The jukebox has a battery, and one song left in it."}
        Breakfast room:
        Diner porch: {role: entry, furniture: [benches, statues], text: "The screen door claps shut behind anyone who lets it go. A carved bear would block it."}
        Grill kitchen: {furniture: [kitchen, barrels], text: "Drums of old fat stand by the stove. One would grease the whole floor."}
        Games room: {furniture: [billiard-table, game-cabinets], text: "The pool table takes four people to shift, and as many to shift back. The cues are weighted."}
        Manager’s flat:
      complications:
        - {text: "A dead waitress stops at someone’s elbow, and waits for the order with her pencil through her hand.", tags: [body-horror]}
        - A rack of postcards starts to turn. All of them have been written, and none has an address.
        - A plate is set down nearby, under a tin lid. The lid lifts a little, from inside.
    Long wing:
      floor: Ground floor
      layout: corridor
      read:
        - The same picture of a lake hangs every ten steps. Behind the wall, someone is keeping pace with you.
        - DO NOT DISTURB hangs from every handle. Some of the cards are still swinging.
      areas:
        Carpeted passage: {role: main, furniture: [cabinets], text: "The doors are thin, and lift off their hinges to make shields. Every whisper carries to the rooms."}
        End room:
        Family room: {furniture: [double-bed, cots], text: "A folding bed stands open on a fierce spring. It slams up into the wall with whatever is on it."}
        Coin laundry: {furniture: [washers], text: "A sock full of coins lies on a dryer. The guests’ unwashed clothes smell just like the dead."}
        Room 114: {furniture: [double-bed, toilets], text: "Someone spent weeks here, and drilled a peephole in every wall. A shape in the bed is only pillows."}
        Maids’ closet: {furniture: [trolleys, shelves], text: "A laden cart would hide one person under its towels. It pulls hard to the left."}
      complications:
        - A fist comes through the wall beside them, and a voice says that some people are trying to sleep.
        - A door opens as far as its chain. The screws start to come out.
        - A bill slides out from under a door. It lists the party by name, and one name is crossed out.
    Sunset wing:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - Pink light soaks through the nylon curtains. The floor gives at each step, and gives again a moment after you.
        - Shoes have been left out in pairs, to be cleaned. All of them point towards you.
      areas:
        Upper landing: {role: main, furniture: [rug, sofas, plants], text: "The boards creak everywhere but along the walls. The carpet is loose, and could be pulled from under a crowd."}
        Balcony:
        Honeymoon suite:
        Linen store: {furniture: [shelves], text: "Sheets are stacked to the ceiling, and would knot into a long rope. Feather pillows burst into a blizzard."}
        Smokers’ room: {furniture: [bed, armchairs], text: "The reek of tobacco hides anyone’s scent. The glass ashtrays are thick, and fly straight."}
        Salesman’s room: {furniture: [dummies, bed], text: "Six shop dummies stand about in sample raincoats. The dead attack them as readily as people."}
      complications:
        - Someone’s leg goes through the floor to the knee. Underneath, a hand takes off the boot.
        - A woman’s voice behind a door asks if that is you, darling, and whether you got the ice.
        - Brown bathwater spreads from under a door. Someone on the other side is lapping it up.
    Staff basement:
      floor: Basement
      level: -1
      layout: tunnels
      read:
        - There is no orange paint here. Something is dragging hundreds of beds about, a little at a time.
        - A sign says THE GUEST MUST NEVER SEE YOU. Something just ahead steps back out of your light.
      areas:
        Cart tunnel: {role: main, furniture: [hoist, bins, pipes], text: "Canvas hampers hang from a ceiling rail. One good push carries a rider the length of this area."}
        Wash house: {furniture: [washers, washing-lines], text: "A hand-wound mangle takes a double sheet. It would draw in a sleeve, and not give it back."}
        Furniture store: {furniture: [wardrobes, mattresses], text: "Spare wardrobes stand in rows, like dominoes. Most of them are empty."}
        Lost property: {role: inner, furniture: [shelves, trunks], text: "Forty years of suitcases are shelved by room number. The top rows would come down at a tug."}
        Furnace room: {furniture: [furnace, pipes], text: "Vents from the bedrooms meet here, and carry the sound of breathing. An iron poker hangs by the furnace."}
        Staff bunks: {furniture: [cots, lockers], text: "Peach overalls hang on the bunks. Dead guests look past anyone in one, until that person speaks."}
      complications:
        - {text: "A hamper tips over. The bundle that rolls out has been tucked in very tightly, and is trying to speak.", tags: [confinement]}
        - A row of service bells begins to jangle, and every room wants something.
        - {text: "A heap of wet sheets sits up, and sucks the cloth into the shape of a mouth.", tags: [confinement]}

  hazards:
    - name: The sunbathers
      at: Sun terrace
      who: all
      sign: Plastic straps creak, as a lot of people turn over together.
      text: The dead lie on loungers in tight rows, dried almost black. They seize anyone whose shadow falls across them.
      ways:
        - Judge the light, and keep your shadow clear ${check wits standard 1}
        - Hurdle the loungers before they sit up ${check speed standard 1}
      fail: A lounger snaps shut on you with a crash, which is loud.
      partial: A dry hand twists your ankle. Your next roll is ${position bad}.
    - name: The slow dance
      tags: [body-horror]
      at: Cocktail lounge
      who: all
      sign: Shoes drag in time, and somebody hums the same four notes.
      text: Dead couples circle the floor from wall to wall, long since grown together. They pull in anyone who has no partner, and squeeze.
      ways:
        - Ask one to dance, and lead it across ${check charm standard 1}
        - Keep step behind a turning couple ${check stealth standard 1}
      fail: You are crushed from arm to arm, while ${horde} get a free move.
      partial: Your partner wails when you leave, which is loud.
    - name: The wrong room
      at: Carpeted passage
      sign: A key scratches at one lock, and then at the next.
      text: A huge dead trucker fills the passage, trying his key in every door. He beats anyone he meets against the wall, for taking his room.
      things: A tray of dirty plates, loose brass numbers, and an empty room standing open.
      ways:
        - ${check charm standard 1}
        - ${check craft standard 2}
      fail: He slams you into the plaster, which is loud.
      partial: He wrenches your arm as you pass. Your next roll is ${position bad}.
    - name: Turning down
      at: Upper landing
      who: all
      sign: A sheet cracks in the air, and a hand smooths it flat.
      text: Two dead maids have spread sheets over the whole floor. They beat any lump flat with steam irons, including people.
      ways:
        - Cross without leaving a wrinkle ${check stealth standard 1}
        - Throw a shoe onto the far corner ${check aim standard 0}
      fail: They tuck you in, hard. You tear loose and leave an ${Item}.
      partial: An iron catches your ankle. Your next roll to run is ${position bad}.
    - name: The hamper rail
      at: Cart tunnel
      who: all
      sign: Iron wheels rumble overhead, and wet canvas bumps the wall.
      text: A dead laundryman sends full hampers down the rail, one after another. Each weighs as much as two people, and some have arms hanging out.
      ways:
        - Run in the gap between two hampers ${check speed standard 1}
        - Catch one, and heave it back ${check force standard 2}
      fail: An arm drags you along, while ${horde} get a free move.
      partial: A hamper jumps the rail and the rest crash into it, which is loud.
    - name: Under the bed
      tags: [confinement]
      at: Family room
      who: all
      sign: The edge of a bedspread lifts, and drops.
      text: Two dead guests hid under the beds on the last night. They drag in anyone who passes, and clamp a hand over the nose and mouth.
      ways:
        - Whisper that it is all over now ${check charm standard 0}
        - Spring from mattress to mattress ${check speed standard 1}
      fail: You are smothered until your ears ring. Your next roll is ${position bad}.
      partial: Nails rake your shin, and you leave a trail of blood.
    - name: The sagging roof
      at: Carports
      sign: Tin ticks and groans, and something heavy rolls over on it.
      text: Guests climbed onto the tin roof to get away, and died there. It bellies down over the only path, and one pole has started to bend.
      things: A car jack, a pair of skis, a canoe, and elastic luggage straps.
      ways:
        - ${check craft standard 1}
        - ${check force standard 2}
      fail: A body slides onto you and clings. Your next roll is ${position bad}.
      partial: It holds until you are past, and then falls. That is loud.

  systems:
    power:
      control:
        name: the portable generator
        at: [Carports, Pump shed, Furnace room, Coin laundry]
        loud: true
        text: A guest has wired it into the motel’s own fuse box. Its owner is still holding on to the frame.
        works: The engine rattles, and every television in the motel starts to hiss. The party sees a pink glow from ${outlet}.
        beat:
          name: Not for sharing
          who: team
          text: The dead owner has wound the starting cord tight round his wrist. He bites anyone who touches his machine.
          things: A deck chair, a cool box, a wad of banknotes, and garden shears.
          ways: ["${check charm standard 1}", "${check force standard 1}"]
          fail: He screams “Thief!” in your face, which is loud.
          partial: He hangs on to the cord, while ${horde} get a free move.
      outlet:
        name: the neon arrow
        at: [Motor court, Sun terrace, Cocktail lounge, Upper landing, Furniture store]
        text: This sign was taken down for repair, and stands on a wheeled frame. It says SLEEP HERE.
        works: The arrow flashes, and draws ${horde} to whichever adjoining area the party points it at. Its frame is live, and deals 1 ${Harm} to bare hands.
      barrier:
        name: the electric partition
        text: A padded steel partition has been run across the way. Its motor is dead, and something is scratching the other side.
        works: The generator feeds the partition’s motor, and it folds aside.
        force: They can cut through the padding, and squeeze between the steel ribs.
        beat:
          name: The reunion
          who: all
          text: Beyond it are the dead of a school reunion. They search each chest for a name badge, and dig with their nails where there is none.
          ways:
            - Greet one as your oldest friend ${check charm standard 1}
            - Write yourself a likely badge ${check wits standard 0}
          fail: They stab you with a badge pin, and you leave a trail of blood.
          partial: They hold you for a photograph, while ${horde} get a free move.
        after: The reunion has linked arms across the gap. Breaking through deals 1 ${Harm} to whoever goes first.
      needs: {}
      meets:
        flood: {does: electrifies, text: "The ground round ${outlet} becomes damp and live. Anyone who walks right up to the sign takes 1 ${Harm}."}
        alarm: {does: wakes, text: "Every television near ${outlet} starts ringing like a telephone, and wakes the guests there. They deal 1 ${Harm} to anyone who passes."}
        gas: {does: lights, text: "Poison seeps along the cable duct, and glows pink round ${outlet}. Rolls in that area are ${position bad}."}
      after: Lamps come on over the party wherever it goes. The next roll to hide is ${position bad}.
      person:
        at: elsewhere
        role: A sign painter who arranged to meet a sister at the first motel with its lights on.
        doing: Holding two coats, and rehearsing what to say to her.
        wants: To have ${outlet} lit. ${npc} then sees the sister among ${horde}, and asks to leave with the party.
        crossed: ${npc} goes to signal with a torch and shout the sister’s name, which is loud.
        offers: Rubber gloves, which make ${outlet} safe to turn.
        knows: That the dead go wherever ${outlet} points.
      log:
        - Lit the arrow to test it. Forty of them went just where it pointed. It was pointing at the Hendersons’ room.
        - The dead follow the neon arrow. Wear gloves to turn it, because the frame is live.
    alarm:
      control:
        name: the wake-up call dial
        at: [Reception, Maids’ closet, Staff bunks, Linen store]
        text: A brass dial books the guests’ wake-up calls. A peg in any hole makes their telephones ring.
        works: The party can now ring the telephones, whenever someone is at the dial. They hear a muffled jangle from ${outlet}.
        beat:
          name: Three hundred pegs
          text: The dial is jammed with old pegs, and its spring is wound tight. Pulling the wrong peg spins the dial like a saw.
          things: The call sheet, eyebrow tweezers, a rubber doorstop, and a box of cocktail sticks.
          ways: ["${check wits standard 0}", "${check speed standard 2}"]
          fail: The dial slices your fingers, and you leave a trail of blood.
          partial: The bell inside the dial goes off, which is loud.
      outlet:
        name: the heaped telephones
        at: [Ice alcove, Changing huts, Games room, Room 114, Smokers’ room]
        text: Somebody has dragged dozens of bedside telephones here by their long wires, and put a quilt over them.
        works: Each call is loud here, and draws ${horde}. They stop to answer, and lose a move. Anyone still here must face them.
      barrier:
        name: the crowd of sleeping dead
        text: Fifty dead coach passengers sleep upright on their suitcases, packed across the way. Their mouths are red. A card says WAKE-UP CALL BOOKED.
        works: The sleepers get up to answer the ringing telephones, and do not come back.
        force: They can crawl over the sleepers’ laps, and kick free of those who wake.
        beat:
          name: The head count
          who: all
          text: The dead tour guide has stayed behind, counting. She hooks passers-by round the throat with her umbrella, and hauls until they stop struggling.
          ways:
            - Tell her that you are the driver ${check charm standard 1}
            - Knock the umbrella from her hand ${check aim standard 1}
          fail: She chokes you until you sag. Your next roll is ${position bad}.
          partial: She shrieks that she has found you, which is loud.
        after: The sleepers’ suitcases lie all over the way. Climbing over them gives ${horde} a free move.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It is wound with a hand crank.
      meets:
        power: {does: connects, text: "Every telephone line in the motel comes alive. The party can now ring ${outlet} from any area, without going back to ${control}."}
        steam: {does: softens, text: "Steam in the wall sets ${outlet} ringing, and scalded guests come to answer. They stay, and deal 1 ${Harm} to anyone who passes."}
        keys: {does: unlocks, text: "The pass key unlocks a microphone on ${control}. Naming any area into it draws ${horde} there."}
      after: A telephone rings beside the party, and a voice tells the whole motel where they are. That gives ${horde} a free move.
      person:
        at: control
        role: A night clerk whose memory is going, and who has stayed awake for days, waiting for a morning call.
        doing: Reading a name badge upside down, and practising the name.
        wants: To hear ${control} ring, and to be told that the shift is over.
        crossed: ${npc} starts knocking on doors to wake the guests in person, which is loud.
        offers: The guest register. Once, it tells the party what is in any one area.
        knows: That the dead always answer ${outlet}, and where those are.
      log:
        - Moved all the phones to one place. Ring them, and the guests all go there. It is the only way that I can cross the court.
        - The guests cannot leave a telephone ringing. Be well away from the heap when you call.
    keys:
      control:
        name: the key return box
        at: [Reception, Diner porch, Back gate, Carpeted passage]
        text: A steel box says EARLY DEPARTURES. The pass key is inside, under hundreds of others.
        works: The party has the pass key. Its tag says that it also opens ${outlet}.
        beat:
          name: The hand in the slot
          text: A dead guest has his arm stuck in the box, and his fist round the pass key. His other hand is free, and goes for the eyes.
          things: A wire hanger, tiny bottles of conditioner, a receipt pad, and a claw hammer.
          ways: ["${check craft standard 1}", "${check charm standard 2}"]
          fail: He bangs your head on the steel box, which is loud.
          partial: His thumb finds your eye. Your next roll is ${position bad}.
      outlet:
        name: the luggage store
        at: [Coach stop, Games room, Coin laundry, Linen store, Furniture store]
        text: Behind a mesh door are the bags of guests who could not pay. One trunk keeps shifting.
        works: The pass key opens it. Luring ${horde} inside and locking it traps them. Whoever leads them in takes 1 ${Harm}, getting out again.
      barrier:
        name: the locked steel doors
        text: Two steel doors stand back to back, with a keyhole and no handle. Somebody is breathing between them.
        works: The pass key from the box unlocks both doors.
        force: They can batter both doors off their hinges.
        beat:
          name: The listener
          who: all
          text: A dead man who listened at keyholes stands between the doors. He lunges at the smallest sound, and crushes whoever made it.
          ways:
            - Hold your breath, and slide by ${check stealth standard 1}
            - Pin him behind the open door ${check force standard 1}
          fail: He squeezes, with his ear on your heart. Your next roll is ${position bad}.
          partial: He screams back the last thing you said, which is loud.
        after: The dead listener waits with his ear to the door. He deals 1 ${Harm} to whoever goes first.
      needs: {}
      meets:
        alarm: {does: wakes, text: "A telephone rings inside a trunk in ${outlet}, and dead hands burst the lid. They deal 1 ${Harm} to anyone who goes inside."}
        gas: {does: taints, text: "Poison creeps through a vent into ${outlet}. Anyone who goes in without a wet cloth or a mask makes their next roll ${position bad}."}
      after: The guests hear the pass key jingle, and snatch at it from all sides. Whoever carries it takes 1 ${Harm}.
      person:
        at: outlet
        role: A travelling piano tuner whose bags were held against an unpaid bill.
        doing: Fishing through the mesh with a curtain rod.
        wants: To get the trunk out of ${outlet}, unopened. ${npc} then sits beside it, humming, until it goes quiet.
        crossed: ${npc} beats on the mesh, and the thing in the trunk howls back. That is loud.
        offers: A tuning fork. Once, its note makes ${horde} lose a move.
        hides: The trunk holds a friend who was bitten, and has turned.
        knows: That the pass key is in ${control}, and that this store would hold a crowd.
      log:
        - Got thirty of them into the luggage store, and locked it with the pass key. Somebody has to go in first. We drew straws.
        - The luggage store would hold every guest we have. Only the pass key locks it.
    flood:
      tags: [drowning]
      control:
        name: the main drain wheel
        at: [Pump shed, Wash house, Coin laundry, Grill kitchen]
        text: A blue iron wheel stands on a pipe as thick as a waist. A plate says OVERFLOW DRAINS TO HOT TUB.
        works: Every drain in the motel gargles. The party hears water thundering into ${outlet}.
        beat:
          name: The hair trap
          who: team
          text: The wheel is bound with a rope of wet hair, which runs into the pipe. Something at the other end pulls back.
          things: Disposable razors, a jug of drain cleaner, and an aluminium pole.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: The wheel spins back and crushes your fingers. Your next roll is ${position bad}.
          partial: Something in the pipe screams as the hair tears, which is loud.
      outlet:
        name: the hot tub
        at: [Sun terrace, Putting green, Barbecue corner, Cocktail lounge, Furniture store]
        text: A twelve-seat tub stands on loose bricks, with a drain hose hanging over its side. It is dry.
        works: It fills. Kicking out a brick tips it over, which is loud and makes ${horde} lose a move. Anyone else in the wave takes 1 ${Harm}. Set upright, it refills.
      barrier:
        name: the flooded passage
        text: The floor has sunk, and green water fills the way to the roof. A rubber swimming cap turns slowly in it.
        works: The wheel opens the drain under this water, which runs away and leaves slime.
        force: They can swim through under the roof, blind, along a rope.
        beat:
          name: Morning lengths
          who: all
          text: The drowned are still swimming, face down in the slime. They climb onto anyone in their way, and push that person’s head down.
          ways:
            - Learn their turns, and cross between lanes ${check wits standard 1}
            - Take a run, and slide the whole way ${check speed standard 1}
          fail: You come up choking on slime. Your next roll is ${position bad}.
          partial: You are slimed to the neck, and leave a green trail.
        after: The swimmers have spread slime over the whole way. The next roll to run is ${position bad}.
      needs:
        keys: The wheel is padlocked, so they must first get the key from ${other}.
      alone: The wheel’s padlock has rusted away.
      meets:
        power: {does: charges, text: "A heater starts up inside ${outlet}, and the water boils. Tipping the tub over ${horde} now thins them."}
        cold: {does: packs, text: "Ice pours down the drains into ${outlet}. Tipping the tub now buries the crowd in slush, and traps ${horde}."}
      after: Water has welled up through every floor, and drags at the feet. That gives ${horde} a free move.
      person:
        at: outlet
        role: A hitch-hiker who has been hiding behind the hot tub, and has not dared to sleep.
        doing: Eating dry cereal, one silent flake at a time.
        wants: To be led to a safer hiding place.
        crossed: ${npc} bolts alone, and is caught. The screaming is loud.
        offers: A trick for keeping still. One character’s next roll to hide is ${position good}.
        knows: That the drains empty into ${outlet}, and which brick to kick to tip it.
      log:
        - The drains empty into the hot tub now, and the tub is only up on bricks. Kick one out and it would flatten a crowd.
        - Tipped the hot tub over a crowd of them, and it swept me off my feet too. Stand behind it.
    gas:
      name: Gas
      control:
        name: the fumigator’s poison tank
        at: [Coach stop, Pump shed, Maids’ closet, Furnace room]
        text: A fumigator’s yellow tank feeds two hoses. A tap sends the poison down one or the other.
        works: The tap swings over, and the second hose stiffens. The party hears canvas filling at ${outlet}.
        beat:
          name: The man in the mask
          text: The dead fumigator stands over the tap, breathing through a cracked mask. He sprays poison into the mouth of anything that moves.
          things: A shower curtain, a bin lid, wet towels, and a box of glass tumblers.
          ways: ["${check aim standard 1}", "${check stealth standard 2}"]
          fail: You cannot stop coughing, which is loud.
          partial: The spray blurs your eyes. Your next roll is ${position bad}.
      outlet:
        name: the fumigation tent
        at: [Carports, Changing huts, Breakfast room, Family room, Salesman’s room]
        text: Striped canvas covers half of this area, with a hose running in under it. Its flaps lace shut.
        works: It fills with poison. Unlacing it while ${horde} are here blinds and thins them, once. Whoever unlaces it takes 1 ${Harm}.
      barrier:
        name: the cloud of poison
        text: A split hose whips about in a mustard-coloured cloud. The paint has blistered off everything near it.
        works: The tap cuts off the split hose, and the cloud settles.
        force: They can run through with wet towels over their faces.
        beat:
          name: Those who ignored the notice
          who: all
          text: Guests who breathed the poison lie on their backs, with their limbs curled up tight. At a footstep they all start to kick and bite.
          ways:
            - Dance through between the legs ${check speed standard 1}
            - Roll a bottle ahead to set them off ${check aim standard 0}
          fail: You are kicked flat, and ${horde} get a free move.
          partial: Poison gets in your eyes. Your next roll is ${position bad}.
        after: The kicking dead have stirred up the settled poison. Whoever is last through takes 1 ${Harm}.
      needs: {}
      meets:
        power: {does: blows, text: "An electric fan starts up inside ${outlet}. A long cord lets the party blow the poison over ${horde}, without unlacing the tent."}
        keys: {does: equips, text: "The pass key opens a box of gas masks beside ${outlet}. Wearing them, the party can hide safely inside the tent."}
        fire: {does: blisters, text: "Heat from the stove pipe splits a seam of ${outlet}. Poison leaks out, and deals 1 ${Harm} to anyone who passes close."}
      after: Poison has seeped through the vents, and everyone’s eyes stream. The party’s next roll is ${position bad}.
      person:
        at: outlet
        role: A seed merchant who left next spring’s seed under the canvas, in sealed tins.
        doing: Rolling beans in a wet napkin, to see if they will sprout.
        wants: Help to drag the tins out of ${outlet}. Helping gives ${horde} a free move.
        crossed: ${npc} goes in alone, and collapses among the tins. That is loud.
        offers: A sack of dried beans. Spilling it makes ${horde} lose a move.
        knows: That ${control} will fill this tent, and that the poison blinds the dead.
      log:
        - One of them blundered into the fumigator’s tent, and came out blind. Imagine opening it on the whole crowd.
        - The tap sends the poison into the striped tent. Whoever unlaces it gets a lungful too.
    fire:
      tags: [fire]
      control:
        name: the gas stove
        at: [Cocktail lounge, Reception, Barbecue corner, Upper landing, Staff bunks]
        text: Pine logs sit in an iron stove, over a bottle of camping gas. Its pipe wanders off through a wall.
        works: The stove lights, and the party can carry off a burning log. They smell smoke coming out at ${outlet}.
        beat:
          name: The last match
          text: The lighter button is broken, and gas is pooling in the stove. Someone must get a flame to it from well back.
          things: Motel matchbooks, paper umbrellas, a bottle of rum, and a drinking straw.
          ways: ["${check aim standard 1}", "${check craft standard 1}"]
          fail: The gas goes up with a thud, which is loud.
          partial: The flash dazzles you. Your next roll is ${position bad}.
      outlet:
        name: the broken stove pipe
        at: [Ice alcove, Changing huts, Room 114, Linen store, Wash house]
        text: A tin pipe has come apart at head height. A pillow has been stuffed into the end.
        works: Pulling out the pillow fills the area with smoke. Rolls to hide here are then ${position good}, but anyone who ends a beat here takes 1 ${Harm}.
      barrier:
        name: the wall of mattresses
        text: Damp mattresses are rammed into the way, ten deep, and wired together. A match will not light them.
        works: A burning log from the stove is hot enough to burn the mattresses away.
        force: They can tear a tunnel through the stuffing and the sharp springs.
        beat:
          name: Bedsprings
          who: all
          text: A tangle of sharp bedsprings is left. The dead man who built the wall is crawling through the wire towards the party.
          ways:
            - Trample a road through the wire ${check force standard 2}
            - Unhook a gap, out of his reach ${check craft standard 1}
          fail: The springs close on your pack, and skewer an ${Item}.
          partial: A coil catches your leg and drags the rest down, which is loud.
        after: The wall’s dead builder is tangled across the gap. He deals 1 ${Harm} to whoever is last.
      needs: {}
      meets:
        gas: {does: fuels, text: "Poison gas seeps into ${outlet}. Holding a torch to the pipe throws a jet of flame that thins ${horde}, once."}
        steam: {does: boils, text: "The stove overheats the water pipes, and boiling spray bursts out beside ${control}. It deals 1 ${Harm} to anyone who passes close."}
        flood: {does: rots, opens: true, text: "Water from the drains soaks into ${barrier}. The wall slumps, and leaves a gap at the top."}
      after: The fire has got inside the walls, and smoke pours from every crack. The next roll to run is ${position bad}.
      person:
        at: elsewhere
        role: The motel’s owner, who built half of it by hand and knows what the walls are made of.
        doing: Carrying a bucket of water, and sniffing the air for smoke.
        wants: To be escorted to ${control}, and to stand guard there with the bucket.
        crossed: ${npc} runs through the motel shouting “Fire!”, which draws ${horde} to the party.
        offers: To pull down a weak wall on ${horde}, once, so that they lose a move.
        knows: That the smoke comes out at ${outlet}, and that the dead cannot see in it.
      log:
        - The stove pipe is broken, and fills a room with smoke. Stood in it while they went by. One touched my face, and went on.
        - Pull the pillow out of the stove pipe, and they cannot see you for smoke. Do not stay in it long.
    steam:
      tags: [fire]
      control:
        name: the hot water lever
        at: [Furnace room, Grill kitchen, Linen store, Coin laundry]
        text: Solar tanks have been boiling the motel’s water for months. A red lever chooses between STAFF and GUESTS.
        works: The lever swings to GUESTS. The party hears the pipes hammer, and water hissing at ${outlet}.
        beat:
          name: Too hot to hold
          who: team
          text: The lever has seized, and would blister a hand. The joint below it spits boiling water at every knock.
          things: An ironing board, a belt, bath mats, and a stack of phone books.
          ways: ["${check force standard 2}", "${check aim standard 1}"]
          fail: The joint scalds your legs. Your next roll is ${position bad}.
          partial: The pipes howl, which is loud.
      outlet:
        name: the shower stalls
        at: [Changing huts, Swimming pool, Room 114, Smokers’ room, Staff bunks]
        text: Plastic cubicles stand in a row, each with a shower on a long hose. A shape waits behind every curtain.
        works: The showers run boiling. Hosing ${horde} with one makes them lose a move. The dead bather in that stall deals 1 ${Harm} to whoever reaches in.
      barrier:
        name: the jet of steam
        text: A pipe has split from floor to ceiling. A white blade of steam screams across the way.
        works: The lever sends the hot water elsewhere, and the split pipe empties.
        force: They can run through the steam, wrapped in wet quilts.
        beat:
          name: The complainers
          who: all
          text: Dead guests have stood in the steam for months, waiting to complain. They seize anyone who passes, and their wet clothes are scalding hot.
          ways:
            - Apologise, and offer a free night ${check charm standard 1}
            - Barge through, shoulder first ${check force standard 1}
          fail: One holds you against its chest. Your next roll is ${position bad}.
          partial: One finds its voice and screams, which is loud.
        after: The split pipe spits out a last gush of boiling water. Whoever goes first takes 1 ${Harm}.
      needs: {}
      meets:
        alarm: {does: empties, text: "The dead bathers leave ${outlet} to look for the ringing telephones. The party can now use the hoses safely."}
        fire: {does: boils, text: "The pressure doubles at ${outlet}. Hosing ${horde} now thins them as well, once."}
        cold: {does: fogs, text: "Cold pipes turn the spray at ${outlet} into thick fog, with the dead groping in it. Rolls there are ${position bad}."}
      after: Steam has leaked everywhere, and the party must grope along. That gives ${horde} a free move.
      person:
        at: elsewhere
        role: A long-distance driver who boils drinking water on the staff’s hot pipes, and has stayed healthy by it.
        doing: Counting bottles of boiled water, with both hands wrapped in socks.
        wants: Help to fill every bottle while the pipes are still warm. Helping gives ${horde} a free move.
        crossed: ${npc} hammers on the pipes in a rage, which draws ${horde} to that area.
        offers: A hot meal, which clears 1 ${Harm} from one person.
        knows: That the hoses at ${outlet} will run hot enough to drive back the dead.
      log:
        - Turned a shower hose on one of them, with the lever at GUESTS. It backed off. The one in the stall did not.
        - With the lever at GUESTS, the showers run boiling. The hoses reach right across the room.
    cold:
      control:
        name: the ice maker
        at: [Ice alcove, Grill kitchen, Wash house, Upper landing]
        text: A steel cabinet makes ice for the whole motel. A chart shows where its delivery pipe runs.
        works: The machine shudders and starts to freeze. The party hears ice rattling along a pipe to ${outlet}.
        beat:
          name: The feed screw
          text: A bitten guest climbed inside to cool down, and his legs are jamming the blades. He drags in anyone who lifts the lid.
          things: An ice pick, a metal scoop, a luggage stand, and a length of garden hose.
          ways: ["${check force standard 1}", "${check stealth standard 1}"]
          fail: He slams the lid on your shoulders, which is loud.
          partial: He is slow to shift, and ${horde} get a free move.
      outlet:
        name: the ice chute
        at: [Motor court, Sun terrace, Breakfast room, Carpeted passage, Cart tunnel]
        text: A steel spout says FREE ICE. Its lever is scored by teeth.
        works: Pulling its lever covers the ground with ice, which is loud. Crossing the ice makes ${horde} lose a move. Rolls to run on it are ${position bad}.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It runs on its own bottle of gas.
      meets:
        flood: {does: fouls, text: "Dirty water freezes in ${outlet}, which spits out jagged lumps. They deal 1 ${Harm} to whoever pulls the lever."}
        steam: {does: glazes, text: "Mist from the vents freezes into one smooth sheet at ${outlet}. The dead cannot stand up on it, so it traps ${horde}."}
      after: The ice pipe bursts, and sprays cubes under the party’s feet. The next roll to run is ${position bad}.
      person:
        at: outlet
        role: A rodeo rider with a twisted knee, who was left behind by friends because of it.
        doing: Sitting on a suitcase, holding out a bucket.
        wants: To have ${control} started, and ice for the knee, so as to walk out.
        crossed: ${npc} crawls after the party, begging not to be left again, which is loud.
        offers: To dodge about in front of ${horde}, once, so that they lose a move.
        knows: That the dead never look where they put their feet.
      log:
        - Emptied the ice chute in front of them. They went down in heaps. They kept coming, on their elbows, but slower.
        - The guest in 208 was bitten, and went looking for ice. Since then the chute has been running pink.

  hordes:
    overnighters:
      name: the Overnighters
      text: Hundreds of travellers who fled here and were turned away. They have not slept since. They drag down anyone warm, and lie on them, biting.
      sign: Suitcase wheels drone, and door handles are tried one after another.
      quirk: They lose a move at a doorway marked DO NOT DISTURB, even in handwriting.
      closing: You hear suitcase wheels, thousands of them, coming in off the road. Fists start on every way in, and voices beg for a room.
      beat:
        name: Any room at all
        who: all
        text: They close in, grey with tiredness, holding out money. They pull the party to the ground and lie down on top, layer upon layer.
        ways:
          - Recommend a place just down the road ${check charm standard 1}
          - Fling a room key over their heads ${check aim standard 1}
        fail: A rib cracks under the weight. Your next roll is ${position bad}.
        partial: One burrows into your coat with its teeth. You leave a trail of blood.
      chase:
        name: An early start
        who: all
        text: They see people leaving, and believe that the road has opened. They stampede, breaking heads with their luggage to be first.
        ways:
          - Stay ahead of the wheels ${check speed standard 1}
          - Step into a doorway, and let them pass ${check stealth standard 1}
        fail: A trunk knocks you down, and an ${Item} is trampled to bits.
        partial: One hangs on your pack, begging for a lift. Your next roll is ${position bad}.
    housekeepers:
      tags: [body-horror, confinement]
      name: the Housekeepers
      text: The maids of every motel on this road, with hands bleached to the bone. They strip whatever they find in a room. Their carts are heaped with sheets, hair and skin.
      sign: Knuckles rap twice, and many voices sing out, “Housekeeping.”
      quirk: They stop to clean up any wrecked area, and lose a move. Wrecking an area is loud.
      closing: You hear carts crash against every way in, one behind another. Then hundreds of knuckles rap twice.
      beat:
        name: Stripping the room
        who: all
        text: They work inwards from the edges. They pull plastic sacks over people’s heads, and feel for an edge of skin to peel.
        ways:
          - Pick up a cloth, and work your way out ${check stealth standard 1}
          - Overturn a cart, and climb across ${check force standard 1}
        fail: A sack is knotted over your face. Your next roll is ${position bad}.
        partial: They peel a strip from your arm, and you leave a trail of blood.
      chase:
        name: Nothing leaves dirty
        who: all
        text: The carts come on three abreast, crushing whatever they meet. The maids run behind them with open bottles of bleach.
        ways:
          - Cut a corner too tight for the carts ${check wits standard 1}
          - Send a mop through the leading wheels ${check aim standard 1}
        fail: A cart pins you, and they start scrubbing. Your next roll is ${position bad}.
        partial: Bleach soaks you, and you leave a trail that they can smell.

  ways_out:
    station-wagon:
      name: the packed station wagon
      at: [Carports, Motor court, Barbecue corner, Coach stop, Cart tunnel]
      text: It faces a boarded gateway, which only a ramming from this side would burst. It is loaded to the roof, and its dead driver is waiting.
      needs:
        keys: Its keys were handed in, so they must first get them from ${other}.
      alone: The keys are in the driver’s mouth.
      meets:
        cold: {text: "Ice from ${other-outlet} has melted under the luggage, which slides out easily. The first roll here is ${position good}."}
      beat:
        name: Making room
        who: all
        text: There is no space until the luggage is thrown out. The sacks hold the driver’s family, and he attacks anyone who touches them.
        ways:
          - Hurl the sacks at whatever is following ${check aim standard 1}
          - Persuade him to get out and check the tyres ${check charm standard 1}
        fail: He slams the door on your arm, again and again.
        partial: One sack is still aboard as you drive off, and it is moving.
    bathroom-window:
      name: the bathroom window
      at: [Room 114, Changing huts, Games room, Reception]
      text: A toilet here has a frosted window onto the lane. Its steel bars can be unscrewed only from inside.
      meets:
        steam: {text: "Damp from ${other-outlet} has softened the wall round the bars. Everyone rolls ${position good}."}
        gas: {text: "Poison from ${other-outlet} has drifted outside, and has half blinded the porter. The first roll is ${position good}."}
      beat:
        name: Without paying
        who: all
        text: The dead night porter waits outside with the bill. He grabs each person when they are halfway through, and drags them over the broken glass.
        ways:
          - Dive out, and roll past him ${check speed standard 2}
          - Point out a mistake in his sums ${check wits standard 1}
        fail: He shakes you by the ankles, until an ${Item} falls out.
        partial: He scratches your neck, and starts walking after you.
    watchers-passage:
      tags: [confinement]
      name: the watcher’s passage
      at: [Maids’ closet, Salesman’s room, Cocktail lounge, Staff bunks]
      text: A long mirror is really a door. Behind it, a spy passage runs past the backs of the bathroom mirrors, to an outer hatch that is bolted within.
      needs:
        power: Its electric catch has no power, so they must first work ${other}.
      alone: The mirror opens if it is pressed at one greasy spot.
      meets:
        alarm: {text: "The sound of ${other-outlet} has turned the guests’ heads away from their mirrors. Everyone rolls ${position good}."}
      beat:
        name: One-way glass
        who: all
        text: A dead guest stands at every mirror, brushing bare gums. If one sees a light or hears a step, it lunges through the glass.
        ways:
          - Feel your way along in the dark ${check stealth standard 1}
          - Run, and let the mirrors burst behind you ${check speed standard 2}
        fail: You are dragged over a basin of broken glass before you tear free.
        partial: One sees you, and keeps level with you through wall after wall.

  noise:
    early:
      - text: Along the whole row, door chains are slid off.
        effect: The next roll to pass unseen is ${position bad}.
      - text: Somebody bangs on a wall for quiet. The next room takes it up, and the next.
        effect: Move ${horde} one area towards the party.
      - text: A toilet flushes in an adjoining area, and then a tap runs.
        effect: Put the noise marker on an area next to the party.
    middle:
      - text: The guests have given up on the doors, and are coming through the plaster.
        effect: The guests join ${horde}, and the whole crowd gets a free move.
      - text: Suitcases are being put out, all along the way that the party came.
        effect: The doorway behind the party is blocked. Clearing it is loud.
      - text: A coach rolls in off the road with no engine, and its door folds open.
        effect: Its passengers join ${horde}, whose next beat deals 1 more ${Harm}.
      - text: A living voice screams that this room is taken.
        effect: Put the noise marker on the nearest person in the cast.
      - text: Three hundred travel alarms go off, a few seconds apart, and are slapped quiet.
        effect: Move ${horde} two areas towards the party.
    last:
      - text: It is checking-out time. Every door stands open, and every bed is empty.
        effect: From now on ${horde} ignore noise, and go towards the party in every move.
      - text: Every guest in the motel starts to scream that they cannot sleep.
        effect: Put ${horde} in an area next to the party. All rolls to hide are ${position bad} from now on.

  papers:
    plan_title: Welcome, traveller
    plan:
      - You are here. Please remember your room number, as staff cannot.
      - If someone knocks and says that they are the manager, ring the desk and check.
      - Our walls are thin. Kindly remember who can hear you.
    log_kind: note
    log_title: Night desk, handover notes
    log:
      - Full again. Nobody has checked in since March, and we are fuller every night.
      - Found a key in my pocket for number 9. Went to look. My things are all in there.

  ties:
    - ${pc} has a key to this motel in one pocket, and no idea why. Ask who else had one. It locks one doorway, once, so that ${horde} lose a move.
    - A torn page of the register shows that ${pc} stayed here. Ask who signed underneath. That person is among ${horde}. Once, calling the name makes them lose a move.
    - ${pc} was once stranded here for a week, and explored. Ask what was behind one door. ${pc.they know} where any one control is, and what it does.
    - A postcard of this motel is stamped and addressed in ${pc}’s writing. Ask who it was for, and why it was never sent. ${pc.their} next roll is ${position good}.
    - ${pc} spent every childhood holiday here. Ask who drove. ${pc.they remember} the hiding places, so ${pc.their} first roll to hide is ${position good}.
    - ${pc} knows a suitcase by the ribbon on its handle. Ask who tied it. There is a useful ${Item} inside.
    - ${pc} once lived in a motel for a year, and learned to read sounds through walls. Ask why. Once, ${pc.they hear} what is in an adjoining area.
    - ${pc} left here one night without paying. Ask what the hurry was. ${pc.their} first roll at the way out is ${position good}.
