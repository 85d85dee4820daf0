"""Thunder Alley's pictures."""
