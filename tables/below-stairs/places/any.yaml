# For a location with no place of its own. Its hazards also stand on any route that a place has none for.
any:
  layout: hall
  names: ["${location|the}"]
  areas:
    Main way:
      role: main
      furniture: [rug, statues]
      ruined: Every footstep carries from end to end.
      held: Everybody passes along it, and nobody looks at a person with a tray.
    Front entrance:
      role: entry
      furniture: [plants]
      ruined: It is shut, but the key is on a string behind the letter flap.
      held: Somebody in buttons is sending servants round to the back.
    Back way:
      role: entry
      furniture: [bins]
      ruined: It has been left on the latch for the milk.
      held: Anyone who is carrying a parcel is waved in.
    Stores:
      furniture: [shelves, ladders, crates]
      ruined: There is a dozen of everything, and a pair of steps.
      held: The storekeeper will lend anything for a signature, and never reads it.
    Cloakroom:
      furniture: [coat-rails]
      ruined: Forgotten coats hang here, enough to disguise a small party.
      held: Hats are given out by number, and the tickets are easily swapped.
    Staff room:
      furniture: [long-table, stove]
      ruined: The kettle is still warm. Tomorrow’s duties are pinned to the door.
      held: The staff are at their tea, and will trade gossip for gossip.
    Office:
      role: inner
      furniture: [desk, cabinets]
      ruined: The desk is locked, and its key is in the inkwell.
      held: Callers are kept standing on a small square of carpet.
    Best room:
      role: inner
      furniture: [sofas, screens, rug]
      ruined: Dust sheets cover everything, and would cover one thing more.
      held: It is kept for important visitors, and has a screen to listen behind.
  hazards:
    - name: Wet paint
      who: all
      sign: There is a strong smell of turpentine this way.
      text: The painters have done half of everything in the same green as before, and taken the notice home. It will mark anyone who brushes against it.
      ways:
        - Tell wet from dry by the shine ${check wits standard 1}
        - Sidle through, touching nothing ${check stealth standard 2}
      fail: You are striped, and leave green on whatever you handle.
      partial: One glove is ruined, and you must keep that hand behind you.
    - name: The piano
      who: team
      sign: Something large is stuck this way, and now and then gives out a chord.
      text: The removal men have wedged a piano across the way, and gone to think about it. It sounds whenever it is bumped.
      ways:
        - Lift one end, and walk it round ${check force standard 2}
        - Take off its legs with a sixpence ${check craft standard 1}
      fail: It comes down on your foot, with a chord that brings people running.
      partial: It shifts, and closes the way behind you.
    - name: An old acquaintance
      sign: Somebody this way is waving an umbrella, and seems to know one of them.
      text: A retired cook from a servant’s last place is planted in the way. She has six years of news, and will want theirs in return.
      ways:
        - Promise her the whole of next Sunday ${check charm standard 1}
        - Recall the one subject that sends her home ${check wits standard 2}
      fail: She gets the whole errand out of you, and sets off to tell it.
      partial: She lets you go, and calls your old nickname after you.
    - name: The spilt oranges
      who: all
      sign: An orange rolls out from this way, and then two more.
      text: A delivery has burst, and three hundred oranges are coming along the ground. The messenger will blame whoever is still there when they stop.
      ways:
        - Skip through before the main body arrives ${check speed standard 2}
        - Make a scoop of your coat or apron ${check craft standard 1}
      fail: You sit down on several, and a ${Item} rolls off with the rest.
      partial: You are through, and the messenger is shouting your description.
    - name: The group photograph
      who: all
      sign: A muffled voice this way is begging everybody to keep quite still.
      text: A photographer has set up across the way, to take a view for a postcard. Anyone who crosses in front of him will be on sale by Friday.
      ways:
        - Creep behind him while he is under the cloth ${check stealth standard 1}
        - Cross too fast for the plate ${check speed standard 2}
      fail: You come out beautifully, where you had no business to be.
      partial: You are a blur, but he wants a shilling for the spoiled plate.
    - name: The ladder
      who: all
      sign: Whistling comes from this way, and one end of something long.
      text: A window cleaner with a ladder on his shoulder is looking for an address. He turns right round whenever he hears a footstep.
      ways:
        - Catch the far end, and hold it ${check force standard 2}
        - Work out when it will next come round ${check wits standard 1}
      fail: You duck the ladder and meet the bucket, and are wet through.
      partial: Your hat goes off on the end of it.
    - name: The man with the armband
      who: all
      sign: A rope is stretched across this way, with a small man behind it.
      text: Nobody knows who appointed him. He will let no one by without a pass, and is not sure what one looks like.
      ways:
        - Congratulate him on passing your inspection ${check charm standard 2}
        - Make a pass from a laundry list ${check craft standard 1}
      fail: He keeps a ${Item} of yours as a deposit.
      partial: He lets you by, and writes down the time.
    - name: The heap of luggage
      sign: Trunks and hatboxes are piled across this way, with a nurse asleep on top.
      text: A family’s holiday luggage fills the way. Their nurse is guarding it in her sleep, and will cry thief if the pile moves under her.
      things: A luggage strap, a folding bath, a rolled rug and a bundle of spades.
      ways:
        - ${check stealth standard 1}
        - ${check force standard 2}
      fail: She wakes, and you are kept while she counts everything twice.
      partial: You are past, with somebody’s sponge bag hooked on your button.
  finds:
    - {name: Paper of pins, die: d4}
    - {name: Bag of bull’s-eyes, die: d4}
    - {name: Length of sash cord, die: d6}
    - {name: Clean apron, die: d6}
    - {name: Bicycle lamp, die: d8}
    - {name: Stray half-sovereign, die: d10}
  complications: ["${complications}", "${complications}", "${complications}"]
  rests:
    - There is a bench out of sight of the bells. Somebody who knows the family sits there too.
    - The caretaker will lend an armchair, and expects to be told why it is needed.
