"""The note that names the columns which no card shows, and says how to use them."""

from __future__ import annotations

import re
from collections.abc import Collection
from statistics import fmean

from generator.loading.sheets.cells import SheetRow, is_picture, whole
from generator.loading.sheets.columns import ANSWERS, Columns, column_label, column_name
from generator.loading.sheets.source import Spreadsheet
from generator.model.words import listed
from generator.notes import note

_LIKE_COUNT = re.compile(
    r"count|cop[iy]|dupl|quant|qty|many|freq|anzahl|^(#|amount|num(ber)?)$", re.IGNORECASE
)
_LIKE_VALUE = re.compile(r"cost|price|points?$|rank|level|^vp$", re.IGNORECASE)
_NOT_FOR_PLAYERS = re.compile(r"(^|_|card)(id|uuid|url|slug|colou?r|icon|notes?|comments?)($|_)")
_SAMPLED = 50  # cells of each column
_LONGEST_VALUE = 8  # characters
_SENTENCE = 4  # words


def note_unused(
    source: Spreadsheet, columns: Columns, rows: list[SheetRow], shown: Collection[str], line: int
) -> None:
    used = {place for use in columns.uses for place in columns.places_of(use)}
    unused = {
        place: [row.cells[place] for row in rows if row.cell(place)][:_SAMPLED]
        for place in range(len(columns.headings))
        if place not in used
    }
    names = [
        column_label(columns.headings, at) for at, cells in unused.items() if cells or columns.headings[at]
    ]
    if not names:
        return
    advice = {
        use: [columns.headings[place] or str(place + 1) for place in places]
        for use, places in _advice(columns, unused, shown).items()
    }
    fix = f"try {source.column_options(advice)}" if advice else "a layout can show any column"
    note(f"unused column{'s' * (len(names) > 1)}: {listed(names)}", fix, source.at(line))


def _advice(columns: Columns, unused: dict[int, list[str]], shown: Collection[str]) -> dict[str, list[int]]:
    """The likeliest columns for each use that is free, to be given all together."""
    headings, advice = columns.headings, {}
    left = {
        place: cells
        for place, cells in unused.items()
        if cells and (is_picture(cells[0]) or not _NOT_FOR_PLAYERS.search(column_name(headings[place])))
    }

    def offer(use: str, places: list[int]) -> None:
        if places and use in {*shown, "count"} and use not in {*columns.uses, *columns.chosen}:
            advice[use] = places[:1]
            del left[places[0]]

    def figures() -> list[int]:
        return [place for place, cells in left.items() if whole(cells[0]) is not None]

    def words() -> list[int]:
        return [
            place for place, cells in left.items() if not is_picture(cells[0]) and whole(cells[0]) is None
        ]

    offer("back", [place for place in left if column_name(headings[place]) in ANSWERS])
    for use in ("image", "back_image"):
        offer(use, [place for place, cells in left.items() if is_picture(cells[0])])
    offer("count", [place for place in figures() if _LIKE_COUNT.search(headings[place])])
    short = [place for place, cells in left.items() if max(map(len, cells)) <= _LONGEST_VALUE]
    offer("value", [place for place in short if _LIKE_VALUE.search(headings[place])] + figures())
    sentences = [at for at in words() if fmean(len(cell.split()) for cell in left[at]) >= _SENTENCE]
    if sentences and "body" in shown:
        advice["body"] = [*columns.places_of("body"), *sentences]
        left = {place: cells for place, cells in left.items() if place not in sentences}
    elif "back" not in advice:  # a question is best alone on its front
        offer("body", words())
    offer("title", words())
    return advice
