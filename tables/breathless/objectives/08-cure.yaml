the-mother-flask:
  mission: cure
  titles: [Keep Upright, Four Drops a Day, What Is Left in the Bottle]
  pitch: The scientist can grow enough cure for the whole city, given one living sample. The last flask left the laboratory by courier, nine days ago. Last night somebody flashed a message from ${here}. STILL HAVE IT. MOST OF IT.
  truth: ${courier}, the courier, was chased into ${spot}, and shut off ${zone} against the dead. ${courier.They were} already bitten. Four drops a day from the flask have held off the change, and half of it is gone. The rest would cure one person outright, or start a new batch.
  stakes: The flask’s cooling pack fails tonight. If the sample dies, the scientist has nothing but notes.
  moves:
    - if: They ask the courier to throw it out
      text: That is loud. ${courier} says that the flask would break, which is true, and does not mention the bite.
    - if: They ask the scientist for advice
      text: The scientist needs every drop that is left, and says that a new batch takes a month. Nobody bitten has lasted that long.
  newcomer: The laboratory’s other courier, who swapped shifts that day and is still searching.
  cast:
    courier:
      role: A bicycle courier with one sleeve taped down, who has never failed to deliver.
      wants: To get a signature for the flask, and also to live.
      offers: The quickest route back to the laboratory.
      hides: The bite, and the line on the flask that shows how full it was.
  things:
    flask:
      names: [the flask, the sample flask]
      about: A glass flask in a cooling jacket, half full of something like weak tea. Its stopper is cracked.
  goal: Bring ${flask} out of ${spot}.
  read: Someone in a cycling helmet sits against the far wall, hugging a flask. Nine chalk lines are drawn on the floor. “Stop there. Remind me what I’m doing with this?”
  situation: Today’s drops are late, and ${courier} is forgetting. ${courier.They remember} only that the flask goes to nobody but the customer. Three of the dead lie under a fallen rack beside ${courier.them}, still moving.
  beats:
    - name: Sign here
      who: team
      text: ${courier} holds the flask out over the hard floor, and will drop it if rushed. The party must pass as the customer, or be quick enough to catch it.
      things: A delivery docket, a padded bag, a dropper, and a bicycle lamp.
      ways: ["${check charm standard 0}", "${check speed standard 1}"]
      fail: ${courier} backs into the rack, and a hand gets your ankle.
      partial: ${courier} lowers the flask, but insists on today’s drops first.
    - name: The rack lifts
      who: all
      text: The three dead get their knees under the rack, and heave it off. They want the flask, and reach past people’s faces to get at it.
      ways:
        - Throw the flask from hand to hand ${check aim standard 1}
        - Slam the rack down on them again ${check force standard 1}
      fail: You are knocked flat, and the cooling jacket tears further.
      partial: The flask is safe, but its smell is on your hands.
  win: They have ${flask}, and ${courier} is clear-headed enough to run.
  fail: The rack crashes over, which is loud. They have ${flask}, and ${courier} must be led by the hand.
  burden: The flask must stay upright. Its carrier has one hand free, and rolls ${position bad} to run or climb. Handing it over takes a move.
  meets:
    power: With ${other} running, the cooling jacket can be charged here. It then seals tight, and the flask can be tilted.
    alarm: ${courier} takes the sound of ${other-outlet} for a doorbell, and is expecting a customer. Talking is ${position good}.
    flood: Water from ${other-outlet} floats the fallen rack. The three dead are loose when the party arrives.
    cold: Ice from ${other-outlet}, packed round the bite, clears ${courier}’s head for an hour.
    steam: The heat at ${other-outlet} would kill the sample. Its carrier must go round, or wrap it in a wet coat.
    keys: A laboratory pass lies with ${other}. ${courier} hands the flask to whoever shows it.
    lift: Once the party works ${other}, the flask can be sent between floors alone, perfectly level.
    haul: Once the party works ${other}, the shaking widens the crack in the stopper. The flask must be plugged before it is moved.
  choice: At the way out, ${courier} rolls up the sleeve and asks for the flask. All of it would cure ${courier.them} now. None of it means that ${courier.they} will change within two days. Half leaves the scientist an even chance, and buys ${courier} a week.
  endings:
    - if: The scientist gets all that is left
      text: The first hundred doses are ready in a month. The signed docket hangs over the bench, and nobody will say where the courier went.
    - if: They split it
      text: ${courier} sits by the dish all week, watching for a speck to grow. Toss a coin in front of the players.
    - if: The courier drinks it
      text: The bite heals clean. ${courier} is living proof that there was a cure, and shows the scar to anyone who asks.
    - if: The flask is broken or left behind
      text: The scientist thanks them, washes a dish, and starts again. The first attempt took eleven years.
  questions:
    - On which day would you have opened the flask?
    - Who were you already planning to cure?

