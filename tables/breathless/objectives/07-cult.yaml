the-laid-table:
  mission: cult
  tags: [cult, captivity]
  titles: [A Place Is Laid, Oil of Cloves, Guest of Honour]
  pitch: At each new moon, a cult leaves one living person at ${here} for the dead to find. This time they took the baker who fed you all last winter. They left at dawn. Nobody has heard a scream yet.
  truth: The baker, ${guest}, is tied to a chair in ${spot}. The cult shut off ${zone} with six of the dead inside, to make the meal last. ${guest} is soaked in clove oil, which the dead here have learnt means food. Two cultists wait in the street for proof.
  stakes: If the party turns back, the six find ${guest} by morning, and the cult starts choosing for next month.
  moves:
    - if: They shout to the baker
      text: That is loud. ${guest} taps twice with one heel, and dares do no more. Something near the tapping starts to move.
    - if: They question the cultists in the street
      text: Both are polite and unarmed. They need only see the robe torn and bloody. Otherwise the cult takes two people instead.
  newcomer: The cultist who tied the knots, and cannot stop thinking about it.
  cast:
    guest:
      role: A baker in a white robe, who has sat perfectly still for nine hours.
      wants: To go home to the bakery, and to the family who live over it.
      offers: Bread for life, and the faces of four cultists.
      knows: That the dead follow the oil, whoever is wearing it.
  goal: Bring ${guest} out of ${spot}.
  read: It reeks of cloves. Someone in white sits at the head of a long table. Six more figures are feeling their way along it, one chair at a time.
  situation: The six dead are blindfolded, and hunt by smell and touch. The nearest is three chairs from ${guest}. The table is laid with glass and china, and a jug of the oil stands in the middle.
  beats:
    - name: Three chairs away
      who: team
      text: ${guest} is tied at both wrists and both ankles. The knots are slippery, and the dead pat each seat before moving to the next.
      things: The jug of oil, a tablecloth, a carving knife, and thirteen napkins.
      ways: ["${check stealth standard 1}", "${check aim standard 1}"]
      fail: A hand finds your face, and leaves oil in your hair.
      partial: One knot gives, but a glass rolls off and all six turn.
    - name: Please be seated
      who: all
      text: ${guest} stands, and falls, on legs that have gone numb. The six join hands across the room and walk forward together.
      ways:
        - Tip the table over on to them ${check force standard 1}
        - Duck under their arms, dragging the baker ${check speed standard 1}
      fail: They press you into a chair, and you must be pulled out.
      partial: You get past, but an ${Item} is left on the table.
  win: ${guest} is free. The spare oil will lay one false trail.
  fail: The china goes over, which is loud. ${guest} is free, but everybody reeks of cloves.
  burden: Whoever smells of the oil rolls ${position bad} to hide, and ${horde} go for them first. ${guest} cannot run without an arm to lean on.
  meets:
    water: Once the party works ${other}, a move spent at ${other-outlet} washes the oil off.
    flood: Water from ${other-outlet} spreads across this floor. Every step splashes, so sneaking here is ${position bad}.
    power: With ${other} running, the cult’s record player starts here. The six stand for the hymn, and the first roll is ${position good}.
    alarm: At the sound of ${other-outlet}, the six leave the table and line up along one wall.
    air: Once the party works ${other}, the smell of cloves comes out of ${other-outlet}. ${horde} go there first.
    gas: Fumes from ${other-outlet} cling to clothes. Anyone who has stood there cannot be smelt by the six.
    steam: Heat from ${other-outlet} warms the oil. The six are one chair away when the party arrives.
    light: Once the party works ${other}, the cultists outside see the glow, and send for ten more.
  choice: The two cultists stand beyond the way out. If they are shown a bloody robe they go home content, but ${guest} must leave the district for ever, with no goodbyes. If ${guest} is ever seen alive, the cult comes for two of the neighbours.
  endings:
    - if: The baker walks home openly
      text: The family is together by supper. Next morning two doors in the street have chalk marks, and people turn to the party.
    - if: They fake the baker’s death
      text: The street is left in peace. The family brings the party a loaf every week, to thank them for trying.
    - if: They escape, leaving the baker hidden inside
      text: ${guest} has water for three days. The cultists have seen no robe, and settle down to wait.
    - if: The dead reach the baker
      text: The cultists fold the robe and carry it away. One of them asks, kindly, where the party is staying.
  questions:
    - What did the baker give you last winter that you never paid for?
    - Could you keep the secret from the family?

