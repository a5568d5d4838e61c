Fitness coach:
  leans: [speed, force, charm]
  tables:
    starting-items:
      - Iron kettlebell
      - Barbell bar
      - Steel skipping rope
      - Trail running shoes
    habits:
      - You stretch your calves during serious conversations.
      - You promise “Just three more” about stairs, streets and the dead. It is never three.
      - You correct people’s lifting posture in the middle of emergencies.
      - You celebrate each escape with a round of very slow, silent high fives.
      - You prescribe water for everything, bad news included.
    memories:
      - A man of eighty rising from a chair without his hands, then doing it again to show off.
      - Mile twenty-three, and a stranger pressing a slice of orange into your palm.
      - Unlocking the gym at five, and the lights coming on one row at a time.
      - Finishing last at school, and the one teacher who had kept the tape up.
      - Thirty people landing on the same beat, and the mirrors running with steam.
    drives:
      - Get the slowest person in the group over the line, whoever that is today.
      - Find someone who has given up, and refuse to let them.
      - Become the runner who carries news between the camps.
      - Turn one frightened crowd into people who can save themselves.
      - You spent years building strength for show. Spend it on something that matters.
    secrets:
      - You told your running club to stay together, then set a pace that only you could hold.
      - Your knee is held together with tape. It has perhaps one sprint left.
      - You said “I’ve got you”, and you had, and you let go.
      - You sold your last camp vitamin powder as protection against the infection.
      - text: Your energy comes from a bottle of stolen pills. There are five left.
        tags: [drugs]
    moments:
      - A dead jogger laps the streets outside, drawing the other dead behind it. ${pc} times the circuit and can say exactly when any stretch will be clear.
      - A scavenger’s bag is wedged under a fallen slab, too heavy for the untrained. ${pc} can lift it cleanly, from the knees, and name one useful thing inside.
      - ${pc} reads a stance at a glance. The next one to bar the way favours one leg, and ${pc} can slip past or land a trip without a roll.
