Church:
  layout: nave
  names: [St. Osyth’s Church, Our Lady of the Ferries, All Souls, St. Casimir’s, Coopers’ Hill Church, Holy Cross on the Wall]
  openings:
    ruined:
      - The church roof appeal has a painted thermometer. Someone reused it to count the parish dead, and had to nail on another plank.
      - Candle wax has flowed under the church doors and set on the steps. It holds the prints of bare feet, all going in.
      - A prayer is painted along the church wall in letters a yard high. It gets as far as “daily”, then starts again.
      - text: Scorched hassocks lie around the church tower, where they were thrown down alight. High above, a bell hums faintly in the draught.
        tags: [fire]
    held:
      - Gravestones have been stacked into a rampart around the church, names outward. Leeks grow in the rows where they stood.
      - The church windows are boarded with pews up to the saints’ chins. On the tower, a shirt is drying beside the weathercock.
  areas:
    Nave:
      role: main
      furniture: [pews, altar]
      ruined: A whisper in the pulpit sounds loudest at the far door. The high pews hide anything that happens to be kneeling.
      held: Pews are pushed together in pairs for beds. Chalk on the hymn board keeps count of candles, and a whisper carries to the door.
    West porch:
      role: entry
      furniture: [pillars, seats]
      ruined: Once barred, the oak doors would stop a lorry. The bar is a roof beam, and takes two to lift.
      held: Muddy boots stand under the notices. The bar for the oak doors hangs on a pulley, so that one person can drop it.
    Parish kitchen:
      role: entry
      furniture: [kitchen, tables]
      ruined: Eighty green teacups are stacked against the back door, to fall if it is opened.
      held: The tea urn is warm, and its lid rattles loudly near the boil. The back door is barred with a trestle.
    Organ loft:
      furniture: [pipes, stairs]
      ruined: The hand bellows still work. A hymn book laid on the keys buys one minute of tremendous noise.
      held: The organist’s mirror has been polished, and shows the whole church from one seat. The smaller pipes have gone for plumbing.
    Bell tower:
      furniture: [stairs]
      ruined: Six ropes hang through the ceiling, one knotted for climbing. The spiral stair admits attackers singly.
      held: The clappers are wrapped in cassocks, all but one. A cushion and a flask sit on the sill with the best view.
    Lady chapel:
      furniture: [altar, seats]
      tags: [grief]
      ruined: Photographs of the missing cover the statue to her neck. Behind the iron screen, hundreds of candle stubs remain usable.
      held: Fresh candles stand before photographs of the lost. The iron screen locks, and its key is under the statue.
    Baptistery:
      furniture: [fountain]
      ruined: A drip keeps the font half full. Its spiked oak cover hangs high above on a chain, held by one pin.
      held: The font holds drinking water, with a ladle on a string. Its spiked oak cover hangs above by one pin.
    Vestry:
      role: inner
      furniture: [lockers, desks]
      ruined: The robes in the press are thick enough to blunt teeth. The burial register carries on in pencil, with addresses.
      held: The parish safe now keeps matches dry. Its key is six inches long and shows through any pocket.
    Crypt:
      role: inner
      furniture: [pillars, shelves]
      ruined: The stone shelves were cleared a century ago. Squat pillars give plenty of cover, and every footstep upstairs sounds through the vault.
      held: Firewood is stored on the stone shelves. A lamp hangs from each pillar, and the vault brings down every voice from upstairs.
    Choir room:
      role: inner
      furniture: [seats, racks]
      ruined: The door is thin, but it bolts. Nativity costumes fill the rail, and the plaster shepherd would pass for a person at dusk.
      held: Hassocks have been stitched into mattresses behind the felted door. It cannot be heard opening.
  hazards:
    - name: Hollow flagstones
      at: Nave
      ruined: true
      text: The memorial slabs have cracked over the graves beneath. Tap out a sound path ${check wits standard 1}, or run along the backs of the pews ${check speed standard 2}.
    - name: The sagging window
      at: Nave
      ruined: true
      text: Thirty feet of stained glass bows inward, shedding a piece at each echo. Pass below in silence ${check stealth standard 2}, or carry a pew overhead as a roof ${check force standard 1}.
    - name: The upturned bell
      at: Bell tower
      text: It was left balanced mouth upwards, its rope coiled across the floor. Step between the loops ${check stealth standard 2}, or take the rope and lower it gently ${check force bad 1}.
    - name: Dry rot
      at: Organ loft
      ruined: true
      tags: [heights]
      text: The boards crumble like biscuit. Follow the nail heads along the beams ${check wits standard 2}, or jump for the organ bench ${check speed bad 2}.
    - name: The leaning apostle
      at: West porch
      ruined: true
      text: A stone saint has tipped from his niche and leans over the doorway. Walk him upright ${check force standard 2}, or rope him to the lamp bracket ${check craft standard 1}.
    - name: Spilled lamp oil
      at: Lady chapel
      tags: [fire]
      text: The matting is soaked, and a heap of oily rags is smouldering on it. Knock a flower vase over it from here ${check aim standard 1}, or reach it in time ${check speed standard 2}.
    - name: The heating grilles
      at: Nave
      text: They run the length of the aisle, and some tip under a heel with a clang. Spot which sit true ${check wits standard 1}, or vault from pew to pew ${check speed standard 1}.
    - name: The worn step
      at: West porch
      text: Six centuries have hollowed it, and it holds a skin of green water just where the light fails. Notice the shine ${check wits standard 1}, or catch the door ring in time ${check speed standard 1}.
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
    - text: A dead sidesman works towards them with the collection plate, stopping at every row.
      threat: true
    - An organ pipe sticks open in the draught, and its low note covers every footstep and warning.
    - text: The confessional curtain stirs. A dead sinner has waited long for a turn.
      threat: true
    - text: Bats pour out of the rafters, and snuff any candle.
      tags: [vermin]
    - A sheet of roof lead crashes down across the nearest doorway. It takes two to shift.
    - The alms box comes off its pillar, and coins roll away to every corner of the stone floor.
    - A rotten banner drops from its pole and wraps one of them from head to knee.
  held_complications:
    - Someone has hung washing on a bell rope. The wet load drags it down, and the bell sounds once.
    - The vault carries their words to the far end of the church, and to the last person meant to hear.
    - text: A candle stub topples into the hassocks, and the nearest bucket is the one kept for drinking.
      tags: [fire]
    - The boards fall out of a tall window, taking a saint with them and leaving a gap at street level.
    - Somebody stacking stores on the organ leans on the bellows, and one deep note rolls across the parish.
    - The pulley jams with the door bar halfway down. Everyone must now crawl under it.
  rests:
    - The priest’s room above the gate has a stove and a bolt. Its smoke can be seen across the parish.
    - The sexton’s hut in the churchyard is dry, with an iron door. Its stone floor leaves sleepers stiff for hours.
  held_rests:
    - Nobody uses the priest’s room above the gate. Everyone who comes or goes passes under its creaking floor.
    - The sexton’s hut is left alone, because the dead are laid out there. Its stone floor leaves sleepers stiff for hours.
