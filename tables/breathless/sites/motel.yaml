Motel:
  zones:
    Front court:
      floor: Ground floor
      layout: court
      read:
        - Orange doors run away on three sides of you. Each has a spyhole, and one by one the spyholes go dark.
        - These people only stopped for the night. Their number plates come from everywhere that you had hoped was safe.
      areas:
        Motor court:
        Reception:
        Ice alcove:
        Carports: {outdoor: true, furniture: [cars, pillars], text: "Thin poles hold up a long tin roof. Knock one out, and the rest follow."}
        Coach stop: {outdoor: true, furniture: [truck, seats], text: "A coach kneels on flat tyres. Its luggage hold opens on both sides, and makes a short cut."}
        Putting green: {outdoor: true, furniture: [plants], text: "Plastic grass muffles every step. A bucket of golf balls stands by a waist-high windmill."}
      complications:
        - A roof box springs open, and tips a whole kitchen onto the ground.
        - A dead man comes out in his vest, tries his car, and looks round for the keys.
        - Every curtain in the row opens by the width of one finger.
    Pool garden:
      floor: Ground floor
      layout: yard
      read:
        - Concrete palm trees lean over the paving. The smell of coconut oil almost covers the other smell.
        - Wet footprints cross the tiles in front of you. It has not rained for a week.
      areas:
        Sun terrace: {role: main, outdoor: true, furniture: [seats, tables], text: "Big parasols stand in concrete bases. Tipped over, one is a rolling screen for two people."}
        Swimming pool:
        Back gate:
        Pump shed: {furniture: [pumps, barrels], text: "Tubs of pool powder hide any smell, and make the eyes stream. The door bolts from outside."}
        Barbecue corner: {outdoor: true, furniture: [kitchen, tables], text: "Long forks hang from a brick grill. The cook’s iron triangle carries to every room."}
        Changing huts: {furniture: [stalls], text: "The doors stop at the knee, so feet show. A loose back panel joins each hut to the next."}
      complications:
        - The wind lifts a parasol, and walks it across the paving towards them.
        - A swimming ring rolls out from behind a wall. A voice asks them to throw it back.
        - A whistle blows, and something sunburnt to leather shouts at them not to run.
    Roadhouse:
      floor: Ground floor
      layout: hall
      read:
        - Road maps lie open on every surface. On each one, every route has been tried in pencil and crossed out.
        - It smells of old frying. Someone has been round with the coffee pot, and has filled the cups with gravel.
      areas:
        Cocktail lounge: {role: main, furniture: [counter, sofas], text: "High red booths hide anyone seated. The jukebox has a battery, and one song left in it."}
        Breakfast room:
        Diner porch: {role: entry, furniture: [seats], text: "The screen door claps shut five seconds after it is let go. A carved bear would block it."}
        Grill kitchen: {furniture: [kitchen, barrels], text: "Drums of old fat stand by the serving hatch. One would grease the whole floor."}
        Games room: {furniture: [tables, machines], text: "The pool table takes four people to shift, and as many to shift back. The cues are weighted."}
        Manager’s flat:
      complications:
        - A dead waitress stops at someone’s elbow, and waits for the order with her pencil through her hand.
        - A rack of postcards starts to turn. All of them have been written, and none has an address.
        - A stuffed fish on a plaque feels them pass, and sings.
    Long wing:
      floor: Ground floor
      layout: corridor
      read:
        - The same picture of a lake hangs every ten steps. Behind the wall, someone is keeping pace with you.
        - DO NOT DISTURB hangs from every handle. Some of the cards are still swinging.
      areas:
        Carpeted passage: {role: main, furniture: [cabinets], text: "The walls are one sheet of plaster thick. A shoulder would go through, and a whisper does."}
        End room:
        Family room: {furniture: [beds, cots], text: "A folding bed stands open on a fierce spring. It slams up into the wall with whatever is on it."}
        Coin laundry: {furniture: [washers], text: "A sock full of coins lies on a dryer. The guests’ unwashed clothes smell just like the dead."}
        Room 114: {furniture: [beds, toilets], text: "Someone spent weeks here, and drilled a peephole in every wall. A shape in the bed is only pillows."}
        Maids’ closet: {furniture: [shelves, bins], text: "A laden cart would hide one person under its towels. It pulls hard to the left."}
      complications:
        - A fist pounds on the wall beside them, and a voice says that some people are trying to sleep.
        - A door opens as far as its chain. The screws start to come out.
        - A bill slides out from under a door. It has the right number of guests on it.
    Sunset wing:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - Pink light soaks through the nylon curtains. The floor gives at each step, and gives again a moment after you.
        - Shoes have been left out in pairs, to be cleaned. All of them point towards you.
      areas:
        Upper landing: {role: main, furniture: [sofas, plants], text: "The boards creak everywhere but along the walls. The carpet is loose, and could be pulled from under a crowd."}
        Balcony:
        Honeymoon suite:
        Linen store: {furniture: [shelves], text: "Sheets are stacked to the ceiling, and would knot into a long rope. Feather pillows burst into a blizzard."}
        Smokers’ room: {furniture: [beds, tables], text: "The reek of tobacco hides anyone’s scent. The glass ashtrays are thick, and fly straight."}
        Salesman’s room: {furniture: [beds, racks], text: "Six shop dummies stand about in sample raincoats. The dead will attack one for a whole move."}
      complications:
        - Someone’s leg goes through the floor to the knee. Underneath, a hand takes off the boot.
        - A woman’s voice behind a door asks if that is you, darling, and whether you got the ice.
        - A bath that has been dripping for months comes through a wall.
    Staff basement:
      floor: Basement
      level: -1
      layout: tunnels
      read:
        - There is no orange paint down here. Hundreds of bed legs scrape overhead, and then settle.
        - A sign says THE GUEST MUST NEVER SEE YOU. Something just ahead steps back out of your light.
      areas:
        Cart tunnel: {role: main, furniture: [bins, pipes], text: "Canvas hampers hang from a ceiling rail. One good push carries a rider from end to end."}
        Wash house: {furniture: [washers, tables], text: "A hand-wound mangle takes a double sheet. It would draw in a sleeve, and not give it back."}
        Furniture store: {furniture: [beds, racks], text: "Spare wardrobes stand in rows, like dominoes. Most of them are empty."}
        Lost property: {role: inner, furniture: [shelves, crates], text: "Forty years of suitcases are shelved by room number. The top rows would come down at a tug."}
        Furnace room: {furniture: [tanks, pipes], text: "Vents from the bedrooms meet here, so every sound above comes down. Words spoken here go up."}
        Staff bunks: {furniture: [cots, lockers], text: "Peach overalls hang on the bunks. Dead guests look past anyone in one, until that person speaks."}
      complications:
        - A hamper tips over by itself. The bundle that rolls out has been tucked in very tightly.
        - A row of service bells begins to jangle, and every room wants something.
        - A carton splits, and a thousand tiny soaps slide across the floor.

  hazards:
    - name: The sunbathers
      at: Sun terrace
      who: all
      sign: Plastic straps creak, as a lot of people turn over together.
      text: The dead lie on loungers in tight rows, dried almost black. They seize anyone whose shadow falls across them.
      ways:
        - Judge the light, and keep your shadow clear ${check wits standard 1}
        - Hurdle the loungers before they sit up ${check speed standard 1}
      fail: You are folded into a lounger, and kick free without an ${Item}.
      partial: An oily handprint stays on you. Your next ${Check} to grip is ${position bad}.
    - name: The slow dance
      at: Cocktail lounge
      who: all
      sign: Shoes drag in time, and somebody hums the same four notes.
      text: Dead couples circle the floor from wall to wall, long since grown together. They pull in anyone who has no partner, and squeeze.
      ways:
        - Ask one to dance, and lead it across ${check charm standard 1}
        - Keep step behind a turning couple ${check stealth standard 1}
      fail: You are passed from arm to arm, and put out where you began.
      partial: Your partner follows you to the door, and wails when you leave.
    - name: The wrong room
      at: Carpeted passage
      sign: A key scratches at one lock, and then at the next.
      text: A huge dead trucker fills the passage, trying his key in every door. He decides that whoever he meets has taken his room.
      things: A tray of dirty plates, loose brass numbers, and an empty room standing open.
      ways:
        - ${check charm standard 1}
        - ${check craft standard 2}
      fail: He puts you through the wall, into a bathroom.
      partial: He goes into a room, and those already there object at length.
    - name: Turning down
      at: Upper landing
      who: all
      sign: A sheet cracks in the air, and a hand smooths it flat.
      text: Two dead maids have made up the floor like a bed, from wall to wall. They beat flat any lump or crease with a steam iron.
      ways:
        - Cross without leaving a wrinkle ${check stealth standard 1}
        - Throw a shoe onto the far corner ${check aim standard 0}
      fail: They tuck you in, hard. You tear loose and leave an ${Item}.
      partial: One comes after you for an area, smoothing away your footprints.
    - name: The hamper rail
      at: Cart tunnel
      who: all
      sign: Iron wheels rumble overhead, and wet canvas bumps the wall.
      text: A dead laundryman sends full hampers down the rail, one after another. Each weighs as much as two people, and some have arms hanging out.
      ways:
        - Run in the gap between two hampers ${check speed standard 1}
        - Catch one, and heave it back ${check force standard 2}
      fail: You are scooped up, and tipped out at the wrong end.
      partial: A hamper jumps the rail, and the rest crash into it.
    - name: Under the bed
      at: Family room
      who: all
      sign: The edge of a bedspread lifts, and drops.
      text: Two dead guests hid under the beds on the last night, and are hiding still. They drag in any ankle, to keep its owner safe.
      ways:
        - Whisper that it is all over now ${check charm standard 0}
        - Spring from mattress to mattress ${check speed standard 1}
      fail: You are held in the dust, with a hand over your mouth.
      partial: You get across, but one of your boots stays under there.
    - name: The sagging roof
      at: Carports
      sign: Tin ticks and groans, and something heavy rolls over on it.
      text: Guests climbed onto the tin roof to get away, and died there. It bellies down over the only path, and one pole has started to bend.
      things: A car jack, a pair of skis, a canoe, and elastic luggage straps.
      ways:
        - ${check craft standard 1}
        - ${check force standard 2}
      fail: A sheet of tin swings down, and slides a body onto you.
      partial: It holds until you are past, and then falls. That is loud.

  systems:
    power:
      control:
        name: the camper’s generator
        at: [Carports, Pump shed, Furnace room, Coin laundry]
        loud: true
        text: A guest has wired it into the motel’s own fuse box. Its owner is still holding on to the frame.
        works: It rattles away until it is stopped. Behind three hundred doors, the televisions come on and hiss.
        beat:
          name: Not for sharing
          who: team
          text: The dead owner has wound the starting cord round his wrist. He snaps at anyone who looks like a borrower.
          things: A deck chair, a cool box, a wad of banknotes, and garden shears.
          ways: ["${check charm standard 1}", "${check force standard 1}"]
          fail: He throws the fuel cap at you, and then himself.
          partial: The engine turns over once, with his sleeve caught in it.
      outlet:
        name: the neon arrow
        at: [Motor court, Sun terrace, Cocktail lounge, Upper landing, Furniture store]
        text: It was taken down for repair, and stands on a wheeled frame. It says SLEEP HERE.
        works: It flashes. On reaching it, ${horde} next go wherever it points. Turning it while it is lit deals 1 ${Harm}.
      barrier:
        name: the folding wall
        text: A padded partition for private parties has been run across the way. Its motor is bolted to the track.
        works: It pleats itself aside, a panel at a time.
        force: Cutting through the padding and steel ribs takes two moves, and blunts an ${Item} for good.
        beat:
          name: The reunion
          who: all
          text: Beyond it a school reunion has been going on for months. The dead peer at each chest for a name badge, and claw where there is none.
          ways:
            - Greet one as your oldest friend ${check charm standard 1}
            - Write yourself a likely badge ${check wits standard 0}
          fail: They pin a badge to you, and not to your clothes.
          partial: You are held for the group photograph, while the others go on.
        after: The wall is creeping shut. The last person through must drop an ${Item}, or be caught in the pleats.
      meets:
        alarm: {does: dims, text: "While ${other-outlet} ring, ${outlet} goes dark. It is safe to turn, and steers nobody."}
        cold: {does: overloads, text: "With ${other} working, ${control} labours and bangs. It stalls after the next beat, unless someone stays to nurse it."}
        flood: {does: electrifies, text: "The spill from ${other-outlet} reaches the cable of ${outlet}. While that is lit, its floor deals 2 ${Harm}, or fells the front rank of ${horde}."}
      after: Every porch light comes on as the party passes, so ${horde} cannot be shaken off by hiding.
      person:
        at: elsewhere
        role: A sign painter who arranged to meet a sister at the first motel with its lights on.
        doing: Watching the road through a gap, with both their coats ready.
        wants: To have ${outlet} lit, and left pointing inwards all night.
        offers: Rubber gloves, and a hand with any wiring.
        knows: That the dead go wherever ${outlet} points.
      log:
        - Lit the arrow to test it. Forty walk-ins, no luggage. Should have checked which way it was facing.
        - The gentleman with the generator has been asked about the noise. He is past asking.
    alarm:
      control:
        name: the wake-up clock
        at: [Reception, Maids’ closet, Staff bunks, Linen store]
        text: A brass dial has a hole for every quarter hour. A peg in any hole books a call.
        works: It rings ${outlet} now, or up to three moves from now, as the party chooses. Each peg works once.
        beat:
          name: Three hundred pegs
          text: Every hole has an old peg in it, and the spring is wound tight. Drawing the wrong one spins the dial like a saw.
          things: The call sheet, eyebrow tweezers, a rubber doorstop, and a box of cocktail sticks.
          ways: ["${check wits standard 0}", "${check speed standard 2}"]
          fail: The dial whirls, and spits pegs into your face.
          partial: It takes your peg, but is running slow. The first call comes a move late.
      outlet:
        name: the heaped telephones
        at: [Ice alcove, Changing huts, Games room, Room 114, Smokers’ room]
        text: Somebody has dragged dozens of bedside telephones here by their long wires, and put a quilt over them.
        works: They all ring, which is loud. On arriving, ${horde} spend one move answering, and then the ringing stops.
      barrier:
        name: the coach party
        text: Fifty dead pensioners sleep upright on their suitcases, packed across the way. They have booked an early call.
        works: They hurry off to the ringing, and join ${horde}.
        force: The party can crawl over their laps. It takes two moves, and every roll is ${position bad}.
        beat:
          name: The head count
          who: all
          text: Their guide has stayed behind with a raised umbrella, and is several short. She hooks passers-by round the neck, and hauls them into line.
          ways:
            - Tell her that you are the driver ${check charm standard 1}
            - Knock the umbrella from her hand ${check aim standard 1}
          fail: She loads your pack with the luggage. You get back all but an ${Item}.
          partial: She counts you as hers, and calls your number whenever you hide.
        after: The suitcases lie where they fell. Nobody can run here without first throwing them aside.
      needs:
        power: The lines are silent until ${other} is running.
      alone: It has a hand crank, which must be wound before each call.
      meets:
        keys: {does: unlocks, text: "A small key from ${other} opens the clock’s speaking line. Whoever answers ${outlet} will obey one short request from the front desk."}
        steam: {does: corrodes, text: "Damp from ${other-outlet} gets into the wires. ${outlet} ring by themselves after every second beat."}
        gas: {does: reaches, text: "The wires of ${outlet} will stretch as far as ${other-outlet}. A call there brings ${horde} right under the canvas."}
      after: The old calls are coming due. A telephone rings in each area as the party enters, and is loud unless snatched up.
      person:
        at: control
        role: A night clerk with the forgetting, who books a call each evening in order to be reminded to wake.
        doing: Reading a name badge upside down, and practising the name.
        wants: To have ${control} ring at once, because it must be morning by now.
        offers: The guest register, which says what is behind any one door.
        knows: That a peg can delay the call, and where ${outlet} are.
      log:
        - Moved all the phones to one place so I could sleep. They still get up for them.
        - Six o’clock call went out. Every one was answered. Nobody said anything, but they all stayed on the line.
    keys:
      control:
        name: the key drop
        at: [Reception, Diner porch, Back gate, Carpeted passage]
        text: A steel box says EARLY DEPARTURES. The pass key is inside, under hundreds of others.
        works: The party has the pass key. Its fob is a brass bell, which is loud if the carrier runs.
        beat:
          name: The hand in the slot
          text: A dead guest is stuck in the slot to the shoulder, because he will not let go of the pass key.
          things: A wire hanger, tiny bottles of conditioner, a receipt pad, and a claw hammer.
          ways: ["${check craft standard 1}", "${check charm standard 2}"]
          fail: His free hand finds your hair, and bangs your head on the box.
          partial: The arm comes out, and keys shower all over the floor.
      outlet:
        name: the luggage lock-up
        at: [Coach stop, Games room, Coin laundry, Linen store, Furniture store]
        text: Behind a mesh door are the bags of guests who could not pay. One trunk keeps shifting.
        works: It opens. A search finds an ${Item}, and frees one of the dead. Locked again, it keeps ${horde} in or out for two moves.
      barrier:
        name: the connecting doors
        text: Two steel doors stand back to back, with a keyhole and no handle. Somebody is breathing between them.
        works: The pass key turns in both, and can lock them again.
        force: Each door takes one move to break down, and both are loud.
        beat:
          name: The listener
          who: all
          text: A man who liked to listen to other guests has been pressed flat between the doors. He unfolds towards the smallest sound.
          ways:
            - Hold your breath, and slide by ${check stealth standard 1}
            - Pin him behind the open door ${check force standard 1}
          fail: He wraps round you, with his ear on your chest, until peeled off.
          partial: He repeats the last thing you said, over and over, at full voice.
        after: The listener has put the chain on. It takes a move to undo, or a loud kick.
      meets:
        alarm: {does: wakes, text: "When ${other-outlet} ring, the thing in the trunk wakes and kicks ${outlet} open. It cannot be locked again."}
        gas: {does: purges, text: "A spare hose from ${other} reaches ${outlet}. Whatever is locked inside goes limp, but the bags are poisoned."}
        flood: {does: floats, text: "The spill from ${other-outlet} bursts the bags in ${outlet}. An ${Item} floats out to the party, and the rest is ruined."}
      after: The guests know the sound of the pass key. Doors open ahead of whoever carries it, and arms come out.
      person:
        at: outlet
        role: A travelling piano tuner whose bags were held against an unpaid bill.
        doing: Fishing through the mesh with a curtain rod.
        wants: To get the trunk out of ${outlet}, unopened.
        offers: A tuning fork, whose note makes any one of the dead stand and listen.
        hides: The trunk holds a bitten friend.
        knows: That the pass key went into ${control}, bell and all.
      log:
        - Put a bell on the pass key, so that staff will stop running off with it.
        - The trunk from 31 is to stay in the lock-up until the bill is paid, whatever it says.
    flood:
      tags: [drowning]
      control:
        name: the backwash wheel
        at: [Pump shed, Wash house, Coin laundry, Grill kitchen]
        text: A blue iron wheel stands on a pipe as thick as a waist. A plate says EMPTY SPA FIRST.
        works: Every drain in the motel gargles. The standing water runs off to ${outlet}, and cannot be sent back.
        beat:
          name: The hair trap
          who: team
          text: The wheel is bound with a rope of wet hair, which runs into the pipe. Something at the other end pulls back.
          things: Disposable razors, a jug of drain cleaner, and an aluminium pole.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: The wheel spins backwards, and winds your hand in.
          partial: It gives half a turn, and the pipe spits green water over you.
      outlet:
        name: the hot tub
        at: [Sun terrace, Putting green, Cocktail lounge, Family room, Furniture store]
        text: A twelve-seat tub stands on blocks, with its lid strapped down. It is dry inside.
        works: It fills, and weeps at the seams. Kicking out a block tips it, and washes everyone here into an adjoining area.
      barrier:
        name: the green water
        text: The floor has sunk, and pool water fills the way to the lintel. An air bed is pressed against the roof.
        works: It drains away, and leaves a coat of slime.
        force: Each person must be hauled through on a line, takes 1 ${Harm}, and arrives with everything soaked.
        beat:
          name: Morning lengths
          who: all
          text: Dead swimmers in rubber caps are still doing lengths, face down in the slime. They climb over anyone in their lane, and push down.
          ways:
            - Learn their turns, and cross between lanes ${check wits standard 1}
            - Take a run, and slide the whole way ${check speed standard 1}
          fail: You are ridden to the far wall, and an ${Item} sinks in the muck.
          partial: You are slimed to the neck, and leave a green trail.
        after: The slime has spread. Anyone who runs here falls, and so do the first of ${horde}.
      needs:
        keys: The wheel is padlocked, and the key is in ${other}.
      alone: Its padlock has rusted through, and comes off in the hand.
      meets:
        cold: {does: packs, text: "Ice from ${other-outlet} is carried down the drains into ${outlet}. Tipping it now also buries ${horde} in slush for a move."}
        fire: {does: warms, text: "The pipe passes through ${other}, so ${outlet} fills warm. Any of the dead who reach it climb in, and ${horde} lose a move."}
        power: {does: churns, text: "While ${other} runs, the jets of ${outlet} thunder. That is loud, and the tub tips itself over after two moves."}
      after: The carpets are sodden. They suck at the feet, and rolls to run are ${position bad}.
      person:
        at: outlet
        role: A hitch-hiker who sleeps inside the dry tub, with the lid pulled shut.
        doing: Looking out through the gap, and eating dry cereal.
        wants: To have ${control} left alone, or else a bed behind a real lock.
        offers: A road map that shows which bridges were standing last week.
        knows: That ${outlet} is where the drains end, and which block is loose.
      log:
        - Backwash goes to the spa now, as the plumber never came back. The spa is only up on bricks.
        - Cleared the hair trap. It was full again by morning, in the same colour.
    gas:
      control:
        name: the fumigator’s tank
        at: [Coach stop, Pump shed, Maids’ closet, Furnace room]
        text: A yellow tank on a trolley feeds two hoses. A tap sends the poison down one or the other.
        works: The split hose goes slack, and the sound one stiffens. Everything left in the tank goes to ${outlet}.
        beat:
          name: The man in the mask
          text: The dead fumigator stands over his tap, with the spray wand ready. He squirts anything that scuttles, and the wand still works.
          things: A shower curtain, a bin lid, wet towels, and a box of glass tumblers.
          ways: ["${check aim standard 1}", "${check stealth standard 2}"]
          fail: You get it full in the face, and cannot stop coughing.
          partial: The tap turns, but he follows you for one area, spraying your footprints.
      outlet:
        name: the striped tent
        at: [Carports, Changing huts, Breakfast room, Family room, Salesman’s room]
        text: Red and yellow canvas covers most of this area, like a small circus. Its flaps lace shut.
        works: It fills with poison. Going inside deals 2 ${Harm}. It blinds ${horde}, who go the wrong way in their next move.
      barrier:
        name: the yellow haze
        text: A split hose whips about in a mustard-coloured cloud. The wallpaper has slid to the floor.
        works: The hose lies down, and the cloud settles as a sticky dew.
        force: Anyone who goes through under a wet towel takes 1 ${Harm}, and any food that they carry is spoiled.
        beat:
          name: Those who ignored the notice
          who: all
          text: Guests who would not leave lie on their backs, with their limbs curled. At a footstep they all start kicking and spinning.
          ways:
            - Dance through between the legs ${check speed standard 1}
            - Roll a bottle ahead to set them off ${check aim standard 0}
          fail: You are kicked flat, and an ${Item} skids away among them.
          partial: The dew gets in your eyes. Your next ${Check} to aim is ${position bad}.
        after: Trampling has raised the poison again. Each person must cross on one breath, and nobody can call out.
      meets:
        fire: {does: lifts, text: "Warm air from ${other-outlet} lifts ${outlet} like a balloon. In each move it drifts one area after the party, still full."}
        keys: {does: equips, text: "The fumigator’s spare masks are in ${other-outlet}. Two people can wear them to shelter inside ${outlet}, where the dead cannot find them."}
        alarm: {does: vents, text: "When ${other-outlet} ring, a dead guest unlaces ${outlet} from inside to go and answer. The poison fills that whole area."}
      after: The canvas has torn. Poison has spread to every area adjoining ${outlet}, and crossing one deals 1 ${Harm}.
      person:
        at: outlet
        role: A seed merchant who keeps next spring’s stock under the canvas, out of the damp.
        doing: Rolling beans in a wet napkin, to see if they will sprout.
        wants: To have twelve sacks carried out of ${outlet} before anybody touches the tap.
        offers: One sack, which would plant a field, or spill like marbles.
        knows: That ${control} cannot be shut, only sent somewhere else.
      log:
        - Fumigator says that the tap has no OFF, only LEFT and RIGHT. He said it was not normally a problem.
        - One of them blundered into the stripy tent, and spent an hour walking into the same post.
    fire:
      tags: [fire]
      control:
        name: the log-effect stove
        at: [Cocktail lounge, Reception, Barbecue corner, Upper landing]
        text: Plaster logs sit in an iron stove, over a bottle of camping gas. Its pipe wanders off through a wall.
        works: It burns until the bottle is shut. A rolled towel lit here makes a torch that lasts three moves.
        beat:
          name: The last match
          text: The lighter button is broken, and the burner floods quickly. A flame has to reach it from well back, or not at all.
          things: Motel matchbooks, paper umbrellas, a bottle of rum, and a drinking straw.
          ways: ["${check aim standard 1}", "${check craft standard 1}"]
          fail: It lights with a thud, takes your eyebrows, and blows itself out.
          partial: It catches, and so does an ${Item}, unless you stamp and make a noise.
      outlet:
        name: the broken flue
        at: [Ice alcove, Changing huts, Room 114, Linen store, Wash house]
        text: A tin pipe has come apart at head height. A pillow has been stuffed into the end.
        works: Hot smoke fills the area. Hiding here is ${position good}, but staying for a second move deals 1 ${Harm}.
      barrier:
        name: the mattress wall
        text: Mattresses are rammed into the way, ten deep, and wired together by their springs.
        works: A torch sets them going. In one move, only the springs are left.
        force: Dragging them out takes everyone three moves.
        beat:
          name: Bedsprings
          who: all
          text: The bare wire stands up like a hedge. Whoever built the wall was sleeping inside it, and is now crawling through the coils.
          ways:
            - Trample a road through the wire ${check force standard 2}
            - Unhook the coils on the far side from him ${check craft standard 1}
          fail: The springs close on your pack, and skewer an ${Item}.
          partial: You drag a coil behind you, twanging, into the next area.
        after: The springs have tangled again. Crossing deals 1 ${Harm}, and holds ${horde} for one move.
      meets:
        gas: {does: flashes, text: "Poison from ${other-outlet} creeps up ${outlet} and catches. It throws a jet of flame, which deals 2 ${Harm} or turns ${horde} back."}
        steam: {does: smothers, text: "Wet air from ${other-outlet} soaks every towel. A torch from ${control} now lasts for only one move, unless it is covered."}
        flood: {does: rots, opens: true, text: "The spill from ${other-outlet} soaks into ${barrier}. It slumps under its own weight, and leaves a gap at the top."}
      after: The fire has got inside the walls. After each beat, it breaks out in the area that the party last left.
      person:
        at: elsewhere
        role: The motel’s owner, who built half of it by hand and knows what the walls are made of.
        doing: Going round with a bucket, feeling each wall for warmth.
        wants: To see ${control} stay cold, and every match handed over.
        offers: To show where any one wall can be walked through.
        knows: That the smoke comes out at ${outlet}, and that the dead cannot see in it.
      log:
        - The stove is for looking at. Whoever lit it, the smoke came out nowhere near the chimney.
        - Inspector asked what is inside the walls. Told him insulation. It is newspaper.
    steam:
      control:
        name: the hot water lever
        at: [Furnace room, Grill kitchen, Linen store, Coin laundry]
        text: Sun-heated tanks on the roof have been boiling for months. A red lever chooses between STAFF and GUESTS.
        works: It swings to GUESTS. The pipes hammer away through the walls, and all the heat goes to ${outlet}.
        beat:
          name: Too hot to hold
          who: team
          text: The lever has seized, and would blister a hand. The joint below it spits boiling water at every knock.
          things: An ironing board, a belt, bath mats, and a stack of phone books.
          ways: ["${check force standard 2}", "${check aim standard 1}"]
          fail: The joint sprays your legs, and you cannot help shouting.
          partial: It moves halfway, and the pipes howl until the job is done.
      outlet:
        name: the shower stalls
        at: [Changing huts, Room 114, Smokers’ room, Staff bunks, Coach stop]
        text: Plastic cubicles stand in a row, with the taps left on. A shape waits behind each curtain.
        works: They run scalding, for 1 ${Harm} to anyone who crosses uncovered. The shapes stay put, and ${horde} go round if they can.
      barrier:
        name: the burst riser
        text: A pipe has split from floor to ceiling. A white blade of steam screams across the way.
        works: The scream sinks to a whistle, and then to a drip.
        force: Running through it deals 2 ${Harm}, or 1 inside a wet quilt.
        beat:
          name: The complainers
          who: all
          text: Guests in towels came to complain about the water, and have been cooking ever since. They take each passer-by for the manager.
          ways:
            - Apologise, and offer a free night ${check charm standard 1}
            - Barge through, since they come apart easily ${check force standard 1}
          fail: They press round you, as hot as kettles, until you give them an ${Item}.
          partial: One follows you, dripping, and wants your name.
        after: The pipe is spitting again, every ten seconds. People can pass only one at a time.
      meets:
        fire: {does: boils, text: "With ${other} lit, the pressure doubles. After two moves ${outlet} blow apart, which is loud, and free ${crowd 1} of the dead."}
        cold: {does: quenches, opens: true, text: "${other} dumps its icy waste into the hot main. ${barrier} shrinks to a dribble, and ${outlet} run merely warm."}
        alarm: {does: empties, text: "When ${other-outlet} ring, the shapes step out of ${outlet} and go to answer. Each empty stall would hide one person."}
      after: Every mirror and window has misted over. The party cannot see ${horde} until they share an area.
      person:
        at: elsewhere
        role: A long-distance driver who has been living off the hot pipes, and boils every drop of water on them.
        doing: Turning a can of beans on a pipe, with a sock for a glove.
        wants: To keep ${control} at STAFF, or to have it put back within three moves.
        offers: A hot meal, which clears 1 ${Harm} from one person.
        knows: That the dead will not walk past ${outlet} while they run.
      log:
        - No hot water to the guests until somebody turns their showers off. I am not going in there.
        - The roof tanks have no thermostat now. Boiled an egg in the mop bucket.
    cold:
      control:
        name: the ice plant
        at: [Ice alcove, Grill kitchen, Wash house, Upper landing]
        text: A steel cabinet makes ice for the whole motel. A chart shows where its delivery pipe runs.
        works: It shudders and starts to freeze. One move later, and until it is stopped, cubes pour from ${outlet}.
        beat:
          name: The feed screw
          text: A dead guest in the hopper is jamming the screw. He pulls the heavy lid shut on anyone who leans in.
          things: An ice pick, a metal scoop, a luggage stand, and a length of garden hose.
          ways: ["${check force standard 1}", "${check stealth standard 1}"]
          fail: The lid comes down on your shoulders, and he tugs at your collar.
          partial: The screw turns with some of him in it. The ice is not fit to drink.
      outlet:
        name: the ice chute
        at: [Motor court, Sun terrace, Breakfast room, Carpeted passage, Cart tunnel]
        text: A steel spout says FREE ICE. Plastic buckets are lined up on the ground, keeping their owners’ places.
        works: Cubes cover the ground. Anyone who hurries here falls, and ${horde} lose a move getting up. Its clatter is loud, once.
      needs:
        power: Its compressor is still until ${other} is running.
      alone: It runs on bottled gas, and has enough for four moves.
      meets:
        steam: {does: glazes, text: "Mist from ${other-outlet} freezes the cubes at ${outlet} into one sheet. Anything heavy can be slid across it with one hand."}
        flood: {does: parches, text: "Turning ${other} takes the water from ${control}. It makes one more load, and then screeches, which is loud until it is stopped."}
        keys: {does: adjusts, text: "A service key from ${other} sets the plant to BLOCK. ${outlet} then drops slabs that would wall up one doorway."}
      after: The ice has not stopped. It has spread into every area adjoining ${outlet}, and nothing there can be done quietly.
      person:
        at: outlet
        role: A rodeo clown with a twisted knee, which has swollen too much to bend.
        doing: Sitting on a suitcase under the spout, holding out a bucket.
        wants: To have ${control} started, and one move with the leg in ice.
        offers: Once able to walk, to keep ${horde} busy for two moves.
        knows: That the dead never look where they put their feet.
      log:
        - The ice does not stop when the bucket is full. It does not stop when the floor is full.
        - Guest in 208 said that he felt hot, and asked where the ice is made. Have not seen him since.

  hordes:
    overnighters:
      name: the Overnighters
      text: Hundreds of travellers in pyjamas and overcoats, dragging their cases. They have been on the road for days, and will tear anyone out of a place to lie down.
      sign: Suitcase wheels drone, and door handles are tried one after another.
      quirk: They will not open a door with a DO NOT DISTURB card on it, until one whole move has passed.
      closing: Everyone from the jammed main road is crowding the ways in, to ask for a room.
      beat:
        name: Any room at all
        who: all
        text: They close in, grey with tiredness, holding out money. They lean on whoever is nearest, and more lean on them.
        ways:
          - Recommend a place just down the road ${check charm standard 1}
          - Fling a room key over their heads ${check aim standard 1}
        fail: They lie down on you. You crawl out later, short of an ${Item}.
        partial: One has hooked its case to your pack, and comes along behind.
      chase:
        name: An early start
        who: all
        text: They see people leaving, and think that the road has opened. They stampede, swinging their luggage to clear the way.
        ways:
          - Stay ahead of the wheels ${check speed standard 1}
          - Step into a doorway, and let them pass ${check stealth standard 1}
        fail: A trunk takes your legs, and you are swept into the wrong area.
        partial: In the crush, an ${Item} is swapped for somebody’s sponge bag.
    housekeepers:
      name: the Housekeepers
      text: Maids from every motel on this road, in peach overalls, behind a wall of carts. It is long past checking-out time, and they strip whatever has stayed.
      sign: Knuckles rap twice, and many voices sing out, “Housekeeping.”
      quirk: They cannot pass a mess. A wrecked area holds them for one move, but wrecking it is loud.
      closing: They have packed every way in with the furniture and guests that they cleared out.
      beat:
        name: Stripping the room
        who: all
        text: They work inwards from the edges, bagging everything. They take coats off people as they take covers off pillows.
        ways:
          - Pick up a cloth, and work your way out ${check stealth standard 1}
          - Overturn a cart, and climb across ${check force standard 1}
        fail: You are bagged, and left in the next area with the rubbish.
        partial: One accepts an ${Item} as a tip, and looks away.
      chase:
        name: Missing towels
        who: all
        text: They have counted, and something is missing. The carts come on three abreast, striking chips from whatever they pass.
        ways:
          - Cut a corner too tight for the carts ${check wits standard 1}
          - Send a mop through the leading wheels ${check aim standard 1}
        fail: A cart pins you, and hands go through every pocket.
        partial: Bleach is flung over you, and they can follow the smell.

  ways_out:
    station-wagon:
      name: the packed station wagon
      at: [Carports, Barbecue corner, Diner porch, Cart tunnel]
      text: It was hidden here under a sheet, facing a thin stretch of boarding. It is loaded to the roof, and the driver is waiting.
      needs:
        keys: Its keys were handed in by mistake, and are in ${other}.
      alone: The keys are in the driver’s mouth.
      meets:
        cold: {text: "Ice from ${other-outlet} has melted across its path. The wheels spin, and ${horde} get a free move."}
      beat:
        name: Making room
        who: all
        text: There is no space until the luggage is thrown out. The dead driver puts each thing back, more and more angrily.
        ways:
          - Hurl the cases at whatever is following ${check aim standard 1}
          - Ask him to check the tyres ${check charm standard 1}
        fail: You leave on the tailgate, and an ${Item} bounces off behind.
        partial: He is still aboard, and gives directions all the way.
    bathroom-window:
      name: the bathroom window
      at: [Room 114, Changing huts, Games room, Reception]
      text: A toilet here has a frosted window, barred against guests who leave without paying. The screws are on the inside.
      meets:
        steam: {text: "Once ${other} is thrown, damp softens the wall round the bars. Everyone gets through ${position good}."}
        gas: {text: "Poison from ${other-outlet} has pooled outside. Anyone who leaves without a wet cloth takes 1 ${Harm}."}
      beat:
        name: Without paying
        who: all
        text: The dead night porter waits outside with the bill. He grabs each person when they are halfway through.
        ways:
          - Dive out, and roll past him ${check speed standard 2}
          - Point out a mistake in his sums ${check wits standard 1}
        fail: He shakes you by the ankles, until an ${Item} falls out.
        partial: He writes down your description, and starts walking after you.
    watchers-passage:
      name: the watcher’s passage
      at: [Maids’ closet, Salesman’s room, Cocktail lounge, Staff bunks]
      text: A long mirror is really a door. Behind it a carpeted passage runs past the back of every mirror, to a bolted hatch in the woods.
      needs:
        power: The mirror has an electric catch, which holds until ${other} is running.
      alone: The mirror opens if it is pressed at one greasy spot.
      meets:
        alarm: {text: "While ${other-outlet} ring, the guests turn away from their mirrors. Everyone passes ${position good}."}
      beat:
        name: One-way glass
        who: all
        text: A dead guest stands at every mirror, brushing its teeth. Any light or stumble gives the party away.
        ways:
          - Feel your way along in the dark ${check stealth standard 1}
          - Run, and let the mirrors burst behind you ${check speed standard 2}
        fail: You are pulled through into a basin, and scramble back without an ${Item}.
        partial: One sees you, and keeps level with you through wall after wall.

  noise:
    early:
      - text: Along the whole row, door chains are slid off.
        effect: The next roll to pass unseen is ${position bad}.
      - text: Somebody bangs on a wall for quiet. The next room takes it up, and the next.
        effect: Move ${horde} one area towards the party.
      - text: A toilet flushes in an adjoining area, and then a tap runs.
        effect: Put the coin in that area.
    middle:
      - text: The guests have given up on the doors, and are coming through the plaster.
        effect: In their next move, ${horde} can go through one ordinary wall.
      - text: Suitcases are being put out, all along the way that the party came.
        effect: Going back through the last area takes two moves.
      - text: A coach rolls in off the road with no engine, and its door folds open.
        effect: The next beat against ${horde} deals 1 more ${Harm}.
      - text: A living voice shouts that this room is taken.
        effect: Put the coin on the nearest person in the cast.
      - text: Three hundred travel alarms go off, a few seconds apart, and are slapped quiet.
        effect: Move ${horde} two areas towards the party.
    last:
      - text: It is checking-out time. Every door stands open, and every bed is empty.
        effect: From now on ${horde} go two areas in each move, always towards the party.
      - text: The walls go down in a row, until there is only one room.
        effect: Nobody can hide, and ${horde} reach the party after every second beat.

  papers:
    plan_title: Welcome, traveller
    plan:
      - You are here. Please remember your room number, as staff cannot.
      - If someone knocks and says that they are the manager, ring the desk and check.
      - Our walls are thin. Kindly think of those who can hear you.
    log_title: Night desk, handover notes
    log:
      - Full again. Nobody has checked in since March, and we are fuller every night.
      - Found a key in my pocket for number 9. Went to look. My things are all in there.

  ties:
    - ${pc} has a key to this motel in one pocket, and no idea why. Ask what is in the room. It opens one ordinary door, and holds an ${Item}.
    - The register shows that ${pc} stayed here under a false name. Ask who signed underneath. That person is among ${horde}, and will go where ${pc.they point}, once.
    - ${pc} cleaned rooms in a place built to the same plan. Ask what was once found in one. ${pc.they know} where any one outlet is.
    - A postcard of this motel is stamped and addressed in ${pc}’s writing. Ask who it was for, and why it was never sent.
    - ${pc} spent every childhood holiday here. Ask who drove. ${pc.they remember} a hiding place in this area, which the dead will not find.
    - ${pc} knows a suitcase by the ribbon on its handle. Ask who tied it. Opening it takes one move, and finds an ${Item}.
    - ${pc} once lived in a motel for a year, and learned to read sounds through walls. Ask why. ${pc.they hear} what is in any one adjoining area.
    - ${pc} left here one night without paying. Ask what the hurry was. ${pc.their} first roll at the way out is ${position good}.
