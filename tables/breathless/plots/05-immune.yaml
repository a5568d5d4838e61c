clean-hands:
  mission: immune
  shape: chase
  tags: [illness, captivity]
  titles: [The Lucky One, Sole Survivor, Do Not Share the Cup]
  pitch: You have met a cook called ${cook}, who has three healed bites and a perfect memory. Figures in yellow suits have hunted ${cook} across the city. A boat is leaving for a clean island, and an immune passenger would pay everybody’s fare.
  truth: ${cook} is immune, and also a carrier. Anyone who shares ${cook.their} spoon or cup for a few weeks starts to forget. Three shelters have fallen that way. ${hunter}, a food inspector who survived the second, leads ${suits} in pursuit. Nobody believes their warnings. ${skipper} waits at ${finale} to take ${cook} to an island of six hundred people and one laboratory.
  twist: The hunters are right. ${cook} did not escape three outbreaks by luck, but caused them. ${cook} has also made the group’s supper, and tasted it from the ladle.
  stakes: Either the hunters take ${cook} and no cure is ever made, or ${cook} sails, cooks, and ends the last clean place on the coast.
  rest: The yellow suits march in shifts and do not stop. Also, ${cook} cooks at every camp until ${cook.they learn} the truth.
  cast:
    cook:
      role: A canteen cook, immune and generous, who travels with the group.
      manner: Asks whether you have eaten, and does not believe the answer.
      wants: A kitchen, and people who stay alive long enough to have favourites.
      offers: A hot meal out of nothing, and an arm to put between them and a bite.
      hides: ${cook.they have} begun to wonder, and ${cook.verb keep} busy so as not to.
      knows: In each shelter, the first to forget were those who came back for seconds.
    hunter:
      role: A food inspector who leads ${suits}, and always brought a packed lunch.
      manner: Holds everything by the edges.
      wants: ${cook} behind a locked door for life, or else dead.
      offers: A hearing, to anyone who has used ${kit} and believed it.
      hides: ${hunter.they} suspected in time to save the third shelter, and waited for better evidence.
      knows: It passes by mouth, and takes about twenty meals. A supper or two is safe.
    skipper:
      role: Runs the island’s boat, and has two daughters waiting at the other end.
      wants: To bring home some good news for once.
      offers: A free berth for everyone who comes with ${cook}.
      hides: The island’s doctor has asked for carriers. Its council has ordered them turned away.
      knows: The boat will not make another trip this year.
  factions:
    suits:
      names: [the Yellowjackets, the Marigolds, the Fumigators]
      role: Survivors of three shelters, in yellow overalls and respirators. The masks make everything they shout sound like a threat.
      look: They tape their cuffs shut, and each wears a private spoon on a string.
      tactic: They keep their distance, work with nets and long poles, and shoot only as a last resort.
      harm: 1
  things:
    kit:
      names: [the swab kit, the test kit]
      about: A lunchbox of swabs that turn violet on infected spit. There are enough for everybody once.
  countdown:
    name: The yellow suits
    steps:
      - Crockery crashes behind them. The hunters are smashing every cup and bowl from the last place where they ate.
      - A loudhailer booms something through a mask. The only clear word is “spoon”.
      - Posters of ${cook} appear on the road ahead. The rain has left only the face and the word “Wanted”.
      - A beggar whom ${cook} fed all last month wanders by, asking whose street this is.
      - The hunters find bicycles. Their bells can be heard two corners back.
      - Their lead is gone. Go to the finale, with twice as many yellow suits at their heels.
  scenes:
    opening:
      title: Supper Is Interrupted
      at: [Apartments, School, Club]
      room:
        name: Pantry
        text: The door is off its hinges, and the shelves leave no room to turn a pole. Carving knives hang just inside.
        furniture: [shelves, crates]
      quiet: true
      read: It was the best soup you have had since the fall. Then somebody in a yellow suit kicked over the pot and poured bleach on the spoons. Now the dead have heard the clatter, and your cook is missing.
      goal: Get ${cook} away from the hunters and the dead.
      situation: Two of ${suits} have netted ${cook} and backed into ${spot}, cut off by ${crowd 1} dead. They hold the net on a pole. ${crowd 1} more suits are coming with ${hunter}.
      who: cook
      doing: Being bitten through the net, ladle in hand, and saying “Oh, get off” as if to a toddler.
      obstacle:
        name: The net
        text: Charge through and wrench the pole away ${check force standard 1}, or cut the mesh while the hunters are busy with the dead ${check stealth standard 1}.
      clue: The new bite does nothing, so the immunity is real. The hunters seem more frightened of the ladle than of the dead.
      handout: recipes
      shelter: Not here. There is a dry coal cellar six streets on, where ${cook} will want to light a stove.
      spotlights:
        aim: The kicked pot has rolled to ${pc}’s feet. Thrown well, it rings off a far wall, and the nearest of the dead leaves the net to go and see.
        speed:
          text: Flames from the upset stove are a yard from the baggage, and only ${pc} is quick enough. There is time to save the spare blankets or ${cook}’s pans, but not both.
          tags: [fire]
      complications:
        - text: The upset stove sets fire to the bedding.
          tags: fire
        - One of the suits hurls a bucket of bleach, and it catches somebody in the eyes.
        - ${cook} struggles, and the net drags both its holders towards the dead.
      win: They are streets away before ${hunter} arrives, and heading for the boat at ${finale}.
      fail: ${cook} gets free, but only as ${hunter} arrives. They run for the boat at ${finale}, one street ahead.
    wake:
      title: Through the Thick of Them
      hours: 3
      tags: [confinement]
      at: [Mall, Subway station, Warehouse]
      through: true
      room:
        name: Goods passage
        text: Wheeled cages, each big enough for three, are strewn from here to the entrance. The street door opens with a push bar.
        furniture: [racks, crates]
      lead: The hunters have the road. ${cook} suggests cutting through ${here}, which is so full of the dead that nobody sane would follow.
      read: There must be three hundred of the dead, packed like a sale. ${cook} walks straight in. They sniff, lose interest, and mostly make room.
      goal: Cross the crowd in ${cook}’s wake.
      situation: The dead bite ${cook} only when excited. The way out is through ${spot}, a hundred paces off. The gap behind ${cook} is three paces long and closes quickly.
      who: cook
      doing: Saying “Hot dish, mind your backs” from sheer habit.
      obstacle:
        name: The wake
        text: Follow in a tight file, wearing ${cook}’s spare aprons ${check stealth standard 2}, or pile into goods cages and hold them shut while ${cook} pushes ${check force standard 1}.
      clue: When calm, the dead treat ${cook} exactly as they treat each other. Whatever they smell in their own kind, they smell it here.
      shelter: Beyond the crowd, a parcel van has a dry floor and no wheels. ${cook} finds a tin in it, and starts looking for a spoon.
      spotlights:
        force: The crowd shifts, and starts to squeeze the last in line against a wall. ${pc} can lean back and hold up a dozen of the dead until there is room again.
        charm: Halfway over, ${cook} wonders why the dead are so polite, and starts to tremble. A steady word from ${pc} stops it before the nearest grow interested.
      without: [threat]
      complications:
        - ${cook} stops to let an old lady by, and the gap closes to one pace.
        - A horn sounds behind them, and the whole crowd grows interested.
        - A pack strap hooks one of the dead, which comes along too.
      win: The hunters must go round by the ring road. Ignore the next step of the countdown.
      fail: The crowd wakes and spills out after them, leaving the hunters a clear path and an easy trail.
      cut: One of the dead sniffs ${cook} and moves politely aside, as it would for one of its own.
    home:
      title: The Third Shelter
      at: [Fire station, Church, Factory]
      quiet: true
      through: true
      room:
        name: Dining hall
        text: An empty pot stands by the door. The gate is at the far end, past every bench, with its key on the hunters’ desk.
        furniture: [tables, kitchen]
      lead: The quick way to the water runs through ${here}, where ${cook} used to live. ${cook} would prefer to hurry.
      read: There is not a scratch on the place, only yellow tape. Nothing ever broke in. Inside, the dead sit along both sides of a trestle table, holding their bowls, and every head turns happily towards your cook.
      goal: Get through, and see what the hunters found here.
      situation: The way on is a locked gate in ${spot}. The hunters came to study, and fled without its key or ${kit}. The ${crowd 2} diners stay seated as long as they expect to be served.
      who: cook
      doing: Naming each of them in a whisper, along with what they would not eat.
      obstacle:
        name: The sitting
        text: Go down the table with a pot, ladling out nothing ${check charm standard 1}, or make a run for the key before the benches clear ${check speed bad 2}.
      clue: None of these dead has a bite. A swab of ${cook}’s spoon turns violet at once. The group’s own swabs stay white, so far.
      handout: findings
      without: [arrival]
      shelter: Past the gate is the hunters’ own hut, with cots and boiled blankets. Its owners may come home.
      spotlights:
        wits: ${pc} sees that the diners were always served from the left, and still lean that way. Anyone who keeps to their right has a head start.
        stealth: ${pc} can slip under the trestle and tie a few bootlaces together. Whatever happens next, the nearest bench will be slow to rise.
      complications:
        - One diner starts to bang a bowl on the table, and the others take it up.
        - ${cook} stops to tuck in somebody’s napkin, and is taken fondly by the wrist.
        - A latecomer shuffles in behind them, looking for a seat.
      win: They lock the gate, so the hunters must go round. That leaves time to tell ${cook} gently.
      fail: They get the notes and swabs, but leave the gate open. ${cook} reads the truth on the run.
      cut: A yellow arm lobs ${kit} over a wall to them, with Handout B inside.
    straggler:
      title: Under the Mask
      hours: 4
      tags: [confinement]
      at: [Market, Worksite, Sewers]
      room:
        name: Service ramp
        text: A slimy track slopes down to a dead end. The railing at the top gives a clear view and a steady aim.
        furniture: [pipes, rubble]
      lead: A scout has got ahead of them and is squeezing a horn at ${here}. It sounds less like a signal than a call for help.
      read: A yellow suit lies under a heap of the dead, with its eyepieces fogged. They have not got through the rubber yet. The honking is getting weaker.
      goal: Stop the horn before it brings the other hunters.
      situation: The scout, a retired bus conductor, is pinned at the foot of ${spot} under ${crowd 1} of the dead. His filter is blocked and he is smothering. He can move only the hand with the horn.
      obstacle:
        name: The pile
        text: Pick them off without holing the suit ${check aim standard 1}, or run in and drag him out by the boots ${check speed standard 2}. Once free, he can clear the filter.
      clue: He had just too many of ${cook}’s dinners, and is slowly turning. His wife’s name has gone. He bears no grudge, and misses the dumplings.
      complications:
        - One of the dead has found the edge of his mask, and is picking at it.
        - Another horn answers, a few streets away.
        - Somebody slips on the slime, and starts down the ramp.
      win: He sends the hunters down the wrong street, and will plead for a truce. Talking ${hunter} round is in ${Good} ${Position}.
      fail: He lives, but the horn has done its work. They leave with yellow suits at the corner.
      cut: A scout shouts from a distance that he lost his wife’s name at ${cook}’s table, and misses the dumplings.
    feast:
      title: Guest of Honour
      hours: 5
      at: [Warehouse, Arcade, Police station]
      held: true
      lead: The people at ${here} have a working van, and will lend it to anyone who lets them meet the immune one.
      read: Twenty people have put on their best clothes. Their headman fills a silver sports trophy with wine. Your cook is to drink first, and then it will go round, and be kept to drink from every day.
      goal: Get the van, and keep ${cook}’s cup from going round.
      situation: They hope that immunity is catching, and want ${cook} to stay a month. The van’s key is in ${spot}. Then a stone sails in with a note from ${hunter}, saying only “Not the cup.” Refusing the toast is an insult.
      who: cook
      doing: Holding the trophy in both hands, and looking to the group for a ruling.
      obstacle:
        name: The toast
        text: Invent a reason why the immune must drink alone ${check charm standard 1}, or spill the lot and lift the key in the uproar ${check stealth bad 1}.
      clue: ${hunter} could have attacked during the speeches, and chose to warn twenty strangers.
      shelter: The hosts have a spare room, until they are offended. Somebody must sit up and keep ${cook} out of the kitchen.
      complications:
        - ${cook} drifts into the kitchen from sheer habit, and is about to taste the gravy.
        - A second stone comes in, and hits the headman.
        - Somebody too eager to wait has pocketed ${cook}’s spoon.
      win: The van has fuel for four miles, which the hunters take a while to make up. Ignore the next step of the countdown.
      fail: They are thrown out on foot. Behind them, the hunters stop just long enough to boil the trophy.
      cut: They see the hunters break off the chase to warn a stranger against a cup that ${cook} has used.
    parley:
      title: Either Side of a Door
      no_rest: true
      hours: 6
      at: [Pharmacy, Hospital, Gas station]
      quiet: true
      room:
        name: Staff room
        text: The one door has a frosted pane, which darkens as the herd brushes past. Dust lies thick on everything.
        furniture: [lockers, tables]
      lead: A herd is crossing the road, and hunters and hunted must both take cover. The only shelter is ${here}.
      read: You get the door shut and find that you have company. One yellow suit has come in ahead of the rest. It lays down its rifle, pulls off its mask, and turns out to have a cold.
      goal: Last out the herd, and learn ${hunter}’s terms.
      situation: They are shut in ${spot} with ${hunter} while the herd goes by. The latch is broken and a sneeze is coming. ${hunter} asks, in a whisper, how many of ${cook}’s meals the group has had.
      who: hunter
      doing: Pinching a red nose and writing down the answers.
      obstacle:
        name: The latch
        text: Mend it in silence with what is in your pockets ${check craft standard 1}, or hold the door by hand through three sneezes ${check force standard 2}.
      clue: ${cook} is a carrier, but is safe company with a separate cup and no kitchen. ${hunter} does not believe that ${cook} could keep to it.
      complications:
        - The door drifts open a hand’s width, and a passing sleeve catches on it.
        - ${cook} offers ${hunter} a used handkerchief, and ${hunter} reaches for the rifle.
        - A horn sounds outside, calling for ${hunter}, and the herd slows down.
      win: ${hunter} gives them a count of five hundred, and promises a hearing. In the finale, talking ${hunter} round risks no ${Harm}.
      fail: They scatter through the herd. ${hunter} loses a friend to it, and will shoot at the first excuse.
      cut: ${hunter} chalks terms on the road ahead. “Own cup, no kitchen, locked door. Nobody has to die.”
    finale:
      title: Anything to Declare
      no_rest: true
      at: [Warehouse, Factory, Market]
      held: true
      through: true
      room:
        name: Loading arch
        text: It is one cart wide, with barrels stacked at its mouth. Behind a trestle desk, wet steps go down to the boat.
        furniture: [barrels, water]
      lead: Gulls are circling over ${here}, whose people keep a landing for the island and stay out of its quarrels. A diesel engine is turning over.
      read: The boat is real. Its skipper has brought apples, and a card that the whole island has signed. Behind you, ${crowd 2} yellow suits spread out in a line and begin to walk forward.
      goal: Hold off ${suits} long enough to decide who sails.
      situation: The landing is reached through ${spot}, where ${skipper} and two deckhands ask each passenger one question. “Is there any reason you should not come?” ${cook} understands by now, and leaves the group to answer. ${hunter} has a rifle.
      who: skipper
      doing: Holding out a hand to ${cook}, and mentioning that the island needs a cook.
      obstacle:
        name: The cordon
        text: Walk out with your swabs and talk ${hunter} round ${check charm bad 2}, or barricade the way under fire ${check craft standard 2}. On a failure, ${cook} is wounded and they must answer at once.
      complications:
        - text: The cordon halts, and one of the suits lights a bottle.
          tags: [fire]
        - ${cook} absently bites an apple and puts it back, and ${hunter} takes aim.
        - The tide turns, and ${skipper} casts off one of the two ropes.
      clue: ${skipper} is sworn to refuse any carrier, and anyone who has eaten with one, but will take the group’s word over ${hunter}’s. Only the island’s laboratory can make a cure.
  choice: They can lie, sail, and smuggle ${cook} to the doctor, trusting themselves to watch every cup for years. They can tell the truth and lose their berths, sending only a sample jar that may not keep. Or they can give ${cook} up, swear that they shared no meal and work off their fare.
  endings:
    - if: They lie and sail
      text: ${hunter} dare not shoot at the boat. The doctor needs two years for a cure. One winter night, they find ${cook} standing in the island’s kitchen in the dark, not touching anything.
    - if: They tell the truth
      text: ${skipper} takes the jar and leaves the apples. ${hunter} settles for a house with a hatch, and the group as warders. A roll for luck says whether a boat comes in spring.
    - if: They hand ${cook} over
      text: ${hunter} locks ${cook} away and keeps quiet. They dare bring no jar, so there is no cure. The fare is five years’ labour. ${cook} has packed them sandwiches, in gloves. Somebody must decide whether to eat one.
  questions:
    - Which of ${cook}’s meals do you miss, and what have you mislaid since?
    - Who says the first kind thing to ${cook} afterwards?
    - Which recipe do you try to make yourself?
  secrets:
    - ${cook} has run the kitchen in three shelters, and all three have fallen.
    - None of those shelters was broken into.
    - ${suits} destroy cups and spoons, and steal nothing.
    - ${cook} tastes every dish and puts the spoon back.
    - The hunters have twice had ${cook} in their sights, and could not shoot.
    - Most of the hunters lived with ${cook}, but stood watch at mealtimes.
    - It takes about twenty shared meals. The group is nowhere near.
    - The island turned away its own mayor for having a cough.
    - The island’s doctor says that a carrier is just what a cure needs.
    - ${hunter} once closed a restaurant on its owner’s wedding day, and was right.
  handouts:
    recipes:
      kind: log
      title: Inside the cover of a cookbook
      found: ${cook} asks one of them to carry a cookbook, since it has the boat’s address in it.
      lines:
        - March. Cooking for 40 at the library. Bitten on the 9th and nothing happened!
        - April. They have all started forgetting. Nobody knows how it got in.
        - May. Cooking for 25 at the bus depot. Lovely people. ${hunter} will not try a thing.
        - June. Again.
        - August. Cooking for 30 at ${home}. September. Again. Why am I always the lucky one?
        - Boat expects me at ${finale}. Six hundred on the island. Imagine the pans.
      shows: The sickness follows ${cook} by about a month, and ${hunter} never ate the food.
    findings:
      kind: notice
      title: Notice of closure
      found: It is on a council form, folded inside the lid of ${kit}.
      lines:
        - Premises, ${home}. Persons affected, 27. Bites found, none.
        - Source, the cook, ${cook.name}, who is immune and carries it in the mouth.
        - Onset follows some twenty meals. Casual diners are unaffected.
        - The cook does not know. I have tried shouting.
        - A laboratory could make a cure from such a person. The only one is on the island, which admits no carriers or their contacts.
        - It must not be risked. I am sorry, as the food was said to be excellent. ${hunter.name}
      shows: ${cook} is both the danger and the cure, and the group is not infected.
