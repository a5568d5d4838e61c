Parking garage:
  arrival:
    - The garage is a stack of black slots, too low for daylight to enter. Deep inside, one car door shuts. Then hundreds do.
    - The sign says SPACES, and the number is counting down. Nothing has driven in for months. From every level comes the scrape of keys along concrete.

  zones:
    Toll plaza:
      floor: Street level
      layout: concourse
      read:
        - Eight lanes of cars point at the daylight. From every driver’s window, an arm holds out a ticket.
        - Each windscreen has a star of cracks, at the height of a forehead. Somewhere one is still being made.
      areas:
        Pay lanes: {role: main, furniture: [car, barrier, cones], text: "Raised islands divide the lanes. The striped arms snap off easily, and are three metres long."}
        Ticket barrier:
        Lift lobby:
        Attendant’s office:
        Cycle racks: {furniture: [bicycles], front: open, text: "One bicycle is unlocked, and makes no sound. The rest would tangle into a fence."}
        Public toilets: {furniture: [toilets, sinks], text: "The steel door bolts from inside. A hand dryer still has a battery, and roars when touched."}
      complications:
        - A dead driver climbs out through a closed window, and asks what the hold-up is.
        - {text: "A pay machine starts to give change. It is giving teeth.", tags: [body-horror]}
        - The whole line of cars rolls forward by one length, and closes the gap that they were using.
    Short-stay hall:
      floor: Street level
      layout: hall
      read:
        - The ceiling is low enough to touch, and goes on for ever. You stop walking. Your footsteps take three more paces.
        - Everyone here meant to be twenty minutes. The windscreens have been wiped clean from the inside.
      areas:
        Parking deck:
        Stairwell:
        Spiral ramp:
        Charging bays:
        Trolley bay: {furniture: [trolleys], front: open, text: "Sixty shopping trolleys are nested in one long snake. It steers badly, and stops for nothing."}
        Key kiosk: {furniture: [counter], front: shutter, text: "Key blanks hang in hundreds, and chime in any draught. There is room for three under the counter."}
      complications:
        - A dead shopper sets down her bags behind them. Something in one of the bags is breathing.
        - A tin rolls out from under a car, and another one rolls after it.
        - Reversing lights come on beside them. The car has had no battery for months.
    Rental depot:
      floor: Street level
      layout: hall
      read:
        - Two hundred white cars stand in rows, all alike. One has a red handprint, and soon you pass it again.
        - It smells of pine air freshener. The little trees hang from every pipe, in thousands, and they are not enough.
      areas:
        Returns lane: {role: main, furniture: [cars], text: "Every car is unlocked, and would hide two people. Open doors make a row of gates that slow the dead."}
        Shuttle stop: {role: entry, furniture: [van, benches], front: open, text: "A minibus is wedged in the opening. The way in is through it, and its door folds shut by hand."}
        Car wash: {furniture: [brushes, barrels], text: "Anyone standing inside one of the tall brushes is invisible. The wax drum would make the floor a slide."}
        Tyre shop: {furniture: [tyres, cylinders], text: "Tyres are stacked in columns, and roll a long way. Overfilling one from the air bottle makes a loud bang."}
        Rental counter: {furniture: [queue, counter], text: "Belts on posts make a zigzag. The dead follow the zigzag to its end, however it is laid out."}
        Cash room: {role: inner, furniture: [sacks, safe, table], text: "Sacks of coins are stacked like sandbags. The door has a spyhole, and a drawer that slides through."}
      complications:
        - A voice in one of the cars tells them to turn round when possible. Other cars agree.
        - {text: "A dead agent walks slowly round one character, marking on a form where to cut.", tags: [body-horror]}
        - An airbag goes off, and throws something against the inside of a windscreen.
    Roof deck:
      floor: Top level
      level: 1
      layout: yard
      read:
        - The sky is a shock. Cars have been parked to spell HELP, and there were not enough for the P.
        - Grass grows along the white lines. Folding chairs stand in rows, all facing the way that help was to come from.
      areas:
        Open deck: {role: main, outdoor: true, furniture: [cars, grating], text: "The concrete falls gently to one drain. Every handbrake that is let off sends a car there."}
        Camper row: {outdoor: true, furniture: [vans, parasols], text: "Awnings join six vans into one street. Cutting a single rope drops the canvas on everyone beneath."}
        Salt store: {furniture: [heap, bins], text: "Road salt is heaped behind a board. Pull the pin, and it buries the doorway to the waist."}
        Tank house: {furniture: [tanks, pipes], text: "The steel tank booms like a drum. Its slatted walls let people see out without being seen."}
        Skaters’ corner: {outdoor: true, furniture: [ramp, van], text: "Plywood ramps lean against a van. The dead cannot climb the steep one, and two skateboards lie below it."}
      complications:
        - A bedsheet banner tears loose, and wraps itself round whoever is in front.
        - One of the seated dead points at the sky, and all the others stand up and wave.
        - {text: "A megaphone crackles, and a dead voice orders the next group to kneel. It is pointing at the party.", tags: [execution]}
    Members’ floor:
      floor: Top level
      level: 1
      layout: corridor
      read:
        - The painted floor squeals under your shoes. Each bay has a name plate, and each car has its owner.
        - All the glass here is tinted. You can see yourselves in every window, and the cars rock slightly as you pass.
      areas:
        Reserved row: {role: main, furniture: [cars, pillars], text: "A folding steel post lies in each bay. Raised and pinned, they would trip a crowd or stop a car."}
        Valet bays:
        Machine room:
        Polishing booth: {furniture: [car, shelves], text: "Plastic curtains turn people into blurs. A trolley for lying under cars runs without a sound."}
        Drivers’ lounge: {furniture: [sofas, lockers], text: "Peaked caps hang in a row. A slate lists each member’s name, and what makes them angry."}
        Car stacker: {furniture: [car-hoist, cars], text: "Cars sit on steel trays, two deep. A red handle lowers the top one onto whatever is below."}
      complications:
        - A back window slides down a little, and a ringed hand beckons.
        - A dead chauffeur opens a door for them, and takes an elbow to help them in.
        - A dust cover slides off. There was no car under it, only people standing close together.
    Long-stay basement:
      floor: Lowest level
      level: -1
      layout: tunnels
      read:
        - Dust has turned every car the same grey. HELP ME is written on one windscreen, backwards, from inside.
        - The air is warm and tastes of rubber. Your light reaches four pillars, and something is standing behind the fifth.
      areas:
        Bottom aisle: {role: main, furniture: [cars, pillars], text: "Round mirrors on the pillars show what is past each corner. Turned, they would bounce a lamp beam far away."}
        Impound bay:
        Oil trap: {furniture: [grating, pipes], text: "Loose grates cover a knee-deep pit of black sludge. With one lifted, it looks just like floor."}
        Sweeper bay: {furniture: [cones, forklift], text: "A pedal sweeper raises a wall of dust behind it. Traffic cones are stacked to the roof."}
        Lock-up row: {furniture: [drum-kit, trunks], front: shutter, text: "Tin doors swing up and over, and slam with a boom. One unit holds a band’s drums."}
        Sleepers’ corner: {furniture: [mattresses, crates], text: "People lived here long before the end. Their cardboard lanes turn twice, and are strung with warning cans."}
      complications:
        - A slab of ceiling drops onto a car. Whatever was inside can now get out.
        - Somebody coughs. The echo comes back from three sides, and one of them coughs again.
        - Something under a van is lapping up a pool of oil.

  hazards:
    - name: Exact change
      at: Pay lanes
      who: all
      sign: Seat belts creak, and paper flutters at waist height.
      text: The gaps between the lanes are lined with drivers’ arms. They take anyone on foot for the attendant, and pull them in at the window.
      ways:
        - Take each ticket, and say thank you ${check charm standard 1}
        - Run along the car roofs ${check speed standard 1}
      fail: The window winds up on your strap, and keeps an ${Item}.
      partial: One driver leans on the horn, which is loud.
    - name: The inspection
      tags: [body-horror]
      at: Returns lane
      sign: A patch of light slides along the floor.
      text: A dead inspector checks everything for damage, with a mirror on a pole. He prises off any part that is marked, and the party is covered in scars.
      things: Touch-up paint, paper seat covers, a pad of forms, and a spotless white car.
      ways:
        - ${check craft standard 1}
        - ${check aim standard 1}
      fail: He gets his tool under a scab. You leave a trail of blood.
      partial: He holds you for a second look, while ${horde} get a free move.
    - name: Waiting for the airlift
      at: Open deck
      who: all
      sign: Cloth flaps, and hoarse voices call, “Over here.”
      text: The dead stand all over the deck, waving shirts at a helicopter that never came. They trample anyone who seems to be getting ahead of them.
      ways:
        - Point, and shout that it is coming ${check charm standard 0}
        - Crawl through below their line of sight ${check stealth standard 1}
      fail: They stand on you to be seen better. Your next roll is ${position bad}.
      partial: They all cheer, which is loud.
    - name: Somebody’s space
      at: Reserved row
      sign: An electric motor whines, stops, and whines back again.
      text: A dead director is parking a huge silent car. She reverses hard at anyone on foot, and the wall behind her is dented and stained.
      things: A wheel chock, a can of white paint, a bag of golf clubs, and her name plate.
      ways:
        - ${check wits standard 2}
        - ${check speed standard 2}
      fail: The bumper crushes your knee. Your next roll to run is ${position bad}.
      partial: She misses you and hits the next car, which is loud.
    - name: The ones underneath
      at: Bottom aisle
      who: all
      sign: Buttons scrape on concrete, close to the ground.
      text: The dead crawled under the cars to hide, and were run over. They sweep the aisle with their arms, and drag in whoever they touch.
      ways:
        - Skim something metal far under a car ${check aim standard 0}
        - Step only where the dust is unswept ${check wits standard 1}
      fail: You are pulled under to the waist, while ${horde} get a free move.
      partial: One clings to your ankle. Your next roll to run is ${position bad}.
    - name: The full valet
      tags: [body-horror, fire]
      at: Car wash
      who: all
      sign: Wet leather slaps, and somebody whistles through no teeth.
      text: Four dead washers wait among the brushes, with buckets of battery acid. They sponge down anyone who comes through slowly.
      ways:
        - Go through faster than they can dip ${check speed standard 1}
        - Swing a brush into them ${check force standard 1}
      fail: The acid reaches your skin, and your scream is loud.
      partial: Your boots start to melt, and you leave a trail of black prints.
    - name: The trolley man
      at: Trolley bay
      who: all
      sign: A long rattle starts up, and gets nearer.
      text: A dead youth is shoving the whole line of trolleys from behind, and cannot see ahead. Its front end lashes from wall to wall.
      ways:
        - Catch the front, and wrench it aside ${check force standard 2}
        - Kick on the wheel brakes as they pass ${check craft standard 1}
      fail: The trolleys run you down, and ${horde} get a free move.
      partial: Half of the line rolls away and crashes, which is loud.

  systems:
    power:
      control:
        name: the electric bus
        at: [Charging bays, Shuttle stop, Open deck, Sweeper bay]
        text: The bus is plugged into the wall, and its dashboard screen offers to SUPPLY BUILDING. Forty dead passengers watch through the windows.
        works: The bus’s battery now powers the garage. The party hears a heavy rumble start up at ${outlet}.
        beat:
          name: Do not distract the driver
          who: team
          text: The screen is on the far side of the dead driver. He shuts the folding door on the neck of anyone who boards without paying.
          things: A fare box, a window pole, a lost umbrella, and a bell cord.
          ways: ["${check charm standard 1}", "${check aim standard 1}"]
          fail: The door closes on your throat. Your next roll is ${position bad}.
          partial: The passengers all beat on the windows, which is loud.
      outlet:
        name: the car turntable
        at: [Returns lane, Valet bays, Bottom aisle, Parking deck, Pay lanes]
        text: A steel disc for turning cars takes up most of the floor. A switch stands on a post in the very middle.
        works: The switch now spins the disc, which throws ${horde} off their feet, so that they lose a move. Whoever works it is surrounded, and makes their next roll ${position bad}.
      barrier:
        name: the electric turnstile
        text: A revolving gate of steel bars fills the way from floor to roof. Its motor is locked solid.
        works: Current from the bus frees the motor, and the turnstile goes round.
        force: They can bend two bars apart, and squeeze through within reach of the dead inside.
        beat:
          name: Going round
          who: all
          text: Three of its four compartments hold dead commuters. They claw at whoever rides in the fourth.
          ways:
            - Jump in and out on the same half turn ${check speed standard 1}
            - Ride round crouched below their arms ${check stealth standard 1}
          fail: Your arm is bent round a bar. Your next roll is ${position bad}.
          partial: One is dragged under the gate, screaming, which is loud.
        after: The commuters have got out, and stand in the way. They deal 1 ${Harm} to whoever goes first.
      needs: {}
      meets:
        water: {does: wets, text: "Foam wells up from the drain under ${outlet}, and hides the disc’s moving edge. Rolls to cross that area are ${position bad}."}
        haul: {does: tangles, text: "A loose steel rope catches on ${outlet}. Spinning the disc now sweeps the rope through the crowd, and thins ${horde}, once."}
        lift: {does: speeds, text: "Bolts shake loose from ${outlet}, and fly off. Each spin deals 1 ${Harm} to whoever works the switch."}
      after: The bus has opened its doors, and its passengers cross the party’s path. Going round them gives ${horde} a free move.
      person:
        at: control
        role: A bus cleaner who got the doors shut on forty passengers, and has guarded them since.
        doing: Sticking newspaper over the windows, one face at a time.
        wants: Help to tie the doors of ${control} shut, before the passengers get out.
        crossed: ${npc} tries it alone, and is pulled aboard. The screaming is loud.
        offers: A cargo strap. Tied across one doorway (the party chooses), it makes ${horde} lose a move.
        knows: That the bus can run the whole garage, and that ${outlet} starts with it.
      log:
        - The turntable runs off the bus. Spun it with twenty of them on, and they went down like skittles. The switch is in the middle.
        - The bus powers the turntable. It throws a crowd flat, but leaves you standing in the middle of them.
    haul:
      control:
        name: the tow truck’s winch
        at: [Tyre shop, Spiral ramp, Camper row, Bottom aisle, Parking deck, Pay lanes]
        loud: true
        text: The truck is boxed in, but its winch still runs. Steel cables lead away from it, through ducts in the ceiling.
        works: The winch grinds in, and locks. The party hears metal groaning at ${outlet}.
        beat:
          name: The tangled cable
          who: team
          text: The cable is tangled on its drum, and under great strain. Each loop that comes free whips across the truck.
          things: A wrecking bar, leather gauntlets, a pulley block, and a spare door.
          ways: ["${check force standard 2}", "${check craft standard 1}"]
          fail: A loop lays your arm open, and you leave a trail of blood.
          partial: The cable cracks against the cab, which is loud.
      outlet:
        name: the hooked van
        at: [Pay lanes, Parking deck, Returns lane, Reserved row, Lock-up row]
        text: A builder’s van has a cable hooked to its front. The cable goes up over a roof beam.
        works: The van hangs nose up. Knocking out the hook drops it, once, which is loud and thins ${horde} if they are here. Whoever knocks it out takes 1 ${Harm}.
      barrier:
        name: the pile of wrecked cars
        text: Three small cars have been rammed into the way, one on top of another. A steel cable is hooked to the lowest.
        works: The winch cable drags out the lowest car, and the others settle into an arch.
        force: They can crawl through the broken windows, past the drivers.
        beat:
          name: Still belted in
          who: all
          text: The dead drivers hang upside down from their belts, asking to be cut out. They catch anyone who passes beneath by the head.
          ways:
            - Promise that the ambulance is coming ${check charm standard 1}
            - Stoop, and scurry between them ${check speed standard 1}
          fail: Two of them twist your neck. Your next roll is ${position bad}.
          partial: One falls against a horn, which is loud.
        after: The arch of cars is slipping, and sheds glass and metal. Whoever is last through takes 1 ${Harm}.
      needs: {}
      alone: ""
      meets:
        power: {does: wakes, text: "Dead builders wake up inside ${outlet}, and lean out. They deal 1 ${Harm} to anyone who passes."}
        shutters: {does: snags, text: "A jolt sets ${outlet} swinging from side to side. Rolls to cross that area are ${position bad}."}
      after: A cable snaps, and lashes across the party’s path. Whoever goes first takes 1 ${Harm}.
      person:
        at: outlet
        role: A plasterer whose tools, food and bed are all inside the van.
        doing: Counting a few spilled tools into a bucket.
        wants: Help to get everything out of ${outlet}. Helping gives ${horde} a free move.
        crossed: ${npc} climbs in alone, and the whole load crashes down. That is loud.
        offers: To knock out the hook from a safe distance, with a scaffold pole, when the party signals.
        knows: That ${control} will lift the van, and just where it would come down.
      log:
        - Winched the van up, and knocked the hook out when they were underneath. Nine of them never got up.
        - The winch stands the builder’s van on end. One knock on the hook drops it. Use something long.
    shutters:
      control:
        name: the gate crank
        at: [Ticket barrier, Rental counter, Drivers’ lounge, Key kiosk]
        text: A big handle winds the chains for all the garage’s gates. Its pointer stands at MORNING. The other setting is EVENING.
        works: Chains run in the ceiling. The party hears ${outlet} shake loose, ready to fall.
        beat:
          name: The slipping handle
          who: team
          text: The catch has worn away, so the handle spins back hard the moment that anybody rests.
          things: A steering lock, a handful of tyre levers, and a coil of seat belt.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: The handle cracks your ribs. Your next roll is ${position bad}.
          partial: The chain shrieks at every turn, which is loud.
      outlet:
        name: the security grilles
        at: [Cycle racks, Trolley bay, Returns lane, Reserved row, Lock-up row]
        text: Lattice gates hang above every opening here, on one pull chain. The bottom rail is covered in tooth marks.
        works: Pulling the chain drops the grilles, and traps ${horde} if they are here. Arms reach through, and deal 1 ${Harm} to whoever pulls it. The grilles can be raised again.
      barrier:
        name: the steel gate
        text: A slab of yellow steel is down across the way. It says NO ENTRY BEFORE 4 PM.
        works: The crank’s chains haul this gate up into the ceiling.
        force: They can jack it up a little way, and roll underneath before it slips.
        beat:
          name: Oncoming traffic
          who: all
          text: Dead drivers have been waiting behind it, still gripping their steering wheels. They charge out in a line, and do not swerve.
          ways:
            - Stand tall, and wave them to one side ${check charm standard 1}
            - Meet them shoulder first ${check force standard 1}
          fail: You are run down, and ${horde} get a free move.
          partial: A steering column gashes you, and you leave a trail of blood.
        after: The dead drivers have turned round, and are charging back. The next roll to run is ${position bad}.
      needs: {}
      alone: ""
      meets:
        haul: {does: links, text: "The winch cable hooks the gate chains. Tugging it at ${other} now drops ${outlet}, with nobody in reach of the arms."}
        light: {does: baits, text: "A green SPACES sign can now be switched on over ${outlet}. Its glow draws ${horde} in underneath them."}
      after: A gate chain snaps, and whips down from the ceiling. Whoever is last takes 1 ${Harm}.
      person:
        at: outlet
        role: A courier who has not slept in five nights, for want of a door that shuts.
        doing: Pinching one arm, to stay awake.
        wants: To be left somewhere that locks, or taken out with the party.
        crossed: ${npc} falls asleep in the open, and is next seen at the front of ${horde}.
        offers: To run off whistling, once. That draws ${horde} to any area that the party names.
        knows: That ${control} frees these grilles, and that they would hold a crowd.
      log:
        - Wound over to EVENING, and dropped the grilles on a crowd of them. It held. Keep back from the lattice. Their arms are longer than they look.
        - Wind the crank, and one chain drops all the grilles. Wait until the whole crowd is inside.
    lift:
      name: Hoist
      control:
        name: the hoist brake lever
        at: [Car stacker, Lift lobby, Tyre shop, Oil trap]
        text: A long lever is lashed back with a tow rope. A plate says BALANCE LOAD BEFORE RELEASE.
        works: The car hoist runs free. The party hears chains rattle, and sees dust fall, above ${outlet}.
        beat:
          name: Under load
          text: Two tons are pulling on the rope. If it is cut carelessly, the lever will swing through whoever is cutting.
          things: A broken wing mirror, a bottle jack, a long broom, and sandbags.
          ways: ["${check aim standard 1}", "${check wits standard 2}"]
          fail: The lever knocks the wind out of you. Your next roll is ${position bad}.
          partial: The lever comes free with a clang, which is loud.
      outlet:
        name: the hoist’s concrete weight
        at: [Spiral ramp, Bottom aisle, Valet bays, Returns lane, Pay lanes]
        text: A concrete block hangs over a yellow square marked KEEP CLEAR. The square is stained. A release chain dangles beside it.
        works: Pulling the chain drops the block, which is loud. If ${horde} are lured onto the square, the first drop thins them, and later ones make them lose a move.
      barrier:
        name: the stuck car hoist
        text: A steel platform for cars is stuck halfway between the levels. The walls round it are smooth.
        works: With the brake off, the platform glides level. A long black car is still on it.
        force: They can climb the greasy rail beside the platform.
        beat:
          name: Sharing the platform
          who: all
          text: The car leaves only a narrow strip on each side. As the platform starts, its dead passengers open all four doors.
          ways:
            - Lean on a door until the trip ends ${check force standard 1}
            - Lie along the roof, and keep still ${check stealth standard 1}
          fail: You finish the trip on the back seat, and leave an ${Item} there.
          partial: A door scrapes the wall all the way, which is loud.
        after: The dead passengers have got out, and stand on the platform. They deal 1 ${Harm} to whoever boards first.
      needs:
        haul: Its ropes are slack, so they must first work ${other}.
      alone: Its ropes are sound, and its own weight will work it.
      meets:
        power: {does: automates, text: "A remote control lights up beside ${outlet}. The party can carry it off, and drop the block from any area."}
        alarm: {does: triggers, text: "The key from ${other} also works the hoist. A second button on the key drops ${outlet} from any area."}
        water: {does: greases, text: "Foam seeps into the hoist, and ${outlet} slips without warning. The next person to stand on the square takes 2 ${Harm}."}
      after: The hoist shakes lumps of concrete from the ceiling. Whoever is last takes 1 ${Harm}.
      person:
        at: control
        role: A mechanic who tied off the hoist on the first day, and flinches whenever it creaks.
        doing: Knotting and unknotting a piece of rope.
        wants: To be led to another zone, and asked no questions about the hoist.
        crossed: ${npc} hammers on the lever and runs. That is loud.
        offers: To drop ${outlet} on a signal, so that none of the party need stand near it.
        hides: ${npc.they were} paid to bring a family up on the hoist, and left them halfway.
        knows: That ${outlet} will crush anything on the yellow square.
      log:
        - Stood on the yellow square and whistled until they came, then jumped clear and pulled the chain. Repainted the square.
        - With the brake off, the chain drops the hoist weight on the yellow square. Never take your lunch there.
    air:
      tags: [confinement]
      control:
        name: the fan switch
        at: [Spiral ramp, Car stacker, Sweeper bay, Pay lanes]
        loud: true
        text: A red box has a dial marked OFF and CLEAR FUMES. Fans like jet engines hang in a line from it.
        works: The fans roar, and a gale blows through the garage. The party hears its own voices booming from ${outlet}.
        beat:
          name: The sooted sensor
          text: The fans start only when their sensor is dirtied with soot. It hangs over a car, whose dead driver gropes through the sunroof.
          things: A sooty tailpipe, oily rags, a tennis ball, and a stepladder.
          ways: ["${check aim standard 0}", "${check stealth standard 1}"]
          fail: The driver drags you through the windscreen, which is loud.
          partial: His nails open your calf, and you leave a trail of blood.
      outlet:
        name: the big air vent
        at: [Cycle racks, Skaters’ corner, Sleepers’ corner, Polishing booth, Car wash]
        text: A slatted steel vent, as tall as a door, is plastered with old parking tickets. It murmurs.
        works: A shout from any area now comes out only at this vent, and draws ${horde} here.
      barrier:
        name: the cloud of black dust
        text: Forty years of tyre dust have fallen from the ceiling, and will not settle. A hand put into it disappears.
        works: The fans blow the dust away, and leave only drifts along the walls.
        force: They can wade through blind, breathing through their sleeves.
        beat:
          name: The drifts
          who: all
          text: Some of the drifts are people who choked here, furred black all over. They rise, and cough the dust into any living mouth.
          ways:
            - Pelt each heap before you pass it ${check aim standard 1}
            - See which heaps the wind does not stir ${check wits standard 0}
          fail: Your lungs fill with it. Your next roll is ${position bad}.
          partial: You are blackened all over, and leave a trail of prints.
        after: The choked dead are on their feet, shedding dust. The party’s next roll is ${position bad}.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: The fans run from an emergency battery.
      meets:
        water: {does: froths, text: "Foam blows through the ducts, and piles up round ${outlet}. Anyone who crouches in it is hidden, with no roll."}
        alarm: {does: carries, text: "The ducts carry the car alarm to ${outlet}. With each press of the key, the party chooses whether it draws ${horde} there instead."}
      after: The gale blows the party’s smell straight to ${horde}, who get a free move.
      person:
        at: elsewhere
        role: A street singer who came for the echo, and can hardly breathe the stale air.
        doing: Mouthing a song without making any sound.
        wants: To have ${control} turned on, so as to breathe.
        crossed: ${npc} starts coughing, and cannot stop. That is loud.
        offers: To sing, once. If ${horde} are at ${outlet}, they stand and listen, which traps them.
        knows: That the fans carry every word to ${outlet}.
      log:
        - With the fans on, every shout comes out of the big vent. I called for help all night, and they all went there instead.
        - Start the fans, and shout from anywhere. They go to the big vent, so never shout when you are near it.
    light:
      control:
        name: the lighting box
        at: [Lift lobby, Rental counter, Drivers’ lounge, Lock-up row]
        text: A grey cabinet holds the timer for all the garage’s lights. Bloody fingerprints cover its one button.
        works: Strip lights flicker on all through the garage. The party sees a white glare from ${outlet}.
        beat:
          name: The economy setting
          text: The button gives only a moment of light, until someone jams it. A dead man comes closer in each spell of darkness.
          things: A plastic ice scraper, chewing gum, rubber floor mats, and a bicycle lamp.
          ways: ["${check craft standard 1}", "${check speed standard 2}"]
          fail: The light comes back, and he has your throat. Your next roll is ${position bad}.
          partial: He smashes a lamp with his face, which is loud.
      outlet:
        name: the floodlamps
        at: [Open deck, Polishing booth, Bottom aisle, Parking deck, Pay lanes]
        text: Four big lamps stand on a wheeled mast, with their heads hanging.
        works: Aiming the lamps at ${horde} makes the crowd lose a move. The lamps are hot, and deal 1 ${Harm} to bare hands.
      barrier:
        name: the pitch-dark passage
        text: The way is painted black, and swallows a torch beam. Metal ticks and drags across the floor inside.
        works: The lights come on here too, and show a safe path between strips of tyre spikes.
        force: They can crawl through the dark, feeling for the spikes with their hands.
        beat:
          name: The road crew
          who: all
          text: Dead road workers in shining jackets are laying the spikes. They seize anyone who comes near, and throw that person onto the spikes.
          ways:
            - Feint one way, and dart the other ${check speed standard 1}
            - Move their cones, and close their lane ${check wits standard 0}
          fail: A spike goes through your foot. Your next roll to run is ${position bad}.
          partial: A strip hooks your boot and rattles after you, which is loud.
        after: The road workers have moved the spikes. Whoever goes first takes 1 ${Harm}.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: The lights run from emergency packs, and are a dim brown.
      meets:
        shutters: {does: unlocks, text: "A hatch springs open beside ${outlet}, and stray dead climb out. They deal 1 ${Harm} to anyone who passes."}
        alarm: {does: strobes, text: "The car key now makes ${outlet} flash. The dead there can move only in jerks, so rolls against them are ${position good}."}
      after: The lights flare up wherever the party goes. The next roll to hide is ${position bad}.
      person:
        at: elsewhere
        role: A car thief who has lived here unseen for months, by knowing the dark.
        doing: Smearing soot over both hands, and keeping to the deepest shadow.
        wants: To leave with the party, since ${control} can put an end to the dark.
        crossed: ${npc} trails the party and sounds a horn, which draws ${horde} to them.
        offers: To lead the way through the shadows. Once, everyone’s roll to hide is ${position good}.
        knows: That ${outlet} are bright enough to stop the dead in their tracks.
      log:
        - Swung the floodlamps onto them, and they stopped with their hands over their faces. I had not seen the faces before.
        - The floodlamps stop them dead. Wrap your hands before you turn the mast.
    water:
      name: Foam
      control:
        name: the sprinkler valve
        at: [Tank house, Car wash, Stairwell, Oil trap]
        text: A red pipe has a wheel, a gauge and a brass gong. The needle shows a full tank of rainwater.
        works: The pipes knock, and the tank starts to empty. The party hears foam hissing from ${outlet}.
        beat:
          name: The glass bulb
          text: The valve opens only when a little red bulb is broken. It is high on the shuddering pipe, inside a wire guard.
          things: Wheel nuts, a radio aerial, an inner tube, and an oil drum.
          ways: ["${check aim standard 0}", "${check force standard 1}"]
          fail: You fall against the gong, which is loud.
          partial: The bulb is hard to hit, and ${horde} get a free move.
      outlet:
        name: the foam sprinklers
        at: [Parking deck, Pay lanes, Reserved row, Tyre shop, Bottom aisle]
        text: Brass nozzles stud the ceiling. The floor beneath them is painted, and slopes.
        works: Foam fills the area to the chest. Rolls to hide here are ${position good}, but the crawling dead deal 1 ${Harm} to anyone who fails one.
      needs: {}
      meets:
        power: {does: charges, text: "A live socket sparks on a long lead beside ${outlet}. Throwing it into the foam while ${horde} are there thins them."}
        air: {does: strips, text: "The air at ${outlet} becomes a blizzard of stinging foam. Rolls to run or aim there are ${position bad}."}
        lift: {does: oils, text: "Oil from the hoist leaks into the pipes, and pours from ${outlet}. The dead cannot stand up in it, so it traps ${horde}."}
      after: Foam has welled up from the drains, and hides every kerb. The next roll to run is ${position bad}.
      person:
        at: control
        role: A taxi driver who gives a cup from the tank to anyone who comes, and has kept a dozen people alive.
        doing: Filling screenwash bottles from the test tap, drop by drop.
        wants: Help to bottle the last clean water in the pipe. Helping gives ${horde} a free move.
        crossed: ${npc} beats the gong in a rage, which is loud.
        offers: Clean water and a dressing, which clear 1 ${Harm} from one person.
        knows: That foam will pour from ${outlet}, deep enough to hide in.
      log:
        - The foam is deep enough to hide in. They walked right past me. Somebody down there was holding my hand, and I came in alone.
        - Open the sprinkler valve, and one whole room fills with foam. They cannot see you in it. Mind the crawlers.
    alarm:
      control:
        name: the bucket of car keys
        at: [Key kiosk, Rental counter, Valet bays, Ticket barrier]
        text: Hundreds of car keys fill a mop bucket. One of them belongs to the last car with a good battery.
        works: The party has the key whose button sets off a car alarm, from any area. They hear ${outlet} chirp.
        beat:
          name: Trial and error
          text: A dead attendant sits counting keys, with the bucket between his knees. He breaks the fingers of anyone who dips in.
          things: A book of claim tickets, a magnet on a stick, and a jar of tips.
          ways: ["${check stealth standard 2}", "${check wits standard 0}"]
          fail: He bends your finger back until it cracks. Your next roll is ${position bad}.
          partial: The bucket goes over, which is loud.
      outlet:
        name: the yellow sports car
        at: [Charging bays, Car stacker, Camper row, Car wash, Lock-up row]
        text: A red light winks on its dashboard. Its paint is scratched all over by fingernails.
        works: Each press of the key sets off its alarm, which is loud and draws ${horde} here. Brushing against the car sets it off too.
      barrier:
        name: the queue of the dead
        text: The dead stand six abreast across the way, waiting for a broken machine. Each keeps glancing back, worried about a car.
        works: The whole queue runs towards the car alarm, and does not come back.
        force: They can push through the queue, while the dead claw them for going out of turn.
        beat:
          name: The woman at the front
          who: all
          text: One dead woman has stayed at the machine. She has fed it everything that she owns, and now she claws through other people’s pockets.
          ways:
            - Toss some change into the tray ${check aim standard 1}
            - Tell her that it is free today ${check charm standard 0}
          fail: She turns out your pockets, and posts an ${Item} into the slot.
          partial: She scratches at your eyes. Your next roll is ${position bad}.
        after: The woman has found a pair of pliers. She deals 1 ${Harm} to whoever is last.
      needs: {}
      alone: ""
      meets:
        light: {does: reveals, text: "The lights show the dead asleep under ${outlet}, and wake them. They deal 1 ${Harm} to anyone who passes."}
        lift: {does: shakes, text: "The alarm of ${outlet} goes off by itself. That draws ${horde} there, whoever is in their way."}
        air: {does: rocks, text: "Stray dead gather round ${outlet}, which is rocking in the gale. They deal 1 ${Harm} to anyone who passes."}
      after: The key’s button sticks, and every car near the party chirps. That gives ${horde} a free move.
      person:
        at: outlet
        role: A dentist whose last patient turned, and is in the boot of the yellow car.
        doing: Whispering apologies towards the car.
        wants: Help to open the boot. The dead patient walks away without a glance, and ${npc} joins the party.
        crossed: ${npc} forces the boot alone, and sets off the alarm. That is loud.
        offers: A dentist’s painkiller, which clears 1 ${Harm} from one person.
        knows: What the right key in ${control} looks like. Rolls there are ${position good}.
      log:
        - One key in the bucket sets off the yellow car from anywhere. They all go. I use it when I need to cross the floor.
        - Do not so much as brush the yellow car. Its alarm brings every one of them.

  hordes:
    owners:
      name: the Owners
      text: A thousand people who ran here for their cars, and never found them. Their keys have worn to points, and they stab at whatever they meet.
      sign: Hundreds of little buttons click, and nothing answers.
      quirk: They take any flashing light for their own car. Flashing a lamp or mirror at a wall makes them lose a move.
      closing: You hear keys scraping along the outside walls, thousands of them. They stop at every way in, and start to pick.
      beat:
        name: Have you seen it?
        who: all
        text: They crowd in, sobbing that they have to get home. They jab their keys into anyone that they can reach, and twist.
        ways:
          - Say that you saw it on another level ${check charm standard 1}
          - Roll under the nearest thing, and out ${check stealth standard 1}
        fail: A key goes in under your collarbone. Your next roll is ${position bad}.
        partial: A key scratches your back, and you leave a trail of blood.
      chase:
        name: Stop, thief
        who: all
        text: They see somebody leaving, and each is sure that it is in their car. They run, with their keys held out at eye level.
        ways:
          - Vault the rails that they must go round ${check speed standard 1}
          - Smash a windscreen, to make them look ${check aim standard 1}
        fail: They stab at your legs, and tear an ${Item} from you.
        partial: A key catches your calf. Your next roll is ${position bad}.
    pushers:
      tags: [body-horror]
      name: the Pushers
      text: Drivers who ran dry in the last traffic jam, and got out to push. They shove a wall of wreckage before them. The people whom they have run over are part of it, and still move.
      sign: Metal scrapes slowly over concrete, and many voices grunt together.
      quirk: They lose a move to add anything on wheels to their load. Rolling a car or bin at them is enough.
      closing: You hear metal grinding against every way in, and glass bursting. The whole street’s traffic is being pushed into the gaps.
      beat:
        name: All together now
        who: all
        text: The wreckage grinds forward, as wide as the area. Arms reach out of it, to hold people still until it arrives.
        ways:
          - Climb the wreckage, and cross their backs ${check speed standard 1}
          - Call out “Whoa!” like a foreman ${check charm standard 2}
        fail: You are ground along the wall. Your next roll is ${position bad}.
        partial: Torn metal opens your side, and you leave a trail of blood.
      chase:
        name: A rolling start
        who: all
        text: They break into a run, and the wreckage screams over the concrete. The crushed people inside it are screaming too.
        ways:
          - Judge where it will strike, and be elsewhere ${check wits standard 1}
          - Topple something heavy across its path ${check force standard 2}
        fail: The wreckage knocks you down, and drags an ${Item} under.
        partial: A loose wheel clips your leg. Your next roll is ${position bad}.

  ways_out:
    exit-ramp:
      name: the express ramp
      at: [Spiral ramp, Open deck, Reserved row, Returns lane]
      text: A walled ramp runs to the street, through steel flaps that open only outwards. A pickup with no engine stands ready to roll down it.
      meets:
        water: {text: "Foam from ${other-outlet} has run down the ramp, and the dead can hardly stand. The first roll is ${position good}."}
        haul: {text: "The cable of ${other} has swept half of the dead off the ramp. Everyone rolls ${position good}."}
      beat:
        name: No brakes
        who: all
        text: The dead are walking up the ramp. Each one that the pickup hits comes over the cab into the back.
        ways:
          - Heave them over the side ${check force standard 1}
          - Knock them down before it reaches them ${check aim standard 1}
        fail: One pins you in the back, with your head over the wheel.
        partial: You are thrown off at the last bend, and must run to catch up.
    shop-link:
      name: the shoppers’ walkway
      at: [Lift lobby, Trolley bay, Drivers’ lounge, Lock-up row]
      text: An armoured glass door opens from this side only. Beyond it a moving walkway leads to a quiet shopping arcade.
      needs:
        power: Its electric lock has no power, so they must first work ${other}.
      alone: The door yields to any ticket, taken from any of the dead.
      meets:
        light: {text: "The lamps lit by ${other} show the dead coming from a long way off. Everyone rolls ${position good}."}
      beat:
        name: The wrong way
        who: all
        text: The walkway runs towards the garage. It carries dead shoppers steadily at the party, swinging bags full of tins and bricks.
        ways:
          - Run up the handrail ${check speed standard 2}
          - Jam the belt as each one comes near ${check craft standard 1}
        fail: You fall, and the belt carries you back under their feet.
        partial: A bag breaks your nose, and its owner turns to follow.
    cash-van:
      name: the armoured van
      at: [Pay lanes, Tyre shop, Bottom aisle, Valet bays]
      text: It plugs a private exit to the street. Its back doors are bolted from within, so the only way through is by the cab, from this side.
      needs:
        alarm: Its cab is locked, so they must first get the key from ${other}.
      alone: Its cab door is ajar, with a boot in it.
      meets:
        lift: {text: "The shaking from ${other-outlet} has knocked the guard’s helmet over his eyes. Everyone rolls ${position good}."}
      beat:
        name: The guard
        who: all
        text: A dead guard sits inside, with a steel case strapped to his wrist. He has killed his partner with it, and swings it at anyone else.
        ways:
          - Hand him something, and ask for a signature ${check charm standard 0}
          - Creep by on the blind side of his visor ${check stealth standard 1}
        fail: The case catches your jaw, and you crawl out half stunned.
        partial: The van announces to the whole street that it is being robbed.

  noise:
    early:
      - text: Far off, a car door shuts. Then a nearer one does.
        effect: Move ${horde} one area towards the party.
      - text: The party’s last words come back round the ramps, in the wrong order.
        effect: Put the noise marker on the area that the party last left.
      - text: In every parked car, a head turns to check the mirror.
        effect: The next roll to go unnoticed is ${position bad}.
    middle:
      - text: Seat belts unclick, row after row.
        effect: The next beat deals 1 more ${Harm}.
      - text: A handbrake lets go somewhere, and a long quiet ends in a crash.
        effect: A car blocks the doorway behind the party. Climbing over it is loud.
      - text: One horn sounds, and then every horn, the way they did on the last day.
        effect: Under the din, ${horde} get a free move.
      - text: The dead have noticed the painted arrows, and begin to follow them.
        effect: Move ${horde} two areas towards the noise marker.
      - text: Cement sifts from the ceiling, in time with a great many feet.
        effect: The next loud thing brings down a slab, for 1 ${Harm} to everyone there.
    last:
      - text: Every car empties. The sign outside changes to FULL.
        effect: Put ${horde} in an area next to the party. Their beats deal 1 more ${Harm} from now on.
      - text: The echoes stop. There are too many bodies in the building for sound to carry.
        effect: Take away the noise marker. From now on ${horde} go towards the party in every move.

  papers:
    plan_title: Remember where you parked
    plan:
      - Note your level and colour now. They will all look the same later.
      - Check the back seat before you get in.
      - Persons and vehicles are left entirely at the owner’s risk.
    log_title: Attendant’s incident book
    log:
      - Counted 1,140 in and none out. Counted again at midnight, and got 1,300.
      - A man keeps asking me where his car is. Today I saw that I was talking to the mirror.

  ties:
    - ${pc} has a ticket for this garage, folded very small. Ask where ${pc.they were} going that day. A bag from that trip lies here, and holds a useful ${Item}.
    - ${pc} learned to drive here, on empty Sundays. Ask who sat alongside. ${pc.their} first roll with anything on wheels is ${position good}.
    - A note on the ground says “Gone to find you, stay here”, and is addressed to ${pc}. Ask who wrote it. ${pc.their} next roll is ${position good}.
    - ${pc} slept in a car here for one whole winter. Ask what had gone wrong. ${pc.their} first roll to hide is ${position good}.
    - ${pc} once crashed into somebody here. Ask what happened. That driver is among ${horde}. Once, ${pc} can call out, which draws them to ${pc.them}.
    - ${pc} was once locked in here overnight with the attendant. Ask what was on the cameras. ${pc.they know} what any one control does, before it is touched.
    - ${pc} was once followed through this place. Ask by whom. Once, ${pc.they know} from the echoes exactly where ${horde} are.
    - A tape player on the ground has ${pc}’s writing on its tape. Ask what is on it. Left playing in any area, it draws ${horde} there, once.
