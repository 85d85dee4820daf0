"""What is wrong with someone's input, and where."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Origin:
    """Where something was written. Line 0 stands for the whole file."""

    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


NOWHERE = Origin()


@dataclass(frozen=True)
class Problem:
    origin: Origin
    cause: str
    fix: str = ""

    def __str__(self) -> str:
        where = f"{self.origin}: " if self.origin.file else ""
        return f"{where}{self.cause}" + (f"; {self.fix}" if self.fix else "")


class InputError(Exception):
    """Input that cannot be used. A command prints every problem and exits 2."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in self.problems)


def refuse(cause: str, fix: str = "", origin: Origin = NOWHERE) -> InputError:
    """The error for a single problem."""
    return InputError([Problem(origin, cause, fix)])
