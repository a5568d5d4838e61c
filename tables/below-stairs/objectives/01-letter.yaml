the-loyal-address:
  mission: letter
  emblem: sherry-letter
  titles: ["We, the Undersigned", A Few Home Truths, Suitably Framed]
  pitch: You must get back a letter. Last week, after the cooking sherry, you all wrote down what you really think of Sir Hector, and signed it. The boot boy has posted it to Sir Hector’s committee at ${here}, where it is to be read out to him tonight.
  truth: The servants wrote to complain of their leaking attic, and got carried away. The letter begins “To Sir Hector, from his staff, who have long wished to tell him.” The secretary, ${secretary}, read no further, and had it framed as a tribute. ${secretary} was rehearsing beside it in ${spot} when ${zone} was cut off.
  stakes: Tonight Sir Hector will hear himself compared to a boiled pudding, before the Mayor. Every servant who signed will be out by Friday, with no reference.
  moves:
    - if: They call out to whoever is inside
      text: That is loud. ${secretary} calls back that they must not be shy, and cannot open any of the three ways from within.
    - if: They try to keep Sir Hector at home
      text: He has heard about the address, and has been dressed for it since noon. Nothing will stop him.
    - if: They write a fond address that mentions the roof
      text: He hears only the fond parts, as always. A plain, polite complaint would get the roof mended, but he would cut off their comforts in return.
  newcomer: The boot boy’s elder cousin, who has been sent to make amends.
  cast:
    secretary:
      role: An honorary secretary with a fine carrying voice, who never reads a speech beforehand in case it goes stale.
      wants: Something moving to read aloud tonight.
      offers: To read whatever is in the frame, without question.
      knows: That Sir Hector wept when he heard of the address, and had to be given a chair.
      crossed: Calls for the committee, in a voice that is loud, and resolves to read the address beforehand after all.
  things:
    address:
      names: [the loyal address, the framed address]
      about: Five feet of shelf paper, glued to a board in a gilt frame. The insults are numbered, and can be read at ten paces.
  goal: Get ${address} out of ${spot} before anybody reads it.
  traces:
    - A programme lies here. “Item four. ${secretary} will unveil and read a Loyal Address from Sir Hector’s Staff, IN FULL. The Press will attend.”
    - A framer’s bill has been dropped. “To gilt frame, and screwing same to easel, nine shillings. Screws will turn with a butter knife. Did not read it.”
    - Sir Hector has dropped his notes. “Proudest day of my life. Had meant to mend their attic roof, but if they are as happy as all that, no need.”
  witnesses:
    - Was once given a sovereign by Sir Hector, and has never got over it. Begs the servants to see that he has something nice to unveil.
    - Lost an aunt’s piano to a leaking roof. Offers an umbrella, if the servants swear to write Sir Hector nothing nice until he mends theirs.
    - Saw the letter framed. For a copy of the best insults, tells which screw is loose. That counts as one success in “${problem}”.
  read: Something tall stands on an easel, under a velvet curtain. At the bottom you can see your own signature, and the word “pudding”. Somebody is gargling beside it, with one hand on the cord.
  situation: ${secretary} is about to raise the curtain and try the first line for pitch. The paper is glued into its frame, which is screwed to the easel. Using a butter knife on the screws counts as one success.
  beats:
    - name: Just the first line
      who: team
      text: The frame must be got off its easel while ${secretary} is kept from looking. ${secretary.they keep} reaching for the cord.
      things: A butter knife, a throat spray, a pair of spectacles, and a framed tide table of the same size.
      ways: ["${check charm standard 1}", "${check craft standard 2}"]
      fail: ${secretary} reads out “suety”, and looks puzzled.
      partial: The easel shuts on your sleeve with a clap, which is loud.
    - name: The rehearsal
      who: all
      text: The committee files in, and asks for a peep. The frame has ended up facing them, with the worst parts showing.
      ways:
        - Keep your body in front of the worst parts ${check speed standard 1}
        - Swing the frame round to face the wall ${check force standard 2}
      fail: An alderman reads insult number nine, “Snores like a drain”, and asks which of you wrote it.
      partial: You lean on wet gilt. Your next roll to hide is ${position bad}.
  win: They have ${address}, and ${secretary} has not read a word.
  fail: They have ${address}, but ${secretary} has read one line, and asks about it in a voice that is loud.
  burden: The frame takes two to carry, and they cannot see each other. They roll ${position bad} to run or hide, and anyone whom it faces starts reading.
  meets:
    power: The current from ${other} has started a fan, which keeps lifting the curtain. That counts as one failure in “${problem}”.
    keys: There is a small screwdriver on ${other}. That counts as one success in “${problem}”.
    steam: Damp from ${other-outlet} has lifted the paper, so it can be rolled up. They can ignore the burden.
    alarm: Half of the committee has gone to see about ${other-outlet}. “${turn}” is rolled ${position good}.
    light: The illuminations make every word easy to read. “${turn}” is rolled ${position bad}.
    haul: The rumble of ${other} has loosened the screws. That counts as one success in “${problem}”.
    water: A drip from the pipes has rusted the screws. That counts as one failure in “${problem}”.
    shutters: The clash of ${other-outlet} has put the committee on the alert. “${turn}” is rolled ${position bad}.
  asks: Sir Hector is arriving, pink with joy. A page boy holds out a pencil. “He’ll look a proper fool with nothing to unveil. You could write him a nice address. Only then he’ll think you’re happy, and he’ll never mend that roof.”
  choice: If they leave him nothing, Sir Hector is shamed before the town, and wonders sadly what he did wrong. He mends the roof. If they send back a fond address, he has the best night of his life. He believes every word, and the attic leaks for ever.
  endings:
    - if: They leave him nothing, and no line was read
      text: Every place is safe, and men come about the roof. Sir Hector is so gentle for a month that nobody can enjoy a meal.
    - if: They leave him nothing, and one line was read
      text: The roof is mended, and nobody can prove anything. Sir Hector is known at his club as Pudding, and does not ask why.
    - if: They send back a fond address
      text: He hangs it in the hall, and quotes it whenever anyone mentions wages. The attic goes on dripping.
    - if: They send back a polite complaint
      text: It is read before the Mayor, and the roof is mended by Friday. Sir Hector locks up the sherry, and stops all Sundays out.
    - if: They leave without the letter
      text: It is read out. He dismisses them all, and cannot find his bed. They are taken back on Monday, at less.
  questions:
    - Which of the numbered remarks was yours?
    - What could you have said in his favour, and meant?

