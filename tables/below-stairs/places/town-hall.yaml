Town hall:
  layout: corridor
  names: [the Guildhall, the Municipal Buildings, the Corporation Offices, the Borough Hall]
  openings:
    ruined:
      - The town hall is closed. A notice explains that complaints about this may be made inside.
      - Two stone lions guard the empty steps of the town hall. The sculptor had only ever seen a spaniel.
    held:
      - Over the town hall door, Commerce is handing a bucket and spade to Hygiene. Ratepayers go in beneath them briskly, and come out slowly.
      - You can hear the town hall’s typewriters from the street. A queue comes down the steps, and some of it has brought sandwiches.
  areas:
    Marble corridor:
      role: main
      furniture: [statues, benches]
      ruined: Busts of mayors line the walls, with one plinth vacant. The floor is waxed, and fast.
      held: Clerks cross without looking up. Nobody carrying a buff folder has ever been stopped.
    Enquiries:
      role: entry
      furniture: [counter, seats]
      ruined: Sliding pegs show who is In or Out. They are believed over any other evidence.
      held: Each window refers callers to the next. Only the porter knows who really does anything.
    Cleaners’ entrance:
      role: entry
      furniture: [sacks, bins]
      ruined: Sacks of waste paper hold everything that the borough has thought better of.
      held: The cleaners read every wastepaper basket, and know the council’s decisions before it does.
    Council chamber:
      furniture: [long-table, seats]
      ruined: The mayor’s chair has a canopy and a thick cushion. The minute book is in pencil.
      held: A committee is debating the length of bathing sleeves. Any raised hand counts as a vote.
    Licensing office:
      furniture: [counter, cabinets]
      ruined: Blank forms permit boats, barrows and marriage. The rubber stamps hang on a little tree.
      held: The clerk stamps whatever is next on the pile. Speaking to him makes him start again.
    Telephone room:
      furniture: [switchboard]
      ruined: The switchboard has a socket for every good house in town.
      held: The operator connects people with whoever she feels they need. She would love ten minutes off.
    Mayor’s parlour:
      role: inner
      furniture: [desk, dummies, sofas]
      ruined: The robe and cocked hat wait on a dummy, which looks well able to govern.
      held: Sherry is set out in two qualities, beside a huge plaster model of the promenade.
    Records room:
      role: inner
      furniture: [shelves, ladders]
      ruined: Every fine, drain and wedding since 1790 is here. The dust takes a perfect handprint.
      held: The ladder runs on rails, the length of the room, and has no brake.
  hazards:
    - name: The founder’s bust
      at: Marble corridor
      sign: A marble head is nodding this way, on a plinth too small for it.
      text: The bust nods whenever people pass, and this time it keeps going. It will land on the tiles, or on somebody’s foot.
      ways:
        - Catch it, and lift it back ${check force standard 2}
        - Get a wad of agendas under it ${check craft standard 1}
      fail: The nose comes off, and the porter starts searching pockets for it.
      partial: It stays up, facing the wall, and people gather to wonder why.
    - name: The message tube
      at: Enquiries
      who: all
      sign: Something is sucking in air this way, and a glove is stuck to the wall.
      text: The message tube has lost its flap. It inhales anything loose that is carried past, and delivers it to the Town Clerk.
      ways:
        - Snatch your things back as they go ${check speed standard 2}
        - See where the draught is weakest ${check wits standard 1}
      fail: One ${Item} of yours goes upstairs, to be filed.
      partial: It takes your collar, with a noise that turns every head.
    - name: One short of a quorum
      at: Council chamber
      who: all
      sign: A gavel is tapping this way, without much hope.
      text: The Drains Committee has been waiting since Tuesday for enough members to adjourn. The chairman will appoint anybody who comes in.
      ways:
        - Decline in a graceful speech ${check charm standard 2}
        - Creep along behind the benches ${check stealth standard 1}
      fail: You are made treasurer, and held up until the accounts are read.
      partial: You get out, but your name is in the minutes.
    - name: The pending tray
      at: Licensing office
      who: all
      sign: A tower of paper leans over this way, and stirs when anyone breathes.
      text: Nine years of applications overhang the way through. The draught of one person passing will bring down a year.
      ways:
        - Go by too slowly to stir the air ${check stealth standard 1}
        - Put your back against the pile ${check force standard 2}
      fail: You wade out, and a ${Item} is left somewhere in 1921.
      partial: An ink pad lands on you, and you are marked Refused.
    - name: Crossed lines
      at: Telephone room
      sign: Several telephone bells are ringing this way, and nobody is answering.
      text: The operator has stepped out, and her cords trail across the door. Opening it pulls them loose, and connects the Harbottles’ house to the police station.
      ways:
        - Work out which plug went where ${check wits standard 2}
        - Be both parties, and end the call ${check charm standard 1}
      fail: Her ladyship knows your voice, and asks what you are doing there.
      partial: It is put right, but a sergeant is strolling over to make sure.
  finds:
    - {name: Yard of pink tape, die: d4}
    - {name: Buff folder marked Urgent, die: d6}
    - {name: Surveyor’s tape measure, die: d6}
    - {name: Town crier’s handbell, die: d8}
    - {name: Inspector’s armband, die: d8}
    - {name: Stamp marked Approved, die: d10}
  complications:
    - The caretaker starts to wash the floor, working towards them from the only dry end.
    - An alderman, asleep since the last meeting, wakes and seconds them.
    - A telephone rings. It is the police station, asking whether all is well.
    - The borough treasurer creeps in with a suitcase, and is as startled as they are.
    - One of them has leaned on an ink pad, and is leaving the borough arms on everything.
    - text: The municipal cat sits down on the one paper that they want.
      tags: [animals]
  held_complications:
    - The form that they need is issued only to holders of the form that it replaces.
    - They are taken for a deputation, and given five minutes to state their case.
    - A clerk hears the family’s name, and goes to fetch something about the rates.
    - The fire drill is today. Everyone is to line up and give a name and address.
    - A councillor is seeking re-election, and will not let go of somebody’s hand.
    - The window closes as they reach it. Another opens, with a queue already.
  rests:
    - Nobody has ever been disturbed in the public gallery. A regular attender risks being co-opted on to Drains.
    - The caretaker has a stove, and the sofa of a previous mayor. He also has a petition, and your name will be first on it.
