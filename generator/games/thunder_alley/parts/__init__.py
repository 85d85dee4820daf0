"""Thunder Alley's cards, counters and sheets."""
