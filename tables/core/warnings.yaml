# The subjects that a packet warns of, and that --avoid rules out. The label `warnings_always` names the rest.
#   text      how a packet words the warning
#   words     what gives a mention away; a * stands for any ending
#   innocent  phrases that hold one of the words and are not about the subject
illness:
  text: serious illness
  words: [illness*, sickness*, disease*, fever*, cholera, typhoid, typhus, dysentery, sepsis, septic, gangren*, cancer*,
    tumour*, pneumonia, plague*, diabet*, insulin, asthma*, epilep*, seizure*, dementia, vomit*, gravely ill, fell ill,
    fallen ill, falls ill, taken ill, is ill, are ill, sickbed*, sickroom*, the sick]
  innocent: [the sick bay]
medical:
  text: medical procedures
  words: [surger*, surgeon*, surgical*, amputat*, transfusion*, inject*, syringe*, scalpel*, sutur*, biops*, autops*,
    anaesthe*, operating theatre, operating table, dialysis, cannula*, catheter*, blood bag*, blood sample*, draw blood,
    draws blood, chest compression*, mouth-to-mouth, defibrillat*, vaccin*]
drugs:
  text: drug use
  words: [drug*, addict*, overdos*, heroin, cocaine, morphine, opium, opiate*, amphetamine*, laudanum, cannabis, junkie*,
    sedat*, sleeping pill*, sleeping tablet*, narcotic*, alcoholic*, drunk*]
fire:
  text: fire and burns
  words: [fire, fires, wildfire*, firestorm*, bonfire*, flame*, aflame, flaming, blaze*, ablaze, blazing, burn, burns,
    burned, burnt, burning, arson*, inferno*, scorch*, charred, smoulder*, molotov*, incendiar*, pyre*, cremat*, ember,
    embers, alight]
  innocent: [fire axe*, fire door*, fire escape*, fire exit*, fire station*, fire engine*, fire alarm*, fire hose*,
    fire extinguisher*, fire bucket*, fire blanket*, fire drill*, fire brigade*, open fire, opens fire, opened fire,
    covering fire, under fire, line of fire, "throw, fire", fire coat*, blazer*]
drowning:
  text: drowning
  words: [drown*, underwater, under water]
  innocent: [drown out, drowns out, drowned out, drowning out]
confinement:
  text: tight spaces
  words: [claustrophob*, crawlspace*, crawl space*, crawlway*, buried alive, entomb*, cave-in*, suffocat*, walled up,
    walled in, sealed in, coffin*, air duct*]
heights:
  text: heights
  words: [vertigo, sheer drop*, long drop*, tightrope*, ledge, ledges, parapet*, catwalk*, abseil*, storeys up,
    floors up, storeys below, floors below, storey drop, plummet*]
animals:
  text: animals in danger
  words: [dog, dogs, puppy, puppies, hound*, cat, cats, kitten*, horse, horses, pony, ponies, donkey*, mule*, pigeon*,
    goat*, sheep, lamb, lambs, pig, pigs, piglet*, cow, cows, cattle, hen, hens, chicken*, rabbit*, parrot*, canary,
    canaries, livestock, abattoir*, animal*]
  innocent: [pigeonhole*, pantomime horse*]
vermin:
  text: rats and insects
  words: [rat, rats, mouse, mice, vermin, rodent*, cockroach*, roach*, maggot*, flea, fleas, lice, louse, bedbug*,
    insect*, spider*, wasp*, hornet*, bee, bees, ant, ants, beetle*, mosquito*, leech*, worm, worms, moth, moths,
    weevil*, bluebottle*, blowflies, the flies, of flies]
captivity:
  text: captivity
  words: [captive*, captivity, captor*, prisoner*, imprison*, hostage*, kidnap*, abduct*, gagged, shackle*, handcuff*,
    manacle*, cage, cages, caged, chained, tied up, locked up, slave*, enslav*, ransom*]
cult:
  text: cults
  words: [cult, cults, cultist*, sect, sects, zealot*, prophet*, disciple*, human sacrifice*, the faithful]
execution:
  text: execution
  words: [execut*, firing squad*, gallows, hanged, hangman, noose*, lynch*, behead*, death sentence*, put to death,
    sentenced to death]
  innocent: [executive*, executor*]
suicide:
  text: suicide and self-sacrifice
  words: [suicid*, self-sacrifice, martyr*, kill herself, kill himself, kill themself, kill themselves, killed herself,
    killed himself, killed themself, killed themselves, own life, end it all, one-way trip, die for]
grief:
  text: grief
  words: [grief*, griev*, mourn*, bereave*, widow*, orphan*, funeral*, eulog*, late wife, late husband, dead wife,
    dead husband, dead son, dead daughter, dead brother, dead sister, dead child*]
  innocent: [grievance*]
body-horror:
  text: body horror
  words: [entrails, intestine*, disembowel*, flayed, mutilat*, dismember*, severed, cannibal*, eyeless, jawless, legless,
    headless, rotting flesh, human flesh, bloated, pustule*]
starvation:
  text: starvation
  words: [starv*, famine*, famished, emaciat*, malnourish*, malnutrition, skin and bone*]
military:
  text: military violence
  words: [army, armies, military, troops, platoon*, airstrike*, air strike*, air raid*, artillery, bombing*, bomber*,
    shelling, napalm, gunship*, martial law, landmine*, minefield*, soldiers]
