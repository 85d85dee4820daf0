"""The picture of a worked example: the rows that matter, the cars, and what each frame does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from generator.components.art.colours import mix
from generator.components.board.cars import car_of, colour_of
from generator.components.board.framing import STACK_STEP, crossing, gauge_for, runs_round, set_out
from generator.components.board.palette import palette_of
from generator.components.board.pen import caption
from generator.components.board.routes import cross, rings, route
from generator.components.board.strip import Strip
from generator.components.board.strip_track import StripPainter
from generator.components.look import Look
from generator.drawing.shapes import Drawing, Group, Matrix, Rect, Shape, Style, Use, at, centred
from generator.model.circuit import PIT_LANE
from generator.model.game import Game
from generator.model.trace import Board, CarView, Frame, Verdict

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

    def __init__(self, game: Game, circuit_id: str, look: Look) -> None:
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
        boards = _boards(verdict)
        named = {car.at for board in boards for car in board.cars if car.at}
        named.update(name for frame in verdict.frames for name in frame.spaces)
        spaces = named & self.circuit.spaces.keys()  # a refused path may leave the circuit
        if crossed := crossing(self.circuit, spaces, width):
            return crossed
        runs = runs_round(self.circuit, spaces)
        apron = {name for name in spaces if name.endswith(PIT_LANE)}
        stack = max((sum(car.at == name for car in b.cars) or 1 for name in apron for b in boards), default=0)
        gauge = gauge_for(self.circuit, {row for run in runs for row in run}, stack)
        return set_out(self.circuit, runs, gauge, width)


def _boards(verdict: Verdict) -> list[Board]:
    return [verdict.start, *(frame.board for frame in verdict.frames)]


def _where(board: Board, name: str | None) -> str | None:
    return next((car.at for car in board.cars if car.name == name), None)


@dataclass(frozen=True, eq=False)
class Diagram:
    game: Game
    look: Look
    verdict: Verdict
    strip: Strip
    track: Drawing

    @cached_property
    def cars(self) -> dict[str, Drawing]:
        views = self.verdict.start.cars
        return {car.name: car_of(self.game, car.livery, car.label, self.look) for car in views}

    def place(self, board: Board) -> dict[str, Placement]:
        """Where each car still on the track stands. A stack on the apron rises away from the track."""
        below: Counter[str] = Counter()
        places = {}
        length = self.strip.gauge.pitch * CAR_SHARE
        for car in board.cars:
            if car.at not in self.strip.cells or car.at is None:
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

    def is_route(self, frame: Frame) -> bool:
        """Whether a frame's spaces are a way that its car went or tried to go, and not just a list."""
        if frame.car is None or len(frame.spaces) < 2:
            return False
        number = next((n for n, other in enumerate(self.verdict.frames) if other is frame), 0)
        earlier = [_where(board, frame.car) for board in _boards(self.verdict)[: number + 1]]
        now = _where(frame.board, frame.car)
        return frame.spaces[0] in earlier and (frame.refused or now != frame.spaces[0])

    def overlay(self, frame: Frame) -> tuple[Shape, ...]:
        """The marks of one frame, to go over the cars."""
        palette = palette_of(self.look)
        spaces = [name for name in frame.spaces if name in self.strip.cells]
        if self.is_route(frame) and len(set(spaces)) > 1:
            arrow = route(self.strip, spaces, palette, refused=frame.refused)
            return (*arrow, *(self._refusal(frame, spaces[-1]) if frame.refused else ()))
        spaces = spaces or [name for name in [_where(frame.board, frame.car)] if name]
        if frame.refused and spaces:
            return (*rings(self.strip, spaces, palette.refusal), *self._refusal(frame, spaces[-1]))
        return tuple(rings(self.strip, spaces, palette.route))

    def _refusal(self, frame: Frame, space: str) -> list[Shape]:
        cell = self.strip.cells[space]
        taken = any(car.at == space for car in frame.board.cars)
        return cross(cell.at(0.88, 0.22) if taken else cell.centre)

    def picture(self, board: Board, frame: Frame | None = None) -> Drawing:
        """One moment."""
        return self._drawing((*self._cars(board), *(self.overlay(frame) if frame else ())))

    def still(self) -> Drawing:
        """The whole example: outlines where cars started, their routes, and the cars where they end."""
        end = _boards(self.verdict)[-1]
        frames = self.verdict.frames
        moves = [frame for frame in frames if not frame.refused and self.is_route(frame)]
        # Refusals are easily read only where they are the whole point, or few.
        refusals = [frame for frame in frames if frame.refused][: 1 if moves else 3]
        marks = dict.fromkeys(shape for frame in (*refusals, *moves) for shape in self.overlay(frame))
        return self._drawing((*self._ghosts(end), *self._cars(end), *marks))

    def _drawing(self, shapes: tuple[Shape, ...]) -> Drawing:
        ends = {car.name: car.at or car.status for car in _boards(self.verdict)[-1].cars}
        cars = "; ".join(
            f"{car.name} on {car.at}"
            if ends[car.name] == car.at
            else f"{car.name} from {car.at} to {ends[car.name]}"
            for car in self.verdict.start.cars
            if car.at
        )
        title = f"{self.verdict.scenario.title}: {cars}"
        return Drawing(self.track.width, self.track.height, (Use(self.track), *shapes), title)

    def _cars(self, board: Board) -> list[Shape]:
        return [Use(self.cars[name], place.matrix) for name, place in self.place(board).items()]

    def _ghosts(self, end: Board) -> Iterator[Shape]:
        taken = {car.at for car in end.cars}
        places = self.place(self.verdict.start)
        for car in self.verdict.start.cars:
            if car.name in places and car.at not in taken:
                yield from self._ghost(car, places[car.name])

    def _ghost(self, car: CarView, place: Placement) -> Iterator[Shape]:
        palette, colour = palette_of(self.look), colour_of(self.game, car.livery)
        length = self.cars[car.name].width * place.scale * 0.9
        style = Style(mix(colour, palette.asphalt, 0.6), palette.paint, 0.3, dash=(0.9, 0.6))
        body = Rect(-length / 2, -length / 4.6, length, length / 2.3, style, radius=1.5)
        yield Group((body,), at(place.x, place.y, 1, place.angle))
        yield caption((place.x, place.y), car.label, 8, palette.paint)
