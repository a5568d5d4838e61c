"""Moves rolling tables to and from other programs.

An import has three steps. A `from_….py` module (or `foundry.py`) reads a file into drafts, `numbering.py` gives each
draft its die and rolls, and `to_yaml.py` writes it as a hack's table. `importing.py` runs them in that order.
"""
