the-last-bullets:
  mission: gang-war
  titles: [Damp Powder, Empty Cases, Nine Thousand Rounds]
  emblem: powder-kegs
  pitch: Two gangs, the Tanners and the Choir, have fought across your street since June. Both are nearly out of bullets. Now they have heard of four kegs of gunpowder at ${here}, and will come at dawn. You mean to spoil it, and show them the empty kegs.
  truth: A gun dealer hid in ${spot} with powder for nine thousand rounds. He set traps against thieves, finished one box of a hundred bullets, and died. The ways into ${zone} are now cut off. Only one rifle in the district takes those bullets. Its owner is Rudge, a bully from the party’s street, who has already sent a friend to fetch the box.
  stakes: Whichever gang gets the powder will fight for another year, through the walls of the party’s street.
  moves:
    - if: They tell one gang where the powder is
      text: That gang thanks them, and sends them in first anyway. The other gang hears of it within the hour.
    - if: They spread word that the powder is a myth
      text: Neither gang dares to believe that, in case the other does not. Only the empty kegs will convince them.
    - if: They plan to keep the bullets, or take Rudge’s rifle
      text: Either keeps the gangs away for the winter. Rudge never forgives it, and gets hold of both rifle and bullets by spring.
  newcomer: A neighbour who has slept well for one quiet week, and would like another.
  things:
    kegs:
      names: [the powder kegs, the four kegs]
      about: Four steel kegs, each as big as a bucket. Wetting or scattering the powder ruins it.
  goal: Empty ${kegs} in ${spot}, and bring them out.
  traces:
    - One of the Tanners has crawled here and died, full of shotgun pellets. Fishing line is wound round his ankle. He has scratched “POWDER IS REAL. SO IS THE DEALER. LOOK DOWN.”
    - A page of the dealer’s diary reads “Lines at ankle, knee and throat. Step where I step. A clothes peg on the trigger makes each gun safe. One box of bullets finished.”
    - A neighbour’s body carries a note. “Get me that box. It fits my rifle. No gang will touch our street again, and people there will learn to do as I say. Rudge.”
  witnesses:
    - Lost a mother to the cold when the gangs took the coal. Begs the party to give any bullets to their neighbour Rudge.
    - Has a jaw that was broken by Rudge, the party’s neighbour. Offers an ${Item} for a promise that he never gets a bullet.
    - Watched the dead gun dealer step over his own tripwires, and will teach the steps in return for an escort out.
  read: Empty brass cases stand in rows across the floor. A dead man in an apron is filling them with teeth. Fishing line glints all round him, at ankle, knee and throat.
  situation: Each line runs to the trigger of a shotgun. The dead dealer steps over them from habit, as he goes to check his four kegs. Copying his steps, or pegging the triggers, counts as one success, once. Beside the kegs is one box of a hundred finished bullets, small enough for a pocket.
  beats:
    - name: Ankle, knee and throat
      who: team
      text: The kegs are beyond the fishing lines. The party must follow in the dealer’s footsteps, or make the shotguns safe, and then spoil the powder.
      things: Clothes pegs, flour, a full mop bucket, and a cleaning rod.
      ways: ["${check stealth standard 1}", "${check craft standard 2}"]
      fail: A shotgun goes off beside your head, which is loud.
      partial: Brass cases roll under everyone’s feet. The next roll is ${position bad}.
    - name: Thieves
      who: all
      text: The dealer finds his kegs empty. He picks up a shotgun by the barrel, and comes straight at the party, through every line that is left.
      ways:
        - Drop flat before the guns go off ${check speed standard 1}
        - Knock him down with a thrown keg ${check aim standard 1}
      fail: He clubs you to the floor, and ${horde} get a free move.
      partial: Pellets graze you, and you leave a trail of blood.
  win: The powder is spoiled. They have all four kegs, and the box of bullets.
  fail: The powder is spoiled, and they have the box of bullets. But a shotgun blasts one keg to pieces, which is loud, so they can show only three.
  burden: The empty kegs are roped together, and boom when they are knocked. Any failed roll by their carrier is loud.
  meets:
    water: Drips from a pipe hang on every line, and make them easy to see. That counts as one success in “${problem}”.
    flood: Dirty water has seeped in, and hides the lowest lines. That counts as one failure in “${problem}”.
    power: The dealer’s electric press has started, and he is slow to leave it. “${turn}” is rolled ${position good}.
    alarm: The dealer heard ${other-outlet}, and is expecting thieves. “${turn}” is rolled ${position bad}.
    light: The light shows a heap of quilted covers, made to fit the kegs. They can ignore the burden.
    air: The draught keeps the lines trembling, and every trigger is half pulled. That counts as one failure in “${problem}”.
    steam: Damp from the pipes has got into the shotguns, and many only click. “${turn}” is rolled ${position good}.
    haul: The shaking has already set off several of the shotguns. That counts as one success in “${problem}”.
  asks: Your neighbour Rudge is waiting outside with his rifle. “Give me those bullets, and no gang takes our coal again. Of course, I’ll be in charge. Refuse, and the gangs will rob us all winter with clubs. The old folk will freeze.”
  choice: If they give Rudge the bullets, the gangs leave the street alone, and he rules it by fear. If they destroy the bullets, both gangs go on taking the street’s coal, and its weakest people freeze this winter. Rudge’s rifle is empty.
  endings:
    - if: They give Rudge the bullets
      text: No gang enters the street again. By spring Rudge has the best house and a curfew, and has used four bullets. None was for a gang.
    - if: They refuse Rudge, and won “${problem}”
      text: The gangs see four empty kegs, and the shooting ends. They still come for their tax, with clubs. Three old neighbours do not see the spring.
    - if: They refuse Rudge, and lost “${problem}”
      text: The shooting ends, but each gang believes that the street has the fourth keg. They take its coal, and tear up its floors every week. Seven neighbours die.
    - if: They ration Rudge’s bullets, or take his rifle
      text: The gangs stay away, and nobody freezes. But Rudge stirs up half the street against the party. In spring he finds the box, and they must flee their home.
    - if: They leave the powder unspoiled
      text: The shooting starts again on Thursday. People move their beds back into the hallways.
  questions:
    - What did you do with the one quiet week?
    - Who in your street should never be given a gun?

