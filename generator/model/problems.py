"""What is wrong with someone's input, and where."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

MOST_SHOWN = 60  # problems or notes: more would scroll the first ones away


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
        return "\n".join(capped(self.problems))


def capped(lines: Iterable[object], hint: str = "") -> list[str]:
    """A list for a terminal: all of a short one, and the start of a long one."""
    shown = [str(line) for line in lines]
    rest = len(shown) - MOST_SHOWN
    return shown if rest <= 1 else [*shown[:MOST_SHOWN], f"... and {rest} more{hint}."]


def input_error(cause: str, fix: str = "", origin: Origin = NOWHERE) -> InputError:
    """The error for a single problem."""
    return InputError([Problem(origin, cause, fix)])
