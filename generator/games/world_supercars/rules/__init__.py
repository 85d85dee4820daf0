"""The rules of World Supercars."""
