"""The book put together: its parts in order, with page numbers and bookmarks."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from generator.art.theme import INK, MIST
from generator.drawing.shapes import Drawing, Page, Rect, Shape, Style, Text, centred
from generator.drawing.text import Setting
from generator.layout.label_fitting import label_line
from generator.layout.text_errors import located_errors
from generator.loading.fixed_words import edition_of
from generator.model.problems import InputError
from generator.model.wording import joined
from generator.rulebook import chapters, front
from generator.rulebook.flow import Leaf, Passage, depth_of, keep_with_next, pour
from generator.rulebook.inventory import Item, gallery, inventory
from generator.rulebook.lessons import lessons
from generator.rulebook.material import BookMaterial
from generator.rulebook.style import QUIET, Book

SIDE, HEAD, FOOT = 13.5, 14.0, 20.0  # the margins
LEAFLET = 5  # pages
STANDFIRST = 600  # characters: a longer introduction is set in columns
TAILPIECE = 30.0  # the room that one needs
RUNNING_FOOT = Setting(size=8, smallest=4, font="condensed", fill=QUIET)


def rulebook_pages(
    material_for: Callable[[Rect], BookMaterial], paper: tuple[float, float], *, has_cover: bool = True
) -> list[Page]:
    """The rulebook on this paper. `material_for` is given the area of a page's text."""
    material = material_for(Rect(SIDE, HEAD, paper[0] - 2 * SIDE, paper[1] - HEAD - FOOT))
    book = material.book
    game, look = book.game, book.look
    with located_errors(f"the rulebook of {game.title}"):
        items, tables = list(material.inventory()), list(material.reference())
        passages = list(_body(book, material, tables))
        pages = [Page(front.cover(book, paper), (book.words["cover"],))] if has_cover else []
        first = len(pages) + 1
        leaves = _leaflet(book, items, passages) or _booklet(material, items, passages, first)
        part = ""
        for number, leaf in enumerate(leaves, first):
            tailpiece = book.branding.tailpiece
            ornament = [tailpiece(book.area, look.low_ink)] if tailpiece and leaf.spare > TAILPIECE else []
            shapes = (*leaf.shapes, *ornament, *_running_foot(book, leaf.part, number))
            bookmark = (leaf.part, " · ".join(leaf.headings)) if leaf.headings else (leaf.part,)
            is_news = leaf.headings or leaf.part != part
            part = leaf.part
            pages.append(Page(Drawing(*paper, shapes, f"{game.title}: {part}"), bookmark if is_news else ()))
    if book.problems:
        raise InputError(book.problems)
    return pages


def _booklet(
    material: BookMaterial, items: Sequence[Item], passages: Sequence[Passage], first_page: int
) -> list[Leaf]:
    body = [leaf for leaf in pour(passages, material.book.area) if leaf.shapes]
    # The contents take the same room whatever their page numbers, so a trial finds where the body starts.
    return [*_welcome(material, items, body, first_page + len(_welcome(material, items, body, 0))), *body]


def _leaflet(book: Book, items: Sequence[Item], passages: Sequence[Passage]) -> list[Leaf]:
    """A short book runs on, with no contents. Nothing, if it is longer or its marks need their key."""
    if (
        book.game.published_as
        or sum(depth_of(each.flow) / each.columns for each in passages) > LEAFLET * book.area.height
    ):
        return []
    # Its chapters need no title over them, unless lessons come first.
    body = passages[1:] if book.game.chapters and not book.game.lessons else passages
    leaves = pour([*_first_page(book, items), *(replace(passage, opens="") for passage in body)], book.area)
    return [replace(leaf, part=book.words["rulebook"]) for leaf in leaves] if len(leaves) <= LEAFLET else []


