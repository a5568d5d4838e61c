Bathing beach:
  layout: yard
  names: [Silver Sands, Winkle Bay, the East Strand, Parson’s Cove]
  openings:
    ruined:
      - The beach is empty from end to end. The bathing machines stand in a line with their backs to you, like a family that has had words.
      - There is nobody on the beach. A board lists thirty-one things that may not be done here, and you expect to need about six.
    held:
      - The beach is laid out in families, a yard apart, all facing front. Some of the bolder men have taken off their waistcoats.
      - You hear the beach before you see it, all shrieks and barrel organs. Sand gets into your shoes while you are still on the pavement.
  areas:
    Sands:
      role: main
      outdoor: true
      furniture: [seats, water]
      ruined: The sand shows every footprint, and where it went. Abandoned castles and a breakwater offer the only cover.
      held: Deckchairs stand in rows, with a newspaper over every face. Nobody can be recognised, and anybody may be awake.
    Promenade steps:
      role: entry
      outdoor: true
      furniture: [stairs, seats]
      ruined: A penny telescope commands the whole beach. Lost shoes are set out along the wall, no two alike.
      held: A photographer snaps everyone who comes down, and hands them a ticket. The prints go up on a board for all to see.
    Slipway:
      role: entry
      outdoor: true
      furniture: [barrels, crates]
      ruined: A pleasure boat sits at the top on greased rollers, held by one wedge. An upturned dinghy would cover three.
      held: Boatmen offer trips round the bay, and take silence for consent. For half a crown, they will be slow coming back.
    Bathing machines:
      outdoor: true
      furniture: [stalls, water]
      ruined: Twelve huts on wheels stand above the slope. Their numbers hang on hooks, and their bolts are on the outside.
      held: People go in distinguished and come out identical. Their clothes stay behind, and a winch moves the huts without notice.
    Donkey stand:
      outdoor: true
      furniture: [stalls, barrels]
      tags: [animals]
      ruined: Straw hats with ear holes hang on the rail, beside belled harness. A sack of carrots is not very well hidden.
      held: The donkeys go two hundred yards and turn round, whoever is on them and whatever is at stake.
    Punch and Judy pitch:
      outdoor: true
      furniture: [stage, seats]
      ruined: The striped booth has no floor, and can be walked about from inside. The crocodile has a good reach.
      held: The front rows shout out whatever is going on behind anybody. They are never wrong and cannot be bought.
    Attendant’s hut:
      role: inner
      furniture: [racks, counter]
      ruined: Deckchairs are stacked to the roof, each ready to spring. The lost property box is mostly teeth and spectacles.
      held: Hired costumes drip from a line, all marked Corporation across the chest. Valuables sit in numbered baskets, and the numbers are chalk.
    Private beach hut:
      role: inner
      furniture: [sofas, cabinets]
      ruined: It has a carpet, a spirit stove and a barometer. A knot in the planking comes out, at eye level.
      held: A hamper stands open, with real china. Bathing wraps hang to the floor, and the walls pass on every word.
  hazards:
    - name: The covered hole
      at: Sands
      text: Somebody spent a whole holiday digging it, and somebody else has left a towel on top. Notice the sag ${check wits standard 1}, or clear it at the last moment ${check speed standard 1}.
    - name: The senior gull
      at: Sands
      tags: [animals]
      text: It takes anything carried in the hand, and looks into edibility later. Get by with nothing showing ${check stealth standard 1}, or interest it in a decoy ${check craft standard 1}.
    - name: The stacked deckchairs
      at: Promenade steps
      text: They have slid across the steps, half open, and close on whoever touches them. Work out which bit folds ${check wits standard 1}, or lift the lot ${check force standard 2}.
    - name: The loose machine
      at: Bathing machines
      text: Number nine has slipped its chock, and is setting out for France. Overtake it ${check speed standard 1}, or dig in and hold the rope ${check force standard 2}.
  finds:
    - {name: Tin bucket and spade, die: d4}
    - {name: Shrimping net, die: d6}
    - {name: Enormous striped towel, die: d6}
    - {name: Punch’s policeman puppet, die: d6}
    - {name: Birdwatcher’s field glasses, die: d8}
    - {name: Beach inspector’s megaphone, die: d10}
  complications:
    - One wave comes much further than the others, and leaves with something of theirs.
    - text: A donkey has let itself out, and wishes to be included.
      tags: [animals]
    - The coastguard has had his telescope on them for some time, and hopes that they are smugglers.
    - A hardy swimmer wades ashore, and asks what they have done with his clothes.
    - text: Somebody has a crab in their turn-up or hem, and will find out at a bad moment.
      tags: [animals]
    - A beachcomber has picked up what they just put down, and knows the law of salvage.
  held_complications:
    - The deckchair man wants twopence from each of them, for having leaned.
    - The beach inspector approaches with his tape measure, about somebody’s knees.
    - A cricket ball lands in their hands. They are now fielding, and cannot honourably leave.
    - The sandcastle judges award them second prize, and require a name for the newspaper.
    - A mission forms a ring round them, with a harmonium.
    - A bather comes out of the wrong machine in the clothes of someone they are looking for.
  rests:
    - Behind the last breakwater you may take off your boots and paddle. The sand will turn up on the stair carpet, and be traced.
    - A boatman will lend a heap of nets to lie on, and a pint of winkles. You will smell of both at dinner.
