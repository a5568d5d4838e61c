# A party meets each threat up to three times: `glimpse`, `closer` and `worst`. The columns `tell`, `ways`, `fail` and
# `partial` serve the glimpse, and each later meeting has its own four.
threats:
  - text: Queuers
    tell: Feet shuffle forward one pace, all together, and stop.
    behaviour: They tend to wait in single file at gaps and doors. Whoever goes ahead is dragged down the line, and beaten by each one.
    harm: 1
    weakness: They usually ignore anyone who joins the back of the line and keeps to its pace.
    each: 3
    glimpse: A short line of figures stands across the way, backs turned, clutching ration cards. They will not look round unless somebody goes ahead of them.
    ways: Fall in behind them, and match their shuffle ${check stealth standard 1}; Shove through to the front ${check force standard 1}
    fail: You are handed back down the line, and an ${Item} is torn away.
    partial: One locks onto your sleeve. You must leave your coat with it.
    closer: The line ends at a wall, where those in front have been pressed flat. Numbered tickets litter the ground. They will feed anyone without the right number into the crush.
    closer_sign: A hoarse voice says “Next,” and something cracks.
    closer_ways: Work out which ticket is next, and show it ${check wits standard 1}; Announce that another counter has opened ${check charm standard 1}
    closer_fail: They ram you into the wall. Your next ${Check} is ${position bad}.
    closer_partial: They take your ticket, and an ${Item} with it as payment.
    worst: The line has broken, and they believe that the party holds the last rations. They pour in over each other’s backs, cards held out, and will trample the living to search them.
    worst_sign: Many voices are saying “I was here first,” louder and louder.
    worst_ways: Hurl a tin far over their heads ${check aim standard 1}; Run along the edge before the crowd closes ${check speed standard 1}
    worst_fail: You go under their feet, and your best ${Item} is stamped to pieces.
    worst_partial: Fingers search your pockets and your mouth. They take all your food.
  - text: Commuters
    tell: Hard shoes click along in step. Something soft is being dragged among them.
    behaviour: They hurry to and fro in a tight pack. Anyone caught is carried along, and slowly trodden under.
    harm: 1
    weakness: They tend to keep to one route, which stands empty for a minute after they pass.
    each: 3
    glimpse: Grey coats flick past ahead, and soon flick back. Their route crosses the only way on, and they will sweep up anyone standing in it.
    ways: Count their trips, and cross in the gap ${check wits standard 1}; Shoulder straight across the flow ${check force standard 1}
    fail: You are carried far along their route, and rejoin the others minutes later.
    partial: An ${Item} is knocked from your hand, and kicked out of sight.
    closer: They fill the way, rocking, each with one arm raised to a strap that is not there. A crushed stranger hangs upright among them. They will close ranks on anyone who jostles.
    closer_sign: Rows of raised hands rock together, though nothing here is moving.
    closer_ways: Raise an arm, and shuffle through in their rhythm ${check stealth standard 1}; Murmur that this is your stop ${check charm standard 1}
    closer_fail: They squeeze until your ribs creak. You can only whisper for this scene.
    closer_partial: Your pack stays wedged among them. Save all but one ${Item}.
    worst: They are running for the last train, and the party is in the way. Those who fall are run over, and keep crawling. They will grind anyone standing into the ground.
    worst_sign: The ground drums with running shoes. Voices scream “Hold the doors!”
    worst_ways: Run with them, and peel off at the edge ${check speed standard 1}; Bring down the leader, so that the rest fall ${check aim standard 1}
    worst_fail: Heels stamp across your hands. Your next ${Check} is ${position bad}.
    worst_partial: You are swept out of this area, and get back last.
  - text: Joggers
    tell: Soft, even footfalls go by, fade, and come round again closer.
    behaviour: They run laps until something living moves. Then they follow it, without tiring, until it has to stop.
    harm: 2
    weakness: A red light or a raised palm usually halts them, running on the spot, for ten seconds.
    each: 1
    glimpse: Thin shapes lope past at the edge of sight, in shoes worn through long ago. They will follow anything that moves on their next lap.
    ways: Raise a palm, and order them to halt ${check charm standard 1}; Outrun them to the next corner ${check speed standard 1}
    fail: One runs you in circles until you drop an ${Item} to trip it.
    partial: You get clear, too winded to speak until your next ${Check} is over.
    closer: They run on the spot in the way, staring at a red reflector that dangles by a thread. It is slowly turning away. When it does, they will run down whoever they see.
    closer_sign: Feet slap the ground fast, and come no nearer. Nobody is panting.
    closer_ways: Creep behind them without stirring the air ${check stealth standard 1}; Lob something red where they will see it ${check aim standard 1}
    closer_fail: One runs you into the ground. Your next ${Check} is ${position bad}.
    closer_partial: One snatches an ${Item} like a relay baton, and is gone.
    worst: They sprint at the party from both sides, on feet worn down to the bone. They take the living for the finishing tape, and will hit them chest first, again and again.
    worst_sign: Something clicks on the ground like running spikes, very fast, from two directions.
    worst_ways: Brace behind something flat, and take the impact ${check force standard 1}; String a strap across as their finishing tape ${check craft standard 1}
    worst_fail: You are knocked flat and run over. Your best ${Item} breaks beneath you.
    worst_partial: One collapses with its arms round you. Someone must prise it off.
  - text: Sleepers
    tell: Bodies lie on their sides, with their shoes set neatly nearby.
    behaviour: They often pass for corpses until stepped over. Then they pull the walker down beside them, and hold on ever tighter.
    harm: 1
    weakness: They tend to lie down again if something is thrown over them like a blanket.
    each: 2
    glimpse: Huddled shapes lie along the way, hands under their cheeks. One turns over. They will catch any ankle that comes within reach.
    ways: Toss coats or sheeting over them ${check aim standard 1}; Tiptoe between their hands ${check stealth standard 1}
    fail: One hugs you to the ground. Someone must come back and free you.
    partial: You pull free, and leave a boot in its arms.
    closer: They are sleepwalking across the way, with their eyes shut and bedding trailing. Each pats about for whoever used to lie beside it. They will wrap up anyone they touch, face and all.
    closer_sign: Sheets drag over the ground. A drowsy voice says “Come back to bed.”
    closer_ways: Murmur that you will only be a minute ${check charm standard 1}; Roll a bundle, and put it in their arms ${check craft standard 1}
    closer_fail: You are wound in a sheet, and lose an ${Item} fighting out.
    closer_partial: Cold fingers press your eyelids shut. You cannot see clearly for a minute.
    worst: They are having a nightmare, and the party is in it. They come on all fours, shrieking, with their eyes rolled back. They will pile onto each person until nothing underneath moves.
    worst_sign: Many throats whimper at once. Then they all begin to scream.
    worst_ways: Throw each one off before the next lands ${check force standard 1}; Run across their backs ${check speed standard 1}
    worst_fail: You black out beneath them. Your next ${Check} is ${position bad}.
    worst_partial: You crawl out of the heap, but one ${Item} stays under it.
  - text: Greeters
    tell: Figures wave, and keep waving much too long.
    behaviour: They stroll up like old friends, with one hand out. Once they have a grip, they draw their guest in and crush them.
    harm: 2
    weakness: They tend to clasp whatever is held out to them, even a railing, and are slow to let go.
    each: 1
    glimpse: Figures stand ahead in the gloom, smiling and waving at nobody. They could be survivors. They will walk up to anyone they notice, and take a hand.
    ways: Greet them warmly, and offer a stick to shake ${check charm standard 1}; Duck under their arms and run ${check speed standard 1}
    fail: One has your wrist. You must drag it along until someone frees you.
    partial: One clasps an ${Item} of yours, and you must give it up.
    closer: They crouch in the shadows on both sides of the way, waiting to shout “Surprise!” Their last guest sits broken in a paper hat. They will spring on whoever they hear arrive.
    closer_sign: Somebody giggles, and somebody else whispers “They’re coming.”
    closer_ways: Crouch, and edge along as one of the hosts ${check stealth standard 1}; Prop up their last guest to arrive again ${check craft standard 1}
    closer_fail: They hug you until something clicks. Your next ${Check} is ${position bad}.
    closer_partial: They take an ${Item} for a present, and tear it open.
    worst: They close in from every side with their arms wide, still smiling. They cannot bear another goodbye. Each will take hold of a different limb, and pull towards its own home.
    worst_sign: Voices on every side are pleading “Don’t go. You only just got here.”
    worst_ways: Swing one into another, so that they clasp ${check force standard 1}; Throw something into each reaching hand ${check aim standard 1}
    worst_fail: Your arm is wrenched numb. You have only one hand for this scene.
    worst_partial: They pull your coat apart between them, and an ${Item} goes with it.
  - text: Sweepers
    tell: Bald brooms scrape somewhere. The ground is clean, but for one tidy heap of teeth.
    behaviour: They follow footprints back to whoever made them, pin the culprit down with broom handles, and clear them away piece by piece.
    harm: 1
    weakness: They usually stop to clear up anything spilled in front of them.
    each: 2
    glimpse: Stooped figures work across the way ahead, sweeping round a neat pile of clothes. They will follow any fresh footprint to its owner.
    ways: Fling a handful of rubbish behind them ${check aim standard 1}; Slip by, wiping out your own tracks ${check stealth standard 1}
    fail: A handle trips you, and they sweep away an ${Item} that you drop.
    partial: They pin you by the heel, and you must leave that boot behind.
    closer: They kneel in a spreading pool of bleach, scrubbing a body that has no face left. The way on is across the pool. They will pull down anything dirty, and scour it too.
    closer_sign: The air stings with bleach, and wire brushes rasp on something soft.
    closer_ways: Leap from one dry patch to the next ${check speed standard 1}; Bind rags over your boots, and polish your way across ${check craft standard 1}
    closer_fail: A brush rakes your face. Your next ${Check} is ${position bad}.
    closer_partial: You fall in the bleach, which spoils all the food that you carry.
    worst: They advance in a row with their handles levelled, each one worn to a point. Behind them, others hold sacks open. They will spike the living like litter, and fold them to fit.
    worst_sign: Full sacks stand in a row, neatly tied. One of them is still moving.
    worst_ways: Seize a handle, and break through the row ${check force standard 1}; Tell them sharply that their shift is over ${check charm standard 1}
    worst_fail: You are dragged off by the heels. Someone must run and free you.
    worst_partial: A point goes through your pack, and carries off an ${Item}.
  - text: Shieldbearers
    tell: Batons knock on plastic in a slow, ragged beat.
    behaviour: They advance abreast in riot armour, herd the living into a corner, and lean until the screaming stops.
    harm: 3
    weakness: They seldom look behind them, and their padding makes them slow to get up once tripped.
    each: 0.5
    tags: [confinement]
    glimpse: Helmeted shapes face away, pressing their shields against something that stopped moving long ago. They will wheel round at any disturbance.
    ways: Rig a tripline across their path ${check craft standard 1}; Hurl yourself at the edge of a shield ${check force standard 2}
    fail: You are pinned behind a shield, and lose an ${Item} squirming out.
    partial: A baton numbs your arm. You cannot use it in this scene.
    closer: They hold a cordon across the way, shields smeared with handprints. One walks along it, shining a dead torch into faces. They will club down anyone whom it points out.
    closer_sign: A voice behind a visor repeats “Stay where you are. Show your hands.”
    closer_ways: Show your hands, and give a calm account of yourself ${check charm standard 1}; Slip round the cordon while the torch points elsewhere ${check stealth standard 2}
    closer_fail: One kneels on your neck. Your next ${Check} is ${position bad}.
    closer_partial: They slam you down, search you, and keep one weapon.
    worst: They come from both ends with shields locked, pushing a bank of wreckage and old bones. The space between is shrinking. They will keep walking until the shields meet.
    worst_sign: Boots stamp ahead, and other boots answer from behind.
    worst_ways: Hit one on the knee, and take the gap ${check aim standard 1}; Run up the wreckage, and over their helmets ${check speed standard 2}
    worst_fail: The shields meet on you, and crush your best ${Item} flat.
    worst_partial: You squeeze out with no breath, and can only whisper for this scene.
  - text: Callers
    tell: Flat voices say “Hello? Can you hear me?” and leave a pause.
    behaviour: They pace with dead phones to their ears, repeating their last calls. If anyone answers, they tend to fall on that voice.
    harm: 1
    weakness: They seldom look up, and will usually mob a phone thrown among them.
    each: 2
    glimpse: Figures pace in the shadows ahead, heads bent. One says “Pick up, please pick up.” They will take any sound for an answer, and go to it.
    ways: Throw a phone, or anything like one, among them ${check aim standard 1}; Move only while they are talking ${check stealth standard 1}
    fail: You cry out, and they maul an ${Item} from your grip.
    partial: One shouts your own words back, and everyone nearby knows where you are.
    closer: They block the way, holding out their phones and saying “It’s for you.” They will grind a phone against each person’s skull until they hear the call properly ended.
    closer_sign: Somebody ahead is repeating what the party said an hour ago.
    closer_ways: Take the call, and say a loving goodbye ${check charm standard 1}; Imitate the tone of a line going dead ${check wits standard 1}
    closer_fail: Broken glass grinds into your ear. You are half deaf for this scene.
    closer_partial: It answers in a voice you knew. Your next ${Check} is ${position bad}.
    worst: They rush in screaming for help, in the party’s own voices. They have learnt where answers come from. They will force each person’s jaws apart, and reach in for the voice.
    worst_sign: The party’s own voices are screaming somewhere ahead, and getting nearer.
    worst_ways: Shut your mouth and sprint through the din ${check speed standard 1}; Catch their wrists, and throw them down ${check force standard 1}
    worst_fail: Fingers close on your throat. You cannot speak until this scene ends.
    worst_partial: You follow a friend’s voice into their arms, and lose an ${Item} escaping.
  - text: Cinders
    tell: They smell of wet charcoal, and leave black handprints at shoulder height.
    behaviour: Blinded by a fire, they still feel along every edge for the exit. They seize whatever is warm, and cling to it.
    harm: 2
    weakness: They have trouble finding anyone who is wrapped in cold, wet cloth.
    each: 1
    tags: [fire, body-horror]
    glimpse: What looked like scorch marks ahead are moving, patting their way along. They will turn towards any warmth that passes within reach.
    ways: Soak a covering, and wrap up every inch of skin ${check craft standard 1}; Dart between their hands ${check speed standard 1}
    fail: Its fingers lock round an ${Item}, and you must leave both behind.
    partial: You get a lungful of ash. Everyone nearby hears you coughing.
    closer: They crawl under smoke that cleared weeks ago, hidden in a drift of ash across the way. They will drag down anyone whose step they feel, and hold that face to the ground.
    closer_sign: Furrows move through deep ash. A cracked voice says “Stay low.”
    closer_ways: Throw rubble, to make footsteps somewhere else ${check aim standard 1}; Slide your feet softly between the furrows ${check stealth standard 1}
    closer_fail: Ash is ground into your eyes. Your next ${Check} is ${position bad}.
    closer_partial: One climbs your leg and breaks in half. Someone must prise it off.
    worst: They stampede blindly, as they did on the night that they burned. They take each warm body for the door that would not open, and will beat and claw to get through it.
    worst_sign: Black flakes blow this way, and many fists are hammering.
    worst_ways: Shout that the exit is over there ${check charm standard 1}; Smash through them where they are most brittle ${check force standard 1}
    worst_fail: They claw through your pack to reach you, and wreck your best ${Item}.
    worst_partial: One bursts against you. You choke, and can only whisper for this scene.
  - text: Waders
    tell: Wet trails cross the ground, and something sloshes at every step.
    behaviour: Swollen by weeks in floodwater, they tend to wedge themselves into narrow ways. They topple onto anyone passing, and drown them on dry ground.
    harm: 3
    weakness: Their ears are full of water, so they miss most of what is done quietly behind them.
    each: 0.5
    tags: [drowning, body-horror]
    glimpse: Pale bulks lean where the way narrows, like wet mattresses. Their faces are turned aside. They will topple onto anyone they see.
    ways: Keep behind their heads as you pass ${check stealth standard 1}; Heave one over, and scramble across it ${check force standard 2}
    fail: One lands on your legs, and someone must stop to free you.
    partial: Foul water gushes over you, and spoils all the food that you carry.
    closer: They lie face down in the black water that has drained out of them, right across the way. It is only shin deep. They will roll onto anyone who touches them, and stay there.
    closer_sign: Black water creeps this way. Slow bubbles break on it.
    closer_ways: Read the bubbles, and step where none rise ${check wits standard 1}; Bound across their backs before they roll ${check speed standard 2}
    closer_fail: Your face is held under. Your next ${Check} is ${position bad}.
    closer_partial: You fall full length, and an ${Item} sinks beneath one of them.
    worst: They lurch in from all sides with their arms up, begging to be pulled out. They will climb onto the living as drowning people do, and empty their lungs into each upturned face.
    worst_sign: Voices gargle “Help me,” and water slaps the ground at every word.
    worst_ways: Throw them something to cling to ${check aim standard 1}; Meet their eyes, and promise that the boat is coming ${check charm standard 2}
    worst_fail: You bring up black water, and cannot speak until this scene ends.
    worst_partial: One hauls itself up by your pack, and tears away your best ${Item}.
  - text: Tanglers
    tell: Ropes drag and twang, and several bodies stumble at once.
    behaviour: They roped themselves together so that nobody would be lost. They tend to pass either side of someone, wind in, and pull tight.
    harm: 1
    weakness: A loop of their rope hooked over something solid usually holds them all.
    each: 3
    glimpse: A rope lies across the way, twitching. The figures tied along it stand half hidden, facing outwards. One tug will bring them all in.
    ways: Throw a slack loop over something solid ${check aim standard 1}; Hurdle the rope before it tightens ${check speed standard 1}
    fail: The rope takes your legs, and tows you until someone cuts it.
    partial: A strap snags, and you must cut an ${Item} loose and leave it.
    closer: They stand across the way, calling a register. One name gets no answer, and one loop is empty. They will knot in whoever they notice, as tight as they can pull.
    closer_sign: Names are being called, and answered. One is called again and again.
    closer_ways: Answer to the name, and promise to catch up ${check charm standard 1}; Crawl under the rope while they count ${check stealth standard 1}
    closer_fail: The loop crushes your waist. Your next ${Check} is ${position bad}.
    closer_partial: The knot catches your wrist. That hand is numb for this scene.
    worst: They have got all the way round the party, and are walking in circles. Earlier catches hang in the rope, cut nearly in two. It shortens with every turn, and is rising to the ribs.
    worst_sign: Rope creaks on every side, and voices chant “Stay together.”
    worst_ways: Find the one knot that holds, and slip it ${check craft standard 1}; Haul on the rope until they fall ${check force standard 1}
    worst_fail: The coils close on your pack, and snap your best ${Item}.
    worst_partial: You come out lashed to one of them, until someone cuts you free.
  - text: Inchworms
    tell: Heavy plastic crackles at ankle height, and zips give a tooth at a time.
    behaviour: Tagged for burial too soon, they inch after the living in body bags. They roll against legs, and swarm whoever falls.
    harm: 1
    weakness: They climb badly, and a quick hand can usually zip them shut.
    each: 2
    tags: [body-horror, confinement]
    glimpse: Black bags lie in a row beside the way. One is slowly sucking in against a mouth. They will squirm towards any footstep.
    ways: Zip the nearest shut, and jump the rest ${check speed standard 1}; Drag something over to walk across on ${check force standard 1}
    fail: You fall among them, and an ${Item} disappears into a bag.
    partial: One traps your foot in a fold, and keeps the boot.
    closer: The bags are stacked head high on both sides of the way, and some are flexing. They will throw themselves at any sound of help, and bring the stacks down on the helper.
    closer_sign: A muffled voice says politely “There’s been a mistake. I’m not dead.”
    closer_ways: Pass between the stacks without touching the plastic ${check stealth standard 1}; Throw something ahead, to bring them down early ${check aim standard 1}
    closer_fail: The stack buries you. Someone must come back and dig you out.
    closer_partial: A bag splits over you. Retching, you make your next ${Check} ${position bad}.
    worst: Arms have split the seams, and they haul themselves along fast, dragging empty bags. They believe that someone must take their place. They will pull each person down, and close the zip.
    worst_sign: Empty bags lie open this way, one for each of the party.
    worst_ways: Read out their tags, and declare each one alive ${check charm standard 1}; Jam the zips, and snare their arms in the bags ${check craft standard 1}
    worst_fail: The zip closes over your face. You break an ${Item} tearing out.
    worst_partial: You are bagged to the waist, and must crawl until someone frees you.
  - text: Bouncers
    tell: Broad shapes stand quite still, hands folded, wherever the way narrows.
    behaviour: They tend to let people in, and stop them leaving. Whoever tries is lifted by the neck and thrown, until they stop getting up.
    harm: 3
    weakness: They usually stand aside for a few seconds when shown a card, ticket or wristband.
    each: 0.5
    glimpse: What seemed to be pillars at the far side have shoulders. They stare over the party’s heads. They will stop anyone who tries to leave that way.
    ways: Flash any card, and act as if you belong ${check charm standard 1}; Charge them low, and keep going ${check force standard 2}
    fail: You are thrown through head first. Your next ${Check} is ${position bad}.
    partial: They search you first, and keep an ${Item}.
    closer: They are checking the hands of a few stray dead, and passing those with an ink stamp. The unstamped lie in a heap with their arms broken. They will check the party next.
    closer_sign: A deep voice says “Hand.” There is a pause, and then a snap.
    closer_ways: Copy the stamp onto your hand with dirt ${check craft standard 1}; Slip through close behind one of the stamped dead ${check stealth standard 2}
    closer_fail: One bends your fingers back. That hand is useless for this scene.
    closer_partial: One swings you through by the pack, and an ${Item} flies out.
    worst: It is closing time. They stride in, flinging aside everything that could be hidden behind. They will lift each person by the throat, and beat them against the ground until the place is quiet.
    worst_sign: Heavy things are being thrown about. A voice roars “Everybody out.”
    worst_ways: Smash something far off, like a fight starting ${check aim standard 1}; Dive between their legs, and keep running ${check speed standard 2}
    worst_fail: You hang by the throat, and cannot speak again in this scene.
    worst_partial: You are hurled clear, and land on your best ${Item}, which breaks.
  - text: Rescuers
    tell: Reflective stripes flash, and hoarse voices count to thirty.
    behaviour: They sprint to anyone who looks hurt, force them flat and press until ribs crack. Then they start the count again.
    harm: 2
    weakness: They usually drop everything for a body lying still, or a stuffed coat that resembles one.
    each: 1
    tags: [medical]
    glimpse: Figures kneel ahead with their backs turned, pumping at a chest that caved in weeks ago. They will leave it for anyone who limps or groans.
    ways: Stuff a coat, and lay it out as a casualty ${check craft standard 1}; Stand straight, and insist that you are fine ${check charm standard 1}
    fail: They lay you flat, and cut away your coat and an ${Item}.
    partial: One shouts “Casualty here,” and everyone nearby knows where you are.
    closer: They work along a row of strapped-down bodies that fills the way, feeling each throat. A pulse strikes them as a symptom. They will squeeze any that they find until it stops.
    closer_sign: A calm voice says “This one’s stable,” and straps are pulled tight.
    closer_ways: Lie among those already checked, and inch along ${check stealth standard 1}; Hit a distant body, so that it twitches ${check aim standard 1}
    closer_fail: Thumbs press until you faint. Your next ${Check} is ${position bad}.
    closer_partial: They strap your arm to your chest. Someone must cut it loose.
    worst: They run in with shears and a bone saw, calling out which limb each person must lose. They will kneel on every patient, say “You won’t feel this,” and begin.
    worst_sign: A saw is being tried on something. A voice says “Hold them still.”
    worst_ways: Burst the straps before they are buckled ${check force standard 1}; Roll aside and run as they kneel ${check speed standard 1}
    worst_fail: You block the saw with your best ${Item}, and it is cut through.
    worst_partial: A tourniquet deadens your leg. You can only hobble for this scene.
  - text: Shoppers
    tell: Overloaded bags clink and drip, shedding a trail of shoes and wedding rings.
    behaviour: They snatch packs, straps and anything carried, and break any hand that holds on. Then they take the hair and clothes.
    harm: 1
    weakness: They tend to turn on each other when two of them get hold of the same thing.
    each: 2
    glimpse: Laden figures pick over a body ahead, holding each find up to the light. They will come for anything better that they see carried past.
    ways: Toss something bright between two of them ${check aim standard 1}; Hug your pack and barge through ${check force standard 1}
    fail: An ${Item} is ripped away, and vanishes into a bag.
    partial: Your pack tears open, and they snatch all the food that falls out.
    closer: They drift in close, wearing other people’s hair over their own. They finger the party’s faces and teeth, checking the quality. They will twist off whatever they decide to take.
    closer_sign: A voice murmurs “Do you have this in my size?”
    closer_ways: Pose like a shop dummy until they move on ${check stealth standard 1}; Tell them that better stock is round the back ${check charm standard 1}
    closer_fail: One tears out your hair. Your next ${Check} is ${position bad}.
    closer_partial: One takes a liking to your boots, and drags them both off.
    worst: They charge behind a rank of loaded trolleys, as on the last day that there was food. Limbs stick out of the loads. They will ram the living down, and fight over the pieces.
    worst_sign: Many small wheels are shrieking this way, and gathering speed.
    worst_ways: Vault a trolley just before it hits ${check speed standard 1}; Wedge something where it will catch their wheels ${check craft standard 1}
    worst_fail: Two of them fight over you, and one gets your best ${Item}.
    worst_partial: You are wheeled off among the limbs, until someone overturns the trolley.
  - text: Hiders
    tell: Small gaps have been stuffed with coats, and something whispers “Shh.”
    behaviour: They died hiding. They fold themselves under and behind things, and haul passers-by in with a hand over the mouth.
    harm: 2
    weakness: They tend to freeze and cover their faces while a light is on them.
    each: 1
    tags: [confinement]
    glimpse: Fingers draw back into a gap that looks too small for anyone. Whatever is folded in there will pull in anyone who passes noisily.
    ways: Catch each face in a beam of light ${check aim standard 1}; Whisper that you will keep watch for them ${check charm standard 1}
    fail: You are pulled out of sight, until someone drags you back.
    partial: You tear loose with a yell, and everything nearby hears it.
    closer: They lie under the litter that covers the way, with only their eyes showing. They mean to save the party. They will pull down anyone they hear, and fold them small enough to hide.
    closer_sign: Whispers come from ground level. “Get in. They’ll hear you.”
    closer_ways: Spot which heaps have eyes, and plan a path ${check wits standard 1}; Cross barefoot, holding your breath ${check stealth standard 1}
    closer_fail: They bend you double. Your next ${Check} is ${position bad}.
    closer_partial: An ${Item} rattles, so a hand takes it away into the dark.
    worst: They unfold from every gap and scuttle out, on limbs that have set crooked. The party’s breathing is giving them away. They will cover each mouth and nose until it stops.
    worst_sign: Joints crack on all sides. A voice sobs “Make them be quiet.”
    worst_ways: Wrench their hands off your face ${check force standard 1}; Run before they have finished unfolding ${check speed standard 1}
    worst_fail: They cram rags down your throat. You cannot speak in this scene.
    worst_partial: One rides your back, covering your eyes, until someone pulls it off.
