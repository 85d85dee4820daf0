"""A session as the page shows it, in JSON's types."""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.racing.engine.decision import CHANCE

if TYPE_CHECKING:
    from generator.racing.desk.fields import Json
    from generator.racing.desk.game_desk import AnyDesk
    from generator.racing.desk.ruling import Ruling
    from generator.racing.desk.session import Session
    from generator.racing.model.trace import Board, CarView


def board_view(desk: AnyDesk, board: Board) -> Json:
    """A car is a row, since a full field of dicts takes Brython a while."""
    cars = [
        [
            c.name,
            c.at,
            c.lap,
            c.status,
            c.livery,
            c.label,
            c.details,
            c.flipped,
            c.spun,
            desk.tag(c),
            _wear(desk, c),
        ]
        for c in board.cars
    ]
    return {"note": board.note, "cars": cars}


def _wear(desk: AnyDesk, car: CarView) -> list[object] | None:
    wear = desk.races.wear(car)
    return [wear[0], wear[1], [list(kind) for kind in wear[2]]] if wear else None


def ruling_view(desk: AnyDesk, ruling: Ruling) -> Json:
    summary, refusal = ruling.summary(desk), ruling.refusal
    entries = [refusal] if refusal else ruling.trace
    return {
        "legal": summary.legal,
        "headline": summary.headline,
        "remarks": list(summary.remarks),
        "cars": [[name, text] for name, text in summary.cars.items()],
        "trace": [[entry.rule, entry.text, entry.car, list(entry.spaces)] for entry in entries],
        "deal": desk.is_deal(ruling.step),
    }


def question_view(desk: AnyDesk, session: Session) -> Json | None:
    decision, draft = session.decision, session.now.draft
    if decision is None:
        return None
    rival = decision.actor in session.rivals
    race = session.race
    hand: tuple[str, ...] = ()
    if not rival and (decision.secret or draft is None):
        hand = session.referee.secrets(race.state, draft).get(decision.actor, ())
    shared = session.deal and not rival and (decision.secret or hand) and len(session.players) > 1
    mover = desk.mover(draft, decision) if draft and not rival else None
    return {
        "prompt": decision.prompt,
        "seat": "" if decision.actor == CHANCE else decision.actor,
        "rival": rival,
        "private": bool(shared),
        "hand": list(hand),
        "choices": [[choice.label, choice.space] for choice in decision.choices],
        "cardEffects": desk.card_effects(race.state, decision),
        "more": not rival and next(desk.attempts(race, decision), None) is not None,
        "mover": mover and {"car": mover[0], "route": list(mover[1])},
    }


def standings_view(session: Session) -> Json:
    """Points wait for the finish: until then only retired cars have any."""
    race = session.race
    scores = {} if session.decision else race.scores
    return {"cars": race.standings, "scores": [[seat, points] for seat, points in scores.items()]}
