"""Cars and markers."""

from __future__ import annotations

from generator.components.context import Workshop
from generator.components.part import Part
from generator.components.stock import COUNTER_STOCK
from generator.games.world_supercars.model.game import Livery, WorldSupercars
from generator.racing.components.cars import car_piece
from generator.racing.components.counters import marker_part


def liveries(shop: Workshop[WorldSupercars]) -> list[tuple[Livery, int]]:
    """Those that the kit is for, the players' first, each with the number on its car."""
    return [(livery, shop.game.seats.index(livery) + 1) for livery in shop.entrants(shop.game.seats)]


def cars(shop: Workshop[WorldSupercars]) -> Part:
    components = tuple(
        car_piece(shop, each, number, each.name, flips=False) for each, number in liveries(shop)
    )
    return Part(
        id="cars", title=shop.words["cars"], kind="counters", stock=COUNTER_STOCK, components=components
    )


def markers(shop: Workshop[WorldSupercars]) -> Part:
    field = shop.players + shop.rivals
    return marker_part(shop, field, field / shop.game.most_players)
