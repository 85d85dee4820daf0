"""Pitboard: print-and-play kits, a rules site and a referee, from one source of content."""
