"""Card lists of every kind as rows of text, and which sheet, row and column holds what."""
