"""What a bot thinks of a card, a step and a pit stop. Values are in sectors gained."""

from __future__ import annotations

from generator.games.thunder_alley.model.game import RaceCard
from generator.games.thunder_alley.rules.course import Course, on_apron
from generator.games.thunder_alley.rules.motion import Action
from generator.games.thunder_alley.rules.move import Move
from generator.games.thunder_alley.rules.pits import lapped_by_a_stop
from generator.games.thunder_alley.rules.table import Table

_RIVAL = -0.15  # a sector that a rival gains, against one of our own
_BLOCKED = 0.6  # what an MP is still worth with a car in the way
_TEMPORARY = 1.5
_PERMANENT = 3.0  # for each lap still to go
_WORTH_A_STOP = 14  # under green, with fewer sectors to go, a worn car limps home
_CLEAR_OF_LEADER = 4  # sectors; any nearer, and the leader laps the car as it leaves the pits


class Outlook:
    """A car's surroundings, sized up once for all the cards in a hand."""

    def __init__(self, table: Table, car: str) -> None:
        self.course = table.course
        self.penalty = self.course.penalty(len(table.wear[car]))
        self.laps_left = sectors_left(table, car) / table.course.circuit.rows
        self.in_pits = on_apron(table.at[car])
        ahead, behind = _run(table, car, forward=True), _run(table, car, forward=False)
        team = table.teams[car]
        self.blocked = bool(ahead)
        self.ahead = sum(1 if table.teams[other] == team else _RIVAL for other in ahead)
        self.behind = sum(1 if table.teams[other] == team else _RIVAL for other in behind)

    def value(self, card: RaceCard) -> float:
        if self.in_pits:  # the place to use up a card whose marker would hurt
            return card.pit_exit + self._wear_cost(card)
        mp = max(card.speed - self.penalty, 0)
        cars = 1.0
        if card.movement in ("draft", "pursuit"):
            cars += self.ahead
        elif self.blocked and card.special.swap is None:
            mp = max(mp - 2, 0)
        if card.movement in ("draft", "lead"):
            cars += self.behind
        return mp * cars + (card.special.then.speed if card.special.then else 0) - self._wear_cost(card)

    def _wear_cost(self, card: RaceCard) -> float:
        if card.wear is None:
            return 0
        if self.course.wear[card.wear].kind == "temporary":
            return _TEMPORARY * min(self.laps_left * 2, 1)
        return _PERMANENT * self.laps_left


def step_value(move: Move, action: Action) -> float:
    """The sector that it gains, and what the MP left are worth from there."""
    if action.manner == "bump":
        return -0.5
    mp = move.mp - action.cost
    gained = action.way in ("ahead", "diagonal")
    if move.line.links:
        return gained + mp
    holders, spaces = move.table.holders, move.table.course.spaces
    space, clear = action.space, 0
    while clear < mp and (free := [ahead for ahead in spaces[space].ahead if ahead not in holders]):
        space, clear = free[0], clear + 1
    return gained + clear + (mp - clear) * _BLOCKED


def wants_to_pit(table: Table, car: str) -> bool:
    course, wear = table.course, table.wear[car]
    cleared = len(course.temporary(wear))
    if not cleared or car in table.pitted:
        return False
    worn_out = len(wear) >= course.game.wear_limit
    if table.flag == "yellow":
        return worn_out or course.penalty(len(wear) + 1) > 0
    if car in table.lap_down or lapped_by_a_stop(table, car, 0 if worn_out else _CLEAR_OF_LEADER):
        return False
    if worn_out:
        return True
    return course.penalty(len(wear)) > 0 and sectors_left(table, car) > _WORTH_A_STOP


def harms_for_good(course: Course, card: str) -> bool:
    wear = course.cards[card].wear
    return wear is not None and course.wear[wear].kind == "permanent"


def sectors_left(table: Table, car: str) -> int:
    circuit = table.course.circuit
    return (circuit.laps + 1) * circuit.rows - table.distances[car]


def _run(table: Table, car: str, *, forward: bool) -> list[str]:
    """The cars nose to tail with this one, on one side of it."""
    run = [car]
    while True:
        space = table.course.spaces[table.at[run[-1]]]
        touching = table.cars_on(space.ahead if forward else space.behind)
        if not touching or touching[0] in run:
            return run[1:]
        run.append(touching[0])
