# Furniture that any building might have. docs/maps.md says how a piece is written.

altar:
  size: 16 x 9
  arranged: wall
  shapes:
    - box 0 0 16 9 white
    - box 2 1 12 5.5
    - line 8 1.8 8 5.8 dark
    - line 6.4 3.2 9.6 3.2 dark
    - circle 3.8 3.7 0.6 dark repeat 2 8.4 0

armchairs:
  size: 7 x 7
  arranged: scattered
  most: 4
  shapes:
    - box 0 0 7 7 1.8 grey
    - box 1.5 2 4 5 0.7

bath:
  size: 16 x 8
  arranged: wall
  shapes:
    - box 0 0 16 8 1.5
    - box 1.2 1.2 13.6 5.6 2.8 white
    - circle 3.4 4 0.6 dark

baths:
  size: 7 x 14
  arranged: wall
  most: 4
  gap: 2
  shapes:
    - box 0 0 7 14 3.2
    - box 1.1 1.1 4.8 11.8 2.4 white
    - circle 3.5 3.2 0.6 dark

beds:
  size: 8 x 14
  arranged: wall
  most: 4
  gap: 4
  shapes:
    - box 0 0 8 14 0.8 white
    - box 1.5 1 5 2.6 1
    - polygon 0 5 8 5 8 14 0 14 grey
    - polygon 0 5 8 5 8 8 0 6.4

bed:
  size: 8 x 14
  arranged: wall
  shapes:
    - box 0 0 8 14 0.8 white
    - box 1.5 1 5 2.6 1
    - polygon 0 5 8 5 8 14 0 14 grey
    - polygon 0 5 8 5 8 8 0 6.4

benches:
  size: 15 x 4
  arranged: wall
  most: 3
  gap: 6
  shapes:
    - box 0 0 15 4 0.6
    - line 0 1.3 15 1.3 repeat 2 0 1.4
    - line 2 0 2 4 dark repeat 2 11 0

bins:
  size: 8 x 6
  arranged: wall
  most: 3
  gap: 1
  shapes:
    - box 0 0 8 6 1 grey
    - box 0.8 1.6 3 3.7 0.5 repeat 2 3.4 0

cabinets:
  size: 6 x 5
  arranged: wall
  most: 4
  gap: 0
  shapes:
    - box 0 0 6 5
    - line 0 4 6 4
    - line 2.2 4.9 3.8 4.9 dark

vending-machines:
  size: 7 x 6
  arranged: wall
  most: 2
  gap: 1
  shapes:
    - box 0 0 7 6 grey
    - box 0.9 2.4 3.8 2.8 white
    - box 5.4 3 0.9 1.6 dark

coat-rails:
  size: 18 x 6
  arranged: rows
  most: 3
  gap: 4
  aisle: 4
  shapes:
    - oval 0.6 0 2 6 grey repeat 4 4.9 0
    - oval 3 0.4 2 5.2 repeat 3 4.9 0
    - line 0 3 18 3 dark

cots:
  size: 12 x 5.5
  arranged: wall
  most: 4
  gap: 3
  shapes:
    - box 0 0 12 5.5 0.6 white
    - box 3.8 0 8.2 5.5 grey
    - box 0.8 1 2.2 3.5 0.8

counter:
  size: 26 x 10
  arranged: wall
  shapes:
    - polygon 0 0 4 0 4 6 26 6 26 10 0 10
    - box 18 6.8 4 2.4 dark
    - circle 13 3 1.7 grey

curtained-beds:
  size: 13 x 16
  arranged: wall
  most: 4
  gap: 1
  shapes:
    - box 3 0.5 7 12.5 0.8 white
    - box 4.2 1.4 4.6 2.3 1
    - box 3 5 7 8 grey
    - curve 0 0 1 2 0 4 1 6 0 8 1 10 0 12 1 15 3 16 5 14.6 7 16 9 14.6 11 16 13 14

desks:
  size: 11 x 9
  arranged: rows
  most: 5
  gap: 4
  aisle: 4
  shapes:
    - box 3.7 4.6 3.6 3.8 1.2 grey
    - box 0 0 11 5.4
    - polygon 1.5 1.4 4.3 1 4.7 4 1.9 4.4 white

