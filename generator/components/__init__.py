"""A card, marker, sheet, board or diagram as a drawing."""
