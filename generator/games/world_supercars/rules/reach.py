"""Where a move can end, by the best way to each space."""

from __future__ import annotations

from dataclasses import replace

from generator.games.world_supercars.model.scenario import SupercarsStep
from generator.games.world_supercars.rules.decisions import with_order
from generator.games.world_supercars.rules.outlook import Outlook
from generator.games.world_supercars.rules.trial import Trial
from generator.racing.engine.decision import Destination


def destinations(outlook: Outlook, draft: SupercarsStep) -> tuple[Destination, ...]:
    """Each way is played, so a spin shows where it really stops the car."""
    name = outlook.car.name
    order = draft.turn[name]
    undecided = order.brake is None and not order.path
    best: dict[str, Trial] = {}
    for brake in outlook.brakings() if undecided else [order.brake or 0]:
        for way in outlook.ways(brake, order.path):
            trial = Trial(outlook, brake, way.path)
            if trial.car.at not in best or trial.harm < best[trial.car.at].harm:
                best[trial.car.at] = trial

    def destination(trial: Trial) -> Destination:
        said = trial.brake if outlook.late_brakings else None
        step = with_order(draft, name, replace(order, brake=said, path=trial.path))
        return Destination(trial.car.at, step, trial.told(), trial.cut_short)

    line = outlook.course.spaces[outlook.car.at].row - 1
    nearest_first = sorted(best, key=lambda space: (outlook.course.rows_from_line(space, line), space))
    return tuple(destination(best[space]) for space in nearest_first)
