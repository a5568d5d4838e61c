# The systems that a modern building adds to the core game's. A location's own words are laid over these, part by part.
power:
  name: Power
  control:
    name: the generator
    text: There is fuel for a few hours. Thick cables run from here to every part of the building.
    works: The engine runs until it is shut off, and is loud. Every socket is live, and so is whatever was left switched on.
    beat:
      name: A cold start
      who: team
      text: The starter is flat, so the engine must be turned over by hand. It kicks back hard.
      things: A frayed pull cord, a can of starting spray, and a box of odd batteries.
      ways: ["${check force standard 1}", "${check craft standard 1}"]
      fail: It backfires like a gunshot, and wrenches your arm.
      partial: It runs for a moment, and covers you in oily smoke.
  outlet:
    name: the bare cable
    text: Stripped wires lie against a metal floor plate, in the middle of the way across.
    works: The plate is live. Crossing it deals 2 ${Harm}, or stops ${horde} here for one move.
  barrier:
    name: the electric door
    where: anywhere
    text: A steel door has a button and no handle. The lamp above the button is dark.
    works: The button lights, and the door slides open for anyone who presses it.
    force: Winding it open by hand takes two moves, and is loud.
    beat:
      name: The faulty sensor
      who: all
      text: The door cannot tell when someone is in the way. It slams without warning, and opens again.
      ways:
        - Jump through just after it slams ${check speed standard 1}
        - Throw something to fool the sensor ${check aim standard 1}
      fail: It shuts on your pack, and crushes an ${Item}.
      partial: It catches your sleeve, and buzzes until you tear free.
    after: The motor is failing, and the door opens only a little way. Packs and loads must be passed through.
  meets:
    water: {does: spreads, text: "Water from ${other-outlet} reaches ${outlet}. The whole floor of that area is live, and not just the plate."}
    flood: {does: shorts, text: "Water from ${other-outlet} gets into the wiring. The power fails after the next beat, until someone dries ${control}."}
    light: {does: drains, text: "While the party uses ${other}, the current sags. The shock at ${outlet} only stings."}
    steam: {does: trips, text: "Steam from ${other-outlet} keeps tripping a fuse. The shock at ${outlet} comes only in every other move."}
    cold: {does: surges, text: "Working ${other} sends a surge to ${outlet}. The bang is loud, and the flash dazzles everything there."}
  after: Everything that was left switched on is blaring at once, so nobody can hear ${horde} coming.
  person:
    at: elsewhere
    role: ${occupations|a} with a flat telephone, which holds one message that has never been played.
    doing: Trying the charger in one socket after another.
    wants: To have ${control} run for ten minutes.
    offers: To leave the telephone ringing anywhere, as a decoy.
    knows: That ${outlet} will be live as soon as the power is on.
  log:
    - Tested the generator. You can hear it three streets away.
    - Reported that cable again. Until it is fixed, do not stand on anything metal.
    - Nobody switched anything off before they left. Bear that in mind.

