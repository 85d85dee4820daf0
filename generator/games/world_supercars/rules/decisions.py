"""The questions that a step can leave open, each with every legal answer."""

from __future__ import annotations

from dataclasses import replace

from generator.games.world_supercars.model.game import MPH_PER_SPACE, STOCKS
from generator.games.world_supercars.model.scenario import Order, SupercarsStep
from generator.games.world_supercars.rules.corner_costs import Bill
from generator.games.world_supercars.rules.drive import why_forced, why_untowed
from generator.games.world_supercars.rules.grid import next_in_line
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.rivals import RivalMove
from generator.games.world_supercars.rules.routes import Path, Road
from generator.games.world_supercars.rules.speeds import Change, legal_changes
from generator.games.world_supercars.rules.state import Car
from generator.games.world_supercars.rules.table import Table
from generator.games.world_supercars.rules.trial import Trial
from generator.games.world_supercars.rules.turn_end import weather_deck
from generator.games.world_supercars.rules.views import board_of
from generator.games.world_supercars.rules.weather import limit_of
from generator.model.words import counted, listed
from generator.racing.engine.decision import CHANCE, Choice, Decision


def with_order(draft: SupercarsStep, name: str, order: Order) -> SupercarsStep:
    return replace(draft, turn={**draft.turn, name: order})


def grid_decision(table: Table, draft: SupercarsStep) -> Decision:
    """Only lots are asked for. A place that one car alone can take is filled."""

    def filled(grid: tuple[str, ...]) -> SupercarsStep:
        names = next_in_line(table, grid)
        return filled((*grid, *names)) if len(names) == 1 else replace(draft, grid=grid)

    draft = filled(draft.grid)
    if names := next_in_line(table, draft.grid):
        choices = tuple(Choice(name, filled((*draft.grid, name))) for name in names)
        return Decision(
            f"Draw lots: who takes place {len(draft.grid) + 1} on the grid?", choices, CHANCE, "grid"
        )
    return Decision(
        "The grid needs no lots.", (Choice(f"Line up {listed(draft.grid)}", draft),), CHANCE, "grid"
    )


def speed_decision(table: Table, draft: SupercarsStep, car: Car) -> Decision:
    choices = tuple(
        Choice(_speed_label(change), with_order(draft, car.name, Order(speed=change.speed)))
        for change in legal_changes(table.course, table.weather, car)
    )
    now = f"doing {car.speed} mph" if car.speed else "at rest"
    return Decision(
        f"What speed does {car.name} declare, {now} on {car.at}?", choices, car.name, "speed", True
    )


def braking_decision(outlook: Outlook, draft: SupercarsStep) -> Decision:
    car, choices = outlook.car, []
    for brake in outlook.brakings():
        cost = counted(brake * outlook.brake_price, "Brake point")
        cost += ", and its slipstream" if outlook.extra else ""
        label = f"Brake to {car.speed - brake * MPH_PER_SPACE} mph ({cost})" if brake else "Do not brake"
        choices.append(Choice(label, with_order(draft, car.name, replace(draft.turn[car.name], brake=brake))))
    prompt = f"{car.name} is forced: {why_forced(outlook)}. How hard does it brake?"
    return _moving(outlook, Decision(prompt, tuple(choices), car.name, "brake", bool(outlook.group)))


def path_decision(outlook: Outlook, draft: SupercarsStep, onward: list[str]) -> Decision:
    name = outlook.car.name
    order = draft.turn[name]
    road, step = outlook.road(order.brake or 0), len(order.path) + 1
    choices = tuple(
        Choice(
            _step_label(outlook, road, order.brake or 0, (*order.path, space)),
            with_order(draft, name, replace(order, path=(*order.path, space))),
            space,
        )
        for space in onward
    )
    prompt = f"Where does {name} go? Step {step} of {road.steps}"
    if outlook.extra and not order.brake:
        prompt += ", with its slipstream"
    elif outlook.earned and not outlook.extra:
        prompt += ", for traffic has cost it its slipstream"
    prompt += ". It cannot avoid a collision." if outlook.doomed else "."
    return _moving(outlook, Decision(prompt, choices, name, "path", bool(outlook.group)))


def rival_decision(move: RivalMove, draft: SupercarsStep) -> Decision:
    name, plan, stops, speed = move.car.name, move.plan, move.stops, move.speed
    label = f"{speed} mph to {move.end}" if move.path else f"Stays on {move.end}, at {speed} mph"
    order = Order(speed=plan.speed, path=move.path)
    choice = Choice(label + (", and a pit stop" if stops else ""), with_order(draft, name, order), move.end)
    if move.blocked and not stops:
        prompt = f"{name} is a rival, and is blocked. It {move.route}, which leaves it at {speed} mph."
    elif speed != plan.speed:
        prompt = f"{name} is a rival, and a ram has left it at {speed} mph. It {move.route}."
    else:
        prompt = f"{name} is a rival, and has declared {speed} mph: {plan.why}. It {move.route}."
    return _midway(move.table, Decision(prompt, (choice,), name, "rival"))


def weather_decision(table: Table, draft: SupercarsStep) -> Decision:
    choices = tuple(
        Choice(card.name, replace(draft, weather=card.id), done=True, weight=copies)
        for card, copies in weather_deck(table)
    )
    prompt = "Which Weather card is turned up, now that the leader has started a lap?"
    return _midway(table, Decision(prompt, choices, CHANCE, "weather"))


def _midway(table: Table, decision: Decision) -> Decision:
    return replace(decision, board=board_of(table.course, table.state()), trace=tuple(table.trace.entries))


def _moving(outlook: Outlook, decision: Decision) -> Decision:
    """A lost slipstream is told before the move is chosen, and not only once it is made."""
    table = outlook.table
    if outlook.earned and not outlook.extra and table.trace.on:
        table = table.copy(traced=True)
        table.tell_of(outlook.car.name, "slipstream-lost", why_untowed(outlook))
    return _midway(table, decision)


def _speed_label(change: Change) -> str:
    if change.engine:
        return f"{change.speed} mph ({counted(change.engine, 'Engine point')})"
    if change.brakes:
        return f"{change.speed} mph ({counted(change.brakes, 'Brake point')})"
    return f"{change.speed} mph"


def _step_label(outlook: Outlook, road: Road, brake: int, path: Path) -> str:
    """What the path's last step adds to its cost."""
    course, name = outlook.course, path[-1]
    space = course.spaces[name]
    if blocker := road.blocker(name, len(path)):
        if not outlook.may_ram(name):
            return f"{name} (hit {blocker})"
        return f"{name} (ram {blocker}; in all, the move {Trial(outlook, brake, path).told()})"
    notes = []
    if name in course.pit_lane:
        notes.append(f"{STOCKS[space.box]} box" if space.box else "pit lane")
    limit, speed = limit_of(space, road.weather), road.car.speed
    too_fast = [each for each in path if (limit_of(course.spaces[each], road.weather) or speed) < speed]
    if too_fast or road.car.debt:
        bill = Bill(course, road.weather, road.car, path)
        if limit:
            notes.append(f"limit {bill.last_limit()}" + " on the arrow" * (bill.last_limit() != limit))
        if bill.points > road.car.tyres:
            notes.append("spins")
        elif bill.points and (more := bill.points - Bill(course, road.weather, road.car, path[:-1]).points):
            notes.append(counted(more, "Tyre point"))
    elif limit:
        notes.append(f"limit {limit}")
    return f"{name} ({', '.join(notes)})" if notes else name
