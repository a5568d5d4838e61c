the-high-main:
  mission: fire
  tags: [fire]
  titles: [Left or Right, Mains Pressure, Enough for One Street]
  pitch: The fire is six streets from your home, and every hydrant is dry. There is still a full reservoir on the hill. An old plumber says that it was turned off at ${here}, and could be turned on again.
  truth: The valve is in ${spot}. A water crew closed it, shut off ${zone} against thieves, and died there. It feeds two mains, with pressure enough for one. The left goes to the party’s street, where thirty people live. The right goes to a tenement that houses ninety strangers.
  stakes: Without water, both the street and the tenement burn before morning, with everything stored for winter.
  moves:
    - if: They organise buckets instead
      text: The nearest pond is half a mile off. Buckets will save one house, and the neighbours are already arguing about which.
    - if: They tell everyone to run
      text: Most can, with what they can carry. The fire is driving the dead along the same roads, and there is no shelter beyond.
  newcomer: A runner from the tenement, who assumes that the party has come to help.
  things:
    wheel:
      names: [the valve wheel, the iron wheel]
      about: An iron wheel as wide as a table. It must be carried to the street valve outside, which picks a main.
  goal: Open the valve in ${spot}.
  read: A pipe as thick as a barrel crosses the room, sweating. Three men in waders lean on its wheel, with their ears against the iron. Ash settles on their backs.
  situation: The dead crew listen for leaks, and go to any drip or tapping. The valve is rusted, and takes twenty turns. A chart on the wall shows both mains, and somebody has pencilled in how many live on each.
  beats:
    - name: Twenty turns
      who: team
      text: The crew must be drawn off the wheel, and kept off while it is turned. The pipe carries every sound to their ears.
      things: Oil, a scaffold pole, loose bolts, and a dripping tap.
      ways: ["${check force standard 1}", "${check aim standard 1}"]
      fail: The crew come back, and close the valve on your fingers.
      partial: The wheel moves, with a groan that runs through the whole site.
    - name: Water hammer
      who: all
      text: The water arrives like a train. Bolts shoot out of the joints, and the crew rush to plug the leaks with whatever is nearest, including people.
      ways:
        - Judge which joint goes next, and avoid it ${check wits standard 1}
        - Snatch the wheel and run through the spray ${check speed standard 1}
      fail: They hold you against a jet until somebody drags you off.
      partial: You get clear, but the jet strips an ${Item} from you.
  win: The valve is wide open, and they have ${wheel}.
  fail: A joint bursts, which is loud. They have ${wheel}, but there will be water for only half as long.
  burden: The wheel takes two to carry. One person can roll it, but after any failed roll it crashes into the next area, which is loud.
  meets:
    power: With ${other} running, a booster pump starts here. The chosen street is saved with no losses, but the pump is loud.
    alarm: The crew cannot hear the pipe over the sound of ${other-outlet}. Turning the wheel is ${position good}.
    flood: Once the party works ${other}, the crew hear the water moving, and stand alert. Distracting them is ${position bad}.
    water: Whatever pours from ${other-outlet} is taken from the hydrants. Left running, it costs the chosen street one house.
    fire: A flame from ${other} loosens the rusted thread. That counts as one success.
    haul: A line from ${other} can drag the wheel across one whole zone.
    gas: Once the valve is open, sparks from the street reach ${other-outlet}. Any fumes there explode, which is loud.
    lift: Once the party works ${other}, the wheel can be sent between floors with nobody holding it.
  choice: The street valve is just beyond the way out. Left saves the party’s own street, with its thirty people and all their stores. Right saves the tenement and its ninety. Halfway gives each a trickle, which saves the people’s lives but neither building.
  endings:
    - if: They turn it left
      text: Their street stands, dripping, in a black plain. In the morning the tenement’s survivors come to ask why the water never came.
    - if: They turn it right
      text: The tenement gives them its best rooms. Their old neighbours live down the corridor, and do not say good morning.
    - if: They set it halfway
      text: A hundred and twenty people stand in the road with wet blankets. Nobody has died, and nobody has a roof.
    - if: No water comes
      text: People wait by the hydrants, holding hoses, for much longer than they should.
  questions:
    - Whose hands were on the wheel?
    - What had you left under your bed?

