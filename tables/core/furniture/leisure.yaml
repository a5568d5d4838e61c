# Sport, shows, gardens and the seaside.

ball-pit:
  size: 24 x 17
  arranged: fill
  shapes:
    - box 0 0 24 17 2.4 grey
    - box 1.4 1.4 21.2 14.2 1.4
    - circle 3.8 3.8 1.4 white repeat 5 4.1 0 repeat 3 0 4.7
    - circle 5.8 6.1 1.4 grey repeat 4 4.1 0 repeat 2 0 4.7

bathing-huts:
  size: 10 x 13
  arranged: wall
  most: 4
  gap: 1
  upright: true
  shapes:
    - polygon 5 0 9.2 3.4 9.2 10.6 0.8 10.6 0.8 3.4 white
    - box 0.8 3.6 1.3 7 grey repeat 2 7.1 0
    - box 3.5 4.8 3 5.8 grey
    - circle 2.4 11.2 1.8 repeat 2 5.2 0
    - line 0 4 5 0 10 4 dark

billiard-table:
  size: 22 x 13
  arranged: middle
  shapes:
    - box 0 0 22 13 1.2 grey
    - box 1.5 1.5 19 10
    - circle 1.7 1.7 0.8 dark repeat 3 9.3 0 repeat 2 0 9.6
    - polygon 13.4 6.5 17 4.4 17 8.6 white
    - circle 6 6 0.7 white

boat:
  size: 26 x 10
  arranged: middle
  shapes:
    - blob 0 1.4 0 1.4 14 -1.6 26 5 26 5 14 11.6 0 8.6 0 8.6 grey
    - blob 1.4 2.6 1.4 2.6 14 0.2 23 5 23 5 14 9.8 1.4 7.4 1.4 7.4 white
    - box 5.5 1.8 2 6.4 repeat 2 7.5 0
    - line 4 9.6 17 3 dark

court:
  size: 40 x 24
  arranged: fill
  shapes:
    - box 0 0 40 24 clear
    - line 20 0 20 24
    - circle 20 12 3.8 clear
    - line 0 7 7 7 7 17 0 17 around 2
    - curve 7 8.6 10.4 8.6 10.4 15.4 7 15.4 around 2
    - line 0.6 10 0.6 14 dark around 2

croquet:
  size: 26 x 15
  arranged: fill
  shapes:
    - line 3 5 3 2 6 2 6 5 dark repeat 3 8.5 0 repeat 2 0 8.4
    - circle 9 7.6 0.9 grey repeat 2 7.6 -0.8
    - circle 13 7.5 0.5 dark

dance-floor:
  size: 24 x 18
  arranged: fill
  shapes:
    - box 0 0 24 18 white
    - box 0 0 3 3 grey repeat 4 6 0 repeat 3 0 6
    - box 3 3 3 3 repeat 4 6 0 repeat 3 0 6

deckchairs:
  size: 4.6 x 9
  arranged: rows
  most: 7
  gap: 3
  aisle: 5
  shapes:
    - box 0 0 4.6 9 white
    - box 0.8 0 1 9 grey repeat 2 2 0
    - line 0 3.2 4.6 3.2

dinosaur:
  size: 28 x 11
  arranged: middle
  shapes:
    - oval 9 0 3 11 grey repeat 2 7.4 0
    - blob 0 8 0 8 7 4 12 0.4 20 2 22.6 4.6 28 3.4 28 7.4 22.6 6.4 20 9 12 10.4 7 6.2
    - polygon 9 5.5 10.4 4.5 11.8 5.5 10.4 6.5 dark repeat 4 3 0

dodgems:
  size: 9 x 6.4
  arranged: scattered
  most: 5
  shapes:
    - box 0 0 9 6.4 3 dark
    - box 0.9 0.9 7.2 4.6 2.2
    - box 2 1.6 2.6 3.2 0.8 grey
    - circle 6 3.2 0.8 white

donkeys:
  size: 13 x 5
  arranged: scattered
  most: 3
  shapes:
    - line 0 2.5 2 2.5 dark
    - oval 1.4 0.4 8 4.2 grey
    - box 4 0 3 5 0.6 white
    - oval 9 1.5 4 2 grey
    - line 9.4 0 10.2 2.5 9.4 5 dark

drum-kit:
  size: 14 x 11
  arranged: wall
  shapes:
    - circle 7 1.6 1.5 dark
    - box 4.4 6 5.2 5 grey
    - circle 3 4 2.2 white repeat 2 8 0
    - circle 5.3 6.4 1.6 white repeat 2 3.4 0
    - circle 1.8 8.6 1.8 repeat 2 10.4 0

