"""Tuck boxes, sized to the decks that they hold."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from generator.components.art.cars import body_of
from generator.components.art.heroes import hero, night_of
from generator.components.art.logos import title_lockup, wordmark
from generator.components.art.motifs import chequer
from generator.components.art.pen import trail
from generator.components.art.scenes import scene, weather_scene
from generator.components.look import INK, PAPER, RED, STEEL, YELLOW, Look
from generator.components.part import Part
from generator.components.rulebook.style import blaming
from generator.components.rulebook.words import words_of
from generator.drawing.shapes import Drawing, Group, Page, Path, Rect, Shape, Style, Use, at, centred
from generator.drawing.text import Setting, fit, label
from generator.model.game import Game
from generator.model.problems import refuse

CARD_THICKNESS = 0.35  # 300 g/m² card, unsleeved
PLAY = 1.5  # spare room each way, so that the cards slide out
THINNEST = 9.0  # any less cannot be folded neatly
GLUE, TUCK = 9.0, 13.0
BLEED = 1.5
MARGIN, HEAD, FOOT = 7.0, 34.0, 12.0  # the head holds the instructions, and the foot the sheet's ruler

GUIDE = "#8c94a0"  # shows on both the dark faces and the white flaps
CUT = Style(stroke=GUIDE, width=0.3, rounded=True)
FOLD = Style(stroke=GUIDE, width=0.18, dash=(1.6, 1.2))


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
        yield Group((Path(hinges, FOLD), Path(top, CUT)))
        yield Group((Path(hinges, FOLD), Path(self._end(""), CUT)), (1, 0, 0, -1, 0, h))
        yield Path("".join(trail([(x, 0), (x, h)]) for x in (0, a, b, c)), FOLD)
        yield Path(f"M0 0L{-self.glue} 4V{h - 4}L0 {h}M{e} 0V{h}", CUT)


@dataclass(frozen=True)
class _Box:
    game: Game
    look: Look
    net: Net
    name: str
    cards: int

    @property
    def figure(self) -> str:
        return INK if self.look.low_ink else PAPER

    @property
    def accent(self) -> str:
        return RED if self.look.low_ink else YELLOW

    def art(self) -> Iterator[Shape]:
        net = self.net
        _, a, b, c, e = net.creases
        h, d = net.height, net.depth
        if not self.look.low_ink:
            night = Style(fill=night_of(body_of(self.game)))
            yield Rect(-BLEED, -BLEED, e + 2 * BLEED, h + 2 * BLEED, night)
            yield Rect(-BLEED, -d - BLEED, a + 2 * BLEED, h + 2 * d + 2 * BLEED, night)
        yield Group(tuple(self._front()), at(b, 0))
        yield from self._back()
        for x in (a + b, c + e):
            yield Group(tuple(self._spine(h)), at(x / 2, h / 2, 1, 90))
        for y, angle in ((-d / 2, 180), (h + d / 2, 0)):
            yield Group(tuple(self._spine(a)), at(a / 2, y, 1, angle))
        glue = Setting(size=7, smallest=5, font="condensed", fill=STEEL, align="middle", tracking=0.6)
        word = label(0, 0.9, words_of(self.game)["glue"].upper(), glue, h - 10)
        yield Group((word,), at(-(net.glue + BLEED) / 2, h / 2, 1, -90))

    def _caption(self, box: Rect, size: float) -> tuple[Shape, ...]:
        setting = Setting(size=size, smallest=7, font="display-italic", fill=self.figure, leading=1)
        return fit(self.name.upper(), box, replace(setting, align="middle", valign="middle")).shapes

    def _front(self) -> Iterator[Shape]:
        w, h, low_ink = self.net.width, self.net.height, self.look.low_ink
        notch = self.net.thumb
        band = h * 0.1
        yield Use(hero(body_of(self.game), w, h - band, low_ink))
        yield centred(
            title_lockup(self.game.title, self.figure, self.accent), w / 2, notch + w * 0.14, w * 0.64
        )
        yield Rect(0, h - band, w, 0.7, Style(fill=self.accent))
        yield from self._caption(Rect(3, h - band + 0.9, w - 6, band - 1.2), w / 4.2)

    def _back(self) -> Iterator[Shape]:
        w, h, words, low_ink = self.net.width, self.net.height, words_of(self.game), self.look.low_ink
        picture = scene("pack", low_ink) if body_of(self.game) == "stock" else weather_scene("dry", low_ink)
        frame = Rect(4, h * 0.3, w - 8, (w - 8) * picture.height / picture.width)
        yield centred(title_lockup(self.game.title, self.figure, self.accent), w / 2, h * 0.16, w * 0.56)
        yield Use(picture, at(frame.x, frame.y, frame.width / picture.width))
        yield replace(frame, style=Style(stroke=self.figure, width=0.4))
        yield from self._caption(Rect(3, h * 0.68, w - 6, h * 0.1), w / 4.5)
        note = Setting(size=7, fill=self.figure, align="middle", leading=1.1)
        text = f"{self.cards} {words['cards']}\n{words['unofficial']}"
        yield from fit(text, Rect(1.5, h * 0.79, w - 3, h * 0.2), note).shapes
        if h > 80:
            yield centred(wordmark(self.figure), w / 2, h * 0.925, 20)

    def _spine(self, length: float) -> Iterator[Shape]:
        """A narrow face, about its middle. A deep one has room for the game's title too."""
        depth = self.net.depth
        if depth >= 24:
            yield centred(title_lockup(self.game.title, self.figure, self.accent), 0, -3.6, 30)
            yield from self._caption(Rect(4 - length / 2, 3.6, length - 8, 6.5), 12)
        else:
            yield from self._caption(Rect(8 - length / 2, -4, length - 16, 8), 12)
        for side in (-1, 1):
            yield centred(chequer(2, int(depth / 2), 2, self.accent), side * (length / 2 - 3.5), 0)


