"""The track of a straightened strip, in few shapes."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby

from generator.art.pen import areas, arrowhead, caption, curves, lines, toward
from generator.art.theme import INK, PAPER, RED, STEEL, RenderOptions
from generator.drawing.shapes import Drawing, Point, Rect, Shape, Style, Use, at
from generator.drawing.text import width
from generator.racing.board.board_labels import BoardLabels
from generator.racing.board.framing import BREAK, UNUSED_APRON
from generator.racing.board.palette import BARRIER, Palette, palette_of
from generator.racing.board.strip import Cell, Gauge, Stretch, Strip, joined_rows, wrapped
from generator.racing.game import RacingGame
from generator.racing.model.circuit import PIT_LANE
from generator.racing.model.road import LANES

VERGE = "#e9f0dc"
KERB = 1.1


class StripPainter:
    """Draws strips of one circuit. Rows that look alike are one Drawing, which a page stores once."""

    def __init__(self, game: RacingGame, circuit_id: str, look: RenderOptions) -> None:
        self._palette, self._words = palette_of(look), BoardLabels(game)
        self._barred = {
            f"{row}{min(pair)}"
            for section, rows in game.plans[circuit_id].spans()
            for pair in section.barriers
            for row in rows
        }
        self._joined = joined_rows(game.circuits[circuit_id])
        self._stamps: dict[tuple[Shape, ...], Drawing] = {}
        self._blocks: dict[tuple[Gauge, Stretch, bool], Drawing] = {}

    def track(self, strip: Strip) -> Drawing:
        palette = self._palette
        shapes = (
            Rect(0, 0, strip.width, strip.height, Style(VERGE if palette.ground else PAPER), radius=2),
            *(block for stretch in strip.stretches for block in self._road(strip, stretch)),
            *_ways(strip, palette),
            *_lines(strip, palette),
            *(shape for stretch in strip.stretches for shape in self._margins(strip, stretch)),
        )
        return Drawing(strip.width, strip.height, shapes, strip.circuit.name)

    def _stamp(self, shapes: Iterable[Shape]) -> Drawing:
        key = tuple(shapes)
        return self._stamps.setdefault(key, Drawing(1, 1, key))

    def _road(self, strip: Strip, stretch: Stretch) -> Iterator[Shape]:
        first = 0
        for end, row in enumerate(stretch.rows, 1):
            if row not in self._joined or end == len(stretch.rows):
                block = Stretch(stretch.rows[first:end], (0, 0), stretch.forward, stretch.outward)
                yield Use(self._block(strip, block), at(*stretch.at(first * strip.gauge.pitch, 0)))
                first = end

    def _block(self, whole: Strip, block: Stretch) -> Drawing:
        key = (whole.gauge, block, whole.crossed)
        if key not in self._blocks:
            strip, palette = replace(whole, stretches=(block,)), self._palette
            layers = (
                _kerbs(strip),
                _surface(strip, palette),
                _crossover(strip, palette),
                _arrows(strip, palette, self._words),
                _barriers(strip, self._barred),
                _legends(strip, palette, self._words),
            )
            self._blocks[key] = self._stamp(chain(*layers))
        return self._blocks[key]

    def _margins(self, strip: Strip, stretch: Stretch) -> Iterator[Shape]:
        """Row numbers along the outside, and before the first row its lane letters or the sign of a break."""
        gauge = strip.gauge
        shared = {space.row for space in strip.circuit.spaces.values() if space.twin and strip.crossed}
        for place, row in enumerate(stretch.rows):
            if row not in shared:
                number = self._stamp([caption((0, 0), str(row), 10, INK)])
                # Beside a crossing, each road's numbers draw back from the corner that they share.
                shift = 0.25 * ((row - 1 in shared) - (row + 1 in shared))
                yield Use(number, at(*stretch.at((place + 0.5 + shift) * gauge.pitch, gauge.road + 3.6)))
        start = replace(stretch, origin=(0, 0))
        yield Use(self._stamp(self._lead_in(strip, start)), at(*stretch.origin))

    def _lead_in(self, strip: Strip, stretch: Stretch) -> Iterator[Shape]:
        gauge = strip.gauge
        if not stretch.lettered:
            zigzag = [stretch.at(-BREAK / 2 + (-0.8, 0.8)[n % 2], gauge.road * n / 8) for n in range(9)]
            yield from lines([zigzag], Style(None, STEEL, 0.4, rounded=True))
            return
        for lane in range(gauge.lanes):
            yield caption(stretch.at(-2.9, (lane + 0.5) * gauge.lane), LANES[lane], 10, INK)
        if gauge.pit > UNUSED_APRON:
            yield caption(stretch.at(-2.9, -gauge.lane / 2 - 0.6), PIT_LANE, 10, INK)
        elif gauge.pit:
            middle = stretch.at(gauge.pitch / 2, -gauge.pit / 2 - 0.2)
            yield caption(middle, self._words["apron"], 9, self._palette.paint)


def _surface(strip: Strip, palette: Palette) -> Iterator[Shape]:
    def fill(cell: Cell) -> str:
        space = cell.space
        if space.lane == PIT_LANE:
            return palette.pit
        return palette.water if space.water else palette.corner if space.corner else palette.asphalt

    for colour, cells in groupby(sorted(strip.pieces, key=fill), fill):
        style = Style(colour, palette.faint, 0.25)
        yield from lines((cell.outline for cell in cells), style, closed=True)
    waves = (
        [cell.at(0.2 + n / 10, across + (0.035 if n % 2 else -0.035)) for n in range(7)]
        for cell in strip.pieces
        if cell.space.water
        for across in ((0.86,) if cell.space.limit else (0.35, 0.65))
    )
    yield from curves(waves, Style(None, palette.wave, 0.35, rounded=True), 1)
    pit_edges = ((cell.at(0, 1), cell.at(1, 1)) for cell in strip.pieces if cell.space.lane == PIT_LANE)
    yield from lines(pit_edges, Style(None, palette.warning, 0.55))


def _kerbs(strip: Strip) -> Iterator[Shape]:
    kerbs: list[tuple[Point, Point]] = []
    walls: list[tuple[Point, Point]] = []
    for cell in strip.pieces:
        space, point = cell.space, cell.stretch.at
        if space.lane == PIT_LANE:
            continue
        if space.outward is None:
            edge = (point(cell.rear, cell.outer + KERB / 2), point(cell.front, cell.outer + KERB / 2))
            (kerbs if space.corner else walls).append(edge)
        if space.inward is None and space.corner and not strip.circuit.apron:
            kerbs.append((point(cell.rear, cell.inner - KERB / 2), point(cell.front, cell.inner - KERB / 2)))
    if strip.circuit.walled:
        yield from lines(walls, Style(None, INK, KERB))
    yield from lines(kerbs, Style(None, PAPER, KERB))
    yield from lines(kerbs, Style(None, RED, KERB, dash=(strip.gauge.pitch / 6,) * 2))


def _inset(cell: Cell) -> list[Point]:
    return [toward(corner, cell.centre, 0.65) for corner in cell.outline]


def _crossover(strip: Strip, palette: Palette) -> Iterator[Shape]:
    zone = [cell for cell in strip.pieces if cell.space.crossover]
    dashed, solid = Style(None, palette.warning, 0.3, dash=(0.9, 0.7)), Style(None, palette.warning, 0.45)
    yield from lines((_inset(cell) for cell in zone if not cell.space.twin), dashed, closed=True)
    yield from lines((_inset(cell) for cell in zone if cell.space.twin), solid, closed=True)


def _ways(strip: Strip, palette: Palette) -> list[Shape]:
    """An arrowhead on each branch of a fork, and on the ways into and out of a pit lane."""
    heads = []
    for cell in strip.pieces:
        space = cell.space
        for onward in (strip.cells[name] for name in space.steps or space.ahead if name in strip.cells):
            if onward.stretch is not cell.stretch:
                continue
            if (space.lane == PIT_LANE) != (onward.space.lane == PIT_LANE):
                side = 1 if space.lane == PIT_LANE else -1
                tail, tip = (cell.stretch.at(cell.front + n, n * side) for n in (-1, 2.4))
                heads.append(arrowhead(tail, tip, 2.8, 2.6))
            elif len(space.ahead) + len(onward.space.behind) > 2:
                across = (max(cell.inner, onward.inner) + min(cell.outer, onward.outer)) / 2
                tail, tip = (cell.stretch.at(cell.front + n, across) for n in (-1, 1.2))
                heads.append(arrowhead(tail, tip, 2.1, 2.1))
    return areas(heads, palette.paint)


def _lines(strip: Strip, palette: Palette) -> Iterator[Shape]:
    """The chequered lines and the green restart line."""
    circuit, gauge = strip.circuit, strip.gauge
    square = gauge.lane / 8

    def line(stretch: Stretch, along: float, start: float = 0) -> list[tuple[Point, Point]]:
        return [(stretch.at(along, start), stretch.at(along, gauge.road))]

    for stretch in strip.stretches:
        for place, row in enumerate((wrapped(stretch.rows[0] - 1, circuit), *stretch.rows)):
            along = place * gauge.pitch
            if row == circuit.restart_row:
                yield from lines(line(stretch, along), Style(None, palette.restart, 1.1))
            if row in (circuit.rows, circuit.second_line):
                yield from lines(line(stretch, along), Style(None, PAPER, 2 * square))
                dark = line(stretch, along - square / 2) + line(stretch, along + square / 2, square)
                yield from lines(dark, Style(None, INK, square, dash=(square, square)))


def _arrows(strip: Strip, palette: Palette, words: BoardLabels) -> Iterator[Shape]:
    for arrow in strip.circuit.arrows:
        shown = (strip.cells[name] for name in arrow.spaces if name in strip.cells)
        for _, group in groupby(shown, lambda cell: cell.stretch):
            cells = list(group)
            start = cells[0].at(0.1 if cells[0].space.name == arrow.spaces[0] else 0, 0.5)
            last, tip = cells[-1].centre, cells[-1].at(1, 0.5)
            ends = cells[-1].space.name == arrow.spaces[-1]
            band = [start, *(cell.centre for cell in cells), toward(tip, last, 2.6 if ends else 0)]
            yield from curves([band], Style(None, palette.arrow, 3.8), 3)
            yield from areas([arrowhead(last, tip, 2.8, 6.2)] if ends else [], palette.arrow)
            x, y = arrow_sign(strip, cells)
            text = f"{words['arrow']} {arrow.limit}"
            room = width(text, "condensed", 9) + 3
            yield Rect(x - room / 2, y - 2.2, room, 4.4, Style(palette.arrow), radius=1)
            yield caption((x, y), text, 9, palette.paint)


def arrow_sign(strip: Strip, cells: list[Cell]) -> Point:
    """Where the limit of an arrow over these cells is posted."""
    rows = {cell.space.row for cell in cells}
    beside = min(cell.inner for cell in strip.pieces if cell.space.row in rows)
    return cells[0].stretch.at((cells[0].rear + cells[-1].front) / 2, beside - KERB - 2.9)


def _barriers(strip: Strip, barred: Container[str]) -> Iterator[Shape]:
    rails = [(cell.at(0, 1), cell.at(1, 1)) for cell in strip.pieces if cell.space.name in barred]
    yield from lines(rails, Style(None, INK, 1.5, rounded=True))
    yield from lines(rails, Style(None, BARRIER, 0.9, dash=(strip.gauge.pitch / 8,) * 2))


def _legends(strip: Strip, palette: Palette, words: BoardLabels) -> Iterator[Shape]:
    """What is written on the spaces."""
    gauge = strip.gauge
    for cell in strip.pieces:
        space = cell.space
        high = (cell.centre[0], cell.centre[1] - 1.95)  # clear of a route through the middle
        if space.twin and strip.crossed:
            x, y = cell.centre
            yield caption((x, y - 2.1), space.twin, 9, palette.faint)
            yield caption((x, y + 2.1), space.name, 9, palette.faint)
        elif space.twin:
            yield caption(high, f"={space.twin}", 9, palette.paint)
        elif space.limit:
            yield caption(high, str(space.limit), 9, palette.paint, "display")
        elif space.box:
            yield caption(cell.at(0.5, -0.3), words[space.box], 9, INK)
            yield from lines([_inset(cell)], Style(None, palette.warning, 0.4), closed=True)
        elif space.lane != PIT_LANE and abs(cell.outer - cell.inner - gauge.lane) > 0.01:
            # The letters at the side do not line up with these lanes.
            yield caption(cell.centre, space.lane, 9, palette.faint)