the-book-deposit:
  mission: fire
  tags: [fire]
  titles: [All That We Were, For Safe Keeping, Fair Copies]
  pitch: When the forgetting began, everyone in the district wrote down who they were. The notebooks were stored at ${here}, where no harm could come to them. Yours is there. The fire will arrive in about four hours.
  truth: Six hundred notebooks are shelved in ${spot}. Their keeper, ${keeper}, shut off ${zone} when the dead came, and has read them all. Two hundred belong to the living. The rest are all that remains of their writers. They are shelved by street, so the two kinds are mixed.
  stakes: Two hundred people will lose their only record of their own names, marriages and children. So will the party.
  moves:
    - if: They shout for their own notebooks
      text: That is loud. ${keeper} recites the first line of each through the wall. Ask every player what it is.
    - if: They try to hold back the fire
      text: It is a mile wide. Soaking or clearing the ground outside buys enough time for one rest, and no more.
  newcomer: A neighbour who has forgotten whom she married, but wrote it down.
  cast:
    keeper:
      role: A school secretary, who knows six hundred lives by heart and has lost track of ${keeper.their} own.
      wants: To save every book, and above all those whose writers are dead.
      offers: To find any notebook in seconds.
      knows: That one character’s cover says “Never give this back to me”.
  things:
    books:
      names: [the notebooks, the district’s notebooks]
      about: Six hundred school exercise books. A mail sack holds a hundred, and there are six sacks.
  goal: Bring ${books} out of ${spot}.
  read: The shelves go up into the smoke. Between them stand the dead, each holding a notebook upside down. Someone speaks through a wet towel. “Quietly, please. Which street?”
  situation: ${keeper} keeps the dead here calm by lending them their own notebooks. They turn savage if they see one taken. Sparks are coming in, and the top shelves have started to smoulder.
  beats:
    - name: Clearing the shelves
      who: team
      text: The books must go into sacks without the readers noticing, or the readers must be given something else to hold.
      things: Blank notebooks, a rolling ladder, a sand bucket, and a date stamp.
      ways: ["${check stealth standard 1}", "${check charm standard 0}"]
      fail: A reader seizes your sack, and twenty lives are torn across.
      partial: You fill a sack, but something inside it is already smoking.
    - name: The top shelf catches
      who: all
      text: Burning pages come down like leaves. The readers run about catching them, set themselves alight, and blunder towards the sacks.
      ways:
        - Sling the sacks over them to the door ${check aim standard 1}
        - Pull a bookcase down across the aisle ${check force standard 1}
      fail: Your coat catches, and you drop everything to beat it out.
      partial: You save your sack, but the string burns through.
  win: All six sacks are full, and ${keeper} will carry one.
  fail: The shelves collapse, which is loud. Four sacks are full, and nobody knows what is in which.
  burden: One sack each is no trouble. Anyone with two rolls ${position bad} for everything. A dropped sack holds ${horde} for one move, looking for their own.
  meets:
    water: Sacks that are wetted at ${other-outlet} cannot catch fire, but the outermost books become unreadable.
    flood: Water from ${other-outlet} has reached the bottom shelf. Fifty books are spoiled, but the floor will not burn.
    power: With ${other} running, an extractor clears the smoke here, and filling sacks is ${position good}.
    alarm: The readers take the sound of ${other-outlet} for closing time, and put their books back on the shelves.
    air: Once the party works ${other}, the draught feeds the sparks. The top shelf is already burning when they arrive.
    fire: Anyone who brings a flame from ${other} in here loses ${keeper}’s trust, and gets no help.
    lift: Once the party works ${other}, any number of sacks can change floors at once.
    keys: A key from ${other} opens the card index, which shows whose writers are still alive.
  choice: Only half the books can be got through the way out before the fire comes. ${keeper} can sort them in a minute. The living need theirs. But they can still be asked who they are, and the dead, whose families are waiting outside, cannot.
  endings:
    - if: They save the books of the living
      text: People sit along the kerb, reading, and now and then look up at one another. ${keeper} starts to write out the other four hundred.
    - if: They save the books of the dead
      text: The families hold them like hot bricks. The living must get their own lives from ${keeper}, who sometimes mixes them up.
    - if: They bring out only an armful
      text: The party has its own, and a few strangers’. They learn not to read where the neighbours can see.
    - if: The notebooks burn
      text: Scraps of handwriting fall on the district for two days. People pick them up, and some decide to be whoever they have found.
  questions:
    - What was on the first page of yours?
    - Who asked not to have theirs back, and will they read it?

