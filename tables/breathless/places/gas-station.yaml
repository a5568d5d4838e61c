Gas station:
  layout: yard
  names: [Kestrel Fuels, Sabbagh’s Service Station, the Ring Road Filling Station, Last Chance Gas, the Two Bridges Truck Stop]
  openings:
    ruined:
      - The price on the filling station’s sign went up until it ran out of digits. Underneath, someone has painted “Ask”.
      - Abandoned cars queue three streets back from the pumps. Near the front, shoes have been left in line to keep places.
      - A fuel hose lies across the road, torn from its pump. The car that took it got as far as the first lamp post.
      - Every windscreen at this filling station is spotless. A squeegee stands in a bucket by the pumps, worn down to the metal.
    held:
      - A deckchair and a telescope sit on the filling station’s canopy. The digits on the price board have been changed to keep the date.
      - Lorry tyres packed with earth wall in the pumps. Every No Smoking sign has been freshly repainted, larger.
  areas:
    Forecourt:
      role: main
      outdoor: true
      furniture: [pumps, cars]
      ruined: A black hose snakes between the pumps. Tread on it and a bell rings indoors, well away from you.
      held: Sand buckets stand by the padlocked pumps. A black hose snakes between them, and rings a bell if trodden on.
    Slip road:
      role: entry
      outdoor: true
      furniture: [cars]
      ruined: Two cars crashed over one place in the queue. Only a handbrake keeps the upper one from rolling in.
      held: A plank of nails lies across the lane on a rope. The other end is tied off behind a coffee advertisement.
    Car wash:
      role: entry
      furniture: [machines, conveyor]
      ruined: The way in is through hanging brushes, shoulder to shoulder. Anything standing still among them would feel much the same.
      held: A rain tank feeds one nozzle, and soap sits on the sill. Spoons are knotted into the brushes, to jingle.
    Shop:
      furniture: [shelves, counter]
      ruined: The stock is mostly birthday cards now. A curved mirror shows all three aisles to anyone crouched behind the till.
      held: The shelves have been pushed back to make living space. A curved mirror shows all of it from behind the till.
    Repair bay:
      furniture: [cars, pit]
      ruined: A hatchback stands over the inspection pit, with its engine out. The mechanic’s boots stand beside it, neatly paired.
      held: A stove has been made from a wheel rim, and the inspection pit holds its logs. Loose planks cover it.
    Tanker stand:
      outdoor: true
      furniture: [truck, tanks]
      ruined: The tanker’s compartments have been holed and drained. A knock on any of them booms across the yard.
      held: The tanker’s ladder is bright with use, and its top gives a view of the road. It booms underfoot.
    Tyre yard:
      outdoor: true
      furniture: [racks, barrels]
      ruined: Tyres are stacked higher than the fence, and climb like stairs. One stack has a sleeping bag down the middle.
      held: Herbs are sown in the tyres. One stack holds a wing mirror on a pole instead, ready to flash a signal.
    Cash office:
      role: inner
      furniture: [desks, lockers]
      ruined: The safe stands open, with the money left inside. A dipstick log follows the underground tanks down to nothing.
      held: Lighters and matches are kept in the safe, well away from the pumps. The pump keys hang just behind the door.
    Stockroom:
      role: inner
      furniture: [shelves, crates]
      ruined: Crates of screenwash are stacked to the ceiling, and lean. One wall is the back of the drinks chillers, and is only hardboard.
      held: Rainwater is stored here in lemonade bottles, hundreds of them, shelved by date. The floor is always slightly wet.
    Drivers’ lounge:
      role: inner
      furniture: [seats, tables]
      ruined: The key is in the steel door, wired to a hubcap. Travellers have covered the walls with advice, no two agreeing.
      held: Lorry seats are drawn up round a cable drum. The steel door’s hinges are oiled, and its key is wired to a hubcap.
  hazards:
    - name: Pooled vapour
      at: Forecourt
      ruined: true
      tags: [fire]
      text: The air shimmers over an uncapped tank, and one spark would do. Cross without scraping a boot nail ${check stealth standard 2}, or drag the sand bin over it ${check force good 1}.
    - name: The buckled canopy
      at: Forecourt
      ruined: true
      text: A rammed pillar lets it shed steel panels without warning. Sprint from pump to pump ${check speed standard 2}, or knock the loose ones down first ${check aim good 1}.
    - name: The creeping hoist
      at: Repair bay
      ruined: true
      text: It is leaking oil and lowering a pickup across the doorway. Slide beneath ${check speed standard 2}, or find the locking pin ${check craft standard 1}.
    - name: The drag chain
      at: Car wash
      text: Its tensioner is wound tight, and the track snaps at ankles. Spot the trigger rollers ${check wits standard 1}, or jam it with a wheel rim ${check force standard 1}.
    - name: The tractor tyres
      at: Tyre yard
      text: A whole rack of them leans on one split wedge. Squeeze by without brushing it ${check stealth standard 1}, or shoulder the rack upright ${check force bad 1}.
    - name: The diesel slick
      at: Tanker stand
      ruined: true
      tags: [fire]
      text: It slopes towards an open manhole and soaks whoever slips. Take it at a slide ${check speed standard 1}, or lay a path of floor mats ${check craft good 1}.
    - name: The tank lids
      at: Forecourt
      text: They were unbolted to dip for fuel, and tip like coins. Tell by the rust which still sit firm ${check wits standard 2}, or jump from island to island ${check speed standard 1}.
  finds:
    - {name: Novelty cigarette lighter, die: d4}
    - {name: Stale energy drinks, die: d4}
    - {name: Siphon hose with bulb, die: d6}
    - {name: Pack of road flares, die: d6}
    - {name: Four-way wheel brace, die: d8}
    - {name: Tow rope and hooks, die: d8}
    - {name: Hydraulic bottle jack, die: d10}
    - {name: Night cashier’s shotgun, die: d12}
  complications:
    - A solar-powered screen on a pump wakes and starts shouting about a coffee and pastry offer.
    - text: The extinguisher system trips, and everything vanishes in white powder. The living and the dead now look alike.
      threat: true
    - text: One of the dead wanders up, reeking of petrol, patting its pockets. It finds a lighter.
      threat: true
      tags: [fire]
    - A man wheels in a wrecked motorbike and shouts for service, holding a bank card that he cannot explain.
    - The air line for tyres splits, and lashes about at knee height until it is spent.
    - A gas bottle topples from the barbecue rack, cracks its valve and rolls after them, hissing.
  held_complications:
    - text: Somebody strikes a match without looking, a few steps from a dripping fuel can.
      tags: [fire]
    - The forecourt bell rings, and everything stops until it is known who trod on the hose.
    - A stack of lorry tyres slumps, and one bowls away down the road, hitting every wreck.
    - Petrol has got into the water butt. Whoever drank is spitting, and wants somebody to blame.
    - The air line for tyres bursts from its tank, and lashes the supper off a stove.
    - Somebody pulls the extinguisher handle in mistake for the light. Everyone turns white, and nobody can be told apart.
  rests:
    - The dead cannot climb on to the shop roof, but there is no cover, and anyone with binoculars can count the sleepers.
    - A wrecked lorry has a bunk and locking doors. Diesel fumes seep in, and everybody wakes dull and slow.
  held_rests:
    - Whoever has the bunk in a wrecked lorry will lend it for a day’s food. Diesel fumes seep in, and everybody wakes slow.
    - Nobody opens the empty gas store behind the shop, which is sheeted and dry. No stove may be lit there, so supper is cold.
