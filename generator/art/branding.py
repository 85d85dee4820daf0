"""The pictures that brand a game's covers, boxes and card backs. The defaults suit any theme."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from generator.art.fonts import USUAL_FONTS, Fonts
from generator.art.plain import dots, plain_lockup, plain_poster, plain_wordmark
from generator.art.theme import BLUE, NAVY
from generator.drawing.shapes import Drawing, Rect, Shape, centred

Picture = Callable[[bool], Drawing]  # given whether to draw in low ink


@dataclass(frozen=True, kw_only=True)
class Branding:
    accent: str = BLUE
    night: str = NAVY  # the colour at the top of the poster, for whatever adjoins it
    poster: Callable[[float, float, bool], Drawing] = plain_poster  # of any width and height
    lockup: Callable[[str, str, str], Drawing] = plain_lockup  # a title, in a colour and an accent
    trim: Callable[[int, int, float, str], Drawing] = dots  # so many columns and rows, of a size and colour
    wordmark: Callable[[str], Drawing] = plain_wordmark  # Pitboard's, in a colour
    fonts: Fonts = USUAL_FONTS
    vignette: Picture | None = None  # for the back of a box
    tailpiece: Callable[[Rect, bool], Shape] | None = None  # along the foot of a page that ends early
    icons: Mapping[str, Callable[[], Drawing]] = field(default_factory=dict)  # what `[name]` also stands for

    def credit(self, colour: str, x: float, y: float, width: float) -> Shape:
        """Pitboard's name about this middle: a racing game's logo at this width, or else in small type."""
        return centred(self.wordmark(colour), x, y, width if self.fonts.slanted else None)
