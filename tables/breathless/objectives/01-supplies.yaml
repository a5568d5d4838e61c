the-relief-pallet:
  mission: supplies
  tags: [starvation, suicide]
  titles: [Six Weeks for Forty, Signed For, The Last Delivery]
  emblem: ration-pallet
  pitch: There are nineteen of you at camp, and two days’ food. Yesterday you found a delivery note in a dead driver’s cab. A load of relief rations reached ${here} on the last day, and was never handed out. You have come to take it home.
  truth: Volunteers stored the rations in ${spot}, and listed four hundred hungry people. Those people died waiting, and are still here. Then ${zone} was cut off, with one volunteer inside. ${warden} lives on damaged packets and rainwater, and remembers only that the food is for people on the list. The dead stand still while the list is read, and kill the reader when it ends.
  stakes: If the party comes back with nothing, the camp breaks up within the week, and its slowest members are left behind.
  moves:
    - if: They call out to whoever is inside
      text: That is loud. A faint voice answers, “Wait until your name is called.” ${warden} cannot open any barrier from within.
    - if: They search for other food
      text: The rest of the site holds one day’s meals. A packet thrown to ${horde} makes them lose a move.
    - if: They record the list, or read it and run
      text: The dead soon notice that no living reader is there. The trick makes ${horde} lose a move. Then they follow the food, all the way to the camp.
  newcomer: Someone from the camp, who was too hungry to wait and followed their tracks.
  cast:
    warden:
      role: A relief volunteer in a filthy tabard, who has guarded the food for months and is nearly too weak to stand.
      wants: To call every name on the list, and then be told that the job is done.
      offers: To help drag the load, and to obey anyone who seems to be in charge.
      knows: Every name on the list, but not that those people are dead.
      crossed: Follows them, calling names from the list, which is loud. If ${warden} is killed, only a character can stay to read.
  things:
    rations:
      names: [the rations, the relief rations]
      about: Forty small, watertight cartons of food bars, roped together in strings. They would feed the camp for six weeks.
  goal: Bring ${rations} out of ${spot}.
  traces:
    - A dead man kneels here, chewing his own sleeve. His ticket says, “RELIEF FOOD, number 212. Go to ${zone}. You will be called.”
    - A volunteer’s note lies here. “${warden} is still in there with the food, and feeds nobody who isn’t on the list. If you must, give a listed name. Joan Pettifer never came.”
    - A volunteer lies torn open, holding a list. Its margin says, “They follow food anywhere. They only stand still while I read. I am on the last page, and they have noticed.”
  witnesses:
    - Was once slipped a food bar by ${warden}, and lived. Begs the party to bring ${warden.them} out alive, whatever it costs in food.
    - Lost a sister to hunger while ${warden} checked the list. Offers an ${Item} if they keep every carton and leave ${warden.them} behind.
    - Saw ${warden} obey a stranger who wore a tabard and said “Head office”. Trades this for a promise of one carton.
  read: The cartons are stacked high, still in their plastic. Fingernails are scratching at the other side of every wall. Someone very thin sits in front of the food, and lifts a clipboard. “Name?”
  situation: ${warden} gives food only to people on the list, and holds a cord that will topple a heap of empty tins. Giving a listed name, such as Joan Pettifer, or posing as relief staff, counts as one success.
  beats:
    - name: Not on the list
      who: team
      text: ${warden} questions each visitor, with one hand on the alarm cord. The party must win ${warden.them} over, or get the cartons away unseen.
      things: The clipboard, a rubber stamp, a spare tabard, and a box knife.
      ways: ["${check charm standard 0}", "${check stealth standard 1}"]
      fail: ${warden} shouts “Thief!” and lashes out. The scratching gets faster.
      partial: ${warden} grows suspicious, so the next roll is ${position bad}.
    - name: The front of the queue
      who: all
      text: A carton splits, and the dead smell food. The nearest break in, holding out tickets. They force open people’s jaws, to get at whatever has been eaten.
      ways:
        - Throw loose packets into the far corner ${check aim standard 1}
        - Ram through them behind the cartons ${check force standard 1}
      fail: Cold fingers push down your throat. Your choking is loud.
      partial: You leave a trail of crumbs, and ${horde} get a free move.
  win: They have all forty cartons. ${warden} comes along to help, bringing the list.
  fail: The tins crash down, which is loud, and split ten cartons. The party has thirty. ${warden} follows with the list, still arguing.
  burden: The cartons must be dragged, floated or passed from hand to hand. Whoever hauls them rolls ${position bad} to run or hide.
  meets:
    power: A radio here is playing an old relief broadcast, which ${warden} takes for new orders. That counts as one success in “${problem}”.
    alarm: ${warden} heard the noise from ${other-outlet}, and expects a riot. That counts as one failure in “${problem}”.
    flood: The sound of draining water has drawn more of the dead to these walls. “${turn}” is rolled ${position bad}.
    water: The pipes have leaked over the floors, and the plastic cartons slide easily. They can ignore the burden.
    keys: ${warden} takes anyone who can unlock ${other-outlet} for a manager. That counts as one success in “${problem}”.
    air: The draught carries the smell of food away, and confuses the dead. “${turn}” is rolled ${position good}.
    light: In the better light, ${warden} checks each face against the list. That counts as one failure in “${problem}”.
    steam: Warm pipes have softened the food bars, which now smell strongly. “${turn}” is rolled ${position bad}.
  asks: ${warden} lifts the clipboard. “They’ll follow this food to your camp, unless you throw them half. Or shall I stay and call the list? I expect they’ll go home afterwards.” You know that the dead will kill whoever reads the last name.
  choice: The dead will follow the food home unless something holds them here. If ${warden} stays to read the list, the party keeps every carton, and ${warden} is killed. If they throw the dead half of the cartons, ${warden} lives, but the camp’s weakest will not last the winter.
  endings:
    - if: They leave the volunteer to read the list
      text: Everyone at camp lives. As the party walks away, they hear each name read and answered. They are still in earshot when the names run out.
    - if: They give up half, having won “${problem}”
      text: Twenty cartons reach the camp. ${warden} shares them out with perfect fairness, and in February crosses two names off a new list.
    - if: They give up half, having lost “${problem}”
      text: Fifteen cartons are not enough. The camp buries five people, and nobody will sit beside ${warden} at meals.
    - if: They use a recording, or read the list and run
      text: The trick buys an hour, and everyone gets home with the food. Then the dead arrive, holding out tickets. The camp flees, and winters without a roof.
    - if: They leave without the food
      text: The camp shares out its last meal, and by morning half the beds are empty. Nobody blames them aloud.
  questions:
    - Who at the camp did you have in mind while you hauled?
    - What did you eat on the way home, and did you tell anyone?

