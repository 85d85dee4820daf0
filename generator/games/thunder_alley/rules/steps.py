"""Plays one step of any kind, whole or as a draft."""

from __future__ import annotations

from generator.games.thunder_alley.rules.activation import retire
from generator.games.thunder_alley.rules.grid import Grid
from generator.games.thunder_alley.rules.hands import fill_hands
from generator.games.thunder_alley.rules.lapping import mark_lapped
from generator.games.thunder_alley.rules.rivals import activate_rival
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.games.thunder_alley.rules.turn_end import end_turn
from generator.games.thunder_alley.rules.written import WrittenActivation
from generator.racing.engine.referee import IllegalError


def play_step(table: Table, script: Script) -> None:
    step = script.step
    if table.over:
        raise IllegalError("rain" if table.flag == "red" else "last-turn", "The race is over")
    if table.needs_grid and step.grid is None:
        raise IllegalError("grid", "The grid must be set first")
    if table.must_draw and step.draw is None:
        raise IllegalError("hands", "A turn begins by filling the hands")
    table.flag_out = False
    if step.grid is not None:
        Grid(table, script).place(step.grid)
    elif step.draw is not None:
        fill_hands(table, script, step.draw)
    elif step.activate and table.teams[step.activate] in table.rivals:
        activate_rival(table, script, step.activate)
    elif step.activate:
        WrittenActivation(table, script).play(step.activate)
    elif step.retire:
        retire(table, step.retire)
    else:
        end_turn(table, script)
    if table.lap_down:  # the leader may have retired
        mark_lapped(table)