the-kind-voice:
  mission: cult
  tags: [cult]
  titles: [Come As You Are, On the Hour, Dead Air]
  pitch: Every hour, a warm voice on the radio promises hot food at ${here}. You have watched eleven people walk in, and none walk out. It is how the cult feeds the dead. Tonight you will silence it.
  truth: The voice is a tape, playing through a transmitter in ${spot}. The cult shut off ${zone} to protect it, and listens from across the city. Its speaker is dead, and still sits at the microphone. Thirty travellers heard her last week, and are one day’s walk away.
  stakes: While the tape plays, somebody new walks in every few days. Tomorrow it will be thirty at once.
  moves:
    - if: They cut the aerial, or the mains
      text: The transmitter has its own batteries, and uses the pipes of the whole site as an aerial. It must be broken by hand.
    - if: They paint a warning outside
      text: The cult paints it out by morning, as it has twice before. The tape already tells listeners to ignore such signs.
  newcomer: A traveller who came for the hot food, and has hidden here since yesterday.
  things:
    set:
      names: [the transmitter, the radio set]
      about: A steel cabinet with a tape deck on top. Its tuning unit pulls out, and the cult could repair anything else.
  goal: Silence ${set} in ${spot}.
  read: “You must be so tired,” says the tape. A dead woman in headphones mouths every word. Then a small voice crackles from the desk. “We’re nearly there. Hello?”
  situation: The small voice belongs to the thirty travellers. The dead announcer holds the microphone, and screams into it if she is disturbed. The cult has wired her scream to loudspeakers all over ${zone}.
  beats:
    - name: On the air
      who: team
      text: The tuning unit is behind the announcer’s knees, held by four screws. She obeys studio signals, and stays quiet while she believes that the tape is running.
      things: A red lamp, a STAND BY card, a stopwatch, and spare tapes.
      ways: ["${check craft standard 1}", "${check charm standard 1}"]
      fail: She catches your wrist, and breathes your name into the microphone.
      partial: A screw comes out, but the tape stutters and the cult notices.
    - name: The audience
      who: all
      text: The tape runs out. Those who once followed the voice have been lying along the walls, listening. They get up, still wearing their rucksacks.
      ways:
        - Take up her speech, in her gentle tone ${check charm standard 1}
        - Shoot the loudspeaker, and leave while it howls ${check aim standard 1}
      fail: They hug you like a host, and will not let go.
      partial: You get by, trailing tape that one of them follows.
  win: They can send one message, then pull out the tuning unit.
  fail: She screams, which is loud. They can still send one message, but the cult is on its way here.
  burden: The tuning unit whistles near metal. In every second area its carrier must go slowly, giving ${horde} a free move, or be loud.
  meets:
    power: With ${other} running, the cabinet is live. Working on it with tools is ${position bad}.
    alarm: The sound of ${other-outlet} covers the announcer’s scream, so nothing here counts as loud.
    flood: Water from ${other-outlet} reaches the batteries. They will last for just ten words of any message.
    water: A soaking at ${other-outlet} drains the tuning unit, and it stops whistling.
    air: Once the party works ${other}, the tape is heard at ${other-outlet}, and the dead there stand still to listen.
    light: Once the party works ${other}, a sign here reads OFF AIR. The announcer lets go of the microphone.
    keys: A small key from ${other} frees the tuning unit with no screws. That counts as one success.
    cold: Once the party works ${other}, damp gets into the tape. The voice slows, and the listeners here are already on their feet.
  choice: The travellers have no water, and the dead are behind them. Told only to keep away, many will die on the road. The party knows just one safe address, which is its own camp. The cult will hear whatever is said.
  endings:
    - if: They silence it, after giving their own address
      text: Thirty people reach the camp alive, and are put straight to work on the wall. The first cultist calls on Sunday.
    - if: They silence it, after only a warning
      text: The voice is gone for good. Weeks later the party meets nine of the thirty, who do not know whom to thank or blame.
    - if: They leave the tuning unit behind
      text: There are twelve quiet days. Then a new voice comes on, younger, and better at it.
    - if: The tape is still playing
      text: The thirty arrive at dusk, with their hair combed. The party hears them cheer when they see the door.
  questions:
    - How close did you once come to following that voice?
    - Whose voice would you follow anywhere?