the-mushroom-beds:
  mission: supplies
  tags: [body-horror, starvation]
  titles: [A Crop Every Nine Days, Grown in the Dark, Good Ground]
  emblem: mushroom-basket
  pitch: Your camp has boiled the last of its wallpaper paste. Yesterday a pedlar sold you white mushrooms, grown by someone called ${grower} at ${here}. You have come to buy a mushroom bed of your own. The pedlar would not eat them herself.
  truth: ${grower} lives on a mushroom that grows only on the walking dead. ${grower.They keep} twelve of them in ${spot}, and ${grower.verb call} them beds. A bed crops for six weeks, and must be sown on someone who has just turned. ${grower} had the farm’s helpers bitten, one by one, to make them. Just after the pedlar’s last visit, ${zone} was cut off. The spores only make the living cough.
  stakes: Nothing else will grow before spring. Without a crop, the camp has about twelve days left.
  moves:
    - if: They call out an offer to trade
      text: That is loud. ${grower} calls back, “Find your own way in. How many of you are there? Are you all in good health?”
    - if: They take cuttings, or more beds
      text: Cuttings die without a moving body. Sown on stray dead, they add one week’s food in all. The other eleven beds are worn out, and add one more.
    - if: They plan to make the grower the next bed
      text: A bitten person turns within an hour. ${grower} would make one bed, which buys six weeks. But nobody else has the knack of sowing.
  newcomer: Someone who answered an advertisement for farm help, and has been hiding since seeing the farm.
  cast:
    grower:
      role: A former florist with very clean hands, who sprays the dead with water twice a day and calls them by their first names.
      wants: An ${Item} for the bed, and an escort out of here.
      offers: A hood that stops the bed from biting, and to sow each new bed for the camp.
      hides: The beds were the farm’s helpers, and ${grower} had each of them bitten.
      crossed: Pretends to give in, then slips off the bed’s hood beside whoever looks healthiest. That deals 1 ${Harm}.
  things:
    bed:
      names: [the seed bed, the mother bed]
      about: A dead postman called Alfie, white with mushrooms from collar to knee. He is newly sown, and walks when he is led.
  goal: Get ${bed} from ${grower}, in ${spot}.
  traces:
    - A dead woman sits here, with mushrooms pushing out from under her eyelids. Someone has harvested one arm, neatly. Her label says, “BED 4. WORN OUT.”
    - A page of growing notes lies here. “Spray the beds and they doze. Their roots join up, so cut one thread at a time. What one feels, they all feel.”
    - A postman’s diary lies open. “A bed lasts six weeks. Old corpses won’t take. It must be someone freshly bitten. I am the last helper, and ${grower} keeps giving me seconds.”
  witnesses:
    - Has a brother, Alfie, who went to work for ${grower} and now grows mushrooms. Begs the party to let nobody else end that way.
    - Has lived for months on mushrooms from ${grower}, and knows what they grow on. Offers an ${Item} to join any camp that keeps a bed.
    - Once saw ${grower} calm the mushroom beds by spraying them with water. Tells this in return for a share of the first crop.
  read: The air is warm, and smells of rain. Twelve pale, frilled columns stand in two rows. Somebody is going along them with a little knife. At each cut, a column whimpers.
  situation: The columns are twelve of the dead, covered in mushrooms. ${grower} will sell one, ${bed}, for an ${Item}, but the party must cut it loose. Their roots have joined across the floor. Spraying them with water makes them doze, which counts as one success.
  beats:
    - name: Lifting the crop
      who: team
      text: The party must cut ${bed} from its neighbours, either skilfully or very gently. Whenever a root is pulled, eleven heads turn and eleven mouths open.
      things: A spray bottle, pruning shears, black plastic sheeting, and a ball of twine.
      ways: ["${check craft standard 1}", "${check stealth standard 1}"]
      fail: A soft hand crushes your wrist, and leaves it furred white.
      partial: The row stirs, so the next roll is ${position bad}.
    - name: The rest of the row
      who: all
      text: The other eleven feel the loss, and tear their feet from the floor. They close in, trying to press their mouths to living faces and cough out spores.
      ways:
        - Hold your breath, and run between the rows ${check speed standard 1}
        - Topple one into the next ${check force standard 2}
      fail: You breathe the spores in. Your coughing is loud.
      partial: You leave white footprints, and ${horde} get a free move.
  win: They have ${bed} whole, hooded and quiet. ${grower} comes too.
  fail: They rip ${bed} loose, and half of its crop dies. It screams, which is loud. ${grower} comes too.
  burden: ${bed} must be led by the hand, and will not hurry. Whoever leads it rolls ${position bad} to run.
  meets:
    power: The farm’s heaters have come on, and the beds are wide awake. That counts as one failure in “${problem}”.
    alarm: The beds have turned to face the noise from ${other-outlet}. “${turn}” is rolled ${position good}.
    flood: The air has dried since the water drained, and the roots are as tough as wire. That counts as one failure in “${problem}”.
    water: A pipe is dripping on the beds, and they doze deeply. That counts as one success in “${problem}”.
    light: ${bed} hates the new light, and hurries along to get away from it. They can ignore the burden.
    air: The draught has filled the room with spores. “${turn}” is rolled ${position bad}.
    steam: Warm damp from the pipes has softened the roots. That counts as one success in “${problem}”.
    gas: The fumes used to keep the beds sluggish, and have now cleared. “${turn}” is rolled ${position bad}.
  asks: ${grower} pats the bed’s shoulder. “Pick him clean and turn him loose, and you’ll eat for two weeks. Take him home, and you’ll eat all winter. Only, every six weeks, somebody living must be bitten to make the next bed.”
  choice: If they take ${bed} home, the camp eats all winter, but must have a living person bitten every six weeks. That is three murders by spring. If they pick it clean and leave it, they murder nobody. They get two weeks’ food, and then hunger will kill more than three.
  endings:
    - if: They take the bed home, having won “${problem}”
      text: Nobody goes hungry again. ${grower} settles in, and by midwinter people are asking after the old folk’s health more often than they used to.
    - if: They take the bed home, having lost “${problem}”
      text: The torn bed gives half a crop, so the camp needs two beds at a time. They draw the first lots on Sunday.
    - if: They pick it clean, and leave it
      text: There are two weeks of good soup, and seven graves by spring. The families ask why the party would not go back for more.
    - if: They make the grower, or strangers, into the next beds
      text: The camp loses none of its own. But the sowing often fails, and each try needs another body. By spring they are advertising for farm help.
    - if: They come out with no crop
      text: The pedlar returns with work for anyone who wants it, on a farm. Six of the camp go with her.
  questions:
    - Did you have a second helping?
    - What have you asked the others to do with your body?

