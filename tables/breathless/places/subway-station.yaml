Subway station:
  layout: platform
  names: [Foundry Street Station, Linden Cross Station, Observatory Station, the Fishmarket Interchange, Adeyinka Square Station]
  openings:
    ruined:
      - Warm air sighs up the subway steps, as it used to just before a train. The tickets on the ground all stir.
      - The subway’s service board is filled in with marker pen. Minor delays, it says, then severe delays, then “Walk”.
      - On the subway map, most of the stations have been scratched out with a key. This one has a question mark.
      - Hundreds of umbrellas lie on the subway stairs, all on the right. The left side has been kept clear for anyone in a hurry.
    held:
      - The pavement gratings above the subway have been swept clear. At the bottom of the steps, a busker’s drum has been hung as a knocker.
      - Candles in coffee cups line the subway stairs. Fresh chalk on the wall says to mind a broken step.
  areas:
    Platform:
      role: main
      furniture: [seats, pillars]
      ruined: Shuffling feet have worn clean patches where the train doors used to stop. A recess runs under the lip.
      held: Bedding is laid along the wall, well back from the yellow line. Washing hangs over the drop.
    Ticket hall:
      role: entry
      furniture: [stalls, cabinets]
      ruined: Most turnstiles click round for anyone leaning on them, but only inwards. The wide luggage gate is tied with a scarf.
      held: One turnstile has been left unwelded. It clicks loudly, and counts everyone who passes.
    Tunnel mouth:
      role: entry
      furniture: [tracks, rubble]
      ruined: A maintenance trolley lies beside the rails, short of a wheel. A knock on the steel carries for miles.
      held: Tin cans are strung across the dark, and then a wall of sandbags. A mop in a driver’s cap leans on top.
    Stalled train:
      furniture: [train]
      ruined: The carriages are empty, behind smeared windows. One red handle on the outside opens or shuts every door together.
      held: The front carriage has curtains and a rug. The driver’s microphone still reaches the whole train.
    Escalators:
      furniture: [stairs]
      ruined: Abandoned suitcases choke the steps. The steel slope between them is a very fast way down, apart from the studs.
      held: The steps have been lifted out of one side, with painted cardboard laid over the gears. The other side is worn clean.
    Foot tunnel:
      furniture: [pillars, bins]
      ruined: A busker’s amplifier sits at the bend, its battery light still green. The tiles would make it sound like everywhere at once.
      held: The backs of posters serve for lists and noughts and crosses. Whispers carry from end to end.
    News kiosk:
      furniture: [counter, shelves]
      ruined: The final edition is still bundled, and is one sheet long. Magazines here are thick enough to tape round a forearm.
      held: Torches and candle ends are kept here, by the sweet racks. The shutter comes down in one pull.
    Signal room:
      role: inner
      furniture: [desks, machines]
      ruined: A row of iron levers stands under the track diagram. Each throws a set of points, far off, with a clang.
      held: Bottle tops on the track diagram mark which tunnels are clear. The iron levers have become coat pegs.
    Lost property office:
      role: inner
      furniture: [shelves, crates]
      ruined: The shelves chart the last month, from gloves to door keys to wedding rings. Walking sticks fill a barrel by the door.
      held: The shelves have been picked over for coats and spectacles. Four hundred umbrellas remain, and slide off at a touch.
    Drivers’ mess:
      role: inner
      furniture: [lockers, tables]
      ruined: A dartboard hangs on a door of solid steel. Behind it, six mugs stand round a half-played game of cards.
      held: This is the driest room, so boots and matches live here. A dartboard hangs on the back of the fire door.
  hazards:
    - name: The third rail
      at: Platform
      ruined: true
      text: Rubble forces a detour over the track, where a backup battery hums. Test the rail with a thrown chain ${check aim good 1}, or stride over and trust to balance ${check speed standard 3}.
    - name: The departure board
      at: Platform
      ruined: true
      text: It hangs by its cable at head height, propping up a stretch of ceiling. Creep beneath ${check stealth standard 2}, or brace it with a bench ${check force standard 1}.
    - name: Runaway steps
      at: Escalators
      ruined: true
      text: The brake has failed, and any weight sets the whole flight sliding. Outrun it ${check speed bad 1}, or jam the drive wheel through the floor plate ${check craft standard 1}.
    - name: The flooded dip
      at: Foot tunnel
      ruined: true
      tags: [drowning]
      text: Black water meets the ceiling for ten metres. Haul along the sunken handrail ${check force standard 2}, or work out where the light fittings trap air ${check wits standard 1}.
    - name: The lattice gate
      ruined: true
      at: Ticket hall
      text: It hangs half shut on rusted runners, and shrieks at a touch. Edge through with packs held high ${check stealth standard 0}, or knock out the runner pins ${check craft standard 1}.
    - name: Track detonators
      at: Tunnel mouth
      text: Warning caps lie hidden among the ballast, each as loud as a shotgun. Pick them out by torchlight ${check wits standard 1}, or balance along one rail ${check speed standard 1}.
    - name: Rocking edge stones
      at: Platform
      text: The way narrows where they have worked loose, above a drop to the rails. Pick out the firm ones ${check wits standard 1}, or cross before they tip ${check speed standard 2}.
    - name: The stiff turnstile
      at: Ticket hall
      text: It sticks halfway, then kicks back into hips and packs. Vault it ${check speed standard 1}, or find the staff release ${check wits good 0}.
  finds:
    - {name: Platform attendant’s whistle, die: d4}
    - {name: Unclaimed golf umbrella, die: d4}
    - {name: Three-colour signal lamp, die: d6}
    - {name: Insulated rubber gauntlets, die: d6}
    - {name: Square-ended carriage key, die: d8}
    - {name: Engineer’s tunnel plans, die: d8}
    - {name: Track-layer’s long crowbar, die: d10}
    - {name: Transit officer’s carbine, die: d12}
  complications:
    - text: A speaker spends its battery announcing a train. Down the line, the dead start walking in to meet it.
      threat: true
    - text: An unlit wagon rolls down the far track, almost silently, and spills the dead who have climbed aboard.
      threat: true
    - A gust from the tunnels blows out every candle and fills their eyes with brake dust.
    - Someone leans on a help point, which has its own battery. It rings and rings, unanswered.
    - The street gives way overhead, and the front half of a bus comes through the ceiling.
    - text: Out of habit, the dead from the offices above are coming down to go home.
      threat: true
  held_complications:
    - A gust from the tunnels blows out every candle, and people start grabbing whoever is nearest.
    - Someone puts a battery to the wrong wire. A recorded voice announces the next train, all down the line.
    - Tin cans strung across a tunnel rattle. It is only a draught, but weapons are already out.
    - A water drum gets away at the top of the stairs, and comes down one step at a time.
    - Someone leans on a help point, and it rings through the whole station until the wire is found.
    - A flood door is being greased, and rolls shut with half of them on each side.
  rests:
    - The rear cab of a train locks from inside. It is glass on three sides, and any light shows for a mile.
    - text: A cable ledge high on the tunnel wall is dry and has no visitors. Sleepers must tie themselves on.
      tags: [heights]
  held_rests:
    - Whoever has the rear cab of a train will lend it for a candle. It is glass on three sides, and everyone looks in.
    - Nobody uses the dry cable store, just past the last lamp. Anything coming down the tunnel will reach them first.
