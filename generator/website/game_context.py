"""One game as the site's templates see it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from generator.art.plain import plain_mark
from generator.art.theme import PAPER, YELLOW
from generator.drawing.shapes import Drawing, Rect, Use, at
from generator.loading.fixed_words import players_of, words_of
from generator.model.game import Seat
from generator.model.rules import Authority, Chapter, Question, TextSection
from generator.printing.options import PAPERS
from generator.printing.sections import Kit
from generator.rulebook.material import BookMaterial
from generator.website.changes import History
from generator.website.crossrefs import CrossReferences
from generator.website.downloads import Downloads
from generator.website.game_pages import BANNER, GamePages
from generator.website.pictures import Picture, Pictures
from generator.website.prose import Prose
from generator.website.subjects import Catalogue, Subject

T = TypeVar("T")

_COMMON_QUESTIONS = 5
_LESSON_PIXELS = 960
_PREVIEW_PIXELS = 1200
_PREVIEW = (240, 126)  # the shape that chat programs show whole


class OwnPage(NamedTuple):
    """A page that is in no menu."""

    href: str
    template: str
    title: str
    under: str  # the page that stands for it in the menu
    values: dict[str, object]


class Explanation(NamedTuple):
    """Something that the search finds, and that puts a rule in other words."""

    kind: str  # which is also its label
    href: str
    title: str
    text: str
    rules: Sequence[str]


class GameContext:
    """That of a game of content alone. A kind of game that adds to the site overrides its members."""

    flavour = ""  # ends the keys of the site's own words, where a kind of game has others: "slogan-racing"
    has_desk = False
    examples: object = None  # what draws its worked examples
    is_brief = False  # as in the one-file rules

    def __init__(self, site: GamePages, kit: Kit) -> None:
        self.pictures = pictures = Pictures()
        self.site, self.kit, self.branding = site, kit, kit.branding
        self.game = game = site.game
        self.downloads = Downloads()
        self.pages, self.href = site.menu, site.href
        self.authorities: dict[Authority | None, str] = {
            "published": game.published_as[:1].upper() + game.published_as[1:],
            "faq": site.words["badge-faq"],
            "house": site.words["badge-house"],
            "variant": site.words["badge-variant"],
        }
        self.prose = Prose(site, self.branding, pictures, kit.piece)
        self.refs = CrossReferences(site, self.prose)
        self.catalogue = Catalogue(site, kit.look, self.refs, pictures, lambda: kit.parts)
        self.subjects = {
            name: [Subject(self.catalogue, kind, topic) for topic in kind.topics]
            for name, kind in site.kinds.items()
        }
        self.banner = pictures.add(f"{game.id}/banner", self.branding.poster(*BANNER, False))
        self.preview = pictures.preview(
            f"{game.id}/preview", self._titled_poster(), _PREVIEW_PIXELS, game.title
        )
        self.rules_file = f"/downloads/{game.id}/{game.id}-rules.html"
        self.history = History(site, kit, self.prose.with_icons)
        self.players = players_of(game)
        self._chapters = {rule.id: chapter for chapter in game.chapters for rule in chapter.rules}

    def draw_all(self) -> None:
        """Ask for every subject's and lesson's pictures, whether or not a page has."""
        for subject in (each for subjects in self.subjects.values() for each in subjects):
            _ = subject.pictures, subject.thumbnails, subject.preview
        for lesson in self.game.lessons:
            if lesson.picture:
                self.lesson_picture(lesson)

    def lesson_picture(self, lesson: TextSection) -> tuple[Picture, Picture]:
        """One for the page, and one to enlarge."""
        drawing = self._book_material.lesson_picture(lesson)
        name = f"{self.game.id}/lessons/{self.game.lessons.index(lesson) + 1}"
        small = self.pictures.thumbnail(name, drawing, _LESSON_PIXELS)
        return replace(small, alt=lesson.title), self.pictures.add(name, drawing)

    @cached_property
    def _book_material(self) -> BookMaterial:
        return self.kit.book_material(Rect(0, 0, *PAPERS["a4"]))

    def option_label(self, option: str) -> str:
        return f"{words_of(self.game, 'book')['option']}: {self.game.name_of('option', option)}"

    def emblem_name(self, seat: Seat) -> str:
        """A picture of one's own goes by its file's name."""
        return self.site.words.get(f"emblem-{seat.emblem}", str(seat.emblem).capitalize())

    def questions_by_chapter(self) -> list[tuple[Chapter | None, list[Question]]]:
        return self._by_chapter((question, question.rules) for question in self.game.faq)

    def common_questions(self) -> list[Question]:
        """The first question on each of the topics that raise the most."""
        topics = sorted((questions for _, questions in self.questions_by_chapter()), key=len, reverse=True)
        return [questions[0] for questions in topics[:_COMMON_QUESTIONS]]

    def more_pages(self) -> Iterator[OwnPage]:
        yield from ()

    def more_files(self, only: str = "") -> dict[str, str]:
        """By path. With `only`, no other need be made."""
        return {}

    def explanations(self) -> Iterator[Explanation]:
        yield from ()

    def shared_files(self, every: Sequence[GameContext]) -> dict[str, str | bytes]:
        """Those of the whole site that this kind of game makes, for all the games on it."""
        return {}

    def mark(self) -> Drawing:
        """The site's icon."""
        return plain_mark()

    def app_icon(self) -> Drawing:
        """A square for a phone's home screen, which may round off all but its middle."""
        return Drawing(60, 60, (Use(self.branding.poster(60, 60, False)),))

    def _titled_poster(self) -> Drawing:
        lockup = self.branding.lockup(self.game.title, PAPER, YELLOW)
        title = Use(lockup, at(9, 7, 36 / lockup.height))
        return Drawing(*_PREVIEW, (Use(self.branding.poster(*_PREVIEW, False)), title))

    def _by_chapter(
        self, entries: Iterable[tuple[T, tuple[str, ...]]]
    ) -> list[tuple[Chapter | None, list[T]]]:
        """Entries under the chapter of their first rule. Those with none come last."""
        found: dict[str | None, list[T]] = {}
        for entry, rules in entries:
            chapter = self._chapters.get(rules[0]) if rules else None
            found.setdefault(chapter.id if chapter else None, []).append(entry)
        chapters = [(chapter, found[chapter.id]) for chapter in self.game.chapters if chapter.id in found]
        return [*chapters, (None, found[None])] if None in found else [*chapters]