signed-in-advance:
  mission: immune
  shape: route
  tags: [illness, medical, grief, captivity, suicide]
  titles: [Whatever I Say Later, The Bearer Consents, A Stranger’s Signature]
  pitch: You are about to find a cheerful stranger with a long-healed bite and no past at all. ${stray} is immune. A label on ${stray.their} coat asks the finder to deliver ${stray.them} to a laboratory across the city, and promises a reward.
  truth: ${stray} was the Director of the search for a cure, and tested a serum personally. It stopped the change but took every memory. The protection now lives in ${stray.their} spinal fluid. Drawing enough to copy will paralyse ${stray.them}, and may kill. ${stray} wrote the consent and the label beforehand, just in case, then woke as somebody new and wandered off. ${surgeon} is waiting at ${finale} to operate.
  twist: The cold, brilliant doctor who ordered this delivery is the passenger. That person agreed to everything and no longer exists. This one has had four happy months, and is going to say no.
  stakes: The protection fades from ${stray}’s body by winter, and with it the best chance to stop every future bite from turning anyone.
  rest: The serum thins with every day of rest, and ${stray} finds something else to love about being alive.
  cast:
    stray:
      role: The immune one, who travels with the group and is delighted by nearly everything.
      manner: Asks what everything is called, and is pleased with the answer.
      wants: To see snow, having heard good things.
      offers: Hands that can stitch, splint and pick a medicine off a shelf without knowing how.
      hides: ${stray.they dream} of a long needle, and ${stray.verb wake} up holding it correctly.
      knows: Only the last four months, and a name found in the collar.
    surgeon:
      role: The last doctor at ${finale}, once the Director’s student.
      wants: To keep a promise, or be given a reason to break it.
      offers: Six months’ food on delivery, whatever follows, and the first doses.
      hides: ${surgeon.they} left the door unlocked on the night ${stray} wandered off.
      knows: The operation always costs the legs, and one time in three the life.
    spouse:
      role: Was married to the Director for nineteen years, mostly by appointment.
      wants: To keep this gentle stranger away from the laboratory.
      offers: A boat-shed on the edge of town, where nobody would look.
      hides: ${spouse.they like} the new person better, and ${spouse.verb feel} like a traitor.
      knows: The Director never once asked of others what the Director would not do.
  things:
    case:
      names: [the steel case, the sample case, the black case]
      about: It holds the only suitable needle. The Director chained it to one wrist, lest ${surgeon} lose it on purpose. Only the operating table unlocks it. An indicator shows the protection left.
  countdown:
    name: The fading serum
    steps:
      - ${stray}’s old bite starts to itch, which it never has before.
      - ${stray} starts a list of things to do next year, and asks for suggestions.
      - The indicator on ${case} slips from green to amber.
      - A speaker in ${case} crackles. ${surgeon} asks any finder please to hurry, and then says “Or not.”
      - ${stray} corrects somebody’s Latin in a stranger’s voice, and is frightened by it.
      - The indicator shows red. Go to the finale, where the operation must take so much that it will certainly kill.
  scenes:
    opening:
      title: If Found
      at: [Mall, Arcade, Market, School]
      room:
        name: Snack bar
        text: The front is wide open, and the counter is long enough to crawl behind. Spilt soap has made the tiles slick.
        furniture: [counter, seats]
      read: Someone in an expensive coat is sitting among the dead, blowing soap bubbles. There is an old bite on one wrist and a steel chain on the other. The stranger sees you and calls out a loud, glad hello.
      goal: Get ${stray} out from among the dead.
      situation: ${stray} is in ${spot} with ${crowd 2} of the dead, who were watching the bubbles until the shout. Bites cannot turn ${stray}, but teeth are still teeth. The chain on ${case} has caught round a pipe.
      who: stray
      doing: Waving, and offering them a turn with the bubbles.
      obstacle:
        name: The snagged chain
        text: Send up more bubbles and unhook it while the dead stare ${check stealth good 1}, or tear the pipe from the wall ${check force standard 1}.
      clue: The bite healed months ago. The label is signed by “the Director”, of whom ${stray} has never heard.
      handout: label
      spotlights:
        speed: ${stray} lets go of the bubble bottle to wave. ${pc} can skid across the tiles and catch it, and there will be enough left to distract the dead another day.
        charm: ${stray} is drawing breath for a second hello. If ${pc} makes a game of whispering, ${stray} plays it beautifully until they are all outside.
      complications:
        - The last bubble bursts, and the dead look round for something else.
        - ${stray} stands up to shake hands, and the chain rings the pipe like a bell.
        - The soap has spread, and somebody slides gently towards the dead.
      win: ${stray} comes gladly, and asks whether there will be much to look at on the way.
      fail: ${stray} is bitten again on the way out and does not turn, but it takes one ${Item} to bind the wound.
    trial:
      title: The First Eleven
      hours: 3
      at: [Hospital, Pharmacy, Police station]
      through: true
      tags: [captivity]
      room:
        name: Trial ward
        text: The wire runs down one side, leaving a gangway. The fuse box is by the near door, beside a tray of syringes.
        furniture: [cots, cabinets]
      lead: The direct route goes through ${here}, the Director’s old trial station. It is marked with a great many warning signs.
      read: Eleven of the dead in paper gowns stand behind a wire partition. As your passenger comes in, they all roll up their left sleeves.
      goal: Pass through the trial station and take its supplies.
      situation: The way on and the medicine cupboard are both in ${spot}, past the volunteers. The partition has a keypad. ${stray}’s fingers enter the code unasked, and the whole partition slides open.
      obstacle:
        name: Eleven bare arms
        text: Go along the row pretending to give injections ${check charm standard 2}, or get the partition shut again from the fuse box ${check craft standard 1}.
      clue: Eleven people died to perfect the serum, and the Director went twelfth. The last form says, “Do not let them be wasted.”
      complications:
        - One volunteer tires of waiting, and steps out of line with its arm out.
        - The tray of syringes goes over, and eleven heads turn.
        - ${stray} greets a volunteer by name, and stands there wondering how.
      win: They find drips and heart medicine. With these, the operation will not kill, whatever the countdown or luck may say.
      fail: They run, leaving the cupboard shut. The eleven follow for a mile, sleeves rolled.
      cut: They pass eleven numbered graves, and a twelfth left empty. ${stray} somehow knows all the names.
      or:
        title: The Scenic Route
        at: [Club, School, Church]
        room:
          name: Recital room
          text: The piano stands on a low stage, as far as it could be from the doors. One of its legs is cracked.
          furniture: [stage, seats]
        lead: Or they can go round by ${here}, where ${stray} has heard there is a piano. It will make the parting harder.
        read: There is a piano. ${stray} lifts the lid, presses one key and laughs. Then both hands come down, chain and all, and play something enormous, and far too loud.
        goal: Let ${stray} finish, or get ${stray.them} away.
        situation: The piano is in ${spot}. The piece lasts six minutes and ${stray} cannot find a way to stop. The dead are filing in and standing in rows. They will keep still until the last note.
        obstacle:
          name: The last note
          text: Thread an escape through the audience before it comes ${check stealth standard 2}, or start the applause and leave while the dead are clapping ${check charm standard 1}.
        clue: ${stray} weeps afterwards and says, “Somebody practised that for years. I feel like a burglar.”
        complications:
          - ${stray} hits a wrong note, and the whole audience takes one step forward.
          - The piano’s cracked leg gives an inch, and the playing speeds up.
          - Latecomers are filling the doorway, three deep.
        win: ${stray} trusts them. Any ${Check} to calm ${stray}, or coax ${stray.them} out of danger, is in ${Good} ${Position}.
        fail: They get out by pushing the piano over. ${stray} walks a little apart from them after that.
    marriage:
      title: Next of Kin
      at: [Apartments, Motel, Hotel]
      quiet: true
      room:
        name: Spare room
        text: It has a stout door and no window. In most of the photographs, the Director is looking at a watch.
        furniture: [beds, shelves]
      lead: The label says on no account to stop at ${here}. It is on their way, and ${stray}’s feet turn in there by themselves.
      read: A tripwire rings a row of wine glasses. Somebody steps out with a crossbow, looks at your passenger, and turns grey. “Hello,” says ${stray}. “I like your cardigan.” “You bought it,” says the stranger.
      goal: Learn who ${stray} was, and get ${stray.them} back.
      situation: ${spouse} offers tea, shows ${stray} into ${spot} to see some photographs, and locks the door. ${spouse} takes the group for bounty hunters. The crossbow is steady, and ${crowd 1} of the dead have heard the glasses.
      who: spouse
      doing: Standing on the key, and asking what the reward is up to now.
      obstacle:
        name: The crossbow
        text: Promise that ${stray} will be told everything and asked ${check charm standard 1}, or get inside ${spouse}’s aim when the dead reach the wire ${check speed standard 2}.
      clue: ${stray} is the Director, married to ${spouse}, and arranged the operation. Told so, ${stray} asks to go on and hear it from the surgeon, promising nothing.
      handout: consent
      shelter: If the dead are kept out, there is a sofa and plenty of blankets. ${spouse} sits up all night, arguing.
      spotlights:
        stealth: Whenever ${spouse} glances towards the tripwire, ${pc} can gain a yard. That is enough to reach the locked door, and have the first quiet word with ${stray}.
        wits: ${pc} notices that ${spouse} made ${stray}’s tea without asking how ${stray.they take} it. Saying so dips the crossbow, and earns one honest answer.
      complications:
        - One wine glass is still rolling, and finds the top of a step.
        - ${stray} calls through the door to ask why ${stray.they are} in all the photographs.
        - ${spouse}’s arm tires, and the crossbow goes off into the teapot.
      win: Persuaded or disarmed, ${spouse} comes too, and leaves the crossbow behind.
      fail: The dead break in, and ${spouse} must unlock the door. ${stray} flees with the group and the form. ${spouse} brings the crossbow to the finale.
      cut: ${spouse} cycles up with Handout B, and comes along. ${stray} wants to hear it from the surgeon.
    bitten:
      title: One Day Too Soon
      hours: 4
      tags: [body-horror]
      at: [Fire station, Gas station, Worksite]
      room:
        name: Workshop
        text: The steel door opens outward, and can be held ajar with a boot. The saws hang on the back wall.
        furniture: [racks, machines]
      lead: A man runs out of ${here}, begging for a doctor for his wife. ${stray} says “Yes?” and looks surprised.
      read: A woman in a hard hat has tied herself to a post with a very good knot. The bite is on her forearm and ten minutes old. “I heard there was going to be a cure,” she says.
      goal: Take off the arm before the bite takes her.
      situation: Amputation works if it is quick. ${stray}’s hands know how, but the only saws are in ${spot}, along with the thing that bit the woman and two more like it.
      who: stray
      doing: Tying a perfect tourniquet and asking what it is called.
      obstacle:
        name: The tools
        text: Go in and out before the dead can turn round ${check speed standard 2}, or open the door a crack and take them one by one ${check aim standard 1}.
      clue: The woman’s settlement loses somebody to a bite every week. ${stray} works out how many that is in a year, and goes quiet.
      complications:
        - The tourniquet slips, and ${stray} needs another pair of hands.
        - The husband loses patience, and makes for the saws alone.
        - The woman sees what is planned, and starts to undo her knot.
      win: The woman lives. ${stray} will still refuse the operation, but will now forgive whoever insists on it.
      fail: The woman turns, still apologising. Her husband reads the label, and follows to the finale to side with the Director.
      cut: They pass a wall of names headed “Bitten”, with room left at the bottom. ${stray} counts them.
    finders:
      title: Finders Keepers
      hours: 5
      at: [Parking garage, Warehouse, Subway station]
      quiet: true
      tags: [captivity]
      lead: ${stray} goes after a balloon and does not come back. Barrow tracks lead to ${here}.
      read: Three brothers are arguing over how to divide six months by three. They have a sack barrow, a roll of tape and a copy of the label. From somewhere behind them comes cheerful humming.
      goal: Take ${stray} back from the reward hunters.
      situation: ${stray} is taped to a chair in ${spot}, under the impression that it is a game. The brothers have caught ${stray} before and know that the label says “in any condition”. The eldest has a nail gun.
      obstacle:
        name: The three brothers
        text: Set them quarrelling over the shares ${check charm standard 1}, or wheel the chair out behind their backs ${check stealth standard 2}.
      clue: Last time, the doctor saw whom they had brought and pretended not to be in. This time they have packed a crowbar.
      shelter: Two streets on is a garden shed, with the balloon caught on it. The balloon squeaks all night.
      complications:
        - The humming stops, and ${stray} calls out, “I can see you! Is it my turn?”
        - The brothers settle their sum, and tip the chair onto the sack barrow.
        - The eldest tests the nail gun on whatever the group is hiding behind.
      win: ${stray} says that it was a good game. The brothers are left blaming each other, and give up the hunt.
      fail: ${stray} is freed, but the brothers follow, and will offer to hold ${stray.them} down for half the reward.
      cut: A reward hunter grumbles that he delivered this one before, and the doctor pretended not to be in.
    snow:
      title: Snow
      hours: 6
      at: [Factory, Warehouse, Mall]
      room:
        name: Baling yard
        text: High walls keep the wind going round. A few stacks of pallets stand clear of the foam, a long stride apart.
        furniture: [crates, bins]
        outdoor: true
      lead: White flakes are blowing down the street from ${here}. ${stray} is already running.
      read: Burst bales of packing foam have filled a yard knee deep, and the wind keeps it falling. Your passenger stands in it with both arms out. Here and there, the drifts are moving.
      goal: Reach ${stray} before the things under the drifts do.
      situation: ${stray} has waded into the middle of ${spot}. ${crowd 1} of the dead are crawling under the foam, which squeaks at every step. ${stray} calls back to ask whether this is it, and whether it is always so warm.
      who: stray
      doing: Trying to make a snowball.
      obstacle:
        name: The drifts
        text: Read the ripples and pick a way between them ${check wits standard 2}, or throw things to draw them to one side ${check aim standard 1}.
      clue: ${stray} has been thinking about the operation, and asks them to promise that nothing will be done while ${stray} is asleep.
      complications:
        - ${stray} lies down to make an angel, and goes out of sight.
        - A gust bursts another bale, and nobody can see beyond an arm’s length.
        - The foam clings to their clothes, so that they squeak even on bare ground.
      win: ${stray} sits out the afternoon in perfect happiness, and in the finale will come out when called, with no roll.
      fail: ${stray} is pulled under and hauled out, and now dreads being grabbed. In the finale, fetching ${stray.them} is in ${Bad} ${Position}.
      cut: ${stray} mistakes falling ash for snow, then asks them to promise that nothing will be done while ${stray} sleeps.
    finale:
      title: Delivery
      at: [Hospital, School, Factory, Police station]
      no_rest: true
      quiet: true
      room:
        name: Specimen room
        text: No tether quite reaches the painted path down the middle, which is one foot wide. The wall rings are rusting.
        furniture: [cells, cabinets]
      lead: The noise of a generator leads them to the one clean corner of ${here}, where a notice asks callers to knock like a living person.
      read: An operating table is ready and has been for months. A screen lights up, and a harder version of your passenger looks out of it. “I expect I am making a fuss,” it says. “Proceed.”
      goal: Reach ${stray}, and settle whose word counts.
      situation: The table unlocks ${case}. ${stray} sees the needle, says “No, thank you”, and bolts into ${spot}, where the laboratory keeps ${crowd 1} of the dead on tethers. ${surgeon} has no guards, and needs help to hold a patient still. ${spouse} is here, and will fight whoever tries.
      who: surgeon
      doing: Scrubbing hands that are already clean, to put off turning round.
      obstacle:
        name: The tethers
        text: Talk ${stray} back out between them ${check charm bad 1}, or go in and fetch ${stray} ${check speed standard 2}. On a failure a tether snaps, and ${stray} runs out with one of the dead behind.
      complications:
        - A tether’s ring starts to pull out of the wall, close to where ${stray} is hiding.
        - The recording starts again, and ${stray} backs off the painted path.
        - ${spouse} gets hold of the only needle, and threatens to snap it.
      clue: Only one small draw is safe. ${stray} would allow it, and it would protect five people. Anyone who took all five doses would become the next source, and forget everything.
      spotlights:
        force: A steel cabinet stands just inside ${spot}. ${pc} can walk it across the floor and pen the nearest of the dead behind it, which widens the path.
        aim: The voice from the screen is making ${stray} shake. One good throw from ${pc} stops it in mid-word, for now, and ${stray} looks round to see who was so kind.
  choice: The Director said yes, knowing everything. ${stray} says no, and is the one who will be on the table. The full operation makes a serum that can be copied for ever, and costs ${stray} the use of both legs at least. There is no waiting for snow. Will the group hold ${stray} down, settle for five doses, or give all five to one of their own?
  endings:
    - if: They go through with it
      text: By spring, a bite is only a wound. If it is still in doubt, a roll for luck says whether ${stray} lives to be wheeled out into the snow. The serum is named after the Director.
    - if: They take no for an answer
      text: ${surgeon} draws five doses, switches off the screen and starts looking for another way. It may take ten years. ${spouse} and ${stray} move into the boat-shed, and are introduced properly.
    - if: One of them offers to be the next host
      text: ${surgeon} had not dared to ask. ${stray} goes free. The volunteer takes all five doses, will wake remembering nothing, and is due on the table by spring. There is time to write a label first.
  questions:
    - What would you order done to the person who wakes up in your place?
    - What was ${stray} hoping to do next year, and what do you do about it?
    - Who tells the next bitten stranger what was decided?
  secrets:
    - ${stray}’s handwriting is the same as the label’s, only rounder.
    - The coat fits perfectly, and has a laboratory pass sewn into the lining.
    - ${case} holds a needle as long as a hand.
    - Nobody has seen the Director since the week ${stray} woke up.
    - Others have found ${stray} before, and none has read the label aloud.
    - The bite is neat and well placed, as if the arm had been held out.
    - ${spouse} leaves food for ${stray}, and has never dared come near.
    - The protection is fading, and will be gone before winter.
    - Only a huge dose takes the memory, or fades. A small one does neither.
    - Five doses in one willing body would grow the serum again, at the same price.
  handouts:
    label:
      kind: notice
      title: Label, stitched to a coat
      found: It is on ${stray}’s back, just out of reach.
      lines:
        - This person is immune, and is the property of the research programme.
        - Deliver to Dr ${surgeon.name} at ${finale}, in any condition. Reward, six months’ food.
        - The subject will be confused and may seem content. Disregard this.
        - Do not explain. Do not become fond.
        - On no account stop at ${marriage}.
        - The subject dislikes beetroot and is afraid of thunder.
        - By order of the Director.
      shows: Where to go, and that the Director knows the passenger suspiciously well.
    consent:
      kind: note
      title: Consent, witnessed under protest
      found: ${spouse} keeps it in the wedding album, at the back.
      lines:
        - I, ${stray.name}, Director, will take the serum tonight and be bitten at nine.
        - I expect to lose my memory. I have not been using much of it.
        - ${surgeon} is then to draw all the spinal fluid required. I shall not walk again, and may die.
        - It will be enough to protect everyone. The serum cannot be made again without it.
        - Whoever wakes up may object. That person has not seen what I have seen, and is to be overruled.
        - ${spouse}, you will want to interfere. I was always glad that you did.
      shows: The passenger is the Director, and what the operation gives and costs.
