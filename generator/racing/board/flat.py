"""A whole circuit pulled straight, for the ruling desk."""

from __future__ import annotations

from dataclasses import dataclass

from generator.art.theme import RenderOptions
from generator.drawing.shapes import Drawing, Point
from generator.racing.board.diagram import CAR_SHARE
from generator.racing.board.framing import gauge_for, set_out
from generator.racing.board.strip import Cell
from generator.racing.board.strip_track import StripPainter, arrow_sign
from generator.racing.game import RacingGame


@dataclass(frozen=True)
class Flat:
    track: Drawing
    spaces: dict[str, Cell]  # each has an `outline` and a `centre`; cars point to the right
    car_width: float
    arrow_signs: dict[str, Point]  # by each arrow's first space


def flat(game: RacingGame, circuit_id: str, look: RenderOptions, width: float | None = None) -> Flat:
    """Every row from the first, on one line or on lines of this width."""
    circuit = game.circuits[circuit_id]
    rows = tuple(range(1, circuit.rows + 1))
    strip = set_out(circuit, [rows], gauge_for(circuit, rows, stack=1), width or 1e6)
    track = StripPainter(game, circuit_id, look).track(strip)
    signs = {
        arrow.spaces[0]: arrow_sign(strip, [strip.cells[name] for name in arrow.spaces])
        for arrow in circuit.arrows
    }
    return Flat(track, strip.cells, strip.gauge.pitch * CAR_SHARE, signs)
