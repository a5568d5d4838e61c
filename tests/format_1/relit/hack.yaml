format: 1
name: Relit
extends: ../lamplighters
terms: {Spark: Flint}
tables:
  beats: {add: [Wick Walk], remove: ["No"]}
  long-range-weapons: {remove: all}
