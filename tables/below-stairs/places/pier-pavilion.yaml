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
      furniture: [theatre-seats, stage]
      ruined: Five hundred seats are tipped up, and each comes down with a bang.
      held: Anyone who strays on to the stage is assumed to be funny.
    Turnstiles:
      role: entry
      furniture: [turnstiles, counter]
      ruined: The turnstiles count everyone who passes. There is crawling room beneath.
      held: Tradesmen go free if carrying something. The attendant never forgets a hat.
    Landing stage:
      role: entry
      outdoor: true
      furniture: [boat, stairs]
      front: open
      ruined: Iron steps go down to a rowing boat. It has one oar and a shrimping net.
      held: Anglers line the rail. They can describe everybody who has gone by.
    Penny arcade:
      furniture: [game-cabinets]
      ruined: The mechanical sailor has a penny stuck in him, and laughs for a minute if jogged.
      held: Backs are bent over What the Butler Saw. A machine stamps any name on tin.
    Tea room:
      furniture: [tables, counter]
      ruined: The urn is still warm. A rock cake props the door.
      held: The urn screams every five minutes, for long enough to cover a remark.
    Fortune-teller’s booth:
      furniture: [table, screens]
      ruined: A veil hangs over the chair. Under the crystal ball is an index of local families.
      held: Clients will believe anything said through the curtain. The seer often pops out for whelks.
    Dressing room:
      role: inner
      furniture: [barber-chairs, coat-rails]
      ruined: Pierrot suits hang in every size, beside both halves of a pantomime horse.
      held: Greasepaint and whiskers lie ready. A speaking tube carries every word to the stage.
    Property room:
      role: inner
      furniture: [wardrobes, shelves, trunks]
      ruined: A thunder sheet hangs at elbow height. Nothing on the shelves is real.
      held: Paste jewels and stage letters are laid out. The conjuror’s cabinet has a false bottom.
  hazards:
    - name: The painted backcloth
      at: Concert hall
      who: team
      sign: A pulley is squealing this way, and the scenery has a wrinkle in it.
      text: A rope is slipping, and the Bay of Naples is coming down across the only way through. It will roll up anyone underneath.
      ways:
        - Haul it back up ${check force standard 2}
        - Get a proper knot in the rope ${check craft standard 1}
      fail: You come out through Vesuvius, blue from head to foot.
      partial: A sandbag drops, and the stage manager wants to know who did that.
    - name: The gaps in the planks
      at: Turnstiles
      who: all
      sign: The sea shows through the floor this way, and lost things glint on the girders.
      text: The turnstile catches every pocket that goes through it. Whatever falls out will roll straight to a gap in the planks.
      ways:
        - Snatch things as they fall ${check speed standard 2}
        - Pin your pockets shut first ${check craft standard 1}
      fail: One ${Item} of yours goes into the English Channel.
      partial: You save everything, but the turnstile has counted you four times.
    - name: The electric handshake
      at: Penny arcade
      who: all
      sign: Something is crackling this way, and there is a smell of warm brass.
      text: A health machine has a loose wire, and half the brass rails are live. A touch stands the hair on end, and sets off the laughing sailor.
      ways:
        - Trace which rails the wire touches ${check wits standard 1}
        - Edge through with your elbows in ${check stealth standard 2}
      fail: Your hair stays up all scene, and nobody takes you seriously.
      partial: You yelp, and the sailor laughs for a full minute.
    - name: The walking urn
      at: Tea room
      sign: A whistle is rising this way, and steam is coming under the door.
      text: The urn has boiled, and is walking along the counter. It will tip forty pints of tea across the gangway unless somebody deals with it.
      ways:
        - Ease the valve with the sugar tongs ${check craft standard 1}
        - Wrap it in a tablecloth and lift it down ${check force standard 2}
      fail: The floor is flooded, and nobody can come back this way.
      partial: The steam takes all the starch out of you, and you look disreputable.
    - name: Madame sees all
      at: Fortune-teller’s booth
      who: all
      sign: A bead curtain hangs across this way, with one eye looking through it.
      text: The fortune-teller lives in her booth, and is short of material. She takes each passer-by’s palm, and will not let go until she has a family secret.
      ways:
        - Confide something splendid and untrue ${check charm standard 2}
        - Part the beads without a click ${check stealth standard 1}
      fail: She gets today’s business out of you, and will sell it for sixpence.
      partial: She foresees a journey, at length, while the others wait.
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
