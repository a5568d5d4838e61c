threats:
  - text: Queuers
    tell: Their feet shuffle forward one pace, all together, and stop.
    behaviour: They wait in single file at any gap or door, and fall on whoever goes ahead of them.
    harm: 1
    weakness: They ignore anyone who joins the back of the line and keeps to its pace.
    each: 3
  - text: Commuters
    tell: Hard shoes click along in step, sounding late for something.
    behaviour: They hurry between the same two points in a tight pack, dragging along and biting anyone caught in it.
    harm: 1
    weakness: They never leave their route, and it stands empty for a minute after they pass.
    each: 3
  - text: Joggers
    tell: Soft, even footfalls go by, fade, and come round again closer.
    behaviour: They run laps until something living moves, then follow it at a pace that never drops.
    harm: 2
    weakness: They halt at any red light or raised palm, and run briefly on the spot.
    each: 1
  - text: Sleepers
    tell: Bodies lie on their sides, with their shoes set neatly nearby.
    behaviour: They pass for corpses until stepped over, then catch an ankle and roll on top of its owner.
    harm: 1
    weakness: They lie down again if something is thrown over them like a blanket.
    each: 2
  - text: Greeters
    tell: Distant figures wave, and keep waving a little too long.
    behaviour: They stroll up like old friends with one hand out. Once they have a grip, they pull.
    harm: 2
    weakness: They clasp whatever is held out to them, even a railing, and cannot let go.
    each: 1
  - text: Sweepers
    tell: Bald brooms scrape somewhere, and the ground is suspiciously clean.
    behaviour: They follow footprints and dropped things back to whoever made the mess, and pin the culprit with their handles.
    harm: 1
    weakness: They must stop and clear up anything spilled in front of them.
    each: 2
  - text: Shieldbearers
    tell: Batons knock on plastic in a slow, ragged beat.
    behaviour: They advance abreast in riot armour, herd the living into a corner, and crush them there.
    harm: 3
    weakness: They cannot see behind them, and are too heavily padded to get up once tripped.
    each: 0.5
    tags: [confinement]
  - text: Callers
    tell: Flat voices say “Hello? Can you hear me?” and leave a pause.
    behaviour: They pace apart with dead phones to their ears. If anyone answers, they all converge on the voice.
    harm: 1
    weakness: They never look up, and will mob any phone thrown among them.
    each: 2
  - text: Cinders
    tell: They smell of wet charcoal, and leave black handprints at shoulder height.
    behaviour: Blinded by a fire, they feel their way along every edge and seize whatever is warm.
    harm: 2
    weakness: They cannot tell anyone wrapped in cold, wet cloth from the scenery.
    each: 1
    tags: [fire, body-horror]
  - text: Waders
    tell: Wet trails cross the ground, and something sloshes at every step.
    behaviour: Swollen by weeks in floodwater, they wedge themselves into narrow ways and topple onto anyone squeezing past.
    harm: 3
    weakness: Their ears are full of water, so they notice nothing done out of their sight.
    each: 0.5
    tags: [drowning, body-horror]
  - text: Tanglers
    tell: Ropes drag and twang, and several bodies stumble at once.
    behaviour: They roped themselves together so that nobody would wander off. Now they pass either side of someone and close.
    harm: 1
    weakness: They are all caught if one loop of their rope is hooked over something solid.
    each: 3
  - text: Inchworms
    tell: Heavy plastic crackles at ankle height, and zips give a tooth at a time.
    behaviour: Tagged for burial too soon, they inch along in body bags and bite at calves through the gap.
    harm: 1
    weakness: They cannot climb at all, and a quick hand can zip them shut.
    each: 2
    tags: [body-horror, confinement]
  - text: Bouncers
    tell: Broad shapes stand quite still, hands folded, wherever the way narrows.
    behaviour: They let people in, but nobody out. Those who try are lifted by the collar and thrown back.
    harm: 3
    weakness: They stand aside for a few seconds when shown any card, ticket or wristband.
    each: 0.5
  - text: Rescuers
    tell: Reflective stripes flash, and hoarse voices count to thirty.
    behaviour: They sprint to anyone hurt, force them flat and press until ribs crack. Then they try mouth-to-mouth.
    harm: 2
    weakness: They drop everything for a body lying still, or a stuffed coat that resembles one.
    each: 1
    tags: [medical]
  - text: Shoppers
    tell: Overloaded bags clink and rustle, shedding a trail of odd shoes and spoons.
    behaviour: They snatch at packs, straps and anything carried, and bite whoever holds on.
    harm: 1
    weakness: They turn on each other when two of them get hold of the same thing.
    each: 2
  - text: Hiders
    tell: Small gaps have been stuffed with coats, and something whispers “Shh.”
    behaviour: They died hiding. They fold themselves under and behind things, and haul passers-by in with a hand over the mouth.
    harm: 2
    weakness: They freeze and cover their faces for as long as a light is on them.
    each: 1
    tags: [confinement]
