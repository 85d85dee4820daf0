"""Thunder Alley's list of components and its reference tables."""

from __future__ import annotations

from functools import partial
from itertools import groupby

from generator.art.flags import FLAGS, flag
from generator.art.icons import icon
from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.parts.art.scenes import scene
from generator.games.thunder_alley.parts.art.wear import wear_token
from generator.loading.fixed_words import words_of
from generator.rulebook.inventory import Item, item
from generator.rulebook.reference import Entry, Heading, Picture, Scale, Table, in_any_ink
from generator.rulebook.style import Book


def inventory(book: Book, game: ThunderAlley) -> list[Item]:
    return [
        item(book, "cards", "race-cards", len(game.race_deck)),
        item(book, "yellow-flag", "events", sum(event.copies for event in game.events)),
        item(book, "car", "cars", sum(team.cars for team in game.teams)),
        item(book, "pit", "team-sheets", len(game.teams)),
        item(book, "tyre", "wear", sum(wear.copies for wear in game.wear)),
    ]


def tables(game: ThunderAlley) -> dict[str, Table | Scale]:
    words, site = words_of(game, "book"), words_of(game, "site")
    cars = game.cars_per_team
    return {
        "wear": Table(
            words["wear"],
            (Heading(width=10.5), Heading(), Heading(width=18.5, font="condensed")),
            [(partial(wear_token, w), Entry(name=w.name, text=w.text), words[w.kind]) for w in game.wear],
        ),
        "movements": Table(
            words["movements"],
            (Heading(width=9), Heading(width=16, font="bold"), Heading()),
            [(in_any_ink(icon(move.id)), move.name, Entry(text=move.text)) for move in game.movements],
        ),
        "penalties": Scale(
            words["penalties"],
            [
                (words["markers"], [*range(game.wear_limit), f"{game.wear_limit}+"]),
                (words["mp-lost"], [*game.penalties, words["out"]]),
            ],
        ),
        "field": Scale(
            site["field"],
            [
                (site["players"], [*cars]),
                (site["cars-a-team"], [*cars.values()]),
                (site["hand"], [each + game.spare_cards for each in cars.values()]),
            ],
        ),
        "points": Scale(
            words["points"],
            [(words["place"], range(1, len(game.points) + 1)), (words["points"], game.points)],
        ),
        "cards": _race_cards(game),
        "events": _events(game),
    }


def _race_cards(game: ThunderAlley) -> Table:
    words = words_of(game, "book")
    moves = {move.id: move.name for move in game.movements}
    wear = {kind.id: Entry(icon=kind.id, name=kind.name, page=("wear", kind.id)) for kind in game.wear}
    rows: list[tuple[str | Entry, ...]] = []
    for card, copies in groupby(game.race_deck, lambda numbered: numbered.design):
        first, *others = (copy.number for copy in copies)
        rows.append(
            (
                f"{first}–{others[-1]}" if others else str(first),
                Entry(name=card.name, page=("card", card.id)),
                str(card.speed),
                str(card.pit_exit),
                Entry(icon=card.movement, name=moves.get(card.movement, "")),
                wear[card.wear] if card.wear else "–",
                str(card.copies),
                Entry(text=card.text),
            )
        )
    columns = (
        Heading(words["numbers"], 12, only="paper"),
        Heading(words["name"], 32, font="bold"),
        Heading(words["speed"], 11.5, "middle", "bold"),
        Heading(words["pit-exit"], 10, "middle"),
        Heading(words["type"], 17.5, on_phone="bare"),
        Heading(words["gives"], 25),
        Heading(words_of(game, "site")["copies"], only="site", on_phone="beside-name"),
        Heading(words["special"], on_phone="long"),
    )
    return Table(words["race-cards"], columns, rows, is_wide=True)


def _events(game: ThunderAlley) -> Table:
    words = words_of(game, "book")
    flags = {name.removesuffix("-flag"): in_any_ink(flag(name)) for name in FLAGS}
    rows: list[tuple[str | Entry | Picture, ...]] = [
        (
            partial(scene, event.scene),
            event.name,
            str(event.copies),
            flags[event.flag],
            Entry(text=event.text),
        )
        for event in game.events
    ]
    columns = (
        Heading(width=21),
        Heading(words["name"], 32, font="bold"),
        Heading(words["count"], 9, "middle"),
        Heading(words["flag"], 9.5, "middle"),
        Heading(words["effect"]),
    )
    return Table(words["events"], columns, rows, is_wide=True)
