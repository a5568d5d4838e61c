# No row here assumes an era, a place or even hands, so that a hack may keep them whatever it is about.
habits:
  - You count your companions every time the group stops.
  - You hum when you are thinking, and deny it.
  - You always go last, and keep looking back.
  - You give a name to everything you carry.
  - You repeat the plan aloud until somebody tells you to stop.
  - You save part of every meal for later.
  - You apologise to things that you bump into.
  - You go quite still before you disagree.
  - You straighten whatever is crooked, even in a hurry.
  - You answer most questions with a saying, and invent half of them.
  - You wake before everyone else, and let them know it.
  - You greet every stranger as if you had met before.
  - You laugh at the worst moments.
  - You leave a small mark wherever you have been.
  - You ask “and then what?” of every good idea.
  - You cannot rest until you know the way out.
  - You keep a tally of favours, owed and owing.
  - You lower your voice when you are certain.
  - You try everything once, and describe it at length.
  - You say goodbye to places.

memories:
  - The first time that someone trusted you to do it alone.
  - Being carried home, half asleep, while the others talked.
  - A meal that went on so long that it became the next one.
  - Getting lost, and finding somewhere that you have never found again.
  - Your teacher’s silence when you finally got it right.
  - An argument that you won, and wish you had not.
  - Hiding so well in a game that everyone gave up and left.
  - A tune that somebody used to sing, always with the same mistake.
  - Seeing your home from far away, and how small it was.
  - A stranger who shared what little there was, and gave no name.
  - Laughing with a friend until you were both sent away.
  - The day that you were wrong in front of everyone, and were forgiven.
  - Keeping watch beside someone, with no need to speak.
  - The smell of the place where you grew up, just after waking.
  - A gift that you made badly, and that was kept anyway.
  - Leaving without a goodbye, because you expected to be back soon.
  - The one race that you ever won.
  - Hearing yourself praised by someone who thought you were elsewhere.
  - A long dark, and the first light after it.
  - Two elders dancing, when they believed that nobody could see.

drives:
  - Bring everyone home, including those you do not like.
  - Prove that you were the right one to send.
  - See what lies beyond the furthest place you know.
  - Repay a kindness that the giver has forgotten.
  - Do one thing that will still be talked about when you are old.
  - Find out why someone you admired walked away.
  - Earn a quiet corner that is yours alone.
  - Finish what your teacher began.
  - Be asked for your opinion, just once, before it is too late.
  - Make up for the time that you froze.
  - Keep a promise that you made too lightly.
  - Outdo your rival, fairly and in public.
  - Learn how it all really works.
  - See that nobody else is left out as you were.
  - Win back your family’s good name.
  - Find someone worth teaching what you know.
  - Get through this without having to lie.
  - Have enough put by that you need never ask again.
  - Change one rule that everyone knows is unfair.
  - Be brave where one particular friend can see it.

secrets:
  - The deed that you are known for was done by someone else.
  - You were not chosen for this. You took another’s place.
  - You have been here before, and left in disgrace.
  - You mean to leave for good when this is over.
  - Somebody has asked you to report on the others.
  - You broke it, and let a friend take the blame.
  - You were given a warning to pass on, and forgot until too late.
  - You are afraid of the very thing that you are meant to be good at.
  - What you carry is borrowed, and its owner does not know.
  - You owe a favour to someone on the other side.
  - You never finished your training.
  - You have promised the same reward to two different friends.
  - You hope that this fails, because then nothing need change.
  - You overheard what the others really say about you.
  - The name that you go by is not your first.
  - You know a quicker way, but would have to explain how.
  - You once let one of the ${Breathless|plural} go, and it remembers.
  - You have kept back a share of something meant for everyone.
  - You are in love, and it is very inconvenient.
  - You guessed. Everyone thinks that you knew.

