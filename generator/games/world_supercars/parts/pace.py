"""The rivals' pace, as a circuit's pace chart and page give it."""

from __future__ import annotations

from typing import get_args

from generator.games.world_supercars.model.game import WorldSupercars
from generator.games.world_supercars.rules.pace import pace_for
from generator.loading.fixed_words import words_of
from generator.racing.game import PaceTable
from generator.racing.model.circuit import Circuit
from generator.racing.model.scenario import Level


def pace_table(game: WorldSupercars, circuit: Circuit) -> PaceTable:
    words, paces = words_of(game, "book"), [pace_for(game, circuit, level) for level in get_args(Level)]

    def with_lead_under(lead: int) -> str:
        if lead in (0, 1):
            return words["pace-level" if lead else "pace-behind"]
        return words("pace-not-far-ahead", rows=lead) if lead > 0 else words("pace-far-behind", rows=1 - lead)

    table = [
        (words["pace-title"], *(words[f"pace-{level}"] for level in get_args(Level))),
        (words["pace-chases"], *(with_lead_under(pace.lead) for pace in paces)),
    ]
    if any(pace.catch_up for pace in paces):
        gaps = (with_lead_under(1 - pace.catch_up) if pace.catch_up else "–" for pace in paces)
        table.append((words["pace-catch-up"], *gaps))
    return tuple(table)
