Gasworks:
  layout: yard
  names: [the Imperial Gasworks, Coke Lane Works]
  openings: {ruined: [The holder has sunk to the ground.], held: [Stokers look up from their tea.]}
  areas:
    Gate: {role: entry, furniture: [barrels], outdoor: true, ruined: It hangs open., held: A boy minds it.}
    Yard: {role: main, furniture: [tanks], ruined: Tar pools here., held: Carts turn here.}
    Retort house: {role: inner, furniture: [machines], ruined: The fires are out., held: The heat is a wall.}
  hazards: [{name: The leak, text: "Find the valve ${check craft bad 2}.", at: Yard, ruined: true}]
  finds: [{name: Brass key, die: d8}]
  complications: [{text: The fog comes in., threat: true, tags: dark}]
  held_complications: [The whistle blows.]
  rests: [The weigh house locks.]
  held_rests: [There is a bench by the stove.]
