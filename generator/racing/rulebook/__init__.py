"""A racing game's pictures in the rulebook."""
