"""The rivals' pace, as a circuit's board and page give it."""

from __future__ import annotations

from typing import get_args

from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.rules.pace import pace_for
from generator.loading.fixed_words import words_of
from generator.racing.game import PaceTable
from generator.racing.model.circuit import Circuit
from generator.racing.model.scenario import Level


def pace_table(game: ThunderAlley, circuit: Circuit) -> PaceTable:
    if not game.rivals:
        return ()
    words, paces = words_of(game, "book"), [pace_for(game, circuit, level) for level in get_args(Level)]
    table = [
        (words["pace-title"], *(words[f"pace-{level}"] for level in get_args(Level))),
        (words["pace-mp"], *(signed(pace.mp) for pace in paces)),
    ]
    if sector := next((pace.run_in.sector for pace in paces if pace.run_in), None):
        title = words("pace-run-in", sector=sector)
        table.append((title, *(signed((pace.run_in or pace).mp) for pace in paces)))
    return tuple(table)


def signed(mp: int) -> str:
    return f"{mp:+}".replace("-", "–")
