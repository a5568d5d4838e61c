left-till-called-for:
  mission: visit
  titles: [Left Till Called For, Do Not Disturb, "One Aunt, Perishable"]
  pitch: The young master was sent to meet Great-Aunt Ottoline’s train. She fell asleep in her bath chair, so he left her at ${here} while he saw a man about a ukulele. He has come home with the ukulele, and a cloakroom ticket. She always wakes at six.
  truth: The great-aunt has been put in ${spot}, with a label on. The attendant, ${attendant}, has shut off ${zone} so that she shall not be disturbed. She has in fact been awake since the station, with her eyes shut. Nobody has ever left her anywhere before, and she is enjoying it very much.
  stakes: If she has to admit that she was left like a parcel, she must cut off the Harbottles on principle. Her money pays the wages.
  moves:
    - if: They call out to whoever is inside
      text: That is loud. ${attendant} says “Hush” through the wall, and cannot open any of the three ways without waking her.
    - if: They notice that she is awake
      text: Let them be right. She says, without moving her lips, that she is asleep until further notice, and that they may carry on.
  newcomer: The great-aunt’s own maid, who was left at a different place.
  cast:
    attendant:
      role: A cloakroom attendant who has never given up an article to the wrong person, or to many of the right ones.
      wants: A full description of the article, and fourpence.
      offers: A dust sheet, and a label saying FRAGILE.
      knows: That a plate of biscuits was left beside the old lady, and is now empty.
  things:
    chair:
      names: [the bath chair, the wicker chariot]
      about: It holds one great-aunt, three rugs and an ear trumpet. It steers by a tiller, on which her hand is resting.
  goal: Wheel the great-aunt out of ${spot} in ${chair}, without waking her.
  read: Between a cello and a set of golf clubs sits eighty thousand pounds in a black bonnet. Her eyes are shut. She has the number 41 pinned to her rug, and a crumb on her chin.
  situation: The young master’s ticket is for a hat. ${attendant} will release her only to somebody who can describe her exactly, in her hearing. Other deposits have been stacked all round the chair.
  beats:
    - name: Any distinguishing marks?
      who: team
      text: ${attendant} wants her age, her condition and her value. The answers must be true enough to pass, and fit for her to overhear.
      things: The ledger, a book of blank tickets, a pencil, and her initials on the rug.
      ways: ["${check charm standard 1}", "${check craft standard 1}"]
      fail: You mention the moustache. The ear trumpet turns slightly towards you.
      partial: ${attendant} accepts that, and keeps a ${Item} against the fourpence.
    - name: The other deposits
      who: all
      text: The chair was holding up the stack. A cello, a hip bath and ninety golf balls start to come down, and none must be heard to land.
      ways:
        - Catch them as they fall ${check speed standard 1}
        - See where they will land, and spread the rugs ${check wits standard 1}
      fail: The cello lands on your foot. You must scream in perfect silence.
      partial: You catch the bath, and must take it with you.
  win: They have the great-aunt, and she is snoring in a satisfied way.
  fail: They have the great-aunt, after an argument that is loud. Her eyes stay shut, but she has started to take notes under the rug.
  burden: One servant must push, and nobody may speak above a whisper. Once in each zone, the chair steers itself towards whatever looks most exciting.
  meets:
    power: Once the servants work ${other}, the hum covers small noises. The second beat in ${spot} is ${position good}.
    alarm: At any sound from ${other-outlet}, she has to pretend to stir. Somebody must stop and sing to her, for one move.
    steam: The warmth at ${other-outlet} sends her really to sleep. The chair stops steering itself.
    water: Somebody must hold an umbrella over her at ${other-outlet}, and get soaked. She will remember who.
    light: The chair insists on going by way of ${other-outlet}, and stops there for one move.
    keys: Ticket 41 is caught up in ${other}. It counts as one success with ${attendant}.
    haul: A rope from ${other} can tow the chair across one zone at great speed. A small voice says “Again.”
    shutters: The chair sticks in ${other-outlet}, open or shut. Lifting it clear takes everyone, and ${horde} get a free move.
  choice: At the way out she opens one eye. She will wake at the Harbottles’ and say no more, if that is what they want. But she is eighty-four, and has never been on a roundabout. If they take her, she will be missed at dinner, and they must bear the blame without explaining.
  endings:
    - if: They have her home by six
      text: She wakes in the drawing room, and says that it was a dull journey. The allowance is safe. She keeps the label in her prayer book.
    - if: They take her to the fair
      text: They come in at midnight with a coconut, and lose a month’s wages. Years later, a codicil remembers “the persons who pushed”.
    - if: They get her home late, or damp
      text: She docks the young master’s share, and lets the rest stand. He never learns how she knew about the ukulele.
    - if: They come home without her
      text: She is sold on Friday with the unclaimed umbrellas, and goes to stay with the buyer. The Harbottles start doing their own boots.
  questions:
    - What did you say in front of her while you thought that she was asleep?
    - Where would you like to be left for an afternoon?

