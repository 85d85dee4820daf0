"""A game's written rules, and the texts that teach and explain them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal, TypeVar

from generator.model.fields import Between, Defines, Id, Name, OptionId, Prose, RuleId, ScenarioId
from generator.model.names import slug
from generator.model.problems import NOWHERE, Origin

Authority = Literal["published", "faq", "house", "variant"]
Shorts = tuple[tuple[RuleId, ...], ...]  # the points of a summary, each with the rules that it states


@dataclass(frozen=True, kw_only=True)
class Reading:
    """One way to understand a disputed rule."""

    text: Prose
    used: Annotated[bool, "true for the reading that the resolver follows"] = False
    why: Prose = ""
    option: Annotated[OptionId | None, "the option that switches to this reading"] = None


@dataclass(frozen=True, kw_only=True)
class Rule:
    """One rule, with one authority. Its number is computed from its place."""

    id: Annotated[str, Defines("rule"), "permanent: links and scenarios use it"]
    title: Name
    text: Prose
    short: Annotated[Prose, "a sentence or two, for summaries; without it they print the text"] = ""
    authority: Annotated[Authority, "a variant's new and changed rules become `variant`"] = "published"
    source: Annotated[str, "the section of the published rules"] = ""
    proof: Annotated[Literal["trace", "refusal", "both", "none"], "how some scenario must cite it"] = "trace"
    option: Annotated[OptionId | None, "it holds only with this option"] = None
    example: Annotated[ScenarioId | None, "the worked example that stands beside it"] = None
    readings: tuple[Reading, ...] = ()
    opening: Annotated[bool, "true if it stands under its chapter's heading, with none of its own"] = False
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Chapter:
    """A numbered group of rules."""

    id: Annotated[str, Defines("chapter")]
    title: Name
    rules: tuple[Rule, ...]
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Option:
    """A switch that a scenario or a race may set. Each is off by default."""

    id: Annotated[str, Defines("option")]
    name: Name
    text: Prose
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Question:
    """An entry of the FAQ. Its authority is that of its rules."""

    id: Annotated[str, Defines("faq")]
    question: Name
    answer: Prose
    rules: Annotated[tuple[RuleId, ...], "the first one decides the answer"] = ()
    example: Annotated[ScenarioId | None, "the scenario that proves it"] = None
    about: Annotated[tuple[Id, ...], "the cards, events, markers or car models whose pages list it"] = ()
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Term:
    """An entry of the glossary."""

    term: Name
    text: Prose
    rule: RuleId | None = None
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class TextSection:
    """A part of the how-to-play, the quick start or the quick reference."""

    title: Name
    text: Annotated[Prose, "without it, the section lists its rules' short forms"] = ""
    rules: tuple[RuleId, ...] = ()
    shorts: Annotated[Shorts, "in place of `rules`: those in one [bracket] run on as one point"] = ()
    example: ScenarioId | None = None
    picture: Annotated[Id | None, "a lesson's: one of the game's pictures of its components"] = None
    key: Annotated[dict[Id, Prose], "by spot of the picture: what it is"] = field(default_factory=dict)
    origin: Origin = NOWHERE

    def problems(self) -> Iterator[tuple[str, str, str]]:
        if not (self.text or self.rules or self.shorts):
            yield "", f"the section '{self.title}' says nothing", "give it a 'text', or 'rules' to sum up"


@dataclass(frozen=True, kw_only=True)
class TextPage:
    """A page of the site, from a Markdown file."""

    SHORTHAND: ClassVar[str] = "file"

    file: Name
    title: Annotated[str, Between(0, 200), "by default, its first heading"] = ""
    text: Annotated[Prose, "taken from the file"] = ""
    origin: Origin = NOWHERE

    @property
    def id(self) -> str:
        return page_id(self.file)


def page_id(file: str) -> str:
    return slug(file.replace("\\", "/").rpartition("/")[2].rpartition(".")[0]) or "page"


Text = TypeVar("Text", Rule, Question, TextSection)  # any that may have an example
