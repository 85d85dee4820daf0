"""The kinds of part, and what printing, exports and the site need to know of each.

A new kind is a class here, and its `count-` label in templates/labels/en.yaml.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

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


class PartKind:
    id: str  # as a part's `kind` is written
    usual_size: str
    stock: str  # what to print it on: a key of the kit's fixed words

    is_deck = False  # it is held in the hand: it has backs, bleed and a box, and a print service takes it
    is_sheet = False  # it lies on the table: white at the edge, never folded, and tiled if it must be
    folds_singly = False  # for a one-sided printer, each piece may have its back beside it
    has_corner_marks = True  # whether cut marks may reach into its corners

    tabletop_dpi = 300
    thumbnail = 400  # the pixels along the longer side of its picture in a list
    site_style: str  # CSS classes for its gallery and its pages

    def front(self, content: CardContent, style: CardStyle, origin: Origin, *, round_: bool) -> Drawing:
        """Its design where it has no layout. Raises TextError."""
        if self.is_small(style, round_=round_):
            return default_token(content, style, round_=round_)
        return default_front(content, style, origin)

    def back(self, content: CardContent, style: CardStyle, *, round_: bool) -> Drawing:
        if self.is_small(style, round_=round_):
            return default_token(content, style, round_=round_)
        return default_back(content, style)

    def is_small(self, style: CardStyle, *, round_: bool) -> bool:
        return round_ or min(style.size) < _NARROWEST_CARD


class Cards(PartKind):
    id, usual_size, stock = "cards", "poker", CARD_STOCK
    is_deck = True
    site_style = "cards card"


class Tokens(PartKind):
    id, usual_size, stock = "tokens", "20", COUNTER_STOCK
    folds_singly = True
    has_corner_marks = False  # a token is too small to hide one
    tabletop_dpi, thumbnail, site_style = 400, 200, "counters marker"

    def is_small(self, style: CardStyle, *, round_: bool) -> bool:
        return True


class Sheets(PartKind):
    id, usual_size, stock = "sheets", "190x130", SHEET_STOCK
    is_sheet = True
    tabletop_dpi, thumbnail, site_style = 200, 640, "sheets"

    def front(self, content: CardContent, style: CardStyle, origin: Origin, *, round_: bool) -> Drawing:
        mat = None if self.is_small(style, round_=round_) else default_mat(content, style, origin)
        return mat or super().front(content, style, origin, round_=round_)


CARDS, TOKENS, SHEETS = Cards(), Tokens(), Sheets()
PART_KINDS: dict[str, PartKind] = {kind.id: kind for kind in (CARDS, TOKENS, SHEETS)}
