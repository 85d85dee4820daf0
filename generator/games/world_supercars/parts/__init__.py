"""World Supercars' cards, counters and sheets."""
