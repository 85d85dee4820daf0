"""A race as its screen shows it: what has just happened, the question in hand, and the result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from generator.racing.desk.ruling import Ruling
from generator.racing.desk.views import board_view
from generator.racing.engine.corrections import CORRECTION

if TYPE_CHECKING:
    from generator.racing.desk.fields import Json
    from generator.racing.desk.game_desk import AnyDesk
    from generator.racing.desk.session import Session
    from generator.racing.engine.trace import Entry


def news(desk: AnyDesk, session: Session, old: Session | None) -> list[Json]:
    """An item for each step, or part of one, since `old`. With no `old`, for the latest."""
    since = session.last.number - 2 if session.last else 0  # the very last may be a deal
    if old:
        since = old.last.number if old.last else 0
    rulings = [each for each in session.rulings(since) if not (each.refusal or desk.is_deal(each.step))]
    rulings += [session.shown] if session.shown else []
    told, items = old.shown if old else None, []
    for ruling in rulings:
        if getattr(ruling.step, "correct", None):
            items.append((ruling, _item(desk, ruling, None)))
            continue
        items.append((ruling, _item(desk, ruling, told)))
        told = None
    found = [(ruling, item) for ruling, item in items if item]
    if old is None:
        return [item for _, item in found[-1:]]
    # Each but the last is shown on the board as it then stood.
    return [item | {"board": board_view(desk, ruling.board)} for ruling, item in found[:-1]] + [
        item for _, item in found[-1:]
    ]


def _item(desk: AnyDesk, ruling: Ruling, told: Ruling | None) -> Json | None:
    """`told` is the part of the same step that the table has seen already."""
    step, referee, part = ruling.step, ruling.referee, ruling
    remarks = list(desk.remarks(step, ruling.trace, ruling.after, referee))
    if told:
        said = list(desk.remarks(told.step, told.trace, told.after, referee))
        remarks = [remark for remark in remarks if remark not in said]
        entries = ruling.trace[_shared(told.trace, ruling.trace) :]
        part = Ruling(referee, step, told.after, ruling.after, told, trace=entries, whole=False)
        part.board = ruling.board
    entries, card = part.trace, desk.races.card(step)
    remarks += [entry.text for entry in entries if entry.rule in desk.races.news_rules]
    routes = [entry for entry in entries if entry.car and len(entry.spaces) > 1]
    if entries and entries[0].rule == CORRECTION:
        remarks, cars = [entry.text for entry in entries], {}
    else:
        cars = part.changes(desk, only_changed=True)
        # A remark that says why a car retires is enough.
        gone = [word.strip(",.") for remark in remarks if " retire" in remark for word in remark.split()]
        cars = {name: text for name, text in cars.items() if name not in gone or text != f"{name} retires."}
    title = desk.races.title(step, entries, ruling.after)
    is_new = card != desk.races.card(told.step) if told else card or title
    if not (entries and (cars or remarks or is_new)):
        return None
    first = routes[0].car if routes else None
    return {
        "title": title or desk.headline(step, None),
        "card": card and list(card),
        "car": first,
        "remarks": remarks,
        "cars": [[name, cars[name]] for name in sorted(cars, key=lambda name: name != first)],
        "routes": [list(spaces) for spaces in {entry.car: entry.spaces for entry in routes}.values()],
        "rules": list(dict.fromkeys([entry.rule for entry in entries])),
    }


def _shared(old: Sequence[Entry], new: Sequence[Entry]) -> int:
    count = 0
    while count < min(len(old), len(new)) and old[count].text == new[count].text:
        count += 1
    return count


def go_view(desk: AnyDesk, session: Session) -> Json:
    """What the race screen needs to know of the question, beyond what a dispute does."""
    decision, races, state = session.decision, desk.races, session.now.state
    view: Json = {"rivals": list(session.rivals), "order": list(session.referee.standings(session.seen))}
    if decision is None or not decision.choices:
        return view
    view |= {
        "asks": decision.asks,
        "car": races.in_hand(session.now.draft, decision),
        "reach": races.reach(desk.game.circuit_of(session.position), state, decision),
    }
    if decision.asks == "rival":
        card = races.card(decision.choices[0].step)
        # Where the step's trace already holds the move, it says who else is moved.
        moved = session.so_far.changes(desk) if session.so_far and not session.shown else {}
        view["coming"] = {
            "route": list(races.rival_route(decision)),
            "reasons": races.rival_reasons(decision),
            "card": card and list(card),
            "cars": list(moved.values()),
        }
    return view


def result_view(desk: AnyDesk, session: Session) -> Json:
    """With the order on the grid and after each turn."""
    referee, rulings = session.referee, [ruling for ruling in session.rulings() if not ruling.refusal]
    turns = [each for each in rulings if each is rulings[0] or getattr(each.step, desk.races.turn_key, None)]
    flag = rulings[-1] if rulings else None
    for turn in turns[::-1]:
        if not any(car.status == "finished" for car in turn.board.cars):
            break
        flag = turn
    winner, tie = desk.races.winner(referee, session.now.state, flag.trace if flag else ())
    seen = referee.observe(session.now.state)
    cars = getattr(seen, "cars", {})
    return {
        "winner": winner,
        "tie": tie,
        "scores": [[seat, points] for seat, points in session.race.scores.items()],
        "points": {name: getattr(car, "points", None) for name, car in cars.items()},
        "led": {name: car.led for name, car in cars.items() if getattr(car, "led", 0)},
        "totals": [list(total) for total in (getattr(seen, "totals", None) or {}).items()],
        "turns": [list(referee.standings(ruling.after)) for ruling in turns],
    }
