the-harbottle-armour:
  mission: heirloom
  tags: [confinement]
  titles: [A Knight Out, Some Assembly Required, The Occupant]
  pitch: The Harbottle armour has stood in the hall since Bosworth, which it missed. This morning there is only a clean patch. The young master has lent it to a pageant at ${here}, and the man from the insurance is coming to see it at seven.
  truth: The armour is in ${spot}, and a bank clerk named ${knight} is inside it. The catches stuck at yesterday’s rehearsal. The pageant’s producer has shut off ${zone}, so that nobody shall find out. Only the Harbottles’ own armour key will open it, and that is at home.
  stakes: If the hall is empty at seven, the armour will be reported stolen. The police will start with the servants’ boxes.
  moves:
    - if: They call out to whoever is inside
      text: That is loud. A hollow voice says that it is quite all right, and that it cannot manage doors.
    - if: They bring a tin opener
      text: It makes one small scratch, worth about a year’s wages. The armour must go home whole.
  newcomer: The housemaid who polishes the armour, and has come to see what they have done to it.
  cast:
    knight:
      role: A bank clerk who has never been noticed, and has found that in armour people listen.
      wants: To go on as Saint George, and say the one line.
      offers: To walk through anything, if pointed at it.
      knows: That the left knee locks unless it is kicked.
  things:
    armour:
      names: [the Harbottle armour, Sir Godfrey’s armour]
      about: Sixty pounds of steel, with a plume. The visor shows a strip of the world about one inch high.
  goal: Walk ${armour} out of ${spot}, occupant and all.
  read: The armour is lying on its back, with a straw in its visor. Beside it are an empty lemonade bottle and a paper dragon. “Good afternoon,” it says. “Is it my cue?”
  situation: ${knight} has toppled over, and cannot get up. The joints have stiffened overnight. Six small pages are guarding ${knight.them}, and have wooden swords.
  beats:
    - name: Arise
      who: team
      text: The armour must be stood on its feet. It bends in only three places, and never the ones expected.
      things: A lance, a dish of butter, a curtain cord, and a plank.
      ways: ["${check force standard 1}", "${check craft standard 1}"]
      fail: It goes over the other way, like a dropped kitchen.
      partial: It rises a little, and stands on a ${Item}.
    - name: Treason
      who: all
      text: The pages see their saint being stolen, and attack at knee height. ${knight} turns to look, with the lance held level.
      ways:
        - Duck the lance, and outrun the pages ${check speed standard 1}
        - Tell them that it is a secret quest ${check charm standard 1}
      fail: You are taken in single combat, and must give up a ${Item}.
      partial: One page comes along, and has a trumpet.
  win: ${knight} is upright, buttered and nearly silent.
  fail: ${knight} is upright, but squeals at every step. That is loud until somebody finds some oil.
  burden: ${knight} goes in straight lines, and one servant must steer. Running is loud. When ${knight.they stand} still, ${horde} take ${knight.them} for an ornament.
  meets:
    power: Near ${other}, the armour turns magnetic. It collects every tray and key that it passes, which is loud.
    alarm: ${knight} takes any sound from ${other-outlet} for the cue, and marches one area towards it.
    steam: The warmth at ${other-outlet} eases the joints. ${knight} can then run quietly.
    water: A wetting at ${other-outlet} rusts the knees. ${knight} must be carried or wheeled from there.
    light: At ${other-outlet} the armour dazzles. ${horde} stand back and applaud for one move.
    keys: There is a little oil can with ${other}. Raising the armour is ${position good}.
    haul: A rope from ${other} can tow ${knight} across one zone, upright, with nobody steering.
    shutters: The armour can be stood in ${other-outlet} to prop a gap. The servants can squeeze through, and ${horde} cannot.
  choice: At the way out, they hear the pageant reach Saint George’s cue. ${knight}’s mother has come from Leeds to see it. If they let ${knight.them} go on, the armour will be late home, and a servant must stand in the hall in saucepans. If they do not, ${knight} will come quietly.
  endings:
    - if: They have it home by seven
      text: The insurance man taps it, and it says nothing. ${knight} is let out after dinner, thanks them, and goes back to the bank.
    - if: They let Saint George go on
      text: The line is heard in the next parish, and ${knight} is a manager by spring. The saucepans are valued at nine pounds, and the premium is queried.
    - if: They bring it home dented
      text: The insurance man puts it down to Bosworth, and doubles the value. Sir Hector starts telling the story of the blow.
    - if: They come home without it
      text: The police go through every box in the attic, and read the letters. The armour comes back on Thursday, by itself, on a tram.
  questions:
    - What would you say, and to whom, if you had a visor?
    - What did you find inside when you came to clean it?

