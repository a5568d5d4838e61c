Market:
  layout: yard
  names: [Saltgate Market, the Old Corn Market, Farthing Lane Market, the Sabbagh Street Bazaar, Drovers’ Cross Market]
  openings:
    ruined:
      - Striped awnings sag over the street market, heavy with green water. Somewhere underneath, something wet is being weighed, over and over.
      - The market’s tomatoes have rotted, seeded and come up between the cobbles. Dragging feet have worn a path through the stalks.
      - Chalkboards at the market give the last price of potatoes as ten, then a hundred, then a wedding ring, then nothing but scribble.
      - Full shopping bags stand in a line across the market square, leading to a bread stall. Drag marks lead away from every one.
    held:
      - Fruit crates filled with cobbles wall in the market. You smell onions frying, and see a thread of smoke among the awnings.
      - Gutters cut from plastic bottles run from the market’s awnings into barrels. Somebody has been winding the clock.
  areas:
    Market square:
      role: main
      outdoor: true
      furniture: [stalls]
      ruined: Plastic grass hangs from every trestle. You could crawl a whole row unseen.
      held: The wheeled stalls form a maze. One shove turns an exit into a dead end.
    Clock gate:
      role: entry
      outdoor: true
      furniture: [arch, barrows]
      front: bars
      ruined: A broken barrow holds the gates apart. The closing bell’s chain hangs within reach.
      held: The iron gates squeal when moved. Anyone can reach the chain of the closing bell.
    Van lane:
      role: entry
      outdoor: true
      furniture: [vans, bins]
      front: open
      ruined: Vans are wedged mirror to mirror. Their roofs are out of reach of the dead.
      held: One person can roll a burger van across the lane. Its hatch makes a spyhole.
    Fish hall:
      furniture: [counter, grating]
      ruined: The stench hides any scent. A gutter under the slabs would hide a person.
      held: A display tank holds rainwater. An oilskin apron and a gutting knife lie beside it.
    Flower stalls:
      outdoor: true
      furniture: [stalls, plants]
      ruined: Drifts of cellophane crackle at any step. Wire and shears lie among unfinished wreaths.
      held: Beans grow in the buckets. Cellophane is spread between them, to crackle underfoot.
    Cloth row:
      outdoor: true
      furniture: [washing-lines, stalls]
      ruined: Long silks hang across the way. Any length will bear a climber.
      held: Carpet is sewn into biteproof sleeves here. The machine’s clatter covers any talk.
    Barrow yard:
      outdoor: true
      furniture: [barrows, pallets]
      ruined: Pallets are stacked as high as the wall. One barrow runs silently, even loaded.
      held: An axe stands in the chopping block. One barrow has silent rubber tyres.
    Butchers’ hall:
      role: inner
      furniture: [hooks]
      ruined: Meat hooks run on an overhead rail, and would carry a person across the room.
      held: Lamps and onions hang from meat hooks. One push sends them all along the rail.
    Weighing office:
      role: inner
      furniture: [weighbridge, desks]
      ruined: The floor is a scale. A dial outside shows the weight of whatever is within.
      held: Flour is measured out here. The brass weights fit the hand, and would throw well.
    Fruit store:
      role: inner
      furniture: [crates, shelves]
      ruined: The padded walls are soundproof. The stacked crates are rotten, and a kick topples them.
      held: People sleep here on straw. Nothing said inside can be heard through the door.
  hazards:
    - name: Bellied awnings
      at: Market square
      who: all
      sign: The awnings this way hang low with rainwater, and their poles are bending.
      text: Each awning holds a bathful of old rain, and guy ropes cross the path beneath. One tug brings down the water, the canvas and the iron frame.
      ways:
        - Puncture the one ahead from a distance ${check aim standard 0}
        - Step through the ropes without touching one ${check stealth standard 1}
      fail: A frame comes down on you, and the water ruins an ${Item}.
      partial: You are drenched, and your boots squelch at every step.
    - name: The clock weight
      at: Clock gate
      ruined: true
      who: one
      sign: A cable twangs inside the arch, and stone dust drifts down.
      text: The clock’s iron weight hangs over the gateway by a few strands. It slips every few seconds, and will fall on somebody before long.
      ways:
        - Climb in and pin the mechanism ${check craft standard 1}
        - Run through between slips, and tie it off ${check speed standard 2}
      fail: The weight drops, and the bell strikes until the whole district has heard.
      partial: It falls just behind the last of you, and smashes an ${Item}.
    - name: Leaking gas bottles
      at: Van lane
      ruined: true
      tags: [fire]
      who: one
      sign: The lane stinks of gas, and one van has frost on its door.
      text: The only way in is through a caterer’s van, which is full of leaking propane. One spark from a buckle or a boot nail will light it.
      ways:
        - Carry the frosted bottle well away ${check force standard 2}
        - Break both windscreens from far off, and wait ${check aim standard 1}
      fail: The gas goes up as everyone runs clear, and burns an ${Item}.
      partial: The gas takes a quarter of an hour to clear.
    - name: The open drain
      at: Fish hall
      who: one
      sign: Water gurgles this way, and the floor shines with slime.
      text: The slimy floor slopes from both walls to a waist-deep drain with no cover. Whoever crosses first will slide into its broken iron frame.
      things: Sacks of salt, a loose marble slab, and a long hose.
      ways:
        - ${check force standard 1}
        - ${check wits standard 1}
      fail: You slide in, and an ${Item} washes away down the drain.
      partial: You get across stinking of fish, and can be smelled before you are seen.
    - name: The flower seller
      at: Flower stalls
      ruined: true
      threat: true
      who: one
      sign: Shears snip this way, slowly, among stalls where nothing is left alive.
      text: A dead florist stands in the only gap, binding wreaths with wire. Her shears trim whatever comes within reach, and she turns at every crackle.
      ways:
        - Order flowers, so that she turns to wrap them ${check charm standard 2}
        - Creep up over the cellophane, and take the shears ${check stealth bad 1}
      fail: She wires your wrist to the stall, and cries out for her money.
      partial: She cuts through a strap, and you must carry your pack in your arms.
    - name: The hanging silks
      at: Cloth row
      who: all
      sign: Lengths of cloth hang across this way, and nothing shows beyond the first.
      text: Wet cloth hangs in layer after layer, and winds round anyone who pushes at it. Iron racks and dropped needles lie unseen between the layers.
      ways:
        - Tear straight through ${check force standard 1}
        - Keep your bearings by the line of the gutter ${check wits standard 0}
      fail: You come out in the wrong row, alone, and must call to be found.
      partial: A rack comes with you, scraping over the cobbles until you cut loose.
    - name: The last porter
      at: Barrow yard
      who: all
      sign: Barrow wheels rumble this way, and a living voice shouts to mind your backs.
      text: A porter with the forgetting runs loaded barrows up and down the narrow yard. He forgets people as soon as he sees them, and never slows.
      ways:
        - Ask him for a ride, as a customer ${check charm standard 0}
        - Sprint the length of the yard behind him ${check speed standard 1}
      fail: His barrow knocks you into the pallets, which fall with a long clatter.
      partial: He loads an ${Item} of yours, and you spend minutes finding it.
  finds:
    - {name: Bag of chilli powder, die: d4}
    - {name: Spool of florist’s wire, die: d4}
    - {name: Hooked awning pole, die: d6}
    - {name: Sealed jar of honey, die: d6}
    - {name: Fishmonger’s chain-mail glove, die: d8}
    - {name: Porter’s folding sack truck, die: d8}
    - {name: Butcher’s best cleaver, die: d10}
    - {name: Game dealer’s shotgun, die: d12}
  complications:
    - text: The market clock slips a cog and strikes. Dead traders come in from every side street to set up.
      threat: true
    - A gust throws a whole stall at them, and uncovers the people who died hiding under it.
    - text: A dead fruit seller sees them and calls his prices in a ruined voice. Others come to the call.
      threat: true
    - A sack splits, and glass beads roll over the cobbles. Anyone who runs will fall.
    - text: The dogs that the butchers used to feed are closing in. They have learned to eat other things.
      tags: [animals]
    - A trestle of crockery collapses. When the noise stops, footsteps have started in the next street.
  held_complications:
    - An awning that gathers drinking water splits, and its whole load lands on whoever is beneath.
    - The market clock has been overwound. It strikes, and goes on striking until somebody climbs up to it.
    - text: Gulls come down on the food drying on the stall roofs, screaming loudly enough to be heard for streets.
      tags: [animals]
    - A barrow loses its chock and bursts a wall of crates, leaving a gap onto the street.
    - Somebody moves a stall to make room, and the way they came is now a dead end.
    - The wind changes, and carries the smell of cooking straight down the busiest street.
  rests:
    - The tea kiosk has steel shutters and a dry floor. There is only room to sleep sitting up.
    - The loft over the spice merchant’s is dry and soft with sacks. Nobody who sleeps there can stop sneezing.
  held_rests:
    - Whoever has the tea kiosk will lend it on the quiet, if they wash up. There is only room to sleep sitting.
    - Nobody has claimed the loft over the spice merchant’s, which is soft with sacks. The dust makes sleepers sneeze loudly.
