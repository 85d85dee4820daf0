"""Speed cards and Weather cards."""

from __future__ import annotations

from dataclasses import dataclass, replace

from generator.components.part import Part
from generator.games.world_supercars.model.game import MPH_PER_SPACE, Livery, WeatherCard, WorldSupercars
from generator.games.world_supercars.parts.art.body import SUPERCAR
from generator.games.world_supercars.parts.art.weather import weather_scene
from generator.games.world_supercars.parts.counters import liveries
from generator.layout.cards import Face
from generator.racing.art.cars import car
from generator.racing.components.context import Card, PartContext


@dataclass(frozen=True)
class End:
    """One end of a speed card."""

    mph: int
    spaces: int
    far: bool  # the end that is printed upside down


def speed_cards(context: PartContext[WorldSupercars]) -> Part:
    """Two speeds to a card, and always mini, so that eight hands take three pages and not ten."""
    most = max(model.top_speed for model in context.game.models) // MPH_PER_SPACE
    pairs = [(_end(spaces, False), _end(min(spaces + 1, most), True)) for spaces in range(0, most + 1, 2)]
    cards = [
        Card(
            f"speed-{livery.id}-{ends[0].mph}",
            "liveries",
            livery.id,
            _speed_face(context, livery, number, ends),
        )
        for livery, number in liveries(context)[: context.edition.players]
        for ends in pairs
    ]
    small = replace(context, look=replace(context.look, card_size="mini"))
    return small.deck("speed-card", cards, {"most_spaces": most})


def weather_cards(context: PartContext[WorldSupercars]) -> Part:
    designs = context.game.weather_cards
    cards = [
        Card(f"weather-{each.id}", "weather", each.id, _weather_face(context, each), each.copies)
        for each in designs
    ]
    return context.deck("weather-card", cards, {"weathers": context.game.weathers}, "weather_cards")


def _end(spaces: int, far: bool) -> End:
    return End(spaces * MPH_PER_SPACE, spaces, far)


def _speed_face(
    context: PartContext[WorldSupercars], livery: Livery, number: int, ends: tuple[End, End]
) -> Face:
    picture = car(SUPERCAR, livery.colour, livery.emblem, str(number), low_ink=context.look.low_ink)
    title = f"{livery.name} {ends[0].mph}/{ends[1].mph} mph"
    return Face(title, {"livery": livery, "ends": ends, "car": picture}, livery.origin)


def _weather_face(context: PartContext[WorldSupercars], card: WeatherCard) -> Face:
    scene = card.art or weather_scene(card.icon, context.look.low_ink)
    values = {"name": card.name, "text": card.text, "icon": card.icon, "change": card.change, "scene": scene}
    return Face(card.name, values, card.origin)