set-in-jelly:
  mission: heirloom
  titles: [Set in Jelly, Highly Commended, The Proof of the Pudding]
  pitch: Lady Harbottle will wear the family emerald tonight. You left it to soak in the kitchen, in a clean copper mould. The kitchenmaid has since used that mould for her entry in the Cookery Show, at ${here}.
  truth: The emerald is at the very centre of a lime jelly, in ${spot}. The Show’s stewards have shut off ${zone}, to prevent tampering. The kitchenmaid, Tansy, knows nothing of it. The first prize is a year at a London cookery school, and hers is much the best entry.
  stakes: The judge takes a large spoonful from the middle of everything. Either he will swallow the emerald, or he will ask publicly how a kitchenmaid came by it.
  moves:
    - if: They tell the stewards
      text: The stewards would disqualify Tansy for a foreign body, and send for the police. A steward says as much of another case, before they have finished.
    - if: They give her ladyship a green wine gum
      text: It will pass by candlelight, until the soup warms it. That buys an hour, and no more.
  newcomer: Next door’s cook, who has been beaten by Tansy and bears no grudge to speak of.
  cast:
    steward:
      role: A retired customs officer who guards the entries, and has never in forty years found any smuggling.
      wants: To catch one cheat before the end.
      offers: To look the other way, if given a real one.
      knows: That the vicar’s wife’s sponge came from a shop, though there is no proof.
  things:
    jelly:
      names: [the lime jelly, the jelly lighthouse]
      about: A lighthouse three feet high, on a dish. Something green glows in the middle, and is thought very clever.
  goal: Bring ${jelly} out of ${spot}, with the emerald in it.
  read: Thirty jellies stand on a trestle, and all of them shiver as you come in. The tallest is a lighthouse. Deep inside it, four thousand pounds is going slowly up and down.
  situation: ${steward} searches anyone who has a spoon, and will not see an entry touched. One may be moved to a cooler place, with a reason. Digging out the emerald would bring the whole jelly down.
  beats:
    - name: Not to be touched
      who: team
      text: ${steward} walks round and round the trestle. The servants must get the dish away, or give ${steward.them} somebody else to suspect.
      things: A thermometer, a spare rosette, a green vase, and a baker’s bag under the sponge.
      ways: ["${check wits standard 1}", "${check stealth standard 1}"]
      fail: You are searched, and a ${Item} is impounded.
      partial: You gain a yard, and put your elbow in a blancmange.
    - name: The trestle
      who: all
      text: The lighthouse was all that held down that end of the trestle. It tips, and twenty-nine jellies set off towards the servants.
      ways:
        - Get under the end, and hold it up ${check force standard 2}
        - Keep ahead of the leading jellies ${check speed standard 1}
      fail: You take a raspberry Windsor Castle full in the chest.
      partial: Your soles are sticky, and every step can be heard.
  win: They have ${jelly}, perfect, and ${steward} is busy with the sponge.
  fail: They have ${jelly}, with a lean. ${steward} blows a whistle, which is loud.
  burden: The dish takes both hands, and its bearer rolls ${position bad} to run. Each roll that the bearer fails costs the lighthouse one of its three storeys.
  meets:
    power: Once the servants work ${other}, the whole place hums, and the jelly starts to walk off its dish. A second servant must steady it.
    alarm: At any sound from ${other-outlet}, ${steward} looks out to see who is cheating. The first try is ${position good}.
    steam: The warmth at ${other-outlet} melts one storey off the jelly. It must be carried round another way.
    water: A cold splash at ${other-outlet} firms the jelly. It survives the next failed roll.
    light: At ${other-outlet} the emerald throws a green beam, just like a lighthouse. ${horde} come to admire it.
    keys: A steward’s badge is pinned to ${other}. Whoever wears it may carry an entry without being asked why.
    haul: Hung from the rope of ${other}, the dish crosses one zone without a quiver.
    shutters: The slam of ${other-outlet} shakes the emerald down to the base. It could now be got out from below, with one ${Check}.
  choice: Tansy is at the way out, in her best hat, with the judge coming. If the emerald is still inside, they can dig it out, which ruins her entry. Or they can let him take his spoonful, and snatch the stone from the spoon. Then Tansy goes to London, and the hall loses its only good cook.
  endings:
    - if: They dig it out, and go home
      text: Her ladyship is told that she smells deliciously of limes. Tansy says that it does not matter, and that there is always next year.
    - if: They let it be judged, and save the stone
      text: Tansy wins, and cries on all of them. The new kitchenmaid can boil things. Every Christmas a jelly comes from the Savoy.
    - if: They bring home the stone, and part of the jelly
      text: The emerald goes in to dinner a little sticky. What is left is Highly Commended, as a ruined abbey.
    - if: They lose the emerald
      text: Her ladyship wears a wine gum. The judge is asked to stay with the Harbottles for a few days, and is never told why he is so closely waited on.
  questions:
    - Which of you left it in the mould, and who else knows?
    - What would you have entered for, if anybody had asked?
