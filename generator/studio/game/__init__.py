"""The GM's screens: the shelf of games, the pitches for a new one, and one game's pages."""
