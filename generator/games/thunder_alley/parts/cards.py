"""The Race deck and the Event deck."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from generator.art.flags import flag
from generator.components.context import Card, Workshop
from generator.components.part import Part
from generator.drawing.shapes import Drawing
from generator.games.thunder_alley.model.game import Event, NumberedCard, ThunderAlley, Wear
from generator.games.thunder_alley.parts.art.scenes import card_scene, scene
from generator.games.thunder_alley.parts.art.wear import wear_token
from generator.layout.cards import Face
from generator.layout.values import Scope
from generator.model.problems import refuse


@dataclass(frozen=True)
class WearIcon:
    wear: Wear
    token: Drawing


def race_cards(shop: Workshop[ThunderAlley], only: Sequence[NumberedCard] = ()) -> Part:
    cards = [
        Card(
            f"race-{card.number}-{card.design.id}", card.design.id, _race_face(shop, card), number=card.number
        )
        for card in only or shop.game.race_deck
    ]
    return shop.deck("race-card", cards, {}, "cards")


def event_cards(shop: Workshop[ThunderAlley]) -> Part:
    cards = [
        Card(f"event-{each.id}", each.id, _event_face(shop, each), each.copies) for each in shop.game.events
    ]
    return shop.deck("event-card", cards, {"chequered_flag": flag("chequered-flag")}, "events")


def _race_face(shop: Workshop[ThunderAlley], card: NumberedCard) -> Face:
    design, teams = card.design, {team.id: team for team in shop.game.teams}
    movement = next((each for each in shop.game.movements if each.id == design.movement), None)
    if movement is None:
        raise refuse(
            f"nothing sums up the movement '{design.movement}'", "add it to `movements`", design.origin
        )
    values = {
        "name": design.name,
        "number": card.number,
        "speed": design.speed,
        "pit_exit": design.pit_exit,
        "text": design.text,
        "movement": movement,
        "scene": design.art or card_scene(design.id, design.movement, shop.look.low_ink),
        "team_bar": tuple(teams[team] for team in card.team_bar),
    }
    return Face(design.name, {**values, **_wear(shop, design.wear)}, design.origin)


def _event_face(shop: Workshop[ThunderAlley], event: Event) -> Face:
    kinds = {wear.id: wear for wear in shop.game.wear}
    values = {
        "name": event.name,
        "text": event.text,
        "flag": event.flag,
        "flag_name": shop.labels[f"{event.flag}-flag"],
        "flag_icon": flag(f"{event.flag}-flag"),
        "scene": event.art or scene(event.scene, shop.look.low_ink),
        "more_wear": tuple(
            WearIcon(kinds[name], wear_token(kinds[name], shop.look.low_ink)) for name in event.more_wear
        ),
    }
    return Face(event.name, {**values, **_wear(shop, event.wear)}, event.origin)


def _wear(shop: Workshop[ThunderAlley], wear_id: str | None) -> Scope:
    wear = next((wear for wear in shop.game.wear if wear.id == wear_id), None)
    return {"wear": wear, "token": wear_token(wear, shop.look.low_ink) if wear else None}
