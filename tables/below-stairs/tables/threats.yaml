threats:
  - text: Aunts
    tell: There is a smell of camphor, and the click of a lorgnette.
    behaviour: They are other people’s, and go about together. They stop any servant, demand a name, and hand over things to carry.
    harm: 2
    weakness: They cannot hear another aunt’s opinion without going to correct it.
    each: 1
    glimpse: A row of large hats stands across the way, finding fault with the building. The aunts will give a parcel to any servant who catches their eye.
    closer: The aunts have compared notes, and know that these servants were seen somewhere else today. They close the way with umbrellas, and will have an explanation from each.
    worst: The aunts advance abreast, with a list of the servants’ movements. They will march anyone they catch to the family, and read it out.
    ways: Report what another aunt said about them ${check charm standard 1}; Go by behind an armful of their own parcels ${check stealth standard 1}
    fail: You are given a rug to carry, and have only one hand next beat.
    partial: One writes down your name, and asks how to spell your employer’s.
  - text: Geese
    tell: Flat feet slap along in step, and something hisses.
    behaviour: They have got out of somewhere. They hold doorways, pull at apron strings, and announce anyone who is hiding.
    harm: 2
    weakness: They respect an open umbrella, and will follow a bun anywhere.
    each: 1
    glimpse: White necks rise ahead, one after another. The geese are holding the only way on, and will announce anyone who comes near it.
    closer: The geese remember the servants, and have posted a sentry. They will seize any apron string or coat tail, and pull.
    worst: The whole flock comes on at a run, wings out and heads low. They will drive anyone in the open back to the street.
    ways: Rig something that opens like an umbrella ${check craft standard 1}; Run for it, holding your hems ${check speed standard 2}
    fail: One takes a ${Item} from your pocket, and walks off with it.
    partial: One follows you at a distance, honking whenever you stop.
    tags: [animals]
  - text: Reporters
    tell: A pencil is being licked just round the corner.
    behaviour: They ask friendly questions, write down different answers, and photograph whatever is being concealed.
    harm: 2
    weakness: If one of them runs, all the rest run after.
    each: 1
    glimpse: Some reporters are lounging across the way, with nothing to write about. They will question anyone who looks busy.
    closer: The reporters have seen these servants before, and smell a story. They block the way with a tripod, and will photograph anyone who does not stop to talk.
    worst: The reporters have written the headline, and need only a quotation. They surround each servant, and will treat silence as a confession.
    ways: Start them running after a better story ${check speed standard 2}; Spot the trap in each friendly question ${check wits standard 1}
    fail: You are photographed with your mouth open, and dazzled for a minute.
    partial: You let slip the family’s name, and it is underlined.
  - text: Boy Scouts
    tell: Somebody does an owl, and somebody else does it back.
    behaviour: They are behind with their good deeds. They carry things off, return things just disposed of, and track people.
    harm: 1
    weakness: They will obey any order that is said to count towards a badge.
    each: 2
    glimpse: A patrol is practising knots across the way. Nobody in it has done a good deed yet, and they will help anyone who comes near.
    closer: The patrol has tracked the servants here, and has brought a stretcher. They will bandage anyone who stands still, and carry them out to the fresh air.
    worst: The whole troop has turned out, with a hand cart and one deed to go. They will escort every servant home, by force if need be.
    ways: Invent a badge, and draw up the test ${check craft standard 1}; Wade through with several hanging on ${check force standard 2}
    fail: Your arm is put in a sling, which takes five minutes to undo.
    partial: One salutes, and follows you in case he is needed.
  - text: Bright Young Things
    tell: A motor horn sounds, and a voice calls something too, too shattering.
    behaviour: They are on a treasure hunt, and whatever a servant is holding is next on the list.
    harm: 1
    weakness: They flee from anything described as educational.
    each: 1
    glimpse: Some young people in evening dress are sitting across the way, reading a list. They need a servant’s left shoe, and will ask anybody for it.
    closer: The treasure hunt has reached “a real servant, with tray”. Two teams block the way, and each will carry off the first one that it can catch.
    worst: The hunt is tied, and has five minutes to run. Every team charges at once, and will take anything that a servant is wearing or holding.
    ways: Offer them a short lecture on local geology ${check wits standard 1}; Get round the corner before they can shriek ${check speed standard 2}
    fail: They make off with a ${Item} of yours, and blow you a kiss.
    partial: You get by, covered in streamers and easy to follow.
  - text: Colonels
    tell: A throat is cleared, like a gate being dragged over gravel.
    behaviour: They take a listener by the button and begin at 1887. Interruptions send them back to the start.
    harm: 1
    weakness: They fall asleep within a minute of being put in a chair.
    each: 0.5
    glimpse: Some colonels stand in the way, laying out a campaign with their walking sticks. They will use any passer-by as a hill.
    closer: The colonels recall that these servants missed the end of the story. They block the way, and will take each one by a button and begin again.
    worst: The colonels disagree about 1887, and mean to fight it again here. They will enlist every servant, and treat leaving as desertion.
    ways: Push a seat firmly into the backs of their knees ${check force standard 2}; Work out how the story ends, and say so ${check wits standard 1}
    fail: You are kept for the whole campaign, and arrive after the others.
    partial: You get away, but he still has your button.
  - text: Trippers
    tell: Orange peel lies in a trail, and a concertina is getting nearer.
    behaviour: They have mislaid their charabanc. They link arms with anyone in the way, and sweep on, singing.
    harm: 1
    weakness: They will join any queue, even a queue of one.
    each: 3
    glimpse: A line of trippers sways across the way, arm in arm, looking for their charabanc. They will hook on anyone who tries to pass.
    closer: The trippers greet the servants as old friends, and have saved them a verse. They will dance off with anyone they can reach, in the wrong direction.
    worst: The trippers have decided that the servants know where the charabanc is. They come on six abreast, singing, and will not be parted from them.
    ways: Make a notice that says “Queue Here” ${check craft standard 1}; Break through the linked arms ${check force standard 2}
    fail: You are danced out to the street, and must come in again.
    partial: You are through, in a paper hat that you have not noticed.
  - text: Pekinese
    tell: What looked like a row of mops is breathing heavily.
    behaviour: They have slipped their leads, and wind them round ankles. Anything dropped is taken somewhere low and guarded.
    harm: 1
    weakness: Each must have the best cushion, and will leave everything to dispute it.
    each: 1
    glimpse: Several Pekinese are asleep across the way, with their leads in a tangle. They will wake and yap at the first touch.
    closer: The Pekinese have heard the servants coming, and are running in circles. Their leads will bind any ankles that stop moving.
    worst: The Pekinese have stopped quarrelling, and advance together. They will bring down anyone who is standing, and sit on them.
    ways: Make one superb cushion out of your coat ${check craft standard 1}; Tiptoe between the leads ${check stealth standard 1}
    fail: You go over, and a ${Item} is dragged away under something low.
    partial: One has your hem, and comes along with it.
    tags: [animals]
  - text: Special Constables
    tell: New boots squeak, stop, and squeak more stealthily.
    behaviour: They were sworn in for the General Strike, and nobody has told them to stop. They take down names, slowly.
    harm: 3
    weakness: They cannot resist traffic that needs directing.
    each: 0.5
    glimpse: The special constables are guarding the way, against nothing in particular. They will stop anyone they see, and ask for a name and business.
    closer: The special constables have a description, and it fits everybody. They have roped off the way, and will turn out the pockets of anyone who tries it.
    worst: The special constables have one arrest to make before they are disbanded. They advance with whistles ready, and will take whoever is nearest.
    ways: Report a shocking muddle of traffic outside ${check charm standard 1}; Slip past while they sharpen the pencil ${check stealth standard 1}
    fail: One ${Item} of yours is taken as evidence, and given a label.
    partial: You are let go with a caution, and your name is in the book.
  - text: Flag Sellers
    tell: Coins rattle in a tin, first ahead and then behind.
    behaviour: They close in with trays and pins, and call out a description of anyone who has not given.
    harm: 1
    weakness: They cannot see a person who already has a flag, or anything like one.
    each: 1
    glimpse: The flag sellers stand on both sides of the way, with full trays. They will stop anyone with a bare lapel.
    closer: The flag sellers have changed to a different good cause, so earlier flags do not count. They will pursue anyone who passes, pins first.
    worst: The flag sellers may not go home until their trays are empty. They form a ring, and will call out the name of anyone who tries to leave it.
    ways: Make a flag from a pin and a tram ticket ${check craft standard 1}; Outpace them, looking at your watch ${check speed standard 2}
    fail: You buy nine flags, and have no money left for tips or fares.
    partial: One calls out your description, and every head turns.
