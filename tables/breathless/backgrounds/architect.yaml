Architect:
  leans: [wits, stealth, charm]
  tables:
    starting-items:
      - Laser measure
      - Steel T-square
      - Tube of city plans
      - Surveyor’s hammer
    habits:
      - You pace out every room and announce the result.
      - You cannot explain a plan without building it from whatever is on the table.
      - You criticise the buildings you are chased through.
      - You look at the ceiling first, whatever is on the floor.
      - You pat a wall on leaving and thank it for staying up.
    memories:
      - Sunlight coming down a stairwell exactly where you had drawn it, three years earlier.
      - A house of sofa cushions, and your grandfather on his knees, asking permission to enter.
      - Washing hung out on the balconies of your first block, spoiling the lines wonderfully.
      - Carrying a cardboard library across town in the rain, under somebody’s offered coat.
      - Lying on a cathedral floor at nineteen, until the attendant lay down to see as well.
    drives:
      - Find a place worth rebuilding, and the people to fill it.
      - Make sure that every shelter you enter has a second way out before you leave.
      - Map the city as it is now, for those who have forgotten their way home.
      - Reach the one building you are proud of, and learn whether it kept anyone alive.
      - Get people to plan for next year, when they will only discuss tonight.
    secrets:
      - You designed the quarantine centre. It had one exit because a second cost too much.
      - You built a client’s bunker and know its code. His family is still inside.
      - You told forty people that a roof would hold them.
      - You drew raiders a plan of the camp that sheltered you, drains and all.
      - You got lost last week in a building you designed, and said that you were scouting.
    moments:
      - ${pc} paces out the distances and finds two metres unaccounted for. A service hatch is hidden there. Let ${pc.them} choose which nearby area it leads to.
      - A scrap of floor plan, trodden into the dirt, is all ${pc} needs. Show ${pc.them} the map of this place for a slow count of ten.
      - ${pc} notices that a heap of salvage is held up by one strut. Pulled at the right moment, it closes a route for good, to friends and pursuers alike.
