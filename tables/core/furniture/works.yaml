# Factories, building sites, stores and drains.

barrels:
  size: 5.5 x 5.5
  arranged: heap
  most: 6
  gap: 0
  shapes:
    - circle 2.75 2.75 2.75
    - circle 2.75 2.75 1.9 clear
    - circle 3.6 2.2 0.45 dark

big-pipes:
  size: 26 x 7
  arranged: rows
  most: 3
  gap: 4
  aisle: 0
  shapes:
    - box 0 0.6 24 5.8
    - box 22 0 4 7 0.8 grey
    - line 2 2 20 2

blocks:
  size: 8 x 6
  arranged: heap
  most: 5
  gap: 1
  shapes:
    - box 0 0 8 6 grey
    - polygon 0 0 8 0 6.8 4.8 0 4.8

boiler:
  size: 24 x 13
  arranged: wall
  shapes:
    - line 5 0 5 3 dark repeat 3 5 0
    - box 0 2 21 10 4.4
    - line 6 2 6 12 repeat 3 4.6 0
    - box 20 4 3.4 6 0.6 dark
    - circle 8.3 7 1.5 white

borer:
  size: 32 x 17
  arranged: middle
  shapes:
    - box 0 3 22 11 1
    - box 3 5.4 7 6.2 white
    - box 13 3 1.6 11 grey repeat 2 4 0
    - polygon 28 0 32 2.1 28 4.2 dark repeat 4 0 4.25
    - box 22 0 6 17 1 grey

bridge:
  size: 28 x 18
  arranged: fill
  shapes:
    - box 0 4 28 10
    - curve 1 7.4 2.5 6.2 4 8.4 5.5 6.2 7 7.4 repeat 2 20 0 repeat 2 0 3.4
    - box 9 0 10 18 white
    - line 9 3 19 3 repeat 5 0 3
    - box 8.2 0 1.6 18 grey repeat 2 10 0

conveyor:
  size: 38 x 6.5
  arranged: rows
  most: 2
  gap: 0
  aisle: 14
  bulky: true
  shapes:
    - box 0 0 38 6.5 white
    - line 2 0 2 6.5 repeat 15 2.43 0
    - box 7 1 4.6 4.5 grey repeat 2 17 0
    - line 0 0 38 0 dark repeat 2 0 6.5

crane:
  size: 34 x 17
  arranged: middle
  shapes:
    - box 2 0 17 17
    - box 2 0 4 4 dark repeat 2 13 0 repeat 2 0 13
    - box 6 4 9 9 white
    - box 0 6 4 5 grey
    - polygon 6 6.2 34 7.4 34 9.6 6 10.8 white
    - line 6 6.2 9 10.6 12 6.5 15 10.4 18 6.8 21 10.1 24 7 27 9.9 30 7.3 33 9.6

crates:
  size: 6.5 x 6.5
  arranged: heap
  most: 5
  gap: 1
  shapes:
    - box 0 0 6.5 6.5
    - box 1 1 4.5 4.5 clear
    - line 1 1 5.5 5.5

cylinders:
  size: 13 x 7
  arranged: wall
  most: 2
  gap: 2
  shapes:
    - circle 1.7 1.7 1.6 grey repeat 4 3.2 0 repeat 2 0 3.4
    - circle 1.7 1.7 0.45 white repeat 4 3.2 0 repeat 2 0 3.4

digger:
  size: 30 x 14
  arranged: middle
  shapes:
    - box 0 0 16 3 1 dark repeat 2 0 11
    - box 1.4 2 13 10 1.6
    - box 7.6 3 5.6 4 white
    - polygon 12 7.6 25 6.2 25 8.4 12 10.4 grey
    - polygon 24.4 3.4 28.4 3 28.4 11.6 24.4 11.2 grey
    - line 28.4 4 30 4 dark repeat 4 0 2.2

fan:
  size: 18 x 18
  arranged: middle
  shapes:
    - box 0 0 18 18 1
    - circle 9 9 8 white
    - blob 9 9 5.4 2 11.4 0.6 grey around 5
    - circle 9 9 1.5 dark

