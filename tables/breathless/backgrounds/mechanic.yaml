Mechanic:
  leans: [craft, force, speed]
  tables:
    starting-items:
      - Tyre iron
      - Long torque wrench
      - Bottle jack
      - Cutting torch
    habits:
      - You suck air through your teeth before giving any estimate.
      - You wipe your hands on a rag that makes them dirtier.
      - You ask people to imitate the noise they heard, then to do it again.
      - You remember people by what they used to drive.
      - You murmur sweetly to machines and swear at everything else.
    memories:
      - Holding the torch for your father, and the night he held it for you.
      - An engine that had slept thirty years in a barn, coughing, then catching.
      - Orange hand cleaner, a cold tap, and Friday’s pay in your top pocket.
      - Driving to the sea in a car you built, with a kitchen chair for a passenger seat.
      - Tearing up the bill for a woman who was living in her hatchback.
    drives:
      - Get something running that has a seat for everyone.
      - Never write off a machine or a person while anything still turns over.
      - Find your apprentice, who went out for a fan belt on the last day.
      - Leave one thing working in every place you pass through.
      - Somebody stole your tow truck with your whole life in it. Ask around.
    secrets:
      - You took the fuel pump from an evacuation bus to fix your own van.
      - You have a fuelled motorbike hidden under a tarpaulin, and the key in your boot.
      - You kept breaking your last camp’s generator so that they would go on needing you.
      - You loosened a man’s brakes over a grudge. You did not know he would take passengers.
      - You welded the armour on the raiders’ lorries, and took pride in the work.
    moments:
      - ${pc} uncovers an abandoned petrol disc cutter with a cupful of fuel. ${pc.they have} it running in moments, to cut through one thing or make a loud decoy.
      - In a lull, a scavenger drags up a handcart whose screaming axle will bring the dead. ${pc} can silence it in seconds, and name ${pc.their} price from the load.
      - ${pc} finds a dropped can of penetrating oil with one squirt left. In ${pc.their} hands it frees any one seized lock, hinge or wheel without a sound.
