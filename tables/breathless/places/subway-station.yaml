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
      - Cooking smoke rises through the pavement gratings above the subway. At the bottom of the steps, a busker’s drum has been hung as a knocker.
      - Candles in coffee cups line the subway stairs. Fresh chalk on the wall says to mind the ninth step.
  areas:
    Platform:
      role: main
      furniture: [seats, pillars]
      ruined: Shuffling feet have worn clean patches where the train doors used to stop. A crawlway runs under the lip.
      held: Bedding is laid along the wall, well back from the yellow line. Washing hangs over the drop.
    Ticket hall:
      role: entry
      furniture: [stalls, cabinets]
      ruined: The turnstiles still click round for anyone leaning on them, but only inwards. The wide luggage gate is tied with a scarf.
      held: One turnstile has been left unwelded. It clicks loudly, and counts everyone who passes.
    Tunnel mouth:
      role: entry
      furniture: [tracks, rubble]
      ruined: A maintenance trolley stands on the rails, with a lever for two. The steel carries the sound of it for miles.
      held: Tin cans are strung across the dark, and then a wall of sandbags. A mop in a driver’s cap leans on top.
    Stalled train:
      furniture: [train]
      ruined: The doors are shut and the windows too smeared to see through. One red handle on the outside opens them all together.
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
      ruined: A dartboard hangs on a door built to stop a tunnel fire. Behind it, six mugs stand round a hand-drawn walking route.
      held: This is the only dry room, so boots and matches live here. A dartboard hangs on the back of the fire door.
  hazards:
    - name: The third rail
      at: Platform
      ruined: true
      text: Fallen tiles force a detour over the track, where something is humming. Test the rail with a thrown chain ${check aim good 1}, or stride over and trust to balance ${check speed standard 3}.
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
      text: Warning caps lie spilled among the ballast, each as loud as a shotgun. Pick them out by torchlight ${check wits standard 1}, or balance along one rail ${check speed standard 1}.
    - name: Rocking edge stones
      at: Platform
      text: The way narrows where they have worked loose, above a drop to the rails. Pick out the firm ones ${check wits standard 1}, or cross before they tip ${check speed standard 2}.
    - name: The ticket paddles
      at: Ticket hall
      text: Their springs are still set, and snap shut on hips and packs. Vault them ${check speed standard 1}, or find the staff release ${check wits good 0}.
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
    - A recorded voice announces the next train. Far down the line, a great many feet start walking to meet it.
    - text: An unlit wagon rolls through on the gradient, almost silently, carrying whatever has climbed aboard since the last stop.
      threat: true
    - A gust from the tunnels blows out every flame and fills their eyes with brake dust.
    - Someone leans on a help point. It rings and rings, and then a living voice asks where they are.
    - The street gives way overhead, and the front half of a bus comes in with the daylight.
    - text: Out of habit, the dead from the offices above are coming down to go home.
      threat: true
  held_complications:
    - A gust from the tunnels blows out every flame, and people start grabbing whoever is nearest.
    - Someone taps the wrong cable for a lamp. A recorded voice announces the next train, all down the line.
    - The tin cans strung across the tunnel rattle. It is only a draught, but weapons are already out.
    - A water drum gets away at the top of the escalator, and comes down one step at a time.
    - Someone leans on a help point, and it rings through the whole station until the wire is found.
    - The flood door is being greased, and rolls shut with half of them on each side.
  rests:
    - The rear cab of a train locks from inside. It is glass on three sides, and any light shows for a mile.
    - text: A cable ledge high on the tunnel wall is dry and has no visitors. Sleepers must tie themselves on.
      tags: [heights]
  held_rests:
    - Whoever has the rear cab of the train will lend it for a candle. It is glass on three sides, and everyone looks in.
    - Nobody goes past the last lamp, where there is a dry cable store. Anything coming down the tunnel will reach them first.