the-taxi-desk:
  mission: fire
  tags: [fire, suicide]
  titles: [Second on the Left, Keep Talking, One More Fare]
  pitch: A voice on the radio talked you out of the fire, street by street, and two hundred others with you. An hour ago it began to cough. Between directions, it has mentioned that it is trapped at ${here}.
  truth: The voice is ${caller}, a taxi controller who knows every alley in the district. ${caller.They work} from ${spot}, and shut off ${zone} long ago for safety. The fire has cut off ${caller.their} private exit. Eleven people are still lost in the smoke, and are following ${caller.their} directions.
  stakes: The fire reaches the site tonight. ${caller} will go on giving directions until it does.
  moves:
    - if: They call on the radio
      text: ${caller} knows the site well, and will answer one question about it. Then ${caller.they ask} them to keep the channel clear.
    - if: They go after the eleven instead
      text: The smoke is too thick to see a street sign. They would only be more people for ${caller} to guide.
  newcomer: Someone whom the voice saved, who reached safety and then turned round.
  cast:
    caller:
      role: A taxi controller with a bad hip, who calls everybody “driver”.
      wants: To get the last eleven out, and then a cup of tea.
      offers: The one road that will still be open afterwards.
      knows: That the eleven need longer than this room will last.
  things:
    radio:
      names: [the base radio, the taxi radio]
      about: A heavy set with a truck battery. It can be carried, but it works only with its speaker at full volume.
  goal: Bring ${caller} out of ${spot}.
  read: A street map is curling in the heat. A small figure in a headset holds up one finger, without turning round. “Left at the chemist’s, driver. You’re doing lovely.”
  situation: ${caller} will not stop talking to the eleven, or leave without the radio. Its cables run behind a bench where five dead taxi drivers sit waiting for a fare. The wall behind them is smoking.
  beats:
    - name: Without losing the signal
      who: team
      text: The radio must be moved on to its battery while ${caller} talks. The dead drivers stand up whenever they hear an address, and look for their passenger.
      things: Jump leads, a wheeled chair, car keys, and a cold teapot.
      ways: ["${check craft standard 1}", "${check stealth standard 1}"]
      fail: The signal drops, and one of the eleven takes a wrong turn.
      partial: One cable is done, but a driver has picked up your bag.
    - name: All cars
      who: all
      text: The wall bursts into flame, and the map with it. The five drivers, burning, each choose a passenger and come to take them by the arm.
      ways:
        - Throw them their car keys ${check aim standard 1}
        - Run the chair out with the controller aboard ${check speed standard 1}
      fail: A driver steers you into the flames, and holds the door.
      partial: You get out, but ${caller} has breathed smoke and can only whisper.
  win: ${caller} and the radio are on the wheeled chair, still working.
  fail: The ceiling falls, which is loud. ${caller} and the radio are out, but the chair is lost.
  burden: ${caller} must be pushed or carried by one person, who rolls ${position bad} to run. While the radio is on, every area that it enters is loud.
  meets:
    power: With ${other} running, the radio can be unplugged at leisure. Changing it over is ${position good}.
    alarm: The sound of ${other-outlet} hides the radio from ${horde}, but the eleven mishear one direction.
    flood: Water from ${other-outlet} covers the cables here. Any failed roll at the radio also shocks whoever is nearest.
    water: Blankets soaked at ${other-outlet} make the first roll against the flames ${position good}.
    air: Once the party works ${other}, this room clears of smoke, and the radio is heard at ${other-outlet} as well.
    light: Once the party works ${other}, the eleven can see the site through the smoke, and need fewer directions.
    shutters: Once the party works ${other}, the signal cannot reach ${other-outlet}. The eleven wander while the radio is there.
    lift: Once the party works ${other}, ${caller} changes floors without leaving the chair.
  choice: At the way out, the eleven still need three more turnings, and the radio will not fit through. Each turning costs one more roll from everyone, with ${horde} coming to the sound. Or the party can pull the plug, and drag ${caller} out in mid-sentence.
  endings:
    - if: They hold on for all three turnings
      text: The last of the eleven calls in from the river. ${caller} says, “Clear,” takes off the headset, and sleeps for two days.
    - if: They hold on for one or two
      text: Some of the eleven guess the rest. ${caller} asks each of them exactly where the others were last seen.
    - if: They pull the plug
      text: ${caller} lives, and is civil about it. Sometimes at meals ${caller.they finish} the sentence, and it is only “then straight on.”
    - if: They leave the controller inside
      text: They listen from the ridge. The directions stay perfectly clear, and the last one is for the party.
  questions:
    - What did the voice say to you when you wanted to stop?
    - What did you expect the controller to look like?
