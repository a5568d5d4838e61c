Police station:
  arrival:
    - Missing-person posters cover the police station, up to the roof. The faces have all been torn out. Inside, a loudhailer says “Stay where you are,” and breathes.
    - Hundreds came to the police station for help. Their shoes are still outside, in a queue. From within comes the slow knock of batons on shields.

  zones:
    Public office:
      floor: Ground floor
      layout: concourse
      read:
        - Missing-person forms cover the floor. On most of them, the person missing and the person reporting have the same name.
        - Every pen is on a string, and every string is swinging. Somebody was writing here a moment ago.
      areas:
        Enquiry hall: {role: main, furniture: [seats, queue], text: "Steel crowd barriers hook together, and would block a doorway. The chairs are bolted down in rows, with room to crawl beneath."}
        Front desk:
        Interview room:
        Lost property: {furniture: [bicycles, shelves], text: "Sixty bicycles hang from hooks, over a crate of alarm clocks. A wound clock, left anywhere, is loud."}
        Press room: {furniture: [stage, seats], text: "A blue backdrop hides a gap along one wall. The dead turn to face anyone who stands at the lectern."}
        Family room: {furniture: [sofas, armchairs], text: "This is where bad news was given. The door closes softly, and nothing can be heard through it."}
      complications:
        - {text: "A dead woman holds up a photograph of her husband to each character in turn. At the last one she nods, and will not let go.", tags: [grief]}
        - A noticeboard falls, and uncovers a hole. Someone has been listening at it all this time, and now puts an eye to it.
        - A dead police artist draws one character, very fast. In the picture, that character is dead.
    Custody suite:
      floor: Ground floor
      layout: corridor
      read:
        - Belts and shoelaces lie in numbered trays. A yellow line on the floor says STAND HERE, and it is worn through.
        - {text: "Everything is painted the same cream. Someone is kicking a door, slowly. It has been months, and the foot sounds wet.", tags: [captivity, body-horror]}
      areas:
        Booking corridor: {tags: [captivity]}
        Van dock:
        Cell block:
        Line-up room: {furniture: [dummies, seats], front: glass, text: "A sheet of one-way glass divides the room. The dead on the bright side will attack their own reflections."}
        Fingerprint room: {furniture: [counter, cabinets], text: "Tubs of greasy ink stand by a roller. The camera has its own battery, and a blinding flash."}
        Search room: {furniture: [arch, table, lockers], text: "A detector arch shrieks at any metal, which is loud. It runs on a battery, and two people can carry it."}
      complications:
        - A lock clicks. A door that was shut is now open.
        - A dead officer takes one character by the wrist, and rolls each finger on an ink pad until it starts to break.
        - {text: "A hatch drops open. A voice says that it was only meant to be for one night, and asks what year it is.", tags: [captivity]}
    Motor yard:
      floor: Ground floor
      layout: court
      read:
        - {text: "Patrol cars stand in rows. The back doors do not open from inside, and the people in the back seats have worn their hands away trying.", tags: [captivity, body-horror]}
        - The wall is six metres high, and topped with wire. The rags on the wire were all heading out.
      areas:
        Parade square: {role: main, outdoor: true, furniture: [car, pillars], text: "A spiked strip lies folded by the flagpole. One throw spreads it across the square, to tear the feet of the dead."}
        Vehicle gate: {role: entry, outdoor: true, furniture: [barrier, van], text: "A striped pole is held up by a rope. Its concrete weight would bring it down like an axe."}
        Kennels:
        Car pound: {outdoor: true, furniture: [wrecks], text: "Wrecks are stacked three high, and would topple at a push. One still has a working alarm, which is loud."}
        Mock street: {outdoor: true, furniture: [door-frames, crates], text: "False shop fronts were built for riot practice. They hinge at the bottom, and crates of wooden bricks stand ready."}
      complications:
        - A blue light starts to turn on one of the cars, and shows who is standing between the others.
        - A dead traffic officer holds up one hand at the party, and beckons something else on.
        - {text: "Something starts knocking inside the boot of a patrol car. The lid is held by one strip of tape.", tags: [captivity, confinement]}
    Detectives’ floor:
      floor: Upper floor
      level: 1
      layout: hall
      read:
        - Red string runs from photograph to photograph, and out along the passage. The detectives were trying to find out who they were.
        - Notes are stuck to everything, in shaky capitals. They say DESK, and DOOR, and THE BLOOD IS NOT YOURS.
      areas:
        Incident hall: {role: main, furniture: [desks, cabinets], text: "Filing cabinets stand back to back. With its top drawer pulled out, any of them falls over."}
        Squad room:
        Radio room:
        Chief’s office: {role: inner, furniture: [desk, sofas], text: "The door is armoured under its walnut. A dress uniform hangs here, and dead constables salute it."}
        Camera room: {furniture: [switchboard], text: "One monitor still runs from a battery. It shows any one area that the party chooses, and what is in it."}
        Mess room: {furniture: [tables, vending-machines], text: "A snack machine leans on a broken foot. The darts in the board are sharp, and the trays are steel."}
      complications:
        - A string tightens across someone’s chest. At its other end, a chair is pushed back.
        - {text: "A dead detective sits down opposite one character, and asks where they were. At each answer, he breaks one of his own fingers.", tags: [body-horror]}
        - They find a fresh photograph on the wall. It shows them coming in.
    Forensic wing:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - Small yellow numbers stand beside every stain. They start at one, and by the corner they have passed nine thousand.
        - {text: "Everything is in a labelled bag, even the door handles. One of the larger bags is misting up.", tags: [confinement]}
      areas:
        Clean corridor: {role: main, furniture: [mats, lockers], text: "Sticky mats cover the floor, and pull off loose shoes. Paper overshoes make no sound, and leave no trail."}
        Darkroom: {furniture: [revolving-door, sinks], text: "A revolving door lets in one person at a time, and no light. The trays hold something that stings."}
        Ballistics room: {furniture: [targets, trolleys], text: "Blocks of jelly stand on trolleys, shaped like bodies. The dead will stop to eat one."}
        Mock bedroom: {furniture: [double-bed, wardrobes], text: "A murder was staged here for students. The dead ignore anyone who lies still in the chalk outline."}
        Garment room: {furniture: [wardrobes, display-cases], text: "Victims’ clothes hang in glass cupboards. They smell so strongly of blood that the dead follow whoever carries them."}
      complications:
        - A gloved hand sets down a yellow number beside someone’s foot, and waits for them to fall.
        - {text: "A shelf of jars tips over. A dead examiner kneels in the glass, and starts looking for something to refill them with.", tags: [body-horror]}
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
        Target range: {furniture: [targets], text: "Paper targets run along wires when a handle is turned. Stray dead chase them, and no sound leaves the room."}
        Heating plant: {furniture: [boiler, sacks], text: "Sacks of shredded files are piled to the roof. They would break any fall, or hide several people."}
      complications:
        - A shot comes from behind a door, then a pause, then another. An officer has been firing into the same body since spring.
        - A voice round the corner shouts “Clear!” The next shout is one room nearer.
        - A stack of boxes collapses, and spills forty years of knives. A hand comes out of the dark, and picks out its own.

  hazards:
    - name: The confessors
      at: Enquiry hall
      tags: [grief]
      who: all
      sign: Many voices mutter “It was me.”
      text: These people woke with their families’ blood on them, and came to give themselves up. They clutch at anyone who might listen, and show on that person exactly what they did.
      ways:
        - Tell each one that they are free to go ${check charm standard 1}
        - Crawl beneath the rows of chairs ${check stealth standard 1}
      fail: One acts it out on you. Your next roll is ${position bad}.
      partial: They wail their names after you, which is loud.
    - name: Baton drill
      at: Parade square
      who: all
      sign: Boots stamp together, and something swishes on the count of three.
      text: Dead recruits march up and down in ranks, clubbing the air at every third step. The people they have practised on lie where they fell.
      ways:
        - Count the steps, and cross between blows ${check wits standard 1}
        - Knock off the instructor’s cap, to halt them ${check aim standard 1}
      fail: Each rank hits you in turn. Your next roll is ${position bad}.
      partial: The instructor bawls after you, which is loud.
    - name: The theory
      at: Incident hall
      sign: Pins are being pushed into something, one after another.
      text: A dead inspector has webbed the way with red string. She feels any touch on it, and stabs whoever it was with a fistful of pins. Three suspects lie dead under her board.
      things: Scissors, a ball of string, a box of mugshots, and a desk fan.
      ways:
        - ${check stealth standard 2}
        - ${check wits standard 1}
      fail: She stabs your shoulder, and you leave a trail of blood.
      partial: The string drags a cabinet over, which is loud.
    - name: Bag and tag
      at: Clean corridor
      who: all
      sign: Paper suits rustle, and tape rips off a roll.
      text: Dead examiners crawl along the floor, shoulder to shoulder. They attack anything new with their shears, to get a sample.
      ways:
        - Leap the line from a bench ${check speed standard 1}
        - Flick a spent cartridge behind them ${check aim standard 0}
      fail: They cut an ${Item} from you, and seal it in a bag.
      partial: Their shears nick your hand. Your next roll is ${position bad}.
    - name: The entry team
      at: Armoury passage
      who: all
      sign: Someone counts down from three, and a door bursts.
      text: Six dead officers in armour have broken down every door here. Now they swing their steel ram at anything upright, and stamp on whatever falls.
      ways:
        - Join the back of the file, unnoticed ${check stealth standard 1}
        - Meet the ram with the wheeled shield ${check force standard 2}
      fail: They flatten you. Meanwhile ${horde} get a free move.
      partial: They throw a stun grenade after you, which is loud.
    - name: Number four
      at: Line-up room
      sign: Feet shuffle, and a voice says “Turn to the left.”
      text: Five of the dead stand under numbers, with a gap at number four. A dead witness points at whoever crosses the gap, and the five tear that person down.
      things: A spare number card, false beards, a roller blind, and a mop in a coat.
      ways:
        - ${check craft standard 0}
        - ${check speed standard 2}
      fail: They hold you down for her. Your next roll is ${position bad}.
      partial: She points after you and screams, which is loud.
    - name: Public order
      at: Mock street
      who: all
      sign: Wood clatters on the road, and a chant goes round with no words.
      text: Dead officers who were playing rioters have never been told to stop. They stone anyone who is not one of them. A heap of bricks in the road has a hand sticking out.
      ways:
        - Take up the chant, and walk among them ${check charm standard 1}
        - Carry a shop door over your head ${check force standard 1}
      fail: Bricks drive you into cover, and you are left here while the others go on.
      partial: A brick clips your head. Your next roll is ${position bad}.

  systems:
    power:
      control:
        name: the emergency generator
        at: [Parade square, Van dock, Heating plant, Car pound, Armoury passage]
        loud: true
        text: A generator in police stripes has been wheeled in, and cabled to the building. A dead officer lies across its starter.
        works: It roars, and door buzzers wake all over the station. Far off, ${outlet} begin to crackle.
        beat:
          name: Guard the generator
          text: The officer’s last order was to guard the generator. He hugs its frame with both arms. He butts and kicks at anyone who reaches for the starter.
          things: A tyre lever, wire cutters, a helmet, and a roll of tape.
          ways: ["${check force standard 1}", "${check craft standard 0}"]
          fail: He breaks your cheekbone. Your next roll is ${position bad}.
          partial: He shouts for backup, which is loud.
      outlet:
        name: the electric riot shields
        at: [Armoury passage, Locker room, Booking corridor, Mock street, Squad room]
        text: Four riot shields with copper strips stand in a charging rack. They give a shock to whatever they touch.
        works: They charge up. The party can carry them off, and spend the charge to make ${horde} lose a move. The crack of it is loud.
      barrier:
        name: the electric security door
        text: A booth of bulletproof glass fills the way, with a sliding door on each side. Someone died inside, and has smeared every pane.
        works: The doors run off the generator, and slide open.
        force: They can prise the doors apart, and squeeze through as they grind shut.
        beat:
          name: The search
          who: all
          text: A dead guard waits in the booth, in one rotten rubber glove. He searches everyone for hidden weapons, and breaks any arm that resists.
          ways:
            - Throw something metal past him ${check aim standard 1}
            - Show him something that looks like a warrant ${check charm standard 1}
          fail: He wrenches your arm. Your next roll is ${position bad}.
          partial: The booth’s metal detector shrieks, which is loud.
        after: The guard has found a knife. He deals 1 ${Harm} to whoever goes through first.
      needs: {}
      meets:
        water: {does: soaks, text: "A burst pipe soaks the floor round ${outlet}. Their live rack deals 1 ${Harm} to anyone who crosses that area."}
        alarm: {does: links, text: "The dispatch channel reaches the station’s loudspeakers. From ${other}, the party can make a loud noise in any area that they choose."}
        keys: {does: unlocks, text: "One of ${other} frees a spare battery beside ${outlet}. The shields can be charged and used a second time."}
      after: Every door buzzes as the party opens it, so ${horde} get a free move.
      person:
        at: elsewhere
        role: A shoplifter whose ankle tag has begun to beep, and will soon sound its siren.
        doing: Sawing at the strap with a nail file, and sobbing.
        wants: To have the tag cut off. Any blade will do it.
        crossed: ${npc} runs after the party as the tag starts shrieking. That is loud.
        offers: To steal one thing from the dead, so that one roll at a control is ${position good}.
        knows: That ${outlet} charge as soon as there is power, and can throw back a crowd.
      log:
        - With the generator on, the electric shields threw back the whole front rank. I knew every one of them.
        - The electric shields are good for one shove. Save it until you can smell their breath.
    shutters:
      name: Gates
      control:
        name: the lockdown console
        at: [Front desk, Camera room, Fingerprint room, Armoury passage, Incident hall]
        text: A plan of the station is studded with switches. The main one is marked LOCKDOWN, and has a flap over it.
        works: Gates grind in the walls. Far off, ${outlet} slam up out of the floor.
        beat:
          name: Authority to proceed
          text: A dead superintendent leans on the flap. He locked his own officers out with the dead, and will not have it undone. He smashes against the console anyone who tries.
          things: A red telephone, a braided cap, headed paper, and a tyre lever.
          ways: ["${check charm standard 1}", "${check force standard 2}"]
          fail: He beats your head on the switches. Your next roll is ${position bad}.
          partial: He roars for your arrest, which is loud.
      outlet:
        name: the steel security screens
        at: [Enquiry hall, Booking corridor, Incident hall, Clean corridor, Locker room]
        text: A slot runs across the floor at each doorway, with a red button beside it. One slot is clogged with blood.
        works: They spring up, and the buttons now raise and lower them. Raising them round the dead traps ${horde}. Whoever acts as bait takes 1 ${Harm}.
      barrier:
        name: the barred riot gate
        text: A gate of square bars closes the way. Batons, boots and a wedding ring are jammed in its track.
        works: The console draws the gate sideways into the wall.
        force: They can jack two bars apart, and squeeze through under the batons.
        beat:
          name: The last stand
          who: all
          text: Officers were locked out on the last night. They died here, and still kneel behind their shields. They club down anyone who comes towards them.
          ways:
            - Back towards them, like one of their own ${check wits standard 1}
            - Vault the shields ${check speed standard 2}
          fail: They drag you behind the shields, and ${horde} get a free move.
          partial: One finds that he has a last bullet. The shot is loud.
        after: The officers have formed up in the gateway. Their batons deal 1 ${Harm} to whoever goes through first.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It runs from its own battery.
      meets:
        gas: {does: fills, text: "A gas pipe cracks under ${outlet}. Gas deals 1 ${Harm} to anyone who crosses that area without a mask."}
        keys: {does: overrides, text: "A key from ${other} turns off the safety catch on ${outlet}. The first time that they trap ${horde}, they also thin them."}
      after: A steel screen leaps out of the floor without warning. It deals 1 ${Harm} to whoever is last in the chase.
      person:
        at: outlet
        role: A lawyer who takes statements from the dead, hoping to learn who they were.
        doing: Writing down a groan, and reading it back gently.
        wants: Help to carry six boxes of statements clear of ${outlet}.
        crossed: Drags the boxes alone, and brings them crashing down. That is loud.
        offers: The names of many of the dead. Calling them out makes ${horde} lose a move, once.
        knows: That ${outlet} can shut in a crowd, and that the dead cannot work the buttons.
      log:
        - Ran through the hall with them behind me, and hit the red button. The screens held. My partner was a step too slow.
        - Once the lockdown is on, the floor screens will box them in. Somebody has to be the bait.
    keys:
      tags: [captivity, body-horror]
      control:
        name: the sergeant’s keys
        at: [Booking corridor, Mess room, Lost property, Target range]
        text: A ring of long keys lies under the head of a dead sergeant, who is slumped as if asleep.
        works: The keys come free. A label on the biggest names ${outlet}.
        beat:
          name: The sleeping sergeant
          who: team
          text: The sergeant lies still through any shouting, but wakes at the least clink of a key. The last person to try lies beside him, with a broken neck.
          things: A folded coat, a pot of honey, a magnet on a string, and a thick rule book.
          ways: ["${check stealth standard 1}", "${check craft standard 1}"]
          fail: He slams your head down. Your next roll is ${position bad}.
          partial: He wakes, and bellows “Escape!” That is loud.
      outlet:
        name: the weapons locker
        at: [Armoury passage, Van dock, Ballistics room, Locker room, Enquiry hall]
        text: A locked steel cupboard holds weapons that the public handed in. Someone has died with an arm through its slot.
        works: Each character can take a weapon, which is an ${Item}. The door’s alarm goes off as it opens, which is loud.
      barrier:
        name: the locked steel door
        text: A steel door has a spyhole and no handle. Someone on the other side whispers “Is it safe yet?”
        works: The sergeant’s longest key fits this lock.
        force: They can force its hatch, and reach through to the bolts among the hands beyond.
        beat:
          name: Protected witnesses
          who: all
          text: Witnesses were locked in here for their safety, and forgotten. They wear blankets over their heads. They put out the eyes of anyone who might have seen their faces.
          ways:
            - Cover your own head, and shuffle through ${check stealth standard 1}
            - Swear that you never saw a thing ${check charm standard 0}
          fail: Thumbs dig at your eyes. Your next roll is ${position bad}.
          partial: You glimpse a face, and its owner screams. That is loud.
        after: The witnesses have thrown off their blankets. They deal 1 ${Harm} to whoever goes through first.
      needs: {}
      meets:
        power: {does: wakes, text: "Power releases a hatch beside ${outlet}, and a dead armourer crawls out. He deals 1 ${Harm} to anyone who passes."}
        shutters: {does: jolts, text: "The lockdown arms a shotgun trap inside ${outlet}. It deals 1 ${Harm} to the next person who opens the door."}
      after: The sergeant has woken, and comes for his keys. He deals 1 ${Harm} to whoever carries them.
      person:
        at: outlet
        role: A farmer who handed in a shotgun the week before the end, and has walked forty miles to get it back.
        doing: Looking through the slot, with the receipt in one hand.
        wants: To have ${outlet} opened, and to take the shotgun.
        crossed: Tries to prise the locker open, and sets off its alarm. That draws ${horde}.
        offers: To cover the party, so that their rolls in one beat are ${position good}. The shots are loud.
        hides: The gun is for killing a neighbour.
        knows: That the sergeant who guards ${control} wakes if they clink, and for nothing else.
      log:
        - There is enough in the weapons locker to arm us all. The alarm on its door brought them down on us before we had loaded.
        - Open the weapons locker, grab one thing each, and run. Do not stay to choose. We stayed to choose.
    gas:
      name: Tear gas
      control:
        name: the tear gas valve
        at: [Armoury passage, Van dock, Ballistics room, Mock street]
        text: Grey drums feed a pipe that runs through the station. A lever points to CORRIDORS, and can be swung to TRAINING TENT.
        works: The gas stops hissing in the walls. Far off, ${outlet} swells with it.
        beat:
          name: The leaking lever
          who: team
          text: Gas squirts from the stiff lever. A dead instructor stands in the cloud, with tears still running. She holds people’s faces to the leak, to get them used to it.
          things: Swimming goggles, a carton of milk, a baton gun with two rounds, and a coil of rope.
          ways: ["${check aim standard 1}", "${check force standard 2}"]
          fail: You take it full in the face. Your next roll is ${position bad}.
          partial: You cannot stop coughing, which is loud.
      outlet:
        name: the gas training tent
        at: [Parade square, Target range, Mock street, Van dock, Armoury passage, Clean corridor]
        text: A rubber tent takes up most of this area. Two gas masks hang outside it, and one is full of blood.
        works: Gas fills this area, and hides the living, so ${horde} lose a move searching here. It deals 1 ${Harm} to anyone without a mask.
      barrier:
        name: the passage of tear gas
        text: White gas sinks from nozzles along the way. The walls are streaked with blood, at the height of a groping hand.
        works: The valve cuts off the gas to these nozzles, and the air clears.
        force: They can run through blind and choking.
        beat:
          name: The sit-in
          who: all
          text: People who came to demand help sit across the floor, with their arms linked. They died in the gas. They drag down anyone who steps over them, and never let go.
          ways:
            - Tell them that help has come ${check charm standard 1}
            - Drag the end one aside ${check force standard 1}
          fail: They pull you down among them, and ${horde} get a free move.
          partial: They start to chant as you leave, which is loud.
        after: The sitting dead have stood up, still linked. They deal 1 ${Harm} to whoever breaks through first.
      needs: {}
      meets:
        shutters: {does: pressurises, text: "A pinched pipe forces gas back into a spare drum at ${control}. Carried off and burst among ${horde}, it makes them lose a move."}
        steam: {does: spreads, text: "Pressure builds in ${outlet} until a seam bursts. The bang is loud, and ${horde} get a free move."}
        light: {does: whitens, text: "Floodlights turn the gas at ${outlet} solid white. Rolls to hide or slip past ${horde} there are ${position good}."}
        water: {does: washes, opens: true, text: "Water from ${other} sprays out of the gas nozzles, and rinses ${barrier} clear."}
      after: A gas pipe splits over the party’s heads. Their first roll in the chase is ${position bad}.
      person:
        at: elsewhere
        role: A cadet in a gas mask, who hides from the dead in clouds of tear gas. The mask’s filter is nearly spent.
        doing: Lifting the mask just enough to push in a biscuit.
        wants: To be walked to ${outlet}, where there is a spare mask.
        crossed: Goes alone, and is caught. The scream is loud.
        offers: A gas canister. Thrown at ${horde}, it makes them lose a move.
        knows: That tear gas does not hurt the dead, but hides the living from them.
      log:
        - Gas does not bother them at all. But I stood in the training tent with six of them, and not one could find me.
        - Nine of us hid in the gas tent, with two masks. They never found us. Two of us came out.
    light:
      control:
        name: the floodlight switches
        at: [Camera room, Front desk, Heating plant, Clean corridor, Incident hall]
        text: Orange leads run from a box of switches to every corner. The whole station was being lit as a murder scene.
        works: White lamps come on everywhere, and show bloody handprints on every wall. Far off, the beam of ${outlet} stabs out.
        beat:
          name: Do not disturb the scene
          text: The switches are inside a square of police tape. A dead constable guards it, and breaks any arm that crosses the tape. A body lies across the switches.
          things: A paper suit, a sign-in sheet, a telescopic pole, and a bag of yellow markers.
          ways: ["${check aim standard 0}", "${check wits standard 2}"]
          fail: He bends your arm backwards. Your next roll is ${position bad}.
          partial: The body sits up and screams, which is loud.
      outlet:
        name: the searchlight
        at: [Parade square, Enquiry hall, Incident hall, Line-up room, Target range]
        text: A helicopter’s lamp, as wide as a dustbin, has been bolted to a swivel stand.
        works: The dead attack whatever it points at. Aimed at a decoy, it makes ${horde} lose a move here. Whoever aims it cannot hide.
      barrier:
        name: the pitch-dark passage
        text: Every bulb along the way has been unscrewed. Dozens of people stand in the dark, and smash any lamp that is carried in.
        works: Floodlights come on along the passage, and the dead there turn to the wall to hide their faces.
        force: They can grope through in the dark, while razors slash at them.
        beat:
          name: The usual suspects
          who: all
          text: Dead thieves stand along both walls, hiding their faces. Their hands go on working behind their backs, with razors. They slash at every passing pocket.
          ways:
            - Watch the hands, and keep to the middle ${check wits standard 1}
            - Bark at them to spread their arms ${check charm standard 1}
          fail: A razor opens your thigh, and you leave a trail of blood.
          partial: A razor nicks your hand. Your next roll is ${position bad}.
        after: The thieves have smashed half the lamps. Their razors deal 1 ${Harm} to whoever goes through last.
      needs:
        power: They have no power, so the party must first work ${other}.
      alone: The lamps run from their own batteries.
      meets:
        gas: {does: ignites, text: "The hot lamp of ${outlet} gives off acid fumes. They deal 1 ${Harm} to whoever aims it."}
        alarm: {does: flashes, text: "The radio sets the lamps round ${outlet} flashing blue. The dead there stand aside, so rolls to run past ${horde} are ${position good}."}
        steam: {does: cracks, text: "Steam from a leaking pipe bursts the small lamps round ${outlet}. Falling glass deals 1 ${Harm} to the next person who passes."}
      after: The floodlights leave no shadow to hide in. The party’s first roll in the chase is ${position bad}.
      person:
        at: control
        role: A police photographer who was bitten three weeks ago, has not changed yet, and keeps to the dark.
        doing: Sitting with one sleeve pulled well down, and reciting an address.
        wants: A promise that the party will tell nobody about the bite.
        crossed: Expects to be killed, and runs off screaming. That is loud.
        offers: A camera flash. Set off at ${horde}, it makes them lose a move, once.
        hides: The skin round the bite has begun to turn grey.
        knows: That the dead attack whatever ${outlet} points at.
      log:
        - Pointed the searchlight at a coat stand, and they tore it to splinters. Then it slipped, and pointed at the inspector.
        - They go for whatever the searchlight shows them. Give them a dummy, and keep out of the beam.
    alarm:
      name: Radio
      tags: [grief]
      control:
        name: the dispatch radio
        at: [Radio room, Front desk, Squad room, Camera room, Vehicle gate, Locker room]
        text: A radio set runs from a car battery. Slow breathing comes from its speaker.
        works: Whatever is said here booms out of ${outlet}, far off. It works each time that someone speaks.
        beat:
          name: Say again
          text: A dead officer jams the channel, begging for backup, and must be got off the air. A dead clerk lies under the radio, and claws at whoever tries.
          things: Half the code card, a duty roster, a whistle, and a dial with no numbers.
          ways: ["${check charm standard 0}", "${check craft standard 1}"]
          fail: She tears your leg open, and you leave a trail of blood.
          partial: He screams through the speaker, which is loud.
      outlet:
        name: the heap of radios
        at: [Mess room, Lost property, Car pound, Search room, Enquiry hall, Armoury passage]
        text: Eighty police radios lie in a heap, all switched on. Someone is breathing on every channel.
        works: They all speak at once. Each call is loud here, and draws ${horde}. Anyone in this area when they arrive rolls ${position bad}.
      barrier:
        name: the line of dead constables
        text: Forty dead constables stand across the way, four deep, holding each other’s belts. Those who tried to pass are under their boots.
        works: The constables hear a call for help on the radios, and run off to join ${horde}.
        force: They can charge the line together, and burst through under the batons.
        beat:
          name: The last constable
          who: all
          text: One dead constable has been left to hold the line alone. He is still terrified, and still has a loaded pistol. He pulls the trigger at any sudden movement.
          ways:
            - Tell him gently that he is relieved ${check charm standard 2}
            - Knock the pistol out of his grip ${check aim standard 1}
          fail: The bullet grazes you, and the shot is loud.
          partial: He clubs your wrist with the pistol. Your next roll is ${position bad}.
        after: Some constables are back, and are linking arms again. They deal 1 ${Harm} to whoever goes through last.
      needs: {}
      meets:
        power: {does: overloads, text: "A power surge sets ${outlet} shrieking, and wakes the officer buried beneath. He deals 1 ${Harm} to anyone who passes."}
        light: {does: exposes, text: "Floodlights wake three dead officers who were slumped round ${outlet}. They deal 1 ${Harm} to anyone who passes."}
      after: Dead voices report the party’s position on every radio, so ${horde} get a free move.
      person:
        at: control
        role: A taxi driver who has talked by radio to one stranded patrol for months, and will not admit that they are dead.
        doing: Whispering “Help is on its way,” to nobody.
        wants: To say goodbye to the patrol over ${control}. The patrol answers “Received,” and never calls again.
        crossed: Seizes the microphone, and reports where the party is. That draws ${horde} to them.
        offers: The proper radio codes, which put one roll to talk to dead officers ${position good}.
        knows: That a call for help on the radio brings the dead to ${outlet}.
      log:
        - Piled all the spare radios in one place, and called for backup. Every one of them came. I went the other way.
        - They still answer “officer down”. They run to the heap of radios, and dig through it looking for him.
    water:
      control:
        name: the water main
        at: [Vehicle gate, Heating plant, Van dock, Parade square, Armoury passage]
        text: A red wheel stands on a pipe as thick as a waist. A car clamp has been jammed through its spokes.
        works: The pipe shudders with clean water. Far off, ${outlet} starts to hiss.
        beat:
          name: The clamp
          who: team
          text: A dead traffic warden guards the wheel, with another steel clamp. She screws it onto any leg that stays still, until the bone gives. Her last catch lies beside her.
          things: A book of tickets, a hacksaw, a parking permit, and a traffic cone.
          ways: ["${check speed standard 1}", "${check force standard 1}"]
          fail: She crushes your ankle. Your next roll to run is ${position bad}.
          partial: The clamp clangs onto the pipe, which is loud.
      outlet:
        name: the water cannon
        at: [Parade square, Enquiry hall, Booking corridor, Armoury passage, Incident hall]
        text: A steel nozzle from a riot truck is bolted to a stand. The wall opposite is dented in the shapes of people.
        works: Someone can hose ${horde} off their feet here, so that they lose a move. It kicks, and deals 1 ${Harm} to whoever steers.
      needs: {}
      meets:
        power: {does: drives, text: "Power reaches the booster pump of ${outlet}. Its first blast is hard enough to break bones, and thins ${horde}."}
        steam: {does: boils, text: "Steam gets into the water main, and ${outlet} runs boiling. Its scalding spray thins ${horde}, the next time that it hits them."}
      after: Burst pipes have turned the paperwork underfoot to slime. The party’s first roll to run is ${position bad}.
      person:
        at: elsewhere
        role: A student who lost an eye to the cannon on the last night, and came back to wreck it.
        doing: Carrying a pipe wrench, and tracing the water pipes by touch.
        wants: A promise not to use ${outlet} from now on, even on the dead. Some were friends.
        crossed: Follows the party, shouting those friends’ names. That is loud.
        offers: The pipe wrench, which is an ${Item}.
        knows: That ${outlet} can flatten a crowd, and breaks the wrists of whoever steers it.
      log:
        - Opened the main, and the cannon swept them off their feet. It broke both my wrists. They got up again.
        - We used the water cannon on the living, that last night. It works on them just as well now.
    steam:
      tags: [body-horror, fire]
      control:
        name: the steam valve
        at: [Heating plant, Garment room, Mess room, Search room, Van dock]
        text: Steam still comes from under the street. A wheel high on a pipe sends it to the radiators, or to a cleaning arch.
        works: The radiators groan and go cold. Far off, ${outlet} begins to roar.
        beat:
          name: Out of reach
          text: The wheel is high up, and turns by a chain. A dead officer is tangled in the chain, boiled by months of drips. He wraps his legs round anyone who comes beneath.
          things: A grappling hook in a labelled bag, a helmet, wobbly chairs, and a riot shield.
          ways: ["${check aim standard 1}", "${check speed standard 2}"]
          fail: The hot chain sears your neck. Your next roll is ${position bad}.
          partial: He crashes down with the chain, which is loud.
      outlet:
        name: the steam-cleaning arch
        at: [Van dock, Clean corridor, Parade square, Locker room, Enquiry hall]
        text: An arch of nozzles stands over a rubber mat. It was for cleaning anyone who had touched the bitten. Skin hangs from it.
        works: It scalds whatever steps on the mat. The dead queue to go through, so ${horde} lose a move here. The living take 1 ${Harm} edging past.
      barrier:
        name: the steam-filled passage
        text: Bullets have holed a heating pipe along the way. Thirty thin jets of steam cross it, over the body of someone who ran.
        works: The valve cuts off the steam to this pipe, and the jets die away.
        force: They can run through the jets, with coats over their heads.
        beat:
          name: The marksman
          who: all
          text: The dead officer who holed the pipe lies at the far end, behind his rifle. He was told to let nobody through. His fogged goggles are starting to clear.
          ways:
            - Reach him before he can see ${check speed standard 2}
            - Crawl along under the last of the mist ${check stealth standard 1}
          fail: His bullet grazes you, and the shot is loud.
          partial: His bullet rings off the pipe, and you flinch. Your next roll is ${position bad}.
        after: The marksman has reloaded. His shot deals 1 ${Harm} to whoever goes through last.
      needs: {}
      meets:
        gas: {does: laces, text: "Tear gas mixes with the steam at ${outlet}, and blinds the dead who pass through. Rolls against ${horde} there are ${position good}."}
        light: {does: projects, text: "Floodlights throw giant shadows on the fog at ${outlet}. Anyone who poses there can send ${horde} out by a doorway of the party’s choice."}
        water: {does: bursts, text: "A chilled pipe splits at ${control}. The jet deals 1 ${Harm} to anyone who crosses that area."}
      after: Leaking steam fills the station with fog, and ${horde} get a free move unseen.
      person:
        at: outlet
        role: A station cleaner with a fresh scratch, who is sure that the arch will wash out the infection.
        doing: Scrubbing at the scratch, and edging towards the arch.
        wants: To walk through the scalding arch, unless someone proves that the scratch is harmless. A close look does prove it.
        crossed: ${npc} scrubs the arm raw, and howls. That is loud.
        offers: A cleaner’s overall, which the dead ignore. The wearer’s next roll against ${horde} is ${position good}.
        knows: That the dead still line up to go through ${outlet}, one by one.
      log:
        - The cleaning arch runs hot enough to take the flesh off. They still line up for it, one by one. It gives you time to run.
        - Sent the steam to the arch. Watched my whole shift queue up and go through. They came out white, and kept coming.

  hordes:
    line:
      name: the Riot Squad
      text: A hundred and fifty dead officers in armour, who were ordered to clear the building. They knock people down with their shields, and go on clubbing long after the screams stop.
      sign: Batons knock on shields, slowly, all together. Something is being scraped along in front.
      quirk: They face only forwards. Each time that the party gets behind them, they lose a move in turning round.
      closing: Vans are pulling up outside. Boots hit the ground, hundreds of them, and batons start knocking on shields at every entrance.
      beat:
        name: Get back
        who: all
        text: The shields close in, streaked with the blood of the last people they met. Behind one visor, a young officer is crying, and pushing as hard as the rest.
        ways:
          - Find the gap that they will miss ${check wits standard 1}
          - Run up a shield, and over ${check speed standard 2}
        fail: A baton splits your scalp, and you leave a trail of blood.
        partial: A shield bruises your ribs. Your next roll is ${position bad}.
      chase:
        name: Snatch squad
        who: all
        text: The shields part, and the biggest officers come through at a sprint. Each has picked one face. They break the legs first, so that nobody runs twice.
        ways:
          - Swap coats, and vanish round a corner ${check stealth standard 1}
          - Throw something under their boots ${check aim standard 1}
        fail: They drag you back, and you fall one area behind the others.
        partial: A baton catches your elbow. Your next roll is ${position bad}.
    missing:
      name: the Missing
      tags: [body-horror]
      text: Hundreds of people who forgot who they were, and came here to ask. They have pulled off their own faces, which seemed wrong. They take other people’s, and try them on.
      sign: Paper rustles, and many wet voices ask “Is this me?”
      quirk: They stop to listen to names. Calling out a string of names, real or invented, makes them lose a move, but is loud.
      closing: Palms are slapping on every outer door. Thousands of voices out there are asking, very politely, whether anyone has seen them.
      beat:
        name: Do you know me?
        who: all
        text: They hold missing-person posters beside each character’s head, and compare. Some wear other people’s faces, tied on with string. Their nails feel along your jaw for an edge.
        ways:
          - Greet one warmly, by any name ${check charm standard 1}
          - Hold up a poster, and ask them first ${check stealth standard 1}
        fail: They start to peel your cheek. You leave a trail of blood.
        partial: One screams “That’s mine!” and claws. Your next roll is ${position bad}.
      chase:
        name: Wait for me
        who: all
        text: The party have the last good faces in the building. The dead come running in a storm of paper, begging not to be left like this.
        ways:
          - Slam a door on the reaching arms ${check force standard 1}
          - Keep ahead, and do not look round ${check speed standard 1}
        fail: They drag you down, and you fall one area behind the others.
        partial: Nails rake your scalp. Your next roll is ${position bad}.

  ways_out:
    court-tunnel:
      name: the courthouse tunnel
      tags: [execution]
      at: [Booking corridor, Armoury passage, Van dock, Enquiry hall]
      text: Steps lead to a tiled tunnel, which comes up in the courthouse across the road. Its gate has no keyhole or handle on the far side.
      needs:
        keys: The tunnel’s gate is locked, so they must first get ${other}.
        shutters: The tunnel’s gate is bolted by a motor, so they must first work ${other}.
      alone: The gate is held only by a twist of wire.
      beat:
        name: All rise
        who: all
        text: The tunnel comes up in a courtroom. A dead judge finds everyone guilty, and the jury carries out the sentence with its hands. Earlier defendants are heaped below the bench.
        ways:
          - Plead your case, briefly ${check charm standard 1}
          - Jump the rail, and run across the benches ${check speed standard 1}
        fail: The jury gets hold of you, and you barely reach the street.
        partial: An usher bruises your hand in the door as you leave.
    armoured-van:
      name: the armoured van
      at: [Car pound, Van dock, Parade square, Enquiry hall]
      text: A police van has crashed through the outer wall, and plugs the hole. Its cab is in the street, locked from inside. Its rear doors face the party.
      meets:
        power: {text: "Power from ${other} has started the van’s radio. The officers inside are listening, so the first person needs no roll."}
        water: {text: "A hose from ${other} can flush out half of the officers first, so rolls here are ${position good}."}
      beat:
        name: Still on standby
        who: all
        text: Eight dead officers sit knee to knee inside, waiting for an order. Their eyes follow every movement. The only way to the cab is over their laps.
        ways:
          - Climb across without touching a radio ${check stealth standard 1}
          - Shout “Go, go, go,” and stand aside ${check charm standard 2}
        fail: They all close on you, and you are dragged out through the cab.
        partial: One twists your ankle before you kick free.
    informers-door:
      name: the informers’ door
      at: [Lost property, Mock street, Darkroom, Locker room]
      text: The back of a cupboard opens on a secret passage to a laundry. The passage’s far door opens only from this side.
      meets:
        light: {text: "Floodlights worked from ${other} shine out through the door, and dazzle whoever waits. Rolls here are ${position good}."}
        steam: {text: "Steam from ${other} has filled the laundry with fog. The first person out needs no roll."}
      beat:
        name: The reception
        who: all
        text: Dead gangsters wait in the laundry with iron bars, to see who has been talking to the police. The last three people to come out lie among the washing.
        ways:
          - Bowl a laundry bag out first, in a hat ${check aim standard 1}
          - Come out behind the dryer, pushing it ${check force standard 1}
        fail: They beat you bloody before you get past them.
        partial: They have seen your face, and one follows you down the street.

  noise:
    early:
      - text: A radio clicks somewhere, and a voice reports a disturbance.
        effect: ${horde} get a free move.
      - text: A typewriter starts up somewhere. It stops whenever the party stops talking.
        effect: The party’s next roll is ${position bad}.
      - text: Police tape has been strung across the doorway behind them. It is still swinging.
        effect: Going back through that doorway is loud.
    middle:
      - text: A loudhailer tells them that the building is surrounded, and then just breathes.
        effect: Put the noise marker on the party’s area.
      - text: Doors are being kicked in, one after another. After each comes a short scream.
        effect: From now on, rolls to hide are ${position bad}.
      - text: A whistle blows, and others answer from every floor.
        effect: ${horde} go two areas towards the party.
      - text: Drawings of the party have gone up on the wall. The eyes have been scratched out.
        effect: From now on, rolls to talk to the dead are ${position bad}.
      - text: Chalk outlines have been drawn on the floor ahead, one for each character.
        effect: Stray dead deal 1 ${Harm} to whoever enters the next area first.
    last:
      - text: Every radio in the station says the same two words. “All units.”
        effect: Put the ${Throng|lower} marker on the party’s area, and play its beat.
      - text: A calm voice tells each character, by full name, that they need not say anything.
        effect: From now on, ${horde} ignore the noise marker, and go towards the party.

  papers:
    plan_title: Notice to visitors
    plan:
      - If the alarm sounds, stay where you are. We know where that is.
      - Doors lock behind you for your own protection.
      - You have the right to have someone told that you are here.
    log_kind: radio
    log_title: Station occurrence book
    log:
      - Ten past three. Man found behind the desk, in my uniform, writing in this book. Could give no account of himself.
      - All reports of missing persons are now closed. They are all in the building.

  ties:
    - ${pc} is on a missing-person poster. Ask whose telephone number is at the bottom. On the back, that person has drawn the way out.
    - ${pc} finds an old arrest photograph of ${pc.themself}, with a black eye. Ask what happened. ${pc.they remember} what is in each area of this zone.
    - ${pc} once came here to report something, and was not believed. Ask what. That officer is among ${horde}, and once holds them back, so that they lose a move.
    - A sealed bag has ${pc}’s name on it, and one ${Item} inside. Ask why the police kept it.
    - A dropped stab vest has a picture of ${pc} in its pocket. Ask whose it was. The vest stops 1 ${Harm}.
    - ${pc} understands the radio codes, and does not know why. Ask for a guess. Once, ${pc.they can} tell exactly where ${horde} are.
    - ${pc} finds a recorder holding ${pc.their} own voice. Playing it is loud, but brings back a whole day, and clears 1 ${Harm}. Ask which day.
    - Dead officers straighten up when ${pc} walks in. Ask why that frightens ${pc.them}. ${pc.their} first roll to command dead officers is ${position good}.
