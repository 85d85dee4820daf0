"""The kinds of part, and what printing, exports and the site need to know of each.

A new kind is a class here, and its `count-` label in templates/labels/en.yaml.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from generator.art.theme import SAFE
from generator.components.assemblies import FACES, die_net, stand_up, sticker
from generator.components.default_back import default_back
from generator.components.default_card import default_front
from generator.components.default_mat import default_mat
from generator.components.default_token import default_token
from generator.components.stock import CARD_STOCK, COUNTER_STOCK, SHEET_STOCK

if TYPE_CHECKING:
    from generator.components.card_style import CardContent, CardStyle
    from generator.drawing.shapes import Drawing
    from generator.model.problems import Origin

_NARROWEST_CARD = 30  # mm: a narrower piece has no room for the default card's band and panel
_ROUNDEST_CARD = 7  # mm, on a poker card: a larger radius would cut into the title's band


class Flat(NamedTuple):
    """What is printed for a piece that is put together."""

    drawing: Drawing
    label: str = ""  # of the words that tell it from the piece's others, with the blank `name`


class PartKind:
    id: str  # as a part's `kind` is written
    usual_size: str
    stock: str  # what to print it on: a key of the kit's fixed words
    step = ""  # the label that says how to put it together, on the kit's first page

    is_deck = False  # it is held in the hand: it has backs, bleed and a box, and a print service takes it
    is_sheet = False  # it lies on the table: white at the edge, never folded, and tiled if it must be
    is_assembled = False  # what is printed is `flats`, on one side
    faces = 0  # if its rows are the faces of one solid: how many that has
    repeats_front = False  # a piece with no back of its own shows its front there
    folds_singly = False  # for a one-sided printer, each piece may have its back beside it
    has_corner_marks = True  # whether cut marks may reach into its corners
    safe = SAFE  # mm inside the cut: where a proof draws the line that words should keep within

    on_table: Literal["card", "tile", "die", "figure"] = "tile"  # what a virtual table makes of it
    tabletop_dpi = 300
    thumbnail = 400  # the pixels along the longer side of its picture in a list
    site_style: str  # CSS classes for its gallery and its pages

    def front(self, content: CardContent, style: CardStyle, origin: Origin) -> Drawing:
        """Its design where it has no layout. Raises TextError."""
        if self.is_small(style) or not _is_oblong(style):
            return default_token(content, style)
        return default_front(content, style, origin)

    def back(self, content: CardContent, style: CardStyle) -> Drawing:
        if self.is_small(style) and (content.title or content.picture):
            return default_token(content, style)
        return default_back(content, style)

    def is_small(self, style: CardStyle) -> bool:
        return min(style.size) < _NARROWEST_CARD

    def flats(self, sides: Sequence[Drawing], title: str, colour: str | None) -> Iterator[Flat]:
        """For one piece, from its faces, or its front and back. `colour` is for what has no art."""
        yield from ()


def _is_oblong(style: CardStyle) -> bool:
    outline = style.outline
    return not outline or (outline.form == "rectangle" and outline.radius <= _ROUNDEST_CARD * style.unit)


class Cards(PartKind):
    id, usual_size, stock = "cards", "poker", CARD_STOCK
    is_deck = True
    on_table, site_style = "card", "cards card"


class _Small(PartKind):
    has_corner_marks = False  # it is too small to hide one
    safe = SAFE / 2
    tabletop_dpi, thumbnail, site_style = 400, 200, "counters marker"

    def is_small(self, style: CardStyle) -> bool:
        return True


class Tokens(_Small):
    id, usual_size, stock = "tokens", "20", COUNTER_STOCK
    folds_singly = True


class Sheets(PartKind):
    id, usual_size, stock = "sheets", "190x130", SHEET_STOCK
    is_sheet = True
    tabletop_dpi, thumbnail, site_style = 200, 640, "sheets"

    def front(self, content: CardContent, style: CardStyle, origin: Origin) -> Drawing:
        mat = None if self.is_small(style) else default_mat(content, style, origin)
        return mat or super().front(content, style, origin)


class Dice(_Small):
    id, usual_size, stock, step = "dice", "16", SHEET_STOCK, "step-dice"
    is_assembled, faces = True, FACES
    on_table = "die"

    def flats(self, sides: Sequence[Drawing], title: str, colour: str | None) -> Iterator[Flat]:
        yield Flat(die_net(sides, title))
        yield from (Flat(sticker(face), "stickers") for face in sides)


class StandUps(_Small):
    id, usual_size, stock, step = "stand-ups", "25x38", SHEET_STOCK, "step-figures"
    is_assembled = repeats_front = True
    on_table, thumbnail = "figure", 300

    def flats(self, sides: Sequence[Drawing], title: str, colour: str | None) -> Iterator[Flat]:
        yield Flat(stand_up(sides[0], sides[-1], colour))


CARDS, TOKENS, SHEETS = Cards(), Tokens(), Sheets()
PART_KINDS: dict[str, PartKind] = {kind.id: kind for kind in (CARDS, TOKENS, SHEETS, Dice(), StandUps())}
