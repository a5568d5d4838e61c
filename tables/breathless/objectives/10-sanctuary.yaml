the-family-ticket:
  mission: sanctuary
  titles: [Admit Bearer, Next of Kin, Not Transferable]
  pitch: The haven across the city is full, and admits only the relatives of people inside. It sends them numbered wristbands. One large family got theirs, set out, and came as far as ${here}. They will not be needing them.
  truth: The Okafor family shut off ${zone} for a night’s sleep, but one had been bitten. All eight are in ${spot}, dead, and wearing the bands. Their grandmother is inside the haven, and sent for them. She has forgotten their faces, and will believe whoever comes.
  stakes: The bands expire in three days. Without them the party winters outside the wall, with everyone else who was turned away.
  moves:
    - if: They try to forge the bands
      text: Each has a number that is checked against a book at the gate. The numbers can be learnt only from the bands.
    - if: They call to the family
      text: That is loud. Eight voices answer together that they are nearly ready, and will be down in a minute.
  newcomer: Somebody who sold the party this rumour, and hopes for a spare band.
  things:
    bands:
      names: [the wristbands, the haven’s wristbands]
      about: Eight plastic bands, each with a name and a little bell. A band that is cut, or has lost its bell, is void.
  goal: Bring ${bands} out of ${spot}.
  read: Eight people sit on their suitcases, in their best coats. One goes along the row, straightening collars, and then starts again. Each time a hand moves, a little bell rings.
  situation: The bands must be worked off over the hands. The dead mother inspects everyone in the row, and accepts anyone who sits tidily. In her pocket is a letter from the grandmother, which begins “I may not know you.”
  beats:
    - name: Show me your hands
      who: team
      text: The family hold out their hands when they are told to, or when the mother passes. If a bell rings out of turn, they all grip whatever they are holding.
      things: A bar of soap, a comb, hand cream, and a family album.
      ways: ["${check stealth standard 1}", "${check charm standard 1}"]
      fail: A hand closes on yours, and one band snaps as you pull free.
      partial: A band comes off, but the mother now counts you as hers.
    - name: Time to go
      who: all
      text: The mother sees a bare wrist. The family stand, pick up their cases, and make for the door in a body, taking hold of anyone who wears a band.
      ways:
        - Shove the luggage into their legs ${check force standard 1}
        - Get to the door ahead of them ${check speed standard 1}
      fail: They take you by both arms, and march you into a wall.
      partial: You get out, but a suitcase bursts and trips whoever is next.
  win: They have all eight bands, and the family album to study.
  fail: The mother calls the names, which is loud. They have one band fewer than they need.
  burden: The bells ring whenever their wearers hurry. Any roll to run is loud, and any roll to hide is ${position bad}.
  meets:
    water: Wet hands slip free easily. A bucket filled at ${other-outlet} makes taking the bands ${position good}.
    flood: Water from ${other-outlet} soaks the luggage here. The album is pulp unless the party arrives within three moves.
    power: With ${other} running, a kettle left here boils and whistles. The family is on its feet when the party arrives.
    alarm: While there is noise from ${other-outlet}, nobody can hear the bells.
    steam: A move in the heat of ${other-outlet} softens a snapped band, and its ends can be joined.
    light: Once the party works ${other}, the mother can see faces, and accepts no stranger in the row.
    keys: A luggage key from ${other} opens the cases. The family’s thick gloves will muffle the bells.
    air: Once the party works ${other}, the ringing of the bells comes out of ${other-outlet}. ${horde} go there first.
  choice: To use the bands, the party must be the Okafors for life, to an old woman who will love them for it. The letter says that if her family is dead she wants to be told. Whoever brings such news is given one bed, and no more.
  endings:
    - if: They go in as the family
      text: She has saved them all a biscuit. Within a year they answer to the names in their sleep, and recall no others.
    - if: They tell her the truth
      text: She has them write it down for her. One gets a bed. The others get soup, lowered over the wall each day.
    - if: They have too few bands
      text: They settle it in the queue, in whispers. The grandmother keeps laying one place too many, and asking who is late.
    - if: They come out with none
      text: They build a hut against the wall. Every morning an old woman calls eight names from the top of it.
  questions:
    - Which of the family would you be?
    - Might anyone in there be waiting for you?