out-for-delivery:
  mission: supplies
  tags: [starvation, body-horror]
  titles: [Out for Delivery, Your Order Is on Its Way, Standing Orders]
  emblem: delivery-robot
  pitch: Your camp has one sack of oats left. Two hundred armoured delivery robots stand about the city, locked and packed with tins. Their screens say that they take orders from a console at ${here}. Bring that console home, and the food will come to you.
  truth: Denise, a grocery firm’s engineer, carried the robots’ console to ${spot}. She set it to feed thirty people who cannot leave their homes. Then she was cut off in ${zone}, and died at the keys. The thirty are still alive, and still being fed. The console has memory for only one round, either hers or a new one. It learns a new address by being carried there.
  stakes: When the oats are gone, the camp’s strongest members mean to start robbing the neighbours.
  moves:
    - if: They break open a robot
      text: Its alarm is loud. They get one meal, and the rest of the robots lock down harder.
    - if: They try to share the robots
      text: The console holds one round, and cannot restore a cancelled one. They could keep Denise’s, and take half of each delivery at the door. That feeds everyone badly.
    - if: They plan to feed the thirty by hand
      text: The thirty are scattered across a city full of the dead. The party could keep the nearest three alive, including Mrs Ashby.
  newcomer: Someone who followed a robot for three days, to see where it went.
  things:
    console:
      names: [the dispatch console, the fleet console]
      about: A waterproof yellow case with a screen, a keyboard and a battery. It speaks cheerfully, and has no volume control.
  goal: Unlock ${console} in ${spot}, and carry it home.
  traces:
    - A delivery robot lies on its side. A dead man’s arm is trapped in the lid, worn to the bone by dragging. Its screen says, “Last order sent by Denise, from ${zone}.”
    - A company lanyard lies here, stiff with blood. On the back is written, “I’m forgetting things. Password is MAUD0906. Mum’s name, then my birthday. Denise.”
    - A stalled robot holds an empty tin and a note, dated yesterday. “Thank you, Denise. All thirty of us are still here. We can’t walk, so please never cancel us. Mrs Ashby.”
  witnesses:
    - Has a father who cannot walk, and lives on what the robots bring. Begs the party to leave the deliveries as they are.
    - Lost a wife to hunger, ten feet from a locked robot. Offers an ${Item} to eat at the party’s camp once the robots go there.
    - Knew Denise, who ran the robots and used MAUD0906 as her password for everything. Trades this for a promise to lay her to rest.
  read: A dead woman in a company fleece is typing. She has worn her fingers down to the second joint. The screen says, “Wrong password, Denise! Shall we try again?”
  situation: The dead woman is Denise. She types her password, MAUD0906, over and over, but keeps missing keys. The party can work it out by watching her. Knowing it already counts as one success. Thirty addresses are taped to the console’s lid.
  beats:
    - name: Forgotten your password?
      who: team
      text: The party must work out the password, or be quick enough to correct Denise’s typing. She stabs at anyone who touches the keys, with the bare bones of her fingers.
      things: A spare keyboard, cocoa powder, a shaving mirror, and a birthday card from Maud.
      ways: ["${check wits standard 0}", "${check speed standard 1}"]
      fail: She slams the lid on your hand. The console’s warning is loud.
      partial: She hooks an arm through yours. Your next roll is ${position bad}.
    - name: The customers
      who: all
      text: Six robots wake along the wall, and race after the console. Each drags a dead customer who never let go of its lid. The customers claw at every leg that they pass.
      ways:
        - Knock out the robots’ cameras as they come ${check aim standard 1}
        - Tip the robots on to their backs ${check force standard 1}
      fail: You are dragged along the floor, and left one area behind.
      partial: One robot follows you, playing a jingle that draws ${horde}.
  win: The console is unlocked, and all two hundred robots are waiting for an address.
  fail: The console resets itself and unlocks, but has lost touch with half of the robots. Its theft warning is loud.
  burden: The console reads out a special offer after every beat, which is loud. Its bearer can muffle it with both arms, but then rolls ${position bad}.
  meets:
    power: On mains power the console shows its settings, and the voice can be turned off. They can ignore the burden.
    alarm: Denise keeps turning towards the noise from ${other-outlet}, and lifts her hands from the keys. That counts as one success in “${problem}”.
    flood: The draining water has left slime on this floor, and wheels spin on it. “${turn}” is rolled ${position good}.
    water: A pipe has dripped into the keyboard, and several keys stick. That counts as one failure in “${problem}”.
    light: In the better light, they can see which keys are bloodiest. That counts as one success in “${problem}”.
    keys: The console has logged a break-in, and armed every robot’s theft alarm. “${turn}” is rolled ${position bad}.
    shutters: The crash at ${other-outlet} has set Denise typing faster. That counts as one failure in “${problem}”.
    haul: The shaking has loosened the brakes of the robots here. “${turn}” is rolled ${position bad}.
  asks: The console chimes. “Going to a new address? Lovely! That will cancel thirty housebound customers, who have no other source of food. This cannot be undone. Or keep their orders, and receive nothing yourself. Please say CANCEL or KEEP.”
  choice: If they cancel Denise’s list, the robots feed the camp all winter, and thirty housebound people die without learning why. If they keep the list, the thirty live and the camp gets nothing. The camp then survives by robbing its neighbours, and people on both sides are killed.
  endings:
    - if: They cancel the list, having won “${problem}”
      text: The camp eats well. For three weeks the console chimes with polite messages, asking whether there has been a delay. Mrs Ashby’s is the last.
    - if: They cancel the list, having lost “${problem}”
      text: Half of the robots come, and the food runs out in February. By then, nobody is left at the thirty addresses.
    - if: They keep the list
      text: Each morning a robot rolls past the camp’s gate. Each night the raiders go out, and the party is expected to go with them.
    - if: They keep the list, and take a share of each delivery
      text: The camp scrapes through, but loses two people on the daily rounds. Eleven of the thirty die on half rations. Mrs Ashby still thanks them at the door.
    - if: They leave without the console
      text: The camp’s strongest start to follow the robots. They find thirty doors, and nobody behind them who can fight back.
  questions:
    - Which of the thirty addresses can you still recite?
    - What did you tell the camp about the console?
