Hotel:
  layout: hall
  names: [the Grand Marchetti, the Halcyon Hotel, the Railway Imperial, the Hotel Esperanza, the Cormorant Hotel]
  openings:
    ruined:
      - Matching luggage lines the hotel steps, labelled for an airport coach. Moss has grown over the handles.
      - Do Not Disturb signs have been threaded on a string across the hotel doors, about two hundred of them. Someone meant it.
      - An easel outside the hotel welcomes a wedding and a dental conference. A veil and several lanyards are caught in the same broken window.
      - The hotel’s red carpet squelches underfoot. On the fifth floor, a white bathrobe stands at a window. You decide that it is on a hanger.
    held:
      - The hotel’s flagpoles now fly laundry. The brass has been left to go green, but a path is worn clean across the steps.
      - Mattresses plug the hotel’s lower windows. The window cleaners’ cradle hangs halfway up the front, loaded with firewood.
  areas:
    Grand lobby:
      role: main
      furniture: [sofas, pillars]
      ruined: Brass luggage trolleys stand about on an acre of marble. One shove would carry a rider from end to end.
      held: The armchairs are arranged to face the doors. A gallery runs above, where fire buckets of broken marble stand ready.
    Reception:
      role: entry
      furniture: [counter, plants]
      ruined: The guest list marks the bitten with a red dot. The desk bell can be heard in the attics.
      held: Keys are missing from the pigeonholes of the rooms in use. The desk bell has a sock over it.
    Staff entrance:
      role: entry
      furniture: [lockers, bins]
      ruined: Uniforms hang ready in dry-cleaning bags. A housekeeping cart stands by, with oiled wheels and room under the towels for one.
      held: Water is carried in this way in ice buckets, and the tiles are never dry. A spoon serves as the door’s bolt.
    Ballroom:
      furniture: [tables, stage]
      ruined: Twenty tables are laid for a wedding breakfast, with cloths to the floor. A net of balloons still waits on its cord.
      held: Sliding partitions close off one warm corner. One crank folds all the walls away at once.
    Swimming pool:
      furniture: [water, seats]
      ruined: A yard of black water lies well below the edge. The ladders are gone, so the dead cannot climb out.
      held: Gutters feed the pool, and sheets are soaking in it. The lifeguard’s chair gives a view of everything but the door.
    Hotel kitchen:
      furniture: [kitchen, shelves]
      tags: [confinement]
      ruined: A dumb waiter runs to every floor on a hand rope. It will take one adult, folded.
      held: Scraps are kept under silver covers, against dust. A dumb waiter takes trays upstairs, and would take one adult, folded.
    Piano bar:
      furniture: [counter, sofas]
      ruined: The grand piano plays itself when wound, for about four minutes. Tabs behind the bar run on for weeks after the fall.
      held: The piano lid is the dining table, and its strings hum at any raised voice. The bottles on display hold cold tea.
    Bridal suite:
      role: inner
      furniture: [beds, sofas]
      ruined: The round bath was filled to the brim and covered with cling film. The four-poster’s curtains are heavy enough to net someone.
      held: The round bath is the water store, and the bed is heaped with other rooms’ quilts. Deep carpet swallows every footstep.
    Luggage room:
      role: inner
      furniture: [racks, crates]
      ruined: Sixty suitcases wait unopened, packed for every climate. The racks are not bolted down, and a cabin trunk would block the door.
      held: Guests’ suitcases have been opened and sorted into heaps of wool, leather and useless. The heaps are deep enough to hide in.
    Wine cellar:
      role: inner
      furniture: [racks, barrels]
      ruined: The iron gate can be locked from either side. Shaken champagne shoots its cork hard enough to turn heads across a room.
      held: The empties have been refilled with water and stoppered with napkins. The racks chime if anyone brushes them.
  hazards:
    - name: The chandelier
      at: Grand lobby
      ruined: true
      text: Its chain has torn half out of the ceiling, and it chimes at each footfall. Winch it down ${check craft standard 1}, or break the last link from a safe distance ${check aim standard 0}.
    - name: The lobby aquarium
      at: Grand lobby
      ruined: true
      text: Nine tons of green water press on a lengthening crack. Get past before it reaches the frame ${check speed standard 2}, or brace the glass with a sofa ${check force standard 1}.
    - name: The pool cover
      at: Swimming pool
      ruined: true
      tags: [drowning]
      text: It hides half the pool, looks like floor under the dust, and wraps whoever steps on it. Spot the true edge ${check wits standard 2}, or drag it back on its roller ${check force standard 1}.
    - name: The champagne tower
      at: Ballroom
      ruined: true
      text: Three hundred glasses stand stacked on the sprung floor, right beside the doors. Tiptoe round ${check stealth standard 1}, or bind the pile in a tablecloth ${check craft standard 1}.
    - name: The extinguisher hood
      at: Hotel kitchen
      text: A fraying wire holds back a roomful of choking foam. Pin the trigger with a skewer ${check craft good 1}, or slide across the steel counters before it parts ${check speed standard 1}.
    - name: The glass canopy
      at: Reception
      ruined: true
      text: Suitcases thrown from upstairs have piled on it, and it groans. Pick a line beneath the steel ribs ${check wits standard 2}, or ride a luggage trolley through ${check speed standard 2}.
    - name: Wet marble
      at: Grand lobby
      text: A drip from the dome keeps it like ice, right up to a flight of steps. Cross in one slide ${check speed standard 1}, or lay a path of towels ${check craft good 1}.
    - name: The luggage ramp
      at: Reception
      text: A trolley of trunks stands at the top, on a brake that slips at a nudge. Edge by ${check stealth standard 1}, or walk it down first ${check force standard 1}.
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
    - The batteries in the card locks give out, and bedroom doors click open along an entire floor.
    - text: A dead porter takes hold of somebody’s pack and will not be talked out of carrying it.
      threat: true
    - A travel alarm goes off upstairs. Its window is open, and heads turn all along the street.
    - A wall panel swings open, and tips whoever leaned on it into a dark service passage.
    - text: A dead chambermaid knocks twice on the nearest door, then uses her pass key.
      threat: true
    - A lift cable parts, and the car falls nine floors, blowing dust through the whole building.
  held_complications:
    - A card lock’s battery runs low, and it shrieks until it is prised off the door.
    - A dumb waiter’s rope parts, and somebody’s supper falls six floors, in silver.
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
    - Whoever keeps the keys will lose one for a tin of something. The room is over the kitchen, where the pans start at five.
