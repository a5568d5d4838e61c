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
      furniture: [sea, deckchairs]
      ruined: The sand shows every footprint. Abandoned castles and a breakwater offer the only cover.
      held: Deckchairs stand in rows, with a newspaper over every face. Anybody may be awake.
    Promenade steps:
      role: entry
      outdoor: true
      furniture: [stairs, benches]
      front: open
      ruined: A penny telescope commands the whole beach. Lost shoes are set out along the wall.
      held: A photographer snaps everyone who comes down, and pins the prints on a board.
    Slipway:
      role: entry
      outdoor: true
      furniture: [boat, ramp]
      front: open
      ruined: A pleasure boat sits on greased rollers, held by one wedge.
      held: Boatmen offer trips round the bay. For half a crown, they will be slow coming back.
    Bathing machines:
      outdoor: true
      furniture: [bathing-huts]
      ruined: Twelve huts stand on wheels. Their numbers hang on hooks, and their bolts are outside.
      held: People go in distinguished and come out identical. Their clothes stay behind, unguarded.
    Donkey stand:
      outdoor: true
      furniture: [donkeys, sacks]
      tags: [animals]
      ruined: Straw hats with ear holes hang on the rail, above a sack of carrots.
      held: The donkeys go two hundred yards and turn round, whatever is at stake.
    Punch and Judy pitch:
      outdoor: true
      furniture: [puppet-booth, benches]
      ruined: The striped booth has no floor, and can be walked about from inside.
      held: The front rows shout out whatever is going on behind anybody. They cannot be bought.
    Attendant’s hut:
      role: inner
      furniture: [deckchairs, counter]
      ruined: Deckchairs are stacked to the roof. The lost property box is mostly teeth and spectacles.
      held: Hired costumes drip from a line. Valuables sit in baskets, numbered in chalk.
    Private beach hut:
      role: inner
      furniture: [rug, stove, armchairs]
      ruined: It has a carpet and a spirit stove. A knot in the planking makes a spyhole.
      held: Bathing wraps hang to the floor, and the walls pass on every word.
  hazards:
    - name: The covered hole
      at: Sands
      who: all
      sign: Heaps of dug sand lie this way, but no hole can be seen.
      text: Somebody spent a whole holiday digging a trench, and somebody else has spread towels over it. It is knee deep, and wet at the bottom.
      ways:
        - Notice which towels sag ${check wits standard 1}
        - Jump as you feel it give ${check speed standard 2}
      fail: You go in, and a ${Item} stays under the sand.
      partial: One shoe fills, and squelches for the rest of the scene.
    - name: The stacked deckchairs
      at: Promenade steps
      sign: A heap of striped canvas lies across this way, creaking.
      text: Forty deckchairs have slid across the steps, half open. They will close on whoever touches the wrong bar.
      ways:
        - Work out which bit folds ${check wits standard 1}
        - Lift the whole heap aside ${check force standard 2}
      fail: One shuts on you, and you wear it into the next area.
      partial: They collapse one after another, and the attendant looks round.
    - name: The loose machine
      at: Bathing machines
      who: team
      sign: One of the huts this way is not quite where it was.
      text: Number nine has slipped its chock, and is setting out for France. It is towing the other huts across the path, and will block it unless stopped.
      ways:
        - Dig in your heels and hold the rope ${check force standard 2}
        - Overtake it with the chock ${check speed standard 1}
      fail: You are towed through the shallows, and drip wherever you go.
      partial: It slows, and somebody inside demands your name.
    - name: The senior donkey
      at: Donkey stand
      tags: [animals]
      sign: A harness bell clinks this way, without getting any nearer.
      text: The oldest donkey is standing sideways in the gate. He will bray if pushed, and searches the pockets of anyone who squeezes by.
      ways:
        - Persuade him that it was his own idea ${check charm standard 1}
        - Rig a carrot on a stick ${check craft standard 1}
      fail: He eats a ${Item} of yours, and then moves.
      partial: He moves, and follows you with his bell ringing.
    - name: The guy ropes
      at: Punch and Judy pitch
      who: all
      sign: Striped canvas is flapping this way, and strings lie all over the sand.
      text: The booth’s guy ropes cross the whole path. A tug on any of them will bring it down over the nearest person, puppets and all.
      ways:
        - Step through without touching a rope ${check stealth standard 1}
        - Peg each rope out of your way ${check craft standard 2}
      fail: The booth lands on you, and you blunder off in the wrong direction.
      partial: A string of cloth sausages trails from your ankle.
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
