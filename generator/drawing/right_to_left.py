"""The lines of a paragraph that has right-to-left text, with its figures and icons in their places."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from generator.drawing.direction import (
    MARKS,
    RIGHT_TO_LEFT_MARK,
    has_right_to_left,
    left_to_right,
    levels_of,
    runs_right_to_left,
)
from generator.drawing.line_breaking import Line
from generator.drawing.shapes import Drawing, Font
from generator.drawing.words import ICON, Inline, Placed, Run, measure


def directed(lines: Sequence[Line]) -> list[Line]:
    """One paragraph's lines with their levels, which depend on the lines before and after too."""
    texts = ["".join([character for character, _ in _characters(line, "text")]) for line in lines]
    paragraph = " ".join(texts)
    if not has_right_to_left(paragraph):
        return list(lines)
    levels, right_to_left = levels_of(paragraph), runs_right_to_left(paragraph)
    start, found = 0, []
    for line, text in zip(lines, texts, strict=True):
        found.append(line._replace(levels=levels[start : start + len(text)], right_to_left=right_to_left))
        start += len(text) + 1
    return found


def reordered(line: Line, font: Font) -> Iterator[Placed]:
    """A line's pieces from left to right, each of one direction."""
    runs: list[tuple[Inline, int]] = []
    marked = zip(_characters(line, font), line.levels, strict=True)
    for (look, level), group in groupby(marked, lambda each: (each[0][1], each[1])):
        text = "".join([character for (character, _), _ in group if character not in MARKS])
        if isinstance(look, Drawing):
            runs += [(look, level)] * len(text)
        elif text:
            # Punctuation alone has no direction of its own.
            mark = RIGHT_TO_LEFT_MARK if level % 2 and not runs_right_to_left(text) else ""
            runs.append((replace(look, text=mark + text), level))
    ems, letters = 0.0, 0
    for piece, _ in left_to_right(runs):
        yield piece, ems, letters
        more, count = measure(piece)
        ems, letters = ems + more, letters + count


def _characters(line: Line, font: Font) -> Iterator[tuple[str, Inline]]:
    """Each with its icon, or with an empty run for its font and fill."""
    for number, word in enumerate(line.words):
        looks = [replace(piece, text="") if isinstance(piece, Run) else piece for piece in word.pieces]
        if number and word.gap:
            yield " ", looks[0] if looks and isinstance(looks[0], Run) else Run("", font)
        for piece, look in zip(word.pieces, looks, strict=True):
            yield from ((character, look) for character in (piece.text if isinstance(piece, Run) else ICON))
