habits:
  - You say your full name aloud before you open any door.
  - You ask everyone what they last ate, and worry if they hesitate.
  - You pat four pockets in the same order whenever you stand up.
  - You still say “excuse me” when you push past the dead.
  - You announce the day of the week with great confidence. It is a guess.
  - You take the seat facing the exit, and will ask people to move.
  - You repeat the last three words of any plan, to make them stick.
  - You hold a stopped watch to your ear when you need time to answer.
  - You save the last mouthful of every meal, and offer it when someone is upset.
  - You knock twice on everything before opening it, including tins.
  - You give the dead first names, and use them when calling out warnings.
  - You whisper even where it is safe, and wince when others do not.
  - You leave a written IOU for everything you take.
  - You shake hands before any parting, however short.
  - You hum one line of an advert and ask people how the rest went.
  - You raise a hand for silence, listen hard, and usually say “Never mind”.
  - You bet on everything, in money, and keep track of who owes what.
  - You tug your sleeves down over your hands when you lie.
  - You ink reminders on your forearm, and read them before you give an opinion.
  - You retie both bootlaces before agreeing to anything dangerous.
  - You say “the thing” when a word goes missing, and snap your fingers until someone helps.
  - You try every light switch, then turn it off again to save power.
  - You look over your shoulder halfway through other people’s sentences.
  - You introduce your companions to strangers by name, slowly, mostly for your own benefit.
memories:
  - Pretending to be asleep in the car, so that someone would carry you in.
  - Your father peeling an orange in one piece and handing you the empty skin, closed.
  - A yellow front door, and the exact lift of the key that made it open.
  - Cold feet pressed against your calves at night. The face has gone.
  - A whole restaurant singing happy birthday to you, with the wrong name.
  - Sand in a sandwich, under a towel, in the rain, and nobody willing to go home.
  - text: An old dog’s tail thumping the floor twice, because getting up was too much.
    tags: [animals]
  - Your grandmother licking her thumb to turn a page, just before the good part.
  - Running for the last train, and a stranger’s arm holding the doors.
  - Eating noodles on the floor of your first flat, by the light of the open fridge.
  - Looking back from the bicycle and seeing that nobody was holding the saddle.
  - text: Laughing at a funeral, with your sister’s shoulder shaking against yours.
    tags: [grief]
  - A telephone number, and the cough that always came before “Hello”.
  - Snow falling past a streetlamp at three in the morning, and someone waking you to see.
  - Dancing in socks at a wedding, possibly your own.
  - Floating on your back in a lake, with your name being called from far away.
  - Your mother cutting your hair in the kitchen and blowing the clippings off your neck.
  - A cardboard sign at an airport, held upside down by someone already crying.
  - Losing an argument about curtains. You would give anything to know who won.
  - A wedding ring tapping on a steering wheel, slightly behind the beat.
  - Cold toast on a tray, carried upstairs by someone very small and very proud.
  - text: The top of a stalled Ferris wheel, and the question you nearly asked there.
    tags: [heights]
  - Your brother waving from a bus, then having to keep waving because it did not leave.
  - A warm coat, smelling of peppermints, put round your shoulders in a hospital car park.
drives:
  - Find someone who knew you before, and ask what you were like.
  - Reach the end of one day with as many people as you began it with.
  - Learn who is in the photograph in your wallet. Show it to everyone.
  - text: A stranger died getting you over a wall. Be worth it.
    tags: [suicide]
  - Earn a place somewhere with a gate, a stove and a spare bed.
  - Learn the names of the dead you put down, and tell someone who is looking.
  - Find the lock that fits the key around your neck.
  - Get one true account of all this on paper before it goes.
  - Make one friend good enough to tell you when you start slipping.
  - Keep every promise you make from now on, however stupid.
  - Your sister was heading this way. Leave word with everyone you meet.
  - Make the people who profit from all this hand something back.
  - Gather enough supplies and company to try for the coast.
  - Be the one who opens the door when somebody knocks.
  - Find proof that something of the person is left in the dead.
  - Get through this without killing anyone who can still talk.
  - Owe nothing to anybody by the time your turn comes.
  - Give someone your last memory, and see that they live to keep it.
  - You ran last time. Be the last one out.
  - Bring back something good enough that your old camp has to let you in.
  - Get two enemies to sit down to the same meal.
  - Deliver the sealed letter you carry. Somebody must recognise the nickname on it.
  - Do one thing that will still be helping people when you have forgotten doing it.
  - Outlive the winter, purely to spite the man who said you would not.
