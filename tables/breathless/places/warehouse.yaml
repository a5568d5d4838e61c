Warehouse:
  layout: hall
  names: [the Hallgren Freight Depot, Parcelwick Warehouse Four, the Dock Road Bonded Store, Mukherjee Wholesale, the Eastfield Distribution Centre]
  openings:
    ruined:
      - The warehouse is as long as a street. Its doors are numbered up to forty, and somebody has tried a crowbar on every one.
      - Parcels have spilled from the warehouse and long since turned to porridge. All of them were promised for the next day.
      - Lorries stand backed up to the warehouse like boats at a quay. Their cabs have been stripped to the springs.
      - Somebody has opened thousands of boxes in this warehouse, looking for food. The trail of phone cases and cushions leads into the dark.
    held:
      - Shipping containers flank the warehouse gate. The washing strung along them is all brand new, with the tags on.
      - Paddling pools cover the warehouse roof, set out for water. A forklift’s prongs rise above the fence, with a chair strapped to them.
  areas:
    High aisles:
      role: main
      furniture: [racks, crates]
      ruined: Everything within reach has been taken. From the third tier up, pallets of kitchen units make a road of sorts.
      held: Hammocks hang in the racking, well off the floor. The ladders are on ropes, so that they can be drawn up.
    Loading dock:
      role: entry
      furniture: [truck, crates]
      ruined: The dock is chest high, and the dead climb badly. One steel ramp has been left down.
      held: A trailer with doors at both ends serves as a porch. Both can be shut with you inside.
    Staff entrance:
      role: entry
      furniture: [lockers]
      ruined: The security arch has a battery, and squeals at metal. The cards in the clocking rack all stop on one Tuesday.
      held: Coloured vests hang by the door, for trips outside. The security arch has a fresh battery, and squeals at metal.
    Packing line:
      furniture: [conveyor, tables]
      ruined: The rollers run downhill through a flap in the wall. A person lying in a plastic tub would fit.
      held: Mystery parcels are opened here and sorted into eat, wear and swap. Box knives lie all along the bench.
    Mezzanine:
      furniture: [stairs, desks]
      ruined: The floor is steel mesh, so whatever is below can watch your feet. A chain hoist swings out over the rail.
      held: An armchair stands at the rail, beside a crate of bowling balls. The spot directly underneath is hidden from it.
    Forklift bay:
      furniture: [machines, tanks]
      ruined: One forklift has gas for a minute’s work. It can lift a car, and it beeps the whole time.
      held: A forklift has been fitted with a plough made of shelving. It has no fuel, but two can push it.
    Returns pile:
      furniture: [bins, crates]
      ruined: Rejected goods are heaped to the roof beams. A carton of talking dolls lies near the top, ready to be thrown.
      held: This hill of unwanted goods is the firewood supply. It has been dug out from below, and the top is ready to slide.
    Customs store:
      role: inner
      furniture: [barrels, shelves]
      ruined: The seal on the door is broken and the whisky gone. Empty casks lie on their sides, ready to roll.
      held: Whisky casks have been sawn in half for washtubs and seats. The door has two locks, and its hinges are on the outside.
    Dispatch office:
      role: inner
      furniture: [desks, shelves]
      ruined: A printed stock list gives the shelf number of everything in the building. The page for tinned food has been torn out.
      held: A delivery map covers the wall, with a pin in every street already stripped. The window blind is one slat short.
    Cold store:
      role: inner
      furniture: [crates, pipes]
      ruined: A curtain of plastic strips serves as the door, and blurs whatever is behind it. Old fruit has left the floor very slippery.
      held: The padded walls keep in both warmth and noise. Flattened cartons carpet the floor, and slide underfoot.
  hazards:
    - name: The bent upright
      at: High aisles
      ruined: true
      text: One rack is kneeling, and will take the whole row with it. Pass without touching a thing ${check stealth standard 2}, or strap it to its neighbour ${check craft standard 1}.
    - name: Rotten pallets
      at: High aisles
      ruined: true
      text: A roof leak has softened the top tier, which drops washing machines. Read the stains for a dry route ${check wits standard 2}, or go straight after the next one lands ${check speed standard 2}.
    - name: The creeping trailer
      at: Loading dock
      text: It rolls out from the edge underfoot, then swings back like a jaw. Time the jump ${check speed standard 2}, or kick a chock under the wheel ${check force good 1}.
    - name: Bubble wrap
      at: Packing line
      text: Whole rolls have come unwound across the floor. Slide over on flattened cartons ${check stealth bad 0}, or cover the noise by hitting the far shutter with something ${check aim standard 1}.
    - name: The pallet gate
      at: Mezzanine
      tags: [heights]
      text: It looks like railing, but swings out over a six-metre drop. Notice the hinge in time ${check wits good 2}, or hang on and haul back in ${check force standard 2}.
    - name: Burst batteries
      at: Forklift bay
      ruined: true
      text: Acid has spread from wall to wall and eats through soles. Bridge it with pallets ${check craft good 1}, or scoot across on a hand truck ${check speed standard 1}.
    - name: Loose strapping
      at: High aisles
      text: Loops of parcel band lie in the aisle, some still fixed to cartons overhead. Step high and slowly ${check stealth standard 1}, or see which ones are safe to cut ${check wits good 1}.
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
    - A shelf robot wakes on the last of its charge and sets off, chiming, with their bag on its back.
    - text: The shift hooter lets out its last air. Dead pickers outside turn round and head for work.
      threat: true
    - A rack leg buckles, and four tiers of flat-pack furniture close the aisle behind them.
    - A sack of ball bearings splits somewhere overhead, and they keep on arriving for a full minute.
    - The loose tin roof starts to thunder. Nobody can hear a warning, even shouted.
    - text: One of the dead, shrink-wrapped to a pallet by its workmates, has finally got an arm free.
      threat: true
    - text: Pigeons burst from the rafters wherever they go, marking their progress for anyone who looks up.
      tags: [animals]
    - A mislaid scanner starts beeping for its charger, somewhere high up and out of reach.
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
    - An empty container is chalked FULL, so nobody looks in. Its door must stay ajar, and the steel makes every snore boom.
