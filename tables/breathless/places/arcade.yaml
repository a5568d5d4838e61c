Arcade:
  layout: hall
  names: [Captain Comet’s Arcade, the Lucky Penny, Neon Harbour Amusements, Mr Fujita’s Funland, the Tilt Palace]
  openings:
    ruined:
      - A fibreglass pirate grins over the amusement arcade. A strip of prize tickets lies between his boots, sliding slowly in under the door.
      - Every screen in the arcade is black. From far down the rows comes the sound of a button being pressed, patiently, again and again.
      - The arcade’s carpet of planets still glows where daylight has touched it. Dark footprints cross Saturn and lead in among the machines.
      - High scores are chalked on the arcade shutter, dated after the blackout. One player’s initials shrink from three letters to two, then a line.
    held:
      - Game cabinets full of sand barricade the arcade. Several guns point out between them, and at least one is not orange plastic.
      - One string of bulbs burns over the arcade door. A sign says that only tokens are accepted, and that the management is armed.
  areas:
    Games floor:
      role: main
      furniture: [cabinets]
      ruined: The cabinets stand back to back, with a cable gap between them that a person can shuffle along. Dark screens reflect round corners.
      held: Gutted cabinets serve as wardrobes and hides. One game still runs, and for ten minutes each evening everybody watches it.
    Token booth:
      role: entry
      furniture: [counter, cabinets]
      ruined: The turnstile only lets people in. Sacks of brass tokens slump by the booth, each as good as a sandbag.
      held: Goods are changed for tokens here at a painful rate. The cashier locks the turnstile with a pedal.
    Smokers’ door:
      role: entry
      furniture: [bins]
      ruined: A skittle wedges the door ajar. Kick it away and the door locks behind you for good.
      held: The guard sits in a racing-game seat, which reclines. The door is oiled for somebody’s private outings.
    Prize counter:
      furniture: [counter, shelves]
      ruined: Giant bears hang in a net overhead, enough to break a fall. The top prize, a bicycle, is still bolted to the wall.
      held: Soap and batteries sit where the toys were, priced in tickets. Blank ticket rolls are kept under the till.
    Bowling lanes:
      furniture: [seats, racks]
      ruined: The lanes are still oiled, and nothing clumsy can stay upright on them. A crawlspace runs behind the pins.
      held: The lanes are a crossbow range. Spent bolts are collected from the far end by whoever is out of favour.
    Laser maze:
      furniture: [pillars, barrels]
      ruined: Black plywood walls double back around mirrors and ramps. Any of them can be kicked through, loudly.
      held: This is where everyone retreats in an attack. Dabs of luminous paint at ankle height mark the true route.
    Ball pit:
      furniture: [pit]
      ruined: The balls are chest deep and hide everything below. They rattle at the smallest movement, and have not quite settled.
      held: Valuables are sunk in the pit on coloured strings. Nobody can fish for them quietly.
    Party room:
      role: inner
      furniture: [tables, seats]
      ruined: A mechanical badger band waits behind a curtain. The spare costume is padded all over, and has tooth marks that did not get through.
      held: Serious business is done here, on very small chairs. The mirror is a window from the other side.
    Repair shop:
      role: inner
      furniture: [machines, shelves]
      ruined: Half a fortune-telling machine lies on the bench. Its voice box runs on a battery and speaks thirty seconds after being switched on.
      held: Joysticks are being rewired to work latches around the building. Each is labelled with what it drops.
    Counting room:
      role: inner
      furniture: [desks, crates]
      ruined: Coin buckets hold the steel door open. A hand-cranked sorter inside makes a noise like hail, for as long as anyone turns it.
      held: Everybody’s debts are written on the wall. The steel door has a coin drawer big enough to pass a meal through.
  hazards:
    - name: The coin pushers
      at: Games floor
      text: Thousands of pennies teeter on their ledges above a springy floor. Glide by without a tremor ${check stealth standard 0}, or stuff the payout trays with soft toys ${check craft good 0}.
    - name: Toppled cabinets
      at: Games floor
      text: A row leans like dominoes over the aisle, dripping screen glass. Shoulder the end one upright ${check force standard 2}, or scramble through the gap beneath ${check speed standard 1}.
    - name: The cocked pinsetter
      at: Bowling lanes
      text: The way on lies through machinery that stopped with its springs wound. Trip it with a well-bowled ball ${check aim standard 1}, or find the release lever ${check wits standard 2}.
    - name: Broken mirrors
      at: Laser maze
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
    - A rack gives way, and bowling balls come hunting ankles in the dark.
    - The badger mascot ambles round a corner, waving. Whoever is inside stopped breathing months ago.
    - One of them has brushed against luminous paint, and is now the brightest thing in the building.
    - A talking doll has caught on somebody’s pack. It wants everyone to know that it loves them.
    - A dead regular steps onto the dance machine and begins stamping out an old routine, audible from the street.
  rests:
    - The flight simulator has padded seats and a hatch. It rocks visibly whenever anyone inside moves.
    - The loft behind the neon sign is heaped with spare teddy bears. Mice got there first, and will find the food.
