cold-chain:
  mission: sick
  shape: route
  tags: [illness, medical, drugs, captivity, grief, fire]
  titles: [The Last Cold Box, Keep Below Eight Degrees, Nine Doses]
  pitch: Your companion ${patient} has started losing words. You all know what that usually means. But there is no bite, only a fever, and a medic on the radio says there may be another answer.
  truth: A cut from a fence has poisoned ${patient}’s blood, and ${drug} will cure it. The medic, ${medic}, has the last nine doses in a cold box at ${finale}. ${gang} guard that box and let ${medic} broadcast, because the sick bring everything they own to pay. Their leader, ${boss}, sells salt water and keeps the real doses.
  twist: The real doses are for ${boss}’s brother, who was bitten a month ago. They do nothing. ${medic} sedates him and says he is improving, for fear of being killed.
  stakes: Without five real doses, ${patient} dies of something curable, and the broadcast goes on emptying the district’s pockets.
  rest: A day in shelter is a day of fever for ${patient}, and another customer pays for salt water.
  cast:
    patient:
      role: The group’s sick companion, who walks with help and travels with them.
      manner: Reaches for an everyday word, and takes the one next to it.
      wants: To be told the truth, and not to be carried.
      offers: Nine years of delivery rounds, and so every back door in the district.
      hides: ${patient.they have} been writing the group’s names on one wrist, just in case.
      knows: The fever began two days after ${patient.they} tore a calf on a fence.
    medic:
      role: The voice on the radio, a veterinary nurse and a prisoner in all but name.
      manner: Speaks in the level voice that works on anything frightened.
      wants: To leave before ${boss} learns that the treatment is a lie.
      offers: The right dose, and a loud distraction when one is wanted.
      hides: ${medic.they have} handed over every false vial, two hundred so far.
      knows: Real vials have blue caps. Five will cure blood poisoning.
    boss:
      role: Leads ${gang}, and has not slept properly since a brother was bitten.
      wants: To hear that brother say one word.
      offers: Anything at all, to someone who can prove a cure.
      hides: ${boss.they have} not dared to look under the sheet for weeks.
      knows: The crew stay only because they believe in the cure.
    buyer:
      role: An earlier customer, who paid for the cure and buried a wife anyway.
      wants: To hear ${medic} admit it on the radio.
      offers: A token for a second course, never used. It counts as payment at ${finale}.
      hides: A can of petrol, meant for the clinic and everyone in it.
      knows: Customers are taken right up to the clinic’s curtained bed to pay.
  factions:
    gang:
      names: [the Orderlies, the Green Crosses, the Night Porters]
      role: They guard the clinic and the road to it. Most believe the cure is real.
      look: They wear dust masks, and armbands with a green cross in house paint.
      tactic: They bar the door with a stretcher, then close in with bolt guns and crutches.
      harm: 2
  things:
    drug:
      names: [the penicillin, the ceftriaxone, the vancomycin]
      about: Nine blue-capped vials in a picnic cooler. They spoil within hours of leaving the ice.
  countdown:
    name: The fever
    steps:
      - ${patient} calls one of the group by a stranger’s name and does not notice.
      - A red line has climbed from the cut to the knee.
      - The radio has stopped asking for food, and begs for sedatives.
      - ${patient} can no longer stand. Carrying ${patient.them} takes one person’s hands.
      - ${patient} wakes clear-headed and starts giving away belongings.
      - ${patient} stops answering. Go to the finale, where the cure now takes seven doses.
  scenes:
    opening:
      title: No Bite
      at: [Apartments, Motel, School, Hotel]
      no_rest: true
      quiet: true
      room:
        name: Bathroom
        text: A mop is jammed under the handle. The only other way out is a window the size of a tea tray.
        furniture: [toilets]
      read: ${patient} has been shouting in a fever for ten minutes, and the dead have heard. The first barricade gives. Behind a shut door the radio is still talking, calmly, about a cure.
      goal: Get ${patient} and the radio out alive.
      situation: The group hid here to nurse ${patient}, who has crawled into ${spot} with the radio and wedged the door. Hot or not, ${patient} believes this is the change and is afraid of biting someone. ${crowd 2} of the dead are coming in.
      who: patient
      doing: Sitting against the door, reciting a home address to prove it is still there.
      obstacle:
        name: The wedged door
        text: Talk ${patient} into opening it ${check charm standard 0}, or break in as the dead close up behind ${check force standard 1}.
      clue: There is no bite anywhere on ${patient}, only a hot, swollen cut on the calf. The radio repeats its offer every hour.
      handout: broadcast
      spotlights:
        speed: ${patient}’s boots are lying by the broken barricade. ${pc} is quick enough to fetch them from under the first of the dead, and spare ${patient} a barefoot journey.
        aim: The first of the dead is stuck halfway over the barricade. If ${pc} drops it just there, it plugs the gap for a minute.
      win: They leave with ${patient}, the radio and everything that they own.
      fail: They get ${patient} and the radio out through a gap too small for the packs. Each leaves something behind.
    ice:
      title: Something Cold
      hours: 3
      at: [Market, Gas station, Mall, Warehouse]
      room:
        name: Cold store
        text: One chest freezer in a row of six still shows a green light. Steel trays are stacked by the door.
        furniture: [machines, shelves]
      lead: The radio says to bring ice. ${patient} knows a back way by ${here}, which has a solar freezer and plenty of the dead.
      read: Under everything else there is a hum you have not heard in months. A yellow cable runs in from a solar panel, and something has worn a path alongside it.
      goal: Take ice enough to cool the fever and pay the clinic.
      situation: The freezer runs in ${spot}. Its hum has drawn ${crowd 2} of the dead, who stand with their foreheads against the lid. If the hum stops, they go looking for another sound.
      obstacle:
        name: The congregation at the freezer
        text: Throw something that rings louder than the hum ${check aim standard 1}, or crawl between their legs and work the lid ${check stealth bad 2}.
      clue: ${gang} came here until the dead did. Their tally shows forty cures sold, but ice for only one small box.
      win: A sack of ice, to pay the clinic and cool the fever. The next step of the countdown is ignored.
      fail: They escape with one dripping bag, which melts before it can cool or buy anything.
      cut: They pass a dead courier with a flask of ice and a note that says “one box only”.
      or:
        title: The Toll
        at: [Parking garage, Subway station, Fire station]
        shelter: Customers may lie down behind the rope line, for one ${Item}. The thermometer comes round every hour.
        held: true
        lead: Or the main road has a toll post at ${here}, where ${gang} quietly resell the clinic’s ice. It is safer, but not free.
        read: A bedsheet with a green cross hangs over a rope line. Two guards in dust masks wave you forward. One is holding a thermometer, and the other a bolt gun.
        goal: Buy ice and get ${patient} past the fever test.
        situation: The guards search every bag. They turn back the hottest, because ${boss} wants no deaths at the clinic. The ice is kept in ${spot}, and costs one ${Item}.
        obstacle:
          name: The thermometer
          text: Persuade them that ${patient} has rich friends ${check charm standard 1}, or chill the thermometer while they search the bags ${check stealth standard 1}.
        clue: A guard lets slip that the boss’s own brother was bitten, and has been on the cure for a month.
        complications:
          - ${patient} starts to shiver in plain view, and the guard with the thermometer turns round.
          - A bitten man ahead turns while waiting. The rope line closes while it is dealt with.
          - A guard takes a liking to the best thing they carry, and will accept nothing else.
        win: Ice, and a stamped pass. Their first ${Check} to talk at ${finale} is in ${Good} ${Position}.
        fail: They get the ice, but it takes a second ${Item} to have the fever overlooked.
    grave:
      title: The Satisfied Customer
      at: [Church, School, Worksite, Apartments]
      lead: Chalk on the pavement reads “Before you pay the radio, see me at ${here}.” It is repeated on every corner.
      read: Someone has made a grave here out of whatever could be lifted. Five used vials stand in a row on top, their white caps catching the light.
      goal: Win ${buyer}’s trust and learn what the clinic sells.
      situation: ${buyer} tends the grave by the entrance, and is now trapped in ${spot} by ${crowd 1} of the dead. ${buyer} has a spade, and takes the group for ${gang} until shown the fever.
      who: buyer
      doing: Holding the door with one shoulder and demanding to know who sent them.
      obstacle:
        name: The dead at the door
        text: Lead them off at a run and double back ${check speed standard 1}, or hit them from behind while ${buyer} swings the spade ${check force good 2}.
      clue: The white-capped vials taste of salt. Inside their box, ${medic} hid a note that ${buyer} found too late.
      handout: note
      spotlights:
        stealth: ${pc} can reach the grave without turning one dead head, and pocket a vial. Its dregs will win over one guard at the clinic.
        charm: If ${pc} asks through the door whose grave it is, ${buyer} stops shouting and answers. One more gentle question explains the smell of petrol.
      win: ${buyer} gives up the token, pours away a can of petrol, and stays to listen for ${medic}’s confession.
      fail: ${buyer} throws them the note, keeps the token and bolts with a petrol can. The finale’s first ${Consequence} is a fire at the door.
      cut: ${buyer} stops them in the street, and hands over the token and Handout B.
    leg:
      title: Buying Time
      hours: 4
      at: [Pharmacy, Hospital, Fire station]
      quiet: true
      room:
        name: Treatment room
        text: It has a padded couch, a skylight and half a bottle of iodine. The door does not latch.
        furniture: [beds, cabinets]
      lead: The cut has begun to smell, and must be cleaned before ${patient} goes much further. ${here} should have the tools.
      read: ${patient} sits down just inside and unwinds the bandage without being asked. “I would like to keep the leg,” ${patient.they say}. “If it comes to a vote.”
      goal: Clean the wound without bringing the dead down on it.
      situation: A sealed surgical kit lies in ${spot}, but the antibiotics and painkillers went long ago. The work takes ten minutes. All that time ${patient} must be kept quiet, and the door watched.
      who: patient
      doing: Folding a belt to bite, and asking each of them for a story that ends well.
      obstacle:
        name: Ten minutes with a scalpel
        text: Work fast and neatly ${check craft standard 0}, or go slowly while a friend talks ${patient} through it ${check charm standard 0}. A scream brings the dead.
      clue: A sliver of rusted wire comes out. For a few minutes ${patient} remembers everything, which the turning never do.
      win: The wound drains. Move the countdown back one step.
      fail: The leg is clean, but the dead heard. They run for it, leaving one ${Item} behind.
      cut: ${patient} pulls a sliver of wire from the cut, and is briefly and wholly lucid.
    queue:
      title: The Waiting List
      hours: 5
      at: [Club, Arcade, Motel, Mall]
      shelter: Once it is over, there is floor to spare. Anyone who lies down wakes with a number on one hand.
      held: true
      lead: The sick must take a number at ${here}, the radio now says, and wait there until ${gang} send for them.
      read: Thirty people lie in rows with numbers inked on their hands, each beside a pile of everything they own. Number nineteen has stopped coughing. Number nineteen is sitting up.
      goal: Stop the outbreak, and get to the front of the list.
      situation: Nineteen was bitten, trusted the cure, and has just turned. The one guard has locked himself in ${spot} with the list. The sick cannot run.
      obstacle:
        name: Number nineteen
        text: Drop it from across the rows without hitting a patient ${check aim bad 1}, or wrestle it into a blanket ${check force standard 2}.
      clue: The guard has yet to see the cure work. The only three with ${patient}’s kind of fever were sent for this morning.
      complications:
        - Number twenty has a new wound on one hand, and is hiding it under a blanket.
        - The guard shoots through his door at a noise, about waist high.
        - Somebody uses the panic to make off with ${patient}’s blanket and water.
      win: The guard moves them to the top. Grateful relatives follow them to ${finale}, and will block the guards once.
      fail: Two more are bitten, and the rows empty at a crawl. That leaves the group next on the list.
      cut: They pass a line of the sick with numbered hands. Nobody in it has met anyone cured.
    lab:
      title: The Bottling Plant
      hours: 6
      at: [Factory, Warehouse, Worksite]
      room:
        name: Boiling room
        text: Sacks of road salt surround a tea urn and a coil of pipe. The gas tap is low down, behind them.
        furniture: [tanks, tables]
      lead: A trail of dropped white caps leads from the clinic road to ${here}, where a handcart stands abandoned.
      read: A cart lies on its side in a drift of empty vials. Salty bootprints lead away from it, and a great many bare feet have followed them.
      goal: Find proof that will turn the guards against ${boss}.
      situation: ${boss} had the salt water boiled here in secret, until the dead got in yesterday. The ledger is chained to a still in ${spot}, and the burner has been leaking gas ever since.
      obstacle:
        name: The chained ledger
        text: Shut off the gas and unbolt the chain ${check craft standard 1}, or hold a breath and tear the pages free ${check speed bad 2}.
      clue: The ledger shows that two of ${gang} were given salt water for their own families.
      win: Shown the ledger, half the guards at ${finale} put down their weapons.
      fail: They save one torn page. It convinces a single guard, who looks away at the right moment.
      cut: A loose ledger page blows past, listing salt, water and white caps.
    finale:
      title: Behind the Curtain
      at: [Hospital, Hotel, School]
      no_rest: true
      held: true
      room:
        name: Private ward
        text: Air fresheners hang by the dozen. The guards stay outside, but with the curtain drawn back they could see the bed.
        furniture: [beds, seats]
      lead: The signal is now so strong that the radio buzzes. An aerial with a green flag stands over ${here}.
      read: The voice from the radio belongs to someone small and tired, with ${crowd 1} armed guards for company. “Payment first,” says ${medic}, holding out a white-capped vial and very slightly shaking ${medic.their} head.
      goal: Get hold of the blue-capped doses.
      situation: The cold box is in ${spot}, under the curtained bed where the brother lies strapped. ${boss} never leaves him, so customers go in to pay ice, a token or one ${Item}. Three feverish strangers wait outside. The sedative ran out this morning, and one strap is nearly through.
      who: boss
      doing: Reading aloud to the shape under the sheet, with a pistol for a bookmark.
      obstacle:
        name: The bedside
        text: Bring ${boss} to lift the sheet ${check charm bad 2}, or slide the box out while ${medic} makes a scene ${check stealth standard 2}. On a failure the strap parts, and they must fight the brother (2 ${Harm}) or leave the box.
      complications:
        - ${patient} groans, and a guard steps up helpfully with a white-capped vial.
        - A customer outside hears raised voices, and forces a way in with a life’s savings.
        - The bed jumps behind its curtain, and ${boss} orders every door locked.
      clue: Either way, the sheet slips. The brother is weeks dead. Shown him, the guards will not fight, and ${boss} asks only to be left with him.
      spotlights:
        force: ${pc} is strong enough to hold the bed still with one hand, and make it look like sympathy. It buys the fraying strap another minute.
        wits: ${pc} notices that ${boss} shuts both eyes whenever the sheet moves. Each time, for a count of three, the pistol is only a bookmark.
  choice: With the box in reach, ${medic} begs for the doses. The three strangers outside have the same fever, caught early, and three doses each would save them all. ${patient} needs five, or seven if the countdown ran out. Nine will not stretch, and ${patient} will not be the one to ask.
  endings:
    - if: They treat ${patient}
      text: The fever breaks in two days. Unless it took seven doses, they save one stranger too. ${patient} adds the names of the rest to the wrist.
    - if: They give the doses away
      text: Three strangers walk home. ${patient} lasts four more days, and leaves them a map of every back door in the district.
    - if: They lose the box, or leave it
      text: The brother gets loose and tramples it, and the guards drag ${boss} clear. ${medic} nurses ${patient} and the three strangers to the end, and charges nothing.
  questions:
    - What does ${medic} say in the last broadcast, and who makes ${medic.them} say it?
    - Which of you had already decided what to do if ${patient} turned?
    - Whose name have you started writing down, in case it goes?
  secrets:
    - The turning go cold. ${patient} is burning hot, so this is something else.
    - Real doses have blue caps. Everything sold so far had a white one.
    - ${medic} trained at a vet’s, and has never claimed otherwise.
    - ${boss}’s brother was bitten a month ago and has not been seen since.
    - ${gang} trade more for sedatives than for food.
    - The broadcast is read from a script, with someone breathing close by.
    - ${buyer} has been collecting petrol, a cupful at a time.
    - The guards are paid in promises of a dose, should they ever need one.
    - No meals are ever carried in to the clinic’s curtained bed.
    - ${medic} has tried to run twice, and now sleeps without shoes.
  handouts:
    broadcast:
      kind: log
      title: Heard on the hour
      found: ${patient} has copied the broadcast down, and hands it over once they are clear.
      lines:
        - This is ${medic.name}, at ${finale}. We have medicine.
        - Forgetting is not always the change. If they are hot, there is time.
        - Bring ice for the medicine. Bring fuel, food, and anything that helps a person sleep.
        - Everyone is treated. Everyone gets what they (pause) what they pay for.
        - It is a lovely day here. The sky is blue. Always ask for blue.
        - (A second voice. The broadcast ends.)
      shows: The fever can be cured, and ${medic} is trying to warn listeners about the caps.
    note:
      kind: note
      title: Folded inside a box of vials
      found: ${buyer} carries it in a breast pocket, soft from rereading.
      lines:
        - These are salt water. I am so sorry. I am watched.
        - The real ones are under the bed behind the curtain. They go to ${boss}’s brother, who died weeks ago, and I say he is getting better.
        - The guards do not know. If they saw him, it would be over.
        - I am nearly out of what keeps him quiet. Please come back with friends.
        - ${medic}
      shows: Where the doses are, and that showing the brother to the guards ends the fight.
