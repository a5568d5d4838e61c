Apartments:
  arrival:
    - Six hundred windows look down on the street, and somebody is standing at nearly every one. You take one step nearer. All the curtains close.
    - HELP US is painted on bedsheets all across the building. Newer sheets hang over them, in the same handwriting. These say KEEP THE NOISE DOWN.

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
        Post room: {furniture: [shelves, crates], text: "Catalogues are stacked to the shoulder. One taped round each forearm would stop teeth."}
        Ground-floor flat: {furniture: [armchairs, bed], text: "A wheeled armchair faces the window. Its owner rigged strings to open and shut every door without getting up."}
      complications:
        - A letter flap lifts beside someone’s knee, and stays lifted.
        - {text: "A door opens on its chain. An arm comes through the gap, skinning itself, and holds out an empty cup.", tags: [body-horror]}
        - A note slides out under a door. It describes the party exactly, and asks them to leave.
    Inner courtyard:
      floor: Ground floor
      layout: court
      read:
        - Six hundred windows look down on you. In one of them a curtain twitches, and then in all the rest.
        - Smashed plates cover the paving. They were thrown from above, at something that stood where you are.
      areas:
        Drying green: {role: main, outdoor: true, furniture: [washing-lines, plants], text: "Grey washing hangs in rows, and hides everything but feet. The wire lines can be lowered to shin height."}
        Fire escape:
        Bin store:
        Vegetable plots: {outdoor: true, furniture: [garden-beds, barrels], text: "Bean nets would tangle a dozen walkers. One bed is freshly dug, and too soft to run across."}
        Lock-up garage: {furniture: [car, shelves], front: shutter, text: "A car with no engine rolls at a push. The tin door booms like thunder when it is kicked."}
      complications:
        - A flowerpot bursts on the ground beside them. Overhead, a window closes softly.
        - Somebody leans out and calls everyone in for supper. Things get up from the long grass.
        - {text: "A basket comes down on a string, and waits. It holds a wedding ring, and a note that says ANY MEAT.", tags: [starvation]}
    Tenants’ club:
      floor: Ground floor
      layout: hall
      read:
        - A banner says HAPPY NINETIETH. The paper hats are all on the floor, in a trail that leads to one corner.
        - {text: "Voting slips cover the floor, headed WHO GOES OUT NEXT. The same flat number is written on nearly all of them.", tags: [execution]}
      areas:
        Function room: {role: main, furniture: [stage, tables, screens], text: "The sprung floor passes on every footstep. A folding partition can be dragged across, to cut the room in half."}
        Side porch: {role: entry, furniture: [coat-rails], text: "Sixty coats hang here, all smelling of their owners. The inner door sticks unless it is lifted."}
        Club kitchen: {furniture: [kitchen, barrels], text: "A serving hatch drops shut when its prop is pulled. Catering tins of cooking oil line the wall."}
        Snooker room: {furniture: [billiard-table, benches], text: "There is space for four under the slate table. The balls would roll a long way, clicking."}
        Rent office: {furniture: [counter, cabinets], front: glass, text: "The counter has a shatterproof screen. Its ledger gives every tenant’s name, and what each one owes."}
      complications:
        - A tower of stacking chairs leans out from the wall, and starts to go.
        - A cracked voice reads out flat numbers. After each one, something close by starts begging.
        - A net of old balloons lets go overhead. Every step now risks bursting one.
    East landing:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - The walls are so thin that you hear a chair creak behind them. Then you hear a glass being set against the plaster.
        - Slippers wait in pairs outside each door. Several doors have been screwed shut from this side, very neatly.
      areas:
        Long landing: {role: main, furniture: [rug, plants], text: "One strip of carpet runs the whole way, and is not tacked down. Two people could whip it from under a crowd."}
        Knocked-through flat:
        Corner flat:
        Hoarder’s flat: {furniture: [maze, crates], text: "Paths wind between walls of newspaper. Pulling out one bundle would bury whoever is following."}
        Drummer’s flat: {furniture: [drum-kit, bed], text: "Egg boxes and quilts cover every wall. With the door shut, nothing done in here is loud."}
        Shared bathroom: {furniture: [bath, toilets], front: glass, text: "An iron bath stands loose on its feet. Frosted glass shows the shape of anyone outside, and of anyone in."}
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
        Carpeted gallery: {role: main, furniture: [statues, sofas, plants], text: "The pile is so deep that nobody can be heard coming. Stone planters stand on hidden castors."}
        Show flat: {furniture: [sofas, dummies, kitchen], text: "The books, fruit and television are cardboard. The dead would attack the smiling cardboard family first."}
        Residents’ gym: {furniture: [weights, mats], text: "Rubber straps hang from a steel frame. They would sling a small weight hard enough to break a skull."}
        Gutted flat: {furniture: [planks, pit, ladders], text: "Half the floorboards are up. A dust sheet laid over the gap would look quite solid."}
        Guest suite: {role: inner, furniture: [double-bed, wardrobes], text: "The bed folds into the wall on a fierce spring, and takes along whatever is lying on it."}
      complications:
        - An air freshener puffs at someone. The dead can smell it, so that person’s next roll to hide is ${position bad}.
        - A doorbell camera lights up, and says brightly that they are being recorded.
        - One of the shapes under the dust covers crosses its legs.
    Tenants’ cellars:
      floor: Basement
      level: -1
      layout: corridor
      read:
        - All the building’s drains come down through here. One gurgles, as though somebody upstairs had just finished washing.
        - {text: "Flat numbers are chalked along the wall, with a chair under each. People were tied to the chairs, and have chewed through the ropes.", tags: [captivity]}
      areas:
        Cellar passage: {role: main, furniture: [pipes, crates], text: "Beams cross it at forehead height. The living can duck, but the dead run straight into them."}
        Laundry room:
        Boiler room:
        Meter room: {furniture: [cabinets, pipes], text: "Hundreds of cash boxes hang open. A fistful of change, thrown, sounds just like someone running."}
        Storage bays: {furniture: [cubicles, trunks, dummies], front: fence, text: "Slatted bays hold skis, suitcases and a dressmaker’s dummy. Each gate can be pinned shut with a nail."}
        Workshop: {furniture: [workbench, planks], text: "Spare doors lean against the bench. One screwed across a doorway would make ${horde} lose a move."}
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
      fail: Two of them wring your arm until you scream, which is loud.
      partial: You get by, tangled in a wet sheet. Your next roll is ${position bad}.
    - name: The last dance
      tags: [body-horror]
      at: Function room
      who: all
      sign: Many shoes slide and stamp in time, with no music.
      text: Dead couples circle the whole floor, worn down to the ankles. Several have lost their partners, and will seize a new one and never let go.
      ways:
        - Cut across between two couples ${check speed standard 1}
        - Learn the steps, and go round with them ${check wits standard 1}
      fail: One dances you round with your wrist bent back, and your cry is loud.
      partial: You tear free, bleeding from her nails, and leave a trail.
    - name: Locked out
      at: Long landing
      sign: Something thuds against wood, rests, and thuds again.
      text: A huge dead man was locked out of his flat. He charges each door in turn, begging, and attacks any stranger who might have a key.
      things: A doormat, a bunch of useless keys, and a door that is only on the latch.
      ways:
        - ${check aim standard 1}
        - ${check speed standard 2}
      fail: He rams you into a door, and the crash is loud.
      partial: He splinters a door, and the wreck blocks one doorway (the party chooses).
    - name: The viewing
      tags: [captivity, confinement]
      at: Carpeted gallery
      who: all
      sign: A pleased voice is saying “And through here,” over and over.
      text: A dead letting agent grips visitors by the arm, and shuts them in a cupboard. Her earlier visitors are still in there, dead and hungry.
      ways:
        - Ask to see something larger ${check charm standard 1}
        - Pull your arm free, and keep walking ${check force standard 1}
      fail: She shuts you in with them. When you break out, an ${Item} stays behind.
      partial: She shrieks the price after you, which is loud.
    - name: The timer switch
      at: Cellar passage
      who: all
      sign: A lamp ticks, and goes out. Feet shuffle in the dark.
      text: A button at each end turns on the light, but only very briefly. The dead who line the walls stand still until it goes out.
      ways:
        - Hit the far button with something thrown ${check aim standard 1}
        - Run for it while the light holds ${check speed standard 1}
      fail: The light dies, and hands pin you. The others get one area ahead.
      partial: Fingers catch your hair, and your gasp is loud.
    - name: Forty years of news
      tags: [confinement]
      at: Hoarder’s flat
      sign: Paper slithers, and somebody mutters “That’s still good.”
      text: The dead owner lives inside the stacks of newspaper. He drags in whatever passes, to keep it. A visitor’s legs stick out at head height.
      things: Balls of string, a shopping bag on wheels, and ninety clean jam jars.
      ways:
        - ${check wits standard 1}
        - ${check stealth standard 1}
      fail: He pulls you in to the waist. Digging out gives ${horde} a free move.
      partial: A stack falls, and blocks one doorway (the party chooses).
    - name: Sign here
      at: Post room
      who: all
      sign: A scanner bleeps, and someone asks whether anybody is in.
      text: A dead courier bars the way with a leaking parcel. He beats his crash helmet into the face of anyone who will not take it.
      ways:
        - Say that it belongs next door ${check charm standard 0}
        - Spin his helmet round, and shove him aside ${check force standard 2}
      fail: The parcel bursts over you, and you leave a stinking trail.
      partial: He hammers on the wall for someone else to come, which is loud.

  systems:
    water:
      control:
        name: the main water tap
        at: [Meter room, Club kitchen, Bin store, Shared bathroom]
        text: A water pipe as thick as a leg comes through the floor. A label on its tap says ALL FLATS.
        works: Clean water rushes to hundreds of taps that were left open. They hear it pattering through ${outlet}.
        beat:
          name: The painted tap
          text: The tap is stuck fast with old paint, and has no handle. A dead tenant lies against the pipe, and bites at anything damp.
          things: A potato masher, nail varnish remover, a bicycle chain, and a rolled bath mat.
          ways: ["${check craft standard 1}", "${check force standard 1}"]
          fail: She sinks her teeth into your sweating hand. ${horde} get a free move.
          partial: The pipe hammers, which is loud.
      outlet:
        name: the sagging ceiling
        at: [Ground-floor flat, Function room, Knocked-through flat, Show flat, Storage bays]
        text: The plaster hangs down in a brown bulge. Saucepans are set out underneath.
        works: The bulge fills with water. A poke or a thrown thing brings it down, which is loud. It thins ${horde}, and deals 1 ${Harm} to anyone else beneath.
      barrier:
      meets:
        fire: {does: warms, text: "Warm water rains from ${outlet}. ${horde} lose a move whenever they pass under it, because they stop to wash."}
        alarm: {does: wakes, text: "Tenants who died in their baths wake up. They reach down through ${outlet}, and deal 1 ${Harm} to anyone who passes."}
        haul: {does: weakens, text: "The winch cable saws through the beams above ${outlet}. The party can now bring it down from ${other}, at a safe distance."}
      after: Overflowing baths have soaked every floor. The first roll to run is ${position bad}.
      person:
        at: outlet
        role: A pensioner who has not left the building in nine years, and has been living on drips.
        doing: Tipping saucepans of drips into a teapot.
        wants: To have ${control} opened for a drink, and a promise not to bring down ${outlet}.
        offers: Gossip about the tenants, so that one roll to talk to the dead is ${position good}.
        knows: That one poke will bring down ${outlet}, once it is full of water.
        crossed: ${npc} bangs two saucepans together and curses them, which is loud.
      log:
        - Water stays OFF. It all runs into that bulge in the ceiling, and there is enough plaster there to kill twenty people.
        - With the water on, one poke brings the bulge down. Get the dead under it, and throw something.
    fire:
      tags: [fire]
      control:
        name: the rubbish burner
        at: [Bin store, Workshop, Lock-up garage, Vegetable plots]
        text: An iron stove as tall as a wardrobe is stuffed with tenants’ bedding. Its flue joins the building’s old chimneys.
        works: The stove roars, and they can light torches from it. They hear the smoke rumble away through the chimneys to ${outlet}.
        beat:
          name: A cold flue
          who: team
          text: The bedding is damp. A dead man lies on top of it, and kicks at whoever leans in with a match.
          things: Sweep’s rods, hair spray, a box of unpaid bills, and three matches.
          ways: ["${check craft standard 1}", "${check aim standard 1}"]
          fail: A heel splits your ear. Covered in soot, you leave a trail.
          partial: Soot blinds you, and your next roll is ${position bad}.
      outlet:
        name: the old fireplace
        at: [Ground-floor flat, Snooker room, Hoarder’s flat, Gutted flat, Laundry room]
        text: Wallpaper has been pasted over a fireplace. It goes in and out, like breathing.
        works: Smoke fills this area down to waist height. The party can crawl past ${horde} unseen, but anyone who stands up takes 1 ${Harm}.
      barrier:
        name: the mattress wall
        text: Forty mattresses are rammed in from floor to ceiling, and laced together with washing line. They are dry as straw.
        works: A torch lit at ${control} burns the mattresses down to their springs.
        force: They can cut a tunnel through the stuffing and springs.
        beat:
          name: Between the layers
          who: all
          text: Bitten tenants were packed in with the bedding. Now dead and tangled in the springs, they lunge at anyone passing.
          ways:
            - Judge how far each one can reach ${check wits standard 1}
            - Trample the springs flat ${check force standard 1}
          fail: Wire and fingers close on your leg. The others get one area ahead.
          partial: One calls you by her daughter’s name, over and over, which is loud.
        after: One of the dead has worked loose from the burnt mattresses. It deals 1 ${Harm} to the first person through.
      meets:
        water: {does: soaks, text: "Water leaks into the chimneys, and boiling soot spits from ${outlet}. It deals 1 ${Harm} to anyone who passes."}
        gas: {does: feeds, text: "Anything thrown into ${outlet} now brings out a sheet of gas flame, which thins ${horde} if they are there."}
        haul: {does: drags, opens: true, text: "The hook on ${other} can drag the middle out of ${barrier}, leaving a gap to walk through."}
      after: Smoke alarms shrill in flat after flat. The party cannot hear ${horde}, who get a free move.
      person:
        at: control
        role: A home carer who looked after fourteen tenants, and has brought all their bedding here.
        doing: Reading the name tape on each pillowcase before putting it in.
        wants: To have ${control} lit, and someone to stay while it burns.
        offers: A thick rubber apron, which stops the next 1 ${Harm}.
        hides: ${npc} carried the infection to all fourteen.
        knows: That the smoke comes out at ${outlet}, and leaves clear air near the floor.
        crossed: ${npc} goes from door to door, calling the fourteen names, which is loud.
      log:
        - Whoever lit the burner, the smoke comes out of the old fireplace. I crawled under it, right between their legs. They never knew.
        - With the burner lit, stay on your knees by the old fireplace. I stood up in the smoke, and choked.
    gas:
      name: Gas
      tags: [fire]
      control:
        name: the gas levers
        at: [Meter room, Workshop, Lock-up garage, Bin store]
        text: Twelve yellow levers stand in a row, each for one part of the building. A dial above them is spinning.
        works: The gas is switched from a broken pipe to another one. They hear it start to hiss out of ${outlet}.
        beat:
          name: The meter reader
          text: A dead inspector stands with his nose to the dial. He breaks the fingers of anyone who touches a lever. The last to try lies at his feet.
          things: A pad of final demands, a hooked window pole, and his dropped identity card.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: He bends your fingers back, and takes an ${Item} as payment.
          partial: He twists your thumb, and your next roll is ${position bad}.
      outlet:
        name: the gas cooker
        at: [Club kitchen, Ground-floor flat, Knocked-through flat, Show flat]
        text: Four pans wait on a cooker, with every knob stuck at full. The table is laid for seven.
        works: Gas fills this area. A spark thrown from a doorway explodes it, which is loud. That thins ${horde}, and deals 3 ${Harm} to anyone inside.
      barrier:
        name: the gas-filled passage
        text: Gas whistles from a split pipe, and the air ripples. Three tenants lie in it, with wet towels over their faces.
        works: The levers cut off the split pipe, and the gas clears.
        force: They can run through on one breath, and smash a vent at the far end.
        beat:
          name: Got a light?
          who: all
          text: A dead man in a vest sits beside the last pocket of gas, thumbing an old lighter. It has not sparked yet.
          ways:
            - Knock it out of his hand from here ${check aim standard 1}
            - Ask to borrow it ${check charm standard 1}
          fail: It sparks, and the blast floors you. ${horde} get a free move.
          partial: He howls for his lighter, which is loud.
        after: A little gas has seeped back. Everyone who passes is dizzy, and makes their next roll ${position bad}.
      meets:
        fire: {does: heats, text: "The chimney draught pushes choking fumes out of ${outlet}. They deal 1 ${Harm} to anyone who passes."}
        alarm: {does: sparks, text: "A doorbell beside ${outlet} sparks when it rings. The party can now explode the gas safely from ${other}."}
        keys: {does: unlocks, text: "One key unlocks a larder beside ${outlet}. Its shelves make cover, so anyone who shelters there takes nothing from an explosion."}
      after: Cookers hiss behind every door. The fumes deal 1 ${Harm} to whoever is carrying most.
      person:
        at: outlet
        role: A cook who has forgotten that the family is dead, and is making dinner for all seven.
        doing: Laying the table, with a box of matches in one pocket.
        wants: To have ${control} worked, and then to be left alone to light ${outlet}.
        offers: A hoard of tinned food. A meal clears 1 ${Harm} from one character.
        knows: That the knobs on ${outlet} are stuck open. ${npc.they keep} forgetting.
        crossed: ${npc} screams for the family to come and help, which is loud.
      log:
        - I can turn the levers, but the gas then goes to the cooker with the stuck knobs. One spark would clear that room.
        - If you smell gas at that cooker, stay out. Throw your spark from the doorway.
    lift:
      control:
        name: the lift machinery
        at: [Cellar passage, Stairwell, Bin store, Workshop]
        text: A greased piston stands beside a drum of cable. A brass plate says WORKED BY WATER, 1911.
        works: The piston slides, and the cable runs. They hear ${outlet} scrape upwards in its rails.
        beat:
          name: The scaffold pole
          who: team
          text: Somebody jammed a pole through the works, and it has bent like a bow. It will whip round when it is freed.
          things: A car jack, a sofa cushion, a clothes line, and a sack of cement.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: The pole sweeps your legs away, and crushes an ${Item}.
          partial: The pole jars your arms, and your next roll is ${position bad}.
      outlet:
        name: the lift’s counterweight
        at: [Shared hallway, Long landing, Carpeted gallery, Storage bays]
        text: Two tons of iron rest in rails, with no guard. A slippered foot sticks out from underneath.
        works: It hangs overhead, worked by a hand rope. Dropping it is loud, and thins ${horde}. The weight clips whoever pulls, for 1 ${Harm}.
      barrier:
        name: the stuck lift
        text: The stairs here have been chopped away. Behind a folding gate, a little panelled car is stuck just out of reach.
        works: The freed machinery brings the car level, and its gate unlatches.
        force: They can tear off the car’s panels, and climb through it.
        beat:
          name: Hold the door
          who: all
          text: The car crawls, and its sides are open lattice. Tenants who have waited for months push their arms in as it passes.
          ways:
            - Twist from corner to corner ${check speed standard 1}
            - Tell them that it is full ${check charm standard 1}
          fail: One holds your strap as the car moves on, and an ${Item} is torn away.
          partial: An arm jams the gate, and ${horde} get a free move.
        after: Dead tenants have got onto the car’s roof. They reach in, and deal 1 ${Harm} to the tallest passenger.
      needs:
        water: It runs on water pressure, so they must first work ${other}.
      alone: Its own tank still holds enough water to drive it.
      meets:
        steam: {does: cuts, text: "A steam pipe bursts behind ${outlet}. Each time that the weight drops, scalding spray deals 1 ${Harm} to everyone in that area."}
        haul: {does: tangles, text: "A frayed cable lashes about beside ${outlet}, and deals 1 ${Harm} to anyone who passes."}
      after: The lift’s bell rings and rings, and every tenant comes out for it. ${horde} get a free move.
      person:
        at: elsewhere
        role: A tax adviser in a wheelchair, whom the neighbours promised to come back for.
        doing: Waiting with a packed bag, and writing down who promised.
        wants: To have ${control} freed, and to be wheeled out with the party.
        offers: An air pistol, which is a d8 ${Item}.
        knows: That ${outlet} can be dropped on a crowd, once the lift is working.
        crossed: ${npc} adds their names to the list, and shouts it aloud, which draws ${horde}.
      log:
        - Who took the guard from the counterweight? It comes down right where people walk. We could not get Mr. Pell out from under it.
        - Start the machinery, and anyone can drop the counterweight by its hand rope. I got nine. I knew all nine.
    keys:
      control:
        name: the ring of spare keys
        at: [Lobby, Long landing, Carpeted gallery, Snooker room]
        text: A tiny dead woman sits knitting, with no wool. She wears every tenant’s spare key round her neck.
        works: The party has three hundred keys, each with a paper tag. The biggest tag names ${outlet}, and says DO NOT.
        beat:
          name: And whose are you?
          text: She gives keys only to people whom she knows. She feels each face with one hand, and keeps a needle in the other.
          things: A family photograph, a tenant’s scarf, nail scissors, and a knitting bag.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: She says that you are nobody’s, and the needle goes in. Your cry is loud.
          partial: She holds your face, and talks. ${horde} get a free move.
      outlet:
        name: the bicycle pen
        at: [Lock-up garage, Storage bays, Post room, Residents’ gym, Side porch]
        text: A steel mesh pen fills half the area. Five dead tenants stand inside, among the bicycles.
        works: The party can unlock the pen, lure a crowd in, and lock it, which traps ${horde}. The dead already inside deal 1 ${Harm} to whoever opens it.
      barrier:
        name: the locked steel gate
        text: A steel gate with three locks is bolted across the way. The mesh is bloody on this side.
        works: Three keys from ${control} fit the three locks.
        force: They can hammer out the hinges.
        beat:
          name: The watch
          who: all
          text: Four dead men in armbands wait inside, with golf clubs. They kept their neighbours out to die, and beat anyone who cannot name a resident.
          ways:
            - Read a name off a dropped letter ${check wits standard 1}
            - Throw something for them to investigate ${check aim standard 1}
          fail: They club you to your knees. Your next roll is ${position bad}.
          partial: One blows a whistle, which is loud.
        after: The men in armbands have gathered at the gate. They club the last person through, for 1 ${Harm}.
      meets:
        gas: {does: reaches, text: "A gas pipe splits inside ${outlet}. The fumes deal 1 ${Harm} to anyone who goes in, even as bait."}
        steam: {does: scalds, text: "A heating pipe bursts over the gate of ${outlet}. The hot mesh deals 1 ${Harm} to anyone who locks it."}
        alarm: {does: answers, text: "The key tags show that a button on ${other} rings inside ${outlet}. Pressing it draws ${horde} in there, with nobody as bait."}
      after: The dead tenants know the jingle of their own keys. ${horde} get a free move, unless the keys are thrown away.
      person:
        at: outlet
        role: A student whose five flatmates are dead, and stand inside the bicycle pen.
        doing: Pushing biscuits through the wire, one each.
        wants: A promise that the five dead flatmates in ${outlet} will not be destroyed.
        offers: To ride off ringing a bicycle bell, which draws ${horde} to any area that the party names, once.
        hides: ${npc} left the flat door open on the night that the five were bitten.
        knows: That the dead woman hands over ${control} to anyone who says “Dolly sent me.” That needs no roll.
        crossed: ${npc} runs to the five with open arms. The screaming is loud.
      log:
        - Do not fetch your bicycle. Five of the dead are in the pen. It would hold them all, if we could get them to walk in.
        - The key with the biggest tag opens the bicycle pen. Lure them in, and lock it quickly.
    steam:
      tags: [fire]
      name: Heating
      control:
        name: the heating wheel
        at: [Laundry room, Workshop, Rent office, Meter room]
        text: A red wheel is boxed in behind wire, so that tenants cannot reach it. Its arrow points to SUMMER.
        works: The arrow swings to WINTER, and the steam changes pipes. They hear it go knocking away towards ${outlet}.
        beat:
          name: Too hot to hold
          who: team
          text: The wheel is hot enough to take off skin, and the last person’s is still on it. Steam spits through the only gap in the wire.
          things: Oven gloves, a walking stick, a skipping rope, and a bucket of wet towels.
          ways: ["${check speed standard 1}", "${check aim standard 1}"]
          fail: Steam hits your wrist, and your yell is loud.
          partial: Your palm blisters, and your next roll is ${position bad}.
      outlet:
        name: the split radiator
        at: [Function room, Shared bathroom, Carpeted gallery, Shared hallway, Storage bays]
        text: A long iron radiator has cracked from end to end. Socks are still laid along it.
        works: Steam fills this area. ${horde} lose a move here, huddling round the warmth. Anyone who hides in the steam is unseen, but takes 1 ${Harm}.
      barrier:
        name: the jet of steam
        text: Steam roars across the way from a broken joint. It has stripped the opposite wall down to the brick.
        works: The wheel sends the steam down another pipe, and the jet stops.
        force: They can run through it, under a wet quilt.
        beat:
          name: Keeping warm
          who: all
          text: Old tenants froze to death just beyond, in their dressing gowns. They feel the party’s body heat, and claw through clothes to get at it.
          ways:
            - Toss them something hot to hold ${check aim standard 1}
            - Peel their arms off, and push on ${check force standard 1}
          fail: Icy arms lock round your ribs. The others get one area ahead.
          partial: Cold fingers numb you, and your next roll is ${position bad}.
        after: The broken joint spits boiling water. The last person through takes 1 ${Harm}.
      needs:
        water: The heating pipes are dry, so they must first work ${other}.
      alone: The steam comes from a city main, which nobody ever shut off.
      meets:
        keys: {does: aims, text: "There is a radiator key on ${other}. It turns ${outlet} into a scalding jet that can be aimed, and thins ${horde}."}
        lift: {does: squeezes, text: "The lift cable pulls ${outlet} half off the wall. One kick tips it across a doorway (the party chooses), and ${horde} lose a move."}
      after: The warmth has loosened the dead’s joints. The first roll to outrun them is ${position bad}.
      person:
        at: elsewhere
        role: A tenants’ representative in four cardigans, who has been asking for the heating since October.
        doing: Writing another letter, with fingers too blue to close.
        wants: To have ${control} turned to WINTER, before tonight’s frost.
        offers: A thick quilt, which stops the next 1 ${Harm}.
        knows: That ${outlet} is cracked, and that the dead stop beside it when it is warm.
        crossed: ${npc} dies of cold, and is next seen at the front of ${horde}.
      log:
        - Heating stays on SUMMER. When the split radiator is hot they all stop and press against it. I could smell them cooking.
        - Turn the wheel to WINTER, and you can hide in the radiator’s steam. It scalds, but they cannot see you.
    alarm:
      name: Buzzer
      control:
        name: the entryphone
        at: [Lobby, Rent office, Side porch, Carpeted gallery]
        text: A panel holds three hundred buttons, and a battery lamp. All the name cards have faded to blank.
        works: They find the button for the loudest buzzer, and can press it whenever they are here. Far off, they hear ${outlet} blare.
        beat:
          name: Which button?
          text: They must find the button for the loudest buzzer. Dead tenants answer the wrong ones, say “I’ll come down,” and do.
          things: A pile of old post, a thumb-worn button, a butter knife, and a pocket mirror.
          ways: ["${check wits standard 1}", "${check charm standard 0}"]
          fail: A tenant drags you back by the hair. ${horde} get a free move.
          partial: A voice on the line whispers your name. Your next roll is ${position bad}.
      outlet:
        name: the door buzzer
        at: [Long landing, Hoarder’s flat, Laundry room, Club kitchen, Ground-floor flat]
        text: A handset turns slowly on its cord. It is wired to a big horn, which was fitted for a deaf tenant.
        works: Each press at ${control} is loud here, and draws ${horde}. Anyone in this area is deafened, and makes their next roll ${position bad}.
      barrier:
        name: the crowd of dead tenants
        text: Dozens of dead tenants block the way, in their best clothes. Each was told that someone was coming to fetch them.
        works: They hear ${outlet}, believe that their rescue has come, and go to join ${horde}.
        force: The party can barge through them, with suitcases as shields.
        beat:
          name: The luggage
          who: all
          text: Suitcases lie knee deep. Some tenants packed their dead to take along, and those cases are unzipping from inside.
          ways:
            - Tread only on the ones that are still ${check stealth standard 1}
            - Hurdle the lot ${check speed standard 1}
          fail: Teeth close on your leg. Kicking free gives ${horde} a free move.
          partial: A hand trips you into the cases, which is loud.
        after: A few tenants have come back for their bags. They claw at the first person through, for 1 ${Harm}.
      meets:
        water: {does: shorts, text: "Water soaks the wires of ${outlet}. The next press at ${control} shocks and thins ${horde}, if they are there."}
        gas: {does: carries, text: "Gas creeps along the wiring duct, and comes out at ${control}. Whoever presses a button there breathes it, and takes 1 ${Harm}."}
        keys: {does: summons, text: "Dead tenants hear their keys and their doorbells, and gather at ${control}. They deal 1 ${Harm} to anyone who passes."}
      after: The dead have found the buttons, and ring every bell near the party. ${horde} get a free move.
      person:
        at: control
        role: A taxi driver who came to fetch a passenger, old Mrs. Lacey, and has forgotten her flat number.
        doing: Pressing one button a day, and then hiding.
        wants: Help finding Mrs. Lacey’s button on ${control}, which is loud. She answers, but she is dead.
        offers: A tyre iron, which is a d8 ${Item}.
        knows: That one button sounds ${outlet}, and that all the dead go to answer it.
        crossed: ${npc} waits until they leave, and presses every button at once, which is loud.
      log:
        - Stop using the entryphone. It sounds the deaf tenant’s buzzer, and they ALL go to answer it.
        - Somebody buzzed me at 3 a.m. and said “It’s me.” I heard the whole building get up and walk towards the sound.
    haul:
      control:
        name: the removers’ winch
        at: [Drying green, Lock-up garage, Gutted flat, Shared hallway]
        loud: true
        text: A petrol winch is bolted down among packing cases. Its long cable runs off through pulleys, and has a spare hook.
        works: The engine clatters, and the cable tightens. They hear ${outlet} creak into the air.
        beat:
          name: The removal men
          who: team
          text: Two dead removal men hold the cable. They take anyone who comes near for furniture, and bend the limbs to fit a crate.
          things: Stickers marked FRAGILE, a sack barrow, parcel tape, and two mugs.
          ways: ["${check charm standard 1}", "${check force standard 1}"]
          fail: They fold you over a crate. Pulling you free gives ${horde} a free move.
          partial: They wrench your arm, and your next roll is ${position bad}.
      outlet:
        name: the hanging wardrobe
        at: [Laundry room, Vegetable plots, Bin store, Storage bays, Club kitchen]
        text: An oak wardrobe sits in a sling of cable, on top of a drain cover. Something beneath is knocking.
        works: It hangs overhead. Cutting the sling drops it, which is loud, and thins ${horde}. Whoever cuts it must stand over the drain, where arms deal 1 ${Harm}.
      barrier:
        name: the heap of furniture
        text: Everybody tried to leave at once. Sofas, cookers and bedsteads are jammed solid round one chest freezer.
        works: The winch’s long cable drags out the freezer, and leaves a gap.
        force: They can pull the heap apart by hand, until it collapses.
        beat:
          name: Still holding their end
          who: all
          text: The owners are pinned in the heap, and have never let go. They heave at their furniture whenever anyone else touches it.
          ways:
            - Slide through, touching nothing ${check stealth standard 1}
            - Prop the worst piece as you go ${check craft standard 1}
          fail: A sideboard shifts onto you, and crushes an ${Item}.
          partial: A drawer of cutlery empties behind you, which is loud.
        after: The pinned owners heave, and a cooker slides down. It deals 1 ${Harm} to the last person through.
      needs: {}
      meets:
        lift: {does: balances, text: "The lift now hauls ${outlet} back up after every drop, so the party can use it again."}
        water: {does: floods, text: "The drain under ${outlet} overflows, and three dead plumbers wash out. They deal 1 ${Harm} to anyone who passes."}
      after: The winch cable has whipped loose, and lies about in coils. The first roll to run is ${position bad}.
      person:
        at: outlet
        role: A plumber who went down a drain with three mates, and came up alone.
        doing: Watching the drain, and talking over the knocks from below.
        wants: A promise that ${outlet} will be left on the drain, or dropped back on it, before they leave.
        offers: To work any one control for the party, so that they win its beat with no roll.
        knows: That ${control} lifts the wardrobe, and that cutting the sling would drop it on a crowd.
        crossed: ${npc} kneels at the drain to apologise, and is pulled in. The screams are loud.
      log:
        - The removers’ winch lifts that wardrobe. Never stand under it. The sling would part with one cut.
        - The wardrobe is on the drain for a reason. Whatever they say down there, and however they ask, leave it.

  hordes:
    neighbours:
      tags: [confinement]
      name: the Neighbours
      text: Three hundred tenants in nightclothes. They stayed alive for a month by smothering anyone who coughed or cried, and they still carry the pillows.
      sign: Hundreds of slippers shuffle, and a great many voices say “Shh.”
      quirk: If the party shuts a door on them, they knock and wait, and lose a move.
      closing: Knocking starts at every way in. It is a few knuckles at first, and then thousands, and then you hear the wood begin to split.
      beat:
        name: Hush now
        who: all
        text: They close in, whispering. Some take the arms and legs, as they have practised, and one brings a stained pillow down over the face.
        ways:
          - Whisper that the noise came from another flat ${check charm standard 1}
          - Back away without one more sound ${check stealth standard 1}
        fail: The pillow stays until you black out. Your next roll is ${position bad}.
        partial: You get your mouth free and scream, which is loud.
      chase:
        name: The last straw
        who: all
        text: They stop whispering. They run at the party with their arms out, trampling each other, and screaming for quiet.
        ways:
          - Pull the furniture down behind you ${check force standard 1}
          - Smash something far off, to turn them ${check aim standard 1}
        fail: They kneel on your chest, and push cloth into your mouth.
        partial: You tear free, winded. Your next roll is ${position bad}.
    homecomers:
      name: the Homecomers
      text: Hundreds of commuters who walked home bitten, and were locked out by their families. Each holds a door key, and stabs it at whoever is in the way.
      sign: Metal scratches along the wall, feeling for a lock.
      quirk: If someone holds up a light and calls “Welcome home,” they stop, and lose a move.
      closing: Keys scrape at every way in, thousands of them. Behind the scraping, tired voices call, “It’s only me. Let me in.”
      beat:
        name: I’m back
        who: all
        text: They take the party for the families who locked them out. They crowd in, weeping, and jab with their keys.
        ways:
          - Say that you are sorry, and edge away ${check charm standard 1}
          - Duck out under their arms ${check speed standard 1}
        fail: They pin you and stab. Your next roll is ${position bad}.
        partial: A key opens your cheek, and you leave a trail of blood.
      chase:
        name: Wait for me
        who: all
        text: They see their families leaving without them again. They howl, and run, with their keys held between their fingers.
        ways:
          - Slam a door, and hide beside it ${check wits standard 1}
          - Take the corners faster than they can ${check speed standard 1}
        fail: They drag you down and stab, and an ${Item} is lost under them.
        partial: A key rakes your back, and your next roll is ${position bad}.

  ways_out:
    rubble-chute:
      tags: [confinement, heights]
      name: the builders’ chute
      at: [Gutted flat, Shared bathroom, Long landing, Club kitchen]
      text: A wide plastic tube slopes out of the building into a skip. Its hatch is bolted on this side, so nobody can come in by it.
      meets:
        water: {text: "Water from ${other} has made the tube slick, so people fly clear of the skip’s middle. Everyone rolls ${position good}."}
        fire: {text: "Smoke from ${other} hangs over the skip, and hides whoever lands. Everyone rolls ${position good}."}
      beat:
        name: What the skip is for
        who: all
        text: The tenants got rid of their bitten this way. They lie under the plaster and old carpet, with their faces turned up.
        ways:
          - Send bricks down first, at the faces ${check aim standard 1}
          - Land running, and vault the side ${check speed standard 1}
        fail: You sink to the waist among them, and climb out without an ${Item}.
        partial: One rolls out after you, and tears your leg open.
    party-wall:
      name: the hole in the wall
      at: [Storage bays, Knocked-through flat, Snooker room, Ground-floor flat]
      text: A tenant dug a doorway towards the building next door. One layer of brick is left, so nothing shows from outside.
      needs:
        haul: A steel bar crosses the hole. Working ${other} pulls it out.
      alone: The bricks give way to a few kicks, which are loud.
      meets:
        steam: {text: "Damp from ${other-outlet} has rotted the mortar, and the bricks lift out in silence. Everyone rolls ${position good}."}
      beat:
        name: Next door
        who: all
        text: The hole opens behind a television. A dead family sits watching the blank screen, and tears apart anything that moves in front of it.
        ways:
          - Crawl out below the screen ${check stealth standard 1}
          - Tip the set onto their laps ${check force standard 1}
        fail: They drag you onto the sofa, and you fight free without an ${Item}.
        partial: The father claws your back as you get clear.
    removal-van:
      tags: [captivity]
      name: the removal van
      at: [Lock-up garage, Post room, Side porch, Bin store]
      text: It is backed tight against a loading hatch, with its cab locked from within. They can climb through the load, and out by the cab.
      needs:
        keys: The van’s back door is padlocked, so they must first get ${other}.
      alone: Its roller door goes up with a crash, which is loud.
      meets:
        alarm: {text: "The sound of ${other-outlet} has turned every head in the van. Everyone rolls ${position good}."}
      beat:
        name: The whole household
        who: all
        text: A man strapped his bitten family into their chairs, to take them with him. They line the van, snapping, and the straps are giving.
        ways:
          - Tighten each strap before you pass it ${check craft standard 1}
          - Assure them that they are nearly there ${check charm standard 1}
        fail: A chair topples onto you, with its owner face down on your neck.
        partial: A strap parts, and one of them follows you into the street.

  noise:
    early:
      - text: Somebody overhead bangs three times on the floor. Somebody further off passes it on.
        effect: ${horde} get a free move.
      - text: All along the way ahead, door chains are being slid off.
        effect: The next roll to get past the dead is ${position bad}.
      - text: A kettle starts to whistle in the area that they have just left.
        effect: Put the noise marker on that area.
    middle:
      - text: Tenants are dragging their furniture out, and piling it up behind the party.
        effect: One doorway here (the party chooses) is blocked. Clearing it is loud.
      - text: The party’s own words are being repeated behind the wall, from flat to flat.
        effect: The next roll to hide or to talk is ${position bad}.
      - text: Arms burst through the plaster on both sides, still in their pyjama sleeves.
        effect: Whoever is in front takes 1 ${Harm}.
      - text: Hundreds more doors open, and bare feet come out to join the rest.
        effect: The next meeting with ${horde} deals 1 more ${Harm}.
      - text: A dead tenant steps out, points at the party, and says “That’s them.”
        effect: ${horde} get a free move, straight towards the party.
    last:
      - text: Six hundred front doors slam together. Everybody has come out.
        effect: From now on, ${horde} ignore the noise marker, and go towards the party.
      - text: The knocking comes from every wall, floor and ceiling, and the plaster starts to give.
        effect: ${horde} break through. Put the ${Throng|lower} marker on the party’s area, and play their beat.

  papers:
    plan_title: To all residents
    plan:
      - In an emergency, stay in your flat. Someone will come for you.
      - Landings must be kept clear. Anything left on them will be removed.
      - Please remember that sound carries, and that your neighbours can hear you.
    log_title: Caretaker’s complaints book
    log:
      - Flat 212 complains of chewing from 213. Flat 213 has been empty since June.
      - There is a stranger in my flat. I only ever see him in the mirror.

  ties:
    - A key in ${pc}’s pocket fits a cupboard here. Ask who lived nearby. Inside is a d6 ${Item}.
    - A dead tenant calls ${pc} by name, fondly. Ask what ${pc.they} used to bring her. Once, she blocks ${horde}, who lose a move.
    - ${pc}’s height is pencilled on a wall, year by year. Ask who held the pencil. ${pc.their} next roll to hide is ${position good}.
    - A dead tenant hands ${pc} a borrowed tool, and apologises for keeping it so long. Ask what it is. It is a d6 ${Item}.
    - ${pc} steps round a noisy spot without looking. Ask whom ${pc.they} used to visit at night. ${pc.their} next roll to go quietly is ${position good}.
    - {text: "A petition on the wall demands that ${pc} be put out to the dead. Ask what for. Once, a shout from ${pc.them} draws ${horde} to any area in this zone.", tags: [execution]}
    - ${pc} knows a knock that two flats once shared. Ask who answered. Once, ${pc.they} can knock, and the reply tells where ${horde} are.
    - A postcard from ${pc} is pinned up here. Ask what it promised, and to whom. Answering clears 1 ${Harm}.
