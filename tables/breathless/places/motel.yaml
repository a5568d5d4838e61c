Motel:
  layout: court
  names: [the Lantern Motel, the Blue Heron Motel, Figueira’s Motor Lodge, the Halfway Motel, the Tall Pines Motor Court]
  openings:
    ruined:
      - The motel sign promises colour television and weekly rates. Someone has climbed all the way up there to paint NO before VACANCIES.
      - Two rows of orange motel doors face each other. From nearly every handle hangs a card asking not to be disturbed.
      - One key has been tried in every door of this motel. The scratches get wider as the room numbers go up.
      - text: A mattress lies under the motel balcony, and a rope of towels hangs above it. The mattress is slightly too far left.
        tags: [heights]
    held:
      - Washing lines cross the motel court from balcony to balcony. Every towel is the same peach colour, and still dripping.
      - The motel’s letter board has been rearranged to read KNOCK SOFTLY, with a 5 for the S. The nearest doorstep has been swept.
  areas:
    Motor court:
      role: main
      outdoor: true
      furniture: [cars]
      ruined: Each car sits at its own door, on flat tyres. The chairs roped to their roofs would make a barricade.
      held: The cars are parked in a ring round a cookstove. One still has its wheels, and can be pushed aside as a gate.
    Reception:
      role: entry
      furniture: [counter, sofas]
      ruined: The register shows one guest signing in eleven times. Room keys hang behind the desk, just above a very loud bell.
      held: Keys are missing from the hooks of the rooms in use. The rest hang just above a very loud bell.
    Back gate:
      role: entry
      outdoor: true
      furniture: [bins, plants]
      ruined: A housekeeping trolley jams the gate ajar. Pull it through and the gate locks behind it.
      held: Little shampoo bottles have been emptied over the ramp. A line of dry footprints keeps to the left edge.
    Swimming pool:
      outdoor: true
      furniture: [pit, seats]
      ruined: The pool is drained and its ladders are gone. Whatever walks off the deep end stays there.
      held: Shower curtains funnel rain into the deep end. The level is chalked daily, and the bucket rope would bear a climber.
    Balcony:
      outdoor: true
      furniture: [stairs]
      tags: [heights]
      ruined: The walkway is one person wide and overlooks every door. A luggage cart waits at the top of the steps.
      held: The lower steps have been unbolted. A pool ladder takes their place, and can be pulled up with one hand.
    Breakfast room:
      furniture: [tables, counter]
      ruined: Empty jam pots are stacked into a calendar, one for each day. A touch would bring it down.
      held: Tiny jam pots line the counter, scraped clean. The waffle iron hangs up as a gong, and is heard in every room.
    Ice alcove:
      furniture: [cabinets, machines]
      ruined: The snack machine has been rocked away from the wall, uncovering a pipe passage that runs behind all the bathrooms.
      held: The ice chest keeps the soap dry. Its lid squeals loudly enough to be heard across the court.
    Honeymoon suite:
      role: inner
      furniture: [beds, sofas]
      ruined: The ceiling mirror shows what is behind the bed from the doorway. The waterbed sloshes at every footstep.
      held: This room has the only door chain that works. The heart-shaped bath is full of clean water, with a cup beside it.
    End room:
      role: inner
      furniture: [beds, toilets]
      ruined: Both mattresses have been stood against the window. The bed frames are on castors, and the wardrobe is not fixed to anything.
      held: Blankets from the other rooms are nailed over the walls for warmth. They muffle everything, including the door.
    Manager’s flat:
      role: inner
      furniture: [desks, kitchen]
      ruined: A switchboard with a good battery can ring the telephone in any bedroom. Its cords are long enough for a tripwire.
      held: The switchboard has a fresh battery, and can ring or listen to any bedroom. A kettle sits on a camping stove.
  hazards:
    - name: The leaning sign
      at: Motor court
      ruined: true
      text: Its giant arrow swings lower with each gust. Run under between swings ${check speed standard 2}, or lasso it and tie it off ${check aim standard 1}.
    - name: The wired caravan
      at: Motor court
      text: It blocks the way, strung with trip lines to an air horn. Step through them ${check stealth standard 1}, or trace the live one and cut it ${check craft good 1}.
    - name: Rusted walkway
      at: Balcony
      ruined: true
      tags: [heights]
      text: Three doors’ worth of decking has come away from the wall. Swing along the gutter ${check force standard 2}, or pick out the brackets that still hold ${check wits standard 1}.
    - name: The pool cover
      at: Swimming pool
      ruined: true
      text: It hides half the drop, and looks just like paving. Probe for the edge ${check wits good 1}, or jump the corner from a sunlounger ${check speed standard 2}.
    - name: The tangled dog
      at: Back gate
      tags: [animals]
      text: This stray has snagged its chain on the gate, and is about to bark. Talk it down ${check charm standard 1}, or lob a scrap to the chain’s far end ${check aim good 1}.
    - name: Wasps in the syrup
      at: Breakfast room
      ruined: true
      tags: [vermin]
      text: Their nest has swallowed the dispenser and half the doorway. Inch past ${check stealth standard 1}, or bag it in a pillowcase in one go ${check speed bad 1}.
    - name: The screen door
      at: Reception
      text: Its spring screeches, then slaps it shut on whoever is second. Ease it open by inches ${check stealth standard 0}, or unhook the spring ${check craft good 1}.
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
    - A travel alarm goes off at full volume, several locked doors away, for a guest who had an early start.
    - text: A dead arm comes through the wall beside a framed seascape. The partitions are little more than card.
      threat: true
    - text: A dead housekeeper is working along the row with a key, knocking twice and opening every door.
      threat: true
    - text: A dead guest wheels a squeaking suitcase in from the road, and others are following the noise.
      threat: true
    - The dusk sensor misfires, and the motel’s solar arrow starts flashing at the whole main road.
    - text: One of the dead unbolts a connecting door that passed for a cupboard.
      threat: true
    - An ice machine lets go of months of green water, and the path ahead is suddenly as slick as soap.
  held_complications:
    - The partitions here are little more than card, and someone in the next room has heard everything.
    - Every door looks alike. They open the wrong one, on somebody jumpy with a weapon in reach.
    - A battery meant for the lamps gets wired to the sign, which starts flashing at the whole main road.
    - A loaded washing line pulls its bracket out, and brings a length of balcony rail clanging down.
    - A car in the ring still has a live alarm, and somebody has just sat on its bonnet.
    - text: Sparks from the cookstove settle on a stack of spare mattresses.
      tags: [fire]
  rests:
    - text: Number twelve has clean sheets and thick curtains. It also has bedbugs, who have waited months for a guest.
      tags: [vermin]
    - The linen store is warm and windowless, but its wall is so thin that a snore carries to the road.
  held_rests:
    - text: Number twelve is always free, and nobody asks who is in it. The bedbugs are the reason.
      tags: [vermin]
    - Whoever does the washing will leave the linen store unlocked, for a bar of soap. They must be out before the sheets are wanted.
