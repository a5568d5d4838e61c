Worksite:
  layout: yard
  names: [the Skyline Quarter site, the Novak Tower works, Plot Nineteen, the Eastbank development, the Foundry Gardens site]
  openings:
    ruined:
      - The building site’s fence shows laughing people on balconies. Above it stand eleven floors of bare concrete, where plastic sheeting breathes in and out.
      - A crane turns slowly above the building site. A tent is pitched on its hanging platform, and something inside is pawing at the zip.
      - Hard hats lie all over the mud of the building site. Somewhere inside, one hammer is still going, and it is not hitting a nail.
      - The building site’s last concrete was never smoothed. Bootprints cross it at a run, and a slower set follows, missing one shoe.
    held:
      - Somebody has carried on building at this site, but only the wall. The newest bricks are still wet, and topped with broken glass.
      - Washing hangs from the third floor of the unfinished tower. Fresh barrow tracks run in and out of the building site.
  areas:
    Site yard:
      role: main
      outdoor: true
      furniture: [digger, planks, blocks]
      ruined: A digger holds up a bucket of bricks. The lever that drops it needs no engine.
      held: Plank walks cross the mud. The smooth patches between them hide upright steel rods.
    Lorry gate:
      role: entry
      outdoor: true
      furniture: [tanker]
      ruined: A cement truck blocks half the gateway. Its chute swings over the fence, like a slide.
      held: A concrete block hangs over the gate. A painted cross shows where it would land.
    Hoarding gap:
      role: entry
      outdoor: true
      furniture: [planks, rubble]
      ruined: One plywood panel pivots on a single screw. A nail would fix it shut.
      held: A loose panel opens onto raked sand, which shows every footprint.
    Scaffolding:
      outdoor: true
      furniture: [scaffold, hopper]
      tags: [heights]
      ruined: A rubble chute drops from the top deck into soft insulation. It fits one person.
      held: Hammocks hang three decks up. The poles carry every footstep to the sleepers.
    Foundation pit:
      outdoor: true
      furniture: [trench]
      ruined: The clay sides are too slick to climb. The one plank across can be kicked away.
      held: A wind chime lures the dead over the edge. A hidden rope ladder leads out.
    Crane base:
      outdoor: true
      furniture: [crane]
      tags: [heights]
      ruined: A tall ladder gives a view of the whole site. Every rung rings.
      held: A lookout’s chair, lashed to the ladder, has a view of the whole site.
    Pipe stacks:
      outdoor: true
      furniture: [big-pipes]
      ruined: Concrete pipes lie in rows, wide enough to run through. The end one is plugged.
      held: People sleep in the pipes. A voice at one end seems to come from the other.
    Site office:
      role: inner
      furniture: [desk, lockers]
      ruined: Plans of the whole site cover the walls. The cabin rocks at any quick step.
      held: Lists of stores cover the walls. Hard hats and a gas ring fill the desk.
    Tool store:
      role: inner
      furniture: [racks, cones, barrows]
      ruined: The key to the steel doors is under a traffic cone. Every sound inside booms.
      held: Every tool hangs on its own nail, so a missing one is soon noticed.
    Show flat:
      role: inner
      furniture: [double-bed, sofas]
      ruined: The display furniture is light enough to throw. The inner walls are only card.
      held: Boots must be left at the door. Anyone leaving in a hurry goes in socks.
  hazards:
    - name: Deep slurry
      at: Site yard
      who: all
      sign: The mud this way is smooth and grey, and a boot sticks out of it.
      text: The planks have sunk here, leaving a thin crust over thigh-deep mud. Steel rods stand upright under the surface.
      ways:
        - Read the firm ground by where weeds grow ${check wits standard 1}
        - Drag a pallet along as a stepping stone ${check force standard 1}
      fail: You sink to the thigh, and the mud swallows an ${Item}.
      partial: You come out caked in heavy mud, and must stop to scrape it off.
    - name: The signaller
      at: Lorry gate
      ruined: true
      threat: true
      who: one
      sign: A figure in an orange vest stands in the gateway, waving at nothing.
      text: A dead signaller holds the open half of the gate, beckoning trucks that never come. He clubs anyone on foot with his steel sign.
      ways:
        - Wave him back, as if guiding in a load ${check charm standard 2}
        - Hit the truck’s horn through its window ${check aim standard 1}
      fail: He knocks you into the gate, and blows his whistle for the crew.
      partial: He stands aside, then starts waving the street’s dead in after you.
    - name: Torn lime sacks
      at: Hoarding gap
      ruined: true
      who: all
      sign: White powder has drifted out under the fence this way.
      text: Quicklime lies ankle deep inside the gap. Any quick movement raises a cloud that sears the eyes and lungs.
      ways:
        - Wade without raising a puff ${check stealth standard 1}
        - Cast a tarpaulin flat across it ${check aim standard 0}
      fail: Your eyes sting shut. You must use all your water to wash them.
      partial: You cough for several minutes, and cannot hide while it lasts.
    - name: Missing clamps
      at: Scaffolding
      tags: [heights]
      who: one
      sign: The scaffold this way leans and clinks in the wind.
      text: Somebody has taken half the clamps from this stretch. The deck will fold under the first person to reach the middle.
      things: A bucket of odd bolts, a pulley with its rope, and loose boards.
      ways:
        - ${check craft standard 2}
        - ${check stealth standard 2}
      fail: You drop to the deck below, and poles ring down all round you.
      partial: The stretch folds up after everyone has crossed, and the whole site hears.
    - name: Failing shoring
      at: Foundation pit
      who: all
      sign: Timber groans this way, and a crack runs along the path.
      text: The props that hold up the pit’s side are bowing. The path along its edge sinks a little further under each person who crosses.
      ways:
        - Sprint over as it slumps ${check speed standard 1}
        - Hammer a wedge home before you cross ${check force standard 1}
      fail: You slide down into the clay, and take ten minutes to get out.
      partial: You get over, but a slab of the path falls in with a thud.
    - name: The swinging load
      at: Crane base
      who: one
      sign: A chain squeals this way, and a long shadow sweeps back and forth.
      text: A girder hangs from the crane at chest height. Each gust swings it across the only path, hard enough to break ribs.
      ways:
        - Lasso it and tie it to the base ${check aim standard 1}
        - Run in behind it and release the hook ${check speed standard 2}
      fail: It knocks you flat, then strikes the crane like a great bell.
      partial: It drops across the path, and everyone loses minutes climbing over.
    - name: The watchman
      at: Pipe stacks
      who: one
      sign: A living voice booms out of the pipes, warning people off the site.
      text: A watchman with the forgetting sits on the stack, with a mallet by its one wedge. He will loose the pipes on anyone he takes for a trespasser.
      ways:
        - Tell him that you are the safety inspector ${check charm standard 2}
        - Creep through a pipe and take the mallet ${check stealth standard 2}
      fail: The pipes roll, and you run clear without an ${Item}.
      partial: He lets you by, then forgets, and shouts about intruders.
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
    - A truck’s reversing alarm wakes. Along the fence, the dead start pushing at the panels.
    - text: A dead roofer drops on his safety line, and swings among them at head height, snapping.
      threat: true
    - text: The wind fills the air with cement dust. Everyone turns grey, and the living look just like the dead.
      threat: true
    - A nail goes through somebody’s boot, and pins it to a long plank that clatters at every step.
    - A long stretch of fence falls flat. All the dead in the road turn to look at them.
    - text: The lock on a site toilet turns to vacant. A dead carpenter steps out, holding his saw.
      threat: true
    - A rubble chute unblocks, and half a ton of tile lands just ahead of them. There is a boot in it.
  held_complications:
    - A hoist rope slips, and a barrow of bricks comes down three floors.
    - Somebody borrows the planks that they came by, and takes them to the other end of the site.
    - A length of fence falls flat, putting everyone in full view of the road.
    - A plank walk tips, and whoever was on it is thigh deep in slurry and calling for help.
    - The wind tears open a pallet of cement. Everyone turns the same grey, and starts to cough.
    - Somebody knocks a dumper into reverse, and its alarm warns the whole street to stand clear.
  rests:
    - text: The crane cab is beyond the reach of anything dead. Nobody can climb down while the wind is up.
      tags: [heights]
    - The drying hut has benches and a heap of coats. Its tin floor booms whenever a sleeper turns over.
  held_rests:
    - text: Nobody will climb to the crane cab to disturb them. They cannot come down while the wind is up.
      tags: [heights]
    - Nobody uses the drying hut, which has benches and old coats. The cement dust in them keeps sleepers coughing.
