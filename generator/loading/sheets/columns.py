"""Which of a spreadsheet's columns is used for what."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from generator.loading.nodes import quote
from generator.loading.sheets.cells import MOST_COLUMNS, SheetRow
from generator.loading.sheets.source import Spreadsheet
from generator.model.names import slug, suggest
from generator.model.problems import InputError, Problem, input_error

# What a column can be used for, and the names that are taken for it, the likeliest first.
USES = {
    "title": ("title", "name", "card_name", "card_title", "titles"),
    "body": ("body", "text", "description", "effect", "card_text", "rules_text"),
    "value": ("value", "values"),
    "image": ("image", "art", "picture", "artwork", "photo", "img", "image_file", "image_path"),
    "count": ("count", "copies", "quantity", "qty", "counts"),
    "back": ("back", "backs"),
    "back_image": ("back_image", "back_art", "back_picture"),
}
# Taken only where "title" or "body" is absent: a sheet with both has always printed without these.
_LOOSER = {
    "body": ("what_it_does",),
    "image": ("pic", "illustration"),
    "count": ("how_many", "number_of_copies"),
}
ON_FRONT = ("title", "body", "value", "image")
_USE_OF = {name: use for use, names in (*USES.items(), *_LOOSER.items()) for name in names}


@dataclass(frozen=True)
class Columns:
    headings: list[str]  # as typed
    places: dict[str, int]  # by every name that a layout may use: its own, and that of its use
    uses: dict[str, int]  # the names that the cards are made from
    chosen: frozenset[str]  # the uses that were asked for, and not guessed

    def __str__(self) -> str:
        return ", ".join(f"{use} from {quote(self.headings[place])}" for use, place in self.uses.items())


def column_name(heading: str) -> str:
    """A column's name in a layout: "Mana cost" is `mana_cost`."""
    return slug(heading).replace("-", "_")


def known_names(source: Spreadsheet, shown: Collection[str]) -> set[str]:
    return {*_USE_OF, *shown, *map(column_name, source.columns.values())} - {""}


def choose_columns(source: Spreadsheet, header: SheetRow, shown: Collection[str]) -> Columns:
    """`shown` is the names that the cards' design takes from a row."""
    if any(header.cells[MOST_COLUMNS:]):
        cause = f"there are more than {MOST_COLUMNS} columns"
        raise input_error(cause, "remove those that no card shows", source.at(header.line))
    names = [column_name(cell) for cell in header.cells]
    places = {name: names.index(name) for name in names if name}
    asked = _asked(source, header, shown)
    taken = {place for use, place in asked.items() if use in USES}
    looser = {} if {"title", "body"} <= places.keys() else _LOOSER
    for use, usual in USES.items():
        likely = (*usual, *looser.get(use, ()))
        found = [places[name] for name in likely if name in places and places[name] not in taken]
        places.pop(use, None)
        if found and use not in asked:
            places[use] = found[0]
    places |= {use: place for use, place in asked.items() if place is not None}
    uses = {
        name: places[name] for name in (*USES, *sorted(shown)) if name in places and name in {*shown, "count"}
    }
    if problems := [Problem(source.at(header.line), *slip) for slip in _slips(source, names, uses, asked)]:
        raise InputError(problems)
    return Columns(header.cells, places, uses, frozenset(asked))


def _asked(source: Spreadsheet, header: SheetRow, shown: Collection[str]) -> dict[str, int | None]:
    """The place of each column that was asked for. None is a use that is to have no column."""
    asked: dict[str, int | None] = {}
    for typed, heading in source.columns.items():
        name, option = column_name(typed), source.column_option(typed, heading)
        use = name if name in shown else _USE_OF.get(name)
        if use is None:
            raise input_error(
                f"{option}: the cards have no {quote(typed)}", suggest(name, sorted({*USES, *shown}))
            )
        found = [place for place, cell in enumerate(header.cells) if cell and cell == heading] or [
            place for place, cell in enumerate(header.cells) if slug(cell) == slug(heading) != ""
        ]
        if heading and not found:
            cause = f"{option}: there is no such column"
            raise input_error(cause, suggest(heading, filter(None, header.cells)), source.at(header.line))
        asked[use] = found[0] if found else None
    return asked


def _slips(
    source: Spreadsheet, names: list[str], uses: dict[str, int], asked: Collection[str]
) -> Iterator[tuple[str, str]]:
    for name in (names[place] for place in uses.values()):
        if name and names.count(name) > 1:
            yield f"there are {names.count(name)} columns named '{name}'", "rename all but one"
    for place, name in enumerate(names):
        for use in ("value", "count", "back"):
            jumbled = name != use and sorted(name) == sorted(use)
            if jumbled and use not in uses and use not in asked and place not in uses.values():
                fix = f"did you mean '{use}'? Rename it, or give {source.column_option(use, name)}"
                yield f"unknown column '{name}'", fix
