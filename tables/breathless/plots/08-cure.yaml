borrowed-coat:
  mission: cure
  shape: route
  tags: [medical, captivity]
  titles: [The Name on the Coat, Subject Twelve, Clean Slate]
  pitch: You are about to meet a scientist with a healed bite. Doctor ${doctor.name} has a cure, and is carrying the only supply in ${doctor.their} own veins. Get the doctor across the city to the laboratory at ${finale}, and it can be copied.
  truth: The cure stops the change, but wipes out every memory. Its one survivor woke in a borrowed lab coat, read the badge, and has been Doctor ${doctor.name} ever since. The badge’s real owner poses as the porter, ${porter}, and tested the cure on twelve people against their will. At ${finale}, ${chief} keeps ${machine}, which makes serum from fresh blood, so the donor must stay for life. ${porter} lets the mistake stand, because the doctor will volunteer.
  twist: The doctor is a roofer named Kit Oduya, who said “No”, and was held down and bitten for the trial. ${seeker}, who has been following, is married to Kit. Told this on the road, or by ${seeker} alone, the doctor politely disbelieves it.
  stakes: Kit is bled for life under a false name, or dies on the road. There is no other source for a serum that saves the bitten, though not their memories.
  rest: Each night ${porter} coaches the doctor in another piece of the false life, and a little less of the old one shows.
  cast:
    doctor:
      role: Brave, kind, and sincerely sure of being a great scientist. Travels with the group.
      manner: Says “scientifically speaking” before remarks that are not.
      wants: To finish the life’s work that everybody says is ${doctor.theirs}.
      offers: To go first through any door, being proof against bites.
      hides: ${doctor.they do} not understand one word of ${doctor.their} own notes.
      knows: The first thing ${doctor.they remember} is ${porter} crying and saying sorry.
    porter:
      role: Invented the cure, and carries the bags under a false name.
      wants: Eleven deaths to have bought something.
      offers: A hand radio, and expert first aid, passed off as something seen on television.
      hides: Twelve names, sewn inside a coat. Shown proof, ${porter} owns up, but not to the doctor.
      knows: The treatment worked once. Serum from its survivor will always work, but makes no new donors. Memories never come back.
    seeker:
      role: A scaffolder who has trailed the doctor for days, and is taken for a bandit.
      wants: To bring Kit home, remembered or not.
      offers: Ropes, a head for heights, and a wedding photograph.
      hides: ${seeker} talked Kit into answering the clinic’s advertisement, for the food.
      knows: Kit has a nail scar through the left palm. So has the doctor.
    chief:
      role: A blood bank manager who has kept one laboratory clean and powered for months.
      wants: A signed consent form. It is the last rule ${chief.they have} left.
      offers: A warm room for the donor, and free serum for all comers.
      hides: Asked to choose between that rule and the cure, ${chief} would look away.
      knows: The donor will be bled twice a week for life, and will soon be too weak to travel.
  things:
    machine:
      names: [the plasma separator, the big centrifuge, the apheresis machine]
      about: The size of a wardrobe, and the last one working. It turns one immune donor into ten doses a week.
  countdown:
    name: The good doctor
    steps:
      - ${doctor} ties a perfect roofer’s hitch, stares at it, and asks who did that.
      - Word has spread. Strangers leave a bitten man in their path, with a note saying please. Nothing can be done for him yet.
      - ${porter} shreds the notebooks, which are in the wrong handwriting.
      - ${doctor} dreams of being held down, and asks ${porter} whether the clinic ever did that to anyone.
      - ${chief} radios that the generator is on its last drum, and they must hurry.
      - ${porter} hurries the doctor ahead in the night. Go to the finale, which they reach at a run, with 1 ${Harm} each, just as the doctor walks in.
  scenes:
    opening:
      title: Twice Bitten
      at: [Pharmacy, Market, Gas station, Arcade]
      room:
        name: Back office
        text: The doorway gives a clear line on the whole room. A steel shelf bracket lies loose, long enough for a lever.
        furniture: [cabinets, desks]
      read: One of the dead has its teeth in a stranger’s forearm. The stranger, who wears a lab coat, says, “Don’t worry, it doesn’t take. Could you help my porter?” Under the torn sleeve is an older bite, healed.
      goal: Get the doctor and the porter out together.
      situation: ${porter} is pinned under a fallen cabinet in ${spot}, with ${crowd 1} dead closing in. The doctor cannot turn, but can bleed to death, and keeps forgetting the difference.
      who: doctor
      doing: Offering the other arm to keep a second corpse busy.
      obstacle:
        name: The fallen cabinet
        text: Lift it while the doctor plays decoy ${check force standard 1}, or pick off the dead around a moving lab coat ${check aim bad 1}.
      clue: The doctor really is immune. The coat is two sizes out, and it is ${porter} who stitches the arm, with a surgeon’s knots.
      handout: card
      spotlights:
        speed: ${porter}’s bag has burst, and a tin of dressings is rolling in among the dead. ${pc} can scoop it up on the run, and there is enough in it to share.
        wits: From under the cabinet, ${porter} mutters which part of an arm bleeds least. ${pc} follows this, and can put it in plain words that keep the doctor upright for longer.
      win: Both come out walking, and ${porter} gratefully patches up anyone who was hurt.
      fail: The doctor loses a pint that science needed, and an hour getting over it. From a rooftop, ${seeker} watches them go.
    high:
      title: The High Road
      hours: 3
      at: [Worksite, Factory, Parking garage, Warehouse]
      through: true
      tags: [heights]
      room:
        name: Flat roof
        text: A crane from the next plot has come down across the parapet, and shifts a little in the gusts. There is plenty of loose cable.
        furniture: [scaffold, rubble]
        outdoor: true
      lead: The dead fill the ring road. A fallen crane spans it from ${here}, which is quick, if nobody slips.
      read: A yellow jib lies across eight lanes of upturned faces. It is as wide as a tea tray and hums in the wind. The eminent scientist is already halfway over, hands in pockets, whistling.
      goal: Get everyone across the ring road.
      situation: The jib is reached from ${spot}, where harnesses still hang. ${porter} is terrified of heights and freezes ten feet out, clutching ${porter.their} coat shut instead of holding on.
      who: porter
      doing: Reciting the bones of the hand, in Latin, with eyes closed.
      obstacle:
        name: The jib
        text: Rig a line and tow ${porter} over ${check craft standard 1}, or walk out and talk the porter along, step by step ${check charm standard 2}.
      clue: The doctor has a roofer’s balance and calluses, and cannot account for either. Paper crackles in the lining of ${porter}’s coat.
      win: They save half a day. The next step of the countdown is ignored.
      fail: Everyone crosses, but the food bag falls, and they go on hungry.
      cut: The doctor strolls along a high girder to scout the road, and cannot say where a scientist learnt that.
      or:
        title: The Low Road
        at: [Subway station, Sewers]
        tags: [illness]
        held: true
        through: true
        room:
          name: Sick bay
          text: Six bicycle lamps hang over the table, and the instruments have been boiled. A curtain could be drawn across the door.
          furniture: [tables, cots]
        lead: Or they can pass under the ring road at ${here}, where the residents keep the way clear and will want something from a doctor.
        read: The people here have heard who is coming, and have swept. A man is carried forward on a door, grey in the face and holding his belly. Everyone looks at the lab coat.
        goal: Pay for their passage with an operation.
        situation: The man has appendicitis, and a table is ready in ${spot}. The doctor picks up the scalpel by the wrong end. ${porter} could do it in twenty minutes, but will not with the family watching.
        obstacle:
          name: A second opinion
          text: Clear the room so that ${porter} can work ${check charm standard 1}, or do the cutting while ${porter} mutters instructions ${check craft bad 0}.
        clue: ${porter} has plainly done this before. Afterwards the doctor asks, in a small voice, why none of it came back.
        complications:
          - The sick man screams, and his family push the doctor closer to the table.
          - ${porter} mutters the right instruction, and an aunt asks why the porter is giving orders.
          - The lamps over the table start to fail, and somebody must lean in with a candle.
        win: The man lives. They are led through safely and given a lantern and two days of food.
        fail: The man dies. They are let through in silence, and word that the doctor is a fraud reaches ${chief}, who prefers not to hear it.
    tail:
      title: The Person Behind Them
      at: [Apartments, Church, Motel, Fire station]
      through: true
      room:
        name: Side passage
        text: It is one person wide. The far door is bolted on the street side, and can be reached round the building.
        furniture: [bins, pipes]
      lead: Somebody has shadowed them since ${opening}, has got ahead, and is now shouting from ${here}. ${porter} is very keen to walk on.
      read: The shouting is hoarse, and it is only one word. “Kit!” Beside you the doctor has turned round, quite naturally, like anyone who has been called, and now looks puzzled about it.
      goal: Get ${seeker} out and hear the story.
      situation: ${seeker} is holding the way into ${spot} with a scaffold pole, against ${crowd 2} dead. ${porter} offers to guard the rear, and will quietly drop a bottle to draw more if nobody is watching.
      who: seeker
      doing: Fighting badly, and forever looking past the dead at the doctor.
      obstacle:
        name: The end of the pole
        text: Barge through and lend your weight to the pole ${check force standard 2}, or circle round and let ${seeker} out by the far door ${check stealth standard 1}.
      clue: Out of the doctor’s hearing, ${seeker} shows a wedding photograph, and a page from the clinic that tested the cure. It was written by ${porter}.
      handout: record
      spotlights:
        aim: ${pc} has the sharpest eye, and catches ${porter} weighing a bottle in one hand. A look will stop it, and ${porter} will pay in small favours to have it forgotten.
        charm: ${seeker} badly needs somebody to say that the doctor is not going anywhere. Hearing it from ${pc}, ${seeker} minds the pole at last, and wins back a yard.
      win: ${seeker} joins them as a rope hand, and will keep quiet until ${finale}, so as not to frighten Kit.
      fail: ${seeker} has just time for the photograph and the page, and is then cut off. ${porter} has noticed, and quickens the pace.
      cut: ${seeker} creeps up to whoever is on watch, shows a wedding photograph, and leaves Handout B.
    clinic:
      title: Where It Was Done
      hours: 4
      at: [Hospital, School, Police station, Hotel]
      room:
        name: Trial ward
        text: All twelve beds have straps, mostly snapped. The box of filters sits on a trolley at the far end.
        furniture: [beds, cabinets]
      lead: ${chief} radios that filters would halve the bleeding. The trial site, ${here}, should have some. It is a long way round, and ${porter} argues against it.
      read: A poster promises three meals a day for light medical duties. Twelve pairs of slippers wait in a rack. The doctor walks past the desk marked Director and stops, shaking, at the nearest bed. Beyond it, the dead begin to queue.
      goal: Fetch the filters from among the failures.
      situation: The filters are in ${spot}, with the eleven subjects who turned. They still line up for injections at the sight of a white coat. ${porter} stops at the slippers.
      who: doctor
      doing: Reading the word KIT, scratched on the wall at pillow height.
      obstacle:
        name: The morning round
        text: Borrow the coat and walk down the line like a consultant ${check charm standard 2}, or grab the box while they queue ${check speed standard 1}.
      clue: The doctor overlooks the director’s photograph, which is of ${porter}. The straps on the nearest bed are still set to the doctor’s wrists.
      win: With these filters, the donor need be bled only once a week. However it ends, Kit will stay fit to climb.
      fail: They come away without the filters. ${porter} has straightened eleven pairs of slippers.
      cut: An old poster offers meals for medical volunteers. The director’s photograph has just been torn off, and ${porter} is chewing.
    refusal:
      title: The First Patient
      hours: 5
      at: [Motel, Club, Apartments, School]
      tags: [grief, suicide]
      held: true
      room:
        name: Box room
        text: A hasp and padlock hold the door from outside. The screws are old, and the gap underneath would take a tube.
        furniture: [crates, shelves]
      lead: Two women stop them in the road with a shotgun and an apology. Their father has just been bitten, at ${here}.
      read: An old man sits in a good chair with a tea towel round his wrist. He is going through a photograph album, unhurriedly, naming everybody. “I hear you can save me,” he says. “Which part?”
      goal: Settle the family’s quarrel and keep the doctor.
      situation: ${porter} finds that the old man has the doctor’s rare blood group, so a transfusion might work. Told what it erases, he declines. His daughters have locked the doctor in ${spot} and mean to do it by force.
      who: porter
      doing: Laying out tubing, and explaining that the old man will not mind afterwards.
      obstacle:
        name: Next of kin
        text: Get the daughters to sit down and listen to him ${check charm standard 1}, or have the lock off while they argue ${check craft standard 2}.
      clue: Told of the refusal, the doctor says, “I would never do that to someone who said no.” ${porter} has to go outside.
      complications:
        - The old man sticks at a name in the album, and one daughter runs for the needle.
        - The doctor, who has not heard the old man’s answer, calls out that there is plenty.
        - The elder daughter raises the shotgun, and asks the group to wait outside.
      win: He dies as himself. The daughters give up the shotgun, and the ${Check} to make ${porter} confess is in ${Good} ${Position}.
      fail: The forced transfusion works, but makes no new donor. A polite stranger wakes and asks whose album this is.
      cut: A bitten traveller asks what the cure costs, hears the answer, and says that he would rather keep his wife’s name.
    buyers:
      title: By the Pint
      hours: 6
      at: [Club, Mall, Arcade, Market]
      no_rest: true
      held: true
      room:
        name: Sales booth
        text: A counter closes off the front, in full view of the queue. The chair is heavy, but is not bolted down.
        furniture: [counter, seats]
      lead: The doctor stops to help a crying stranger and is bundled into a handcart. Its tracks end at ${here}.
      read: A chalkboard says MIRACLE BLOOD, with prices by the spoon. A queue has already formed. From behind it comes a familiar voice, earnestly advising the kidnappers to sterilise something.
      goal: Take the doctor back while there is some left.
      situation: ${crowd 1} traders have the doctor tied to a barber’s chair in ${spot}. They have a funnel and no idea how much blood a person holds. Drinking it does nothing.
      who: doctor
      doing: Going very white and very quiet as the second strap is buckled.
      obstacle:
        name: Opening day
        text: Tell the queue that the blood carries the infection ${check charm standard 1}, or go over the counter and carry out the chair ${check force bad 2}.
      clue: As the last strap tightens the doctor screams, “I only came for the food,” and has no idea why.
      complications:
        - The first spoonful is sold, and the queue surges against the booth.
        - The doctor stops giving advice, and says that the room has gone rather grey.
        - A bitten customer near the front has waited too long.
      win: They get the doctor back. The queue scatters, dropping a flare. With it, the ${Check} to run the dead off in the finale is in ${Good} ${Position}.
      fail: They get the doctor back two pints down, and lose a day while the colour returns.
      cut: Strapped into a pack harness, the doctor panics and shouts, “I only came for the food.”
    finale:
      title: Sign Here
      no_rest: true
      at: [Hospital, Factory, Warehouse]
      without: [threat]
      held: true
      through: true
      room:
        name: Clean room
        text: Plastic sheeting covers the walls. Beyond a zipped flap are the generator and a roller door to the street.
        furniture: [machines, beds]
      lead: One electric light is shining in the whole district. It hangs over the door of ${here}.
      read: Six people in boiled overalls applaud as the doctor walks in. There is a made bed, a jar of flowers, and a form with a pen on it. Then the generator coughs, and outside, the dead turn towards it.
      goal: Hold the laboratory, and decide what the doctor is told.
      situation: ${machine} stands in ${spot}. The generator brings ${crowd 3} dead against the roller door, which will not latch. ${seeker} has come this far too, and wants one minute with Kit. ${porter} is steering the doctor towards the pen.
      who: chief
      doing: Reading the form aloud, including the words “for life”, and asking for a full legal name.
      obstacle:
        name: The roller door
        text: Repair the latch with hands coming under it ${check craft standard 2}, or run the dead off round the block ${check speed bad 2}. On a failure it shuts late, and a bitten technician needs the first dose.
      complications:
        - The door jumps a foot, and the first of the dead gets a shoulder under it.
        - The generator dips, the lights go, and in the dark somebody clicks a pen.
        - ${seeker} shouts “Kit!”, and two people in overalls move to put ${seeker.them} out.
      clue: If the group back ${seeker}’s story here, the doctor believes it and refuses, unless ${porter} is brought to confess ${check charm bad 0} and someone then simply asks. Only ${porter} can run the process, if need be as “assistant”.
      spotlights:
        force: ${pc} can hold the door down alone for about a minute. That is time to look at the latch, or it is the minute that ${seeker} has been asking for.
        stealth: Everyone is watching the door. ${pc} can pocket the pen unseen, and nothing will be signed until somebody has found another.
  choice: Left believing the lie, the doctor signs gladly and the cure is certain. Told the truth, Kit owes nobody anything, and may walk out with ${seeker} and the only immune blood in the world. The group can keep silent, speak and abide by the answer, or speak and then lock Kit in.
  endings:
    - if: They keep silent until the form is signed
      text: Ten doses a week go out, and the doctor is happy and famous. ${seeker} takes a job changing the flowers, and is sometimes asked why such a nice person never married.
    - if: ${porter} confesses, and Kit is asked
      text: Kit spends a night on the roof, then crosses out “for life”, writes “one year”, and signs. ${porter} must tell every patient how the cure was found.
    - if: Kit refuses, and they allow it
      text: Kit leaves a pint, enough for five doses, and goes off with ${seeker}, who seems nice. ${porter} starts again, with an honest advertisement.
    - if: They lock Kit in
      text: The serum saves hundreds. ${chief} files the form unsigned and has the donor’s room soundproofed. The group are welcome at any time, and do not visit.
  questions:
    - Which name does the doctor answer to, a year from now?
    - If you were bitten tomorrow, would you take it?
    - What would you want written on the card beside your bed when you woke?
  secrets:
    - The doctor says “centrifuge” with the stress in the wrong place.
    - The photograph on the doctor’s badge has been scraped off with a blade.
    - ${porter} has soft hands, and gets out of breath carrying one bag.
    - The trial had twelve subjects. ${porter} can list them without pausing.
    - None of the subjects had been bitten when they arrived.
    - The doctor has a pale band on one finger. ${porter} has a ring in a pill bottle.
    - Somebody has twice led the dead away from the doctor in the night.
    - The doctor cannot pass a slipped tile without tutting.
    - ${chief} has never met the great scientist.
    - Everything the doctor remembers of university was told to ${doctor.them} last week.
  handouts:
    card:
      kind: note
      title: Read this when in doubt
      found: The doctor keeps it behind the badge, and shows it by way of introduction.
      lines:
        - You are Doctor ${doctor.name}. You found the cure and bravely tried it on yourself.
        - It stops the change. It also takes every memory, so do not be frightened.
        - You must reach ${chief} at ${finale}, where your blood will be made into serum. You will not be leaving. You wanted this.
        - You have no family. If anyone says otherwise, they are after the blood.
        - Trust ${porter}, who is only the porter.
      shows: Where to go and what the cure costs. The handwriting matches the labels on ${porter}’s bags.
    record:
      kind: log
      title: Trial record, Subject Twelve
      found: ${seeker} took this carbon copy from the clinic’s bin.
      lines:
        - Kit Oduya, roofer, married. Healthy. Old nail wound, left palm.
        - Day 1. Procedure explained. Subject said “No.” Restrained. Bite administered, then the cure.
        - Day 4. No change. NO CHANGE. Subject was shivering, so I lent my coat.
        - Day 5. Awake, total amnesia. Read my badge and asked, “Is this me?”
        - The roofer would never agree to be a donor. The doctor would agree at once.
        - So I said, “Yes, that is you.” I shall call myself ${porter} and carry the bags.
      shows: Who the doctor really is, what ${porter} did, and why the lie continues.
