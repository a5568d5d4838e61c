the-other-wrist:
  mission: captured
  tags: [captivity]
  titles: [Two for One, A Short Chain, The Escort]
  pitch: Raiders took your friend on Tuesday, and stopped for the night at ${here}. In the morning they ran out, three short, and without your friend. Since then, someone has been banging out your camp’s supper call.
  truth: Their friend, ${friend}, is in ${spot}, handcuffed to a raider called Moss. The other raiders shut off ${zone} to cover their escape, and took the key. Moss broke an ankle pulling ${friend} away from the dead. The two have shared one bottle of water for three days.
  stakes: The water is finished. The raiders return tomorrow with more guns, to collect both of them.
  moves:
    - if: They bang out an answer
      text: That is loud. ${friend} shouts that there are two to fetch, and that one cannot walk. A man’s voice says please.
    - if: They look for something to cut the cuffs
      text: The steel is hardened. Only the camp’s workshop or the raiders’ key will part the two before morning.
  newcomer: Another of the raiders’ prisoners, who slipped away in the panic.
  cast:
    friend:
      role: The party’s companion, hoarse and bruised, with a raider attached to one wrist.
      wants: To go home, and to keep a promise that Moss will not be hurt.
      offers: To take Moss’s weight all the way.
      knows: That Moss has overheard where the camp is.
  goal: Bring ${friend} out of ${spot}.
  read: Your friend and a stranger lie on a steel cupboard, wrist to wrist. Two dead raiders are jumping for the chain. The stranger cannot decide where to point his pistol.
  situation: Moss is twenty, has one bullet, and believes that the party will cut off his hand. The cupboard rocks each time the dead jump. ${friend} cannot come down unless Moss does.
  beats:
    - name: Both or neither
      who: team
      text: Moss has hooked his good leg round a pipe, and will not let go. He must be reassured or pulled loose before the cupboard falls.
      things: A stepladder, the raiders’ bedding, a broom, and an empty bottle.
      ways: ["${check charm standard 1}", "${check force standard 1}"]
      fail: Moss kicks you off, into the arms of a dead raider.
      partial: Moss shifts a little, but wants you to put down an ${Item}.
    - name: Counting heads
      who: all
      text: The two dead raiders remember their trade. They pick up a cargo net, spread it across the doorway, and start to round everybody up.
      ways:
        - Hit the hands that hold the net ${check aim standard 1}
        - Slide under before it is stretched ${check speed standard 1}
      fail: You are netted and dragged, and the others must turn back.
      partial: You get through, but Moss lands on his ankle and yells.
  win: Both are down, and Moss hands over the loaded pistol.
  fail: The pistol goes off, which is loud. Both are down, and Moss has fainted.
  burden: ${friend} and Moss move as one clumsy person. Somebody must help them at every beat, and rolls ${position bad} for it.
  meets:
    power: With ${other} running, the raiders’ radio works here. Moss hears his chief call him no great loss, and talking is ${position good}.
    alarm: The two dead raiders take the sound of ${other-outlet} for a raid, and leave the cupboard for one beat.
    flood: Water from ${other-outlet} loosens the cupboard’s footing. It falls at the first failed roll here.
    water: A drink at ${other-outlet} revives both of them. They need no help at the next beat.
    keys: Nothing from ${other} fits the cuffs. Moss sees the keys, hopes, and is harder to calm afterwards.
    lift: Once the party works ${other}, Moss can change floors without being carried.
    cold: Ice from ${other-outlet} numbs the ankle, so Moss makes no sound when he is moved.
    light: Once the party works ${other}, the raiders’ lookout sees the glow, and their whole crew comes to the way out.
  choice: One raider waits beyond the way out, and will unlock the cuffs in return for Moss, who knows where the camp is. Or Moss can be taken home, where people want revenge for the raid. Moss begs to come, and ${friend} has given ${friend.their} word.
  endings:
    - if: They take both of them home
      text: The cuffs come off at dawn. The camp meets to decide about Moss, and ${friend} sits down beside him, still within a chain’s length.
    - if: They hand Moss back
      text: ${friend} comes home, and speaks to nobody. Moss keeps the secret for nine days, which is longer than anyone expected.
    - if: Only their friend gets out alive
      text: The camp is safe, and holds a supper. ${friend} will not have the empty cuff taken off.
    - if: They leave without their friend
      text: The supper call goes on until about four in the morning. The raiders’ truck arrives at six.
  questions:
    - What will you say when the camp asks about Moss?
    - Where were you on Tuesday, when your friend was taken?

