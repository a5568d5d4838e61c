"""Rolling is filling the gaps in a draft, so a new game, `--set`, a saved file and `reroll` share one path."""
