School:
  zones:
    Old building:
      floor: Ground floor
      layout: corridor
      read:
        - The pupils were bussed away on the first day. Grown-ups’ coats hang from the low pegs, trailing on the floor.
        - Labels are taped to everything, in a teacher’s round hand. DOOR. WALL. FLOOR. Further on, the spelling starts to go.
      areas:
        Locker corridor:
        Front office:
        Head’s study:
        Cloakroom: {furniture: [racks, seats], text: "Coats hang so thickly that a person could stand among them. The benches are low enough to trip a crowd."}
        Detention room: {furniture: [desks], text: "The door has no handle on the inside. I MUST NOT FORGET covers the board, the walls and the ceiling."}
        Trophy lobby: {furniture: [cabinets, seats], text: "The polished shields reflect what is round each corner. The biggest cup would roll a long way, ringing."}
      complications:
        - A dead teacher steps out of a doorway, and asks someone where they are supposed to be.
        - Behind a shut door, thirty chairs scrape back as the class stands for a visitor.
        - Somebody has stuck a label on the last character’s back. It says FOOD.
    School grounds:
      floor: Ground floor
      layout: court
      read:
        - Windows look down from every side. In each, an adult stands with one hand up, waiting to be noticed.
        - Painted lines cross the tarmac, one for each class. Pairs of large shoes have been left along them, evenly spaced.
      areas:
        Playground: {role: main, outdoor: true, furniture: [seats, bins], text: "There is no cover but a wheeled goal. Its net would tangle a dozen people, if they ran into it."}
        Bike sheds:
        Greenhouse: {furniture: [plants, tables], text: "Named pots of beans have grown into one thicket. It hides anyone, and every pane is loose."}
        Caretaker’s hut: {furniture: [shelves, barrels], text: "Forty years of lost balls fill a tea chest. A line-painting trolley is full, and the dead follow lines."}
        Bus shelter: {outdoor: true, furniture: [seats, truck], text: "Railings fold a queue back on itself four times. The living can vault them, and the dead go round."}
        Cricket nets: {outdoor: true, furniture: [racks], text: "Long nets make lanes with only one end. An iron roller stands at the top of a slight slope."}
      complications:
        - A whistle blows. Everything dead in sight stands still, and turns to see who has not.
        - A window opens high up, and a desk is pushed out of it.
        - A skipping rope is turning by the wall, held by two dead dinner ladies. They shuffle closer.
    Sports centre:
      floor: Ground floor
      layout: hall
      read:
        - Rubber soles squeak somewhere ahead, ten steps and a turn, ten steps and a turn. Nobody is out of breath.
        - Team lists are pinned to the wall, headed STAYING and GOING. Every name has been moved across at least once.
      areas:
        Sports hall: {role: main, furniture: [seats, racks], text: "A canvas curtain can be run across the middle. The banked seats fold into the wall, with anything on them."}
        Players’ door: {role: entry, furniture: [racks], text: "Studded boots hang by their laces. They grip on anything soft, and clatter on everything else."}
        Gym:
        Sports store:
        Changing rooms: {furniture: [lockers, toilets], text: "The cubicle walls stop a foot above the tiles. A thin person could slide under the whole row."}
        Weights room: {furniture: [machines, racks], text: "A loaded bar rests on the lip of its stand. The medicine balls land with hardly a sound."}
      complications:
        - Two dead captains start picking sides, and both point at the same character.
        - A javelin comes over a partition, and stands quivering in the floor.
        - A dead runner thrusts a baton at someone. The rest of the race is behind him.
    Assembly wing:
      floor: Ground floor
      layout: nave
      read:
        - Someone is playing the school song with one finger. They stop at the same note, think, and begin again.
        - Gold names climb the walls. The newest list, in felt pen, is headed STILL KNOW WHO THEY ARE.
      areas:
        Assembly hall: {role: main, furniture: [desks, stage], text: "Folding desks stand in exact rows, a metre apart. One pushed over would take its whole row with it."}
        Canteen:
        Staff room:
        Backstage: {furniture: [racks, crates], text: "Painted scenery stands on wheels. One piece is a very good brick wall, just wider than a doorway."}
        Music room: {furniture: [seats, cabinets], text: "Egg boxes deaden the walls. A metronome would tick for ten minutes, wherever it was put down."}
        School kitchen: {furniture: [kitchen, shelves], text: "The pots are big enough to crouch in. A drum of cooking oil has a tap at the bottom."}
      complications:
        - The piano stops. The stool creaks, and the lid is closed very gently.
        - Applause breaks out behind a curtain, and heads turn to see who is coming on.
        - A tower of stacked chairs starts to lean, and somebody must hold it or run.
    Upper school:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - One man’s self-portraits are pegged along the wall, one for each day. The face loses a feature at a time.
        - Through the doors comes a drone of grown voices, saying the two times table. They keep sticking at four.
      areas:
        Top corridor: {role: main, furniture: [lockers, cabinets], text: "Arrows divide it into two lanes, which the dead obey. Each classroom door has a peephole and a wedge."}
        Science lab:
        Library:
        Art room: {furniture: [tables, shelves], text: "Life-size paper figures stand about, drying. With a coat on, one would pass for a person."}
        Language lab: {furniture: [desks, machines], text: "Each booth has a battery tape player. It will record ten seconds of anything, and repeat it."}
        Exam store: {role: inner, furniture: [shelves, cabinets], text: "The room has no windows, and a door like a safe. Sealed packets of paper would stack like bricks."}
      complications:
        - The chanting stops. A voice says that perhaps the people outside would like to give the answer.
        - A globe bounces out of a doorway, and away down the passage.
        - A dead teacher takes someone by the ear, and starts to walk.
    Workshops:
      floor: Basement
      level: -1
      layout: tunnels
      read:
        - Broken desks are piled along the walls. The names carved in them are fresh, and repeated many times over.
        - A notice says OUT OF BOUNDS. Under it is a row of slippers, left by those sent down here.
      areas:
        Desk store: {role: main, furniture: [desks, rubble], text: "Old desks are stacked to the roof, with one winding path between. Pulling any leg would close it."}
        Boiler house: {furniture: [tanks, pipes], text: "A heap of coke slides and crunches under any foot. The shovels are as long as a person."}
        Woodwork shop: {furniture: [tables, machines], text: "Each bench has a vice that would hold an arm. Thirty unfinished stools have one leg too short."}
        Pottery: {furniture: [shelves, barrels], text: "Bins of wet clay would stop a keyhole, a bell or a mouth. Shelves of pots tremble at each step."}
        Darkroom: {furniture: [counter, shelves], text: "The way in bends twice, and lets no light through. Anyone who knows the room has the advantage."}
      complications:
        - A saw starts up in the dark, slowly. Whatever it is cutting is not wood.
        - A desk lid lifts by an inch, deep in the pile, and stays like that.
        - Someone in the corner, wearing a paper hat, asks whether they may come out now.

  hazards:
    - name: Yard duty
      at: Playground
      who: all
      sign: A whistle peeps, and a lot of dragging feet stop together.
      text: A dead teacher stands with her back turned, and spins round without warning. The dead about her fall on anyone whom she sees moving.
      ways:
        - Creep forward, and freeze when she turns ${check stealth standard 1}
        - Bounce a ball off the far wall ${check aim standard 0}
      fail: You are dragged back to the wall, and must cross again alone.
      partial: She blows three long blasts at you, and writes something down.
    - name: Last one standing
      at: Sports hall
      who: all
      sign: Something hard smacks into a wall, and rolls back.
      text: Dead staff line both walls, playing dodgeball. The balls burst long ago, so they have fetched the iron shot.
      ways:
        - Zigzag across between throws ${check speed standard 2}
        - Hit the throwers first, so that they sit out ${check aim standard 1}
      fail: One catches your pack, and an ${Item} is smashed flat.
      partial: You are out, and they all point and hoot until you leave.
    - name: Silence in the hall
      at: Assembly hall
      who: all
      sign: One pair of shoes paces slowly up and down.
      text: A dead invigilator walks between the desks, with a steel ruler. He slashes at anyone who is out of their seat when he looks.
      ways:
        - Move up one desk each time that he passes ${check stealth standard 1}
        - Raise a hand, and ask to be excused ${check charm standard 0}
      fail: He takes an ${Item} from you as a forbidden aid, and snaps it.
      partial: He walks you to the door, and waits there for your return.
    - name: Keep left
      at: Top corridor
      who: all
      sign: Shoulders brush along both walls, in opposite directions.
      text: The dead are changing lessons, in two tight files that never arrive. Whoever goes against the arrows is crushed between them.
      ways:
        - Work out which file passes your door ${check wits standard 0}
        - Force a way up the middle ${check force standard 2}
      fail: You are swept into a classroom, and the door shuts behind you.
      partial: You are carried twice round, while the others wait in the open.
    - name: The bottom set
      at: Desk store
      who: all
      sign: Pencils are scratching, low down, on both sides.
      text: Those who failed the memory tests were sent here, and have crept in under the desks. They catch at passing legs, and beg for the answers.
      ways:
        - Whisper any answer, as if you were sure ${check charm standard 1}
        - Go over the top of the pile ${check speed standard 1}
      fail: You are pulled under, and the pile comes down across the path.
      partial: One copies everything that you do, and follows you to the next area.
    - name: The life class
      at: Art room
      sign: Wet paper tears, and is smoothed down.
      text: A dead art teacher blocks the way with a bucket of paste. She covers any face in strips of newspaper, and leaves no holes.
      things: A plaster head, a jar of marbles, an easel, and a tin of powder paint.
      ways:
        - ${check wits standard 1}
        - ${check force standard 1}
      fail: Your eyes are pasted shut, and you walk into a rack of jars.
      partial: She keeps a cast of your face, and shows it to the other dead.
    - name: Clean plates
      at: School kitchen
      sign: A ladle scrapes round and round an empty pan.
      text: A dead cook fills the aisle, serving grey slop with broken glass in it. Nobody gets past her until their plate is empty.
      things: A stack of plates, a slop bin, a deep apron pocket, and a serving trolley.
      ways:
        - ${check stealth standard 1}
        - ${check charm standard 2}
      fail: She holds your nose, and comes at you with the spoon.
      partial: She bangs the pan, and calls that there are seconds.

  systems:
    power:
      name: Turbine
      control:
        name: the turbine brake
        at: [Greenhouse, Science lab, Woodwork shop, Trophy lobby]
        text: A prize-winning project is mounted on a board, with a cable going up to a windmill. The label says PLEASE DO TOUCH.
        works: Blades start to swish, high overhead. A cardboard needle climbs to WHOLE SCHOOL, and the sockets are live.
        beat:
          name: Show your working
          text: The wires have been pulled out, and the diagram is a quiz with the answers torn off. A wrong guess is live.
          things: Crocodile clips, a potato with two nails in it, a small bulb, and rubber plimsolls.
          ways: ["${check wits standard 1}", "${check speed standard 2}"]
          fail: Your arm locks, and a buzzer announces that you are wrong.
          partial: It works, but only while an ${Item} of yours is bridging the gap.
      outlet:
        name: the floor polisher
        at: [Locker corridor, Assembly hall, Sports hall, Top corridor, Canteen]
        text: This huge machine has its trigger taped down. A very long flex leads to the wall.
        works: It careers round the area, and deals 1 ${Harm} to anyone crossing. ${horde} lose a move here, falling over it.
      barrier:
        name: the safeguarding door
        text: A smooth steel door has a camera at face height. A sign says that ALL ADULTS MUST BE ACCOMPANIED.
        works: It buzzes, and opens to any face at all.
        force: Its frame can be chiselled out of the wall. That takes two moves, and is loud.
        beat:
          name: The governors
          who: all
          text: A party of dead visitors has been waiting beyond it for a guide. They close round each newcomer, and pull in different directions.
          ways:
            - Begin the tour, and leave them at a display ${check charm standard 1}
            - Slip out of your coat, and away ${check speed standard 1}
          fail: They inspect you thoroughly, and keep an ${Item} as a sample of work.
          partial: One tags along, asking questions in a carrying voice.
        after: The camera now prefers dead faces. The party must hold one up to it, or wait a move.
      needs: {}
      meets:
        flood: {does: wets, text: "Water from ${other-outlet} spreads under ${outlet}, which skates off to the end of its flex. It now roams the adjoining areas too."}
        light: {does: dims, text: "While ${other} is on, there is too little current for ${outlet}. It stops dead, and starts again when the lamps go out."}
        steam: {does: melts, text: "Heat from ${other-outlet} softens the old floor wax. ${outlet} buffs it to glass, and nothing can cross that area except by crawling."}
      after: Every classroom screen is playing the same lesson, at full volume. The party can talk only by signs.
      person:
        at: control
        role: A physics teacher who remembers every formula, and has lost the names of all ${npc.their} pupils.
        doing: Reading the signatures on the project, over and over.
        wants: To have ${control} let off, so that a laptop will show one class photograph.
        offers: To explain any one machine, which makes the roll at it ${position good}.
        knows: That the cleaner left ${outlet} switched on, and how far its flex reaches.
      log:
        - Year Nine’s windmill really does run the school. It also runs whatever Mrs Okafor did not unplug.
        - The polisher got out again. It had three of them down before it reached the end of its lead.
    light:
      name: Spotlight
      control:
        name: the lighting board
        at: [Backstage, Front office, Language lab, Darkroom]
        text: The drama club’s board has been wired to half the school. Its sliders are marked DAWN, STORM and HEAVEN.
        works: Stage lamps thud on, one after another. A small joystick steers ${outlet}.
        beat:
          name: The prompter
          text: A dead drama teacher guards the board, hissing lines. She claws at anyone who touches it before their cue.
          things: A marked script, a cardboard crown, a black cloak, and a bag of sweets.
          ways: ["${check charm standard 1}", "${check stealth standard 1}"]
          fail: She shrieks that you have ruined it, and rakes your hand.
          partial: The lamps come on, but she will kill them after three moves.
      outlet:
        name: the follow spot
        at: [Assembly hall, Playground, Sports hall, Top corridor, Desk store]
        text: A lamp like a cannon is bolted up high. A taped cross marks where it points.
        works: It throws a white circle. ${horde} sit and watch anyone who stands in it, for one move or until that person stops performing.
      barrier:
        name: the blackout
        text: Black drapes line the way, layer upon layer, and smother any lamp. Behind them, many people are whispering their lines.
        works: Light floods in, and the whisperers shrink into the folds.
        force: In the dark, hands dress each person for a part. Everyone loses an ${Item}, and comes out in a costume.
        beat:
          name: Waiting in the wings
          who: all
          text: The dead of the staff pantomime stand behind the drapes, in paper masks. They seize anyone who brushes the cloth, and push them on.
          ways:
            - Follow the tape marks on the floor ${check wits standard 0}
            - Tear down the drapes on top of them ${check force standard 1}
          fail: You are spun round and shoved, and come out where you went in.
          partial: A string of sleigh bells has been tied to your pack.
        after: The lamps have reached STORM. The way is seen only in flashes, and the masks are nearer in each.
      needs:
        power: Its lamps are cold until ${other} is let off.
      alone: It runs from car batteries, which last for four moves.
      meets:
        steam: {does: fogs, text: "Vapour from ${other-outlet} drifts through the beam of ${outlet}. Anyone in it throws a giant shadow, and ${horde} attack that instead."}
        air: {does: accompanies, text: "With music from ${other-outlet}, it is a proper show. ${horde} watch ${outlet} for two moves, even if the circle is empty."}
        alarm: {does: ends, text: "When ${other-outlet} rings, the show is over. Anyone watching ${outlet} rushes the performer."}
      after: Lamps swing round to follow the party from area to area. Whoever is in front cannot hide.
      person:
        at: elsewhere
        role: A school secretary who has learned every part in the play, by listening through a wall.
        doing: Doing both sides of a quarrel, in a whisper.
        wants: To stand in ${outlet} just once, whatever is in the audience.
        offers: A speech that holds ${horde} for three moves, if someone then rescues ${npc.them}.
        knows: That the dead sit for anyone who is lit, and rise at the first pause.
      log:
        - Put the spot on Mr Lindqvist and they all sat down, good as gold. Then he dried.
        - Whoever rewired the stage lamps through the corridors, see me. It is clever, and I am not pleased.
    alarm:
      name: Bell
      control:
        name: the master clock
        at: [Front office, Caretaker’s hut, Library, Boiler house]
        text: A pendulum hangs still in a tall case. Brass pins round the dial mark the end of every lesson.
        works: It ticks. Whoever sets the pins chooses whether ${outlet} rings now, or in one, two or three moves.
        beat:
          name: Five to four
          text: Its weight has run down into a deep slot, and must be fished up. A slip drops it on the hand below.
          things: A window pole, a skipping rope, a horseshoe magnet, and a box of spare pins.
          ways: ["${check aim standard 0}", "${check force standard 1}"]
          fail: The weight falls, and the case booms like a drum.
          partial: It goes, but it gains. The bell will ring one move early.
      outlet:
        name: the lesson bell
        at: [Playground, Locker corridor, Canteen, Changing rooms, Top corridor]
        text: A big red dome is fixed to the wall. The sock that muffled it has rotted.
        works: It is loud. ${horde} come here and line up in pairs, which takes them a move to undo.
      barrier:
        name: the double lesson
        text: Fifty dead adults sit cross-legged across the way, knee to knee. All are watching a clock that has been drawn on the wall.
        works: They scramble up, and pour away towards the bell.
        force: The party can sit down and shuffle through. It takes two moves, and anyone who speaks takes 1 ${Harm}.
        beat:
          name: The bell is for me
          who: all
          text: Their teacher has not dismissed anybody. He bars the way with a board compass, and puts a question to each person who tries to pass.
          ways:
            - Give him the answer on the wall behind him ${check wits standard 1}
            - Flick something at the back of his head ${check aim standard 1}
          fail: He keeps you behind, with the point through your sleeve, until the others return.
          partial: He takes an ${Item}, which you may have back at the end of term.
        after: The next class is filing in and sitting down. After one more beat, the way will be full again.
      needs:
        keys: The key to its case is on ${other}.
      alone: The glass of its case is already broken.
      meets:
        light: {does: warns, text: "Once ${other} is on, a red cue lamp glows in every area, one move before ${outlet} rings."}
        lift: {does: jogs, text: "Each trip of ${other-outlet} shakes the pendulum. Any ring that is waiting comes at once."}
        air: {does: overrules, text: "While ${other-outlet} sounds, the dead think that it is assembly. They ignore ${outlet} until the music stops."}
      after: The clock has reached home time. After the next beat, ${horde} go two areas towards the way out.
      person:
        at: elsewhere
        role: A deputy head who has stayed alive by knowing the timetable, and always being where no class is.
        doing: Checking a pocket watch against a chart of coloured squares.
        wants: To keep ${control} stopped, since one ring would change every room.
        offers: The chart, which shows the next area that ${horde} will enter.
        knows: That the pins can delay a ring, and that only ${outlet} is still wired.
      log:
        - They still line up for the bell. Nicely, too. I wish that the real ones had.
        - Set the pins and walked away, which is the only way to do it. The clock gains, so walk fast.
    keys:
      control:
        name: the caretaker’s belt
        at: [Caretaker’s hut, Boiler house, Changing rooms, Cloakroom]
        text: It hangs from a high bracket, heavy with keys. The caretaker climbed up there to be safe, and is still wearing it.
        works: The keys come down. Any ordinary door can now be locked, which holds ${horde} for one move and ruins the door.
        beat:
          name: Out of reach
          who: team
          text: He kicks at anyone who climbs, and roars at trespassers. The belt has a quick-release buckle, about the size of a coin.
          things: Tennis balls, a mop, a stepladder, and a form for reporting a blocked toilet.
          ways: ["${check aim standard 1}", "${check charm standard 1}"]
          fail: His boot finds your jaw, and he shouts that he knows your parents.
          partial: The belt slips to his ankles, and he starts to climb down.
      outlet:
        name: the confiscation box
        at: [Detention room, Library, Bus shelter, Music room, Weights room]
        text: A padlocked steel trunk is bolted down. It is labelled RETURNED WHEN YOU CAN BE TRUSTED.
        works: It holds ninety telephones, and three still work. Each can be left to ring one move later, which is loud.
      barrier:
        name: the prefects’ gate
        text: A folding lattice is locked across the way. A card says SENIORS ONLY, and the bars have been chewed.
        works: It folds back with a squeak.
        force: The lattice can be stretched with a bench as a lever. Each person takes 1 ${Harm} as it snaps back.
        beat:
          name: The old boys
          who: all
          text: Grey-haired dead in tiny blazers line the way, back for a reunion. New faces must run between them, and be hit with knotted ties.
          ways:
            - Put your head down, and run ${check speed standard 1}
            - Greet one by a nickname, as an old friend ${check charm standard 1}
          fail: You are upended, and your pockets are shaken out over the floor.
          partial: They strike up the school song, and follow you to the next door.
        after: The old boys have knotted the lattice shut. Cutting through takes a move, unless someone has a blade.
      needs: {}
      meets:
        alarm: {does: wakes, text: "When ${other-outlet} rings, so do any telephones still in ${outlet}. ${horde} go to whichever sound is nearer."}
        power: {does: charges, text: "A charging lead runs into ${outlet}. Once ${other} is let off, a dozen telephones work, and one rings by itself."}
        flood: {does: summons, text: "A spill at ${other-outlet} brings the caretaker down with his mop. While he works there, ${control} can be taken with no roll."}
      after: The caretaker is locking up with his spares. One door on the party’s route takes a move to unlock.
      person:
        at: outlet
        role: A father whose daughter left on the buses. Her telephone was taken from her that morning.
        doing: Trying paper clips in the padlock, one after another.
        wants: To open ${outlet}, and keep every working telephone until hers is found.
        offers: To hold any one door shut for as long as it takes.
        knows: Where ${control} is, and that its wearer cannot ignore a mess.
      log:
        - Mr Dacosta will not come down, and will not hand over his keys. He did twitch when I spilled my tea.
        - Something in the confiscation box goes off every morning at seven. They all go and stand round it.
    air:
      name: Organ
      control:
        name: the organ blower
        at: [Music room, Boiler house, Cloakroom, Weights room]
        text: A leather bellows as big as a bed fills one corner. Its wind trunk has been patched with exercise books.
        works: It heaves like a chest. Air is dragged in from all over the school, and leaves by ${outlet}.
        beat:
          name: The split seam
          who: team
          text: The leather has torn, and must be closed while the frame rises and falls. The frame would break an arm.
          things: A stapler, a pot of glue, gym mats, and a box of hymn books.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: The frame comes down on you, with a groan heard all over the school.
          partial: It holds, as long as an ${Item} stays stuffed in the hole.
      outlet:
        name: the great pipe
        at: [Assembly hall, Trophy lobby, Library, Sports hall, Desk store]
        text: One towering organ pipe has a mouth like a letterbox. Its valve is stuck open.
        works: It hums, and carries any word spoken at ${control}. Singing there is loud here, and nowhere else.
      barrier:
        name: the chalk cloud
        text: The dead have beaten board dusters together here for months. The air is solid white, and dries the throat at once.
        works: The cloud streams away, and shows the way through.
        force: Whoever goes through takes 1 ${Harm}, and coughs loudly in the next area.
        beat:
          name: The board monitors
          who: all
          text: White figures stand along the walls, still clapping their wooden dusters. They rub out anything with a mark on it, and a face counts.
          ways:
            - Scribble on the wall, to draw them aside ${check wits standard 1}
            - Keep below their arms, along the skirting ${check stealth standard 1}
          fail: Two dusters meet on your ears, and you hear nothing in the next beat.
          partial: They wipe your map, and any notes that you carry.
        after: The clapping has raised the cloud to chest height. Whatever is crawling under it cannot be seen.
      needs:
        power: Its motor is still until ${other} is let off.
      alone: It is pumped by hand, and runs on for one move.
      meets:
        steam: {does: sharpens, text: "Steam from ${other-outlet} gets into the wind trunk. ${outlet} screams like a kettle, which is loud until one of them is stopped."}
        light: {does: dries, text: "The lamps of ${other} dry out the old wood. ${outlet} splits after two moves, and falls across one doorway there."}
        flood: {does: gargles, text: "Water from ${other-outlet} gets into ${outlet}. Any voice sent through it sounds dead, and ${horde} will obey one simple order."}
      after: Every pipe in the organ has stuck, and the chord shakes the floor. No other noise can draw ${horde} away.
      person:
        at: outlet
        role: A choir leader who has been talking through the pipe to a friend at the other end, for weeks.
        doing: Listening at the pipe’s mouth, with closed eyes.
        wants: To keep ${control} still, since the draught would cover the friend’s voice.
        offers: To teach a hymn that makes the dead stand still until its end, once.
        hides: ${npc.they have} been doing both voices.
        knows: That a sound made at the blower comes out here.
      log:
        - Will staff please not gossip beside the organ blower. It was heard at the other end, by the person concerned.
        - Ran the blower, and every loose worksheet in the school set off down the corridor.
    flood:
      name: Drain
      tags: [drowning]
      control:
        name: the pool drain
        at: [Changing rooms, Boiler house, Greenhouse, School kitchen]
        text: A blue wheel stands over a tiled pit of green water. The swimming pool has been leaking through the school for months.
        works: A long swallowing noise starts under the floor. All the stray water is on its way to ${outlet}.
        beat:
          name: Fetch the brick
          text: The wheel’s locking pin lies at the bottom of the pit. A dead swimming teacher stands on the edge, and pushes heads back under with a pole.
          things: A rubber brick, a pair of knotted pyjamas, cork floats, and a whistle.
          ways: ["${check speed standard 2}", "${check charm standard 1}"]
          fail: The pole holds you down until you thrash, and the splashing carries.
          partial: You come up with the pin, and without an ${Item}.
      outlet:
        name: the blocked gully
        at: [Playground, Desk store, Canteen, Cloakroom, Gym]
        text: An iron drain is choked with crisp packets. A green tidemark rings this area, at waist height.
        works: Water wells up to the waist, and stinks of chlorine. Waders lose their scent, and ${horde} wait one move before entering.
      barrier:
        name: the deep end
        text: The way goes down into green water, right up to the lintel. A lane rope leads in, and is being tugged.
        works: The water slides away, and leaves the rope lying in slime.
        force: The party can pull themselves along the rope, underwater. Each takes 1 ${Harm}, and all paper is ruined.
        beat:
          name: The life-savers
          who: all
          text: An evening class in life-saving drowned here. They take each passer-by under the chin, and tow them backwards to the deepest puddle.
          ways:
            - Break the hold, and keep going ${check force standard 1}
            - Throw them the practice dummy ${check aim standard 0}
          fail: You are laid flat, and they take turns to lean on your chest.
          partial: One blows a whistle, and points at you until you are gone.
        after: The pool is still leaking, and the lane rope is afloat again. The last person through must swim.
      needs: {}
      meets:
        power: {does: charges, text: "Once ${other} is let off, a sunken socket makes the water at ${outlet} live. Wading costs 2 ${Harm}, and ${horde} are stuck there, twitching."}
        steam: {does: warms, text: "Pipes from ${other} heat the water at ${outlet}. The chlorine rises, and anyone who stays there for a beat is ${position bad}."}
        lift: {does: plunges, text: "Each trip of ${other-outlet} forces water along the drains. ${outlet} spouts, and knocks down everyone in that area."}
      after: Every drain is bringing up green water. The party’s wet tracks lead ${horde} straight to any hiding place.
      person:
        at: outlet
        role: A geography teacher who has chalked a map of every safe road in the county on the ground here.
        doing: Shading a hill, and blowing away the dust.
        wants: Two moves to copy the map, before anybody opens ${control}.
        offers: One road from the map, which will get the party home unseen.
        knows: That the water will come up at ${outlet}, and that the dead dislike the smell.
      log:
        - The pool drain does not go to the sewer. We found out where it does go during prize day.
        - They wait at the edge of any water for a good minute. I think that they are waiting for the whistle.
    steam:
      name: Heating
      control:
        name: the heating valve
        at: [Boiler house, School kitchen, Science lab, Caretaker’s hut]
        text: The school is heated from a hot spring, and nobody knows how to stop it. This wheel only chooses where.
        works: The pipes hammer, room by room, as the heat sets off towards ${outlet}.
        beat:
          name: Not until November
          text: The bursar has wired the wheel in place, and sealed the wire with lead. It is too hot to hold, and spits at the joint.
          things: Oven gloves, a hockey stick, a pair of compasses, and a wet towel.
          ways: ["${check craft standard 0}", "${check force standard 2}"]
          fail: The joint spits down your collar, and the pipes ring from end to end.
          partial: It turns, and jams. The heat cannot be sent back.
      outlet:
        name: the big radiator
        at: [Cloakroom, Detention room, Art room, Gym, Pottery]
        text: It has forty iron ribs, and a cracked end. Rows of gloves are drying on it.
        works: Warm fog fills the area. ${horde} stop for one move to warm their hands, and their next beat deals 1 more ${Harm}.
      barrier:
        name: the burst pipe
        text: A jet of steam crosses the way at chest height. It has stripped the paint, and cooked a noticeboard to pulp.
        works: The jet sinks to a dribble.
        force: Behind a table top, each person takes 1 ${Harm}. Without one, it is 2.
        beat:
          name: The warm spot
          who: all
          text: The dead have huddled along the pipe all winter, and are swollen with heat. They press towards the next warmest thing, which is the party.
          ways:
            - Toss a hot coat or brick among them ${check aim standard 1}
            - Get past before they unstick themselves ${check speed standard 1}
          fail: They hug you, scalding hot, until you wriggle out of your pack.
          partial: One holds your hand, and must be led to the next door.
        after: The pipe spits each time that it knocks. Anyone who crosses without waiting a move takes 1 ${Harm}.
      needs: {}
      meets:
        flood: {does: quenches, opens: true, text: "Opening ${other} sends cold water over the heating main. ${barrier} dies away, but so does ${outlet}."}
        air: {does: draws, text: "The draught from ${other} pulls the fog from ${outlet} along behind the party. It hides them in the next two areas."}
        light: {does: whitens, text: "With ${other} on, the fog at ${outlet} is a blank glare. Anyone who enters, living or dead, leaves by a random door."}
      after: Every pane in the school has misted over. The party cannot see into any area before entering.
      person:
        at: elsewhere
        role: A supply teacher who came for one day, in a thin jacket, and has been cold ever since.
        doing: Stuffing ${npc.their} sleeves with marked homework.
        wants: To have the heat sent to ${outlet}, and to be left sitting against it.
        offers: A staff lanyard, which makes one dead teacher step aside.
        knows: That the dead go to warmth, and are faster once they have had some.
      log:
        - The heating has two settings, the wrong room and the other wrong room.
        - Do not let them get to the radiator. Cold, they can barely do stairs.
    lift:
      name: Hoist
      control:
        name: the hoist rope
        at: [Backstage, Woodwork shop, Library, Gym]
        text: A thick rope is made fast to a cleat, and hums with strain. It was rigged to move pianos between floors.
        works: The rope runs. A platform can now be sent up or down, and ${outlet} always goes the other way.
        beat:
          name: Take the strain
          who: team
          text: The knot will not loosen until the weight is off it. A dead tug-of-war team sits nearby, and will pull on any rope if told to.
          things: A loudhailer, a block and tackle, a ribbon, and a bag of rosin.
          ways: ["${check force standard 1}", "${check charm standard 1}"]
          fail: The rope takes you up to the ceiling, and drops you.
          partial: It frays as it runs, and will bear only one person at a time.
      outlet:
        name: the hanging piano
        at: [Assembly hall, Trophy lobby, Desk store, Sports hall, Top corridor]
        text: An upright piano dangles from a pulley, as a counterweight. It turns slowly, with its lid open.
        works: On every other trip it lands, with a loud chord. That deals 2 ${Harm} to anyone below, or scatters ${horde} for a move.
      barrier:
        name: the piano hoist
        text: The stairs have been sawn away. A wooden platform hangs in the well, out of reach of either floor.
        works: The platform creaks to a stop at the party’s feet.
        force: A ladder can be lashed together from desks. It takes two moves, and falls loudly after the last person.
        beat:
          name: Late for class
          who: all
          text: The dead have not noticed that the stairs are gone. They hurry off the top landing with their books, and drop onto the platform.
          ways:
            - Roll each one off as it lands ${check force standard 1}
            - Watch the landing, and step aside in time ${check wits standard 1}
          fail: One lands on you, and an ${Item} goes over the side.
          partial: One clings underneath, and gets off where you do.
        after: The platform is heaped with fallen dead. It will not move until they have been cleared, which takes a move.
      needs:
        keys: Its cover needs a key from ${other}.
      alone: Nothing guards it but a notice about fingers.
      meets:
        alarm: {does: times, text: "The rope can be tied to the striker of ${other}. ${outlet} then drops at the moment that ${other-outlet} rings."}
        flood: {does: swells, text: "Damp from ${other-outlet} swells the rope. It sticks halfway on each trip for one move, with ${outlet} swinging at head height."}
        power: {does: snags, text: "The flex of ${other-outlet} has wound round the rope. While that runs, ${outlet} goes up and down by itself."}
      after: The piano is loose, and rolling. In the next beat, it deals 1 ${Harm} to the lowest roller.
      person:
        at: outlet
        role: A piano tuner who has been living on top of the piano, where nothing can reach.
        doing: Lowering a mug on a string, to catch a drip.
        wants: To have ${control} left alone, or eased down very gently.
        offers: A coil of piano wire, which would trip the whole front of ${horde}.
        hides: There was room up there for two.
        knows: That the piano is the counterweight, and lands hard.
      log:
        - What goes up is paid for by the piano. Look up before you stand anywhere.
        - Used the hoist twice. The second time ended on a chord of F, and we had company all afternoon.

  hordes:
    parents:
      name: the Parents
      text: Three hundred mothers and fathers, holding small coats. They came at home time, after the buses had left, and will take anybody now.
      sign: Car keys jingle, and a great many different names are being called.
      quirk: They stop for one move to admire any drawing. Then they tear it up between them.
      closing: It is home time again. More parents have arrived, and are pressed against every gate and door.
      beat:
        name: There you are
        who: all
        text: Each character is claimed by several at once. They force grown arms into tiny sleeves, and keep pushing.
        ways:
          - Say that you have forgotten your bag ${check charm standard 1}
          - Wriggle out while they argue over you ${check stealth standard 1}
        fail: You are marched one area away by the wrist, before you break loose.
        partial: One has your scarf, and your name. She will call it from now on.
      chase:
        name: Come here this minute
        who: all
        text: They have been frightened for months, and now they are angry. They count to three, all together, and then they run.
        ways:
          - Be round the corner before three ${check speed standard 1}
          - Topple the furniture behind you ${check force standard 1}
        fail: You are caught, and held so tightly that an ${Item} breaks.
        partial: You gain a few steps, but take a different door from the others.
    candidates:
      name: the Candidates
      text: The adults who sheltered here, and sat a memory test every morning. They carry sharp pencils, and want to see what is in other people’s heads.
      sign: Paper rustles, and a crowd mutters “I know this one.”
      quirk: Asked a clear question, they all stop to think for one move. The same subject never works twice.
      closing: Those who failed were put outside. They want another try, and are queuing at every way in.
      beat:
        name: Question one
        who: all
        text: They ask each character who they are, and where they live. They crowd in to copy any answer, and dig for the rest with their pencils.
        ways:
          - Reel off a long, false life story ${check wits standard 1}
          - Throw a sheaf of paper over their heads ${check aim standard 1}
        fail: They take an ${Item}, and you cannot remember where you got it.
        partial: They all repeat your answer, loudly, as their own.
      chase:
        name: Five minutes left
        who: all
        text: Somebody has said that time is nearly up. They come over the desks on all fours, sobbing, with their pencils in their fists.
        ways:
          - Order them to put their pencils down ${check charm standard 2}
          - Duck into a doorway, and let them pass ${check stealth standard 1}
        fail: You are pinned and written on, until the others pull you out.
        partial: A pencil is stuck in your calf, and you fall to the back.

  ways_out:
    minibus:
      name: the school minibus
      at: [Bus shelter, Woodwork shop, Players’ door, Backstage]
      text: It stands behind garage doors that are barred from within, facing downhill. The seats are full of packed lunches.
      needs:
        keys: Its steering is locked, and the key is on ${other}.
      alone: Its engine is dead, but it will roll if pushed.
      meets:
        alarm: {text: "Once ${other-outlet} has rung, ${crowd 1} of the dead are aboard, ready for the trip."}
      beat:
        name: The crossing patrol
        who: all
        text: A dead man in a yellow coat steps out, and holds up his sign. While the bus slows, the dead file across and climb in at the windows.
        ways:
          - Knock the sign out of his hand ${check aim standard 1}
          - Wind up the windows, arms and all ${check force standard 1}
        fail: One gets its shoulders in, and leaves with an ${Item}.
        partial: The horn jams, and sounds all the way home.
    smokers-gap:
      name: the truants’ gap
      at: [Greenhouse, Changing rooms, Pottery, School kitchen]
      text: A loose panel swings outwards, and springs shut behind. Generations have signed the back of it.
      meets:
        light: {text: "With ${other} on, a lamp shines straight down on the panel. Leaving unseen is ${position bad}."}
        steam: {text: "Vapour from ${other-outlet} leaks out here, and hides the lane. Everyone leaves ${position good}."}
      beat:
        name: The attendance officer
        who: all
        text: He has always known about the gap, and is waiting just outside it. He takes each collar as it comes through, and throws its owner back.
        ways:
          - Burst out while his hands are full ${check speed standard 1}
          - Hand him a note from your mother ${check craft standard 0}
        fail: You land back inside, at the feet of the dead, and must go again.
        partial: He keeps your coat, with an ${Item} in the pocket.
    drill-door:
      name: the drill door
      at: [Gym, Cloakroom, Canteen, Darkroom]
      text: A green door with a push bar opens onto the playing field. It is meant only for drills, and is blank outside.
      needs:
        alarm: It unlatches when ${other-outlet} rings, and stays unlatched.
        power: Its latch is electric, and is dead until ${other} is let off.
      alone: Its bar has rusted, and needs a run at it.
      beat:
        name: The register
        who: all
        text: The dead stand in rows on the grass, while the head calls the roll. They turn on anybody who is left over at the end.
        ways:
          - Answer brightly to someone else’s name ${check charm standard 1}
          - Slip from row to row, towards the hedge ${check stealth standard 1}
        fail: Your row closes in, and you fight clear without an ${Item}.
        partial: You are marked present, and they will come looking for you tomorrow.

  noise:
    early:
      - text: Somewhere a tired voice says that it can wait all day.
        effect: ${horde} miss one move, then go three areas.
      - text: Faces rise into the little window of every door in sight.
        effect: The next attempt to hide is ${position bad}.
      - text: One of the dead runs off, calling that it is going to tell.
        effect: Put the coin where the party is.
    middle:
      - text: Desk lids start to bang, in one room and then in all of them.
        effect: There is no warning before the next meeting with ${horde}.
      - text: A ruler is being dragged along the wall, nearer and nearer.
        effect: Move ${horde} two areas towards the party.
      - text: The dead are putting the chairs up, and stacking them in the doorways.
        effect: Going back now takes an extra move, or is loud.
      - text: Each character’s name has appeared on the nearest board, with a tick beside it.
        effect: The next failed roll deals 1 more ${Harm}.
      - text: Monitors are sent out in pairs, to find who is making that noise.
        effect: ${crowd 1} of the dead wait at the nearest control.
    last:
      - text: A voice says that nobody is leaving until whoever did it owns up.
        effect: ${horde} go towards the party in every move, or follow whoever steps forward alone.
      - text: The whole school starts the leaving song, and remembers every word.
        effect: ${horde} arrive at the party after each beat, from the nearest door.

  papers:
    plan_title: Welcome, new starters
    plan:
      - Keep to the left, and do not run, whatever is behind you.
      - If you are lost, stand still. Somebody will come and get you.
      - Never leave with a stranger, even one who knows your name.
    log_title: Staff room message book
    log:
      - The buses got through, and all the children are safe. Please read this out each morning, as people forget.
      - Scored four out of ten today. Have asked Miss Rahman to check my marking, but cannot think who she is.

  ties:
    - ${pc} is in the back row of a class photograph, with an arm round somebody. Ask who. ${pc.they know} the quickest way to any one area.
    - ${pc}’s initials are carved here, above an arrow. Ask what ${pc.they were} hiding. It is still there, and counts as an ${Item}.
    - A dead teacher stops, and says that ${pc} always had promise. Ask in what. ${pc.their} next roll at that is ${position good}.
    - ${pc} finds a memory test with ${pc.their} name on it. Ask which answer was wrong. One of the dead still takes ${pc.them} for a friend.
    - ${pc} has a voice that stops a room, and does not know why. Ask who heard it. It halts ${horde} for one move, once.
    - ${pc} spent a year of lunchtimes hiding here. Ask from whom. The place is in this area, and still fits one person.
    - A permission slip on the floor bears ${pc}’s signature. Ask whose it was. It is stamped ON THE BUS, and reading that clears 1 ${Harm}.
    - ${pc} was expelled from this school. Ask what for. The same trick will work one control from an adjoining area.