filter-beds:
  size: 24 x 24
  arranged: rows
  most: 2
  gap: 5
  aisle: 5
  shapes:
    - circle 12 12 12 grey
    - circle 12 12 10.6
    - line 12 12 15.4 2 dark around 4
    - circle 12 5 0.4 dark around 9
    - circle 12 12 1.8 white

furnace:
  size: 20 x 15
  arranged: wall
  shapes:
    - box 0 0 20 12 grey
    - line 0 3 20 3 repeat 3 0 3
    - blob 5 15 5 15 4 3 16 3 15 15 15 15 dark
    - box 3.6 12 12.8 3
    - line 6 12 6 15 repeat 5 2 0

gears:
  size: 22 x 16
  arranged: middle
  shapes:
    - box 6.8 0 2.4 16 grey
    - polygon 0 6.8 16 6.8 16 9.2 0 9.2 grey
    - polygon 1.5 3.2 3.2 1.5 14.5 12.8 12.8 14.5 grey
    - polygon 12.8 1.5 14.5 3.2 3.2 14.5 1.5 12.8 grey
    - circle 8 8 6
    - circle 18 11.4 4 white
    - line 14 11.4 22 11.4
    - line 18 7.4 18 15.4
    - circle 8 8 1.6 dark

grating:
  size: 18 x 11
  arranged: middle
  shapes:
    - box 0 0 18 11 grey
    - box 1.4 1.2 1.3 8.6 dark repeat 7 2.3 0

heap:
  size: 21 x 15
  arranged: heap
  shapes:
    - blob 0 6 4 0 12 1.4 20 -0.4 21.6 9 15 15.6 8 13 1 14
    - blob 4 7 7 3 16 3 17.6 9 12 12 6 10.6 grey
    - blob 8 7 10.6 4.6 14 6.4 11.6 9.4 dark
    - circle 1 14 0.5 dark repeat 2 19 0
    - circle 3 4.6 0.35 dark repeat 2 15.6 0.6

hoist:
  size: 30 x 10
  arranged: middle
  shapes:
    - box 0 3.6 30 2.8 grey
    - box 0 0 2.4 10 dark repeat 2 27.6 0
    - box 16 2 6 6 1 white
    - circle 19 5 1.4 dark

hooks:
  size: 26 x 6
  arranged: rows
  most: 3
  gap: 3
  aisle: 3
  shapes:
    - line 0 1 26 1 dark
    - curve 3 1 3 4 4 6.4 5.8 5.4 5.6 3.6 repeat 5 4.6 0

hopper:
  size: 15 x 15
  arranged: middle
  shapes:
    - box 0 0 15 15
    - polygon 0 0 15 0 9.5 5.5 5.5 5.5 grey
    - line 0 15 5.5 9.5
    - line 15 15 9.5 9.5
    - box 5.5 5.5 4 4 dark

hoses:
  size: 10 x 8
  arranged: scattered
  most: 3
  shapes:
    - circle 4 4 4
    - circle 4 4 2.7 clear
    - circle 4 4 1.3 grey
    - line 4 8 10 7.4 dark

junction:
  size: 24 x 24
  arranged: middle
  shapes:
    - box 9.6 0 4.8 6 grey around 5
    - circle 12 12 7.6
    - circle 12 12 4.6 white
    - curve 9 12 10.5 10.4 12 13.6 13.5 10.4 15 12

ladders:
  size: 20 x 4
  arranged: scattered
  most: 2
  shapes:
    - line 0 0 20 0 dark repeat 2 0 4
    - line 1.6 0 1.6 4 repeat 8 2.4 0

lathes:
  size: 18 x 7
  arranged: rows
  most: 4
  gap: 5
  aisle: 7
  shapes:
    - box 0 1.6 18 3.8
    - box 0 0 5 7 0.6 grey
    - box 5 2.8 9 1.4 white
    - box 9 0.6 2.6 5.8 grey
    - circle 16 3.5 1.3 dark

levers:
  size: 22 x 8
  arranged: wall
  shapes:
    - box 0 0 22 4 grey
    - line 2.5 2 2.5 7 dark repeat 3 6.8 0
    - line 5.9 2 5.9 5.2 dark repeat 3 6.8 0
    - circle 2.5 7 0.9 white repeat 3 6.8 0

