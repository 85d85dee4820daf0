"""A piece as a picture in a book or on a page."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from generator.art.theme import STEEL
from generator.drawing.cut_outs import outline_of, trimmed
from generator.drawing.outlines import outlined
from generator.drawing.shapes import Drawing, Group, Style, Use, centred


def as_cut(front: Drawing, title: str = "") -> Drawing:
    """With no bleed, and in outlines, so that it has no small print for a search to find."""
    edge = outline_of(front)
    edge = replace(edge, radius=min(front.width / 20, front.height / 20, 3.2)) if edge.is_plain else edge
    art = Group(
        (Use(trimmed(outlined(front))), edge.shape(Style(stroke=STEEL, width=0.3))), clip=edge.shape()
    )
    return Drawing(front.width, front.height, (art,), title)


def side_by_side(pieces: Sequence[Drawing], *, fanned: bool) -> Drawing:
    """A few pieces of one size, as a hand of cards or in a row."""
    across, down, last = pieces[0].width, pieces[0].height, len(pieces) - 1
    pitch, lean, margin = (across * 0.5, 9, down * 0.1) if fanned and last else (across * 1.08, 0, 0)
    shapes = (
        centred(
            piece,
            margin + across / 2 + n * pitch,
            (down + margin) / 2 + abs(n - last / 2) * margin / 3,
            angle=(n - last / 2) * lean,
        )
        for n, piece in enumerate(pieces)
    )
    return Drawing(across + last * pitch + 2 * margin, down + 1.4 * margin, tuple(shapes))