driver-forty-one:
  mission: sick
  shape: hub
  tags: [illness, medical, grief, suicide]
  titles: [Another One Just Behind, A Borrowed Coat, Please Stand Clear of the Doors]
  pitch: Your companion ${patient} woke up covered in bruises that nobody gave ${patient.them}, and cannot stand. It is not a bite, and it is getting worse. Last week you all ate the same things, except for one small present.
  truth: The last evacuation bus shut its doors on a queue of thirty. ${catcher}, a pest controller, lost a husband there, and remembers only the driver’s coat and badge. ${patient} wears that coat, and has been given a slow poison in ${gift}. ${catcher} waits at ${finale} with ${cure}, and will trade it for a confession. ${patient} lost everything before the coat to the forgetting, and is quite prepared to believe the worst.
  twist: ${patient} was in the queue. The driver was ${helper}, who went back next day, found ${patient} alive and gave up the coat. ${helper} has been nursing strangers ever since.
  stakes: Without ${cure}, ${patient} bleeds to death from the inside, apologising for something that somebody else did.
  rest: Lying still does not clear the poison. Each day brings new bruises, and ${patient} grows surer of deserving them.
  cast:
    patient:
      role: The group’s sick companion, who goes with them in a wheelchair and must not be bumped.
      manner: Apologises to whoever is doing the mopping.
      wants: To know what sort of person ${patient.they were} before.
      offers: A way of talking to the bereaved that has never yet failed.
      hides: ${patient.they have} always claimed to be a bus driver, on no evidence but the coat.
      knows: The coat’s sleeves have never been the right length.
    helper:
      role: Runs a one-person aid post at ${post}, takes no payment and never sits down.
      manner: Says “Hold tight, please” before anything that will hurt.
      wants: To save ${patient} a second time without saying why it matters.
      offers: A diagnosis, dressings, and to be on hand at dusk.
      hides: ${helper.they were} the driver, and will admit it only if asked directly and in private.
      knows: The bus already held ninety, and the dead had reached the back of the queue.
    catcher:
      role: A pest controller, patient and tidy, who measured the dose to leave time for a conversation.
      manner: Never raises a voice, and waits as long as an answer takes.
      wants: To hear the driver say why the doors closed.
      offers: The antidote, for a confession or for the real driver’s name.
      hides: ${catcher.they were} on the bus, having pushed ahead, and did not ask for it to wait.
      knows: The driver said something over a buzzing speaker. ${catcher} would know the words again, but not the voice.
  things:
    gift:
      names: [the jar of honey, the jar of treacle, the pot of lemon curd]
      about: It was left at the door, labelled “For the driver”. Blue grains have settled at the bottom.
    cure:
      names: [the vitamin K, the antidote, the clotting medicine]
      about: Just enough for one, in a tobacco tin. ${catcher} keeps it in one of twelve locked bait boxes, the one marked 41.
  countdown:
    name: Thin blood
    steps:
      - ${patient} has a nosebleed that outlasts two handkerchiefs.
      - A bus ticket is left where they will find it. On the back is written “Still waiting”.
      - ${patient} drips as they go, and the dead have started to follow the trail.
      - ${patient} dreams of closing the doors, in detail, and wakes unsure that it was a dream.
      - ${patient}’s knees swell and lock. Any fall now could be the last.
      - ${patient} bribes a passer-by to push the chair. Go to the finale, where the confession has already begun.
  scenes:
    opening:
      title: For the Driver
      at: [Apartments, Motel, Club]
      no_rest: true
      without: [hazard]
      quiet: true
      through: true
      room:
        name: Sleeping room
        text: Bedrolls and packs cover the floor, each one a bump for a wheel. There are plenty of sheets to tear up.
        furniture: [cots, crates]
      read: ${patient} cut a thumb in the night, and it is still running. The blood has crept across the floor and under the outer door. On the other side, something is licking it.
      goal: Get ${patient} out without a bump.
      situation: ${patient} has collapsed in ${spot}, in the old bus driver’s coat, beside ${gift}. ${crowd 2} of the dead are forcing the way in. The group has a wheelchair, for hauling water. The room’s other door is barricaded.
      who: patient
      doing: Holding the thumb in the air, and apologising for not having shared.
      obstacle:
        name: Handle with care
        text: Bind the cut and lay a false trail with the rags ${check craft standard 1}, or tear down the barricade and wheel ${patient} through ${check force standard 1}.
      clue: There are blue grains in the bottom of ${gift}, and a note inside the lid. Signs in the street offer first aid at ${post}.
      handout: lid
      spotlights:
        force: ${pc} can lift ${patient} into the wheelchair as smoothly as a tray of glasses, then carry both over the bedrolls. It saves clearing a path.
        speed: The outer door is giving, and the group’s drinking water stands just inside it. ${pc} can be there and back before the first hinge goes.
      win: Not one jolt, and the dead lose the scent. Their next ${Check} is in ${Good} ${Position}.
      fail: The chair tips on the way out. ${patient} says it is nothing, and a bruise spreads from hip to shoulder.
    van:
      title: No Job Too Small
      hours: 3
      tags: [vermin]
      at: [Warehouse, Factory, Gas station]
      room:
        name: Bait store
        text: Every tub is labelled and numbered. Kitchen scales stand on the bench, beside a sticky spoon and a few blue grains.
        furniture: [shelves, tables]
      lead: The note is written on the back of a pest controller’s invoice. The firm kept its stores at ${here}.
      read: It is the first place you have been in months that has no rats. Black plastic boxes sit along the walls, evenly spaced. The dead are stuck to the floor on sheets of glue.
      goal: Search the poisoner’s stores for the antidote.
      situation: ${catcher}’s workbench is in ${spot}. The approach is laid with glue boards the size of doors, and ${crowd 1} of the dead stand fast in them, with their arms free.
      obstacle:
        name: The glue boards
        text: Jump from gap to gap between the arms ${check speed standard 2}, or find the solvent and clear the path that ${catcher} uses ${check wits standard 1}.
      clue: The antidote has gone. A packing list shows twelve bait boxes, eleven with spring traps inside, and the words “tin in 41”.
      spotlights:
        aim: The stuck dead clutch at anything. ${pc} can lob a plastic box into the nearest pair of hands, which then have no room for an ankle.
        wits: At the bench, ${pc} can work out the dose from the scales and the spoon. Say how many steps the countdown has left, and what the next will be.
      win: They find three dropped tablets, which slow the bleeding. Move the countdown back one step.
      fail: They tear free with the list, but leave a boot and one ${Item} in the glue.
      cut: The note is dented by an earlier page, which ended “12 boxes, tin in 41”.
    post:
      title: Walk-ins Welcome
      at: [Pharmacy, Fire station, School]
      without: [arrival, hazard]
      shelter: ${helper} will find them blankets, and stand watch all night. There is still no door.
      quiet: true
      room:
        name: Dressing station
        text: It is spotless, and its door has been taken off too. Every jar is labelled by hand, in small capitals.
        furniture: [beds, cabinets]
      lead: Signs painted on every bus shelter in the district point to ${here}. They say “First aid. Nobody turned away.”
      read: The street door has been taken off its hinges, and not by force. The dead have wandered in. Among them someone in rubber gloves is wielding a mop, and stops altogether at the sight of ${patient}’s coat.
      goal: Clear the aid post and get ${patient} examined.
      situation: ${helper} refuses to shut anybody out, and this is the weekly result. ${crowd 2} of the dead stand between the group and the couch in ${spot}. They have smelled ${patient}.
      who: helper
      doing: Calling out “Move right down inside, please,” and then looking ill.
      obstacle:
        name: The open door
        text: Draw them outside after a bloodied dressing ${check speed standard 1}, or drop them one by one as they round the chair ${check aim standard 2}.
      clue: It is a poison that thins the blood, and only ${cure} will help. ${helper} has none, but knows about the tear in the coat’s lining before anyone opens it.
      handout: card
      complications:
        - Another of the dead wanders in, and takes a seat to wait its turn.
        - The mop bucket goes over, and the wheelchair starts to slide on the wet floor.
        - ${patient}’s thumb soaks through its binding, and every dead head comes round.
      spotlights:
        stealth: The dead have noses only for ${patient}. ${pc} can slip round them to ${spot} and back, with enough clean dressings to stop the dripping for now.
        charm: A steady word from ${pc} unfreezes ${helper}, who plants the mop between the dead and the wheelchair, and keeps it there.
      win: ${helper} packs the wounds, and will meet them at the finale. A question asked in private gets the whole story.
      fail: The post is wrecked. ${helper} answers no questions, but turns up at the finale uninvited.
      cut: ${helper} meets them on the road, names the poison and hurries off. Handout B falls out of the coat’s lining.
    depot:
      title: Not in Service
      hours: 4
      at: [Parking garage, Factory, Worksite, Gas station]
      room:
        name: Crew office
        text: The staff files are in order of badge number. A time clock hangs outside, wired to the shift bell.
        furniture: [cabinets, desks]
      lead: A slip pinned behind the coat’s badge tells all drivers to report to the temporary bus depot at ${here}.
      read: Dead drivers sit round a dry tea urn, in coats just like ${patient}’s. One looks up, sees the badge, and moves along to make room.
      goal: Find the staff record for driver 41.
      situation: The records are in ${spot}, beyond ${crowd 1} of the dead. They will let anyone in uniform pass, so long as that person clocks in. The only coat with nobody dead in it is ${patient}’s.
      obstacle:
        name: The morning shift
        text: Send one person through in the coat, at a driver’s trudge ${check stealth good 2}, or rig the shift bell and empty the room ${check craft standard 1}.
      clue: Driver 41 was a different height from ${patient}, and held a first aid certificate. The photograph shows ${helper}, much less thin.
      win: They have the record, and can tear off the name and photograph. The rest clears ${patient}, and stays ${catcher}’s hand if the finale’s ${Check} fails.
      fail: They see the record but drop it in the scramble. It will be their word alone.
      cut: ${patient} tries to explain how a bus door works, and plainly has no idea.
    passengers:
      title: Standing Room
      hours: 5
      at: [Hotel, Mall, Arcade, Police station]
      held: true
      room:
        name: Tea corner
        text: A row of bus seats screens it off, within earshot of everything. Only one cup is ever used here.
        furniture: [seats, tables]
      lead: Anyone they ask about the last bus says the same thing. It broke down at ${here}, and most of the passengers stayed.
      read: The passengers still sleep in the order they sat. At the sight of the coat the whole room stands up, and you reach for your weapons. Then somebody starts to clap.
      goal: Find a passenger willing to say what happened.
      situation: The passengers owe their lives to the shut doors, never discuss it, and remember only the coat. They want to chair ${patient} round the room, which could be fatal. One old woman sits apart, in ${spot}.
      obstacle:
        name: Three cheers for the driver
        text: Hold the crowd off the wheelchair while the old woman is fetched ${check force standard 1}, or shame them into silence and ask her aloud ${check charm standard 0}.
      clue: Everyone aboard was screaming at the driver to go. ${catcher}, in the front seat, screamed loudest, with one hand on the empty place beside it.
      complications:
        - Somebody hugs ${patient}, and a bruise spreads as they watch.
        - A passenger mentions the queue. The rest turn on him, and then on whoever asked.
        - The wheelchair is borrowed to fetch a cake, and ${patient} is left propped on a bus seat meanwhile.
      win: The old woman will come and remind ${catcher}, gently. Their first ${Check} to talk at ${finale} is in ${Good} ${Position}.
      fail: The old woman whispers it as they are hustled out, and will deny it. ${patient} has been hugged, and is much worse.
      cut: A former passenger salutes the coat, and mentions that ${catcher} had the front seat.
    husband:
      title: Lost Property
      hours: 6
      at: [Police station, Church, School, Market]
      room:
        name: Luggage hall
        text: The lanes are barely wider than the wheelchair, and the stacks lean together overhead. A porter’s barrow lies on its side.
        furniture: [crates, racks]
      lead: ${patient} has always carried a cloakroom ticket for ${here}, where the evacuees’ heavy luggage was stacked, and has never dared to use it.
      read: Suitcases are piled far above your heads, in lanes. Here and there one of the dead is going along the labels with a finger. Somewhere in the heap, an alarm clock is ticking.
      goal: Find ${patient}’s bag before the stacks come down.
      situation: The ticket matches a bag in ${spot}, at the bottom of a stack. It is strapped to a stranger’s, since the two owners had shared a trolley. Pulling either will start a slide.
      obstacle:
        name: The bottom suitcase
        text: Take the weight while another pulls ${check force standard 2}, or work out which cases can be moved first ${check wits standard 1}.
      clue: ${patient}’s bag holds a piano teacher’s diary and a bus pass. The other was ${catcher}’s husband’s, with a note that says “If only one of us gets on, good.”
      win: Given the note in the finale, ${catcher} puts down the cord for a full minute.
      fail: Both bags burst and are buried. They save a piano tuner’s receipt, and get one look at the note.
      cut: ${patient}’s fingers run scales on the arm of the chair, for no reason that anyone can give.
    finale:
      title: The Queue
      at: [Parking garage, Mall, School]
      no_rest: true
      quiet: true
      room:
        name: Bus bay
        text: A long glass shelter, blind with posters, runs behind the chair. The cord passes through a ring at its far end.
        furniture: [seats, crates]
        outdoor: true
      lead: The note said to bring the driver at dusk. The last bus loaded at ${here}, and the signs are still up.
      read: The dead stand in single file behind a rope, holding their luggage. Someone in clean overalls has set out a chair to face them. “Thank you for coming,” says ${catcher}. “The fourth one is my husband.”
      goal: Keep the rope up, and bargain for ${cure}.
      situation: ${catcher} sits in ${spot} with twelve bait boxes and the key, holding a cord to drop the rope if rushed. Twenty-nine of the dead wait. Box 41 holds ${cure}, and the rest hold spring traps. ${helper} has come too, and says nothing.
      who: catcher
      doing: Testing ${patient} on what the driver said over the speaker.
      obstacle:
        name: The cord
        text: Ask about the husband until the cord goes slack ${check charm bad 1}, or edge round and tie off the cord ${check stealth standard 2}. On a failure the rope drops, and someone must hold back the queue while they choose.
      complications:
        - ${patient} starts to confess, just to get it over with.
        - The queue shuffles up a pace, and one of the rope’s posts begins to lean.
        - text: A rat springs one of the boxes, and ${catcher}’s hand jerks on the cord.
          tags: vermin
      clue: ${catcher} sees that the coat does not fit, and has doubts. Behind the group, ${helper} is mouthing the driver’s words. They were “There is another one just behind.”
  choice: Proof or no proof, ${catcher} wants a driver. The real name buys ${cure}, but its owner gets the poison, for hiding behind an innocent. ${helper} would accept that. ${patient} offers to say the words and confess instead. That spares everyone, but with a memory like ${patient.theirs}, ${patient} will soon believe it. Otherwise they must seize the key, or go without.
  endings:
    - if: They name ${helper}
      text: ${helper} explains, accepts a poisoned jar, and asks for a spoon to get the last of it. ${patient} recovers. ${helper} goes on nursing for nine days, and on the last of them ${catcher} comes to help.
    - if: They let ${patient} confess
      text: ${catcher} chooses to believe it, and unlocks the box. ${patient} mends, and by spring remembers closing the doors. ${helper} goes on saving strangers, and cannot look at any of the group.
    - if: They take the tin by force
      text: ${catcher} lets them go, and joins the queue at the fourth place. ${patient} lives. The group never again eats anything left at a door.
    - if: They leave without it
      text: ${helper} gives blood until it is dangerous. It buys a fortnight. ${patient} spends it without the coat, finding out what ${patient.they like}.
  questions:
    - Would you have closed the doors?
    - What do you believe about yourself only because it was in your pockets?
    - Who ends up wearing the coat?
  secrets:
    - The turning do not bruise. Whatever ${patient} has, it was made in a factory.
    - Someone in overalls asked about the coat at three different camps.
    - ${patient} gets travel-sick, even in a wheelchair.
    - ${patient}’s earliest memory is of being cold, and then of being less cold.
    - ${helper} gives directions by bus stop, with the fare stages.
    - ${helper} has been out in all weathers in shirtsleeves.
    - ${catcher} never looked higher than the driver’s badge.
    - ${catcher} got on first to save two seats, and kept a hand on the second all the way.
    - There was no other bus, and the driver knew it.
    - ${catcher} files everything by number, and has only cared about one number since the evacuation.
  handouts:
    lid:
      kind: note
      title: Inside the lid
      found: It is in the lid of ${gift}, behind a lining pasted to come unstuck after a week.
      lines:
        - To Driver 41. I hope you enjoyed it.
        - You will have noticed the bruising. It is not quick. I have had a good deal of practice with the dose.
        - There were thirty people still waiting, and you closed the doors.
        - I have ${cure}. Come any dusk to ${finale}, where you left them, and tell them why.
        - Your friends may push you. I have no quarrel with them.
        - ${catcher.name}, Licensed Pest Control
      shows: ${patient} was poisoned for something the coat’s owner did, and the cure will be at ${finale}, but not before dusk.
    card:
      kind: log
      title: Duty card, driver 41
      found: It has slipped into the coat’s lining. The handwriting matches the labels on ${helper}’s dressings.
      lines:
        - Last run. Licensed for 72. Carried 90. Left 30.
        - Told them there was another one just behind.
        - Next day. Walked back. One alive, under the luggage, very cold. Knows own name and nothing else.
        - Am giving them my coat and pointing them at some people who look kind.
        - Will not be driving again. Have a first aid certificate and will try that.
      shows: ${patient} was left behind by the bus, the driver is ${helper}, and these are the words that ${catcher} wants.
