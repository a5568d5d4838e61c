School:
  layout: corridor
  names: [Alder Road School, Okorie Memorial High, St. Hilda’s Academy, Brickfield Comprehensive, the Lindgren School]
  openings:
    ruined:
      - A banner on the school railings still advertises the summer fair. The staff car park is full, and every tyre is flat.
      - Desks spell HELP across the school playing field. Someone began rearranging them into another word, and got as far as DON.
      - Through the school windows you see chairs up on desks, room after room. In the last, they have been taken down and faced forward.
      - The school was a rest centre for nine days, according to the noticeboard. The tenth day’s menu has been pinned up blank, upside down.
    held:
      - Goal nets are strung along the school fence and hung with tambourines. Behind them, the long-jump pit has been dug over for planting.
      - Smoke rises from the school’s pottery kiln. The front windows have been covered with blackboards, lessons outward.
  areas:
    Locker corridor:
      role: main
      furniture: [lockers]
      ruined: The lockers are not fixed to the wall, and one good pull would dam the corridor. Several still hold coats and trainers.
      held: The lockers are cupboards now, and some have been walked out to make a chicane. One good pull would close it.
    Front office:
      role: entry
      furniture: [counter, desks]
      ruined: Confiscated things fill a drawer behind the sliding glass, mostly lighters and stink bombs. The evacuation map shows every exit.
      held: The sliding glass has been backed with a desk lid. A rounders bat stands ready beside it.
    Bike sheds:
      role: entry
      furniture: [racks, bins]
      ruined: The shed roof leads to a window whose catch has been broken for generations. The bicycles have lost their wheels.
      held: The bicycles have been stripped, and their bells hung on a wire. The side door is barred with a goalpost.
    Gym:
      furniture: [cots, racks]
      ruined: Crash mats cover the court in numbered rows. Wall bars and ropes lead up to roof beams where somebody lived for a while.
      held: Crash mats make beds, and washing hangs from the wall bars. The floor squeaks under any shoe.
    Science lab:
      furniture: [tables, shelves]
      ruined: A jar of sodium sits under oil, ready to explode in any puddle. The teaching skeleton is on castors.
      held: Muddy water drips through a tower of sand and charcoal. Knocking one clamp loose would waste a day’s work.
    Canteen:
      furniture: [tables, kitchen]
      ruined: The folding tables stand on edge and roll like siege shields. A stack of tin trays would make a tremendous noise.
      held: The tables not needed for meals stand on edge against the windows. They roll like siege shields.
    Library:
      furniture: [shelves, sofas]
      ruined: Every book on first aid and farming is out. The shelves slide, and shut like a vice.
      held: Fiction is going into the stove, alphabetically, and has reached M. The gaps make spyholes between the aisles.
    Head’s study:
      role: inner
      furniture: [desks, shelves]
      ruined: A battery microphone on the desk speaks to any classroom you choose. Its switch can also be set to listen.
      held: The desk has been cleared for a lamp and a street map. Whatever is said inside can be heard from the bench outside.
    Sports store:
      role: inner
      furniture: [racks, crates]
      ruined: Crash mats lean inside the mesh door, ready to fall flat across it. Cricket pads hang in pairs, sized for forearms.
      held: Bats and hockey sticks stand by the door, their handles freshly taped. Cricket pads have been cut down to fit forearms.
    Staff room:
      role: inner
      furniture: [sofas, kitchen]
      ruined: The teachers wrote tests for each other every morning, and marked them. One set of scores falls from ten to nothing in a week.
      held: The sagging armchairs are drawn up round a camping stove. A jar of real coffee is hidden, badly, behind the marking.
  hazards:
    - name: The desk barricade
      ruined: true
      at: Locker corridor
      text: Desks and chairs creak in two heaps, with a thin gap between. Pull out the few that bear no weight ${check wits standard 1}, or sidle between the legs ${check stealth standard 2}.
    - name: Crumbling roof planks
      at: Locker corridor
      ruined: true
      text: The cheap concrete overhead is sodden and drops in slabs. Prop it with a bench ${check craft standard 1}, or break the rule about running ${check speed standard 2}.
    - name: The buckled court
      ruined: true
      at: Gym
      text: Damp has sprung the boards into ridges that snap underfoot like gunfire. Go hand over hand along the wall bars ${check force standard 1}, or creep along the flat edge ${check stealth standard 0}.
    - name: The acid cupboard
      at: Science lab
      ruined: true
      text: It has eaten through its own shelves and is smoking across the floor. Choose the right powder to kill it ${check wits good 2}, or hop the stools ${check speed standard 2}.
    - name: The serving shutter
      at: Canteen
      text: A ladle holds it up, and cutlery trays are stacked beneath. Ease through the hatch ${check stealth standard 1}, or take its weight while the others climb ${check force standard 1}.
    - name: Anti-climb spinners
      at: Bike sheds
      text: Spiked rollers top the gate, and turn under a hand. Jam them with a bicycle pump ${check craft standard 1}, or leap clear from the shed roof ${check speed standard 2}.
    - name: The swing doors
      at: Locker corridor
      text: They come back hard, and their bar crashes like a cymbal. Ease through one at a time ${check stealth standard 0}, or hold both open for the others ${check force good 1}.
    - name: The visitors’ door
      at: Front office
      text: Its battery buzzer drones loudly for as long as it is open. Rush everyone through ${check speed standard 1}, or pull the wire on the buzzer ${check craft good 0}.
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
    - text: A jolt sets off the clockwork lesson bell, and everything dead within earshot changes rooms.
      threat: true
    - text: A dead teacher on duty turns towards whoever is moving fastest.
      threat: true
    - A lockdown bolt springs, and the door just behind them will no longer open.
    - Dead parents are gathering at the gates, as they always did at home time.
    - A net of footballs splits, and they go bouncing away through the building, knocking on doors.
    - The trophy cabinet comes off the wall, with eighty years of cups in it.
    - A bag of old instruments slides off a cupboard, cymbals first.
    - The caretaker’s drum of polish splits, and the floor turns as slick as ice.
  held_complications:
    - The clockwork bell rings for the end of lessons, and the dead in the street turn towards the gates.
    - A lockdown bolt springs, and shuts one of them in a classroom.
    - A battery microphone has been left on. Their last remark went out to every room.
    - Someone has taken the wrong jar from the science shelf for the washing, and stinging fumes fill the corridor.
    - A blackboard nailed over a window falls with a slap, leaving a waist-high gap.
    - The trophy cabinet, now the crockery cupboard, comes off the wall with every plate in it.
  rests:
    - The music practice room is soundproof, so they can talk freely. They will not hear what collects outside.
    - Under the assembly stage are heaps of warm costumes. The boards overhead boom like a drum at the lightest step.
  held_rests:
    - The music practice room is soundproof, and stands empty. It has no lock, and they will not hear anyone coming.
    - Nobody looks under the assembly stage, where the costumes are. Firewood is chopped on the boards overhead from dawn.
