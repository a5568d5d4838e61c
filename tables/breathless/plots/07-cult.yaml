open-arms:
  mission: cult
  shape: hub
  tags: [cult, grief, suicide, vermin, animals]
  titles: [Open Arms, They Still Know You, Visiting Hours]
  pitch: A cult called ${cult} will find your dead for you, dress them nicely, and hand you over to them. Eleven mourners have gone in smiling. ${sibling} says that the twelfth will be a younger sibling, ${mourner}, and begs you to stop it.
  truth: Their leader, ${preacher}, teaches that the dead know their loved ones, and has proof. Each corpse sees its mourner and opens its arms. A helper, ${trainer}, drills that gesture into them with rats and ${signal}. It began as a kindness, to make ${preacher} eat again after a bereavement. Then ${preacher} told everybody. ${mourner}’s husband, Anselm, has now been found, and the congregation, tired of waiting, means to follow ${mourner} into the pen at ${finale}.
  twist: The husband was deaf, and could not be trained. Yet he taps his chest twice whenever ${mourner} comes near, as he did every morning of their marriage. Nobody taught him that, and he does it for nobody else.
  stakes: If the trick is not exposed, ${mourner} walks into the pen, and forty people queue up behind.
  rest: While they sleep, ${cult} go from shelter to shelter collecting photographs, and more people put their names down.
  cast:
    mourner:
      role: A widowed piano tuner, kept hidden until the ceremony, a few days off.
      manner: Hums one note, and listens to the room.
      wants: To reach Anselm before forgetting his face.
      offers: An honest hearing to anyone who asks about Anselm before arguing.
      hides: ${mourner} ran when Anselm was bitten, and did not look back.
      knows: The dead all open their arms alike, though they cannot all have hugged alike.
    sibling:
      role: ${mourner}’s older sibling, a bailiff by trade, who travels with the group.
      wants: To bring ${mourner} home, over one shoulder if necessary.
      offers: Bolt cutters, and a month of food on delivery.
      hides: ${sibling} tore up the husband’s letters, which is why ${mourner} left.
      knows: ${cult} buy live rats, which ${trainer} says calm the dead.
    preacher:
      role: A former wedding registrar who leads ${cult} and believes every word.
      wants: To see everyone else reunited, and then join a dead sister.
      offers: A front seat for any doubter, and the right to speak.
      hides: ${preacher.they have} woken to the sound of the eleventh reunion every night since.
      knows: The miracle has never happened on a day when ${trainer} was ill.
    trainer:
      role: Once trained animals for advertisements, and now dresses the dead for ${cult}.
      wants: To be found out, being too frightened to confess.
      offers: ${signal}, with a plea not to leave ${preacher} alone afterwards.
      hides: The first miracle was meant for an audience of one.
      knows: Two sounds open the arms. Three send the dead to the back of the pen.
  factions:
    cult:
      names: [the Dearly Beloved, the Reunionists, the Plus-Ones]
      role: Forty bereaved people in their best clothes. They are gentle until somebody strikes one of the dead.
      look: They wear paper buttonholes, and each has a photograph pinned over the heart.
      tactic: They take troublemakers by both elbows and walk them out, using catchpoles on any who struggle.
      harm: 1
  things:
    signal:
      names: [the tin clicker, the bicycle bell, the brass castanet]
      about: Quiet enough to hide under a hymn. ${trainer} keeps it up one sleeve, and anybody can work it.
  countdown:
    name: The guest list
    steps:
      - An invitation with a pressed flower in it turns up in one of their packs.
      - ${cult} bring a photograph of someone one of the group has lost, and say they are looking.
      - ${mourner} sends ${sibling} a door key and a list of what is owed to whom.
      - ${cult} give away their blankets and winter stores, having no further use for them.
      - ${sibling} hits an usher. From now on the group is searched for weapons at the door.
      - The hymn begins. Go to the finale, where the gate is already unlatched and there is no time to prepare anything.
  scenes:
    opening:
      title: The Eleventh Reunion
      at: [Apartments, Hotel, Motel, School]
      quiet: true
      room:
        name: Party room
        text: A buffet table on castors stands just inside the door. Spoons and glasses lie everywhere, ready to chink underfoot.
        furniture: [tables, seats]
      read: You came for ${mourner} and found the remains of a party. There is bunting, and half a cake. The happy couple are still here, both dead now, and ${sibling} has just opened the wrong door.
      goal: Pull ${sibling} clear, and learn where ${mourner} will be.
      situation: ${cult} held their last ceremony here, and shut the door on it. ${sibling} is cornered in ${spot} by the couple and ${crowd 1} more dead, brought as guests. All but the bride, last week’s mourner, stop and spread their arms at any pair of sharp sounds.
      who: sibling
      doing: Fending off a dead bridegroom with the cake stand. Two clangs, and the groom offers a hug.
      obstacle:
        name: The wedding party
        text: Knock twice and pull ${sibling} out while they pose ${check wits good 1}, or drive the buffet table through them ${check force standard 2}.
      clue: Those that pose all open their arms to the same width, even at a wall. One has a rat’s tail in its teeth.
      handout: order
      spotlights:
        speed: The bride does not pose, and is closing on ${sibling}. ${pc} is quick enough to whip the bunting across her shins, which keeps her out of the first rush.
        aim: From the doorway, ${pc} can ring a far glass with two thrown spoons. The groom turns from ${sibling} for a moment, to offer it a hug.
      win: ${sibling} is unhurt, and picks up a spare buttonhole for each of them. Ushers will excuse each wearer one disturbance.
      fail: They get out by felling the couple. An usher, back for the bunting, sees it, and will have to be shaken off at ${finale}.
    rehearsal:
      title: The Rehearsal Room
      at: [Warehouse, Parking garage, Factory, Subway station]
      quiet: true
      room:
        name: Training hall
        text: The leashes run to rings in the floor, and stop just short of each other. A rail of pressed shirts stands by.
        furniture: [cells, racks]
      lead: The order of service asks for live rats to be left at ${here}. It does not say what a congregation wants with them.
      read: Chalk crosses mark the ground in rows. On each stands one of the dead, on a leash, with a name pinned to it. Something sounds twice, and they all offer you a hug.
      goal: Get ${trainer} out, and get the truth.
      situation: ${trainer} drills the dead here alone. A leash has snapped, and ${trainer} is shut in the rat run in ${spot}. The loose one has smelt supper and no longer cares about ${signal}.
      who: trainer
      doing: Crouched among the rats, saying “Back, Mr Tolliver” in a bright, firm voice.
      obstacle:
        name: The star pupil
        text: Catch a stray rat and land it in the far corner ${check aim standard 1}, or weave between the leashed ones and knot the broken rope ${check speed standard 2}.
      clue: ${trainer} admits to faking every miracle. ${preacher} has no idea, and would have to see the dead greet the wrong person.
      handout: cues
      spotlights:
        force: Another leash’s ring is working loose. ${pc} can stamp it home, or take that leash in hand and walk its owner to wherever a body would be useful.
        charm: Nobody has ever admired the work. If ${pc} does, ${trainer} calls out each pupil’s name through the bars, and which of them is slow on its left side.
      win: ${trainer} will confess if somebody else speaks first, and hands over ${signal}. With it, the hatstand ${Check} is in ${Good} ${Position}.
      fail: ${trainer} bolts for ${finale} with ${signal}, and will deny everything in public. They must make do with knocking.
      cut: ${trainer} passes with a sack of rats, presses Handout B and ${signal} on them, and hurries away.
    home:
      title: What He Was Like
      hours: 3
      at: [Apartments, Motel, Gas station, Pharmacy]
      quiet: true
      without: [hazard]
      room:
        name: Back room
        text: A cassette recorder sits on a camp bed, its batteries not quite flat. He left by the window, which has since jammed.
        furniture: [cots, tables]
      lead: ${sibling} says that ${mourner} spent a last month with Anselm at ${here}, and has never dared go back.
      read: Two people were nearly happy here. There are two mugs, two deckchairs, and a game of draughts that someone was about to lose. A piano wire runs across your path at shin height.
      goal: Find something of the husband that can speak for him.
      situation: After the bite he shut himself in ${spot} and talked into a cassette recorder until he forgot how, and wandered off. The approach is still strung with ${mourner}’s wires, each tied to a saucepan. ${crowd 1} dead doze within earshot.
      obstacle:
        name: Sixty feet of piano wire
        text: Slacken the wires peg by peg ${check craft standard 1}, or step through the web in your socks ${check stealth standard 2}.
      clue: On the tape he says, “I told you to run, and for once you listened. Keep going.” Two soft thumps follow.
      spotlights:
        wits: ${pc} notices that ${mourner} could not help tuning the wires. Brushed very softly, each gives away its length, and so where its saucepan hangs.
        stealth: One saucepan has slipped, and is turning on its last strand. ${pc} can lift it off in silence, and keep it to throw when a noise is wanted elsewhere.
      win: They have the tape and the recorder. Once ${mourner} has heard it, the ${Check} to argue for living is in ${Good} ${Position}.
      fail: The cassette cracks in the scramble. They can repeat his words, but ${mourner} will want to know how they sounded.
      cut: ${sibling} admits to hearing the husband shout “Run”, and to never having mentioned it.
    doubter:
      title: Cold Feet
      hours: 4
      at: [Sewers, Worksite, Arcade, Market]
      quiet: true
      lead: Word is that one mourner changed her mind at the gate, and has been hiding at ${here} ever since.
      read: A strip of yellow bridesmaid’s satin is caught on a nail. Further in, a patient voice is calling, “It is only nerves, Ilse. Everybody has them. We have brought your mother.”
      goal: Get the runaway away from the ushers.
      situation: Ilse is barricaded in ${spot}. Two ushers wait outside with a dead woman on a catchpole, meaning to hold the reunion here. They would be horrified to hear it called murder.
      obstacle:
        name: A home visit
        text: Convince the ushers that it does not count without the hymn ${check charm standard 1}, or wrench the pole away with the corpse still on it ${check force bad 2}.
      clue: That is not Ilse’s mother, only someone in her cardigan. At the gate, it greeted Ilse all the same.
      win: Ilse will stand up at ${finale}, and distract the ushers. The ${Check} to outrun them is in ${Good} ${Position}.
      fail: Ilse bolts in the confusion, and will be no help at ${finale}. The ushers lead the cardigan home.
      cut: A torn invitation lies in the gutter, with “That was not my mother” written across it.
    tea:
      title: Bring a Photograph
      hours: 5
      at: [Market, Mall, Club, Fire station]
      held: true
      room:
        name: Parlour
        text: Two armchairs face each other across a box of clean handkerchiefs. A pencil dangles from the rota on a string.
        furniture: [sofas, tables]
      lead: Posters invite anyone who has lost somebody to take tea with ${preacher} at ${here}. There is a drawing of a biscuit.
      read: Hundreds of photographs hang from washing lines. The tea is hot and the biscuit is real. Someone with tired, friendly eyes pulls out a chair for you and asks, “Who was it?”
      goal: Take the measure of ${preacher}, and get inside the ceremony.
      situation: ${preacher} hears newcomers in ${spot}, and has an ear for invented grief. The duty rota hangs behind ${preacher.their} chair. Ask each player whom their character lost.
      who: preacher
      doing: Listening so well that the tea goes cold.
      obstacle:
        name: The interview
        text: Tell a true loss and bear the questions ${check charm good 1}, or add your names to the rota while a friend weeps ${check stealth standard 1}.
      clue: ${preacher} is no fraud. Shown that the dead greet strangers too, ${preacher} would never preach again.
      complications:
        - A mourner recognises a face from somebody’s wallet, and runs to tell the finders.
        - ${sibling} gives an opinion of all this, in a bailiff’s voice.
        - They are each handed a number in the queue for the pen.
      win: They are made stewards for the ceremony. Any ${Check} to shut the gate is in ${Good} ${Position}.
      fail: ${preacher} thinks them too upset to be stewards, and will seat them between two ushers.
      cut: A recruiter gives them a biscuit, and boasts that ${preacher} would stop tomorrow if the dead ever made a mistake.
    catchers:
      title: The Finders
      hours: 6
      at: [Mall, Hospital, Police station, Subway station]
      tags: [heights]
      room:
        name: Back stairwell
        text: The net hangs in the middle, just out of reach of every landing. Spare rope is coiled beside the winch.
        furniture: [stairs, machines]
      lead: Handcarts with nets on them go to ${here}, where ${cult} search for faces to match the photographs. The last cart has not returned.
      read: Snapshots lie scattered like leaves. A cargo net hangs ahead of you, turning slowly, with three of the dead in the bottom of it and one living man climbing the inside.
      goal: Save the finder, and ask about Anselm.
      situation: The finder, Osric, sprang his own trap in ${spot}. He is tiring. The winch will lower everyone in the net together, and its ratchet can be heard a street away.
      obstacle:
        name: A mixed catch
        text: Pick off the three without hitting him ${check aim bad 1}, or rig a second line and lift him out of the top ${check craft standard 2}.
      clue: Osric says ${mourner}’s husband was no trouble to catch. He was waiting outside the piano shop, at closing time.
      win: Osric, cured of reunions, says which rope drops a grille at ${finale}. It shuts the pen once, with no roll.
      fail: Osric comes down bitten. He pins his name to his coat, to save the other finders trouble.
      cut: A finder with a handcart mentions catching the husband outside the piano shop, where he used to wait for ${mourner}.
    finale:
      title: The Twelfth Reunion
      no_rest: true
      at: [Church, Club, Hotel, School]
      held: true
      without: [threat]
      room:
        name: Assembly room
        text: The pen is built of scaffold poles. A padlock hangs open on its gate, beside a hatstand and two drums.
        furniture: [seats, cells]
      lead: White ribbons are tied to every lamp post on the way to ${here}. Forty people are practising a hymn.
      read: Everyone has washed. An aisle of odd chairs leads to a gate wound with paper roses, and behind it the dead stand in clean shirts. ${mourner} is halfway down the aisle, and looks ten years younger.
      goal: Break the miracle before the gate opens.
      situation: The pen, in ${spot}, holds the husband and ${crowd 2} trained dead, found for other mourners. ${trainer} stands at the latch. Two sharp sounds make them greet anybody. The husband only looks at ${mourner} and taps his chest.
      who: preacher
      doing: Asking whether anyone present knows a reason why these two should not be joined.
      obstacle:
        name: Any just cause
        text: Stand up and make the dead greet a hatstand ${check charm standard 1}, or outrun the ushers and be greeted at the gate yourself ${check speed bad 2}. On a failure the trick shows, but a believer opens the gate. Shut it ${check force standard 2}.
      complications:
        - A chair cracks twice, and the trained dead all open their arms.
        - The front row rises and begins to queue behind ${mourner}.
        - ${sibling} charges the aisle, and is gently sat on by four ushers.
      clue: Three sounds send the trained dead to the back of the pen. The husband stays at the gate, and he will bite like any other.
  choice: The trick is exposed, but everyone saw the husband tap his chest unbidden. ${mourner} calmly asks to go in anyway. Others would follow. The group can swear that the tap was trained too, destroy him, drag ${mourner} away, or admit that it is real and argue for living ${check charm bad 0}. If that fails, ${mourner} opens the gate.
  endings:
    - if: They call it all a trick, or destroy him
      text: The congregation throws out anyone who struck him, and goes home alive. ${mourner} leaves with ${sibling}, eats what is put on the plate, and never mentions the husband again.
    - if: They admit it is real, and ${mourner} stays
      text: ${preacher} welds the gate shut and starts visiting hours. ${mourner} comes each morning, stands out of reach, and taps twice in reply.
    - if: They drag ${mourner} away
      text: ${sibling} pays in full and takes to sleeping on the landing. A dozen believers stay by the pen, waiting for a second sign.
    - if: The gate opens and stays open
      text: ${mourner} goes first, and nineteen follow. For months afterwards, travellers report well-dressed dead who spread their arms when a twig snaps twice.
  questions:
    - Who sits with ${preacher} on the first night, and what is ${trainer} allowed to say?
    - If you turned, which habit would give you away?
    - Whose photograph would you have handed over?
  secrets:
    - ${trainer} had a dog in a famous soup advertisement, and taught it to wave.
    - The hymn has a loud line just where the dead open their arms.
    - ${cult} pay a tin of peaches for six live rats.
    - ${preacher} had not eaten for twelve days before the first miracle.
    - Each corpse is kept for a fortnight before its mourner may see it.
    - At least two of the eleven were matched by their clothes alone.
    - The drums start as soon as the gate opens, and go on for some time.
    - ${mourner}’s husband went deaf at thirty, and always said goodbye by tapping his chest.
    - ${sibling} was heard tearing paper the night before ${mourner} left.
    - ${trainer} has begged three times to postpone this ceremony.
  handouts:
    order:
      kind: notice
      title: Order of service
      found: Under the cake, lettered by hand on the back of a menu.
      lines:
        - Welcome to our Eleventh Reunion, led by ${preacher.name}.
        - Hymn (loudly, please). The Opening of the Arms. The Opening of the Gate. Drums. Cake.
        - Doubters are welcome, and may speak when asked. The gate stays shut until the hymn.
        - Next week we join ${mourner.name} to a much-missed husband, at ${finale}. All who feel ready may follow.
        - No flowers. Live rats may be left at ${rehearsal}, care of ${trainer}.
      shows: Where ${mourner} will be handed over, that objectors get a hearing, and who wants the rats.
    cues:
      kind: log
      title: Training notes
      found: Clipped to the rat run, with the corners nibbled.
      lines:
        - Twice means arms out. Three times means go to the back. Always reward.
        - Mrs Dunmore, day 9. Perfect. Did it for me, a mop and a bucket.
        - Nearly told ${preacher} today. Was thanked for all I do.
        - Husband for ${mourner}, day 14. Hopeless. Cannot seem to hear the cue.
        - Day 15. Took him to meet ${mourner}. He tapped his chest twice. Tried him on six others, and nothing.
        - I did not teach him that.
      shows: How to work the dead and expose the miracle, and that one greeting is real.