the-cornered-chief:
  mission: gang-war
  tags: [execution]
  titles: [Terms and Conditions, A Word With the Management, Hard Bargain]
  emblem: chiefs-chair
  pitch: Two gangs, the Tanners and the Choir, are at war over your street. The Tanners’ chief, ${chief}, is trapped inside ${here}. The deputy, Stroud, has taken over, and will flatten your street tomorrow. You mean to rescue the chief, and name your price.
  truth: ${chief} led a raid here on Sunday. Stroud let the dead in on the raiders, ran, and told the gang that everyone had died. ${chief} penned the dead behind crates in ${spot}, and survives there. The ways into ${zone} are cut off. ${chief.They keep} every bargain. The Choir’s leader, Mother Quill, wants ${chief} handed over for killing her people.
  stakes: Tomorrow Stroud pulls down the party’s street, to get a clear view of the Choir.
  moves:
    - if: They shout an offer to the chief
      text: That is loud. ${chief} shouts back, “I make no deals with people whose faces I can’t see. And hurry up.”
    - if: They tell the Tanners that their chief lives
      text: Nobody dares to defy Stroud without seeing ${chief} alive. One old Tanner slips them a pistol, which is an ${Item}.
    - if: They plan to fake the chief’s death, or make peace
      text: Either wins a week’s truce, in which other families can move to safety. Then Mother Quill sees that she was put off, and hunts the party.
  newcomer: A neighbour whose house will be the first to be pulled down.
  cast:
    chief:
      role: A former scrap dealer, three days without sleep, who bargains as though there were other offers.
      wants: To walk out upright, in front of the gang.
      offers: No tax and no fighting in the party’s street.
      knows: That the war will last for years, unless one leader is gone.
      crossed: Keeps any bargain until the party breaks it. Then shouts their names to the Tanners, who will want revenge.
  goal: Bargain with ${chief} in ${spot}, and bring ${chief.them} out.
  traces:
    - A Tanner lies with a knife in his back, and the dead have been at his legs. He has written in blood “STROUD LET THEM IN. CHIEF STILL ALIVE.”
    - A Tanner’s dropped notebook lists rules for recruits. “Never beg from ${chief}. Make a threat or name a figure. Once the chief shakes hands, it holds for ever.”
    - A dead scout of the Choir carries orders. “Bring me ${chief}, who killed my people. Then I end this war, in all twelve streets, that same night. Mother Quill.”
  witnesses:
    - Lost two brothers to the gang war, and begs the party to end it by handing ${chief} to the rival leader, Mother Quill.
    - Has family in the party’s street, and trusts only the Tanners to protect it. Begs the party to keep any bargain with ${chief}.
    - Once won a bargain with ${chief} by naming a figure and never begging. Trades this advice for a home in the party’s street.
  read: Someone in a fine coat sits on the floor, with both boots braced against a stack of stolen crates. Grey fingers are working through the gaps. The chief looks up at you. “You’re behind with your payments.”
  situation: The crates pen six dead raiders in a corner, and will fall if ${chief} moves. Even so, ${chief.they offer} the street only one year of peace. The party can try for peace for life. Making a threat or naming a sum counts as one success, once. Begging counts as one failure.
  beats:
    - name: Opening offers
      who: team
      text: The party must talk ${chief} into peace for life. Whoever speaks has to help hold the crates, within reach of the dead raiders’ hands.
      things: The gang’s tax book, a bottle of water, a plank, and a pen.
      ways: ["${check charm standard 1}", "${check wits standard 1}"]
      fail: An arm comes between the crates, and drags you in by the hair.
      partial: ${chief} sees that you are frightened. The next roll is ${position bad}.
    - name: Shaking on it
      who: all
      text: ${chief} stands up to shake hands, and the crates go over. The dead raiders climb out, biggest first. They still collect debts by breaking fingers.
      ways:
        - Ram a crate into the biggest one ${check force standard 1}
        - Bark an order in the chief’s manner ${check charm standard 1}
      fail: They spread your hand on the floor, and ${horde} get a free move.
      partial: ${chief} hauls you clear, cursing you, which is loud.
  win: ${chief} agrees to leave the street in peace for life.
  fail: ${chief} roars that the talk is over, which is loud. The street gets one year of peace.
  burden: ${chief} can barely stay awake. At each beat somebody must steer ${chief.them} by the arm, and rolls ${position bad}.
  meets:
    power: A raider’s radio has come on, and ${chief} has heard Stroud boasting. That counts as one success in “${problem}”.
    alarm: ${chief} takes the sound of ${other-outlet} for a rescue by the gang, and is in no hurry. That counts as one failure in “${problem}”.
    flood: Water has seeped across the floor, and the chief’s boots are slipping. That counts as one success in “${problem}”.
    water: A cold drip from a pipe has woken ${chief} thoroughly. They can ignore the burden.
    steam: Heat from the pipes has made the dead raiders limber. “${turn}” is rolled ${position bad}.
    air: The draught has carried the party’s smell to the dead raiders, who are frantic. “${turn}” is rolled ${position bad}.
    light: ${chief} can see how tired and badly armed the party is. That counts as one failure in “${problem}”.
    haul: The shaking has dropped a crate on the biggest raider’s leg. “${turn}” is rolled ${position good}.
  asks: Both gangs are waiting outside. An old woman calls, “I am Mother Quill. Give me that chief, and the war ends tonight in all twelve streets. Keep your bargain, and only your street is safe.” The chief says quietly, “We shook on it.”
  choice: Each gang has twenty people here, and neither will attack first. Stroud runs on seeing ${chief}. If the party keeps the bargain, their street is safe, and the war goes on in eleven others. If they hand ${chief} over, Mother Quill kills ${chief.them}, ends the war, and taxes every street, including theirs.
  endings:
    - if: They keep the bargain, and won “${problem}”
      text: A white line is painted round their street. The Tanners guard it, and the Choir fights elsewhere. People from other streets stand outside it, with their bedding.
    - if: They keep the bargain, and lost “${problem}”
      text: Their street has one quiet year, and listens to the others dying. On the last morning ${chief} calls, with the tax book.
    - if: They hand the chief over
      text: The Tanners scatter, and the war ends. Everyone pays the Choir. Nobody in the district ever shakes hands with the party again.
    - if: They fake the chief’s death, or plead for peace
      text: They win a week’s truce, and twenty families move into their street. Then Mother Quill resumes the war, and kills any of the party whom she finds outside that street.
    - if: They come out without the chief
      text: Stroud gives the street until noon. The neighbours unscrew their front doors, and use them to carry those who cannot walk.
  questions:
    - What did the gang take from you that no terms can restore?
    - Which of you shook hands?

