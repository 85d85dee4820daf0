"""What a racing game adds to the site."""
