# The base game, with a pool of dice that exertion drains. What the essay leaves open is printed as a suggestion.
format: 2
name: Second Wind
extends: breathless
licence: CC BY 4.0
credits:
  - The breath pool is from the essay “Catch Your Breath”, by the designer of Don’t Rest Your Head. Its die, target,
    starting size and link to the other rules are not.

counters:
  Breath:
    start: 3
    note: ${rule.pool_die} dice in your pool
tracks:
  Second wind:
    size: 1
    note: Once, when your pool is empty, set it to ${rule.second_wind}.

mechanics:
  pool: {counter: Breath, die: d6, success: 4, second_wind: 3, short_rest: 1, long_rest: 2}

rules:
  pool:
    topic: checks
    title: ${Breath} pool
    text: >-
      When a ${Survivor|lower} exerts themselves, the player may roll the whole pool. Each die that succeeds leaves it. If none
      does, it grows by one.
    suggestion: >-
      Start with a pool of ${Breath.start}, and roll it with a ${Check}. Each ${rule.pool_die} succeeds on
      ${rule.pool_success}, and adds one to the result.
    brief: >-
      Roll it to exert yourself. Successes leave; with none, gain a die. Suggestion: each ${rule.pool_success} succeeds,
      and adds one.
  winded:
    topic: survival
    title: Out of ${Breath|lower}
    text: A heavy blow knocks a die or more out of the pool, which may leave it empty.
    suggestion: With an empty pool, a ${Survivor|lower} is ${Vulnerable} until it is back.
    brief: >-
      A short rest restores ${rule.short_rest}, and a long rest ${rule.long_rest}. Suggestion: at zero you are
      ${Vulnerable}.
    options:
      - {name: "${Second wind}", text: "Once, at zero, set it to ${rule.second_wind}."}
      - {name: Short rest, text: "Regain ${rule.short_rest}."}
      - {name: Long rest, text: "Regain ${rule.long_rest}."}
