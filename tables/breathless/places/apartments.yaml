Apartments:
  layout: corridor
  names: [Larkspur Court, the Adeyinka Buildings, Gasworks Mansions, Heron House, the Belvedere Flats, Tanners’ Wharf]
  openings:
    ruined:
      - text: Knotted duvet covers hang down the block of flats from a sixth-floor balcony. They stop at the third.
        tags: [heights]
      - Bent keys litter the step of the apartment block. They were all tried in the wrong lock.
      - Tenants have taped their own photographs beside the doorbells of the flats, each captioned “You live here.” The glass is smeared at face height.
      - A sofa blocks half the steps of the apartment house, where the move was given up. A pair of slippers waits beside it.
    held:
      - Bean canes line the balconies of the flats. A shopping basket hangs on a rope, holding a pencil and the words “Who for?”
      - The lowest windows of the flats are boarded up with kitchen worktops. Higher up, a stovepipe pokes out between clean net curtains.
  areas:
    Shared hallway:
      role: main
      furniture: [bins, plants]
      ruined: Spyholes face each other all the way along. One has been taped over from outside. The doormats hide three spare keys.
      held: Washing hangs wall to wall, hiding anyone behind it from the knees up. Shoes are all there is to go by.
    Lobby:
      role: entry
      furniture: [lockers, sofas]
      ruined: The letterboxes are choked with evacuation notices, apart from number 14, which is full of polite replies.
      held: Door keys are left in the letterboxes on the way out. A glance shows which rooms are empty.
    Fire escape:
      role: entry
      furniture: [stairs]
      ruined: The bottom ladder is drawn up just beyond reach. A skipping rope dangles from its catch.
      held: A fridge counterweights the ladder, so one person can whip it up with a climber still on it.
    Laundry room:
      furniture: [washers]
      ruined: The machines locked mid-cycle, and each holds a bucketful of grey water. A tub of liquid soap would make the tiles impassable.
      held: The dryers serve as damp-proof cupboards. Their vent pipe carries every word to the floor above.
    Bin store:
      furniture: [bins]
      ruined: Wheeled steel bins stand under the rubbish chute. Each will hold two people or block one doorway.
      held: Rubbish is sorted here for a second use. A sack of rinsed tins clatters at the lightest touch.
    Stairwell:
      furniture: [stairs, rubble]
      ruined: An upright piano is jammed across the turn of the stairs. Anyone climbing over has to tread on the keys.
      held: Every fifth tread has been removed and carpeted over. The banister is notched just before each gap.
    Knocked-through flat:
      furniture: [sofas, rubble]
      ruined: Neighbours tunnelled to each other through the backs of their wardrobes. The last hole was boarded up from this side.
      held: Three living rooms have become one, with the sofas drawn round a stove. A hole behind the television leads next door.
    Caretaker’s flat:
      role: inner
      furniture: [beds, shelves]
      ruined: Undelivered parcels reach the ceiling. A notebook by the door lists every tenant’s offences, which are mostly bicycles and trumpets.
      held: Spare keys for the whole block hang on a pegboard. The ones in use are bright, and the rest are dusty.
    Boiler room:
      role: inner
      furniture: [tanks, pipes]
      ruined: The heating pipes reach every flat. Tap one, and the knock seems to come from whichever floor is stencilled on it.
      held: The boiler is fed on wardrobe doors. A spanner hangs by the main pipe, and a knock on it carries to every floor.
    Corner flat:
      role: inner
      furniture: [beds, kitchen]
      ruined: The table is laid for guests, under dust. A glass-fronted dresser stands beside the door, and would fall across it at a push.
      held: The door has five bolts, taken from five other doors. Carpets from the whole landing lie three deep, and swallow footsteps.
  hazards:
    - name: The open lift shaft
      at: Shared hallway
      ruined: true
      tags: [heights]
      text: The floor has fallen in around the lift, leaving only skirting board. Swing over on the cable ${check speed standard 2}, or wrench off a door for a bridge ${check force good 1}.
    - name: The house alarm
      at: Shared hallway
      ruined: true
      text: Its battery has lasted, and its sensor watches the hallway. Creep by an inch at a time ${check stealth standard 0}, or knock it off the wall with one throw ${check aim standard 1}.
    - name: Rusted brackets
      at: Fire escape
      ruined: true
      tags: [heights]
      text: The ironwork leans further from the wall with each climber. Lash it to a window frame ${check craft standard 1}, or get everyone up before it goes ${check speed bad 2}.
    - name: The blocked chute
      at: Bin store
      ruined: true
      text: Eight floors of bottles and rubbish hang behind one bulging flap. Hold it shut while the others pass ${check force standard 1}, or edge by without brushing it ${check stealth standard 2}.
    - name: Paint-tin trap
      at: Stairwell
      text: Full tins hang overhead on flex, set to swing. Trace the fishing line to its trigger ${check wits standard 1}, or trip it with a thrown shoe and accept the din ${check aim good 0}.
    - name: The missing wall
      at: Knocked-through flat
      ruined: true
      text: An ironing board props the ceiling where a wall used to. Wedge in something stouter ${check craft standard 2}, or crawl past without nudging its legs ${check stealth standard 2}.
    - name: Prams and pushchairs
      at: Shared hallway
      text: They hang along both walls, and one snagged wheel brings down the row. Sidle through ${check stealth standard 1}, or lift the worst ones clear ${check force good 1}.
    - name: The street door
      at: Lobby
      text: Its closer is wound tight, and slams it on fingers and packs. All get through on one swing ${check speed standard 1}, or unscrew the arm ${check craft good 1}.
  finds:
    - {name: Rubber door wedge, die: d4}
    - {name: Wind-up egg timer, die: d4}
    - {name: Cast-iron frying pan, die: d6}
    - {name: Pair of baby monitors, die: d6}
    - {name: Nosy neighbour’s binoculars, die: d8}
    - {name: Roll-up escape ladder, die: d8}
    - {name: Caretaker’s pipe wrench, die: d10}
    - {name: Grandfather’s unlicensed revolver, die: d12}
  complications:
    - text: A dead tenant comes home with the shopping, and still has the right key.
      threat: true
    - text: A brimming bath drops through the ceiling, leaving a hole with a dead face at its edge.
      threat: true
    - A door swings shut on its night latch, with one of them on the wrong side.
    - Out in the street, a dead postman presses the battery doorbells, one flat after another.
    - text: A parrot behind the wall screams for help in its late owner’s voice.
      tags: [animals]
    - One of them leans on a party wall and goes straight through into next door.
  held_complications:
    - A window box slips off a balcony and bursts in the street. Heads turn for a long way round.
    - The walls are thin. Whatever they last said was heard clearly in the next flat.
    - A door swings shut on its night latch, with the key and a boiling pan on the far side.
    - The bath that stores the drinking water starts coming through the ceiling below, and every hand is wanted for buckets.
    - A basket tips on its way up to a balcony, and pans land in the street one by one.
    - text: A tea towel catches on a stove, and the flames reach for the washing in the hallway.
      tags: [fire]
  rests:
    - A top-floor flat has clean beds and a door chain. Its floor creaks loudly enough to wake every sleeper.
    - The tank loft offers water and a ladder that pulls up. Only the joists will bear a sleeper’s weight.
  held_rests:
    - A top-floor flat stands empty, because of the stairs. Whoever lives below hears every step, and wants water carried up for saying nothing.
    - Nobody goes into number nine since its tenant died. The beds are made, and the walls pass on every word.
