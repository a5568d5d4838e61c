Mall:
  layout: concourse
  names: [the Silverbrook Centre, Five Oaks Mall, the Meridian Galleria, Kingfisher Plaza, Ropewalk Shopping Centre]
  openings:
    ruined:
      - Banners across the shopping centre say EVERYTHING MUST GO. Handprints cover the inside of the doors, higher than anyone could reach without standing on someone.
      - Half of the mall’s glass roof lies among the plastic palms. Bare feet have worn a circuit through it, and the track is still wet.
      - The mall directory says YOU ARE HERE. Underneath, in several different pens, people have asked where that is.
      - Mannequins crowd every window of the shopping centre. In front of one face, the glass has been licked clean.
    held:
      - Mannequins in ski jackets line the mall roof, holding curtain poles like rifles. Someone has lately changed their hats.
      - A wall of nested trolleys rings the shopping centre. A photo booth stands by the gate as a sentry box. The curtain is drawn.
  areas:
    Concourse:
      role: main
      furniture: [fountain, show-car, plants]
      ruined: A prize car stands on a ramp, aimed along the shops. Only its handbrake holds it.
      held: Tents surround the fountain, which holds the drinking water. Every zip can be heard.
    Revolving doors:
      role: entry
      furniture: [revolving-door, plants]
      front: glass
      ruined: The doors turn at a push, letting out whatever is in the far compartment.
      held: A broom handle hangs ready to jam the doors, with a visitor inside the glass.
    Delivery dock:
      role: entry
      furniture: [truck, trolleys]
      front: shutter
      ruined: A wrecked mattress truck stands here. Its soft roof would break any fall.
      held: Firewood comes in here by shopping trolley. A full one hides whoever pushes it.
    Food court:
      furniture: [tables, counter]
      front: open
      ruined: Bolted tables make stepping stones. Drums of old frying oil stand behind the counters.
      held: One counter is in use. Its pagers still buzz, anywhere in the building.
    Escalators:
      furniture: [escalators]
      front: open
      ruined: The steel slope between the escalators is a fast slide into a heap of shoes.
      held: Gym weights are racked at the top. Pulling one plank sends them all down.
    Department store:
      furniture: [coat-rails, counter, pillars]
      front: glass
      ruined: Mirrored pillars turn one figure into twelve. Spilled perfume would hide anybody’s scent.
      held: People sleep in the show bedrooms. Clean clothes hang ready in every size.
    Pet shop:
      furniture: [cells, shelves]
      front: glass
      tags: [animals]
      ruined: The hutches stand open. Each squeaky toy in the bin is good for one distraction.
      held: Rabbits are kept as sentries. They drum their feet a minute before the dead arrive.
    Security office:
      role: inner
      furniture: [switchboard, benches]
      ruined: A wall plan shows every shop. The steel bench would bar the door.
      held: One monitor flicks between six cameras. Each view goes unwatched for fifty seconds.
    Jeweller’s shop:
      role: inner
      furniture: [display-cases, counter]
      front: glass
      ruined: The armoured glass door still locks. Any of the diamonds will cut a window.
      held: The armoured door still locks. Tin openers lie on the velvet.
    Stockroom:
      role: inner
      furniture: [racks, crates]
      ruined: Spinning a wheel closes the rolling shelves, and pins whatever stands between them.
      held: New boots fill the rolling shelves, which close at the spin of a wheel.
  hazards:
    - name: The night grille
      at: Concourse
      who: one
      sign: A steel lattice closes this way from wall to wall.
      text: The security grille has slipped down to ankle height. Its brake is broken, so it will fall again on whoever is underneath.
      ways:
        - Heave it up and hold it ${check force standard 2}
        - Lob a line over the hand chain, and haul ${check aim standard 1}
      fail: It falls with a shriek that echoes off every shopfront.
      partial: It jams at knee height, and every pack must be emptied to pass.
    - name: The door brake
      at: Revolving doors
      tags: [confinement]
      who: all
      sign: The revolving doors turn in jerks, and stop dead.
      text: The doors take one person at a time. Their brake grips without warning, and holds that person in the glass, in view of the street.
      ways:
        - Put your shoulder to the glass ${check force standard 1}
        - Go round before the brake can grip ${check speed standard 0}
      fail: You hammer for minutes before it turns, and the whole street hears.
      partial: The door shuts on your strap, and you have to cut it.
    - name: The cardboard baler
      at: Delivery dock
      ruined: true
      who: one
      sign: Oil drips from a big machine this way, and something hisses.
      text: Fallen crates leave only one way in, under the baler’s raised ram. It is leaking oil, and sinks a hand’s width at a time.
      things: Wooden pallets, a spare mattress, and a reel of baling wire.
      ways:
        - ${check force standard 2}
        - ${check craft standard 2}
      fail: Everyone scrambles under, but the ram comes down on an ${Item} of yours.
      partial: You get everyone through, but leave oily footprints wherever you go.
    - name: The lunch rush
      at: Food court
      ruined: true
      threat: true
      who: all
      sign: Plastic forks scrape this way, steadily, on dozens of empty trays.
      text: The dead sit at every table, chewing nothing. They have bitten through their forks, and will leave their seats for anything that smells fresher.
      ways:
        - Call out an order number, and pass as they queue ${check charm standard 1}
        - Skim a tray into the farthest counter ${check aim standard 1}
      fail: They drag you across a table, and tear your food from your pack.
      partial: One catches your sleeve, and you must leave your coat with it.
    - name: Runaway steps
      at: Escalators
      who: all
      sign: The escalator steps shift and clank, though the power is off.
      text: The brake has failed. A person’s weight sets the whole flight sliding, towards a gap at the bottom where the gears are bare.
      ways:
        - Run up faster than the steps come down ${check speed standard 1}
        - Creep up the fixed edge beside the steps ${check stealth standard 1}
      fail: You ride to the bottom, and the gears chew up an ${Item}.
      partial: The steps rattle on behind you for a full minute.
    - name: Anti-theft gates
      at: Department store
      who: all
      sign: Small red lights blink on either side of the shop’s doorway.
      text: The alarm gates still have batteries, and stray tags cling to anyone who brushes the racks. The gates shriek if one tag passes between them.
      ways:
        - Find every tag on your clothes ${check wits standard 0}
        - Climb quietly through the window display ${check stealth standard 0}
      fail: The gates shriek, and everything in the mall knows where you are.
      partial: A dye tag bursts, and marks your hands bright blue.
    - name: The shop dog
      at: Pet shop
      tags: [animals]
      who: one
      sign: Something growls this way, low down, behind the sacks of feed.
      text: A big stray dog has come in after the feed, and stands in the only aisle. It will bark, and then knock down whoever comes first.
      ways:
        - Crouch, and talk until it lies down ${check charm standard 2}
        - Throw a chew toy into the back room ${check aim good 1}
      fail: It tears your pack open, and barks until you are out of sight.
      partial: It lets you by, then follows at a distance, whining.
  finds:
    - {name: Clockwork toy monkey, die: d4}
    - {name: Department store perfume tester, die: d4}
    - {name: Mannequin’s steel stand, die: d6}
    - {name: Unworn running shoes, die: d6}
    - {name: Security guard’s torch, die: d8}
    - {name: Ice hockey pads, die: d8}
    - {name: Window display climbing kit, die: d10}
    - {name: Sports shop compound bow, die: d12}
  complications:
    - A forgotten battery wakes the speakers, which tell the whole street that the centre is now open.
    - A coin-operated ride starts rocking and singing beside them. Far off, something hums along.
    - text: One mannequin in a row is a dead shop assistant. It steps off its stand as the last of them passes.
      threat: true
    - Thirty trolleys roll down a ramp at them. Nobody can be seen at the top.
    - text: A dead shopper stops at a window, sees them reflected in it, and slowly turns round.
      threat: true
    - A shop’s anti-robbery fog goes off. For five minutes nobody can see whose hand they are holding.
  held_complications:
    - Someone wiring up a lamp finds the wrong circuit. The speakers announce to the street that the centre is open.
    - A train of trolleys, loaded with the week’s water, starts down a ramp towards them.
    - A shop grille drops without warning, and whoever has the key is on the other side.
    - A tag in their clothing sets off an anti-theft gate, and someone comes to see what they have taken.
    - Somebody sits down on a coin-operated rocket, which lights up and begins its song.
    - A shop’s anti-robbery fog goes off. When it clears, a good knife is missing, and they are blamed.
  rests:
    - The bed showroom has twenty mattresses and a lockable door. Its entire front wall is glass.
    - A storeroom of padded Christmas scenery is warm and dry. Its battery toys play music if knocked, which may draw the dead.
  held_rests:
    - The bed showroom has mattresses to spare, at a tin each. Its whole front is glass, and faces the tents.
    - Nobody visits the storeroom of padded Christmas scenery. Its battery toys play music if knocked, and would give the party away.