lockjaw:
  mission: sick
  shape: siege
  tags: [illness, medical, drugs, confinement]
  titles: ["Quiet, Please", The Beaters, Not a Sound]
  pitch: Your companion ${patient} lies rigid and grinning, and cannot speak. It is lockjaw. With stillness and the right drug ${patient.they stand} a chance, but any loud noise brings on a fit that could kill. Far off, hundreds of people have started banging saucepans.
  truth: ${settlers} are clearing the district for good, beating the dead street by street towards one building, to be shut in and left. That building is ${opening}. ${patient} surveyed it for them and promised that it would be empty, in return for winter places for the whole group. Then a rose thorn brought on tetanus, and ${patient.their} jaw locked before ${patient.they} could break the news. ${marshal}, who leads the drive, cannot stop it.
  twist: ${patient} has already rigged the shelter as the trap. One pull on ${lever} opens the front and bars the other doors. If the group keeps the front shut, the dead have nowhere to go but back through the beaters.
  stakes: Noise, light or rough handling will kill ${patient}. A failed drive will turn six hundred of the dead on people armed with kitchenware.
  rest: The beaters work in shifts. A day’s rest brings them nearer, and costs ${patient} another day of fits.
  cast:
    patient:
      role: The group’s sick companion, once a stage carpenter, wide awake inside a body that will not unclench. ${patient.they can} be left for a few hours.
      manner: Cannot move or speak. Play the part with your eyes alone.
      wants: To explain. ${patient.they manage} one blink for yes and two for no.
      offers: Every rope and counterweight in the building, if asked the right questions.
      hides: ${patient.they were} sure the group would vote against moving, and so did not ask.
      knows: The sickroom would hold against the dead. It was built for anyone caught in the trap.
    marshal:
      role: Directs the drive for ${settlers} with two flags, and has gone rather deaf.
      manner: Shouts everything, and watches your lips for the answer.
      wants: To get every beater home, and to hear birds again.
      offers: The promised winter places, and diggers for anyone sealed in, once the penned dead settle in three weeks.
      hides: There was a second building, but ${marshal.they were} too sure of the first to have it rigged.
      knows: The line can go silent for ten minutes before the dead turn round.
    doctor:
      role: A neighbour and retired anaesthetist, who named the illness, went out for drugs and got cut off.
      wants: One more patient who wakes up.
      offers: The doses, and a lesson in giving them.
      hides: ${doctor.their} hands shake too much now to give the injection.
      knows: Sedated and left still, ${patient} should live. Carried through the streets, it is a coin toss.
  factions:
    settlers:
      names: [the Hill Farmers, the Orchard Folk, the Smallholders]
      role: Two hundred beaters in a line four streets wide, with pans and no weapons. One noise draws the dead, but a din this wide drives them.
      look: They have rag stuffed in their ears, and blisters bound up in tea towels.
      tactic: They close ranks and bang harder. If the line breaks, they can only run.
      harm: 0
  things:
    drug:
      names: [the diazepam, the midazolam, the phenobarbital]
      about: One carton, packed with a dose of antitoxin. It damps the fits for three weeks, if someone gives it every four hours.
    lever:
      names: [the red rope, the sandbag line, the brass chain]
      about: It can be worked from the sickbed or from outside the back door (the map’s other way out). One pull opens the front (area 1) and bars the other doors. A second drops a shutter over the front for good.
  countdown:
    name: The drive
    steps:
      - Starlings come over in a sheet, all going the same way.
      - The water in ${patient}’s glass has begun to shiver in time with the pans.
      - The dead are arriving by the dozen, looking over their shoulders.
      - A whistle sets off a fit that cracks one of ${patient}’s ribs.
      - The ends of the line curl round ${opening}. Every sortie now means crossing the dead.
      - The beaters break into a run. Go to the finale, with the front already splintering and ${patient} in a fit.
  scenes:
    opening:
      title: The Grin
      at: [Warehouse, Club]
      without: [arrival, hazard]
      shelter: Their own beds are here. Somebody must sit up with ${patient}, and nobody may snore.
      quiet: true
      room:
        name: Sickroom
        text: It has no windows, and its door is new and very thick. Tins and water are stacked under a dust sheet.
        furniture: [beds, crates]
      read: You have been living in your socks for two days. Now the dead have blundered in, and one has its foot in a bucket. At each clank, ${patient}’s back lifts clear of the mattress.
      goal: Clear out the dead without making a sound.
      situation: ${patient} rigged ${lever} without a word, and now lies under it in ${spot}, in the dark. ${crowd 1} of the dead came in at the back, fleeing the din. Have the players whisper for this scene.
      who: patient
      doing: Staring hard at a boot, then at the group, then at the boot.
      obstacle:
        name: The bucket
        text: Take them from behind and lower each one to the floor ${check stealth standard 2}, or coax them back outside with a torch beam ${check wits standard 1}.
      clue: ${patient} needs ${drug}. A neighbour, ${doctor}, went to ${chemist} for it, and is long overdue. There is a paper in the boot.
      handout: bill
      spotlights:
        aim: ${pc} can land a rolled sock in the bucket from ten paces, and then another. Each dulls the clank, and ${patient}’s back comes down a little.
        charm: ${pc}’s whisper is the one sound that ${patient} can bear. Keeping it up holds off the next spasm, and gets one question answered in blinks.
      complications:
        - A spoon slides off a blanket. Somebody has about a second to catch it.
        - A torch rolls, and its beam swings through the door towards ${patient}’s face.
        - The distant pans start up a street nearer, and ${patient}’s jaw creaks.
      win: The fit passes. ${patient} blinks them through the ropes, and they learn that the sickroom would hold against the dead.
      fail: The last of the dead goes down with a crash. ${patient} stops breathing for a count of twenty.
    padding:
      title: Soft Furnishings
      hours: 3
      at: [Motel, Hotel, Warehouse, Apartments]
      shelter: ${patient} cannot be left overnight. They must rest at ${opening}, in their socks.
      room:
        name: Bedding store
        text: The stack is head high, and slithers. The trolley beside it has one wheel that squeaks.
        furniture: [beds, racks]
      lead: The din could kill ${patient} before any drug arrives. There are mattresses at ${here}, enough to line the sickroom twice.
      read: The mattresses are here, and so are the dead, who have gone to bed. They lie in rows with pillows pulled over their heads against the noise. One has put its shoes neatly side by side.
      goal: Bring back eight mattresses.
      situation: The unused ones are stacked in ${spot}, in plastic wrappers that crackle. ${crowd 3} of the dead lie along the way out. The pans come in bursts, with a lull while the line moves up.
      obstacle:
        name: Light sleepers
        text: Move only under cover of the bursts ${check wits standard 1}, or make a wall of the load and drive it straight through ${check force standard 2}.
      clue: The dead will go to any single sound, but they flee a din four streets wide. If it stops for long, they turn and hunt it.
      spotlights:
        force: ${pc} can carry two mattresses overhead, clear of everything. With that much less on it, the trolley’s wheel hardly squeaks.
        stealth: ${pc} can go along the nearest row, tucking each pillow more firmly over its ears. That row will then sleep through a crackle.
      win: The sickroom is padded. Ignore the first fit in the finale.
      fail: They save two mattresses, which muffle the door and little else.
      cut: In one long lull they watch the fleeing dead stop, turn round, and start back towards the beaters.
    chemist:
      title: Ahead of the Line
      at: [Pharmacy, Hospital, Police station]
      no_rest: true
      quiet: true
      through: true
      room:
        name: Medical room
        text: The dead come in at one door and leave by the other. A third door lies loose, beside a fire hose.
        furniture: [cabinets, counter]
      lead: ${doctor} went to ${here} for the last locked drugs cabinet in the district. It lies right in the path of the drive.
      read: The noise here is like a headache with a marching band in it. The dead are pouring through, hands over their ears. Above them ${doctor} sits on top of a cabinet, holding up a carton.
      goal: Fetch ${doctor} and ${drug} out of the stampede.
      situation: ${doctor} is marooned in ${spot}, and the cabinet is walking towards the door with every shove. Nobody can hear a word, so the players must plan in gestures. ${marshal} arrives with the line afterwards, and knows a back way home.
      who: doctor
      doing: Miming a syringe, then a question mark, then considerable impatience.
      obstacle:
        name: The stampede
        text: Throw a line across and make it fast ${check aim standard 1}, or wade in behind a door held as a shield ${check force standard 2}.
      clue: ${marshal} is appalled to learn that ${opening} is occupied. There is no other pen, and if the line stops, the dead will turn on it.
      handout: orders
      spotlights:
        speed: ${pc} can sprint round to the far door and kick it wide. The crush thins, and the cabinet stops walking for a minute.
        wits: Only ${pc} can follow ${doctor}’s miming. That player may say one whole sentence aloud, while everyone else must gesture.
      without: [threat, hazard]
      complications:
        - The cabinet tips against the wall, and ${doctor} drops the carton among the feet.
        - A beater takes the group for stragglers, and drives the dead straight at them.
        - Somebody’s sign for “wait” is taken to mean “now”.
      win: ${doctor}, too shaky to nurse, teaches them the doses and joins the beaters. ${marshal} promises ten minutes’ silence when they hang out a sheet, putting the finale’s ${Check} in ${Good} ${Position}.
      fail: They save ${drug}, but ${doctor} breaks an ankle, and must be left with the beaters.
      cut: ${doctor} is swept up to their door ahead of the dead, clutching ${drug} and Handout B.
    bellows:
      title: Spare Breath
      hours: 4
      at: [Fire station, Market, Gas station, Parking garage]
      shelter: The only rest is back at ${opening}, taking turns to listen to ${patient} breathe.
      room:
        name: Ambulance stand
        text: The ambulance has been stripped of all but a hot-water bottle and a foot pump. The ring is thinnest by its bonnet.
        furniture: [truck]
        outdoor: true
      lead: Despite a first dose, ${patient} turned blue in the last fit. An ambulance crew made their final stop at ${here}, and will have carried a breathing bag.
      read: Two paramedics kneel over a rolled carpet, one pressing, one squeezing a rubber bag. They have kept perfect time for months. The carpet has not responded.
      goal: Take the breathing bag from the crew.
      situation: The dead pair work in ${spot}, with ${crowd 1} dead onlookers in a ring. All stay quiet while the rhythm continues. The crew will hand over to anyone who kneels and keeps the count.
      obstacle:
        name: Thirty and two
        text: Kneel, take over, and swap the bag for anything that squeezes ${check craft standard 2}, or snatch it and break through the ring ${check speed standard 2}.
      clue: The crew’s handbook says that lockjaw allows no sleep. Even with eyes shut, ${patient} has heard every word said at the bedside.
      win: With the bag to hand, any roll for luck on ${patient}’s life may be made twice.
      fail: The bag is bitten through. They come home with only the handbook.
      cut: ${patient}, who had seemed asleep, blinks a firm no at something whispered in the corner.
    flank:
      title: The Weak End
      hours: 5
      at: [Market, Worksite, Factory, Gas station]
      no_rest: true
      quiet: true
      room:
        name: Scrap yard
        text: Sheet metal leans against every fence, and booms at a touch. The siren is bolted to a trailer in the middle.
        furniture: [barrels, rubble]
        outdoor: true
      lead: The pans have gone ragged on the left, around ${here}. If the dead spill there, they will reach the shelter from behind.
      read: A dozen beaters are sitting on the ground with bleeding hands. The youngest is about sixty. One is still tapping a colander, and in front of her the dead have begun to look round.
      goal: Get the left of the line moving again.
      situation: The beaters are too tired to lift their arms. There are steel drums and a hand-cranked siren in ${spot}, which ${crowd 2} of the dead have just reached. Someone must make a noise meanwhile.
      obstacle:
        name: The gap in the line
        text: Raise a song from people with no voices left ${check charm standard 1}, or reach the siren and add it to the din ${check speed standard 2}.
      clue: These are the people who gave up their own beds to make the group’s winter places. They ask after ${patient} by name.
      without: [threat]
      complications:
        - The woman with the colander drops it, and it rolls towards the dead.
        - The beaters next along close up the wrong way, and the gap doubles.
        - A flag signals the advance, and two old men get up to obey it.
      win: The shelter’s back door stays clear. Four beaters will carry a litter, raising ${patient}’s odds to three in four.
      fail: Two beaters are lost before the gap closes. ${crowd 1} of the dead will be waiting at the shelter’s back door.
      cut: An old beater limps by, asks after ${patient}, and says that their bunks are all made up.
    drain:
      title: The Bolt-Hole
      hours: 6
      at: [Sewers, Subway station, Factory, Worksite]
      shelter: ${patient} cannot be left overnight, even at the end of a duct. They must rest at ${opening}.
      quiet: true
      through: true
      room:
        name: Light well
        text: The rose has filled it, following the daylight. An oil can and a bundle of rags have been left on a step.
        furniture: [plants, pipes]
      lead: Asked about a way out, ${patient} blinks them across a street map to ${here}. A service duct runs from there to the shelter.
      read: Chalk arrows in ${patient}’s hand lead you in. The last points at a grating with a rose growing through it. A hacksaw is still stuck in the bars, beside a brown thumbprint.
      goal: Finish cutting the escape route that ${patient} began.
      situation: The grating is in ${spot}, with two bars left. The duct behind it is too tight for a litter. It also carries every sound straight to the sickroom.
      obstacle:
        name: The last two bars
        text: Saw slowly, with oil and rags ${check craft standard 0}, or bend them aside in one heave ${check force bad 1}. Any screech brings on a fit at the far end.
      clue: ${patient} cut this bolt-hole in case anyone was caught inside the trap. “Tell them tonight” is chalked on the wall, and crossed out four times.
      win: Anyone sealed in the sickroom can be passed food and water, and can change places with a friend.
      fail: One bar will not shift. The gap will pass a bottle or a letter, but not a person.
      cut: They find “Tell them tonight” pencilled four times inside ${patient}’s toolbox, each with a different date.
    finale:
      title: Full House
      no_rest: true
      at: opening
      quiet: true
      lead: The street in front of ${here} has filled from wall to wall. Only the back door can still be reached.
      read: Dust sifts down in time with the beating. Six hundred of the dead lean on the front of your home, and it creaks like a boat. ${patient}’s eyes go to ${lever}, and then to you.
      goal: Hold the front long enough to get ${patient} sedated.
      situation: This din calls for a full dose, which takes ten minutes. Each crash brings a fit, which someone must stop to nurse. ${patient} lies in ${spot}, a refuge with three weeks’ supplies for two. ${marshal} signals for them to open up, but will not do it for them.
      who: patient
      doing: Blinking yes, over and over, to any plan that saves the beaters.
      obstacle:
        name: Ten long minutes
        text: Brace the front without hammering ${check force standard 2}, or find a vein between spasms and halve the wait ${check craft bad 1}. On a failure, ${crowd 1} of the dead get in first.
      without: [threat]
      complications:
        - A hinge shears with a crack, and brings on a fit.
        - One beater decides that the dead are stuck, and helpfully fetches a gong.
        - A panel of the front gives under the weight, and arms fill the gap.
      clue: The front will hold if they go on bracing it. But the dead at the back of the crowd are already turning to face the beaters.
  choice: They can keep the doors shut, and let the dead turn on the beaters. They can carry ${patient} out at the back and spring the trap, with even odds that the move is fatal. Or one of them can stay, pull ${lever}, and nurse for three weeks with six hundred dead outside the door. If they dither, the front gives way.
  endings:
    - if: They keep the doors shut
      text: The pans stop a few at a time. In the long quiet afterwards, ${patient} gets well. ${patient}’s first words are a list of the beaters’ names, asking after each.
    - if: They carry ${patient} out
      text: The shutter drops behind all six hundred. Roll for luck on ${patient}’s life as the litter passes the hushed beaters. Either way there are bunks for the winter, and a district where people can shout.
    - if: One of them stays
      text: For twenty-one days somebody whispers, counts doses and listens to the handle being tried. Then ${marshal} digs through the wall. ${patient} walks out. Whoever nursed never again speaks above a murmur.
    - if: The front gives way
      text: They crowd into the sickroom, cracking its door, and drop the shutter behind the dead. The door will not last, so the beaters dig through with saucepans, and lose four people. Roll for luck on ${patient}’s life.
  questions:
    - If ${patient} had asked, how would you have voted?
    - What did you say at the bedside, believing that it would not be heard?
    - What is the first loud thing you do, once you can?
  secrets:
    - The turning go slack. Nobody who is changing ever grinned like that.
    - ${patient} came home ten days ago with a scratched thumb and a rose in one buttonhole.
    - Every door in the shelter has been rehung lately, and they all swing the same way.
    - ${patient} has been asking each of them, casually, whether they prefer a top bunk.
    - The side streets have been blocked with cars, making a funnel.
    - ${settlers} voted for the drive after losing nine people in one harvest.
    - ${marshal} sent a runner to confirm, who found the shelter silent and reported it empty.
    - ${doctor} has been spilling tea for a year and blaming the cups.
    - Lockjaw runs its course in three weeks, if the patient can be kept breathing.
    - The beaters left their weapons at home, needing both hands for the pans.
  handouts:
    bill:
      kind: note
      title: In the toe of a boot
      found: It is in ${patient}’s boot, much folded, with several false starts on the back.
      lines:
        - Things to say. (Wait until they have eaten.)
        - 1. Good news. ${settlers} will take us all for the winter. Real bunks.
        - 2. They only want one thing, and we were never that fond of the building.
        - 3. It is about six hundred. They will be driven here with pans. We will be long gone.
        - 4. Nobody touch ${lever}. Once opens the front and bars the rest. Twice shuts it for good.
        - 5. I should have asked. Jaw a bit stiff, will do it tomorrow.
      shows: The dead are being driven here on purpose, and ${patient} arranged it for the group’s sake.
    orders:
      kind: notice
      title: Orders for beaters
      found: ${doctor} picked it up in the street, added to it in pencil, and wrapped it round the carton.
      lines:
        - Keep an arm’s length from your neighbour. Keep beating. Both hands on your pan.
        - We finish at ${opening}, which ${patient} assures us will be empty.
        - If the line is silent for over ten minutes, or the pen does not open, THEY WILL TURN ROUND. Do not run. It will not help.
        - By order, ${marshal.name}
        - (In pencil.) For lockjaw, ${drug} every four hours, three weeks, in the dark. Needs one nurse who stays put. If moved, one in two die.
      shows: What keeping the doors shut will cost the beaters, and what moving will risk for ${patient}.
