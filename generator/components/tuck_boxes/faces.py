"""What is printed on a box."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from generator.art.branding import Branding
from generator.art.theme import INK, PAPER, RED, STEEL, YELLOW, RenderOptions
from generator.components.tuck_boxes.net import BLEED, Net
from generator.drawing.shapes import Group, Rect, Shape, Style, Use, at, centred
from generator.drawing.text import Setting
from generator.layout.label_fitting import fit_labels, label_line
from generator.loading.fixed_words import FixedWords, edition_of, words_of
from generator.model.game import Game
from generator.model.wording import joined


@dataclass(frozen=True)
class TuckBox:
    game: Game
    branding: Branding
    look: RenderOptions
    net: Net
    name: str
    cards: int

    @property
    def words(self) -> FixedWords:
        return words_of(self.game, "book")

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
            night = Style(fill=self.branding.night)
            yield Rect(-BLEED, -BLEED, e + 2 * BLEED, h + 2 * BLEED, night)
            yield Rect(-BLEED, -d - BLEED, a + 2 * BLEED, h + 2 * d + 2 * BLEED, night)
        yield Group(tuple(self._front()), at(b, 0))
        yield from self._back()
        for x in (a + b, c + e):
            yield Group(tuple(self._spine(h)), at(x / 2, h / 2, 1, 90))
        for y, angle in ((-d / 2, 180), (h + d / 2, 0)):
            yield Group(tuple(self._spine(a)), at(a / 2, y, 1, angle))
        glue = Setting(size=7, smallest=5, font="condensed", fill=STEEL, align="middle", tracking=0.6)
        word = label_line(0, 0.9, self.words["glue"].upper(), glue, h - 10)
        yield Group((word,), at(-(net.glue + BLEED) / 2, h / 2, 1, -90))

    def _caption(self, box: Rect, size: float) -> tuple[Shape, ...]:
        setting = Setting(
            size=size, smallest=7, font=self.branding.fonts("display-italic"), fill=self.figure, leading=1
        )
        return fit_labels(
            self.branding.fonts.title(self.name),
            box,
            replace(setting, align="middle", valign="middle"),
        )

    def _front(self) -> Iterator[Shape]:
        w, h, low_ink = self.net.width, self.net.height, self.look.low_ink
        notch = self.net.thumb
        band = h * 0.1
        yield Use(self.branding.poster(w, h - band, low_ink))
        yield centred(
            self.branding.lockup(self.game.title, self.figure, self.accent), w / 2, notch + w * 0.14, w * 0.64
        )
        yield Rect(0, h - band, w, 0.7, Style(fill=self.accent))
        yield from self._caption(Rect(3, h - band + 0.9, w - 6, band - 1.2), w / 4.2)

    def _back(self) -> Iterator[Shape]:
        w, h, words, low_ink = self.net.width, self.net.height, self.words, self.look.low_ink
        picture = (self.branding.vignette or partial(self.branding.poster, 60, 32))(low_ink)
        across = min(w - 8, h * 0.36 * picture.width / picture.height)
        frame = Rect((w - across) / 2, h * 0.3, across, across * picture.height / picture.width)
        yield centred(
            self.branding.lockup(self.game.title, self.figure, self.accent), w / 2, h * 0.16, w * 0.56
        )
        yield Use(picture, at(frame.x, frame.y, frame.width / picture.width))
        yield replace(frame, style=Style(stroke=self.figure, width=0.4))
        yield from self._caption(Rect(3, h * 0.68, w - 6, h * 0.1), w / 4.5)
        note = Setting(
            size=7, font=self.branding.fonts("text"), fill=self.figure, align="middle", leading=1.1
        )
        text = joined(f"{self.cards} ", words["cards"], "\n", edition_of(self.game))
        yield from fit_labels(text, Rect(1.5, h * 0.79, w - 3, h * 0.2), note)
        if h > 80:
            yield self.branding.credit(self.figure, w / 2, h * 0.925, 20)

    def _spine(self, length: float) -> Iterator[Shape]:
        """A narrow face, about its middle. A deep one has room for the game's title too."""
        depth = self.net.depth
        if depth >= 24:
            yield centred(self.branding.lockup(self.game.title, self.figure, self.accent), 0, -3.6, 30)
            yield from self._caption(Rect(4 - length / 2, 3.6, length - 8, 6.5), 12)
        else:
            yield from self._caption(Rect(8 - length / 2, -4, length - 16, 8), 12)
        for side in (-1, 1):
            yield centred(self.branding.trim(2, int(depth / 2), 2, self.accent), side * (length / 2 - 3.5), 0)
