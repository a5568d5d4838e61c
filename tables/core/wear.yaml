# The words that put wear on the plan of a ruin. A clause that holds a word from `unless` only says what might be.
debris:
  words: [rubble, debris, wreckage, collapsed, slumped, caved in, shattered, broken glass, splinters, smashed,
    ceiling is down, fallen ceiling, fallen roof, loose bricks, scrap, gutted, overturned, toppled, shards]
  unless: [would, will, could, if]
litter:
  words: [litter*, papers, printouts, leaflets, rubbish, cellophane, cover the floor, dry leaves]
  unless: [would, will, could, if]
water:
  words: [puddle*, flooded, floodwater, leak*, drips, dripping, wet floor, wet tiles, ankle deep, knee-deep water,
    black water, stale water, squelches, already wet, standing water, floor is a wet, sprinkler*]
  unless: [would, will, could, if, glass]
spill:
  words: [spilled, spilt, slick, slime, slimy, sludge, oily, oiled, grease, greased, greasy, mud, sticky floor, stained,
    fuel covers, black lake, rotten fruit, algae, blood]
  unless: [would, will, could, if, tub, tubs, drum, drums, stained glass, pole]
scorch:
  words: [scorch*, burnt, burned, charred, blackened, soot, ash, ashes, embers, smoulder*, burning, flames, blaze]
  unless: [would, will, could, if]
drag:
  words: [dragged, drag marks, dragging, smear, smears, trail of, trail leading, scraped, scratched all along,
    wheel marks, footprint*, worn a, worn path, track is worn, bitten through, claw through]
  unless: [would, will, could, can, if]
cracks:
  words: [crack, cracks, cracked, cracking, sags, sagging, buckl*, crumbl*, subsid*, floorboards are up,
    mortar is rotten]
  unless: [would, will, could, if, balloons]
weeds:
  words: [weeds, overgrown, long grass, grass as high, brambles, ivy, moss, roots, thicket, mould, mushrooms]
  unless: [would, will, could, if]
barricade:
  words: [barricade, barricades, barricaded, boarded, nailed, sandbags, wired into, roped across, piled across]
  unless: [would, will, could, if, like]
