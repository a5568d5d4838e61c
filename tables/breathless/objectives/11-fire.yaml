the-high-main:
  mission: fire
  tags: [fire, body-horror]
  titles: [Left or Right, Mains Pressure, Enough for One Street]
  emblem: dry-hydrant
  pitch: Fire has surrounded your street, and the hydrants are dry. Mrs Tibbet, who took you in, is trapped there. The water was turned off at ${here}. You must open the big valve inside, then carry its handle out to a second valve in the road.
  truth: A water crew closed the reservoir’s valve in ${spot}, and died there. The ways into ${zone} are now cut off. The valve’s handle also fits a second valve outside, which sends the water left or right. Left is the party’s street. Right is a tenement called Albion House. Both are ringed by fire, and there is pressure for only one.
  stakes: Without water, both the party’s street and Albion House burn by morning, with everyone who cannot run.
  moves:
    - if: They organise buckets instead
      text: Both places are ringed by fire, and no bucket chain can reach them. Only the buried water pipes still get through.
    - if: They plan to share the water, or switch it midway
      text: Half pressure will not reach a roof, and the hoses must run until dawn. Switching at dawn saves only the other place’s food stores.
    - if: They plan to get the people out instead
      text: Everyone who can run has run. Each character can go through the flames once, and carry out one person, but is scarred for life.
  newcomer: Someone from Albion House, who assumes that the party has come to save it.
  things:
    wheel:
      names: [the valve handle, the iron handle]
      about: An iron bar with a square socket, as long as a spade. It also fits the valve in the road, beyond the way out.
  goal: Open the valve in ${spot}, and bring out ${wheel}.
  traces:
    - A scorched man lies dead, holding an empty bucket. A note is pinned to him. “To anyone. Albion House is ringed by fire. Twenty of us cannot manage the stairs. Send water.”
    - A water worker’s notebook reads “Open the big valve, then take its handle to the valve in the road. Make no noise near the crew. They run to any drip or tapping.”
    - A dropped chart shows one pipe forking. “LEFT, Cooper Street. RIGHT, Albion House. Pressure for ONE. Halfway is no use to either.” Cooper Street is the party’s own.
  witnesses:
    - Has a wife trapped on the top floor of Albion House, a burning tenement. Begs the party to send the water there.
    - Was nursed through last winter by Mrs Tibbet, and offers an ${Item} for a promise that her street gets the water.
    - Saw the dead water crew run towards a tapping sound, and will tap to distract them, in return for an escort out.
  read: A pipe as thick as a barrel crosses the room, sweating. Three dead men in waders lean on an iron valve handle, with their ears against the metal. Somebody’s arm has been hammered into a leak.
  situation: The dead crew listen for leaks, and go to any drip or tapping. Making either counts as one success, once. They plug leaks with whatever is nearest, including people. The valve is stiff with rust. Once it is open, the handle lifts off.
  beats:
    - name: The big valve
      who: team
      text: The party must draw the dead crew away from the handle, and keep them away while forcing it round. The pipe carries every sound to their ears.
      things: Oil, a scaffold pole, loose bolts, and a can of water.
      ways: ["${check force standard 1}", "${check aim standard 1}"]
      fail: The crew come back, and close the valve on your fingers.
      partial: The valve groans, and the crew turn. The next roll is ${position bad}.
    - name: Leaks
      who: all
      text: The water arrives like a train, and jets burst from the joints. The dead crew seize the nearest people, and start forcing their arms into the holes.
      ways:
        - Judge which joint goes next, and avoid it ${check wits standard 1}
        - Snatch the handle and run through the spray ${check speed standard 1}
      fail: They hold you against a jet, and ${horde} get a free move.
      partial: You get clear, soaked through, and leave a trail of wet prints.
  win: The valve is wide open, and they have ${wheel}.
  fail: The valve opens, and they have ${wheel}. But the pipe cracks, which is loud, and the weaker flow will save people but not their homes.
  burden: The iron handle needs both hands. Its carrier rolls ${position bad} to run or climb, and any failed roll of theirs is loud.
  meets:
    power: A small motor on the valve now helps to turn it. That counts as one success in “${problem}”.
    alarm: The crew cannot hear the pipe over the sound of ${other-outlet}. That counts as one success in “${problem}”.
    flood: The crew heard the water moving through the drains, and grip the handle tightly. That counts as one failure in “${problem}”.
    water: The running water has eased the pressure in the big pipe, so its jets will be weaker. “${turn}” is rolled ${position good}.
    steam: Heat from the other pipes has made the valve seize. That counts as one failure in “${problem}”.
    haul: The shaking has loosened the bolts in every joint. “${turn}” is rolled ${position bad}.
    light: The light shows a padded shoulder sling for the handle, hanging behind the pipe. They can ignore the burden.
    air: The draught has filled this room with smoke from outside, and nobody can see the joints. “${turn}” is rolled ${position bad}.
  asks: A scorched woman kneels at the valve in the road. “Left is your street. Six trapped, and your Mrs Tibbet is one. Right is Albion House. Twenty trapped, and my father is one. There’s only water for one side. You’ve got the handle.”
  choice: Left saves the party’s street, with their own home and six trapped neighbours, including Mrs Tibbet. Twenty strangers then die in Albion House. Right saves those twenty, and the six die. Halfway saves nobody. The woman, Mrs Oyen, will plead but will not fight.
  endings:
    - if: They turn it left
      text: Mrs Tibbet lives, and asks why they look like that. Mrs Oyen, who lost her father, stands outside every morning. If they lost “${problem}”, the street is a row of wet shells.
    - if: They turn it right
      text: Twenty people are carried down alive. Mrs Tibbet is found by her window, watching for the party. If they lost “${problem}”, Albion House is gutted, and everyone is homeless.
    - if: They set it halfway
      text: Both sets of hoses swell, and both crowds cheer. The water reaches the first-floor windows, and no higher. Twenty-six people die.
    - if: They turn it right, and run in for Mrs Tibbet
      text: Albion House is saved. Each character carries one neighbour out, and is scarred for life. Ask whom they take. The rest of the six die, and the street is ash.
    - if: They come out without the handle
      text: People wait by the hydrants, holding hoses, for much longer than they should.
  questions:
    - Whose hands were on the handle?
    - What did Mrs Tibbet say as you left?

