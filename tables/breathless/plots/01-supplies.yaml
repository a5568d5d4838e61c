one-bowl-over:
  mission: supplies
  shape: hub
  tags: [starvation, confinement, illness, captivity, fire]
  titles: [One Bowl Too Many, An Inside Job, The Week We Mislaid]
  threats: [Callers, Sleepers]
  reveal: haulier
  pitch: You put by enough food for the winter. This morning you went to break into it and found bare shelves. Nothing was forced and nobody heard a sound. You have two tins left, and a thief to find.
  truth: Three weeks ago the whole group caught the forgetting. They recovered, but lost eight days, and all memory of ${lost}, their storekeeper, who alone stayed well. While ill they feared thieves, and paid ${carter} to haul ${hoard} to ${finale}. They took ${lost} for a thief, and had ${lost.them} locked in with it. ${gang} saw the cart pass, and are searching street by street.
  twist: The survivors took the food themselves, and the prisoner locked in with it is their friend. ${lost} nursed them, remembers everything that they have forgotten, and has had two weeks alone to decide what to tell them.
  stakes: If ${gang} reach the lock-up first, they take the winter’s food, and nobody ever misses ${lost}.
  rest: A day of rest is a day with no food, while ${gang} search another street.
  moves:
    - if: They accuse ${cook}, or search each other
      text: Nobody has the food. Everyone has old blisters, and ${cook} has a photograph of the group with a stranger in it.
    - if: They give up and forage elsewhere
      text: The district is picked clean. Fill a countdown box, and have ${carter} call after them about an unpaid bill.
    - if: They ask around, or try a radio
      text: Neighbours heard a cart on six nights, and will not meet their eyes. ${gang} hear of the questions within the hour.
  newcomer: A neighbour who watched the cart go by, and is hungry enough to trade that news for a share. They knock at the next quiet moment.
  cast:
    cook:
      role: The group’s cook, who goes everywhere with them and keeps setting out one bowl too many. ${cook.They have} lost the same eight days.
      wants: To find a thief who is nobody they know.
      offers: An exact memory for meals, which shows that eight days are missing.
      hides: A photograph of the group, with ${cook.their} own arm around a stranger.
      knows: Everyone woke one morning with blistered hands, and nobody mentioned it.
    carter:
      role: Hauls anything anywhere on a pedal cart, and asks no questions.
      manner: Guesses the weight of everything, people included.
      wants: The forty tins that the group still owes, and an apology for the last load.
      offers: The lock-up’s address, and the cart to bring the food home.
      hides: ${carter.they have} been back twice to listen at the door, but had no key.
      knows: The prisoner called each of them by name, all the way there.
    lost:
      role: The group’s storekeeper since the first week. None of them remembers ${lost.them}.
      manner: Finishes the group’s sentences, correctly.
      wants: To be recognised, or failing that, obeyed.
      offers: Everything that the group ever confided, including what they have since forgotten.
      hides: A plan to add a few promises that the group never made.
      knows: The forgetting often comes back in winter, so somebody well must hold the keys.
  factions:
    gang:
      names: [the Chalkers, the Doorknockers, the Tallymen]
      role: Hungry looters. They are trying every door along the cart’s route, and chalking each one.
      look: They wear soup spoons in their hatbands, and their sleeves are white with chalk.
      tactic: They let others open a door, then crowd in behind with pry bars.
      harm: 2
  things:
    hoard:
      names: [the winter store, the reserve, the larder]
      about: Five cartloads of tins, rice and water, labelled in ${lost}’s handwriting.
    key:
      names: [the brass key, the little steel key, the long iron key]
      about: It opens the padlock at ${finale}. The door there is also wedged from inside.
  countdown:
    name: Bare shelves
    steps:
      - text: They open the last tin but one. ${cook} divides it into one share too many.
        effect: They are weak with hunger. The next ${Check} to force or lift anything is in ${Bad} ${Position}.
      - text: A chalk cross appears on a door that they have just used.
        effect: ${gang} have stripped the streets ahead. The next place has no finds.
      - text: One of them starts humming a song that nobody remembers teaching them, and cannot stop.
        effect: Pick a character. Their next ${Check} to go unheard is in ${Bad} ${Position}.
      - text: The last tin goes. ${cook} starts asking to see inside people’s packs.
        effect: Nobody can take a ${Safe Rest} until they have found food.
      - text: Two of ${gang} fall in behind them, a street back, and do not hide it.
        effect: At the finale those two bar route A, so the party must take route B.
      - text: ${gang} find the padlocked door, and send word that they will trade its address for the key.
        effect: The next scene is the finale, and ${gang} are waiting there. Its last stage is in ${Bad} ${Position}.
  scenes:
    opening:
      title: Nothing Was Forced
      at: [Apartments, Club, Church]
      length: short
      without: [arrival]
      quiet: true
      shelter: Their own bedrolls are here. The dead try the doors all night.
      room:
        name: Cellar
        text: Bare shelves line three walls, and one of them wobbles. An empty oil drum lies on its side.
        furniture: [shelves, barrels]
      read_at: entry
      read: You are at the front door, looking for tracks. Down in the cellar, ${cook} is kicking an empty drum and naming suspects. Something in the street says “Hello?” Then it says it again, from inside the building.
      goal: Get back to the cellar, and search it before the dead overrun it.
      situation: The group lives here, and kept ${hoard} in ${spot}. The noise has drawn Callers, and some have slipped in by a side door. An envelope holding ${key} and Handout A is taped behind the wobbly shelf.
      who: cook
      doing: Holding the last two tins behind ${cook.their} back, and shouting for everyone to turn out their pockets.
      routes:
        - name: The voice in the dark
          who: all
          sign: A flat voice this way keeps asking whether anyone can hear it.
          text: Three Callers stand among the group’s own washing, dead phones pressed to their ears. They go for anyone who makes a sound.
          ways:
            - Edge past between their questions ${check stealth standard 0}
            - Throw something, and go the other way ${check aim standard 0}
          fail: One follows, repeating your last words in your voice.
          partial: You leave your coat in its hand.
        - name: Their own barricade
          sign: This way is silent, but piled to the ceiling with furniture.
          text: Somebody has stacked the group’s furniture here, and tied it with a knot that one of them always uses. It will topple if rushed.
          ways:
            - Hold it up while the rest crawl under ${check force standard 1}
            - Find the one rope that holds it ${check craft standard 1}
          fail: It crashes down, and this way is closed.
          partial: You are last through, and miss the first try at the search.
      beats:
        - name: The empty store
          who: team
          text: There are only minutes to search. Each success finds one thing, in this order, and the last finds all that is left. They are the envelope, wheel ruts, and bootprints that match their own.
          ways:
            - Read the scuffs in the dust ${check wits standard 0}
            - Get ${cook} to stop shouting and help ${check charm standard 0}
          fail: A shelf comes down, and the voices come closer.
          partial: You find it, and ${cook} decides that you knew where to look.
        - name: The oiled door
          who: all
          text: The cellar door swings open without a sound, because somebody has oiled it. ${crowd 2} Callers come down the steps. The coal hatch is the only other way out.
          things: The oil drum, loose shelf planks, and a wind-up alarm clock.
          ways:
            - ${check force standard 1}
            - ${check speed standard 1}
          fail: You are dragged down a step, and drop an ${Item}.
          partial: You get clear, but your bedroll does not.
      clue: The thief had help from inside. Tell them the other leads now, as things that they find in their own pockets and on their own door.
      handout: stub
      complications:
        - A Caller says one survivor’s name. It can only have overheard it here, at night.
        - ${cook} drops one of the two tins, and it rolls off towards the voices.
        - Somebody’s pack falls open. Inside is a tin opener marked “${lost}”, and nobody knows who that is.
      spotlights:
        aim: ${pc} can bowl the empty drum at the leading dead, and buy one more try at the search.
        charm: ${cook} will hand the two tins to ${pc}, and to nobody else. A kind word also stops the accusations.
      win: They have the envelope, and time to count the bedrolls. There is one too many.
      fail: The envelope falls out as the shelves collapse. They grab it and run, and their home belongs to the dead.
    pawn:
      title: No Refunds
      hours: 3
      at: [Market, Arcade, Mall, Club]
      held: true
      room:
        name: Pledge room
        text: Ticketed bags fill the shelves behind a counter. One bag has spectacles poking out of it.
        furniture: [counter, shelves]
      lead: One of them has a pawn ticket from ${here}, for “one bag, contents personal”. They have never seen it before.
      read: The pawnbroker sees you, and moves a cricket bat to where she can reach it. “Feeling better?” she says. She is wearing a scarf that you are somehow sure is not hers.
      goal: Get the bag back, and see whose it is.
      situation: While ill, the group traded ${lost}’s bag and scarf here for a padlock, and smashed a shelf of crockery. The pawnbroker will not discuss that visit until she has had an apology. Nobody here will part with food.
      routes:
        - name: The trading line
          who: all
          sign: A long line of traders waits this way. Several point at the group and step back.
          text: These people remember the group raving, and think that they are still catching. They will drive out anyone who cannot show a clear head.
          ways:
            - Joke your way down the line ${check charm standard 0}
            - Answer their test questions ${check wits standard 0}
          fail: You are shoved out, and miss the first try at the counter.
          partial: They ask the date, and your answer is eight days out.
        - name: The stock hoist
          sign: Nobody watches this way, but a loaded pallet sways above it.
          text: The pallet hangs from a rope tied across the only gap. Whoever moves the rope must keep the load from falling on the rest.
          ways:
            - Take the weight ${check force standard 2}
            - Tie it off somewhere else ${check craft standard 1}
          fail: It lands, and the pawnbroker adds it to the bill.
          partial: A watchman sees your face.
      beats:
        - name: The pawnbroker’s grudge
          who: team
          text: She wants an apology for what they did, and will not say what that was. Her two sons stand between them and the bag.
          ways:
            - Apologise for something you cannot remember ${check charm standard 0}
            - Work the bag along the shelf unseen ${check stealth standard 1}
          fail: She lists another breakage, loudly.
          partial: The price goes up by one ${Item}, or a favour.
        - name: Known by sight
          who: all
          text: ${crowd 1} of ${gang} come in to ask about a cart, and the younger son points at the group. They mean to hold someone for questioning.
          ways:
            - Get out over the counter ${check speed standard 1}
            - Scatter them with thrown pledges ${check aim standard 1}
          fail: They get your sleeve, and the pawn ticket with your address.
          partial: You come out by another door, alone.
      clue: The bag holds spectacles that fit none of them, and a birthday card to someone called ${lost}. They have all signed it, with jokes.
      complications:
        - A trader asks how their friend is, the one who did all the carrying.
        - The pawnbroker starts to price their boots.
        - Someone in the line coughs, and a space clears around the group.
      spotlights:
        speed: The pawnbroker bangs down her bat, and a pledged teapot jumps off a shelf. If ${pc} catches it, that counts as one success with her.
        stealth: The two sons never notice ${pc}. They grumble about the broken crockery, so ${pc.they learn} what needs an apology.
      win: They leave with the bag, the card and the spectacles.
      fail: They are thrown out with only the card, which fell from the bag.
      cut: Inside a coat lining they find a birthday card to someone called ${lost}, signed by them all.
    ward:
      title: Repeat Prescription
      hours: 4
      at: [Pharmacy, Hospital, School]
      room:
        name: Sickroom
        text: There is a made-up bed for each of them, and one hard chair. A trolley stands loaded with bowls.
        furniture: [beds, seats]
      lead: Each of them has a paper bracelet in a pocket, with their own name and “If found, return to ${here}”.
      read: A washing line is strung at waist height from bed to bed. Your hand goes to it without being told. Further along, in the dark, other hands are holding it too.
      goal: Reach the charts at the far end, and learn what the bracelets mean.
      situation: ${lost} brought the group here for the worst six days, and rigged the line so that they would not wander. Other patients died here, and still hold it. The charts hang in ${spot}.
      beats:
        - name: The guide line
          who: team
          text: ${crowd 1} of the dead stand along the line, and feel every twitch of it. The charts are clipped to it, one for each survivor.
          things: The wheeled trolley, a stack of tin bowls, bedsheets, and a pair of shears.
          ways:
            - ${check stealth standard 1}
            - ${check craft standard 1}
          fail: One of them hauls you in, hand over hand.
          partial: The chart tears, and you get half.
        - name: Time for your medicine
          who: all
          text: A timer that somebody set weeks ago rings by the chair. Every body in the room turns, opens its mouth to be fed, and comes to whoever is nearest.
          ways:
            - Go over the beds to the door ${check speed standard 1}
            - Knock the timer across the room ${check aim standard 0}
          fail: You are pinned on a bed that has your name on it.
          partial: You lose a shoe or a light.
      clue: They were all ill here, and somebody spoon-fed them for six days. The last chart says “All walking. None of them knew me.” It is not signed.
      win: They have the charts, which record everything that they said in the fever.
      fail: They tear off the last chart and run. The rest are trampled.
      cut: A bracelet unfolds into a nursing chart. They were all ill for six days, and somebody fed them.
    haulier:
      title: Balance Owing
      at: [Parking garage, Gas station, Worksite, Warehouse]
      length: long
      room:
        name: Cart shed
        text: Wheels and inner tubes hang from the roof. The door is sound, but its frame is working loose.
        furniture: [racks, crates]
      lead: The stub names ${carter}, who keeps the district’s only pedal cart at ${here}.
      read: A cart lies on its side with its bell ringing. The dead press against a shut door, so tightly that some are off the ground. “Oh, it’s you,” says a voice behind it. “You owe me forty tins.”
      goal: Free ${carter}, and learn where the food went.
      situation: ${gang} came asking about the load, got nothing, and jammed the cart’s clockwork bell on as they left. ${carter} is shut in ${spot}, with ${crowd 2} of the dead at the door. ${carter} will say nothing useful until freed.
      who: carter
      doing: Reading out the terms of the contract through the keyhole.
      beats:
        - name: The jammed bell
          who: team
          text: While the bell rings the dead stay at the door, and its frame is giving way. They must be drawn off or thinned out.
          ways:
            - Run the bell away down the street ${check speed standard 1}
            - Pick them off from behind ${check aim standard 1}
          fail: The frame splits further, and an arm gets in.
          partial: Two of them turn and come for you.
        - name: The silence
          who: all
          text: The bell runs down. Every one of the dead that is left turns towards the sound of breathing, and they are between the party and the street.
          ways:
            - Drive the cart through them ${check force standard 2}
            - Stand quite still as they feel their way by ${check stealth standard 1}
          fail: Fingers find your face, and close.
          partial: You are cut off from the others until the next scene.
      clue: The group hired ${carter} themselves, and every one of them signed. The food is at ${finale}. The sixth load was a living person.
      handout: docket
      spotlights:
        force: ${pc} can drag the fallen cart round by one wheel. Broadside on, it shields one friend from the dead for a whole beat.
        wits: ${pc} listens to the terms coming through the keyhole, and notices that the contract is for six loads. The food would have filled only five.
      win: ${carter} rights the cart and comes along, to haul home whatever they get back.
      fail: ${carter} gets out through the roof with the docket, and comes along. The cart is wrecked.
    searchers:
      title: The Chalk Map
      hours: 5
      at: [Police station, Hotel, Club, Factory]
      shelter: Informers may sleep in the soup line. Somebody will go through their pockets.
      held: true
      room:
        name: Map room
        text: The district is drawn across one wall, with half its streets crossed off.
        furniture: [tables, seats]
      lead: A card has been pushed under every door. ${gang} will pay in soup, at ${here}, to learn where a cart went.
      read: There really is soup. You can smell it over the wet coats of everyone who has come to inform on a neighbour. The man with the ladle is looking at your boots.
      goal: Send ${gang} to search the wrong streets.
      situation: ${gang} run their search from a chalk map in ${spot}, watched by ${crowd 1} of them. They do not know who hired the cart. Anyone caught lying is made to open doors for the search parties.
      routes:
        - name: The informers’ line
          who: all
          sign: This way is warm and lit, and a guard questions everyone.
          text: Each informer must tell the guard one thing about a neighbour. He compares it with what the others have said.
          ways:
            - Invent a neighbour ${check charm standard 0}
            - Repeat what you overheard in the line ${check wits good 1}
          fail: He cuffs you, and chalks your back.
          partial: A real family will be searched because of you.
        - name: The night shift
          who: all
          sign: This way is dark, and full of snoring.
          text: The night’s search party sleeps wall to wall, each with a pry bar in hand.
          ways:
            - Step between them ${check stealth standard 1}
            - Go along the pipes overhead ${check speed standard 1}
          fail: One swings before he is awake.
          partial: You leave chalky footprints.
      beats:
        - name: The map
          who: team
          text: The chief believes the wall, and anyone who agrees with it. Three unsearched streets remain on this side of the river.
          things: Chalk, a wet rag, the soup urn, and a spare hat with a spoon in it.
          ways:
            - ${check charm standard 1}
            - ${check craft standard 1}
          fail: The chief asks you to go through that again.
          partial: He believes it, and wants you to lead the way.
        - name: The man with the ladle
          text: He has remembered where he saw those boots, which was behind the cart. He is crossing the room to the alarm gong.
          ways:
            - Hit the gong’s cord with a bowl ${check aim standard 1}
            - Get to him first ${check force standard 2}
          fail: The gong sounds, and they leave by a window.
          partial: He is quiet for now, and will tell by nightfall.
      clue: A beggar outside has heard a voice behind a locked door, reciting birthdays. He cannot say where, but the dates are the group’s own.
      complications:
        - An informer points at ${cook}, and asks what that would be worth.
        - A search party comes in early, with a neighbour of theirs who would not open up.
        - The soup runs out. The line turns ugly, and the guards lock the street door.
      win: Most of ${gang} march off across the river. Clear one countdown box.
      fail: They escape, but ${gang} now know who hired the cart.
      cut: A beggar has heard a locked door reciting birthdays, and he gets theirs right.
    traps:
      title: Our Own Work
      hours: 6
      at: [Worksite, Factory, Parking garage]
      through: true
      room:
        name: Service passage
        text: It is long, straight and one cart wide. One floor plate is suspiciously clean.
        furniture: [scaffold, pipes]
      lead: One of them finds a sketch of ${here} inside a boot, marked “short cut”, with a small skull at one end.
      read: A tripwire crosses the way at shin height. Beyond it one of the dead hangs upside down, turning slowly, its mouth working. It is exactly where you would have put the second trap.
      goal: Open the short cut, which is the way that the cart went.
      situation: While ill, the group trapped this route to protect the food. In ${spot} a rack of scaffold poles hangs over the only way through. Ask each player how their character would have triggered it, and use the best answer.
      beats:
        - name: The third trap
          who: team
          text: The rack has several releases, each hidden differently. It falls on whoever misses one.
          ways:
            - Work out where you would have put it ${check wits standard 1}
            - Jam a pulley with a thrown brick ${check aim standard 1}
          fail: A pole drops, and rings like a bell.
          partial: It is made safe, but cannot be reset.
        - name: The catch
          who: all
          text: The snare rope parts. Its victim drops among them, and ${crowd 1} more that the traps had maimed come dragging themselves out of the walls.
          ways:
            - Jump them and keep going ${check speed standard 1}
            - Pin them with a pole ${check force standard 1}
          fail: One has your ankle, and brings you down.
          partial: You trip a wire, and lose an ${Item} to a snare.
      clue: Scraps of tin label mark the way, dropped from the cart. Each says “Not your fault. Come back.” The later ones say only “Come back.”
      win: The short cut is open, and they can take the trap’s pulley and rope with them.
      fail: The poles come down and close the short cut. The din carries for a mile.
      cut: Tin labels are caught in a hedge along the cart’s way, each marked “Come back”.
    finale:
      title: Who Am I?
      at: [Warehouse, Mall, Police station, Hotel]
      no_rest: true
      room:
        name: Lock-up
        text: The tins have been sorted by date, twice. Fourteen days are scratched on the door, above a gap two fingers high.
        furniture: [shelves, crates]
      lead: ${carter}’s docket gives the address. Everything went to ${here}.
      read: The knocking stops when you speak. The dead who have gathered to listen begin to turn round. “You took your time,” says someone behind the padlocked door. “Go on, then. What’s my name?”
      goal: Get the door open from both sides, and keep the food.
      situation: ${lost} is in ${spot} with ${hoard}. The padlock takes ${key}, but ${lost} has wedged the door and stacked the rice over lamp oil, to be sure of a hearing. Two weeks of knocking have drawn ${crowd 2} of the dead.
      stands: The dead are between the party and the lock-up’s door. ${lost} is just behind it, holding a candle. ${cook} and ${carter} keep behind the party, and ${gang} are two streets away.
      next:
        lost: Asks each survivor for one memory that they share. After two lies, ${lost.they lower} the candle to the oil.
        cook: Invents a fond memory, badly. Then ${cook.they slide} the photograph under the door, and ${cook.verb start} to cry.
        carter: Stays out of any fight, and takes forty tins first when the door opens.
        gang: Wait until the door is open, then demand all of the food. They will settle for half after losing two people.
      earlier:
        - scene: opening
          won: Telling ${lost} about the spare bedroll counts as one success in stage 2.
          lost: They have no home to take the food to, and ${lost} knows of one.
        - scene: pawn
          won: Passing the spectacles under the door puts one try in stage 2 in ${Good} ${Position}.
        - scene: ward
          won: The charts prove that ${lost}’s promise of double rations is invented.
        - scene: haulier
          won: The cart can block the way in stage 3, which spares one survivor the roll.
          lost: With no cart, they can carry away only half of what they keep.
        - scene: searchers
          won: Only half as many of ${gang} come.
          lost: ${gang} are already hidden inside. Stage 3 is in ${Bad} ${Position}.
        - scene: traps
          won: They come in from behind, and may skip the route’s danger.
          lost: The din has doubled the dead in stage 1.
      who: lost
      doing: Holding the candle rather low.
      beats:
        - name: The listeners
          who: all
          text: The dead have stood so long with their ears to the door that some have stuck to it. They must be cleared before anyone can talk.
          ways:
            - Tear them off and throw them down ${check force standard 1}
            - Lead them away with a louder knock ${check craft standard 0}
          fail: One keeps hold of you all through stage 2.
          partial: ${lost} hears you scream, and the candle shakes.
        - name: The wedge and the candle
          who: team
          text: ${lost} will pull the wedge for honesty, but not for flattery. If this stage is lost, the door is forced and half the food burns.
          ways:
            - Admit that you remember nothing, and ask anyway ${check charm standard 0}
            - Piece together one true thing about ${lost.them} ${check wits standard 0}
          fail: The light under the door sinks lower.
          partial: ${lost} tells everyone something that you once confided.
        - name: In behind them
          who: all
          text: ${crowd 1} of ${gang} rush the doorway with pry bars. If this stage is lost, they take half of what is there.
          things: Hundreds of tins, sacks of rice, a floor slick with oil, and the padlock.
          ways:
            - ${check aim standard 1}
            - ${check force standard 2}
          fail: You are knocked flat, and a sack goes out over you.
          partial: You hold your ground, and lose an ${Item}.
      complications:
        - A sack slumps behind the door, and lamp oil creeps out from under it.
        - One of ${gang} looks in from the street, sees the key, and whistles.
        - ${lost} starts reciting their birthdays, and more of the dead come to listen.
      clue: ${lost} is their friend and their nurse, and knows things that they have told nobody else. The spare bowl is ${lost}’s.
  choice: ${lost} will come home only as keeper of the keys and the weapons, with the last word wherever memories differ. Otherwise they divide the food and part. The forgetting may return, and nobody else stayed well. But ${lost}’s first “memory” is a promise of double rations, and ${cook} is sure that it is a lie.
  endings:
    - if: They take ${lost}’s word
      text: ${lost} makes what is left last, and nurses them all when the forgetting returns in January. By spring they have a happy shared past, and no way to tell how much of it happened.
    - if: They refuse, and divide the food
      text: ${lost} weighs out one share and leaves. In January the forgetting returns. Each finds a page in their pack, headed “In case”, telling them who they are.
    - if: They lose all the food, or walk away
      text: ${gang} take what is left, and take on ${lost} to count it. Now and then a tin turns up outside the group’s door, neatly labelled. ${cook} still sets out the bowl.
  questions:
    - Which of you snapped the padlock shut, and do you want to be told?
    - What had you confided to ${lost} that you no longer know yourself?
    - Who would you trust with the keys when the cold comes?
  secrets:
    - Everyone in the group has the date wrong by the same eight days.
    - The shelves were emptied by people who knew which one wobbles.
    - Some who catch the forgetting recover. They never notice the gap unaided.
    - The washing-up rota has a column with its heading torn off.
    - ${cook} takes out a photograph at night and stares at one corner of it.
    - ${gang} did not steal the food, and are angry that somebody beat them to it.
    - The dead have been drifting towards one building for two weeks, drawn by knocking.
    - The group’s tin opener is worn for a left hand. All of them use their right.
  handouts:
    stub:
      kind: note
      title: Taped behind the shelf
      found: It is in the envelope with ${key}.
      lines:
        - Customer’s copy. ${carter.name}, carrier, at ${haulier}.
        - Six loads, by night, no questions.
        - Forty tins paid. Forty to follow.
        - Customer keeps the key.
        - GO BACK THURSDAY. Put this somewhere you will see it.
      shows: Whoever hired ${carter} lives here, and meant to go back for something.
    docket:
      kind: log
      title: Carrier’s docket
      found: ${carter} keeps it under ${carter.their} hat. Every one of the group has signed it, some of them twice.
      lines:
        - From ${opening} to ${finale}, by night.
        - Loads 1 to 5. Tins, rice, water, candles, one can lamp oil.
        - Load 6. One adult, tied. Customers say they caught it in their cellar.
        - Customers asked my name four times. Load 6 answered for me, and told one of them to do up their coat.
        - Padlocked in with goods. I advised against.
        - Forty tins paid, forty owing.
      shows: Where the food is, and that the group was ill. The players can work out that the prisoner knew them.

