School:
  arrival:
    - The children were bussed away months ago, but every classroom is full. Grown men and women sit at the little desks. As you watch, they all turn to the windows.
    - Empty cars are queued at the school gates. A banner says ALL CHILDREN SAFELY EVACUATED. It has been clawed to ribbons by people who could no longer read.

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
        Cloakroom: {furniture: [coat-rails, benches], text: "Coats hang so thickly that a person could stand among them. The benches are low enough to trip a crowd."}
        Detention room: {furniture: [desks], text: "The door has no handle on the inside. I MUST NOT FORGET covers the board, the walls and the ceiling.", tags: [captivity]}
        Trophy lobby: {furniture: [display-cases, benches], text: "The polished shields reflect what is round each corner. The biggest cup would roll a long way, ringing."}
      complications:
        - A dead teacher grips someone by the neck, and asks why they are out of class. Breaking free is loud.
        - Behind a wall, thirty chairs scrape back. The dead have heard a visitor, and are coming to look.
        - One of the dead sticks a label on someone’s back, and calls the others. The label says FOOD.
    School grounds:
      floor: Ground floor
      layout: court
      read:
        - Windows look down from every side. In each, an adult stands with one hand up, waiting to be noticed.
        - Painted lines cross the tarmac, one for each class. Pairs of large shoes have been left along them, evenly spaced.
      areas:
        Playground: {role: main, outdoor: true, furniture: [court, goal, benches], text: "There is no cover but a wheeled goal. Its net would tangle a dozen people, if they ran into it."}
        Bike sheds:
        Greenhouse: {furniture: [garden-beds, plants], front: glass, text: "Bean plants have grown into a thicket that would hide anyone. Every pane of glass is loose."}
        Caretaker’s hut: {furniture: [workbench, trolleys, crates], text: "Forty years of lost balls fill a tea chest. A trolley paints white lines, and the dead follow any line."}
        Bus shelter: {outdoor: true, furniture: [queue, benches], text: "Queue railings zigzag across the way. The living can vault them, and the dead go round."}
        Cricket nets: {outdoor: true, furniture: [nets, roller], text: "Long nets make dead-end lanes. An iron roller stands at the top of a slight slope."}
      complications:
        - A whistle blows. Everything dead in sight stands still, and turns to see who has not.
        - The dead push a desk out of a high window, straight above the party.
        - Two dead dinner ladies shuffle closer, turning a skipping rope. Whoever does not jump it is thrown down, for 1 ${Harm}.
    Sports centre:
      floor: Ground floor
      layout: hall
      read:
        - {text: "Rubber soles squeak somewhere ahead, ten steps and a turn, ten steps and a turn. The runner’s feet have worn through the shoes.", tags: [body-horror]}
        - Team lists are pinned to the wall, headed STAYING and GOING. Every name has been moved across at least once.
      areas:
        Sports hall: {role: main, furniture: [court, seats], text: "A canvas curtain can be run across the middle. The tiered seats fold into the wall, crushing anything on them."}
        Players’ door: {role: entry, furniture: [benches, lockers], text: "Studded boots hang by their laces. They grip on anything soft, and clatter on everything else."}
        Gym:
        Sports store:
        Changing rooms: {furniture: [cubicles, benches], text: "The cubicle walls stop a foot above the tiles. A thin person could slide under the whole row."}
        Weights room: {furniture: [weights, mats], text: "A loaded bar rests on the lip of its stand. The medicine balls land with hardly a sound."}
      complications:
        - Two dead team captains pick the same character, and pull an arm each, for 1 ${Harm}.
        - A dead athlete throws a javelin, which pins someone’s pack to the floor. Wrenching it out is loud.
        - {text: "A dead runner thrusts a forearm at someone, like a baton. More runners are close behind him.", tags: [body-horror]}
    Assembly wing:
      floor: Ground floor
      layout: nave
      read:
        - Someone is playing the school song with one finger. They stop at the same note, sob, and begin again.
        - Gold names climb the walls. The newest list, in felt pen, is headed STILL KNOW WHO THEY ARE.
      areas:
        Assembly hall: {role: main, furniture: [desks, stage], text: "Folding desks stand in exact rows, a metre apart. One pushed over would take its whole row with it."}
        Canteen:
        Staff room:
        Backstage: {furniture: [screens, trunks], text: "Painted scenery stands on wheels. One piece is a very good brick wall, just wider than a doorway."}
        Music room: {furniture: [piano, seats], text: "Egg boxes deaden the walls. A metronome will go on ticking wherever it is put down."}
        School kitchen: {furniture: [kitchen, vats], text: "The pots are big enough to crouch in. A drum of cooking oil has a tap at the bottom."}
      complications:
        - The piano stops. The dead pianist closes the lid very gently, and comes to see who is talking.
        - The dead start to applaud behind a curtain, with wet, broken hands. That is loud.
        - A tower of stacked chairs starts to lean. Unless somebody holds it, the crash is loud.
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
        Art room: {furniture: [dummies, workbench], text: "Life-size paper figures stand about, drying. With a coat on, one would pass for a person."}
        Language lab: {furniture: [desks, machines], text: "Each booth has a battery tape player. It will record a few words, and repeat them endlessly."}
        Exam store: {role: inner, furniture: [shelves, cabinets], text: "The room has no windows, and a door like a safe. Sealed packets of paper would stack like bricks."}
      complications:
        - The chanting stops. A dead voice says that the people outside must come in and give the answer.
        - A dead man crawls up with a test paper, begging to be told his name. Unless someone answers, his wail is loud.
        - A dead teacher takes someone by the ear, and walks off. Pulling free deals 1 ${Harm}.
    Workshops:
      floor: Basement
      level: -1
      layout: tunnels
      read:
        - Broken desks are piled along the walls. The names carved in them are fresh, and repeated many times over.
        - A notice says OUT OF BOUNDS. Adults who failed a memory test were sent down here. Their slippers are in a row.
      areas:
        Desk store: {role: main, furniture: [desks], text: "Old desks are stacked to the roof, with one winding path between. Pulling any leg would close it."}
        Boiler house: {furniture: [boiler, heap], text: "A heap of coke slides and crunches under any foot. The shovels are as long as a person."}
        Woodwork shop: {furniture: [workbench, lathes], text: "Each bench has a vice that would hold an arm. Thirty unfinished stools have one leg too short."}
        Pottery: {furniture: [shelves, vats], text: "Bins of wet clay would stop a keyhole, a bell or a mouth. Shelves of pots tremble at each step."}
        Darkroom: {furniture: [sinks, shelves], text: "The way in bends twice, and lets no light through. Anyone who keeps still in here cannot be seen."}
      complications:
        - {text: "A dead woodwork teacher is sawing through his own wrist. He looks up for fresh timber.", tags: [body-horror]}
        - {text: "A desk lid lifts beside someone’s face. One of the dead has been folded up inside.", tags: [body-horror, confinement]}
        - A dead man in a paper hat asks whether he may leave the corner now. He does not wait for an answer.

  hazards:
    - name: Yard duty
      at: Playground
      who: all
      sign: A whistle peeps, and a lot of dragging feet stop together.
      text: A dead teacher stands with her back turned, and spins round without warning. The dead about her tear at anyone whom she sees moving.
      ways:
        - Creep forward, and freeze when she turns ${check stealth standard 1}
        - Bounce a ball off the far wall ${check aim standard 0}
      fail: You are dragged to the wall, and left one area behind the others.
      partial: She blows three long blasts at you, which is loud.
    - name: Last one standing
      at: Sports hall
      who: all
      sign: Something hard smacks into a wall, and rolls back.
      text: Dead staff line both walls, playing dodgeball with iron shot-put balls. The players who were hit are still crawling towards the bench.
      ways:
        - Zigzag across between throws ${check speed standard 2}
        - Hit the throwers first, so that they sit out ${check aim standard 1}
      fail: One smashes into your knee. Your next roll is ${position bad}.
      partial: They all point at you and howl, which is loud.
    - name: Silence in the hall
      tags: [body-horror]
      at: Assembly hall
      who: all
      sign: One pair of shoes paces slowly up and down.
      text: A dead examiner walks between the desks, with a sharpened steel ruler. He slashes anyone who is out of their seat. Those still seated have no fingers.
      ways:
        - Move up one desk each time that he passes ${check stealth standard 1}
        - Raise a hand, and ask to be excused ${check charm standard 0}
      fail: He lays your hand open, and you leave a trail of blood.
      partial: He raps the desk and shouts at you, which is loud.
    - name: Keep left
      at: Top corridor
      who: all
      sign: Shoulders brush along both walls, in opposite directions.
      text: The dead are changing lessons, in two tight files that never arrive. Whoever goes against the arrows is crushed between them.
      ways:
        - Work out which file passes your door ${check wits standard 0}
        - Force a way up the middle ${check force standard 2}
      fail: You are swept away, and left one area behind the others.
      partial: You are ground along the lockers, which is loud.
    - name: The bottom set
      at: Desk store
      who: all
      sign: Pencils are scratching, low down, on both sides.
      text: Dead adults who failed a memory test lie under the desks. They catch at passing legs, and beg for the answers.
      ways:
        - Whisper any answer, as if you were sure ${check charm standard 1}
        - Go over the top of the pile ${check speed standard 1}
      fail: You are pulled under, and falling desks block the doorway behind you.
      partial: One shrieks your answer to all the others, which is loud.
    - name: The life class
      tags: [confinement]
      at: Art room
      sign: Wet paper tears, and is smoothed down.
      text: A dead art teacher blocks the way with a bucket of paste. She covers faces in wet newspaper, and leaves no air holes. Her last model is still twitching.
      things: A plaster head, a jar of marbles, an easel, and a tin of powder paint.
      ways:
        - ${check wits standard 1}
        - ${check force standard 1}
      fail: Your nose and eyes are pasted shut. Your next roll is ${position bad}.
      partial: You knock over an easel, which is loud.
    - name: Clean plates
      tags: [body-horror]
      at: School kitchen
      sign: A ladle scrapes round and round an empty pan.
      text: A dead cook fills the aisle, serving grey slop with broken glass in it. Nobody gets past her until their plate is empty.
      things: A stack of plates, a slop bin, a deep apron pocket, and a serving trolley.
      ways:
        - ${check stealth standard 1}
        - ${check charm standard 2}
      fail: She forces a spoonful in. Your next roll is ${position bad}.
      partial: She bangs the pan to call the others, which is loud.

  systems:
    power:
      name: Windmill
      control:
        name: the windmill switchboard
        at: [Greenhouse, Science lab, Woodwork shop, Trophy lobby]
        text: A pupils’ science project connects a real windmill to the school’s wiring. Its wires have been pulled out.
        works: The windmill powers the whole school. They hear a motor start to whine, in the direction of ${outlet}.
        beat:
          name: Show your working
          text: The wires must go back in the right holes, and a wrong one gives a shock. A dead teacher who guessed wrong is still jerking on the end of one.
          things: Crocodile clips, a potato with two nails in it, a small bulb, and rubber plimsolls.
          ways: ["${check wits standard 1}", "${check speed standard 2}"]
          fail: The shock throws you down. Getting up gives ${horde} a free move.
          partial: Your fingers go numb. Your next roll is ${position bad}.
      outlet:
        name: the floor polisher
        at: [Locker corridor, Assembly hall, Sports hall, Top corridor, Canteen]
        text: This huge machine is plugged in, with its trigger taped down. A dead cleaner lies tangled in its flex.
        works: It spins wildly round the area. ${horde} lose a move whenever they enter. The living must roll to dodge it, or take 1 ${Harm}.
      barrier:
        name: the electric security door
        text: A smooth steel door has a camera at face height. A sign says that ALL ADULTS MUST BE ACCOMPANIED.
        works: The door’s lock has power again, and buzzes open for any face.
        force: They can chisel the door frame out of the wall.
        beat:
          name: The inspectors
          who: all
          text: Dead school inspectors have waited behind the door for months. They close round each newcomer, and grip the face hard, to inspect it.
          ways:
            - Begin the tour, and leave them at a display ${check charm standard 1}
            - Slip out of your coat, and away ${check speed standard 1}
          fail: They hold you down for inspection. ${horde} get a free move.
          partial: One follows you, shouting questions. That is loud.
        after: The inspectors have gathered in the doorway. Whoever goes first takes 1 ${Harm}.
      needs: {}
      meets:
        flood: {does: wets, text: "Water creeps up a cable duct to ${outlet}, which spits sparks. Anyone who enters that area takes 1 ${Harm}."}
        steam: {does: melts, text: "Hot pipes melt the floor wax, and ${outlet} buffs it like ice. Herding ${horde} onto it traps them."}
      after: Every classroom screen starts the same lesson, and hides the sound of pursuit. ${horde} get a free move.
      person:
        at: control
        role: A physics teacher who remembers every formula, and has lost the names of all ${npc.their} pupils.
        doing: Reading the signatures on the project, over and over.
        wants: To have ${control} worked, so that a laptop will show one class photograph.
        crossed: ${npc} tries the wires alone, and is thrown down screaming. That is loud.
        offers: To explain any one machine, which makes the roll at it ${position good}.
        knows: That power will start ${outlet}, which knocks down anything that comes near it.
      log:
        - The windmill really does run the school. It also starts the floor polisher, which killed the cleaner.
        - Led them past the floor polisher while it was running. It had six down at once. Go wide yourself.
    light:
      name: Spotlight
      control:
        name: the lighting board
        at: [Backstage, Front office, Language lab, Assembly hall]
        text: The drama club’s board has been wired to half the school. Its sliders are marked DAWN, STORM and HEAVEN.
        works: Stage lamps thud on all over the school. They see a hard white glare in the direction of ${outlet}.
        beat:
          name: The prompter
          text: A dead drama teacher guards the board, hissing lines from a play. She claws anyone who touches it before she gives the cue.
          things: A marked script, a cardboard crown, a black cloak, and a bag of sweets.
          ways: ["${check charm standard 1}", "${check stealth standard 1}"]
          fail: She claws your face, and shrieks. ${horde} get a free move.
          partial: She rakes your hand. Your next roll is ${position bad}.
      outlet:
        name: the big spotlight
        at: [Assembly hall, Playground, Sports hall, Top corridor, Desk store]
        text: A lamp like a cannon is bolted up high. A taped cross marks where it points.
        works: If someone performs in the beam, ${horde} sit to watch, and lose a move. The performer must then roll to get away, or take 1 ${Harm}.
      barrier:
        name: the pitch-dark passage
        text: Black drapes line the way, layer upon layer, and smother any lamp. Behind them, many people are whispering their lines.
        works: The lighting board turns on lamps along this passage, and the dead shrink back behind the drapes.
        force: They can feel their way through in the dark, while unseen hands tear at them.
        beat:
          name: Waiting in the wings
          who: all
          text: Dead actors in paper masks stand behind the drapes. They drag in anyone who brushes the cloth, and beat them for missing a cue.
          ways:
            - Follow the tape marks on the floor ${check wits standard 0}
            - Tear down the drapes on top of them ${check force standard 1}
          fail: They wind you in the drapes, and kick. Your next roll is ${position bad}.
          partial: You pull a curtain rail down, which is loud.
        after: The lamps flicker, and the masked dead step out in each moment of darkness. Whoever is last takes 1 ${Harm}.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It runs from a stack of car batteries.
      meets:
        air: {does: accompanies, text: "Organ music carries to ${outlet}, so the dead take it for a show. ${horde} now lose a move there with nobody performing."}
        alarm: {does: flashes, text: "A side lamp on ${outlet} bursts. The bang is loud, and the glass deals 1 ${Harm} to anyone there."}
      after: A stage lamp swings round and follows the party. Their first roll to hide is ${position bad}.
      person:
        at: elsewhere
        role: A school secretary who was to star in the staff play, and now remembers little but the lines.
        doing: Rehearsing one speech, in a whisper.
        wants: To give one speech under ${outlet}, before the lines are forgotten too.
        crossed: ${npc} gives the speech in the dark, and the dead come. That is loud.
        offers: To take a character’s place as performer or bait, once, so that nobody has to roll.
        knows: That the dead sit to watch anyone under ${outlet}, and attack at the first pause.
      log:
        - Put the spotlight on the drama teacher and they all sat down, good as gold. Then he forgot his next line.
        - They will watch anyone who stands in the big light and keeps talking. Plan how you will get off before you go on.
    alarm:
      name: the bell clock
      control:
        name: the master clock
        at: [Front office, Caretaker’s hut, Library, Boiler house]
        text: This tall clock rings the lesson bell. Its pendulum hangs still, beside a button marked RING NOW.
        works: The clock ticks. Each time that someone presses its button, they hear ${outlet} ring in the distance.
        beat:
          name: Five to four
          text: The clock’s weight has dropped to the bottom of its case, and must be fished up. A dead timekeeper crouches behind the case, and grabs through it.
          things: A window pole, a skipping rope, a horseshoe magnet, and a box of spare pins.
          ways: ["${check aim standard 0}", "${check force standard 1}"]
          fail: He pulls your arm in, and the case booms. That is loud.
          partial: The weight crushes your fingers. Your next roll is ${position bad}.
      outlet:
        name: the lesson bell
        at: [Playground, Locker corridor, Canteen, Changing rooms, Top corridor]
        text: A big red dome is fixed to the wall. The sock that muffled it has rotted.
        works: Each ring is loud here, and draws ${horde}. They line up beneath it, filling this area, and lose a move.
      barrier:
        name: the seated crowd of dead
        text: Fifty dead adults sit cross-legged across the way, knee to knee. All are watching a clock that has been drawn on the wall.
        works: The bell ends their lesson, so they scramble up and pour away.
        force: They can wade through the seated dead, who claw at every leg.
        beat:
          name: The bell is for me
          who: all
          text: The dead teacher has stayed behind, with a long steel compass. He asks each person a question, and drives the point into those who get it wrong.
          ways:
            - Give him the answer on the wall behind him ${check wits standard 1}
            - Flick something at the back of his head ${check aim standard 1}
          fail: He pins you to the wall. You are left one area behind.
          partial: He roars at you to stand still, which is loud.
        after: Another dead class is sitting down across the way. Picking through them gives ${horde} a free move.
      needs: {}
      meets:
        light: {does: dazzles, text: "A stage lamp flashes at ${outlet} with every ring. It blinds ${horde}, so the party can pass them there with no roll."}
        keys: {does: times, text: "A key on ${other} opens the timer of ${control}. The party can set one ring, to sound at any later moment that they choose."}
        lift: {does: tethers, text: "The bell wire now sags within reach all over the school. The party can ring ${outlet} from any area."}
      after: The clock strikes home time, and all the dead start to run. ${horde} get a free move.
      person:
        at: elsewhere
        role: A deputy head who has stayed alive by knowing the timetable, and always being where no class is.
        doing: Checking a pocket watch against a timetable.
        wants: A warning before each ring of ${outlet}, since the dead change rooms when it rings.
        crossed: ${npc} is caught when the dead change rooms, and is next seen among ${horde}.
        offers: A timetable of where the dead go. Once, the party uses it to avoid a beat with ${horde}.
        knows: That ${control} rings only ${outlet}, and that the dead line up under it.
      log:
        - They still line up under the bell, in pairs, holding hands. None of them looked round as I went by.
        - Rang the lesson bell to clear the way. It works every time. Make sure that none of ours is standing near it.
    keys:
      control:
        name: the caretaker’s key ring
        at: [Caretaker’s hut, Boiler house, Changing rooms, Cloakroom]
        text: A dead caretaker dangles from a bracket, where his belt snagged as he climbed to safety. He wears a ring of keys.
        works: The party has the keys. A red one is labelled with directions to ${outlet}.
        beat:
          name: Out of reach
          who: team
          text: The caretaker kicks anyone in reach with steel-capped boots. His keys hang from a clip that a knock would open.
          things: Tennis balls, a mop, a stepladder, and a form for reporting a blocked toilet.
          ways: ["${check aim standard 1}", "${check charm standard 1}"]
          fail: His boot finds your jaw, and he roars. That is loud.
          partial: His boot clips your shoulder. Your next roll is ${position bad}.
      outlet:
        name: the confiscated phone trunk
        at: [Detention room, Library, Staff room, Music room, Weights room]
        text: A padlocked steel trunk is labelled CONFISCATED PHONES. Something inside buzzes weakly.
        works: One phone still works. Left in any area, it plays a mother’s last message at a moment that the party chooses. That is loud, and draws ${horde}.
      barrier:
        name: the locked folding gate
        text: A folding lattice is locked across the way. A card says SENIORS ONLY, and the bars have been chewed.
        works: One of the caretaker’s keys fits the gate, which folds back.
        force: They can lever the lattice apart with a bench, and squeeze through before it snaps back.
        beat:
          name: The old boys
          who: all
          text: Grey-haired dead in old school blazers line the way. They make every new face run between them, and whip it with ties knotted round padlocks.
          ways:
            - Put your head down, and run ${check speed standard 1}
            - Greet one by a nickname, as an old friend ${check charm standard 1}
          fail: They beat you to your knees. ${horde} get a free move.
          partial: They bellow the school song after you, which is loud.
        after: The dead in blazers have knotted the gate half shut. They whip whoever is last through, for 1 ${Harm}.
      needs: {}
      meets:
        alarm: {does: wakes, text: "Every phone in ${outlet} sounds its alarm at once. That is loud, and draws ${horde}."}
        lift: {does: releases, text: "The hoist rope rips a panel off the wall beside ${outlet}. A dead prefect steps out, and deals 1 ${Harm} to anyone who passes."}
      after: The caretaker has torn free, and comes for his keys. He deals 1 ${Harm} to whoever carries them.
      person:
        at: outlet
        role: A parent whose daughter left safely on the buses. A teacher had confiscated her phone that morning.
        doing: Trying paper clips in the padlock, one after another.
        wants: To open ${outlet}, and hear the last message on her phone. It says where the buses went.
        crossed: ${npc} hammers on the trunk with a brick. That is loud.
        offers: To hold one door shut against ${horde}, once, so that they lose a move.
        knows: Where ${control} is, and that the dead run to any ringing phone.
      log:
        - One of the confiscated phones still has some charge. Leave it somewhere with the sound up, and be somewhere else.
        - A phone in the trunk played “Mummy’s on her way” last night. Every one of them came, and stood round it, moaning.
    air:
      name: Organ
      control:
        name: the organ bellows
        at: [Music room, Boiler house, Backstage, Assembly hall, Desk store]
        text: A leather bellows as big as a bed feeds the school organ. It sucks its air through vents all over the building.
        works: The bellows heave like a chest, and air rushes into every vent. They hear a low hum from ${outlet}.
        beat:
          name: The split seam
          who: team
          text: The leather has torn, and must be patched while the heavy frame rises and falls. The dead organist lies inside, and grabs through the tear.
          things: A stapler, a pot of glue, gym mats, and a box of hymn books.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: The frame comes down on you with a groan, which is loud.
          partial: He drags your arm in to the shoulder. Your next roll is ${position bad}.
      outlet:
        name: the giant organ pipe
        at: [Assembly hall, Trophy lobby, Library, Sports hall, Top corridor]
        text: One towering organ pipe has a mouth like a letterbox. Its valve is stuck open.
        works: Any shout at ${control} is loud here instead, and draws ${horde}. To keep calling them, someone must stay behind at the bellows.
      barrier:
        name: the chalk-filled passage
        text: The dead have beaten board dusters together here for months. The air is solid white, and dries the throat at once.
        works: The bellows suck the chalk away through a vent, and the air clears.
        force: They can grope through the cloud with cloth over their mouths, choking.
        beat:
          name: The board monitors
          who: all
          text: White figures line the walls, holding dusters worn down to the wood. They scrub hard at anything with marks on it, including faces.
          ways:
            - Scribble on the wall, to draw them aside ${check wits standard 1}
            - Keep below their arms, along the skirting ${check stealth standard 1}
          fail: They fill your eyes with chalk, and ${horde} get a free move.
          partial: You are caked in chalk, and leave a white trail.
        after: The chalk has risen to waist height, and the dead crawl under it. Whoever leads takes 1 ${Harm}.
      needs:
        power: Its motor has no power, so they must first work ${other}.
      alone: A heavy weight drives it, like a clock.
      meets:
        light: {does: wakes, text: "Stage lamps warm ${outlet}, and a dead chorister slides out of its mouth. She deals 1 ${Harm} to anyone who passes."}
        steam: {does: scalds, text: "Steam is sucked through the vents into ${outlet}. Anyone there can tip the pipe over ${horde}, once, which scalds and thins them."}
        flood: {does: gargles, text: "Water in ${outlet} makes any voice sound dead. Once, the party can order ${horde} through it to stay, which traps them."}
      after: The organ sticks on one huge chord, so nobody can shout a warning. The party’s next roll together is ${position bad}.
      person:
        at: outlet
        role: A choir leader who talks through the organ pipe to a friend, somewhere else in the school.
        doing: Listening at the pipe’s mouth, with closed eyes.
        wants: Someone to listen at ${outlet}, and agree that the friend is answering.
        crossed: ${npc} screams the friend’s name, Marguerite, into the pipe. That is loud.
        offers: To teach a hymn. Sung once, it makes ${horde} stand still, so that they lose a move.
        hides: There is no friend. ${npc.they have} been doing both voices.
        knows: That any shout at ${control} comes out at ${outlet}.
      log:
        - Whatever is said beside the organ bellows comes out of the big pipe. We called them away with it for three nights.
        - Shouted into the bellows, and they all went to the big pipe. I could hear them through it, trying to climb in.
    flood:
      name: Drain
      tags: [drowning]
      control:
        name: the pool drain wheel
        at: [Changing rooms, Boiler house, Greenhouse, School kitchen]
        text: A blue wheel stands over a tiled pit of green water. The swimming pool has been leaking through the school for months.
        works: The leaked water starts to drain from the whole school. They hear it gurgling under the floor towards ${outlet}.
        beat:
          name: Fetch the brick
          text: The wheel’s handle lies at the bottom of the pit. A dead swimming teacher stands on the edge, and holds heads under with a pole until the bubbles stop.
          things: A rubber brick, a pair of knotted pyjamas, cork floats, and a whistle.
          ways: ["${check speed standard 2}", "${check charm standard 1}"]
          fail: The pole holds you down, and an ${Item} sinks.
          partial: You get the handle, but her whistle is loud.
      outlet:
        name: the overflowing drain
        at: [Playground, Desk store, Canteen, Cloakroom, Gym]
        text: An iron drain is choked with crisp packets. A green tidemark rings this area, at waist height.
        works: Water fills the area to the waist. ${horde} lose a move whenever they enter it. Anyone who wades here leaves a wet trail.
      barrier:
        name: the flooded passage
        text: A dip in the way is full of green water, up to the ceiling. A lane rope leads in, and is being tugged.
        works: The wheel opens the pool’s drains, and the water in this passage runs away.
        force: They can pull themselves along the rope underwater, past whatever is tugging it.
        beat:
          name: The life-savers
          who: all
          text: A life-saving class drowned here. They drag each passer-by into the deepest puddle, and hold on.
          ways:
            - Break the hold, and keep going ${check force standard 1}
            - Throw them the practice dummy ${check aim standard 0}
          fail: They hold your face in the water. ${horde} get a free move.
          partial: One blows a whistle at you, which is loud.
        after: The passage is knee deep again, and the drowned lie under the surface. Whoever is last takes 1 ${Harm}.
      needs: {}
      meets:
        power: {does: charges, text: "A wall switch can now electrify the water round ${outlet}. The first shock thins ${horde}, if they are in it."}
        air: {does: sucks, text: "The bellows suck a drowned swimmer up through ${outlet}. He lies under the water, and deals 1 ${Harm} to anyone who wades."}
        lift: {does: cracks, text: "The hoist’s pulleys shake the pipes, and ${outlet} spouts violently. That is loud, and deals 1 ${Harm} to anyone there."}
      after: Every drain brings up green slime. The party’s first roll to run is ${position bad}.
      person:
        at: outlet
        role: A geography teacher who is chalking a map of the county’s safe roads on a wall here, from a failing memory.
        doing: Shading a hill, and blowing away the dust.
        wants: Help copying the map, before damp spoils it. Copying it gives ${horde} a free move.
        crossed: ${npc} shouts the road names after them, which is loud.
        offers: A sketch of the school’s blind corners. One roll of the party’s choice to hide or creep is ${position good} for everyone.
        knows: That the water will come up at ${outlet}, and that the dead are slow to enter water.
      log:
        - The pool does not drain to the sewer. It all comes up at the blocked drain, waist deep. They wade slowly.
        - They stop at the edge of any water, waiting for a whistle. That is how I got away. The others were slower.
    steam:
      tags: [fire]
      name: Heating
      control:
        name: the heating valve
        at: [Boiler house, School kitchen, Science lab, Caretaker’s hut]
        text: The school is heated from a hot spring, which cannot be turned off. This wheel chooses which pipe the steam goes down.
        works: The steam changes pipes. They hear hammering move from room to room, towards ${outlet}.
        beat:
          name: Not until November
          text: The wheel is wired in place, and spits steam. The rim is hot enough to blister a bare hand.
          things: Oven gloves, a hockey stick, a pair of compasses, and a wet towel.
          ways: ["${check craft standard 0}", "${check force standard 2}"]
          fail: Steam goes down your collar, and you scream. That is loud.
          partial: Your hands blister. Your next roll is ${position bad}.
      outlet:
        name: the big radiator
        at: [Cloakroom, Detention room, Art room, Gym, Pottery]
        text: It has forty iron ribs, and a cracked end. Rows of gloves are drying on it.
        works: It gets very hot. If led here, ${horde} stop to warm their hands, and lose a move. Their next beat then deals 1 more ${Harm}.
      barrier:
        name: the jet of steam
        text: Steam blasts across the way from a burst pipe, at chest height. It has stripped the paint, and cooked someone who tried to pass.
        works: The valve sends the steam down another pipe, so the jet dies away.
        force: They can run through the jet behind a table top.
        beat:
          name: The warm spot
          who: all
          text: The dead have huddled along the hot pipe all winter. As it cools, they turn to hug the party for warmth.
          ways:
            - Toss a hot coat or brick among them ${check aim standard 1}
            - Get past before they unstick themselves ${check speed standard 1}
          fail: They hold you, scalding hot. You escape by leaving an ${Item}.
          partial: One scalds your hand, and your cry is loud.
        after: The burst pipe spits boiling water. Whoever goes first takes 1 ${Harm}.
      needs: {}
      meets:
        power: {does: boosts, text: "An electric pump overloads ${outlet}, which bursts a seam. The whistle is loud, and the steam deals 1 ${Harm} to anyone there."}
        air: {does: fans, text: "The draught fans thick fog out of ${outlet}. Nobody can see the dead coming in that area, so rolls there are ${position bad}."}
        flood: {does: quenches, opens: true, text: "Cold water drained by ${other} runs over the heating pipe, and ${barrier} dies away."}
      after: Warm mist fills the school, and hides what is ahead. The party’s first roll against ${horde} is ${position bad}.
      person:
        at: elsewhere
        role: A supply teacher who came for one day, in a thin jacket, and has been cold ever since.
        doing: Stuffing ${npc.their} sleeves with marked homework.
        wants: To have the heat sent to ${outlet}, and to be walked there.
        crossed: ${npc} dies of cold, and later finds the party, dealing 1 ${Harm} with a hug.
        offers: A staff lanyard. Once, its wearer passes any beat against the dead without rolling.
        knows: That the dead stop at any warmth, and are stronger once they have had some.
      log:
        - They gather at the big radiator, holding out their hands. You can walk right past. Do not be near when they have finished.
        - The radiator keeps them busy, but the warmth makes them stronger. It cost us the librarian.
    lift:
      name: Hoist
      control:
        name: the hoist rope
        at: [Backstage, Woodwork shop, Top corridor, Gym]
        text: A thick rope is tied to a wall hook, and hums with strain. It works a hoist that moved pianos between floors.
        works: The rope runs free through its pulleys. They hear piano strings jangle as ${outlet} rises.
        beat:
          name: Take the strain
          who: team
          text: The knot will not loosen until the weight is off it. Someone must haul on the rope, or order the dead tug-of-war team nearby to do it.
          things: A loudhailer, a block and tackle, a ribbon, and a bag of rosin.
          ways: ["${check force standard 1}", "${check charm standard 1}"]
          fail: The rope snatches you off your feet. ${horde} get a free move.
          partial: The rope whips across your arm. Your next roll is ${position bad}.
      outlet:
        name: the hanging piano
        at: [Assembly hall, Trophy lobby, Desk store, Sports hall, Top corridor]
        text: An upright piano hangs at head height, as the counterweight of a hoist. A release cord hangs beside it.
        works: The piano rises, and its cord will drop it, once. That is loud, thins ${horde} if they are below, and deals 2 ${Harm} to anyone with them.
      barrier:
        name: the stranded hoist platform
        text: The stairs have collapsed. A wooden hoist platform is stuck between the floors, out of reach.
        works: With its rope untied, the platform comes level, and can be pulled between the floors.
        force: They can stack desks in the bare stairwell, and climb those.
        beat:
          name: Late for class
          who: all
          text: The dead have not noticed that the stairs are gone. They hurry off the top landing with their books, land on the platform with broken legs, and grab.
          ways:
            - Roll each one off as it lands ${check force standard 1}
            - Watch the landing, and step aside in time ${check wits standard 1}
          fail: One lands across your neck. Your next roll is ${position bad}.
          partial: One clings underneath and screams, which is loud.
        after: The platform is heaped with fallen dead. Clearing them off gives ${horde} a free move.
      needs: {}
      meets:
        keys: {does: winds, text: "A key on ${other} unlocks a hand winch beside ${outlet}. The party can raise the piano and drop it again, as often as they like."}
        flood: {does: soaks, text: "Water drips from a burst drain into ${outlet}. It is now so heavy that dropping it also traps ${horde} under the wreck."}
        alarm: {does: jangles, text: "The lid falls off ${outlet}. The crash is loud, and deals 1 ${Harm} to anyone below."}
      after: A hoist pulley tears loose, and swings through the party. Whoever is last takes 1 ${Harm}.
      person:
        at: outlet
        role: A piano tuner who has kept sane by tuning the hanging piano every day.
        doing: Tightening a string, with one ear against the wood.
        wants: A promise that the party will not drop ${outlet}, or will save its strings afterwards.
        crossed: ${npc} hammers on the keys, which is loud.
        offers: A coil of piano wire. Strung across one doorway, it makes ${horde} lose a move, once.
        hides: ${npc} once played a chord on purpose, to bring the dead down on a rival.
        knows: That the piano can be dropped once the hoist rope is free, and would crush a dozen.
      log:
        - The piano hangs on the hoist rope. Free the rope, get them underneath, and pull the cord. It will only work once.
        - If the piano ever comes down, the whole school will hear it. Make sure that it lands on plenty of them.

  hordes:
    parents:
      tags: [grief, body-horror]
      name: the Parents
      text: Three hundred mothers and fathers, holding small coats. They came for their children after the buses had left. They take anybody now, and break them to fit the coat.
      sign: Car keys jingle, and a great many different names are being called.
      quirk: If someone calls out “Mum” or “Dad”, they stop to search every face, and lose a move.
      closing: You hear car doors slamming outside, street after street of them. Palms beat on every way in. Hundreds of voices are calling children’s names.
      beat:
        name: There you are
        who: all
        text: Several claim each character at once, sobbing with relief. They force grown arms into tiny sleeves, and keep pushing when the joints will go no further.
        ways:
          - Say that you have forgotten your bag ${check charm standard 1}
          - Wriggle out while they argue over you ${check stealth standard 1}
        fail: Your shoulder is wrenched from its socket. Your next roll is ${position bad}.
        partial: A mother screams that she has found you, which is loud.
      chase:
        name: Come here this minute
        who: all
        text: They have been frightened for months, and will not lose their children twice. They count to three, all together, and then they run.
        ways:
          - Be round the corner before three ${check speed standard 1}
          - Topple the furniture behind you ${check force standard 1}
        fail: You are hugged so tightly that an ${Item} breaks against your ribs.
        partial: One keeps a fistful of your hair. Your next roll is ${position bad}.
    candidates:
      name: the Candidates
      text: The adults who sheltered here, and sat a memory test every morning as their minds went. Now dead, they beg the living for the answers, and carry sharp pencils.
      sign: Paper rustles, and a crowd mutters “I know this one.”
      quirk: If someone asks them a clear question, they stop to struggle with it and lose a move. The same subject never works twice.
      closing: You hear fists on every way in. Those who failed the test were put outside, and they have all come back. They are begging for another try.
      beat:
        name: Question one
        who: all
        text: They ask each character, “What is my name?” They plead at first. Then they stab with their pencils, and ask again.
        ways:
          - Reel off a long, false life story ${check wits standard 1}
          - Throw a sheaf of paper over their heads ${check aim standard 1}
        fail: They pin you down and stab. Your next roll is ${position bad}.
        partial: They all scream your answer as their own, which is loud.
      chase:
        name: Five minutes left
        who: all
        text: Somebody has said that time is nearly up. They come over the desks on all fours, sobbing, with their pencils in their fists.
        ways:
          - Order them to put their pencils down ${check charm standard 2}
          - Duck into a doorway, and let them pass ${check stealth standard 1}
        fail: You are pinned and stabbed, and lose an ${Item} getting free.
        partial: A pencil snaps off in your calf, and you leave a trail of blood.

  ways_out:
    minibus:
      name: the school minibus
      at: [Bus shelter, Woodwork shop, Bike sheds, Caretaker’s hut]
      text: It faces downhill, towards street doors that are barred on the inside.
      needs:
        keys: Its steering is locked, so they must first get ${other}.
      alone: Its engine is dead, but it will roll if pushed.
      meets:
        alarm: {text: "The bell has called the dead off the road. Leaving is rolled ${position good}."}
      beat:
        name: The crossing patrol
        who: all
        text: A dead man in a yellow coat steps in front of the bus, and holds up his sign. The dead file across behind him, and climb in at the windows.
        ways:
          - Knock the sign out of his hand ${check aim standard 1}
          - Wind up the windows, arms and all ${check force standard 1}
        fail: One drags you half out of the window, and an ${Item} falls.
        partial: The horn jams, and sounds all the way home.
    smokers-gap:
      name: the truants’ gap
      at: [Greenhouse, Changing rooms, Pottery, School kitchen]
      text: A loose wall panel leads to a lane. It opens only when pushed from this side, and springs shut behind.
      meets:
        light: {text: "A stage lamp dazzles anything that waits in the lane. Leaving is rolled ${position good}."}
        steam: {text: "Steam from a vent hides the lane. Leaving is rolled ${position good}."}
      beat:
        name: The attendance officer
        who: all
        text: A dead attendance officer waits just outside. He takes each person by the throat as they come through, and throws them back to the dead.
        ways:
          - Burst out while his hands are full ${check speed standard 1}
          - Hand him a note from your mother ${check craft standard 0}
        fail: You land among the dead, and the others drag you out by one arm.
        partial: He tears your collar off, and follows you down the lane, calling your name.
    drill-door:
      tags: [body-horror]
      name: the emergency door
      at: [Gym, Cloakroom, Canteen, Darkroom]
      text: A green door with a push bar opens onto the playing field. It has no handle outside.
      needs:
        alarm: Its latch is released by the lesson bell, so they must first work ${other}.
        power: Its electric latch has no power, so they must first work ${other}.
      alone: Its bar has rusted, and needs a run at it.
      beat:
        name: The register
        who: all
        text: The dead stand in rows on the grass, while the head calls the register. They pull apart anybody whose name is not on it.
        ways:
          - Answer brightly to someone else’s name ${check charm standard 1}
          - Slip from row to row, towards the hedge ${check stealth standard 1}
        fail: Your row closes in, and you fight clear without an ${Item}.
        partial: The head writes down your name. Some of them will follow you home.

  noise:
    early:
      - text: A tired voice says that it can wait all day. Then chairs scrape, and feet start moving.
        effect: ${horde} get a free move.
      - text: Faces rise into the little window of every door in sight.
        effect: The party’s next roll to hide is ${position bad}.
      - text: One of the dead runs off, calling that it is going to tell.
        effect: Put the noise marker where the party is.
    middle:
      - text: Desk lids start to bang, in one room and then in all of them.
        effect: The party’s next beat with ${horde} is rolled ${position bad}.
      - text: A ruler is being dragged along the wall, nearer and nearer.
        effect: Move ${horde} two areas towards the party.
      - text: The dead are putting the chairs up, and stacking them in the doorways.
        effect: One doorway of this area (the party chooses) is blocked. Clearing it is loud.
      - text: Each character’s name is chalked on a wall here, with a tick beside it.
        effect: The next failed roll deals 1 more ${Harm}.
      - text: Monitors are sent out in pairs, to find who is making that noise.
        effect: Two of the dead wait at the nearest unworked control, and deal 1 ${Harm} to whoever reaches it first.
    last:
      - text: A voice says that nobody is leaving until whoever did it owns up.
        effect: From now on, ${horde} ignore the noise marker, and go towards the party in every move.
      - text: The whole school starts the leaving song, and remembers every word.
        effect: Put the ${Throng|lower} marker in an area next to the party. Every beat with ${horde} now deals 1 more ${Harm}.

  papers:
    plan_title: Welcome, new starters
    plan:
      - Keep to the left, and do not run, whatever is behind you.
      - If you are lost, stand still. Somebody will come and get you.
      - Never leave with a stranger, even one who knows your name.
    log_title: Staff room message book
    log:
      - The buses got through, and all the children are safe. Please read this out each morning, as people forget.
      - Scored four out of ten today. My wife marked it. I asked her who she was, and she had to look it up.

  ties:
    - ${pc} is in an old class photograph, with an arm round somebody. Ask who. Once, ${pc.they lead} the party across an area without giving ${horde} a move.
    - ${pc}’s initials are carved here, above an arrow. Ask what ${pc.they were} hiding. It is still there, and counts as an ${Item}.
    - A dead teacher stops, and says that ${pc} always had promise. Ask in what. ${pc.their} next roll at that is ${position good}.
    - ${pc} finds a memory test with ${pc.their} name on it. Ask which answer was wrong. Once, the dead take ${pc.them} for a classmate, and ${pc.they skip} a roll.
    - ${pc} has a voice that stops a room, and does not know why. Ask who used to hear it. Once, it makes ${horde} lose a move.
    - ${pc} spent a year of lunchtimes hiding here. Ask from whom. Once, ${pc.they hide} anywhere in this zone with no roll.
    - A permission slip on the floor bears ${pc}’s signature. Ask whose it was. It is stamped ON THE BUS, and reading that clears 1 ${Harm}.
    - ${pc} was expelled from this school for tampering. Ask with what. ${pc.their} next roll at a control is ${position good}.