desk:
  size: 16 x 13
  arranged: middle
  shapes:
    - box 5.5 0 5 5 1.6 grey
    - box 0 3.5 16 7
    - box 5 5 6 4 white
    - circle 13.6 6 1 dark
    - box 2 11 3.4 2 0.8 grey repeat 2 8.6 0

display-cases:
  size: 13 x 6
  arranged: rows
  most: 4
  gap: 5
  shapes:
    - box 0 0 13 6
    - box 1 1 11 4 white
    - circle 3.2 3 1 grey repeat 3 3.3 0

double-bed:
  size: 14 x 16
  arranged: wall
  shapes:
    - box 0 0 14 16 0.8 white
    - box 1.3 1.2 5 3 1.1 repeat 2 6.4 0
    - box 0 5.6 14 10.4 grey
    - polygon 0 5.6 14 5.6 14 10 0 7.2

dummies:
  size: 6 x 3.6
  arranged: scattered
  most: 5
  shapes:
    - oval 0 0.4 6 2.8
    - circle 3 1.8 1.4 grey

kitchen:
  size: 26 x 7
  arranged: wall
  shapes:
    - box 0 0 26 7
    - box 1 0.7 8 5.6 white
    - circle 3 2.2 1.1 dark repeat 2 4 0 repeat 2 0 2.7
    - box 15 1.4 4.2 4.2 1 white repeat 2 5 0

lockers:
  size: 18 x 4.5
  arranged: wall
  most: 3
  gap: 1
  shapes:
    - box 0 0 3 4.5 repeat 6 3 0
    - line 0.9 3.5 2.1 3.5 repeat 6 3 0

long-table:
  size: 30 x 11
  arranged: middle
  shapes:
    - box 2.5 0 3.6 3.4 1 grey repeat 5 5.4 0 repeat 2 0 7.6
    - box 0 2.2 30 6.6 0.8
    - circle 4.3 5.5 1 white repeat 5 5.4 0

mattresses:
  size: 11 x 6
  arranged: scattered
  most: 4
  shapes:
    - box 0 0 11 6 1.2
    - box 0.9 1.1 2.2 3.8 0.8 white
    - polygon 4.6 0 11 0 11 6 3.8 6 grey

mirrors:
  size: 11 x 3
  arranged: scattered
  most: 4
  gap: 3
  shapes:
    - polygon 0 0.6 11 0.6 11 2.2 0 2.2 white
    - line 0 0.4 11 0.4 dark
    - line 3 2.2 4.2 0.6 repeat 3 2 0
    - box 0 0 1 3 dark repeat 2 10 0

piano:
  size: 14 x 18
  arranged: middle
  shapes:
    - box 4 15.4 6 2.6 0.6 grey
    - blob 0 13 0 13 0 0 8 0 8 7 14 7 14 13 14 13 dark
    - box 0 12 14 2.8 white
    - line 1.4 12 1.4 13.6 dark repeat 8 1.6 0

pillars:
  size: 4 x 4
  arranged: rows
  most: 4
  gap: 22
  aisle: 20
  shapes:
    - box 0 0 4 4 grey
    - circle 2 2 1.3 dark

plants:
  size: 7 x 7
  arranged: wall
  most: 3
  gap: 12
  shapes:
    - oval 2.6 0 1.8 3.5 around 7
    - circle 3.5 3.5 1 dark

rug:
  size: 22 x 14
  arranged: middle
  shapes:
    - line 0 1 22 1 repeat 9 0 1.5
    - box 1.4 0 19.2 14
    - box 3 1.6 16 10.8 white
    - polygon 11 3 16 7 11 11 6 7 grey

safe:
  size: 9 x 9
  arranged: wall
  shapes:
    - box 0 0 9 9 0.8 grey
    - box 1.2 1.2 6.6 6.6
    - circle 4.5 4.5 1.9 white
    - line 4.5 4.5 4.5 2 dark around 3

