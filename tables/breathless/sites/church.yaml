Church:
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
        Confessionals: {furniture: [stalls], text: "Six oak boxes stand in a row. The dead will not open one while its little sign says OCCUPIED."}
        Pilgrims’ shop: {furniture: [counter, shelves], text: "Glow-in-the-dark saints would mark a trail. A jar of rosary beads, spilled, would floor a crowd."}
      complications:
        - Somebody coughs, far off. It spreads, until hundreds are coughing, and then stops.
        - A dead man turns from a pillar with his hand out, and says “Peace be with you.”
        - A hymn board drops one of its numbers, which skates across the stones.
    East end:
      floor: Ground floor
      layout: nave
      read:
        - Red and blue light lies across the floor. In the blue patches you can see that the red is not all light.
        - Stone bishops lie on their backs along the walls, with folded hands. The fourth one along is not stone.
      areas:
        Choir stalls: {role: main, furniture: [pews], text: "The tall stalls face each other. Their seats tip with a crack, and one push sets off the whole row."}
        High altar: {furniture: [altar], text: "The dead stop at the rail, and kneel for a moment before they cross. The heavy cloth hangs to the floor."}
        Founder’s tomb: {furniture: [pillars, altar], text: "The marble lid has been slid half off. There is room for two inside, and a hole to look through."}
        Flower room: {furniture: [tables, shelves], text: "Buckets of black lilies stink enough to hide anyone. There are reels of strong green wire."}
        Vestry:
      complications:
        - A single voice sings half a verse, and waits for the other half.
        - A brass lectern shaped like an eagle tilts on its broken foot, and starts to fall.
        - A dead server comes up behind someone, and tries to dress them for the service.
    Great cloister:
      floor: Ground floor
      layout: court
      read:
        - Stone arches go round a square of sky. Through them you glimpse someone walking, always on the side opposite you.
        - SILENCE is carved over every door. Underneath, somebody has added in chalk, PLEASE.
      areas:
        Cloister lawn: {role: main, outdoor: true, furniture: [plants, pillars], text: "The dead keep off the grass until one of them is pushed onto it. An iron roller stands in the middle."}
        Parish kitchen:
        Chapter house: {furniture: [seats, pillars], text: "The room is round. A word spoken to the wall seems to come from the opposite side."}
        Refectory: {furniture: [tables, seats], text: "One oak table runs the whole length. Four people could turn it over, and make a wall."}
        Herb garden: {outdoor: true, furniture: [plants], text: "Clipped hedges make a waist-high maze. The gravel crunches, but the beds of thyme are silent."}
      complications:
        - A slate slides down the roof, and stands quivering in the ground beside them.
        - A hooded figure that they took for a statue turns a page.
        - A dead guide raises an umbrella, and her whole party turns to look at them.
    Masons’ yard:
      floor: Ground floor
      layout: yard
      read:
        - New gargoyles wait in a row, carved from life. The last few have their mouths much too wide.
        - Somebody went on cutting headstones here to the very end. The final dozen say only SOMEONE.
      areas:
        Stone yard: {role: main, outdoor: true, furniture: [rubble, scaffold], text: "Great blocks rest on log rollers, each held by a wedge. White dust takes every footprint."}
        Lych gate: {role: entry, outdoor: true, furniture: [seats], text: "The roofed gate admits two abreast. A stone weight on a chain swings it shut, hard."}
        Carving shed: {furniture: [tables, racks], text: "Mallets and chisels hang in order. Anyone who rolls in the dust could pass for a statue."}
        Glaziers’ shop: {furniture: [tables, shelves], text: "Saints lie about in pieces. Scattered in a doorway, they would give warning of any step."}
        Old graves: {outdoor: true, furniture: [plants, pit], text: "The slabs lean close enough to hide behind. A new trench is covered only by green matting."}
      complications:
        - A chisel starts tapping out of sight. It is cutting the name of one of the party.
        - The turf gives under someone’s foot, and the foot is gently taken hold of.
        - A tarpaulin tears loose from the scaffold, and cracks like a whip in the wind.
    Upper gallery:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - The passage runs inside the thickness of the wall. Every few paces a carved face looks in, level with your own.
        - Up here the boards are grey with dust. A line of knee prints goes ahead of you, and does not come back.
      areas:
        Banner walk: {role: main, furniture: [pillars, racks], text: "Old flags hang to the floor on both sides. Their poles lift out, and would keep the dead at a distance."}
        Organ loft:
        Bell tower:
        Choir room:
        Clock room: {furniture: [machines], text: "The pendulum sweeps the floor, as heavy as a man. Tied back, it could be let go at the door."}
        Old library: {furniture: [shelves, desks], text: "The books are fastened to one long chain. It would reach across any room, and hold."}
      complications:
        - The clock whirrs. It will strike in ten seconds, unless it is stopped.
        - A door no higher than a hip opens, and a dead verger unfolds from it.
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
        Bone house: {furniture: [shelves], text: "Skulls are stacked to the roof behind one plank. They roll well, and sound like applause."}
        Holy well: {furniture: [fountain], text: "Rags and crutches hang round a stone basin. The dead stop to dip their fingers, one at a time."}
        Stoke hole: {furniture: [tanks, pipes], text: "A slope of loose coke slides under any climber. The iron door can be barred with a shovel."}
      complications:
        - Chanting starts behind a wall that has no door in it.
        - Their lamp shows a second shadow beside someone’s own, with its head bowed.
        - An iron gate that stood open swings to behind the last of them, and latches.

  hazards:
    - name: The held note
      at: Choir stalls
      who: all
      sign: One thin chord goes on and on, with no pause for breath.
      text: Dead men in ruffs sing from both sides of the aisle. When anything spoils the chord, they lean out and feel for its throat.
      ways:
        - Hum the same note all the way through ${check charm standard 1}
        - Walk in your socks, holding your breath ${check stealth standard 1}
      fail: They find your throat. You can only whisper for two moves.
      partial: The chord breaks, and they start to sing which way you went.
    - name: The gardener
      at: Cloister lawn
      sign: Something swishes, and a stone rings along a blade.
      text: A dead monk is mowing with a scythe, in wide circles. He has cut everything here to ankle height, including earlier visitors.
      things: A whetstone on a bench, a wheelbarrow, and a basket of windfall apples.
      ways:
        - ${check speed standard 2}
        - ${check aim standard 1}
      fail: The blade opens your boot, and you leave red prints.
      partial: Everyone crosses, but the blade hits stone, and rings round the walls.
    - name: The likeness
      at: Stone yard
      who: all
      sign: A mallet taps, and something that is not stone gives way.
      text: Dead masons have run out of blocks to finish. They hold any newcomer still, chalk a line, and set the chisel on it.
      ways:
        - Keep a block between you and them ${check stealth standard 1}
        - Topple a fresh stone for them to work on ${check force standard 1}
      fail: The chisel skids off your pack, and splits an ${Item}.
      partial: You are white with dust, and sneeze in the next area.
    - name: The colours
      at: Banner walk
      who: all
      sign: Medals clink, and a boot comes down hard.
      text: A dead standard-bearer marches up and down with his spiked pole lowered. He charges anyone who does not honour the flags.
      ways:
        - Salute, and slow march past him ${check charm standard 1}
        - Drop a flag over his head ${check aim standard 1}
      fail: He pins your coat to the wall, and you must leave it there.
      partial: He falls in behind you, and stamps through the next area.
    - name: On their knees
      at: Pillared vault
      who: all
      sign: Cloth drags over stone, low down, from several directions.
      text: Dead pilgrims crawl from pillar to pillar, in a fixed order. They climb up anyone who is standing, to kiss the face.
      ways:
        - Work out their route, and cross behind them ${check wits standard 1}
        - Run, and jump their backs ${check speed standard 1}
      fail: Three of them climb you, and one takes an ${Item} as a relic.
      partial: You come out on the wrong side, and cannot see the others.
    - name: The listener
      at: Confessionals
      sign: A small shutter slides back, and a voice says “Go on.”
      text: A dead priest has broken through his screen, and his arms reach across the aisle. He holds on until he hears something true.
      things: A purple stole, a kneeling cushion, and a stack of printed sins.
      ways:
        - ${check charm standard 0}
        - ${check force standard 2}
      fail: He gives you a penance, and beats it out against the woodwork.
      partial: He lets everyone by, and repeats what he heard to the whole church.
    - name: The sorter
      at: Bone house
      who: all
      sign: Dry things click together, as if being counted into piles.
      text: A dead sexton is stacking long bones by size. He has a gap to fill, and runs his hands down every passing leg.
      ways:
        - Find him one that fits ${check wits standard 1}
        - Roll a skull into the far corner ${check aim standard 1}
      fail: He tries to take yours, and your next ${Check} to run is ${position bad}.
      partial: A stack slides down, and half buries the way behind you.

  systems:
    alarm:
      name: Bell
      control:
        name: the chiming frame
        at: [Bell tower, West porch, Choir stalls, Chapter house]
        text: Eight cords run up from a wooden rack. Seven hang slack, and the last is as tight as a bowstring.
        works: The cord rings ${outlet}, far away. A hymn book tied to it swings, and keeps it ringing for two moves.
        beat:
          name: The ringer
          text: A dead ringer has wound the good cord round both her wrists. She loops the slack ones over any neck in reach.
          things: A chart of changes, a stool, wick scissors, and a woollen rope grip.
          ways: ["${check stealth standard 1}", "${check wits standard 1}"]
          fail: She hauls you onto your toes, and a handbell falls off the rack.
          partial: She lets go of the cord, and keeps hold of an ${Item}.
      outlet:
        name: the passing bell
        at: [Lych gate, Cloister lawn, High altar, Pillared vault, Banner walk]
        text: A black bell hangs in a low frame. It was rung once for each death, and its lip is worn bright.
        works: It is loud. ${horde} come, and bow their heads until it stops. The living here cannot hear each other.
      barrier:
        name: the vigil
        text: The dead lie face down with their arms spread, covering every stone of the way. They are waiting to be told that it is over.
        works: They rise in rows, walk to the bell, and join ${horde}.
        force: They can be walked on barefoot. Everyone leaves their boots, and rolls ${position bad} to run from then on.
        beat:
          name: The deaf canon
          who: all
          text: One old priest hears nothing, and remains. He feels footsteps through the floor, and swings a brass staff at them.
          ways:
            - Toss hassocks, to thump somewhere else ${check aim standard 1}
            - Slide your feet, and never lift them ${check stealth standard 1}
          fail: The staff finds your knee, and then an ${Item}.
          partial: He misses, and goes on beating the floor behind you.
        after: They are lying down again, from the far end. The last person must cross on their backs, for 1 ${Harm}.
      meets:
        air: {does: hums, text: "The note from ${other-outlet} sets ${outlet} humming. Dead within earshot cannot hear anything quieter than a shout."}
        haul: {does: fouls, text: "The rope from ${other} crosses the bell cord. Any hauling rings ${outlet}, unless someone has tied the clapper."}
        flood: {does: carries, text: "Water at ${other-outlet} shivers with each stroke of ${outlet}. Any of ${horde} who are standing in it bow down there instead."}
      after: Other parishes have heard the bell, and come. The beat at the way out deals 1 more ${Harm}.
      person:
        at: elsewhere
        role: A parish clerk who has kept a list of everyone who died without the bell.
        doing: Ruling a fresh page, and adding up the total.
        wants: To have ${outlet} rung for three whole moves, and to be there.
        offers: To read out names, which holds ${horde} still for one move.
        knows: That a weight on the cord at ${control} will ring it with nobody there.
      log:
        - Rang for Mrs. Adair. Mrs. Adair came, and stood with the others until I stopped.
        - Only one cord is sound, and our tower captain will not give it up. Wear a high collar.
    air:
      name: Organ
      control:
        name: the great bellows
        at: [Organ loft, Stoke hole, Choir stalls, Carving shed]
        text: Leather bellows as big as a bed are weighted with gravestones. A wooden trunk carries off their wind.
        works: Once pumped full, they blow for three moves. Dust streams along every passage, towards ${outlet}.
        beat:
          name: Something in the folds
          who: team
          text: Somebody hid inside the bellows, and died there. Each stroke wakes him further, and his fingers have found a split.
          things: A pot of glue, a leather apron, a spare gravestone, and a long pump handle.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: An arm comes through, and pulls your face against the leather.
          partial: They fill, but he screams thinly with each stroke.
      outlet:
        name: the echo pipe
        at: [Nave, Founder’s tomb, Banner walk, Chapter house, Bone house]
        text: An organ pipe as wide as a door stands by itself. Its mouth is level with yours.
        works: It sounds a note too low to hear. Words spoken at ${control} come out of it, vast and loud, and the dead obey the first.
      barrier:
        name: the grave mould
        text: Grey fur covers the walls, and its spores hang as thick as wool. Something in the middle has stopped coughing.
        works: The spores pour away, and the air is fit to breathe.
        force: Whoever breathes it coughs for three moves, and rolls ${position bad} to keep quiet.
        beat:
          name: The soft ones
          who: all
          text: People knelt here until the mould grew over them. They turn towards a footstep, and burst at a touch.
          ways:
            - Thread between them, with your elbows in ${check stealth standard 1}
            - Burst them first, from well back ${check aim standard 1}
          fail: One embraces you, and you are blind until somebody washes your eyes.
          partial: Spores get into your pack, and spoil any food.
        after: The bellows have emptied, and the spores are settling back. The way must be run on one breath.
      meets:
        alarm: {does: echoes, text: "${outlet} picks up each stroke of ${other-outlet}, and repeats it one move later. ${horde} go to one, and then the other."}
        fire: {does: perfumes, text: "The bellows suck in smoke from ${other}. It rolls out of ${outlet}, and the dead there kneel for one move."}
        light: {does: shows, text: "The beam from ${other} lights up the streaming dust. It eddies round anything that walks, and shows where ${horde} are."}
      after: A valve has stuck, and the low note is shaking mortar down. Every roll to aim is ${position bad}.
      person:
        at: control
        role: An organ scholar who has been giving orders to the dead in the voice of God.
        doing: Gargling, and practising the word “Depart.”
        wants: Someone else to pump ${control}, and to be the one who speaks.
        offers: To send ${horde} to any area that the party names, once.
        hides: Living people obeyed it too, and died.
        knows: That the dead obey only the first word that they hear.
      log:
        - Do not gossip beside the bellows. The Dean’s opinion of the Bishop was heard by four hundred people.
        - The organ is breathing when nobody is pumping. Has anyone seen the tuner?
    fire:
      tags: [fire]
      control:
        name: the Easter brazier
        at: [Cloister lawn, West porch, High altar, Stone yard]
        text: An iron basket is laid with last year’s palms. A flint hangs beside it, with a box of long tapers.
        works: It burns steadily, and gives tapers to carry. A waxed cord takes the flame along the wall to ${outlet}.
        beat:
          name: The snuffer
          text: A dead verger puts out every flame with his bare hand. Then he does the same to the face of whoever lit it.
          things: A flask of holy oil, a glass lantern, charcoal, and a rack of little candles.
          ways: ["${check speed standard 1}", "${check wits standard 1}"]
          fail: His palm closes over your nose and mouth, and stays there.
          partial: It lights, but he will follow the first taper that leaves.
      outlet:
        name: the great censer
        at: [Nave, Choir stalls, Refectory, Pillared vault, Banner walk]
        text: A silver censer, as big as a barrel, hangs at chest height on a long rope.
        works: Sweet smoke hides everyone here. Set swinging, it deals 2 ${Harm}, or holds back ${horde} for two moves.
      barrier:
        name: the wall of wax
        text: Ten thousand candles have run together, and closed the way. There are dim shapes inside, with their hands joined.
        works: A taper lights the wicks, and the wall slumps in one move.
        force: Hacking through takes three moves, and gums up the ${Item} that is used.
        beat:
          name: Those who lit them
          who: all
          text: The shapes come loose, still coated. They cannot see or bite, but whatever they embrace sticks to them.
          ways:
            - Get by before their arms soften ${check speed standard 1}
            - Crack them off at the elbow ${check force standard 1}
          fail: You are stuck to one, and leave your coat and an ${Item} on it.
          partial: Wax cakes your soles, and you skid at the next corner.
        after: The wax has spread, and set like glass. Anything heavy slides across, and anyone running falls.
      meets:
        air: {does: fans, text: "Wind from ${other} blows out any carried taper that is not shielded. It also sets ${outlet} swinging, with nobody near."}
        flood: {does: damps, text: "Water from ${other-outlet} soaks the waxed cord. ${outlet} does not light until three moves later, or until someone brings a taper."}
        lift: {does: hoists, text: "${outlet} shares a beam with ${other-outlet}. Each trip hauls it up out of reach, or drops it to spill hot coals."}
      after: Sparks have reached the hangings. Each area that the party leaves is alight one move later.
      person:
        at: control
        role: A deacon who has lost count of the days, and is sure that tonight is Easter.
        doing: Striking the flint, and glancing over one shoulder.
        wants: To see ${control} lit, and to carry the first taper to ${horde}.
        offers: A lantern that no draught can put out.
        knows: Where the waxed cord goes, and how wide ${outlet} swings.
      log:
        - The taper cord is laid for the feast. Light one end, and the big censer lights itself. Stand clear of it.
        - Mr. Crane still does his rounds with the snuffer. He has lost the snuffer.
    light:
      control:
        name: the noon mirror
        at: [Clock room, Glaziers’ shop, Herb garden, Baptistery]
        text: A brass mirror stands on a geared mount, under a black cloth. Smaller ones lead away from it, round corners.
        works: Daylight leaps from mirror to mirror, through the whole church, and ends on ${outlet}. A hand can block it anywhere.
        beat:
          name: Lining them up
          who: team
          text: The next mirror is out of reach, and crooked. Whenever the beam strays, it falls on a sleeping face, and wakes it.
          things: A candle pole, prayer books, a silver plate, and a jar of polish.
          ways: ["${check aim standard 1}", "${check wits standard 1}"]
          fail: The beam wanders, and one of the dead comes down it at you.
          partial: It lines up, but you see only green spots for a move.
      outlet:
        name: the gilded saint
        at: [High altar, Nave, Holy well, Chapter house, Old library]
        text: A life-size figure stands on a wheeled platform, dull under its dust. One hand is raised.
        works: It shines too brightly to look at. ${horde} will not enter this area for two moves, but then nothing will draw them out.
      barrier:
        name: the hermits’ dark
        text: Every window here is bricked up, and the walls are full of slots. Long white arms come out, and crush any lamp.
        works: Daylight crosses the way, and the arms whip back.
        force: Each person is felt all over in the dark, and takes 1 ${Harm}.
        beat:
          name: Your own shadow
          who: all
          text: Whoever walks here blocks the beam, and casts a shadow on the slots. The arms come out wherever it falls.
          ways:
            - Pass the light round you with something shiny ${check craft standard 1}
            - Be gone before they reach ${check speed standard 1}
          fail: You are held against a slot, and an ${Item} is drawn inside.
          partial: Something whispers a sin of yours, and the others hear it.
        after: The sun has shifted, and lights only one side. The party must go in single file, with nothing bulky.
      meets:
        air: {does: shakes, text: "The note from ${other-outlet} makes the mirrors tremble. ${outlet} seems to beckon, and draws ${horde} when nothing is making a noise."}
        keys: {does: frees, text: "A small key from ${other} unlocks the mount of ${control}. The beam can then be sent to any one area."}
        haul: {does: shades, text: "While it is raised, ${other-outlet} hangs in the beam. ${outlet} goes dark, and the light is in that area instead."}
      after: The beam flickers whenever it is crossed. ${horde} always know which area the party is in.
      person:
        at: outlet
        role: A picture restorer who has been cleaning the saint’s face, and sleeping behind its skirts.
        doing: Working on one eyelid with a cotton bud.
        wants: To keep ${control} covered, since the dead would come and paw the gold off.
        offers: To paint one character so that they pass as dead, for one beat.
        knows: That the shine keeps the dead out at first, and that the platform rolls.
      log:
        - The noon miracle worked again. They would not go near her at first. Now we cannot get them away.
        - The second mirror has slipped. Mind where you shine it, as people are sleeping.
    lift:
      name: Hoist
      control:
        name: the sexton’s brake
        at: [Stoke hole, Flower room, Bell tower, Carving shed]
        text: An oak lever clamps a drum of rope. A card gives the settings for a light, middling or stout parishioner.
        works: The burial hoist runs freely. Whenever its platform sinks, ${outlet} rises, and the reverse.
        beat:
          name: The right weight
          text: The drum must be balanced before the brake comes off. If it is wrong, the rope runs out through somebody’s hands.
          things: Lead ingots, boxes of hymn books, a kitchen scale, and leather mittens.
          ways: ["${check wits standard 1}", "${check force standard 2}"]
          fail: The rope takes the skin off your palms, and something booms far off.
          partial: It balances, once you have hung an ${Item} on it.
      outlet:
        name: the rising slab
        at: [Nave, Founder’s tomb, Chapter house, Old graves, Pillared vault]
        text: Four ropes run down to rings in a memorial slab. It is as big as a barn door, and sounds hollow.
        works: It lifts off a deep vault. ${horde} walk in, and need three moves to climb out, or longer if it is lowered.
      barrier:
        name: the burial hoist
        text: The only way on is a long, narrow platform in a stone shaft. It has stopped halfway, with lilies on it.
        works: The platform glides level, in perfect silence.
        force: The shaft can be climbed by its carvings. That takes two moves, and packs must be left.
        beat:
          name: The shelves
          who: all
          text: Passengers must lie flat. The shaft is lined with open shelves, and the newly buried turn their heads as each one passes.
          ways:
            - Cross your arms, and play dead ${check stealth standard 1}
            - Murmur that they may rest now ${check charm standard 1}
          fail: They pull you onto a shelf, and you scramble back without an ${Item}.
          partial: One rolls on beside you, and has to be tipped off.
        after: The platform has come back with somebody on it, under a cloth. They must be lifted off, or ridden with.
      needs:
        keys: The lever is padlocked, and its key is with ${other}.
      alone: The lever is only tied down, with black ribbon.
      meets:
        fire: {does: singes, text: "The lit cord from ${other} passes under the ropes of ${outlet}. They part on its second lift, and it falls for good."}
        flood: {does: fills, text: "Water from ${other-outlet} seeps into the vault under ${outlet}. Anything that falls in floats out again after one move."}
        haul: {does: winds, opens: true, text: "The rope from ${other} can be made fast to ${barrier}, and works it without the brake. Someone must stay to tread."}
      after: The ropes have stretched, and ${outlet} hangs ajar. Arms reach out at ankle height.
      person:
        at: outlet
        role: A retired judge who paid for a place in the vault, beside a spouse.
        doing: Polishing the half of the slab that is still blank.
        wants: To have ${outlet} raised for one look, and no strangers put in there.
        offers: A silver-topped stick, which is a d8 ${Item}.
        knows: How deep the vault is, and that the dead do not look down.
      log:
        - When the hoist goes down, the big slab comes up. Put chairs round the hole. We lost a sidesman.
        - Do not guess the weight. They are heavier than they were, and they shift about.
    keys:
      control:
        name: the dead dean
        at: [Choir stalls, Chapter house, Old library, Confessionals]
        text: He sits upright in a gold cope, with three iron keys in his lap. His lips are still moving.
        works: The party has the keys, each as long as a forearm. The dead step aside once for whoever holds them up.
        beat:
          name: The laying on of hands
          who: team
          text: He will give them only to a successor, who must kneel and make the responses. He grips the head, and squeezes at each mistake.
          things: An order of service, a spare collar, a bishop’s crook, and three iron candlesticks.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: His thumbs press in, and he starts again from the beginning.
          partial: He yields one key, and calls on all present to say amen.
      outlet:
        name: the iron chapel
        at: [Nave, Founder’s tomb, Pillared vault, Old graves, Banner walk]
        text: A little chapel of wrought iron has a locked gate at each end. Its floor is heaped with offerings.
        works: Both gates unlock. It makes a short cut that ${horde} cannot use, or holds half of them.
      barrier:
        name: the sanctuary door
        text: A black oak door has a bronze face for a knocker. The wood below it has been scratched pale.
        works: The largest key turns, using both hands.
        force: The knocker brings a dead porter to open it. That is loud, and he keeps each person’s best weapon.
        beat:
          name: Those who were let in
          who: all
          text: Those who reached safety are still bracing the door. They take the party for what was chasing them, and fight with benches.
          ways:
            - Cry “Sanctuary,” as they once did ${check charm standard 1}
            - Shove them back, benches and all ${check force standard 1}
          fail: The door is slammed on you, and an ${Item} stays on the wrong side.
          partial: They drag you in, and hide you from your friends for a move.
        after: They have piled the benches back. Clearing them takes a move, but they will do the same against ${horde}.
      meets:
        light: {does: lulls, text: "When the beam from ${other} crosses ${control}, he lifts both hands to it. The keys can be taken with no roll."}
        alarm: {does: rouses, text: "At the sound of ${other-outlet}, ${control} rises and walks to ${outlet}. If he still has the keys, he unlocks it."}
        flood: {does: undermines, text: "Water from ${other-outlet} shifts the footings of ${outlet}. The next gate to be locked there never opens again."}
      after: The dead take whoever has the keys for the new dean. They follow that person before any noise.
      person:
        at: outlet
        role: A thief who came for the silver, and was locked in with it by the dean.
        doing: Eating the harvest offerings, and filing a bar with a medal.
        wants: To be let out of ${outlet}, with a very heavy bag.
        offers: To open any one small lock, and to go first anywhere.
        knows: All the responses that ${control} expects, from hearing them nightly.
        hides: The bag holds survivors’ wedding rings.
      log:
        - The Dean will not give up his keys to a layman. Learn your responses before you try.
        - The iron chapel has two gates. Please lock BOTH, or it is merely a corridor.
    flood:
      tags: [drowning]
      control:
        name: the monks’ sluice
        at: [Holy well, Herb garden, Parish kitchen, Stone yard]
        text: An oak paddle stands in a stone slot in the floor. A buried stream mutters behind it.
        works: The stream turns into its old bed. All the standing water in the church drains towards ${outlet}.
        beat:
          name: Swollen in its slot
          who: team
          text: The paddle has not been drawn for a century. When it gives, the rush will pull in whoever is astride the slot.
          things: A bell rope, a pew end, a tub of candle grease, and a mason’s wedge.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: Your leg is sucked in to the hip, and something down there strokes it.
          partial: It lifts a little, and an ${Item} goes down the slot.
      outlet:
        name: the sunken maze
        at: [Nave, Cloister lawn, Pillared vault, High altar, Old graves]
        text: A pilgrims’ maze fills the floor, three steps down. Its path is a raised ridge, one foot wide.
        works: Black water covers it. Those who saw the path can still walk across. ${horde} flounder for two moves.
      barrier:
        name: the risen spring
        text: Clear, freezing water fills the way to the top of the arch. White gowns sway slowly on the bottom.
        works: The water runs off, and leaves the gowns in heaps.
        force: Swimming it puts out every light, and the cold deals 1 ${Harm} each.
        beat:
          name: The baptist
          who: all
          text: A dead minister stands in the last pool, with his sleeves rolled up. He puts everyone under, and has forgotten about bringing them up.
          ways:
            - Wet your hair, and say that it is done ${check wits standard 1}
            - Break his grip, and wade on ${check force standard 2}
          fail: You are held under until you go limp, and an ${Item} floats off.
          partial: He gives you a new name, and shouts it after you.
        after: The spring is filling again, and the gowns are standing up. Wading back takes two moves.
      needs:
        haul: A fallen stone pins the paddle, until ${other} lifts it off.
      alone: The paddle drops again unless it is wedged with an ${Item}.
      meets:
        alarm: {does: raises, text: "When ${other-outlet} rings, ${crowd 1} of the dead stand up in ${outlet}. They are on the path, and show where it runs."}
        fire: {does: glazes, text: "Scented oil from ${other-outlet} floats down to ${outlet}. The ridge is slick, and whoever wades there has no smell for three moves."}
        lift: {does: drains, text: "Raising ${other-outlet} opens a drain. ${outlet} empties in one move, and drags anything wading there off its feet."}
      after: Water is welling up between the floor slabs, and they tip underfoot. Anything on wheels must be carried.
      person:
        at: outlet
        role: A pilgrim with the forgetting, who walks the maze all day because it has only one way to go.
        doing: Setting one foot before the other, near the middle.
        wants: To keep ${outlet} dry, and not to be hurried.
        offers: To lead them along its path, even in the dark or under water.
        knows: That the stain on the steps shows how high ${control} will fill it.
      log:
        - Drew the old sluice, and the maze vanished. Brother Paul walked across it, and we had to explain to visitors.
        - Tie yourself to something before you lift the paddle.
    haul:
      control:
        name: the treadwheel
        at: [Stone yard, Clock room, Nave, Pillared vault]
        text: A wooden wheel, twice a person’s height, is made to be walked in. Its ropes run off through the arches.
        works: While anything walks in it, it will drag any load, and raises ${outlet}. A peg holds it still.
        beat:
          name: A willing walker
          who: team
          text: A dead labourer lies inside it. He would turn it for ever, if he had something to walk towards.
          things: A fishing rod, a sweaty scarf, a hand mirror, and a builder’s lunch tin.
          ways: ["${check aim standard 1}", "${check speed standard 1}"]
          fail: You fall in with him, and go over the top together.
          partial: He walks, but only while an ${Item} of yours dangles before him.
      outlet:
        name: the stone angel
        at: [High altar, West porch, Cloister lawn, Carving shed, Banner walk]
        text: A new angel stands in a rope cradle, with wings spread. It half blocks a doorway.
        works: It rises, turning slowly. Pulling the peg drops it, which is loud, and deals 3 ${Harm} or shuts that doorway for good.
      barrier:
        name: the fallen bell
        text: The largest bell has come through the roof, and plugs the way. Something inside it is tapping.
        works: The ropes roll it onto its side.
        force: Digging out the floor beneath it takes two moves, and every slip of the tool is loud.
        beat:
          name: Those it fell on
          who: all
          text: Three people have been under it since it fell. They come out deaf and furious, and any bump against the bronze will sound it.
          ways:
            - Pad the rim with a coat, and squeeze by ${check craft standard 1}
            - Knock them back inside with rubble ${check aim standard 1}
          fail: You are thrown against the bell, and it booms.
          partial: You get by, with your ears ringing too much to hear a warning.
        after: The bell is rocking. A shove rolls it back across the way, which is loud.
      meets:
        alarm: {does: halts, text: "Whenever ${other-outlet} rings, the walker in ${control} stops and kneels. Unless the peg is in, ${outlet} falls."}
        light: {does: transfigures, text: "The beam from ${other} catches ${outlet} as it rises. ${horde} stop directly beneath it for one move, gazing up."}
        lift: {does: steadies, text: "The rope of ${other} can take the weight of ${outlet}. It can then be set down silently, and raised again."}
      after: The wheel is rolling loose. It crosses the party’s path once, and flattens whatever follows.
      person:
        at: outlet
        role: A stone carver who spent six years on the angel, and gave it a face that ${npc.they} can no longer name.
        doing: Smoothing one cheek with a wet rag.
        wants: To see ${outlet} raised, and never dropped.
        offers: To split any one stone or wall, with three quiet taps.
        knows: That a dead walker in ${control} never tires, and where the peg goes.
      log:
        - One wheel lifts everything. If you are shifting something else, look up and see where the angel is.
        - Old Tom is still in the wheel. He set off smartly when I walked past the front of it.

  hordes:
    procession:
      name: the Processioners
      text: Four hundred worshippers walk behind a cross, with unlit candles. They set out to pray for deliverance, and need a saint to carry.
      sign: One voice calls, and hundreds mumble the answer.
      quirk: They follow the cross. Whoever takes it from the leader can steer them for two areas, and must not stumble.
      closing: The other parishes have arrived, with their banners. They are kneeling in every way in.
      beat:
        name: Lifted up
        who: all
        text: They hoist the living onto their shoulders. Those who cannot get near enough to help pull off small pieces to keep.
        ways:
          - Take a candle, and fall into line ${check stealth standard 1}
          - Bless them, and ask to be put down ${check charm standard 1}
        fail: You are carried for one area, and dropped without an ${Item}.
        partial: They tear off your sleeves, and will know you as their saint.
      chase:
        name: Do not forsake us
        who: all
        text: They see their miracle leaving. The chant becomes a howl, and they charge with the cross held like a ram.
        ways:
          - Weave between the pillars ${check speed standard 1}
          - Throw them something of yours, as a relic ${check aim standard 1}
        fail: They hang on your legs, begging, until the others drag you loose.
        partial: The cross hooks your pack, and an ${Item} is handed back through the crowd.
    wedding:
      name: the Wedding Guests
      text: Three hundred people in hats and buttonholes, behind a bride in a brown, stiff dress. The groom never came, and anyone will do.
      sign: Dry confetti blows along the floor, and a long train drags.
      quirk: They sit down and wait for one move if someone objects to the marriage. The same reason never works twice.
      closing: The evening guests have come. They line every way in, with handfuls of gravel to throw.
      beat:
        name: Bride or groom?
        who: all
        text: Ushers seize each arm, and march the party towards the bride. She has a ring, and will make it fit.
        ways:
          - Claim a cousin, and slip into a row ${check wits standard 1}
          - Throw off the ushers ${check force standard 1}
        fail: The ring goes on. Your next ${Check} with that hand is ${position bad}.
        partial: You get away, but they take an ${Item} as your present.
      chase:
        name: Not again
        who: all
        text: The bride sees somebody running from the church. She screams, and both families come after her.
        ways:
          - Hurl the bouquet back among them ${check aim standard 1}
          - Shout that you are only fetching the ring ${check charm standard 1}
        fail: Her veil goes over your head, and you are reeled back in.
        partial: She runs beside you for an area, with her nails in your arm.

  ways_out:
    devils-door:
      name: the devil’s door
      at: [Baptistery, Flower room, Refectory, Carving shed]
      text: A low north door was opened only at christenings, to let the devil out. It has never had an outside handle.
      needs:
        keys: Its lock takes the smallest key from ${other}.
      alone: It has been painted shut, and opens with a crack that is loud.
      meets:
        alarm: {text: "While ${other-outlet} rings, those outside bow their heads. Everyone rolls ${position good}."}
      beat:
        name: The north side
        who: all
        text: Those who were turned away on the last night are waiting in the nettles. They want to know why the party was let in.
        ways:
          - Tell them that there is room now ${check charm standard 1}
          - Burst through before they stand up ${check speed standard 1}
        fail: They push you back against the door, and take an ${Item} as alms.
        partial: One walks behind you all the way home, asking.
    window:
      name: the Judgement window
      at: [Nave, High altar, Banner walk, Chapter house]
      text: A window of devils and saints bulges on its lead. Outside, a builders’ ramp leads away, with its end drawn up.
      meets:
        air: {text: "The note from ${other-outlet} shakes out the glass, which is loud. Nobody need roll."}
        light: {text: "The beam from ${other} shows a loose panel. The first person rolls ${position good}."}
      beat:
        name: Through the damned
        who: all
        text: Once the bottom panel is out, the rest begins to fall, a saint at a time. Each piece comes down edge first.
        ways:
          - Bring the worst down first, with stones ${check aim standard 1}
          - Go through under a pew ${check force standard 1}
        fail: A pane shears off your pack, and some of your shoulder.
        partial: You are through, but an ${Item} is caught in the lead.
    priest-hole:
      name: the bishop’s passage
      at: [Bone house, Founder’s tomb, Old library, Confessionals]
      text: A panel opens on a dry stone passage, which ends in an inn’s cellar. The far door bolts on this side.
      needs:
        haul: A slab has been set against the panel, and only ${other} can shift it.
      alone: The panel’s hidden catch takes a move to find.
      meets:
        flood: {text: "Once ${other} is drawn, the passage runs knee deep, and all footsteps are hidden by the noise."}
      beat:
        name: His Grace
        who: all
        text: The bishop fled this way with the plate, and could not work the bolt. He fills the passage, and holds out his ring.
        ways:
          - Kiss it, and slide under his arm ${check stealth standard 1}
          - Slit his sack, so that he stoops ${check craft standard 1}
        fail: He takes you by the jaw, and adds an ${Item} to his sack.
        partial: He gets out behind you, clanking.

  noise:
    early:
      - text: The echo of the party’s last noise comes back, with other footsteps in it.
        effect: ${horde} are one area nearer than they were.
      - text: Somewhere, several hundred people get up off their knees.
        effect: The next move takes ${horde} two areas.
      - text: A little hand bell rings three times, close by.
        effect: The coin goes to the party’s area.
    middle:
      - text: A voice from the pulpit starts to preach about strangers among us.
        effect: The next roll to talk to the dead is ${position bad}.
      - text: The newest floor slabs lift at one corner, and fingers feel round the edges.
        effect: The next area that the party enters costs 1 ${Harm} to cross at a walk.
      - text: Dead vergers are going round, shutting doors and roping off aisles.
        effect: One doorway that the party has used now takes a move to open.
      - text: Cloud covers the sun, and all the colour goes out of the windows.
        effect: The party gets no warning of ${horde} until the next box is filled.
      - text: A hymn begins, and is taken up from the roof to the foundations.
        effect: For two moves no noise can be heard, and ${horde} head for the party.
    last:
      - text: The singing stops. Every dead voice in the building says “Amen,” and they turn round.
        effect: ${horde} ignore the coin for good, and come straight for the party.
      - text: The graves open, just as everyone here was always promised.
        effect: Whatever area the party is in, ${horde} rise there after each second move.

  papers:
    plan_title: For our pilgrims
    plan:
      - Please keep silence. The smallest voice is heard here.
      - Do not disturb those at prayer, however long they have been there.
      - Our doors are open to all, and all are encouraged to remain.
    log_title: The vergers’ day book
    log:
      - Attendance at evensong, 612. Communicants, 612. Living, 2.
      - I said the words tonight as I always do. They are lovely words. I wonder who they are to.

  ties:
    - ${pc}’s signature is in the marriage register. Ask whose is beside it. Remembering clears 1 ${Harm}.
    - ${pc} sang here when young, and still knows the responses. Ask who came to listen. ${pc.their} first roll to calm the dead is ${position good}.
    - A prayer card asks for ${pc}’s safe return. Ask whose writing it is. That person left a d6 ${Item} hidden behind it.
    - ${pc} once spent a winter sleeping in this porch. Ask who was kind. ${pc.they know} a way round any one hazard.
    - ${pc}’s initials are cut into a pillar, beside an arrow. Ask what the dare was. The arrow points to a stair into an adjoining area.
    - A dead priest stops, and tells ${pc} “I never told anyone.” Ask what was confessed. He will stand in a doorway for one move.
    - ${pc} swore never to set foot here again. Ask why. The first time that ${pc.they break} something here, it makes no noise.
    - ${pc} stitched one of the kneeling cushions. Ask what picture is on it. One of ${horde} carries it, and will not harm ${pc.them}.
