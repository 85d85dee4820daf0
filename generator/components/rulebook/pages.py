"""The book put together: its parts in order, with folios and bookmarks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from generator.components.art.motifs import chequer
from generator.components.look import INK, MIST, Look
from generator.components.rulebook import chapters, front, thunder_alley, world_supercars
from generator.components.rulebook.figures import Figures
from generator.components.rulebook.flow import Leaf, Passage, Slug, kept, pour
from generator.components.rulebook.inventory import Item, inventory
from generator.components.rulebook.style import QUIET, Book, blaming
from generator.drawing.shapes import Drawing, Page, Rect, Shape, Style, Text, centred
from generator.drawing.text import Setting, label
from generator.model.game import Game
from generator.model.thunder_alley.game import ThunderAlley
from generator.model.trace import Verdict
from generator.model.world_supercars.game import WorldSupercars

SIDE, HEAD, FOOT = 15.0, 14.0, 20.0  # the margins
RUNNING_FOOT = Setting(size=8, smallest=4, font="condensed", fill=QUIET)


@dataclass(frozen=True)
class _Part:
    title: str
    leaves: list[Leaf]


def rulebook_pages(
    game: Game, verdicts: Mapping[str, Verdict], paper: tuple[float, float], look: Look
) -> list[Page]:
    """The rulebook on this paper. An example that does not hold is left out."""
    book = Book(game, look, Rect(SIDE, HEAD, paper[0] - 2 * SIDE, paper[1] - HEAD - FOOT))
    with blaming(f"the rulebook of {game.title}"):
        items, tables = _particulars(book)
        body = list(_body(book, Figures(book, verdicts), tables))
        # The contents take the same room whatever their page numbers, so a trial finds where the body starts.
        trial = _welcome(book, items, body, 0)
        parts = [_welcome(book, items, body, 2 + len(trial.leaves)), *body]
        pages = [Page(front.cover(book, paper), (book.words["cover"],))]
        for part in parts:
            for leaf in part.leaves:
                shapes = (*leaf.shapes, *_running_foot(book, part.title, len(pages) + 1))
                drawing = Drawing(*paper, shapes, f"{game.title}: {part.title}")
                mark = (part.title, " · ".join(leaf.headings))
                pages.append(Page(drawing, mark if leaf.headings else ()))
    return pages


def _particulars(book: Book) -> tuple[list[Item], list[Passage]]:
    """What a game's kit holds, and its tables."""
    game = book.game
    if isinstance(game, ThunderAlley):
        return thunder_alley.items(game), list(thunder_alley.tables(book, game))
    assert isinstance(game, WorldSupercars)
    return world_supercars.items(game), list(world_supercars.tables(book, game))


def _part(book: Book, key: str, passages: Iterable[Passage]) -> _Part:
    title = book.words[key]
    leaves = pour([Passage(1, [book.banner(title)]), *passages], book.area)
    if leaves[-1].spare > front.TAILPIECE:
        leaves[-1].shapes.append(front.tailpiece(book))
    return _Part(title, leaves)


def _body(book: Book, figures: Figures, tables: Sequence[Passage]) -> Iterator[_Part]:
    def text(slugs: Iterable[Slug]) -> Passage:
        return Passage(book.columns, list(slugs))

    game = book.game
    if game.lessons:
        yield _part(book, "lessons", [text(chapters.sections(book, game.lessons, figures))])
    yield _part(book, "rules", [text(chapters.rules(book, figures))])
    yield _part(book, "reference", [*tables, text(chapters.appendices(book))])
    if game.quick_reference:
        summary = chapters.sections(book, game.quick_reference, figures)
        yield _part(book, "quick-reference", [text(summary)])


def _welcome(book: Book, items: Sequence[Item], body: Sequence[_Part], page: int) -> _Part:
    entries = []
    for part in body:
        entries.append(front.Entry(part.title, page, is_part=True))
        if part.title in (book.words["rules"], book.words["reference"]):
            for number, leaf in enumerate(part.leaves, page):
                entries += [front.Entry(heading, number, is_part=False) for heading in leaf.headings]
        page += len(part.leaves)
    *key, last = front.key(book)
    slugs = [*front.contents(book, entries), *kept(key), last, *inventory(book, items)]
    return _part(book, "welcome", [Passage(book.columns, slugs)])


def _running_foot(book: Book, part: str, number: int) -> Iterator[Shape]:
    """The folio goes on the outer edge, as the book is bound."""
    area, odd = book.area, number % 2
    y = area.y + area.height + 5
    outer, inner = (area.x + area.width, area.x) if odd else (area.x, area.x + area.width)
    inward = -1 if odd else 1
    facing_in, facing_out = replace(RUNNING_FOOT, align="end"), RUNNING_FOOT
    near, far = (facing_in, facing_out) if odd else (facing_out, facing_in)
    yield Rect(area.x, y, area.width, 0.15, Style(fill=MIST))
    yield Text(outer, y + 5.2, str(number), "display-italic", 11, INK, near.align)
    yield centred(chequer(4, 2, 1.35, book.accent), outer + inward * 10, y + 3.85)
    yield label(outer + inward * 15, y + 4.9, part.upper(), near, 55)
    yield label(inner, y + 4.9, f"{book.game.title}  ·  {book.words['unofficial']}", far, area.width - 75)
