"""The fields of an adventure. `recipe.py` lists them in the order that they are rolled."""
