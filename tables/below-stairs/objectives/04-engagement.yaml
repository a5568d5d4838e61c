a-speaking-likeness:
  mission: engagement
  titles: [A Speaking Likeness, Please Do Not Touch, The Man of Wax]
  pitch: The young master is engaged to Miss Thorne and to Miss Pell. This morning he saw them both coming, and has not been home since. A note has now been thrown over the wall. It says “Am at ${here}. Am a waxwork. Bring sandwiches.”
  truth: He hid among a travelling waxworks in ${spot}, and has been catalogued as Lord Byron. The owner, ${showman}, has shut off ${zone} until the grand opening at six. Miss Thorne and Miss Pell are to cut the ribbon together. Each accepted him out of pity, and dares not break his heart.
  stakes: At six both ladies will know him, and say so. Both fathers will sue, and the Harbottles will have to let the house and the staff go.
  moves:
    - if: They call out to him
      text: That is loud. He answers through his teeth that he is being dusted, and cannot come to the door.
    - if: They go to either lady
      text: She asks whether he is very much in love, and sighs when told so. She will not say why.
  newcomer: The young master’s tailor’s assistant, who has come about the bill and may as well help.
  cast:
    showman:
      role: The short-sighted owner of the waxworks, who does not remember making Byron and thinks him a masterpiece.
      wants: Twenty figures to open with, as on the poster.
      offers: The loan of any costume, from Nelson to Boadicea.
      knows: That each lady has privately asked how one lets a man down gently.
  things:
    byron:
      names: [the false Byron, the figure of Byron]
      about: The young master, in an open shirt and a coat of varnish. He has held one attitude since ten, and can no longer leave it.
  goal: Carry ${byron} out of ${spot}, without his being seen to move.
  read: Twenty famous people stare past you. Henry the Eighth has lost an ear, and Nelson is leaning on Queen Anne. At the end of the row, Lord Byron’s stomach rumbles.
  situation: ${showman} is touching up Byron’s cheeks, and counts the figures every few minutes. The young master is too stiff to walk. He can go if he seems to need repairs, or if something takes his place.
  beats:
    - name: Nineteen, twenty
      who: team
      text: The servants must get Byron off his stand, and leave ${showman} satisfied with the count.
      things: A box of spare heads, a hatstand, a bolster, and a ticket saying REMOVED FOR CLEANING.
      ways: ["${check craft standard 1}", "${check charm standard 1}"]
      fail: ${showman} takes you for Dick Whittington, and starts on your cheeks.
      partial: It will do, with a ${Item} added to give it character.
    - name: The sneeze
      who: all
      text: Byron sneezes, and falls against Queen Anne. The whole row starts to go over, reign by reign, towards ${showman}’s back.
      ways:
        - Run ahead, and catch the last monarch ${check speed standard 1}
        - Freeze among the figures as the owner turns ${check stealth standard 1}
      fail: You are found under Henry the Eighth, holding his head.
      partial: You save the row, but Nelson’s other arm is caught in your belt.
  win: They have the young master, with a ticket on him that explains everything.
  fail: They have the young master, and ${showman} is crying “Stop, thief!” That is loud.
  burden: He takes two to carry, and one arm sticks out. Whenever he is set down he offers a suggestion, which is loud unless he has been given something to eat.
  meets:
    power: Once the servants work ${other}, the figures in ${spot} nod and wave. A moving Byron is not noticed, and the first beat is ${position good}.
    alarm: At any sound from ${other-outlet}, he calls out “Come in!” from habit. That is loud.
    steam: A move in the warmth at ${other-outlet} unstiffens him. He can walk, and must then be stopped from wandering off.
    water: A wetting at ${other-outlet} takes off his varnish. Anyone who sees him after that knows him.
    light: At ${other-outlet} he looks so lifelike that ${horde} come to prod him.
    keys: A carrier’s docket is tucked into ${other}. It is for one figure, and ${showman} will honour it.
    haul: He can be hooked to the rope from ${other} by his braces, and sent across one zone alone.
    shutters: Stood beside ${other-outlet} with his arm out, he makes a signpost. ${horde} go where he points, once.
  choice: Both ladies are outside the way out, with the scissors. The servants can carry him past as wax, as he begs them to, and keep both engagements going. Or they can stand him up before the pair and pinch him. That will end it, but he will never trust them again.
  endings:
    - if: They carry him home as wax
      text: Both ladies remark that Byron had a weak chin. The hall draws up a timetable, with Miss Thorne on Mondays and Miss Pell on Thursdays.
    - if: They make him face the ladies
      text: Each nobly gives him up to the other, and they nearly come to blows over it. He is free, and dresses himself for a month, as a reproach.
    - if: They get him home, but he was recognised
      text: One father sues, and the other only calls with a riding crop. The motor is sold to settle it.
    - if: They leave him there
      text: He gets through the opening by a miracle, and goes on with the show to Bognor. He writes that it is the first work he has been good at.
  questions:
    - How long have you ever stood still in a room while people talked about you?
    - Which of the two would you rather have worked for?

