"""The cover, the contents, and the key to the rules' marks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from generator.art.theme import INK, MIST, PAPER, RED, YELLOW
from generator.drawing.box import Box
from generator.drawing.shapes import Drawing, Polyline, Rect, Style, Text, Use, at, centred
from generator.drawing.text import Setting, fit
from generator.layout.label_fitting import label_line
from generator.layout.site_links import link_depth, site_link
from generator.loading.fixed_words import edition_of, players_of
from generator.model.rules import Authority
from generator.model.wording import joined
from generator.rulebook.flow import FlowItem
from generator.rulebook.style import BODY, SMALL, TITLE, Book, beside

COVER_MARGIN = 8.0
IMPRINT = 36.0  # the depth of the white band under the cover's picture
LINK = 21.0


@dataclass(frozen=True)
class ContentsLine:
    title: str
    page: int
    is_part: bool


def cover(book: Book, paper: tuple[float, float]) -> Drawing:
    game, words, low_ink = book.game, book.words, book.look.low_ink
    across, down, fonts = *paper, book.fonts
    link = link_depth(game, "rules", usual=LINK)
    span, depth = across - 2 * COVER_MARGIN, down - COVER_MARGIN - IMPRINT - link * 0.8
    figure = INK if low_ink else PAPER
    lockup = book.branding.lockup(game.title, figure, RED if low_ink else YELLOW)
    title = min(span * 0.72, depth * 0.5)  # its width
    middle = COVER_MARGIN + depth * 0.135
    tagline = Setting(size=16, smallest=8, font=fonts("condensed"), fill=figure, align="middle")
    left, foot = COVER_MARGIN + 4, COVER_MARGIN + depth
    edition = joined(edition_of(game), players_of(game), by="  ·  ")
    shapes = (
        Use(book.branding.poster(span, depth, low_ink), at(COVER_MARGIN, COVER_MARGIN)),
        centred(lockup, across / 2, middle, title),
        *fit(game.tagline, Rect(left + 8, middle + title * 0.22, span - 24, 15), tagline).shapes,
        label_line(
            left,
            foot + 11.5,
            fonts.title(words["rulebook"]),
            Setting(size=26, smallest=9, font=fonts("display-italic"), fill=INK),
            58,
        ),
        Use(book.branding.wordmark(INK), at(left, foot + 16, 0.58 if fonts.slanted else 1)),
        label_line(
            left + 64,
            foot + 8,
            edition,
            fonts.setting(replace(TITLE, fill=book.accent, smallest=7)),
            span - 72,
        ),
        *fit(
            game.credit.strip(),
            Rect(left + 64, foot + 10.5, span - 72, 18),
            fonts.setting(replace(BODY, smallest=7)),
        ).shapes,
        *(site_link(game, "rules", box=Box(left, down - 6.5 - link, span - 4, link)) if link else ()),
    )
    return Drawing(across, down, shapes, f"{game.title}: {words['rulebook']}")


def contents(book: Book, entries: Sequence[ContentsLine]) -> Iterator[FlowItem]:
    yield book.chapter(book.words["contents"])
    for entry in entries:
        setting, indent = (TITLE, 0) if entry.is_part else (BODY, 3)
        title = book.lines(entry.title, indent, book.measure - 12, setting, 2.2 if entry.is_part else 0.25)
        page = Text(book.measure, 3.2, str(entry.page), book.fonts(setting.font), setting.size, INK, "end")
        rule = Polyline(((indent, 4.2), (book.measure, 4.2)), Style(stroke=MIST, width=0.12))
        yield from beside(title, page, *([rule] if len(title) == 1 else []))


def key(book: Book, *, has_examples: bool) -> Iterator[FlowItem]:
    """What each mark of authority means, and how to read a diagram."""
    words = book.words
    used = {rule.authority for rule in book.game.rules.values()}
    badges = {authority: book.badge(authority) for authority in get_args(Authority) if authority in used}
    indent = max((badge.width for badge in badges.values()), default=0) + 2.5
    yield book.chapter(words["key"])
    yield from book.lines(words["key-intro"], 0, book.measure, BODY, 2)
    for authority, badge in badges.items():
        text = book.lines(words[f"key-{authority}"], indent, book.measure - indent, SMALL, 2)
        yield from beside(text, Use(badge, at(0, 0.3)))
    cited = any(rule.source for rule in book.game.rules.values())
    source = f"{book.game.published_as}. {words['key-section'] if cited else ''}"
    yield from book.lead_in(f"{words['key-source']}:", source, 2)
    if has_examples:
        yield from book.lines(words["key-example"], 0, book.measure, BODY, 1.5)


def changes(book: Book) -> Iterator[FlowItem]:
    """How a variant differs from the shipped game."""
    if book.game.changes:
        yield book.chapter(book.words["changes"])
    for change in book.game.changes:
        yield from book.lead_in(f"{change.name}:", change.text, 1)
