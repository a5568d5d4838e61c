Factory:
  arrival:
    - The chimneys have been cold for months, but the hammering has never stopped. Crates are stacked at the gate, ready for collection. Something is leaking from the bottom row.
    - A mile of black brick has no window lower than the roof. Behind it, hundreds of tools rise and fall in perfect time. Then somebody screams, and the rhythm quickens.

  zones:
    Machine shop:
      floor: Works floor
      layout: hall
      read:
        - Leather belts hang from the roof in hundreds. Every handle in sight is bright, and still warm from a palm.
        - A board says DAYS SINCE LAST ACCIDENT. Somebody is keeping it up to date, and today’s zero is still wet.
      areas:
        Shop floor:
        Clocking hall:
        Tool crib:
        Lathe row: {furniture: [lathes], text: "Curls of sharp steel lie knee deep beside a swept path. Anything that leaves the path is snagged."}
        Wash room: {furniture: [sinks, lockers], text: "Street clothes hang up under the roof, each set on its own rope. Lowered, the clothes look like a crowd."}
        Oil store: {furniture: [barrels, racks], text: "Drums lie on a sloping rack, behind one peg. A bin of sand stands ready for spills."}
      complications:
        - A dead apprentice measures someone’s head, finds it too big, and picks up a file.
        - A drive belt drops round someone’s neck. One of the dead starts hauling on the other end.
        - The distant tapping stops. The dead have noticed that somebody is not working, and are coming to see.
    Stockyard:
      floor: Works floor
      layout: yard
      read:
        - Rust has run off the stacks, and dyed the whole yard red. The footprints all lead inwards.
        - Finished goods stand in the rain by the thousand, uncollected. The newest are still wet with paint.
      areas:
        Steel stacks: {role: main, outdoor: true, furniture: [big-pipes, pallets], text: "Pipes wide enough to crawl through lie in pyramids. A shout into one comes out at the far end."}
        Goods bay:
        Rail gate: {role: entry, outdoor: true, furniture: [wagon], text: "A flat wagon stands on sloping rails, with a brick under its wheel. It would flatten anything in its path."}
        Scrap heap: {outdoor: true, furniture: [heap, wrecks], text: "It can be climbed once, and slides down behind the climber. Car bonnets lie about like sledges."}
        Picket hut: {furniture: [benches, stove], text: "Placards on stout poles lean by the door. Dead workers hesitate before anyone who holds one."}
        Pump house: {furniture: [pumps, pipes], text: "The walls are a metre thick, and the door opens outwards. A tub of grease stands on the sill."}
      complications:
        - A steel pipe rolls off its stack towards the party, and the rest begin to shift.
        - A dead storeman chalks SCRAP on someone’s chest, and waves to two others with cutting shears.
        - Wind gets under a sheet of roofing, and sends it across the yard edge first.
    Foundry:
      floor: Works floor
      layout: nave
      read:
        - Black sand covers the floor, and deadens every step. Rows of moulds have been pressed into it, all of faces.
        - It is still warm in here, after all these months. The iron ticks as if somebody had only just stopped.
      areas:
        Casting floor: {role: main, furniture: [hoist, pit, vats], text: "An empty ladle hangs on a rail, big enough for three people. One push sends it right across."}
        Furnace room:
        Sand mill: {furniture: [hopper, heap], text: "A hopper holds five tonnes of sand over the doorway. Its flap is tied shut with a bootlace."}
        Grinding shop: {furniture: [mixer, workbench], text: "Rough castings fill a steel barrel on an axle. One turn of it covers any other sound."}
        Drying ovens: {furniture: [furnace, coat-rails], text: "Silver heat suits hang by a walk-in oven. Teeth slide off them, but the wearer can hardly see."}
        Pattern store: {role: inner, furniture: [racks, gears], text: "Wooden copies of every wheel and anvil fill the racks. They look like iron, and weigh almost nothing."}
      complications:
        - The sand heaves, and a dead worker who was buried in it takes hold of someone’s ankle.
        - An iron casting cracks like a gunshot, which is loud.
        - {text: "Two dead men try to press someone face down in the sand, to make a mould.", tags: [confinement]}
    Assembly shed:
      floor: Works floor
      layout: concourse
      read:
        - The line runs out of sight, with a stool every two paces. On each lie two gloves, still moving.
        - {text: "They ran out of parts long ago. What comes down the line now is made of spectacles, shoes and jawbones.", tags: [body-horror]}
      areas:
        Assembly line: {role: main, furniture: [conveyor, workbench], text: "A red cord runs the whole length. When it is pulled, every dead worker stands back for a moment."}
        Paint shop:
        Packing line:
        Testing room:
        Welding booths: {furniture: [cubicles, cylinders], text: "Heavy red curtains make a maze. The masks on the hooks hide a living face completely."}
        Spring store: {furniture: [shelves, crates], text: "Springs as long as a leg are strapped down tight. Cutting a strap sends one across the room."}
      complications:
        - A dead fitter leans over, and tries to screw a handle to someone’s shoulder.
        - A hook on an overhead chain catches someone’s collar, and starts to carry them off.
        - {text: "The dead drag someone towards an empty stool. Its last occupant was bolted to it.", tags: [body-horror]}
    Works offices:
      floor: Upper deck
      level: 1
      layout: corridor
      read:
        - A graph of output runs along the wall. It has climbed off the paper since everybody died.
        - All the windows up here face inwards. At each one, a forehead has left a greasy patch on the glass.
      areas:
        Glass corridor: {role: main, furniture: [cabinets, plants], text: "Windows look down on the works, and anyone here can be seen. The blinds all drop on one cord."}
        Gantry:
        Foreman’s office:
        Drawing office: {furniture: [lab-benches, cabinets], text: "Tall drawing boards tilt upright to make a wall. Steel rulers and heavy paperweights lie on every desk."}
        Wages office: {furniture: [counter, desks], text: "Brown envelopes wait behind a hatch. The dead will queue for them, and count what is inside."}
        Works canteen: {furniture: [tables, kitchen], text: "A tea urn stands on a trolley with a squeaking wheel. Any dead worker who hears it sits down."}
      complications:
        - {text: "A canister thumps out of a message tube. It holds a finger, and a warning against idling.", tags: [body-horror]}
        - A dead manager takes one character by the elbow, to tell them that they are dismissed. He is holding a paper knife.
        - A dead typist asks someone’s name. She is typing the letter that tells their family of the death.
    Undercroft:
      floor: Under the works
      level: -1
      layout: tunnels
      read:
        - Everything that was ever dropped through the floor is down here, in a drift of screws, teaspoons and wedding rings.
        - Iron columns hold up the works, and each one is humming. Oil drips from the roof, as warm as breath.
      areas:
        Shaft alley: {role: main, furniture: [pipes, pillars, gears], text: "A steel shaft runs along at waist height. A rope tied to it would be wound in, if it turned."}
        Wheel pit: {furniture: [trench, waterwheel], text: "One plank crosses a dry stone channel, and can be pulled over afterwards. The channel is chest deep."}
        Ash tunnel: {furniture: [wagon, heap], text: "Tipping tubs stand on narrow rails. The ash in them would blind everybody here."}
        Plating vats: {furniture: [vats, planks], text: "Green acid stands in open tanks, with planks between. It will eat through a padlock, or a boot."}
        Reject store: {furniture: [shelves, ladders, crates], text: "Everything here has one fault. There are whistles that stick, ladders that fold, and locks that never open again."}
      complications:
        - {text: "One of the dead drops from a chute, with a red REJECT tag wired through its cheek.", tags: [body-horror]}
        - A dead mechanic slides out from under a machine, and forces his oil can into someone’s mouth.
        - Something heavy lands overhead. Soot comes down, and everybody starts to cough.

  hazards:
    - name: The loaders
      at: Steel stacks
      who: all
      sign: Chain drags over steel, and somebody whistles twice.
      text: Dead loaders throw a chain round whatever stands upright, and ratchet it tight. Some of the bundles on the stacks are wearing boots.
      ways:
        - Crawl through the bottom row of pipes ${check stealth standard 1}
        - Give the hand signal for a tea break ${check charm standard 0}
      fail: You are pinned to a girder. ${horde} get a free move while you work loose.
      partial: A chain catches your belt, and clanks. That is loud.
    - name: Hollow ground
      at: Casting floor
      who: all
      sign: The sand ahead is perfectly smooth, and has small round holes in it.
      text: Deep moulds lie under a thin crust of sand, lined with steel pins. Dead workers who fell in are still down there, reaching up.
      ways:
        - Read the vent holes, and walk between ${check wits standard 1}
        - Lob scrap ahead, to break the crust ${check aim standard 0}
      fail: You drop in to the waist, and a hand takes an ${Item}.
      partial: The crust caves in with a crash, which is loud.
    - name: One operation each
      tags: [body-horror]
      at: Assembly line
      who: all
      sign: Something clicks, whirs and thumps, over and over, in perfect time.
      text: The only way is along the belt, between two rows of dead fitters. The first one grips, the second drills, and the third has a hammer.
      ways:
        - Learn the rhythm, and run in the gaps ${check speed standard 2}
        - Push a crate ahead, to take the work ${check force standard 1}
      fail: Your coat is riveted to the belt. You are left one area behind.
      partial: The drill nicks you, and you leave a trail of blood.
    - name: Time and motion
      tags: [body-horror]
      at: Glass corridor
      sign: A stopwatch clicks, and a pencil makes a note.
      text: A dead efficiency expert times everyone who passes. He trims off whatever slows them down with tin shears, and his pockets are full of fingers.
      things: An office chair on castors, a wall clock, a suggestion box, and a carpet runner.
      ways:
        - ${check speed standard 1}
        - ${check charm standard 1}
      fail: He snips through your bootlace and into the heel. Your next roll is ${position bad}.
      partial: He shouts your time down a speaking tube, which is loud.
    - name: Loose clothing
      tags: [body-horror]
      at: Shaft alley
      who: all
      sign: Rags flap round and round, with a wet slap.
      text: A dead gang cranks a steel shaft across the way. It winds in any hem or strap that touches it. What flaps round it now was their foreman.
      ways:
        - Tie everything down, and slide under ${check craft standard 1}
        - Grab the shaft, and hold it still ${check force standard 2}
      fail: You are whirled over the shaft. Your next roll is ${position bad}.
      partial: Your buckle catches and hammers on the shaft, which is loud.
    - name: The rivet gang
      at: Welding booths
      sign: Something whizzes between the curtains, and clanks into a bucket.
      text: Dead riveters hurl iron bolts across the only path, hard enough to crack a skull. They spare only someone who holds a bucket to catch them.
      things: A dented bucket, long tongs, a keg of rivets, and a steel lid.
      ways:
        - ${check aim standard 1}
        - ${check speed standard 2}
      fail: One takes you behind the ear. Your next roll is ${position bad}.
      partial: Bolts ring off the steel all round you, which is loud.
    - name: The dipper
      tags: [fire]
      at: Plating vats
      sign: Something is lowered, fizzes, and is lifted out again.
      text: A dead plater, bright with nickel to the shoulders, blocks the planks. He hooks whatever comes along, and lowers it into the acid.
      things: Rubber aprons, a rack of kettle lids, a sack of soda, and a loose duckboard.
      ways:
        - ${check stealth standard 1}
        - ${check force standard 2}
      fail: Your boot goes in, and leaves a smoking trail as you walk.
      partial: Acid splashes your neck, and you cry out. That is loud.

  systems:
    power:
      name: Power
      control:
        name: the main power lever
        at: [Wheel pit, Pump house, Lathe row, Sand mill]
        loud: true
        text: A water wheel still turns under the works. This lever connects it to the generator, and to every machine.
        works: Power reaches the whole works with a long howl. They hear steel slats start to clatter at ${outlet}.
        beat:
          name: Do not operate
          who: team
          text: The lever is padlocked. A dead repair gang sits among the gears, and pulls in any arm that reaches for the lock.
          things: Bolt cutters, a signed-off work permit, a tin of biscuits, and a sledgehammer.
          ways: ["${check force standard 1}", "${check charm standard 1}"]
          fail: The lever kicks you in the ribs, and the gears clash. That is loud.
          partial: A dead hand twists your wrist. Your next roll is ${position bad}.
      outlet:
        name: the floor conveyor
        at: [Assembly line, Steel stacks, Casting floor, Ash tunnel, Shop floor]
        text: A conveyor of steel slats is set into the ground. A switch on a post reverses it.
        works: Someone at the switch can run it against ${horde}, who then lose a move. That person must then get clear ${check speed standard 1}.
      barrier:
        name: the stalled robot arms
        text: Four orange arms have stopped in the middle of a job. They hold a steel tank jammed across the way.
        works: With power back, the arms finish their job, and lift the tank out of the way.
        force: They can unbolt one arm, and scramble past as the tank falls.
        beat:
          name: The programmer
          who: all
          text: A dead programmer sits among the arms, holding the remote control. The arms copy his every twitch, and he clutches at whatever he sees. They have crushed two people already.
          ways:
            - Stay behind him, all the way across ${check stealth standard 1}
            - Knock the remote control out of his lap ${check aim standard 1}
          fail: An arm flings you back. You are left one area behind.
          partial: An arm misses you and smashes the wall, which is loud.
        after: The robot arms are swinging blindly. Whoever is last takes 1 ${Harm}.
      needs: {}
      meets:
        water: {does: slicks, text: "Water runs along a drain onto ${outlet}. The slats are now so slippery that running it against ${horde} traps them."}
        lift: {does: jolts, text: "A dead fitter is jerked out from under ${outlet}. He rides the slats, and deals 1 ${Harm} to anyone who passes."}
      after: A machine shakes itself apart, and flings scrap at the party. Whoever leads takes 1 ${Harm}.
      person:
        at: elsewhere
        role: A toolmaker whose wrist was broken in a machine yesterday, and who cannot splint it with one hand.
        doing: Trying to tie a knot with ${npc.their} teeth.
        wants: To have the wrist splinted, and to be walked past ${outlet} to the way out.
        crossed: Tries to straighten the wrist alone. The scream is loud.
        offers: To make a tool from scrap, which counts as an ${Item}.
        knows: That ${outlet} can be run backwards under the dead, to hold them up.
      log:
        - Switch the power on and the floor conveyor starts. It has a reverse. They never learn to step off it.
        - Kept a dozen of them walking the wrong way on the conveyor while the others got out. The man at the switch was too slow.
    steam:
      tags: [fire]
      control:
        name: the steam valve
        at: [Furnace room, Pump house, Shaft alley, Wash room]
        text: A big red wheel chooses where the boiler’s steam goes. It points to HEATING, and the other setting is HAMMER.
        works: The heating pipes cool. They hear steam hiss away towards ${outlet}.
        beat:
          name: The unseen jet
          text: A pinhole is leaking steam somewhere in front of the wheel. The jet is invisible, and cuts like a knife. It killed a fitter, who now drags people into it.
          things: Half a broom, chalk dust, a steel tray, and a long chain.
          ways: ["${check wits standard 1}", "${check aim standard 0}"]
          fail: The jet opens your arm, and you leave a trail of blood.
          partial: A safety valve shrieks beside your head, which is loud.
      outlet:
        name: the steam hammer
        at: [Casting floor, Shop floor, Scrap heap, Welding booths, Grinding shop]
        text: A forging hammer as tall as a house straddles the path. A foot pedal works it.
        works: Each press of the pedal brings one loud blow. The first to land on ${horde} thins them. Whoever lures them under must jump clear ${check speed standard 2}.
      barrier:
        name: the burst steam pipe
        text: A heating pipe has burst, and the way is one white roar. Shapes in overalls are moving about inside.
        works: The valve takes the steam out of the heating pipes, so the jet stops.
        force: They can wrap themselves in wet sacking, and run through the steam.
        beat:
          name: The pipe fitters
          who: all
          text: The dead gang that came to mend the pipe is still groping about, blind. They fit their wrenches to anything round, such as a neck.
          ways:
            - Tap a pipe further off, to lead them away ${check aim standard 1}
            - Weave between them on the wet floor ${check stealth standard 1}
          fail: A wrench closes on your arm, and turns. Your next roll is ${position bad}.
          partial: One beats on the pipe to call the others, which is loud.
        after: The blind fitters have undone another joint. Scalding water deals 1 ${Harm} to whoever goes first.
      needs: {}
      meets:
        fire: {does: boosts, text: "Furnace heat doubles the steam pressure at ${outlet}. One blow now brings wreckage down on ${horde}, which also traps them."}
        air: {does: fogs, text: "The pedal of ${outlet} jams, and it gives one blow by itself. That is loud, and ${horde} get a free move."}
        water: {does: condenses, opens: true, text: "Cold water from ${other} chills the heating pipes, and ${barrier} stops blowing."}
      after: The steam pipes shake glass out of the roof. It deals 1 ${Harm} to the first character who fails a roll.
      person:
        at: outlet
        role: A hammer operator whose whole shift has turned, and who cannot bear to hear them still working.
        doing: Reading their names off a rota, in a whisper.
        wants: To have ${horde} brought under ${outlet}. After one blow, ${npc} takes off ${npc.their} cap and leaves.
        crossed: Beats on the hammer with a wrench, shouting their names. That is loud.
        offers: To work the pedal, so that whoever acts as bait need not roll.
        knows: That ${control} powers ${outlet}, and that its blows draw the dead.
      log:
        - Sent the steam to the big hammer, and led nine of them under it. I knew every one. The noise brought ninety.
        - The hammer will take a crowd at one blow, if someone walks them under it. We drew lots.
    haul:
      name: Magnet
      control:
        name: the crane controls
        at: [Steel stacks, Casting floor, Glass corridor, Shop floor]
        text: A yellow box of buttons dangles on a long cable. It works the overhead cranes and their magnet.
        works: The cranes rumble into life. They hear a deep hum, and loose nails skitter towards ${outlet}.
        beat:
          name: The crane signaller
          text: A dead signaller wears the box round his neck. He clubs anyone who comes near without a hard hat, and his club is matted with hair.
          things: A mixing bowl, a tin of yellow paint, two orange bats, and a boathook.
          ways: ["${check wits standard 0}", "${check speed standard 2}"]
          fail: He fells you, and sounds the crane’s horn. That is loud.
          partial: He cracks your collarbone. Your next roll is ${position bad}.
      outlet:
        name: the scrap magnet
        at: [Scrap heap, Lathe row, Grinding shop, Assembly line, Reject store]
        text: A car-sized iron disc hangs overhead, with a switch on a cord. Every nail on the ground points towards it.
        works: Switching it on lifts the dead by their steel toecaps, which traps ${horde}. It also snatches one steel ${Item} from everyone here.
      barrier:
        name: the fallen iron wheel
        text: An iron wheel three metres high has rolled here and wedged. A crane’s chain is already round its rim.
        works: The crane hauls on that chain, and drags the wheel clear.
        force: They can jack the wheel up a little, and crawl underneath it.
        beat:
          name: The rescue party
          who: all
          text: The men who tried to stop the wheel lie crushed behind it. They drag themselves up the wall, and fall on whoever passes.
          ways:
            - Be through before they are upright ${check speed standard 1}
            - Pin them back with a sheet of steel ${check force standard 1}
          fail: One brings you down, and claws your face. Your next roll is ${position bad}.
          partial: One bleeds on your boots, and you leave a trail.
        after: The wheel rocks back and forth across the way. Waiting for a gap gives ${horde} a free move.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: The cranes have batteries of their own.
      meets:
        gas: {does: uproots, text: "Gas seeps up beneath ${outlet}. The living are dizzy in that area, and roll ${position bad}."}
        lift: {does: loads, text: "A load of scrap now hangs from ${outlet}. Dropping it blocks one doorway there (the party chooses), or thins ${horde}."}
      after: The magnet has made all their steel cling and clink. The party’s first roll to hide is ${position bad}.
      person:
        at: outlet
        role: A scrap picker who has riveted together a suit of stove plates, and has not been bitten since.
        doing: Leaning on a sack of scrap, out of breath.
        wants: To be helped well away from ${outlet}, since the suit is too heavy to walk far in.
        crossed: Clanks after the party and falls over. That is loud.
        offers: To stand in one doorway in the suit, once, so that ${horde} lose a move.
        knows: That all the dead here wear steel toecaps, so ${outlet} will lift them.
      log:
        - Leave your tools behind before you use the scrap magnet. It snatched every knife that we had.
        - Got nine of them up on the magnet by their boots. They hung there all night, upside down, still working their hands.
    fire:
      name: Furnace
      tags: [fire]
      control:
        name: the iron furnace
        at: [Furnace room, Casting floor, Wheel pit, Scrap heap]
        text: A tall brick furnace is loaded with fuel and scrap. It was ready for lighting on the last morning.
        works: It catches with a thud, and anyone can light a torch from it. They see an orange glow, as molten waste runs towards ${outlet}.
        beat:
          name: Lighting up
          who: team
          text: A burning rag must go through a hole the size of a fist, and the flame will blow back. Someone hid inside the furnace, turned, and is looking out.
          things: Oily rags, a flint striker, a length of tube, and a clay plug on a pole.
          ways: ["${check aim standard 1}", "${check speed standard 2}"]
          fail: The flame blows back with a bang, which is loud.
          partial: The flash half blinds you. Your next roll is ${position bad}.
      outlet:
        name: the molten slag gutter
        at: [Ash tunnel, Steel stacks, Grinding shop, Welding booths, Lathe row]
        text: A shallow clay gutter crosses the area, below a pipe. It carries slag, the molten waste from the furnace.
        works: Glowing slag fills the gutter, and the living can jump it. Leading ${horde} through thins them, once. The rest catch fire, so their next beat deals 1 more ${Harm}.
      barrier:
        name: the wall of wax
        text: Tonnes of moulding wax have poured down the way and set, up to the roof. Dim shapes hang inside.
        works: A torch lit at the furnace melts the wax, which slumps away.
        force: They can carve a tunnel through the wax, between the dead who are set in it.
        beat:
          name: Lost wax
          who: all
          text: Dead workers were set in the wax, and are still glossy with it. They soften as the party passes, and press hot, dripping hands into faces.
          ways:
            - Dust yourself with sand, so that nothing sticks ${check craft standard 0}
            - Snap off the arms that are in the way ${check force standard 1}
          fail: Hot wax coats your eyes. ${horde} get a free move while you claw it off.
          partial: Your soles are waxed. Your next roll to run is ${position bad}.
        after: The wax is soft, and ankle deep. Wading through it gives ${horde} a free move.
      needs: {}
      meets:
        steam: {does: spatters, text: "Molten drops spit from ${outlet}. Anyone who enters that area takes 1 ${Harm}."}
        water: {does: bursts, text: "Water hits ${outlet}, and explodes. That is loud, and deals 2 ${Harm} to anyone in that area."}
        air: {does: fans, text: "The draught fans ${outlet} white hot. Its smoke fills that area, so every roll there is ${position bad}."}
      after: The furnace has cracked, and its smoke fills the works. The party’s first roll together is ${position bad}.
      person:
        at: control
        role: A furnace hand who has gathered four hundred brass name tags, one for each of the dead.
        doing: Smoothing a small mould, in the shape of a bell.
        wants: To have ${control} lit, and to be given time to melt the tags into a memorial bell.
        crossed: Hammers the tags together cold, calling each name. That is loud.
        offers: A pot of burning coals. Thrown at ${horde}, once, it makes them lose a move.
        knows: That the furnace fills ${outlet}, and that the dead will walk straight into it.
      log:
        - Jump the slag gutter when the furnace is lit. They never do, so lead them through it.
        - They walk straight through the molten slag. It finishes some. The rest come on burning, and want to hold you.
    gas:
      tags: [confinement]
      name: Gas
      control:
        name: the welding gas tank
        at: [Welding booths, Steel stacks, Oil store, Plating vats]
        text: A tall white tank of argon is furred with frost. A notice warns that the gas has no smell, and kills without warning.
        works: The tank’s leaking pipe shuts, and the gas goes to a vent instead. They hear a steady hiss from ${outlet}.
        beat:
          name: Head above the gas
          text: The valve is in a pit full of gas. Two breaths there make a person faint. A dead welder lies at the bottom, and grabs at ankles.
          things: A length of hose, a pot of soap bubbles, a rope, and long tongs.
          ways: ["${check craft standard 1}", "${check speed standard 2}"]
          fail: You faint, and must be hauled out. ${horde} get a free move.
          partial: You come up dizzy. Your next roll is ${position bad}.
      outlet:
        name: the gas vent
        at: [Wheel pit, Wash room, Sand mill, Spring store, Picket hut]
        text: A pipe points at the floor, inside a painted circle. The circle has been blown clean.
        works: Gas fills the area, and hides all scent. Anyone who holds their breath can hide from ${horde} here with no roll, but takes 1 ${Harm}.
      barrier:
        name: the gas-filled passage
        text: The way looks clear, but is full of heavy, invisible gas from a split pipe. A paper cup floats on it, at chest height.
        works: The tank no longer feeds the split pipe, so the gas drains away and the cup sinks.
        force: They can run through with a bag of air over each head.
        beat:
          name: One after another
          who: all
          text: Seven dead workers lie in a line, each of whom went in to save the last. They seize anyone upright by the neck, and drag them off to be rescued.
          ways:
            - Shout that there is another man further in ${check charm standard 1}
            - Hurdle them, one by one ${check speed standard 1}
          fail: You are dragged off by the throat, and left one area behind.
          partial: One bawls for a stretcher, which is loud.
        after: The gas has crept back to chest height. The party’s next roll is ${position bad}, from dizziness.
      needs: {}
      meets:
        haul: {does: frees, text: "A full gas bottle drops off the pipe at ${outlet}. Opened anywhere, it hides the party from ${horde} with no roll, once."}
        air: {does: clears, text: "The gas at ${outlet} thins a little. The party can now hide there without taking any ${Harm}."}
        water: {does: bubbles, text: "The pipe of ${outlet} starts to howl. That is loud, and ${horde} get a free move."}
      after: Stray gas has pooled across their path. Whoever leads faints in it, and takes 1 ${Harm}.
      person:
        at: outlet
        role: A safety officer who has walked the works every day since, noting each rule that the dead break.
        doing: Painting a warning sign, well back from the vent.
        wants: To have help putting up warning signs all round ${outlet}.
        crossed: Follows the party, blowing a whistle at them. That is loud.
        offers: A breathing hood. Its wearer takes no ${Harm} from gas, smoke or dust.
        hides: ${npc.they were} warned of the leak twice, and did nothing.
        knows: That the dead cannot smell anyone who stands in the gas at ${outlet}.
      log:
        - The gas vent will hide you from them, for as long as you can hold your breath. Two of ours ran out first.
        - Stood by the gas vent with my lungs bursting. They went by so close that a sleeve brushed my lips.
    air:
      name: Extractor
      control:
        name: the dust extractor
        at: [Grinding shop, Paint shop, Lathe row, Ash tunnel]
        loud: true
        text: A huge steel funnel sucks dust through ducts from all over the works. A warning light says INTAKE BLOCKED.
        works: The fan winds up to a scream, and air rushes into every duct. They hear canvas flapping at ${outlet}.
        beat:
          name: Clear the intake
          who: team
          text: The funnel is plugged, high up inside, with caked dust and a dead cleaner. Both will come down on whoever loosens them.
          things: A rubber mallet, a box of ball bearings, drain rods, and an umbrella.
          ways: ["${check aim standard 0}", "${check force standard 1}"]
          fail: The cleaner lands on you, and the funnel booms. That is loud.
          partial: You are coated in dust, and leave a grey trail.
      outlet:
        name: the row of filter bags
        at: [Scrap heap, Sand mill, Packing line, Reject store, Oil store]
        text: Canvas bags hang in a row, each as long as a person. All the dust ducts end here.
        works: The bags jerk about, and smell of the party. If led here, ${horde} attack them and lose a move. The dust makes the living roll ${position bad} here.
      barrier:
        name: the dust-filled passage
        text: Iron dust hangs in the way, black and glittering, too thick to breathe. It settles on the tongue, and tastes of blood.
        works: The extractor sucks the dust away through a duct.
        force: They can grope through the dust with their eyes shut, choking.
        beat:
          name: The polishers
          who: all
          text: Dead grinders sit along the wall, pedalling their wheels. They have no metal left to grind, and drag passers-by towards the stones.
          ways:
            - Hand each one something to work on ${check wits standard 1}
            - Kick the wheels off their spindles ${check force standard 2}
          fail: An ${Item} is ground to a stub while you pull away.
          partial: Your buckle shrieks against a wheel, which is loud.
        after: The grinders have dragged their wheels into the way. Whoever leads takes 1 ${Harm}.
      needs:
        power: It has no power, so they must first work ${other}.
      alone: A wind turbine on the roof drives it.
      meets:
        steam: {does: cakes, text: "Steam is sucked into ${outlet}, and sets the dust like concrete. Cutting the bags down onto ${horde} thins them, once."}
        gas: {does: fills, text: "The ducts carry gas to ${outlet}, where nothing shows it. The first person to enter that area faints, and takes 1 ${Harm}."}
        fire: {does: primes, text: "The dust in ${outlet} dries out. A spark now explodes it, once. That is loud, and thins ${horde} if they are there."}
      after: A duct bursts, and blows iron dust in their faces. The party’s first roll to throw or aim is ${position bad}.
      person:
        at: outlet
        role: A sweeper who hides behind the filter bags, and is grey from head to foot.
        doing: Standing quite still, with only two eyes showing.
        wants: To be found a new hiding place, since the dead attack ${outlet} when the extractor runs.
        crossed: Panics, and runs about screaming. That is loud.
        offers: The best thing that the ducts have swallowed, which counts as an ${Item}.
        knows: That the dead attack the filter bags whenever the bags move.
      log:
        - Run the extractor and your smell comes out at the filter bags. They go for the bags instead of you.
        - With the extractor on, the filter bags jump about like people. The dead tore at them for an hour. Keep out of that dust.
    water:
      name: Water
      control:
        name: the roof tank valve
        at: [Pump house, Paint shop, Wash room, Works canteen]
        text: A hinged iron weight holds a water valve shut, and a single pin locks it. The tag says FORTY THOUSAND LITRES.
        works: The roof tank starts to empty through the pipes. They hear water roaring down at ${outlet}.
        beat:
          name: Painted over
          text: The pin is painted solid, and the weight will drop on the hands of whoever draws it. There is dried blood underneath.
          things: A tin of thinners, a punch, a ball of wire, and spanners to throw.
          ways: ["${check craft standard 0}", "${check aim standard 1}"]
          fail: The weight crushes your knuckles. Your next roll is ${position bad}.
          partial: The weight rings the pipe like a bell, which is loud.
      outlet:
        name: the water curtain
        at: [Casting floor, Assembly line, Shop floor, Steel stacks, Shaft alley]
        text: A pipe full of slots crosses overhead, for cooling hot steel. The ground beneath is worn into a groove.
        works: A wall of water falls here. Its roar hides every sound. Nothing done here is loud, but the party gets no warning of ${horde}.
      needs: {}
      meets:
        power: {does: electrifies, text: "A live cable shorts against the pipe of ${outlet}. Anyone who enters that area gets a shock, and takes 1 ${Harm}."}
        fire: {does: boils, text: "Anyone at ${outlet} can pull a chain to make it run boiling, once, which thins ${horde} there."}
        gas: {does: freezes, text: "The ground under ${outlet} ices over. ${horde} lose a move whenever they cross it."}
      after: Water has spread old oil over the ground. The party’s first roll to run is ${position bad}.
      person:
        at: elsewhere
        role: A union organiser who shares out the roof tank among eleven families in the next street.
        doing: Filling lemonade bottles from a drip, and ticking a list.
        wants: To have help filling every bottle, before the roof tank runs dry.
        crossed: Calls the party murderers, and beats on the pipes. That is loud.
        offers: To call a union meeting, once. ${horde} stop to listen, and lose a move.
        hides: Only three of the families are left.
        knows: That no sound gets out through ${outlet}.
      log:
        - Screamed for help from behind the water curtain. My mate was four feet away, and never turned round.
        - You can make all the noise you like under the water curtain, and they will not come. Nor will you hear them if they do.
    lift:
      name: Hoist
      control:
        name: the scrap hoist brake
        at: [Goods bay, Furnace room, Glass corridor, Wheel pit]
        text: A steel brake grips a cable drum. The cable works the hoists that carry scrap around the works.
        works: The drum runs free. They hear the cable rattle through its pulleys towards ${outlet}.
        beat:
          name: Seized on
          text: The brake has rusted to the drum, and the cable will lash when it first slips. It has already killed the hoist driver, who is still standing there.
          things: A can of easing oil, a cold chisel, an ingot, and a mattress.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: The cable gashes your back, and you leave a trail of blood.
          partial: The drum squeals as it frees, which is loud.
      outlet:
        name: the scrap tray
        at: [Scrap heap, Sand mill, Packing line, Ash tunnel, Lathe row]
        text: A huge iron tray sits flush with the ground, with a cable at each corner. It looks like part of the path.
        works: Under the weight of a crowd, the tray sinks into a pit, which traps ${horde}. Whoever leads them on must jump off ${check speed standard 1}.
      barrier:
        name: the stuck hoist car
        text: Steep rails join the two floors, with no steps. The open car that runs on them is stuck halfway.
        works: With the brake off, the car rolls within reach, and can be ridden between the floors.
        force: They can climb along the greasy rails.
        beat:
          name: The full charge
          who: all
          text: Dead labourers stand along the rails with shovels. They fill the passing car with jagged scrap, and beat down anything that sticks up out of it.
          ways:
            - Bellow that it is overloaded ${check charm standard 1}
            - Hold a steel plate over your head ${check force standard 1}
          fail: You are buried to the waist. ${horde} get a free move.
          partial: Scrap goes over the side and clangs, which is loud.
        after: The car is full of scrap. Emptying it gives ${horde} a free move.
      needs: {}
      meets:
        power: {does: drives, text: "A motor now drives the cables of ${outlet}. Anyone there can slam it up and down with ${horde} aboard, once, which thins them."}
        haul: {does: shakes, text: "A dead worker crawls from under ${outlet}. He deals 1 ${Harm} to anyone who passes."}
      after: The hoist cable frays and snaps, and the end whips through the party. Whoever is last takes 1 ${Harm}.
      person:
        at: control
        role: A crane driver who cannot walk home, because the dead always cut off the way.
        doing: Chalking sums about weights on the brake drum.
        wants: To have ${horde} trapped in ${outlet}. ${npc} then slips away.
        crossed: Makes a run for it, and is chased back screaming. That is loud.
        offers: A tin of peaches, which clears 1 ${Harm} from one character.
        knows: That ${outlet} bears a few people, but sinks under a crowd.
      log:
        - The scrap tray looks like floor. With the brake off it holds three or four people, and drops under twenty.
        - Led them onto the scrap tray, and down it went. I can hear them in the pit, still asking for the next job.

  hordes:
    hands:
      tags: [body-horror]
      name: the Hands
      text: Four hundred line workers, elbow to elbow, each still making one small movement with worn-out fingers. Anyone who falls among them is passed along, and taken apart.
      sign: A ripple of clicks runs from left to right, and starts again.
      quirk: If the party hands them anything with moving parts, they stop to take it apart, and lose a move.
      closing: You hear the time clock thumping, again and again and again. The next shift has come. Hundreds of boots are shuffling in at every entrance.
      beat:
        name: Piecework
        who: all
        text: Each character is lifted and handed along. The first hands undo buttons and laces. Those further down have pliers, and a tray for the teeth.
        ways:
          - Stick a reject label on yourself ${check wits standard 1}
          - Roll off the line before the pliers ${check speed standard 1}
        fail: The pliers take a fingernail. Your next roll is ${position bad}.
        partial: They take your coat apart, and you leave a trail of blood.
      chase:
        name: Speeding up the line
        who: all
        text: They are behind on their quota. They pass each other forward over their heads, so that the front never tires.
        ways:
          - Throw a spanner into the thick of them ${check aim standard 1}
          - Drag a rack over behind you ${check force standard 1}
        fail: You are handed over their heads. The friend who pulls you down makes their next roll ${position bad}.
        partial: They tear off one of your boots.
    pickets:
      name: the Pickets
      text: The strikers who were locked out when the dead came, and died at the gate. Their arms are still linked. They break the hands of anyone who works.
      sign: Boots stamp in time, under a chant that has lost its words.
      quirk: If the party starts a chant, they stop to join in, and lose a move. The same chant never works twice.
      closing: You hear a chant outside, from thousands of ruined throats. The other works have come out in sympathy, and boots are stamping at every way in.
      beat:
        name: Which side are you on?
        who: all
        text: The line curls round the party, and tightens until ribs creak. They force each pair of hands to the ground, and stamp on any that have been working.
        ways:
          - Make a speech, and call for a vote ${check charm standard 1}
          - Link arms, and edge along to the end ${check stealth standard 1}
        fail: A boot comes down on your fingers. Your next roll is ${position bad}.
        partial: They daub you with red paint, which drips in a trail behind you.
      chase:
        name: All out
        who: all
        text: They have seen the party carrying goods off the premises. They lower their nail-studded placards like pikes, and charge, dragging their own fallen along by the arms.
        ways:
          - Sprint for a gap too narrow for linked arms ${check speed standard 1}
          - Bring down their banner on top of them ${check aim standard 2}
        fail: You go under the boots. The friend who turns back for you makes their next roll ${position bad}.
        partial: A nail rips your arm, and you leave a trail of blood.

  ways_out:
    dispatch-rollers:
      tags: [confinement]
      name: the dispatch rollers
      at: [Packing line, Goods bay, Reject store, Oil store]
      text: A track of rollers runs through the wall to the railway. Its steel flap lifts only for a crate going out, and cannot be raised from outside.
      needs:
        power: The ram that pushes crates through has no power, so they must first work ${other}.
      alone: A crate will go through if it is given a good run.
      meets:
        haul: {text: "The scrap magnet has dragged the packers’ nails away. Leaving is rolled ${position good}."}
      beat:
        name: This way up
        who: all
        text: Everyone must ride out in an open crate. Dead packers line the track with lids and long nails, and hammer down whatever sticks out.
        ways:
          - Kick off each lid as it lands ${check force standard 1}
          - Wave a docket, and shout that it is urgent ${check charm standard 0}
        fail: The lid is nailed on through your sleeve. The others must prise it off.
        partial: A packer falls in with you, and claws you all the way down.
    tail-race:
      tags: [body-horror]
      name: the river drain
      at: [Wheel pit, Pump house, Wash room, Sand mill]
      text: A hatch opens on a tall brick drain that runs to the river. It is bolted on this side, so nobody can open it from outside.
      meets:
        water: {text: "Rushing water covers every splash. Leaving is rolled ${position good}."}
        steam: {text: "Waste steam fills the drain with fog. Leaving is rolled ${position good}."}
      beat:
        name: The lunchtime anglers
        who: all
        text: Dead workers sit along the river end with fishing rods. They have used their own fingers for bait, and cast big hooks at anything that ripples.
        ways:
          - Wade out without a splash ${check stealth standard 1}
          - Skim something across the far pool ${check aim standard 1}
        fail: You are hooked through the cheek, and hauled about until the line breaks.
        partial: One reels in an ${Item}, and the rest turn to look.
    directors-door:
      name: the directors’ door
      at: [Wages office, Clocking hall, Drying ovens, Spring store]
      text: A mahogany door leads to a private passage and the street. It was built for fleeing strikers, and has no handle outside.
      needs:
        power: Its electric bolt has no power, so they must first work ${other}.
      alone: A filing cabinet has been pushed against it, and is easily moved.
      beat:
        name: Long service
        who: all
        text: The dead directors wait in the passage, to say goodbye to anyone who leaves. They shake hands without letting go, and drive a long gold service pin into the chest.
        ways:
          - Thank them warmly, and take the pin yourself ${check charm standard 1}
          - Run the length of the line with your hands in your pockets ${check speed standard 2}
        fail: They hold you through the whole speech, pushing the pin in slowly.
        partial: They strap a clock to you, which chimes all down the street.

  noise:
    early:
      - text: A time clock thumps, and thumps again, and goes on for some while.
        effect: Move ${horde} one area towards the party.
      - text: Spanners tap on the pipes, passing a message from shop to shop.
        effect: ${horde} get a free move.
      - text: A dead worker looks at the party, and changes a number on a board.
        effect: The party’s next roll at a control is ${position bad}.
    middle:
      - text: The dead have put down their work, and are wiping their hands.
        effect: The party’s next beat with ${horde} is rolled ${position bad}.
      - text: Locker doors slam in the distance, hundreds of them.
        effect: Move ${horde} two areas towards the party.
      - text: Bolts start to drop from the roof, where something is undoing them.
        effect: Whoever leads into the next area takes 1 ${Harm}.
      - text: A welding arc flickers behind them.
        effect: The dead weld a plate over one doorway of this area (the party chooses). Breaking through is loud.
      - text: The dead come away from their benches, and bring their tools.
        effect: The next beat with ${horde} deals 1 more ${Harm}.
    last:
      - text: The whole works falls into one rhythm, and the floor jumps with it.
        effect: From now on, ${horde} ignore the noise marker, and go towards the party in every move.
      - text: Every order on every board has been replaced with the party’s measurements.
        effect: Put the ${Throng|lower} marker in an area next to the party. Every beat with ${horde} now deals 1 more ${Harm}.

  papers:
    plan_title: Visitors’ safety card
    plan:
      - Keep between the yellow lines. Machinery may start without warning.
      - Do not distract the operators. They are paid by the piece.
      - Count your party on leaving. Report any who are missing, or extra.
    log_kind: form
    log_title: Shift handover book
    log:
      - Best week on record. No lateness, no breaks taken, and nobody has asked to be paid.
      - Caught my hands doing the job while I was asleep. They were doing it to my wife.

  ties:
    - ${pc}’s hands copy the dead workers’ movement perfectly. Ask whom ${pc.they remember} doing it. Once, ${pc.they pass} among the dead with no roll.
    - A time card bears ${pc}’s family name, and was punched this morning. Ask whose it is. That dead worker once blocks 1 ${Harm} meant for ${pc.them}.
    - ${pc} has a scar that exactly fits a machine here. Ask whose fault it was. ${pc.their} next roll at a control is ${position good}.
    - ${pc} used to bring somebody’s lunch to the gate. Ask whose. That person’s bag is here, and holds an ${Item}.
    - ${pc} learned to read lips from someone who worked in this din. Ask who. Once, ${pc.they read} the dead, and one beat with ${horde} is rolled ${position good}.
    - The notice closing this works is signed by ${pc}. Ask why. Once, ${pc.they show} ${pc.their} face, and ${horde} stop to stare and lose a move.
    - ${pc} once lived under these chimneys, and can whistle the end-of-shift signal. Ask about the house. Once, the whistle makes ${horde} lose a move.
    - A suggestion in ${pc}’s writing is pinned up, stamped REJECTED. Ask what it was. Once, that idea stops something from being loud.
