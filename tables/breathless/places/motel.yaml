Motel:
  layout: court
  names: [the Lantern Motel, the Blue Heron Motel, Figueira’s Motor Lodge, the Halfway Motel, the Tall Pines Motor Court]
  openings:
    ruined:
      - Under VACANCIES on the motel sign, somebody has painted the numbers of the rooms that must not be opened. Only two are missing.
      - Two rows of orange motel doors face each other. As you step between them, one handle turns down, and stays down.
      - One key has been tried in every door of this motel. The scratches get wider as the room numbers go up.
      - text: A rope of towels hangs from the motel balcony. The bottom one has been chewed.
        tags: [heights]
    held:
      - Washing lines cross the motel court from balcony to balcony. Every towel is the same peach colour, and still dripping.
      - The motel’s letter board has been rearranged to read KNOCK SOFTLY, with a 5 for the S. The nearest doorstep has been swept.
  areas:
    Motor court:
      role: main
      outdoor: true
      furniture: [cars]
      ruined: Cars sit on flat tyres. The furniture roped to their roofs would make a barricade.
      held: Cars ring a cookstove. One still has wheels, and rolls aside as a gate.
    Reception:
      role: entry
      furniture: [counter, sofas]
      ruined: Every room’s key hangs behind the desk, just above a very loud bell.
      held: Empty hooks show which rooms are in use. The spare keys hang over a bell.
    Back gate:
      role: entry
      outdoor: true
      furniture: [ramp, trolleys]
      ruined: A housekeeping cart jams the gate ajar. Pull it through, and the gate clangs.
      held: The ramp has been smeared with shampoo. Only its left edge is dry.
    Swimming pool:
      outdoor: true
      furniture: [empty-pool, deckchairs]
      ruined: The pool is drained and has no ladders. Whatever falls in stays there.
      held: A little rainwater lies in the deep end. The bucket rope would bear a climber.
    Balcony:
      outdoor: true
      furniture: [stairs, trolleys]
      tags: [heights]
      ruined: The narrow walkway has a loose rail. A luggage cart waits above the steps.
      held: A pool ladder replaces the lower steps, and pulls up with one hand.
    Breakfast room:
      furniture: [tables, counter]
      ruined: Hundreds of empty jam jars are stacked on the counter. A touch topples them.
      held: The waffle iron hangs up as a gong, and is heard in every room.
    Ice alcove:
      furniture: [vending-machines, freezers]
      front: open
      ruined: There is room for two people to hide behind the snack machine.
      held: Soap is kept in the ice chest. Its lid squeals across the whole court.
    Honeymoon suite:
      role: inner
      furniture: [double-bed, bath]
      ruined: The ceiling mirror shows whatever is behind the bed. The waterbed would flood the floor.
      held: The door chain works. The heart-shaped bath is full of drinking water.
    End room:
      role: inner
      furniture: [mattresses, wardrobes, toilets]
      ruined: Both mattresses block the window. The wardrobe would slide across the door.
      held: Blankets nailed over the walls and door muffle every sound.
    Manager’s flat:
      role: inner
      furniture: [switchboard, kitchen]
      ruined: The switchboard can still ring any bedroom. Its cords would make a tripwire.
      held: The switchboard has a fresh battery, and can ring or listen to any bedroom.
  hazards:
    - name: The trip lines
      at: Motor court
      who: all
      sign: Fishing line glints between the cars, and an air horn is taped to one roof.
      text: Lines are strung from bumper to bumper at shin height, some with hooks on. Any of them will set off the air horn.
      ways:
        - Step through them one by one ${check stealth standard 0}
        - Trace the line ahead, and slacken it ${check craft standard 1}
      fail: The horn blares, and is heard far down the main road.
      partial: A hook catches your pack, and you must cut away a pocket.
    - name: Checking in
      at: Reception
      ruined: true
      threat: true
      who: one
      sign: The desk bell rings this way, once every few seconds.
      text: A dead guest fills the doorway with his luggage, ringing a bell that he has beaten flat. He attacks whoever keeps him waiting.
      ways:
        - Welcome him, and hand him a room key ${check charm standard 2}
        - Toss a key out past him, into the road ${check aim standard 1}
      fail: He hauls you over the desk, and the key board crashes down.
      partial: He goes, but takes an ${Item} of yours with his luggage.
    - name: The tangled dog
      at: Back gate
      tags: [animals]
      who: one
      sign: A chain rattles against the gate, and something pants.
      text: A frightened stray has snagged its chain in the gate. It lunges at anyone who reaches for the latch, and is about to start barking.
      ways:
        - Soothe it, and free the chain ${check charm standard 1}
        - Lob a scrap to the chain’s far end ${check aim good 1}
      fail: It barks until every curtain in the motel has moved.
      partial: It lets you pass once it has had a day’s food.
    - name: The pool cover
      at: Swimming pool
      who: all
      sign: Leaves lie very flat this way, and part of the paving ripples.
      text: A dirty cover hides the shallow end and both its edges, and looks just like paving. It gives way under anyone who steps on it.
      ways:
        - Find the true edge by the drain holes ${check wits standard 1}
        - Jump the corner from a lounger ${check speed standard 1}
      fail: You drop through, and leave an ${Item} behind in the climb out.
      partial: The cover tears off its hooks, with cracks like pistol shots.
    - name: Rusted walkway
      at: Balcony
      tags: [heights]
      who: one
      sign: The upper walkway sags in the middle, and rust has streaked the wall.
      text: Three doors’ length of decking is coming away from the wall. It will tip the first person who steps on it into the court.
      things: A luggage cart, a pile of bath towels, and a door off its hinges.
      ways:
        - ${check force standard 2}
        - ${check craft standard 2}
      fail: The decking falls with you, and everyone must climb round by the gutter.
      partial: It holds until everyone is over, then falls with a tremendous crash.
    - name: The stacked tables
      at: Breakfast room
      who: all
      sign: Tables are piled against the inside of the glass door this way.
      text: The tables are stacked across the room against the dead, with cutlery balanced on top as an alarm. One gap is left, at floor level.
      ways:
        - Slide through without touching a leg ${check stealth standard 0}
        - Lift the end table, and duck under it ${check force standard 1}
      fail: The stack falls on you, and spoons ring across the tiles.
      partial: Your pack will not fit, and you spend minutes passing things through.
    - name: The leaning machine
      at: Ice alcove
      who: one
      sign: A snack machine leans across this way, on two of its feet.
      text: Somebody has rocked the machine too far, and only its power cord holds it up. The plug is creeping out of the wall.
      ways:
        - Shoulder it upright ${check force standard 2}
        - Get under it and ram the plug home ${check speed standard 1}
      fail: It crashes down on your pack, and flattens an ${Item}.
      partial: It falls behind you, with a boom that is heard in every room.
  finds:
    - {name: Complimentary sewing kit, die: d4}
    - {name: Pocketful of miniature whiskies, die: d4}
    - {name: Telescopic pool hook, die: d6}
    - {name: Trucker’s annotated road atlas, die: d6}
    - {name: Salesman’s sample knives, die: d8}
    - {name: Housekeeper’s pass key, die: d8}
    - {name: Revolver in a hollowed Bible, die: d10}
    - {name: Night manager’s shotgun, die: d12}
  complications:
    - A travel alarm goes off behind a locked door, and rings until somebody breaks in to stop it.
    - text: A dead arm comes through the thin wall, and feels along it for a face.
      threat: true
    - text: A dead housekeeper is working along the row with a key, letting out whatever is in each room.
      threat: true
    - text: A dead guest drags a squeaking suitcase in from the road. Dozens more are following the noise.
      threat: true
    - The motel’s solar arrow starts flashing. The dead on the main road stop, and turn to face it.
    - text: What looked like a cupboard is a connecting door. One of the dead is sliding back the bolt.
      threat: true
    - Dark water spreads from under a bathroom door. It makes the floor slick, and has hair in it.
  held_complications:
    - The partitions here are little more than card, and someone in the next room has heard everything.
    - Every door looks alike. They open the wrong one, on somebody jumpy with a weapon in reach.
    - A battery meant for the lamps gets wired to the sign, which starts flashing at the whole main road.
    - A loaded washing line pulls its bracket out, and brings a length of balcony rail clanging down.
    - A car in the ring still has a live alarm, and somebody has just sat on its bonnet.
    - text: Sparks from the cookstove settle on a stack of spare mattresses.
      tags: [fire]
  rests:
    - text: Number twelve has clean sheets and thick curtains. It also has bedbugs, so sleepers wake up itching.
      tags: [vermin]
    - The linen store is warm and windowless, but its wall is so thin that a snore carries to the road.
  held_rests:
    - text: Number twelve is always free, because it has bedbugs. Nobody asks who is in it.
      tags: [vermin]
    - The laundry worker will leave the linen store unlocked, for a bar of soap. The party must leave before anyone comes for sheets.
