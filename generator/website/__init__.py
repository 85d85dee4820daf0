"""Content and traces as the pages of the rules site."""
