Soldier:
  leans: [aim, force, stealth]
  tables:
    starting-items:
      - Assault rifle
      - Entrenching tool
      - Bayonet
      - Night-vision goggles
    habits:
      - You give directions by the clock face, even to pass the salt.
      - You use hand signals that nobody else has been taught.
      - You inspect other people’s feet and lecture them about socks.
      - You fall asleep during any pause, and wake up answering “Here”.
      - You grow more polite as things get worse. “A bit lively” means run.
    memories:
      - Coming home a day early, and your mother knowing your step before you reached the gate.
      - A birthday cake made of ration biscuits, with a match for a candle.
      - Desert stars from the roof of a lorry, one earphone each.
      - Your sergeant silently taking your pack on the last hill, and never mentioning it.
      - Passing sandbags all night in a flooded village, and an old woman wading out with tea.
    drives:
      - Find someone whose orders are worth following.
      - Your last order was to get the civilians out. Nobody has cancelled it.
      - text: You carry seven sets of tags. Find each a relative, or a decent place to lie.
        tags: [military, grief]
      - Give one person a reason to be glad of seeing a uniform.
      - Bring everyone back from one mission, the bodies too if it comes to that.
    secrets:
      - You drove away from your post in the only lorry that had fuel.
      - text: You read out the coordinates for the strike on the stadium shelter.
        tags: [military]
      - You know that no relief column is coming. You were there when it was disbanded.
      - Your unit still exists, and expects your report on which camps are worth taking.
      - text: You mined a street near here, and have forgotten which.
        tags: [military]
    moments:
      - ${pc} stops with one foot raised over a tripwire. It runs to a flare, which ${pc.they know} how to pocket or reset somewhere more useful.
      - ${pc} recognises a chalk squiggle as an army cache mark. Close by are two smoke grenades, and a note from a comrade asking the finder to leave one.
      - Out in the street stands a dead sentry, still wearing its ammunition pouches. If ${pc} salutes it, it comes to attention for as long as an inspection takes.
