# The labels that speak of this setting. The rest are in ../core/labels.yaml.
warnings_always: violence, death and memory loss
shape_route_how: >-
  Play the scenes in order. If one ends with two leads, let the players choose. The other streets and bridges are
  overrun: a party that forces one may skip a scene, but fills two countdown boxes.
wounds: ${Harm} from the ${Breathless}
wounds_how: >-
  It is bruises, cuts and torn clothes. Where a page says that they bite, the teeth find a sleeve or a boot. Only a
  ${Vulnerable} ${Survivor|lower} can really be bitten, and you warn them before the roll.
newcomer_usual: The newcomer has been hiding nearby, and joins them at the next quiet moment.
secrets_how: when play stalls, as rumour, graffiti or a stranger’s last words
topic_survival: Staying alive
