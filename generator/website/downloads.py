"""The print kits, as files for the site to offer."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from generator.model.game import Game


@dataclass(frozen=True)
class Download:
    href: str  # from the site's root
    title: str
    data: bytes

    @property
    def size(self) -> str:
        kilobytes = len(self.data) / 1000
        return f"{kilobytes:.0f} kB" if kilobytes < 1000 else f"{kilobytes / 1000:.1f} MB"


def kit_downloads(game: Game, kits: Path | None) -> dict[str, Download]:
    """A game's PDFs, by their paths in its print folder."""
    if kits is None:
        return {}
    folder = kits / game.id
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.pdf")}
    return {
        name: Download(
            f"/downloads/{game.id}/{name}", path.stem.replace("-", " ").capitalize(), path.read_bytes()
        )
        for name, path in sorted(files.items())
    }