game-cabinets:
  size: 16.5 x 6.5
  arranged: rows
  most: 4
  gap: 4
  aisle: 9
  shapes:
    - box 0 0 5.5 6.5 repeat 3 5.5 0
    - box 1 0.9 3.5 2.5 0.6 dark repeat 3 5.5 0
    - circle 2.75 5 0.6 white repeat 3 5.5 0

garden-beds:
  size: 20 x 6
  arranged: rows
  most: 4
  gap: 4
  aisle: 3
  shapes:
    - box 0 0 20 6 0.8
    - circle 2.8 3 1.6 grey repeat 5 3.6 0
    - line 2 3 3.6 3 repeat 5 3.6 0

goal:
  size: 18 x 7
  arranged: wall
  shapes:
    - polygon 2 0 16 0 18 7 0 7 white
    - line 3 0 3 7 repeat 7 2 0
    - line 1.4 2.3 16.6 2.3 repeat 2 0 2.3
    - line 0 7 18 7 dark

golf:
  size: 28 x 17
  arranged: fill
  shapes:
    - polygon 0 0 28 0 28 17 17 17 17 7 0 7 grey
    - polygon 1 1 27 1 27 16 18 16 18 6 1 6
    - circle 22.5 13 1 dark
    - line 22.5 13 22.5 7.6
    - polygon 22.5 7.6 25.6 8.8 22.5 10 dark
    - circle 3.4 3.5 0.7 white
    - polygon 7 12.4 3 9 5.6 8.2 8.4 16.6 11 15.8 white
    - polygon 7 12.4 10.4 8.6 11.4 11 2.6 13.8 3.6 16.2 white
    - circle 7 12.4 1 dark

hedges:
  size: 26 x 18
  arranged: fill
  shapes:
    - polygon 0 0 26 0 26 18 15 18 15 15.6 23.6 15.6 23.6 2.4 2.4 2.4 2.4 15.6 10 15.6 10 18 0 18 grey
    - polygon 6 5.4 20 5.4 20 7.8 8.4 7.8 8.4 10.4 20 10.4 20 12.8 6 12.8 grey

lanes:
  size: 34 x 7
  arranged: fill
  most: 5
  shapes:
    - box 0 0 34 7 grey
    - box 0 0.9 34 5.2 white
    - box 0 0.9 4 5.2
    - line 11 2.3 12.4 3.5 11 4.7
    - circle 7 3.6 1.1 dark
    - circle 28 3.5 0.5 dark
    - circle 30 2.7 0.5 dark repeat 2 0 1.6
    - circle 32 1.9 0.5 dark repeat 3 0 1.6

mats:
  size: 12 x 7
  arranged: rows
  most: 5
  gap: 3
  aisle: 3
  shapes:
    - box 0 0 12 7 1
    - line 4 0 4 7 repeat 2 4 0

maze:
  size: 28 x 20
  arranged: fill
  shapes:
    - line 6 0 28 0 28 14 dark
    - line 22 20 0 20 0 6 dark
    - line 6 0 6 7 12 7 dark
    - line 0 13.4 11 13.4 dark
    - line 17 0 17 13.4 22.6 13.4 22.6 6 dark
    - line 11 13.4 11 16
    - line 7.6 11 10.6 8.6 repeat 2 11.4 7.4

nets:
  size: 26 x 6
  arranged: fill
  most: 3
  shapes:
    - box 0 0 26 6 white
    - line 2 0 4 1.2 repeat 11 2.1 0 repeat 2 0 4.8
    - line 26 0 0 0 0 6 26 6 dark
    - circle 3 2 0.35 dark repeat 3 0 1

palms:
  size: 12 x 12
  arranged: scattered
  most: 4
  gap: 1
  shapes:
    - blob 6 6 4 3 6.6 -0.8 7.6 3 around 7
    - line 6 6 6.2 1.4 around 7
    - circle 6 6 1.1 dark

parasols:
  size: 12 x 12
  arranged: scattered
  most: 4
  gap: 3
  shapes:
    - polygon 3.5 0 8.5 0 12 3.5 12 8.5 8.5 12 3.5 12 0 8.5 0 3.5 white
    - polygon 6 6 3.5 0 8.5 0 grey around 4

pool:
  size: 32 x 17
  arranged: fill
  shapes:
    - box 0 0 32 17 2 white
    - box 1.6 1.6 28.8 13.8 1.2 grey
    - line 5 6.2 27 6.2 repeat 2 0 4.6
    - curve 9 4 10.5 2.8 12 5 13.5 2.8 15 4 repeat 3 4.4 4.6
    - box 0 7.2 6.4 2.6 0.6 white

