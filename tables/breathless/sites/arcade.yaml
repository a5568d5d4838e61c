Arcade:
  zones:
    Games hall:
      floor: Ground floor
      layout: hall
      read:
        - There are no windows and no clocks. From all round you comes the soft, wet sound of buttons being pressed.
        - Every stool has a coat over it, to keep somebody’s place. Some of the coats have hands.
      areas:
        Games floor:
        Token booth:
        Prize counter:
        Counting room:
        Racing row: {furniture: [seats, cabinets], text: "Eight bucket seats slide on rails. Their high backs hide a driver, and their belts would lash a door shut."}
        Photo booths: {furniture: [stalls], text: "The curtains stop at the knee. Each booth has its own battery, and flashes ten seconds after a token goes in."}
      complications:
        - One screen lights, and counts down from ten. The dead nearby start searching their pockets, and then each other’s.
        - A ticket machine feeds out a strip that winds round someone’s ankle. The far end goes tight.
        - A hand comes out of a prize flap, and offers a wedding ring in exchange for one token.
    Bowling alley:
      floor: Ground floor
      layout: concourse
      read:
        - Two hundred pairs of street shoes wait in their slots. Nobody who handed them in has left.
        - A long rumble crosses the dark, and pins fall. Whatever hit them was too soft for a ball.
      areas:
        Shoe hire: {role: main, furniture: [counter, racks], text: "Bowling shoes make no sound on this floor, and have no grip. The long rack is top-heavy."}
        Smokers’ door:
        Bowling lanes:
        Repair shop:
        Pool room: {furniture: [tables], text: "Each slate table takes four people to tip, and would stop anything. The balls roll a long way."}
        Pinsetter walk: {furniture: [machines, conveyor], text: "A narrow walk runs behind the machinery. Drums of lane oil stand beside a sack of cracked pins."}
      complications:
        - A ball stops at someone’s foot. A dead woman waits angrily for them to bowl it.
        - A shelf of trophies gives way, one little gold bowler after another.
        - Lane oil has got onto someone’s soles, and they find out at the worst moment.
    Funfair:
      floor: Ground floor
      layout: yard
      read:
        - The rides stand under tarpaulins, in the open air. The shapes beneath are sitting upright, holding the safety bars.
        - Wet bunting slaps overhead. A painted sign says SCREAM IF YOU WANT TO GO FASTER, and somebody far off is trying.
      areas:
        Midway: {role: main, outdoor: true, furniture: [stalls], text: "Stall shutters are propped up on poles. Knock one pole out, and the whole row comes down in turn."}
        Promenade gate: {role: entry, outdoor: true, furniture: [counter, bins], text: "Queue rails fold the path back on itself six times. The dead follow the rails, and the living can vault them."}
        Dodgem track: {furniture: [cars], text: "The cars glide over the steel floor at a push. Three together would plug a doorway."}
        Teacup ride: {outdoor: true, furniture: [seats, machines], text: "The platform turns by hand, and keeps turning. Anything that steps on gets off facing another way."}
        Crazy golf: {outdoor: true, furniture: [plants, rubble], text: "Knee-high walls trip anyone who does not look down. A ball dropped in the lighthouse rings a bell across the course."}
      complications:
        - The wind lifts a tarpaulin off a full ride. All the riders put their arms up.
        - A stallholder leans out, and presses three darts into someone’s hand. He does not let go.
        - A painted signboard tears loose, and cartwheels through the party.
    Party floor:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - A banner says HAPPY RETIREMENT. The cake has been cut into sixty slices, and somebody has bitten the knife.
        - Paper hats lie along the carpet. Somewhere ahead a party blower unrolls, wheezes, and rolls up again.
      areas:
        Balloon landing: {role: main, furniture: [seats], text: "Half-dead balloons lie knee deep, and stir at the least step. A helium cylinder stands by the wall."}
        Ball pit:
        Function room:
        Burger kitchen: {furniture: [kitchen, shelves], text: "The fryers are full of cold grease, and stand on wheels. A steel hatch drops over the serving counter."}
        Karaoke booths: {furniture: [sofas, stalls], text: "Nothing can be heard through the padded doors, in either direction. Each has a porthole."}
        Mascot lockers: {furniture: [lockers, racks], text: "Six huge furry heads sit on a shelf. They stop teeth, but a wearer can see only straight ahead."}
      complications:
        - A dead host claps twice, and announces a game of statues. She goes for the first person to stir.
        - Someone treads on a musical card, which plays until it is found.
        - A confetti cannon goes off. The foil sticks to everyone, and glitters in the faintest light.
    Laser arena:
      floor: Upper floor
      level: 1
      layout: hall
      read:
        - Everything is painted black. A red dot wanders over the floor, climbs your leg, and settles on your chest.
        - The scoreboard has been kept up in chalk. One team has all the players now.
      areas:
        Battle deck: {role: main, furniture: [barrels, pillars], text: "Ramps climb between hollow plastic boulders. One person can lift a boulder, or walk about underneath it."}
        Laser maze:
        Vest room: {furniture: [racks], text: "A few vests still hold a charge. Each wails when a toy gun is pointed at it, from any distance."}
        Marshal’s box: {furniture: [desks], text: "Slots in the wall overlook each doorway. A whistle hangs here, and dead players freeze at its first blast."}
        Headset lounge: {furniture: [sofas, machines], text: "Goggles dangle on strong elastic cords. One of the dead with goggles on will stand still for hours."}
      complications:
        - A vest lights up on a body that they took for scenery. It says “Extra life.”
        - A plywood wall swings round on its pivot, and leaves one character on the other side.
        - Someone in the dark whispers “Cover me,” and runs straight at the party.
    Penny museum:
      floor: Basement
      level: -1
      layout: nave
      read:
        - Wooden figures stand in glass cases, a hundred years old. The glass is smeared on the inside.
        - It smells of copper and damp velvet. Clockwork is running down somewhere, so something must have wound it.
      areas:
        Automata gallery: {role: main, furniture: [cabinets, pillars], text: "An old penny sets any case clattering for a minute. A bowl of pennies stands at each end."}
        Waxworks: {role: inner, furniture: [stage, seats], text: "Wax kings and murderers stand behind a rope. Anyone who keeps still among them is very hard to pick out."}
        Ghost train: {furniture: [tracks, train], text: "One car stands at the top of a slope, held by a brick. The track ends at a doorway."}
        Organ room: {furniture: [machines, pipes], text: "A fairground organ plays while its handle is turned, which is loud. Its punched cards unfold to twenty metres."}
        Spares store: {furniture: [shelves, crates], text: "Drawers hold glass eyes, springs and wooden hands. The eyes roll underfoot like marbles."}
      complications:
        - A wooden fortune teller pushes out a card. It names the area where the party means to go next.
        - A mainspring snaps, and blows the front out of its case.
        - One of the exhibits has a staff badge, and has just turned its head.

  hazards:
    - name: The league
      at: Shoe hire
      who: all
      sign: Something heavy hits a wall, and several people clap.
      text: A dead team in matching shirts has wandered off the lanes. They bowl along the floor at anything upright, and have had months of practice.
      ways:
        - Cross while they are marking the score ${check speed standard 1}
        - Bowl one back, and scatter them ${check aim standard 1}
      fail: Your legs go from under you, and an ${Item} skids out of reach.
      partial: You are clipped, and they cheer. That is loud.
    - name: Guess your weight
      at: Midway
      sign: A hoarse voice calls out numbers, and a spring creaks.
      text: A dead showman lifts each passer-by onto a hook scale. When his guess is too low, he tries to pull off the difference.
      things: Iron weights, a sack of coconuts, and a dial with a loose needle.
      ways:
        - ${check charm standard 1}
        - ${check craft standard 2}
      fail: He hangs you up by the pack, and tears an ${Item} from it.
      partial: He lets you down, and bawls your weight across the fair.
    - name: Surprise
      at: Balloon landing
      who: all
      sign: Somebody giggles behind the furniture, and is hushed.
      text: Thirty dead colleagues crouch in hiding, waiting for the guest of honour. They will all spring at the first person whom they notice.
      ways:
        - Crouch too, and creep from chair to chair ${check stealth standard 1}
        - Whisper that he is coming the other way ${check charm standard 0}
      fail: They toss you in the air, once for each year, and drop you.
      partial: One leaps too early, and bursts a dozen balloons. That is loud.
    - name: Red team
      at: Battle deck
      who: all
      sign: Plastic triggers click, high up and on both sides.
      text: Dead players hold the ramps with toy guns. Anyone whom they hit is expected to fall down. They climb down and club those who cheat.
      ways:
        - Pick off their vests with a dropped gun ${check aim standard 1}
        - Charge the ramp behind a boulder ${check force standard 2}
      fail: They knock you flat, and make you start again from the doorway.
      partial: You must lie dead for a minute, while the others go on.
    - name: The winder
      at: Automata gallery
      sign: A ratchet turns nine times, stops, and starts again nearer.
      text: The dead curator goes along the aisle with a long iron key, winding up each figure. He drives it into the back of anyone standing still.
      things: An oil can, dust sheets, a wooden sailor, and OUT OF ORDER cards.
      ways:
        - ${check wits standard 1}
        - ${check speed standard 2}
      fail: The key twists your pack round until a strap breaks.
      partial: He sets every case going as you leave, which is loud.
    - name: The last lap
      at: Dodgem track
      who: all
      sign: Rubber thumps on rubber, and feet scrape along steel.
      text: Dead drivers push their cars along with their feet, through holes worn in the floors. They all steer for anyone who is walking.
      ways:
        - Hop from bumper to bumper ${check speed standard 1}
        - Shove an empty car through ahead of you ${check force standard 1}
      fail: Two cars meet on your shin. Your next roll to run is ${position bad}.
      partial: You land in a driver’s lap, and go round once.
    - name: The duet
      at: Karaoke booths
      sign: One voice sings half a song, and leaves gaps for the rest.
      text: A dead woman stands in the passage with two microphones. She winds the spare lead round the neck of anyone who misses their line.
      things: A sticky songbook, a tambourine, and an open booth behind her.
      ways:
        - ${check charm standard 0}
        - ${check stealth standard 2}
      fail: The lead tightens. You can only whisper until the next beat ends.
      partial: She wants another song, and calls after you for it.

  systems:
    power:
      control:
        name: the showman’s dynamo
        at: [Pinsetter walk, Dodgem track, Organ room, Racing row]
        loud: true
        text: A red and gold engine stands on iron wheels. Its cables are labelled RIDES, LIGHTS and DO NOT.
        works: It thumps like a drum until it is stopped. Hundreds of screens wake, and all ask for a coin.
        beat:
          name: The thrown belt
          who: team
          text: Its leather drive belt has come off. The belt must be fed back on while the wheel is turning, close to the spokes.
          things: A pool cue, a tub of toffee, a hoopla ring, and a mascot’s padded glove.
          ways: ["${check speed standard 2}", "${check craft standard 1}"]
          fail: The belt whips off across your ribs, and slaps the wall.
          partial: It rides half on, and squeals until someone leans on it.
      outlet:
        name: the dance machine
        at: [Games floor, Shoe hire, Balloon landing, Headset lounge, Midway]
        text: Two steel pads stand before a tall screen. The arrows have been trodden down to bare metal.
        works: Arrows flash, without music. The first time that ${horde} come here, they stay one extra move to take turns.
      barrier:
        name: the clown’s mouth
        text: The way runs through a clown’s face, three metres high. Its motor stopped with the steel teeth shut.
        works: The eyes roll, and the jaw sinks open.
        force: Knocking out enough teeth is loud, and blunts an ${Item} for good.
        beat:
          name: Down the throat
          who: all
          text: The throat is a tunnel of padded rollers. Customers who were halfway through are still between them, pressed flat and feeling about.
          ways:
            - Dive over the top roller ${check speed standard 1}
            - Wrench two rollers apart ${check force standard 1}
          fail: You are drawn in beside one, and squeezed out without an ${Item}.
          partial: You set off the clown’s laugh, which is loud.
        after: The jaw has started chewing. It flattens anything bulky, unless the current is cut or the hinge jammed.
      needs: {}
      meets:
        light: {does: overloads, text: "With ${other} on, ${outlet} runs at double speed. Any of the dead who try it break their ankles, and ${horde} lose a move."}
        air: {does: labours, text: "${other} is a heavy load. The belt of ${control} flies off after three moves, unless someone stays to tend it."}
        haul: {does: tows, text: "The chain of ${other} can be hooked onto ${control}. It rolls one area, still running, and takes its noise with it."}
      after: Every game has a camera for its winners. The screens all show the party, so nobody can hide.
      person:
        at: elsewhere
        role: A taxi driver with the forgetting, whose daughter once recorded a greeting on one of the games.
        doing: Going from screen to screen, and wiping each with a sleeve.
        wants: To start ${control}, and leave it running until the right game is found.
        offers: A bucket of tokens, which any of the dead will stop to pick up.
        knows: That the dead cannot pass ${outlet} without having a go.
      log:
        - Dynamo on for five minutes. They formed a line for the dance machine. They were quite good about it.
        - Belt off again. Marco put it back by hand, and now counts to eight.
    light:
      control:
        name: the glow night board
        at: [Marshal’s box, Shoe hire, Prize counter, Karaoke booths]
        text: A desk of sliders has a strip of tape along it, marked FRIDAYS ONLY.
        works: Violet tubes light up everywhere. Teeth, laces and old stains all shine, so the dead can be seen an area away.
        beat:
          name: The broken tubes
          text: The rack above has fallen, and buried the sliders in slivers of glass. The master switch shows through a gap at the back.
          things: Air hockey pucks, a feather boa, sticky tape, and a plastic back-scratcher.
          ways: ["${check aim standard 0}", "${check craft standard 1}"]
          fail: More tubes slide down, and burst one after another.
          partial: The switch goes over, but your hand is dusted with glowing powder.
      outlet:
        name: the painted tunnel
        at: [Bowling lanes, Laser maze, Ghost train, Ball pit, Photo booths]
        text: One wall looks plain black, but feels thick with paint.
        works: A shining tunnel appears on the wall. The dead walk into it, and ignore anyone here who stands in a corner.
      barrier:
        name: the blackout
        text: The way is hung with black rubber strips, and swallows any lamp. It is full of people breathing through their mouths.
        works: The strips glow, and the things among them shrink to the walls.
        force: The party can feel its way through, but unseen hands take an ${Item} from each person.
        beat:
          name: The scare actors
          who: all
          text: Dead staff in monster masks crouch in the alcoves, covering their eyes. They lunge at footsteps, and have forgotten the rule against touching.
          ways:
            - Spot the worn patch before each alcove ${check wits standard 1}
            - Toss tokens ahead, to spring them early ${check aim standard 1}
          fail: One gets you from behind, and your scream is loud.
          partial: A mask comes off in your hand. The face was better covered.
        after: The tubes here have begun to strobe. Every roll to throw or dodge is ${position bad}.
      needs:
        power: The sliders do nothing until ${other} is turning.
      alone: It has a battery meant for power cuts, good for eight moves.
      meets:
        keys: {does: stamps, text: "Whoever handled ${other} has re-entry ink on their hands. It shines now, and the dead go for that person first."}
        cold: {does: mirrors, text: "The ice on ${other-outlet} reflects the violet tubes, and looks like a pit. The dead will not cross it unless chasing someone."}
        air: {does: masks, text: "Lint from ${other-outlet} drifts through the building, and glows like snow. It shows every footprint, living or dead."}
      after: The party’s clothes shine like lamps. ${horde} can follow them by sight from two areas off.
      person:
        at: control
        role: A face painter who has lived here unnoticed, made up as one of the dead.
        doing: Touching up a painted wound in a hand mirror.
        wants: To keep ${control} off, since the paint glows bright pink under it.
        offers: To paint one character, whom the dead ignore for one beat.
        knows: What appears at ${outlet}, and that the dead take it for a real way out.
      log:
        - Glow night. Three more customers have walked into the mural. Can we paint a fence on it?
        - Do not put the violet lights on before the cleaners have been. You do not want to see.
    alarm:
      name: Jackpot
      control:
        name: the payout terminal
        at: [Token booth, Marshal’s box, Pool room, Spares store]
        text: A grey keypad sets the odds for every machine. One button, marked TEST WIN, still has its plastic film on.
        works: Each press makes ${outlet} pay out, for two moves. It holds enough tokens for three wins.
        beat:
          name: The floor manager
          text: The dead manager stands with his hand cupped over the button. Nobody has ever won on his shift, and he breaks fingers to keep it so.
          things: An inspector’s lanyard, a cash bag, a complaints book, and a long prize grabber.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: He bends your hand back, and walks you to the doorway.
          partial: He steps away, but takes an ${Item} to cover the loss.
      outlet:
        name: the Midas machine
        at: [Games floor, Midway, Automata gallery, Battle deck, Bowling lanes]
        text: A gold slot machine stands twice as tall as a person. Its prize has been growing for eleven years.
        works: Bells ring and tokens pour out, which is loud. ${horde} come, and grovel for them until it stops.
      barrier:
        name: the slot players
        text: Machines line both sides of the way. Fifty of the dead sit back to back between them, pulling the handles.
        works: They hear somebody else win, and go to join ${horde}.
        force: The party can crawl under the stools, without packs. Each person leaves an ${Item}.
        beat:
          name: Due a win
          who: all
          text: One old woman will not leave, and is playing six machines at once. She stabs with a hatpin at anyone who comes near any of them.
          ways:
            - Tell her that you bring luck ${check charm standard 0}
            - Pass while she watches the reels ${check stealth standard 1}
          fail: She pins your hand to a handle, and makes you pull.
          partial: She keeps an ${Item}, as a charm.
        after: The losers are coming back to their stools. They snatch at anything that shines or jingles.
      needs:
        keys: The keypad is locked, and takes one of ${other}.
      alone: Its key has been left in the lock.
      meets:
        power: {does: rigs, text: "While ${other} runs, ${outlet} also sounds by itself whenever anyone walks past it. It pays nothing, and is loud."}
        keys: {does: refills, text: "One of ${other} opens the hopper of ${outlet}. The tokens can be carried off and scattered, or put back for more wins."}
        shutters: {does: rewards, text: "Working ${other} counts as winning a game. ${outlet} pays out at once, which uses up one win."}
      after: Tokens have rolled into every area. Anyone who runs either skids or jingles.
      person:
        at: outlet
        role: A bookkeeper who has fed one machine every day since before the end, and is still alive.
        doing: Putting in a token, and writing down the result.
        wants: To win on ${outlet} fairly, with nobody touching ${control}.
        offers: A notebook of when ${horde} pass, which makes one roll to avoid them ${position good}.
        hides: ${npc.they} gambled away a pension fund.
        knows: That the dead will leave anything, even a meal, for a jackpot.
      log:
        - Tested the big win. Was nearly killed in the rush, and that was when they were alive.
        - The Midas hopper is good for three payouts. Head office says that is three too many.
    keys:
      control:
        name: the collector’s keys
        at: [Prize counter, Pool room, Balloon landing, Midway]
        text: A fat ring of keys lies among the toys in a claw machine. Somebody posted it in for safety.
        works: The keys open ${outlet}, and the back of any game. They jingle unless they are wrapped.
        beat:
          name: The claw
          text: The glass is armoured, and the claw is rigged to let go. Something is buried in the toys, and its fingers follow the claw.
          things: A fridge magnet, a toy fishing rod, chewing gum, and a prize flap that fits an arm.
          ways: ["${check aim standard 0}", "${check speed standard 2}"]
          fail: The fingers get there first, and the tilt alarm whoops.
          partial: The keys drop down the chute, with a hand still holding them.
      outlet:
        name: the money booth
        at: [Racing row, Shoe hire, Automata gallery, Vest room, Promenade gate]
        text: A locked glass booth, with room for six, is ankle deep in banknotes.
        works: It can be locked from either side, and cannot be broken. The dead will walk in after the money.
      barrier:
        name: the winners’ door
        text: A gold door says HIGH ROLLERS ONLY. Under the padding it is steel, with a small round keyhole.
        works: The smallest key turns, and a recorded crowd applauds softly.
        force: Taking it off its hinges needs two moves, and the second is loud.
        beat:
          name: On the house
          who: all
          text: Dead hosts wait beyond it, with trays of broken glasses. They press a drink on every guest, and hold it to the lips.
          ways:
            - Wave them off like a big spender ${check charm standard 1}
            - Tip the trays, and barge through ${check force standard 2}
          fail: Your mouth is cut. Your next roll to talk is ${position bad}.
          partial: One takes your coat, with an ${Item} in the pocket.
        after: The hosts have shut it again, to keep the guests playing. Whoever has the keys must go first.
      needs: {}
      meets:
        light: {does: labels, text: "Under the tubes of ${other}, hidden writing shows on ${control}. One key opens a service hatch between any two areas of a zone."}
        alarm: {does: releases, text: "A win from ${other} unlocks ${outlet} for as long as it sounds. Whatever was inside walks out."}
        air: {does: whirls, text: "A branch hose from ${other} feeds ${outlet}. The banknotes whirl, and ${horde} stop there for a move to snatch at the glass."}
      after: The dead have learned that jingling means money. ${horde} follow whoever has the keys, or wherever those are thrown.
      person:
        at: elsewhere
        role: A cash collector who has not slept for more than ten minutes together since the doors were shut.
        doing: Standing upright behind a cabinet, nodding off and jerking awake.
        wants: To be locked inside ${outlet} for one safe sleep, and let out afterwards.
        offers: A lead-weighted cash bag, and an arm that can swing it.
        knows: Which way the claw drifts, so that the roll for ${control} is ${position good}.
      log:
        - Put my keys where no customer has ever got anything out.
        - The money booth took a sledgehammer all night without a mark. I was in it.
    air:
      control:
        name: the castle blower
        at: [Pinsetter walk, Burger kitchen, Teacup ride, Spares store]
        loud: true
        text: A yellow fan as big as a barrel is tied to a long canvas tube. The tube leads out of sight.
        works: It drones, and drags air from the whole building into ${outlet}.
        beat:
          name: The loose sleeve
          who: team
          text: The tube has split at its collar. As soon as the fan turns, it thrashes about with a steel clamp on its end.
          things: Skipping ropes, a roll of prize tickets, bowling balls, and a staple gun.
          ways: ["${check force standard 1}", "${check aim standard 1}"]
          fail: The clamp catches your ear, and you hear nothing for one move.
          partial: It is on, but has swallowed an ${Item}.
      outlet:
        name: the bouncy castle
        at: [Midway, Ball pit, Battle deck, Games floor, Bowling lanes]
        text: A heap of striped vinyl covers half the floor. There are lumps in it.
        works: It rises, leaking the party’s voices and smell. ${horde} climb in if they pass, and take two moves to get out.
      barrier:
        name: the mouldy bears
        text: Thousands of prize toys have rotted along the way. Green spores hang over them, as thick as soup.
        works: The spores stream off, and the toys sag flat.
        force: Anyone who wades through wheezes, and cannot hide until they next ${Catch Your Breath.their}.
        beat:
          name: Stuffed
          who: all
          text: Some of the biggest toys are the dead, furred over with mould. They lie with their arms out, waiting to be picked.
          ways:
            - Look for the ones that have shoes ${check wits standard 0}
            - Run the length without touching any ${check speed standard 1}
          fail: One hugs you, and bursts. You are green and reeking.
          partial: Your eyes stream, and someone must lead you through the next area.
        after: The toys have been trampled, and the spores are up again. Nobody can speak here without choking.
      needs:
        power: The fan is still until ${other} is turning.
      alone: It has a small motor of its own, with a cupful of fuel.
      meets:
        cold: {does: stiffens, text: "Freezing air from ${other-outlet} makes ${outlet} brittle. When ${horde} next climb in it bursts, which is loud, and they lose two moves."}
        haul: {does: squashes, text: "When ${other-outlet} drops, it lands on the canvas tube. ${outlet} falls in on whoever is inside, and holds them for a move."}
        alarm: {does: pelts, text: "Tokens from ${other-outlet} are sucked into ${control}, which spits them out. Crossing that area deals 1 ${Harm}, or costs ${horde} a move."}
      after: The castle has torn loose, and wedged in the next doorway. It must be slashed or climbed.
      person:
        at: outlet
        role: A ride attendant who let the castle down on nine of the dead, and has kept them under it since.
        doing: Walking round the edge, and putting back the sandbags.
        wants: To keep ${control} off until the lumps have been dealt with.
        offers: A mallet, a bag of long pegs, and help in using them.
        knows: That the dead cannot keep their feet on ${outlet}.
      log:
        - You can hear the whole building through the seams of the castle. Heard what you all said about me.
        - Blower collar has gone again. Stand to one side, and mind your teeth.
    haul:
      name: Winch
      control:
        name: the ride winch
        at: [Ghost train, Teacup ride, Pinsetter walk, Marshal’s box]
        text: A greasy chain runs from a geared drum, away over pulleys. A sign says KEEP ARMS INSIDE.
        works: The chain clanks in, and pulls anything hooked to it. It also lifts ${outlet}, which falls when the catch is knocked out.
        beat:
          name: The missing tooth
          who: team
          text: The ratchet has lost a tooth. Once in every turn the whole load comes back through the handle, unless it is caught.
          things: A putter, a bowling pin, a seat belt, and a bag of steel balls.
          ways: ["${check force standard 2}", "${check wits standard 1}"]
          fail: The handle throws you, and the chain rattles all the way out.
          partial: It holds, with an ${Item} jammed in the gears for good.
      outlet:
        name: the giant octopus
        at: [Games floor, Crazy golf, Shoe hire, Balloon landing, Automata gallery]
        text: A steel and fibreglass octopus sprawls here, as wide as a bus. A chain rises from its head.
        works: It rises, and hangs. Dropping it is loud, and deals 3 ${Harm} or pins ${horde} for two moves.
      barrier:
        name: the crashed rocket
        text: A twelve-seat rocket ride has come through the ceiling, and plugs the way nose first. Its chain is still attached.
        works: It grinds backwards, and leaves a gap underneath.
        force: Unbolting the seats makes a way through the middle. It takes three moves, and nothing bulky fits.
        beat:
          name: Still riding
          who: all
          text: The riders hang from their lap bars, with their arms stretched out. Their hands sweep the only gap.
          ways:
            - Slide under them on your back ${check stealth standard 1}
            - Call out that the camera is ahead ${check charm standard 1}
          fail: They lift you aboard, and you leave an ${Item} on the seat.
          partial: They all scream with delight, which is loud.
        after: The lap bars have opened at last. The riders are standing in the gap, wanting another go.
      needs: {}
      meets:
        shutters: {does: snags, text: "As ${other-outlet} drop, they catch the chain of ${control}. ${outlet} cannot fall until they are raised again."}
        cold: {does: slides, text: "Frost from ${other} coats the chain and runners. ${outlet} can be shoved into an adjoining area, where it blocks one doorway."}
        power: {does: wakes, text: "While ${other} runs, ${outlet} whirls its arms if it is off the floor. Only someone crawling can cross that area."}
      after: The chain has jumped its pulleys, and lies shin high across each doorway. It trips whoever comes first, living or dead.
      person:
        at: outlet
        role: A ride fitter whose tool bag and left boot are under the octopus. The foot is still in the boot.
        doing: Lying on one side, and eating the last sweets within reach.
        wants: To have ${outlet} lifted, and not dropped again on any account.
        offers: To mend one broken ${Item}, or rig the catch to a long cord.
        knows: That ${control} kicks once a turn, just after the second click.
      log:
        - One tap on the catch and the octopus is down. It was never passed for use over people.
        - Winch goes click, click, nothing. Let go on the nothing.
    shutters:
      name: Gates
      control:
        name: the escape game desk
        at: [Marshal’s box, Token booth, Karaoke booths, Organ room]
        text: A games master’s desk has a brass dial, and a card saying ONE DOOR OPENS, ANOTHER CLOSES.
        works: Turning the dial drops ${outlet}, and starts a sand timer. Turning it back raises them.
        beat:
          name: Three clues
          text: The dial is under a puzzle box. The dead games master sits beside it, and slams the lid on the fingers of anyone who guesses wrong.
          things: A cipher wheel, three chess pieces, a hint bell, and a cheap screwdriver.
          ways: ["${check wits standard 1}", "${check charm standard 0}"]
          fail: The lid comes down, and a recorded witch cackles.
          partial: It opens, but you have used up a whole extra move.
      outlet:
        name: the dungeon bars
        at: [Laser maze, Pool room, Automata gallery, Photo booths, Mascot lockers]
        text: Spiked bars hang above each doorway. They are painted to look like plastic, but are iron.
        works: They close this area, and hold ${horde} for three moves. The living can solve a riddle to get out in one.
      barrier:
        name: the pharaoh’s slab
        text: A slab covered in picture writing fills the way. It runs in steel grooves, and has no handle.
        works: It rumbles up, in a trickle of sand.
        force: Its pictures can be pressed in order. That takes two moves, and each wrong try is loud.
        beat:
          name: The team-building day
          who: all
          text: Eight dead office workers have been searching the far side for months. They turn over anything new, and try to twist its parts.
          ways:
            - Point out a clue that they have missed ${check wits standard 1}
            - Throw a key into the far corner ${check aim standard 1}
          fail: They try your arm in both directions, and keep an ${Item}.
          partial: They decide that you are a clue, and two come after you.
        after: The sand has nearly run out. The slab drops behind the second person through, unless it is wedged.
      needs: {}
      meets:
        haul: {does: hoists, opens: true, text: "The chain of ${other} can lift ${barrier} directly, so that ${outlet} need not drop."}
        alarm: {does: resets, text: "Each win from ${other} starts a new game. ${outlet} rise if they were down, and drop if they were up."}
        keys: {does: overrides, text: "One of ${other} fits a slot beside ${outlet}. They can then be raised or dropped from there, in an instant."}
      after: A recorded voice counts down the last minutes, from wherever the party is. It is loud after each beat.
      person:
        at: elsewhere
        role: A puzzle designer who has lost the memory of every answer, and believes that all this is a game.
        doing: Turning over a corpse, and looking for the next clue.
        wants: To be shut behind ${outlet}, solve the riddle, and be allowed home.
        offers: A pocketful of padlocks, each good for one ordinary door.
        knows: That the bars are real, and that the dead cannot work the riddle.
      log:
        - The dungeon bars came from a real castle. Please stop telling customers that they are foam.
        - Gave today’s players their ninth hint. They have stopped trying. They only look at the camera.
    cold:
      control:
        name: the rink compressor
        at: [Burger kitchen, Pinsetter walk, Spares store, Dodgem track]
        text: A blue machine wears a cardboard snowman’s face. Two fat pipes leave it, wrapped in tinsel.
        works: It ticks quietly, and frost runs along the pipes. ${outlet} freezes by the end of the next move.
        beat:
          name: The snow queen
          who: team
          text: A dead performer in a silver gown has wedged herself behind it, across the starter. She still has her skates on, and kicks.
          things: A plastic penguin with handles, a bouquet, skate guards, and a sack of paper snow.
          ways: ["${check force standard 2}", "${check stealth standard 1}"]
          fail: A blade opens your sleeve from wrist to elbow.
          partial: She comes out, and totters off into the next area.
      outlet:
        name: the little ice rink
        at: [Midway, Shoe hire, Battle deck, Racing row, Balloon landing]
        text: A sheet of ankle-deep water lies from side to side, inside a low white fence.
        works: Whatever is standing in it is held for two moves. After that the dead can only crawl across, and the living slide.
      needs:
        power: It stays warm until ${other} is turning.
      alone: It has one charge of gas left, so it can freeze only once.
      meets:
        air: {does: snows, text: "The draught from ${other} whips a blizzard off ${outlet}. Hiding in that area is ${position good}, and throwing is ${position bad}."}
        haul: {does: shatters, text: "When ${other-outlet} falls, the shock cracks ${outlet}. Whatever was held gets free, and the shards can be thrown."}
        light: {does: softens, text: "The lamps of ${other} put a wet skin on ${outlet}. Anything shoved across it sails right through the next area."}
      after: The pipes have frosted every floor that they cross. Whoever runs cannot stop at the next corner.
      person:
        at: control
        role: A skating coach who has caught rain in the rink for months, and has nothing else to drink.
        doing: Straining a cupful through a sequinned sleeve.
        wants: To keep ${control} off, or to be left a week’s water.
        offers: Skates for everyone, and a tow for the worst skater.
        hides: ${npc.they} sent two thirsty strangers towards ${horde}.
        knows: How fast ${outlet} freezes, and that the dead do not lift their feet.
      log:
        - Get everybody OUT of the rink before you freeze it. We had to chip round the cleaner.
        - The snow queen has gone behind the compressor again. She says that it is too warm out here.

  hordes:
    regulars:
      name: the Regulars
      text: Three hundred of the dead, grey from years indoors, each holding an empty plastic cup. They need one more coin, and will look for it inside anybody.
      sign: Fingernails scrape round the bottoms of hundreds of cups.
      quirk: A handful of thrown coins stops them for one move. Afterwards they go for whoever threw it.
      closing: Word has spread that the machines are paying. The whole seafront is shoving in at every entrance.
      beat:
        name: Spare a coin
        who: all
        text: They close in with their cups out. Fingers go into pockets, then into ears and mouths, feeling for anything round.
        ways:
          - Flick a button far over their heads ${check aim standard 1}
          - Hold out a cup, and shuffle with them ${check stealth standard 1}
        fail: They shake you upside down, and an ${Item} falls out.
        partial: They tear off every button and zip. Your pack hangs open.
      chase:
        name: The winners
        who: all
        text: Somebody is leaving with a prize. They come over the tops of the machines on all fours, to get their share.
        ways:
          - Pull a cabinet down behind you ${check force standard 1}
          - Cut through the gaps between the rows ${check speed standard 1}
        fail: They pile onto you, and the others must dig you out.
        partial: You empty your pockets as you run, and lose an ${Item}.
    fun-crew:
      name: the Fun Crew
      text: All the staff and mascots, in one long conga line. Their hands have grown into each other’s shoulders. They add anyone who is not joining in.
      sign: Many feet shuffle three steps, and kick.
      quirk: They cannot turn sharply, or go backwards. They never return straight to the area that they have just left.
      closing: The tail of the line has gone outside, and wound three times round the building, across every entrance.
      beat:
        name: Everybody join in
        who: all
        text: The line coils round the party, grinning, and tightens. The last dancer has a space behind her.
        ways:
          - Take the lead, and steer them past ${check charm standard 1}
          - Duck through on the kick ${check speed standard 1}
        fail: You are danced into the next area before you can tear loose.
        partial: You get out, but cannot stop humming. Hiding is ${position bad} for one move.
      chase:
        name: One more time
        who: all
        text: Nobody leaves before the last song. The line speeds up, and its tail cracks round the corners like a whip.
        ways:
          - See where the tail will swing, and wait ${check wits standard 1}
          - Break the line at its thinnest dancer ${check force standard 2}
        fail: The tail flings you back the way that you came.
        partial: A dancer breaks off, with both hands fixed to your pack.

  ways_out:
    slide:
      name: the big slide
      at: [Ball pit, Battle deck, Midway, Games floor]
      text: Steps climb to a yellow tube, which winds out over the wall to the beach. Nothing could climb back up it.
      meets:
        cold: {text: "Frost from ${other} glazes the steps. The attendant slips, so all rolls are ${position good}."}
        air: {text: "${other} vents up the tube. While it runs, nobody can slide down."}
      beat:
        name: One at a time
        who: all
        text: A dead attendant guards the top with a pile of mats. He throws back anyone who goes before he nods, and he never nods.
        ways:
          - Show him your wristband, and insist ${check charm standard 1}
          - Dive past him, head first ${check speed standard 1}
        fail: He throws you down the steps, and you must climb them again.
        partial: You go without a mat, and an ${Item} is scraped off you.
    land-train:
      name: the promenade train
      at: [Dodgem track, Shoe hire, Racing row, Ghost train]
      text: A little road train with three carriages faces a ramp. At the top are doors that only push outwards.
      needs:
        power: It is plugged into the wall, and will not stir until ${other} has been started.
      alone: It has enough charge for one street.
      meets:
        haul: {text: "The chain of ${other} can sling it up the ramp, charged or not."}
      beat:
        name: All aboard
        who: all
        text: It goes at a brisk walk, playing a tune. The dead climb into the last carriage, and work forwards over the seats.
        ways:
          - Pull the pin from the coupling ${check craft standard 1}
          - Knock them off with rolled-up prizes ${check aim standard 1}
        fail: You fall off, and must run alongside with hands at your back.
        partial: The last carriage rolls away, with an ${Item} of yours in it.
    cash-hatch:
      name: the bullion hatch
      at: [Prize counter, Pool room, Spares store, Burger kitchen]
      text: A steel drum in the wall turns to pass coin sacks out to the lane. It has no handle on the outside.
      needs:
        keys: The drum is padlocked, and only ${other} will free it.
      alone: Its padlock hangs open, but the drum is stiff with rust.
      meets:
        alarm: {text: "The drum locks itself during any payout from ${other}, and frees when the bells stop."}
      beat:
        name: Cashing out
        who: all
        text: The drum takes one person at each turn. A dead security guard waits in the lane, and slings whatever comes out into his van.
        ways:
          - Send sacks first, and slip out behind him ${check stealth standard 1}
          - Come out with both boots ${check force standard 1}
        fail: You land in the van, on top of his earlier collections.
        partial: The drum turns on your strap, and keeps an ${Item}.

  noise:
    early:
      - text: All the button-pressing stops at once. Then some of it starts again.
        effect: ${horde} take one extra move now.
      - text: A toy in the last area says “Where did you go?”
        effect: Put the coin in that area.
      - text: A single token rolls out of the dark, and falls over at someone’s feet.
        effect: ${horde} will attack that character first.
    middle:
      - text: Stools scrape back, row after row.
        effect: The next area that the party enters has ${crowd 1} of the dead in it.
      - text: A recorded voice announces the bonus round.
        effect: The next loud thing brings ${horde} two areas at once.
      - text: The dead have begun to tip the machines over, to see what is behind them.
        effect: Nobody can hide in an area that ${horde} have been through.
      - text: The party’s initials appear on a list of high scores, each with a line through it.
        effect: The first roll of the next beat is ${position bad}.
      - text: Glass breaks, and goes on breaking. The prizes are being handed out.
        effect: There is nothing left to find in this zone.
    last:
      - text: A deep, friendly voice says “Game over,” and the whole building stands up.
        effect: From now on ${horde} go two areas in each move, always towards the party.
      - text: Every machine empties its coins onto the floor. The dead do not even look down.
        effect: No lure works any longer, and ${horde} enter the party’s area now.

  papers:
    plan_title: Find the fun!
    plan:
      - You are here. Why would you be anywhere else?
      - If the alarm sounds, finish your game. Credits cannot be refunded.
      - Lost someone? They are probably having a wonderful time.
    log_title: Out of order book
    log:
      - Turned everything off at midnight, as usual. Nobody noticed. They are still playing.
      - Had one go on my break, to steady myself. That seems to have been in March.

  ties:
    - The top score on one machine has ${pc}’s initials. Ask who stood watching. The dead make way for ${pc.them} once, out of respect.
    - ${pc} finds a strip of photographs of ${pc.themself}, laughing with a stranger. Ask what comes back. The stranger is here, dead, and will not attack.
    - ${pc} once lost a month’s wages here. Ask what the money was for. ${pc.they can} tell what any one control does, at a glance.
    - ${pc} wore a mascot suit here for one summer. Ask which. It is in the next area, and stops 1 ${Harm}.
    - A tune from one of the games has been in ${pc}’s head for months. Ask where ${pc.they} hummed it. Whistling it draws ${horde} one area.
    - ${pc} has a worn brass token, and never knew what it was for. Ask who gave it. It starts any one game, without power.
    - ${pc} was barred from here, and the picture is still up. Ask why. ${pc.they know} how to get through one wall, behind the machines.
    - ${pc}’s hands start playing whenever they touch a joystick. Ask who taught them. ${pc.their} first throw here is ${position good}.
