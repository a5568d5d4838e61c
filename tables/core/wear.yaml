# The words that put wear on the plan of a ruin. A clause that holds a word from `unless` tells of nothing.
debris:
  words: [rubble, debris, wreckage, collapsed, caved in, wall has slumped, shattered, broken glass, splinters, shards,
    ceiling is down, fallen ceiling, fallen roof, loose bricks, scrap heap, scrap is heaped, overturned, toppled]
  unless: [would, will, could, if, covers, chute]
litter:
  words: [litter*, printouts, leaflets, rubbish, cellophane, dry leaves, dry paper, paper bags, bubble wrap]
  unless: [would, will, could, if]
water:
  words: [puddle*, flooded, floodwater, leak*, drips, dripping, wet floor, wet tiles, wet funnel, knee-deep water,
    water is ankle deep, ankle deep in water, black water, standing water, squelches, already wet]
  unless: [would, will, could, if, oil, gas, propane, slippery, glass, drinking, hoist]
spill:
  words: [spilt, spilled scent, slick, slime, slimy, sludge, oiled, oil drips, leaking oil, leaked, mud, sticky floor,
    fuel covers, black lake, rotten fruit, algae, bloodstain*, pool of blood]
  unless: [would, will, could, if]
scorch:
  words: [scorch*, burnt, burned, charred, blackened, soot, ash, ashes, embers, smoulder*, burning, flames, blaze]
  unless: [would, will, could, if]
drag:
  words: [dragged, drag marks, dragging, smear, smears, trail of, trail leading, scraped, scratched all along,
    wheel marks, footprint*, worn path, track is worn, straps bitten through, claw through]
  unless: [would, will, could, can, if, without]
cracks:
  words: [a crack runs, cracks, cracked, sags, sagging, buckled, buckling, crumbl*, subsid*, mortar is rotten]
  unless: [would, will, could, if, balloons, tyres, glass, mirror, legs]
weeds:
  words: [weeds, overgrown, long grass, grass as high, brambles, ivy, moss, the roots, thicket, mushrooms]
  unless: [would, will, could, if]
barricade:
  words: [barricade, barricades, barricaded, boarded, sandbags, wired into, roped across, piled across]
  unless: [would, will, could, if, like, into a barricade]
