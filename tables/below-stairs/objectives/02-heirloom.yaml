the-harbottle-armour:
  mission: heirloom
  emblem: armour
  tags: [confinement]
  titles: [A Knight Out, Some Assembly Required, The Occupant]
  pitch: You must bring home the Harbottle armour. It has stood in the hall since Bosworth, which it missed. The young master has lent it to a pageant at ${here}, and the man from the insurance is coming to see it tonight.
  truth: A bank clerk named ${knight} put on the armour yesterday, to rehearse Saint George. The catches stuck, and the only key is at the Harbottles’. The producer left ${knight.them} in ${spot}, with lemonade and a straw. Now ${zone} is cut off.
  stakes: If the hall is empty tonight, the armour will be reported stolen. The police will start with the servants’ boxes.
  moves:
    - if: They call out to whoever is inside
      text: That is loud. A hollow voice says that it is quite all right, and that it cannot manage doors.
    - if: They bring a tin opener
      text: It makes one small scratch, worth about a year’s wages. The armour must go home whole.
    - if: They try to manage both the pageant and the inspection
      text: The dragon is at work until evening, so the pageant cannot start early. The insurance man will come and watch, but will raise the premium.
  newcomer: Someone who has polished the armour for years, and has come to see what they have done to it.
  incognito: [knight]
  cast:
    knight:
      role: A bank clerk who has never been noticed, and has found that in armour people listen.
      wants: To go on as Saint George, and say the one line, “Avaunt, dragon!”
      offers: To walk through anything, if pointed at it.
      knows: That the left knee locks unless it is kicked.
      crossed: Goes rigid, and declaims the one line over and over, which is loud. Comes quietly after an apology.
  things:
    armour:
      names: [the Harbottle armour, Sir Godfrey’s armour]
      about: Sixty pounds of steel, with a plume. The visor shows a strip of the world about one inch high.
  goal: Get ${armour} out of ${spot}, and bring it home.
  traces:
    - A call sheet is pinned up. “Saint George (${knight}) is STILL in the armour. Will somebody please feed in more lemonade.”
    - The producer has dropped a note. “Saint George fell over again. Butter the joints, kick the left knee, and lift from behind. Beware of the page boys.”
    - A postcard to ${knight} lies here. “Coming from Leeds to hear your line. Have sold the mangle for the fare. So proud that you are somebody at last. Mother.”
  witnesses:
    - Shared a train with the mother of ${knight}, who plays Saint George. Begs the servants to let the pageant go on.
    - Once had a box searched by the police, who read the poems aloud. Offers a tram fare, if the servants will take the armour straight home.
    - Has seen Saint George picked up twice. For a part in the pageant, shows how. That counts as one success in “${problem}”.
  read: The armour is lying on its back, with a straw in its visor. Beside it are an empty lemonade bottle and a paper dragon. “Good afternoon,” it says. “Is it my cue?”
  situation: ${knight} has toppled over, and cannot get up. The joints are stiff. Buttering them, or kicking the left knee, counts as one success. Six small page boys stand guard with wooden swords.
  beats:
    - name: Arise
      who: team
      text: The armour must be stood on its feet. It bends in only three places, and never the ones expected.
      things: A lance, a dish of butter, a curtain cord, and a plank.
      ways: ["${check force standard 2}", "${check craft standard 1}"]
      fail: It goes over the other way like a dropped kitchen, which is loud.
      partial: It rises a little, and stands on a ${Item}.
    - name: Treason
      who: all
      text: The pages see their saint being stolen, and attack at knee height. ${knight} turns to look, with the lance held level.
      ways:
        - Duck the lance, and outrun the pages ${check speed standard 2}
        - Tell them that it is a secret quest ${check charm standard 1}
      fail: You are taken in single combat, and ${horde} get a free move.
      partial: One page salutes you on a trumpet, which is loud.
  win: ${knight} is upright, buttered and nearly silent.
  fail: ${knight} is upright, but dented, after a crash that is loud.
  burden: ${knight} goes in straight lines, and one servant must steer. Running is loud. When ${knight.they stand} still, ${horde} take ${knight.them} for an ornament.
  meets:
    keys: There is a little oil can on ${other}. That counts as one success in “${problem}”.
    power: The current from ${other} has magnetised the armour, which clings to the floor. That counts as one failure in “${problem}”.
    steam: Warmth from ${other-outlet} has eased the joints, so that ${knight} can run quietly. They can ignore the burden.
    alarm: Half of the pages have gone to see about ${other-outlet}. “${turn}” is rolled ${position good}.
    water: A drip from the pipes has rusted the knees. That counts as one failure in “${problem}”.
    haul: Spare rope from ${other} makes a good hoist. That counts as one success in “${problem}”.
    light: The illuminations have overexcited the pages. “${turn}” is rolled ${position bad}.
    shutters: The pages took the clash of ${other-outlet} for a portcullis, and are ready for a siege. “${turn}” is rolled ${position bad}.
  asks: A trumpet sounds. “That’s my cue,” says the armour. “Mother has come from Leeds to hear me. But if I go on, I’ll miss your insurance man, and the police would go through your boxes. I’ll come quietly, if you say so.”
  choice: If they take the armour home now, the servants are safe, and ${knight} never says the line. If they let ${knight.them} go on, the armour is late, and no stand-in fools the insurance man. The police search the servants’ boxes, and read their letters.
  endings:
    - if: They take it straight home, undented
      text: The insurance man taps it, and it says nothing. ${knight} is let out after dinner, thanks them, and goes back to the bank.
    - if: They take it straight home, dented
      text: The insurance man puts the dent down to Bosworth, and doubles the value. ${knight}’s mother goes back to Leeds, and does not mention it.
    - if: They let Saint George go on
      text: The line, “Avaunt, dragon!”, is heard in the next parish, and ${knight} is a manager by spring. Ask each player what the police found.
    - if: They bring the insurance man to the pageant
      text: ${knight} says the line, and no police come. The insurance man sees the dragon fight, and trebles the premium, which comes out of the wages.
    - if: They come home without it
      text: The police go through every box in the attic, and read the letters. The armour comes back on Thursday, by itself, on a tram.
  questions:
    - What would you say, and to whom, if you had a visor?
    - What did you find inside when you came to clean it?

