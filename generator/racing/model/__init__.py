"""The nouns that racing games share."""
