canaries:
  mission: evicted
  shape: route
  tags: [captivity, drowning, grief]
  titles: [Road Seven, Call When You Get There, A Better Place]
  pitch: ${gang} are throwing you out of the only safe place you had. Oddly, they are being nice about it. They have brought a radio and a map to a refuge across the city, and ask you to call when you get there.
  truth: The river is undermining the district, and ${boss} must move ${gang} and fifty forced labourers to high ground. Every road there is deadly in some unknown way. So ${boss} evicts one household at a time, gives each a different route to an invented refuge at ${finale}, and notes where the radio goes quiet. The welcoming voice on it is ${voice}, a prisoner. Six groups have gone before. The players are testing road seven.
  twist: The refuge has come true. Earlier survivors reached ${finale}, found nothing, and built what they had been promised. ${mayor} has them all play dead, since one word on the radio would bring ${gang}.
  stakes: The group has no roof and the water is rising. While the embankment holds, each silent radio means another household put out.
  rest: They sleep, and the river does not. Another street goes under behind them, and ${boss} looks over the next household.
  cast:
    boss:
      role: Leads ${gang}, used to plan roadworks, and regards all this as a traffic survey.
      wants: One road that will take eleven lorries.
      offers: Officers’ rations all winter, for a true report.
      hides: The labourers are being taken only to push, dig and ride in front.
      knows: The embankment will not survive another heavy rain.
    voice:
      role: Plays the refuge’s receptionist on the radio, from a cupboard in the gang’s yard.
      manner: Bright and unhurried, with a small pause whenever a guard leans in.
      wants: To stop being so good at it.
      offers: Whatever the earlier groups said just before they stopped talking.
      hides: ${voice.they have} guessed that some are alive, because the goodbyes were too neat.
      knows: The labourers are chained at ground level, and will be left there if no road is found.
    scout:
      role: All that is left of group four, who now goes round repainting the signs.
      wants: To bring one group through without losing anybody.
      offers: An escort to ${finale}, and a lesson in dying convincingly on air.
      hides: ${scout} has a sister among the labourers, and is close to telling ${boss} the way.
      knows: Road five looks sound, but crosses a hollow street that would swallow a lorry.
    mayor:
      role: Led group one, and has built a refuge for nineteen people out of pure spite.
      manner: Writes things on cards, from long practice at being dead.
      wants: ${gang} to drown without ever learning that the place exists.
      offers: Dry beds for good, to anyone who comes in dead.
      hides: ${mayor.they listen} to ${voice} every night, for ideas about what to build next.
      knows: The gate would stop the dead, but not the first lorry.
  factions:
    gang:
      names: [the Removers, the Roadmen, the Bailiffs]
      role: Twenty armed people with lorries packed and engines oiled. They have not moved into any home they have emptied.
      look: They wear orange road jackets and waders, and wish everyone a pleasant journey.
      tactic: They stay up on the lorries, give one warning shot, and then drive at whatever is left.
      harm: 2
  things:
    radio:
      names: [the yellow walkie-talkie, the taxi radio, the wind-up transceiver]
      about: It has a 7 on the back, and one channel. Switched on, it sends every sound. Switched off, it rings whenever ${voice} calls.
  countdown:
    name: The river
    steps:
      - It starts to rain. Drains along the route begin to run backwards.
      - ${voice} asks how wide the last street was, and whether it would bear eight tons.
      - Behind them, the street they lived in folds quietly into the water.
      - There is splashing behind ${voice}’s words, and someone says to keep smiling.
      - ${boss} comes on the air in person, and names the household that will go next.
      - The embankment breaks. Go to the finale, with the flood at their heels and time for only one short transmission.
  scenes:
    opening:
      title: Ten Minutes to Pack
      held: true
      no_rest: true
      at: [Apartments, School, Motel, Club]
      quiet: true
      room:
        name: Kit store
        text: It is three steps down, and the bottom step is already wet. The packs hang on hooks along the far wall.
        furniture: [racks, lockers]
      read: They have pulled your barricade down with a lorry, and the dead are strolling in behind it. Someone with a clipboard hands you a radio. “You’ll love the new place,” ${boss.they say}. “I’d hurry.”
      goal: Get the packs and get out.
      situation: The group’s gear is in ${spot}, where water is welling through a new crack. ${crowd 2} of the dead are inside already. ${gang} watch from the lorry, and shoot only if someone comes towards it.
      who: boss
      doing: Timing them, and asking whether anyone has a bad knee that might skew the result.
      obstacle:
        name: The last trip inside
        text: Race the dead to the packs ${check speed standard 1}, or persuade ${boss} that they will get further with covering fire ${check charm standard 0}.
      clue: ${gang} unload nothing and mend nothing. ${radio} has a 7 on it, and ${voice} is already calling to welcome them.
      handout: leaflet
      without: [hazard]
      spotlights:
        force: A fallen locker pins the biggest pack in ${spot}, and only ${pc} can shift it. ${pc.they may} free the pack, or use the locker to ram a way out through the dead.
        charm: ${boss} asks ${pc} to rate the eviction from one to five. Any civil answer gets one question answered truthfully, so long as it is about the roads.
      complications:
        - The crack runs another yard, and somebody’s bedroll slides into it.
        - The lorry backs up to hurry them, and brings down more of the wall.
        - ${radio} bids them a cheerful good morning, and the dead turn to listen.
      win: They leave with full packs, and a glimpse of the clipboard. It shows six coloured lines, each ending in a cross.
      fail: They keep ${radio} and what they have on them, but not the packs. Each names something that is now floating.
    under:
      title: The Marked Route
      hours: 3
      at: [Subway station, Sewers]
      through: true
      room:
        name: Low passage
        text: The roof is sound and would bear any lorry. Pallets and empty drums nudge one another along the walls.
        furniture: [water, pillars]
      lead: The map sends them through ${here}, to report on what holds the road up. It is short and wet, and ${voice} will talk them through.
      read: Further on, the way is knee deep in black water, with a skin of petrol. A row of hats is moving slowly over it. The radio clears its throat and asks if you are having a pleasant journey.
      goal: Wade through, following the voice.
      situation: The way on is through ${spot}. A trench runs unseen down its length, with ${crowd 2} of the dead standing in it up to their hat brims. Road three also began here, so ${voice} knows of a walkway, but must not say how.
      obstacle:
        name: The trench
        text: Feel along the walkway without a ripple ${check stealth standard 2}, or lash a raft from what is floating ${check craft standard 1}.
      clue: ${voice} says “Number three found that walkway,” and is slapped. Lorries rev in the background.
      complications:
        - The water rises an inch, and a drum knocks against the nearest hat.
        - ${radio} crackles at full volume, and every hat turns.
        - The signal fails in the middle of a direction, just after “Whatever you do”.
      win: They cross quickly. In the finale, ${voice} will cover for one stray noise or shout on the air.
      fail: Someone goes under and loses whatever was in their hands. ${boss} is heard asking for the exact depth.
      cut: ${voice} warns them of a trench that nobody at a distant refuge could know about.
      or:
        title: Off the Map
        at: [Mall, Market, Arcade, Hotel]
        room:
          name: Café
          text: The dead are getting up from tables that fill most of the floor. Stacks of saucers stand just inside the door.
          furniture: [tables, counter]
        lead: Or they can switch off ${radio} for an hour and go round by ${here}. It is dry, but slower, and nobody will warn them of anything.
        read: Without the radio you can hear your own feet. You can also hear a second pair, which stop a moment after yours do. Then a bicycle goes over, and someone swears.
        goal: Catch whoever is following them.
        situation: One of ${gang} trails each group for the first mile or two, with a measuring wheel. He bolts into ${spot}, where the wheel’s clicking has woken ${crowd 2} of the dead.
        obstacle:
          name: The surveyor
          text: Haul him out by the collar ${check force standard 2}, or clear a lane for him with whatever can be thrown ${check aim standard 1}.
        clue: He has followed six groups, none of them far. He says that nobody expects there to be anything at the other end.
        win: He admits that only five of the twenty have ammunition, and deserts. In any fight at ${finale}, knowing this halves the deaths.
        fail: He says his piece from a safe distance, escapes and reports them for straying. With ${boss} listening hard, the finale’s obstacle is in ${Bad} ${Position}.
    crossing:
      title: Where Four Went Quiet
      at: [Gas station, Worksite, Fire station, Church]
      quiet: true
      room:
        name: Walled yard
        text: Wet signs are propped up to dry among tins of paint. A wire bin cage stands open, with a bolt that works.
        furniture: [bins, crates]
        outdoor: true
      lead: Road seven crosses an older route at ${here}. A fresh sign there says “Turn your radio off and come in.”
      read: Backpacks stand in a row, each with a jam jar of flowers. A smashed radio hangs above them, marked 4. Further in, somebody is painting an arrow, and has not noticed what is behind them.
      goal: Save ${scout}, and learn what the map is for.
      situation: ${scout} is working in ${spot}, with ${crowd 1} of the dead creeping up. They are the rest of group four, and ${scout} has never been able to finish them. Just then ${radio} rings, loudly.
      who: scout
      doing: Turning round at last, and shouting “Don’t hurt them!”
      obstacle:
        name: Group four
        text: Lure them aside with the ringing radio and pen them ${check wits standard 1}, or bundle them into the cage by hand ${check force standard 2}.
      clue: The refuge was invented so that evicted people would test roads for ${gang}. Survivors have since made it real, and ${boss} must not know.
      handout: survey
      spotlights:
        speed: ${scout} backs into the paint tins, and a tall stack starts to go. ${pc} can get there in time to catch it, before the whole street hears.
        aim: Each backpack has a name and a photograph on it, and ${pc} can match the faces from here. Called by name, one of the dead stops for a moment.
      win: ${scout} admits to having a sister among the labourers, and guides them on. Ignore the next step of the countdown.
      fail: They have to kill group four. ${scout} flings down the survey, and runs ahead to wait at the refuge gate.
      cut: ${scout} falls in beside them, covers the microphone with one hand and offers Handout B with the other.
    hollow:
      title: Road Five
      hours: 4
      tags: [heights]
      no_rest: true
      at: [Factory, Warehouse, Parking garage, Market]
      quiet: true
      room:
        name: Delivery yard
        text: The tarmac sags towards a ragged hole. A lamp post and a reel of cable stand on the last firm ground.
        furniture: [pit, crates]
        outdoor: true
      lead: Their route passes close to road five at ${here}. Somebody over there is calling, faintly, for help.
      read: Your footsteps have started to boom. A dropped coin rolls into a crack, and you hear it land a good while later. Someone below says, “Hello? Is that the refuge?”
      goal: Get the last of group five out of the hole.
      situation: The river has scoured out everything under this block. A dentist, lost for weeks, fell through in ${spot} yesterday, and is on a ledge twenty feet down. The yard bears one person at a time.
      obstacle:
        name: The crust
        text: Sound out a firm path and rig a hoist ${check craft standard 1}, or lie flat and throw a line from well back ${check aim standard 2}.
      clue: The street has a thicker crust than the yard, but is just as hollow. A whole convoy would be on it before it gave.
      win: The dentist, ${mayor}’s oldest friend, comes along. At the finale’s obstacle, their ${Position} is one step better.
      fail: They get the dentist out, but the yard falls in behind them. Finding a way back to their own road takes until dark.
      cut: They pass a perfect road, marked “5”. A coin dropped into a crack in it lands a good while later.
    runaway:
      title: Hitchhiker
      hours: 5
      at: [Pharmacy, Hospital, Police station, Motel]
      lead: A line of scrapes runs along the pavement, with bare footprints beside it. Both turn in at ${here}.
      read: A small woman in wet overalls is trying to cut a chain off her ankle with nail scissors. The other end runs under a door, and something behind it has begun to take in the slack.
      goal: Cut the runaway loose from her workmate.
      situation: Two labourers fled the yard together, and he was bitten on the way. She shut him in ${spot}, with the chain under the door. He died an hour ago, and is reeling her in.
      obstacle:
        name: Six feet of chain
        text: Pick the shackle while it jerks ${check craft standard 1}, or open the door and meet him with one blow ${check force standard 2}.
      clue: Fifty labourers are chained in a yard that is already awash. If there is a road, they will be unchained to push, and ride in the first lorries.
      win: She tags along, and tells them the labourers’ signal to rise, “lovely weather”. In any fight at ${finale}, it halves the deaths.
      fail: She is freed with a broken ankle. She must be carried, and is too faint to tell them more.
      cut: A runaway clanks past in half a chain, and says there are fifty more in the flooded yard.
    neighbours:
      title: Number Eight
      hours: 6
      tags: [animals]
      at: [Hotel, Apartments, Motel]
      held: true
      shelter: The four will lend their sofas to anyone who makes up a hand. Sleepers wake with wet feet.
      room:
        name: Sitting room
        text: It lies below the street, and the carpet squelches. A trolley full of tins serves as a sideboard.
        furniture: [sofas, tables]
      lead: The route dips to the river once more. Smoke rises from ${here}, whose gatepost has a small, fresh 8 on it.
      read: Four elderly people are playing cards behind an excellent barricade. They are sorry to hear about your trouble. A very polite person called by dinghy last week, they say, and admired their gate.
      goal: Convince the next household to leave before they are pushed.
      situation: They have met here for forty years, with a parrot. The wall of ${spot} is bulging with river water, and they have hung a picture over the place. None of them would survive road eight.
      obstacle:
        name: One more hand
        text: Talk them into packing ${check charm bad 0}, or judge which brick to pull so that they see the water for themselves ${check wits standard 2}.
      clue: The caller left a map, and will ferry them to its start. Road eight crosses the football ground, where ten thousand of the dead were penned.
      complications:
        - The picture drops off its nail, and a thin jet of water crosses the card table.
        - The parrot says “You’ll love the new place”, in ${boss}’s voice.
        - ${radio} rings, and one of the four picks it up for a chat.
      win: The four come along, with the parrot. Their trolley of tins will buy one favour from ${mayor}.
      fail: The four thank the group and deal again. The river will find them at it.
      cut: They pass a gate marked 8. Four old people wave from behind it.
    finale:
      title: No Vacancies
      no_rest: true
      at: [Warehouse, Factory, Fire station, Hospital]
      held: true
      through: true
      without: [hazard]
      room:
        name: Gatehouse
        text: Of all the outer doors, only this one has no bar. The inner has a window, and a shelf of much-used cards behind it.
        furniture: [seats, crates]
      lead: The road climbs out of the wet at last, and the map’s red line ends at ${here}. There really are tomatoes.
      read: It is just as the leaflet said, down to the blue gate. People on the wall hold fingers to their lips and point at your radio, which says, “Seven? Where have you got to?”
      goal: Win time to decide, without the radio hearing anyone else.
      situation: Arrivals are held in ${spot} until they have died on air, claiming to be a mile short. ${crowd 3} of the dead are coming up behind, and more if ${radio} is switched off and left to ring. ${scout} watches it hungrily.
      who: mayor
      doing: Holding up a card that reads “SAY THE BRIDGE IS DOWN, THEN SCREAM”.
      obstacle:
        name: The silent gate
        text: Hold the outer door until the dead give up ${check force standard 2}, or beg ${mayor}, in mime, to admit them alive ${check charm standard 1}. On a failure a sentry hauls them in with a shout, which they must explain to ${boss}.
      complications:
        - ${voice} asks who that was, coughing in the background.
        - More of the dead come dripping up the hill, and lean on the outer door.
        - ${scout} makes a grab for ${radio}, with plenty to tell it.
      spotlights:
        stealth: ${scout} is inching towards ${radio}. ${pc} can move it out of reach first, without so much as a rustle going out on air.
        wits: ${pc} reads the shelf of cards upside down through the window. They are the script that earlier groups died to, and one line of it will stall ${voice} for a minute.
      clue: ${voice} drops the script. “The water’s at our knees. There are fifty of us. If there’s a road, please say so.”
  choice: They have one report to make. If they give the true road, fifty labourers escape the flood, and ${gang} arrive at this gate. If they report seven blocked and die on air, the refuge is safe and the yard goes under. If they claim to have got round safely by road five, the convoy drops through, labourers and all.
  endings:
    - if: They give the true road
      text: Eleven lorries climb the hill, dripping. It is twenty of ${gang} against nineteen settlers, until the labourers get down and choose a side. The refuge survives, with eight graves. ${mayor} never gives the group a room with a window.
    - if: They die on air
      text: ${voice} thanks them for travelling. The beds are dry and the tomatoes are good. The radio is promising both to the next household when it stops, in the middle of a word. ${scout} leaves that night.
    - if: They recommend road five
      text: They hear it from the wall. ${gang} are finished, and eighteen labourers climb out of the hole and walk the rest. ${voice} is one of them, and knows the group’s voices at once.
  questions:
    - Which of you did the screaming, or refused to?
    - What would ${voice} make of the place that ${voice.they were} only inventing?
    - What did you leave at ${opening} that you still reach for?
  secrets:
    - Every home that ${gang} have seized since spring is standing empty.
    - Cellars all over the district have begun to fill, and the water smells of the river.
    - ${voice} describes the refuge a little differently each time, and always at mealtimes.
    - The signal gets weaker as they get closer to the refuge.
    - ${boss} picked ${finale} off a contour map, and has never seen it.
    - Three earlier groups died on air with exactly the same last words.
    - Someone has been taking blue paint from every shop along the route.
    - ${scout} asks everyone from the low streets whether they have seen a tall woman with a limp.
    - ${gang} have been collecting snow chains, tow ropes and shovels, and no furniture.
    - ${mayor} lost both parents on road one, and has kept the leaflet.
  handouts:
    leaflet:
      kind: notice
      title: A fresh start awaits
      found: ${boss} tucks it into someone’s pocket. A route is drawn on the back in red.
      lines:
        - Lost your home? There is room for YOU at ${finale}!
        - Look for the blue gate. Dry beds, hot water, our own tomatoes.
        - Please keep to your personal route, which is number 7.
        - Call in often. Our receptionist, ${voice}, loves to hear about road widths, weak bridges and low arches.
        - If you are about to die, please state your exact location first.
      shows: Where they are going, and that somebody cares more about the road than about them.
    survey:
      kind: log
      title: Route survey, carbon copy
      found: It was stuck inside group four’s map. ${scout} found it too late, and has kept it up to date.
      lines:
        - Aim. Move self, crew and 50 labour to high ground before the embankment goes. No road, no need for labour.
        - Method. Households try harder if told there is something at the end.
        - Roads 1, 2 and 3. All dead. (In paint.) Not all. We built it. ${mayor} says not to tell.
        - (In paint.) 4, only me. 5 is hollow and would drop a lorry. 6, four got in.
        - (In paint.) 7 looks like the one. God help us.
        - Survey by ${boss.name}
      shows: Why they were evicted, that the refuge is real and secret, and who is lost if no road is found.
