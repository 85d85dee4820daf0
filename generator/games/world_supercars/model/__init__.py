"""World Supercars' content and scenarios."""
