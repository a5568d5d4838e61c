black-line:
  mission: fire
  shape: chase
  tags: [fire, starvation]
  titles: [The Black Line, One Street Ahead, Nothing Left to Burn]
  threats: [Joggers, Commuters]
  reveal: caught
  pitch: The district is burning, and somebody is running ahead of the flames, lighting more. Your shelter is next. The last unburnt street will take you in if you catch whoever it is. They have a two-minute start. Run.
  truth: Lightning started the great fire. ${burner}, a forestry firefighter, is burning a row of nine buildings to starve it before it reaches the homes of ${locals}. The ninth is ${finale}. There the street’s quartermaster, ${steward}, has hidden ${hoard}, skimmed from the rations so that there would be food left for winter. ${steward} has eaten none of it, dares not confess, and has put a price on ${burner}’s head.
  twist: The fire-raiser is making a firebreak, and is the only person who can save the street. ${steward} knew that before hiring the group to stop it.
  stakes: If the row is left unfinished, the great fire takes both the food and the homes. If it is finished, eighty people lose their winter’s food.
  rest: The great fire creeps half a mile nearer each day. ${burner} works on alone, without sleep.
  moves:
    - if: They go straight to ${finale}, or kill ${burner}
      text: Fire blocks every road but the trail. ${burner} stays out of sight until pinned. If ${burner.they die}, the notebook explains the plan, and the group must light the rest.
    - if: They give up the chase and leave
      text: The railway cutting is alight, and the canal bridges are down. Fill a countdown box. The only open road follows the row of fires.
    - if: They question ${steward} by walkie-talkie
      text: ${steward} denies everything, raises the reward and switches off. Nobody else in the street has a set.
  newcomer: Someone who answered the three knocks, and got out with one bag. They come running out of the smoke, and want to know who did it.
  cast:
    burner:
      role: The fire-raiser, who spent twelve summers fighting forest fires and has lost ${burner.their} voice to smoke.
      manner: Cannot speak, and writes everything down.
      wants: To close the line before the wind turns.
      offers: A foil fire shelter, and an exact idea of what will burn next.
      hides: ${burner.they knock} before lighting each building, but an explosion has left ${burner.them} too deaf to hear most answers.
      knows: Fire cannot cross ground that is already burnt. One gap is as bad as no line.
    steward:
      role: Quartermaster of ${locals}, the thinnest of them, who directs the hunt by walkie-talkie.
      manner: Turns every quantity into meals, in a mutter.
      wants: ${burner} stopped short of ${finale}. The great fire might yet miss it, and to move the food is to confess.
      offers: A home for each of them, and a share of the rations.
      hides: ${steward.they} let a cook be banished for the missing food.
      knows: A human chain could shift a third of the food while the building burns.
    lodger:
      role: Was burnt out of the first building in the row, and runs with the group, carrying a hatchet.
      wants: Five minutes with whoever burnt the only photographs left from before.
      offers: A meter reader’s knowledge of every alley in the district.
      hides: ${lodger.they were} carried out senseless from the smoke, and never saw by whom.
      knows: ${steward} wheels a covered pram to ${finale} most nights.
  factions:
    locals:
      names: [the Canalsiders, the Tenants, the Downwinders]
      role: Eighty people in a terrace downwind of ${finale}. They are on half rations, and are hard on looters.
      look: They are hollow-cheeked, with wet scarves over their mouths and string for belts.
      tactic: They loose one ragged volley of crossbow bolts, then come on with cudgels.
      harm: 2
  things:
    torch:
      names: [the drip torch, the weed burner, the flame gun]
      about: ${burner} carries it. It lights a building evenly enough to burn out before the great fire arrives.
    hoard:
      names: [the tinned food, the rice, the flour]
      about: Four tons, enough to bring eighty people to spring. It is stacked behind a false wall at ${finale}.
  countdown:
    name: The wind
    steps:
      - text: Scraps of burning wallpaper begin to fall, with the pattern still showing.
        effect: Each character must beat out their pack, or mark one ${Item} as scorched and step its die down.
      - text: Smoke rolls over them at head height.
        effect: The next ${Check} to throw or aim anything is ${position bad}.
      - text: Sparks leap ahead of the party, and start small fires of their own.
        effect: The next place has no finds.
      - text: The dead come out of the great fire at a run, with their hair alight.
        effect: The next time that everyone rolls, it is ${position bad}.
      - text: ${steward} tells the whole street that the group has joined the fire-raiser.
        effect: The first ${Check} to persuade ${locals} is ${position bad}.
      - text: The wind turns, and the great fire starts to sprint.
        effect: The finale’s last stage is ${position bad}. Whatever they choose, only half as much food can be carried out.
  scenes:
    opening:
      title: Three Knocks
      at: [Apartments, Arcade, Club]
      length: short
      no_rest: true
      quiet: true
      through: true
      without: [arrival, threat]
      room:
        name: Rear lobby
        text: Two cabinets and a sofa are roped across the door. The group’s water barrel stands beside them, half full.
        furniture: [crates, sofas]
      read_at: entry
      read: Three knocks. You keep quiet, as anyone would. Then a splash, a thump, and the street outside your door is a sheet of flame. Footsteps, leaving fast. Out the back. Go.
      goal: Get out, and pick up the fire-raiser’s trail.
      situation: The group was asleep just inside the way in. ${burner} took the place for empty, and lit three sides. The only exit is in ${spot}, behind the group’s own barricade. Outside it is ${lodger}, with a hatchet, a walkie-talkie and ${steward}’s offer of a home.
      who: lodger
      doing: Shouting “Which way did they go?” before asking whether anyone is hurt.
      routes:
        - name: The black air
          who: all
          sign: No flames this way, but the smoke is down to your knees.
          text: The smoke hides every turning. Anyone who stops to search for the way will breathe it in.
          ways:
            - Hold your breath and run ${check speed standard 1}
            - Crawl, and follow the draught ${check wits standard 0}
          fail: You blunder in a circle, and drop an ${Item}.
          partial: You come out coughing, with streaming eyes.
        - name: The burning shelves
          sign: The air is clear this way, but something tall is alight and leaning.
          text: A stack of burning shelves is about to fall across the way. Somebody must bring it down in the other direction.
          ways:
            - Kick it over backwards ${check force standard 2}
            - Topple it with a thrown chair ${check aim standard 1}
          fail: It bursts across the floor, and everyone’s bedding is lost.
          partial: It falls clear, and takes your sleeve with it.
      beats:
        - name: Their own barricade
          who: team
          text: They built it to stop fifty of the dead. It must come down before the fire-raiser is out of sight, and the knots have shrunk in the heat.
          things: The water barrel, a tin of lamp oil, a curtain pole, and ${lodger}’s hatchet outside.
          ways:
            - ${check force standard 1}
            - ${check craft standard 1}
          fail: A cabinet drops back into the gap, and the footsteps fade.
          partial: It shifts, and the hot rope blisters your palm.
        - name: The door opens
          who: all
          text: Fresh air rushes in, and the fire comes along the ceiling to meet it. In three seconds it will fill the room.
          ways:
            - Dive through the gap ${check speed standard 1}
            - Yell for ${lodger} to haul you out ${check charm standard 0}
          fail: Your pack catches, and you must leave an ${Item} burning.
          partial: You land in the gutter with your hair smoking.
      clue: Four burning buildings stand in a straight row, and theirs is the fourth. Each has “KNOCKED, EMPTY” chalked outside. A trail of fuel drips leads on.
      handout: bounty
      complications:
        - The ceiling paper catches, and comes down in burning strips.
        - ${lodger}’s hatchet comes through the barricade, a hand’s width from somebody’s head.
        - The smoke drops to waist height, and the packs are somewhere in it.
      spotlights:
        aim: ${pc} can lob a full bucket over the barricade, onto the flames above it. That buys one more try.
        charm: ${lodger} is hacking wildly. If ${pc} talks ${lodger.them} onto the right rope, that counts as one success at the barricade.
      win: They burst out in time to see a yellow helmet turn the corner, and ${torch} with it.
      fail: The barricade burns through before they can shift it. They stumble out late, into an empty street.
    fuel:
      title: Filling Up
      hours: 3
      at: [Gas station, Parking garage, Worksite, Factory]
      no_rest: true
      through: true
      room:
        name: Fuel store
        text: Fuel covers the floor, from a drum by the far door. Buckets of sand hang by the near one.
        furniture: [barrels, tanks]
      lead: ${torch} leaves a trail of drips, which are getting further apart. The fire-raiser has turned aside for fuel, and ${lodger} says the nearest is at ${here}.
      read: A hose, still dribbling. A far door, still swinging. Between you and it, a lake of fuel. Then you hear running shoes behind you, soft and even, and the wall ahead lights up orange.
      goal: Cross the spill before the burning dead reach it.
      situation: ${burner} filled up in ${spot} a minute ago, and was too tired to shut off the hose. ${crowd 1} Joggers have run through the great fire, and are following the group in with their clothes alight.
      earlier:
        - scene: opening
          won: They are close behind, and the spill is small. Their first try is ${position good}.
          lost: The hose has run for longer. Their first try is ${position bad}.
      beats:
        - name: Running matches
          who: team
          text: The burning Joggers come in one at a time, without slowing. If they reach the spill, the whole store will go up.
          ways:
            - Drop one short of the fuel ${check aim standard 1}
            - Raise a palm, and order it to halt ${check charm standard 1}
          fail: It falls at the edge, and blue flame creeps outwards.
          partial: It stops so close that your eyebrows crisp.
        - name: The last runner
          who: all
          text: One more comes through a window, burning from head to foot. It heads for the spare drums, and will swerve towards anything that it sees moving.
          ways:
            - Slip out behind the tanks ${check stealth standard 1}
            - Work out which wall will hold ${check wits standard 1}
          fail: The blast throws you into the street, deaf until the next scene.
          partial: You are out, and your boots stink of fuel.
      clue: Gas bottles have been dragged clear, and their valves taped. The fire-raiser has also walked past three buildings that would have burnt beautifully.
      complications:
        - A spark lands in the puddle and goes out. Several more are on their way.
        - Whoever sat down has soaked up fuel to the hip.
        - The drum tips as it empties, and rolls booming towards the street.
      spotlights:
        force: ${pc} can roll an empty drum into the doorway. It trips the first Jogger, and counts as one success.
        speed: ${pc} can cross the spill and shut off the hose before the Joggers arrive. Ignore the first failure against them.
      win: They gain a street, and find an extinguisher chalked “FOR WHOEVER IS FOLLOWING”. It is a d8 ${Item}.
      fail: The spill goes up, and the blast shakes the street. They have to go round by the canal.
      cut: They pass gas bottles that the fire-raiser has dragged to safety and labelled.
    cook:
      title: Somebody Home
      hours: 4
      at: [Hotel, Apartments, Pharmacy]
      no_rest: true
      quiet: true
      without: [arrival, threat]
      room:
        name: Upstairs kitchen
        text: The door is a steel grille. There is still a foot of clear air along the floor.
        furniture: [kitchen, cots]
      lead: The trail passes ${here}, which is already alight and chalked as empty. Someone inside is beating a saucepan.
      read: A steel grille. A padlock. Behind it, a woman on her knees, beating a saucepan. “I heard the knock,” she says. “I hid. I’ve dropped the key.” The smoke reaches her shoulders and keeps coming down.
      goal: Get the last occupant out without losing the trail.
      situation: ${locals} banished their cook for stealing food. She lives in ${spot}, and ignored the knock for fear of being found. She has padlocked herself in, and the key is somewhere on her side of the grille.
      routes:
        - name: The soft floor
          who: all
          sign: This way looks untouched, but the floor is hot through your soles.
          text: The fire is underneath, and has eaten the supports. The floor will give under any heavy step.
          ways:
            - Tread lightly along the wall ${check stealth standard 1}
            - Sound each step with a stick ${check wits standard 1}
          fail: Your leg goes through, and you come out without the boot.
          partial: A piece drops away behind you, glowing.
        - name: The aerosols
          sign: Sharp bangs come from this way, like somebody firing a pistol.
          text: A crate of spray cans is cooking beside the way. They are going off one by one, and the rest will go together.
          ways:
            - Hit the crate with a thrown water can ${check aim standard 1}
            - Grab it and heave it out of the way ${check force standard 2}
          fail: They all go off, and this way is closed behind you.
          partial: One can bursts, and paints you silver.
      beats:
        - name: The padlock
          text: The cook has about five breaths left, and is too frightened to search. There is time for one attempt.
          ways:
            - Talk her calmly across the floor to the key ${check charm standard 0}
            - Tear the hasp off the wall ${check force standard 1}
          fail: She faints, and the grille has to be hacked from its hinges.
          partial: It opens, but she will not leave without the saucepan.
        - name: The way back
          who: all
          text: The way that they came in collapses. Outside the kitchen window is a shed roof, and under it ${crowd 1} of the dead are waiting with their faces turned up.
          ways:
            - Jump for the shed, and keep running ${check speed standard 1}
            - Throw pans to draw them off first ${check aim standard 0}
          fail: You land among them, and tear free without an ${Item}.
          partial: You land badly, and limp for a street.
      clue: The cook was banished for stealing food, and swears that she never did. None of it was found. ${steward} wept at her trial.
      complications:
        - The fire finds the stairs, and the way they came up is gone.
        - The smoke reaches the floor, and the search goes on by touch.
        - The cook hears the walkie-talkie, knows the voice, and drags a dresser across the door.
      win: The cook walks out on her own feet, and comes along to clear her name.
      fail: The cook gasps out her story and faints again. They must leave her by the canal to recover.
      cut: ${lodger} mentions a cook banished for stealing food, none of which was ever found.
    caught:
      title: Face to Face
      at: [School, Church, Police station]
      length: long
      without: [arrival]
      shelter: The wind drops for a day. The burnt buildings behind them are safe, and one still has a warm, dry basement.
      room:
        name: Old annexe
        text: Half the ceiling is down. Spilt fuel is burning its way towards some curtains.
        furniture: [rubble, shelves]
      lead: Three knocks sound from ${here}, the next building in the row. Then comes a crash, and no smoke follows.
      read: There. Yellow helmet, flat on the floor, one leg under a beam. The mouth is moving, and nothing comes out. Something is crawling through the rubble. Beside you, ${lodger} lifts the hatchet and starts to run.
      goal: Keep ${burner} alive long enough to get an explanation.
      situation: ${burner} saw movement in ${spot}, went in to warn whoever it was, and brought the ceiling down. It was ${crowd 1} Joggers, now crawling on broken legs. Once freed, ${burner} hands over Handout B, begs their help at ${finale}, and hurries on.
      earlier:
        - scene: fuel
          won: They arrive before the Joggers have crawled far. Ignore their first failure at the beam.
          lost: The blast has loosened the ceiling. Their first try at the beam is ${position bad}.
      who: burner
      doing: Slapping a notebook on the ground and pointing at it.
      beats:
        - name: The beam and the hatchet
          who: team
          text: The beam pins ${burner}, the dead are two yards from ${burner.their} face, and ${lodger} means to get there first. Each success deals with one of these, and the last with all that remain.
          things: A length of pipe, the curtains, loose bricks, and ${torch}, still lit.
          ways:
            - ${check force standard 1}
            - ${check charm standard 1}
          fail: A dead hand closes on your wrist, and drags you down.
          partial: It works, and more plaster comes down on you.
        - name: The curtains go up
          who: all
          text: Flame runs round the room, and cuts off the door. The Joggers rise on their broken legs, and chase whatever moves through the smoke.
          ways:
            - Keep low, and follow ${burner} out ${check stealth standard 0}
            - Put a brick through the far window ${check aim standard 2}
          fail: You get out on the wrong side, alone and pursued.
          partial: You are out, with ash in your teeth.
      clue: The fires are a firebreak to save ${locals}, and ${steward} was told so. ${lodger} recognises the yellow helmet of the person who carried ${lodger.them} out.
      handout: notebook
      complications:
        - Another Jogger drags itself out of the rubble, right beside them.
        - The beam settles, and ${burner} stops slapping the ground.
        - ${lodger} has edged three steps closer while nobody was looking.
      spotlights:
        stealth: Nothing is looking at ${pc}, who can get behind the dead and drag them back by the heels. That counts as one success.
        wits: ${pc} notices that ${burner} watches lips. Asked face on, ${burner} shows where to lever, and the next try is ${position good}.
      win: ${burner} is unhurt, and presses a foil fire shelter on them. It will protect one person, once.
      fail: ${burner} is dragged clear with a crushed foot, and goes on with a length of pipe for a crutch.
      cut: They find Handout B nailed to a door, addressed to “the people chasing me”.
    posse:
      title: The Other Hunters
      hours: 5
      at: [Warehouse, Club, Factory]
      tags: [execution]
      no_rest: true
      quiet: true
      room:
        name: Loading yard
        text: Every bin has somebody behind it. The ash on the ground is smooth enough to draw in.
        furniture: [bins, crates]
        outdoor: true
      lead: The walkie-talkie crackles on the wrong channel. ${steward} is telling a second party to lie in wait at ${here}.
      read: Crossbows behind the bins. Crossbows on the wall. A thin man puts a finger to his lips, and makes room for you. The noose is already tied. Somewhere close by, somebody knocks three times.
      goal: Stop the ambush killing ${burner}.
      situation: ${crowd 1} volunteers from ${locals} are waiting in ${spot} for ${burner}, who is a minute away. ${steward} has ordered them to kill on sight, and to burn any papers unread. They know nothing of the firebreak.
      routes:
        - name: The lookout
          sign: A boot sticks out from behind a corner this way, tapping.
          text: A nervous lookout has her crossbow trained on the way in. She will loose it at the first sooty face.
          ways:
            - Call out that ${steward} sent you ${check charm standard 1}
            - Get behind her, and lift the bolt off ${check stealth standard 1}
          fail: Her bolt parts your hair, and every volunteer is on edge.
          partial: She lets you by, and follows with it loaded.
        - name: The tripwires
          who: all
          sign: Nobody guards this way. Thin lines glint at shin height.
          text: The volunteers have strung wires to stacks of paving slabs. Any snagged wire will pull a stack over.
          ways:
            - Trace each wire before you step ${check wits standard 1}
            - Spring them with thrown rubble ${check aim standard 0}
          fail: A slab lands on your pack, and smashes an ${Item}.
          partial: A wire slices through your trouser leg.
      beats:
        - name: The ambush
          who: team
          text: The volunteers are hungry, frightened and sure of their target. They must be convinced or disarmed before ${burner} walks in.
          ways:
            - Draw the firebreak in the ash, and argue ${check charm standard 0}
            - Slacken their bowstrings unseen ${check stealth standard 1}
          fail: One calls you a traitor, and turns his crossbow on you.
          partial: One lowers her bow, but wants your name.
        - name: Already lit
          who: all
          text: ${burner} heard no answer, and has lit the far side. The yard gate is barred, and burning tar is starting to pour off the roof.
          ways:
            - Ram the gate with a bin ${check force standard 1}
            - Get over the wall ${check speed standard 1}
          fail: Tar lands on your coat, and you have to abandon it.
          partial: You skin your knuckles getting out.
      clue: ${steward} gave them the exact route this morning, before half of it had been lit.
      complications:
        - A crossbow goes off by accident, and all the others swing towards the noise.
        - ${steward} comes on the walkie-talkie, and asks the volunteers to keep an eye on the group.
        - Three knocks sound on the far side of the building, earlier than anyone expected.
      win: No bolt flies. The volunteers run home to tell the street what the fires are for.
      fail: A bolt takes ${burner} in the arm. The volunteers run home to say that the group has changed sides.
      cut: The walkie-talkie catches ${steward} reciting the fire-raiser’s route, including places not yet lit.
    burnover:
      title: Overtaken
      hours: 6
      at: [Hospital, Parking garage, Factory]
      length: short
      tags: [confinement]
      no_rest: true
      quiet: true
      without: [threat]
      room:
        name: Sump room
        text: It is bare concrete, ankle deep in water. The steel door opens inwards, and has no latch.
        furniture: [pumps, water]
      lead: A finger of the great fire has cut the road. The footprints swerve off the line into ${here}, running for the first time.
      read_at: entry
      read: The air is rushing past you, the wrong way. The noise is a train that never arrives. Chalk on the ground, an arrow, five words. “SUMP ROOM. SHUT DOOR. PRAY.” Behind you the street turns white.
      goal: Live through five minutes under the fire.
      situation: ${burner} marked ${spot} for whoever is following, and outran the flames. The party has one minute to reach it, and must then keep its door shut for a count of three hundred. ${crowd 2} Commuters are fleeing the same way.
      routes:
        - name: The rush hour
          who: all
          sign: This way is short, and packed with grey coats all going in one direction.
          text: The Commuters are pouring through, shoulder to shoulder. They will carry anyone who stumbles straight past the sump room.
          ways:
            - Shoulder across the flow ${check force standard 1}
            - Match their step, and edge sideways ${check stealth standard 1}
          fail: You are swept past, and miss the first try at the door.
          partial: One keeps your scarf.
        - name: The bursting glass
          who: all
          sign: This way is long and empty. Its glass has started to sing.
          text: The heat is blowing in every pane and light fitting, one after another, in the direction that the party is going.
          ways:
            - Outrun the bursts ${check speed standard 1}
            - Break each one first, from a distance ${check aim standard 0}
          fail: Glass fills your sleeve, and you drop an ${Item}.
          partial: You arrive glittering with splinters.
      beats:
        - name: A count of three hundred
          who: team
          text: The dead push at the door while the fire passes over them. The steel grows too hot to touch, and smoke comes through every crack.
          ways:
            - Hold it shut with your back ${check force standard 2}
            - Wedge it, and pack the cracks with wet clothes ${check craft standard 1}
          fail: It opens a hand’s width, and flame licks in.
          partial: It holds, and your shirt dries stiff.
        - name: The last fifty
          who: all
          text: The air is used up, and everybody’s lungs insist that it must be over. Anyone who bolts now will step into an oven.
          ways:
            - Keep each other counting aloud ${check charm standard 0}
            - Find the cool air above the drain ${check wits standard 0}
          fail: You black out, and have to be dragged outside.
          partial: You lose your voice for an hour.
      clue: When they come out, the great fire has stopped dead along the burnt strip. It is sliding sideways, towards the one gap.
      complications:
        - The water on the floor starts to steam.
        - Whatever is stuffed along the sill dries out and starts to smoke.
        - Somebody loses count, and is sure that it must be over by now.
      win: They cross the cooling ashes by the straightest line, and are ahead of the fire again.
      fail: They live, with blistered hands and no water, and must go round the hot ash.
      cut: Looking back, they see the great fire reach the burnt strip and stop.
    finale:
      title: The Gap
      at: [Mall, School, Hotel]
      length: long
      no_rest: true
      quiet: true
      without: [threat]
      room:
        name: Hidden store
        text: The false wall is painted plasterboard, with a flap the size of a pram. Voices carry through it.
        furniture: [shelves, crates]
      lead: Eight buildings have now been lit. The last in the row is ${here}, with a terrace behind it.
      read: One building left. The sky behind it is solid orange. ${burner} knocks three times on a blank wall, and for once there is an answer. “Occupied,” says ${steward}. You hear a shotgun close. Then boots, dozens, coming fast.
      goal: Get ${steward} out, and settle whether the building burns.
      situation: ${steward} sits on ${hoard} in ${spot}, behind a false wall, with a shotgun. ${burner} will not light an occupied building. ${locals} have come to kill the fire-raiser, and know nothing about the food. The great fire is twenty minutes away. Put the hard choice after stage 3.
      stands: The party and ${lodger} are at the false wall, with ${burner}. ${steward} is behind it. ${locals} are coming in at their backs, and the dead are a street behind them.
      next:
        burner: Holds up the notebook to anyone who will look. Hands ${torch} to the group once the building is empty.
        steward: Fires one barrel high. Once out, ${steward.they confess} to the whole street, and ${steward.verb beg} them to save the food.
        lodger: Stands over ${burner} with the hatchet, and will not be moved.
        locals: Go for ${burner} until they see the food. Then they split evenly between homes and food, and ask the group to decide.
      earlier:
        - scene: cook
          won: The cook calls to ${steward} through the wall. That counts as one success in stage 2.
        - scene: caught
          won: The foil shelter spares one survivor the roll in stage 3.
          lost: ${burner} cannot run. Whoever carries ${burner.them} is ${position bad} in stage 3.
        - scene: posse
          won: The volunteers speak up for them. Talking is ${position good} in stage 1.
          lost: The street calls them traitors. Talking is ${position bad} in stage 1.
        - scene: burnover
          won: They arrive first, and may skip the route’s danger.
          lost: Their blistered hands put force ${position bad} in stage 2.
      who: steward
      doing: Counting the stock again, aloud, and dividing it by eighty.
      routes:
        - name: The quartermaster’s traps
          sign: A sign this way says “INFESTED”. Pram tracks run straight past it.
          text: ${steward} has hung a fire door from the ceiling on a tripwire. It will swing down on whoever leads.
          ways:
            - Follow the pram tracks exactly ${check wits standard 1}
            - Trip it with a thrown tin ${check aim standard 1}
          fail: It flattens you, and the crash tells the street where you are.
          partial: It misses, and ${steward} hears you coming.
        - name: The bucket party
          who: all
          sign: Voices and slopping water come from this way.
          text: A dozen of ${locals} are soaking the walls. They will grab anybody who smells of fuel, and everyone does.
          ways:
            - Pick up a bucket, and keep your head down ${check stealth standard 0}
            - Sprint through before they look up ${check speed standard 1}
          fail: They take an ${Item} off you before you twist free.
          partial: You get a bucketful in the face.
      beats:
        - name: The street arrives
          who: all
          text: ${crowd 3} of ${locals} rush in with cudgels to kill ${burner}. If this stage is lost, they beat ${burner.them} so badly that ${burner.they} will never run again.
          ways:
            - Shout out what the fires are for ${check charm standard 0}
            - Link arms, and hold them back ${check force standard 2}
          fail: You go down under their boots, and miss the next try.
          partial: Somebody that you meant to save spits at you.
        - name: The sitting tenant
          who: team
          text: ${steward} will not leave the food. If this stage is lost, the shotgun wounds ${lodger} before the street drags ${steward} out, and a quarter of the food is trampled.
          things: The pram, the flap in the wall, the walkie-talkie, and the notebook.
          ways:
            - ${check charm standard 0}
            - ${check stealth standard 1}
          fail: Pellets come through the plasterboard beside your head.
          partial: ${steward} falters, and loses count of the stock.
        - name: Ahead of the flames
          who: all
          text: ${crowd 2} burning Joggers sprint in ahead of the great fire. If this stage is lost, they get through to the terrace, and six of its people die.
          ways:
            - Knock them down with thrown stock ${check aim standard 1}
            - Lead them off into the canal ${check speed standard 1}
          fail: One wraps its burning arms round you, and an ${Item} is lost.
          partial: You beat out your cuffs, and keep going.
      clue: ${steward} stole the food to give it back in winter. Each lot is labelled with a family’s name and a week. The smallest is ${steward}’s own.
      complications:
        - Embers settle on the roof, and ${locals} start forward with their buckets.
        - ${steward} fires a warning through the false wall, and food shows in the hole.
        - ${burner} staggers, sits down, and lets ${torch} roll away alight.
  choice: The building must be lit this minute, to burn out in time. That saves the homes, and destroys the winter’s food. Or they can stop to cart all four tons to the canal, and the great fire takes the homes. Or light it with a human chain still inside. That saves the homes and a third of the food, but a dozen carriers will be badly burnt, and there is no doctor.
  endings:
    - if: They close the line
      text: It goes up in one breath. The great fire hits the black line, rears, and drops. By dawn ${locals} have roofs, and nothing to eat under them. They turn to the group. What happens to ${steward}?
    - if: They save the food
      text: Sack, barrow, towpath, back again. The last load is still rolling when the terrace goes. Eighty people winter in railway arches, fed, with the dead at both ends. ${burner} does not stay.
    - if: They carry while it burns
      text: Hand to hand, faster, faster, until the labels catch. The line holds, and a third is saved. Twelve people will never close their fingers again. ${steward} feeds them first, with a spoon.
    - if: They cannot agree, or walk away
      text: The fire takes the food, the terrace and the next two miles. ${burner} runs everyone onto the burnt strip, the only safe ground left, and falls asleep standing up.
  questions:
    - Would ${locals} really have eaten it all before the frosts?
    - What did you lose in the first fire that you have not mentioned?
    - The next time somebody knocks three times, do you answer?
  secrets:
    - The great fire began with lightning, two days before any of the small ones.
    - The small fires are always lit across the wind, never down it.
    - Nobody has yet been found dead in a building that ${burner} lit.
    - A stranger in a yellow helmet called at the street’s stores on Monday.
    - The stores of ${locals} have come up short every week.
    - ${steward} has made three new holes in one belt.
    - There are pram tracks outside ${finale}, deep going in and shallow coming out.
    - ${lodger} woke on the pavement, rolled carefully onto one side, under a blanket.
  handouts:
    bounty:
      kind: notice
      title: Wanted for fire-raising
      found: ${lodger} has a pocketful, and hands one over with the walkie-talkie.
      lines:
        - One person, yellow helmet, smells of fuel. Name of ${burner}.
        - Three buildings burnt so far. Dangerous. Do not stop to talk.
        - REWARD, a home with ${locals} for all concerned.
        - No reward if the fires get as far as ${finale}.
        - By order, ${steward.name}, Stores
      shows: The job and its reward. Players may wonder how ${steward} knows the fire-raiser’s name, and where the fires are heading.
    notebook:
      kind: log
      title: Pages from a scorched notebook
      found: ${burner} uses it in place of a voice.
      lines:
        - NO VOICE. SMOKE. PLEASE READ.
        - Big fire needs fuel. I burn a strip first, it gets here, it starves. Eighty people live behind the strip.
        - Nine buildings, railway to canal. Last is ${finale}. Leave ONE and it all goes through.
        - Told ${steward} on Monday. Went white. Asked if I could skip the last one. Asked how long to move four tons.
        - Four tons of what?
        - Sorry about your things.
      shows: The small fires are a firebreak, and ${steward} has something very large hidden in its last link.