the-first-patient:
  mission: cure
  tags: [medical, captivity, grief]
  titles: [Count Back From Ten, Good Morning, Welcome Back]
  pitch: The scientist believes that the cure can bring back the dead themselves, and has one syringe to prove it. The patient is waiting at ${here}, strapped down since spring. Give the injection, and bring home whoever wakes up.
  truth: The patient is ${patient}, the scientist’s old colleague, who is strapped to a trolley in ${spot}. The scientist shut off ${zone} to keep ${patient.them} safe. The cure works in about a minute. It restores every memory, including the five people whom ${patient} killed while changed.
  stakes: The dose spoils tonight. Without a living patient to show, no settlement will lend the scientist the means to make more.
  moves:
    - if: They inject one of ${horde} instead
      text: The dose was matched to the patient’s blood. One drop, which they can spare, gives anyone else a single clear sentence.
    - if: They keep the syringe for themselves
      text: It does nothing for the living, bitten or not. The scientist told them so, and the label says it again.
  newcomer: The scientist’s assistant, who came to take notes and was told to wait.
  cast:
    patient:
      role: A chemist, seven months dead, who wakes thirsty, courteous and appalled.
      wants: That nobody else should be woken to remember such things.
      offers: To say what ${horde} will do next.
      knows: That the dead are awake inside, all the time.
  goal: Fetch ${patient}, cured, from ${spot}.
  read: Somebody has tucked a blanket round the corpse. It has worn one strap almost through. When it sees the needle it goes still, and a tear runs into its ear.
  situation: The needle must go into the neck, a hand’s width from the teeth, and stay there for a slow count of ten. Four more of the dead stand round the trolley like visitors.
  beats:
    - name: A count of ten
      who: team
      text: ${patient} thrashes as soon as the needle touches. The worn strap will not last, and the trolley has no brake.
      things: The blanket, sticky tape, a leather belt, and a vase.
      ways: ["${check force standard 1}", "${check craft standard 1}"]
      fail: The strap parts, and a free hand closes on your throat.
      partial: Some of the dose goes in, but the trolley bangs the wall.
    - name: The visitors
      who: all
      text: ${patient} takes a breath, and the four visitors hear it. There is now something alive on the trolley, and it is still tied down.
      ways:
        - Run the trolley out from between them ${check speed standard 1}
        - Cover the patient, and stand like a visitor ${check stealth standard 1}
      fail: You shield the patient, and all four pile on to you.
      partial: You get clear, but the trolley loses a wheel.
  win: ${patient} wakes, and can once foretell what ${horde} will do.
  fail: ${patient} wakes screaming, which is loud, and can say nothing useful until they are outside.
  burden: ${patient} cannot walk, and takes two people to wheel or carry. ${patient.They cry} out whenever one of the dead is struck, which is loud.
  meets:
    power: With ${other} running, a monitor here shows the right moment for the needle. Injecting is ${position good}.
    alarm: The four visitors take the sound of ${other-outlet} for the end of visiting time, and wait outside this room.
    flood: Water from ${other-outlet} softens the leather straps. ${patient} has one arm free when the party arrives.
    water: After a drink at ${other-outlet}, ${patient} can stand, and needs only one helper.
    cold: A move at ${other-outlet} brings on a fit of shivering, and ${patient} cannot speak for the next beat.
    light: Once the party works ${other}, the glare hurts ${patient}, who must be blindfolded or will scream.
    lift: Once the party works ${other}, the trolley changes floors without being unloaded.
    gas: A cloth left in the fumes at ${other-outlet} will put ${patient} to sleep, and stop the crying out.
  choice: At the way out, ${patient} begs them to report that the cure failed, and let ${patient.them} slip away. Everyone who is cured will remember whom they killed. Yet ${patient} admits to being glad to breathe. The scientist will believe whatever the party says.
  endings:
    - if: They bring the patient to the scientist
      text: By winter, two hundred people have been woken. They live together in one street, and keep the lamps on all night.
    - if: They say that the cure failed
      text: The scientist gives up. ${patient} goes to find five families, and the party can never again pass the dead without looking.
    - if: The patient wakes, but does not get out
      text: They have only their word for it. One small settlement believes them, and starts catching its dead in nets.
    - if: The dose is never given
      text: The scientist asks whether the blanket was still tucked in, and then asks them to leave.
  questions:
    - How many of the dead have you put down?
    - Would you want to be woken?

