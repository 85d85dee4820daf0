"""A season's results from a spreadsheet with a row for each car, as the races of a season's file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.loading.nodes import Items, Node, Pairs, Plain, Scalar, quote
from generator.loading.sheets.cells import Doubtful, SheetRow, whole, without_zeros
from generator.loading.sheets.columns import column_name
from generator.loading.sheets.files import sheets_in
from generator.loading.sheets.header import Table, preview, separator_likelihood, table_of
from generator.loading.sheets.source import Spreadsheet
from generator.loading.sheets.tables import sheet_named
from generator.model.names import fold
from generator.model.problems import InputError, Problem, input_error
from generator.model.words import listed, ordinal
from generator.notes import note
from generator.racing.seasons.model import MOST_RACES

# Each column's use, and the headings that are taken for it, the likeliest first.
COLUMNS = {
    "race": ("race", "round", "race_no", "race_number", "race_name", "event"),
    "circuit": ("circuit", "track"),
    "date": ("date",),
    "place": ("place", "position", "pos", "finish", "finishing_position", "result"),
    "car": ("car", "car_id", "car_no", "car_number", "driver", "number", "no"),
    "turns led": ("turns_led", "led", "turnsled", "turn_leader", "turn_leader_markers"),
    "stand-in": ("stand_in", "stand_ins", "standin"),
}
_KNOWN = {name for names in COLUMNS.values() for name in names}
_NEEDED = ("race", "place", "car")
_SHAPE = "name the columns race, circuit, place, car and turns led, and add a row for each car"
_PLACE = re.compile(r"p?(\d{1,3})(?:st|nd|rd|th|\.)?", re.IGNORECASE)
_YES, _NO = ("yes", "y", "x", "true", "1"), ("", "no", "n", "false", "0", "-")


@dataclass
class _Race:
    line: int
    facts: dict[str, Scalar] = field(default_factory=dict)  # its name, circuit and date
    places: dict[int, Scalar] = field(default_factory=dict)
    led: list[tuple[Scalar, Node]] = field(default_factory=list)
    absent: list[Node] = field(default_factory=list)
    stand_ins: list[Scalar] = field(default_factory=list)  # cars


def races_in(source: Spreadsheet, teams: dict[str, str]) -> list[Node]:
    """`teams` gives the team of a car, by each of its folded names."""
    table = _results_table(source)
    return _ResultsReader(source, table, teams).races()


def _uses(table: Table) -> dict[str, int]:
    names = [column_name(cell) for cell in table.header.cells] if table.header else []
    found = {use: [names.index(name) for name in usual if name in names] for use, usual in COLUMNS.items()}
    return {use: places[0] for use, places in found.items() if places}


def _results_table(source: Spreadsheet) -> Table:
    sheets = sheets_in(source, lambda rows: separator_likelihood(rows, _KNOWN, 0))
    sheets = [sheet_named(source, sheets, name) for name in source.sheets] or sheets
    tables = [table for sheet in sheets if (table := table_of(source, sheet, _KNOWN)).header]
    if not tables:
        raise input_error("the file is empty", _SHAPE, source.at())
    found = [each for each in tables if set(_NEEDED) <= set(_uses(each))]
    found = [each for each in found if each.sheet.visible] or found
    if len(found) > 1:
        cause = f"the sheets {listed(quote(each.sheet.name) for each in found)} all hold results"
        raise input_error(
            cause, f"give the season {source.option('sheet', found[0].sheet.name)}", source.at()
        )
    if found:
        return found[0]
    best = max(tables, key=lambda each: len(_uses(each)))
    missing = listed((quote(use) for use in _NEEDED if use not in _uses(best)), "or")
    raise input_error(f"there is no column named {missing}", _SHAPE, source.at(best.first[best.place].line))


class _ResultsReader:
    def __init__(self, source: Spreadsheet, table: Table, teams: dict[str, str]) -> None:
        self._source, self._table, self._teams, self._uses = source, table, teams, _uses(table)
        self._header = table.first[table.place]
        self._races: dict[str, _Race] = {}
        self._last = ""
        self._problems: list[Problem] = []

    def races(self) -> list[Node]:
        self._check_header()
        for row in self._table.rows():
            if row.filled == self._header.filled:
                continue  # as at the top of each printed page
            try:
                self._add(row)
            except InputError as error:
                self._problems += error.problems
            if len(self._races) > MOST_RACES:
                cause = f"more races than the limit of {MOST_RACES}"
                raise input_error(cause, "", self._source.at(row.line))
        if not self._problems:
            self._problems += [problem for race in self._races.values() for problem in self._gaps(race)]
        if self._problems:
            raise InputError(self._problems)
        keys = list(self._races)
        if all(key.isdecimal() for key in keys):  # the sheet may have been sorted by something else
            keys.sort(key=int)
        return [self._node(self._races[key]) for key in keys]

    def _check_header(self) -> None:
        header, origin = self._header, self._source.at(self._header.line)
        names = [column_name(cell) for cell in header.cells]
        for place in self._uses.values():
            if names.count(names[place]) > 1:
                raise input_error(f"two columns are named {quote(header.cells[place])}", "rename one", origin)
        for row in self._table.first[: self._table.place]:
            note(f"{preview(row)} was passed over, as it is above the header", "", self._source.at(row.line))
        if idle := [cell for at, cell in enumerate(header.cells) if cell and at not in self._uses.values()]:
            fix = f"the ones that are read are {listed(COLUMNS)}"
            note(f"these columns are not read: {listed(map(quote, idle))}", fix, origin)

    def _add(self, row: SheetRow) -> None:
        origin = self._source.at(row.line)
        cells = {use: row.cell(self._uses.get(use)) for use in COLUMNS}
        if len(row.filled) == 1 and (row.filled[0].startswith("# ") or not (cells["car"] or cells["place"])):
            note(f"{preview(row)} was passed over, as it is no car's result", "", origin)
            return
        if any(row.cells[len(self._header.cells) :]):
            fix = "put quotes round text that holds the separator"
            raise input_error("this row has more cells than the header", fix, origin)
        for use, cell in cells.items():
            if isinstance(cell, Doubtful) and use not in ("date", "race"):
                raise input_error(f"the {use} {cell.cause}", cell.fix, origin)
        race = self._race_of(row, cells)
        car, place = Plain(origin, without_zeros(cells["car"]), True), cells["place"]
        if not car.text and not place and not cells["turns led"]:
            return  # the race is still to come
        if not car.text:
            raise input_error("this row names no car", "give its id, number or driver", origin)
        if place.lower() == "absent":
            team = self._teams.get(fold(car.text), car.text)
            if all(not isinstance(each, Scalar) or each.text != team for each in race.absent):
                race.absent.append(Scalar(origin, team, True))
            return
        self._place(race, car, place)
        if cells["turns led"] not in ("", "-") and whole(cells["turns led"]) != 0:
            race.led.append((car, Scalar(origin, cells["turns led"], True)))
        if cells["stand-in"].lower() not in (*_YES, *_NO):
            raise input_error(f"the stand-in is {quote(cells['stand-in'])}", "write yes, or nothing", origin)
        if cells["stand-in"].lower() in _YES:
            race.stand_ins.append(car)

    def _race_of(self, row: SheetRow, cells: dict[str, str]) -> _Race:
        """People leave out what is the same as in the row above."""
        origin, typed = self._source.at(row.line), without_zeros(cells["race"])
        key = self._last = (str(int(typed)) if typed.isdecimal() else fold(typed)) or self._last
        if not key:
            raise input_error("this row names no race", "number the races from 1", origin)
        race = self._races.setdefault(key, _Race(row.line))
        is_name = not key.isdecimal() and typed != cells["circuit"] and not isinstance(typed, Doubtful)
        if is_name and typed:
            race.facts.setdefault("name", Scalar(origin, typed, True))
        for use in ("circuit", "date"):
            first = race.facts.setdefault(use, Scalar(origin, cells[use], True)) if cells[use] else None
            if first and fold(first.text) != fold(cells[use]):
                cause = f"this race's {use} is {quote(first.text)} on line {first.origin.line}"
                raise input_error(f"{cause}, and {quote(cells[use])} here", "mend one", origin)
        return race

    def _place(self, race: _Race, car: Scalar, typed: str) -> None:
        match = _PLACE.fullmatch(typed)
        place = int(match[1]) if match else whole(typed)
        if not place or place < 1:
            cause = f"{car.text}'s place is {quote(typed) if typed else 'empty'}"
            raise input_error(cause, "give a number, for a car that retired too, or 'absent'", car.origin)
        if place in race.places:
            first = race.places[place]
            cause = f"{car.text} is {ordinal(place)}, and so is {first.text} on line {first.origin.line}"
            if fold(first.text) == fold(car.text):
                cause = f"{car.text} is placed twice, here and on line {first.origin.line}"
            raise input_error(cause, "", car.origin)
        race.places[place] = car

    def _gaps(self, race: _Race) -> Iterator[Problem]:
        if len(race.places) == 1 and max(len(each.places) for each in self._races.values()) > 1:
            (car,) = race.places.values()
            yield Problem(car.origin, f"{car.text} is the only car in its race", "check this row's race")
            return
        for wanted, place in enumerate(sorted(race.places), 1):
            if place != wanted:
                car = race.places[place]
                cause = f"{car.text} is {ordinal(place)}, but no car of its race is {ordinal(wanted)}"
                yield Problem(car.origin, cause, "give every car a row")
                return

    def _node(self, race: _Race) -> Node:
        origin = self._source.at(race.line)
        teams = {self._teams.get(fold(car.text)): car.origin for car in race.stand_ins}
        values: dict[str, Node] = {
            **race.facts,
            "order": Items(origin, [race.places[place] for place in sorted(race.places)]),
            "led": Pairs(race.led[0][0].origin if race.led else origin, race.led),
            "absent": Items(race.absent[0].origin if race.absent else origin, race.absent),
            "stand-ins": Items(origin, [Scalar(at, team, True) for team, at in teams.items() if team]),
        }
        return Pairs(origin, [(Scalar(origin, key), value) for key, value in values.items()])
