the-orange-cross:
  mission: drop
  titles: [The Orange Cross, High Visibility, Cut to Fit]
  pitch: A government plane comes at dawn, with ten tons of supplies. It will drop them only on the official marker, a huge cross of shining orange cloth. The marker is gone from its box. Lately, the dead near ${here} have been wearing orange.
  truth: ${tailor} found the marker, and is cutting it into waistcoats for the dead. They shine in the dark, and nobody nearby has been taken by surprise since. The rest of the cloth is in ${spot}, with the next batch of wearers. ${tailor} shut off ${zone} to keep them in for their fittings.
  stakes: If the pilot sees no cross, the city is struck off the list, and the load goes to another.
  moves:
    - if: They make a cross from something else
      text: The plane’s camera looks for that one cloth. Bedsheets have been tried, and so has paint.
    - if: They strip waistcoats from the dead elsewhere
      text: Each takes a move and a struggle. They would need sixty, and could count on finding six.
  newcomer: A night forager, who has come to report one of the dead going about with no waistcoat.
  cast:
    tailor:
      role: A bridal tailor with a mouthful of pins, who has dressed two hundred of the dead and never been scratched.
      wants: To finish the job, so that people can go out after dark.
      offers: To sew the pieces into a cross, if won over.
      knows: That the dead stand still for anyone who holds a tape measure against them.
  things:
    marker:
      names: [the marker, the orange cloth]
      about: Twenty metres of cloth that throws back any light. There is just enough for a cross, counting the pieces that are being worn.
  goal: Bring all of ${marker} out of ${spot}.
  read: Ten of the dead stand on boxes with their arms held out, half dressed in dazzling orange. Someone kneels at a hem. “Don’t fidget,” they say.
  situation: Half the cloth is on the roll. The rest is pinned to ten of the dead, and the pins go well in. They keep still for as long as they believe that they are being fitted.
  beats:
    - name: Alterations
      who: team
      text: Ten waistcoats must be unpinned from their wearers. ${tailor} will not help unless won over, and tuts at every mistake.
      things: A tape measure, a tall mirror, a magnet, and a pile of old curtains.
      ways: ["${check stealth standard 1}", "${check charm standard 0}"]
      fail: The arms come down round you, full of pins.
      partial: The piece tears, and the cross will have a short arm.
    - name: Not finished
      who: all
      text: The ten look down, and see that they have been undressed. They step off their boxes, take hold of the cloth, and start winding it in.
      ways:
        - Heave it out of their hands ${check force standard 1}
        - Throw the roll over their heads to the door ${check aim standard 1}
      fail: You are wound in with it, and pinned in several places.
      partial: One keeps its grip, and is towed along behind.
  win: They have enough for a full cross, and ${tailor} brings a needle.
  fail: They have three arms of a cross. The ten follow, dark and hard to see.
  burden: The cloth shines in the faintest light, and is too big to cover. Its bearers cannot hide, and ${horde} follow on sight, whatever the noise.
  meets:
    power: Once the party works ${other}, a sewing machine starts up in ${spot}. It is loud, but can mend any torn piece.
    alarm: At a sound from ${other-outlet}, the ten all turn their backs. The first beat is ${position good}.
    flood: Dirty water at ${other-outlet} dulls the cloth, so that its bearers can hide. It must be washed before dawn.
    water: The cloth can be rinsed at ${other-outlet}. Wet, it is twice as heavy, and takes two to carry.
    light: At ${other-outlet} the cloth is dazzling. Shaken out there, it blinds ${horde} for a move.
    air: The draught at ${other-outlet} unrolls the cloth across the whole area. Gathering it takes a move.
    steam: The heat at ${other-outlet} would shrivel the cloth, and cost one arm of the cross.
    haul: With ${other}, the cloth can be hung across an area as a wall. ${horde} stand and stare until it is taken down.
  choice: Outside, ${tailor} makes a last appeal. Ten tons landing on the cloth will shred it. The drop will feed one camp for one winter. The same cloth would mark three hundred more of the dead, and the streets have lost nobody at night since the work began.
  endings:
    - if: They lay out the whole cross
      text: Twelve parachutes open, right overhead. That winter everyone is fed, and nobody goes out after four o’clock.
    - if: They lay out part of a cross
      text: The pilot circles twice, and drops three crates on the chance. One lands in the river.
    - if: They leave the cloth to the tailor
      text: The plane passes without slowing. That night, from a roof, they watch hundreds of orange specks drift about the streets, and plan a safe route.
    - if: The cloth is lost
      text: They stand in the road at dawn, waving their shirts. The plane is low enough for them to see the pilot look away.
  questions:
    - What did you do with the scrap that you kept?
    - Whom did you recognise, standing on a box?

