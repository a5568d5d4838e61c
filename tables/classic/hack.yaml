# The earlier edition, on which most published hacks build. Its rules are restated in our own words.
format: 2
name: Breathless Classic
extends: breathless
tagline: Live one more day.
setting: >-
  The city has a wall round it, and you are on the inside with the ${Breathless|plural}. Search the ruins, fight when
  you must, and keep going until you have to stop for air.
licence: CC BY 4.0
credits:
  - Adventures, character stories and all that is marked Suggestion are not from that SRD.

terms:
  Breathless: [Crawler, Crawlers]
  Grit: Stunt
  Harm: Stress
  Consequence: Complication
  Safe Rest: Lie Low
without: [Position, Stressed, repair]

tracks:
  Harm: 4
  Med kit: {size: 1, note: "Use it to clear ${rule.med_kit} ${Harm}."}
slots:
  Item: 3
fields:
  memory: {label: What you remember best}

mechanics:
  items: instead
  med_kit: 2
  loot:
    1-2: trouble now
    3-4: trouble ahead
    5-6: a d6 ${Item}
    7-8: a d8 ${Item}
    9-10: a d10 ${Item}${Med kit? or a ${Med kit|lower}}
    11-12: a d12 ${Item}${Med kit? or a ${Med kit|lower}}

rules:
  check:
    text: >-
      Call for one only when an action is risky, and name the risk first. The player picks a ${Skill}${rule.instead?${Item?
      or ${Item}}} and rolls its die.
    brief: Roll the ${Skill}${rule.instead?${Item? or ${Item}}} that fits${!Push Yourself?, then step its die down}.
    results:
      - {roll: "${rule.fail}", name: Fail, text: "It goes wrong, with a ${Consequence}."}
      - {roll: "${rule.partial}", name: "Yes, but", text: "It works, with a ${Consequence}."}
      - {roll: "${rule.success}", name: Succeed, text: It works. Higher is better.}
  grit:
    text: >-
      For a ${Grit}, a player rolls a ${Grit.die} in place of a ${Skill}. ${Grit.spent?They cannot try another until they
      ${Catch Your Breath.their}.}${Grit.steps?It then steps down.}
  luck:
    text: >-
      To leave something to chance, roll a die. The better the odds, the larger it is. Read the result as you
      like.
    options: []
  harm:
    text: >-
      A ${Consequence} can add ${Harm}. At ${Harm.size} ${Harm} a ${Survivor|lower} is ${Vulnerable}, and failing at something
      dangerous may put them out of action or kill them. A ${Med kit|lower} clears ${rule.med_kit}, and a ${Survivor|lower}
      carries ${Med kit.size} at most.
    brief: A ${Consequence} can add it. Once you are ${Vulnerable}, failing at something dangerous can be the end of you.
  breath:
    text: >-
      At any moment, even in a fight, a ${Survivor|lower} may reset every ${Skill}${Loot?${!Loot.lasting?, and their ${Loot} die,}} to its first
      rating${Grit?${!Grit.lasting? and regain their ${Grit}}}. You then bring in a new ${Consequence} for the whole group.
    brief: >-
      At any time, reset your ${Skill|plural}${Loot?${!Loot.lasting? and ${Loot}}}${Grit?${!Grit.lasting?, and regain your ${Grit}}}. The ${GM} adds a
      ${Consequence}.
  rest:
    text: A ${Survivor|lower} who hides somewhere secure for a while clears as much ${Harm} as you see fit.
    brief: Hide somewhere secure for a while. The ${GM} says how much ${Harm} it clears.
  bite:
    suggestion: >-
      If you want a bite from a ${Breathless} to turn a ${Survivor|lower}, make it a ${Consequence} only for a
      ${Vulnerable} ${Survivor|lower}, and announce it before the roll. The bitten play on against a short clock.
  loot:
    brief: "Roll it${Loot.spent? once} to search${Loot.steps?, then step it down}: ${rule.loot}."

labels:
  warnings_always: violence, death and gore
  wounds: ${Harm} from the ${Breathless|plural}
