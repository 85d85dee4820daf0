"""Which of a card list's columns is used for what."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field

from generator.loading.nodes import quote
from generator.loading.paths import find_file
from generator.loading.sheets.cells import MOST_COLUMNS, SheetRow, is_picture, whole
from generator.loading.sheets.source import Spreadsheet
from generator.model.names import slug, suggest
from generator.model.problems import InputError, input_error
from generator.model.words import listed
from generator.notes import note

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
    "title": ("cardname", "cardtitle"),
    "body": ("what_it_does", "cardtext"),
    "image": ("pic", "illustration"),
    "count": ("how_many", "number_of_copies", "card_quantity", "card_count", "duplication"),
}
ON_FRONT = ("title", "body", "value", "image")
_USE_OF = {name: use for use, names in (*USES.items(), *_LOOSER.items()) for name in names}
ANSWERS = {"answer", "answers", "correct_answer", "solution", "punchline", "translation", "reverse"}


@dataclass(frozen=True)
class Columns:
    headings: list[str]  # as typed
    places: dict[str, int]  # by every name that a layout may use: its own, and that of its use
    uses: dict[str, int]  # the names that the cards are made from
    chosen: frozenset[str]  # the uses that were asked for, and not guessed
    joined: dict[str, list[int]] = field(default_factory=dict)  # the names that several columns share

    def __str__(self) -> str:
        return ", ".join(f"{use} from {self._labels(use)}" for use in self.uses)

    def _labels(self, use: str) -> str:
        return listed(dict.fromkeys(column_label(self.headings, place) for place in self.places_of(use)))

    def places_of(self, use: str) -> list[int]:
        return self.joined.get(use, [self.uses[use]] if use in self.uses else [])

    def __add__(self, other: Columns) -> Columns:
        """Those of two sheets, side by side."""
        places, uses = (
            own | {name: place + len(self.headings) for name, place in more.items() if name not in own}
            for own, more in ((self.places, other.places), (self.uses, other.uses))
        )
        return Columns(self.headings + other.headings, places, uses, self.chosen | other.chosen, self.joined)


def column_label(headings: list[str], place: int) -> str:
    return quote(headings[place]) if headings[place] else f"column {place + 1}"


def column_name(heading: str) -> str:
    """A column's name in a layout: "Mana cost" is `mana_cost`."""
    return slug(heading).replace("-", "_")


def known_names(source: Spreadsheet, shown: Collection[str]) -> set[str]:
    asked = (column_name(heading) for heading in source.all_headings if not heading.isdecimal())
    return {*_USE_OF, *shown, *asked} - {""}


def place_of(heading: str, headings: list[str]) -> int | None:
    """By its name as typed, or in any letter case, or else by its number."""
    found = [place for place, cell in enumerate(headings) if cell == heading != ""]
    found += [place for place, cell in enumerate(headings) if slug(cell) == slug(heading) != ""]
    found += [place for place in range(len(headings)) if str(place + 1) == heading]
    return found[0] if found else None


def choose_columns(
    source: Spreadsheet, header: SheetRow, rows: list[SheetRow], shown: Collection[str], guess_title: bool
) -> Columns:
    """`shown` is the names that the cards' design takes from a row."""
    headings, origin = header.cells, source.at(header.line)
    if any(headings[MOST_COLUMNS:]):
        raise input_error(
            f"there are more than {MOST_COLUMNS} columns", "remove those that no card shows", origin
        )
    names = [column_name(cell) for cell in headings]
    places = {name: names.index(name) for name in names if name}
    asked = _asked(source, header, shown)
    taken = {place for use, each in asked.items() if use in USES for place in each}
    pictures = [at for at in range(len(names)) if at not in taken and _holds_pictures(rows, at)]
    looser = {} if {"title", "body"} <= places.keys() else _LOOSER
    for use, usual in USES.items():
        barred = {*taken, *(pictures if guess_title and use in ("title", "body", "value") else ())}
        found = [places[name] for name in (*usual, *looser.get(use, ())) if name in places]
        places.pop(use, None)
        if use not in asked and (free := [place for place in found if place not in barred]):
            places[use] = free[0]
    places |= {use: each[0] for use, each in asked.items() if each}
    used = [name for name in (*USES, *sorted(shown)) if name in {*shown, "count"}]
    placed = set(asked)  # the uses that no heading gave
    for place in pictures:
        use = "back_image" if "back" in names[place].split("_") else "image"
        is_free = place not in map(places.get, used) and use in used and use not in {*places, *asked}
        if is_free and (source.flags or any(_is_there(source, row.cell(place)) for row in rows)):
            places[use] = place
            placed.add(use)
    if guess_title and rows and "title" not in {*places, *asked}:
        others = {use: places[use] for use in used if use in places}
        free = [at for at in range(len(names)) if at not in (*others.values(), *pictures, *taken)]
        if (title := _title(header, rows[0], free, others, placed)) is not None:
            places["title"] = title
            cause = f"the titles are taken from {column_label(headings, title)}"
            note(cause, f"for another column, give {source.column_option('title', 'NAME')}", origin)
    uses = {name: places[name] for name in used if name in places}
    joined = _joined(headings, places, source.all_headings)
    joined |= {use: each for use, each in asked.items() if len(each) > 1}
    columns = Columns(headings, places, uses, frozenset(asked), joined)
    _check_spelling(source, columns, names, header.line)
    return columns


