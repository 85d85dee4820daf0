"""Speed cards and Weather cards."""

from __future__ import annotations

from dataclasses import dataclass

from generator.components.art.cars import car
from generator.components.art.scenes import weather_scene
from generator.components.layout.cards import Face
from generator.components.part import Component, Part
from generator.components.stock import CARD_STOCK
from generator.components.workshop import Workshop
from generator.components.world_supercars.counters import liveries
from generator.drawing.shapes import Drawing
from generator.model.world_supercars.game import MPH_PER_SPACE, Livery, WeatherCard, WorldSupercars


@dataclass(frozen=True)
class End:
    """One end of a speed card."""

    mph: int
    spaces: int
    far: bool  # the end that is printed upside down


def speed_cards(shop: Workshop[WorldSupercars]) -> Part:
    """Two speeds to a card, and always mini, so that eight hands take three pages and not ten."""
    most = max(model.top_speed for model in shop.game.models) // MPH_PER_SPACE
    pairs = [(_end(spaces, False), _end(min(spaces + 1, most), True)) for spaces in range(0, most + 1, 2)]
    cars = {
        livery: car("supercar", livery.colour, livery.emblem, str(number), low_ink=shop.look.low_ink)
        for number, livery in enumerate(liveries(shop), 1)
    }
    cards = [(livery, ends) for livery in cars for ends in pairs]
    faces = [_speed_face(livery, ends, cars[livery]) for livery, ends in cards]
    fronts, back = shop.deck("speed-card", faces, {**shop.cover_art(), "most_spaces": most}, "mini")
    components = tuple(
        Component(
            id=f"speed-{livery.id}-{ends[0].mph}", name=front.title, front=front, back=back, subject=livery.id
        )
        for (livery, ends), front in zip(cards, fronts, strict=True)
    )
    return Part(id="speed-cards", title="Speed cards", kind="cards", stock=CARD_STOCK, components=components)


def weather_cards(shop: Workshop[WorldSupercars]) -> Part:
    cards = shop.game.weather_cards
    art = {**shop.cover_art(), "weathers": shop.game.weathers}
    fronts, back = shop.deck("weather-card", [_weather_face(shop, card) for card in cards], art)
    components = tuple(
        Component(
            id=f"weather-{card.id}",
            name=card.name,
            front=front,
            back=back,
            copies=card.copies,
            subject=card.id,
        )
        for card, front in zip(cards, fronts, strict=True)
    )
    return Part(
        id="weather-cards", title="Weather cards", kind="cards", stock=CARD_STOCK, components=components
    )


def _end(spaces: int, far: bool) -> End:
    return End(spaces * MPH_PER_SPACE, spaces, far)


def _speed_face(livery: Livery, ends: tuple[End, End], picture: Drawing) -> Face:
    title = f"{livery.name} {ends[0].mph}/{ends[1].mph} mph"
    return Face(title, {"livery": livery, "ends": ends, "car": picture}, livery.origin)


def _weather_face(shop: Workshop[WorldSupercars], card: WeatherCard) -> Face:
    scene = weather_scene(card.icon, shop.look.low_ink)
    values = {"name": card.name, "text": card.text, "icon": card.icon, "change": card.change, "scene": scene}
    return Face(card.name, values, card.origin)
