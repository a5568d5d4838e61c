# Used at every location. The location's own areas are dealt into these zones first, so each line must hold indoors or out.
any:
  zones:
    Public side:
      layout: concourse
      read:
        - Everything here has been polished, and has a notice on it asking you not to. Your boots sound like a delivery of coal.
        - Bunting hangs overhead, left from one occasion or early for the next. Somebody has just said “Who are those people?”
      areas:
        Grand colonnade: {role: main, furniture: [rug, pillars], text: "A red carpet runs the whole length, and is not tacked down. Each pillar would hide one thin person."}
        Carriage porch: {role: entry, furniture: [pillars, plants], text: "A cab whistle hangs on a chain. Two bay trees in tubs can be dragged across the door."}
        Postcard stall: {furniture: [stalls], front: open, text: "The racks revolve, and shed views if spun. False noses are on sale at twopence."}
        Winter garden: {furniture: [palms, armchairs], front: glass, text: "The ferns are thick enough to change clothes behind. The wicker chairs go on creaking after anyone leaves."}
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
        Back passage: {role: main, furniture: [trolleys, crates], text: "A trolley would just plug one doorway (the party chooses). Trays are stacked high, and the stone floor carries every sound."}
        Delivery door: {role: entry, furniture: [ramp, barrels], text: "A plank slopes in from the road, for barrels. Brown overalls hang on a nail."}
        Bottle store: {furniture: [racks, crates], text: "A season’s empties stand in ranks. One nudge would set them all rolling towards the door."}
        Wash house: {furniture: [washing-lines, vats], text: "Wet sheets hang in rows, and show only feet. The mangle will flatten anything, and the copper is hot."}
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
        Sun lounge: {role: main, furniture: [deckchairs, plants], text: "Basket chairs face the sea, each with a rug. Anyone under a rug is presumed asleep, and left alone."}
        Garden door: {role: entry, furniture: [plants, seats], text: "The wind slams it unless it is propped. A boot scraper lies just where a running foot would fall."}
        Croquet shed: {furniture: [racks, nets], text: "It holds mallets, hoops and a tennis net. People will follow any white line drawn by the marking machine."}
        Camera obscura: {furniture: [round-counter], text: "A white table shows a moving picture of any one area. It works only with the door shut."}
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
        Assembly room: {role: main, furniture: [dance-floor, stage], text: "The floor has been chalked for dancing. Anything that is pushed hard will slide to the far wall."}
        Builders’ corner: {furniture: [planks, ladders, barrels], text: "Planks, trestles and a bucket of paste are left ready. There is enough wallpaper to cover a door."}
        Gymnasium: {furniture: [weights, mats], text: "Indian clubs hang above a springboard. The vaulting box is hollow, and has holes to see out of."}
        Committee room: {role: inner, furniture: [long-table], text: "A green cloth hangs to the floor all round the table. The chairman’s gavel silences anyone, briefly."}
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
        Portrait gallery: {role: main, furniture: [statues, sofas], text: "Benefactors glare from both walls. One frame is empty, and at about the height of a face."}
        Smoking room: {furniture: [armchairs, tables], text: "The armchairs are too deep to leave quickly. A soda siphon on the sideboard carries four yards."}
        Plate pantry: {furniture: [display-cases, counter], text: "Salvers shine well enough to see round corners. The baize door shuts without a sound."}
        Patrons’ parlour: {role: inner, furniture: [screens, sofas, trolleys], text: "It is kept aired in case of royalty. A Japanese screen stands beside a tea trolley."}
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
        Lumber room: {furniture: [rug, trunks, armchairs], text: "A sedan chair stands among rolled carpets. Its blinds still draw, and its floor is not to be trusted."}
        Carnival store: {furniture: [shelves, dummies], text: "Huge paper heads grin from the shelves. Whoever wears one is unrecognisable, and can see only downwards."}
        Muniment room: {role: inner, furniture: [trunks, shelves], text: "Deed boxes make steps up one wall. There is red tape by the mile, and sealing wax."}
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
        - Nip round the end as they turn ${check speed standard 2}
      fail: You are carried off with your nose pressed flat, and left one area behind.
      partial: You leave a handprint, and they ask whose it is. That is loud.
    - name: The country dancers
      who: all
      sign: Little bells are jingling this way, nearly in time.
      text: A folk dance society is rehearsing across the whole way, and is short of partners. Anyone who comes within reach is handed down the line.
      ways:
        - Dance straight through, and do not let go ${check force standard 2}
        - Plead a knee, and admire their handkerchiefs ${check charm standard 1}
      fail: You come out with bells tied to your shins, which is loud.
      partial: You get across, and your partner follows to ask about Thursdays.
    - name: The flypapers
      who: all
      sign: There is a smell of treacle this way, and a hat hanging in midair.
      text: A commercial traveller has hung out his whole range of flypapers, at head height. They cling to anyone who passes, and then to everything else.
      ways:
        - Creep beneath them without raising a draught ${check stealth standard 1}
        - Wind them out of the way on a stick ${check craft standard 2}
      fail: A ${Item} sticks fast, and must be left hanging there.
      partial: A strip trails from your back. Your next fib is ${position bad}.
    - name: The lost child
      who: team
      sign: Somebody small is drawing a very long breath this way.
      text: A child in a sailor suit has mislaid a nanny, and blames the servants. The howl will begin as soon as they try to pass.
      things: A burst balloon, a stick of rock, a napkin, and a name tape in the collar.
      ways: ["${check charm standard 1}", "${check craft standard 2}"]
      fail: The howl comes, which is loud. Three ladies ask what you did.
      partial: The child takes your hand, stickily. Your next roll is ${position bad}.
    - name: The watercolour class
      who: all
      sign: A row of straw hats bobs up and down this way, behind easels.
      text: Twelve ladies are painting the view. Anyone who crosses it will be put in, and the pictures go on show tomorrow.
      ways:
        - Cross while they are all rinsing their brushes ${check stealth standard 1}
        - Go by too fast to be a likeness ${check speed standard 2}
      fail: You are told to hold that pose, and are left one area behind.
      partial: You upset a jar, and leave ultramarine footprints.
    - name: The roll of linoleum
      who: team
      sign: Something this way goes flap, and then trundles.
      text: New linoleum has been laid across the way, and wishes to be rolled up again. It must be held flat, or it will take someone with it.
      things: A bag of tacks, a flat iron, a bench, and a stout visitor reading a guidebook.
      ways: ["${check force standard 2}", "${check craft standard 1}"]
      fail: It rolls you up to the waist, and ${horde} get a free move.
      partial: It springs up behind you with a slap, which is loud.
    - name: The Inspector of Nuisances
      who: all
      sign: A tape measure is creeping round the corner this way.
      text: The borough’s inspector has found nothing wrong all day, and is desperate. He inspects each servant, and will find fault unless he is shown something worse.
      things: His book of by-laws, a loose grating, a bad smell, and his own bicycle on the path.
      ways: ["${check wits standard 1}", "${check charm standard 2}"]
      fail: He measures you all over, and ${horde} get a free move.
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
        works: It starts to thump, and everything electric comes on. The servants hear ${outlet} begin to howl.
        beat:
          name: A child could start it
          who: all
          text: The driving belt has come off, and it takes everyone to swing the flywheel and feed the belt back. It snatches at loose clothing.
          ways:
            - Swing the flywheel, and let go in time ${check force standard 2}
            - Splice the belt with a pair of braces ${check craft standard 1}
          fail: It takes your apron or your coat tails, and waves them about.
          partial: It gives one bang, and all your hair stands on end.
      outlet:
        name: the vacuum cleaner
        text: It is the size of a cab, and has been left switched on. Its hose lies across the way, gaping.
        works: It swallows every hat in the area. If ${horde} are led past, they stop to get theirs back, and lose a move. A servant who runs past takes 1 ${Harm}.
      barrier:
        name: the electric turnstile
        text: It goes from floor to roof, and has no handle. A dark panel is ready to say PASS, FRIEND.
        works: It runs on current from ${control}, and now goes round briskly by itself.
        force: They take it to pieces, and get oily to the elbow.
        beat:
          name: Pass, friend
          who: all
          text: The turnstile is also meant to brush and stamp each visitor. Its arms spring out at any touch, and it was built for somebody shorter.
          ways:
            - Dart through between the arms ${check speed standard 2}
            - Wedge the works with a hairpin ${check craft standard 1}
          fail: You are brushed all over, and a ${Item} is swept away.
          partial: You have PAID on your forehead, in violet.
        after: It has speeded up, and spanks whoever comes through last, for 1 ${Harm}.
      meets:
        light: {does: overloads, text: "The extra current makes ${outlet} lash its hose about. Anyone who crosses that area upright is smacked, for 1 ${Harm}."}
        water: {does: fills, text: "A pipe bursts beside ${outlet}, which drinks the lot. Squirting it at ${horde} sends many home to change, which thins them."}
        haul: {does: uncoils, text: "The winch rope drags the hose of ${outlet} across that area, at ankle height. Anyone who runs there takes 1 ${Harm}."}
      after: ${outlet} has burst its bag, and everyone is grey with dust. Their first roll to go unseen is ${position bad}.
      person:
        at: control
        role: The inventor of the dynamo, who has sunk an aunt’s legacy in it and has yet to see it go.
        doing: Polishing the medal, and not looking at the machine.
        wants: To have ${control} started, and to hear somebody admire it.
        crossed: ${npc} follows the servants through this zone, explaining the principle. That is loud.
        offers: To explain the dynamo to ${horde}, who lose a move.
        knows: That ${outlet} is switched on, and what it did to a canon’s wig.
      log:
        - Ran the dynamo for five minutes. Eleven hats are waiting to be claimed, once we get the bag open.
        - Led the Rotary Club past the vacuum cleaner. They all stopped to get their hats back.
    light:
      name: Illuminations
      control:
        name: the illuminations board
        text: Forty china switches are labelled in pencil. A ribbon is tied across them, for the Mayor to cut on Saturday.
        works: Coloured bulbs come on all over ${here}. The servants see a great pink glow from ${outlet}.
        beat:
          name: One bulb has gone
          who: all
          text: If one bulb is loose, none will light, so everyone must take a row. The spares are mixed with duds, which go off like corks.
          ways:
            - Follow the wiring plan, round the tea stain ${check wits standard 1}
            - Pack the sockets with silver paper ${check craft standard 2}
          fail: Six go off together, and you say a word that is loud.
          partial: You see green spots. Your next roll is ${position bad}.
      outlet:
        name: the Mayor in light bulbs
        text: Nine hundred dark bulbs are wired to a frame. They are said to be a likeness.
        works: The Mayor shines out, and winks. ${horde} stop to say “Ooh” each time that they enter, and lose a move. Nobody can hide here.
      barrier:
        name: the dark passage
        text: It has been blacked out for a lantern lecture. All the crockery for the interval is stacked in it somewhere.
        works: A string of pink bulbs, lit from ${control}, shows where the crockery is.
        force: They grope through, at a cost of three hundred saucers.
        beat:
          name: The courting couples
          who: all
          text: Four couples have been making use of the dark, and each includes somebody’s fiancé. They will block the way until they are sure that nobody saw.
          ways:
            - Assure them that you are very short-sighted ${check charm standard 2}
            - Pass behind the cups, with your eyes down ${check stealth standard 1}
          fail: One makes you swear a long oath, and ${horde} get a free move.
          partial: You are given a note to deliver, and reminded of it loudly.
        after: The couples have moved the crockery. Whoever is in front finds it, for 1 ${Harm}.
      needs: {power: "It has no power, so they must first work ${other}."}
      alone: It runs from a meter, and somebody has left a shilling in it.
      meets:
        keys: {does: lights, opens: true, text: "A pocket torch hangs on ${other}. It shows a path through ${barrier}."}
        power: {does: brightens, text: "The extra current makes ${outlet} roll its eyes. Leading ${horde} past it sends the nervous ones home, which thins them."}
        steam: {does: magnifies, text: "Steam leaks round ${outlet}, and throws shadows twenty feet high. Anyone who creeps through that area is pointed out, which is loud."}
        alarm: {does: cues, text: "Bell and bulbs suggest a ceremony at ${outlet}. Humming the National Anthem there traps ${horde}, who must stand for every verse."}
      after: The illuminations have brought out the town. Each servant’s first roll to go unseen is ${position bad}.
      person:
        at: outlet
        role: The Mayor’s secretary, who approved the portrait in light bulbs and has since seen the nose.
        doing: Unscrewing bulbs one at a time, and pocketing them.
        wants: To keep ${outlet} dark, or to have help with the nose first.
        crossed: ${npc} sees the nose lit up, and gives a cry that is loud.
        offers: A Corporation armband, which gets one servant past one beat with no roll.
        knows: That no crowd in Wexcombe can walk past a coloured light.
      log:
        - Tried the illuminations. Could not get by for people gaping. The Mayor’s left eye still sticks.
        - Lit up for a test, and found the under-porter, who had been missing since Tuesday.
    steam:
      control:
        name: the tea boiler
        text: It is a copper tower with three taps and a wheel. It was built to serve two thousand, and trembles slightly.
        works: The taps run hot, so the servants can ${Catch Your Breath.their} here. They hear the spare steam go knocking off to ${outlet}.
        beat:
          name: The tea lady
          who: team
          text: The tea lady lets nobody touch the wheel, and has a wet dishcloth. She turns her back only to count the buns.
          things: A tray of buns, an oven glove, a spare overall, and a long toasting fork.
          ways: ["${check charm standard 2}", "${check stealth standard 1}"]
          fail: You get the dishcloth, and sixty cups to dry.
          partial: The wheel turns a little, with a whistle that is loud.
      outlet:
        name: the vapour bath
        text: It is a mahogany cabinet with a hole for the head, on show to the public. Its door does not fit.
        works: Warm fog fills the area. The servants can hide from ${horde} here ${position good}, but go limp at the collar. Their next fib is ${position bad}.
      barrier:
        name: the jet of steam
        text: A split pipe roars across the way. A top hat lies beneath it, quite soft.
        works: This pipe is fed by ${control}, so the jet sinks to a dribble.
        force: They run through, and come out pink and slightly shrunken.
        beat:
          name: The wallpaper
          who: all
          text: The steam has lifted forty years of paper and posters. They come down in long warm sheets, paste side first, on whoever disturbs the air.
          ways:
            - Run before the first sheet lands ${check speed standard 1}
            - Hold up a bench, and march under it ${check force standard 2}
          fail: You are papered with roses. Your next roll is ${position bad}.
          partial: Your back now advertises a cure for wind.
        after: The floor is deep in paste. The servants must wade, and ${horde} get a free move.
      meets:
        water: {does: drips, text: "Cold water gets into ${outlet}, which starts spitting. Anyone who crosses that area without an umbrella takes 1 ${Harm}."}
        light: {does: tints, text: "Coloured bulbs turn the fog at ${outlet} a flattering pink. Leading ${horde} into it thins them, as many go off in pairs."}
      after: Fog has spread along the way back. One servant takes the wrong arm, and ${horde} get a free move.
      person:
        at: outlet
        role: A jockey who must lose three pounds by tomorrow, and has paid sixpence to do it.
        doing: Sitting in the cold cabinet, with only a head showing.
        wants: To have ${control} worked, so that the cabinet warms up.
        crossed: ${npc} cannot get out of the cabinet, and calls for the manager. That is loud.
        offers: A set of racing silks, which is a d8 ${Item}.
        hides: ${npc.they have} a pork pie in there.
        knows: That the wheel on ${control} is unguarded whenever the buns are counted.
      log:
        - Turned the boiler over to the vapour bath. Lost a party of six for an hour. All our stamps have come off.
        - Hid from the visitors in the vapour bath. Collar has not recovered.
    haul:
      name: Winch
      control:
        name: the removers’ winch
        loud: true
        text: The removal men have gone to their dinner, and left it bolted down. Its ropes run off in two directions.
        works: It clanks, and winds in its ropes. The servants hear ${outlet} start to trundle.
        beat:
          name: The foreman’s knot
          who: team
          text: The foreman has lashed the drum with a knot of his own invention. Each wrong pull tightens it, and whips a loose end about.
          things: A crowbar, a pat of butter, a corkscrew, and the foreman’s jacket.
          ways: ["${check wits standard 1}", "${check force standard 2}"]
          fail: A loop takes your ankle, and you finish the job upside down.
          partial: It gives a turn, and flicks your hat into the next area.
      outlet:
        name: the plaster Britannia
        text: She is twelve feet high, and stands on rollers with a rope round her waist.
        works: She rolls free. A push sends her across one doorway (the party chooses), which she blocks. Pushed at ${horde}, she traps them in a corner, which is loud.
      barrier:
        name: the wedged sideboard
        text: Half a ton of mahogany has been got exactly halfway through. A rope is tied to one leg.
        works: The rope runs to ${control}, which draws the sideboard out like a tooth.
        force: They crawl through by way of the cupboards.
        beat:
          name: The drawers
          who: all
          text: Nobody emptied it. At a touch the drawers slide out one after another, at shin height, with fish knives for eighty.
          ways:
            - Hold them shut with your back ${check force standard 1}
            - Hurdle them as they come ${check speed standard 2}
          fail: You sit down in the cutlery, which is loud.
          partial: A ladle goes up your sleeve, and will come out in company.
        after: Fish knives lie all over the floor. Whoever is last sits down among them, for 1 ${Harm}.
      needs: {steam: "It has no steam, so they must first work ${other}."}
      alone: It has a hand crank.
      meets:
        power: {does: spins, text: "An electric cable catches round ${outlet}, and sets her revolving. Her trident takes the hats off ${horde} there, and they lose a move."}
        shutters: {does: topples, text: "The gate’s slam leaves ${outlet} rocking on her rollers. Her shield clouts anyone who runs through that area, for 1 ${Harm}."}
      after: Slack rope lies everywhere at ankle height. Whoever is in front goes over it, for 1 ${Harm}.
      person:
        at: outlet
        role: A sculptor, who has until tomorrow to finish Britannia and has not begun the face.
        doing: Standing on a bucket, and staring hard at passers-by.
        wants: To have ${outlet} left where she is, or else a servant to sit for the chin.
        crossed: ${npc} runs after Britannia with a chisel, crying “Stop!” That is loud.
        offers: A plaster copy of any small thing, which is a d8 ${Item}.
        knows: That ${outlet} is just the width of a doorway, and rolls at a touch once the winch has freed her.
      log:
        - Worked the winch. Britannia got loose during the Mothers’ Union, and we could not get them out of the corner until four.
        - Britannia rolls at one push. She has blocked the Dean’s doorway twice.
    water:
      control:
        name: the main stopcock
        text: An iron wheel stands in a box of straw. A label from the Water Company says A QUARTER TURN IS AMPLE.
        works: The pipes gulp, and the servants hear the whole town’s pressure arrive at ${outlet}.
        beat:
          name: A quarter turn
          who: team
          text: The wheel has been painted over every spring since 1890. It will not move at all, and then it will move a great deal.
          things: A walking stick, a bottle of salad oil, a penknife, and a mackintosh.
          ways: ["${check force standard 2}", "${check craft standard 1}"]
          fail: The joint spits down your neck, and you leave wet footprints.
          partial: The wheel gives a screech, which is loud.
      outlet:
        name: the Temperance fountain
        text: A bronze cherub holds a dry jug over a tin cup. The cherub swivels.
        works: The jug throws water thirty feet. Aiming it at ${horde} makes them lose a move. Whoever aims it is soaked, and their next fib is ${position bad}.
      meets:
        power: {does: pumps, text: "An electric pump sets the cherub on ${outlet} spinning. Anyone who crosses that area without an umbrella takes 1 ${Harm}."}
        steam: {does: warms, text: "The boiler makes ${outlet} run hot. Dropping tea in the basin traps ${horde} there, in a queue with cups."}
        keys: {does: unlocks, text: "A small key on ${other} opens the soap tank of ${outlet}. Leading ${horde} into the foam traps them."}
      after: Everything is wet underfoot. Each servant’s first roll to run is ${position bad}.
      person:
        at: outlet
        role: The last member of the Temperance League, who subscribed for the fountain and has never seen it run.
        doing: Holding the tin cup under the jug, in case.
        wants: To have ${control} opened, and to see somebody drink.
        crossed: ${npc} takes the servants for drinkers, and sings a hymn at them. That is loud.
        offers: To stay and aim ${outlet} at ${horde}, so that no servant gets wet.
        knows: That ${horde} are in their best clothes, and will not risk a wetting.
      log:
        - Gave the stopcock half a turn. Have written to apologise to the Dean, and to the people behind him.
        - The cherub on the fountain swivels. Aimed it at the visitors, who stopped at once. Am still damp.
    shutters:
      name: Gates
      control:
        name: the closing-time lever
        text: A long brass lever has two positions, marked OPEN and OPEN. It is the work of a Corporation committee.
        works: Chains rattle, and the servants hear ${outlet} clash shut in the distance.
        beat:
          name: The counterweight
          who: all
          text: The lever is sprung for a much heavier attendant. Everyone must hang on until it clicks, and it tries to throw them off.
          ways:
            - Hang on, and try to weigh more ${check force standard 2}
            - Judge the moment, and add a volume of Punch ${check wits standard 1}
          fail: You are tossed like a pancake, and land with a noise that is loud.
          partial: The lever goes down a notch, with your cuff in it.
      outlet:
        name: the lattice gate
        text: It is folded back against the wall. A notice says that it closes without notice.
        works: It shuts one doorway (the party chooses). Two servants can drag it open and let it spring round ${horde}, which traps them, and is loud.
      barrier:
        name: the roller shutter
        text: It is down, and painted with a view of what lies behind it. A chain runs up into the wall.
        works: Its chain runs to ${control}, which rolls it up as far as the chest.
        force: They prise it up, and wriggle under.
        beat:
          name: The early closer
          who: all
          text: An attendant on the far side believes that it is Wednesday. He has a hooked pole, and pulls down whatever goes up.
          ways:
            - Prove to him that it is not Wednesday ${check wits standard 1}
            - Roll under while he spits on his hands ${check stealth standard 2}
          fail: He makes you fetch a calendar, and ${horde} get a free move.
          partial: He hooks your collar, and keeps it.
        after: The attendant is waiting with his pole. He hooks whoever is last, for 1 ${Harm}.
      needs: {keys: "It is padlocked, so they must first get ${other}."}
      alone: Its padlock is only for show, and comes open if looked at.
      meets:
        haul: {does: stretches, text: "The winch rope stretches ${outlet} like a catapult. Letting it go at ${horde} sends many home to lie down, which thins them."}
        alarm: {does: snaps, text: "The bell wire catches in ${outlet}, and makes its lattice snap. Anyone who runs through that area is nipped, for 1 ${Harm}."}
      after: Slack chain has come down across the way back. The servants must pick their way, and ${horde} get a free move.
      person:
        at: elsewhere
        role: A curate who is being pursued, with a view to marriage, by a lady in stout shoes.
        doing: Standing very upright behind something too narrow.
        wants: To be taken to ${outlet}, and left safely behind it.
        crossed: The lady finds ${npc}, and her cry of joy is loud.
        offers: To vouch for any one story, however unlikely, so that it needs no roll.
        knows: That ${control} shuts ${outlet}, whatever its labels say.
      log:
        - Set the lever to OPEN, and the gate shut round the band. We passed them their tea through the lattice.
        - Two of us dragged the gate open, and let it spring. Several visitors stayed late.
    alarm:
      name: Bells
      control:
        name: the bell board
        text: Two dozen bell pulls hang in a row, and their labels have been shuffled. One of them means tea.
        works: The servants find the right pull, and hear ${outlet} ring far off. They can ring it as often as they like.
        beat:
          name: The wrong bell
          who: team
          text: The wires cross and recross overhead. Each wrong pull fetches somebody with hot water, a bill or a grievance.
          things: A stepladder, a reel of cotton, a pot of paste, and one pull shinier than the rest.
          ways: ["${check wits standard 1}", "${check craft standard 2}"]
          fail: A porter arrives with a hip bath, and stands there until he is tipped.
          partial: You pull one off, with six feet of wire and a jangle that is loud.
      outlet:
        name: the tea bell
        text: It hangs on a curly spring, above a trestle table with nothing on it.
        works: Each ring is loud here, and draws ${horde}, who expect tea. Any servant who is here then is blamed, for 1 ${Harm}.
      barrier:
        name: the queue
        text: Sixty people stand wedged from wall to wall. None knows what it is for, and none will give up a place.
        works: The queue hears ${outlet}, and goes off in good order to wait there.
        force: They push in, and are tutted at by sixty people.
        beat:
          name: Keeping her place
          who: all
          text: A lady on a camp stool is minding eleven people’s places, with their parcels. She lowers her umbrella across anyone who tries to go ahead.
          ways:
            - Explain that you are what they are waiting for ${check charm standard 1}
            - Carry her aside, stool and all ${check force standard 2}
          fail: You are sent to the back, and ${horde} get a free move.
          partial: She lets you by, with three parcels to mind.
        after: Some of the queue are back, having found no tea. They speak to whoever is in front, for 1 ${Harm}.
      meets:
        keys: {does: provides, text: "A key on ${other} opens a cake tin under ${outlet}. Setting out the cake there traps ${horde}, who will not leave a crumb."}
        shutters: {does: announces, text: "The gate’s chain jerks down a sign at ${outlet}, saying LAST ORDERS. ${horde} fight for places there, and lose a move."}
        light: {does: dignifies, text: "Bulbs spell out GALA TEA over ${outlet}, and a manageress appears. She scolds any servant who crosses empty-handed, for 1 ${Harm}."}
      after: People who were promised tea stop the servants to ask about it. ${horde} get a free move.
      person:
        at: outlet
        role: A waiter on trial, who has one teapot and has been told to expect a quiet day.
        doing: Setting out four cups, and moving one of them slightly.
        wants: To be warned before ${outlet} rings, and to have help if it does.
        crossed: ${npc} drops the teapot, gives notice, and tells ${horde} which way the servants went.
        offers: To pour so slowly that ${horde} lose a move.
        knows: Which pull at ${control} is the right one, so that no roll is needed.
      log:
        - Rang the tea bell by mistake. Did not know that we had so many people in. They have eaten the wax fruit.
        - They go to the tea bell every time, and blame whoever is there. Rang it twice, and had the place to myself.
      needs: {}
    keys:
      control:
        name: the caretaker’s key ring
        text: It is as big as a quoit. The caretaker is asleep in a chair, with one arm through it.
        works: The servants have the keys. The biggest has a label, which says that it opens ${outlet}.
        beat:
          name: Forty winks
          who: team
          text: The caretaker clutches at anything that is taken away, and wakes at any silence. The ring must be eased down his arm, and something else put in its place.
          things: A toast rack, a feather duster, a lifebelt, and a gramophone with one soothing record.
          ways: ["${check stealth standard 1}", "${check craft standard 2}"]
          fail: He takes your arm instead, calls you Mabel, and must be peeled off.
          partial: The keys slide down to his wrist with a jingle, which is loud.
      outlet:
        name: the uniform cupboard
        text: It is locked, and big enough to walk into. Gold braid shows through the keyhole.
        works: It holds a uniform for everyone. A wearer can order ${horde} to wait, and they lose a move. They then bring the wearer their complaints, for 1 ${Harm}.
      barrier:
        name: the door marked Private
        text: It is oak, with three locks. Under PRIVATE, somebody has added THIS MEANS YOU.
        works: All three keys are on ${control}, and are the last three that are tried.
        force: They take it off its hinges.
        beat:
          name: Behind the door
          who: all
          text: Somebody has been keeping the mops here, with their buckets. They lean on the door, and fall on whoever opens it.
          ways:
            - Catch the whole armful ${check force standard 2}
            - Slide through the crack before they topple ${check stealth standard 1}
          fail: Your foot goes in a bucket, which is loud.
          partial: A wet mop lies down on your shoulder, and leaves its mark.
        after: The mops are all over the floor. Whoever is in front treads on one, for 1 ${Harm}.
      meets:
        alarm: {does: rouses, text: "The bell sets the caretaker sleepwalking beside ${outlet}. He embraces anyone who crosses that area noisily, for 1 ${Harm}."}
        water: {does: shrinks, text: "A pipe drips into ${outlet}, and shrinks the uniforms. Anyone who runs in one bursts it, for 1 ${Harm}."}
      after: The caretaker is awake, and asking everyone to turn out their pockets. ${horde} get a free move.
      person:
        at: outlet
        role: A commissionaire in shirtsleeves, whose coat has been locked away and who is nobody without it.
        doing: Hiding behind a newspaper, and flinching at cabs.
        wants: To have ${outlet} unlocked, and first pick of what is inside.
        crossed: ${npc} reports the servants for theft, in a parade-ground voice that is loud.
        offers: Once dressed, to hold a doorway against ${horde}, who lose a move.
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
      quirk: They cannot pass anything that is free. A plate of sandwiches or a pile of leaflets makes them lose a move.
      closing: You hear trunks being set down at every entrance, and cries of “Cooee!” The Herefordshire branch has come by the next train.
      beat:
        name: Why, it’s Hector’s people!
        who: all
        text: They close round with glad cries. Each servant is loaded with rugs, and asked which bedrooms face south.
        ways:
          - Hint that the drains are up at home ${check charm standard 1}
          - Sink from view behind the luggage ${check stealth standard 1}
        fail: You are given somebody’s mother to carry. Your next roll is ${position bad}.
        partial: One of them borrows a ${Item}, just until Christmas.
      chase:
        name: Wait for us
        who: all
        text: They have realised that the servants are going home, and mean to come too. They pick up their bags and break into a trot.
        ways:
          - Outrun the ones with hatboxes ${check speed standard 1}
          - Tip a trunk across their path ${check force standard 1}
        fail: An aunt takes your arm, and you are left one area behind.
        partial: You get clear, but have been heard to say “Any time.”
    prize-hunters:
      name: the Prize Hunters
      text: Two hundred readers of the Daily Trumpet, which has hidden a Mr Winkle at ${here}. Whoever unmasks him gets five pounds. He is described as looking furtive.
      sign: Newspapers rustle, and somebody says “You are Mr Winkle” to a hatstand.
      quirk: They ignore anyone who is waving a newspaper and accusing somebody else. That is loud.
      closing: Outside, a newsboy is calling that the prize has gone up to twenty pounds. You hear fresh readers wedging themselves into every entrance.
      beat:
        name: You are Mr Winkle
        who: all
        text: They have never seen anyone so furtive. They surround each servant, claim the prize, and pull at whatever might be false.
        ways:
          - Show that they have the wording wrong ${check wits standard 1}
          - Put your head down, and push ${check force standard 1}
        fail: Your hair is proved to be real. Your yell is loud.
        partial: One remains convinced, and prods you. Your next roll is ${position bad}.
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
      quirk: They stop for anyone who seems to be in difficulties. A servant who limps makes them lose a move, and is bandaged all over.
      closing: You hear shrill singing from every entrance. The Junior Guild has arrived, and is holding the doors so eagerly that nobody can get by.
      beat:
        name: Do let us
        who: all
        text: They take whatever each servant is carrying, and steer its owner to a chair. They ask what the trouble is, so as to tell everyone.
        ways:
          - Tell them of somebody far worse off ${check charm standard 1}
          - Slip off while they dispute who saw you first ${check stealth standard 1}
        fail: You are given smelling salts. Your next roll is ${position bad}.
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
      text: It is bolted on this side. A van is backed up to it, and the van’s next call is at the Harbottles’ back door.
      needs: {power: "The hatch is electric and has no power, so they must first work ${other}."}
      alone: The driver leaves as soon as somebody bangs twice on the side.
      meets:
        steam: {text: "Fog from ${other} hangs round the van. Everyone gets aboard ${position good}."}
        alarm: {text: "The laundress has heard ${other-outlet}, and her mind is on tea. The first aboard rolls ${position good}."}
      beat:
        name: Counted out
        who: all
        text: A laundress checks everything aboard against her list, and prods each bundle. Whatever is not on the list is put back.
        ways:
          - Go aboard as twelve pillowcases ${check stealth standard 1}
          - Add yourself to the list, in her writing ${check craft standard 2}
        fail: You are put back, and must run after the van down the High Street.
        partial: You get aboard, but are marked for extra starch.
    carnival-exit:
      name: the carnival exit
      text: It is barred on this side. Beyond it the carnival procession is going by, and the last float has room on it.
      needs:
        keys: Its bar is padlocked, so they must first get ${other}.
        haul: Its bar is a ship’s mast and needs a rope, so they must first work ${other}.
      alone: The bar lifts easily, and falls with a boom.
      meets:
        light: {text: "The judges are dazzled by the glow from ${other-outlet}. The first to board the float rolls ${position good}."}
      beat:
        name: The Spirit of Gas
        who: all
        text: The float is a tableau for the Gas Company, and is about to pass the judges. Anyone aboard must represent something, or be put off.
        ways:
          - Make a costume from the bunting ${check craft standard 2}
          - Strike an attitude, and smile at the judges ${check charm standard 1}
        fail: You are put off, right in front of Lady Harbottle’s dressmaker.
        partial: You win third prize, and your name will be in the Gazette.
    parcel-slide:
      name: the parcel slide
      text: Behind a flap, polished boards curve down to a sunken lane. Nobody has ever managed to get up them.
      meets:
        water: {text: "Water from ${other} has dripped on the constable, who has moved a little. Everyone slides ${position good}."}
        shutters: {text: "The constable is listening for another clash from ${other-outlet}. The first to slide rolls ${position good}."}
      beat:
        name: This side up
        who: all
        text: A constable is standing at the bottom, with his back to the slide. Each servant will arrive behind his knees, unless something is done.
        ways:
          - Brake with your elbows, all the way down ${check force standard 2}
          - Time it for when he bends and stretches ${check wits standard 1}
        fail: He sits down in your lap, and gets out his notebook.
        partial: You miss him, but your hat follows and does not.

  noise:
    early:
      - text: Somebody says “Did you hear that?” and somebody else says that they certainly did.
        effect: Move ${horde} one area towards the party.
      - text: A row of heads looks round a corner, one above another, and withdraws.
        effect: The next ${Check} to go unseen is ${position bad}.
      - text: A page goes by, calling for anyone who knows anything about it.
        effect: Put the noise marker on the area that the servants last left.
    middle:
      - text: Word goes round that it is a film, and that people are wanted for the crowd.
        effect: Move ${horde} two areas towards the party.
      - text: The management puts a man with a notebook on the way that they came.
        effect: Going back through the last area costs each servant 1 ${Harm}, or a good story.
      - text: A description of the servants is being passed about. It is unkind, and accurate.
        effect: The next fib is ${position bad}.
      - text: Somebody has been seen talking to the servants, and is thought to know all.
        effect: Put the noise marker on the nearest person in the cast.
      - text: A retired major takes charge, and produces a whistle and a map.
        effect: Move ${horde} three areas towards the party.
    last:
      - text: The Harbottles hear that something is going on at ${here}, and come to watch.
        effect: ${horde} arrive wherever the party is.
      - text: The town band falls in behind the servants, supposing them to be the front of something.
        effect: Nothing draws ${horde} off any more. They go towards the party in every move.

  papers:
    plan_title: For the guidance of visitors
    plan_by: printer
    plan:
      - Visitors are requested not to run, whistle or touch the machinery.
      - Servants must be accompanied by an employer, or left at the door.
      - In an emergency, kindly wait to be introduced.
    log_title: The caretaker’s day book
    log:
      - Otherwise a quiet day. Gave notice as usual.
      - Whoever is reading this book, it is private, and you have missed a bit by the door.

  ties:
    - ${pc} had a first situation here, at fourteen. Ask what got broken. ${pc.they remember} the next hazard of old, and ${pc.they roll} ${position good} there.
    - ${pc} is walking out with somebody who works here, or was until Sunday. Ask what was said. That person coldly lends a d8 ${Item}.
    - ${pc} was asked never to come here again. Ask why. ${pc.they have} learned to notice ${horde} one area sooner than anyone else.
    - ${pc}’s mother is among ${horde}, and believes that ${pc.they are} in a bank. Ask how that began. Once, she makes them lose a move.
    - ${pc} spends every afternoon off here. Ask what the attraction is. ${pc.they know} what is in any one adjoining area.
    - ${pc} has an uncle who put in the machinery here. Ask what he always said about it. ${pc.their} first roll at any control is ${position good}.
    - The doorman here takes ${pc} for a person of title, and has never been corrected. Ask which title. It will get the party out of one beat.
    - ${pc} hid something here last season, in a moment of panic. Ask what. It is still there, and is a d8 ${Item}.