active-ingredient:
  mission: cure
  shape: hub
  tags: [medical, illness, military, fire, starvation]
  titles: [The Active Ingredient, Three Out of Twenty, Take With Food]
  pitch: Professor ${prof.name} has a cure, and photographs of three healed bites to prove it. Unfortunately it has stopped working, and the professor does not know why. Soldiers are coming to collect the formula. You have been asked to find the fault.
  truth: ${prof} is a shampoo chemist whose serum is coloured water. The three who lived were nursed by the bottle-washer, ${washer}, who packed their bites with a grandmother’s poultice of mouldy dough. That mould is the cure. ${prof} sacked ${washer} for poor hygiene, and every patient since has died. ${washer} has taken ${crock} to ${finale}, and will bake the last of it for a hungry shelter, once the oven is built.
  twist: There was never a formula. The cure is alive, and anyone with flour can grow it. That ruins the soldiers’ commander, ${major}, whose orders are to secure the only supply, and who must burn whatever cannot be carried away.
  stakes: The cure is eaten as twelve small loaves and ${prof} stands trial for fraud.
  rest: The shelter at ${finale} gets a day hungrier, and ${soldiers} question one more person who knew ${washer}.
  cast:
    prof:
      role: A magnificent talker who really believes in the serum, and travels with the group.
      manner: Lectures, thumbs in lapels, to whoever is slowest to leave.
      wants: To have been right, or failing that, to be in the footnotes.
      offers: Meticulous records of everything except what mattered.
      hides: The professorship was awarded by an advertising agency.
      knows: All three survivors were admitted at night, while ${prof} was asleep.
    washer:
      role: A baker’s grandchild who washed the bottles and sat up with the dying.
      wants: To feed nineteen people tonight, and to hear an apology.
      offers: A lesson in keeping dough alive.
      hides: The poultices, for fear of being laughed at.
      knows: Gran said it must go on within the hour. In careless hands it sours, about one time in three.
    cured:
      role: The third survivor, a taxi driver, now hiding from people who want to touch the scar.
      wants: To be left alone, after thanking the right person.
      offers: One look at the scar, if it would do some good.
      hides: ${cured} is afraid of needles, and squirted the serum into the mattress.
      knows: ${washer} came at night with something cold, and now cooks at ${finale}.
    major:
      role: A supply officer leading ${soldiers}, courteous and very tired.
      wants: One cure, in one place, under guard.
      offers: Clean vats, forty technicians, and places at the army’s walled headquarters for the whole group.
      hides: Headquarters will issue doses only to settlements that accept its rule.
      knows: If there is no cure, headquarters wants ${prof} tried for fraud.
  factions:
    soldiers:
      names: [the Requisitioners, the Khakis, the Collectors]
      role: They have a lorry, a flamethrower and a receipt to be signed. Each has lost someone to a bite.
      look: They wear patched fatigues and rubber gloves, and smell of petrol.
      tactic: They surround a building, ask twice through a loudspeaker, and then light the pilot flame.
      harm: 2
  things:
    crock:
      names: [the stone crock, the enamel bread bin, the pickle jar]
      about: It holds a ninety-year-old sourdough with a violet bloom. A spoonful, fed on flour, becomes a jarful in a week. Stains and dried scraps will not grow.
  countdown:
    name: Proving
    steps:
      - A lorry with a loudspeaker tours the district, inviting Professor ${prof.name} to come out and be honoured.
      - ${prof} has a breakthrough involving the phases of the moon, and holds everybody up to test it.
      - ${soldiers} try the serum on a bitten corporal. The loudspeaker stops saying “honoured”.
      - A thin man goes from door to door begging firewood for an oven at ${finale}.
      - ${major} finds the clinic’s wage book, and underlines the only other name in it.
      - There is a smell of baking. Go to the finale, where half the dough is already in the oven, and one failure will bake the rest.
  scenes:
    opening:
      title: A Public Demonstration
      at: [Pharmacy, School, Hotel, Mall]
      room:
        name: Preparation room
        text: The door is sturdy, but its hinges are not. Spare bottles of green serum are stacked on both sides of it.
        furniture: [shelves, crates]
      held: true
      no_rest: true
      read: “Observe,” says the professor, “the colour returning to the cheeks.” The patient snaps a strap. The audience leaves by every exit, and from behind a row of screens, the earlier patients begin to answer the noise.
      goal: Get ${prof} and the casebook out of the clinic.
      situation: Patient Twenty has turned, and freed ${crowd 1} other failures. ${prof} has fled into ${spot} with the casebook and will not leave without a crate of serum. Photographs of three healed bites hang by the door.
      who: prof
      doing: Telling the dead through the keyhole that some discomfort is normal.
      obstacle:
        name: The control group
        text: Smash the serum bottles somewhere else to draw them off ${check aim standard 1}, or wheel a screen through them with ${prof} behind it ${check stealth standard 2}.
      clue: The three cures are real, and each scar is stained violet. The serum is green. Nobody has survived since the bottle-washer, ${washer}, was dismissed.
      handout: cases
      spotlights:
        force: ${pc} can stand an empty bed on end and pin Patient Twenty to the wall with it, for as long as ${pc.they keep} leaning.
        charm: ${prof} will not budge without a whole crate. If ${pc} begs for one signed bottle instead, as a keepsake, the professor is flattered into travelling light.
      complications:
        - The last screen goes over, and there is one more patient behind it.
        - A hinge pin drops out of the door that ${prof} is hiding behind.
        - A bitten member of the audience comes back, still hoping for a dose.
      win: They save the professor and the casebook, well ahead of the army. The next step of the countdown is ignored.
      fail: They save the professor and one page, Handout A. The army’s lorry collects the rest.
    witness:
      title: Patient Nine
      at: [Parking garage, Motel, Gas station, Apartments]
      without: [threat]
      room:
        name: Store room
        text: The only door is bolted from inside, and has a gap above it. The queue ends at the mat.
        furniture: [shelves, crates]
      lead: The casebook gives an address for the third survivor, ${cured}. Follow the candles and get-well cards to ${here}.
      read: Pilgrims have left candles, crutches and notes. Some of the pilgrims came bitten, and waited too long for an answer. They are still kneeling in a patient line, and the line has noticed you.
      goal: Reach ${cured} and ask what really happened.
      situation: ${cured} has been shut in ${spot} for four days, behind ${crowd 2} dead pilgrims. They shuffle forward in turn and will not attack anyone who keeps a place in the queue. ${prof} has never queued.
      who: cured
      doing: Shouting that there are no blessings today, and asking whether anyone has a sandwich.
      obstacle:
        name: The pilgrims
        text: Kneel and shuffle all the way to the front ${check stealth standard 2}, or push in, and run when the whole queue objects ${check speed standard 1}.
      clue: ${cured} never took the serum. ${washer} dressed the bite with dough from ${crock}, and has since gone to cook at ${finale}.
      handout: recipe
      spotlights:
        aim: There is a gap above the door, and ${cured} is very hungry. ${pc} can land food through it from the back of the queue, and the shouting will stop.
        wits: ${pc} notices that the line gives way to anyone on crutches, and there are plenty lying about. A pair would move one person up several places, even ${prof}.
      win: ${cured} slips out as a pilgrim, and comes along. With that proof, the ${Check} to halt ${washer} is in ${Good} ${Position}.
      fail: ${cured} shouts the story, pushes the recipe out and stays put. They will have no living proof to show.
      cut: ${cured} pulls up beside them on a bicycle, confesses to dodging the needle, and hands over Handout B.
    analysis:
      title: Peer Review
      hours: 3
      at: [School, Hospital, Police station, Factory]
      room:
        name: Instrument room
        text: A roof light gives just enough to see a slide by. Drips have eaten a dotted line across the threshold.
        furniture: [tables, cabinets]
      lead: ${prof} has never actually looked at the serum under a microscope. There is one at ${here}.
      read: Safety goggles hang on numbered hooks, all but one pair. The missing pair is coming slowly towards you, on a figure that holds a beaker of something smoking well away from its body.
      goal: Compare the serum with the violet stain on a survivor’s pillowcase.
      situation: The microscope is in ${spot}. A dead technician carries acid to and fro outside it, topping up from a cracked drum. ${prof}’s pockets hold serum, infected blood and the pillowcase, a souvenir.
      who: prof
      doing: Rehearsing a modest speech, and looking into the wrong end.
      obstacle:
        name: The careful technician
        text: Time its round and work in the gaps ${check wits standard 1}, or knock the beaker away from a safe distance ${check aim standard 2}.
      clue: The serum does nothing to infected blood. A thread from the pillowcase clears the whole slide. The stain is live mould, too starved to grow or cure a bite.
      spotlights:
        speed: ${prof} has put the pillowcase down in the path of a trickle of acid. ${pc} can whisk it clear, after which the professor will follow one instruction without arguing.
        stealth: ${pc} can fall in behind the technician, step for step, and roll the drum until its crack is uppermost. Every beaker after that is only half full.
      win: ${prof} is silent for a minute, then devises a vinegar test for mould that has spoiled. Home-grown cures will seldom fail.
      fail: They have one look before acid takes the slide. ${prof} calls the result a smear, and sulks.
      cut: ${prof} wipes up infected blood with a survivor’s pillowcase. Wherever it meets the violet stain, it turns a healthy red.
    flour:
      title: Strong White
      hours: 4
      at: [Warehouse, Mall]
      shelter: A delivery van outside is clean and has doors. No stove may be lit this near the dust, so supper is cold.
      room:
        name: Flour store
        text: The drifts muffle footsteps, but rise in a cloud if kicked. The sacks are on a pallet against the back wall.
        furniture: [racks, crates]
      lead: ${washer} was forever fetching flour from ${here}, says ${prof}, and may have been back since.
      read: Everything is white, including the air. A note hangs just inside the door. What you took for a row of statues turns its heads, and small avalanches slide from its shoulders.
      goal: Fetch the flour that the note asks for, without a spark.
      situation: Three dry sacks remain in ${spot}, beyond ${crowd 2} flour-caked dead. Dust has blinded them. One gunshot or naked flame will set off the air itself.
      obstacle:
        name: The white room
        text: Creep through without a sneeze ${check stealth standard 1}, or shoulder the sacks and charge out blind ${check force standard 2}.
      clue: The note is from ${washer}. “Too many dead for me. Nineteen starving at ${finale}. Bring flour, anyone, or I must bake Gran’s starter.”
      complications:
        - Somebody is about to sneeze, and the nearest white head has tilted.
        - A drift slides off a beam, and nobody can tell the living from the dead.
        - A pack strap parts, and a steel buckle swings towards the wall.
      win: One sack will feed the whole shelter. Given that, ${washer} and the crowd will spare ${crock} with no roll needed.
      fail: The dust goes up behind them, and the sacks with it. They have nothing to take to ${finale}.
      cut: They find a shopping list of ${washer}’s, with flour underlined three times and “or bake the starter” beneath.
    mess:
      title: Lunch with the Army
      hours: 5
      at: [Fire station, Police station, Hotel, Club]
      held: true
      shelter: ${major} offers camp beds and a sentry. Their packs are searched while they sleep, and neatly repacked.
      room:
        name: Signals office
        text: It is on the way to the latrine. The orders lie under a hot mug, which has already loosened the flap.
        furniture: [desks, machines]
      lead: ${major} has sent a card inviting them all to ${here}. It promises tinned ham and safe conduct. ${prof} will wait round the corner.
      read: There is a tablecloth. Your host carves the ham into exactly equal slices, using a ruler. Behind the chair, a private is cleaning the nozzle of a flamethrower with a toothbrush.
      goal: Find out what the army means to do with a cure.
      situation: ${major} offers places at headquarters in return for the formula. The sealed orders are in ${spot}, watched by a signaller whose home village has refused to join headquarters.
      who: major
      doing: Asking each guest, pleasantly, how many people they have seen die of a bite.
      obstacle:
        name: The sealed orders
        text: Ask the signaller what happens to her village ${check charm standard 1}, or get lost on the way to the latrine and read them ${check stealth standard 2}.
      clue: The orders say to secure the cure and burn all other stocks. Only obedient settlements will be treated.
      complications:
        - The private tests the pilot light, rather close to somebody’s sleeve.
        - ${major} passes the mustard, and asks for a delivery date.
        - ${major} remarks on the professor’s empty chair, and sends a corporal to look for its owner.
      win: The signaller has now seen the orders too. She drains the flamethrower, and will let one spoonful past the search at ${finale}.
      fail: They are caught prying, given coffee, and released. At ${finale}, anything smuggled must pass the search twice.
      cut: A signaller from ${soldiers} mutters that their orders are to take the cure and burn any that is left.
    second:
      title: Patient Six
      hours: 6
      at: [Sewers, Subway station, Church, Arcade]
      lead: Word is that another survivor, a Mr Tam, has declared himself immune and gone to clear ${here} single-handed.
      read: Someone has been doing very well here with a cricket bat. You follow the results for some way, counting. Then you find the bat, and just ahead, a man’s voice says, “Oh, not again.”
      goal: Reach Mr Tam while a cure could still work.
      situation: Mr Tam has just been bitten again, and is going cold in ${spot}, behind ${crowd 1} dead. He begs for his pack, which lies among them. It holds a lucky crust from his first dressing. Moistened, that still works.
      obstacle:
        name: The lucky pack
        text: Hook it out with a line ${check craft standard 1}, or snatch it on the run and dive in beside him ${check speed standard 2}.
      clue: The cure gives no immunity, and is needed afresh for every bite. Whoever holds the supply will be needed for ever.
      win: The crust saves him, and is used up. He turns up at ${finale} with the bat, and cancels one failure at the oven.
      fail: They are too late. He asks them to tell people that he got thirty-one, and to shut the door.
      cut: A traveller reports that one of the three survivors believed himself immune, tried a second bite, and was wrong.
    finale:
      title: Twelve Small Loaves
      no_rest: true
      at: [Church, Club, School]
      without: [arrival]
      held: true
      room:
        name: Bakehouse
        text: It is a lean-to crammed with benches, and the oven is at the far end. Low windows open on three sides.
        furniture: [kitchen, tables]
      lead: Smoke is rising from a new clay oven at ${here}. The army has traced ${washer} there.
      read: Nineteen thin people sit holding plates. Somebody with sticky arms is scraping violet dough into tins, and the oven is ready. Outside, a tailgate drops, and boots begin hitting the road.
      goal: Keep the cure out of the oven, and decide who gets it.
      situation: The oven and ${crock} are in ${spot}. Heat kills the mould. The nineteen have nothing else, and will fight for their supper. ${major} walks in with ${crowd 2} soldiers, thinking that ${washer} stole the formula.
      who: washer
      doing: Telling ${prof} to get out of this kitchen, with a tin in each hand.
      obstacle:
        name: The oven door
        text: Halt ${washer} with a real apology from ${prof} ${check charm standard 0}, or beat the hungry crowd to the tins ${check speed standard 2}. One failure bakes half the dough. A second bakes the rest.
      complications:
        - Somebody hungry makes for the oven with a tin.
        - A soldier picks up ${crock} to clear a space, and looks for somewhere to rinse it.
        - ${prof} starts a speech, and a plate is thrown. Safety catches click.
      clue: ${major} soon catches on, and offers a week’s rations for every scrap. If refused, the soldiers try to seize it and burn the bakehouse. A spoonful might pass the search ${check stealth bad 2}. If it is found, the army has that too.
  choice: The army can grow the cure pure and in quantity, and will use it to rule. Passed from kitchen to kitchen, it will belong to everybody, and one batch in three will sour, and may fail someone. ${major} will not agree to both. ${washer} holds out the spoon and asks who gets it.
  endings:
    - if: They give it to the army
      text: The shelter eats, and the group get beds behind a wall. By winter the cure never fails, and eleven settlements have handed in their guns to qualify.
    - if: They scatter it among the nineteen
      text: The nineteen run, with dough to trade for supper. ${major} will not fire, and catches six, which is no monopoly. Soon every shelter has a jar with a pet name, and a few have a grave where it soured unnoticed.
    - if: They hand it over but smuggle some out
      text: The army’s monopoly lasts five months. Then violet scars start appearing in the hills, and so do posters with the group’s faces on them.
    - if: It is all baked
      text: It smells wonderful. ${prof} talks ${major} out of the trial, and begins scraping mould off every cellar in the city.
  questions:
    - How is this story told in ten years, and who does the statue look like?
    - Which of you could be trusted to feed a jar?
    - Who would still be here if you had known about this in the first week?
  secrets:
    - The serum’s main ingredient is a green dye meant for apple shampoo.
    - ${prof} has changed the formula fourteen times, and the three survivors were each given a different one.
    - The clinic used to smell like a bakery at four in the morning.
    - ${washer} was dismissed for keeping something furry under the sink.
    - Every survivor reached the clinic within an hour of being bitten.
    - The mattress on bed nine has a large green stain.
    - ${washer}’s grandmother put dough on every cut in the street, and nobody lost a finger.
    - ${soldiers} brought one small refrigerator and a great deal of fuel.
    - The shelter at ${finale} ate its last tin three days ago.
    - ${major} has already reported success, and cannot go back empty-handed.
  handouts:
    cases:
      kind: log
      title: From the professor’s casebook
      found: ${prof} presses it on them, to admire.
      lines:
        - Nos. 1 to 3, admitted by day. Died. Formula adjusted.
        - Nos. 4, 6 and 9, admitted overnight by ${washer}. ALL LIVED. Odd violet staining. I am a genius.
        - Nos. 5, 7 and 8, came in late or by day. Died, through negative attitude.
        - No. 9 (${cured.name}) discharged to ${witness}. Others left no address.
        - Dismissed ${washer} for keeping ${crock} in a sterile area. Now we shall see progress.
        - Nos. 10 to 19. Died. Cannot account for it. Army coming for the formula.
      shows: The cures follow the night shift, whatever the serum, and one survivor can be found.
    recipe:
      kind: note
      title: Written on a flour bag
      found: ${washer} left it among the get-well cards last week, and ${cured} has kept it.
      lines:
        - What I put on you was Gran’s poultice. Do NOT tell the professor.
        - One spoon from ${crock}, the purple part. On the wound inside the hour.
        - Feed the rest flour and water and it goes on for ever. Anyone can. One batch in three sulks and goes bad.
        - Never let it get hot. That kills it.
        - It probably does nothing. If you want some, ask at ${finale}, before we have to eat it.
      shows: What the cure is, where it is, and that its keeper has no idea.
