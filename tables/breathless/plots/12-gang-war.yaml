open-wide:
  mission: gang-war
  shape: siege
  tags: [medical, drugs, grief, captivity]
  titles: [This May Hurt a Little, Laughing Gas, By Appointment Only]
  threats: [Rescuers, Queuers]
  reveal: parley
  pitch: Two gangs have been at war all year. You hear the guns every night, and you have never seen a body. Now the firing has driven you into the surgery of the city’s last dentist, where twelve people sit very still. Somewhere a drill is running, and nobody is making a sound.
  truth: ${north} and ${south} keep raiding each other and finding nobody home. Their leaders, ${chief} and ${rival}, mumble their plans in the dentist’s chair, apparently under ${gas}. The dentist, ${dentist}, warns the other side. Nobody has died since spring. Now ${hawk}, a deputy who wants a real war, has traced the leak and told both gangs. Each is coming to ${opening} to seize the spy, and they will fight there.
  twist: ${gas} ran out before the first leak. Both leaders have had their teeth drilled wide awake, pretending to babble, because neither can bear another funeral. Each believes that the other really is asleep.
  stakes: If the gangs meet in earnest, eighty armed people will fight across a surgery with twelve patients in it, and the dead will have the winners.
  rest: Both gangs use the lull to move their barricades nearer, and ${hawk} uses it to make speeches.
  moves:
    - if: They hand over ${dentist}, or demand the truth
      text: Giving the dentist to one gang makes the other attack at once, so neither leader will accept. ${dentist} admits to spying, and says only, “Ask ${chief}.”
    - if: They leave, or smuggle ${dentist} out
      text: Pickets let strangers move about the district, but not out of it. ${dentist} will not leave the patients. Trying the pickets fills a countdown box.
    - if: They test the gas, or radio the gangs
      text: The mask smells of rubber, and does nothing. ${dentist} says that it does not suit their type. Any radio call is answered by ${hawk}.
  newcomer: A patient who has been in the waiting room all along. Nobody remembers seeing them come in, and their name has never been called.
  cast:
    dentist:
      role: The last dentist in the city, who tells everybody that it will not hurt.
      manner: Looks at your teeth, not your eyes, while you are talking.
      wants: To keep the leaders’ secret, as promised.
      offers: Clove oil, sharp instruments, and a favour owed by every sore mouth in the district.
      hides: ${dentist.they have} been drilling healthy teeth to give the leaders an excuse to visit.
      knows: Each leader has sworn ${dentist.them} to silence, and believes that the gas still works on the other.
    chief:
      role: Leads ${north}, and is famous for having once bitten through a padlock.
      manner: Bellows in company, and flinches at any whirring sound.
      wants: To stop, without being seen to want to.
      offers: Ten minutes’ delay in any attack, blamed on the weather.
      hides: ${chief.they are} terrified of the drill, and ${chief.verb have} had eleven fillings for peace.
      knows: A leader caught leaking plans would be thrown out by nightfall, or worse.
    rival:
      role: Leads ${south}, a former wedding planner who lost two cousins in the first week.
      manner: Consults a running order before answering.
      wants: One sign that ${chief} is as sick of it.
      offers: Attack plans so elaborate that they always start late.
      hides: ${rival.they have} been stealing the firing pins from ${rival.their} own side’s guns.
      knows: Most of the rank and file have been aiming high for weeks.
    hawk:
      role: Deputy of ${north}, whose twin was the last person killed in the war.
      manner: Talks out of one side of the mouth, and winces at hard consonants.
      wants: For that death not to have been the pointless one at the end.
      offers: Safe passage to anyone who brings out the dentist.
      hides: An abscess, untreated out of pride for nine nights. Clove oil would buy a minute’s truce.
      knows: Only six others really want a fight. They will follow ${hawk} in first.
  factions:
    north:
      names: [the Hilltoppers, the Crows, the Steeplejacks]
      role: Forty raiders from uphill, who are tired of storming empty buildings.
      look: They wear padlocks on chains round their necks, and have excellent teeth.
      tactic: They advance behind wheeled bins, and most of them aim well over your head.
      harm: 2
    south:
      names: [the Mudlarks, the Dockers, the Ushers]
      role: Forty raiders from downhill, who had put their luck down to prayer.
      look: They wear matching sashes and a paper flower in the buttonhole.
      tactic: They advance in pairs, in a set order, and stop to argue if anyone is out of place.
      harm: 2
  things:
    gas:
      names: [the laughing gas, the nitrous oxide, the happy gas]
      about: One blue cylinder beside the chair. Its needle is glued at half full, and the hiss comes from an aquarium pump.
  countdown:
    name: The ultimatum
    steps:
      - text: The guns stop, all over the district, in the same second.
        effect: Every sound carries. The next ${Check} to go unheard is ${position bad}.
      - text: A barricade stands where there was none a minute ago. Nobody saw it built.
        effect: Route A is closed in the next scene, so they must take route B.
      - text: One of them finds that a back tooth has begun to ache, in time with a distant drill.
        effect: Pick a character. Their next ${Check} to talk anyone round is ${position bad}.
      - text: Both gangs go from door to door, silently, taking anything that could be a bandage.
        effect: The next place has no finds.
      - text: A stray shot wounds a lookout. Both sides gather to look at the first blood since spring.
        effect: The blood draws Rescuers. The next ${Check} against the dead is ${position bad}.
      - text: ${hawk} walks down the line, and presses each gun barrel level with one finger.
        effect: Nobody is aiming high any more. The finale’s last stage is ${position bad}.
  scenes:
    opening:
      title: The Waiting Room
      at: [Pharmacy, Hospital, School]
      length: short
      held: true
      through: true
      without: [threat]
      shelter: Once the back door is blocked, there is floor to spare. The patients sleep sitting up, so as to keep their places.
      room:
        name: Treatment room
        text: Car batteries run the drill. Something under the chair hisses steadily. The back door gives on a lane.
        furniture: [seats, cabinets]
      read_at: entry
      read: Bullets pass overhead, all at the same height. The wall has a neat line of holes, months deep. Twelve patients sit beneath it, turning pages. Further in, a door splinters, and a calm voice says, “I am with a patient.”
      goal: Stop the snatch squad taking ${dentist}.
      situation: ${hawk} and ${crowd 1} of ${north} have broken into ${spot}, to seize the spy before ${south} do. Both main forces are still mustering, and will attack within days. The patients beg the party to save the only dentist that there is.
      who: dentist
      doing: Finishing an extraction, with a sack already half over ${dentist.their} head.
      routes:
        - name: The line of holes
          who: all
          sign: This way is quick, and dust puffs from its walls just above head height.
          text: Both gangs aim high, but their bullets bring down glass and masonry. A fresh volley comes every ten seconds exactly.
          ways:
            - Count, and cross between volleys ${check wits standard 0}
            - Run, bent double ${check speed standard 1}
          fail: A slab of plaster flattens you, and cracks an ${Item}.
          partial: You are white with dust, like a cast of yourself.
        - name: The lookout
          sign: This way is sheltered. Someone stands in it, perfectly still, facing the wall.
          text: A raider left on guard is studying a poster of a healthy mouth. He will whistle for the others if he turns round.
          ways:
            - Tell him that he is next ${check charm standard 0}
            - Pass behind him while he reads ${check stealth standard 1}
          fail: He clubs you, and looks astonished to have hit someone.
          partial: He smiles after you, with flawless teeth.
      beats:
        - name: The snatch squad
          who: team
          text: The raiders are dragging ${dentist} towards the lane. All but ${hawk} go carefully round the chair, and will not look at it.
          things: The drill, a trolley of instruments, the big lamp, and the blue cylinder.
          ways:
            - ${check force standard 1}
            - ${check charm standard 1}
          fail: You are shoved into the chair, and a strap closes.
          partial: One lets go, and whispers “Sorry.”
        - name: Somebody called them
          who: all
          text: A raider has cut his hand. ${crowd 1} Rescuers come in from the lane, saying “Who’s hurt?” The squad runs, and the Rescuers turn to the people on the floor.
          ways:
            - Lead them off down the lane ${check speed standard 1}
            - Drive them out with thrown bottles ${check aim standard 1}
          fail: They lay you flat, and start counting on your chest.
          partial: One shines a dead torch into your eyes.
      clue: ${dentist} admits passing on what both leaders say under gas, to stop the killing. The cylinder fell over in the struggle, and its needle did not move.
      handout: diary
      complications:
        - A bullet cuts the chain of the big lamp, and it swings down among the patients.
        - A patient with a numb mouth stands up to complain about the wait.
        - One side lowers its aim by mistake, and the window comes in.
      spotlights:
        speed: ${pc} can reach the back door before the squad does, and kick it shut. That buys one more try.
        wits: ${pc} sees how carefully ${hawk} carries that jaw. Starting the drill stops ${hawk} dead, and counts as one success.
      win: The squad leaves its crowbars behind. Without a word, the patients begin moving furniture against the doors.
      fail: The squad drops ${dentist} in the lane, with a broken wrist. The patients do not stir from their seats.
    plaster:
      title: Filling the Cavities
      hours: 3
      at: [Worksite, Warehouse, Factory, Hospital]
      room:
        name: Builders’ store
        text: The sacks are on pallets, one of which is a card table. Planks and a wheelbarrow stand nearby.
        furniture: [crates, racks]
      lead: The surgery is full of holes. ${dentist} says that there is quick-setting plaster at ${here}, between the two front lines.
      read: You take them for statues. They are white to the hair, and set fast in the floor. Then all of them turn from the waist, with a small crackling. Somewhere among them, a living voice says, “Your deal.”
      goal: Bring back enough plaster to block the gaps.
      situation: Rain got into the plaster in ${spot}, and ${crowd 3} of the dead have set in it. The dry sacks lie beyond them. So do two sentries, one from each gang, who come here to play cards, and dread being found out.
      beats:
        - name: The statue garden
          who: team
          text: Each figure can reach a yard in any direction. There is a path between them, marked by the places where the floor has not been scratched.
          ways:
            - Plot a path outside every reach ${check wits standard 1}
            - Promise the sentries silence, if they pass the sacks ${check charm good 0}
          fail: White fingers close in your hair, and a sack splits.
          partial: One leaves a handprint on your back, perfect in every line.
        - name: Hairline cracks
          who: all
          text: A crack runs across the floor from one figure to the next. They step out of their own legs’ casts, blind with plaster, and listen.
          ways:
            - Stand among them, white and still ${check stealth standard 1}
            - Lob a trowel into the far corner ${check aim standard 1}
          fail: One feels your face all over, and tries to take it.
          partial: You breathe in plaster, and whisper for an hour.
      clue: The sentries have met weekly since spring. Each says that his leader comes back from the dentist grey and shaking, with nail marks in both palms.
      spotlights:
        force: ${pc} can tip one of the figures over, block and all, and open a straight path. That counts as one success.
        stealth: The sentries are deep in a hand. ${pc} can take a sack from under their table unseen, which counts as one success.
      win: They wheel home six sacks. By evening the surgery’s walls are as smooth and white as a tooth.
      fail: They bring home one sack, and a trail of white footprints that are not all theirs.
      cut: They glimpse two enemy sentries sharing a cigarette, who spring apart and swear at each other.
    parley:
      title: A Word in Private
      at: [Church, Club, Parking garage, Subway station]
      length: long
      shelter: ${chief} can put off the attack for a day, blaming the weather. The washrooms bolt from inside, and one tap drips all night.
      room:
        name: Washrooms
        text: The tiles double every sound. A row of cubicles runs to within a yard of the basins.
        furniture: [toilets]
      lead: ${dentist} begs them to talk ${chief} out of the attack. Before every battle, ${chief} goes to ${here} without guards.
      read: Something is breathing in here, with a crackle. The terror of the district sits under the basins, with a paper bag, reciting a battle plan in a sleeper’s voice. Both eyes are open. Figures in reflective jackets are kneeling down.
      goal: Save ${chief}, and get the truth.
      situation: ${chief} is having a panic attack in ${spot}, and ${crowd 1} Rescuers have come to help. A gunshot would bring ${hawk}, who must not see this. Once safe, ${chief} knows that they heard the rehearsal, tells them everything, and gives them Handout B for ${rival}.
      who: chief
      doing: Between breaths, practising the slurred voice of someone under gas.
      beats:
        - name: Without a shot
          who: team
          text: The Rescuers are laying ${chief} flat, and feeling for the breastbone. ${chief} is used to lying still through anything, and does not struggle.
          things: The paper bag, a roller towel, a steel bin, a mop, and ${chief}’s big coat.
          ways:
            - ${check stealth standard 1}
            - ${check speed standard 1}
          fail: They decide that you are the more urgent case.
          partial: One takes your pulse, and shakes its head.
        - name: The hand dryer
          who: all
          text: A dryer finds some charge, and whines exactly like the drill. ${chief} goes rigid, mouth wide open. More Rescuers run in, and ${chief} must be got out past them.
          ways:
            - Carry ${chief.them} out like a plank ${check force standard 1}
            - Tell them that the patient is discharged ${check charm standard 0}
          fail: Shears go through your coat and straps, and an ${Item} is lost.
          partial: A label is tied to your wrist, with a time on it.
      clue: There is no gas. ${chief} has been awake for every filling, and leaks on purpose. ${chief} will stop the battle only if ${rival} does, face to face.
      handout: card
      complications:
        - The paper bag bursts.
        - ${hawk} passes outside, calling for ${chief} through half a mouth.
        - Every cubicle’s bolt shows ENGAGED. A minute ago none did.
      spotlights:
        aim: A cake of soap, thrown by ${pc}, makes a noise like a fall. One Rescuer goes to look, which counts as one success.
        charm: If ${pc} admits to a fear of ${pc.their} own, ${chief} starts to breathe, and to fight. The next try is ${position good}.
      win: Nobody else saw. ${chief} promises to send ${hawk} in by the hardest way.
      fail: ${chief} lives, with a cracked rib. ${hawk} finds the paper bag afterwards, and starts to watch.
      cut: ${chief} sends a boy with Handout B, hidden in a set of false teeth.
    seating:
      title: The Seating Plan
      hours: 4
      at: [Hotel, Mall, Club, Police station]
      no_rest: true
      held: true
      room:
        name: Private office
        text: Trays go in and slop buckets come out, and nobody searches the buckets. The door is thickly padded.
        furniture: [desks, sofas]
      lead: ${south} are mustering at ${here}. Somebody must find out, in private, whether ${rival} has been awake too.
      read: The battle is laid out on a white cloth, with a place card for everyone. Some cards have a black border. ${rival} moves one of those, moves it back, and clinks faintly. There are cards for you.
      goal: Get a minute alone with ${rival}, and smuggle out the firing pins.
      situation: ${rival} sits in ${spot}, planning who will die, watched by two bodyguards. They want to know where the gang’s firing pins went. The pins are in ${rival}’s pockets. Shown Handout B, ${rival} reads it twice, and slips the pins to the party.
      who: rival
      doing: Clinking slightly at every step.
      routes:
        - name: The rehearsal
          who: all
          sign: Forty people are walking through this way in pairs, slowly, in silence.
          text: The gang is rehearsing the assault, and each pair lies down where it expects to be hit. Anyone out of step is seized.
          ways:
            - Pair up, and fall when they do ${check stealth standard 0}
            - Work out the running order ${check wits standard 0}
          fail: An usher marches you out, and keeps an ${Item}.
          partial: You are given a paper flower, and a place to fall.
        - name: The guest list
          sign: One woman sits at a table this way, with a book and a shotgun.
          text: She has every name in the district, with the dead ones ruled through. She admits nobody who is not expected.
          ways:
            - Give a name, and be offended ${check charm standard 1}
            - Spill her ink with a flicked coin ${check aim standard 1}
          fail: The name that you give is ruled through. She raises the gun.
          partial: She writes you in, in pencil.
      beats:
        - name: The bodyguards
          text: They stand on either side of ${rival}, and blink at the same time. Somebody has to get the card under ${rival}’s eyes, and not under theirs.
          ways:
            - Pose as a turncoat with private news ${check charm standard 1}
            - Serve it under a teacup ${check stealth good 1}
          fail: They twist your arm while ${rival} pretends not to have read it.
          partial: It is done, but one of them has memorised your face.
        - name: The pin that drops
          who: all
          text: One firing pin falls, and rolls the whole length of the floor. Outside, forty people stop rehearsing. They begin to close the doors, one after another.
          ways:
            - Walk fast, then run ${check speed standard 1}
            - Hold the last door for the others ${check force standard 1}
          fail: They turn out your pack in silence, and keep an ${Item}.
          partial: You leave with your sleeve pinned to a place card.
      clue: ${rival} has been awake too, and never guessed about ${chief}. ${rival} will come to the chair, but warns that both gangs will want an explanation.
      complications:
        - They are mistaken for the second wave, and given place cards and a ladder.
        - A firing pin drops from ${rival}’s pocket, and rolls to the group’s feet.
        - The rehearsal is brought forward, and every door is manned.
      win: They carry out nineteen firing pins, and ${rival}’s promise.
      fail: ${rival} will come, but has to blame the party for the missing pins, and refit them all.
      cut: A note from ${rival} apologises for the coming assault, and says, “I have felt all nine of mine.”
    abscess:
      title: Nine Nights Awake
      hours: 5
      at: [Apartments, Gas station, Fire station, Market]
      tags: [illness]
      no_rest: true
      quiet: true
      without: [arrival]
      room:
        name: Back room
        text: There is a lamp, a shaving mirror and half a bottle of gin. The door has no lock.
        furniture: [kitchen, tables]
      lead: A patient saw ${hawk} going alone into ${here}, where the twin died, carrying pliers and a bottle.
      read: Two chairs, two glasses. ${hawk} sits facing a mirror, talking to it, and leaving gaps for the answers. There is a sound white tooth on the table. “We have visitors,” ${hawk} tells the mirror.
      goal: Draw ${hawk}’s tooth, or at least ${hawk.their} sting.
      situation: ${hawk} sits feverish in ${spot}, having pulled the wrong tooth, and takes the reflection for the dead twin. The smell of blood is drawing Rescuers. It is no use taking a prisoner, as six diehards will come looking within the hour.
      who: hawk
      doing: Pointing a pistol at them, and at several people who are not there.
      routes:
        - name: The shrine
          who: all
          sign: Candles line this way, each standing in a cartridge case.
          text: ${hawk} has trapped the place where the twin fell. Threads run between the candles to a shotgun.
          ways:
            - Step over every thread ${check stealth standard 1}
            - Follow them back, and unhook them ${check craft standard 0}
          fail: The gun goes off, and all the candles go out.
          partial: A thread sings, and a voice asks, “Is that you?”
        - name: Too late
          who: all
          sign: Hoarse voices are counting this way, up to thirty and round again.
          text: Two Rescuers have knelt here since spring, pumping at the stain where the twin lay. They will leave it for anyone who passes.
          ways:
            - Throw a coat down on the stain ${check aim standard 0}
            - Run by while they count ${check speed standard 1}
          fail: They press you down onto the stain, and you fit it.
          partial: One calls after you by the twin’s name.
      beats:
        - name: The right tooth
          who: team
          text: ${hawk} has a pistol, and will agree to nothing unless the twin does. The bad tooth is at the back, on the right.
          ways:
            - Answer for the twin, from behind the mirror ${check charm standard 1}
            - Find the tooth, and draw it cleanly ${check craft standard 1}
          fail: The pistol goes off, and the mirror cracks across.
          partial: ${hawk} grips your wrist, and calls you by another name.
        - name: Stay calm
          who: all
          text: ${crowd 1} Rescuers push the door open, and look from the blood to the pliers. They mean to treat everyone present.
          ways:
            - Force the door shut on them ${check force standard 1}
            - Smash the lamp at their feet ${check aim standard 1}
          fail: Cold fingers go into your mouth, to clear it.
          partial: One gets a bandage round your arm, much too tight.
      clue: The twin was killed on the last raid that nobody leaked. The leaks began the next morning, and ${hawk} has never seen why.
      complications:
        - The reflection seems to move a moment late.
        - One of the six diehards calls from the street, and ${hawk} answers in the twin’s voice.
        - The lamp sinks, and ${hawk} asks who is sitting in the other chair.
      win: ${hawk} sleeps for the first time in nine nights.
      fail: ${hawk} staggers off in worse pain, and remembers only that they had the pliers.
      cut: ${dentist} remarks that the leaks began the morning after ${hawk}’s twin was killed.
    cylinder:
      title: The Real Thing
      hours: 6
      at: [Hospital, Factory, Warehouse, Club]
      room:
        name: Gas store
        text: The sealed cylinder is twenty paces in. A painted-over vent, high in the wall, faces the door.
        furniture: [tanks, racks]
      lead: Real gas would floor the first attackers. ${dentist} knows of some at ${here}, if anyone is fool enough.
      read: The air is sweet, and your fingers are a long way off. The dead stand about with their heads on one side. Somebody is laughing, softly and helplessly. It takes you some time to find out who.
      goal: Bring back real gas without laughing.
      situation: A leaking bank of cylinders has filled ${spot}. One is still sealed. The ${crowd 2} dead are unaffected, and go towards any giggle. Anyone who breathes here for long stops being afraid of them.
      beats:
        - name: Not funny
          who: team
          text: The cylinder is chained at the back of the room. Each breath taken on the way makes the dead look more like old friends.
          ways:
            - Hold your breath, and roll it out ${check speed standard 1}
            - Break the vent from the doorway, and wait ${check aim standard 0}
          fail: You stop to watch one bite your sleeve. It does not hurt.
          partial: You giggle once, and every head tilts.
        - name: Just a little longer
          who: all
          text: The door drifts shut. It seems a good idea to lie down, and the dead are kindly making room on the floor.
          ways:
            - Bite your lip, and break the door ${check force standard 1}
            - Frighten each other back to your senses ${check charm standard 1}
          fail: You wake outside, without an ${Item}, and cannot say who moved you.
          partial: You cannot stop smiling until the next scene.
      clue: The store’s book shows that ${dentist} found this gas in spring, and left it here. A leader who was really asleep would have said nothing useful.
      win: They bring home a full cylinder, and a length of tube that would fit under a door.
      fail: The seal cracks. They arrive with an empty cylinder, and the dead following the smell.
      cut: A patient who once had real gas says that she could not remember her own address.
    finale:
      title: Next, Please
      at: opening
      length: long
      no_rest: true
      held: true
      through: true
      without: [threat]
      lead: Whistles blow at both ends of the street. Anyone not back inside ${here} will be left between the lines.
      read: No roaring, after all. Eighty people come down the street at a walk, from both ends, with the same beautiful teeth. ${chief} and ${rival} step inside. ${dentist} puts on fresh gloves, and says, “Who is first?”
      goal: Buy the two leaders five minutes alone.
      situation: Each leader comes to ${spot} to claim the spy. Given Handout B and five minutes behind the screen, they will call off the battle. ${hawk} and six diehards suspect a deal. After stage 3, both gangs ask the party, as neutrals, why their leaders talked. That is the hard choice.
      stands: The leaders and ${dentist} are behind a screen, by the chair. The party is between the screen and the doors. ${hawk} is at the back door, and a gang waits at each end of the street.
      next:
        dentist: Runs the drill to cover the leaders’ voices. Asks the group to keep the secret.
        chief: Cannot speak at first. Afterwards, ${chief.they beg} not to be exposed.
        rival: Says, “I was awake too.” Would sooner be exposed than sit in the chair again.
        hawk: Tries to pull down the screen. Stops only if told that the leaks began because of the twin’s death.
        north: Aim high until somebody is hit, and then in earnest.
        south: Wait for their cue, and advance if the five minutes overrun.
      earlier:
        - scene: opening
          won: The patients have barricaded the doors. One survivor need not roll in stage 1.
          lost: ${dentist} cannot hold the drill. Somebody else must, and cannot roll in stage 2.
        - scene: plaster
          won: The plaster stops bullets. Stage 3 is ${position good} for one survivor.
          lost: The white dead have followed them home. Stage 3 has twice as many.
        - scene: parley
          won: ${hawk} arrives late and tired. Stage 2 starts with one success.
          lost: ${hawk} knows what to look for. The first try in stage 2 is ${position bad}.
        - scene: seating
          won: Half of the guns only click. If stage 3 is lost, four die, not twelve.
          lost: ${south} take them for thieves. Talking is ${position bad} on the route.
        - scene: abscess
          won: ${hawk} is out of pain, and listens. Ignore one failure in stage 2.
        - scene: cylinder
          won: Gas piped under the door puts stage 1 ${position good}.
      who: hawk
      doing: Demanding that the spy be brought out, through a jaw the size of a grapefruit.
      routes:
        - name: Between the lines
          who: all
          sign: This way lies in full view of both gangs, who have not yet fired.
          text: Eighty guns follow the party, and nobody wants to be first. One sudden movement will start it.
          ways:
            - Cross before anyone makes up their mind ${check speed standard 1}
            - Keep behind the wheeled bins ${check stealth standard 1}
          fail: One shot is fired, and it is not aimed high.
          partial: You hear a safety catch, right beside your ear.
        - name: The waiting list
          sign: This way is hidden. Feet in it shuffle forward one pace, and stop.
          text: Queuers have come in, and joined the line behind the living patients. They will savage anybody who goes in ahead of them.
          ways:
            - Ring the desk bell with a thrown coin ${check aim standard 1}
            - Hold them back while the others pass ${check force standard 1}
          fail: They pass you down the line, and out of the door.
          partial: One presses its appointment card into your hand.
      beats:
        - name: The six
          who: all
          text: The diehards take the back door off its hinges, quietly, with screwdrivers. If this stage is lost, they burst in, and two patients die in the crush.
          ways:
            - Hold the door in its frame ${check force standard 1}
            - Pelt them through the gap with plaster jaws ${check aim standard 1}
          fail: A screwdriver comes through the panel, and pins your arm.
          partial: An eye looks at you through the hinge hole.
        - name: Five minutes
          who: team
          text: ${hawk} walks in, and asks why nobody behind the screen is shouting. If this stage is lost, ${hawk} sees the leaders holding hands, and can blackmail them for life.
          ways:
            - Keep ${hawk.them} talking about the twin ${check charm standard 1}
            - Fake the sounds of an interrogation ${check craft standard 0}
          fail: ${hawk} strikes you, and takes a step nearer the screen.
          partial: ${hawk} stops, and you hear weeping behind you.
        - name: Everyone is a casualty
          who: all
          text: The drill has drawn ${crowd 2} Rescuers, and both gangs raise their guns across the surgery. If this stage is lost, twelve people die in the crossfire before the leaders stop it.
          things: The drill and its batteries, a wheeled bin, stuffed gowns, and the big lamp.
          ways:
            - ${check speed standard 1}
            - ${check stealth standard 1}
          fail: You are strapped to a stretcher, and carried into the street.
          partial: A voice by your ear says, “Nearly done.”
      clue: Both leaders were awake, and call off the battle. The gangs do not know that. The empty cylinder and its aquarium pump would prove it.
      complications:
        - A wheelie bin runs away from its owner, and the other side takes it for a charge.
        - The dead reach the rear rank, which pushes the front rank indoors.
        - One of the diehards cuts the lamp cable, and the treatment room goes dark.
  choice: Show the gangs the empty cylinder, and the war is over for good. But both leaders are driven out, and eighty armed people have nobody to hold them. Or swear that the gas made them talk. Then the leaders stay, and so does the sham war. The dentist will be watched, so the group must promise to carry the warnings, for as long as it lasts.
  endings:
    - if: They show the cylinder
      text: Nobody laughs. Eighty people run their tongues over their teeth. ${chief} and ${rival} walk out of the district together, and the gangs break into seven small ones. That night the guns are silent. The next week there is a body.
    - if: They blame the gas, and give their promise
      text: The cylinder is smashed in the street. The guns start again, all at the same height. On Tuesdays and Fridays a feared leader comes to the group for a shave, lies back, and begins to talk, with both eyes open.
    - if: They say nothing, or walk away
      text: ${hawk} supplies an explanation, and gets a real battle. It lasts until the dead join in. Long afterwards, travellers say that a drill still runs in that street, and that the waiting room is full.
  questions:
    - What have you sat through to keep the peace?
    - Who tells ${hawk} that the twin’s death was the one that stopped it?
    - Which of you has been hiding a toothache?
  secrets:
    - The last fourteen raids have all hit buildings emptied an hour before.
    - Ordinary patients are told that the gas does not suit their type.
    - The arms of the chair have finger marks pressed into the steel.
    - ${chief} had perfect teeth until the war.
    - The surgery has a box of aquarium tubing, and no fish.
    - Both gangs get through a great deal of ammunition and very few bandages.
    - ${hawk}’s twin was the last to die. The leaks began the next morning.
    - Each leader sent flowers, unsigned, to the other side’s last funeral.
  handouts:
    diary:
      kind: log
      title: Appointments
      found: The page is torn out in the struggle, and ends up under someone’s boot.
      lines:
        - Tue. ${chief}, filling, upper left. Mumbled “the bus depot, Thursday, dawn”.
        - Wed. ${rival}, polish. I happened to mention that depots are draughty.
        - Fri. ${rival}, crown. Mumbled “the reservoir, Sunday”. Twice.
        - Sat. ${chief}, rinse. I advised against waterside air.
        - Running out of teeth on both. What then?
        - To order, gloves, clove oil, new straps for the chair.
      shows: ${dentist} carries warnings both ways. Players may wonder why sleeping patients wear out the straps.
    card:
      kind: note
      title: On the back of an appointment card
      found: ${chief} wrote it after the last filling, and has not dared to send it.
      lines:
        - To ${rival}, if the dentist ever judges it safe.
        - The gas does nothing for me. I am awake. I have felt all eleven.
        - I tell on my own raids because I cannot do another funeral. I suppose you really are asleep, and really do hate us.
        - If not, meet me at the chair. Five minutes, door shut, and keep ${hawk} out.
        - If my lot find out, I am done for. Tear this up. ${chief}
      shows: The leaks were deliberate, and the battle can be stopped if the leaders get five minutes alone.

