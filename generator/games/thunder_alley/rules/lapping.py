"""Lap Down markers."""

from __future__ import annotations

from collections.abc import Sequence

from generator.games.thunder_alley.rules.table import Shift, Table


def mark_lapped(table: Table, shifts: Sequence[Shift] = (), *, dropped: bool = False) -> None:
    """Bring the markers up to date after these shifts. `dropped`: an Event or stops sent cars back."""
    distances = table.distances
    if not distances:
        return
    front = max(distances.values())
    a_lap_down = front - table.course.circuit.rows
    if (not table.lap_down and min(distances.values()) > a_lap_down) or table.has_finisher:
        return
    order, advanced = table.order(), [car for car, _, sectors in shifts if sectors > 0]
    for car in order:
        if car not in table.lap_down:
            if distances[car] <= a_lap_down:
                table.lap_down += (car,)
                fell = dropped or any(car == moved and sectors < 0 for moved, _, sectors in shifts)
                how = "has dropped a full lap behind" if fell else "is a full lap behind"
                text = f"{car} {how} {order[0]}, and takes a Lap Down marker"
                table.trace_cars("dropping-back" if fell else "lapped", text, [order[0], car])
        elif distances[car] > a_lap_down and (freed := _freed(table, car, order[0], advanced)):
            table.unmark(car)
            table.trace_cars(freed[0], f"{freed[1]}, so its Lap Down marker comes off", [order[0], car])


def _freed(table: Table, car: str, leader: str, advanced: list[str]) -> tuple[str, str] | None:
    """The rule that lifts the marker of a car that is no longer a full lap behind, and why."""
    if car in advanced:
        return "lapped", f"{car} has moved into a sector in front of {leader}"
    if not table.course.markers_stay:
        rule = "lapped-by-position" if "lapped-by-position" in table.course.options else "lapped"
        return rule, f"{car} is no longer a full lap behind {leader}"
    return ("leader-not-lapped", f"{car} now leads the race") if car == leader else None


def retire_lapped(table: Table) -> None:
    order = table.order()
    leader, rows = order[0], table.course.circuit.rows
    for car in [car for car in reversed(order) if car in table.lap_down]:
        if table.distances[leader] - table.distances[car] >= rows:
            table.trace_cars("lapped", f"{car} trails {leader} by at least a whole lap", [leader, car])
        else:
            text = f"{car} keeps its Lap Down marker, since it has not moved ahead of the leader"
            table.trace_cars("lap-down-stays", text, [leader, car])
        table.retire(car, "lapped-retire", f"{car} is lapped at the end of the turn, and retires")