the-man-in-front:
  mission: sanctuary
  tags: [grief]
  titles: [Walk Behind Him, Mind Your Backs, Safe Passage]
  pitch: Ten thousand dead stand between you and the haven. One guide takes people through, and has never lost a customer. A week ago the guide went into ${here} to shelter from the rain, and has not come out.
  truth: The guide, ${guide}, is trapped in ${spot}, because frightened scavengers shut off ${zone}. With ${guide.them} is a dead husband, Tomas, who was a crowd marshal. Outdoors, the dead still make way for him, and customers walk behind. ${guide} now means to retire, and smuggle Tomas into the haven.
  stakes: ${guide} has had no water for two days. Nobody else has ever crossed the city and lived.
  moves:
    - if: They call to the guide
      text: That is loud. ${guide} offers a free crossing for a rescue, and asks them to put away any weapons before they come in.
    - if: They try the crossing by themselves
      text: The first street is packed from wall to wall. They are back within the hour, and have each lost an ${Item}.
  newcomer: A customer who paid the guide last week, and is still waiting outside.
  cast:
    guide:
      role: A weathered former bus conductor, who shaves a dead man every morning.
      wants: A room with a door, for the two of them.
      offers: To lead the party across the city.
      knows: That Tomas has slipped his muzzle twice before.
  goal: Rescue ${guide} from ${spot}.
  read: A tall man in a yellow jacket paces, arms spread. A muzzle dangles from one ear. Behind a heap of furniture, somebody whispers, “Don’t hurt him. He’s only tired.”
  situation: Tomas has chewed through his muzzle, and ${guide} has hidden from him since yesterday. He must be muzzled again, unharmed. If he is damaged or loses the jacket, the dead outside will not make way.
  beats:
    - name: Muzzling Tomas
      who: team
      text: Tomas is strong, and herds people into a corner before he bites. He stops for a moment whenever somebody shows him a ticket.
      things: A bicycle helmet, a luggage strap, a shaving kit, and old tickets.
      ways: ["${check force standard 1}", "${check craft standard 1}"]
      fail: He pins you to the wall, and the jacket rips a little.
      partial: One strap is fastened, but he bites clean through an ${Item}.
    - name: This way, please
      who: all
      text: Tomas sees the open door, and waves a crowd through it. Every one of the dead within sight obeys, and comes in.
      ways:
        - Fall in behind him, heads down ${check stealth standard 1}
        - Ask him, like a customer, to clear the way ${check charm standard 1}
      fail: The crowd carries you to the back of the room.
      partial: You get out, but ${guide} drops the lead and must chase it.
  win: Tomas is muzzled. He can halt ${horde} once, for a move.
  fail: Tomas bellows for order, which is loud. He is on his lead, with only a scarf across his mouth.
  burden: Tomas will not run. At each beat somebody must drag him, rolling ${position bad}, or else ${horde} get a free move.
  meets:
    power: With ${other} running, a heater comes on here. Tomas is warm and quick, and wrestling him is ${position bad}.
    alarm: At the sound of ${other-outlet}, Tomas stands by the door to direct people out, with his back to the room.
    flood: Water from ${other-outlet} shifts the furniture. Unless the party arrives within four moves, ${guide} is hurt and cannot walk alone.
    water: After a drink at ${other-outlet}, ${guide} is strong enough to drag Tomas without help.
    light: Once the party works ${other}, the jacket shines. The dead at ${other-outlet} make way for Tomas as they would outdoors.
    fire: Smoke at ${other-outlet} blackens the jacket. If Tomas passes there, it must be washed before anything obeys him.
    keys: Tomas takes orders from anyone who jingles the keys from ${other}, and will even trot.
    shutters: Once the party works ${other}, Tomas makes for ${other-outlet} to manage the queue, and pulls hard on his lead.
  choice: At the way out, ${guide} names the fare. The party must swear to carry Tomas through the haven’s gate in a trunk, as their own luggage. ${guide} will not set out without that oath. Eight hundred people live there, and none of them has a door.
  endings:
    - if: They swear, and keep their word
      text: They all get beds. The trunk stands at the end of the row, and each night somebody lies awake, listening to it creak.
    - if: They swear, and tell the guards
      text: The guards are quick about it. ${guide} walks back into the city alone, and nobody is ever brought across again.
    - if: They refuse, or only the guide gets out
      text: ${guide} draws them a map of the thinner streets. It will take a month, and not everyone will arrive.
    - if: They leave both behind
      text: On clear nights they can see the haven’s lamps. Later there are two figures pacing in ${spot}, one behind the other.
  questions:
    - Whom would you have kept on a lead?
    - What is your word worth now?

