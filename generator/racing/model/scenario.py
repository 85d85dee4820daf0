"""What both games' scenarios have in common."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from generator.model.fields import (
    DERIVED,
    Between,
    Cars,
    CircuitId,
    Count,
    Form,
    Id,
    Name,
    OptionId,
    Ref,
    RuleId,
)
from generator.model.problems import NOWHERE, Origin

Status = Literal["racing", "retired", "finished"]
Level = Literal["easy", "normal", "hard"]


@dataclass(frozen=True, kw_only=True)
class Expect:
    """What should be found. Only what is listed is compared."""

    order: Annotated[Cars | None, "the running order of the cars still racing"] = None
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Step:
    """One thing that happens."""

    illegal: Annotated[bool | RuleId, "it must be refused; by this rule, if one is named"] = False
    note: Annotated[str, "a remark for the reader"] = ""
    expect: Expect | None = None
    declined: Annotated[tuple[str, ...], DERIVED] = ()  # in a half-made step: optional choices passed up
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class SeasonSoFar:
    """The season that a race is part of."""

    totals: Annotated[dict[Name, int], "before this race, best first"] = field(default_factory=dict)
    stand_ins: Annotated[tuple[Name, ...], Form("words"), "those that someone else drives"] = ()
    absent: Annotated[tuple[Name, ...], Form("words"), "those that do not race"] = ()
    wins: Annotated[dict[Name, int], "races won so far, which break a tie"] = field(default_factory=dict)
    results: Annotated[dict[Name, tuple[int, ...]], "each earlier score, needed only to drop the worst"] = (
        field(default_factory=dict)
    )
    drop_worst: Annotated[Count | None, "how many results do not count; by default, as the game says"] = None


@dataclass(frozen=True, kw_only=True)
class Scenario:
    """A position, some steps, and what should come of them."""

    format: Annotated[int, Between(1, 1)] = 1
    id: Annotated[Id, "by default, made from the title"] = ""
    title: Name
    game: Annotated[str, Ref("game")]
    note: Annotated[str, "a remark for the reader"] = ""
    circuit: Annotated[CircuitId | None, "by default, the game's practice circuit"] = None
    laps: Annotated[int | None, Between(1, 99), "by default, the circuit's own"] = None
    options: tuple[OptionId, ...] = ()
    rules: Annotated[tuple[RuleId, ...], "the rules that it shows; its trace must cite each"] = ()
    cars: Mapping[str, object]
    rivals: Annotated[tuple[Id, ...], Form("words"), "the teams or cars that the rival rules drive"] = ()
    level: Annotated[Level, "how well the rivals race"] = "normal"
    steps: tuple[Step, ...] = ()
    expect: Expect | None = None
    origin: Origin = NOWHERE
