"""Where the content, templates and site sources that come with Pitboard lie."""

from importlib.util import find_spec
from pathlib import Path

from generator.games import GAMES

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CONTENT = ROOT / "content"
TEMPLATES = ROOT / "templates"
SITE = ROOT / "site"
MKDOCS_CONFIG = ROOT / "mkdocs.yml"


def shipped_layouts() -> dict[str, Path]:
    """The general layouts and every game's, by name. No game is imported to find them."""
    specs = (find_spec(package) for package in GAMES.values())
    games = [Path(spec.origin).parent / "parts" for spec in specs if spec and spec.origin]
    return {path.stem: path for home in (TEMPLATES, *games) for path in sorted(home.glob("layouts/*.yaml"))}
