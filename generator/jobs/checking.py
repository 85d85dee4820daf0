"""Runs scenarios and the other checks on content, and says what failed and why."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from generator import shipped
from generator.engine.proof import unproven, unwritten
from generator.engine.runner import run
from generator.loading.content import load_game, load_scenarios
from generator.model.content import Content
from generator.model.game import Game
from generator.model.problems import InputError, Problem, capped
from generator.model.trace import Verdict
from generator.track.checks import faults


@dataclass
class Report:
    all: list[Verdict] = field(default_factory=list)
    verdicts: dict[str, dict[str, Verdict]] = field(default_factory=dict)  # by game, then by scenario
    faults: list[Problem] = field(default_factory=list)  # rules without proof; circuits that cannot be raced
    set_aside: list[Problem] = field(default_factory=list)  # examples that are missing or cannot be read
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
            if self.is_variant:
                yield from _what_changed(verdict, original(scenario.game))
        yield from map(str, (*self.set_aside, *self.faults))

    def first_lines(self) -> list[str]:
        """One edit can change most examples, and their report would bury what a build says next."""
        return capped(self.lines(), " lines, which `pitboard check --content DIR` shows")

    def summary(self) -> str:
        count, failed = len(self.all), len(self.failed)
        text = f"{count - failed} of {count} scenarios hold" if count != 1 or failed else "The scenario holds"
        if self.set_aside:
            text += f"; faults that leave an example out: {len(self.set_aside)}"
        return text + (f"; other faults: {len(self.faults)}." if self.faults else ".")


def check_files(paths: list[Path], folder: Path | None = None) -> Report:
    return Report([run(game, scenario) for game, scenario in load_scenarios(paths, folder)])


def check_content(content: Content) -> Report:
    report = Report(is_variant=content.folder != shipped.CONTENT)
    for game in content.games:
        verdicts = {name: run(game, scenario) for name, scenario in game.scenarios.items()}
        if missing := list(unwritten(game, verdicts)):
            raise InputError(missing)
        report.verdicts[game.id] = verdicts
        report.all += verdicts.values()
        report.set_aside += game.set_aside
        # The rules of a scenario that fails or is set aside would be reported a second time.
        if not game.set_aside and all(verdict.holds for verdict in verdicts.values()):
            report.faults += unproven(game, verdicts)
        for name, plan in game.plans.items():
            report.faults += faults(plan, game.circuits[name])
    return report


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
