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

the-mushroom-beds:
  mission: supplies
  tags: [body-horror]
  titles: [A Crop Every Nine Days, Grown in the Dark, Good Ground]
  pitch: You have boiled the last of the wallpaper paste. Then a pedlar sells you a bag of fat white mushrooms, picked this week. They come from ${here}, she says, and the grower might part with some spawn. She will not eat them herself.
  truth: ${grower} farms mushrooms in ${spot}, and shut off ${zone} to keep out draughts and visitors. The crop is safe to eat, but grows only on the walking dead. Twelve of them stand in rows as beds. To start a farm, the party must bargain for one and walk it home.
  stakes: Nothing else will grow before spring. Without a crop, the camp has about twelve days left.
  moves:
    - if: They call out an offer to trade
      text: That is loud. ${grower} calls back that customers must find their own way in, and mind the draught.
    - if: They take only a cutting
      text: It blackens within the hour. The spawn needs a body that is still moving.
  newcomer: The pedlar’s porter, who came for this week’s baskets and was cut off.
  cast:
    grower:
      role: A former florist with very clean hands, who mists the dead twice a day and knows each by its yield.
      wants: An ${Item} for the bed, and a promise that it will be treated kindly.
      offers: A hood that stops it biting, and a page of instructions.
      knows: That a bed lasts six weeks, and then a fresh body is needed.
  things:
    bed:
      names: [the seed bed, the mother bed]
      about: A dead postman, white with mushrooms from collar to knee. He walks when he is led, and crops every nine days.
  goal: Bargain for ${bed}, and lead it out of ${spot}.
  read: The air is warm, and smells of rain. Twelve pale, frilled columns stand in two rows. Somebody is going along them with a little knife. One of the columns sighs.
  situation: ${grower} will sell one bed, to buyers who can handle it. The beds doze while they are damp and in the dark. Their roots have knitted together across the floor, so what one feels, all feel.
  beats:
    - name: Lifting the crop
      who: team
      text: ${bed} must be parted from its neighbours, thread by thread. Whenever a thread is pulled, eleven heads turn.
      things: A spray bottle, pruning shears, black plastic sheeting, and a ball of twine.
      ways: ["${check craft standard 1}", "${check stealth standard 1}"]
      fail: A soft hand closes on your wrist, and leaves it furred white.
      partial: A clump tears off, and the first harvest will be smaller.
    - name: The rest of the row
      who: all
      text: The last thread parts. The other beds feel the loss, and pull up their feet. They close in, shedding spores like flour.
      ways:
        - Hold your breath, and run between the rows ${check speed standard 1}
        - Topple one into the next ${check force standard 2}
      fail: You breathe it in, and cough loudly in the next area.
      partial: Your pack is coated, and an ${Item} starts to rot.
  win: They have ${bed}, hooded and quiet, and a basket of food for the road.
  fail: They have ${bed}, but its hood is torn. The farm is trampled, and ${grower} follows them with nothing.
  burden: ${bed} will only walk. Making it hurry takes two people, and it moans at any bright light, which is loud.
  meets:
    power: Once the party works ${other}, heaters come on in ${spot}. The beds are wide awake, and handling them is ${position bad}.
    alarm: Any sound from ${other-outlet} draws ${bed} towards it at a trot. That is the one way to make it run.
    flood: The damp from ${other-outlet} brings on a second flush. There is a week’s food ready to pick.
    water: A soaking at ${other-outlet} puts ${bed} into a doze. It makes no sound for the rest of the escape.
    light: ${bed} will not pass ${other-outlet} while that area is lit, unless it is wrapped up and carried.
    air: The draught carries spores to ${other-outlet}. If ${horde} pass there, they take root for one move.
    steam: The heat at ${other-outlet} would cook the crop. ${bed} must be led round another way.
    gas: Fumes from ${other-outlet} taint whatever passes. The first harvest would have to be thrown away.
  choice: At the way out, they can strip ${bed} and leave it, for two weeks’ food and no questions. Or they can take it home, and eat all winter. Then every six weeks the camp will need a fresh body, and will have to let one of its own turn.
  endings:
    - if: They take the bed home whole
      text: Nobody goes hungry again. By midwinter people are asking after the old folk’s health more often than they used to.
    - if: They bring it home damaged
      text: It gives one thin meal a day. The camp lives, and keeps the shed locked at mealtimes.
    - if: They pick it clean, and leave it
      text: There are two weeks of good soup. Everyone asks where it came from, and why the party will not go back.
    - if: They come out with no crop
      text: The pedlar returns, and her price has tripled. The camp pays with its boots and blankets.
  questions:
    - Did you have a second helping?
    - What have you asked the others to do with your body?

