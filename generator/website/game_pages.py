"""What a game tells the site about itself.

`GamePages(game=game)` has its rules, lessons and FAQ. A page with nothing to show is left out.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from textwrap import shorten
from typing import Literal, Protocol

from generator.art.theme import RenderOptions
from generator.components.own_parts import piece_count
from generator.components.part_kinds import PART_KINDS
from generator.drawing.shapes import Drawing
from generator.loading.fixed_words import FixedWords, link_words, words_of
from generator.model.game import Game
from generator.model.parts import PartSource, Piece
from generator.model.prose import Paragraph, blocks_of, with_tags_read
from generator.model.rules import TextPage
from generator.website.addresses import address

BANNER = (240, 84)  # a banner's width and height
Mention = tuple[str, str]  # a kind and an id: ("card", "top-gear")


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


@dataclass(frozen=True)
class Page:
    """A page in the game's menu, at `<game>/<name>.html`."""

    name: str
    title: str
    about: str  # a line for the game's overview
    template: str = ""  # by default its name; "gallery" shows the subjects that are listed on it
    text: str = ""  # of one from a Markdown file


@dataclass(frozen=True)
class Topic:
    """A card, marker or other thing that gets a page of its own."""

    thing: Named  # for the templates
    text: str = ""
    rules: Sequence[str] = ()  # the rulings that its page opens with
    basics: Sequence[str] = ()  # those that follow the rules which link to it; a missing one is skipped
    about: str = ""  # for the search: words without mark-up, where it has no text
    title: str = ""  # in the search, if not its name
    numbers: Sequence[int] = ()  # printed on its copies
    picture: Callable[[RenderOptions], tuple[Drawing, str]] | None = (
        None  # and its description, if no part shows it
    )


@dataclass(frozen=True)
class SubjectKind:
    """Things of one kind, each with a page at `<game>/<folder>/<id>.html`."""

    id: str  # as in the mark-up's links
    name: str
    folder: str
    topics: Sequence[Topic]
    listed_on: str  # the page that lists them
    parts: tuple[str, ...] = ()  # the parts of the kit that picture one, as their components' `subject`
    thumbnail: int = 320  # the pixels along the longer side of its picture in a list
    is_icon: bool = False  # its id is an icon too, and rules that show the icon are its rulings
    search: Literal["card", "subject", None] = "subject"  # how a search weighs it, if it finds it at all
    key: str = ""  # under which the content lists them, if not the folder's name
    style: str = ""  # CSS classes for its gallery and its pages
    template: str = ""  # in subjects/; by default its id, if there is such a one


@dataclass(frozen=True, kw_only=True)
class GamePages:
    game: Game
    templates: Path | None = None  # looked in before templates/site/game, and imported from as `<game>/`
    pages: tuple[Page, ...] = ()  # besides the usual ones
    subjects: tuple[SubjectKind, ...] = ()
    shortcuts: tuple[tuple[str, str], ...] = ()  # more topics for the home page: words, and "page.html#part"

    @cached_property
    def words(self) -> FixedWords:
        return words_of(self.game, "site")

    @cached_property
    def menu(self) -> dict[str, Page]:
        game, proven = self.game, "-proven" if self.has_examples else ""
        found = [
            (True, Page("index", self.words["overview"], "")),
            (game.lessons, self.page("how-to-play", "how-to-race" if proven else "", len(game.lessons))),
            (game.chapters, self.page("rules", f"rules{proven}", len(game.rules))),
            (game.quick_reference, self.page("quick-reference")),
            (game.faq, self.page("faq", f"faq{proven}", len(game.faq))),
            (game.glossary, self.page("glossary")),
            *((True, own) for own in (*self.pages, *self.more_pages())),
            *((True, self._own_page(each)) for each in game.pages),
            (game.versions, replace(self.page("versions"), name="changes", template="versions")),
            (True, self.page("print")),
        ]
        return {page.name: page for shown, page in found if shown}

    @cached_property
    def kinds(self) -> dict[str, SubjectKind]:
        return {kind.id: kind for kind in (*self.subjects, *self.more_subjects())}

    @property
    def has_examples(self) -> bool:
        return False

    def more_pages(self) -> Iterator[Page]:
        """A gallery for each part."""
        for part in self.game.parts:
            pieces = self.game.pieces_of(part)
            copies = self.words(f"count-{part.kind}", count=piece_count(self.game, part))
            about = self.words("part-about", copies=copies, count=len(pieces))
            yield Page(self._page_of(part), part.name, about, "gallery")

    def more_subjects(self) -> Iterator[SubjectKind]:
        """A page for each piece."""
        for part in self.game.parts:
            kind = PART_KINDS[part.kind]
            yield SubjectKind(
                id=f"part-{part.id}",
                name=part.name,
                folder=self._page_of(part),
                topics=[self._topic(piece) for piece in self.game.pieces_of(part)],
                listed_on=self._page_of(part),
                parts=(part.id,),
                thumbnail=kind.thumbnail,
                search="card",
                style=kind.site_style
                + (" shaped" if part.shape.form != "square" or part.corner_radius else ""),
                template="piece",
            )

    def page(self, name: str, about: str = "", count: int = 0) -> Page:
        """One that the fixed words describe."""
        return Page(name, self.words[name], self.words(f"{about or name}-about", count=count, total=count))

    def href(self, kind: str, name: str) -> str:
        """The address of a subject, or of anything in `addresses`."""
        if kind == "card" and name in self._parts:  # `[card:tea]` may name a piece of any part
            kind = f"part-{self._parts[name]}"
        if kind == "own-page":
            page, mark, anchor = name.partition("#")
            return address(self.game, "page", self._own_name(page)) + mark + anchor
        if kind in self.kinds:
            return address(self.game, "page", f"{self.kinds[kind].folder}/{name}")
        return address(self.game, kind, name)

    @cached_property
    def _parts(self) -> dict[str, str]:
        return {piece.id: piece.part for piece in self.game.pieces}

    def _own_page(self, page: TextPage) -> Page:
        first = next((block.line for block in blocks_of(page.text) if isinstance(block, Paragraph)), ())
        words = "".join(
            link_words(self.game, s.target, s.value) if s.kind == "link" else s.value
            for s in with_tags_read(first, ())
        )
        return Page(
            self._own_name(page.id),
            page.title,
            shorten(words, 90, placeholder="…") or " ",
            "own-page",
            page.text,
        )

    def _own_name(self, name: str) -> str:
        taken = (*self.game.SITE_PAGES, *(page.name for page in (*self.pages, *self.more_pages())))
        return f"{name}-page" if name in taken else name

    def _page_of(self, part: PartSource) -> str:
        taken = (*(page.name for page in self.pages), *(kind.folder for kind in self.subjects))
        return f"{part.id}-{part.kind}" if part.id in taken else self.game.folder_of(part)

    def _topic(self, piece: Piece) -> Topic:
        rules = [rule.id for rule in self.game.rules.values() if f"[card:{piece.id}]" in rule.text]
        return Topic(piece, rules=rules, about=" ".join([piece.text, *(cell for _, cell in piece.facts)]))
