the-orange-cross:
  mission: drop
  tags: [body-horror, starvation]
  titles: [The Orange Cross, High Visibility, Cut to Fit]
  emblem: orange-cross
  pitch: A plane comes tomorrow with a winter’s supplies for your camp. It will drop them only on the official marker, a huge cross of shining orange cloth. That cloth has been stolen. You have come to ${here} to get it back, because the dead round here are wearing it.
  truth: A tailor, ${tailor}, saw too many neighbours killed by dead that came unseen in the dark. So ${tailor.they} stole the marker, and began to pin its shining cloth on the dead. Nobody nearby has been caught in the dark since. Now ${tailor} is cut off in ${zone}, with a few days’ food, ten of the dead, and just enough cloth for a cross.
  stakes: If the pilot sees no cross, the load goes to another city. A dozen of the party’s camp will not survive the winter.
  moves:
    - if: They make a cross from something else
      text: The plane’s camera looks for that one cloth. Bedsheets have been tried, and so has paint.
    - if: They strip cloth from the dead elsewhere
      text: They would need sixty pieces, and can find only a few. One piece, thrown with a light on it, makes ${horde} lose a move.
    - if: They plan to share the cloth, or return it afterwards
      text: Falling crates shred whatever is laid out. Holding some cloth back protects one street, but the pilot drops less on a smaller cross. Let the players choose the street.
  newcomer: Someone who lives nearby, and owes their life to seeing an orange waistcoat in time.
  cast:
    tailor:
      role: A bridal tailor with a mouthful of pins, who has dressed two hundred of the dead and never been scratched.
      wants: To mark every one of the dead in the district, so that people can go out after dark.
      offers: To come along and help, if the party will hear ${tailor.them} out before using the cloth.
      crossed: Follows the party, pleading. Afterwards ${tailor.they tell} the whole district who took the cloth.
      knows: That the dead stand still for anyone who holds a tape measure against them.
  things:
    marker:
      names: [the marker, the orange cloth]
      about: Twenty metres of thin fabric that throws back any light. There is just enough for a cross, counting the pieces that are being worn.
  goal: Bring all of ${marker} out of ${spot}.
  traces:
    - A dead man lies here in a shining orange waistcoat, which is sewn to his skin with tiny, perfect stitches. Its label says, “Number 188. Made by ${tailor}, in ${zone}.”
    - A tailor’s notebook says, “Hold a tape measure against them and they stand for a fitting. Keep chatting. Never let them look down and see that they are undressed.”
    - A card is signed by dozens of neighbours. “We lost two a month in the dark. Since your waistcoats, nobody. Three hundred dead still unmarked. Please don’t run out of cloth.”
  witnesses:
    - Escaped one of the dead last night, thanks to its shining waistcoat. Begs the party to leave the cloth with the tailor who made it.
    - Has a sister going hungry at the party’s camp. Will carry anything for them, if they promise to lay out the cross.
    - Has seen the dead stand still for a tape measure. Will lend one, in return for a share of the drop.
  read: Ten of the dead stand with their arms held out, half dressed in dazzling orange. The pins go deep into their flesh. Their eyes follow you. Someone kneels at a hem. “Don’t fidget.”
  situation: Half of the cloth is on a roll, and the rest is pinned to ten of the dead. They keep still for a fitting, so using a tape measure on them counts as one success. ${tailor} objects, but dares not struggle near them.
  beats:
    - name: Alterations
      who: team
      text: The party must unpin the cloth from all ten, either unnoticed or while posing as tailors. Each pin comes out wet, and the wearer’s fingers twitch.
      things: A tape measure, a hand mirror, a magnet, and a pile of old curtains.
      ways: ["${check stealth standard 1}", "${check charm standard 0}"]
      fail: The arms come down round you, full of pins.
      partial: One starts to look down. The next roll is ${position bad}.
    - name: Not finished
      who: all
      text: The ten see that they have been undressed. They pull the pins out of themselves, take hold of the cloth, and start pinning it to whoever is carrying it.
      ways:
        - Heave the cloth out of their hands ${check force standard 1}
        - Throw the roll over their heads, and follow ${check aim standard 1}
      fail: You are wound in and pinned, and left one area behind.
      partial: A shining thread trails behind you, and ${horde} get a free move.
  win: They have enough cloth for a full cross. ${tailor} comes too.
  fail: Several pieces tear, and they have only three arms of a cross. ${tailor} comes too.
  burden: The cloth shines in the faintest light, and keeps slipping out of any wrapping. Its bearers roll ${position bad} to hide.
  meets:
    power: A sewing machine has started up, and its familiar sound soothes the ten. That counts as one success in “${problem}”.
    alarm: The ten have turned their heads towards ${other-outlet}, and do not watch the pins. That counts as one success in “${problem}”.
    flood: Black mud has welled up through the floor. Smeared on the cloth, it hides the shine. They can ignore the burden.
    water: A leaking pipe has soaked the cloth, and it clings to its wearers. That counts as one failure in “${problem}”.
    light: The cloth is now so bright that it dazzles the dead. “${turn}” is rolled ${position good}.
    air: The draught keeps blowing the cloth into the hands of the dead. “${turn}” is rolled ${position bad}.
    steam: Damp from the pipes has shrunk the cloth tight over the pins. That counts as one failure in “${problem}”.
    haul: The shaking has unsettled the ten, and their arms are starting to drop. “${turn}” is rolled ${position bad}.
  asks: ${tailor} takes hold of the cloth. “The falling crates will shred this. Your camp eats, and my neighbours die in the dark, two a month. Or leave it with me to mark the dead, and your people starve. Which?”
  choice: If they lay out the cross, the camp is fed and the cloth is destroyed. The dead who have no waistcoats will then kill about two of the tailor’s neighbours a month. If they leave the cloth with ${tailor}, the neighbours are safe, and a dozen of the camp die this winter.
  endings:
    - if: They lay out the cross, having won “${problem}”
      text: Twelve parachutes open, right overhead. Everyone at camp is fed. Each month ${tailor} sends them a card, with two names on it.
    - if: They lay out the cross, having lost “${problem}”
      text: The pilot circles the broken cross, and drops half of the load. The cloth is shredded, and both districts dig graves that winter.
    - if: They leave the cloth to the tailor
      text: The plane passes without slowing. All winter, too hungry to sleep, they watch orange specks drift about the distant streets.
    - if: They share the cloth, or save the scraps
      text: The pilot drops most of the load, and four of the camp die. There is cloth enough to protect one street. The other streets ask who chose.
    - if: They come out with no cloth
      text: They stand in the road, waving their shirts. The plane is low enough for them to see the pilot look away.
  questions:
    - What did you do with the scrap that you kept?
    - Which of the ten did you recognise?

