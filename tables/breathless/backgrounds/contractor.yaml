Contractor:
  leans: [force, craft, charm]
  tables:
    starting-items:
      - Sledgehammer
      - Gas nail gun
      - Wrecking bar
      - Cordless angle grinder
    habits:
      - You inspect every barricade and ask what cowboy put it up.
      - You say that any job will take ten minutes, including crossing the city.
      - You reach behind your ear for a pencil that you lost months ago.
      - You refuse to discuss a plan until somebody has at least mentioned tea.
      - You slap anything you have secured and say “That’s not going anywhere”.
    memories:
      - Your daughter’s handprint in wet concrete, under somebody else’s kitchen.
      - Lunch astride a roof ridge, with the whole crew singing to a paint-spattered radio.
      - Your own name on the side of a van. You walked round it twice.
      - Your father trying the ramp you built him, up and down, complaining happily.
      - Opening a wall and finding a pencilled hello from a carpenter in 1911.
    drives:
      - Finish one job you promised, on the day you promised it.
      - Put up a wall that people can sleep behind with their boots off.
      - Account for everyone on your last crew. You still have the sign-in sheet.
      - See that whoever does the heavy work gets a fair share.
      - Get back to the house you never finished, with people to live in it.
    secrets:
      - You billed the shelter for steel doors and fitted hollow ones.
      - text: The council paid you to brick up a block of flats. You could hear televisions.
        tags: [captivity, confinement]
      - You leave one loose panel in every camp you fortify, and have sold two of them.
      - Your business partner went under a concrete floor a week before the fall.
      - You get dizzy spells since a scaffold fell on you. You still offer to hold the rope.
    moments:
      - ${pc} recognises a rival firm’s sticker and knows what corners they cut. Let ${pc.them} pick one wall, fence or door here. It comes apart by hand.
      - Just outside, a dead labourer waits with planks and a nail bag, and hands them to ${pc} as foreman. There is enough to bridge one gap or seal one opening.
      - ${pc} finds a builder’s key safe in the dirt, still on the code every crew uses. The key inside opens one lock here, whichever ${pc.they try} first.
