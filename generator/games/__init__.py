"""A package for each game that has a referee, and the one list of them."""
