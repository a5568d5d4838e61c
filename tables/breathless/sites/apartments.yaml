Apartments:
  zones:
    Entrance block:
      floor: Ground floor
      layout: corridor
      read:
        - Every front door has a spyhole, with a point of daylight in it. As you pass, they go dark one by one.
        - The numbers have been unscrewed from all the doors. Someone is working along them, far ahead, trying a key in each.
      areas:
        Shared hallway:
        Lobby:
        Stairwell:
        Caretaker’s flat:
        Post room: {furniture: [shelves, crates], text: "Catalogues are stacked to the shoulder. One taped round each forearm would stop teeth. A hatch shows who is coming."}
        Ground-floor flat: {furniture: [sofas, beds], text: "A wheeled armchair faces the window. Its owner rigged strings to open and shut every door without getting up."}
      complications:
        - A letter flap lifts beside someone’s knee, and stays lifted.
        - A door opens on its chain. An arm comes through the gap, holding an empty cup.
        - A note slides out under a door. It describes the party exactly, and asks them to leave.
    Inner courtyard:
      floor: Ground floor
      layout: court
      read:
        - Six hundred windows look down on you. In one of them a curtain twitches, and then in all the rest.
        - Smashed plates cover the paving. They were thrown from above, at something that stood where you are.
      areas:
        Drying green: {role: main, outdoor: true, furniture: [plants, racks], text: "Grey washing hangs in rows, and hides everything but feet. The wire lines can be lowered to shin height."}
        Fire escape:
        Bin store:
        Vegetable plots: {outdoor: true, furniture: [plants, barrels], text: "Bean nets would tangle a dozen walkers. One bed is freshly dug, and too soft to run across."}
        Lock-up garage: {furniture: [cars, shelves], text: "A car with no engine rolls at a push. The tin door booms like thunder when it is kicked."}
      complications:
        - A flowerpot bursts on the ground beside them. Overhead, a window closes softly.
        - Somebody leans out and calls everyone in for supper. Things get up from the long grass.
        - A basket comes down on a string, and waits. It holds a purse, and a list that says MEAT.
    Tenants’ club:
      floor: Ground floor
      layout: hall
      read:
        - A banner says HAPPY NINETIETH. The paper hats are all on the floor, in a trail that leads to one corner.
        - Ballot slips cover the lino, each marked with the number of a flat. The same number is on nearly all of them.
      areas:
        Function room: {role: main, furniture: [tables, stage], text: "The sprung floor passes on every footstep. A folding partition can be dragged across, to cut the room in half."}
        Side porch: {role: entry, furniture: [racks], text: "Sixty coats hang here, all smelling of their owners. The inner door sticks unless it is lifted."}
        Club kitchen: {furniture: [kitchen], text: "A serving hatch drops shut when its prop is pulled. Catering tins of cooking oil line the wall."}
        Snooker room: {furniture: [tables], text: "There is space for four under the slate table. The balls would roll a long way, clicking."}
        Rent office: {furniture: [counter, cabinets], text: "The counter has a shatterproof screen. Its ledger gives every tenant’s name, and what each one owes."}
      complications:
        - A tower of stacking chairs leans out from the wall, and starts to go.
        - A cracked voice calls a bingo number. From somewhere very close, another says “House.”
        - A net of old balloons lets go overhead. Every step now risks bursting one.
    East landing:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - The walls are so thin that you hear a chair creak behind them. Then you hear a glass being set against the plaster.
        - Slippers wait in pairs outside each door. Several doors have been screwed shut from this side, very neatly.
      areas:
        Long landing: {role: main, furniture: [plants, bins], text: "One strip of carpet runs the whole way, and is not tacked down. Two people could whip it from under a crowd."}
        Knocked-through flat:
        Corner flat:
        Hoarder’s flat: {furniture: [shelves, crates], text: "Paths wind between walls of newspaper. Pulling out one bundle closes a path, and opens another."}
        Drummer’s flat: {furniture: [sofas, beds], text: "Egg boxes and quilts cover every wall. With the door shut, nothing done in here is loud."}
        Shared bathroom: {furniture: [toilets], text: "An iron bath stands loose on its feet. Frosted glass shows the shape of anyone outside, and of anyone in."}
      complications:
        - A broom handle thumps the floor from beneath, exactly under whoever spoke last.
        - Two voices quarrel behind the wall. One stops to say “Somebody’s out there.”
        - A hand comes through the plasterboard, and feels about for a light switch.
    Luxury wing:
      floor: Upper floor
      level: 1
      layout: concourse
      read:
        - The paint here is new, and the furniture is still in plastic. Something has been sleeping under the plastic.
        - Posters show laughing people who might live here. Their faces have been carefully torn out.
      areas:
        Carpeted gallery: {role: main, furniture: [sofas, plants], text: "The pile is so deep that nobody can be heard coming. Stone planters stand on hidden castors."}
        Show flat: {furniture: [sofas, kitchen], text: "The books, fruit and television are cardboard. So is one wall, which a runner could go straight through."}
        Residents’ gym: {furniture: [machines], text: "Rubber straps hang from a steel frame. They would sling a small weight into the next area."}
        Gutted flat: {furniture: [scaffold, rubble], text: "Half the floorboards are up. A dust sheet laid over the gap would look quite solid."}
        Guest suite: {role: inner, furniture: [beds, lockers], text: "The bed folds into the wall on a fierce spring, and takes along whatever is lying on it."}
      complications:
        - An air freshener puffs at them. The dead can follow that scent for two areas.
        - A doorbell camera lights up, and says brightly that they are being recorded.
        - One of the shapes under the dust covers crosses its legs.
    Tenants’ cellars:
      floor: Basement
      level: -1
      layout: corridor
      read:
        - All the building’s drains come down through here. One gurgles, as though somebody upstairs had just finished washing.
        - Flat numbers are chalked along the wall, with a chair under each. The ropes on the chairs have been chewed through.
      areas:
        Cellar passage: {role: main, furniture: [pipes, crates], text: "Beams cross it at forehead height. The living can duck, but the dead never think to."}
        Laundry room:
        Boiler room:
        Meter room: {furniture: [cabinets, pipes], text: "Hundreds of coin boxes hang open. A fistful of coins, thrown, sounds just like someone running."}
        Storage bays: {furniture: [racks, crates], text: "Slatted bays hold skis, suitcases and a dressmaker’s dummy. Each gate can be pinned shut with a nail."}
        Workshop: {furniture: [tables, shelves], text: "Spare doors lean against the bench, with long screws in a jar. One would close any gap for a move."}
      complications:
        - Someone comes down the steps with a basket of washing, humming, and stops humming.
        - A suitcase falls off a shelf, and goes on rocking for longer than it should.
        - A drain lid lifts, and a slow tide of bathwater and hair spreads round their boots.

  hazards:
    - name: Pegging out
      at: Drying green
      who: all
      sign: The washing lines jerk, and sag a little lower.
      text: Dead tenants work along the rows with pegs in their mouths. They wring out whatever they find between the lines, and their hands are very strong.
      ways:
        - Keep one row of washing between you ${check stealth standard 1}
        - Call out that it is starting to rain ${check charm standard 1}
      fail: Two of them twist your arm between them, until you drop an ${Item}.
      partial: You get by, wearing a wet shirt over your face, and lose the others.
    - name: The last dance
      at: Function room
      who: all
      sign: Many shoes slide and stamp in time, with no music.
      text: Dead couples circle the whole floor, worn down to the ankles. Several have lost their partners, and will seize a new one and never let go.
      ways:
        - Cut across between two couples ${check speed standard 1}
        - Learn the steps, and go round with them ${check wits standard 1}
      fail: You are danced three times round, and tear free without your coat.
      partial: You tread on a foot, and every couple turns to watch where you go.
    - name: Locked out
      at: Long landing
      sign: Something thuds against wood, rests, and thuds again.
      text: A huge dead man in a bath towel is charging each door in turn, from across the landing. He thinks that any stranger has his key.
      things: A doormat, a bunch of useless keys, and a door that is only on the latch.
      ways:
        - ${check aim standard 1}
        - ${check speed standard 2}
      fail: He carries you through a door, and shakes your pack empty.
      partial: Everyone passes, but he breaks a door, and its tenants come out behind you.
    - name: The viewing
      at: Carpeted gallery
      who: all
      sign: A pleased voice is saying “And through here,” over and over.
      text: A dead letting agent steers all comers into a cupboard, and shuts it on them. Her earlier clients are still inside, and hungry.
      ways:
        - Ask to see something larger ${check charm standard 1}
        - Pull your arm free, and keep walking ${check force standard 1}
      fail: You are shown in. You get out, but the clients keep an ${Item}.
      partial: She follows you for one area, praising it at the top of her voice.
    - name: The timer switch
      at: Cellar passage
      who: all
      sign: A lamp ticks, and goes out. Feet shuffle in the dark.
      text: Each push of a button gives ten seconds of light. The dead along the walls stand still while it lasts, and the passage takes twenty.
      ways:
        - Hit the far button with something thrown ${check aim standard 1}
        - Run for it while the light holds ${check speed standard 1}
      fail: It goes dark halfway. When it comes on, you have lost an ${Item}.
      partial: You get across, but one of them has moved to stand in the doorway.
    - name: Forty years of news
      at: Hoarder’s flat
      sign: Paper slithers, and somebody mutters “That’s still good.”
      text: The dead owner burrows inside the stacks, and snatches whatever is carried past. The stack that he is in will topple if he is pulled.
      things: Balls of string, a shopping bag on wheels, and ninety clean jam jars.
      ways:
        - ${check wits standard 1}
        - ${check stealth standard 1}
      fail: An ${Item} vanishes into the paper, and your arm nearly follows.
      partial: A stack comes down behind you, and that path is gone.
    - name: Sign here
      at: Post room
      who: all
      sign: A scanner bleeps, and someone asks whether anybody is in.
      text: A dead courier in a crash helmet bars the way with a leaking parcel. He butts anyone who will not take it in.
      ways:
        - Say that it belongs next door ${check charm standard 0}
        - Spin his helmet round, and shove him aside ${check force standard 2}
      fail: The parcel bursts on you, and you stink for the next two areas.
      partial: He pushes a card into your collar, and will try again later.

  systems:
    water:
      control:
        name: the rising main
        at: [Meter room, Club kitchen, Bin store, Shared bathroom]
        text: A pipe as thick as a leg comes up through the floor. A label on its stopcock says ALL FLATS.
        works: Clean water climbs through the building. Hundreds of taps were left open on the day that it failed.
        beat:
          name: The buried stopcock
          text: It has had eleven coats of paint, and its handle is missing. Any blow makes the whole pipe hammer.
          things: A potato masher, nail varnish remover, a bicycle chain, and a rolled bath mat.
          ways: ["${check craft standard 1}", "${check force standard 1}"]
          fail: The tool slips, and your knuckles ring the pipe on every floor.
          partial: It turns a little, and a cold jet soaks your pack.
      outlet:
        name: the sagging ceiling
        at: [Ground-floor flat, Function room, Knocked-through flat, Show flat, Storage bays]
        text: The plaster hangs down in a brown belly. Saucepans are set out underneath.
        works: It rains here, and washes off any scent. One poke brings it all down, which is loud, and stops ${horde} for two moves.
      barrier:
      meets:
        fire: {does: warms, text: "${other} heats the pipes, and the rain at ${outlet} runs warm. ${horde} stop under it for one move, washing."}
        steam: {does: softens, text: "Damp from ${other-outlet} soaks the plaster. ${outlet} now falls by itself, on the next thing to pass beneath."}
        alarm: {does: answers, text: "At a buzz from ${other}, dead tenants climb out of their baths. ${crowd 1} of them drop through ${outlet}."}
      after: Baths overflow, and the stairs run like a stream. Anyone who hurries on them rolls ${position bad}.
      person:
        at: outlet
        role: A pensioner who has not left the building in nine years, and has moved every stick of furniture to this spot.
        doing: Emptying the saucepans into a teapot, drop by drop.
        wants: To have ${control} opened for a drink, without losing the furniture.
        offers: Gossip that makes talking to one dead tenant ${position good}.
        knows: That one poke will bring down ${outlet} once it is wet.
      log:
        - Water is OFF until you all shut your taps. I have knocked. I can hear you in there.
        - Stop prodding the bulge. There is a ton of plaster up there, and it only wants an excuse.
    fire:
      tags: [fire]
      control:
        name: the rubbish burner
        at: [Bin store, Workshop, Club kitchen, Lock-up garage]
        text: An iron stove as tall as a wardrobe is stuffed with tenants’ bedding. Its flue joins the building’s old chimneys.
        works: It burns for the rest of the day, unless it is doused. A chair leg lit here lasts for three areas.
        beat:
          name: A cold flue
          who: team
          text: The bedding is damp, and someone has climbed up the flue and stuck there. Two feet kick at whoever leans in.
          things: Sweep’s rods, hair spray, a box of unpaid bills, and three matches.
          ways: ["${check craft standard 1}", "${check aim standard 1}"]
          fail: A heel catches your ear, and soot pours over you.
          partial: It catches, but only after you feed it an ${Item}.
      outlet:
        name: the papered hearth
        at: [Ground-floor flat, Snooker room, Hoarder’s flat, Gutted flat, Laundry room]
        text: The wallpaper goes in and out over an old fireplace. Its edges are brown.
        works: Smoke fills the area down to the waist. Those who crawl pass unseen, even by ${horde}. Standing up costs 1 ${Harm}.
      barrier:
        name: the mattress wall
        text: Forty mattresses are rammed in from floor to ceiling, and laced together with washing line. They are dry as straw.
        works: A flame turns them to bare springs in one move.
        force: Cutting through takes two moves, and blunts an ${Item} for good.
        beat:
          name: Between the layers
          who: all
          text: The tenants packed their bitten relatives in with the bedding. They are tangled in the springs, which stretch just far enough.
          ways:
            - Judge how far each one can reach ${check wits standard 1}
            - Trample the springs flat ${check force standard 1}
          fail: Wire and fingers close on your leg, and you leave an ${Item} behind.
          partial: A spring hooks your boot, and twangs through the next area.
        after: The springs have slumped into a thicket. Anything bulky takes a whole move to drag through.
      meets:
        water: {does: smothers, text: "Water from ${other} leaks down the flue. ${control} stays lit, but the smoke at ${outlet} spreads into every adjoining area."}
        gas: {does: feeds, text: "Gas from ${other-outlet} creeps into the chimneys. Two moves later ${outlet} blows out, which is loud, and deals 2 ${Harm} there."}
        haul: {does: cracks, text: "The rope from ${other} saws through a chimney. The smoke leaves ${outlet}, and gathers at ${other-outlet} instead."}
      after: Smoke alarms are shrilling in flat after flat. No other sound can draw ${horde} away.
      person:
        at: control
        role: A home carer who looked after fourteen tenants, and has brought all their bedding here.
        doing: Reading the name tape on each pillowcase before putting it in.
        wants: To have ${control} lit, and someone to stay while it burns.
        offers: A rubber apron, which stops the next 1 ${Harm}.
        hides: ${npc.they} infected all fourteen.
        knows: That the smoke comes out at ${outlet}, and leaves clear air near the floor.
      log:
        - Whoever lit the burner, the chimneys are NOT all capped. I had to go through on my hands and knees.
        - The flue is blocked again. Mr. Osei has not been seen since Tuesday. These may be the same complaint.
    gas:
      control:
        name: the gas levers
        at: [Meter room, Post room, Lock-up garage, Residents’ gym]
        text: Twelve yellow levers stand in a row, each for one part of the building. A dial above them is spinning.
        works: The broken line shuts. Its share of the gas goes to ${outlet} instead.
        beat:
          name: The meter reader
          text: A dead inspector stands with his nose to the dial. He breaks the fingers of anyone who tampers with company property.
          things: A pad of final demands, a hooked window pole, and his dropped identity card.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: He bends your hand back, and asks for your account number.
          partial: He allows it, but takes an ${Item} against the arrears.
      outlet:
        name: the Sunday cooker
        at: [Club kitchen, Ground-floor flat, Knocked-through flat, Show flat]
        text: Four pans wait on an enamel cooker. Every knob is turned up full.
        works: Gas fills the area, and the dead can smell nothing here. A spark deals 3 ${Harm}, or scatters ${horde} for three moves.
      barrier:
        name: the split gas pipe
        text: The air ripples, and stinks of cabbage. Someone has taped over the light switches, and left their shoes behind.
        works: The whistle dies, and the way is safe after one move.
        force: Each person must leave a metal ${Item} behind, for fear of sparks, and arrives too dizzy to run.
        beat:
          name: Got a light?
          who: all
          text: A dead man in a vest sits beside the last pocket of gas, thumbing an old lighter. It has not sparked yet.
          ways:
            - Knock it out of his hand from here ${check aim standard 1}
            - Ask to borrow it ${check charm standard 1}
          fail: It sparks. The thump throws you back the way that you came.
          partial: He drops it, takes your wrist, and shouts for another.
        after: Gas is seeping back. A gunshot or a dropped tool here deals 2 ${Harm} to everyone.
      meets:
        fire: {does: draws, text: "The chimney draught from ${other} sucks the gas away from ${outlet}. That area is safe until the stove is put out."}
        alarm: {does: sparks, text: "A doorbell beside ${outlet} is wired to ${other}. Its button sets off the gas from a safe distance, which is loud."}
        keys: {does: vents, text: "A small key from ${other} opens the window locks by ${outlet}. The gas there can be let out, or built up again."}
      after: Cookers are hissing behind every door. Nobody can ${Catch Your Breath.their} until they are outdoors.
      person:
        at: outlet
        role: A cook with the forgetting, who has laid the table for a family of seven.
        doing: Stirring a cold pan, with a box of matches in one hand.
        wants: To have ${control} set so that dinner can be cooked at last.
        offers: A hot meal, which clears 1 ${Harm} from everyone.
        knows: That the knobs on ${outlet} are stuck open. ${npc.they forget} it every few minutes.
      log:
        - I can stop the leak, but the gas has to go somewhere. Did EVERYBODY turn their cooker off?
        - The man from the gas company is still here. Do not touch anything while he is looking.
    lift:
      control:
        name: the lift ram
        at: [Cellar passage, Stairwell, Bin store, Gutted flat]
        text: A greased piston rises through a slot in the wall. A brass plate says WORKED BY WATER, 1911.
        works: With a long sigh, the lift is free. A hand rope here sends it up or down, and ${outlet} goes the other way.
        beat:
          name: The scaffold pole
          who: team
          text: Somebody jammed a pole through the works, and it has bent like a bow. It will whip round when it is freed.
          things: A car jack, a sofa cushion, a clothes line, and a sack of cement.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: The pole slips a notch, and sweeps your legs away.
          partial: It shifts with a groan, and pins an ${Item} against the wall.
      outlet:
        name: the iron weight
        at: [Shared hallway, Long landing, Carpeted gallery, Storage bays]
        text: Two tons of iron hang in an open recess. The guard rail has been taken for a barricade.
        works: It comes down across the doorway on one trip, and rises on the next. Anyone beneath takes 3 ${Harm}. It blocks ${horde}.
      barrier:
        name: the brass lift
        text: The stairs here have been chopped away. Behind a folding gate, a little panelled car is stuck just out of reach.
        works: The car settles level, and its gate unlatches.
        force: Prising off its panels to climb through takes two moves, and is loud.
        beat:
          name: Hold the door
          who: all
          text: The car crawls, and its sides are open lattice. Tenants who have waited for months push their arms in as it passes.
          ways:
            - Twist from corner to corner ${check speed standard 1}
            - Tell them that it is full ${check charm standard 1}
          fail: One holds your strap as the car goes on, and an ${Item} is torn away.
          partial: A hand jams the gate, and the car stalls for one move.
        after: The ram is leaking. The car now takes only two people at a time, and each trip is a move.
      needs:
        water: The ram is dry until ${other} is opened.
      alone: Its own tank holds enough water for five trips.
      meets:
        steam: {does: drives, text: "Pressure from ${other} gets into the ram. ${outlet} now slams down with no warning, which is loud."}
        haul: {does: hoists, opens: true, text: "The rope from ${other} can be hooked to ${barrier}, and drags the car level with no need for the ram."}
        alarm: {does: calls, text: "The porter’s button on ${other} calls the lift. ${outlet} can be raised or dropped from there."}
      after: The ram has burst a seal. ${outlet} is sinking, and will shut its doorway for good after two beats.
      person:
        at: elsewhere
        role: A tax adviser in a wheelchair, whom the neighbours promised to come back for.
        doing: Waiting with a packed bag, and writing down who promised.
        wants: To have ${control} freed, and to be taken along.
        offers: A steady hand, and an air pistol that can break a window one area away.
        knows: Exactly where ${outlet} lands, and how long it takes.
      log:
        - Who took the rail from round the counterweight? It comes down right where people walk.
        - I have put a pole through the lift works. Something kept ringing for it from the empty floor.
    keys:
      control:
        name: the key minder
        at: [Lobby, Long landing, Drying green, Snooker room]
        text: A tiny dead woman sits knitting. She minded everyone’s spare keys, and wears all three hundred round her neck.
        works: The party has the keys, each with a paper tag. They jingle, so whoever carries them rolls ${position bad} to hide.
        beat:
          name: And whose are you?
          text: She gives keys only to people whom she knows. She feels each face with one hand, and keeps a needle in the other.
          things: A family photograph, a tenant’s scarf, nail scissors, and her ball of wool.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: She says that you are nobody’s, and the needle goes in.
          partial: She calls you by a tenant’s name, and wants an ${Item} for her trouble.
      outlet:
        name: the bicycle pen
        at: [Lock-up garage, Storage bays, Post room, Residents’ gym, Side porch]
        text: Steel mesh closes off half the area. Five dead tenants stand inside, among the bicycles.
        works: It unlocks, and the five come out. Locked again, it keeps the party safe, or holds ${horde} for three moves.
      barrier:
        name: the residents’ gate
        text: A steel gate with three locks has been bolted across the way. A notice says that the other tenants have not paid for it.
        works: Three of the keys fit.
        force: Hammering out the hinges takes two moves, and is loud.
        beat:
          name: The watch
          who: all
          text: Four dead men in armbands sit just inside, with golf clubs. They demand to know whom each person is visiting.
          ways:
            - Read a name off the nearest post ${check wits standard 1}
            - Throw something for them to investigate ${check aim standard 1}
          fail: They club you to your knees, and confiscate an ${Item}.
          partial: One escorts you through the next area, blowing a whistle.
        after: The gate has swung to. Finding all three keys again takes a move, unless it was wedged.
      meets:
        gas: {does: reaches, text: "A stray pipe from ${other} leaks inside ${outlet}. It is no refuge now, but one spark destroys whatever is shut in there."}
        steam: {does: peels, text: "Damp from ${other-outlet} lifts the tags off the keys. Each lock now takes a move of trying."}
        alarm: {does: summons, text: "A buzz from ${other} brings ${control} to ${other-outlet}. She leaves her keys on her chair, if she still has them."}
      after: The dead tenants know the sound of their keys. They follow the bunch, wherever it is thrown.
      person:
        at: outlet
        role: A student who rented a spare room, and whose flatmates are the five behind the mesh.
        doing: Pushing biscuits through the wire, one each.
        wants: To keep ${outlet} locked, with nobody inside it hurt.
        offers: A bicycle with a bell, fast enough to lead ${horde} through two areas.
        hides: Only one of the five had been bitten.
        knows: A name that ${control} will accept.
      log:
        - Mrs. Pell still has the spares. She is not herself, but she never forgets a tenant.
        - Do not fetch your bicycle. We have had to use the pen for something else.
    steam:
      name: Heating
      control:
        name: the heating wheel
        at: [Laundry room, Workshop, Rent office, Stairwell]
        text: A red wheel is boxed in behind wire, so that tenants cannot reach it. Its arrow points to SUMMER.
        works: The arrow swings to WINTER. The steam leaves its old course, and goes knocking away towards ${outlet}.
        beat:
          name: Too hot to hold
          who: team
          text: The wheel would take the skin off a hand, and it spits every few seconds. The wire leaves only a slot.
          things: Oven gloves, a walking stick, a skipping rope, and a bucket of wet towels.
          ways: ["${check speed standard 1}", "${check aim standard 1}"]
          fail: It spits across your wrist, and you yell.
          partial: It turns halfway, and the pipes bang in the next area.
      outlet:
        name: the split radiator
        at: [Function room, Shared bathroom, Carpeted gallery, Shared hallway, Storage bays]
        text: A long iron radiator has cracked from end to end. Socks are still laid along it.
        works: Steam hides everything here, and deals 1 ${Harm} to bare skin. ${horde} linger one extra move, for the warmth.
      barrier:
        name: the scalding jet
        text: Steam roars across the way from a broken joint. It has stripped the opposite wall down to the brick.
        works: The jet sinks to a dribble.
        force: Running through deals 2 ${Harm}, or 1 behind a door or a wet quilt.
        beat:
          name: Keeping warm
          who: all
          text: Old tenants have huddled just beyond it all winter, in dressing gowns. They feel the party’s body heat, and shuffle in to share it.
          ways:
            - Toss them something hot to hold ${check aim standard 1}
            - Peel their arms off, and push on ${check force standard 1}
          fail: They hug you until your ribs creak, and keep your coat.
          partial: Your clothes are soaked, and you drip a trail for two areas.
        after: The joint has begun to spit again. People must dash through singly, and the last takes 1 ${Harm}.
      needs:
        fire: The wheel is interlocked with ${other}, and turns only while that is lit.
      alone: The steam comes from a city main, which nobody ever shut off.
      meets:
        water: {does: quenches, opens: true, text: "Cold water from ${other} fills the heating pipes. ${barrier} dies to a warm trickle, and the banging is loud at ${outlet}."}
        keys: {does: bleeds, text: "There is a radiator key on the bunch from ${other}. It turns ${outlet} off, or into a jet that deals 2 ${Harm}."}
        lift: {does: pinches, text: "While it is down, ${other-outlet} squashes a steam pipe. The fog clears from ${outlet}, and shows whoever is hiding there."}
      after: The warmth has made the dead supple. Rolls to outrun them are ${position bad}.
      person:
        at: elsewhere
        role: A tenants’ representative in four cardigans, who has been asking for the heating since October.
        doing: Writing another letter, with fingers too blue to close.
        wants: To have ${control} turned to WINTER, and left there.
        offers: Two thick quilts, and a list of which flats are truly empty.
        knows: That ${outlet} is cracked, and that the dead love to stand by it.
      log:
        - Heating stays on SUMMER until the cracked radiator is seen to. Last time we could not find the door.
        - They are drawn to the warm. Wear a hat instead.
    alarm:
      name: Buzzer
      control:
        name: the entryphone
        at: [Lobby, Rent office, Side porch, Carpeted gallery]
        text: A panel holds three hundred buttons, and a battery lamp. All the name cards have faded to blank.
        works: A button buzzes ${outlet}, and carries a voice there. Wedged with a matchstick, it buzzes until it is freed.
        beat:
          name: Which button?
          text: Only one line is any use. The others wake tenants in the nearest flats, who come to see who is there.
          things: A pile of old post, a thumb-worn button, a butter knife, and a pocket mirror.
          ways: ["${check wits standard 1}", "${check charm standard 0}"]
          fail: A voice says “I’ll come down,” and a door opens nearby.
          partial: You find it, but somebody is breathing on the line, and hears your plan.
      outlet:
        name: the dangling handset
        at: [Long landing, Hoarder’s flat, Laundry room, Club kitchen, Ground-floor flat]
        text: A handset turns slowly on its cord. It was wired to a horn, for a deaf tenant.
        works: It is loud. ${horde} come here, and take turns to ask who it is.
      barrier:
        name: the doorstep crowd
        text: Dozens of dead tenants block the way, in their best clothes. Each was told that someone was coming to fetch them.
        works: They hurry off to answer it, and join ${horde}.
        force: They part for anyone who takes a suitcase, but they all follow, one area behind.
        beat:
          name: The luggage
          who: all
          text: Suitcases lie knee deep. Some tenants packed a relative who could not walk, and those cases are unzipping from inside.
          ways:
            - Tread only on the ones that are still ${check stealth standard 1}
            - Hurdle the lot ${check speed standard 1}
          fail: Your leg goes into one, and something in there takes your shoe.
          partial: A case on wheels hooks your belt, and rattles along behind.
        after: They have come back for their bags. Each person must carry one for them, or take 1 ${Harm}.
      meets:
        water: {does: shorts, text: "Drips from ${other-outlet} get into the wires. ${outlet} buzzes by itself after every beat, until its cord is cut."}
        gas: {does: carries, text: "The empty pipe from ${other} now works as a speaking tube. Anything said at ${control} is also loud at ${other-outlet}."}
        keys: {does: labels, text: "The tags from ${other} match names to buttons. ${control} can now sound a bell in any area that the party has seen."}
      after: The dead have found the buttons. Bells ring just ahead of the party, and doors open there.
      person:
        at: control
        role: A taxi driver who came to collect a parent, and cannot remember the number of the flat.
        doing: Pressing one button a day, and then hiding.
        wants: To try every button on ${control}, all at once if need be.
        offers: A ride for everybody, from the street beyond the way out.
        knows: Which button sounds ${outlet}, and what comes when it does.
      log:
        - Stop wedging the buzzer. They ALL go to answer it, and they do not go home afterwards.
        - Somebody buzzed me at 3 a.m. and said “It’s me.” It did sound like me.
    haul:
      control:
        name: the removers’ winch
        at: [Drying green, Long landing, Gutted flat, Shared hallway]
        loud: true
        text: A petrol winch is bolted down among packing cases. Its rope runs off through pulleys, and has a spare hook.
        works: It clatters until it is stopped. The hook will drag anything in the building, but ${outlet} rises as it pulls.
        beat:
          name: To me, to you
          who: team
          text: Two dead removal men hold the slack. They wrap whatever comes near in blankets, and strap it very tight.
          things: Stickers marked FRAGILE, a sack barrow, parcel tape, and two mugs.
          ways: ["${check charm standard 1}", "${check force standard 1}"]
          fail: You are bundled and stacked, and have to be cut loose.
          partial: They give up the rope, but pack an ${Item} of yours.
      outlet:
        name: the slung wardrobe
        at: [Stairwell, Vegetable plots, Function room, Show flat, Storage bays]
        text: An oak wardrobe sits in a rope sling, on top of a manhole. Something beneath is knocking.
        works: It rises, and ${crowd 1} of the dead climb out. Dropping it deals 3 ${Harm}, or costs ${horde} two moves.
      barrier:
        name: the furniture jam
        text: Everybody tried to leave at once. Sofas, cookers and bedsteads are locked solid, with one chest freezer as the keystone.
        works: The hook drags out the freezer, and leaves a crooked gap.
        force: Unpicking it by hand takes three moves, and the last piece falls, which is loud.
        beat:
          name: Still holding their end
          who: all
          text: The owners are pinned in the heap, and have never let go. They heave at their furniture whenever anyone else touches it.
          ways:
            - Slide through, touching nothing ${check stealth standard 1}
            - Prop the worst piece as you go ${check craft standard 1}
          fail: A sideboard shifts onto you, and crushes an ${Item}.
          partial: A drawer of cutlery empties itself behind you.
        after: The heap is settling. One kick closes it for good, with whoever is still on the far side.
      needs:
        keys: The removers left its starting key with ${other}.
      alone: It starts on a pull cord, and has petrol for four moves.
      meets:
        fire: {does: frays, text: "The rope runs past the hot flue of ${other}. It parts after the next beat, and ${outlet} falls."}
        lift: {does: balances, text: "The rope can be tied to ${other-outlet}. Each trip of the lift then does the pulling, with no engine and no noise."}
        water: {does: swells, text: "Water from ${other} fills the drain beneath ${outlet}. Whatever was knocking there is washed away."}
      after: The rope lies taut at shin height. It trips the first runner in each area, living or dead.
      person:
        at: outlet
        role: A plumber who went down a drain with three mates, and came up alone.
        doing: Leaning on the wardrobe, and talking over the knocks.
        wants: To keep ${outlet} exactly where it is.
        offers: To work any one tap, valve or lever for them, with no roll.
        knows: That ${control} cannot pull anything else without lifting it.
      log:
        - The removal men have left their rope rigged. Pull one end, and the other goes UP.
        - The wardrobe is not abandoned. It is there for a reason. Please stop opening complaints about it.

  hordes:
    neighbours:
      name: the Neighbours
      text: Three hundred tenants in slippers and nightclothes, who have come about the noise. They have put up with it for long enough.
      sign: Knuckles rap on the walls, dozens at once, getting nearer.
      quirk: At a shut door they knock, and wait for one move. That works once in each zone.
      closing: Word has gone round the other blocks. Their tenants stand outside every way in, with folded arms.
      beat:
        name: Do you know what time it is?
        who: all
        text: They close in, whispering. They mean to make the party quiet, and have brought their pillows.
        ways:
          - Apologise, and blame the people upstairs ${check charm standard 1}
          - Tiptoe out without one more sound ${check stealth standard 1}
        fail: You are pressed to the wall, and wake one area away, alone.
        partial: They take your noisiest ${Item}, and stamp on it.
      chase:
        name: The last straw
        who: all
        text: They stop whispering. They come out of every door, and through the plaster, screaming for some peace.
        ways:
          - Pull the furniture down behind you ${check force standard 1}
          - Smash a far window, to give them another culprit ${check aim standard 1}
        fail: You are dragged in at a doorway, and the others must fetch you out.
        partial: You get clear, but they are now coming from in front as well.
    homecomers:
      name: the Homecomers
      text: Commuters in wet coats, who have forgotten where they live. Each holds out a door key, and tries it in anything that has an opening.
      sign: Metal scratches along the wall, feeling for a lock.
      quirk: An open door with a lamp or a laid table behind it draws them in. They sit there for one move.
      closing: The evening rush has reached the building. Thousands more are coming home, by every way in.
      beat:
        name: I’m back
        who: all
        text: They take the party for their families, and press round for a welcome. The keys come up towards ears and eyes.
        ways:
          - Ask about their day, and keep edging round ${check charm standard 1}
          - Duck out under their arms ${check speed standard 1}
        fail: One holds your head still. You wrench away, and drop an ${Item}.
        partial: One hangs its wet coat on you, and the rest will follow the smell.
      chase:
        name: Wait for me
        who: all
        text: They have decided that home is wherever the party is going. They run with their keys out.
        ways:
          - Lead them into a flat, and double back ${check wits standard 1}
          - Take the corners faster than they can ${check speed standard 1}
        fail: They link arms with you, and haul you one area the wrong way.
        partial: A key rips your pack, and an ${Item} falls out.

  ways_out:
    rubble-chute:
      name: the builders’ chute
      at: [Gutted flat, Shared bathroom, Stairwell, Club kitchen]
      text: A hatch, bolted on this side, covers a wide plastic tube. It slopes over the wall into a skip.
      meets:
        water: {text: "Once ${other} is open, water in the skip softens the landing. Roll ${position good}."}
        fire: {text: "Heat from ${other} softens the tube. It tears after two people, and the rest take 1 ${Harm}."}
      beat:
        name: What the skip is for
        who: all
        text: The tenants got rid of their bitten this way. They lie under the plaster and old carpet, with their faces turned up.
        ways:
          - Send bricks down first, at the faces ${check aim standard 1}
          - Land running, and vault the side ${check speed standard 1}
        fail: You sink to the waist among them, and climb out without an ${Item}.
        partial: One rolls out after you, still wrapped in its rug.
    party-wall:
      name: the party wall
      at: [Storage bays, Knocked-through flat, Snooker room, Ground-floor flat]
      text: A tenant spent months digging towards the building next door, with a spoon. One layer of brick is left.
      needs:
        haul: A steel bar crosses the hole, and only the hook from ${other} can pull it out.
      alone: The bricks give way to a few kicks, which are loud.
      meets:
        steam: {text: "Damp from ${other-outlet} has rotted the mortar. The bricks lift out in silence."}
      beat:
        name: Next door
        who: all
        text: The hole opens behind a television. A dead family is watching it from the sofa, and hates to have the picture blocked.
        ways:
          - Crawl out below the screen ${check stealth standard 1}
          - Tip the set onto their laps ${check force standard 1}
        fail: They pull you down between them, and you leave an ${Item} in the cushions.
        partial: The father gets up, and follows you into the street.
    removal-van:
      name: the removal van
      at: [Lock-up garage, Post room, Side porch, Workshop]
      text: It is backed tight against a loading hatch. The only way to the street is through the load and the cab.
      needs:
        keys: Its roller door is padlocked, and the key is with ${other}.
      alone: Its roller door goes up with a crash, which is loud.
      meets:
        alarm: {text: "At a buzz from ${other}, the dead driver gets out to see who is ready. The cab is left empty."}
      beat:
        name: The whole household
        who: all
        text: A family is packed inside, strapped into its chairs. They kick and snatch, and the straps are giving.
        ways:
          - Tighten each strap before you pass it ${check craft standard 1}
          - Assure them that they are nearly there ${check charm standard 1}
        fail: A chair topples onto you, with its owner, and an ${Item} is smashed.
        partial: You knock the handbrake off, and must jump out as it rolls.

  noise:
    early:
      - text: Somebody overhead bangs three times on the floor. Somebody further off passes it on.
        effect: ${horde} go one area towards the party at once.
      - text: All along the way ahead, door chains are being slid off.
        effect: The next roll to get past the dead is ${position bad}.
      - text: A kettle starts to whistle in the area that they have just left.
        effect: Put the coin there.
    middle:
      - text: Tenants are putting their furniture outside their doors, piece by piece.
        effect: The way back to the last area takes an extra move.
      - text: The party’s own words are being repeated behind the wall, from flat to flat.
        effect: The next noise that is made to mislead ${horde} fails.
      - text: Plaster cracks, and a whole room’s wall leans out and falls.
        effect: Two areas in this zone are now joined, and ${horde} know it.
      - text: Hundreds of slippers are coming down from the upper flats.
        effect: The next meeting with ${horde} deals 1 more ${Harm}.
      - text: A dead tenant steps out, points at the party, and says “That’s them.”
        effect: For two moves, ${horde} ignore the coin and follow the party.
    last:
      - text: Six hundred front doors slam together. Everybody has come out.
        effect: The party meets ${horde} in every area, until it leaves this zone.
      - text: The knocking comes from every wall, floor and ceiling, and the plaster starts to give.
        effect: ${horde} come through walls now. They reach the party after every second move.

  papers:
    plan_title: To all residents
    plan:
      - In an emergency, stay in your flat. Someone will come for you.
      - Landings must be kept clear. Anything left on them will be removed.
      - Please remember that sound carries, and that your neighbours can hear you.
    log_title: Caretaker’s complaints book
    log:
      - Flat 212 complains of chewing from 213. Flat 213 has been empty since June.
      - A man keeps letting himself into my flat with my key. I have seen him in the mirror.

  ties:
    - A key in ${pc}’s pocket fits a door here. Ask what is on the other side. The room is safe for one move.
    - ${pc} used to deliver meals to this block. Ask who always tipped. That tenant is dead now, and will still open a door once.
    - ${pc}’s height is pencilled up a door frame, year by year. Ask who held the pencil. ${pc.they remember} a hiding place in this zone.
    - A dead tenant hands ${pc} a borrowed tool, and apologises for keeping it so long. Ask what it is. It is a d6 ${Item}.
    - ${pc} steps over a creaking board without thinking. Ask whom ${pc.they} used to visit at night. ${pc.their} next roll to go quietly is ${position good}.
    - A petition on the wall demands that ${pc} be evicted. Ask what for. One shout from ${pc.them} draws ${horde} from any other noise.
    - ${pc} knows a knock that two flats once shared. Ask who answered. Something still does, and taps out where ${horde} are, once.
    - A postcard from ${pc} is pinned to a door. Ask what it promised. Keeping that promise here clears 1 ${Harm}.
