# For a mission with no plot of its own. It assumes no setting; ${premise} is the mission's text.
the-only-way:
  mission: any
  shape: route
  titles: [The Only Way Through, Someone Else’s Key, No Second Chance]
  reveal: witness
  pitch: ${premise|sentence} A stranger named ${guide} says that what you need to put this right is at ${finale}, and offers to take you there.
  truth: What the group needs really is at ${finale}, in a locked room. It belongs to ${holders}, who are led by ${keeper}. ${guide} was one of them, and ran off with ${pass} to stop a quarrel over the room from becoming a fight. ${friend} was blamed, and is about to be cast out. ${guide} needs the group as cover, to get back in and leave the key where it will be found.
  twist: ${holders} are not hoarding out of greed. They have the same trouble as the group, and what is in the locked room is enough to make sure of saving only one side.
  stakes: If nobody acts, the room stays locked, both sides’ trouble runs its course, and ${friend} is cast out for ${guide}’s theft.
  rest: Each day of rest is a day nearer to ${friend}’s hearing.
  moves:
    - if: They challenge or search ${guide}
      text: They find ${pass}, and ${guide} admits taking it. ${guide.they say} nothing of why, and nobody else knows the safe way.
    - if: They refuse, or go without ${guide}
      text: Every other remedy fails, and costs a day. Fill a countdown box. ${guide} turns up at the next scene, and offers again.
    - if: They send word ahead, or ask for help
      text: ${keeper} replies that there is nothing to spare, but that whoever brings back ${pass} will be heard. Nobody else answers.
  newcomer: Someone whom ${holders} turned away, and who has the same need. They have been following the group, and step in when things look worst.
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
      - text: ${guide} hurries them along a short cut that no stranger could know.
        effect: There is no time to search. The next place has no finds.
      - text: The group’s own trouble gets visibly worse. Ask a player how.
        effect: The next beat deals 1 more ${Harm}.
      - text: Scouts from ${holders} are seen ahead, asking after a thief.
        effect: They watch route A in the next scene, so the party must take route B.
      - text: Word arrives that ${friend}’s hearing has begun. ${guide} will not stop again.
        effect: Nobody can take a ${Safe Rest} before the finale is over.
      - text: A signal goes up from ${finale}. ${holders} are calling everyone home.
        effect: Stage 1 of the finale needs one more success.
      - text: Word arrives that ${friend} has been found guilty. ${guide} starts to run.
        effect: The next scene is the finale. Tempers are up, and its last stage deals 1 more ${Harm}.
  scenes:
    opening:
      title: The Offer
      length: short
      room:
        name: Dead end
        text: Wreckage has fallen across one corner. A hand is waving through a gap in it.
        furniture: [rubble, crates]
      read: The shouting comes from behind a heap of wreckage. “I know what you need,” says the voice, “and I know where it is. Get me out.” Then, much more quietly, “Please hurry. I was followed.”
      goal: Free ${guide}, and get clear together.
      situation: The group has heard a stranger calling for them by name, and has come to look. ${guide} was on the way to find them, was chased into ${spot}, and pulled down a heap of wreckage as a barrier. Now ${guide.they cannot} get out, and the pursuers are still near.
      who: guide
      doing: Promising more with every sound from outside, and keeping one sleeve pulled down.
      beats:
        - name: The wreckage
          who: team
          text: One heavy piece holds up the rest, and is slipping towards ${guide}. Every noise brings the pursuers closer.
          things: A long pole, a coil of line, a sheet of tough cloth, and ${guide}’s free hand.
          ways:
            - ${check force standard 1}
            - ${check craft standard 1}
          fail: The heap shifts onto your arm, with a crash.
          partial: The gap widens, and something outside stops to listen.
        - name: Followed
          who: all
          text: Whatever chased ${guide} here comes back, and stands between them and the way out. Use this place’s threat. It goes for whoever is slowest.
          ways:
            - Break past before it closes in ${check speed standard 1}
            - Throw something to draw it aside ${check aim standard 0}
          fail: You are caught, and tear free without an ${Item}.
          partial: You get out by another way, alone.
      clue: ${guide} names ${finale} at once, and can describe the inside of it. ${guide.they claim} to have been there only once.
      handout: wanted
      win: ${guide} comes out unhurt, and sets a fast pace.
      fail: The heap falls as ${guide} is dragged clear. ${guide.they limp} from now on.
    crossing:
      title: The Short Way
      hours: 3
      lead: The direct route runs through ${here}, which everyone else goes round.
      room:
        name: Hiding place
        text: The floor has given way, into a shallow pit of sharp debris. A pack hangs on the far side.
        furniture: [pit, rubble]
      read: Every other traveller’s tracks turned back long ago. One set comes all the way here, and it is the same size as your guide’s. A pack hangs just out of reach. Something has been sniffing at it.
      goal: Get through, and collect what ${guide} left here.
      situation: ${guide} hid a pack in ${spot} while fleeing from ${holders}, and will not go on without it. ${guide.they claim} to have noticed it by chance. The floor has since collapsed, and what is left will bear one person.
      beats:
        - name: Just out of reach
          text: The pack hangs by one fraying strap. There will be one try before it drops into the debris and tears open.
          ways:
            - Hook it with a thrown line ${check aim good 1}
            - Run along the edge, and snatch it ${check speed good 2}
          fail: You and the pack both land in the pit.
          partial: You have it, and a slab crashes down behind you.
        - name: The noise carries
          who: all
          text: The rest of the floor slides away with a roar. This place’s threat comes to see why, and searches every corner on the way out.
          ways:
            - Lie hidden in the dust until it passes ${check stealth standard 1}
            - Force a new way out ${check force standard 1}
          fail: It finds you, and drives you apart from the others.
          partial: You get away, and leave a clear trail.
      clue: The pack holds clothes of the kind that ${holders} wear, cut to fit ${guide}.
      win: The clothes are whole, and would pass at a glance.
      fail: The clothes are in rags, and ${guide} leaves them lying where a scout will find them.
      cut: ${guide} collects a hidden pack on the way, and will not open it.
    witness:
      title: The Porter
      length: long
      room:
        name: Porter’s refuge
        text: Baggage is piled into a wall, with a gap at one end. A pot of stones stands behind it.
        furniture: [crates, cots]
      lead: An old porter, who carried loads for ${holders}, is sheltering at ${here}. She will know how the place is guarded now.
      read: A voice asks who you are, and a stone hits the wall beside your head. Your guide mutters something. The voice goes quiet. “I know that cough,” it says. “You have some nerve.”
      goal: Learn what waits at ${finale}.
      situation: The porter is barricaded in ${spot}. ${friend} gave her a letter for ${guide}, and she was cornered here while looking for ${guide.them}. She believes that ${guide} has brought strangers to silence her. She will talk once she feels safe, or has no choice.
      who: guide
      doing: Keeping well back, with a hood up.
      earlier:
        - scene: opening
          won: ${guide} can run ahead as a lookout, and spares one survivor the roll in the turn.
          lost: ${guide}’s limp slows everyone. The route’s danger deals 1 more ${Harm}.
      beats:
        - name: The barricade
          who: team
          text: She throws stones at anyone she can see, and shouts when she runs short. She is hungry, tired and fond of ${friend}.
          things: Her dropped water flask, a lamp, a loose panel, and ${guide}, who could apologise.
          ways:
            - ${check charm standard 0}
            - ${check stealth standard 1}
          fail: A stone finds you, and she screams for help.
          partial: She listens, but wants you to put down an ${Item} first.
        - name: What cornered her
          who: all
          text: The voices have drawn this place’s threat. It comes through the barricade, and makes for the porter, who cannot run.
          ways:
            - Drive it back with her stones ${check aim standard 1}
            - Pick her up, and barge out ${check force standard 1}
          fail: It gets hold of you instead, and the baggage falls on you both.
          partial: You get her clear, and she wants her bundle fetched.
      clue: ${guide} stole ${pass}, and ${friend} is to pay for it. The porter describes what ${holders} are suffering, and it is the group’s own trouble.
      handout: letter
      win: She trusts them, and tells them when the guard changes at ${finale}.
      fail: She throws the letter at ${guide}, says her piece, and sends a warning to ${holders}.
    patrol:
      title: The Search Party
      hours: 4
      held: true
      room:
        name: Checkpoint
        text: A table stands across the only gap. Travellers’ bundles are heaped beside it, under one lamp.
        furniture: [tables, crates]
      lead: ${holders} have set a watch at ${here}, and there is no going round it.
      read: They are stopping everyone and turning back every sleeve. They look more tired than cruel, and they have clearly been here for days.
      goal: Get ${guide} past the search.
      situation: ${crowd 1} of ${holders} question travellers one by one in ${spot}, and look up every sleeve for ${pass}. They all know ${guide} by sight. They are frightened for their families, and have orders to hurt nobody badly.
      routes:
        - name: The waiting line
          who: all
          sign: Travellers wait this way, while a guard strolls up and down.
          text: The guard asks each person where they have come from, and hauls out anyone whose story differs from their neighbour’s.
          ways:
            - Get him talking about home ${check charm standard 0}
            - Piece together a story from those ahead ${check wits standard 1}
          fail: You are shaken, searched and sent to the back.
          partial: He believes you, and will remember your face.
        - name: The unwatched way
          sign: Nobody guards this way. A heavy net is bundled above it.
          text: The searchers have set a snare for anyone who avoids the line. It will drop on whoever goes first.
          ways:
            - Find the trigger, and tie it off ${check craft standard 1}
            - Spring it, and be gone before it lands ${check speed standard 2}
          fail: You are netted, and ruin an ${Item} getting out.
          partial: It falls behind you, and closes this way.
      beats:
        - name: The questioning
          who: team
          text: ${guide} must get from one side of the table to the other without being looked at. The sergeant looks at everything.
          ways:
            - Hold her attention with your own trouble ${check charm good 0}
            - Move ${guide} along among the bundles ${check stealth standard 1}
          fail: She has you held against the wall, and counts heads again.
          partial: She waves you on, and then frowns.
        - name: A familiar walk
          who: all
          text: A young searcher sees ${guide} from behind, and calls out a greeting before he can stop himself. The rest snatch up their staves.
          ways:
            - Run before they sort themselves out ${check speed standard 1}
            - Knock out the lamp with a throw ${check aim standard 1}
          fail: A stave takes your legs, and they keep your bundle.
          partial: You get away, and one of them gets a good look.
      clue: The searchers are quarrelling among themselves. Half would share the store with outsiders, and half would fight to keep it.
      complications:
        - A traveller offers to point out anything odd, in return for going first.
        - The watch changes, and the new searchers start again from the beginning.
        - ${guide} hears that ${friend} has stopped eating, and nearly speaks.
      win: The sergeant has taken a liking to them, and calls off the chase.
      fail: They get through, but their description goes ahead of them.
      cut: They overhear searchers complaining of the very trouble that the group has.
    rescue:
      title: A Debt Worth Having
      hours: 5
      lead: A call for help is coming from ${here}, in the signals that ${holders} use.
      room:
        name: Collapsed bay
        text: A beam lies across the floor, with half the roof resting on it. Dust trickles down at every knock.
        furniture: [rubble, pillars]
      read: The same three knocks come again and again, each time a little slower. Your guide has started counting them in a whisper.
      goal: Get the injured scout out alive.
      situation: ${keeper}’s cousin has one leg caught under a fallen beam in ${spot}. Lifting it the wrong way will bring down the rest.
      beats:
        - name: The fallen beam
          who: team
          text: The beam must come up a hand’s width, and stay there. The cousin is starting to panic, and pulls at the leg.
          ways:
            - Prop it piece by piece ${check craft standard 1}
            - Keep the cousin still while others lift ${check charm standard 1}
          fail: The beam drops back, and catches your hand.
          partial: It rises, and a crack runs across the roof.
        - name: The rest of the roof
          who: all
          text: The cousin comes free, and the roof starts to follow. It falls from the far end first, towards the way out.
          ways:
            - Outrun it ${check speed standard 1}
            - See which corner will stand ${check wits standard 1}
          fail: You are dug out last, without an ${Item}.
          partial: You come out blind with dust, facing the wrong way.
      clue: The cousin says that ${keeper} has not slept since blaming ${friend}.
      win: The cousin goes ahead to vouch for them.
      fail: The cousin lives, but must be carried the rest of the way.
      cut: They help a limping scout, who says that ${keeper} regrets blaming ${friend}.
    cache:
      title: The Other Half
      hours: 6
      lead: ${guide} admits that ${holders} once kept a second store at ${here}, and gave it up as too dangerous.
      room:
        name: Old store
        text: Nearly bare shelves surround one full crate. Cords run from it into the walls.
        furniture: [shelves, crates]
      read: Warnings have been scratched beside the door, by three different hands. The last is unfinished. Inside stands a single crate, and the dust around it has not been disturbed by anything that walked away.
      goal: Bring out enough to bargain with.
      situation: What is left of the store is in ${spot}, behind a trap that ${holders} set and then forgot how to undo.
      beats:
        - name: The old trap
          who: team
          text: Each cord releases a weighted spike. ${guide} remembers how many there are, but not where they strike.
          ways:
            - Trace each cord, and slacken it ${check craft standard 2}
            - Set them off from the doorway ${check aim standard 1}
          fail: A spike goes through your coat, and into the crate.
          partial: That one is safe, and has tightened the next.
        - name: The last precaution
          who: all
          text: The crate moves, and a gong sounds. A barrier starts to grind down over the door, and this place’s threat is on its way.
          ways:
            - Hold the barrier up for the next person ${check force standard 1}
            - Slip out, and hide as the threat goes in ${check stealth standard 1}
          fail: You are the last under, and it takes your boot.
          partial: You get out, and spill part of your load.
      clue: There is not enough here to solve anything, but it would make a half share much safer.
      win: They carry off the whole crate.
      fail: They save only a token, which is still a gift worth bringing.
      cut: They find one dropped bundle from an old store, fit for a gift.
    finale:
      title: Enough for One
      held: true
      no_rest: true
      room:
        name: Meeting place
        text: Benches face a locked door. An empty hook has been left beside it, where everyone can see.
        furniture: [seats, tables]
      lead: At last ${guide} stops and points out ${here}, and does not seem eager to go first.
      read: You expected a fortress. These people look like you, only more of them. A crowd has gathered to hear a verdict read, and nobody in it is enjoying the day.
      goal: Get what the group needs, and settle what becomes of ${friend}.
      situation: ${holders} have gathered in ${spot} to hear ${friend} sentenced. What the group needs is behind the locked door there, which only ${pass} will open. Half of the crowd would share it, and half would fight. Once the door opens, they will all try to reach it first.
      stands: The party and ${guide} are at the back of the crowd. ${keeper} is at the locked door with ${crowd 1} guards. ${friend} stands beside it, with a packed bag.
      next:
        guide: Gives the party ${pass}, and hides. Confesses only if one of them asks it as a friend.
        keeper: Hears anyone who holds up the key. After stage 3, offers to abide by the group’s decision, to stop the fighting.
        friend: Denies knowing ${guide}. Measures the store as soon as it is open, and tells the truth about it.
        holders: Split into two mobs in stage 2. They stop fighting when something precious breaks, or stage 3 ends.
      earlier:
        - scene: crossing
          won: Whoever wears ${guide}’s old clothes need not roll for the route’s danger.
          lost: A scout has found the rags, and route A is shut.
        - scene: witness
          won: They arrive as the guard changes, which is one success in stage 1.
          lost: The guards have been warned. The route’s danger deals 1 more ${Harm}.
        - scene: patrol
          won: The sergeant stands with them, and spares one survivor the roll in stage 2.
          lost: They are recognised. Stage 1 needs one more success.
        - scene: rescue
          won: The cousin vouches for them. Stage 2 deals 1 less ${Harm}.
          lost: They are carrying the cousin, so only one of them may run in stage 2.
        - scene: cache
          won: If they share, one side of their choosing comes through without a roll.
          lost: Their small gift buys one second try in stage 1.
      who: keeper
      doing: Reading the verdict slowly, in the hope of being interrupted.
      routes:
        - name: The gate
          who: all
          sign: This way is open and lit, with two guards on it.
          text: The guards have turned away a dozen beggars today. They will throw out anyone who has come to ask for something.
          ways:
            - Say that you have come to give evidence ${check charm standard 0}
            - Drift in with the latecomers ${check stealth standard 1}
          fail: You are thrown out, and come in again bruised and late.
          partial: You must leave an ${Item} at the gate.
        - name: The way that ${guide} left
          sign: This way is dark and unguarded, but has been freshly barred.
          text: The new bar is tied to an alarm and a falling weight. Whoever lifts it must deal with both.
          ways:
            - Lift bar and weight together ${check force standard 2}
            - Cut the far cord with a throw ${check aim standard 1}
          fail: The weight lands, and every head turns as you come in.
          partial: It is open, and cannot be shut again.
      beats:
        - name: The verdict
          who: team
          text: They must get the key to the door before the sentence is finished. If this stage is lost, ${friend} is sentenced first, and only the thief’s name will undo it.
          ways:
            - Hold it up, and claim your hearing ${check charm standard 0}
            - Work through the crowd to the lock ${check stealth standard 1}
          fail: A guard knocks you down, and ${keeper} reads on.
          partial: You gain ground, and somebody asks where you got that key.
        - name: The door opens
          who: all
          text: Everyone sees how little there is, and the crowd rushes the doorway. If this stage is lost, ${friend} is trampled, and cannot help to stretch the store.
          things: Benches, the heavy door, ${keeper}’s handbell, and ${friend}’s bag.
          ways:
            - ${check force standard 1}
            - ${check wits standard 1}
          fail: You go under their feet, and lose an ${Item}.
          partial: You hold your place by hurting someone who looks like you.
        - name: Grab and run
          who: all
          text: ${crowd 1} of ${holders} seize the store and bolt, pulling it between them. If this stage is lost, it comes back damaged, and sharing rolls a die one size smaller.
          ways:
            - Head them off ${check speed standard 1}
            - Shout how it could be stretched ${check wits standard 1}
          fail: You are dragged along, and hear something crack.
          partial: You stop one, who begs you to remember her family.
      complications:
        - Somebody in the crowd recognises ${guide}’s boots.
        - A guard bars the way out, to keep everyone in until this is settled.
        - One of ${holders} collapses from the same trouble that the group has.
      clue: ${keeper} will clear ${friend} the moment that the real thief is named.
  choice: The store is in the party’s hands, and ${keeper} will not start another fight for it. There is enough to save the group or ${holders}, but not to be sure of both. They can take it all, leave it all, or share it and trust to luck. Whichever they choose, ${keeper} asks them who the thief was.
  endings:
    - if: They take it all
      text: Their own trouble is over. Within the month ${finale} stands empty, and some of those who left it know their faces.
    - if: They share it
      text: Roll for luck once for each side, with a d8, or a d12 if ${friend} is there to help. Whoever comes through owes the other.
    - if: They leave it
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
    - ${holders} used to feed any traveller, and stopped quite suddenly.
    - ${friend} knows how to make a little go a long way.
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
      shows: Whoever returns ${pass} will be heard. It does not say why ${guide} was carrying the notice.
    letter:
      kind: note
      title: Carried by the porter
      found: The porter has it, and was told to give it to ${guide}.
      lines:
        - ${guide}, I have not told them. Do not come back for me.
        - Three more of us are in a bad way since you left. I counted the store before it was locked. It will see us through, with nothing over.
        - It might be stretched, if anyone would let me try. Whatever you do, do not promise it to anybody.
        - ${friend}
      shows: ${holders} need the store themselves. The players can work out that it will not surely save both sides.
