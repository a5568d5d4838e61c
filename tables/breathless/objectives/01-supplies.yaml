the-relief-pallet:
  mission: supplies
  titles: [Six Weeks for Forty, Signed For, The Last Delivery]
  pitch: There are nineteen of you at camp, and two days’ food. Yesterday you found a delivery note in a dead driver’s cab. One pallet of relief rations, signed for at ${here} on the last day, and never handed out.
  truth: The rations are in ${spot}. A volunteer named ${warden} shut off ${zone} to stop a crowd from rushing them, and the crowd is still here. ${warden} has lived beside the pallet ever since. ${warden.they have} forgotten nearly everything, except that the food is for the people on a list.
  stakes: If the party comes back with nothing, the camp breaks up within the week, and its slowest members are left behind.
  moves:
    - if: They call out to whoever is inside
      text: ${warden} answers through the wall, and asks for their names. That is loud. ${warden.they cannot} open any of the three ways from within.
    - if: They fill their pockets from elsewhere, and leave
      text: The rest of the site holds about one day’s food. Until they reach the pallet, they can leave by the way that they came.
  newcomer: Someone from the camp, who was too hungry to wait and followed their tracks.
  cast:
    warden:
      role: A relief volunteer in a filthy tabard, who has guarded the food for months and eaten only the damaged packets.
      wants: To tick off every name on the list, and then be told that the job is done.
      offers: To help push the load, and to come with it.
      knows: That every person on the list is now one of ${horde}.
  things:
    rations:
      names: [the rations, the relief rations]
      about: Forty cartons on a hand truck with one bad wheel. They would feed the camp for six weeks. One person can carry two.
  goal: Bring ${rations} out of ${spot}.
  read: The cartons are stacked to the ceiling, still in their plastic. In front of them is a folding table, and behind that sits someone very thin, with a clipboard. “Name?”
  situation: ${warden} will hand food only to people on the list, and has tied the stack to a shelf of empty tins as an alarm. The list can be read upside down, and the dead outside still carry their papers.
  beats:
    - name: Not on the list
      who: team
      text: ${warden} has one hand on the alarm cord. The party must be got onto the list, or get the load away from ${warden.them}.
      things: The clipboard, a rubber stamp, a spare tabard, and a box knife.
      ways: ["${check charm standard 0}", "${check stealth standard 1}"]
      fail: ${warden} strikes out with the clipboard, and some tins fall.
      partial: ${warden} gives way a little, but takes an ${Item} as a deposit.
    - name: Opening time
      who: all
      text: The plastic tears, and the smell of food gets out. The dead who were nearest come through the ceiling and the walls, holding out their hands.
      ways:
        - Throw them packets, as far off as you can ${check aim standard 1}
        - Ram the loaded truck through them ${check force standard 1}
      fail: They pull you down, and five cartons are trampled.
      partial: You get clear, but one carton has split and leaves a trail.
  win: They have all forty cartons, and ${warden} comes along to push.
  fail: The tins come down, which is loud. They have thirty cartons, and ${warden} follows them, calling out that they are thieves.
  burden: The truck takes two people to push, and they roll ${position bad} to run or hide. On stairs it takes everyone, and ${horde} get a free move.
  meets:
    water: Once the party works ${other}, the cartons are soaked, and fall apart if they are lifted off the truck.
    flood: Water from ${other-outlet} seeps in here. Ten cartons are spoiled unless the party arrives within three moves.
    power: With ${other} running, a radio here plays the relief broadcast. ${warden} takes it for new orders, and talking to ${warden.them} is ${position good}.
    alarm: An announcement from ${other} can add names to the list. ${warden} believes anything official.
    lift: Once the party works ${other}, the truck can change floors with no delay.
    keys: A manager’s badge is clipped to ${other}. ${warden} obeys whoever wears it.
    air: Once the plastic is torn, the smell of food comes out of ${other-outlet}. ${horde} go there first.
    haul: ${other} can drag the truck across one whole zone, with nobody pushing.
  choice: The truck will not fit through the way out. Passing the cartons through takes one more roll from everyone for each ten, with ${horde} at their backs. Or somebody can stay at the table and call the list, which holds the dead in line until the last name.
  endings:
    - if: They bring out thirty cartons or more
      text: The camp eats until spring is in sight. Word gets round, and strangers start to arrive with their names ready.
    - if: They bring out only what they can carry
      text: It buys ten days. The camp moves on together, thinner, and somebody keeps the delivery note in case they dare to go back.
    - if: Somebody stays to call the list
      text: All the food gets out. From the street they hear the names being read, steadily, and each one answered. There are four hundred names.
    - if: They leave with nothing
      text: The camp shares out its last meal, and by morning half the beds are empty. Nobody blames them aloud.
  questions:
    - Who at the camp did you have in mind while you pushed?
    - What did you eat on the way home, and did you tell anyone?
