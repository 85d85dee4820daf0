"""Cars, wear markers and the other markers."""

from __future__ import annotations

from generator.art.colours import mix
from generator.art.theme import PAPER
from generator.components.context import Workshop
from generator.components.part import Component, Part
from generator.components.sheet import name_of
from generator.components.stock import COUNTER_STOCK
from generator.games.thunder_alley.model.game import Team, ThunderAlley, Wear
from generator.games.thunder_alley.parts.art.wear import wear_token
from generator.racing.components.cars import car_piece
from generator.racing.components.counters import captioned, marker_part, trimmed


def entries(shop: Workshop[ThunderAlley]) -> list[tuple[Team, int]]:
    """The teams that the kit is for, each with its number of cars."""
    teams = shop.entrants(shop.game.seats)
    each = None if shop.for_any_number else shop.game.cars_per_team.get(len(teams))
    return [(team, each or team.cars) for team in teams]


def cars(shop: Workshop[ThunderAlley]) -> Part:
    components = tuple(
        car_piece(shop, team, number, f"{team.name} {number}", flips=True)
        for team, count in entries(shop)
        for number in range(1, count + 1)
    )
    return Part(
        id="cars", title=shop.words["cars"], kind="counters", stock=COUNTER_STOCK, components=components
    )


def wear_markers(shop: Workshop[ThunderAlley]) -> Part:
    components = tuple(_wear_marker(shop, wear) for wear in shop.game.wear)
    return Part(
        id="wear-markers",
        title=shop.words["wear-markers"],
        kind="counters",
        stock=COUNTER_STOCK,
        components=components,
    )


def markers(shop: Workshop[ThunderAlley]) -> Part:
    return marker_part(shop, _field(shop), _supply(shop))


def _field(shop: Workshop[ThunderAlley]) -> int:
    return sum(count for _, count in entries(shop))


def _supply(shop: Workshop[ThunderAlley]) -> float:
    """The share of the markers to print. It falls half as fast as the field, as small ones vary more."""
    most = max((players * cars for players, cars in shop.game.cars_per_team.items()), default=1)
    return 1 if shop.for_any_number else (1 + _field(shop) / max(most, 1)) / 2


def _wear_marker(shop: Workshop[ThunderAlley], wear: Wear) -> Component:
    sheet, room = captioned(shop, name_of(wear), mix(wear.colour, PAPER, 0.8))
    sheet.art(wear_token(wear, sheet.low_ink), room)
    face = sheet.drawing(f"{wear.name} wear ({wear.kind})")
    copies = trimmed(wear.copies, _supply(shop))
    return Component(
        id=f"wear-{wear.id}", name=wear.name, front=face, back=face, copies=copies, subject=wear.id
    )
