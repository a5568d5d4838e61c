"""Describes and changes one thing in a game, in the words of its pages."""
