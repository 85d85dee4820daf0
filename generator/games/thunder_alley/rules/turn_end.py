"""The end-of-turn sequence."""

from __future__ import annotations

from generator.games.thunder_alley.model.game import Event
from generator.games.thunder_alley.rules.deck import TeamBar, check_bar_cards
from generator.games.thunder_alley.rules.events import ask_event, carry_out
from generator.games.thunder_alley.rules.hands import check_event_cards, discard_freely
from generator.games.thunder_alley.rules.lapping import mark_lapped, retire_lapped
from generator.games.thunder_alley.rules.pits import chosen_stops, pit_under_green
from generator.games.thunder_alley.rules.restart import Restart
from generator.games.thunder_alley.rules.scoring import end_race
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import doing
from generator.racing.engine.referee import IllegalError

NO_EVENT = "none"


def end_turn(table: Table, script: Script) -> None:
    event_id = script.step.end_turn or ask_event(table, script)
    event = None if event_id == NO_EVENT else table.course.events[event_id]
    table.flag, table.flag_out, table.pitted = "green", True, ()
    check_event_cards(table, script.step, event)
    if table.has_finisher:
        if event:
            raise IllegalError("last-turn", "A car has finished, so no Event is drawn")
        table.tell("no-last-steps", "A car has finished, so this turn has no end-of-turn steps")
        _stop_racing(table, script, "last-turn", "A car has finished")
    elif not table.at:
        _stop_racing(table, script, "last-turn", "No car is left in the race")
    elif event is None and table.event_deck is not None:
        raise IllegalError("draw-event", "The First Player must draw an Event")
    else:
        _sequence(table, script, event)


def _sequence(table: Table, script: Script, event: Event | None) -> None:
    leader = _turn_leaders(table)
    bar = TeamBar(table, script)
    hit = carry_out(table, script, event, bar) if event else []
    check_bar_cards(script, [bar])
    script.close_picks()
    if table.flag == "red":
        _stop_racing(table, script, "rain", "The red flag has ended the race")
    elif table.has_finisher:
        _stop_racing(table, script, "last-turn", "A car has finished")
    elif not table.at:
        _stop_racing(table, script, "last-turn", "No car is left in the race")
    else:
        _pit_stops(table, script, event, hit)
        _new_leader(table, leader)
        retire_lapped(table)
        discard_freely(table, script)
        table.activated, table.must_draw = (), bool(table.hands)
        table.flag_out = not table.seats  # a race goes straight on; a dispute shows its result


def _turn_leaders(table: Table) -> str:
    order = table.order()
    level = [car for car in order if table.distances[car] == table.distances[order[0]]]
    table.trace_cars("running-order", f"The running order is {', '.join(order)}", order[:1])
    for car in level:
        table.led[car] += 1
    text = doing(level, "leads, and takes", "are in the leading sector, and each takes")
    table.trace_cars("turn-leader", f"{text} a Turn Leader marker", level)
    return order[0]


def _pit_stops(table: Table, script: Script, event: Event | None, hit: list[str]) -> None:
    if table.flag == "yellow":
        restart = Restart(table)
        restart.line_up(hit if event and event.what.to_rear else [])
        restart.pit(chosen_stops(table, script))
        restart.hold_at_restart_line()
        table.trace_cars("line-up", f"The restart order is {', '.join(table.order())}", table.order())
    else:
        mark_lapped(table, dropped=True)
        pit_under_green(table, chosen_stops(table, script))
        mark_lapped(table, dropped=True)


def _new_leader(table: Table, old: str) -> None:
    leader = table.order()[0]
    if leader != old:
        table.led[leader] += 1
        table.trace_cars(
            "new-leader", f"{leader} has taken the lead, and takes a Turn Leader marker", [leader]
        )
    if table.seats:
        table.make_first_player(table.teams[leader])
        table.trace_cars(
            "next-first-player", f"{leader} leads, so {table.seats[0]} is First Player", [leader]
        )


def _stop_racing(table: Table, script: Script, rule: str, why: str) -> None:
    step = script.step
    if step.pit:
        raise IllegalError(rule, f"{why}, so there are no pit stops", step.pit[0])
    if step.discard:
        raise IllegalError(rule, f"{why}, so nobody discards")
    script.close_picks()
    end_race(table, rule)
