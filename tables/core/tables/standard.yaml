# Plain rows that suit any game, and that a hack is expected to replace with its own.
# A title here stays with the table, so that it follows a renamed term.
occupations:
  title: ${Occupation|plural}
  rows: [Guide, Healer, Keeper, Maker, Messenger, Lookout, Forager, Storyteller]

locations: [Meeting place, Storehouse, Crossing, High place, Dwelling, Workplace, Hiding place, Boundary]

starting-items:
  title: Starting ${Item|plural|lower}
  rows: [Trusty tool, Length of line, Bundle of provisions, Small light, Warm covering, Healing supplies,
    Sharp edge, Sturdy pole, Simple disguise, Something to trade, Noisemaker, Lucky keepsake]

complications:
  title: ${Complication|plural}
  rows:
    - Someone nearby calls for help.
    - The noise has drawn ${Breathless|plural}.
    - You are being followed.
    - A rival is here for the same thing.
    - The way you came is no longer open.
    - It is getting hard to see.
    - One of you is cut off from the rest.
    - Someone in charge wants an explanation.
    - An ${Item} of yours gives out.
    - What you were told turns out to be wrong.
    - Someone who knows you turns up.
    - There is less time than you thought.

missions:
  - {id: fetch, text: Something that you need is out of reach.}
  - {id: find, text: Someone has not come back.}
  - {id: deliver, text: A message must get through in time.}
  - {id: mend, text: Something that everyone relies on has failed.}
  - {id: learn, text: Nobody knows what is causing the trouble.}
  - {id: return, text: What was taken must be put back.}
