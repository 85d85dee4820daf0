"""The ruling desk: the resolver itself, packed to run in the browser under Brython."""
