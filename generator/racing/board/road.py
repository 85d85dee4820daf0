"""The road itself, a row at a time: run-off, kerbs, walls, asphalt and its edges."""

from __future__ import annotations

from collections.abc import Iterator
from string import ascii_lowercase

from generator.art.colours import mix
from generator.art.pen import lines
from generator.art.theme import INK, MIST, PAPER, RED, STEEL
from generator.drawing.shapes import Polyline, Shape, Style
from generator.racing.board.scene import SIDES, Scene, Side, band, edge, inside_of
from generator.racing.board.strip import lane_index
from generator.racing.board.symbols import striped
from generator.racing.model.circuit import PIT_LANE, Space
from generator.racing.track.layout import Line, Row

KERB = 3.0
RUN_OFF = 15.5
KERBED_TURN = 6.0  # degrees a row: any gentler bend needs no kerb


def shoulder(scene: Scene, row: Row) -> Iterator[Shape]:
    colour = scene.palette.shoulder
    if scene.palette.ground and row.section.crossing != "over":
        yield Polyline(band(row, 6, 6), Style(colour, colour, 0.3), closed=True)


def run_off(scene: Scene, row: Row) -> Iterator[Shape]:
    """A gravel trap outside each limited corner."""
    if scene.palette.ground and row.section.limits and row.turn:
        style = Style(None, scene.palette.run_off, 2 * (RUN_OFF - 6), rounded=True)
        yield Polyline(edge(row, 0 if inside_of(row) else 1, 6), style)


def kerbs(scene: Scene, row: Row) -> Iterator[Shape]:
    if row.section.crossing in ("level", "over"):
        return
    kerbed = abs(row.turn) >= KERBED_TURN or bool(row.section.limits)
    for side in SIDES:
        line = edge(row, side, KERB / 2)
        if kerbed and not (side == 0 and any(scene.slip_road(row))):
            yield from _kerb(scene, line)
        if scene.style.walled and side == 1:
            yield from _wall(scene, row, side, KERB if kerbed else 0)


def _kerb(scene: Scene, line: Line) -> Iterator[Shape]:
    depth = KERB if scene.palette.ground else KERB / 3
    yield Polyline(line, Style(None, PAPER, KERB))
    yield Polyline(line, Style(None, RED, depth, dash=striped(line, 4.5)))


def _wall(scene: Scene, row: Row, side: Side, beyond: float) -> Iterator[Shape]:
    full = scene.palette.ground
    yield Polyline(edge(row, side, beyond / 2 + 1.5), Style(None, MIST if full else PAPER, 3 - beyond))
    yield Polyline(edge(row, side, 3.3), Style(None, INK, 0.9 if full else 0.5, rounded=True))


def bridge(scene: Scene, row: Row) -> Iterator[Shape]:
    """A bridge's deck is painted again, over the road beneath it."""
    if row.section.crossing != "over":
        return
    yield from asphalt(scene, row)
    for side in SIDES:
        if scene.palette.ground:
            yield Polyline(edge(row, side, 3.6), Style(None, INK, 2.4, opacity=0.35))
        yield from _wall(scene, row, side, 0)


def asphalt(scene: Scene, row: Row) -> Iterator[Shape]:
    if scene.is_second_pass(row):
        return
    palette = scene.palette
    yield from _slip_road(scene, row)
    if row is scene.layout.underpass:
        yield Polyline(row.outline(), Style(palette.corner, palette.faint, 0.4), closed=True)
        return
    for lane in range(row.lanes):
        if (row.number, ascii_lowercase[lane]) not in scene.open_lanes:
            yield from _closure(scene, row, lane)
    for space in scene.spaces_in(row):
        style = Style(_surface(scene, space), palette.faint, 0.4, rounded=True)
        yield Polyline(scene.layout.cells[space.name].outline, style, closed=True)


def _surface(scene: Scene, space: Space) -> str:
    palette = scene.palette
    if space.lane == PIT_LANE:
        return palette.pit
    if space.water:
        return palette.water
    if space.crossover and palette.ground:
        return mix(palette.corner, palette.warning, 0.2 if space.twin else 0.1)
    if space.corner and scene.style.banked:
        return mix(palette.corner, palette.pit, min(0.4, 0.14 * lane_index(space)))
    return palette.corner if space.corner else palette.asphalt


def _closure(scene: Scene, row: Row, lane: int) -> Iterator[Shape]:
    inner, outer = lane / row.lanes, (lane + 1) / row.lanes
    outline = row.line(inner) + row.line(outer)[::-1]
    ground = MIST if scene.palette.ground else PAPER
    yield Polyline(outline, Style(ground, ground, 0.2), closed=True)
    hatching = ((row.point(n / 5, inner), row.point((n + 1) / 5, outer)) for n in range(5))
    yield from lines(hatching, Style(None, STEEL, 1.2 if scene.palette.ground else 0.4))


def _slip_road(scene: Scene, row: Row) -> Iterator[Shape]:
    """The wedge of road that leads into a pit lane, or out of it."""
    rear, front = scene.slip_road(row)
    if not rear and not front:
        return
    shares = [n / 8 for n in range(9)]
    eased = (share * share * (3 - 2 * share) for share in shares)
    flare = tuple(row.point(n, 0, -rear - (front - rear) * e) for n, e in zip(shares, eased, strict=True))
    yield Polyline(flare + row.line(0)[::-1], Style(scene.palette.pit), closed=True)
    yield Polyline(flare, Style(None, scene.palette.paint, 0.7, rounded=True))


def edges(scene: Scene, row: Row) -> Iterator[Shape]:
    if row.section.crossing == "level":
        return
    palette = scene.palette
    for side in SIDES:
        yield Polyline(edge(row, side), Style(None, palette.paint, 0.7, rounded=True))
    if row.pit and scene.style.apron:
        yield Polyline(row.line(0), Style(None, palette.warning, 1.1, rounded=True))
    elif row.pit:
        yield Polyline(row.line(0), Style(None, INK, 2, rounded=True))
        yield Polyline(row.line(0), Style(None, PAPER, 1.2, rounded=True))
