"""The fields of a character. `recipe.py` lists them in the order that they are rolled."""
