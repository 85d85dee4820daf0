"""The printing options, the same on every command that prints."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from generator.model.problems import InputError, input_error
from generator.model.sizes import LARGEST, NAMED_SIZES, Size, parse_size

Paper = str  # as `parse_paper` gives it: "a4", "4x6in" or "100x150mm"
Backs = Literal["none", "long-edge", "short-edge", "separate", "fold"]
Cutter = Literal["silhouette"]

PAPERS: dict[Paper, Size] = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
_NAMED = PAPERS | {name: NAMED_SIZES[name] for name in ("a5", "a6", "a7")}
_NARROWEST = 70  # mm: the ruler's length and its margins
_FULL_PAGE = (210.0, 279.0)  # what A4 and Letter both hold
UNPRINTED_EDGE = 5.0  # what home printers leave blank


@dataclass(frozen=True, kw_only=True)
class Printer:
    paper: Paper = "a4"
    backs: Backs = "long-edge"
    back_offset: tuple[float, float] = (0.0, 0.0)
    bleed: float | None = None  # None: as much as fits without losing a card from the page
    cutter: Cutter | None = None

    @property
    def size(self) -> tuple[float, float]:
        return paper_size(self.paper)

    @property
    def duplex(self) -> bool:
        """Whether the printer turns each sheet over by itself."""
        return self.backs in ("long-edge", "short-edge")

    @property
    def two_sided(self) -> bool:
        return self.duplex or self.backs == "separate"


def parse_paper(typed: str) -> Paper:
    """One spelling for each size, upright. Pages are turned on it wherever that holds more."""
    text = typed.strip().lower()
    if text in _NAMED:
        return text
    size = _measured(text)
    if not size or size[0] < _NARROWEST:
        sizes = f"a size from {_NARROWEST} to {LARGEST:,} mm a side, as in 4x6in or 100x150mm"
        cause = f"is only {size[0]:g} x {size[1]:g} mm" if size else "is not a size of paper"
        raise input_error(f"--paper '{typed[:60]}' {cause}", f"give {sizes}, or one of {', '.join(_NAMED)}")
    unit, length = ("in", 25.4) if text.endswith(("in", '"')) else ("mm", 1)
    measure = "x".join(f"{round(side / length, 3):g}" for side in size) + unit
    return next((name for name, named in _NAMED.items() if named == size), measure)


def _measured(text: str) -> Size | None:
    try:
        width, height = sorted(parse_size(text))
    except InputError:
        return None
    return (width, height) if text[0].isdigit() else None  # not a card's name


def paper_size(paper: Paper) -> Size:
    return _NAMED.get(paper) or parse_size(paper)


def paper_name(paper: Paper) -> str:
    return paper.title() if paper in _NAMED else f"{paper[:-2].replace('x', ' × ')} {paper[-2:]}"


def holds_full_page(paper: Paper) -> bool:
    return all(side >= least for side, least in zip(paper_size(paper), _FULL_PAGE, strict=True))


def full_page(paper: Paper, what: str, otherwise: str = "") -> Size:
    """The paper's size, for a page of text or a map, which cannot be set on small paper."""
    if not holds_full_page(paper):
        least = "x".join(f"{side:g}" for side in _FULL_PAGE)
        fix = f"use a4, letter or any paper of at least {least}mm" + (otherwise and f", or {otherwise}")
        raise input_error(f"--paper {paper} is too small for {what}", fix)
    return paper_size(paper)
