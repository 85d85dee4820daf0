"""What the site offers to download: a game's print kit, and its circuit files."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from generator.model.game import Game
from generator.model.to_yaml import to_yaml
from generator.website.addresses import address


@dataclass(frozen=True)
class Download:
    href: str  # from the site's root
    title: str
    data: bytes

    @property
    def size(self) -> str:
        kilobytes = len(self.data) / 1000
        return f"{kilobytes:.0f} kB" if kilobytes < 1000 else f"{kilobytes / 1000:.1f} MB"


class Downloads:
    def __init__(self, game: Game, kits: Path | None) -> None:
        self._game = game
        self.pdfs = _pdfs(game, kits / game.id) if kits else {}  # by path in the game's print folder

    def files(self) -> dict[str, str | bytes]:
        plans = {address(self._game, "plan", name): to_yaml(plan) for name, plan in self._game.plans.items()}
        files: dict[str, str | bytes] = {**plans, **{pdf.href: pdf.data for pdf in self.pdfs.values()}}
        return {href.removeprefix("/"): data for href, data in files.items()}


def _pdfs(game: Game, folder: Path) -> dict[str, Download]:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.pdf")}
    return {
        name: Download(
            f"/downloads/{game.id}/{name}", path.stem.replace("-", " ").capitalize(), path.read_bytes()
        )
        for name, path in sorted(paths.items())
    }
