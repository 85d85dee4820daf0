"""Thunder Alley's printed kit."""

from __future__ import annotations

from functools import partial

from generator.art.theme import RED
from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.thunder_alley.parts import aids, cards, counters, rivals, rulebook
from generator.games.thunder_alley.parts.art.poster import POSTER
from generator.games.thunder_alley.parts.art.scenes import scene
from generator.games.thunder_alley.parts.art.wear import wear_token
from generator.games.thunder_alley.parts.lesson_pictures import PICTURES
from generator.games.thunder_alley.parts.team_sheets import team_sheets
from generator.racing.art.branding import racing_branding
from generator.racing.components.parts import in_every_edition
from generator.racing.design import KitDesign

MAKERS = (
    in_every_edition(cards.race_cards),
    in_every_edition(cards.event_cards),
    counters.cars,
    counters.wear_markers,
    counters.markers,
    team_sheets,
    aids.player_aids,
    rivals.rival_cards,
    aids.score_sheets,
)

KIT = KitDesign[ThunderAlley](
    makers=MAKERS,
    branding=racing_branding(POSTER, RED, partial(scene, "pack")),
    icons=lambda game: {wear.id: partial(wear_token, wear) for wear in game.wear},
    inventory=rulebook.inventory,
    tables=rulebook.tables,
    pictures=PICTURES,
)