the-warm-glass:
  mission: captured
  tags: [captivity]
  titles: [Signs of Life, A Fair Exchange, Body Heat]
  pitch: The people who took your friend have been very reasonable. They want one yellow case, which a rescue team left at ${here}. Bring it out by dawn, and they will swap. They asked you not to open it.
  truth: The case is in ${spot}, where a rescue team shut off ${zone} and died. It holds a camera that sees the heat of living people through walls. The captors sell people for labour. With it they could find every hiding place in the district.
  stakes: At dawn the captors drive away, and the party’s friend is sold with the rest.
  moves:
    - if: They attack the captors instead
      text: Five of them circle the site in an armoured van. It opens only when the case is shown at the way out.
    - if: They offer something else
      text: The captors will take any two of the party in place of the case. They seem to think that this is generous.
  newcomer: Someone who has hidden here for a year, and hoped never to be found.
  things:
    camera:
      names: [the heat camera, the search camera]
      about: A yellow camera that shows living people through three walls. It beeps for each one, and cannot be silenced.
  goal: Fetch ${camera} from ${spot}.
  read: Four figures in orange helmets stand in line. The first swings a yellow camera towards you. It beeps, once for each of you. The figure raises a hand for silence.
  situation: The dead team is still searching for survivors, and follows the beeps. The camera is strapped to the leader’s wrist. Its screen also shows a dozen small, warm shapes in a cellar across the street.
  beats:
    - name: Survivors located
      who: team
      text: The leader aims the camera, and the other three go where it points. Anything cold or shiny hides a person from it. The wrist strap has one buckle.
      things: Foil blankets, chemical hand warmers, a stretcher, and a pair of shears.
      ways: ["${check wits standard 1}", "${check stealth standard 1}"]
      fail: They strap you to the stretcher, and start on your clothes.
      partial: You reach the buckle, but your foil tears and cannot be reused.
    - name: Nobody left behind
      who: all
      text: The team is roped together. Without the camera they spread out to the walls and sweep the room, with the rope at waist height.
      ways:
        - Haul on the rope and topple all four ${check force standard 1}
        - Lob a hand warmer for them to rescue ${check aim standard 1}
      fail: The rope winds round you, and they reel you in.
      partial: You get out, with a rescuer’s clip locked on your belt.
  win: They have ${camera} and its case, which muffles the beeping.
  fail: The leader blows a whistle, which is loud. They have ${camera}, but its case is crushed.
  burden: Out of its case, the camera beeps at the party, which is loud every second move. The case takes both arms, so its carrier fights ${position bad}.
  meets:
    power: With ${other} running, a bench here has a working soldering iron. The camera can be rigged to fail after a week.
    alarm: The team takes the sound of ${other-outlet} for the order to withdraw, and lays the camera down for one beat.
    flood: Water from ${other-outlet} has soaked the hand warmers here, and none of them works.
    water: Anyone drenched at ${other-outlet} is too cold for the camera to see, for two moves.
    steam: The heat at ${other-outlet} looks like a crowd to the camera. The team faces that way, and sneaking is ${position good}.
    cold: Anyone who has waited a move at ${other-outlet} shivers too much to undo a buckle or hold a steady aim.
    keys: A tag from ${other} unlocks the camera’s settings, and the beep can be turned off.
    shutters: Once the party works ${other}, the captors hear it and suspect a trick. They will test the camera twice as long.
  choice: The captors will test the camera at the way out, and will see the twelve people in the cellar. Even one that fails later gives those twelve away. If the party breaks it now, they have nothing to trade, and must take the van by force.
  endings:
    - if: They hand over a working camera
      text: Their friend walks free. The van crosses the street and parks. By spring, nobody in the district bothers to hide.
    - if: They hand over one that will fail
      text: Their friend is home, and the cellar is empty. A week later the captors start asking where the party lives.
    - if: They withhold it, and rush the van
      text: Everyone rolls once more. If half succeed, their friend is pulled clear. The people in the cellar never learn that anything happened.
    - if: They come out with nothing
      text: The captors say that there are no hard feelings. Somebody knocks on the inside of the van, all the way up the street.
  questions:
    - What will you tell your friend that you paid?
    - Where would you hide, if walls were no use?

