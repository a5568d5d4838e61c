Sewers:
  layout: tunnels
  names: [the Northern Outfall, the Tannery Street Sewer, Storm Drain Nine, the Old Brook Culvert, the Kowalczyk Interceptor]
  openings:
    ruined:
      - The sewer runs almost clear. A hat floats by, and then a glove. Upstream, something heavy slides into the water.
      - Street names are fixed to the sewer walls, matching the roads above. Someone has chalked “not this way” under every one in sight.
      - Manhole covers run away along the sewer roof. One after another they clank, as something walks down the street above. It stops over you.
      - text: The rats in this sewer pour along the walkway and over your boots. They are all running from where you are going.
        tags: [vermin]
    held:
      - Duckboards have been laid along the sewer, and there is a doormat. The bootprints on it are still wet.
      - The sewer smells of lamp oil, among other things. Bicycle reflectors wink along the brickwork, to give away anybody carrying a light.
  areas:
    Main drain:
      role: main
      furniture: [water, pipes]
      ruined: A narrow walkway runs beside waist-deep water. A chain across the flow catches anything floating.
      held: Doors bridge the channel, each with a rope to pull it away.
    Manhole shaft:
      role: entry
      furniture: [manhole]
      ruined: Twenty rungs lead to a heavy cover, which the dead cannot lift.
      held: A drainpipe periscope shows the street. The bottom six rungs unhook.
    River gate:
      role: entry
      furniture: [water, rubble]
      front: bars
      ruined: One bar of the grating is sawn through. The gap admits one body at a time.
      held: A bell hangs on the bars. A bicycle lock closes the only gap.
    Junction:
      furniture: [junction]
      ruined: Five pipes meet under a dome. Words spoken here seem to come from behind the listener.
      held: Five pipes meet under a dome. Notches at knee height mark those that lead somewhere.
    Overflow weir:
      furniture: [weir]
      ruined: Six turns of the sluice wheel would sweep everything downstream off its feet.
      held: A waterwheel lights one bulb. The roar keeps any talk private.
    Screen chamber:
      furniture: [grating, conveyor, bins]
      ruined: Iron combs have caught hundreds of keys. A rake as long as a lance hangs ready.
      held: Salvage dries on racks, beside a rake as long as a lance.
    Broken cellar:
      furniture: [rubble, racks, barrels]
      ruined: The wall has slumped into a wine cellar. Its tall racks would topple at a push.
      held: Mushrooms grow here in soft beds, which silence feet but keep every print.
    Pump room:
      role: inner
      furniture: [pumps, pipes]
      ruined: The steel door is stiff with rust. The pump’s iron handle comes off.
      held: A hand pump keeps the floor dry. Its clanking covers any other noise.
    Crew shelter:
      role: inner
      furniture: [lockers, cots]
      ruined: Three pairs of waders hang here. A gas detector chirps loudly when moved.
      held: Everyone’s boots stand in a row. A candle at floor level tests the air.
    Valve chamber:
      role: inner
      furniture: [valve, pipes]
      ruined: The iron door has a heavy bolt. Something has scratched all along the bottom of it.
      held: Cans collect clean drips. A knock on the big pipe is heard a mile away.
  hazards:
    - name: The jutting pipe
      at: Main drain
      who: all
      sign: A fat pipe crosses the walkway ahead, at chest height.
      text: The pipe blocks the walkway, so everyone must lean out over the channel to pass. Its underside is slick, and broken iron lies in the water.
      ways:
        - Swing round it in one movement ${check speed standard 1}
        - Loop a line over the bracket above ${check aim standard 0}
      fail: You drop in to the waist, and the current takes an ${Item}.
      partial: Your light gets wet, and will not work again in this scene.
    - name: Rusted rungs
      at: Manhole shaft
      ruined: true
      tags: [heights]
      who: all
      sign: Flakes of rust cover the rungs, and one is missing.
      text: About one rung in three pulls out of the wet brick. The shaft is deep, and ends on concrete.
      ways:
        - Tap each rung and listen ${check wits standard 1}
        - Brace your back and feet against the walls ${check force standard 1}
      fail: You fall the last stretch, and land on an ${Item}, which breaks.
      partial: A rung drops, and rings down every tunnel.
    - name: The toll keeper
      at: River gate
      who: one
      sign: A living voice behind the bars keeps asking for a password.
      text: A woman with the forgetting guards the gap with a boathook. She demands a password that she no longer knows, and jabs at anyone who hesitates.
      ways:
        - Give any word with complete confidence ${check charm standard 1}
        - Catch the boathook and pull it from her ${check force standard 2}
      fail: She beats on the bars, and the tunnels carry the alarm.
      partial: She lets you in for the price of an ${Item}.
    - name: Bad air
      at: Junction
      who: all
      sign: This way smells strongly of eggs, and then of nothing at all.
      text: Sewer gas has pooled under the dome. It numbs the nose, then muddles the mind, and all five pipes look alike.
      ways:
        - Find the pipe with a draught ${check wits standard 1}
        - Run across before your legs fail ${check speed standard 1}
      fail: You stagger up the wrong pipe, and are alone until somebody fetches you.
      partial: You get across too dizzy to stand, and must sit for some minutes.
    - name: The slimed sill
      at: Overflow weir
      tags: [drowning]
      who: one
      sign: Water roars this way, and spray drifts up the tunnel.
      text: The only crossing is the lip of the weir. The water is ankle deep, and drags towards a pool that holds swimmers under.
      things: A stack of sluice boards, a long chain, and a cracked lifebelt.
      ways:
        - ${check force standard 2}
        - ${check aim standard 2}
      fail: You go over the edge, and climb out downstream without an ${Item}.
      partial: Everyone crosses, but all that you carry is soaked.
    - name: The raker
      at: Screen chamber
      ruined: true
      threat: true
      who: one
      sign: Iron scrapes on iron this way, in long, even strokes.
      text: A dead sewer worker rakes the screens from the only walkway. He hooks anything that moves, and drags it onto the iron teeth.
      ways:
        - Shout that you have come to relieve him ${check charm standard 2}
        - Creep up between strokes and unhook his harness line ${check stealth standard 2}
      fail: He rakes you against the screen, and the teeth keep an ${Item}.
      partial: He steps aside, but bangs his rake until the tunnels ring.
    - name: The slumping wall
      at: Broken cellar
      who: one
      sign: Bricks click and settle this way, and mortar trickles into the water.
      text: The way leads through a breach in the cellar wall. A loose slab rests over it on one wine rack, which a careless shoulder would shift.
      ways:
        - Knock the rack out from well back ${check aim standard 1}
        - Ease through and wedge it from behind ${check stealth standard 2}
      fail: Bricks pour down on you, and it takes ten minutes to clear a way.
      partial: The breach falls in once everyone is through, and buries an ${Item}.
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
    - text: One of the dead floats down the current on its back. Its eyes open when it touches a leg.
      threat: true
    - text: The water stops flowing. A raft of junk has blocked it upstream, and will not hold for long.
      tags: [drowning]
    - text: A rainbow film of petrol spreads over the water, and any flame would light it.
      tags: [fire]
    - Sodden bricks slide off the wall, and bury the walkway behind them.
    - text: A cover gives way overhead. The dead drop through it one by one, and stand up.
      threat: true
    - A dropped torch floats round the bend, still lit. Its beam stops, rises, and points back at them.
  held_complications:
    - text: The water is rising over the walkway, and everything stored low down has to be moved at once.
      tags: [drowning]
    - A plank bridge has been pulled in by somebody who did not know that they were still across.
    - A candle shrinks and turns blue, which means gas. Every lamp must go out until it passes.
    - Cooking smoke has been rising through a street grating, and dead fingers work at the bars.
    - A lamp is knocked into the channel, and sails off round the bend, still lit.
    - The tunnel carries their whisper round two corners, to the person they were talking about.
  rests:
    - text: A dry side gallery has room for everyone to lie down. It will flood if it rains.
      tags: [drowning]
    - An inspection platform hangs high on the wall, where the air is good. One cough carries to the street.
  held_rests:
    - text: One side gallery is dry and unclaimed. It will flood if it rains.
      tags: [drowning]
    - Whoever watches the water level has a dry platform, and will share it with people who take a turn. One cough carries to the street.
