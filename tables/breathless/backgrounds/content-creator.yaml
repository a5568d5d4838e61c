Content creator:
  leans: [charm, speed, stealth]
  tables:
    starting-items:
      - Camera drone
      - Steel tripod
      - Night-vision camcorder
      - Long-range microphone
    habits:
      - You narrate under your breath, beginning with “So, everyone”.
      - You frame terrible sights with your fingers before you can look at them.
      - When you say something badly, you clap once and say it again.
      - You rank everything in top fives, including places where you nearly died.
      - You thank a different imaginary sponsor after every meal.
    memories:
      - The view counter going from nought to one, and your father shouting upstairs that it was him.
      - text: A comment under your worst video, saying “This got me through chemo”.
        tags: [illness]
      - One sunrise on a mountain when the battery was flat, so you just sat there.
      - Someone laughing behind the camera, ruining the eleventh take. You kept that one.
      - Recording radio shows under a duvet with your cousin, who did the weather.
    drives:
      - Get the true story out of everyone, especially those with a better version prepared.
      - Find a transmitter, and give people one piece of news worth hearing.
      - Do one brave thing with nobody watching.
      - Catch a liar in the act, in front of everyone who believed them.
      - Find someone who watched your videos. They know more about your life than you do.
    secrets:
      - You told two million followers that the infection was a hoax, and to go out.
      - You kept filming when your camera operator asked for a hand up.
      - The safe zone in your last video was a set. People are still walking there.
      - Everything you tell people about yourself comes from your videos, and those were scripted.
      - You record your companions while they sleep. One of them talks.
    moments:
      - In a lull, a ragged stranger recites ${pc}’s sign-off, having no other words left. The fan knows every hiding place here, and will follow ${pc} anywhere, however unwisely.
      - ${pc} knows a staged scene when ${pc.they see} one. Point out one thing here that was arranged to be seen, and where its arranger would stand to watch.
      - ${pc} finds a dropped voice recorder with a loud speaker and ten seconds of space. Whatever ${pc.they perform} into it will be believed once, from out of sight.
