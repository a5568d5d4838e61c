Police station:
  layout: corridor
  names: [the Ninth Precinct, Harbour Division Headquarters, Garland Lane Police Station, the Westbank Police Station, Castellan Street Precinct]
  openings:
    ruined:
      - Missing-person posters cover the front of the police station. The newest were put up by the people pictured, and ask, “Do you know who I am?”
      - Riot shields lie in a neat line across the police station steps. They fell facing the building.
      - text: Handcuffs hang from the railing outside the police station. Both rings are still locked, and whoever wore them has pulled free.
        tags: [captivity]
      - A notice on the police station door says to ring in an emergency. The button has been pressed until it split, and is sticky.
    held:
      - The police station’s windows are tiled with riot shields. Smoke curls from a pipe above them, and the blue lamp holds a candle.
      - Fresh tape is strung round the police station, saying Do Not Cross. Inside it, the steps have been swept and a bucket left to fill.
  areas:
    Booking corridor:
      role: main
      furniture: [benches, lockers]
      ruined: A steel bench is bolted down. A panic strip on the wall rings if touched.
      held: Wet coats cover the bench. The panic strip above it rings if leaned on.
    Front desk:
      role: entry
      furniture: [counter, seats]
      front: glass
      ruined: A helmet wedges the inner door, which slams loudly without it.
      held: A string works the inner door from behind the armoured screen.
    Van dock:
      role: entry
      furniture: [van]
      front: fence
      ruined: A riot van sits on flat tyres. Its windows are meshed, and its doors lock.
      held: Two gates are roped so that one must shut before the other opens.
    Squad room:
      furniture: [desks, screens]
      ruined: A wheeled board maps the first dozen bitings. It would block a door.
      held: Desks are pushed together round a stove. Case files are stacked for fuel.
    Radio room:
      furniture: [switchboard, desks]
      ruined: The console still reaches the corridor speakers, which turn a whisper into a shout.
      held: The console’s batteries run a reading lamp, and the speakers in every corridor.
    Locker room:
      furniture: [lockers, benches]
      ruined: Uniforms and stab vests lie where the officers dropped them.
      held: Riot gear hangs by the door. With the visor down, anyone could be anyone.
    Kennels:
      furniture: [cells]
      front: fence
      tags: [animals]
      ruined: The runs stand open. A padded training sleeve here would stop any bite.
      held: Mops and pails fill the runs. Each run has a gate that latches.
    Cell block:
      role: inner
      furniture: [cells]
      tags: [captivity]
      ruined: The outer door is solid steel. One lever slams every cell at once.
      held: People sleep in the cells for safety. One lever by the door locks them all.
    Evidence store:
      role: inner
      furniture: [shelves, crates]
      ruined: A register lists four thousand boxes by shelf. One holds a burglar’s tools.
      held: Evidence boxes are being searched for anything useful. The heaped rejects slide underfoot.
    Interview room:
      role: inner
      furniture: [table]
      ruined: The table is bolted down, but the chairs are not. The recorder still works.
      held: The walls are quilted, so nothing said here is heard outside.
  hazards:
    - name: The custody gate
      at: Booking corridor
      who: one
      sign: A barred gate stands ajar across this way, creeping shut.
      text: The heavy gate is weighted to close. It will slam on the first person through, and is very hard to open again.
      ways:
        - Catch it on your shoulder and hold it ${check force standard 2}
        - Tape down the latch as it swings ${check craft standard 1}
      fail: It slams. Forcing it open again takes ten minutes, and everyone nearby hears.
      partial: You all get through, but it shuts on an ${Item} and ruins it.
    - name: The desk sergeant
      at: Front desk
      ruined: true
      threat: true
      who: all
      sign: A pen scratches this way, behind a sheet of armoured glass.
      text: A dead sergeant sits by the inner door, writing in a book that he has worn through. He lunges at anyone who passes without reporting to him.
      ways:
        - Give a name, and ask to see a detective ${check charm standard 0}
        - Crawl past below the counter ${check stealth standard 1}
      fail: He drags you against the screen, and his elbow hits the alarm.
      partial: He repeats your description into his radio, and other radios answer.
    - name: Tangled razor wire
      at: Van dock
      who: all
      sign: Bright coils of wire fill this way, and quiver in the draught.
      text: A roll of riot wire has sprung loose across the dock. It tightens round anything that pulls against it.
      ways:
        - Wriggle through without a twang ${check stealth standard 1}
        - Flatten a stretch under a bench ${check force standard 1}
      fail: The wire takes hold, and you get free only by leaving an ${Item}.
      partial: The wire shreds your coat, and you must leave it hanging there.
    - name: The briefing
      at: Squad room
      ruined: true
      threat: true
      who: one
      sign: A pointer taps on a board this way, and chairs creak.
      text: Dead detectives sit across the only aisle, facing an empty board. They have waited months for orders, and will seize anyone who looks like a suspect.
      ways:
        - Stand at the board and send them out searching ${check charm standard 2}
        - Break a far window, so that they investigate ${check aim standard 1}
      fail: They force you over a desk and empty your pockets. Lose an ${Item}.
      partial: They file out, and start trying every door in the building.
    - name: The open microphone
      at: Radio room
      who: all
      sign: Speakers hum this way, and every small sound comes back louder.
      text: The microphone is jammed on, and headset cords cover the floor. Every sound made in this room booms out in all the corridors.
      ways:
        - Cross in your socks, without a word ${check stealth standard 0}
        - Drop a coat over the microphone from the doorway ${check aim standard 0}
      fail: You trip, and the whole station hears what you say.
      partial: The speakers carry your breathing, and anyone listening knows where you are.
    - name: A forgotten booby trap
      at: Locker room
      who: one
      sign: One bank of lockers this way is peppered with small holes.
      text: An officer once wired a shotgun inside a locker, aimed along the aisle. One barrel is still loaded, and its tripwire lies somewhere under the loose clothing.
      things: A riot shield, a long mop, and a row of heavy boots.
      ways:
        - ${check wits standard 2}
        - ${check aim standard 2}
      fail: The gun goes off beside you, and destroys an ${Item}.
      partial: The shot hits the ceiling, and the whole station hears it.
    - name: The dog that came back
      at: Kennels
      tags: [animals]
      who: one
      sign: Claws click on concrete this way, up and down, up and down.
      text: A police dog has slipped back in to guard its old run. It goes for the arm of the first person who comes near.
      ways:
        - Give a handler’s command, and mean it ${check charm standard 1}
        - Draw it into a run and slam the gate ${check speed standard 2}
      fail: It pulls you down, and runs off with whatever you were holding.
      partial: It stays back, but barks for as long as you are in sight.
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
    - text: A dead sergeant snaps a handcuff on somebody’s wrist. The other ring is on his own.
      threat: true
      tags: [captivity]
    - text: One of the dead comes round the corner in full riot gear. Only its mouth is uncovered.
      threat: true
    - A patrol car’s siren starts up outside, and the dead begin to gather at the front steps.
    - A security door swings shut and locks, leaving whoever was last alone on the dark side of it.
    - A stranger with bloody sleeves walks in to confess. She cannot remember what she did, and begs loudly to be told.
    - A dropped radio wakes. A flat voice on it calls for backup, and names the room that they are in.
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