a-responsible-official:
  mission: drop
  tags: [starvation]
  titles: [A Responsible Official, Everything Is Under Control, The Mayor Will See You]
  emblem: mayors-radio
  pitch: The supply plane is loaded, but the ministry will send it only if Mayor Crane asks, in his own voice. He was last seen going into ${here}, in April. You have a field radio, and one night to find him and put him on the air.
  truth: Mayor Crane was bitten during a visit here, and died in ${spot}. His press officer, ${aide}, hid the death, and was cut off with him in ${zone}, living on the buffet’s tinned food. The dead mayor still repeats old phrases when he is shown cue cards. That will pass the ministry’s voice check. Its clerk, Mrs Penn, calls a second time as the party leaves, to ask whether the city is safe.
  stakes: A city with no living official is listed as empty. There will be no drop tomorrow, or ever.
  moves:
    - if: They imitate or record the mayor
      text: A machine checks that the voice is his, and live. He must answer both calls himself. A recording does draw ${horde}, who gather to listen.
    - if: They tell the ministry that he is dead
      text: Mrs Penn says, very slowly, “The line is bad. If I had heard that, I would have to cancel the drop. Please put the mayor on.”
    - if: They want the weekly drops, but not the evacuees
      text: Mrs Penn can only tick YES or NO, but names the evacuees’ road. The party could stop one coach there. Its passengers would then report the lie.
  newcomer: Someone from another camp, who came on the same errand and lost their radio.
  cast:
    aide:
      role: A press officer in a pressed suit, who powders the mayor daily and says that he is a little tired.
      wants: For nobody to use the word dead.
      offers: The cue cards, including YES and NO, and to come along with the mayor.
      crossed: Screams “No comment!”, which is loud, and does the same if told that the mayor is dead. Still follows the mayor anywhere.
      knows: That the mayor bites if he is interrupted, and follows any microphone.
  things:
    mayor:
      names: [the mayor, the old mayor]
      about: A big dead man in a sash. He says “Aldous Crane, your mayor”, “I request your vote”, “Assistance is coming”, “Three thousand new homes”, “Yes” and “No”.
  goal: Find ${mayor} in ${spot}, have him request the drop, and bring him out.
  traces:
    - A dead voter lies here, wearing a rosette. Her right hand is bruised black, and her neck is bitten. Her leaflet says, “MEET MAYOR CRANE, today, in ${zone}.”
    - A press officer’s memo says, “The mayor is NOT dead. Show him a cue card and he says it. Cover half, and he says half. Never interrupt. Never shake his hand. ${aide}.”
    - A ministry telegram says, “Mayor must state whether city is safe. If YES, weekly drops, and four hundred evacuees will be sent home. If NO, one final drop.”
  witnesses:
    - Has a family among the evacuees, who will be sent back if the mayor calls the city safe. Begs the party to stop him.
    - Is feeding nine people from one cupboard. Begs the party to have the mayor call the city safe, which brings food every week.
    - Saw the mayor last month, dead, and reading aloud from cue cards. Will explain how, for a share of the drop.
  read: A large man in a sash stands with his hand held out. His cuff is stiff with blood. His smile cracks his face powder, and goes on widening. “I’m glad,” he says, “that you asked me that.”
  situation: Mrs Penn, on the radio, asks for his name, the words “I request assistance”, and how many need food. His cue cards include “Aldous Crane, your mayor”, “I request your vote”, “Assistance is coming” and “Three thousand new homes”. Covering parts of the cards counts as one success.
  beats:
    - name: The interview
      who: team
      text: The party must get the three answers out of him, by prompting him or by showing parts of cards. Someone must hold the radio within reach of his teeth.
      things: The cue cards, a pair of scissors, a broom handle, and a rosette.
      ways: ["${check charm standard 1}", "${check wits standard 1}"]
      fail: He shakes your hand, and draws you steadily towards his mouth.
      partial: He bellows the answer, which is loud.
    - name: No further questions
      who: all
      text: Dead reporters have heard him speak, and break in. They trample anyone in the way, and ram microphones and broken pens into every open mouth.
      ways:
        - Clear a path with your elbows ${check force standard 1}
        - Rush him out under a coat ${check speed standard 1}
      fail: They pin you to the wall, and you are left one area behind.
      partial: They shout questions after you, which draws ${horde}.
  win: Mrs Penn approves a full load, and will ring back with one last question. ${aide} comes too.
  fail: Mrs Penn is doubtful, and approves only half loads. She will ring back with one last question. ${aide} comes too.
  burden: ${mayor} follows whoever holds the radio, and snaps at them. That person rolls ${position bad} to run or hide.
  meets:
    power: A screen here now scrolls the mayor’s speeches, and the party can type in new words. That counts as one success in “${problem}”.
    alarm: The mayor took the noise from ${other-outlet} for applause, and keeps stopping to wave. That counts as one failure in “${problem}”.
    flood: The gurgling drains make the mayor hard to hear over the radio. That counts as one failure in “${problem}”.
    water: A leaking pipe has made the floor slick, and anyone who rushes in will fall. “${turn}” is rolled ${position good}.
    light: The reporters take the new light for television lamps, and are frantic to get in. “${turn}” is rolled ${position bad}.
    keys: The same key or code also opens the case that holds the mayor’s gold badge. He follows it meekly. They can ignore the burden.
    gas: The air is cleaner now, and the mayor’s voice has lost its rasp. That counts as one success in “${problem}”.
    shutters: The reporters heard the crash at ${other-outlet}, and expect big news. “${turn}” is rolled ${position bad}.
  asks: The radio crackles. “Mrs Penn again. Mr Mayor, is your city safe? If yes, we drop food every week, and send four hundred evacuees home to you. If no, tomorrow’s drop is the last.” ${aide} hands you two cue cards.
  choice: The mayor reads whichever card the party shows him. YES brings food every week, but four hundred evacuees are sent back to a city full of the dead, and most will die. NO keeps the evacuees safe, but the city gets only one drop, and hundreds here will go hungry before spring.
  endings:
    - if: The mayor says no, and they won “${problem}”
      text: One full load comes down, and lasts until February. Four hundred people never learn who saved them. The city does learn who stopped the food.
    - if: The mayor says no, and they lost “${problem}”
      text: Half a load comes down, and is gone by midwinter. People start to gather outside the party’s door, asking to see the mayor.
    - if: The mayor says yes
      text: The crates come every Monday. In the third week the coaches come too, full of people holding their door keys.
    - if: The mayor says yes, and they warn or meet the evacuees
      text: They stop one coach, and save fifty people. Those fifty tell the ministry the truth, and the drops end after a month.
    - if: They leave without the mayor
      text: Nobody can answer the ministry’s call. The next bulletin lists the cities that are now empty, and mispronounces theirs.
  questions:
    - Which of his phrases have you caught yourself using?
    - Who looks after the mayor now?

