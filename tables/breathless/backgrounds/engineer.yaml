Engineer:
  leans: [craft, aim, force]
  tables:
    starting-items:
      - Pipe wrench
      - Hand winch
      - Home-made crossbow
      - Thermal camera
    habits:
      - You give the odds of survival as a percentage, and revise them aloud.
      - You ask “And when that fails?” after each step of a plan.
      - You take small things apart while people talk, and hand them back in pieces.
      - You give every rope, rung and handrail two sharp tugs before anyone may use it.
      - You hold a short inquiry after each near miss, stressing that nobody is to blame.
    memories:
      - Standing under your bridge as the first train crossed, with one palm on the steel.
      - The family clock in ninety pieces, and your mother saying “Well, go on, then”.
      - A village tap spitting, spitting again, and running clear.
      - Two tunnels meeting, and a gloved hand coming through the hole to shake yours.
      - An egg in a nest of drinking straws, dropped from the school roof, unbroken.
    drives:
      - Get clean water running for more people than you can count.
      - Find the one thing that everyone’s survival hangs on, and give it a spare.
      - Leave instructions so clear that someone with no memory could keep the lights on.
      - The dam upriver needs tending by spring. Recruit a crew wherever you can.
      - Prove that there is a solution in which nobody has to be left behind.
    secrets:
      - You cut the power to the hospital district to keep your own running.
      - text: You showed the army where to put the charges. They did not clear the bridge first.
        tags: [military]
      - You have calculated how long the city’s food will last, and tell everyone double.
      - Your last camp’s gate failed because of a sum you did in your head.
      - You walked out of the chemical works halfway through shutting it down. You watch the wind.
    moments:
      - ${pc} finds a dropped tool bag holding cable and two pulleys. With ten undisturbed minutes, ${pc.they have} the means to move any one thing lighter than a van.
      - ${pc} spots a half-built trap, and its builder’s mistake. Put right, it can be carried off and set anywhere, to stop one pursuer, living or dead.
      - A faint tremor tells ${pc} that something here is about to give way. Say what and when. One kick from ${pc.them} would bring it down sooner.
