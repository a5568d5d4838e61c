the-last-bullets:
  mission: gang-war
  titles: [Damp Powder, Nothing to Shoot With, Nine Thousand Rounds]
  pitch: Two gangs have been shooting across your street since June, and both are nearly out of bullets. It has been a lovely week. Now both have heard about nine thousand rounds at ${here}. They move at dawn.
  truth: The ammunition is in ${spot}. A gun dealer shut off ${zone} to keep it, set traps, and died among them. The cartridges are still empty, so everything depends on four kegs of powder. Wetting or scattering it ruins it. Both gangs have lookouts outside, who search anyone leaving.
  stakes: Whichever gang gets the powder will fight for another year, through the walls of the party’s street.
  moves:
    - if: They tell one gang where it is
      text: That gang thanks them, and sends them in first anyway. The other gang hears of it within the hour.
    - if: They spread word that it is a myth
      text: Neither gang dares to believe that, in case the other does not. Only the empty kegs would convince them.
  newcomer: A gang’s lookout, who has enjoyed the quiet week and would like another.
  things:
    kegs:
      names: [the powder kegs, the four kegs]
      about: Four steel kegs, each as big as a suitcase. The gangs will believe nothing until they are shown all four, empty.
  goal: Empty ${kegs} in ${spot}.
  read: Brass cases stand in rows on every surface. A man in an apron works an empty press. Fishing line glints across the room, at ankle, knee and throat.
  situation: Each line runs to the trigger of a shotgun. The dead dealer steps over them from habit, and goes round his kegs once a minute. One box of a hundred finished rounds sits on his bench.
  beats:
    - name: Ankle, knee and throat
      who: team
      text: The kegs are at the far end, past nine lines. The party must cross in the dealer’s footsteps, or make the shotguns safe.
      things: Clothes pegs, flour, a full mop bucket, and a cleaning rod.
      ways: ["${check stealth standard 1}", "${check craft standard 2}"]
      fail: A shotgun goes off beside you, and you hear nothing for a while.
      partial: You pass a line, but brass cases roll all over the floor.
    - name: Shoplifters
      who: all
      text: The dealer finds a keg open. He comes straight across the room, through every line that is left.
      ways:
        - Drop flat behind the kegs ${check speed standard 1}
        - Knock him down before the first line ${check aim standard 1}
      fail: The blast throws you into the shelves, and an ${Item} is wrecked.
      partial: You are missed, but covered in powder that the lookouts will smell.
  win: The powder is grey mud, and they have all four kegs.
  fail: The shotguns go off together, which is loud. The powder is spoiled, but one keg is shot to pieces.
  burden: Each empty keg fills somebody’s arms, and rings if dropped. Any failed roll by a carrier is loud. Two kegs together make every roll ${position bad}.
  meets:
    water: A hose or bucket from ${other-outlet} spoils the powder from the doorway, though the kegs must still be fetched.
    flood: Water from ${other-outlet} covers the lowest lines. They cannot be seen, so crossing is ${position bad}.
    power: With ${other} running, the dealer’s electric press starts. He stays at it, and never finds the open keg until it is moved.
    alarm: At the sound of ${other-outlet}, the dealer takes down one shotgun and stands guard with it.
    light: Once the party works ${other}, every line shines, and crossing is ${position good}.
    air: Once the party works ${other}, loose powder blows out at ${other-outlet}. Any spark there makes a loud flash.
    steam: Damp from ${other-outlet} has got into the shotguns, and every second one only clicks.
    haul: A line from ${other} can drag all four kegs across a zone. That is loud.
  choice: The box of a hundred rounds would make the party’s street the only armed power in the district. No gang would dare to tax it. But the lookouts may find the box, and the street’s loudest man is already talking about what he would do with a gun.
  endings:
    - if: They show the kegs, and keep no bullets
      text: The gangs try one battle with sticks, and do not care for it. They still come for their tax, but now they knock.
    - if: They smuggle out the box
      text: The street is left alone. By spring it has a flag, and the next street is paying it for protection.
    - if: They spoil it, but cannot show four kegs
      text: Each gang believes that the other has the rest. Nobody shoots, but both search the party’s street every week.
    - if: A gang gets the powder
      text: The shooting starts again on Thursday. People move their beds back into the hallways.
  questions:
    - What did you do with the quiet week?
    - Who in your street should never be given a gun?

