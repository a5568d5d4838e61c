factions:
  - text: the Decency League
    look: They wear grey, with a white ribbon, and carry field glasses so as to miss nothing shocking.
    tactic: They surround the offender with a canvas screen, then write to the employer.
    harm: 2
  - text: the Amalgamated Landladies
    look: They go about in black, arms folded, with a faint air of cabbage.
    tactic: They pass word from window to window, and are waiting wherever you come out.
    harm: 2
  - text: the Wexcombe Wheelers
    look: They wear club caps and bicycle clips, even at dances.
    tactic: They ride round their quarry in a ring, ringing, until the secretary arrives.
    harm: 1
  - text: the Operatic Society
    look: They keep their throats wrapped up, and have traces of greasepaint behind the ears.
    tactic: One makes an accusation, and the rest repeat it in four parts.
    harm: 1
