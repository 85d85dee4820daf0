"""World Supercars' list of components and its reference tables."""

from __future__ import annotations

from functools import partial
from itertools import cycle

from generator.art.icons import icon
from generator.games.world_supercars.model.game import MPH_PER_SPACE, WorldSupercars
from generator.games.world_supercars.parts.art.body import SUPERCAR
from generator.games.world_supercars.parts.sheet_tracks import SPECIFICATION
from generator.loading.fixed_words import words_of
from generator.model.icons import Icon
from generator.racing.art.profiles import profile
from generator.rulebook.inventory import Item, item
from generator.rulebook.reference import Entry, Heading, Picture, Scale, Table, in_any_ink
from generator.rulebook.style import Book


def inventory(book: Book, game: WorldSupercars) -> list[Item]:
    return [
        item(book, "car", "cars", len(game.liveries)),
        item(book, "pit", "car-sheets", len(game.models)),
        item(book, "cards", "speed-cards", len(game.liveries)),
        item(book, "cloud", "weather-cards", sum(card.copies for card in game.weather_cards)),
    ]


def tables(game: WorldSupercars) -> dict[str, Table | Scale]:
    words = words_of(game, "book")
    return {
        "models": _models(game),
        "costs": _costs(game),
        "weather": Table(
            words["weather"],
            (Heading(width=9), Heading(width=15, font="bold"), Heading()),
            [(in_any_ink(icon(state.id)), state.name, Entry(text=state.text)) for state in game.weathers],
        ),
        "weather-cards": Table(
            words["weather-cards"],
            (Heading(width=9), Heading(width=19, font="bold"), Heading()),
            [
                (in_any_ink(icon(card.icon)), f"{card.name} ×{card.copies}", Entry(text=card.text))
                for card in game.weather_cards
            ],
        ),
    }


def _models(game: WorldSupercars) -> Table:
    words = words_of(game, "book")
    rows: list[tuple[str | Entry | Picture, ...]] = [
        (
            partial(profile, SUPERCAR, livery.colour, ""),
            Entry(name=model.name, text=model.text, page=("model", model.id)),
            *(str(getattr(model, figure.replace("-", "_"))) for figure in SPECIFICATION),
        )
        for model, livery in zip(game.models, cycle(game.liveries))
    ]
    figures = (Heading(words[figure], 12.4, "middle", "bold") for figure in SPECIFICATION)
    columns = (Heading(width=30, only="paper"), Heading(words["name"]), *figures)
    return Table(words["models"], columns, rows, is_wide=True)


def _costs(game: WorldSupercars) -> Table:
    words = words_of(game, "book")
    costs, mph = game.costs, words["mph"]
    prices: list[tuple[Icon, str, str]] = [
        ("piston", "engine", f"{MPH_PER_SPACE} {mph}"),
        ("brake-disc", "brakes", f"{MPH_PER_SPACE} {mph}"),
        ("tyre", "corner", f"{costs.corner_tyres} / {MPH_PER_SPACE} {mph}"),
        ("slipstream", "slipstream", str(costs.slipstream)),
        ("pit", "pit", f"{costs.pit_speed} {mph}"),
        ("water", "water", f"{costs.water_change} {mph}"),
        ("brake-disc", "water-brakes", f"{costs.water_brakes} / {MPH_PER_SPACE} {mph}"),
        ("spray", "spray", f"{costs.spray_loss} {mph}"),
    ]
    rows = [(in_any_ink(icon(picture)), words[f"cost-{name}"], price) for picture, name, price in prices]
    return Table(words["costs"], (Heading(width=9), Heading(), Heading("", 19, "end", "bold")), rows)
