"""World Supercars' pictures."""
