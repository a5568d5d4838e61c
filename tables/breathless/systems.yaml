# The systems that a modern building adds to the core game's. A location's own words are laid over these, part by part.
power:
  name: Power
  control:
    name: the generator
    text: There is fuel for a few hours. Thick cables run from here to every part of the building.
    works: The engine starts, and is loud. Every socket is live, and the party hears ${outlet} start to crackle.
    beat:
      name: A cold start
      who: team
      text: The starter is flat, so the engine must be turned over by hand. It kicks back hard.
      things: A frayed pull cord, a can of starting spray, and a box of odd batteries.
      ways: ["${check force standard 1}", "${check craft standard 1}"]
      fail: The engine backfires, which is loud.
      partial: Oily smoke blinds you. Your next roll is ${position bad}.
  outlet:
    name: the bare cable
    text: Stripped wires lie against a metal floor plate, in the middle of the way across.
    works: The floor plate is live. Leading ${horde} across it thins them. Anyone else who steps on it takes 2 ${Harm}.
  barrier:
    name: the electric door
    where: anywhere
    text: A steel door has a button and no handle. The lamp above the button is dark.
    works: The door runs on power from ${control}, and now slides open at the button.
    force: They lever the door open against its motor.
    beat:
      name: The faulty sensor
      who: all
      text: The door cannot tell when someone is in the way. It slams without warning, and opens again.
      ways:
        - Jump through just after it slams ${check speed standard 1}
        - Throw something to fool the sensor ${check aim standard 1}
      fail: It shuts on your pack, and crushes an ${Item}.
      partial: The door catches your sleeve and buzzes, which is loud.
    after: The door is slamming faster now. Whoever is last takes 1 ${Harm}.
  meets:
    steam: {does: wets, text: "Steam leaks from the pipes above ${outlet}, and wets the whole floor. Anyone who crosses that area on foot takes 1 ${Harm}."}
    cold: {does: surges, text: "Power meant for the chillers surges into ${outlet}. Throwing metal on the plate makes a flash, and ${horde} lose a move there."}
    water: {does: spreads, text: "A pipe drips on ${outlet}, and makes a live puddle. Luring ${horde} into it traps them. Anyone else who touches it takes 1 ${Harm}."}
    light: {does: overloads, text: "The lamps above ${outlet} swell and buzz. Hitting one showers ${horde} with glass, so that they lose a move, but it is loud."}
  after: Everything that was left switched on is blaring. Nobody hears ${horde} coming, and they get a free move.
  person:
    at: elsewhere
    role: ${occupations|a|cap} with a flat telephone, which holds one message that has never been played.
    doing: Trying the charger in one socket after another.
    wants: To have ${control} started, and to hear the message.
    crossed: ${npc} tries to charge the telephone at ${outlet}, and cries out at the shock. That is loud.
    offers: To leave the telephone ringing in any one area, which draws ${horde} there.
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
    works: The pipes knock, and the party hears steam start to roar from ${outlet}.
    beat:
      name: The hot wheel
      who: team
      text: The wheel is stiff, and hot enough to blister. The joint beside it spits at every turn.
      things: Wet rags, a long wrench, one thick glove, and a bucket.
      ways: ["${check force standard 1}", "${check speed standard 1}"]
      fail: The joint sprays your arm with a shriek, which is loud.
      partial: Your hands blister. Your next roll is ${position bad}.
  outlet:
    name: the open steam pipe
    text: An open pipe points across the area at chest height. The paint opposite has peeled away.
    works: Fog fills the area, so hiding here is ${position good}. Leading ${horde} through the jet thins them. Anyone else in the jet takes 2 ${Harm}.
  barrier:
    name: the steam jet
    where: anywhere
    text: A split pipe blows steam across the whole way. The walls are running with water.
    works: This pipe is fed through ${control}, so the jet sinks to a dribble.
    force: They wrap up, and run through the jet.
    beat:
      name: The last of the pressure
      who: all
      text: Scalding water is trapped in the pipe, and spurts out in bursts. Each burst follows a knock.
      ways:
        - Learn the rhythm of the knocks ${check wits standard 1}
        - Hold a panel up against it ${check force standard 1}
      fail: A burst scalds your hand. Your next roll is ${position bad}.
      partial: You yelp, which is loud.
    after: The pipe spits once more. Whoever is in front takes 1 ${Harm}.
  meets:
    power: {does: boosts, text: "An electric pump forces steam into a hose at ${outlet}. Turning the hose on ${horde} there traps them in a corner."}
    cold: {does: cracks, text: "Meltwater runs down the pipes, and cracks ${outlet}. It spits at anyone who runs through that area, for 1 ${Harm}."}
    air: {does: carries, text: "The draught packs the fog round ${outlet}. ${horde} lose a move in it, but every roll to run there is ${position bad}."}
    shutters: {does: pinches, text: "The falling gate pinches a pipe, and ${outlet} starts to whistle. That draws ${horde} there now, whoever else is in that area."}
  after: Joints are bursting all along the pipes. Each person’s first roll in the fog is ${position bad}.
  person:
    at: outlet
    role: ${occupations|a|cap} who has made a home beside the warm pipe, and dries washing on it.
    doing: Heating a tin, right in front of the opening.
    wants: To have a warning before anyone turns ${control}, and help in moving house.
    crossed: The steam scalds ${npc}, whose scream is loud. ${npc.they} will give the party nothing.
    offers: A quilted coat. Its wearer takes no ${Harm} from steam.
    knows: That ${control} sends steam to ${outlet}, and that the jet thins ${horde}.
  log:
    - The pressure has to go somewhere. Check the open pipe BEFORE you turn the wheel.
    - Fog so thick that I walked straight past them, and they past me.
    - A few of them walked into the steam from the open pipe. They did not walk out.

