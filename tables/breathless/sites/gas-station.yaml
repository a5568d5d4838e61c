Gas station:
  arrival:
    - The traffic jam ends here, at the only truck stop for a hundred miles. Every car door hangs open. Bare, bloody footprints lead in from the highway, and none lead out.
    - A sign on a tall mast says OPEN ALL NIGHT. Beneath it, hundreds of trucks stand dark. You can hear their engines idling. Then you realise that those are voices.

  zones:
    Fuel plaza:
      floor: Ground level
      layout: yard
      read:
        - A huge roof stands on thin white legs. Under it, people ran out of fuel, and locked their car doors. The windows are all broken inwards.
        - The wind comes straight off the empty highway. It swings forty nozzles on their hoses, and they knock like knuckles.
      areas:
        Forecourt:
        Slip road:
        Tanker stand:
        Night kiosk: {furniture: [counter, shelves], front: glass, text: "The glass is bulletproof, and the door bolts. A steel drawer passes small things in and out."}
        Air and water bay: {outdoor: true, furniture: [hoses, chargers], front: open, text: "A long hose springs back onto its reel when let go, and drags along whatever is tied to it."}
      complications:
        - A strip of the roof peels away, and sails across the concrete at neck height.
        - A car door opens. The driver crawls towards the party, holding out a map, with the seat belt unreeling behind.
        - Dust blows in from the highway. When it clears, there are more figures than before.
    Travel store:
      floor: Ground level
      layout: concourse
      read:
        - Racks of sunglasses turn slowly by the door. Every map has been unfolded, and every road on them scratched out.
        - {text: "The food is gone. People fought over the last of it, and their teeth are still scattered among the souvenirs.", tags: [body-horror, starvation]}
      areas:
        Gift hall: {role: main, furniture: [dinosaur, shelves], text: "A tall plaster dinosaur stands on wheels. It is hollow, and three people could hide inside. It smells as if someone did."}
        Shop:
        Cash office:
        Stockroom:
        Radio counter: {furniture: [counter, display-cases], text: "Two display radios still talk to each other. Whip aerials as long as fishing rods stand in a bucket."}
        Game corner: {furniture: [game-cabinets], text: "An arcade machine is loaded to the brim with small change. One kick brings down the lot, which is loud."}
      complications:
        - The pairs of sunglasses on a rack all face the party. One pair has a face behind it.
        - A door chime sounds behind them. It sounds eleven more times.
        - A postcard rack topples. Every card says PLEASE COME SOON, and the ink on the top one is wet.
    All-night diner:
      floor: Ground level
      layout: hall
      read:
        - Every cup on every table is full to the brim with cold, black water. Someone has been keeping them topped up.
        - Caps hang on a row of pegs, and keys lie by the plates. All these people meant to stop for twenty minutes.
      areas:
        Dining room: {role: main, furniture: [tables, booths], text: "The tables are bolted down in rows. Someone nimble could cross on top of them, above grabbing height."}
        Coach door: {role: entry, furniture: [benches, counter], front: glass, text: "Coaches unload under a wide canopy. A broom through the handles of the glass doors makes a crowd lose a move."}
        Grill: {furniture: [kitchen], text: "The fryers are on wheels, and full of cold oil. Orders still hang on the rail, hundreds deep."}
        Pie counter: {furniture: [bar, display-cases], text: "A chrome case reflects the whole room. The stools unscrew, and each is as heavy as an anvil."}
        Meat locker: {role: inner, furniture: [hooks, crates], text: "Hooks slide along a rail in the ceiling. The thick door has a plunger that opens it from inside."}
        Pot wash: {furniture: [sinks, shelves], text: "Steel trays are stacked by the hundred. One makes a shield, or can be thrown to land with a loud crash."}
      complications:
        - The jukebox drops a record, and plays half a verse about going home.
        - A service bell pings, and every slumped head in sight comes up.
        - {text: "A man with a steering wheel through his chest catches someone’s sleeve, and asks how far it is now.", tags: [body-horror]}
    Drivers’ wing:
      floor: Ground level
      layout: corridor
      read:
        - {text: "Numbered doors line the tiled walls. Outside each stands a pair of boots, and some still have feet in them.", tags: [body-horror]}
        - A board is pinned thick with notes, all begging for a ride. The last ones say ANYWHERE.
      areas:
        Shower passage: {role: main, furniture: [cubicles, lockers], text: "Each door bolts from either side. Opened together, two facing doors meet and close the passage."}
        Drivers’ lounge:
        Bunk room: {furniture: [beds], text: "Each bunk has a thick curtain and a wind-up alarm clock. Most of the curtains are drawn."}
        Launderette: {furniture: [washers, trolleys], text: "Wire baskets run on silent wheels. The overalls left in the dryers smell strongly of the dead."}
        Barber’s shop: {furniture: [barber-chairs], text: "The chair spins and tips flat. Hair lies deep enough to muffle steps, and a razor hangs by its strop."}
        Road chapel: {furniture: [pews, altar], text: "Number plates of lost drivers cover the walls, hung on single nails. A slammed door would bring them all down."}
      complications:
        - Snoring starts behind a door. It has no breaths between the snores.
        - A wet towel is laid over someone’s shoulder from behind.
        - A door swings shut on the last of the party, and something on that side slides the bolt.
    Service sheds:
      floor: Ground level
      layout: hall
      read:
        - Truck cabs are tipped forward in a row, as if bowing. A pair of legs sticks out under each.
        - The floor is black and soft with old oil. Bare footprints cross it, going round and round one wheel.
      areas:
        Truck shop: {role: main, furniture: [truck, pit, workbench], text: "Mechanics’ trolleys lie about. Someone lying on one can roll under a whole row of trucks."}
        Car wash:
        Repair bay:
        Tyre yard:
        Parts room: {role: inner, furniture: [shelves, counter], front: shutter, text: "Steel shelves hold springs, belts and boxes of wheel nuts. A shutter pulls down over the counter."}
        Oil store: {furniture: [barrels, sacks], text: "Full drums lie on a sloping rack, held by one wedge. Sacks of sand stand by to soak up spills."}
      complications:
        - A jack sinks with a sigh, and the legs under that truck start to kick.
        - A wheel nut rolls out of the dark. A hand comes feeling after it.
        - A tyre bursts on its rack, and leaves everyone deaf for a minute.
    Truck park:
      floor: Ground level
      layout: yard
      read:
        - Two hundred trucks stand so close that their mirrors touch. In cab after cab, a curtain moves aside.
        - {text: "Weeds have grown through the wheels. Someone has written WASH ME in the dirt on a trailer, and then HELP ME.", tags: [captivity]}
      areas:
        Trailer rows: {role: main, outdoor: true, furniture: [containers, truck], text: "The lanes are one person wide. The living can roll under the trailers, but the dead go round."}
        Highway ramp: {outdoor: true, furniture: [ramp, cones], text: "A bed of deep gravel was laid here to stop runaway trucks. It slows anything else just as well."}
        Weighbridge: {outdoor: true, furniture: [weighbridge], text: "A steel deck for weighing trucks booms underfoot. Stamping on it is loud, but its edge can be walked in silence."}
        Picnic ground: {outdoor: true, furniture: [tables, trees], text: "Concrete tables stand in grass as high as a chest. Anything moving through it leaves a plain wake."}
        Movers’ bay: {furniture: [truck, wardrobes, sofas], text: "A removal van stands open, full of furniture. Only two straps hold the wardrobes at the top of its ramp.", outdoor: true}
      complications:
        - Air brakes let go with a gasp, and a trailer rolls across the way behind them.
        - {text: "Knocking starts inside a sealed trailer. The next one answers it.", tags: [captivity]}
        - A cab radio crackles, and a voice describes the party to somebody else.

  hazards:
    - name: The coach party
      at: Gift hall
      who: all
      sign: Price tags flutter, and someone says “Ten minutes, everybody.”
      text: Dead pensioners comb the bare shelves for presents. They snatch at any ring or earring in reach, and break fingers to get it.
      ways:
        - Announce that their coach is leaving ${check charm standard 1}
        - Creep along behind the bottom shelves ${check stealth standard 1}
      fail: One wrenches your fingers back. Your next roll is ${position bad}.
      partial: You knock down a shelf of snow globes. That is loud.
    - name: Free refills
      at: Dining room
      sign: Glass chinks on china, table by table, coming nearer.
      text: A dead waitress patrols the aisle with a broken coffee pot. She pushes anyone standing into a seat, and holds the jagged rim to their lips.
      things: Small change for a tip, an order pad, and a service bell to throw things at.
      ways:
        - ${check charm standard 2}
        - ${check aim standard 1}
      fail: She screams your order to the kitchen. That is loud.
      partial: The glass cuts your lip. Your next roll is ${position bad}.
    - name: Next, please
      at: Shower passage
      who: all
      sign: Wet feet squeak on tiles, behind every door.
      text: The dead have stood in the showers for months, waiting for water. They burst out at the sound of a step, and are too slimy with soap to hold.
      ways:
        - Slide each bolt before you pass its door ${check stealth standard 1}
        - Take a run, and skid the whole length ${check speed standard 1}
      fail: You are pulled into a stall. While you fight free, ${horde} get a free move.
      partial: Your hands are left slick with soap. Your next roll is ${position bad}.
    - name: The swollen tyre
      at: Truck shop
      sign: Steel pings, and a huge tyre creaks as it swells.
      text: A dead mechanic has pumped up one truck tyre for months, without stopping. The tyre stands in the only gap, and is about to explode.
      things: A valve key, a long chain, a box of wheel nuts, and a loose truck door.
      ways:
        - ${check craft standard 2}
        - ${check aim standard 1}
      fail: The tyre bursts, and throws you flat. That is loud.
      partial: The air blasts dirt into your eyes. Your next roll is ${position bad}.
    - name: The open doors
      at: Trailer rows
      who: all
      sign: Door catches click, a little way ahead on both sides.
      text: Dead drivers lean from their cabs to offer a lift. They hoist walkers in by the neck. Their earlier passengers are still belted in, dead.
      ways:
        - Keep to the blind spots of their mirrors ${check wits standard 1}
        - Slam each door as it opens ${check force standard 1}
      fail: You are hauled inside. While you fight free, ${horde} get a free move.
      partial: One leans on his horn as you get by. That is loud.
    - name: The long grass
      at: Picnic ground
      tags: [body-horror]
      who: all
      sign: The grass parts in three places, and closes again.
      text: People who were run down on the highway have dragged themselves this far. They lie flat in the grass, and pull at legs for help.
      ways:
        - Leap from table to table ${check speed standard 1}
        - Throw cans ahead, to make them show themselves ${check aim standard 0}
      fail: You fall among them, and are left behind when the others move on.
      partial: One clings to your ankle, sobbing. Your next roll is ${position bad}.
    - name: The short-order cook
      at: Grill
      tags: [body-horror]
      sign: A blade scrapes across iron, over and over.
      text: The dead cook ran out of meat, and has started on his own left arm. He chops at anything that comes along the counter, which is the only way past.
      things: A sack of rotten onions, an order wheel, and an iron lid as wide as a shield.
      ways:
        - ${check force standard 2}
        - ${check wits standard 1}
      fail: The cleaver misses your wrist, and goes through an ${Item}.
      partial: He hammers the service bell. That is loud.

  systems:
    fire:
      tags: [fire, body-horror, confinement]
      control:
        name: the barbecue smoker
        at: [Grill, Picnic ground, Air and water bay, Oil store]
        text: An iron barbecue as big as a car is packed with dry logs. Its tin chimney pipe leads away out of sight.
        works: The logs catch, and anyone can carry one as a torch. Smoke rushes along the pipe, and a smell of meat drifts back.
        beat:
          name: The man inside
          who: team
          text: A man climbed in to hide, and died there. He is still holding the lid shut, and whispering “Go away.” The kindling is underneath him.
          things: A meat fork, a can of starting spray, a road flare, and a narrow air hole.
          ways: ["${check force standard 1}", "${check aim standard 1}"]
          fail: He bursts out screaming, in a cloud of ash. That is loud.
          partial: The kindling flares in your face. Your next roll is ${position bad}.
      outlet:
        name: the meat-smoking hut
        at: [Gift hall, Dining room, Trailer rows, Tyre yard, Forecourt]
        text: A mock log cabin is hung with strips of dried meat. One strip has a tattoo. A tin pipe comes in through the wall.
        works: Smoke warms the meat, and ${horde} lose a move here to feed. Barring the hut behind them traps them, but someone must creep up to its door.
      barrier:
        name: the wall of straw bales
        text: A truckload of bales has been rammed into the way, and bound with plastic rope. Here and there the straw is breathing.
        works: A burning log from the barbecue is hot enough to light the damp straw, which burns away.
        force: They can dig through the bales, and past the teeth inside.
        beat:
          name: The stowaways
          who: all
          text: People hid among the bales to get past the roadblocks, and died there. They stand up black with ash, and cling to anyone near, begging not to be sent back.
          ways:
            - Tell them that they are safe now ${check charm standard 1}
            - Run through before they find their feet ${check speed standard 1}
          fail: One hugs you with hot arms. Your next roll is ${position bad}.
          partial: They wail as you leave them. That is loud.
        after: A hand comes up out of the hot ash. It trips whoever is leading, for 1 ${Harm}.
      needs: {}
      meets:
        gas: {does: flares, text: "A sheet of flame leaps from ${control}. The next person to pass it takes 1 ${Harm}."}
        water: {does: damps, text: "Water gets into the chimney pipe, and thick wet smoke rolls out of ${outlet}. Rolls to hide there are ${position good}."}
        alarm: {does: rouses, text: "The loudspeaker wakes a body that was hanging among the meat in ${outlet}. It deals 1 ${Harm} to the next person who passes."}
        haul: {does: drags, opens: true, text: "One cable from ${other} is hooked into ${barrier}, and drags it apart."}
      after: The party smells of smoked meat, and ${horde} get a free move.
      person:
        at: outlet
        role: A truck driver who camps beside the hut, and has lived on its meat since the roads closed.
        doing: Cutting one strip into seven days’ portions.
        wants: Help to carry a share of the meat to safety, before the dead smell it.
        offers: A bag of meat. Thrown to ${horde}, it makes them lose a move.
        crossed: ${npc} bangs a pan for revenge. That is loud.
        hides: The shop’s own meat ran out months ago. ${npc} has been restocking it with travellers.
        knows: That the dead will crowd into ${outlet} when it smokes, and that its door can be barred.
      log:
        - Lit the barbecue, and they all packed into the smoking hut. If only I had dared to bar the door.
        - The barbecue’s smoke warms the meat in the hut. They stop there to feed. Creep up, and bar the door.
    haul:
      control:
        name: the tow truck’s winch
        at: [Truck shop, Slip road, Highway ramp, Weighbridge, Repair bay]
        loud: true
        text: A tow truck stands with its legs braced. Its wire cables run away out of sight, already hooked to something.
        works: The winch grinds round, and the cables tighten. Far off, timber cracks, and something very heavy shifts.
        beat:
          name: The loose cable
          who: team
          text: The cable lies in loose loops, which will snap tight when the winch turns. A dead man lies tangled in them, and grabs at ankles.
          things: A long steel bar, leather gloves, a spare pulley, and a stop button on a lead.
          ways: ["${check force standard 2}", "${check speed standard 1}"]
          fail: A loop takes your boot, and slams you into the truck. That is loud.
          partial: A frayed strand cuts your palm. Your next roll is ${position bad}.
      outlet:
        name: the stack of concrete pipes
        at: [Trailer rows, Forecourt, Tyre yard, Highway ramp, Truck shop]
        text: Huge concrete pipes are stacked on a trailer, behind thick wooden stakes. A cable is hooked round the stakes.
        works: The cable tears out all but one stake. Kicking that one rolls the pipes over ${horde}, which thins them. It is loud, and the pipes cannot be stacked again.
      barrier:
        name: the overturned camper van
        text: A camper van lies on its side, jammed across the way. A tow cable is hooked to its axle. Something inside is scratching at the curtains.
        works: The winch pulls on that cable, and drags the van aside, splitting it open.
        force: They can cut in through the van’s roof, and fight their way out through its floor.
        beat:
          name: The campers
          who: all
          text: Two dead couples crawl out of the wreck, and start to make camp. They pin down whatever lies flat, with a mallet and steel tent pegs.
          ways:
            - Tell them that this place is taken ${check charm standard 1}
            - Wrench the mallet away ${check force standard 1}
          fail: A peg goes through your boot. Your next roll is ${position bad}.
          partial: You trip on a rope hung with pans. That is loud.
        after: The campers have strung ropes across the way. Whoever is leading falls on the pegs, for 1 ${Harm}.
      needs:
        keys: The tow truck has no key in it, so they must first get ${other}.
      alone: The key is in the tow truck.
      meets:
        flood: {does: undermines, text: "Water from the drains softens the ground under ${outlet}. One pipe slips, and deals 1 ${Harm} to the next person who passes."}
        keys: {does: locks, text: "A key on ${other} unlocks the winch’s remote control. The party can now roll ${outlet} from anywhere, which thins ${horde} if they are there."}
        light: {does: snags, text: "A live lighting wire falls across ${outlet}. The next person to touch the pipes takes 1 ${Harm}."}
      after: A cable snaps, and whips across the party’s path. It deals 1 ${Harm} to whoever is leading.
      person:
        at: control
        role: A tow driver who hooked up every wreck here to clear a road, and then dared not start the engine.
        doing: Greasing a hook that is already thick with grease.
        wants: To take a turn at ${control}, with somebody watching for the dead.
        offers: To talk the party through the job, so that rolls at ${control} are ${position good}.
        crossed: ${npc} climbs into the cab, and leans on the horn. That is loud.
        hides: ${npc.they were} driving the truck that caused the first crash.
        knows: That one cable goes to ${outlet}, and which way the pipes will roll.
      log:
        - If the winch pulls those stakes, one kick will send the concrete pipes over anything in front of them.
        - One concrete pipe came off the stack on Monday. It rolled over four of them, and they did not get up.
    gas:
      name: Fumes
      tags: [fire]
      control:
        name: the fuel-vapour valve
        at: [Tanker stand, Oil store, Air and water bay, Weighbridge]
        text: A yellow handle lies under an iron lid in the ground. A label says that it sends the fuel tanks’ fumes to a spare vent.
        works: A cracked pipe shuts, and the fumes take another. Far off, something pops like a cork, and starts to hiss.
        beat:
          name: No sparks
          text: The lid has rusted down, and the fumes are thick enough to taste. A dead attendant lies across it, thumbing a lighter that has not caught yet.
          things: A brass dipstick, a rubber mallet, a bottle of cola, and a wooden broom.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: You breathe too deeply, and drop the lid. That is loud.
          partial: The fumes make your head swim. Your next roll is ${position bad}.
      outlet:
        name: the broken vent pipe
        at: [Forecourt, Truck shop, Trailer rows, Tyre yard, Highway ramp]
        text: A pipe from the fuel tanks has been snapped off at knee height. A rag is stuffed in it.
        works: Fumes pour out. Any spark thrown in makes a blast that thins ${horde}. The blast is loud, and deals 2 ${Harm} to anyone not behind cover.
      barrier:
        name: the fume-filled passage
        text: Fuel vapour pours from a cracked pipe, and the way beyond ripples. Figures kneel in it, with hoses in their mouths.
        works: The valve shuts off the cracked pipe, so the fumes clear.
        force: They can hold their breath, and stumble through half poisoned.
        beat:
          name: The fuel thieves
          who: all
          text: Dead thieves kneel along the pipe, still sucking at their hoses. They are swollen with fuel, and spew it into the face of anyone who comes near their cans.
          ways:
            - Skim an empty can away for them to chase ${check aim standard 1}
            - Tiptoe behind their backs ${check stealth standard 1}
          fail: You get it in the eyes. Your next roll is ${position bad}.
          partial: The stink makes you retch, which is loud.
        after: One of the thieves has burst, and the floor is slick with fuel. The party’s next roll is ${position bad}.
      needs: {}
      meets:
        fire: {does: ignites, text: "A spark turns ${outlet} into a blowtorch. Kicking it round to face ${horde} thins them."}
        flood: {does: floats, text: "Fuel floats on ${other-outlet}. Setting it alight while ${horde} are there thins them."}
        light: {does: sparks, text: "A cracked lamp hangs beside ${outlet}. Flicking ${other} makes it spark, so the party can set off the blast from safety."}
      after: Fumes rise from a drain, and leave one character dizzy. That character rolls the chase ${position bad}.
      person:
        at: outlet
        role: A hitch-hiker who camps upwind of the pipe, because its stink hides the smell of the living.
        doing: Lettering a cardboard sign with the name of a town that is gone.
        wants: A promise to be taken away from here, since the fumes are getting worse.
        offers: A blanket that reeks of fuel. Its wearer’s rolls to hide are ${position good}.
        crossed: ${npc} beats on the pipe in a rage. That is loud.
        knows: That ${control} sends all the fumes to ${outlet}, where one spark would set them off.
      log:
        - Fumes were coming out of the broken vent. I threw a lighter from behind a wall. It rained boots.
        - Have stuffed a rag in the broken vent. If that ever pops out, one spark will flatten everything near it.
    light:
      control:
        name: the floodlight switch
        at: [Night kiosk, Radio counter, Weighbridge, Pie counter]
        text: A big switch is wired to a small wind turbine. A note says LEAVE OFF, THEY COME TO IT.
        works: Lights come on all over ${here}. In the distance, something buzzes, and throws a huge red glow.
        beat:
          name: The night manager
          text: The dead manager learned that lights bring the dead. He stands with his back to the switch, and smashes anything that shines. Eyes shine.
          things: A box of glow sticks, a company memo, a mirror, and a long window pole.
          ways: ["${check stealth standard 1}", "${check aim standard 1}"]
          fail: He blacks your eye. Your next roll is ${position bad}.
          partial: He howls “Put it out!” That is loud.
      outlet:
        name: the fallen neon sign
        at: [Forecourt, Trailer rows, Dining room, Gift hall, Truck shop]
        text: Three red letters, each as tall as a door, have crashed down here from their mast. They spell EAT.
        works: The letters glare, and ${horde} lose a move here, staring. The party can slip by behind the sign. Anyone in front of it cannot hide.
      barrier:
        name: the unlit tunnel
        text: The way runs through a long concrete tunnel. Dozens of small reflectors shine in the dark, in pairs, and some of them blink.
        works: The switch lights the tunnel too, and the dead inside stand frozen wherever light falls on them.
        force: They can run through the dark, between the swinging shovels of dead road workers.
        beat:
          name: Caught in the headlights
          who: all
          text: Dead road workers stand rigid under the lamps, with shovels raised. If a shadow crosses one’s face, that one swings.
          ways:
            - Work out where your shadow will fall ${check wits standard 1}
            - Be past before your shadow matters ${check speed standard 1}
          fail: A shovel knocks you down, and smashes an ${Item}.
          partial: A shovel rings on the wall beside your head. That is loud.
        after: One lamp has blown, and the road worker under it is free. He deals 1 ${Harm} to the last person through.
      needs: {}
      meets:
        haul: {does: raises, text: "A cable hoists one end of ${outlet} high into the air. Unhooking it drops the letters on ${horde}, which thins them."}
        water: {does: shorts, text: "Water runs along the wiring to ${outlet}, which spits sparks. Anyone who squeezes behind it takes 1 ${Harm}."}
        gas: {does: reeks, text: "The hot tubes of ${outlet} crack with a bang. That is loud, and draws ${horde}."}
      after: The lights throw the party’s shadows far ahead of them, and ${horde} get a free move.
      person:
        at: control
        role: A cashier whose sister set out to drive here in the spring, and said that she would look for the sign.
        doing: Watching the road through toy binoculars.
        wants: To have ${control} turned on, so that the sister can find the way.
        offers: To keep watch, and signal which area ${horde} are in. Nobody comes up the road, but ${npc} keeps watching.
        crossed: ${npc} stands in the open and shouts the sister’s name. That is loud.
        knows: That the dead stop and stare at ${outlet} when it is lit, and never look behind it.
      log:
        - Had the fallen sign lit for an hour. They stood in front of it, mouthing the word. I walked behind it.
        - Never cross in front of the EAT sign when it is lit. Every one of them saw Dale at once.
    alarm:
      control:
        name: the shower-queue keypad
        at: [Shop, Night kiosk, Barber’s shop, Pie counter]
        text: This keypad calls drivers to the showers by ticket number, over a loudspeaker. It shows 87. The tickets have reached 400.
        works: Far off, a bright recorded voice starts calling numbers. Each press of the keypad makes it call again, louder.
        beat:
          name: Number eighty-eight
          text: A huge dead driver holds the next ticket, and stands over the keypad. He has broken the necks of five people who pushed in, and they lie round his feet.
          things: A clean towel, a bar of soap, dropped tickets, and a marker pen.
          ways: ["${check charm standard 1}", "${check speed standard 2}"]
          fail: He lifts you by the throat. Your next roll is ${position bad}.
          partial: He roars that he was first. That is loud.
      outlet:
        name: the queue loudspeaker
        at: [Shower passage, Trailer rows, Dining room, Truck shop, Game corner]
        text: A weatherproof loudspeaker is bolted above a painted line. The paint says WAIT HERE.
        works: The voice is loud, and draws ${horde} here, each time that the keypad is pressed. They line up facing it, so creeping past is ${position good}.
      barrier:
        name: the queue of dead drivers
        text: Dead drivers fill the way, each holding a paper number. They have waited for months, and will kill anyone who pushes in.
        works: The drivers hear their numbers called, and shuffle away to the loudspeaker.
        force: They can push through the queue, against elbows and teeth.
        beat:
          name: The lost ticket
          who: all
          text: One driver stays, ripping at his own pockets. He decides that the party has his ticket, and claws at their clothes to find it.
          ways:
            - Make him a ticket from a receipt ${check craft standard 0}
            - Flick a ball of paper past him ${check aim standard 1}
          fail: His fingers dig into your side, and you leave a trail of blood.
          partial: He bellows that he has been robbed. That is loud.
        after: Some drivers are coming back for their places. They deal 1 ${Harm} to whoever is leading.
      needs: {}
      meets:
        fire: {does: smokes, text: "Meaty smoke leaks from a drain under ${outlet}. Each time that ${horde} come there, they claw at the drain and lose a move."}
        keys: {does: frees, text: "A key on ${other} unlocks a radio microphone. From anywhere, the party can now speak through ${outlet}, which draws ${horde} there."}
      after: Every loudspeaker says “Your turn,” and the one above the party says it loudest. ${horde} get a free move.
      person:
        at: elsewhere
        role: A coach driver who has forgotten everything except holding shower ticket 91, and has waited for weeks.
        doing: Smoothing out a paper ticket, and reading it again.
        wants: To hear that number called from ${control}, and to be walked safely to ${outlet}.
        offers: A coach driver’s cap. The first time that ${horde} see someone wearing it, they lose a move.
        crossed: ${npc} follows the party, shouting “Ninety-one!” The next area that they enter is loud.
        knows: That the dead form a line at ${outlet}, and do not look behind them.
      log:
        - Called a number by mistake. They all lined up at the loudspeaker. I walked right down the back of them.
        - They come to the loudspeaker every time a number is called. Make sure that nobody living is standing under it.
    keys:
      control:
        name: the ring of keys
        at: [Night kiosk, Shop, Grill, Repair bay]
        text: Every key in the place is wired to one hubcap, so that nobody walks off with it. A dead clerk hugs it.
        works: They have every key in the place. The largest has a tag that says STEEL TRAILER, BOTH ENDS, and where it is parked.
        beat:
          name: Customers only
          text: The clerk gives the keys only to someone who has bought something. She brings the hubcap down on anybody else, and its rim is thick with hair.
          things: A packet of gum, foreign money, an old receipt, and a tray as big as the hubcap.
          ways: ["${check charm standard 0}", "${check stealth standard 2}"]
          fail: The hubcap splits your scalp, and you leave a trail of blood.
          partial: She screams “Thief!” That is loud.
      outlet:
        name: the padlocked trailer
        at: [Trailer rows, Weighbridge, Tanker stand, Truck shop, Forecourt]
        text: A long steel trailer has a padlocked door at each end. Something shuffles about inside.
        works: Both ends unlock. Leading ${horde} through and locking it traps them. A dead passenger inside deals 1 ${Harm} to whoever first goes in.
      barrier:
        name: the padlocked gate
        text: A steel gate fills the way, with three padlocks on it. Beyond it, something on wheels squeaks slowly to and fro.
        works: Three of the keys on the ring fit the padlocks.
        force: They can smash the padlocks, while a dead guard clubs them through the bars.
        beat:
          name: The night watchman
          who: all
          text: A dead guard patrols beyond the gate in a cart, pushing it along with one foot. He rams strangers against the wall, and keeps on pushing.
          ways:
            - Throw a traffic cone under his wheels ${check aim standard 1}
            - Follow close behind him ${check stealth standard 1}
          fail: He pins you by the knees. Your next roll is ${position bad}.
          partial: He blows his whistle. That is loud.
        after: The guard is waiting with his cart across the gateway. He deals 1 ${Harm} to the first person through.
      needs: {}
      meets:
        haul: {does: jolts, text: "A cable jerks ${outlet}, and its burglar alarm goes off. That is loud, and draws ${horde}."}
        alarm: {does: wakes, text: "The loudspeaker wakes more of the dead inside ${outlet}. They deal 1 ${Harm} to the next person who goes in."}
      after: The keys jangle as the party runs, and ${horde} get a free move.
      person:
        at: outlet
        role: A truck owner who laid a dead passenger in this trailer, for burial, and then lost the key.
        doing: Talking softly through the trailer’s side.
        wants: To have the dead passenger let out of ${outlet}, and treated gently.
        offers: A road flare, which draws ${horde} to wherever it is thrown.
        crossed: ${npc} beats on the trailer with a wrench. That is loud.
        hides: ${npc} stole the passenger’s savings.
        knows: Who has ${control}, and that she wants to see a receipt.
      log:
        - The steel trailer opens at both ends. Run in at one, out at the other, and have a friend at each door.
        - That trailer would hold hundreds of them. There is one in there already. Do not forget him.
    water:
      name: Wash
      control:
        name: the truck-wash valve
        at: [Car wash, Pot wash, Launderette, Air and water bay]
        text: A pipe from the water tower ends at a red wheel. A sign says TRUCK WASH, STAND CLEAR.
        works: The pipe shudders. Somewhere else, jets of water start drumming on metal.
        beat:
          name: Under the grating
          who: team
          text: The wheel is stiff, and whoever turns it must stand on a drain grating. People hid under there, and their arms come up through the bars.
          things: A rubber mat, a long wrench, a plank, and a can of oil.
          ways: ["${check craft standard 0}", "${check speed standard 1}"]
          fail: They drag your leg through, to the knee. Your next roll is ${position bad}.
          partial: They rattle the grating, and howl. That is loud.
      outlet:
        name: the truck-wash jets
        at: [Forecourt, Truck shop, Highway ramp, Trailer rows, Car wash]
        text: A hoop of nozzles stands on castors, trailing a thick hose. It was made for washing trucks.
        works: The jets knock down anyone upright, so ${horde} lose a move each time that they cross. The party can crawl under, or take 1 ${Harm}.
      needs: {}
      meets:
        fire: {does: heats, text: "The barbecue heats the water pipe, and ${outlet} now run scalding. The next person who crawls under them takes 1 ${Harm}."}
        light: {does: charges, text: "A live lighting wire drops beside ${outlet}. Kicking it into the spray while ${horde} are there thins them."}
      after: Soapy water wells up from the drains, and someone slips. That character rolls the chase ${position bad}.
      person:
        at: elsewhere
        role: A windscreen washer who handled the dead for three days, and cannot get rid of the smell.
        doing: Scrubbing both arms raw with a dry sponge.
        wants: To have ${control} opened, and someone to hold on to at ${outlet}.
        offers: A jacket that stinks of the dead. Its wearer’s next roll against ${horde} is ${position good}.
        crossed: ${npc} follows, sobbing. The party’s next roll to hide is ${position bad}.
        knows: That ${outlet} knock the dead over, and that a person can crawl underneath.
      log:
        - Went under the wash jets on my hands and knees. The six behind me came on standing up. It threw them across the yard.
        - The truck wash will knock a crowd off its feet, every time. They never learn to duck.
    flood:
      tags: [drowning, body-horror]
      control:
        name: the drain-pumping truck
        at: [Tanker stand, Weighbridge, Tyre yard, Slip road]
        loud: true
        text: A drain cleaner’s truck has one fat hose down a manhole. A second hose leads away out of sight.
        works: The pump sucks the storm drains dry. Lumps travel along the second hose, and something far off starts to fill.
        beat:
          name: The blocked hose
          who: team
          text: The hose has swallowed a dead woman to the waist. She must be pulled out, and she drags anyone she can reach towards the manhole.
          things: Drain rods, a loop of rope, waders, and a heavy manhole key.
          ways: ["${check force standard 1}", "${check aim standard 1}"]
          fail: You go head first into the manhole. Your next roll is ${position bad}.
          partial: She comes out in two pieces, both shrieking. That is loud.
      outlet:
        name: the rubbish pit
        at: [Picnic ground, Truck shop, Tyre yard, Forecourt, Highway ramp]
        text: A deep, wide pit is half full of foam cups and cartons. Somebody has thrown the end of a hose in.
        works: The pit fills, and floating litter makes it look solid. Luring ${horde} onto it traps them. Anyone who falls in takes 1 ${Harm}.
      barrier:
        name: the flooded underpass
        text: The way dips through a concrete underpass, full to the roof with oily water. Pale hands wave slowly, just below the surface.
        works: The underpass empties into the storm drains, so the pump leaves only mud and a line of cars.
        force: They can swim through blind, past the open windows of sunken cars.
        beat:
          name: The traffic jam
          who: all
          text: The drivers sat in their lane while the water rose. Their windows are down, and the gap between the cars is narrower than an arm’s reach.
          ways:
            - Run along the slippery roofs ${check speed standard 1}
            - Wave them on, like a traffic officer ${check charm standard 1}
          fail: You are pulled in at a window, and leave an ${Item} on the seat.
          partial: You fall across a driver, onto the horn. That is loud.
        after: The drivers have got their doors open. They deal 1 ${Harm} to the last person through.
      needs:
        keys: The truck’s cab is locked, so they must first get ${other}.
      alone: The pump starts from a button on the truck’s side.
      meets:
        haul: {does: dredges, text: "A cable drags a sheet of steel up to the edge of ${outlet}. Dropping it over ${horde} in the pit thins them."}
        gas: {does: belches, text: "A great belch of fumes comes out of ${other-outlet}. The next person to enter that area chokes, and takes 1 ${Harm}."}
      after: The pump has lifted the drain covers. Whoever is leading steps into a hole, for 1 ${Harm}.
      person:
        at: outlet
        role: A children’s entertainer who hides under litter at the pit’s edge whenever the dead pass.
        doing: Showing only a pair of eyes, and a smear of old face paint.
        wants: To be led to a better hiding place, away from the pit.
        offers: A wind-up siren. Left in any area, it draws ${horde} once.
        crossed: ${npc} runs after the party, and slips into the pit. The cries are loud.
        knows: That ${outlet} is too deep to climb out of when wet, and that the hose comes from ${control}.
      log:
        - When the rubbish pit floods, the cups float and it looks like solid ground. Eleven of them walked in.
        - Keep to the edge of the rubbish pit after pumping. Nothing that goes in there climbs out.

  hordes:
    convoy:
      name: the Long-Haulers
      text: Three hundred dead drivers, walking nose to tail with their hands on wheels that are not there. They never blink, and never brake. Whoever they knock down is trampled by all the rest.
      sign: A low hum comes from many throats, and changes gear.
      quirk: They obey traffic signals. Any row of cones or boxes, or a scrawled STOP sign, makes them lose a move. Then they flatten it.
      closing: A hum like a thousand engines is coming off the highway. Then bodies start to hit every way in, one behind another, without slowing.
      beat:
        name: Oncoming traffic
        who: all
        text: They come through in lanes, at a steady trot, staring. Their legs are red to the knee from the last people who were in the way.
        ways:
          - Dodge across, one lane at a time ${check speed standard 1}
          - Join a lane, and keep exactly in step ${check wits standard 1}
        fail: You fall, and a dozen go over you. You leave a trail of blood.
        partial: You are flung aside. Your next roll is ${position bad}.
      chase:
        name: No brakes
        who: all
        text: The hum climbs to a howl. They lean forward and gather speed. Those in front fall, and the rest run over them.
        ways:
          - Bowl something at the leader, and cause a pile-up ${check aim standard 1}
          - Duck into a doorway, and let them pass ${check stealth standard 1}
        fail: They knock you down, and an ${Item} goes under their boots.
        partial: You are clipped, and spun round. Your next roll is ${position bad}.
    stranded:
      name: the Stranded
      tags: [body-horror, medical]
      text: Everyone who ran dry within fifty miles, and walked here with a can. Their feet are worn to stumps. They push a hose into anything that holds liquid, and their cans are full of blood.
      sign: Hundreds of cans bump and slosh against hundreds of knees.
      quirk: They kneel to scrape up any spilled liquid. A full can or bottle, poured out, makes them lose a move.
      closing: Cans are clanking all along the road. At every way in, cracked voices are begging, “Just enough to get me home.”
      beat:
        name: Just a drop
        who: all
        text: They hold out funnels, and hoses cut to a point. They grip each character by the jaw, and feel along the neck for a place to start.
        ways:
          - Swear that a tanker is just pulling in ${check charm standard 1}
          - Throw a full bottle over their heads ${check aim standard 1}
        fail: They get a hose into your arm, and you leave a trail of blood.
        partial: A hose scratches your neck. Your next roll is ${position bad}.
      chase:
        name: Take us with you
        who: all
        text: They see that somebody is leaving. They hold up photographs of their families, and then they throw themselves at the party’s legs.
        ways:
          - Barge through without slowing ${check force standard 1}
          - Swerve round the edge of them ${check speed standard 1}
        fail: Five of them hang on your back. Your next roll is ${position bad}.
        partial: One hooks a can to your belt, and it bangs. That is loud.

  ways_out:
    transporter:
      name: the car transporter
      tags: [heights]
      at: [Trailer rows, Forecourt, Tyre yard, Highway ramp]
      text: Its top deck slopes out over the boundary wall, with one car on it, ready to roll. From outside, the deck is far out of reach.
      needs:
        keys: The car is locked, so they must first get ${other}.
      alone: The car is unlocked, and has a handbrake and no fuel.
      meets:
        water: {text: "Soap from ${other} has made the ramp slick. The party can use the ladder, but the dead climb slowly. Rolls here are ${position good}."}
      beat:
        name: The last strap
        who: all
        text: Four straps hold the car, and the dead are climbing the deck. It will roll the moment that the last strap goes.
        ways:
          - Slip a strap, and dive in at the window ${check speed standard 1}
          - Pelt the climbers with wheel chocks ${check aim standard 1}
        fail: You make the drop on the car’s roof, and are thrown into the road.
        partial: One gets an arm in at your window, and rides along.
    noise-wall:
      name: the road crew’s door
      at: [Picnic ground, Oil store, Tyre yard, Air and water bay]
      text: A steel door is set in the outer wall, and barred on this side. Beyond it lie six lanes of highway, and then open fields.
      meets:
        light: {text: "The dead on the highway have all turned to face the glow from ${other}. Rolls here are ${position good}."}
        fire: {text: "Smoke from ${other} drifts across the lanes, and hides the party. Rolls here are ${position good}."}
      beat:
        name: Six lanes
        who: all
        text: The dead are still fleeing the city, on foot, in a stream with no end. They carry their suitcases, and trample anyone who crosses.
        ways:
          - Judge the gaps, and walk straight across ${check wits standard 1}
          - Link arms, and wade through ${check force standard 1}
        fail: You are swept half a mile down the road, and must walk back.
        partial: You reach the verge, bruised by suitcases.
    night-coach:
      name: the night coach
      at: [Coach door, Slip road, Weighbridge, Highway ramp]
      text: It stands at the head of a slope, facing a gate that is bolted on this side. Nearly every seat is taken.
      needs:
        haul: The coach’s wheels are sunk in a rut, so they must first work ${other} to pull it free.
      alone: It will roll if everybody pushes, and then jumps on.
      meets:
        alarm: {text: "Half of the passengers have got off, to answer the call from ${other}. Rolls here are ${position good}."}
      beat:
        name: Do not wake the passengers
        who: all
        text: Fifty dead travellers doze under their coats. The coach must coast for a mile, and each bump opens a few more eyes.
        ways:
          - Sit still, and loll as they do ${check stealth standard 1}
          - Murmur that it is not their stop yet ${check charm standard 1}
        fail: Your neighbour wakes, with her mouth at your ear. You leave by the window.
        partial: One sleeps on your shoulder for the whole mile, chewing your collar.

  noise:
    early:
      - text: Seat belts unbuckle, in one parked car after another.
        effect: Move ${horde} one area towards the party.
      - text: The wind drops. For the first time, every footstep can be heard.
        effect: The next roll to hide is ${position bad}.
      - text: A car alarm chirps twice close by, as if its owner were coming.
        effect: Put the noise marker on an adjoining area of your choice.
    middle:
      - text: One truck sounds its horn, and another answers from a long way down the road.
        effect: Move ${horde} three areas towards the party.
      - text: Car boots spring open. People brought their bitten relatives with them, and now those climb out.
        effect: They deal 1 ${Harm} to the last person who leaves this area.
      - text: A living voice comes over every radio, asks who is there, and gives its own position.
        effect: Put the noise marker on the nearest person in the cast.
      - text: A dust storm rolls in off the plain, and shapes walk inside it.
        effect: The next beat deals 1 more ${Harm}.
      - text: The shuffling of the dead turns into a patter. They have started to run.
        effect: Move ${horde} two areas towards the party.
    last:
      - text: The ground trembles. Everyone who died on the highway is turning in here.
        effect: Put the ${Throng|lower} marker on the party’s area, and play the ${Throng|lower}’s beat.
      - text: Every horn in every vehicle sounds together, with a dead forehead resting on it.
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.

  papers:
    plan_title: You are here
    plan:
      - Tiredness kills. Take a break, and stay as long as you like.
      - Switch off your engine, and check that you leave with the people you came with.
      - Next services, 112 miles.
    log_kind: note
    log_title: Shift handover pad
    log:
      - Nothing has gone by northbound for nine days. Southbound is all on foot.
      - A woman has been knocking at the night window since Tuesday. I did not let her in. She was alive until Thursday.

  ties:
    - ${pc} finds a receipt from here in one boot, for two coffees. Ask who had the other. ${pc.they remember} what is in every area of this zone.
    - A key in ${pc}’s pocket makes a car chirp, somewhere near. Ask what is on the back seat. Once, its alarm draws ${horde} to this area.
    - ${pc} was once left behind here, and hid until dark. Ask who came back. ${pc.their} next roll to hide is ${position good}.
    - A dropped staff card shows someone with ${pc}’s surname. Ask who it was, and what they said about the job. ${pc.their} next roll at a control is ${position good}.
    - A dropped radio crackles, and calls ${pc} by a nickname. Ask how it was earned. Whenever asked, the voice says which area ${horde} are in.
    - One of the dead once gave ${pc} a lift, and nods. Ask where they were going. He follows, and takes the next 1 ${Harm} meant for ${pc.them}.
    - A note on a wall says “Waited three days, gone on,” and is addressed to ${pc}. Ask who wrote it. A useful ${Item} is taped behind it.
    - ${pc} once drove away from here while somebody ran behind, begging. Ask why. That person is among ${horde}, and once makes them lose a move by stopping to stare.