the-cornered-chief:
  mission: gang-war
  titles: [Terms and Conditions, A Word With the Management, Hard Bargain]
  pitch: Two gangs each tax your street, and each punishes it for paying the other. Nobody can get near a chief to complain. But one of them led a raid into ${here} on Sunday, and is still in there, alone.
  truth: The chief, ${chief}, is in ${spot}. A deputy shut off ${zone} behind ${chief.them}, and has told the gang that ${chief.they are} dead. ${chief} is hard, but keeps every bargain that is made before witnesses. Both gangs will have people at the way out when the party reaches it.
  stakes: The deputy takes over tomorrow, and means to flatten the party’s street to get a clear shot at the enemy.
  moves:
    - if: They bargain through the wall
      text: That is loud. ${chief} makes no deals with people whose faces ${chief.they cannot} see, and says so at length.
    - if: They tell the gang that its chief lives
      text: The first person whom they tell goes to the deputy. From then on, two of the deputy’s friends are waiting outside.
  newcomer: The chief’s bodyguard, who was sent away on Sunday and has worked out why.
  cast:
    chief:
      role: A former scrap dealer, three days without sleep, who bargains as though there were other offers.
      wants: To walk out upright, in front of the gang.
      offers: No tax and no fighting in the party’s street.
      knows: That the war will last for years under either leader.
  goal: Bargain with ${chief} in ${spot}.
  read: Someone in a fine coat sits there, holding a second door shut with one boot. Fingers are working round its edge. “I know you. You’re behind with your payments.”
  situation: Behind that door are the chief’s own raiders, dead. ${chief} cannot move without letting them out, but offers only one month free of tax. ${chief.They respect} a threat or a good sum, but never begging.
  beats:
    - name: Opening offers
      who: team
      text: Each success wins a better term, from a month to a year to life. The boot slips a little whenever the talk drags.
      things: The gang’s tax book, water, a door wedge, and a marker pen.
      ways: ["${check charm standard 0}", "${check wits standard 0}"]
      fail: An arm comes round the door, and gets you by the hair.
      partial: ${chief} agrees, but adds a favour, to be named later.
    - name: Shaking on it
      who: all
      text: ${chief} insists on standing to shake hands. The door flies open, and the dead raiders come out in their usual order, biggest first.
      ways:
        - Meet the big one, and jam the doorway ${check force standard 1}
        - Bark an order in the chief’s manner ${check charm standard 1}
      fail: They put you against the wall, and go through your pockets.
      partial: You get clear, but ${chief} has had to save you, and mentions it.
  win: ${chief} frees the street for life, in writing, on the coat.
  fail: ${chief} roars at the raiders, which is loud. The street gets one year, written on a cuff.
  burden: ${chief} is half asleep, and too proud to crawl or be carried. Hiding is ${position bad} for everyone. Each offer of help costs the street a month.
  meets:
    power: With ${other} running, a radio here picks up the deputy’s speech. ${chief} hears it, and bargaining is ${position good}.
    alarm: ${chief} takes the sound of ${other-outlet} for a rescue by the gang, and bargaining is ${position bad}.
    flood: Water from ${other-outlet} wets this floor. The boot slips, and the door opens after the first failed roll.
    water: A cold wash at ${other-outlet} wakes ${chief} up, and ${chief.they stop} being a burden for two moves.
    keys: A key from ${other} locks the raiders’ door. ${chief} can then stand up safely, and is in no hurry to agree.
    air: Once the party works ${other}, all that is said here comes out of ${other-outlet}, where a gang’s scout is listening.
    light: Once the party works ${other}, both gangs see that someone is inside, and double their numbers at the way out.
    lift: Once the party works ${other}, ${chief} can change floors with dignity, and gives the street a crate of food for it.
  choice: At the way out, the rival gang offers to end the war tonight, for every street, if it is given ${chief}. The offer is honest. If the party keeps its bargain, their own street is safe, and the war goes on in all the others.
  endings:
    - if: They keep the bargain
      text: A white line is painted round their street, and no bullet ever crosses it. People from other streets stand outside it, with their bedding.
    - if: They hand the chief over
      text: The war ends, and there is one tax instead of two. ${chief} says only, “We shook on it.” Nobody takes the party’s word again.
    - if: They bring out signed terms, but no chief
      text: Half the gang honours the writing, and leaves the deputy. Now there are three gangs, and one is friendly.
    - if: They come out with neither
      text: The deputy gives the street until noon. People take their doors with them, having nothing better to carry things on.
  questions:
    - What did the gang take from you that no terms can restore?
    - Which of you shook hands?

