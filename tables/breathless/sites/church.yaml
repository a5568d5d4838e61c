Church:
  arrival:
    - Hundreds of pairs of shoes are set out neatly before the church. Inside, a great many people are singing one note. None of them stops for breath.
    - ALL ARE SAFE HERE says the banner on the church. Bloody handprints go up the wall beneath it. Behind the coloured glass, heads turn to follow you.

  zones:
    West end:
      floor: Ground floor
      layout: nave
      read:
        - The pillars go up out of sight. Your first footstep is still travelling round the walls when you take your fifth.
        - Half the city came here on the last night. Their coats still keep their places, row after row after row.
      areas:
        Nave:
        West porch:
        Baptistery:
        Lady chapel:
        Confessionals: {furniture: [cubicles], text: "Six oak boxes stand in a row. The dead will not open one while its little sign says OCCUPIED."}
        Pilgrims’ shop: {furniture: [counter, shelves], text: "Luminous plastic saints would mark a trail. A jar of beads, spilled, would make ${horde} lose a move."}
      complications:
        - Somebody coughs, far off. It spreads, until hundreds are coughing, and then stops.
        - A dead man says “Peace be with you,” takes someone’s hand, and crushes it, for 1 ${Harm}.
        - A hymn board drops one of its numbers, which skates across the stones.
    East end:
      floor: Ground floor
      layout: nave
      read:
        - Red and blue light lies across the floor. Some of the red is wet.
        - Stone bishops lie on their backs along the walls, with folded hands. The fourth one along is a corpse, and its eyes are open.
      areas:
        Choir stalls: {role: main, furniture: [pews], text: "The tall stalls face each other. One push tips a whole row of seats, which is loud."}
        High altar: {furniture: [altar, candles], front: open, text: "The dead stop at the rail, and kneel for a moment before they cross. The heavy cloth hangs to the floor."}
        Founder’s tomb: {furniture: [tomb, candles], text: "The marble lid has been slid half off. There is room for two inside, and a hole to look through.", tags: [confinement]}
        Flower room: {furniture: [workbench, plants], text: "Buckets of black lilies stink enough to hide anyone. There are reels of strong green wire."}
        Vestry:
      complications:
        - A single voice sings half a verse, and waits for the other half.
        - A brass lectern shaped like an eagle tilts on its broken foot, and starts to fall.
        - A dead priest throws a robe over someone from behind, and beats at it, for 1 ${Harm}.
    Great cloister:
      floor: Ground floor
      layout: court
      read:
        - Stone arches go round a square of sky. Through them you glimpse someone walking, always on the side opposite you.
        - SILENCE is carved over every door. Underneath, somebody has added in chalk, PLEASE.
      areas:
        Cloister lawn: {role: main, outdoor: true, furniture: [roller, trees, pillars], text: "Long grass would hide anyone lying flat. An iron roller stands in the middle, heavy enough to break legs."}
        Parish kitchen:
        Chapter house: {furniture: [benches, pillars], text: "The vault bends sound. A word spoken to one wall seems to come from the opposite side."}
        Refectory: {furniture: [long-table, benches], text: "The oak tables are very heavy. Tipped across one doorway, they would make ${horde} lose a move."}
        Herb garden: {outdoor: true, furniture: [hedges, plants], text: "Clipped hedges make a waist-high maze. The gravel crunches, but the beds of thyme are silent."}
      complications:
        - A slate slides down the roof, and stands quivering in the ground beside them.
        - A hooded figure that they took for a statue turns a page.
        - {text: "A row of dead monks turn round together. They have sewn their own mouths shut.", tags: [body-horror]}
    Masons’ yard:
      floor: Ground floor
      layout: yard
      read:
        - New gargoyles wait in a row, carved from life. The last few have their mouths much too wide.
        - {text: "Somebody went on cutting headstones here to the very end. The final dozen say only SOMEONE.", tags: [grief]}
      areas:
        Stone yard: {role: main, outdoor: true, furniture: [blocks, scaffold], text: "Great blocks rest on log rollers, each held by a wedge. White dust takes every footprint."}
        Lych gate: {role: entry, outdoor: true, furniture: [arch, benches], text: "The roofed churchyard gate admits two abreast. A stone weight on a chain swings it shut, hard."}
        Carving shed: {furniture: [workbench, statues], text: "Mallets and chisels hang in order. Anyone who rolls in the dust could pass for a statue."}
        Glaziers’ shop: {furniture: [workbench, racks], text: "Stained glass lies about in pieces. Scattered in a doorway, it would give warning of any step."}
        Old graves: {outdoor: true, furniture: [graves, pit], text: "The slabs lean close enough to hide behind. A new trench is covered only by green matting."}
      complications:
        - A chisel starts tapping out of sight. It is cutting the name of one of the party.
        - The turf gives under someone’s foot, and a hand below takes hold of it.
        - A tarpaulin tears loose from the scaffold, and cracks like a whip in the wind.
    Upper gallery:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - The passage runs inside the thickness of the wall. Every few paces a carved face looks in, level with your own.
        - Up here the boards are grey with dust. A line of knee prints goes ahead of you, and does not come back.
      areas:
        Banner walk: {role: main, furniture: [washing-lines, pillars], text: "Old flags hang to the floor on both sides. Their poles lift out, and would keep the dead at a distance."}
        Organ loft:
        Bell tower:
        Choir room:
        Clock room: {furniture: [gears], text: "The pendulum sweeps the floor, as heavy as a man. Tied back, it could be let go at the door."}
        Old library: {furniture: [shelves, desks], text: "The books are fastened to one long chain. It would reach across any room, and hold."}
      complications:
        - The clock whirrs. Unless someone jams it, it strikes, which is loud.
        - A cupboard no higher than a hip opens, and a dead caretaker unfolds from it.
        - Someone’s elbow knocks a stone head off the wall, and it rolls towards the stairs.
    Undercroft:
      floor: Basement
      level: -1
      layout: tunnels
      read:
        - The arches here are older, and lower, and do not quite match. The cold comes up through your boots like water.
        - You are walking on names. Some of the slabs rock a little, just before you step on them.
      areas:
        Pillared vault: {role: main, furniture: [pillars], text: "Ninety pillars all look alike. One person with a lamp can seem to be in three places."}
        Crypt:
        Bone house: {furniture: [shelves, tomb], text: "Skulls are stacked to the roof behind one plank. Pulling it out would spill them everywhere, which is loud."}
        Holy well: {furniture: [well], text: "Rags and crutches hang round a stone basin. The dead stop to dip their fingers, one at a time."}
        Stoke hole: {furniture: [furnace, heap], text: "This is the furnace room. A slope of loose coal slides under any climber, and a shovel would bar the door."}
      complications:
        - Chanting starts behind a wall that has no door in it.
        - Their lamp shows a second shadow beside someone’s own, with its head bowed.
        - An iron gate that stood open swings to behind the last of them, and latches.

  hazards:
    - name: The held note
      at: Choir stalls
      who: all
      sign: One thin chord goes on and on, with no pause for breath.
      text: A dead choir sings from both sides of the aisle. When any sound spoils the chord, they lean out and crush the throat that made it.
      ways:
        - Hum the same note all the way through ${check charm standard 1}
        - Walk in your socks, holding your breath ${check stealth standard 1}
      fail: They find your throat. Half choked, you make your next roll ${position bad}.
      partial: The chord breaks into a scream, which is loud.
    - name: The gardener
      tags: [body-horror]
      at: Cloister lawn
      sign: Something swishes, and a stone rings along a blade.
      text: A dead monk is mowing with a scythe, in wide circles. He has cut everything here to ankle height, including earlier visitors.
      things: A whetstone on a bench, a wheelbarrow, and a basket of windfall apples.
      ways:
        - ${check speed standard 2}
        - ${check aim standard 1}
      fail: The blade opens your boot, and you leave a trail of blood.
      partial: The blade misses you and hits stone, which is loud.
    - name: The likeness
      tags: [body-horror]
      at: Stone yard
      who: all
      sign: A mallet taps, and something that is not stone gives way.
      text: Dead masons have run out of stone. They hold any newcomer still, chalk a line on the face, and set the chisel to it.
      ways:
        - Keep a block between you and them ${check stealth standard 1}
        - Topple a fresh stone for them to work on ${check force standard 1}
      fail: The chisel skids off your pack, and splits an ${Item}.
      partial: Stone dust blinds you, and your next roll is ${position bad}.
    - name: The colours
      tags: [body-horror]
      at: Banner walk
      who: all
      sign: Medals clink, and a boot comes down hard.
      text: A dead veteran marches up and down with a spiked flagpole lowered. He runs through anyone who does not salute. Two people hang on it already.
      ways:
        - Salute, and slow march past him ${check charm standard 1}
        - Drop a flag over his head ${check aim standard 1}
      fail: He pins you to the wall. The others get one area ahead.
      partial: He bellows a challenge after you, which is loud.
    - name: On their knees
      tags: [body-horror]
      at: Pillared vault
      who: all
      sign: Cloth drags over stone, low down, from several directions.
      text: Dead pilgrims crawl from pillar to pillar, on knees worn to the bone. They climb anyone who is standing, to kiss the face, and use their teeth.
      ways:
        - Work out their route, and cross behind them ${check wits standard 1}
        - Run, and jump their backs ${check speed standard 1}
      fail: Three of them drag you down. ${horde} get a free move.
      partial: One bites your lip, and you leave a trail of blood.
    - name: The listener
      at: Confessionals
      sign: A small shutter slides back, and a voice says “Go on.”
      text: A dead priest reaches out through his broken screen. He pulls people’s heads against the splinters, and holds them there until they confess something true.
      things: A purple stole, a kneeling cushion, and a stack of printed sins.
      ways:
        - ${check charm standard 1}
        - ${check force standard 2}
      fail: He beats your head on the woodwork. Your next roll is ${position bad}.
      partial: He shouts your secret to the whole church, which is loud.
    - name: The sorter
      tags: [body-horror]
      at: Bone house
      who: all
      sign: Dry things click together, as if being counted into piles.
      text: A dead gravedigger is stacking leg bones by size. He has a gap to fill, and feels every passing leg, with a spade in his other hand.
      ways:
        - Find him one that fits ${check wits standard 1}
        - Roll a skull into the far corner ${check aim standard 1}
      fail: The spade chops at your knee, and your next roll is ${position bad}.
      partial: A stack slides down, and blocks one doorway (the party chooses).

  systems:
    alarm:
      name: Bell
      control:
        name: the bell ropes
        at: [Bell tower, West porch, Choir stalls, Chapter house]
        text: Eight ropes hang in a wooden rack. Seven are slack, and a dead woman holds the eighth.
        works: They can pull the good rope whenever they are here. A wire carries the tug away, and they hear ${outlet} toll.
        beat:
          name: The ringer
          text: The dead bell-ringer has the only good rope wound round her wrists. She lashes anyone in reach with the slack ones.
          things: A ringing chart, a stool, wick scissors, and a woollen rope grip.
          ways: ["${check stealth standard 1}", "${check wits standard 1}"]
          fail: She hauls you off your feet. Your next roll is ${position bad}.
          partial: You kick over a rack of handbells, which is loud.
      outlet:
        name: the black bell
        at: [Lych gate, Cloister lawn, High altar, Pillared vault, Banner walk]
        text: A black bell hangs in a low frame. It was rung once for each death, and its lip is worn bright.
        works: Each pull on ${control} is loud here, and draws ${horde}. Anyone in this area is deafened, and makes their next roll ${position bad}.
      barrier:
        name: the crowd of praying dead
        text: The dead lie face down in prayer, covering every stone of the way. They pull down anyone who steps among them.
        works: The dead hear ${outlet} end the service, and get up to join ${horde}.
        force: The party can run across their backs.
        beat:
          name: The deaf priest
          who: all
          text: One deaf old priest has stayed behind. He feels footsteps through the floor, and breaks whatever made them with a brass staff.
          ways:
            - Toss cushions, to thump somewhere else ${check aim standard 1}
            - Slide your feet, and never lift them ${check stealth standard 1}
          fail: The staff cracks your knee, and your next roll is ${position bad}.
          partial: He misses, and goes on beating the floor, which is loud.
        after: A few of the dead have lain down here again. They bite the last person through, for 1 ${Harm}.
      meets:
        air: {does: echoes, text: "A pull on ${control} can now be loud at ${other-outlet} instead, so the party can draw ${horde} to either place."}
        haul: {does: fouls, text: "The crane’s rope fouls the bell wire. Whoever pulls ${control} is jerked off the floor, and takes 1 ${Harm}."}
        flood: {does: raises, text: "Water rises through the drain under ${outlet}, and floats up the buried. They deal 1 ${Harm} to anyone who passes."}
      after: The bell tolls by itself, and the dead of other parishes come. The first roll at the way out is ${position bad}.
      person:
        at: elsewhere
        role: A parish clerk whose memory is going, and who holds the only list of the parish’s names.
        doing: Adding a name to a very long list, in tiny writing.
        wants: To be taken to ${outlet}, and to read the list there while it rings.
        offers: To call the dead by name, so that ${horde} lose a move, once.
        knows: That ${control} ring the bell from a safe distance, and that all the dead go to it.
        crossed: ${npc} follows them, and shouts the list aloud, which draws ${horde}.
      log:
        - Rang the black bell for Mrs. Adair. They all came and stood round it. Mrs. Adair came too.
        - One rope still rings the black bell. We called them to it all night, and nobody was eaten.
    air:
      name: Organ
      control:
        name: the organ bellows
        at: [Organ loft, Stoke hole, Choir stalls, Clock room]
        text: Leather bellows as big as a bed are weighted with gravestones. A wooden duct carries off their wind.
        works: The bellows start to blow. Dust streams along the ducts, and they hear ${outlet} begin to moan.
        beat:
          name: Something in the folds
          who: team
          text: The bellows must be patched or pumped hard. A dead man lies in the folds, and grabs through a split.
          things: A pot of glue, a leather apron, a spare gravestone, and a long pump handle.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: An arm comes through, and claws you. Your next roll is ${position bad}.
          partial: He screams with each stroke, which is loud.
      outlet:
        name: the great organ pipe
        at: [Nave, Founder’s tomb, Banner walk, Chapter house, Pillared vault]
        text: An organ pipe as wide as a door stands by itself. Its mouth is level with yours.
        works: A shout into the pipe booms like the voice of God, which is loud. If ${horde} are here, they kneel, and lose a move. The din deals 1 ${Harm} to whoever shouts.
      barrier:
        name: the spore-filled passage
        text: Grey fur covers the walls, and its spores hang as thick as wool. Something in the middle has stopped coughing.
        works: The draught from ${control} blows the spores away through the vents.
        force: They can grope through, coughing, with cloths over their faces.
        beat:
          name: The soft ones
          who: all
          text: The dead kneel here under a blanket of mould. They turn towards any footstep, and a touch raises a cloud of spores.
          ways:
            - Thread between them, with your elbows in ${check stealth standard 1}
            - Knock the spores off them, from well back ${check aim standard 1}
          fail: Spores fill your eyes. Half blind, you make your next roll ${position bad}.
          partial: You cannot stop coughing, which is loud.
        after: A mouldy figure lunges as they pass. The first person through takes 1 ${Harm}.
      meets:
        alarm: {does: shakes, text: "The bell’s note cracks the stone above ${outlet}. Falling chips deal 1 ${Harm} to anyone who passes."}
        fire: {does: heats, text: "The duct sucks in scalding air from ${other}, and ${outlet} blasts it out. Tipping the pipe towards a crowd thins ${horde}."}
        light: {does: shows, text: "Dust blows from ${outlet} and shines in the mirrored light, showing every movement. Rolls to hide there are ${position bad}."}
      after: The organ’s lowest note shakes mortar from the roof. A lump deals 1 ${Harm} to whoever is in front.
      person:
        at: control
        role: An organ student who has been giving orders to the dead in the voice of God.
        doing: Whispering the word “Kneel,” over and over, with bleeding ears.
        wants: To have ${control} pumped, and to be the only one who speaks into ${outlet}.
        offers: To do the shouting at ${outlet}, so that no character is hurt by it.
        hides: Living people once knelt at that voice, and were eaten where they knelt.
        knows: That the dead kneel at any voice from ${outlet}.
        crossed: ${npc} screams that the party are devils, and ${horde} get a free move.
      log:
        - With the bellows going, I shouted into the great pipe. Four hundred of them knelt. My ears have not stopped bleeding.
        - While the bellows blow, a shout into the great pipe brings the congregation to its knees.
    fire:
      tags: [fire, suicide, confinement]
      control:
        name: the iron brazier
        at: [Cloister lawn, West porch, High altar, Stone yard]
        text: An iron basket is laid with last year’s palms. A flint hangs beside it, with a box of long tapers.
        works: It burns, and they can light candles from it. A fuse carries the flame away, and they smell incense from ${outlet}.
        beat:
          name: The snuffer
          text: A dead caretaker puts out every flame with his bare hand. Then he smothers whoever lit it.
          things: A flask of holy oil, a glass lantern, charcoal, and a rack of little candles.
          ways: ["${check speed standard 1}", "${check wits standard 1}"]
          fail: He smothers you until you fall. Your next roll is ${position bad}.
          partial: You stagger into the candle rack, which is loud.
      outlet:
        name: the hanging incense burner
        at: [Nave, Choir stalls, Refectory, Pillared vault, Banner walk]
        text: A silver incense burner, as big as a barrel, hangs at chest height on a long rope. One side is dented, and has hair on it.
        works: It is full of hot coals. Swinging it through a crowd thins ${horde}, and is loud. Whoever swings it takes 1 ${Harm}.
      barrier:
        name: the wall of wax
        text: Ten thousand candles have run together, and closed the way. There are dim shapes inside, with their hands joined.
        works: A flame carried from ${control} lights the wicks, and the wall melts.
        force: They can hack through the wax, and the people in it.
        beat:
          name: Those who lit them
          who: all
          text: The people in the wall come loose, still coated in hot wax. They cannot see or bite, but whatever they embrace sticks to them.
          ways:
            - Get by before their arms soften ${check speed standard 1}
            - Crack them off at the elbow ${check force standard 1}
          fail: You are stuck to one, face to face. The others get one area ahead.
          partial: Hot wax coats your hands, and your next roll is ${position bad}.
        after: The melted wax has set like glass. The first roll to run is ${position bad}.
      meets:
        air: {does: fans, text: "A draught from the ducts blows coals out of ${outlet}. They deal 1 ${Harm} to anyone who passes."}
        lift: {does: swings, text: "The hoist’s rope jerks ${outlet}, and scatters its coals. They deal 1 ${Harm} to anyone who crosses that area in a hurry."}
      after: Sparks have set the hangings alight. A burning cloth drops on whoever is last, for 1 ${Harm}.
      person:
        at: control
        role: A deacon who has lost count of the days, and is sure that tonight is Easter.
        doing: Striking the flint, and glancing over one shoulder.
        wants: To see ${control} lit, and carry the first candle to ${horde}. They lose a move, killing ${npc.them}.
        offers: A storm lantern, which is a d6 ${Item}.
        knows: That the brazier lights ${outlet}, which is heavy enough to flatten a crowd.
        crossed: ${npc} begins the Easter hymn at full voice, which is loud.
      log:
        - Light the brazier, and the big incense burner lights itself. It swung loose on Sunday, and killed eleven of them.
        - The incense burner hangs from one rope, at the height of a head. When it is lit, one good push clears a path.
    light:
      control:
        name: the brass mirror
        at: [Clock room, Glaziers’ shop, Herb garden, Baptistery]
        text: A big mirror stands under a black cloth, facing a signal lamp. Smaller mirrors lead away through holes in the stone.
        works: A white beam leaps from mirror to mirror, through the whole church. They see a gold glare where it ends, on ${outlet}.
        beat:
          name: Lining them up
          who: team
          text: The next mirror is out of reach, and crooked. The dead lie all round, and wake if the beam touches them.
          things: A candle pole, prayer books, a silver plate, and a jar of polish.
          ways: ["${check aim standard 1}", "${check wits standard 1}"]
          fail: One of the dead wakes, and runs at you shrieking, which is loud.
          partial: The beam hits your eyes, and your next roll is ${position bad}.
      outlet:
        name: the golden statue
        at: [High altar, Nave, Holy well, Chapter house, Old library]
        text: A life-size saint stands here, dull under its dust. Its feet have been gnawed to stumps.
        works: It shines, and ${horde} lose a move here, kneeling to it. Toppling it onto them is loud, breaks it, and thins ${horde}.
      barrier:
        name: the pitch-dark passage
        text: The way is black, and its walls are full of slots. Long white arms come out of them, and crush any lamp.
        works: The beam from ${control} shines down the passage, and the arms shrink from it.
        force: They can run through in the dark, between the arms.
        beat:
          name: Your own shadow
          who: all
          text: Dead hermits wait behind the slots in the walls. They reach out and grab wherever a person’s shadow falls.
          ways:
            - Pass the light round you with something shiny ${check craft standard 1}
            - Be gone before they reach ${check speed standard 1}
          fail: You are dragged against a slot. Tearing free gives ${horde} a free move.
          partial: A hand rakes your neck, and your cry is loud.
        after: The hermits have grown bold in the light. They claw the last person through, for 1 ${Harm}.
      meets:
        air: {does: shakes, text: "The organ makes the mirrors tremble, so that ${outlet} seems alive. A crowd lured there now prays without stopping, which traps ${horde}."}
        keys: {does: unlocks, text: "One key opens the base of ${outlet}. Inside is a steel-shod staff, which is a d8 ${Item}."}
        haul: {does: cracks, text: "The crane’s rope knocks a mirror, and the beam wakes sleepers round ${outlet}. They deal 1 ${Harm} to anyone who passes."}
      after: The beam flashes whenever the party crosses it, and shows where they are. ${horde} get a free move.
      person:
        at: outlet
        role: A picture restorer who has stayed sane by cleaning the statue’s face, and sleeps behind it.
        doing: Working on one eyelid with a cotton bud.
        wants: To be walked to another hiding place, since the lit statue draws the dead. That gives ${horde} a free move.
        offers: To paint one character as a corpse. Their next roll to pass the dead is ${position good}.
        knows: That the dead kneel to the statue when it shines, and that it would topple easily.
        crossed: ${npc} stays by the statue, and is next seen among ${horde}.
      log:
        - Uncovered the mirror, and the statue shone. They all knelt to her. It gave us time to carry out the wounded.
        - The mirror lights the statue. We led them to her, and they prayed until morning.
    lift:
      tags: [grief, confinement]
      name: Hoist
      control:
        name: the hoist brake
        at: [Stoke hole, Flower room, Bell tower, Carving shed]
        text: An oak lever clamps a drum of rope. It works the hoist that was used to lower the dead for burial.
        works: The drum spins, and its ropes run. They hear ${outlet} grind upwards.
        beat:
          name: The right weight
          text: Weights must be hung on the rope before the brake comes off. If they are wrong, the rope tears through somebody’s hands.
          things: Lead ingots, boxes of hymn books, a kitchen scale, and leather mittens.
          ways: ["${check wits standard 1}", "${check force standard 2}"]
          fail: The rope skins your palms, and your next roll is ${position bad}.
          partial: A weight drops with a boom, which is loud.
      outlet:
        name: the tomb slab
        at: [Nave, Founder’s tomb, Chapter house, Old graves, Pillared vault]
        text: Four ropes run down to rings in a memorial slab. It is as big as a barn door, and sounds hollow.
        works: The slab lifts, uncovering a deep pit. Luring a crowd in traps ${horde}. The bait must jump the pit, and takes 1 ${Harm} from the arms below.
      barrier:
        name: the stuck burial hoist
        text: The only way on is a long, narrow platform in a stone shaft. It has stopped halfway, with lilies on it.
        works: Freeing ${control} lets the platform glide level, and it can be ridden either way.
        force: They can climb the shaft by its carvings, past the open burial shelves.
        beat:
          name: The shelves
          who: all
          text: Passengers must lie flat. The shaft is lined with open shelves, where the bitten were laid. They reach out to pull the living in beside them.
          ways:
            - Cross your arms, and play dead ${check stealth standard 1}
            - Murmur that they may rest now ${check charm standard 1}
          fail: They pull you onto a shelf. The others get one area ahead.
          partial: One rolls on top of you, wailing, which is loud.
        after: A body lies on the platform, under a cloth. It bites the first person aboard, for 1 ${Harm}.
      needs:
        keys: The lever is padlocked, so they must first get ${other}.
      alone: The lever is only tied down, with black ribbon.
      meets:
        fire: {does: lights, text: "Hot coals drop down a duct into the pit under ${outlet}. Luring a crowd into that pit now also thins ${horde}."}
        flood: {does: fills, text: "Water fills the pit under ${outlet}, and its dead float to the top. They deal 1 ${Harm} to anyone who passes."}
        haul: {does: winds, opens: true, text: "The rope of ${other} can be tied to ${barrier}, and drags the platform level."}
      after: The buried have climbed the hoist’s ropes, and joined ${horde}. The first roll in the chase is ${position bad}.
      person:
        at: outlet
        role: A retired judge whose spouse was put under the slab, bitten but still talking.
        doing: Kneeling beside the slab, and answering a voice below.
        wants: To have ${outlet} raised for one look, and no crowd put in. The dead spouse looks up, and says “At last.”
        offers: A silver-topped stick, which is a d8 ${Item}.
        knows: That the pit is deep enough for hundreds, and that the dead never look down.
        crossed: ${npc} beats on the stone and calls the spouse’s name, which is loud.
      log:
        - The hoist brake also raises the big tomb slab. Put chairs round the hole. They walk straight in, and cannot climb out.
        - We got ninety into the pit under the slab. Somebody had to jump it first, with their arms reaching up.
    keys:
      control:
        name: the priest’s key ring
        at: [Choir stalls, Chapter house, Old library, Confessionals]
        text: A dead priest sits upright in a gold robe, with iron keys in his lap. His lips are still moving.
        works: The party has the keys, each as long as a forearm. One is labelled for ${outlet}.
        beat:
          name: The laying on of hands
          who: team
          text: The priest gives the keys only to someone who kneels and answers his prayers. He grips the head, and squeezes at each mistake.
          things: An order of service, a spare collar, a bishop’s crook, and three iron candlesticks.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: He slams your head on the stone, and your next roll is ${position bad}.
          partial: He roars for everyone to say amen, which is loud.
      outlet:
        name: the iron-barred chapel
        at: [Nave, Founder’s tomb, Pillared vault, Old graves, Banner walk]
        text: A little chapel of wrought iron has a locked gate at each end. Its floor is heaped with offerings.
        works: The keys work both gates. Leading a crowd in, and locking up behind, traps ${horde}. Whoever is the bait takes 1 ${Harm}.
      barrier:
        name: the locked oak door
        text: A black oak door has a huge keyhole. People who were locked out have scratched the wood pale.
        works: The largest key on ${control} turns the lock.
        force: They can batter the door in with a pew.
        beat:
          name: Those who were let in
          who: all
          text: The people who locked the door died bracing it, and are still there. They take the party for the dead, and swing benches at their heads.
          ways:
            - Cry “Sanctuary,” as they once did ${check charm standard 1}
            - Shove them back, benches and all ${check force standard 1}
          fail: They slam the door on your arm. Your next roll is ${position bad}.
          partial: They scream that the dead are in, which is loud.
        after: The dead have piled benches in the doorway. Clearing them gives ${horde} a free move.
      meets:
        light: {does: wakes, text: "The beam falls on the offerings in ${outlet}, and sleepers crawl from under them. They deal 1 ${Harm} to anyone who goes in."}
        flood: {does: softens, text: "Water from the drains rusts the bars of ${outlet} to sharp points. They deal 1 ${Harm} to whoever locks the gates."}
      after: The dead hear the keys clank, and hurry after their priest. ${horde} get a free move.
      person:
        at: outlet
        role: A thief who came for the church silver, and can see it heaped behind the chapel’s bars.
        doing: Fishing between the bars with a bent wire.
        wants: To be let into ${outlet}, to fill a bag.
        offers: A set of lockpicks, which is a d8 ${Item}.
        knows: That the answer to every prayer is “And also with you.” Knowing it, they roll ${position good} at ${control}.
        hides: ${npc.their} pockets hold wedding rings, taken from people who were still alive.
        crossed: ${npc} rattles the gate and yells for the dead to come, which is loud.
      log:
        - The iron chapel has a gate at each end. Father ran through it with the keys, and locked ninety of them in.
        - Father’s keys work both gates of the iron chapel. Lead them in, and lock up behind. Somebody must be the bait.
    flood:
      tags: [drowning]
      control:
        name: the sluice gate
        at: [Holy well, Herb garden, Parish kitchen, Stone yard]
        text: An oak board stands in a stone slot in the floor, holding back a buried stream.
        works: All the standing water in the church drains away. They hear it pouring into ${outlet}.
        beat:
          name: Swollen in its slot
          who: team
          text: The board has swollen, and must be pulled from directly above. The dead in the stream have their fingers round its lower edge.
          things: A bell rope, a pew end, a tub of candle grease, and a mason’s wedge.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: Your leg is pulled in to the hip, and an ${Item} is washed away.
          partial: The board comes up with a bang, which is loud.
      outlet:
        name: the sunken maze
        at: [Nave, Cloister lawn, Pillared vault, High altar, Old graves]
        text: A pilgrims’ maze fills the floor, three steps down. Its path is a raised ridge, one foot wide.
        works: Black water hides the path. The party can feel their way along it, but ${horde} fall in, and lose a move. Rolls to run here are ${position bad}.
      barrier:
        name: the flooded passage
        text: Clear, freezing water fills the way to the top of the arch. White gowns drift on the bottom.
        works: The water runs off through ${control}, and leaves the gowns in heaps.
        force: They can swim it on one breath, among the gowns.
        beat:
          name: The baptist
          who: all
          text: A dead minister stands in the last pool. He baptised his people to save them, and held each one under until they were still. He reaches for the next.
          ways:
            - Wet your hair, and say that it is done ${check wits standard 1}
            - Break his grip, and wade on ${check force standard 2}
          fail: He holds you under until you go limp. Your next roll is ${position bad}.
          partial: He shouts a blessing after you, which is loud.
        after: The people in the gowns have stood up. They clutch at the last person through, for 1 ${Harm}.
      needs:
        haul: A fallen stone pins the board, so they must first work ${other} to lift it.
      alone: The board stays up once it is pulled.
      meets:
        alarm: {does: rings, text: "The bell’s note hums in the water of ${outlet}. ${horde} kneel down in it to pray, which traps them."}
        lift: {does: unplugs, text: "The hoist’s rope loosens a plug in ${outlet}. Kicking it out makes a whirlpool, which thins ${horde} if they are there."}
        keys: {does: unlocks, text: "One key opens a grating in the middle of ${outlet}. Hidden by the water, that hole swallows the front ranks, and thins ${horde}."}
      after: Water wells up between the floor slabs, and they tip underfoot. The first roll to run is ${position bad}.
      person:
        at: outlet
        role: A pilgrim whose memory is going, and who walks the maze all day because it has only one path.
        doing: Tracing the maze’s path in the air with one finger.
        wants: Someone to walk ${outlet} with ${npc.them}, wet or dry. That gives ${horde} a free move.
        offers: A pilgrim’s iron-tipped staff, which is a d6 ${Item}.
        knows: That ${control} floods the maze, and that the dead cannot follow a hidden path.
        crossed: ${npc} loses the path, and calls for help, which is loud.
      log:
        - Opened the sluice, and the maze flooded. I kept to the path by feel. The ones behind me all fell in.
        - With the maze flooded, walk the path and never run. They fall in, right over their heads.
    haul:
      control:
        name: the builders’ crane
        at: [Stone yard, Clock room, Nave, Pillared vault]
        text: The crane is a wooden wheel, turned by walking inside it. Its ropes run off through pulleys.
        works: The wheel turns, and a peg holds it. They hear the ropes creak as ${outlet} leaves the ground.
        beat:
          name: A willing walker
          who: team
          text: A dead labourer crouches inside the wheel. He will turn it by crawling, if they dangle bait ahead of him.
          things: A fishing rod, a sweaty scarf, a hand mirror, and a builder’s lunch tin.
          ways: ["${check aim standard 1}", "${check speed standard 1}"]
          fail: You fall in with him, and go round. ${horde} get a free move.
          partial: He rakes your arm, and your cry is loud.
      outlet:
        name: the stone angel
        at: [High altar, West porch, Cloister lawn, Carving shed, Banner walk]
        text: A stone angel stands in a cradle of rope. Someone has chiselled its mouth wide open.
        works: It hangs overhead. Cutting the cradle drops it, which is loud, and thins ${horde}. Flying stone deals 1 ${Harm} to whoever cuts it.
      barrier:
        name: the fallen bell
        text: The largest bell has fallen, and plugs the way. Something inside it is tapping.
        works: One of the crane’s ropes is tied to the bell, and rolls it aside.
        force: They can smash the floor, and dig under it.
        beat:
          name: Those it fell on
          who: all
          text: Three dead bell-ringers crawl out from beneath the bell, and cling to anyone near.
          ways:
            - Pad the rim with a coat, and squeeze by ${check craft standard 1}
            - Knock them back inside with rubble ${check aim standard 1}
          fail: They pin you against the bell. ${horde} get a free move.
          partial: One knocks you into the bell, which is loud.
        after: The bell rocks as they squeeze by. It deals 1 ${Harm} to the last person through.
      meets:
        alarm: {does: trips, text: "The bell wire catches in the cradle of ${outlet}. The party can now drop the angel from ${other}, well clear of the flying stone."}
        light: {does: lights, text: "The beam catches ${outlet} as it hangs. ${horde} stop directly beneath it to gaze up, and lose a move."}
      after: A crane rope parts, and brings down scaffolding. It deals 1 ${Harm} to whoever is in front.
      person:
        at: outlet
        role: A stone carver who spent six years on the angel, and has forgotten whose face it has.
        doing: Gazing at the angel, and wringing a wet rag.
        wants: A promise that ${outlet} will never be dropped.
        offers: A mason’s hammer, which is a d8 ${Item}.
        knows: That ${control} lifts the angel, and that one cut would drop it on a crowd.
        crossed: ${npc} wails, and does the same if the angel falls. That is loud.
      log:
        - The crane lifts the angel. Two tons, on one old rope. We have talked about getting them all to stand underneath.
        - Do not stand below while the angel is up. She hangs in a cradle of rope, and one cut would bring her down.

  hordes:
    procession:
      tags: [body-horror, cult]
      name: the Pilgrims
      text: Four hundred people who prayed for a saint to save them. They lift up anyone living, and pull off small pieces to keep as relics.
      sign: One voice calls, and hundreds mumble the answer.
      quirk: They stop and kneel if someone blesses them aloud, and lose a move.
      closing: A hymn starts outside, at every way in. Thousands are singing it. Underneath, you hear their foreheads beating on the doors.
      beat:
        name: Lifted up
        who: all
        text: They hoist the living onto their shoulders, weeping for joy. They wear necklaces of ears and fingers, and many hands reach up for more.
        ways:
          - Take a candle, and fall into line ${check stealth standard 1}
          - Bless them, and ask to be put down ${check charm standard 1}
        fail: They tear off a fingernail, and you leave a trail of blood.
        partial: They drop you on the stones. Your next roll is ${position bad}.
      chase:
        name: Do not forsake us
        who: all
        text: They see their miracle leaving. The chant becomes a howl, and they charge with the cross held like a ram.
        ways:
          - Dodge the cross, and keep running ${check speed standard 1}
          - Throw them something of yours, as a relic ${check aim standard 1}
        fail: They drag you down, biting, and carry off an ${Item} as a relic.
        partial: The cross clips your head, and your next roll is ${position bad}.
    wedding:
      name: the Wedding Guests
      text: Three hundred guests, and a bride in a stiff brown dress. She bit the groom at the altar. The guests seize anyone living, to be her next groom.
      sign: A long wet dress drags, and hundreds of people whisper “Here she comes.”
      quirk: They stop to listen if someone objects to the marriage, and lose a move.
      closing: Outside every way in, thousands of hands begin to clap, slowly and wetly. The doors creak under the weight of the guests.
      beat:
        name: You may kiss the bride
        who: all
        text: Ushers seize each arm, and force the party to their knees. The bride lifts her veil. Her mouth is red to the ears.
        ways:
          - Claim a cousin, and slip into a row ${check wits standard 1}
          - Throw off the ushers ${check force standard 1}
        fail: She kisses you, and bites. Your next roll is ${position bad}.
        partial: They jam a ring on your finger, and your scream is loud.
      chase:
        name: Not again
        who: all
        text: The bride sees somebody running from the church. She screams, and both families come after her.
        ways:
          - Hurl something back, as if it were the bouquet ${check aim standard 1}
          - Shout that you are only fetching the ring ${check charm standard 1}
        fail: Her veil tangles your legs, and she reels you in.
        partial: Her nails rake your back, and your next roll is ${position bad}.

  ways_out:
    devils-door:
      name: the devil’s door
      at: [Baptistery, Flower room, Refectory, Carving shed]
      text: A low door was opened only at christenings, to let the devil out. It has no handle or keyhole on the outside.
      needs:
        keys: It is locked, so they must first get ${other}.
      alone: It has been painted shut, and opens with a crack that is loud.
      meets:
        alarm: {text: "The dead outside have heard ${other-outlet}, and bowed their heads. Everyone rolls ${position good}."}
      beat:
        name: The north side
        who: all
        text: People who were turned away on the last night lie dead in the nettles. They claw at anyone who comes out, asking why they were not let in.
        ways:
          - Tell them that there is room now ${check charm standard 1}
          - Burst through before they stand up ${check speed standard 1}
        fail: They drag you into the nettles, and kneel on you.
        partial: One walks behind you all the way home, asking.
    window:
      tags: [heights]
      name: the stained-glass window
      at: [Nave, High altar, Banner walk, Chapter house]
      text: A great window of painted devils hangs loose in its frame. Outside is a builders’ ramp, which can be lowered only from this end.
      meets:
        air: {text: "The note from ${other-outlet} has already shaken out the biggest panes. Everyone rolls ${position good}."}
        light: {text: "The beam from ${other} shows which panes are loose. Everyone rolls ${position good}."}
      beat:
        name: Through the damned
        who: all
        text: Once the bottom pane is out, the rest begin to fall. Each is as big as a door, and comes down edge first.
        ways:
          - Bring the worst down first, with stones ${check aim standard 1}
          - Go through under a bench ${check force standard 1}
        fail: A pane slices your shoulder, and an ${Item} is lost in the glass.
        partial: You are through, with glass in your hands.
    priest-hole:
      tags: [confinement]
      name: the bishop’s passage
      at: [Bone house, Founder’s tomb, Old library, Confessionals]
      text: A panel opens on a dry stone passage, which ends in an inn’s cellar. The far door bolts on this side.
      needs:
        haul: A slab stands against the panel, so they must first work ${other} to lift it.
      alone: The panel opens to a hidden catch, which is worn bright.
      meets:
        flood: {text: "Water from ${other} runs along the passage, and hides the sound of feet. Everyone rolls ${position good}."}
      beat:
        name: His Grace
        who: all
        text: The bishop fled this way with a sack of silver, and died in the dark. He fills the passage, and breaks the jaw of anyone who will not kiss his ring.
        ways:
          - Kiss it, and slide under his arm ${check stealth standard 1}
          - Slit his sack, so that he stoops ${check craft standard 1}
        fail: He forces his ring between your teeth, and then his fist.
        partial: He gets out behind you, and follows, clanking, for miles.

  noise:
    early:
      - text: The echo of the party’s last noise comes back, with other footsteps in it.
        effect: ${horde} get a free move.
      - text: Somewhere, several hundred people get up off their knees.
        effect: The next roll to get past the dead is ${position bad}.
      - text: A little hand bell rings three times, close by.
        effect: Put the noise marker on the party’s area.
    middle:
      - text: A voice from the pulpit starts to preach about strangers among us.
        effect: The next roll to talk to the dead is ${position bad}.
      - text: The newest floor slabs lift at one corner, and fingers feel round the edges.
        effect: They catch whoever is in front, who takes 1 ${Harm}.
      - text: Dead ushers are going round, and piling benches across the doors.
        effect: One doorway here (the party chooses) is blocked. Clearing it is loud.
      - text: Hundreds more of the dead file in, and take up the hymn.
        effect: The next meeting with ${horde} deals 1 more ${Harm}.
      - text: A hymn begins, and is taken up on every side. The party’s names are in it.
        effect: ${horde} get a free move, straight towards the party.
    last:
      - text: The singing stops. Every dead voice in the building says “Amen,” and they turn round.
        effect: From now on, ${horde} ignore the noise marker, and go towards the party.
      - text: The graves open, just as everyone here was always promised.
        effect: Put the ${Throng|lower} marker on the party’s area, and play their beat.

  papers:
    plan_title: For our pilgrims
    plan:
      - Please keep silence. The smallest voice is heard here.
      - Do not disturb those at prayer, however long they have been there.
      - Our doors are open to all, and all are encouraged to remain.
    log_title: The vergers’ day book
    log:
      - Attendance at the evening service, 612. Living, 2.
      - I said the prayers tonight, as always. They are lovely words. I have forgotten who they are to.

  ties:
    - A page from the marriage register lies here, with ${pc}’s signature. Ask whose is beside it. Remembering clears 1 ${Harm}.
    - ${pc} sang here when young, and still knows the responses. Ask who came to listen. ${pc.their} first roll to calm the dead is ${position good}.
    - A prayer card asks for ${pc}’s safe return. Ask whose writing it is. That person left a d6 ${Item} hidden behind it.
    - ${pc} once spent a winter sheltering in this church. Ask who was kind. ${pc.they know} a way round any one area’s beat.
    - ${pc}’s initials are cut into the stone here. Ask what the dare was. Behind a loose block, ${pc.they} once hid a d6 ${Item}.
    - A dead priest stops, and tells ${pc} “I never told anyone.” Ask what was confessed. Once, he bars a doorway, and ${horde} lose a move.
    - ${pc} swore never to set foot here again. Ask why. Once, something loud that ${pc.they do} here makes no sound at all.
    - One of ${horde} wears a scarf that ${pc} gave away. Ask to whom. The first meeting with them deals ${pc.them} no ${Harm}.
