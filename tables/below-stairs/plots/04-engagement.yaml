card-one:
  mission: engagement
  shape: route
  titles: [Spoken For, The Missing Card, Unsettled Later]
  pitch: The young master came home last night engaged to both ${swimmer.name}, the Channel swimmer, and ${shy.name}, the weather observer. Each expects it to be announced at tonight’s Regatta dinner. You must get him across town to ${finale}, and have the number down by the soup.
  truth: ${shy} has loved ${swimmer} for four years, and asked the young master to read out a proposal from five cards. The first, which named the author, got dropped, and ${swimmer} accepted the reader. The young master told ${shy} only that there was someone else, adding “If there is anything I can do, I am yours.” ${shy} was too polite to refuse. ${swimmer}’s guardian, ${counsel}, sues people.
  twist: ${swimmer} picked up the first card, and read it before answering. ${swimmer} will go through with this marriage unless ${shy} proposes in person, aloud. Meanwhile the young master has begun to mean it.
  stakes: Both engagements will be announced in one toast. ${counsel} will sue for breach of promise, and take the house, the motor and the spoons.
  rest: The young master cannot be left. If he is, he sends somebody flowers, and gets the names the wrong way round.
  cast:
    swimmer:
      role: A Channel swimmer, heir to a fish-paste fortune, and the first of the two to accept.
      wants: To be asked properly, by the right person.
      offers: To release the young master the moment that this happens, and not before.
      hides: ${swimmer.they have} ${card}, and ${swimmer.verb keep} it dry in a bathing cap.
      knows: Marrying ${shy} would mean losing the fortune. ${swimmer} has never liked fish paste.
    shy:
      role: The borough’s weather observer, on £90 a year, and the second to accept.
      manner: Addresses all remarks to the sky, or failing that the ceiling.
      wants: For ${swimmer} to be happy, and to be somewhere else at the time.
      offers: To stand aside for anybody, from anything.
      hides: ${shy.they} can speak fluently only in the form of a forecast.
      knows: What was on all five cards, but not that one went missing.
    counsel:
      role: ${swimmer}’s guardian, a barrister who has won sixty actions for breach of promise.
      wants: An old family for ${swimmer}, or else heavy damages.
      offers: A settlement that would mend the Harbottles’ roof and double the servants’ wages.
      hides: ${counsel.they dread} being laughed at, and would drop any match that looked ridiculous.
      knows: There is no case if ${swimmer} is the one to break it off.
  factions:
    club:
      names: [the Limpets, the Late Risers, the Old Prawns]
      role: The young master’s club. Half have heard of one engagement and half of the other, and all wish to celebrate.
      look: They wear striped blazers, and carry other people’s hats as trophies.
      tactic: They hoist a servant shoulder high, and set off in the wrong direction.
      harm: 1
  things:
    card:
      names: [the first card, the missing card]
      about: A Borough Weather Office postcard, numbered 1. Without it, the other four are a proposal from whoever is holding them.
  countdown:
    name: Word gets round
    steps:
      - Two toast racks are delivered to the young master in the street, with different cards.
      - Lady Harbottle has heard of one engagement, and Sir Hector of the other. They agree that it is splendid news.
      - ${counsel} sends a clerk to count the Harbottles’ windows.
      - ${shy} applies for a post on Ben Nevis, and issues a gale warning on a still day.
      - The two halves of ${club} compare notes, and open a book.
      - The gong goes. Go to the finale, where the toastmaster is already on his feet.
  scenes:
    opening:
      title: Many Happy Returns
      at: [Bathing beach, Railway station, Pier pavilion]
      held: true
      room:
        name: Attendant’s hut
        text: It holds a stove, an oilskin and a large wicker hamper on wheels. Two boards are loose at the back.
        furniture: [crates, lockers]
      read: You have traced the young master by a trail of dropped socks. He has packed for South America, and got as far as a hut. Round it, his friends are singing “For they are jolly good fellows”, and have not yet compared names.
      goal: Get the young master away before his friends say who they mean.
      situation: He is in ${spot}, sitting on a suitcase. ${crowd 2} of ${club} surround it, calling for a speech. He will come quietly for his servants, but has given his word not to explain. If he bolts, ${swimmer}’s guardian, ${counsel}, will sue.
      obstacle:
        name: The well-wishers
        text: Wheel him through them in the hamper ${check stealth standard 1}, or put on his blazer and lead them off at a run ${check speed standard 1}.
      clue: He says that he only read something out to ${swimmer}, and only said something kind to ${shy}. There were five cards when he started.
      handout: cards
      win: They get him clear. The front is full of people who know him, so it must be the back way to ${finale}.
      fail: They get him away without his trousers, which are run up a flagpole. He travels in the oilskin, and ${club} follow towards ${finale}, singing.
    call:
      title: Forty Lengths
      hours: 2
      at: [Bathing beach, Grand hotel, Pier pavilion]
      held: true
      room:
        name: Salt-water bath
        text: It is thirty yards long and very cold. A punt, a megaphone and a tub of goose grease lie along the side.
        furniture: [water, lockers]
      lead: There is time to call on only one of the two. ${swimmer} is training at ${here}, and may know more than anybody, but will not stop swimming.
      read: Something is going up and down in the water like a mail boat. At each turn it says one word. So far you have had “Go” and “away”. The young master has taken off his hat, and is gazing.
      goal: Find out why ${swimmer} said yes.
      situation: ${swimmer} is doing lengths of ${spot}, and will be out at sea from noon until dinner. Anyone who keeps level may have a conversation. A corner of pasteboard shows under the bathing cap.
      who: swimmer
      doing: Swimming the crawl, with a good deal of temper in it.
      obstacle:
        name: Keeping level
        text: Run along the wet edge, and talk ${check speed standard 1}, or pole the punt alongside with everybody in it ${check force standard 2}.
      clue: ${swimmer} has ${card}, and knows who wrote it. If ${shy} can send a deputy to propose, ${swimmer} can marry the deputy.
      win: ${swimmer} agrees to wait a full minute at dinner, if ${shy} should start a sentence. They may try one failed ${Check} there again.
      fail: They hear it while being towelled dry. ${swimmer} supposes that ${shy} has now sent servants, and is angrier still.
      cut: ${swimmer} strides by, dripping, and says that people who want things should ask for them themselves.
      or:
        title: Outlook Poor
        at: [Town hall, Parish church, Country house]
        held: true
        room:
          name: Weather station
          text: It is a railed platform, reached by one ladder. There is a rain gauge, a spinning vane and a tethered balloon.
          furniture: [machines, stairs]
          outdoor: true
        lead: Or they can try ${shy}, who takes the weather readings at ${here}. ${shy} will be easier to help, but has pulled up the ladder.
        read: There is not a cloud in the sky. The official forecast has just been pinned up, and says “Dark, continuing dark. No further outlook.” Somewhere overhead, somebody blows their nose.
        goal: Reach ${shy}, and put some heart into ${shy.them}.
        situation: ${shy} is up in ${spot}, and may not leave the instruments until evening. If told whom ${swimmer} has accepted, ${shy} will nobly resolve never to say a word about it to anyone.
        who: shy
        doing: Entering something in the rain gauge that is not rain.
        obstacle:
          name: The ladder
          text: Go up by the drainpipe ${check speed standard 2}, or call up a wrong opinion about clouds until ${shy} has to let you up and correct it ${check wits standard 1}.
        clue: ${shy} wrote the cards, and accepted the young master so as not to hurt him. ${shy} cannot manage “I love you”, but can say anything as a forecast.
        win: ${shy} rehearses a forecast with them. Any ${Check} to make ${shy} speak at dinner is in ${Good} ${Position}.
        fail: ${shy} thanks them, and will come to dinner with a packed bag and a cab waiting.
        cut: ${shy} sends down a note, admitting to the cards. It ends “Speech impossible, except forecasts.”
    wires:
      title: Forthcoming Marriages
      hours: 3
      at: [Railway station, Grand hotel, Town hall, Department store]
      held: true
      room:
        name: Telegraph office
        text: Forms wait on a spike behind a brass grille. The operator works down from the top, and never looks up.
        furniture: [counter, machines]
      lead: The young master mentions that he has done the correct thing, and handed in a notice for The Times at ${here}. In fact he has done it twice.
      read: A telegraph key is ticking steadily through a pile of forms. The young master points out his two, near the top. He says that he got a reduction for the second, as so much of the wording was the same.
      goal: Stop both notices from reaching London.
      situation: The forms are third and fifth on the spike in ${spot}. Nothing may be withdrawn, but the operator will accept corrections at a penny a word. A long wire from ${counsel} lies between the two.
      obstacle:
        name: The spike
        text: Correct them, a word at a time, into advertisements for a lost spaniel ${check wits standard 1}, or fish them out through the grille with a pin and thread ${check craft standard 1}.
      clue: ${counsel}’s wire is to the bank. ${swimmer} is to have £20,000 on marrying a Harbottle, and nothing on marrying anyone who works.
      win: London hears nothing. They also keep ${counsel}’s wire, which ${swimmer} would be furious to read.
      fail: One notice is stopped. The other goes with the names muddled, and engages the young master to ${counsel}.
      cut: The young master’s notices come back for want of a stamp. A clerk adds that ${swimmer} gets £20,000 only by marrying a Harbottle.
    evidence:
      title: A Few Friendly Questions
      hours: 4
      at: [Country house, Grand hotel, Town hall]
      held: true
      room:
        name: Morning room
        text: One hard chair faces the light. There is a tea table, a long mirror behind the sofa, and a shorthand writer.
        furniture: [sofas, tables]
      lead: A clerk steps out of a doorway and serves the young master with an invitation to tea. ${counsel} is waiting at ${here}.
      read: The tea has been poured, and the cake is marked as an exhibit. “This is purely social,” says your host. “Where were you between ten and midnight, after leaving my ward?” The young master opens his mouth to say.
      goal: Get the young master through tea without his mentioning ${shy}.
      situation: ${counsel} has noticed two florists’ bills, and has three questions to put in ${spot}. The young master cannot lie, but will repeat anything that he sees mouthed. Servants may stay to hand things.
      who: counsel
      doing: Asking whether he takes sugar, and whether he is quite sure.
      obstacle:
        name: Cross-examination
        text: Feed him his answers in the mirror ${check stealth standard 2}, or keep his mouth full of seed cake and answer for him ${check charm standard 1}.
      clue: ${counsel} cannot sue if ${swimmer} breaks it off. The shorthand writer adds that ${counsel} was laughed at once, in 1909, and dropped the case that afternoon.
      win: ${counsel} finds him a perfect blank, and puts the servants in charge of the top table. Any ${Check} to delay the toast is in ${Good} ${Position}.
      fail: He says “the other one”. ${counsel} will come to dinner with a writ, and watch the servants closely.
      cut: ${counsel}’s clerk confides that there is no case if ${swimmer} breaks it off, and that his chief cannot bear to be laughed at.
    third:
      title: Not Again
      hours: 5
      at: [Department store, Pier pavilion, Railway station]
      held: true
      through: true
      room:
        name: Flower stall
        text: Buckets stand in tiers round a small counter. A watering can hangs just above the place where a man would kneel.
        furniture: [plants, counter]
      lead: They cut through ${here} to avoid ${club}. On counting heads, they are one short, and it is the important one.
      read: He has been out of your sight for two minutes. You find him on one knee, picking up his change. He is holding a dozen roses, and the assistant has put a hand to her heart.
      goal: Keep the number at two.
      situation: He stopped at ${spot} to buy flowers for ${swimmer}, and has been trying over some words of his own. The assistant heard them. She has drawn breath to answer, and has called her mother to listen.
      obstacle:
        name: The third party
        text: Get him upright and out of earshot before she reaches the verb ${check force standard 1}, or tell her kindly what he is like in the mornings ${check charm standard 1}.
      clue: The words were not from the cards. He is really in love with ${swimmer}, and would give up even that if somebody told him that it was the decent thing.
      win: He asks what they would advise. At dinner he will do whatever they say, however it makes him look.
      fail: She says that she must have until Friday. Her mother is coming to the dinner, to have a look at him.
      cut: The young master buys roses for ${swimmer}, unprompted, and asks whether it is meant to feel like this.
    goose:
      title: The Emergency Drill
      hours: 6
      tags: [animals]
      at: [Parish church, Country house, Bathing beach]
      quiet: true
      room:
        name: Old shed
        text: Two long banners hang drying from the rafters, back to back. The club’s goose has the run of the floor.
        furniture: [racks, crates]
      lead: The last short cut is through ${here}, deserted at this hour. The young master recalls that ${club} keep their surprises there.
      read: There is nobody about, and a strong smell of wet paint. Through a shed door you can read the end of a banner, and the end of another. The names are different. Something in a small striped blazer hisses at you.
      goal: Deal with the banners before they are carried in to dinner.
      situation: Each half of the club has painted its congratulations in ${spot}, without looking behind it. They will be back in ten minutes. The goose is a full member, and is sitting on the club’s rule book.
      obstacle:
        name: The honorary secretary
        text: Hold off the goose and haul both banners down ${check force standard 2}, or creep along the rafters and paint out the names ${check stealth standard 1}.
      clue: Rule 12 covers unwanted engagements. The member enters dinner by the window, with the goose, and is never asked to marry anyone again. It has worked four times.
      win: The banners are no danger now, and the goose has taken to them. With it, disgracing the young master needs no ${Check}.
      fail: One banner survives, with ${shy}’s name on it. It will arrive during the soup.
      cut: A clubman explains Rule 12. A member who enters dinner by the window, with a goose, is never asked to marry again.
    finale:
      title: Pray Silence
      no_rest: true
      at: [Grand hotel, Town hall, Country house, Pier pavilion]
      held: true
      through: true
      room:
        name: Banqueting room
        text: The top table has a cloth to the floor and a French window behind it. A barometer hangs by the service door.
        furniture: [tables, stage]
      lead: By evening they have him washed and at the door of ${here}. The Regatta dinner is going in.
      read: The young master has been seated between his two intendeds, who are not looking at one another so hard that the candles lean. The toastmaster has two slips of paper in his pocket. He has not read either yet. Here comes the soup.
      goal: Hold off the toast for long enough to settle who marries whom.
      situation: Two hundred are dining in ${spot}, and any servant can pass as a waiter. ${shy} now knows whom ${swimmer} accepted, and is nobly silent. ${counsel} is signalling for the toast. ${swimmer} drops ${card} on a servant’s tray.
      who: swimmer
      doing: Bending a spoon, without appearing to know it.
      obstacle:
        name: The toastmaster
        text: Lift both slips while brushing his coat ${check stealth standard 1}, or start an extra course, made from whatever is to hand ${check craft bad 2}. On a failure he reads out ${swimmer}’s, and they have until the applause ends.
      clue: ${swimmer} has known all along. The young master whispers that he would really rather like to go through with that one, if nobody minds.
      handout: first
  choice: They can bring ${shy} to the point ${check charm standard 1}, which costs ${swimmer} a fortune and the young master his heart. They can let ${shy} stand aside, and double their wages with the match. Or they can make the young master so ridiculous ${check craft standard 2} that ${counsel} calls it off, and nobody has to be brave.
  endings:
    - if: ${shy} speaks
      text: It begins “Warm, spreading from the west”, and takes four minutes. ${swimmer} breaks off one engagement, ${shy} the other, and they live on £90 a year. The young master leads the cheering. Later he asks for cocoa, and whether someone might stay while he drinks it.
    - if: The young master marries ${swimmer}
      text: The roof is mended and the wages are doubled. The young master is very happy. ${swimmer} is very kind, and swims a little further out each year. Every morning somebody has to iron the page with the Ben Nevis forecast.
    - if: They disgrace the young master
      text: ${counsel} withdraws before the joint, and ${shy} is released in the confusion. The young master is sent to an uncle in Hull, with one servant. Ask who. ${swimmer} and ${shy} go back to discussing the weather.
    - if: Both engagements are announced
      text: The case lasts nine days, and the cards are read out in court, where ${shy} is at last made to say it on oath. The Harbottles lose the motor and the spoons. The servants are asked to the wedding.
  questions:
    - Who have you been meaning to say something to, and for how many years?
    - What did the young master do today that made you proud of him?
    - Which of you has kept a card, and which card is it?
  secrets:
    - The young master was at school until 1923, and does not know what a millibar is.
    - ${swimmer} calls for the sea temperature every morning, and has owned a thermometer all along.
    - The forecast is always a little better on days when ${swimmer} is racing.
    - ${shy} was seen yesterday, giving the young master five cards and a peppermint.
    - ${swimmer} stooped to pick something up last night, read it, and said yes through clenched teeth.
    - The young master has never broken his word, having seldom been trusted with it.
    - ${counsel} will cut ${swimmer} off for marrying anybody with a salary.
    - ${counsel} once left a courtroom because somebody giggled.
    - The Harbottles’ roof will not see another winter. There are nineteen basins in the attic.
    - The young master has asked the price of swimming lessons.
  handouts:
    cards:
      kind: note
      title: Four postcards
      found: The cards fall out of the young master’s hat. The small, neat writing is not his.
      lines:
        - (2) I have loved you since 9 May 1922, a day of light airs and 0.3 inches of rain.
        - (3) Every morning you ask me the temperature of the sea, and every morning I tell you. I have often meant to go on.
        - (4) I have £90 a year and the use of a ladder. Pressure has been rising for some time.
        - (5) Will you marry me? (Wait here for answer. Do NOT add anything of your own.)
        - (Printed on each) Borough Weather Office. If found, return to the observer.
      shows: The proposal is from the weather observer, ${shy}. The young master was only delivering it, and card 1 is missing.
    first:
      kind: note
      title: Card 1
      found: ${swimmer} drops it on the tray with the soup plate. It is slightly damp.
      lines:
        - (1) The following is from ${shy.name}, who is unable to say it. I am only reading it out.
        - (On the back, in pencil) Found this on the floor before he had got to card 3.
        - Four years I have asked about that sea. I am IN it every day. I know how cold it is.
        - I will be asked aloud, by the author, before the toast. Any form of words will do. A forecast would do.
        - My guardian can keep the money, and cannot sue if I am the one who breaks it off.
        - Otherwise I marry the messenger. He at least turned up.
      shows: ${swimmer} wants ${shy}, and one spoken forecast would end both engagements without a lawsuit.
