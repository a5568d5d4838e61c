the-laid-table:
  mission: cult
  tags: [cult, captivity]
  titles: [A Place Is Laid, Oil of Cloves, Guest of Honour]
  emblem: bakers-loaf
  pitch: ${guest}, the baker, fed you all last winter. This morning a cult dragged ${guest.them} into ${here}, where they leave one living person each month for the dead to find. Nobody has heard a scream yet. You are going in to bring ${guest.them} out.
  truth: The cult soaked ${guest} in clove oil, which it has taught the dead to follow. It tied ${guest.them} to a chair in ${spot}, and let in six of the dead, blindfolded to make the hunt last. Since the cultists left, ${zone} has been cut off. Two cultists wait outside for the bloody robe that proves the death.
  stakes: If the party turns back, the six find ${guest} by morning, and the cult starts choosing for next month.
  moves:
    - if: They shout to the baker
      text: That is loud. Far off, ${guest} taps twice on a pipe, and dares do no more. Something else starts tapping too.
    - if: They attack the two cultists outside
      text: Both are unarmed, and easily beaten. Sixty more will still want the robe, but the fight wins the baker’s neighbours a week’s warning.
    - if: They plan to fake the death, and tell the family
      text: The cult watches every victim’s family, and would soon guess. The family and neighbours could all flee tonight, but the cult would take two people from another street.
  newcomer: One of the baker’s neighbours, who watched from a window and is ashamed of it.
  cast:
    guest:
      role: A baker in a white robe, who has sat perfectly still since dawn.
      wants: To go home to the family who live over the bakery.
      offers: Bread for life, and the names of four cultists.
      crossed: Goes wherever the party says. Tries once to send word home, unless someone keeps watch.
      knows: That the dead follow the oil, whoever is wearing it.
  goal: Bring ${guest} out of ${spot}.
  traces:
    - A floury apron lies beside two long heel marks. Pinned to it is a card. “${guest} is our ninth guest. Please do not disturb the meal.”
    - A body in a white robe has rope round its wrists. On the sleeve, in blood, is written “THEY ARE BLINDFOLDED. THEY FOLLOW THE OIL. THROW IT AWAY FROM YOU.”
    - A cultist’s dropped prayer book is open at a rule. “Bring back the bloody robe. If a guest is ever seen alive, take two of the neighbours instead.”
  witnesses:
    - Lives next door to the baker, and knows that the cult takes two neighbours if a victim escapes. Begs the party to fake the death.
    - Promised the baker’s family to bring ${guest} home, and got no further than this. Asks the party to keep that promise.
    - Escaped the cult, and knows that its dead follow clove oil wherever it is thrown. Asks not to be left behind.
  read: It reeks of cloves. The baker sits in white at the head of a long folding table. Six blindfolded figures are feeling their way along it, one chair at a time.
  situation: The cult brought in the table, and laid it with glass and china. The six dead hunt by smell and touch, and the nearest is three chairs from ${guest}. A jug of clove oil stands by the door. Splashing it far from the baker counts as one success.
  beats:
    - name: Three chairs away
      who: team
      text: ${guest} is tied at the wrists and ankles. The party must undo the slippery knots in silence, or lure the six dead away. The dead pat each seat, and bite it.
      things: The jug of oil, a tablecloth, a carving knife, and napkins.
      ways: ["${check stealth standard 1}", "${check aim standard 1}"]
      fail: A hand finds your face, and its fingers push into your mouth.
      partial: A glass rolls off the table. The next roll is ${position bad}.
    - name: Please be seated
      who: all
      text: ${guest} stands, and falls, on legs that have gone numb. The six dead hear it. They join hands across the room and walk forward together, sniffing.
      ways:
        - Tip the table over on to them ${check force standard 1}
        - Duck under their arms, dragging the baker ${check speed standard 1}
      fail: They force you into the chair, and ${horde} get a free move.
      partial: You get past, but leave a trail of oil for them to follow.
  win: The ropes are off, and ${guest} is unhurt.
  fail: The ropes are off, but the dead have broken both of the baker’s hands. ${guest} screams, which is loud.
  burden: ${guest} reeks of cloves, and cannot walk without an arm to lean on. Whoever helps ${guest.them} rolls ${position bad} to hide or run.
  meets:
    water: Water drips from a pipe on to ${guest}, and has washed off the oil and soothed ${guest.their} legs. They can ignore the burden.
    flood: Water has backed up across this floor, and the six dead hear every splash. That counts as one failure in “${problem}”.
    power: The cult’s record player has started, and the six dead pause for the hymn. That counts as one success in “${problem}”.
    alarm: The sound of ${other-outlet} hides the party’s footsteps from the six dead. “${turn}” is rolled ${position good}.
    air: The draught spreads the smell of cloves, so the six dead grope in all directions. That counts as one success in “${problem}”.
    gas: Stale fumes cling to the party’s clothes, and hide their smell. “${turn}” is rolled ${position good}.
    steam: Damp from the pipes has swollen the knots. That counts as one failure in “${problem}”.
    light: The glare shows through the blindfolds, and the six dead can make out shadows. “${turn}” is rolled ${position bad}.
  asks: The baker stops you. “Two cultists are waiting outside. Show them this robe, bloodied, and I must leave for ever, with my family believing I’m dead. If I go home, they’ll take two of my neighbours. I can’t choose. You do it.”
  choice: If the party shows the cultists a bloodied robe, the cult is satisfied. ${guest} must leave the district tonight, and ${guest.their} family must never learn the truth. If ${guest} goes home, the cult takes two neighbours instead, Mr Pym and his sister. ${guest} will do as the party says.
  endings:
    - if: The baker goes home
      text: The family is together by supper. Next morning the Pyms’ door is standing open, and their hall smells of cloves.
    - if: They fake the death, and won “${problem}”
      text: The street is left in peace, and the family keeps one chair empty. Years later, a trader from far away sells the party a loaf that they recognise.
    - if: They fake the death, and lost “${problem}”
      text: ${guest} walks away with two ruined hands, and no trade to live by. The family brings the party a loaf every week, to thank them for trying.
    - if: They fake the death but tell the family, or move everyone away
      text: The family escapes with ${guest}, and the Pyms go too. The cult finds the empty beds, and takes two people from the next street.
    - if: They leave without the baker
      text: The scream comes just before dawn. The cultists fold the robe, and one of them asks, kindly, where the party is staying.
  questions:
    - What did the baker give you last winter that you never paid for?
    - Could you keep the secret from the family?

