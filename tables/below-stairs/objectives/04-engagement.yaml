a-speaking-likeness:
  mission: engagement
  emblem: waxwork
  titles: [A Speaking Likeness, Please Do Not Touch, The Man of Wax]
  pitch: You must rescue the young master, who is engaged to both Miss Thorne and Miss Pell. This morning he saw them coming, and has not been home since. A note has now been thrown over the wall. It says “Am at ${here}. Am a waxwork. Bring sandwiches.”
  truth: Each lady accepted the young master out of pity, and dares not break his heart. He hid from them among a travelling waxworks in ${spot}. The owner, ${showman}, catalogued him as Lord Byron. Now ${zone} is cut off until tonight’s grand opening, when both ladies will cut the ribbon.
  stakes: Tonight both ladies will know him, and say so. Both fathers will sue, and the Harbottles will have to let the house and the staff go.
  moves:
    - if: They call out to him
      text: That is loud. He answers through his teeth that he is being dusted, and cannot come to the door.
    - if: They go to either lady
      text: She asks whether he is very much in love, and sighs when told so. She will not say why.
    - if: They try to end the engagements for him
      text: Neither lady will take a servant’s word. A forged letter would free him, but gives her father something to sue on.
  newcomer: Someone sent by the young master’s tailor, who has come about the bill and may as well help.
  cast:
    showman:
      role: The short-sighted owner of the waxworks, who does not remember making Byron and thinks him a masterpiece.
      wants: Twenty figures to open with, as on the poster.
      offers: The loan of any costume, from Nelson to Boadicea.
      knows: That each lady has privately asked how one lets a man down gently.
      crossed: Cries “Vandals!”, which is loud, and lays about the nearest figure with Boadicea’s spear. It is generally a servant.
  things:
    byron:
      names: [the false Byron, the figure of Byron]
      about: The young master, in an open shirt and a coat of varnish. He has held one attitude since ten, and can no longer leave it.
  goal: Carry the young master out of ${spot}, while he passes for wax.
  traces:
    - A poster says, “WAXWORKS. Twenty Figures. See our NEW BYRON, who seems almost to perspire. To be opened tonight by Miss Thorne and Miss Pell.”
    - A memorandum has been dropped. “Find spectacles. Count figures, must be twenty. Anything with a head will do. Damaged ones to go out for cleaning. ${showman}.”
    - Two letters to an advice column lie here, in different writing. Both say, “I accepted him out of pity. If only he would tell me to my face that it is off.”
  witnesses:
    - Has loved Miss Pell in silence since a whist drive. Begs the servants to make the young master own up.
    - Is owed forty pounds by the young master, who can pay only if he marries. Offers a pound, if both engagements last the night.
    - Has found the waxworks owner’s spectacles. For a sandwich, goes on not returning them. That counts as one success in “${problem}”.
  read: Twenty famous people stare past you. Henry the Eighth has lost an ear, and Nelson is leaning on Queen Anne. At the end of the row, Lord Byron’s stomach rumbles.
  situation: ${showman} is touching up the young master’s cheeks, and counts the figures every few minutes. “Byron” is too stiff to walk. Ticketing him for cleaning, or leaving anything with a head in his place, counts as one success.
  beats:
    - name: Nineteen, twenty
      who: team
      text: The servants must get Byron off his stand, and leave ${showman} satisfied with the count.
      things: A box of spare heads, a hatstand, a bolster, and a ticket saying REMOVED FOR CLEANING.
      ways: ["${check craft standard 2}", "${check charm standard 1}"]
      fail: ${showman} takes you for Dick Whittington, and starts on your cheeks.
      partial: A spare head rolls away across the floor, which is loud.
    - name: The sneeze
      who: all
      text: Byron sneezes, and falls against Queen Anne. The whole row starts to go over, reign by reign, towards ${showman}’s back.
      ways:
        - Run ahead, and catch the last monarch ${check speed standard 2}
        - Freeze among the figures as the owner turns ${check stealth standard 1}
      fail: You are found under Henry the Eighth, holding his head.
      partial: You save the row, but Nelson’s other arm is caught in your belt.
  win: They may take ${byron}, with a ticket on him that explains everything.
  fail: They have hold of the young master, but ${showman} cries “Stop, thief!” That is loud.
  burden: He takes two to carry, and one arm sticks out. Whenever he is set down he offers a suggestion, which is loud unless he has been given something to eat.
  meets:
    power: The current from ${other} makes all the figures twitch, so that Byron is not noticed. That counts as one success in “${problem}”.
    steam: Warmth from ${other-outlet} has unstiffened him enough to walk. They can ignore the burden.
    keys: A carrier’s docket for one figure is tucked into ${other}. That counts as one success in “${problem}”.
    light: By the illuminations, even ${showman} can see fairly well. That counts as one failure in “${problem}”.
    haul: The rumble of ${other} has left every monarch unsteady. “${turn}” is rolled ${position bad}.
    alarm: ${showman} keeps turning to listen for ${other-outlet}. “${turn}” is rolled ${position good}.
    water: A drip from the pipes is spoiling Byron’s varnish, and ${showman} will not leave it alone. That counts as one failure in “${problem}”.
    shutters: The clash of ${other-outlet} has made ${showman} start the count again. That counts as one failure in “${problem}”.
  asks: Both ladies are just ahead, waiting to cut the ribbon. “Carry me past,” says Byron, through his teeth. “You can spend your afternoons off keeping them apart. Pinch me, and I’ll have to confess, and shall never trust you again.”
  choice: If they carry him past as wax, he is grateful. Both ladies stay unhappily engaged, and the servants lose every afternoon off to keeping them apart. If they pinch him, he confesses, and both ladies gladly let him go. He never confides in the servants, or tips them, again.
  endings:
    - if: They carry him past, with his ticket
      text: Both ladies remark that Byron had a weak chin. The hall draws up a timetable, with Miss Thorne on Mondays and Miss Pell on Thursdays.
    - if: They carry him past, as stolen goods
      text: Both engagements go on, and so does the hunt for Byron. His picture is in every police station, and he has to grow a beard.
    - if: They make him face the ladies
      text: Each nobly gives him up to the other, and they nearly come to blows over it. He is free, and dresses himself from then on, as a reproach.
    - if: They end the engagements by forged letter
      text: Both ladies are delighted, until they compare letters. One father sues, and the costs come out of the wages. The young master never finds out who wrote.
    - if: They leave him there
      text: He gets through the opening by a miracle, and goes on with the show to Bognor. He writes that it is the first work he has been good at.
  questions:
    - How long have you ever stood still in a room while people talked about you?
    - Which of the two would you rather have worked for?