the-understudy:
  mission: immune
  shape: siege
  tags: [cult, suicide, captivity]
  titles: [Twice Nightly, The Marvel and the Mop, A Bite to Remember]
  pitch: You are among the lodgers of ${star} the Unbitable, who is immune and will show you the scar for a tin of peaches. Word has spread. A congregation is camped outside, demanding its miracle, and its singing is bringing in the dead.
  truth: ${star} is a conjuror whose scar was made with ${teeth}. The real immune is the stagehand, ${hand}, who was once kept in a cage and bled for it. The act exists to draw every eye away. Now ${preacher} has brought ${flock} to ${opening}. They mean to see ${star} bitten in public, and then to be bitten themselves, believing that the blessing spreads.
  twist: The fraud is the bravest person in the building. ${star} has nothing to gain, has been taking the kidnap attempts meant for ${hand} all year, and will take the bite before giving ${hand} away.
  stakes: ${star} takes the bite and dies. If the pilgrims see a miracle instead, eighty people offer their arms to the dead. If they spot a trick, they tear the place down.
  rest: Each day brings more hymns, and more of the dead to hear them.
  cast:
    star:
      role: A cruise-ship conjuror, billed as the Unbitable, and far braver than the jacket suggests.
      manner: Plays every remark to the back row.
      wants: Everybody to keep looking at ${star.them}.
      offers: A false arm, a trick sword and a trunk with two bottoms.
      hides: ${star.they are} no more immune than a ham.
      knows: A secret hatch. But the pilgrims would follow a runaway, and disbelieve a confession.
    hand:
      role: The stagehand, who sweeps up in long sleeves and is never introduced.
      manner: Says as little as possible, and goes on sweeping.
      wants: To stay nobody, and for ${star} to stop being so noble.
      offers: Ropes, pulleys and anything else that a barricade needs.
      hides: Seven old bites, and the marks of a shackle.
      knows: It cannot be passed on. The people with the cage tried everything.
    preacher:
      role: Leads ${flock}, and used to read the weather on television.
      wants: To have told eighty people something true.
      offers: Peace, as soon as there has been a demonstration.
      hides: ${preacher.they have} doubts, and so ${preacher.verb mean} to be first in the queue.
      knows: The congregation would follow a real immune anywhere, and never leave that person alone again.
  factions:
    flock:
      names: [the Sleeveless, the Bare Arms, the Expectant]
      role: Eighty pilgrims with one sleeve cut off. They are gentle, and fend off the dead with ladders.
      look: They have each drawn a small circle on the bare arm, to show where.
      tactic: They press in from all sides, begging pardon, and carry off whoever is in the way.
      harm: 1
  things:
    teeth:
      names: [the dentures, the dental model, the false teeth]
      about: A full set of teeth, mounted on a pair of pliers. One upper tooth is missing, as it is from the famous scar.
  countdown:
    name: The congregation
    steps:
      - The pilgrims begin a hymn with forty verses. The dead arrive during the ninth.
      - The pilgrims are oiling a chain, and ask whether the stage has a good strong post.
      - One pilgrim cannot wait, and offers an arm. The others say that he lacked faith.
      - ${star} gives ${hand} the good coat and explains how the stove works.
      - Ladders are laid out on all four sides, and the pilgrims stop guarding their own backs.
      - The pilgrims have run out of hymns. Go to the finale, with twice as many of the dead behind them.
  scenes:
    opening:
      title: A Full House
      at: [Club, Arcade, Hotel, School]
      held: true
      through: true
      room:
        name: Show hall
        text: It holds a hundred, standing. Shuttered doors give on to the street, and a dozen unlabelled ropes hang beside the stage.
        furniture: [stage, pillars]
      read: The Unbitable has just rolled up a sleeve for you when the singing swells outside. Then a shutter is prised up. In come six smiling people with a carpet, and behind them, uninvited, come the dead.
      goal: Keep ${star} from being carried off among the dead.
      situation: Six of ${flock} have rolled ${star} in the carpet and are hauling it across ${spot}. ${crowd 1} of the dead fill the doorway ahead. ${hand} wades in with a broom. Outside, ${preacher} calls for a demonstration.
      who: star
      doing: Shouting “Take me, I am the one you want” rather more than is needed.
      obstacle:
        name: The carpet
        text: Take one end and haul it back from the door ${check force standard 1}, or find the right rope and drop the shutter between the pilgrims and the dead ${check wits standard 1}.
      clue: ${star} is terrified of the dead. ${hand} is not, and afterwards quietly changes a torn, wet shirt. “Caught it on a nail.”
      handout: bill
      without: [arrival, threat, hazard]
      shelter: As lodgers, they have their own beds here. The hymns go on all night.
      spotlights:
        aim: Tonight’s takings are stacked on the stage. With one tin, ${pc} can fell whichever of the dead is nearest ${star}, at the cost of the peaches.
        speed: One of the six has tripped, and lies smiling at the dead with an arm held out. Only ${pc} can get there first, and the other five will remember it.
      complications:
        - The carpet unrolls halfway, and leaves ${star} at the feet of the dead.
        - More pilgrims squeeze in under the shutter, apologising.
        - ${hand}’s sleeve tears in the scuffle, and ${hand.they drop} the broom to cover it.
      win: The shutter is bolted, and the pilgrims put out at the side. Errands can go by a hidden hatch.
      fail: ${star} is saved and the shutter bolted, but the dead get one of the six. Errands can go by a hidden hatch.
    stores:
      title: Front of House
      hours: 3
      at: [Warehouse, Factory, Fire station]
      room:
        name: Oil store
        text: The wire and the drum stand on a dry step at the back. A sheet of tin leans by the door.
        furniture: [barrels, racks]
      lead: ${hand} can rig the doors against the dead with wire and a drum of grease. Both are at ${here}, and ${hand} will help carry.
      read: A drum of grease has leaked. A dozen of the dead have been trying to stand up in the result for some weeks, and have polished the floor to a shine.
      goal: Bring back the wire and what is left of the grease.
      situation: The slick fills ${spot}, and the supplies are too heavy for one. Anyone who falls slides into the heap. ${hand} goes first without a rope, as though the teeth were the least of it.
      who: hand
      doing: Moving the dead aside by the face, bare-handed.
      obstacle:
        name: The slick
        text: Take a run and slide across on a sheet of tin ${check speed standard 2}, or throw a line over and haul the supplies back ${check aim standard 1}.
      clue: One of the dead plainly bites ${hand}’s wrist. ${hand} says that it missed, and an hour later is whistling.
      spotlights:
        stealth: A dry sill, three inches wide, runs along the wall above the heap. ${pc} can creep out on it unnoticed, ready to catch the first person who slides by.
        charm: ${hand} answers ${pc} in whole sentences, which is new. Asked kindly, ${hand.they come} back and ${hand.verb rig} a handline for whoever follows.
      complications:
        - One of the dead gets upright at last, and comes skating at the door.
        - The heap rolls over, and the clear way across is somewhere else.
        - The drum tips off its step, and starts to lose what is left.
      win: ${hand} hangs a wire screen on greased runners. In the finale it halves the dead, and any pilgrims lost to them.
      fail: They get nothing but greasy. In the finale, there will be only the doors to keep out the dead.
      cut: While wiring a shutter, ${hand} is plainly bitten through it. An hour later ${hand} is whistling.
    van:
      title: The Props Van
      at: [Parking garage, Gas station, Motel, Warehouse]
      room:
        name: Lock-up
        text: Half the roof is gone, and droppings have whitened everything beneath. A rack of juggling clubs stands by the door.
        furniture: [crates, racks]
      lead: ${star} wants smoke pots for a big finish, and a red box, unopened, for ${hand}, who stays behind. The props are at ${here}.
      read: The act’s van has a grinning face painted on its side. Doves have nested in the cab. Each time they flutter, ${crowd 2} of the dead lift their heads.
      goal: Fetch the smoke pots without bringing the dead down on them.
      situation: The dead lie round the van. Behind it is ${spot}, where more doves roost on the props. The smoke pots are under the red box, whose catch is broken. It spills ${teeth} when moved.
      obstacle:
        name: Forty doves
        text: Ease the props out from beneath them ${check stealth standard 1}, or send the whole flight off in one direction for the dead to follow ${check aim standard 2}.
      clue: The scar was made with ${teeth}. The real immune is ${hand}, and the act is a disguise.
      handout: running
      spotlights:
        force: The van’s side door has rusted half off. ${pc} can lift it clear without a squeak, and stand it between the dead and ${spot}.
        wits: ${pc} realises that these are stage doves, which settle under a cloth. A coat will quiet one bad flutter, and never be the same.
      complications:
        - A dove lands on somebody’s head, as trained, and waits for applause.
        - A spring bouquet goes off in one of the crates, and feathers rise all round it.
        - One of the dead has found the end of a string of flags, and is following it in.
      win: They have three smoke pots. With these, faking a death is in ${Good} ${Position}.
      fail: They save the red box and one pot, too damp to light. Any trick will have to be done in plain view.
      cut: ${star} cannot sleep, owns up to ${teeth} and asks them to give Handout B to ${hand} afterwards.
    camp:
      title: The Outlook for Tomorrow
      hours: 4
      tags: [grief]
      at: [Church, Market, Mall]
      held: true
      room:
        name: Curtained corner
        text: Bedsheets screen off a cot and a barometer. Washers go in and out with basins, and nobody looks at them.
        furniture: [cots, desks]
      lead: The pilgrims rest in shifts at ${here}. ${preacher} is there, and welcomes any visitor who leaves a sleeve at the door.
      read: Pilgrims are washing their bare arms and drawing little circles on them, to show where. In the corner a chained corpse is having its teeth brushed.
      goal: Get ${preacher} alone, and find the doubt.
      situation: ${preacher} is in ${spot}, behind ${crowd 1} deacons who want every visitor to testify first. They have heard a great many lies, and throw liars out, very kindly.
      who: preacher
      doing: Rehearsing a sermon, with gestures at a map that is not there.
      obstacle:
        name: The testimony
        text: Tell the true story of somebody you lost ${check charm standard 1}, or pick up a basin and pass as one of the washers ${check stealth standard 2}.
      clue: ${preacher} only ever said that the blessing might spread. The crowd dropped the “might”, and ${preacher} longs for a way to climb down.
      shelter: The pilgrims will lend anybody a cot. Sleepers wake with a small circle drawn on one arm.
      complications:
        - A deacon finds them sitting down, and announces that they are ready to testify.
        - A pilgrim takes a pen to somebody’s forearm, and asks if they will go first.
        - Whoever is brushing the corpse’s teeth puts down the chain to rinse.
      win: ${preacher} will back any ending that lets the pilgrims keep their dignity. Addressing them is in ${Good} ${Position}.
      fail: They are marched out. ${preacher} must make a show of zeal, and dare not help them now.
      cut: ${preacher} slips a note under the shutter. “I only said it might spread. Help me.”
    cage:
      title: The Previous Management
      hours: 5
      at: [Hospital, Pharmacy, Mall]
      tags: [captivity, medical, confinement]
      room:
        name: Sale room
        text: The cage is bolted together in mid-floor, too low to stand up in. Photographs of customers cover the wall behind the till.
        furniture: [cells, counter]
      lead: Back home, somebody mentions the riot shields at ${here}. ${hand} drops a tray, and ${star} talks loudly about something else.
      read: A price list by the entrance offers a spoonful, a cupful or a pint. Beyond it stand the customers, all dead, each with a sticking plaster in the crook of one arm.
      goal: Fetch the shields, and see what was sold here.
      situation: The shields are bolted round a cage in ${spot}. Its last keeper is inside it, turned, with the spanner on his belt. Customers still drift up to be served.
      obstacle:
        name: Taking the cage apart
        text: Lift the spanner through the bars and work quietly ${check craft standard 1}, or kick the cage down and deal with the keeper ${check force standard 2}.
      clue: Photographs show thirty buyers taking ${hand}’s blood and then a bite. Every one turned. The lock was picked with a conjuror’s wire.
      complications:
        - The keeper gets an arm through the bars, and takes hold of a collar.
        - A shield clangs against the cage, and the customers take it for opening time.
        - A customer lays a wristwatch on the till, and turns to the group for service.
      win: They have shields for everybody. At the finale, forcing the doors shut is in ${Good} ${Position}.
      fail: They leave without the shields. The customers follow, adding ${crowd 1} dead to the finale.
      cut: ${hand} mentions, eyes down, that thirty people once bought immune blood and every one of them turned.
    gums:
      title: Casting
      hours: 6
      at: [Apartments, Subway station, Motel]
      room:
        name: Card room
        text: Somebody carried in a carpet and a standard lamp. There is one empty chair, and a sack of knitting beside it.
        furniture: [tables, seats]
      lead: ${star} has an idea, which needs one of the dead with no teeth. A pensioners’ club was last seen sheltering at ${here}.
      read: Nine elderly dead sit round a card table, laying down nothing in turn. There is a tumbler beside each of them. In only one of the tumblers is there a set of teeth.
      goal: Work out which one is toothless, and bring it home.
      situation: The game goes on in ${spot}. All nine keep their lips shut and are stronger than they look. The tumblers get passed about with the deal, so the nearest player may not be the owner.
      obstacle:
        name: The right pensioner
        text: Watch a few hands and spot the sunken jaw ${check wits standard 2}, or sit in on the game and tell a joke that makes them grin ${check charm bad 1}.
      clue: A toothless bite leaves only a bruise. The pilgrims will accept any corpse, and this one would let ${star} fake a death in safety.
      complications:
        - One player looks up, and waits for the nearest of the living to follow suit.
        - The knitting rolls out of its sack, and winds round somebody’s ankle.
        - The hand ends, and all nine get up to change chairs.
      win: They bring back a mild old gentleman in a sack. With him, a staged death needs no roll.
      fail: They bring back one with a single tooth, somewhere. Using it takes a roll for luck.
      cut: ${star} remarks that a bite could be faked with a false arm, and so could a death.
    finale:
      title: The Demonstration
      no_rest: true
      at: opening
      held: true
      through: true
      lead: Hours after they get home, the hymn stops. ${preacher} calls that the congregation cannot be held. Before anyone can argue, ${star} opens the doors of ${opening}.
      read: The pilgrims come in like a tide, begging your pardon. They have brought a corpse on a chain, with very clean teeth. ${star} puts on a spangled jacket and asks you how the collar looks.
      goal: Shut out the dead, and decide what the pilgrims see.
      situation: Eighty pilgrims press towards ${spot}, where ${preacher} is chaining the corpse to a post. Nobody has shut the doors, and ${crowd 3} of the dead are following them in. ${hand} stands at the back, slowly unbuttoning a cuff.
      who: star
      doing: Bowing, shaking, and signalling furiously to ${hand} to stay put.
      obstacle:
        name: The open doors
        text: Force them shut against the dead ${check force standard 2}, or get the pilgrims to turn round and help ${check charm bad 1}. On a failure, ten pilgrims greet the dead with bare arms.
      without: [threat]
      complications:
        - A pilgrim at the back cannot wait, and offers an arm to the dead in the doorway.
        - The crush tilts the post, and the corpse gains a yard of chain.
        - ${star}’s hands begin to shake, and the ace of hearts falls out of a spangled sleeve.
      clue: A bite tells within the hour, and the pilgrims will wait. They give up only if the blessing fails, or a proven immune denies it.
  choice: ${star} can take the bite and die, which cures the pilgrims of hope. ${hand} can take it, live and forbid them to try it, and never be nobody again. Or the group can fake ${star}’s death with the false arm, a show of turning and a sword through the trunk ${check stealth bad 2}. A failure means a riot.
  endings:
    - if: ${star} takes the bite
      text: It is a fine performance, right up to the end. The pilgrims sew their sleeves back on and go home. ${hand} sweeps up, perfectly safe, with nobody left who knows ${hand.their} birthday.
    - if: ${hand} steps forward
      text: The pilgrims lower their arms and kneel. They will guard ${hand} day and night for life, very kindly. ${star} is out of work, and visits on Sundays with a lockpick, just in case.
    - if: They fake the death
      text: The send-off is well attended, and ${star} listens from the trunk. The pilgrims leave believing that nobody was ever immune. Some of them had nothing else to go on for.
    - if: The trick is spotted
      text: The congregation wrecks ${opening} and lets in the dead. ${hand} carries ${star} out through the thick of them, taking bite after bite, in front of a dozen witnesses.
  questions:
    - When did you first believe in ${star}, and what did you let yourself plan?
    - Does ${hand} owe the world anything?
    - Who offers you a winter’s food for somebody immune, and what do you say?
  secrets:
    - ${star}’s scar is very neat, and has been touched up with greasepaint.
    - ${hand} has never been seen with bare arms, even in August.
    - ${star} has been kidnapped four times, and escaped from all four.
    - Whenever there are dead to be cleared, it is ${hand} who goes.
    - The act barely earns its keep, yet ${star} puts up posters everywhere.
    - A gang once sold immune blood by the spoonful. None of the buyers is alive.
    - ${preacher} has drawn the first circle on ${preacher.their} own arm.
    - The pilgrims’ corpse was their first convert.
    - ${star} keeps a very lifelike false arm from an old act with a lion.
    - ${star} and ${hand} met through the bars of a cage.
  handouts:
    bill:
      kind: notice
      title: Playbill
      found: The pilgrims drop several, worn soft with kissing. One has been written on.
      lines:
        - ${star.name}, THE UNBITABLE! Twice nightly at ${opening}.
        - Seven times bitten, never shy! (One scar shown.)
        - The ONLY immune person in the city. There is no point looking for another.
        - No live demonstrations. Please do not talk to the staff.
        - (In pencil) We shall see the bite, and then we shall all be bitten, and nobody will be afraid again.
      shows: What the pilgrims intend, and that the bill is oddly keen to be believed.
    running:
      kind: note
      title: To be opened if the act closes
      found: It is in the red box, under ${teeth}.
      lines:
        - Dear ${hand}, if you are reading this, somebody has finally asked for a demonstration.
        - Do NOT roll up your sleeves. You have been bitten seven times and caged once, and that is enough for anyone.
        - When I turn, they will decide that there is no such thing as immunity, and you can get a quiet job.
        - I spent thirty years making people look at the wrong hand. It was nice to have a reason.
        - Feed the doves. ${star}
      shows: Who is really immune, and that ${star} means to die to keep the secret.
