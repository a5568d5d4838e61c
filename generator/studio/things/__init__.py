"""Describes and changes one thing in a game, in the words of its pages. Nothing here alters the game it is given."""

from generator.studio.things.describing import describe, edited_paths, fingerprint, label_of
from generator.studio.things.leaving import remove_character
from generator.studio.things.losses import WouldLoseEdits
from generator.studio.things.picking import pick
from generator.studio.things.rerolling import roll_again
from generator.studio.things.retyping import retype

__all__ = [
    "WouldLoseEdits",
    "describe",
    "edited_paths",
    "fingerprint",
    "label_of",
    "pick",
    "remove_character",
    "retype",
    "roll_again",
]
