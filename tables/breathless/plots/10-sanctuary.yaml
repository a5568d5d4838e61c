painted-arrows:
  mission: sanctuary
  shape: route
  tags: []
  titles: [Soup and Beds This Way, Follow the Yellow Arrows, Room for Everyone]
  pitch: Yellow arrows have appeared on the walls, promising a sanctuary across the city with soup, beds and two hundred survivors. You have just met someone who claims to have been there. You have nowhere better to believe in.
  truth: ${painter}, a signwriter, invented the sanctuary to get one despairing stranger moving, and could not stop. The arrows end at ${finale}, picked from a bus map. Sixty people arrived, found nothing, and were too tired to leave, so ${keeper} made soup. Now it is real. But travellers who died on the road have kept their last habit, and hundreds of them are following the arrows too.
  twist: ${painter} has kept well away since painting the last arrow, and believes the arrows have led hundreds of people to die at an empty address. The guide is making this journey to bury them.
  stakes: Unless the last arrow is changed, the dead reach ${finale} and wipe out the only lie in the city that has come true.
  rest: The dead walk slowly, but they do not stop for the night. Each rest brings their column a district closer to ${finale}.
  cast:
    painter:
      role: Their guide, a signwriter who claims to be a scout from the sanctuary.
      manner: Keeps a yellow-stained left hand in one pocket.
      wants: To see the worst at last, and not alone.
      offers: The place of every arrow, and the short cuts between them.
      hides: ${painter.they have} packed a folding spade, and will not say what it is for.
      knows: The last junction has a side turning, which ends in a flooded quarry.
    keeper:
      role: A school cook who reached ${finale} first and was mistaken for the management.
      wants: Someone to be in charge instead.
      offers: Beds for all of them, and twelve volunteers with dustbin lids.
      hides: Knowing better, ${keeper.they tell} every newcomer that the founders are expected shortly.
      knows: The fence will stop twenty of the dead. Nobody who built it had built anything before.
    walker:
      role: A postal worker who keeps a halfway camp, and once cycled back past the column, counting travellers.
      wants: To see them all arrive, without facing the column again.
      offers: A whistle that the travellers know means “this way”.
      hides: ${walker.they have} been waving the dead onward, just to be rid of them.
      knows: Thirty slow travellers are still on the road, days behind the column, with only the arrows to steer by.
  things:
    paint:
      names: [the road paint, the boat enamel, the yellow gloss]
      about: The last yellow tin, in ${painter}’s pack. The dead follow no other colour. It will do one junction, and only the last has anywhere to lose them.
  countdown:
    name: The column
    steps:
      - One of the dead passes with a suitcase, stops at an arrow, and turns left.
      - ${painter} asks, casually, how many of the dead they suppose are carrying a leaflet.
      - Behind them, a side street empties fifty more into the column.
      - ${painter}, afraid to arrive, leads them a mile wrong and weeps when caught.
      - From high ground they see the whole column, four streets long and in no hurry.
      - The column’s front-runners reach the fence. Go to the finale, where ${crowd 2} are already inside.
  scenes:
    opening:
      title: Wet Paint
      at: [Gas station, Pharmacy, Motel, Arcade]
      no_rest: true
      quiet: true
      read: You slept under a yellow arrow, for luck. Now the dead are filing through your camp, all wearing rucksacks. “That is my arrow,” whispers last night’s guest, ${painter}. “Ours, I mean.”
      goal: Get out of the path of the dead, with ${painter}’s pack.
      situation: ${crowd 3} dead are passing through, some hours ahead of a great column. They attack only what blocks the way. ${painter} will not leave without ${painter.their} pack, which is in ${spot}, on the far side of the procession.
      who: painter
      doing: Timing the gaps between the dead, and promising everyone a hot bath at the other end.
      obstacle:
        name: Crossing the procession
        text: Shoulder a bag and shuffle along among them ${check stealth standard 1}, or topple something heavy to part the line ${check force standard 2}.
      clue: The dead stop at the arrow, look, and go where it points. The pack holds ${paint}, a spade and a bundle of leaflets.
      handout: leaflet
      complications:
        - A tent pole on a passing rucksack hooks somebody’s sleeve, and takes them along.
        - One of the dead stops to stare at the arrow, and those behind begin to spread out.
        - ${painter} sees a gap that is not there, and starts forward.
      spotlights:
        speed: One of the dead has snagged the group’s kettle, and is leaving with it. ${pc} can overtake it at the corner, and see from there how many more are coming.
        charm: ${painter} is chattering from fright. If ${pc} steadies ${painter.them}, out come the places of the next three arrows, in case anyone gets parted.
      win: They get clear with everything they own, and a guide in their debt.
      fail: They save the pack, but their food is trampled.
    flyover:
      title: The Marked Way
      hours: 3
      at: [Parking garage, Mall, Market]
      through: true
      room:
        name: Railway footbridge
        text: It is enclosed in mesh and two people wide. Once on it, there is no stepping aside until the far end.
        furniture: [stairs]
        outdoor: true
      lead: The arrows run straight through ${here}. It is the quickest way across the railway, and the dead are taking it too.
      read: A road sign with a yellow arrow has swung round on its pole. Beneath it the dead walk in a patient circle, with tents and saucepans on their backs. Their shoes have worn through.
      goal: Get past the circle without sending it onward.
      situation: The sign, which turns but will not come off, marks ${spot}, their way across. Since dawn, ${crowd 4} dead have been circling it. One knock would set it straight, as the main column will by nightfall.
      obstacle:
        name: The roundabout
        text: Join the circle and step off at the far side ${check stealth standard 2}, or spin the sign from a distance to lead them aside ${check aim standard 1}.
      clue: The dead obey any yellow arrow, however stupid, but there is nowhere here to lose them.
      win: They cross, and those dead lose the day. What they have learned about signs gives ${Good} ${Position} on one ${Check} in the finale.
      fail: The sign swings straight. The circle unwinds and sets off for the sanctuary.
      cut: They see six of the dead pressed against a wall, where a fallen arrow points.
      or:
        title: The Signwriter’s Short Cut
        at: [Warehouse, Factory, Subway station]
        tags: [confinement]
        quiet: true
        through: true
        room:
          name: Paint store
          text: Plaster trickles down whenever anyone touches a rack. Three stepladders lean by the door, spattered yellow.
          furniture: [racks, barrels]
        lead: Or ${painter} reluctantly admits to a way under the railway through ${here}. It is free of the dead, but falling down.
        read: The word SANCTUARY is painted here forty times, getting better. There is one mattress and one mug. ${painter} walks past it all very fast, remarking that some people will live anywhere.
        goal: Open the old service passage before it caves in.
        situation: This was ${painter}’s workshop. The passage starts in ${spot}, behind racks of empty tins that now hold up the ceiling. It is tight. Each of them must abandon something bulky, but not the paint.
        obstacle:
          name: The load-bearing racks
          text: Prop the ceiling with ladders ${check craft standard 1}, or pull a rack aside and scramble through as it settles ${check speed bad 2}.
        without: [arrival, threat]
        complications:
          - A shelf of empty tins lets go, and the ceiling drops an inch.
          - ${painter} stops to turn a practice board to the wall, and leans on the wrong rack.
          - Plaster dust fills the air, and nobody can see which prop is creaking.
        shelter: The one mattress is dry, and under a sound beam. ${painter} will not lie on it, or let anyone else sleep for talking.
        clue: A bus map has one pin in it, at ${finale}. Beside it are drafts of the leaflet, trying out different soups.
        win: They come out well ahead of the dead. Ignore the next step of the countdown.
        fail: The passage falls in at their heels. Digging ${painter} out takes all the time that they had saved.
    halfway:
      title: The Visitors’ Book
      at: [Church, Fire station, Club, Motel]
      room:
        name: Pantry
        text: It has one door and a serving slot too small to climb through. The urn stands just outside, full and scalding.
        furniture: [shelves, counter]
      lead: An arrow reads “Halfway! Tea at ${here}.” The second part is in biro, and ${painter} stares at it for some time.
      quiet: true
      read: Mugs hang on a row of nails, each with a name on sticking plaster. The kettle is still warm. Someone out of sight is shouting, quite politely, that the camp is closed.
      goal: Free ${walker} and get news of the road’s end.
      situation: ${crowd 2} dead have left the road at the smell of tea, and will not move on unserved. ${walker}, who ran this camp, is shut in ${spot} with the visitors’ book.
      who: walker
      doing: Telling the dead, through the door, that they will lose the light.
      obstacle:
        name: The tea queue
        text: Hand each an empty mug and wish it a good journey ${check charm standard 2}, or clear the doorway with the urn ${check force standard 2}.
      clue: ${walker} says that thirty living stragglers are behind the column, and reads out a letter from ${keeper}. ${painter} confesses to making everything up, then asks, “Sixty? Alive?”
      handout: letter
      spotlights:
        stealth: ${pc} can reach the serving slot without disturbing the queue. It is wide enough to pass a weapon in to ${walker}, and the biscuits out.
        wits: ${pc} notices that the dead keep strictly to their turn. Anyone who stands at the very back is left alone, and can study the place in peace.
      win: ${walker} leaves before the column comes, lending them a whistle. Whoever goes back with it will find every straggler.
      fail: The queue turns savage. ${walker} gets out and cycles away, having lost the whistle that the stragglers would have followed.
      cut: ${walker} cycles past, delivers Handout B and mentions thirty stragglers. ${painter} reads it and confesses.
    stayers:
      title: Near Enough
      hours: 4
      at: [Apartments, Hotel, Police station]
      no_rest: true
      tags: [captivity]
      held: true
      room:
        name: Cellar
        text: The stairs are strewn with broken glass, which saves locking the door. Tins of green paint stand underneath.
        furniture: [pumps, cots]
      lead: Beside the next arrow is a crude copy in green, pointing into ${here}. Bootprints go in and none come out. ${painter} insists on looking.
      read: “Welcome to the sanctuary,” says a man in a dressing gown. He has five followers and a tin of peaches. Behind him, other people’s boots are arranged by size.
      goal: Get out with their boots, and free the other guests.
      situation: Six swindlers divert travellers here and take their boots as a deposit. Four barefoot guests work a water pump in ${spot}. The hosts have one shotgun, and have just bolted the way out.
      obstacle:
        name: The deposit
        text: Pass ${painter} off as an inspector from the real thing ${check charm standard 1}, or snatch the shotgun during the welcome speech ${check speed bad 2}.
      clue: The dead walk past the green arrow without a glance. About half of the living fall for it.
      complications:
        - The man in the dressing gown kneels, and starts undoing somebody’s laces.
        - A barefoot guest waves a leaflet, and asks ${painter} how much further it is.
        - The pump stops, and the shotgun goes to find out why.
      win: They leave with the guests and the green paint. Even if nobody goes back for the stragglers, a green arrow at the last junction will save half of them.
      fail: They get the guests out, but two of the group leave barefoot.
      cut: They pass a false arrow in green. The dead ignore it.
    first:
      title: The First Arrow
      hours: 5
      at: [Hospital, School, Subway station, Pharmacy]
      tags: [drowning]
      room:
        name: Basement
        text: Steps lead down into the water. The message is in a jar on the far shelf, just above the surface.
        furniture: [water, shelves]
      lead: ${painter} asks to stop at ${here}, where the very first arrow was painted for a stranger who would not get up. The rest spread from there.
      read: This arrow is small and shaky, and only knee high. Beneath it is a nest of blankets. ${painter} stops a few paces short and asks one of you to look.
      goal: Find out what became of the first traveller.
      situation: The blankets are empty. A scrawl says that the stranger left a message in ${spot}, to keep it dry. Water has since risen waist deep, and hides two of the dead. ${painter} will wade in alone if nobody else does.
      who: painter
      doing: Unfolding the spade, and folding it again.
      obstacle:
        name: The black water
        text: Read the ripples and pick a way between them ${check wits standard 2}, or splash to raise them and drop each as it stands ${check aim standard 1}.
      clue: The message says “I know you made it up. I am going anyway.” It is signed ${keeper.name}.
      win: ${painter} stops shaking. Repainting the last arrow will be in ${Good} ${Position}.
      fail: They reach the message, but ${painter} is dragged under and breaks a wrist. Someone else must hold the brush in the finale.
      cut: Under the oldest arrow, ${keeper} has written “I know you made it up. I am going anyway.”
    sluice:
      title: A Place to Put Them
      hours: 6
      at: [Sewers, Worksite, Factory]
      tags: [heights]
      room:
        name: Valve vault
        text: A safety line gives the engineer two yards. Spare elbow joints and a long wrench hang on the wall, just beyond that.
        furniture: [pipes, pumps]
      lead: The quarry beside the last junction is pumped from ${here}. ${painter} can hear the pump, so the water may be gone.
      read: Somewhere overhead, a wind pump clanks on with nobody to tell it to stop. The pipe beside you shudders with water. On a dial marked QUARRY, the needle has sunk to knee depth.
      goal: Refill the quarry so that it will hold the column.
      situation: At this depth the dead could wade to the old ramp and walk out. The return valve is in ${spot}, where a dead engineer is still clipped to the wheel and closes it whenever it opens.
      obstacle:
        name: The conscientious engineer
        text: Wrench the wheel round and snap it off ${check force standard 2}, or reverse the pipes so that closing opens it ${check craft standard 1}.
      clue: A site plan shows the side road ending at a sheer drop. The living could spot it by day, but not by night.
      win: The quarry fills. Nothing sent over the edge will come back.
      fail: It half fills. The column can be sent there, but a few will wander back each night.
      cut: A road sign warns of a sheer drop into the quarry, unlit after dark.
    finale:
      title: You Are Here
      no_rest: true
      at: [School, Market]
      held: true
      room:
        name: Dormitory
        text: Six bunks are lashed to the ladder, with night workers asleep in them. One other bed is made up, and has never been used.
        furniture: [beds, cots]
      lead: The last arrow stands at a junction, pointing to ${here}. There is smoke rising beyond it, and it smells of onions.
      read: There is soup. There are beds. Sixty people have copied the leaflet in every detail, down to the geraniums. Someone with a ladle announces that the founders are back. Behind you, the road has begun to rustle.
      goal: Turn the column at the junction, or stop it on the road.
      situation: Three hundred dead are nearing the junction, a stone’s throw away. The one ladder here that reaches its sign holds up the bunks in ${spot}. Repainting takes one person, while the others hold the road.
      who: keeper
      doing: Trying to hand ${painter} the keys, the rota and the ladle.
      obstacle:
        name: The last junction
        text: Repaint the arrow with the dead jostling the ladder ${check craft bad 2}, or rally the sixty to barricade the road and fight them in batches ${check charm bad 3}. If both fail, the junction is overrun.
      complications:
        - The first rucksacks reach the junction, well ahead of the rest.
        - Residents hear that more travellers are coming, and go out to meet them with soup.
        - A helpful resident tidies ${paint} away, and cannot recall where.
      spotlights:
        force: Waking the night workers would take ten minutes. ${pc} can hold up the bunks, sleepers and all, while somebody draws the ladder out.
        aim: One of the dead is far ahead of the rest, saucepan clanking. ${pc} can fell it from the fence, before sixty people who need to see it done.
      clue: ${keeper} is the stranger for whom the first arrow was painted, always knew that it was a lie, and has kept a bed made up for ${painter}.
  choice: Turned towards the quarry, the arrow takes the dead over the edge. More will trail in for months, so it must stay turned. It also takes thirty living stragglers, unless someone goes back for them. They can no longer read, and will arrive by night among the dead, whom any call from the junction would bring to the fence. With no arrow, the dead come straight on.
  endings:
    - if: They turn the arrow and stay
      text: The column walks into the quarry until dawn. The sanctuary is spared, and no yellow arrow leads to it. ${painter} creeps to the quarry’s edge most nights with a lamp, and stops what stragglers ${painter.they} can.
    - if: They turn it, and someone goes back
      text: The road takes nine days, against the traffic. Twenty-six stragglers come in behind their guide, or all thirty if there was a whistle to follow. The bed by the stove has been kept for whoever went.
    - if: They leave the arrow and fight
      text: The barricade holds, at the price of fourteen lives. The stragglers arrive in time to help dig. ${painter} amends the leaflet to say “Bring a weapon.”
    - if: The junction is overrun
      text: The dead file in and lie down on the beds. ${keeper} leads the survivors out by the back, and asks ${painter} to pick somewhere else on the map.
  questions:
    - Who deserves to be called the founder?
    - Which of you guessed early, and why did you keep walking?
    - What would you add to the leaflet, in the hope that it came true?
  secrets:
    - Every yellow arrow in the city was painted by the same left hand.
    - ${painter}’s account of the sanctuary is mostly the leaflet, word for word.
    - The dead with luggage all died on this road, trying to get there.
    - The sanctuary has never had a complaint, which proves either thing.
    - The leaflets said two hundred before anybody had set out.
    - Cooking smoke has been seen over ${finale} since the spring.
    - The dead follow yellow arrows and ignore every other sign.
    - ${painter} apologises while asleep, to a long list of people.
    - The slowest travellers move after dark, and are easily taken for the dead.
    - ${keeper} once refused to go another step, and was talked round by someone with a brush.
  handouts:
    leaflet:
      kind: notice
      title: You are expected
      found: A bundle of these falls from ${painter}’s pack. The top one has SORRY across it, still tacky, in the same lettering.
      lines:
        - SANCTUARY at ${finale}. Two hundred of us and room for you.
        - Soup at noon and six. Real beds. Geraniums.
        - No fee, no test, no questions.
        - Follow the yellow arrows. If you forget everything else, follow the yellow arrows.
        - Please get up. It is not as far as it looks.
      shows: Where to go, and the instruction that the dead are still obeying. Wet paint suggests that ${painter} is the author.
    letter:
      kind: note
      title: To the founders, wherever they are
      found: A runner left it with ${walker}, who has no address for it.
      lines:
        - We came as invited, but you were out. We have made a start. There are sixty of us.
        - We could not find the soup or the beds, so we made some. The geraniums took longest.
        - Lately the dead arrive by the arrows too. Five on Monday, nineteen today. Our fence is not good.
        - The last sign will not budge. We could repaint it for the quarry, but have no yellow, and people are still coming.
        - Please advise. ${keeper}
      shows: The sanctuary has become real, the arrows endanger it, and ${paint} can turn the dead aside at a price.