a-responsible-official:
  mission: drop
  titles: [A Responsible Official, Everything Is Under Control, The Mayor Will See You]
  pitch: The supply plane is loaded, but there is a rule. The drop must be requested by the mayor, whose voice is on file. The mayor was last seen going into ${here}, in April. You have a field radio, and until midnight.
  truth: The mayor is dead in ${spot}. ${aide}, the press officer, shut off ${zone} to keep that out of the news. The mayor still answers questions, in scraps of old speeches. With the right prompts, he can pass the voice check. The ministry will then call back once, to confirm.
  stakes: A city with no living official is listed as empty. There will be no drop tonight, or ever.
  moves:
    - if: They imitate the mayor
      text: A machine checks the voice, and is not fooled. They have two more tries.
    - if: They tell the ministry that he is dead
      text: The clerk says, very slowly, that the line is bad, and that she is sure she misheard.
  newcomer: The mayor’s driver, who was told to wait outside and has only now lost patience.
  cast:
    aide:
      role: A press officer in a pressed suit, who powders the mayor daily and says that he is a little tired.
      wants: For nobody to use the word dead.
      offers: Cue cards, which bring out any of the mayor’s forty phrases.
      knows: That he bites if interrupted, and follows any microphone.
  things:
    mayor:
      names: [the mayor, the old mayor]
      about: A big dead man in a sash, thick with face powder. He has a beautiful voice, and never lets go of a handshake.
  goal: Make ${mayor} request the drop, and lead him from ${spot}.
  read: A large man stands at a cardboard lectern. His smile cracks his face powder, and goes on widening. “I’m glad,” he says, “that you asked me that.”
  situation: The ministry needs his name, the words “I request assistance”, and a number of mouths to feed. He has never in his life asked for help. The radio must be held within reach of his teeth.
  beats:
    - name: The interview
      who: team
      text: The three answers must be coaxed out of him, or cut together from other remarks. The clerk on the radio is waiting.
      things: The cue cards, a dictating machine, a broom handle, and a rosette.
      ways: ["${check charm standard 1}", "${check wits standard 1}"]
      fail: He shakes your hand, and draws you steadily towards the smile.
      partial: He says it, and then raises his voice for those at the back.
    - name: No further questions
      who: all
      text: Dead reporters have heard him speak. They break in, thrusting out microphones and broken pens, and trample anyone between them and the mayor.
      ways:
        - Clear a path with your elbows ${check force standard 1}
        - Rush him out under a coat ${check speed standard 1}
      fail: You are pinned to the wall, and jabbed until you comment.
      partial: You get through, but a reporter has an ${Item} of yours.
  win: The request is accepted. The ministry will ring back to confirm.
  fail: The clerk is doubtful, and halves the load. Her supervisor will ring back, with harder questions.
  burden: ${mayor} follows whoever walks backwards with a microphone. On seeing any crowd he stops and makes a speech, which is loud.
  meets:
    power: Once the party works ${other}, a screen in ${spot} scrolls his old speeches. New words can be typed in, for one success.
    alarm: If he speaks through ${other}, ${horde} gather at ${other-outlet} and applaud for two moves.
    flood: He takes the water at ${other-outlet} for a disaster, and insists on touring it. That costs a move.
    water: The spray at ${other-outlet} washes off his powder. ${aide} sees his face, and is no further use.
    light: He makes straight for the lights at ${other-outlet}, at a run, and poses there.
    keys: His gold badge of office was left with ${other}. He will follow whoever carries it, in silence.
    gas: The fumes at ${other-outlet} make his voice squeak. It would fail the check for the next three moves.
    shutters: He cannot pass ${other-outlet} without declaring something open. He stays until he is given scissors.
  choice: Outside, the ministry rings back with one question. Is the city under control? If the mayor says yes, there will be drops every week, and four hundred evacuees will be sent home. If he says no, tonight’s drop is the last. He is longing to say yes.
  endings:
    - if: The mayor says no
      text: One load comes down at dawn, and is enough until February. It is the only true thing that he said in office.
    - if: They miss the call back
      text: A single crate falls, pending enquiries. It holds a week’s food, and a form.
    - if: The mayor says yes
      text: The crates come every Monday. In the third week the coaches come too, full of people holding their door keys.
    - if: The request is never made
      text: The evening bulletin reads out the cities that are now empty. Theirs comes between two others, and is mispronounced.
  questions:
    - Which of his phrases have you caught yourself using?
    - Who looks after the mayor now?

