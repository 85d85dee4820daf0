"""Thunder Alley."""
