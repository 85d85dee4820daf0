"""A spreadsheet, and how its owner has asked for it to be read."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator.model.problems import Origin


@dataclass(frozen=True)
class Spreadsheet:
    path: Path
    sheet: str | None = None
    encoding: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # a use, and its column: {"body": "Power"}
    flags: bool = True  # these choices come from a command's flags, and not from keys in a file

    def at(self, line: int = 0) -> Origin:
        return Origin(str(self.path), line)

    def option(self, name: str, value: str) -> str:
        """How a message should spell a choice."""
        return f"--{name} {_quoted(value)}" if self.flags else f"`{name}: {value}`"

    def column_option(self, use: str, column: str) -> str:
        return f"--column {use}={_quoted(column)}" if self.flags else f"`columns: {{{use}: {column}}}`"


def _quoted(value: str) -> str:
    return f'"{value}"' if " " in value else value
