"""Where the content, templates and site sources that come with Pitboard lie."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CONTENT = ROOT / "content"
TEMPLATES = ROOT / "templates"
SITE = ROOT / "site"
MKDOCS_CONFIG = ROOT / "mkdocs.yml"


def shipped_layouts() -> dict[str, Path]:
    """The general layouts and every game's, by name. No game is imported to find them."""
    folders = (TEMPLATES, *sorted(_PACKAGE.glob("games/*/parts")))
    return {path.stem: path for home in folders for path in sorted(home.glob("layouts/*.yaml"))}
