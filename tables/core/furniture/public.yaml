# Shops, stations, churches, schools and hospitals.

arch:
  size: 17 x 5
  arranged: doorway
  shapes:
    - box 0 0 2.6 5 0.6 dark repeat 2 14.4 0
    - line 2.6 0.8 14.4 0.8 repeat 2 0 3.4

bar:
  size: 30 x 12
  arranged: wall
  shapes:
    - box 0 0 30 2
    - circle 2 1 0.5 dark repeat 11 2.6 0
    - box 0 4.6 30 3.8 1.2 grey
    - circle 3 10.4 1.5 repeat 5 6 0

barber-chairs:
  size: 9 x 11
  arranged: wall
  most: 3
  gap: 2
  shapes:
    - box 0 0 9 2.4
    - line 0.8 0.3 8.2 0.3 dark
    - circle 4.5 7 3.8 white
    - box 2.2 4.6 4.6 5 1.2 grey

bell:
  size: 18 x 18
  arranged: middle
  upright: true
  shapes:
    - box 0 0 18 2.6 grey
    - box 0 0 1.6 18 repeat 2 16.4 0
    - circle 9 15.6 1.6 dark
    - blob 9 2.2 5.4 2.4 5.8 10.6 2.8 14.6 2.8 14.6 15.2 14.6 15.2 14.6 12.2 10.6 12.6 2.4 grey
    - line 4.6 12.4 13.4 12.4
    - line 7.4 5.4 7.2 10

bell-ropes:
  size: 17 x 17
  arranged: middle
  shapes:
    - circle 8.5 8.5 6.6 clear
    - circle 8.5 1.9 1.9 white around 6
    - circle 8.5 1.9 0.8 dark around 6

booths:
  size: 14 x 9
  arranged: wall
  most: 3
  gap: 0
  shapes:
    - box 0 0 3.4 9 0.8 grey repeat 2 10.6 0
    - box 4.4 0 5.2 7.6 0.8

candles:
  size: 13 x 5
  arranged: wall
  shapes:
    - box 0 0 13 5 1 grey
    - circle 1.8 1.5 0.8 white repeat 4 3.1 0
    - circle 3.3 3.5 0.8 white repeat 3 3.1 0

cells:
  size: 14 x 15
  arranged: wall
  most: 4
  gap: 0
  shapes:
    - box 1 1 4.4 9.5 grey
    - circle 11.2 2.6 1.4 white
    - line 0 15 0 0 14 0 14 15 dark
    - line 0 14.6 14 14.6
    - circle 1.8 14.6 0.5 dark repeat 7 1.75 0

checkouts:
  size: 6 x 17
  arranged: rows
  most: 5
  gap: 5
  aisle: 8
  shapes:
    - box 0 0 4 17 0.8
    - box 0.6 1 2.8 8.6 grey
    - box 2.4 11 3.6 3 dark

cubicles:
  size: 8 x 9
  arranged: wall
  most: 4
  gap: 0
  shapes:
    - box 1.5 0.6 5 2.2 grey
    - line 0 9 0 0 8 0 8 9 dark
    - curve 0 8.4 1 7.2 2 9.4 3 7.2 4 9.4 5 7.2 6 8.6

door-frames:
  size: 10 x 7
  arranged: rows
  most: 6
  gap: 3
  aisle: 5
  shapes:
    - box 0 0 1.6 1.6 dark repeat 2 8.4 0
    - line 1.6 0.8 5.6 6.6 dark
    - curve 5.6 6.6 8.4 4.8 8.4 1.6

drawers:
  size: 24 x 13
  arranged: wall
  shapes:
    - box 0 0 6 6 repeat 4 6 0
    - box 12.6 4 4.8 9 white
    - blob 15 4 13 6.5 13.8 12.8 16.2 12.8 17 6.5 grey
    - line 2 5 4 5 dark repeat 2 6 0