secrets:
  - You took your name from the label in a coat. Its owner’s family is searching.
  - You fell asleep on watch at your last camp. Nobody else woke up.
  - You have been eating from the shared food at night, and letting them blame each other.
  - Your own handwriting says “Do not trust them”. You do not know who it means.
  - You lost a whole afternoon last week, and came to with somebody else’s boots on.
  - You know of a boat with room for two, and have not chosen yet.
  - You told a camp that a rival was infected. It was a head cold.
  - text: Someone you married is walking round a locked garden, dead. You slip away to visit.
    tags: [grief]
  - You joined this group to rob it, and keep putting it off.
  - Some mornings you cannot read. You blame the light and pass the page to someone else.
  - You sold the whereabouts of a shelter for six tins of peaches.
  - You heard your last companion calling for an hour, and stayed hidden.
  - text: Your heart pills ran out on Sunday. You have been swallowing mints.
    tags: [illness]
  - You are deaf in one ear, and have been taking watches anyway.
  - Someone you robbed is following you. You saw their lamp again last night.
  - The safe town you tell everyone about is from a jigsaw box.
  - You have been chalking the group’s route on walls, for someone they have never met.
  - You began forgetting things a week before the first reported case, and you travelled widely.
  - You cheated when your last group drew straws.
  - The family you talk about belongs to a diary you found.
  - New faces no longer stay with you. You know your companions by their shoes.
  - You were sent to fetch help for eleven people, and cannot remember where they are.
  - text: You promised to stop a friend from turning. You fired into the ground and walked away.
    tags: [suicide]
  - You have worked out which companion you could outrun, and you stay near that one.
moments:
  - text: A stray smell brings ${pc}’s memory back whole. If ${pc} tells it aloud now, ${pc.their} next ${Check} is ${position good}, but the wrong ears hear it too.
    shows: memory
  - text: Just outside, one of the dead moves like someone from ${pc}’s memory. It will follow ${pc.them}, gently, for as long as ${pc.they keep} talking.
    shows: memory
  - text: A dropped photograph could almost be of ${pc}’s memory. Ask what is different. On the back, someone has sketched this place and marked a good spot to hide.
    shows: memory
  - text: ${pc} reaches for ${pc.their} memory and finds a detail missing. Whoever ${pc.they confide} in next may supply one, true or not, and will stand by ${pc.them} in the next danger.
    shows: memory
  - text: In a lull, a scavenger with no past left offers ${pc} a good tool for ${pc.their} memory. The scavenger will tell it ever after in the first person.
    shows: memory
  - text: Something from ${pc}’s memory seems to flit past close by. Ask what it is. Turning to look, ${pc.they notice} the next danger before it notices anyone.
    shows: memory
  - text: ${pc} stumbles, and for one second is inside ${pc.their} memory. It runs on further than before. Ask what happens next, and let that solve one small problem here.
    shows: memory
  - In a lull, a stranger greets ${pc} by another name and repays a debt with food and a warning. The stranger’s friends will expect ${pc.them} to keep answering to it.
  - ${pc} finds a note in ${pc.their} own writing, deep in a pocket. ${pc.they have} no memory of it. It answers one question about this place.
  - Just outside, one of the dead is sorting through a ring of keys. If ${pc} holds out ${pc.their} hand and waits, it passes them over. One fits something here.
  - text: A thin dog drops a glove at ${pc}’s feet. If ${pc} feeds it, it stays, and stiffens a full minute before the dead arrive.
    tags: [animals]
  - In a lull, a lost walkie-talkie hails ${pc}. Someone in hiding can see the way ahead, and will describe it if ${pc} promises to come back.
  - ${pc} trips on a hidden bag holding one small thing that ${pc.they need} right now. The label says “Back in an hour, please, it is all we have”.
  - Something heavy starts to topple, and only ${pc} sees. ${pc.they have} time to snatch a stranger’s pack from under it and earn a favour, or to steer it across a doorway.
