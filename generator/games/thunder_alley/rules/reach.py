"""Where a car can go with its card."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from generator.games.thunder_alley.model.scenario import AlleyStep
from generator.games.thunder_alley.rules.course import Course
from generator.games.thunder_alley.rules.decisions import drafted
from generator.games.thunder_alley.rules.motion import Action
from generator.games.thunder_alley.rules.move import Move
from generator.games.thunder_alley.rules.rivals import activate_rival
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.search import Rank, Search
from generator.games.thunder_alley.rules.state import State
from generator.games.thunder_alley.rules.table import Table
from generator.games.thunder_alley.rules.written import WrittenActivation
from generator.games.thunder_alley.rules.written_move import with_move
from generator.racing.engine.decision import Destination
from generator.racing.engine.referee import MissingChoiceError


def destinations(course: Course, state: State, draft: AlleyStep) -> tuple[Destination, ...]:
    """The routes without the branches that they pick for other cars, which are the player's to name."""
    named, found = (draft.then or draft).through, []
    for route in routes(course, state, draft):
        step = cast("AlleyStep", route.step)
        move = step.then or step
        through = tuple([space for space in move.through if space in named])
        if through != move.through:
            text = f"{route.text}, with a branch to pick"
            found.append(Destination(route.space, with_move(step, move.path, through, move.bump), text))
        else:
            found.append(route)
    return tuple(found)


def routes(course: Course, state: State, draft: AlleyStep) -> tuple[Destination, ...]:
    """For each space, the way there that shoves least."""
    best: dict[str, tuple[Rank, Destination]] = {}
    if not draft.activate or not draft.card or state.teams[draft.activate] in state.rivals:
        return ()
    drafts, here = [draft], 0
    while drafts:
        script = drafted(state, drafts.pop())
        try:
            _Probe(Table(course, state), script).play(draft.activate)
        except _OpenMoveError as found:
            here = found.move.here.row
            for space, ending in Search(found.move, script.step, found.named).endings().items():
                if space not in best or ending[0] < best[space][0]:
                    best[space] = ending
        except MissingChoiceError as missing:
            if missing.decision.asks == "through":
                drafts += [cast("AlleyStep", choice.step) for choice in reversed(missing.decision.choices)]
    ends = [best[space][1] for space in course.spaces if space in best]
    return tuple(sorted(ends, key=lambda end: course.spaces[end.space].row < here))  # in driving order


def rival_route(course: Course, state: State, car: str, card: str) -> Destination:
    others = tuple([other for other in state.teams if other != car])
    table = Table(course, replace(state, activated=others))
    script = Script(AlleyStep(activate=car, card=card), draft=True)
    activate_rival(table, script, car)
    return Destination(table.at.get(car) or script.step.path[-1], script.step, "as the rival card directs")


class _OpenMoveError(Exception):
    def __init__(self, move: Move, named: dict[str, str]) -> None:
        self.move, self.named = move, named


class _Probe(WrittenActivation):
    """Plays a draft as far as the move that its writing leaves open."""

    def action(self, move: Move) -> Action | None:
        in_first_move = self.step.then is not None and move.car == self.step.activate
        if in_first_move or self.written.path or self.written.bump:
            return super().action(move)
        ways = len(move.actions())
        # In a race, a car that cannot move may be followed at once by its only team-mate.
        hands_over = move.special.then and not self.script.prompt_all
        ended = not ways and (len(move.route) > 1 or hands_over)
        forced = ways == 1 and move.mp and not self.script.prompt_all
        if ended or forced:
            return super().action(move)
        raise _OpenMoveError(move, self.written.named)