bellwether:
  mission: supplies
  shape: chase
  tags: [starvation, animals, grief]
  titles: [Bellwether, Dinner Is Getting Away, The Long Way Round]
  pitch: You finished the food three days ago and have started on the toothpaste. This morning twenty fat goats walked across your path, following a bell. They are not hurrying, but they do not stop, and you are not the only hungry people who saw them.
  truth: Mrs Ollerton, the city farm’s keeper, died in spring, and still walks her goats round the same grazing circuit, wearing ${bell}. The herd follows her, and so, some way behind, do two thousand of the dead. Her apprentice, ${herder}, clears the route and milks on the move. ${butcher} and ${gang} mean to drop the keeper at ${finale}, where the route narrows, and slaughter the whole herd.
  twist: The bell is why the district has been so quiet. It keeps the dead walking in a ring. Wherever it falls silent they will scatter, and the ring runs right round the homes of ${settlers}.
  stakes: If ${butcher} is not stopped, the group starves within smell of a roast, and two thousand of the dead lose their way.
  rest: The keeper never sleeps. While the group does, the herd draws ahead and ${gang} hang more nets.
  cast:
    herder:
      role: The keeper’s apprentice, who has slept in snatches since spring and walks like it.
      manner: Falls asleep in mid-sentence, and wakes to finish it.
      wants: To lie down for one whole night without anybody dying of it.
      offers: A cup of warm milk each, and the call that brings the goats to hand.
      hides: ${herder.they have} splinted the keeper’s ankle with a tent peg, from behind. It will not last the week.
      knows: Goats and dead alike follow the bell, whoever carries it. A goat left in their way delays the dead ten minutes.
    butcher:
      role: Once sold meat from a van, and now leads ${gang} on the strength of a promised dinner.
      wants: To put meat on the table before the crew chooses somebody else.
      offers: Five goats, jointed and smoked, for anyone who helps with the rest.
      hides: ${butcher.they have} only ever sold it, and never killed so much as a hen.
      knows: The herd must pass through ${finale} in single file.
    warden:
      role: Keeps the timetable for ${settlers}, and rides the circuit on a bicycle with a stopwatch.
      wants: The bell to go on passing at the proper time, for ever.
      offers: Bread and a bed every day, for anyone who keeps it moving.
      hides: ${warden.they have} never asked the others to take a turn, knowing what they would say.
      knows: In its first week the bell stopped for an hour, and eleven people died.
  factions:
    gang:
      names: [the Carvers, the Trolley Mob, the Sunday Roasters]
      role: They are hunting the herd with nets and shopping trolleys, and suppose that the dead behind it will simply walk on by.
      look: They wear striped aprons over their coats, and belts pulled in to the last hole.
      tactic: They throw a net, ram it with a trolley, and argue about who goes next.
      harm: 1
    settlers:
      names: [the Allotmenteers, the Ratepayers, the Inner Circle]
      role: Ninety people who farm the streets inside the circuit. They have let their defences go to seed.
      look: They wear clean cardigans and gardening gloves, and nothing that would stop a bite.
      tactic: They surround troublemakers in large numbers and walk them firmly to the gate.
      harm: 0
  things:
    bell:
      names: [the brass handbell, the Swiss cowbell, the old school bell]
      about: It is buckled to the keeper’s belt and carries half a mile. The dead behind it ignore anyone in step. A sock silences it.
  countdown:
    name: The keeper’s last lap
    steps:
      - The bell has a limp in it now, one long beat and one short.
      - They pass a net with a goat-sized hole in it, and the tracks of a shopping trolley.
      - Hunger blurs the street signs. Whoever is leading has to sit down on the kerb.
      - The keeper falls and is slow to rise. A hundred of the dead wander off down side streets.
      - Steam rises from ${finale}. ${gang} have put the pots on early.
      - The keeper’s splint splits. Go to the finale, where the dead are seconds behind her instead of minutes.
  scenes:
    opening:
      title: Meat on the Move
      at: [Gas station, Arcade, Mall]
      shelter: They can lie up behind the counter. Afterwards they must hurry to catch the tail of the dead.
      quiet: true
      through: true
      room:
        name: Snack bar
        text: Tables lie overturned between the counter and a back door, which is ajar. Every menu has been nibbled.
        furniture: [tables, counter]
      read: One goat has left the herd and come in here to eat a poster. You have it cornered. So has a stranger with a net. Outside, the bell is fading, and the puddles have begun to tremble.
      goal: Catch the stray and get clear before the street fills.
      situation: The goat bolts into ${spot}, with a luggage label flapping on her collar. ${butcher} blocks one side and ${crowd 1} of ${gang} the other. The dead arrive in three minutes, and take twenty to pass.
      who: butcher
      doing: Calling the goat “madam” and proposing to split it, lengthways.
      obstacle:
        name: The goat
        text: Beat the net to her over the furniture ${check speed standard 1}, or tempt her out of a back way with the rest of the poster ${check wits standard 0}.
      clue: The goat was milked this morning. ${butcher} leaves by the front, shouting to the crew to get ahead and set up at ${finale}.
      handout: label
      spotlights:
        force: ${pc} can get one fist into the net and simply not let go. Whoever is on the other end must drop it, or come too.
        stealth: From behind the counter, unnoticed, ${pc} overhears ${gang} muttering. One more missed dinner and they will want a new leader. ${butcher} would hate to hear that repeated.
      complications:
        - The goat finishes the poster, and starts on somebody’s pack strap.
        - A thrown net misses the goat and lands on whoever is resting.
        - The first of the dead come early, and the way to the street is all legs.
      win: They get clear with a cup of milk and a goat. Returning her to ${herder} puts their next ${Check} in ${Good} ${Position}.
      fail: The goat bolts after the herd, leaving them her collar. They lie hidden while the dead go by.
    column:
      title: Overtaking
      hours: 3
      at: [Subway station, Parking garage, Mall]
      no_rest: true
      quiet: true
      through: true
      room:
        name: Underpass
        text: The dead flow along it, and the exit is in the far wall. A row of pillars leaves small, still eddies.
        furniture: [pillars]
      lead: The dead fill the road between them and the bell. The route bends here, and cutting through ${here} would bring them out in front.
      read: The crowd has slopped over into this place and is shuffling through it, shoulder to shoulder. Their shoes have worn away. Not one of them looks at you while the bell is sounding.
      goal: Cross the column between one silence and the next.
      situation: The way out is through ${spot}, across a stream of the dead six deep. While they hear the bell, they ignore anyone in step, even with a goat. Walls muffle it for a slow count of ten each minute.
      obstacle:
        name: The count of ten
        text: Learn the rhythm and step in on the first stroke ${check wits standard 2}, or shuffle with them and edge across, silences and all ${check stealth bad 2}.
      clue: Whenever the bell fades, the dead fan out at once and start trying doors. When it returns, they fall back into line.
      spotlights:
        speed: A net dropped by ${gang} is being kicked along by the dead. ${pc} is just quick enough to whisk it out. It would hold the keeper.
        aim: When the bell fades, ${pc} can ring a stone off a far pillar. The nearest dead look that way until the count is out. It works once.
      without: [threat]
      complications:
        - The bell passes behind something tall. The nearest dead slow down and look about.
        - The stream widens, and the clear floor around the group shrinks to the size of a doormat.
        - One of the dead trips, and those behind begin to pile up towards the group.
      win: They come out ahead of the dead. Behind them the column cuts off one of ${gang}, who will miss the finale.
      fail: The column carries them half a mile before they can get out, and someone’s pack goes on without them.
      cut: The wind drops the bell for a moment, and every one of the dead turns towards the nearest door.
    milking:
      title: An Unscheduled Stop
      at: [School, Worksite, Factory]
      no_rest: true
      quiet: true
      through: true
      room:
        name: Back lot
        text: A worn path crosses cropped weeds between high fences. A milk pail and a scaffold pole lie beside it.
        furniture: [plants, rubble]
        outdoor: true
      lead: Back streets bring them to ${here}, a little ahead of the dead. The bell is ringing there, and for once it is staying in one place.
      read: A dead woman in wellingtons is walking steadily into a fallen gate. The goats wait behind her. Someone living is heaving at the gate and saying, “Sorry, Mrs Ollerton, nearly there.”
      goal: Clear the keeper’s path before the dead catch up.
      situation: A gate has come down across the keeper’s way out of ${spot}. ${warden} stands well back, calling out how late they are. The keeper bites, and ${herder} will let nobody take ${bell} until the old woman drops.
      who: herder
      doing: Lifting with ${herder.their} eyes shut, and possibly asleep.
      obstacle:
        name: The fallen gate
        text: Raise it with the keeper snapping at their elbows ${check force standard 2}, or draw the hinge pins from the far side ${check craft standard 1}.
      clue: The bell leads the dead round ${settlers} and keeps them out. The keeper’s ankle is nearly gone, and somebody living must soon take the bell.
      handout: timetable
      spotlights:
        wits: ${pc} notices the tent peg bound to the keeper’s ankle, and sees that she can only lunge to the left. That leaves one safe place to stand.
        charm: Nobody has said a friendly word to ${warden} in months. If ${pc} admires the stopwatch, out comes half a sandwich.
      without: [threat]
      complications:
        - The keeper’s sleeve snags, and ${bell} stops. Far back, the dead fan out.
        - The goats get bored, and half of them set off to explore.
        - ${warden} calls out the time again, and ${herder} lets go of the gate to answer.
      win: ${herder} gives them milk and teaches them the call, which will bring back any goats that bolt at ${finale}.
      fail: The gate shifts too late. ${herder} leaves three goats behind to slow the dead, and will not speak of it.
      cut: ${warden} cycles past with ${herder} asleep on the carrier, and thrusts Handout B at them.
    supper:
      title: Inside the Ring
      hours: 4
      at: [Apartments, Hotel, Motel]
      shelter: There are spare beds for anyone who puts in a morning’s weeding. The trumpet goes on until late.
      held: true
      room:
        name: Committee room
        text: There is a water jug, an agenda and a plate of bread. The chairs all face away from the window.
        furniture: [tables, seats]
      lead: The keeper never rests, and they are too weak to keep up. ${settlers} have bicycles at ${here}.
      read: Somebody is practising the trumpet. The guards go through their drill like a folk dance, giggling, and the gate you came in by is being used to grow beans.
      goal: Get bicycles from people who have forgotten to be afraid.
      situation: The bicycles are padlocked outside ${spot}. A committee of five is delighted to hear the group’s request, and proposes to discuss it next week. They feed only those who work for them.
      obstacle:
        name: The committee
        text: Frighten them with an exact account of what follows the bell ${check charm standard 0}, or get Handout B read out on a point of order ${check wits standard 0}.
      clue: They have bread to spare, and keep up their drills and traps only as hobbies. Most prefer to believe that the dead simply moved away.
      without: [arrival, threat]
      complications:
        - A committee member finds them sitting down, and puts them on the weeding rota.
        - Somebody borrows the best of the bicycles to go and see an aunt.
        - A neighbour asks what it is like outside, and the answer clears the room.
      win: They ride on with a loaf each. Two shaken listeners will share the walking, if the group takes over the round.
      fail: They are walked to the far gate with a leaflet about volunteering, and must cut off a loop of the route on foot.
      cut: Across a fence they see ${settlers} hanging out washing, while their lookout dozes.
    decoy:
      title: The Other Bell
      hours: 5
      at: [Club, Warehouse, Police station, Pharmacy]
      room:
        name: Bin yard
        text: High walls make the noise worse, and the street gate is padlocked. A crate of empty bottles stands by the way in.
        furniture: [bins, crates]
        outdoor: true
      lead: A second bell has started up, slightly flat, at ${here}. Some of the goats have left the circuit to follow it.
      read: Eight goats stand about, looking cheated. A young man is hanging a saucepan on a string and hitting it with a spoon. He has not yet seen how much else he has called.
      goal: Silence the false bell and return the goats to the herd.
      situation: One of ${gang} tried to lure the herd off by himself. He backs into ${spot} with the goats as ${crowd 3} of the dead arrive, and keeps banging the pan to call for help.
      obstacle:
        name: The saucepan
        text: Knock it out of his hand from the doorway ${check aim standard 1}, or run in through the dead and seize it ${check speed standard 2}. Once it stops, the dead go back to the true bell.
      clue: He blurts out that ${butcher} turns grey at the sight of blood, and has been hoping that somebody else will do the killing.
      win: The goats rejoin the herd. He will speak up for the group, putting their first ${Check} at ${finale} in ${Good} ${Position}.
      fail: He gets away over the goats’ backs. Four are lost, and the others bolt back to the herd.
      cut: A deserter from ${gang} trudges past, complaining that ${butcher} cannot even gut a fish.
    greens:
      title: The Ornamental Border
      hours: 6
      at: [Hospital, Hotel, Mall]
      room:
        name: Garden court
        text: The paths have closed to a crawl, and dry leaves lie thick. An iron bench would serve as a ram.
        furniture: [plants, seats]
        outdoor: true
      lead: A goat stands in the road, frothing and swaying. Its tracks lead back to ${here}, along with several others.
      read: Potted rhododendrons have run wild in here, and six goats are eating them as fast as they can. Among the leaves, very still, stand people who used to come to admire the flowers.
      goal: Get the goats off the poison and back on their feet.
      situation: The shrubs will kill the goats by nightfall. Charcoal would save them, and there is an old barbecue at the far end of ${spot}. ${crowd 1} of the dead are rooted among the pots on the way.
      obstacle:
        name: The shrubbery
        text: Crawl through for the charcoal without stirring a leaf ${check stealth standard 1}, or flatten a path and drag the goats to it ${check force standard 2}.
      clue: Most of the nannies are in kid. Left alive, the herd will double by summer.
      win: The six recover and trot after the bell, by a short cut that only a goat would have noticed.
      fail: Two die, and the meat is not safe to eat. The rest stagger off after the bell.
      cut: A stray goat lets them feel her sides. She is in kid, like most of the herd.
    finale:
      title: Single File
      no_rest: true
      at: [Warehouse, Factory, Parking garage]
      quiet: true
      through: true
      room:
        name: Covered lane
        text: It is forty paces long, and narrow. The nets hang from a pipe that would bear a climber.
        furniture: [pipes, tables]
      lead: The route narrows at ${here}, and the keeper cannot be steered round it. They can just get there before her.
      read: Nets hang on both sides of a path worn smooth by hooves. Someone has laid a table. The keeper limps in with the herd at her heels, and behind the herd the daylight is filling up with heads.
      goal: Get hold of ${bell} before it stops.
      situation: ${butcher} waits in ${spot} with a sledgehammer, and ${crowd 1} of ${gang} hold the nets. The keeper’s ankle will go as she enters. ${herder} and ${warden} are among the goats. The dead are two minutes back.
      who: butcher
      doing: Taking practice swings, and asking whether anyone else would like the honour.
      obstacle:
        name: The keeper’s belt
        text: Duck the nets and unbuckle it from under her teeth ${check speed standard 2}, or tell ${butcher} what the bell is for, and have the keeper netted ${check charm standard 1}. On a failure they get the bell, but must choose while marching with the dead.
      without: [threat]
      complications:
        - One of ${gang} loses his nerve and drops a net early, across the way out.
        - The lead goat smells the butcher’s table and bolts, and half the herd goes with her.
        - The clapper of ${bell} sticks. The front rank of the dead stops following, and spreads.
      clue: At the first stroke in a living hand, every goat and every corpse turns to face it. ${gang} give up all claim to dinner.
  choice: The bell is theirs, and ${herder} cannot walk another lap. They can take over the round, for milk and bread, and never all sleep at once again. They can muffle it and rope the goats, loosing the dead on ${settlers}. They can walk it out of the city, goats and all, or hand it to ${butcher} and run.
  endings:
    - if: They take over the round
      text: It is lap after lap, in shifts, in all weathers. They are never hungry again. ${herder} buries the keeper and sleeps for two days, and ${warden} rules a new column in the timetable.
    - if: They muffle the bell and take the herd
      text: They have milk and meat until summer. For three nights they hear ${settlers} calling from the rooftops, and on the fourth they do not. ${warden}’s bicycle turns up outside their door.
    - if: They lead the dead out of the city
      text: It takes a week, on milk alone. They set the bell adrift on a raft at the estuary, and the dead wade after it. Half the goats follow along the shore. The group is left with the rest, far from any roof.
    - if: They leave the bell to ${butcher}
      text: They get away with one goat. ${butcher} dares not stop ringing. A month later ${gang} are walking the circuit in shifts, and have named all the goats.
  questions:
    - Which of you named a goat, after everyone had agreed not to?
    - What do ${settlers} owe ${herder}, and who is going to tell them?
    - What habit of yours would go on being useful after you died?
  secrets:
    - The keeper has never bitten a goat. She still counts them as she walks.
    - The same dead postman passes the same corner every fourth day.
    - Few inside the circuit have seen one of the dead up close since spring.
    - Somebody has been sweeping the broken glass off the whole circuit.
    - The herd gives thirty pints a day, and ${herder} pours most of it away.
    - ${gang} have given ${butcher} until the next meal to provide one.
    - ${warden}’s figures show the keeper losing an hour on every lap.
    - A recording would not work. ${warden} tried one, and the batteries lasted two days.
    - The road to the estuary is clear, and the tide there takes any of the dead that wade in.
    - There were thirty goats in spring. ${herder} can name each one left behind for the dead.
  handouts:
    label:
      kind: note
      title: Tied to a goat
      found: It hangs from the stray’s collar, chewed at one corner.
      lines:
        - This is Duchess. She is not lost, she is just like this.
        - If you are hungry, milk her. You can only eat her once.
        - Please return to ${herder}. We go through ${milking}, then ${finale}, then round again.
        - Do not speak to the lady in front.
        - Do not stand about in the road after we have passed.
        - WHATEVER YOU DO, DO NOT STOP THE BELL.
      shows: Where the herd is going, that someone living tends it, and that the bell matters more than the goats.
    timetable:
      kind: notice
      title: Bell times, revised
      found: ${warden} has a satchel of copies, and has not dared to put any up.
      lines:
        - Residents are advised that the Procession (approx. 2,000) follows the bell and has no other interest in us.
        - A lap now takes four days, up from three, owing to the condition of the ankle.
        - Should the bell stop, the Procession will reach the vegetable beds in twenty minutes.
        - A living Bell Carrier is sought. Bread, bed and all the milk you can drink. No days off.
        - Leading them into the estuary would also serve, but it is a week’s walk.
        - Apply to ${warden.name}, Timekeeper.
      shows: What happens if the bell stops, and the two ways a living carrier could prevent it.
