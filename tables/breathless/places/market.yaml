Market:
  layout: yard
  names: [Saltgate Market, the Old Corn Market, Farthing Lane Market, the Sabbagh Street Bazaar, Drovers’ Cross Market]
  openings:
    ruined:
      - Striped awnings sag over the street market, heavy with green water. Somewhere underneath, a set of scales clinks and settles.
      - The market’s tomatoes have rotted, seeded and come up between the cobbles. Dragging feet have worn a path through the stalks.
      - Chalkboards at the market give the last price of potatoes as ten, then a hundred, then a wedding ring, then nothing but scribble.
      - Shopping bags stand in a line across the market square, evenly spaced, leading to a bread stall. Their owners left the queue all together.
    held:
      - Fruit crates filled with cobbles wall in the market. You smell onions frying, and see a thread of smoke among the awnings.
      - Gutters cut from plastic bottles run from the market’s awnings into barrels. Somebody has been winding the clock.
  areas:
    Market square:
      role: main
      outdoor: true
      furniture: [stalls, crates]
      ruined: Plastic grass hangs to the ground from every trestle. You could crawl the length of a row unseen, as could anything else.
      held: The stalls are on wheels, and have been pushed into a maze. One shove turns a way out into a dead end.
    Clock gate:
      role: entry
      outdoor: true
      furniture: [pillars]
      ruined: A broken barrow holds the iron gates apart. The chain of the closing bell hangs within reach.
      held: The iron gates are backed with trestle tops, and squeal when moved. The closing bell’s chain hangs within reach.
    Van lane:
      role: entry
      outdoor: true
      furniture: [truck, bins]
      ruined: Traders’ vans are wedged mirror to mirror. The way in is through the back of one and out by its windscreen.
      held: A burger van is rolled across as a gate. One person can move it, and its serving hatch makes a spyhole.
    Fish hall:
      furniture: [counter, water]
      ruined: The stench makes the eyes water. A gutter deep enough to lie in runs beneath the marble slabs.
      held: Rainwater is kept in an old display tank. An oilskin apron and a gutting knife lie rinsed on the slab.
    Flower stalls:
      outdoor: true
      furniture: [plants, stalls]
      ruined: Drifts of cellophane crackle at the lightest step. The last orders, still pinned up, are all for wreaths.
      held: The buckets now grow garlic, beans and mint. Cellophane is spread between them, to crackle under anything that comes near.
    Cloth row:
      outdoor: true
      furniture: [racks, stalls]
      ruined: Unrolled silks hang across the way, layer behind layer. Any length will bear a climber, or wrap a struggling body.
      held: A treadle machine stands ready to quilt carpet into biteproof sleeves. Its clatter would cover any conversation held close by.
    Barrow yard:
      outdoor: true
      furniture: [crates, barrels]
      ruined: Pallets are stacked as high as the wall. One barrow has rubber tyres and runs silently, even with a passenger.
      held: Pallets are being broken up for firewood, and the axe is in the block. One barrow has rubber tyres and runs silently.
    Butchers’ hall:
      role: inner
      furniture: [racks]
      ruined: Empty hooks run on an overhead rail and would carry a person across the room. The chopping blocks take two to shift.
      held: Coats, lamps and strings of onions hang from the meat hooks. One push sends the whole lot along the rail.
    Weighing office:
      role: inner
      furniture: [desks, machines]
      ruined: Brass weights stand in order, from pebble to anvil. The floor is a scale, and a dial outside shows the load within.
      held: Flour and candle ends are measured on the inspector’s scales. The brass weights hold down papers, and fit the hand.
    Fruit store:
      role: inner
      furniture: [crates, shelves]
      ruined: Insulated walls keep this room warm and soundless. The crates are stacked head high, and the bottom ones have rotted.
      held: Straw and padded walls make this the warmest place to sleep. Nothing said inside can be heard through the door.
  hazards:
    - name: Bellied awnings
      at: Market square
      text: Several sag with old rain, on buckling poles. Puncture them from a distance ${check aim good 0}, or thread the guy ropes without touching one ${check stealth standard 1}.
    - name: Gulls
      at: Market square
      tags: [animals]
      text: They nest on the stall roofs and mob intruders, screaming. Fling scraps well to one side ${check aim standard 0}, or cover your eyes and run ${check speed standard 1}.
    - name: The clock weight
      at: Clock gate
      ruined: true
      text: It hangs above the arch by a few strands, and slips every few seconds. Pin the mechanism ${check craft standard 1}, or go through between slips ${check speed standard 2}.
    - name: Leaking gas bottles
      at: Van lane
      ruined: true
      tags: [fire]
      text: A caterer’s propane has pooled inside the vans. Sniff out one that is clear ${check wits standard 2}, or carry the frosted bottle away without striking a spark ${check force standard 2}.
    - name: The offal drain
      at: Fish hall
      text: The slimy floor slopes to a drain with no cover. Drag a marble slab over it ${check force standard 1}, or salt a path around the rim ${check craft good 1}.
    - name: Wasps in the crates
      at: Barrow yard
      ruined: true
      tags: [vermin]
      text: Fed on rotten plums, they have a nest like an armchair. Drift by very slowly ${check stealth standard 1}, or seal it with wet sacking ${check craft standard 1}.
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
    - text: The market clock slips a cog and strikes. Dead traders arrive from the side streets to set up.
      threat: true
    - A gust lifts a whole stall, frame and canvas, and cartwheels it through the group.
    - text: A dead greengrocer spots them and lets out what is left of his famous cry.
      threat: true
    - A sack splits, and glass beads roll across every cobble in sight.
    - text: Dogs that used to be fed by the butchers have come to see what the group is carrying.
      tags: [animals]
    - A trestle folds, taking an entire crockery display down one shelf at a time.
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
    - Nobody has claimed the loft over the spice merchant’s, which is soft with sacks. Their sneezing will tell everyone why.