borrowed-colours:
  mission: gang-war
  shape: hub
  tags: [execution, starvation, suicide]
  titles: [Borrowed Colours, It All Comes Out, A Clean Pair of Hands]
  threats: [Sweepers, Shoppers]
  reveal: store
  pitch: Two gangs have gone to war, each swearing that the other started it. They have at last found something to agree on, which is you. You have a week to produce a better culprit. On the bright side, the coats are lovely and warm.
  truth: ${reds} and ${blues} both taxed one street, and nine of its people starved. The street does their washing. So ${washer}, who runs the wash-house at ${finale}, dressed six neighbours in each gang’s jackets and raided the other. In the second raid young ${runner} killed a watchman. The war has killed thirty more, and nobody collects the tax. When the arbiter, ${judge}, grew suspicious, ${washer} planted the jackets on the group.
  twist: The harmless people who do the washing staged both raids. ${washer}, who so kindly told the group where to find coats, was choosing strangers to hang for it.
  stakes: Without a culprit, ${judge} hangs the group. With the right one, both gangs wipe out a street of fifty people. Meanwhile the war goes on.
  rest: Each night brings another reprisal, and another name for the culprit to answer for. Both gangs send someone to watch them sleep.
  moves:
    - if: They accuse ${washer} early
      text: ${washer} is hurt, and offers soup. Both gangs laugh at the idea. ${judge} wants evidence, and suggests looking at ${store}.
    - if: They run for it
      text: Both gangs’ pickets know their faces, and return them to ${judge}, who shows a yellow card. Fill a countdown box.
    - if: They radio for a witness, or plead their alibi
      text: Nobody will come into a war to vouch for them. ${judge} believes them already, and says that innocence is no use without a replacement.
  newcomer: Another traveller, who met a kind soul with a laundry basket and is wearing a very nice coat. ${judge} adds them to the charge.
  cast:
    judge:
      role: A former football referee, the only person whose rulings both gangs accept.
      wants: A verdict that ends the war. A true one would be a bonus.
      offers: A white armband each, good for crossing the lines until the hearing.
      hides: ${judge.they have} known that the group is innocent since seeing the miles on their shoes.
      knows: Both raids happened on a Monday night, by six people in masks.
    washer:
      role: Runs the wash-house, and has a kind word and a cracked pair of hands for everybody.
      manner: Calls everyone “pet”, and straightens their collars.
      wants: To get the street through one winter with its own food.
      offers: Hot water, a meal, and a way out through the drains if they will run and look guilty.
      hides: ${washer.they pick} out the name tapes of the war’s dead, and ${washer.verb keep} them in a tin.
      knows: Both gangs skim from their own leaders. It is all in the pockets.
    runner:
      role: A twenty-year-old who pushes the laundry cart, and has not eaten properly since the second raid.
      manner: Starts to say something, and asks about your washing instead.
      wants: To be punished without getting anyone else hurt.
      offers: A ride through any checkpoint, under the dirty sheets.
      hides: ${runner.they} killed the watchman, who had recognised ${runner.them} and was smiling.
      knows: The raiders’ masks and the stolen goods are under the big copper at ${finale}.
  factions:
    reds:
      names: [the Robins, the Cardinals, the Redbacks]
      role: They were robbed in the first raid, and took half the street’s food before that.
      look: They wear red jackets, beautifully pressed, with a snare wire looped through the belt.
      tactic: They herd the dead ahead of them, and follow with shotguns.
      harm: 2
    blues:
      names: [the Bluebells, the Kingfishers, the Jays]
      role: They lost a watchman in the second raid, and used to take the other half.
      look: They wear blue jackets, freshly starched, with a black band for the watchman.
      tactic: They pin you down from a high window while the rest come round behind with pick handles.
      harm: 2
  things:
    weapon:
      names: [the flat iron, the mangle handle, the copper stick]
      about: ${runner} took it to force a lock, killed the watchman with it, and dropped it at ${store}. It bears the wash-house’s name, and would convict one washer or all.
  countdown:
    name: Reprisals
    steps:
      - text: A body in red is left at the crossroads. By noon there is one in blue, for balance.
        effect: Tempers are short. The next ${Check} to persuade a gangster is ${position bad}.
      - text: Both gangs search the district for evidence, and keep whatever they like the look of.
        effect: The next place has no finds.
      - text: ${reds} herd the dead into a blue street, and cannot get them back out.
        effect: The dead fill route A in the next scene, so the party must take route B.
      - text: Carpenters from both gangs start on a gallows, and ask the group their heights.
        effect: Nobody sleeps through the hammering. A ${Safe Rest} now clears only 1 ${Harm}.
      - text: Each gang sends someone to follow the group. The two refuse to share a pavement.
        effect: The next ${Check} to go unseen is ${position bad}.
      - text: ${judge} blows for full time, and takes back the armbands.
        effect: Their weapons are confiscated, and the finale’s last stage is ${position bad}.
  scenes:
    opening:
      title: Good Warm Coats
      at: [Market, Subway station, Gas station]
      length: short
      no_rest: true
      without: [arrival]
      room:
        name: Attendant’s booth
        text: It stands between the two gangs, with the dead pressed round it. Both sides can see its roof.
        furniture: [counter]
      read_at: entry
      read: A kind soul with a laundry basket told you where to find coats. Some were red and some were blue. Now two gangs have stopped firing at each other, and started on you. Somewhere inside, a whistle is being ignored.
      goal: Reach the referee, and live long enough to be given a hearing.
      situation: Both gangs have chased the party here, and are circling outside. Their arbiter, ${judge}, is cut off in ${spot} by ${crowd 2} Sweepers who came for the cartridge cases. Only ${judge} can call a truce, and only from its roof. The kind soul, ${washer}, has gone home.
      who: judge
      doing: Holding a door shut with one foot, and noting down who fired after the whistle.
      beats:
        - name: A leg up
          who: team
          text: The Sweepers are scraping at the door with their sharpened brooms. ${judge} must be got past them and onto the roof, while both gangs aim at anything in a coat.
          things: A full litter bin, a stepladder, a steel door off its hinges, and the coats.
          ways:
            - ${check speed standard 1}
            - ${check craft standard 1}
          fail: A broom handle pins your foot, and a sack is held open.
          partial: A bullet improves the ventilation of your coat.
        - name: After the whistle
          who: all
          text: The firing stops. ${crowd 1} of each gang come in with pick handles, feeling that the truce does not cover a quick beating.
          ways:
            - Appeal loudly to the referee ${check charm standard 1}
            - Duck away, and let them meet each other ${check stealth standard 1}
          fail: A red holds you while a blue hits you. It is progress.
          partial: You are trodden on, and told that it was accidental.
      clue: Both gangs know these jackets from the two raids. One has had a bloodstain expertly removed. ${judge} lists the places worth visiting, so give the other leads now.
      handout: ruling
      complications:
        - A ricochet takes the whistle out of ${judge}’s hand.
        - Somebody sheds a coat, and both gangs take it for a signal.
        - One gang works round the side, and their cover now faces the wrong way.
      spotlights:
        force: ${pc} can hold the steel door upright against the bullets, with room for ${judge} behind it. That counts as one success.
        charm: A wounded gangster takes ${pc} for a friend, going by the coat. He calls off his side’s guns, so ignore the next failure.
      win: ${judge} gives them white armbands, and a week to investigate. They are noted as having helped an official.
      fail: ${judge} climbs up unaided, and gives them white armbands and a week. Each gang keeps one of their weapons as bail.
    first:
      title: The Tidy Burglars
      hours: 3
      at: [Warehouse, Mall, Police station, Fire station]
      tags: [captivity]
      held: true
      shelter: ${reds} will lend them a floor, and lock the door on it. Somebody sits outside all night with a shotgun, sighing.
      room:
        name: Tax store
        text: The shelves have neat gaps, and a ledger hangs unread. Narrow wheel marks cross the dust, like a handcart’s.
        furniture: [shelves, crates]
      lead: ${judge} says that the first raid hit ${reds} at ${here}. They are still showing people round, out of spite.
      read: BLUES RULE has been painted across the wall. Somebody put newspaper down first. “Vandals,” says the storekeeper, and invites you to look round, from the doorway, where he is being careful to stay.
      goal: Search the scene, and get leave to walk out again.
      situation: The raiders robbed ${spot} without forcing the lock. ${reds} have since filled it with snares, and will not say where. The storekeeper has been stealing too, and would like all of it to be the group’s fault.
      routes:
        - name: The guided tour
          who: all
          sign: A sentry waits this way, with a shotgun and a prepared speech.
          text: He shows visitors every scuff that the raiders left, and hits anyone who seems insufficiently appalled.
          ways:
            - Be appalled ${check charm standard 0}
            - Ask an intelligent question ${check wits standard 0}
          fail: He makes his point with the butt, and starts again.
          partial: You have to sign the visitors’ book.
        - name: The stock
          sign: This way is unguarded, apart from something rattling a gate.
          text: ${reds} keep their herd of the dead here, behind a gate tied with string. The string is giving way.
          ways:
            - Hold the gate while the others pass ${check force standard 1}
            - Toss a can to the back of the pen ${check aim standard 1}
          fail: Three get out, and ${reds} put them on your bill.
          partial: One gets your armband, and you have to ask for it back.
      beats:
        - name: The snared storeroom
          who: team
          text: The ledger is at the far end. Between here and there are a dozen wire snares, each tied to something heavy on a high shelf.
          ways:
            - Spring them with thrown tins ${check aim standard 1}
            - Flatter him into showing off each one ${check charm standard 0}
          fail: You are hoisted by one ankle, and an ${Item} falls out.
          partial: A sack of flour just misses you.
        - name: Stocktaking
          who: all
          text: The storekeeper sees them reading the ledger, and leans on a rack, by accident. It topples into the next, and all of them come down in order.
          ways:
            - Run down the last aisle ${check speed standard 1}
            - Work out where the last one will land ${check wits standard 1}
          fail: You are dug out from under a year’s tinned peas.
          partial: You are hit by something soft, and past its date.
      clue: The raiders had a copy of the key, which never leaves the storekeeper’s trousers. They took exactly what one street pays in tax, and folded the dust sheets.
      complications:
        - Somebody steps neatly over a snare, and the storekeeper calls it a confession.
        - The sentry’s arm is tiring, and so is his trigger finger.
        - Word comes of another death in the war, and the sentries want somebody to hit.
      spotlights:
        stealth: ${pc} can follow the storekeeper’s own footprints between the snares, while he is looking elsewhere. That counts as one success.
        aim: ${pc} spots the one wire that holds three snares. A throw at it is ${position good}.
      win: The ledger shows the storekeeper’s own thefts. He becomes anxious to help.
      fail: They get one look at the ledger before the storekeeper takes it away, and reports them for tampering.
      cut: A gangster grumbles that the raiders used a key, and folded the dust sheets.
    street:
      title: The Well-Fed Street
      hours: 4
      at: [Apartments, Church, School, Motel]
      tags: [drugs, grief]
      no_rest: true
      held: true
      without: [threat]
      room:
        name: Common room
        text: The cups all match, and the tablecloth is embroidered with names. Shadows keep passing under the door.
        furniture: [tables, seats]
      lead: The kind soul with the basket is ${washer}, who lives at ${here}, and might say where the coats came from.
      read: Everyone here is thin, but it is an old thinness, and mending. A lid goes quickly onto a pot. ${washer} says that you look perished, and asks whether the coats were any use.
      goal: Find out what the street knows, and stay awake.
      situation: The group is given supper in ${spot}. ${washer} says that the coats were lying in the road. The tea is drugged, to stop the guests from looking round. If caught, ${washer} says that it was ${washer.their} own sleeping draught, poured by mistake. Nobody here admits anything.
      who: washer
      doing: Pouring for everyone except ${washer.themself}, with a hand that is not quite steady.
      routes:
        - name: The welcome
          who: all
          sign: Neighbours line this way, all smiling, all in front of doors.
          text: They want to take the party’s packs, boots and weapons, just to give them a wipe. They are very hard to refuse.
          ways:
            - Decline, without giving offence ${check charm standard 0}
            - Keep hold, and keep walking ${check force standard 0}
          fail: An ${Item} is taken away for cleaning, and never comes back.
          partial: Your collar is straightened, and your pockets are learnt.
        - name: The drying lines
          sign: Nobody watches this way. Wet sheets hang across it, and one has feet.
          text: One of the dead has walked into the washing, and is wound up in it. It will fall on whoever parts the wrong sheet.
          ways:
            - Find the feet, and go round ${check wits standard 1}
            - Knock it over with a thrown peg bag ${check aim standard 1}
          fail: You are wrapped up together, and the neighbours blame you for the sheet.
          partial: You get by, with a wet slap in the face.
      beats:
        - name: Supper
          text: The tea smells faintly of cough mixture, and everyone is watching them not drink it. Somebody must get rid of it, and see what is in the pot on the stove.
          ways:
            - Swap the cups, and lift the lid ${check stealth standard 0}
            - Insist that your host drinks first ${check charm standard 0}
          fail: You drink it, to be polite, and so does everyone else.
          partial: You swallow a mouthful, and yawn until the next scene.
        - name: Passing trade
          who: all
          text: ${reds} drive ${crowd 2} Shoppers through the street, as a short cut to the war. They come in at the windows. The neighbours pick up washing bats, without surprise.
          ways:
            - Take a bat, and join the line ${check force standard 1}
            - Run the good spoons out to the road ${check speed standard 1}
          fail: They strip you of an ${Item}, and a handful of hair.
          partial: An old woman saves you, and cannot meet your eye.
      clue: Both gangs taxed this street, and nine people starved, including ${washer}’s mother. Since the war began, nobody has come to collect. The pot is full of tinned stew.
      complications:
        - Whoever drank first starts to yawn, and cannot feel their feet.
        - A neighbour takes their boots away to dry.
        - A washing bat falls over outside the door, and several people say “Shh.”
      win: They stay awake, and make no fuss about the tea. The street is ashamed, which it had not planned for.
      fail: They are half asleep until morning, and dimly remember signing something. It was a confession.
      cut: They pass a street with nine graves, all older than the war, and a smell of cooking.
    store:
      title: The Watchman
      at: [Factory, Parking garage, Worksite, Club]
      length: long
      shelter: The watchman’s hut has a stove, a bunk and a bolt. His sandwiches are still in the tin, cut for two.
      room:
        name: Stock pen
        text: The mesh is bulging inwards. Racks inside lead up to a gap at the top.
        furniture: [racks, crates]
      lead: The second raid robbed ${blues} at ${here}, and killed a watchman. His mates saw the raiders and fetched him out, but the dead have prevented a search.
      read: The floor is spotless, except for one stain, which somebody has given a pillow. The dead have swept a young laundry hand into a corner, behind some mesh. “Go on, then,” the laundry hand tells them. “You’ve missed a bit.”
      goal: Reach ${runner} and the evidence before the dead do.
      situation: ${runner} came back for ${weapon}, and is cornered in ${spot} by ${crowd 2} Sweepers. ${runner} has found it, carries a written confession, and is not trying to escape. The laundry cart stands by the door.
      who: runner
      doing: Trying to scratch a name off ${weapon} with a thumbnail.
      beats:
        - name: The cornered witness
          who: team
          text: The Sweepers are pushing their pointed handles through the mesh, an inch further each time. ${runner} could climb out, but feels that this is only fair.
          things: The laundry cart, a heap of sheets, a box of soap flakes, and the watchman’s crowbar.
          ways:
            - ${check force standard 1}
            - ${check charm standard 1}
          fail: A handle goes through your coat, and they start to tidy you.
          partial: You gain ground, and ${runner} apologises for the bother.
        - name: A patrol in blue
          who: all
          text: ${crowd 1} of ${blues} come to lay flowers, and see the accused at the scene with the murder weapon. They open fire, being upset.
          ways:
            - Ride out under the dirty sheets ${check stealth standard 1}
            - Put out their lamp with a throw ${check aim standard 1}
          fail: You are winged, and drop an ${Item} on the stain.
          partial: You get away, smelling of other people’s socks.
      clue: The wash-house staged both raids, in its customers’ jackets, and ${washer} framed the group. ${runner} killed the watchman with ${weapon}, and wants to hang for it alone.
      handout: confession
      complications:
        - The mesh tears at one corner, and an arm goes in to the shoulder.
        - ${runner} drops ${weapon}, and it skids out among the dead.
        - A patrol in blue stops outside, and wonders about the cart.
      spotlights:
        speed: ${pc} can run a trail of soap flakes across the floor. Half of the Sweepers follow it, which counts as one success.
        wits: ${pc} reads the scuffs. The watchman put down his crowbar and walked towards his killer. Saying so puts the next try ${position good}.
      win: They have ${weapon}, and ${runner} will say or not say whatever they ask at the hearing.
      fail: They get ${weapon} and the confession, but ${runner} bolts, meaning to own up at the hearing.
      cut: ${runner} delivers their washing. Handout B and ${weapon} are wrapped inside it.
    widow:
      title: What the Widow Wants
      hours: 5
      at: [Hotel, Hospital, Pharmacy, Apartments]
      tags: [grief]
      no_rest: true
      room:
        name: Corner room
        text: Both windows face the red barricade. Anything below the height of the sills is out of sight.
        furniture: [sofas, rubble]
      lead: By custom, the watchman’s widow has the last word on any sentence. She has gone to ${here}, on the front line.
      read: A woman in a blue jacket much too big for her is firing at a red barricade, about once a minute, like someone doing the ironing. Behind her, the dead are sweeping up the cartridges, and getting nearer.
      goal: Save the widow, and learn what would satisfy her.
      situation: She has made a nest in ${spot}, with four rounds left. ${crowd 2} Sweepers are between her and the group, and ${reds} open fire at any movement. She believes that the group killed her husband.
      beats:
        - name: The widow’s back
          who: team
          text: The Sweepers have reached her heels. If she turns round, she will see her husband’s murderers pointing weapons in her direction.
          ways:
            - Drop them without seeming to aim at her ${check aim standard 1}
            - Crawl through, and pull her clear ${check stealth standard 1}
          fail: She spends one of her four rounds on you.
          partial: She is safer, and calls you something unrepeatable.
        - name: The reply
          who: all
          text: ${reds} have finally worked out which window it is. They reply with everything that they have, and the wall begins to come apart.
          ways:
            - Get her out at a run ${check speed standard 1}
            - Build a shelter from the furniture ${check craft standard 1}
          fail: The sofa stops most of it, and you stop the rest.
          partial: You are covered in stuffing.
      clue: Her husband hated the tax, and shared his sandwiches with a thin youngster every week. He would have let the raiders take everything.
      complications:
        - She shoots again, and the red barricade answers with everything it has.
        - She catches sight of the group, and shifts her aim.
        - text: A bottle from the barricade falls short, and burns across the way back.
          tags: fire
      win: She wants to hear the killer say it, and finds that she wants no more than that.
      fail: She lives, wounded and unpersuaded, and asks ${judge} for the right to pull the lever.
      cut: A mourner says that the watchman was soft, and always fed some youngster with a cart.
    rags:
      title: Six Who Will Not Mind
      hours: 6
      at: [Sewers, Motel, Subway station, Gas station]
      room:
        name: Disused workshop
        text: The door admits one at a time. The bandits’ own rope and tent poles lie beside it.
        furniture: [tables, crates]
      lead: ${judge} mentions, to nobody in particular, that six out-of-town bandits died at ${here} just after the raids, and cannot deny anything.
      read: Six of the dead sit round a cold camp stove, still dividing something into shares. They have the right sort of boots and the wrong sort of faces.
      goal: Dress the dead bandits as the culprits.
      situation: The bandits are in ${spot}. To convince anyone, they must be found unwounded, in gang jackets. The war has left plenty of those lying about, all with a great many buttons.
      beats:
        - name: The fitting
          who: team
          text: Each bandit must be got into a jacket without a mark on him. They take it as an attempt on their share, and bite.
          ways:
            - Pin one down, and do the sleeves ${check force standard 1}
            - Rope one, and work at arm’s length ${check craft standard 1}
          fail: He gets an arm free, and finds your ear.
          partial: It is on, but buttoned wrong.
        - name: An unwanted witness
          who: all
          text: A patrol is coming, an hour too soon. The bandits have got up to follow the party, like customers with a complaint.
          ways:
            - Lure them back with a thrown purse ${check aim standard 0}
            - Be somewhere else, very quietly ${check stealth standard 1}
          fail: A bandit holds your ankle all the time that the patrol is passing.
          partial: You leave a button in somebody’s teeth.
      clue: The bandits would pass, if the stolen goods turned up too. The real raiders would have to give up a winter’s food.
      complications:
        - One bandit deals a share to the nearest survivor, and waits for thanks.
        - A jacket turns out to have its owner’s arm still in the sleeve.
        - The bandits recount, find themselves short, and all look up.
      win: Six dead bandits sit in gang colours, looking thoroughly guilty.
      fail: One bandit wanders off half dressed, in view of a patrol. Nobody will believe that story now.
      cut: ${judge} remarks that it is a pity the culprits cannot turn out to be dead already.
    finale:
      title: The Hearing
      at: [Hotel, Factory, School, Warehouse]
      length: long
      no_rest: true
      held: true
      through: true
      without: [threat]
      room:
        name: Wash-house
        text: The vats tip on pivots, towards the benches. Wet sheets hide the mouth of a storm drain.
        furniture: [washers, tanks]
      lead: The hearing is at ${here}, in the wash-house, since it is the only place that both gangs trust.
      read: Red sits on the left and blue on the right, under lines of each other’s shirts. There is a noose among the washing. ${washer} is handing round tea, and gives you the good cups.
      goal: Give ${judge} a verdict, and survive it.
      situation: The big copper stands unlit in ${spot}, over a pit that holds the masks and the stolen food. ${crowd 3} of each gang attend, armed. ${judge} takes evidence first, and asks the group for a name last. Put the hard choice then, after stage 3.
      stands: The party is on a bench in the middle, facing ${judge}, with a gang on either side. ${washer}, ${runner} and the other washers stand at the back, between the boiling vats and the drain.
      next:
        judge: Will accept any name that ends the war. Halves the street’s tax as part of the peace, unless the street is named.
        washer: Does not beg. Quietly tells the group that the drain cover is loose.
        runner: Stands up to confess whenever there is a silence.
        reds: Want a hanging, and will settle for anybody who is not red.
        blues: Want the watchman’s killer, and will fight on without a name.
      earlier:
        - scene: opening
          won: ${judge} owes them a favour, and overlooks one failure in stage 1.
          lost: Their bailed weapons are on the table as exhibits, out of reach until stage 3.
        - scene: first
          won: The storekeeper agrees with everything. Stage 1 starts with one success.
          lost: The storekeeper gives evidence. The first try in stage 1 is ${position bad}.
        - scene: street
          won: The washers help. Stage 3 is ${position good}.
          lost: Their signed confession is read out. Stage 1 needs one more success.
        - scene: store
          won: ${runner} stays seated until asked. Stage 2 is ${position good}.
          lost: ${runner} is already halfway to the front. Stage 2 is ${position bad}.
        - scene: widow
          won: If ${runner} is named, the watchman’s wife has the hanging changed to banishment among the dead.
          lost: The watchman’s wife has brought her rifle. If the group runs, each must roll for luck.
        - scene: rags
          won: They may blame the bandits, if the street gives back the food. Some will then starve.
      who: judge
      doing: Putting the gangs’ questions, which are who did it, how they got the jackets, and where the goods are.
      routes:
        - name: The red door
          who: all
          sign: ${reds} line this way, searching everybody, and keeping what they find.
          text: They would like to see any evidence in advance, so that they can lose it.
          ways:
            - Hide it in the washing ${check stealth standard 0}
            - Tell them that it hurts the other side ${check charm standard 0}
          fail: They miss the evidence, and console themselves with an ${Item}.
          partial: You are searched by somebody with very cold hands.
        - name: The service way
          sign: This way is empty, wet, and full of turning belts.
          text: The mangles are running, and the only gap is between two of them. They will take in a sleeve, and then the rest.
          ways:
            - Throw the belt off its wheel ${check force standard 1}
            - Time the gap, and reach the lever ${check speed standard 1}
          fail: You are pressed to the elbow, beautifully.
          partial: You get through, with a crease in your armband.
      beats:
        - name: Cross-examination
          who: team
          text: Both gangs question the party about the coats. If this stage is lost, the party is held to be involved, and will be flogged and banished whomever they name.
          ways:
            - Play each gang off against the other ${check charm standard 0}
            - Prove where you were on both Mondays ${check wits standard 0}
          fail: A gangster objects, with a thrown boot.
          partial: You are believed, and pitied.
        - name: A bit chilly
          who: all
          text: A gangster goes to light the big copper, and ${runner} starts forward to confess. If this stage is lost, the gangs find the food and take it, and ask who hid it.
          things: Wet sheets on pulleys, the tea tray, a bar of soap, and the only box of matches.
          ways:
            - ${check stealth standard 1}
            - ${check aim standard 1}
          fail: You are caught at it, and sat on.
          partial: It works, and ${judge} makes a note.
        - name: Pitch invasion
          who: all
          text: ${crowd 3} Sweepers follow the dirty footprints in. Each gang blames the other, and draws. If this stage is lost, twelve washers die in the crossfire.
          ways:
            - Tip a boiling vat across the floor ${check force standard 2}
            - Hustle the washers behind the coppers ${check speed standard 1}
          fail: You go down in the suds, and the brooms find you.
          partial: You are scalded pink, and cleaner than in months.
      clue: Both gangs are exhausted, and want an excuse to stop. They will believe almost any name, so long as somebody is punished.
      complications:
        - A red and a blue reach for the same biscuit, and every safety catch comes off.
        - A chilly gangster offers to light the big copper, and every washer says no at once.
        - ${judge} looks at the watch, and announces two minutes of added time.
  choice: Name the street, which is the truth, and the gangs unite to wipe it out. Or blame ${runner} and five strangers long gone, and one willing person hangs for what fed fifty. Or claim the raids themselves and run for the drain, hunted by both gangs, to save the people who framed them.
  endings:
    - if: They name the street
      text: The war ends that minute, and the two gangs march off side by side. The group is paid in tins with the street’s mark on them. Nobody in the district wears a clean shirt again.
    - if: They name ${runner}
      text: ${runner} thanks them, and irons a collar for the sentence. The peace holds and the tax is halved. ${washer} unpicks one more name tape, and keeps it.
    - if: They take the blame and run
      text: There is a packed lunch for each of them under the drain cover. The gangs make peace, halve the tax and go hunting. Months later, far away, a parcel of socks catches up.
    - if: They refuse to name anyone
      text: A gun goes off, and the washers tip the rest of the vats. By morning neither gang has enough people left to collect anything, and half the street is dead. ${judge} rules it a draw.
  questions:
    - Thirty died so that fifty could eat. Who in the street has done that sum?
    - What was it about you that made ${washer} choose you?
    - Do you still wear the coat?
  secrets:
    - On Monday nights, hardly a gangster is seen out of doors.
    - The raiders smelt pleasantly of something that nobody can place.
    - Every gangster can prove where he was on both nights, mostly in his underwear.
    - Nobody has collected the tax since the war began.
    - One raider apologised on the way out.
    - Each of the group’s coats has a coloured thread sewn inside the collar.
    - ${runner} takes a long way round to avoid ${store}.
    - ${washer} asked three sets of travellers whether anyone was expecting them.
  handouts:
    ruling:
      kind: notice
      title: Ruling of the arbiter
      found: ${judge} writes it out on the spot, and gives them the carbon.
      lines:
        - On a Monday night, six in blue robbed ${reds}. ${blues} say that they were all indoors, in shirtsleeves.
        - The next Monday, six in red robbed ${blues} at ${store}, and killed the watchman. ${reds} say the same.
        - These strangers were found wearing both.
        - They have a week to bring a better culprit to ${finale}, or hang.
        - Play on. ${judge.name}
      shows: Where to start. Players may ask where everybody’s jackets go on Mondays.
    confession:
      kind: note
      title: On the back of a laundry list
      found: ${runner} has written it out several times. This is the neatest.
      lines:
        - It was me and nobody else. We (crossed out) I only took back what they taxed off us.
        - Nine of our street starved. ${washer} said if they were busy with each other they would forget us, and they did.
        - The watchman knew me through the mask. He started to say my name. He was pleased to see me.
        - Leaving the coats for strangers was not my idea. I voted against.
        - Please do not look under the big copper.
      shows: The whole street staged the raids and framed the group, where the proof is, and who is willing to hang.