the-blue-batch:
  mission: cure
  tags: [drugs]
  titles: [Product Recall, Batch Nine, The Next Best Thing]
  pitch: The scientist has a true cure, and one old mistake. Two thousand bottles of an early batch were stolen, and hidden at ${here}. Whoever takes it can never be cured. Buyers come tomorrow, so you go tonight, with hammers.
  truth: The bottles are in ${spot}. The thief, ${pedlar}, shut off ${zone} to guard them, and is trapped. One bottle stops the forgetting for a month, but the true cure will never work afterwards. That cure is a year off. ${pedlar} has taken six bottles, and remembers everything.
  stakes: The buyers will sell the batch as the cure. Two thousand people will be past help when the real one comes.
  moves:
    - if: They call out to the thief
      text: That is loud. ${pedlar} takes them for the buyers, and is friendly until somebody mentions the scientist.
    - if: They wait and warn the buyers
      text: The buyers know already. There are twelve of them, with guns, and they have had new labels printed.
  newcomer: A customer who wants one bottle for a mother who no longer knows her.
  cast:
    pedlar:
      role: A quick, cheerful market trader, who a year ago could not remember how to tie a shoe.
      wants: To keep one case, which is two years of being somebody.
      offers: The buyers’ names, and a free sample.
      knows: Forty customers who will forget everything before the true cure comes.
  things:
    batch:
      names: [the blue batch, the stolen batch]
      about: Eighty cases of little blue bottles. The recipe is etched on a steel mixing drum, which must be carried off.
  goal: Destroy ${batch} in ${spot}.
  read: The whole room glows blue through the glass. Someone sits on the stack, swinging their feet. “Ask me anything. My first teacher? My mother’s shoe size? Go on, ask.”
  situation: The cases stand in four towers, and one good push would bring down each. ${pedlar} sits on the tallest with a nail gun. The dead love the smell of the stuff, and are pressed against the far wall.
  beats:
    - name: Four towers
      who: team
      text: ${pedlar} shoots at anyone who touches a case. The party must talk ${pedlar.them} down, or topple the towers from cover.
      things: A rope, a sack barrow, some bricks, and a floor drain.
      ways: ["${check charm standard 1}", "${check aim standard 1}"]
      fail: A nail pins your sleeve to a case, and the tower leans.
      partial: One tower is dealt with, but you are splashed blue to the waist.
    - name: A taste of it
      who: all
      text: The far wall gives way. The dead drop to lap at the floor, and for a moment they remember. They clutch at the party, asking to be taken home.
      ways:
        - Promise each one that you will come back ${check charm standard 1}
        - Pick a path between them and the glass ${check wits standard 1}
      fail: One forgets again while it is still holding your hand.
      partial: You get through, but one follows, calling you by somebody’s name.
  win: They have the drum, and only one case is left whole.
  fail: The towers fall together, which is loud. One case survives, and ten more lie buried where the buyers may find them.
  burden: The drum is heavy, and booms when it is rolled. Either two people carry it, or every area that it crosses is loud.
  meets:
    power: With ${other} running, the nail gun’s compressor fills. Rolls against ${pedlar} are ${position bad}.
    alarm: The sound of ${other-outlet} covers the breaking glass and the rolling drum.
    flood: Water from ${other-outlet} rots the bottom cases. One tower has fallen already, which counts as a success.
    water: A rinse at ${other-outlet} takes off the blue stain, which the dead would otherwise follow.
    air: Once bottles break, their smell comes out of ${other-outlet}. ${horde} go there first.
    haul: A line from ${other} can pull down all four towers at once, with ${pedlar} still on top.
    cold: Once the party works ${other}, the change of temperature cracks many bottles. The dead break in before the first roll.
    shutters: Once the party works ${other}, the drum can be shut away at ${other-outlet}, though the buyers may get it out in time.
  choice: One case is left, with twenty-four bottles. It would keep ${pedlar} whole for two years, or help the worst cases in the party’s camp, who can then never be cured. The scientist has sworn to treat nobody in that camp if a single bottle comes out.
  endings:
    - if: They destroy every bottle
      text: The cure comes in fourteen months, and works on everyone but ${pedlar}, who is by then unable to say what the fuss is about.
    - if: They bring out the last case
      text: Somebody looks up from a blue bottle and remembers a wedding. From then on the party has an empty to hide every month.
    - if: The buyers get the drum, or some cases
      text: Blue bottles turn up in the markets by autumn. They are costly, so only a few hundred people are ruined.
    - if: The batch is left whole
      text: The city has one wonderful month. When the true cure comes, the scientist must turn away most of the queue.
  questions:
    - Which memory would you buy back, at that price?
    - Is there a bottle in your pocket?
