Club:
  layout: hall
  names: [the Velvet Anchor, Club Paraíso, the Late Licence, Madame Zora’s, the Voltage Rooms, the Blue Flamingo]
  openings:
    ruined:
      - Posters on the nightclub advertise an End of the World party, free before eleven. To judge by the abandoned shoes, it was well attended.
      - A velvet rope still guards the nightclub door. The pavement behind it has been shuffled clean, in a strip as wide as a queue.
      - A mirror ball has been rolled from the nightclub into the road. It shows you a thousand times over, and everything behind you.
      - The nightclub has no windows and smells of old sugar. Glitter has been trodden out of its doors and away up the street.
    held:
      - The nightclub looks dead, but its padded door is warm to the touch. Lamplight and a smell of smoke leak out underneath.
      - Beer kegs full of rubble funnel you towards the nightclub door. The velvet rope has been hooked back, and the step swept.
  areas:
    Dance floor:
      role: main
      furniture: [stage, pillars]
      ruined: The floor is so sticky that every step rips like tape. Two dancers’ podiums stand just within jumping reach, too tall for the dead.
      held: Bedding is laid out on the glass squares. A spotlight on the balcony, wired to a battery, can pin anyone who crosses.
    Cloakroom:
      role: entry
      furniture: [counter, racks]
      ruined: Three hundred coats were never collected. Their pockets hold only gum, and their ranks would hide a standing adult.
      held: The uncollected coats have been sorted by warmth. Those in use hang nearest the door, and could be borrowed.
    Stage door:
      role: entry
      furniture: [crates, truck]
      ruined: A band’s van stands stripped. Wheeled flight cases wait at the top of the ramp, each heavy enough to clear it.
      held: Flight cases on wheels are chocked against the door, ready to roll aside. A cymbal hangs where the door will strike it.
    Long bar:
      furniture: [counter, shelves]
      ruined: Nobody wanted the blue liqueur, which is as slippery as soap. A bat and a panic horn are still under the till.
      held: Rainwater comes out of the beer taps. The mirror has been wiped clean, and shows the whole room from behind the counter.
    Sound booth:
      furniture: [machines, stage]
      ruined: A battery pack shows one bar. It would run the smoke machine, the strobe or the speakers, but only one.
      held: Silent-disco headphones hang on charge from a hand crank. The microphone reaches every pair, anywhere in the building.
    Members’ lounge:
      furniture: [sofas, tables]
      ruined: Smoked glass lets you watch the club unseen, until you show a light. The leather seats lift to reveal hiding places.
      held: The leather sofas are slept on, and their seats lift for storage. Smoked glass hides anyone here who shows no light.
    Washrooms:
      furniture: [toilets]
      ruined: Lipstick messages cover the mirrors, arranging where to meet afterwards. The end cubicle has a window that gatecrashers used.
      held: Buckets of grey water stand by for flushing. Reminders are written on the mirrors in lipstick, the newest at the bottom.
    Dressing room:
      role: inner
      furniture: [sofas, racks]
      ruined: Wigs watch from their stands. There is enough greasepaint to make the living look dead, or the dead look well.
      held: Three mirrors are angled so that you can search your own back for bites. Stage costumes have been cut up for blankets.
    Keg cellar:
      role: inner
      furniture: [barrels, pipes]
      ruined: Steel kegs are stacked three high behind one wooden chock. The empty ones boom like drums at a touch.
      held: The kegs now hold water, with the full ones chalked. A coil of beer line runs to a tap by the door.
    Owner’s office:
      role: inner
      furniture: [desks, sofas]
      ruined: The safe stands open, full of money nobody wanted. The owner feared raids, and the desk is lined with steel plate.
      held: Signed photographs have been turned over and used for lists. A button under the desk bolts the door.
  hazards:
    - name: The lighting rig
      at: Dance floor
      ruined: true
      text: It has dropped at one end, trailing cables at neck height. Duck through without a tug ${check stealth standard 2}, or hoist it back on its chain ${check force standard 1}.
    - name: Cracked floor panels
      at: Dance floor
      ruined: true
      text: Some glass squares will drop a leg into the broken tubes beneath. Test them with thrown bottles ${check aim good 0}, or work out where the frame runs ${check wits standard 2}.
    - name: Cellar gas
      at: Long bar
      ruined: true
      text: Leaking cylinders have filled the sunken aisle with air that puts out a match. Vault along the counter ${check speed standard 1}, or trace the line and crimp it ${check craft standard 2}.
    - name: Confetti cannons
      at: Sound booth
      text: They are still charged, and their pedals lie somewhere under the flyers. Bleed off the pressure ${check craft standard 1}, or feel your way on hands and knees ${check stealth standard 1}.
    - name: The crush gates
      at: Cloakroom
      ruined: true
      text: A stampede folded the crowd barriers into a thicket of snapped bars. Bend a way open ${check force standard 1}, or swing over on the coat rail ${check speed standard 2}.
    - name: The sagging mezzanine
      at: Members’ lounge
      ruined: true
      tags: [heights]
      text: A hot tub full of roof water is pulling the floor off the wall. Find its drain ${check wits standard 1}, or inch along the high side ${check stealth standard 2}.
    - name: The stage trap
      at: Dance floor
      text: Singers used to rise through it, and its catch lets go under any weight. Notice the outline ${check wits good 2}, or leap as it drops ${check speed standard 1}.
    - name: The search arch
      at: Cloakroom
      text: It has a good battery, and whoops at a belt buckle. Toss everything metal over the top ${check aim standard 0}, or get its back panel off ${check craft standard 1}.
  finds:
    - {name: Steel ice pick, die: d4}
    - {name: Green laser pointer, die: d4}
    - {name: Bottle of overproof rum, die: d6}
    - {name: Weighted microphone stand, die: d6}
    - {name: Door staff’s earpiece radios, die: d8}
    - {name: Case of stage flares, die: d8}
    - {name: Bouncer’s stab vest, die: d10}
    - {name: Owner’s sawn-off shotgun, die: d12}
  complications:
    - text: A battery strobe starts up. The dead are a yard closer with each flash.
      threat: true
    - A portable speaker wakes and loops a dance hit. The dead outside remember it.
    - text: A dead bouncer plants himself in the doorway they need, with one palm raised.
      threat: true
    - text: The foam-party tank bursts, and suds rise to chest height, hiding whatever crawls.
      threat: true
    - A soundproof door sighs shut between them, and neither half can hear the other shouting.
    - A speaker stack topples beside one of them, who hears nothing but ringing for the next hour.
    - A door marked Exit lets one of them into a walled yard of empties, and has no handle on that side.
  held_complications:
    - Someone plugs the wrong lead into the battery, and one bar of a dance hit thunders into the street.
    - The nearest lamp fails. With no windows, nobody can tell friend from stranger.
    - A soundproof door sighs shut and sticks, so a shouted warning goes unheard.
    - Stove smoke has been gathering under the balcony. Either the doors are opened, or everyone starts coughing.
    - A keg of rubble, meant for a barricade, topples and booms away down the street.
    - A mirror ball catches a lamp just as the door opens, and spots of light sweep the street.
  rests:
    - text: The basement studio is padded and perfectly dark. Without a watch, they will sleep far longer than they meant to.
      tags: [confinement]
    - The roof terrace has daybeds and a drinks trolley. Every taller building on the street looks straight down on it.
  held_rests:
    - text: Nobody uses the padded studio in the basement. It is so dark that they will sleep far longer than they meant to.
      tags: [confinement]
    - There are daybeds on the roof terrace. Whoever keeps watch there will say nothing, if they take the cold half of the night.
