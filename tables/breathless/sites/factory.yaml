Factory:
  zones:
    Machine shop:
      floor: Works floor
      layout: hall
      read:
        - Leather belts hang from the roof in hundreds. Every handle in sight is bright, and still warm from a palm.
        - A board says DAYS SINCE LAST ACCIDENT. Somebody is keeping it up to date, and it always says nought.
      areas:
        Shop floor:
        Clocking hall:
        Tool crib:
        Lathe row: {furniture: [machines], text: "Curls of sharp steel lie knee deep beside a swept path. Anything that leaves the path is snagged."}
        Wash room: {furniture: [lockers, toilets], text: "Street clothes hang up under the roof, each set on its own rope. Let down, they look like a crowd."}
        Oil store: {furniture: [barrels, pumps], text: "Drums lie on a sloping rack, behind one peg. A bin of sand stands ready for spills."}
      complications:
        - A dead apprentice holds a gauge against someone’s head, frowns, and picks up a file.
        - A belt slaps off its wheel overhead, and drops round the nearest shoulders.
        - The tapping that has gone on since they arrived stops, and tools are put down.
    Stockyard:
      floor: Works floor
      layout: yard
      read:
        - Rust has run off the stacks, and dyed the whole yard red. The footprints all lead inwards.
        - Finished goods stand in the rain by the thousand, uncollected. The newest are still wet with paint.
      areas:
        Steel stacks: {role: main, outdoor: true, furniture: [racks, crates], text: "Pipes wide enough to crawl through lie in pyramids. A shout into one comes out at the far end."}
        Goods bay:
        Rail gate: {role: entry, outdoor: true, furniture: [tracks, train], text: "A flat wagon stands on a slope, with a brick under its wheel. The rails run right across the yard."}
        Scrap heap: {outdoor: true, furniture: [rubble, bins], text: "It can be climbed once, and slides down behind the climber. Car bonnets lie about like sledges."}
        Picket hut: {furniture: [seats, barrels], text: "Placards on stout poles lean by the door. The dead will not walk past anyone holding one, for a move."}
        Pump house: {furniture: [pumps, pipes], text: "The walls are a metre thick, and the door opens outwards. A tub of grease stands on the sill."}
      complications:
        - A pipe rolls off the top of its stack, and the rest begin to shift.
        - A dead storeman chalks a number on someone’s chest, and waves to somebody behind them.
        - Wind gets under a sheet of roofing, and sends it across the yard edge first.
    Foundry:
      floor: Works floor
      layout: nave
      read:
        - Black sand covers the floor, and deadens every step. Rows of moulds have been pressed into it, all of faces.
        - It is still warm in here, after all these months. The iron ticks as if somebody had only just stopped.
      areas:
        Casting floor: {role: main, furniture: [pit, machines], text: "An empty ladle hangs on a rail, big enough for three people. One push sends it right across."}
        Furnace room:
        Sand mill: {furniture: [machines, tanks], text: "A hopper holds five tonnes of sand over the doorway. Its flap is tied shut with a bootlace."}
        Fettling shop: {furniture: [tables, machines], text: "Rough castings fill a steel barrel on an axle. One turn of it covers any other sound."}
        Drying ovens: {furniture: [racks, machines], text: "Silver heat suits hang by a walk-in oven. Teeth slide off them, but the wearer can hardly see."}
        Pattern store: {role: inner, furniture: [shelves, crates], text: "Wooden copies of every wheel and anvil fill the racks. They look like iron, and weigh almost nothing."}
      complications:
        - The sand beside them heaves, and a moulder who was rammed into it sits up.
        - A casting cracks as it cools, with a noise like a shot.
        - Two dead men come by with a ladle between them, and do not intend to go round.
    Assembly shed:
      floor: Works floor
      layout: concourse
      read:
        - The line runs out of sight, with a stool every two paces. On each lie two gloves, still moving.
        - They ran out of parts long ago. What comes down the line now is made of chairs, spectacles and shoes.
      areas:
        Assembly line: {role: main, furniture: [conveyor, seats], text: "A red cord runs the whole length. When it is pulled, every dead worker stands back for a moment."}
        Paint shop:
        Packing line:
        Testing room:
        Welding booths: {furniture: [machines, racks], text: "Heavy red curtains make a maze. The masks on the hooks hide a living face completely."}
        Spring store: {furniture: [shelves, crates], text: "Springs as long as a leg are strapped down tight. Cutting a strap sends one across the room."}
      complications:
        - A dead fitter leans over, and tries to screw a handle to someone’s pack.
        - The line jerks forward by one place, and takes the last character with it.
        - One stool is empty. The dead on either side are patting it, and looking at the party.
    Works offices:
      floor: Upper deck
      level: 1
      layout: corridor
      read:
        - A graph of output runs along the wall. It has climbed off the paper since everybody died.
        - All the windows up here face inwards. At each one, a forehead has left a greasy patch on the glass.
      areas:
        Glass corridor: {role: main, furniture: [cabinets, plants], text: "Anyone standing here can see the whole works, and be seen. The blinds all drop on one cord."}
        Gantry:
        Foreman’s office:
        Drawing office: {furniture: [tables, cabinets], text: "Tall boards tilt upright to make a wall. The flat drawers hold a plan of every pipe in the works."}
        Wages office: {furniture: [counter, desks], text: "Brown envelopes wait behind a hatch. The dead will queue for them, and count what is inside."}
        Works canteen: {furniture: [tables, kitchen], text: "A tea urn stands on a trolley with a squeaking wheel. Any dead worker who hears it sits down."}
      complications:
        - A canister thumps out of a message tube. The note says that they have been seen idling.
        - A dead manager opens his door, and asks one character to step in for a moment.
        - A typewriter bell rings. The letter in it regrets to inform somebody’s family.
    Undercroft:
      floor: Under the works
      level: -1
      layout: tunnels
      read:
        - Everything that was ever dropped through the floor is down here, in a drift of screws, teaspoons and wedding rings.
        - Iron columns hold up the works, and each one is humming. Oil drips from the roof, as warm as breath.
      areas:
        Shaft alley: {role: main, furniture: [pipes, pillars], text: "A steel shaft runs along at waist height. A rope tied to it would be wound in, if it turned."}
        Wheel pit: {furniture: [pit, machines], text: "One plank crosses a dry stone channel, and can be pulled over afterwards. The channel is chest deep."}
        Ash tunnel: {furniture: [tracks, bins], text: "Tipping tubs stand on narrow rails. The ash in them would blind everybody here for a minute."}
        Plating vats: {furniture: [tanks], text: "Green liquid stands in open tanks, with duckboards between. It eats through a padlock in ten minutes."}
        Reject store: {furniture: [crates, shelves], text: "Everything here has one fault. There are whistles that stick, ladders that fold, and locks that never open again."}
      complications:
        - A hatch opens above, and something is dropped in with a red tag on its toe.
        - A dead greaser slides out from under a bearing, and oils the floor where they will tread.
        - Something heavy lands upstairs, and a century of soot comes down.

  hazards:
    - name: The slingers
      at: Steel stacks
      who: all
      sign: Chain drags over steel, and somebody whistles twice.
      text: Dead slingers are bundling everything in the yard. They throw a chain round whatever stands upright, and ratchet it tight.
      ways:
        - Crawl through the bottom row of pipes ${check stealth standard 1}
        - Give the hand signal for a tea break ${check charm standard 0}
      fail: You are strapped to a girder, and leave an ${Item} in getting loose.
      partial: A length of chain is hooked to your belt, and clanks.
    - name: Hollow ground
      at: Casting floor
      who: all
      sign: The sand ahead is perfectly smooth, and has small round holes in it.
      text: Great moulds were buried here, and never poured. The crust over them will not bear a person, and they are lined with steel pins.
      ways:
        - Read the vent holes, and walk between ${check wits standard 1}
        - Lob scrap ahead, to break the crust ${check aim standard 0}
      fail: You drop in to the armpits, and an ${Item} is lost in the sand.
      partial: The floor falls in behind you, and nobody can come back this way quickly.
    - name: One operation each
      at: Assembly line
      who: all
      sign: Something clicks, whirs and thumps, over and over, in perfect time.
      text: The only way is along the belt, between two rows of dead fitters. The first one grips, the second drills, and the third has a hammer.
      ways:
        - Learn the rhythm, and run in the gaps ${check speed standard 2}
        - Push a crate ahead, to take the work ${check force standard 1}
      fail: Your coat is riveted to the belt, and you ride to the far end.
      partial: A bracket has been fixed to your pack, and catches in doorways.
    - name: Time and motion
      at: Glass corridor
      sign: A stopwatch clicks, and a pencil makes a note.
      text: A dead efficiency man times everyone who passes. He trims off whatever slows them down, with a pair of tin shears.
      things: An office chair on castors, a wall clock, a suggestion box, and a carpet runner.
      ways:
        - ${check speed standard 1}
        - ${check charm standard 1}
      fail: He snips off your pack, and an ${Item} with it.
      partial: He reads your time aloud, down a speaking tube.
    - name: Loose clothing
      at: Shaft alley
      who: all
      sign: Rags flap round and round, with a wet slap.
      text: A dead gang is turning a length of shaft by hand. It winds in any hem or strap that touches it, and the gap beneath is low.
      ways:
        - Tie everything down, and slide under ${check craft standard 1}
        - Grab the shaft, and hold it still ${check force standard 2}
      fail: You go over the top twice, and land without your coat.
      partial: A strap is caught, and beats on the shaft until somebody cuts it.
    - name: The rivet gang
      at: Welding booths
      sign: Something whizzes between the curtains, and clanks into a bucket.
      text: Dead riveters hurl bolts to each other across the only path. They throw harder at anyone who is not holding a bucket.
      things: A dented bucket, long tongs, a keg of rivets, and a steel lid.
      ways:
        - ${check aim standard 1}
        - ${check speed standard 2}
      fail: One takes you behind the ear, and you pull a curtain rail down.
      partial: They take you for the catcher, and keep throwing as far as the door.
    - name: The dipper
      at: Plating vats
      sign: Something is lowered, fizzes, and is lifted out again.
      text: A dead plater, bright with nickel to the shoulders, blocks the duckboards. He hooks whatever comes along, and dips it.
      things: Rubber aprons, a rack of kettle lids, a sack of soda, and a loose duckboard.
      ways:
        - ${check stealth standard 1}
        - ${check force standard 2}
      fail: Your leg goes in, and the boot comes apart as you walk.
      partial: He dips an ${Item}, which now shines enough to give you away.

  systems:
    power:
      name: Shafting
      control:
        name: the main clutch
        at: [Wheel pit, Pump house, Lathe row, Sand mill]
        loud: true
        text: The river still turns a turbine under the works. This lever couples it to the dynamo, and to every belt.
        works: The belts take up with a long howl. Current reaches every machine, and none of them was ever switched off.
        beat:
          name: Do not operate
          who: team
          text: A repair gang hung their padlocks on the lever, and crawled into the gears. They are still in there, and hold the linkage back.
          things: Bolt cutters, a signed-off work permit, a tin of biscuits, and a sledgehammer.
          ways: ["${check force standard 1}", "${check charm standard 1}"]
          fail: The lever kicks you in the ribs, and the gears clash.
          partial: One of the gang crawls out to see who did that.
      outlet:
        name: the slat conveyor
        at: [Assembly line, Steel stacks, Casting floor, Ash tunnel, Shop floor]
        text: Steel slats cover the ground from side to side. A two-way switch hangs overhead, set to FORWARD.
        works: The ground moves. Anything crossing one way takes no move, and the other way takes two. The switch reverses it.
      barrier:
        name: the robot cell
        text: Four orange arms have stopped in the middle of a job. They hold a steel tank jammed across the way.
        works: The arms set the tank aside, and fold themselves up.
        force: Unbolting a wrist takes two moves, and the tank falls with a loud boom.
        beat:
          name: Teach mode
          who: all
          text: A dead programmer sits among the arms, with their battery handset. They copy his every twitch, and he reaches for whatever he sees.
          ways:
            - Stay behind him, all the way across ${check stealth standard 1}
            - Knock the handset out of his lap ${check aim standard 1}
          fail: You are picked up, turned over, and put down on the wrong side.
          partial: An arm takes an ${Item}, and stacks it out of reach.
        after: The arms are working through their old job. The way is clear only in every second move.
      needs: {}
      meets:
        water: {does: slicks, text: "Spray from ${other-outlet} runs along ${outlet}. Nothing can now walk against it, and ${horde} pile up at the end."}
        haul: {does: slows, text: "While ${other} is on, the dynamo labours, and ${outlet} runs at half speed. It leaps forward when the load drops, and throws everyone flat."}
        lift: {does: feeds, text: "${outlet} ends at a chute into ${other-outlet}. Anything that rides to the end is delivered there."}
      after: The machines are flinging out finished work. Whoever is last through each zone takes 1 ${Harm}.
      person:
        at: elsewhere
        role: A toolmaker whose sleeve and wrist are caught between two stopped rollers, and have been since yesterday.
        doing: Turning one roller back with a spoon, a hair at a time.
        wants: To be got out before anybody touches ${control}.
        offers: To make any small key, pin or part from scrap, in one move.
        knows: That everything starts at once, and that ${outlet} can be reversed.
      log:
        - Nobody switched off when they ran. Put the clutch in and the whole works picks up mid-sentence.
        - Had a dozen of them walking the wrong way on the slats for an hour. Best output all week.
    steam:
      control:
        name: the steam header
        at: [Furnace room, Pump house, Shaft alley, Wash room]
        text: A lagged drum sprouts two red wheels. One is marked RING MAIN, and the other HAMMER.
        works: The ring main sighs, and cools. All the pressure goes to ${outlet}.
        beat:
          name: The unseen jet
          text: A pinhole is leaking somewhere in front of the wheels. The jet cannot be seen, and has cut a broom in half.
          things: Half a broom, chalk dust, a steel tray, and a long chain.
          ways: ["${check wits standard 1}", "${check aim standard 0}"]
          fail: It opens your sleeve like a razor, and a safety valve lifts.
          partial: The wheels turn, but the jet slices through an ${Item}.
      outlet:
        name: the steam hammer
        at: [Casting floor, Shop floor, Scrap heap, Welding booths, Ash tunnel]
        text: It straddles the path, as tall as a house. Its treadle is level with the ground.
        works: Scalding fog hides the treadle. A step on it brings one loud blow, which deals 3 ${Harm} or flattens the leaders of ${horde}.
      barrier:
        name: the blown joint
        text: A flange has parted, and the way is one white roar. Overalls lie at the edge of it, boiled clean.
        works: The roar drops to a whisper, and hot rain falls.
        force: Wrapped in wet lagging, each person takes 1 ${Harm}, and is deaf for the next beat.
        beat:
          name: The pipe fitters
          who: all
          text: The gang that came to mend it is still groping about, blind and pink. They fit their wrenches to anything round, such as a neck.
          ways:
            - Tap a pipe further off, to lead them away ${check aim standard 1}
            - Weave between them on the wet floor ${check stealth standard 1}
          fail: A wrench closes on your arm, and is given a quarter turn.
          partial: You leave with a wrench locked on your pack, and its owner following.
        after: The fitters have undone another joint, and the floor is scalding. Anyone who falls takes 1 more ${Harm}.
      needs: {}
      meets:
        fire: {does: boosts, text: "Heat from ${other} doubles the pressure. ${outlet} pounds by itself, which is loud, and nothing gets past it."}
        water: {does: condenses, opens: true, text: "Opening ${other} chills the ring main, and ${barrier} stops. ${outlet} has only one blow left in it."}
        air: {does: unveils, text: "The pull of ${other} strips the fog from ${outlet}. The living can see the treadle and step over it, but the dead do not."}
      after: Each blow has loosened the roof. Any loud noise now brings down glass, for 1 ${Harm} to whoever made it.
      person:
        at: outlet
        role: A hammer driver who could once close a matchbox with it, and now sleeps on the anvil.
        doing: Laying out a row of walnuts, for practice.
        wants: To have the steam sent to ${outlet}, and ${horde} brought underneath.
        offers: To work it by hand, so that it never falls on the living.
        knows: Where the pinhole is at ${control}, and how far the treadle reaches.
      log:
        - Steam has to go somewhere. If it is not in the ring main, mind where you put your feet.
        - Walk up to the header with a broom held out in front. When the broom gets shorter, stop.
    haul:
      name: Magnet
      control:
        name: the crane pendant
        at: [Steel stacks, Casting floor, Glass corridor, Shop floor]
        text: A yellow box of buttons dangles on a long cable. The biggest two say GRAB and LET GO.
        works: A crane rumbles along its rails, and ${outlet} wakes. It drops everything when this is switched off.
        beat:
          name: The banksman
          text: A dead banksman has the box round his neck, and walks backwards, signalling. He clubs anyone who comes near without a hard hat.
          things: A mixing bowl, a tin of yellow paint, two orange bats, and a boathook.
          ways: ["${check wits standard 0}", "${check speed standard 2}"]
          fail: He fells you, and sounds the crane’s klaxon.
          partial: You get the box, but LET GO sticks, and works one move late.
      outlet:
        name: the scrap magnet
        at: [Scrap heap, Lathe row, Fettling shop, Assembly line, Reject store]
        text: A car-sized iron disc hangs overhead. Every nail on the ground points towards it.
        works: It snatches any steel ${Item} here. ${horde} hang from it by their toecaps for two moves, until their laces break.
      barrier:
        name: the fallen flywheel
        text: An iron wheel three metres high has rolled here and wedged. A crane sling is already round its rim.
        works: It is dragged clear, ploughing up the floor.
        force: It can be jacked over far enough to pass. That takes two moves, and the ${Item} used as a prop is lost.
        beat:
          name: The rescue party
          who: all
          text: The men who tried to stop it are pressed into the wall behind. They peel away, very wide and thin, and fold round whoever passes.
          ways:
            - Be through before they come unstuck ${check speed standard 1}
            - Pin them back with a sheet of steel ${check force standard 1}
          fail: One wraps your head, and you blunder back the way that you came.
          partial: One is stuck to your boot, and slaps along behind you.
        after: The wheel is rocking back and forth across the way. Anything bulky must be timed, or is crushed.
      needs:
        power: The crane is dead until ${other} is in.
      alone: The crane has a standby cell, which is good for two lifts.
      meets:
        power: {does: loads, text: "${other-outlet} keeps bringing scrap under ${outlet}. After two moves it holds enough to bury that area, and block it for good."}
        fire: {does: heats, text: "Hot slag from ${other-outlet} can be picked up by ${outlet}. Dropped, it makes a glowing heap that blocks one doorway there."}
        gas: {does: uproots, text: "${outlet} tugs at the steel pipe that feeds ${other-outlet}. On the second lift it breaks, and both areas lose their air."}
      after: Everything steel that the party carries now bristles with nails. It clinks, so all rolls to hide are ${position bad}.
      person:
        at: outlet
        role: A scrap picker who has riveted together a suit of stove plates, and has not been bitten since.
        doing: Clanking slowly about, with a sack.
        wants: To keep ${control} off, since the suit takes an hour to remove.
        offers: To stand in a doorway, and hold up ${horde} for one move.
        knows: That all the dead here wear steel toecaps.
      log:
        - Empty your pockets before going under the magnet. Kowalczyk has a plate in his hip, and would like this underlined.
        - Got nine up by their boots. They did not stay up. Check what is underneath.
    fire:
      name: Furnace
      tags: [fire]
      control:
        name: the cupola
        at: [Furnace room, Casting floor, Wheel pit, Scrap heap]
        text: A brick-lined stack is charged with coke and scrap. It was ready for lighting on the last morning.
        works: It catches with a thud, and cannot be put out by hand. A rod dipped in it carries flame for three moves.
        beat:
          name: Lighting up
          who: team
          text: A burning rag must reach the kindling, through a port the size of a fist. The first flame will blow straight back out.
          things: Oily rags, a flint striker, a length of tube, and a clay plug on a pole.
          ways: ["${check aim standard 1}", "${check speed standard 2}"]
          fail: It blows back with a bang, and takes your eyebrows.
          partial: It lights, but your coat is smouldering and must be left.
      outlet:
        name: the slag runner
        at: [Ash tunnel, Steel stacks, Fettling shop, Welding booths, Lathe row]
        text: A shallow clay gutter crosses the area. Somebody has been using it as a shelf for boots.
        works: Glowing slag creeps along it, and the smoke gathers here. The living can jump it. ${horde} wade through, and come out burning.
      barrier:
        name: the wax spill
        text: Tonnes of moulding wax have poured down the way and set, up to the roof. Dim shapes hang inside.
        works: A flame takes hold, and it slumps away in one move.
        force: A tunnel can be carved in two moves. It clogs one bladed ${Item} for good.
        beat:
          name: Lost wax
          who: all
          text: The shapes are pattern makers, still glossy and stiff. They soften as the party passes, and whatever they touch sticks to them.
          ways:
            - Dust yourself with sand, so that nothing sticks ${check craft standard 0}
            - Snap off the arms that are in the way ${check force standard 1}
          fail: You are stuck cheek to cheek, and tear loose without an ${Item}.
          partial: Your soles are waxed. Your next ${Check} to run is ${position bad}.
        after: The wax is soft, and ankle deep. Anyone who stops in it leaves their boots.
      needs:
        air: It only smoulders until ${other} gives it a draught.
      alone: Its own chimney gives it just enough draught.
      meets:
        water: {does: bursts, text: "Water from ${other-outlet} finds its way into ${outlet}. The blast is loud, deals 2 ${Harm} there, and throws ${horde} back two areas."}
        gas: {does: smothers, text: "Any flame carried past ${other-outlet} goes out. So do ${horde}, if they are burning."}
        steam: {does: cracks, text: "The first blow of ${other-outlet} cracks ${outlet}. Slag spreads over that whole area, and nobody can cross for two moves."}
      after: The cupola has burned through its floor. Its area is impassable, and ${horde} carry the flames wherever they go.
      person:
        at: control
        role: A furnace hand who has gathered four hundred brass works tags, one for each of the dead.
        doing: Smoothing a small mould, in the shape of a bell.
        wants: To have ${control} lit, and to stay until the tags are poured.
        offers: A pair of tongs and a pot, which keep a flame alive for good.
        knows: Where ${outlet} runs, and that it must be kept dry.
      log:
        - One wet boot in the slag runner took out eleven windows. Dry means DRY.
        - They walk straight through the slag. It does not stop them. It only makes them worse to be near.
    gas:
      name: Argon
      control:
        name: the argon tank
        at: [Welding booths, Steel stacks, Oil store, Plating vats]
        text: A tall white tank wears a beard of frost. A notice warns that the gas has no smell, and gives no warning.
        works: The torn main shuts. The tank must still breathe out somewhere, and does so through ${outlet}.
        beat:
          name: Head above the gas
          text: The stop valve is at the bottom of a shallow pit, and the pit is full of gas. Two breaths down there bring a faint.
          things: A length of hose, a pot of soap bubbles, a rope, and long tongs.
          ways: ["${check craft standard 1}", "${check speed standard 2}"]
          fail: You wake with a split lip, having pulled the railings down.
          partial: It shuts, but you have left an ${Item} at the bottom.
      outlet:
        name: the purge vent
        at: [Wheel pit, Wash room, Sand mill, Spring store, Picket hut]
        text: A pipe points at the floor, inside a painted circle. The circle has been blown clean.
        works: Gas fills the area, and a beat here costs 1 more ${Harm}. The dead cannot sense anyone who holds their breath in it.
      barrier:
        name: the dead air
        text: The way looks perfectly clear. A paper cup floats in the middle of it, at chest height, on nothing.
        works: The cup sinks slowly to the floor.
        force: It can be crossed with a bag of air over the head. Each person takes 1 ${Harm}, and can carry nothing bulky.
        beat:
          name: One after another
          who: all
          text: Seven workers lie in a line, each of whom went in to save the last. They grab anyone upright, and drag them back to safety.
          ways:
            - Shout that there is another man further in ${check charm standard 1}
            - Hurdle them, one by one ${check speed standard 1}
          fail: You are hauled out by the collar, and must go through again alone.
          partial: One pulls your pack open, looking for your name.
        after: The gas has crept back to knee height. Anyone who falls or crawls here faints, and must be lifted.
      needs: {}
      meets:
        air: {does: steals, text: "${other} sucks the gas away from ${outlet}, and lets it out at ${other-outlet}. Nothing shows that it has moved."}
        fire: {does: marks, text: "Smoke from ${other-outlet} lies on top of the gas like a tablecloth. Anyone can see where to keep their head, so ${outlet} does no harm."}
        haul: {does: carries, text: "${other} can swing ${outlet} round on its hose, into any adjoining area."}
      after: Stray gas makes voices deep and slow. Out of sight, the party cannot tell each other from the dead.
      person:
        at: outlet
        role: A safety officer who has walked the works every day since, writing up each of the dead for breaches.
        doing: Repainting the circle with a very small brush.
        wants: A signed permit before ${control} is touched, and nobody near the vent.
        offers: An escape hood, with enough air for two beats.
        hides: ${npc.they were} warned of the leak twice.
        knows: That the gas is heavy, and that the dead lose people in it.
      log:
        - If you see a man lying down for no reason, do not go and help him. That is how we got seven.
        - Stood in the purge circle with my cheeks puffed out. They went by as if I were a coat stand.
    air:
      name: Extractor
      control:
        name: the dust extractor
        at: [Fettling shop, Paint shop, Drawing office, Ash tunnel]
        loud: true
        text: A steel funnel three floors high gathers hoses from every bench. Its starter has a shutter marked CLEAR THE INTAKE.
        works: It winds up to a steady scream. Caps and papers fly into the hoses, and everything comes out at ${outlet}.
        beat:
          name: Clear the intake
          who: team
          text: The funnel is plugged with caked grit, high up inside. It will all come down at once, on whoever loosens it.
          things: A rubber mallet, a box of ball bearings, drain rods, and an umbrella.
          ways: ["${check aim standard 0}", "${check force standard 1}"]
          fail: You are knocked flat by it, and the funnel booms.
          partial: Half of it falls, and an ${Item} is sucked up a hose.
      outlet:
        name: the filter house
        at: [Scrap heap, Sand mill, Packing line, Reject store, Oil store]
        text: Canvas sleeves hang in rows, each as long as a person. They are grey with dust.
        works: The sleeves swell and dance, smelling of the party. ${horde} spend two moves tearing them down, once.
      barrier:
        name: the iron fog
        text: Grinding dust hangs in the way, black and glittering. It settles on the tongue, and tastes of blood.
        works: The dust peels away in long ropes.
        force: It gets into everything. Each person takes 1 ${Harm}, and any gun or lamp jams until it is cleaned.
        beat:
          name: The polishers
          who: all
          text: Dead grinders sit along the wall, treadling their wheels. They have worn away their own fingers, and hook passers-by towards the stones with their elbows.
          ways:
            - Hand each one something to work on ${check wits standard 1}
            - Kick the wheels off their spindles ${check force standard 2}
          fail: An ${Item} is ground to a stub while you pull away.
          partial: Your buckle meets a wheel, and the shriek carries.
        after: The wheels have filled the way with dust again. The only landmarks are the grinders’ sparks.
      needs:
        power: Its belt hangs slack until ${other} is in.
      alone: A cowl on the roof drives it, whenever the wind blows.
      meets:
        gas: {does: fills, text: "Gas from ${other-outlet} makes the sleeves of ${outlet} as heavy as sandbags. They knock down anything that walks among them."}
        steam: {does: cakes, text: "Fog from ${other-outlet} turns the dust in the hoses to mud. ${control} chokes after three moves, and falls silent."}
        fire: {does: lights, text: "Sparks from ${other} are sucked through to ${outlet}. The dust there explodes two moves later, for 2 ${Harm} or half of ${horde}."}
      after: The hoses have torn loose, and snatch at whatever passes. On any failed roll, one small ${Item} is sucked away.
      person:
        at: outlet
        role: A sweeper who has been hiding inside one of the canvas sleeves, and is grey from head to foot.
        doing: Hanging quite still, with two eyes showing.
        wants: A new hiding place, before anyone starts ${control}.
        offers: Everything that the hoses have swallowed, which includes one good ${Item}.
        knows: That the dead attack the sleeves when they move.
      log:
        - Anything you lose up a hose comes out at the filters. So does the smell of your sandwiches.
        - With the extractor on, the filter bags look just like people jumping about. I am not the only one who thinks so.
    water:
      name: Deluge
      control:
        name: the deluge valve
        at: [Pump house, Paint shop, Wash room, Works canteen]
        text: A hinged weight is held up by a single pin. The tag on the pin says FORTY THOUSAND LITRES.
        works: The weight falls, and the roof tank starts to empty. Two people can lift it to stop the flow.
        beat:
          name: Painted over
          text: The pin has been painted in every year since the war. The weight hangs exactly over the hands of whoever draws it.
          things: A tin of thinners, a punch, a ball of wire, and spanners to throw.
          ways: ["${check craft standard 0}", "${check aim standard 1}"]
          fail: The weight grazes your knuckles, and rings the pipe like a bell.
          partial: The hinge snaps, so the water cannot be stopped.
      outlet:
        name: the quench curtain
        at: [Casting floor, Assembly line, Shop floor, Steel stacks, Shaft alley]
        text: A pipe full of slots crosses overhead. Beneath it, the ground has been worn into a groove.
        works: A wall of water divides the area. Nothing is seen or heard through it, so noise made here does not move the coin.
      needs: {}
      meets:
        power: {does: pumps, text: "With ${other} in, a pump drives ${outlet} hard enough to knock a person down. ${horde} take an extra move to get through."}
        steam: {does: scalds, text: "${other} vents into the roof tank. After two moves ${outlet} runs boiling, and costs 2 ${Harm} to cross."}
        lift: {does: bails, text: "Water from ${outlet} drains into ${other-outlet}. Each trip tips a tonne of it over that area, and washes everyone next door."}
      after: The water has spread old oil over every ladder, rail and handle. All climbing is ${position bad}.
      person:
        at: elsewhere
        role: A shop steward who shares out the roof tank among eleven families in the next street.
        doing: Filling lemonade bottles from a drip, and ticking a list.
        wants: To keep ${control} shut, or open for no more than two moves.
        offers: To call a meeting, which halts the dead in one area for a move.
        hides: Only three of the families are left.
        knows: That no sound gets through ${outlet}.
      log:
        - Shouted myself hoarse at Ferreira through the quench. He was four feet away, and never knew.
        - The deluge has a start, but not much of a stop. Bring a friend.
    lift:
      name: Skip hoist
      control:
        name: the hoist brake
        at: [Goods bay, Furnace room, Glass corridor, Wheel pit]
        text: A band of steel grips a cable drum. Two skips share the cable, and the heavier one goes down.
        works: The drum runs free. Either skip can be sent, by putting more weight in it than the other holds.
        beat:
          name: Seized on
          text: The band has rusted to the drum, and the cable is as tight as a harp string. It will lash when the drum first slips.
          things: A can of easing oil, a cold chisel, an ingot, and a mattress.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: The cable lays your back open to the shirt, and twangs.
          partial: It frees, but squeals on every trip, which is loud.
      outlet:
        name: the ballast skip
        at: [Scrap heap, Sand mill, Packing line, Ash tunnel, Lathe row]
        text: A huge iron tray sits flush with the ground. It looks like part of the path.
        works: It leaves when it is loaded. If ${horde} walk on, it takes them away for two moves, and then tips them back here.
      barrier:
        name: the charging skip
        text: Steep rails join the two floors, with no steps. The skip that runs on them is stuck halfway.
        works: It trundles within reach, and can be ridden.
        force: The rails are thick with grease. Climbing takes two moves, and each climber drops an ${Item}.
        beat:
          name: The full charge
          who: all
          text: Dead labourers stand along the rails with shovels. They fill anything that passes with scrap iron, whoever is in the way.
          ways:
            - Bellow that it is overloaded ${check charm standard 1}
            - Hold a steel plate over your head ${check force standard 1}
          fail: You are buried to the waist, and dig out without an ${Item}.
          partial: Some of the scrap goes over the side, and clangs all the way down.
        after: The skip is full of scrap. It must be emptied, which is loud, or ridden very fast with no brake.
      needs:
        haul: One skip is derailed, until ${other} is worked.
      alone: Both skips are on their rails, and nearly in balance.
      meets:
        water: {does: weights, text: "Water from ${other-outlet} slowly fills ${outlet}. It sets off by itself two moves later, with whoever is aboard."}
        power: {does: drives, text: "With ${other} in, the drum is driven. ${outlet} can be stopped halfway, and kept there with its load."}
        steam: {does: jolts, text: "Each blow of ${other-outlet} shakes the brake loose. ${outlet} makes a trip, wanted or not."}
      after: The cable is unravelling. It parts after the next beat, and ${outlet} leaves a pit across its area.
      person:
        at: control
        role: A hoist driver who has found a crate of tinned peaches, and cannot shift it alone.
        doing: Chalking sums about weights on the brake drum.
        wants: To have someone heavy stand in ${outlet}, and to say no more about it.
        offers: A third of the peaches, which clear 1 ${Harm} from everyone.
        knows: That the heavier skip always wins, and what ${horde} weigh.
      log:
        - The ballast skip is not a short cut. I know that it looks like floor. Paint it, somebody.
        - Twenty of them wandered into one skip, and the other went past me like a train.

  hordes:
    hands:
      name: the Hands
      text: Four hundred line workers, elbow to elbow, each still making one small movement. Anything that gets among them is passed along, and taken apart.
      sign: A ripple of clicks runs from left to right, and starts again.
      quirk: Given any machine, they stop for one move to pass it down the line in pieces.
      closing: The works is hiring. Every gate is blocked by the dead, holding their caps.
      beat:
        name: Piecework
        who: all
        text: Each character is lifted and handed along. The first hands undo buttons and laces. Those further down have pliers.
        ways:
          - Stick a reject label on yourself ${check wits standard 1}
          - Roll off the line before the pliers ${check speed standard 1}
        fail: You are put down in the next area, with an ${Item} in pieces.
        partial: All your straps are undone, and you must stop to fasten them.
      chase:
        name: Speeding up the line
        who: all
        text: They are behind on their quota. They pass each other forward over their heads, so that the front never tires.
        ways:
          - Throw a spanner into the thick of them ${check aim standard 1}
          - Drag a rack over behind you ${check force standard 1}
        fail: You are handed to the back, and must fight your way out.
        partial: They get one of your boots, and are briefly satisfied.
    pickets:
      name: the Pickets
      text: The strikers who were locked out, and then got in. They march with linked arms, and have forgotten every demand. They know only that nobody may work.
      sign: Boots stamp in time, under a chant that has lost its words.
      quirk: They stop any running machine that they reach, and stand round it cheering for one move.
      closing: Every other works has come out in sympathy. Their banners fill the street at each way in.
      beat:
        name: Which side are you on?
        who: all
        text: The line curls round the party, and tightens. They examine each pair of hands for fresh oil, and stamp on any that have been working.
        ways:
          - Make a speech, and call for a vote ${check charm standard 1}
          - Link arms, and edge along to the end ${check stealth standard 1}
        fail: They take an ${Item} for a tool, and break it.
        partial: They daub you with paint, and will know you for a strike-breaker.
      chase:
        name: All out
        who: all
        text: They have seen the party carrying goods off the premises. They lower their placards like pikes, and charge from wall to wall.
        ways:
          - Sprint for a gap too narrow for linked arms ${check speed standard 1}
          - Bring down their banner on top of them ${check aim standard 2}
        fail: You go under the boots, and get up behind them, cut off.
        partial: A placard nail rips your pack, which leaks from now on.

  ways_out:
    dispatch-rollers:
      name: the dispatch rollers
      at: [Packing line, Goods bay, Reject store, Oil store]
      text: A track of rollers runs down through the wall to the railway. Its steel flap lifts only for a crate going out.
      needs:
        power: The ram that pushes crates through is still until ${other} is in.
      alone: A crate will go through if it is given a good run.
      meets:
        haul: {text: "While ${other} is on, the pull of ${other-outlet} holds the flap shut."}
      beat:
        name: This way up
        who: all
        text: Everyone must ride out in an open crate. Dead packers line the track, tipping in straw and reaching over with lids and hammers.
        ways:
          - Kick off each lid as it lands ${check force standard 1}
          - Wave a docket, and shout that it is urgent ${check charm standard 0}
        fail: You arrive under a lid, and break an ${Item} getting it off.
        partial: A packer falls in with you, and comes along.
    tail-race:
      name: the tail race
      at: [Wheel pit, Pump house, Wash room, Sand mill]
      text: A bolted hatch opens on a tall brick drain, ankle deep. Daylight shows at the river end, beyond a one-way grating.
      meets:
        water: {text: "While ${other} is open, the drain runs fast. Nobody can stand, but ${horde} cannot follow."}
        steam: {text: "${other-outlet} exhausts into the drain. Its fog makes creeping through ${position good}."}
      beat:
        name: The lunchtime anglers
        who: all
        text: Dead workers sit along the outfall with their rods. They have used up their bait, and cast their hooks at anything that ripples.
        ways:
          - Wade out without a splash ${check stealth standard 1}
          - Skim something across the far pool ${check aim standard 1}
        fail: You are hooked through the collar, and played until the line breaks.
        partial: One reels in an ${Item}, and holds it up to the others.
    directors-door:
      name: the directors’ door
      at: [Wages office, Clocking hall, Drying ovens, Spring store]
      text: A mahogany door leads to a private stair and the street. It was built for leaving during strikes, and is brick on the outside.
      needs:
        haul: The works safe has been pushed against it, and only ${other} will shift that.
      alone: A filing cabinet has been pushed against it, and is easily moved.
      beat:
        name: Long service
        who: all
        text: The dead directors wait on the stair, to see each leaver off. They shake hands without letting go, and drive a long gold pin into the chest.
        ways:
          - Thank them warmly, and take the pin yourself ${check charm standard 1}
          - Slide down the banister past them ${check speed standard 2}
        fail: You are held for the whole speech, with the dead coming down behind.
        partial: They give you a clock, which starts to chime in the street.

  noise:
    early:
      - text: A time clock thumps, and thumps again, and goes on for some while.
        effect: Move ${horde} one area towards the party.
      - text: Spanners tap on the pipes, passing a message from shop to shop.
        effect: Put the coin one area behind the party.
      - text: A dead worker looks at the party, and changes a number on a board.
        effect: Their next control is worked ${position bad}.
    middle:
      - text: The dead have started to mend things.
        effect: The last control worked is turned off, if it can be.
      - text: Locker doors slam in the distance, hundreds of them.
        effect: ${horde} take two moves at once.
      - text: Bolts start to drop from the roof, where something is undoing them.
        effect: Whoever leads into the next area takes 1 ${Harm}.
      - text: A welding arc flickers behind them.
        effect: The last doorway that they used is plated over. Breaking through is loud.
      - text: The dead come away from their benches, and bring their tools.
        effect: From now on, meeting ${horde} deals 1 more ${Harm}.
    last:
      - text: The whole works falls into one rhythm, and the floor jumps with it.
        effect: Nothing else can be heard. ${horde} go towards the party in every move.
      - text: Every order on every board has been replaced with the party’s measurements.
        effect: ${horde} arrive now, and are never more than one area behind.

  papers:
    plan_title: Visitors’ safety card
    plan:
      - Keep between the yellow lines. Machinery may start without warning.
      - Do not distract the operators. They are paid by the piece.
      - Count your party on leaving. Report any who are missing, or extra.
    log_title: Shift handover book
    log:
      - Best week on record. No lateness, no breaks taken, and nobody has asked to be paid.
      - Caught my hands doing the job while I was asleep. They are getting quicker without me.

  ties:
    - ${pc}’s hands start making one small movement, over and over. Ask what it built. Once, ${pc.they pass} among the dead as a workmate.
    - A time card in ${pc}’s name was punched this morning. Ask who would cover for ${pc.them}. That one will do so once more.
    - ${pc} has a scar that exactly fits a machine here. Ask whose fault it was. ${pc.they spot} the danger at the next outlet before it is worked.
    - ${pc} used to bring somebody’s lunch to the gate. Ask whose. ${pc.they know} that person’s locker, which holds an ${Item}.
    - ${pc} can read lips, as everyone could who worked in this din. Ask what the last message was. ${pc.they learn} where ${horde} will go next.
    - The notice closing this works is signed by ${pc}. Ask why. ${horde} will always go for ${pc.them} first, which can be used.
    - ${pc} grew up under these chimneys, and told the time by them. Ask about the house. One delay that the party causes lasts a move longer.
    - A suggestion in ${pc}’s writing is pinned up, stamped REJECTED. Ask what it was. It works, and makes one loud machine quiet.
