Worksite:
  layout: yard
  names: [the Skyline Quarter site, the Novak Tower works, Plot Nineteen, the Eastbank development, the Foundry Gardens site]
  openings:
    ruined:
      - The building site’s hoardings show laughing people on balconies. Above them stand eleven floors of bare concrete, with plastic sheeting breathing in and out.
      - A tower crane turns idly above the building site. From its hook hangs a skip with a rotted tent inside.
      - The board at the building site claims 212 days without an accident. Hard hats lie all over the mud beneath it.
      - The building site’s last concrete was never smoothed. Bootprints cross it at a run, and a slower set follows, missing one shoe.
    held:
      - Somebody has carried on building at this site, but only the wall. The newest bricks are still wet, and topped with broken glass.
      - Washing hangs from the third floor of the unfinished tower. Fresh barrow tracks run in and out of the building site.
  areas:
    Site yard:
      role: main
      outdoor: true
      furniture: [machines, rubble]
      ruined: A digger stands with its bucket raised and full of bricks. The lever that drops it needs no engine.
      held: Plank walks cross the mud, and are well trodden. The smooth patches between hide upright steel rods.
    Lorry gate:
      role: entry
      outdoor: true
      furniture: [truck]
      ruined: A cement lorry has set solid in half the gateway. Its chute swings over the fence like a child’s slide.
      held: A concrete block hangs over the gate on a chain hoist. A painted cross shows where not to stand.
    Hoarding gap:
      role: entry
      outdoor: true
      furniture: [rubble, bins]
      ruined: One plywood panel pivots on a single screw. Threads of orange clothing are snagged on both sides of it.
      held: Slops go out through a loose panel. The sand inside is raked smooth each evening to show up footprints.
    Scaffolding:
      outdoor: true
      furniture: [scaffold]
      tags: [heights]
      ruined: A rubble chute drops from the top deck into a skip of insulation. It is quick, and fits anyone without a pack.
      held: Hammocks hang three decks up, behind green netting. The poles carry every footstep straight to the sleepers.
    Foundation pit:
      outdoor: true
      furniture: [pit, water]
      ruined: The clay sides are too slick to climb. A single plank spans the hole, and can be kicked away from either end.
      held: A wind chime hangs over the middle, to walk the dead off the edge. The living use a hidden rope ladder.
    Crane base:
      outdoor: true
      furniture: [machines, scaffold]
      tags: [heights]
      ruined: A hooped ladder climbs two hundred rungs. Its hatch bolts from above, and every rung rings underfoot.
      held: A lookout’s chair is lashed beside the hooped ladder. Above it, the rust is undisturbed.
    Pipe stacks:
      outdoor: true
      furniture: [pipes, crates]
      ruined: Concrete drainpipes lie in rows, wide enough to run through. The one on the end is plugged with clay.
      held: The driest pipes have bedding in them, and tarpaulin doors. A voice at one end seems to come from the other.
    Site office:
      role: inner
      furniture: [desks, lockers]
      ruined: Plans of the finished building cover the walls. The cabin stands on blocks, and rocks when anyone crosses it quickly.
      held: The backs of the plans have been used for lists. A gas ring and a row of hard hats, used as bowls, fill the desk.
    Tool store:
      role: inner
      furniture: [racks, crates]
      ruined: The steel doors are scarred by failed break-ins, though the key is under a traffic cone. Inside, every sound booms.
      held: Every tool hangs on its own nail, cleaned and oiled. The steel walls make a dropped spanner sound like a gong.
    Show flat:
      role: inner
      furniture: [beds, sofas]
      ruined: One perfect home stands finished, with wax fruit and taps joined to nothing. The furniture is built small, and is light enough to throw.
      held: Boots come off at the door of the only carpeted room on site. Anyone leaving in a hurry does so in socks.
  hazards:
    - name: Deep slurry
      at: Site yard
      text: The short way across is a crust over thigh-deep mud. Read the ground by where the weeds grow ${check wits standard 1}, or haul pallets into a causeway ${check force good 1}.
    - name: The swinging load
      at: Site yard
      ruined: true
      text: A girder on a hoist sweeps across at chest height with each gust. Follow right behind it ${check speed standard 2}, or lasso it to a post ${check aim standard 1}.
    - name: Missing clamps
      at: Scaffolding
      ruined: true
      tags: [heights]
      text: Somebody borrowed half the couplers, and the whole frame walks. Refit the ones that matter ${check craft standard 1}, or cross singly, on tiptoe ${check stealth bad 2}.
    - name: Failing shoring
      at: Foundation pit
      ruined: true
      text: The props are bowing, and the path along the edge has cracked. Hammer the wedges home ${check force standard 1}, or sprint over as it slumps ${check speed standard 2}.
    - name: A slipping chock
      at: Pipe stacks
      ruined: true
      text: One split wedge holds back twenty tons of pipe. Knock it out with a half brick from well aside ${check aim standard 1}, or strap the stack tight ${check craft standard 2}.
    - name: Torn lime sacks
      at: Hoarding gap
      ruined: true
      text: Quicklime lies ankle deep, and stings eyes and lungs once stirred. Wade without raising a puff ${check stealth standard 1}, or peg a tarpaulin over it ${check craft good 1}.
    - name: Stripped shuttering
      at: Site yard
      text: The boards lie where they were thrown, nails upward, under a skin of mud. Spot the rust stains ${check wits standard 1}, or heave a door down over them ${check force good 1}.
    - name: The wheel wash
      at: Lorry gate
      text: Loose bars span a trough of grey water, and roll underfoot. Skip across ${check speed standard 1}, or wire them together ${check craft good 1}.
  finds:
    - {name: Can of marker paint, die: d4}
    - {name: Bundle of cable ties, die: d4}
    - {name: Hard hat with lamp, die: d6}
    - {name: Length of reinforcing bar, die: d6}
    - {name: Scaffolder’s safety harness, die: d8}
    - {name: Long-handled sledgehammer, die: d8}
    - {name: Cartridge nail gun, die: d10}
    - {name: Cordless road breaker, die: d12}
  complications:
    - A dumper’s reversing alarm wakes up and starts warning the whole street to stand clear.
    - text: A dead roofer drops from above, and swings among them at head height on his safety line.
      threat: true
    - text: The wind tears open a pallet of cement, and everyone, living or not, turns the same grey.
      threat: true
    - A nail goes through somebody’s boot, with four feet of plank attached.
    - Forty yards of hoarding fall flat, leaving them in full view of the road.
    - text: A toilet lock turns to vacant, and a dead joiner steps out.
      threat: true
    - A rubble chute unblocks itself, and half a ton of broken tile lands where they were about to stand.
  held_complications:
    - A hoist rope slips, and a barrow of bricks comes down three floors.
    - Somebody borrows the planks that they came by, and takes them to the other end of the site.
    - A length of hoarding falls flat, putting everyone in full view of the road.
    - A plank walk tips, and whoever was on it is thigh deep in slurry and calling for help.
    - The wind tears open a pallet of cement. Everyone turns the same grey, and starts to cough.
    - Somebody knocks a dumper into reverse, and its alarm warns the whole street to stand clear.
  rests:
    - text: The crane cab is beyond the reach of anything dead. Nobody can climb down while the wind is up.
      tags: [heights]
    - The drying hut has benches and a heap of coats. Its tin floor booms whenever a sleeper turns over.
  held_rests:
    - text: Nobody will climb to the crane cab to turn them out. They cannot climb down while the wind is up.
      tags: [heights]
    - Nobody uses the drying hut, which has benches and old coats. The cement dust in them keeps sleepers coughing.
