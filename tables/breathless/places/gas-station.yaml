Gas station:
  layout: yard
  names: [Kestrel Fuels, Haddad’s Service Station, the Ring Road Filling Station, Last Chance Gas, the Two Bridges Truck Stop]
  openings:
    ruined:
      - The price on the filling station’s sign went up until it ran out of digits. Underneath, someone has painted “Ask”.
      - The queue for the pumps stretches back three streets. Near the front, people have left shoes in line to keep their places.
      - A fuel hose lies across the road, torn from its pump. The car that took it got as far as the first lamp post.
      - Every windscreen at this filling station is spotless. A squeegee stands in a bucket by the pumps, and the handle is wet.
    held:
      - A deckchair and a telescope sit on the filling station’s canopy. The price board now quotes petrol in tins of beans.
      - Lorry tyres packed with earth wall in the pumps. Every No Smoking sign has been freshly repainted, larger.
  areas:
    Forecourt:
      role: main
      outdoor: true
      furniture: [pumps, cars]
      ruined: A black hose snakes between the pumps. Tread on it and a bell rings indoors, well away from you.
      held: One pump has been fitted with a hand crank. It takes forty loud turns a litre, and visitors do their own cranking.
    Slip road:
      role: entry
      outdoor: true
      furniture: [cars]
      ruined: Two cars met here over one place in the queue. Only a handbrake keeps the upper one from rolling in.
      held: A plank of nails lies across the lane on a rope. Whoever holds the other end is behind the coffee advertisement.
    Car wash:
      role: entry
      furniture: [machines, conveyor]
      ruined: The way in is through hanging brushes, shoulder to shoulder. Anything standing still among them would feel much the same.
      held: Arrivals walk through with their arms out and are hosed down. Fish hooks are knotted into the brushes on the left.
    Shop:
      furniture: [shelves, counter]
      ruined: Only screenwash and birthday cards are left. A curved mirror shows all three aisles to anyone crouched behind the till.
      held: Business is done through the night drawer, behind glass that has already stopped two bullets. Losing scratch cards serve as receipts.
    Repair bay:
      furniture: [cars, pit]
      ruined: A hatchback stands over the inspection pit, lacking only a fan belt. The mechanic’s boots stick out from underneath.
      held: A van is being armoured with road signs. While the grinder runs, nobody in here can hear a thing.
    Tanker stand:
      outdoor: true
      furniture: [truck, tanks]
      ruined: The tanker’s compartments have been holed one by one. Knock on the last, and it does not sound empty.
      held: The tanker is polished, padlocked and guarded. It sits very high on its springs for something said to be full.
    Tyre yard:
      outdoor: true
      furniture: [racks, barrels]
      ruined: Tyres are stacked higher than the fence, and climb like stairs. One stack has a sleeping bag down the middle.
      held: Potatoes grow in the tyres. One stack is soaked in sump oil instead, ready to be lit as a signal.
    Cash office:
      role: inner
      furniture: [desks, lockers]
      ruined: The safe stands open, with the money left inside. A dipstick log shows one underground tank that was never emptied.
      held: Everyone’s lighters and matches are kept here in labelled envelopes. The pump keys hang just behind the door.
    Stockroom:
      role: inner
      furniture: [shelves, crates]
      ruined: It backs on to the drinks chillers, so you can watch through the empty racks, or crawl out between them.
      held: Fuel is decanted here into lemonade bottles, all sorted by colour. Ten minutes with the door shut makes anyone giddy.
    Washroom:
      role: inner
      furniture: [toilets]
      ruined: The key is in the steel door, chained to a hubcap. Travellers have covered the tiles with which roads not to take.
      held: The sign on the steel door says Out of Order, but the hinges are oiled. A wall vent carries every word outside.
  hazards:
    - name: Pooled vapour
      at: Forecourt
      tags: [fire]
      text: The air shimmers over an uncapped tank, and one spark would do. Cross without scraping a boot nail ${check stealth standard 2}, or drag the sand bin over it ${check force good 1}.
    - name: The buckled canopy
      at: Forecourt
      text: A rammed pillar lets it shed steel panels without warning. Sprint from pump to pump ${check speed standard 2}, or knock the loose ones down first ${check aim good 1}.
    - name: The creeping hoist
      at: Repair bay
      text: It is leaking oil and lowering a pickup across the doorway. Slide beneath ${check speed standard 2}, or find the locking pin ${check craft standard 1}.
    - name: The drag chain
      at: Car wash
      text: Its tensioner is wound tight, and the track snaps at ankles. Spot the trigger rollers ${check wits standard 1}, or jam it with a wheel rim ${check force standard 1}.
    - name: The tractor tyres
      at: Tyre yard
      text: A whole rack of them leans on one split wedge. Squeeze by without brushing it ${check stealth standard 1}, or shoulder the rack upright ${check force bad 1}.
    - name: The diesel slick
      at: Tanker stand
      tags: [fire]
      text: It slopes towards an open manhole and soaks whoever slips. Take it at a slide ${check speed standard 1}, or lay a path of floor mats ${check craft good 1}.
  finds:
    - {name: Novelty cigarette lighter, die: d4}
    - {name: Stale energy drinks, die: d4}
    - {name: Siphon hose with bulb, die: d6}
    - {name: Pack of road flares, die: d6}
    - {name: Four-way wheel brace, die: d8}
    - {name: Tow rope and shackles, die: d8}
    - {name: Charged jump starter, die: d10}
    - {name: Sealed jerrycan of fuel, die: d12}
  complications:
    - A screen on one of the pumps wakes up and begins shouting about a coffee and pastry offer.
    - The extinguisher system trips, and everything vanishes in white powder. The living and the dead now look alike.
    - One of the dead wanders up, reeking of petrol, patting its pockets. It finds the lighter.
    - A motorcyclist pulls in, leaves the engine howling and holds out a bank card, unable to say what it is for.
    - The air compressor kicks in, and its split hose starts lashing about at knee height.
    - A gas bottle topples from the barbecue cage, cracks its valve and rolls after them, hissing.
  rests:
    - Nothing can climb to the top of the canopy, but there is no shade, and anyone with binoculars can count the sleepers.
    - A parked lorry has a bunk and locking doors. Diesel fumes seep in, and everybody wakes sick and slow.
