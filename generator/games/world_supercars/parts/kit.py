"""World Supercars' printed kit."""

from __future__ import annotations

from functools import partial

from generator.games.world_supercars.model.game import DEFAULT_MODEL, WorldSupercars
from generator.games.world_supercars.parts import aids, cards, counters, rivals, rulebook
from generator.games.world_supercars.parts.art.poster import POSTER
from generator.games.world_supercars.parts.art.weather import weather_scene
from generator.games.world_supercars.parts.car_sheets import car_sheets
from generator.games.world_supercars.parts.lesson_pictures import PICTURES
from generator.racing.art.branding import racing_branding
from generator.racing.design import KitDesign

TEAL = "#0f6a87"
MAKERS = (
    cards.speed_cards,
    cards.weather_cards,
    counters.cars,
    counters.markers,
    car_sheets,
    rivals.rival_cards,
    aids.player_aids,
    aids.log_sheets,
    aids.score_sheets,
)

KIT = KitDesign[WorldSupercars](
    makers=MAKERS,
    circuit_makers=(rivals.pace_charts,),
    at_each_seat=(f"car-sheet-{DEFAULT_MODEL}", "log-sheet", "player-aid"),
    branding=racing_branding(POSTER, TEAL, partial(weather_scene, "dry")),
    inventory=rulebook.inventory,
    tables=rulebook.tables,
    pictures=PICTURES,
)
