"""QR codes."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby

from generator.drawing.shapes import Drawing, Path, Rect, Style

QUIET_ZONE = 3  # modules of blank ground on each side
SMALLEST_MODULE = 0.3  # mm, which a good printer and a phone still manage
LONGEST_CODE = 1000  # bytes


@lru_cache(maxsize=64)
def qr_code(text: str, ink: str = "#000000", ground: str = "#ffffff") -> Drawing:
    """One unit to a module, with its quiet zone."""
    import segno  # late: most kits have no code

    rows = segno.make_qr(text, error="l", encoding="utf-8").matrix  # it raises the level where there is room
    runs = []
    for y, row in enumerate(rows, QUIET_ZONE):
        x = QUIET_ZONE
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                runs.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    side = len(rows) + 2 * QUIET_ZONE
    return Drawing(side, side, (Rect(0, 0, side, side, Style(ground)), Path("".join(runs), Style(ink))), text)