def _first_page(book: Book, items: Sequence[Item]) -> list[Passage]:
    """That of a game of someone's own."""
    is_short = len(book.game.introduction) <= STANDFIRST
    words = chapters.introduction(book, book.area.width if is_short else None)
    introduction = Passage(1 if is_short else book.columns, words)
    return [_opening(book, "welcome-play"), introduction, Passage(1, gallery(book, items))]


def _opening(book: Book, key: str) -> Passage:
    return Passage(1, [book.banner(book.words[key])], opens=book.words[key])


def _body(book: Book, material: BookMaterial, tables: Sequence[Passage]) -> Iterator[Passage]:
    game, columns = book.game, book.columns
    if game.lessons:
        yield _opening(book, "lessons")
        yield from lessons(book, material)
    if game.chapters:
        yield _opening(book, "rules")
        yield Passage(columns, list(chapters.rules(book, material)))
    if (appendices := list(chapters.appendices(book))) or tables:
        yield _opening(book, "reference")
        if tables and tables[-1].columns == columns and not game.published_as:
            tables, appendices = tables[:-1], [*tables[-1].flow, *appendices]
        yield from tables
        yield Passage(columns, appendices)
    if game.quick_reference:
        yield from _quick_reference(book, material)


def _quick_reference(book: Book, material: BookMaterial) -> tuple[Passage, Passage]:
    """It shares a page only if all of it fits there."""
    opening = _opening(book, "quick-reference")
    text = Passage(book.columns, list(chapters.sections(book, book.game.quick_reference, material)))
    alone = pour([opening, text], book.area)
    needs = len(alone) * book.area.height - alone[-1].spare + opening.flow[0].gap
    return replace(opening, needs=needs), text


def _entries(book: Book, body: Sequence[Leaf], first_page: int) -> Iterator[front.ContentsLine]:
    for part, pages in groupby(enumerate(body, first_page), lambda page: page[1].part):
        leaves = list(pages)
        yield front.ContentsLine(part, leaves[0][0], is_part=True)
        if part in (book.words["rules"], book.words["reference"]):
            for number, leaf in leaves:
                yield from (front.ContentsLine(heading, number, is_part=False) for heading in leaf.headings)


def _welcome(
    material: BookMaterial, items: Sequence[Item], body: Sequence[Leaf], first_page: int
) -> list[Leaf]:
    book = material.book
    key = list(front.key(book, has_examples=material.has_examples))
    contents = front.contents(book, list(_entries(book, body, first_page)))
    if not book.game.published_as:
        return pour([*_first_page(book, items), Passage(book.columns, list(contents))], book.area)
    flow = [
        *chapters.introduction(book),
        *(contents if body else ()),
        *front.changes(book),
        *keep_with_next(key[:-1]),
        *key[-1:],
        *inventory(book, items),
    ]
    return pour(
        [_opening(book, material.welcome), Passage(book.columns, flow)],
        book.area,
    )


def _running_foot(book: Book, part: str, number: int) -> Iterator[Shape]:
    """The page number goes on the outer edge, as the book is bound."""
    area, odd = book.area, number % 2
    y = area.y + area.height + 5
    outer, inner = (area.x + area.width, area.x) if odd else (area.x, area.x + area.width)
    inward = -1 if odd else 1
    facing_in, facing_out = (book.fonts.setting(replace(RUNNING_FOOT, align=to)) for to in ("end", "start"))
    near, far = (facing_in, facing_out) if odd else (facing_out, facing_in)
    yield Rect(area.x, y, area.width, 0.15, Style(fill=MIST))
    yield Text(outer, y + 5.2, str(number), book.fonts("display-italic"), 11, INK, near.align)
    yield centred(
        book.branding.trim(*((4, 2) if book.fonts.slanted else (3, 1)), 1.35, book.accent),
        outer + inward * 10,
        y + 3.85,
    )
    yield label_line(outer + inward * 15, y + 4.9, book.fonts.title(part), near, 55)
    yield label_line(
        inner, y + 4.9, joined(book.game.title, edition_of(book.game), by="  ·  "), far, area.width - 75
    )
