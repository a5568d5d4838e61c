bonds:
  - text: ${other} went back for your pack when you would not have.
    question: What was in it that mattered?
  - text: You and ${other} spent two nights in a stalled lift, with the dead on every landing.
    question: What did you admit on the second night?
    tags: [confinement]
  - text: You nearly brained ${other} in a dark stairwell, and have never properly apologised.
    question: What stopped your arm?
  - text: You forgot your own name for an hour. ${other} repeated it until it stuck.
    question: What name did you give instead?
  - text: You and ${other} buried a stranger under a roundabout.
    question: What did you keep that belonged in the grave?
  - text: You shut a gate on ${other}, counted to five, and opened it again.
    question: What changed your mind?
  - text: ${other} made you a promise about what happens if you turn. You have it in writing.
    question: What does the last line say?
    tags: [suicide]
  - text: You and ${other} reached for the same tin. You carry it still, unopened and unlabelled.
    question: What occasion are you saving it for?
  - text: ${other} talked a camp into letting you in, by claiming to have known you for years.
    question: Which invented detail do you wish were true?
  - text: You followed ${other} for three days before you said hello.
    question: What did you see that decided you?
  - text: There were three of you until last week. You and ${other} have not discussed it.
    question: Which of the third’s jobs do you do now?
    tags: [grief]
  - text: ${other} hauled you out of a canal by the collar.
    question: Why had you stopped swimming for the bank?
    tags: [drowning, suicide]
  - text: You pushed ${other} two miles in a shopping trolley, after a bad fall.
    question: What did you dump to make room?
  - text: You told ${other} your one memory, in case you lose it.
    question: Which part did you improve?
  - text: ${other} found you standing among the dead at a bus stop, and led you away.
    question: Where did you believe you were going?
  - text: You and ${other} were robbed on the same bridge, and walked off it barefoot together.
    question: How will you know the robber again?
  - text: You once woke to find that ${other} had stood your watch as well.
    question: What have you done to get even?
  - text: A camp voted to put ${other} out. You picked up your blanket and went too.
    question: Which way had you voted?
  - text: ${other} saw what you did at the petrol station, and has told nobody so far.
    question: Who else got away from there?
  - text: You owe ${other} four million, after a wet week with an incomplete pack of cards.
    question: What have you offered to settle it?
  - text: You and ${other} traded messages in window dust for a fortnight before you met.
    question: What did you lie about?
  - text: ${other} declared it your birthday, since you could not remember the real one.
    question: What did you wish for?
  - text: You took ${other} to see your old home. You got as far as the gate.
    question: What was moving behind the curtains?
  - text: ${other} put down one of the dead that you could not raise a hand to.
    question: Who had it been?
    tags: [grief]
  - text: You and ${other} agreed on a question to ask each other, to prove you are still there.
    question: What is it, and what is the answer?
  - text: You once gave ${other} the bigger half and claimed to have eaten already.
    question: Who used to do that for you?
  - text: ${other} sat outside your door all night, until your bite proved to be a graze.
    question: What did you push under the door?
  - text: Your short cut left ${other} stranded on a roof for a day and a night.
    question: What have you refused to decide since?
  - text: You and ${other} heard a telephone ring in an empty street. You answered it.
    question: What did you pretend not to have heard?
  - text: You carry half of a street map. You tore it during an argument with ${other}.
    question: What is circled on your half?
  - text: ${other} called you by a nickname on the first day, and you have inked it inside your collar.
    question: How did you earn it?
  - text: You and ${other} passed as a married couple to get through a checkpoint.
    question: Why are you still wearing the ring?
  - text: You searched ${other} for wounds on the day you met, and were searched in turn.
    question: Which scar could you not explain?
  - text: You traded your winter coat to get ${other} out of a cage.
    question: What had you left in the lining?
    tags: [captivity]
  - text: ${other} made you laugh while you were hiding. You both had to run a mile.
    question: What word still sets you off?
  - text: You and ${other} hid a week’s food, and swore neither would go back alone.
    question: What did you find when you went back?
  - text: You left ${other} sleeping one dawn, meaning to go for good. You were back by breakfast.
    question: What turned you round?
  - text: You and ${other} watched the last helicopter leave from the same car park.
    question: Who took your seat?
  - text: ${other} banged a dustbin lid for ten minutes to draw the dead off you, a total stranger.
    question: What had you gone in there to get?
  - text: You wrote “Owe ${other} everything” on your hand, and have gone over it daily since.
    question: You forget why. What is your best guess?
