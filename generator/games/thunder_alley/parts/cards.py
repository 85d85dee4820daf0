"""The Race deck and the Event deck."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from generator.art.flags import flag
from generator.components.part import Part
from generator.drawing.shapes import Drawing
from generator.games.thunder_alley.model.game import Event, NumberedCard, ThunderAlley
from generator.games.thunder_alley.model.wear import Wear
from generator.games.thunder_alley.parts.art.scenes import card_scene, scene
from generator.games.thunder_alley.parts.art.wear import wear_token
from generator.layout.cards import Face
from generator.layout.values import LayoutValues
from generator.model.problems import input_error
from generator.racing.components.context import Card, PartContext


@dataclass(frozen=True)
class WearIcon:
    wear: Wear
    token: Drawing


def race_cards(context: PartContext[ThunderAlley], only: Sequence[NumberedCard] = ()) -> Part:
    cards = [
        Card(
            f"race-{card.number}-{card.design.id}",
            "cards",
            card.design.id,
            _race_face(context, card),
            number=card.number,
        )
        for card in only or context.game.race_deck
    ]
    return context.deck("race-card", cards, {}, "cards")


def event_cards(context: PartContext[ThunderAlley]) -> Part:
    cards = [
        Card(f"event-{each.id}", "events", each.id, _event_face(context, each, number), each.copies)
        for number, each in enumerate(context.game.events, 1)
    ]
    return context.deck("event-card", cards, {"chequered_flag": flag("chequered-flag")}, "events")


def _race_face(context: PartContext[ThunderAlley], card: NumberedCard) -> Face:
    design, teams = card.design, {team.id: team for team in context.game.teams}
    movement = next((each for each in context.game.movements if each.id == design.movement), None)
    if movement is None:
        raise input_error(
            f"nothing sums up the movement '{design.movement}'", "add it to `movements`", design.origin
        )
    values = {
        "name": design.name,
        "number": card.number,
        "speed": design.speed,
        "pit_exit": design.pit_exit,
        "text": design.text,
        "movement": movement,
        "scene": design.art or card_scene(design.id, design.movement, context.look.low_ink),
        "team_bar": tuple(teams[team] for team in card.team_bar),
    }
    return Face(design.name, {**values, **_wear(context, design.wear)}, design.origin)


def _event_face(context: PartContext[ThunderAlley], event: Event, number: int) -> Face:
    kinds = {wear.id: wear for wear in context.game.wear}
    values = {
        "name": event.name,
        "number": number,
        "text": event.text,
        "flag": event.flag,
        "flag_name": context.labels[f"{event.flag}-flag"],
        "flag_icon": flag(f"{event.flag}-flag"),
        "scene": event.art or scene(event.scene, context.look.low_ink),
        "more_wear": tuple(
            WearIcon(kinds[name], wear_token(kinds[name], context.look.low_ink)) for name in event.more_wear
        ),
    }
    return Face(event.name, {**values, **_wear(context, event.wear)}, event.origin)


def _wear(context: PartContext[ThunderAlley], wear_id: str | None) -> LayoutValues:
    wear = next((wear for wear in context.game.wear if wear.id == wear_id), None)
    return {"wear": wear, "token": wear_token(wear, context.look.low_ink) if wear else None}