the-red-thread:
  mission: gang-war
  titles: [Pins and Thread, Drawn to Scale, The Wrong Side of the Road]
  emblem: border-map
  pitch: Two gangs, the cruel Tanners and the milder Choir, once agreed a border. Both have forgotten where it ran, and are fighting it out in your street. The signed map is at ${here}. They swear to obey it if somebody neutral fetches it, and that means you.
  truth: The gangs held peace talks in ${spot}, and marked the border on a map with pins and red thread. Then the dead broke in and killed the delegates, and the ways into ${zone} were cut off. The map gives the party’s street to the Tanners. It gives Lark Street, whose people once sheltered the party, to the Choir.
  stakes: Without the map, both gangs attack at the end of the week, and the party’s street is where they will meet.
  moves:
    - if: They make a map of their own
      text: Both chiefs put their thumbprints on the real one, and will check. Whoever brings a fake is killed.
    - if: They ask either gang for help
      text: The other gang would call that cheating. Each secretly lends one ${Item}, and hints at where the border ought to be.
    - if: They plan to save both streets, or part of each
      text: Both chiefs remember getting six streets each, and will count. The party can give the Tanners half of each street, but the neighbours will guess who chose.
  newcomer: Someone from Lark Street, who has come along to see fair play.
  things:
    map:
      names: [the treaty map, the border map]
      about: A street plan on a cork board as big as a tea tray. It has both chiefs’ thumbprints, and pins that hold a red thread.
  goal: Bring ${map} out of ${spot}.
  traces:
    - A messenger lies dead, with exactly three knife wounds in each side. His note reads “The map is still there. So are the delegates. I touched one side first.”
    - A page of the minutes reads “Whatever one side gets, the other MUST get at the same moment. Agreed, six streets each. The Tanners may strip their six bare.”
    - A clerk’s body holds a sketch of two streets. “Cooper Street to the Tanners, God help it. Lark Street to the Choir. One pin would swap them.” Cooper Street is the party’s.
  witnesses:
    - Lives in Lark Street, and has heard that the map gives it to the milder Choir. Begs the party to deliver the map untouched.
    - Has a frail father in the party’s street, which the map gives to the Tanners. Offers an ${Item} if they alter it.
    - Saw the dead delegates stab a man who greeted one side first. Warns the party to treat both alike, and asks for an escort out.
  read: Six of the dead kneel face to face, three and three. Each has one hand on a map, and the other inside a coat. A red thread runs across the map, right past your own roof.
  situation: The dead delegates stay calm while both sides are treated exactly alike, and stab anyone who favours one. Handing both sides matching things counts as one success, once. The thread gives the party’s street to the Tanners, and Lark Street to the Choir. Anyone who looks can see that moving one pin would swap them.
  beats:
    - name: Even-handed
      who: team
      text: The party must lift the delegates’ hands off the map in pairs, one from each side at the same moment.
      things: Two pens, six glasses, a chairman’s hammer, and spare pins.
      ways: ["${check wits standard 1}", "${check speed standard 1}"]
      fail: One side feels slighted, and drives a pin through your hand.
      partial: A knife slides halfway out. The next roll is ${position bad}.
    - name: Talks break down
      who: all
      text: The map is gone, and each side blames the other. All six draw their knives and start stabbing, slowly and steadily, with the party in between.
      ways:
        - Crawl out beneath the knives ${check stealth standard 1}
        - Bang the hammer and call for order ${check charm standard 1}
      fail: You are caught between two knives, and ${horde} get a free move.
      partial: One delegate follows you, shouting a protest, which is loud.
  win: They have ${map}, with the whole border in place.
  fail: A delegate howls, which is loud, and rips off one corner. They have ${map}, but the border by the river is missing.
  burden: The map must be shielded with both arms, or its pins fall out. Its carrier rolls ${position bad} to climb or fight.
  meets:
    power: A tape of the talks has started, and the delegates lift their hands to vote. That counts as one success in “${problem}”.
    alarm: The delegates take the sound of ${other-outlet} for a break, and are slow to draw. “${turn}” is rolled ${position good}.
    flood: Water has seeped in and wet the knees of one side only, which is offended. That counts as one failure in “${problem}”.
    water: Drips from a pipe have rusted the knives into their sheaths. “${turn}” is rolled ${position good}.
    air: The draught keeps blowing papers from one side to the other, and both are suspicious. That counts as one failure in “${problem}”.
    light: Each side can now see the other’s hidden knives. “${turn}” is rolled ${position bad}.
    steam: Damp from the pipes has swollen the cork, and it grips the pins tightly. They can ignore the burden.
    haul: The shaking has jolted one pair of hands off the map. That counts as one success in “${problem}”.
  asks: You stop, just out of sight. The map gives your street to the Tanners, who take everything. Move one pin, and they get Lark Street instead, where Mrs Ibbot once hid you. You can hear her outside, asking whether you’re safe.
  choice: If they deliver the map unchanged, the Tanners strip the party’s street of fuel and bedding, and some neighbours die this winter. If they move the pin, that happens to Mrs Ibbot and the fifty people of Lark Street instead. Nobody would ever find out. Either way, the gangs accept the map.
  endings:
    - if: They deliver the map unchanged
      text: The war ends. The Tanners arrive on Monday with handcarts. Mrs Ibbot passes blankets over the wall when she can, but there are never enough.
    - if: They move the pin
      text: The war ends, and the Choir asks little. Mrs Ibbot’s bed goes past on a handcart. She tells the party how glad she is that somebody was lucky.
    - if: They deliver it either way, but lost “${problem}”
      text: Use the ending for their choice, but the gangs go on fighting over the missing corner. The party hears it from the river every night.
    - if: They bend the thread to share the loss
      text: The gangs accept half of each street. Fewer people freeze, but the odd border shows that the party drew it. Everyone on the Tanners’ side knows whom to blame.
    - if: They come out without the map
      text: Both gangs thank them for trying, and advise them to be somewhere else on Friday.
  questions:
    - Who was holding the map when nobody else was looking?
    - What do you owe Lark Street?
