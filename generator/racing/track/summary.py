"""A circuit in one line."""

from __future__ import annotations

import math

from generator.model.words import counted
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.sizes import ROW
from generator.racing.track import closing
from generator.racing.track.geometry import lay_out


def summary(plan: CircuitFile, circuit: Circuit) -> str:
    layout = lay_out(plan, circuit)
    corners = len({space.corner for space in circuit.spaces.values() if space.corner})
    counts = ((circuit.rows, "row"), (corners, "corner"), (circuit.laps, "lap"))
    listed = ", ".join(counted(count, noun) for count, noun in counts)
    board = f"on a board of {layout.bounds.width:.0f} by {layout.bounds.height:.0f} mm"
    end = closing.starts(closing.written(plan))[-1]
    gap = math.hypot(end.x, end.y)
    closed = f", once a gap of {gap:.0f} mm is closed" if layout.closed and gap >= ROW / 2 else ""
    return f"{plan.name}: {listed}, {board}{closed}"