empty-pool:
  size: 32 x 17
  arranged: fill
  shapes:
    - box 0 0 32 17 2 grey
    - box 1.6 1.6 28.8 13.8 1.2 white
    - polygon 18 1.6 30.4 1.6 30.4 15.4 18 15.4
    - line 3.4 1.6 3.4 15.4 repeat 3 1.8 0
    - line 10 5.4 27 5.4 dark repeat 3 0 3.1
    - blob 30 9 25 8 21 12 24 15.4 30 15.4 grey

puppet-booth:
  size: 12 x 11
  arranged: wall
  bulky: true
  shapes:
    - box 0 0 12 9 white
    - box 0 0 1.7 9 grey repeat 4 3.43 0
    - box 1.6 8 8.8 3 0.6
    - circle 4.4 9.5 1 dark repeat 2 3.2 0

racing-seats:
  size: 6 x 13
  arranged: wall
  most: 5
  gap: 1
  shapes:
    - box 0 0 6 4
    - box 0.8 0.6 4.4 1.8 dark
    - oval 1.4 4.2 3.2 1.4 white
    - box 0.4 7 5.2 6 1.8 grey
    - box 1.4 7 3.2 4.2 1

roller:
  size: 9 x 12
  arranged: middle
  shapes:
    - line 0 3 0 6 4.5 7.5 9 6 9 3
    - line 4.5 7.5 4.5 12
    - line 2.6 12 6.4 12 dark
    - box 0.6 0 7.8 5 0.8 grey

sea:
  size: 76 x 11
  arranged: wall
  shapes:
    - curve 0 2 4 -0.6 8 4.6 12 -0.6 16 4.6 20 -0.6 24 4.6 28 -0.6 32 4.6 36 -0.6 40 4.6 44 -0.6 48 4.6 52 -0.6 56 4.6 60 -0.6 64 4.6 68 -0.6 72 4.6 76 2 repeat 3 0 3.5

speakers:
  size: 6 x 5
  arranged: wall
  most: 2
  gap: 18
  shapes:
    - polygon 1 0 5 0 6 5 0 5 dark
    - circle 3 2.9 1.4 white

stage:
  size: 36 x 14
  arranged: wall
  bulky: true
  shapes:
    - box 13 10.6 10 1.7 white repeat 2 0 1.7
    - box 0 0 36 10.6
    - line 0 3.5 36 3.5 repeat 2 0 3.5
    - blob 0 0 0 0 7 0 3 5 3.4 10.6 0 10.6 0 10.6 grey
    - blob 36 0 36 0 29 0 33 5 32.6 10.6 36 10.6 36 10.6 grey
    - circle 9 9.2 0.6 dark repeat 5 4.5 0

targets:
  size: 28 x 6
  arranged: fill
  most: 3
  shapes:
    - line 0 0 8 0 dark repeat 2 0 6
    - box 3 0.6 2.4 4.8
    - line 6 3 23 3
    - circle 25 3 2.5 white
    - circle 25 3 1.1 dark

teacups:
  size: 24 x 24
  arranged: middle
  shapes:
    - circle 12 12 12
    - circle 12 5 3.9 white around 5
    - circle 12 5 2.5 grey around 5
    - circle 15.2 1.9 0.9 white around 5
    - circle 12 12 1.6 dark

tent:
  size: 18 x 14
  arranged: middle
  shapes:
    - line 0 0 18 14
    - line 18 0 0 14
    - box 2 1.6 14 10.8
    - polygon 2 12.4 5.4 7 12.6 7 16 12.4 grey
    - line 2 1.6 5.4 7 12.6 7 16 1.6

theatre-seats:
  size: 4 x 19
  arranged: rows
  most: 16
  gap: 3
  aisle: 4
  shapes:
    - box 0 0 4 3.8 1 repeat 5 0 3.8
    - line 0.4 0.3 0.4 18.7 dark

trees:
  size: 14 x 14
  arranged: scattered
  most: 3
  gap: 2
  shapes:
    - circle 7 3 3 around 7
    - circle 7 7 4.2 white
    - line 7 7 7 3.6 around 5

weights:
  size: 13 x 11
  arranged: rows
  most: 3
  gap: 4
  aisle: 3
  shapes:
    - box 4.6 0 3.8 11 1 grey
    - line 0 2.8 13 2.8 dark
    - box 1 0.6 1.4 4.4 0.4 dark repeat 2 9.6 0

well:
  size: 15 x 15
  arranged: middle
  shapes:
    - circle 7.5 7.5 7.5
    - line 7.5 0 7.5 2.5 around 12
    - circle 7.5 7.5 5 dark
    - box 0 6.7 15 1.6 white
