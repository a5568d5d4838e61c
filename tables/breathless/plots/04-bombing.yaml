the-leak:
  mission: bombing
  shape: route
  tags: [military, confinement, grief, suicide]
  titles: [One Way Only, The Hole in the Cordon, Please Close the Gate]
  pitch: The radio says that the army is going to bomb the city, and the bridges are already down. But a smuggler called ${smuggler} sells passage under the cordon, and you have found a guide with enough tickets for all of you.
  truth: ${smuggler} sends customers out through ${tunnel}, which starts at ${finale}. The dead have been following them, and have reached three villages. The army cannot find the hole from outside, so it will flatten the city. It sent five engineers to look from the inside. They mined the hole by night, but ${gang} took ${box} and shot all of them except ${sapper}.
  twist: The way out is the reason for the bombing. Their guide, ${guide}, wedged the far gate open in the spring so that ${guide.their} missing wife could follow, and has never told anyone.
  stakes: While ${tunnel} stays open, the bombers will come. Three thousand people in the city have no ticket.
  rest: While they sleep, another party goes through with the dead behind it, and the army marks off another district.
  cast:
    guide:
      role: A former driving instructor who walks customers to ${finale}, and travels with the group.
      wants: To go on waiting for ${guide.their} wife, and to have nobody else die of it.
      offers: A ticket each, and calm directions given well before every turning.
      hides: ${guide.they} wedged the far gate. It has since rusted that way.
      knows: The tunnel takes most of a day to walk, and runs deep enough to be safe from bombs.
    sapper:
      role: An army engineer with a broken ankle, the last of a patrol of five.
      wants: To blow the charges and radio that the job is done.
      offers: The radio, and the right words to turn the bombers back.
      hides: ${sapper.they were} meant to be on watch when the others died.
      knows: The army will trust no promise, wall or map reference, only a blast on its instruments.
    smuggler:
      role: Leads ${gang}, and once ran a travel agency on similar principles.
      wants: To go through last with the takings, and with ${box}, lest anyone use it.
      offers: The front of the queue, in exchange for ${sapper}, who is bad for trade.
      hides: The postcards from happy customers are all ${smuggler.their} own work.
      knows: The charges are still in place. Nobody dares touch even the wire.
  factions:
    gang:
      names: [the Conductors, the Clippers, the Couriers]
      role: They punch the tickets and keep the queue. Each has been promised a place, and believes that the families will follow.
      look: They wear peaked caps, with a ticket punch on one hip and a pistol on the other.
      tactic: They order troublemakers back into line, and shoot once their backs are turned.
      harm: 2
  things:
    tunnel:
      names: [the cable tunnel, the old mail railway, the brewery culvert]
      about: Eleven miles long and on no army map. The charges, blown safely from the entrance, would topple all its roof props like dominoes.
    box:
      names: [the firing box, the exploder]
      about: A green tin with two terminals and a handle. The charges are coded to it, and nothing else will set them off.
  countdown:
    name: The air campaign
    steps:
      - A spotter plane flies up and down the city in strips, like someone mowing.
      - New leaflets fall. The list of lost villages has grown to four.
      - Red smoke markers land at the main crossroads, and the dead gather to look.
      - A trial stick of bombs takes the town hall. Strangers begin to ask what they would take for a ticket.
      - The northern suburbs are flattened, driving their dead into every street ahead.
      - The bombers take off. Go to the finale, where the guards are doubled.
  scenes:
    opening:
      title: Ranging Shot
      no_rest: true
      at: [Apartments, Market, Arcade, Motel]
      through: true
      room:
        name: Wrecked office
        text: One wall is gone and the ceiling has followed it. Dust hangs thick below waist height, and hides anyone who crawls.
        furniture: [rubble, desks]
      read: You had just shaken hands with your guide when the army tried out a single bomb on the next street. Now leaflets are settling through the dust, and the dead are wading in through what used to be a wall.
      goal: Dig out ${guide} and the tickets.
      situation: The blast threw ${guide} into ${spot} and dropped a beam across ${guide.their} legs. The tickets are in ${guide.their} boot. ${crowd 2} of the dead are blundering about in the dust, and have not yet found ${guide.them}.
      who: guide
      doing: Lying quite still and pointing out, politely, what is behind them.
      obstacle:
        name: The beam
        text: Heave it off in full view ${check force standard 1}, or crawl in under the dust and dig ${guide} out from below ${check stealth good 1}.
      clue: The leaflet blames a breach in the cordon. ${guide} reads the names of the lost villages twice, and is quietly sick.
      handout: leaflet
      complications:
        - A second bomb lands further off, and the beam settles an inch.
        - The dust begins to clear, and the dead can see as well as anyone.
        - A passer-by offers to help with the beam, and starts with ${guide}’s boots.
      spotlights:
        speed: ${guide}’s street map is blowing away with the leaflets. ${pc} can be through the wall and back before the dead turn round. It shows a way round one later hazard.
        charm: ${guide} is close to fainting, and too polite to mention it. While ${pc} keeps ${guide.them} talking, ${guide.they call} out each of the dead like a hazard on a driving test.
      win: ${guide} walks out with a ticket for everybody, and sets a course for ${finale}.
      fail: ${guide} comes free, but the tickets are torn and bloody. ${gang} will want one ${Item} each at the door.
    burn:
      title: The Burnt Mile
      hours: 3
      at: [Factory, Gas station, Warehouse]
      no_rest: true
      tags: [fire]
      through: true
      without: [hazard]
      room:
        name: Pipe alley
        text: The walls are too hot to lean on. The canister swings at chest height, nose down, over a litter of nails.
        furniture: [pipes, rubble]
        outdoor: true
      lead: The short way runs through ${here}. The army has been testing incendiaries just beyond it, so nobody living will stop them, but the ground is still hot.
      read: Your soles stick at every step. A finned canister as long as a canoe has come down here without bursting, and it ticks as it cools.
      goal: Get past the unexploded canister.
      situation: The streets on the far side are burning, and the only way between them is through ${spot}. The canister hangs across it by its parachute. One of the dead is caught in the cords and keeps tugging.
      obstacle:
        name: The hanging canister
        text: Drop the tangled corpse without touching the casing ${check aim standard 2}, or pin the fuse with a bent nail ${check craft bad 1}.
      clue: The ground crew have chalked a message on the casing. It says “Shut your back door and we can all go home.”
      complications:
        - A parachute cord parts, and the canister drops a foot.
        - The wind shifts, and burning leaflets start to land on the sticky ground.
        - Somebody’s boot comes off in the melted tar, two steps from anywhere clean.
      win: They are far ahead of the crowds. Ignore the next step of the countdown.
      fail: It bursts behind them, and each throws away something that has caught light.
      cut: They pass a dud, on which someone has chalked “Shut your back door and we can all go home.”
      or:
        title: The Ones Who Are Staying
        at: [Church, School, Fire station]
        held: true
        through: true
        room:
          name: Diggers’ yard
          text: A trench roofed with doors takes up most of it, and sags. Good timber lies unused beside the gate.
          furniture: [pit, rubble]
          outdoor: true
        lead: Or they can go round by ${here}, where people without tickets are digging a shelter. It is safe from fire, but the diggers will want a toll.
        read: Forty people are filling pillowcases with earth. The shelter they have built would stop a heavy rain. One by one they notice your guide, and lean on their spades.
        goal: Pass through with the tickets still in hand.
        situation: The diggers’ barricade blocks the street, and its only gate is reached through ${spot}. Their foreman, a piano tuner, asks for one ticket as a toll. It is for his mother.
        obstacle:
          name: The foreman’s price
          text: Pay in labour by shoring up the shelter ${check craft standard 1}, or promise to send back word of how the others might get out ${check charm standard 0}.
        clue: The diggers have watched the dead trail after every party bound for ${finale}. None of those dead has come back.
        win: Six diggers come to see where the dead go. With their help, the finale’s obstacle deals one less ${Harm}.
        fail: The foreman’s mother, who is eighty, comes along on one of their tickets. ${gang} sell spares for one ${Item}.
    patrol:
      title: What Is Left of the Patrol
      at: [Police station, Pharmacy, Parking garage, Worksite]
      quiet: true
      room:
        name: Back office
        text: Its one window is barred, with a shaving mirror on the sill. The shelves are loose planks.
        furniture: [desks, shelves]
      lead: A mirror flashes army signals from ${here}, on their road. ${guide} suggests ignoring it, rather quickly.
      read: Four soldiers walk round and round in single file, evenly spaced, all dead. Each has been shot in the back. Somebody out of sight is whispering their names as they pass.
      goal: Get ${sapper} out past the patrol.
      situation: ${sapper} has lain in ${spot} for three days with a radio and a splinted ankle. The dead patrol followed ${sapper.them} here, and resumed its rounds. It passes the door every twenty seconds, in helmets and body armour.
      who: sapper
      doing: Counting the seconds of each circuit, and failing to stand up.
      obstacle:
        name: The sentry round
        text: Carry ${sapper} out through the gap in the file ${check speed standard 2}, or give the order to halt in a sergeant’s voice ${check charm bad 1}.
      clue: The dead escape through ${tunnel}, and sealing it cancels the raid. The radio is too weak to reach anyone until the main raid is close.
      handout: report
      spotlights:
        force: ${pc} can lift the last soldier out of the file by its webbing, and hold it there, still marching. The gap is wider for as long as ${pc.their} arms last.
        wits: ${pc} notices that each soldier’s collar has been clipped with a ticket punch. ${pc.they know} who did this, and never to turn ${pc.their} back on them.
      win: ${sapper} hobbles along with them, radio and all.
      fail: ${sapper} comes along, and takes one ${Item} for parts to mend the trampled radio.
      cut: ${sapper} hails them from a wheelbarrow, radio in lap, and shows Handout B for a push.
    returned:
      title: Return Ticket
      hours: 4
      at: [Hotel, Club, Subway station]
      lead: Word on the road is that one customer came back from the outside, and is hiding from ${gang} at ${here}.
      read: There is a sprig of hawthorn on the ground, with real mud on it. Further in, a woman is shouting that she will not be buying anything else, thank you.
      goal: Hear what lies at the far end.
      situation: A vet went through, saw the villages and walked home to warn the queue. She has shut herself in ${spot} with a shotgun. Two men sent to silence her are now dead, and at the door with ${crowd 1} more.
      obstacle:
        name: Both barrels
        text: Clear the dead from well outside her line of fire ${check aim standard 1}, or convince her through the door that they are customers too ${check charm standard 2}.
      clue: The outside is real, green and mostly safe. The far gate has rusted open. She has brought back the L-plate that was used to wedge it.
      win: She will tell the queue about the villages. With the crowd roused, rushing the handcart is in ${Good} ${Position}.
      fail: She shouts her news, shoots and flees, leaving the L-plate. ${guide} picks it up and stops talking.
      cut: A woman walking the wrong way says that the far gate is wedged with an L-plate, and cannot be shut.
    office:
      title: The Booking Office
      hours: 5
      tags: [fire]
      at: [Mall, Arcade, Motel]
      held: true
      room:
        name: Ticket office
        text: A brazier smokes under the open window. The stamp is on the desk, beside a box of postcards not yet written.
        furniture: [desks, cabinets]
      lead: Tickets must be stamped at ${here}, where ${gang} keep their families and are packing in a hurry.
      read: Postcards cover a board, all saying that the weather is beautiful. Behind it, two dozen people sit on their suitcases, waiting for a cart that was promised yesterday.
      goal: Find something that will part ${gang} from ${smuggler}.
      situation: The families believe that the cart is coming for them. The clerk knows better and is burning papers in ${spot}, behind ${crowd 1} guards who have been told it is only old stock.
      obstacle:
        name: The clerk’s bonfire
        text: Barge through and snatch what is left ${check speed standard 1}, or show the families that every postcard has the same spelling mistake ${check wits good 0}.
      clue: ${smuggler} has ordered the cart kept for the takings. Nobody is coming for the families.
      win: The families stamp the tickets themselves, and march on ${finale}. Any ${Check} to win over the guards there is in ${Good} ${Position}.
      fail: They are thrown out, and a guard wants one ${Item} to stamp the tickets.
      cut: A guard’s husband, sitting on a suitcase, asks whether they have seen the cart. It was promised yesterday.
    lesson:
      title: The Meeting Place
      hours: 6
      at: [Apartments, School, Hospital, Church]
      tags: [grief]
      room:
        name: Garden
        text: It is ten paces from the chalked wall to a bench under a cherry tree.
        furniture: [plants, seats]
        outdoor: true
      lead: ${guide} takes a wrong turning for the first time, and then admits to wanting five minutes at ${here}.
      read: The same message has been chalked here thirty times, each with a later date. “I have left the gate open for you.” Your guide takes out the chalk, and then sees who is standing there.
      goal: Bring ${guide} away, and hear the whole story.
      situation: ${guide}’s wife has come to the meeting place at last, months dead and carrying her overnight bag. She waits in ${spot} among ${crowd 1} others. ${guide} starts walking towards her.
      who: guide
      doing: Apologising for being late.
      obstacle:
        name: Ten paces
        text: Tackle ${guide} within reach of the dead ${check force standard 2}, or say the thing that turns ${guide.them} round ${check charm standard 1}.
      clue: ${guide} confesses to wedging the gate, and can recite the population of every lost village.
      win: ${guide} resolves to blow the charges, and leads them into ${finale} by a side door, with nothing to pay.
      fail: ${guide} is dragged clear with the overnight bag, and carries it the rest of the way.
      cut: ${guide} stops to chalk “I have left the gate open for you”, then rubs it out and explains.
    finale:
      title: Last Departure
      no_rest: true
      at: [Parking garage, Factory, Warehouse]
      held: true
      through: true
      room:
        name: Departure vault
        text: Ropes fold the queue back and forth across it. The wire ends in two bare tails, just beside the ticket desk.
        furniture: [counter, pillars]
      lead: A draught that smells of cut grass is blowing down the street. It comes from ${here}, where ${guide} signals and turns in.
      read: Sixty people stand in line with their tickets out. Ahead is a round black opening with a thin wire trailing from it. The water in a fire bucket has begun to shiver with the sound of engines.
      goal: Take control of ${tunnel} before the bombers arrive.
      situation: ${tunnel} opens from the back of ${spot}, behind ${crowd 1} guards, who miss ${sapper} in a borrowed coat. Nobody is inside yet. ${smuggler} keeps ${box} on the handcart. ${guide} tells the queue who wedged the far gate, and the uproar stops all boarding.
      who: smuggler
      doing: Announcing a short delay, and edging the handcart towards the opening.
      obstacle:
        name: The handcart
        text: Tell the guards that one blast would save their families ${check charm standard 2}, or rush the cart and take ${box} ${check speed bad 2}. On a failure ${smuggler} drops it and bolts inside, to share the tunnel’s fate.
      complications:
        - Red marker smoke rolls in from the street, and the queue becomes a crush.
        - A guard sees how things stand, and runs for the opening with a lamp.
        - The handcart is jostled, and some of the takings roll away among the feet.
      spotlights:
        stealth: ${pc} can drift up the queue a place at a time unremarked, and be behind the guards when the trouble starts.
        aim: One wheel of the handcart has a loose pin, and ${pc} can see it from here. Anything small, well thrown, will leave ${smuggler} dragging the cart.
      clue: The blast will bring down the whole tunnel, with anyone in it. The walk takes a day, and the bombers are minutes away.
  choice: There is time to do one thing. They can lead the queue down ${tunnel} to open country, while the city falls behind them. Or they can blow the charges and have ${sapper} call off the raid, sealing themselves in with the dead for good. If they dither, ${guide} decides.
  endings:
    - if: They blow the charges
      text: The bombers pass over with their doors shut. Sixty people stand holding tickets, and some will never forgive it. For a day or so, everybody’s clothes still smell of grass.
    - if: They go through
      text: The tunnel shakes for six miles. They come out among hayricks, under a brown sky, and wall up the gate with stones. Nobody here must ever learn where they are from.
    - if: They wait too long
      text: ${guide} turns the handle as the first bombs fall. The raid is recalled with half the city standing. Everybody knows someone from the other half.
  questions:
    - What did you pay for your ticket, and do you keep it?
    - Who outside the cordon has already held your funeral?
    - What becomes of ${guide}, now that everybody knows?
  secrets:
    - The far gate is deep in brambles, and the army has walked past it twice.
    - After each departure, ${gang} hide and let the dead follow it in. That keeps their street clear.
    - The army held the cordon for months without dropping a single bomb.
    - ${guide} reached the outside in the spring, and came back for somebody.
    - ${gang} shot four soldiers three days ago and took a green tin from them.
    - Every postcard from the outside spells “beautiful” the same wrong way.
    - The far gate was built to swing shut behind each party.
    - ${smuggler} has forbidden smoking within fifty paces of ${tunnel}.
    - The pilots have twice found reasons not to take off.
    - The last party leaves with one handcart and no room for relatives.
  handouts:
    leaflet:
      kind: notice
      title: To anyone remaining
      found: Hundreds come down with the dust. One sticks to somebody’s face.
      lines:
        - Infected persons are leaving this city by a route unknown to us.
        - Ashby Cross, Little Marl and Tenter Green have been lost.
        - Unless the route is closed, the city will be destroyed from the air.
        - Engineers were sent to find it. If you have seen them, assist them.
        - Do not approach the cordon. Cellars will not be sufficient.
        - We would prefer not to do this.
      shows: The raid has a cause, and someone inside the city could remove it.
    report:
      kind: log
      title: Patrol report, not sent
      found: ${sapper} has written it on the splint, in case of being found too late.
      lines:
        - Breach is ${tunnel}, at ${finale}. Civilians go out. The dead walk after them.
        - Far end must be open. Never got that far.
        - Charges laid. Ambushed before firing. ${smuggler} has ${box}.
        - To whoever finds this. Two wires, two terminals, one hard twist. It all comes down, end to end.
        - Then say “Stable door” on my radio. They will have felt it, and will turn back.
        - There is no other way out. I looked. Sorry.
      shows: How to stop the bombing, and that it costs them their escape.
