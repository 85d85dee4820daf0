"""The size of a card, token or sheet, in millimetres or by its usual name."""

from __future__ import annotations

import re

from generator.model.names import fold, suggest
from generator.model.problems import input_error

Size = tuple[float, float]

NAMED_SIZES: dict[str, Size] = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "micro": (31.75, 44.45),
    "tarot": (69.85, 120.65),
    "jumbo": (88.9, 139.7),
    "square": (69.85, 69.85),
    "small-square": (63.5, 63.5),
    "large-square": (88.9, 88.9),
    "domino": (44.45, 88.9),
    "business": (50.8, 88.9),
    "euro": (59.0, 92.0),
    "mini-euro": (44.0, 68.0),
    "american": (56.0, 87.0),
    "mini-american": (41.0, 63.0),
    "japanese": (59.0, 86.0),
    "a7": (74.0, 105.0),
    "a6": (105.0, 148.0),
    "a5": (148.0, 210.0),
    "a4": (210.0, 297.0),
    "a3": (297.0, 420.0),
    "letter": (215.9, 279.4),
}
SMALLEST, LARGEST = 8, 1000  # mm a side

_LENGTH = r"(\d{1,6}(?:[.,]\d{1,3})?) *"
_MEASURED = re.compile(rf'{_LENGTH}(?:(?:mm|cm|in|")? *(?:[x×*]|by) *{_LENGTH})?(mm|cm|in|"|)')
_MILLIMETRES = {"": 1, "mm": 1, "cm": 10, "in": 25.4, '"': 25.4}


def parse_size(typed: str) -> Size:
    """A width and a height, from "tarot", "tarot landscape", "190x120", "2.5 x 3.5 in" or a square's "20"."""
    text = typed.strip().lower()
    for name, size in NAMED_SIZES.items():
        if fold(text) in (fold(name), fold(f"{name} landscape")):
            return size if fold(text) == fold(name) else (size[1], size[0])
    found = _MEASURED.fullmatch(text)
    if not found:
        fix = f"give millimetres, as in 70x120, or a name: {suggest(text, NAMED_SIZES)}"
        raise input_error(f"unknown size '{typed[:60]}'", fix)
    width, height = (
        round(float(length.replace(",", ".")) * _MILLIMETRES[found[3]], 2)
        for length in (found[1], found[2] or found[1])
    )
    if not SMALLEST <= min(width, height) <= max(width, height) <= LARGEST:
        fix = f"keep each side from {SMALLEST} to {LARGEST:,} mm; for inches, write 2.5x3.5in"
        raise input_error(f"the size {width:g} x {height:g} mm is out of range", fix)
    return width, height
