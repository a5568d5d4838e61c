bystanders:
  - text: A locksmith who has forgotten every address
    wants: Help finding the door that fits the last key on the ring.
    offers: Any ordinary lock opened, given five minutes and no questions.
    hides: ${npc.they have} started losing faces as well as streets.
    knows: The dead open lever handles by accident. Round knobs take them far longer.
  - text: A van driver with one parcel left to deliver
    wants: A signature for it, from anyone willing to be the addressee.
    offers: A master key to the lobby of most blocks of flats.
    hides: ${npc.they have} opened all the others, and ${npc.verb wear} what was in them.
    knows: A letterbox taped shut from inside means somebody lived there after the fall.
  - text: A driving instructor with a can of stale petrol
    wants: To sit in a moving car once more, even as the passenger.
    offers: A push-start for anything with a gearstick and a slope.
    hides: ${npc} abandoned the stalled car that began the great jam.
    knows: Old diesel still works. Most of the petrol left in tanks has spoiled.
  - text: A beekeeper travelling in full veil and gloves
    tags: [vermin]
    wants: Sugar, to get the city’s last hive through the winter.
    offers: A jar of honey, good on bread or on a cut.
    hides: The veil stays down because ${npc.they have} robbed people near here.
    knows: Flies gather where the dead are standing. Listen for them at every corner.
  - text: A piano tuner who flinches at distant sounds
    wants: Someone else to keep watch for one whole night.
    offers: An ear that can count the dead through a wall.
    hides: ${npc.they have} gone deaf on the left, and ${npc.verb guess} at that side.
    knows: The dead drag their feet evenly. Footsteps that hesitate belong to the living.
  - text: A window cleaner with a ladder and no bucket
    wants: Somebody trustworthy to hold the bottom.
    offers: Five metres of aluminium ladder, which rattles when carried at a run.
    hides: ${npc} once pulled it up with a friend still below.
    knows: The dead seldom look up unless something falls.
  - text: An archaeologist who now studies bites
    wants: A close look at a fresh set of the dead’s teeth.
    offers: A truthful opinion on whether a wound was made by a mouth.
    hides: One early opinion was wrong, and someone healthy was put out of doors.
    knows: A magazine taped round the forearm stops human teeth.
  - text: A wedding photographer with one roll of film left
    wants: A picture of the group, with their names spelled correctly on the back.
    offers: A flashgun with enough charge for three blinding pops.
    hides: Every group ${npc.they have} photographed was dead within the week.
    knows: People who are forgetting recognise a photograph long after they lose the name.
  - text: A bus driver who walks the old route daily
    wants: Company as far as the next stop, where something is waiting.
    offers: A route map, with every blocked street marked in eyebrow pencil.
    hides: ${npc.they have} forgotten which stop is home, and ${npc.verb sleep} at a new one each night.
    knows: The dead crowd the bus stops at eight and again at half past five.
  - text: A burglar embarrassed by how easy it has become
    wants: Something properly difficult to break into.
    offers: A glass cutter, a sink plunger and a short lesson.
    hides: ${npc.they have} already been through one of the group’s packs.
    knows: People hid their last tins behind the bath panel. Hardly anyone looks there.
  - text: A retired judge pushing a pram full of tins
    wants: An escort, without having to admit to being afraid.
    offers: One tin a head, and a fair hearing for any quarrel.
    hides: Below the top layer, the tins are all paint.
    knows: Armed strangers who give their names first usually mean to bargain.
  - text: A dog walker with six leads and one dog
    tags: [animals]
    wants: News of the other five, each described at length.
    offers: The loan of a terrier that goes rigid when the dead are near.
    hides: The terrier also barks, about one time in four.
    knows: Strays will not sleep anywhere that has only one way out.
  - text: A meter reader who cannot pass a cellar door
    wants: A pencil, and someone to hold the torch in one last cellar.
    offers: A triangular key that opens every meter cupboard and service riser.
    hides: ${npc} tells people with crowbars which cellars are worth a visit.
    knows: An empty building’s hot-water tank still holds a hundred litres, good once boiled.
  - text: An actor who passes for one of the dead
    wants: An honest review of the walk.
    offers: A reeking overcoat that fools the dead from ten paces, but no nearer.
    hides: Some mornings it takes ${npc.them} an hour to drop the part.
    knows: Turning your head quickly gives you away sooner than walking does.
  - text: A plumber who listens to pipes
    wants: To find whoever taps back every evening.
    offers: A stopcock key, and clean water from places that look dry.
    hides: ${npc.they suspect} that the tapper died weeks ago, and ${npc.verb answer} anyway.
    knows: A struck pipe rings loudest at its far end, and the dead go there.
  - text: A holiday-let cleaner with a sack of keys
    wants: To see the group settled somewhere bright, secure and properly aired.
    offers: The key to a flat with a steel door, two streets away.
    hides: The previous occupants have not, strictly speaking, left.
    knows: The dead drift back to their own homes. Show flats are nearly always empty.
  - text: A night-school teacher with a pack of flash cards
    wants: To be tested on twenty nouns, and told the real score.
    offers: A marker pen, and a drill for keeping hold of what matters.
    hides: ${npc.they have} the answers written inside one cuff.
    knows: Not everyone who forgets goes on to change. Some simply stay forgetful.
  - text: A cycle courier with a buckled front wheel
    wants: A wheel, or a volunteer to finish a delivery nearby.
    offers: To carry one message anywhere in the city by dusk.
    hides: ${npc} ate the delivery and filled the box with gravel.
    knows: The dead gather at the bottom of hills, because downhill is easier.
  - text: A chef who has learned forty ways with pigeon
    tags: [animals]
    wants: Salt, and a guest who will sit down to eat.
    offers: A hot meal cooked over a stove that makes no smoke.
    hides: It has not been pigeon for some weeks.
    knows: When a flock lifts and will not settle, a crowd is moving beneath it.
  - text: A tourist with a phrasebook and a return ticket
    wants: To meet one other person who speaks ${npc.their} language.
    offers: A guidebook with floor plans of every dull public building.
    hides: ${npc.they understand} far more than ${npc.they let} on.
    knows: The evacuation arrows all lead to places where thousands waited, and still do.
  - text: An undertaker who is badly behind with the work
    tags: [grief]
    wants: Two minutes of everyone’s silence for the nearest body.
    offers: A folding trolley with oiled wheels, which takes one adult lying down.
    hides: ${npc.they take} a fee from every pocket, and the coat is getting heavy.
    knows: Tie a body’s shoelaces together. If it gets up, you will hear it fall.
  - text: A traffic warden who chalks the heels of the dead
    tags: [grief]
    wants: Help marking one that has been too quick so far.
    offers: A notebook of where the local dead stand, and at what hours.
    hides: One entry is ${npc.their} spouse, whose route ${npc.they leave} out.
    knows: Left undisturbed, the dead repeat the same day almost to the minute.
  - text: A lift engineer who will only take the stairs
    tags: [confinement]
    wants: Someone else to go first into anywhere small.
    offers: A drop key that opens lift doors from the landing.
    hides: ${npc} heard the alarm buttons ringing for six days, and stayed home.
    knows: Most lifts sank to the lowest floor when the power failed, passengers included.
  - text: A hairdresser who trades cuts for gossip
    wants: One piece of news that nobody else has heard.
    offers: A crop too short for the dead to grab.
    hides: Whatever ${npc.they are} told reaches the next customer by morning.
    knows: People hide bites under new scarves. Watch for anyone dressed too warmly.
  - text: A breakfast television host whom everyone half recognises
    wants: To be recognised properly, since ${npc.they are} no longer sure either.
    offers: A pocket barometer, and six hours’ warning of rain.
    hides: ${npc} read out the bulletin that told everyone to stay at home.
    knows: Heavy rain covers footsteps and scent, so cross open ground in a downpour.
  - text: A prisoner released by a power cut
    tags: [captivity]
    wants: The tag cut off ${npc.their} ankle before it beeps again.
    offers: A way to make a blade, a lamp or a kettle from rubbish.
    hides: Only one wing’s doors opened, and ${npc} had time to open the rest.
    knows: Sentries anywhere are at their worst in the ten minutes before a meal.
  - text: A librarian out collecting overdue books
    wants: The only manual on water filters, last borrowed by someone living nearby.
    offers: One practical fact on any subject, with the page number.
    hides: ${npc} tore up the whole of Poetry for bedding.
    knows: Scavengers chalk a ring on emptied buildings, and a dot inside it means occupied.
  - text: A roofer who came down for the first time today
    tags: [heights]
    wants: Boots, as months of slates have worn ${npc.theirs} through.
    offers: A harness, and twenty metres of rope with one doubtful stretch.
    hides: ${npc.they have} watched the group for days and never once called a warning.
    knows: Flat roofs are rotting under blocked gutters. Walk the edges, over the walls.
  - text: An insurance assessor who quotes odds on everything
    wants: To join any group whose chances are better than one in five.
    offers: One look at a wall or floor, and the weight it will bear.
    hides: ${npc.they have} ranked the group by who is best to stand behind.
    knows: Most people are bitten on the way back, when their hands are full.
  - text: A busker with a sock stuffed in a trumpet
    wants: To play one tune right through, at full volume.
    offers: The loudest diversion in the district, once.
    hides: ${npc.they have} no plan for getting away afterwards, and ${npc.verb need} one.
    knows: The dead follow an echo as readily as the noise that made it.
  - text: A midwife with a packed bag and no appointments
    tags: [medical, drugs]
    wants: Word of anyone, anywhere, who is expecting.
    offers: Neat stitches, and a voice that makes frightened people breathe slowly.
    hides: ${npc.their} hands shake until the first drink of the day.
    knows: Hunger and lost sleep also make people forget. Feed them before judging.
  - text: A refuse collector armoured in wheelie-bin lids
    wants: A hand shifting a skip across the end of ${npc.their} alley.
    offers: A lid with a strap, good for one hard shove through a crowd.
    hides: Behind the skip are thirty of the dead, who will become someone else’s problem.
    knows: Fresh tins in the rubbish give away a hideout, and how many live there.
  - text: A street hustler living by the three-cup trick
    wants: One more player, staking food.
    offers: To lift a small thing from any pocket, or plant one there.
    hides: ${npc.they have} forgotten how the trick works, though ${npc.their} hands have not.
    knows: The dead watch whatever moves most. A flapping coat will draw the first lunge.
  - text: A medical helpline operator who recognises voices
    wants: To visit one caller, having promised that help was coming.
    offers: Calm instructions for any injury, word for word from the script.
    hides: One of the group rang that night, and ${npc} cut the call.
    knows: Abandoned ambulances have a second kit under the passenger seat.
  - text: A rat-catcher who has never been better fed
    tags: [vermin]
    wants: Peanut butter, for professional reasons.
    offers: Six spring traps, which make a fine alarm across a doorway.
    hides: ${npc} breeds most of the rats that people pay to have caught.
    knows: Where rats stroll, the way is clear. Where they all run, go with them.
  - text: A student still revising for a cancelled exam
    wants: To be told by someone older that it is all right to stop.
    offers: Enough chemistry to make a smoke bomb from a cleaner’s cupboard.
    hides: ${npc} never passed the practical, and the eyebrows are drawn on.
    knows: Bleach hides your scent from the dead until it dries.
  - text: A tailor who measures people without asking
    wants: Strong thread, and scissors that have not been used on anyone.
    offers: Leather cuffs and a collar, sewn on while you wait.
    hides: ${npc.they are} noting whose coat would fit, should it come free.
    knows: The dead catch people by hoods and straps, so cut yours off.
  - text: A former councillor travelling under a borrowed name
    wants: To do one useful thing before being recognised.
    offers: A ring of keys to parks, depots and public lavatories.
    hides: ${npc} voted to sell the city’s emergency stores, the year before.
    knows: Yellow roadside salt bins are dry inside and hold one crouching adult.
  - text: A security guard protecting a box for an absent employer
    wants: To be formally relieved by anyone with a convincing manner.
    offers: A long steel torch, and a watch kept without dozing.
    hides: ${npc} opened the box in the first week. It holds printer paper.
    knows: Magnetic locks failed open with the power. Many sealed doors only need a pull.
  - text: A care worker leading a silent stranger by the sleeve
    tags: [illness]
    wants: An hour’s sleep while someone else holds the sleeve.
    offers: A knack for calming the confused, and a bag of boiled sweets.
    hides: This is the third stranger. ${npc} stayed until the other two changed.
    knows: A familiar song can bring back someone’s memory for about a verse.
  - text: A pawnbroker wearing the entire stock
    wants: Something the group cannot bear to lose, as security.
    offers: The loan of almost any small tool, until sundown.
    hides: ${npc.they keep} the pledges only to make people come back and talk.
    knows: Lighter flints and reading glasses buy more than bullets in most camps.
  - text: A deserter in a dressing gown and army boots
    tags: [military]
    wants: Ordinary shoes, before anyone draws conclusions.
    offers: A flare, and the hand signals that sentries are taught to respect.
    hides: ${npc} left a gate unguarded, and never learned what came through it.
    knows: A gunshot brings the dead from four streets around, in about five minutes.
  - text: A gardener who sows beans on roundabouts
    wants: A promise to plant a pocketful wherever the group ends up.
    offers: Raw vegetables, and a hoe sharpened on both edges.
    hides: The best crop grows over someone who kept stealing from it.
    knows: Brambles hold the dead better than wire, as they never back out.
  - text: A retired bookkeeper who is certain of the date
    wants: Somebody to mark ${npc.their} birthday, which is today.
    offers: A kitchen timer that rings for five full minutes.
    hides: ${npc} lost about a fortnight somewhere, and woke with clean clothes.
    knows: Cold slows the dead. They are stiffest in the hour before sunrise.
  - text: A boxing coach with both hands bandaged
    wants: A pupil who will listen, and someone to open this tin.
    offers: A quick lesson in slipping a grab without striking back.
    hides: The bandages cover nothing. ${npc.they have} lost the nerve to hit anything.
    knows: The dead lunge straight and turn badly. Step sideways, never back.
  - text: A sign painter who leaves warnings on walls
    wants: Red paint, since nobody takes the lilac seriously.
    offers: A forged pass or notice, convincing in poor light.
    hides: ${npc.their} direst warnings mark the places where ${npc.they store} food.
    knows: Ignore any sign saying “Safe” that has no date beneath it.
  - text: A drain surveyor with a camera on a cable
    tags: [confinement]
    wants: Batteries, and for people to stop edging upwind so obviously.
    offers: A look under any door or round any corner, on a tiny screen.
    hides: ${npc} saw someone alive down a shaft yesterday, and had no rope.
    knows: Square manhole covers lead to dry cable ducts. Round ones lead to sewage.
  - text: A lottery winner carrying the unclaimed ticket
    wants: Someone to read the numbers against the newspaper and say congratulations.
    offers: A million each, later, or half a packet of biscuits now.
    hides: The ticket came from a flatmate’s pocket while he was still asking for water.
    knows: Vending machines open quietly from the back, with a coin for a screwdriver.
