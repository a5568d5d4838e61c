School:
  layout: corridor
  names: [Alder Road School, Okorie Memorial High, St. Hilda’s Academy, Brickfield Comprehensive, the Lindgren School]
  openings:
    ruined:
      - A banner on the school railings says SHELTER HERE. Somebody has tried very hard to tear it down.
      - Desks spell HELP across the school playing field. Someone began moving them to spell DON’T, and did not finish.
      - Through the school windows you see chairs up on desks, room after room. In the last, they have been taken down and turned to face you.
      - The school was a rest centre for nine days, according to the noticeboard. The tenth day’s notice is one letter, written over and over.
    held:
      - Goal nets are strung along the school fence and hung with tambourines. Behind them, the long-jump pit has been dug over for planting.
      - Smoke rises from the school’s pottery kiln. The front windows have been covered with blackboards, lessons outward.
  areas:
    Locker corridor:
      role: main
      furniture: [lockers]
      ruined: The lockers are loose. One good pull would topple them across the corridor.
      held: Lockers have been dragged into a zigzag. One good pull would close it.
    Front office:
      role: entry
      furniture: [counter, desks]
      front: glass
      ruined: A drawer holds confiscated lighters and stink bombs. A wall map shows every exit.
      held: A desk lid backs the sliding glass. A bat stands ready beside it.
    Bike sheds:
      role: entry
      furniture: [bicycles, bins]
      front: open
      ruined: Rusty bicycles lie in a tangle that would block a gate.
      held: Bicycle bells hang on a tripwire. A goalpost bars the side door.
    Gym:
      furniture: [mats, benches]
      ruined: Crash mats lie in numbered rows. Ropes lead up to the beams, out of reach.
      held: People sleep on crash mats. The floor squeaks under any shoe.
    Science lab:
      furniture: [lab-benches, shelves]
      ruined: A jar of sodium would explode in any puddle. The teaching skeleton is on wheels.
      held: Drinking water drips through a tower of sand. One loose clamp would bring it down.
    Canteen:
      furniture: [tables, kitchen]
      ruined: Folding tables roll on edge like shields. The tin trays would make a tremendous noise.
      held: Spare tables stand on edge against the windows, and can be rolled as shields.
    Library:
      furniture: [shelves, sofas]
      ruined: The shelves slide on rails, and would crush whatever stood between them.
      held: Books are being taken for fuel. The gaps make spyholes between the aisles.
    Head’s study:
      role: inner
      furniture: [desk, shelves]
      ruined: A battery intercom speaks to any classroom, or listens to it.
      held: A street map covers the desk. Anyone on the bench outside hears every word.
    Sports store:
      role: inner
      furniture: [mats, racks, goal]
      ruined: Heavy mats would fall flat across the door. Cricket pads here would fit forearms.
      held: Bats and hockey sticks stand by the door, with pads cut to fit forearms.
    Staff room:
      role: inner
      furniture: [sofas, kitchen, armchairs]
      ruined: A sofa would block the door. The teachers’ daily memory tests show who failed first.
      held: Armchairs surround a camping stove. A jar of real coffee is hidden behind the books.
  hazards:
    - name: The swing doors
      at: Locker corridor
      who: all
      sign: Double doors this way flap and bang in the draught.
      text: The doors are on fierce springs, and have been weighted with scrap. They swing back into whoever follows, and their bars crash like cymbals.
      ways:
        - Ease through a narrow gap ${check stealth standard 0}
        - Hold one wide until you are clear ${check force standard 1}
      fail: A door knocks you into the lockers, and the din fills the corridor.
      partial: It snaps shut on your pack, and you lose a minute working free.
    - name: The secretary
      at: Front office
      who: one
      sign: A living voice this way keeps saying that visitors must sign in.
      text: The school secretary has the forgetting, and believes that it is term time. She holds the inner door shut, and will slam it on any stranger’s hand.
      ways:
        - Sign her book, as an expected visitor ${check charm standard 1}
        - Get through while she turns to the telephone ${check speed standard 1}
      fail: She rings the handbell for an intruder, and does not stop.
      partial: She lets you in, but confiscates a weapon or another ${Item}.
    - name: Anti-climb spinners
      at: Bike sheds
      who: all
      sign: A tall gate closes this way, with spiked rollers along the top.
      text: The gate to the sheds is rusted shut. The rollers on top spin under a hand, and tip a climber onto their spikes.
      ways:
        - Take a run up the wall, and vault ${check speed standard 1}
        - Throw a coat squarely over the rollers first ${check aim standard 1}
      fail: You hang by your pack until it rips, and an ${Item} falls outside.
      partial: The rollers whirr and rattle long after you are down.
    - name: Lights out
      at: Gym
      ruined: true
      threat: true
      who: all
      sign: Many people seem to be breathing this way, all in time.
      text: Dead adults from the rest centre lie on the mats from wall to wall, with their eyes open. They clutch at any ankle that passes.
      ways:
        - Tiptoe along the painted lines ${check stealth standard 1}
        - Hush each one, as the night volunteer did ${check charm standard 1}
      fail: One holds your leg, and its whole row sits up.
      partial: One keeps your shoe, and holds it to its chest.
    - name: The acid cupboard
      at: Science lab
      who: one
      sign: White fumes creep along the floor from this way.
      text: Acid has just eaten through its shelf, and is spreading between the benches. It goes through a boot sole in seconds.
      things: Lab stools, a bucket of sand, and jars of unlabelled white powder.
      ways:
        - ${check wits standard 2}
        - ${check speed standard 2}
      fail: It splashes you, and eats through an ${Item}.
      partial: Everyone gets over, but the fumes leave you coughing for several minutes.
    - name: The serving shutter
      at: Canteen
      who: one
      sign: A steel shutter this way is propped open with a ladle.
      text: The only way on is through the serving hatch. The ladle is bending under the shutter, and trays of cutlery are stacked right beneath it.
      ways:
        - Take the shutter’s weight while everyone climbs through ${check force standard 2}
        - Rig a stronger prop from a table leg ${check craft standard 1}
      fail: The shutter drops on you, and cutlery sprays across the floor.
      partial: It slides down after everyone is through, and crushes an ${Item} of yours.
    - name: Quiet, please
      at: Library
      ruined: true
      threat: true
      who: one
      sign: A date stamp thumps this way, slow and regular.
      text: A dead librarian stands at the wheel of the sliding shelves. At any sound from the aisle, he winds them shut on whoever made it.
      ways:
        - Whisper a request for a book kept elsewhere ${check charm standard 2}
        - Throw a book into a different aisle ${check aim standard 1}
      fail: The shelves close on you, and you squeeze out without an ${Item}.
      partial: The shelves slam just behind you, and the whole school hears.
  finds:
    - {name: Box of coloured chalk, die: d4}
    - {name: Referee’s whistle, die: d4}
    - {name: Confiscated catapult, die: d6}
    - {name: Taped hockey stick, die: d6}
    - {name: Competition javelin, die: d8}
    - {name: Sports day starting pistol, die: d8}
    - {name: Paper guillotine blade, die: d10}
    - {name: Expedition club’s packed rucksack, die: d12}
  complications:
    - text: A jolt sets off the clockwork lesson bell. Every door opens, and the dead change rooms.
      threat: true
    - text: A dead teacher turns towards whoever is moving fastest, and whispers, “No running.”
      threat: true
    - A lockdown bolt springs, and the door just behind them will no longer open.
    - Dead parents are gathering at the gates, as they always did at home time.
    - A ball rolls out of a dark doorway and stops at their feet. Others follow, banging on every locker.
    - The trophy cabinet tears off the wall. The crash goes through the school, and the dead outside start towards it.
    - text: Chalk squeaks in a room that they have just left. A dead teacher is copying down what they said.
      threat: true
    - A drum of floor polish splits behind them. Nobody can run back that way without falling.
  held_complications:
    - The clockwork bell rings for the end of lessons, and the dead in the street turn towards the gates.
    - A lockdown bolt springs, and shuts one of them in a classroom.
    - A battery microphone has been left on. Their last remark went out to every room.
    - Someone has taken the wrong jar from the science shelf for the washing, and stinging fumes fill the corridor.
    - A blackboard nailed over a window falls with a slap, leaving a waist-high gap.
    - The trophy cabinet, now the crockery cupboard, comes off the wall with every plate in it.
  rests:
    - The music practice room is soundproof, so the party can talk freely. They will not hear the dead gathering outside.
    - Under the assembly stage are heaps of warm costumes. The boards overhead boom like a drum at the lightest step.
  held_rests:
    - The music practice room is soundproof, and stands empty. It has no lock, and they will not hear anyone coming.
    - Nobody looks under the assembly stage, where the costumes are. Firewood is chopped on the boards overhead from dawn.