the-red-thread:
  mission: gang-war
  titles: [Pins and Thread, Drawn to Scale, The Wrong Side of the Road]
  pitch: The two gangs once agreed a border, and have both forgotten where it ran. They are fighting it out in your street. Both swear to abide by the map, if somebody neutral fetches it from ${here}. That means you.
  truth: The map is in ${spot}, where the dead broke into the peace talks. Guards shut off ${zone}, delegates and all. The border is a red thread, stretched between pins. It gives the party’s street to the Tanners, who take everything. The milder Choir gets the next street.
  stakes: Without the map, both gangs attack at the end of the week, and the party’s street is where they will meet.
  moves:
    - if: They make a map of their own
      text: Both chiefs remember signing the real one in their own odd ways. A fake without those signatures gets its bearer shot.
    - if: They ask either gang for help
      text: The other gang would call that cheating. Each lends one ${Item}, secretly, and hints at where the border ought to be.
  newcomer: Someone from the next street, who has come along to see fair play.
  things:
    map:
      names: [the treaty map, the border map]
      about: A street plan on a cork board as big as a door, signed by both chiefs. Thirty pins hold the thread.
  goal: Bring ${map} out of ${spot}.
  read: Six of the dead face each other across a table. One slides a cigarette forward. Slowly, another slides it back. Between them lies a map, with your roof on it.
  situation: The dead delegates are calm while both sides are treated exactly alike. Anything done to one side must be done to the other. All six have a hand on the board.
  beats:
    - name: Even-handed
      who: team
      text: The hands must be lifted in pairs, one from each side at the same moment. Giving both sides something to sign or hold would do it.
      things: Two pens, six glasses, a chairman’s hammer, and spare pins.
      ways: ["${check wits standard 1}", "${check speed standard 1}"]
      fail: One side feels slighted, and nails your sleeve to the table.
      partial: Two hands lift, but a pin comes away with them.
    - name: Talks break down
      who: all
      text: The board leaves the table, and each side blames the other. They draw the weapons that they swore they had not brought, with the party in between.
      ways:
        - Go under the table with the board ${check stealth standard 1}
        - Bang the hammer and call for order ${check charm standard 1}
      fail: You are caught between two knives, and a pin is knocked out.
      partial: The board is safe, but one delegate follows to lodge a protest.
  win: They have ${map}, with every pin in place.
  fail: A pistol goes off, which is loud. They have ${map}, with three pins out.
  burden: The board takes two people. Each failed roll by a carrier knocks out a pin. With six out, neither gang accepts it.
  meets:
    power: With ${other} running, a tape of the talks plays here. It names every pin, so three can be put back correctly.
    alarm: The delegates take the sound of ${other-outlet} for a break, and lift their hands for one roll.
    flood: Water from ${other-outlet} wets the feet of one side only. The delegates are offended, and the first roll here is ${position bad}.
    water: The signatures run if the board is carried uncovered through ${other-outlet}.
    air: The draught at ${other-outlet} catches the board like a sail, and pulls out two pins.
    light: Once the party works ${other}, the old pinholes show, and any fallen pin can be put back.
    steam: A move in the damp at ${other-outlet} swells the cork. It grips the pins, and no more fall out.
    keys: A key from ${other} opens the chairman’s case, which holds a lid for the board.
  choice: Moving one pin gives the party’s street to the Choir, and the next street to the Tanners. Nobody would ever know. Fifty people live in that street, and they sheltered the party during the worst of the shooting.
  endings:
    - if: They deliver the map as it was
      text: The war ends. The Tanners arrive on Monday with handcarts, and the next street passes blankets over the wall when it can.
    - if: They move the pin
      text: The war ends, and the Choir asks little. The neighbours’ beds go past on a handcart. They are glad that somebody was lucky.
    - if: Too many pins are lost
      text: The gangs accept most of the line, and go on fighting over the gap. It is two streets away, which is something.
    - if: They come out without it
      text: Both gangs thank them for trying, and advise them to be somewhere else on Friday.
  questions:
    - Who was holding the board when nobody else was looking?
    - What do you owe the next street?
