name: Meadow
extends: core
