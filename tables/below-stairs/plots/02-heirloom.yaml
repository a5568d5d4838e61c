one-fish-as-seen:
  mission: heirloom
  shape: hub
  titles: ["One Fish, As Seen", A Question of Turbot, The Family Plate]
  pitch: Under a will a hundred years old, the Harbottles must tonight hand ${fish} to the town. It is two feet long and solid silver. The family all looked rather ill at breakfast, and have left you to carry the case. It seems light.
  truth: Sir Hector, Lady Harbottle and the young master have each secretly pawned the heirloom and ordered a copy. The pawnbroker, ${broker}, was too tactful to say that it was tin already, and handed the same fish back each time. The retired steward, ${steward}, pawned the real one in 1911. Last night ${steward} stole the tin one so that the assayer, ${assayer}, could not test it, never dreaming that the present servants would be blamed.
  twist: The money bought No Bells, the cottage where nine old servants live. The family had forgotten to pension them, and ${steward} told the nine that it was Sir Hector’s gift. To get the silver back, the cottage must go.
  stakes: At seven the case will be opened before the Mayor. If it is empty, whoever carried it will be dismissed without a reference.
  rest: While they are out, a Harbottle tries to put things right alone, and somebody searches another of the servants’ trunks.
  cast:
    steward:
      role: Ran the Harbottles’ household for forty years, and is now eighty-one.
      manner: Enters without a sound, and runs a finger along the nearest shelf.
      wants: To keep a roof over ${hands}, and let no servant take the blame.
      offers: A key to every door that the family has ever owned.
      hides: ${steward.they have} ${copy} in a bolster case, and will not part with it before evening.
      knows: No Harbottle has ever looked closely at anything that they own.
    broker:
      role: Pawnbroker to the best families, who has never been known to recognise anyone.
      wants: To close the account without embarrassing a customer.
      offers: The real fish, for £180 or the deeds of No Bells. It stays at the bank until evening.
      hides: ${broker.they} charged for three copies, made none, and cannot bring ${broker.themself} to spend the money.
      knows: Which Harbottle owes what, and to which bookmaker.
    assayer:
      role: The county assayer, who must certify the gift and has never passed a doubtful spoon.
      wants: To sign nothing untrue, and catch the last train.
      offers: Any delay or form of words that is strictly accurate.
      hides: ${assayer.their} mother was the Harbottles’ scullery maid, and lives at No Bells.
      knows: Once certified, the fish goes behind glass and will never be tested again.
  factions:
    hands:
      names: [the Old Hands, the Superannuated, the Old Guard]
      role: The nine pensioners of No Bells. They know only that ${steward} is in trouble, and have closed ranks.
      look: They wear rusty black and spotless gloves, and stand in order of seniority.
      tactic: They look at a servant’s shoes, then at one another, and ask who trained them.
      harm: 2
  things:
    fish:
      names: [the Harbottle Turbot, the Regent’s Turbot, the Great Turbot]
      about: A silver sauce boat in the form of a disappointed fish. It weighs eleven pounds, and rings when tapped.
    copy:
      names: [the tin fish, the understudy]
      about: Its twin, which has stood on the sideboard for fifteen years. It weighs two pounds, and goes “tonk”.
  countdown:
    name: The presentation
    steps:
      - Sir Hector asks one of them, as a matter of general interest, what Paraguay is like to live in.
      - The Mayor is heard rehearsing. His speech has a passage on the honesty of old families.
      - A constable takes down the names of everyone who has carried the case.
      - Lady Harbottle and the young master meet at the steamer office. Each claims to be sheltering from the sun.
      - A house agent is seen measuring No Bells.
      - The Mayor is early. Go to the finale, where ${steward} has already signed the first of two pages.
  scenes:
    opening:
      title: The Empty Case
      at: [Town hall, Grand hotel, Pier pavilion]
      held: true
      room:
        name: Ante-room
        text: It has a baize table, a tall cupboard and a serving hatch. The assayer’s scales stand level on a shelf.
        furniture: [tables, cabinets]
      read: You have set down the case and opened it, to give the fish a last rub. There is no fish. The lock has been forced, and then oiled, and the splinters left in a neat pile. Somebody knocks, and says “County assayer.”
      goal: Keep the case shut until the presentation at seven.
      situation: The servants are alone with the case in ${spot}, and have signed for it. ${assayer} would like to test the fish now and get it over with. Three pawn tickets are poking out of the lining.
      who: assayer
      doing: Unrolling a set of small files, and a bottle of acid.
      obstacle:
        name: The early inspection
        text: Invent a family custom that forbids opening it before seven ${check charm standard 1}, or see to it that the scales need a day’s adjusting ${check craft standard 1}.
      clue: The burglar left a duster, folded in three. Only the old steward, ${steward}, folds them so, and ${steward} has not been home to the pensioners’ cottage all night.
      handout: tickets
      win: ${assayer} seals the case unopened, and leaves them the wax. They have until seven.
      fail: ${assayer} agrees to wait, but lifts the case, pauses, and writes down all their names.
    booths:
      title: Three Booths
      hours: 2
      at: [Department store, Grand hotel, Railway station]
      held: true
      room:
        name: Private office
        text: Three curtained booths face one counter. The curtains stop a foot above the floor, and there is only one way out.
        furniture: [stalls, counter]
      lead: The pawn tickets come from ${broker}, who keeps an unmarked door at ${here} for customers who would not be seen at a shop.
      read: Behind an unmarked door are three drawn curtains, with a pair of shoes under each. You cleaned all three pairs this morning. Three disguised voices are asking whether they might just borrow it back for the evening.
      goal: Get three Harbottles out without letting them meet.
      situation: Sir Hector, Lady Harbottle and the young master are side by side in ${spot}. Each has been gently refused, and is about to leave. ${broker} will talk once the room is clear.
      who: broker
      doing: Gliding from booth to booth, and saying the same thing in each.
      obstacle:
        name: The one door
        text: Run them out one by one between the swings of the curtains ${check speed standard 1}, or carry the young master out in a pledged carpet, as a screen for his parents ${check force standard 1}.
      clue: All three pawned the same tin fish. The silver one has been at the bank since 1911, pledged by somebody who was not family, but wiped their feet.
      win: ${broker} knows discretion on sight. Any ${Check} to deal with ${broker} in the finale is in ${Good} ${Position}.
      fail: The Harbottles collide, and agree that they are all looking for the cloakroom. Each will now jump at any mention of fish.
      cut: ${broker} murmurs in passing that the family have only ever pawned tin. The silver came in 1911, from someone else.
    painted:
      title: Fresh This Morning
      hours: 3
      tags: [animals]
      at: [Bathing beach, Pier pavilion, Railway station]
      held: true
      room:
        name: Paint store
        text: Tins are stacked to the skylight, where gulls are collecting. A hand barrow holds a second, smaller turbot, kept for practice.
        furniture: [shelves, barrels]
      lead: The young master has been seen at ${here} with silver on his cuffs, looking as he does when he has had an idea.
      read: Eleven cats are sitting in a row outside a door. From behind it come a smell of radiator paint, another smell underneath that, and the sound of the young master whistling.
      goal: Part the young master from his idea.
      situation: He peeped in the case last night, found it empty and has silvered a real turbot in ${spot}. He is about to carry it to ${assayer} in person. It has been a warm day.
      obstacle:
        name: The substitute
        text: Let him suppose that he has seen the flaw himself ${check charm standard 1}, or edge round behind him and open the skylight to the gulls ${check stealth standard 1}.
      clue: He met the burglar on the stairs at midnight. It wore a mask, was very old, took his coat, and said that he had grown.
      win: He gives up the fish, and will do exactly as he is told, once, in the finale.
      fail: He drops it, down one of them. Cats will attend that servant for the rest of the day.
      cut: The young master mentions meeting a burglar last night, who took his coat and said that he had grown.
    outing:
      title: The Annual Outing
      hours: 4
      at: [Bathing beach, Parish church, Country house]
      held: true
      room:
        name: Tea tent
        text: A trestle waits to be laid from two hampers. There are five kinds of fork, and one of them is a trap.
        furniture: [tables, seats]
        outdoor: true
      lead: ${hands}, the family’s retired servants, are having their yearly tea at ${here}. ${steward} has never missed it.
      read: Nine very old people are sitting bolt upright with nothing to do. Their heads turn together. You become aware of your cuffs. “So this,” says one, “is what they are getting nowadays.”
      goal: Pass inspection, and learn what ${steward} is hiding.
      situation: ${steward} called in at ${spot}, ate nothing and left with a bolster that had fins. ${hands} are worried, but will discuss it only with proper servants. They suggest that the visitors might like to lay the table.
      obstacle:
        name: The inspection
        text: Lay for nine from memory, as it was done in 1890 ${check wits standard 2}, or serve the whole tea without once being noticed ${check stealth standard 1}.
      clue: They toast Sir Hector for buying their cottage, No Bells, in 1911. ${steward} arranged it, and says that he must never be thanked. Today ${steward} took away the deeds.
      win: The oldest says that they will do. Any ${Check} to get past ${hands} in the finale is in ${Good} ${Position}.
      fail: They hear it all as an example of how good service is rewarded, and are sent away to wash.
      cut: A pensioner tells them that Sir Hector bought No Bells in 1911, and that today ${steward} took away the deeds.
    will:
      title: The Exact Words
      hours: 5
      at: [Town hall, Parish church, Country house]
      quiet: true
      room:
        name: Muniment room
        text: Deed boxes are stacked nine high, in an order known to one late clerk. A ladder is short of three rungs.
        furniture: [shelves, cabinets]
      lead: Everybody quotes the old will, but nobody has read it. It is kept at ${here}, which is closed for the day.
      read: Dust lies on everything except one trail of small, level footprints. Whoever made them stopped at the foot of a tower of tin boxes, could not shift it, and polished the bottom three.
      goal: Read what the will really says.
      situation: ${steward} came to ${spot} on the same errand, and had to give up. The Harbottle box is somewhere in the stack, and the labels have faded. A fall of boxes would be heard across Wexcombe.
      obstacle:
        name: The deed boxes
        text: Hold up the stack while a friend tries each box ${check force standard 2}, or work out the old clerk’s system, which is by how much he disliked people ${check wits standard 1}.
      clue: The will leaves the town “whatever fish shall then be standing on my sideboard”. It never mentions silver.
      win: They take the will. Shown it, ${assayer} can honestly certify ${copy}, and any ${Check} to ask is in ${Good} ${Position}.
      fail: They read it, and then the stack comes down on top of it. ${assayer} will have only their word.
      cut: A clerk remarks that the will only says “whatever fish shall then be standing on my sideboard”.
    luncheon:
      title: Her Ladyship Wishes to Confess
      hours: 6
      at: [Grand hotel, Department store, Country house]
      held: true
      room:
        name: Luncheon room
        text: The tables are close enough for everybody to listen. There is a gong, a soda siphon and a rack of spare aprons.
        furniture: [tables, plants]
      lead: Lady Harbottle has asked ${assayer} to a light meal at ${here}, and has gone dressed entirely in grey.
      read: Her ladyship has sent back the fish without looking at it. She has taken off her gloves, and has just said that she wonders whether one ever really knows what one is capable of.
      goal: Stop Lady Harbottle from reaching the end of her sentence.
      situation: She means to confess to pawning the heirloom, here in ${spot}, and approaches it afresh with each course. ${assayer} would be bound to report it. There are three courses to go, and the waiters are short-handed.
      who: assayer
      doing: Turning over a fork, and looking sorry for it.
      obstacle:
        name: Three courses
        text: Take over the table and arrive with a dish at every dangerous word ${check speed standard 1}, or turn the talk to ${assayer}’s own family ${check charm good 1}.
      clue: ${assayer} stays behind to praise the Harbottles. They gave ${assayer}’s mother a home at No Bells, and ${assayer} would do almost anything to keep her there.
      win: Her ladyship feels that she has confessed, and is much better for it. ${assayer} will hear the servants out in private, whenever they ask.
      fail: She gets as far as “tin” before the siphon goes off. ${assayer} will now test the fish twice.
      cut: ${assayer} mentions having a mother at No Bells, and how good the Harbottles have been.
    finale:
      title: Two Fish
      no_rest: true
      at: opening
      held: true
      lead: It is nearly seven. ${steward} and ${broker} have been seen going into ${here}, each with a parcel of the same shape.
      read: The Mayor has begun, and three Harbottles sit in the front row like people at a dentist’s. Nine ancient servants stand across the ante-room door. Behind it something rings like a bell, and something else goes “tonk”.
      goal: Reach ${steward} before the cottage is signed away.
      situation: ${steward} has heard who will be blamed. Beside the case in ${spot}, ${broker} is about to swap the real fish for the deeds of No Bells. ${hands} guard the door, not knowing that their home is at stake. ${assayer} fetches the case when the speech ends.
      who: steward
      doing: Cleaning the nib before signing.
      obstacle:
        name: The old guard
        text: Ring a bell, so that all nine start off to answer it ${check wits standard 1}, or go in head first by the hatch ${check speed bad 2}. On a failure they get in, but ${assayer} follows and sees both fish.
      clue: ${steward} confesses to pawning the silver to house the pensioners, and to stealing the tin. ${broker} coughs, and turns the ledger to face them.
      handout: ledger
  choice: One fish must go in the case. The silver one costs nine old servants their home. The tin one needs ${assayer} to risk a career by passing it ${check charm bad 2}. Or the family’s own £180 would redeem the silver, if all three sign for it together, and learn what the servants have always known about them.
  endings:
    - if: They give up the cottage
      text: The Mayor gets his silver, and three Harbottles each privately believe in miracles. On Monday ${hands} move into the attics and the boot room. They have views on how everything is being done.
    - if: The tin fish passes
      text: ${assayer} certifies it as “the fish from the sideboard”, and, unless shown that the will asks no more, resigns. It is much admired. Every year the servants take ${assayer} to tea at No Bells, and nobody taps anything.
    - if: They tell the family
      text: There is a long silence, and then three signatures. Sir Hector is thanked for the cottage at last, and has the grace to go red. The family cannot meet a servant’s eye until Christmas, and there are no tips.
    - if: The case is empty, or the tin is found out
      text: Somebody must have lost the silver. Ask who steps forward. That servant leaves without a reference, and finds a bed made up at No Bells, with nine forged ones on the pillow.
  questions:
    - What have you polished for years, knowing perfectly well what it was made of?
    - Who do you expect to look after you at eighty?
    - What did ${steward} say about your work, and why have you written it down?
  secrets:
    - The fish used to take two hands to lift. Since 1911 the tweeny has managed it with one.
    - Sir Hector came into money in 1919, just after a very bad Ascot.
    - Lady Harbottle paid off her bridge debts in 1922, and has sat with her back to the sideboard ever since.
    - The young master took the fish out for a day last year. He said that it needed air.
    - Sir Hector believes that old servants go to live with their nieces.
    - The household books show no pensions, and no cottage.
    - ${broker} has no workshop, and has never been seen to make anything.
    - ${broker} keeps £180 in an envelope marked “Not mine”.
    - ${assayer} visits No Bells on Sundays, and uses the back door.
    - ${steward} bought a black mask on Tuesday, and has starched it.
  handouts:
    tickets:
      kind: log
      title: Three pawn tickets
      found: Each was pushed into a different corner of the lining, by someone sure that nobody else would look there.
      lines:
        - ${broker.name}, Discreet Advances. Silver is always described as such.
        - 1919. To “Mr. Smith” (Sir H. H.). One fish, as seen, dent in tail. Copy supplied, £60.
        - 1922. To “Mrs. Smith” (Lady H.). One fish, as seen, dent in tail. Copy supplied, £60.
        - 1925. To “Mr. Smith, junior”. One fish, as seen, dent in tail. Copy supplied, £60.
        - (On the back of each) Office use. Not to be confused with the fish of 1911.
      shows: All three Harbottles pawned the same fish, and it was not silver. Somebody else got there first.
    ledger:
      kind: log
      title: A page of the ledger
      found: ${broker} holds it open, while looking out of the window.
      lines:
        - 1911. To ${steward.name}. One turbot, SILVER. Lent £180, to buy a cottage for staff let go without pension.
        - May be redeemed for £180, or the cottage.
        - 1919. Sir H. brought in the tin one. Had not the heart. Lent on it, and gave it back next day as the copy. Charged £60 for the making.
        - 1922. Lady H. The same. Charged £60.
        - 1925. The boy. The same. Charged £60.
        - Cannot keep this money. Will put it to any use that all three sign for, in one another’s presence.
      shows: Three sixties make £180. The family have already paid for the silver, but would have to be told.
