"""Breathless Press: roll and print material for Breathless and its hacks."""
