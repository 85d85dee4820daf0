"""A game: its parts, its rules and its words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, ClassVar, Protocol, TypeVar

from generator.model.fields import DERIVED, Between, Colour, Id, Name, Prose
from generator.model.icons import Emblem
from generator.model.label import Label
from generator.model.languages import language_problems
from generator.model.parts import NamedFile, PartSource, Piece
from generator.model.pictures import PictureFile
from generator.model.problems import NOWHERE, Origin
from generator.model.rules import Chapter, Option, Question, Rule, Shorts, Term, Text, TextPage, TextSection
from generator.model.site_url import site_url_problems
from generator.model.versions import Version

FORMAT = 2  # the newest that Pitboard reads


@dataclass(frozen=True, kw_only=True)
class Change:
    """One way in which a variant differs from the shipped game."""

    key: str  # of the content: "costs", "cards"
    id: str = ""  # of the entry, where the key holds a list of things
    name: str  # "Costs", "Top Gear"
    text: str  # "speed 9 (was 8)"; "new"; "removed"


@dataclass(frozen=True, kw_only=True)
class Theme:
    """The fonts of the booklet, the covers, the boxes and the site. A list gives a family's other styles."""

    heading_font: Annotated[tuple[Name, ...], "a font file, or several"] = ()
    text_font: Annotated[tuple[Name, ...], "a font file, or several"] = ()
    origin: Origin = NOWHERE