population-nil:
  mission: bombing
  shape: hub
  tags: [military, illness, captivity]
  titles: [Population Nil, The Late Residents, Certified Dead]
  pitch: The army is going to bomb the city, since nobody is left alive in it. It has the paperwork to prove this. Your own death certificates are in the post, and you will want a word with whoever signed them.
  truth: In the spring the army began collecting registered survivors and taking away any who failed a memory test. None came back. So the deputy registrar, ${registrar}, started recording the living as dead, and the lorries stopped calling. Last week ${registrar} finished the job. A city with no inhabitants may lawfully be bombed. Only ${terminal} at ${finale} can undo it, and ${settlers} will let nobody near.
  twist: It was a rescue, and it worked too well. Restoring the register also gives the army the addresses of three hundred people who are losing their memories. ${registrar} is now one of them.
  stakes: Two thousand people live in the city. Unless some of them officially exist, every district will be bombed in alphabetical order.
  rest: Each day in shelter, the order gains a signature and ${registrar} loses a little more of how the system works.
  cast:
    postie:
      role: A postal worker who never stopped, and is delivering two thousand death certificates.
      wants: To finish the round while there are still doors.
      offers: The true address of everybody alive, and a welcome at most of them.
      hides: ${postie.they have} been steaming the envelopes open, and understood too late.
      knows: The certificates come from ${finale}. ${officer}, at ${liaison}, sends the army’s copies back marked “Query”.
    officer:
      role: An army lawyer, sent in to confirm that the city is empty, and ignored since being certified dead too.
      wants: Any lawful way to stop the raid.
      offers: ${card}, and an exact reading of the rules.
      hides: ${officer.they} drafted the memory test, meaning it to decide who got nursing.
      knows: The army ignores radio calls and bedsheets. Only the register counts.
    registrar:
      role: The deputy registrar of births and deaths, who has killed the whole city with beautiful penmanship.
      manner: Meets you for the first time every few minutes, and is always delighted.
      wants: Never to see another lorry stop at another door.
      offers: The password, which is the name of the first person taken.
      hides: ${registrar.they have} been told about the bombing four times, and cannot keep hold of it.
      knows: Most of the forgetful never turn. The army does not wait to see.
  factions:
    settlers:
      names: [the Sitters, the Next of Kin, the Minders]
      role: They nurse the forgetful and guard the registrar. They would sooner trust a cellar than a lorry.
      look: They wear aprons full of labels, and their own names in large letters.
      tactic: They link arms and stand fast, and will take a blow sooner than give one.
      harm: 1
  things:
    terminal:
      names: [the registry terminal, the census machine, the records computer]
      about: A beige relic with a satellite dish and a thumb reader. Corrections need a password and a countersignature.
    card:
      names: [the signing card, the authority key]
      about: A chip on a lanyard, which countersigns corrections for whoever holds it.
  countdown:
    name: The order
    steps:
      - The radio holds a minute’s silence for the city, and reads out one of the group’s names.
      - A survey drone looks straight at them and records “wildlife”.
      - The Minister signs. The cordon pulls back a mile, out of range of flying glass.
      - Abbey district is bombed. Its dead, and its living, pour into the neighbouring streets.
      - Barrack Hill goes next. The blast brings down every weak wall in the city.
      - The main force is airborne. Go to the finale, whose obstacle deals one more ${Harm} in the panic.
  scenes:
    opening:
      title: Sign Here, Please
      at: [Apartments, Mall, Market, Gas station]
      without: [hazard]
      read: A drone overhead has just announced, again, that this empty city is to be bombed. It was very loud. Now a bicycle bell is coming towards you, ahead of half the street’s dead, and the rider is calling your names.
      goal: Save ${postie} and the postbag.
      situation: ${postie} crashes, scrambles into ${spot} and slams the door on the strap of the postbag. ${crowd 2} of the dead have hold of the other end. ${postie} will not let go of the mail, and the door cannot shut.
      who: postie
      doing: Losing a tug of war, and asking whether anybody has a pen.
      obstacle:
        name: The postbag
        text: Drag the dead off it by hand ${check force standard 1}, or grab the bicycle and lead the dead off with the bell ${check speed standard 1}.
      clue: The bag holds death certificates for the living, issued at ${finale}. An army lawyer at ${liaison} has been querying them.
      handout: certificate
      spotlights:
        stealth: The dead have eyes only for the postbag. ${pc} can go round behind them for the spilled letters, whose addresses show which nearby doors might open to a knock.
        aim: The drone comes down for a look, still booming, and more of the dead follow it. One good throw from ${pc} sends it off to make its announcement elsewhere.
      win: ${postie} marks a map with every short cut. Ignore the next step of the countdown.
      fail: The bag bursts, and a draught takes all the mail but theirs. ${postie} gives directions from memory and goes after it, letter by letter.
    liaison:
      title: No Case to Answer
      at: [Hotel, Police station, Fire station]
      room:
        name: Hearing room
        text: It is locked, with a gap under the door. A spare table, a desk bell and a “Next, please” sign stand outside.
        furniture: [desks, seats]
      lead: ${postie} says that the army keeps one lawyer in the city, at ${here}, who has not collected the post since Tuesday.
      read: A sign says “Objections heard 9 to 5”. A line of the dead has formed at it and is waiting with some patience. Beyond them, somebody is typing.
      goal: Reach ${officer} and lodge an objection.
      situation: ${officer}’s escort flew out days ago. ${officer} is shut in ${spot} at the head of the line. ${crowd 3} of the dead stay docile while queueing, and savage anyone who pushes in.
      who: officer
      doing: Typing one more objection, to be ignored with the rest.
      obstacle:
        name: The queue
        text: Join it and shuffle to the front, elbow to elbow ${check stealth standard 2}, or rig a second counter and call them over to it ${check craft standard 1}.
      clue: No district with a registered resident can be bombed. ${card} will countersign a correction, but the lorries call on everyone who is restored.
      handout: opinion
      spotlights:
        force: One of the dead has lost its place, and is starting a scuffle. ${pc} can carry it bodily to the back of the line, and the others will leave ${pc.them} the gap.
        charm: ${officer} will hear ${pc} through the door, if addressed in proper form. A well-phrased objection gets one question answered, off the record, about the army.
      win: ${officer} brings ${card} and will give a thumbprint, saving one extra district.
      fail: ${officer} slides ${card} and the opinion under the door, and stays trapped until they can come back.
      cut: Their post includes a packet from ${officer} to “Any Occupant”. It holds ${card} and Handout B.
    depot:
      title: Where the Lorries Went
      no_rest: true
      hours: 3
      at: [Warehouse, Factory, Worksite]
      tags: [captivity, execution, heights]
      room:
        name: Holding pen
        text: Two hundred of the dead fill two of its three cages. The gates between them are worked by levers at the entrance.
        furniture: [cells]
      lead: ${postie} has a bundle for people the army collected. All of it is forwarded to ${here}, where nobody ever comes to the gate.
      read: A banner says “Memory Care Centre”. There are two hundred pairs of shoes beneath it, each with a luggage label. You can see no beds at all.
      goal: Learn what happened to those who failed the test.
      situation: The army penned the forgetful together and left, so that the few who turned took the rest. The intake camera still stands at the far end of ${spot}, and its battery is good. A run of high fencing leads there.
      obstacle:
        name: The pen
        text: Crawl along the top of the fencing ${check stealth standard 2}, or work the gates in order and move the dead from one side to the other ${check wits standard 1}.
      clue: The first film shows ${registrar} handing over a colleague, Marguerite, and promising to type her name every morning. That name is the registry password.
      spotlights:
        speed: One lever is slipping, and a gate has begun to roll. ${pc} can reach it with a second to spare, and now knows which gate it works.
        wits: ${pc} sees that the shoes are in order of arrival. The first pair is labelled “Registry”, and its date tells ${pc.them} which film to play.
      win: If they restore everybody, sending the film too will shame the army into sparing a hundred. Somebody must pick which.
      fail: The camera is smashed after one viewing. Their word alone will not make the army spare anybody.
      cut: A returned letter from ${registrar} begs pardon of one Marguerite, and says, “I type your name every morning.”
    house:
      title: Open Book
      hours: 4
      at: [School, Church, Club]
      shelter: If the door holds, there are spare beds. Guests are labelled, and woken at six to be asked the date.
      held: true
      through: true
      room:
        name: Back porch
        text: Forty coats hang here, each with a label. Two of the three bolts are drawn, and fingers show under the door.
        furniture: [racks, seats]
      lead: ${postie} has forty names down for ${here}, where ${settlers} keep a safe house and can be heard chanting dates.
      read: “What day is it? Who is the mayor? What were the three words?” Forty grown people answer together. Then one of them sees your boots, and screams that the lorries have come.
      goal: Calm the house and earn an introduction to ${registrar}.
      situation: A retired teacher drills the forgetful for the army’s test. In the panic, one pupil has run into ${spot} and is unbolting the door that keeps out the dead. He believes he is taking in the milk.
      obstacle:
        name: The third bolt
        text: Convince him that the milk is already in ${check charm standard 1}, or reach the door before it swings ${check speed standard 2}.
      clue: The test never changes, and the three words are always apple, table, penny. Habit outlasts memory, so a hundred of the forgetful could be drilled to pass in days.
      complications:
        - The panic spreads, and a dozen pupils hide where nobody will ever look.
        - A pupil goes for their boots with a poker, reciting the three words.
        - The teacher calls the roll to calm them, and comes up one more short.
      win: The teacher writes them a reference. Their first ${Check} to talk at ${finale} is in ${Good} ${Position}.
      fail: The house is lost, and word reaches ${finale}. Any ${Check} to get past the carers there deals one more ${Harm}.
      cut: They hear a household chanting “apple, table, penny”, and learn that the army’s test never changes.
    cellar:
      title: The Deep Shelter
      hours: 5
      at: [Subway station, Sewers, Parking garage]
      tags: [drowning, confinement]
      shelter: One landing is dry. The water climbs a brick an hour, so somebody must stay awake to count.
      room:
        name: Lower gallery
        text: Its steel door opens inwards, against the water. New bunks float inside. A painted pipe runs from here to a drain wheel.
        furniture: [water, cots]
      lead: ${postie} has heard that ${settlers} mean to sit out the raid beneath ${here}. Their surveyor went to inspect it and has not come back.
      read: Fresh arrows say “Room for 2,000”. You follow them until they go under water. Somewhere ahead, a spanner is tapping on a pipe.
      goal: Bring out the surveyor and her findings.
      situation: A wall gave way while she was measuring it. She is in ${spot} with a hand’s depth of air left, behind a door held shut by the flood. ${crowd 2} of the dead are walking about on the bottom.
      obstacle:
        name: The weight of water
        text: Wade in and lever the door ${check force bad 2}, or trace the drain and let the flood out, along with everything in it ${check wits standard 1}.
      clue: The shelter would not survive one near miss. If ${settlers} go down there, they will drown.
      win: The surveyor will tell them so herself. Any ${Check} to get past the carers at ${finale} deals one less ${Harm}.
      fail: She comes out too ill to travel, and her notes are pulp. They know, but cannot prove it.
      cut: A soaked surveyor overtakes them, saying that the deep shelter leaks and nobody will listen.
    census:
      title: Proof of Life
      hours: 6
      at: [Motel, Hospital, Apartments]
      lead: ${postie} mentions that the census takers left a portable thumb reader at ${here}, along with most of the census takers.
      read: Figures in orange tabards go from door to door, knocking twice and waiting. When a door opens, they all go in.
      goal: Take the portable reader from the census team.
      situation: The supervisor stands in ${spot} with the reader round its neck. The thing beeps loudly whenever a living hand touches it, and ${crowd 2} dead census takers come to the beep.
      obstacle:
        name: The supervisor’s lanyard
        text: Lift it off with a hook, never touching the case ${check stealth standard 1}, or snatch it and outrun the whole department ${check speed bad 2}.
      clue: Unlike the registry’s own reader, this one accepts a thumb that is already on file. One person could be registered in several districts.
      win: Its battery is good for two entries. At the finale, it can save two extra districts.
      fail: The reader cracks, with one entry left in it. At the finale, it can save one extra district.
      cut: They find a dropped census reader with one entry left in it. It can register somebody twice, and save an extra district.
    finale:
      title: Births and Deaths
      no_rest: true
      at: [School, Church, Hospital, Hotel]
      held: true
      room:
        name: Register office
        text: Twelve ledgers stand under a map of the districts. A car battery powers the machine, and a cable leads to the roof.
        furniture: [desks, cabinets]
      lead: Every certificate bears the same return address. The registrar is at ${here}.
      read: Everything here has a label, including the people. ${crowd 2} carers have linked arms across your path. Behind them someone in a clean collar looks up and asks, kindly, whether you have come to report a death.
      goal: Get to ${terminal} and decide who exists.
      situation: ${registrar} keeps ${terminal} in ${spot}. The password, Marguerite, is on a label inside ${registrar}’s collar. The main raid starts in an hour, and will last three nights. No other local will give a thumbprint, lest soldiers trail them to the forgetful.
      who: registrar
      doing: Hearing about the bombs for the fifth time, and being just as horrified.
      obstacle:
        name: The linked arms
        text: Argue the carers into standing aside ${check charm bad 1}, or break the line without breaking anybody ${check force standard 2}. On a failure they get through, but an early bomber takes one district.
      complications:
        - A drone passes low and reads out the time remaining. The carers link arms tighter.
        - ${registrar} loses the thread, and asks again whether they have come to report a death.
        - A carer slips away from the line, towards the cable that feeds ${terminal}.
      clue: The screen offers “Undo all”, or “Restore one”, once per thumbprint. Both are final. Three hundred people would fail the test, ${registrar} among them.
  choice: Undoing everything stops the raid, and brings the lorries for the three hundred. Or each of them can restore only their own name, at any address, and save one of the twelve districts apiece. The rest will be flattened, with whoever cannot be moved, and the army will come to test the volunteers. Doing nothing keeps everybody hidden, under the bombs.
  endings:
    - if: They restore everybody
      text: The raid is cancelled without apology. The lorries come on Monday, for all who have not been hidden, coached or excused. ${registrar} is waiting on the step with a small case.
    - if: They restore only themselves
      text: Most of two thousand ghosts crowd into the spared streets and watch the rest fall. Each month a corporal tests the official population, and takes care not to notice all the washing.
    - if: They leave the register alone
      text: The bombing takes three nights and is recorded as having no casualties. Those who climb out afterwards are perfectly free. Nobody will ever come looking for them.
  questions:
    - What cause of death did ${registrar} give you, and do you keep the certificate?
    - Which question on the memory test are you no longer sure of?
    - Whose door do you knock on first, and with what news?
  secrets:
    - The collection lorries stopped calling at each street just after its certificates were dated.
    - Nobody taken for memory care has ever written home.
    - The army may not bomb a district with even one registered resident.
    - ${registrar} gives everybody a peaceful cause of death, and never the same one twice.
    - Only about one in ten of the forgetful ever turns.
    - The signature on the newest certificates wanders. The early ones are perfect.
    - ${officer} will not certify the city empty, but the army has stopped waiting.
    - The password is the name of a colleague who was taken, Marguerite.
    - Pilots who report washing on the lines are sent for eye tests.
    - ${settlers} sew anything important inside a patient’s collar.
  handouts:
    certificate:
      kind: notice
      title: Certificate of death
      found: ${postie} has one for each of them, and needs the deceased to sign. This is the top one. Let the others invent their causes of death.
      lines:
        - This is to certify that the bearer has died.
        - Cause of death, old age, in a garden.
        - The deceased is excused all tests, collections and appointments, and should avoid soldiers.
        - Residents remaining after this entry, 0.
        - Signed ${registrar.name}, Deputy Registrar, at ${finale}.
        - (In pencil) There. Now they cannot take you. Please do not write in to correct this.
      shows: Someone declared them dead as a kindness, and that is why the army believes the city is empty.
    opinion:
      kind: note
      title: Legal opinion, unsolicited
      found: ${officer} has typed it in triplicate for the first living person to ask.
      lines:
        - A district with one registered resident cannot be bombed. There are twelve districts.
        - Being visibly alive is not sufficient. I have raised this.
        - Corrections need ${terminal}, the registrar’s password and ${card}.
        - All persons restored will be visited and tested. Three hundred or so would fail.
        - I asked where the failures are nursed. No nurses were ever hired.
        - I can advise on what is legal, and on nothing else. ${officer}
      shows: How to stop the raid, and who will pay if everyone is restored.
