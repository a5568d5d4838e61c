sound-the-sirens:
  mission: bombing
  titles: [This Is Not a Test, Sixty Sirens, Fair Warning]
  pitch: The bombers come at dawn. You heard it by chance, on a dead soldier’s radio. Three thousand people are hiding in this city, and none of them knows. The sirens could tell them all, and the switch is at ${here}.
  truth: The city’s emergency office fled to ${spot}, with the transmitter that works all sixty sirens. Its staff shut off ${zone}, and died there. The transmitter can send a spoken message, but only from the open air. The sirens will wake the living, and draw the dead to every street where one sounds.
  stakes: Anyone who is still in the city at dawn will die. It is a four-hour walk to the hills.
  moves:
    - if: They go from door to door instead
      text: They could reach about forty people by dawn. Most would not open up.
    - if: They try to call off the raid
      text: The army’s channel plays a recording. It thanks them for their patience.
  newcomer: Someone who also heard the order, and has run across half the city with the same idea.
  things:
    transmitter:
      names: [the siren transmitter, the warning set]
      about: A steel backpack with a microphone and a whip aerial. It has two switches, marked NORTH and SOUTH.
  goal: Arm ${transmitter} in ${spot}, and get it to the open air.
  read: Nine people in lanyards sit round a steel box. One has his hand over its key. “We don’t want to cause a panic,” he says. The others have nodded their collars to rags.
  situation: The dead officials are still deciding whether to warn the public. They seize anyone who reaches for the key out of turn. It must be turned, and held for a slow count of twenty.
  beats:
    - name: Any other business
      who: team
      text: The chairman must be made to lift his hand. The other eight do whatever he does, and his grip can break a wrist.
      things: A gavel, an agenda, an empty chair, and a jug of green water.
      ways: ["${check charm standard 0}", "${check force standard 2}"]
      fail: You are ruled out of order, and nine hands hold you down.
      partial: The key turns a little, and the set gives a short howl.
    - name: Remain calm
      who: all
      text: The set arms, and a red lamp lights. The officials rise to keep the news quiet. They go for mouths, and press until the breathing stops.
      ways:
        - Vault the table, and keep going ${check speed standard 1}
        - Crawl out among the chair legs ${check stealth standard 1}
      fail: A hand stays on your face until the room goes grey.
      partial: You pull free, but can only whisper until the next beat ends.
  win: The set is armed, with enough charge for a full minute’s message.
  fail: The set is armed, but its battery is cracked. There is charge for only ten words.
  burden: Once armed, the set gives a loud test tone in every second move. Its aerial snags, so its wearer rolls ${position bad} to hide.
  meets:
    power: A move spent at ${other} charges the set. The message can then be as long as they like.
    alarm: The set can be tuned to ${other-outlet}. Its test tone then sounds there, and not on the wearer’s back.
    flood: Anyone who wears the set through the water at ${other-outlet} gets a shock, for 1 ${Harm}.
    water: The spray at ${other-outlet} gets into the microphone. Half of the words will be lost, unless it is covered.
    keys: A spare arming key was left with ${other}. It counts as one success in the first beat.
    light: The officials take the light from ${other} for television cameras. They sit up and smile, and the first beat is ${position good}.
    shutters: Once the party works ${other}, the officials think that the attack has begun. They are on their feet when the party arrives.
    air: The draught carries each test tone to ${other-outlet}. ${horde} go there if it is nearer.
  choice: Outside, they must set the switches. If every siren sounds, everyone is warned, and every road fills with the dead. If only the north sounds, the dead all go north, and the south hears the message from afar and walks out safely. Nine hundred people live in the north.
  endings:
    - if: They sound every siren
      text: Everybody runs, and about half get through. On the hills, each survivor has a story about someone who did not.
    - if: The message is cut short
      text: Some understand it. Others hear the sirens, and do as they were taught, and go down to their cellars.
    - if: They sound only the north
      text: Two thousand people walk out along empty streets. They ask the party what happened to the others, and are ready to believe anything.
    - if: The sirens never sound
      text: From the hills, just before dawn, the party can see small lights in windows. People are getting up to make breakfast.
  questions:
    - What were your exact words?
    - Whose window did you pass on the way out of town, without knocking?