the-book-deposit:
  mission: fire
  tags: [fire]
  titles: [All That We Were, For Safe Keeping, Fair Copies]
  emblem: burning-notebooks
  pitch: When the forgetting began, everyone in the district wrote down who they were and what they knew. Someone named ${keeper} looks after the notebooks at ${here}. Yours is there. The great fire will arrive before morning, and you have come to carry them out.
  truth: ${keeper} stored two hundred notebooks in ${spot}, and stayed with them, living on biscuits, when the ways into ${zone} were cut off. Half the writers have died since, and some came back for their books. Seeing the fire, ${keeper} packed two sacks, one for living writers and one for dead. There is only one fire blanket to carry a sack through the sparks outside.
  stakes: A hundred living people will lose the only record of their own lives. The district will lose all that its dead nurses, farmers and mechanics knew.
  moves:
    - if: They shout for their own notebooks
      text: That is loud. ${keeper} shouts back the first line of each, from memory. Ask every player what it is.
    - if: They plan to soak the second sack, or come back for it
      text: The ink runs when wet, and the site will be ash by morning. Each character can hide one notebook under their clothes.
    - if: They plan to repack the best of both sacks
      text: The covers have no names, so they can only save half of each sack at random. ${keeper} can pick out the party’s own by sight.
  newcomer: A neighbour who has forgotten whom they married, but wrote it down.
  cast:
    keeper:
      role: A school secretary, who has read two hundred lives and lost track of ${keeper.their} own.
      wants: To save every book, and not to be the one who chooses.
      offers: To carry one sack as far as the way out.
      knows: That one character’s notebook begins “Never give this back to me”.
      crossed: Clings to the sacks, and must be dragged along. Will not pick out the party’s own notebooks.
  things:
    books:
      names: [the notebooks, the district’s notebooks]
      about: Two hundred school exercise books, in two mail sacks marked LIVING and DEAD.
  goal: Bring ${books} out of ${spot}.
  traces:
    - A dead woman turns the pages of a telephone book, tearing out each one. All up her arms she has written “MY NOTEBOOK IS HERE. ASK ${keeper} WHO I AM.”
    - A notice lies in the ash. “The dead writers want their books back, and maul anyone who holds one. Give them a blank book and they sit down quietly. ${keeper}.”
    - A singed list reads “Sack one, the LIVING, who need it to know their families. Sack two, the DEAD, with all that our midwife and farmers knew. Fire blankets, ONE.”
  witnesses:
    - Wears a wedding ring, and cannot remember who gave it. Begs the party to save the notebooks of the living.
    - Has a sister who will give birth in spring. Begs the party to save the notebooks of the dead, which include the midwife’s.
    - Saw a dead writer sit down quietly with a blank book. Offers three blank books in return for an escort out.
  read: Smoke hangs under the ceiling. A dozen of the dead kneel round two mail sacks, stroking the canvas. Someone speaks through a wet towel. “Quietly, please. They only want to know who they were.”
  situation: The speaker is ${keeper}. The dead wrote some of the notebooks, and maul anyone whom they see taking one. They cannot read, so handing them blank books counts as one success, once. Sparks are drifting in, and loose paper covers the floor.
  beats:
    - name: Two sacks
      who: team
      text: The party must ease both sacks out from among the dead writers, or give each of them something else to hold.
      things: Blank notebooks, a fire blanket, a sand bucket, and a date stamp.
      ways: ["${check stealth standard 1}", "${check charm standard 1}"]
      fail: A writer grips your face, and tries to turn it like a page.
      partial: A writer finds the pages blank. The next roll is ${position bad}.
    - name: The paper catches
      who: all
      text: A spark lights the loose paper. The dead writers gather the burning pages to their chests, catch fire, and stumble after the sacks with their arms out.
      ways:
        - Sling the sacks over their heads, and follow ${check aim standard 1}
        - Barge through them with your head down ${check force standard 1}
      fail: One hugs you as it burns, and ${horde} get a free move.
      partial: Your coat smoulders, and leaves a trail of smoke behind you.
  win: They have both sacks, whole, and ${keeper} comes with them.
  fail: The dead rip both sacks and howl, which is loud. The party drags them clear, with a third of each lost. ${keeper} comes too.
  burden: ${keeper} carries one sack. Whoever carries the other rolls ${position bad} to run or climb.
  meets:
    water: A leaking pipe has damped the loose paper, so it burns slowly. “${turn}” is rolled ${position good}.
    flood: Water has seeped into the canvas, and the sacks stick to the floor. That counts as one failure in “${problem}”.
    power: An old fan has cleared the smoke, and ${keeper} is fit enough to carry both sacks. They can ignore the burden.
    alarm: The writers take the sound of ${other-outlet} for closing time, and loosen their grip. That counts as one success in “${problem}”.
    air: The draught feeds every spark that drifts in. “${turn}” is rolled ${position bad}.
    fire: The party smells of smoke, and the writers hug the sacks closer. That counts as one failure in “${problem}”.
    light: The writers can see the blank books, and reach for them eagerly. That counts as one success in “${problem}”.
    gas: A trace of the fumes has drifted in, and will flare with the paper. “${turn}” is rolled ${position bad}.
  asks: Outside, sparks fall like snow. Your fire blanket will cover only one sack, and the other will burn. Save the sack marked LIVING, and a hundred people keep their names and families. Save the one marked DEAD, and the district keeps its medicine and farming.
  choice: If they save the sack marked LIVING, a hundred people keep their identities, but nobody knows how to deliver a baby or save seed, and some die of that. If they save the sack marked DEAD, the district keeps those skills, and the hundred forget who they are.
  endings:
    - if: They save the books of the living
      text: People sit along the kerb, reading, and look up to find their families. Next year the harvest fails, and nobody can remember what they did wrong.
    - if: They save the books of the dead
      text: The district eats, and its babies live. By spring, married people pass each other in the street and nod politely.
    - if: They save either sack, but lost “${problem}”
      text: Use that sack’s ending, but a third of its books are missing. People come to the party for years, asking whether they saw a particular page.
    - if: They mix the two sacks, and save half of each
      text: Fifty people get their lives back, and fifty are strangers to them. The district keeps its midwife’s book, but not its farmers’. Everyone asks who did the packing.
    - if: They bring out neither sack
      text: Scraps of handwriting fall on the district for two days. People pick them up, and some decide to be whoever they have found.
  questions:
    - What was on the first page of yours?
    - Who asked not to have theirs back, and will they read it?

