Mall:
  zones:
    Grand arcade:
      floor: Ground floor
      layout: concourse
      read:
        - Shop windows run ahead for a quarter of a mile. Each has a greasy band along it, at the height of a forehead.
        - A smiling cardboard woman says WE’VE MISSED YOU. Round her feet, the tiles are worn through to the concrete.
      areas:
        Concourse:
        Revolving doors:
        Escalators:
        Pet shop:
        Jeweller’s shop:
        Information desk: {furniture: [counter], text: "The round counter hides four people from every side. A box of lost telephones holds one that still plays a tune."}
      complications:
        - A photo booth flashes. Its strip shows the party, and someone behind them.
        - A dead woman with a clipboard falls into step, and asks if they can spare two minutes.
        - A shop window that has been leaned on for months finally gives way.
    Goods yard:
      floor: Ground floor
      layout: yard
      read:
        - From behind, the mall is a cliff of bare concrete. The shops are only numbers here, on doors with no handles.
        - Unsold clothes have been slashed and heaped in the rain. The heap has far more hands than it needs.
      areas:
        Turning circle: {role: main, outdoor: true, furniture: [truck, crates], text: "A domed mirror on a post shows the whole yard. Stacked pallets would go over at a push, like a wall."}
        Delivery dock:
        Garden centre: {outdoor: true, furniture: [plants, racks], text: "Wind chimes hang along every path. The display sheds have real bolts, and very thin walls."}
        Wrapping bay: {furniture: [machines, crates], text: "Rolls of clear film stand shoulder high. Stretched across a doorway, it is nearly invisible, and very strong."}
        Substation: {furniture: [machines, cabinets], text: "The floor is thick rubber, and makes no sound. A fibreglass hook hangs ready, for pulling people off things."}
      complications:
        - A parked truck slips its brake, and rolls backwards with its warning voice going.
        - The wind fills a sale banner, and drops it over two of the party.
        - A steel door opens, and six dead staff come out for their break.
    Superstore:
      floor: Ground floor
      layout: hall
      read:
        - The shelves are full, and perfectly tidy. They have been stocked with shoes, stones and hair.
        - A full trolley stands every few paces, where somebody let go of it. One is still rolling.
      areas:
        Checkouts: {role: main, furniture: [conveyor, counter], text: "Thirty lanes are each one body wide. A little chain closes a lane, and the dead respect it."}
        Basket lobby: {role: entry, furniture: [racks], text: "Chrome gates swing inwards only. Wire baskets, scattered on the floor, would catch every foot."}
        Freezer aisle: {furniture: [cabinets], text: "The lids have held in months of rot. Lifting one hides every other smell, and empties most stomachs."}
        Bakery: {furniture: [kitchen, racks], text: "Tall racks run on good wheels. A burst sack of flour would blind a room, and show every track."}
        Toy aisle: {furniture: [shelves], text: "Two hundred dolls say “Play with me” when anything passes. They make good sentries, for either side."}
        Stockroom:
      complications:
        - A pyramid of tins loses one from the bottom row, and trembles.
        - A dead shelf stacker takes an ${Item} from someone’s belt, and sets off to put it back.
        - A till wakes, and keeps announcing that there is an unexpected item.
    Fashion gallery:
      floor: Upper floor
      level: 1
      layout: concourse
      read:
        - The mannequins have been stripped. Whoever took the clothes has left their own, folded, and stiff with blood.
        - There are mirrors on every side. You count your reflections, and then you count your party, and try again.
      areas:
        Upper mall: {role: main, furniture: [seats, plants], text: "Empty plinths stand down the middle. Anyone who holds a pose on one is taken for a display."}
        Department store:
        Fitting rooms: {furniture: [stalls], text: "Twenty cubicles have doors that stop at the knee. The partitions can be crawled under, from end to end."}
        Bridal shop: {furniture: [racks, sofas], text: "Each skirt would hide a crouching person. A bolt of veiling would net a doorway."}
        Hair salon: {furniture: [seats, counter], text: "The chairs spin, and the mirrors unhook. Hair spray in the eyes stops even the dead for a moment."}
        Security office:
      complications:
        - Hangers start sliding along a rail, one at a time, towards the party.
        - A dead assistant sprays someone with scent. Anything that hunts can now follow it.
        - An arm reaches round a curtain, and asks for the same thing in a larger size.
    Leisure deck:
      floor: Upper floor
      level: 1
      layout: hall
      read:
        - The carpet is patterned with planets, and sticks to your soles. Each step comes away with a sound like a kiss.
        - Every poster says COMING SOON. Somewhere beyond them, a large audience laughs, and stops all together.
      areas:
        Cinema foyer: {role: main, furniture: [counter, seats], text: "Belts on posts make a maze, which the dead follow faithfully. It can be rearranged in a minute."}
        Food court:
        Screen one: {furniture: [seats, stage], text: "Padded doors keep in any noise. There is a walkway behind the screen, from which every seat can be seen."}
        Bowling alley: {furniture: [seats, machines], text: "The lanes are oiled, and nobody can stand on them. There are eighty heavy balls."}
        Crazy golf: {furniture: [plants, fountain], text: "A plaster volcano is hollow, with room for three. A ball dropped in its pipe rattles out at the far door."}
      complications:
        - A dead usher finds them with a torch, and holds the beam on them.
        - Someone in a plush bear suit waves, and comes over. The suit is leaking.
        - A sweet dispenser splits, and ten thousand gumballs cross the floor.
    Staff level:
      floor: Basement
      level: -1
      layout: corridor
      read:
        - The marble stops, and the walls are raw block. A mirror by the door says THIS IS WHAT THE CUSTOMER SEES.
        - Employees of the month line the wall. In the last three photographs, the winner is plainly dead.
      areas:
        Staff corridor: {role: main, furniture: [lockers, bins], text: "Plastic strip curtains hang every ten paces. They slap when anything comes through, and blur whoever is behind."}
        Mannequin store: {furniture: [racks, crates], text: "Limbs are sorted into bins. A whole figure takes a minute to build, and fools the dead if it wears used clothes."}
        Stored grotto: {furniture: [crates, plants], text: "Cotton snow lies deep enough to burrow in. The sleigh has wheels, and a great many bells."}
        Sign shop: {furniture: [tables, shelves], text: "Blank cards and red paint are laid out. The dead will go out of their way for the word SALE."}
        Cleaners’ room: {furniture: [shelves, machines], text: "There are drums of floor polish, and yellow warning cones. The dead walk carefully round any cone."}
        Cash office: {role: inner, furniture: [desks, cabinets], text: "Coin bags are stacked like sandbags, and weigh as much. A tube in the wall carries voices from the tills."}
      complications:
        - A time clock punches a card, and then another. A shift is arriving.
        - A capsule thumps out of a tube in the wall. It holds a name badge, and the word HELP.
        - Behind a door, a ring of voices starts the morning cheer.

  hazards:
    - name: Back a bit
      at: Turning circle
      who: all
      sign: A whistle peeps, and tyres creak on concrete.
      text: A dead marshal waves on a loaded trailer, while a dead crew pushes it. He guides it at anyone who crosses, to pin them to the wall.
      ways:
        - Give the crew a firmer signal ${check charm standard 1}
        - Roll under it, between the wheels ${check speed standard 2}
      fail: It squeezes you against the wall, and an ${Item} cracks.
      partial: It hits the building with a boom, and blocks the way behind you.
    - name: Price check
      at: Checkouts
      who: all
      sign: Someone is saying “Beep,” every two seconds, in a worn-out voice.
      text: A dead cashier sits at every lane. Each drags whatever passes across the broken glass of her scanner, until she finds a bar code.
      ways:
        - Stick a label on your sleeve, and offer that ${check wits standard 1}
        - Crawl by below the belt ${check stealth standard 1}
      fail: Your arm is scanned four times, and an ${Item} goes into a bag.
      partial: She holds you by the cuff, and calls for a supervisor.
    - name: The window dressers
      at: Upper mall
      who: all
      sign: Pins tinkle on the floor, and a joint cracks.
      text: Three dead stylists are arranging a row of corpses. They bend any newcomer into a pose, without regard to which way elbows go.
      ways:
        - Strike a pose whenever they look round ${check stealth standard 1}
        - Knock over their best figure from afar ${check aim standard 1}
      fail: You are pinned into a jacket. Your next ${Check} by hand is ${position bad}.
      partial: They decide that an ${Item} spoils the look, and remove it.
    - name: The late showing
      at: Cinema foyer
      who: all
      sign: Hundreds of seats tip up, one after another.
      text: A dead audience pours across the foyer, out of one door and in at another. They are blind from the dark, and trample whatever they meet.
      ways:
        - Cross in the gap after the stragglers ${check speed standard 1}
        - Drive through with a sign as a shield ${check force standard 1}
      fail: You are swept into the dark, and come out one move after the others.
      partial: One takes your hand, and has to be prised off.
    - name: Bag search
      at: Staff corridor
      sign: A rubber glove snaps, and a table is slapped twice.
      text: A dead guard lets nobody by with goods from the shops. Everything that the party owns looks stolen to him, including their teeth.
      things: A roll of blank receipts, PAID stickers, and a radio on his chair.
      ways:
        - ${check craft standard 1}
        - ${check charm standard 2}
      fail: He puts you against the wall, and keeps an ${Item} as evidence.
      partial: He waves everyone on, but clamps a bleeping tag to your collar.
    - name: League night
      at: Bowling alley
      who: all
      sign: Something heavy rumbles over wood, and hits a wall.
      text: A dead league team bowls at anything upright. The only way across is over the ends of all twelve lanes.
      ways:
        - Throw a pin down the far lane, as bait ${check aim standard 2}
        - Count their turns, and cross between them ${check wits standard 1}
      fail: Your ankles are taken out, and you slide into the machinery.
      partial: The pins go down behind you, and the whole team cheers.
    - name: Spare parts
      at: Mannequin store
      sign: Plastic clacks on plastic, deep in one of the bins.
      text: A dead worker is building figures, and has run short of left arms. She measures whoever comes first, and picks up her saw.
      things: A tape measure, a high shelf of arms, and a dust sheet.
      ways:
        - ${check aim standard 0}
        - ${check force standard 2}
      fail: She gets through your sleeve and a strap, and your pack spills.
      partial: She settles for an ${Item}, and screws it into the socket.

  systems:
    power:
      control:
        name: the trading switch
        at: [Substation, Cleaners’ room, Information desk, Bakery]
        text: A wall of batteries has a single handle, set to CLOSED. The other position says OPEN FOR BUSINESS.
        works: The mall wakes up. Soft music starts everywhere at once, too faint to draw the dead.
        beat:
          name: Too much at once
          who: team
          text: Two hundred shops were left switched on, and the handle throws itself back. Some circuits must be pulled first, and they are live.
          things: Wooden coat hangers, rubber boots, a shop directory, and a marker pen.
          ways: ["${check wits standard 1}", "${check speed standard 2}"]
          fail: A fuse goes off like a gunshot, a hand’s width from your face.
          partial: It holds for a second, and a shop alarm whoops nearby.
      outlet:
        name: the television wall
        at: [Department store, Concourse, Cinema foyer, Toy aisle, Sign shop]
        text: Sixty dark screens face a small camera on a tripod. The camera has no wire.
        works: It shows what the camera sees, wherever that is carried. A living face on it keeps ${horde} here one extra move.
      barrier:
        name: the turnstiles
        text: Steel turnstiles reach from floor to ceiling. A dead display on each says WELCOME.
        works: The displays turn green, and the bars go round.
        force: Unbolting one takes two moves, and it falls with a crash, which is loud.
        beat:
          name: One at a time
          who: all
          text: One of the dead is stuck in every third section. Turning the bars brings it round to meet whoever is going in.
          ways:
            - Spin through before it can grab ${check speed standard 1}
            - Pick the turn that leaves you an empty section ${check wits standard 1}
          fail: You go round together, twice, and come out without an ${Item}.
          partial: You get through, but let it out behind you.
        after: The turnstiles want a receipt. Each person must feed in some paper, or climb through for 1 ${Harm}.
      meets:
        water: {does: electrifies, text: "Spray from ${other-outlet} creeps along the floor to ${outlet}. Touching the screens deals 2 ${Harm}, and fells the front rank of ${horde}."}
        haul: {does: snags, text: "On its way, ${other-outlet} picks up the camera. From then on ${outlet} shows whatever passes there."}
        cold: {does: drains, text: "${other} takes most of the current. The picture on ${outlet} sticks, and goes on showing the last face that it saw."}
      after: Advertising screens greet each character by name as they pass. Nobody can hide for longer than one beat.
      person:
        at: outlet
        role: A television salesperson with the forgetting, who recorded a message to watch every morning.
        doing: Pressing a remote control at each screen in turn.
        wants: To have ${control} thrown, and find out what the message says.
        offers: A pair of radios from stock, fully charged.
        knows: That the camera works from anywhere, and that the dead will stop to watch a face.
      log:
        - Opened up for ten minutes. They all stood and watched Priya on the big screens. She was nowhere near.
        - Do not throw the main handle with every shop on. Darren has no eyebrows.
    water:
      name: Fountain
      control:
        name: the fountain valve
        at: [Cleaners’ room, Garden centre, Information desk, Crazy golf]
        text: A hatch stands open on a blue valve and a clockwork dial. The dial is marked SHOWTIME.
        works: Water falls from a tank on the roof to ${outlet}. The dial can delay it by up to three moves.
        beat:
          name: All those wishes
          text: The valve is packed with coins, and a dead man is lying in the hatch, counting them. He guards every one.
          things: A toy fishing net, a charity tin, a magnet on a string, and chocolate money.
          ways: ["${check stealth standard 1}", "${check aim standard 0}"]
          fail: He shuts the hatch on your arm, and starts counting again.
          partial: It clears, but a bucketful of coins goes across the floor.
      outlet:
        name: the dancing jets
        at: [Concourse, Upper mall, Cinema foyer, Basket lobby, Turning circle]
        text: Rings of brass nozzles are set flush in the floor. A sign says YOU MAY GET WET.
        works: Jets leap up in a pattern that the living can learn. They knock the dead over, so ${horde} take two moves to cross.
      barrier:
      meets:
        power: {does: scores, text: "With ${other} on, ${outlet} perform to a recorded orchestra. That is loud, for as long as they run."}
        cold: {does: robs, text: "${other} takes half the water. ${outlet} stop without warning for one move in every two."}
        light: {does: colours, text: "${other} also lights ${outlet} from below. Nothing can be seen through the coloured spray, from either side."}
      after: The marble is wet everywhere. Anyone who fails a roll to run also falls.
      person:
        at: elsewhere
        role: A juice bar owner who has been supplying thirty people outside from the tank on the roof.
        doing: Filling bottles from a drip, and counting them twice.
        wants: To keep ${control} shut, since one show would waste a month’s water.
        offers: Two strong friends, who will be waiting beyond the way out.
        knows: The pattern of ${outlet}, and how to set the delay.
      log:
        - Fountain show knocked nine customers flat today. They got up and walked into it again.
        - The fountain does not start when you turn it on. It starts when the dial says.
    cold:
      name: Snow
      control:
        name: the snow maker
        at: [Stored grotto, Freezer aisle, Substation, Bowling alley]
        loud: true
        text: A chiller on wheels is painted with penguins. Silver hoses lead away from it, along the foot of the wall.
        works: It drones until it is stopped. Its hoses turn white, all the way to ${outlet}.
        beat:
          name: The loose hose
          who: team
          text: One hose has come off, and thrashes about when the machine starts. What comes out of it freezes cloth to skin.
          things: Ski gloves, a tinsel rope, a giant candy cane, and a hose clip.
          ways: ["${check speed standard 1}", "${check aim standard 1}"]
          fail: It lashes your legs, and freezes your trousers to the floor.
          partial: You pin it, but an ${Item} freezes and snaps.
      outlet:
        name: the winter rink
        at: [Concourse, Food court, Garden centre, Upper mall, Checkouts]
        text: A shallow tray of slush fills most of the floor. Pairs of skates are set out beside it.
        works: It freezes in one move, and holds anything standing in it for two more. After that, only skaters can hurry here.
      barrier:
      needs:
        water: Its tank is empty until ${other} is opened.
        power: The penguins’ eyes stay dark until ${other} is thrown.
      alone: It runs on a gas bottle, which lasts for five moves.
      meets:
        power: {does: boosts, text: "With ${other} on, fans above ${outlet} blow a blizzard. Nobody can be seen there, but everybody leaves tracks."}
        water: {does: spreads, text: "Water from ${other-outlet} reaches the hoses, and freezes. That area becomes a second rink, with pillars of ice for cover."}
        haul: {does: skids, text: "${other-outlet} cannot stop on ice. It slides on to ${outlet}, and sweeps away whatever is stuck there."}
      after: Freezing fog has rolled through the mall. The party cannot see into the next area.
      person:
        at: outlet
        role: A skating coach whose partner has turned, and still wanders back to the rink every evening.
        doing: Lacing a second pair of skates, and setting them at the edge.
        wants: To have ${control} running, for one more turn together.
        offers: To skate rings round ${horde}, and keep them here for two moves.
        knows: How fast ${outlet} freezes, and what it does to feet.
      log:
        - Clear the rink BEFORE chilling. We had to chip out a family of four.
        - Snow machine can be heard from the bus station. Also, check the third hose.
    light:
      control:
        name: the celebrity button
        at: [Information desk, Cinema foyer, Sign shop, Basket lobby]
        text: A big gold button stands on a little stage. It was to switch on the winter lights.
        works: A million small bulbs come on, along every passage. The brightest are on ${outlet}.
        beat:
          name: Ten, nine, eight
          text: A dead soap star has one hand over the button. He counts down to two, and starts again. He savages anyone who upstages him.
          things: An autograph book, a confetti cannon, and a cue card on a stick.
          ways: ["${check charm standard 1}", "${check aim standard 1}"]
          fail: He hugs you for the cameras, and his teeth meet in your collar.
          partial: The lights flicker, and he starts to make a speech.
      outlet:
        name: the giant tree
        at: [Concourse, Department store, Food court, Garden centre, Checkouts]
        text: A plastic fir touches the roof, held up by three wires. Empty presents are heaped beneath it.
        works: Nobody can hide here. When nothing is making a noise, ${horde} come to stare. Cutting a wire drops it on them.
      barrier:
        name: the blackout
        text: The way is utterly dark, and any lamp is snatched at once. Dozens of quick hands live in there.
        works: The bulbs come on, and thin figures scuttle behind the panels.
        force: Everyone who goes through in the dark comes out with one ${Item} fewer.
        beat:
          name: The shoplifters
          who: all
          text: The dead thieves keep to the shadows, in coats stuffed with loot. They reach out wherever a bulb has failed, and they carry razors.
          ways:
            - Dart from one bright patch to the next ${check speed standard 1}
            - Say “Security” in a bored voice ${check charm standard 1}
          fail: A razor opens your pack, and your side.
          partial: One plants a tagged watch on you, which bleeps in the next area.
        after: They have been stealing the bulbs. The last person through loses an ${Item}.
      needs:
        power: It is only a prop until ${other} is thrown.
      alone: The lights have their own batteries, which last for six moves.
      meets:
        water: {does: fuses, text: "Damp from ${other-outlet} makes the bulbs flash. In each dark spell, one person can pass ${outlet} unseen."}
        shutters: {does: tilts, text: "As they fall, ${other-outlet} catch a wire of ${outlet}. It leans, and comes down after the next beat."}
        keys: {does: selects, text: "The card from ${other} opens a panel under ${control}. Any zone can now be lit or darkened by itself."}
      after: The lights chase along the ceiling towards the way out. ${horde} follow them, and take no wrong turns.
      person:
        at: elsewhere
        role: A seasonal worker in an elf’s tunic, who has survived by moving only in the dark.
        doing: Unscrewing bulbs, and putting them in a sack.
        wants: To keep ${control} from being pressed.
        offers: To lead them through any one area without a roll, if it is unlit.
        knows: That the dead gather at ${outlet} when it shines, and which wire holds it up.
      log:
        - Tested the lights. Every customer in the building came and stood under the tree. It is only on three wires.
        - Our special guest will not leave the button. Do not stand between him and the public.
    shutters:
      control:
        name: the closing crank
        at: [Staff corridor, Wrapping bay, Hair salon, Checkouts]
        text: A crank sticks out of a gearbox, under a notice about closing time. One long chain runs through the ceiling.
        works: The chain winds one grille up, and lets ${outlet} down. Winding it back takes a move.
        beat:
          name: No ratchet
          who: team
          text: The catch has sheared off. The crank takes sixty turns, and spins back like a propeller if it is let go.
          things: A shoe horn, a leather belt, a steel clothes rail, and a door stop.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: It gets away from you, and catches you under the chin.
          partial: It holds, with an ${Item} jammed in the gears.
      outlet:
        name: the shop grilles
        at: [Bridal shop, Pet shop, Toy aisle, Food court, Mannequin store]
        text: Open steel mesh hangs above every doorway here. The floor has a slot to receive it.
        works: They shut this area. Arms and thrown things pass through the mesh, but ${horde} need three moves to bend it.
      barrier:
        name: the painted shutter
        text: A shutter is painted with a street of happy shoppers. It promises that something exciting is on its way.
        works: The painted street rolls up into the ceiling.
        force: Ramming out a slat is loud, and leaves a gap too small for anything bulky.
        beat:
          name: The early birds
          who: all
          text: The dead have camped against it in sleeping bags, to be first. They rear up at the sound, and lunge with their legs still zipped in.
          ways:
            - Drag them aside by the foot end ${check force standard 1}
            - Throw them a handful of vouchers ${check aim standard 1}
          fail: You are bitten through the boot for pushing in, and drop an ${Item}.
          partial: One humps along after you for an area, shouting that it was first.
        after: The chain has stretched, and the shutter hangs at knee height. Each person must lie down to pass.
      needs:
        keys: A lock on the gearbox opens only to the card from ${other}.
      alone: Somebody has already smashed the lock off the gearbox.
      meets:
        haul: {does: rams, opens: true, text: "${other} can be driven into ${barrier}. That is loud, and tears it off its runners."}
        alarm: {does: packs, text: "While ${other-outlet} sounds, dead shoppers hang on ${outlet} and shake them. Their weight stops ${control} from turning."}
        light: {does: tangles, text: "Bulbs from ${other} are threaded through ${outlet}. Once down, the mesh is live, and nothing dead can bend it."}
      after: Grilles drop in each area as the party leaves it, and cut off anyone who lags.
      person:
        at: outlet
        role: A shopkeeper who has opened every day since the outbreak, and has not made a sale.
        doing: Straightening the stock, and watching the doorway hopefully.
        wants: To stop ${outlet} from coming down, since that would be the end of the business.
        offers: Any ordinary thing from stock, as a d6 ${Item}, for money.
        knows: That ${control} has lost its catch, and what will fit in its place.
      log:
        - The landlord saved money, and put all the grilles on one chain. Somebody is always shut in.
        - Never let go of the crank to scratch your nose.
    alarm:
      name: Sale
      control:
        name: the offers console
        at: [Information desk, Checkouts, Sign shop, Hair salon]
        text: A keypad lists discounts from five to ninety per cent. A microphone is taped to one side.
        works: It announces a sale at ${outlet}, for one, two or three moves. The party chooses which.
        beat:
          name: Manager’s approval
          text: It wants a four-digit code. After each wrong guess, it calls for assistance at this spot.
          things: A birthday card, face powder, a staff rota, and a help line that still answers.
          ways: ["${check wits standard 0}", "${check charm standard 1}"]
          fail: It calls for assistance, and a dead assistant takes hold of you.
          partial: It accepts, but will work only twice.
      outlet:
        name: the bargain bin
        at: [Department store, Toy aisle, Escalators, Garden centre, Bowling alley]
        text: A wire bin on wheels has a blue beacon on a pole. The things in it have been torn in half.
        works: It whoops, which is loud. ${horde} come and fight over it. It can be wheeled to another area.
      barrier:
        name: the returns queue
        text: The dead stand in a folded line, from wall to wall. Each holds something broken, and watches for anyone who pushes in.
        works: They drop their things, run for the bargain, and join ${horde}.
        force: Waiting in line takes three moves, and each person must hand in an ${Item} at the front.
        beat:
          name: I want the manager
          who: all
          text: One woman has not left her place. She swings a kettle by its flex, and has been waiting for somebody to blame.
          ways:
            - Offer her a full refund ${check charm standard 1}
            - Go by on the backswing ${check speed standard 1}
          fail: The flex wraps your neck, and she takes an ${Item} in exchange.
          partial: She gets your name, and calls it out for the next two moves.
        after: The queue has formed again, facing the other way. It will let by anyone who hands over an ${Item}.
      needs:
        power: Its keypad is blank until ${other} is thrown.
      alone: It has a battery, with three announcements left in it.
      meets:
        shutters: {does: closes, text: "When ${other} turns, ${outlet} announces that the store is closing. For one move, ${horde} go two areas towards it."}
        keys: {does: unlocks, text: "The card from ${other} works ${control} with no code, and can set it to sound up to three moves later."}
        haul: {does: tows, text: "${outlet} can be hitched to ${other}, and sent off whooping. ${horde} follow it for three areas."}
      after: Everything must go. ${horde} snatch an ${Item} from anyone who fails a roll to escape.
      person:
        at: control
        role: A floor manager who has learned to herd the dead from sale to sale.
        doing: Moving coins about on a floor plan, and yawning.
        wants: Someone else to mind ${control} for three moves, and allow some sleep.
        offers: The code, and one sale called whenever the party signals.
        hides: One sale killed six living people.
        knows: That ${outlet} has wheels.
      log:
        - Ninety per cent off brings them from the far end in under a minute. Do not be holding the bin.
        - I have changed the offers code to something I could never forget. I wish I had written it down.
    keys:
      name: Pass
      control:
        name: the claw machine
        at: [Cinema foyer, Basket lobby, Escalators, Stored grotto]
        text: A gold staff card lies among the plush toys, behind armoured glass. The hand that hid it there is still in the chute.
        works: The party has the master card. It opens any staff lock, and each lock chirps a greeting.
        beat:
          name: Every one a winner
          text: The claw runs on its own battery, and is rigged to let go. Each miss plays a tune, and the hand grabs at the chute.
          things: Chewing gum, a wire hanger, a cup of tokens, and a loose back panel.
          ways: ["${check aim standard 0}", "${check craft standard 1}"]
          fail: The tune plays, and the hand gets two of your fingers.
          partial: The card drops, but you must trade the hand an ${Item} for it.
      outlet:
        name: the prize cabin
        at: [Concourse, Garden centre, Upper mall, Checkouts, Crazy golf]
        text: A glass garden room is this month’s raffle prize. It is locked, with a picnic laid out inside.
        works: It opens and locks to the card. Whoever is inside is safe, and in full view, and ${horde} will not leave them.
      barrier:
        name: the staff door
        text: A steel door is disguised as part of the wall. Its card reader blinks red, beside the words TEAM MEMBERS ONLY.
        works: The reader turns green, and wishes somebody a happy birthday.
        force: Breaking the reader frees the lock, but sets off a siren, which is loud for two moves.
        beat:
          name: The team huddle
          who: all
          text: Dead staff stand in a ring just inside, with their arms round each other. They pull in latecomers, and the ring tightens.
          ways:
            - Edge round behind their backs ${check stealth standard 1}
            - Join in, and break out on the far side ${check force standard 1}
          fail: They squeeze until you shout the slogan, and an ${Item} breaks.
          partial: They give you a task, and one follows to see it done.
        after: The card has been reported stolen. The door opens once more, and keeps it.
      meets:
        light: {does: dazzles, text: "With ${other} pressed, spotlights turn the glass of ${outlet} into mirrors from outside. Those within can no longer be seen."}
        alarm: {does: awards, text: "Each sale from ${other} ends with a prize draw. ${outlet} unlocks itself for one move, whoever is inside."}
        power: {does: turns, text: "With ${other} on, ${outlet} revolves on its stand. Anyone inside can step out on the side away from ${horde}."}
      after: Every lock calls out the card owner’s name, and the dead staff come to ask for orders.
      person:
        at: elsewhere
        role: A cleaner who bought a raffle ticket every week for six years, and has the winning one.
        doing: Smoothing the ticket flat, and checking the number again.
        wants: To be let into ${outlet}, and to keep the card.
        offers: To fetch any one thing, since the dead have never noticed cleaners.
        knows: That the claw in ${control} grips properly on every fifth try.
      log:
        - I have put the master card where nobody has ever got anything out.
        - Spent the night in the raffle prize. Glass held. They watched me sleep, and they were still there at noon.
    haul:
      control:
        name: the trolley pusher
        at: [Turning circle, Basket lobby, Staff corridor, Escalators]
        text: A squat orange machine has a tow strap and a remote control. It was built to shift fifty trolleys at once.
        works: It drags anything, at a walking pace. Once it leaves its dock, the cable that holds ${outlet} is let go.
        beat:
          name: The collector
          who: team
          text: A dead attendant wears the remote round his neck. Whenever he stumbles on the button, the machine lunges at somebody.
          things: A stray trolley, a coin token, a pruning pole, and a reflective vest.
          ways: ["${check stealth standard 1}", "${check force standard 2}"]
          fail: It runs over your foot, and parks there.
          partial: You get the remote, but the reversing beeper sticks on for a move.
      outlet:
        name: the trolley train
        at: [Delivery dock, Checkouts, Upper mall, Concourse, Cinema foyer]
        text: Eighty nested trolleys stand on a ramp, held by a cable and one small wedge.
        works: Kicking out the wedge now sends it into the next area, which is loud. It deals 2 ${Harm}, or carries ${horde} along.
      barrier:
        name: the fallen sign
        text: The mall’s name has come down, in steel letters twice a person’s height. They are wedged across the way.
        works: The strap drags one letter clear.
        force: Climbing through the broken tubes deals 1 ${Harm} each, and nothing bulky can come.
        beat:
          name: Under the letters
          who: all
          text: The shoppers who were beneath it are free at last, though not above ankle height. They slide across the floor very fast.
          ways:
            - Skim a panel onto them, and walk over it ${check aim standard 1}
            - Lay bags down, and see which way they go ${check wits standard 1}
          fail: One wraps round your shins, and you fall among the glass.
          partial: One has your laces, and is towed into the next area.
        after: The other letters are tipping. They fall after one more beat, on whoever is passing.
      meets:
        power: {does: recalls, text: "Once ${other} is thrown, ${control} drives back to its dock whenever it is left alone, towing whatever is tied to it."}
        cold: {does: freezes, text: "Frost from ${other} locks the wheels of ${outlet}. It lets go by itself, one move after the chiller stops."}
        shutters: {does: stops, text: "If released, ${outlet} runs on until it hits ${other-outlet}. The wreck closes that area for good."}
      after: Loose trolleys are rolling about on every slope. One will carry anything heavy, but cannot be steered.
      person:
        at: outlet
        role: A former parking attendant, who keeps everything that is left of a household in the front trolley.
        doing: Sleeping at the foot of the ramp, with one arm through the bars.
        wants: To have ${control} left alone, or used to tow those belongings out.
        offers: A pocketful of tokens, and a hook on a long pole.
        knows: That the cable on ${outlet} runs back to ${control}.
      log:
        - The orange pusher is the only thing holding the long train. There is a wedge, but I would not trust it.
        - Kevin still has the remote. Kevin is still collecting.

  hordes:
    bargain-hunters:
      name: the Bargain Hunters
      text: Five hundred shoppers, with carrier bags grown into their fingers. They want whatever somebody else is holding, and will pull until it comes off.
      sign: Paper bags rustle like a wood in a gale.
      quirk: Someone who runs off holding an ${Item} high draws them as a noise would.
      closing: Word of the sale has spread. Coach parties are pressed against every way in, forty deep.
      beat:
        name: I saw it first
        who: all
        text: Hands close on straps, sleeves and hair. Each of them pulls a different way.
        ways:
          - Lob something shiny over their heads ${check aim standard 1}
          - Pull harder than they do ${check force standard 1}
        fail: They have an ${Item}, a sleeve, and a good deal of your hair.
        partial: You keep everything, but are hauled into the next area alone.
      chase:
        name: The last one in stock
        who: all
        text: They have seen what the party came for, and there is only one. They come over the benches, and over each other.
        ways:
          - Shout that there are more at the back ${check charm standard 1}
          - Sprint, and slide on the marble ${check speed standard 1}
        fail: You go under their feet, and are left behind them.
        partial: They get hold of your pack, and you must slip out of it.
    walkers:
      name: the Mall Walkers
      text: A club of pensioners in white trainers, who came each dawn to do their laps. They have never stopped, and have collected hundreds more.
      sign: Rubber soles squeak in perfect step, and step counters click.
      quirk: They keep to the walls, and never cut a corner. Anyone lying in the exact middle of an area is passed by.
      closing: Their route has widened. An unbroken column now circles the building, across every way in.
      beat:
        name: Keep up
        who: all
        text: The column takes the party in, with its elbows going. Whoever drops out of step is walked over by everyone behind.
        ways:
          - Match their stride, and drift to the edge ${check stealth standard 1}
          - Work out the turn, and step off there ${check wits standard 1}
        fail: You fall, and two hundred soft shoes go over you and an ${Item}.
        partial: You get out one area further on than you wished.
      chase:
        name: The final lap
        who: all
        text: Somebody at the front rings a bell. They spread from wall to wall and speed up, and they do not get tired.
        ways:
          - Cut every corner that they will not ${check speed standard 1}
          - Heave a bench across their line ${check force standard 1}
        fail: They link arms with you, and march you past the turning.
        partial: You stay ahead, so winded that your next ${Check} is ${position bad}.

  ways_out:
    land-train:
      name: the little train
      at: [Concourse, Garden centre, Basket lobby, Stored grotto]
      text: A ride with three carriages faces a pair of doors to the car park. They open only to its bumper.
      needs:
        power: It will not start until ${other} is thrown.
        haul: Its motor is gone, so ${other} must push it.
      alone: Its battery is nearly flat, and someone must push it to start.
      meets:
        light: {text: "Once ${other} is pressed, the train is lit up too. ${horde} reach it one move sooner."}
      beat:
        name: Arms inside the carriage
        who: all
        text: It crosses the car park at a jog, tooting. The dead get out of their cars, and walk alongside.
        ways:
          - Fend them off with the seat bars ${check force standard 1}
          - Curl up under the tiny seats ${check stealth standard 1}
        fail: You are lifted out, and have to run to catch up.
        partial: One climbs into the last carriage, and sits waiting.
    collection-hatch:
      name: the collection hatch
      at: [Wrapping bay, Department store, Bakery, Sign shop]
      text: A roller track carries big parcels out to a kerbside kiosk. Its steel flap swings outwards only.
      needs:
        keys: The flap is released by the card from ${other}.
      alone: The flap is stiff, and each person hits it with a bang.
      meets:
        cold: {text: "Once ${other} has run, the rollers are iced and very fast. Everyone rolls ${position good}."}
      beat:
        name: Your order is ready
        who: all
        text: Dead customers wait at the far end with their order slips. They tear open whatever arrives.
        ways:
          - Travel in a box with the wrong label ${check craft standard 1}
          - Bowl other parcels out ahead of you ${check aim standard 1}
        fail: You are unwrapped, roughly, and somebody leaves with an ${Item}.
        partial: You are loaded into a car, and must kick your way out.
    glass-link:
      name: the glass link
      at: [Upper mall, Cinema foyer, Escalators, Checkouts]
      text: A covered walkway leads off to the bus station. Its doors have a push bar on this side, and nothing on the other.
      meets:
        power: {text: "With ${other} on, its moving floor runs towards the mall. Crossing takes an extra move."}
        alarm: {text: "A sale from ${other} empties the walkway, and nobody need roll while it lasts."}
      beat:
        name: Before you go
        who: all
        text: Dead kiosk sellers line both sides, with creams and nail files. They take a hand, and do not stop at the nail.
        ways:
          - Say that you already have one ${check charm standard 1}
          - Run, with your hands in your armpits ${check speed standard 1}
        fail: One gets to work, and you pay an ${Item} to be let go.
        partial: You smell of lavender for days, and the dead notice.

  noise:
    early:
      - text: A chime sounds, and a sweet voice says that customers are waiting.
        effect: ${horde} take one extra move now.
      - text: In every window nearby, one of the mannequins turns its head.
        effect: Whoever next tries to go unseen rolls ${position bad}.
      - text: A cleaning robot sets off from under a bench, asking people to stand clear.
        effect: The coin goes to an adjoining area, chosen by the GM.
    middle:
      - text: Car alarms start up, row by row, as the car park empties towards the doors.
        effect: ${horde} grow. Their next beat deals 1 more ${Harm}.
      - text: Dead assistants come to the front of every shop, and ask if they can help.
        effect: Searching any area is loud from now on.
      - text: The voice reports some lost people, and describes the party’s clothes.
        effect: Put the coin on the party, unless they have changed what they wear.
      - text: A whole row of shop windows bows outwards, and bursts.
        effect: The last area is deep in glass. Hurrying through it costs 1 ${Harm}.
      - text: The dead have found the staff passages behind the shops.
        effect: Put ${horde} in any unsealed area two away from the party.
    last:
      - text: The voice says that the centre is now closing, and that nobody is to leave.
        effect: ${horde} go two areas towards the party in every move.
      - text: It is the busiest day of the year. There is no floor to be seen anywhere.
        effect: The party meets ${horde} now, and again whenever it enters another zone.

  papers:
    plan_title: You are here
    plan:
      - If you are separated from your party, keep shopping.
      - Exits are located beyond the stores. All routes lead back to the stores.
      - For your comfort, you are being watched at all times.
    log_title: Duty manager’s handover notes
    log:
      - Footfall is up again. Nobody has come in since March, and nobody has gone out.
      - Found a lost person crying by the directory, wearing my badge. Will keep an eye out for them.

  ties:
    - A loyalty card in ${pc}’s wallet has one stamp to go. Ask who shared those drinks. The dead server will hand over one useful thing.
    - ${pc}’s photograph is on a sheet of banned customers. Ask what ${pc.they} took. ${pc.they} can still cross one area without being seen.
    - ${pc} was once lost here for a whole afternoon. Ask who came. ${pc.they know} the shortest way to any area in this zone.
    - A parcel is waiting under a counter, paid for by ${pc}. Ask who it was meant for. It holds a d8 ${Item}.
    - ${pc} starts folding the stock without thinking. Ask about the worst customer. One of the dead will take an order from ${pc.them}.
    - A strip of booth photographs shows ${pc} kissing a stranger. Ask what comes back. That stranger walks at the front of ${horde}.
    - ${pc} knows every word of the mall’s jingle. Ask why. Singing it is loud, and makes ${horde} stand still for one move.
    - ${pc} modelled for a poster that still hangs here. Ask what the money was for. The dead go for the poster first, once.
