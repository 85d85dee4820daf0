"""Pictograms, cars and illustrations. Each is drawn on first use and then kept, so a file stores it once."""
