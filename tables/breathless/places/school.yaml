School:
  layout: corridor
  names: [Alder Road School, Nwosu Memorial High, St. Hilda’s Academy, Brickfield Comprehensive, the Lindqvist School]
  openings:
    ruined:
      - A banner on the school railings says that all the pupils got away on the buses. The staff car park is still full.
      - Desks spell HELP across the school playing field. Someone began rearranging them into another word, and got as far as DON.
      - Through the school windows you see chairs up on desks, room after room. In the last, they have been taken down and faced forward.
      - The school was a rest centre for nine days, according to the noticeboard. The tenth day’s menu has been pinned up blank, upside down.
    held:
      - Goal nets are strung along the school fence and hung with tambourines. Behind them, the long-jump pit has been planted with carrots.
      - Smoke rises from the school’s pottery kiln. A whistle blows twice on the roof, and every blind on the ground floor comes down.
  areas:
    Locker corridor:
      role: main
      furniture: [lockers]
      ruined: The lockers are not fixed to the wall, and one good pull would dam the corridor. Several still hold unopened crisps.
      held: Everybody keeps to the left, by painted arrows. Anyone walking on the right is known at once for a stranger.
    Front office:
      role: entry
      furniture: [counter, desks]
      ruined: Confiscated things fill a drawer behind the sliding glass, mostly lighters and stink bombs. The fire-drill map shows every exit.
      held: The register is called here twice a day. Whoever hesitates over their own name is asked to stay behind.
    Bike sheds:
      role: entry
      furniture: [racks, bins]
      ruined: The shed roof leads to a window whose catch has been broken for generations. Two bicycles still have air in their tyres.
      held: Messengers’ bicycles wait here with their bells taped. The sentries slip behind the sheds to smoke, leaving the side door unwatched.
    Gym:
      furniture: [cots, racks]
      ruined: Camp beds cover the court in numbered rows. Wall bars and ropes lead up to roof beams where somebody lived for a while.
      held: Spear drill is held here with javelins, against a vaulting horse in an overcoat. The floor squeaks under any shoe.
    Science lab:
      furniture: [tables, shelves]
      ruined: A jar of sodium sits under oil, ready to explode in any puddle. The teaching skeleton is on castors.
      held: River water drips through a tower of sand and charcoal. Knocking one clamp loose would ruin a week’s supply.
    Canteen:
      furniture: [tables, kitchen]
      ruined: The folding tables stand on edge and roll like siege shields. A catering tin of custard powder has been overlooked.
      held: Where people sit shows who matters. The table nearest the bins is hungry, resentful and happy to talk.
    Library:
      furniture: [shelves, sofas]
      ruined: Every book on first aid and farming is out. The loan cards give the borrowers’ addresses.
      held: Fiction is being burned for warmth, alphabetically, and has reached M. The gaps make spyholes between the aisles.
    Head’s study:
      role: inner
      furniture: [desks, shelves]
      ruined: A battery microphone on the desk speaks to any classroom you choose. Its switch can also be set to listen.
      held: A card on the door says WAIT or ENTER. Whatever is said inside can be heard from the bench by the radiator.
    Sports store:
      role: inner
      furniture: [racks, crates]
      ruined: Crash mats lean inside the mesh door, ready to fall flat across it. Cricket pads hang in pairs, sized for forearms.
      held: Bats and hockey sticks are issued from this cage. Its mesh stops a foot short of the ceiling.
    Staff room:
      role: inner
      furniture: [sofas, kitchen]
      ruined: The teachers wrote tests for each other every morning, and marked them. The falling scores show how many days the forgetting takes.
      held: The last real coffee is locked in here. The keypad has four clean buttons and six dusty ones.
  hazards:
    - name: The desk barricade
      at: Locker corridor
      text: Desks and chairs are tangled to the ceiling, and creak. Pick out the few that bear no weight ${check wits standard 1}, or worm through the legs ${check stealth standard 2}.
    - name: Crumbling roof planks
      at: Locker corridor
      text: The cheap concrete overhead is sodden and drops in slabs. Prop it with a bench ${check craft standard 1}, or break the rule about running ${check speed standard 2}.
    - name: The buckled court
      at: Gym
      text: Damp has sprung the boards into ridges that snap underfoot like gunfire. Go hand over hand along the wall bars ${check force standard 1}, or creep along the flat edge ${check stealth standard 0}.
    - name: The acid cupboard
      at: Science lab
      text: It has eaten through its own shelves and is smoking across the floor. Choose the right powder to kill it ${check wits good 2}, or hop the stools ${check speed standard 2}.
    - name: The serving shutter
      at: Canteen
      text: A ladle holds it up, and cutlery trays are stacked beneath. Ease through the hatch ${check stealth standard 1}, or take its weight while the others climb ${check force standard 1}.
    - name: Anti-climb spinners
      at: Bike sheds
      text: Spiked rollers top the gate, and turn under a hand. Jam them with a bicycle pump ${check craft standard 1}, or leap clear from the shed roof ${check speed standard 2}.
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
    - The clockwork bell rings for the end of lessons, and everything dead within earshot changes rooms.
    - A dead teacher on duty turns towards whoever is moving fastest.
    - The lockdown bolts fire, and every classroom door now opens only from inside.
    - Dead parents are gathering at the gates, as they do every day at half past three.
    - A net of footballs splits, and they go bouncing away through the building, knocking on doors.
    - The trophy cabinet comes off the wall, with eighty years of cups in it.
  rests:
    - The music practice room is soundproof, so they can talk freely. They will not hear what collects outside.
    - Under the assembly stage are heaps of warm costumes. The trapdoor overhead gives way beneath anything that stands on it.