screens:
  size: 18 x 5
  arranged: scattered
  most: 2
  shapes:
    - polygon 0 3.6 6 0 6 1.4 0 5 grey repeat 2 12 0
    - polygon 6 0 12 3.6 12 5 6 1.4 white

seats:
  size: 17 x 4
  arranged: rows
  most: 4
  gap: 4
  aisle: 4
  shapes:
    - box 0 0 3.8 4 0.9 repeat 4 4.4 0
    - line 0.3 0.5 3.5 0.5 dark repeat 4 4.4 0

shelves:
  size: 20 x 4.5
  arranged: rows
  most: 5
  gap: 3
  aisle: 5
  shapes:
    - box 0 0 20 4.5
    - line 0 2.25 20 2.25
    - line 5 0 5 4.5 repeat 3 5 0

sinks:
  size: 20 x 5
  arranged: wall
  shapes:
    - box 0 0 20 5
    - oval 1.3 1 4.2 3.2 white repeat 3 6.6 0
    - line 3.4 0 3.4 2 dark repeat 3 6.6 0

sofas:
  size: 15 x 7
  arranged: wall
  most: 2
  gap: 5
  shapes:
    - box 0 0 15 7 1.8 grey
    - box 1.8 2.2 5.7 4.8 0.8 repeat 2 5.7 0

stairs:
  size: 22 x 10
  arranged: wall
  shapes:
    - box 0 0 22 10 white
    - box 0 0 2.4 10 grey
    - line 4.8 0 4.8 10 repeat 7 2.45 0
    - line 0 10 22 10 dark

spiral-stair:
  size: 17 x 17
  arranged: middle
  shapes:
    - circle 8.5 8.5 8.5 white
    - polygon 8.5 8.5 8.5 0 12.7 1.1 grey
    - line 8.5 0 8.5 7 around 12
    - circle 8.5 8.5 1.6 dark

stove:
  size: 8 x 8
  arranged: middle
  shapes:
    - circle 4 4 4
    - circle 4 4 2.7 dark
    - circle 4 4 1 white

tables:
  size: 11 x 11
  arranged: rows
  most: 4
  gap: 4
  aisle: 3
  shapes:
    - box 4 0 3 3 1 grey around 4
    - circle 5.5 5.5 3.6

table:
  size: 15 x 12
  arranged: middle
  shapes:
    - box 2.4 0 3.8 3.6 1 grey repeat 2 6.4 0 repeat 2 0 8.4
    - box 0 2.4 15 7.2 0.8
    - polygon 5.6 4.4 9 4 9.4 7.6 6 8 white

toilets:
  size: 7 x 10
  arranged: wall
  most: 4
  gap: 0
  shapes:
    - oval 2 1.4 3 4.2 white
    - box 1.6 0 3.8 1.8 grey
    - line 0 10 0 0 7 0 7 10
    - line 0 10 5.4 7.8

trunks:
  size: 8 x 5
  arranged: heap
  most: 5
  gap: 1
  shapes:
    - box 0 0 8 5 0.8
    - box 1.5 0 1 5 grey repeat 2 4 0

wardrobes:
  size: 11 x 7
  arranged: wall
  most: 2
  gap: 1
  shapes:
    - box 0 0 11 4.6
    - line 0.6 2.3 10.4 2.3
    - line 2 1 2.6 3.6 repeat 5 1.7 0
    - line 0 4.6 4.6 7
    - line 11 4.6 5.6 5.2

washers:
  size: 6.5 x 6.5
  arranged: wall
  most: 5
  gap: 0
  shapes:
    - box 0 0 6.5 6.5 0.6 white
    - circle 3.25 3.6 2 grey
    - line 0 1 6.5 1

washing-lines:
  size: 30 x 5
  arranged: rows
  most: 3
  gap: 4
  aisle: 4
  shapes:
    - line 0 1 30 1
    - polygon 2.5 1 9 1 9.4 5 2.8 4.4 white repeat 2 17 0
    - polygon 11.5 1 17 1 16.6 4.2 11.4 4.6 grey
    - circle 0.7 1 0.7 dark repeat 2 28.6 0
