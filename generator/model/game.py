"""What every game's content has in common."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, ClassVar, Protocol

from generator.model.fields import DERIVED, Between, CircuitId, Colour, Copies, Defines, Id, Name, Prose, Ref
from generator.model.icons import Emblem, Icon
from generator.model.languages import is_english, language_problems
from generator.model.pictures import PictureFile
from generator.model.problems import NOWHERE, Origin, Problem
from generator.model.rules import Chapter, Option, Question, Rule, Term, TextSection
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.scenario import Scenario


@dataclass(frozen=True, kw_only=True)
class Marker:
    """A kind of counter."""

    id: Annotated[str, Defines("marker")]
    name: Name
    icon: Icon
    colour: Colour
    copies: Annotated[Copies, "how many a full kit prints"]
    numbered: Annotated[bool, "the copies are numbered from 1"] = False
    back: Annotated[str, "the name on its other side, if that differs"] = ""
    text: Prose = ""
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Label:
    """Fixed words on a printed component."""

    SHORTHAND: ClassVar[str] = "text"

    text: Prose
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Change:
    """One way in which a variant differs from the shipped game."""

    key: str  # of the content: "costs", "cards"
    id: str = ""  # of the entry, where the key holds a list of things
    name: str  # "Costs", "Top Gear"
    text: str  # "speed 9 (was 8)"; "new"; "removed"


class Seat(Protocol):
    """What a player races as: a team, or a livery."""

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
    format: Annotated[int, Between(1, 1), "the version of the content format"]
    id: Annotated[str, DERIVED] = ""
    extends: Annotated[str, Ref("game"), "the shipped game that these few values change"] = ""
    title: Name
    tagline: Name
    credit: Annotated[str, "who designed it, and that this edition is unofficial"]
    published_as: Annotated[Name, 'what the authority `published` stands for, such as "2014 rulebook"']
    fewest_players: Annotated[int, Between(1, 20)]
    most_players: Annotated[int, Between(1, 20)]
    practice_circuit: Annotated[CircuitId, "a scenario's default"]
    kit_circuit: Annotated[CircuitId, "the one in kit.pdf"]
    language: Annotated[str, "of its words, as a code such as de or pt-BR"] = "en"
    icons: Annotated[dict[Id, PictureFile], "pictures that text can show, as [name]"] = field(
        default_factory=dict
    )
    markers: tuple[Marker, ...] = ()
    labels: Annotated[dict[Id, Label], "the fixed words on printed components"] = field(default_factory=dict)
    options: tuple[Option, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    faq: tuple[Question, ...] = ()
    glossary: tuple[Term, ...] = ()
    lessons: Annotated[tuple[TextSection, ...], "the how-to-play"] = ()
    quick_reference: tuple[TextSection, ...] = ()
    asked: Annotated[dict[Id, str], "by rule: ways to ask for it, a sentence each"] = field(
        default_factory=dict
    )
    quick_start: Annotated[tuple[TextSection, ...], "a lean kit's two pages of rules"] = ()
    fixed_words: Annotated[dict[str, Label], DERIVED] = field(default_factory=dict)  # in place of the English
    captions: Annotated[dict[Id, Prose], "by scenario: its story, told in place of its trace"] = field(
        default_factory=dict
    )
    plans: Annotated[dict[str, CircuitFile], DERIVED] = field(default_factory=dict)
    circuits: Annotated[dict[str, Circuit], DERIVED] = field(default_factory=dict)
    circuit_files: Annotated[dict[str, str], DERIVED] = field(default_factory=dict)  # not in the content
    scenarios: Annotated[dict[str, Scenario], DERIVED] = field(default_factory=dict)
    set_aside: Annotated[tuple[Problem, ...], DERIVED] = ()  # why some examples are not among the scenarios
    variant_of: Annotated[str, DERIVED] = ""  # the shipped game's title, if this is a variant of it
    changes: Annotated[tuple[Change, ...], DERIVED] = ()
    restyled_seats: Annotated[tuple[str, ...], DERIVED] = ()  # those with a name or colour of the variant's
    inherited: Annotated[tuple[str, ...], DERIVED] = ()  # the scenarios that are as Pitboard shipped them
    outdated: Annotated[tuple[str, ...], DERIVED] = ()  # those of them that have been corrected since
    left_out: Annotated[tuple[Problem, ...], DERIVED] = ()  # shipped examples that a variant's changes undo

    def problems(self) -> Iterator[tuple[str | Origin, str, str]]:
        for cause, fix in language_problems(self.language):
            yield "language", cause, fix
        if self.fewest_players > self.most_players:
            cause = f"fewest-players is {self.fewest_players}, but most-players only {self.most_players}"
            yield "fewest_players", cause, "change one of them"

    def __repr__(self) -> str:
        return f"<Game {self.id}: {self.title}>"

    @property
    def seats(self) -> tuple[Seat, ...]:
        """In the order in which they are handed out."""
        return ()

    @property
    def has_teams(self) -> bool:
        """Whether a player races several cars."""
        return False

    @property
    def usual_players(self) -> int:
        """How many race, where nobody says."""
        return self.fewest_players

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for chapter in self.chapters for rule in chapter.rules}

    @cached_property
    def rule_numbers(self) -> dict[str, str]:
        return {
            rule.id: f"{major}.{minor}"
            for major, chapter in enumerate(self.chapters, 1)
            for minor, rule in enumerate(chapter.rules, 1)
        }

    def change_to(self, key: str, thing_id: str) -> Change | None:
        """What makes a card or the like the variant's own, as in `change_to("cards", "top-gear")`."""
        return next((each for each in self.changes if (each.key, each.id) == (key, thing_id)), None)

    @property
    def lesson_ids(self) -> list[str]:
        """For addresses. Labelled pictures take no number, so links to the other lessons stay true."""
        numbers = iter(range(1, len(self.lessons) + 1))
        return [lesson.picture or str(next(numbers)) for lesson in self.lessons]

    def caption_of(self, scenario: str) -> str:
        """Captions call cars by their colours, so a variant that restyles its seats has none."""
        # A translation renames the teams too, but then its captions are its own.
        return "" if self.restyled_seats and is_english(self.language) else self.captions.get(scenario, "")

    def circuit_of(self, scenario: Scenario) -> Circuit:
        return self.circuits[scenario.circuit or self.practice_circuit]

    def name_of(self, kind: str, target: str) -> str:
        """The words that a link in the mark-up stands for."""
        if kind == "rule":
            return f"rule {self.rule_numbers[target]}"
        if kind == "faq":
            return next(entry.question for entry in self.faq if entry.id == target)
        return str(next(thing.name for thing in getattr(self, f"{kind}s") if thing.id == target))