the-wall-of-doors:
  mission: cult
  tags: [cult]
  titles: [Twelve Doors, By Kind Donation, Who Told Them]
  pitch: The cult never searches for its victims. It walks straight to the right door, on the right night. A runaway told you that the list is painted on a wall at ${here}. She said to read it soon.
  truth: The list is in ${spot}, which was the cult’s chapel until its dead got loose. The cult shut off ${zone}, and works from a copy. Each address came from a neighbour, whose home is spared in return. The cook at the party’s camp gave three.
  stakes: Twelve homes are still on the list. The cult visits one a week, and none of them knows.
  moves:
    - if: They warn the whole district instead
      text: Everyone has heard such warnings, and has nowhere better to go. People will move only for their own address and a date.
    - if: They shout to whoever is inside
      text: That is loud. ${painter} shouts back, asks what day it is, and begs them to hurry, because the paint is flaking.
  newcomer: The runaway, who has come to see whether her own home is listed.
  cast:
    painter:
      role: The cult’s record keeper, who was left behind and lives on the chapel’s offerings.
      wants: To get out, and not be handed to the families.
      offers: To explain the cult’s calendar.
      knows: Who gave each address, and that most of them were crying.
  goal: Copy the list in ${spot}.
  read: Little doors are painted all over the wall, each with an address and a name. Forty are blacked out. Before the rest kneel the dead, stroking the paint away.
  situation: Twelve doors remain, with dates in the cult’s own calendar. The name under each is the informer’s. The name under the next three is that of the camp’s cook. ${painter} is hiding under the altar cloth.
  beats:
    - name: Reading over their heads
      who: team
      text: The kneeling dead hide the lowest doors, and wear away a little more with each stroke. The party must read all twelve, and work out the dates.
      things: A hand mirror, a pole, a collection plate, and wet paint.
      ways: ["${check wits standard 0}", "${check stealth standard 1}"]
      fail: You lean on a shoulder, and one address is gone before you recover.
      partial: You get the address, but cannot be sure of its date.
    - name: The collection
      who: all
      text: The dead rise, row by row, and turn round. They expect a gift from each visitor, and close in on anyone whose hands are empty.
      ways:
        - Toss something bright to the far corner ${check aim standard 1}
        - Get down the aisle before it closes ${check speed standard 1}
      fail: They take an ${Item}, and some of your sleeve with it.
      partial: You get out, but smear one address as you go.
  win: All twelve addresses are copied on the altar cloth, in paint.
  fail: The altar falls, which is loud. They have eight addresses, copied in wet paint on the altar cloth.
  burden: The wet cloth must be carried flat, between two people or on both arms. Each failed roll by a carrier smears one address beyond reading.
  meets:
    water: Spray from ${other-outlet} makes the paint run. Carrying the cloth through there costs three addresses.
    flood: Water from ${other-outlet} creeps up this wall. Two addresses are lost unless the party arrives within three moves.
    power: With ${other} running, an old copier works here. Paper copies need no careful carrying, but making them is loud.
    alarm: The kneeling dead take the sound of ${other-outlet} for a call to prayer, and lie flat. Reading is ${position good}.
    light: Once the party works ${other}, the blacked-out doors can be read too, with forty more informers’ names.
    air: The draught at ${other-outlet} dries the cloth in one move, and it can then be folded.
    steam: The damp at ${other-outlet} loosens even dry paint. Passing through there smears one address.
    keys: A card tucked into ${other} explains the cult’s calendar, so no date is ever in doubt.
  choice: If the twelve homes are found empty, the cult will treat every informer’s bargain as broken, and the party’s camp will be first. The party could warn only the nine that its own cook did not name. Then the camp stays safe, and three families do not.
  endings:
    - if: They warn every home that they can
      text: The cult knocks at an empty house, and then another. At camp, the cook starts packing before anyone has said a word.
    - if: They leave the cook’s three unwarned
      text: The camp is never troubled. For three weeks running, the party knows which night it is, and nobody can eat.
    - if: They bring out only a few addresses
      text: Those families move in time. The rest of the district comes daily to ask whether the party has remembered any more.
    - if: They come out with none
      text: The cult goes on calling, one door a week. The cook asks how it went, and watches their faces.
  questions:
    - What will you say to the cook?
    - Whose address would you have given?
