Subway station:
  layout: platform
  names: [Foundry Street Station, Linden Cross Station, Observatory Station, the Fishmarket Interchange, Adeyemi Square Station]
  openings:
    ruined:
      - Warm air sighs up the subway steps, as it used to just before a train. The tickets on the ground all stir.
      - The subway’s service board is filled in with marker pen. Minor delays, it says, then severe delays, then “Walk”.
      - On the subway map, most of the stations have been scratched out with a key. This one has a question mark.
      - Hundreds of umbrellas lie on the subway stairs, all on the right. The left side has been kept clear for anyone in a hurry.
    held:
      - Cooking smoke rises through the pavement gratings above the subway. At the bottom of the steps, a busker’s drum gives two beats.
      - Candles in coffee cups line the subway stairs. Wet paint over the station’s name says that the fare is one battery.
  areas:
    Platform:
      role: main
      furniture: [seats, pillars]
      ruined: Shuffling feet have worn clean patches where the train doors used to stop. A crawlway runs under the lip.
      held: Bed spaces are chalked out along the wall. Strangers must stay on the wrong side of the yellow line, next to the drop.
    Ticket hall:
      role: entry
      furniture: [stalls, cabinets]
      ruined: The turnstiles still click round for anyone leaning on them, but only inwards. The wide luggage gate is tied with a scarf.
      held: One turnstile has been left unwelded. Its counter is read every night, and the number in must match the number out.
    Tunnel mouth:
      role: entry
      furniture: [tracks, rubble]
      ruined: A maintenance trolley stands on the rails, with a lever for two. Lay a hand on the steel and you feel footsteps.
      held: Tin cans are strung across the dark, and then a wall of sandbags. A dummy in a driver’s cap draws the first shot.
    Stalled train:
      furniture: [train]
      ruined: The doors are shut and the windows smeared from within. One red handle on the outside opens them all together.
      held: The carriages are homes, and rank rises towards the front. The driver’s microphone still reaches all of them.
    Escalators:
      furniture: [stairs]
      ruined: Abandoned suitcases choke the steps. The steel slope between them is a very fast way down, apart from the studs.
      held: The steps have been lifted out of one side, with painted cardboard laid over the gears. Locals use the other.
    Foot tunnel:
      furniture: [pillars, bins]
      ruined: A busker’s amplifier sits at the bend, its battery light still green. The tiles would make it sound like everywhere at once.
      held: The posters are papered over with photographs, each marked with a last known stop. Whispers carry from end to end.
    News kiosk:
      furniture: [counter, shelves]
      ruined: The final edition is still bundled, and is one sheet long. Magazines here are thick enough to tape round a forearm.
      held: Torches are hired out here by the hour, for a boot as deposit. The shutter comes down in one pull.
    Signal room:
      role: inner
      furniture: [desks, machines]
      ruined: A wind-up telephone connects to every station on the line. Beside one number, somebody has pencilled “still answers”.
      held: Bottle tops on the track diagram mark which tunnels are clear. Nobody would notice at once if two were swapped.
    Lost property:
      role: inner
      furniture: [shelves, crates]
      ruined: The labels chart the last month, from gloves to door keys to wedding rings. A service hatch hides behind the walking sticks.
      held: Belongings of those who did not come back are shelved here for thirty days. Some already have a claimant’s name on.
    Drivers’ mess:
      role: inner
      furniture: [lockers, tables]
      ruined: A dartboard hangs on a door built to stop a tunnel fire. Behind it, six mugs stand round a hand-drawn walking route.
      held: This is the only dry room, so boots and matches live here. Its one air brick could be blocked with a sock.
  hazards:
    - name: The third rail
      at: Platform
      text: Fallen tiles force a detour over the track, where something is humming. Test the rail with a thrown chain ${check aim good 1}, or stride over and trust to balance ${check speed standard 3}.
    - name: The departure board
      at: Platform
      text: It hangs by its cable at head height, propping up a stretch of ceiling. Creep beneath ${check stealth standard 2}, or brace it with a bench ${check force standard 1}.
    - name: Runaway steps
      at: Escalators
      text: The brake has failed, and any weight sets the whole flight sliding. Outrun it ${check speed bad 1}, or jam the drive wheel through the floor plate ${check craft standard 1}.
    - name: The flooded dip
      at: Foot tunnel
      tags: [drowning]
      text: Black water meets the ceiling for ten metres. Haul along the sunken handrail ${check force standard 2}, or work out where the light fittings trap air ${check wits standard 1}.
    - name: The lattice gate
      at: Ticket hall
      text: Rust has fixed it a hand’s width open, and it shrieks when moved. Ease it along by inches ${check stealth standard 0}, or knock out the runner pins ${check craft standard 1}.
    - name: Track detonators
      at: Tunnel mouth
      text: Warning caps lie spilled among the ballast, each as loud as a shotgun. Pick them out by torchlight ${check wits standard 1}, or balance along one rail ${check speed standard 1}.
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
    - An unlit wagon rolls through on the gradient, almost silently, carrying whatever has climbed aboard since the last stop.
    - A gust from the tunnels blows out every flame and fills their eyes with brake dust.
    - Someone leans on a help point. It rings and rings, and then a living voice asks where they are.
    - The street gives way overhead, and the front half of a bus comes in with the daylight.
    - It is half past five. Out of habit, the dead from the offices above are coming down to go home.
  rests:
    - The rear cab of a train locks from inside. It is glass on three sides, and faces gather by morning.
    - A ledge in the ventilation shaft has fresh air and no visitors. Sleepers must tie themselves on.