the-generals-child:
  mission: bombing
  titles: [Proof of Life, One Green Dot, Seventy to the Minute]
  pitch: The bombing has been put off eleven times, and nobody knows why. Now a voice on the radio makes you an offer. Fetch one person from ${here}, and there will be seats for you all on a helicopter.
  truth: ${heir} is the grown child of the general who must order the raid. An army wristband sends ${heir.their} pulse to headquarters, and the general will not bomb while it beats in the city. ${heir} understood this, went into ${spot}, and shut off ${zone}. That was five months ago, and the water has run out.
  stakes: If ${heir} dies or flies out, the city is bombed within the hour. ${heir.They have} about a day left in there.
  moves:
    - if: They put the wristband on somebody else
      text: It knows one heart. Any other pulse reads as a death after two moves.
    - if: They plead with the voice on the radio
      text: It is the general, who says that the raid is necessary, and then asks whether ${heir} has a warm coat.
  newcomer: The last of an earlier rescue team, who has thrown away the uniform.
  cast:
    heir:
      role: A music student of twenty-four, with cracked lips, who has saved the city by sitting still.
      wants: To go home, and for somebody else to say that it is all right.
      offers: To do whatever the party decides, and not to complain.
      knows: That about three thousand people still live in the city.
  things:
    band:
      names: [the wristband, the pulse band]
      about: Grey rubber, with one green light. If the pulse races for long, an army drone comes and shoots at whatever is near.
  goal: Bring ${heir} out of ${spot}, with ${band} still green.
  read: Four dead soldiers stand in a ring, facing outwards. Someone sits in the middle, breathing very slowly. “Please don’t startle me,” the person whispers. “It’s bad for everybody.”
  situation: The four were the first rescue team, and still guard ${heir} from all comers. They stopped ${heir.them} from going for water. Their rifles are empty, but have bayonets. They respond to hand signals and to rank.
  beats:
    - name: Close protection
      who: team
      text: The ring of guards must be opened, without frightening ${heir}. They turn together to face anything that moves.
      things: An officer’s cap, a field manual, empty water bottles, and a violin case.
      ways: ["${check wits standard 1}", "${check aim standard 1}"]
      fail: A bayonet goes through your coat, and the green light flickers fast.
      partial: One guard steps aside, and pins an ${Item} to the floor.
    - name: A hundred and sixty
      who: all
      text: ${heir} stands, sees the guards’ faces, and panics. The wristband shrills. A small drone drops from the ceiling, and starts picking targets.
      ways:
        - Help ${heir} to breathe slowly ${check charm standard 1}
        - Bring the drone down ${check aim standard 2}
      fail: It stitches a line across the floor, and across you.
      partial: The burst misses you, and wrecks an ${Item}.
  win: ${heir} is calm and walking, and the drone is out of the way.
  fail: ${heir} is shaking. The drone follows, and shoots once into the next beat, which is loud.
  burden: ${heir} must stay calm. After any running or fighting, the party must stop for a move, or ${band} gives a loud shrill.
  meets:
    power: Once the party works ${other}, the drone recharges. It deals 1 more ${Harm}, to the dead as well as the living.
    alarm: A sudden sound from ${other-outlet} sends the pulse racing. A tune played through ${other} steadies it for three moves.
    flood: The cold water at ${other-outlet} hides the pulse for a move. Far away, the party hears engines starting.
    water: A drink at ${other-outlet} revives ${heir}, who can then run once without setting off ${band}.
    gas: The fumes at ${other-outlet} make ${heir} drowsy. The pulse stays low, but ${heir.they} must be carried.
    shutters: Behind the steel at ${other-outlet}, the signal is lost. After two moves there, the raid is ordered.
    keys: The rescue team’s orders were left with ${other}. They give the signal for standing down, which counts as one success.
    steam: The fog at ${other-outlet} blinds the drone. It stays there, shooting at ${horde}.
  choice: The helicopter is waiting beyond the way out, with a seat for everyone. If ${heir} boards, three thousand people die within the hour. If not, nobody flies, and one homesick person must be kept alive in this city for ever.
  endings:
    - if: They keep the general’s child in the city
      text: The helicopter leaves empty. The raid is put off a twelfth time. All over the city, strangers start leaving their best food at one door.
    - if: The general’s child stays, but is badly hurt
      text: The pulse is weak, and skips. The party takes turns to watch the green light, and sends word round that people should start packing.
    - if: Everybody boards
      text: They are given blankets and hot chocolate. Twenty minutes out, the planes pass them, going the other way.
    - if: The green light goes out
      text: The radio is silent for a while. Then the voice says that they have one hour, and that it is sorry about the seats.
  questions:
    - What did you say when you were asked if it was all right to go?
    - Who would hold back a war for you?

