the-loyal-address:
  mission: letter
  titles: ["We, the Undersigned", A Few Home Truths, Suitably Framed]
  pitch: Last week, after the cooking sherry, you all wrote down what you really think of Sir Hector, and signed it. The boot boy has posted it. It went to his committee at ${here}, where it is to be read out to him at seven.
  truth: The letter begins “To Sir Hector, from his staff, who have long wished to tell him.” The committee’s secretary, ${secretary}, read no further, and had it framed as a loyal address. It stands under a curtain in ${spot}. The committee has shut off ${zone}, to keep the surprise.
  stakes: At seven Sir Hector will hear himself compared to a boiled pudding, before the Mayor. Every servant who signed will be out by Friday, with no reference.
  moves:
    - if: They call out to whoever is inside
      text: That is loud. ${secretary} calls back that they must not be shy, and cannot open any of the three ways from within.
    - if: They try to keep Sir Hector at home
      text: He has heard about the address, and has been dressed for it since noon. Nothing will stop him.
  newcomer: The boot boy’s elder cousin, also in service, who has been sent to make amends.
  cast:
    secretary:
      role: An honorary secretary with a fine carrying voice, who never reads a speech beforehand in case it goes stale.
      wants: Something moving to read aloud at seven.
      offers: To read whatever is in the frame, without question.
      knows: That Sir Hector wept when he heard of the address, and had to be given a chair.
  things:
    address:
      names: [the loyal address, the framed address]
      about: Five feet of shelf paper, glued to a board in a gilt frame. The insults are numbered, and can be read at ten paces.
  goal: Get ${address} out of ${spot} before anybody reads it.
  read: Something tall stands on an easel, under a velvet curtain. At the bottom you can see your own signature, and the word “pudding”. Somebody is gargling beside it, with one hand on the cord.
  situation: ${secretary} is about to raise the curtain and try the first line for pitch. The frame is screwed to its easel, and the paper cannot be got out of the frame without a workshop.
  beats:
    - name: Just the first line
      who: team
      text: The frame must be got off its easel while ${secretary} is kept from looking. ${secretary.they keep} reaching for the cord.
      things: A butter knife, a throat spray, a pair of spectacles, and a framed tide table of the same size.
      ways: ["${check charm standard 1}", "${check craft standard 1}"]
      fail: ${secretary} reads out one adjective, and looks puzzled.
      partial: A screw comes out, and the easel shuts on your sleeve.
    - name: The rehearsal
      who: all
      text: The committee wakes up in its chairs along the wall, and asks for a peep. The curtain starts to slide off.
      ways:
        - Keep your body in front of the worst parts ${check speed standard 1}
        - Swing the frame round to face the wall ${check force standard 1}
      fail: An alderman reads number nine, and asks which of you wrote it.
      partial: You cover it, but have to pin the curtain with a ${Item}.
  win: They have ${address}, still curtained, and nobody has read a word.
  fail: They have ${address}, but not the curtain. ${secretary} follows them, calling for it back, which is loud.
  burden: The frame takes two to carry, and they cannot see each other. They roll ${position bad} to run or hide, and anyone whom it faces starts reading.
  meets:
    power: Once the servants work ${other}, a fan starts in ${spot} and lifts the curtain. The first beat there is ${position bad}.
    alarm: At any sound from ${other-outlet}, ${secretary} goes to the door to listen. The first try at the frame is ${position good}.
    steam: A move spent in the damp at ${other-outlet} lifts the paper off its board. It can then be rolled up, and carried by one.
    water: A soaking at ${other-outlet} makes the insults run. The signatures are in pencil, and do not.
    light: In the glare at ${other-outlet}, the words show through any covering. ${horde} come to read them.
    keys: There is a small screwdriver with ${other}. It counts as one success in freeing the frame.
    haul: The frame can be hooked to the rope from ${other}, and sent across one zone with nobody holding it.
    shutters: Laid flat, the frame slides under ${other-outlet}. It can wait there, out of anyone’s reach.
  choice: At the way out they see Sir Hector arriving, with a speech of thanks. If they go, he will unveil nothing before the whole town. There is time to write him a fond address, and send it back. But he will believe it, and never mend the attic roof, which was the point of the letter.
  endings:
    - if: They take it home, and leave him nothing
      text: Every place is safe. Sir Hector says that he quite understands, and is so gentle for a month that nobody can enjoy a meal.
    - if: They send back a fond address
      text: He hangs it in the hall, and quotes it whenever anyone mentions wages. The attic goes on dripping.
    - if: They get it out, but part has been read
      text: Nobody can prove anything. Sir Hector is known at his club as Pudding, and takes it for affection.
    - if: It is read out at seven
      text: He dismisses them all, and cannot find his bed. They are taken back on Monday, at less. Some men come about the roof.
  questions:
    - Which of the numbered remarks was yours?
    - What could you have said in his favour, and meant?

