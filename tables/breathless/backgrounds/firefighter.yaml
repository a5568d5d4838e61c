Firefighter:
  leans: [force, speed, wits]
  tables:
    starting-items:
      - Fire axe
      - Halligan bar
      - Breathing apparatus
      - Rescue rope and harness
    habits:
      - You feel every door with the back of your hand.
      - You keep one hand on the left wall and make everyone else do the same.
      - You call “Anyone in here?” a moment before remembering not to.
      - You bolt your food, expecting the bell.
      - You will not let anyone go anywhere, for any purpose, except in pairs.
    memories:
      - text: A soot-black cat sneezing under a tiny oxygen mask.
        tags: [fire, animals]
      - Eight plates of spaghetti left on the station table, and eating them cold at dawn, all eight back.
      - text: A hand closing round your ankle in the smoke, in a room already marked empty.
        tags: [fire]
      - text: Rising through smoke on the ladder and coming out under stars.
        tags: [fire]
      - Opening a hydrant in a heatwave, and the entire street running out in its clothes.
    drives:
      - Answer every call for help, including the ones that are probably traps.
      - Find the rest of Blue Watch. You went in together.
      - You have lost nineteen people since the fall and saved twelve. Get ahead.
      - text: Stop whoever is clearing the dead by burning whole streets.
        tags: [fire]
      - Build a crew that runs towards trouble, out of whoever is to hand.
    secrets:
      - You sprayed “Searched, empty” on a building that you were afraid to enter.
      - text: You lit the firebreak that took the east side. The wind was your mistake.
        tags: [fire]
      - You unclipped from your partner’s line when it started pulling.
      - text: Your lungs are ruined. Sooner or later you will cough when everyone is hiding.
        tags: [illness]
      - You carried a man over a camp’s wall without searching him. There is no camp now.
    moments:
      - A thread of smoke drifts from a dropped match. Watching it bend, ${pc} finds an opening that nobody else knew was there.
      - ${pc} sees fingers moving under a collapsed heap of junk. ${pc.they know} which piece to lift. It takes five noisy minutes, and wins a guide to this place.
      - text: An extinguisher rolls out of the clutter, and ${pc} can tell by its weight that it is full. ${pc.they have} one chance to blind a crowd or kill a blaze.
        tags: [fire]
