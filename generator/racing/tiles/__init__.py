"""A board on paper: cut into pages, cut into loose pieces, or whole."""