set-in-jelly:
  mission: heirloom
  emblem: jelly
  titles: [Set in Jelly, Highly Commended, The Proof of the Pudding]
  pitch: You must get back the family emerald, which Lady Harbottle will wear tonight. You left it to soak in a clean copper mould. Tansy, the kitchenmaid, has since made a jelly in that mould, and entered it in the Cookery Show at ${here}.
  truth: Tansy never saw the emerald, which has set at the very centre of her lime jelly. ${steward} was guarding the entries in ${spot} when ${zone} was cut off. The first prize is a year at a London cookery school, and Tansy’s is much the best entry.
  stakes: The judge takes a large spoonful from the middle of everything. Either he will swallow the emerald, or he will ask publicly how a kitchenmaid came by it.
  moves:
    - if: They tell the stewards, or the judge
      text: Warn them that the stewards would disqualify Tansy. The judge would quietly palm the stone, and expect to be fed for life.
    - if: They give her ladyship a green wine gum
      text: It will pass by candlelight, until the soup warms it. The real stone is still needed tonight.
    - if: They try to fish out the stone, and mend the jelly
      text: The stone holds the jelly up, and a new jelly would take all night. Packing the dish in ice lets it survive one failed roll.
  newcomer: Someone from next door’s kitchen, which has been beaten by Tansy and bears no grudge to speak of.
  cast:
    steward:
      role: A retired customs officer who guards the entries, and has never in forty years found any smuggling.
      wants: To catch one cheat before the end.
      offers: To look the other way, if given a real one.
      knows: That the vicar’s wife’s sponge came from a shop, though there is no proof.
      crossed: Blows a whistle, which is loud, and takes everybody’s name. Has never been so happy.
  things:
    jelly:
      names: [the lime jelly, the jelly lighthouse]
      about: A lighthouse three feet high, on a dish. Something green glows in the middle, and is thought very clever.
  goal: Bring ${jelly} out of ${spot}, with the emerald in it.
  traces:
    - A reporter’s notebook lies open. “Entry 30, a lighthouse, by Tansy of the Harbottles’. Wonderful green glow inside. Judge says he will go straight for it with his largest spoon.”
    - A note has been pushed under something. “To ${steward}. If you want a real cheat, look under the vicar’s wife’s sponge for the baker’s bag. A Friend.”
    - Tansy has dropped a letter. “Dear Mum, first prize is a year at the London school. It is my last try, as I am too old next year.”
  witnesses:
    - Tasted a jelly of Tansy’s at a low moment, and has been a better person since. Begs the servants to let hers be judged.
    - Has a niece whose trifle will win if Tansy’s jelly falls. Offers a long spoon and a shilling, and asks no questions.
    - Saw the vicar’s wife buy her entry. For a promise to expose her, gives up the receipt, which counts as one success in “${problem}”.
  read: Thirty jellies are set out on a show stand, and all of them shiver as you come in. The tallest is a lighthouse. Deep inside it, four thousand pounds’ worth of emerald is going slowly up and down.
  situation: ${steward} searches anyone who has a spoon, and will not see an entry touched. Exposing the vicar’s wife’s shop-bought sponge counts as one success. Digging out the emerald would bring the whole jelly down.
  beats:
    - name: Not to be touched
      who: team
      text: ${steward} walks round and round the jellies. The servants must get the dish away, or give ${steward.them} somebody else to suspect.
      things: A thermometer, a spare rosette, a green vase, and a baker’s bag under the sponge.
      ways: ["${check wits standard 1}", "${check stealth standard 2}"]
      fail: You are searched, and a ${Item} is impounded.
      partial: You put your elbow in a blancmange, and leave a trail.
    - name: The landslide
      who: all
      text: The lighthouse was all that held down that end of the stand. It tips, and twenty-nine jellies set off towards the servants.
      ways:
        - Get under the end, and hold it up ${check force standard 2}
        - Keep ahead of the leading jellies ${check speed standard 1}
      fail: You take a raspberry Windsor Castle full in the chest.
      partial: Your soles squelch. Your next roll to hide is ${position bad}.
  win: They have ${jelly}, perfect, and ${steward} is busy with the sponge.
  fail: They have ${jelly}, with a lean. ${steward} blows a whistle, which is loud.
  burden: The dish takes both hands, and its bearer rolls ${position bad} to run. If the bearer fails a roll, the lighthouse starts to lean.
  meets:
    keys: A steward’s badge is pinned to ${other}. That counts as one success in “${problem}”.
    power: The thump of ${other} has walked all the jellies to the edge. “${turn}” is rolled ${position bad}.
    water: The cold pipes have chilled the jelly firm. They can ignore the burden.
    alarm: ${steward} keeps looking out, to see who rang ${other-outlet}. That counts as one success in “${problem}”.
    steam: Warmth from ${other-outlet} has made the other jellies runny, and quicker. “${turn}” is rolled ${position bad}.
    light: The illuminations make the lighthouse flash, and ${steward} cannot look away. That counts as one failure in “${problem}”.
    haul: The rumble of ${other} has already shaken down the tallest rivals. “${turn}” is rolled ${position good}.
    shutters: The clash of ${other-outlet} has convinced ${steward} that there is a plot. That counts as one failure in “${problem}”.
  asks: Tansy runs up. “My jelly! Here’s the judge. If he tastes it, I’m sure of London.” Behind him is her ladyship, who will know her emerald on the spoon, and stop your wages. There is just time to dig it out, and wreck the jelly.
  choice: If they dig out the emerald now, nobody ever knows, and Tansy’s last chance is ruined. If they let it be judged, Tansy wins. The emerald turns up on the spoon before Lady Harbottle, and the servants must own up, and lose a quarter’s wages.
  endings:
    - if: They dig it out, and go home
      text: Her ladyship is told that she smells deliciously of limes. Tansy says that it does not matter, and goes on peeling.
    - if: It is judged upright
      text: Tansy wins, and cries on all of them. They are poor until Michaelmas. Every Christmas a jelly comes from the Savoy.
    - if: It is judged with a lean
      text: It wins narrowly, as the Tower of Pisa. Tansy goes to London, and sends them her fare home towards the lost wages.
    - if: They let the judge in on it
      text: He palms the emerald, and Tansy wins. His price is Sunday dinner from the Harbottles’ larder for life, and the servants go short.
    - if: They leave without the emerald
      text: Her ladyship wears a wine gum. The judge is asked to stay with the Harbottles for a few days, and is never told why he is so closely waited on.
  questions:
    - Which of you left it in the mould, and who else knows?
    - What would you have entered for, if anybody had asked?
