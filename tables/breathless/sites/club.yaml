Club:
  zones:
    Front of house:
      floor: Ground floor
      layout: concourse
      read:
        - Red carpet runs away under black walls. Hundreds of telephones lie on it, each with a message half typed.
        - A sign says NO RE-ENTRY. The wall below is covered in inky stamps, rubbed off the backs of hands.
      areas:
        Foyer: {role: main, furniture: [pillars, sofas], text: "Brass posts and velvet ropes make a zigzag. The dead keep to it, however it is rearranged."}
        Cloakroom:
        Washrooms:
        Ticket office: {furniture: [counter, desks], text: "The window is thick, with a slot beneath. A sock full of coins lies ready on the cashier’s stool."}
        Photo corner: {furniture: [stage, racks], text: "Cardboard film stars stand about at life size. In poor light, the dead will try them first."}
        Welfare room: {furniture: [cots, cabinets], text: "Foil blankets crackle at the least touch. A wheeled stretcher is parked behind a curtain."}
      complications:
        - A camera flashes from a doorway. Whoever holds it shuffles closer for another.
        - A cold hand closes on someone’s wrist, and turns it over to look for a stamp.
        - The carpet ripples, as something crawls towards them underneath it.
    Main room:
      floor: Ground floor
      layout: hall
      read:
        - The room is too big for your light. A net of balloons hangs overhead, still waiting for midnight.
        - Handbags lie in little rings all over the floor. Round each ring, feet have worn away the paint.
      areas:
        Dance floor:
        Long bar:
        Sound booth:
        Main stage: {furniture: [stage, scaffold], text: "One rope drops a curtain as heavy as a car. The drum kit is still set up behind it."}
        Booths: {furniture: [sofas, tables], text: "High leather backs hide each table from the next. A person could crawl the whole row unseen."}
        Glass wash: {furniture: [kitchen, racks], text: "Trays of glasses are stacked to the ceiling, on wheels. Spilled across a doorway, they would announce any visitor."}
      complications:
        - The balloons come down at last, and burst under feet that the party cannot see.
        - One voice starts counting down from ten. Others join in, from every side.
        - A dead woman takes one character by both hands, and pulls towards her friends.
    Backstage block:
      floor: Ground floor
      layout: corridor
      read:
        - Arrows of white tape lead along bare concrete. Sequins lie beside them, in a trail that gets wetter.
        - Someone is working along the doors ahead, knocking on each one. “Five minutes,” says a voice with no breath in it.
      areas:
        Wings: {role: main, furniture: [crates, racks], text: "Painted scenery slides on runners. One sheet looks just like a brick wall, and would cover a doorway."}
        Stage door:
        Dressing room:
        Green room: {furniture: [sofas, tables], text: "Thick doors and quilted walls keep in any sound. The band’s supper has grown over the table."}
        Dimmer room: {furniture: [machines, cabinets], text: "Cable hangs in labelled coils, strong enough to trip a crowd. Rubber mats deaden every step."}
        Costume store: {furniture: [racks, shelves], text: "Giant carnival heads grin from the shelves. Teeth cannot get through one, and the wearer can barely see."}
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
        Terrace: {role: main, outdoor: true, furniture: [tables, plants], text: "The decking is hollow, and carries every footstep. Big parasols would serve as shields or lances."}
        Taxi gate: {role: entry, outdoor: true, furniture: [cars], text: "Steel crowd fences hook together in any shape. A cab waits with its door open, and its horn works."}
        Burger van: {furniture: [truck, kitchen], text: "The serving hatch slams down at a pull. A drum of old fat would grease a wide stretch of floor."}
        Beach bar: {furniture: [counter, barrels], text: "Deep sand has been laid under a straw roof. It silences feet, and slows anyone who runs."}
        Bottle store: {furniture: [bins, crates], text: "Six wheeled bins are brim full of empties. Tipping one would be loud, and cruel to bare feet."}
      complications:
        - A figure steps out from behind a palm, and asks for a light. It asks again, closer.
        - The wind lifts a parasol, and bowls it through a table of glasses.
        - Fingers come up between the boards, feeling for something that was dropped.
    Members’ floor:
      floor: Upper floor
      level: 1
      layout: corridor
      read:
        - The carpet is deep and white, or was. Every door is padded, and something has been chewing the buttons off.
        - Cards marked RESERVED stand on all the tables. The ice buckets hold rings and watches, and one finger.
      areas:
        Mirror gallery: {role: main, furniture: [pillars, sofas], text: "Tall mirrors turn on pivots. Set well, they show a person standing where there is only glass."}
        Members’ lounge:
        Owner’s office:
        Camera room: {furniture: [desks, lockers], text: "Photographs of barred customers cover one wall. A box holds bouncers’ black jackets, in large sizes."}
        Cocktail bar: {furniture: [counter, shelves], text: "A pyramid of glasses stands on a tablecloth. A string tied to the cloth would reach the next area."}
        Karaoke room: {role: inner, furniture: [sofas, stage], text: "No sound gets in or out while the door is shut. Its one round window is smeared from inside."}
      complications:
        - A cork pops somewhere close by, and several people try to cheer.
        - A dead waiter presents a long bill, and follows the party until it is signed.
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
        Chill-out room: {furniture: [sofas], text: "Beanbags lie three deep. Anyone can burrow out of sight, and nobody can cross at a run."}
        Ice store: {furniture: [machines, tanks], text: "Steel chests stand open and dry. Each has castors and a lid that latches, and would hold one body."}
        Lost property: {furniture: [shelves, crates], text: "Crates hold ten years of keys, shoes and watches. Some of the watches have alarms that can still be set."}
      complications:
        - Dust jumps from the roof, four beats to the bar. Something overhead has started stamping.
        - A glow stick rolls out of the dark, freshly snapped.
        - Somebody asks, right beside one character’s ear, whether they have seen her friends.

  hazards:
    - name: Not in those shoes
      at: Foyer
      sign: A thumb counter clicks, and a deep voice says “No.”
      text: A dead doorman looks each person up and down. He has turned away everyone for months, and they lie where he threw them.
      things: A dropped dinner jacket, a roll of banknotes, and a potted tree that hides a gap.
      ways:
        - ${check charm standard 2}
        - ${check stealth standard 1}
      fail: He throws you into the brass posts, and they all go over.
      partial: He lets the party by, but keeps your boots.
    - name: The knife act
      at: Wings
      who: all
      sign: Something thuds into wood, once every five seconds.
      text: A dead performer throws knives across the passage at his partner, who pulls them out and tosses them back. Neither misses as neatly as before.
      ways:
        - Run between one throw and the next ${check speed standard 1}
        - Spoil his aim with a thrown shoe ${check aim standard 1}
      fail: A knife pins your pack to the wall, and an ${Item} spills out.
      partial: He takes you for his new partner, and follows for one area.
    - name: The huddle
      at: Terrace
      who: all
      sign: Many sets of teeth are chattering together.
      text: The dead stand pressed round an unlit heater, in thin shirts. They can feel body heat at three paces, and fold round it.
      ways:
        - Wrap up in a wet awning, and pass cold ${check wits standard 1}
        - Push the heater away, so that they follow ${check force standard 1}
      fail: They hug you until you are numb. Your next ${Check} is ${position bad}.
      partial: You slip out of your coat, and leave it to them.
    - name: The extra reflection
      at: Mirror gallery
      who: all
      sign: Your light comes back from twenty places. One of them is late.
      text: A dead dancer stands among the mirrors, copying each passer-by exactly. She comes a step nearer whenever she is mistaken for glass.
      ways:
        - Watch for the figure whose breath does not mist ${check wits standard 1}
        - Flick a bottle top at each figure ${check aim standard 0}
      fail: You back into her arms, and break a mirror getting free.
      partial: She picks you to copy, and repeats every sound that you make.
    - name: The crush
      at: Brick arches
      tags: [confinement]
      who: all
      sign: Cloth creaks ahead, like a rope under strain.
      text: Sixty people ran for one arch, and are wedged there still. The only gap is above their heads, and all their hands are raised.
      ways:
        - Dive on top, and let them pass you along ${check charm standard 1}
        - Drag one out, and push through the hole ${check force standard 2}
      fail: You sink among them, and are hauled up without an ${Item}.
      partial: You are put down on the far side, well away from the others.
    - name: Sleeping it off
      at: Chill-out room
      who: all
      sign: Polystyrene beads trickle and hiss, though nobody is walking.
      text: The dead lay down here to feel better, and have sunk between the beanbags. They pull down anyone who treads on them, and stroke their hair.
      ways:
        - Feel for the floor before each step ${check stealth standard 1}
        - Bound across before they can sit up ${check speed standard 1}
      fail: You are held for minutes, and the others must dig for you.
      partial: A bag splits, and you shed white beads wherever you go.
    - name: The encore
      at: Main stage
      sign: A guitar with no amplifier scratches out the same four bars.
      text: The dead band has been trying to finish for months. The guitarist swings at anyone who crosses the stage before the show is over.
      things: A set list, a microphone, a bunch of dry roses, and the curtain rope.
      ways:
        - ${check charm standard 0}
        - ${check aim standard 2}
      fail: You are knocked through the drum kit, which is loud.
      partial: They take their bow, and then come down to meet the audience.

  systems:
    power:
      control:
        name: the noise limiter
        at: [Dimmer room, Sound booth, Ticket office, Ice store]
        text: A council seal hangs from a box with a red lamp. It cut off the club’s batteries when the screaming began.
        works: The club has current again. Anything loud in this area trips it, and someone must press the button to reset it.
        beat:
          name: Perfect silence
          who: team
          text: It will reset only after a full minute of quiet. A dead engineer lies underneath, drumming his heels and snatching at whoever comes near.
          things: Cushions, cloth tape, a lump of chewing gum, and the box’s own little microphone.
          ways: ["${check stealth standard 1}", "${check craft standard 0}"]
          fail: He bites through your sleeve, you shout, and the minute starts again.
          partial: You have him quiet, but cannot let go of his legs.
      outlet:
        name: the rodeo bull
        at: [Beach bar, Dance floor, Chill-out room, Photo corner, Cocktail bar]
        text: It is a saddle on a motor, with real steel horns. Its safety padding has been dragged away.
        works: It spins and bucks, and deals 2 ${Harm} to anyone who does not crawl. ${horde} lose a move here, taking turns on it.
      barrier:
        name: the turnstile
        text: Steel bars mesh like two combs, from floor to ceiling. A small dark screen is set beside them.
        works: The screen says WELCOME, and the bars turn for one body at a time.
        force: Unbolting it takes ten minutes, and the fall of the bars is loud.
        beat:
          name: One in, one out
          who: all
          text: The club is full, so each turn that lets somebody in brings one of the dead out. They pass face to face.
          ways:
            - Spin the bars too fast for it to grip ${check speed standard 1}
            - Hold it off at arm’s length ${check force standard 1}
          fail: It takes hold through the bars, and you go round again without an ${Item}.
          partial: It comes out unhurt, and waits here for you to return.
        after: The turnstile will not run backwards. Each person must squeeze over the top, and packs go separately.
      meets:
        water: {does: wets, text: "Water from ${other-outlet} gets into the wiring of ${outlet}. It runs at double speed, and throws whatever it hits into the next area."}
        alarm: {does: trips, text: "Each song from ${other} trips ${control} as it ends. Everything that needs current stops until it is reset."}
        light: {does: tops up, text: "The battery behind ${other} feeds the same circuit. While that is on, the current lasts one move longer after a trip."}
      after: Neon signs have come on along every wall. There is no dark corner left to hide in.
      person:
        at: control
        role: A council noise inspector, who came to serve a notice on the last night and has slept in earplugs since.
        doing: Holding up a sound meter, and frowning at the party’s breathing.
        wants: To leave ${control} tripped, or to hear a promise that nothing will play.
        offers: The meter, whose needle leans towards ${horde} from two areas away.
        hides: ${npc.they were} the one who set it so low, and the exits went dark.
        knows: That ${outlet} was left switched on.
      log:
        - Limiter went again when somebody dropped a tray. Whisper near it. I am not joking.
        - Bull has no off switch since Friday. If the power is on, so is he.
    gas:
      name: Fog
      control:
        name: the fog tanks
        at: [Ice store, Wings, Glass wash, Bottle store]
        text: Four tall flasks wear coats of frost. One lever has two positions, marked HOUSE and SHOW.
        works: The leaking house line shuts, and all the gas goes to ${outlet}.
        beat:
          name: The frozen hand
          text: A dead stagehand is frozen to the lever, holding it at HOUSE. His other arm is free, and has a spanner in it.
          things: A flask of flat cola, a lighting pole, leather gloves, and a crate of bottles.
          ways: ["${check force standard 2}", "${check aim standard 1}"]
          fail: The spanner misses your head, and rings on a flask.
          partial: He comes away from the lever, and crawls off to find his crew.
      outlet:
        name: the fog jets
        at: [Dance floor, Foyer, Brick arches, Mirror gallery, Green room]
        text: Black nozzles are set round the floor. A notice warns performers never to lie down.
        works: Fog fills the area to the chest. ${horde} cannot find anyone who ducks under it, but each beat down there deals 1 ${Harm}.
      barrier:
        name: the white wall
        text: Cold fog fills the way to the ceiling, and hardly stirs. One breath at its edge makes the head swim.
        works: The fog sinks to knee height, and the air above it is good.
        force: Anyone who runs through takes 1 ${Harm}, and drops an ${Item} where it cannot be found.
        beat:
          name: Floor work
          who: all
          text: A troupe of dancers fell here in the middle of a routine. They still roll and reach in unison, and only their hands show.
          ways:
            - Learn the routine, and step in its gaps ${check wits standard 1}
            - Call the count, and make them hold a pose ${check charm standard 1}
          fail: They draw you down, and you are blue when the others find you.
          partial: Your ankle is wrenched. You are last in any chase.
        after: The fog is rising again, and is up to the chin. Anyone who falls must be found by touch.
      meets:
        air: {does: scatters, opens: true, text: "The gale from ${other} tears ${barrier} to rags, and leaves the way clear while it blows."}
        light: {does: whitens, text: "With ${other} on, the fog at ${outlet} is a blinding white. ${horde} leave that area by a random door."}
        lift: {does: sinks, text: "Fog from ${outlet} creeps along the floor to ${other-outlet}, and fills the pit. Nobody living can stay in it."}
      after: Fog lies shin deep through the whole club, and hides whatever is crawling.
      person:
        at: outlet
        role: A glass collector with a broken hip, who has lived on a mattress on the floor here for weeks.
        doing: Fishing for a packet of peanuts with a bent coat hanger.
        wants: To be lifted onto something high before anybody touches ${control}.
        offers: Directions to a staff hatch, which joins this area to any other in the zone.
        knows: That the fog from ${outlet} hides people from the dead, and has no air in it.
      log:
        - The fog has to go somewhere. Shut one line and it all comes out of the other.
        - Dancer fainted during the low number again. It is fine as long as you are tall.
    alarm:
      name: Music
      control:
        name: the spare decks
        at: [Sound booth, Green room, Cocktail bar, Beach bar]
        text: Two turntables sit in an open case. The only record left is a slow one, marked LAST SONG.
        works: The record plays through ${outlet} for three moves. Nothing is heard here but the needle.
        beat:
          name: No requests
          text: The dead DJ is bent over the decks, scratching with what remains of his fingers. He breaks any hand that reaches for them.
          things: His headphones on a long lead, a bottle with a bow on it, and a marker pen.
          ways: ["${check charm standard 1}", "${check stealth standard 2}"]
          fail: He slams the lid of the case on your wrist.
          partial: You get the decks, but the record is scratched. It plays for two moves.
      outlet:
        name: the bass stack
        at: [Main stage, Terrace, Brick arches, Foyer, Members’ lounge]
        text: Black speakers are piled twice as high as a person. One strap holds them together.
        works: It is loud. ${horde} come here, pair off, and sway until the song ends.
      barrier:
        name: the front row
        text: Dead fans pack the way, ten deep against a rail. They have kept their places for months, and all face the same blank wall.
        works: They turn towards the music, and stream away to join ${horde}.
        force: Anyone carrying drinks is let through, but is jostled for 1 ${Harm} and loses an ${Item}.
        beat:
          name: The one with the banner
          who: all
          text: One fan has strapped herself to the rail. She takes each passer-by for the singer, and wants a piece of them to keep.
          ways:
            - Sign her arm, and smile ${check charm standard 0}
            - Vault the rail beyond her reach ${check speed standard 1}
          fail: She gets a fistful of you, and screams with joy. That is loud.
          partial: She keeps your sleeve, and holds it up for others to smell.
        after: The fans are running back for their places. The party meets them head on, unless the song is playing.
      needs:
        power: The turntables will not spin until ${other} has been reset.
      alone: The decks have a battery, which will last for two plays.
      meets:
        keys: {does: pages, text: "Wristbands from ${other} flash in time while the song plays. Nobody wearing one can hide."}
        air: {does: topples, text: "The gale from ${other} rocks ${outlet}. As the song ends it falls, which halves ${horde} and silences it for good."}
        light: {does: spoils, text: "With ${other} on, nobody will dance. ${horde} still come to ${outlet}, but leave after one move."}
      after: The song has ended, and every one of the dead without a partner is looking for one.
      person:
        at: elsewhere
        role: A wedding guest in a ruined suit, who went to fetch the coats and missed the last dance.
        doing: Practising a slow turn, with one arm round nothing.
        wants: To be at ${outlet} when the song plays, and find one partner in the crowd.
        offers: To turn the record over afterwards, and keep it playing while the party goes.
        knows: That the dead notice nobody who is dancing in a pair.
      log:
        - Played the slow one to clear the bar. Worked a treat. Be gone before it fades out.
        - That strap on the bass stack is older than I am. Keep it out of draughts.
    light:
      control:
        name: the cleaners’ switch
        at: [Camera room, Dimmer room, Glass wash, Cloakroom]
        text: A plain switch is wired to its own battery, high on the wall. The label says NOT BEFORE SIX.
        works: White tubes flicker on all over the club. The party can see across any area, and be seen.
        beat:
          name: Out of reach
          who: team
          text: The switch was put four metres up, to keep it from customers. The only thing to stand on is a stack of stools.
          things: Limes as hard as stones, a mop, drinking straws, and a reel of tape.
          ways: ["${check aim standard 0}", "${check force standard 1}"]
          fail: The stools go over, and bounce for a long time.
          partial: The tubes blink once. Something by the door has seen where you are.
      outlet:
        name: the mirror ball
        at: [Dance floor, Mirror gallery, Foyer, Chill-out room, Costume store]
        text: It is as wide as a car, and hangs from one rope. A small spotlight points at it.
        works: Spots of light circle the floor, and ${horde} lose a move here chasing them. Cutting the rope drops it, for 3 ${Harm}.
      barrier:
        name: the black maze
        text: Walls, floor and ceiling are lined with black velvet, which swallows torchlight. People are whispering in there, very close together.
        works: It is only plywood, with arrows on the floor. Most of the whisperers creep behind the panels.
        force: Feeling the way takes two moves, and unseen hands take an ${Item} from each person.
        beat:
          name: Do not look at me
          who: all
          text: A few are caught in the open, with their hands over their faces. They fly at anyone who sees what has become of them.
          ways:
            - Tell them that they look wonderful ${check charm standard 1}
            - Edge by, facing the wall ${check stealth standard 1}
          fail: Nails go for your eyes. Your next ${Check} to see is ${position bad}.
          partial: One takes your hat or scarf, and hides its face in it.
        after: The whisperers have broken every tube here. The party must cross by memory.
      meets:
        power: {does: strobes, text: "Current from ${other} starts a strobe beside ${outlet}. Nobody can aim there, and ${horde} can grab nobody."}
        gas: {does: draws beams, text: "Haze from ${other-outlet} turns the light from ${outlet} into bars. ${horde} take them for solid, and will not enter that area."}
        keys: {does: dims, text: "A gold band from ${other} works any wall dimmer. Its wearer can darken or light one area at a touch."}
      after: Lights up means closing time. All the dead are making for the way out, and some get there first.
      person:
        at: elsewhere
        role: A cabaret star who has stayed alive in the dark by wearing thick, corpse-grey make-up.
        doing: Touching up a painted wound, by feel.
        wants: To keep ${control} off, since the disguise fails in a good light.
        offers: To paint one character, whom the dead will ignore for one beat in the dark.
        knows: Where the rope of ${outlet} is tied off.
      log:
        - Put the big lights on for one second. I could see all of them. They could see me.
        - Mirror ball is a quarter of a ton on one rope. I have put this in writing three times.
    lift:
      control:
        name: the trap brake
        at: [Wings, Main stage, Brick arches, Camera room]
        text: A long iron handle stands among taut ropes. Chalk beside it says CLEAR THE PODIUM FIRST.
        works: The ropes run, and two platforms trade places. Each pull of the handle swaps them again.
        beat:
          name: Under load
          who: team
          text: The ropes have crossed, and hum with strain. When the handle moves, a stack of iron weights will come past at head height.
          things: A boat hook, a cue sheet, spare weights, and a pair of padded gloves.
          ways: ["${check speed standard 2}", "${check wits standard 1}"]
          fail: A rope whips you off your feet, and the weights crash together.
          partial: One rope clears. Somebody must hold it aside from now on.
      outlet:
        name: the gold podium
        at: [Dance floor, Foyer, Cocktail bar, Terrace, Photo corner]
        text: A round platform fills the middle of the floor. A thin gap runs all the way round it.
        works: It drops, and leaves a pit deeper than a person. ${horde} lose two moves here, unless it is raised again.
      barrier:
        name: the star lift
        text: A glittering platform is stuck between two floors, in a smooth shaft. A feather boa hangs over its edge.
        works: It glides level, and will carry everybody at once.
        force: The guide rope can be climbed with bare hands. That takes two moves, and nothing bulky can come.
        beat:
          name: The big entrance
          who: all
          text: The headliner has waited on the platform since her cue. She will not share it, and her heels are steel spikes.
          ways:
            - Fall in behind her as backing dancers ${check charm standard 1}
            - Bundle her up in her own train ${check force standard 1}
          fail: She stamps on your foot, and an ${Item} goes over the side.
          partial: You arrive in a burst of streamers, which cling and rustle.
        after: The platform now springs at full speed. Each rider lands in a heap, and must hold on to what they carry.
      needs:
        keys: The handle is locked, and frees only for a crew band from ${other}.
      alone: The handle is tied off with a stocking.
      meets:
        gas: {does: ices, text: "Cold from ${other-outlet} stiffens the ropes. ${outlet} now moves one move after the handle is pulled."}
        water: {does: fills, text: "Water from ${other-outlet} runs into the pit of ${outlet}. Its walls are too slick for anything to climb out."}
        alarm: {does: cues, text: "A song from ${other} works the ropes by itself. ${outlet} drops as it starts, and rises as it ends."}
      after: The brake has worn through. ${outlet} rises or drops with every move.
      person:
        at: outlet
        role: A podium dancer who has found that the dead never touch anyone who is performing up there.
        doing: Swaying from foot to foot, nearly asleep.
        wants: Someone to take over for one move, and nobody to pull ${control} meanwhile.
        offers: Steps that let one person cross ${horde} untouched, once.
        knows: That ${outlet} is a counterweight, and how deep it goes.
      log:
        - Whoever is on the podium gets no warning when that handle is pulled. We have lost two ankles.
        - Trap brake is crew only. Guests keep pulling it to see what it does.
    keys:
      name: Wristbands
      control:
        name: the hostess’s tray
        at: [Ticket office, Members’ lounge, Booths, Taxi gate]
        text: A dead hostess stands smiling, with a tray round her neck. It holds gold and black wristbands, each with a chip.
        works: There is a band for everyone. It opens or locks ${outlet}, and must be cut to come off.
        beat:
          name: Who are you with?
          text: She holds the tray just out of reach, and waits to hear a name. A wrong one makes her call for security.
          things: A table plan, a birthday sash, a pair of ice tongs, and a dropped business card.
          ways: ["${check charm standard 1}", "${check speed standard 1}"]
          fail: She digs her nails into your arm, and shrieks for the doormen.
          partial: She fastens yours so tightly that the hand goes numb.
      outlet:
        name: the champagne vault
        at: [Long bar, Cocktail bar, Lost property, Beach bar, Green room]
        text: A walk-in case of armoured glass is lined with bottles. Something in a waistcoat is dusting them.
        works: It opens, and lets out the dead wine waiter. Locked again, it keeps ${horde} out, or in, for three moves.
      barrier:
        name: the gold door
        text: A door of quilted gold leather has no handle. A disc at wrist height says MEMBERS AND THEIR GUESTS.
        works: It chimes, greets the wearer by a stranger’s name, and opens.
        force: There is steel under the leather. Breaking the frame is loud, and ruins the ${Item} used.
        beat:
          name: Old friends
          who: all
          text: The regulars are waiting just inside. They greet each newcomer with a kiss on both cheeks, and their lips have worn away.
          ways:
            - Kiss the air, and keep moving ${check speed standard 1}
            - Toss a jewel into the corner ${check aim standard 1}
          fail: One holds on for a third kiss, and your collar comes away.
          partial: You reek of their scent, and cannot hide until you wash.
        after: The bands have reached their spending limit. The door opens only for one taken from the dead.
      meets:
        alarm: {does: shakes, text: "The bass from ${other-outlet} sets off the bottles in ${outlet}. Corks fly for 1 ${Harm}, and that is loud."}
        lift: {does: cracks, text: "The jolt of ${other-outlet} cracks ${outlet}. It holds for only one move, but bursts on whatever breaks it."}
        light: {does: releases, opens: true, text: "${other} also frees the locks for the morning staff. ${barrier} stands open while it is on."}
      after: Every doorway chimes as a wristband passes, so ${horde} always know where the party is.
      person:
        at: outlet
        role: A footballer’s agent, who hid the last case of clean water among the champagne and then lost the wristband.
        doing: Breathing on the glass, and counting the bottles again.
        wants: To have ${outlet} opened, and to be first inside.
        offers: Half of the water, and a name that the hostess will accept.
        hides: The wine waiter was alive when ${npc} shut the door.
        knows: That the bands are on ${control}, and that the glass would stop a crowd.
      log:
        - Bands do not come off, and every door knows where you are. Management calls that a feature.
        - Has anyone seen Anatole? He went to fetch a magnum on Saturday.
    water:
      name: Rain
      control:
        name: the rain valve
        at: [Glass wash, Washrooms, Ice store, Dimmer room]
        text: A blue wheel is fitted to a pipe from the roof tank. A drum of foam soap is plumbed in beside it.
        works: Clean water pours from ${outlet}. A small tap adds the soap.
        beat:
          name: The missing spindle
          text: The wheel spins loose, and the stub behind it is slimy with soap. The pipe kicks whenever it is gripped.
          things: A corkscrew, a bar towel, a stiletto heel, and a pair of lemon squeezers.
          ways: ["${check craft standard 1}", "${check force standard 2}"]
          fail: The pipe hammers along its whole length, and soap squirts in your eyes.
          partial: It opens, but the soap cannot be shut off.
      outlet:
        name: the rain rig
        at: [Main stage, Terrace, Brick arches, Booths, Mirror gallery]
        text: Pierced pipes cross overhead. A few clear umbrellas lie underneath.
        works: A downpour hides all sound made here, so nothing in this area is loud. With soap, anyone who runs falls over.
      meets:
        power: {does: charges, text: "With ${other} reset, the floor lamps under ${outlet} are live. The puddle deals 2 ${Harm}, or holds ${horde} for a move."}
        lift: {does: tears, text: "A rope from ${other} snags the pipe. ${outlet} now drenches one adjoining area as well, and the tank lasts three moves."}
        air: {does: whips, text: "The gale from ${other} whips the soap into foam. It fills the area round ${outlet}, and nobody there can see anybody."}
      after: The party’s shoes squeak on every floor, and leave a shining trail.
      person:
        at: control
        role: A washroom attendant who has measured out the roof tank by the cup, and reckons on ninety more days.
        doing: Folding small towels, beside a saucer for tips.
        wants: To keep ${control} shut, or to be shown other water.
        offers: A spray of cologne that makes the dead lose one person’s trail.
        knows: That nothing can be heard from under ${outlet}.
      log:
        - Stood in the rain number and screamed my head off. Not one of them turned round.
        - Rain and floor lamps must NEVER be on together. Ask the last drummer.
    air:
      name: Wind
      control:
        name: the wind machine
        at: [Main stage, Costume store, Bottle store, Photo corner]
        loud: true
        text: An aircraft propeller stands on a trolley, behind a bent guard. A fat cloth tube leads away from it.
        works: It bellows, and a gale runs through the club to ${outlet}. Nothing light stays where it was put.
        beat:
          name: The runaway trolley
          who: team
          text: The trolley’s brakes are gone. As soon as the blades turn, it will charge across the floor until something stops it.
          things: Sandbags, a feather boa, a coil of cable, and a ring bolt in the wall.
          ways: ["${check force standard 2}", "${check aim standard 1}"]
          fail: It runs you into the wall, and shreds an ${Item}.
          partial: It is held, but pointing at the door. Everyone must crawl out.
      outlet:
        name: the waving man
        at: [Taxi gate, Foyer, Dance floor, Chill-out room, Wings]
        text: A nylon giant with a painted smile lies flat on the floor, on the end of a tube.
        works: He leaps up and flails, breathing out the party’s smell and voices. ${horde} stop here for a move to fight him.
      barrier:
        name: the glitter
        text: A split sack sheds glitter as fine as flour, and it hangs in the air. Those who breathed it shine from the inside.
        works: It streams away, and the air is fit to breathe.
        force: Anyone who goes through coughs silver, and rolls ${position bad} to hide until they next ${Catch Your Breath.their}.
        beat:
          name: The statues
          who: all
          text: Silver figures line the way, coated too thickly to see or hear. Some are plaster. The others grab at any movement of the air.
          ways:
            - Move as slowly as they do ${check stealth standard 1}
            - Lob things past them, to find the real ones ${check aim standard 1}
          fail: Silver arms lock round you, and you leave an ${Item} in them.
          partial: You brush one, and now you sparkle in the faintest light.
        after: The wind has split more sacks. Everyone must come back with their eyes shut.
      needs:
        power: Its motor will not turn until ${other} has been reset.
      alone: It has a small engine of its own, with fuel for five moves.
      meets:
        gas: {does: poisons, text: "Fog from ${other-outlet} is sucked into the tube. ${outlet} sprays it at head height, for 1 ${Harm} to anyone living there."}
        alarm: {does: animates, text: "While ${other} play, ${outlet} seems to dance. ${horde} will not leave him, once they have seen him."}
        water: {does: soaks, text: "Spray from ${other-outlet} soaks ${outlet}. His arms now hit like wet sandbags, and knock anyone flat."}
      after: Flyers and streamers whirl down every passage. Nobody can see more than a few steps.
      person:
        at: elsewhere
        role: A promoter who has pinned up a thousand flyers, each with one memory written on the back.
        doing: Reading them in order, as on every morning, to learn who ${npc.they are}.
        wants: To have every flyer packed in order before ${control} is started.
        offers: The flyer that explains any one control, so that it needs no roll.
        knows: That the dead take ${outlet} for a living person.
      log:
        - Wind machine on. They tore into the waving man as if he owed them money.
        - Do not talk near the propeller. Every word comes out of the other end.

  hordes:
    ravers:
      name: the All-Nighters
      text: Nine hundred dancers in rags of party clothes, moving to one pulse. They pull anyone who is standing still into the middle, where there is no room to breathe.
      sign: Whistles peep feebly, and the floor begins to bounce.
      quirk: They fall in with any steady beat. Someone clapping or drumming can speed them up or hold them still, until the rhythm slips.
      closing: Every other club in town has shut, and their crowds are queuing at each way in.
      beat:
        name: Into the middle
        who: all
        text: Wet arms drape over each character’s shoulders. The crowd starts to jump, and whoever does not jump with it goes under.
        ways:
          - Jump with them, working towards the edge ${check speed standard 1}
          - Shout that there is a better room next door ${check charm standard 1}
        fail: You are trodden on, and crawl out in the next area alone.
        partial: One hangs a whistle round your neck. It peeps when you run.
      chase:
        name: One more tune
        who: all
        text: They cannot bear anyone to leave early. They link arms, and pour after the party in one long, stamping line.
        ways:
          - Lead the line round until it blocks itself ${check wits standard 1}
          - Throw a bottle under the leader’s feet ${check aim standard 1}
        fail: Hands lock on your hips, and you are danced back one area.
        partial: You twist free, and they carry off an ${Item} over their heads.
    doormen:
      name: the Door Staff
      text: Eighty big figures in black coats, from every shift that the club ever had. Each keeps one finger to an ear. They are clearing the building, through the walls if need be.
      sign: Earpieces hiss, and many heavy shoes stop at the same moment.
      quirk: They rush to any fight, real or staged, and ignore everyone else until both fighters have been thrown into the next area.
      closing: They have posted a dozen of their number at each way in, with arms folded.
      beat:
        name: You have had enough
        who: all
        text: They close in from all sides, with open hands, saying “Easy now.” Then they bend each character’s arm the wrong way.
        ways:
          - Walk a straight line, and answer politely ${check charm standard 1}
          - Drop, and crawl out between the coats ${check stealth standard 1}
        fail: They use your head to open the door to the next area.
        partial: They search you, and confiscate an ${Item}.
      chase:
        name: Code black
        who: all
        text: Every earpiece crackles at once. They charge in a wedge, and the furniture goes down in front of them.
        ways:
          - Jink aside, and let them overshoot ${check speed standard 1}
          - Heave a sofa across their path ${check force standard 1}
        fail: Three of them kneel on you, until the others drag you out.
        partial: One has your collar, and you must leave your coat behind.

  ways_out:
    limousine:
      name: the party limousine
      at: [Taxi gate, Stage door, Foyer, Main stage]
      text: It was reversed in through the wall, and plugs the hole. Its boot opens only from this side, and its windscreen faces the street.
      needs:
        keys: The boot is locked, and opens to a gold band from ${other}.
      alone: The boot has to be levered up, which is loud.
      meets:
        alarm: {text: "A song from ${other} makes the passengers stand up through the sunroof, which leaves the floor clear."}
      beat:
        name: Room for one more
        who: all
        text: The only way is down the length of the car. Twelve dead bridesmaids sit knee to knee, and want everyone to stay.
        ways:
          - Toast the bride, and shuffle along ${check charm standard 1}
          - Scramble over their laps ${check speed standard 1}
        fail: You are pulled into a seat, and pay an ${Item} to get up.
        partial: You get out wearing a flashing tiara, tangled in your hair.
    barred-exit:
      name: the painted-out exit
      at: [Booths, Washrooms, Wings, Burger van]
      text: A push bar shows under black paint. The owner screwed these doors shut from inside, to stop people letting in their friends.
      meets:
        light: {text: "With ${other} on, every screw is easy to find. All rolls here are ${position good}."}
        water: {text: "Once ${other} has run, the doors have swollen. Opening them is loud."}
      beat:
        name: Those who tried first
        who: all
        text: The people who died pushing at these doors are still pushing. When the last screw comes out, they will all go through together.
        ways:
          - Draw the screws, and stand well aside ${check craft standard 1}
          - Put your shoulder in with theirs ${check force standard 1}
        fail: You reach the street at the bottom of the heap.
        partial: You are out, but an ${Item} is trampled behind you.
    bottle-belt:
      name: the bottle belt
      at: [Bottle store, Glass wash, Ice store, Cocktail bar]
      text: A rubber belt carries empties through a flap, and out to a skip in the lane. The flap lifts only outwards.
      needs:
        power: The belt is too steep to crawl, and stands still until ${other} is reset.
      alone: The belt has a crank, and the last person must jump on as it slows.
      meets:
        air: {text: "While ${other} runs, the gale holds the flap wide open, and anything can follow."}
      beat:
        name: The crusher
        who: all
        text: Just past the flap, a steel hammer breaks each bottle as it arrives. It falls at every third breath.
        ways:
          - Roll off the belt between blows ${check speed standard 2}
          - Pitch a champagne bottle into its hinge ${check aim standard 1}
        fail: It catches your pack, and you land in the broken glass.
        partial: You get past by feeding it an ${Item}.

  noise:
    early:
      - text: Somewhere in the dark, one pair of hands starts a slow clap.
        effect: Move ${horde} one area towards the party.
      - text: Dropped telephones light up along the floor, on the last of their charge.
        effect: The next roll to hide is ${position bad}.
      - text: A tray of glasses smashes in the next area, and a few dry voices cheer.
        effect: ${horde} head for that area.
    middle:
      - text: The clapping has spread through the building, and it is getting faster.
        effect: Until the next box is filled, ${horde} go two areas in each move.
      - text: Cubicle doors unlock, one after another. People come out, wiping their mouths.
        effect: The next beat deals 1 more ${Harm}.
      - text: A queue has formed behind the party, in single file, quite patiently.
        effect: Going back through the last area costs an ${Item}, or a loud fight.
      - text: Someone living has heard the party, and calls out to ask if the taxi has come.
        effect: ${horde} head for the nearest person in the cast.
      - text: The walls start to sweat again, and the air turns warm and sour.
        effect: Move ${horde} three areas towards the party.
    last:
      - text: A thousand throats reach the end of the countdown, and it is midnight at last.
        effect: ${horde} arrive wherever the party is, and again after every second beat.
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
      - Four in the morning again. It has been four in the morning for some time.

  ties:
    - ${pc} has a cloakroom ticket from this club in one pocket. Ask who came too. That person is among ${horde}, and will clear a path once.
    - ${pc} is in a photograph on the wall, laughing with strangers. Ask what the occasion was. ${pc.they remember} what is in any one adjoining area.
    - ${pc} used to carry speakers here for cash. Ask what the money was for. ${pc.their} first roll at any control is ${position good}.
    - ${pc}’s feet know a dance that ${pc.they do} not remember learning. Ask who taught it. It gets ${pc.them} through ${horde} unharmed, once.
    - A poster says that ${pc} is barred for life. Ask why. ${pc.they remember} a way to sneak from this area to any other in the zone.
    - A dead barman sees ${pc}, and starts to mix the usual. Ask what it is. He will fetch or carry one thing for ${pc.them}.
    - ${pc} has had a ringing in one ear for years, and here it stops. Ask about that night. ${pc.they feel} ${horde} through the floor, two areas off.
    - A telephone on the floor shows eleven missed calls, beside ${pc}’s face. Ask whose it was. Its alarm can be set, and will be loud once.
