"""An imported plan as the file that a player would have written: one section a line, with its rows noted."""

from __future__ import annotations

import json

from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.road import RoadSection

_NOTE_COLUMN = 44


def circuit_file(plan: CircuitFile) -> str:
    lines = [
        "# Imported from an outline. Edit it freely, then run `pitboard circuit check` on it.",
        f"format: {plan.format}",
        f"name: {json.dumps(plan.name, ensure_ascii=False)}",
        f"game: {plan.game}",
        f"laps: {plan.laps}",
        f"lanes: {plan.lanes}",
        f"infield: {plan.infield}",
        f"heading: {plan.heading}",
        "sections:",
    ]
    for section, rows in plan.spans():
        note = f"rows {rows[0]}-{rows[-1]}" if len(rows) > 1 else f"row {rows[0]}" if rows else "no spaces"
        lines.append(f"  - {_written(section):<{_NOTE_COLUMN}}  # {note}")
    return "\n".join(lines) + "\n"


def _written(section: RoadSection) -> str:
    arrow = section.arrow
    keys = {
        "straight": section.straight,
        "left": section.left,
        "right": section.right,
        "crossing": section.crossing,
        "rows": section.rows,
        "radius": section.radius,
        "length": section.length,
        "lanes": section.lanes,
        "limits": " ".join(map(str, section.limits)),
        "spaces": " ".join(map(str, section.spaces)),
        "arrow": arrow and f"{{lanes: {' '.join(arrow.lanes)}, limit: {arrow.limit}}}",
        "pits": section.pits and "true",
        "crossover": section.crossover and "true",
        "name": section.name,
    }
    pairs = [f"{key}: {value}" for key, value in keys.items() if value]
    return pairs[0] if len(pairs) == 1 else f"{{{', '.join(pairs)}}}"
