# `text` goes on the GM's screen, under its `topic`; `brief` goes on sheets and the players' side.
check:
  topic: checks
  title: ${Check|plural}
  text: >-
    Call for one when a ${Survivor|lower} takes on a challenge or tries to escape a ${Consequence}. Name the risks first.
    The player picks the ${Skill}${rule.instead?${Item? or ${Item}}} that suits the approach and rolls its die.
  brief: Roll the ${Skill}${rule.instead?${Item? or ${Item}}} that fits${!Push Yourself?, then step its die down}.
  results:
    - {roll: "${rule.fail}", name: Fail, text: "Any ${Consequence} lands in full."}
    - {roll: "${rule.partial}", name: Scrape by, text: "Less effect, or a lesser ${Consequence}."}
    - {roll: "${rule.success}", name: Succeed, text: "No ${Consequence}. Higher is better."}
step:
  topic: checks
  title: Stepping down
  text: >-
    After ${!Push Yourself?a ${Check}, everyone who rolled}${Push Yourself?pushing, a ${Survivor|lower}} lowers the ${Skill}
    they used by one die. Nothing goes above d12 or below d4.
  ladder: true
push:
  topic: checks
  title: ${Push Yourself}
  text: A player who dislikes a result may roll that ${Check} again and keep the better one. Only then does the die step down.
  brief: Roll again and keep the better result, then step that ${Skill} down.
help:
  topic: checks
  title: Help
  text: A helper makes a ${Check} too, and runs the same risks. The highest single result counts.
  brief: A helper rolls too and shares the risk. The best die counts${!Push Yourself?, and both step down}.
position:
  topic: checks
  title: ${Position}
  text: Set it when the situation clearly helps or hinders. It changes the die rolled, never the rating.
  brief: In ${Good} ${Position}, roll one die larger. In ${Bad} ${Position}, roll one smaller.
  options:
    - {name: "${Absolute}", text: It simply works.}
    - {name: "${Good}", text: Roll one die larger.}
    - {name: "${Standard}", text: Roll the die as it stands.}
    - {name: "${Bad}", text: Roll one die smaller.}
    - {name: "${Impossible}", text: It cannot be done.}
grit:
  topic: checks
  title: ${Grit}
  text: >-
    For a feat of sheer will, a player may ${Grit.spent?spend ${Grit} and roll its ${Grit.die}}${!Grit.spent?roll
    ${Grit}} in place of a ${Skill}${Grit.steps?, then step ${Grit} down}. No ${Skill} steps down.
luck:
  topic: checks
  title: Luck
  text: When only chance decides, roll a die. The better the odds, the larger it is.
  options:
    - {name: "${rule.fail}", text: Trouble.}
    - {name: "${rule.partial}", text: A twist.}
    - {name: "${rule.success}", text: A stroke of luck.}
odds:
  topic: checks
  title: The odds
  odds: true
harm:
  topic: survival
  title: ${Harm}
  text: >-
    A ${Consequence} can deal ${rule.harm} ${Harm}, by how bad the threat is. At ${Harm.size} ${Harm} a ${Survivor|lower} is
    ${Vulnerable}, and any failed ${Check} may put them out of action or kill them.
  brief: A ${Consequence} can deal ${rule.harm}. Once you are ${Vulnerable}, a failed ${Check} can be the end of you.
breath:
  topic: survival
  title: ${Catch Your Breath}
  text: >-
    At any moment, even in a fight, a ${Survivor|lower} may reset every ${Skill}${Loot?${!Loot.lasting?, ${Loot} included,}} to its first
    rating${Grit?${!Grit.lasting? and regain ${Grit}}}. You then bring a new ${Consequence} into the scene, only one if several do it
    together.
  brief: >-
    At any time, reset your ${Skill|plural}${Loot?${!Loot.lasting? and ${Loot}}}${Grit?${!Grit.lasting?, and regain ${Grit}}}.
    The ${GM} adds a ${Consequence}.
rest:
  topic: survival
  title: ${Safe Rest}
  text: >-
    A day or more in safe shelter resets a ${Survivor|lower} in the same way, with no ${Consequence}. It also clears ${rule.rest}
    ${Harm}, by how good the shelter is.
  brief: A day in shelter resets you with no ${Consequence}. It clears ${rule.rest} ${Harm}.
loot:
  topic: survival
  title: ${Loot}
  text: >-
    Where there is something to find, roll the ${Loot} die${Loot.steps?, then step it down}${Loot.spent?, which is then
    spent}.${Loot.lasting? It never steps down.}
  brief: >-
    Roll it${Loot.spent? once} to search${Loot.steps?, then step it down}${Loot.lasting?; it never steps down}.
    ${rule.fail} nothing, and a ${Consequence}; ${rule.partial} a poor ${Item}; ${rule.success} higher is better.
  options:
    - {name: "${rule.fail}", text: "Nothing, and a ${Consequence}."}
    - {name: "${rule.partial}", text: "A poor or scanty ${Item}, with a low die."}
    - {name: "${rule.success}", text: "An ${Item}. The higher the roll, the larger its die."}
  suggestion: ${rule.loot}.
items:
  topic: survival
  title: ${Item|plural}
  on_cards: true
  text: >-
    ${rule.aid?Each is rated d4 to d12, and a ${Survivor|lower} carries what ${!rule.slots?makes sense}${rule.slots?fits in
    their slots}. Use one to ${Position?improve
    ${Position} or to }lessen a ${Consequence}, then roll its die.}${rule.instead?A ${Survivor|lower} carries
    ${!rule.slots?up to ${Item.size}}${rule.slots?what fits in their slots}. Roll one in place of a ${Skill}, then step it down. When it reaches d4 it is broken, lost or used up.}
  brief: >-
    ${rule.aid?Use one to ${Position?improve ${Position} or }lessen a ${Consequence}, and roll it. ${rule.fail} steps
    down, or is lost if d4${Stressed? or ${Stressed}; ${rule.partial} becomes ${Stressed}}; ${rule.success}
    holds.}${rule.instead?Roll one in place of a ${Skill}, then step it down. At d4 it is gone.}
  options:
    - {name: "${rule.aid?${rule.fail}}", text: "It steps down, or is gone if it was a d4${Stressed? or ${Stressed}}."}
    - {name: "${rule.aid?${rule.partial}}", text: "It keeps its die${Stressed? and is marked ${Stressed}}."}
    - {name: "${rule.aid?${rule.success}}", text: No change.}
repair:
  topic: survival
  title: ${Item?Repair}
  text: With the right tools or know-how, a ${Check} can mend an ${Item}.
  brief: With tools or know-how, a ${Check} can mend an ${Item}.
  suggestion: ${rule.aid?${rule.partial} clears ${Stressed}. }${rule.success} ${rule.aid?${Stressed?also }}steps it up, to its first rating at most.
