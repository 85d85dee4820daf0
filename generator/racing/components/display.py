"""Real components laid out on a table, for a game to make its lessons' pictures from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil, cos, radians, sin

from generator.art.theme import PAPER, STEEL
from generator.components.part import Part
from generator.drawing.box import Box
from generator.drawing.shapes import Drawing, Group, Point, Rect, Shape, Style, Use, at, centred
from generator.racing.board.board import board_and_spaces
from generator.racing.board.legend import SWATCH, swatches
from generator.racing.board.palette import palette_of
from generator.racing.components.context import PartContext
from generator.racing.game import RacingGame

WIDTH = 108.0  # of every picture, as printed


class Display:
    """A patch of table, measured in the components' own millimetres."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.shapes: list[Shape] = []
        self.spots: dict[str, tuple[Point, Point] | None] = {}  # None: this edition has no such thing

    def lay(self, drawing: Drawing, x: float, y: float, scale: float = 1, angle: float = 0) -> None:
        """A component as it is once cut out, by its middle."""
        cut = Rect(0, 0, drawing.width, drawing.height, radius=min(drawing.width, drawing.height, 60) / 24)
        face = Group((replace(cut, style=Style(fill=PAPER)), Use(drawing)), clip=cut)
        edge = replace(cut, style=Style(stroke=STEEL, width=0.15 * self.width / WIDTH / scale))
        self.shapes.append(Group((face, edge), centred(drawing, x, y, drawing.width * scale, angle).matrix))

    def fan(self, cards: Sequence[Drawing], x: float, y: float, scale: float = 1) -> None:
        for n, card in enumerate(cards):
            place = n - (len(cards) - 1) / 2
            step = card.width * scale / 5
            self.lay(card, x + place * step, y + place**2 * step / 16, scale, place * 7)

    def pile(self, card: Drawing, x: float, y: float, scale: float = 1) -> None:
        for lift in (2, 1, 0):
            self.lay(card, x + lift * card.width * scale / 40, y + lift * card.width * scale / 40, scale)

    def rows(self, counters: Sequence[Drawing], box: Box, across: int, scale: float = 1) -> None:
        cells = box.grid(across, ceil(len(counters) / across) or 1)
        for counter, cell in zip(counters, cells, strict=False):
            self.lay(counter, *cell.middle, scale)

    def point(self, name: str, to: Point | None, away: Point = (0, 0)) -> None:
        """Names a spot. Its number stands `away` from it, in printed millimetres, on a line."""
        self.spots[name] = to and (to, away)


class Start:
    """The kit's circuit, with these cars on its grid."""

    def __init__(self, context: PartContext[RacingGame], cars: Sequence[Drawing]) -> None:
        game, self._cars = context.game, cars
        self.circuit = game.circuits[game.kit_circuit]
        self._board, self._poses = board_and_spaces(
            game, game.plans[game.kit_circuit], self.circuit, context.look
        )

    @cached_property
    def drawing(self) -> Drawing:
        table = Display(WIDTH, WIDTH)
        for car, space in zip(self._cars, self.circuit.grid, strict=False):
            table.lay(car, *self.place(space), angle=self._poses[space].heading)
        return replace(self._board, shapes=(Use(self._board), *table.shapes))

    def place(self, space: str, forward: float = 0) -> Point:
        pose = self._poses[space]
        x, y = self._board.width / 2 + pose.x, self._board.height / 2 + pose.y
        return x + forward * cos(radians(pose.heading)), y + forward * sin(radians(pose.heading))

    def lay_in(self, display: Display, box: Box) -> Point:
        """The whole board, as large as fits. Gives where its first car then stands."""
        board, (x, y) = self.drawing, self.place(self.circuit.grid[0])
        scale = min(box.width / board.width, box.height / board.height)
        display.lay(board, *box.middle, scale)
        return box.middle[0] + (x - board.width / 2) * scale, box.middle[1] + (y - board.height / 2) * scale

    def close_up(self, spots: Mapping[str, tuple[Point | None, Point]], margin: float) -> Display:
        """The part of the board that holds these spots, each with where its number stands."""
        xs, ys = zip(*(to for to, _ in spots.values() if to), strict=True)
        around = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-margin)
        window = around.centre(max(around.width, around.height), around.height)
        display = Display(window.width, window.height)
        display.shapes.append(Use(self.drawing, at(-window.x, -window.y)))
        for name, (to, away) in spots.items():
            display.point(name, to and (to[0] - window.x, to[1] - window.y), away)
        return display


def board_marks(context: PartContext[RacingGame], marks: Mapping[str, str]) -> Display:
    """A sample of each of these marks, by the name of its spot."""
    across, drawn = 4, swatches(palette_of(context.look))
    lines = ceil(len(marks) / across)
    display = Display(18 * across + 3, 14 * lines + 3)
    cells = Box(2, 2, 18 * across, 14 * lines).grid(across, lines)
    for (name, mark), cell in zip(marks.items(), cells, strict=False):
        (ground, shapes), (x, y) = drawn[mark], cell.middle
        display.shapes.append(Group((replace(SWATCH, style=Style(ground, STEEL, 0.2)), *shapes), at(x, y)))
        display.point(name, (x + SWATCH.x, y + SWATCH.y))
    return display


def fronts(part: Part) -> list[Drawing]:
    return [component.front for component in part.components]
