habits:
  - You have eleven ways of saying “Very good”, and only one of them means it.
  - You run a finger along other people’s mantelpieces, and then look at it.
  - You cough once before disagreeing, and twice before disaster.
  - You stand up whenever a bell rings, even on a bicycle.
  - You come into rooms so quietly that the vicar has complained.
  - You read the tea leaves, and have foreseen a journey for everyone.
  - You begin most sentences with “At my last place”.
  - You save string. Nobody has ever seen you use any.
  - You count the spoons after every visitor, clergy included.
  - You can sleep standing up, and have done so through two speeches.
  - You hum hymns when cross. The faster the hymn, the worse it is.
  - You know the railway timetable by heart, and have never been anywhere.
  - You polish whatever you are handed before asking what it is.
  - You read detective stories, and have your doubts about the butler.
  - You do all the family’s voices, and one day will answer in the wrong one.
  - You give notice every Friday, and are always in on Saturday.
  - You straighten people’s collars while they are shouting at you.
  - You always have a peppermint, and offer it in place of an opinion.
  - You are taking a postal course in Personality, and have reached lesson three.
  - You call the furniture “we”, as in “We do not care for wet glasses”.
memories:
  - You made one small pie go round fourteen, and the bishop had seconds.
  - You got a grand piano down the back stairs during a séance, and were taken for a sign.
  - A duchess asked your opinion. You gave it, and she changed the hat.
  - You got beetroot out of a wedding dress between the house and the church.
  - You won the servants’ egg-and-spoon race at a walk, with your other hand behind you.
  - You sent your first wages home, and your mother had the envelope framed.
  - You told a Cabinet minister that the family were out, while they stood behind you.
  - text: You talked a swan out of the drawing room without raising your voice.
    tags: [animals]
  - You were taken for a guest at a ball, and had two waltzes before you cleared the glasses.
  - You caught a falling tureen behind your back. Nobody saw, which was the point.
  - You found the lost spectacles, and let the owner believe they had not been on his head.
  - Your letter on starch was printed in a national newspaper.
  - You packed for six months in Egypt in twenty minutes, and nothing was creased.
  - You taught the boot boy to read, and he now corrects you.
  - Your marrow beat the head gardener’s. You grew it behind the coal shed.
  - You put every clock in the house back an hour, and saved a marriage.
  - You sang at the servants’ ball, and the butler had to go and see to something in his eye.
  - You held up one corner of a marquee for the whole of a garden party.
  - You handed a rude guest his hat in such a way that he wrote to apologise.
  - An earl got your name right, at the first attempt, eleven years later.
drives:
  - A boarding house of your own, with a long list of rules in the hall.
  - A motorcycle and sidecar. You have the goggles already.
  - One night at the best hotel in town, where you will ring for things.
  - Your sister’s schooling. She is going to be a doctor, and insufferable.
  - A passage to Canada, where you understand there are no stairs.
  - A tea shop with six tables, and your name spelt properly over the door.
  - Your wedding. You have been engaged for nine years, and do not like to rush.
  - A bungalow for your mother, with a tap indoors.
  - A saxophone, and somewhere that you could practise it.
  - The patent on your self-emptying teapot, once it waits to be asked.
  - text: One leg of a greyhound. You have been promised a back one.
    tags: [animals]
  - A typewriter, for your memoirs. You will change the names slightly.
  - Your grandfather’s watch, which has been at the pawnshop since the Coronation.
  - Five flying lessons. You hope that landing comes within the five.
  - A pair of boots made for your own feet, and nobody else’s first.
  - text: Two acres and a pig. You have met the pig.
    tags: [animals]
  - A trip to see where your parents came from, in a very good coat.
  - A half share in a fried fish shop, in the warm half.
  - A screen test. You have been practising Horror and Yearning in the dish covers.
  - A bed that you can lie in until nine, with a clock to watch it happen.
secrets:
  - You wrote them yourself, and were moved to tears.
  - You were for three seasons the back half of a pantomime horse.
  - text: You lost a Pekinese in 1921, and supplied another. They still have it.
    tags: [animals]
  - You can open any lock in the house, and it was not a locksmith who taught you.
  - You are the Aunt Prudence who answers readers’ problems. The family write in often.
  - Your French is really Welsh. So far nobody upstairs has known the difference.
  - You are secretly married to somebody at the house next door.
  - You once left a judge on a sandbank, and did not mention it until asked.
  - You went to a better school than the young master, and have to remember not to know Latin.
  - You sold your last employer’s bathwater to admirers, at a shilling a bottle.
  - You run the betting for every servants’ hall on the coast.
  - You were dismissed for laughing. It still comes over you when you see a blancmange.
  - You came to deliver a parcel, were shown to a bedroom, and have been here since.
  - You are treasurer of the local revolutionary party, and keep its books beautifully.
  - You have a twin, who has done several of your Tuesdays.
  - You broke a Ming vase, and the one now in the museum is your own work.
  - You spent a fortnight in Harrogate as a Russian of high birth, and still get letters.
  - text: You are frightened of horses, cows and the telephone.
    tags: [animals]
  - You won five hundred pounds in a sweepstake, and got through it in nine days.
  - The family dismissed you once before, under another name. They have not noticed.
moments:
  - text: A passer-by was there on ${pc}’s proudest day, and tells it wrong. Left uncorrected, the teller will do ${pc.them} one large favour.
    shows: memory
  - text: The difficulty here is oddly like ${pc}’s proudest day. Ask how. The same trick will work ${position good}, but somebody will recognise the style.
    shows: memory
  - text: A very new housemaid has heard of ${pc}’s proudest day, and asks if it is true. She will run one errand for ${pc.them}, with far too much zeal.
    shows: memory
  - text: A rival servant is loudly claiming ${pc}’s proudest day as his own. Exposed, he makes a fine diversion. Spared, he owes a favour.
    shows: memory
  - text: A stranger offers ${pc} five pounds towards what ${pc.they are} saving for. All that is wanted is one true story about the family.
    shows: drive
  - text: A small advertisement offers just what ${pc} is saving for, cheap, to the first caller. The advertiser is nearby, knows this place well, and is about to leave.
    shows: drive
  - text: Ten shillings in the right palm would remove one difficulty here. Only ${pc} has that much, out of ${pc.their} savings. Ask how long it took to put by.
    shows: drive
  - text: Somebody who knows what ${pc}’s references leave out turns up, delighted, and about to say so. Kept quiet, this old friend could be useful.
    shows: secret
  - text: What ${pc}’s references leave out would be a help just now. Ask how. It puts one ${Check} ${position good}, and the other servants will want an explanation.
    shows: secret
  - text: An unsigned note reaches ${pc}, saying “I know all”. The sender is close by, knows nothing, and will trade a key for being told.
    shows: secret
  - text: ${pc} does what the hall always says ${pc.they do}, and so notices something that everyone else has missed. Answer one question about this place.
    shows: habit
  - text: A person of rank has noticed ${pc}’s little way, and takes it for the sign of a secret society. Help is offered, with a wink. A password will be expected.
    shows: habit
  - A short-sighted colonel takes ${pc} for an old friend of the best family. Doors will open for as long as ${pc.they keep} up the reminiscences.
  - text: A small dog with an expensive collar adopts ${pc}. Its owner will be very grateful, or will cry thief, depending on who speaks first.
    tags: [animals]
  - ${pc} finds another household’s servant in tears over an inky shirt front. Five minutes’ help earns the loan of a uniform, and no questions.
  - Something costly starts to topple, and only ${pc} sees. ${pc.they have} time to save it and be owed a favour, or to let it go and have everyone look the other way.
