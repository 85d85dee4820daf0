"""A game as it stood at a release: a file in its `versions` folder."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated

from generator.model.fields import DERIVED, Between
from generator.model.problems import NOWHERE, Origin

INTRODUCTION = "(introduction)"  # recorded among the rules, under a key that no rule can have


@dataclass(frozen=True, kw_only=True)
class RecordedPiece:
    name: str
    copies: Annotated[int, Between(1, 25_000)] = 1
    words: dict[str, str] = field(default_factory=dict)  # its public cells, by heading
    subject: str = ""  # the id of its page, if that is not its name's
    # Digests of what it is made from.
    cells: str
    pictures: str = ""


@dataclass(frozen=True, kw_only=True)
class RecordedPart:
    name: str
    layout: str = ""  # a digest of all that its pieces have in common
    dice: Annotated[int, Between(0, 500)] = 0  # how many, if its pieces are a die's faces
    pieces: dict[str, RecordedPiece] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class RecordedRule:
    title: str
    text: str = ""  # a line for each paragraph, item and row of a table
    pictures: str = ""  # a digest of its figures' files


@dataclass(frozen=True, kw_only=True)
class Version:
    format: Annotated[int, Between(2, 2)] = 2
    version: str  # empty for the game as it stands
    number: Annotated[int, Between(1, 9999)]  # in the order of release
    date: str = ""
    parts: dict[str, RecordedPart] = field(default_factory=dict)
    boards: dict[str, str] = field(default_factory=dict)  # a digest of each
    rules: dict[str, RecordedRule] = field(default_factory=dict)
    booklet: str = ""  # a digest of what the covers and the rulebook say besides the rules
    # Of the latest version. Only drawing the game's parts tells, so the commands that print add these.
    is_edited: Annotated[bool, DERIVED] = False
    standing: Annotated[Version | None, DERIVED] = None  # the record that a release would write now
    origin: Origin = NOWHERE
