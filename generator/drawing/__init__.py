"""Vector drawings, as inline SVG. The same seed always draws the same picture."""
