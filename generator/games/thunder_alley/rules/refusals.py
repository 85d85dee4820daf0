"""A written step or bump as an action, or else why the rules refuse it."""

from __future__ import annotations

from generator.games.thunder_alley.rules.course import Way, on_apron
from generator.games.thunder_alley.rules.motion import Action
from generator.games.thunder_alley.rules.move import Move
from generator.model.words import listed
from generator.racing.engine.referee import IllegalError

_OBJECTIONS = {
    "pit-exit": "{car} is on the apron, so its first step must be sideways onto the track",
    "apron": "{car} cannot enter {space}: the apron is only for pit stops",
    "steps": "{car} cannot step from {here} to {space}: a step goes directly forward or sideways",
    "diagonal-space": "{space} is not ahead of {here}, beside it, or beside a space directly ahead of it",
    "diagonal": "{car} cannot cut to {space}: a diagonal step needs an empty space, and is used only once",
    "forks": "{car} cannot go to {space}: the whole line takes the same branch",
    "linked": "{car} is linked, so it can only go forward, not to {space}",
    "free-shoves": "{car} is linked, so it has no more sideways steps, free or not",
    "line-runs-on": "{car} has finished, so its line can only go forward, not to {space}",
    "no-sideways": "{car} cannot step to {space}: this card allows no sideways steps",
    "one-side": "{car} cannot go to {space}: this card allows only the other side, at forks too",
    "no-return": "{car} has already been in {space} during this move",
    "no-return-to-start": "{car} began this move in {space}, and cannot go back there",
}


def step_to(move: Move, space: str, *, shove: bool, last: bool) -> Action:
    """`shove`: do not swap. `last`: the path ends here."""
    ways = move.ways_into(space, _way(move, space))
    action = ways[-1] if shove else ways[0]
    if action.cost > move.mp:
        cost = move.allowance.mp - move.mp + action.cost
        text = f"{move.allowance.text}; this path costs {cost}"
        text += "" if last else f" by the time it reaches {space}"
        if action.manner == "shove":
            text += f", with {action.cost} for shoving {move.table.holders[space]}"
        raise _refusal(move, move.allowance.rule, text, space)
    return action


def bump_at(move: Move, space: str) -> Action:
    shove = move.ways_into(space, _way(move, space))[-1]
    if shove.manner != "shove":
        why = "that car would be linked, not shoved" if space in move.table.holders else "it is empty"
    elif move.mp == 0:
        why = "it has no MP left"
    elif shove.cost <= move.mp:
        why = f"it has {move.mp} MP left, and a shove there costs only {shove.cost}"
    else:
        return Action(space, shove.way, "bump", move.mp)
    raise _refusal(move, "bump", f"{move.car} cannot bump at {space}: {why}", space)


def stopping_short(move: Move) -> IllegalError:
    actions = move.actions()
    text = f"{move.allowance.text}; this path spends only {move.allowance.mp - move.mp}"
    if all(action.manner == "bump" for action in actions):
        bumps = listed([action.space for action in actions], "or")
        return _refusal(move, "lost-mp", f"{text}, and the rest is not lost while it can bump at {bumps}")
    return _refusal(move, "spend-all", f"{text}, and all must be spent")


def _way(move: Move, space: str) -> Way:
    if move.over:
        text = f"{move.car} has finished, and its move ends at {move.here.name}"
        raise _refusal(move, "finish-stops", text)
    if space not in move.table.course.spaces:
        raise _refusal(move, "steps", f"There is no space {space}: that sector has no such lane")
    way = move.neighbours().get(space)
    if way is None:
        rule: str | None = "diagonal-space" if move.special.diagonals else "steps"
        rule = "pit-exit" if on_apron(move.here.name) else "apron" if on_apron(space) else rule
    elif (rule := move.objection(space, way)) is None:
        return way
    text = _OBJECTIONS[str(rule)].format(car=move.car, here=move.here.name, space=space)
    raise _refusal(move, str(rule), text, space)


def _refusal(move: Move, rule: str, text: str, space: str | None = None) -> IllegalError:
    return IllegalError(rule, text, move.car, (*move.route, space) if space else tuple(move.route))