the-talking-letter:
  mission: letter
  emblem: gramophone
  titles: [His Master’s Voice, The Talking Letter, Both Sides]
  pitch: You must get back a gramophone record. Sir Hector has not spoken to his brother Edwin since 1904. Yesterday he recorded three minutes of abuse in a sixpenny booth, and posted it to him. Edwin thinks that it is Caruso, and will play it tonight at ${here}.
  truth: Most of the record is slander. But Sir Hector kept thinking that the machine had stopped, and in those gaps he says how much he misses his brother. Edwin has locked the record, unheard, in his automatic gramophone. ${mechanic} was dusting it in ${spot} when ${zone} was cut off.
  stakes: Two hundred music lovers will hear what Edwin did with their father’s will. Edwin will sue, and the costs will come out of the wages.
  moves:
    - if: They go to Edwin
      text: He is lying down until the recital, and sees nobody from that house. He has the only key to the gramophone in his sock.
    - if: They try to smash the record where it is
      text: The locked cabinet is too strong. Only the Harbottles’ coal hammer would break it, and that is at home.
    - if: They plan to give Edwin only the fond parts
      text: The machine cannot skip, so they must repeat the words themselves. Edwin thaws a little, and Sir Hector finds out that they listened.
  newcomer: A friend from Edwin’s household, who has had twenty years of the quarrel from the other end.
  cast:
    mechanic:
      role: A demonstrator from the gramophone company, who comes with the machine and dusts it between breaths.
      wants: One evening on which it does not go off by itself.
      offers: A pair of socks to stuff down the horn.
      knows: That Edwin keeps his brother’s photograph inside the lid, and says that it is to stop a rattle.
      crossed: Sits on the machine and calls for the ushers, which is loud. The jolt plays another sentence.
  things:
    gramophone:
      names: [the automatic gramophone, the Orpheus De Luxe]
      about: A locked walnut cabinet with a horn like a lily. It winds itself, and starts at the least jolt.
  goal: Carry ${gramophone} out of ${spot}, with the record inside.
  traces:
    - A poster says, “TONIGHT. Mr Edwin Harbottle presents an UNKNOWN RECORDING, sent by an Admirer. Two hundred seats. His solicitor will take the chair.”
    - A leaflet from the gramophone company says, “At the least rattle, our demonstrator must send the machine back to the works. Keep dried peas away from the horn.”
    - A distant horn says, in Sir Hector’s voice, “Swindler! Is it off? Twenty-two years, Ned. I still keep your cricket bat oiled. Is it on? SWINDLER!”
  witnesses:
    - Fell out with a sister over a teapot, and left it too late. Begs the servants to let Edwin hear the record, rudeness and all.
    - Was once sued by Edwin over a hedge, and now has no hedge. Offers five shillings for the record, in pieces.
    - Has a gramophone like Edwin’s. For a bun, shows where to thump it to make it rattle. That counts as one success in “${problem}”.
  read: A great brass horn is pointing at you. Somebody’s foot touches a loose board, and the horn says, in a voice that you have taken tea to every morning, “And another thing, Edwin.”
  situation: The cabinet cannot be opened, so the whole machine must go. ${mechanic} will part with it only if it seems to need the workshop. A dried pea down the horn counts as one success. Every jolt plays more, such as “You forged Father’s will!”
  beats:
    - name: A slight rattle
      who: team
      text: ${mechanic} must be convinced that the machine is out of order, without hearing enough to know the voice.
      things: A tin of needles, a comb and paper, a dried pea, and the maker’s handbook.
      ways: ["${check craft standard 2}", "${check wits standard 1}"]
      fail: The horn calls you a whiskered jackanapes, and you answer “Yes, sir.”
      partial: ${mechanic} consults the handbook at length, and ${horde} get a free move.
    - name: Lifting it
      who: all
      text: The machine starts as it leaves the floor. It says “Is it off? I wish you would come home, Ned,” and then gets louder. The ushers look in.
      ways:
        - Sing over it, and claim to be the choir ${check charm standard 2}
        - Bundle it out under your coats ${check stealth standard 1}
      fail: An usher hears a whole sentence, and goes to tell a friend.
      partial: Your arm sticks in the horn. Your next roll is ${position bad}.
  win: They may take ${gramophone}, and ${mechanic} holds the door.
  fail: They may take ${gramophone}, but it has bellowed “swindler” to the whole building. That is loud.
  burden: Whenever its bearer runs or fails a roll, the machine speaks a sentence in Sir Hector’s voice. That is loud, and the other servants stand to attention.
  meets:
    power: The thump of ${other} has given the cabinet a real rattle. That counts as one success in “${problem}”.
    steam: Damp from ${other-outlet} has slowed the spring to a murmur. They can ignore the burden.
    alarm: Most of the ushers have gone to see about ${other-outlet}. “${turn}” is rolled ${position good}.
    light: The illuminations show ${mechanic} that the machine is in perfect order. That counts as one failure in “${problem}”.
    keys: A clock key on ${other} fits the brake, though not the lid. They can ignore the burden.
    haul: The rumble of ${other} has jogged the machine to full volume. “${turn}” is rolled ${position bad}.
    water: A drip from the pipes has got into the horn, which gargles. That counts as one success in “${problem}”.
    shutters: The clash of ${other-outlet} has brought extra ushers. “${turn}” is rolled ${position bad}.
  asks: Edwin stands alone, with a cigarette. “You are Hector’s people. If that record is from him, here is the key. I shall sue over any rudeness, and he will dock your wages. Or take it away, and we’ll go on as we are.”
  choice: If they take the record home and break it, their wages are safe, and the brothers never speak again. If they play it, Edwin hears both the fondness and the slander. The brothers are reunited, Edwin sues anyway, and Sir Hector stops the servants’ Christmas money.
  endings:
    - if: They break it, and nobody heard “swindler”
      text: Sir Hector gives them a pound, and asks whether they heard any of it. He keeps one of the pieces in his stud box.
    - if: They break it, but the building heard “swindler”
      text: There is no lawsuit, and no reunion. Errand boys call “And another thing, Edwin” after the motor for years.
    - if: They play it to Edwin
      text: A solicitor’s letter comes on Tuesday, and Edwin on Wednesday, with a trunk. Sir Hector stops their Christmas money, and is heard whistling.
    - if: They give Edwin only the fond parts
      text: Edwin half believes them, and sends a stiff card. Sir Hector learns that they listened, and gives them no afternoons off until Easter.
    - if: They leave without it
      text: It is played, and encored. The case lasts three years, and the servants’ hall goes on to margarine.
  questions:
    - To whom would you send three minutes, and what would you say in the gaps?
    - Which of you can do the voice?
