"""A scenario step by step, as text or as JSON, and where a car can go from its last position."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from generator.games.registry import GAMES
from generator.jobs.content import load_content
from generator.jobs.scenario_files import load_scenarios
from generator.jobs.strip import strip
from generator.loading.known_ids import KnownIds, MisreadError
from generator.model.names import slug, suggest
from generator.model.problems import Origin, Problem, input_error
from generator.model.to_yaml import to_plain
from generator.racing.desk.game_desk import AnyDesk, GameDesk
from generator.racing.desk.ruling import Summary
from generator.racing.desk.session import Session
from generator.racing.engine.decision import Destination
from generator.racing.engine.referee import IllegalError, UnusableError
from generator.racing.examples.runner import Playthrough
from generator.racing.examples.worked import with_drivers
from generator.racing.game import RacingGame
from generator.racing.model.scenario import Scenario
from generator.racing.model.trace import Board, Frame, Verdict

_AUTHORITIES = {"faq": "FAQ ruling", "house": "house ruling", "variant": "variant"}


@dataclass(frozen=True)
class Query:
    """Where can this car go with this card, or at this speed?"""

    car: str
    card: str | None
    speed: int | None


@dataclass(frozen=True)
class Reach:
    car: str
    using: str | int
    board: Board
    destinations: tuple[Destination, ...]
    refusal: IllegalError | None = None


@dataclass(frozen=True)
class Explanation:
    game: RacingGame
    verdict: Verdict
    summaries: dict[int, Summary]  # by step
    reach: Reach | None = None


def explain(source: Path, folder: Path | None, only: str | None, query: Query | None) -> list[Explanation]:
    """`source` is a file, or else the id of one of the content's own scenarios."""
    if source.suffix or source.exists():
        scenarios = load_scenarios([source], folder)
    else:
        scenarios = [
            (game, each)
            for game in load_content(folder).games
            if isinstance(game, RacingGame)
            for each in game.scenarios.values()
        ]
        if only is not None:
            raise input_error(
                "--scenario picks from a file", "leave it out, or give a file", Origin(str(source))
            )
        only = str(source)
    if only is not None:
        scenarios = _picked(scenarios, only, source)
    if query and len(scenarios) > 1:
        raise input_error("this holds several scenarios", "pick one with --scenario", Origin(str(source)))
    explanations = []
    for game, scenario in scenarios:
        played = Playthrough(game, scenario)
        desk: AnyDesk = (GAMES[game.id]().desk or GameDesk)(game)
        reach = _reach(desk, played, query) if query and played.verdict.holds else None
        explanations.append(Explanation(game, played.verdict, _summaries(desk, played), reach))
    return explanations


def _summaries(desk: AnyDesk, played: Playthrough) -> dict[int, Summary]:
    """What the desk would say of each step that was judged."""
    verdict = played.verdict
    if not verdict.frames:
        return {}
    steps = verdict.scenario.steps[: verdict.frames[-1].step]
    session, _ = Session.start(played.referee, verdict.scenario).replayed(desk, steps)
    return {ruling.number: ruling.summary(desk) for ruling in session.rulings()[: len(steps)]}


def _picked(
    scenarios: list[tuple[RacingGame, Scenario]], name: str, source: Path
) -> list[tuple[RacingGame, Scenario]]:
    picked = [
        (game, scenario)
        for number, (game, scenario) in enumerate(scenarios, 1)
        if slug(name) in (scenario.id, slug(scenario.title), str(number))
    ]
    if not picked:
        ids = [scenario.id for _, scenario in scenarios]
        cause = f"no scenario '{name}'" if source.exists() else "no such file, and no example with this id"
        file = Path(f"{source}.yaml")
        fix = f"did you mean {file}?" if file.is_file() else suggest(name, ids)
        raise input_error(cause, fix, Origin(str(source)))
    return picked


def _reach(desk: AnyDesk, played: Playthrough, query: Query) -> Reach:
    board = played.referee.board(played.state)
    scope = KnownIds()
    scope.declare("car")
    for each in board.cars:
        entrant = desk.game.roster.get(each.name)
        scope.add("car", each.name, entrant.aliases if entrant else ())
    try:
        car, using = scope.resolve("car", query.car), _using(desk, query, scope)
        reach = Reach(car, using, board, ())
        return replace(reach, destinations=played.referee.reach(played.state, car, using))
    except IllegalError as refusal:
        return replace(reach, refusal=refusal)
    except MisreadError as error:
        raise input_error(error.cause, error.fix) from None
    except UnusableError as error:
        raise input_error(error.text, error.fix) from None


def _using(desk: AnyDesk, query: Query, scope: KnownIds) -> str | int:
    title, flag = desk.game.title, desk.moves_with
    given = {"card": query.card, "speed": query.speed}
    if flag not in given:
        raise input_error(f"a {title} car moves with neither a card nor a speed", "leave out --car")
    using, other = given.pop(flag), next(iter(given))
    if using is None or given[other] is not None:
        how = "with a card" if flag == "card" else "at a speed"
        raise input_error(f"a {title} car moves {how}", f"give --{flag}, and no --{other}")
    for card, (name, _, _) in desk.cards().items():
        scope.add("card", card, [name])
    return scope.resolve("card", using) if isinstance(using, str) else using


