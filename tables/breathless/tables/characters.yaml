# A given name is drawn from the rows tagged with the first of its bearer's pronouns.
pronouns:
  - {text: she/her, weight: 5}
  - {text: he/him, weight: 5}
  - {text: they/them, weight: 2}

starting-items:
  - {text: "${weapons}", weight: 2}
  - ${long-range-weapons}