def net_for(card: Drawing, count: int) -> Net:
    return Net(card.width + PLAY, card.height + PLAY, max(count * CARD_THICKNESS + PLAY, THINNEST))


def _room(paper: tuple[float, float]) -> Rect:
    return Rect(MARGIN, HEAD, paper[0] - 2 * MARGIN, paper[1] - HEAD - FOOT)


def _turn(net: Net, room: Rect) -> int | None:
    """The angle at which the net fits the page, if it does."""
    across, down = net.bounds.width, net.bounds.height
    if across <= room.width and down <= room.height:
        return 0
    return 90 if down <= room.width and across <= room.height else None


def _shares(part: Part, room: Rect) -> list[int]:
    """How many cards go in each box. A deck too thick for one sheet is shared evenly among several."""
    card, count = part.components[0].front, sum(component.copies for component in part.components)
    if _turn(net_for(card, 1), room) is None:
        cause = f"a tuck box for the {part.title} does not fit this --paper at true size"
        raise refuse(cause, "choose a larger --paper, or a smaller --card-size")
    boxes = next(n for n in range(1, count + 1) if _turn(net_for(card, ceil(count / n)), room) is not None)
    return [(count + n) // boxes for n in reversed(range(boxes))]


def _page(box: _Box, paper: tuple[float, float]) -> Page:
    net, room, words = box.net, _room(paper), words_of(box.game)
    bounds = net.bounds
    flat = Group((*box.art(), *net.lines()), at(-bounds.x, -bounds.y))
    title = f"{words['box']}: {box.name}"
    size = f"{net.width:.1f} × {net.height:.1f} × {net.depth:.1f} mm"
    holds = f"{box.cards} {words['box-holds']} {CARD_THICKNESS} mm. {words['box-inside']} {size}."
    shapes = (
        label(
            12,
            17,
            title.upper(),
            Setting(size=17, smallest=7, font="display-italic", fill=INK),
            paper[0] - 24,
        ),
        *fit(
            f"{words['box-steps']}\n{holds}",
            Rect(12, 19.5, paper[0] - 24, 13),
            Setting(size=8.5, smallest=7, fill=INK),
        ).shapes,
        centred(
            Drawing(bounds.width, bounds.height, (flat,)),
            room.x + room.width / 2,
            room.y + room.height / 2,
            angle=_turn(net, room) or 0,
        ),
    )
    return Page(Drawing(*paper, shapes, title), (box.name,))


def box_pages(game: Game, parts: Sequence[Part], paper: tuple[float, float], look: Look) -> list[Page]:
    """A page for each box of each deck."""
    pages = []
    for part in (part for part in parts if part.kind == "cards" and part.components):
        card, shares = part.components[0].front, _shares(part, _room(paper))
        for number, count in enumerate(shares, 1):
            name = part.title + (f" {number}/{len(shares)}" if len(shares) > 1 else "")
            with blaming(f"the box for the {part.title}"):
                pages.append(_page(_Box(game, look, net_for(card, count), name, count), paper))
    return pages
