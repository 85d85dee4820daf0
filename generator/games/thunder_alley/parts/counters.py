"""Cars, wear markers and the other markers."""

from __future__ import annotations

from generator.art.colours import mix
from generator.art.theme import PAPER
from generator.components.part import Component, Part
from generator.components.part_kinds import TOKENS
from generator.games.thunder_alley.model.game import Team, ThunderAlley
from generator.games.thunder_alley.model.wear import Wear
from generator.games.thunder_alley.parts.art.wear import wear_token
from generator.racing.components.cars import car_piece
from generator.racing.components.context import PartContext
from generator.racing.components.counters import captioned, marker_part, trimmed
from generator.racing.components.sheet import name_of


def entries(context: PartContext[ThunderAlley]) -> list[tuple[Team, int]]:
    """The teams that the kit is for, each with its number of cars."""
    teams = context.entrants(context.game.seats)
    each = None if context.for_any_number else context.game.cars_per_team.get(len(teams))
    return [(team, each or team.cars) for team in teams]


def cars(context: PartContext[ThunderAlley]) -> Part:
    components = tuple(
        car_piece(context, team, context.game.roster[f"{team.id}-{number}"], flips=True)
        for team, count in entries(context)
        for number in range(1, count + 1)
    )
    return context.part("cars", TOKENS, components)


def wear_markers(context: PartContext[ThunderAlley]) -> Part:
    components = tuple(_wear_marker(context, wear) for wear in context.game.wear)
    return context.part("wear-markers", TOKENS, components)


def markers(context: PartContext[ThunderAlley]) -> Part:
    return marker_part(context, _field(context), _supply(context))


def _field(context: PartContext[ThunderAlley]) -> int:
    return sum(count for _, count in entries(context))


def _supply(context: PartContext[ThunderAlley]) -> float:
    """The share of the markers to print. It falls half as fast as the field, as small ones vary more."""
    most = max((players * cars for players, cars in context.game.cars_per_team.items()), default=1)
    return 1 if context.for_any_number else (1 + _field(context) / max(most, 1)) / 2


def _wear_marker(context: PartContext[ThunderAlley], wear: Wear) -> Component:
    sheet, room = captioned(context, name_of(wear), mix(wear.colour, PAPER, 0.8))
    sheet.art(wear_token(wear, sheet.low_ink), room)
    face = sheet.drawing(f"{wear.name} wear ({wear.kind})")
    copies = trimmed(wear.copies, _supply(context))
    return Component(
        id=f"wear-{wear.id}", name=wear.name, front=face, back=face, copies=copies, subject=wear.id
    )
