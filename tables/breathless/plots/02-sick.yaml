cold-chain:
  mission: sick
  shape: route
  tags: [illness, medical]
  titles: [The Last Cold Box, Keep Below Eight Degrees, Nine Doses]
  pitch: Your companion ${patient} has a fever and has started losing words. You all know what that usually means. But there is no bite, and a medic on the radio says there may be another answer.
  truth: A cut from a fence has poisoned ${patient}’s blood, and ${drug} will cure it. The medic, ${medic}, has the last nine doses in a cold box at ${finale}. ${gang} guard that box and let ${medic} broadcast, because the sick bring everything they own to pay. Their leader, ${boss}, sells the callers salt water and keeps the real doses.
  twist: The real doses are for ${boss}’s brother, who was bitten a month ago. They do nothing. ${medic} sedates him and says he is improving, because that lie keeps ${medic.them} alive.
  stakes: Without five real doses, ${patient} dies of something curable, and the broadcast goes on emptying the district’s pockets.
  rest: A day in shelter is a day of fever for ${patient}, and the dead brother gets another dose.
  cast:
    patient:
      role: The group’s sick companion, who walks with help and travels with them.
      wants: To be told the truth, and not to be carried.
      offers: Nine years of delivery rounds, and so every back door in the district.
      hides: ${patient.they have} been writing the group’s names on one wrist, just in case.
      knows: The fever began two days after ${patient.they} tore a calf on a fence.
    medic:
      role: The voice on the radio, a veterinary nurse and a prisoner in all but name.
      wants: To leave before ${boss} learns that the treatment is a lie.
      offers: The right dose, and the combination of the cold box.
      hides: ${medic.they fill} the false vials personally, forty so far.
      knows: Real vials have blue caps. Five will cure blood poisoning.
    boss:
      role: Leads ${gang}, and has not slept properly since a brother was bitten.
      wants: To hear that brother say one word.
      offers: Anything at all, to someone who can prove a cure.
      hides: ${boss.they have} not dared to look under the sheet for eight days.
      knows: The crew will walk away the moment they see what they are guarding.
    buyer:
      role: An earlier caller, who paid for the cure and buried a wife anyway.
      wants: To hear ${medic} admit it to ${buyer.their} face.
      offers: A customer’s token, good for one audience at ${finale}.
      hides: A can of petrol, meant for the clinic and everyone in it.
      knows: Something behind the clinic’s curtain rattles a bed frame and never coughs.
  factions:
    gang:
      kind: gang
      role: They guard the clinic and take the payments. Most believe the cure is real.
  things:
    drug:
      names: [the penicillin, the ceftriaxone, the vancomycin]
      about: Nine blue-capped vials in a picnic cooler. They spoil within hours of leaving the ice.
  countdown:
    name: The fever
    steps:
      - ${patient} calls one of the group by a stranger’s name and does not notice.
      - A red line has climbed from the cut to the knee.
      - The radio says that stocks are low and the price has doubled.
      - ${patient} can no longer stand. Carrying ${patient.them} takes one person’s hands.
      - ${patient} wakes clear-headed and starts giving away belongings.
      - ${patient} stops answering. Go to the finale, where the cure now takes seven doses.
  scenes:
    opening:
      title: No Bite
      at: [Apartments, Motel, School, Hotel]
      read: ${patient} has been shouting in a fever for ten minutes, and the dead have heard. The first barricade gives. Somewhere behind you the radio is still talking, calmly, about a cure.
      goal: Get ${patient} and the radio out alive.
      situation: The group hid here to nurse ${patient}, who has now crawled into ${spot} with the radio and wedged the door. ${patient.they believe} this is the change, and ${patient.verb want} to be left.
      who: patient
      doing: Sitting against the door, reciting a home address to prove it is still there.
      obstacle:
        name: The wedged door
        text: Talk ${patient} into opening it ${check charm standard 0}, or break in as the dead close up behind ${check force standard 1}.
      clue: There is no bite anywhere on ${patient}, only a hot, swollen cut on the calf. The radio repeats its offer every hour.
      handout: broadcast
      win: They leave with ${patient} on ${patient.their} feet and the radio working.
      fail: They get ${patient} out through a gap too small for the packs. Each leaves something behind.
    ice:
      title: Something Cold
      hours: 3
      at: [Market, Gas station, Mall, Warehouse]
      lead: The radio says to bring ice. ${patient} once delivered to ${here}, which has a solar freezer and plenty of the dead.
      read: Under everything else there is a hum you have not heard in months. A yellow cable runs in from a solar panel, and something has worn a path alongside it.
      goal: Take ice enough to carry ${drug} and cool the fever.
      situation: The freezer runs in ${spot}. Its hum has drawn the dead, who stand with their foreheads against the lid. If the hum stops, they go looking for another sound.
      obstacle:
        name: The congregation at the freezer
        text: Throw something that rings louder than the hum ${check aim standard 1}, or crawl between their legs and work the lid ${check stealth bad 2}.
      clue: A tally on the lid shows ${gang} collecting ice for one small box only, though they have sold forty cures.
      win: A sack of ice. The doses will keep, and the next step of the countdown is ignored.
      fail: They escape with one dripping bag, enough to keep the doses for an hour.
      cut: They pass a dead courier with a flask of ice and a note that says “one box only”.
      or:
        title: The Toll
        at: [Parking garage, Subway station, Fire station]
        held: true
        lead: Or they can buy ice from ${gang}, who keep a toll post at ${here}. It is safer, but their faces will be known.
        read: A bedsheet with a green cross hangs over a rope line. Two guards in dust masks wave you forward. One is holding a thermometer, and the other a bolt gun.
        goal: Buy ice and get ${patient} past the fever test.
        situation: ${crowd 1} guards search every caller for bites and turn back anyone too sick to be worth robbing. The ice is in ${spot}. It costs one ${Item}.
        obstacle:
          name: The thermometer
          text: Persuade them that ${patient} has rich friends ${check charm standard 1}, or chill the thermometer while they search the bags ${check stealth standard 1}.
        clue: A guard boasts that the cure works even on bites. The boss’s own brother has been on it for a month.
        win: Ice, and a stamped pass. Their first ${Check} to talk at ${finale} is in ${Good} ${Position}.
        fail: They get through for double the price, and a runner goes ahead to say what they carry.
    grave:
      title: The Satisfied Customer
      at: [Church, School, Worksite, Apartments]
      lead: Chalk on the pavement reads “Before you pay the radio, see me at ${here}.” It is repeated on every corner.
      read: Someone has made a grave here out of whatever could be lifted. Five small glass vials stand in a row on top, white caps on, catching the light.
      goal: Win ${buyer}’s trust and learn what the clinic sells.
      situation: ${buyer} came back to tend the grave and is now trapped in ${spot} by the dead, with a spade. ${buyer.they take} the group for ${gang} until shown the fever.
      who: buyer
      doing: Holding the door with one shoulder and demanding to know who sent them.
      obstacle:
        name: The dead at the door
        text: Lead them off at a run and double back ${check speed standard 1}, or hit them from behind while ${buyer} swings the spade ${check force good 2}.
      clue: The white-capped vials taste of salt. Inside their box, ${medic} hid a note that ${buyer} found too late.
      handout: note
      win: ${buyer} gives up the token and agrees to wait outside the clinic.
      fail: ${buyer} throws them the note and bolts, and will reach the finale first with the petrol.
      cut: ${buyer} stops them in the street, hands over Handout B and follows at a distance.
    leg:
      title: Buying Time
      hours: 4
      at: [Pharmacy, Hospital, Fire station]
      lead: The cut has begun to smell, and must be cleaned before ${patient} goes much further. ${here} should have the tools.
      read: ${patient} sits down just inside and unwinds the bandage without being asked. “I would like to keep the leg,” ${patient.they say}. “If it comes to a vote.”
      goal: Clean the wound without bringing the dead down on it.
      situation: A sealed surgical kit lies in ${spot}. The work takes ten minutes and there is nothing for the pain. Someone must cut, someone must keep ${patient} quiet, and someone must watch the door.
      who: patient
      doing: Biting a belt, and asking each of them for a story that ends well.
      obstacle:
        name: Ten minutes with a scalpel
        text: Work fast and neatly ${check craft standard 0}, or go slowly while a friend talks ${patient} through it ${check charm standard 0}. A scream brings the dead.
      clue: A sliver of rusted wire comes out. For a few minutes ${patient} remembers everything, which the turning never do.
      win: The wound drains. The cure takes one dose fewer.
      fail: The leg is clean but will not bear weight. They need a barrow or a stretcher.
      cut: ${patient} pulls a sliver of wire from the cut, and is briefly and wholly lucid.
    queue:
      title: The Waiting List
      hours: 5
      at: [Club, Arcade, Motel, Mall]
      held: true
      lead: Callers must take a number at ${here}, says the radio, and wait there until ${gang} send for them.
      read: Thirty people lie in rows with numbers inked on their hands, each beside a pile of everything they own. Number nineteen has stopped coughing. Number nineteen is sitting up.
      goal: Stop the outbreak, and get to the front of the list.
      situation: Nineteen hid a bite, trusting the cure, and has just turned. The one guard has locked himself in ${spot} with the list. The sick cannot run.
      obstacle:
        name: Number nineteen
        text: Drop it from across the rows without hitting a patient ${check aim bad 1}, or wrestle it into a blanket ${check force standard 2}.
      clue: The guard admits that nobody on the list has recovered yet. He has been told they came too late.
      win: The guard moves them to the top. A dozen relatives will come and back them at ${finale}.
      fail: The camp scatters in panic. They pick the next number off the floor.
      cut: They pass a line of the sick with numbered hands. Nobody in it has met anyone cured.
    lab:
      title: The Bottling Plant
      hours: 6
      at: [Factory, Warehouse, Sewers, Worksite]
      lead: A trail of dropped white caps leads from the clinic road to ${here}, where a handcart stands abandoned.
      read: A cart lies on its side in a drift of empty vials. Wet footprints lead away from it, and a great many bare ones follow them.
      goal: Find proof that will turn the guards against ${boss}.
      situation: ${boss} had the salt water boiled here in secret, until the dead got in yesterday. The ledger is chained to a still in ${spot}, and the burner has been leaking gas ever since.
      obstacle:
        name: The chained ledger
        text: Shut off the gas and unbolt the chain ${check craft standard 1}, or hold your breath and tear the pages free ${check speed bad 2}.
      clue: The ledger shows that two of ${gang} were given salt water for their own families.
      win: Shown the ledger, half the guards at ${finale} put down their weapons.
      fail: They save one soaked page. It convinces a single guard, who looks away at the right moment.
      cut: A loose ledger page blows past, listing salt, water and white caps.
    finale:
      title: Behind the Curtain
      at: [Hospital, Hotel, Police station, School]
      held: true
      lead: The signal is now so strong that the radio buzzes. An aerial with a green flag stands over ${here}.
      read: The voice from the radio belongs to someone small and tired, with ${crowd 1} armed guards for company. “Payment first,” says ${medic}, holding out a white-capped vial and very slightly shaking ${medic.their} head.
      goal: Get five blue-capped doses into ${patient}.
      situation: The cold box is in ${spot}, under the bed where the brother lies strapped and sedated. ${boss} sits beside him. The sedative ran out this morning, and one strap is nearly through.
      who: boss
      doing: Reading aloud to the shape under the sheet, with a pistol for a bookmark.
      obstacle:
        name: The bedside
        text: Bring ${boss} to lift the sheet ${check charm bad 2}, or slide the box out while ${medic} makes a scene ${check stealth standard 2}. On a failure the strap parts.
      clue: The brother has been dead for weeks. The guards have never seen him, and will not fight for a corpse.
  choice: With the box in reach, ${medic} begs for the doses. Three other callers have the same fever, caught early, and three doses each would save them all. ${patient} needs five. Nine will not stretch, and ${patient} will not be the one to ask.
  endings:
    - if: They treat ${patient}
      text: The fever breaks in two days. The doses left over save one of the three. ${patient} learns the other two names and adds them to the wrist.
    - if: They give the doses away
      text: Three strangers walk home. ${patient} lasts four more days, remembers everyone to the end, and leaves them a map of every back door in the district.
    - if: They lose the box, or leave it
      text: ${boss} carries it off with the brother, still reading aloud. ${medic} takes the leg instead. ${patient} lives or dies on a roll for luck.
  questions:
    - What does ${medic} say in the last broadcast, and who makes ${medic.them} say it?
    - Which of you had already decided what to do if ${patient} turned?
    - Whose name have you started writing down, in case it goes?
  secrets:
    - The turning go cold. ${patient} is burning hot, so this is something else.
    - Real doses have blue caps. Everything sold so far had a white one.
    - ${medic} trained on dogs and horses, and has never claimed otherwise.
    - ${boss}’s brother was bitten a month ago and has not been seen since.
    - ${gang} trade more for sedatives than for food.
    - The broadcast is read from a script, with someone breathing close by.
    - ${buyer} has been collecting petrol, a cupful at a time.
    - The guards are paid in promises of a dose, should they ever need one.
    - No meals are ever carried in to the clinic’s only bed.
    - ${medic} has tried to run twice, and now sleeps without shoes.
  handouts:
    broadcast:
      kind: log
      title: Heard on the hour
      found: ${patient} has copied the broadcast down, and hands it over once they are clear.
      lines:
        - This is ${medic.name}, at ${finale}. We have medicine.
        - Fever is not always the change. If they are hot, there is time. If they are cold, I am sorry.
        - Bring ice. Bring fuel, food, and anything that helps a person sleep.
        - Everyone is treated. Everyone gets what they (pause) what they pay for.
        - It is a lovely day here. The sky is blue. Always ask for blue.
        - (A second voice. The broadcast ends.)
      shows: The fever can be cured, and ${medic} is trying to warn callers about the caps.
    note:
      kind: note
      title: Folded inside a box of vials
      found: ${buyer} carries it in a breast pocket, soft from rereading.
      lines:
        - These are salt water. I am so sorry. I am watched.
        - The real ones are under the bed behind the curtain. ${boss} gives them to a brother who died weeks ago, and I say he is getting better.
        - The guards do not know. If they saw him, it would be over.
        - I am nearly out of what keeps him quiet. Please come back with friends.
        - ${medic}
      shows: Where the doses are, and that showing the brother to the guards ends the fight.