the-same-sofa:
  mission: engagement
  emblem: billiard-table
  titles: [The Same Sofa, So Much in Common, "And What Is Yours Called?"]
  pitch: You must part the young master’s two intendeds, before they compare notes. He keeps them apart with a diary, and today he read it upside down. Both are waiting for him at ${here}, in the same room. He is under the billiard table, and relies on you.
  truth: ${intended} and Miss Pargeter were both shown into ${spot}, and ${zone} has since been cut off. They have become great friends, and are comparing fiancés. Each calls him by a different pet name, and thinks that the other’s sounds an ass.
  stakes: Sooner or later one of them will bring out a photograph. Miss Pargeter’s father is a judge, and holds the mortgage on the Harbottles’ house.
  moves:
    - if: They call out a message
      text: That is loud. Both voices answer together, and then laugh. Neither can open any of the three ways from within.
    - if: They try to fetch Miss Pargeter instead
      text: She has taken off her shoes, and will not stir until she has seen him. It must be the other who leaves.
    - if: They try to get Miss Pargeter to jilt him
      text: She will, if ${intended} asks her, and then the judge has no grievance. But the young master will take it very hard, and at home.
  newcomer: Someone from Miss Pargeter’s household, who would like to go on having a situation.
  cast:
    intended:
      role: A cheerful motor racer, who said yes because the engine was running and the question was hard to hear.
      wants: A good reason to leave, and Miss Pargeter’s address.
      offers: To get anything on wheels started, and steer it.
      knows: That Miss Pargeter longs to go round the world, and is marrying only to get out of the house.
      crossed: Sits down again, and asks Miss Pargeter what she makes of it. That counts as one failure in “${problem}”.
  things:
    locket:
      names: [the silver locket, the heart-shaped locket]
      about: It holds the young master’s photograph, and has a stiff catch. He bought two, as they were cheaper so.
  goal: Get ${intended} out of ${spot} and away, before Miss Pargeter shows off ${locket}.
  traces:
    - A porter’s note says, “Miss Pargeter, to wait for her Bunny. ${intended}, to wait for a Toodles. Put both in ${spot}. Same gentleman tipped me twice.”
    - A telegram form has been dropped. “To the garage. If anything happens to my racing car, send for me AT ONCE, whoever I am with. ${intended}.”
    - A toffee paper has writing on it. “Peking by motor, us two, if only we were not engaged! But Papa would take it out on the mortgage of anyone who jilted me.”
  witnesses:
    - Heard Miss Pargeter laugh today, for the first time since her engagement. Begs the servants to tell her new friend the truth.
    - Comes up before Miss Pargeter’s father, the judge, on Monday. Offers a pork pie, if the servants will keep him in a good temper.
    - Knows the number of ${intended}’s racing car, XK 44. For sixpence, puts it on a telegram, which counts as one success in “${problem}”.
  read: Two people are sitting with their heads together over a bag of toffees. “Mine is afraid of geese,” says one. “How funny,” says the other, “so is mine.” She is picking at the catch of a locket.
  situation: Miss Pargeter has nearly got ${locket} open. ${intended} may leave for an urgent message. One about the racing car counts as one success. Both of them know the Harbottles’ servants by sight.
  beats:
    - name: A message for one of you
      who: team
      text: ${intended} must be called away, without both of them greeting the same servants. Every pause is filled with another coincidence.
      things: A telegram form, a toffee, a lampshade with a fringe, and a motor horn.
      ways: ["${check craft standard 2}", "${check charm standard 1}"]
      fail: Both say your name at once, and then look at each other.
      partial: It is believed, but you must invent a second message for Miss Pargeter.
    - name: The catch gives
      who: all
      text: As ${intended} gets up, the locket springs open, and the photograph flutters out. Both of them politely dive for it, and it is landing face up.
      ways:
        - Get a foot on it first ${check speed standard 2}
        - Palm it, and hand back a postage stamp ${check stealth standard 1}
      fail: You knock heads with Miss Pargeter, who glimpses a familiar ear in the photograph.
      partial: You hide it in your mouth. Your next fib is ${position bad}.
  win: ${intended} agrees to come, and Miss Pargeter suspects nothing.
  fail: ${intended} agrees to come, but Miss Pargeter has started to guess. Her questions are loud.
  burden: ${intended} sees no reason to hide, and greets everyone. Each roll to go unseen is ${position bad}, unless a servant gives ${intended.them} a new explanation.
  meets:
    power: ${intended} has heard ${other}, and longs to see the works. That counts as one success in “${problem}”.
    light: By the illuminations, no disguise will pass. That counts as one failure in “${problem}”.
    steam: Mist from ${other-outlet} makes it hard to see a photograph. “${turn}” is rolled ${position good}.
    alarm: The ring of ${other-outlet} can be passed off as a summons. That counts as one success in “${problem}”.
    keys: With ${other}, the servants seem to be giving an official tour, and ${intended} follows meekly. They can ignore the burden.
    haul: The rumble of ${other} has loosened the locket’s catch. “${turn}” is rolled ${position bad}.
    water: A drip from the pipes has made the two share an umbrella. That counts as one failure in “${problem}”.
    shutters: The clash of ${other-outlet} has made Miss Pargeter cling to her friend. That counts as one failure in “${problem}”.
  asks: ${intended} stops. “Is Miss Pargeter’s Bunny my Toodles? If not, I’ll marry him, and I don’t suppose I’ll see her again. If so, she and I are off to Peking, and her father will raise your people’s mortgage. That would come out of your wages.”
  choice: A fib keeps the young master and the wages safe. But the two friends must then be kept apart for good, each engaged to an ass. The truth frees them both. Miss Pargeter’s father, the judge, then raises the mortgage, and every servant’s wages are cut.
  endings:
    - if: They fib, and Miss Pargeter suspects nothing
      text: The young master comes out from under the table, and buys a larger diary. The two write to each other weekly, and the hall has to lose every letter.
    - if: They fib, but Miss Pargeter has guessed
      text: She says nothing to her father. She sends the young master a list of things that she would like, and another in the spring.
    - if: They tell the truth
      text: There is a silence, and then a shout of laughter. The two leave for Peking in a racing car. The judge raises the mortgage, and the hall gives up jam.
    - if: They get Miss Pargeter to jilt him first
      text: The judge cannot complain, and the two leave for Peking. The young master, jilted twice by teatime, takes up the saxophone under the servants’ bedrooms.
    - if: They leave the two together
      text: The two call at the house, with both lockets and the judge. The Harbottles winter in lodgings at Dieppe, with one servant, chosen by lot.
  questions:
    - Which fib are you proudest of, and which do you wish unsaid?
    - Who is the best friend that you ever made by accident?