red-watch:
  mission: fire
  shape: siege
  tags: [fire, grief, suicide, drugs]
  titles: [Red Watch, Persons Reported, Three Blasts on the Whistle]
  threats: [Tanglers, Sleepers]
  reveal: drill
  pitch: The fire has cut every road, and you have come in out of it to a room full of old people in their nightclothes. None of them can run. They have saved you some tea. Someone in a headset is going from bed to bed, promising that the fire brigade will come.
  truth: The brigade is ${crew}, six dead firefighters who still answer ${bell}. Their dispatcher, ${caller}, sent them to the call that killed them, and has been lighting small fires to see them work and come home. The fifth got away, and is this fire. The crew can save ${opening}. But once a fire is out they search the building, and bite everyone they carry from it. Only ${whistle} sends them home first.
  twist: The promised crew is dead, and ${caller} started this fire. ${caller.They} only wanted to say “return to station” once more, and see all six do it.
  stakes: Twenty-two people at ${opening} are too frail to flee. Buckets cannot save them. The crew can, but will then carry them out and bite them.
  rest: While they sleep nobody damps the walls, and the fire takes another street. The old people insist on keeping watch, and nod off.
  moves:
    - if: They accuse ${caller}, or take ${whistle}
      text: ${caller} gives the time, says “After the incident, please,” and hands over anything asked for. Only ${caller} knows the crew’s habits, and will be needed.
    - if: They leave, or try to move the residents
      text: Every road is alight. The drains would take the group, and nine residents at most. ${matron} asks them which nine. Scouting the drains fills a countdown box.
    - if: They radio for other help
      text: The only answer is ${caller}’s own voice, from across the room, saying gently that a crew has been assigned.
  newcomer: A resident’s grown grandchild, who has crossed the burning district under a wet quilt to visit, because it is Sunday.
  cast:
    caller:
      role: A fire brigade dispatcher, still wearing the headset, with the lead tucked in a pocket.
      manner: Speaks in a level control-room voice, and gives the time first.
      wants: To bring all six home from one more call.
      offers: Every hydrant in the district, and the crew’s habits by heart.
      hides: A box of firelighters, with five of the twelve gone.
      knows: Three blasts on ${whistle} send the crew home for the night, unless they have already begun to search.
    matron:
      role: A care assistant, evacuated here with twenty-two old people, and still waiting for the day shift.
      wants: To leave nobody behind, and so not to leave.
      offers: Wet blankets, strong tea, and command of anyone who can hold a bucket.
      hides: ${matron.they have} counted out sleeping pills into twenty-two egg cups.
      knows: ${caller} goes out at night, and comes back smelling of smoke and looking happy.
    rookie:
      role: The crew’s probationer, who was off sick on the day and has followed them about ever since.
      wants: To see the six laid to rest, by fire if need be. Dares not join them on the hose.
      offers: A spare uniform. The crew take anyone wearing it for one of their own.
      hides: ${rookie.they} could have stamped out the last fire, but waited to see the turnout.
      knows: The crew search a building as soon as its fire is out. They bite whoever they carry.
  factions:
    crew:
      names: [Red Watch]
      role: Six dead firefighters, who still put out any fire they are called to.
      look: They wear scorched tunics that turn blades, and their air tanks read empty.
      tactic: When searching, they go in pairs, shoulder anyone not in uniform, and bite on the way out.
      harm: 3
  things:
    bell:
      names: [the station bell, the turnout gong, the hand siren]
      about: The crew come wherever it sounds, with their hose cart. After the latest fire they took it to ${drill}, their station now.
    whistle:
      names: [the brass whistle, the evacuation whistle, the officer’s whistle]
      about: Three blasts mean “everybody out”, and no other whistle will do. It hangs round ${caller}’s neck.
  countdown:
    name: The fire front
    steps:
      - text: It is bright enough to read at midnight. One of the residents does, aloud, to the others.
        effect: There are no shadows left. The next ${Check} to go unseen is ${position bad}.
      - text: The dead come ahead of the flames, roped together, with the smallest in the middle.
        effect: Tanglers block route B in the next scene, so the party must take route A.
      - text: The refuge’s gutters catch. The residents give up their drinking water without being asked.
        effect: A ${Safe Rest} now clears only 1 ${Harm}.
      - text: Ash falls as softly as snow, and covers everything.
        effect: The next place has no finds.
      - text: The oldest resident dies in her sleep. ${matron} brushes her hair, and sets out a tray of egg cups.
        effect: ${matron} loses heart. In the finale’s first stage, talking is ${position bad}.
      - text: The fire crosses the road, and the refuge’s roof begins to smoke.
        effect: The finale’s last stage is ${position bad}. Whistling early will now cost eight residents, not five.
  scenes:
    opening:
      title: Embers
      at: [School, Hospital, Church]
      length: short
      held: true
      through: true
      without: [arrival, threat]
      shelter: Once the breach is blocked, there are mattresses. Somebody will tuck a cardigan over them while they sleep.
      room:
        name: Day room
        text: Beds stand under heavy roof timbers. There is one bath of water, and a hydrant outside the garden door.
        furniture: [beds, seats]
      read: Twenty-two old people lie in a row, holding hands from bed to bed. A heap of blankets is burning by the broken garden door. “Visitors,” says one woman, and tidies her hair. Something is climbing in behind her.
      goal: Put out the first fire, and close the breach.
      situation: ${matron} brought a care home here on foot, and can move it no further. Spare bedding is alight in ${spot}, and Tanglers are at the garden door. ${caller} arrived last night. Only the brigade’s key will open the hydrant.
      who: caller
      doing: Standing quite calm in the smoke, telling everyone that a crew has been assigned.
      routes:
        - name: The man in slippers
          sign: An old voice this way is calling for somebody named Peg.
          text: A resident has wandered off to find his wife, and is opening a door with fire behind it. He will fight anyone who pulls at him.
          ways:
            - Tell him that Peg sent you ${check charm standard 0}
            - Get there first, and hold it shut ${check speed standard 1}
          fail: The door opens, and you shield him from the blast.
          partial: He comes along, and calls you Peg from now on.
        - name: The night barricade
          who: all
          sign: This way is stacked with wheelchairs and walking frames, and smoke is gathering.
          text: ${matron} piled up everything that the residents own, to keep out the dead. It will come down on anyone who is careless.
          ways:
            - Lift it aside, piece by piece ${check force standard 1}
            - Ease through without touching it ${check stealth standard 0}
          fail: It collapses on you, and breaks somebody’s only photograph frame.
          partial: A music box starts playing as you pass.
      beats:
        - name: The burning bedding
          who: team
          text: The flames are a yard from the first bed, whose owner is apologising for the trouble. Every bucket used now is one fewer for the great fire.
          things: The bath, a tea urn, a spare bed on wheels, and a window pole.
          ways:
            - ${check aim standard 1}
            - ${check craft standard 1}
          fail: The fire spreads, and it takes three buckets to beat it back.
          partial: You scorch your cuffs, and a resident tuts over them.
        - name: Nobody left behind
          who: all
          text: ${crowd 2} Tanglers come through the garden door, calling their register. They have seen the joined hands, and are paying out rope to add the residents.
          ways:
            - Push them out with a bed frame ${check force standard 1}
            - Answer to a name, and lead them outside ${check charm standard 0}
          fail: A loop takes your waist, and you lose an ${Item} cutting free.
          partial: One strokes your sleeve as the door closes.
      clue: Buckets will not stop the great fire. ${caller} promises that a crew will come, if someone fetches ${bell} from ${drill}.
      handout: calls
      complications:
        - A resident gets out of bed to help, and sets off towards the flames.
        - The plug has been knocked out of the bath, and nobody knows how long ago.
        - A window cracks in the heat, and sparks blow across the blankets.
      spotlights:
        speed: ${pc} can run the nearest bed clear of the sparks, which buys one more try. Its owner pays with a hoarded chocolate.
        charm: If ${pc} starts a song, the residents join in, and pass wet towels from bed to bed. That counts as one success.
      win: The fire is out, with half the bath to spare. ${matron} starts using their names.
      fail: The fire is out, but the bath is dry and the roof timbers are charred.
    main:
      title: Pressure
      hours: 3
      at: [Sewers, Factory, Parking garage]
      no_rest: true
      room:
        name: Pipe gallery
        text: A narrow kerb runs above the water. The valve key hangs there, beside a tin of soap.
        furniture: [pipes, water]
      lead: ${caller} says that the crew will find the hydrant dry, unless someone opens a valve at ${here}.
      read: The water is ankle deep, and as warm as a bath. The dead have lain down in it in pairs, with their shoes on the kerb. One has an arm across another, to keep off the draught.
      goal: Open the valve and send water to ${opening}.
      situation: The valve is at the far end of ${spot}, beyond ${crowd 2} Sleepers. It needs twenty turns, and shrieks unless it is greased or eased. Without it, the refuge’s hydrant will give only a trickle.
      beats:
        - name: Twenty turns
          text: There is room for one person at the wheel, standing astride two Sleepers. If it is jerked, the rusted spindle will bend and stick halfway.
          ways:
            - Pack the thread with soap ${check craft standard 1}
            - Ease it round, slower than breathing ${check stealth standard 1}
          fail: It shrieks, and a wet hand closes round your calf.
          partial: It turns, and one of them murmurs a name.
        - name: Cold water
          who: all
          text: Cold water sprays from every joint, and wakes the Sleepers. They sit up shivering, and reach for anything warm to take back to bed.
          ways:
            - Throw sacking over them, like blankets ${check aim standard 0}
            - Run the length of the kerb ${check speed standard 1}
          fail: You are pulled down and held close, and lose an ${Item}.
          partial: You leave a sock in somebody’s hand.
      clue: The valve’s tag shows five openings since spring, unsigned. They are dated 2 May, 29 May, 16 June, 8 July and 3 August. Compare Handout A.
      complications:
        - A joint bursts, and steam fills the way that they came in.
        - One of the dead rolls over in the water, onto somebody’s foot.
        - The soap shoots out of a wet hand, and sinks among the dead.
      spotlights:
        stealth: ${pc} can wade over without a ripple, and lift a torch from a Sleeper. With light, the valve is ${position good}.
        wits: The ticking tells ${pc} which joints will spray. ${pc.They} can lead one friend out by the dry side, with no roll.
      win: The main fills with a long sigh. Somewhere overhead, water is running towards the refuge.
      fail: The valve sticks halfway. The hydrant will run, but weakly.
      cut: ${caller} slips out to open the valve, and knows the way very well.
    air:
      title: Something to Breathe
      hours: 4
      at: [Pharmacy, Hospital, Warehouse, Factory]
      no_rest: true
      room:
        name: Gas store
        text: A low blast wall stands just inside the door. Racks of cylinders fill the rest.
        furniture: [racks, tanks]
      lead: Smoke will kill the weakest before any flame does. ${matron} used to order oxygen from a supplier at ${here}.
      read: The cylinders are singing in the heat, each on its own note. Eight at the back wear luggage labels, in ${matron}’s round handwriting. You know the names. One of them gave you a biscuit.
      goal: Bring back oxygen before the heat sets it off.
      situation: The care home’s last order is still racked in ${spot}, behind a dozen hot cylinders that are bursting one by one. A trolley stands ready, with one bad wheel. The noise is drawing Tanglers.
      beats:
        - name: The hot rack
          who: team
          text: Each hot cylinder’s note rises just before it flies across the room. The labelled ones must be carried out between bursts.
          ways:
            - Tell from the pitch which goes next ${check wits standard 1}
            - Knock the hot valves off from cover ${check aim standard 1}
          fail: A burst throws you down, and a labelled cylinder is lost.
          partial: You get one out, and your ears ring.
        - name: Helping hands
          who: all
          text: ${crowd 2} Tanglers have looped their rope round the trolley. They haul together, murmuring encouragement, and draw in the party with it.
          ways:
            - Haul harder than they do ${check force standard 1}
            - Thank them, and say that you can manage ${check charm standard 1}
          fail: You are wound in among them, and leave an ${Item} behind.
          partial: The rope takes the skin off a knuckle.
      clue: Somebody has chalked on the wall, “If the firemen come, get behind ONE door and keep quiet. They were so gentle with my brother.”
      complications:
        - A cylinder skids in along the floor, spinning, and stops at their feet.
        - The trolley’s bad wheel melts to the floor.
        - A leak has soaked somebody’s coat in oxygen, and sparks are blowing in.
      win: They bring back all eight cylinders. ${matron} reads each label aloud, like presents.
      fail: They save two cylinders. The residents pass the masks along, and each claims not to need a turn.
      cut: A resident saw firemen carry her neighbour from a fire last month. She has not seen him since.
    drill:
      title: The Turnout
      at: [Worksite, Warehouse, Market]
      length: long
      quiet: true
      without: [threat]
      shelter: Anyone lying down here is a casualty. Back at ${opening}, the residents have kept mattresses free for them.
      room:
        name: Back yard
        text: The hose cart in the middle is tall enough to hide behind. Spare hose lies by the gate.
        furniture: [truck, racks]
        outdoor: true
      lead: ${caller}, coughing too much to go, sends them to ${here} for ${bell}. They must not lie down there, or cough, or look in need of help.
      read: Six firefighters are rolling hose. One straightens another’s collar in passing. You had forgotten how it feels to see help, and your eyes sting. Then the tall one turns, and there is no breath on his visor.
      goal: Take ${bell} without sounding it.
      situation: ${bell} stands in ${spot}, among the crew’s kit. They ignore anyone who walks briskly and carries something. Anyone else is a casualty, to be shouldered and bitten. ${rookie}, safe in uniform, whispers this and gives them Handout B, but cannot bear to rob the crew.
      who: rookie
      doing: Polishing six pairs of spare boots, a few yards from their owners.
      routes:
        - name: The rescued
          who: all
          sign: People lie in a row this way, under neatly folded blankets.
          text: These are the people that the crew have saved, and all are dead. They will clutch at anyone who passes, to say thank you.
          ways:
            - Tiptoe along the foot of the row ${check stealth standard 1}
            - Hush them, as a nurse would ${check charm standard 0}
          fail: One kisses your hand, and will not give back your glove.
          partial: A blanket slips, and you see who it was.
        - name: The drying hoses
          sign: Wet hoses hang across this way, with brass ends that would clang.
          text: The hoses hang as close as a curtain. If they swing, the heavy couplings will strike whoever is between them.
          ways:
            - Gather them up, and hold them aside ${check force standard 1}
            - Tie them back in bundles ${check craft standard 1}
          fail: They clash, and six helmets lift and listen.
          partial: One drips down your neck all the way through.
      beats:
        - name: Red Watch
          who: team
          text: The crew pass ${bell} every few seconds. It must be silenced, lifted and carried to the gate, by people who look as if they need no help.
          things: Rolled hose, six pairs of spare boots, a pile of blankets, and a smouldering bin.
          ways:
            - ${check stealth standard 1}
            - ${check craft standard 1}
          fail: A gloved hand takes your pulse, and starts to lift you.
          partial: One of them pats your shoulder, and moves on.
        - name: Persons reported
          who: all
          text: Smoke drifts over the yard, and somebody coughs. All six put down their work, and come with their arms out, saying “You’re all right now.”
          ways:
            - Outrun them to the street ${check speed standard 1}
            - Throw something burning for them to put out ${check aim standard 0}
          fail: You are carried ten yards, tenderly, and lose an ${Item} getting down.
          partial: You get away with a blanket round your shoulders.
      clue: The crew are dead, and ${caller} lit the fire. On the cart are a firelighter and ${caller}’s earpiece, found where it began. ${rookie} says, “${caller.They} only missed them.”
      handout: warning
      complications:
        - One of the crew sees somebody sitting down, and puts down its hose.
        - The smoke thickens, and it is very hard not to cough.
        - The crew finish their drill, and start loading ${bell} onto the cart.
      spotlights:
        force: ${pc} can carry two rolls of hose at once, and the crew make way with respect. That counts as one success.
        aim: If ${pc} knocks a cinder off the wall with a stone, two of the crew go to it. Ignore the next failure.
      win: They have ${bell}, and ${rookie} comes too, bringing a spare uniform.
      fail: They get ${bell} away, but it sounds once, and is dented in the chase. ${rookie} follows, empty-handed.
      cut: They fetch ${bell} unnoticed. ${rookie} follows with Handout B, and will not look at ${caller}.
    last:
      title: The Last Call
      hours: 5
      at: [Club, Arcade, Warehouse]
      shelter: The ash gets into every breath here. Back at ${opening} there is a floor, and a turn with the buckets on waking.
      room:
        name: Burnt-out hall
        text: The roof lies where it fell. There are six hollows in the wreckage, each with a trail leading out.
        furniture: [rubble, pillars]
      lead: ${rookie} says the crew died at ${here}, and that their officer’s tally board is still there. They might obey whoever holds it.
      read: There are six hollows in the ash, close together. You can see where each had an arm over the next. Somebody has been coming here with flowers, and has worn a little path.
      goal: Recover the tally board and the recorder.
      situation: The officer’s tally board and radio recorder lie in ${spot}, under the fallen roof. Round them are ${crowd 2} Sleepers, the people whom the crew went in to find. The ash is soft, and rises at every step.
      beats:
        - name: Under the roof
          who: team
          text: The board is beneath a rafter, and the Sleepers lie against it like children round a parent. They will wake if it scrapes.
          ways:
            - Slide it out an inch at a time ${check stealth standard 1}
            - Lift the rafter straight up ${check force standard 1}
          fail: A Sleeper wakes, and hugs your arm to its chest.
          partial: A brass tag drops, and you must sift for it.
        - name: The recording
          who: all
          text: The recorder starts by itself, and the officer’s voice says “We’re coming, stay where you are.” The Sleepers have waited months to hear it, and crawl towards the party.
          ways:
            - Tell them that they can rest now ${check charm standard 1}
            - Toss a helmet into the far corner ${check aim standard 1}
          fail: They climb you as if you were a ladder.
          partial: You come away with grey handprints on your coat.
      clue: On the recording, ${caller} tells the crew to withdraw. Their officer says that they can hear people, and switches off. It was nobody’s mistake.
      complications:
        - A piece of the roof settles, and ash fills the air.
        - ${rookie} finds a seventh tag, with ${rookie.their} own name, and sits down.
        - A Sleeper asks, quite clearly, whether the brigade has come yet.
      win: They have the board, with all six tags, and a recording that will play once more.
      fail: The recorder plays once and dies, and the board breaks in two.
      cut: ${rookie} says that the crew were ordered out of their last fire, and chose to stay.
    pull:
      title: Next Door
      hours: 6
      at: [Apartments, Police station, Motel]
      no_rest: true
      quiet: true
      through: true
      room:
        name: Timber lean-to
        text: Its tarred roof almost touches the refuge. One post holds it up, and a tow chain lies nearby.
        furniture: [pillars, crates]
      lead: ${here} stands close enough to pass the fire to the refuge. Its timber lean-to must come down, but squatters have just moved in.
      read: Five people sit on their luggage, with axes across their knees. They have laid out nine cups. “We had the brigade at our last place,” says one. “I can’t seem to stop filling them.”
      goal: Pull down the lean-to without a fight.
      situation: ${spot} rests on one post. Five squatters will defend it, because its roof is their way of escape from the crew. They lost four of their family to the last rescue.
      routes:
        - name: The warning cans
          who: all
          sign: Strings of tin cans cross this way, hung at the height of a helmet.
          text: The squatters have strung an alarm, and will throw bricks at whatever rings it.
          ways:
            - Stoop under every string ${check stealth standard 0}
            - Call out that you are alive ${check charm standard 1}
          fail: A brick comes out of the dark, and then an apology.
          partial: One can clinks, and the talk ahead stops.
        - name: The first sparks
          sign: Nobody watches this way, but a thread of smoke is rising from it.
          text: An ember has lodged in a heap of dry packing. In a moment it will catch, and close the way.
          ways:
            - Sprint in, and stamp it out ${check speed standard 1}
            - Hit it with a thrown wet coat ${check aim standard 0}
          fail: It flares, and everyone has to run through it.
          partial: It is out, but you smell of smoke.
      beats:
        - name: The king post
          who: team
          text: The five stand round the post. They are not cruel, but nobody has offered them anywhere else to go.
          ways:
            - Promise them places behind the refuge’s doors ${check charm standard 0}
            - Get the chain round it, and pull ${check force standard 1}
          fail: An axe handle catches you, and its owner bursts into tears.
          partial: One gives way, if you will carry her suitcase.
        - name: Timber
          who: all
          text: The post gives, sooner than anyone meant. The whole roof slides, with the family’s luggage and their nine cups underneath.
          ways:
            - Grab somebody, and run ${check speed standard 1}
            - Stand where the window will fall ${check wits standard 1}
          fail: You are pinned until the others dig you out.
          partial: You are clear, and holding one unbroken cup.
      clue: The crew work left-handed round a building, and skip any door chalked with a cross, for “searched”, unless they hear a sound behind it.
      complications:
        - Sparks lodge in the timbers, and the five blame the group.
        - One of the five smells wet hose on the group, and stands up with his axe.
        - Something clangs in the fire, and all five bolt for their escape route.
      win: The timber falls clear. The five come into the refuge, and the residents make room.
      fail: It falls the wrong way, and lies against the refuge like kindling. The five go off into the smoke.
      cut: ${rookie} mentions that the crew skip any door chalked with a cross, if all is silent behind it.
    finale:
      title: Stop Message
      at: opening
      length: long
      no_rest: true
      held: true
      through: true
      without: [threat]
      lead: The fire has reached the end of the street. Everyone must be back at ${here} before the tar melts.
      read: ${bell} sounds. For a long moment there is only the fire. Then six shapes come through it in step, and the old people start to clap. “There they are,” ${caller} whispers. “Oh, there they are. Look at them.”
      goal: Keep the crew on the fire, and away from the beds.
      situation: The roof is alight over ${spot}, and the beds are still in it. ${matron} sounds ${bell} as the party arrives. The crew never notice a kinked hose, so the living must feed it. The moment the flames die, the crew will search. Put the hard choice after stage 3.
      stands: The residents, ${matron} and the party are at the inner end of the room. The crew are at the garden door with their hose. ${caller} and ${rookie} are between the two.
      next:
        caller: Confesses to the residents, and begs not to lose the crew twice. Will blow ${whistle} only if the group says so.
        matron: Moves the beds. If the crew begin to search, ${matron.they start} handing round the egg cups of sleeping pills.
        rookie: Warns that the ceiling will fall just before the fire is out, and asks to be the one on the hose.
        crew: Fight the fire, and ignore the living until it is out. They will not step back from a falling ceiling.
      earlier:
        - scene: opening
          won: Wet blankets from the bath spare one survivor the roll in stage 1.
          lost: The charred timbers are dropping already. Running is ${position bad} in stage 3.
        - scene: main
          won: The hose runs hard. Stage 2 starts with one success.
          lost: The hose is weak. The first try in stage 2 is ${position bad}.
        - scene: air
          won: The residents have oxygen. Nobody dies if stage 1 is lost.
        - scene: drill
          won: Whoever wears the spare uniform is ${position good} in stage 2.
          lost: The crew are slow to hear the dented signal. Stage 1 is ${position bad}.
        - scene: last
          won: Holding up the tally board steadies the crew. Ignore one failure in stage 2.
        - scene: pull
          won: The five bring their axes. Stage 3 is ${position good}.
          lost: The fallen timber burns across route B, so they must take route A.
      who: caller
      doing: Watching the ceiling, with ${whistle} already between ${caller.their} teeth.
      routes:
        - name: The smoke
          who: all
          sign: This way is black with smoke. Somebody beyond it is singing.
          text: The residents are singing so that the party can find them. Anyone who loses the tune will wander into the fire.
          ways:
            - Call out, and get them to sing louder ${check charm standard 0}
            - Hold your breath, and run at the sound ${check speed standard 1}
          fail: You take a wrong turn, and arrive on hands and knees.
          partial: You arrive hoarse, in time for the chorus.
        - name: The swollen door
          sign: The air is clean this way, but the door is shut and blistering.
          text: The heat has jammed a door in its frame. Flame will follow through it unless it is opened cleanly and shut again.
          ways:
            - Put your shoulder to it ${check force standard 2}
            - Knock the pins from its hinges ${check craft standard 1}
          fail: It splinters, and the fire follows you in.
          partial: It opens, and the handle marks your palm.
      beats:
        - name: Twenty-two beds
          who: all
          text: The residents must be moved next door, and some want to stay and thank the firemen. If this stage is lost, two of them die of the smoke.
          ways:
            - Coax them along, by name ${check charm standard 0}
            - Carry them, mattress and all ${check force standard 1}
          fail: You go back for somebody’s teeth, and burning plaster finds you.
          partial: Your passenger weighs nothing, and says sorry all the way.
        - name: Seventh on the hose
          who: team
          text: The hose keeps kinking, right at the crew’s heels. If this stage is lost, the far end of the building burns, with all of the refuge’s food.
          ways:
            - Work out each kink before it closes ${check craft standard 1}
            - Feed it in step, as one of them ${check stealth standard 1}
          fail: The water fails, and a visor turns slowly to look at you.
          partial: A dead hand reaches back, and squeezes your shoulder.
        - name: Out of the street
          who: all
          text: ${crowd 2} Tanglers flee in from the fire, dragging their rope towards the residents, while rafters drop. If this stage is lost, they carry off two residents.
          ways:
            - Hook their rope over a fallen rafter ${check aim standard 1}
            - Run the slack back out of the door ${check speed standard 1}
          fail: The rope drags you through the embers, and costs an ${Item}.
          partial: One calls you by a name that you almost remember.
      clue: ${caller} has never said goodbye to the crew. ${rookie} can see that the ceiling will fall just before the fire is out.
      complications:
        - The hose bursts at a kink, and the crew stand aiming nothing at the flames.
        - A resident calls out “Over here, officer!”, and two helmets turn.
        - A rafter drops. ${caller} draws breath, and ${rookie} grabs for the whistle.
  choice: Whistle now, and the crew go home whole, but the fire springs back and five residents die. Wait, and the fire is beaten, but the ceiling buries all six with whoever is feeding their hose. Or prop the ceiling, and the crew finish and begin their search. They will not leave without one casualty, and ${caller} offers to be it.
  endings:
    - if: They blow the whistle
      text: The crew march home, with ${caller} behind. Buckets save all but five, and ${matron} sits with each of those. On still nights there is a small glow across the district, and somebody says, “That will be ${caller}, visiting.”
    - if: They let the ceiling fall
      text: The hose runs on under the rubble until the last flame is out. Whoever fed it lives or dies on a roll for luck. ${caller} reads six names, says “Return to station,” and takes off the headset.
    - if: They prop it, and face the search
      text: ${caller} says “One person reported,” and lies down where the crew will look first. The tall one lifts ${caller.them} as if ${caller.they} might wake. Seven go home. The residents wave from the window.
    - if: They give up on the crew, and run
      text: They get nine residents into the drains on mattresses. ${matron} stays with the others, and can be heard reading to them for a long way down the tunnel.
  questions:
    - Does anyone tell the residents who saved them?
    - What will you say about ${caller}, when people ask how it started?
    - What part of your old job would you go on doing?
  secrets:
    - There have been five fires since the spring, and somebody put out the first four.
    - Every recent fire began within a short walk of a working hydrant.
    - ${caller} has not taken off the headset since one night shift last winter.
    - Hose has been found neatly rolled at each fire, beside the prints of dragging boots.
    - One of the residents waved to a fireman last month. He did not seem to see her.
    - Nobody rescued by the brigade has come back to say thank you.
    - ${matron} is short of firelighters, and blames the residents.
    - Three of the residents are fitter than they let on, but would never leave the rest.
  handouts:
    calls:
      kind: log
      title: Incident pad
      found: ${caller} tears off the sheet to write directions on the back. The calls are on the front, in fresh ink.
      lines:
        - 3 May. Litter bin. Red Watch attended in nine minutes. Good to see them.
        - 30 May. Shed. Seven minutes. The tall one still trips on the kerb.
        - 17 June. Porch. Building believed empty. Was not. Must whistle sooner.
        - 9 July. Car. All six home safe. All six home safe.
        - 4 August. Rubbish heap. Wind got up. Crew withdrawn.
      shows: A crew still answers calls, and ${caller} loves them. Players may wonder how ${caller} is always there to time them.
    warning:
      kind: notice
      title: If you see the fire brigade
      found: ${rookie} has been posting these around the district.
      lines:
        - They are dead. They will still put your fire out.
        - They come to ${bell}. They never notice a kinked hose, so at a big fire someone living must feed it.
        - When the fire is out they SEARCH, until they have somebody to carry. Do not be rescued.
        - Three blasts on ${whistle} send them home for the night, but only while something is still burning.
        - They will not leave a falling building unless whistled. It is how they died.
        - To the person lighting these fires. I miss them too.
      shows: How to call, use and dismiss the crew, and that somebody who loved them is lighting the fires.

