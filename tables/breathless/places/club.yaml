Club:
  layout: hall
  names: [the Velvet Anchor, Club Paraíso, the Low Ceiling, Madame Zora’s, the Voltage Rooms, the Blue Flamingo]
  openings:
    ruined:
      - Posters on the nightclub advertise an End of the World party, free before eleven. To judge by the abandoned shoes, it was well attended.
      - A velvet rope still guards the nightclub door. The pavement behind it has been shuffled clean, in a strip as wide as a queue.
      - Your light finds the nightclub’s mirror ball, and a thousand spots slide over the walls. Several of them pass across things that flinch.
      - The nightclub has no windows and smells of old sugar. Glitter has been trodden out of its doors and away up the street.
    held:
      - The nightclub looks dead until its padded door opens a crack. Out come lamplight, warm air and the forgotten sound of people talking loudly.
      - Beer kegs full of rubble funnel you towards the nightclub door. A slot opens, and somebody with a clipboard asks if you are expected.
  areas:
    Dance floor:
      role: main
      furniture: [stage, pillars]
      ruined: The floor is so sticky that every step rips like tape. Two dancers’ cages hang within jumping reach, and latch from inside.
      held: Sleeping places are marked out on the glass squares. A spotlight on the balcony can pin anyone who crosses after curfew.
    Cloakroom:
      role: entry
      furniture: [counter, racks]
      ruined: Three hundred coats were never collected. Their pockets hold car keys, and their ranks would hide a standing adult.
      held: Guests get an invisible stamp, which shows under the doorkeeper’s violet torch. Pressed wrist to wrist while wet, it transfers.
    Stage door:
      role: entry
      furniture: [crates, truck]
      ruined: A band’s van stands half unloaded. Wheeled flight cases wait at the top of the ramp, each heavy enough to clear it.
      held: The door opens to a rhythm knocked on it, changed weekly. It is always the start of some famous song.
    Long bar:
      furniture: [counter, shelves]
      ruined: Only the blue liqueur is left, and it burns nicely. The staff kept a bat and a panic horn under the till.
      held: Rainwater comes out of the beer taps. Whoever is serving watches the whole room in the mirror without turning round.
    Sound booth:
      furniture: [machines, stage]
      ruined: A battery pack shows one bar. It would run the smoke machine, the strobe or the speakers, but only one.
      held: Orders go out from here to silent-disco headphones. A spare pair, on channel two, picks up the guards.
    Members’ lounge:
      furniture: [sofas, tables]
      ruined: Smoked glass lets you watch the club unseen, until you show a light. The leather seats lift to reveal hiding places.
      held: A gold wristband gets you past the rope to sofas and second helpings. Wristbands are cut from the dead and resold.
    Washrooms:
      furniture: [toilets]
      ruined: Lipstick messages cover the mirrors, arranging where to meet afterwards. The end cubicle has a window that slim gatecrashers used.
      held: Private deals are struck between neighbouring cubicles, so neither party sees a face. Notes are left in the third cistern.
    Dressing room:
      role: inner
      furniture: [sofas, racks]
      ruined: Wigs watch from their stands. There is enough greasepaint to make the living look dead, or the dead look well.
      held: Everyone is inspected for bites here, between three mirrors. The jar of concealer is going down.
    Keg cellar:
      role: inner
      furniture: [barrels, pipes]
      ruined: A barrel ramp climbs to a pavement hatch, bolted from below. Footsteps on it sound like a drum.
      held: Potato spirit drips from a coil of beer line. An empty keg is carried out daily, and never looked into.
    Owner’s office:
      role: inner
      furniture: [desks, sofas]
      ruined: The safe stands open, full of money nobody wanted. The owner feared raids, and the bookcase has hinges.
      held: Photographs of barred customers cover one wall, with fresh sketches added. A button under the desk bolts the door.
  hazards:
    - name: The lighting rig
      at: Dance floor
      text: It has dropped at one end, trailing cables at neck height. Duck through without a tug ${check stealth standard 2}, or hoist it back on its chain ${check force standard 1}.
    - name: Cracked floor panels
      at: Dance floor
      text: Some glass squares will drop a leg into the broken tubes beneath. Test them with thrown bottles ${check aim good 0}, or work out where the frame runs ${check wits standard 2}.
    - name: Cellar gas
      at: Long bar
      text: Leaking cylinders have filled the sunken aisle with air that puts out a match. Vault along the counter ${check speed standard 1}, or trace the line and crimp it ${check craft standard 2}.
    - name: Confetti cannons
      at: Sound booth
      text: They are still charged, and their pedals lie somewhere under the flyers. Bleed off the pressure ${check craft standard 1}, or feel your way on hands and knees ${check stealth standard 1}.
    - name: The crush gates
      at: Cloakroom
      text: A stampede folded the crowd barriers into a thicket of snapped bars. Bend a way open ${check force standard 1}, or swing over on the coat rail ${check speed standard 2}.
    - name: The sagging mezzanine
      at: Members’ lounge
      tags: [heights]
      text: A hot tub full of roof water is pulling the floor off the wall. Find its drain ${check wits standard 1}, or inch along the high side ${check stealth standard 2}.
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
    - A strobe starts up. Everything in the room is a yard closer with each flash.
    - One bar of a dance hit thunders out and loops. The dead in the street remember it.
    - A dead bouncer plants himself in the doorway they need, with one palm raised.
    - The foam-party tank bursts, and suds rise to chest height, hiding whatever crawls.
    - A soundproof door sighs shut between them, and neither half can hear the other shouting.
    - A speaker stack topples beside one of them, who hears nothing but ringing for the next hour.
  rests:
    - The basement studio is padded and perfectly dark. Without a watch, they will sleep far longer than they meant to.
    - The roof terrace has daybeds and a patio heater. Every taller building on the street looks straight down on it.