the-same-sofa:
  mission: engagement
  titles: [The Same Sofa, So Much in Common, "And What Is Yours Called?"]
  pitch: The young master keeps his two engagements apart by means of a diary. Today he has held it upside down. He has asked both his intendeds to wait for him at ${here}, in the same room, at the same hour. He is now under the billiard table, and relies on you.
  truth: ${intended} and Miss Pargeter are both in ${spot}. The young master tipped a porter to shut off ${zone}, once for each of them. They have become great friends, and are comparing fiancés. Each calls him by a different pet name, and thinks that the other’s sounds an ass.
  stakes: Sooner or later one of them will bring out a photograph. Miss Pargeter’s father is a judge, and holds the mortgage on the Harbottles’ house.
  moves:
    - if: They call out a message
      text: That is loud. Both voices answer together, and then laugh. Neither can open any of the three ways from within.
    - if: They try to fetch Miss Pargeter instead
      text: She has taken off her shoes, and will not stir until she has seen him. It must be the other who leaves.
  newcomer: Miss Pargeter’s maid, who worked it all out weeks ago and likes her situation.
  cast:
    intended:
      role: A cheerful motor racer, who said yes because the engine was running and the question was hard to hear.
      wants: A good reason to leave, and Miss Pargeter’s address.
      offers: To get anything on wheels started, and steer it.
      knows: That Miss Pargeter longs to go round the world, and is marrying only to get out of the house.
  things:
    locket:
      names: [the silver locket, the heart-shaped locket]
      about: It holds the young master’s photograph, and has a stiff catch. He bought two, as they were cheaper so.
  goal: Get ${intended} out of ${spot} and away, before anyone opens ${locket}.
  read: Two people are sitting with their heads together over a bag of toffees. “Mine is afraid of geese,” says one. “How funny,” says the other, “so is mine.” She is picking at the catch of a locket.
  situation: Miss Pargeter has nearly got ${locket} open. ${intended} will leave for any urgent message that does not name the young master. Both of them know the Harbottles’ servants by sight.
  beats:
    - name: A message for one of you
      who: team
      text: ${intended} must be called away, without both of them greeting the same servants. Every pause is filled with another coincidence.
      things: A telegram form, a toffee, a lampshade with a fringe, and a motor horn.
      ways: ["${check craft standard 1}", "${check charm standard 1}"]
      fail: Both say your name at once, and then look at each other.
      partial: It is believed, but you must invent a second message for Miss Pargeter.
    - name: The catch gives
      who: all
      text: The locket springs open, and the photograph flutters out. Both of them politely dive for it, and it is landing face up.
      ways:
        - Get a foot on it first ${check speed standard 1}
        - Palm it, and hand back the King on a stamp ${check stealth standard 1}
      fail: You knock heads with Miss Pargeter, who sees one familiar ear.
      partial: You have it, but in your mouth, and cannot speak in the next beat.
  win: ${intended} comes away happily, and Miss Pargeter suspects nothing.
  fail: ${intended} comes away, but Miss Pargeter is thinking. She follows one area behind, calling out questions, which is loud.
  burden: ${intended} sees no reason to hide, and greets everyone. Each odd thing that the servants do needs a new explanation, or ${intended.they start} back for the toffees.
  meets:
    power: ${intended} cannot pass ${other} without looking at the works. That takes one move, and ${intended.they ask} no questions for the next two.
    alarm: Any sound from ${other-outlet} can be passed off as a summons for ${intended}. The first beat is ${position good}.
    steam: In the fog at ${other-outlet}, ${intended} takes the wrong arm. A servant must fetch ${intended.them} back from the next area.
    water: After a soaking at ${other-outlet}, ${intended} wants only to go home and change. No more explanations are needed.
    light: Once the servants work ${other}, ${spot} is brightly lit. No disguise will pass there, and the first try is ${position bad}.
    keys: With ${other}, they can lock ${spot} behind them. Miss Pargeter cannot follow.
    haul: ${intended} will ride on anything that is pulled by ${other}, and crosses one zone without noticing a thing.
    shutters: ${intended} takes ${other-outlet} for a challenge, and climbs over with a whoop. That is loud.
  choice: At the way out, ${intended} asks them frankly whether there is anything to tell. A fib keeps the young master safe, and parts two friends for good. The truth will send ${intended.them} straight back to Miss Pargeter, and nobody can say what the judge will do.
  endings:
    - if: They fib, and get clear
      text: The young master comes out from under the table, and buys a larger diary. The two write to each other weekly, and the hall has to steam every letter.
    - if: They tell the truth
      text: There is a silence, and then a shout of laughter. The two leave for Peking in a racing car. The judge raises the mortgage by one per cent.
    - if: They get clear, but Miss Pargeter has guessed
      text: She says nothing to her father. She sends the young master a list of things that she would like, and another in the spring.
    - if: The two compare photographs
      text: They call at the house together, with both lockets and the judge. The Harbottles winter in lodgings at Dieppe, with one servant, chosen by lot.
  questions:
    - Which fib are you proudest of, and which do you wish unsaid?
    - Who is the best friend that you ever made by accident?
