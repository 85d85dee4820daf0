"""Writes the digests of what each release shipped: python -m tests.formats"""

import tempfile
import zipfile
from pathlib import Path

from generator.games.registry import kind_named
from generator.loading.definition import read_definition
from generator.loading.game_files import documents_in, joined
from generator.loading.type_specs import spec_of
from generator.migrations.content import migrated
from generator.migrations.releases import DIGESTS, as_written, digest
from generator.racing.loading.changes import figures_of, numbers_in


def facts(folder):
    game_id, spec = folder.name, spec_of(kind_named(folder.name).content)
    game = read_definition(spec, migrated(spec, joined(spec, folder, [])), {}).game
    for (key, name), figures in figures_of(game).items():
        yield from ((game_id, key, name), (game_id, key, name, figures))
    for rule in game.rules.values():
        yield from ((game_id, "rule", rule.id), (game_id, "rule", rule.id, numbers_in(rule)))
    yield from ((game_id, "option", option.id) for option in game.options)
    yield from ((as_written(node),) for node in documents_in(folder / "scenarios", []))


def digests():
    """The text of each release's file."""
    files = {}
    for release in Path(__file__).parent.glob("content-*.zip"):
        with tempfile.TemporaryDirectory() as folder:
            zipfile.ZipFile(release).extractall(folder)
            games = [file.parent for file in Path(folder).glob("*/game.yaml")]
            every = sorted({digest(*fact) for game in games for fact in facts(game)})
        lines = (" ".join(every[start : start + 10]) + "\n" for start in range(0, len(every), 10))
        files[DIGESTS / f"{release.stem.removeprefix('content-')}.txt"] = "".join(lines)
    return files


if __name__ == "__main__":
    for file, text in digests().items():
        file.write_text(text, encoding="ascii", newline="\n")
