Subway station:
  layout: platform
  names: [Foundry Street Station, Linden Cross Station, Observatory Station, the Fishmarket Interchange, Adeyinka Square Station]
  openings:
    ruined:
      - Warm air sighs up the subway steps, as it used to just before a train. It smells of a great many open mouths.
      - The subway’s service board is filled in with marker pen. Minor delays, it says, then severe delays, then “Do not open the doors”.
      - On the subway map, the stations have been scratched out with a key, one by one along the line. This one is half done.
      - Hundreds of shoes lie on the subway stairs, all pointing up. The gate at the top was shut.
    held:
      - The pavement gratings above the subway have been swept clear. At the bottom of the steps, a busker’s drum has been hung as a knocker.
      - Candles in coffee cups line the subway stairs. Fresh chalk on the wall says to mind a broken step.
  areas:
    Platform:
      role: main
      furniture: [benches, pillars]
      ruined: A recess under the platform’s lip would hide several people lying down.
      held: Bedding lines the wall. Washing hangs along the edge, and screens the tracks.
    Ticket hall:
      role: entry
      furniture: [turnstiles, vending-machines]
      ruined: The turnstiles clank at every turn. A scarf ties the wide luggage gate shut.
      held: Only one turnstile still turns. It clicks loudly, and counts everyone who passes.
    Tunnel mouth:
      role: entry
      furniture: [wagon, sandbags]
      front: open
      ruined: A maintenance cart lacks one wheel. A knock on the rails carries for miles.
      held: Tin cans are strung before a wall of sandbags. The sentry is a dummy.
    Stalled train:
      furniture: [train]
      ruined: One red handle on the outside opens or shuts every carriage door together.
      held: People live in the front carriage. The driver’s microphone reaches the whole train.
    Escalators:
      furniture: [escalators, trunks]
      front: open
      ruined: Suitcases choke the steps. The steel slope between them is a very fast way down.
      held: On one side, painted cardboard hides missing steps. The safe side is worn clean.
    Foot tunnel:
      furniture: [speakers, pillars]
      ruined: A busker’s amplifier still has power. Its sound would seem to come from everywhere.
      held: Duty lists are written on the posters. Whispers carry from end to end.
    News kiosk:
      furniture: [counter, shelves]
      front: shutter
      ruined: The magazines are thick enough to tape round a forearm against bites.
      held: Torches and candle ends are kept here. The shutter comes down in one pull.
    Signal room:
      role: inner
      furniture: [levers, desks]
      ruined: Each iron lever moves a distant set of rails, with a clang that draws the dead.
      held: Bottle tops on the track diagram mark which tunnels are clear.
    Lost property office:
      role: inner
      furniture: [shelves, trunks, barrels]
      ruined: The shelves hold hundreds of door keys. Stout walking sticks fill a barrel.
      held: Four hundred umbrellas are piled on the shelves, and slide off at a touch.
    Drivers’ mess:
      role: inner
      furniture: [lockers, tables]
      ruined: The door is solid steel. Six darts are stuck in the board behind it.
      held: Boots and matches are kept dry here. A set of darts hangs on the door.
  hazards:
    - name: Rocking edge stones
      at: Platform
      who: all
      sign: The platform narrows this way, and its edge stones sit crooked.
      text: Fallen ceiling panels leave only the platform’s edge to walk on. The stones there are loose, and tip a walker onto the rails.
      ways:
        - Pick out the firm ones ${check wits standard 1}
        - Cross before they can tip ${check speed standard 1}
      fail: You land on the track, and lose an ${Item} climbing back up.
      partial: A stone hits the rail, which rings far down the tunnel.
    - name: The inspector
      at: Ticket hall
      ruined: true
      threat: true
      who: all
      sign: A ticket punch clicks this way, again and again.
      text: A dead inspector stands at the only turnstile that moves, holding out his hand. He punches whatever he is given, and seizes anyone who offers nothing.
      ways:
        - Hand him any scrap, like a bored commuter ${check charm standard 1}
        - Vault the next turnstile and keep going ${check speed standard 1}
      fail: He clamps onto your hand, and blows his whistle until you break free.
      partial: He takes an ${Item} from you, and punches holes in it.
    - name: Track detonators
      at: Tunnel mouth
      who: one
      sign: Small red discs are strapped to the rails this way.
      text: Railway warning caps lie scattered among the stones from wall to wall. Each goes off underfoot, as loud as a shotgun.
      ways:
        - Feel out a path and mark it ${check stealth standard 1}
        - Knock them aside with thrown stones ${check aim standard 1}
      fail: One bursts under your boot, and the echo runs to the next station.
      partial: The safe path takes a quarter of an hour to find.
    - name: The jammed doors
      at: Stalled train
      who: one
      sign: The way on is through a carriage whose doors are open a hand’s width.
      text: The far doors are stuck, with air still trapped in their pistons. If they are forced and let go, they snap shut hard enough to break an arm.
      things: A loose grab pole, seat cushions, and a fire extinguisher.
      ways:
        - ${check force standard 2}
        - ${check craft standard 2}
      fail: They close on you, and you leave an ${Item} wedged between them.
      partial: Every door on the train slams at once, with a great hiss.
    - name: The sliding flight
      at: Escalators
      who: all
      sign: The escalator groans this way, and its handrail twitches.
      text: Nothing holds the steps but rust. Under a person’s weight they start to run, and throw their rider in a heap at the bottom.
      ways:
        - Lower yourself by the handrail, arms only ${check force standard 1}
        - Tread softly on the bolts at the side ${check stealth standard 1}
      fail: You tumble to the bottom, and your pack scatters down the steps.
      partial: The steps thunder round once, and every passage carries the sound.
    - name: The busker’s crowd
      at: Foot tunnel
      ruined: true
      threat: true
      who: all
      sign: One guitar chord sounds from this way, over and over.
      text: A dead busker strums his last two strings. A dead crowd fills the tunnel to listen, and turns on anyone who walks past without paying.
      ways:
        - Pitch a coin into his case from the back ${check aim standard 1}
        - Applaud, and work through them as a listener ${check charm standard 1}
      fail: The crowd crushes you against the tiles. You squeeze out without an ${Item}.
      partial: He turns to face you, and plays louder until you are gone.
    - name: The kiosk shutter
      at: News kiosk
      who: one
      sign: A steel shutter this way hangs crooked, by one end.
      text: The kiosk’s shutter has jumped its track, and hangs across the passage on a fraying cord. It will swing like a blade when the cord goes.
      ways:
        - Part the cord with a thrown bottle ${check aim standard 1}
        - Lift the shutter back onto its track ${check force standard 2}
      fail: It sweeps you into the racks, and crashes to the floor.
      partial: It jams low. Everyone crawls under, and you lose an ${Item} doing so.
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
    - text: A speaker announces a train. Down the line, the dead start walking in to meet it.
      threat: true
    - text: An unlit wagon rolls in almost silently and stops. The dead aboard begin to step off.
      threat: true
    - A gust from the tunnels blows out every candle, and fills their eyes with dust.
    - Someone leans on a help point, which rings loudly. It is answered, and they hear breathing.
    - The street gives way overhead. The front of a bus comes through the ceiling, with handprints all over its glass.
    - text: It is five o’clock, and the dead from the offices above are coming down the stairs to go home.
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
