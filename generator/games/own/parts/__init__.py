"""The printed parts of a game made of content alone."""
