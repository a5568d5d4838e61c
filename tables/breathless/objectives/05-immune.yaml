thirty-one-bites:
  mission: immune
  titles: [Thirty-One Bites, It Still Hurts, Send the Lucky One]
  pitch: You know someone whom the bite cannot turn. So whenever your camp needs something from a bad place, that person goes. Four days ago the errand was batteries, from ${here}. Your friend has never been late before.
  truth: ${runner} has been bitten thirty-one times on the camp’s errands, and every bite hurt. This time ${runner.they} reached ${spot}, shut off ${zone}, and lay down. ${runner.They} meant to be given up for dead, and then slip away. But the dead got in first, and now ${runner.they cannot} leave.
  stakes: ${runner} can bleed to death like anyone else, and will by tomorrow. The camp has forgotten how to scavenge for itself.
  moves:
    - if: They call out
      text: That is loud. ${runner} hears, and does not answer. A little later they hear somebody trying not to cough.
    - if: They ask the immune one to go in front
      text: ${runner} does it without a word, and takes one person’s ${Harm} for a beat. A third time would be fatal.
  newcomer: Someone from the camp, who has brought a list of a few more things to pick up.
  cast:
    runner:
      role: A former window cleaner with eight fingers, scarred like a chopping board, who always says that it is no trouble.
      wants: To live somewhere where nobody knows.
      offers: The batteries, and where ${horde} are likely to go next.
      hides: A goodbye note and a torn, bloody jacket, which were to be left for the party to find.
  goal: Bring ${runner} out of ${spot} alive.
  read: Six of the dead lie in a heap, as if asleep. Each has its teeth in the same person. From underneath, a tired voice says, “I got the batteries.”
  situation: The dead hold on until their victim turns, so these have held on for two days. They are quiet, and their jaws are all that stops the bleeding. Each will snap at the nearest hand when it comes loose.
  beats:
    - name: One jaw at a time
      who: team
      text: Six mouths must be opened, and six wounds bound. ${runner} advises on the method, from experience.
      things: A tyre lever, wooden spoons, a roll of tape, and a bag of batteries.
      ways: ["${check force standard 1}", "${check craft standard 1}"]
      fail: It whips round, and ${runner} puts an arm in the way for you.
      partial: It lets go, and bites clean through an ${Item}.
    - name: Your turn
      who: all
      text: The six get up, unsatisfied, and more come in behind them. ${runner} starts to crawl towards them, out of habit.
      ways:
        - Shout, and draw them on to yourself ${check charm standard 2}
        - Scoop up ${runner}, and run ${check speed standard 1}
      fail: You go down under them, and learn what the weight is like.
      partial: You get clear, but a dressing comes off.
  win: ${runner} is bandaged and upright, and surprised to have been fetched.
  fail: ${runner} has two more bites, and must be carried. One more blow would be fatal.
  burden: ${runner} leaves a trail of blood. In any move without a new noise, ${horde} follow it, until it is washed off or laid false.
  meets:
    power: Once the party works ${other}, a lamp comes on in ${spot}. The six start to chew, and the first beat is ${position bad}.
    alarm: At a sound from ${other-outlet}, three of the six let go and leave. That counts as one success.
    flood: The blood spreads in the water at ${other-outlet}. ${horde} stop there for a move, and lap at it.
    water: A wash at ${other-outlet} breaks the trail, and cleans the wounds.
    air: The smell of blood comes out at ${other-outlet}. ${horde} go there, and are harder to draw away.
    steam: The heat at ${other-outlet} opens the wounds again. Binding them takes a move.
    keys: ${runner} left a pack with ${other}. It holds a map to the coast, and everything that ${runner.they own}.
    haul: With ${other}, ${runner} can ride across one zone without touching the floor, and leaves no trail.
  choice: At the way out, ${runner} holds out the bloody jacket, and asks to be reported dead. The camp would then have to send ordinary people, and would lose about one a month. If the party asks ${runner.them} to come home, ${runner.they} will say that it is no trouble.
  endings:
    - if: They bring the immune one home
      text: There is a cake, and a speech about doing things differently. Nine days later, the camp runs out of salt, and everyone looks at the floor.
    - if: The immune one comes home too hurt to walk
      text: The camp draws straws for the next errand. ${runner} sits in the sun by the gate, and tries not to look happy.
    - if: They bring back only the jacket
      text: The camp names a day after ${runner}. By spring there are four new graves, and one unsigned postcard from the coast.
    - if: The immune one dies here
      text: ${runner} is the only person they have ever seen die and stay still. The batteries are the wrong size.
  questions:
    - What was the smallest thing that you ever sent the immune one to fetch?
    - Who goes next time?

