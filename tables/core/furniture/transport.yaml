# Vehicles, and what they run on.

airliner:
  size: 42 x 16
  arranged: middle
  bulky: true
  shapes:
    - polygon 16 0 20 0 26 8 20 16 16 16 18 8 grey
    - polygon 0 2.4 2.4 2.4 6 8 2.4 13.6 0 13.6 1.4 8 grey
    - blob 1 7 1 9 9 12 38 12 43 8 38 4 9 4
    - box 10 5.4 1.8 2 white repeat 7 3.4 0 repeat 2 0 3.2
    - curve 36.4 5.8 38.6 8 36.4 10.2 dark

ambulance:
  size: 28 x 12
  arranged: middle
  bulky: true
  shapes:
    - box 18 0.6 10 10.8 2.4
    - box 0 0 20 12 1 white
    - polygon 22 1.6 24.6 2 24.6 10 22 10.4 dark
    - polygon 8.4 2.2 11.2 2.2 11.2 4.6 13.6 4.6 13.6 7.4 11.2 7.4 11.2 9.8 8.4 9.8 8.4 7.4 6 7.4 6 4.6 8.4 4.6 grey
    - box 17 2 1.6 8 0.6 grey

barrier:
  size: 22 x 6
  arranged: doorway
  shapes:
    - box 3 2.2 19 1.6 white
    - box 6 2.2 2.6 1.6 dark repeat 3 5.4 0
    - box 0 0 4 6 0.8 grey

barrows:
  size: 12 x 6
  arranged: scattered
  most: 3
  shapes:
    - line 0 0.8 5 1.2 dark
    - line 0 5.2 5 4.8 dark
    - box 9.6 2.3 2.4 1.4 0.5 dark
    - polygon 3.4 0 10.4 1 10.4 5 3.4 6
    - polygon 4.8 1.4 9.2 2 9.2 4 4.8 4.6 grey

bicycles:
  size: 3.6 x 10
  arranged: wall
  most: 7
  gap: 1
  shapes:
    - line 1.8 0 1.8 3.4 dark repeat 2 0 6.6
    - line 1.8 3 1.8 7
    - curve 0 3.6 1.8 1.8 3.6 3.6
    - oval 1 5.4 1.6 2.4 grey

brushes:
  size: 24 x 9
  arranged: doorway
  shapes:
    - line 0 4.5 24 4.5
    - circle 4 4.5 4 grey repeat 2 16 0
    - line 0 4.5 8 4.5 repeat 2 16 0
    - line 4 0.5 4 8.5 repeat 2 16 0
    - line 1.2 1.7 6.8 7.3 repeat 2 16 0
    - line 6.8 1.7 1.2 7.3 repeat 2 16 0
    - circle 4 4.5 1.2 white repeat 2 16 0

bus:
  size: 40 x 12
  arranged: middle
  most: 2
  bulky: true
  shapes:
    - box 0 0 40 12 2
    - box 2 0.7 4.4 1.3 dark repeat 6 5.4 0 repeat 2 0 9.3
    - polygon 36.4 1 38.8 1.8 38.8 10.2 36.4 11 dark
    - box 7 4 5 4 0.6 white repeat 2 15 0

car:
  size: 21 x 10
  arranged: middle
  bulky: true
  shapes:
    - box 0 0 21 10 3
    - polygon 12.4 1.6 15.4 1 15.4 9 12.4 8.4 dark
    - polygon 5.6 1.6 3.4 1.4 3.4 8.6 5.6 8.4 dark
    - box 5.6 1.5 6.8 7 white

cars:
  size: 10 x 21
  arranged: rows
  most: 4
  gap: 4
  aisle: 12
  bulky: true
  shapes:
    - box 0 0 10 21 3
    - polygon 1.6 8.6 1 5.6 9 5.6 8.4 8.6 grey
    - polygon 1.6 15.4 1.4 17.6 8.6 17.6 8.4 15.4 grey
    - box 1.5 8.6 7 6.8 white

