Pier pavilion:
  layout: hall
  names: [the Alhambra Pavilion, the Jubilee Pier, the Kursaal, the Palace Pier]
  openings:
    ruined:
      - The pavilion stands shuttered at the end of a quarter of a mile of planks. Every one of them announces you.
      - A chain hangs across the pier, at a height convenient for stepping over. Beyond it the pavilion’s tin domes are occupied by gulls.
    held:
      - The pavilion sits out at sea like a sultan’s biscuit tin. Its posters promise Refined Mirth, and there is a queue even so.
      - All Wexcombe is walking to the end of the pier in order to walk back. You can feel the tap-dancing through your boots.
  areas:
    Concert hall:
      role: main
      furniture: [seats, stage]
      ruined: Five hundred seats are tipped up, and each comes down with a bang. A whisper on the stage reaches the back row.
      held: Attendants show people to seats that other people are in. Anyone who strays on to the stage is assumed to be funny.
    Turnstiles:
      role: entry
      furniture: [counter, machines]
      ruined: The turnstiles count everyone who passes, and the total has been written down. There is crawling room beneath.
      held: Admission is twopence, and tradesmen go free if carrying something. The attendant never forgets a hat.
    Landing stage:
      role: entry
      outdoor: true
      furniture: [water, barrels]
      ruined: Green iron steps go down to a rowing boat. It has one oar and a shrimping net.
      held: Anglers line the rail, and have caught nothing since Easter. They can describe everybody who has gone by.
    Penny arcade:
      furniture: [machines]
      ruined: The mechanical sailor has a penny stuck in him, and laughs for a full minute if jogged.
      held: A row of backs is bent over What the Butler Saw. It is inaccurate. A machine stamps any name on tin for a penny.
    Tea room:
      furniture: [tables, counter]
      ruined: The urn is still warm. Under a glass dome is a rock cake that has been used to prop the door.
      held: Tables are shared, and so is every conversation. The urn screams every five minutes, for long enough to cover a remark.
    Fortune-teller’s booth:
      furniture: [tables, sofas]
      ruined: A veil and shawl hang over the chair. Under the crystal ball is a card index of the better local families.
      held: Clients wait in the dimness, ready to believe anything said through the curtain. The seer often pops out for whelks.
    Dressing room:
      role: inner
      furniture: [racks, desks]
      ruined: Pierrot suits hang in every size, beside both halves of a pantomime horse. The sea shows between the floorboards.
      held: Greasepaint and whiskers lie ready under hot bulbs. A speaking tube carries every word in here to the stage.
    Property room:
      role: inner
      furniture: [crates, shelves]
      ruined: A thunder sheet hangs at elbow height. Nothing on the shelves is real, including one of the shelves.
      held: Paste jewels, stage letters and a plaster ham are laid out in running order. The conjuror’s cabinet has a false bottom.
  hazards:
    - name: The mighty organ
      at: Concert hall
      ruined: true
      text: Its pedals lie across the only clear way, and it has been left on Full Cathedral. Step between them ${check stealth standard 1}, or find the tap for the bellows ${check wits standard 1}.
    - name: The painted backcloth
      at: Concert hall
      text: Its rope is slipping, and the Bay of Naples is about to come down on somebody. Haul it back ${check force standard 1}, or get a proper knot in it ${check craft standard 1}.
    - name: The gaps in the planks
      at: Turnstiles
      text: They take heels, coins and anything important, and a pocket has just caught on the turnstile. Snatch what falls ${check speed standard 1}, or fish it off the girder ${check craft standard 2}.
    - name: The electric handshake
      at: Penny arcade
      text: This health machine has a loose wire, and its brass rail stands hair on end. Trace the flex ${check wits standard 1}, or edge past with elbows in ${check stealth standard 2}.
  finds:
    - {name: Stick of rock, die: d4}
    - {name: Bag of warm pennies, die: d6}
    - {name: Whiskers and spirit gum, die: d6}
    - {name: Conjuror’s top hat, die: d8}
    - {name: Angler’s best rod, die: d8}
    - {name: Piermaster’s cap, die: d10}
  complications:
    - The pianola starts by itself, and has eleven verses to go.
    - The watchman locks the shore gate, and settles down against it with a pie.
    - text: A performing sea lion has got out, and follows whoever last touched fish.
      tags: [animals]
    - A ventriloquist arrives to rehearse. He is discreet, but the doll is not.
    - Something that they need rolls away along the planks, choosing a gap.
    - The painters have done the handrails and taken the notice home. One servant is now striped.
  held_complications:
    - The conjuror wants a volunteer, and the contents of the volunteer’s pockets.
    - A steamer ties up, and three hundred trippers come through, rather green.
    - One of them is the pier’s millionth visitor. There is to be a photograph.
    - A gramophone strikes up the National Anthem, and nobody may move until it ends.
    - A newspaper’s mystery man is on the pier, worth five pounds. One of them has the same hat.
    - The comic has spotted them, and is building his act around them.
  rests:
    - A deckchair behind the pavilion is out of sight of the whole town. It is twopence, and folds up if you sigh.
    - The concert party will lend a box and a bag of shrimps. They expect you to laugh, and stop to look if you do not.
