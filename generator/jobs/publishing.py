"""Setting a content folder up to publish its site on GitHub Pages."""

from __future__ import annotations

import tomllib
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from generator import shipped
from generator.jobs.game_folders import content_root
from generator.loading.game_files import visible_files
from generator.model.problems import Origin
from generator.notes import note
from generator.output import write_file
from generator.version import __version__

WORKFLOW = Path(".github", "workflows", "pages.yml")
_WHEELS = Path(".github", "pitboard")
_PACKAGE = Path(shipped.__file__).parent


def add_workflow(folder: Path) -> Path:
    """With a copy of this Pitboard for it to install, so that the site is built as it is here."""
    root = content_root(folder)
    workflow, text = root / WORKFLOW, (shipped.TEMPLATES / "pages-workflow.yml").read_bytes()
    wheel = root / _WHEELS / f"pitboard-{__version__}-py3-none-any.whl"
    write_file(wheel, _wheel())
    for older in set(wheel.parent.glob("pitboard-*.whl")) - {wheel}:
        older.unlink()
    if not workflow.exists():
        write_file(workflow, text)
    elif workflow.read_bytes().splitlines() != text.splitlines():
        note("this workflow is left as you have it", "delete it to get a new one", Origin(str(workflow)))
    return workflow


def _wheel() -> bytes:
    files = {f"generator/{name}": data for name, data in _files(_PACKAGE).items()}
    if _PACKAGE not in shipped.ROOT.parents:  # a checkout
        for folder in (shipped.CONTENT, shipped.TEMPLATES, shipped.SITE):
            files |= {f"generator/data/{folder.name}/{name}": data for name, data in _files(folder).items()}
        files["generator/data/mkdocs.yml"] = shipped.MKDOCS_CONFIG.read_bytes()
        project = tomllib.loads((shipped.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        needs, licence = project["dependencies"], (shipped.ROOT / "LICENSE").read_text("utf-8")
    else:
        installed = distribution("pitboard")
        needs = [each for each in installed.requires or () if "extra ==" not in each]
        licence = installed.read_text("licenses/LICENSE") or ""
    about = ["Metadata-Version: 2.1", "Name: pitboard", f"Version: {__version__}"]
    texts = {
        "METADATA": [*about, *(f"Requires-Dist: {each}" for each in needs)],
        "WHEEL": ["Wheel-Version: 1.0", "Generator: pitboard", "Root-Is-Purelib: true", "Tag: py3-none-any"],
        "entry_points.txt": ["[console_scripts]", "pitboard = generator.__main__:main"],
        "licenses/LICENSE": licence.splitlines(),
    }
    info = f"pitboard-{__version__}.dist-info"
    files |= {f"{info}/{name}": "\n".join([*lines, ""]).encode() for name, lines in texts.items()}
    record = (f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items())
    files[f"{info}/RECORD"] = f"{''.join(record)}{info}/RECORD,,\n".encode()
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # undated, so that git sees no false change
    return packed.getvalue()


def _files(folder: Path) -> dict[str, bytes]:
    paths = (path for path in visible_files(folder) if path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
