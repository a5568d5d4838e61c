"""Draws a face from its parts: heads, beards and glasses from Open Peeps, and the rest from the hack's drawings."""
