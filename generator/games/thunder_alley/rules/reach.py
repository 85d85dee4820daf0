"""Every space where a move can end, found by trying the choices that the rules offer."""

from __future__ import annotations

from collections.abc import Hashable

from generator.engine.decision import Destination
from generator.games.thunder_alley.model.scenario import AlleyStep
from generator.games.thunder_alley.rules.course import Rulebook
from generator.games.thunder_alley.rules.move import Move
from generator.games.thunder_alley.rules.script import Script, with_offer
from generator.games.thunder_alley.rules.state import Race
from generator.games.thunder_alley.rules.steps import Run
from generator.model.words import counted, listed

_MOVE_KEYS = ("path", "shove", "bump", "through", "jump")


def destinations(book: Rulebook, race: Race, draft: AlleyStep) -> tuple[Destination, ...]:
    """For each space, the way there that shoves least, and then the shortest."""
    best: dict[str, tuple[tuple[int, ...], Destination]] = {}
    seen: set[Hashable] = set()
    drafts = [draft] if draft.activate and draft.card else []
    start = None
    while drafts:
        step = drafts.pop()
        run = Run(book, race, Script(step, draft=True))
        question, move = run.question(), run.activation.move
        offers = [offer for offer in (question.offers if question else ()) if offer.key in _MOVE_KEYS]
        if move is None or (start is None and not offers and (step.then or step).path):
            break
        start = start or run.table.race
        if offers and offers[0].key != "through":
            situation = _situation(move)
            if situation in seen:
                continue
            seen.add(situation)
        drafts += [with_offer(step, offer) for offer in reversed(offers)]
        if question is None or question.optional or question.offers[-1].key not in _MOVE_KEYS:
            rank, found = _ending(move, step, start)
            if found.space not in best or rank < best[found.space][0]:
                best[found.space] = rank, found
    return tuple(best[space][1] for space in book.spaces if space in best)


def _situation(move: Move) -> Hashable:
    """Two drafts with the same situation can reach the same spaces."""
    line, table, row = move.line, move.table, move.here.row
    rows = table.book.circuit.rows
    # Cars left behind matter only to followers, whose way they may be in.
    spaces = [
        space
        for space in table.race.holders
        if line.behind or (table.book.spaces[space].row - row + 1) % rows <= move.mp + len(table.race.at) + 1
    ]
    beside = [space for space in move.route if table.book.spaces[space].row == row]
    forks = [(space, line.trail[space]) for space in line.trail if space not in move.route]
    progress = (
        move.here.name,
        move.mp,
        move.over,
        move.diagonals,
        line.started,
        line.linked,
        len(line.behind),
    )
    return progress, tuple(beside[-2:]), tuple(sorted(spaces)), tuple(forks)


def _ending(move: Move, step: AlleyStep, start: Race) -> tuple[tuple[int, ...], Destination]:
    race, written = move.table.race, step.then or step
    moved = [car for car, space in start.at.items() if car != move.car and race.at.get(car) != space]
    along = [car for car in moved if car in move.line]
    others = [car for car in moved if car not in along]
    parts = [counted(len(written.path), "step")]
    parts += [f"with {listed(along)}"] if along else []
    parts += [f"moving {listed(others)}"] if others else []
    parts += [f"then a bump at {written.bump}"] if written.bump else []
    parts += ["then a jump"] if step.jump and not step.then else []
    parts += ["to the finish"] if move.car not in race.at else []
    rank = (bool(step.jump), len(others), bool(written.bump), len(written.path))
    return rank, Destination(race.at.get(move.car, move.here.name), step, ", ".join(parts))
