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
      furniture: [palms, armchairs]
      ruined: Thirty potted palms stand on castors. Each would hide one person of correct posture.
      held: Residents sit behind newspapers, missing nothing. Anyone carrying a tray may go anywhere.
    Reception:
      role: entry
      furniture: [counter, pillars]
      ruined: The register lies open at a long run of Smiths. The keys hang from brass pears.
      held: For sixpence, a page will call any name through every room.
    Goods entrance:
      role: entry
      furniture: [trunks, bins]
      ruined: Laundry hampers wait in a row, labelled for collection. They hold one adult apiece, and creak.
      held: Anyone standing still is handed a halibut and told where to take it.
    Dining room:
      furniture: [tables]
      ruined: Sixty tables are laid, with cloths to the floor.
      held: The head waiter could seat two enemies together, and has been longing to.
    Hotel kitchen:
      furniture: [kitchen, shelves]
      ruined: One stockpot murmurs, the source of all five soups. White jackets hang by the door.
      held: The kitchen is always a pair of hands short, and asks no questions.
    Writing room:
      furniture: [desks, armchairs]
      ruined: Crested notepaper is free for the taking. The blotters have not been changed.
      held: Guests are writing postcards. A whisper brings every head up at once.
    Best suite:
      role: inner
      furniture: [double-bed, sofas]
      ruined: The furniture is under dust sheets, in shapes that one more would not spoil.
      held: Lilies crowd every surface. Three bell pushes are marked Maid, Waiter and Other.
    Luggage room:
      role: inner
      furniture: [trunks, racks]
      ruined: Trunks are held here against unpaid bills. Some contain evening dress, and the rest bricks.
      held: Forty brown suitcases differ only in their labels, which are tied on with bows.
  hazards:
    - name: The oldest resident
      at: Palm court
      who: all
      sign: A small handbell is ringing this way, and has been for some time.
      text: The oldest resident has had her chair put across the way. She wants a window shut and another opened, and will report any servant who walks past.
      ways:
        - Promise that somebody better is just coming ${check charm standard 1}
        - Go by behind a palm on castors ${check stealth standard 2}
      fail: You are kept to do eleven windows, and arrive after the others.
      partial: She lets you go, and will know you again.
    - name: The revolving door
      at: Reception
      who: all
      sign: A steady thumping comes from this way, with a draught.
      text: The door has been oiled, and has not slowed down since. It returns the hesitant to the street without their parcels.
      ways:
        - Jump in as a gap comes round ${check speed standard 1}
        - Hold it back by main strength ${check force standard 2}
      fail: You go round three times, and a ${Item} goes out without you.
      partial: You are shot across the floor, and land on the desk bell.
    - name: The sweet trolley
      at: Dining room
      sign: Small wheels are squeaking this way, slowly and then less slowly.
      text: The floor slopes towards the sea, and three tiers of trifle are on the move. The trolley will hit the door just as the servants reach it.
      ways:
        - Put your shoulder to it ${check force standard 2}
        - Chock a wheel with a bent spoon ${check craft standard 1}
      fail: The trolley stops, but the trifle does not, and you are wearing it.
      partial: You save all but the cherries, which roll ahead of you.
    - name: The two doors
      at: Hotel kitchen
      who: all
      sign: Two swing doors stand this way, with broken china swept up beside them.
      text: In and Out have been polished off their brass plates. The wrong door hits a rack of tureens, and there is another such pair beyond.
      ways:
        - Read the scuffs on the floor ${check wits standard 1}
        - Catch the tureens as they come ${check speed standard 2}
      fail: Cold soup goes down your front, and you can pass only as kitchen staff.
      partial: One lid gets away, and spins on the tiles for a full minute.
    - name: The draught
      at: Writing room
      sign: Paper is rustling this way, and the door is straining at its latch.
      text: A novelist has laid out four hundred unnumbered pages, and gone for a walk. Opening the door sends them towards the window, and she is coming back.
      ways:
        - Put them in order by the plot ${check wits standard 2}
        - Net them with a curtain ${check craft standard 1}
      fail: She finds you holding the last chapter, and calls for the manager.
      partial: One page is stuck to your shoe, and she will come looking for it.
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