the-kind-voice:
  mission: cult
  tags: [cult]
  titles: [Come As You Are, There Is Hot Food, Dead Air]
  emblem: kind-radio
  pitch: Day and night, a woman’s voice on the radio says, “You must be so tired. Come to ${here}. There is hot food.” It is how a cult feeds the dead. You have watched eleven people walk in, and none walk out. Tonight you will take the transmitter away.
  truth: The cult set up a transmitter in ${spot}, and made a woman record the invitation. She died at the microphone, and her tape still plays. Travellers followed it to her, and died there, until ${zone} was cut off. Now they die in the outer zones. The cult listens from across the city. Thirty travellers, led by a Mrs Oduya, believed the tape and are a day’s walk away.
  stakes: While the tape plays, somebody new walks in every few days. Tomorrow it will be thirty at once.
  moves:
    - if: They look for an aerial or a cable to cut
      text: The transmitter has its own battery, and uses all the site’s pipes as its aerial. Other radios here can receive, but are too weak to reach the travellers.
    - if: They paint a warning outside
      text: The cult paints it out by morning, as it has twice before. The tape already tells listeners to ignore such signs.
    - if: They plan a hint, another meeting place or an ambush
      text: The cult has sixty armed members and a truck, and would win a fight. A trick saves twenty travellers. The cult catches the rest, and finds the camp in a month.
  newcomer: Someone who came for the hot food, and has hidden here since yesterday.
  things:
    set:
      names: [the transmitter, the radio set]
      about: A radio as big as a rucksack. Once unscrewed, it loses its aerial, so it works only outside. Its battery will last for one message.
  goal: Take ${set} from ${spot}.
  traces:
    - A dead man clutches a spoon, a clean bowl and a pocket radio. The radio murmurs, “You must be so tired. Come in. Pay no attention to any warnings.”
    - A cultist’s dropped checklist reads “Announcer has died, but the tape is good. She screams if touched. Hold up the STAND BY card and she keeps still.”
    - A dropped radio crackles. “Oduya here. Thirty of us, worn out, the dead behind us. Where else is there?” A man’s voice cuts in. “Come to us. We are always listening.”
  witnesses:
    - Has a sister among thirty travellers who are following the broadcast here. Begs the party to radio them the way to somewhere safe.
    - Once gave an address over the radio, and the cult came that night. Asks the party to swear never to broadcast theirs.
    - Has seen the dead announcer freeze when shown a STAND BY card. Will draw one, in return for an escort out.
  read: “You must be so tired,” says the tape. A dead woman in headphones mouths every word. The transmitter is in her lap. All round her lie people with rucksacks, their heads turned to listen.
  situation: The dead announcer screams if she is disturbed. Showing her the STAND BY card counts as one success. The people on the floor are dead travellers, who lie still while the tape plays. The transmitter sends only the tape until it is unscrewed.
  beats:
    - name: On the air
      who: team
      text: Four screws hold the transmitter to the tape player in the announcer’s lap. The party must undo them, and keep her believing that the broadcast is going well.
      things: A red lamp, a STAND BY card, a stopwatch, and a screwdriver.
      ways: ["${check craft standard 1}", "${check charm standard 1}"]
      fail: She catches your wrist, and bends it back while she mouths her welcome.
      partial: The tape stutters, and the listeners stir. The next roll is ${position bad}.
    - name: The audience
      who: all
      text: The tape stops. The dead travellers get up, holding out their bowls. They came for a meal, and the party is the only food in the room.
      ways:
        - Gently recite the tape’s welcome ${check charm standard 1}
        - Fling her microphone away, for them to follow ${check aim standard 1}
      fail: They drag you down, and ${horde} get a free move.
      partial: You get by, trailing a ribbon of tape that they follow.
  win: They have ${set}, with enough battery to give full directions.
  fail: The announcer screams, which is loud. They have ${set}, but its cracked battery will last for only ten words.
  burden: The transmitter whistles when it is jolted. Any failed roll by its carrier is loud.
  meets:
    power: Mains current has reached the transmitter, and its screws spit sparks. That counts as one failure in “${problem}”.
    alarm: The dead travellers turn their heads to the sound of ${other-outlet}. “${turn}” is rolled ${position good}.
    flood: Water has seeped across this floor, and the dead travellers are already restless. “${turn}” is rolled ${position bad}.
    water: Water rushing in the pipes has shorted the part that makes the transmitter whistle. They can ignore the burden.
    air: The draught carries the party’s smell to the dead travellers. “${turn}” is rolled ${position bad}.
    light: The announcer takes the lights for the end of her programme, and lifts her hands. That counts as one success in “${problem}”.
    haul: The shaking has loosened one of the screws. That counts as one success in “${problem}”.
    steam: Damp has got into the tape, and the slowed voice upsets the announcer. That counts as one failure in “${problem}”.
  asks: The radio crackles. “Oduya here. Your voice stopped. The dead are close, and we can’t walk much further. Where do we go?” The only safe place you know is your own camp. The cult is listening, and has never found that camp.
  choice: They can send one message. If they give their camp’s address, the travellers reach shelter, but the cult learns where to find its next victims. If they send only a warning, or nothing, the camp stays hidden and twenty-one of the thirty die on the road.
  endings:
    - if: They give their address, and won “${problem}”
      text: All thirty reach the camp, and are put to work on the wall. On Sunday a sentry vanishes, and a clean bowl is left in her place.
    - if: They give their address, and lost “${problem}”
      text: Ten words are too few. Eighteen travellers find the camp, and twelve take a wrong turning. The cult finds both groups.
    - if: They send a warning, or nothing
      text: The voice is gone for good, and the camp sleeps safely. Weeks later the party meets nine of the thirty. Mrs Oduya knows their voices.
    - if: They hint at their address, or name another meeting place
      text: Twenty travellers reach the camp. The cult’s truck finds the other ten, and one of them talks. The camp has a month to prepare.
    - if: They leave the tape playing
      text: The thirty arrive at dusk, with their hair combed. The party hears them cheer when they see the place.
  questions:
    - How close did you once come to following that voice?
    - Whose voice would you follow anywhere?

