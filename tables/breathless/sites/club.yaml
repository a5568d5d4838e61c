Club:
  arrival:
    - Hundreds of shoes lie in the street outside the nightclub, all pointing away. There is no music, but the puddles shiver in time. Inside, they are still dancing.
    - The nightclub has no windows. Its posters promise a party that never ends. You lay a hand on the black wall, and it is warm, and damp, and throbbing.

  zones:
    Front of house:
      floor: Ground floor
      layout: concourse
      read:
        - Red carpet runs away under black walls. Hundreds of telephones lie on it, each with a message half typed.
        - {text: "A sign says NO RE-ENTRY. Below it, the wall is scored with fingernail marks, and some of the nails are still there.", tags: [body-horror]}
      areas:
        Foyer: {role: main, furniture: [queue, sofas], text: "Brass posts and velvet ropes make a zigzag. Stray dead follow it, however it is rearranged. A crowd tramples it."}
        Cloakroom:
        Washrooms:
        Ticket office: {furniture: [counter, desks], front: glass, text: "The window is too thick to break, and has a slot beneath. A sock full of change would make a cosh."}
        Photo corner: {furniture: [dummies, screens], text: "Cardboard film stars stand about at life size. In poor light, the dead attack them before they attack people."}
        Welfare room: {furniture: [stretchers, screens, cabinets], text: "Foil blankets crackle at the least touch. A wheeled stretcher is parked behind a curtain."}
      complications:
        - A camera flashes in the dark. At each flash, the dead man who holds it is closer.
        - A cold hand closes on someone’s wrist, and turns it over to look for a stamp.
        - The carpet ripples, as something crawls towards them underneath it.
    Main room:
      floor: Ground floor
      layout: hall
      read:
        - The room is too big for your light. A net of shrivelled balloons hangs overhead, and someone who climbed up to escape hangs in it.
        - Handbags lie in little rings all over the floor. Round each ring, feet have worn away the paint.
      areas:
        Dance floor:
        Long bar:
        Sound booth:
        Main stage: {furniture: [stage, drum-kit, speakers], front: open, text: "One rope drops a curtain as heavy as a car. The drum kit is still set up behind it."}
        Booths: {furniture: [booths], text: "High leather backs hide each table from the next. A person could crawl the whole row unseen."}
        Glass wash: {furniture: [sinks, trolleys], text: "Trays of glasses are stacked to the ceiling, on wheels. Spilled across a doorway, they would announce any visitor."}
      complications:
        - The balloons come down at last, and burst under feet that the party cannot see.
        - One voice starts counting down from ten. Others join in, from every side.
        - A dead woman takes one character by both hands, and drags them towards her friends. Her friends have blood to the elbows.
    Backstage block:
      floor: Ground floor
      layout: corridor
      read:
        - Arrows of white tape lead along bare concrete. Sequins lie beside them, in a trail that gets wetter.
        - Someone is working along the doors ahead, knocking on each one. “Five minutes,” says a voice with no breath in it.
      areas:
        Wings: {role: main, furniture: [screens, trunks], text: "Painted scenery slides on runners. One sheet looks just like a brick wall, and would cover a doorway."}
        Stage door:
        Dressing room:
        Green room: {furniture: [sofas, tables], text: "Quilted walls keep in all sound, so nothing done here is loud. Mould has grown over the band’s supper."}
        Dimmer room: {furniture: [switchboard, reels], text: "Cable hangs in labelled coils, strong enough to trip a crowd. Rubber mats deaden every step."}
        Costume store: {furniture: [coat-rails, shelves], text: "Giant carnival heads grin from the shelves. Teeth cannot get through one, and the wearer can barely see."}
      complications:
        - A rail of feathered costumes rolls by. There are legs under one of them.
        - A sandbag drops beside the party, and a frayed rope comes down after it.
        - A singer starts her scales behind a door, and sticks on the highest note.
    Smoking garden:
      floor: Ground floor
      layout: court
      read:
        - Plastic palm trees stand between high walls. Every ashtray is full of cigarettes, chewed flat and never lit.
        - Paper lanterns have rotted on their strings. Under each cold heater is a heap of thin summer clothes.
      areas:
        Terrace: {role: main, outdoor: true, furniture: [parasols, plants], text: "The decking is hollow, and carries every footstep. Big parasols would serve as shields or lances."}
        Taxi gate: {role: entry, outdoor: true, furniture: [car, queue], text: "Steel crowd fences hook together in any shape. A cab stands with its door torn off, and its horn works."}
        Burger stand: {furniture: [kitchen, barrels], front: shutter, text: "The steel shutter slams down at a pull. A drum of old fat would grease a wide stretch of floor."}
        Beach bar: {furniture: [bar, parasols], front: open, text: "Deep sand has been laid under a straw roof. It silences feet, and slows anyone who runs."}
        Bottle store: {furniture: [bins, crates], text: "Six wheeled bins are full of empty bottles. Tipping one is loud, and covers the floor with broken glass."}
      complications:
        - {text: "A figure with no lower lip steps from behind a palm, and asks for a light. It asks again, closer.", tags: [body-horror]}
        - The wind lifts a parasol, and bowls it through a table of glasses.
        - Fingers come up through a drain cover, and close on someone’s bootlace.
    Members’ floor:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - The carpet is deep and white, or was. Every door is padded, and something has been chewing the buttons off.
        - {text: "Cards marked RESERVED stand on all the tables. The ice buckets hold rings and watches, and one finger.", tags: [body-horror]}
      areas:
        Mirror gallery: {role: main, furniture: [mirrors, sofas], text: "Tall mirrors turn on pivots. They can be angled so that the dead charge at a reflection."}
        Members’ lounge:
        Owner’s office:
        Camera room: {furniture: [switchboard, lockers], text: "Photographs of barred customers cover one wall. A box holds bouncers’ black jackets, in large sizes."}
        Cocktail bar: {furniture: [bar, tables], text: "A pyramid of glasses stands on a tablecloth. Pulling the cloth, by hand or with a string, is loud."}
        Karaoke room: {role: inner, furniture: [stage, sofas, speakers], text: "The walls are soundproof, and the microphone lead is long and strong. Someone has tried to claw through the padding."}
      complications:
        - A cork pops somewhere close by. Several ruined throats try to cheer.
        - {text: "A dead waiter lifts the cover from a dish, and waits. The hand on the dish is still moving.", tags: [body-horror]}
        - A padded door eases open. Everyone inside has been listening at it.
    Vaults:
      floor: Basement
      level: -1
      layout: tunnels
      read:
        - The low brick roof still drips with other people’s sweat. Handprints glow faintly green along both walls.
        - Someone has painted THE PARTY NEVER ENDS over an arch. Someone else has added PLEASE.
      areas:
        Brick arches: {role: main, furniture: [pillars, barrels], text: "A whisper against one wall comes out at the far end, as if the speaker were standing there."}
        Keg cellar:
        Chill-out room: {furniture: [mattresses], text: "Beanbags lie three deep. Anyone can burrow out of sight, and nobody can cross at a run."}
        Ice store: {furniture: [freezers], text: "Steel chests stand open and dry. Each has wheels and a lid that latches, and would hold one body."}
        Lost property: {furniture: [shelves, trunks], text: "Crates hold ten years of keys, shoes and watches. Some of the watches have alarms that can still be set."}
      complications:
        - Dust jumps from the roof, in time. A great many feet have started stamping.
        - A glow stick rolls out of the dark, freshly snapped.
        - Somebody asks, right beside one character’s ear, whether they have seen her friends.

  hazards:
    - name: Not in those shoes
      at: Foyer
      sign: A thumb counter clicks, and a deep voice says “No.”
      text: A dead doorman looks each person up and down, and then breaks them over his knee. Those he has turned away lie in a heap, still twitching.
      things: A dropped dinner jacket, a roll of banknotes, and a potted tree to creep behind.
      ways:
        - ${check charm standard 2}
        - ${check stealth standard 1}
      fail: He throws you into the brass posts. The crash is loud.
      partial: He lets you by, but wrenches your arm. Your next roll is ${position bad}.
    - name: The knife act
      at: Wings
      who: all
      sign: Something thuds into wood, once every five seconds.
      text: A dead performer throws knives across the way at his partner. She tosses them back, bloody. The party must pass between them.
      ways:
        - Run between one throw and the next ${check speed standard 1}
        - Spoil his aim with a thrown shoe ${check aim standard 1}
      fail: A knife pins your sleeve. While you tear free, ${horde} get a free move.
      partial: A blade nicks you. Your next roll is ${position bad}.
    - name: The huddle
      at: Terrace
      who: all
      sign: Many sets of teeth are chattering together.
      text: Dead smokers stand pressed round an unlit heater. They feel body heat at three paces, and claw at a living person for the warmth.
      ways:
        - Wrap up in a wet awning, to hide your warmth ${check wits standard 1}
        - Push the heater away, so that they follow ${check force standard 1}
      fail: They hug you until you are numb. Your next roll is ${position bad}.
      partial: You tear free, and the heater falls over. That is loud.
    - name: The extra reflection
      at: Mirror gallery
      who: all
      sign: Your light comes back from twenty places. One of them is late.
      text: A dead dancer stands among the mirrors, posing as each passer-by’s reflection. She steps nearer whenever they look away, with a long splinter of glass in her hand.
      ways:
        - Spot the reflection that is not breathing ${check wits standard 1}
        - Flick a bottle top at each figure ${check aim standard 0}
      fail: You back into her arms, and smash a mirror. That is loud.
      partial: She follows you, copying every sound. Your next roll to hide is ${position bad}.
    - name: The crush
      at: Brick arches
      tags: [confinement]
      who: all
      sign: Cloth creaks ahead, like a rope under strain.
      text: Sixty people ran for one arch, and are wedged there still. The only gap is above their heads, and all their hands are raised.
      ways:
        - Call for a lift, and be passed overhead ${check charm standard 1}
        - Drag one out, and push through the hole ${check force standard 2}
      fail: You sink among them. While you are dug out, ${horde} get a free move.
      partial: They scream as you pass, all together. That is loud.
    - name: Sleeping it off
      at: Chill-out room
      tags: [confinement]
      who: all
      sign: Polystyrene beads trickle and hiss, though nobody is walking.
      text: People lay down here to nurse their bites, and sank between the beanbags. They pull down anyone who treads on them, and hold a cushion over the face.
      ways:
        - Feel for the floor before each step ${check stealth standard 1}
        - Bound across before they can sit up ${check speed standard 1}
      fail: You go under. While you are dug out, ${horde} get a free move.
      partial: A beanbag bursts with a bang, which is loud.
    - name: The encore
      at: Main stage
      sign: A guitar with no amplifier scratches out the same four bars.
      text: The dead band has been playing one song for months. The guitarist swings his guitar like an axe at anyone who crosses before the show is over.
      things: A set list, a microphone, a bunch of dry roses, and the curtain rope.
      ways:
        - ${check charm standard 0}
        - ${check aim standard 2}
      fail: You are knocked through the drum kit, which is loud.
      partial: They stop, and climb down after you. Your next roll is ${position bad}.

  systems:
    power:
      control:
        name: the main power switch
        at: [Dimmer room, Sound booth, Ticket office, Ice store]
        text: A grey box cuts off the club’s batteries whenever the noise is too great. The screaming on the last night set it off.
        works: The power comes back on. Far off, a motor whines, and something heavy starts to buck and thump.
        beat:
          name: Perfect silence
          who: team
          text: The switch will reset only in silence. A dead engineer lies under it with a broken back, drumming his heels and biting at any ankle in reach.
          things: Cushions, cloth tape, a lump of chewing gum, and the little microphone that the box listens with.
          ways: ["${check stealth standard 1}", "${check craft standard 0}"]
          fail: His teeth close on your boot, and you cry out. That is loud.
          partial: You muffle him, but he crushes your fingers. Your next roll is ${position bad}.
      outlet:
        name: the mechanical bull
        at: [Beach bar, Dance floor, Chill-out room, Photo corner, Cocktail bar]
        text: A rodeo ride has real steel horns, and scraps of shirt on them. Its safety padding has been dragged away.
        works: The bull spins and bucks. Leading ${horde} into its horns thins them. The party can crawl past safely, but anyone upright takes 1 ${Harm}.
      barrier:
        name: the electric turnstile
        text: A revolving gate of steel bars fills the way, from floor to ceiling. Its little screen is dark. Fingers poke through from the far side.
        works: The turnstile runs on the club’s power, so it now turns for one person at a time.
        force: They can unbolt the bars, and let them crash down.
        beat:
          name: One in, one out
          who: all
          text: Each turn of the gate that lets somebody in also brings one of the dead out. The two pass face to face, with only bars between.
          ways:
            - Spin the bars too fast for it to grip ${check speed standard 1}
            - Hold it off at arm’s length ${check force standard 1}
          fail: It drags your face against the bars. Your next roll is ${position bad}.
          partial: It comes out howling, and wanders off. That is loud.
        after: One of the dead is caught in the turnstile. It deals 1 ${Harm} to the first person through.
      needs: {}
      meets:
        water: {does: wets, text: "Water runs along the wiring to ${outlet}, and the floor there goes live. Anyone who touches it without dry rubber takes 1 ${Harm}."}
        light: {does: feeds, text: "The lamps above ${outlet} burst. Broken glass puts rolls to run or crawl there ${position bad}."}
        lift: {does: jolts, text: "The bolts that hold down ${outlet} snap. The party can shove it, bucking, into ${horde}, who lose a move."}
      after: Neon signs flicker on along the party’s path. Their next roll to hide is ${position bad}.
      person:
        at: control
        role: A council noise inspector, who came to serve a notice on the last night and has worn earplugs ever since.
        doing: Holding up a sound meter, and frowning at the party’s breathing.
        wants: To be led to a safe hiding place, well away from ${control}.
        offers: A sound meter, whose needle always shows which area ${horde} are in.
        crossed: ${npc} runs away blindly, screaming apologies. That is loud.
        hides: ${npc} set the switch that cut the lights on the last night. Hundreds died looking for the exits.
        knows: That ${outlet} will start when the power does, and that its horns pass over anyone who crawls.
      log:
        - Three of them walked into the bull while it was running. I crawled underneath, and its horns went over me.
        - The bull has no off switch. If the power is on, stay on your hands and knees.
    gas:
      name: Fog
      tags: [confinement]
      control:
        name: the fog tanks
        at: [Ice store, Wings, Glass wash, Bottle store]
        text: Four frosted tanks hold the gas for stage fog. One of their two pipes is leaking, and a lever switches between the pipes.
        works: The leaking pipe shuts, and the gas takes the other one. Frost races along it, and a hiss starts in the distance.
        beat:
          name: The frozen hand
          text: A dead stagehand is frozen to the lever by one hand. The other is free, and swings a wrench at the head of anyone who comes near.
          things: A flask of flat cola, a lighting pole, leather gloves, and a crate of bottles.
          ways: ["${check force standard 2}", "${check aim standard 1}"]
          fail: The wrench glances off you, and rings on a tank. That is loud.
          partial: Your palm sticks to the frozen metal. Your next roll is ${position bad}.
      outlet:
        name: the fog jets
        at: [Dance floor, Foyer, Brick arches, Mirror gallery, Green room]
        text: Black nozzles are set round the floor. A notice warns performers never to lie down.
        works: Cold fog fills the area, chest deep. Anyone who ducks under it is hidden from ${horde}, but cannot breathe, and takes 1 ${Harm}.
      barrier:
        name: the fog-filled passage
        text: Cold fog from a leaking pipe fills the way to the ceiling. There is no air in it. A blue hand lies at its edge.
        works: The leaking pipe is fed by the tanks, so the fog now sinks to knee height.
        force: They can hold their breath, and run through blind.
        beat:
          name: The fallen dancers
          who: all
          text: A troupe of dancers choked here. They still roll through their routine beneath the last of the fog, and drag down anyone whose legs they touch.
          ways:
            - Learn the routine, and step in its gaps ${check wits standard 1}
            - Call the count, and make them hold a pose ${check charm standard 1}
          fail: They hold you under until your lips are blue. Your next roll is ${position bad}.
          partial: You kick free, and they drum their heels on the floor. That is loud.
        after: The dead dancers have stood up, and are waiting in line. They deal 1 ${Harm} to the last person through.
      needs: {}
      meets:
        air: {does: spreads, text: "Choking fog pours from the vent at ${other-outlet}. The next person who stops there chokes, and takes 1 ${Harm}."}
        water: {does: freezes, text: "Water drains into ${outlet}, and the floor there freezes. Each time that ${horde} cross it, they fall and lose a move."}
        light: {does: whitens, text: "The lamps turn the fog at ${outlet} a blinding white. Nobody there sees ${horde} coming, so rolls against them there are ${position bad}."}
      after: Fog seeps from the floor vents, and hides something that crawls. It deals 1 ${Harm} to whoever is leading.
      person:
        at: outlet
        role: A glass collector with a broken hip, who has lain on a table here for weeks, just above the fog jets.
        doing: Fishing for a packet of peanuts with a bent coat hanger.
        wants: To be carried to any area without fog jets.
        offers: A description of every area in one zone that the party chooses, and of its dangers.
        crossed: ${npc} tries to climb down, and falls. The scream is loud.
        knows: That the fog from ${outlet} hides people from the dead, and has no air in it.
      log:
        - Hid under the fog while they walked by. It works for exactly as long as you can hold your breath.
        - A dancer lay down in the fog, and we did not find her until it cleared. There is no air in it.
    alarm:
      name: Music
      tags: [grief, confinement, body-horror]
      control:
        name: the DJ’s turntables
        at: [Sound booth, Green room, Cocktail bar, Beach bar]
        text: Two turntables sit in an open case. The only record left is a slow one, marked LAST SONG.
        works: The record starts, and repeats all night. Only the needle is heard here, but a slow love song booms out somewhere else.
        beat:
          name: No requests
          text: The dead DJ is bent over the turntables, scratching with the stumps of his fingers. He breaks any hand that reaches for the record.
          things: His headphones on a long lead, a bottle with a bow on it, and a marker pen.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: He slams the case on your wrist. Your next roll is ${position bad}.
          partial: His headphones tear loose, and howl. That is loud.
      outlet:
        name: the tower of speakers
        at: [Main stage, Terrace, Brick arches, Foyer, Members’ lounge]
        text: Black speakers are piled twice as high as a person. One strap holds them together.
        works: The song is loud, and draws ${horde} here. Cutting the strap topples the speakers, which thins ${horde}. Whoever cuts it must get within their reach.
      barrier:
        name: the crowd of dead fans
        text: Dead fans pack the way, ten deep against a rail. The front row was crushed to death, and those behind are still pushing.
        works: The fans hear the song from the speakers, and stream away towards it.
        force: They can climb over the fans’ heads, through the grabbing hands.
        beat:
          name: The one with the banner
          who: all
          text: One fan has strapped herself to the rail. She takes each passer-by for the singer, and wants a piece of them to keep. She has several ears already.
          ways:
            - Sign her arm, and smile ${check charm standard 0}
            - Vault the rail beyond her reach ${check speed standard 1}
          fail: She tears out a fistful of hair, and screams with joy. That is loud.
          partial: She clings to your arm until it is numb. Your next roll is ${position bad}.
        after: Some fans are running back for their places. They deal 1 ${Harm} to whoever is leading.
      needs:
        power: The turntables have no power, so they must first work ${other}.
      alone: The turntables run on a battery of their own.
      meets:
        keys: {does: pages, text: "The wristbands from ${other} flash in time with the song. The party’s next roll to hide is ${position bad}."}
        air: {does: carries, text: "The vents carry the song to ${other}, and a dead couple come waltzing in. They deal 1 ${Harm} to the next person who passes."}
        lift: {does: tilts, text: "A wire now runs from ${other} to ${outlet}. Tugging it topples the speakers from safety, which thins ${horde} there."}
      after: A dead dancer with no partner seizes one character round the waist. That character rolls the chase ${position bad}.
      person:
        at: elsewhere
        role: A wedding guest in a ruined suit, who went to fetch the coats and missed the last dance.
        doing: Turning slowly on the spot, with one arm round nobody.
        wants: To be taken to ${outlet} while the song plays, to dance with a dead partner who is among ${horde}.
        offers: If brought there, ${npc} finds that partner, and they dance. The dead stop to watch, and ${horde} lose a move.
        crossed: ${npc} goes to look alone, calling a name. That is loud, and ends in a scream.
        knows: That the dead come to ${outlet} for the slow song, and that only one strap holds it up.
      log:
        - Played the slow one. Every one of them went to the speakers, and held whoever was nearest. I heard bones.
        - Half a ton of speakers, and one strap. I would not stand under them for any money.
    light:
      control:
        name: the cleaners’ light switch
        at: [Camera room, Dimmer room, Glass wash, Cloakroom]
        text: A plain switch is wired to its own battery, high on the wall. The label says NOT BEFORE SIX.
        works: Hard white lights come on all over the club, and show dried blood on every floor. Somewhere, a small motor starts turning.
        beat:
          name: Out of reach
          who: team
          text: The switch is high out of reach, above a heap of people who died climbing towards it. They pull at the legs of anyone who stands on them.
          things: A stack of stools, limes as hard as stones, a mop, and a reel of tape.
          ways: ["${check aim standard 0}", "${check force standard 1}"]
          fail: You fall into the heap, and it wails. That is loud.
          partial: A hand twists your ankle. Your next roll is ${position bad}.
      outlet:
        name: the mirror ball
        at: [Dance floor, Mirror gallery, Foyer, Chill-out room]
        text: It is as wide as a car, and hangs from one rope. A small spotlight points at it.
        works: The ball turns, and ${horde} lose a move here, clawing at the spots of light. Cutting its rope then thins them, but is loud.
      barrier:
        name: the pitch-dark maze
        text: The way leads through a maze lined with black velvet, which swallows torchlight. People are whispering in there, very close together.
        works: The switch lights the maze too, and the dead who live in its darkness creep away behind the panels.
        force: They can feel their way through in the dark, among the whispering dead.
        beat:
          name: Do not look at me
          who: all
          text: A few are caught in the open, with their hands over their faces. They fly at anyone who sees what has become of them.
          ways:
            - Tell them that they look wonderful ${check charm standard 1}
            - Edge by, facing the wall ${check stealth standard 1}
          fail: Nails rake at your eyes. Your next roll is ${position bad}.
          partial: One sees you looking, and shrieks. That is loud.
        after: Arms burst through the panels as the party returns. They deal 1 ${Harm} to the last person through.
      needs: {}
      meets:
        power: {does: strobes, text: "A strobe light starts beside ${outlet}. The dead grab at where people were, so rolls against ${horde} there are ${position good}."}
        gas: {does: hazes, text: "Haze from the vents turns the beams of ${outlet} into bright bars. The dead take them for solid, which traps ${horde} if they enter."}
      after: The bright lights show the party from far off, and ${horde} get a free move.
      person:
        at: elsewhere
        role: A cabaret singer who has stayed alive in the dark by wearing thick, corpse-grey make-up.
        doing: Touching up a painted wound, by feel.
        wants: To be led to a hiding place that stays dark. The disguise fails in a good light.
        offers: To paint one character as a corpse. That character need not roll when they next meet ${horde}.
        crossed: ${npc} sets off alone, and is spotted. Put the noise marker on ${npc.their} area.
        knows: That the dead gather under ${outlet} when it is lit, and where to cut its rope.
      log:
        - With the lights on, they all stand under the mirror ball, trying to pick the spots off each other.
        - The mirror ball is a quarter of a ton on one rope. I have put this in writing three times.
    lift:
      control:
        name: the stage-lift lever
        at: [Wings, Main stage, Brick arches, Camera room]
        text: A long iron lever stands among taut wires. Chalk beside it says CLEAR THE PODIUM FIRST.
        works: The wires run, and iron weights rumble inside the wall. Somewhere else, a piece of floor drops with a boom.
        beat:
          name: Under load
          who: team
          text: A dead stagehand clings to the wires, snapping his teeth. When the lever moves, he and a stack of iron weights will swing past at head height.
          things: A hooked pole, a diagram of the wires, spare weights, and padded gloves.
          ways: ["${check speed standard 2}", "${check wits standard 1}"]
          fail: A wire whips you over, and the weights crash. That is loud.
          partial: He rakes your scalp in passing. Your next roll is ${position bad}.
      outlet:
        name: the sinking podium
        at: [Dance floor, Foyer, Main stage, Terrace, Photo corner]
        text: A wide gold platform for dancers is set in the floor. A thin gap runs all the way round it.
        works: The podium sinks, and leaves a deep pit. Luring ${horde} over the edge traps them. The bait must jump across, or fall in for 1 ${Harm}.
      barrier:
        name: the stuck stage lift
        text: A glittering platform is stuck between two floors, in a smooth shaft. A feather boa hangs over its edge.
        works: The lever releases the lift’s brake, so the platform comes level and will carry everybody.
        force: They can climb the greasy wire inside the shaft.
        beat:
          name: The big entrance
          who: all
          text: The dead star of the show is waiting on the platform. She stamps on anyone who shares it, and her steel heels are red.
          ways:
            - Fall in behind her as backing dancers ${check charm standard 1}
            - Bundle her up in her own train ${check force standard 1}
          fail: Her heel goes through your boot. Your next roll is ${position bad}.
          partial: She screams her opening note. That is loud.
        after: The platform drops the last stretch with a crash, and ${horde} get a free move.
      needs: {}
      meets:
        power: {does: winds, text: "An electric winch starts under ${outlet}, and hauls up three of the dead. They deal 1 ${Harm} to the next person who passes."}
        keys: {does: unlocks, text: "A button lights up beside ${outlet}. With a wristband, anyone can raise the podium, lure ${horde} onto it, and drop them, which traps them."}
        alarm: {does: wakes, text: "The bass wakes the dead who lay in the machinery under ${outlet}. They reach up, and deal 1 ${Harm} to the next person who passes."}
      after: An overstrained wire snaps out of the wall. It deals 1 ${Harm} to whoever is leading.
      person:
        at: outlet
        role: A podium dancer who has found that the dead never touch anyone who is performing, and has hardly slept since.
        doing: Dancing on bleeding feet beside the podium, while six of the dead watch.
        wants: To have the six watchers lured away, and to rest at last.
        offers: To teach dance steps that the dead respect. Everyone’s next roll against ${horde} is ${position good}.
        crossed: ${npc} stumbles, and the watchers close in. The screaming is loud.
        knows: That ${outlet} sinks into a pit, too deep for the dead to climb out of.
      log:
        - The podium dropped with nine of them on it. They are still down there, jumping.
        - When the podium is down, nothing marks the hole. They walk straight in. So did the new barman.
    keys:
      name: Wristbands
      tags: [captivity, body-horror]
      control:
        name: the tray of wristbands
        at: [Ticket office, Members’ lounge, Booths, Taxi gate]
        text: A dead hostess stands smiling, with a tray hung round her neck. It holds gold wristbands, which work the club’s electronic locks.
        works: Everyone gets a wristband. As the first one is fastened, a lock chimes far away, and bottles clink.
        beat:
          name: Who are you with?
          text: She holds the tray out of reach, and waits to hear a name from her list. She drives her pen into the face of anyone who gives a wrong one.
          things: A table plan, a birthday sash, a pair of ice tongs, and a dropped business card.
          ways: ["${check charm standard 1}", "${check speed standard 1}"]
          fail: She stabs at you, and shrieks for the doormen. That is loud.
          partial: She grips your wrist until the hand goes numb. Your next roll is ${position bad}.
      outlet:
        name: the glass wine vault
        at: [Long bar, Cocktail bar, Lost property, Beach bar, Green room]
        text: A walk-in case of armoured glass is lined with bottles. A dead waiter stands inside, with his forehead against the door.
        works: A wristband opens or locks the vault. Luring ${horde} inside traps them. The dead waiter deals 1 ${Harm} to whoever first opens it.
      barrier:
        name: the locked members’ door
        text: A door of quilted gold leather has no handle. A disc at wrist height says MEMBERS AND THEIR GUESTS.
        works: The door opens for anyone who touches a gold wristband to the disc.
        force: They can break the steel frame out of the wall.
        beat:
          name: Old friends
          who: all
          text: Dead members wait just inside. They take each newcomer by the ears for a kiss on both cheeks, and their lips have worn away from their teeth.
          ways:
            - Kiss the air, and keep moving ${check speed standard 1}
            - Toss a jewel into the corner ${check aim standard 1}
          fail: Teeth graze your cheek, and you leave a trail of blood.
          partial: You reek of their perfume. Your next roll to hide is ${position bad}.
        after: The dead members cannot bear anyone to leave. They deal 1 ${Harm} to the last person through.
      needs: {}
      meets:
        alarm: {does: cues, text: "A wristband now works as a remote control for ${other-outlet}. Pressing it, from anywhere, makes a blast of sound there that draws ${horde}."}
        lift: {does: shakes, text: "A jolt runs through the wires in the walls, and a shelf of bottles falls in ${outlet}. That is loud, and draws ${horde}."}
        light: {does: releases, opens: true, text: "${other} also frees the locks for the morning staff, so ${barrier} swings open."}
      after: The wristbands start to beep and flash, and ${horde} get a free move.
      person:
        at: outlet
        role: A footballer’s agent, who hid the last case of clean water among the champagne and then lost the wristband.
        doing: Breathing on the glass, and counting the bottles again.
        wants: To have ${outlet} opened, and to keep half of the water.
        offers: A name from the hostess’s list, so that rolls at ${control} are ${position good}.
        crossed: ${npc} hammers on the glass, and yells for security. That is loud.
        hides: The waiter in the vault was alive when ${npc} locked him in.
        knows: That ${outlet} would hold a whole crowd, and that it opens to a band from ${control}.
      log:
        - Nothing gets through the glass of the wine vault. Anatole has been trying since Saturday.
        - You could lock a hundred of them in the wine vault, if somebody would go in first and call.
    water:
      name: Rain
      control:
        name: the rain-effect valve
        at: [Glass wash, Washrooms, Ice store, Bottle store]
        text: A blue wheel is fitted to a pipe from the club’s water tank. A label says RAIN, FOR THE FINALE ONLY.
        works: Water knocks along the pipe. Somewhere else in the club, it starts to pour with rain.
        beat:
          name: The thirsty
          text: The wheel drips. Three of the dead kneel under it with their tongues out, and savage anyone who comes between them and the drip.
          things: A bottle of flat soda, a wet towel, an ice bucket, and a long mop.
          ways: ["${check aim standard 1}", "${check force standard 2}"]
          fail: They slam you into the pipe, which rings. That is loud.
          partial: You are soaked and shivering. Your next roll is ${position bad}.
      outlet:
        name: the rain sprinklers
        at: [Main stage, Terrace, Brick arches, Booths, Mirror gallery]
        text: Pierced pipes cross overhead, for dancing in the rain. Torn umbrellas lie underneath.
        works: The downpour covers all sound, so nothing that the party does here is loud. The floor is slippery, and rolls to run here are ${position bad}.
      needs: {}
      meets:
        power: {does: charges, text: "A live cable drops beside ${outlet}. Kicking it into the puddle while ${horde} stand there thins them."}
        gas: {does: ices, text: "Cold gas gets into the pipes of ${outlet}, and long icicles form. They drop on the next person who passes, for 1 ${Harm}."}
      after: Water wells up from the floor drains, and someone slips. That character rolls the chase ${position bad}.
      person:
        at: control
        role: A washroom attendant who lives on the water in the club’s tank, and measures it out by the cup.
        doing: Folding small towels, beside a saucer for tips.
        wants: A promise of a home with water, since the stage rain will empty the tank.
        offers: A bottle of cologne. Smashed in any area, it makes ${horde} lose a move there.
        crossed: ${npc} follows the party, shouting “Thieves!” The next area that they enter is loud.
        knows: That nothing can be heard from under ${outlet}.
      log:
        - Stood under the stage rain and screamed my head off. Not one of them turned round.
        - If you must rest, do it under the stage rain. They cannot hear you there. Do not try to run.
    air:
      name: Wind
      control:
        name: the wind machine
        at: [Main stage, Costume store, Bottle store, Photo corner]
        loud: true
        text: An aircraft propeller stands on a trolley, behind a bent guard. It blows into the club’s ventilation pipes.
        works: The propeller roars, and air howls through every vent. In the distance, something big starts flapping.
        beat:
          name: The runaway trolley
          who: team
          text: The trolley’s brakes are gone, and there is hair wound round the propeller. As soon as the blades turn, the machine will charge at whoever is nearest.
          things: Sandbags, a coil of cable, and an iron ring to throw a loop over.
          ways: ["${check force standard 2}", "${check aim standard 1}"]
          fail: The trolley rams you, and its blades shred an ${Item}.
          partial: The blades fling dust in your eyes. Your next roll is ${position bad}.
      outlet:
        name: the inflatable man
        at: [Taxi gate, Foyer, Dance floor, Chill-out room, Wings]
        text: A nylon giant with a painted smile lies flat, tied over an air vent. He is covered in bite marks.
        works: He leaps up and flails, and ${horde} lose a move here attacking him. He also breathes out the party’s smell, so hiding here is ${position bad}.
      barrier:
        name: the dust-choked passage
        text: Glitter as fine as flour hangs in the air, from a split sack. Those who breathed it lie here, silver all over.
        works: The wind comes out of a vent here, and blows the dust away.
        force: They can run through with cloth over their faces, coughing blood and silver.
        beat:
          name: The statues
          who: all
          text: Silver figures line the way, coated too thickly to see or hear. Some are plaster. The others grab at any movement of the air.
          ways:
            - Move as slowly as they do ${check stealth standard 1}
            - Lob things past them, to find the real ones ${check aim standard 1}
          fail: Silver arms lock round you. While you struggle, ${horde} get a free move.
          partial: You brush one, and it topples. That is loud.
        after: Another sack bursts over the party, and half blinds them. Their next roll is ${position bad}.
      needs:
        power: The wind machine has no power, so they must first work ${other}.
      alone: The wind machine has a small engine of its own.
      meets:
        gas: {does: whirls, text: "The fog at ${other-outlet} thins to a mist. The party can now hide in it, and still breathe."}
        alarm: {does: animates, text: "The song comes out of the vent under ${outlet}, and he seems to dance. The dead join in, which traps ${horde} if they enter."}
      after: The vents blow the party’s smell all through the club, and ${horde} get a free move.
      person:
        at: elsewhere
        role: A promoter who carries a thousand flyers, each with one of ${npc.their} own memories written on the back.
        doing: Sorting the flyers, as on every morning, to learn who ${npc.they are}.
        wants: Help to gather up the flyers that a draught has scattered about this area.
        offers: A flyer that explains one control of the party’s choice. Rolls to work it are ${position good}.
        crossed: ${npc} follows, asking “Who am I?” The party’s next roll to hide is ${position bad}.
        knows: That the dead take ${outlet} for a living person.
      log:
        - They tore at the inflatable man until their fingers came off. I walked right past behind them.
        - Do not hide near the inflatable man. He blows your own smell all over the room.

  hordes:
    ravers:
      name: the All-Nighters
      text: Nine hundred dancers in rags of party clothes, who have not rested since the night they died. They pull the living into the middle and jump on them. Some are weeping, and cannot stop.
      sign: Whistles peep feebly, and the floor begins to bounce.
      quirk: They fall in with any steady rhythm. If someone claps or drums and then stops dead, they lose a move. Then they come for the drummer.
      closing: Whistles are blowing in the street, thousands of them. Fists begin to pound on every way in, all keeping the same time.
      beat:
        name: Into the middle
        who: all
        text: Wet arms drape over each character’s shoulders. The crowd starts to jump. Whoever does not jump with it goes under, and is trampled.
        ways:
          - Jump with them, working towards the edge ${check speed standard 1}
          - Shout that there is a better room next door ${check charm standard 1}
        fail: You go down, and they dance on you. You leave a trail of blood.
        partial: An elbow dazes you. Your next roll is ${position bad}.
      chase:
        name: One more tune
        who: all
        text: They cannot bear anyone to leave early. They pour after the party with linked arms, dragging along those who have fallen.
        ways:
          - Lead the line round until it blocks itself ${check wits standard 1}
          - Throw a bottle under the leader’s feet ${check aim standard 1}
        fail: They haul you back, and carry off an ${Item} over their heads.
        partial: You twist free, and stumble. Your next roll is ${position bad}.
    doormen:
      name: the Door Staff
      tags: [body-horror]
      text: Eighty huge figures in black coats, with earpieces grown into their heads. They were told to let nobody out. They break the arms and legs of whoever they catch, and stack the bodies neatly, still alive.
      sign: Earpieces hiss, and many heavy shoes stop at the same moment.
      quirk: They stop to break up any fight, real or staged. That makes them lose a move, but each fighter takes 1 ${Harm}.
      closing: Heavy shoes are marching round the outside walls. At every way in, one deep voice after another says “Nobody leaves.”
      beat:
        name: You have had enough
        who: all
        text: They close in from all sides, with open hands, saying “Easy now.” Then they bend each character’s arm the wrong way, and keep bending.
        ways:
          - Walk a straight line, and answer politely ${check charm standard 1}
          - Drop, and crawl out between the coats ${check stealth standard 1}
        fail: Something gives in your shoulder. Your next roll is ${position bad}.
        partial: You get clear, but one bellows after you. That is loud.
      chase:
        name: Nobody leaves
        who: all
        text: Every earpiece crackles at once. They charge in a wedge, and one of them is still dragging the last person who ran.
        ways:
          - Jink aside, and let them overshoot ${check speed standard 1}
          - Heave something heavy across their path ${check force standard 1}
        fail: Three kneel on your chest until you are dragged out. Your next roll is ${position bad}.
        partial: One roars as you slip his grip, which is loud.

  ways_out:
    limousine:
      name: the crashed limousine
      tags: [body-horror]
      at: [Taxi gate, Stage door, Foyer, Terrace]
      text: It crashed in through the outer wall, and plugs the hole. Its one working door is on this side. From within, its windscreen can be kicked out into the street.
      needs:
        keys: The car’s door is locked, so they must first get a wristband from ${other}.
      alone: The car’s door is stiff, but not locked.
      meets:
        alarm: {text: "The song from ${other} has set the passengers rocking with their eyes shut. Rolls here are ${position good}."}
      beat:
        name: Room for one more
        who: all
        text: The only way is down the length of the car. Twelve dead bridesmaids sit knee to knee. They have eaten the bride, and have kept her seat free.
        ways:
          - Toast the bride, and shuffle along ${check charm standard 1}
          - Scramble over their laps ${check speed standard 1}
        fail: They force you into her seat, and you tear free bleeding.
        partial: One claws your ankle as you slide out.
    barred-exit:
      name: the screwed-shut exit
      at: [Booths, Washrooms, Wings, Burger stand]
      text: The owner screwed these emergency doors shut, to stop people letting in their friends. The screws can be reached only from inside.
      meets:
        light: {text: "The lights from ${other} make every screw easy to find. Rolls here are ${position good}."}
        water: {text: "Damp from ${other} has rotted the frame, and the screws pull straight out. Rolls here are ${position good}."}
      beat:
        name: Those who tried first
        who: all
        text: The people who died pushing at these doors are still pushing. When the last screw comes out, they will all go through together.
        ways:
          - Draw the screws, and stand well aside ${check craft standard 1}
          - Put your shoulder in with theirs ${check force standard 1}
        fail: They knock you flat in the doorway, and trample over you.
        partial: You are out, but one of them still has hold of your hair.
    bottle-belt:
      name: the bottle conveyor
      tags: [body-horror]
      at: [Bottle store, Glass wash, Ice store, Long bar]
      text: A wide rubber belt carries empty bottles through a steel flap, and out to the lane. The flap has no handle outside, and locks as it falls.
      needs:
        power: The conveyor and its flap have no power, so they must first work ${other}.
      alone: A hand crank moves the belt, and lifts the flap.
      meets:
        air: {text: "The wind from ${other} holds the flap wide, so the party can see what is coming. Rolls here are ${position good}."}
      beat:
        name: The crusher
        who: all
        text: Just past the flap, a steel hammer falls again and again, to break the bottles. Someone tried this way before, and what remains of him clutches at the belt.
        ways:
          - Roll off the belt between blows ${check speed standard 2}
          - Pitch a champagne bottle into its hinge ${check aim standard 1}
        fail: He holds you back, and the hammer clips you. You land in broken glass.
        partial: The hammer misses your head, and showers you with splinters.

  noise:
    early:
      - text: Somewhere in the dark, one pair of hands starts a slow clap.
        effect: Move ${horde} one area towards the party.
      - text: Dropped telephones light up along the floor, on the last of their charge.
        effect: The next roll to hide is ${position bad}.
      - text: A tray of glasses smashes close by, and a few dry voices cheer.
        effect: Put the noise marker on an adjoining area of your choice.
    middle:
      - text: The clapping has spread through the building, and it is getting faster.
        effect: Move ${horde} two areas towards the party.
      - text: Cubicle doors unlock, one after another. People come out, wiping their mouths.
        effect: The next beat deals 1 more ${Harm}.
      - text: A line of the dead has formed behind the party, in single file. The first is close enough to touch.
        effect: They deal 1 ${Harm} to the last person who leaves this area.
      - text: Someone living has heard the party, and calls out to ask if the taxi has come.
        effect: Put the noise marker on the nearest person in the cast.
      - text: The walls start to sweat again, and the air turns warm and sour.
        effect: Move ${horde} three areas towards the party.
    last:
      - text: A thousand throats reach the end of the countdown, and it is midnight at last.
        effect: Put the ${Throng|lower} marker on the party’s area, and play the ${Throng|lower}’s beat.
      - text: The whole crowd is chanting for more. Then it starts to chant the characters’ names.
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.

  papers:
    plan_title: Find your floor
    plan:
      - Agree on a place to meet, in case you lose your friends.
      - If the music stops, stay where you are. It is probably part of the show.
      - The management reserves the right to refuse departure.
    log_title: Duty manager’s incident book
    log:
      - The door count says 1,412 in and 6 out. I have checked it twice.
      - I told the door staff to let nobody out until they had paid. God forgive me, they did as they were told.

  ties:
    - ${pc} finds a cloakroom ticket from this club in one pocket. Ask who came too. That person is among ${horde}, and will once make them lose a move.
    - ${pc} is in a dropped photograph, laughing with people who are now dead. Ask what the occasion was. ${pc.they remember} what is in every area of this zone.
    - ${pc} once helped a friend to carry speakers in here. Ask what became of the friend. ${pc.their} next roll at a control is ${position good}.
    - ${pc}’s feet know a dance that ${pc.they do} not remember learning. Ask who taught it. Once, ${pc.they need} not roll on meeting ${horde}.
    - A poster with ${pc}’s face on it says BARRED FOR LIFE. Ask why. ${pc.they remember} dodging the doormen, so ${pc.their} next roll to hide is ${position good}.
    - A dead barman sees ${pc}, and his broken hands start to mix the usual. Ask what it is. He follows, and takes the next 1 ${Harm} meant for ${pc.them}.
    - ${pc} has had a ringing in one ear for years, and here it stops. Ask about the night it began. ${pc.they can} always tell which area ${horde} are in.
    - A telephone on the floor shows eleven unanswered calls to ${pc}. Ask whose it was. Left in any area with its alarm set, it draws ${horde} once.