out-for-delivery:
  mission: supplies
  titles: [Out for Delivery, Your Order Is on Its Way, Standing Orders]
  pitch: Your shelves are bare, and the streets are full of food. Two hundred little delivery robots are parked across the city, armoured, locked and packed with tins. Each has the same words on its screen. AWAITING DISPATCH FROM ${here}.
  truth: The grocery firm’s last engineer carried its dispatch console to ${spot}, shut off ${zone}, and died at the keys. The console can call every robot to one address. The engineer paused the fleet so that it would last. It now releases one robot a day, to feed thirty people who cannot leave their homes.
  stakes: The camp has one sack of oats. When that is gone, its strongest members mean to start robbing the neighbours.
  moves:
    - if: They break open a robot in the street
      text: It takes an hour, and the robot screams for the police throughout. The dead arrive before the lid is off.
    - if: They try to send the order from inside
      text: The console can wake the fleet from here. It can give a new address only by being carried there.
  newcomer: A scavenger who followed a robot for three days, to see where it went.
  things:
    console:
      names: [the dispatch console, the fleet console]
      about: A yellow case with a screen, an aerial and a solar lid. It is relentlessly cheerful, and has no volume control.
  goal: Switch on ${console} in ${spot}, and carry it home.
  read: A dead woman in a company fleece is typing. The letters have worn off the keys. The screen says, “Good morning, Denise! Shall we make somebody’s day?”
  situation: The dead engineer types her password over and over, but now misses some of the keys. The console locks after each wrong try, and beeps. Thirty addresses are taped to its lid, under the words THESE FIRST.
  beats:
    - name: Forgotten your password?
      who: team
      text: The password must be worked out from the engineer’s hands, and entered between her tries. She attacks anyone who touches the keys.
      things: A spare keyboard, a tin of cocoa powder, a shaving mirror, and a birthday card.
      ways: ["${check wits standard 0}", "${check speed standard 1}"]
      fail: She slams the lid on your fingers. The console sings out a warning.
      partial: You get one more letter, and she hooks her arm through yours.
    - name: Returning to base
      who: all
      text: Six robots wake along the wall, and make for the console at knee height. Each drags a dead customer, who has never let go of its lid.
      ways:
        - Knock out their cameras as they come ${check aim standard 1}
        - Tip them on to their backs ${check force standard 1}
      fail: You are run down, and a customer takes an ${Item} instead.
      partial: One robot gets past, and follows you, playing its jingle.
  win: The console is awake, and the whole fleet is waiting for an address.
  fail: The console works, but has wiped half the fleet from its list. It sounds a theft warning, which is loud.
  burden: The console reads out a special offer after every beat, which is loud. It is silent only while someone uses both hands to fill in its customer survey.
  meets:
    power: Once the party works ${other}, the console can be charged. Its settings open, and the offers can be turned off.
    alarm: The console can play its offers through ${other-outlet}. The noise is then there, and not with the party.
    flood: The console rates the water at ${other-outlet} as a hazard. It shouts a safety notice there, which is loud.
    water: If it is carried past ${other-outlet} while that area is wet, the screen dies. Using it is then ${position bad}.
    light: The light at ${other-outlet} is enough to wake a parked robot. It holds a day’s food, and will go where it is pointed.
    keys: A staff card was left with ${other}. It has half the password on the back, so the first beat is ${position good}.
    shutters: The steel at ${other-outlet} can cut off the signal. The console then calls for help until it is moved.
    lift: Once the party works ${other}, stray robots ride up and down. They bring a few of the dead to each floor.
  choice: At the way out, the console asks whether to cancel its standing orders. The fleet holds a winter’s food for the camp, or for the thirty people on the lid. Shared, it will last everyone until January. None of the thirty would ever know who decided.
  endings:
    - if: They share the fleet
      text: Each morning one robot comes to the camp, and one passes by. The party has until January to think of something.
    - if: Only part of the fleet answers
      text: A few dozen limp in, with the dead trailing behind. Every meal has to be fought for at the gate.
    - if: They cancel the standing orders
      text: The camp eats well. For about three weeks, the console chimes with polite messages, asking whether there has been a delay.
    - if: They lose the console
      text: The robots stay where they are. People sit beside them in the street, reading the list of contents.
  questions:
    - Which of the thirty addresses can you still recite?
    - What was in the first robot that you had forgotten you loved?
