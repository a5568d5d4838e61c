Church:
  layout: nave
  names: [St. Osyth’s Church, Our Lady of the Ferries, All Souls, St. Casimir’s, Coopers’ Hill Church, Holy Cross on the Wall]
  openings:
    ruined:
      - A painted thermometer stands outside the church, for the roof appeal. Someone reused it to count the parish dead, and had to nail on another plank.
      - Candle wax has flowed under the church doors and set on the steps. It holds the prints of bare feet, all going in.
      - A prayer is painted along the church wall in letters a yard high. It gets as far as “daily”, then starts again. The last try is only handprints.
      - text: Scorched cushions lie around the church tower, where they were thrown down alight. The tower door has been clawed through from outside.
        tags: [fire]
    held:
      - Gravestones have been stacked into a rampart around the church, names outward. Leeks grow in the rows where they stood.
      - The church windows are boarded with pews up to the saints’ chins. On the tower, a shirt is drying beside the weathercock.
  areas:
    Nave:
      role: main
      furniture: [pews, altar, pulpit]
      ruined: High pews hide anyone kneeling. A whisper in the pulpit sounds loudest at the far door.
      held: Pews are pushed together for beds. A whisper here carries to the door.
    West porch:
      role: entry
      furniture: [benches, pillars]
      ruined: Once barred, the oak doors would stop a truck. The bar takes two to lift.
      held: The bar for the oak doors hangs on a pulley. One person can drop it.
    Parish kitchen:
      role: entry
      furniture: [kitchen, tables]
      ruined: Eighty teacups are stacked against the back door, to fall if it is opened.
      held: The tea urn is scalding hot. Teacups stacked against the door serve as an alarm.
    Organ loft:
      furniture: [organ, spiral-stair]
      ruined: The bellows still work. A book laid on the keys makes a minute of tremendous noise.
      held: The organist’s mirror shows the whole church from one seat. The pedals still sound.
    Bell tower:
      furniture: [bell, bell-ropes]
      ruined: Six bell ropes hang within reach. One person could hold the narrow stair.
      held: Every bell is muffled but the alarm bell, whose rope is marked in red.
    Lady chapel:
      furniture: [altar, candles, statues]
      front: bars
      tags: [grief]
      ruined: Photographs of the missing cover the statue. Usable candles lie behind an iron screen.
      held: Candles stand before photographs of the lost. The iron screen’s key is under the statue.
    Baptistery:
      furniture: [font]
      ruined: The font holds clean water. Its spiked oak cover hangs above, held by one pin.
      held: The font holds the drinking water. Pulling one pin drops its spiked oak cover.
    Vestry:
      role: inner
      furniture: [wardrobes, desk, safe]
      ruined: The robes are thick enough to blunt teeth. A register lists where the bitten lived.
      held: The safe holds the matches. Its huge key shows through any pocket.
    Crypt:
      role: inner
      furniture: [tomb, pillars]
      ruined: Squat pillars give plenty of cover. Every footstep in the church can be heard here.
      held: Lamps hang from the pillars. Every word spoken in the church can be heard here.
    Choir room:
      role: inner
      furniture: [coat-rails, benches, statues]
      ruined: The thin door bolts. A plaster shepherd would pass for a person at dusk.
      held: The felted door opens without a sound. Spare choir robes hang behind it.
  hazards:
    - name: The heating grilles
      at: Nave
      who: all
      sign: Iron grilles run the length of the aisle this way. One lies crooked.
      text: Several grilles are loose. They will tip under a heel, drop the leg into the pipe trench, and clang through the whole church.
      ways:
        - Spot which ones sit true ${check wits standard 1}
        - Vault from pew to pew ${check speed standard 1}
      fail: Your foot is caught fast, and the echo takes ten seconds to die.
      partial: You stay upright, but an ${Item} slips through the bars.
    - name: The congregation
      at: Nave
      ruined: true
      threat: true
      who: all
      sign: A low mumbling comes from this way, in many voices at once.
      text: The dead kneel in every pew, repeating the one line of prayer that they remember. They will turn on anyone who disturbs the service.
      ways:
        - Walk up the aisle, leading the prayer ${check charm standard 1}
        - Creep past while their heads are bowed ${check stealth standard 1}
      fail: A whole pew stands and drags at you. You lose an ${Item} escaping.
      partial: One pulls you down to kneel, and holds you until the amen.
    - name: The leaning apostle
      at: West porch
      ruined: true
      sign: A stone face hangs sideways across this doorway, shedding dust.
      text: A stone saint has tipped from his niche and rests against the door. He will fall on whoever opens it.
      things: A length of bell rope, an iron lamp bracket, and a long bench.
      ways:
        - ${check force standard 2}
        - ${check craft standard 2}
      fail: He smashes on the step, and the door will never shut again.
      partial: He topples as you pass, and crushes an ${Item} of yours.
    - name: The teacups
      at: Parish kitchen
      sign: Through the glass in this door, you can see a wall of china.
      text: The cups are stacked against the inside of the door, with the urn balanced on top. It will all fall on whoever pushes through.
      ways:
        - Reach round, and unstack them by touch ${check stealth standard 1}
        - Shove in, and catch the urn as it drops ${check speed standard 1}
      fail: All eighty cups smash, and everything in the church knows which door.
      partial: You save all but one, and must wait in silence for many minutes.
    - name: The organ pedals
      at: Organ loft
      who: all
      sign: Air sighs in the organ pipes this way, as if they were breathing.
      text: The only way past the organ is across its pedals, and the bellows are full. Each pedal touched will sound a note that shakes the windows.
      ways:
        - Swing across by your arms ${check force standard 0}
        - Get a companion to guide your feet, in whispers ${check charm standard 0}
      fail: A deep note rolls across the parish, and sticks on.
      partial: A pipe moans beside your head, and you cannot hear whispers afterwards.
    - name: The upturned bell
      at: Bell tower
      sign: Something huge creaks overhead this way, and a rope twitches.
      text: One bell is balanced mouth upwards, with its rope coiled across the floor. One tug will swing it, and whip the rope tight round any leg.
      ways:
        - Take the rope, and lower the bell gently ${check force standard 2}
        - Toss the coils over a wall hook ${check aim standard 1}
      fail: The bell tolls three times, and the dead set out for church.
      partial: The bell hums, and you must hold the rope until everyone has gone.
    - name: Spilled lamp oil
      at: Lady chapel
      tags: [fire]
      sign: A thread of smoke comes from this way, with a smell of oil.
      text: Oily rags are smouldering on matting that is soaked in lamp oil. In a few seconds the whole floor will catch.
      ways:
        - Knock a flower vase over them from here ${check aim standard 1}
        - Reach them in time, and stamp them out ${check speed standard 2}
      fail: The floor goes up as you cross, and burns an ${Item} of yours.
      partial: The rags go out, but the smoke sets everyone coughing.
    - name: The font cover
      at: Baptistery
      sign: A chain creaks this way, and a pointed shadow swings across the floor.
      text: The spiked cover has been knocked, and swings across the only way past the font. Its pin is working loose with every swing.
      ways:
        - Call the timing, and send each person through ${check charm standard 1}
        - Throw a loop over it, and haul it aside ${check aim standard 2}
      fail: The cover falls and cracks the font, and the water drains away.
      partial: You get through last, and the spikes rip an ${Item} from your pack.
  finds:
    - {name: Bundle of altar candles, die: d4}
    - {name: Brass candle snuffer, die: d4}
    - {name: Bottle of communion wine, die: d6}
    - {name: Censer on a chain, die: d6}
    - {name: Spare bell rope, die: d8}
    - {name: Sexton’s sharpened spade, die: d8}
    - {name: Iron processional cross, die: d10}
    - {name: Colonel’s memorial sabre, die: d12}
  complications:
    - A bell slips and sounds once. All over the parish, the dead set out for church.
    - text: A dead usher works towards the party with the collection plate. There are fingers in it.
      threat: true
    - An organ pipe sticks open in the draught. Its low note covers every footstep and shouted warning.
    - text: A voice behind a curtain whispers “Forgive me, I ate them.” Then the curtain opens.
      threat: true
    - text: Bats pour out of the rafters and put out every candle. Something up there has disturbed them.
      tags: [vermin]
    - A sheet of roof lead crashes down across the nearest way out. It takes two people to shift.
    - The collection box falls, and coins roll across the stone floor. Outside, something tries the door.
    - A rotten banner drops over one of the party. They cannot see or use their arms until cut free.
  held_complications:
    - Someone has hung washing on a bell rope. The wet load drags it down, and the bell sounds once.
    - The echo carries the party’s words across the church, to the very person who should not hear them.
    - text: A candle stub sets the cushions alight. The only bucket in reach holds the day’s drinking water.
      tags: [fire]
    - The boards fall out of a tall window, leaving a gap that the dead could climb through.
    - Somebody stacking stores on the organ leans on the bellows, and one deep note rolls across the parish.
    - The pulley jams with the door bar halfway down. Everyone must now crawl under it.
  rests:
    - The priest’s room above the gate has a stove and a bolt. Its smoke can be seen across the parish.
    - The sexton’s hut in the churchyard is dry, with an iron door. Its stone floor leaves sleepers stiff for hours.
  held_rests:
    - Nobody uses the priest’s room above the gate. Its floor creaks, and anyone passing below will hear them.
    - The sexton’s hut is left alone, because bodies are kept there before burial. Its stone floor leaves sleepers stiff for hours.
