threats:
  - text: Queuers
    tell: Feet shuffle forward one pace, all together, and stop.
    behaviour: They wait in single file at any gap or door. Whoever goes ahead is passed down the line, and each one bites.
    harm: 1
    weakness: They ignore anyone who joins the back of the line and keeps to its pace.
    each: 3
    glimpse: A short line of figures stands across the way, backs turned, clutching ration cards. They will not look round unless somebody goes ahead of them.
    closer: The line runs through the only way on. At its head lies what is left of someone who pushed in. They will do the same to anyone else.
    worst: The line has broken, and they believe that the living hold what they waited for. They press in, cards held out, and will trample anyone who stands apart.
    ways: Fall in behind them, and match their shuffle ${check stealth standard 1}; Shove through to the front ${check force standard 1}
    fail: You are handed back down the line, and parted from the others.
    partial: One takes hold of your sleeve, and shuffles after you until cut loose.
  - text: Commuters
    tell: Hard shoes click along in step. Something soft is being dragged among them.
    behaviour: They hurry between the same two points in a tight pack. Anyone caught is carried along, and eaten on the way.
    harm: 1
    weakness: They never leave their route, and it stands empty for a minute after they pass.
    each: 3
    glimpse: Grey coats flick past ahead, and soon flick back. Their route crosses the only way on, and they will sweep up anyone standing in it.
    closer: They march to and fro across the way, shoulder to shoulder. A dead stranger is still wedged upright among them. They will carry off anyone who mistimes it.
    worst: They are late, and running. The pack tears back and forth over the only way through, and will grind anyone who stumbles under its shoes.
    ways: Count their trips, and cross in the gap ${check wits standard 1}; Shoulder straight across the flow ${check force standard 1}
    fail: You are carried far along their route, and must find your way back.
    partial: An ${Item} is knocked from your hand, and lands on their route.
  - text: Joggers
    tell: Soft, even footfalls go by, fade, and come round again closer.
    behaviour: They run laps until something living moves. Then they follow it, never tiring, until it has to stop.
    harm: 2
    weakness: They halt at any red light or raised palm, and run on the spot for ten seconds.
    each: 1
    glimpse: Thin shapes lope past at the edge of sight, in shoes worn through long ago. They will follow anything that moves on their next lap.
    closer: They break off their lap and fall in behind the party, matching its pace. They make no sound of breathing. They will take whoever slows first.
    worst: They are sprinting for the finish, heads back and mouths wide. They come from both sides, and will run down anyone in the open.
    ways: Raise a palm, and order them to halt ${check charm standard 1}; Outrun them to the next corner ${check speed standard 1}
    fail: One settles in at your shoulder, and chases you away from the others.
    partial: You get clear, but too winded to speak or shout a warning.
  - text: Sleepers
    tell: Bodies lie on their sides, with their shoes set neatly nearby.
    behaviour: They pass for corpses until stepped over. Then they pull the walker down beside them, hold on tight, and bite.
    harm: 1
    weakness: They lie down again if something is thrown over them like a blanket.
    each: 2
    glimpse: Huddled shapes lie along the way, hands under their cheeks. One turns over. They will catch any ankle that comes within reach.
    closer: They lie across the whole way, with their eyes open. One pats the empty space beside it. They will pull down anyone who steps over them.
    worst: They are all sitting up, like people woken by a burglar. They crawl towards each footstep, and will pile on top of whoever made it.
    ways: Toss coats or sheeting over them ${check aim standard 1}; Tiptoe between their hands ${check stealth standard 1}
    fail: One hugs you to the ground, and your struggle wakes the next.
    partial: You pull free, and leave a boot in its arms.
  - text: Greeters
    tell: Figures wave, and keep waving much too long.
    behaviour: They stroll up like old friends, with one hand out. Once they have a grip, they draw their guest in and bite.
    harm: 2
    weakness: They clasp whatever is held out to them, even a railing, and cannot let go.
    each: 1
    glimpse: Figures stand ahead in the gloom, smiling and waving at nobody. They could be survivors. They will walk up to anyone they notice, and take a hand.
    closer: They stroll to meet the party, saying “There you are.” One still holds the glove of its last guest. They will seize any hand, sleeve or strap.
    worst: They close in from every side with their arms wide, all saying “Don’t go.” Each will take hold of a different limb, and pull.
    ways: Greet them warmly, and offer a stick to shake ${check charm standard 1}; Duck under their arms and run ${check speed standard 1}
    fail: One has your wrist. You must drag it along until someone frees you.
    partial: One clasps an ${Item} of yours. Give it up, or stop and wrestle.
  - text: Sweepers
    tell: Bald brooms scrape somewhere. The ground is clean, but for one tidy heap of teeth.
    behaviour: They follow footprints back to whoever made them, pin the culprit down with broom handles, and clear them away piece by piece.
    harm: 1
    weakness: They must stop and clear up anything spilled in front of them.
    each: 2
    glimpse: Stooped figures work across the way ahead, sweeping round a neat pile of clothes. They will follow any fresh footprint to its owner.
    closer: They have found the party’s tracks, and are scrubbing them out faster than the party walks. They will pin down whoever is making the mess.
    worst: They advance in a row with their handles levelled, each one worn to a point. Behind them, others hold sacks open. They will leave nothing lying here.
    ways: Fling a handful of rubbish behind them ${check aim standard 1}; Slip by, wiping out your own tracks ${check stealth standard 1}
    fail: A handle trips you, and they sweep away an ${Item} that you drop.
    partial: You leave one clear footprint, and the scraping follows you from now on.
  - text: Shieldbearers
    tell: Batons knock on plastic in a slow, ragged beat.
    behaviour: They advance abreast in riot armour, herd the living into a corner, and lean until the screaming stops.
    harm: 3
    weakness: They cannot see behind them, and are too heavily padded to get up once tripped.
    each: 0.5
    tags: [confinement]
    glimpse: Helmeted shapes face away, pressing their shields against something that stopped moving long ago. They will wheel round at any disturbance.
    closer: Shields lock across the way, smeared with handprints. A voice behind a visor says “Move back.” They will walk the party into the nearest corner.
    worst: They charge with batons raised, and there is no room left to back into. They will crush anyone who is still in front of them.
    ways: Rig a tripline across their path ${check craft standard 1}; Hurl yourself at the edge of a shield ${check force standard 2}
    fail: You are pinned behind a shield, and must leave your pack to escape.
    partial: You get by, but they turn and close the way back.
  - text: Callers
    tell: Flat voices say “Hello? Can you hear me?” and leave a pause.
    behaviour: They pace with dead phones to their ears, repeating their last calls. If anyone answers, they all fall on that voice.
    harm: 1
    weakness: They never look up, and will mob any phone thrown among them.
    each: 2
    glimpse: Figures pace in the shadows ahead, heads bent. One says “Pick up, please pick up.” They will take any sound for an answer, and go to it.
    closer: They wander across the way, saying things that the party said an hour ago. After each sentence they listen. They will rush at the first sound.
    worst: They are screaming for help down their dead phones, and using the party’s names. Then they all stop to listen. Even a breath will bring them.
    ways: Throw a phone, or anything like one, among them ${check aim standard 1}; Move only while they are talking ${check stealth standard 1}
    fail: You cry out. They say “There you are,” and more of them come.
    partial: One learns your voice, and uses it to call to the others.
  - text: Cinders
    tell: They smell of wet charcoal, and leave black handprints at shoulder height.
    behaviour: Blinded by a fire, they still feel along every edge for the exit. They seize whatever is warm, and never let go.
    harm: 2
    weakness: They cannot find anyone who is wrapped in cold, wet cloth.
    each: 1
    tags: [fire, body-horror]
    glimpse: What looked like scorch marks ahead are moving, patting their way along. They will turn towards any warmth that passes within reach.
    closer: They grope across the way with their arms spread, shedding black flakes. They have found the party’s warm handprints, and will follow them to the hands.
    worst: They stampede blindly, as they did on the night that they burned. They will claw their way over, and into, anything warm.
    ways: Soak a covering, and wrap up every inch of skin ${check craft standard 1}; Dart between their hands ${check speed standard 1}
    fail: Its fingers break off in your clothes, and the rest turn your way.
    partial: You get a lungful of ash, and cannot stop coughing for minutes.
  - text: Waders
    tell: Wet trails cross the ground, and something sloshes at every step.
    behaviour: Swollen by weeks in floodwater, they wedge themselves into narrow ways. They topple onto anyone passing, and drown them on dry ground.
    harm: 3
    weakness: Their ears are full of water, so they notice nothing done out of their sight.
    each: 0.5
    tags: [drowning, body-horror]
    glimpse: Pale bulks lean where the way narrows, like wet mattresses. Their faces are turned aside. They will topple onto anyone they see.
    closer: They have all but plugged the way, and their heads swing slowly from side to side. Water runs from their mouths. They will smother anyone they see.
    worst: They wade forward with their arms up, begging to be pulled out. They will climb onto anyone they see, and bear them down as drowning people do.
    ways: Keep behind their heads as you pass ${check stealth standard 1}; Heave one over, and scramble across it ${check force standard 2}
    fail: One lands on your legs, and the others must stop to free you.
    partial: Foul water gushes over you, and soaks everything that you carry.
  - text: Tanglers
    tell: Ropes drag and twang, and several bodies stumble at once.
    behaviour: They roped themselves together so that nobody would be lost. They pass either side of someone, wind in, and feed.
    harm: 1
    weakness: They are all caught if one loop of their rope is hooked over something solid.
    each: 3
    glimpse: A rope lies across the way, twitching. The figures tied along it stand half hidden, facing outwards. One tug will bring them all in.
    closer: They are spread across the way with the rope taut, calling a register. One loop is empty. They will wind in whoever comes near, to fill it.
    worst: They have got all the way round the party, and are walking in circles. The rope shortens with each turn, and will draw everyone onto their teeth.
    ways: Throw a slack loop over something solid ${check aim standard 1}; Hurdle the rope before it tightens ${check speed standard 1}
    fail: The rope takes your legs, and you are towed away from the others.
    partial: A strap snags. Lose an ${Item}, or stay and unpick it.
  - text: Inchworms
    tell: Heavy plastic crackles at ankle height, and zips give a tooth at a time.
    behaviour: Tagged for burial too soon, they inch after the living in body bags. They bite at calves, and swarm whoever falls.
    harm: 1
    weakness: They cannot climb at all, and a quick hand can zip them shut.
    each: 2
    tags: [body-horror, confinement]
    glimpse: Black bags lie in a row beside the way. One is slowly sucking in against a mouth. They will squirm towards any footstep.
    closer: The bags hump across the ground towards the party, with teeth working at the zips. A muffled voice says “I’m not dead.” They will go for the legs.
    worst: The ground heaves with bags, and arms have split the seams. They will drag down anyone standing, and try to pull them inside.
    ways: Zip the nearest shut, and jump the rest ${check speed standard 1}; Drag something over to walk across on ${check force standard 1}
    fail: You fall among them, and an ${Item} disappears into a bag.
    partial: One hangs from your hem by its teeth, crackling at every step.
  - text: Bouncers
    tell: Broad shapes stand quite still, hands folded, wherever the way narrows.
    behaviour: They let people in, but nobody out. Whoever tries is lifted by the neck and thrown back, until they stop getting up.
    harm: 3
    weakness: They stand aside for a few seconds when shown any card, ticket or wristband.
    each: 0.5
    glimpse: What seemed to be pillars at the far side have shoulders. They stare over the party’s heads. They will stop anyone who tries to leave that way.
    closer: They step aside to let the party in, then bar both ways out. Broken bodies lie where they were thrown. Anyone leaving will get the same.
    worst: It is closing time. They stride in, saying “You’ve had enough,” and will lift each person by the throat and smash them against the ground.
    ways: Flash any card, and act as if you belong ${check charm standard 1}; Charge them low, and keep going ${check force standard 2}
    fail: You are thrown back, and must find a longer way round alone.
    partial: They search you first, and keep an ${Item}.
  - text: Rescuers
    tell: Reflective stripes flash, and hoarse voices count to thirty.
    behaviour: They sprint to anyone hurt, force them flat and press until ribs crack. Then they bend to the mouth, and bite.
    harm: 2
    weakness: They drop everything for a body lying still, or a stuffed coat that resembles one.
    each: 1
    tags: [medical]
    glimpse: Figures kneel ahead with their backs turned, pumping at a chest that caved in weeks ago. They will leave it for anyone who limps or groans.
    closer: They hurry up, saying “Stay calm, we’ve got you,” and look everyone over. They will force down whoever seems hurt or tired, and start pressing.
    worst: To them, everyone here is now a casualty. They run in with shears and straps, and will hold each patient down until the struggling stops.
    ways: Stuff a coat, and lay it out as a casualty ${check craft standard 1}; Stand straight, and insist that you are fine ${check charm standard 1}
    fail: They lay you flat, and cut away your coat and pack.
    partial: One trails after you, loudly asking where it hurts.
  - text: Shoppers
    tell: Overloaded bags clink and drip, shedding a trail of shoes and wedding rings.
    behaviour: They snatch packs, straps and anything carried, and bite through any hand that holds on. Then they take the hair and clothes.
    harm: 1
    weakness: They turn on each other when two of them get hold of the same thing.
    each: 2
    glimpse: Laden figures pick over a body ahead, holding each find up to the light. They will come for anything better that they see carried past.
    closer: They drift in close, fingering the party’s sleeves and hair as if checking the quality. They will tear off whatever they like, and bite whoever resists.
    worst: They rush in as they did on the last day that there was food. They will strip everyone in reach, and fight over what is left.
    ways: Toss something bright between two of them ${check aim standard 1}; Hug your pack and barge through ${check force standard 1}
    fail: An ${Item} is ripped away, and vanishes into a bag.
    partial: Your pack tears open, and they follow the trail of what falls out.
  - text: Hiders
    tell: Small gaps have been stuffed with coats, and something whispers “Shh.”
    behaviour: They died hiding. They fold themselves under and behind things, and haul passers-by in with a hand over the mouth.
    harm: 2
    weakness: They freeze and cover their faces for as long as a light is on them.
    each: 1
    tags: [confinement]
    glimpse: Fingers draw back into a gap that looks too small for anyone. Whatever is folded in there will pull in anyone who passes noisily.
    closer: Every gap along the way has an eye in it. “Get in,” they whisper, “they’ll hear you.” They will drag in whoever is last in line.
    worst: They unfold from their hiding places and scuttle out, desperate to make everyone quiet. They will cover each mouth and nose until it is.
    ways: Catch each face in a beam of light ${check aim standard 1}; Whisper that you will keep watch for them ${check charm standard 1}
    fail: You are pulled out of sight, and nobody sees where you went.
    partial: You tear loose with a yell, and everything nearby hears it.
