"""A game's worked examples, as the rulebook and the site show them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from generator.model.problems import Problem
from generator.racing.examples.runner import run
from generator.racing.game import RacingGame
from generator.racing.loading.examples import with_examples
from generator.racing.model.trace import Board, Verdict

G = TypeVar("G", bound=RacingGame)
# A colour is no team's name in "a red marker", "under green" or "yellow flag".
_AS_A_NAME = r"(?<!\ba )(?<!\bthe )(?<!\bunder )(?<!\bstays )(?<![\w-]){}(?![\w-]| flag)"


def played(game: RacingGame) -> dict[str, Verdict]:
    if game.verdicts is not None:
        return game.verdicts
    return {name: in_own_names(game, run(game, scenario)) for name, scenario in game.scenarios.items()}


def leaving_out(game: G, undone: Iterable[Verdict]) -> G:
    """The game without these examples, whose titles tell of an outcome that no longer comes about."""
    problems = {each.scenario.id: _why(game, each) for each in undone}
    if not problems:
        return game
    kept = {name: scenario for name, scenario in game.scenarios.items() if name not in problems}
    return with_examples(
        replace(game, scenarios=kept, left_out=(*game.left_out, *problems.values())), game.scenarios
    )


def _why(game: RacingGame, verdict: Verdict) -> Problem:
    scenario = verdict.scenario
    excuse = "" if game.changes else game.excuses.get(scenario.id)
    reason = excuse or (*verdict.errors, *verdict.failures)[0].cause
    return Problem(scenario.origin, scenario.title, reason)


def with_drivers(game: RacingGame, text: str) -> str:
    """Each car that has a driver or a number, as "red-1 (#24 Wanda)"."""

    def billed(found: re.Match[str]) -> str:
        return f"{found[0]} ({game.billing(found[0])})" if game.billing(found[0]) else found[0]

    return re.sub(_AS_A_NAME.format(r"[\w-]+"), billed, text)


def in_own_names(game: RacingGame, verdict: Verdict) -> Verdict:
    """Cars are called after their seat's id, which is a colour: `red-1` will not do for a team in teal."""
    seats = {seat.id: seat.name for seat in game.seats if seat.id in game.restyled_seats}
    names = {}
    for car in verdict.start.cars:
        if car.livery in seats and f"{car.name.lower()}-".startswith(f"{car.livery}-"):
            names[car.name.lower()] = f"{seats[car.livery]} {car.name[len(car.livery) + 1 :]}".strip()
    teams = {car.livery: seats[car.livery] for car in verdict.start.cars if car.name.lower() in names}
    for car in verdict.start.cars:
        if billing := game.billing(car.name):
            # Diagrams show the driver's number, so the words must have it too.
            names[car.name] = f"{seats.get(car.livery, car.name)} ({billing})"
    if not names:
        return verdict
    anywhere = r"(?<![\w-]){}(?![\w-])"
    patterns = [
        (_AS_A_NAME if game.billing(name) and not game.has_teams else anywhere).format(re.escape(name))
        for name in names
    ]
    patterns += [_AS_A_NAME.format(re.escape(team)) for team in teams]
    named = re.compile("|".join(patterns), re.IGNORECASE)

    def told(text: str) -> str:
        return named.sub(lambda found: (teams | names)[found[0].lower()], text)

    def board(shown: Board) -> Board:
        return replace(shown, cars=tuple(replace(car, name=told(car.name)) for car in shown.cars))

    scenario = verdict.scenario
    steps = tuple(replace(step, note=told(step.note)) for step in scenario.steps)
    frames = tuple(
        replace(frame, text=told(frame.text), board=board(frame.board), car=frame.car and told(frame.car))
        for frame in verdict.frames
    )
    scenario = replace(scenario, note=told(scenario.note), steps=steps)
    return replace(verdict, scenario=scenario, start=board(verdict.start), frames=frames)
