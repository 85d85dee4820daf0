"""The page on which `serve` shows a designer every piece, and what is wrong. No built site has it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from generator.art.theme import BLEED, PAPER
from generator.components.own_parts import in_type_of
from generator.components.part import Part
from generator.drawing.cut_outs import Outline, outline_of
from generator.drawing.shapes import Drawing, Group, Style, Use, at
from generator.drawing.svg import to_svg
from generator.layout.text_errors import located_errors
from generator.model.problems import Problem
from generator.printing.proof import ProofSide, count_and_size, proof_sides, shown_scale
from generator.printing.sections import Kit
from generator.shipped import TEMPLATES

PROOF = "proof.html"
_PICTURES = "pictures/_proof"  # no game's id has an underscore first


class ProofPage:
    def __init__(self, kits: Sequence[Kit]) -> None:
        self._kits = kits

    def html(self, problems: Sequence[Problem], notes: Sequence[Problem], *, is_stale: bool) -> bytes:
        """`is_stale`: the pieces are from before the edit that has these problems."""
        outlines = dict.fromkeys(
            (outline_of(side.drawing), part.kind.safe) for _, part, side in self._by_path.values()
        )
        page = _template().render(
            games=[(kit, list(self._parts(kit))) for kit in self._kits],
            problems=problems,
            notes=notes,
            is_stale=is_stale,
            lines={key: number for number, key in enumerate(outlines)},
        )
        return page.encode()

    def picture(self, path: str) -> bytes | None:
        if not path.startswith(_PICTURES) or path not in self._by_path:
            return None
        kit, _, side = self._by_path[path]
        with located_errors(side.name), in_type_of(kit.game):
            return to_svg(_with_bleed(side.drawing), for_screen=True).encode()

    @cached_property
    def _by_path(self) -> dict[str, tuple[Kit, Part, ProofSide]]:
        return {
            _path(kit, part, side): (kit, part, side)
            for kit in self._kits
            for part, sides in self._parts(kit)
            for side in sides
        }

    def _parts(self, kit: Kit) -> Iterator[tuple[Part, list[ProofSide]]]:
        return ((part, proof_sides(part, kit.words)) for part in kit.parts if part.components)


def _path(kit: Kit, part: Part, side: ProofSide) -> str:
    return f"{_PICTURES}/{kit.game.id}/{part.id}/{side.file}.svg"


def _with_bleed(side: Drawing) -> Drawing:
    outline = outline_of(side)
    art = Group((outline.shape(Style(PAPER), BLEED), Use(side)), at(BLEED, BLEED), outline.shape(grown=BLEED))
    return Drawing(side.width + 2 * BLEED, side.height + 2 * BLEED, (art,), side.title)


def _line(outline: Outline, grown: float) -> str:
    """SVG path data."""
    rings = outline.polygons(grown)
    return "".join("M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in ring) + "Z" for ring in rings)


@cache
def _template() -> Template:
    loader = FileSystemLoader(TEMPLATES / "proof")
    known = {
        "bleed": BLEED,
        "path": _path,
        "line": _line,
        "outline_of": outline_of,
        "shown_scale": shown_scale,
        "count_and_size": count_and_size,
    }
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined).get_template(
        PROOF, globals=known
    )
