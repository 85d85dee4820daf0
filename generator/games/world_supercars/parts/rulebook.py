"""World Supercars' tables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import cycle

from generator.art.icons import icon
from generator.drawing.text import Run
from generator.games.world_supercars.model.game import MPH_PER_SPACE, WorldSupercars
from generator.games.world_supercars.parts.art.body import SUPERCAR
from generator.games.world_supercars.parts.sheet_tracks import SPECIFICATION
from generator.model.icons import Icon
from generator.racing.art.profiles import profile
from generator.rulebook.flow import FlowItem, Passage
from generator.rulebook.inventory import Item, item
from generator.rulebook.style import Book
from generator.rulebook.tables import Cell, Column, short_table, wide_table


def inventory(book: Book, game: WorldSupercars) -> list[Item]:
    return [
        item(book, "car", "cars", len(game.liveries)),
        item(book, "pit", "car-sheets", len(game.models)),
        item(book, "cards", "speed-cards", len(game.liveries)),
        item(book, "cloud", "weather-cards", sum(card.copies for card in game.weather_cards)),
    ]


def tables(book: Book, game: WorldSupercars) -> Iterator[Passage]:
    words = book.words
    columns = (Column(width=9), Column(width=15, font="bold"), Column())
    states = [(icon(state.id), state.name, book.runs(state.text)) for state in game.weathers]
    cards = [
        (icon(card.icon), f"{card.name} ×{card.copies}", book.runs(card.text)) for card in game.weather_cards
    ]
    yield _models(book, game)
    yield Passage(
        book.columns,
        [
            *_costs(book, game),
            *short_table(book, words["weather"], columns, states),
            *short_table(
                book, words["weather-cards"], (columns[0], Column(width=19, font="bold"), Column()), cards
            ),
        ],
    )


def _models(book: Book, game: WorldSupercars) -> Passage:
    rows: list[Sequence[Cell]] = [
        (
            profile(SUPERCAR, livery.colour, "", book.look.low_ink),
            (Run(f"{model.name}. ", "bold"), *book.runs(model.text)),
            *(str(getattr(model, figure.replace("-", "_"))) for figure in SPECIFICATION),
        )
        for model, livery in zip(game.models, cycle(game.liveries))
    ]
    figures = (Column(book.words[figure], 12.4, "middle", "bold") for figure in SPECIFICATION)
    return wide_table(
        book, book.words["models"], (Column(width=30), Column(book.words["name"]), *figures), rows
    )


def _costs(book: Book, game: WorldSupercars) -> list[FlowItem]:
    costs, mph = game.costs, book.words["mph"]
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
    rows = [(icon(picture), book.words[f"cost-{name}"], price) for picture, name, price in prices]
    return short_table(
        book, book.words["costs"], (Column(width=9), Column(), Column("", 19, "end", "bold")), rows
    )