the-wanted-hour:
  mission: immune
  tags: [captivity, grief]
  titles: [On the Hour, Distinguishing Marks, "Have You Seen This Woman?"]
  pitch: Your friend Odile was bitten in June, and is perfectly well. Now a radio voice describes her every hour, down to the scar, and offers a fortune. Two lots of hunters have come already. The signal comes from ${here}.
  truth: The message is a recording, on a transmitter in ${spot}. ${caller} saw Odile bitten, and made it in the hope that her blood would save a bitten son. The son turned months ago. ${caller} shut off ${zone}, has forgotten the reason for it all, and keeps the machine going. There is no reward.
  stakes: Hunters are seizing any woman who fits the description. A band of thirty will reach Odile’s street in two days.
  moves:
    - if: They cut the aerial from outside
      text: There are several, well hidden. Silence would not stop those who have already heard. The same voice must call off the hunt.
    - if: They claim the reward
      text: ${caller} is delighted, and offers them a jar of buttons. ${caller.They cannot} think what Odile was wanted for.
  newcomer: A woman who looks a little like Odile, and has been chased for a week because of it.
  cast:
    caller:
      role: A taxi dispatcher with a warm, well-known voice, who winds the tape back every hour.
      wants: To remember why this matters so much.
      offers: To read out anything that the party writes.
      knows: That the log lists eleven other people who were bitten and lived.
  things:
    radio:
      names: [the transmitter, the radio rig]
      about: A taxi firm’s radio, wired to a tape deck and a lorry battery. Its log book hangs from it on a string.
  goal: Silence ${radio} in ${spot}, and bring it out with ${caller}.
  read: Odile’s face is drawn all over the walls, less like her each time. A tall dead man in headphones rocks beside a turning tape. Somebody is combing his hair.
  situation: The son, who was twenty, stays quiet while he hears the recording. ${caller} thinks that he is a lodger. The message runs for ten minutes and has just begun. It must be unplugged before the rig can move.
  beats:
    - name: Dead air
      who: team
      text: The rig must be taken apart while the son goes on hearing that voice. At every gap, he stands up.
      things: A pocket recorder, a long lead, the written script, and a pair of cushions.
      ways: ["${check craft standard 1}", "${check charm standard 1}"]
      fail: He hears silence, and throws you against the wall.
      partial: The microphone is live for a moment, and your name goes out.
    - name: The regular listeners
      who: all
      text: The signal stops. Dead bounty hunters, who followed it here, push in with sacks and ropes. They check every face against the drawings, with their thumbs.
      ways:
        - Keep to the shadows behind the door ${check stealth standard 1}
        - Fling a bundle of drawings across the room ${check aim standard 1}
      fail: You are near enough. A sack goes over your head.
      partial: They let you go, but keep a handful of your hair.
  win: The message is off the air. They have the rig, the log and ${caller}.
  fail: They have the rig and ${caller}, but the son follows, one area behind, howling for the voice.
  burden: The rig and its battery take two hands each. On seeing any stranger, ${caller} starts to recite the message, which is loud.
  meets:
    power: Once the party works ${other}, the battery can be left behind, and the new message sent from anywhere on the site.
    alarm: The old tape can be played through ${other}. The son and the dead hunters all go to ${other-outlet}.
    flood: The aerial’s earth wire runs past ${other-outlet}. Once that is wet, the signal doubles, and living hunters come to the way out.
    water: The spray at ${other-outlet} would pulp the log book, and short the rig until it has dried.
    keys: A family photograph was left with ${other}. If ${caller} sees it, ${caller.they remember} everything, and cannot speak for a move.
    light: In the light at ${other-outlet}, the dead hunters can see that nobody here is Odile. They stop following.
    shutters: The aerial lead runs through ${other-outlet}. Closing that area cuts the signal, and the son is loose when the party arrives.
    gas: The rig sparks, so it cannot be used near ${other-outlet}. The fumes there would also take the voice from ${caller}.
  choice: Outside, there is charge for one message. The hunters will believe only good news. If they hear that the reward has been paid, they will go after whoever claimed it, so the party must give their own names. Or ${caller} can describe one of the eleven strangers instead.
  endings:
    - if: They name themselves as the winners
      text: Odile goes out in short sleeves for the first time since June. The party leaves town that night, and hears itself described at every camp.
    - if: They only stop the tape
      text: Most hunters drift away. The patient ones do not, and Odile never sleeps twice in one place.
    - if: They name a stranger
      text: The thirty turn round, a mile from Odile’s door. She asks how the party managed it. The log book has ten useful addresses left.
    - if: The message goes on
      text: They get home to find the door off its hinges. For weeks, people come to ask the voice where to collect their reward.
  questions:
    - How would the radio describe you?
    - Before you knew that there was no reward, did you think about it?

