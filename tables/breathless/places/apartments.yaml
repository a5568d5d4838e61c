Apartments:
  layout: corridor
  names: [Larkspur Court, the Adeyinka Buildings, Gasworks Mansions, Heron House, the Belvedere Flats, Tanners’ Wharf]
  openings:
    ruined:
      - text: Knotted duvet covers hang down the block of flats from a sixth-floor balcony. They stop at the third. The pavement below is stained.
        tags: [heights]
      - Bent keys litter the step of the apartment block. The paint around the lock has been scratched away, and a fingernail is still in it.
      - Tenants have taped their own photographs beside the doorbells of the flats, each captioned “You live here.” The glass is smeared at face height.
      - Someone stands at nearly every window of the apartment house, behind the net curtains. You watch for a full minute. None of them shifts their weight.
    held:
      - Bean canes line the balconies of the flats. A shopping basket hangs on a rope, holding a pencil and the words “Who for?”
      - The lowest windows of the flats are boarded up with kitchen worktops. Higher up, a stovepipe pokes out between clean net curtains.
  areas:
    Shared hallway:
      role: main
      furniture: [trolleys, plants]
      ruined: Prams hang along both walls. The doormats hide spare keys to three flats.
      held: Washing hangs between racks of prams, hiding anyone behind it from the knees up.
    Lobby:
      role: entry
      furniture: [lockers, sofas]
      ruined: The letterboxes are choked with dry paper. The heavy street door slams by itself.
      held: Keys are left in the letterboxes, so a glance shows which rooms are empty.
    Fire escape:
      role: entry
      furniture: [stairs, ladders]
      front: fence
      ruined: The ladder is drawn up out of reach. A cord dangles from its catch.
      held: A fridge counterweights the ladder, so one person can whip it up in a second.
    Laundry room:
      furniture: [washers, pipes]
      ruined: Every machine holds stale water. A tub of liquid soap would make the tiles impassable.
      held: Soap is stored on the machines. Their vent pipe carries every word through the building.
    Bin store:
      furniture: [bins, hopper]
      ruined: Wheeled steel bins stand under the chute. Each will hide two people, or block a doorway.
      held: Salvaged bottles come down the chute. The wheeled bins below are big enough to hide in.
    Stairwell:
      furniture: [stairs, piano]
      ruined: A piano is jammed across the stairs. Its keys sound if anyone climbs over.
      held: Paint tins hang above the stairs on cords, ready to swing at intruders.
    Knocked-through flat:
      furniture: [sofas, wardrobes, rubble]
      ruined: Holes behind the wardrobes link three living rooms. Each hole would hide one person.
      held: Three living rooms have become one. A hole behind the television would hide one person.
    Caretaker’s flat:
      role: inner
      furniture: [crates, bed, desk]
      ruined: Unopened parcels reach the ceiling. A notebook lists which tenants were bitten, by flat number.
      held: Keys to every flat hang on a board. Dusty ones belong to empty rooms.
    Boiler room:
      role: inner
      furniture: [boiler, pipes]
      ruined: Each pipe is labelled with a floor. Tap one, and the knock sounds up there.
      held: A spanner hangs by the main pipe. One knock on it alerts every floor.
    Corner flat:
      role: inner
      furniture: [double-bed, kitchen, display-cases]
      ruined: A glass-fronted dresser stands beside the door, and would fall across it at a push.
      held: The door has five bolts. Carpets lie three deep, and swallow footsteps.
  hazards:
    - name: Prams and pushchairs
      at: Shared hallway
      who: all
      sign: Wheels and handles stick out from both walls this way.
      text: Folded prams hang along both walls, hooked into each other. One snagged wheel will bring down a whole row, outside every front door.
      ways:
        - Sidle through with your pack held low ${check stealth standard 0}
        - Lift the worst ones clear as you go ${check force standard 0}
      fail: A row crashes down, and something stirs behind the nearest door.
      partial: A musical toy drops out, and plays until you stop to smother it.
    - name: The open lift shaft
      at: Shared hallway
      ruined: true
      tags: [heights]
      sign: A cold draught blows from this way, and the carpet slopes towards it.
      text: The floor has fallen in around the lift, from wall to wall. The edge is crumbling, and will drop anyone who lingers into the basement.
      things: The lift cable, a door off its hinges, and a long strip of carpet.
      ways:
        - ${check speed standard 2}
        - ${check craft standard 2}
      fail: You land in the basement, and lose an ${Item} climbing out beyond it.
      partial: Everyone crosses, but the edge falls away with a crash heard on every floor.
    - name: The street door
      at: Lobby
      who: all
      sign: The heavy door here has a steel arm, and a badly dented frame.
      text: The door’s closer is wound so tight that it slams within two seconds. It will catch hands and packs.
      ways:
        - Dart through on one swing ${check speed standard 1}
        - Coax a companion into holding it for you ${check charm standard 1}
      fail: It slams on you before you squeeze through, and every floor hears.
      partial: It shuts on your strap, and an ${Item} stays outside.
    - name: The raised ladder
      at: Fire escape
      sign: An iron ladder hangs just out of reach this way.
      text: One stiff catch holds the ladder up. Once freed, the ladder will drop its full length onto whoever is underneath.
      ways:
        - Knock the catch open with half a brick ${check aim standard 1}
        - Jump for it, and lower it by hand ${check force standard 2}
      fail: It lands with a clang that is heard all down the street.
      partial: It sticks halfway, and the packs must be hauled up one by one.
    - name: The soapy floor
      at: Laundry room
      who: all
      sign: Grey suds are creeping under a door this way.
      text: A washing machine has burst its seal, and the tiles are slick with soap. They slope towards a broken drain cover with jagged edges.
      ways:
        - Toss towels ahead as stepping stones ${check aim standard 1}
        - Hop along the tops of the machines ${check speed standard 1}
      fail: You slide into a machine, which booms through the vent pipe.
      partial: Your wet shoes squeak at every step for the rest of the scene.
    - name: The blocked chute
      at: Bin store
      sign: Glass clinks inside the wall this way, and settles.
      text: Eight floors of bottles hang behind one bulging flap. The only gap between the bins is right under it, and a nudge will burst it.
      ways:
        - Hold the flap shut while the others pass ${check force standard 2}
        - Ease a bin under it without a bump ${check stealth standard 1}
      fail: The bottles pour down for a full minute. You wade through, heard by all.
      partial: One bottle smashes, and everyone carries crunching glass in their soles.
    - name: Paint-tin trap
      at: Stairwell
      sign: Dried paint is splashed across the wall this way, at head height.
      text: Full tins hang overhead on cords, and a fishing line crosses one of the steps. Touching it will swing them down the stairs.
      ways:
        - Trace the line, and tie off the tins ${check wits standard 2}
        - Trip it with a thrown shoe ${check aim standard 1}
      fail: A tin bursts on you, and you leave white footprints everywhere.
      partial: The tins miss, and go banging down every step to the bottom.
    - name: The missing wall
      at: Knocked-through flat
      sign: Plaster dust trickles down this way, and the ceiling bulges.
      text: An ironing board props up the ceiling where a wall used to be. Its legs block the hole, and moving them will bring the plaster down.
      ways:
        - Wedge in something stouter ${check craft standard 2}
        - Talk the others between its legs, limb by limb ${check charm standard 1}
      fail: The ceiling falls, and you are left to dig through after the others.
      partial: It holds only if you leave an ${Item} jammed in it.
    - name: The good neighbour
      at: Shared hallway
      ruined: true
      threat: true
      who: all
      sign: Someone this way is knocking on each door in turn, and waiting.
      text: A dead woman carries a covered dish from door to door, asking “Is everyone all right in there?” She will throttle whoever fails to reassure her.
      ways:
        - Tell her that you are all quite well ${check charm standard 1}
        - Slip by while she listens at a door ${check stealth standard 1}
      fail: She screams for the neighbours, and door handles begin to turn.
      partial: She makes you take the dish, and takes an ${Item} in exchange.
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
    - text: A key turns in the nearest door. A dead tenant has come home, and finds strangers in the way.
      threat: true
    - text: A full bath crashes through the ceiling. Its dead owner is still in it, and starts to climb out.
      threat: true
    - A door swings shut and locks, with one of the party on the wrong side. Something in there is breathing.
    - Out in the street, a dead postman rings each doorbell in turn. Upstairs, feet start moving to answer.
    - text: A parrot behind the wall screams for help in its late owner’s voice, loudly enough to reach the street.
      tags: [animals]
    - One of the party falls through a rotten wall into the next flat. Its door has been nailed shut from outside.
  held_complications:
    - A window box slips off a balcony and bursts in the street. The dead turn towards the noise.
    - The walls are thin. Whatever the party last said was heard clearly in the next flat.
    - A door swings shut on its night latch, with the key and a boiling pan on the far side.
    - The bath that stores the drinking water starts coming through the ceiling below, and every hand is wanted for buckets.
    - A basket tips on its way up to a balcony, and pans land in the street one by one.
    - text: A tea towel catches on a stove, and the flames reach for the washing in the hallway.
      tags: [fire]
  rests:
    - A top-floor flat has clean beds and a door chain. Its floor creaks, so anyone below will know that the party is there.
    - The tank loft has water and a ladder that pulls up. Anyone who rolls off the joists goes through the ceiling.
  held_rests:
    - A top-floor flat stands empty. The tenant below will keep the party’s stay secret if they fetch her water.
    - Nobody goes into number nine since its tenant died. The beds are made, but the neighbours can hear every word.
