# Survival horror in a modern city. Its Skills, dice and most of its rules are in ../core.
format: 2
name: Breathless
extends: core
tagline: Nobody here is who they were.
setting: >-
  The infection takes memory first. Then some of the sick change, and go hunting. Survivors call them the
  ${Breathless}, and one bite is enough to join them. You have only just met the people you depend on.
scenery: ruins
faces: true
licence: CC BY 4.0

terms:
  Breathless: [Breathless, Breathless]
  Survivor: Survivor
  Throng: Horde

fields:
  memory: {label: What you still remember}
  drive: {label: What keeps you moving}

screen_tables: [occupations, locations, weapons, long-range-weapons, complications, missions]
item_cards: [weapons, long-range-weapons]

warnings:
  illness: {innocent: [some of the sick change]}