a-pint-of-luck:
  mission: immune
  tags: [medical, illness]
  titles: [A Pint of Luck, Keep Upright, By Hand]
  pitch: Old Mr Adeyemi was bitten three times, and died last night of his heart. First he made you draw a pint of his blood. There is a technician at ${here} who can make something of it. It will keep until about midnight.
  truth: ${tech} has a field laboratory in ${spot}, and can spin immune blood into one dose of serum. Yesterday ${tech.they were} bitten, and shut off ${zone} so as to harm nobody. The dose would save one bitten person. Kept as a sample, it might one day be copied for everyone.
  stakes: There will be no more of this blood. By midnight it will have spoiled, and ${tech} will have turned.
  moves:
    - if: They use the blood as it is
      text: It does nothing until it has been spun. The party carries it from the start, and a bad fall spills a third.
    - if: They ask where a sample could be copied
      text: A hospital ship calls at the coast each month. ${tech} puts its chance of success at one in three.
  newcomer: Mr Adeyemi’s neighbour, who has run after them with more ice.
  cast:
    tech:
      role: A blood bank technician with a bandaged neck, who is losing words and has labelled everything in the room.
      wants: To finish one piece of work properly, and very much to live.
      offers: To explain each step, while the words last.
      knows: How to test for immunity, which nobody else in the city can do.
  things:
    serum:
      names: [the serum, the dose]
      about: A finger’s depth of yellow liquid, floating on the red in an open tube. If it is shaken, the two mix again.
  goal: Take the blood to ${spot}, and leave with ${serum}.
  read: Everything has a paper label. BENCH. DOOR. LEFT HAND. A white-coated figure turns to you. “You brought the,” it says, and looks for the label. “The red.”
  situation: The centrifuge is made from a bicycle, and must be pedalled at an even speed for five minutes. ${tech} can no longer do it. Now and then ${tech.they stop} talking, and ${tech.verb watch} the nearest throat.
  beats:
    - name: Three thousand turns
      who: team
      text: The wheel must be balanced and kept spinning, within reach of ${tech}. If it wobbles, it will throw glass across the room.
      things: A kitchen timer, a bag of coins, rubber tubing, and a motorcycle helmet.
      ways: ["${check speed standard 1}", "${check wits standard 1}"]
      fail: A tube bursts, and peppers your face with glass.
      partial: The wheel shrieks, and someone must stand by and oil it.
    - name: The donors
      who: all
      text: The whine has woken the laboratory’s earlier volunteers. They come out from under their sheets, trailing tubes and needles, and want their blood back.
      ways:
        - Lob the spare blood bags into a corner ${check aim standard 1}
        - Stand still behind a screen until they pass ${check stealth standard 1}
      fail: A needle goes into your arm, and the thing on its end sucks.
      partial: You are jostled, and must drop an ${Item} to steady the tube.
  win: They have one clear dose, and ${tech} can still walk and talk.
  fail: The dose is cloudy, and works only on a 3 or more on a d6. ${tech} has stopped using words.
  burden: The tube must be carried upright for the next hour, and cannot be used until it clears outside. Its bearer rolls ${position bad} to run or fight.
  meets:
    power: Once the party works ${other}, a proper centrifuge starts up. The first beat is ${position good}.
    alarm: Any sound from ${other-outlet} pulls at ${tech}, who walks towards it unless held.
    flood: The floor at ${other-outlet} is slick. The bearer must cross at a crawl, which takes an extra move.
    water: Cold water from ${other-outlet} keeps the blood fresh. It also clears the technician’s head for one beat.
    steam: The heat at ${other-outlet} would curdle blood or serum, unless it is wrapped in an ${Item}.
    lift: Once the party works ${other}, the tube can change floors without being shaken.
    haul: Working ${other} shakes the whole site. Anyone who has the tube must stop, and hold it in both hands.
    keys: The technician’s notebook was left with ${other}. With it, the party can do the work alone, and test for immunity later.
  choice: Beyond the way out, the serum clears, and ${tech} has minutes left. The dose would certainly save ${tech.them}. On the hospital ship, it has one chance in three of saving everybody. ${tech} is holding out an arm, and saying that they should take it to the ship.
  endings:
    - if: They take the dose to the ship
      text: They hear ${tech} change behind them. The ship’s doctor gives them a receipt, and says to listen to the radio in about a year.
    - if: The dose is spoiled or split
      text: What is left only slows the change. ${tech} gets three more weeks, and spends them teaching the party everything.
    - if: They give the dose to the technician
      text: ${tech} lives, and tests four hundred people that winter, looking for another Mr Adeyemi. So far there has been none.
    - if: The blood is lost
      text: They bury Mr Adeyemi a pint short. Somebody says at the graveside that it all went well.
  questions:
    - What did Mr Adeyemi say while you were drawing the blood?
    - If you had been bitten on the way out, would you have told the others?
