"""Saved games: reading and writing them, telling edits from rolls, and changing them without losing an edit."""
