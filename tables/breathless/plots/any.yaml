# For a mission with no plot of its own. It assumes no setting; ${premise} is the mission's text.
the-only-way:
  mission: any
  shape: route
  titles: [The Only Way Through, Someone Else’s Key, No Second Chance]
  pitch: ${premise|sentence} A stranger named ${guide} says that what you need to put this right is at ${finale}, and offers to take you there.
  truth: The means to settle the group’s trouble really is at ${finale}, locked away by ${keeper}, who leads ${holders}. ${guide} used to be one of them, and ran off with ${pass}. ${guide.they need} the group as cover to get back in and clear a friend, ${friend}, who took the blame.
  twist: ${keeper} is not hoarding out of greed. ${holders} face the same trouble as the group, and what is locked away will serve only one of them in time.
  stakes: If nobody acts, the group’s trouble runs its course, and ${friend} is turned out for a theft that was not ${friend.theirs}.
  rest: Each day of rest is a day nearer to ${friend}’s hearing.
  cast:
    guide:
      role: Offers to lead the group, and knows the way suspiciously well.
      wants: To clear ${friend} without confessing.
      offers: The route, and ${pass}.
      hides: ${guide.they are} the thief that ${holders} are looking for.
      knows: What the group needs is kept next door to where ${friend} will be judged.
    keeper:
      role: Leads ${holders}, and has had to refuse a great many people.
      wants: To get ${keeper.their} own people through this.
      offers: A fair hearing, to anyone who comes openly.
      hides: ${keeper.they suspect} that ${friend} is innocent.
      knows: Shared, it would give both sides a chance, and neither a certainty.
    friend:
      role: Blamed by ${holders} for a theft, and has not said who did it.
      wants: For ${guide} to stay away and stay alive.
      offers: The knack of making a half share go further.
      hides: ${friend.they are} close to giving up the name.
      knows: Half of ${holders} would rather share than fight.
  factions:
    holders:
      role: They hold ${finale}, and are hunting for whoever robbed them.
  things:
    pass:
      names: [the only key, the master key]
      about: It opens the room where ${keeper} keeps everything that matters. ${guide} wears it under a sleeve.
  countdown:
    name: Time runs out
    steps:
      - ${guide} takes a short cut that no stranger could know.
      - The group’s own trouble gets visibly worse. Ask a player how.
      - Scouts from ${holders} are seen, asking after a thief.
      - ${guide} tries to go on alone, and is easily caught up.
      - Word arrives that ${friend} has been found guilty.
      - ${friend} is being told to leave. Go to the finale, where every guard is awake and watching.
  scenes:
    opening:
      title: The Offer
      read: You were arguing about what to do when the noise began. Now something is forcing its way in, and a stranger is shouting about a way to fix everything, in return for a rescue.
      goal: Reach ${guide} and get clear together.
      situation: ${guide} came to find the group, was followed, and has ended up shut in ${spot} with the danger between them.
      who: guide
      doing: Promising more with every blow on the door.
      obstacle:
        name: The way to the stranger
        text: Break through and drag ${guide} out ${check force standard 1}, or draw the danger off and circle back ${check speed standard 1}.
      clue: ${guide} names ${finale} at once, and can describe the inside of it.
      handout: wanted
      win: They get away with ${guide} and all they carry.
      fail: They get away, but ${guide} is hurt and slows them down.
    crossing:
      title: The Short Way
      hours: 3
      lead: The direct route runs through ${here}, which everyone else goes round.
      read: The tracks of other travellers come this far, stop, and turn aside. One set goes on, and they are the same size as your guide’s.
      goal: Get through, and collect what ${guide} left here.
      situation: ${guide} hid a pack in ${spot} while fleeing, and will not go on without it. Its door has since been blocked.
      obstacle:
        name: The blocked door
        text: Dig it out fast ${check force standard 1}, or work out which piece holds up the rest ${check wits standard 1}.
      clue: The pack holds clothes of the kind that ${holders} wear, cut to fit ${guide}.
      win: The clothes will get one of them past a guard unasked.
      fail: They get the pack, torn and useless, and the noise is heard a long way off.
      cut: ${guide} collects a hidden pack on the way, and will not open it.
    witness:
      title: The One Who Was Turned Away
      lead: Someone who was refused by ${holders} is said to be sheltering at ${here}.
      read: A voice asks who you are, and then asks again, as if the first answer might have been a trick. It goes quiet when it hears your guide speak.
      goal: Learn what waits at ${finale}.
      situation: A frightened old porter is barricaded in ${spot} with a message that she was asked to carry. She knows ${guide}’s voice, and will not come out.
      who: guide
      doing: Keeping well back, with a hood up.
      obstacle:
        name: The barricade
        text: Persuade her that they mean well ${check charm standard 0}, or slip in by a gap she has missed ${check stealth standard 1}.
      clue: The porter says that ${guide} stole ${pass}, and that ${friend} is to pay for it.
      handout: letter
      win: She tells them when the guard changes at ${finale}.
      fail: She pushes the message out and runs to warn ${holders}.
      cut: A porter thrusts Handout B at ${guide} and hurries off.
    patrol:
      title: The Search Party
      hours: 4
      held: true
      lead: ${holders} have set a watch at ${here}, and there is no going round it.
      read: They are stopping everyone and turning back every sleeve. They look more tired than cruel, and they have clearly been here for days.
      goal: Get ${guide} past the search.
      situation: ${crowd 1} of ${holders} question travellers one by one in ${spot}. They all know ${guide} by sight.
      obstacle:
        name: The questioning
        text: Keep them talking while ${guide} slips by ${check charm standard 1}, or hide ${guide.them} among the baggage ${check stealth bad 1}.
      clue: The searchers speak of the very trouble that the group has. It has reached them too.
      win: One searcher takes a liking to them, and will speak up at ${finale}.
      fail: They run for it, and their description goes ahead.
      cut: They overhear searchers complaining of the very trouble that the group has.
    rescue:
      title: A Debt Worth Having
      hours: 5
      lead: A call for help is coming from ${here}, in the signals that ${holders} use.
      read: The same three knocks come again and again, each time a little slower. Your guide has started counting them in a whisper.
      goal: Get the injured scout out alive.
      situation: ${keeper}’s cousin has one leg caught under a fallen beam in ${spot}. Lifting it the wrong way will bring down the rest.
      obstacle:
        name: The fallen beam
        text: Prop it piece by piece ${check craft standard 1}, or lift it all at once while a friend pulls ${check force bad 2}.
      clue: The cousin says that ${keeper} has not slept since blaming ${friend}.
      win: The cousin goes ahead to vouch for them.
      fail: The cousin lives, but must be carried the rest of the way.
      cut: They help a limping scout, who says that ${keeper} regrets blaming ${friend}.
    cache:
      title: The Other Half
      hours: 6
      lead: ${guide} admits that ${holders} once kept a second store at ${here}, and gave it up as too dangerous.
      read: Warnings have been scratched beside the way in, by three different hands. The last is unfinished.
      goal: Bring out enough to bargain with.
      situation: What is left of the store is in ${spot}, behind a trap that ${holders} set and then forgot how to undo.
      obstacle:
        name: The old trap
        text: Take it apart ${check craft bad 2}, or set it off from a distance ${check aim standard 1}.
      clue: There is not enough here to solve anything, but it would make a half share much safer.
      win: If both sides share at the end, both come through.
      fail: They save only a token, which is still a gift worth bringing.
      cut: They find one dropped bundle from an old store, fit for a gift.
    finale:
      title: Enough for One
      held: true
      lead: At last ${guide} stops and points out ${here}, and does not seem eager to go first.
      read: You expected a fortress. These people look like you, only more of them. A crowd has gathered to hear a verdict read, and nobody in it is enjoying the day.
      goal: Get what the group needs, and settle what becomes of ${friend}.
      situation: What they need is locked in ${spot}, and ${friend} stands by its door with a packed bag. ${keeper} waits there with ${crowd 1} guards, and cannot open it without ${pass}.
      who: keeper
      doing: Reading the verdict slowly, in the hope of being interrupted.
      obstacle:
        name: The locked room
        text: Bargain openly with ${pass} ${check charm standard 1}, or use it while all eyes are on ${friend} ${check stealth bad 2}.
      clue: ${keeper} will clear ${friend} the moment that the real thief is named.
  choice: Once the door is open, it is plain that there is enough to save the group or ${holders}, but not to be sure of both. They can take it all, leave it all, or share it and trust to luck. Whichever they choose, ${keeper} still wants the thief.
  endings:
    - if: They take it all
      text: Their own trouble is over. Within the month ${finale} stands empty, and some of those who left it know their faces.
    - if: They share it
      text: Roll for luck once for each side, with a d8, or a d12 if ${friend} is there to help. Whoever comes through owes the other.
    - if: They leave it, or fail
      text: ${holders} survive, and take in any of the group who ask. ${guide} confesses at last, and asks to live among them again.
  questions:
    - Which of you would have given up ${guide}, and when did you decide?
    - What did you promise ${keeper} that you do not mean to do?
    - Who is waiting for you when you get back?
  secrets:
    - ${guide} knows the names of everyone at ${finale}.
    - ${guide} never rolls up ${guide.their} left sleeve.
    - ${holders} have not opened their own store since the theft.
    - ${friend} was found standing by the empty hook, and would not explain.
    - ${keeper} has put off the hearing twice.
    - ${holders} have the same trouble as the group, and more mouths.
    - ${guide} took ${pass} to stop a quarrel over the store from becoming a fight.
    - ${friend} knows how to make a little go a long way.
    - The guards have orders to frighten people, and no more.
    - ${guide} has started back towards ${finale} three times, alone.
  handouts:
    wanted:
      kind: notice
      title: Stolen
      found: It falls out of ${guide}’s coat during the escape.
      lines:
        - Taken from ${finale}, by one of our own, ${pass}.
        - ${friend.name} is blamed for it, and will be put out unless it is returned.
        - Whoever brings it back will be heard, whatever they have come to ask.
        - By order of ${keeper.name}.
      shows: Someone else is being blamed, and ${pass} buys a hearing.
    letter:
      kind: note
      title: Carried by the porter
      found: The porter has it, and was told to give it to ${guide}.
      lines:
        - ${guide}, I have not told them. Do not come back for me.
        - I counted the store before you locked it. There is enough for us or for someone else. Not both.
        - It might be stretched, if anyone would let me try.
        - ${friend}
      shows: ${guide} is the thief, and the store will not surely save both sides.
