"""What the site offers to print, as its pages tell of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from generator.website.pictures import Picture


@dataclass(frozen=True)
class Download:
    href: str  # from the site's root
    title: str
    length: int  # in bytes
    sheets: int = 0  # where they were counted

    @property
    def name(self) -> str:
        return PurePosixPath(self.href).stem

    @property
    def size(self) -> str:
        kilobytes = self.length / 1000
        return f"{kilobytes:.0f} kB" if kilobytes < 1000 else f"{kilobytes / 1000:.1f} MB"


@dataclass(frozen=True, kw_only=True)
class PartLine:
    """One stretch of a kit's sheets."""

    title: str
    about: str
    sheets: int
    stock: str
    two_sided: bool = False


@dataclass(frozen=True, kw_only=True)
class KitOffer:
    """A kit in one style on one paper. Its boards are files of their own, so any goes with it."""

    style: str
    paper: str
    players: str
    file: Download
    two_sided: bool
    picture: Picture
    parts: tuple[PartLine, ...]
    boards: dict[str, tuple[Download, tuple[PartLine, ...]]]


@dataclass
class Downloads:
    """One game's PDFs, filled in as they are printed."""

    offered: bool = True  # false in a site that is built without kits
    kits: list[KitOffer] = field(default_factory=list)
    paper: str = ""  # of the usual kit
    usual: list[Download] = field(default_factory=list)  # kit.pdf, and each part alone

    def add(self, other: Downloads) -> None:
        self.kits += other.kits
        self.usual += other.usual
        self.paper = self.paper or other.paper
