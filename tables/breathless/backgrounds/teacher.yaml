Teacher:
  leans: [charm, wits, aim]
  tables:
    starting-items:
      - Cricket bat
      - Playground megaphone
      - Brass handbell
      - Hooked window pole
    habits:
      - You count heads at every doorway, and always forget your own.
      - You meet shouting by folding your arms and saying “I’ll wait”.
      - You correct the spelling on warnings painted on walls.
      - You ask who can tell you the plan, then pick someone who was not listening.
      - You use people’s full names when they have disappointed you.
    memories:
      - A boy reading his first whole sentence, then looking behind him to see who had spoken.
      - Thirty chairs scraping at once because it had started to snow.
      - A bearded man on a bus, saying “You won’t remember me”. You did.
      - The register for 4B, in order, with the pause where the twins answered together.
      - A coach home from the seaside, everyone asleep, and the count coming out right.
    drives:
      - Teach everyone you meet one thing that will keep them alive.
      - Your class left on an evacuation bus. Ask everyone where the buses went.
      - Find walls safe enough to start a school behind.
      - You never gave up on a bully yet. Get through to the worst person you meet.
      - Prove that what has been forgotten can be learned again.
    secrets:
      - You took a place in the school’s shelter that was meant for a parent.
      - The city’s worst raider was your favourite pupil, and still sends you food.
      - You kept the school’s one heater to yourself, while others froze in the gym.
      - You told a searching father that you saw his daughter reach safety. You never saw her.
      - You have marked each companion out of ten for who to save. It is written down.
    moments:
      - In a lull, a former pupil, grown and armed, demands a toll and recognises ${pc}. Mortified, the pupil will run one errand, or own up to something useful.
      - ${pc} feels the classroom glare coming back. Used on any rabble, living or dead, it gets one minute of silence and a straight line. It will not work twice.
      - ${pc} picks up a scrawl that nobody else can read. ${pc.they have} marked worse. It names one danger here and how its writer got round it.
