# The other rules are in ../core/rules.yaml.
bite:
  topic: survival
  after: rest
  title: The bite
  suggestion: >-
    One bite from the ${Breathless} turns a ${Survivor|lower}. Make it a ${Consequence} only for a ${Vulnerable}
    ${Survivor|lower}, and announce it before the roll. The bitten play on against a short clock.