escalators:
  size: 30 x 16
  arranged: middle
  shapes:
    - box 0 0 30 16 3 grey
    - box 0 1.6 30 4.8 white repeat 2 0 8
    - line 4 1.6 4 6.4 repeat 12 2 0 repeat 2 0 8
    - polygon 1 2.4 3.4 4 1 5.6 dark
    - polygon 29 10.4 26.6 12 29 13.6 dark

font:
  size: 14 x 14
  arranged: middle
  shapes:
    - polygon 4.1 0 9.9 0 14 4.1 14 9.9 9.9 14 4.1 14 0 9.9 0 4.1
    - circle 7 7 4.8 grey
    - circle 7 7 3.5 white
    - line 7 5 7 9 around 2
    - line 5.4 6.4 8.6 6.4

fountain:
  size: 22 x 22
  arranged: middle
  shapes:
    - circle 11 11 11 grey
    - circle 11 11 9.2 white
    - curve 11 7 12.6 5 11 3 around 8
    - circle 11 11 3
    - circle 11 11 1 dark

freezers:
  size: 14 x 6.5
  arranged: rows
  most: 5
  gap: 1
  aisle: 6
  shapes:
    - box 0 0 14 6.5 0.8
    - box 1 1 6 4.5 white repeat 2 6 0
    - line 2.5 4.4 4.6 2 repeat 2 6 0

graves:
  size: 5 x 10
  arranged: rows
  most: 8
  gap: 4
  aisle: 3
  shapes:
    - box 0.6 1.6 3.8 8.4 1.6
    - box 0 0 5 1.8 0.6 dark
    - line 2.5 3.6 2.5 7.6
    - line 1.4 4.9 3.6 4.9

lab-benches:
  size: 22 x 9
  arranged: rows
  most: 3
  gap: 4
  aisle: 4
  shapes:
    - circle 4 7.6 1.3 grey repeat 3 7 0
    - box 0 0 22 5.6
    - box 17 1 3.8 3.6 0.8 white
    - circle 3 2.8 1.2 white repeat 2 3.4 0
    - polygon 11.6 1.2 13.2 4.4 10 4.4 dark

lift:
  size: 14 x 14
  arranged: wall
  shapes:
    - box 0 0 14 13 grey
    - box 1.5 1.5 11 11.5 white
    - line 1.5 1.5 12.5 13
    - line 12.5 1.5 1.5 13
    - line 1.5 13.6 6.4 13.6 dark repeat 2 6.1 0

operating-table:
  size: 26 x 17
  arranged: middle
  shapes:
    - box 0 3 22 7.4 1.8 white
    - box 6 2.2 14 9 0.6 grey
    - circle 3.6 6.7 1.7
    - box 10 5 4.6 3.4 white
    - line 25 1 22.4 13.4 dark
    - circle 20.6 13.4 3.6
    - circle 20.6 11.4 0.9 white repeat 2 0 4
    - circle 18.6 13.4 0.9 white repeat 2 4 0
    - box 3 13.4 9 3.4 white
    - line 5 14.2 5 16 repeat 4 1.7 0

organ:
  size: 26 x 13
  arranged: wall
  shapes:
    - box 0 0 26 6
    - circle 13 3 2.5 grey
    - circle 8.6 3 1.9 grey repeat 2 8.8 0
    - circle 5.2 3 1.5 grey repeat 2 15.6 0
    - circle 2.4 3 1.1 grey repeat 2 21.2 0
    - box 6 6 14 3.6 white
    - line 7.4 6 7.4 8.2 dark repeat 8 1.6 0
    - box 8.5 10.6 9 2.4 0.5 grey

pews:
  size: 3.6 x 17
  arranged: rows
  most: 22
  gap: 3
  aisle: 5
  bulky: true
  shapes:
    - box 0 0 3.6 17
    - box 0 0 1.1 17 grey

pulpit:
  size: 13 x 9
  arranged: wall
  shapes:
    - box 6 2.5 7 4 white
    - line 9.4 2.5 9.4 6.5 repeat 2 1.8 0
    - polygon 2.6 0 6.4 0 9 2.6 9 6.4 6.4 9 2.6 9 0 6.4 0 2.6 grey
    - circle 4.5 4.5 2.8

