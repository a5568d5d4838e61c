Student:
  leans: [speed, wits, stealth]
  tables:
    starting-items:
      - Hockey stick
      - Skateboard
      - Bicycle D-lock
      - Fencing club sabre
    habits:
      - You put your hand up before speaking, even in a fight.
      - You begin advice with “We did a module on this”, and trail off.
      - You make up rude mnemonics for directions and insist that everyone learn them.
      - You ask exactly how long is left, then do nothing until the last minute.
      - You spin a dead biro round your thumb, and drop it when things go quiet.
    memories:
      - Your mother reading the acceptance letter aloud to the postman.
      - Six of you on the library roof at dawn, with the essay finally in.
      - Your father assembling your desk very slowly, so as not to have to drive home.
      - A lecturer stopping, chalk in the air, to say “Nobody has ever asked me that”.
      - Carrying a sofa across town at midnight, and sitting on it at every red light.
    drives:
      - Make one decision that the others follow because it was yours.
      - Get home. You said that you would be back at the end of term.
      - Find your five housemates, or learn what became of each.
      - Learn a real trade from anyone who will stand still long enough.
      - You marched against people like those now in charge. Get somebody a vote.
    secrets:
      - You let people believe that you studied medicine. It was medieval history.
      - You threw the party that broke your hall’s quarantine.
      - text: You took part in a paid memory drug trial, a month before the first case.
        tags: [drugs]
      - text: You let your mother’s last eleven calls ring out. You tell people that you got her to safety.
        tags: [grief]
      - You wore your roommate’s pass through the cordon while she was looking for it.
    moments:
      - A torn textbook page lies underfoot, from the one chapter ${pc} revised. Let ${pc.them} name the subject, and be an expert in it for the rest of this scene.
      - In a lull, a forager decides that ${pc} needs looking after, and hands over food and a frank warning. A promise to be careful earns one small favour too.
      - ${pc} spots a housemate’s doodle, freshly chalked, with an arrow. It points to a way round the next danger. A second arrow shows where the housemate went.