product-recall:
  mission: drop
  tags: [illness]
  titles: [Product Recall, One in Ten, Do Not Swallow]
  emblem: water-tablet
  pitch: A government crate of water tablets has come down at ${here}. Nine camps will come for a share tomorrow. You alone heard the warning on the radio afterwards. Some of the tablets wipe the memory for good. You must destroy them, and bring out proof.
  truth: One tablet in ten was made from the wrong powder, and wipes the memory. The rest make water safe, and they all look alike. Five scavengers dragged the crate to ${spot}, and drank from one bad jug. Their cook, ${finder}, did not drink. All are now cut off in ${zone}, living on their rations. Only the sight of the five will convince the camps.
  stakes: Tomorrow the nine camps break in and share the tablets. Within a week, hundreds of people will not know their own names.
  moves:
    - if: They wait, and warn the camps
      text: Nobody believes them without seeing a victim. The camps assume that the party wants the crate for itself.
    - if: They pour the tablets down a drain
      text: The drains reach the river, which everybody drinks. The tablets must be set in plaster, and ${finder} has some.
    - if: They try to sort the good from the bad
      text: Only swallowing a tablet tests it, and grinding them together taints them all. A crushed handful, thrown at ${horde}, makes them lose a move.
  newcomer: Someone from one of the nine camps, who came early to get ahead of the queue.
  cast:
    finder:
      role: The scavengers’ cook, who has spent two days telling five old friends who they are.
      wants: To get all five outside, and to keep one tub of tablets for home.
      offers: To tell the camps what happened, with the five as proof.
      crossed: Does not fight, even for the last tub. Still speaks to the camps, but tells Lock Street whom to blame.
      knows: That bad water kills someone at Lock Street, ${finder.their} own camp, every week.
  things:
    tablets:
      names: [the tablets, the water tablets]
      about: Fifty thousand white tablets in plastic tubs. They taste of mint, and a bad one wipes a whole life.
  goal: Destroy ${tablets} in ${spot}, and bring out proof of what they do.
  traces:
    - A man lies here, smiling, bitten all over. He did not try to run. He holds a mint-scented cup, and an unfinished note. “They took the crate to ${zone}. I tried one tablet. My name is”
    - A note says, “Five of us drank. They’re like big toddlers with wrenches. They’ll swap anything for a real mint, or chase a ball. Plaster ruins the tablets. Help. ${finder}, cook.”
    - A letter says, “${finder}, bad water has killed nine more at Lock Street. That’s one a week. Bring tablets. Whatever is wrong with them, don’t tell us, or half of us won’t drink.”
  witnesses:
    - Has a brother who took one tablet, and now recognises nobody. Asks the party to destroy every last tub.
    - Comes from Lock Street, a camp where bad water kills someone every week. Begs the party to spare one tub, whatever the risk.
    - Has seen the five who guard the crate drop everything to chase a ball. Will trade one for a bottle of clean water.
  read: Five big, scarred people sit on an open crate, swinging their feet and smiling. One has broken his arm, and has not noticed. He holds out a white tablet. “Have a sweet.”
  situation: The five remember only that the crate is theirs, and they carry wrenches. Offering sweets or a game counts as one success. ${finder} has mixed a bath of plaster to ruin the tablets, but cannot get the tubs away from the five alone.
  beats:
    - name: Ours
      who: team
      text: The party must get the tubs away from the five, and empty them into the plaster. The five lash out if they see anything taken.
      things: A tin bath, a bag of real mints, a football, and a dust sheet.
      ways: ["${check stealth standard 1}", "${check aim standard 0}"]
      fail: One hits you with a wrench, and then asks who hurt you.
      partial: One starts to wail, which is loud.
    - name: White dust
      who: all
      text: Tablet dust hangs in the air. Some of the dead push in through it, and it wipes out their last human habits. They drop on all fours, and run at the living.
      ways:
        - Get everyone out ahead of them ${check speed standard 1}
        - Mask your face, and use the cloud as cover ${check wits standard 1}
      fail: You breathe dust, and lose a memory. Say what it was.
      partial: You forget why you are running. Your next roll is ${position bad}.
  win: Every tub is ruined, except one that ${finder} keeps. The cook and all five come along.
  fail: Every tub is ruined, except one that ${finder} keeps. The five run off in terror, and only the cook and one of them come along.
  burden: Those who took the tablets forget every instruction at once. Somebody must lead them by the hand, and rolls ${position bad} to run or fight.
  meets:
    power: An electric mixer here now works, and speeds up the plastering. That counts as one success in “${problem}”.
    alarm: The noise from ${other-outlet} has frightened the five, and they are hugging the tubs. That counts as one failure in “${problem}”.
    flood: The floor has dried since the water drained, and dust rises at every step. “${turn}” is rolled ${position bad}.
    water: Spray from a leaking pipe keeps most of the dust down. “${turn}” is rolled ${position good}.
    air: The draught blows the dust into everyone’s faces. “${turn}” is rolled ${position bad}.
    steam: Heat from the pipes is setting the plaster too fast. That counts as one failure in “${problem}”.
    keys: The same key or code also opens the scavengers’ tin of toffees. That counts as one success in “${problem}”.
    light: Those who took the tablets love the new light, and walk towards it without being led. They can ignore the burden.
  asks: ${finder} hugs the last tub. “Bad water kills one of us every week at Lock Street. This would stop that. It would also wipe about thirty minds, and I won’t be warning them. Do I keep it?”
  choice: If they let ${finder} keep the last tub, nobody at Lock Street dies of bad water this year. About thirty people there lose their minds, without having been asked. If they destroy the tub, about fifty people there die. If they deliver it with a warning, only half dare to drink.
  endings:
    - if: They destroy the last tub, having won “${problem}”
      text: The camps look at the five, and go home quietly. Each week, somebody from Lock Street comes to tell the party who has died.
    - if: They destroy the last tub, having lost “${problem}”
      text: One smiling stranger is not proof enough. Nine camps are certain that the party stole the crate, and Lock Street blames them for every grave.
    - if: They let the cook keep the tub
      text: Nobody at Lock Street is buried that year. When the party visits, thirty smiling people sit in the sun, and none knows their own name.
    - if: They deliver the tub, and tell Lock Street the risk
      text: Lock Street splits. Half drink, and fifteen of those lose their minds. Twenty-five of the others die of bad water. Each half blames the party.
    - if: They leave the crate as it is
      text: It is a very peaceful week. Gates are left open all over the city, by people who cannot remember what they were for.
  questions:
    - If a tablet could take just one memory, which would you give it?
    - What did you tell the scavengers about who they used to be?