safe-keeping:
  mission: bombing
  titles: [Safe Keeping, Side A, To Be Called For]
  pitch: Tomorrow the army flattens the city, and you have time for one errand. Each of you has a cloakroom ticket, stamped at ${here}, and no idea why. On the back, in your own writing, it says YOU WILL WANT THIS.
  truth: When the forgetting began, volunteers let people record their lives on cassette. Two thousand tapes are in ${spot}, and the party’s are among them. ${clerk}, the last volunteer, shut off ${zone} because the dead kept coming to claim theirs. There are no copies, and ${clerk} has not heard about the bombing.
  stakes: At dawn the tapes are destroyed. Hundreds of refugees on the hills carry tickets, and will never learn who they were.
  moves:
    - if: They play their own tapes at once
      text: It takes a move, and is loud. Ask each player for the first sentence. Each character’s next roll is ${position good}.
    - if: They play a tape to the dead
      text: The one who recorded it stops, and listens to the end. The rest push closer, hoping to be next.
  newcomer: Somebody with a ticket, who has been queuing politely for two days.
  cast:
    clerk:
      role: A school librarian in fingerless gloves, who has listened to every tape and greets strangers like old friends.
      wants: To return each tape to its owner, and to leave none behind.
      offers: To say which owners were still alive at the last count.
      knows: The party’s pasts, and that one of them asked never to be told.
  things:
    tapes:
      names: [the tapes, the cassettes]
      about: Two thousand cassettes in shoeboxes, numbered but not named. Three hundred belong to the living, and would fill two sacks.
  goal: Bring ${tapes} of the living out of ${spot}.
  read: Shoeboxes line the walls. A small, hissing voice is describing a wedding. Somebody at a desk beams at you. “Hello again! Did you ever make it up with your sister?”
  situation: The tapes are filed by a system that only ${clerk} understands. ${clerk.They} will want proof of the bombing before breaking up the collection. The shelves lean on one another, and hold back a failing wall.
  beats:
    - name: Weeding the shelves
      who: team
      text: Three hundred tapes must be picked from two thousand. The shelves creak as they empty, and ${clerk} keeps putting things back.
      things: A card index, a stepladder, two mail sacks, and a broom.
      ways: ["${check wits standard 0}", "${check speed standard 1}"]
      fail: A shelf comes down on you, and twenty lives unspool.
      partial: You fill a sack, but some of the tapes are the wrong ones.
    - name: The owners
      who: all
      text: The wall gives way. The dead climb through with tickets in their fists, saying their numbers. They search the living, roughly, down to the skin.
      ways:
        - Skim tapes to them, as fast as they come ${check aim standard 1}
        - Drag the sacks through the crush ${check force standard 1}
      fail: They tear off your pockets, and an ${Item} goes with them.
      partial: A ribbon of tape snags, and pays out behind you.
  win: They have both sacks, and ${clerk} comes too, with the index.
  fail: They have one sack and no index. ${clerk} follows, gathering up loose tape.
  burden: The sacks rattle, so hiding is ${position bad}. Throwing down a handful stops ${horde} for a move, and costs ten living people their pasts.
  meets:
    power: Once the party works ${other}, every tape player in ${spot} starts up. That is loud.
    alarm: A tape played through ${other} holds ${horde} at ${other-outlet} for three moves. It is worn out afterwards.
    flood: A sack that is dragged through the water at ${other-outlet} loses a third of its tapes.
    light: Once the party works ${other}, the numbers on the boxes are easy to read. The first beat is ${position good}.
    steam: The heat at ${other-outlet} warps any tape that passes. The voices survive, but slowed to a groan.
    keys: A copy of the index was left with ${other}. The party can go straight to their own tapes.
    air: The draught blows loose tape to ${other-outlet}, where it hangs in nets. It tangles ${horde} for a move.
    lift: The motor of ${other} has a great magnet. A sack that is set down near it is wiped.
  choice: At the way out, ${clerk} explains. Everyone was told to confess the worst thing that they did in the first week, and most did. The refugees live in peace because nobody remembers. The tapes will give them back their families, and tell them who shut the door on whom.
  endings:
    - if: They hand the tapes out
      text: One tape machine goes round the hills all winter. There are eleven reunions and two killings, and people start using their real names.
    - if: They save only a few
      text: The lucky ones listen in private. The others ask to borrow a tape, anybody’s, and some begin to tell it as their own.
    - if: They keep the tapes unheard
      text: The sacks go under somebody’s bed. The camp stays friendly. Now and then, one of the party is caught counting the batteries.
    - if: They come out with none
      text: The city goes at dawn. On the hills, people take out their tickets, look at them, and put them carefully away again.
  questions:
    - What was on your tape that you did not believe?
    - Did you listen to anybody else’s?
