Department store:
  layout: concourse
  names: [Pargeter and Loom, the Bon Marché, Tibbald’s Emporium, Lazarus Brothers]
  openings:
    ruined:
      - The store’s blinds are down, all but one. Behind it a wax family is having a picnic, and appears to have been interrupted.
      - A card in the door of the store regrets that it is closed, and begs to remain your obedient servant. The fanlight is ajar.
    held:
      - The store takes up half the street, and offers Everything for the Home and Beach. A gust of violet scent comes out with each customer.
      - text: Small dogs are tied along the front of the store like boats. Inside, a great many people are only looking.
        tags: [animals]
  areas:
    Haberdashery:
      role: main
      furniture: [display-cases, counter]
      ruined: Overhead wires run to every department. Their cash cups will carry anything up to an egg.
      held: Change whizzes overhead on wires. The floorwalker conducts anyone who hesitates to Gloves.
    Front arcade:
      role: entry
      furniture: [dummies, plants]
      front: glass
      ruined: Wax figures pose in the windows. There is room for one more at the tennis party.
      held: The doorman salutes account customers. Servants on errands are expected to have a list.
    Dispatch bay:
      role: entry
      furniture: [hopper, van, crates]
      ruined: A polished chute comes down beside the delivery tricycle, which has a large box in front.
      held: Packers wrap whatever comes down the chute. Vans leave for every good address in town.
    Millinery:
      furniture: [display-cases, mirrors]
      ruined: Fifty hats sit on wooden heads, at the height of a kneeling person.
      held: Angled mirrors show every corner. Any hat put down for a moment is sold.
    Furniture department:
      furniture: [double-bed, wardrobes, sofas]
      front: open
      ruined: A whole villa is laid out without walls. The patent bed folds up at a touch.
      held: Engaged couples are having their first quarrel. A salesman opens each wardrobe in turn.
    Toy bazaar:
      furniture: [shelves, display-cases]
      ruined: Every bear growls if tilted. A clockwork railway runs out through the door and back.
      held: Nannies trade news beside the dolls’ houses. Several fathers are demonstrating the railway to one another.
    Fitting room:
      role: inner
      furniture: [dummies, cubicles]
      ruined: Dummies padded to the shapes of the best customers stand in a row, labelled.
      held: Half-made finery hangs about, full of pins. The curtain stops a foot from the floor.
    Counting house:
      role: inner
      furniture: [desk, safe, shelves]
      ruined: The Harbottles’ bills have their own shelf. The safe’s combination is pencilled on the safe.
      held: Bills lie ready in three strengths, from Respectful to Surprised.
  hazards:
    - name: The pyramid of bath salts
      at: Haberdashery
      sign: Glass jars are stacked to the ceiling this way, and faintly chinking.
      text: Six hundred jars are on special offer. A loose thread from a servant’s hem has looped the bottom one, and will pull it out at the next step.
      ways:
        - Trace the thread, and walk it back ${check wits standard 1}
        - Hold up the pile while a friend unhooks you ${check force standard 2}
      fail: They all come down, and this way is closed behind you.
      partial: One jar bursts, and you smell of lavender at ten yards.
    - name: The scent fountain
      at: Front arcade
      who: all
      sign: Something hisses this way, and the air makes the eyes water.
      text: A plate in the floor sprays all comers with Nuit de Wexcombe. It can be traced for a week, and no servant could afford it honestly.
      ways:
        - Edge round the plate on tiptoe ${check stealth standard 1}
        - Be across before the nozzle fills ${check speed standard 2}
      fail: You are soaked, and your next ${Check} to hide is ${position bad}.
      partial: A whiff catches you, and you sneeze at the next quiet moment.
    - name: The chief milliner
      at: Millinery
      who: all
      sign: A voice this way is crying out for a head, any head.
      text: The milliner lives for her work, and is here at all hours. She needs heads for her new creations, and will pin one to anybody who passes.
      ways:
        - Declare yourself unworthy of such a hat ${check charm standard 1}
        - Crawl by, level with the wooden heads ${check stealth standard 2}
      fail: You are pinned into a yard of wax fruit, and go through doors sideways.
      partial: You escape, but she keeps your own hat, with your name in it.
    - name: The patent bed
      at: Furniture department
      sign: A large spring is twanging this way, every so often.
      text: The folding bed has come down across the aisle, and the only way on is over it. It will fold up on anyone who treads in the middle.
      ways:
        - Hold the foot down while the others cross ${check force standard 2}
        - Jam the spring with a coat hanger ${check craft standard 1}
      fail: It throws you into Carpets, and keeps a ${Item}.
      partial: It shuts behind you with a boom, and feathers follow you about.
    - name: The spilt marbles
      at: Toy bazaar
      who: all
      sign: An empty box lies on its side this way. It says “One Gross”.
      text: The marbles lie on a carpet of the same pattern. They will carry anyone who treads on them into a shelf of growling bears.
      ways:
        - Bind a duster over each shoe, and shuffle ${check craft standard 1}
        - Go with them, and hope to steer ${check speed standard 2}
      fail: Thirty bears fall on you, each with something to say.
      partial: A marble is in your shoe, and you click as you walk.
  finds:
    - {name: Card of knicker elastic, die: d4}
    - {name: Empty hatbox, die: d6}
    - {name: Clockwork duck, die: d6}
    - {name: Floorwalker’s carnation, die: d8}
    - {name: Fur coat on approval, die: d8}
    - {name: Signed blank order form, die: d10}
  complications:
    - The window dresser arrives, short-sighted, and starts to carry one of them away.
    - The watchman is trying on hats, and would do much to keep it quiet, or to get his story in first.
    - A gramophone slips its brake and gives the whole building a foxtrot.
    - A sleeve catches a price ticket. One of them is now four and eleven, and not paid for.
    - The stocktakers have begun at the far end, and are counting everything with legs.
    - The apprentices who live upstairs come down for a secret roller-skating match.
  held_complications:
    - A bell rings for a sale of remnants, and they are standing in front of the remnants.
    - The store detective, disguised as a customer, begins admiring whatever is next to them.
    - The family’s account has been stopped, and the assistant has a carrying voice.
    - A mannequin parade sets off, with one of them in the middle of it.
    - Their parcel has been exchanged for another just like it, containing a corset.
    - A demonstrator empties soot over somebody’s shoes. The patent cleaner then fails to start.
  rests:
    - The roof garden does a ninepenny tea, brought to you by somebody else. Friends of the family use the next table.
    - The show bedroom has the best mattress in the county. Sleepers are left in peace, with a card on them, as an advertisement.
