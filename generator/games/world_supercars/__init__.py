"""World Supercars."""
