Chef:
  leans: [force, speed, charm]
  tables:
    starting-items:
      - Meat cleaver
      - Cast iron pan
      - Roll of kitchen knives
      - Kitchen blowtorch
    habits:
      - You say “Behind” whenever you pass someone, even while hiding.
      - You sniff everything you are handed, including ammunition.
      - You describe each cold tin as though it were tonight’s special.
      - You call out orders and repeat them until somebody answers “Yes, chef”.
      - You eat last, standing up, watching the others’ faces.
    memories:
      - A plate coming back from table six, wiped clean with a finger.
      - Your grandmother’s floury hands over yours, pressing until you felt the dough push back.
      - Sitting on a crate in the alley after two hundred covers, steaming in the cold.
      - Your first oyster, at nine, and the whole harbour laughing at your face.
      - Your father in his one good suit, alone in your restaurant, asking for seconds.
    drives:
      - Sit everyone you meet, friend or enemy, down to one hot meal.
      - Find out who is hoarding while others go hungry, and open their cupboards.
      - Teach your mother’s soup to someone likely to outlive you.
      - Find a settlement that deserves a kitchen, and make yourself impossible to turn away.
      - You never once walked out on a crew mid-service. Get this one through to closing.
    secrets:
      - text: You sat in the walk-in larder for nine days while your waiters knocked.
        tags: [confinement]
      - You have tasted nothing for a month, and still vouch for every doubtful tin.
      - You knew which mushrooms they were when you served them to your last camp’s leader.
      - You give smaller portions to whoever you expect to die first.
      - text: You cooked a man’s dog to feed your last camp, then helped him look for it.
        tags: [animals]
    moments:
      - ${pc} catches a smell of cumin and traces it to a hidden bag of food. It would make one proper meal, or buy one stranger’s goodwill.
      - A dropped mess tin tells ${pc} how many ate from it, how long ago, and how hungry they were. Answer all three truthfully.
      - In a lull, ${pc}’s old dishwasher turns up, hauling a drum of rancid fryer oil. One meal gets it poured wherever ${pc} wants somebody to slip.