safe-conduct:
  mission: gang-war
  shape: route
  tags: [confinement, captivity, execution, grief, fire]
  titles: [Safe Conduct, This Side Up, The Late Lieutenant]
  threats: [Shieldbearers, Greeters]
  reveal: lid
  pitch: Gang war. Every street shut, every roof armed, and only funerals may cross. So grab a handle. One coffin, two front lines, and a truce that is already fraying. Deliver it and you can keep walking. Ignore the knocking.
  truth: ${envoy}, deputy of ${home}, signed a peace with ${away}. Its price is ${envoy}’s leader, ${boss}, who burnt thirty of them alive. So ${boss} took the undertaker’s daughter hostage, and made the undertaker, ${mute}, fake a bite and nail ${envoy} into ${coffin}. ${away} believe that they are returning a turned guest. By custom the coffin will be shot through, unopened, at ${finale}. Then ${boss} will cry murder, and attack.
  twist: The knocking is a living person. Once let out, ${envoy} asks to be nailed back in, because the coffin is the only way past ${boss}’s marksmen to the people who must hear the terms.
  stakes: If the funeral goes as planned, ${envoy} is shot by friends, the peace is never heard, and both gangs fight until the dead inherit the district.
  rest: The truce allows a day’s vigil over a coffin. Both gangs spend it loading, and the knocking draws the dead.
  moves:
    - if: They open ${coffin} at once
      text: Both gangs are watching, and a broken seal ends the truce. ${mute} begs them to wait for cover at ${lid}. If they insist, play that scene now.
    - if: They dump it and run, or silence the knocking
      text: ${mute} lies across the lid. Away from the flag, both gangs fire on them until they go back. Fill a countdown box.
    - if: They radio ahead, or appeal to ${away}
      text: ${boss} answers every call, weeping, and tells them to hurry. ${away} dare not cross the line, and ${home} would not believe them.
  newcomer: A stranger who was trapped between the lines. They sprint out of a doorway, seize a spare handle, and try to look bereaved.
  cast:
    envoy:
      role: Deputy of ${home}, a former bus driver, and the contents of the coffin.
      manner: Knocks once for yes and twice for no, even when out of the coffin.
      wants: To read the peace terms aloud to the whole gang.
      offers: The name and soft spot of every sentry on the home side.
      hides: The terms require ${boss} to be handed over. ${envoy} proposed that clause.
      knows: Two thirds of ${home} would take any peace, if someone else said so first.
    mute:
      role: The undertaker, who walks ahead with a tall hat and the flag, and is trusted by both sides.
      manner: Speaks in a professional hush, and keeps glancing at the lid.
      wants: To get back a daughter, a grown woman whom ${boss} keeps as a guest.
      offers: Right of way through any barricade, and a professional’s knowledge of lids.
      hides: ${mute.they} faked the bite, and drilled air holes under the handles.
      knows: The daughter will be standing beside ${boss} at the funeral, within reach of a knife.
    boss:
      role: Leads ${home}, took ${envoy} in during the first week, and is sincerely heartbroken.
      manner: Weeps easily and sincerely, without losing count of the room.
      wants: To win, since peace means being handed to ${away} and burnt.
      offers: Passage out of the district and a full pack each, for a coffin delivered shut.
      hides: ${boss.they} wrote the eulogy before ${envoy} set out.
      knows: Only the marksmen and a few trusted hands know that the bite was faked.
  factions:
    home:
      names: [the Gasworkers, the Conductors, the Depot Hands]
      role: They hold the far side and are losing. They loved ${envoy}, and have been told nothing of any peace.
      look: They wear bus company overcoats, dyed black for the day and still dripping.
      tactic: They fire in volleys on a shouted word, and are too short of bullets for a second.
      harm: 2
    away:
      names: [the Ferrymen, the Tanners, the Lock-Keepers]
      role: They hold the near side, and are mortified that a guest was bitten under their roof.
      look: They wear oilskins, and many have burn scars on their hands.
      tactic: They throw petrol bombs from behind a barricade, and use boathooks on whoever runs.
      harm: 2
  things:
    coffin:
      names: [the oak coffin, the pine casket, the plywood coffin]
      about: It rides on a hospital trolley. ${mute} lets nobody touch its three wax seals until they are between the lines.
    terms:
      names: [the treaty, the peace offer, the armistice]
      about: One signed page, in ${envoy}’s boot. It shares the water and the bridges, at the price of ${boss}.
  countdown:
    name: The truce
    steps:
      - text: Someone fires over the flag, and someone else shouts an apology.
        effect: They must keep their heads down. The next ${Check} to throw or aim is ${position bad}.
      - text: A wheel of the trolley starts to scream.
        effect: The next ${Check} to go unheard is ${position bad}.
      - text: A runner from ${boss} asks what is keeping them, and hands ${mute} a lock of hair.
        effect: ${mute} will not stop for anything. They get no finds in the next place.
      - text: A petrol bomb bursts ahead of them. Nobody admits to it.
        effect: Route A is alight in the next scene, so they must take route B.
      - text: Firing breaks out two streets away. Then one street away.
        effect: The next time that everyone rolls, it is ${position bad}.
      - text: A siren goes. The truce is over, and every roof opens fire.
        effect: The flag protects nobody. The finale’s last stage is ${position bad}.
  scenes:
    opening:
      title: Bearers Wanted
      at: [Hospital, Police station, Club, Market]
      length: short
      no_rest: true
      through: true
      room:
        name: Delivery yard
        text: A ramp runs down into it, and a gate leads to the street. A gunman’s window overlooks both.
        furniture: [bins, crates]
        outdoor: true
      read_at: entry
      read: Five minutes into the job, somebody opens fire. You duck. The trolley does not. It jumps the kerb, bangs through a doorway and is gone, coffin and all, still knocking. The undertaker goes after it, hat in hand.
      goal: Recover ${coffin} and show the flag.
      situation: The trolley has rolled right through to ${spot}, where ${crowd 2} Greeters are shaking it by the handles. A gunman of ${away} has not heard about the truce, and fires at all movement. ${mute} has the flag, and cannot get it unrolled.
      who: mute
      doing: Hitting the dead with a tall hat, and shouting at them to mind the lid.
      beats:
        - name: The runaway coffin
          who: team
          text: The Greeters have a handle each, and are pulling in different directions. The wood is starting to crack, and the gunman is finding his range.
          things: The rolled flag, wheeled bins, a wreath, and a long mooring rope.
          ways:
            - ${check speed standard 1}
            - ${check force standard 1}
          fail: One lets go of the coffin, and takes your hand instead.
          partial: A bullet sprays you with splinters.
        - name: Show the flag
          who: all
          text: The coffin is loose, and rolling for the gate. The gunman has reloaded, and has a clear view of everyone chasing it.
          ways:
            - Bellow “Funeral!” until he hears ${check charm standard 0}
            - Slam his shutter with a stone ${check aim standard 1}
          fail: His last round smashes an ${Item} in your pack.
          partial: You go flat in a puddle, in your funeral best.
      clue: ${mute} ran into gunfire for a corpse, and has refused any fee for this funeral. Nobody else saw ${envoy} after the bite.
      handout: docket
      complications:
        - The gunman finds a better window, and their cover is no longer cover.
        - The trolley tips, and ${coffin} slides off at one end.
        - The flag comes unrolled all at once, and wraps itself round ${mute}.
      spotlights:
        stealth: The gunman cannot see the foot of his own wall. ${pc} can work along it to the trolley, which counts as one success.
        aim: ${pc} can skim the wreath into the Greeters’ hands. Two of them clasp it and cannot let go, so ignore the next failure.
      win: The coffin is whole, the flag goes up, and hats come off along the street.
      fail: They get it back with a split lid and a bent wheel.
    avenue:
      title: With Full Honours
      hours: 3
      at: [Mall, Fire station, Gas station, Market]
      tags: [drugs]
      held: true
      through: true
      without: [threat]
      room:
        name: Guardroom
        text: The coffin gets the place of honour, beside the far door. The drink is home-made, and very strong.
        furniture: [tables, barrels]
      lead: The proper road runs through the last post of ${away}, at ${here}. It is level and safe, but they will want to pay their respects.
      read: Glass in your hand. Drink. Another. The captain is crying, the guards are singing, and the coffin knocks. “No friend of mine,” says the captain, “should be left like that.” Out comes the pistol.
      goal: Get past without the captain’s mercy.
      situation: ${away} have laid out a wake in ${spot}. Their drunken captain means to put ${envoy} to rest here and now, with one shot through the lid. ${crowd 2} guards will back him up. A coffin that arrives already shot will end the truce.
      routes:
        - name: The guard of honour
          who: all
          sign: Two ranks line this way, with boathooks raised. They are not steady.
          text: The guards have been toasting since dawn. Their arch of boathooks is coming down, one hook at a time.
          ways:
            - Take it at a run ${check speed standard 1}
            - Bark at them to stand straight ${check charm standard 0}
          fail: A hook takes your pack, and an ${Item} is never found.
          partial: You lose your hat to a salute.
        - name: The bottle store
          sign: This way is empty, and reeks of petrol. Crates narrow it to a yard.
          text: The trolley must pass between stacks of petrol bombs, with an inch to spare on each side and a candle on top.
          ways:
            - Snuff the candle with a thrown glove ${check aim standard 1}
            - Measure the gap, and steer it through ${check wits standard 1}
          fail: A crate goes up behind you, and closes this way.
          partial: One bottle breaks, and soaks your legs.
      beats:
        - name: A kindness
          text: The captain has cocked the pistol, and is feeling for the head end. He will fire at the end of this verse.
          ways:
            - Insist that the right belongs to ${home} ${check charm standard 1}
            - Swap the pistol for a bottle ${check stealth standard 1}
          fail: He fires through the foot end, and the recoil finds your nose.
          partial: He gives in, and weeps down your neck.
        - name: One for the road
          who: all
          text: The guards all want to carry it a little way. They hoist it, stagger, and set off at speed in the wrong direction.
          ways:
            - Get under it, and steer ${check force standard 1}
            - Head them off at the door ${check speed standard 1}
          fail: They drop their end on you.
          partial: You are made to drink another toast.
      clue: ${envoy} signed a peace here, sat up late with ${mute}, and was pronounced turned by morning. Nobody can work out how one of the dead got in.
      complications:
        - The coffin knocks in the middle of a toast, and every hand goes to a holster.
        - The captain drops his pistol, and it goes off into the trolley.
        - A guard drapes a heavy flag over the coffin, handles and all.
      win: The captain salutes, and gives them a very long written tribute to read at the funeral.
      fail: There is a hole in the foot of the coffin. The knocking stops for a minute, and then goes on.
      cut: A guard says that nobody saw the bite, only the undertaker’s certificate.
      or:
        title: The Low Road
        at: [Sewers, Subway station]
        tags: [drowning]
        through: true
        without: [threat]
        room:
          name: Low tunnel
          text: For ten yards the water is chin deep. A pipe along the roof would take a line.
          furniture: [water, pipes]
        lead: Or they can avoid all ceremony by going through ${here}. Coffin and trolley can be lowered in unseen, but the way is flooded and no flag protects them.
        read: Knees. Waist. Ribs. The coffin lifts off its trolley and starts to float, then starts not to. Something brushes your leg. “Up!” screams the undertaker, who has never raised that voice before. “Get it up!”
        goal: Get ${coffin} across before it fills.
        situation: The only way on is through ${spot}, the deepest part, where ${crowd 1} of the dead stand on the bottom. The coffin is leaking, and will sink in two minutes. ${mute} is frantic, and says that it is because of the varnish.
        routes:
          - name: The slope
            who: all
            sign: This way is short, steep and green with slime.
            text: The trolley takes off downhill, with the bearers attached. There is a wall at the bottom.
            ways:
              - Dig in your heels ${check force standard 1}
              - Throw a line round a pipe ${check aim standard 0}
            fail: You hit the wall first, and the coffin hits you.
            partial: You arrive sitting down.
          - name: Under the sentry
            sign: This way is level. Boots are standing on a grating above it.
            text: A sentry has orders to drop a petrol bomb on any noise from below. The coffin keeps knocking.
            ways:
              - Muffle it, and creep beneath him ${check stealth standard 1}
              - Knock along, like a bad pipe ${check craft standard 1}
            fail: The bottle drops, and everyone dives through burning water.
            partial: He drops only a cigarette, down your collar.
        beats:
          - name: The crossing
            who: team
            text: The coffin settles an inch with every step. Hands are coming up from the bottom to take hold of it.
            ways:
              - Carry it overhead, kicking as you go ${check force standard 1}
              - Plug the leaks, and tow it across ${check craft standard 1}
            fail: You are pulled under, and come up without an ${Item}.
            partial: You swallow a good deal of the tunnel.
          - name: The surge
            who: all
            text: Somebody upstream opens a sluice. A wall of water is coming, with the dead tumbling in it.
            ways:
              - Race it to the steps ${check speed standard 1}
              - Tuck into a side pipe until they pass ${check stealth standard 1}
            fail: You ride the coffin fifty yards, with company.
            partial: Your lamp goes out, and stays out.
        clue: The wreath comes apart in the water. Its card is from ${boss}, and is dated the day before the bite.
        complications:
          - The coffin drifts out of reach, and turns slowly towards the deep part.
          - Something takes hold of the trolley from below, and keeps it.
          - The knocking stops.
        win: They come up beyond the last post of ${away}, early and unseen.
        fail: They drag the coffin out half full, and tip it to drain. The knocking is much weaker.
    lid:
      title: Shave and a Haircut
      at: [Church, School, Pharmacy, Arcade]
      length: long
      quiet: true
      shelter: With the door wedged, the workroom is safe. ${mute} hangs out the flag, and both gangs take it for a vigil.
      room:
        name: Workroom
        text: It has no windows, and one wide door that does not latch. There is a workbench.
        furniture: [tables, shelves]
      lead: Between the lines, the knocking turns into a tune. ${here} is the only cover from both gangs’ binoculars.
      read: Door shut. Coffin down. It knocks five times, in a rhythm that everybody knows, and waits. Nobody breathes. The undertaker reaches out, and knocks twice. From inside, muffled and furious, comes something very like “Thank you.”
      goal: Open ${coffin} without spoiling the seals.
      situation: ${envoy} is inside, alive and gagged. They can work unseen in ${spot}. ${mute} confesses at once, and hands over Handout B. ${envoy} asks to be nailed back in, since ${boss}’s marksmen will kill anyone who brings ${terms} openly. For that, the seals must look untouched.
      earlier:
        - scene: opening
          won: The coffin is sound. Ignore their first failure with the seals.
          lost: The split lid has strained the wax. Their first try is ${position bad}.
      who: envoy
      doing: Asking for water, then the time, then to be put back.
      routes:
        - name: The reception line
          who: all
          sign: Figures stand along this way, waving. They seem glad to see a funeral.
          text: ${crowd 1} Greeters want to shake each bearer’s hand and offer their sympathy. Every bearer has one hand free.
          ways:
            - Give each a glove to shake ${check charm standard 0}
            - Use the trolley as a ram ${check force standard 1}
          fail: One has your wrist, and you pay an ${Item} to get loose.
          partial: One says “So sorry,” and keeps your cuff.
        - name: The bright gap
          sign: No dead this way, but a marksman’s lens glints beyond a broken wall.
          text: ${boss}’s marksman is watching for any sign that the coffin has stopped. He must not see where it goes.
          ways:
            - Hang up a coat to hold his eye ${check stealth standard 1}
            - Dazzle him with the brass nameplate ${check aim standard 1}
          fail: He puts a warning shot through your sleeve, and the arm.
          partial: He loses you, and starts looking.
      beats:
        - name: Three wax seals
          who: team
          text: ${envoy} is running out of air, and ${mute}’s hands are shaking too much to help. The coffin must open fast, and be able to close again.
          things: Candles, a drawer of old knives, a red crayon, and a loose panel at the foot.
          ways:
            - ${check craft standard 0}
            - ${check stealth standard 0}
          fail: A seal cracks across, and the kicking gets weaker.
          partial: It gives, and hot wax runs under your nail.
        - name: More mourners
          who: all
          text: The door swings in. ${crowd 2} Greeters have heard a living voice, and ${envoy} is too cramped to stand.
          ways:
            - Hand each of them a tool to shake ${check charm standard 1}
            - Scoop up ${envoy}, and get behind the coffin ${check speed standard 1}
          fail: You are hugged until something cracks.
          partial: You tear free, leaving a button in its hand.
      clue: ${envoy} is alive, with a signed peace. ${boss} arranged this, because the peace hands ${boss.them} to ${away}. ${mute}’s daughter will be at the funeral, with a knife behind her.
      handout: order
      complications:
        - A candle has been left too near one of the seals, which starts to shine.
        - The door swings in a foot, and an arm comes round it.
        - Far off, a loudhailer asks why the funeral has stopped.
      spotlights:
        speed: ${pc} can get a blade under the lid before anyone else has moved. With air inside, they have one more try.
        charm: A sharp word from ${pc} steadies ${mute}, who knows just where the wax is thin. That counts as one success.
      win: The seals look untouched, and the lid now lifts in a moment, from inside or out.
      fail: ${envoy} is out and breathing, but the coffin has split. It will have to be roped shut.
      cut: ${envoy} works the gag loose and explains through an air hole. ${mute} hands over Handout B, and loosens the foot panel.
    burnt:
      title: What the Clause Is For
      hours: 4
      at: [Apartments, Motel, Factory]
      room:
        name: Burnt wing
        text: The chained doors are wired glass, and have held. Iron bars from the ceiling lie within reach.
        furniture: [rubble, beds]
      lead: ${envoy} asks them to go by ${here}, where the war began, and to fetch something from inside.
      read: Black walls. Black floor. One pair of doors, chained from this side, and thirty shapes behind the glass. They see you. All together, they hit the doors, and the first hinge goes.
      goal: Bring out the padlock that shut them in.
      situation: ${boss} burnt thirty of ${away} here, and told ${home} that it was an accident. The padlock on ${spot} came off ${boss}’s locker, name and all. ${mute} waits outside with the coffin. Taking the padlock releases the dead.
      who: envoy
      doing: Waiting in the coffin outside, having given directions too exact for someone who was never here.
      beats:
        - name: The chained door
          text: The doors will last one more minute. The padlock must come off whole, with fingers reaching through the gap on either side of it.
          ways:
            - Pick it, and slip a bar in its place ${check craft standard 1}
            - Wrench the handles off, chain and all ${check force standard 1}
          fail: It flies from your hand, into the middle of them.
          partial: It comes away, along with one black finger.
        - name: Everybody out
          who: all
          text: The doors burst. Thirty burnt people make the run for the exit that they have been waiting months to make. The party is in the way.
          ways:
            - Stay ahead of them ${check speed standard 1}
            - Bring the ceiling down with a thrown bar ${check aim standard 1}
          fail: They go over you, and an ${Item} goes with them.
          partial: You are black with soot down one side.
      clue: ${boss} chained these doors. ${envoy} admits to having driven the petrol here, and to leaving that out of the terms.
      win: They have the padlock, with ${boss}’s name scratched on the back.
      fail: The padlock is lost under the rush, and with it the proof of what ${boss} did.
      cut: ${mute} points out the building in which ${boss} burnt thirty of ${away}.
    customs:
      title: Anything to Declare
      hours: 5
      at: [Warehouse, Worksite, Parking garage, Police station]
      no_rest: true
      held: true
      without: [threat]
      room:
        name: Inspection bay
        text: One lamp hangs over the trolley, leaving its far side in shadow. A bucket of wet rags stands there.
        furniture: [tables, barrels]
      lead: The first post of ${home} is at ${here}. Everything that crosses is inspected, and the sergeant there is ${boss}’s creature.
      read: Halt. Papers. Wheel it in. The sentries are weeping, and their sergeant is not. She walks round the coffin once, puts her ear to the lid, and holds out a hand. Somebody puts a long skewer in it.
      goal: Get the coffin past the sergeant.
      situation: The trolley is wheeled into ${spot}. The sergeant knows of the plot, and will jab ${envoy} through an air hole to see if the gag holds. Her ${crowd 1} sentries know nothing.
      routes:
        - name: The search
          who: all
          sign: This way is lit, and sentries are turning out every pocket.
          text: They are looking for papers from the other side. The party has wax under its nails, and Handout B.
          ways:
            - Palm whatever matters ${check stealth standard 0}
            - Sob on the searcher’s shoulder ${check charm standard 0}
          fail: They miss the note, and confiscate an ${Item} instead.
          partial: A sentry looks twice at your fingers.
        - name: The lifting barrier
          sign: Nobody searches this way. A weighted steel gate rises and drops across it.
          text: The gate stays up for three seconds, and the trolley needs four. It will come down on the lid.
          ways:
            - Catch it, and hold it up ${check force standard 1}
            - Jam the pulley with a thrown bolt ${check aim standard 1}
          fail: It lands on you, and the coffin says “Ow.”
          partial: It takes the wreath off.
      beats:
        - name: The skewer
          who: team
          text: She will jab through each air hole in turn. If ${envoy} cries out, she will know that the gag is off.
          ways:
            - Rouse the sentries against this insult ${check charm standard 1}
            - Guide the point into hidden rags ${check stealth standard 1}
          fail: You put your own hand in the way, and must not yell.
          partial: The point comes out damp, and she sniffs it.
        - name: One last look
          who: all
          text: A sobbing sentry has brought a screwdriver, and his friends are crowding in behind him. The far gate is closing for the funeral.
          ways:
            - Run the trolley at the gate ${check speed standard 1}
            - Knock out the lamp ${check aim standard 0}
          fail: You are left behind, and have to climb the wire.
          partial: You get through with a screwdriver in your sleeve.
      clue: The firing party has been told to fire on the word “peace”, with which the eulogy ends.
      complications:
        - The boy comes back with two skewers, not being sure which.
        - A weeping sentry begs for one last look, and has brought a screwdriver.
        - Something in the coffin is working up to a sneeze.
      win: They are passed. Two of the sentries go ahead to join the firing party, uneasy about that skewer.
      fail: The skewer draws an oath. The sergeant coughs over it, and sends a runner to ${boss}.
      cut: A sentry mentions that the volley will come on the eulogy’s last word, “peace”.
    guest:
      title: The Undertaker’s Daughter
      hours: 6
      at: [Hotel, Motel, Club, Apartments]
      no_rest: true
      held: true
      without: [threat]
      room:
        name: Dressing room
        text: A folding screen hides one corner, and a window. Mourning clothes hang on a rail, in every size.
        furniture: [cabinets, seats]
      lead: ${mute} has learnt that the daughter is at ${here}, being dressed for the funeral. It is one street out of their way.
      read: Three guards, one tin of boot polish. One woman in a black veil. She sees the tall hat in the doorway, and does not move a muscle. Somebody calls, “Five minutes!”
      goal: Free the hostage without anyone noticing that she has gone.
      situation: She is kept in ${spot}, and will be fetched in five minutes. If she is missed, ${boss} will take another hostage. The veil is thick enough to hide a volunteer, or the dressmaker’s dummy until somebody speaks to it.
      who: mute
      doing: Measuring the guards for coffins, aloud, to keep their attention.
      routes:
        - name: The wreath makers
          who: all
          sign: This way is full of people and flowers, all moving fast.
          text: Everyone here has a job, and the foreman grabs anybody who seems not to.
          ways:
            - Seize a wreath, and look late ${check charm standard 0}
            - Run through behind a delivery ${check speed standard 1}
          fail: You are put to work, and miss the first try at the veil.
          partial: You come out with wire in your thumb.
        - name: The marksmen’s mess
          sign: This way is quiet. Long rifles are stacked beside a half-open door.
          text: ${boss}’s marksmen are eating, and know every bearer by sight. Somebody must get that door shut.
          ways:
            - Ease it closed ${check stealth standard 1}
            - Knock out its wedge with a pebble ${check aim standard 1}
          fail: One comes out, and you have to be very quick with him.
          partial: It shuts, and somebody inside says “Who did that?”
      beats:
        - name: The veil
          who: team
          text: She must go behind the screen, and something of her height must come out. The guards look up every few seconds.
          ways:
            - Make the swap behind the screen ${check stealth standard 1}
            - Pad and pin the disguise ${check craft standard 0}
          fail: A guard looks round the screen, and hits you with a boot brush.
          partial: It passes, but the shoes are wrong.
        - name: Time
          who: all
          text: The escort arrives early, and fills the doorway. The daughter is halfway out of the window.
          ways:
            - Start a brawl over who goes first ${check force standard 1}
            - Follow her out, and run ${check speed standard 1}
          fail: You are thrown into the street, without an ${Item}.
          partial: You leave with a veil pin in your leg.
      clue: She has heard ${boss} rehearsing. At the part about the first week, ${boss} breaks down and the bodyguard looks away.
      complications:
        - The polish runs out, and a guard comes looking for more.
        - A runner arrives to say that the funeral has been brought forward.
        - ${mute} takes a step towards the veil, and a guard looks up.
      win: She is away, and nobody knows. One of the group may wear the veil to the funeral.
      fail: She gets away, but a guard sees her go. ${boss} will seize ${mute} in her place.
      cut: They glimpse the daughter, veiled, being led in ahead of them by the elbow.
    finale:
      title: A Few Words
      at: [Church, Warehouse, Factory, Fire station]
      length: long
      no_rest: true
      held: true
      through: true
      without: [threat]
      room:
        name: Funeral hall
        text: Five rifles face a pair of trestles. The bearers’ pay is stacked by the back door.
        furniture: [tables, crates]
      lead: All of ${home} have gathered at ${here}, dressed for a funeral and armed for afterwards.
      read: Sixty people stand. Coffin on the trestles. Five rifles come up. ${boss} unfolds one sheet of paper, red-eyed, and starts to read, much too fast. Behind ${boss.them} is a veiled figure, and behind that, a knife.
      goal: Get ${envoy} out alive, in front of the whole gang.
      situation: ${boss} speaks for three minutes in ${spot}, and the volley comes on the last word, “peace”. A bodyguard will knife the hostage if ${envoy} appears. Once ${envoy} is seen alive, most of ${home} will accept ${terms}. Put the hard choice after stage 3.
      stands: The party and ${mute} are beside the coffin, ten feet from the rifles. ${boss} is to one side, with the hostage and the bodyguard. The marksmen are at the back, behind the mourners.
      next:
        envoy: Lies still until the party knocks. Reads out the terms, and cannot get through the last clause.
        mute: Edges towards the hostage. Afterwards, ${mute.they offer} to certify one more false death.
        boss: Reads faster at any disturbance. Once beaten, ${boss.they beg} not to be burnt.
        home: Freeze when the lid lifts, and then side with ${envoy}.
        away: Come to the line at dusk for ${boss}. They will believe whatever the bearers swear to.
      earlier:
        - scene: avenue
          won: Reading the captain’s tribute buys one more try in stage 1.
          lost: ${envoy} was shot in the foot, and must be carried in stage 3.
        - scene: avenue-or
          won: They are early, and may skip the route’s danger.
          lost: ${envoy} has a cough. The first try in stage 1 is ${position bad}.
        - scene: lid
          won: The lid lifts at a touch. One survivor need not roll in stage 2.
          lost: The coffin is roped shut. Opening it in stage 2 is ${position bad}.
        - scene: burnt
          won: Shown the padlock, the bodyguard wavers. Stage 1 starts with one success.
        - scene: customs
          won: Two of the rifles hesitate. Stage 2 is ${position good}.
          lost: The marksmen have been warned. Stage 3 is ${position bad}.
        - scene: guest
          won: The hostage is a fake. Stage 1 is ${position good}.
          lost: The hostage is ${mute}, who cannot help them.
      who: boss
      doing: Giving a eulogy that is true in every particular but one.
      routes:
        - name: The crush
          who: all
          sign: This way is packed with mourners, and all of them want to touch the lid.
          text: They press in, wailing, and pile flowers over the air holes. The trolley is starting to tip.
          ways:
            - Shove a lane through them ${check force standard 1}
            - Call for respect, and get it ${check charm standard 0}
          fail: You go under, and come up without an ${Item}.
          partial: You arrive with a stranger’s tears on your neck.
        - name: The marksmen’s eye
          sign: This way is clear. One man with a long rifle waits to check the seals.
          text: He knows what is inside, and what a mended seal looks like. He has a lamp.
          ways:
            - Keep your hand over the worst one ${check stealth standard 1}
            - Flick a stone at his lamp ${check aim standard 1}
          fail: He breaks your finger, moving it, and follows you in.
          partial: He waves you on, and keeps watching.
      beats:
        - name: Before the last word
          who: team
          text: The bodyguard must be stopped while the speech lasts. If this stage is lost, he is pulled down only after stabbing the hostage, who may not live.
          ways:
            - Reach him while every head is bowed ${check stealth standard 1}
            - Whisper what he is really guarding ${check charm standard 0}
          fail: He sees you, and the knife nicks you in passing.
          partial: You gain a yard, and ${boss} skips a paragraph.
        - name: Peace
          who: all
          text: ${boss} jumps to the last word. Five fingers tighten. If this stage is lost, ${envoy} comes out badly wounded, and a bearer must read the terms.
          ways:
            - Tear off the lid ${check speed standard 1}
            - Kick the trestles out from under it ${check force standard 1}
          fail: A bullet meant for the coffin finds you.
          partial: The volley deafens you in one ear.
        - name: The marksmen
          who: all
          text: ${envoy} is up, and ${crowd 1} marksmen open fire over the crowd. If this stage is lost, they kill nine mourners and escape to the roofs.
          things: The coffin lid, the trolley, heavy wreaths, candlesticks, and five dropped rifles.
          ways:
            - ${check aim standard 1}
            - ${check craft standard 1}
          fail: You are knocked off your feet, and the crowd runs over you.
          partial: A bullet goes through the flag, an inch from your hand.
      clue: ${boss} did burn those thirty people, and also saved ${envoy}’s life in the first week. ${envoy} wrote the clause that hands ${boss.them} over, and now cannot bear it.
      complications:
        - One of the five rifles is nervous, and has already taken aim.
        - ${boss} turns the sheet over, and the back is almost blank.
        - A mourner throws herself on the lid, and goes very still, listening.
      spotlights:
        force: ${pc} can set the coffin askew on its trestles. The rifles must shuffle round, which buys one more try in stage 1.
        wits: One glance at the speech tells ${pc} when the last word is coming. ${pc.They} and one friend are ${position good} in stage 2.
  choice: ${away} will ask the bearers, on oath, what became of ${boss}. Tell the truth, and the peace is sound, but they burn ${boss.them} alive. Or swear that ${boss} died in the fight, and carry ${boss.them} out in the coffin. Then thirty families are cheated, and the peace lasts only while sixty people keep a secret.
  endings:
    - if: They tell the truth
      text: ${boss} is across the line by dawn. Smoke by noon. The bridges open by dark, and stay open. ${envoy} governs well, sleeps badly, and cannot stay in a room with the door shut.
    - if: They swear that ${boss} is dead
      text: Three new seals, one certificate, hats off all along the street. Walk, do not run. At the edge of the city they set down their load, which knocks. Behind them the peace is holding. So far.
    - if: They take the pay, and leave without swearing
      text: Back door, full packs, gone. With nobody to vouch for anything, each gang calls the other a liar by midnight. They can hear the war for two days.
  questions:
    - When did you first suspect, and how much further did you push the trolley?
    - What did ${envoy} owe ${boss}, for that first week?
    - Who would you trust to look before they buried you?
  secrets:
    - The undertaker keeps moving the wreath away from the handles.
    - ${mute} has certified two hundred deaths, and never before refused the fee.
    - ${envoy} crossed the lines against orders, carrying a pen.
    - ${boss} ordered black dye for sixty coats last week.
    - ${away} keep no dead within their walls.
    - ${mute}’s daughter has not been seen at the workshop for a week.
    - ${home} have food for nine more days of war.
    - The fire that began the war was no accident, and ${away} want one person for it.
  handouts:
    docket:
      kind: notice
      title: Safe conduct for one funeral
      found: It is tacked to the lid, and comes away in the first bearer’s hand.
      lines:
        - Pass the bearers and the late ${envoy.name}, bitten while our guest. We are very sorry.
        - Deliver to ${boss} at ${finale}, to be shot through the lid by friends, as is proper.
        - Three seals. If any is broken, the bearers answer for it.
        - (On the back) What ${envoy} signed with us still stands, if anyone over there wants it.
        - Certified turned by ${mute.name}. No other witness.
        - (In pencil) This way up. Keep out of the sun.
      shows: The job and its rules, and that something was signed. Players may wonder why a corpse needs shade.
    order:
      kind: note
      title: Instructions to the undertaker
      found: ${mute} keeps it in the lining of the tall hat.
      lines:
        - Do it at night. Make the bite look right. Use strangers to carry it.
        - It must still be knocking when it gets here. They have to hear what was done to us.
        - If ${envoy} comes home on foot, my marksmen will see to it, and you will have broken our agreement.
        - Your daughter is well. She will stand next to me at the service.
        - Put in a pillow. ${envoy} has a bad neck. ${boss}
      shows: ${boss} arranged it all, the coffin is the only way in, and the hostage will be in the room.
