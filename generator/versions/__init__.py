"""A game's releases: recording one, and finding and printing what has changed since."""
