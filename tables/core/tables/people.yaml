bystanders:
  - text: A messenger who has lost the way
    wants: To be pointed in the right direction, without a fuss.
    offers: News from everywhere along the wrong route.
    hides: ${npc.they have} forgotten half of the message.
    knows: Which ways were open a short while ago.
  - text: A warden whom nobody has relieved
    wants: Someone to take over for long enough to sleep.
    offers: A way into somewhere that is kept shut.
    hides: ${npc.they} dozed off once, and something got in.
    knows: Everyone who has come and gone here.
  - text: A youngster on a dare
    wants: Proof of having come this far.
    offers: To squeeze in where nobody else fits.
    hides: ${npc.they are} too frightened to go back alone.
    knows: A hiding place with a good view.
  - text: A trader with too much to carry
    wants: Help with the load, as far as the next stop.
    offers: One useful thing from the bottom of the heap.
    hides: Some of it is not ${npc.theirs} to trade.
    knows: Who has lately been asking for unusual things.
  - text: An elder who has seen this before
    wants: To be listened to, right to the end.
    offers: What worked the last time.
    hides: The last time was partly ${npc.their} fault.
    knows: What this place used to be for.
  - text: A guard who has walked off the job
    wants: Not to be recognised.
    offers: The right thing to say when challenged.
    hides: ${npc.they} left a friend to cover for ${npc.them}.
    knows: When the watch changes.
  - text: A collector of small, worthless things
    wants: Something that one of the party was about to throw away.
    offers: The pick of the collection.
    hides: One piece is precious, and is being looked for.
    knows: What has been dropped here lately, and where.
  - text: A healer on the way to someone else
    wants: Company past the worst stretch.
    offers: A little care, given in a hurry.
    hides: ${npc.they have} almost run out of supplies.
    knows: Who was hurt nearby, and by what.
  - text: A performer without an audience
    wants: An honest opinion, so long as it is good.
    offers: A distraction that nobody could ignore.
    hides: ${npc.they were} thrown out of the last place.
    knows: What everyone is saying in private.
  - text: A traveller waiting for a friend
    wants: Word of the friend, who is very late.
    offers: The friend’s share of the provisions.
    hides: They parted after a quarrel.
    knows: Everything that has passed this spot since the wait began.
  - text: An apprentice sent for something that does not exist
    wants: Anything that could pass for it.
    offers: The loan of a good tool.
    hides: ${npc.they have} guessed the joke, and ${npc.they are} in no hurry to return.
    knows: Which part of this place was badly made.
  - text: A recluse who was here first
    wants: Everyone to go away.
    offers: The quickest way out, gladly.
    hides: ${npc.they have} been lonely for a long time.
    knows: What the ${Breathless|plural} do when nobody is watching.

manners:
  - Speaks slowly, and will not be hurried.
  - Agrees with everything, then adds “however”.
  - Whispers anything important.
  - Never stops moving.
  - Asks everyone’s name twice.
  - Finishes your sentences, wrongly.
  - Is elaborately polite, most of all when angry.
  - Talks to whoever is not talking.
  - Sighs before every answer.
  - Numbers each point, and loses count.
  - Comes a little too close.
  - Treats bad news as a personal triumph.
  - Uses as few words as possible.
  - Keeps glancing at the way out.
  - Says “we” when meaning “you”.
  - Laughs first, and asks why afterwards.
  - Quotes an absent friend on every subject.
  - Is always eating something.
  - Starts in the middle, and works outwards.
  - Thanks you for things that you have not yet agreed to.

factions:
  - text: the Old Guard
    look: They keep to the old forms of greeting, and notice who does not.
    tactic: They block the way, and send for more of their own.
    harm: 1
  - text: the Newcomers
    look: They carry all that they own, and stay close together.
    tactic: They bargain first, and grab if that fails.
    harm: 1
  - text: the Keepers
    look: Each wears the same small token, and touches it often.
    tactic: They shut every way out, and wait.
    harm: 1
  - text: the Takers
    look: Nothing that they carry matches anything else.
    tactic: One starts a quarrel in front, while the rest come from behind.
    harm: 2
  - text: the Quiet Ones
    look: They look like anyone, until they all turn at once.
    tactic: They learn what you need, and get to it first.
    harm: 1
  - text: the Challengers
    look: They are young, loud and brightly marked.
    tactic: They call out the strongest, and all join in if they start to lose.
    harm: 2
  - text: the Go-betweens
    look: They are well fed, and know everyone by name.
    tactic: They call in favours until nobody will help you.
    harm: 1
  - text: the Outcasts
    look: Each has scraped away the mark of some other group.
    tactic: They strike from cover, and scatter.
    harm: 2
