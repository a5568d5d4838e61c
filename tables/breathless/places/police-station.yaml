Police station:
  layout: corridor
  names: [the Ninth Precinct, Harbour Division Headquarters, Garland Lane Police Station, the Westbank Police Station, Castellan Street Precinct]
  openings:
    ruined:
      - Missing-person posters cover the police station up to the first floor. Several of the later ones were put up by the person pictured.
      - Riot shields lie in a neat line across the police station steps. They fell facing the building.
      - text: The blue lamp over the police station is still whole. A pair of handcuffs hangs from the railing below, with both rings locked.
        tags: [captivity]
      - A notice on the police station door says to ring in an emergency. The number has been crossed out and replaced four times.
    held:
      - The police station’s windows are tiled with riot shields. Smoke curls from a pipe above them, and the blue lamp holds a candle.
      - Fresh tape is strung round the police station, saying Do Not Cross. Inside it, the steps have been swept and a bucket left to fill.
  areas:
    Booking corridor:
      role: main
      furniture: [seats, lockers]
      ruined: A steel bench runs its length, bolted to the floor. A panic strip along the wall rings if leaned on.
      held: Wet coats are spread along the steel bench. The panic strip on the wall still rings if leaned on.
    Front desk:
      role: entry
      furniture: [counter, seats]
      ruined: The inner door is wedged with a helmet, and locks if it shuts. Its catch is behind the armoured screen, a broom’s length away.
      held: The inner door is worked by a string from behind the armoured screen. A mug stands on the counter, still warm.
    Van dock:
      role: entry
      furniture: [truck]
      ruined: A riot van is backed halfway in, on flat tyres. Its windows are meshed, and its doors still lock.
      held: The two gates are roped so that one cannot open until the other shuts. Firewood is stacked in between.
    Squad room:
      furniture: [desks]
      ruined: Red string on a board links the first dozen bitings, then gives up. It has wheels, and would block a door.
      held: Desks have been pushed together round a stove, which is fed on case files. It has reached last March.
    Radio room:
      furniture: [desks, machines]
      ruined: The console has a little charge. It reaches only the corridor speakers, which turn a whisper into a shout.
      held: The console’s batteries run a reading lamp, and the speakers in every corridor.
    Locker room:
      furniture: [lockers, seats]
      ruined: Uniforms lie where they were stepped out of. The officers went home in plain clothes, and left their stab vests.
      held: Riot gear hangs ready by the door, for trips outside. With the visor down, one person looks much like another.
    Kennels:
      furniture: [cells]
      tags: [animals]
      ruined: Someone took the time to let the dogs out. A padded training sleeve hangs here, made for being bitten.
      held: Mops and pails fill the runs, and clatter at a touch. A low flap in each gives on to the corridor.
    Cell block:
      role: inner
      furniture: [cells, cots]
      tags: [captivity]
      ruined: The outer door is solid, with a hand’s gap beneath it. One lever on the wall slams every cell at once.
      held: These are the safest beds in the building, and have been given rugs. One lever by the door locks them all.
    Evidence store:
      role: inner
      furniture: [shelves, crates]
      ruined: Everything is bagged and shelved by case number. Somewhere among four thousand brown boxes are a burglar’s tools.
      held: The brown boxes are being opened in order, for anything useful. The rejects are heaped by the door, and slide underfoot.
    Interview room:
      role: inner
      furniture: [tables]
      ruined: The table is bolted down, but the chairs are not. A recorder with a good battery starts at the touch of a key.
      held: The bolted table has a cloth on it now. The walls are quilted, so nothing said here is heard outside.
  hazards:
    - name: The dropped canister
      at: Booking corridor
      ruined: true
      text: A rusty tear gas grenade rolls out from under the bench, and starts to fizz. Pitch it through the fanlight ${check aim standard 1}, or smother it under a bin ${check speed standard 1}.
    - name: The lockdown grille
      at: Booking corridor
      ruined: true
      text: Its catch is failing, and it falls like a blade. Take the weight while the others pass ${check force standard 2}, or pin the track with a baton ${check craft standard 1}.
    - name: Tangled razor wire
      at: Van dock
      text: A riot coil has sprung loose across the way. Wriggle through without a twang ${check stealth standard 2}, or flatten it under a bench ${check force good 1}.
    - name: The starred screen
      at: Front desk
      ruined: true
      text: A great slab of armoured glass is sagging out of its frame. Duck past before it goes ${check speed standard 2}, or walk it down to the floor ${check force standard 1}.
    - name: A forgotten booby trap
      at: Locker room
      ruined: true
      text: One locker has a shotgun wired inside, and its owner forgot which. Look for the scratched hinge ${check wits standard 2}, or crawl by below the vents ${check stealth good 2}.
    - name: The dog that came back
      at: Kennels
      ruined: true
      tags: [animals]
      text: It slips in to guard its old run, and goes for the weapon arm. Give a handler’s command ${check charm standard 1}, or get a gate between you ${check speed standard 2}.
    - name: The custody gate
      at: Booking corridor
      text: It swings shut behind the first one through, and locks. Catch it on a shoulder ${check force standard 1}, or tape down the latch ${check craft standard 0}.
    - name: The stinger
      at: Front desk
      text: A strip of tyre spikes has been laid under the doormat. Notice the ridge ${check wits standard 1}, or hop clear at the first prick ${check speed standard 1}.
  finds:
    - {name: Bundle of plastic cuffs, die: d4, tags: [captivity]}
    - {name: Detective’s badge, die: d4}
    - {name: Telescopic baton, die: d6}
    - {name: Can of pepper spray, die: d6}
    - {name: Scuffed riot shield, die: d8}
    - {name: Lockpicks in an evidence bag, die: d8}
    - {name: One-person battering ram, die: d10}
    - {name: Scoped police rifle, die: d12}
  complications:
    - text: A dead sergeant takes one of them by the wrist and, with twenty years’ practice, gets the cuff on.
      threat: true
      tags: [captivity]
    - text: One of the dead comes round the corner in full riot gear, with the visor up just far enough.
      threat: true
    - A patrol car’s siren starts up outside and cycles through every noise it knows.
    - A security door swings to and locks with a clunk, leaving whoever was last on the wrong side.
    - A stranger walks in to confess to something, cannot remember what, and loudly refuses to leave until arrested.
    - An officer’s radio wakes at a kick, and howls until its battery is prised out.
  held_complications:
    - Someone leans on the panic strip, and the bell brings everybody running with whatever is to hand.
    - Somebody borrows the wedge from a security door. It locks, with half of them on each side.
    - text: A box of evidence goes into a stove unopened. It held fireworks.
      tags: [fire]
    - A tear gas canister, long used as a doorstop, is kicked over and starts to fizz.
    - text: Somebody trying on handcuffs for a joke has fastened one of them to a radiator. The key is being looked for.
      tags: [captivity]
    - A radio left on in a coat pocket has sent their last remark to every other radio in the building.
  rests:
    - text: The overnight cell has a soft floor and a stout door. Its smell gets into clothes, and is noticed for a day.
      tags: [captivity]
    - The superintendent’s office has a sofa and a hidden bottle. Its tall window is overlooked by every roof on the street.
  held_rests:
    - text: Nobody looks in the overnight cell, because of the smell. Its door has no handle inside, and must be kept wedged.
      tags: [captivity]
    - Whoever sweeps the top floor will let them have the superintendent’s sofa, for a drink. The window is overlooked from every roof.