number-thirty-one:
  mission: captured
  tags: [captivity]
  titles: [Out of Range, Terms of Release, The Ankle Bell]
  pitch: Your friend digs for a work gang, in an unfenced field. Every prisoner wears an ankle tag that shrieks if it strays, and the dead do the rest. The tags are run from ${here}. Your friend is number thirty-one.
  truth: The tags answer to a console in ${spot}. The gang shut off ${zone} with a technician, ${operator}, inside, and sends food down a pipe. The console can release one tag a day without the guards knowing. Releasing all forty sets off a warning in the guards’ hut.
  stakes: Tomorrow the gang sends numbers thirty to forty to clear a tunnel. The last ten who went did not come back.
  moves:
    - if: They plan to unplug or smash the console
      text: It has its own batteries. A notice at every entrance warns that if the signal stops, all forty tags shriek together.
    - if: They talk down the food pipe
      text: That is loud. ${operator} will not touch the console, because the gang checks, but would not stop anyone who came in.
  newcomer: Number twelve, who is thought dead, and has one ankle wrapped in foil.
  cast:
    operator:
      role: A probation service technician, who wears tag number one and has not left this room since spring.
      wants: To be released, and never to meet the other thirty-nine.
      offers: The password, once tag number one is off.
      knows: That about half the prisoners could outrun the six guards.
  things:
    console:
      names: [the console, the tag console]
      about: A screen with forty dots. Its handset must be carried into the open air to send a release.
  goal: Unlock ${console} in ${spot}.
  read: Forty green dots crawl on a screen. Someone under a blanket watches them. In the corner, five of the dead are tethered by the ankle, each with a red light.
  situation: The tethered dead are prisoners who ran. The gang keeps them here as a warning to ${operator}. Their ropes reach to within a step of the keyboard, and their tags shriek at any wrong password.
  beats:
    - name: Three attempts remaining
      who: team
      text: ${operator} is too frightened to remember the password, and has written hints all over the desk. The party must calm ${operator.them}, or work it out.
      things: A wall calendar, a family photograph, a swivel chair, and foil.
      ways: ["${check wits standard 0}", "${check charm standard 0}"]
      fail: Five tags shriek, and the dead stretch their ropes a little further.
      partial: You get one screen further, but the guards’ hut sees a flicker.
    - name: Released in error
      who: all
      text: The console clears its old records first. Five red lights go out, and five ankle tags drop open, with the ropes still tied to them.
      ways:
        - Grab the handset and vault the desk ${check speed standard 1}
        - Keep still while they make for the door ${check stealth standard 1}
      fail: They run as they ran before, straight over you.
      partial: You are clear, but one has gone ahead and will be waiting.
  win: The handset is ready, and ${operator}’s tag is muffled in foil.
  fail: The handset is ready, but tag number one shrieks, which is loud. It does so again at the way out.
  burden: The handset forgets the release unless its button is held. Its carrier has one hand, cannot pass it on, and rolls ${position bad} to climb or fight.
  meets:
    power: With ${other} running, the console’s printer works. It lists the guards’ shifts, and ten more prisoners will get away.
    alarm: The sound of ${other-outlet} covers any shrieking tag, so no tag counts as loud.
    flood: Water from ${other-outlet} reaches the batteries. Unless the party arrives within four moves, rolls at the console are ${position bad}.
    water: The handset shorts if it is carried wet through ${other-outlet}. It must be wrapped, which takes a move.
    keys: The password is written on a label at ${other}. That counts as one success here.
    shutters: Once the party works ${other}, the signal weakens. ${operator}’s tag starts to chirp, and calming ${operator.them} is ${position bad}.
    air: Once the party works ${other}, ${operator} can be spoken to quietly from ${other-outlet}.
    haul: Once the party works ${other}, the tremor pulls one tether from the wall. One of the five is loose already.
  choice: Outside, the handset sends one release. If it is number thirty-one alone, their friend strolls away at dusk, quite safely. If it is all forty, the guards start shooting. About half will escape, and their friend, who limps, has no better chance than anyone.
  endings:
    - if: They release only their friend
      text: Their friend is home by midnight, and asks when the others are coming. The gang gives the number to somebody new.
    - if: They release all forty
      text: There is shooting. People reach the camp in ones and twos all night. Toss a coin for whether their friend is among them.
    - if: They bring out the technician, but send nothing
      text: With nobody to mend it, the console will fail in a month. The party has that long to get foil to forty people.
    - if: They never reach the console
      text: From a hill they watch eleven people walk to the tunnel. One of them limps, and keeps looking round.
  questions:
    - Which would your friend have told you to send?
    - Did you learn any of the other names?
