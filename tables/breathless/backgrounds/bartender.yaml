Bartender:
  leans: [charm, aim, force]
  tables:
    starting-items:
      - Under-the-counter shotgun
      - Weighted pool cue
      - Cellar mallet
      - text: Bandolier of Molotov cocktails
        tags: [fire]
    habits:
      - You polish whatever you are holding while other people talk.
      - You guess each stranger’s drink, and call them by it.
      - You say “What can I get you?” to anyone pointing a weapon at you.
      - You pour out the water ration in exact measures, from a height.
      - You tell the dead that they have had enough.
    memories:
      - A lock-in during a blizzard, with a judge and a burglar sharing the piano.
      - text: An old regular ordering two halves every Friday, and drinking his late wife’s second.
        tags: [grief]
      - Sliding a glass the whole length of the bar, into a hand you later held.
      - Chairs up, till counted, shoes off, and one song left on the jukebox.
      - Ringing the bell at New Year, and nobody hearing it over the singing.
    drives:
      - Open a room where anyone can sit down, provided the weapons stay at the door.
      - Stop the next fight before the first blow.
      - Find your regulars. You know their stories, and by now they may not.
      - See everybody safely home, as you always did at closing.
      - Get the person with the worst secret to say it out loud.
    secrets:
      - You called time and turned sixty people out into the street, knowing what was in it.
      - text: You drugged a sentry’s drink to get out of a camp. The gate stayed open.
        tags: [drugs]
      - You trade what people confide in you for food, and your companions have confided plenty.
      - text: The spirit you carry for cleaning wounds is mostly water now. You drank the rest.
        tags: [drugs]
      - A talkative doctor told you where it all began. You have kept it back to sell.
    moments:
      - Just outside, one of ${pc}’s regulars, now dead, offers its keys as it did every closing time. The tag names a locked store close by.
      - ${pc} finds a hidden half-bottle of real whisky. Whoever ${pc.they pour} for will stay for one glass and say one thing more than intended.
      - In a lull, a pedlar stops to gossip, and ${pc} knows just when to stay silent. Out comes one truth about someone the group has met, or soon will.