def _asked(source: Spreadsheet, header: SheetRow, shown: Collection[str]) -> dict[str, list[int]]:
    """The places of the columns that were asked for. A use may be asked to have none."""
    asked: dict[str, list[int]] = {}
    for typed, headings in source.headings.items():
        name, option = column_name(typed), source.column_options({typed: headings})
        use = name if name in shown else _USE_OF.get(name)
        if use is None:
            fix = suggest(name, sorted({*USES, *shown}))
            raise input_error(f"{option}: the cards have no {quote(typed)}", fix)
        if len(headings) > 1 and (use in ("count", "image", "back_image") or "" in headings):
            raise input_error(f"{option}: only columns of text can be joined", "give one of them")
        asked[use] = []
        for heading in filter(None, headings):
            if (place := place_of(heading, header.cells)) is None:
                fix = suggest(heading, header.filled) if header.filled else "give a column's number, from 1"
                cause = f"{source.column_option(typed, heading)}: there is no such column"
                raise input_error(cause, fix, source.at(header.line))
            asked[use].append(place)
    return asked


def _holds_pictures(rows: list[SheetRow], place: int) -> bool:
    cells = (cell for row in rows if (cell := row.cell(place)))
    return is_picture(next(cells, "")) and all(map(is_picture, cells))


def _is_there(source: Spreadsheet, typed: str) -> bool:
    """A game must have its pictures, so a column that only plans them is left unused."""
    try:
        return bool(find_file(typed, source.at()))
    except InputError:
        return False


def _title(
    header: SheetRow, sample: SheetRow, free: list[int], others: dict[str, int], placed: set[str]
) -> int | None:
    """The first column of words serves, if it looks like the title or there is nothing else to show."""
    free = [place for place in free if (header if header.filled else sample).cell(place)]
    words = next((place for place in free if whole(sample.cell(place) or "0") is None), None)
    front = {use: others[use] for use in ON_FRONT if use in others}
    if words is None:
        return free[0] if free and not front else None
    leads = front.keys() <= placed and all(words < place for place in front.values())
    return words if leads or column_name(header.cell(words)) == "card" else None


def _joined(headings: list[str], places: dict[str, int], asked: list[str]) -> dict[str, list[int]]:
    """A column that was asked for by its number stands alone."""
    folded = [heading.casefold() for heading in headings]
    return {
        name: [at for at, heading in enumerate(folded) if heading == folded[place]]
        for name, place in places.items()
        if folded[place] and folded.count(folded[place]) > 1 and str(place + 1) not in asked
    }


def _check_spelling(source: Spreadsheet, columns: Columns, names: list[str], line: int) -> None:
    for use in {"value", "count", "back"} - {*columns.uses, *columns.chosen}:
        for place, name in enumerate(names):
            if name != use and sorted(name) == sorted(use) and place not in columns.uses.values():
                fix = f"did you mean '{use}'? Rename it, or give {source.column_option(use, name)}"
                raise input_error(f"unknown column '{name}'", fix, source.at(line))