queue:
  size: 26 x 14
  arranged: fill
  shapes:
    - line 1 1 25 1 25 9 6 9
    - line 20 5 1 5 1 13 25 13
    - circle 1 1 0.8 dark repeat 4 8 0 repeat 2 0 12
    - circle 1 5 0.8 dark repeat 3 9.5 0
    - circle 6 9 0.8 dark repeat 3 9.5 0

revolving-door:
  size: 19 x 15
  arranged: doorway
  shapes:
    - circle 9.5 7.5 7.4 white
    - polygon 9.5 7.5 9.5 0.2 14.4 2.2 16.8 7.5 grey around 2
    - line 9.5 0.2 9.5 14.8 dark
    - line 2.2 7.5 16.8 7.5 dark
    - curve 3.6 0.8 0.4 3.6 0.4 11.4 3.6 14.2 dark around 2

round-counter:
  size: 19 x 19
  arranged: middle
  shapes:
    - circle 9.5 9.5 9.5 grey
    - circle 9.5 9.5 6.2 white
    - box 7.5 15 4 4.5 white
    - circle 8 8 1.6 repeat 2 3.6 2

scanner:
  size: 24 x 15
  arranged: middle
  shapes:
    - box 1 0 8 15 2.4 grey
    - box 3 2.5 4 10 1.4 white
    - box 4 4.8 20 5.4 1.6
    - line 12 7.5 21 7.5

stalls:
  size: 14 x 10
  arranged: rows
  most: 5
  gap: 5
  aisle: 8
  shapes:
    - box 1 6.6 3.6 3.4 repeat 3 4.2 0
    - box 0 0 14 7.4 white
    - box 0 0 2 7.4 grey repeat 4 4 0

statues:
  size: 7 x 7
  arranged: wall
  most: 3
  gap: 9
  shapes:
    - box 0 0 7 7
    - oval 0.8 2 5.4 3 grey
    - circle 3.5 3.7 1.3 white

stretchers:
  size: 14 x 5
  arranged: scattered
  most: 3
  gap: 4
  shapes:
    - line 0 0.6 14 0.6 repeat 2 0 3.8
    - box 1.4 0 11.2 5 1 white
    - box 5 0 1 5 grey repeat 2 4 0
    - box 2.1 1 1.9 3 0.7

switchboard:
  size: 24 x 10
  arranged: wall
  shapes:
    - box 0 0 24 6
    - box 0 0 24 2.2 grey
    - circle 2 4 0.5 dark repeat 9 2.5 0
    - box 4 6.6 3.6 3.4 1.2 grey repeat 2 12.4 0

tomb:
  size: 20 x 11
  arranged: middle
  shapes:
    - box 0 0 20 11
    - box 1.5 1.5 17 8 white
    - blob 5.6 2.8 5.6 8.2 17 7 17 4 grey
    - circle 4.6 5.5 1.7 grey
    - line 8 5.5 15 5.5
    - line 9.6 4.2 9.6 6.8

trolleys:
  size: 8 x 4.6
  arranged: scattered
  most: 4
  shapes:
    - polygon 1.4 0 8 0.7 8 3.9 1.4 4.6 white
    - line 3 0.3 3 4.3 repeat 3 1.7 0
    - line 1.4 2.3 8 2.3
    - line 0.4 0 0.4 4.6 dark

turnstiles:
  size: 21 x 8
  arranged: doorway
  shapes:
    - box 0 0 2.4 8 1.1 grey repeat 3 9.3 0
    - line 2.4 4 7.6 4 dark repeat 2 9.3 0
    - line 6 1 2.4 4 6 7 repeat 2 9.3 0

wheelchairs:
  size: 6 x 6.5
  arranged: scattered
  most: 3
  shapes:
    - box 1 1 4 4
    - line 1 1 5 1 dark
    - box 0 0 1 5 0.4 dark repeat 2 5 0
    - line 1.6 6.2 4.4 6.2
