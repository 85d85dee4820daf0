"""World Supercars on the site."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import cast

from generator.games.world_supercars.model.game import DEFAULT_MODEL, WorldSupercars
from generator.games.world_supercars.model.scenario import SupercarsScenario
from generator.games.world_supercars.parts.pace import pace_table
from generator.games.world_supercars.parts.rulebook import tables
from generator.games.world_supercars.rules.pace_chart import PaceChart
from generator.loading.fixed_words import FixedWords, words_of
from generator.racing.game import PaceTable
from generator.racing.model.trace import Verdict
from generator.racing.website.pages import RacingPages
from generator.website.game_pages import Mention, Page, SubjectKind, Topic


class SupercarsPages(RacingPages):
    def pace_table(self, circuit: str) -> PaceTable:
        chart = self.pace_chart(circuit)
        return pace_table(chart.game, chart.circuit)

    def pace_chart(self, circuit: str) -> PaceChart:
        return PaceChart(cast("WorldSupercars", self.game), self.game.circuits[circuit])


def pages(game: WorldSupercars) -> RacingPages:
    words = words_of(game, "site")
    return SupercarsPages(
        game=game,
        templates=Path(__file__).with_name("templates"),
        pages=(
            Page("cars", words["cars"], words["cars-about"]),
            Page("weather", words["weather"], words["weather-about"]),
        ),
        subjects=tuple(_subjects(game, words)),
        mentions=_mentions,
        tables=tables(game),
    )


def _subjects(game: WorldSupercars, words: FixedWords) -> Iterator[SubjectKind]:
    models = [Topic(model, model.text) for model in game.models]
    liveries = [Topic(livery) for livery in game.liveries]
    cards = [Topic(card, card.text) for card in game.weather_cards]
    yield SubjectKind("model", words["car-model"], "cars", models, "cars", ("car-sheets",), 600, key="models")
    # Liveries hold no ruling, and their names are those of flags and markers.
    yield SubjectKind(
        "livery", words["livery"], "liveries", liveries, "cars", ("cars", "speed-cards"), search=None
    )
    yield SubjectKind(
        "weather",
        words["weather-card"],
        "weather",
        cards,
        "weather",
        ("weather-cards",),
        400,
        search="card",
        key="weather-cards",
    )


def _mentions(verdict: Verdict) -> Iterator[Mention]:
    scenario = cast("SupercarsScenario", verdict.scenario)
    yield from (("livery", car.livery) for car in verdict.start.cars)
    yield from (("model", car.model or DEFAULT_MODEL) for car in scenario.cars.values())
    yield from (("weather", step.weather) for step in scenario.steps if step.weather)