nil-return:
  mission: fire
  shape: route
  tags: [fire, military, captivity, confinement, body-horror]
  titles: [Nil Return, Population Zero, Nobody Lives Here]
  threats: [Cinders, Hiders]
  reveal: cellar
  pitch: The fire is coming in straight lines, one street at a time, and nobody is going to put it out. On paper this district is empty, and soon it will be. A stranger with a clipboard says that it can be stopped at the river. The stranger does not sound hopeful.
  truth: ${army} burn out the dead wherever the census shows nobody living, and send anyone living to a labour camp. Three hundred people hide here. They begged the enumerator, ${counter}, to write zero. Their spokesperson, ${elder}, then falsified a vote to keep them hidden. The commander, ${major}, will halt the second, final burn if ${flare} brings them all out. Wrecking the army’s only fuel pump, at ${finale}, would also stop it.
  twist: The residents asked to be left off the census, and do not expect rescue. Many have escaped from the army’s camp once. Being proved alive means being sent back.
  stakes: The second burn will take the whole district. The cellars will save about half of those hiding in them, and nobody can say which half.
  rest: ${army} keep to their timetable. Each rest puts another row of streets to the torch, and crowds more people into fewer cellars.
  moves:
    - if: They tell the army at once, by radio or in person
      text: A clerk says that a few strays are not a population, and that the return is signed. Only a whole district, seen by ${major}, will count.
    - if: They press ${counter} about the zero
      text: ${counter} says, “I promised not to say why. Ask ${elder}.” Threats get nothing more, and ${counter} does not resist them.
    - if: They save themselves, and leave
      text: The only way out is the bridge at ${finale}. They may cross it as strays. From there they will see the second burn, and hear it.
  newcomer: The only one to climb out of a cellar that held twelve. They fall in beside the party, and do not say what it was like.
  cast:
    counter:
      role: A census enumerator who travels with them, and once told a kind lie on an official form.
      wants: To stop the burning, whatever it costs anyone.
      offers: A pass through the army’s lines, good for the bearer and “assistants”.
      hides: ${counter.they} signed the form without reading what a zero would be used for.
      knows: ${major} has halted a burn before, when a whole street came out on its roofs.
    elder:
      role: Speaks for the hidden residents, and has a camp number tattooed over with a rose.
      wants: For nobody to be counted, ever again.
      offers: Guides through the cellars, and a promise that everyone will come out if ${flare} goes up.
      hides: The residents really voted to come out, by 154 to 150. ${elder} swapped the totals.
      knows: The army has one fuel pump and no spare. Without it, the burning is over.
    major:
      role: Commands ${army} at the crossing, and has never knowingly burnt a living person.
      manner: Speaks quietly and exactly, and asks to have figures repeated.
      wants: One clean district to hand to the people coming after.
      offers: An immediate halt, and lorries for the residents, all going to the same place.
      hides: ${major} has seen washing lines through the binoculars, and decided that they were old.
      knows: The camp feeds its people and works them hard. One in ten dies each winter.
  factions:
    army:
      names: [the Sappers, the Fourth Engineers, the Pioneers]
      role: Tired engineers with flame lorries. They have been told that anything moving in the district is dead.
      look: They wear silver fire suits gone black at the cuffs, and seldom lift their visors.
      tactic: They shout one warning, then lay a line of burning fuel and fire rifles across it.
      harm: 3
  things:
    flare:
      names: [the green flare, the signal rocket, the distress maroon]
      about: ${elder} has it, and no other signal will do. When their lookouts see it, all the hidden residents will come out and bang pans. ${major} must be watching.
  countdown:
    name: The timetable
    steps:
      - text: A loudspeaker across the river thanks the empty district for its patience.
        effect: The noise stirs the dead. The next ${Check} to get past them unnoticed is ${position bad}.
      - text: Another street goes up from end to end, as neatly as a ruled line.
        effect: The next place is already scorched, and has no finds.
      - text: A drain cover lifts. A hand puts out a pot plant, and closes the cover again.
        effect: The ground is too hot to lie on. A ${Safe Rest} now clears only 1 ${Harm}.
      - text: A spotter drone hangs over the group, and logs them as dead.
        effect: A canister closes route A in the next scene, so they must take route B.
      - text: The crews pull on their hoods. With the visors down, they cannot hear anyone.
        effect: The first ${Check} to persuade a soldier is ${position bad}.
      - text: One lorry fills up and goes early. Somewhere a tapping that you had not noticed stops.
        effect: Forty residents are dead, whatever is chosen. The finale’s last stage is ${position bad}.
  scenes:
    opening:
      title: Unoccupied
      at: [Apartments, Pharmacy, School, Arcade]
      length: short
      no_rest: true
      room:
        name: Back storeroom
        text: An open hatch is propped on a stick. Loaded shelves stand over it, and the skylight has no glass.
        furniture: [shelves, crates]
      read_at: entry
      read: The far side of the street catches, all at once. Nobody screams. A stranger in a lanyard goes past you into the next building, not quickly. “I put down nobody,” the stranger says. “There were five in here.”
      goal: Get ${counter} out before the next canister lands.
      situation: ${counter} has gone into ${spot} to warn a household under a hatch. Last night’s fire reached them through the cellars, and they are Cinders now. The army’s canisters are landing along the street, one a minute, and this building is fifth.
      who: counter
      doing: Kneeling at the hatch, and reading out five names from a clipboard.
      beats:
        - name: The household
          who: team
          text: Five Cinders are feeling their way up through the hatch. They have ${counter} by the lanyard, and ${counter} is not pulling very hard.
          things: Loaded shelves, the stick that props the hatch, a rug, and a can of water.
          ways:
            - ${check force standard 1}
            - ${check charm standard 1}
          fail: A black hand closes on yours. It is still warm.
          partial: You gain a yard, and see which one was the mother.
        - name: On time
          who: all
          text: The canister comes through the skylight, exactly when it was due. Burning jelly spreads over the floor towards both doors.
          ways:
            - Run before it reaches the door ${check speed standard 1}
            - Soak something, and go out under it ${check craft standard 0}
          fail: It sticks to an ${Item}, which burns until there is none left.
          partial: You get out, and the smell comes with you.
      clue: This is only the first burn. The second will take everything. ${counter} can stop it with proof of life, and says that ${elder}, at ${cellar}, has the means.
      handout: form
      complications:
        - The next canister lands a door nearer, exactly on time.
        - Burning jelly drips through the ceiling onto somebody’s pack.
        - ${counter}’s forms scatter, and ${counter.they go} after them on hands and knees.
      spotlights:
        speed: ${pc} can reach the hatch first, and slip the lanyard over ${counter}’s head. That counts as one success.
        aim: One tin, thrown by ${pc}, knocks out the stick and drops the hatch on the rest. Ignore the next failure.
      win: They get ${counter} out, with the clipboard and an army pass. ${counter} does not thank them.
      fail: They get ${counter} out, but the army pass goes down the hatch with the lanyard.
    ashes:
      title: Over the Ashes
      hours: 3
      at: [Mall, Police station, School]
      no_rest: true
      quiet: true
      through: true
      without: [threat]
      room:
        name: Rear archway
        text: Beyond it, a burnt bus and a stone trough are the only cover. The bus has one mirror left.
        furniture: [rubble, pillars]
      lead: The straight way to the river is by ${here}, which stands alone among burnt streets. It is quick, but hot underfoot and in full view of the army.
      read: The street beyond is white, and keeps its shape until the wind touches it. So do the people. Far off, something glints, and one that was still walking sits down in the ash.
      goal: Cross the burn without being shot for dead.
      situation: An army marksman is clearing up whatever still moves. The last cover is ${spot}, and beyond it lie a hundred yards of hot ash. He has been told that nothing here is alive, and needs that to be true.
      routes:
        - name: The crust
          who: all
          sign: This way is smooth and grey, and the air above it trembles.
          text: A skin of ash covers a bed of embers. It will bear a light step, and break under a heavy one.
          ways:
            - Set each foot down gently ${check stealth standard 1}
            - Throw rubble ahead for stepping stones ${check aim standard 0}
          fail: You go in to the shin, and the boot is ruined.
          partial: Your soles soften, and take the print of something’s ribs.
        - name: The ones at the door
          sign: This way is cool. A black heap fills the doorway at its end.
          text: People died here trying to get out, and set hard together. They must be moved, and some of them are Cinders.
          ways:
            - Drag them apart ${check force standard 1}
            - Pick out which are only dead ${check wits standard 1}
          fail: An arm tightens round your neck, and asks the way out.
          partial: You get through, wearing a good deal of them.
      beats:
        - name: The marksman
          text: He will fire at anything that crosses, unless somebody first shows him a thing that the dead could not do.
          ways:
            - Flash the bus’s mirror into his sight ${check aim standard 1}
            - Walk out, and wave like a neighbour ${check charm standard 2}
          fail: He fires, and goes on firing, so as not to be sure.
          partial: He stops, after one more round.
        - name: The relief
          who: all
          text: His shift ends, and another man takes the rifle. The party is halfway across, and the new man has been told nothing.
          ways:
            - Sprint from cover to cover ${check speed standard 1}
            - Crawl among the bodies ${check stealth standard 1}
          fail: A bullet goes through your pack, and an ${Item} with it.
          partial: You lie a long minute beside somebody’s shoes.
      clue: The heat has opened a cellar. It was stocked and sealed from inside, before any fire. Of the eight who sheltered there, four walked out.
      complications:
        - A bullet takes the corner off whatever they are sitting behind.
        - A boot sole melts through, and its owner cannot keep still.
        - A wall of ash slumps without a sound, and takes half their cover with it.
      win: The first marksman held his fire, and has reported a doubt.
      fail: They cross. The marksmen log them as unusually lively.
      cut: They pass an opened cellar, with eight bedrolls and four sets of footprints leaving.
      or:
        title: Under the Streets
        at: [Sewers, Subway station]
        quiet: true
        through: true
        without: [threat]
        shelter: The keepers will spare them a dry corner, for a turn at carrying water. One cough carries to the street.
        room:
          name: Sump chamber
          text: The flood door takes two to wind open. Water carriers go through every few minutes, hooded in wet sacks.
          furniture: [pipes, barrels]
        lead: Or they can take the tunnels under ${here}. They are cool and hidden, but people live there, and ${counter} is afraid to meet them.
        read: Forty people sit in the dark with saucepans in their laps. Nobody coughs. A woman lifts a shaded lamp to ${counter}’s face, and then to yours. “There is nobody here,” she says. “Go back.”
        goal: Get passage without giving up ${counter}.
        situation: The tunnel starts in ${spot}, behind a flood door. Its keepers guess that ${counter} is going to the army, and want the enumerator left with them. They will give no names and no reasons.
        routes:
          - name: The tar
            who: all
            sign: This way is wide, and something black drips from its roof.
            text: The road above has melted, and is coming through the gratings in long, hot strings.
            ways:
              - Run between the drips ${check speed standard 1}
              - Rig a roof from a lid or a door ${check craft standard 0}
            fail: It sets on your pack, and seals an ${Item} inside for good.
            partial: A spot lands on your collar, and stays.
          - name: The ones who kept quiet
            who: all
            sign: This way is dry and narrow. Somebody in it whispers “Shh.”
            text: Hiders lie folded into the gaps in the wall, where the smoke found them. They will pull in anyone who makes a sound.
            ways:
              - Hold a light on each face ${check aim standard 1}
              - Pass without a sound ${check stealth standard 1}
            fail: A hand covers your mouth until the others notice you are gone.
            partial: Fingers brush your lips as you pass.
        beats:
          - name: The flood door
            who: team
            text: The keepers will open it for the party, but not for ${counter}. They have done worse than this to stay hidden.
            ways:
              - Swear to hear ${elder} out first ${check charm standard 0}
              - Hide ${counter} among the water carriers ${check stealth standard 1}
            fail: A keeper hits you with a pan, wrapped to make no noise.
            partial: They agree, and take your water as a pledge.
          - name: Shut behind them
            text: Smoke comes down the tunnel, and the keepers start winding the door shut with the party still in it. Somebody must stop the wheel.
            ways:
              - Hold the door back ${check force standard 2}
              - Jam the gears with a thrown pan ${check aim standard 1}
            fail: Everyone squeezes through, and a water carrier is left outside.
            partial: It stops for just long enough.
        clue: Many of the keepers have a scar or a bandage on the left forearm, all in the same place. They pull down their sleeves when anyone looks.
        complications:
          - A saucepan slides off a lap, and forty people glare at the group as a drone hums overhead.
          - Hot tar starts dripping through a grating, and everybody has to move up.
          - Two of the keepers have quietly walked ${counter} some way off into the dark.
        win: They pass under six burning streets, and a keeper goes ahead to speak for them.
        fail: They get through with ${counter} after a scuffle. Word of it travels faster than they do.
    lorry:
      title: A Crew of Two
      hours: 4
      at: [Gas station, Worksite, Fire station, Parking garage]
      no_rest: true
      room:
        name: Tool store
        text: It has one door, and is thick with fumes. Wooden pallets and a broom lean outside.
        furniture: [racks, crates]
      lead: A flame lorry from the first burn has crashed into ${here}, across their road. Its horn is stuck, and somebody is shouting over it.
      read: The lorry came through the wall, and lies bleeding fuel. Burnt figures are patting their way along its side. Behind a door, a young voice is reciting a service number, over and over, and getting it wrong.
      goal: Save two soldiers from the dead and their own cargo.
      situation: Two of ${army} have crawled into ${spot}, soaked in fuel, with ${crowd 2} Cinders at the door. One has a pistol, and a single spark will kill everyone. Both believe that the district was empty.
      beats:
        - name: No sparks
          who: team
          text: The soldier will fire at whatever opens the door. The Cinders must be moved with nothing made of metal, and the pistol must come down.
          ways:
            - Talk to him until he believes you are alive ${check charm standard 1}
            - Push the Cinders back with a pallet ${check force standard 1}
          fail: The hammer clicks back, and a Cinder finds your face.
          partial: He listens, and asks how many others there are.
        - name: Still smouldering
          who: all
          text: One more Cinder comes in from the street, with a red glow under its crust. It is feeling its way towards the fuel.
          ways:
            - Knock it back with thrown timber ${check aim standard 1}
            - Get out before it arrives ${check speed standard 1}
          fail: The blast catches you in the doorway, and takes an ${Item}.
          partial: You are clear, and can hear what was not.
      clue: Every flame lorry fills from one pump, at ${finale}, and there is no spare. If it broke, the army would leave and never come back.
      complications:
        - The fuel reaches the gutter, and sets off towards the nearest fire.
        - The soldier with the pistol hears them, and takes them for more of the dead.
        - The lorry’s radio asks for its position, and offers to burn the street clear.
      win: Both soldiers live. They ask how many people they have burnt, give up their password, and walk away.
      fail: One soldier lives. He runs for the river, to report that saboteurs killed the other.
      cut: A dropped army manual shows the fuel pump, with a warning that there is no spare.
    cellar:
      title: The People Who Are Not Here
      at: [Church, Club, Hotel]
      length: long
      quiet: true
      shelter: Once the air clears, there is floor to spare in ${spot}. Anyone who snores is shaken awake, in case it carries.
      room:
        name: Deep shelter
        text: An air shaft slants up from one corner, shoulder wide. A tin bath of drinking water stands beneath.
        furniture: [cots, barrels]
      lead: ${counter} leads them to ${here}, which the census lists as a ruin, and knocks in a particular way.
      read: Sixty people stand under the floor, passing wet sandbags. Half have numbers on their forearms. “We asked you to write nobody,” somebody tells ${counter}. Then smoke starts to come from the air vent.
      goal: Clear the air shaft, and win ${flare} from ${elder}.
      situation: One of the dead has fallen, burning, into the air shaft of ${spot}, where sixty people are hiding. ${elder} keeps ${flare} inside a coat, and will discuss nothing until the shaft is clear.
      earlier:
        - scene: ashes-or
          won: A keeper has vouched for them, and people help. The shaft starts with one success.
          lost: Nobody will lend a hand. Their first try at the shaft is ${position bad}.
      who: elder
      doing: Going from person to person with a wet cloth, saying that this is still better than the camp.
      routes:
        - name: The doorkeeper
          sign: There is a spyhole this way, and a spear point under it.
          text: An old man has orders to admit nobody, and to kill anybody who goes away knowing. He has done it once.
          ways:
            - Tell him that you have nowhere else ${check charm standard 1}
            - Snatch the spear as it comes through ${check speed standard 2}
          fail: He stabs, weeps, and then opens the door anyway.
          partial: He lets you in, and never asks your name.
        - name: The outer cellar
          who: all
          sign: This way is unguarded. Its door has been sandbagged from the far side.
          text: The air failed in here last night. The people are Hiders now, still keeping quiet, and will silence anyone who is not.
          ways:
            - Step over them without a sound ${check stealth standard 0}
            - Keep a light on their faces ${check aim standard 1}
          fail: One draws you down, and you leave an ${Item} in its arms.
          partial: One whispers, “Have they gone?”
      beats:
        - name: The blocked shaft
          who: team
          text: A burning Cinder is wedged ten feet up the shaft, and is clawing its way down. The room has about five minutes of air.
          things: The bath, wet sandbags, a clothes line, bed slats, and a meat hook.
          ways:
            - ${check craft standard 1}
            - ${check force standard 1}
          fail: Embers pour down on you, and somebody behind stops coughing.
          partial: It slips a foot lower, and says “Please.”
        - name: The drone
          who: all
          text: A spotter drone comes down to look at the smoke. People are crawling for the hatch to breathe, and ${elder} is pulling them back. One face seen will bring a canister.
          ways:
            - Keep them calm, and lying down ${check charm standard 0}
            - Hold the hatch shut against them ${check force standard 1}
          fail: They trample you, in complete silence.
          partial: A woman obeys you, and you see what it costs her.
      clue: The residents begged for the zero, because anyone counted goes to a labour camp. ${elder} wants the army’s fuel pump wrecked, and ${flare} never used.
      handout: minutes
      complications:
        - The lamps shrink and turn blue for want of air.
        - Somebody below panics, and starts unbarring the hatch on the side of the fire.
        - A man recognises the lanyard, and drops his sandbag to get at ${counter}.
      spotlights:
        charm: Sixty people are breathing too fast. They will take the count from ${pc}, in and out, which buys one more try at the shaft.
        stealth: In the smoke, ${pc} overhears people asking who voted to stay. One of them shows ${pc.them} a side vent, which counts as one success.
      win: Everyone lives, for now. ${elder} hands over ${flare}, as a last resort, and cannot look at them.
      fail: Three people suffocate. ${elder} gives them nothing, but somebody pushes ${flare} into a pack in the smoke.
      cut: Uneasy about the vote, ${elder} passes ${flare} and Handout B up through a grating, as a last resort.
    intake:
      title: The Last District
      hours: 5
      at: [Police station, Hospital, School, Motel]
      room:
        name: Intake office
        text: A dispatch case lies under the table, beside needles and ink. The lane ropes clip to movable posts.
        furniture: [desks, cabinets]
      lead: The road passes ${here}, where the army numbered the last district’s people. ${counter} thinks its rule book is still there.
      read: Rope lanes zigzag towards a table. There is a bin marked KEYS and a bin marked PHOTOGRAPHS. The people who did not fit on the lorries are still here, holding out their forearms.
      goal: Get the camp’s rules, and find a loophole.
      situation: The camp’s standing orders are in a dispatch case in ${spot}, at the head of the line. ${crowd 3} of the dead are waiting their turn, and tear apart anyone who pushes in.
      who: counter
      doing: Looking through the bin of photographs for people ${counter.they} counted.
      beats:
        - name: The line
          who: team
          text: It moves one pace a minute. Whoever reaches the table has a few seconds to open the case and find the right page.
          ways:
            - Rehook the ropes to lead them outside ${check wits standard 1}
            - Stand in line with one arm out ${check stealth standard 1}
          fail: They pass you back down the line, from hand to hand.
          partial: The one behind rests its head on your shoulder.
        - name: The clerk
          who: all
          text: The dead clerk looks up, takes a needle, and calls “Next.” The whole line presses forward to hold the party’s arms down on the table.
          ways:
            - Overturn the table into them ${check force standard 1}
            - Tell them that the lorries have come ${check charm standard 1}
          fail: You get away with two digits of a number.
          partial: You get away with ink on your sleeve.
      clue: A commander may leave people where they are by enlisting them as a fire watch. It is limited to fifty, none with a camp number.
      complications:
        - A rope sags, and the queue closes up with one of them in it.
        - ${counter} finds a face in the bin, and says the name aloud.
        - A canister lands in the next street, and every head in the queue comes round.
      win: They have the order in writing, with a general’s signature.
      fail: The case is lost in the crush. They can only quote the order from memory.
      cut: They pass the old intake lanes, and a bin full of other people’s door keys.
    bank:
      title: Everything Runs Downhill
      hours: 6
      at: [Warehouse, Factory]
      tags: [heights]
      no_rest: true
      through: true
      room:
        name: Hoist loft
        text: A cradle hangs at an open door, three floors up. Its cable ends at sandbags on the bridge.
        furniture: [machines, crates]
      lead: The fire has herded the district’s dead against the river. The only way through to the crossing is ${here}.
      read: Below you, the dead fill the embankment from wall to water, steaming. You stop counting at a thousand. They were all somebody’s zero. Beyond them is the bridge, and a row of small blue pilot lights.
      goal: Reach the bridge through two thousand of the dead.
      situation: A goods cable runs from ${spot} to the bridge, over the heads of the crowd. Its cradle takes two at a time, and the brake is gone. The doors will not last long.
      beats:
        - name: The cradle
          who: team
          text: The cradle must be wound back after each trip, and it sags to just above the reaching hands. It will hit the bridge at full speed.
          ways:
            - Make a brake from a belt ${check craft standard 1}
            - Ride it unbraked, and jump ${check speed standard 2}
          fail: The cradle dips, and they strip an ${Item} from your back.
          partial: Fingertips drum along the underside.
        - name: The sentry’s round
          who: all
          text: A sentry on the bridge sees shapes coming out of the dead district. He lowers the nozzle of his lorry to hose the sandbags with flame.
          ways:
            - Put out his pilot light with a throw ${check aim standard 1}
            - Scream your name and date of birth ${check charm standard 1}
          fail: You roll behind the sandbags with your coat on fire.
          partial: He hesitates, and you see how young he is.
      clue: If the burn stops, this crowd will drift back over the cellars. The army was not wrong about the dead.
      complications:
        - A door bursts at the bottom, and steam rolls in ahead of the dead.
        - The empty cradle slips its hook and starts off down the cable.
        - A lorry on the bridge burns off its dregs, and the roof begins to smoke.
      win: They land together on the bridge, having seen the whole of the army’s yard from above.
      fail: They land in a heap, and are marched in under guard. They manage to hide ${flare}.
      cut: From the embankment they see two thousand dead, waiting to drift back when the fire cools.
    finale:
      title: Proof of Life
      at: [Fire station, Police station, Worksite]
      length: long
      no_rest: true
      held: true
      without: [threat]
      room:
        name: Tanker yard
        text: Lorries queue nose to tail at the pump. Its oil cap unscrews by hand, and sandbags stand nearby.
        furniture: [pumps, truck]
        outdoor: true
      lead: All the hoses and telephone wires lead to ${here}, at the far end of the bridge, where ${army} have their command post.
      read: ${major} hears you out, with a telephone against one shoulder. “You are strays. I have a signed zero. Show me residents, and I will stop it, and take them all into care.” Behind you, the first engine starts.
      goal: Reach the pump, and stop the second burn one way or the other.
      situation: The pump is in ${spot}, with ${major} and ${crowd 2} soldiers. The dead are following the party over the bridge. After stage 3 the party has one unguarded minute at the pump, in ${major}’s sight. That is time to send up ${flare}, or to pour sand into the oil.
      stands: ${major} is at a field telephone, ten yards from the pump. The party and ${counter} face ${major.them}, ringed by soldiers. The bridge is behind them, and ${elder} watches from across the river.
      next:
        counter: Before stage 1, adds up Handout B if nobody else has, and says that the vote was to come out. Leaves the choice to the group.
        major: Keeps to the timetable, and hopes to be stopped. Halts everything at the sight of residents.
        army: Turn their backs on the party to fight the dead. If the pump breaks, they pack up and leave by dark.
      earlier:
        - scene: opening
          won: The army pass spares one survivor the roll on the route.
          lost: With no pass, each of them must give up one weapon at the way in.
        - scene: ashes
          won: ${major} has read the marksman’s doubt. Stage 1 starts with one success.
        - scene: lorry
          won: The password puts one try in stage 1 ${position good}.
          lost: Guards are watching for saboteurs. Going unseen is ${position bad} in stage 3.
        - scene: cellar
          won: ${elder}’s lookouts draw off some of the dead. One survivor need not roll in stage 2.
          lost: The residents no longer trust them. Twenty will ignore any signal, and face the dead alone.
        - scene: intake
          won: If they signal, they may name fifty residents to stay behind as a fire watch.
          lost: If they signal, ${major} will let twenty stay behind as a fire watch.
        - scene: bank
          won: They know the yard. Stage 3 is ${position good}.
      who: major
      doing: Holding a pair of binoculars, and not looking through them.
      routes:
        - name: The inspection
          who: all
          sign: This way is floodlit, and a corporal waits with a torch and a list.
          text: Strays must prove that they are alive by answering questions. Anyone slow to remember is clubbed and put aside.
          ways:
            - Give the date and your mother’s name ${check wits standard 0}
            - Make him look you in the eye ${check charm standard 1}
          fail: You are chalked “DOUBTFUL”, and a rifle follows you from now on.
          partial: He passes you, and writes down where you came from.
        - name: The disinfecting line
          sign: Nobody watches this way. Something in it hisses every few seconds.
          text: Jets of scalding steam clean whatever comes back from the district. Somebody must shut them off for the rest.
          ways:
            - Run through between blasts to the tap ${check speed standard 2}
            - Hit the stop lever from here ${check aim standard 1}
          fail: Everyone goes through the steam, and comes out red and shaking.
          partial: They stop, and a gauge somewhere starts to climb.
      beats:
        - name: Five minutes
          who: team
          text: ${major} is about to send the first lorry, and needs a reason to wait. If this stage is lost, it goes, and twenty people die under one street.
          ways:
            - Make ${major.them} admit to a doubt ${check charm standard 0}
            - Find an error in the paperwork ${check wits standard 0}
          fail: A soldier puts you on your knees, without malice.
          partial: ${major} listens, and looks at a watch.
        - name: What the fire drove out
          who: all
          text: ${crowd 3} Cinders come over the bridge towards the warm engines. If this stage is lost, they take ${counter}, who does not run.
          things: A water hose, empty drums, a lorry with its keys in, and silver fire suits.
          ways:
            - ${check force standard 1}
            - ${check aim standard 1}
          fail: One holds you for the warmth, and an ${Item} melts.
          partial: Black flakes settle on your lips.
        - name: The burning line
          who: all
          text: The soldiers lay burning fuel across the yard, between the party and the pump. If this stage is lost, another lorry gets away first, and twenty more people die.
          ways:
            - Jump the line before it rises ${check speed standard 1}
            - Crawl round under the lorries ${check stealth standard 1}
          fail: A soldier takes you for one of the dead, and fires.
          partial: You reach the pump with your sleeves smoking.
      clue: ${major} does not lie. The camp feeds its people, lets nobody out, and buries one in ten each winter. If the army leaves, it will never send help.
      complications:
        - The telephone asks for a decision, and ${major} says “One minute.”
        - A corporal starts going through the strays’ packs.
        - A lorry backs up to the pump, and its driver gets out to watch.
      spotlights:
        force: ${pc} can roll a full drum across the end of the bridge. It shields one friend from the roll in stage 2.
        wits: ${pc} spots washing lines pencilled on ${major}’s map, and rubbed out. Mentioning them counts as one success in stage 1.
  choice: Send up ${flare}, and the residents are saved from the fire and the dead, and go to the camp for life. Or wreck the pump, and they stay free, in a burnt district with two thousand of the dead and no help coming. The true vote was to come out, by four. The 150 who lost it include everyone who has seen the camp.
  endings:
    - if: They send up the signal
      text: The noise of the saucepans crosses the river. The burning stops, and the numbering begins. By spring thirty more are dead, of nothing in particular. From the last lorry, ${elder} looks at each of the group in turn.
    - if: They wreck the pump
      text: ${army} are gone by dark. The dead drift back over the warm ashes. On every map the district stays blank. On Mondays there is washing out, and each month there is a little less.
    - if: They do neither
      text: It takes one afternoon. Fewer than half climb out afterwards. ${major} sees them, lies at last, and reports the district empty. Somebody goes from cellar to cellar with the clipboard, getting the names right.
  questions:
    - Can a vote won by four bind the people who lost it?
    - If the form comes round to you, will you give your real name?
    - What will you tell the next district about the census?
  secrets:
    - The army burns only districts that have been certified empty.
    - ${counter} carries a jar of honey from somebody here, and has not opened it.
    - Every household here keeps a saucepan by the door, and never cooks in it.
    - Nobody in this district rolls up their sleeves, even in the heat.
    - The cellars were tested with a bonfire and a candle. The candle melted.
    - ${elder} burnt some slips of paper last week, and has not slept since.
    - ${major} has asked twice whether the census could be wrong.
    - The army’s lorries leave the cleared districts full, and nobody has had a letter.
  handouts:
    form:
      kind: notice
      title: Census return, carbon copy
      found: It is the top sheet on ${counter}’s clipboard.
      lines:
        - Living residents found, 0. (Something longer has been rubbed out.)
        - Any found are to be provided for under Schedule 4.
        - Districts returning nil will be cleared by fire, in two stages.
        - Clearance may be halted by ${major.name}, at ${finale}, on sight of a resident population.
        - Small parties are strays, not a population. They may cross the bridge.
        - I have read and understood the above. ${counter.name}
      shows: Why the district is burning, and who can stop it. It does not say why the number was changed, or that Schedule 4 is the camp.
    minutes:
      kind: log
      title: Minutes of a meeting that did not take place
      found: It is wrapped round ${flare}.
      lines:
        - Present, nobody (304). The builder says that the cellars will save half of us.
        - Those who have been in the camp described it. All of them voted to stay hidden.
        - Stay hidden. North cellars 61, middle 48, river 41.
        - Come out. North cellars 52, middle 55, river 47.
        - Totals read out by ${elder}. Stay hidden 154, come out 150.
        - If ${flare} goes up we ALL come out, with pans, and no blame.
        - They have one fuel pump, at ${finale}. Sand would do it. No volunteers.
      shows: There are two ways to stop the burn. Anyone who adds up the votes finds that ${elder} swapped the totals.