cold:
  name: Cold
  control:
    name: the chiller controls
    text: The chillers are still running, on a supply of their own. One switch would stop them.
    works: The hum stops. The party hears ice start to crack and drip at ${outlet}.
    beat:
      name: Frozen over
      text: The switch is under a thick crust of ice. A thin pipe runs through the same ice, and will split if struck.
      things: A scraper, a bag of salt, a flask of something warm, and a hammer.
      ways: ["${check craft standard 1}", "${check aim standard 1}"]
      fail: The pipe splits with a shriek, which is loud.
      partial: Your fingers go numb. Your next roll is ${position bad}.
  outlet:
    name: the iced-up freezer
    text: Ice has pushed the door open, and holds a tall stack of crates in place.
    works: The ice melts, and the stack leans. Pushing it over on ${horde} traps them, and is loud. Anyone else beneath it takes 2 ${Harm}.
  meets:
    power: {does: drives, text: "A fan starts up inside ${outlet}, and flings out broken ice. Anyone who crosses that area uncovered takes 1 ${Harm}."}
    steam: {does: thaws, text: "Hot pipes thaw the meat in ${outlet}. The party can carry some, and dropping it anywhere makes ${horde} lose a move."}
    water: {does: floods, text: "Water and melting ice cover the floor round ${outlet}. ${horde} lose a move there, and anyone who runs rolls ${position bad}."}
    air: {does: spreads, text: "The draught spreads the stink of the thaw from ${outlet}. That draws ${horde} there now, whoever else is in that area."}
  after: Slush has spread along the way back. The party’s first roll to run is ${position bad}.
  person:
    at: control
    role: ${occupations|a|cap} who has lived on the frozen food for months, and has it planned to the last meal.
    doing: Checking the temperature against a list.
    wants: To keep the chillers on, or to have help carrying the food away.
    crossed: ${npc} runs to ${outlet} to save the food, and makes a noise there that draws ${horde}.
    offers: A frozen joint of meat, which is a d8 ${Item}.
    knows: That only the ice holds up the stack at ${outlet}.
  log:
    - Do not defrost. The ice is all that is holding that stack up.
    - Chillers were off for an hour, and the stack leaned so far that a child could have pushed it over.
    - If the freezer thaws, push the stack over on them. Do not be underneath.
