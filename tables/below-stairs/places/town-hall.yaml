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
      furniture: [pillars, seats]
      ruined: Busts of mayors line both walls, with one plinth vacant. The floor is waxed, and fast in stockinged feet.
      held: Clerks cross from door to door without looking up. Nobody carrying a buff folder has ever been stopped.
    Enquiries:
      role: entry
      furniture: [counter, seats]
      ruined: A board shows who is In and who is Out, by sliding pegs. It is believed over any other evidence.
      held: Each of three windows refers callers to the next. The porter knows who really does everything, but is never asked.
    Cleaners’ entrance:
      role: entry
      furniture: [bins, lockers]
      ruined: The door is on the latch for the milk. Sacks of waste paper hold everything that the borough has thought better of.
      held: The charwomen are at their cocoa. They read every wastepaper basket, and know the council’s decisions a week before it does.
    Council chamber:
      furniture: [seats, desks]
      ruined: The mayor’s chair has a canopy, and a cushion to bring him level with the desk. The minute book is in pencil.
      held: A committee is in its third year on the length of bathing sleeves. Any raised hand is counted as a vote.
    Licensing office:
      furniture: [counter, cabinets]
      ruined: Blank forms permit boats, barrows, hawking and marriage. They look much alike, and the rubber stamps hang on a little tree.
      held: The clerk stamps whatever is next on the pile, in strict rhythm. Speaking to him makes him start again.
    Telephone room:
      furniture: [machines, desks]
      ruined: The switchboard has forty sockets, labelled with the best houses in town. The earphones are on the chair.
      held: The operator connects people with whoever she feels they need. She would dearly like ten minutes off.
    Mayor’s parlour:
      role: inner
      furniture: [sofas, cabinets]
      ruined: The robe and cocked hat wait on a dummy, which looks well able to govern. The decanter has a padlock.
      held: Sherry is set out in two qualities. A plaster model of the proposed promenade takes up most of the floor.
    Records room:
      role: inner
      furniture: [shelves, cabinets]
      ruined: Every fine, drain and wedding since 1790 is done up in pink tape. The dust takes a perfect handprint.
      held: Files lie open on a system known to nobody. The ladder runs on rails, the length of the room, and has no brake.
  hazards:
    - name: The founder’s bust
      at: Marble corridor
      text: It is too large for its plinth, and nods as people pass. This time it keeps going. Catch it ${check force standard 2}, or get a wad of agendas under it ${check craft standard 1}.
    - name: The wet varnish
      at: Marble corridor
      text: The doors have been done, and so has one bench, but the notice has blown down. Tell which by the shine ${check wits standard 1}, or pass through touching nothing ${check stealth standard 1}.
    - name: The message tube
      at: Enquiries
      text: Its flap is missing, and it inhales any paper or glove carried past. Snatch it back ${check speed standard 1}, or work out which office it went to ${check wits standard 1}.
    - name: The pending tray
      at: Licensing office
      text: Nine years of applications lean out over the way through. Go by without a draught ${check stealth standard 1}, or put a shoulder to the pile ${check force standard 1}.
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