way-home:
  mission: sanctuary
  shape: chase
  tags: [illness, grief, execution]
  titles: [Forty Paces Behind, The People on the Rope, Five Words at the Gate]
  pitch: A stranger has offered to lead you across the city to a hidden sanctuary full of survivors. There is one rule, which is that you must not be followed. Since last night, someone with a great many lanterns has been following you.
  truth: The sanctuary at ${finale} tests everyone’s memory weekly. Those who fail are driven away blindfolded by ${courier}, and their families are told that they changed into the dead on the way. Most never did. Eighteen have survived together as ${lost}, led by ${teacher}. They have forgotten the way home, but yesterday they spotted ${courier}’s coat, and will follow it through anything. The gatekeeper, ${warden}, will order the guards to shoot.
  twist: The pursuers want only to go home. ${teacher} devised the memory test, was the first to fail it, and no longer remembers either fact.
  stakes: If ${lost} arrive unexplained, the guards will shoot their own families, and the noise will show the dead where the sanctuary is.
  rest: ${lost} forget that they are tired. Each rest ends with their lanterns in the next street and more of the dead trailing them.
  cast:
    courier:
      role: The sanctuary’s driver, sent out on foot to fill its empty beds. Travels with the group.
      wants: To shake off the lanterns before reaching home.
      offers: The way to ${finale}, one street at a time, and a word at the gate.
      hides: Told by ${warden} to kill those who failed, ${courier} left them with sandwiches instead.
      knows: The gate opens to five words, which are apple, table, penny, river, glove.
    teacher:
      role: A retired head teacher who keeps ${lost} roped together and takes the register hourly.
      manner: Asks everyone’s name every few minutes, with unfailing delight.
      wants: To get everybody back before dark, wherever back is.
      offers: Seventeen people who will do exactly as they are told, for about ten minutes.
      hides: ${teacher.they read} ${teacher.their} own name off a luggage label.
      knows: Only two of the twenty ever changed. Both went cold a full day beforehand.
    warden:
      role: Keeps the gate and gives the test, and has kept ninety people alive by making no exceptions.
      wants: Never to learn that it was unnecessary.
      offers: A bed to anyone who can repeat five words.
      hides: ${warden.they have} started writing the five words inside one cuff.
      knows: The sanctuary has a lockable outbuilding, which would sleep twenty.
  factions:
    lost:
      names: [the Ramblers, the Day Trippers, the Latecomers]
      role: Eighteen forgetful exiles on one rope. They carry lanterns and garden tools, and grab whatever they recognise.
      look: They wear luggage labels with their names on, and have done up each other’s buttons.
      tactic: They walk their rope round whoever has the coat, and hold on, asking to go home.
      harm: 1
  things:
    coat:
      names: [the orange parka, the silver raincoat, the red duffel coat]
      about: ${courier} dare not take it off. The sanctuary’s lookouts could be anywhere, and shoot at any party without it. ${lost} follow whoever has it on.
  countdown:
    name: The lanterns
    steps:
      - The lanterns take a wrong turning, stop, and come back to the right one.
      - A voice behind them calls a register. Seventeen answer, some after prompting.
      - The dead have noticed the lanterns, and a second procession forms behind the first.
      - An old sandwich wrapper, marked THANK YOU, is lobbed over a wall to ${courier}.
      - The register is called again, so close that ${courier} nearly answers.
      - ${lost} recognise a street and break into a trot. Go to the finale, with the lanterns at their heels and no time to explain.
  scenes:
    opening:
      title: Company
      at: [Motel, Apartments, Club, Gas station]
      no_rest: true
      quiet: true
      through: true
      room:
        name: Back yard
        text: The gate to the lane stands open, with the rope stretched across it at waist height. It is only washing line.
        furniture: [bins, crates]
        outdoor: true
      read: Lanterns have surrounded your shelter. Someone is trying every handle, over and over, and a rake comes through the boards. “Do not talk to them,” says ${courier}, who has gone grey. “Whatever they say.”
      goal: Break out of the ring with ${courier}.
      situation: ${lost} have circled the place with their rope, and their noise is bringing the dead. The best way out is through ${spot}. ${courier} bolts for it, and two of them catch hold of ${coat}.
      who: courier
      doing: Hiding ${courier.their} face with both hands instead of fighting back.
      obstacle:
        name: The grasping hands
        text: Haul ${courier} free and barge through ${check force standard 1}, or cut the rope and run when they let go to mend it ${check speed standard 1}.
      clue: The attackers are alive, and each wears a luggage label. One says, “Is it time to go back now?”
      handout: rules
      complications:
        - The rope draws tight across the way out, at the height of a throat.
        - A lantern is pushed in through the boards and let go.
        - One of those outside forgets what they came for, and wanders off towards the dead.
      spotlights:
        stealth: ${pc} can get near enough to read a luggage label unnoticed. Spoken aloud, the name stops its owner for a moment, and makes ${courier} flinch.
        aim: One lantern hangs from a pole over ${spot}. If ${pc} knocks it out, half of the ring stands still in the dark, waiting to be told what to do.
      win: They are three streets away before the lanterns form a line again.
      fail: They get clear, but leave a pack in those hands. The lanterns are close enough to count.
    crossing:
      title: Losing the Tail
      hours: 3
      at: [Subway station, Sewers, Parking garage, Factory]
      through: true
      room:
        name: Service tunnel
        text: The gate locks with a drop bar on the far side. Bottles litter the floor, and halfway along a side passage slopes away.
        furniture: [pipes, crates]
      lead: ${courier} knows a way through ${here} with a gate that can be shut behind them.
      read: The dead stand thick in the dark ahead, facing away. Behind you, far off, a lot of cheerful voices have started on a song. They know only the first verse.
      goal: Get past the dead before the singing wakes them.
      situation: ${crowd 3} dead stand between the group and a steel gate in ${spot}. Locking it sends ${lost} the long way round, but leaves the dead on their side.
      obstacle:
        name: The dozing crowd
        text: Thread between them with no light ${check stealth standard 2}, or throw a bottle to draw them down a side passage, away from both parties ${check aim bad 1}.
      clue: ${courier} is mouthing the second verse. It is the song they sing at supper in the sanctuary.
      complications:
        - The singers start the verse again, louder, and one of the dead lifts its head.
        - A bottle rolls away from somebody’s foot, and takes its time about stopping.
        - Lantern light comes round a corner, and throws their shadows among the dead.
      spotlights:
        speed: ${pc} has just time to run back and drag something across the last turning. The singers stop to discuss it, which gains the group two minutes.
        charm: The song has stopped ${courier} in ${courier.their} tracks. A quiet word from ${pc} gets ${courier.them} moving, and the admission that nobody back there means to hurt them.
      win: They are through. If they lock the gate, ignore the next step of the countdown. Some walkers are then hurt fighting clear, unless the dead were drawn off.
      fail: The dead wake. ${lost} blunder in and beat them off with spades, then wave.
      cut: The pursuers sing as they walk, and ${courier} knows the words.
    straggler:
      title: Off the Rope
      at: [School, Church, Arcade, Market]
      room:
        name: Side hall
        text: Stacked chairs line both walls and would topple at a push. The doorway has a clear view of the far corner.
        furniture: [seats, tables]
      lead: One lantern strayed early on, and has blundered ahead by another road. It has stopped inside ${here}, which they must pass through.
      read: Someone in a well-brushed jacket is telling the dead to form a line. They are not forming a line. ${courier} makes a small noise and says, “That is ${teacher}.”
      goal: Reach ${teacher} and learn what the pursuers want.
      situation: ${teacher} untied to look for a walker who was never missing, and is holding off ${crowd 2} dead with a chair in ${spot}. Without their leader, nobody can tell the rest to stop.
      who: teacher
      doing: Asking each rescuer’s name, and saying that it is a very good name.
      obstacle:
        name: The unruly line
        text: Pick off the nearest from the doorway ${check aim standard 1}, or get ${teacher} to drop the chair and walk calmly to you ${check charm standard 2}.
      clue: Faced with Handout B, ${courier} confesses. The exiles will be shot unless the group reach the gate first. ${teacher} signed Handout A, and has forgotten.
      handout: register
      spotlights:
        force: Anyone could topple the chairs in ${spot}. ${pc} can carry a whole stack, and set it down where the dead must come round it singly.
        wits: ${pc} realises that ${teacher} still takes questions as if in class. A raised hand gets one straight answer, provided that ${teacher} has it.
      win: ${teacher} ropes up again, and can halt the walkers, though never for long. That earns a second try in the finale.
      fail: They save ${teacher}, but the whole rope arrives. The group must run or be hugged to a standstill.
      cut: ${teacher} catches up alone, presents Handout B and asks if this is the right way. ${courier} confesses.
    layby:
      title: Where They Waited
      hours: 4
      at: [Gas station, Warehouse, Fire station]
      tags: [captivity]
      held: true
      no_rest: true
      quiet: true
      room:
        name: Storeroom
        text: The battery is on the back shelf, labelled IMPORTANT. Each tether has worn a half circle in the dust.
        furniture: [shelves, cots]
      lead: On the last drive, ${courier} left the van at ${here}, almost dry, and crept home by night. It might still start.
      read: Everything here has a label. DOOR. BUCKET. NOT FOOD. Twenty chairs face the road, as if for a bus, and the van has been washed so often that the paint is going.
      goal: Start the van before its keepers catch up.
      situation: ${lost} were left here, and stayed until, out foraging, they saw the coat. They put the van’s battery somewhere safe, in ${spot}, behind a door labelled NO. The two exiles who changed are tethered inside, with blankets round their shoulders.
      obstacle:
        name: The door marked NO
        text: Judge the length of the tethers and keep outside it ${check wits standard 2}, or snatch the battery between lunges ${check speed standard 2}.
      clue: A chart shows everyone’s forehead felt each morning. Both who changed were cold the day before, and were tied up in time.
      complications:
        - One tether is tied with a bow, and the bow is slipping.
        - ${courier} finds a stack of sandwich wrappers, all saved and smoothed flat, and has to sit down.
        - The lanterns turn into the street, and somebody calls out that they have visitors.
      win: The van gains them a few streets before it runs dry. They keep the chart, which gives ${Good} ${Position} when arguing with ${warden}.
      fail: The van starts, sounds its horn and dies. The lanterns hurry towards it, delighted.
      cut: A dropped label reads “Feel foreheads daily. Cold means tie them up.”
    lookout:
      title: The Widower
      hours: 5
      at: [Police station, Hotel, Apartments, Worksite]
      quiet: true
      room:
        name: Lookout post
        text: The door is hinged on the outside. A woman’s photograph is pinned by the loophole, next to a pair of binoculars.
        furniture: [crates, cots]
      lead: The sanctuary keeps an outpost at ${here}. Nobody gets nearer without being signalled through.
      read: A rifle pokes from a hole in the wall, trained past your shoulder. “You have lights behind you,” says its owner. “This will not take long. Stand to the left, please.”
      goal: Stop the sentry firing, and get signalled through.
      situation: The sentry has bolted himself in ${spot} with a lamp that signals only FRIENDS or RAIDERS. He was told that his wife changed in the spring. She is fourth on the rope, in a green hat.
      obstacle:
        name: The loophole
        text: Get him to look at faces before he shoots ${check charm standard 1}, or take the door off its hinges behind him ${check craft standard 2}.
      clue: Every family was told the same story, and shown a grave. ${warden} dug the graves.
      complications:
        - The lanterns come into range, and the rifle’s bolt slides home.
        - The sentry reaches for his lamp, to signal RAIDERS.
        - He recognises ${coat}, and asks ${courier} to confirm the target.
      win: Willing or not, he looks, and knows the hat. He signals them through and follows, and will stop the first guard who tries to shoot.
      fail: He wounds a walker before he sees the hat. He signals them through, but the shot adds ${crowd 1} dead to the finale.
      cut: They pass twenty tidy graves. The names match the luggage labels.
    tail:
      title: Who Follows the Followers
      hours: 6
      at: [Mall, Hotel, Club]
      room:
        name: Basement store
        text: It is big and bare. A steel shutter drops across the stairs, and a small chute lets one person climb out.
        furniture: [racks, stairs]
      lead: The lanterns have drawn a string of the dead. ${courier} says the last chance to shed them is at ${here}.
      read: Mirrors and broken glass throw your one light back a hundred times. Looking behind, you can see the line of lanterns, and behind that a second line without any.
      goal: Strip the dead off the end of the procession.
      situation: Lights left shining in ${spot} would draw the dead inside, where they can be shut in. That means taking most of the lanterns from ${lost}, who are frightened of the dark.
      obstacle:
        name: Lights out
        text: Coax the walkers into swapping lanterns for hands to hold ${check charm standard 1}, or grab an armful and run them inside ${check speed bad 2}.
      clue: In the dark they recite five words together. They have practised every day, to be let back in, and three are right.
      win: The shutter drops, so halve the dead in the finale. The group slip ahead during the register.
      fail: The dead miss the bait, and will all reach the finale. The group slip ahead during the register.
      cut: The wind brings eighteen voices, practising five words and getting three right.
    finale:
      title: No Exceptions
      no_rest: true
      at: [Church, School, Warehouse]
      held: true
      room:
        name: Common room
        text: It is forty paces from the gate, with its windows boarded on that side. The bell is muffled, to carry no further than the walls.
        furniture: [tables, sofas]
      lead: ${courier} finally points to ${here}, and says to let the sentries get a good look at ${coat}.
      read: The place looks dead until a hatch opens, and you smell bread. “Five words, please,” says ${warden}. Then the light changes on ${warden.their} face, as the lanterns come round the corner, and ${crowd 1} rifles are cocked.
      goal: Get through the gate, and settle who else does.
      situation: Whoever gives the words unprompted is let in. ${warden} has the key, and calls the lanterns raiders. The supper bell hangs outside ${spot}, and would bring all ninety residents to look. ${crowd 3} dead are five minutes behind the lanterns.
      who: warden
      doing: Glancing inside one cuff before every question.
      obstacle:
        name: The order to shoot
        text: Make ${warden} roll up both sleeves and fluff the test ${check charm bad 1}, or get inside and ring the supper bell ${check speed standard 2}. Either lowers the rifles and draws a crowd. On a failure a guard shoots, and the dead charge.
      without: [arrival, threat]
      complications:
        - The walkers see the gate and break into a run, which looks very like a charge.
        - The youngest guard takes aim, shaking badly.
        - The last walker on the rope trips, and anchors the rest in front of the dead.
      clue: The families will not let the guards shoot once they see faces. The other residents dread having the exiles back.
  choice: The frightened majority shout terms. ${courier} will not abandon ${lost} again, but if one of the group leads them off in ${coat}, the others get the best beds. Otherwise the families let in eighteen people, one or two of whom will some day change. ${teacher} asks, pleasantly, whether this is the place.
  endings:
    - if: They bring the exiles in
      text: The gate shuts on the dead. The exiles get the outbuilding, and their foreheads are felt each morning. In the winter one is missed, and three people die. The vote to bring back the test fails by two.
    - if: Someone leads them away
      text: The lanterns follow ${coat} out of sight, with a few relatives, and the dead follow the lanterns. The beds are as good as promised. Every week there is the test, and every week the five words seem a little harder.
    - if: The guards open fire
      text: The shots bring every dead thing within a mile. By morning the sanctuary is on the road, exiles and all. ${teacher} shows them how to tie the rope.
  questions:
    - What would you want written on your label?
    - Who tells ${teacher} who wrote the rules, and how many times?
    - Without looking, what were the five words?
  secrets:
    - The pursuers came on a stranger asleep last night, and tucked in the blanket.
    - They follow ${coat}, whoever happens to be wearing it.
    - Most people who lose their memory never change at all.
    - ${courier} used to leave the sanctuary with a passenger and come back with none.
    - The sanctuary’s twenty graves have nobody in them.
    - ${teacher} founded the sanctuary, and was proud of its rules.
    - Skin goes cold a day before the change. It is a better test than words.
    - ${warden} has worn long sleeves all summer.
    - The supper bell brings every resident past the gate, at a run.
    - ${courier} always asked the cook for extra sandwiches, and never ate them.
  handouts:
    rules:
      kind: notice
      title: Conditions of residence
      found: ${courier} presses it on them once they are clear, and tells them to learn it.
      lines:
        - Never say where we are. Never be followed.
        - At the gate, and every Sunday, you will be asked for five words.
        - They are APPLE, TABLE, PENNY, RIVER, GLOVE.
        - Anyone who cannot repeat them will be taken for a drive.
        - There will be no exceptions, including for me.
        - ${teacher.name}, Founder
      shows: The sanctuary expels the forgetful. Take the card back before the finale, and ask for the words.
    register:
      kind: log
      title: Read this every morning
      found: It hangs on a string round ${teacher}’s neck.
      lines:
        - You are ${teacher}. The people on the rope are yours. There should be eighteen, with you.
        - There were twenty. Two went cold, and changed next day. The rest of us are only forgetful.
        - We live somewhere with bread and a bell. Our families come when it rings.
        - The driver in ${coat} said to wait. It has been months. If you see the coat, FOLLOW IT.
        - Somebody made a rule about us. Find out who, and have a word.
      shows: The pursuers are the sanctuary’s own people, mostly no danger, and the bell will bring their families to the gate.

