"""What a game tells the site about itself. Each game's `pages.py` has a function `pages(game)` that gives it.

`GamePages(game=game)` is enough for rules, FAQ, markers, circuits and examples. A page with nothing to
show is left out.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, Protocol

from generator.drawing.shapes import Drawing
from generator.loading.fixed_words import FixedWords, words_of
from generator.model.game import Game
from generator.racing.model.trace import Verdict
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


@dataclass(frozen=True)
class SubjectKind:
    """Things of one kind, each with a page at `<game>/<folder>/<id>.html`."""

    id: str  # as in the mark-up's links; its template, if it has one, is subjects/<id>.html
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


@dataclass(frozen=True, kw_only=True)
class GamePages:
    game: Game
    templates: Path | None = None  # looked in before templates/site/game, and imported from as `<game>/`
    pages: tuple[Page, ...] = ()  # besides the usual ones
    subjects: tuple[SubjectKind, ...] = ()  # besides markers and circuits
    mentions: Callable[[Verdict], Iterable[Mention]] = lambda _: ()  # the subjects that an example uses
    shortcuts: tuple[tuple[str, str], ...] = ()  # more topics for the home page: words, and "page.html#part"
    banner: Drawing | None = None
    row: Literal["row", "sector"] = "row"  # what it calls a circuit's row of spaces
    desk: bool = False  # the ruling desk can play it

    @cached_property
    def words(self) -> FixedWords:
        return words_of(self.game, "site")

    @cached_property
    def menu(self) -> dict[str, Page]:
        game, words = self.game, self.words

        def page(name: str, about: str = "", count: int = 0) -> Page:
            return Page(name, words[name], words(f"{about or name}-about", count=count, total=count))

        proven = "-proven" if game.scenarios else ""
        found = [
            (True, Page("index", words["overview"], "")),
            (game.lessons, page("how-to-play", "how-to-race" if proven else "", len(game.lessons))),
            (game.chapters, page("rules", f"rules{proven}", len(game.rules))),
            (game.quick_reference, page("quick-reference")),
            (game.faq, page("faq", f"faq{proven}", len(game.faq))),
            (game.glossary, page("glossary")),
            *((True, own) for own in self.pages),
            (game.markers, page("markers")),
            (game.circuits, page("circuits", count=len(game.circuits))),
            (game.scenarios, page("examples", count=len(game.scenarios))),
            (True, page("print")),
        ]
        listing = {kind.listed_on for kind in self.kinds.values() if kind.topics}
        return {page.name: page for shown, page in found if shown or page.name in listing}

    @cached_property
    def kinds(self) -> dict[str, SubjectKind]:
        rules = self.game.rules.values()
        markers = [
            Topic(each, each.text, basics=[r.id for r in rules if each.name.lower() in r.title.lower()])
            for each in self.game.markers
        ]
        circuits = [Topic(plan, about=plan.about) for plan in self.game.plans.values()]
        usual = (
            SubjectKind(
                "marker", self.words["marker"], "markers", markers, "markers", ("markers",), 150, is_icon=True
            ),
            SubjectKind("circuit", self.words["circuit"], "circuits", circuits, "circuits", thumbnail=640),
        )
        return {kind.id: kind for kind in (*self.subjects, *usual)}

    def href(self, kind: str, name: str) -> str:
        """The address of a subject, or of anything in `addresses`."""
        if kind in self.kinds:
            return address(self.game, "page", f"{self.kinds[kind].folder}/{name}")
        return address(self.game, kind, name)
