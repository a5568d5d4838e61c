Gas station:
  zones:
    Fuel plaza:
      floor: Ground level
      layout: yard
      read:
        - A roof the size of a football pitch stands on thin white legs. Under it, every car has its fuel flap open.
        - The wind comes straight off the empty highway. It swings forty nozzles on their hoses, and they knock like knuckles.
      areas:
        Forecourt:
        Slip road:
        Tanker stand:
        Night kiosk: {furniture: [counter, shelves], text: "The glass is bulletproof, and the door bolts. A steel drawer passes small things in and out."}
        Air and water bay: {outdoor: true, furniture: [pumps, bins], text: "A long hose springs back onto its reel when let go, and drags along whatever is tied to it."}
      complications:
        - A strip of the roof peels away, and sails across the concrete at neck height.
        - A car door opens, and the driver walks stiffly towards the party with a road map.
        - Dust blows in from the highway. When it clears, there are more figures than before.
    Travel store:
      floor: Ground level
      layout: concourse
      read:
        - Racks of sunglasses turn slowly by the door. Every map has been unfolded, and every road on them scratched out.
        - The food is gone, but nobody took the souvenirs. Hundreds of little heads nod as your footsteps reach them.
      areas:
        Gift hall: {role: main, furniture: [shelves, stalls], text: "A plaster dinosaur stands on wheels, as tall as the ceiling. It is hollow, with a hatch in its belly."}
        Shop:
        Cash office:
        Stockroom:
        Radio counter: {furniture: [counter, cabinets], text: "Two display radios still talk to each other. Whip aerials as long as fishing rods stand in a bucket."}
        Game corner: {furniture: [machines, seats], text: "A coin-pushing machine is loaded to the brim. One kick would bring down the lot, and be loud."}
      complications:
        - A plastic fish on a plaque turns its head, and starts to sing.
        - The door chime sounds behind them. It sounds eleven more times.
        - A postcard rack topples. Every card has been filled in, with the same three words.
    All-night diner:
      floor: Ground level
      layout: hall
      read:
        - Every cup on every table is full to the brim with cold, black water. Someone has been keeping them topped up.
        - Caps hang on a row of pegs, and keys lie by the plates. All these people meant to stop for twenty minutes.
      areas:
        Dining room: {role: main, furniture: [tables, seats], text: "The tables are bolted down in rows. Someone nimble could cross on top of them, above grabbing height."}
        Coach door: {role: entry, furniture: [seats, counter], text: "Two sets of glass doors make a porch. A broom through the handles would hold either set for a move."}
        Grill: {furniture: [kitchen], text: "The fryers are on wheels, and full of cold oil. Orders still hang on the rail, hundreds deep."}
        Pie counter: {furniture: [counter, seats], text: "A chrome case reflects the whole room. The stools unscrew, and each is as heavy as an anvil."}
        Meat locker: {role: inner, furniture: [racks, crates], text: "Hooks slide along a rail in the ceiling. The thick door has a plunger that opens it from inside."}
        Pot wash: {furniture: [washers, shelves], text: "Steel trays are stacked by the hundred. One makes a shield, or skims a long way and lands with a crash."}
      complications:
        - The jukebox drops a record, and plays half a verse about going home.
        - A bell pings at the hatch, and every slumped head in sight comes up.
        - A man in a booth catches someone’s sleeve, and asks how far it is now.
    Drivers’ wing:
      floor: Ground level
      layout: corridor
      read:
        - Numbered doors run down a tiled passage. Outside each stands a pair of boots, and some still have socks in them.
        - A board is pinned thick with notes, all asking for a ride. The places that they name get nearer and nearer.
      areas:
        Shower passage: {role: main, furniture: [lockers, toilets], text: "Each door bolts from either side. Opened together, two facing doors meet and close the passage."}
        Drivers’ lounge:
        Bunk room: {furniture: [beds], text: "Each bunk has a thick curtain and a wind-up alarm clock. Most of the curtains are drawn."}
        Launderette: {furniture: [washers, seats], text: "Wire baskets run on silent wheels. The overalls left in the dryers smell strongly of the dead."}
        Barber’s shop: {furniture: [seats, cabinets], text: "The chair spins and tips flat. Hair lies deep enough to muffle steps, and a razor hangs by its strop."}
        Road chapel: {furniture: [pews, altar], text: "Number plates of lost drivers cover the walls, hung on single nails. A slammed door would bring them all down."}
      complications:
        - Snoring starts behind a door. It has no breaths between the snores.
        - A wet towel is laid over someone’s shoulder from behind.
        - A bolt slides, and shuts the last of the party on the wrong side of a door.
    Service sheds:
      floor: Ground level
      layout: hall
      read:
        - Truck cabs are tipped forward in a row, as if bowing. A pair of legs sticks out under each.
        - The floor is black and soft with old oil. Bare footprints cross it, going round and round one wheel.
      areas:
        Truck shop: {role: main, furniture: [truck, pit], text: "Mechanics’ trolleys lie about. Someone lying on one can shoot under a whole row of trucks."}
        Car wash:
        Repair bay:
        Tyre yard:
        Parts room: {role: inner, furniture: [shelves, counter], text: "Steel shelves hold springs, belts and boxes of wheel nuts. A shutter pulls down over the counter."}
        Oil store: {furniture: [barrels, tanks], text: "Full drums lie on a sloping rack. Sacks of grit stand by to soak up whatever is spilled."}
      complications:
        - A jack sinks with a sigh, and the legs under that truck start to kick.
        - A wheel nut rolls out of the dark. A hand comes feeling after it.
        - A tyre bursts on its rack, and leaves everyone deaf for a minute.
    Truck park:
      floor: Ground level
      layout: yard
      read:
        - Two hundred trucks stand so close that their mirrors touch. In cab after cab, a curtain moves aside.
        - Weeds have grown through the wheels. Someone has written WASH ME in the dirt on a trailer, and then HELP ME.
      areas:
        Trailer rows: {role: main, outdoor: true, furniture: [truck], text: "The lanes are one person wide. The living can roll under the trailers, but the dead go round."}
        Highway ramp: {outdoor: true, furniture: [cars, rubble], text: "A bed of deep gravel was laid here to stop runaway trucks. It slows anything else just as well."}
        Weighbridge: {outdoor: true, furniture: [machines, truck], text: "The steel deck booms underfoot. Its big dial can be read from far off, and shows how many are crossing."}
        Picnic ground: {outdoor: true, furniture: [tables, plants], text: "Concrete tables stand in grass as high as a chest. Anything moving through it leaves a plain wake."}
        Removals van: {furniture: [sofas, crates], text: "A family’s whole house is packed in here. Only two straps hold the wardrobes at the top of the ramp."}
      complications:
        - Air brakes let go with a gasp, and a trailer rolls across the way behind them.
        - Knocking starts inside a sealed trailer. The next one answers it.
        - A cab radio crackles, and a voice describes the party to somebody else.

  hazards:
    - name: The coach party
      at: Gift hall
      who: all
      sign: Price tags flutter, and someone says “Ten minutes, everybody.”
      text: Dead pensioners comb the shelves for presents. They pick up anything within reach, including a hand or an ear, and twist it to find the price.
      ways:
        - Announce that their coach is leaving ${check charm standard 1}
        - Creep along behind the bottom shelves ${check stealth standard 1}
      fail: One takes a fancy to an ${Item}, and carries it off to the till.
      partial: You knock down a row of snow globes, and every one plays a tune.
    - name: Free refills
      at: Dining room
      sign: Glass chinks on china, table by table, coming nearer.
      text: A dead waitress patrols the aisle with a broken coffee pot. She pushes anyone standing into a seat, and holds the jagged rim to their lips.
      things: Coins for a tip, an order pad, and the service bell across the room.
      ways:
        - ${check charm standard 2}
        - ${check aim standard 1}
      fail: She calls your order to the kitchen, and something there answers.
      partial: She lets everyone go, once you leave an ${Item} under the saucer.
    - name: Next, please
      at: Shower passage
      who: all
      sign: Wet feet squeak on tiles, behind every door.
      text: The dead have stood in the showers until their skin hangs like washing. They burst out at the sound of a step, and are too slippery to hold.
      ways:
        - Slide each bolt before you pass its door ${check stealth standard 1}
        - Take a run, and skid the whole length ${check speed standard 1}
      fail: You are pulled into a stall, and the others must break it open.
      partial: Your hands are slimed, and you drop the next thing that you use.
    - name: The split rim
      at: Truck shop
      sign: Steel pings, and a huge tyre creaks as it swells.
      text: A dead fitter has been working a foot pump for months. The tyre stands in the only gap, and its steel ring is about to fly off.
      things: A valve key, a long chain, a box of wheel nuts, and a loose truck door.
      ways:
        - ${check craft standard 2}
        - ${check aim standard 1}
      fail: The ring goes through the roof, and the blast is loud.
      partial: The air screams out, and blows grit into your eyes.
    - name: The open doors
      at: Trailer rows
      who: all
      sign: Door catches click, a little way ahead on both sides.
      text: Dead drivers lean from their cabs to offer a lift. They hoist walkers by the collar, and lock the door behind them.
      ways:
        - Keep to the blind spots of their mirrors ${check wits standard 1}
        - Slam each door as it opens ${check force standard 1}
      fail: You are belted into a passenger seat, and escape without an ${Item}.
      partial: One leans on his horn as you get by.
    - name: The long grass
      at: Picnic ground
      who: all
      sign: The grass parts in three places, and closes again.
      text: People who were run down on the highway have dragged themselves this far. They lie flat in the grass, and pull at legs for help.
      ways:
        - Leap from table to table ${check speed standard 1}
        - Throw cans ahead, to make them show themselves ${check aim standard 0}
      fail: You fall among them, and lose sight of the others.
      partial: One clings to your ankle, and is dragged into the next area.
    - name: The short-order cook
      at: Grill
      sign: A blade scrapes across iron, over and over.
      text: The dead cook has nothing left to fry. He chops whatever comes along the counter, and the only way past is along the counter.
      things: A sack of rotten onions, an order wheel, and an iron lid as wide as a shield.
      ways:
        - ${check force standard 2}
        - ${check wits standard 1}
      fail: The cleaver goes through an ${Item}, and he serves both halves.
      partial: He rings for service, and keeps on ringing.

  systems:
    fire:
      tags: [fire]
      control:
        name: the barbecue smoker
        at: [Grill, Picnic ground, Air and water bay, Oil store]
        text: It is built from a fuel tank, and packed with dry logs. Its tin chimney has been led away sideways.
        works: It catches, and anyone can take a burning log, which lasts three moves. The smoke comes out at ${outlet}.
        beat:
          name: The pit master
          who: team
          text: Somebody climbed in to hide, and is still holding the lid shut. The kindling is underneath him.
          things: A meat fork, a can of starting spray, a road flare, and a narrow air hole.
          ways: ["${check force standard 1}", "${check aim standard 1}"]
          fail: The lid flies up, and he comes out at you in a cloud of ash.
          partial: It flares in your face, and takes your eyebrows.
      outlet:
        name: the jerky shed
        at: [Gift hall, Dining room, Trailer rows, Tyre yard, Launderette]
        text: A mock log cabin is hung with leathery strips. A tin chimney comes in through its wall.
        works: Smoke and the smell of meat fill the area. Nobody can see across it, and ${horde} stop here for two moves to feed.
      barrier:
        name: the straw load
        text: A truckload of bales has been rammed into the way, and bound with plastic rope. Here and there the straw is breathing.
        works: A flame clears it in one move, and leaves hot ash.
        force: Digging through takes two moves, and hidden teeth deal 1 ${Harm} to each digger.
        beat:
          name: The stowaways
          who: all
          text: People rode in among the bales, to get past the roadblocks. They stand up black with dust, and beg not to be sent back.
          ways:
            - Tell them that they are across ${check charm standard 1}
            - Run through before they find their feet ${check speed standard 1}
          fail: One embraces you, and ruins an ${Item} on your chest.
          partial: They follow at a distance, trusting you, for one area.
        after: Sparks have lit the walls on both sides. Anyone who is not soaked takes 1 ${Harm} in passing.
      meets:
        gas: {does: flares, text: "Once vapour gathers at ${other-outlet}, a draught brings some to ${control}. It roars like a jet, which is loud, and burns out in two moves."}
        water: {does: damps, text: "Spray from ${other-outlet} gets into the chimney. The smoke at ${outlet} rolls low, and fills every adjoining area too."}
        haul: {does: drags, text: "The cable from ${other} fouls ${outlet}, and pulls it one area nearer to the winch. The smell goes with it."}
      after: The party smells of smoked meat. ${horde} no longer need a noise to follow them.
      person:
        at: outlet
        role: A long-haul driver who sleeps in the cabin, and has lived on its stock since the roads closed.
        doing: Cutting one strip into seven days’ portions.
        wants: To carry off all the meat before ${control} is lit.
        offers: A bag of strips, which will hold any few of the dead for one beat.
        knows: That the smell from ${outlet} stops the dead in their tracks.
      log:
        - Lit the smoker. Best trade we have had in weeks, and not one of them alive.
        - Whose idea was a barbecue at a filling station? Sniff before you strike.
    haul:
      control:
        name: the wrecker’s winch
        at: [Truck shop, Slip road, Highway ramp, Coach door]
        loud: true
        text: A tow truck stands with its legs braced. Its cables run away out of sight, already hooked to something.
        works: The drum grinds round, and every cable tightens. The hook can then be carried to anything in an adjoining area.
        beat:
          name: The bird’s nest
          who: team
          text: The cable has jumped the drum, and lies in sprung loops. Each will snap shut on a limb when the slack is taken up.
          things: A long steel bar, leather gauntlets, a snatch block, and a stop button on a lead.
          ways: ["${check force standard 2}", "${check speed standard 1}"]
          fail: A loop takes your boot, and slams you into the truck.
          partial: It winds on, but a strand parts. It will stand only one more job.
      outlet:
        name: the pipe trailer
        at: [Trailer rows, Forecourt, Tyre yard, Gift hall, Dining room]
        text: It crashed here with a load of concrete pipes. A cable is hooked to the one stake that holds them.
        works: The pipes roll, for 3 ${Harm} or half of ${horde}. Afterwards people can crawl through them, but a crowd takes two moves to cross.
      barrier:
        name: the overturned camper
        text: A camper van lies on its side, jammed across the way. A tow cable is already hooked round its axle.
        works: It screeches aside, and splits open like an egg box.
        force: The party can cut in through the roof and out through the floor. That is loud, and takes two moves.
        beat:
          name: Are we there yet?
          who: all
          text: Two retired couples spill out with their folding chairs. They set up camp across the way, and defend the pitch with tent pegs.
          ways:
            - Admire the van, and ask about their route ${check charm standard 0}
            - Kick the chairs from under them ${check force standard 1}
          fail: You are wound up in the awning, and lose an ${Item} in it.
          partial: A line of pans and pegs trails from your foot.
        after: The camper is sliding back. There is room for one at a time, and the last must jump.
      needs:
        keys: The truck will not start without its key, which is on ${other}.
      alone: The key is in the truck, on a ring shaped like a horseshoe.
      meets:
        water: {does: greases, text: "Wax from ${other-outlet} has run under ${outlet}. The pipes roll on through one more area, of the party’s choosing."}
        fire: {does: weakens, text: "A log from ${other} can be left under the wooden stake of ${outlet}. The pipes roll two moves later, with no winch."}
        flood: {does: undermines, text: "Water from ${other-outlet} softens the ground under ${control}. After one more pull, the truck tips over for good."}
      after: The cable has parted, and lies in springy coils along the way. Running is ${position bad}.
      person:
        at: control
        role: A tow driver who hooked up every wreck here to clear a road, and then dared not start the engine.
        doing: Greasing a hook that is already thick with grease.
        wants: To see ${control} run once, with somebody watching for the dead.
        offers: To stay, and pull the lever at any signal that the party chooses.
        hides: ${npc.they were} driving the truck that caused the first crash.
        knows: That one cable goes to ${outlet}, and which way the load will roll.
      log:
        - All the hooks are on the one drum. Pull one thing and you pull the lot.
        - Told the pipe driver that one stake is not enough. He said it had got him this far.
    gas:
      name: Vapour
      control:
        name: the vapour valve
        at: [Tanker stand, Oil store, Pot wash, Weighbridge]
        text: A yellow handle lies under an iron lid in the floor. The air above it wobbles.
        works: The cracked main shuts. The buried tanks now breathe out through ${outlet}.
        beat:
          name: No sparks
          text: The lid has rusted down, and the fumes are thick enough to taste. Every steel tool that touches it might strike a spark.
          things: A brass dipstick, a rubber mallet, a bottle of cola, and a wooden broom.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: You breathe too deeply, and the lid drops on your fingers.
          partial: It shuts, but your sleeves are soaked in fuel and reek of it.
      outlet:
        name: the snapped vent
        at: [Forecourt, Shower passage, Truck shop, Shop, Trailer rows]
        text: A pipe that once rose above the roofs has been broken off at the knee. A rag is stuffed in it.
        works: The rag pops out, and fumes fill the area. They hide any smell, and a spark makes a blast that deals 3 ${Harm} or halves ${horde}.
      barrier:
        name: the shimmer
        text: Petrol vapour pours from a crack, and the way beyond swims like a road in summer. Paint has slid off the walls.
        works: The air steadies, and can be breathed after five minutes.
        force: Anyone who crosses sees double, and their next two ${Check|plural} are ${position bad}.
        beat:
          name: The siphoners
          who: all
          text: Fuel thieves kneel along the crack, still sucking at their hoses. They are full to the throat, and spray anyone who comes near their cans.
          ways:
            - Skim an empty can away for them to chase ${check aim standard 1}
            - Tiptoe behind their backs ${check stealth standard 1}
          fail: You get it in the eyes, and must be led through the next area.
          partial: Your pack is drenched, and any food in it is spoiled.
        after: The crack is leaking again. Anything metal must be carried so that it cannot knock or scrape.
      meets:
        fire: {does: ignites, text: "Sparks from ${other} reach ${outlet} three moves after both are worked. The blast is loud, and flattens everything there."}
        flood: {does: floats, text: "Fuel floats on the water at ${other-outlet}, so a spark there makes the same blast as at ${outlet}."}
        light: {does: arcs, text: "A broken lamp hangs beside ${outlet}. Switching ${other} off and on again makes it spark, from a safe distance."}
      after: Fumes lie in every hollow. Anyone who falls or crawls is too dizzy to run for a move.
      person:
        at: outlet
        role: A hitch-hiker who camps beside the pipe, because its faint stink hides the smell of the living.
        doing: Lettering a cardboard sign with the name of a town that is gone.
        wants: To have ${control} left alone, or a firm promise of a ride.
        offers: A blanket so steeped in fuel that the dead cannot smell its wearer.
        knows: That shutting the leak sends it all to ${outlet}.
      log:
        - The tanks have to breathe. Stop their mouth and they use their nose.
        - Somebody reversed into the vent pipe. Have repaired it with a sock.
    light:
      control:
        name: the sign timer
        at: [Night kiosk, Radio counter, Weighbridge, Pie counter]
        text: A clock dial with little pegs is wired to a windmill on the roof. It has stopped just short of dusk.
        works: Floodlights come on across ${here}. The pegs can be set to switch them on or off up to three moves later.
        beat:
          name: The night manager
          text: He died saving electricity, and stands with his back against the dial. He slaps off any light that he sees, and whoever holds it.
          things: A box of glow sticks, a company memo, a mirror, and a long window pole.
          ways: ["${check stealth standard 1}", "${check aim standard 1}"]
          fail: He knocks the light from your hand, and stamps on your fingers.
          partial: The dial turns, but its pegs fall out. It cannot be set ahead.
      outlet:
        name: the fallen sign
        at: [Forecourt, Trailer rows, Dining room, Gift hall, Truck shop]
        text: Three red letters, each as tall as a door, have crashed down here from their mast. They spell EAT.
        works: It glares, and nobody can hide here. When nothing is making a noise, ${horde} move towards it.
      barrier:
        name: the unlit underpass
        text: The way runs through a long concrete tube. Dozens of small reflectors shine in it, in pairs, and some of them blink.
        works: Lamps come on, and everything in the tube freezes where it stands, staring.
        force: A hand lamp holds only one of them at a time. Each person who crosses takes 2 ${Harm}.
        beat:
          name: Caught in the headlights
          who: all
          text: Dead road workers stand rigid wherever light falls on them. Any shadow that crosses a face sets that one free.
          ways:
            - Work out where your shadow will fall ${check wits standard 1}
            - Be past before your shadow matters ${check speed standard 1}
          fail: One swings its shovel, and you drop an ${Item}.
          partial: One turns as you pass, and is nearer the exit when it freezes.
        after: The windmill is slowing. The lamps go out for a second in every five.
      meets:
        gas: {does: smears, text: "Fumes from ${other-outlet} film over ${outlet}. It glows dull red, and the party can hide behind the letters."}
        alarm: {does: flashes, text: "Each call from ${other} makes ${outlet} flash. ${horde} go there as soon as the call ends."}
        keys: {does: divides, text: "A small key on ${other} opens the fuse box under ${control}. The party can then light or darken each zone separately."}
      after: The glow can be seen for miles, and the dead are walking in off the highway. Some wait at the way out.
      person:
        at: control
        role: A cashier whose sister set out to drive here in the spring, and said that she would look for the sign.
        doing: Watching the road through toy binoculars.
        wants: To have ${control} set going, and left on all night.
        offers: To keep watch from the roof, and signal where ${horde} are.
        knows: That the dead walk towards ${outlet} whenever it is quiet.
      log:
        - Had the sign on for an hour. They can still read, or at least they can read that.
        - Timer runs whether you are there or not. Nearly gave me a heart attack.
    alarm:
      control:
        name: the shower caller
        at: [Shop, Night kiosk, Barber’s shop, Pie counter]
        text: A greasy keypad hangs beside a roll of numbered tickets. It shows 87, and the roll has reached 400.
        works: A bright recorded voice calls the next number from ${outlet}. Taping down the key keeps it calling for three moves.
        beat:
          name: Number eighty-eight
          text: A huge dead driver holds the next ticket, and has wrapped his fist round the keypad. He thinks that everyone is pushing in.
          things: A clean towel, a bar of soap, dropped tickets, and a marker pen.
          ways: ["${check charm standard 1}", "${check speed standard 2}"]
          fail: He lifts you by the belt, and puts you at the back of the room.
          partial: He lets go, and takes an ${Item} of yours to wash with.
      outlet:
        name: the calling horn
        at: [Shower passage, Trailer rows, Dining room, Truck shop, Game corner]
        text: A weatherproof loudspeaker is bolted above a painted line. The paint says WAIT HERE.
        works: It is loud. ${horde} come here, and line up in single file for as long as it calls.
      barrier:
        name: the ticket holders
        text: Dead drivers fill the way, with towels round their necks. Each holds a paper number, and none will give up a place.
        works: They check their tickets, and shamble off to join ${horde}.
        force: Pushing in is loud, and each person takes 1 ${Harm} from elbows and teeth.
        beat:
          name: The lost ticket
          who: all
          text: One driver stays, turning out his pockets. He decides that the party has stolen his number, and swings a sock with a padlock in it.
          ways:
            - Make him a ticket from a receipt ${check craft standard 0}
            - Flick a ball of paper past him ${check aim standard 1}
          fail: He turns out your pockets too, and keeps an ${Item}.
          partial: He goes off to complain, at the top of his voice.
        after: The drivers are coming back, unwashed and angry. Another number must be called, or the party must push through.
      needs:
        light: It shares a circuit with the floodlights, and is dead unless ${other} is on.
      alone: It runs on its own small battery.
      meets:
        haul: {does: topples, text: "A cable from ${other} pulls ${outlet} off its bolts. It still works, and its wire will reach any adjoining area."}
        water: {does: rewards, text: "If ${other-outlet} is running, ${horde} go on there from ${outlet}, and stand in it for two moves."}
        keys: {does: redirects, text: "A radio key on ${other} works ${control} from anywhere, so nobody need stay near it."}
      after: The voice has run out of numbers, and calls “You” from whichever speaker is nearest the party.
      person:
        at: elsewhere
        role: A coach driver who has forgotten everything except holding ticket 91, and has waited for weeks.
        doing: Sitting on a sponge bag, and checking the ticket.
        wants: To hear that number called from ${control}, and be walked safely to a wash.
        offers: A driver’s cap. The dead will wait one move for whoever wears it.
        knows: That the dead form a line at ${outlet}, and do not look behind them.
      log:
        - Called a shower by mistake. They queued beautifully. You could have walked right down the back of them.
        - Do not call a number unless there is somewhere for it to go afterwards.
    keys:
      control:
        name: the hubcap key ring
        at: [Night kiosk, Shop, Grill, Repair bay]
        text: Every key in the place is wired to one hubcap, so that nobody walks off with it. A dead clerk hugs it.
        works: The keys lock and unlock ${outlet}. The hubcap clangs, so running with it is loud.
        beat:
          name: Customers only
          text: The clerk will give the keys only to someone who has bought something. She brings the hubcap down on anybody else.
          things: A packet of gum, foreign coins, an old receipt, and a tray of the same size.
          ways: ["${check charm standard 0}", "${check stealth standard 2}"]
          fail: The hubcap rings on your skull like a gong.
          partial: She hands it over, and follows to see that it is brought back.
      outlet:
        name: the bonded trailer
        at: [Trailer rows, Weighbridge, Tanker stand, Truck shop, Coach door]
        text: A steel trailer has been backed in here, with a padlocked door at each end. Its papers say TOYS.
        works: It is full of bicycles and roller skates. Anything lured through can be locked inside, and ${horde} need three moves to break out.
      barrier:
        name: the staff gate
        text: A steel gate fills the way, with three padlocks on it. The sign says NO DRIVERS PAST THIS POINT.
        works: The padlocks come off, and can be put back from either side.
        force: Sawing through all three takes two moves, and ruins the ${Item} used.
        beat:
          name: The night watchman
          who: all
          text: A dead guard patrols beyond it in an electric buggy, pushing with one foot. He rams whoever has no name badge.
          ways:
            - Throw a traffic cone under his wheels ${check aim standard 1}
            - Follow close behind him ${check stealth standard 1}
          fail: He pins you to the wall, and takes an ${Item} as evidence.
          partial: He writes down your description, and reads it into his radio.
        after: The watchman has put the padlocks back, in a different order. Finding the keys takes one move.
      meets:
        haul: {does: rips, opens: true, text: "The hook from ${other} will reach ${barrier}, and tears it out by the posts. It cannot be shut again."}
        light: {does: marks, text: "Under the floodlights from ${other}, ${control} flashes like a mirror. Rolled away, it draws ${horde} for one move."}
        alarm: {does: wakes, text: "The voice from ${other-outlet} sets off talking toys in ${outlet}. That is loud, one move after the call ends."}
      after: The dead know the clang of the hubcap, and all want the washroom. They go first for whoever has it.
      person:
        at: outlet
        role: An owner-driver who mortgaged a house for this load, and means to deliver it on time.
        doing: Checking the seals, and filling in a log book.
        wants: To keep ${outlet} locked, unless somebody will sign for it.
        offers: Two bicycles, whose riders cover two areas in a move.
        hides: The delivery address is ${npc.their} own, and nobody is left there.
        knows: Who has ${control}, and that she wants to see a receipt.
      log:
        - Keys went missing again, so I have wired them to something you can hear.
        - That toy trailer opens at both ends. Lost a whole coach party through it.
    water:
      name: Wash
      control:
        name: the wash stopcock
        at: [Car wash, Pot wash, Launderette, Air and water bay]
        text: A pipe comes down from the water tower to a red wheel. A dial beside it offers RINSE or WAX.
        works: The tower empties through ${outlet}, hard enough to strip paint.
        beat:
          name: Tokens only
          who: team
          text: The wheel is locked by a coin box, which takes brass tokens. The last few lie under a grating, in a dead hand.
          things: Steel washers, a file, a fridge magnet, and a length of fishing line.
          ways: ["${check craft standard 0}", "${check speed standard 1}"]
          fail: The hand closes on yours, and bangs it on the grating.
          partial: The box takes it, but gives only two moves of water.
      outlet:
        name: the spray arch
        at: [Forecourt, Truck shop, Highway ramp, Coach door, Shower passage]
        text: A hoop of nozzles stands on castors, trailing a thick hose. It was made for washing trucks.
        works: The jets knock over anyone upright, and ${horde} take two moves to cross. Whoever crawls through comes out with no smell.
      meets:
        fire: {does: heats, text: "The pipe runs behind ${other}. After one move ${outlet} sprays scalding water, for 2 ${Harm}."}
        haul: {does: tows, text: "The hook from ${other} can drag ${outlet}, still spraying, into any adjoining area. It sweeps ${horde} ahead of it."}
        flood: {does: refills, text: "While ${other} runs, sludge is forced into the wash pipe. Anyone sprayed at ${outlet} passes as dead for one beat."}
      after: Wax has spread over every floor. Whoever starts running cannot stop or turn in the same area.
      person:
        at: elsewhere
        role: A windscreen washer who spilled something on the way here, and is followed by the dead wherever ${npc.they go}.
        doing: Scrubbing both arms with a dry sponge.
        wants: To have ${control} opened, and someone to hold on to in the jets.
        offers: A pocketful of wash tokens, and a stinking jacket that draws ${horde}.
        knows: That ${outlet} can be wheeled about until the water is on.
      log:
        - Went through the arch on my hands and knees. Walked past six of them after, and not a sniff.
        - Truck setting is for TRUCKS. We found the bicycle on the roof.
    flood:
      tags: [drowning]
      control:
        name: the sludge tanker
        at: [Tanker stand, Weighbridge, Tyre yard, Coach door]
        loud: true
        text: A drain cleaner’s truck has its trunk down a manhole. Its own tank is split, and a second hose leads away.
        works: It shudders and sucks, and empties the storm drains into ${outlet}.
        beat:
          name: The trunk
          who: team
          text: The hose has swallowed one of the dead to the waist. It must be got out, and its arms are free.
          things: Drain rods, a loop of rope, waders, and a heavy manhole key.
          ways: ["${check force standard 1}", "${check aim standard 1}"]
          fail: It hugs your legs, and you go head first into the manhole.
          partial: It goes up the hose instead, and will come out at the other end.
      outlet:
        name: the ball pit
        at: [Dining room, Game corner, Picnic ground, Bunk room, Truck shop]
        text: Coloured balls fill a wide, sunken play pen. Somebody has thrown the end of a hose in.
        works: It fills with deep sludge, and the balls float on top as before. Anyone crossing goes under, and ${horde} lose two moves.
      barrier:
        name: the storm channel
        text: The way drops into a concrete trough, full to the roof with oily water. A car aerial sticks out of it.
        works: The water drains, and leaves a line of muddy cars.
        force: Each swimmer goes blind from car to car, takes 1 ${Harm}, and comes out black with oil.
        beat:
          name: The tailback
          who: all
          text: The drivers sat in their lane while the water rose. Their windows are down, and the gap between the cars is narrower than an arm’s reach.
          ways:
            - Run along the slippery roofs ${check speed standard 1}
            - Wave them on, like a traffic officer ${check charm standard 1}
          fail: You are pulled in at a window, and leave an ${Item} on the seat.
          partial: You land on a bonnet, and a horn gurgles under it.
        after: The channel is filling, and the cars have started to float and grind together.
      needs:
        keys: Its cab is locked, and the key is on ${other}.
      alone: Its engine starts from a button on the side.
      meets:
        water: {does: overfills, text: "The run-off from ${other-outlet} drains into ${outlet}. Balls spill over every adjoining area, and nobody can run there."}
        gas: {does: bubbles, text: "With ${other} shut, vapour bubbles up through ${outlet}. The balls rattle without stopping, and that is loud once."}
        haul: {does: shifts, text: "The cable from ${other} catches the second hose. The party can drop its end in any area, which floods knee deep."}
      after: The drains have backed up and lifted their lids. Any puddle may be a hole.
      person:
        at: outlet
        role: A children’s entertainer who hides at the bottom of the pit whenever the dead pass, and keeps everything there.
        doing: Showing only a pair of eyes among the balls.
        wants: To keep ${control} off, or to be found another hiding place.
        offers: A bag of squeakers, which make any one doorway loud to cross.
        knows: That ${outlet} is much deeper than it looks, and where the hose comes from.
      log:
        - Drain man asked where he could put it all. I said anywhere out of sight.
        - Play area is CLOSED. I know it looks the same as ever. That is the trouble.

  hordes:
    convoy:
      name: the Long-Haulers
      text: Three hundred dead drivers, walking nose to tail with their hands on wheels that are not there. They are months behind with their loads, and stop for nothing.
      sign: A low hum comes from many throats, and changes gear.
      quirk: They obey road signs and cones. A row of either turns them aside for one move, and then they flatten it.
      closing: The tailback has caught up from the highway, and fills every way in, three lanes wide.
      beat:
        name: Oncoming traffic
        who: all
        text: They come through in lanes, at a steady trot, with their eyes shut. Whoever is knocked down is walked over by all the rest.
        ways:
          - Dodge across, one lane at a time ${check speed standard 1}
          - Join a lane, and signal before you leave it ${check wits standard 1}
        fail: You are carried along, and thrown clear in the next area, alone.
        partial: You are clipped, and an ${Item} goes under their boots.
      chase:
        name: No brakes
        who: all
        text: The hum climbs to a howl. They lean forward and gather speed, and those behind push those in front.
        ways:
          - Bowl something at the leader, and cause a pile-up ${check aim standard 1}
          - Duck into a doorway, and let them pass ${check stealth standard 1}
        fail: They run you into a wall, and someone must pull you from the heap.
        partial: One stays on your heels, breathing on your neck, all the way.
    stranded:
      name: the Stranded
      text: Everyone who ran dry within fifty miles, and walked here with a can. Their feet are worn to stumps. They will drain anything that might have liquid in it.
      sign: Hundreds of empty cans bump against hundreds of knees.
      quirk: They stop for one move at any spilled liquid, and kneel to scrape it up.
      closing: Word has gone down the road that there is fuel here. A line of cans stretches from every way in to the horizon.
      beat:
        name: Just a drop
        who: all
        text: They hold out funnels and lengths of hose. They shake each character, and listen for a slosh.
        ways:
          - Swear that a tanker is just pulling in ${check charm standard 1}
          - Throw a full bottle over their heads ${check aim standard 1}
        fail: They get a hose into you, and you are weak for the next beat.
        partial: They take everything that you had to drink.
      chase:
        name: Take us with you
        who: all
        text: They see that somebody is leaving. Every thumb goes out, and then they throw themselves in the way.
        ways:
          - Barge through without slowing ${check force standard 1}
          - Swerve round the edge of them ${check speed standard 1}
        fail: Five of them hang on your back, until you shed an ${Item}.
        partial: A can is hooked to your belt, and bangs at every step.

  ways_out:
    transporter:
      name: the car transporter
      at: [Trailer rows, Forecourt, Tyre yard, Coach door]
      text: Its top deck juts out over the boundary wall, with one new car at the high end. From outside it is far out of reach.
      needs:
        keys: The car’s steering is locked, and its key is on ${other}.
      alone: The car is unlocked, and has a handbrake and no fuel.
      meets:
        water: {text: "Once ${other} has been opened, the deck is slick with wax, and the dead cannot climb it."}
      beat:
        name: Delivery miles
        who: all
        text: Four straps hold the car, and the dead are climbing the deck. It will roll the moment that the last strap goes.
        ways:
          - Slip a strap, and dive in at the window ${check speed standard 1}
          - Pelt the climbers with wheel chocks ${check aim standard 1}
        fail: You make the trip on the roof, and land without an ${Item}.
        partial: One of them is in the back seat, with its belt on.
    noise-wall:
      name: the road crew’s door
      at: [Picnic ground, Oil store, Launderette, Air and water bay]
      text: A steel door is set in the outer wall, and barred on this side. Beyond it lie six lanes of highway, and then open fields.
      meets:
        light: {text: "With ${other} on, the dead on the highway all face the glow. Crossing behind them is ${position good}."}
        fire: {text: "Smoke from ${other} drifts across the lanes, and hides both the party and the dead."}
      beat:
        name: Six lanes
        who: all
        text: The dead are still leaving the city, on foot, in a stream with no end. Those in the far lane are running.
        ways:
          - Judge the gaps, and walk straight across ${check wits standard 1}
          - Link arms, and wade through ${check force standard 1}
        fail: You are swept half a mile down the road, and must walk back.
        partial: You reach the verge, and see an ${Item} going away without you.
    night-coach:
      name: the night coach
      at: [Coach door, Slip road, Weighbridge, Truck shop]
      text: It stands at the head of a slope, facing a gate that is bolted on this side. Every seat but a few is taken.
      needs:
        haul: Its wheels have sunk, and it needs a tug from ${other}.
      alone: It will roll if everybody pushes, and then jumps on.
      meets:
        alarm: {text: "A call from ${other} makes half of the passengers get off. Rolls aboard are ${position good}."}
      beat:
        name: Do not wake the passengers
        who: all
        text: Fifty dead travellers doze under their coats. The coach must coast for a mile, and each bump opens a few more eyes.
        ways:
          - Sit still, and loll as they do ${check stealth standard 1}
          - Murmur that it is not their stop yet ${check charm standard 1}
        fail: Your neighbour wakes, and you leave by the window.
        partial: One falls asleep on an ${Item}, and you dare not take it back.

  noise:
    early:
      - text: Seat belts unbuckle, in one parked car after another.
        effect: Move ${horde} one area towards the party.
      - text: The wind drops. For the first time, every footstep can be heard.
        effect: The next roll to hide is ${position bad}.
      - text: A car alarm chirps twice in the next area, as if its owner were coming.
        effect: ${horde} head for that area.
    middle:
      - text: One truck sounds its horn, and another answers from a long way down the road.
        effect: Move ${horde} three areas towards the party.
      - text: Car boots spring open. Whatever people could not leave at home climbs out.
        effect: Going back through the last area costs 1 ${Harm}, or a loud fight.
      - text: A living voice comes over every radio, asks who is there, and gives its own position.
        effect: ${horde} head for the nearest person in the cast.
      - text: A dust storm rolls in off the plain, and shapes walk inside it.
        effect: The next beat deals 1 more ${Harm}.
      - text: The dead have found their second wind, and are making up lost time.
        effect: Until the next box is filled, ${horde} go two areas in each move.
    last:
      - text: The whole highway takes the exit. It is the only stop for a hundred miles.
        effect: ${horde} arrive wherever the party is, and again after every second beat.
      - text: Every horn in every vehicle sounds together, with a dead forehead resting on it.
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.

  papers:
    plan_title: You are here
    plan:
      - Tiredness kills. Take a break, and stay as long as you like.
      - Switch off your engine, and check that you leave with the people you came with.
      - Next services, 112 miles.
    log_title: Shift handover pad
    log:
      - Nothing has gone by northbound for nine days. Southbound is all on foot.
      - The man at pump six has been about to pay since Tuesday.

  ties:
    - ${pc} finds a receipt from here in one boot, for two coffees. Ask who had the other. ${pc.they remember} what is in any one adjoining area.
    - A key in ${pc}’s pocket makes a parked car flash its lamps. Ask what is on the back seat. Its alarm can be set off once, from anywhere.
    - ${pc} was left behind here as a child, for one whole hour. Ask who came back. ${pc.they know} a hiding place in this zone that never fails.
    - ${pc} is Employee of the Month, in a faded frame. Ask what for. ${pc.their} first roll at any control is ${position good}.
    - A voice on a cab radio calls ${pc} by a nickname. Ask how it was earned. The voice will say where ${horde} are, three times.
    - One of the dead once gave ${pc} a lift, and nods. Ask where they were going. He will carry ${pc.them} through ${horde}, once.
    - A note on a wall says “Waited three days, gone on,” and is addressed to ${pc}. Ask who wrote it. A useful ${Item} is taped behind it.
    - ${pc} once left here without paying. Ask what the hurry was. ${pc.they remember} a gap that joins this area to any other in the zone.