catching:
  mission: cure
  shape: siege
  tags: [illness, medical, fire, animals, grief, suicide]
  titles: [Something Going Round, Forty Days, A Slight Cough]
  pitch: The scientist who took you in at ${opening} has a cure, and pigeons that have survived the bite to show for it. It is almost ready. Now the neighbours have come with torches to burn it, and will not say why.
  truth: ${scientist} has bred a cough that makes bites harmless. It spreads like any cold, and kills one in twenty, mostly the old and weak. The assistant, ${assistant}, fled and warned ${warden}, who leads ${settlers} in nursing thirty frail people, and who means to burn ${opening} before ${flock} can be released to carry it everywhere. ${scientist} needed defenders with nowhere else to go, and put the cough in the group’s welcoming soup.
  twist: The group already have the cure, and will survive it. Bites cannot turn them, but for forty days their breath can kill. It carries an arm’s length, and a mask stops it, so everyone they meet is a decision.
  stakes: Either the birds burn and the bite goes on killing for ever, or they fly and one survivor in twenty dies without having been asked.
  rest: The birds grow stronger, the cough grows louder, and ${settlers} stack another day’s brushwood against the walls.
  cast:
    scientist:
      role: A poultry vaccine researcher, hospitable, unhurried and good at arithmetic.
      wants: The birds in the air, and somebody to agree with the sum.
      offers: Hot food, true answers to exact questions, and masks, lest an early outbreak warn the city.
      hides: What was in the soup.
      knows: Bites kill one survivor in five each year. A carrier is safe company after forty days.
    warden:
      role: A care home manager who leads ${settlers}, and has not lost a resident since the fall.
      wants: The birds dead, and no person hurt if that can be managed.
      offers: Forty days of food at the gate, if everyone stays in and the birds are killed.
      hides: ${warden} has kept the reason quiet, in case the young ones want the cough.
      knows: Of thirty frail residents, the cough would kill about half.
    assistant:
      role: ${scientist}’s former student, who caught the cough, recovered, and ran.
      wants: A slower way, with a locked ward and volunteers.
      offers: A plan for passing it from one willing person to the next.
      hides: ${assistant} carried it home, and it killed ${assistant.their} father.
      knows: It starts with a taste of pennies. Without birds, the strain survives only while someone is coughing.
  factions:
    settlers:
      names: [the Carers, the Night Staff, the Home Helps]
      role: Carers, cooks and grown-up grandchildren, in wet scarves. They are new to arson and hate it.
      look: They wear plastic aprons, rubber gloves and name badges with smiling faces.
      tactic: They throw burning bottles from well back, and retreat from anyone who walks towards them.
      harm: 2
  things:
    flock:
      names: [the racing flock, the grey flock, the Sunday flock]
      about: Sixty infected pigeons in wheeled baskets, too weak to fly far before the finale. One cord opens every lid.
  countdown:
    name: The pyre
    steps:
      - Everyone in the group has a tickle in the throat and a taste of pennies.
      - ${settlers} paint a white line round ${opening}, and burn a glove that falls across it.
      - A pigeon gets loose. The besiegers hunt it for an hour, and weep when it is brought down.
      - The watchfires have drawn some of the dead, who must now be dodged on every trip out.
      - ${scientist} moves a camp bed next to the baskets and ties the cord to one wrist.
      - Someone throws a torch without orders. Go to the finale, where one corner of the brushwood is alight. That counts as the first failure.
  scenes:
    opening:
      title: After the Soup
      through: true
      at: [School, Factory, Church]
      quiet: true
      without: [arrival, hazard]
      shelter: ${scientist} has made up beds next to ${spot}. Somebody must stay awake to watch for bottles, and the pigeons mutter all night.
      room:
        name: Bird room
        text: This annexe has a roof vent, seed sacks and a water butt. A feed hatch at the back admits one person.
        furniture: [racks, crates]
      read: It was the best soup you have had in months, and your host watched you finish it. Now a bottle bursts against the door, and the room turns orange. “Ah,” says the scientist. “Would you mind saving the pigeons?”
      goal: Put out the fire and keep the birds alive.
      situation: Burning oil is running towards ${spot}, where ${flock} is kept. ${crowd 2} of ${settlers} stand well back with wet scarves over their faces. They have brought no ladders, and do not want to come in.
      who: scientist
      doing: Counting pigeons, and asking whether anybody feels at all warm.
      obstacle:
        name: The burning oil
        text: Dam it with sacks of birdseed and smother it ${check wits standard 1}, or run the baskets through the smoke and let it burn out ${check speed standard 2}.
      clue: The attackers flee from anyone who walks towards them, even unarmed. ${warden} shouts one question. “Have you eaten anything?”
      handout: warning
      spotlights:
        aim: Among the scarves, an arm goes back with another bottle. ${pc} can meet it in mid-air with a soup bowl, so that it bursts in the road.
        force: One rack of baskets has jammed its wheels, and ${scientist} will not leave it. ${pc} can wrench it free, and so get ${scientist} to help with the fire.
      complications:
        - A second bottle comes over, and bursts between them and the water.
        - A basket catches, and ${scientist} goes for it with bare hands.
        - Somebody starts coughing and cannot stop. It is probably the smoke.
      win: The fire is out, and hardly a feather is singed. The besiegers withdraw to gather wood.
      fail: The birds live, but half the stores burn. The besiegers go off for wood.
    student:
      title: The Second Opinion
      at: [Pharmacy, Motel, Apartments, Gas station]
      quiet: true
      lead: The warning says to ask ${assistant}, at ${here}. ${scientist} hands out masks, and says that the same person stole the fire extinguishers.
      read: A line of red extinguishers stands beside a candle and an old man’s hat. Someone sits behind them, both arms covered in healed bites. “Stop there,” that someone says. “Does your mouth taste of pennies?”
      goal: Bring back the extinguishers, and the truth.
      situation: ${assistant} took the extinguishers so that ${scientist} could not hold out. The hat was ${assistant.their} father’s, and the bites are a penance. Now ${crowd 2} dead follow the group in. The nearest refuge is ${spot}.
      who: assistant
      doing: Walking towards the dead with sleeves rolled, and no plan for being pulled apart.
      obstacle:
        name: Too many teeth
        text: Blind them with an extinguisher and fall back ${check aim standard 1}, or wade in and drag ${assistant} clear ${check force standard 2}. Nobody bitten here turns.
      clue: The cure is a cough that kills one in twenty, and the group have it. A locked ward of volunteers could keep it going without birds.
      handout: results
      spotlights:
        charm: ${assistant} is past heeding warnings. If ${pc} asks whose hat it is, ${assistant} stops to answer, and that is three paces not taken towards the dead.
        speed: The dead are about to blunder through the line of extinguishers. ${pc} can get there first, and roll one under their feet.
      win: They bring home ${assistant} and six extinguishers, which take 1 off any ${Harm} in the finale.
      fail: They escape with only the notes, and ${assistant} by another way. One of the group is bitten, and it is just a bite.
      cut: ${assistant} lobs Handout B over the wall in an empty soup tin, and stays to answer one question.
    hose:
      title: Forty Feet of Hose
      hours: 3
      at: [Fire station, Worksite, Warehouse, Parking garage]
      quiet: true
      room:
        name: Equipment shed
        text: Its door is an inch too narrow, unless the pump is tilted. There is room inside for two people to keep apart.
        furniture: [pumps, racks]
      lead: Nobody else would house them now, and extinguishers would not save the outer walls. ${scientist} remembers a pump and hose at ${here}.
      read: The pump is here, and so is somebody else. An old man with a wheeze is trying to drag it away by himself. He beams at you and comes forward with his hand out.
      goal: Get the pump home without killing a friendly man.
      situation: The pump has stuck in the doorway of ${spot}. Deaf old Bertil hugs everyone, pulls down masks to read lips, and would not survive a cold. He wants the pump for his beans, but will lend it. Its squealing wheel has roused ${crowd 1} dead.
      obstacle:
        name: Arm’s length
        text: Mime him into keeping his distance and leaving first ${check charm standard 1}, or lead the dead off, and double back while he is still hiding from them ${check speed standard 2}.
      clue: A pigeon nests above the pump. Bertil shouts that he feeds it from his lips, and that every shelter has a few.
      spotlights:
        wits: ${pc} sees that Bertil cannot hug anyone while he is holding something. Thrown the far end of the hose, he will stay put for a minute, feeling useful.
        stealth: ${pc} can get round behind Bertil without being greeted, and quiet the squealing wheel with a rag. It will rouse no more of the dead.
      win: Bertil waves from a safe distance. In the finale, the hose can douse the brushwood once, undoing that failure.
      fail: The pump topples and cracks, and Bertil gets his hug. Told why that matters, he shuts himself away, and is not seen again.
      cut: ${scientist} rigs a garden hose, and mentions in passing that pigeons visit every shelter in the city.
    residents:
      title: The Residents’ Committee
      hours: 4
      at: [Hotel, Apartments, Hospital]
      no_rest: true
      held: true
      lead: The besiegers nurse thirty old people at ${here}, and have left few to guard them. One resident has sent a note asking for a word.
      read: Chairs have been set out for you ten paces from a sheet of clear plastic. Behind it sit thirty very old people in blankets. One has an agenda. “Nobody will tell us anything,” she says. “You will.”
      goal: Let the people most at risk have their say.
      situation: The chairwoman, Mrs Achterberg, has guessed most of it. The carer on duty has run to ${spot} for a shotgun. He is nineteen, and has been told that the group are death itself.
      obstacle:
        name: The night carer
        text: Stand still, masks on, and talk him down ${check charm standard 2}, or shut the door on him and wedge it ${check speed standard 1}.
      clue: The residents vote. Seventeen would risk the cough so that their grandchildren need never fear a bite. Thirteen, including ${scientist}’s mother, would like to live.
      complications:
        - A corner of the plastic comes unstuck, just as somebody needs to cough.
        - A deaf resident wheels himself round the sheet in order to hear better.
        - The carer drops his cartridges, and one rolls across to the group’s side.
      win: They carry away the signed minutes. Their first ${Check} for a truce with ${warden} is in ${Good} ${Position}.
      fail: The vote is barely counted when a shot brings down the plastic. Nobody is infected, but ${warden} will want an apology before any truce.
      cut: A note from ${warden}’s residents arrives by catapult. Seventeen would risk the cough, thirteen would not, and all resent not being asked.
    volunteers:
      title: Willing Lungs
      hours: 5
      at: [Market, Mall, Arcade, Subway station]
      shelter: Noor can give them a store to themselves. They must sleep in their masks, because somebody will try the door.
      held: true
      room:
        name: Map room
        text: It has one narrow doorway, with no door. A street map on the wall has a pin for every bite.
        furniture: [desks, sofas]
      lead: The scavengers who camp at ${here} lose someone to a bite every week. They might fight for a cure.
      read: A board by the entrance lists the bitten, and has been extended with a tea tray. Lean young people look up from taping magazines round their arms. Nobody here is over thirty.
      goal: Recruit defenders without starting an epidemic.
      situation: Their captain, Noor, hears of the cough in ${spot} and likes the odds. So do the rest, who rush to pull off the group’s masks. They trade with nine other shelters, starting tomorrow.
      obstacle:
        name: Too keen
        text: Make them swear to forty days indoors first ${check charm standard 1}, or hold the doorway until Noor restores order ${check force standard 1}.
      clue: Noor has buried fourteen of forty since spring. She would take one in twenty and say thank you.
      complications:
        - Somebody makes off with one of the group’s water bottles, meaning to drink from it.
        - A mask strap snaps, and there is a cheer.
        - A runner shoulders a pack, meaning to start the trading round a day early.
      win: Eight volunteers come to hold ${opening}, enough to keep a quarantine ward going for most of a year.
      fail: Three come, but a fourth steals a used mask and runs. Noor catches him, quarantines him for forty days, and blames the group.
      cut: A young scavenger calls across the line, offering a month’s takings to be coughed on.
    fuel:
      title: The Fuel Dump
      hours: 6
      at: [Gas station, Police station, Worksite]
      no_rest: true
      room:
        name: Drum store
        text: Each drum has a tap at knee height, and the floor slopes to a drain. Wooden mallets hang by the door.
        furniture: [barrels, racks]
      lead: ${settlers} fill their bottles at ${here}. Two of them have just run back from it without their cans.
      read: Rows of bottles stand ready, each with a neat rag wick cut from a flowered nightdress. The fumes make your eyes run. Somewhere past them, a woman is praying in a hurry.
      goal: Spoil the fuel, and deal with the one left behind.
      situation: ${warden}’s niece, Dilys, is trapped in ${spot} by ${crowd 1} dead. She was bitten a minute ago. The cough, caught now, would probably save her, and she has sworn to stamp it out.
      obstacle:
        name: No sparks
        text: Clear the dead with nothing made of steel ${check force standard 2}, or open the taps and let them lose their footing ${check craft standard 1}.
      clue: Dilys asks them to take off a mask. She says that half the besiegers would do the same, if they knew.
      complications:
        - A bottle rolls off the end of its row, and the fumes get thicker.
        - Dilys has found a lighter, and is thinking of taking the dead with her.
        - A besieger comes back for the cans, holding up a lit torch.
      win: The fuel is drained, and Dilys comes to cough and recover at ${opening}. For her sake, ${warden} overlooks one failed ${Check} for a truce.
      fail: Half the fuel survives. The cough comes too late for Dilys, and ${warden} blames the group.
      cut: A besieger creeps to the wall and asks, hypothetically, whether the cure works on someone already bitten.
    finale:
      title: The Cord
      no_rest: true
      at: opening
      quiet: true
      lead: The brushwood round ${opening} is chest high, and the wind has dropped. Tonight is perfect for a fire, and tomorrow for flying.
      read: Torches come up to the wall and stop. Their leader begins reading out an apology. Behind you, a door is bolted. Wicker creaks, sixty birds mutter, and you notice that the scientist has gone.
      goal: Stop the fire and the release long enough to choose.
      situation: ${scientist} is shut in ${spot} with ${flock}, under an open vent, holding the cord that lifts every lid. It will be pulled at first light, or if fire gets indoors. ${warden} has ${crowd 3} torchbearers, and ${assistant} is begging both to wait.
      who: warden
      doing: Asking anyone inside who has not eaten to come out now, please.
      obstacle:
        name: A torch and a string
        text: Go out and talk ${warden} into a truce ${check charm bad 2}, or creep through the feed hatch, cut the cord and show it to ${warden} ${check stealth standard 2}. Then the torches withdraw and ${scientist} comes out, sure of winning the argument. One failure lights the wood. A second looses the birds.
      without: [threat]
      complications:
        - A torchbearer hears a cough, and draws back an arm without waiting for the order.
        - One pigeon works its lid loose, and walks about under the open vent.
        - Smoke makes ${scientist} sneeze, with the cord wound round one wrist.
      clue: ${warden} will accept dead birds, and forty days indoors for anyone coughing. The strain then lasts only while volunteers come to catch it.
  choice: Loose the birds, and within a year nobody will fear a bite, but one in twenty will be dead, unasked. Kill them and keep a ward for volunteers, and it will take twenty years, with bites killing all the while. Or end the strain here, and be the last people ever cured.
  endings:
    - if: The birds fly
      text: The city coughs all winter. ${warden} buries sixteen residents and sends the group their names. By summer, people are clearing the dead from the streets in shirtsleeves.
    - if: They keep a ward for volunteers
      text: ${assistant} runs the gate and ${warden} leaves the food. Someone must always be inside, coughing. ${scientist} chalks up every bite death in the city where they can see it.
    - if: They end the strain
      text: After forty days they walk out, among the few whom a bite cannot turn. ${scientist} has gone already, and so has one egg.
    - if: The cord is cut, but the fire is left to spread
      text: The birds burn. The carers cannot help dragging the group out, unmasked and gasping. A week later the first carer tastes pennies, with no ward ready and no warning given.
  questions:
    - Would you have eaten the soup if you had been told?
    - Who is the one in twenty that you cannot stop picturing?
    - What is the first thing you do once a bite is only a bite?
  secrets:
    - ${scientist} had a cough months ago, and did not touch the soup.
    - The baskets are labelled with the names of other people’s shelters.
    - ${settlers} burn their gloves after every attack.
    - The cure has no needle, no bottle and no dose.
    - Twenty people lived at ${opening} during the trial. One is buried. The rest left, once safe.
    - ${warden} has told the younger carers that it is a plague laboratory and nothing more.
    - ${assistant} went home for a birthday, on the thirty-eighth day.
    - A cloth mask and two paces are enough to keep someone safe.
    - The pigeons have been fed by hand, so that they will go straight to people.
    - ${scientist}’s own mother is one of ${warden}’s thirty residents, and is included in the arithmetic.
  handouts:
    warning:
      kind: notice
      title: To the new people
      found: Tied to an unlit bottle that came over with the first one.
      lines:
        - We have no quarrel with you and are sorry about the fire.
        - The cure works. That is not the point.
        - Do not eat or drink anything. If you have, cover your faces and come near nobody.
        - On no account let the birds out.
        - Ask ${scientist} what “one in twenty” means. Or ask ${assistant}, at ${student}.
        - If oil fails, we shall bring wood. ${warden.name}, Manager
      shows: ${warden} believes in the cure and fears it, and someone can explain why.
    results:
      kind: log
      title: Summary of results
      found: ${assistant} tore it from the laboratory book, and added the last line.
      lines:
        - Strain 31 presents as a cough. Protection from bites is total, from the first day.
        - Spreads by breath at arm’s length, by food, and by pigeon. Carriers infectious for forty days.
        - Deaths, one in twenty. Among the frail, one in two.
        - Deaths from bites, one in five, every year. I do not see what there is to discuss.
        - Shall need guards until the birds are ready. They will stay if they have nowhere else to go. Soup?
        - (Another hand.) Or a locked ward, volunteers only. Slow. But we could ASK.
      shows: What the cure costs, that the group are carrying it, and that there is a slower way.
