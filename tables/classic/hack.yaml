# The earlier edition, on which most published hacks build.
format: 2
name: Breathless Classic
extends: breathless
licence: CC BY 4.0
terms:
  Grit: Stunt
  Harm: Stress
  Consequence: Complication
  Safe Rest: Lie Low
without: [Position, Stressed, repair]

tracks:
  Harm: 4
  Med kit: {size: 1, note: "Use it to clear 2 ${Harm}."}
slots:
  Item: {size: 3, note: "roll one in place of a ${Skill}"}

mechanics:
  items: instead
  loot:
    1-2: trouble now
    3-4: trouble ahead
    5-6: a d6
    7-8: a d8
    9-10: a d10 or a med kit
    11-12: a d12 or a med kit

rules:
  check:
    results:
      - {roll: "${rule.fail}", name: Fail, text: "It goes wrong, with a ${Consequence}."}
      - {roll: "${rule.partial}", name: "Yes, but", text: "It works, with a ${Consequence}."}
      - {roll: "${rule.success}", name: Succeed, text: It works. Higher is better.}
  grit:
    text: For something spectacular, a player may spend a ${Grit} and roll its ${Grit.die} in place of a ${Skill}.
  harm:
    text: >-
      A ${Consequence} can add ${Harm}. At ${Harm.size} ${Harm} a character is ${Vulnerable}, and any failed ${Check}
      may put them out of action or kill them. A med kit clears 2, and a character carries one at most.
    brief: A ${Consequence} can add it. Once you are ${Vulnerable}, a failed ${Check} can be the end of you.
  rest:
    text: ""
    suggestion: A day or more in safe shelter resets a character with no ${Consequence}, and clears 1 to 3 ${Harm}.
  loot:
    brief: "Roll it to search, then step it down: ${rule.loot}."
    suggestion: ""
    options:
      - {name: 1–2, text: Trouble is here.}
      - {name: 3–4, text: Trouble lies ahead.}
      - {name: 5–6, text: "A d6 ${Item}."}
      - {name: 7–8, text: "A d8 ${Item}."}
      - {name: 9–10, text: "A d10 ${Item}, or a med kit."}
      - {name: 11–12, text: "A d12 ${Item}, or a med kit."}
  items:
    text: >-
      A character carries three. Roll one in place of a ${Skill}, then step it down. When it reaches d4 it is broken,
      lost or used up.
    brief: Roll one in place of a ${Skill}, then step it down. At d4 it is gone.
    options: []
