# Used at every location. The location's own areas are dealt into these zones first, so each line must hold indoors or out.
any:
  zones:
    Public side:
      layout: concourse
      read:
        - Everything here has been polished, and has a notice on it asking you not to. Your boots sound like a delivery of coal.
        - Bunting hangs overhead, left from one occasion or early for the next. Somebody has just said “Who are those people?”
      areas:
        Grand colonnade: {role: main, furniture: [pillars, seats], text: "A red carpet runs the whole length, and is not tacked down. Each pillar would hide one thin person."}
        Carriage porch: {role: entry, furniture: [pillars, plants], text: "A cab whistle hangs on a chain. Two bay trees in tubs can be dragged across the door."}
        Postcard stall: {furniture: [stalls, racks], text: "The racks revolve, and shed views if spun. False noses are on sale at twopence."}
        Winter garden: {furniture: [plants, seats], text: "The ferns are thick enough to change clothes behind. The wicker chairs creak for a minute after anyone leaves."}
      complications:
        - A visitor hands one servant a coat. Eleven more visitors see this, and form a line.
        - Lady Harbottle’s oldest friend is coming this way, and feeling for her lorgnette.
        - A small boy has seen everything. His price is a shilling, and rising.
    Tradesmen’s side:
      layout: corridor
      read:
        - The paint stops here, and the smell of cabbage begins. For the first time today, you feel that you know where things are.
        - This is the part that visitors do not see. A slate lists the day’s jobs, and against each is written “Perks”.
      areas:
        Back passage: {role: main, furniture: [crates, pipes], text: "It is exactly one trolley wide. Trays are stacked at one end, and the stone floor carries every sound."}
        Delivery door: {role: entry, furniture: [crates, barrels], text: "A plank slopes in from the road, for barrels. Brown overalls hang on a nail."}
        Bottle store: {furniture: [racks, crates], text: "A season’s empties stand in ranks. One nudge would set them all rolling towards the door."}
        Wash house: {furniture: [washers, tanks], text: "Wet sheets hang in rows, and show only feet. The mangle will flatten anything, and the copper is hot."}
      complications:
        - A foreman takes one servant for young Perks, and has been wanting a word.
        - A carter needs a signature for nine dozen meringues, and starts handing them over.
        - The regular staff find strangers on their ground, and ask who said that they could.
    Seaward side:
      layout: hall
      read:
        - The wind gets in here, straight from France. Everything light has been tied down, and everything else is leaning.
        - You can hear the sea, and a band somewhere doing its best. There is sand in every corner, and shortly in your collar.
      areas:
        Sun lounge: {role: main, furniture: [seats, plants], text: "Basket chairs face the sea, each with a rug. Anyone under a rug is presumed asleep, and left alone."}
        Garden door: {role: entry, furniture: [plants, seats], text: "The wind slams it unless it is propped. A boot scraper lies just where a running foot would fall."}
        Croquet shed: {furniture: [racks, crates], text: "It holds mallets, hoops and a tennis net. The machine for white lines would draw a path to anywhere."}
        Camera obscura: {furniture: [tables], text: "A white table shows a moving picture of any one area. It works only with the door shut."}
      complications:
        - A gust takes one servant’s hat back the way that they came. It has a name in it.
        - An old sailor with a telescope starts calling out their movements, as a courtesy.
        - A shower comes on, and everybody in sight makes for the spot where they are standing.
    New annexe:
      layout: hall
      read:
        - All this was opened last spring, and is nearly finished. There is a smell of putty, and a handle comes off as you pass.
        - A brass plate thanks the Mayor for his vision. Beneath it, a bucket is catching the results.
      areas:
        Assembly room: {role: main, furniture: [stage, seats], text: "The floor has been chalked for dancing. Anything that is pushed hard will slide to the far wall."}
        Builders’ corner: {furniture: [scaffold, barrels], text: "Planks, trestles and a bucket of paste are left ready. There is enough wallpaper to cover a door."}
        Gymnasium: {furniture: [machines], text: "Indian clubs hang above a springboard. The vaulting box is hollow, and has holes to see out of."}
        Committee room: {role: inner, furniture: [tables, seats], text: "A green cloth hangs to the floor all round the table. The chairman’s gavel silences anyone, briefly."}
      complications:
        - A door that they came through turns out to have no handle on this side.
        - The architect is showing a party round, and invites the servants to say what they think.
        - One servant has been standing in wet cement, and has left a very good likeness.
    Private end:
      layout: corridor
      read:
        - A silk rope marks the point beyond which people like you do not go. The hush on the other side is of a better quality.
        - Everything here is reserved for somebody. A clock clears its throat, and thinks better of striking.
      areas:
        Portrait gallery: {role: main, furniture: [sofas, pillars], text: "Benefactors glare from both walls. One frame is empty, and at about the height of a face."}
        Smoking room: {furniture: [sofas, tables], text: "The armchairs are too deep to leave quickly. A soda siphon on the sideboard carries four yards."}
        Plate pantry: {furniture: [cabinets, counter], text: "Salvers shine well enough to see round corners. The baize door shuts without a sound."}
        Patrons’ parlour: {role: inner, furniture: [sofas, cabinets], text: "It is kept aired in case of royalty. A Japanese screen stands beside a tea trolley."}
      complications:
        - A life member wakes, and orders a whisky from the nearest servant. He will time it.
        - A butler of great seniority looks at their cuffs, and asks whose they are.
        - Sir Hector’s voice is heard close by, telling somebody that his staff never leave the house.
    Old wing:
      layout: corridor
      read:
        - Nothing here has been moved since the old Queen’s Jubilee. The dust takes your footprints like a policeman.
        - This is where Wexcombe puts things that it has been given. Most are under sheets, and one sheet has antlers.
      areas:
        Crooked passage: {role: main, furniture: [cabinets], text: "It bends twice, with one step down that nobody expects. Every third board squeaks."}
        Lumber room: {furniture: [crates, sofas], text: "A sedan chair stands among rolled carpets. Its blinds still draw, and its floor is not to be trusted."}
        Carnival store: {furniture: [racks, crates], text: "Huge paper heads grin from the shelves. Whoever wears one is unrecognisable, and can see only downwards."}
        Muniment room: {role: inner, furniture: [shelves, cabinets], text: "Deed boxes make steps up one wall. There is red tape by the mile, and sealing wax."}
      complications:
        - The dust reaches one servant’s nose. There is time to warn the others, but no more.
        - An antiquary looks up from a rubbing, delighted to have somebody to tell.
        - A dust sheet catches on a button, and starts to unveil something large and brittle.

  hazards:
    - name: The sheet of glass
      who: all
      sign: Two men are walking this way, eight feet apart, with nothing between them.
      text: Two glaziers are carrying a very clean pane to and fro, looking for its window. They turn without warning, and sweep up whoever is in the way.
      ways:
        - Judge where it is from their hands ${check wits standard 1}
        - Nip round the end as they turn ${check speed standard 1}
      fail: You are carried into the last area, with your nose pressed flat.
      partial: You leave a handprint, and they ask loudly whose it is.
    - name: The country dancers
      who: all
      sign: Little bells are jingling this way, nearly in time.
      text: A folk dance society is rehearsing across the whole way, and is short of partners. Anyone who comes within reach is handed down the line.
      ways:
        - Dance straight through, and do not let go ${check force standard 1}
        - Plead a knee, and admire their handkerchiefs ${check charm standard 1}
      fail: You come out where you went in, with bells tied to your shins.
      partial: You get across, and your partner follows to ask about Thursdays.
    - name: The flypapers
      who: all
      sign: There is a smell of treacle this way, and a hat hanging in midair.
      text: A commercial traveller has hung out his whole range of flypapers, at head height. They cling to anyone who passes, and then to everything else.
      ways:
        - Creep beneath them without raising a draught ${check stealth standard 1}
        - Wind them out of the way on a stick ${check craft standard 1}
      fail: A ${Item} sticks fast, and must be left hanging there.
      partial: A strip trails from your back, and collects evidence.
    - name: The lost child
      who: team
      sign: Somebody small is drawing a very long breath this way.
      text: A child in a sailor suit has mislaid a nanny, and blames the servants. The howl will begin as soon as they try to pass.
      things: A burst balloon, a stick of rock, a napkin, and a name tape in the collar.
      ways: ["${check charm standard 1}", "${check craft standard 1}"]
      fail: The howl comes, which is loud. Three ladies ask what you did.
      partial: The child takes your hand, stickily, and comes along for one area.
    - name: The watercolour class
      who: all
      sign: A row of straw hats bobs up and down this way, behind easels.
      text: Twelve ladies are painting the view. Anyone who crosses it will be put in, and the pictures go on show tomorrow.
      ways:
        - Cross while they are all rinsing their brushes ${check stealth standard 1}
        - Go by too fast to be a likeness ${check speed standard 2}
      fail: You are told to hold that pose, and the others go on without you.
      partial: You upset a jar, and leave ultramarine footprints.
    - name: The roll of linoleum
      who: team
      sign: Something this way goes flap, and then trundles.
      text: New linoleum has been laid across the way, and wishes to be rolled up again. It must be held flat, or it will take someone with it.
      things: A bag of tacks, a flat iron, a bench, and a stout visitor reading a guidebook.
      ways: ["${check force standard 1}", "${check craft standard 1}"]
      fail: It rolls you up to the waist, and empties your pockets.
      partial: It lies down, and springs up behind you with a slap.
    - name: The Inspector of Nuisances
      who: all
      sign: A tape measure is creeping round the corner this way.
      text: The borough’s inspector has found nothing wrong all day, and is desperate. He inspects each servant, and will find fault unless he is shown something worse.
      things: His book of by-laws, a loose grating, a bad smell, and his own bicycle on the path.
      ways: ["${check wits standard 1}", "${check charm standard 2}"]
      fail: He condemns a ${Item}, and takes it away in a bag.
      partial: He lets you by, with a yellow label tied to your buttonhole.
    - name: The fancy cakes
      who: all
      sign: A stack of trays is coming this way, with legs underneath.
      text: A baker’s boy is carrying fourteen trays, and steering from memory. He dodges whichever way the servants do, and the top trays have started to slide.
      ways:
        - Take the weight, and turn him round ${check force standard 2}
        - Work out his next swerve, and stand still ${check wits standard 1}
      fail: You are iced from the collar down. Your next fib is ${position bad}.
      partial: You catch a tray, and have nowhere to put it down.

  systems:
    power:
      name: Electricity
      control:
        name: the patent dynamo
        loud: true
        text: It is green, with a brass flywheel and a medal from an exhibition. A card says that a child could start it.
        works: It thumps until it is stopped. Everything electric at ${here} comes on, just as it was left.
        beat:
          name: A child could start it
          who: team
          text: The driving belt has come off, and the flywheel must be swung while somebody feeds it back. It snatches at loose clothing.
          things: A pair of braces, a tin of treacle, a broom handle, and instructions in German.
          ways: ["${check force standard 1}", "${check craft standard 1}"]
          fail: It takes your apron or your coat tails, and waves them about.
          partial: It gives one bang, and all your hair stands on end.
      outlet:
        name: the vacuum cleaner
        text: It is the size of a cab, and has been left switched on. Its hose lies across the way, gaping.
        works: It swallows every hat and loose paper in the area. ${horde} lose a move here, and any servant who passes loses a ${Item}.
      barrier:
        name: the electric turnstile
        text: It goes from floor to roof, and has no handle. A dark panel is ready to say PASS, FRIEND.
        works: It goes round by itself, briskly, and admits anyone at all.
        force: Taking it to pieces is loud, and leaves each servant oily to the elbow.
        beat:
          name: Pass, friend
          who: all
          text: The turnstile is also meant to brush and stamp each visitor. Its arms spring out at any touch, and it was built for somebody shorter.
          ways:
            - Dart through between the arms ${check speed standard 1}
            - Wedge the works with a hairpin ${check craft standard 1}
          fail: You are brushed all over, and a ${Item} is swept away.
          partial: You have PAID on your forehead, in violet.
        after: It has started to go backwards, and puts out on this side whoever tries it.
      meets:
        light: {does: weakens, text: "While ${other-outlet} is lit, ${outlet} has no strength. It sighs, and gives back all that it has swallowed."}
        water: {does: fills, text: "${outlet} drinks the puddle from ${other-outlet}. It can then be aimed once, to squirt ${horde} back one area."}
        haul: {does: unplugs, text: "The rope from ${other} drags ${outlet} into an adjoining area, still running. The servants choose which."}
      after: ${outlet} has burst its bag. Everyone is grey with dust, and leaves a clear trail.
      person:
        at: control
        role: The inventor of the dynamo, who has sunk an aunt’s legacy in it and has yet to see it go.
        doing: Polishing the medal, and not looking at the machine.
        wants: To have ${control} started, and on no account stopped again.
        offers: To explain it to ${horde}, which holds them for one move.
        knows: That ${outlet} is switched on, and what it did to a canon’s wig.
      log:
        - Ran the dynamo for five minutes. Eleven hats are waiting to be claimed, once we get the bag open.
        - Dynamo can be heard at the golf club. People keep coming to ask what it is.
    light:
      name: Illuminations
      control:
        name: the illuminations board
        text: Forty china switches are labelled in pencil. A ribbon is tied across them, for the Mayor to cut on Saturday.
        works: Coloured bulbs come on all over ${here}, and stay on until they are switched off.
        beat:
          name: One bulb has gone
          text: If one bulb is loose, none will light. The spares have been mixed up with the duds, and each dud goes off like a cork.
          things: A wiring plan with a tea ring on it, silver paper, and rubber galoshes.
          ways: ["${check wits standard 1}", "${check craft standard 2}"]
          fail: Six go off together, and you say a word that carries.
          partial: They light, and you see green spots all through the next area.
      outlet:
        name: the set piece
        text: Nine hundred dark bulbs are wired to a frame. They are said to be a likeness of the Mayor.
        works: The Mayor shines out, and winks. Nobody can hide here, and ${horde} stop for one move to say “Ooh.”
      barrier:
        name: the dark passage
        text: It has been blacked out for a lantern lecture. All the crockery for the interval is stacked in it somewhere.
        works: A string of pink bulbs shows where the crockery is.
        force: Groping through costs three hundred saucers. That is loud, and deals 1 ${Harm} to each servant.
        beat:
          name: The courting couples
          who: all
          text: Four couples have been making use of the dark, and each includes somebody’s fiancé. They will block the way until they are sure that nobody saw.
          ways:
            - Assure them that you are very short-sighted ${check charm standard 1}
            - Pass behind the cups, with your eyes down ${check stealth standard 1}
          fail: One takes your name, and a ${Item} as security.
          partial: You are given a note to deliver, and followed to see that you do.
        after: One of the couples has taken out the bulbs, and moved the crockery.
      needs:
        power: Nothing lights until ${other} is running.
      alone: It runs from a meter, and a shilling lasts for six moves.
      meets:
        shutters: {does: pinches, text: "When ${other-outlet} shuts, it pinches the cable. ${outlet} now flashes an arrow, and ${horde} next go whichever way it is turned."}
        steam: {does: magnifies, text: "Fog from ${other-outlet} drifts across ${outlet}. Anyone there casts a huge shadow, and ${horde} come to see whose it is."}
        alarm: {does: cues, text: "If ${other-outlet} rings while ${outlet} is lit, ${horde} suppose that a ceremony has begun. They stand through the National Anthem, and lose a move."}
      after: The illuminations have brought out the town. Every ${Check} to go unseen is ${position bad}.
      person:
        at: outlet
        role: The Mayor’s secretary, who passed the design for the set piece and has since seen the nose.
        doing: Unscrewing bulbs one at a time, and pocketing them.
        wants: To keep ${outlet} dark, or to have help with the nose first.
        offers: A Corporation armband, which gets one servant past one beat.
        knows: That no crowd in Wexcombe can walk past a coloured light.
      log:
        - Tried the illuminations. Could not get by for people gaping. The Mayor’s left eye still sticks.
        - Lit up for a test, and found the under-porter, who had been missing since Tuesday.
    steam:
      control:
        name: the tea boiler
        text: It is a copper tower with three taps and a wheel. It was built to serve two thousand, and trembles slightly.
        works: The wheel sends all its steam to ${outlet}. The taps then run hot, so the servants can ${Catch Your Breath.their} here.
        beat:
          name: The tea lady
          text: The tea lady lets nobody touch the wheel, and has a wet dishcloth. She turns her back only to count the buns.
          things: A tray of buns, an oven glove, a spare overall, and a long toasting fork.
          ways: ["${check charm standard 1}", "${check stealth standard 1}"]
          fail: You get the dishcloth, and sixty cups to dry.
          partial: The wheel turns with a whistle, and she will know you again.
      outlet:
        name: the vapour bath
        text: It is a mahogany cabinet with a hole for the head, on show to the public. Its door does not fit.
        works: Warm fog fills the area. Hiding here is ${position good}, but anything gummed, starched or curled comes undone.
      barrier:
        name: the jet of steam
        text: A split pipe roars across the way. A top hat lies beneath it, quite soft.
        works: The jet sinks to a dribble.
        force: Whoever runs through comes out pink and shrunken. Their next two ${Check|plural} to impress anyone are ${position bad}.
        beat:
          name: The wallpaper
          who: all
          text: The steam has lifted forty years of paper and posters. They come down in long warm sheets, paste side first, on whoever disturbs the air.
          ways:
            - Run before the first sheet lands ${check speed standard 1}
            - Hold up a bench, and march under it ${check force standard 1}
          fail: You are papered, and a ${Item} comes off with the roses.
          partial: Your back now advertises a cure for wind.
        after: The pipe has split again, in two places.
      meets:
        water: {does: quenches, opens: true, text: "Cold water from ${other} gets into the pipes. ${barrier} stops at once, with a knocking that is loud."}
        haul: {does: draws off, text: "While ${other} is turning, ${outlet} gets no steam. The fog lifts at once, on whoever was hiding in it."}
        light: {does: tints, text: "The bulbs of ${other-outlet} turn the fog at ${outlet} a flattering pink. Anyone who is spoken to there can be talked round ${position good}."}
      after: The fog has spread. The servants must hold on to each other, or one leaves with the wrong party.
      person:
        at: outlet
        role: A jockey who must lose three pounds by tomorrow, and has paid sixpence to do it.
        doing: Sitting in the cold cabinet, with only a head showing.
        wants: To have ${control} turned this way, and left so.
        offers: A set of racing silks, and directions to anyone who asks, all wrong.
        hides: ${npc.they have} a pork pie in there.
        knows: That the wheel on ${control} is unguarded whenever the buns are counted.
      log:
        - Turned the boiler over to the vapour bath. Lost a party of six for an hour. All our stamps have come off.
        - The tea lady says that the next person to touch her wheel will hear about it.
    haul:
      name: Winch
      control:
        name: the removers’ winch
        loud: true
        text: The removal men have gone to their dinner, and left it bolted down. Its ropes run off in two directions.
        works: It clanks, and winds in both ropes together. A lever lets them out again.
        beat:
          name: The foreman’s knot
          who: team
          text: The foreman has lashed the drum with a knot of his own invention. Each wrong pull tightens it, and whips a loose end about.
          things: A crowbar, a pat of butter, a corkscrew, and the foreman’s jacket.
          ways: ["${check wits standard 1}", "${check force standard 1}"]
          fail: A loop takes your ankle, and you finish the job upside down.
          partial: It gives a turn, and flicks your hat into the next area.
      outlet:
        name: the plaster Britannia
        text: She is twelve feet high, and stands on rollers with a rope round her waist.
        works: She glides across, and plugs one exit of the servants’ choice. Nobody can use it until the rope is let out.
      barrier:
        name: the wedged sideboard
        text: Half a ton of mahogany has been got exactly halfway through. A rope is tied to one leg.
        works: It comes out like a tooth, and leaves a gap.
        force: They can go through by the cupboards. That is loud, and each servant leaves a ${Item} inside.
        beat:
          name: The drawers
          who: all
          text: Nobody emptied it. At a touch the drawers slide out one after another, at shin height, with fish knives for eighty.
          ways:
            - Hold them shut with your back ${check force standard 1}
            - Hurdle them as they come ${check speed standard 2}
          fail: You sit down in the cutlery, and jingle from now on.
          partial: A ladle goes up your sleeve, and will come out in company.
        after: The removal men are back, and have wedged it again the other way up.
      needs:
        steam: It has no steam until the wheel on ${other} is turned.
      alone: It has a hand crank, which takes one servant a whole move.
      meets:
        power: {does: races, text: "A belt from ${other} doubles its speed. ${outlet} overshoots into the next area, and scatters ${horde} for one move if they are there."}
        water: {does: softens, text: "Spray from ${other-outlet} softens ${outlet}. The first crowd to push at her goes through, and comes out white and easy to spot."}
        shutters: {does: snags, text: "When ${other-outlet} shuts, it traps the rope. ${outlet} stays wherever she is until it is opened."}
      after: Slack rope lies everywhere at ankle height. The first to fail a roll brings down a companion too.
      person:
        at: outlet
        role: A sculptor, who has until tomorrow to finish Britannia and has not begun the face.
        doing: Standing on a bucket, and staring hard at passers-by.
        wants: To have ${outlet} left where she is, or else a servant to sit for the chin.
        offers: A plaster copy of any small thing, ready in one move.
        knows: That ${outlet} is just the width of any way out of this area.
      log:
        - Winch pulls both ropes or neither. Britannia went by during the Mothers’ Union, and we could not get them out until four.
        - Nobody is to undo Mr Gadd’s knot. Mr Gadd cannot either.
    water:
      control:
        name: the main stopcock
        text: An iron wheel stands in a box of straw. A label from the Water Company says A QUARTER TURN IS AMPLE.
        works: The pipes gulp, and the whole town’s pressure goes to ${outlet}.
        beat:
          name: A quarter turn
          text: The wheel has been painted over every spring since 1890. It will not move at all, and then it will move a great deal.
          things: A walking stick, a bottle of salad oil, a penknife, and a mackintosh.
          ways: ["${check force standard 2}", "${check craft standard 1}"]
          fail: The joint spits down your neck, and you squelch for the next two areas.
          partial: The wheel comes off in your hands. It cannot be turned back.
      outlet:
        name: the Temperance fountain
        text: A bronze cherub holds a dry jug over a tin cup. The cherub swivels.
        works: The jug throws water thirty feet. It soaks all who cross, unless someone stays to aim it, and then ${horde} will not enter.
      meets:
        power: {does: pumps, text: "With ${other} running, the cherub spins by itself. Nobody need stay to keep ${horde} out, and nobody can cross dry."}
        steam: {does: warms, text: "Once ${other} is turned, ${outlet} runs hot. The servants can ${Catch Your Breath.their} there, but ${horde} come in with cups."}
        haul: {does: bends, text: "The rope from ${other} bends the cherub backwards. ${outlet} now soaks an adjoining area, and leaves its own dry."}
      after: Everything is wet underfoot. Running is ${position bad}, but a tea tray will slide a whole area.
      person:
        at: outlet
        role: The last member of the Temperance League, who subscribed for the fountain and has never seen it run.
        doing: Holding the tin cup under the jug, in case.
        wants: To have ${control} opened, and to see somebody drink.
        offers: To stay and aim ${outlet} at anyone who looks like a drinker.
        knows: That ${horde} are in their best clothes, and will not risk a wetting.
      log:
        - Gave the stopcock half a turn. Have written to apologise to the Dean, and to the people behind him.
        - Boys have been swivelling the cherub again.
    shutters:
      name: Gates
      control:
        name: the closing-time lever
        text: A long brass lever has two positions, marked OPEN and OPEN. It is the work of a Corporation committee.
        works: Chains rattle, and ${outlet} shuts. Pulling it back undoes all that it did.
        beat:
          name: The counterweight
          who: team
          text: The lever is sprung for a much heavier attendant. It must be held down until it clicks, and lifts anyone lighter off their feet.
          things: A sandbag, a luggage strap, bound volumes of Punch, and a ratchet with one tooth missing.
          ways: ["${check force standard 1}", "${check wits standard 1}"]
          fail: You are tossed like a pancake, and your pockets empty.
          partial: It goes down a notch, with your cuff in it.
      outlet:
        name: the lattice gate
        text: It is folded back beside the busiest way out of this area. A notice says that it closes without notice.
        works: It shoots across, and nobody can pass that way. ${horde} must go round, and so must the servants.
      barrier:
        name: the roller shutter
        text: It is down, and painted with a view of what lies behind it. A chain runs up into the wall.
        works: It rolls up as far as the chest.
        force: Prising it up is loud, and one servant must stay behind to hold it.
        beat:
          name: The early closer
          who: all
          text: An attendant on the far side believes that it is Wednesday. He has a hooked pole, and pulls down whatever goes up.
          ways:
            - Prove to him that it is not Wednesday ${check wits standard 1}
            - Roll under while he spits on his hands ${check stealth standard 1}
          fail: You get through, but a ${Item} is on the wrong side.
          partial: He hooks your collar, and keeps it.
        after: The attendant has pulled it down, padlocked it and gone home.
      needs:
        keys: It is padlocked, and the key is on ${other}.
      alone: Its padlock is only for show, and comes open if looked at.
      meets:
        haul: {does: hoists, opens: true, text: "A rope from ${other} has fouled the chain. Winding it in lifts ${barrier}, without shutting ${outlet}."}
        alarm: {does: trips, text: "Each ring of ${other-outlet} shakes the catch of ${outlet}. It shuts if it was open, and opens if it was shut."}
        light: {does: advertises, text: "Once ${other-outlet} is lit, a sign over ${outlet} says NEXT PERFORMANCE SHORTLY. If it is shut, ${horde} wait there for two moves."}
      after: The chains have tangled, and ${outlet} opens and shuts by itself. Only one person passes at a time.
      person:
        at: elsewhere
        role: A curate who is being pursued, with a view to marriage, by a lady in stout shoes.
        doing: Standing very upright behind something too narrow.
        wants: To be on the far side of ${outlet} when it shuts.
        offers: To vouch for any one story, however unlikely.
        knows: That ${control} shuts ${outlet}, whatever its labels say.
      log:
        - Set the lever to OPEN, and cut the band in half. The trombones had to go round by the road.
        - The lever is not to be worked by anyone under fourteen stone. We have got young Perks down now.
    alarm:
      name: Bells
      control:
        name: the bell board
        text: Two dozen bell pulls hang in a row, and their labels have been shuffled. One of them means tea.
        works: The right pull rings ${outlet}, far off. It can be rung as often as anyone stays to pull it.
        beat:
          name: The wrong bell
          who: team
          text: The wires cross and recross overhead. Each wrong pull fetches somebody with hot water, a bill or a grievance.
          things: A stepladder, a reel of cotton, a pot of paste, and one pull shinier than the rest.
          ways: ["${check wits standard 1}", "${check craft standard 1}"]
          fail: A porter arrives with a hip bath, and stands there until he is tipped.
          partial: You rule one out, by pulling it off with six feet of wire.
      outlet:
        name: the tea bell
        text: It hangs on a curly spring, above a trestle table with nothing on it.
        works: It peals, which is loud. ${horde} come for tea, and each false alarm makes them crosser. The third is ignored.
      barrier:
        name: the queue
        text: Sixty people stand wedged from wall to wall. None knows what it is for, and none will give up a place.
        works: The queue hears the bell, and goes off in order to wait there.
        force: Pushing in is loud. Each servant is tutted at, for 1 ${Harm}.
        beat:
          name: Keeping her place
          who: all
          text: A lady on a camp stool is minding eleven people’s places, with their parcels. She lowers her umbrella across anyone who tries to go ahead.
          ways:
            - Explain that you are what they are waiting for ${check charm standard 1}
            - Carry her aside, stool and all ${check force standard 2}
          fail: You are sent to the back, and come through last.
          partial: She lets you by, with three parcels to mind.
        after: The queue has found no tea, and has come back twice as long.
      meets:
        keys: {does: summons, text: "Once ${other} is missed, the caretaker comes to ${control} and rings for help. ${outlet} sounds then, wanted or not."}
        shutters: {does: jams, text: "When ${other-outlet} shuts, it catches the bell wire. ${outlet} rings without stopping for three moves."}
        light: {does: dignifies, text: "While ${other-outlet} is lit, people expect a gala tea. ${horde} always believe ${outlet}, and go to it at two areas a move."}
      after: People who were promised tea are everywhere. They stop anyone who is dressed like a servant.
      person:
        at: outlet
        role: A waiter on trial, who has one teapot and has been told to expect a quiet day.
        doing: Setting out four cups, and moving one of them slightly.
        wants: To be warned before ${outlet} rings, and to have help if it does.
        offers: To pour so slowly that ${horde} stay for one more move.
        knows: Which pull at ${control} is the right one, so that no roll is needed.
      log:
        - Rang the tea bell by mistake. Did not know that we had so many people in. They have eaten the wax fruit.
        - Rang it by mistake twice more. When tea did come, nobody would believe it.
    keys:
      control:
        name: the caretaker’s key ring
        text: It is as big as a quoit. The caretaker is asleep in a chair, with one arm through it.
        works: Whoever has it can lock or unlock ${outlet}. It jingles when they run, which is loud.
        beat:
          name: Forty winks
          who: team
          text: The caretaker clutches at anything that is taken away, and wakes at any silence. The ring must be eased down his arm, and something else put in its place.
          things: A toast rack, a feather duster, a lifebelt, and a gramophone with one soothing record.
          ways: ["${check stealth standard 1}", "${check craft standard 1}"]
          fail: He takes your arm instead, calls you Mabel, and must be peeled off.
          partial: It slides down to his wrist, but he has hold of a ${Item}.
      outlet:
        name: the uniform cupboard
        text: It is locked, and big enough to walk into. Gold braid shows through the keyhole.
        works: There is a uniform for everyone. ${horde} obey one order from a wearer, and after that bring the wearer their complaints.
      barrier:
        name: the door marked Private
        text: It is oak, with three locks. Under PRIVATE, somebody has added THIS MEANS YOU.
        works: It opens to the last three keys that are tried.
        force: Taking it off its hinges is loud, and it will not go back on.
        beat:
          name: Behind the door
          who: all
          text: Somebody has been keeping the mops here, with their buckets. They lean on the door, and fall on whoever opens it.
          ways:
            - Catch the whole armful ${check force standard 1}
            - Slide through the crack before they topple ${check stealth standard 1}
          fail: Your foot goes in a bucket, and stays there for one area.
          partial: A wet mop lies down on your shoulder, and leaves its mark.
        after: It has blown shut, and one of the locks has no keyhole on this side.
      meets:
        shutters: {does: wakes, text: "The rattle of ${other} wakes the caretaker. If ${control} is gone, he joins ${horde}, and shows them a short cut worth one move."}
        alarm: {does: rouses, text: "At the sound of ${other-outlet}, the caretaker goes to tea in his sleep. He leaves ${control} on the chair, for the taking."}
        water: {does: shrinks, text: "A leak from ${other} drips into ${outlet}. The uniforms shrink, and anyone who runs in one bursts it."}
      after: The caretaker is awake, and going round with his spare keys. Every ordinary door takes a moment to unlock.
      person:
        at: outlet
        role: A commissionaire in shirtsleeves, whose coat has been locked away and who is nobody without it.
        doing: Hiding behind a newspaper, and flinching at cabs.
        wants: To have ${outlet} unlocked, and first pick of what is inside.
        offers: Once dressed, to hold any one doorway against ${horde} for two moves.
        hides: ${npc.their} medals came with the coat.
        knows: That the caretaker will not wake as long as he has something to hold.
      log:
        - Caretaker reports that he never closed his eyes all day. Somebody has drawn on him.
        - Lent the plumber a uniform while his own things dried. He was obeyed at once, and has been answering complaints ever since.

  hordes:
    cousins:
      name: the Shropshire Cousins
      text: Forty poor relations of the Harbottles, down for the day with luggage for a month. They know the servants by sight, and want to be taken to the house.
      sign: A great many people are agreeing that it was nicer last time.
      quirk: They cannot pass anything that is free. A plate of sandwiches or a pile of leaflets holds them for one move.
      closing: The Herefordshire branch has come by the next train, and has piled its trunks in every way in.
      beat:
        name: Why, it’s Hector’s people!
        who: all
        text: They close round with glad cries. Each servant is loaded with rugs, and asked which bedrooms face south.
        ways:
          - Hint that the drains are up at home ${check charm standard 1}
          - Sink from view behind the luggage ${check stealth standard 1}
        fail: You are swept into the next area, carrying somebody’s mother.
        partial: One of them borrows a ${Item}, just until Christmas.
      chase:
        name: Wait for us
        who: all
        text: They have realised that the servants are going home, and mean to come too. They pick up their bags and break into a trot.
        ways:
          - Outrun the ones with hatboxes ${check speed standard 1}
          - Tip a trunk across their path ${check force standard 1}
        fail: An aunt takes your arm. Someone must come back and detach her.
        partial: You get clear, but have been heard to say “Any time.”
    prize-hunters:
      name: the Prize Hunters
      text: Two hundred readers of the Daily Trumpet, which has hidden a Mr Winkle at ${here}. Whoever unmasks him gets five pounds. He is described as looking furtive.
      sign: Newspapers rustle, and somebody says “You are Mr Winkle” to a hatstand.
      quirk: They ignore anyone who is waving a newspaper and accusing somebody else. That is loud.
      closing: The evening edition has raised the prize to twenty pounds. Fresh readers are jammed in every way in.
      beat:
        name: You are Mr Winkle
        who: all
        text: They have never seen anyone so furtive. They surround each servant, claim the prize, and pull at whatever might be false.
        ways:
          - Show that they have the wording wrong ${check wits standard 1}
          - Put your head down, and push ${check force standard 1}
        fail: Your hair is proved to be real. A ${Item} goes as a souvenir.
        partial: One remains convinced, and follows you with a rolled newspaper.
      chase:
        name: There he goes
        who: all
        text: Only Mr Winkle would be leaving like that. They come on in a body, all shouting the same sentence.
        ways:
          - Keep ahead of the front rank ${check speed standard 1}
          - Fold a newspaper, and pass as one of them ${check craft standard 1}
        fail: You are carried shoulder high, in the wrong direction.
        partial: You escape, but your picture will be in tomorrow’s Trumpet.
    helpers:
      name: the Willing Helpers
      text: Eighty members of the Guild of Cheerful Service, at their annual rally. Each must do a good turn by sunset, and they have run out of people.
      sign: Sensible shoes are approaching, to a song about smiling through.
      quirk: They stop for anyone who seems to be in difficulties. One servant can hold them for a move, and is then bandaged all over.
      closing: The Junior Guild has arrived, and is holding open every way in so eagerly that nobody can get by.
      beat:
        name: Do let us
        who: all
        text: They take whatever each servant is carrying, and steer its owner to a chair. They ask what the trouble is, so as to tell everyone.
        ways:
          - Tell them of somebody far worse off ${check charm standard 1}
          - Slip off while they dispute who saw you first ${check stealth standard 1}
        fail: You are helped all the way back to the last area.
        partial: A ${Item} has been tidied away for you, and nobody knows where.
      chase:
        name: No trouble at all
        who: all
        text: They see people struggling with something, and can hardly believe their luck. They charge, with two stretchers and an urn.
        ways:
          - Run as if you needed nothing ${check speed standard 1}
          - Spot the job that they cannot resist, and point ${check wits standard 1}
        fail: You are put on a stretcher. The others must sign for you.
        partial: You get away with one arm in an excellent sling.

  ways_out:
    laundry-hatch:
      name: the laundry hatch
      text: A van is backed up to the far side of it. The van’s next call is at the Harbottles’ back door.
      needs:
        power: The van is electric, and is flat until ${other} has run.
      alone: The driver leaves as soon as somebody bangs twice on the side.
      meets:
        steam: {text: "Once ${other} is turned, fog hangs round the van. Getting aboard unseen is ${position good}."}
        alarm: {text: "If ${other-outlet} has rung, the driver has gone to tea. A servant must take the wheel."}
      beat:
        name: Counted out
        who: all
        text: A laundress checks everything aboard against her list, and prods each bundle. Whatever is not on the list is put back.
        ways:
          - Go aboard as twelve pillowcases ${check stealth standard 1}
          - Add yourself to the list, in her writing ${check craft standard 1}
        fail: You are put back, and must run after the van down the High Street.
        partial: You get home, but a ${Item} goes on to be starched.
    carnival-exit:
      name: the carnival exit
      text: It is barred on this side. Beyond it the carnival procession is going by, and the last float has room on it.
      needs:
        keys: The bar is padlocked, and the key is on ${other}.
        haul: The bar is a ship’s mast, and only a rope from ${other} will lift it.
      alone: The bar lifts easily, and falls with a boom.
      meets:
        light: {text: "While ${other-outlet} is lit, the crowd outside is looking the other way. The first to board the float rolls ${position good}."}
      beat:
        name: The Spirit of Gas
        who: all
        text: The float is a tableau for the Gas Company, and is about to pass the judges. Anyone aboard must represent something, or be put off.
        ways:
          - Make a costume from the bunting ${check craft standard 1}
          - Strike an attitude, and smile at the judges ${check charm standard 1}
        fail: You are put off, right in front of Lady Harbottle’s dressmaker.
        partial: You win third prize, and your name will be in the Gazette.
    parcel-slide:
      name: the parcel slide
      text: Behind a flap, polished boards curve down to a sunken lane. Nobody has ever managed to get up them.
      meets:
        water: {text: "Once ${other} is open, the slide is wet and very fast. Nobody can be stopped on it, or arrive dry."}
        shutters: {text: "While ${other-outlet} is shut, its chain holds the flap down. It must be opened again first."}
      beat:
        name: This side up
        who: all
        text: A constable is standing at the bottom, with his back to the slide. Each servant will arrive behind his knees, unless something is done.
        ways:
          - Brake with your elbows, all the way down ${check force standard 1}
          - Time it for when he bends and stretches ${check wits standard 1}
        fail: He sits down in your lap, and gets out his notebook.
        partial: You miss him, but a ${Item} follows and does not.

  noise:
    early:
      - text: Somebody says “Did you hear that?” and somebody else says that they certainly did.
        effect: Move ${horde} one area towards the party.
      - text: A row of heads looks round a corner, one above another, and withdraws.
        effect: The next ${Check} to go unseen is ${position bad}.
      - text: A page goes by, calling for anyone who knows anything about it.
        effect: ${horde} head for the area that the servants last left.
    middle:
      - text: Word goes round that it is a film, and that people are wanted for the crowd.
        effect: Until the next box is filled, ${horde} go two areas in each move.
      - text: The management puts a man with a notebook on the way that they came.
        effect: Going back through the last area costs each servant 1 ${Harm}, or a good story.
      - text: A description of the servants is being passed about. It is unkind, and accurate.
        effect: The next fib is ${position bad}.
      - text: Somebody has been seen talking to the servants, and is thought to know all.
        effect: ${horde} head for the nearest person in the cast.
      - text: A retired major takes charge, and produces a whistle and a map.
        effect: Move ${horde} three areas towards the party.
    last:
      - text: The Harbottles hear that something is going on at ${here}, and come to watch.
        effect: ${horde} arrive wherever the party is, and again after every second beat.
      - text: The town band falls in behind the servants, supposing them to be the front of something.
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.

  papers:
    plan_title: For the guidance of visitors
    plan:
      - Visitors are requested not to run, whistle or touch the machinery.
      - Servants must be accompanied by an employer, or left at the door.
      - In an emergency, kindly wait to be introduced.
    log_title: The caretaker’s day book
    log:
      - Otherwise a quiet day. Gave notice as usual.
      - Whoever is reading this book, it is private, and you have missed a bit by the door.

  ties:
    - ${pc} had a first situation here, at fourteen. Ask what got broken. ${pc.they remember} a staff door, which joins this area to any other in the zone.
    - ${pc} is walking out with somebody who works here, or was until Sunday. Ask what was said. That person will do one favour, coldly.
    - ${pc} was asked never to come here again. Ask why. ${pc.they have} learned to notice ${horde} one area sooner than anyone else.
    - ${pc}’s mother is among ${horde}, and believes that ${pc.they are} in a bank. Ask how that began. She will hold the others back once.
    - ${pc} spends every afternoon off here. Ask what the attraction is. ${pc.they know} what is in any one adjoining area.
    - ${pc} has an uncle who put in the machinery here. Ask what he always said about it. ${pc.their} first roll at any control is ${position good}.
    - The doorman here takes ${pc} for a person of title, and has never been corrected. Ask which title. It will get the party out of one beat.
    - ${pc} hid something here last season, in a moment of panic. Ask what. It is still there, and is a d8 ${Item}.
