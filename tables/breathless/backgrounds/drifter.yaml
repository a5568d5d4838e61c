Drifter:
  leans: [stealth, speed, charm]
  tables:
    starting-items:
      - Iron-shod walking stick
      - Bolt cutters
      - Hunting catapult
      - Busker’s banjo
    habits:
      - You keep your bag on, even sitting down to eat.
      - You compare every hardship with a worse night in a different town.
      - You scratch a small sign by each door, to tell the next traveller what to expect.
      - You eat with one arm curled round the tin, then offer half anyway.
      - You never say goodbye, only “See you down the road”.
    memories:
      - Wheat going past an open freight car for one entire day.
      - A waitress putting down a breakfast you had not ordered, and calling it a mistake.
      - One summer picking pears, when somebody painted your name on a mug.
      - Waking in a barn with a stranger’s quilt over you.
      - Your mother’s porch light, still on, seen from across the road after nine years.
    drives:
      - For once, still be there when things get hard.
      - Teach these indoor people how to live with nothing.
      - Speak up for whoever is being kept outside the gate.
      - Repay every lift and sandwich you were ever given, to whoever is nearest.
      - Find one place that you would be sorry to leave.
    secrets:
      - You have slipped away from three groups, each time with the food.
      - You came from the first infected town, under a tarpaulin, straight through the cordon.
      - You turned down a bed behind a real wall, because you like being needed here.
      - You took to the road because of a warrant, and you did what it says.
      - These have been the best months of your life. You hid a leaflet about a rescue.
    moments:
      - ${pc} knows the traveller’s sign scratched low down here. It points to a dry hiding place with a tin inside. Custom says to leave something, and someone is watching.
      - An old road companion of ${pc}’s unfolds from a heap of rags, having seen everything here since yesterday. The price of the story is a pair of socks.
      - ${pc} feels the old knack of being overlooked settle on ${pc.them}. Alone and empty-handed, ${pc.they get} past the next watcher, living or dead, without a glance.
