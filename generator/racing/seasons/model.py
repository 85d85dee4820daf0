"""A season's file."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from generator.model.fields import DERIVED, Between, CarName, Cars, CircuitId, Count, Form, Name, Ref
from generator.model.problems import NOWHERE, Origin
from generator.racing.model.scenario import Scenario

FORMAT = 2
MOST_RACES = 500

Teams = Annotated[tuple[Annotated[str, Ref("team")], ...], Form("words")]


@dataclass(frozen=True, kw_only=True)
class SeasonRace:
    """A race. With neither `order` nor `saved`, it is still to come."""

    name: Annotated[str, Between(0, 80), "by default, its circuit's"] = ""
    circuit: Annotated[CircuitId | None, "one of the game's, or a circuit file"] = None
    date: Annotated[str, Between(0, 40), "shown as it is written"] = ""
    order: Annotated[Cars, "every car from the winner down, by id, number or driver"] = ()
    led: Annotated[dict[CarName, Count], "Turn Leader markers at the end; the winner has at least one"] = (
        field(default_factory=dict)
    )
    saved: Annotated[str, "a finished race's file, from the desk, in place of `order` and `led`"] = ""
    absent: Annotated[Teams, "teams that did not race"] = ()
    stand_ins: Annotated[Teams, "teams that someone else drove"] = ()
    replay: Annotated[Scenario | None, DERIVED] = None  # the saved race, if the site's desk can play it
    origin: Origin = NOWHERE

    def problems(self) -> Iterator[tuple[str, str, str]]:
        if self.saved and (self.order or self.led):
            yield "saved", "a saved race has its own order and turns led", "remove 'order' and 'led'"
        if not (self.saved or self.order) and (self.led or self.absent or self.stand_ins):
            yield "", "this race has no result", "add its 'order', or give it only a name, circuit and date"


@dataclass(frozen=True, kw_only=True)
class SeasonFile:
    """A season: its races, and what came of them."""

    format: Annotated[int, Between(1, FORMAT)] = FORMAT
    title: Annotated[Name, Between(1, 80)]
    game: Annotated[str, Ref("game")]
    note: Annotated[str, Between(0, 500), "a few words under the title"] = ""
    simulation: Annotated[bool, "bots drove its races"] = False
    drop_worst: Annotated[Count | None, "how many results do not count; by default, as the game says"] = None
    per_turn_led: Annotated[Count | None, "points for every turn led; by default, as the game says"] = None
    results: Annotated[str, "a spreadsheet with a row for each car; its races come before `races`"] = ""
    sheet: Annotated[str, "of that workbook, by name or number"] = ""
    encoding: Annotated[str, "the code page of a .csv that is not UTF-8 or Western"] = ""
    races: tuple[SeasonRace, ...] = ()
    origin: Origin = NOWHERE

    def problems(self) -> Iterator[tuple[str, str, str]]:
        for key in ("sheet", "encoding"):
            if getattr(self, key) and not self.results:
                yield key, f"'{key}' is never used without 'results'", "remove it"
