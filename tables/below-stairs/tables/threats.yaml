threats:
  - text: Aunts
    tell: There is a smell of camphor, and the click of a lorgnette.
    behaviour: They are other people’s, and go about together. They stop any servant, demand a name, and hand over things to carry.
    harm: 2
    weakness: They cannot hear another aunt’s opinion without going to correct it.
    each: 1
  - text: Geese
    tell: Flat feet slap along in step, and something hisses.
    behaviour: They have got out of somewhere. They hold doorways, pull at apron strings, and announce anyone who is hiding.
    harm: 2
    weakness: They respect an open umbrella, and will follow a bun anywhere.
    each: 1
    tags: [animals]
  - text: Reporters
    tell: A pencil is being licked just round the corner.
    behaviour: They ask friendly questions, write down different answers, and photograph whatever is being concealed.
    harm: 2
    weakness: If one of them runs, all the rest run after.
    each: 1
  - text: Boy Scouts
    tell: Somebody does an owl, and somebody else does it back.
    behaviour: They are behind with their good deeds. They carry things off, return things just disposed of, and track people.
    harm: 1
    weakness: They will obey any order that is said to count towards a badge.
    each: 2
  - text: Bright Young Things
    tell: A motor horn sounds, and a voice calls something too, too shattering.
    behaviour: They are on a treasure hunt, and whatever a servant is holding is next on the list.
    harm: 1
    weakness: They flee from anything described as educational.
    each: 1
  - text: Colonels
    tell: A throat is cleared, like a gate being dragged over gravel.
    behaviour: They take a listener by the button and begin at 1887. Interruptions send them back to the start.
    harm: 1
    weakness: They fall asleep within a minute of being put in a chair.
    each: 0.5
  - text: Trippers
    tell: Orange peel lies in a trail, and a concertina is getting nearer.
    behaviour: They have mislaid their charabanc. They link arms with anyone in the way, and sweep on, singing.
    harm: 1
    weakness: They will join any queue, even a queue of one.
    each: 3
  - text: Pekinese
    tell: What looked like a row of mops is breathing heavily.
    behaviour: They have slipped their leads, and wind them round ankles. Anything dropped is taken somewhere low and guarded.
    harm: 1
    weakness: Each must have the best cushion, and will leave everything to dispute it.
    each: 1
    tags: [animals]
  - text: Special Constables
    tell: New boots squeak, stop, and squeak more stealthily.
    behaviour: They were sworn in for the General Strike, and nobody has told them to stop. They take down names, slowly.
    harm: 3
    weakness: They cannot resist traffic that needs directing.
    each: 0.5
  - text: Flag Sellers
    tell: Coins rattle in a tin, first ahead and then behind.
    behaviour: They close in with trays and pins, and call out a description of anyone who has not given.
    harm: 1
    weakness: They cannot see a person who already has a flag, or anything like one.
    each: 1
