"""The book's typography: text, headings and badges as flow items."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from generator.art.branding import Branding
from generator.art.colours import mix
from generator.art.fonts import Fonts
from generator.art.pen import polygon, solid, stroke
from generator.art.theme import BLUE, CREAM, INK, PAPER, RED, STEEL, YELLOW, RenderOptions
from generator.drawing.shapes import Circle, Drawing, Font, Rect, Shape, Style, Text, Use, at
from generator.drawing.text import Inline, Run, Setting, Words, cap_height, fit, label, set_lines, width, wrap
from generator.gathering import gathered
from generator.layout.label_fitting import blaming_labels, label_line
from generator.layout.text_errors import located_errors
from generator.layout.typesetter import Typesetter
from generator.loading.fixed_words import FixedWords, words_of
from generator.loading.pictures import read_picture
from generator.model.game import Game
from generator.model.markup import Span
from generator.model.problems import Origin, Problem
from generator.model.rules import Authority
from generator.rulebook.flow import FlowItem, column_width

BODY = Setting(size=9, fill=INK, leading=1.3)
SMALL = Setting(size=8, fill=INK, leading=1.27)
TITLE = Setting(size=10.5, font="condensed", fill=INK, leading=1.15)
QUIET = mix(STEEL, INK, 0.25)
BULLET, STEP = 3.6, 5.4  # the indents of lists
_BADGES = {
    "published": ("#e6e8ec", QUIET),
    "faq": (BLUE, PAPER),
    "house": (YELLOW, INK),
    "variant": (RED, PAPER),
}


def beside(flow: Sequence[FlowItem], *shapes: Shape) -> list[FlowItem]:
    """The items, with something more drawn on the first."""
    return [replace(item, shapes=(*item.shapes, *shapes)) for item in flow[:1]] + list(flow[1:])


@cache
def _badge(authority: Authority, name: str, low_ink: bool) -> Drawing:
    """Square for published, round for the FAQ, and with a pitched roof for a house rule."""
    text = label(0, 2.65, name.upper(), Setting(size=7, font="condensed", align="middle"), 30)
    span = width(text.text, "condensed", 7) + 3
    ground, figure = _BADGES[authority]
    style = Style(stroke=INK, width=0.18) if low_ink else Style(fill=ground)
    plate: Shape = Rect(0, 0, span, 3.6, style, 1.8 if authority == "faq" else 0)
    if authority == "house":
        roofed = polygon([(0, 0.5), (span / 2, -0.9), (span, 0.5), (span, 3.6), (0, 3.6)])
        plate = stroke(roofed, INK, 0.18) if low_ink else solid(roofed, ground)
    return Drawing(span, 3.6, (plate, replace(text, x=span / 2, fill=INK if low_ink else figure)), name)


@dataclass(frozen=True, eq=False)
class Book:
    """One game's book, on one size of page."""

    game: Game
    branding: Branding
    look: RenderOptions
    area: Rect  # where a page's text goes
    piece: Callable[[str], Drawing]  # as printed, by its id
    problems: list[Problem] = field(default_factory=list)  # text that cannot be set, to be told all at once

    @cached_property
    def words(self) -> FixedWords:
        return words_of(self.game, "book")

    @property
    def columns(self) -> int:
        return 2 if self.area.width < 230 else 3

    @property
    def measure(self) -> float:
        return column_width(self.area.width, self.columns)

    @property
    def body(self) -> Setting:
        """A racing game has many rules to fit in. Any other can have larger type."""
        return BODY if self.fonts.slanted else replace(BODY, size=9.5, leading=1.34)

    @property
    def accent(self) -> str:
        return self.branding.accent

    @property
    def tint(self) -> str | None:
        return None if self.look.low_ink else CREAM

    @property
    def fonts(self) -> Fonts:
        return self.branding.fonts

    @cached_property
    def _typesetter(self) -> Typesetter:
        return Typesetter(self.game, drawn=self.branding.icons, piece=self.piece)

    @contextmanager
    def going_on(self, what: str, origin: Origin) -> Iterator[None]:
        """Text that cannot be set ends only this block, so that the book's other problems are found too."""
        with gathered(self.problems), located_errors(what, origin):
            yield

    def runs(self, text: str) -> tuple[Inline, ...]:
        return self._typesetter.runs(text)

    def line_runs(self, line: Sequence[Span], font: Font = "text") -> tuple[Inline, ...]:
        return self._typesetter.line_runs(line, font)

    def picture(self, span: Span) -> Drawing:
        return read_picture(span.file) if span.file else self.piece(span.target)

    def lines(
        self, words: Words, x: float, measure: float, setting: Setting, gap: float = 0
    ) -> list[FlowItem]:
        """A paragraph in the game's fonts. It leaves no single line at the foot or the head of a column."""
        setting = self.fonts.setting(setting)
        wrapped = wrap(self.fonts.words(words), measure, setting)
        last = len(wrapped) - 1
        return [
            FlowItem(
                setting.line_height,
                set_lines([line], x, 0, measure, setting),
                gap=0 if n else gap,
                keep=n < last and n in (0, last - 1),
            )
            for n, line in enumerate(wrapped)
        ]

    def badge(self, authority: Authority) -> Drawing:
        if not self.game.published_as:  # every rule is its designer's own
            return Drawing(0, 0, ())
        with blaming_labels(self.words[authority]):
            return _badge(authority, self.words[authority], self.look.low_ink)
        return Drawing(0, 0, ())

    def banner(self, title: str) -> FlowItem:
        """The title of a part of the book, across the page."""
        setting = Setting(size=27, smallest=14, font=self.fonts("display-italic"), fill=INK)
        text = label_line(0, 8.4, self.fonts.title(title), setting, self.area.width)
        if not self.fonts.slanted:
            flourish = Use(self.branding.trim(3, 1, 2.6, self.accent), at(self.area.width - 7.8, 5.8))
            is_clear = width(text.text, text.font, text.size) < self.area.width - 12
            rule = Rect(0, 11.6, self.area.width, 0.3 if self.look.low_ink else 0.6, Style(fill=self.accent))
            shapes: tuple[Shape, ...] = (
                replace(text, fill=self.branding.night),
                rule,
                *([flourish] if is_clear else []),
            )
            return FlowItem(12.2, shapes, gap=10, keep=True)
        start = width(text.text, text.font, text.size) + 5
        squares = int((self.area.width - start) / 2.2)
        flash = Use(self.branding.trim(min(squares, 7), 3, 2.2, self.accent), (1, 0, -0.15, 1, start, 1.8))
        rule = Rect(0, 10.6, self.area.width, 0.3 if self.look.low_ink else 0.9, Style(fill=INK))
        return FlowItem(11.5, (text, rule, *([flash] if squares > 1 else [])), gap=10, keep=True)

    def chapter(self, title: str, number: str = "", measure: float | None = None) -> FlowItem:
        draw = self._on_bar if self.fonts.slanted else self._over_rule
        depth, shapes = draw(self.fonts.title(title), number, measure or self.measure)
        heading = f"{number}. {title}" if number else title
        return FlowItem(depth, shapes, gap=6, keep=True, bars=True, heading=heading)

    def _on_bar(self, title: str, number: str, span: float) -> tuple[float, tuple[Shape, ...]]:
        """With its number on a slanted tab."""
        tab, font = 10.5 if number else 2.6, self.fonts("display-italic")
        figure = INK if self.look.low_ink else PAPER
        setting = Setting(size=12.5, font=font, fill=figure, leading=1.1, valign="middle")
        depth = 2.8 + setting.line_height * len(wrap(title, span - tab - 4, setting))
        plate = polygon([(0, 0), (tab + 0.6, 0), (tab - 0.6, depth), (0, depth)])
        return depth, (
            Rect(0, 0, span, depth, Style(stroke=INK) if self.look.low_ink else Style(fill=INK)),
            stroke(plate, INK, 0.25) if self.look.low_ink else solid(plate, self.accent),
            Text(tab / 2, depth / 2 + 1.6, number, font, 13, figure, "middle"),
            *fit(title, Rect(tab + 2.6, 0, span - tab - 4, depth), setting).shapes,
        )

    def _over_rule(self, title: str, number: str, span: float) -> tuple[float, tuple[Shape, ...]]:
        """With its number on a disc."""
        indent, font, low_ink = 9.0 if number else 0, self.fonts("display"), self.look.low_ink
        setting = Setting(size=15, font=font, fill=self.accent, leading=1.2)
        wrapped = wrap(title, span - indent, setting)
        middle, depth = setting.line_height / 2, setting.line_height * len(wrapped) + 1.8
        size = 11 if len(number) < 3 else 8
        disc = (
            Circle(3.4, middle, 3.4, Style(stroke=self.accent) if low_ink else Style(fill=self.accent)),
            Text(
                3.4,
                middle + cap_height(font, size) / 2,
                number,
                font,
                size,
                self.accent if low_ink else PAPER,
                "middle",
            ),
        )
        rule = Rect(0, depth - 0.25, span, 0.25, Style(fill=mix(self.accent, PAPER, 0.55)))
        return depth + 0.8, (
            *set_lines(wrapped, indent, 0, span - indent, setting),
            rule,
            *(disc if number else ()),
        )

    def lead_in(self, lead: str, text: str, gap: float = 1.5) -> list[FlowItem]:
        """A paragraph that opens with a few bold words."""
        return self.lines(
            (Run(f"{lead} ", "bold"), *self.runs(" ".join(text.split()))), 0, self.measure, BODY, gap
        )
