Mall:
  arrival:
    - The car park is full, and every car door hangs open. From inside the mall comes a slow shuffling, like the sea. Nobody who went in came out.
    - {text: "Faces are pressed against the mall’s glass, from the floor to the top of the frame. The bottom rows are flat. All the eyes follow you.", tags: [body-horror]}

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
        Information desk: {furniture: [round-counter], front: open, text: "The round counter hides four people from every side. A lost telephone here can still ring, which is loud."}
      complications:
        - A photo booth flashes. Its strip shows the party, and someone behind them.
        - A dead woman takes someone’s sleeve, and holds up a photograph. It has been licked blank.
        - A shop window that has been leaned on for months finally gives way.
    Goods yard:
      floor: Ground floor
      layout: yard
      read:
        - From behind, the mall is a cliff of bare concrete. The shops are only numbers here, on doors with no handles.
        - {text: "Unsold clothes have been slashed and heaped in the rain. Hands stick out of the heap, and some are moving.", tags: [body-horror]}
      areas:
        Turning circle: {role: main, outdoor: true, furniture: [pallets, truck], text: "A domed mirror on a post shows the whole yard. Stacked pallets would go over at a push, like a wall."}
        Delivery dock:
        Garden centre: {outdoor: true, furniture: [garden-beds, bathing-huts], text: "Wind chimes hang along every path. The display sheds have real bolts, and very thin walls."}
        Wrapping bay: {furniture: [reels, pallets], text: "Rolls of clear film stand shoulder high. Stretched across a doorway, it is nearly invisible, and very strong."}
        Substation: {furniture: [machines, cabinets], front: fence, text: "The floor is thick rubber, and makes no sound. A fibreglass hook hangs ready, for pulling people off things."}
      complications:
        - A parked truck slips its brake, and rolls backwards with its warning voice going.
        - The wind lifts a fallen banner. The people laid out beneath it turn their heads.
        - A steel door opens. Six dead staff file out, each holding a box cutter.
    Superstore:
      floor: Ground floor
      layout: hall
      read:
        - The shelves are full, and perfectly tidy. They have been stocked with shoes, stones and hair.
        - A full trolley stands every few paces, where somebody let go of it. One is still rolling.
      areas:
        Checkouts: {role: main, furniture: [checkouts, trolleys], text: "Thirty lanes are each one body wide. One person with a trolley could hold a lane against a crowd."}
        Basket lobby: {role: entry, furniture: [turnstiles, trolleys], text: "Chrome gates swing inwards only. Wire baskets, scattered on the floor, would catch every foot."}
        Freezer aisle: {furniture: [freezers], front: open, text: "The lids have held in months of rot. Lifting one hides every other smell, and empties most stomachs."}
        Bakery: {furniture: [kitchen, racks, sacks], text: "Tall racks run on good wheels. A burst sack of flour would blind a room, and show every track."}
        Toy aisle: {furniture: [shelves], front: open, text: "Two hundred dolls say “Play with me” when anything passes. They would give warning of the dead, or of the party."}
        Stockroom:
      complications:
        - A pyramid of tins loses one from the bottom row, and trembles.
        - A dead shelf stacker seizes someone’s hand, and tries to force it into a gap between the tins.
        - {text: "A till belt starts by itself, and slowly brings them a row of teeth.", tags: [body-horror]}
    Fashion gallery:
      floor: Upper floor
      level: 1
      layout: concourse
      read:
        - The mannequins have been stripped. Whoever took the clothes has left their own, folded, and stiff with blood.
        - There are mirrors on every side. They show one more person than there is in your party.
      areas:
        Upper mall: {role: main, furniture: [statues, benches], text: "Empty plinths stand down the middle. Anyone who holds a pose on one is taken for a display."}
        Department store:
        Fitting rooms: {furniture: [cubicles], text: "Twenty cubicles have doors that stop at the knee. The partitions can be crawled under, from end to end."}
        Bridal shop: {furniture: [dummies, coat-rails], front: glass, text: "Each skirt would hide a crouching person. A bolt of veiling would net a doorway."}
        Hair salon: {furniture: [barber-chairs], front: glass, text: "The chairs spin, and the mirrors unhook. Hair spray in the eyes stops even the dead for a moment."}
        Security office:
      complications:
        - Hangers start sliding along a rail, one at a time, towards the party.
        - A dead assistant sprays someone in the eyes. Their next roll is ${position bad}.
        - {text: "One of the mannequins is breathing. Pins hold its eyelids open.", tags: [body-horror, captivity]}
    Leisure deck:
      floor: Upper floor
      level: 1
      layout: hall
      read:
        - The carpet is patterned with planets, and sticks to your soles. Each step comes away with a sound like a kiss.
        - Every poster says COMING SOON. Somewhere beyond them, a large audience screams, and stops all together.
      areas:
        Cinema foyer: {role: main, furniture: [queue, counter], text: "The dead follow the queue ropes here. Rearranging the ropes would make ${horde} lose a move."}
        Food court:
        Screen one: {furniture: [theatre-seats, stage], text: "Padded doors keep in any noise. There is a walkway behind the screen, from which every seat can be seen."}
        Bowling alley: {furniture: [lanes, seats], text: "The lanes are oiled, and nobody can stand on them. There are eighty heavy balls."}
        Crazy golf: {furniture: [golf], text: "A plaster volcano is hollow, with room for three. A ball dropped down its pipe rattles, which is loud."}
      complications:
        - A dead usher finds them with a torch, and holds the beam on them.
        - {text: "Someone in a plush bear suit waves, and comes over. The suit is leaking.", tags: [body-horror]}
        - A sweet dispenser splits, and gumballs roll across the floor. Something out of sight begins crunching them.
    Staff level:
      floor: Basement
      level: -1
      layout: corridor
      read:
        - The marble stops, and the walls are raw block. A mirror says THIS IS WHAT THE CUSTOMER SEES. Someone has beaten a face against it.
        - Employees of the month line the wall. In the last three photographs, the winner is plainly dead.
      areas:
        Staff corridor: {role: main, furniture: [lockers, bins], text: "Plastic strip curtains hang every ten paces. They slap when anything comes through, and blur whoever is behind."}
        Mannequin store: {furniture: [dummies, bins], text: "Plastic limbs fill the bins. A dummy built from them would fool the dead, if dressed in worn clothes."}
        Stored grotto: {furniture: [trees, crates], text: "Cotton snow lies deep enough to burrow in. The sleigh has wheels, and a great many bells."}
        Sign shop: {furniture: [workbench, shelves], text: "Blank cards and red paint are laid out. The dead stop to stare at the word SALE."}
        Cleaners’ room: {furniture: [cones, barrels, shelves], text: "There are drums of floor polish, and yellow warning cones. The dead walk carefully round any cone."}
        Cash office: {role: inner, furniture: [desk, sacks, safe], text: "Bags of change are stacked like sandbags, and weigh as much. They would barricade a door."}
      complications:
        - A time clock punches a card, and then another. A shift is arriving.
        - A message capsule thumps out of a tube in the wall. It holds a name badge, with HELP scratched on it.
        - Behind a door, dead staff start their morning cheer, which is loud.

  hazards:
    - name: Back a bit
      at: Turning circle
      who: all
      sign: A whistle peeps, and tyres creak on concrete.
      text: A dead marshal waves on a loaded trailer, while a dead crew pushes it. He guides it at anyone who crosses, to pin them to the wall.
      ways:
        - Give the crew a firmer signal ${check charm standard 1}
        - Roll under it, between the wheels ${check speed standard 2}
      fail: The trailer pins you. Working free gives ${horde} a free move.
      partial: It misses you, and hits the wall, which is loud.
    - name: Price check
      tags: [body-horror]
      at: Checkouts
      who: all
      sign: Someone is saying “Beep,” every two seconds, in a worn-out voice.
      text: A dead cashier sits at every lane. Each drags whoever passes across the broken glass of her scanner, again and again. The belts are black with it.
      ways:
        - Stick a label on your sleeve, and offer that ${check wits standard 1}
        - Crawl by below the belt ${check stealth standard 1}
      fail: She saws your arm over the glass, and you leave a trail of blood.
      partial: She holds your cuff, and shrieks for a supervisor, which is loud.
    - name: The window dressers
      tags: [body-horror]
      at: Upper mall
      who: all
      sign: Pins tinkle on the floor, and a joint cracks.
      text: Three dead window dressers have posed a row of people, with wire and long pins. They break the joints of any newcomer to match.
      ways:
        - Strike a pose whenever they look round ${check stealth standard 1}
        - Knock over their best figure from afar ${check aim standard 1}
      fail: They wrench your elbow backwards, and wire an ${Item} to the display.
      partial: A pin goes deep, and your next roll is ${position bad}.
    - name: The late showing
      at: Cinema foyer
      who: all
      sign: Hundreds of seats tip up, one after another.
      text: A dead audience is still fleeing the night that the screaming started. They stampede back and forth between the doors, and trample whoever is there.
      ways:
        - Cross in the gap after the stragglers ${check speed standard 1}
        - Drive through with a sign as a shield ${check force standard 1}
      fail: You go down under them. The others get one area ahead.
      partial: One clutches your hand, begging, which is loud.
    - name: Bag search
      tags: [body-horror]
      at: Staff corridor
      sign: A rubber glove snaps, and a table is slapped twice.
      text: A dead guard searches everyone for stolen goods. He looks in pockets, then in mouths, and then deeper. His last suspect is still on the table.
      things: A roll of blank receipts, PAID stickers, and a radio on his chair.
      ways:
        - ${check craft standard 1}
        - ${check charm standard 2}
      fail: He forces his hand down your throat. Your next roll is ${position bad}.
      partial: He sets off his alarm, which is loud.
    - name: League night
      at: Bowling alley
      who: all
      sign: Something heavy rumbles over wood, and hits a wall.
      text: A dead team hurls bowling balls at anything upright. Crawling people with broken shins fill the gutters. The only path crosses all twelve lanes.
      ways:
        - Throw a pin down the far lane, as bait ${check aim standard 2}
        - Count their turns, and cross between them ${check wits standard 1}
      fail: A ball smashes your ankle, and your next roll is ${position bad}.
      partial: You fall among the pins, which is loud.
    - name: Spare parts
      tags: [body-horror]
      at: Mannequin store
      sign: Plastic clacks on plastic, deep in one of the bins.
      text: A dead worker is building shop dummies, and has run out of plastic arms. Some of her figures have real ones. She picks up her saw.
      things: A tape measure, a high shelf of arms, and a dust sheet.
      ways:
        - ${check aim standard 0}
        - ${check force standard 2}
      fail: The saw goes through a strap into your shoulder, and she keeps an ${Item}.
      partial: The saw nicks you, and you leave a trail of blood.

  systems:
    power:
      control:
        name: the main power switch
        at: [Substation, Cleaners’ room, Wrapping bay, Information desk]
        text: A wall of batteries has a single handle, set to CLOSED. A dead electrician lies beneath it.
        works: Power comes on all through the mall. They hear a crackle, and see a blue flicker from the direction of ${outlet}.
        beat:
          name: Too much at once
          who: team
          text: Two hundred shops were left switched on, so the handle keeps tripping. Someone must first pull out some live fuses.
          things: Wooden coat hangers, rubber boots, a shop directory, and a marker pen.
          ways: ["${check wits standard 1}", "${check speed standard 2}"]
          fail: A fuse explodes by your face, which is loud.
          partial: A shock numbs your arm, and your next roll is ${position bad}.
      outlet:
        name: the wall of televisions
        at: [Department store, Concourse, Cinema foyer, Toy aisle, Upper mall]
        text: Sixty dark screens face a camera on a tripod. All of them are smeared with lip marks.
        works: Posing for the camera is loud, and leaves that face on every screen. ${horde} then lose a move here, biting the glass.
      barrier:
        name: the locked turnstiles
        text: Electric turnstiles reach from floor to ceiling. Dead shoppers stand inside some of them.
        works: The power releases the electric locks, and the bars go round.
        force: They can unbolt one turnstile, and let it crash over.
        beat:
          name: One at a time
          who: all
          text: Every third section of the turnstile holds one of the dead. Turning the bars brings it round to the next person.
          ways:
            - Spin through before it can grab ${check speed standard 1}
            - Pick the turn that leaves you an empty section ${check wits standard 1}
          fail: It drags you round with it. ${horde} get a free move.
          partial: It catches your hair through the bars, and your cry is loud.
        after: The dead have packed the turnstiles, and must be pushed round. The first person through takes 1 ${Harm}.
      meets:
        water: {does: soaks, text: "Water seeps along the cable duct to ${outlet}. Pushing the screens over now electrifies the wet floor, which thins ${horde}."}
        cold: {does: chills, text: "Frost creeps along the wires, and a few screens burst on ${outlet}. Flying glass deals 1 ${Harm} to anyone who passes."}
        keys: {does: unlocks, text: "Swiping ${other} at ${outlet} brings up the security cameras. From there the party can look into any area."}
      after: Advertising screens light up and call out as the party passes. ${horde} get a free move.
      person:
        at: outlet
        role: A television seller whose memory is going, and who recorded a message to watch every morning.
        doing: Pressing a remote control at each screen in turn.
        wants: To have ${control} thrown, and see the message. It says, “Your name is ${npc}. You were bitten. Stay away from people.”
        offers: A pair of charged radios, which are a d6 ${Item}.
        knows: That the dead stop to attack any living face on the screens.
        crossed: ${npc} follows them, shrieking “Who am I?”, which is loud.
      log:
        - Put the power on, and my face came up on all the televisions. They broke their teeth on the screens. I walked out behind them.
        - With the power on, pose for the camera and get clear. They go for the face on the televisions.
    water:
      name: Fountain
      control:
        name: the fountain valve
        at: [Cleaners’ room, Garden centre, Information desk, Crazy golf]
        text: A floor hatch stands open on a blue valve marked FOUNTAIN. A man lies curled round it.
        works: A tank on the roof empties into the pipes. They hear water start to slap the floor at ${outlet}.
        beat:
          name: All those wishes
          text: A dead man guards the hatch, where he hoards the fountain’s pennies. He slams it on any hand that reaches in.
          things: A toy fishing net, a charity tin, a magnet on a string, and chocolate money.
          ways: ["${check stealth standard 1}", "${check aim standard 0}"]
          fail: The hatch crushes your wrist, and your next roll is ${position bad}.
          partial: He spills pennies across the floor, which is loud.
      outlet:
        name: the fountain jets
        at: [Concourse, Upper mall, Cinema foyer, Basket lobby, Garden centre]
        text: Rings of brass nozzles are set in the floor. Long hair is caught in the drain.
        works: Hard jets knock the dead over, so ${horde} lose a move here. The party can walk between the jets, but rolls to run here are ${position bad}.
      barrier:
      meets:
        power: {does: electrifies, text: "A broken lamp under ${outlet} makes the puddles live. They deal 1 ${Harm} to anyone who crosses without rubber or wood underfoot."}
        cold: {does: freezes, text: "Spray from ${outlet} now freezes on whatever it hits. Luring a crowd into it traps ${horde}."}
        light: {does: lights, text: "Lamps come on beneath ${outlet}, and nothing can be seen through the bright spray. Anyone can hide from ${horde} there, with no roll."}
      after: The fountain has overflowed, and the floors are wet and red. The first roll to run is ${position bad}.
      person:
        at: elsewhere
        role: A juice bar owner who has been supplying thirty people outside from the tank on the roof.
        doing: Filling bottles from a drip, and counting them twice.
        wants: Help filling bottles before the fountain empties the tank. Helping gives ${horde} a free move.
        offers: Two strong friends will wait outside, so that one character passes the way out’s beat with no roll.
        knows: That ${outlet} knock the dead off their feet.
        crossed: ${npc} goes to fill the bottles alone, and is next seen among ${horde}.
      log:
        - The fountain knocked nine of them flat today. I walked by between the jets while they tried to stand.
        - NEVER run through the fountain. Walk between the jets, and let them knock the dead over.
    cold:
      tags: [body-horror, grief]
      name: Snow
      control:
        name: the snow machine
        at: [Stored grotto, Freezer aisle, Substation, Bowling alley]
        loud: true
        text: A big chiller is painted with penguins. Silver hoses lead from it into a duct.
        works: It drones, and its hoses turn white. They hear ice creaking at ${outlet}.
        beat:
          name: The loose hose
          who: team
          text: One hose has come off, and thrashes about when the machine starts. What comes out of it freezes cloth to skin.
          things: Ski gloves, a tinsel rope, a giant candy cane, and a hose clip.
          ways: ["${check speed standard 1}", "${check aim standard 1}"]
          fail: It freezes you to the floor, and an ${Item} snaps.
          partial: It numbs your hands, and your next roll is ${position bad}.
      outlet:
        name: the skating rink
        at: [Concourse, Food court, Garden centre, Upper mall, Checkouts]
        text: A shallow tray of pink slush fills most of the floor. Some of the skates beside it have feet in them.
        works: The slush freezes round anything that stops in it. Luring a crowd to the middle traps ${horde}. The bait takes 1 ${Harm}, tearing free.
      barrier:
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It runs on its own gas bottle.
      meets:
        power: {does: boosts, text: "Fans start above ${outlet}, and blow a blizzard. The party can cross that area unseen, even past ${horde}."}
        water: {does: swells, text: "Water backs up the hoses, and floats old bodies up in ${outlet}. Half frozen in, they deal 1 ${Harm} to anyone who passes."}
        haul: {does: shakes, text: "The winch cable shakes long icicles loose above ${outlet}. They deal 1 ${Harm} to anyone who passes."}
      after: Freezing fog fills the mall, and hides ${horde}. They get a free move.
      person:
        at: outlet
        role: A skating coach whose partner has turned, and still wanders back to the rink every evening.
        doing: Lacing a second pair of skates, and setting them at the edge.
        wants: To have ${control} running. The partner will freeze in place, and can safely be held.
        offers: To skate rings round ${horde}, so that they lose a move, once.
        knows: That ${outlet} will freeze a whole crowd in by the ankles.
        crossed: ${npc} embraces the dead partner anyway. The screaming is loud.
      log:
        - Clear the rink BEFORE starting the snow machine. It froze forty of them in by the ankles. Some walked off without their feet.
        - With the snow machine on, lure them to the middle of the rink. Do not stop there.
    light:
      control:
        name: the festive lights switch
        at: [Information desk, Cinema foyer, Sign shop, Basket lobby]
        text: A big gold button stands on a little stage, with its own batteries. It was to turn on the winter lights.
        works: A million small bulbs come on, all through the mall. They see the brightest glow coming from ${outlet}.
        beat:
          name: Ten, nine, eight
          text: A dead television star stands over the button, counting down. He never stops smiling, and savages anyone who steps onto his stage.
          things: An autograph book, a confetti cannon, and a cue card on a stick.
          ways: ["${check charm standard 1}", "${check aim standard 1}"]
          fail: He hugs you for the cameras, and bites. ${horde} get a free move.
          partial: He roars your name to the crowd, which is loud.
      outlet:
        name: the giant tree
        at: [Concourse, Department store, Food court, Garden centre, Checkouts]
        text: A plastic fir three times a person’s height is held up by wires. The dead have hung it with shoes and spectacles.
        works: ${horde} lose a move here, staring up at it. Cutting a wire drops it, which is loud, and thins ${horde}. Nobody can hide in its glare.
      barrier:
        name: the pitch-dark passage
        text: The way is utterly dark. Dead looters lurk behind the wall panels. They smash any lamp, and cut whoever held it.
        works: Too many bulbs come on for the looters to smash, and they shrink behind the panels.
        force: The party can run through blind, past the razors.
        beat:
          name: The razors
          who: all
          text: The dead looters reach out wherever a bulb has failed. They slash at straps and pockets with razors.
          ways:
            - Dart from one bright patch to the next ${check speed standard 1}
            - Bark at them like a guard ${check charm standard 1}
          fail: A razor slits your pack and your side, and an ${Item} is gone.
          partial: A razor nicks you, and you leave a trail of blood.
        after: The looters have unscrewed some of the bulbs. A razor deals 1 ${Harm} to the last person through.
      needs: {}
      meets:
        water: {does: shorts, text: "Damp gets into the wiring of ${outlet}, and its bulbs burst in showers. They deal 1 ${Harm} to anyone who passes."}
        shutters: {does: lights, text: "Dead shoppers come to ${outlet}, sure that the mall is closing. They snatch at anyone who passes, for 1 ${Harm}."}
        alarm: {does: cues, text: "The sale announcements now also play from ${outlet}, if the party wishes. That draws ${horde} right under the tree."}
      after: The bulbs light up every corner. The first roll to hide is ${position bad}.
      person:
        at: elsewhere
        role: A seasonal worker in a filthy elf’s tunic, who has survived by moving only in the dark.
        doing: Unscrewing bulbs, and putting them in a sack.
        wants: To be walked to a dark hiding place, since the festive lights show everything. That gives ${horde} a free move.
        offers: To lead them past any one area’s beat, with no roll.
        knows: That the dead gather under ${outlet} when it shines, and which wire holds it up.
        crossed: ${npc} goes alone, and the dead run ${npc.them} down. The screams are loud.
      log:
        - Tested the lights. They all came and stood under the tree, with their faces turned up. It hangs by three wires.
        - With the festive lights on, they stand under the tree. Cut one wire, and it drops on them.
    shutters:
      control:
        name: the shutter crank
        at: [Staff corridor, Wrapping bay, Hair salon, Checkouts]
        text: A crank sticks out of a gearbox, under a notice about closing time. One long chain runs through the ceiling.
        works: The chain runs. They hear ${outlet} rattle halfway down, and catch.
        beat:
          name: No ratchet
          who: team
          text: The crank has lost its catch, and spins back if it is let go. It killed the last person who tried.
          things: A shoe horn, a leather belt, a steel clothes rail, and a door stop.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: The handle catches your chin, and your next roll is ${position bad}.
          partial: The gears scream, which is loud.
      outlet:
        name: the security grilles
        at: [Bridal shop, Pet shop, Toy aisle, Food court, Mannequin store]
        text: Open steel mesh hangs above every doorway here. The floor has a slot to receive it.
        works: They hang half down, and one tug shuts them all. That traps ${horde}, if they are inside. Whoever tugs is grabbed through the mesh, for 1 ${Harm}.
      barrier:
        name: the steel shutter
        text: A steel shutter is painted with happy shoppers. It is dented all over, from the other side.
        works: The crank’s long chain runs to this shutter, and rolls it up.
        force: They can ram out a slat, and squeeze through.
        beat:
          name: The sleeping bags
          who: all
          text: Shoppers sheltered behind the shutter, and died in their sleeping bags. They rear up, and bite at the party’s legs.
          ways:
            - Drag them aside by the foot end ${check force standard 1}
            - Throw something for them to squirm after ${check aim standard 1}
          fail: You fall among them. The others get one area ahead.
          partial: One wakes the rest by screaming, which is loud.
        after: The dead in the sleeping bags have crawled into the gap. They bite the first person through, for 1 ${Harm}.
      needs: {}
      meets:
        haul: {does: lifts, opens: true, text: "The cable of ${other} can be hooked under ${barrier}, and tears it off its runners."}
        light: {does: electrifies, text: "Frayed festive lights make the mesh of ${outlet} live. Shutting the grilles on a crowd now also thins ${horde}."}
        keys: {does: unlocks, text: "The staff card works a wall button outside ${outlet}. The party can shut the grilles without coming in reach of the mesh."}
      after: The chain slips, and a grille drops just behind the party. It deals 1 ${Harm} to whoever is last.
      person:
        at: outlet
        role: A shopkeeper who watched the grilles come down on a colleague, and still hears it.
        doing: Stacking boxes under the mesh, with shaking hands.
        wants: A promise that the party will not shut ${outlet} while ${npc.they are} near.
        offers: Any ordinary thing from stock, as a d6 ${Item}.
        knows: That the grilles would hold the whole crowd, once ${control} has loosened them.
        crossed: ${npc} panics, and beats on the mesh, which is loud.
      log:
        - Turn the crank, and the security grilles come down at one tug. We shut sixty of the dead in last week.
        - One tug shuts all the grilles. Then stand back. They can reach through the mesh to the elbow.
    alarm:
      name: Sale
      control:
        name: the announcement desk
        at: [Information desk, Checkouts, Sign shop, Hair salon]
        text: A keypad and a microphone are used to call out special offers. The microphone has been bitten.
        works: They can announce a sale whenever they are here. Far off, they hear ${outlet} whoop in answer.
        beat:
          name: Manager’s approval
          text: The keypad wants a code. Each wrong guess calls a dead assistant, who takes people by the throat to ask how she can help.
          things: A birthday card, face powder, a staff rota, and four worn keys.
          ways: ["${check wits standard 0}", "${check charm standard 1}"]
          fail: She chokes you until you fall. ${horde} get a free move.
          partial: She shouts for more staff, which is loud.
      outlet:
        name: the sale siren
        at: [Department store, Toy aisle, Concourse, Garden centre, Food court]
        text: A siren stands on a pole, over a bin of bargains. Everything in the bin has been torn in half.
        works: Each announcement at ${control} is loud here, and draws ${horde}. Anyone standing near the bin is mobbed by stray dead, for 1 ${Harm}.
      barrier:
        name: the queue of dead shoppers
        text: The dead stand in line from wall to wall, still waiting for the tills. They have killed everyone who pushed in.
        works: They hear ${outlet}, and run off to join ${horde}.
        force: The party can push in, and fight along the whole queue.
        beat:
          name: Next in line
          who: all
          text: One dead woman was next when the tills closed, and will not leave her place. She swings a kettle by its flex at anyone who passes.
          ways:
            - Promise that her turn has come ${check charm standard 1}
            - Go by on the backswing ${check speed standard 1}
          fail: The flex wraps your neck. Getting it off gives ${horde} a free move.
          partial: She screams that you have pushed in, which is loud.
        after: A few of the dead have come back to queue. They claw the first person through, for 1 ${Harm}.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It runs on its own battery.
      meets:
        light: {does: spotlights, text: "A spotlight comes on over ${control}, and stray dead gather to it. They deal 1 ${Harm} to whoever makes an announcement."}
        haul: {does: rigs, text: "The party can now release ${other-outlet} from ${control}, by a snagged wire, with nobody in danger."}
      after: The loudspeakers announce exactly where the party is. ${horde} get a free move.
      person:
        at: control
        role: A floor manager who has learned to herd the dead from sale to sale.
        doing: Moving buttons about on a floor plan, red-eyed from lack of sleep.
        wants: A promise that nobody will announce a sale without first checking who is near ${outlet}.
        offers: The code, 2512, so that they win the beat at ${control} with no roll.
        hides: ${npc} once sent the dead onto six living people.
        knows: That every announcement brings the whole crowd to ${outlet}.
        crossed: ${npc} takes the microphone, and sends ${horde} towards the party. They get a free move.
      log:
        - Announce a sale, and they all run to the siren. Check who is there first. Please check who is there.
        - I called a sale to clear the way. There were people hiding by the siren. I could hear them over it.
    keys:
      name: Pass
      control:
        name: the staff card
        at: [Cinema foyer, Basket lobby, Escalators, Stored grotto]
        text: A gold staff card lies among the toys in a claw machine, behind armoured glass. Something knocks behind it.
        works: The party has the card, which opens any staff lock. A raffle label on it shows ${outlet}.
        beat:
          name: Every one a winner
          text: They must get the card out, but the claw is rigged to drop it. A dead man behind the machine grabs at anyone who comes close.
          things: Chewing gum, a wire hanger, a cup of tokens, and a loose back panel.
          ways: ["${check aim standard 0}", "${check craft standard 1}"]
          fail: He crushes your fingers, and your next roll is ${position bad}.
          partial: The machine plays its tune, which is loud.
      outlet:
        name: the glass cabin
        at: [Concourse, Garden centre, Upper mall, Checkouts, Crazy golf]
        text: This big glass cabin was a raffle prize. Both its doors are locked, and a corpse sits at a picnic inside.
        works: The card works both doors. Leading a crowd in, and locking up behind, traps ${horde}. Whoever is the bait takes 1 ${Harm}.
      barrier:
        name: the locked staff door
        text: A steel door has a card reader, blinking red. Bloody handprints are thickest round the reader.
        works: The reader accepts ${control}, and the door unlocks.
        force: They can smash the reader, which frees the lock and sets off a siren.
        beat:
          name: The team huddle
          who: all
          text: The staff who locked the customers out stand just inside, with their arms round each other. They pull newcomers into the ring, and tighten it.
          ways:
            - Edge round behind their backs ${check stealth standard 1}
            - Join in, and break out on the far side ${check force standard 1}
          fail: They squeeze until a rib cracks. Your next roll is ${position bad}.
          partial: They start to chant your welcome, which is loud.
        after: The dead staff are waiting behind the door. They crush the last person through, for 1 ${Harm}.
      meets:
        power: {does: wakes, text: "Heaters come on in ${outlet}, and the body at the picnic wakes. It deals 1 ${Harm} to anyone who goes in."}
        shutters: {does: cracks, text: "The shutter chain drags across ${outlet}, and cracks its roof. Falling glass deals 1 ${Harm} to whoever locks the doors."}
      after: Every staff lock chirps a greeting as the card goes by. ${horde} get a free move.
      person:
        at: elsewhere
        role: A cleaner who has lived among the dead for months, by keeping on mopping and never looking up.
        doing: Mopping the same clean patch, and whispering without moving the lips.
        wants: To be given ${control} when the party has done with it, and sleep safely in ${outlet}.
        offers: An overall and a mop. The wearer’s next roll to get past the dead is ${position good}.
        knows: That ${outlet} has two doors, and would hold a crowd.
        crossed: ${npc} drops the mop and sobs. The dead notice at last, and the screams are loud.
      log:
        - The glass cabin has a door at each end, and the staff card locks both. I ran through, and they followed me in.
        - Spent the night in the raffle prize. The glass held against all of them. They watched me sleep.
    haul:
      control:
        name: the banner winch
        at: [Turning circle, Wrapping bay, Staff corridor, Upper mall, Basket lobby]
        text: A battery winch was used to hang banners. Its cable runs off through pulleys, all over the mall.
        works: The cable winds in. They hear a long clatter as it hauls ${outlet} up a ramp.
        beat:
          name: The rigger
          who: team
          text: A dead rigger is tangled in the cable, with the remote control round his neck. Whenever he lunges, the winch turns, and the cable snaps tight round people’s legs.
          things: A stray trolley, a pruning pole, thick gloves, and a reflective vest.
          ways: ["${check stealth standard 1}", "${check force standard 2}"]
          fail: A loop drags you against him. Your scream is loud.
          partial: The cable skins your palm, and your next roll is ${position bad}.
      outlet:
        name: the line of trolleys
        at: [Delivery dock, Checkouts, Upper mall, Concourse, Cinema foyer]
        text: Eighty nested trolleys stand at the foot of a ramp, on the end of a cable. Dead shoppers are wedged between some of them.
        works: They wait at the top of the ramp. Unhooking them sends them across this area, which is loud, and thins ${horde}. Whoever does it takes 1 ${Harm}.
      barrier:
        name: the fallen sign
        text: The mall’s name has come down, in steel letters twice a person’s height. They are wedged across the way.
        works: The winch’s cable is still fixed to the sign, and lifts one letter clear.
        force: They can climb through the broken glass tubes.
        beat:
          name: Under the letters
          who: all
          text: Dead shoppers crawl out from under the sign. They cannot stand, but drag themselves along very fast.
          ways:
            - Skim a panel onto them, and walk over it ${check aim standard 1}
            - Lay bags down, and see which way they go ${check wits standard 1}
          fail: One climbs your legs, and you fall in the glass. You leave a bloody trail.
          partial: One clings to your boot and wails, which is loud.
        after: Another steel letter topples as they pass. It deals 1 ${Harm} to whoever is last.
      meets:
        cold: {does: ices, text: "Frost spreads along the cable, and ices the ramp under ${outlet}. The trolleys now skid round a crowd, which also traps ${horde}."}
        alarm: {does: wakes, text: "The siren wakes the dead wedged in ${outlet}. They reach out through the wire, and deal 1 ${Harm} to anyone who passes."}
      after: The cable snaps, and whips through the mall. It deals 1 ${Harm} to whoever is in front.
      person:
        at: outlet
        role: A parking attendant, whose whole winter’s supplies are hidden in the front trolley.
        doing: Standing well back, and fishing for a tin with a long pole.
        wants: Help unloading ${outlet} before anyone unhooks it. The dead among the trolleys deal 1 ${Harm} to whoever helps.
        offers: A hook on a long pole, which is a d8 ${Item}.
        knows: That ${control} pulls the trolleys up the ramp, and that they would mow down a crowd.
        crossed: ${npc} climbs in alone, and is caught. The screams are loud.
      log:
        - The banner winch pulls the trolleys up the ramp. One came unhooked today, and the whole line went through the crowd.
        - With the winch wound in, anyone can unhook the trolleys. Keep the foot of the ramp clear.

  hordes:
    bargain-hunters:
      tags: [body-horror, starvation]
      name: the Panic Buyers
      text: Five hundred people who came for the last food in the city, and killed each other for it. They seize whatever they see, and pull until it comes off.
      sign: Plastic bags rustle, and hundreds of hoarse voices say “Mine.”
      quirk: They fight over any ${Item} that is thrown to them, and lose a move. The ${Item} is destroyed.
      closing: You hear running feet outside, thousands of them. They hit every way in at once. The ones in front scream as the rest keep pushing.
      beat:
        name: I saw it first
        who: all
        text: Their bags are full of hair and fingers. Hands close on the party’s straps, ears and lips, and each pulls a different way.
        ways:
          - Lob something shiny over their heads ${check aim standard 1}
          - Pull harder than they do ${check force standard 1}
        fail: They tear off a piece of your scalp. You leave a trail of blood.
        partial: They wrench your shoulder, and your next roll is ${position bad}.
      chase:
        name: The last one left
        who: all
        text: They see the party leaving with something. They climb over each other to get it, and those underneath burst.
        ways:
          - Shout that there are more at the back ${check charm standard 1}
          - Outrun the front rank ${check speed standard 1}
        fail: You go down, and a dozen of them start to share you out.
        partial: They get hold of your pack, and rip an ${Item} from it.
    walkers:
      name: the Evacuees
      text: Hundreds of shoppers who were told to link arms and walk calmly to an exit. It was locked. They have walked ever since, over anyone who fell.
      sign: Hundreds of feet tread in step, and never slow down.
      quirk: If someone points firmly and calls “This way, please,” they turn aside, and lose a move.
      closing: At every way in, you hear more feet marching on the spot. Metal groans. A calm voice outside keeps saying, “Keep moving, please.”
      beat:
        name: Do not run
        who: all
        text: They come on in rows, and hook the party’s arms into theirs. Whoever misses a step goes down, and every row walks over them.
        ways:
          - Match their stride, and drift to the edge ${check stealth standard 1}
          - Work out the turn, and step off there ${check wits standard 1}
        fail: You fall, and they tread on your face. Your next roll is ${position bad}.
        partial: Your arm twists in its socket, and your cry is loud.
      chase:
        name: The crush
        who: all
        text: Someone among them screams that a door is open. The rows break, and they all run for it, straight through the party.
        ways:
          - Stay ahead of the front row ${check speed standard 1}
          - Heave a bench across their line ${check force standard 1}
        fail: You go down under their feet, and an ${Item} is trampled.
        partial: You stay ahead, so winded that your next roll is ${position bad}.

  ways_out:
    land-train:
      name: the little train
      at: [Concourse, Garden centre, Basket lobby, Checkouts]
      text: A ride with three carriages stands on a track to the car park. The steel doors across the track open only when it pushes them from inside.
      needs:
        power: The train has no power, so they must first work ${other}.
      alone: Its battery is nearly flat, and someone must push it to start.
      meets:
        light: {text: "The lights from ${other} hold the eyes of the dead outside. Everyone rolls ${position good}."}
      beat:
        name: Arms inside the carriage
        who: all
        text: It crosses the car park at a jog, playing its tune. Dead parents get out of their cars, and try to lift the riders off.
        ways:
          - Fend them off with the seat bars ${check force standard 1}
          - Curl up under the tiny seats ${check stealth standard 1}
        fail: You are dragged off by the collar, and must run to catch up.
        partial: One climbs in behind you, and combs your hair with broken fingers.
    collection-hatch:
      name: the collection hatch
      at: [Wrapping bay, Department store, Bakery, Sign shop]
      text: A roller track carries big parcels out to a kerbside kiosk. Its steel flap swings outwards only.
      needs:
        keys: The flap is locked, so they must first get ${other}.
      alone: The flap is stiff, but gives way to a kick.
      meets:
        cold: {text: "Frost from ${other} has made the rollers very fast. Everyone rolls ${position good}."}
      beat:
        name: Your order is ready
        who: all
        text: Dead customers wait at the far end with their order slips. They rip at whatever arrives with their nails.
        ways:
          - Travel in a box with the wrong label ${check craft standard 1}
          - Bowl other parcels out ahead of you ${check aim standard 1}
        fail: They claw through your coat, and take an ${Item}.
        partial: One drags you towards a car, and you must kick free.
    glass-link:
      tags: [body-horror]
      name: the covered walkway
      at: [Upper mall, Cinema foyer, Escalators, Checkouts]
      text: A glass walkway leads to the bus station. Its doors have a push bar on this side, and no handle on the other.
      meets:
        power: {text: "With ${other} on, its moving floor carries the party along quickly. Everyone rolls ${position good}."}
        alarm: {text: "The sound of ${other-outlet} has drawn off half of the sellers. Everyone rolls ${position good}."}
      beat:
        name: Before you go
        who: all
        text: Dead kiosk sellers line both sides, with creams and nail files. They take a hand, and do not stop at the nail.
        ways:
          - Say that you already have one ${check charm standard 1}
          - Run, with your hands in your armpits ${check speed standard 1}
        fail: One files your finger to the bone before you can pull away.
        partial: You tear loose, and leave a fingernail behind.

  noise:
    early:
      - text: A chime sounds, and a sweet voice says that customers are waiting.
        effect: ${horde} get a free move.
      - text: In every window nearby, one of the mannequins turns its head.
        effect: The next roll to go unseen is ${position bad}.
      - text: A cleaning robot bumps into the party, bleeping. It leaves a red smear behind it.
        effect: Put the noise marker on the party’s area.
    middle:
      - text: Car alarms start up, row by row, as the car park empties towards the doors.
        effect: The next meeting with ${horde} deals 1 more ${Harm}.
      - text: Dead assistants stand up behind every counter, and turn to watch the party’s hands.
        effect: Searching any area is loud from now on.
      - text: The voice reports some lost people, and describes the party’s clothes.
        effect: ${horde} get a free move, straight towards the party.
      - text: A sheet of plate glass bows outwards under the weight of the dead, and bursts.
        effect: Whoever is in front takes 1 ${Harm}.
      - text: Something drags itself along the duct overhead, and drops through with a heap of wreckage.
        effect: One doorway here (the party chooses) is blocked. Clearing it is loud.
    last:
      - text: The voice says that the centre is now closing, and that nobody is to leave.
        effect: From now on, ${horde} ignore the noise marker, and go towards the party.
      - text: Every shop empties at once. There are so many that no floor can be seen.
        effect: Put the ${Throng|lower} marker on the party’s area, and play their beat.

  papers:
    plan_title: You are here
    plan:
      - If you are separated from your party, keep shopping.
      - Exits are located beyond the stores. All routes lead back to the stores.
      - For your comfort, you are being watched at all times.
    log_kind: report
    log_title: Duty manager’s handover notes
    log:
      - Footfall is up again. Nobody has come in since March, and nobody has gone out.
      - Saw a lost person crying in the mirror, wearing my badge. Will keep an eye out for them.

  ties:
    - A loyalty card with ${pc}’s name lies in dried blood. Ask who used to share those drinks. Remembering clears 1 ${Harm}.
    - ${pc}’s photograph is on a sheet of banned customers. Ask what ${pc.they} took. ${pc.their} next roll to go unseen is ${position good}.
    - ${pc} was once lost here for a whole afternoon. Ask who came. ${pc.they know} a hiding place in this zone, which works once with no roll.
    - A parcel lies here, paid for by ${pc}. Ask who it was meant for. It holds a d8 ${Item}.
    - {text: "One of the dead grips ${pc}’s sleeve, and says “You said five minutes.” Ask who was left waiting. Once, they hold back ${horde}, who lose a move.", tags: [grief]}
    - {text: "A strip of booth photographs shows ${pc} kissing someone who now leads ${horde}. Ask who. Once, calling that name makes them lose a move.", tags: [grief]}
    - ${pc} was here on the last day, and got out. Ask whom ${pc.they} climbed over. ${pc.their} next roll to escape a crowd is ${position good}.
    - ${pc}’s face is on a missing-person poster here. Ask who put it up. Once, the dead attack the poster instead, and ${pc} takes no ${Harm} from a roll.