class Seat(Protocol):
    """What a player plays as, such as a team."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def colour(self) -> str: ...
    @property
    def emblem(self) -> Emblem | PictureFile: ...
    @property
    def origin(self) -> Origin: ...


@dataclass(frozen=True, kw_only=True, repr=False)
class Game:
    """A game of cards, tokens and sheets from spreadsheets, with written rules."""

    # The names of the site's own pages and folders for it, which no part's may take.
    SITE_PAGES: ClassVar[tuple[str, ...]] = (
        *("index", "how-to-play", "rules", "quick-reference", "faq", "glossary"),
        *("markers", "circuits", "examples", "print"),
    )

    format: Annotated[int, Between(1, FORMAT), "the version of the content format"] = 1
    id: Annotated[str, DERIVED] = ""
    title: Name
    tagline: Annotated[str, Between(0, 200)] = ""
    credit: Annotated[str, "who designed it"] = ""
    published_as: Annotated[str, Between(0, 200), "for an edition of a published game: what it follows"] = ""
    fewest_players: Annotated[int, Between(1, 99)]
    most_players: Annotated[int, Between(1, 99)]
    colour: Annotated[Colour | None, "of the covers, boxes and default designs"] = None
    art: Annotated[PictureFile | None, "a picture for the covers, the boxes and the site"] = None
    site_url: Annotated[str, "where its site is published; the kit then carries QR codes that lead there"] = (
        ""
    )
    theme: Theme = Theme()
    parts: Annotated[tuple[PartSource, ...], Between(1, 50)] = ()
    language: Annotated[str, "of its words, as a code such as de or pt-BR"] = "en"
    icons: Annotated[dict[Id, PictureFile], "pictures that text can show, as [name]"] = field(
        default_factory=dict
    )
    labels: Annotated[dict[Id, Label], "the fixed words on printed components"] = field(default_factory=dict)
    options: tuple[Option, ...] = ()
    rulebook: Annotated[NamedFile | None, "a Markdown file, whose headings are chapters and rules"] = None
    introduction: Annotated[Prose, "what stands before the first chapter"] = ""
    chapters: tuple[Chapter, ...] = ()
    pages: Annotated[tuple[TextPage, ...], Between(0, 100), "Markdown files for the site"] = ()
    faq: tuple[Question, ...] = ()
    glossary: tuple[Term, ...] = ()
    lessons: Annotated[tuple[TextSection, ...], "the how-to-play"] = ()
    quick_reference: tuple[TextSection, ...] = ()
    asked: Annotated[dict[Id, str], "by rule: ways to ask for it, a sentence each"] = field(
        default_factory=dict
    )
    quick_start: Annotated[tuple[TextSection, ...], "a lean kit's rules"] = ()
    aids: Annotated[
        dict[Id, Shorts], "by panel of an aid: its rules, unless a label of that name words it"
    ] = field(default_factory=dict)
    fixed_words: Annotated[dict[str, Label], DERIVED] = field(default_factory=dict)  # in place of the English
    versions: Annotated[tuple[Version, ...], DERIVED] = ()  # the oldest first
    pieces: Annotated[tuple[Piece, ...], DERIVED] = ()
    folder: Annotated[str, DERIVED] = ""  # the content folder, which no path may leave
    variant_of: Annotated[str, DERIVED] = ""  # the shipped game's title, if this is a variant of it
    changes: Annotated[tuple[Change, ...], DERIVED] = ()

    def problems(self) -> Iterator[tuple[str | Origin, str, str]]:
        for cause, fix in language_problems(self.language):
            yield "language", cause, fix
        for cause, fix in site_url_problems(self.site_url) if self.site_url else ():
            yield "site_url", cause, fix
        if self.fewest_players > self.most_players:
            cause = f"fewest-players is {self.fewest_players}, but most-players only {self.most_players}"
            yield "fewest_players", cause, "change one of them"

    def __repr__(self) -> str:
        return f"<Game {self.id}: {self.title}>"

    @property
    def version(self) -> str:
        """The latest that is recorded."""
        return self.versions[-1].version if self.versions else ""

    @property
    def is_edited(self) -> bool:
        """Since its latest version."""
        return bool(self.versions) and self.versions[-1].is_edited

    @property
    def short_version(self) -> str:
        """Of this printing: 0.3, or 0.3+ after edits. No version's name ends in a plus."""
        return self.version + "+" * self.is_edited

    @property
    def titled(self) -> str:
        """For the foot of a sheet."""
        return f"{self.title} {self.short_version}".strip()

    @property
    def seats(self) -> tuple[Seat, ...]:
        """In the order in which they are handed out."""
        return ()

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for chapter in self.chapters for rule in chapter.rules}

    @cached_property
    def rule_numbers(self) -> dict[str, str]:
        return {
            rule.id: f"{major}.{minor}" if minor else str(major)
            for major, chapter in enumerate(self.chapters, 1)
            for minor, rule in enumerate(
                chapter.rules, 0 if chapter.rules and chapter.rules[0].opening else 1
            )
        }

    def change_to(self, key: str, thing_id: str) -> Change | None:
        """What makes a card or the like the variant's own, as in `change_to("cards", "top-gear")`."""
        return next((each for each in self.changes if (each.key, each.id) == (key, thing_id)), None)

    @property
    def lesson_ids(self) -> list[str]:
        """For addresses. Labelled pictures take no number, so links to the other lessons stay true."""
        numbers = iter(range(1, len(self.lessons) + 1))
        return [lesson.picture or str(next(numbers)) for lesson in self.lessons]

    def pieces_of(self, part: PartSource) -> list[Piece]:
        return [piece for piece in self.pieces if piece.part == part.id]

    def folder_of(self, part: PartSource) -> str:
        """On the site, of its pieces' pages."""
        is_taken = part.id in self.SITE_PAGES or (part.id == "changes" and self.versions)
        return f"{part.id}-{part.kind}" if is_taken else part.id

    def name_of(self, kind: str, target: str) -> str:
        """The words that a link in the mark-up stands for."""
        if kind == "rule":
            return f"rule {self.rule_numbers[target]}"
        if kind == "faq":
            return next(entry.question for entry in self.faq if entry.id == target)
        things = (*getattr(self, f"{kind}s", ()), *(self.pieces if kind == "card" else ()))
        return str(next(thing.name for thing in things if thing.id == target))


G = TypeVar("G", bound=Game)


class TextEdit(Protocol):
    def __call__(self, text: Text, /) -> Text: ...


def with_texts(game: G, edit: TextEdit) -> G:
    """The game with each of its rules, questions and sections edited."""
    return replace(
        game,
        chapters=tuple(
            replace(each, rules=tuple([edit(rule) for rule in each.rules])) for each in game.chapters
        ),
        faq=tuple([edit(each) for each in game.faq]),
        lessons=tuple([edit(each) for each in game.lessons]),
        quick_reference=tuple([edit(each) for each in game.quick_reference]),
        quick_start=tuple([edit(each) for each in game.quick_start]),
    )