machines:
  size: 14 x 10
  arranged: rows
  most: 3
  gap: 6
  aisle: 7
  shapes:
    - box 0 0 14 10 1
    - circle 4.8 5 3.2 grey
    - circle 4.8 5 1 white
    - box 9.4 1.6 3.2 3 dark
    - line 9.4 6.6 12.6 6.6 repeat 2 0 1.6

mixer:
  size: 14 x 10
  arranged: rows
  most: 2
  gap: 4
  shapes:
    - box 0 1 8 8 clear
    - box 1 0 4 1.2 dark repeat 2 0 8.8
    - polygon 2 3 6 1 10 1 13 3 13 7 10 9 6 9 2 7
    - oval 11.6 3 2.4 4 dark
    - line 6 1 6 9

pallets:
  size: 8 x 8
  arranged: heap
  most: 4
  gap: 1
  shapes:
    - box 0 0 8 8 grey
    - box 0 0 1.8 8 repeat 3 3.1 0

pipes:
  size: 32 x 5.5
  arranged: wall
  most: 2
  gap: 0
  shapes:
    - box 0 0.5 32 1.8 repeat 2 0 2.7
    - box 6 0 1.2 5.5 grey repeat 2 8 0
    - circle 24 2.75 2.6 white
    - line 21.4 2.75 26.6 2.75
    - line 24 0.2 24 5.3

pit:
  size: 22 x 11
  arranged: middle
  shapes:
    - box 0 0 22 11
    - polygon 0 0 22 0 19.5 2.5 2.5 2.5 2.5 8.5 0 11 grey
    - box 2.5 2.5 17 6 dark

planks:
  size: 18 x 7
  arranged: scattered
  most: 2
  shapes:
    - polygon 0 0 17 0.6 17 2.4 0 1.8
    - polygon 1 2.6 18 2.6 18 4.4 1 4.4 grey
    - polygon 0.4 5.4 16 4.8 16 6.6 0.4 7

pumps:
  size: 15 x 9
  arranged: rows
  most: 2
  gap: 6
  shapes:
    - box 0 3.4 15 2.2 grey
    - box 7.6 1.4 6 6.2 0.8
    - line 9.2 1.4 9.2 7.6 repeat 3 1.4 0
    - circle 4.6 4.5 3.8
    - circle 4.6 4.5 1.3 dark

racks:
  size: 24 x 6
  arranged: rows
  most: 4
  gap: 3
  aisle: 7
  shapes:
    - box 0 0 24 6 white
    - box 1 1 4.6 4 repeat 2 6 0
    - box 18.6 1 4.4 4 grey
    - line 12 0 12 6
    - line 12 0 18 6

reels:
  size: 9 x 9
  arranged: scattered
  most: 2
  shapes:
    - box 1 1.6 7 5.8 grey
    - line 2.6 1.6 2.6 7.4 repeat 4 1.3 0
    - box 0 0 1.3 9 0.4 repeat 2 7.7 0

rubble:
  size: 9 x 8
  arranged: heap
  most: 4
  gap: 0
  shapes:
    - polygon 0 3 3 0 6.4 1.6 4.4 5.2 grey
    - polygon 5 6 7.6 3.6 9 6.8 6.5 8
    - polygon 1 6 2.8 6 2 7.6 dark
    - polygon 7.4 0.6 8.6 1.4 7.6 2.2 dark

sacks:
  size: 6 x 4.4
  arranged: heap
  most: 7
  gap: 0
  shapes:
    - blob 0 0 5 0 5.4 2.2 5 4.4 0 4.4
    - polygon 4.8 2.2 6 1.2 6 3.2 grey

sandbags:
  size: 20 x 5.6
  arranged: wall
  most: 2
  gap: 3
  shapes:
    - box 0 0 5 2.8 1.2 grey repeat 4 5 0
    - box 2.5 2.8 5 2.8 1.2 grey repeat 3 5 0

