"""Plays a game's scenarios and checks its circuits, and says what failed and why."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from generator import shipped
from generator.model.problems import InputError, Problem
from generator.model.report import Report
from generator.racing.engine.setup import Setup
from generator.racing.examples.captions import without_stale_captions
from generator.racing.examples.proof import unproven, unwritten
from generator.racing.examples.runner import run
from generator.racing.examples.worked import in_own_names, leaving_out
from generator.racing.game import RacingGame
from generator.racing.model.trace import Verdict
from generator.racing.track.checks import faults

G = TypeVar("G", bound=RacingGame)


def report_on(verdicts: Iterable[Verdict]) -> Report:
    report = Report()
    for verdict in verdicts:
        _add(report, verdict)
    return report


def _add(report: Report, verdict: Verdict) -> None:
    report.played += 1
    if not verdict.holds:
        report.failed += 1
        report.has_unusable |= bool(verdict.errors)
        report.failures.append(f"{'UNUSABLE' if verdict.errors else 'FAILED'}  {verdict.scenario.title}")
        report.failures += (f"  {problem}" for problem in (*verdict.errors, *verdict.failures))


def check_game(game: G, report: Report, read: Callable[[str, Path], G], *, copies_too: bool) -> G:
    """`read` gives the shipped game, to say where a variant parts from it."""
    verdicts = {name: run(game, scenario) for name, scenario in game.scenarios.items()}
    if missing := list(unwritten(game, verdicts)):
        raise InputError(missing)
    excused = game.excuses if copies_too and game.changes else game.inherited
    if copies_too:
        report.set_aside += [Problem(each.origin, each.fix) for each in game.left_out]
    # The rules of a scenario that fails or is set aside would be reported a second time. And the shipped
    # examples were never meant to prove a variant's rules.
    is_whole = game.scenarios and all(verdicts.values()) and not (game.set_aside or game.left_out)
    if is_whole and not (game.extends or game.excuses or (game.changes and not copies_too)):
        report.faults += unproven(game, verdicts)
    unread = len(game.left_out) if copies_too else 0
    game = leaving_out(game, [each for name, each in verdicts.items() if name in excused and not each])
    home = shipped.CONTENT / game.id
    original = cache(partial(read, game.id, home))
    for name in game.scenarios:
        _add(report, verdicts[name])
        if not verdicts[name] and home.is_dir() and Path(game.folder) != shipped.CONTENT:
            report.failures += _what_changed(verdicts[name], original())
    report.set_aside += game.set_aside
    report.left_out += game.left_out[unread:]
    for name, plan in game.plans.items():
        report.faults += faults(plan, game.circuits[name])
    game = without_stale_captions(game, read)
    return replace(game, verdicts={name: in_own_names(game, verdicts[name]) for name in game.scenarios})


def race_once(game: RacingGame) -> None:
    """Lines up each number of players on the circuits that are used unasked, and has bots race the fewest."""
    try:
        for circuit in dict.fromkeys((game.kit_circuit, game.practice_circuit)):
            referee = game.kind.referee(game, game.circuits[circuit], ())
            for players in range(game.fewest_players, game.most_players + 1):
                referee.opening(Setup(circuit=circuit, players=players))
        game.kind.simulate(game, Setup(circuit=game.practice_circuit, players=game.fewest_players), 0)
    except InputError as error:
        problems = (replace(each, cause=f"no race can be run: {each.cause}") for each in error.problems)
        raise InputError(
            each if each.origin.file else replace(each, origin=game.field_origin) for each in problems
        ) from None


def _what_changed(verdict: Verdict, original: RacingGame) -> Iterator[str]:
    """Where a shipped example's trace first parts from the one that the shipped content gives."""
    scenario = original.scenarios.get(verdict.scenario.id)
    if scenario is None:
        return
    for before, now in zip(run(original, scenario).frames, verdict.frames, strict=False):
        if before.text != now.text:
            yield f"  with the shipped content: {before.text}"
            yield f"  with yours:               {now.text}"
            return