the-wall-of-doors:
  mission: cult
  tags: [cult]
  titles: [Twelve Doors, By Kind Donation, Who Told Them]
  emblem: list-of-houses
  pitch: Each week a cult takes one household, and it always knows where people are hiding. A runaway says that its list of victims is at ${here}. You mean to fetch it and warn them. Bram, your camp’s cook, begged you not to go.
  truth: The cult spares any home that informs on its neighbours. It paints each victim’s address on a toy door, and hangs these in ${spot}. The dead got in and killed the worshippers, and ${zone} was cut off. The record keeper, ${painter}, is still hiding there. Twelve homes remain on the list. Bram named three of them, to protect the party’s camp.
  stakes: The cult knows its list by heart, and will visit all twelve homes. Nobody will leave a safe hiding place unless shown their own little door.
  moves:
    - if: They shout to whoever is inside
      text: That is loud. ${painter} shouts back, “Move only when the dead bow! And bring them a gift, anything!”
    - if: They plan to alter the list, or fight the cult
      text: The cult has sixty members, who chant the list daily. An ambush saves one household, but costs each character 2 ${Harm}, and puts the party on the list.
    - if: They plan to move their camp, or give up Bram
      text: The camp would not survive winter without its walls. The cult would take Bram in place of one household, and put the party on its list.
  newcomer: Someone who has come to learn whether their own home is on the list.
  cast:
    painter:
      role: The cult’s record keeper, who was left behind and lives on the chapel’s offerings.
      wants: To get out, and not be handed to the families.
      offers: To point out the twelve doors that still matter.
      crossed: Trails after the party, and later tells the cult everything that they said.
      knows: Who gave each address, and that most of them were crying.
  goal: Take the cult’s list of victims from ${spot}.
  traces:
    - A dead woman in a nightdress has a toy wooden door hung round her neck. It is painted black, and reads “4 Mill Lane, attic. Kindly given by the man downstairs.”
    - A cult leaflet reads “Give us an address, and your own home is spared. But if we find that address empty, we come for your home instead.”
    - A dropped receipt book has one stub left. “Received from Bram, cook, to spare his camp. The Aldred family. Old Mr Pym. The Sorrel sisters.” The signature is really Bram’s.
  witnesses:
    - Is a cousin of the Aldred family, who are on the cult’s list. Begs the party to warn them, whoever pays for it.
    - Once warned a listed family, and saw the cult take the informer’s whole house instead. Begs the party to warn nobody that Bram named.
    - Has watched the dead cultists pray, and knows that they see nothing while bowing. Will teach the hymn, for a bed at the camp.
  read: Little wooden doors are nailed all over the wall, each with an address. Forty have been painted black. Before the last twelve kneel the dead, knocking on them softly with one knuckle.
  situation: The kneeling dead were cultists, and attack anyone who interrupts their prayers. Each door has an informer’s name on the back. Bram named the Aldred family, old Mr Pym and the Sorrel sisters. Moving only while the dead bow counts as one success. ${painter} hides under some robes.
  beats:
    - name: Over their heads
      who: team
      text: The party must reach over the kneeling dead, and prise twelve doors off the wall. The dead bow together at each verse, and see nothing while they are down.
      things: A claw hammer, spare robes, a collection plate, and a hymn sheet.
      ways: ["${check wits standard 1}", "${check stealth standard 1}"]
      fail: A dead cultist forces you to your knees, and your head to the floor.
      partial: A nail squeals, and heads lift. The next roll is ${position bad}.
    - name: The collection
      who: all
      text: The dead see the gaps on the wall, and rise. They come with cupped hands, expecting a gift. From anyone who has none, they tear out handfuls of hair.
      ways:
        - Toss something bright to the far corner ${check aim standard 1}
        - Get between them before they close in ${check speed standard 1}
      fail: They pin you and help themselves, and your cries are loud.
      partial: You get out, but leave a trail of blood from your scalp.
  win: They have all twelve doors, and ${painter} follows them.
  fail: The dead splinter six of the doors, which is loud. The party has the other six, including Bram’s three. ${painter} follows them.
  burden: The doors are strung together, and clatter at every step. Their carrier rolls ${position bad} to hide, and ${horde} go for that person first.
  meets:
    water: Drips from a pipe have soaked the doors, so they no longer clatter. They can ignore the burden.
    flood: Damp from the drains has swollen the wood tight round the nails. That counts as one failure in “${problem}”.
    power: The cult’s tape of prayers has started, and the dead bow lower and longer. That counts as one success in “${problem}”.
    alarm: The dead take the sound of ${other-outlet} for a call to prayer, and are slow to rise. “${turn}” is rolled ${position good}.
    light: The dead can now see exactly who has brought no gift. “${turn}” is rolled ${position bad}.
    air: The draught makes the little doors rattle, and the dead keep looking up. That counts as one failure in “${problem}”.
    steam: Heat from the pipes has cracked the wall, and the nails are loose. That counts as one success in “${problem}”.
    shutters: The dead heard the gate slam, and expect visitors. “${turn}” is rolled ${position bad}.
  asks: The record keeper holds up three doors. “Your cook gave us these homes. Nine people. Warn them, and the cult takes your camp instead. Or drop these three doors here, and warn only the others. Your camp stays safe. Nobody would know.”
  choice: If they warn the three homes that Bram named, nine people escape, and the cult attacks the party’s camp. If they do not, those nine die and the camp is safe. Warning even one of the three brings the attack. Warning any other home sends the cult to its informer instead.
  endings:
    - if: They warn Bram’s three, and won “${problem}”
      text: Twelve households escape, and come to help defend the camp. It holds when the cult attacks, but five friends die on the wall. Bram is one.
    - if: They warn Bram’s three, and lost “${problem}”
      text: Six households escape, and are too few to help. The cult overruns the camp, and everyone who survives spends the winter on the road.
    - if: They leave Bram’s three unwarned
      text: The camp is never troubled. On three nights, the party knows who is being taken. Bram cooks something special, and nobody can eat.
    - if: They hand over Bram, or ambush the cult
      text: The Aldreds are saved, and the camp is spared. The cult still takes Mr Pym and the Sorrels. Then it paints a new door for each character.
    - if: They come out with no doors
      text: The cult goes on calling, at one home a week. Bram asks how it went, and watches their faces.
  questions:
    - What will you say to Bram?
    - Whose address would you have given?