car-hoist:
  size: 25 x 16
  arranged: middle
  bulky: true
  shapes:
    - box 9 0 4 16 dark
    - box 1 3 23 10 2.4
    - box 2.2 4.2 8.6 7.6 grey
    - box 12 4.4 5 7.2 white
    - polygon 17 4.4 19.6 4 19.6 12 17 11.6 dark

chargers:
  size: 5 x 6
  arranged: wall
  most: 4
  gap: 8
  shapes:
    - box 0 0 5 3 0.8 grey
    - curve 4 3 5.4 6.4 0 6.4 1 3.6
    - polygon 3 0.4 1.6 1.7 2.4 1.7 2 2.7 3.4 1.3 2.6 1.3 white

cones:
  size: 3.4 x 3.4
  arranged: scattered
  most: 5
  gap: 3
  shapes:
    - box 0 0 3.4 3.4 0.5 grey
    - circle 1.7 1.7 0.9 white

containers:
  size: 27 x 10
  arranged: rows
  most: 3
  gap: 3
  aisle: 7
  shapes:
    - box 0 0 27 10
    - line 2.2 1 2.2 9 repeat 11 2.1 0
    - box 25.4 0 1.6 5 grey repeat 2 0 5

fire-engine:
  size: 38 x 13
  arranged: middle
  bulky: true
  shapes:
    - box 0 0 29 13 1 grey
    - box 29.6 0.4 8.4 12.2 2
    - polygon 34.4 1.4 36.6 2 36.6 11 34.4 11.6 dark
    - circle 6 6.5 4.6
    - box 3 4.2 30 4.6 white
    - line 5.4 4.2 5.4 8.8 repeat 11 2.5 0

fire-pole:
  size: 15 x 15
  arranged: middle
  shapes:
    - curve 4.6 14.6 0 12 0 0 15 0 15 12 10.4 14.6 dark
    - circle 7.5 7.6 5 grey
    - circle 7.5 7.6 2 white
    - circle 7.5 7.6 1 dark

forklift:
  size: 17 x 8
  arranged: middle
  shapes:
    - line 10 2.2 17 2.2 dark repeat 2 0 3.6
    - box 0 0 10 8 1.6 grey
    - box 3 1 5.6 6 white
    - line 4.4 1 4.4 7 repeat 3 1.4 0
    - box 10 0.4 1.2 7.2 dark

fuel-pumps:
  size: 18 x 6
  arranged: rows
  most: 2
  gap: 14
  aisle: 16
  shapes:
    - box 0 0 18 6 3
    - box 3 1.2 4 3.6 0.5 dark repeat 2 8 0
    - curve 7 3 9.4 3 8 6.8 repeat 2 8 0

manhole:
  size: 13 x 15
  arranged: wall
  shapes:
    - circle 6.5 8.5 6.5
    - circle 6.5 8.5 5.2 grey
    - line 3 6 10 6 repeat 3 0 2.5
    - box 3.8 0 5.4 6.4 white
    - line 3.8 1.6 9.2 1.6 dark repeat 3 0 1.7

ramp:
  size: 26 x 12
  arranged: wall
  shapes:
    - polygon 0 0 26 0 26 12 0 12
    - line 5 2.4 9 6 5 9.6 dark repeat 3 6 0
    - box 0 0 26 1 grey repeat 2 0 11

spiral-ramp:
  size: 26 x 26
  arranged: fill
  shapes:
    - circle 13 13 13 grey
    - circle 13 13 11.8
    - circle 13 13 5 grey
    - line 11.6 2.6 13.8 4.6 11.8 6.8 dark around 5
    - circle 13 13 3.6 white
    - line 13 18 13 24.8

