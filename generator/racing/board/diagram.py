"""The picture of a worked example: the rows that matter, the cars, and what each frame does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from generator.art.colours import mix
from generator.art.pen import caption
from generator.art.theme import RenderOptions
from generator.drawing.shapes import Drawing, Group, Matrix, Rect, Shape, Style, Use, at, centred
from generator.racing.board.cars import car_of, colour_of
from generator.racing.board.framing import STACK_STEP, crossing, gauge_for, runs_round, set_out
from generator.racing.board.palette import palette_of
from generator.racing.board.routes import cross, rings, route
from generator.racing.board.strip import Strip
from generator.racing.board.strip_track import StripPainter
from generator.racing.board.trace_moves import Story, boards_of, taken
from generator.racing.game import RacingGame
from generator.racing.model.circuit import PIT_LANE
from generator.racing.model.trace import Board, CarView, Frame, Verdict

PHONE_WIDTH = 125.0  # any wider, and the row numbers are too small on a screen of 360 px
CAR_SHARE = 0.92  # of a row's length
SPIN = 35.0


@dataclass(frozen=True)
class Placement:
    x: float  # of the car's middle
    y: float
    angle: float
    scale: float
    flipped: bool
    matrix: Matrix


class Diagrams:
    """The diagrams of one circuit. Those that show the same rows share one track."""

    def __init__(self, game: RacingGame, circuit_id: str, look: RenderOptions) -> None:
        self.game, self.circuit, self.look = game, game.circuits[circuit_id], look
        self._painter = StripPainter(game, circuit_id, look)
        self._tracks: dict[object, tuple[Strip, Drawing]] = {}

    def of(self, verdict: Verdict, width: float = PHONE_WIDTH) -> Diagram:
        strip = self._strip(verdict, width)
        key = (strip.gauge, strip.stretches)
        if key not in self._tracks:
            self._tracks[key] = strip, self._painter.track(strip)
        return Diagram(self.game, self.look, verdict, *self._tracks[key])

    def _strip(self, verdict: Verdict, width: float) -> Strip:
        boards = boards_of(verdict)
        named = {name for board in boards for name in taken(board)}
        named.update(name for frame in verdict.frames for name in frame.spaces)
        spaces = named & self.circuit.spaces.keys()  # a refused path may leave the circuit
        if crossed := crossing(self.circuit, spaces, width):
            return crossed
        runs = runs_round(self.circuit, spaces)
        apron = {name for name in spaces if name.endswith(PIT_LANE)}
        stack = max((sum(car.at == name for car in b.cars) or 1 for name in apron for b in boards), default=0)
        gauge = gauge_for(self.circuit, {row for run in runs for row in run}, stack)
        return set_out(self.circuit, runs, gauge, width)


@dataclass(frozen=True, eq=False)
class Diagram:
    game: RacingGame
    look: RenderOptions
    verdict: Verdict
    strip: Strip
    track: Drawing

    @cached_property
    def cars(self) -> dict[str, Drawing]:
        views = self.verdict.start.cars
        return {car.name: car_of(self.game, car.livery, car.label, self.look) for car in views}

    @cached_property
    def _story(self) -> Story:
        return Story(self.verdict, self.strip.circuit)

    def place(self, board: Board) -> dict[str, Placement]:
        """Where each car still on the track stands. A stack on the apron rises away from the track."""
        below: Counter[str] = Counter()
        places = {}
        length = self.strip.gauge.pitch * CAR_SHARE
        for car in board.cars:
            if car.at is None:
                continue
            cell, drawing = self.strip.cells[car.at], self.cars[car.name]
            x, y = cell.centre
            if cell.space.lane == PIT_LANE:
                y -= below[car.at] * STACK_STEP
                below[car.at] += 1
            angle = cell.stretch.angle + (SPIN if car.spun else 0)
            matrix = centred(drawing, x, y, length, angle).matrix
            places[car.name] = Placement(x, y, angle, length / drawing.width, car.flipped, matrix)
        return places

    def overlay(self, frame: Frame) -> tuple[Shape, ...]:
        """The marks of one frame, to go over the cars."""
        return tuple(self._marks(frame, taken(frame.board)))

    def _marks(self, frame: Frame, cars: set[str]) -> Iterator[Shape]:
        palette, cells = palette_of(self.look), self.strip.cells
        spaces = self._story.spaces_of(frame)
        if moves := self._story.moves_in(frame):
            for move in moves:
                yield from route(self.strip, move.spaces, cars, palette, refused=frame.refused)
        else:
            yield from rings(self.strip, spaces, palette.refusal if frame.refused else palette.route)
        if frame.refused and spaces:
            cell = cells[spaces[-1]]
            yield from cross(cell.at(0.88, 0.22) if spaces[-1] in cars else cell.centre)

    def still(self) -> Drawing:
        """The whole example: outlines where cars started, their routes, and the cars where they end."""
        story, palette = self._story, palette_of(self.look)
        end = story.last_seen()
        cars = taken(self.verdict.start) | taken(end)
        marks = (
            *(shape for frame in story.refusals() for shape in self._marks(frame, cars)),
            *(
                s
                for move in story.moves
                for s in route(self.strip, move.spaces, cars, palette, refused=False)
            ),
        )
        shapes = (Use(self.track), *self._ghosts(end), *self._cars(end), *dict.fromkeys(marks))
        return Drawing(self.track.width, self.track.height, shapes, story.summary())

    def _cars(self, board: Board) -> list[Shape]:
        return [Use(self.cars[name], place.matrix) for name, place in self.place(board).items()]

    def _ghosts(self, end: Board) -> Iterator[Shape]:
        occupied = taken(end)
        places = self.place(self.verdict.start)
        for car in self.verdict.start.cars:
            if car.name in places and car.at not in occupied:
                yield from self._ghost(car, places[car.name])

    def _ghost(self, car: CarView, place: Placement) -> Iterator[Shape]:
        palette, colour = palette_of(self.look), colour_of(self.game, car.livery)
        length = self.cars[car.name].width * place.scale * 0.9
        style = Style(mix(colour, palette.asphalt, 0.6), palette.paint, 0.3, dash=(0.9, 0.6))
        body = Rect(-length / 2, -length / 4.6, length, length / 2.3, style, radius=1.5)
        yield Group((body,), at(place.x, place.y, 1, place.angle))
        yield caption((place.x, place.y), car.label, 9, palette.paint)
