"""Setting a table for play: what stands on the board, at each seat and beside the board.

Places are in mm from the middle of the board, with y towards the near side, as on the board's picture.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from generator.art.pen import moved
from generator.components.part import Component, Part
from generator.drawing.shapes import Point, Rect, at
from generator.model.game import Seat
from generator.printing.board import Place
from generator.printing.exports.tabletop_things import Thing, Things, bag
from generator.printing.sections import Kit

GAP = 20.0
HAND = (380.0, 130.0)
_MIDDLE = Place(0, 0, 0)
_BAG = (75.0, 75.0)
_BOOK = (150.0, 210.0)
_MOST_BAGS = 20  # for one part: any more kinds share a bag
_MOST_LAID_OUT = 3  # sheets of one part: any more go in a bag
_MOST_STANDING = 12  # likewise dice or figures
_SHUFFLE = """function onLoad(saved) if saved == "" then self.shuffle() end end
function onSave() return "shuffled" end"""


@dataclass(frozen=True)
class Placed:
    thing: Thing
    size: Point
    pose: Place = _MIDDLE  # its heading is how far it is turned, clockwise


@dataclass
class Chair:
    """A seat at the table, and what belongs to it. A game with no teams has chairs all the same."""

    seat: Seat | None
    is_player: bool
    sheets: list[Placed] = field(default_factory=list)
    pawns: list[Placed] = field(default_factory=list)
    cards: list[Placed] = field(default_factory=list)
    hand: Place = _MIDDLE


def set_table(
    kit: Kit, things: Things, board: Point, starts: Sequence[Place], rulebook: Thing | None
) -> tuple[list[Placed], list[Chair]]:
    """`board` is its size, and `starts` its starting places."""
    chairs = _chairs(kit)
    piles = [
        pile for part in things.loose for pile in _piles(things, part, _share_out(kit, things, part, chairs))
    ]
    piles += [Placed(rulebook, _BOOK)] if rulebook else []
    placed = [Placed(things.board, board)] if things.board else []
    placed += _at_the_start(chairs, starts)
    depth = max(board[1], 450, *(pile.size[1] for pile in piles))
    for side in (-1, 1):
        beside = [pile for pile in piles if (pile.thing["Name"] == "Bag") == (side == 1)]
        placed += _in_columns(beside, side, board[0] / 2, depth)
    near = (len(chairs) + 1) // 2
    for row, turn in ((chairs[:near], 0), (chairs[near:], 180)):
        placed += _seated(row, depth / 2 + GAP, turn)
    return placed, chairs


def _chairs(kit: Kit) -> list[Chair]:
    seats, edition = {seat.id: seat for seat in kit.game.seats}, kit.resolved_edition
    players = edition.players or kit.game.most_players
    entrants = [seats[name] for name in edition.teams or seats][: players + (edition.rivals or 0)]
    return [Chair(seat, number < players) for number, seat in enumerate(entrants or [None] * players)]


def _piece(things: Things, part: Part, component: Component) -> Placed:
    return Placed(things.one(part, component), (component.front.width, component.front.height))


def _share_out(kit: Kit, things: Things, part: Part, chairs: Sequence[Chair]) -> list[Component]:
    """Give each chair what is its own, and return the rest."""
    if part.shared_by:
        return _deal(things, part, [chair for chair in chairs if chair.is_player])
    owners = {chair.seat.id: chair for chair in chairs if chair.seat}
    is_owned = {each.subject for each in part.components} <= {seat.id for seat in kit.game.seats}
    if part.faces:
        return list(part.components)
    rest = []
    for component in part.components:
        piece = _piece(things, part, component)
        if is_owned and (chair := owners.get(component.subject)):
            pile = chair.cards if part.kind.is_deck else chair.sheets if part.kind.is_sheet else chair.pawns
            pile += [piece] * component.copies
        elif kit.is_for_each_player(part, component):
            for chair in chairs:
                chair.sheets += [piece] * chair.is_player
        else:
            rest.append(component)
    return rest


def _deal(things: Things, part: Part, chairs: Sequence[Chair]) -> list[Component]:
    """Each player's share of a `per-player` part. Nothing is left."""
    for number, chair in enumerate(chairs):
        own = [each for each in part.components if each.player in (None, number)]
        share = [
            each if each.player is not None else replace(each, copies=each.copies // len(chairs))
            for each in own
        ]
        every = things.copies(part, share)[: part.copies // len(chairs) if part.faces else None]
        size = (own[0].front.width, own[0].front.height)
        if part.kind.is_deck:
            chair.sheets += _piles(things, part, share)
        elif len(every) > (_MOST_LAID_OUT if part.kind.is_sheet else _MOST_STANDING // 2):
            chair.sheets.append(Placed(bag(part.title, every), _BAG))
        else:
            chair.sheets += [Placed(each, size) for each in every]
    return []


def _piles(things: Things, part: Part, components: Sequence[Component]) -> Iterator[Placed]:
    """A deck for each back, a bag for each kind of counter, or a few sheets, dice or figures laid out."""
    if components and not part.kind.is_deck:
        bags, components = things.blind_bags(part, components)
        yield from (Placed(each, _BAG) for each in bags)
    if not components:
        return
    size, every = (components[0].front.width, components[0].front.height), things.copies(part, components)
    kinds = [list(kind) for _, kind in groupby(components, lambda each: each.subject or each.id)]
    if part.kind.is_deck:
        for deck in things.decks(part, components):
            yield Placed(deck | ({"LuaScript": _SHUFFLE} if "DeckIDs" in deck else {}), size)
    elif len(every) <= (_MOST_LAID_OUT if part.kind.is_sheet else _MOST_STANDING * part.kind.is_assembled):
        yield from (Placed(each, size) for each in every)
    elif part.kind.is_sheet or part.faces or len(kinds) > _MOST_BAGS:
        yield Placed(bag(part.title, every), _BAG)
    else:
        for kind in kinds:
            unnumbered = kind[0].name.rpartition(f" {kind[0].number}")[0] if len(kind) > 1 else ""
            name = unnumbered or kind[0].name
            # A bag gives out its last thing first.
            yield Placed(bag(name, things.copies(part, kind[::-1])) | _tint(kind[0]), _BAG)


def _tint(counter: Component) -> Thing:
    """A bag takes the colour of its counters' ground."""
    fills = (shape.style.fill for shape in counter.front.shapes if isinstance(shape, Rect))
    return colour_key(next(filter(None, fills), "#ffffff"))


def colour_key(colour: str) -> Thing:
    levels = (round(level / 255, 3) for level in bytes.fromhex(colour[1:7]))
    return {"ColorDiffuse": dict(zip("rgb", levels, strict=True))}


def _at_the_start(chairs: Sequence[Chair], starts: Sequence[Place]) -> list[Placed]:
    """As many pawns of each seat as fit, in seat order and back again. They leave the chairs."""
    playing = [chair for chair in chairs if chair.pawns][: len(starts)]
    rounds = min([len(starts) // max(1, len(playing)), *(len(chair.pawns) for chair in playing)])
    pawns = [chair.pawns.pop(0) for turn in range(rounds) for chair in playing[:: -1 if turn % 2 else 1]]
    return [replace(pawn, pose=place) for pawn, place in zip(pawns, starts, strict=False)]


def _in_columns(piles: Sequence[Placed], side: int, edge: float, depth: float) -> Iterator[Placed]:
    """From the board's edge outward, to the left or the right."""
    y, widest = 0.0, 0.0
    for pile in piles:
        width, height = pile.size
        if y + height > depth:
            edge, y, widest = edge + widest + GAP, 0, 0
        yield replace(pile, pose=Place(side * (edge + GAP + width / 2), y + (height - depth) / 2, 0))
        y, widest = y + height + GAP, max(widest, width)


def _seated(chairs: Sequence[Chair], edge: float, turn: float) -> Iterator[Placed]:
    """Along one side of the table: spare pawns, sheets side by side, and behind them the hand."""

    def pose(x: float, y: float) -> Place:
        return Place(*moved([(x, y)], at(0, 0, 1, turn))[0], turn)

    def in_line(pieces: Sequence[Placed], middle: float, top: float, gap: float) -> Iterator[Placed]:
        x = middle - (sum(piece.size[0] + gap for piece in pieces) - gap) / 2
        for piece in pieces:
            yield replace(piece, pose=pose(x + piece.size[0] / 2, top + piece.size[1] / 2))
            x += piece.size[0] + gap

    span = max([HAND[0], *(sum(sheet.size[0] + GAP for sheet in chair.sheets) for chair in chairs)]) + 2 * GAP
    deepest = max((sheet.size[1] for chair in chairs for sheet in chair.sheets), default=100)
    for number, chair in enumerate(chairs):
        middle, hand = ((len(chairs) - 1) / 2 - number) * span, edge + deepest + 2 * GAP
        chair.hand = pose(middle, hand + HAND[1] / 2)
        yield from in_line(chair.pawns, middle, edge, 4)
        yield from in_line(chair.sheets, middle, edge + GAP, GAP / 2)
        if chair.cards:
            width, height = chair.cards[0].size
            overlap = min(2, (HAND[0] - GAP - width) / len(chair.cards) - width)
            yield from in_line(chair.cards, middle, hand + (HAND[1] - height) / 2, overlap)
