"""Printing options that are saved once, for every command that prints."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Annotated, Literal

from generator.art.theme import CardSize, RenderOptions
from generator.model.fields import DERIVED, Between
from generator.model.problems import InputError, input_error
from generator.output.files import write_file
from generator.printing.options import Backs, Cutter, Paper, Printer, parse_paper

Ink = Literal["full", "low"]
CONFIG_VARIABLE = "PITBOARD_CONFIG"
LARGEST_OFFSET = 20.0
LARGEST_BLEED = 20.0
Offset = Annotated[float, Between(-LARGEST_OFFSET, LARGEST_OFFSET)]
_NUMBER = r"\s*([-+]?(?:\d{1,9}\.?\d{0,9}|\.\d{1,9}))\s*(?:mm)?\s*"


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The options that were given, on the command line or in the file. None is one that was not."""

    paper: Paper | None = None
    backs: Backs | None = None
    back_offset: tuple[Offset, Offset] | None = None
    bleed: Annotated[float, Between(0, LARGEST_BLEED)] | None = None
    ink: Ink | None = None
    card_size: CardSize | None = None
    cutter: Annotated[Cutter | None, DERIVED] = None  # never saved, since not every command can use it

    def problems(self) -> Iterator[tuple[str, str, str]]:
        try:
            parse_paper(Printer.paper if self.paper is None else self.paper)
        except InputError as error:
            yield from (("paper", each.cause.removeprefix("--"), each.fix) for each in error.problems)

    def given(self) -> Iterator[tuple[str, object]]:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return ((name, value) for name, value in values if value is not None)

    def over(self, saved: Settings) -> Settings:
        return replace(saved, **dict(self.given()))  # type: ignore[arg-type]

    @property
    def printer(self) -> Printer:
        return Printer(
            paper=parse_paper(self.paper or Printer.paper),
            backs=self.backs or Printer.backs,
            back_offset=self.back_offset or Printer.back_offset,
            bleed=self.bleed,
            cutter=self.cutter,
        )

    @property
    def look(self) -> RenderOptions:
        return RenderOptions(low_ink=self.ink == "low", card_size=self.card_size or RenderOptions.card_size)


LEAN = Settings(
    backs="none", bleed=0, ink="low", card_size="mini"
)  # what a lean kit takes, unless told otherwise


def parse_offset(text: str) -> tuple[float, float]:
    found = re.fullmatch(f"{_NUMBER},{_NUMBER}", text.replace("−", "-"))
    if not found:
        raise input_error(
            f"--back-offset '{text}' is not two numbers", "give millimetres right and down, as 1.5,-2"
        )
    right, down = map(float, found.groups())
    if max(abs(right), abs(down)) > LARGEST_OFFSET:
        raise input_error(
            f"--back-offset {text} is more than {LARGEST_OFFSET:g} mm", "measure it with `pitboard calibrate`"
        )
    return right, down


def parse_bleed(text: str) -> float:
    found = re.fullmatch(_NUMBER, text.replace(",", "."))
    if not found or not 0 <= float(found[1]) <= LARGEST_BLEED:
        raise input_error(f"--bleed {text} is not from 0 to {LARGEST_BLEED:g} mm", "3 is usual")
    return float(found[1])


def config_path() -> Path:
    if named := os.environ.get(CONFIG_VARIABLE):
        return Path(named)
    from platformdirs import user_config_path

    return user_config_path("pitboard", appauthor=False) / "printer.yaml"


def load_settings(path: Path) -> Settings:
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return Settings()
    from generator.loading.reader import read_file

    return read_file(path, Settings)


def save_settings(settings: Settings, path: Path) -> None:
    from generator.model.to_yaml import to_yaml

    if settings == Settings():
        path.unlink(missing_ok=True)
        return
    heading = "# Printing options for every Pitboard command. Options on the command line win.\n"
    write_file(path, (heading + to_yaml(settings)).encode("utf-8"), update=True)
