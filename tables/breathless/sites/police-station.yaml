Police station:
  zones:
    Public office:
      floor: Ground floor
      layout: concourse
      read:
        - Missing-person forms cover the floor. On most of them, the person missing and the person reporting have the same name.
        - Every pen is on a string, and every string is swinging. Somebody was writing here a moment ago.
      areas:
        Enquiry hall: {role: main, furniture: [seats, pillars], text: "Steel crowd barriers hook together into any shape. The chairs are bolted down in rows, with room to crawl beneath."}
        Front desk:
        Interview room:
        Lost property: {furniture: [shelves, racks], text: "Sixty bicycles hang from hooks, over a crate of alarm clocks and telephones. Several of the clocks would still ring."}
        Press room: {furniture: [seats, stage], text: "A blue backdrop hides a gap along one wall. The dead turn to face anyone who stands at the lectern."}
        Family room: {furniture: [sofas, tables], text: "This is where bad news was given. The door closes softly, and nothing can be heard through it."}
      complications:
        - A dead woman holds up a photograph to each character in turn. At the last one, she nods.
        - A noticeboard falls, and uncovers a hole with someone listening at it.
        - A sketch artist looks up, draws quickly, and pins one character’s likeness to the wall.
    Custody suite:
      floor: Ground floor
      layout: corridor
      read:
        - Belts and shoelaces lie in numbered trays. A yellow line on the floor says STAND HERE, and it is worn through.
        - Everything has rounded corners, and is painted the same cream. Someone is kicking a door, once every ten seconds.
      areas:
        Booking corridor:
        Van dock:
        Cell block:
        Line-up room: {furniture: [stage, seats], text: "A sheet of one-way glass divides the room. The dead on the bright side will attack their own reflections."}
        Fingerprint room: {furniture: [counter, cabinets], text: "Tubs of greasy ink stand by a roller. The camera has its own battery, and a blinding flash."}
        Search room: {furniture: [tables, lockers], text: "A detector arch shrieks at any metal, which is loud. It runs on a battery, and two people can carry it."}
      complications:
        - The kicking stops. A door that was shut is now open.
        - A dead lawyer steps in front of one character, and will let nobody speak to them, or help them.
        - A hatch drops open, and a voice asks what time it is, and then what year.
    Motor yard:
      floor: Ground floor
      layout: court
      read:
        - Patrol cars stand in rows, with their doors open. All the back seats are occupied.
        - The wall is six metres high, and topped with wire. The rags on the wire were all heading out.
      areas:
        Parade square: {role: main, outdoor: true, furniture: [cars, pillars], text: "A spiked strip lies folded by the flagpole. One throw spreads it across the whole square."}
        Vehicle gate: {role: entry, outdoor: true, furniture: [truck, counter], text: "A striped pole is held up by a rope. Its concrete weight would bring it down like an axe."}
        Kennels:
        Car pound: {outdoor: true, furniture: [cars, rubble], text: "Wrecks are stacked three high, and rock at a push. One still has a working alarm."}
        Mock street: {outdoor: true, furniture: [stalls, barrels], text: "False shop fronts were built for riot practice. They hinge at the bottom, and crates of wooden bricks stand ready."}
      complications:
        - A blue light starts to turn on one of the cars, and shows who is standing between the others.
        - A dead traffic officer holds up one hand at the party, and beckons something else on.
        - A handbrake lets go, and a van rolls quietly across their path.
    Detectives’ floor:
      floor: Upper floor
      level: 1
      layout: hall
      read:
        - Red string runs from photograph to photograph, and out along the passage. The detectives were trying to find out who they were.
        - Notes are stuck to everything, in shaky capitals. They say DESK, and DOOR, and DO NOT TRUST THE SERGEANT.
      areas:
        Incident hall: {role: main, furniture: [desks, cabinets], text: "Filing cabinets stand back to back. With its top drawer pulled out, any of them falls over."}
        Squad room:
        Radio room:
        Chief’s office: {role: inner, furniture: [desks, sofas], text: "The door is armoured under its walnut. A dress uniform hangs here, and dead constables salute it."}
        Camera room: {furniture: [desks, machines], text: "One monitor still runs from a battery. It shows any one area, as it was a move ago."}
        Mess room: {furniture: [tables, kitchen], text: "A snack machine leans on a broken foot. The darts in the board are sharp, and the trays are steel."}
      complications:
        - A string tightens across someone’s chest. At its other end, a chair is pushed back.
        - A dead detective turns in the doorway, says that there is just one more thing, and comes back.
        - They find a fresh photograph on the wall. It shows them coming in.
    Forensic wing:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - Small yellow numbers stand beside every stain. They start at one, and by the corner they have passed nine thousand.
        - Everything is in a labelled bag, even the door handles. One of the larger bags is misting up.
      areas:
        Clean corridor: {role: main, furniture: [lockers, counter], text: "Sticky mats cover the floor, and pull off loose shoes. Paper overshoes make no sound, and leave no trail."}
        Darkroom: {furniture: [counter, tanks], text: "A revolving door lets in one person at a time, and no light. The trays hold something that stings."}
        Ballistics room: {furniture: [tanks, racks], text: "Blocks of jelly stand on trolleys, shaped like bodies. The dead will stop to eat one."}
        Mock bedroom: {furniture: [beds, cabinets], text: "A murder was staged here for students. Anyone who lies in the chalk outline is taken for part of it."}
        Garment room: {furniture: [racks, cabinets], text: "Victims’ clothes hang in glass cupboards. They smell so strongly of blood that the dead follow whoever carries them."}
      complications:
        - A gloved hand sets down a yellow number beside someone’s foot, and waits for them to fall.
        - A shelf of sample jars tips, and the smell makes everyone’s eyes run.
        - A zip opens, slowly, from the inside.
    Strongrooms:
      floor: Basement
      level: -1
      layout: tunnels
      read:
        - Spent cartridges roll under your boots. All the bullet holes are on this side of the doors.
        - Brown boxes line the walls, one for every case never solved. The newest are labelled only with question marks.
      areas:
        Armoury passage: {role: main, furniture: [lockers, crates], text: "A steel shield on wheels is nearly as wide as the passage. It has a slit, and a foot brake."}
        Locker room:
        Evidence store:
        Target range: {furniture: [stalls, rubble], text: "Paper gunmen run along wires when a handle is turned. The dead chase them, and no sound leaves the room."}
        Heating plant: {furniture: [tanks, pipes], text: "Sacks of shredded files are piled to the roof. They would break any fall, or hide several people."}
      complications:
        - Somebody treads on a live cartridge, and it goes off.
        - A voice round the corner shouts “Clear!” The next shout is one room nearer.
        - A stack of boxes collapses, and spills forty years of knives across the floor.

  hazards:
    - name: The confessors
      at: Enquiry hall
      who: all
      sign: Many voices mutter “It was me.”
      text: These people woke with blood on them, and came to give themselves up. They clutch at anyone who might listen, and show exactly what they did.
      ways:
        - Tell each one that they are free to go ${check charm standard 1}
        - Crawl beneath the rows of chairs ${check stealth standard 1}
      fail: One acts it out on you, from beginning to end.
      partial: They wail their names after you, which is loud.
    - name: Baton drill
      at: Parade square
      who: all
      sign: Boots stamp together, and something swishes on the count of three.
      text: Dead recruits march up and down in ranks, striking at every third step. The ranks are an arm’s length apart, and fill the square.
      ways:
        - Count the steps, and cross between blows ${check wits standard 1}
        - Knock off the instructor’s cap, to halt them ${check aim standard 1}
      fail: Each rank hits you in turn, and an ${Item} is smashed.
      partial: You are marched to the wrong side, and must come round.
    - name: The theory
      at: Incident hall
      sign: Pins are being pushed into something, one after another.
      text: A dead inspector has webbed the way with red string. She feels any touch on it, and pins whoever it was into the middle of the case.
      things: Scissors, a ball of string, a box of mugshots, and a desk fan.
      ways:
        - ${check stealth standard 2}
        - ${check wits standard 1}
      fail: She pins you by the ear, and takes an ${Item} as an exhibit.
      partial: You get through, trailing a string that leads straight to you.
    - name: Bag and tag
      at: Clean corridor
      who: all
      sign: Paper suits rustle, and tape rips off a roll.
      text: Dead examiners are working along the floor on their knees, shoulder to shoulder. They take a sample of anything new, with tweezers and shears.
      ways:
        - Leap the line from a bench ${check speed standard 1}
        - Flick a spent cartridge behind them ${check aim standard 0}
      fail: They take hair, cloth and a fingernail, and seal up an ${Item}.
      partial: A bag is taped over your hand, and crackles until it is cut off.
    - name: The entry team
      at: Armoury passage
      who: all
      sign: Someone counts down from three, and a door bursts.
      text: Six dead officers in armour have broken down every door here, and started again. They swing their ram at anything upright and flat.
      ways:
        - Join the back of the file, unnoticed ${check stealth standard 1}
        - Meet the ram with the wheeled shield ${check force standard 2}
      fail: You are knocked through a doorway, and knelt on.
      partial: They throw a stun grenade after you, which is loud.
    - name: Number four
      at: Line-up room
      sign: Feet shuffle, and a voice says “Turn to the left.”
      text: Five of the dead stand under numbers, with a gap at four. A dead witness points at whoever crosses the gap, and the other five fall on them.
      things: A spare number card, false beards, a roller blind, and a mop in a coat.
      ways:
        - ${check craft standard 0}
        - ${check speed standard 2}
      fail: She picks you, and they hold you down while she makes sure.
      partial: She follows you to the door, pointing and screaming.
    - name: Public order
      at: Mock street
      who: all
      sign: Wood clatters on the road, and a chant goes round with no words.
      text: Dead officers who were playing the rioters have never been told to stop. They have used up the wooden bricks, and found real ones.
      ways:
        - Take up the chant, and walk among them ${check charm standard 1}
        - Carry a shop door over your head ${check force standard 1}
      fail: A brick drops you, and they grab an ${Item} from your pack.
      partial: You shelter in a false shop, and the others must wait for you.

  systems:
    power:
      control:
        name: the command trailer
        at: [Parade square, Van dock, Heating plant, Press room]
        loud: true
        text: A generator in police stripes has been wheeled in, and cabled to the building. Its starter is behind a breath tester.
        works: It drones until it is switched off. Door buzzers and desk fans wake on every floor.
        beat:
          name: Blow here
          text: It starts only for one long, steady, living breath. The last officer to try still has the tube in his teeth, and is guarding his turn.
          things: A bicycle pump, a rubber glove, spare mouthpieces, and a roll of tape.
          ways: ["${check force standard 1}", "${check craft standard 0}"]
          fail: He breathes into your face, and the tester bleats a refusal.
          partial: It starts, but will want another breath in four moves.
      outlet:
        name: the stun shields
        at: [Armoury passage, Locker room, Booking corridor, Mock street, Squad room]
        text: Four riot shields with copper strips stand in a charging rack, facing the doorway.
        works: They crackle. Each can be carried off, and throws back one of the dead, once. Left racked, they stop ${horde} for a move.
      barrier:
        name: the security tube
        text: A glass cylinder fills the way, with a curved door on each side. The glass is bulletproof, and has been tested.
        works: The doors slide round, and pass one person at a time.
        force: The doors can be cranked by hand from the floor plate. It takes one move for every two people.
        beat:
          name: Unauthorised object
          who: all
          text: The tube holds anyone who carries metal, and opens a side hatch. A dead guard reaches through it to search them.
          ways:
            - Throw your metal through ahead of you ${check aim standard 1}
            - Show him something that looks like a warrant ${check charm standard 1}
          fail: He pulls an ${Item} through the hatch, and nearly your arm too.
          partial: You pass, but the tube announces you.
        after: It weighs everyone, and refuses those who are heavier than when they came in. Loads must go through alone.
      needs: {}
      meets:
        water: {does: earths, text: "Water from ${other-outlet} runs under ${outlet}. The whole floor there is live, and deals 2 ${Harm} to anyone not in rubber boots."}
        light: {does: strains, text: "With ${other} on, ${control} coughs. It cuts out whenever a shield is put back in ${outlet}, which is a quick way to get darkness."}
        gas: {does: stalls, text: "Gas from ${other-outlet} clogs the intake of ${control}. It backfires like a gun battle, and ${horde} take cover for one move."}
      after: Every door buzzes as it is opened. The coin follows the party, unless they wedge the latches.
      person:
        at: elsewhere
        role: A shoplifter whose ankle tag has been flat for months, and who believes that the alarm will sound when it is recharged.
        doing: Sawing at the strap with a nail file.
        wants: To have the tag cut off before anyone starts ${control}. It really will be loud.
        offers: To take any one small thing from any of the dead, unnoticed.
        knows: That ${outlet} charge in seconds, and which side is safe to hold.
      log:
        - The trailer will not start for anyone on nights. It says that no breath was detected.
        - Stun shields go back in the rack facing the WALL. We have had to revive the cleaner twice.
    shutters:
      name: Siege gates
      control:
        name: the siege console
        at: [Front desk, Camera room, Fingerprint room, Armoury passage]
        text: A plan of the station is studded with switches. Only one still has its handle, under a locked flap.
        works: The gates are linked, so that there is never a clear run through. ${outlet} slam, and can be opened again from here.
        beat:
          name: Authority to proceed
          text: A dead superintendent leans on the flap with both fists. He will not act without orders, and strikes anyone junior who suggests it.
          things: A red telephone, a braided cap, headed paper, and a tyre lever.
          ways: ["${check charm standard 1}", "${check force standard 2}"]
          fail: He throws you across the desk, and takes your name.
          partial: He stands aside, but will throw the switch back in three moves.
      outlet:
        name: the bandit screens
        at: [Enquiry hall, Booking corridor, Incident hall, Clean corridor, Locker room]
        text: A slot runs across the floor at each doorway. A notice says DO NOT LEAN OVER.
        works: Steel plates spring up from the floor, for 3 ${Harm} to anyone astride one. They shut in ${horde} for three moves.
      barrier:
        name: the riot gate
        text: A gate of square bars closes the way. Batons, boots and a wedding ring are jammed in its track.
        works: It grinds sideways into the wall.
        force: A car jack will spread two bars. That is loud, and only the unburdened can squeeze through.
        beat:
          name: The last stand
          who: all
          text: The officers who held this gate are kneeling behind their shields, with empty guns. They club down anyone who comes towards them upright.
          ways:
            - Back towards them, like one of their own ${check wits standard 1}
            - Vault the shields ${check speed standard 2}
          fail: They drag you behind the line, and strip you of an ${Item}.
          partial: One finds that it has a last round. That is loud.
        after: The officers are hauling it shut by hand. Someone must hold it against them while the rest pass.
      needs:
        power: The switches are dead without ${other}.
      alone: The gates run on compressed air, and there is enough for three throws.
      meets:
        alarm: {does: triggers, text: "The words “officer down” from ${other} spring ${outlet} at once. The party can use that from a distance."}
        gas: {does: seals, text: "While there is gas at ${other-outlet}, a sensor locks ${outlet} as they are. Only clean air or a wet rag will free them."}
        keys: {does: pins, text: "One of ${other} locks ${outlet} down, or up. The console then works everything else without them."}
      after: The air line has split. Plates leap up at random, and the last person through each doorway must jump.
      person:
        at: outlet
        role: A duty solicitor who has set up an office across the slot, and takes statements from the dead.
        doing: Writing down a groan, and reading it back.
        wants: To have warning before ${control} is touched, and help with eleven boxes.
        offers: To object, which stops any dead officer for one beat.
        knows: How fast ${outlet} rise, having seen it happen to a client.
      log:
        - Screens tested. They come UP, not down. Would whoever briefed Constable Adeyemi please visit him.
        - The Super will not touch the console unless the red phone tells him to. It is not plugged in.
    keys:
      control:
        name: the sergeant’s ring
        at: [Booking corridor, Mess room, Lost property, Target range]
        text: Twelve long keys lie in a clear deposit box, with a slot in the top. A dead sergeant is using it as a pillow.
        works: The keys open and lock ${outlet}. The ring is heavy enough to use as a weapon.
        beat:
          name: Twenty years of nights
          who: team
          text: The sergeant sleeps through any shouting, but wakes at the least clink of a key. The box must be got from under him, and emptied.
          things: A folded coat, a pot of honey, a magnet on a string, and a thick rule book.
          ways: ["${check stealth standard 1}", "${check craft standard 1}"]
          fail: He slams your head on the box, without opening his eyes.
          partial: One key comes out. He mutters a number, and shifts his arm.
      outlet:
        name: the amnesty locker
        at: [Enquiry hall, Van dock, Ballistics room, Locker room, Car pound]
        text: A walk-in steel locker holds weapons that the public handed in. They can be seen through the slot.
        works: Each character can take one ${Item}. The door stays open unless it is relocked, and ${horde} arm themselves if they pass.
      barrier:
        name: the blue door
        text: A steel door has a spyhole, a hatch and no handle. Tally marks cover the frame, in groups of five.
        works: The longest key turns twice, and the door swings under its own weight.
        force: The hatch can be forced, and the bolts fished for with wire. That takes three moves.
        beat:
          name: Protected witnesses
          who: all
          text: Those who were put behind it for their safety have blankets over their heads. They go for anyone who might have seen their faces.
          ways:
            - Cover your own head, and shuffle through ${check stealth standard 1}
            - Swear that you never saw a thing ${check charm standard 0}
          fail: A blanket goes over you, and you fight out of it without an ${Item}.
          partial: You see a face. Its owner will come after you, slowly.
        after: It has swung shut, and has no keyhole on this side. Someone must reach through the hatch, among whatever is there.
      needs: {}
      meets:
        shutters: {does: springs, text: "The slam of ${other-outlet} jars ${outlet} open. Whoever gets there first has the weapons, living or dead."}
        alarm: {does: rouses, text: "A call from ${other} sends the sergeant to ${other-outlet}. ${control} can be taken with no roll, until he returns."}
        steam: {does: cooks, text: "The hot pipe from ${other} runs behind ${outlet}. After two moves the ammunition goes off, which is loud, unless it has been removed."}
      after: The keys have been missed, and there is a roll call. ${horde} stop at every hiding place, and open it.
      person:
        at: outlet
        role: A farmer who handed in a shotgun the week before the end, and has walked forty miles to get it back.
        doing: Looking through the slot, with the receipt in one hand.
        wants: To have ${outlet} opened, and to take the best thing in it.
        offers: To cover the party for one beat, which is loud.
        hides: The gun is for killing a neighbour.
        knows: That the sergeant on ${control} wakes for keys, and for nothing else.
      log:
        - Lock the amnesty locker BEHIND you. Saw one of them go past today with a cavalry sabre.
        - You could drive a bus past the sergeant. Just do not jingle.
    gas:
      name: Tear gas
      control:
        name: the tear gas rig
        at: [Armoury passage, Van dock, Ballistics room, Mock street]
        text: Grey drums feed a pipe that runs through the station. A lever has two positions, DEFEND and TRAINING, and stands at the first.
        works: The pipe stops leaking into the building. All the gas goes to ${outlet}.
        beat:
          name: The weeping joint
          who: team
          text: Gas squirts from the lever’s own joint. Nobody can keep their eyes open within three paces, and the lever is pinned.
          things: Swimming goggles, a carton of milk, a baton gun with two rounds, and a coil of rope.
          ways: ["${check aim standard 1}", "${check force standard 2}"]
          fail: You take it full in the face, and blunder into the drums.
          partial: The pin shifts. Your clothes make everyone near you cough.
      outlet:
        name: the mask-drill tent
        at: [Parade square, Target range, Press room, Garment room, Search room]
        text: A rubber tent takes up most of the area. Two gas masks hang outside it.
        works: Gas fills the area. It deals 1 ${Harm} to the unmasked, and the dead cannot smell or see anyone in it.
      barrier:
        name: the stinging cloud
        text: White vapour sinks from nozzles along the way. The walls are streaked at the height of a groping hand.
        works: The nozzles spit, and the vapour settles as a crust.
        force: Whoever runs it is blind for one move afterwards, and their coughing is loud.
        beat:
          name: The sit-in
          who: all
          text: Dead protesters sit across the floor with their arms linked, still streaming tears. They hook the legs of anyone who steps over them.
          ways:
            - Tell them that they have won ${check charm standard 1}
            - Drag the end one aside ${check force standard 1}
          fail: You are pulled down and linked in, until the others haul you out.
          partial: They start to sing as you leave.
        after: Feet have stirred the vapour up again, to waist height. Nobody can crawl or stoop.
      needs:
        keys: The lever’s guard is padlocked, and needs ${other}.
      alone: The padlock on its guard has been shot off.
      meets:
        water: {does: washes, opens: true, text: "With ${other} open, the nozzles spray water. ${barrier} is rinsed away, whichever way the lever stands."}
        shutters: {does: backs up, text: "${other-outlet} pinch the gas pipe as they rise. That area fills with gas too, and whatever is shut there cannot see."}
        steam: {does: lifts, text: "Heat from ${other-outlet} lifts the gas at ${outlet} to head height. The living can crawl there safely, without masks."}
      after: The tent has split, and gas follows the party one area behind. Anyone who turns back is blinded.
      person:
        at: elsewhere
        role: A cadet in a gas mask, who has lived for months in the leaks where the dead cannot smell anyone.
        doing: Lifting the mask just enough to push in a biscuit.
        wants: To keep ${control} as it is, or to be walked to ${outlet} first.
        offers: A spare mask, and three canisters to throw.
        knows: That the gas does the dead no harm, but hides the living from them.
      log:
        - Gas does not bother them at all. But I stood in the drill tent with six of them, and not one noticed me.
        - Two masks left, for a shift of nine. We are taking it in turns to breathe.
    light:
      control:
        name: the scene lamp panel
        at: [Camera room, Darkroom, Front desk, Heating plant]
        text: Orange leads run from a box of switches to every corner. The whole station was being lit as a crime scene.
        works: White lamps come on in each area, and leave few shadows. The brightest is ${outlet}.
        beat:
          name: Do not disturb the scene
          text: The panel stands inside a square of tape, with a body across it. A dead constable guards the tape, and breaks any arm that crosses.
          things: A paper suit, a sign-in sheet, a telescopic pole, and a bag of yellow markers.
          ways: ["${check aim standard 0}", "${check wits standard 2}"]
          fail: He bends you over the tape, and writes down the time.
          partial: The switch goes over, and the body under it sits up.
      outlet:
        name: the searchlight
        at: [Parade square, Enquiry hall, Incident hall, Line-up room, Target range]
        text: A helicopter’s lamp has been bolted to a swivel chair. It is as wide as a dustbin.
        works: Whatever it points at is the suspect. ${horde} go for that thing or doorway, if they are within one area.
      barrier:
        name: the unlit landing
        text: Every bulb along the way has been unscrewed. Dozens of people stand in the dark, and snatch any lamp that comes near.
        works: They throw their coats over their heads, and turn to the wall.
        force: The party can cross without a light. Every pocket is picked, and each person loses their best ${Item}.
        beat:
          name: The usual suspects
          who: all
          text: The town’s dead burglars stand along both walls, hiding their faces. Their hands go on working behind their backs, and some hold razors.
          ways:
            - Watch the hands, and keep to the middle ${check wits standard 1}
            - Bark at them to spread their arms ${check charm standard 1}
          fail: Your pack is slit, and an ${Item} passes away down the row.
          partial: Something stolen is planted on you. Dead officers will go for you first.
        after: They have stolen half the bulbs. Each dark gap must be crossed at a run.
      needs:
        power: The leads all run back to ${other}, which must be going.
      alone: Each lamp has a battery, and they will last for six moves.
      meets:
        steam: {does: projects, text: "Fog from ${other-outlet} catches the beam of ${outlet}. Anyone in front of the lamp throws a giant there, and ${horde} go to arrest it."}
        water: {does: bursts, text: "Spray from ${other-outlet} bursts the hot lamps in that zone. It is dark there for good, with glass underfoot."}
        alarm: {does: flashes, text: "During any call from ${other}, all the lamps flash blue. The dead stand aside for anyone who is running."}
      after: The searchlight has been taken over by one of the dead. It finds whoever has the objective, through every window and doorway.
      person:
        at: control
        role: A scene photographer who has kept to the dark since a bite, three weeks ago, that has done nothing yet.
        doing: Sitting with one sleeve pulled well down, and taking out the fuses.
        wants: To keep ${control} off, and says that it is because of the dead.
        offers: A flash gun, which stops one of the dead for a beat.
        hides: In good light, anyone can see the bite.
        knows: That the dead go wherever ${outlet} points.
      log:
        - Pointed the searchlight at a coat stand. They had it on the floor in seconds, and are still questioning it.
        - The lad on the tape will let anyone in who signs the sheet and wears the suit.
    alarm:
      name: Dispatch
      control:
        name: the dispatch set
        at: [Radio room, Front desk, Vehicle gate, Locker room]
        text: A radio with a foot pedal runs from a car battery. A card of call codes has been chewed in half.
        works: Whatever is said here comes out of ${outlet}. A weight on the pedal keeps the channel shrieking for three moves.
        beat:
          name: Say again
          text: A dead officer somewhere is holding the channel open, and breathing. He must be got off the air. He repeats any slip to the whole station.
          things: Half the code card, a duty roster, a whistle, and a dial with no numbers.
          ways: ["${check charm standard 0}", "${check craft standard 1}"]
          fail: The earpiece screams, and he reads out where you are.
          partial: He signs off, and says that he is on his way to you.
      outlet:
        name: the heap of radios
        at: [Mess room, Lost property, Car pound, Search room, Mock bedroom]
        text: Eighty radios have been thrown into a laundry cart, all switched on.
        works: They all speak at once, which is loud. ${horde} respond, and search this area until the call ends. The cart can be pushed.
      barrier:
        name: the cordon
        text: Forty dead constables stand across the way, four deep, holding each other’s belts. They lean forward as anyone approaches.
        works: They break ranks to answer the call, and fall in with ${horde}.
        force: A wedge of people behind a shield can burst through. Everyone takes 1 ${Harm}, and it is loud.
        beat:
          name: Nothing to see
          who: all
          text: One very young constable has been left to hold the line alone. He is terrified, and has both hands on his pistol.
          ways:
            - Tell him gently that he is relieved ${check charm standard 2}
            - Knock the pistol out of his grip ${check aim standard 1}
          fail: It goes off, which is loud, and he begins to apologise.
          partial: He lets you by, and whispers about you into his collar.
        after: The cordon is forming again, facing inwards. There is a gap at one end for one more move.
      needs: {}
      meets:
        shutters: {does: reports, text: "Each throw of ${other} is reported by ${outlet}, naming the area of ${other-outlet}. ${horde} go there if they hear it."}
        keys: {does: unlocks, text: "One of ${other} frees a hand microphone from ${control}. The party can then make calls from anywhere."}
        power: {does: boosts, text: "With ${other} running, ${control} also reaches the radios that ${horde} wear. They obey one order to go to a named area."}
      after: The dead have learned to use the channel. Stragglers report the party, and ${horde} cut ahead by the shortest way.
      person:
        at: control
        role: A dispatcher who has talked to one stranded patrol every night for months, and is saving the battery for them.
        doing: Watching the clock, with a foot just above the pedal.
        wants: To have ${control} used only once, and briefly.
        offers: The proper code for anything, so that one order to dead officers needs no roll.
        knows: That every dead officer answers a call for help from ${outlet}.
      log:
        - Collected all the spare radios in one cart. Called for backup as a joke. Do not call for backup.
        - Somebody has had his thumb on the button since Friday. He only stops for a proper sign-off.
    water:
      control:
        name: the riot main
        at: [Vehicle gate, Heating plant, Van dock, Darkroom]
        text: A red wheel stands on a pipe as thick as a waist. A wheel clamp has been locked through its spokes.
        works: The pipe shudders, and ${outlet} comes up to pressure. The water is clean and fit to drink.
        beat:
          name: The clamp
          who: team
          text: A dead traffic warden put the clamp on, and stands by with another. She fits it to any leg that stays in one place.
          things: A book of tickets, a hacksaw, a parking permit, and a traffic cone.
          ways: ["${check speed standard 1}", "${check force standard 1}"]
          fail: She clamps your ankle, and you clank for the next two moves.
          partial: A bolt gives. She takes an ${Item} as the fine.
      outlet:
        name: the water cannon
        at: [Parade square, Enquiry hall, Booking corridor, Armoury passage, Incident hall]
        text: A steel nozzle from a riot truck is roped to a desk, facing the way in.
        works: With someone steering, it drives ${horde} back one area, twice. With nobody, it thrashes, and deals 1 ${Harm} to all here.
      needs: {}
      meets:
        steam: {does: scalds, text: "With ${other} open, ${outlet} runs boiling. It destroys a third of ${horde} at each use, and deals 1 ${Harm} to whoever steers."}
        gas: {does: laces, text: "Gas from ${other} dissolves in the pipe. Nobody can drink it, and whatever ${outlet} soaks has no scent for the dead."}
        power: {does: automates, text: "While ${other} runs, a motor steers ${outlet}. It tracks the fastest thing in the area, living or dead."}
      after: Wet paperwork has blocked every drain, and lies like porridge. Nobody can run without holding on to something.
      person:
        at: elsewhere
        role: A student who lost an eye to the cannon on the last night, and came back to wreck it.
        doing: Carrying a pipe wrench from room to room, and following the pipes.
        wants: To smash ${outlet} before it is used on anyone, even the dead. Some were friends.
        offers: The wrench, and a way of linking arms that no crowd can break.
        knows: That ${outlet} must be held by somebody before ${control} is opened.
      log:
        - Man the cannon FIRST, then open the main. It went round the room like a live thing.
        - The warden has clamped the water main. She says that it has been there all day.
    steam:
      control:
        name: the city heat valve
        at: [Heating plant, Garment room, Mess room, Search room]
        text: Steam still comes from somewhere under the street. A chain wheel overhead sends it to the radiators, or to be used for cleaning.
        works: The pipes groan, and the building cools. Everything goes to ${outlet}.
        beat:
          name: Out of reach
          text: The chain has been thrown up over the pipe, three metres above the floor. Boiling drips fall all round it.
          things: A grappling hook in a labelled bag, a helmet, wobbly chairs, and a riot shield.
          ways: ["${check aim standard 1}", "${check speed standard 2}"]
          fail: The hot chain comes down across your neck.
          partial: The wheel turns, and the chain falls off. It cannot be turned back.
      outlet:
        name: the wash-down arch
        at: [Van dock, Clean corridor, Parade square, Locker room, Enquiry hall]
        text: A frame of nozzles spans the way. It was for cleaning anyone who had touched the bitten.
        works: It blasts whatever steps on its mat, for 2 ${Harm}, and fogs the area. ${horde} take two moves to file through.
      barrier:
        name: the shot-up pipe
        text: A burst of bullets has holed a heating pipe along the way. Thirty thin jets cross it, almost too clear to see.
        works: The jets droop, and whistle out.
        force: Shields will turn most of the jets. Each person takes 1 ${Harm}, or 2 without one.
        beat:
          name: The marksman
          who: all
          text: The officer who did it lies at the far end, behind his rifle. His goggles have been fogged for months, and now they are clearing.
          ways:
            - Reach him before he can see ${check speed standard 2}
            - Crawl along under the last of the mist ${check stealth standard 1}
          fail: His shot goes through an ${Item}, and is loud.
          partial: He has your range. You must drop your pack, and hook it after you.
        after: The marksman has reloaded, and holed the other pipe. The jets are all above the knee this time.
      needs: {}
      meets:
        water: {does: cools, text: "With ${other} open, ${outlet} gives only a warm shower. It washes off blood, gas and anything else that the dead could follow."}
        light: {does: dazzles, text: "The lamps of ${other} turn the fog at ${outlet} solid white. Everyone there is hidden, and nobody can aim."}
        gas: {does: spreads, text: "Steam from ${outlet} carries the sting of ${other-outlet} into every area that adjoins the arch. The living cough there, which is loud."}
      after: Every pane and visor has misted over. Neither side can see further than its own area.
      person:
        at: outlet
        role: A station cleaner who is sure that the arch washes out the infection, and has a scratch to prove it on.
        doing: Standing on the mat with folded clothes, and waiting.
        wants: To have ${control} opened now, and will not step off.
        offers: A trolley, a mop and a tabard, which no dead officer has ever looked at.
        knows: That ${outlet} is set off by its mat, and that the mat can be dragged.
      log:
        - The wash-down arch is running far too hot. They still line up for it, one by one, good as gold.
        - Hooked the valve chain out of reach, so that nobody is tempted. Now I cannot reach it.

  hordes:
    line:
      name: the Riot Squad
      text: A hundred and fifty officers in fogged visors, walking shield to shield. They were ordered to clear the building. They push whatever they meet against a wall, and keep walking.
      sign: Batons knock on shields, slowly, all together.
      quirk: They face only forwards. Anyone who gets behind them can follow unnoticed, until they next change direction.
      closing: Reinforcements have come at last, and have sealed every entrance with a wall of shields.
      beat:
        name: Get back
        who: all
        text: The shields reach from wall to wall, and the space in front of them is shrinking. Furniture splinters as it is caught.
        ways:
          - Find the alcove that they will pass ${check wits standard 1}
          - Run up a shield, and over ${check speed standard 2}
        fail: You are squeezed out through a doorway, with an ${Item} crushed.
        partial: You are on one side of the line, and the others are not.
      chase:
        name: Snatch squad
        who: all
        text: The wall opens, and the biggest come through it at a sprint. They have each been given one face.
        ways:
          - Swap coats, and vanish round a corner ${check stealth standard 1}
          - Throw something under their boots ${check aim standard 1}
        fail: You are carried back towards the shields, until a friend pulls you loose.
        partial: You leave your coat in their hands, and an ${Item} with it.
    missing:
      name: the Missing
      text: Hundreds of people who forgot who they were, and came to ask. Each carries somebody else’s poster. They try other people’s faces, to see whether one fits.
      sign: Paper rustles, and many voices ask “Is this me?”
      quirk: They stop to try any name. Reading out a list holds them all for one move.
      closing: Everyone else who was ever reported missing has turned up, and is pressing in at every door.
      beat:
        name: Do you know me?
        who: all
        text: They hold their posters beside each character’s head, and compare. Then they feel along the jaw for an edge.
        ways:
          - Greet one warmly, by any name ${check charm standard 1}
          - Hold up a poster, and ask them first ${check stealth standard 1}
        fail: They pull at your face, and take everything with your name on it.
        partial: One decides that it is you, and copies all that you do.
      chase:
        name: Wait for me
        who: all
        text: The party are the only people who have ever seemed to know them. They come in a storm of paper, begging not to be left.
        ways:
          - Slam a door on the reaching arms ${check force standard 1}
          - Keep ahead, and do not look round ${check speed standard 1}
        fail: They cling to you in a heap, and the others must peel them off.
        partial: A poster blinds you, and you take the wrong turning.

  ways_out:
    court-tunnel:
      name: the courthouse tunnel
      at: [Booking corridor, Armoury passage, Family room, Incident hall]
      text: Steps lead to a tiled tunnel, which comes up in the courthouse across the road. Its gate opens only from this end.
      needs:
        keys: The gate is locked, and the key is on ${other}.
        shutters: The gate is one of the linked set, and opens when ${other} is thrown.
      alone: The gate is held only by a twist of wire.
      beat:
        name: All rise
        who: all
        text: The tunnel ends in the dock. A dead judge and jury have been waiting for a defendant, and the ushers stand at the only door.
        ways:
          - Plead your case, briefly ${check charm standard 1}
          - Jump the rail, and run across the benches ${check speed standard 1}
        fail: The ushers throw you back down the steps, to be called again.
        partial: You are fined one ${Item}, and may go.
    armoured-van:
      name: the armoured van
      at: [Car pound, Van dock, Target range, Enquiry hall]
      text: It was backed in through a wall, and plugs the hole. Its rear doors face the party, and its cab is in the street.
      meets:
        power: {text: "A cable from ${other} will start its engine. The party can drive off, fully loaded."}
        water: {text: "A blast from ${other} can be hosed through the van first. Everyone then rolls ${position good}."}
      beat:
        name: Still on standby
        who: all
        text: Eight dead officers sit knee to knee inside, waiting for the word. The only way to the cab is over their laps.
        ways:
          - Climb across without touching a radio ${check stealth standard 1}
          - Shout “Go, go, go,” and stand aside ${check charm standard 2}
        fail: They pile out with you underneath, and you must climb in again.
        partial: One buckles you in. You cut the belt, and drop an ${Item}.
    informers-door:
      name: the informers’ door
      at: [Lost property, Mock street, Darkroom, Locker room]
      text: The back of a cupboard opens on a passage to a laundrette. From the other side, it is a row of dryers.
      meets:
        light: {text: "With ${other} on, the watchers outside can see who is coming. Every roll here is ${position bad}."}
        steam: {text: "Once ${other} is open, the laundrette is full of fog. The first person out needs no roll."}
      beat:
        name: The reception
        who: all
        text: Dead gangsters found out about this door, and sit along the washers with iron bars. They want to see who has been talking.
        ways:
          - Bowl a laundry bag out first, in a hat ${check aim standard 1}
          - Come out behind the dryer, pushing it ${check force standard 1}
        fail: They get in several blows, and put an ${Item} through the mangle.
        partial: They have seen your face, and one follows you down the street.

  noise:
    early:
      - text: A radio clicks somewhere, and a voice reports a disturbance.
        effect: ${horde} come one area closer, to investigate.
      - text: A typewriter starts up. It is taking down what the party says.
        effect: Their next spoken plan starts ${position bad}.
      - text: Striped tape has been strung across the doorway behind them.
        effect: Going back that way is loud.
    middle:
      - text: A loudhailer tells them that the building is surrounded, and then just breathes.
        effect: Put the coin wherever the party is standing.
      - text: Doors are being tried, in order, and each is chalked when it is done.
        effect: The party cannot hide in any area that it has already visited.
      - text: A whistle blows, and others answer from every floor.
        effect: ${horde} hurry two areas towards the party.
      - text: Posters of the party have gone up. The likenesses are very good.
        effect: Every attempt to bluff the dead is now ${position bad}.
      - text: Lockers bang open, one after another, and buckles are done up.
        effect: From now on, rolls to push through ${horde} are ${position bad}.
    last:
      - text: Every radio in the station says the same two words. “All units.”
        effect: ${horde} split in two, and close on the party from both sides in every move.
      - text: A calm voice tells each character, by full name, that they need not say anything.
        effect: ${horde} know where the party is from now on, and ignore the coin.

  papers:
    plan_title: Notice to visitors
    plan:
      - If the alarm sounds, stay where you are. We know where that is.
      - Doors lock behind you for your own protection.
      - You have the right to have someone told that you are here.
    log_title: Station occurrence book
    log:
      - Ten past three. Man found behind the desk, in my uniform, writing in this book. Could give no account of himself.
      - All reports of missing persons are now closed. They are all in the building.

  ties:
    - ${pc} is on a missing-person poster. Ask whose telephone number is at the bottom. On the back, that person has drawn the way out.
    - There is a mugshot of ${pc}, with a black eye. Ask what it was for. ${pc.they remember} which one door here never latched.
    - ${pc} once came here to report something, and was not believed. Ask what. The officer is here, dead, and will now believe anything ${pc.they say}.
    - A sealed bag has ${pc}’s name on it, and one ${Item} inside. Ask why the police kept it.
    - A locker has a picture of ${pc} taped inside its door. Ask whose it is. The stab vest in it stops 1 ${Harm}.
    - ${pc} understands the radio codes, and does not know why. Ask for a guess. Once, ${pc.they can} tell where ${horde} will go next.
    - A tape is labelled with ${pc}’s name. Playing it is loud, and gives back a whole day. Ask which.
    - Dead officers straighten up when ${pc} walks in. Ask what ${pc.they fear} that means. ${pc.their} first order to them is ${position good}.
