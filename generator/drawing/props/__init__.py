"""Draws a handout as the thing that it is: its paper, what is printed on that, its wear and its picture."""
