Park ranger:
  leans: [aim, stealth, wits]
  tables:
    starting-items:
      - Tranquilliser rifle
      - Trail hatchet
      - Field binoculars
      - Bear spray
    habits:
      - You stop mid-sentence to identify birds.
      - You discuss the dead as wildlife, and remind people not to feed them.
      - You pocket your litter and look pointedly at anyone who does not.
      - You test the wind with a pinch of dust before choosing a direction, even indoors.
      - You measure the daylight left in fingers, and announce it unasked.
    memories:
      - A wolf looking at you across a stream, then going back to drinking.
      - Three faint whistle blasts, on the fourth night of a search everyone had called off.
      - text: Green seedlings in black ash, the spring after the great fire.
        tags: [fire]
      - Saying goodnight by radio to the next lookout, whose face you never saw.
      - Opening a cardboard box on a hilltop, and the owl taking its time.
    drives:
      - Lead as many as will follow out of the city and into the hills.
      - Never call off a search.
      - Learn how the dead migrate, and get the pattern to people who can use it.
      - text: Open every cage you find, whatever or whoever is in it.
        tags: [animals, captivity]
      - Mark one safe trail across the city that a stranger could follow.
    secrets:
      - You turned a herd of the dead away from your valley, knowing which town lay the other way.
      - You know of a stocked cabin that sleeps four. You keep counting the group.
      - text: You let the zoo’s big cats out. You have been scuffing over their tracks.
        tags: [animals]
      - You padlocked the park gates against the refugees, to protect the nesting season.
      - A man died in one of your snares. A companion has described someone very like him.
    moments:
      - A fox slips past with dry paws and a fresh crust. ${pc} can follow it to somebody’s food, or backtrack it to a gap the dead have not found.
      - ${pc} crouches over a muddle of prints. Tell ${pc.them} who has passed this way lately, which of them was hurrying, and where the nearest dead gather.
      - ${pc} keeps an eye on the starlings roosting nearby. Whenever trouble next comes, the birds give ${pc.them} one minute to hide or lay an ambush.
