the-silver-band:
  mission: visit
  shape: siege
  titles: [The Harbottle Silver Band, Tacet, All Together Now]
  pitch: For nine years Great-Aunt Ottoline has sent £400 a year to keep up the Harbottle Silver Band. She arrives at six, and would like a private concert. There is no band. Sir Hector says that as she is stone deaf, you need only find one that looks right.
  truth: Sir Hector invented the band to meet a coal bill, and its money now pays the servants’ wages. His reports have given it twelve players, plum uniforms and a march of its own. A cinema pianist, ${leader}, signs the receipts as conductor. The plan is for ${band} to mime at ${opening}. But the great-aunt has sent ahead her solicitor, ${lawyer}, with a new deed. Her attendant, ${nurse}, has doubts about the old lady’s ears.
  twist: Great-Aunt Ottoline hears perfectly. She took up deafness in 1906 to avoid a bishop, and found it too informative to drop. She knows that there is no band, and her deed gives the £400 to whoever she actually hears play.
  stakes: If twelve people puff out their cheeks at her in silence, the money stops tonight. So do the servants’ wages.
  rest: While they are out, Sir Hector sends his aunt another telegram, and the band acquires something else that it will have to have.
  cast:
    leader:
      role: The pianist at the picture house, who gets a guinea a year for signing as conductor.
      wants: To get through one performance with the lights on.
      offers: Music for any occasion, provided that someone describes what is on the screen.
      hides: ${leader.they have} been teaching ${band} in the winters, out of guilt.
      knows: Anybody can be taught the big drum in ten minutes, even a Harbottle.
    lawyer:
      role: The great-aunt’s solicitor, who is instructed to hear nothing that the client does not.
      wants: A list of the performers, correctly spelt.
      offers: An honest answer to any question that is put exactly right.
      hides: While drafting the new deed, ${lawyer} muttered a word, and the client corrected it from across the room.
      knows: The deed cannot be shown to anyone until the great-aunt has taken her seat.
    nurse:
      role: The great-aunt’s attendant, who has shouted everything to her for twelve years.
      manner: Has no voice left, and whispers with tremendous force.
      wants: A quiet post, perhaps in a library.
      offers: Ten minutes’ delay at any time, by losing a rug.
      hides: ${nurse.they} once said something unforgivable behind the old lady’s back, and saw it shake with laughter.
      knows: Nobody has told the old lady the truth for twenty years, except by accident.
  factions:
    band:
      names: [the Deckchair Men, the Canvas Brigade, the Tuppenny Dozen]
      role: Twelve deckchair attendants, who are laid off every winter and have always wanted to be a band.
      look: They are sunburnt to the collar, with ticket machines and bandaged fingers.
      tactic: They fold up whatever a servant is sitting on, and call a meeting.
      harm: 1
  things:
    trumpet:
      names: [the ear trumpet, the tortoiseshell ear trumpet, the great ear trumpet]
      about: Great-Aunt Ottoline is small, eighty-four and upholstered in black. She points this at whoever is lying, and says “What?” It is full of peppermints.
    march:
      names: [the Harbottle March, the Ottoline Quickstep, the Wexcombe Grand March]
      about: The band’s own piece. Sir Hector has reported that it contains a storm, a cavalry charge and a cuckoo. Nobody has written it.
  countdown:
    name: The down train
    steps:
      - A telegram comes. LEAVING NOW STOP LOOKING FORWARD TO THE CUCKOO.
      - Sir Hector remembers having mentioned that the band has a bagpiper.
      - The sun comes out, and half of ${band} are called back to their chairs for an hour.
      - A telegram comes from the junction. MAN IN NEXT CARRIAGE SAYS HE NEVER HEARD OF IT.
      - Lady Harbottle starts a list of which servants could be spared, and leaves it lying about.
      - The train is early. Go to the finale, where she is seated and the band is still in its vests.
  scenes:
    opening:
      title: Counting Heads
      at: [Pier pavilion, Grand hotel, Town hall]
      held: true
      room:
        name: Concert room
        text: One armchair faces a platform with a curtain. A big drum, cymbals and a triangle are left over from the pantomime.
        furniture: [stage, seats]
      read: Sir Hector has hired a room, handed you his aunt’s letter and gone to lie down. You have an empty platform, and twelve men delivering deckchairs. Someone with a briefcase has just asked whether these are the musicians.
      goal: Pass off the deckchair attendants as a band, and sign them up.
      situation: The solicitor, ${lawyer}, has come early to count the players. ${band} are in ${spot}, and about to say who they really are. The supposed conductor, ${leader}, is behind the curtain, with both shoes showing.
      who: lawyer
      doing: Uncapping a pen, and asking the nearest man what he plays.
      obstacle:
        name: The roll call
        text: Answer for each man before he can speak ${check charm standard 1}, or slip along the row with a whisper and a shilling ${check stealth standard 1}.
      clue: ${band} agree to mime, but are hurt not to be asked to play. They have nothing to live on in winter, and spend it practising.
      handout: orders
      win: ${lawyer} counts twelve and goes to lunch. The men will be back at six, washed.
      fail: ${lawyer} writes down “second deckchair” without comment. The men will come at six, but want one ${Item} on account.
    brass:
      title: Left Till Called For
      hours: 2
      at: [Railway station, Pier pavilion, Town hall]
      held: true
      room:
        name: Left luggage store
        text: Twelve black cases fill the top rack, above a trolley with one bad wheel. The back window has a very well-oiled catch.
        furniture: [racks, counter]
      lead: A band needs instruments. ${leader} happens to know that a visiting one left its own at ${here} in 1913, and will not say how.
      read: The cases have not been claimed for thirteen years, and there is not a speck of dust on them. The clerk has worked out the storage at twopence a day each, and has had to use a second sheet.
      goal: Come away with twelve instruments, without paying £474.
      situation: The instruments are in ${spot}. The clerk will release them for the full charge, or if shown that the charge is not lawfully due. At any moment he will go for his tea, which takes four minutes.
      who: leader
      doing: Greeting the euphonium by name, and then coughing.
      obstacle:
        name: Twopence a day
        text: Find the by-law under which anything left ten years belongs to nobody ${check wits standard 1}, or get the lot out of the window in four minutes ${check force standard 2}.
      clue: The tuba is full of deckchair tickets. ${band} have climbed in every winter to practise, and can really play, though not all at the same speed.
      win: The band has silver. Any ${Check} to get a tune out of it in the finale is in ${Good} ${Position}.
      fail: They get five instruments and the case of a sixth. The rest of the band will have combs and paper.
      cut: ${band} turn up with twelve borrowed instruments, and hold them suspiciously well.
    luggage:
      title: The Advance Luggage
      hours: 3
      tags: [animals]
      at: [Railway station, Grand hotel, Country house]
      held: true
      room:
        name: Luggage lobby
        text: Fourteen trunks make a wall across it. On top are a hip bath, a box of spare ear trumpets and a covered parrot.
        furniture: [crates, seats]
      lead: The great-aunt’s trunks have been sent by mistake to ${here}. Her attendant, ${nurse}, came with them, and is said to be giving notice.
      read: Somebody is sitting on a trunk, writing a letter of resignation. From under a green cloth, an old lady’s voice says softly, “They do whisper so, don’t they, Polly?”
      goal: Get the trunks moving, and ${nurse} on your side.
      situation: The porters have refused the load, and left ${nurse} in ${spot} with it. If ${nurse} resigns, the great-aunt will want one of the Harbottles’ servants instead, for life. The parrot repeats what the old lady says in private.
      who: nurse
      doing: Asking how to spell “intolerable”, inaudibly.
      obstacle:
        name: Fourteen trunks
        text: Load the lot on to one cab, bath uppermost ${check force standard 1}, or mix something for ${nurse}’s throat, and listen until it is all out ${check craft good 1}.
      clue: Every spare ear trumpet is packed solid with peppermints. ${nurse} is nearly sure that the old lady can hear a soufflé change its mind.
      win: ${nurse} stays, and will lose a rug on their signal. That buys ten minutes in the finale.
      fail: The trunks get there, but the parrot has been listening. It can now say “There is no band”.
      cut: ${nurse} whispers that the ear trumpet is full of peppermints, and always has been.
    plum:
      title: Plum, with Gold Frogs
      hours: 4
      at: [Department store, Grand hotel]
      held: true
      room:
        name: Livery room
        text: Spare uniforms hang on a wheeled rail, each with LIFT on the collar. There is a sewing machine, and a laundry chute.
        furniture: [racks, machines]
      lead: Sir Hector has often described the band’s uniform. He got it by looking at the lift attendants at ${here}.
      read: A lift opens, and there stands the very coat, plum with gold frogs. Behind it stands Lady Harbottle, adding something up on the back of a glove. She has been riding up and down for some time.
      goal: Borrow twelve uniforms until tomorrow.
      situation: The spares are in ${spot}, under a wardrobe keeper who counts them hourly. She will release them only for cleaning. Lady Harbottle wishes to help, and must be given something to do where she cannot.
      obstacle:
        name: The hourly count
        text: Arrive as the laundry, with a convincing docket ${check craft standard 1}, or send the coats down the chute and beat them to the bottom ${check speed standard 1}.
      clue: Lady Harbottle’s sum is the servants’ wages. They come to £400 a year exactly, and there is nothing else to pay them from.
      win: The band looks magnificent. Sir Hector relaxes, and any ${Check} to manage him in the finale deals one less ${Harm}.
      fail: They get the page boys’ sizes. The band can wear them or breathe in, but not both.
      cut: Lady Harbottle lets slip that the band’s £400 is all there is to pay the servants with.
    cuckoo:
      title: Storm, Charge and Cuckoo
      hours: 5
      at: [Parish church, Country house]
      quiet: true
      room:
        name: Music room
        text: The harmonium needs someone to pump it. There is a dust sheet, a strong lamp and a blind that pulls right down.
        furniture: [seats, cabinets]
      lead: ${leader} went to ${here} for some quiet in which to write ${march}. Nothing has been heard since but one note.
      read: The place is deserted, apart from a harmonium playing the same note at long intervals. Crumpled paper has spread out under a door. Each sheet has a beautifully written title.
      goal: Get ${march} written by six.
      situation: ${leader} is in ${spot}, and has never played a bar without a film to follow. Somebody will have to provide a storm, a cavalry charge and a cuckoo, in that order, where ${leader} can see them.
      who: leader
      doing: Staring at a blank wall, and waiting for it to start.
      obstacle:
        name: The blank page
        text: Rig the sheet and lamp, and do it all in shadows ${check craft standard 1}, or act it out at full gallop over the furniture ${check speed standard 2}.
      clue: At a pinch, says ${leader}, it could be done by three idiots on drum, cymbals and triangle. There are three Harbottles.
      win: The march is rather good, and cannot be spoiled. Whoever plays it in the finale, the great-aunt’s foot will tap.
      fail: It comes out as nine minutes of a runaway tram. The cuckoo is a shock.
      cut: ${leader} finishes the march, and says that three idiots could play it. There are three Harbottles.
    repute:
      title: Widely Admired
      hours: 6
      at: [Bathing beach, Pier pavilion, Parish church]
      held: true
      room:
        name: Sun shelter
        text: Eight residents sit along one bench, in the places that they always have. A gap runs behind it, at ear height.
        furniture: [seats, pillars]
        outdoor: true
      lead: The band is supposed to be famous. ${lawyer} has gone to ${here} with a notebook, to ask the public about it.
      read: The solicitor is working along a bench of old residents, raising a hat to each. The first has said “What band?” The second is putting in his teeth in order to say the same.
      goal: Give the band nine years of reputation in five minutes.
      situation: The residents in ${spot} have never heard of it, but none can bear to have missed anything that another remembers. If one recalls a concert, the rest will recall better ones.
      who: lawyer
      doing: Ruling two columns, headed “Yes” and “What band?”
      obstacle:
        name: Public opinion
        text: Sit down and reminisce about the night that the cornet split ${check charm standard 1}, or crawl behind the bench and prompt ${check stealth standard 1}.
      clue: ${lawyer} says that the inquiry was only for the client’s amusement. Her new deed does not mention the Harbottles at all, and has a space for names.
      win: By teatime the whole town remembers the band. ${lawyer} is impressed, and will read one doubtful word of the deed their way.
      fail: They overdo it. Forty lifelong admirers mean to attend the private concert, and all of them can hear.
      cut: ${lawyer} mentions that the new deed leaves out the Harbottles, and has a space for names.
    finale:
      title: By Request
      no_rest: true
      at: opening
      held: true
      lead: The six o’clock train is in. A cab is proceeding to ${here} with an ear trumpet sticking out of the window.
      read: Great-Aunt Ottoline is lowered into the armchair. “Not a sound, remember,” Sir Hector tells the band, in his ordinary voice. At the very back, somebody drops a pin. You are the only ones who see her look round.
      goal: Get Sir Hector out of the way, and settle who plays.
      situation: ${band} are on the platform in ${spot}, with instruments or combs. Sir Hector stands guard to keep them silent, with his wife and son beside the drum. ${lawyer} shows the servants the deed, and asks for names. ${leader} raises the baton.
      who: nurse
      doing: Bellowing “They are just going to begin”, in a whisper.
      obstacle:
        name: Sir Hector
        text: Persuade him that a patron’s place is wherever you want him ${check charm standard 1}, or wind him into the curtain ${check force bad 2}. On a failure he is moved, but first calls his aunt the Old Gasometer.
      clue: The great-aunt has heard every word for twenty years. ${nurse} believes that the old lady would give a good deal to be told something to her face.
      handout: deed
  choice: Whoever makes a noise gets the money. If ${band} play, twelve men eat this winter, and the household loses its wages. If the men are kept silent and the Harbottles are steered on to the percussion ${check wits standard 1}, the wages are safe. All together, nobody gets enough. Or a servant can stop the concert, and quietly tell her everything.
  endings:
    - if: The band plays
      text: It is very loud, and she takes the trumpet away from her ear to listen. Wexcombe has a real band. Any who joined in get a share, but the Harbottles must sell the motor to pay even half wages.
    - if: The Harbottles play alone
      text: It sounds like a dresser falling downstairs. She awards them the £400, on condition that they do it every Sunday, in public. Wages are paid. No servant of the house will ever again be given a deckchair that stays up.
    - if: Someone tells her the truth
      text: “I know,” she says, “but thank you.” She pays the wages herself, and gives ${band} a winter’s coal. Then she takes the truthful servant home with her, for good, to have somebody to talk to. Ask who it was.
    - if: Nobody makes a sound
      text: She sits through nine minutes of silence, and calls for an encore. The money goes to the bishop. She stays for her full fortnight, saying “What?” whenever Sir Hector tries to bring it up.
  questions:
    - What have you said in front of Great-Aunt Ottoline, believing that it was safe?
    - Which instrument did you find that you did not want to give back?
    - What would you stop hearing, if you could get away with it?
  secrets:
    - The great-aunt went deaf quite suddenly in 1906, halfway through a bishop.
    - No doctor has been allowed to look in her ears.
    - She changes her will every January, just after the family’s Christmas visit.
    - Sir Hector calls her the Old Gasometer, from about four feet away.
    - The band was invented on the same day as a final demand from the coal merchant.
    - Wages at the Harbottles’ are always paid two days after the band’s cheque.
    - Something like a hymn is heard near the left luggage on winter nights. It is put down to the pipes.
    - ${band} got through last February on winkles.
    - The young master once got a prize for the triangle. It is his only qualification.
    - The great-aunt played the cornet as a girl, until it was taken away for being unladylike.
  handouts:
    orders:
      kind: note
      title: From Great-Aunt Ottoline
      found: Sir Hector has left it with them. He has skimmed it, and will not be told that there is anything odd about it.
      lines:
        - Hector, I come by the six o’clock, for a fortnight, and will have the band at once.
        - Twelve players, in the plum. I want ${march}, with the cuckoo.
        - Have the landing clock stopped. It kept me awake last time.
        - No mock turtle. You were quite right about it at Christmas, behind your napkin.
        - I send ${lawyer.name} ahead with a new deed. In future I mean to pay for what I get.
        - You need not meet the train. Your boots squeak.
      shows: She can hear a clock, a whisper and a pair of boots. Miming will not do.
    deed:
      kind: notice
      title: Deed of gift
      found: ${lawyer} shows it to the servants, as the persons who appear to be in charge.
      lines:
        - I, Ottoline Harbottle, being of sound mind and ears, stop the band’s money, which I understand to have been the servants’ wages.
        - I give £400 a year, in equal shares, to such persons as I shall HEAR play tonight.
        - They need not play well. A gramophone is not a person.
        - If I hear nobody, it goes to the bishop, to whom I owe something.
        - All this is void if anyone has first had the courtesy to tell me the truth. I shall then make other arrangements, and shall want to keep that person.
        - My nephew is not to be shown this. I wish to watch his face.
      shows: The money follows the noise. Owning up might save everyone, but it would cost the house a servant.
