Arcade:
  layout: hall
  names: [Captain Comet’s Arcade, the Lucky Penny, Neon Harbour Amusements, Mr Morita’s Funland, the Tilt Palace]
  openings:
    ruined:
      - A fibreglass pirate grins over the amusement arcade. A strip of prize tickets trails under the door. As you watch, it is slowly pulled inside.
      - Every screen in the arcade is black. On the nearest, one button has been pressed until it wore through. There is skin on the spring.
      - The arcade’s carpet of planets still has a faint glow. A wide, dark smear crosses Saturn and leads in among the machines.
      - High scores are chalked on the arcade shutter, dated after the blackout. One player’s initials shrink from three letters to two, then a line.
    held:
      - Game cabinets full of sand barricade the arcade. Their plastic rifles point at the street, and have been freshly painted black.
      - One string of bulbs glows over the arcade door. Wet socks are pegged along the arm of a fibreglass pirate.
  areas:
    Games floor:
      role: main
      furniture: [game-cabinets]
      ruined: A person can hide between the rows of cabinets. Dark screens reflect round corners.
      held: Gutted cabinets are big enough to hide in. One game still works, at full volume.
    Token booth:
      role: entry
      furniture: [turnstiles, counter, sacks]
      ruined: The turnstile clanks at every turn. Sacks of brass tokens would make a barricade.
      held: A pedal inside the booth locks the turnstile. Sacks of tokens serve as sandbags.
    Smokers’ door:
      role: entry
      furniture: [bins]
      ruined: The door swings shut with a bang. A skittle would wedge it.
      held: The door opens silently. Fresh cigarette ends show that people come here alone.
    Prize counter:
      furniture: [counter, shelves]
      front: open
      ruined: A net of giant bears hangs overhead. One cut would drop them on a pursuer.
      held: Soap and bootlaces are traded here, under a net full of giant talking bears.
    Bowling lanes:
      furniture: [lanes, seats]
      ruined: The dead slip on the oiled lanes. There is room to hide behind the pins.
      held: Drying sheets hide the oiled lanes. Bowling balls are racked, ready to roll at intruders.
    Laser maze:
      furniture: [maze, mirrors]
      ruined: Black plywood walls double back around mirrors. Any wall can be kicked through, loudly.
      held: Dabs of luminous paint at ankle height mark the true route between the mirrors.
    Ball pit:
      furniture: [ball-pit]
      ruined: The balls are chest deep and hide everything below. They rattle at any movement.
      held: Valuables are sunk in the pit on coloured strings. Nobody can pull one up quietly.
    Function room:
      role: inner
      furniture: [drum-kit, tables]
      ruined: A mechanical badger band waits behind a curtain. It plays loudly if anyone jogs it.
      held: Coats hang on a mechanical badger band, which starts drumming if anyone takes one.
    Repair shop:
      role: inner
      furniture: [workbench, game-cabinets]
      ruined: A fortune-telling machine’s loose voice box speaks thirty seconds after it is switched on.
      held: A joystick on the bench has been wired to drop the front shutter.
    Counting room:
      role: inner
      furniture: [desk, safe, sacks]
      ruined: The door is steel. A hand-cranked coin sorter makes enough noise to cover anything.
      held: Coin buckets hold nails, candles and matches. The steel door swings silently at a touch.
  hazards:
    - name: The coin pushers
      at: Games floor
      who: all
      sign: Heaped coins glint this way, and one drops whenever anyone takes a step.
      text: Thousands of coins teeter in their machines on both sides of a springy aisle. One heavy step will send them roaring into the steel trays.
      ways:
        - Glide by without a tremor ${check stealth standard 0}
        - Stuff the nearest trays with soft toys ${check craft standard 0}
      fail: A machine empties itself, and the whole building hears where you are.
      partial: Coins roll underfoot, and you fall behind while picking your way.
    - name: Toppled cabinets
      at: Games floor
      ruined: true
      sign: A row of machines leans over this way, dripping glass.
      text: The cabinets lean on each other like dominoes across the aisle. Only a power lead holds the last one, and its plug is working loose.
      things: A pool cue, two steel stools, and a trolley for moving machines.
      ways:
        - ${check force standard 2}
        - ${check craft standard 2}
      fail: The row comes down. Everyone climbs over it, and you lose an ${Item}.
      partial: Everyone gets under, and then it falls with a crash that everyone nearby hears.
    - name: The laughing sailor
      at: Token booth
      sign: A dummy in a glass case guards this way. Its red eye is blinking.
      text: The battery-powered dummy roars with laughter at anything that moves, and trips the turnstile’s brake. The bars then swing back hard.
      ways:
        - Crawl under its sensor, and switch it off ${check stealth standard 1}
        - Smash the sensor with a thrown token ${check aim standard 1}
      fail: It laughs for five minutes, and can be heard in the street.
      partial: It barks one laugh, and the bars tear an ${Item} from you.
    - name: The talking bears
      at: Prize counter
      who: all
      sign: A muffled little voice this way says “I can see you.”
      text: The net of prize bears has sagged to waist height across the way. Any bear that is squeezed will shout, and set off its neighbours.
      ways:
        - Roll under without touching them ${check speed standard 0}
        - Persuade someone to hold the net up for you ${check charm standard 0}
      fail: They all shriek “Play with me,” and footsteps start this way.
      partial: One hooks onto your pack, and shouts until you tear it off.
    - name: The cocked pinsetter
      at: Bowling lanes
      sign: A steel spring ticks this way, somewhere behind the pins.
      text: The way on is under a pinsetter that stopped with its springs wound. It will stamp down on whatever touches a pin.
      ways:
        - Trip it with a well-bowled ball ${check aim standard 1}
        - Reach in for the release lever ${check wits standard 2}
      fail: It pins your coat, and the others must work you free.
      partial: It drops and jams, so everyone must drag their packs through slowly.
    - name: Broken mirrors
      at: Laser maze
      who: all
      sign: Figures move in the dark this way, exactly when the party does.
      text: Blades of cracked mirror jut from the black walls, and look just like openings. They will cut anyone who takes a wrong turn.
      ways:
        - Work out which turns are real ${check wits standard 1}
        - Kick a straight road through the plywood ${check force standard 1}
      fail: You are lost among the mirrors, until someone comes to lead you out.
      partial: Luminous paint rubs off on you, and shows wherever you hide.
    - name: Fallen netting
      at: Ball pit
      sign: Plastic balls fill this way from wall to wall. Rope ends stick out of them.
      text: A climbing net lies hidden under the balls. It will tighten round the ankles of whoever goes first, and pull harder as they struggle.
      ways:
        - Tear the net from its anchors ${check force standard 1}
        - Lie still, and talk the others through untangling you ${check charm standard 1}
      fail: You thrash free, and an ${Item} sinks out of sight.
      partial: The balls go on rattling long after you have all crossed.
    - name: The mascot
      at: Smokers’ door
      ruined: true
      threat: true
      sign: Someone in a badger costume slumps by this door. The big head turns.
      text: A dead man in a stained costume is taking his break in the doorway. He will hug whoever comes close, until their ribs give.
      ways:
        - Tell him firmly that his break is over ${check charm standard 1}
        - Knock the big head round with something thrown ${check aim standard 2}
      fail: He carries you inside, and you lose an ${Item} breaking loose.
      partial: He moves aside, but bellows a birthday song that everyone nearby hears.
  finds:
    - {name: Sock full of tokens, die: d4}
    - {name: Fistful of glow bracelets, die: d4}
    - {name: Weighted pool cue, die: d6}
    - {name: Convincing plastic pistol, die: d6}
    - {name: Remote-controlled prize car, die: d8}
    - {name: Padded badger costume, die: d8}
    - {name: Machine engineer’s tool roll, die: d10}
    - {name: Strength tester’s great mallet, die: d12}
  complications:
    - A machine finds one last spark and pays out its jackpot, with sirens. Outside, every head turns.
    - A rack gives way in the dark, and bowling balls thunder across the floor at ankle height.
    - text: A figure in a badger costume comes round a corner, waving. Something dark is dripping from its neck seam.
      threat: true
    - One of the party has brushed against luminous paint, and can no longer hide in the dark.
    - A talking doll has caught on somebody’s pack. It calls “Here I am” whenever they move.
    - text: A dead regular stamps out an old routine on the dance machine, on broken ankles. The noise carries to the street.
      threat: true
    - The glass front of a prize machine bursts, and leaves a carpet of splinters that splits the party in two.
    - A photo booth flashes and blinds one of the party. The picture shows someone standing behind them.
  held_complications:
    - A game wired to a car battery wakes by itself and plays its theme tune to the street.
    - Someone’s hoard of tokens splits its sack, and now every step on that floor crunches.
    - Cooking steam has loosened the ceiling tiles. They come down with a net of prize bears, burying an aisle.
    - A tripwire made from a joystick lead drops the front shutter. It takes ten noisy minutes to crank up.
    - A game cabinet, used as a wardrobe, topples on its owner, who is unhurt, trapped and very loud.
    - A talking prize bear, used as a pillow, announces that it can see somebody hiding.
  rests:
    - The flight simulator has padded seats and a hatch. It rocks visibly whenever anyone inside moves.
    - text: The loft behind the neon sign is dry and soft. Mice live there, and will eat any food left out.
      tags: [vermin]
  held_rests:
    - Whoever sleeps in the flight simulator will give it up for a battery. It rocks visibly when anyone inside moves.
    - Nobody looks in the loft behind the neon sign. The cooking smoke collects there, and sleepers come down coughing.
