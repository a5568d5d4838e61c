Club:
  layout: hall
  names: [the Velvet Anchor, Club Paraíso, the Late Licence, Madame Zora’s, the Voltage Rooms, the Blue Flamingo]
  openings:
    ruined:
      - Posters on the nightclub advertise an End of the World party. Hundreds of shoes are heaped inside the glass doors, which open inwards.
      - A velvet rope still guards the nightclub door. Behind it, a strip of pavement has been shuffled clean. The queue has only just gone in.
      - A mirror ball has rolled from the nightclub into the road. It shows you a thousand times over. In one piece, someone is standing behind you.
      - The nightclub has no windows and no power. Through the wall you can feel feet, hundreds of them, keeping time.
    held:
      - The nightclub looks dead, but its padded door is warm to the touch. Lamplight and a smell of smoke leak out underneath.
      - Beer kegs full of rubble funnel you towards the nightclub door. The velvet rope has been hooked back, and the step swept.
  areas:
    Dance floor:
      role: main
      furniture: [dance-floor, stage, speakers]
      ruined: Every step on the sticky floor is loud. Two podiums are too tall for the dead.
      held: Bedding covers the glass floor. A battery spotlight can dazzle anyone who crosses.
    Cloakroom:
      role: entry
      furniture: [coat-rails, counter]
      ruined: Three hundred coats were never collected. Their ranks would hide a standing adult.
      held: The residents’ coats hang nearest the door, and could be borrowed as a disguise.
    Stage door:
      role: entry
      furniture: [ramp, trunks, van]
      ruined: Heavy wheeled cases wait at the top of a ramp, ready to roll at pursuers.
      held: Wheeled cases are wedged on the ramp. A cymbal hangs where the door will strike it.
    Long bar:
      furniture: [bar]
      ruined: A bat and an air horn lie under the till. The blue liqueur is slippery.
      held: The beer taps give rainwater. A mirror shows the whole room from behind the counter.
    Sound booth:
      furniture: [switchboard, stage, speakers]
      front: glass
      ruined: One battery will run the smoke machine, the strobe or the speakers, but only one.
      held: The microphone reaches the wireless headphones that the residents wear all over the building.
    Members’ lounge:
      furniture: [sofas, tables]
      front: glass
      ruined: Smoked glass lets you watch the club unseen. The leather seats lift, and are hollow.
      held: Smoked glass hides anyone here who shows no light. The seats lift for storage.
    Washrooms:
      furniture: [toilets, sinks]
      ruined: The end cubicle still locks, and its walls reach the floor. Two people could hide there.
      held: Buckets of grey water stand ready. The residents’ duties are listed on the mirrors.
    Dressing room:
      role: inner
      furniture: [barber-chairs, coat-rails]
      ruined: There are wigs here, and enough greasepaint to make the living look dead.
      held: Three mirrors are angled to show a person’s back. Everyone checks for bites here.
    Keg cellar:
      role: inner
      furniture: [barrels, pipes]
      ruined: Steel kegs are stacked behind one wooden wedge. Pull it, and they all roll.
      held: The kegs hold the water supply. The empty ones boom like drums at a touch.
    Owner’s office:
      role: inner
      furniture: [desk, sofas]
      ruined: The desk is lined with steel plate, and would stop a bullet or block the door.
      held: A button under the desk bolts the door. The desk is lined with steel.
  hazards:
    - name: Cracked floor panels
      at: Dance floor
      who: all
      sign: The floor is made of glass this way, and it ticks like thin ice.
      text: Some of the glass squares are cracked right through. They will drop a leg into the broken lighting tubes beneath.
      ways:
        - Test each square with a thrown bottle ${check aim standard 1}
        - Work out where the steel frame runs ${check wits standard 1}
      fail: You go in to the knee, and someone must come back for you.
      partial: A square shatters behind you, and the sound fills the room.
    - name: The last dance
      at: Dance floor
      ruined: true
      threat: true
      who: all
      sign: Feet slide and stamp this way, in time, with no music.
      text: The dead dance from wall to wall in silent headphones. They have worn through their shoes. They will close on anyone who is out of step.
      ways:
        - Dance through as if you were one of them ${check charm standard 1}
        - Jump from podium to podium ${check speed standard 1}
      fail: One whirls you until you drop. You crawl out without an ${Item}.
      partial: Hands peel off your jacket, with whatever was in its pockets.
    - name: The search arch
      at: Cloakroom
      who: all
      sign: A green light glows on a metal detector this way.
      text: The arch fills the only gap between the coats, and its battery is good. It will whoop at any blade, tin or buckle.
      ways:
        - Toss your metal over, onto the coats ${check aim standard 0}
        - Slide it all along the floor, outside the arch ${check stealth standard 0}
      fail: The arch whoops, and goes on until somebody rips out its battery.
      partial: You pass quietly, but an ${Item} is lost among the coats.
    - name: The loading ramp
      at: Stage door
      sign: Big black cases stand at the top of a ramp this way. One wheel squeaks.
      text: One split wedge holds a line of wheeled cases across the doorway. They will run down anyone on the ramp when it is disturbed.
      things: A microphone stand, a roll of strong tape, and a rolled-up rug.
      ways:
        - ${check force standard 2}
        - ${check craft standard 1}
      fail: The cases thunder into the street, and spill cymbals across it.
      partial: One case rolls past you, and flattens an ${Item} of yours.
    - name: Cellar gas
      at: Long bar
      ruined: true
      who: all
      sign: Something hisses this way, and a body lies face down without a mark on it.
      text: Leaking cylinders have filled the sunken aisle with gas that has no smell. Anyone who takes two breaths down there will collapse.
      ways:
        - Run along the top of the counter ${check speed standard 1}
        - Breathe through a length of beer pipe ${check craft standard 1}
      fail: You black out among the bottles, and must be dragged clear.
      partial: You kick a shelf of glasses over on your way across.
    - name: Confetti cannons
      at: Sound booth
      sign: Fat steel tubes point down this way, their gauges still in the red.
      text: The cannons are charged, and their pedals lie somewhere under a drift of flyers. They will go off at face height.
      ways:
        - Feel for the pedals on hands and knees ${check stealth standard 1}
        - Have the others hold the barrels up for you ${check charm standard 1}
      fail: They go off like gunshots, and leave you covered in shining foil.
      partial: One goes off beside you, and you are deaf for ten minutes.
    - name: The glass wall
      at: Members’ lounge
      sign: A long crack runs across the smoked glass this way, and it is growing.
      text: A sheet of smoked glass has slipped from its frame and leans across the way. It will break over anyone who lets it twist.
      ways:
        - Walk it upright, keeping it flat ${check force standard 2}
        - Shatter it from behind a sofa ${check aim standard 1}
      fail: It bursts, and everyone in the club hears where you are.
      partial: A corner snaps off, and slits your pack open.
    - name: The hanging cistern
      at: Washrooms
      sign: A pipe groans this way, and water runs across the tiles.
      text: A full cistern has torn loose, and rests on a cubicle door that blocks the aisle. It will drop on whoever moves the door.
      ways:
        - Get the others to lift on your count ${check charm standard 1}
        - Take its weight, and lower it alone ${check force standard 2}
      fail: It smashes, and water runs out to show everyone where you are.
      partial: It tips over you, and ruins any paper or matches that you carry.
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
    - A portable speaker starts playing a dance hit. The dead outside remember it, and press against the doors.
    - text: A dead bouncer fills the doorway that the party needs. He still has the last customer by the hair.
      threat: true
    - text: A tank bursts, and party foam rises to chest height. Something is crawling towards them under it.
      threat: true
    - A soundproof door shuts and splits the party. Neither half can hear the other scream.
    - A speaker stack crashes down beside one of the party. For an hour, they cannot hear anything coming.
    - A door marked Exit shuts one of the party in a yard. It has no handle on that side, only scratches.
  held_complications:
    - Someone plugs the wrong lead into the battery, and one bar of a dance hit thunders into the street.
    - The nearest lamp fails. The club has no windows, so nobody can tell friend from stranger.
    - A soundproof door sighs shut and sticks, so a shouted warning goes unheard.
    - Stove smoke has been gathering under the balcony. Either the doors are opened, or everyone starts coughing.
    - A keg of rubble, meant for a barricade, topples and booms away down the street.
    - A mirror ball catches a lamp just as the door opens, and spots of light sweep the street.
  rests:
    - text: The basement studio is padded and perfectly dark. Without a watch, they will sleep far longer than they meant to.
      tags: [confinement]
    - The roof terrace has daybeds and a drinks trolley. Anyone in the taller buildings nearby can see who sleeps there.
  held_rests:
    - text: Nobody uses the padded studio in the basement. It is so dark that they will sleep far longer than they meant to.
      tags: [confinement]
    - There are daybeds on the roof terrace. The lookout will keep quiet if the party takes half of the night watch.
