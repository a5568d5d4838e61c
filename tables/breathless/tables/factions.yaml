factions:
  - text: the Tollmen
    tags: [gang]
    look: They wear coats sewn with coins, which turn a bite and jingle.
    tactic: They chain the way out first, then close in with iron bars.
    harm: 2
  - text: the Magpies
    tags: [gang]
    look: Each has one sleeve painted white and several stopped watches up the other.
    tactic: One starts an argument while the rest cut pack straps and scatter.
    harm: 1
  - text: the Spokes
    tags: [gang]
    look: They go about in cycle helmets, with inner tubes wound round their forearms.
    tactic: They strike in passing with bike locks, and circle back for whoever falls behind.
    harm: 2
  - text: the Best Men
    tags: [gang]
    look: They dress from a wedding hire shop, with carpet taped beneath the tailcoats.
    tactic: They apologise, surround the strongest opponent, and break one knee with a golf club.
    harm: 2
  - text: the Steeplejacks
    tags: [gang]
    look: They black their eyelids with soot and carry coils of washing line.
    tactic: They throw wound alarm clocks at their enemies’ feet and let the dead do the rest.
    harm: 2
  - text: the Ironmongers
    tags: [gang]
    look: They wear welding masks and breastplates cut from road signs.
    tactic: They come through the nearest wall with sledgehammers, but are too laden to give chase.
    harm: 3
  - text: the Unburdened
    tags: [cult]
    look: Their heads are shaved, and each wears a name badge left blank.
    tactic: They link arms and walk inwards, smiling, until nobody inside the ring can move.
    harm: 1
  - text: the Lamplighters
    tags: [cult]
    look: They carry candles in jam jars, and their cuffs are stiff with wax.
    tactic: They snuff every light on a signal and go in with knives, having practised blindfolded.
    harm: 2
  - text: the Reciters
    tags: [cult]
    look: They are inked to the fingertips with tiny writing, which they mutter constantly.
    tactic: They chant an opponent’s name from all sides, then rush in with staves when it stops.
    harm: 2
  - text: the Ninth Fusiliers
    tags: [soldiers, military]
    look: They keep their boots polished and their orders stencilled on their sleeves.
    tactic: They give one warning, then half use their rifles while the others work round the side.
    harm: 3
  - text: the Yellowcoats
    tags: [soldiers, military]
    look: They wear yellow chemical suits, patched with tape and numbered on the back.
    tactic: They roll in tear gas and follow with batons. A torn suit sends its wearer running.
    harm: 2
  - text: the Territorials
    tags: [soldiers, military]
    look: They wear army jackets over office trousers, and none of the name tapes match.
    tactic: They all aim from cover and shout. Only one rifle in three is loaded.
    harm: 2
  - text: the Diggers
    tags: [settlers]
    look: They have muddy knees, shin pads and seed packets in their hatbands.
    tactic: They stand behind a hedge of garden forks and give ground towards a covered tripwire.
    harm: 2
  - text: the Neighbours
    tags: [settlers]
    look: Each wears an old front-door key and a whistle on the same bootlace.
    tactic: One whistle brings all the rest, with saucepans, to shove and shout until somebody leaves.
    harm: 1
  - text: the Bargees
    tags: [settlers]
    look: They wear tarred oilskins and knitted caps, and smell of smoked eel.
    tactic: They throw a weighted net, then hold the catch down with boathooks and talk terms.
    harm: 1
  - text: the Owls
    tags: [settlers]
    look: They are pale and squinting, in orange overalls with wind-up head torches.
    tactic: They dazzle opponents with every lamp at once, then swing spanners from behind the glare.
    harm: 2
