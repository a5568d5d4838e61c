Sewers:
  layout: tunnels
  names: [the Northern Outfall, the Tannery Street Sewer, Storm Drain Nine, the Old Brook Culvert, the Kowalczyk Interceptor]
  openings:
    ruined:
      - Nobody has flushed for months, and the sewer runs almost clear. A hat floats by, and a little later a matching glove.
      - Street names are fixed to the sewer walls, matching the roads above. Someone has chalked “not this way” under every one in sight.
      - Manhole covers run away along the sewer roof. One after another they clank, as something walks down the street above.
      - text: The rats in this sewer are all going the same way, along the walkway, without hurrying. It is not your way.
        tags: [vermin]
    held:
      - Duckboards have been laid along the sewer, and there is a doormat. The bootprints on it are still wet.
      - The sewer smells of lamp oil, among other things. Bicycle reflectors wink along the brickwork, to give away anybody carrying a light.
  areas:
    Main drain:
      role: main
      furniture: [water, pipes]
      ruined: A walkway one boot wide runs beside waist-deep water. A safety chain crosses the flow, and things have collected against it.
      held: Doors laid across the channel serve as bridges, each with a rope to pull it away. A bathtub is moored as a ferry.
    Manhole shaft:
      role: entry
      furniture: [stairs]
      ruined: Twenty rungs lead to a cover that takes two to lift. Whatever falls in from the street lands just here.
      held: A periscope of drainpipe pokes up beside the cover. The bottom six rungs unhook, to strand callers.
    River gate:
      role: entry
      furniture: [water, rubble]
      ruined: One bar of the grating has been sawn through. The gap is knee deep in water, and too tight for packs.
      held: Eel traps hang from the bars, along with a bell. A gap at one end is closed with a bicycle lock.
    Junction:
      furniture: [water, pillars]
      ruined: Five pipes meet under a brick dome. A word spoken at the centre seems to come out of the one behind you.
      held: Washing lines cross under the brick dome, where five pipes meet. Notches at knee height mark the ones that lead somewhere.
    Overflow weir:
      furniture: [water, machines]
      ruined: A sluice wheel holds back a street’s length of rainwater. Six turns would sweep everything downstream off its feet.
      held: A waterwheel made of saucepans lights one bulb. The roar makes this the only place where talk does not carry.
    Screen chamber:
      furniture: [conveyor, bins]
      ruined: Iron combs have caught all that the city dropped, mostly keys and spectacles. A rake as long as a lance hangs ready.
      held: Whatever washes in is raked out and dried on racks. The rake is as long as a lance.
    Broken cellar:
      furniture: [rubble, barrels]
      ruined: The wall has slumped into a wine merchant’s basement. The stairs are gone, but the racks reach nearly to the trapdoor.
      held: Mushrooms grow in somebody’s caved-in basement. The beds are soft enough to cross in silence, but they keep every footprint.
    Pump room:
      role: inner
      furniture: [pumps, pipes]
      ruined: The steel door is stiff with rust. A hand pump as tall as a person stands in the middle, and its handle comes off.
      held: The hand pump keeps the floor dry, and its handle is polished with use. The clanking covers any other noise.
    Crew shelter:
      role: inner
      furniture: [lockers, cots]
      ruined: Four pegs hold three pairs of waders. A gas meter on the table still works, and chirps loudly when moved.
      held: This is the one place where boots come off, and they stand in a row. A candle at floor level tests the air.
    Valve chamber:
      role: inner
      furniture: [pipes, tanks]
      ruined: An old water main sweats here, but its tap gives only rust. Something has scratched the iron door along the bottom.
      held: Cans queue under a dripping joint. Knocks on the big pipe can be heard a mile away.
  hazards:
    - name: The surge
      at: Main drain
      ruined: true
      tags: [drowning]
      text: A cold wind comes first, then a wall of backed-up water. Race to the next ladder ${check speed standard 2}, or link arms through a wall ring ${check force standard 1}.
    - name: The fatberg
      at: Main drain
      ruined: true
      tags: [confinement]
      text: Grey grease buries the walkway almost to the roof, and quivers. Slither over without bringing it down ${check stealth standard 2}, or dig through at one side ${check force standard 1}.
    - name: Bad air
      at: Junction
      ruined: true
      text: The gas smells of eggs, until it numbs the nose. Find the pipe with a draught ${check wits standard 2}, or run before the legs go ${check speed bad 1}.
    - name: Rusted rungs
      at: Manhole shaft
      tags: [heights]
      ruined: true
      text: About one in three pulls out of the brick. Tap each and listen ${check wits good 1}, or throw a line round the top bracket ${check aim standard 1}.
    - name: The slimed sill
      at: Overflow weir
      tags: [drowning]
      text: The crossing is ankle deep and pulls towards the drop. Shuffle over braced on a pole ${check force standard 2}, or slot in a board to slow the flow ${check craft standard 1}.
    - name: The rat nest
      at: Screen chamber
      ruined: true
      tags: [vermin]
      text: The heap of rags on the walkway is breathing. Step softly round it ${check stealth standard 1}, or land some food on the far side of the channel ${check aim good 1}.
    - name: The jutting pipe
      at: Main drain
      text: It crosses the walkway at chest height, and forces everyone out over the channel. Swing round it ${check speed standard 1}, or feel for a step under the water ${check wits standard 1}.
  finds:
    - {name: Waterproof marking crayon, die: d4}
    - {name: Jar of flushed rings, die: d4}
    - {name: Chest-high waders, die: d6}
    - {name: Screw-together drain rods, die: d6}
    - {name: Manhole lifting iron, die: d8}
    - {name: Spark-proof helmet lamp, die: d8}
    - {name: Ten-minute escape respirator, die: d10}
    - {name: Surveyor’s complete tunnel atlas, die: d12}
  complications:
    - text: One of the dead comes down the current on its back, quite peacefully, until it touches a leg.
      threat: true
    - text: The water stops flowing. A raft of junk has blocked it upstream, and will not hold for long.
      tags: [drowning]
    - text: A rainbow film of petrol spreads over the water, and any flame would light it.
      tags: [fire]
    - Sodden bricks slide off the wall, and bury the walkway behind them.
    - text: A cracked cover gives way overhead, and the dead in the street start walking into the hole.
      threat: true
    - A dropped torch sails off round the bend, still lit, announcing them to everything downstream.
  held_complications:
    - text: The water is rising over the walkway, and everything stored low down has to be moved at once.
      tags: [drowning]
    - A plank bridge has been pulled in by somebody who did not know that they were still across.
    - A candle shrinks and turns blue. Every lamp must go out until the bad air passes.
    - Cooking smoke has been rising through a street grating, and dead fingers work at the bars.
    - A lamp is knocked into the channel, and sails off round the bend, still lit.
    - The tunnel carries their whisper round two corners, to the last person meant to hear.
  rests:
    - text: A dry side gallery sleeps everyone, head to foot. It is dry only until it rains.
      tags: [drowning]
    - An inspection platform hangs high on the wall, where the air is good. One cough carries to the street.
  held_rests:
    - text: One side gallery is left for anyone who wants it. It is the first to flood, and its sleepers are the alarm.
      tags: [drowning]
    - Whoever watches the water level has a dry platform, and will share it with people who take a turn. One cough carries to the street.
