"""A card list, and how its owner has asked for it to be read."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.loading.paths import OriginWithFolder
from generator.model.problems import NOWHERE, Origin, input_error


@dataclass(frozen=True)
class Spreadsheet:
    path: Path
    sheet: str | Sequence[str] | None = None  # one or several, by name or number, or "all"
    encoding: str | None = None
    # A use, and its column or the columns to join: {"title": "Beast", "body": ("Power", "Flavour")}
    columns: Mapping[str, str | Sequence[str]] = field(default_factory=dict)
    header: int | None = None  # its line, or 0 if there is none. None: find it
    pictures: Path | None = None  # where the cells' paths start. None: beside the file
    flags: bool = True  # these choices come from a command's flags, and not from a part's keys
    asks: bool = True  # False: where nothing speaks against the likeliest header and sheet, take them
    reading: str = ""  # the sheet that messages name, when several are read

    @property
    def sheets(self) -> list[str]:
        return [name for name in ([self.sheet] if isinstance(self.sheet, str) else self.sheet or ()) if name]

    @property
    def headings(self) -> dict[str, list[str]]:
        """The columns asked for, by use. A use that is to have none has one empty heading."""
        return {
            use: [each] if isinstance(each, str) else [*each] or [""] for use, each in self.columns.items()
        }

    @property
    def all_headings(self) -> list[str]:
        return [heading for headings in self.headings.values() for heading in headings]

    def at(self, line: int = 0) -> Origin:
        file = f"{self.path}[{self.reading.replace('/', ' ')}]" if self.reading else str(self.path)
        return OriginWithFolder(file, line, self.pictures) if self.pictures else Origin(file, line)

    def option(self, name: str, value: object) -> str:
        """How a message should spell a choice."""
        return f"--{name} {_quoted(str(value))}" if self.flags else f"`{name}: {value}`"

    def column_option(self, use: str, column: str) -> str:
        return self.column_options({use: [column]})

    def column_options(self, columns: Mapping[str, Sequence[str]]) -> str:
        if self.flags:
            return " ".join(f"--column {use}={_quoted(one)}" for use, each in columns.items() for one in each)
        keys = (
            f"{use}: [{', '.join(each)}]" if each[1:] else f"{use}: {each[0]}"
            for use, each in columns.items()
        )
        return f"`columns: {{{', '.join(keys)}}}`"


def header_line(typed: str | None, origin: Origin = NOWHERE) -> int | None:
    """`Spreadsheet.header`, from a flag or a key."""
    if typed is None:
        return None
    if typed.lower() == "none":
        return 0
    if not (typed.isdecimal() and len(typed) < 5 and int(typed)):
        raise input_error(f"the header cannot be '{typed[:20]}'", "give its row, from 1, or none", origin)
    return int(typed)


def _quoted(value: str) -> str:
    return f'"{value}"' if re.search(r"[\s#&'()*;<>?\[\]|]", value) else value
