"""Marks on a model's fields, from which both the file reader and the JSON Schemas are made.

A field `pit_exit` is the key `pit-exit` (`from_` is `from`); one with no default is required; a string among
its marks, as in `Annotated[Count, "by place"]`, is its description in the schema. A field named `origin`
receives the file and line. A class with a `SHORTHAND` may be written as that one field's value alone. A
method `problems` may check across fields: it yields (a field's name or an Origin, cause, fix).
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Literal


@dataclass(frozen=True)
class Defines:
    """This id names a thing of some kind. So do the `name`, `colour_name` and `aliases` beside it."""

    kind: str


@dataclass(frozen=True)
class Ref:
    """The id of a thing of some kind, or one of the words in `also`."""

    kind: str
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class Between:
    """A number's range, or the range of a list's or a text's length."""

    low: float
    high: float


@dataclass(frozen=True)
class Form:
    """How a value is written.

    `id`: any name, kept as a slug. `colour`: #rrggbb. `prose`: text with inline mark-up (see `markup`).
    `words`: a list that may also be one line with blanks or commas. `derived`: not written in a file at all.
    `expression`: text in a layout, which may well be a colour.
    """

    name: Literal["id", "colour", "prose", "words", "expression", "derived"]


DERIVED = Form("derived")

Id = Annotated[str, Form("id")]
Name = Annotated[str, Between(1, 200)]
Prose = Annotated[str, Form("prose")]
Colour = Annotated[str, Form("colour")]
Count = Annotated[int, Between(0, 99)]
Copies = Annotated[int, Between(1, 500)]

RuleId = Annotated[str, Ref("rule")]
OptionId = Annotated[str, Ref("option")]
CircuitId = Annotated[str, Ref("circuit")]
ScenarioId = Annotated[str, Ref("scenario")]
CarName = Annotated[str, Ref("car")]
SpaceName = Annotated[str, Ref("space")]
Cars = Annotated[tuple[CarName, ...], Form("words")]
Spaces = Annotated[tuple[SpaceName, ...], Form("words")]