vacant-possession:
  mission: evicted
  shape: hub
  tags: [grief]
  titles: [Vacant Possession, No Onward Chain, Deceptively Spacious]
  pitch: Last night ${gang} walked into your home at ${finale} and put you on the street with crowbars. Their leader kept waving a piece of paper and calling you squatters. The frosts are starting. You want your home back.
  truth: ${agent} was an estate agent, and still has the keys to half the district. ${agent} sells occupied shelters to the homeless, for all they have, then sells the people thrown out somebody else’s. Since summer, five households have had four roofs between them, and got poorer at every move. ${boss} pledged everything ${gang} had for ${finale}. The fees are piling up in a fifth shelter, ${agent}’s own, which has room for everyone.
  twist: The group is already part of the chain. ${friend} did not find their home empty, but bought it, went ahead by night and frightened the occupants out. Those occupants were ${gang}, who had no crowbars then.
  stakes: No empty building will keep out both the frost and the dead. Each turn of the chain leaves somebody dead, and ${agent} better fed.
  rest: A night without a stove costs them the feeling in their toes, and gives ${gang} another day to change the locks.
  cast:
    agent:
      role: The last estate agent in the city, in a clean shirt, who has never personally hurt anyone.
      manner: Calls every danger a feature.
      wants: To keep the market moving.
      offers: The key to a snug place with only three pensioners in it, free to anyone who keeps quiet.
      hides: The address of a dry furniture showroom with sixty beds, where ${agent.they live} alone.
      knows: If two households ever join forces, the business is over.
    boss:
      role: A former school crossing attendant who leads ${gang}, and is new to violence and overdoing it.
      wants: Never to be moved on again.
      offers: Twelve crowbars, against whoever is really to blame.
      hides: ${boss.they were} sick behind the gate after throwing the group out.
      knows: The voice of the masked evictor who cost ${boss.them} a father in summer. ${agent} says that person is long gone.
    friend:
      role: The group’s companion, who found them their home and has been thanked for it ever since.
      wants: To take any other place, quickly, and never speak in ${boss}’s hearing.
      offers: The way into ${finale} by a delivery hatch, which ${friend.they have} used once, at night.
      hides: ${friend.they have} a deed too, and a mask, and let off fireworks to bring the dead.
      knows: ${agent} always calls on the new owners to collect the last instalment.
  factions:
    gang:
      names: [the Skull Kings, the Widowmakers, the Bonebreakers]
      role: A dozen former neighbours who have been evicted three times, and took a frightening name after the second.
      look: They wear skulls in face paint, and the anoraks they have always worn.
      tactic: They rush in together with crowbars, shouting, and mostly hit the furniture.
      harm: 1
  things:
    keys:
      names: [the great key ring, the long key chain, the brass key hoop]
      about: It hangs from ${agent}’s belt. Of its two hundred keys only one is worn bright, and the tag on that one gives the showroom’s address.
  countdown:
    name: The frost
    steps:
      - The puddles have skins on them. One of the group’s chairs goes past on a stranger’s handcart.
      - A card appears in someone’s pocket. It says “Thinking of moving?”
      - Hammering carries from ${finale}, where ${gang} are boarding up the windows.
      - ${friend} slips off, and comes back without a scarf. It has gone to ${agent}, as a deposit on anywhere else.
      - They pass some travellers who could not meet the price, sitting very still at a bus stop.
      - Snow falls. Go to the finale, where ${agent} has sold the place again. Nine armed newcomers will evict whoever keeps it.
  scenes:
    opening:
      title: Open to Offers
      no_rest: true
      at: [Parking garage, Subway station, Gas station, Arcade]
      through: true
      room:
        name: Side passage
        text: The grille closes off the street end. Its runners are rusty, and a fallen signpost would make a lever.
        furniture: [bins, rubble]
      read: You spent the night here on flattened boxes, and it turns out that others sleep here too. They are getting up now, all round you. Beyond a locked grille, someone in a clean shirt is waiting to catch your eye.
      goal: Get through the grille before the dead are fully awake.
      situation: The group and ${friend} are backed into ${spot} by ${crowd 2} of the dead. ${agent} is on the safe side of the grille with ${keys}, and will open up once they agree to look at some properties.
      who: agent
      doing: Saying what a shame it is, and sliding a leaflet through the bars.
      obstacle:
        name: The grille
        text: Sound like serious buyers with the dead at their backs ${check charm standard 1}, or heave it off its runners ${check force standard 2}.
      clue: ${agent} knew where to find them, and greets ${friend} by name before cycling off. The leaflet is on the same cream paper that ${boss} was waving.
      handout: listings
      complications:
        - What somebody took for a heap of bedding sits up among them.
        - ${agent} consults a gold watch, and mentions another appointment.
        - An elbow rattles the grille, and wakes the late sleepers.
      spotlights:
        speed: ${friend} sees who is at the grille and backs away, towards the dead. ${pc} is quick enough to catch a collar, and finds that it is shaking.
        aim: One of the dead is ahead of the rest, with a foot stuck in a box. Anything that ${pc} throws will trip it across the passage, and buy a minute.
      win: They are out with their bedding, and notice that one key on ${keys} is worn much brighter than the rest.
      fail: ${agent} lets them through at the last moment, and takes their blankets as a deposit.
    viewing:
      title: The Sitting Tenants
      hours: 3
      at: [Church, Pharmacy, Gas station]
      held: true
      shelter: The pensioners will spare the doorstep for one night, and want everybody’s boots as security.
      room:
        name: Parlour
        text: Strings run from three armchairs to every corner of the approach. The suitcases have never been unpacked.
        furniture: [sofas, kitchen]
      lead: ${agent} mentioned a snug little place at ${here}, ready to move into, and said not to bother knocking.
      read: A full kettle swings out on a string and misses you by an inch. “We know why you’re here,” calls an old voice. “We’ve still got the receipt.”
      goal: Get a hearing from the people they were meant to evict.
      situation: Three pensioners have been moved on four times and do not plan a fifth. They hold ${spot} with kettles, marbles and a nail gun.
      obstacle:
        name: The welcome
        text: Walk in with open hands and tell their own story ${check charm standard 1}, or spot the strings and reach the door unbruised ${check wits standard 1}.
      clue: The pensioners’ deed cost them everything, and guarantees the place for life. ${agent} is already advertising it again.
      complications:
        - A jar of marbles is emptied across the way that they came in.
        - The nail gun finds its range, and pins somebody’s sleeve.
        - The nimblest has been round behind them with a padlock, and the way out no longer opens.
      spotlights:
        force: A hatstand on a rope comes swinging after the kettle. ${pc} can catch it and set it down unscratched, which the old voices note with approval.
        stealth: ${pc} can get near enough to ${spot} to hear the three conferring. ${pc.they learn} their names, and that they are down to nine nails.
      win: The pensioners write out a statement for ${boss}. The group’s first ${Check} to talk at ${finale} is in ${Good} ${Position}.
      fail: The group retreats, wet and perforated, while the deed is read out after them.
      cut: An old man with a nail gun shows them his deed to the very place that ${agent} has offered them.
    office:
      title: Your Local Experts
      at: [Mall, Market, Arcade, Hotel]
      shelter: The office door shuts, and there is a carpet. It has no stove, and the dead look in all night.
      room:
        name: Branch office
        text: The desk is dusted and the mints are fresh. One cabinet holds the sales, filed by address. It is not locked.
        furniture: [desks, cabinets]
      lead: The leaflet gives a branch address at ${here}. ${friend} says that it is sure to be a waste of time.
      read: Photographs of homes hang on wires, and yours is among them, with one SOLD sticker on top of another. The dead stand about in couples, looking at the pictures.
      goal: Get the file on their own home.
      situation: ${agent} keeps the files in ${spot}, and lets ${crowd 2} of the dead browse outside as security. A shop bell hangs well off to one side. ${friend} means to reach the cabinet first and eat a page.
      who: friend
      doing: Offering, for the first time ever, to go in alone.
      obstacle:
        name: The house-hunters
        text: Drift through in pairs, pausing at each picture ${check stealth standard 2}, or ring the bell with a throw and go in behind them ${check aim standard 1}.
      clue: Every listing has been sold twice or more, but a shelter with sixty beds is kept back. ${friend}’s name is on the sale that first made ${gang} homeless.
      handout: particulars
      spotlights:
        wits: ${friend} ducks a hanging wire without looking, and ${pc} sees what that means. Taxed with having been here before, ${friend} will say which drawer to pull.
        charm: A kind word from ${pc} gets ${friend} to promise to wait outside. The promise holds for about a minute, which is a head start.
      win: They have the whole file. ${friend} confesses, and will own up to ${boss}. The finale’s obstacle deals one less ${Harm}.
      fail: They save one sheet. ${friend} denies it all, and will try to bolt when ${boss} speaks.
      cut: ${friend} slips off to steal Handout B, cannot bear to tear it up, and hands it over.
    skip:
      title: House Clearance
      hours: 4
      at: [Worksite, Gas station, Parking garage]
      shelter: Their own mattress can be dragged out of the wind. It is damp, and freezes to whoever lies on it.
      room:
        name: Rubbish bay
        text: Their wardrobe door has slid off the heap, and lies by the way in. A flat-topped wall runs just beyond the mattress.
        furniture: [bins, rubble]
      lead: Two of ${gang} were seen wheeling the group’s belongings towards ${here}. Only one of them came back.
      read: Your things are in a heap, with your mattress on top. On the mattress stands a thin man with a skull painted on his face, badly. The dead are pulling the heap out from under him.
      goal: Rescue one of the thugs, and their own winter coats.
      situation: The heap is in ${spot}, ringed by ${crowd 2} of the dead. The man is ${boss}’s cousin, who hit one of the group at the eviction. He dumped their things, felt awful, and went back for the coats.
      obstacle:
        name: The heap
        text: Charge in behind their own wardrobe door ${check force standard 2}, or have him jump with the coats, and run with him ${check speed standard 1}.
      clue: He knows which of their drawers sticks, because it used to be his. ${gang} had their home first, until someone in a mask came with fireworks.
      win: They have their coats, so the next step of the countdown is ignored. The cousin slinks home, and will take one blow for them there.
      fail: He gabbles an apology, scrambles clear and runs home. With the coats in ribbons, they shiver through their next ${Check} in ${Bad} ${Position}.
      cut: They find their belongings dumped. Under one drawer is written ${boss}’s name, older than their own.
    showroom:
      title: Not on the Market
      hours: 5
      at: [Warehouse, Mall, School]
      quiet: true
      shelter: Nothing gets in past the boards except the cold. Any smoke would tell ${agent} that they are here.
      lead: ${agent}’s bicycle has a distinctive tread. It leaves every sale by a different road, and always ends up passing ${here}.
      read: A wire runs round this place at knee height, hung with For Sale boards. Each board has one of the dead tied to its post. A bicycle track goes between them, in curves.
      goal: Find out where ${agent} takes the fees.
      situation: The fees are too heavy for one trip, so ${agent} rests them in ${spot}. ${crowd 3} of the dead are tethered on the approach, and one winding path is just out of everybody’s reach.
      obstacle:
        name: The boards
        text: Judge each tether and follow the tyre marks ${check wits standard 2}, or take it at a sprint before the ropes draw tight ${check speed bad 2}.
      clue: Here is a month of everyone’s food, still in their own bags. A label gives the address of ${agent}’s showroom. Seen from the roof, it has too many dead round it for one household.
      win: They carry off the very sack that ${gang} paid with. Shown it, ${boss} believes whatever they say about ${agent}.
      fail: A post comes up and the whole line follows. They get the address, but no food.
      cut: ${agent} cycles by with a sack marked in ${boss}’s writing, towards a street where nobody is supposed to live.
    buyers:
      title: First-Time Buyers
      hours: 6
      at: [Police station, Club, Hospital, Apartments]
      quiet: true
      shelter: The nine will spare a freezing corner. They lock it at ten, and shine a torch in every hour.
      lead: ${agent} let slip that there is other interest in ${finale}. The other interest is camped at ${here}, sharpening things.
      read: Nine large people in riot helmets are gathered round a floor plan of your home. They are arguing over who gets the room with the morning sun. It is your room.
      goal: Stop the next sale from going through.
      situation: They are former prison officers, new to the district, and have not yet paid. The price is stacked in ${spot}, under guard. They take the group for rival bidders.
      obstacle:
        name: The other interest
        text: Put them off with a frank account of the damp ${check charm standard 1}, or hide the payment so that they cannot complete ${check stealth bad 2}.
      clue: They have been told that the occupants are murderers, and so need not be treated gently. ${gang} were told the same about the group.
      complications:
        - One of the nine recognises a face from ${agent}’s photographs of the property.
        - The bidding goes up. They are asked to show what they can pay, or be shown out by the ears.
        - A large man locks the door out of habit, and counts everybody twice.
      win: The sale is off. No new buyers come, whatever the countdown says.
      fail: Fearing rivals, the nine raise their offer. Two come to the finale to measure, and hit both sides in any fight.
      cut: A stranger in a riot helmet asks the way to ${finale}, and whether it gets the sun.
    finale:
      title: Completion
      no_rest: true
      at: [Apartments, School, Hotel, Fire station]
      held: true
      through: true
      room:
        name: Common room
        text: It has the best stove and the big table. The delivery hatch, under the rug, leads by cellar to the street.
        furniture: [tables, kitchen]
      lead: The leaflet says that final payments are collected in person. A bicycle is leaning on the gate of ${here}, their own home.
      read: Your stove is lit. They have moved the table to where, you have to admit, it works better. Somebody inside is laughing politely, and keys are jingling.
      goal: Reach ${boss} before ${agent} leaves, and expose the racket.
      situation: ${boss} is handing ${agent} the last of the food in ${spot}. ${crowd 1} of ${gang} keep watch, but believe that the delivery hatch is rusted shut. Once exposed, ${agent} surrenders the bright key, and says that ${friend} wore the mask.
      who: boss
      doing: Asking for the third time whether this one is really for ever.
      obstacle:
        name: Breaking into home
        text: Come up through the hatch, knowing every creak ${check stealth good 2}, or shout the whole story from the gate ${check charm bad 1}. On a failure they are dragged before ${boss} disarmed.
      complications:
        - ${agent} shakes hands on the deal, and starts drifting towards the bicycle.
        - One of the watch comes round to the delivery hatch for a smoke.
        - ${friend} starts to cough, and tries to do it in somebody else’s voice.
      clue: The bright key on ${keys} opens a showroom with sixty beds and months of food. It takes both households to get through the dead around it.
  choice: ${boss} will help take the showroom, but wants ${friend} left outside all winter for a father’s death, unless others will share the sentence. ${agent} murmurs an alternative, the key to the pensioners’ place. Or, as their home has fuel for only one household, they can fight those who had it first.
  endings:
    - if: They give up ${friend}
      text: The whole chain moves into the showroom, and sleeps in beds with the prices on. ${agent} does the washing-up. Somebody leaves food by the bins each night, and until February it is taken.
    - if: They take ${agent}’s key
      text: It is over in ten minutes, and the kettle is still warm. The place is just as snug as promised. In six weeks they hear a bicycle bell, and strangers’ voices admiring the roof.
    - if: They fight for their home
      text: Whoever wins has it until the next sale. The losers stand in the street in the first snow, until somebody in a clean shirt stops to say what a shame it is.
    - if: They offer to share ${friend}’s sentence
      text: ${boss} agrees to a week each, turn about, in the showroom’s unheated porch. Everyone loses some feeling in their toes. On ${friend}’s third turn, ${boss} brings out a blanket and does not explain.
  questions:
    - Did you never wonder why the stove was warm on the day you moved in?
    - What did you find in your room that day, and who will you give it back to?
    - Who holds ${keys} now, and what do they charge?
  secrets:
    - None of the locks at ${finale} was forced. ${gang} brought the crowbars for confidence.
    - ${gang} walked straight to the fuse box in the dark.
    - ${friend} had a gold watch until the week they all moved in.
    - ${friend} cannot bear the smell of fireworks.
    - There is a grave behind ${finale}, which ${friend} used to weed.
    - ${agent} is the only person in the district who has put on weight.
    - Every eviction in the district is followed, next morning, by a bicycle bell.
    - ${agent} gets past the dead at the showroom by a ladder, and will not say where it is hidden.
    - ${boss} still holds out an arm to stop people at kerbs.
    - ${agent} tells squeamish buyers that the occupants are murderers, as it speeds up the sale.
  handouts:
    listings:
      kind: notice
      title: New to the market
      found: ${agent} posts it through the grille. It is on thick cream paper and smells of soap.
      lines:
        - Suddenly homeless? ${agent.name} can help. Visit our branch at ${office}.
        - JUST SOLD. ${finale}. Much loved, and lately improved by its occupants.
        - AVAILABLE. Snug retreat with own stove. Three elderly squatters, no firearms. Would suit energetic group.
        - Price, all the food you have. Half down, and the balance collected in person once you have settled in.
        - Keys supplied. Buyer arranges vacant possession.
        - Please do not discuss your purchase with other customers.
      shows: ${agent} sold their home, keeps records at ${office}, and will be calling at ${finale} to be paid.
    particulars:
      kind: log
      title: Property history
      found: It is the top sheet in the file on ${finale}.
      lines:
        - Original occupants, ${boss.name} and neighbours. Harmless.
        - Sold to ${friend.name}, for a gold watch. Buyer used a mask and fireworks. One elderly man did not get out.
        - Moved ${boss} on to the laundrette, then the library, then the street. Coming along nicely. Has bought crowbars.
        - Sold back to ${boss}, for all their food. Offer ${friend}’s lot the pensioners.
        - Memo. Five households, four roofs. Never let it be five. The showroom (60 beds, bright key) is NOT to be listed.
      shows: ${gang} lived there first, ${friend} drove them out, and ${agent} is hiding room enough for all.
