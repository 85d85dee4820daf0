"""Cars and racing scenes."""