scaffold:
  size: 27 x 8
  arranged: wall
  most: 3
  gap: 0
  shapes:
    - box 0 1 27 2 repeat 3 0 2
    - line 0.7 0 0.7 8 repeat 3 12.8 0
    - line 0.7 0.7 13.5 7.3 26.3 0.7
    - circle 0.7 0.7 0.7 dark repeat 3 12.8 0 repeat 2 0 6.6

stepping-stones:
  size: 28 x 13
  arranged: fill
  shapes:
    - blob 0 1 14 -1.4 28 1 28 12 14 14.4 0 12
    - curve 3 10 4.5 8.8 6 11 7.5 8.8 9 10 repeat 2 15 -6.6
    - oval 3.6 2.6 4 3 grey repeat 5 4.3 1.3

tanks:
  size: 13 x 15
  arranged: wall
  most: 2
  gap: 2
  shapes:
    - box 5.5 0 2 4 grey
    - circle 6.5 8.5 6.5
    - circle 6.5 8.5 5.3 clear
    - circle 8 7 1.7 grey
    - line 3 9.6 5.4 12

trench:
  size: 28 x 15
  arranged: fill
  shapes:
    - polygon 0 2 6 0 15 1.4 26 0 28 6 27 14 16 15 7 13.6 1 14.6
    - polygon 3 3.6 12 3.4 25 2.6 25.4 11.6 16 12.4 3.4 11.6 grey
    - line 3 3.6 6 6.4 22.4 5.6 25 2.6
    - line 3.4 11.6 6 6.4
    - polygon 15 0 17.6 0 16 15 13.4 15 white

valve:
  size: 26 x 13
  arranged: wall
  shapes:
    - box 0 3.6 26 5.8
    - box 3 2.6 1.6 7.8 grey repeat 2 18.4 0
    - circle 13 6.5 6.2 grey
    - circle 13 6.5 4.8 white
    - line 13 6.5 13 1.7 dark around 6

vats:
  size: 11 x 11
  arranged: rows
  most: 4
  gap: 2
  aisle: 3
  shapes:
    - circle 5.5 5.5 5.5
    - circle 5.5 5.5 4.3 grey
    - curve 3 5.5 4.2 4.2 5.5 6.8 6.8 4.2 8 5.5

vortex:
  size: 24 x 24
  arranged: fill
  shapes:
    - circle 12 12 12
    - curve 12 0.4 21 4 19 13 13.6 13.6 around 6
    - circle 12 12 2.8 dark

water:
  size: 26 x 13
  arranged: fill
  shapes:
    - blob 0 2 8 -1.4 17 1.6 26 -0.4 27 11 18 14.4 9 11.4 -1 14
    - curve 4 5 5.5 3.8 7 6 8.5 3.8 10 5 repeat 2 11 0
    - curve 9.6 8.6 11.1 7.4 12.6 9.6 14.1 7.4 15.6 8.6

waterwheel:
  size: 30 x 14
  arranged: fill
  shapes:
    - box 0 0 30 10
    - curve 1 5 2.2 3.8 3.4 6 4.6 3.8 5.8 5 repeat 2 23 0
    - line 15 0 15 14 dark
    - box 7 1.4 16 7.2 grey
    - line 8.2 1.4 8.2 8.6
    - line 21.8 1.4 21.8 8.6
    - line 10.6 1.4 10.6 8.6 repeat 4 2.93 0

weir:
  size: 28 x 14
  arranged: fill
  shapes:
    - box 0 0 28 11
    - box 12 0 3 11 grey
    - curve 2 3.6 3.5 2.4 5 4.6 6.5 2.4 8 3.6 repeat 2 1 3.8
    - line 15 1.4 21 1.4 repeat 5 0 2
    - circle 23.4 2.4 1.2 white repeat 3 0.6 3
    - circle 13.5 11 3 white
    - line 10.5 11 16.5 11
    - line 13.5 8 13.5 14

workbench:
  size: 22 x 8
  arranged: wall
  most: 2
  gap: 3
  shapes:
    - box 0 0 22 6.4
    - box 2 5.4 3 2.6 dark
    - line 8 4.4 12.4 2 dark
    - box 11.4 0.8 2 2.6 grey
    - polygon 15 2 20.6 2 20.6 4.6 15 3.2 white