manners:
  - Repeats your last word before answering.
  - Counts the exits aloud, then counts again.
  - Clears the throat before every apology.
  - Asks how your name is spelt, and writes it down.
  - Answers the question before last.
  - Calls everyone “captain”, with varying respect.
  - Stops mid-sentence to listen, one finger raised.
  - Winds a bit of wool round one finger.
  - Looks at your wrists before your face.
  - Numbers every point, and never reaches the third.
  - Agrees warmly, then says the opposite.
  - Sniffs anything offered, including a handshake.
  - Still calls every shop by its old owner’s name.
  - Smiles a moment later than everyone else.
  - Says “when things reopen” without irony.
  - Hums one line of an advertising jingle.
  - Describes every disaster as “not ideal”.
  - Calls every tool “the doings”.
  - Breaks all food in two and pockets half.
  - Talks to your shoulder, watching what is behind it.
  - Thanks people formally, by their full names.
  - Begins bad news with “Funny thing”.
  - Straightens any small object within reach.
  - Swears only in the names of vegetables.
  - Leaves a long pause before any name.
  - Finishes other people’s sentences, wrongly.
  - Touches wood after every hopeful remark.
  - Prices everything in tins of peaches.
  - Wishes each of the dead good morning.
  - Yawns when frightened.
  - Asks permission for the smallest things.
  - Quotes a grandmother with views on everything.
  - Pats three pockets in the same order.
  - Corrects your grammar, even in an emergency.
  - Keeps a wall within touching distance.
  - Speaks in brisk radio phrases, ending with “over”.
  - Rolls a dead battery between finger and thumb.
  - Asks what you last ate, hungry for details.
  - Starts jokes and thinks better of them.
  - Shuts both eyes to remember anything.
  - Says goodbye thoroughly, however short the parting.
  - Mouths your words while you speak.
  - Insists on shaking hands over every small agreement.
  - Chews the cap of a long-lost pen.
  - Grows more polite with rising anger.
  - Rehearses each sentence in a mutter first.
  - Gives every tool a pet name.
  - Meets each plan with “And then what?”
  - Glances at a dead phone during silences.
  - Picks fluff off whoever is nearest.
  - Offers two explanations when one would do.
  - Tuts at damage, as though paying for it.
  - Takes everything literally, then sighs.
  - Draws little maps in the air.
  - Confides ordinary facts like state secrets.
  - Bets a button on how things will go.
  - Ties and unties the same piece of string.
  - Nods slowly throughout, especially when refusing.
  - Compares everything to one bad camping holiday.
  - Ends each conversation by summarising who promised what.