the-swing-bridge:
  mission: sanctuary
  titles: [Stand Clear, The Last Crossing, Bridge Ahead]
  pitch: The haven is on an island, and its bridge has been swung open since the first week. Nobody answers your signals. The engineers ran an emergency cable to ${here}. You have forty people, and no boat.
  truth: The bridge is worked from a panel in ${spot}. The last engineer shut off ${zone} so that nobody could use it, and died on watch. The motor can swing it across once, and back once. The haven rings this room daily, on a field telephone.
  stakes: The party’s forty are camped on the bank with the dead gathering behind them. They can last one more night.
  moves:
    - if: They try the river instead
      text: The current is fierce, and the haven’s lookouts cut every rope. Two rafts have been lost already.
    - if: They splice into the cable outside
      text: They get only the telephone line. A tired voice asks them, please, to leave the bridge alone, and will not say more to strangers.
  newcomer: The bridge’s old toll keeper, who has come to see about that panel.
  things:
    panel:
      names: [the bridge panel, the emergency panel]
      about: A grey box with a crank and a timer. Once it is wound, its brass pin starts the motor at the bridge.
  goal: Wind ${panel} in ${spot}.
  read: A telephone is ringing. Beside it a man in overalls hugs a grey box. He has written on every wall, in letters that get larger, WHATEVER THEY TELL YOU.
  situation: The dead engineer turns the crank back whenever it is moved. The caller is the haven’s night watch. She says that nine hundred people sleep there, with no wall, because they have always had the river.
  beats:
    - name: Sixty turns
      who: team
      text: The crank needs sixty turns, and the engineer fights every one. He lets go only to attend to a fault, or to write in his log.
      things: A logbook, a fuse puller, a long spanner, and the telephone’s cord.
      ways: ["${check force standard 1}", "${check wits standard 1}"]
      fail: The crank spins back, cracks your knuckles, and loses ten turns.
      partial: You gain some turns, but the ratchet clacks through the whole zone.
    - name: The rest of the shift
      who: all
      text: The pin comes out, and a buzzer sounds. The engineer’s crew get up from their camp beds, take their tools, and come to put it back.
      ways:
        - Knock the buzzer off the wall from here ${check aim standard 1}
        - Pocket the pin and pass for crew ${check stealth standard 1}
      fail: They search you with pliers, and keep an ${Item}.
      partial: You get away, but one has seen who has the pin.
  win: They have the pin, and can still talk to the haven.
  fail: The buzzer sticks, which is loud. They have the pin, but the telephone is smashed.
  burden: The brass pin is as long as a leg, and rings when it is knocked. Its carrier is loud on any failed roll.
  meets:
    power: With ${other} running, a motor helps the crank, and winding is ${position good}.
    alarm: The engineer takes the sound of ${other-outlet} for a fault, and leaves the crank for one roll.
    flood: Water from ${other-outlet} gets into the cable. The telephone crackles, and dies after three questions.
    light: Once the party works ${other}, lamps come on along the bridge too. The dead on the bank start to gather there.
    haul: A line from ${other} can turn the crank, with the engineer still holding on. That counts as two successes.
    keys: A key from ${other} opens the crew’s tool chest, which holds a padded sleeve for the pin.
    steam: Heat from ${other-outlet} swells the pin in its socket. Pulling it takes one more success.
    shutters: Once the party works ${other}, the crew wake early, and are standing by their beds.
  choice: The timer sets how long the bridge stays across. At ten minutes, it swings away before the dead arrive, but strands the slowest twelve of the forty. At an hour, everyone crosses, and so do the dead, on to an island with no wall.
  endings:
    - if: They set it for an hour
      text: All forty cross. They spend their first night in the haven holding the end of a bridge, beside people who will never forgive them.
    - if: They set it for ten minutes
      text: Twenty-eight cross, and are given blankets. The other twelve can be seen from the dormitory, for a while.
    - if: They wind the panel, but lose the pin
      text: The bridge swings halfway, and sticks. The strongest can jump it, and the haven sends out a boat to discuss the rest.
    - if: The bridge stays open
      text: The forty scatter along the bank at dawn. The telephone rings at its usual time.
  questions:
    - What did you say to the night watch?
    - Who is the slowest person that you love?