false-prophet:
  mission: cult
  shape: siege
  tags: [cult, execution, captivity, grief]
  titles: [The Rent, One a Week, Author Unknown]
  pitch: Every week ${cult} chain somebody out for the dead, and call it paying the rent. This week’s payment, ${runaway}, has escaped to ${opening}, where you are guests. The cult wants ${runaway} back, and is bringing a herd to collect.
  truth: ${runaway} founded ${cult}. Trapped in darkness with thirty panicking strangers and a thief, ${runaway} invented a revelation to get the thief put outside. The dead happened to leave. Ever since, ${runaway} has preached from inside ${mask}, choosing whoever asked questions. At the first hint of remorse, the deputy, ${deacon}, took the mask and had ${runaway} gagged and chained out. The faithful know only the voice. So does ${host}, which is why ${runaway} whispers.
  twist: The victim they are defending chose the other fourteen, including ${host}’s grown daughter. One sentence in ${runaway}’s real voice would stop the attack, and would also tell ${host} exactly who has been eating at the table.
  stakes: The gate falls, and the twenty-six people at ${opening} become half a year’s rent.
  rest: Each day they lie up, the drovers sweep another street and add its dead to the herd.
  cast:
    runaway:
      role: This week’s offering, once a continuity announcer on television.
      manner: Whispers everything, with perfect diction.
      wants: To live, and after that to be forgiven, in that order.
      offers: Every drover’s route and signal, in suspicious detail.
      hides: The throat is fine. Shown proof, ${runaway} owns up, but not to ${host}.
      knows: The faithful will obey the old voice, even without the mask.
    host:
      role: A school cook who runs ${opening} and has never turned anybody away.
      manner: Feeds people first, and asks their business afterwards.
      wants: Five minutes alone with whoever wore ${mask}.
      offers: Twenty-five nervous residents and a vat of boiling stock.
      hides: ${host.they have} sharpened one particular knife every night since a daughter was taken.
      knows: The prophet’s sermons carried for streets, in a voice ${host} would know anywhere.
    deacon:
      role: A former letting agent who now wears ${mask}, and claims a vow of silence.
      manner: Points, nods and holds up cards. Never speaks in public.
      wants: ${runaway} dead before that voice is heard again.
      offers: A year’s exemption for ${opening}, in writing.
      hides: ${deacon.they have} a stammer, and cannot do the voice.
      knows: The rent does nothing. The drovers keep the dead away by hard work.
    drover:
      role: Leads the herd with a handbell, walking backwards.
      wants: To be told that the fourteen deaths were necessary.
      offers: To turn the herd, if the prophet says so before all the faithful.
      hides: ${drover} fastened every one of the chains.
      knows: The prophet stopped speaking on the day ${runaway} was chosen, and got shorter.
  factions:
    cult:
      names: [the Tenants, the Leaseholders, the Lodgers]
      role: Thirty frightened people who believe that the dead own the city and the living are tenants.
      look: They wear door keys round their necks and carry rent books, stamped weekly.
      tactic: They ring handbells to steer the dead at their enemies, and follow with chains.
      harm: 2
  things:
    mask:
      names: [the welding mask, the fencing mask, the hockey mask]
      about: Painted gold, with a loudhailer wired beneath it. The faithful never see the prophet without it.
  countdown:
    name: Final demand
    steps:
      - A bill for one person is found nailed to the gate.
      - Handbells answer each other from three sides, as the drovers try out the streets.
      - A water carrier is stopped, measured for a shackle, and sent home.
      - The residents vote on giving up ${runaway}. ${host}, who is against, wins by two.
      - ${runaway} talks in ${runaway.their} sleep, beautifully. A resident wonders aloud where he has heard that voice.
      - A frightened resident throws away the gate’s bolts. Go to the finale, where the gate gives one surge sooner.
  scenes:
    opening:
      title: Arrears
      at: [School, Fire station, Apartments, Market]
      held: true
      through: true
      room:
        name: Gate lodge
        text: The street gate hangs here, under a lookout’s window. A tool cupboard beside it is just big enough to hide in.
        furniture: [lockers, stairs]
      read: A stranger came through the gate a minute ago, trailing yards and yards of chain. Now the gate will not shut on it, and the dead have the other end. Out in the street, someone is politely ringing a handbell.
      goal: Free ${runaway} from the chain and close the gate.
      situation: ${runaway} got as far as ${spot} and is being reeled back by one ankle. ${crowd 1} dead are tangled in the chain. Behind them stands the cult’s drover, ${drover}, who throws in a notice and withdraws.
      who: host
      doing: Sitting on ${runaway} as ballast and calling for a hacksaw.
      obstacle:
        name: The tug of war
        text: Pick the shackle while it slides ${check craft standard 1}, or haul the dead against the gate and finish them through the gap ${check force standard 2}.
      clue: ${runaway} whispers that the cult crushed ${runaway.their} throat, but it is unmarked. A strap has worn a groove across ${runaway.their} forehead.
      handout: demand
      shelter: ${host} finds them beds and second helpings. Guests take a turn on the gate, like everyone else.
      spotlights:
        speed: The hacksaw is in the tool cupboard, beyond the sweep of the chain. ${pc} can hop over and back before ${runaway} slides another yard, and ${host} will remember it.
        charm: ${drover} lingers after throwing the notice. If ${pc} calls out something civil, the bell gives one extra ring, and the dead slacken their pull for a moment.
      complications:
        - The chain jerks tight across the gateway, and takes somebody’s legs from under them.
        - ${runaway} loses hold of the doorpost, and slides another two yards.
        - The handbell stops, and the dead that it was holding come on towards the gate.
      win: The gate shuts true, and is bound with the cult’s own chain.
      fail: ${runaway} is saved, but a hinge tears out. The gate is propped with a dining table, and will give one surge sooner in the finale.
    vestry:
      title: The Prophet’s Dressing Room
      quiet: true
      at: [Club, Church, Arcade, Hotel]
      room:
        name: Robing room
        text: It bolts from the inside, and no chain reaches past the door. Throat lozenges and a porter’s trolley have been left behind.
        furniture: [racks, desks]
      lead: ${cult} have marched out of their temple at ${here}. ${host} remembers steel barriers there, and hopes for some answers.
      read: Fourteen pairs of shoes stand in a row, each with a receipt tucked inside. A fifteenth space has been dusted. Further in, chains draw tight, one after another.
      goal: Bring back the barriers, and find the cult’s weakness.
      situation: The barriers are stacked in ${spot}, where the prophet dressed alone. Past offerings have turned, and are chained along the approach as watchdogs. One is ${host}’s daughter, in an apron with the family name on it.
      obstacle:
        name: The paid-up
        text: Read the scuffed arcs and walk where no chain reaches ${check wits standard 2}, or put them down from the entrance, one by one ${check aim good 1}.
      clue: Behind the mirror are a studio pass for ${runaway.name} and a draft sermon, signed alike.
      handout: sermon
      spotlights:
        stealth: ${pc} can creep near enough to take a hair slide from the one in the apron. Given it, ${host} will hear them out once, knife or no knife.
        force: One wall bolt is grinding out of the plaster, and its chain is getting longer. ${pc} can take the strain, and haul that watchdog a yard out of everyone’s way.
      win: They bring home the papers, and enough barriers for the gate to stand one more surge. ${host} does not ask what they saw.
      fail: They flee with the papers but no steel. The one in the apron breaks loose and follows them home, and ${host} has to finish her.
      cut: Handout B falls from ${runaway}’s boot when the ankle is dressed. Only the group sees it.
    bells:
      title: Walking Backwards
      hours: 3
      at: [Warehouse, Worksite, Mall]
      no_rest: true
      quiet: true
      lead: ${runaway} knows that the herd is stabled at ${here}, and exactly when the drovers change shifts.
      room:
        name: Drovers’ hut
        text: Its door is propped open. Six handbells hang from pegs, above a row of worn-out shoes.
        furniture: [shelves, seats]
      read: Three hundred dead shuffle in a slow ring, following one person who walks backwards with a bell. The shoes on that person have worn right through. The bell misses a beat.
      goal: Thin the herd.
      situation: The relief has not come, and ${drover} is too tired to care who helps. Spare bells hang in ${spot}, across the ring. If ${drover} falls, the herd will spill out towards ${opening} unsteered.
      who: drover
      doing: Counting steps aloud, and asking whether one of them could take over for a minute.
      obstacle:
        name: The ring
        text: Take a bell and lead some down a side street ${check speed standard 2}, or fall in and talk ${drover} into mislaying them ${check charm standard 1}.
      clue: ${drover} will turn the whole herd only if the prophet says so before all the faithful. The prophet has been silent since ${runaway} was chosen.
      spotlights:
        aim: ${pc} can see the spare bells through the open door. One thrown stone would set them ringing, and open a brief gap in the ring.
        wits: ${pc} counts the beat, and finds that ${drover} falters at the same point on every lap. ${pc.they know} where the ring will bulge next, and can say where not to stand.
      without: [threat, hazard]
      complications:
        - ${drover} stumbles, and the ring bulges towards the group.
        - The clapper flies out of the bell, and skitters in among the feet.
        - Somebody’s buckle clinks in time, and a dozen of the dead change leaders.
      win: A hundred dead wander off for good. If the rest must be fought, it will cost three lives, not nine.
      fail: The ring breaks, and takes hours to gather. Forty strays settle round ${opening}, and must be dodged going home.
      cut: ${drover} calls over the gate that one spoken word from the prophet would end this, and sounds wistful.
    neighbours:
      title: Good Tenants
      hours: 4
      at: [Motel, Police station, Pharmacy, Gas station]
      held: true
      shelter: The widow finds them beds. Nobody else says good night, and they must be gone before breakfast.
      room:
        name: Linen cupboard
        text: The crossbows hang behind a padlocked door. A laundry basket stands outside it, under an old man’s coat.
        furniture: [shelves, racks]
      lead: The people at ${here} have crossbows and owe ${host} for a winter’s soup. They are not answering signals.
      read: A gold tick is painted on the barricade. Behind it a table is laid for nine, and eight people are sitting there. None of them meets your eye.
      goal: Come home with the crossbows.
      situation: Last month the prophet chose their grandfather. They gave him up for an exemption, and cannot bear it to have been needless. The crossbows are locked in ${spot}. The old man’s widow has the key, and voted against.
      obstacle:
        name: The ninth chair
        text: Ask who goes when the exemption runs out ${check charm bad 1}, or meet the widow quietly and carry the bows out in her washing ${check stealth standard 1}.
      clue: The old man was chosen the day after he said that the prophet sounded just like someone off the television.
      win: The widow brings four crossbows. Under their cover, the ${Check} to rush ${deacon}’s guards is in ${Good} ${Position}.
      fail: They are shown out. The neighbours protect their exemption by warning ${deacon}, who brings two more guards.
      cut: A neighbour sends regrets, and warns that the last man to say he recognised the prophet’s voice was chosen next day.
    speakers:
      title: A Bigger Voice
      hours: 5
      at: [Mall, Arcade, Club, Warehouse]
      room:
        name: Sound studio
        text: Twenty black leads run to the desk by the door, none labelled. The speakers are all pointing at the street.
        furniture: [stage, machines]
      lead: To shout the cult down, ${host} sends them for the district’s biggest amplifier, at ${here}. ${runaway} goes too, for the wiring.
      read: Cables cover the ground like roots. A small red light is still glowing somewhere ahead, and every step you take comes back to you, enormously, from the dark.
      goal: Carry off the amplifier without broadcasting the theft.
      situation: The rig in ${spot} runs off a solar panel. Its microphone is live, and lies among the feet of ${crowd 2} dead. When one of them lunges, ${runaway} forgets to whisper.
      who: runaway
      doing: Coiling cable like a professional, and staying well away from the microphone.
      obstacle:
        name: The live microphone
        text: Trace the right lead and pull it ${check craft standard 1}, or lift the microphone from between their ankles ${check stealth bad 2}.
      clue: “Behind you,” says ${runaway}, in a voice like warm brass. It is made for preaching. Luckily, ${host} is a mile off.
      win: The amplifier lets ${runaway} speak out of ${host}’s reach. The ${Check} to coax ${runaway.them} is in ${Good} ${Position}.
      fail: The rig howls and blows its fuse. ${deacon} guesses who it was for, and posts a marksman. The ${Check} to coax ${runaway} out is in ${Bad} ${Position}.
      cut: Well away from ${host}, ${runaway} stubs a toe and swears in a magnificent voice, then looks round to see who heard.
    drain:
      title: The Tradesman’s Entrance
      hours: 6
      at: [Sewers, Subway station, Factory, Hospital]
      tags: [confinement]
      quiet: true
      room:
        name: Pipe gallery
        text: It is long, low and dripping. The roof of the duct is held up by one prop, a long way in.
        furniture: [pipes, crates]
      lead: Someone has heard bells under the ground. An old service duct runs to ${opening} from ${here}.
      read: Gold arrows have been painted at knee height, all pointing towards your shelter. A clockwork toy with a bell on it trundles past your boots. Its audience is not far behind.
      goal: Close the duct before the dead are led up it.
      situation: The duct opens off ${spot}, behind a steel hatch that has rusted wide. ${deacon} has paid a scavenger to wind up toys and send them through. The man has six left, and no religion.
      obstacle:
        name: The rusted hatch
        text: Heave it shut in the faces of the dead ${check force standard 2}, or outbid ${deacon} and have the toys sent the other way ${check charm standard 1}.
      clue: The scavenger says that the prophet lifted the mask to haggle, and stammered. It was ${deacon}, his old letting agent.
      win: Nothing will come up the duct. The scavenger, out of work, sells his news to the faithful, whose doubt cancels one surge.
      fail: A dozen dead get up the duct before its prop gives way, and take all night to clear. The scavenger flees, and tells nobody else.
      cut: A scavenger sells them the news that the face under the mask is only ${deacon}, the old deputy.
    finale:
      title: Collection Day
      no_rest: true
      at: opening
      held: true
      through: true
      lead: The bells have all come together into one slow beat, and it is moving towards ${opening}.
      read: The street is full from wall to wall. The dead halt behind a line of handbells, and a figure in ${mask} holds up one finger. Beside you, ${host} lays out a knife on a clean tea towel.
      goal: Turn the herd away before the gate gives.
      situation: ${drover} holds the herd, awaiting a nod from ${deacon}, who has ${crowd 1} guards and the loudhailer. The gate gives at the third surge. ${runaway} is in a cupboard in ${spot}, and will speak only if guarded against ${host}.
      who: deacon
      doing: Pointing silently at a pair of open shackles on a cushion.
      obstacle:
        name: Three surges
        text: Drop over the gate, rush the guards and tear off ${mask} ${check force bad 2}, or coax ${runaway} out, ready to speak ${check charm standard 1}. Each failure is a surge. Unmasking ${deacon} halts the herd, and the uproar fetches ${runaway} out.
      without: [threat]
      complications:
        - ${deacon} holds up a card, ONE OR ALL, and two residents go looking for ${runaway}.
        - A ringer’s arm tires, and that end of the herd leans on the gate.
        - The tea towel is still there, but ${host} and the knife are not.
      clue: Mask or no mask, the faithful obey the old voice, or leave once they have ${runaway}. ${host} will know that voice at the first word.
  choice: ${runaway} can be prophet again and declare the debt paid, which turns the herd, but once back in charge will never confess. Confessing now ends the cult, but the drovers will drop their bells at the gate. Or the group can hand ${runaway} over, gagged. Told the truth, ${host} prefers that even to the knife.
  endings:
    - if: The prophet returns
      text: The herd is walked into the river, and ${deacon} is not seen again. ${runaway} rules mildly, well guarded. ${host} keeps the knife sharp, and the gate shut.
    - if: ${runaway} confesses
      text: The bells fall, and believers and residents fight the herd together until dawn. Not all of them see it. ${host} puts the knife away and makes ${runaway} dig every grave.
    - if: They hand ${runaway} over
      text: If told the truth, ${host} fastens the shackle, and it does not help. The cult grants a year’s exemption. Next week’s rent comes from somebody else’s shelter.
    - if: The gate falls
      text: Half the residents get out at the back. ${deacon} moves the faithful into ${opening}, and has the other half put on a rota.
  questions:
    - What does ${drover} do with the bell, now that there is time to count to fourteen?
    - At what point would you have voted to open the gate?
    - What have you made up since the fall that somebody still believes?
  secrets:
    - The first offering was a man caught stealing tinned pears.
    - Most of those chosen had recently asked a question.
    - Since the sudden vow of silence, nobody has seen the prophet and the deputy together.
    - The prophet’s robe has been taken up by three inches, with staples.
    - ${runaway} knew ${host}’s surname before being told it.
    - None of the faithful remembers seeing ${runaway} before the choosing.
    - The dead stay off the cult’s street because drovers lead them away every night.
    - ${host}’s daughter went to ask the prophet for proof, and was the sixth.
    - ${runaway} will not eat anything that ${host} has cooked specially.
    - The herd follows the most bells. If they stop, it goes for whoever is nearest.
  handouts:
    demand:
      kind: notice
      title: Notice of arrears
      found: ${drover} has carried it since last night’s escape, wrapped round a shackle pin.
      lines:
        - To the occupiers, whoever they prove to be.
        - The city belongs to the dead. We live here by their leave, at one soul a week.
        - You are holding this week’s payment. Return it GAGGED. Do not converse with it.
        - We have vacated ${vestry} and will call shortly, with the owners.
        - The Prophet is observing a holy silence and cannot discuss individual cases.
        - Signed on behalf of the Prophet, ${deacon.name}
      shows: The cult fears what ${runaway} might say, and its temple stands empty.
    sermon:
      kind: note
      title: Draft of a sermon
      found: Hidden behind the prophet’s mirror.
      lines:
        - Tenants, rejoice, the debt is paid. (Slower. They will do anything if it is slow.)
        - Or tell them. I made it up to be rid of one thief, and the dead left by chance.
        - No. The drovers would drop the bells where they stood.
        - Fourteen. The cook’s daughter only asked how I knew.
        - Showed this to ${deacon}, who was very understanding and has offered to clean the mask.
        - ${runaway}
      shows: ${runaway} was the prophet, and could end the siege with a lie or with a dangerous truth.
