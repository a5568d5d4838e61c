"""Themes, templates, layout and stamping. Nothing here knows the game."""