present-address:
  mission: sanctuary
  shape: hub
  tags: []
  titles: [Present Address, Your Application Is Important to Us, The Quietest Street in Town]
  pitch: Across the city is a sanctuary where a hundred and fifty survivors have never once been attacked. You have filled in the form and were told to go home and wait. Tonight the dead have found your home.
  truth: The sanctuary, ${finale}, stays safe because its secretary, ${clerk}, steers the city’s great herd elsewhere. Noise holds the dead for an hour, but people behind a barricade hold them for a week. So ${clerk} takes addresses from the application forms, and has ${tinker} hide an alarm at each in turn. Seventeen households have gone that way. The group’s was the eighteenth, and ${neighbour}’s is next. The residents, ${residents}, believe they are lucky.
  twist: Anyone who survives the alarm is offered a place, since they have proved useful and might talk. Twelve residents got in that way, one by one, and each believes nobody else knows.
  stakes: The herd is sent to ${neighbour}’s household of eleven, and then to the next address on the pile.
  rest: While they sleep, the herd grows restless, and ${clerk} comes a day nearer to calling it to the next address.
  cast:
    clerk:
      role: The sanctuary’s admissions secretary, formerly in insurance, who remembers everybody’s name.
      manner: Uses your full name, warmly, and squares the papers on the desk.
      wants: A successor. The arithmetic is sound, but ${clerk.they are} tired of doing it alone.
      offers: Beds for the whole group, at once, with no more forms.
      hides: ${clerk.they} put ${clerk.their} own sister’s address through in its proper turn.
      knows: The walls have never been tested. Fully manned, they would probably hold.
    tinker:
      role: A clock repairer who delivered the sanctuary’s welcome gifts, and has just resigned.
      wants: To be stopped by someone, without having to confess.
      offers: A key to the sanctuary’s garden door, and the workings of the alarms.
      hides: ${tinker.they} left a shop label on the group’s alarm on purpose, hoping to be found.
      knows: ${clerk} sets off each alarm with ${sender}. Any alarm will answer to it.
    neighbour:
      role: Stood behind them in the queue, and speaks for a household of eleven.
      manner: Talks as if the committee might be listening.
      wants: To make a good impression on the committee.
      offers: Shelter, gossip about every applicant, and six able pairs of hands.
      hides: ${neighbour.they have} reported the group for queue-jumping, to move up a place.
      knows: The three households ahead of the group all went quiet, a week apart.
  factions:
    residents:
      names: [the Ratepayers, the Householders, the Freeholders]
      role: The sanctuary’s people. They grow tomatoes and avoid asking how anyone got in. Few have ever had to fight.
      look: They wear clean, ironed clothes, and talk at a volume that makes outsiders flinch.
      tactic: Their stewards ask you to leave, twice, then swing cricket bats with their eyes shut.
      harm: 1
  things:
    sender:
      names: [the garage keypad, the television remote, the taxi pager]
      about: Rewired to use the roof aerial, it rings or stops any alarm in the city by number. ${clerk} keeps it in a desk at ${finale}.
    hamper:
      names: [the wicker hamper, the picnic basket, the presentation box]
      about: The sanctuary’s present to the group. Its false bottom holds alarm number 18. Reconnected, it rings only when ${sender} calls it.
  countdown:
    name: The herd
    steps:
      - The herd leaves their old shelter and stands in the street, a thousand strong, waiting to be told.
      - A card is pinned where they will find it. ${clerk} is delighted that they are well.
      - A parcel of bunting reaches ${neighbour}’s household, with word to expect news.
      - Two polite residents with cricket bats ask whether they have seen ${tinker}.
      - The herd drifts towards ${finale}. Its shutters close, one after another.
      - The herd is two streets from the sanctuary. Go to the finale, where ${clerk} will call 19 as soon as the tea is finished.
  scenes:
    opening:
      title: With Our Compliments
      held: true
      no_rest: true
      at: [Apartments, Pharmacy, Arcade]
      quiet: true
      room:
        name: Living quarters
        text: Everything they own is here, and the gift is on the table. A window pole leans beside the door.
        furniture: [cots, tables]
      read: Something in your shelter is ringing like a school bell, and it will not stop. You own nothing that rings. Outside, every street is filling with the dead, more than you knew the city had.
      goal: Silence the ringing and get out before the herd closes in.
      situation: The noise comes from ${hamper}, the sanctuary’s gift, stored in ${spot}. While the group ran to the barricade, ${crowd 2} dead got in behind them and reached it. ${neighbour} was visiting to compare applications, and is stuck here too.
      who: neighbour
      doing: Saying that there must be some mistake, as the sanctuary was so kind about mending ${neighbour.their} wall.
      obstacle:
        name: The ringing gift
        text: Hook it out from among the dead and pull the wire ${check craft standard 1}, or snatch it and do that on the run ${check speed standard 2}.
      clue: Under the jam is a radio alarm, numbered 18, with a repairer’s label naming ${tinker} and ${shop}.
      handout: receipt
      without: [threat, hazard]
      complications:
        - The ringing stops for one breath, and starts again louder.
        - The barricade begins to slide inwards, all in one piece.
        - ${neighbour} will not leave without the application form, and goes back for it.
      spotlights:
        force: The barricade is bowing. ${pc} can hold it alone for a full minute, which lets everyone else find their boots and fill a water bottle.
        wits: ${pc} watches how the streets are filling, and can tell which will close last. Anyone who leaves that way, ${neighbour} included, gets a street’s start.
      win: They slip out with the alarm and their packs. ${neighbour} hurries home, refusing to believe it.
      fail: They escape with the alarm and little else. ${neighbour} runs home, convinced that they brought this on themselves.
    seventh:
      title: The Previous Applicants
      hours: 3
      at: [Church, Club, Fire station]
      room:
        name: Back room
        text: Tables are piled chest high across the doorway. A rota is chalked above them, and one post is empty at each changeover.
        furniture: [crates, cots]
      lead: ${neighbour} mentioned that number 17, who “withdrew”, lived at ${here}, and that they were desperate to get in.
      read: The barricade here was a good one, and it has been worn smooth. Six days are scratched beside it. On an upturned crate stands a jar of the same jam you were given.
      goal: Learn what the last household found out.
      situation: The household made its last stand in ${spot}, and its five dead members are still manning the defences from habit. They strike at anything that comes in. Their diary hangs on a nail behind them.
      obstacle:
        name: The last watch
        text: Work out their rota and go in at the changeover ${check wits standard 1}, or break their line ${check force standard 2}.
      clue: The last page says that the herd lost interest whenever they kept wholly silent. Each time, their gift rang again. They had built it into the barricade, too deep to reach.
      spotlights:
        stealth: The household’s last tins lie just outside ${spot}, under the eyes of the watch. ${pc} can lift three days’ food without being challenged.
        charm: The names are on the rota. If ${pc} calls to one of the five and kindly stands it down, it lays its weapon aside and sits.
      win: They keep the diary, with its drill for a quiet siege. ${residents} could never be wholly silent, but it would halve their losses.
      fail: They tear out the last page, and are driven off without the rest.
      cut: ${neighbour} recalls hearing a bell from the last household, on and off, for six days.
    shop:
      title: Repairs While You Wait
      at: [Mall, Market, Subway station, Arcade]
      room:
        name: Repair shop
        text: The shutter is down, with a bench against it. Inside are a crate of jam and a row of half-built alarms.
        furniture: [counter, shelves]
      lead: The label on the alarm reads “${tinker.name}, clocks and watches, at ${here}.” The ink is fresh.
      read: Everything ticks. Dozens of clocks have been set out on the ground, with the dead drifting between them. A hoarse voice tells you to go away, because they are all set for the same time.
      goal: Get ${tinker} out before the clocks go off.
      situation: ${tinker} has barricaded ${tinker.themself} in ${spot}, behind a field of alarm clocks, set to bring the dead on the sanctuary’s stewards, who never came. Five minutes remain. ${tinker} forgot to leave a way out.
      who: tinker
      doing: Counting the group through a crack, and crying on finding that they are all alive.
      obstacle:
        name: Fifty alarm clocks
        text: Creep among the dead, switching off each one ${check stealth standard 2}, or get ${tinker} to call out the safe path and come along ${check charm standard 1}.
      clue: Alarm 19 is already in ${neighbour}’s wall, welded to a girder in a case that rings if forced. To keep it silent, they must take ${sender} from ${clerk}.
      handout: orders
      complications:
        - One of the dead kicks a clock over, and it gives a single ting.
        - A bootlace snags a winding key, and the clock comes along too.
        - ${tinker} begins to apologise, rather too loudly.
      spotlights:
        aim: One clock runs fast, and only ${pc} sees its hammer drawing back. Anything thrown true will stop it, and leave them their full five minutes.
        speed: ${pc} can snatch the biggest clock and plant it fifty yards off, with time to spare. Should they all ring, some of the dead will go the wrong way.
      win: ${tinker} hands over the garden-door key, and will testify. Shaming ${clerk} will be in ${Good} ${Position}.
      fail: The clocks ring. ${tinker} throws them Handout B and a garden-door key, then runs off with the dead behind.
      cut: ${tinker} finds them, pushes Handout B and a garden-door key into someone’s hand, and flees.
    ninth:
      title: Next on the List
      hours: 4
      at: [School, Warehouse, Hotel, Apartments]
      tags: [illness]
      held: true
      room:
        name: Sickroom
        text: One patch of wall is still pink and damp, and ticks if you put an ear to it. Spare mattresses stand nearby.
        furniture: [beds, cabinets]
      lead: ${neighbour}’s household lives at ${here}. They applied straight after the group, and have been told to stay at home.
      read: Eleven people have washed their hair. Their bags are packed and labelled. ${neighbour} meets you with a fixed smile and asks you not to be seen here, as it might count against them.
      goal: Persuade the household that it is bait.
      situation: Someone from the sanctuary kindly replastered a wall in ${spot}. The alarm is behind it, in a welded case that rings if forced. Four of the household are bedridden, so they cannot simply leave.
      who: neighbour
      doing: Standing in front of the new plaster with folded arms.
      obstacle:
        name: The new plaster
        text: Scrape away just enough plaster to show it ${check craft bad 1}, or take ${neighbour} through the dates until the smile goes ${check charm standard 0}.
      clue: The form asked how long they could hold out. ${neighbour} proudly put a fortnight, and was told that this was ideal.
      complications:
        - Somebody starts hammering a nail into the new plaster, to hang a picture.
        - One of the bedridden asks why they are whispering, and calls the rest in.
        - Somebody proposes reporting the group to the sanctuary, as a sign of good character.
      shelter: A shed across the road is dry and unclaimed. ${neighbour} notes who uses it, in case the committee should ask.
      win: They are believed. The case will not open or shift, and mattresses will only muffle it. Six of the household will keep the stewards busy at ${finale}, then hurry home.
      fail: ${neighbour} throws them out and sends word to ${clerk}, who changes the garden-door lock.
      cut: ${neighbour} mentions being complimented by the sanctuary on having such strong doors.
    gardeners:
      title: One of the Lucky Ones
      hours: 5
      at: [Worksite, Parking garage, Police station, Hospital]
      room:
        name: Tank yard
        text: It lies at the bottom of a slope, and its back gate has rusted shut. The full barrel has been abandoned at the top.
        furniture: [tanks, barrels]
        outdoor: true
      lead: A party of ${residents} collects rainwater from ${here}. One of them flinched, on application day, when the group handed in their form.
      read: Three clean, well-fed people are pushing a water barrel and talking at full volume. They have lost the habit of looking behind them, which is where the dead are.
      goal: Save the water party, and get one of them talking.
      situation: ${crowd 2} dead drive the three into ${spot}. Each, taken aside afterwards, admits to having survived an alarm and accepted a bed. Each begs the group not to tell the other two.
      obstacle:
        name: The water party
        text: Roll the full barrel through the dead ${check force standard 1}, or drop them one by one as the three run ${check aim standard 2}.
      clue: Each signed a promise of silence. Asked who else arrived alone and cannot bear bells, they name nine more between them.
      win: The three compare stories. They will be first to stand at ${finale}, which earns a second try at shaming ${clerk}.
      fail: The three get out, barely, and are too frightened to promise anything.
      cut: A resident hurries past with a jam jar, whispering, “Take the bed. I did.”
    pit:
      title: No Fixed Abode
      hours: 6
      at: [Factory, Subway station, Warehouse]
      tags: [heights]
      room:
        name: Hoist room
        text: The weight is an engine block, hanging over a deep shaft. Cords run from its chain to every dummy.
        furniture: [tables, pit]
      lead: A note inside the alarm’s case, in ${tinker}’s writing, says “Tried ${here} with dummies. Nearly worked.”
      read: Shop dummies sit round a table in warm clothes. One has an arm rigged to wave. A gramophone stands ready with a recorded play, and someone has even dealt out cards.
      goal: Get the false household working.
      situation: ${tinker} built a decoy home in ${spot}, driven by a falling weight. The chain jammed on the third night, with ${crowd 1} dead tangled in it. They are still there, and so is the weight.
      obstacle:
        name: The jammed chain
        text: Free the links from just beyond their reach ${check craft standard 2}, or haul the weight up, dead and all ${check force bad 2}.
      clue: A memo says that the dummies held the herd for three days. ${clerk} rejected the scheme because somebody had to cross the herd to wind it.
      win: The decoy works. If they carry their alarm away, they may end the walk here instead, so long as someone risks winding it twice a week.
      fail: The chain runs once and snaps. If they carry their alarm away, the dummies will buy them one night’s sleep.
      cut: They learn that ${tinker} once proposed dummies as bait, and was told that people need no winding.
    finale:
      title: The Interview
      at: [Hotel, School, Hospital]
      no_rest: true
      held: true
      through: true
      room:
        name: Admissions office
        text: The garden door opens behind the desk. The forms are filed by number, and a serving hatch faces the supper tables.
        furniture: [desks, cabinets]
      lead: A card invites the surviving applicants to interview at ${here}. Visitors are disarmed, unless they can let themselves in by the garden door.
      read: Somebody is practising the trombone. You had forgotten that people could be this loud. Whichever door you use, ${clerk} greets you by name and has laid out the right number of towels. Outside, the herd is on the move.
      goal: Take ${sender}, and decide where the herd goes.
      situation: ${clerk} interviews them in ${spot}, with ${sender} in an open drawer and ${crowd 1} stewards outside. The residents are at supper, a shout away. The herd has heard their din, and comes tonight unless called elsewhere. ${clerk} will press the button, but wants a successor to say “19”.
      who: clerk
      doing: Pouring tea, and murmuring that eleven is fewer than a hundred and fifty.
      obstacle:
        name: The open drawer
        text: Palm ${sender} while accepting a towel ${check stealth standard 1}, or shame ${clerk} out of it by calling on everyone who was ever bait to stand ${check charm bad 2}. On a failure ${clerk} calls 19, and they must fight the stewards to stop it.
      without: [arrival, threat]
      complications:
        - The trombone stops, and in the quiet everyone can hear feet.
        - ${clerk} glances at the clock, and rests a hand in the drawer.
        - A steward brings in their room keys, and locks the door behind him.
      clue: Twelve residents already know, and are ashamed enough to lead the rest to the walls. The walls would hold, at a cost of perhaps twenty lives.
  choice: The herd must go somewhere. Calling 19 sends it to ${neighbour}, and keeps their new beds safe. Calling nothing brings it here, onto people who mostly knew nothing. Calling 18 sends it after their own alarm, and whoever will carry that out of the city, three days without sleep.
  endings:
    - if: They let the next alarm ring
      text: The household lasts a fortnight, just as it said on the form. The towels are soft. In the autumn ${clerk} retires, and leaves one of them the desk.
    - if: They let the herd come
      text: The walls hold for five nights, and the tomato beds are dug up for graves. Afterwards the gate stands open by day, because they need the hands. The forms are used to light the stove.
    - if: They carry the alarm away
      text: They walk out ringing, with a thousand dead behind them, and leave them in the marshes, unless they know somewhere better. When they get back, the sanctuary asks them to fill in a form.
  questions:
    - What did you put under “How long could you hold out?”
    - What does ${clerk} deserve, and who would have the stomach for it?
    - Did any of you keep the jam?
  secrets:
    - The form has one question about your talents and four about your doors.
    - For months the herd has made straight for one inhabited building after another.
    - No household has ever been admitted whole.
    - ${tinker} buys every bell and battery in the district.
    - The gifts weigh a good deal more than jam.
    - Several of ${residents} turn white at the sound of an egg timer.
    - ${clerk} had a sister on the waiting list, and is known for having no favourites.
    - The sanctuary has forty rifles, still in their grease.
    - An alarm can be carried, and the herd will follow it at walking pace.
    - The sanctuary has a tall aerial, and has never been heard on the radio.
  handouts:
    receipt:
      kind: notice
      title: Thank you for applying
      found: It is tied to ${hamper} with ribbon.
      lines:
        - Your application to ${finale} is now number 18. Number 17 has withdrawn.
        - We note that you have strong doors, water, and food for nine days. Well done!
        - Please remain at your present address. We cannot help applicants who move.
        - Keep this gift indoors, somewhere central.
        - You will be hearing from us.
        - ${clerk.name}, Admissions
      shows: The sanctuary planted the alarm, and cares only how long they can hold out.
    orders:
      kind: note
      title: This week’s deliveries
      found: ${tinker} has folded it very small and carried it in a watch case.
      lines:
        - ${tinker}, number 17 lasted only six days, so please bring 18 forward.
        - Put 19 in the wall this time (${neighbour}, eleven persons, four housebound, will not run).
        - No, we cannot use empty buildings. The herd stays only where it hears people.
        - If any of 18 survive, offer the usual beds. That has kept twelve quiet so far.
        - I have ${sender} in my desk, so you never actually ring anything. I hope that helps. ${clerk}
      shows: How the scheme works, who is next, where the trigger is, and that twelve residents share the secret.
