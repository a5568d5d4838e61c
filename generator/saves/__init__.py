"""Saved rolls: reading, writing, telling edits from rolls, and rerolling."""