dinner-bell:
  mission: bombing
  shape: siege
  tags: [military, suicide, confinement]
  titles: [Keep It Turning, The Dinner Bell, Forty to the Minute]
  pitch: The air force is going to bomb the city flat. A sergeant has brought a hand-cranked beacon to your shelter, and swears that as long as it keeps turning, the bombs will fall in the right place. The dead seem very interested in it.
  truth: ${beacon} is a lure, pitched too high for the living to hear. If it gathers the city’s dead at ${opening}, the air force will drop one great bomb there and spare the rest. If it stops for a minute, they will bomb everything. Sergeant ${sergeant} let the residents believe that it marks a safe zone. Their leader, ${keeper}, would never have opened the door otherwise.
  twist: The dead will overrun the crank before the end, and they spare only the infected. ${sergeant} has been drilling the movement into a habit, and means to be bitten and go on turning it.
  stakes: One building can be lost, or every shelter in the city. Thirty residents are holding the walls of the target.
  rest: The crank cannot rest when they do. Each day wears out more of the residents’ arms, and the crowd outside grows a street deeper.
  cast:
    sergeant:
      role: A signals sergeant, who lost the team in the drop and needed a building with defenders.
      manner: Counts under every sentence, with one hand circling.
      wants: To keep ${beacon} turning until the aircraft arrives.
      offers: A radio, two smoke grenades and a good eye for a barricade.
      hides: ${sergeant.they are} healthy, thirty-one and terrified of what ${sergeant.they have} planned.
      knows: When the lamp turns red, the aircraft is twenty minutes away.
    keeper:
      role: The caretaker of ${opening}, who made it a home for ${settlers}.
      manner: Tests every hinge in passing.
      wants: To lose nobody else, and never to move again.
      offers: Thirty pairs of hands, and a way out by the old drain.
      hides: ${keeper.they have} not been outdoors since the fall, and ${keeper.verb doubt} it is possible.
      knows: The drain comes up well beyond the crowd, after a crawl of fifteen minutes.
    boffin:
      role: The hearing specialist who designed ${beacon}, and landed in the wrong place.
      wants: To reach ${sergeant} before the plan is carried out.
      offers: The truth, with diagrams.
      hides: The part about the habit was ${boffin.their} own remark, made as a joke.
      knows: A practised movement survives the change, and ${sergeant} has practised enough.
  factions:
    settlers:
      names: [the Lodgers, the Stay-at-Homes, the Tenants]
      role: The thirty other residents. They take turns at the crank, and will believe no ill of it except from ${sergeant}.
      look: They wear slippers and patched jumpers, and most have one arm strapped up.
      tactic: They pile furniture against the trouble, and jab through the gaps with broom handles.
      harm: 1
  things:
    beacon:
      names: [the beacon, the Piper, the field caller]
      about: An armoured drum with a crank and a lamp. Its grip senses a working hand, so no motor or tied-on limb will do. Moving it would break the signal.
  countdown:
    name: The gathering
    steps:
      - Every bird in the district leaves. The dead at the walls are three deep.
      - ${sergeant} is seen asleep, with one arm still going round.
      - The crowd fills the street. Its weight has begun to crack the outer wall.
      - The stadium empties, and nine thousand more set out towards the sound.
      - The dead are climbing one another. ${settlers} give up the outer rooms.
      - The wall goes. Go to the finale, where ten residents must first be fetched through the dead ${check speed standard 2}.
  scenes:
    opening:
      title: A Gift from Above
      at: [School, Factory, Fire station, Warehouse]
      shelter: They have their own beds, between turns at the crank. Everybody’s teeth ache all night.
      held: true
      room:
        name: Boiler room
        text: It has brick walls and one steel door. The cover of the big drain is in the floor, ten paces from the crank.
        furniture: [machines, pipes]
      read: The soldier has been turning that handle since dawn, and it makes no sound at all. Yet your fillings ache, and every corpse in the street has turned to face you. The first of them is through the gate.
      goal: Close the breach without letting the crank stop.
      situation: ${sergeant} has set up ${beacon} in ${spot}. ${crowd 2} of the dead are making straight for it, ignoring anyone who is not in the way. ${settlers} are trying to swing the gate shut, while ${keeper} shouts advice from a window.
      who: sergeant
      doing: Cranking with closed eyes, counting aloud, and refusing to change arms.
      obstacle:
        name: The straight line
        text: Meet them in the doorway ${check force standard 1}, or pick them off from the side as they file past ${check aim good 1}.
      clue: The dead want the machine more than the people. Its designer, ${boffin}, came down at ${chute}, and ${sergeant} is in no hurry for a rescue.
      handout: card
      without: [threat, hazard]
      spotlights:
        speed: The chain for the gate is still indoors, on its nail. ${pc} can fetch it and be back, straight across the line of the dead, before ${settlers} miss it.
        charm: ${settlers} are all shoving at different moments. If ${pc} starts a song, they heave in time, and ${keeper} stops giving advice.
      complications:
        - ${sergeant}’s arm cramps, and the handle slows. Somebody must take over now.
        - The gate drops off a hinge, with a resident’s coat caught under it.
        - A resident steps into the path of the dead to rescue a tray of seedlings.
      win: The gate is padlocked. ${keeper} unlocks the drain, which runs under the crowd and is now the only way out.
      fail: The gate shuts at last, and takes one ${Item} to wedge. ${keeper} unlocks the drain, now the only way out.
    steel:
      title: Something for the Doors
      hours: 3
      at: [Worksite, Warehouse, Parking garage]
      quiet: true
      room:
        name: Builders’ bay
        text: The stream runs right across its open front. A tall stack of pallets leans over the near bank.
        furniture: [scaffold, crates]
      lead: ${keeper} says that the doors will not take the weight. There are steel props at ${here}, if the crowd has left any way to them.
      read: The dead are passing through here like a river, all one way, without a glance at you. The props are on the other bank.
      goal: Bring a load of steel props across the stream of dead.
      situation: Twelve props, slim enough for the drain, lie in ${spot}. The marching dead bite only what blocks them, but a shouldered prop swings wide.
      obstacle:
        name: Crossing the current
        text: Walk with the flow and edge sideways ${check stealth standard 2}, or topple a stack to part the stream and run the load through ${check force standard 1}.
      clue: Streams like this are leaving every district, and all of them bend towards ${opening}. Behind them, people are opening their shutters.
      without: [threat]
      complications:
        - The stack shifts, and a prop rolls out under the marching feet.
        - A second stream of the dead joins the first, through the very spot where they are sitting.
        - The crank falters, far away. All the dead stop, and notice where they are.
      spotlights:
        aim: ${pc} can land a line across the stream at the first throw, and hook it on the far bank. Anyone swept off their feet then has something to hold.
        wits: ${pc} notices that the dead surge with each turn of the distant crank, forty to the minute, and can call the step so that nobody is jostled.
      win: The inner doors are braced. Any ${Check} to hold a door in the finale deals one less ${Harm}.
      fail: They are swept two streets, and come home with one bent prop. The doors must do as they are.
      cut: A lookout reports that the dead are leaving every other district, and that people there are coming outdoors.
    chute:
      title: The Other Parachute
      at: [Church, Mall, Market, Arcade]
      quiet: true
      room:
        name: Cleaners’ store
        text: A floor polisher is wedged under the handle. The fanlight above the door has lost its glass.
        furniture: [shelves, lockers]
      lead: A second parachute is draped over ${here}. Someone there got one call through to the sergeant’s radio. It was “Do not let ${sergeant} do it.”
      read: White silk hangs over everything, and shapes blunder about beneath it. They are all pressing towards one door, behind which something is making your teeth hurt.
      goal: Free ${boffin} and learn what ${beacon} does.
      situation: ${boffin} is barricaded in ${spot} with a pocket test model that jammed on in the landing. It has called ${crowd 2} of the dead. Its case is screwed shut, and ${boffin} is panicking.
      who: boffin
      doing: Hitting a very expensive instrument with a shoe.
      obstacle:
        name: The test model
        text: Talk ${boffin} through improvising a screwdriver ${check wits standard 1}, or have it tossed out, and outrun the dead while thumping it quiet ${check speed bad 2}.
      without: [threat]
      clue: Their shelter is the target, and the price of sparing the city. ${sergeant} intends to be bitten so as to keep the crank turning.
      handout: annex
      complications:
        - The silk slides off its snag, and comes down over living and dead alike.
        - The shoe connects, and everybody’s teeth hurt worse.
        - Somebody’s nose starts to bleed from the sound, and the nearest shape turns.
      spotlights:
        force: The parachute’s cords run under the feet of the dead. One heave from ${pc} bags half of them in the silk, for a minute or so.
        stealth: Under the silk, ${pc} is just one more shape. ${pc.they may} reach the door unnoticed, and pass one small tool in through the fanlight.
      win: ${boffin} comes back with the test model, which can draw the dead off one doorway, once.
      fail: The model is crushed. ${boffin} escapes, and blurts out the truth to the residents, who will not believe it.
      cut: ${boffin} crawls in through the drain, filthy and furious, and hands Handout B to whoever is nearest.
    neighbours:
      title: Room for Thirty
      hours: 4
      at: [Apartments, Police station, Motel]
      held: true
      room:
        name: Side yard
        text: Six sacks wait on barrows, directly under the tap of a full rain butt. Washing hides them from the deckchair.
        furniture: [barrels, crates]
        outdoor: true
      lead: ${keeper} wants somewhere to send the frail if the walls go. The people at ${here} have space, and were seen measuring the drain.
      read: The dead have left this street for yours. Somebody has put out a deckchair. The woman in it has a rifle across her knees, and says that whatever you are doing over there, you are to keep doing it.
      goal: Get a promise of shelter for the residents.
      situation: Her people have had their first peace in months. They fear that if anyone leaves ${opening}, the crank will stop. They mean to block the drain, and have the cement ready in ${spot}.
      obstacle:
        name: The good neighbours
        text: Shame them into opening their doors ${check charm bad 1}, or soak the cement unseen, so that they must bargain for the cranking instead ${check stealth standard 1}.
      clue: They have an army map from a fallen kitbag. This street, and the far end of the drain, will be just clear of the blast.
      without: [threat]
      complications:
        - The first barrow sets off towards the drain while they are talking.
        - The woman in the deckchair counts them, and asks who is left to turn the handle.
        - A neighbour, sound asleep for once, is woken by them, and comes out armed.
      win: If the crank keeps turning, the neighbours will bring ropes and offer beds. Halve any loss of residents in the finale.
      fail: The neighbours half block the drain. Everyone who leaves by it must go without a pack.
      cut: A neighbour crawls up the drain with an army map. The far end will be just clear of the blast.
    drain:
      title: The Way Out
      hours: 5
      at: [Sewers]
      no_rest: true
      without: [arrival, threat]
      tags: [confinement, drowning]
      quiet: true
      through: true
      room:
        name: Outfall
        text: It is a brick throat, open to the sky at one end. The catch is on the outside of the bars.
        furniture: [water, pipes]
      lead: The drain is backing up, beyond the manhole that they use. ${keeper} traces the trouble to ${here}, and is talked into coming to look.
      read: The water has stopped moving. Ahead of you ${keeper} has stopped too, at the first sight of daylight, with both hands flat against the wall.
      goal: Clear the outfall and get ${keeper} through it.
      situation: Dead on their way to the sound have jammed against the grating of ${spot}. ${keeper} knows the trick of its catch, but cannot speak or move. The water is belt high, and would flush the dead away if the grating opened for a minute.
      who: keeper
      doing: Staring at a patch of sky as though it might fall in.
      obstacle:
        name: The grating
        text: Coax ${keeper} the last five steps ${check charm standard 1}, or work the catch among the arms, and let the rush carry ${keeper.them} out ${check craft bad 2}.
      clue: ${settlers} will not go anywhere that ${keeper} does not go first.
      complications:
        - The water rises to the chest, and lifts the lamp off its shelf.
        - ${keeper} starts backing up the drain, and blocks it for everybody.
        - More of the dead arrive at the grating, and one of its bars begins to bow.
      win: ${keeper} stands outdoors for a whole minute, and survives. Any ${Check} to persuade ${keeper.them} in the finale is in ${Good} ${Position}.
      fail: The drain runs again, but ${keeper} has to be carried home and swears never to try that twice.
      cut: A resident confides that ${keeper} has not been outdoors since the fall, and that nobody will leave without ${keeper.them}.
    arm:
      title: The Night Shift
      hours: 6
      at: [Hospital, Pharmacy, Club]
      quiet: true
      room:
        name: First aid room
        text: One strip of floor has been scraped down to the concrete. The lockers stand so that searchers must turn their backs.
        furniture: [lockers, cots]
      lead: The crank is ruining shoulders. There are painkillers at ${here}, says ${sergeant}, who hands over the handle and asks to come along.
      read: One of the dead wears ear defenders, and has not answered the call. It is mopping. The mop wore away long ago, and ${sergeant} cannot stop watching it.
      goal: Fetch the painkillers, and bring ${sergeant} back unbitten.
      situation: The tablets are in a locker in ${spot}, where the cleaner works. While the others search, ${sergeant} rolls up a sleeve and steps into its path as a rehearsal, then freezes.
      who: sergeant
      doing: Asking whether it looks as though it minds.
      obstacle:
        name: The bare arm
        text: Drop the cleaner with ${sergeant} in the way ${check aim standard 1}, or ask what ${sergeant.they} had meant to do after the army ${check charm standard 0}.
      clue: ${sergeant} wants very much to live, and would try another way if anybody offered to share it.
      without: [threat]
      complications:
        - ${sergeant} hands somebody a pay book and a letter, and will not say why.
        - The cleaner’s bucket goes over, and it comes to see who is responsible.
        - The locker tips forward when tugged, and lands on its own door.
      win: ${sergeant} keeps the plan, but shows how the boiler room door might be held instead. Doing so is in ${Good} ${Position}.
      fail: The bite takes only the rolled sleeve, but the tablets are lost. ${sergeant} walks home ashamed.
      cut: ${sergeant} asks one of them whether the dead seem to mind, and then talks for an hour about buying a boat.
    finale:
      title: Red Lamp
      no_rest: true
      at: opening
      held: true
      lead: The last of the dead are arriving, so the lamp will soon change. Thirty people are still inside ${here}, and will not leave unaided.
      read: The dead reach to the end of every street, and the walls creak like a boat. The lamp turns red. “It is going to land here,” ${sergeant} tells the residents. “It always was.” Nobody moves.
      goal: Get thirty people into the drain, and settle who turns the crank.
      situation: ${beacon} and the drain are both in ${spot}. The bomb falls in twenty minutes and the crawl takes fifteen. ${settlers} will not leave before ${keeper}, who dreads it. ${sergeant}, ignoring ${boffin}, has one of the dead tied ready.
      who: keeper
      doing: Sitting on the drain cover, listing repairs that ought to be done first.
      obstacle:
        name: The caretaker
        text: Persuade ${keeper} to lead the way ${check charm standard 1}, or hold a door while ${keeper} is carried down ${check force bad 2}. On a failure most get away, but the dead catch the last six.
      without: [threat]
      complications:
        - Whoever is on the crank lets go to hear better, and the seconds start to count.
        - A resident goes back for a photograph, and three more follow.
        - A wall bows in, and arms come through between the group and the drain.
      clue: The grip must feel a hand until the bomb is released, a minute before it lands. A deep bend, just inside the drain, might survive the blast.
  choice: ${sergeant} holds out an arm and asks them to untie the corpse. The dead will leave a bitten operator alone. Or they can refuse, hold the door until the last minute ${check force bad 3}, and dive for the bend. Or they can stop the crank, and let the whole city take its chances.
  endings:
    - if: They let ${sergeant} do it
      text: The counting follows them down the drain, and goes on after the words have left it. Then the ground jumps. By morning the city is nearly free of the dead, and strangers are asking whom to thank.
    - if: They hold the door together
      text: The bomb falls on target. If the door held, they are all dug out of the bend, deaf and alive. If not, somebody was bitten, and stayed to finish. Ask who.
    - if: They stop the crank
      text: The aircraft turns away and two hundred others come. The drain shelters everyone in it, ${sergeant} included. They climb out into a city with no landmarks, and no other chimneys smoking.
  questions:
    - What movement have you repeated so often that your body would carry on with it?
    - Would you have opened the gate if ${sergeant} had told the truth?
    - What did ${keeper} carry out through the drain, and what got left?
  secrets:
    - The dead will walk past a living person to get nearer to ${beacon}.
    - ${sergeant} never says “safe”, only “the right place”.
    - The team was issued no rations for the journey home.
    - ${sergeant} practises the cranking movement even while eating.
    - The grip has a sensor. It needs a working hand, but not a warm one.
    - Other districts have been emptying of the dead since the crank began.
    - The air force has a single very large bomb, and would rather use that.
    - ${keeper} always finds an indoor job when the gate is opened.
    - ${sergeant} has asked for a rope, and for one of the dead with good teeth.
    - The drain has a deep bend, lined with a yard of old brick.
  handouts:
    card:
      kind: notice
      title: Operator’s card
      found: It hangs from ${beacon} on a string. The bottom has been cut off with a knife.
      lines:
        - Turn at forty to the minute. Keep one bare hand on the grip.
        - If the signal stops for a minute, general bombing of the city will proceed.
        - Choose a strong building with no value to the community.
        - Some interest from the infected is normal.
        - Refer faults to ${boffin.name}.
        - When the lamp shows red, all personnel except the
      shows: The crank must not stop, and ${sergeant} has removed the part about how this ends.
    annex:
      kind: note
      title: Annex C, with corrections
      found: ${boffin} has carried it in a sock since the briefing.
      lines:
        - The device attracts all infected within six miles. One weapon is then released on the device.
        - Red lamp means twenty minutes. The signal must continue until release, one minute before impact.
        - No living operator is expected to keep the room that long.
        - A bitten operator would be left alone, change within minutes and, if well drilled, continue.
        - (In pen) I was JOKING. ${sergeant} has volunteered, and is not even ill.
        - (In pen) One good door and several idiots might also work.
      shows: The shelter is the target, what ${sergeant} plans, and that there is a riskier way.
