"""Thunder Alley races by bots."""
