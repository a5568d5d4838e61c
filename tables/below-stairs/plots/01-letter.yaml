please-forward:
  mission: letter
  shape: chase
  titles: [Please Forward, Yours in Disgust, The Last Collection]
  pitch: For eleven years Sir Hector Harbottle has quarrelled in the Gazette with an unknown enemy who signs as “Ratepayer”. Last night, after port, he wrote to Ratepayer privately and posted it himself. He will not say what he put. He would like it back before dinner.
  truth: It is a love letter, and it is rude about his wife. Ratepayer’s post is forwarded from one address to another all over town, so that nobody can trace it. ${postie} is following the chain to get a signature. ${editor} of the Gazette has offered ten guineas for Ratepayer’s name, and ${readers} are following ${postie}. The chain ends at ${finale}.
  twist: Ratepayer is Lady Harbottle. She gave up disagreeing with her husband at home, since he never noticed, and found that in print he attends to every word. It is the happiest part of the marriage, and he has no idea.
  stakes: Lady Harbottle will open the letter in front of the Gazette’s keenest readers. Then she will go to her sister’s for good, and the household will be broken up.
  rest: Wexcombe has twelve deliveries a day. While they put their feet up, the letter moves on an address, and so do ${readers}.
  cast:
    postie:
      role: The Post Office’s newest recruit, who has a red bicycle and has read the regulations for pleasure.
      wants: A signature for ${letter}, to complete a first week without a blot.
      offers: Any help that can be shown to be in the rules.
      hides: ${postie.they have} not yet learned to stop the bicycle, except against things.
      knows: Under Rule 88, a sender’s servant may examine a letter for one minute before delivery.
    editor:
      role: Edits the Gazette, which without the quarrel would be mostly tides.
      wants: Ratepayer’s name for tomorrow’s front page.
      offers: To print or leave out anything else, in return for a better story.
      hides: ${editor.they} held the envelope to a lamp, and made out the words “my wife”.
      knows: Sales would halve if the quarrel ever stopped.
    companion:
      role: Lady Harbottle’s paid companion, who is supposed to spend the day matching wool.
      wants: To keep Ratepayer’s secret, and her ladyship happy.
      offers: A kettle, a pot of gum and a perfect copy of anyone’s handwriting.
      hides: ${companion.they} devised the chain of addresses, and it has got out of hand.
      knows: The chain ends at ${finale}, at six. ${companion} is sworn not to say so. Nobody can find her ladyship before then.
  factions:
    readers:
      names: [the Constant Readers, the Old Subscribers, the Back Numbers]
      role: Retired residents who have followed the quarrel from the first, and have money on who Ratepayer is.
      look: They travel in a column of bath chairs, with rugs, flasks and field glasses.
      tactic: They box a servant in, wheel to wheel, and ask who employs them.
      harm: 1
  things:
    letter:
      names: [the mauve envelope, the crested envelope, the port-stained envelope]
      about: One sheet, sent care of the Gazette and marked “To be signed for”. It has been readdressed so often that it has grown a flap. It stays just ahead of the servants until the finale.
  countdown:
    name: The day’s deliveries
    steps:
      - A newsboy goes by with a placard. It says WHO IS RATEPAYER?
      - Sir Hector sends a note to ask whether they have it yet, and a second to ask whether they got the note.
      - ${editor} doubles the reward. The bowls club abandons a match and joins in.
      - Lady Harbottle passes in a cab, veiled and humming. Nobody has heard her hum before.
      - ${readers} hire a charabanc with a ramp.
      - Six o’clock strikes. Go to the finale, where ${editor} has already set up a camera.
  scenes:
    opening:
      title: Not Known at This Address
      at: [Grand hotel, Railway station, Town hall, Department store]
      held: true
      room:
        name: Post room
        text: Pigeonholes go up to the ceiling, with a ladder on rails. A parcel hamper stands behind the clerk.
        furniture: [shelves, counter]
      read: At breakfast Sir Hector announced that he felt perfectly well. “I daresay you know best,” said her ladyship, and went out for the day. Now you have reached Ratepayer’s address, just as a red bicycle leaves it with the letter.
      goal: Find out where ${letter} has been forwarded.
      situation: Ratepayer only rents a pigeonhole in ${spot}. The next address is in the clerk’s forwarding book, which she is sitting on. ${editor} is trying to bribe her, while ${crowd 2} of ${readers} jam the doorway and offer advice.
      who: editor
      doing: Laying shillings on the counter, and handing the Gazette to all comers.
      obstacle:
        name: The forwarding book
        text: Be delivered behind the counter in a hamper, and look when she stands to sign for you ${check stealth standard 1}, or read the address backwards off her blotter ${check wits good 1}.
      clue: The next address only forwards to another. The clerk says that it was all arranged by someone with a bag of grey wool. Lady Harbottle’s companion, ${companion}, carries one.
      handout: cutting
      win: They slip away with the address, while ${readers} are still reversing out of the doorway.
      fail: The clerk reads the address aloud, to be rid of them all. ${readers} have the slope in their favour.
    siege:
      title: His Majesty’s Mails
      hours: 2
      at: [Pier pavilion, Bathing beach, Railway station]
      held: true
      room:
        name: Lost property hut
        text: It holds ninety umbrellas, a bathing tent and a nurse’s cape. The small back window is painted shut.
        furniture: [shelves, crates]
      lead: The trail leads to ${here}, where a red bicycle is sticking out of a stack of chairs.
      read: Bath chairs have been drawn up in a ring, and the occupants are unpacking sandwiches. From somewhere in the middle, a young voice is warning them that to obstruct the mails is an offence, and giving the paragraph.
      goal: Rescue ${postie}, and earn the thanks of the Post Office.
      situation: The letter has gone on by van, and ${postie} must catch it up to deliver it. ${postie} has taken refuge in ${spot}, and ${readers} will not leave without the next address. They have food for two days.
      who: postie
      doing: Taking everybody’s name through the keyhole.
      obstacle:
        name: The ring of chairs
        text: Wheel the besiegers aside with their brakes on ${check force standard 1}, or dress ${postie} from lost property as somebody’s nurse ${check craft standard 1}.
      clue: ${postie} will never give up a letter. But Rule 88 lets a sender’s servant examine it for one minute, and says nothing about kettles.
      win: ${postie} rides off owing them a favour. Any ${Check} to persuade ${postie} in the finale is in ${Good} ${Position}.
      fail: ${postie} gets away, but one of the servants is run over, very slowly, and recognised. They follow the tyre marks.
      cut: ${postie} wobbles past, refusing to stop, and calls back that they should look up Rule 88.
    decoys:
      title: Forty of the Same
      hours: 3
      at: [Department store, Town hall, Grand hotel]
      held: true
      room:
        name: Writing room
        text: Six desks have free ink and scratchy pens. Gummed envelopes are drying along the fender, beside an electric fan.
        furniture: [desks, sofas]
      lead: Suddenly there are envelopes just like Sir Hector’s all over town. The messengers carrying them are all coming out of ${here}.
      read: A messenger runs past you with the very letter that you want. So does another, going the other way. A third has stopped to untangle his foot from a length of grey wool.
      goal: Pick out the true trail from the false ones.
      situation: ${companion} is in ${spot}, sending out forty empty decoys to scatter ${readers}. The real letter has been and gone. ${companion} is ticking off a list of false addresses, which also has the next true one, and will eat it if startled.
      who: companion
      doing: Licking an envelope, and claiming to be matching wool.
      obstacle:
        name: The list
        text: Convince ${companion} that you are on the same side ${check charm standard 1}, or read the list upside down and spot the one address without a tick ${check wits standard 1}.
      clue: ${companion} puts the stamps down to the Harbottles’ own housekeeping, as “Wool”. Lady Harbottle initials the book every week, and has never been seen to knit.
      win: They have the true address, and half of ${readers} follow a decoy to the gasworks.
      fail: They follow a decoy to the gasworks, and have to pick up the trail again by tram.
      cut: ${companion} is seen buying forty envelopes, and putting them down to Lady Harbottle as “Wool”.
    beard:
      title: Sir Hector Lends a Hand
      hours: 4
      at: [Grand hotel, Pier pavilion, Bathing beach, Railway station]
      held: true
      room:
        name: Letter-box corner
        text: The box is red and recently painted. There is a bench, a tub of palms and a tray of somebody’s buttered toast.
        furniture: [seats, plants]
      lead: The letter was last posted at ${here}. Word comes that Sir Hector has left the house, and that so has the Father Christmas beard.
      read: A gentleman in a long white beard is leaning against a letter box, as if he happened to be passing. One of his arms is inside it to the elbow. He does not appear to know you.
      goal: Free Sir Hector before he is recognised.
      situation: The box in ${spot} was emptied just before he reached in. Now his cuff link has caught. A constable has been past twice, and ${editor} is coming over to ask the old gentleman for a visitor’s impressions of Wexcombe.
      who: editor
      doing: Sharpening a pencil, and trying to place those boots.
      obstacle:
        name: The arm
        text: Work him loose with butter and a bootlace ${check craft standard 1}, or take him round the waist and pull while a friend sneezes ${check force bad 2}.
      clue: Sir Hector says that Ratepayer has only once missed a week, and he could hardly eat. It was doubly hard, as his wife had mumps at the time.
      win: He goes home by cab. He saw the next address as the box was emptied, and remembers most of it.
      fail: He gets away, but ${editor} keeps the beard, which has a name tape. They follow the van on foot.
      cut: Sir Hector passes in a false beard. He confides that Ratepayer has only missed one week, when his wife had mumps.
    den:
      title: Ratepayer’s Den
      hours: 5
      at: [Parish church, Town hall, Country house]
      quiet: true
      room:
        name: Upper room
        text: It has a fanlight, a typewriter, a gas ring and one comfortable chair. The cushion has been missing from home since 1915.
        furniture: [desks, shelves]
      lead: The next address is a room at ${here}, which is shut today. The caretaker has already sent the letter on, and gone fishing.
      read: There is nobody about. Up a flight of stairs you find a locked door, with a card that says “Ratepayer. No callers.” Through the keyhole comes a smell of violet cachous, which you have all smelt somewhere before.
      goal: Get in, and find a short cut along the chain.
      situation: Ratepayer comes to ${spot} on Tuesdays to write. A chart of all the addresses hangs inside, though the last has been left off. An album lies open on the desk. Nothing must look disturbed.
      obstacle:
        name: No callers
        text: Go up the drainpipe and in at the fanlight ${check speed standard 2}, or coax the lock with a bent fork ${check craft standard 1}.
      clue: The album holds all Sir Hector’s printed letters, marked out of ten in Lady Harbottle’s writing. Beside the rudest she has pressed a flower.
      win: The chart lets them skip three addresses. They also have some of Ratepayer’s notepaper, which would make a forged reply perfect.
      fail: They get the next address, but upset the ink on the album. Ratepayer will know that someone knows.
      cut: A caretaker shows them Ratepayer’s album. It holds all Sir Hector’s letters, and a pressed flower.
    claimant:
      title: The Pretender
      hours: 6
      at: [Pier pavilion, Town hall, Country house, Parish church]
      held: true
      room:
        name: Lecture room
        text: Rows of bath chairs face a platform with a water jug. Eleven years of the Gazette lie bound on a side table.
        furniture: [stage, seats]
      lead: Cheering is coming from ${here}. Somebody has confessed to being Ratepayer, and a message has gone to call the letter back.
      read: A small man in galoshes is being given a cheque. He says that he did it all for Wexcombe. He has plainly never been listened to before, and is offering to read his post aloud when it comes.
      goal: Stop the false Ratepayer from claiming the letter.
      situation: He is a retired dentist, and has ${spot} in the palm of his hand. Unless he is exposed or withdraws, the Post Office will take ${editor}’s word and deliver to him. He has never read the early letters.
      who: editor
      doing: Holding on to one end of the cheque.
      obstacle:
        name: Questions from the floor
        text: Trip him up on the drains controversy of 1917 ${check wits standard 1}, or take him aside and describe what Sir Hector is like in person ${check charm standard 1}.
      clue: ${editor} admits to dreading the answer. A named Ratepayer would stop writing, and the Gazette would be finished by Christmas.
      win: The dentist withdraws, and the letter goes on its way. ${editor} will now keep any secret that keeps the quarrel going.
      fail: The dentist gives himself away by agreeing with someone. The letter goes on, while they are kept back to stack chairs.
      cut: A dentist claims to be Ratepayer, and is not believed. ${editor} looks oddly relieved.
    finale:
      title: Sign Here, Madam
      no_rest: true
      at: [Grand hotel, Pier pavilion, Department store, Railway station]
      held: true
      through: true
      room:
        name: Tea room
        text: The urn steams behind a folding screen, next to the service door. The cake trolley has a long cloth and good wheels.
        furniture: [tables, counter]
      lead: After a day of addresses, they reach one that forwards nowhere. It is table nine in the tea room at ${here}, at six.
      read: Every table but one is taken by an elderly person holding a newspaper with a hole in it. At the last sits a veiled lady. You know the hat. You have brushed it. Outside, a bicycle hits something.
      goal: Get a minute with the letter, and keep Lady Harbottle’s veil down.
      situation: Ratepayer is Lady Harbottle. ${postie} is crossing ${spot} with ${letter}, and will ask her to lift her veil and sign. ${editor} and ${readers} are waiting for that. ${companion} beckons from behind the urn, with gum and a pen.
      who: postie
      doing: Calling “Signature for Ratepayer”, and holding it well up.
      obstacle:
        name: The last ten yards
        text: Talk ${postie} behind the screen, on a point of regulations ${check charm standard 1}, or switch envelopes from under the cake trolley ${check stealth bad 2}. On a failure they get their minute, but ${editor} sees under the veil.
      clue: Steamed open, it is a love letter to Ratepayer and an insult to Lady Harbottle. ${companion} says that her ladyship lives for the quarrel.
      handout: original
  choice: They have one minute. They can deliver it as written, and trust a marriage to the truth. They can lose it, and Sir Hector will take the silence for a refusal and never write again. Or they can forge something safely rude ${check craft standard 1}, and then Ratepayer’s answer, and every private letter after that.
  endings:
    - if: They deliver it
      text: She reads it twice. At dinner Sir Hector remarks that the soup is hot, and she tells him why he is wrong, under four heads. He puts down his spoon. The shouting lasts until two, and neither has looked so well in years. Her ladyship knows quite well who steamed it.
    - if: They lose it
      text: Sir Hector gives them ten shillings each. No answer comes, and he writes no more. Meals are perfectly peaceful. In October her ladyship asks ${companion} to buy some actual wool.
    - if: They forge it
      text: Husband and wife each receive a splendid insult, and come down to dinner glowing. The servants’ hall now sits on Mondays to compose both sides. It has begun to divide over the floral clock.
    - if: The Gazette gets the story
      text: Unless ${editor} is talked round, the town reads it over breakfast. Lady Harbottle goes to her sister’s, taking half the staff. After a month a letter appears, signed “Deserted”. She finds three errors in it.
  questions:
    - What have you wanted to tell Sir Hector for years, and how would you sign it?
    - Which of you guessed first, and why did you keep quiet?
    - What does the hall tell the next new maid about the wool?
  secrets:
    - The quarrel began in 1915, over the floral clock. Neither side has yet conceded the time.
    - Lady Harbottle has not contradicted her husband aloud for eleven years.
    - Sir Hector reads Ratepayer’s letters out at breakfast. Her ladyship once corrected him before he turned the page.
    - ${companion} has been matching the same grey wool since the war.
    - Sir Hector keeps Ratepayer’s cuttings in his collar box, tied with ribbon.
    - Ratepayer’s typing smells of violet cachous.
    - ${readers} have the vicar at three to one. Nobody has backed a woman.
    - ${editor} has bought a motor on the strength of the quarrel, and has thirty payments to go.
    - ${postie} will do anything at all if it is given a paragraph number.
    - Lady Harbottle’s sister keeps a bed aired for her, and mentions it every Christmas.
  handouts:
    cutting:
      kind: notice
      title: From this morning’s Gazette
      found: ${editor} presses a copy on each of them, and then asks for a penny.
      lines:
        - Sir, Sir Hector Harbottle tells us that the floral clock is slow. So is he.
        - A man who hides his crusts behind the toast rack should not lecture us on open government.
        - Nor should one who has worn the same lucky vest since Easter speak of the drains.
        - He is wrong, he is loud, and I look forward to his reply.
        - But I daresay he knows best. RATEPAYER
        - (TEN GUINEAS for this writer’s name. A private letter from Sir H. is on its way there today. Follow the bicycle! Ed.)
      shows: Ratepayer has seen Sir Hector at breakfast, knows his laundry, and uses Lady Harbottle’s pet phrase.
    original:
      kind: note
      title: Sir Hector’s letter
      found: It comes open over the urn, in about four seconds.
      lines:
        - My dear Ratepayer, I have had some port and see things clearly.
        - I have asked about, and you are not the vicar. I believe that you are a woman, and a magnificent one.
        - I would sooner be called an ass by you than be agreed with for another thirty years by my wife, who is like living with a cushion.
        - She used to argue. I cannot remember why she stopped. I was rather fond of it.
        - If I have no answer I shall understand, and never write again.
        - You are still wrong about the clock. H. Harbottle
      shows: The insult and the compliment cannot be cut apart, and silence will end the quarrel. What he misses is his wife.
