"""The games' nouns as frozen dataclasses. Standard library only: they also run in the browser."""
