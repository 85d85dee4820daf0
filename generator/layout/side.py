"""One side of one kind of card, compiled once and drawn for each card."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import groupby

from generator.art import theme as palette
from generator.art.theme import BLEED, CARD_SIZES, SAFE, Look
from generator.drawing.box import Box
from generator.drawing.shapes import Drawing, Shape, Use
from generator.layout.expressions import expression
from generator.layout.format import Item, Value
from generator.layout.nodes import Node, checked, compile_item, noting
from generator.layout.painter import ItemError, Painter
from generator.layout.typesetter import Typesetter
from generator.layout.values import Expression, LayoutError, Scope
from generator.model.problems import InputError, Origin, Problem

Let = tuple[str, Expression, Origin]
Layer = Use | tuple[Node, tuple[str, ...]]  # what never varies, or an item and the names that it varies with

COLOURS = ("ink", "paper", "cream", "asphalt", "steel", "mist", "red", "yellow", "green", "blue", "grass")


def standard_names(look: Look) -> dict[str, object]:
    """What every layout knows."""
    width, height = CARD_SIZES[look.card_size]
    return {name: getattr(palette, name.upper()) for name in COLOURS} | {
        "card_width": width,
        "card_height": height,
        "bleed": BLEED,
        "safe": SAFE,
        "mini": look.card_size == "mini",
        "low_ink": look.low_ink,
    }


class Side:
    """What is the same on every card becomes one shared Drawing; what has been drawn before is reused."""

    def __init__(self, look: Look, typesetter: Typesetter, shared: Scope, varying: Collection[str]) -> None:
        self._look = look
        self._size = CARD_SIZES[look.card_size]
        self._painter = Painter(Box(0, 0, *self._size), typesetter, look.low_ink)
        self._given = tuple(varying)
        self._fixed = standard_names(look) | dict(shared)
        self._varying = set(varying)
        self._lets: list[Let] = []
        self._layers: list[Layer] = []
        self._used: set[str] = set()
        self._drawn: dict[tuple[object, ...], Drawing] = {}
        self._painted: dict[tuple[object, ...], tuple[Shape, ...]] = {}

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

    def draw(self, card: Scope, title: str) -> Drawing:
        """Raises ItemError."""
        scope = self._fixed | {name: card[name] for name in self._given}
        for name, compiled, origin in self._lets:
            try:
                scope[name] = compiled.value(scope)
            except LayoutError as error:
                raise ItemError(origin, LayoutError(f"{name}: {error.cause}", error.fix)) from None
        key = (title, *[scope[name] for name in self._used])
        if key not in self._drawn:
            shapes = [shape for layer in self._layers for shape in self._shapes(layer, scope)]
            self._drawn[key] = Drawing(*self._size, tuple(shapes), title)
        return self._drawn[key]

    def _shapes(self, layer: Layer, scope: Scope) -> tuple[Shape, ...]:
        if isinstance(layer, Use):
            return (layer,)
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
                low_ink = value.low_ink if self._look.low_ink else None
                mini = value.mini if self._look.card_size == "mini" else None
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
                try:
                    shapes += self._painter.paint(node, self._fixed)
                except ItemError as failure:
                    problems.append(Problem(failure.origin, failure.error.cause, failure.error.fix))
            if shapes:
                yield Use(Drawing(*self._size, tuple(shapes)))
