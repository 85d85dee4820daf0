"""Thunder Alley's content and scenarios."""