last-bus:
  mission: cult
  shape: chase
  tags: [cult, captivity, execution, suicide, heights]
  titles: [Request Stop, All Change, The Last Bus Out]
  pitch: Cultists called ${cult} are driving ${bus} across the city at walking pace, with prisoners aboard and thousands of the dead behind. Every so often they stop and put somebody off. Seven passengers are left, and you mean to catch up.
  truth: ${driver}, a transport planner, saw that the great herd was drifting towards four hundred people camped at the reservoir. It follows ${bus}, and is thought to need feeding. ${driver} means to lead it into a flooded cutting a mile beyond ${finale}. The first passengers volunteered. When those ran out, ${conductor} made a religion of the timetable and began seizing people. Bollards close that last mile to ${bus}, so the seven are to be tied out along it, the last dangling over the edge.
  twist: The plan is working. End the journey, and the herd turns back to the reservoir. But it never needed feeding, only someone living in sight. ${driver} has suspected so since the fourth stop, and cannot face the sum.
  stakes: Left alone, the cult spends all seven passengers. Stopped carelessly, it leaves five thousand dead to drift back towards four hundred living.
  rest: The wheels keep turning while they sleep, and the herd thickens between them and the passengers.
  cast:
    driver:
      role: Drew up the route, drives it, and has taped over the mirrors.
      wants: To reach the cutting, so that it will all have been worth it.
      offers: To back anyone who will get the herd into the cutting.
      hides: The fourth passenger outran the herd. Unfed, it made its best time, and only ${driver} was counting.
      knows: A footbridge crosses the cutting. One pin drops it behind a runner.
    conductor:
      role: High priest of ${cult}, in a peaked cap, who decides whose stop it is.
      wants: Nobody spared, or the earlier stops were murder.
      offers: Any one passenger, in exchange for any one of the group.
      hides: ${conductor.their} own ticket was for the third stop.
      knows: The key to the passengers’ chain is inside the cap.
    dropped:
      role: A postal worker who was put off at the latest stop, and travels with the group.
      wants: To get ${passenger} back, as promised.
      offers: Every alley that cuts a corner off the route.
      hides: It was ${passenger}’s stop. ${dropped} took the ticket instead.
      knows: The herd walks faster when it can see someone, and dawdles after a meal.
    passenger:
      role: A retired games teacher, chained aboard and keeping the others’ spirits up.
      wants: All seven off together, with nobody left behind as the price.
      offers: Six prisoners drilled to rise at one whistle.
      hides: ${passenger.they have} family at the reservoir, and would not stop the wheels.
      knows: ${driver} weeps at every stop, and might listen to another plan.
  factions:
    cult:
      names: [the Conveyed, the Season Tickets, the Straphangers]
      role: Two dozen ride on top in reflective waistcoats, chanting the names of the stops.
      look: They wear punched tickets in their hatbands and carry iron bars.
      tactic: They drop from the roof in pairs, handcuff whoever they land on, and issue a ticket.
      harm: 2
  things:
    bus:
      names: [the Number 9 bus, the airport shuttle, the sightseeing bus]
      about: Plated with road signs, and hung with chimes to warn the living. It cannot go faster than a jog.
  countdown:
    name: The next stop
    steps:
      - A bell rings twice, far ahead. The engine idles while something is dragged out of the road, then goes on.
      - A punched ticket blows back along the road. ${passenger} has written “Still seven” on it.
      - ${cult} spot their pursuers and begin scattering nails and broken glass.
      - A thousand dead peel off towards the reservoir, hesitate, and are coaxed back with a scream.
      - ${conductor} has the passengers’ luggage thrown off, since it will not be needed.
      - The chimes stop. Go to the finale, which they reach at a run, taking 1 ${Harm} each.
  scenes:
    opening:
      title: Mind the Step
      at: [Gas station, Market, Pharmacy]
      through: true
      room:
        name: Bin store
        text: Its steel door opens straight on to the street, and pulls shut from inside. A tall stack of pallets leans beside it.
        furniture: [bins, crates]
      read: ${bus} pulls away, chiming. It has left somebody behind with tied hands and a ticket, who looks at you, then at the corner, and runs. Round the corner comes the front row of five thousand dead.
      goal: Save ${dropped} and let the herd go by.
      situation: ${dropped} has dived into ${spot} and cannot shut the door with tied hands. Most of the herd follows the bus, but ${crowd 2} have turned aside for their meal.
      who: dropped
      doing: Kicking at the door and shouting that there are seven more on board.
      obstacle:
        name: The edge of the herd
        text: Get there first and slam the door ${check speed standard 2}, or topple something across the way and let them flow round it ${check force standard 1}.
      clue: The herd goes unfed here, yet carries on after the faces at the back of ${bus}. ${dropped} has promised to go back for ${passenger}.
      handout: timetable
      shelter: With the bins against its door, ${spot} is safe enough. It stinks, and ${bus} gets further off with every hour.
      spotlights:
        aim: One of the dead is well ahead of the rest, and reaching for the edge of the door. ${pc} has a loose bin lid, and time for a single throw.
        wits: ${pc} sees that the herd swings wide at the corner, like traffic. That leaves one strip of pavement clear, for just long enough to move somebody along it.
      complications:
        - The herd fills the street from wall to wall, and the shopfronts start to give.
        - The door that ${dropped} is leaning on loses a hinge.
        - The bus rounds a bend, and for three seconds five thousand dead have nobody to follow.
      win: They slip out beside the herd with the chimes still in earshot.
      fail: They are shut in until the last straggler passes, and must begin from behind all five thousand.
    fourth:
      title: The Fourth Passenger
      at: [Fire station, Church, Apartments, Worksite]
      quiet: true
      lead: The route doubles back, and a short cut passes ${here}. A ticket for stop four lies outside, and somebody is calling.
      read: A running shoe lies in your path, its sole worn through. Further in, several pairs of feet are jogging on the spot against a door. Someone behind it calls, “If you are dead, I am not doing it again.”
      goal: Reach the runner, and learn how she survived.
      situation: Njeri, a courier, ran between ${bus} and the herd for two miles before dodging in here. She is shut in ${spot} with a ruined ankle. The ${crowd 1} fastest dead stayed with her, and have not tired.
      obstacle:
        name: The front runners
        text: Give them someone new to chase, once round the block ${check speed standard 2}, or stretch a line across their path ${check craft standard 1}.
      clue: The whole herd followed her, unfed, as long as it could see her. It is being led away from the reservoir camp, and somebody must finish that.
      handout: letter
      spotlights:
        force: ${pc} can pluck the hindmost of the dead off its feet and hold it there, legs still going, for as long as the others need.
        charm: Njeri has had enough of being told things. If ${pc} asks about the ankle first, she will drum on the door when wanted, and turn every dead head her way.
      win: She leaves on a crutch. With news that she is safe, the ${Check} to make ${driver} own up is in ${Good} ${Position}.
      fail: She passes the letter under the door and tells them to go. They lose ground shaking off her pursuers.
      cut: A limping courier hands them Handout B at a corner, and says that she outran the herd for two miles.
    wheels:
      title: Replacement Service
      hours: 3
      at: [Mall, Warehouse, Police station]
      room:
        name: Cycle store
        text: Wire mesh walls let in every sound and most missiles. The padlock is at the far end, next to the ringer.
        furniture: [racks, lockers]
      lead: They are gaining too slowly on foot. ${dropped} remembers a rack of bicycles at ${here}.
      read: The herd has brushed past here and rubbed everything smooth to shoulder height. In the quiet it left behind, a bicycle bell rings. A few seconds later it rings again.
      goal: Get wheels, and close the gap.
      situation: The bicycles share one long chain in ${spot}. So does a dead cultist, left by scouts from the bus as a warning, who thumbs a bell and is slowly gathering stragglers.
      obstacle:
        name: The bicycle rack
        text: Silence the ringer from a distance and take your time ${check aim standard 1}, or creep up and work the padlock between rings ${check stealth standard 2}.
      clue: A card round its neck says “Fare dodger. Asked ${conductor} why we could not try a stop without a passenger.”
      spotlights:
        speed: A loose wheel rolls out of ${spot}, heading for a great deal of noise. ${pc} can run it down, and bowl it wherever a noise would help.
        stealth: ${pc} can walk up behind the nearest straggler and turn it about by the elbow. It goes back the way it came, and the next two follow.
      win: A folding bicycle each, light enough to carry. The last mile can be ridden, with that ${Check} in ${Good} ${Position}.
      fail: They escape the stragglers, but without the bicycles.
      cut: They pass a dead cultist labelled “Fare dodger”, whose placard adds that he questioned the timetable.
    camp:
      title: The Well-Wishers
      hours: 4
      at: [Motel, Hotel, Church]
      quiet: true
      through: true
      room:
        name: Side yard
        text: Empty fuel cans are stacked to the top of the wall. The van faces an open gate, with one window down.
        furniture: [truck, barrels]
        outdoor: true
      lead: Spilt diesel and fresh van tracks lead to ${here}. An engine would soon close the gap.
      read: People in clean jumpers are packing up a trestle table. There is a reek of fuel, and a banner that says “Thank you, driver”. They see the rope marks on ${dropped} and go quiet.
      goal: Get help from the people who benefit.
      situation: These ${crowd 2} come from the reservoir camp. They handed over the fuel without looking at the passengers, then hid from the herd. Their van stands in ${spot}, and the eldest has the key. They will detain anyone who threatens the plan.
      who: dropped
      doing: Showing each of them the ticket, in turn, from very close.
      obstacle:
        name: Decent people
        text: Shame them into lending the van ${check charm standard 1}, or start it without the key while they debate ${check craft standard 2}.
      clue: The camp has sixty people too frail to move. It was asked for volunteers, and sent diesel.
      win: The van gains them an hour, then boils over. Its tow rope will make a lifeline at the footbridge, so a runner who falls takes no ${Harm}.
      fail: They leave without the van. The eldest radios ${conductor}, so the ${Check} to snatch the cap is in ${Bad} ${Position}.
      cut: A banner from the reservoir camp hangs over the road, thanking the driver on behalf of four hundred souls.
    under:
      title: Under Five Thousand
      hours: 5
      at: [Sewers, Subway station]
      through: true
      room:
        name: Vent chamber
        text: It is twenty paces across, with no shelter in the middle. A steel door leans by the entrance, off its hinges.
        furniture: [pipes, rubble]
      lead: The herd has jammed every street ahead. The only way past it is underneath, through ${here}.
      read: Dust sifts down in time with the footsteps. Daylight flickers through a grating as the feet go over. Then the light steadies, because the grating has gone, and the dead begin to drop through.
      goal: Come up in front of the herd.
      situation: The way on lies through ${spot}, directly below the hole. One of the dead falls every few seconds, and about half get up. The chimes can be heard through a vent at the far side.
      obstacle:
        name: The downpour
        text: Learn the rhythm and cross between falls ${check wits standard 2}, or carry a door overhead and take the blows ${check force standard 1}.
      clue: Through the vent they hear ${driver} ask whether the last seven are really needed. ${conductor} replies that, if not, the others died for nothing.
      complications:
        - Another grating goes, behind them this time.
        - One of the dead lands on the lamp.
        - The chimes turn a corner overhead, and the echoes point three different ways.
      win: They surface beside ${bus}, and slip ${passenger} a file before being chased off. If the seven are marched out in the finale, they break free.
      fail: They are driven down a side passage, and come up ahead of the herd, but streets from the bus.
      cut: The wind carries a quarrel back to them. ${driver} wants to spare the last seven, and ${conductor} will not hear of it.
    stop:
      title: The Advance Party
      hours: 6
      at: [Arcade, Club, Hospital, Church]
      no_rest: true
      held: true
      lead: An alley cuts off the next loop of the route. ${cult} have sent walkers ahead to find spare passengers, and fresh tickets litter the pavement outside ${here}.
      read: A neat queue of five old people stands with packed bags. They have labels on their coats to remind them of their names. A young man in a waistcoat is telling them about the seaside.
      goal: Stop five more passengers from boarding.
      situation: The five are losing their memories, and are delighted about the outing. ${crowd 1} inspectors with iron bars wait in ${spot}, beside a box of handcuffs. One shout will fetch them.
      obstacle:
        name: The queue
        text: Announce a change of stop and lead the five away ${check charm good 1}, or creep up and shut the inspectors in ${check stealth standard 2}.
      clue: The young man says that ${conductor} keeps the key to the passengers’ chain in a peaked cap, along with an old ticket nobody may see.
      complications:
        - One of the five forgets who the group are, and calls for an inspector.
        - The young man counts heads, and starts writing out labels for the group.
        - Chimes sound in the distance, and the five pick up their bags and make for the kerb.
      win: The five are safe, and the young man bolts without his bag of waistcoats. In those, the group can reach ${driver} unchallenged in the finale.
      fail: The five wander off during the brawl, and miss their outing. An inspector warns ${conductor}, who doubles the guard.
      cut: A deserter from ${cult} trades them a fact for water. The key to the passengers’ chain is in ${conductor}’s cap.
    finale:
      title: Terminus
      no_rest: true
      at: [Factory, Worksite, Warehouse, Fire station]
      held: true
      without: [arrival, threat]
      through: true
      room:
        name: Passenger shed
        text: Benches face an open side, where the bus has drawn up. A tea urn is boiling within reach of the chain.
        furniture: [seats, truck]
      lead: ${bus} has spurted ahead to its crew’s camp, ${here}, leaving the herd far down one straight street. ${dropped}’s last short cut beats the dead to it.
      read: Ropes pass from hand to hand, to a chant. Seven people are being given a last cup of tea. Beyond some bollards, the road runs one straight mile downhill to a footbridge over a cutting. Behind you, the ground has begun to tremble.
      goal: Free the seven, and settle where the herd goes.
      situation: ${passenger} and six others sit on one chain in ${spot}, under ${crowd 1} guards. The key is in ${conductor}’s cap. ${driver} is alone at the wheel. If convinced that the herd needs no feeding, the guards will free the seven.
      who: conductor
      doing: Punching seven tickets, and thanking each holder for travelling.
      obstacle:
        name: Tickets, please
        text: Bring ${driver} to tell the guards about stop four ${check charm standard 1}, or snatch the cap and run for the chain ${check speed standard 2}. On a failure the seven are marched out, and only a volunteer runner will buy them back.
      complications:
        - The urn goes over, and boiling tea runs under the passengers’ bench.
        - The fastest of the herd arrive early, and ${conductor} calls the next name.
        - A bell rings twice, and the guards begin hauling the seven to their feet.
      clue: ${bus} is nearly worn out, and cannot pass the bollards. Only live bait in plain sight will draw the herd down. A runner can cross the footbridge and drop it with one pin ${check speed bad 3}.
  choice: The herd is close and must follow something. One of the group can run the last mile in front of it. The guards, who only want it over, would tie out ${conductor} and six zealots instead, which is certain. Or the group can drive the seven off down a side street and leave the reservoir to its luck.
  endings:
    - if: Someone runs the last mile
      text: The herd pours into the cutting until dusk. If the ${Check} failed, the runner fell with the bridge, and is hauled out on a rope meant for the seven. ${driver} peels the tape off the mirrors and looks.
    - if: They use ${conductor} and the zealots as bait
      text: It works perfectly. The reservoir sends a hamper. The rest of ${cult} pick the cap out of the road, brush it off, and offer it to the group.
    - if: They drive away
      text: Seven people live. The herd loses sight of them, mills about, then turns uphill. ${passenger} gets off at the first corner and starts walking to the reservoir.
    - if: The cult keeps its passengers
      text: The timetable is completed and four hundred people are saved. They put up a plaque to ${driver}. ${dropped} goes there with a nail and adds the passengers.
  questions:
    - Does the reservoir camp ever face what its safety cost, and who makes it?
    - Who looked at their feet when a runner was needed?
    - What would you have had to be told, to get on board willingly?
  secrets:
    - The first two passengers were ${driver}’s colleagues, and stepped off unasked.
    - Before ${bus} set out, the herd was a day from the reservoir camp.
    - After each feeding the herd takes an hour to get moving.
    - The herd made its best time after stop four, where it ate nothing.
    - ${conductor} discovered the religion shortly before the third stop.
    - The name on ${dropped}’s ticket has been rubbed out with a wet thumb.
    - The cutting is sixty feet deep, with sheer concrete sides.
    - ${conductor} sleeps in the cap, holding it on.
    - ${passenger} has the prisoners doing ankle exercises under their blankets.
    - Most of ${cult} joined because members ride on top.
  handouts:
    timetable:
      kind: notice
      title: The Holy Timetable
      found: Pencilled on the back of the ticket tied to ${dropped}’s wrist.
      lines:
        - This service runs AWAY FROM the reservoir, calling at all stops.
        - Stops 1 to 3, paid with thanks. Stop 4, disputed. We do not discuss Stop 4.
        - Stop 5, ${opening}. One passenger.
        - Pause for tea at ${finale}.
        - Last mile to the cutting, seven passengers, tied at intervals, the last over the edge.
        - Blessed are those who step off. Do not speak to the driver. By order, ${conductor.name}.
      shows: Where to catch ${bus}, when the seven will die, and that something went wrong at stop four.
    letter:
      kind: note
      title: A letter of complaint
      found: The courier wrote it for ${driver}, and asks them to deliver it.
      lines:
        - Dear ${driver.name}, I was your fourth passenger.
        - I understand about the reservoir. Four hundred people. Somebody does have to lead the things away.
        - But I ran two miles, and all five thousand came after me without a mouthful. They only need to SEE someone.
        - You know this. You watched me in the mirror.
        - My round passed ${finale}. A mile on is a footbridge. Run, cross, pull its pin. I would, if I had the ankle.
      shows: Why the herd must be led on, and how one runner can do it without any sacrifice.