the-talking-letter:
  mission: letter
  titles: [His Master’s Voice, The Talking Letter, Both Sides]
  pitch: Sir Hector has not spoken to his brother Edwin since 1904. Yesterday he found a booth that records your voice for sixpence, and posted him three minutes of it. Edwin is giving a gramophone recital at ${here} tonight. He thinks that it is Caruso.
  truth: The record is locked inside Edwin’s automatic gramophone in ${spot}. Edwin has had ${zone} shut off, to keep out dust. Most of the record is slander. But Sir Hector kept thinking that the machine had stopped, and in those gaps he says how much he misses his brother.
  stakes: Two hundred music lovers will hear what Edwin did with their father’s will. Edwin will sue, and the costs will come out of the wages.
  moves:
    - if: They go to Edwin
      text: He is lying down until the recital, and sees nobody from that house. He has the only key to the gramophone in his sock.
    - if: They try to smash the record where it is
      text: The cabinet is guaranteed against the tropics. The Harbottles’ coal hammer would do it, but that is at home.
  newcomer: Edwin’s own parlourmaid, who has had twenty years of the quarrel from the other end.
  cast:
    mechanic:
      role: A demonstrator from the gramophone company, who comes with the machine and dusts it between breaths.
      wants: One evening on which it does not go off by itself.
      offers: A pair of socks to stuff down the horn.
      knows: That Edwin keeps his brother’s photograph inside the lid, and says that it is to stop a rattle.
  things:
    gramophone:
      names: [the automatic gramophone, the Orpheus De Luxe]
      about: A locked walnut cabinet with a horn like a lily. It winds itself, and starts at the least jolt.
  goal: Carry ${gramophone} out of ${spot}, with the record inside.
  read: A great brass horn is pointing at you. Somebody’s foot touches a loose board, and the horn says, in a voice that you have taken tea to every morning, “And another thing, Edwin.”
  situation: The cabinet cannot be opened, so the whole machine must go. ${mechanic} will part with it only if it seems to need the workshop. Every jolt plays another sentence.
  beats:
    - name: A slight rattle
      who: team
      text: ${mechanic} must be convinced that the machine is out of order, without hearing enough to know the voice.
      things: A tin of needles, a comb and paper, a dried pea, and the maker’s handbook.
      ways: ["${check craft standard 1}", "${check wits standard 1}"]
      fail: The horn calls you a whiskered jackanapes, and you answer “Yes, sir.”
      partial: ${mechanic} wavers, and borrows a ${Item} to poke it with.
    - name: Lifting it
      who: all
      text: The machine starts as it leaves the floor. It says “Is it off? I wish you would come home, Ned,” and then gets louder. The ushers look in.
      ways:
        - Sing over it, and claim to be the choir ${check charm standard 1}
        - Bundle it out under your coats ${check stealth standard 1}
      fail: An usher hears a whole sentence, and goes to tell a friend.
      partial: You muffle it, but your arm is stuck down the horn.
  win: They have ${gramophone}, with socks in its horn, and ${mechanic} holds the door.
  fail: They have ${gramophone}, but it is stuck on the word “swindler”. That is loud.
  burden: Whenever its bearer runs or fails a roll, the machine speaks a sentence in Sir Hector’s voice. That is loud, and the other servants stand to attention.
  meets:
    power: Once the servants work ${other}, the floor in ${spot} trembles. The machine is already talking when they arrive, which is loud.
    alarm: Nobody can hear the machine over ${other-outlet}. While that sounds, its bearer may run.
    steam: The warmth at ${other-outlet} warps the record. The voice becomes a slow bass, which nobody would know.
    water: A hornful of water from ${other-outlet} reduces it to a gargle, until it is tipped.
    light: The brass horn flashes at ${other-outlet}, and ${horde} see it from two areas off.
    keys: A clock key on ${other} fits the brake, though not the lid. The machine can be silenced for one beat.
    haul: The rumble of ${other} jogs the needle on to the fond part. ${mechanic} is in tears, and the first beat is ${position good}.
    shutters: Set down behind ${other-outlet}, the machine holds ${horde} there for two moves, answering it back.
  choice: Edwin is outside the way out, alone, having a cigarette. They can take the record home and break it, as ordered. Or they can play it to him there. The fondness cannot be had without the slander, and Sir Hector will know who let his brother hear either.
  endings:
    - if: They take it home, and break it
      text: Sir Hector gives them a pound, and asks whether they heard any of it. He keeps one of the pieces in his stud box.
    - if: They play it to Edwin
      text: A solicitor’s letter comes on Tuesday, and Edwin on Wednesday, with a trunk. Sir Hector stops their Christmas money, and is heard whistling.
    - if: They get it out, but the town has heard some
      text: There is no lawsuit. Errand boys call “And another thing, Edwin” after the motor for years.
    - if: It is played at the recital
      text: It is encored. The case lasts three years, and the brothers lunch together on every day of it. The hall goes on to margarine.
  questions:
    - To whom would you send three minutes, and what would you say in the gaps?
    - Which of you can do the voice?
