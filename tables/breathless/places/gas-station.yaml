Gas station:
  layout: yard
  names: [Kestrel Fuels, Sabbagh’s Service Station, the Ring Road Filling Station, Last Chance Gas, the Two Bridges Truck Stop]
  openings:
    ruined:
      - The price on the filling station’s sign went up until it ran out of digits. Underneath, someone has painted “Don’t stop here,” and not finished the last letter.
      - Cars queue three streets back from the pumps. The drivers are still belted in. As you pass, each one turns to see if the line is moving.
      - A fuel hose lies across the road, torn from its pump. The car that took it reached the first lamp post. Its windows are smeared on the inside.
      - Every windscreen at this filling station is spotless. A squeegee stands in a bucket by the pumps, worn down to the metal. It is still dripping.
    held:
      - A deckchair and a telescope sit on the filling station’s canopy. The digits on the price board have been changed to keep the date.
      - Lorry tyres packed with earth wall in the pumps. Every No Smoking sign has been freshly repainted, larger.
  areas:
    Forecourt:
      role: main
      outdoor: true
      furniture: [fuel-pumps, car]
      ruined: Treading on a black hose between the pumps rings a bell indoors, as a decoy.
      held: Sand buckets stand by the padlocked pumps. A black hose rings a bell if trodden on.
    Slip road:
      role: entry
      outdoor: true
      furniture: [wrecks, cones]
      front: open
      ruined: Only a handbrake keeps a wrecked car from rolling down towards the pumps.
      held: A plank of nails lies across the lane, below a parked wreck. A rope moves it.
    Car wash:
      role: entry
      furniture: [brushes, conveyor]
      front: open
      ruined: The hanging brushes are thick enough to hide anyone who stands still among them.
      held: Spoons are knotted into the hanging brushes, and jingle when anyone pushes through.
    Shop:
      furniture: [shelves, counter]
      front: glass
      ruined: A curved mirror shows all three aisles to anyone crouched behind the till.
      held: People sleep between the shelves. A curved mirror shows them all from behind the till.
    Repair bay:
      furniture: [car-hoist, pit]
      front: shutter
      ruined: A pickup stands on a leaking hoist. The inspection pit below would hide two people.
      held: A pickup stands on the hoist. Loose planks hide the inspection pit beneath it.
    Tanker stand:
      outdoor: true
      furniture: [tanker]
      ruined: The tanker is empty. A knock on its side booms across the whole yard.
      held: The top of the tanker gives a view of the road, but booms underfoot.
    Tyre yard:
      outdoor: true
      furniture: [tyres, racks]
      ruined: Tyres are stacked like stairs against the fence. A person could hide inside one stack.
      held: Herbs grow in the stacked tyres. A mirror on a pole flashes signals to lookouts.
    Cash office:
      role: inner
      furniture: [safe, desk]
      ruined: The open safe is too heavy for the dead to shift, and could block the door.
      held: The safe holds everyone’s lighters and matches. The pump keys hang behind the door.
    Stockroom:
      role: inner
      furniture: [shelves, crates]
      ruined: One wall is only hardboard, and can be kicked through. Crates lean beside it.
      held: Hundreds of bottles hold the drinking water. One wall is only hardboard.
    Drivers’ lounge:
      role: inner
      furniture: [armchairs, tables]
      ruined: The key is in the steel door. Travellers have written road warnings on the walls.
      held: The steel door locks. Its key is wired to a hubcap, which clatters when moved.
  hazards:
    - name: The tank lids
      at: Forecourt
      who: all
      sign: Iron lids dot the concrete this way, with their bolts lying beside them.
      text: The lids were unbolted to dip for fuel, and fill the gaps between the cars. A loose one will flip, and trap a leg.
      ways:
        - Tell by the rust which ones are firm ${check wits standard 1}
        - Jump from pump to pump ${check speed standard 1}
      fail: The lid clangs shut on your boot, and you must leave it there.
      partial: You stagger onto the black hose, and the bell rings indoors.
    - name: The attendant
      at: Forecourt
      ruined: true
      threat: true
      sign: A figure in overalls waits by the pumps this way, holding a nozzle.
      text: The dead attendant steps in front of anyone crossing, and asks “Fill her up?” He will force the nozzle between the teeth of whoever stays silent.
      ways:
        - Send him to serve the car behind ${check charm standard 1}
        - Hit the bell hose with something thrown ${check aim standard 2}
      fail: He shouts “Drive-off,” and doors open all along the line of cars.
      partial: He wants paying, and will not let go until given an ${Item}.
    - name: The slipping handbrake
      at: Slip road
      sign: A wreck stands on the slope this way, and its brakes are groaning.
      text: The car fills the lane between two walls, and is creeping downhill. It will roll over anyone who tries to squeeze past.
      things: A spare wheel, a loose kerbstone, and a steel advertising board.
      ways:
        - ${check force standard 2}
        - ${check craft standard 1}
      fail: The car rolls into the pumps, and its alarm starts up.
      partial: It stops sideways. Everyone climbs over, and you drop an ${Item} beneath it.
    - name: The drag chain
      at: Car wash
      who: all
      sign: A chain ticks in the floor this way, behind the hanging brushes.
      text: The chain that pulled the cars is wound tight, and the brushes hide its triggers. It will snatch at any ankle that touches one.
      ways:
        - Feel out each step before you take it ${check stealth standard 1}
        - Get a companion to hold back the brushes for you ${check charm standard 1}
      fail: You are dragged to the far end, and lose an ${Item} on the way.
      partial: The chain takes your trouser leg, and rattles on for a minute.
    - name: The fallen chiller
      at: Shop
      sign: A tall glass cabinet leans across the aisle this way, and bottles roll out.
      text: A drinks chiller has tipped against the shelves, and blocks the aisle. The shelves are buckling, and will drop it on anyone crawling under.
      ways:
        - Shoulder it back upright ${check force standard 2}
        - Hurry the others under, and keep them calm ${check charm standard 1}
      fail: All three rows of shelves go over, one after another.
      partial: It drops behind you, and pins your pack to the floor.
    - name: The creeping hoist
      at: Repair bay
      ruined: true
      who: all
      sign: Oil drips steadily this way, and a raised pickup is slowly sinking.
      text: The hoist is lowering the pickup across the far doorway. In a minute the gap beneath it will be gone.
      ways:
        - Slide under on the spilled oil ${check speed standard 1}
        - Jam a wheel rim in, and crawl through ${check force standard 1}
      fail: You are too late, and must break out through a window instead.
      partial: You get under, but the pickup settles on an ${Item} of yours.
    - name: The diesel slick
      at: Tanker stand
      who: all
      sign: The concrete this way shines with rainbows, all the way under the tanker.
      text: Old diesel coats the slope beside the tanker. Anyone who slips will slide into its empty side, which booms like a drum.
      ways:
        - Skim floor mats ahead to step on ${check aim standard 0}
        - Inch along the dry kerb ${check stealth standard 0}
      fail: You hit the tanker, and the boom rolls down the road.
      partial: You go down on one knee, and can be smelled wherever you hide.
    - name: The tractor tyres
      at: Tyre yard
      sign: A rack of huge tyres leans out over this way.
      text: One split wedge holds the whole rack, and it sticks out across the path. A touch will send the tyres rolling over whoever is nearest.
      ways:
        - Knock the wedge out from a safe distance ${check aim standard 1}
        - Strap the rack to the fence ${check craft standard 2}
      fail: The tyres flatten the fence, and leave the yard open to the road.
      partial: One tyre gets loose, and bounds away to set off a car alarm.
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
    - A solar-powered screen on a pump starts shouting an advertisement. All down the road, figures climb out of their cars.
    - text: The extinguishers go off, and coat everyone in white powder. The living and the dead now look alike.
      threat: true
    - text: One of the dead wanders up, soaked in fuel, patting its pockets. It finds a lighter.
      threat: true
      tags: [fire]
    - A man wheels in a wrecked motorbike and shouts for service. He has forgotten the dead, and has not noticed those behind him.
    - An air hose splits and lashes about at knee height. Its shriek covers the sound of anything coming.
    - A gas bottle topples and cracks its valve. It rolls after the party, hissing, and the air starts to stink.
  held_complications:
    - text: Somebody strikes a match without looking, a few steps from a dripping fuel can.
      tags: [fire]
    - The forecourt bell rings, and the residents search the yard for whoever trod on the hose.
    - A stack of lorry tyres slumps, and one bowls away down the road, hitting every wreck.
    - Fuel has got into the drinking water. Whoever drank is spitting, and wants somebody to blame.
    - The air line for tyres bursts from its tank, and knocks the residents’ supper off the stove.
    - Somebody pulls the extinguisher handle in mistake for the light. Everyone turns white, and nobody can be told apart.
  rests:
    - The dead cannot climb on to the shop roof, but there is no cover, and anyone with binoculars can count the sleepers.
    - A wrecked lorry has a bunk and locking doors. Diesel fumes seep in, and everybody wakes dull and slow.
  held_rests:
    - Whoever has the bunk in a wrecked lorry will lend it for a day’s food. Diesel fumes seep in, and everybody wakes slow.
    - Nobody opens the empty gas store behind the shop, which is sheeted and dry. No stove may be lit there, so supper is cold.