the-morning-card:
  mission: evicted
  shape: chase
  tags: [illness, captivity, animals]
  titles: [The Morning Card, Standing Orders, What I Am Angry About]
  pitch: ${gang} have smashed your gate to drive you out, and you have no idea why. They do not seem to want your home. They want you running, and they have brought dogs. There is a ferry, if you can reach it.
  truth: ${boss} has the forgetting, and wakes each day knowing little but what is written on ${card}. For five months the captive clerk ${clerk} has written it, and so has secretly ruled ${gang}. Now ${clerk} has fled among the evicted, making for the ferry at ${finale}. Nobody has changed the last entry, so every morning ${boss} learns afresh that the group must be run out. ${second} has guessed, and wants the clerk back.
  twist: ${clerk} ordered the eviction, to slip off in a crowd. Ordering a release would have shown the crew who ruled them. The group was picked for its back door. ${clerk} had also stopped ${gang} killing anyone.
  stakes: The hunt goes on while ${card} says so. If ${second} finds an obedient writer, the whole district will be hunted next.
  rest: While they sleep, so does ${boss}, who wakes as furious as on the first day. The dogs make up a mile.
  cast:
    clerk:
      role: A former court stenographer, who fled with the group and claims to have been a kitchen hand.
      wants: One morning of being responsible for nobody.
      offers: The gang’s routes, whistles and weaknesses, and the ferry fare for everyone.
      hides: ${clerk.they have} ink on one cuff, a shackle scar, and the order for the raid on ${clerk.their} conscience.
      knows: ${boss} obeys anything written on ${card}, in any hand, if it ends “You chose this.”
    boss:
      role: The huge and famous leader of ${gang}, who is frightened from waking until breakfast.
      manner: Repeats every name twice, very quietly, on hearing it.
      wants: To get through the day without anybody noticing.
      offers: Forty obedient thugs, to whoever writes the next line.
      hides: ${boss.they do} not know what the group did, and ${boss.verb assume} it was terrible.
      knows: There used to be someone kind who came in with the tea.
    second:
      role: The lieutenant, who handles the dogs and has found the last five months very dull.
      wants: ${clerk} back on a chain, taking dictation.
      offers: Their home back and no more trouble, in exchange for one kitchen hand.
      hides: ${second.they have} never learned to read or write, and would not trust any of the crew with the pencil.
      knows: The crew would follow ${boss} through a brick wall, and would not follow ${second} to lunch.
  factions:
    gang:
      names: [the Lurchers, the Whistlers, the Kennel Club]
      role: Forty raiders with six dogs. They are puzzled by their recent good behaviour, but trust the chief.
      look: They wear studded dog collars, with a whistle on each.
      tactic: They send the dogs in to pin people, then stroll up with pick handles.
      harm: 2
  things:
    card:
      names: [the morning card, the laminated card, the crib card]
      about: It hangs inside ${boss}’s coat with a grease pencil. ${boss} consults it on waking, and before every order.
  countdown:
    name: The dogs
    steps:
      - Whistles answer each other on both sides of the street behind them.
      - A dog trots up, sniffs ${clerk} fondly, and trots away to report.
      - Glass is breaking at the last place they stopped. ${second} has begun to improvise.
      - A loudhailer offers a month’s food to anyone who points the way. Curtains move.
      - They hear ${boss} one street away, asking someone quietly what day it is.
      - ${gang} run them to the river. Go to the finale, where a raider will saw through the ferry cable unless the chief forbids it.
  scenes:
    opening:
      title: One Extra
      held: true
      no_rest: true
      at: [Motel, Apartments, Church, Fire station]
      quiet: true
      through: true
      room:
        name: Scullery
        text: The back door opens outwards, on to an alley. There is room to stand behind the mangle and let things pass.
        furniture: [washers, shelves]
      read: They are inside, breaking things in an oddly methodical way. Their chief peers inside ${boss.their} coat, then at you, and roars. Someone you have never seen tugs your sleeve. “This way. They’ve been told to leave the back.”
      goal: Get out of their own home ahead of the dogs.
      situation: ${crowd 3} of ${gang} are herding everyone out. The only unguarded exit is through ${spot}, but the din has brought ${crowd 1} of the dead to it. ${second} sees ${clerk} with the group and starts unclipping leads.
      who: clerk
      doing: Carrying a packed bag and a flask of tea, and wearing one of the group’s coats.
      obstacle:
        name: The back way
        text: Burst through the dead before they bunch ${check speed standard 1}, or let them in and leave them between the group and the dogs ${check wits standard 2}.
      clue: The raiders work to a list. ${boss} consults ${card} before every order. ${clerk} has tokens for the ferry at ${finale}, exactly enough for all.
      handout: raid
      spotlights:
        force: The mangle weighs as much as a pony. ${pc} can walk it across the inner doorway, where it will hold up the raiders, though not the dogs.
        stealth: ${second} is busy with the clips. ${pc} can pass behind unseen and hook the other leads over a door handle, so that the dogs come one at a time.
      without: [hazard]
      complications:
        - A raider works down a list of things to break, and reaches what they are hiding behind.
        - The first dog is off its lead, and makes straight for ${clerk}.
        - ${boss} checks the coat again, and roars the same threat, word for word.
      win: They are three streets clear before the dogs are sorted out, and each has snatched up one thing from home.
      fail: They get away, but a dog keeps ${clerk}’s sleeve. The pack will be within earshot all day.
    scent:
      title: Losing the Dogs
      hours: 3
      at: [Gas station, Warehouse, Factory]
      room:
        name: Drum store
        text: The floor is knee deep in something green. One swollen drum has rolled out of the door, and creaks.
        furniture: [barrels, water]
      lead: The dogs are gaining. ${clerk} says that they were once thrown off completely by the stink at ${here}.
      read: The smell makes your teeth itch. Rusty drums have been leaking here since the fall, and the dead who stand in the stuff have gone a shade of green. Behind you, a dog gives tongue.
      goal: Break the trail.
      situation: The worst of it pools in ${spot}, among ${crowd 2} of the dead. A good soaking will hide anybody. ${clerk} rolls up both trouser legs, then hastily rolls one down.
      obstacle:
        name: The dip
        text: Slide in among the dead and out again ${check stealth standard 2}, or burst a drum across the trail from a distance ${check aim standard 1}.
      clue: ${clerk} has a shackle scar, and admits that the dogs are following nobody else.
      spotlights:
        speed: ${pc} can run a loop with ${clerk}’s hat, and be back before the dogs have worked it out. That buys the others five minutes among the drums.
        charm: The youngest dog arrives well ahead of the pack, unsure what comes next. ${pc} can talk it into sitting, and it keeps quiet for as long as it is scratched.
      win: The pack circles and sneezes for half a day. ${second} has to carry the smallest.
      fail: One dog is too stupid to be fooled. It follows them, wagging and baying, until its supper time.
      cut: The group splits round a block, and every dog follows the half with ${clerk} in it.
    waking:
      title: Before Breakfast
      no_rest: true
      at: [Hotel, School, Club, Mall]
      through: true
      room:
        name: Kitchen yard
        text: The gate to the ferry road is on the far side. Snoring comes over the wall, and empty bottles lie everywhere.
        furniture: [bins, crates]
        outdoor: true
      lead: After a night of detours, the only way to the ferry road is through ${here}. ${gang} have blundered ahead, and camped on either side.
      read: It is barely light. Someone very large is sitting on the ground in a blanket, with no coat, while the dead close in. It is the chief who smashed your gate. “Excuse me,” ${boss.they say}. “Do I know you?”
      goal: Get past before the camp wakes.
      situation: ${boss} has wandered from camp into ${spot}, with ${crowd 1} of the dead following. ${second} sleeps among the dogs, on the coat and ${card}. If abandoned or abducted, ${boss} will cry out.
      who: boss
      doing: Smiling at ${clerk} with enormous relief, and asking if there is tea.
      obstacle:
        name: The lost chief
        text: Deal with the dead in silence ${check stealth standard 2}, or soothe ${boss} into doing it for them ${check charm standard 1}. Either way, the camp wakes in minutes.
      clue: ${boss} is whoever ${card} says. ${clerk} used to write it, and wrote the order that cost them their home.
      handout: copy
      complications:
        - A bottle rolls away across the yard, and one of the snores stops.
        - ${boss} stands up to be polite, and can now be seen over the wall.
        - A dog on the far side of the wall smells ${clerk}, and starts to thump its tail.
      spotlights:
        aim: Through a crack in the wall, ${pc} picks out the one sentry who is awake, and can signal each time that head begins to nod.
        wits: ${pc} sees that ${boss} copies whoever looks surest. If ${pc.they put} a finger to ${pc.their} lips, so will the chief, for a minute or so.
      win: ${boss} ambles back to camp, and forgets them but not the kindness. Their first ${Check} to talk at ${finale} is in ${Good} ${Position}.
      fail: They get away, but a sentry sees them bending over the chief. The hunt skips breakfast.
      cut: ${clerk} talks while asleep, giving orders. Challenged, the clerk hands over Handout B.
    spared:
      title: Friends of the Chief
      hours: 4
      tags: [cult]
      at: [Hospital, Church, Apartments, Arcade]
      held: true
      shelter: If the household is won over, they may use the blankets, after an hour of hymns to the donor.
      room:
        name: Blanket store
        text: The chief’s gift is kept here unused, with its note pinned on top. The door is stout, but its frame is not.
        furniture: [shelves, crates]
      lead: ${clerk} is oddly sure that the people at ${here} will be alive, and will hide them for an hour.
      read: A portrait of ${boss} hangs by the entrance with a candle under it. The woman who lets you in explains that the chief came to wipe them out in spring, slept on it, and sent blankets instead.
      goal: Get help from people who love their pursuer.
      situation: Thirty people live here. They hide the group in ${spot}, then learn who is hunting them and decide that there must be a good reason. Somebody turns the key, and somebody else goes for a whistle.
      obstacle:
        name: The grateful
        text: Show that ${clerk}’s writing matches the note that came with the blankets ${check wits standard 0}, or force the door and sit on the whistle until they listen ${check force standard 1}.
      clue: They know of eleven shelters spared the same way. ${second} has since visited each, and promised to come back.
      complications:
        - The whistle is found, and somebody is shaking the fluff out of it.
        - A dog bays two streets off, and the household starts tidying for visitors.
        - ${clerk} corrects a detail in the story of the blankets, and is asked how ${clerk.they know}.
      win: The residents block the street with a procession in the chief’s honour. It delays ${gang} just long enough for a proper meal.
      fail: The whistle blows. They leave by the bins, and hear ${second} asking who let them in.
      cut: A stranger blesses ${boss} for sparing her shelter, and shows them a note in ${clerk}’s writing.
    offer:
      title: A Word with the Dog Handler
      no_rest: true
      hours: 5
      at: [Gas station, Police station, Parking garage, Worksite]
      quiet: true
      room:
        name: Back yard
        text: Their own tablecloth is spread on a crate, under a cold joint. The fence has two gaps, both behind the guests.
        furniture: [crates, seats]
        outdoor: true
      lead: There is no way round ${here}. A dog waits outside, wearing a white rag and their own front door key.
      read: ${second} is sitting on one of your chairs, with a dog on either side. There is a second chair. “Nobody’s cross with you,” ${second.they say}. “You’ve just picked up something of ours.”
      goal: Hear the offer, and get out again.
      situation: Lunch is laid in ${spot}, and ${crowd 1} raiders work round behind. The offer is their home for ${clerk}. If they accept, the clerk bolts and rejoins them later, still hunted. ${second} recites the terms from a gas bill, held upside down.
      who: second
      doing: Feeding the dogs from the group’s own larder, by way of showing good faith.
      obstacle:
        name: Lunch
        text: Pretend to agree, and name a false handover place ${check charm standard 1}, or bolt with the meat and lay a false trail ${check speed standard 2}.
      clue: ${second} cannot read. Whatever is written on ${card}, even in plain view, has to be taken on trust.
      complications:
        - One of the dogs strolls over and lies down across ${clerk}’s feet.
        - A raider working round behind them treads on a can, and gives up being quiet.
        - ${second} looks at the sun, and takes one thing out of the offer.
      win: Half the hunt goes off the wrong way. Only half as many raiders reach ${finale}.
      fail: They break out through the ring, bitten by nothing worse than dogs. Each drops something on the way.
      cut: They watch from hiding as ${second} orders a raider to read out a street sign.
    mother:
      title: Next of Kin
      hours: 6
      tags: [grief]
      at: [Apartments, Motel, Hotel]
      room:
        name: Residents’ lounge
        text: A track is worn in the carpet, from the kettle to the window. Two cups have been set out.
        furniture: [sofas, tables]
      lead: ${clerk} admits that there is one line ${boss} asks for every day. It concerns ${here}, which is almost on their way.
      read: Parcels are piled inside the entrance, one for every week, all addressed to Mum. None has been opened. Further in, slippers are going slowly back and forth.
      goal: Find something that ${boss} will know without being told.
      situation: ${boss}’s mother died in spring. She paces ${spot} with ${crowd 1} dead neighbours, and her apron pocket holds a tin whistle that she used for calling ${boss} in to tea. The raiders never venture past the parcels.
      obstacle:
        name: The apron pocket
        text: Fall into step with her and dip it ${check stealth standard 2}, or offer a parcel, so that she needs both hands ${check wits standard 1}.
      clue: ${clerk} told the truth about her on nine mornings running, then could not bear it. Since then ${card} has said that she is well.
      win: At the sound of her whistle, ${boss} will stop short and do whatever is asked. It works once.
      fail: The whistle is trodden flat and the neighbours spill into the street, showing the hunt just where to look.
      cut: ${clerk} points out a doorway full of parcels, and explains who they are for and why she never writes back.
    finale:
      title: Tomorrow’s Entry
      no_rest: true
      at: [Warehouse, Worksite, Factory, Market]
      quiet: true
      through: true
      room:
        name: Ferry shed
        text: It has a bench, a low door on the landward side and an open end on the river. The cable runs overhead.
        furniture: [seats, water]
      lead: Gulls and a smell of mud say that the river is close. The cable ferry ties up behind ${here}.
      read: The ferry is on the wrong side, and starts towards you at the pace of one old man winding a handle. Dogs gather outside. Then the chief ducks in, opens that coat, and begins to read.
      goal: Get hold of ${card} before the ferry docks.
      situation: The group is cornered in ${spot}, beside the landing, with ${crowd 3} of ${gang} outside, under orders to wait. ${second} is at the door with a chain for ${clerk}. There is time to write three lines.
      who: boss
      doing: Following the words with one finger, and working up the anger.
      obstacle:
        name: The inside pocket
        text: Pour cold tea from ${clerk}’s flask and ask kindly for the card ${check charm standard 2}, or snatch it from under a swinging arm ${check speed bad 2}. On a failure they get it, but ${second} looses the dogs.
      complications:
        - The old man stops winding to ask whether all those dogs are coming too.
        - The flask slips from ${clerk}’s shaking hands, and rolls towards the river.
        - A dog finds a loose board, and gets in as far as the shoulders.
      clue: Without ${card}, ${boss} stands quite still and waits to be told. The writing rubs off inside a week, so no order lasts without a writer.
  choice: Three lines will get them aboard, but even a banished ${second} will be back in a week with a new writer. To keep the district safe, someone must stay and bring the tea. ${clerk} begs not to be sent back. One of them could take the job, or they could write the truth and let ${boss} decide.
  endings:
    - if: They send ${clerk} back
      text: ${second} dictates, cannot read the result, and is sent to rehang the group’s gate. Nobody in the district is hurt all winter. Each month a parcel comes from the chief, with a note in familiar writing that says only “You chose this.”
    - if: One of them stays to write
      text: ${clerk} crosses the river and sleeps until noon. ${second} is posted somewhere distant. The new writer means only to keep the peace, and by spring has thought of several other improvements.
    - if: They write the truth
      text: ${boss} reads it twice, then aloud to the crew, and gives the ferryman the coat for a fare. ${gang} split into three small gangs, all worse. On the far bank, somebody large asks each morning whether there is tea.
    - if: They buy a week and cross
      text: They find a dry place on the far bank, with a view of the old district. On the eighth night they see four lights go out there. ${clerk} can say who lived at each.
  questions:
    - What three lines would you want to wake up to?
    - Five months of mercy against one raid. Does ${clerk} owe you anything?
    - Who was ${boss} before anybody wrote it down?
  secrets:
    - ${gang} have not killed anyone since spring, and cannot say why not.
    - ${boss} sees nobody before breakfast except the person who brings the tea.
    - The chief gives the same speech about the group every time, with the same pauses.
    - ${clerk} had the chief send for ferry tokens a week before the raid.
    - ${clerk} knows how many of them there are, and their names, from the scouts’ reports.
    - The raiders were ordered to break only things that could be mended.
    - ${second} signs for everything with a paw print, and passes it off as a joke.
    - ${second} has told the raiders to bring one person back unmarked, especially the hands.
    - It was ${boss} who chained the clerk, on the last day ${boss.they were} able to plan anything.
    - The ferry takes ten minutes to cross, and the ferryman waits for nobody.
  handouts:
    raid:
      kind: notice
      title: Orders for the raid
      found: It drops from a raider’s belt, and ${clerk} tries to tread on it. The writing is very neat.
      lines:
        - The people at ${opening} have insulted the chief and are to be run out.
        - Make a great deal of noise. Nobody is to be killed or trodden on.
        - The scullery door is NOT to be guarded.
        - The kitchen hand will come along to count the spoons, and will need to be unchained for this.
        - Nobody need watch the road to ${finale}.
        - By order of ${boss.name}, who is too busy for questions.
      shows: The raid was arranged so that somebody could escape, and that somebody wrote the orders.
    copy:
      kind: note
      title: Rough draft of the last card
      found: ${clerk} has kept it in one shoe, and gives it up once ${boss} has recognised the person who brings the tea.
      lines:
        - Good morning. You are ${boss.name}. You are in charge, and nobody knows you forget.
        - You do not kill people. You went off it. Do not let ${second} tell you otherwise.
        - Your mother is well.
        - Today you are angry with the people from ${opening}. Run them out.
        - The person who brings the tea is ${clerk}. (Crossed out.) Do not look for (crossed out). I am sorry.
        - You chose this.
      shows: ${clerk} caused the eviction, forgetting that every day is “today”. Whoever writes the card commands the gang.
