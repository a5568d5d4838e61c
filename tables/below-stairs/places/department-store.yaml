Department store:
  layout: concourse
  names: [Pargeter and Loom, the Bon Marché, Tibbald’s Emporium, Lazarus Brothers]
  openings:
    ruined:
      - The store’s blinds are down, all but one. Behind it a wax family is having a picnic, and appears to have been interrupted.
      - A card in the door of the store regrets that it is closed, and begs to remain your obedient servant. The fanlight is ajar.
    held:
      - The store takes up half the street, and offers Everything for the Home and Beach. A gust of violet scent comes out with each customer.
      - text: Small dogs are tied along the front of the store like boats. Inside, a great many people are only looking.
        tags: [animals]
  areas:
    Haberdashery:
      role: main
      furniture: [counter, racks]
      ruined: The counters are sheeted. Overhead wires run to every department, and their little cash cups will carry anything up to an egg.
      held: Change whizzes overhead on wires. The floorwalker bears down on anyone who hesitates, and conducts them to Gloves.
    Front arcade:
      role: entry
      furniture: [pillars, plants]
      ruined: Wax figures pose in the windows, in full view of the street. There is room for one more at the tennis party.
      held: The doorman salutes account customers, by the size of the account. Servants on errands are expected to have a list.
    Dispatch bay:
      role: entry
      furniture: [truck, crates]
      ruined: A polished chute comes down from the upper floors. The delivery tricycle stands ready, with a box in front like a small wardrobe.
      held: Packers wrap whatever comes down the chute, in nine seconds. Vans leave for every good address in town.
    Millinery:
      furniture: [racks, counter]
      ruined: Fifty hats sit on fifty wooden heads, at the height of a kneeling person. The hatboxes are all alike.
      held: Angled mirrors show every corner of the floor. Any hat put down for a moment is sold.
    Furniture department:
      furniture: [beds, sofas]
      ruined: A whole villa is laid out without walls, down to a cardboard chop. The patent bed folds up at a touch.
      held: Engaged couples are sitting on things and having their first quarrel. A salesman opens each wardrobe in turn.
    Toy bazaar:
      furniture: [shelves, tables]
      ruined: Every bear growls if tilted. A clockwork railway runs out through the door and back, and is fully wound.
      held: Nannies trade intelligence beside the dolls’ houses. Several fathers are demonstrating the railway to one another.
    Fitting room:
      role: inner
      furniture: [racks, seats]
      ruined: Dummies padded to the shapes of the best customers stand in a row, labelled. The true measurements are in a locked book.
      held: Half-made finery hangs about, held together with pins. The curtain stops a foot from the floor, and the mirror flatters.
    Counting house:
      role: inner
      furniture: [desks, cabinets]
      ruined: The ledgers are shelved by surname, and the Harbottles have a shelf. The safe’s combination is pencilled on the safe.
      held: Cash cups rattle in and pile up in a basket. Bills lie ready in three strengths, from Respectful to Surprised.
  hazards:
    - name: The pyramid of bath salts
      at: Haberdashery
      text: Six hundred jars are on special offer, and a loose thread has looped the bottom one. Trace the thread ${check wits standard 1}, or snip it without a tremor ${check craft standard 1}.
    - name: The cash railway
      at: Haberdashery
      text: One wire has sagged to the level of hats, and its cup comes without warning. Duck through ${check speed standard 1}, or haul the wire taut ${check force standard 1}.
    - name: The scent fountain
      at: Front arcade
      text: A plate in the floor sprays all comers with Nuit de Wexcombe, traceable for a week. Edge round it ${check stealth standard 1}, or plug the nozzle ${check craft good 1}.
    - name: The spilt marbles
      at: Toy bazaar
      ruined: true
      text: A gross of them lies on a carpet of the same pattern. Pick out the gaps ${check wits standard 1}, or go with them and hope to steer ${check speed standard 2}.
  finds:
    - {name: Card of knicker elastic, die: d4}
    - {name: Empty hatbox, die: d6}
    - {name: Clockwork duck, die: d6}
    - {name: Floorwalker’s carnation, die: d8}
    - {name: Fur coat on approval, die: d8}
    - {name: Signed blank order form, die: d10}
  complications:
    - The window dresser arrives, short-sighted, and starts to carry one of them away.
    - The watchman is trying on hats, and would do much to keep it quiet, or to get his story in first.
    - A gramophone slips its brake and gives the whole building a foxtrot.
    - A sleeve catches a price ticket. One of them is now four and eleven, and not paid for.
    - The stocktakers have begun at the far end, and are counting everything with legs.
    - The apprentices who live upstairs come down for a secret roller-skating match.
  held_complications:
    - A bell rings for a sale of remnants, and they are standing in front of the remnants.
    - The store detective, disguised as a customer, begins admiring whatever is next to them.
    - The family’s account has been stopped, and the assistant has a carrying voice.
    - A mannequin parade sets off, with one of them in the middle of it.
    - Their parcel has been exchanged for another just like it, containing a corset.
    - A demonstrator empties soot over somebody’s shoes. The patent cleaner then fails to start.
  rests:
    - The roof garden does a ninepenny tea, brought to you by somebody else. Friends of the family use the next table.
    - The show bedroom has the best mattress in the county. Sleepers are left in peace, with a card on them, as an advertisement.
