the-other-wrist:
  mission: captured
  tags: [captivity, execution]
  titles: [Two for One, A Short Chain, The Escort]
  emblem: supper-pan
  pitch: Three days ago, raiders took your friend ${friend}, and camped at ${here}. Next morning they fled, leaving ${friend.them} behind. Since then, someone inside has been banging out your camp’s supper call. You have come to answer it.
  truth: The raiders handcuffed ${friend} to their youngest, Moss. When the dead attacked, Moss left his post to drag ${friend} to safety, and broke his ankle. Two raiders died because he left. He and ${friend} reached ${spot} with one flask of water, before the ways into ${zone} were cut off. The raiders’ chief, Kestrel, has the key to the cuffs, and wants Moss punished.
  stakes: The pair have finished their water, and will not last another day.
  moves:
    - if: They bang out an answer
      text: That is loud. ${friend} shouts that there are two to fetch, and that one cannot walk. A young man’s voice says, “Please.”
    - if: They look for something to cut the cuffs
      text: The steel is too hard. Only Kestrel’s key or the camp’s workshop will open them. Padding the cuffs stops their wrists from bleeding.
    - if: They plan to tell Kestrel that Moss is dead
      text: They must hide Moss while one of them lies to her. It gains a month, until her spies see him at the camp.
  newcomer: Another of the raiders’ prisoners, who slipped away in the panic.
  cast:
    friend:
      role: The party’s companion, hoarse and bruised, with a raider attached to one wrist.
      wants: To go home, and to keep a promise that Moss will be safe.
      offers: To talk Moss round, so that one roll with him is ${position good}.
      knows: That Moss gave ${friend.them} his share of the water.
      crossed: Stays beside Moss and will not walk, so must be dragged. Later tells the whole camp what the party did.
  goal: Bring ${friend} out of ${spot}.
  traces:
    - Your friend’s coat lies torn in half, beside a raider’s bitten boot. Scratched on the ground is “ALIVE. CUFFED TO ONE OF THEM. THE DEAD ONES KEEP JUMPING. ${friend}.”
    - A note is wrapped round a stone. “The boy is Moss. He came back for me and broke his ankle. He is sure you will cut off his hand. Say you won’t.”
    - A raider’s dropped radio hisses. “Kestrel here. Moss left his post, and two of mine died. Whoever hands him over is never raided again. Whoever shelters him is next.”
  witnesses:
    - Lost a sister when Kestrel’s raiders punished a camp, and begs the party to give Kestrel whatever she asks.
    - Was once spared by a young raider named Moss, and offers an ${Item} for a promise to keep him alive.
    - Heard Moss, the cuffed raider, crying that he will lose his hand. Trades this for food, and says to show him empty hands.
  read: Your friend and a young stranger lie on a tall stack of stolen crates, cuffed wrist to wrist. Two dead raiders are jumping for their feet. The stranger cannot decide where to point his pistol.
  situation: Moss is twenty, has one bullet, and believes that the party will cut off his hand to free ${friend}. The crates rock each time that the dead raiders jump. ${friend} cannot come down unless Moss does. Promising Moss that he will keep his hand counts as one success, once.
  beats:
    - name: Both or neither
      who: team
      text: Moss clings to the top crate, and will not let go. The party must reassure him or pull him loose, while keeping clear of the two dead raiders.
      things: A rope ladder, the raiders’ bedding, a broom, and an empty bottle.
      ways: ["${check charm standard 1}", "${check force standard 1}"]
      fail: Moss kicks you away, into the arms of a dead raider.
      partial: A crate slides out of the stack. The next roll is ${position bad}.
    - name: Counting heads
      who: all
      text: The two dead raiders see prisoners on the ground, and spread a net to catch them, as they did in life. They stamp on the knees of anyone whom they catch.
      ways:
        - Hit the hands that hold the net ${check aim standard 1}
        - Slide under before it is stretched ${check speed standard 1}
      fail: You are netted and dragged, and ${horde} get a free move.
      partial: You get through, but jolt Moss’s ankle, and his yell is loud.
  win: Both are down. Moss trusts the party, and tells them how Kestrel plans her raids.
  fail: The crates fall and the pistol goes off, which is loud. Both are down, but Moss is too frightened of the party to tell them anything.
  burden: ${friend} and Moss move like one clumsy person. At each beat somebody must help them, and rolls ${position bad}.
  meets:
    power: The raiders’ radio has come on, and Moss has heard what Kestrel plans for him. He needs friends. That counts as one success in “${problem}”.
    alarm: The dead raiders take the sound of ${other-outlet} for an attack, and keep looking round. “${turn}” is rolled ${position good}.
    flood: Water has seeped under the crates, and Moss grips harder as they shift. That counts as one failure in “${problem}”.
    water: A pipe drips over the crates, and the water has revived the pair. They can ignore the burden.
    light: Moss can see that the party has brought no saw. That counts as one success in “${problem}”.
    air: The draught has dried the raiders’ sodden net, so it flies further. “${turn}” is rolled ${position bad}.
    haul: Moss took the rumbling for Kestrel’s truck, and is wild with fear. That counts as one failure in “${problem}”.
    steam: Steam leaks from a pipe here, and hides the party from the dead raiders. “${turn}” is rolled ${position good}.
  asks: Outside, a woman calls, “I’m Kestrel. Give me Moss to feed to the dead, and I’ll never touch your camp again. Keep him, and I come on Saturday with twenty guns.” Your friend whispers, “He saved my life. I promised him.”
  choice: If they hand Moss over, Kestrel unlocks the cuffs and keeps her word. Moss dies, and ${friend} never forgives them. If they keep him, she lets them pass, since shots would bring the dead. She then raids the camp on Saturday, and some of its people die.
  endings:
    - if: They keep Moss, and won “${problem}”
      text: Moss shows the camp where Kestrel will strike. The raid is beaten off, at the cost of two lives. Moss digs both graves.
    - if: They keep Moss, and lost “${problem}”
      text: The raid comes from an unexpected side, and seven people die. When the camp meets to decide about Moss, ${friend} sits down beside him.
    - if: They hand Moss over
      text: The camp is never raided again. ${friend} comes home, speaks to nobody, and sleeps with one arm stretched out.
    - if: They tell Kestrel that Moss is dead
      text: She believes it for a month, and the camp has time to move. Nobody dies, but it loses its walls and its crops. Kestrel is still hunting the party.
    - if: They leave without their friend
      text: The supper call goes on until about four in the morning. The next night it starts again, much more slowly.
  questions:
    - What will you say when the camp asks about Moss?
    - Where were you when your friend was taken?

