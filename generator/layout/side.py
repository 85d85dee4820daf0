"""One side of one kind of card, compiled once and drawn for each card."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import groupby

from generator.art import theme as palette
from generator.art.theme import BLEED, SAFE
from generator.drawing.shapes import Drawing, Shape, Use
from generator.layout.expressions import expression
from generator.layout.format import Item, Value
from generator.layout.nodes import Node, checked, compile_item, noting
from generator.layout.painter import ItemError, Painted, Painter
from generator.layout.values import Expression, LayoutError, LayoutValues
from generator.model.problems import InputError, Origin, Problem
from generator.model.sizes import Size

Let = tuple[str, Expression, Origin]
Layer = Use | tuple[Node, tuple[str, ...]]  # what never varies, or an item and the names that it varies with

COLOURS = ("ink", "paper", "cream", "asphalt", "steel", "mist", "red", "yellow", "green", "blue", "grass")
_MINI = 50  # mm: a card narrower than this takes a layout's `mini` values


def standard_names(size: Size, low_ink: bool) -> dict[str, object]:
    """What every layout knows."""
    width, height = size
    return {name: getattr(palette, name.upper()) for name in COLOURS} | {
        "card_width": width,
        "card_height": height,
        "bleed": BLEED,
        "safe": SAFE,
        "mini": min(size) < _MINI,
        "low_ink": low_ink,
        "page_url": "",  # a game that has a `site-url` gives each piece its own
    }


class Side:
    """What is the same on every card becomes one shared Drawing; what has been drawn before is reused."""

    def __init__(
        self, size: Size, low_ink: bool, painter: Painter, shared: LayoutValues, varying: Collection[str]
    ) -> None:
        self._size, self._low_ink, self._painter = size, low_ink, painter
        self._given = tuple(varying)
        self._fixed = standard_names(size, low_ink) | dict(shared)
        self._varying = painter.from_cards = set(varying)
        self._lets: list[Let] = []
        self._layers: list[Layer] = []
        self._used: set[str] = set()
        self._drawn: dict[tuple[object, ...], tuple[Drawing, list[ItemError]]] = {}
        self._painted: dict[tuple[object, ...], Painted] = {}

    def compile(self, lets: dict[str, Value], items: tuple[Item, ...]) -> None:
        problems: list[Problem] = []
        nodes = [compile_item(item, {*self._fixed, *self._varying, *lets}, problems) for item in items]
        names = {name for node in nodes for name in node.names}
        failed: set[str] = set()
        for name, compiled, origin in self._needed(lets, names, problems):
            failed.add(name)
            if not compiled.names & failed - {name}:  # skip what depends on a failed value
                with noting(problems, origin, name):
                    self._let(name, compiled, origin)
                    failed.remove(name)
        self._used = names & self._varying
        if not problems:
            self._layers = list(self._layered(nodes, problems))
        if problems:
            raise InputError(sorted(problems, key=lambda problem: problem.origin.line))

    def draw(self, card: LayoutValues, title: str) -> tuple[Drawing, list[ItemError]]:
        scope = self._fixed | {name: card[name] for name in self._given}
        for name, compiled, origin in self._lets:
            try:
                scope[name] = compiled.value(scope)
            except LayoutError as error:
                return Drawing(*self._size, ()), [ItemError(origin, f"{name}: {error.cause}", error.fix)]
        key = (title, *[scope[name] for name in self._used])
        if key not in self._drawn:
            layers = [self._layer(layer, scope) for layer in self._layers]
            drawing = Drawing(*self._size, tuple(shape for layer in layers for shape in layer.shapes), title)
            self._drawn[key] = drawing, [error for layer in layers for error in layer.errors]
        return self._drawn[key]

    def _layer(self, layer: Layer, scope: LayoutValues) -> Painted:
        if isinstance(layer, Use):
            return Painted((layer,), ())
        node, names = layer
        key = (node, *[scope[name] for name in names])
        if key not in self._painted:
            self._painted[key] = self._painter.paint(node, scope)
        return self._painted[key]

    def _needed(self, lets: dict[str, Value], names: set[str], problems: list[Problem]) -> list[Let]:
        """The `let` values that this side uses. Others may name what only the other side has."""
        needed, wanted = [], set(names)
        for name, value in reversed(lets.items()):
            if name in wanted:
                low_ink = value.low_ink if self._low_ink else None
                mini = value.mini if min(self._size) < _MINI else None
                with noting(problems, value.origin, name):
                    compiled = expression(low_ink or mini or value.value)
                    needed.append((name, compiled, value.origin))
                    wanted |= compiled.names
        return [] if problems else needed[::-1]

    def _let(self, name: str, compiled: Expression, origin: Origin) -> None:
        checked(compiled, {*self._fixed, *self._varying})
        if compiled.names & self._varying or name in self._varying:
            self._varying.add(name)
            self._lets.append((name, compiled, origin))
        else:
            self._fixed[name] = compiled.value(self._fixed)

    def _layered(self, nodes: list[Node], problems: list[Problem]) -> Iterator[Layer]:
        for varies, run in groupby(nodes, lambda node: bool(node.names & self._varying)):
            if varies:
                yield from ((node, tuple(node.names & self._varying)) for node in run)
                continue
            shapes: list[Shape] = []
            for node in run:
                painted, errors = self._painter.paint(node, self._fixed)
                shapes += painted
                problems += [
                    Problem(each.origin or node.item.origin, each.cause, each.fix) for each in errors
                ]
            if shapes:
                yield Use(Drawing(*self._size, tuple(shapes)))