the-taxi-desk:
  mission: fire
  tags: [fire, suicide, body-horror]
  titles: [Second on the Left, Keep Talking, One More Fare]
  emblem: taxi-in-the-fire
  pitch: A taxi controller named ${caller} talked you out of the fire by radio, street by street, and two hundred others with you. An hour ago ${caller.they} began to cough, and admitted to being trapped at ${here}. You are going back in for ${caller.them}.
  truth: ${caller} knows every alley in the district, and set up a radio in ${spot} to guide people through the smoke. Then the ways into ${zone} were cut off. Five dead drivers sit there too, but never touch their controller. Eleven people are still lost, and will need directions until dawn. The radio can be carried, but reaches them only from inside the site, where it uses the pipes as an aerial.
  stakes: The fire reaches the site before dawn. ${caller} will go on giving directions until it does.
  moves:
    - if: They call on the radio
      text: ${caller} knows the site well, and will answer one question about it. Then ${caller.they ask} them to keep the channel clear.
    - if: They plan to take over, or write the directions down
      text: The fire keeps closing roads, and only ${caller} knows the alleys. A character who stayed behind with ${caller.their} map would save five of the eleven, and die.
    - if: They plan to wait, and leave at the last moment
      text: That saves ${caller} and three of the lost people. Everyone who waits is badly burned.
  newcomer: Someone whom the voice saved, who reached safety and then turned round.
  cast:
    caller:
      role: A taxi controller with a bad hip, who calls everybody “driver”.
      wants: To get the last eleven out, and then a cup of tea.
      offers: The one road that will still be open afterwards.
      knows: That the eleven need longer than anyone here can stay alive.
      crossed: Does not fight, and keeps giving directions. If the radio is taken away, goes on giving them to nobody.
  things:
    radio:
      names: [the base radio, the taxi radio]
      about: A heavy set with a shoulder strap and a spare battery. It works anywhere inside the site, and nowhere outside.
  goal: Bring ${caller} out of ${spot}.
  traces:
    - A dropped taxi radio is talking. “${caller} here. Eleven of you left. Hold hands, and don’t answer anyone who knocks from inside a car.” Then there is a long cough.
    - A dead passenger has been folded into a suitcase. A note on the handle reads “My drivers did this. They are dead, and still want fares. Throw them car keys. ${caller}.”
    - A dropped radio crackles. “How much further?” a man asks. “Until dawn, driver. My signal dies if I step outside, so I shan’t. No, don’t you worry about the fire.”
  witnesses:
    - Has a son among the eleven people still lost in the smoke, and begs the party to leave ${caller} on the radio.
    - Was talked out of the fire by ${caller}, and offers an ${Item} for a promise to carry ${caller.them} out alive.
    - Escaped the dead taxi drivers by throwing car keys, and will trade a spare set for a drink of water.
  read: A street map is curling in the heat. A small figure in a headset holds up one finger, without turning round. “Left at the chemist’s, driver.” Behind, five dead men in caps raise their heads.
  situation: ${caller} will not stop guiding the eleven, or leave without the radio. Its cables run between five dead taxi drivers, who sit waiting for a fare. They seize passengers, and fold them up like luggage. Throwing them car keys counts as one success, once.
  beats:
    - name: Without losing the signal
      who: team
      text: The party must move the radio’s cables to its spare battery while ${caller} talks. The dead drivers grope for a passenger whenever they hear an address.
      things: Jump leads, sticky tape, several sets of car keys, and a teapot.
      ways: ["${check craft standard 1}", "${check stealth standard 1}"]
      fail: A driver takes your arm, and bends it the wrong way.
      partial: The radio squeals, and the drivers stir. The next roll is ${position bad}.
    - name: All cars
      who: all
      text: The street map bursts into flame, and the drivers’ coats catch. Burning, they each choose a passenger, and come to take that person by the arm.
      ways:
        - Throw them their car keys ${check aim standard 1}
        - Run out with the controller on your back ${check speed standard 1}
      fail: A driver steers you into the flames, and ${horde} get a free move.
      partial: You get out, but your sleeve smoulders, and leaves a trail of smoke.
  win: The radio is on its battery, and all eleven are still listening.
  fail: The radio howls and cuts out, which is loud. It comes back on its battery, but only seven of the eleven answer.
  burden: ${caller} must be carried, and keeps talking. The carrier rolls ${position bad} to run, and everyone does so to hide.
  meets:
    power: The spare battery has charged, and takes the load at once. That counts as one success in “${problem}”.
    alarm: The drivers cannot hear addresses over the sound of ${other-outlet}. That counts as one success in “${problem}”.
    flood: Water has seeped round the cables, and they spit at a touch. That counts as one failure in “${problem}”.
    water: A leaking pipe has soaked the drivers’ coats, so they burn feebly. “${turn}” is rolled ${position good}.
    air: The draught has cleared the smoke, and ${caller} has breath enough to walk and whisper. They can ignore the burden.
    light: The drivers can see exactly where their passengers are. “${turn}” is rolled ${position bad}.
    shutters: The moving gate has weakened the signal, and ${caller} will allow no break in it. That counts as one failure in “${problem}”.
    gas: A trace of the fumes has drifted in, and will flare at the first flame. “${turn}” is rolled ${position bad}.
  asks: At the way out, the controller says, “The signal stops here, driver. Leave me, and I’ll talk those lost people home before the fire gets me. Carry me out, and I live, and they die. I’m frightened, so I shan’t fight you.”
  choice: If they leave ${caller} inside with the radio, everyone who is still listening gets out of the smoke, and ${caller} dies in the fire. If they carry ${caller.them} out, the signal stops. ${caller} lives, and the lost people all die.
  endings:
    - if: They leave the controller, and won “${problem}”
      text: They listen from the ridge. The last of the eleven calls in from the river at dawn. ${caller} says, “Clear,” and the radio hisses.
    - if: They leave the controller, and lost “${problem}”
      text: Seven people reach the river. ${caller} spends the last minutes calling the other four by name, and giving them directions just in case.
    - if: They carry the controller out
      text: ${caller} lives, and is civil about it. Sometimes at meals ${caller.they finish} the last direction, which was cut off. It is only “then straight on.”
    - if: They stay until the last moment, then carry the controller out
      text: Three of the lost people reach the river. ${caller} lives, and can name all the others. Everyone who stayed is badly burned, and never breathes easily again.
    - if: They never reach the controller
      text: The radio stops in the middle of a street name, long before dawn. Eleven voices go on asking which way.
  questions:
    - What did the voice say to you when you wanted to stop?
    - What did you expect the controller to look like?