steam:
  name: Steam
  control:
    name: the steam valve
    text: The pipes here are too hot to touch, and tick. One big wheel chooses where the pressure goes.
    works: The pipes knock, and all the steam goes to ${outlet}.
    beat:
      name: The hot wheel
      who: team
      text: The wheel is stiff, and hot enough to blister. The joint beside it spits at every turn.
      things: Wet rags, a long wrench, one thick glove, and a bucket.
      ways: ["${check force standard 1}", "${check speed standard 1}"]
      fail: The joint shrieks, and sprays your arm.
      partial: It turns a little. Your hands are too sore to grip for a minute.
  outlet:
    name: the relief pipe
    text: An open pipe points across the area at chest height. The paint opposite has peeled away.
    works: White fog fills the area, so hiding is ${position good}. The jet itself deals 2 ${Harm}, and turns ${horde} back once.
  barrier:
    name: the steam jet
    where: anywhere
    text: A split pipe blows steam across the whole way. The walls are running with water.
    works: The jet sinks to a dribble.
    force: Anyone who runs through takes 2 ${Harm}, or 1 if wrapped in something wet.
    beat:
      name: The last of the pressure
      who: all
      text: Scalding water is trapped in the pipe, and spurts out in bursts. Each burst follows a knock.
      ways:
        - Learn the rhythm of the knocks ${check wits standard 1}
        - Hold a panel up against it ${check force standard 1}
      fail: A burst catches your hand, and you drop an ${Item} in the puddle.
      partial: You yelp, and the pipes carry it a long way.
    after: The pressure is building again. The jet will be back after one more beat, whoever is in the way.
  meets:
    water: {does: cools, text: "Cold water from ${other} chills the pipes. The jet at ${outlet} is harmless, and the fog spreads one area further."}
    air: {does: carries, text: "The draught from ${other} takes the fog from ${outlet} to ${other-outlet}, and leaves the jet in plain view."}
    shutters: {does: traps, text: "Shutting ${other-outlet} pinches a pipe. Steam fills that area, and whatever is shut in comes out at half speed."}
    power: {does: boosts, text: "With ${other} running, a pump cuts in. The jet whistles at ${outlet}, which is loud."}
    cold: {does: cracks, text: "Working ${other} cracks a hot pipe at ${other-outlet}. That area is full of fog too."}
  after: Joints are bursting all along the pipes. In the fog, the party must keep hold of each other or be split up.
  person:
    at: outlet
    role: ${occupations|a} who has made a home beside the warm pipe, and dries washing on it.
    doing: Heating a tin, right in front of the opening.
    wants: To have a warning before anyone turns ${control}, and help in moving house.
    offers: A quilted coat that keeps off steam, once.
    knows: That the pipes knock three times before the steam arrives.
  log:
    - The pressure has to go somewhere. Check the relief pipe BEFORE you turn the wheel.
    - Fog so thick that I walked straight past them, and they past me.
    - One glove is not enough for that wheel.

cold:
  name: Cold
  control:
    name: the chiller controls
    text: The chillers are still running, on a supply of their own. One switch would stop them.
    works: The hum stops, and the thaw begins at ${outlet}. Switched on again, the chillers freeze whatever has melted.
    beat:
      name: Frozen over
      text: The switch is under a thick crust of ice. A thin pipe runs through the same ice, and will split if struck.
      things: A scraper, a bag of grit, a flask of something warm, and a hammer.
      ways: ["${check craft standard 1}", "${check aim standard 1}"]
      fail: The pipe splits with a shriek, and numbs your arm.
      partial: The switch moves, but it will move only once more.
  outlet:
    name: the iced-up freezer
    text: Ice has pushed the door open, and holds a tall stack of crates in place.
    works: After two moves the stack falls, which is loud. The smell of spoiled food keeps ${horde} here for two more.
  meets:
    water: {does: ices, text: "While the chillers run, water from ${other-outlet} freezes round ${outlet}. ${horde} take two moves to cross the ice."}
    air: {does: spreads, text: "The draught from ${other} carries the smell of the thaw to ${other-outlet}. ${horde} go there instead."}
    steam: {does: thaws, text: "Heat from ${other-outlet} reaches ${outlet}. The stack falls at once, whether or not the chillers run."}
    power: {does: restarts, text: "Starting ${other} switches the chillers back on. Anything standing in the meltwater is stuck for one move."}
    flood: {does: floats, text: "Water from ${other-outlet} lifts the crates at ${outlet}. They drift apart in silence, and one holds a d6 ${Item}."}
  after: Slush has spread along the way back. Running is ${position bad}, but anything heavy slides easily.
  person:
    at: control
    role: ${occupations|a} who has lived on the frozen food for months, and has it planned to the last meal.
    doing: Checking the temperature against a list.
    wants: To keep the chillers on, or to have help carrying the food away.
    offers: A frozen joint of meat, which makes a good club or a good lure.
    knows: That only the ice holds up the stack at ${outlet}.
  log:
    - Do not defrost. The ice is all that is holding that stack up.
    - Chillers were off for an hour. The smell brought every one of them to the door.
    - Chip gently round the switch. That little pipe is not empty.
