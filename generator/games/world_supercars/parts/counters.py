"""Cars and markers."""

from __future__ import annotations

from generator.components.context import Workshop
from generator.components.counters import car_counter, marker_part
from generator.components.part import Component, Part
from generator.components.stock import COUNTER_STOCK
from generator.games.world_supercars.model.game import Livery, WorldSupercars


def liveries(shop: Workshop[WorldSupercars]) -> tuple[Livery, ...]:
    """Those that the kit is for."""
    return shop.game.liveries[: shop.players]


def cars(shop: Workshop[WorldSupercars]) -> Part:
    components = []
    for number, livery in enumerate(liveries(shop), 1):
        face = car_counter(shop, livery, number)
        components.append(
            Component(
                id=f"car-{livery.id}",
                name=livery.name,
                front=face,
                back=face,
                subject=livery.id,
                number=number,
            )
        )
    return Part(id="cars", title="Cars", kind="counters", stock=COUNTER_STOCK, components=tuple(components))


def markers(shop: Workshop[WorldSupercars]) -> Part:
    return marker_part(shop, shop.seats, shop.seats / shop.game.most_players)
