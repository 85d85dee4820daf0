"""What the default card, token and back share: their content, type and colours."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple

from generator.art.colours import mix, on_white
from generator.art.theme import INK, SMALLEST_TYPE
from generator.drawing.box import Box
from generator.drawing.cut_outs import Outline
from generator.drawing.fonts import in_place_of
from generator.drawing.language import has_tall_script
from generator.drawing.shapes import Font, FontList, Group, Picture, Rect, Shape
from generator.drawing.text import OverflowingTextError, Setting, fit
from generator.layout.figures import picture
from generator.layout.typesetter import Typesetter
from generator.model.sizes import Size

# Each label on the backs gets the next, so that mixed decks can be sorted from either side.
COLOURS = ("#1f4470", "#8c2b2b", "#1f5f48", "#5a3577", "#9a4f12", "#14606e", "#3c424c", "#862a5e")
_POKER = 63.5  # mm wide
_MOST_CROPPED = 1.3  # how much wider or taller than its window a picture may be, and still cover it

Align = Literal["start", "middle"]


class CardContent(NamedTuple):
    name: str
    title: str = ""
    body: str = ""
    value: str = ""
    picture: Picture | None = None


@dataclass(frozen=True)
class CardStyle:
    size: Size
    colour: str
    low_ink: bool
    font: FontList | None
    typesetter: Typesetter = field(compare=False)
    outline: Outline | None = None  # None: its rectangle
    slanted: bool = True  # its titles lean

    @cached_property
    def unit(self) -> float:
        """How much larger than on a poker card things are. They grow more slowly than a large sheet does."""
        ratio = min(self.size) / _POKER
        return float(ratio**0.7 if ratio > 1 else ratio)

    @cached_property
    def dark(self) -> str:
        return mix(on_white(self.colour), INK, 0.25)

    @cached_property
    def heading_font(self) -> Font:
        return in_place_of("display-italic" if self.slanted else "display", self.font, bold=True)

    def points(self, on_poker: float) -> float:
        return max(round(on_poker * self.unit * 2) / 2, SMALLEST_TYPE)

    def heading(
        self, text: str, box: Box, on_poker: float, fill: str, align: Align = "middle"
    ) -> tuple[Shape, ...]:
        return self._headings(text, box, on_poker, fill, align)

    @cached_property
    def _headings(self) -> Callable[[str, Box, float, str, Align], tuple[Shape, ...]]:
        return lru_cache(maxsize=256)(self._heading)  # many cards have the same value

    def _heading(self, text: str, box: Box, on_poker: float, fill: str, align: Align) -> tuple[Shape, ...]:
        font, leading = self.heading_font, 1.35 if has_tall_script(text) else 1
        return self._set(
            text, box, _setting(font, self.points(on_poker), SMALLEST_TYPE, fill, align, leading)
        )

    def paragraph(self, text: str, box: Box, size: float, smallest: float) -> tuple[Shape, ...]:
        font, leading = in_place_of("text", self.font), 1.5 if has_tall_script(text) else 1.25
        return self._set(text, box, _setting(font, size, smallest, INK, "middle", leading))

    def _set(self, text: str, box: Box, setting: Setting) -> tuple[Shape, ...]:
        if not text:
            return ()
        if min(box.width, box.height) <= 0:
            raise OverflowingTextError("there is no room for its text", "use a larger size")
        return fit(self.typesetter.runs(text, setting.font, setting.fill), Rect(*box), setting).shapes


@cache
def _setting(font: Font, size: float, smallest: float, fill: str, align: Align, leading: float) -> Setting:
    return Setting(
        size=size,
        smallest=smallest,
        font=font,
        fill=fill,
        align=align,
        valign="middle",
        leading=leading,
        hyphenate=smallest <= SMALLEST_TYPE,
    )


def suits(shown: Picture, box: Box) -> bool:
    """Whether it can cover the box and lose only its margins."""
    wider = shown.width / shown.height / (box.width / box.height)
    return max(wider, 1 / wider) <= _MOST_CROPPED


def framed_picture(shown: Picture, box: Box, radius: float = 0) -> Shape:
    """A photograph covers its window. A cut-out, or one that would lose too much, stands whole in it."""
    if shown.transparent:
        return picture(shown, box.inset(0.06 * min(box.width, box.height)), cover=False)
    return Group((picture(shown, box, suits(shown, box)),), clip=Rect(*box, radius=radius))
