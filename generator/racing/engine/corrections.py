"""What both games' corrections share. A correction makes the race match the table, from that moment on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.racing.engine.referee import UnusableError

if TYPE_CHECKING:
    from generator.racing.model.circuit import Circuit

CORRECTION = "correction"  # a trace cites this in place of a rule: the players' word is above the rules


def corrected_lap(circuit: Circuit, name: str, lap: int, rows: tuple[int, int], given: int | None) -> int:
    """Unless a lap is given, the car goes the short way between these rows, counted from its own line."""
    if given is None:
        given = lap + round((rows[0] - rows[1]) / circuit.rows)
    if given > circuit.laps:
        fix = "give it a space before the line, or an earlier 'lap'"
        raise UnusableError(f"a correction cannot take {name} past the finish", fix)
    return max(given, 0)


def require_space(circuit: Circuit, space: str) -> None:
    if space not in circuit.spaces:
        raise UnusableError(f"{circuit.id} has no space '{space}'", "pick a space of the circuit")


def require_on_circuit(name: str, on_circuit: bool) -> None:
    if not on_circuit:
        fix = "correct only cars that are racing"
        raise UnusableError(f"{name} is not on the circuit, so it cannot be corrected", fix)
