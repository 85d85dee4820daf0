"""A copy of the content to edit, set up so that editors complete it."""

from __future__ import annotations

import json
import re
import string
from pathlib import Path, PurePath

from generator import shipped
from generator.jobs.game_folders import content_root, game_folders, own_game_id
from generator.jobs.racing_games import load_racing_game
from generator.jobs.schemas import schemas
from generator.jobs.variant_starter import variant_starter
from generator.loading.game_files import visible_files, yaml_files
from generator.loading.label_files import ENGLISH_FILE, FOLDER, PLACED, file_for, game_words
from generator.model.names import fold
from generator.model.problems import Origin, input_error
from generator.model.to_yaml import inline
from generator.output import files_in, record, staging, write_file, writing_to
from generator.racing.loading.game import SEASONS
from generator.version import __version__

_STARTER = shipped.TEMPLATES / "starter"
_GAME_FILE = Path("game.yaml")


def write_schemas(folder: Path) -> None:
    for name, schema in schemas().items():
        (folder / name).write_bytes(json.dumps(schema, indent=1).encode() + b"\n")


def start_copy(folder: Path) -> None:
    if _is_taken(folder):
        raise input_error("this is not an empty folder", "name a new one", Origin(str(folder)))
    relatives = (path.relative_to(shipped.CONTENT) for path in yaml_files(shipped.CONTENT))
    relatives = (path for path in relatives if SEASONS not in path.parts)  # a copy's would be its own
    files = {path: _with_schema((shipped.CONTENT / path).read_bytes(), path) for path in relatives}
    files |= {path: _with_release(text) for path, text in files.items() if path.name == _GAME_FILE.name}
    files |= {Path("layouts", path.name): path.read_bytes() for path in shipped.shipped_layouts().values()}
    _write(folder, files | {Path(FOLDER, ENGLISH_FILE.name): _labels()})


def start_variant(folder: Path, name: str) -> Path:
    game = load_racing_game(name)
    text = _remark(f"{game.id}-variant", 1) + "\n".join(variant_starter(game)).encode() + b"\n"
    return _add_game(folder, game.id, {_GAME_FILE: text})


def start_game(folder: Path, title: str) -> Path:
    """A small game that builds, under this title."""
    game_id = own_game_id(title)
    files = {path.relative_to(_STARTER): path.read_bytes() for path in visible_files(_STARTER)}
    name = " ".join(title.split()) if title != game_id else string.capwords(title.replace("-", " "))
    text = re.sub(r"(?m)^title: .*", lambda _: f"title: {inline(name)}", files[_GAME_FILE].decode())
    return _add_game(folder, game_id, files | {_GAME_FILE: _remark("game", 1) + text.encode()})


def start_translation(folder: Path, language: str) -> Path:
    """The English labels, under the language's name, in a content folder."""
    if (found := file_for(language, folder)) and fold(found.stem) == fold(language):
        raise input_error("this is there already", "edit it", Origin(str(found)))
    file = content_root(folder) / FOLDER / f"{language}.yaml"
    text = _labels().decode()
    for place in PLACED:
        own = (each for each in game_words().items() if each[0].startswith(place))
        lines = "".join(f"  {name.removeprefix(place)}: {inline(label.text)}\n" for name, label in own)
        (heading,) = re.findall(rf"(?ms)^{place[:-1]}:\n.*?\n(?=\n\w|\Z)", text)
        text = text.replace(heading, f"{heading}\n  # The shipped games' own\n{lines}")
    write_file(file, text.encode())
    return file


def _labels() -> bytes:
    return _remark("labels", 1) + ENGLISH_FILE.read_bytes()


def _add_game(folder: Path, game_id: str, files: dict[Path, bytes]) -> Path:
    """To a new folder, or beside the games of a content folder."""
    games = game_folders(folder, [])
    if game_id in games or (folder / game_id).exists():
        at = Origin(str(games.get(game_id, folder / game_id)))
        raise input_error("this is there already", "edit it, or name another folder", at)
    if _is_taken(folder) and not games:
        raise input_error(
            "this is not an empty folder, nor a content folder", "name a new one", Origin(str(folder))
        )
    _write(folder, {game_id / path: data for path, data in files.items()})
    return folder / game_id / _GAME_FILE


def _is_taken(folder: Path) -> bool:
    # A new repository's or a file manager's hidden files do not count.
    return folder.exists() and (folder.is_file() or any(not p.name.startswith(".") for p in folder.iterdir()))


def _write(folder: Path, files: dict[Path, bytes]) -> None:
    with staging(folder) as draft, writing_to(folder):
        for path, data in files.items():
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).write_bytes(data)
        if not (folder / "schemas").exists():
            (draft / "schemas").mkdir()
            write_schemas(draft / "schemas")
            record(draft / "schemas", files_in(draft / "schemas"))
        for made in list(draft.iterdir()):
            made.rename(folder / made.name)


def _with_release(text: bytes) -> bytes:
    """A later Pitboard can then tell the user's changes from its own."""
    return re.sub(rb"(?m)^format: .*\n", rb"\g<0>copied-from: " + __version__.encode() + b"\n", text)


def _with_schema(text: bytes, relative: PurePath) -> bytes:
    """Editors read this remark afresh for each document of a file."""
    *folders, _ = relative.parts
    kind = folders[1].removesuffix("s") if len(folders) > 1 else folders[0] if folders else relative.stem
    remark = _remark(kind, len(folders))
    return remark + text.replace(b"\r\n", b"\n").replace(b"\n---\n", b"\n---\n" + remark)


def _remark(schema: str, depth: int) -> bytes:
    return f"# yaml-language-server: $schema={'../' * depth}schemas/{schema}.schema.json\n".encode()
