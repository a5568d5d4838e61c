Grand hotel:
  layout: hall
  names: [the Hotel Splendide, the Metropole, the Imperial Hydro, the Bellevue Hotel]
  openings:
    ruined:
      - Nobody is on the hotel steps to look at your boots and send you round the back. The revolving door is just coming to rest.
      - The hotel has two hundred windows, and a blind is down in every one. A card on the door requests silence, in French.
    held:
      - The hotel rises over the front like a wedding cake with drains. A commissionaire in gold braid prices you from forty yards.
      - Cabs are unloading at the hotel, eleven trunks to the guest. Somewhere inside, a trio is getting the better of a waltz.
  areas:
    Palm court:
      role: main
      furniture: [plants, sofas]
      ruined: The wicker chairs creak by themselves. Thirty potted palms stand on castors, and each would hide one person of correct posture.
      held: Residents sit behind newspapers, missing nothing. Anyone carrying a tray may go anywhere, but will be given orders on the way.
    Reception:
      role: entry
      furniture: [counter, pillars]
      ruined: The register lies open at a long run of Smiths. Every key hangs from a brass pear too large for any pocket.
      held: The clerk has one smile for suites and another for singles. For sixpence, a page will call any name through every room.
    Goods entrance:
      role: entry
      furniture: [crates, bins]
      ruined: Laundry hampers wait in a row, labelled for collection. They hold one adult apiece, and creak.
      held: Fish, ice and flowers arrive at a trot. Anyone standing still is handed a halibut and told where to take it.
    Dining room:
      furniture: [tables, seats]
      ruined: Sixty tables are laid, with cloths to the floor. Each resident’s bottle has a pencil line at the level of the wine.
      held: Seniority is measured in feet from the window. The head waiter could move two enemies together, and has been longing to.
    Hotel kitchen:
      furniture: [kitchen, shelves]
      ruined: One stockpot murmurs on the range. It is the source of all five soups. White jackets hang by the door.
      held: The chef is French until he drops something. The kitchen is always a pair of hands short, and asks no questions.
    Writing room:
      furniture: [desks, sofas]
      ruined: Crested notepaper is free for the taking. The blotters have not been changed, and there is a mirror over the mantelpiece.
      held: Guests are writing to say that they wish people were here. A whisper brings every head up at once.
    Best suite:
      role: inner
      furniture: [beds, sofas]
      ruined: The furniture is under holland covers, in shapes that one more would not spoil. The wardrobe door swings open if stared at.
      held: Hothouse lilies crowd every surface, and would make a statue sneeze. Three bell pushes by the bed are marked Maid, Waiter and Other.
    Luggage room:
      role: inner
      furniture: [racks, crates]
      ruined: Trunks held against unpaid bills are stacked to the ceiling. Some contain evening dress, and the rest contain bricks.
      held: Forty brown suitcases differ only in their labels. The labels are tied on with bows, and the paste pot is full.
  hazards:
    - name: The revolving door
      at: Reception
      text: It has been oiled, and returns the hesitant to the street without their parcels. Judge the gap ${check speed standard 1}, or hold it still by main strength ${check force standard 1}.
    - name: The resident parrot
      at: Palm court
      tags: [animals]
      text: It repeats the last thing whispered near it, in the voice of a sergeant major. Get the cloth over it ${check stealth standard 1}, or teach it something duller ${check charm standard 1}.
    - name: The sweet trolley
      at: Dining room
      text: It bears three tiers of trifle, and the floor slopes towards the sea. Head it off ${check speed standard 2}, or chock a wheel with a spoon ${check craft standard 1}.
    - name: The two doors
      at: Hotel kitchen
      text: In and Out have been polished off their plates, and the wrong one hits a rack of tureens. Read the scuffs ${check wits good 1}, or catch the rack ${check force standard 2}.
  finds:
    - {name: Crested notepaper, die: d4}
    - {name: Do Not Disturb card, die: d6}
    - {name: Silver dish cover, die: d6}
    - {name: Waiter’s tailcoat, die: d8}
    - {name: Unclaimed champagne, die: d8}
    - {name: Chambermaid’s pass key, die: d10}
  complications:
    - The lift arrives, empty, and rings its bell until somebody gets in.
    - The hotel detective wakes up behind a palm, and feels the need of a result.
    - A guest in a dressing gown, locked out, attaches himself to the first capable face.
    - A bath has been left running upstairs. The first drip lands on whatever matters most.
    - A screw drops out of a door number, and a 6 becomes a 9.
    - The desk telephone rings and rings. It is one of the family, wanting a room under a false name.
  held_complications:
    - The manager takes one of them for the new waiter, who is an hour late.
    - A page goes by, calling the very name that they hoped to keep quiet.
    - A former employer is staying here, and has a question about some spoons.
    - A guest tries to engage one of them on the spot, loudly, at double wages.
    - The gong goes, and ninety residents move as one across their path.
    - Someone has signed for lobster in the family’s name. The waiter will wait.
  rests:
    - The linen room is warm, with a shelf of eiderdowns six feet long. The housekeeper counts them hourly, and will count you.
    - Visiting servants may take tea in the stewards’ room. They sit by their employers’ rank, and are expected to bring gossip.
