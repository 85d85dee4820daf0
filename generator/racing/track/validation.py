"""What makes a circuit file unusable, beyond what each of its lines shows alone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import pairwise

from generator.model.problems import Problem
from generator.model.words import listed
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.road import CROSSING_ROWS, LANES, RoadSection
from generator.racing.model.track_style import SECTION_KEYS, TrackStyle

_Found = Iterator[tuple[str, str]]


def vet(plan: CircuitFile, styles: Mapping[str, TrackStyle]) -> list[Problem]:
    style = plan.style
    problems = [Problem(plan.origin, cause, fix) for cause, fix in (*_whole(plan), *_crossings(plan))]
    for section in plan.sections:
        found = list(_foreign(style, section, styles)) or list(_lanes(plan, section))
        found += style.section_problems(plan, section) if style.section_problems else ()
        problems += [Problem(section.origin, cause, fix) for cause, fix in found]
    return problems


def _whole(plan: CircuitFile) -> _Found:
    yield from _unknown("grid lane", plan.grid.lanes, list(LANES[: plan.widest]))
    if len(set(plan.grid.lanes)) < len(plan.grid.lanes):
        yield "the grid names a lane twice", "give each once"
    if plan.restart_line and not plan.style.restart_rows:
        yield f"{plan.style.title} has no 'restart-line'", "remove it"
    if plan.second_line and all(section.crossing != "level" for section in plan.sections):
        yield "only a circuit with a level crossing has a 'second-line'", "remove it"
    for key, row in (("restart-line", plan.restart_line), ("second-line", plan.second_line)):
        if row and row >= plan.rows:
            yield f"'{key}' is {row}, and the circuit has {plan.rows} rows", "give an earlier row"
    lanes = [section.pits for section in plan.sections if section.row_count]
    if sum(now and not before for before, now in pairwise(lanes[-1:] + lanes)) > 1:
        yield "the circuit has more than one pit lane", "put 'pits' only on sections that follow each other"


def _crossings(plan: CircuitFile) -> _Found:
    kinds = sorted(section.crossing for section in plan.sections if section.crossing)
    if kinds not in ([], ["level", "level"], ["over", "under"]):
        yield (
            f"the crossings are: {', '.join(kinds[:6])}",
            "a circuit crosses itself once at most, written as 'level' twice, or as 'over' and 'under'",
        )
    if "level" not in kinds and any(section.crossover for section in plan.sections):
        yield "a section has 'crossover', and the circuit has no level crossing", "remove it"


def _foreign(style: TrackStyle, section: RoadSection, styles: Mapping[str, TrackStyle]) -> _Found:
    """What only other games' circuits can have."""
    for key in SECTION_KEYS:
        if getattr(section, key) and key not in style.keys:
            others = [game for game, other in styles.items() if key in other.keys]
            instead = f", or make the game {listed(others, 'or')}" if others else ""
            yield f"{style.title} has no '{key}'", f"remove it{instead}"
    if section.crossing == "level" and not style.level_crossings:
        yield f"{style.title} has no level crossing", "make a bridge, with 'over' and 'under'"


def _lanes(plan: CircuitFile, section: RoadSection) -> _Found:
    lanes = list(LANES[: plan.lanes_of(section)])
    pairs = [inner + outer for inner, outer in pairwise(LANES[: plan.widest])]
    yield from _unknown("barrier", section.barriers, pairs)
    yield from _unknown("water lane", section.water, [*lanes, "all"])
    yield from _unknown("closed lane", section.closed, lanes)
    if section.arrow:
        yield from _unknown("arrow lane", section.arrow.lanes, list(LANES[: plan.widest]))
    if set(lanes) <= set(section.closed):
        yield "every lane is closed", "leave one open"
    if len(section.limits) not in (0, 1, len(lanes)):
        yield f"{len(section.limits)} limits for {len(lanes)} lanes", "give one for all, or one for each"
    if len(section.spaces) not in (0, len(lanes)):
        yield f"'spaces' has {len(section.spaces)} numbers for {len(lanes)} lanes", "give one for each"
    if section.crossing == "level" and not len(lanes) == plan.widest == CROSSING_ROWS:
        yield "a level crossing is 3 lanes by 3", "give the circuit 3 lanes, or make a bridge"


def _unknown(what: str, given: tuple[str, ...], known: list[str]) -> _Found:
    for word in given:
        if word not in known:
            yield f"unknown {what} '{word[:20]}'", f"use one of: {', '.join(known)}" if known else "remove it"
