"""YAML whose values remember their place, and edits that leave the rest of a file alone."""
