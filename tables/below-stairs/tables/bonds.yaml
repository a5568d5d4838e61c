bonds:
  - text: ${other} took the blame when you broke the soup tureen.
    question: What were you doing with it?
  - text: You and ${other} spent a whole dinner party stuck in the dumb waiter.
    question: What did you overhear between floors?
    tags: [confinement]
  - text: You taught ${other} the work, and have been quietly overtaken.
    question: Which trick did you keep back?
  - text: You have owed ${other} seven and six since Whitsun.
    question: What did you bet it on?
  - text: You and ${other} have wanted the same chair by the range for years.
    question: What are the terms of the present truce?
  - text: ${other} writes your love letters for you.
    question: What have they led somebody to expect?
  - text: You and ${other} buried something under the rhododendrons.
    question: What does the family believe became of it?
  - text: ${other} once saw you sitting down in the drawing room.
    question: What else were you doing?
  - text: You and ${other} come from the same village, and tell different stories about it.
    question: What have you both agreed to leave out?
  - text: ${other} did your work for a week while you had mumps, and nobody upstairs noticed.
    question: Why does that still rankle?
  - text: You and ${other} won a cup for the tango, under assumed names.
    question: Where is the cup hidden?
  - text: The family call you by the name of ${other}, and always have.
    question: What have you been thanked for that you did not do?
  - text: ${other} leaves the scullery window unlatched for you.
    question: Where do you go?
  - text: You and ${other} can hold a whole conversation by eyebrow.
    question: What was the one serious misunderstanding?
  - text: ${other} got you this place, and described it as quiet.
    question: What happened on your first day?
  - text: You once gave notice, and ${other} got the letter back off the tray.
    question: What had you put in the postscript?
  - text: You and ${other} are reading the same serial, and you are a week ahead.
    question: What is your silence costing?
  - text: ${other} knitted you something, and looks for it whenever it is cold.
    question: What do you suppose it is?
  - text: You and ${other} keep a book on what the family will do next.
    question: Which long shot would ruin you?
  - text: ${other} is the only one in the house who remembers your birthday.
    question: What was left on your pillow last time?
