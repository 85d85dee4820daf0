"""What a racing game adds to a kit."""