def as_text(explanation: Explanation) -> Iterator[str]:
    game, verdict = explanation.game, explanation.verdict
    scenario, circuit = verdict.scenario, game.circuit_of(verdict.scenario)
    options = f", with {', '.join(scenario.options)}" if scenario.options else ""
    yield from (scenario.title, "=" * min(len(scenario.title), 100), f"{game.title}, {circuit.name}{options}")
    yield from (f"  {car} is {game.billing(car)}" for car in scenario.cars if game.billing(car))
    # A short example keeps one window throughout, so that the eye can follow the cars.
    focus = [space for frame in verdict.frames for space in frame.spaces] if len(scenario.steps) < 4 else []
    yield from _board(strip(circuit, verdict.start, focus=focus), verdict.start, Board(()))
    before = verdict.start
    for number, group in groupby(verdict.frames, lambda frame: frame.step):
        frames = list(group)
        note = scenario.steps[number - 1].note
        yield from ("", f"Step {number}" + (f": {note}" if note else ""))
        summary = explanation.summaries[number]
        yield f"  {with_drivers(game, summary.headline)}."
        for line in (*summary.remarks, *summary.cars.values()):
            yield from textwrap.wrap(
                line, 100, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
            )
        yield ""
        for frame in frames:
            yield from _ruling(game, frame.rule, ("Refused: " if frame.refused else "") + frame.text)
        board, route = frames[-1].board, [space for frame in frames for space in frame.spaces]
        if not frames[-1].refused:
            yield from _board(strip(circuit, board, route, focus), board, before)
        before = board
    yield ""
    yield from (str(problem) for problem in (*verdict.errors, *verdict.failures))
    yield "The scenario holds." if verdict.holds else "The scenario does not hold."
    if reach := explanation.reach:
        using = f"at {reach.using} mph" if isinstance(reach.using, int) else f"with {reach.using}"
        yield from ("", f"Where {reach.car} can go {using}:")
        if reach.refusal:
            yield from _ruling(game, reach.refusal.rule, f"Nowhere: {reach.refusal.text}")
        yield from (f"  {end.space:>4}  {end.text}" for end in reach.destinations)
        ends = [end.space for end in reach.destinations]
        yield from _board(strip(circuit, reach.board, ends), reach.board, reach.board)


def _ruling(game: RacingGame, rule: str, text: str) -> list[str]:
    authority = game.rules[rule].authority if rule in game.rules else "house"
    cited = f"{game.rule_numbers.get(rule, '')} {rule}, {_AUTHORITIES.get(authority, game.published_as)}"
    line = f"{text} [{cited.strip()}]"
    return textwrap.wrap(line, 100, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False)


def _board(picture: list[str], board: Board, before: Board) -> Iterator[str]:
    yield ""
    yield from (f"    {line}".rstrip() for line in picture)
    known = {car.name: car.details for car in before.cars}
    for car in board.cars:
        if car.details and car.details != known.get(car.name):
            yield f"    {car.name}: {car.details}"


def as_json(explanation: Explanation) -> dict[str, Any]:
    game, verdict = explanation.game, explanation.verdict
    scenario = verdict.scenario
    found = {
        "id": scenario.id,
        "title": scenario.title,
        "game": game.id,
        "circuit": game.circuit_of(scenario).id,
        "options": list(scenario.options),
        "holds": verdict.holds,
        "failures": [_problem(problem) for problem in verdict.failures],
        "errors": [_problem(problem) for problem in verdict.errors],
        "start": _cars(verdict.start),
        "results": [{"step": step, **asdict(summary)} for step, summary in explanation.summaries.items()],
        "trace": [_entry(game, frame) for frame in verdict.frames],
    }
    if cars := [game.roster[car] for car in scenario.cars if game.billing(car)]:
        found["drivers"] = {car.id: {"number": car.number, "name": car.driver.name} for car in cars}
    if reach := explanation.reach:
        found["reach"] = {
            "car": reach.car,
            "using": reach.using,
            "refusal": reach.refusal and {"rule": reach.refusal.rule, "text": reach.refusal.text},
            "destinations": [
                {"space": end.space, "text": end.text, "step": to_plain(end.step)}
                for end in reach.destinations
            ],
        }
    return found


def _entry(game: RacingGame, frame: Frame) -> dict[str, Any]:
    rule = game.rules.get(frame.rule)
    return {
        "step": frame.step,
        "rule": frame.rule,
        "number": game.rule_numbers.get(frame.rule),
        "authority": rule and rule.authority,
        "text": frame.text,
        "refused": frame.refused,
        "car": frame.car,
        "spaces": list(frame.spaces),
        "cars": _cars(frame.board),
    }


def _cars(board: Board) -> dict[str, Any]:
    shown = ("at", "lap", "status", "details")
    return {car.name: {key: getattr(car, key) for key in shown} for car in board.cars}


def _problem(problem: Problem) -> dict[str, Any]:
    return asdict(problem.origin) | {"cause": problem.cause, "fix": problem.fix}
