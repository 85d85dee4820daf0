"""What a check of content found."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.model.problems import Problem, capped
from generator.model.words import counted


@dataclass
class Report:
    played: int = 0  # worked examples
    failed: int = 0
    has_unusable: bool = False  # one of those that failed could not be played at all
    failures: list[str] = field(default_factory=list)  # the lines that say why
    faults: list[Problem] = field(default_factory=list)  # such as rules without proof
    set_aside: list[Problem] = field(default_factory=list)  # examples that are missing or cannot be read
    left_out: list[Problem] = field(default_factory=list)  # shipped examples that a variant's changes undo

    @property
    def passed(self) -> bool:
        return not (self.failed or self.faults or self.set_aside)

    @property
    def exit_code(self) -> int:
        return 2 if self.set_aside or self.has_unusable else 0 if self.passed else 1

    def lines(self) -> Iterator[str]:
        yield from map(str, (*self.failures, *self.set_aside, *self.faults))
        yield from (f"LEFT OUT  {each.cause} ({each.fix})" for each in self.left_out)

    def first_lines(self) -> list[str]:
        """One edit can change most examples, and their report would bury what a build says next."""
        return capped(self.lines(), " lines, which `pitboard check --content DIR` shows")

    def summary(self) -> str:
        count, failed = self.played, self.failed
        text = f"{count - failed} of {count} scenarios hold" if count != 1 or failed else "The scenario holds"
        if not count:
            text = "The content was read, and has no scenarios to play"
        if self.left_out:
            text += f"; {counted(len(self.left_out), 'shipped example')} left out"
        if self.set_aside:
            text += f"; faults that leave an example out: {len(self.set_aside)}"
        return text + (f"; other faults: {len(self.faults)}." if self.faults else ".")
