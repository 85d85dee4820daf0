"""A proof: every design of a game with its count, to be looked over at a glance."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import sqrt

from generator.art.theme import INK, MIST, STEEL
from generator.components.part import Part
from generator.drawing.cut_outs import outline_of, trimmed
from generator.drawing.fonts import font_for, lacking
from generator.drawing.shapes import Drawing, Font, Rect, Shape, Style, Text, Use, at
from generator.drawing.text import Setting, label, width
from generator.loading.fixed_words import FixedWords
from generator.printing.sides import back_names, by_key

_GROUND = "#f1f2f4"
_MARGIN, _GAP, _TITLE, _HEADING, _CAPTION = 12.0, 5.0, 14.0, 15.0, 12.0  # mm
_NARROWEST_SHEET = 406.0  # six poker cards, or two mats
_LEAST_WIDTH, _LONGEST_SIDE = 29.25, 200.0  # a piece is enlarged or shrunk to within these


@dataclass(frozen=True)
class ProofSide:
    file: str  # its picture's name, without the ending
    drawing: Drawing
    name: str
    copies: int
    is_back: bool = False


def proof_sides(part: Part, words: FixedWords) -> list[ProofSide]:
    """Each front, with its back beside it. A back that several designs share comes once, at the end."""
    part = by_key(part)
    names, sharers = back_names(part), Counter(each.back for each in part.components)
    found: list[ProofSide] = []
    shared: dict[Drawing, ProofSide] = {}
    for each in part.components:
        found.append(ProofSide(each.id, each.front, each.name, each.copies))
        if not each.back:
            continue
        back = ProofSide(names[each.id], each.back, "", 0, is_back=True)
        if sharers[each.back] == 1:
            found.append(replace(back, name=words("large-sheet-back", name=each.name), copies=each.copies))
        else:
            name = words("large-sheet-back", name=each.back_label or part.title)
            back = shared.get(each.back, replace(back, name=name))
            shared[each.back] = replace(back, copies=back.copies + each.copies)
    return [*found, *shared.values()]


def count_and_size(part: Part, words: FixedWords) -> str:
    front = part.components[0].front
    count = replace(words, place="site")(f"count-{part.kind.id}", count=part.count)
    return f"{count} · {round(front.width, 2):g} × {round(front.height, 2):g} mm"


def shown_scale(side: Drawing) -> float:
    return min(max(_LEAST_WIDTH / side.width, 1), _LONGEST_SIDE / max(side.width, side.height))


def proof_sheet(title: str, parts: Sequence[Part], words: FixedWords) -> Drawing:
    """It widens with the game, so as to stay near a page's proportions."""
    sides = {part: proof_sides(part, words) for part in parts}
    cells = (_cell(side.drawing) for each in sides.values() for side in each)
    room = max(_NARROWEST_SHEET, sqrt(sum((across + _GAP) * (down + _CAPTION) for across, down in cells)))
    is_titled = [part.title for part in parts] != [title]  # a lone deck's heading says it all
    shapes: list[Shape] = [_line(0, 8, title, "bold", 28, INK, room)] if is_titled else []
    y = _TITLE if is_titled else 0.0
    for part, shown in sides.items():
        heading = _line(0, y + 9, part.title, "bold", 17, INK, room / 2)
        after = width(heading.text, heading.font, heading.size) + _GAP
        facts = _line(after, y + 9, count_and_size(part, words), "text", 13, STEEL, room / 2 - _GAP)
        shapes += [Rect(0, y, room, 0.4, Style(MIST)), heading, facts]
        x, y, depth = 0.0, y + _HEADING, 0.0
        for side in shown:
            across, down = _cell(side.drawing)
            if x + across > room + 0.01:
                x, y, depth = 0, y + depth, 0
            shapes += _captioned(side, x, y)
            x, depth = x + across + _GAP, max(depth, down + _CAPTION)
        y += depth
    across, down = room + 2 * _MARGIN, y + 1.5 * _MARGIN
    inside = Use(Drawing(room, y, tuple(shapes)), at(_MARGIN, _MARGIN))
    return Drawing(across, down, (Rect(-1, -1, across + 2, down + 2, Style(_GROUND)), inside))


def _cell(side: Drawing) -> tuple[float, float]:
    scale = shown_scale(side)
    return max(side.width * scale, _LEAST_WIDTH), side.height * scale


def _captioned(side: ProofSide, x: float, y: float) -> Iterator[Shape]:
    scale, (across, down) = shown_scale(side.drawing), _cell(side.drawing)
    edge = outline_of(side.drawing).shape(Style(stroke=STEEL, width=0.2 / scale))
    piece = trimmed(side.drawing)
    yield Use(replace(piece, shapes=(*piece.shapes, edge)), at(x, y, scale))
    count = Text(x, y + down + 5.2, f"{side.copies} ×", "bold", 11, STEEL if side.is_back else INK)
    taken = width(count.text, count.font, count.size) + 1.4
    yield count
    yield _line(x + taken, count.y, side.name, "text", 9.5, count.fill, across - taken)


def _line(x: float, y: float, text: str, font: Font, size: float, fill: str, room: float) -> Text:
    """Cut short to fit. Words that need a font of the layout's own are left to the piece to show."""
    text = " ".join(text.split())[:200]
    if lacking(text, font_for(text, font)):
        text = ""
    while len(text) > 1 and width(text, font, size * 0.8) > room:
        text = f"{text[:-2].rstrip()}…"
    return label(x, y, text, Setting(size=size, smallest=size * 0.8, font=font, fill=fill), room)
