requisites:
  die: d20
  rows: [Smelling salts, Silver salver, Feather duster, Corkscrew, Hot-water bottle, Sewing kit, Black umbrella,
    Tin of boot polish, Flask of cooking sherry, Cold pork pie, Railway timetable, Someone’s visiting card,
    Bunch of odd keys, Pot of strong glue, Electric torch, Pair of white gloves, Small dinner gong, Sugar tongs,
    Folding steps, Book of etiquette]

complications:
  die: d12
  rows:
    - One of the family has decided to help.
    - The noise has drawn more ${Breathless|plural}.
    - You are rung for, and it is the second time.
    - An earlier fib arrives, with its luggage.
    - A constable would like to know what is in the bag.
    - Next door’s servants have noticed something.
    - text: The dog has got hold of it.
      tags: [animals]
    - Someone is coming, and there is one cupboard.
    - A telegram brings everything forward by an hour.
    - Two parcels have been mixed up.
    - You are given something large to hold.
    - The one person who must not be here is early.

interviews:
  die: d6
  rows:
    - The butler, in the pantry, wants your day accounted for by the quarter hour. He has a ruler.
    - The housekeeper has laid out something from your room on a clean cloth, and waits to be told.
    - The mistress is sure that you are in love, and will not let you go until she has a name.
    - The master has been told to speak to you, has forgotten why, and asks you to remind him.
    - The family’s old nanny wants you to look her in the eye and say that again.
    - The young master has seen you creeping about, admires it, and wants lessons.
