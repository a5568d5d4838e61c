"""The designer's screen: a zine that follows each save, what its hack inherits, and a printer's preflight."""
