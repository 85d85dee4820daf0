"""A copy of the content to edit, set up so that editors complete it."""

from __future__ import annotations

import json
import shutil
from pathlib import Path, PurePath

from generator import shipped
from generator.loading.game import yaml_files
from generator.loading.schemas import schemas
from generator.model.problems import Origin, refuse
from generator.output import files_in, record, staging, writing_to

# Digests of what version 1.0's `init` wrote without listing it, so that `schema` may replace that.
RELEASED_SCHEMAS = (
    "adb0ff2f18ebb0d7",
    "e7eeb0c5c7768e30",
    "227e238b486ff378",
    "4ee525d6163ed116",
    "e826901b98171f6e",
)


def write_schemas(folder: Path) -> None:
    for name, schema in schemas().items():
        (folder / name).write_bytes(json.dumps(schema, indent=1).encode() + b"\n")


def start(folder: Path) -> None:
    # A new repository's or a file manager's hidden files do not make a folder taken.
    if folder.exists() and (folder.is_file() or any(not p.name.startswith(".") for p in folder.iterdir())):
        raise refuse("this is not an empty folder", "name a new one", Origin(str(folder)))
    with staging(folder) as draft, writing_to(folder):
        for path in yaml_files(shipped.CONTENT):
            relative = path.relative_to(shipped.CONTENT)
            (draft / relative).parent.mkdir(parents=True, exist_ok=True)
            (draft / relative).write_bytes(_with_schema(path.read_bytes(), relative))
        (draft / "layouts").mkdir()
        for layout in shipped.shipped_layouts().values():
            shutil.copyfile(layout, draft / "layouts" / layout.name)
        (draft / "schemas").mkdir()
        write_schemas(draft / "schemas")
        record(draft / "schemas", files_in(draft / "schemas"))
        for made in list(draft.iterdir()):
            made.rename(folder / made.name)


def _with_schema(text: bytes, relative: PurePath) -> bytes:
    """Editors read this remark afresh for each document of a file."""
    *folders, _ = relative.parts
    kind = folders[1].removesuffix("s") if len(folders) > 1 else folders[0] if folders else relative.stem
    remark = f"# yaml-language-server: $schema={'../' * len(folders)}schemas/{kind}.schema.json\n".encode()
    return remark + text.replace(b"\n---\n", b"\n---\n" + remark)
