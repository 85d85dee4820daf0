"""The kit of a designer's own game."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from generator.components.parts import parts
from generator.drawing.outlines import outlined
from generator.drawing.shapes import Circle, Drawing, Group, Rect, Use
from generator.games.own.model import OwnGame
from generator.games.own.parts.branding import branding
from generator.games.own.parts.pieces import make_part
from generator.printing.design import KitDesign
from generator.rulebook.inventory import Item
from generator.rulebook.style import Book


def _inventory(book: Book, game: OwnGame) -> Iterator[Item]:
    for part, made in zip(game.parts, parts(game, book.look), strict=True):
        front = made.components[0].front
        half = front.width / 2
        cut = Circle(half, half, half) if part.shape == "round" else Rect(0, 0, front.width, front.height)
        # In outlines, it is a picture with no small print for a search to find.
        picture = Drawing(front.width, front.height, (Group((Use(outlined(front)),), clip=cut),))
        yield picture, part.name, sum(each.copies for each in made.components), part.text


KIT = KitDesign[OwnGame](
    makers=lambda game: [partial(make_part, part) for part in game.parts],
    branding=branding,
    inventory=_inventory,
)
