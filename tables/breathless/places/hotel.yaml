Hotel:
  layout: hall
  names: [the Grand Marchetti, the Halcyon Hotel, the Railway Imperial, the Hotel Esperanza, the Cormorant Hotel]
  openings:
    ruined:
      - Matching luggage lines the hotel steps, waiting for an airport bus. The last case has been dragged back inside, by someone who would not let go.
      - Do Not Disturb signs hang across the hotel doors, about two hundred of them. Behind them, somebody is knocking softly.
      - An easel outside the hotel welcomes a wedding party. The ballroom doors were roped shut from outside, and a veil is caught between them.
      - The hotel’s red carpet squelches underfoot. A white bathrobe stands at an upstairs window. When you look again, it is one floor lower.
    held:
      - Laundry hangs from the hotel’s flagpoles. The brass has gone green, but a path is worn clean across the steps.
      - Mattresses plug the hotel’s lower windows. The window cleaners’ cradle hangs halfway up the front, loaded with firewood.
  areas:
    Grand lobby:
      role: main
      furniture: [rug, sofas, trolleys, pillars]
      ruined: Brass luggage carts stand on the marble. One shove carries a rider right across.
      held: Armchairs face the doors. Buckets of broken marble stand ready on the gallery above.
    Reception:
      role: entry
      furniture: [counter, plants]
      ruined: The guest list marks the bitten by room. The desk bell carries to the attics.
      held: Missing keys show which rooms are in use. A sock muffles the desk bell.
    Staff entrance:
      role: entry
      furniture: [lockers, trolleys]
      ruined: Clean uniforms hang ready. A housekeeping cart has room for one under the towels.
      held: Water is carried in over wet tiles. Only a spoon bolts the door.
    Ballroom:
      furniture: [tables, stage, screens]
      ruined: Wedding tables have cloths to the floor. A cord releases a net of balloons.
      held: Sliding partitions close off one warm corner. One crank folds them all away.
    Swimming pool:
      furniture: [pool, deckchairs]
      ruined: Black water lies well below the edge. With no ladders, nothing can climb out.
      held: Sheets soak in the pool. The lifeguard’s chair overlooks everything but the door.
    Hotel kitchen:
      furniture: [kitchen, lift, shelves]
      tags: [confinement]
      ruined: A dumb waiter runs to every floor on a hand rope, and fits one adult.
      held: A dumb waiter takes trays upstairs. One adult could curl up inside it.
    Piano bar:
      furniture: [piano, bar]
      ruined: The grand piano rolls on castors. Once wound, it plays itself for four minutes.
      held: People eat off the piano, whose strings hum at any raised voice.
    Bridal suite:
      role: inner
      furniture: [double-bed, bath]
      ruined: The bath is full of clean water. The heavy bed curtains would net someone.
      held: The bed is heaped with spare quilts. Deep carpet silences every footstep.
    Luggage room:
      role: inner
      furniture: [trunks, racks]
      ruined: Sixty suitcases wait unopened on loose racks. A cabin trunk would block the door.
      held: Guests’ clothes have been sorted into heaps deep enough to hide in.
    Wine cellar:
      role: inner
      furniture: [racks, barrels]
      front: bars
      ruined: The iron gate locks from either side. A champagne cork here sounds like a gunshot.
      held: The bottles now hold water. The racks chime if anyone brushes them.
  hazards:
    - name: The chandelier
      at: Grand lobby
      ruined: true
      who: one
      sign: Glass chimes overhead this way, though there is no wind.
      text: The chandelier’s chain has torn half out of the ceiling. It hangs over the only clear floor, and will drop at the next heavy footfall.
      ways:
        - Break the last link from a safe distance ${check aim standard 1}
        - Find the winch and lower it ${check craft standard 2}
      fail: It bursts on the marble beside you, and every floor hears.
      partial: It comes down in pieces, and one smashes an ${Item} of yours.
    - name: The luggage ramp
      at: Reception
      who: one
      sign: A cart piled with trunks leans at the top of the entrance ramp.
      text: The cart fills most of the ramp, and its brake slips at a nudge. It will run down anybody who is still below it.
      ways:
        - Take its weight and walk it down ${check force standard 2}
        - Reach the top before it starts to roll ${check speed standard 1}
      fail: It goes through the glass doors, which can no longer be shut.
      partial: A trunk bursts, and you lose minutes climbing over the mess.
    - name: The forgetful doorman
      at: Staff entrance
      who: all
      sign: A living voice this way keeps asking for somebody’s room number.
      text: An old doorman with the forgetting bars the passage with a brass pole. He believes that the hotel is open, and shouts at anyone who is not staff.
      ways:
        - Tell him that you are the new hire ${check charm standard 0}
        - Slip by while he hunts for his list ${check stealth standard 1}
      fail: He shouts for the manager as you push past, and everyone nearby hears.
      partial: He lets you by, but takes an ${Item} for the cloakroom.
    - name: The first dance
      at: Ballroom
      ruined: true
      threat: true
      who: all
      sign: Many feet slide in time this way, and there is no music.
      text: Dead wedding guests turn in pairs from wall to wall, their shoes worn through. They close in on anyone who breaks the step.
      ways:
        - Bow, take a partner, and dance across ${check charm standard 1}
        - Crawl from table to table under the cloths ${check stealth standard 1}
      fail: You are passed from partner to partner, and come out alone, minutes later.
      partial: One will not let go, and keeps your glove or sleeve.
    - name: The slimed edge
      at: Swimming pool
      who: all
      sign: Wet tiles shine green this way, and the air smells of stagnant water.
      text: Stacked loungers leave only a strip of tile along the pool, slick with algae. The water is just knee deep, and well below the edge.
      ways:
        - Throw a line round the rail, and hold on ${check aim standard 0}
        - Shove a path through the loungers ${check force standard 1}
      fail: You slide in, and an ${Item} sinks out of sight.
      partial: You are soaked to the knees, and leave a trail of wet prints.
    - name: The extinguisher hood
      at: Hotel kitchen
      who: one
      sign: A wire pings this way, under a red warning sign.
      text: A fraying wire is stretched across the aisle between the ranges. When it parts, the hood above will fill the kitchen with choking foam.
      things: Steel skewers, a stack of stockpots, and a roll of butcher’s string.
      ways:
        - ${check craft standard 1}
        - ${check speed standard 1}
      fail: Foam buries you, and an ${Item} is lost under it.
      partial: You get by with foam in your eyes, and cannot see for minutes.
    - name: The fallen shelves
      at: Piano bar
      who: all
      sign: Broken glass glitters across the floor this way.
      text: The mirrored shelves have just come off the wall. Shards cover the floor from the counter to the piano, whose strings boom at every crunch.
      ways:
        - Jump from sofa to sofa ${check speed standard 1}
        - Pick out the patches of bare carpet ${check wits standard 0}
      fail: You land on the keys, and the chord rolls through the hotel.
      partial: Glass sticks in your soles, and you must stop to dig it out.
  finds:
    - {name: Pillowcase of minibar miniatures, die: d4}
    - {name: Complimentary sewing kit, die: d4}
    - {name: Doorman’s enormous umbrella, die: d6}
    - {name: Brass rope stand, die: d6}
    - {name: Guest’s golf clubs, die: d8}
    - {name: Housekeeper’s override key, die: d8}
    - {name: Head chef’s knife roll, die: d10}
    - {name: Diplomatic bodyguard’s pistol, die: d12}
  complications:
    - The card locks fail. Bedroom doors click open along a whole floor, each with a red dot on it.
    - text: A dead porter takes hold of somebody’s pack, and drags its wearer towards the dark stairs.
      threat: true
    - A travel alarm goes off at an open window. All along the street, the dead turn their heads.
    - A wall panel tips whoever leans on it into a dark service passage, and clicks shut.
    - text: A dead housekeeper knocks twice on the nearest door, then uses her pass key.
      threat: true
    - A lift cable parts and the empty car crashes down. Dust blinds everyone, and the noise carries for streets.
  held_complications:
    - A card lock’s battery runs low, and it shrieks until it is prised off the door.
    - A dumb waiter’s rope parts. A load of silver dishes crashes down the shaft, and everybody comes to look.
    - A piece of wall panelling swings open. Someone using the service passage has heard every word.
    - text: A stove in a bedroom grate has found the old flue blocked. Smoke rolls down the stairs.
      tags: [fire]
    - A luggage trolley of firewood gets away on the marble, and heads for the glass doors.
    - A mattress plugging a low window slides out, leaving a gap that anything could use.
  rests:
    - The penthouse has silk sheets and a view of every approach. It is nineteen flights up, and has no water.
    - The cold sauna is snug and cedar-lined, with one small window. Its benches are too short for anyone to lie straight.
  held_rests:
    - Nobody climbs as far as the penthouse, which has silk sheets. It is nineteen flights up, and has no water.
    - The keeper of the keys will lend a bedroom for a tin of food. Kitchen noise wakes everyone there at five.