the-warm-glass:
  mission: captured
  tags: [captivity]
  titles: [Signs of Life, A Fair Exchange, Body Heat]
  emblem: locked-van
  pitch: A polite man named Lovell has your friend Wren locked in his van. He sells people for labour. He will swap Wren for a yellow camera, which a rescue team left at ${here}. You have until dawn. He would not say what the camera does.
  truth: A rescue team came here with a camera that sees body heat through walls. They died in ${spot}, and the ways into ${zone} were cut off. Lovell wants the camera so that he can find everyone who is hiding in the district. The nearest are twelve people in a cellar across the street, led by a Mrs Ibbot.
  stakes: At dawn Lovell drives away, and sells Wren to a quarry where few last a year.
  moves:
    - if: They attack the van, or lead the dead to it
      text: Five guards drive it off, and return at dawn. Each attacker takes 2 ${Harm}, and can shout one thing to Wren, who shouts back, “Don’t trust him!”
    - if: They plan to warn the cellar, or hide it with foil
      text: The van is parked over the hidden hatch, so nobody can leave. Foil can be pushed through a grating, but there is only enough for seven.
    - if: They plan to rig the camera to fail
      text: Lovell tests it on the spot, so he still finds the cellar. It can fail a week later, which spares the rest of the district and sends him after the party.
  newcomer: Someone who has hidden here for a year, and hoped never to be found.
  things:
    camera:
      names: [the yellow camera, the rescue camera]
      about: It shows body heat through three walls, and beeps for each living person. Its switch is broken, so it stays on.
  goal: Fetch ${camera} from ${spot}.
  traces:
    - One of Lovell’s men crawled here to die, bandaged so tightly that his ribs broke. His note reads “The rescue team is dead and still working. They saw me through the WALL.”
    - A page from a rescue manual reads “The camera finds survivors by their body heat, even in cellars. Foil blankets hide a person from it. Hand warmers give false readings.”
    - A scavenger’s body carries a shopping list. “For the twelve of us, in the cellar across the street. Candles, rice, soap. Don’t let the van see you come home. Mrs Ibbot.”
  witnesses:
    - Has a mother hiding in a cellar across the street, and begs the party to smash the camera before Lovell gets it.
    - Escaped from Lovell’s quarry, and shows the scars. Begs the party to pay any price to keep Wren out of it.
    - Slipped past the dead rescue team under a foil blanket, and will lend it in return for an escort out.
  read: Four figures in orange helmets stand roped together. The first swings a yellow camera towards you. It beeps, once for each of you. The other three unfold a stretcher, which is black with old blood.
  situation: The dead team still searches for survivors, and straps them down until their ribs break. The camera is buckled to the leader’s wrist. Using foil or a hand warmer counts as one success, once. The screen shows twelve warm shapes in a cellar across the street, close to Lovell’s van.
  beats:
    - name: Survivors located
      who: team
      text: The dead team sees only what the camera shows. The party must fool it with false heat, or creep up under foil, and unbuckle it from the leader’s wrist.
      things: Foil blankets, chemical hand warmers, spare rope, and a pair of shears.
      ways: ["${check wits standard 1}", "${check stealth standard 1}"]
      fail: They strap you down across the chest, until someone cuts you loose.
      partial: The camera beeps at your breath. The next roll is ${position bad}.
    - name: Nobody left behind
      who: all
      text: Without the camera, the dead team searches by touch. They spread out and sweep the room, with their rope stretched between them at the height of a throat.
      ways:
        - Haul on the rope and topple all four ${check force standard 1}
        - Lob a hand warmer for them to rescue ${check aim standard 1}
      fail: The rope winds round your neck, and ${horde} get a free move.
      partial: You get out, but a rescuer blows a whistle, which is loud.
  win: They have ${camera}, undamaged.
  fail: They wrench ${camera} free, and the leader bellows, which is loud. The screen is cracked, but it still works.
  burden: The camera beeps at the party unless it is hugged under a coat. At each beat its carrier rolls ${position bad}, or else ${horde} get a free move.
  meets:
    power: The camera has charged from the team’s cable, and its silent setting works again. They can ignore the burden.
    alarm: The team takes the sound of ${other-outlet} for an order to withdraw, and hesitates. “${turn}” is rolled ${position good}.
    flood: Water has seeped in, and half the hand warmers are useless. That counts as one failure in “${problem}”.
    water: A cold spray from a pipe chills the party’s skin, so the camera barely sees them. That counts as one success in “${problem}”.
    steam: The hot pipes look like a crowd to the camera, and the team faces that way. That counts as one success in “${problem}”.
    air: The draught makes the foil blankets crackle and lift. That counts as one failure in “${problem}”.
    light: The dead team can now make out shapes without the camera. “${turn}” is rolled ${position bad}.
    haul: The team took the rumbling for a collapse, and has roped up more tightly. “${turn}” is rolled ${position bad}.
  asks: Lovell calls from his van. “The camera, please, and Wren walks free. I’ll try it out on this street first. No camera, and Wren goes to the quarry.” On the screen, twelve warm shapes are huddled in a cellar, right under his wheels.
  choice: If they hand over the camera, Wren goes free. Lovell at once finds the twelve people in the cellar, and sells them. If they break it or keep it, those twelve stay hidden, and Lovell drives off with Wren. His guards stay in the van, for fear of the dead.
  endings:
    - if: They trade the camera, and won “${problem}”
      text: Wren walks free, and is still hugging them when the cellar door is broken in. By spring, nobody in the district bothers to hide.
    - if: They trade the camera, and lost “${problem}”
      text: Lovell wants more for a cracked camera. He frees Wren only if the party coaxes the twelve out for him. Ask whether they do. He takes the twelve either way.
    - if: They break the camera, or keep it
      text: The people in the cellar never learn that anything happened. Wren watches the party through the van’s back window. The quarry is nine days’ walk away.
    - if: They hide the twelve with foil, then trade
      text: Wren goes free. The foil covers seven people, and Mrs Ibbot asks the party to choose which. Lovell takes the other five, and goes on to the next street.
    - if: They come out without the camera
      text: Lovell says that there are no hard feelings, and that he will send someone else. Wren knocks on the inside of the van, all the way up the street.
  questions:
    - What will you tell Wren about the price?
    - Where would you hide, if walls were no use?

