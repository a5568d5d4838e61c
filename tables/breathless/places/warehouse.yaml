Warehouse:
  layout: hall
  names: [the Hallgren Freight Depot, Parcelwick Warehouse Four, the Dock Road Bonded Store, Mukherjee Wholesale, the Eastfield Distribution Centre]
  openings:
    ruined:
      - The warehouse is as long as a street, with forty numbered doors. Something is rattling them from inside, in order, and has reached twelve.
      - Parcels are stacked neatly outside the warehouse, freshly taped. The bottom ones are leaking.
      - Trucks stand backed up to the warehouse. On the door of one, somebody has painted DO NOT UNLOAD. It is open.
      - Somebody has opened thousands of boxes in this warehouse, looking for food. The trail leads into the dark, and the last boxes were opened with teeth.
    held:
      - Shipping containers flank the warehouse gate. The washing strung along them is all brand new, with the tags on.
      - Paddling pools cover the warehouse roof, set out for water. A forklift’s prongs rise above the fence, with a chair strapped to them.
  areas:
    High aisles:
      role: main
      furniture: [racks, pallets]
      ruined: The low shelves are stripped. Pallets higher up make a path beyond the dead’s reach.
      held: Hammocks hang in the racks. Their ladders can be drawn up on ropes.
    Loading dock:
      role: entry
      furniture: [truck, ramp]
      front: shutter
      ruined: The dead cannot climb the chest-high dock, except by one movable steel ramp.
      held: Visitors enter through a trailer. Both its ends can be shut with them inside.
    Staff entrance:
      role: entry
      furniture: [arch, lockers]
      ruined: The security arch has a battery, and squeals at metal. Bright vests hang beside it.
      held: Vests hang here for trips outside. The security arch squeals at any metal.
    Packing line:
      furniture: [conveyor, workbench]
      ruined: Rollers run downhill along the benches. A plastic tub would carry one person.
      held: Parcels are opened and sorted here. Box knives lie all along the bench.
    Mezzanine:
      furniture: [hoist, stairs]
      front: fence
      ruined: Anything below can see through the mesh floor. A chain hoist swings over the rail.
      held: A crate of bowling balls stands at the rail. The spot directly underneath is hidden.
    Forklift bay:
      furniture: [forklift, cylinders]
      front: open
      ruined: One forklift has a minute’s gas. It can lift a car, and beeps throughout.
      held: A forklift has a plough made of shelving. It has no fuel, but rolls if pushed.
    Returns pile:
      furniture: [heap, crates]
      ruined: Rejected goods are heaped to the roof. A carton of talking dolls would make good decoys.
      held: This heap is the firewood supply. One pull at the bottom would start a slide.
    Customs store:
      role: inner
      furniture: [barrels, shelves]
      ruined: Empty whisky casks lie on their sides, ready to roll.
      held: The door has two locks, but its hinges are on the outside.
    Dispatch office:
      role: inner
      furniture: [desk, shelves]
      front: glass
      ruined: A printed stock list gives the shelf number of everything in the building.
      held: Pins in a wall map mark every street already stripped. The blind has a gap.
    Cold store:
      role: inner
      furniture: [crates, pipes]
      ruined: A plastic strip curtain blurs whatever is behind it. Rotten fruit makes the floor slippery.
      held: The padded walls keep in all noise. Flattened cartons slide underfoot.
  hazards:
    - name: The bent upright
      at: High aisles
      who: one
      sign: One tall rack this way leans over the aisle, creaking.
      text: A forklift once buckled this rack’s leg. A nudge will bring it down across the aisle, and the rest of the row after it.
      things: Ratchet straps, a pallet jack, and a stack of steel shelf beams.
      ways:
        - ${check craft standard 2}
        - ${check force standard 2}
      fail: The row falls like dominoes, and the noise carries for a mile.
      partial: It holds, but sheds a heavy box that smashes an ${Item} of yours.
    - name: The creeping trailer
      at: Loading dock
      who: all
      sign: A trailer rocks against the dock, and the gap opens and shuts.
      text: The way in is through a trailer with no brakes. It rolls from the dock under a person’s weight, then swings back on their legs.
      ways:
        - Jump as the gap closes ${check speed standard 1}
        - Pitch a block under the wheel first ${check aim standard 0}
      fail: You fall between, and the trailer crushes an ${Item}.
      partial: The trailer hits the dock with a boom like a drum.
    - name: The bag search
      at: Staff entrance
      ruined: true
      threat: true
      who: all
      sign: A guard’s wand chirps this way, though nobody has come in for months.
      text: A dead guard stands at the security arch, and runs his hands over everyone who passes. He throws them down if they flinch, or if the arch squeals.
      ways:
        - Greet him, raise your arms, and keep calm ${check charm standard 1}
        - Toss your metal over the arch, and walk through ${check aim standard 1}
      fail: He wrenches an ${Item} from you, and locks it in his drawer.
      partial: The arch squeals, and goes on squealing after you have gone.
    - name: Bubble wrap
      at: Packing line
      who: all
      sign: The floor this way is silver with unrolled bubble wrap.
      text: Whole rolls have come unwound between the benches, over dropped box knives. Each careless step goes off like a string of firecrackers.
      ways:
        - Slide over on flattened cartons ${check stealth standard 0}
        - Ride the rollers along the bench ${check speed standard 1}
      fail: You land full length on it, and the whole warehouse hears.
      partial: Tape and wrap stick to your boots, and crackle until you peel them off.
    - name: The pallet gate
      at: Mezzanine
      tags: [heights]
      who: one
      sign: A length of the railing overhead swings slowly out and back.
      text: The walkway is blocked except along a loading gate, which has lost its latch. It swings out over the drop with whoever leans on it.
      ways:
        - Haul it shut and hold it ${check force standard 2}
        - Make a new latch from the hoist chain ${check craft standard 1}
      fail: You swing out over the floor, and an ${Item} falls from your pack.
      partial: The gate clangs shut, and anything below looks up at you.
    - name: Burst batteries
      at: Forklift bay
      who: all
      sign: A sharp, sour smell comes from this way, and the floor is wet.
      text: A rack of forklift batteries has tipped, and acid has spread from wall to wall. It eats through soles and anything else that touches it.
      ways:
        - Scoot across on a hand truck ${check speed standard 1}
        - Find the high ridges in the concrete ${check wits standard 1}
      fail: You put a hand down, and the acid ruins what you were holding.
      partial: Your soles soften, and leave black prints wherever you go.
    - name: The sorter
      at: Returns pile
      who: one
      sign: Things fly off the top of a heap this way, and a living voice counts.
      text: A clerk with the forgetting sits on the heap, sorting it for ever. He hurls toasters at anyone on the path below, taking them for thieves.
      ways:
        - Tell him that you are the afternoon collection ${check charm standard 1}
        - Climb up behind him and clear away his pile ${check stealth standard 2}
      fail: The heap slides down on you, and you lose minutes digging out.
      partial: He lets you pass once you have handed in an ${Item}.
  finds:
    - {name: Packing tape gun, die: d4}
    - {name: Retractable box knife, die: d4}
    - {name: Pair of ratchet straps, die: d6}
    - {name: Picker’s head torch, die: d6}
    - {name: Pallet-breaking bar, die: d8}
    - {name: Misdelivered ice axe, die: d8}
    - {name: Stock climber’s harness and rope, die: d10}
    - {name: Gift-wrapped hunting crossbow, die: d12}
  complications:
    - A shelf robot wakes and rolls after them, chiming. A torn sleeve is wound round its wheels.
    - text: The shift siren lets out its last air. Dead workers outside turn round and head for the doors.
      threat: true
    - A rack leg buckles, and four tiers of boxed furniture close the aisle behind them.
    - Ball bearings pour from a split sack overhead. They cover the floor, and nobody can run.
    - The loose tin roof starts to thunder. Nobody can hear a warning, even shouted.
    - text: One of the dead, wrapped to a pallet in plastic by its workmates, has got an arm free.
      threat: true
    - text: Pigeons burst from the rafters wherever they go, and show everything in the building where they are.
      tags: [animals]
    - A scanner beeps in the next aisle. It keeps pace with them, and stops when they stop.
  held_complications:
    - Somebody pulls a carton from the bottom of a stack, and the whole bay starts to lean.
    - A newly opened parcel turns out to be a burglar alarm, with batteries included.
    - A paddling pool on the roof gives way, and a day’s water comes through the skylight.
    - A forklift is being pushed aside, and its reversing alarm carries for three streets.
    - The loose tin roof starts to thunder. Nobody can hear a warning, even shouted.
    - One of their packs has been put on a trolley by mistake, and is on its way to be sorted.
  rests:
    - text: There are new mattresses on a top shelf, still in their plastic. They crackle, and there is no guard rail.
      tags: [heights]
    - An empty shipping container keeps out everything. Its door must stay ajar, and the steel makes every snore boom.
  held_rests:
    - text: Nobody checks the top shelf, where there are mattresses still in their plastic. They crackle, and there is no guard rail.
      tags: [heights]
    - Nobody looks in one empty container, because it is marked as full. Its door must stay ajar, and any noise inside echoes.
