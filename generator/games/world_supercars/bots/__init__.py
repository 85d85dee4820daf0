"""World Supercars races by bots."""