number-thirty-one:
  mission: captured
  tags: [captivity]
  titles: [Out of Range, Terms of Release, The Ankle Bell]
  emblem: ankle-tag
  pitch: Your friend Corin is one of forty prisoners in a gang’s work camp. Their ankle tags shriek if they run, which brings the dead. Tomorrow Corin must clear a tunnel where ten prisoners have died. A computer at ${here} can unlock the tags.
  truth: The gang put the tags’ computer in ${spot}, and left a technician, ${operator}, to run it with a year’s tins and water. Then the ways into ${zone} were cut off. The computer’s handset can unlock tags only once, since the guards will then change the codes. Freeing one prisoner is silent. Freeing all forty sets off the guards’ alarm.
  stakes: Tomorrow the gang sends numbers thirty-one to forty into a tunnel full of the dead. Corin is number thirty-one.
  moves:
    - if: They plan to unplug or smash the computer
      text: It has its own batteries. If its signal ever stops, all forty tags shriek together. Every prisoner knows this, and so does the party.
    - if: They plan to free one prisoner each day
      text: The guards count heads every morning, and change the codes if anyone is missing. ${operator} can stretch a quiet release to cover Corin and one other.
    - if: They plan to attack the work camp, or carry Corin out
      text: Six guards have rifles and a clear view. If all forty run, the party can reach Corin in the confusion, but risks being caught.
  newcomer: A runaway from the work camp, whose tag had a flat battery.
  cast:
    operator:
      role: A probation service technician, who has watched forty dots on a screen since spring.
      wants: To get out, and never to meet the prisoners.
      offers: The password, HOMETIME, to anyone who can calm ${operator.them}.
      knows: That Corin has a bad leg, and would be the slowest runner.
      crossed: Hides under the blanket, and gives no help. If brought out by force, slips off and tells the gang the party’s names.
  things:
    console:
      names: [the tag computer, the gang’s computer]
      about: A screen with forty dots. Its handset unlocks the tags. The site’s walls block the handset’s weak signal, so it works only outside.
  goal: Unlock ${console} in ${spot}, and bring out its handset.
  traces:
    - A tag still chirps on a dead runaway’s ankle. A note in his shoe reads “I am number 12. Numbers 31 to 40 go into the tunnel next. Hurry.”
    - A food tin holds a message. “I am ${operator}. They make me run the tags. When I’m scared I forget the password. It is written on the back of my photograph.”
    - A guard’s dropped orders read “One tag off makes no alarm. If ALL come off, open fire. Aim for the slow ones, like 31. Change the codes after any escape.”
  witnesses:
    - Has a brother in the work camp, number thirty-six, and begs the party to free all forty prisoners.
    - Saw the guards kill nine runners in the last mass escape, and begs the party to free one prisoner quietly, and no more.
    - Used to carry tins to ${operator}, and knows that the password is on a photograph. Tells this in return for an escort out.
  read: Forty green dots crawl on a screen. Someone under a blanket watches them. Five of the dead are tethered nearby, by ropes tied to their ankle tags. They have worn a groove, reaching for the keyboard.
  situation: The tethered dead are prisoners who ran, and the gang left them as a warning to ${operator}. They lunge at any wrong password. ${operator} is too frightened to remember the right one. It is HOMETIME, and is written on the back of a photograph that lies among the dead. Fetching the photograph counts as one success.
  beats:
    - name: The password
      who: team
      text: The party must calm ${operator}, or find the password, and then type it with a steady hand. Whoever types is just within reach of the tethered dead.
      things: A calendar, a family photograph, a mop, and tins of food.
      ways: ["${check wits standard 1}", "${check charm standard 1}"]
      fail: Five tags shriek, and dead fingers rake down your back.
      partial: The ropes stretch a little further. The next roll is ${position bad}.
    - name: Released in error
      who: all
      text: The computer clears its old records. The five dead prisoners’ tags drop off, and their ropes with them. The dead run as they once ran, trampling whoever is in the way.
      ways:
        - Grab the handset and outrun them ${check speed standard 1}
        - Flatten yourself to the wall as they pass ${check stealth standard 1}
      fail: They run straight over you, and ${horde} get a free move.
      partial: One has gone ahead to wait. Your next roll is ${position bad}.
  win: The handset is ready, and the guards suspect nothing. ${operator} comes along.
  fail: The handset is ready, but a siren sounds, which is loud. The guards are now on alert. ${operator} comes along.
  burden: The handset forgets its release unless one button is held down. Its carrier has one hand free, and rolls ${position bad} to climb or fight.
  meets:
    power: The handset has charged fully, and remembers the release with no button held. They can ignore the burden.
    alarm: The tethered dead strain towards the sound of ${other-outlet}, and away from the keyboard. That counts as one success in “${problem}”.
    flood: Water has seeped in round the batteries, and the screen keeps going blank. That counts as one failure in “${problem}”.
    water: A leaking pipe has made the floor slick, and the running dead will skid. “${turn}” is rolled ${position good}.
    light: ${operator} has sat in the dark for months, and the light steadies ${operator.them}. That counts as one success in “${problem}”.
    shutters: ${operator} heard the gate slam, and believes that the gang has come. That counts as one failure in “${problem}”.
    air: The draught has brought the dead prisoners a smell of outdoors, and they are frantic. “${turn}” is rolled ${position bad}.
    steam: Heat from the pipes has loosened the dead prisoners’ stiff legs. “${turn}” is rolled ${position bad}.
  asks: Outside, the handset lights up. You get one go. Press 31, and Corin slips away, but nine others die in the tunnel. Press ALL, and everyone runs while the guards open fire. Many will make it, but Corin is the slowest.
  choice: If they release only Corin, Corin is safe. Nine prisoners die in the tunnel, and thirty stay enslaved. If they release all forty, the guards kill some as they run, and Corin may be one. Have a player roll any die to find out, as the endings say.
  endings:
    - if: They release only Corin
      text: Corin is home by breakfast, and asks when the others are coming. The gang gives the number to somebody new.
    - if: They release all forty, and won “${problem}”
      text: The guards are caught asleep, and thirty prisoners get away. Corin is among them, unless the die shows a 1 or a 2.
    - if: They release all forty, and lost “${problem}”
      text: The guards are ready, and only twenty prisoners get away. Corin is among them if the die shows an even number.
    - if: They release all forty, and go in to carry Corin
      text: Corin lives, and twenty-five others get away. Each player who went in rolls any die. On a 1 or a 2, the guards catch that character, who becomes number thirty-one.
    - if: They send no release
      text: From a hill they watch ten people walk to the tunnel. One of them limps, and keeps looking round.
  questions:
    - Which would Corin have told you to press?
    - Did you learn any of the other names?