show-car:
  size: 26 x 14
  arranged: middle
  shapes:
    - box 0 0 26 14 grey
    - line 2 0 2 14
    - box 3.6 2 21 10 3
    - polygon 16 3.6 19 3 19 11 16 10.4 dark
    - polygon 9.2 3.6 7 3.4 7 10.6 9.2 10.4 dark
    - box 9.2 3.5 6.8 7 white

tanker:
  size: 38 x 12
  arranged: middle
  bulky: true
  shapes:
    - box 0 1.4 32 9.2 dark
    - box 0 0 29 12 5
    - circle 7 6 1.8 grey repeat 3 7.5 0
    - box 30 0.6 8 10.8 2
    - polygon 34 1.6 36.4 2.2 36.4 9.8 34 10.4 dark

tracks:
  size: 36 x 9
  arranged: wall
  most: 3
  gap: 0
  bulky: true
  shapes:
    - box 1.2 0 1.6 9 repeat 9 4 0
    - line 0 2.2 36 2.2 dark repeat 2 0 4.6

train:
  size: 46 x 13
  arranged: wall
  bulky: true
  shapes:
    - line 0 3.5 46 3.5 dark repeat 2 0 6
    - box 2 0 42 13 2.6
    - box 5 0.8 5 1.5 dark repeat 5 7.7 0 repeat 2 0 9.9
    - box 6 4.6 34 3.8 1.6 white
    - line 14.5 4.6 14.5 8.4 repeat 3 8.5 0

truck:
  size: 32 x 13
  arranged: wall
  most: 2
  gap: 5
  bulky: true
  shapes:
    - box 24 0.8 8 11.4 2 grey
    - box 0 0 23.4 13
    - line 4 0 4 13 repeat 5 3.9 0
    - polygon 27.6 1.8 30 2.4 30 10.6 27.6 11.2 dark

tyres:
  size: 6 x 6
  arranged: heap
  most: 7
  gap: 0
  shapes:
    - circle 3 3 3 dark
    - circle 3 3 1.4 white

van:
  size: 24 x 11
  arranged: middle
  bulky: true
  shapes:
    - box 0 0 24 11 2.2
    - polygon 17.4 1.2 20.4 1.6 20.4 9.4 17.4 9.8 dark
    - line 2 3 15 3 repeat 3 0 2.5

vans:
  size: 11 x 24
  arranged: rows
  most: 3
  gap: 1
  aisle: 6
  bulky: true
  shapes:
    - box 0 0 11 24 2.2
    - polygon 1.2 6.6 1.6 3.6 9.4 3.6 9.8 6.6 dark
    - line 3 9 3 22 repeat 3 2.5 0

wagon:
  size: 36 x 11
  arranged: wall
  bulky: true
  shapes:
    - box 1.2 1 1.6 9 repeat 9 4 0
    - line 0 3.2 36 3.2 dark repeat 2 0 4.6
    - box 9 0 18 11 0.6 grey
    - box 10.4 1.4 15.2 8.2 white
    - line 13.4 1.4 13.4 9.6 repeat 4 3 0

weighbridge:
  size: 28 x 14
  arranged: middle
  shapes:
    - box 0 0 28 11 grey
    - box 1.2 1.2 25.6 8.6
    - line 4 3 6 8 repeat 6 3.6 0
    - circle 14 11.6 2.4 white
    - line 14 11.6 15.2 10.2 dark

wrecks:
  size: 21 x 13
  arranged: scattered
  most: 3
  gap: 1
  bulky: true
  shapes:
    - polygon 0 2.4 1.6 1 15 1 16.4 2.4 19.6 1.4 18.4 4.6 20.4 6.4 18.6 10 1.6 10 0 8.6
    - polygon 12 2.4 15 2 15 9 12 8.6 dark
    - polygon 5.4 2.6 3.2 2.2 3.2 8.8 5.4 8.4 grey
    - box 5.4 2.4 6.6 6.2 white
    - line 6.4 3.4 8.6 5.6 8 6.4 10.6 7.8
    - line 12.6 10 7.6 13 dark