the-wedding-present:
  mission: visit
  titles: [Pride of Place, Just What We Wanted, The Thing on the Landing]
  pitch: Great-Aunt Ottoline gave the Harbottles a vase when they married, and they write every year to say how well it looks. She is coming tonight to see it. Her ladyship gave it to a tombola in 1911. It has been traced to ${here}.
  truth: The vase has been won eleven times, and always given back. It now stands in ${spot}, where a cleaner, ${cleaner}, has come to love it. The management has shut off ${zone}, because of complaints from people who came on it suddenly. The great-aunt loathes it too, and gave it away to be rid of it.
  stakes: She has all fifteen years of letters. If the vase is not on the landing, she will know what the family’s word is worth, and will see her solicitor.
  moves:
    - if: They try to buy another
      text: There is no other. The pottery closed soon after making it, and the potter went into the Church.
    - if: They ask the management for it
      text: The management says that they may have it and welcome, but nobody on the staff will go in there to help.
  newcomer: A footman from the last house that won the vase, who still dreams of it and wants to see it go.
  cast:
    cleaner:
      role: A cleaner who has nothing beautiful at home, and eats lunch beside the vase every day.
      wants: To know that it is going to people who will look at it.
      offers: To show them the only two places where it can safely be held.
      knows: That an old card inside says “To Ottoline, from Mamma”, and under that, in another hand, “Never.”
  things:
    vase:
      names: [the great vase, the majolica vase]
      about: Six feet of mustard and puce, encrusted with china lobsters. It would hold one servant, standing.
  goal: Bring ${vase} out of ${spot} in one piece.
  read: You had been told, but it is not the same. It has lobsters. It has cherubs, and the cherubs have lobsters. Somebody has put a small mat under it, and is sitting close by with a sandwich.
  situation: ${cleaner} will not give up the vase to anyone who winces. It has been screwed to the floor through the mat, and is full to the brim with old tombola tickets.
  beats:
    - name: Isn’t it lovely?
      who: team
      text: ${cleaner} asks each servant which part they like best, and watches their faces. The screws can be reached while somebody else is answering.
      things: A pair of smoked spectacles, a sixpence, a feather duster, and a book on art.
      ways: ["${check charm standard 1}", "${check stealth standard 1}"]
      fail: You meet a cherub’s eye, and make a noise.
      partial: You are believed, and must be shown every lobster.
    - name: Top heavy
      who: all
      text: The last screw comes out, and the vase starts to waltz on its base. It sheds lobsters as it goes, and is making for the wall.
      ways:
        - Take it in your arms, and lead ${check force standard 2}
        - Field the lobsters, and stick them back ${check craft standard 1}
      fail: It pins you in a corner, and flattens a ${Item}.
      partial: You are left holding a cherub, and cannot see where it came from.
  win: They have ${vase}, and ${cleaner} comes along to hold doors.
  fail: They have ${vase}, but ${cleaner} follows them, crying that they do not love it. That is loud.
  burden: It takes two to carry, or one to roll, which is loud. While it is uncovered, nobody can hide near it, but ${horde} lose one move on first seeing it.
  meets:
    power: Once the servants work ${other}, a lamp comes on over the vase. Admiring it is ${position bad}.
    alarm: The vase hums in sympathy with ${other-outlet}. Each time that sounds, there is a loud noise wherever the vase is.
    steam: The damp at ${other-outlet} softens the old glue. The lobsters drop off one by one, and leave a trail.
    water: At ${other-outlet} the vase fills. It then takes everyone to carry, but can be emptied over ${horde} to stop them for a move.
    light: Seen at ${other-outlet}, the vase is too much for anybody. ${horde} go back one area.
    keys: One of the keys on ${other} makes a good screwdriver. The first beat needs one success fewer.
    haul: A rope from ${other} can swing the vase across one zone, with a servant inside to fend off.
    shutters: The vase just plugs the way at ${other-outlet}. It holds ${horde} there for as long as it is left.
  choice: At the way out, ${cleaner} asks to say goodbye, and shows them the card inside. So the great-aunt hates it too. They can take it home, and be safe. Or they can leave it with the one person who loves it, and stake the household on her being glad to find it gone.
  endings:
    - if: They put it on the landing
      text: The great-aunt looks at it for some time, and says that since they are so fond of it, she will send the pair. The allowance continues.
    - if: They leave it with the cleaner
      text: She finds the landing bare, and asks who is responsible. Then she shakes that servant’s hand. She halves the allowance for the fibs, and comes every summer.
    - if: They bring home most of it
      text: It is stood with its bad side to the wall. On her way to bed, the great-aunt is seen to loosen another lobster.
    - if: They come home with nothing to show or say
      text: Sir Hector says that it is being cleaned, then that it was stolen, then both. She leaves by the early train, and the second housemaid has to go.
  questions:
    - What do you own that nobody else can see the point of?
    - Who has to dust it now?
