"""The Race deck and the Event deck."""

from __future__ import annotations

from generator.components.art.icons import flag
from generator.components.art.scenes import movement_scene, scene
from generator.components.art.tokens import wear_token
from generator.components.layout.cards import Face
from generator.components.layout.expressions import Scope
from generator.components.part import Component, Part
from generator.components.stock import CARD_STOCK
from generator.components.workshop import Workshop
from generator.model.thunder_alley.game import Event, NumberedCard, ThunderAlley


def race_cards(shop: Workshop[ThunderAlley]) -> Part:
    deck = shop.game.race_deck
    fronts, back = shop.deck("race-card", [_race_face(shop, card) for card in deck], shop.cover_art())
    components = tuple(
        Component(
            id=f"race-{card.number}-{card.design.id}",
            name=card.design.name,
            front=front,
            back=back,
            subject=card.design.id,
            number=card.number,
        )
        for card, front in zip(deck, fronts, strict=True)
    )
    return Part(id="race-cards", title="Race cards", kind="cards", stock=CARD_STOCK, components=components)


def event_cards(shop: Workshop[ThunderAlley]) -> Part:
    events = shop.game.events
    art = {**shop.cover_art(), "chequered_flag": flag("chequered-flag")}
    fronts, back = shop.deck("event-card", [_event_face(shop, event) for event in events], art)
    components = tuple(
        Component(
            id=f"event-{event.id}",
            name=event.name,
            front=front,
            back=back,
            copies=event.copies,
            subject=event.id,
        )
        for event, front in zip(events, fronts, strict=True)
    )
    return Part(id="event-cards", title="Event cards", kind="cards", stock=CARD_STOCK, components=components)


def _race_face(shop: Workshop[ThunderAlley], card: NumberedCard) -> Face:
    design, teams = card.design, {team.id: team for team in shop.game.teams}
    values = {
        "name": design.name,
        "number": card.number,
        "speed": design.speed,
        "pit_exit": design.pit_exit,
        "text": design.text,
        "movement": next(each for each in shop.game.movements if each.id == design.movement),
        "scene": movement_scene(design.movement, shop.look.low_ink, design.speed),
        "team_bar": tuple(teams[team] for team in card.team_bar),
    }
    return Face(design.name, {**values, **_wear(shop, design.wear)}, design.origin)


def _event_face(shop: Workshop[ThunderAlley], event: Event) -> Face:
    values = {
        "name": event.name,
        "text": event.text,
        "flag": event.flag,
        "flag_name": shop.labels[f"{event.flag}-flag"],
        "flag_icon": flag(f"{event.flag}-flag"),
        "scene": scene(event.scene, shop.look.low_ink),
    }
    return Face(event.name, {**values, **_wear(shop, event.wear)}, event.origin)


def _wear(shop: Workshop[ThunderAlley], wear_id: str | None) -> Scope:
    wear = next((wear for wear in shop.game.wear if wear.id == wear_id), None)
    return {"wear": wear, "token": wear_token(wear, shop.look.low_ink) if wear else None}