condemned-stock:
  mission: supplies
  shape: siege
  tags: [starvation, military, fire, execution, suicide]
  titles: [Unfit for Consumption, Daily Bread, The Burning Order]
  pitch: You were down to one packet of crackers when you smelled bread. The baker has six tons of relief supplies, and will give you a year’s share for one favour. Soldiers are coming to burn the lot, and you are to stop them.
  truth: Sixty refugees at ${camp} grew confused and forgetful on the night they first ate ${flour}. ${captain} took it for the infection, had them shot, and has burned every relief store since. The food is sound. The refugees had been poisoned by fumes from army heaters, and fresh air would have cured them. ${baker} holds the last store, at ${opening}. ${soldiers} will come for it as soon as they have gathered enough fuel.
  twist: ${captain} worked it out weeks ago, but keeps burning food because the soldiers who fired can only live with themselves while the story holds, and they are all that keeps the dead off the river bridge.
  stakes: If the store burns, the group has nothing to eat, and nor has anyone else on this side of the river.
  rest: They can eat while they rest, but the barricades stand unfinished and ${soldiers} drain another street of cars.
  cast:
    baker:
      role: Cooked school dinners in another town, now bakes alone, and has eaten from the condemned sacks daily for two months.
      manner: Asks everyone whether they want seconds.
      wants: To open the doors and feed a queue again.
      offers: A year’s food each, and hot bread for anyone they need to bribe.
      hides: ${baker.they recite} the times tables every night, in case the soldiers are right.
      knows: Kitchen gossip says that the camp’s cooks ate first, outdoors, and none showed the signs.
    captain:
      role: Commands ${soldiers}, writes a receipt for everything, and has stopped eating with the others.
      wants: To get thirty soldiers through the winter without their finding out.
      offers: To burn sacks of sand instead, if the group will swear that the food was tainted.
      hides: A heater’s warning label, folded small inside ${captain.their} cap.
      knows: Told the truth, most of the company will walk off the bridge that same night.
    fitter:
      role: The army mechanic who installed the camp’s heating, and deserted the morning after.
      wants: Somebody else to say it aloud to the company.
      offers: The company’s plan of attack, which is always smoke at the front and fuel at the back.
      hides: ${fitter.they were} the one who taped over the vents, because people complained of the draught.
      knows: A report went to ${captain} five weeks ago, and was read and locked away.
  factions:
    soldiers:
      names: [the Bridge Guards, the River Fusiliers, the Third Pioneers]
      role: A company of thirty, who hold the river bridge against the dead. They burn food sincerely, and go hungry themselves.
      look: They wear gas masks and scorched greatcoats that have grown too big for them.
      tactic: They give two warnings, advance behind smoke, and use rifle butts before bullets.
      harm: 2
  things:
    flour:
      names: [the relief flour, the airlift flour, the emergency cornmeal]
      about: Two hundred and forty sacks, each with a red cross. They need fuel to burn well, but indoors the dust explodes at a flame.
    heater:
      names: [the paraffin heater, the tent heater, the diesel heater]
      about: One of the camp’s six, portable, and stolen by ${fitter}. Lit in a closed space, it makes anyone forget the date within ten minutes.
  countdown:
    name: The burning party
    steps:
      - A loudhailer reads out the order to leave, then the list of symptoms.
      - Smoke rises two streets away. Someone has been found with a single sack.
      - ${soldiers} go from door to door around ${opening}, advising people to take in their washing.
      - ${baker} loses a word in mid-sentence, from plain tiredness, and will not touch the bread.
      - Two soldiers pace out the lane behind ${opening}, measuring it for a hose.
      - The attack comes early. Go to the finale, with a third of the sacks already spoiled by fuel.
  scenes:
    opening:
      title: The Smell of Bread
      at: [School, Warehouse, Church, Factory]
      without: [arrival, hazard]
      shelter: Once the fire is out, they can sleep on the sacks. ${baker} starts the dough at four, and expects help.
      quiet: true
      through: true
      room:
        name: Dry store
        text: Sacks reach the ceiling, and every footstep raises a cloud. A timber door faces inwards, and a flimsy one the lane.
        furniture: [crates, shelves]
      read: You are one mouthful into the first bread you have had since summer when a bottle breaks and the wall catches fire. “That’s just the reminder,” says the baker. “Bring your plate.”
      goal: Keep the fire from reaching ${flour}.
      situation: A patrol has nailed up a notice, thrown one petrol bomb and withdrawn. The flames are running towards ${spot}, where the sacks are stacked and the air is white with dust. There are four buckets.
      who: baker
      doing: Beating at the flames with a wet apron, and keeping an eye on the oven.
      obstacle:
        name: Fire and dust
        text: Drag the burning shelves away from the door ${check force standard 1}, or damp the air and seal the gaps with dough ${check craft standard 1}.
      clue: ${baker} has eaten this food for two months and can still name every child who ever had a school dinner. Whatever happened at ${camp} had some other cause.
      handout: order
      spotlights:
        speed: A tray of loaves is cooling right in the path of the flames. ${pc} can be there and back in time, and they will have bread for the road.
        aim: The bottle’s burning rag has lodged high up, and is dripping. ${pc} can put it out with one well-flung bucket, where anyone else would need all four.
      complications:
        - A bucket loses its handle, and its water runs away under the wrong door.
        - A sack bursts in the heat, and the dust rolls towards the flames.
        - ${baker} goes back into the smoke for the second batch of loaves.
      win: Not a sack is lost, and the bread is only slightly overdone.
      fail: The dust goes up with a thump, which puts the fire out. It costs a dozen sacks and everybody’s eyebrows.
    hoses:
      title: Something to Put It Out
      hours: 3
      at: [Fire station, Worksite, Parking garage]
      without: [arrival]
      room:
        name: Hydrant bay
        text: The floor is slick with algae. The pump’s intake still hangs in a full tank, and its starter cord looks sound.
        furniture: [pumps, tanks]
      lead: Four buckets will not do. ${baker} remembers a portable pump at ${here}, where the last fire crew died a month ago.
      read: A flat hose snakes out from somewhere inside. At this end of it, three firefighters stand in a row, braced, aiming a dry nozzle at nothing. The last one glances back for the signal.
      goal: Take the pump from a crew that is still using it.
      situation: The pump is in ${spot}, coupled to the hose and heavy enough for two. The dead crew wear helmets and coats that turn a blade. They come at anyone who tugs the line.
      obstacle:
        name: Red Watch
        text: Uncouple it without the hose moving ${check craft standard 2}, or start it up and let the pressure throw them off their feet ${check speed standard 1}.
      clue: The crew’s gas detector is tagged “${camp}, morning after”. Its needle has stuck at the top of the red.
      spotlights:
        force: The pump is a load for two, but ${pc} could carry it alone. That leaves other hands free, should it come to running.
        wits: ${pc} works out what signal the last firefighter is waiting for. A raised arm makes all three brace and face front, for a count of five.
      win: The pump comes home. If the finale’s ${Check} fails, half as many sacks burn.
      fail: They leave the pump, and get away with one coat. Its wearer takes no ${Harm} from fire.
      cut: ${baker} shows them a gas detector picked up outside ${camp}, with its needle stuck in the red.
    camp:
      title: Where It Started
      at: [Club, School, Warehouse]
      without: [arrival, threat, hazard]
      shelter: With the heater out and the doors open, there are sixty beds to choose from. Nobody will like lying in one.
      quiet: true
      room:
        name: Sick bay
        text: It bolts from the inside and has a small wired window. Two taped ducts run from it to the street.
        furniture: [cots, machines]
      lead: The notice names ${here} as the place where the food did its work. Someone has been seen going in there with a toolbag.
      read: Sixty camp beds stand in rows, all neatly stripped. The vents have been sealed with green tape. Further in, it is pleasantly warm, and your head begins to ache.
      goal: Get ${fitter} into the fresh air, and bring ${heater}.
      situation: ${fitter} has lit ${heater} in ${spot} to make quite sure, and is now too muddled to work the bolt. The warmth has drawn ${crowd 1} of the dead. Anyone who lingers starts losing words.
      who: fitter
      doing: Slurring, asking who they are, and looking exactly like somebody about to turn.
      obstacle:
        name: Bad air
        text: Go through the dead and the bolt on one lungful ${check force standard 2}, or untape the vents from outside, letting out fumes and warmth ${check wits standard 1}.
      clue: After a spell outdoors, ${fitter} remembers everything. So would the sixty have done. ${captain} has had that in writing for five weeks.
      handout: report
      spotlights:
        stealth: The dead all face the warm door. ${pc} can lift ${fitter}’s toolbag from among their feet. In it is a knife that will slit the tape.
        charm: ${pc} has the voice to keep ${fitter} awake and answering. Among the nonsense is how ${soldiers} always attack, with smoke at the front and fuel at the back.
      complications:
        - Whoever sat down first cannot find the word for door.
        - ${fitter} stops answering, and something slides down the other side of the door.
        - The way in swings shut on its taped seal, and the air gets warmer.
      win: They carry off ${heater}, to convince any soldier who doubts the report. With ${fitter} beside them, their first ${Check} to talk in the finale is in ${Good} ${Position}.
      fail: They save ${fitter}, who loses all nerve and will not face the company. The heater is smashed, so they have only the report.
      cut: ${fitter} comes to ${opening} after dark, leaves ${heater} and Handout B, and begs a slice.
    queue:
      title: Who Will Eat It?
      hours: 4
      tags: [captivity]
      at: [Pharmacy, Arcade, Subway station]
      held: true
      room:
        name: Box room
        text: Her test scores are chalked on the door. Round the back, out of everyone’s sight, a ventilator has lost its cover.
        furniture: [cots, crates]
      lead: Twenty people are boiling shoe leather at ${here}. They could hold a barricade, if they were not so afraid of bread. ${baker} wraps up a loaf.
      read: Thin people come out, smell the loaf before you unwrap it, and back away with their mouths watering. An old man holds a chair out in front of him. “We know what that is,” he says.
      goal: Get one of them to take a bite.
      situation: One woman ate a crust of ${baker}’s last week, and the rest have shut her in ${spot} to see what happens. They test her memory daily. She is now so hungry that she has begun to fail.
      obstacle:
        name: The daily test
        text: Eat in front of them and take the test themselves ${check wits standard 0}, or get the loaf to her unseen, so that she passes ${check stealth standard 1}.
      clue: She has not dared to say that she cooked at ${camp}. She ate more than anyone that night, out in the yard, and never had so much as a headache.
      win: All twenty eat, and will hold the front in the finale, leaving the group only ${captain} and the hose party.
      fail: Only the cook comes. The rest hand the crumbs in to ${soldiers}, and get a receipt.
      cut: A cook from ${camp} calls for a loaf. She ate outdoors that night and was perfectly well.
    fuel:
      title: Watering the Petrol
      hours: 5
      at: [Gas station, Factory, Worksite]
      no_rest: true
      held: true
      room:
        name: Fuel dump
        text: One lantern hangs at a safe distance, leaving the back row dark. A siphon hose is coiled beside an open drain.
        furniture: [barrels, truck]
        outdoor: true
      lead: By dusk, every car in the street has had its tank punched. The drips lead to ${here}, where ${soldiers} are collecting for the burning.
      read: Two sentries are sharing a spoonful of mustard. Their belts have new holes in them. Behind them a third is shivering in his sleep, beside a heater with a padlock on it.
      goal: Spoil the fuel without killing anyone who guards the bridge.
      situation: Twelve drums stand in ${spot}, with a rain butt close by. The sentries walk past every few minutes. They will notice the smell of bread on the group from ten paces.
      obstacle:
        name: Twelve drums
        text: Swap petrol for rainwater between rounds ${check stealth standard 2}, or pose as informers and keep the sentries talking while one person pours ${check charm standard 1}.
      clue: ${captain} banned heaters five weeks ago and gave no reason. The sentries keep telling each other that the sixty were as good as dead.
      complications:
        - A sentry follows his nose to within a yard of them, and stands there swallowing.
        - The sleeper wakes with a shout, and takes one of the group for somebody from the camp.
        - A lorry backs in for the first of the drums, with its lamps full on.
      win: The fuel is half rainwater. If the finale’s ${Check} fails, halve the loss, even if the pump already has.
      fail: They spoil three drums and are seen. The company makes up the loss from its own lorry.
      cut: A shivering sentry tells them that ${captain} banned all heaters five weeks ago, without a reason.
    bridge:
      title: What They Hold Back
      hours: 6
      at: [Hospital, School, Worksite]
      shelter: After the watch, the sergeant can spare some floor. Whoever sleeps on it is woken for the next surge.
      held: true
      room:
        name: Bunk room
        text: The cots are so close that they make a single aisle. Spare poles and one rifle are racked beside the door.
        furniture: [cots, racks]
      lead: A sergeant sends word, under a white tea towel. Before they fight the company, they should come to ${here} and see what it does all day.
      read: From here you can see the bridge, and the far bank, which seems to be moving. The sergeant hands you each a pole with a fork on the end. “Visitors help,” she says.
      goal: Stand one watch and earn the sergeant’s ear.
      situation: A surge has come over the bridge barrier, and ${crowd 2} of the dead have got as far as ${spot}, where the night shift is sleeping. The sergeant has only three soldiers to hand.
      obstacle:
        name: The surge
        text: Pole them back through the door in a line ${check force standard 2}, or drop the leaders so that the rest trip ${check aim standard 1}.
      clue: The barrier takes ten people, day and night. Without them, the far bank would be at ${opening} within a week.
      complications:
        - A soldier’s knees give way from hunger, and his pole is left to whoever is nearest.
        - One of the night shift wakes and fires blind, through the wall.
        - The bridge rings for help, and the sergeant must send one of her three.
      win: The sergeant and five others will stay on the bridge whatever they learn. She will also let the group speak before anyone fires.
      fail: The line holds, but two sleepers are lost. The sergeant shows the group out, and does not shake hands.
      cut: From a rise they see ten soldiers holding the bridge with poles, and thousands on the far bank.
    finale:
      title: Proving
      no_rest: true
      at: opening
      quiet: true
      through: true
      lead: An engine is grinding towards ${here} in low gear. ${baker} puts in one more batch and bars the door.
      read: Smoke rolls in at the front. Through it come masks, and a voice asking you politely to leave the food and walk out with your hands open. Somewhere behind you, a hose is being dragged.
      goal: Stop the burning long enough to be heard.
      situation: ${crowd 2} of ${soldiers} press the front while two run a fuel hose into ${spot}, among the sacks. ${captain} goes with the hose, and will throw the only flare once everyone is out.
      who: captain
      doing: Writing ${baker} a receipt for six tons, with the flare under one arm.
      obstacle:
        name: The flare
        text: Cut through the smoke and take it ${check speed standard 2}, or quote the report quietly until ${captain} puts it down ${check charm standard 1}. On a failure it goes off, the dust blows everyone outside, and half the sacks burn.
      complications:
        - A hose coupling parts, and fuel spreads round everybody’s boots.
        - A smoke canister rolls in, and masks are all that tell friend from soldier.
        - ${baker} walks out towards the rifles with a loaf on a board.
      clue: Shown the report or ${heater}, ${captain} does not even look. “I know. Keep your voice down. They don’t.”
  choice: ${captain} quietly offers to spare what remains, and burn sacks of sand tomorrow. In return the defenders must give up ${fitter}’s report and call the food tainted, so the district will shun it. Or they can tell the company what it did, feed the district, and see who is left on the bridge. Otherwise somebody finds a match.
  endings:
    - if: They keep the secret
      text: The sand makes a poor fire, but the soldiers cheer it. The defenders eat behind shutters all winter, while the neighbours starve politely. The bridge holds. ${baker} bakes at night and stops humming.
    - if: They tell the company
      text: Rifles are laid down in the road. By morning only ${captain} and a handful remain. ${baker} has a queue round the block, and the price of a loaf is a shift on the bridge. The group goes first.
    - if: The store burns
      text: The street smells of toast for a week. They rake out enough scorched meal for a month. ${captain} sends round the receipt, and on the back has written sixty names.
  questions:
    - Who have you seen put down for forgetting, and how sure was everyone?
    - What does ${fitter} do with the rest of the green tape?
    - If you had been one of those who fired, would you want to be told?
  secrets:
    - All sixty showed the signs in one night. The real forgetting takes days, and never comes to everyone at once.
    - The night of the shooting was the first frost of the year.
    - The refugees were pink in the face. Those about to turn go grey.
    - Not one of the sixty got up again afterwards.
    - A driver who only came in to get warm grew muddled too, and had not touched the bread.
    - ${soldiers} sleep in their coats, by order, with the heaters under lock and key.
    - ${captain} has been seen eating a confiscated loaf, quite unafraid.
    - Two of the firing party have already walked into the far bank’s crowd. The rest cling to the story.
    - The bridge needs ten people on it, and they need not be soldiers.
    - ${fitter} is posted as a deserter, and is on no account to be questioned.
  handouts:
    order:
      kind: notice
      title: Destruction order no. 14
      found: The patrol nailed it to the door, and one corner is still smouldering.
      lines:
        - All stocks of ${flour} CARRY THE INFECTION and will be burned.
        - Sixty persons ate it at ${camp}, in a warm, sealed and secure shelter. By midnight all had the signs.
        - The signs are headache, sleepiness, a flushed face, and not knowing the date.
        - Nothing could have been done for them. The soldiers present acted correctly.
        - I repeat that nothing could have been done.
        - ${captain.name}, Captain, for ${soldiers}
      shows: Where to look for the cause, that the signs do not fit the infection, and that ${captain} protests too much.
    report:
      kind: log
      title: Equipment fault report
      found: ${fitter} sent it in from hiding, and found it locked away with the heaters while stealing one.
      lines:
        - Equipment. Heaters, six, as fitted at ${camp}.
        - Fault. Burners cracked. With the vents taped, I believe they give off carbon monoxide.
        - Effect. Headache, confusion, loss of memory. Clears in fresh air.
        - Remarks. It was not the food. They were not turning. We only had to open a door.
        - (In another ink.) Read. Heaters withdrawn. No further action. If the company hears of this I will have nobody on the bridge. ${captain}
      shows: The food is safe, ${captain} knows it, and the lie is what keeps the bridge guarded.
