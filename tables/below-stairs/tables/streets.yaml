streets: [Marine Parade, The Esplanade, Winkle Street, Albert Crescent, Capstan Lane, Jubilee Road, Tamarisk Walk,
  Bath Chair Hill, Lobster Court, Regent Terrace, Sea View Road, Laundry Passage, Coastguard Row, Back Sea View]
districts: [West Cliff, Old Harbour, The Crescents, Wexcombe Parva]
landmarks:
  - text: Bandstand
    line: The way is between the band and its audience. Everyone must cross during the loud part ${check speed standard 1}.
  - text: Floral clock
    line: It is twenty minutes slow. Unless somebody notices ${check wits standard 1}, they arrive late, and their next ${Check} is ${position bad}.
  - text: Cliff lift
    line: The attendant has gone to his dinner, so somebody must wind the handle ${check force standard 2}.
  - text: Lifeboat house
    line: The crew are practising, and will rescue anyone who cannot talk them out of it ${check charm standard 1}.
  - text: Boating lake
    line: The only boat left has no bung, and somebody must make one ${check craft standard 1}.
  - text: Putting green
    line: One of the family is on the ninth hole, and wants a caddie. Everyone must get by unseen ${check stealth standard 1}.
  - text: Whelk stall
    line: The owner gives one servant a bottle of vinegar, which is a d6 ${Item}. She wants some family gossip for it.
  - text: Camera obscura
    line: It shows the road ahead, and shows them to everyone inside. Their next ${Check} is ${position good}, but one servant marks 1 ${Suspicion}.
  - text: Alderman’s statue
    line: It is being unveiled again after cleaning. Somebody must say a few words before the crowd will part ${check charm standard 1}.
  - text: Cabmen’s shelter
    line: The cabmen have a box of things left in cabs. One servant may swap any ${Item} for a d8 opera cloak.