product-recall:
  mission: drop
  titles: [Product Recall, One in Ten, Do Not Swallow]
  pitch: The government’s first crate came down at ${here}, full of water tablets. Every camp in the city will come for a share at dawn. You alone heard the radio afterwards. A frightened voice said that the batch is bad, and must be destroyed.
  truth: One tablet in ten was pressed from the wrong powder, and wipes the memory for good. They all look alike. A crew of scavengers dragged the crate to ${spot}, shut off ${zone} to guard it, and drank a toast. ${finder} alone did not drink, and has been minding the others since.
  stakes: At dawn the tablets go to nine camps. Within a week, several hundred people will not know their own names.
  moves:
    - if: They wait, and warn the camps
      text: Nobody believes them. Everyone has heard that trick from someone who wanted a crate to themselves.
    - if: They pour the tablets down a drain
      text: The drains reach the river, which everybody drinks. The tablets must be set in plaster, or baked.
  newcomer: A runner from one of the nine camps, who came early to get ahead of the queue.
  cast:
    finder:
      role: The crew’s cook, who has spent two days telling five old friends who they are.
      wants: To get all five outside, holding hands.
      offers: To tell the camps what happened, with the five as proof.
      knows: That bad water killed sixty people last month.
  things:
    tablets:
      names: [the tablets, the water tablets]
      about: Fifty thousand white tablets in plastic tubs. They taste of mint, and the dust on one finger takes away an hour.
  goal: Destroy ${tablets} in ${spot}, and lead the crew out.
  read: Five big, scarred people sit on an open crate, swinging their feet and smiling. One holds out a white tablet. “Have a sweet,” he says.
  situation: The five remember only that the crate is theirs, and they are armed. They eat a tablet whenever nobody is watching. ${finder} has dragged in sacks of plaster, but cannot mix it and mind them too.
  beats:
    - name: Ours
      who: team
      text: The tubs must be got from under the five, and emptied into wet plaster. They lash out if they see anything taken.
      things: A tin bath, a bag of real mints, a football, and a dust sheet.
      ways: ["${check stealth standard 1}", "${check aim standard 0}"]
      fail: One hits you with a wrench, and then asks who hurt you.
      partial: Dust gets on your lip. You forget the way that you came in.
    - name: White dust
      who: all
      text: The last tub bursts. The dead come in through the cloud, and it wipes out their habits. With nothing left to repeat, they simply run at the living.
      ways:
        - Get out ahead of the cloud ${check speed standard 1}
        - Mask your face with a wet sleeve ${check wits standard 1}
      fail: You breathe in, and stand wondering as they hit you. Lose one memory.
      partial: You forget a companion’s name, until the end of the game.
  win: Every tub is ruined, except one that the cook is holding.
  fail: A dozen tubs are still loose in the room, and the cook has one more. The five are frightened, and crying loudly.
  burden: The five forget every instruction after one move. Unless somebody leads them by the hand, one wanders off towards the latest noise.
  meets:
    power: Once the party works ${other}, a mixer in ${spot} can be used. The first beat is ${position good}, and loud.
    alarm: The five obey any voice that comes through ${other}. They also walk towards any sound from ${other-outlet}.
    flood: Spilled tablets have tainted the water at ${other-outlet}. Anyone who falls there forgets the last hour.
    water: The five stop to play in the water at ${other-outlet}, and cannot be moved on for a move.
    air: The draught carries the dust to ${other-outlet}. If ${horde} pass there, they forget the chase until the next noise.
    fire: The heat at ${other-outlet} bakes tablets harmless. Any loose tubs can be destroyed there.
    keys: The recall notice fell with the crate, and was left with ${other}. It would convince the camps without the five.
    light: The five are afraid of the dark. While ${other-outlet} can be seen shining, they go that way without being led.
  choice: At the way out, ${finder} will not give up the last tub. The cook’s camp loses someone to bad water every week. The tub would end that for a year, and blank one drinker in ten. ${finder} does not mean to tell them, since they would refuse.
  endings:
    - if: They destroy every tablet, and show the proof
      text: The camps look at the five, and go home quietly. People carry on drinking river water, and some carry on dying of it.
    - if: They destroy the tablets, but have no proof
      text: Nobody loses a memory. Nine camps are certain that the party stole the crate, and none will trade with them again.
    - if: They let the last tub go
      text: Nobody at the cook’s camp is buried that year. When the party visits, there is a long bench in the sun, and it is full.
    - if: The tablets are shared out
      text: It is a very peaceful week. Gates are left open all over the city, by people who cannot think what they were for.
  questions:
    - You kept one tablet. What would you want it to take?
    - What did you tell the five about who they used to be?
