# Edit anything here, then print it again. Delete a line to have it rolled afresh.
# ${pc1} and the like stand for whoever has that id, so change a name or pronouns once, where it is given.
format: 1
characters:
- id: pc1
  name: Farida Rostami
  pronouns: she/her
  occupation: Sweep
  picks:
    Kit: Ladderman
    Parish: West
  skills: {Climb: d10, Trim: d6, Hail: d8, Lurk: d6, Balance: d8}
  dice: {Loot: d12, Flint: d12, Luck: d8}
  tracks: {Gloom: 5, Soot: 4}
  counters: {Oil: 8}
  items:
  - name: Ash ladder
    die: d10
    lasting: true
  abilities:
    Head for heights: You never fall.
  story:
    habit: Looks up every chimney.
    memory: Your mother cutting your hair in the kitchen and blowing the clippings off your neck.
    drive: Get two enemies to sit down to the same meal.
    secret: You fell asleep on watch at your last camp. Nobody else woke up.
    beat: Tallow Row
    Views: Chimneys
  questions:
  - What did you see from the top?
  bonds:
  - with: pc3
    text: ${pc3} talked a camp into letting you in, by claiming to have known you for years.
    question: Which invented detail do you wish were true?
  - with: pc2
    text: You forgot your own name for an hour. ${pc2} repeated it until it stuck.
    question: What name did you give instead?
- id: pc2
  name: Manpreet Marchand
  pronouns: she/her
  occupation: Chandler
  picks:
    Kit: Link
    Parish: East
  skills: {Climb: d8, Trim: d10, Hail: d8, Lurk: d6}
  dice: {Loot: d12, Flint: d12, Luck: d10}
  tracks: {Gloom: 4, Soot: 2}
  counters: {Oil: 9}
  items:
  - name: Pickaxe
    die: d10
  story:
    habit: You bet on everything, in money, and keep track of who owes what.
    memory: Your grandmother licking her thumb to turn a page, just before the good part.
    drive: Get through this without killing anyone who can still talk.
    secret: You are deaf in one ear, and have been taking watches anyway.
    beat: Wick Walk
  bonds:
  - with: pc1
    text: You traded your winter coat to get ${pc1} out of a cage.
    question: What had you left in the lining?
  - with: pc3
    text: ${pc3} hauled you out of a canal by the collar.
    question: Why had you stopped swimming for the bank?
- id: pc3
  name: Osamu Machado
  pronouns: he/him
  occupation: Chandler
  picks:
    Kit: Ladderman
    Parish: East
  skills: {Climb: d10, Trim: d6, Hail: d10, Lurk: d6, Balance: d8}
  dice: {Loot: d12, Flint: d12, Luck: d8}
  tracks: {Gloom: 5, Soot: 5}
  counters: {Oil: 2}
  items:
  - name: Ash ladder
    die: d10
    lasting: true
  abilities:
    Head for heights: You never fall.
  story:
    habit: You knock twice on everything before opening it, including tins.
    memory: Running for the last train, and a stranger’s arm holding the doors.
    drive: Outlive the winter, purely to spite the man who said you would not.
    secret: You began forgetting things a week before the first reported case, and you travelled widely.
    beat: '010'
    Views: The river
  questions:
  - What did you see from the top?
  bonds:
  - with: pc2
    text: ${pc2} put down one of the dead that you could not raise a hand to.
    question: Who had it been?
  - with: pc1
    text: You once gave ${pc1} the bigger half and claimed to have eaten already.
    question: Who used to do that for you?
rolled:
  hack: ../relit
  seed: frozen
  marks: 5192f0 ffcee2 bb5bba b15015 e3fc9d 9596bf a30f37 563023 ec6d0e 00a28c 4d0f69 4153fd 78b99d 99175d e1ef2d 40e848 ede0e6 b0dac4 e04481 d983ce ac645f 89d687 eb6b68 c116a6 2cc5c6 9f596c 4a2769 f0acd0 107a03 f5ea1d 9ffd4a b2cc8c d48a45 d68abe 7d905e a5ae82 a7b822 2b10d0 b62aec 71b828 1a5a0a 56cfb3 52a78f 00e933 a5706a f47b68 5f4086 1d67fd e5f05f 15612f ed9d6e 4f3a8d 052fc6 6bc380 f86cf2 2c2eac d68c75 2665f7 1b64cb 2d5bf8 e487d3 1a6893 5fa7c1 0c8862 e85411 5fad10 6eca97 e69326 cca16d 1a72f4 951500 29c13e debf0d bc853f cd527f 80ccaf 27f45e
