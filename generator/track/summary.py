"""A circuit in one line."""

from __future__ import annotations

from generator.model.circuit import Circuit
from generator.model.plan import Plan
from generator.track.geometry import lay_out


def summary(plan: Plan, circuit: Circuit) -> str:
    bounds = lay_out(plan, circuit).bounds
    corners = len({space.corner for space in circuit.spaces.values() if space.corner})
    counts = ((circuit.rows, "row"), (corners, "corner"), (circuit.laps, "lap"))
    listed = ", ".join(f"{count} {noun}{'s' * (count != 1)}" for count, noun in counts)
    return f"{plan.name}: {listed}, on a board of {bounds.width:.0f} by {bounds.height:.0f} mm"
