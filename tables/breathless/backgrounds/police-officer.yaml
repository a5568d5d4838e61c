Police officer:
  leans: [aim, charm, force]
  tables:
    starting-items:
      - Service pistol
      - Telescopic baton
      - Riot shield
      - Door ram
    habits:
      - You look at people’s hands first and their faces second.
      - You give the dead one clear verbal warning.
      - You tip your chin to your shoulder to report things, though the radio is long gone.
      - You ask the same question twice, a few minutes apart, and compare the answers.
      - You take off your hat, or reach for it, before giving bad news.
    memories:
      - Carrying a lost boy back up his own street, with every door opening.
      - Chips on the dashboard at three in the morning, and your partner stealing the big ones.
      - text: Four hours on a bridge talking about football, and the cold hand that finally took yours.
        tags: [suicide]
      - Your mother picking a thread off your first uniform, not speaking.
      - Holding up six lanes of traffic for one swan.
    drives:
      - See that the next person accused of something gets a fair hearing.
      - Close one missing person case. Everyone you meet has one.
      - Find the officers who turned bandit, and take their badges back.
      - Get between the armed and the unarmed, every time.
      - Leave one street safe enough for someone to sleep with a window open.
    secrets:
      - text: You left the station with the cell keys in your pocket. Six cells were occupied.
        tags: [captivity]
      - You fired the first shot at the bridge cordon. Nobody had given the order.
      - You recognise one of your companions from a case file, but cannot recall whether as victim or suspect.
      - The gang that holds the ring road got its guns from you, for a tank of diesel.
      - You were suspended before the fall. The badge you show is your dead partner’s.
    moments:
      - In a lull, a thief ${pc} once let off turns up, hands raised from habit, and offers to settle the debt with one opened lock or one piece of local gossip.
      - Scuffs and a torn button let ${pc} reconstruct the last struggle here. Say who won, where they went, and what rolled out of sight.
      - Just outside, a dead constable on its old beat falls in beside ${pc}. ${pc.they have} just time to take its torch or its pepper spray.
