"""What the site offers to print, as its pages tell of it."""

from __future__ import annotations

from dataclasses import dataclass, field

from generator.website.pictures import Picture


@dataclass(frozen=True)
class Download:
    href: str  # from the site's root
    title: str
    length: int  # in bytes
    sheets: int = 0  # where they were counted
    saved_as: str = ""  # if its own name says too little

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
    with_board: Download | None  # the same with the usual board, in a game that has one
    two_sided: bool
    fed_by_hand: bool  # its backs come after all its fronts
    picture: Picture
    parts: tuple[PartLine, ...]
    parts_with_board: tuple[PartLine, ...]  # of the one file, in which a board's pieces may share a sheet
    boards: dict[str, tuple[Download, tuple[PartLine, ...]]]


@dataclass
class Downloads:
    """One game's PDFs, filled in as they are printed."""

    offered: bool = True  # false in a site that is built without kits
    kits: list[KitOffer] = field(default_factory=list)
    paper: str = ""  # of the usual kit
    # By paper: the full kit in one file, and each part alone.
    singles: dict[str, list[Download]] = field(default_factory=dict)
    rules: Download | None = None  # the one-file rules

    def add(self, other: Downloads) -> None:
        self.kits += other.kits
        self.singles |= other.singles
        self.paper = self.paper or other.paper
