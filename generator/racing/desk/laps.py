"""Works out cars' laps from where they are put, for a field that may straddle the line."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.racing.model.circuit import Circuit


def relapped(circuit: Circuit, cars: dict[str, tuple[str, int]], name: str, space: str) -> dict[str, int]:
    """Every car's lap once this one is put on this space. `cars` has each one's space and lap until now."""
    rows = {car: circuit.spaces[at].row for car, (at, _) in cars.items()}
    laps = {car: lap for car, (_, lap) in cars.items()}
    row, others = circuit.spaces[space].row, [car for car in cars if car != name]
    if not others or rows.get(name) == row:
        return {name: 1} | laps
    lowest = min(1, *laps.values())
    over = _over_the_line(circuit, rows)
    if len({laps[car] - over[car] for car in cars}) == 1:
        over = _over_the_line(circuit, rows | {name: row})
        # A new car can show that the field never did straddle the line.
        level = name not in cars and not any(over.values())
        base = min(laps.values()) if level else laps[others[0]] - over[others[0]]
        laps = {car: base + over[car] for car in over}
    else:
        # Somebody has set laps by hand, so they stay. This car goes the short way from its own space, or
        # joins the nearest car.
        near = name if name in cars else min(others, key=lambda car: abs(_ahead(circuit, rows[car], row)))
        laps[name] = laps[near] + (rows[near] + _ahead(circuit, rows[near], row) - 1) // circuit.rows
    shift = max(lowest - min(laps.values()), min(0, circuit.laps - max(laps.values())))
    return {car: min(lap + shift, circuit.laps) for car, lap in laps.items()}


def _over_the_line(circuit: Circuit, rows: dict[str, int]) -> dict[str, int]:
    """1 for each car that is a lap on. The field is taken to end at the longest stretch of empty road."""
    taken = sorted(set(rows.values()))
    gaps = [(row - taken[index - 1]) % circuit.rows for index, row in enumerate(taken)]
    tail = taken[gaps.index(max(gaps))]
    return {car: int(row < tail) for car, row in rows.items()}


def _ahead(circuit: Circuit, start: int, row: int) -> int:
    """How many rows on from `start`, by the short way: negative if that is backward."""
    half = circuit.rows // 2
    return (row - start + half) % circuit.rows - half
