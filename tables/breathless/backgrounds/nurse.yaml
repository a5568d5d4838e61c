Nurse:
  leans: [wits, charm, speed]
  tables:
    starting-items:
      - Trauma kit
      - Heavy shears
      - Steel drip stand
      - Stethoscope
    habits:
      - You count everyone’s breathing while they sleep.
      - You turn every handshake into taking a pulse.
      - text: You say “Sharp scratch” just before you hit anything.
        tags: [medical]
      - You ask for everything on a scale of one to ten, including fear.
      - You forbid anyone to say that it is quiet.
    memories:
      - The weight of the first baby you ever handed to its mother.
      - Buttered toast at four in the morning, with every bell on the ward silent.
      - Shaving an old man for his wife’s visit, and him asking if he would do.
      - text: A woman you had turned for sixty nights, walking in to show you her shoes.
        tags: [illness]
      - text: Wheeling a bed out to the car park so that its passenger could feel rain.
        tags: [illness]
    drives:
      - Get one patient, any patient, all the way home.
      - See that nobody dies alone, whichever side they were on.
      - Train a replacement before the doses go out of your head.
      - Find out why some forget and never change. Ask everyone for their history.
      - text: You carry last messages from fourteen patients. Find anyone they were meant for.
        tags: [grief]
    secrets:
      - text: You locked Ward C with the night shift still inside.
        tags: [captivity]
      - You signed the first case out as fit to go home, because you needed the bed.
      - text: You have one dose of morphine left, and have told people in agony that there was none.
        tags: [drugs, medical]
      - text: You got a dose wrong last month. You had known it for eleven years.
        tags: [medical]
      - You test your companions’ memories in casual conversation. One of them is getting worse.
    moments:
      - ${pc} spots a blood trail and can tell from its spacing who is hurt, how badly, and where they stopped.
      - text: Outside, a scavenger staggers up with a dislocated shoulder. ${pc} can put it back now, loudly, or slowly and in silence. The patient pays with news of this place.
        tags: [medical]
      - Just outside, one of the dead in a hospital gown offers ${pc} its wrist. It can be led anywhere and told to wait, blocking one doorway.
