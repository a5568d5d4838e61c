"""A game as data: its schema, and loading it from a folder and the folders it extends."""
