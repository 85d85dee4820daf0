"""Pictures with no theme, for a game that brings none."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from generator.art.colours import mix
from generator.art.fonts import USUAL_FONTS, Fonts
from generator.art.line_art import illustration
from generator.art.logos import TITLE_HEIGHT, TITLE_WIDTH
from generator.art.pen import oval, solid
from generator.art.theme import BLUE, CREAM, NAVY, PAPER, YELLOW
from generator.drawing.shapes import Drawing, Group, Rect, Style, at
from generator.drawing.text import Setting, fit, label, width


@cache
def dots(columns: int, rows: int, pitch: float, colour: str) -> Drawing:
    spots = (
        oval((x + 0.5) * pitch, (y + 0.5) * pitch, pitch * 0.3) for x in range(columns) for y in range(rows)
    )
    return Drawing(columns * pitch, rows * pitch, (solid("".join(spots), colour),))


@cache
def plain_poster(
    width: float, height: float, low_ink: bool, night: str = NAVY, colour: str = BLUE
) -> Drawing:
    """Rings that rise from the foot, and leave the top clear for a title."""
    reach = min(height * 0.62, width)
    tints = ((colour, 0.3), (colour, 0.6), (colour, 1), (CREAM, 0.9), (YELLOW, 1))
    rings = (
        solid(oval(width * 0.62, height * 1.04, reach * (1 - n / 7)), mix(night, tint, share))
        for n, (tint, share) in enumerate(tints)
    )
    return illustration(width, height, (Rect(0, 0, width, height, Style(night)), *rings), "Rings", low_ink)


@cache
def plain_lockup(title: str, colour: str, accent: str, fonts: Fonts = USUAL_FONTS) -> Drawing:
    setting = Setting(
        size=34, smallest=4, font=fonts("display"), fill=colour, align="middle", valign="bottom", leading=1
    )
    words = fit(fonts.title(title), Rect(1, 0, TITLE_WIDTH - 2, TITLE_HEIGHT - 3.5), setting).shapes
    rule = Rect(TITLE_WIDTH / 2 - 8, TITLE_HEIGHT - 2.4, 16, 1, Style(accent))
    return Drawing(TITLE_WIDTH, TITLE_HEIGHT, (*words, rule), title)


def plain_mark() -> Drawing:
    """Two cards, in place of Pitboard's own mark."""
    card = Rect(-2, -5.4, 4, 5.6, Style(PAPER, NAVY, 0.3), 0.6)
    under = Group((replace(card, style=Style(YELLOW)),), at(4.7, 7.8, angle=-18))
    return Drawing(
        10, 10, (Rect(0, 0, 10, 10, Style(NAVY), 2), under, Group((card,), at(5.3, 7.9, angle=12)))
    )


def plain_wordmark(colour: str, words: str = "Made with Pitboard") -> Drawing:
    """Someone's own game gives Pitboard only a small credit. This is set at its own size."""
    text = label(0, 2.6, words, Setting(size=7, fill=colour))
    return Drawing(width(text.text, text.font, text.size), 3.6, (text,), "Pitboard")
