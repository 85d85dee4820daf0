"""Tuck boxes, sized to the decks that they hold."""
