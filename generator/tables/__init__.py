"""Rolling tables: their model, how they are written, and the references in their rows."""
