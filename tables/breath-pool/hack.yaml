# The base game, with a pool of dice that exertion drains. How the two join is our own reading.
format: 2
name: Second Wind
extends: breathless
licence: CC BY 4.0
credits:
  - The breath pool is from the essay “Catch Your Breath”, by the designer of Don’t Rest Your Head.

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
      It starts at ${Breath.start} dice. With a ${Check} that takes exertion, a player may roll the whole pool too. Each
      ${rule.pool_die} that shows ${rule.pool_success} adds 1 to the result, and leaves the pool. If none does, the
      pool grows by one.
    brief: >-
      Roll it when you exert yourself. Each ${rule.pool_success} adds 1 and leaves the pool; with none, gain a die. At
      zero you are ${Vulnerable}.
  winded:
    topic: survival
    title: Out of breath
    text: >-
      A heavy blow knocks a die or more out of the pool. At zero a character is ${Vulnerable} until it is back.
    brief: A short rest restores ${rule.short_rest} die to the pool, and a long rest ${rule.long_rest}.
    options:
      - {name: "${Second wind}", text: "Once, set it to ${rule.second_wind}."}
      - {name: Short rest, text: "Regain ${rule.short_rest}."}
      - {name: Long rest, text: "Regain ${rule.long_rest}."}
