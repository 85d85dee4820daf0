"""Thunder Alley on the site."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import cast

from generator.games.thunder_alley.model.game import RaceCard, ThunderAlley
from generator.games.thunder_alley.model.scenario import AlleyScenario
from generator.games.thunder_alley.parts.rulebook import tables
from generator.loading.fixed_words import FixedWords, words_of
from generator.racing.model.trace import Verdict
from generator.racing.website.pages import RacingPages
from generator.website.game_pages import Mention, Page, SubjectKind, Topic


def pages(game: ThunderAlley) -> RacingPages:
    words = words_of(game, "site")
    return RacingPages(
        game=game,
        templates=Path(__file__).with_name("templates"),
        pages=(
            Page("cards", words["race-cards"], words["race-cards-about"]),
            Page("wear-and-events", words["wear-and-events"], words["wear-and-events-about"]),
            Page("teams", words["teams"], words["teams-about"]),
        ),
        subjects=tuple(_subjects(game, words)),
        mentions=_mentions,
        tables=tables(game),
        shortcuts=((words["every-event"], "wear-and-events.html#events"),),
        row="sector",
    )


def _subjects(game: ThunderAlley, words: FixedWords) -> Iterator[SubjectKind]:
    def card(design: RaceCard) -> Topic:
        numbers = [each.number for each in game.race_deck if each.design is design]
        return Topic(design, design.text, design.rules, basics=[design.movement], numbers=numbers)

    cards = [card(design) for design in game.cards]
    events = [Topic(event, event.text, event.rules, numbers=[n]) for n, event in enumerate(game.events, 1)]
    wear = [
        Topic(each, each.text, title=words("wear-marker-name", name=each.name, colour=each.colour_name))
        for each in game.wear
    ]
    teams = [Topic(team) for team in game.teams]
    yield SubjectKind(
        "card", words["race-card"], "cards", cards, "cards", ("race-cards",), 400, search="card"
    )
    yield SubjectKind(
        "event", words["event-card"], "events", events, "wear-and-events", ("event-cards",), search="card"
    )
    yield SubjectKind(
        "wear", words["wear-marker"], "wear", wear, "markers", ("wear-markers",), 150, is_icon=True
    )
    yield SubjectKind("team", words["team"], "teams", teams, "teams", ("cars", "team-sheets"))


def _mentions(verdict: Verdict) -> Iterator[Mention]:
    scenario = cast("AlleyScenario", verdict.scenario)
    if scenario.options or scenario.rivals:  # a component's page teaches the standard game
        return
    played = [step for step in scenario.steps if not step.illegal]
    yield from (("team", car.livery) for car in verdict.start.cars)
    yield from (("wear", wear) for car in scenario.cars.values() for wear in car.wear or () if played)
    yield from (("card", step.card) for step in scenario.steps if step.card)
    if scenario.steps and not scenario.steps[0].illegal:
        yield from (("event", step.end_turn) for step in played if step.end_turn)
