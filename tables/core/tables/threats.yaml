# These may be creatures, people or machines. A party meets each up to three times: `glimpse`, `closer` and `worst`.
# The columns `tell`, `ways`, `fail` and `partial` serve the glimpse, and each later meeting has its own four.
# A hack's own rows may be bare names.
threats:
  - text: Sentries
    tell: A short call comes from ahead, and is answered from further off.
    behaviour: They hold one spot and challenge whatever comes near. They drive intruders off, but do not follow far.
    harm: 1
    weakness: They all turn towards the same disturbance, and leave the other side unwatched.
    each: 1
    glimpse: They are posted along the way, looking outwards, and bored. They will raise the alarm at anything that they do not expect.
    ways: Cross while they look elsewhere ${check stealth standard 1}; Approach as if you were expected ${check charm standard 1}
    fail: They drive you back, and you drop an ${Item} in getting round them.
    partial: You are past, but one of them will know you again.
    closer: They have been warned, and have drawn together at the narrowest point. They will stop and search everything that tries to pass.
    closer_sign: The calls come twice as often now, and all from one place.
    closer_ways: Work out their signal, and give it ${check wits standard 1}; Send something clattering down the other way ${check aim standard 1}
    closer_fail: They pin you until you wrench free. Your next ${Check} is ${position bad}.
    closer_partial: They let you by, but keep an ${Item}.
    worst: They have left their posts, and advance in one unbroken line. They will push the party into a corner and hold it there.
    worst_sign: One long call goes up, and every other joins it.
    worst_ways: Break the line at its weakest point ${check force standard 1}; Get round the end before it closes ${check speed standard 1}
    worst_fail: The line goes over you, and your best ${Item} is broken.
    worst_partial: You are through, but on the far side from the others.
  - text: Prowlers
    tell: Something keeps pace with you, and stops a moment after you do.
    behaviour: They follow out of sight, and wait for someone to fall behind. Then they rush in from two sides.
    harm: 2
    weakness: They back away from a group that stays close and faces them.
    each: 0.5
    glimpse: A shape crosses the way ahead, and another crosses behind. They are sizing the party up, and will test whoever looks slowest.
    ways: Turn and stare them down ${check charm standard 1}; Double back to break your trail ${check wits standard 1}
    fail: One darts in, and is gone with an ${Item}.
    partial: They draw off, but they have your trail now.
    closer: One waits in plain view, pretending to be hurt. The others lie hidden on both sides, and will spring on whoever goes near.
    closer_sign: There is a thin, pitiful sound ahead. It repeats too exactly.
    closer_ways: Flush out the hidden ones from a distance ${check aim standard 1}; Creep round behind the ambush ${check stealth standard 1}
    closer_fail: They knock you flat. Your next ${Check} is ${position bad}.
    closer_partial: You get clear by leaving them your provisions.
    worst: They have stopped hiding, and circle in the open, closer each time. They will cut out one of the party and drag that one away.
    worst_sign: Quick movements sound on every side, and make no effort to be quiet.
    worst_ways: Charge the leader ${check force standard 1}; Run through as the circle opens ${check speed standard 1}
    worst_fail: You are dragged some way, and lose your best ${Item} in the struggle.
    worst_partial: You break out, too shaken to help anyone with their next ${Check}.
  - text: Swarmers
    tell: A faint rustle comes from many places at once.
    behaviour: Each is small and harmless. Together they get into everything, and carry off whatever is loose.
    harm: 1
    weakness: They follow whichever of them is in front, wherever it is led.
    each: 3
    glimpse: A few are picking over something in the way. They will call the rest to anything more interesting, such as the party.
    ways: Toss them something better ${check aim standard 1}; Edge by without touching one ${check stealth standard 1}
    fail: They are all over you, and an ${Item} goes with them.
    partial: One clings to you unnoticed, and will make a noise later.
    closer: They stream across the way in a thick column, carrying their finds. They will pick up anything that interrupts them, and carry that too.
    closer_sign: Small belongings are moving along by themselves, all in one direction.
    closer_ways: Rig something to turn the column aside ${check craft standard 1}; Leap across where it thins ${check speed standard 1}
    closer_fail: You are carried off, and rejoin the others late and sore.
    closer_partial: You are across, but everything you carry is in a tangle.
    worst: They pour in from every gap, on top of each other. They will fill this whole area, and bury whatever is still in it.
    worst_sign: The rustle has grown so loud that you must shout.
    worst_ways: Wade through before they pile up ${check force standard 1}; Pick out the leader, and send it the wrong way ${check wits standard 1}
    worst_fail: You go under, and come up without your best ${Item}.
    worst_partial: You struggle clear. Your next ${Check} is ${position bad}.
  - text: Brutes
    tell: A slow, heavy tread makes everything loose tremble.
    behaviour: They go where they like, and shove aside whatever is there. They are slow to anger, and slower to calm down.
    harm: 2
    weakness: They turn badly, and cannot follow through a narrow gap.
    each: 0.5
    glimpse: They are resting right across the way, with very little room to spare. They will lash out at whatever disturbs them.
    ways: Squeeze past without a sound ${check stealth standard 1}; Coax them into shifting over ${check charm standard 1}
    fail: One rolls over, and an ${Item} is flattened.
    partial: You are past, but they are awake now, and cross.
    closer: They are tearing the place apart in search of something. They throw the pieces behind them, and do not care what those hit.
    closer_sign: There is a crash, a pause, and another crash.
    closer_ways: Run through between throws ${check speed standard 1}; See what they want, and point it out ${check wits standard 1}
    closer_fail: Something large hits you. Your next ${Check} is ${position bad}.
    closer_partial: You are through, but the way behind you is blocked.
    worst: They have decided that the party is to blame, and they charge. They will go through anything in between.
    worst_sign: The heavy tread is speeding up.
    worst_ways: Rig something to trip the first ${check craft standard 1}; Topple something into their path ${check force standard 1}
    worst_fail: You are thrown across the area, and land on your best ${Item}.
    worst_partial: They miss you, and wreck the nearest cover.
