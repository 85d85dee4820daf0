"""Runs scenarios and the other checks on content, and says what failed and why."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from generator import shipped
from generator.jobs.examples import in_own_names, leaving_out
from generator.loading.content import load_game, load_scenarios
from generator.model.content import Content
from generator.model.game import Game
from generator.model.problems import InputError, Problem, capped
from generator.model.words import counted
from generator.racing.engine.proof import unproven, unwritten
from generator.racing.engine.runner import run
from generator.racing.model.trace import Verdict
from generator.racing.track.checks import faults


@dataclass
class Report:
    all: list[Verdict] = field(default_factory=list)
    verdicts: dict[str, dict[str, Verdict]] = field(default_factory=dict)  # by game, then by scenario
    faults: list[Problem] = field(default_factory=list)  # rules without proof; circuits that cannot be raced
    set_aside: list[Problem] = field(default_factory=list)  # examples that are missing or cannot be read
    left_out: list[Problem] = field(default_factory=list)  # shipped examples that a variant's changes undo
    is_variant: bool = False

    @property
    def failed(self) -> list[Verdict]:
        return [verdict for verdict in self.all if not verdict.holds]

    @property
    def passed(self) -> bool:
        return not (self.failed or self.faults or self.set_aside)

    @property
    def exit_code(self) -> int:
        unusable = self.set_aside or any(verdict.errors for verdict in self.all)
        return 2 if unusable else 0 if self.passed else 1

    def lines(self) -> Iterator[str]:
        original = cache(load_game)
        for verdict in self.failed:
            scenario = verdict.scenario
            yield f"{'UNUSABLE' if verdict.errors else 'FAILED'}  {scenario.title}"
            yield from (f"  {problem}" for problem in (*verdict.errors, *verdict.failures))
            if self.is_variant and (shipped.CONTENT / scenario.game).is_dir():
                yield from _what_changed(verdict, original(scenario.game))
        yield from map(str, (*self.set_aside, *self.faults))
        yield from (f"LEFT OUT  {each.cause} ({each.fix})" for each in self.left_out)

    def first_lines(self) -> list[str]:
        """One edit can change most examples, and their report would bury what a build says next."""
        return capped(self.lines(), " lines, which `pitboard check --content DIR` shows")

    def summary(self) -> str:
        count, failed = len(self.all), len(self.failed)
        text = f"{count - failed} of {count} scenarios hold" if count != 1 or failed else "The scenario holds"
        if not count:
            text = "The content was read, and has no scenarios to play"
        if self.left_out:
            text += f"; {counted(len(self.left_out), 'shipped example')} left out"
        if self.set_aside:
            text += f"; faults that leave an example out: {len(self.set_aside)}"
        return text + (f"; other faults: {len(self.faults)}." if self.faults else ".")


@dataclass(kw_only=True)
class ContentReport(Report):
    content: Content  # without the examples that are left out


def check_files(paths: list[Path], folder: Path | None = None) -> Report:
    return Report([run(game, scenario) for game, scenario in load_scenarios(paths, folder)])


def check_content(content: Content, *, copies_too: bool = False) -> ContentReport:
    """A shipped example that no longer holds is left out. With `copies_too`, a user's copy of one fails."""
    report = ContentReport(content=content, is_variant=content.folder != shipped.CONTENT)
    games = tuple(_check_game(game, report, copies_too and not game.extends) for game in content.games)
    report.content = replace(content, games=games)
    return report


def _check_game(game: Game, report: Report, copies_too: bool) -> Game:
    verdicts = {name: run(game, scenario) for name, scenario in game.scenarios.items()}
    if missing := list(unwritten(game, verdicts)):
        raise InputError(missing)
    excused = game.outdated if copies_too and game.changes else game.inherited
    if copies_too:
        report.set_aside += [Problem(each.origin, each.fix) for each in game.left_out]
    # The rules of a scenario that fails or is set aside would be reported a second time. And the shipped
    # examples were never meant to prove a variant's rules, nor an older release's.
    is_whole = game.scenarios and all(verdicts.values()) and not (game.set_aside or game.left_out)
    if is_whole and not (game.extends or game.outdated or (game.changes and not copies_too)):
        report.faults += unproven(game, verdicts)
    unread = len(game.left_out) if copies_too else 0
    game = leaving_out(game, [each for name, each in verdicts.items() if name in excused and not each])
    report.verdicts[game.id] = {name: in_own_names(game, verdicts[name]) for name in game.scenarios}
    report.all += (verdicts[name] for name in game.scenarios)
    report.set_aside += game.set_aside
    report.left_out += game.left_out[unread:]
    for name, plan in game.plans.items():
        report.faults += faults(plan, game.circuits[name])
    return game


def _what_changed(verdict: Verdict, original: Game) -> Iterator[str]:
    """Where a shipped example's trace first parts from the one that the shipped content gives."""
    scenario = original.scenarios.get(verdict.scenario.id)
    if scenario is None:
        return
    for before, now in zip(run(original, scenario).frames, verdict.frames, strict=False):
        if before.text != now.text:
            yield f"  with the shipped content: {before.text}"
            yield f"  with yours:               {now.text}"
            return
