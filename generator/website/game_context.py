"""One game as the site's templates see it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from generator.art.theme import RenderOptions
from generator.games import kind_of
from generator.loading.fixed_words import players_of, words_of
from generator.model.game import Game, Seat
from generator.model.rules import Authority, Chapter, Question, TextSection
from generator.racing.model.trace import Verdict
from generator.racing.rulebook.labelled import labelled_picture
from generator.racing.website.examples import Examples
from generator.website.addresses import download
from generator.website.crossrefs import CrossReferences
from generator.website.downloads import Downloads
from generator.website.pictures import Picture, Pictures
from generator.website.prose import Prose
from generator.website.subjects import Catalogue, Subject

T = TypeVar("T")

_COMMON_QUESTIONS = 5
_LESSON_PIXELS = 900


class GameContext:
    def __init__(
        self, game: Game, verdicts: Mapping[str, Verdict], look: RenderOptions, downloads: Downloads
    ) -> None:
        self.pictures = pictures = Pictures()
        self.game = game
        self.verdicts = verdicts
        self.downloads = downloads
        self.site = site = kind_of(game).pages(game)
        self.pages, self.href = site.menu, site.href
        self.authorities: dict[Authority | None, str] = {
            "published": game.published_as[:1].upper() + game.published_as[1:],
            "faq": site.words["badge-faq"],
            "house": site.words["badge-house"],
            "variant": site.words["badge-variant"],
        }
        self.prose = Prose(site, pictures)
        self.refs = CrossReferences(site, verdicts, self.prose)
        self.examples = Examples(game, verdicts, look)
        self.catalogue = Catalogue(site, look, self.refs, pictures)
        self.subjects = {
            name: [Subject(self.catalogue, kind, topic) for topic in kind.topics]
            for name, kind in site.kinds.items()
        }
        self.banner = pictures.add(f"{game.id}/banner", site.banner) if site.banner else None
        self.players = players_of(game)
        self.has_desk = site.desk
        self._chapters = {rule.id: chapter for chapter in game.chapters for rule in chapter.rules}

    def draw_all(self) -> None:
        """Ask for every subject's and lesson's pictures, whether or not a page has."""
        for subject in (each for subjects in self.subjects.values() for each in subjects):
            _ = subject.pictures, subject.thumbnails
        for lesson in self.game.lessons:
            if lesson.picture:
                self.lesson_picture(lesson)

    def lesson_picture(self, lesson: TextSection) -> Picture:
        drawing = labelled_picture(self.game, self.catalogue.look, lesson)
        name = f"{self.game.id}/lessons/{self.game.lessons.index(lesson) + 1}"
        return replace(self.pictures.thumbnail(name, drawing, _LESSON_PIXELS), alt=lesson.title)

    def option_label(self, option: str) -> str:
        return f"{words_of(self.game, 'book')['option']}: {self.game.name_of('option', option)}"

    def emblem_name(self, seat: Seat) -> str:
        """A picture of one's own goes by its file's name."""
        return self.site.words.get(f"emblem-{seat.emblem}", str(seat.emblem).capitalize())

    def circuit_pdf(self, name: str, paper: str) -> str:
        return download(self.game, "full", paper, name)

    def questions_by_chapter(self) -> list[tuple[Chapter | None, list[Question]]]:
        return self._by_chapter((question, question.rules) for question in self.game.faq)

    def common_questions(self) -> list[Question]:
        """The first question on each of the topics that raise the most."""
        topics = sorted((questions for _, questions in self.questions_by_chapter()), key=len, reverse=True)
        return [questions[0] for questions in topics[:_COMMON_QUESTIONS]]

    def examples_by_chapter(self) -> list[tuple[Chapter | None, list[Verdict]]]:
        return self._by_chapter(
            (
                verdict,
                self.refs.shown_by(verdict.scenario) or tuple(frame.rule for frame in verdict.frames[-1:]),
            )
            for verdict in self.verdicts.values()
        )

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
