"""A box laid flat: its size, and where it is cut and folded."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from generator.art.pen import trail
from generator.drawing.cut_outs import FOLD_LINE
from generator.drawing.shapes import Drawing, Group, Path, Rect, Shape, Style

CARD_THICKNESS = 0.35  # 300 g/m² card, unsleeved
PLAY = 1.5  # spare room each way, so that the cards slide out
THINNEST = 9.0  # any less cannot be folded neatly
GLUE, TUCK = 9.0, 13.0
BLEED = 1.5

CUT = Style(stroke=FOLD_LINE.stroke, width=0.3, rounded=True)


@dataclass(frozen=True)
class Net:
    """A box laid flat: glue flap, back, side, front, side. Its origin is the back's top left corner."""

    width: float
    height: float
    depth: float

    @property
    def creases(self) -> tuple[float, float, float, float, float]:
        w, d = self.width, self.depth
        return 0, w, w + d, 2 * w + d, 2 * w + 2 * d

    @property
    def glue(self) -> float:
        return min(GLUE, self.depth - 1)

    @property
    def thumb(self) -> float:
        """The radius of the notch by which the lid is opened."""
        return self.width / 9

    @property
    def bounds(self) -> Rect:
        reach = self.depth + TUCK
        return Rect(-self.glue, -reach, self.creases[-1] + self.glue + BLEED, self.height + 2 * reach)

    def _end(self, notch: str) -> str:
        """The cut along the top, from left to right: the lid with its tuck, and two dust flaps."""
        _, a, b, c, e = self.creases
        d, dust = self.depth, min(self.depth, self.width / 2, 16)
        lid = f"M0 0V{-d}h.6v{8 - TUCK}q0-8 8-8H{a - 8.6}q8 0 8 8V{-d}H{a}V0"
        flap = f"h.6l.6 {-dust}h{d - 4.2}l2 {dust - 3}l1 3"
        return f"{lid}{flap}H{(b + c) / 2 - self.thumb}{notch}H{c}{flap}H{e}"

    def lines(self) -> Iterator[Shape]:
        _, a, b, c, e = self.creases
        h, d = self.height, self.depth
        hinges = "".join(trail([(x0, y), (x1, y)]) for x0, x1, y in ((0, a, -d), (0, b, 0), (c, e, 0)))
        top = self._end(f"a{self.thumb} {self.thumb} 0 0 0 {2 * self.thumb} 0")
        yield Group((Path(hinges, FOLD_LINE), Path(top, CUT)))
        yield Group((Path(hinges, FOLD_LINE), Path(self._end(""), CUT)), (1, 0, 0, -1, 0, h))
        yield Path("".join(trail([(x, 0), (x, h)]) for x in (0, a, b, c)), FOLD_LINE)
        yield Path(f"M0 0L{-self.glue} 4V{h - 4}L0 {h}M{e} 0V{h}", CUT)


def net_for(card: Drawing, count: int) -> Net:
    """Wide cards go in on end."""
    short, long = sorted((card.width, card.height))
    return Net(short + PLAY, long + PLAY, max(count * CARD_THICKNESS + PLAY, THINNEST))
