"""Writing a version's record, and finding one by its name."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date
from pathlib import Path

from generator.loading.version_files import MOST_VERSIONS, VERSIONS
from generator.model.game import Game
from generator.model.problems import Origin, input_error
from generator.model.to_yaml import to_yaml
from generator.model.versions import Version
from generator.model.words import listed
from generator.output.files import write_file

_HEADING = "# Written by `pitboard release`. Updates are worked out from it, so keep it as it is.\n"


def release(game: Game, now: Version, name: str, folder: Path) -> Path:
    """`folder` is the game's own."""
    path = folder / VERSIONS / f"{name}.yaml"
    if not re.fullmatch(r"[A-Za-z0-9]([\w.+-]{0,18}[A-Za-z0-9])?", name, re.ASCII):
        fix = "use up to 20 letters, digits, dots and hyphens, as in 0.3 or 1.0-beta"
        raise input_error(f"'{name[:40]}' cannot name a version", fix)
    if (taken := _named(game, name)) or path.exists():
        cause = f"version {name} is recorded already, and a record is never replaced"
        raise input_error(cause, "give the next number", taken.origin if taken else Origin(str(path)))
    if len(game.versions) >= MOST_VERSIONS:
        cause = f"a game may have {MOST_VERSIONS} versions"
        raise input_error(cause, "move the oldest elsewhere", Origin(str(path.parent)))
    record = replace(now, version=name, date=date.today().isoformat())
    write_file(path, (_HEADING + to_yaml(record)).encode())
    return path


def version_named(game: Game, name: str, folder: Path) -> Version:
    if found := _named(game, name):
        return found
    known = [each.version for each in game.versions]
    fix = f"it has {listed(known[-12:])}" if known else "record one with `pitboard release`"
    where = game.versions[-1].origin if known else Origin(str(folder / "game.yaml"), 1)
    raise input_error(f"--since: {game.title} has no version '{name[:40]}'", fix, where)


def _named(game: Game, name: str) -> Version | None:
    return next((each for each in game.versions if each.version.casefold() == name.casefold()), None)
