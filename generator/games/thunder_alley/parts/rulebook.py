"""Thunder Alley's tables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.art.flags import FLAGS, flag
from generator.art.icons import icon
from generator.drawing.text import Run
from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.parts.art.scenes import scene
from generator.games.thunder_alley.parts.art.wear import wear_token
from generator.rulebook.flow import FlowItem, Passage
from generator.rulebook.inventory import Item, item
from generator.rulebook.style import Book
from generator.rulebook.tables import Cell, Column, short_table, wide_table

PLACES_ACROSS = 7


def inventory(book: Book, game: ThunderAlley) -> list[Item]:
    return [
        item(book, "cards", "race-cards", len(game.race_deck)),
        item(book, "yellow-flag", "events", sum(event.copies for event in game.events)),
        item(book, "car", "cars", sum(team.cars for team in game.teams)),
        item(book, "pit", "team-sheets", len(game.teams)),
        item(book, "tyre", "wear", sum(wear.copies for wear in game.wear)),
    ]


def tables(book: Book, game: ThunderAlley) -> Iterator[Passage]:
    words = book.words
    moves = [(icon(move.id), move.name, book.runs(move.text)) for move in game.movements]
    lost = [str(penalty) for penalty in game.penalties] + [words["out"]]
    yield Passage(
        book.columns,
        [
            *_wear(book, game),
            *short_table(
                book, words["movements"], (Column(width=9), Column(width=16, font="bold"), Column()), moves
            ),
            *_scale(book, "penalties", ("markers", "mp-lost"), list(enumerate(lost))),
            *_scale(book, "points", ("place", "points"), list(enumerate(map(str, game.points), 1))),
        ],
    )
    yield _race_cards(book, game)
    yield _events(book, game)


def _wear(book: Book, game: ThunderAlley) -> list[FlowItem]:
    words = book.words
    rows = [
        (
            wear_token(wear, book.look.low_ink),
            (Run(f"{wear.name}. ", "bold"), *book.runs(wear.text)),
            words[wear.kind],
        )
        for wear in game.wear
    ]
    return short_table(
        book, words["wear"], (Column(width=10.5), Column(), Column(width=18.5, font="condensed")), rows
    )


def _scale(
    book: Book, title: str, names: tuple[str, str], steps: Sequence[tuple[int, str]]
) -> list[FlowItem]:
    """A run of figures under what they depend on, wrapped into rows."""
    rows: list[list[Cell]] = []
    for start in range(0, len(steps), PLACES_ACROSS):
        run = steps[start : start + PLACES_ACROSS]
        rows.append([book.words[names[0]], *(str(step) for step, _ in run)])
        rows.append([(Run(text, "bold"),) for text in (book.words[names[1]], *(value for _, value in run))])
    return short_table(
        book, book.words[title], (Column(), *[Column(width=9, align="middle")] * PLACES_ACROSS), rows
    )


def _race_cards(book: Book, game: ThunderAlley) -> Passage:
    words = book.words
    names = {move.id: move.name for move in game.movements}
    wear = {kind.id: kind.name for kind in game.wear}
    rows: list[Sequence[Cell]] = []
    for card, copies in groupby(game.race_deck, lambda numbered: numbered.design):
        first, *others = (copy.number for copy in copies)
        rows.append(
            (
                f"{first}–{others[-1]}" if others else str(first),
                card.name,
                str(card.speed),
                str(card.pit_exit),
                (icon(card.movement), Run(f" {names.get(card.movement, '')}")),
                book.runs(f"[{card.wear}] {wear[card.wear]}") if card.wear else "–",
                book.runs(card.text),
            )
        )
    columns = (
        Column(words["numbers"], 12),
        Column(words["name"], 32, font="bold"),
        Column(words["speed"], 11.5, "middle", "bold"),
        Column(words["pit-exit"], 10, "middle"),
        Column(words["type"], 17.5),
        Column(words["gives"], 25),
        Column(words["special"]),
    )
    return wide_table(book, words["race-cards"], columns, rows)


def _events(book: Book, game: ThunderAlley) -> Passage:
    words = book.words
    flags = {name.removesuffix("-flag"): flag(name) for name in FLAGS}
    rows = [
        (
            scene(event.scene, book.look.low_ink),
            event.name,
            str(event.copies),
            flags[event.flag],
            book.runs(event.text),
        )
        for event in game.events
    ]
    columns = (
        Column(width=21),
        Column(words["name"], 32, font="bold"),
        Column(words["count"], 9, "middle"),
        Column(words["flag"], 9.5, "middle"),
        Column(words["effect"]),
    )
    return wide_table(book, words["events"], columns, rows)
