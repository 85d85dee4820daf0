"""The records in a game's `versions` folder."""

from __future__ import annotations

from pathlib import Path

from generator.gathering import gathered, gathering
from generator.loading.game_files import yaml_files
from generator.loading.reader import read_file
from generator.model.problems import Origin, Problem, input_error
from generator.model.versions import Version

VERSIONS = "versions"
MOST_VERSIONS = 200


def read_versions(folder: Path) -> tuple[Version, ...]:
    """Those of the game in this folder, the oldest first."""
    files, found = yaml_files(folder / VERSIONS, "*"), dict[str, Version]()
    if len(files) > MOST_VERSIONS:
        cause = f"a game may have {MOST_VERSIONS} versions"
        raise input_error(cause, "move the oldest elsewhere", Origin(str(folder / VERSIONS)))
    with gathering() as problems:
        for path in files:
            with gathered(problems):
                record = read_file(path, Version)
                if (first := found.setdefault(record.version.casefold(), record)) is not record:
                    cause = f"version {record.version} is recorded twice"
                    problems.append(Problem(record.origin, cause, f"the first is {first.origin.file}"))
    return tuple(sorted(found.values(), key=lambda each: (each.number, each.date)))
