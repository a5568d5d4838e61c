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
      furniture: [stairs, sofas]
      ruined: Ancestors look down, all with the same chin. The third stair creaks, and the banister is uninterrupted from top to bottom.
      held: Everyone crosses here on the way to complain about something. A servant who faces the wall is, by custom, not present.
    Front porch:
      role: entry
      furniture: [pillars, plants]
      ruined: The bell pull comes out a foot before anything rings. Cards on the salver show who has called, and in what order.
      held: Callers are sorted into At Home and Not At Home. Their coats are heaped on a chest, pockets and all.
    Tradesmen’s door:
      role: entry
      furniture: [crates, bins]
      ruined: The key is under the mat, as it is at every house in England. A row of labelled bells shows any room that rings.
      held: The butcher’s boy is exchanging news for cake. A board of jangling bells shows who is in which room, and in what temper.
    Kitchen:
      furniture: [kitchen, tables]
      ruined: The range is banked, and copper pans hang close enough to chime. The dumb waiter will take one person or six puddings.
      held: It is all steam and elbows, and no one from upstairs dares come in. Idle hands are given peas.
    Conservatory:
      furniture: [plants, seats]
      ruined: The ferns are dense enough to lose a bishop in. One brass wheel opens the vents, and its twin starts the sprinklers.
      held: People come here to be alone, and most of the ferns are taken. The iron seat holds exactly two.
    Billiard room:
      furniture: [tables, sofas]
      ruined: The table’s cover hangs to the floor. The long rest would reach a thing twelve feet off, or an upstairs window.
      held: Those who are avoiding somebody gather here. They will bet on anything, and pay up in favours.
    Library:
      role: inner
      furniture: [shelves, desks]
      ruined: The books were bought by the yard, and the pages are uncut. Only one volume of sermons has no dust on it.
      held: The wing chairs have their backs to the door. The globe opens to show a decanter, and the curtains reach the floor.
    Morning room:
      role: inner
      furniture: [sofas, cabinets]
      ruined: Eleven small tables stand about at shin height, each with a china shepherdess. The bureau’s lock would yield to a hairpin.
      held: The cushions are freshly plumped, and record any sitter. A folding screen hides the corner, from the ankles up.
  hazards:
    - name: The suit of armour
      at: Great hall
      text: It is held together by one bootlace, and its gauntlet catches at aprons. Unhook it gently ${check craft standard 1}, or embrace the whole thing as it falls ${check force standard 2}.
    - name: The old retriever
      at: Great hall
      tags: [animals]
      text: He lies across the way, and on waking brings people things, such as whatever they are hiding. Step over him ${check stealth standard 1}, or persuade him that he is off duty ${check charm standard 1}.
    - name: The polished step
      at: Front porch
      text: Someone has waxed under the mat, which now travels. Notice in time ${check wits standard 1}, or stay on it and arrive upright ${check speed standard 2}.
    - name: The cooling jelly
      at: Kitchen
      text: It is two feet high, on a stool behind the door, and answers to every footfall. Glide past ${check stealth standard 1}, or shore it up with sponge fingers ${check craft standard 1}.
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
