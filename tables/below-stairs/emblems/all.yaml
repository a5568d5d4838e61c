# How tall each emblem really is. Its picture is drawings/emblems/NAME.svg.
armour: {metres: 2.1}
bath-chair: {metres: 1.5}
billiard-table: {metres: 1.1}
gramophone: {metres: 0.7}
jelly: {metres: 0.35}
pillar-box: {metres: 1.7}
sherry-letter: {metres: 0.35}
silver-fish: {metres: 0.45}
tuba: {metres: 1.0}
two-rings: {metres: 0.1}
vase: {metres: 1.8}
waxwork: {metres: 2.1}
