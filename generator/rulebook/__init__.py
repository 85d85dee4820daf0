"""The printed rulebook, typeset from the same rules and scenarios as the site."""
