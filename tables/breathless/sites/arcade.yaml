Arcade:
  arrival:
    - The arcade has no windows. From inside comes the tapping of hundreds of buttons. The power failed months ago, and the tapping has never stopped.
    - {text: "A painted clown grins over the arcade. Outside it lie plastic cups, turned-out pockets, and a dead man whose mouth has been forced open and searched.", tags: [body-horror]}

  zones:
    Games hall:
      floor: Ground floor
      layout: hall
      read:
        - {text: "There are no windows and no clocks. All round you, fingers worn down to the knuckle are still pressing buttons.", tags: [body-horror]}
        - Every stool has a coat over it, to keep somebody’s place. The owners played until they died, and some are still inside the coats.
      areas:
        Games floor:
        Token booth:
        Prize counter:
        Counting room:
        Racing row: {furniture: [racing-seats], text: "Eight bucket seats slide on rails. Their high backs hide a driver, and their belts would lash a door shut."}
        Photo booths: {furniture: [cubicles], text: "The curtains stop at the knee. Each booth has its own battery, and gives a blinding flash when its button is pressed."}
      complications:
        - One screen lights, and counts down. The dead nearby tear through their own pockets, and then turn to look at the party’s.
        - A strip of prize tickets has wound round someone’s ankle. Something out of sight starts to reel it in.
        - A grey hand comes out of a prize flap, offering a wedding ring for one more go. The ring is somebody else’s.
    Bowling alley:
      floor: Ground floor
      layout: concourse
      read:
        - Two hundred pairs of street shoes wait in their slots. Nobody who handed them in has left.
        - {text: "A long rumble crosses the dark, and pins fall. What comes rolling back has hair on it.", tags: [body-horror]}
      areas:
        Shoe hire: {role: main, furniture: [counter, shelves, benches], text: "Bowling shoes let the wearer walk silently. The long shoe rack is top-heavy, and would block a doorway if tipped."}
        Smokers’ door:
        Bowling lanes:
        Repair shop:
        Pool room: {furniture: [billiard-table, benches], text: "Tipped over, a slate table would block a doorway. A thrown ball rolls a long way, and is loud where it stops."}
        Pinsetter walk: {furniture: [machines, conveyor, barrels], text: "A narrow walk runs behind the machines that reset the pins. Drums of slippery lane oil stand ready to spill."}
      complications:
        - {text: "A dead woman takes a character’s head in one hand, and feels over the face for the three finger holes.", tags: [body-horror]}
        - A shelf of trophies gives way. A dead man crawls out to gather them, sobbing, and sees the party.
        - Someone slips on lane oil, and slides towards a gap in the machinery. Hands are waiting there.
    Funfair:
      floor: Ground floor
      layout: yard
      read:
        - The rides stand under tarpaulins, in the open air. The shapes beneath are sitting upright, holding the safety bars.
        - A painted sign says SCREAM IF YOU WANT TO GO FASTER. Somewhere a ruined voice is still screaming, and stops only to listen.
      areas:
        Midway: {role: main, outdoor: true, furniture: [stalls], text: "Stall shutters are propped up on poles. Knock one pole out, and the whole row crashes down, which is loud."}
        Promenade gate: {role: entry, outdoor: true, furniture: [queue, counter], text: "Queue rails fold the path back on itself six times. The dead follow the rails, and the living can vault them."}
        Dodgem track: {furniture: [dodgems], front: open, text: "The cars glide over the steel floor at a push. Three together would plug a doorway."}
        Teacup ride: {outdoor: true, furniture: [teacups], text: "The platform spins at a push, and keeps turning. Any of the dead who step on it are thrown off their feet."}
        Crazy golf: {outdoor: true, furniture: [golf, plants], text: "Knee-high walls trip the dead, who never look down. A ball putted into the model lighthouse rings a loud bell."}
      complications:
        - The wind lifts a tarpaulin off a full ride. The riders are still straining at the safety bars, and all turn their heads.
        - A dead stallholder pins someone’s sleeve to a target board, and steps back with a fistful of darts.
        - A loudspeaker asks a woman to come to the meeting point, where her husband is waiting. A dead man hurries towards the party, hoping that it is her.
    Party floor:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - {text: "A banner says HAPPY RETIREMENT. The guest of honour lies along the table, under a cloth. Sixty paper plates have been used.", tags: [body-horror]}
        - Paper hats lie along the carpet, stuck down with blood. Somewhere ahead, a party blower wheezes in and out, in time with someone’s breathing.
      areas:
        Balloon landing: {role: main, furniture: [benches, cylinders], text: "Sagging balloons lie knee deep, and hide anyone lying down. Bursting them is loud. A heavy helium cylinder stands by the wall."}
        Ball pit:
        Function room:
        Burger kitchen: {furniture: [kitchen, counter], front: shutter, text: "The fryers are full of cold grease, and stand on wheels. A steel hatch drops over the serving counter."}
        Karaoke booths: {furniture: [booths, speakers], text: "Nothing can be heard through the padded doors, in either direction. Each has a porthole."}
        Mascot lockers: {furniture: [lockers, dummies, benches], text: "Six huge furry heads sit on a shelf. They stop teeth, but a wearer can see only straight ahead."}
      complications:
        - A dead host claps twice, and announces a game of statues. She goes for the first person to stir.
        - Someone treads on a musical card. Behind a wall, dozens of dry voices start to sing along, and to come closer.
        - {text: "A mascot suit slumped against the wall begins to shake. Whoever is inside whispers “Please, I can’t find the zip,” and grabs.", tags: [confinement]}
    Laser arena:
      floor: Upper floor
      level: 1
      layout: hall
      read:
        - Everything is painted black. A red dot wanders over the floor, climbs your leg, and settles on your chest.
        - The score is kept on the wall, in blood. Names have been crossed off one team and added to the other, until none are left.
      areas:
        Battle deck: {role: main, furniture: [ramp, blocks, pillars], text: "Ramps climb between hollow plastic boulders. One person can lift a boulder, or walk about underneath it."}
        Laser maze:
        Vest room: {furniture: [coat-rails], text: "Some game vests still hold a charge. Pointing a toy gun at one, from any distance, makes it wail, which is loud."}
        Marshal’s box: {furniture: [desk], front: glass, text: "A referee’s whistle hangs by the desk. Blowing it is loud, but stray dead in earshot freeze while the party slips by."}
        Headset lounge: {furniture: [armchairs], text: "Goggles dangle on strong elastic cords. One of the dead with goggles on will stand still for hours."}
      complications:
        - A vest lights up on a body that they took for scenery. The body has been waiting for that, and gets up.
        - A plywood wall swings round on its pivot, and leaves one character on the other side.
        - A voice in the dark whispers “Cover me.” A cold, dripping man presses his back against a character’s, and stays there.
    Penny museum:
      floor: Basement
      level: -1
      layout: nave
      read:
        - Wooden figures stand in glass cases, a hundred years old. The glass is smeared on the inside.
        - It smells of copper and damp velvet. Clockwork is running down somewhere, so something must have wound it.
      areas:
        Automata gallery: {role: main, furniture: [display-cases, statues], text: "An old penny sets any clockwork figure clattering, which is loud. A bowl of pennies stands at each end."}
        Waxworks: {role: inner, furniture: [statues, dummies], text: "Wax kings and murderers stand behind a rope. Anyone who keeps still among them is very hard to pick out."}
        Ghost train: {furniture: [wagon, dummies], text: "One car stands at the top of a slope, held by a brick. The track ends at a doorway."}
        Organ room: {furniture: [organ, benches], text: "A fairground organ plays while its handle is turned, which is loud. Its long strip of punched card is strong as rope."}
        Spares store: {furniture: [shelves, crates], text: "Drawers hold glass eyes, springs and wooden hands. The eyes roll underfoot like marbles."}
      complications:
        - {text: "A wooden fortune teller pushes out a card. It says HELP ME, in fresh pencil. Her eyes are not glass.", tags: [captivity]}
        - {text: "A spring snaps, and shatters a glass case. What was folded up inside starts to unfold.", tags: [confinement]}
        - {text: "One of the exhibits wears a staff badge. She has been wired into her pose, and is working one hand loose.", tags: [body-horror]}

  hazards:
    - name: The league
      at: Shoe hire
      who: all
      sign: Something heavy hits a wall, bone cracks, and several people clap.
      text: A dead bowling team hurls balls along the floor at anything upright. Their last visitors lie at the far end with shattered shins, and are stood up again after each throw.
      ways:
        - Cross while they are marking the score ${check speed standard 1}
        - Bowl one back, and scatter them ${check aim standard 1}
      fail: A ball smashes your ankle. Your next roll is ${position bad}.
      partial: You are clipped, and they cheer. That is loud.
    - name: Guess your weight
      tags: [body-horror]
      at: Midway
      sign: A hoarse voice calls out numbers, and a spring creaks.
      text: A dead showman hangs each passer-by on a hook, and guesses their weight. If they are heavier than his guess, he cuts off the difference. The ground under the hook is black.
      things: Iron weights, a sack of coconuts, and a dial with a loose needle.
      ways:
        - ${check charm standard 1}
        - ${check craft standard 2}
      fail: He hangs you up and starts cutting. You get down, leaving a trail of blood.
      partial: He lets you down, and bawls out your weight. That is loud.
    - name: Surprise
      at: Balloon landing
      who: all
      sign: Somebody giggles behind the furniture, and is hushed.
      text: Thirty dead colleagues crouch in hiding for a surprise party. They will all spring on the first person they notice, and hug until the ribs give way.
      ways:
        - Crouch too, and creep from chair to chair ${check stealth standard 1}
        - Whisper that the guest is coming the other way ${check charm standard 0}
      fail: They heap onto you, cheering. While you struggle, ${horde} get a free move.
      partial: One leaps too early, and bursts a dozen balloons. That is loud.
    - name: Red team
      at: Battle deck
      who: all
      sign: Plastic triggers click, high up and on both sides.
      text: Dead players lie in ambush with toy guns. They expect anyone whom they hit to fall down dead, and club those who stay standing.
      ways:
        - Set off their vests with a dropped toy gun ${check aim standard 1}
        - Charge through them behind a plastic boulder ${check force standard 2}
      fail: They club you to the floor, and you are left one area behind the others.
      partial: One cracks you on the elbow. Your next roll is ${position bad}.
    - name: The winder
      at: Automata gallery
      sign: A ratchet turns nine times, stops, and starts again nearer.
      text: The dead curator walks the aisle with a long iron key, winding up each figure. He takes the living for figures that have run down, and drives the key into their spines.
      things: An oil can, dust sheets, a wooden sailor, and OUT OF ORDER cards.
      ways:
        - ${check wits standard 1}
        - ${check speed standard 2}
      fail: The key grinds between your ribs. Your next roll is ${position bad}.
      partial: He sets every case going as you leave, which is loud.
    - name: The last lap
      at: Dodgem track
      who: all
      sign: Rubber thumps on rubber, and feet scrape along steel.
      text: Dead drivers push their bumper cars along with their broken feet. They all steer for anyone on foot, and crush them against the rail.
      ways:
        - Hop from bumper to bumper ${check speed standard 1}
        - Shove an empty car through ahead of you ${check force standard 1}
      fail: Two cars meet on your shin. Your next roll to run is ${position bad}.
      partial: A driver clings to you. While you tear loose, ${horde} get a free move.
    - name: The duet
      tags: [grief]
      at: Karaoke booths
      sign: One voice sings half a song, and leaves gaps for the rest.
      text: A dead woman blocks the way with two microphones, waiting for her partner to sing. She strangles anyone who misses his line. Three bodies lie at her feet.
      things: A sticky songbook, a tambourine, and an open booth behind her.
      ways:
        - ${check charm standard 0}
        - ${check stealth standard 2}
      fail: She pulls the microphone cable round your throat. Your next roll to talk is ${position bad}.
      partial: She howls his name after you, which is loud.

  systems:
    power:
      control:
        name: the fairground generator
        at: [Pinsetter walk, Dodgem track, Organ room, Midway]
        loud: true
        text: A red and gold engine stands on iron wheels, with long hair wound round its axle. Thick cables lead away from it.
        works: It starts with a roar. Far off, ${outlet} begins to thump out a beat.
        beat:
          name: The thrown belt
          who: team
          text: Its leather drive belt has come off, and must be fed back onto the spinning wheel. The last mechanic is still tangled in the spokes, and grabs at each turn.
          things: A pool cue, a tub of toffee, a hoopla ring, and a mascot’s padded glove.
          ways: ["${check speed standard 2}", "${check craft standard 1}"]
          fail: He drags your arm into the wheel. Your next roll is ${position bad}.
          partial: The belt skins your palm, and you leave a trail of blood.
      outlet:
        name: the dance machine
        at: [Games floor, Shoe hire, Balloon landing, Headset lounge]
        text: Two steel pads stand before a tall screen. Somebody has danced here until the pads are black with blood.
        works: Arrows flash. Each time that ${horde} are led here, they crowd on to dance, and lose a move. Starting a song by hand is loud.
      barrier:
        name: the clown-face gate
        text: The way runs through a clown’s face, three metres high. Its motor stopped with the steel teeth shut.
        works: The gate’s motor runs off the generator, so the steel jaw sinks open.
        force: They can smash out enough teeth to crawl through.
        beat:
          name: Down the throat
          who: all
          text: Beyond the teeth is a tunnel of padded rollers. Dead customers are caught between the rollers, and grab at anyone for help.
          ways:
            - Dive over the top roller ${check speed standard 1}
            - Wrench two rollers apart ${check force standard 1}
          fail: They pull you in beside them. Meanwhile ${horde} get a free move.
          partial: You set off the clown’s laugh, which is loud.
        after: The steel jaw has started chewing. It deals 1 ${Harm} to whoever goes through last.
      needs: {}
      meets:
        alarm: {does: overloads, text: "The pads of ${outlet} start to spark. They deal 1 ${Harm} to anyone who crosses that area."}
        haul: {does: strips, text: "A live cable comes loose at ${outlet}. Thrown among ${horde}, it thins them, once."}
        shutters: {does: wires up, text: "Every speaker in the building can now be worked from ${control}. From there, the party can make a loud noise in any area that they choose."}
      after: Every game’s camera is showing the party on the screens. Their first roll in the chase is ${position bad}.
      person:
        at: elsewhere
        role: A taxi driver with the forgetting, whose grown daughter once recorded a greeting on one of the games.
        doing: Saying a woman’s name over and over, so as not to lose it.
        wants: To hear her greeting, which needs ${control} running and someone to find the game. ${npc} then remembers her.
        crossed: Hammers on one game after another, shouting her name. That is loud.
        offers: A bucket of tokens. Thrown down, it makes ${horde} lose a move.
        knows: That the dead cannot pass ${outlet} without stopping to dance, once it has power.
      log:
        - Ran the generator. They left off chasing me and crowded onto the dance machine. I could hear their ankles going.
        - With the power on, they cannot walk past the dance machine. They dance until they fall.
    light:
      control:
        name: the ultraviolet switchboard
        at: [Marshal’s box, Shoe hire, Prize counter, Karaoke booths]
        text: A desk of switches is marked GLOW NIGHT. Across it, someone has scratched YOU DO NOT WANT TO SEE.
        works: Violet tubes light up everywhere, and old bloodstains show on every wall. Glowing arrows on the floor point to ${outlet}.
        beat:
          name: The broken tubes
          text: Broken glass tubes have buried the main switch. The dead lighting operator lies under them, and grinds any hand that reaches in against the splinters.
          things: Air hockey pucks, a feather boa, sticky tape, and a plastic back-scratcher.
          ways: ["${check aim standard 0}", "${check craft standard 1}"]
          fail: She shreds your wrist, and you leave a trail of blood.
          partial: Glowing powder coats you. Your next roll to hide is ${position bad}.
      outlet:
        name: the glowing mural
        at: [Bowling lanes, Laser maze, Ghost train, Ball pit, Photo booths]
        text: One wall looks plain black, but is thick with paint. It is dented all over, at head height.
        works: A painted tunnel shines on the wall. Led here, ${horde} try to walk into it, and lose a move. Nobody can hide in its glow.
      barrier:
        name: the pitch-dark passage
        text: The way is hung with black rubber strips. It is full of people breathing through their mouths, who smash any lamp that is carried in.
        works: Ultraviolet tubes in the passage come on, and the dead there shrink back from the light.
        force: They can grope through in the dark, while unseen hands claw at them.
        beat:
          name: The scare actors
          who: all
          text: Dead actors from the horror maze crouch in the alcoves, hiding their eyes. They still wear their monster masks. They lunge at footsteps, with real knives.
          ways:
            - Spot the worn patch before each alcove ${check wits standard 1}
            - Toss tokens ahead, to spring them early ${check aim standard 1}
          fail: One gets you from behind, and your scream is loud.
          partial: One slashes your legs. Your next roll to run is ${position bad}.
        after: The actors have smashed most of the tubes. They deal 1 ${Harm} to whoever goes through first.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It runs from its own battery.
      meets:
        keys: {does: marks, text: "Anti-theft dye glows on the hands of whoever took ${other}. That character’s next roll against ${horde} is ${position bad}."}
        air: {does: dusts, text: "Wet paint spatters from ${outlet}, and glows on anyone who passes. Their next roll to hide is ${position bad}."}
        cold: {does: chills, text: "Frost cracks the violet tubes above ${outlet}. The falling glass deals 1 ${Harm} to the next person who enters that area."}
      after: The party’s clothes shine violet in the dark, so ${horde} get a free move.
      person:
        at: control
        role: A face painter who has lived here unnoticed, made up as one of the dead.
        doing: Touching up a painted wound in a hand mirror.
        wants: To have ${control} left off, or else an escort out, since the make-up glows pink under those lamps.
        crossed: Is soon spotted by the dead, and runs to the party, screaming. That is loud.
        offers: To paint one character as a corpse. Their next roll against ${horde} is ${position good}.
        knows: That under violet light the dead take ${outlet} for a real tunnel, and try to walk into it.
      log:
        - Put the violet lights on. They took the painted tunnel for a way out, and walked at it until they could not stand.
        - They all go for the mural when it glows. I believe that they want to leave as much as I do.
    alarm:
      name: Jackpot
      control:
        name: the jackpot keypad
        at: [Token booth, Marshal’s box, Prize counter, Pool room, Spares store]
        text: A grey keypad sets the odds for every machine. One button is marked TEST JACKPOT.
        works: Bells ring far off, at ${outlet}. They ring again each time that someone presses the button.
        beat:
          name: The floor manager
          text: The dead manager stands with his hand cupped over the button. Nobody has ever won on his shift. He breaks any finger that comes near, one joint at a time.
          things: An inspector’s lanyard, a cash bag, a complaints book, and a long prize grabber.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: He snaps two of your fingers. Your next roll is ${position bad}.
          partial: He bellows for security, and ${horde} get a free move.
      outlet:
        name: the giant slot machine
        at: [Games floor, Midway, Automata gallery, Shoe hire, Bowling lanes]
        text: A gold slot machine stands twice as tall as a person. Torn fingernails are wedged all round its payout tray.
        works: Each jackpot is loud here, and draws ${horde}. Anyone in this area when they arrive rolls ${position bad}.
      barrier:
        name: the crowd of dead gamblers
        text: Slot machines line both sides of the way. Fifty of the dead sit back to back between them, pulling the handles without a pause.
        works: The gamblers hear a jackpot being paid elsewhere, and leave their stools to join ${horde}.
        force: They can crawl under the stools, while the gamblers kick and stamp.
        beat:
          name: Due a win
          who: all
          text: One old woman will not leave, since she has put her house into these machines. She drives a hatpin at anyone who comes near her seat.
          ways:
            - Tell her that you bring luck ${check charm standard 0}
            - Pass while she watches the reels ${check stealth standard 1}
          fail: The pin gashes your brow. Your next roll is ${position bad}.
          partial: She shrieks that you are a thief, which is loud.
        after: The gamblers are coming back with nothing. They claw at pockets, dealing 1 ${Harm} to whoever goes through last.
      needs: {}
      meets:
        power: {does: electrifies, text: "The payout tray of ${outlet} goes live. The next time that ${horde} reach in for tokens, the shock thins them."}
        keys: {does: unlocks, text: "The collector’s keys open ${outlet}, which holds a sack of tokens. Throwing it down makes ${horde} lose a move."}
        shutters: {does: links, text: "The party can now set off ${outlet} from ${other} too."}
      after: Dead gamblers scrabble across the party’s path after tokens. They deal 1 ${Harm} to whoever is in front.
      person:
        at: outlet
        role: A bookkeeper who has fed one machine every day since before the end. The dead take ${npc.them} for one of their own.
        doing: Putting in a token with a bleeding thumb, and writing down the result.
        wants: To win on ${outlet} at last. A jackpot set off from ${control} will do, if nobody tells.
        crossed: Beats on the machine, screaming, and does the same if told the truth. That is loud.
        offers: A notebook of the habits of ${horde}, which puts one roll against them ${position good}.
        hides: ${npc.they} gambled away a pension fund.
        knows: That the dead will leave anything, even a meal, for a jackpot.
      log:
        - Tested the jackpot. They came from all over the building, and trampled each other flat. I walked out the other way.
        - The big gold machine pays every time that you press TEST. Never be standing beside it.
    keys:
      tags: [body-horror]
      control:
        name: the collector’s keys
        at: [Prize counter, Pool room, Balloon landing, Midway]
        text: A ring of keys lies among the toys in a claw machine. Its owner has been stuffed in after it.
        works: The keys come free. The biggest has a gold tag, naming ${outlet}.
        beat:
          name: The claw
          text: The glass is armoured, so the keys must come out by the prize flap. The dead collector is folded among the toys, and his teeth are just above the flap.
          things: A fridge magnet, a toy fishing rod, chewing gum, and a prize flap that fits an arm.
          ways: ["${check aim standard 0}", "${check speed standard 2}"]
          fail: He clamps onto your sleeve, and the machine’s alarm whoops. That is loud.
          partial: He holds on, pleading. While you tug, ${horde} get a free move.
      outlet:
        name: the glass money booth
        at: [Racing row, Shoe hire, Automata gallery, Vest room, Promenade gate]
        text: A locked booth of armoured glass takes up half of this area. It is ankle deep in banknotes.
        works: The dead will crowd in after the money. Locking the door on them traps ${horde}, but whoever turns the key takes 1 ${Harm}.
      barrier:
        name: the locked gold door
        text: A gold door says HIGH ROLLERS ONLY. Under the padding it is steel, with a small round keyhole.
        works: The collector’s smallest key fits this lock.
        force: They can batter the door off its hinges.
        beat:
          name: On the house
          who: all
          text: Dead hosts wait beyond the door, with trays of broken glasses. They hold each guest by the hair, and pour the splinters into their mouth.
          ways:
            - Wave them off like a big spender ${check charm standard 1}
            - Tip the trays, and barge through ${check force standard 2}
          fail: Your mouth is cut. Your next roll to talk is ${position bad}.
          partial: A tray crashes to the floor, which is loud.
        after: The hosts link arms to keep their guests playing. While the party breaks through, ${horde} get a free move.
      needs: {}
      meets:
        light: {does: lights up, text: "The banknotes in ${outlet} shine in the violet light. The party can carry off a bundle and scatter it, to make ${horde} lose a move."}
        alarm: {does: wakes, text: "The jackpot bells wake a dead winner behind ${outlet}. She guards the money, and deals 1 ${Harm} to anyone who passes."}
      after: The dead hear the keys jingle, and smell money. Whoever carries them rolls ${position bad} in the chase.
      person:
        at: elsewhere
        role: A cashier who has not dared to sleep for nine days, and has begun to see things.
        doing: Standing against a wall, nodding off and jerking awake.
        wants: To be locked inside ${outlet} for one safe sleep, and let out afterwards.
        crossed: Falls asleep on the floor, and is later seen walking with ${horde}.
        offers: A lead-weighted cash bag, which is an ${Item}.
        knows: How to fish out ${control}, so that the first roll for them is ${position good}.
      log:
        - They will follow banknotes anywhere. Got forty into the money booth and turned the key. It cost me an ear.
        - The money booth held all night, with them hammering on the glass. It would keep them in just as well.
    air:
      control:
        name: the big air blower
        at: [Pinsetter walk, Burger kitchen, Teacup ride, Spares store, Dodgem track]
        loud: true
        text: A yellow fan as big as a barrel is clamped to a canvas duct. Something is groaning inside the duct.
        works: It roars, and sucks dust and air from the whole building. The duct swells, all the way to ${outlet}.
        beat:
          name: The split duct
          who: team
          text: The duct has come loose, and must be clamped back on. A dead attendant has crawled inside it. He thrashes about blindly, swinging the steel clamp.
          things: Skipping ropes, a roll of prize tickets, bowling balls, and a staple gun.
          ways: ["${check force standard 1}", "${check aim standard 1}"]
          fail: The clamp splits your scalp. Your next roll is ${position bad}.
          partial: He bangs the clamp against the fan, which is loud.
      outlet:
        name: the bouncy castle
        at: [Midway, Ball pit, Battle deck, Games floor, Bowling lanes]
        text: A heap of striped vinyl covers half the floor. There are lumps under it, and they move.
        works: It inflates. Slashing it while ${horde} are on it traps them. The dead underneath deal 1 ${Harm} to whoever slashes it.
      barrier:
        name: the mould-choked passage
        text: Thousands of prize toys have rotted along the way. Green spores hang over them, as thick as soup.
        works: The blower sucks the spores away through the air vents.
        force: They can wade through, choking on the spores.
        beat:
          name: Stuffed
          who: all
          text: Some of the biggest toys are people, furred over with mould. They lie with their arms out, and crush whoever comes close against their rotten chests.
          ways:
            - Look for the ones that have shoes ${check wits standard 0}
            - Run the length without touching any ${check speed standard 1}
          fail: One hugs you until your ribs creak. Your next roll is ${position bad}.
          partial: You cannot stop coughing, which is loud.
        after: The mouldy dead have stood up among the toys. They deal 1 ${Harm} to whoever goes through first.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It has a small petrol engine of its own.
      meets:
        light: {does: shows up, text: "Glowing dust from ${control} settles on ${horde}. The party sees them coming, so its next rolls against them are ${position good}."}
        cold: {does: stiffens, text: "The vinyl of ${outlet} turns brittle. A throw from a safe distance now bursts it, which traps ${horde} if they are on it."}
      after: The blower’s roar covers the sound of running feet, so ${horde} get a free move.
      person:
        at: outlet
        role: A ride attendant who let the castle down on nine dead workmates, and has kept them under it since.
        doing: Dragging a sandbag, and listening to the lumps.
        wants: To have help weighting the castle’s edges with sandbags, so that the nine can never crawl out.
        crossed: Tries it alone, and is pulled underneath. The screams are loud.
        offers: A heavy mallet, which is an ${Item}.
        knows: That the dead cannot stand up on ${outlet}, and cannot get out if it collapses on them.
      log:
        - They cannot keep their feet on the bouncy castle. Put a knife in it and it swallows them.
        - Nine of our own are under the castle. It holds them well when it goes down. They still call me by name.
    haul:
      name: Winch
      control:
        name: the ride winch
        at: [Ghost train, Teacup ride, Pinsetter walk, Dodgem track, Spares store]
        text: Steel cables run from a geared drum, away over pulleys. A sign says KEEP HANDS CLEAR. There is a sleeve in the gears.
        works: The cables wind in, and lock. Far off, ${outlet} groans up into the air.
        beat:
          name: The kicking handle
          who: team
          text: The winch is wound by hand. A broken gear makes the handle kick back once in every turn. The last operator lies beneath it with a crushed skull, clutching at ankles.
          things: A putter, a bowling pin, a seat belt, and a bag of steel balls.
          ways: ["${check force standard 2}", "${check wits standard 1}"]
          fail: The handle flings you down beside him. Your next roll is ${position bad}.
          partial: The cable slips with a shriek, which is loud.
      outlet:
        name: the giant model octopus
        at: [Games floor, Crazy golf, Shoe hire, Balloon landing, Automata gallery]
        text: A steel and fibreglass octopus sprawls here, as wide as a bus. A cable rises from its head.
        works: It hangs overhead, with a release cord dangling at one side. Dropping it on ${horde} thins them. The crash is loud, and wrecks it.
      barrier:
        name: the crashed rocket ride
        text: A twelve-seat rocket ride has crashed across the way, and plugs it. Its cable is still attached, and so are its riders.
        works: The winch pulls on the rocket’s cable, and lifts the wreck enough to walk under.
        force: They can crawl through the wreck, over the riders’ laps.
        beat:
          name: Still riding
          who: all
          text: The dead riders hang upside down from their seats, begging to be let off. Their hands sweep the only gap, and lift whatever they catch to their mouths.
          ways:
            - Slide under them on your back ${check stealth standard 1}
            - Promise them that the ride is stopping ${check charm standard 1}
          fail: They haul you up. While you fight free, ${horde} get a free move.
          partial: They all scream together, which is loud.
        after: The riders have dropped from their seats, and crawl in the gap. They deal 1 ${Harm} to whoever goes through first.
      needs: {}
      meets:
        power: {does: spins, text: "The steel arms of ${outlet} start whirling. They deal 1 ${Harm} to anyone who crosses that area."}
        cold: {does: ices, text: "Long icicles grow on ${outlet}. Knocking them down on ${horde} thins them, once."}
      after: A strained cable snaps, and lashes across the party’s path. It deals 1 ${Harm} to whoever is in front.
      person:
        at: outlet
        role: A ride mechanic whose leg was broken by the octopus three days ago. The dead have been getting nearer.
        doing: Lying against a wall, with a sleeve stuffed in ${npc.their} mouth.
        wants: To be carried away from ${outlet}, to any room with a door.
        crossed: Screams after the party. That draws ${horde} here.
        offers: A heavy wrench, which is an ${Item}.
        knows: When the handle of ${control} kicks, so that the first roll there is ${position good}.
      log:
        - One pull on the cord and the octopus comes down. It weighs two tonnes. We never got the cleaner out.
        - If I could winch the octopus up and get them all underneath, I could halve my troubles.
    shutters:
      tags: [captivity]
      name: Gates
      control:
        name: the escape game desk
        at: [Marshal’s box, Token booth, Karaoke booths, Organ room]
        text: The desk that ran the escape game has a brass dial, and a card saying ONE DOOR OPENS, ANOTHER CLOSES.
        works: Motors grind in the walls. Far off, ${outlet} crash down.
        beat:
          name: Three clues
          text: The dial is under a puzzle box with a sharp steel lid. The dead game host sits beside it, smiling, and slams the lid on the fingers of anyone who guesses wrong.
          things: A cipher wheel, three chess pieces, a hint bell, and a cheap screwdriver.
          ways: ["${check wits standard 1}", "${check charm standard 0}"]
          fail: The lid splits your knuckles, and you leave a trail of blood.
          partial: The puzzle is slow work, and ${horde} get a free move.
      outlet:
        name: the dungeon bars
        at: [Laser maze, Pool room, Automata gallery, Photo booths, Mascot lockers]
        text: Spiked iron bars hang above each doorway, left from a dungeon game. A lever beside each is labelled STAFF RELEASE.
        works: The living can raise and drop them with the levers. Dropping them while ${horde} are here traps them. Whoever acts as bait takes 1 ${Harm}.
      barrier:
        name: the sliding tomb door
        text: A steel door, painted like an Egyptian tomb, fills the way. It has no handle. Someone is scratching at the other side.
        works: The door is part of the escape game, so the desk’s dial raises it.
        force: They can lever it up, and squeeze underneath while it slips.
        beat:
          name: The last team
          who: all
          text: Eight office workers died in this game, and are still hunting for the key. They killed a ninth, in case he had hidden it. Now there is someone new to search.
          ways:
            - Point out a clue that they have missed ${check wits standard 1}
            - Throw a key into the far corner ${check aim standard 1}
          fail: They twist your arm from its socket. Your next roll is ${position bad}.
          partial: They chase you, shouting “Found it!” That is loud.
        after: The eight players are jammed in the opening, fighting to get out. They deal 1 ${Harm} to whoever goes through first.
      needs: {}
      meets:
        power: {does: unlocks, text: "A chest springs open beside ${outlet}. The actor who died in it deals 1 ${Harm} to anyone who passes."}
        alarm: {does: rouses, text: "Three dead players get up beside ${outlet}. They deal 1 ${Harm} to anyone who passes."}
        haul: {does: hoists, opens: true, text: "One of the cables of ${other} is hooked to ${barrier}, and hauls it open too."}
      after: The escape game’s speakers start a countdown, wherever the party goes. The sound gives ${horde} a free move.
      person:
        at: elsewhere
        role: A puzzle designer who has lost the memory of every answer, and believes that all this is a game.
        doing: Turning over a corpse, and looking for the next clue.
        wants: To be led through ${outlet}, and told that the game is over.
        crossed: Asks the dead for a hint, and points out the party. ${horde} get a free move.
        offers: A padlock and chain. Used on any doorway, it makes ${horde} lose a move.
        knows: That ${outlet} are real iron, and that the dead cannot work the release levers.
      log:
        - The dungeon bars are real iron. The living can lift the release lever. The others just stand there, with their arms through.
        - Ran through the dungeon with thirty behind me, and dropped the bars. It held them until something made a noise.
    cold:
      control:
        name: the rink’s freezer unit
        at: [Burger kitchen, Pinsetter walk, Spares store, Dodgem track, Shoe hire]
        text: A blue machine has a cardboard snowman’s face. Two fat pipes leave it, wrapped in tinsel and hair.
        works: It hums, and frost races along the pipes towards ${outlet}.
        beat:
          name: The snow queen
          who: team
          text: A dead skater in a silver gown has wedged herself across the starter. Her skates are sharp and clotted, and she kicks at throat height.
          things: A plastic penguin with handles, a bouquet, skate guards, and a sack of paper snow.
          ways: ["${check force standard 2}", "${check stealth standard 1}"]
          fail: A blade opens your forearm, and you leave a trail of blood.
          partial: Her skates clang against the pipes, which is loud.
      outlet:
        name: the little ice rink
        at: [Midway, Shoe hire, Battle deck, Racing row, Balloon landing]
        text: Ankle-deep meltwater lies inside a low white fence, from one side of this area to the other.
        works: It freezes. Each time that the dead cross the ice they fall in heaps, so ${horde} lose a move. Rolls to run here are ${position bad}.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: It runs from its own battery.
      meets:
        light: {does: mirrors, text: "The dead take the black shine of ${outlet} for a pit. They halt at its edge, so rolls against ${horde} there are ${position good}."}
        air: {does: blows over, text: "A freezing fog rises over ${outlet}. Nobody can see the dead coming, so rolls there are ${position bad}."}
        haul: {does: splits, text: "A freezer pipe splits at ${outlet}. The freezing spray deals 1 ${Harm} to anyone who crosses that area."}
      after: A freezer pipe bursts, and ices the floor ahead. The party’s first roll to run is ${position bad}.
      person:
        at: control
        role: A skating coach who has lived for months on the rink’s meltwater, and has nothing else to drink.
        doing: Straining a cupful of water through a sequinned sleeve.
        wants: To be left some drinking water, since ${control} freezes the rink.
        crossed: Beats on the pipes with a skate, to bring the dead. That is loud.
        offers: A sharpened skate, which is an ${Item}.
        hides: ${npc.they} sent two thirsty strangers towards ${horde}.
        knows: That the dead cannot stand up on ${outlet} once it is frozen.
      log:
        - Froze the rink with them coming. They went down like skittles, and crawled after me on their elbows.
        - They cannot walk on ice. Keep the rink between you and them, and do not try to run on it yourself.

  hordes:
    regulars:
      name: the Regulars
      text: Three hundred gamblers who played until they died, each holding an empty plastic cup. They need one more token. They hold people down and claw through their clothes for it.
      sign: Fingernails scrape round hundreds of empty cups. A voice whispers “Just one more.”
      quirk: They chase anything small and round. A thrown handful of tokens or buttons makes them lose a move. The thrower’s next roll against them is ${position bad}.
      closing: Feet are pouring in from the street, hundreds of them. At every entrance, you hear cups rattling and bones snapping in the crush.
      beat:
        name: Just one more
        who: all
        text: They close in, whispering “Please.” Fingers go into pockets, then into mouths, feeling for anything round. They weep while they do it.
        ways:
          - Flick a button far over their heads ${check aim standard 1}
          - Hold out a cup, and shuffle with them ${check stealth standard 1}
        fail: They batter you to the floor. Your next roll is ${position bad}.
        partial: They split your lip, and you leave a trail of blood.
      chase:
        name: The winners
        who: all
        text: They have seen somebody leaving with a prize. They come on all fours, over each other’s backs, screaming that it was their turn.
        ways:
          - Pull something heavy down behind you ${check force standard 1}
          - Outrun the hands at your heels ${check speed standard 1}
        fail: They pile onto you, clawing at your pockets. Your next roll is ${position bad}.
        partial: They tear a pocket off your coat, and fight each other for it.
    fun-crew:
      name: the Dancers
      tags: [body-horror]
      text: The staff and their last customers, in one long conga line. Each dancer’s fingers are sunk into the shoulders in front. Those who were added most recently are still crying.
      sign: Hundreds of broken feet drag three steps, and stamp.
      quirk: The line cannot turn sharply. If the party doubles back past it, ${horde} lose a move.
      closing: Three steps and a stamp, from outside now. More lines of dancers are winding in at every entrance, and the walls shake with it.
      beat:
        name: Everybody join in
        who: all
        text: The line coils round the party, and tightens. Their grins are held up with staples. One woman mouths “Run” as she reaches for your shoulders.
        ways:
          - Take the lead, and steer them past ${check charm standard 1}
          - Duck through on the kick ${check speed standard 1}
        fail: Fingers sink in behind your collarbones. Your next roll is ${position bad}.
        partial: You tear loose, and leave a trail of blood.
      chase:
        name: One more time
        who: all
        text: Nobody leaves before the last song. The line breaks into a run, dragging its fallen. Its tail whips round the corners, and smashes whatever it hits.
        ways:
          - See where the tail will swing, and wait ${check wits standard 1}
          - Break the line at its thinnest dancer ${check force standard 2}
        fail: The line tramples over you. Your next roll is ${position bad}.
        partial: A dancer hangs from your pack, until the strap breaks.

  ways_out:
    slide:
      tags: [heights]
      name: the big slide
      at: [Ball pit, Battle deck, Midway, Games floor]
      text: Steps climb to a yellow tube, which winds out of the building to the street. It is too steep and slick to climb from outside.
      meets:
        cold: {text: "Frost from ${other} has frozen the attendant’s feet to the step, so rolls here are ${position good}."}
        air: {text: "Air from ${other} blasts down the tube, and carries off the first person with no roll."}
      beat:
        name: One at a time
        who: all
        text: A dead attendant guards the top of the steps. He throws down anyone who goes before he nods, and he never nods. Broken bodies are heaped below him.
        ways:
          - Show him your wristband, and insist ${check charm standard 1}
          - Dive past him, head first ${check speed standard 1}
        fail: He hurls you off the steps. You crawl back up and past him, with cracked ribs.
        partial: He tears out a fistful of your hair as you go.
    land-train:
      name: the little road train
      at: [Dodgem track, Shoe hire, Midway, Ghost train]
      text: A little road train with three carriages faces a pair of steel doors. They open only outwards, and only the train is heavy enough to push them.
      needs:
        power: The train has no power, so they must first work ${other}.
      alone: Its battery still holds a charge.
      meets:
        haul: {text: "A cable from ${other} has dragged the doors ajar, so rolls here are ${position good}."}
      beat:
        name: All aboard
        who: all
        text: The train goes at walking pace, playing a tune. The dead climb into the last carriage, and crawl forwards over the seats, towards the party.
        ways:
          - Pull the pin from the coupling ${check craft standard 1}
          - Knock them off with rolled-up prizes ${check aim standard 1}
        fail: They pull you half out, and you are dragged along the road.
        partial: One reaches your seat, and rakes your back before it falls.
    cash-hatch:
      tags: [confinement]
      name: the cash hatch
      at: [Prize counter, Pool room, Spares store, Burger kitchen]
      text: A revolving steel drum in the wall passed sacks of money out to the lane. It has no handle on the outside.
      needs:
        keys: The drum is padlocked, so they must first get ${other}.
      alone: Its padlock hangs open, but the drum is stiff with rust.
      meets:
        alarm: {text: "The guard outside has heard the jackpot at ${other-outlet}, and turned to listen. Rolls here are ${position good}."}
      beat:
        name: Cashing out
        who: all
        text: The drum takes one curled-up person at a time. A dead security guard waits outside. He folds whatever comes out until it fits a cash box.
        ways:
          - Send sacks first, and slip out behind him ${check stealth standard 1}
          - Come out with both boots ${check force standard 1}
        fail: He bends you until something cracks, before you kick free.
        partial: The drum closes on your strap, and you must tear free.

  noise:
    early:
      - text: All the button-pressing stops at once. Hundreds of necks creak round.
        effect: ${horde} get a free move.
      - text: A talking toy says “Where did you go?” A human voice says it too.
        effect: Move ${horde} one area towards the party.
      - text: A wet token rolls out of the dark, and falls over at someone’s feet.
        effect: That character’s next roll against ${horde} is ${position bad}.
    middle:
      - text: Stools scrape back, row after row. People who have not stood for months are standing.
        effect: Stray dead wait in the next area, and deal 1 ${Harm} to whoever enters first.
      - text: A recorded voice announces the bonus round. Something answers with a moan of joy.
        effect: ${horde} go two areas towards the party.
      - text: The dead have begun to tip the machines over, to see what is behind them.
        effect: From now on, rolls to hide are ${position bad}.
      - text: The party’s initials have been scratched on a list of high scores, each with a line through it.
        effect: The first roll of the next beat is ${position bad}.
      - text: Glass breaks, and goes on breaking. A cabinet crashes down just behind the party.
        effect: The doorway that they last used is blocked. Clearing it is loud.
    last:
      - text: A deep, friendly voice says “Game over,” and the whole building stands up.
        effect: From now on, ${horde} ignore the noise marker, and go towards the party.
      - text: Every machine empties its tokens onto the floor. The dead do not even look down. They are looking at you.
        effect: Put the ${Throng|lower} marker on the party’s area, and play its beat.

  papers:
    plan_title: Find the fun!
    plan:
      - You are here. Why would you be anywhere else?
      - If the alarm sounds, finish your game. Credits cannot be refunded.
      - Lost someone? They are probably having a wonderful time.
    log_kind: form
    log_title: Out of order book
    log:
      - {text: "Turned everything off at midnight, as usual. They are still playing. One has worn her finger down to the second joint.", tags: [body-horror]}
      - Had one go on my break, to steady myself. When I looked up, I had a beard. I would like one more.

  ties:
    - A list of top scores has ${pc}’s initials on it. Ask who stood watching. The dead remember, so ${pc.their} first roll against them is ${position good}.
    - {text: "${pc} finds a strip of photographs of ${pc.themself}, laughing with a stranger. Ask what comes back. The stranger is among ${horde}, and once makes them lose a move.", tags: [grief]}
    - ${pc} once lost a month’s wages here. Ask what the money was for. ${pc.they can} tell what any one control does, at a glance.
    - ${pc} wore a mascot suit here for one summer. Ask which. Its padded body lies nearby, and stops 1 ${Harm}.
    - A tune from one of the games has been in ${pc}’s head for months. Ask where ${pc.they} hummed it. Whistling it draws ${horde}, whenever ${pc.they wish}.
    - ${pc} has a worn brass token from this place. Ask who gave it. Thrown among ${horde}, it makes them lose a move.
    - ${pc} was once thrown out of here, and the picture is still up. Ask why. ${pc.they remember} where the way out is.
    - ${pc}’s hands remember a game that was played here. Ask who taught it. ${pc.their} first roll to throw or aim is ${position good}.
