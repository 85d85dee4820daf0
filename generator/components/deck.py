"""Anyone's own cards, from a spreadsheet."""

from __future__ import annotations

from pathlib import Path

from generator.art.theme import Look
from generator.components.part import Component, Part
from generator.components.stock import CARD_STOCK
from generator.drawing.shapes import Drawing
from generator.layout.cards import CardLayout, Face, SideName, find_layout
from generator.layout.typesetter import Typesetter
from generator.loading.spreadsheet import COLUMNS, CardRow, read_cards
from generator.model.names import slug
from generator.model.problems import InputError, Problem


def deck_part(path: Path, look: Look, layout: Path | None = None, encoding: str | None = None) -> Part:
    cards = read_cards(path, encoding)
    found = find_layout("deck", look, Typesetter(), {}, layout)
    problems: list[Problem] = []
    fronts, backs = _side(found, "front", cards, problems), _side(found, "back", cards, problems)
    if problems:
        raise InputError(sorted(problems, key=lambda problem: (problem.origin.file, problem.origin.line)))
    components = tuple(
        Component(
            id=f"card-{number}-{slug(front.title)[:40]}".rstrip("-"),
            name=front.title,
            front=front,
            back=back,
            copies=card.count,
            number=number,
        )
        for number, (card, front, back) in enumerate(zip(cards, fronts, backs, strict=True), 1)
    )
    return Part(id="deck", title=path.stem, kind="cards", stock=CARD_STOCK, components=components)


def _side(layout: CardLayout, side: SideName, cards: list[CardRow], problems: list[Problem]) -> list[Drawing]:
    try:
        own = layout.has_own(side)
        return layout.draw(side, [_face(card, number, own) for number, card in enumerate(cards, 1)])
    except InputError as error:
        problems += error.problems
        return []


def _face(card: CardRow, number: int, own: bool) -> Face:
    # The shipped layout sees no further columns, since one named `ink` would hide that colour.
    cells = card.cells if own else {name: card.cells[name] for name in COLUMNS}
    return Face(" ".join(card.cells["title"].split()), {"number": number, **cells}, card.origin)
