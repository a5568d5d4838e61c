Country house:
  layout: hall
  names: [Nether Wexcombe Manor, Dabchick Court, Great Mumbling, Fallowby Towers]
  openings:
    ruined:
      - Not a face shows at any window of the house. The gravel has been raked, and will take down everything you do.
      - text: The house stands silent among its cedars, with a wing for every generation that could borrow. A peacock watches you come, and draws breath.
        tags: [animals]
    held:
      - Every chimney of the house is smoking, and you know to the scuttle what that means for somebody. A bell is ringing, and then ringing again.
      - From the drive, the house looks perfectly serene. Through the basement windows you can see people running.
  areas:
    Great hall:
      role: main
      furniture: [stairs, rug, statues]
      ruined: Ancestors look down, all with the same chin. The banister is uninterrupted from top to bottom.
      held: Everyone crosses here. A servant who faces the wall is, by custom, not present.
    Front porch:
      role: entry
      furniture: [pillars, trunks, plants]
      ruined: Cards on the salver show who has called, and in what order.
      held: Callers’ coats are heaped on a chest, pockets and all.
    Tradesmen’s door:
      role: entry
      furniture: [crates, bins]
      ruined: The key is under the mat, as it is at every house in England.
      held: A board of jangling bells shows who is in which room, and in what temper.
    Kitchen:
      furniture: [kitchen, long-table]
      ruined: Copper pans hang close enough to chime. The dumb waiter will take six puddings.
      held: No one from upstairs dares come in. Idle hands are given peas.
    Conservatory:
      furniture: [palms, armchairs]
      front: glass
      ruined: The ferns are dense enough to lose a bishop in. A brass wheel starts the sprinklers.
      held: People come here to be alone, and most of the ferns are taken.
    Billiard room:
      furniture: [billiard-table, sofas]
      ruined: The table’s cover hangs to the floor. The long cue reaches twelve feet.
      held: Guests who are avoiding somebody gather here. They will bet on anything, and pay in favours.
    Library:
      role: inner
      furniture: [shelves, armchairs, desk]
      ruined: The books were bought by the yard. Only one volume of sermons is free of dust.
      held: The wing chairs face away from the door. The globe opens to show a decanter.
    Morning room:
      role: inner
      furniture: [tables, sofas, screens]
      ruined: Eleven small tables stand at shin height. The bureau’s lock would yield to a hairpin.
      held: The cushions record any sitter. A folding screen hides the corner, from the ankles up.
  hazards:
    - name: The suit of armour
      at: Great hall
      sign: Something tall and metallic is leaning out over this way.
      text: The armour is held together by one bootlace, and its gauntlet has caught the first servant’s sleeve. It will fall in forty pieces at the next step.
      ways:
        - Tie it up again with your free hand ${check craft standard 1}
        - Embrace the whole thing, and walk it back ${check force standard 2}
      fail: The helmet goes down every stair, and a bell rings in answer.
      partial: It stays up, but you are left holding an arm.
    - name: The polished step
      at: Front porch
      who: all
      sign: The floor shines this way, and the mat has skid marks behind it.
      text: Someone has waxed under the mats, which now travel. They will carry anyone who treads on them into the umbrella stand.
      ways:
        - Pick out the unwaxed tiles ${check wits standard 1}
        - Stay on, and arrive upright ${check speed standard 2}
      fail: You land among the umbrellas, and a ${Item} slides under the chest.
      partial: You stop yourself by the bell pull, which rings.
    - name: The cooling jelly
      at: Kitchen
      who: all
      sign: A notice this way says “WALK, by order of Cook”.
      text: A jelly two feet high stands on a stool in the gangway. It answers to every footfall, and is getting nearer the edge.
      ways:
        - Glide past without lifting your feet ${check stealth standard 1}
        - Shore it up with sponge fingers ${check craft standard 2}
      fail: A turret comes off on you, and you leave red footprints.
      partial: It leans, and you must stand holding it until the others are by.
    - name: The amateur of ferns
      at: Conservatory
      who: all
      sign: Somebody this way is talking Latin, and getting no reply.
      text: A deaf old cousin of the house is naming the ferns, in the only aisle. He takes everyone for the under-gardener, and will give each a pot to hold.
      ways:
        - Admire the fern until he lets you by ${check charm standard 1}
        - Shift the big tubs, and make another aisle ${check force standard 2}
      fail: You are kept for repotting, and come away black to the elbows.
      partial: You get by, with a small fern that you must not put down.
    - name: The unfinished game
      at: Billiard room
      sign: A card on the door this way says “Touch nothing. Fifty pounds on it.”
      text: The door opens against a cue, which scatters a game left half played. The players will be back soon, and will hunt for whoever moved the balls.
      ways:
        - Put each ball back by its chalk mark ${check wits standard 1}
        - Stop them all before they reach a pocket ${check speed standard 2}
      fail: The red rolls off down the passage, and brings somebody to look.
      partial: It looks right, but there is blue chalk on your cuffs.
  finds:
    - {name: Ends of sealing wax, die: d4}
    - {name: Pocketful of ginger biscuits, die: d6}
    - {name: Croquet mallet, die: d6}
    - {name: Annotated Peerage, die: d8}
    - {name: Dressing-up box, die: d8}
    - {name: Housekeeper’s spare keys, die: d10}
  complications:
    - A bell rings from a room that ought to be empty.
    - A guest whom everyone forgot in May comes down to ask about meals.
    - The electric light plant coughs, and every lamp in the house comes on.
    - A door handle comes off in somebody’s hand. The other half drops on the far side.
    - Wheels crunch on the gravel. Somebody has come back for a scarf.
    - text: The peacock has got in, and has found a looking glass.
      tags: [animals]
  held_complications:
    - Somebody proposes Sardines, and every hiding place fills with guests.
    - The butler calls an inspection of hands and pockets.
    - A guest wants one of them to stand just there and hold this wool.
    - Three bells ring at once, and whoever is seen not answering will be remembered.
    - A party of sightseers has been let in at a shilling a head, and is opening doors.
    - A visiting maid has seen what they are up to, and would like to help.
  rests:
    - The apple loft has a broken sofa and thirty years of magazines. The gardener knows how many apples there were.
    - There is a punt on the lake, beyond the reach of any bell. It leaks at about the rate of one chapter to the inch.
