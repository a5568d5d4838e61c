Arcade:
  layout: hall
  names: [Captain Comet’s Arcade, the Lucky Penny, Neon Harbour Amusements, Mr Morita’s Funland, the Tilt Palace]
  openings:
    ruined:
      - A fibreglass pirate grins over the amusement arcade. A strip of prize tickets trails from between his boots and in under the door.
      - Every screen in the arcade is black. On the nearest, one button has been pressed so often that it has worn through to the spring.
      - The arcade’s carpet of planets still has a faint glow. Dark footprints cross Saturn and lead in among the machines.
      - High scores are chalked on the arcade shutter, dated after the blackout. One player’s initials shrink from three letters to two, then a line.
    held:
      - Game cabinets full of sand barricade the arcade. Their plastic rifles point at the street, and have been freshly painted black.
      - One string of bulbs glows over the arcade door. Wet socks are pegged along the arm of a fibreglass pirate.
  areas:
    Games floor:
      role: main
      furniture: [cabinets]
      ruined: The cabinets stand back to back, with a cable gap between them that a person can shuffle along. Dark screens reflect round corners.
      held: Gutted cabinets serve as wardrobes, each big enough to hide in. One game is wired to a car battery, and has no volume control.
    Token booth:
      role: entry
      furniture: [counter, cabinets]
      ruined: The low turnstile only turns inwards. Sacks of brass tokens slump beside it, each as good as a sandbag.
      held: The turnstile has been oiled, and locks with a pedal inside the booth. Sacks of tokens are stacked as sandbags.
    Smokers’ door:
      role: entry
      furniture: [bins]
      ruined: The door opens only from inside, and swings shut. A skittle lies handy, to wedge it.
      held: A racing-game seat has been dragged here, beside a tin of fresh cigarette ends. The door opens without a sound.
    Prize counter:
      furniture: [counter, shelves]
      ruined: Giant bears hang in a net overhead, enough to break a fall. The top prize, a surfboard, is bolted to the wall.
      held: Soap and bootlaces sit among the toys. One giant bear has been slit open for its stuffing.
    Bowling lanes:
      furniture: [seats, racks]
      ruined: The lanes are still oiled, and nothing clumsy can stay upright on them. A service passage runs behind the pins.
      held: Sheets are spread to dry along the lanes, hiding the oil. Bowling balls stand racked and ready to roll at the door.
    Laser maze:
      furniture: [pillars, barrels]
      ruined: Black plywood walls double back around mirrors and ramps. Any of them can be kicked through, loudly.
      held: The plywood walls have been shifted to make more dead ends. Dabs of luminous paint at ankle height mark the true route.
    Ball pit:
      furniture: [pit]
      ruined: The balls are chest deep and hide everything below. They rattle at the smallest movement, and take a long time to settle.
      held: Bags are sunk in the pit on coloured strings, out of the damp. Nobody can fish for them quietly.
    Function room:
      role: inner
      furniture: [tables, seats]
      ruined: A mechanical badger band waits behind a curtain. The drummer has tooth marks in his fur, and plays a roll if anyone jogs him.
      held: The only full-sized chair has been mended twice. A mechanical badger band serves as a coat stand, and twitches when jogged.
    Repair shop:
      role: inner
      furniture: [machines, shelves]
      ruined: Half a fortune-telling machine lies on the bench. Its voice box runs on a battery and speaks thirty seconds after being switched on.
      held: Joysticks are being rewired to work latches. The only one finished so far drops the front shutter.
    Counting room:
      role: inner
      furniture: [desks, crates]
      ruined: Coin buckets flank the steel door. A hand-cranked sorter inside makes a noise like hail, for as long as anyone turns it.
      held: Coin buckets hold nails, candles and matches, sorted by size. The steel door has been greased, and swings at a touch.
  hazards:
    - name: The coin pushers
      at: Games floor
      text: Thousands of pennies teeter on their shelves above a springy floor. Glide by without a tremor ${check stealth standard 0}, or stuff the payout trays with soft toys ${check craft good 0}.
    - name: Toppled cabinets
      at: Games floor
      ruined: true
      text: A row leans like dominoes over the aisle, dripping screen glass. Shoulder the end one upright ${check force standard 2}, or scramble through the gap beneath ${check speed standard 1}.
    - name: The cocked pinsetter
      at: Bowling lanes
      ruined: true
      text: It overhangs the way past, and stopped with its springs wound. Trip it with a well-bowled ball ${check aim standard 1}, or find the release lever ${check wits standard 2}.
    - name: Broken mirrors
      at: Laser maze
      ruined: true
      text: Blades of mirror jut from the walls, and look exactly like openings. Work out which turns are real ${check wits standard 1}, or smash a straight road ${check force standard 2}.
    - name: Fallen netting
      at: Ball pit
      text: The climbing net lies under the balls and tightens on ankles. Tear it from its anchors ${check force standard 1}, or swing across on the rope ${check speed standard 1}.
    - name: The laughing sailor
      at: Token booth
      text: A battery-powered dummy roars with laughter at anything that moves. Crawl beneath his sensor ${check stealth standard 0}, or take his head off with one throw ${check aim standard 1}.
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
    - A machine finds one last spark and pays out its jackpot, with sirens.
    - A rack gives way, and bowling balls come hunting ankles.
    - text: A badger mascot ambles round a corner, waving. Whoever is inside stopped breathing months ago.
      threat: true
    - One of them has brushed against luminous paint, and can no longer hide in the dark.
    - A talking doll has caught on somebody’s pack. It wants everyone to know that it loves them.
    - text: A dead regular steps onto the dance machine and begins stamping out an old routine, audible from the street.
      threat: true
    - The grabber machine’s glass front slides out and bursts, leaving a carpet of splinters between them.
    - A photo booth spends its last charge on a flash, and one of them sees only blots.
  held_complications:
    - The game on the car battery wakes by itself and plays its theme tune to the street.
    - Someone’s hoard of tokens splits its sack, and leaves the floor as loud as shingle.
    - Cooking steam has loosened the ceiling tiles. They come down with a net of prize bears, burying an aisle.
    - A tripwire made from a joystick lead drops the front shutter. It takes ten noisy minutes to crank up.
    - A wardrobe cabinet topples on its owner, who is unhurt, trapped and very loud.
    - A talking prize bear, used as a pillow, announces that it can see somebody hiding.
  rests:
    - The flight simulator has padded seats and a hatch. It rocks visibly whenever anyone inside moves.
    - text: The loft behind the neon sign is heaped with spare teddy bears. Mice got there first, and will find any food.
      tags: [vermin]
  held_rests:
    - Whoever sleeps in the flight simulator will give it up for a battery. It rocks visibly when anyone inside moves.
    - Nobody looks in the loft behind the neon sign. The cooking smoke collects there, and sleepers come down coughing.