bonds:
  - text: ${other} went back for you when the rest went on.
    question: What had held you up?
  - text: You and ${other} learned from the same teacher.
    question: Which of you was the favourite?
  - text: You once took the blame for something that ${other} did.
    question: What did it cost you?
  - text: ${other} can always tell when you are lying.
    question: What gives you away?
  - text: You and ${other} have been having the same argument since you met.
    question: What is it about?
  - text: You promised someone that you would look after ${other}.
    question: Who asked you to?
  - text: ${other} has something of yours, and you have never asked for it back.
    question: Why not?
  - text: You and ${other} were once lost together for much too long.
    question: What did you agree never to mention?
  - text: You misjudged ${other} badly at first.
    question: What changed your mind?
  - text: ${other} spoke up for you when nobody else would.
    question: What were you accused of?
  - text: You and ${other} both wanted the same honour, and neither got it.
    question: Who did?
  - text: You copy the way that ${other} does things, and hope it does not show.
    question: What can you still not get right?
  - text: ${other} once saw you at your most frightened.
    question: What were you facing?
  - text: You and ${other} have a signal that nobody else knows.
    question: What does it mean?
  - text: You gave ${other} some advice, and it went badly.
    question: What had you suggested?
  - text: ${other} talked you into coming.
    question: What were you promised?
  - text: You and ${other} grew up within earshot of each other.
    question: What do you know that the others would not believe?
  - text: ${other} makes you laugh when you are trying to be serious.
    question: When did that get you both into trouble?
  - text: You owe ${other} an apology, and you both know it.
    question: What are you waiting for?
  - text: You and ${other} made something together that still works.
    question: Who gets the credit?

# `shows` names the line of the character's story that the moment brings out.
moments:
  - text: Something here brings back ${pc}’s memory. If ${pc} tells it aloud now, ${pc.their} next ${Check} is ${position good}.
    shows: memory
  - text: This place is oddly like the one in ${pc}’s memory. Ask what is the same, and let that solve one small problem.
    shows: memory
  - text: A stranger was there too, in ${pc}’s memory, and recalls it differently. If ${pc} lets that version stand, the stranger helps.
    shows: memory
  - text: Thanks to ${pc}’s habit, ${pc.they notice} the next danger before it notices anyone. Ask how.
    shows: habit
  - text: A stranger has the same habit as ${pc}, and takes it as a sign. The stranger will answer one question truthfully.
    shows: habit
  - text: ${pc}’s habit is about to give everyone away. ${pc.they} can hold it back, but only if a companion helps. Ask who does.
    shows: habit
  - text: ${pc} sees a chance to get closer to what ${pc.they want}. Taking it means leaving the others to manage for a while.
    shows: drive
  - text: A stranger offers ${pc} a step towards what ${pc.they want}, in return for a promise to be named later.
    shows: drive
  - text: ${pc} meets someone who wanted the same thing, and gave up. If ${pc} says why ${pc.they have} not, the stranger comes along for a scene.
    shows: drive
  - text: Someone here knows ${pc}’s secret, and asks a small favour for keeping quiet.
    shows: secret
  - text: ${pc} could get everyone past the next difficulty, but only by admitting ${pc.their} secret.
    shows: secret
  - text: A trace of ${pc}’s secret lies in plain view, and ${pc.they see} it first. There is time to hide it or to explain it.
    shows: secret
  - A stranger mistakes ${pc} for someone important, and will do as ${pc.they say} until the mistake comes out.
  - Only ${pc} sees something start to fall. ${pc.they have} time to save it or to let it block the way behind.
  - ${pc} finds just the small thing that ${pc.they need}. It plainly belongs to someone who needs it too.
  - Someone in hiding will speak only to ${pc}, and will describe the way ahead if ${pc} promises to come back.
  - ${pc} has done work like this before. Ask what went wrong that time. Whoever heeds the answer rolls ${position good}.
  - One of the ${Breathless|plural} hesitates at the sight of ${pc}. Ask where they have met, and how it ended.
  - A companion’s nerve is going, and only ${pc} can tell. If ${pc} finds the right words, that companion clears 1 ${Harm}.
  - ${pc} spots a way through that will take only one. ${pc.they} can look ahead alone, and ask one question about what is there.
