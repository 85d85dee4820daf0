"""Cards laid out from data: the layout format, its expressions, and the drawing of it."""
