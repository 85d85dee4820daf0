"""The season keeper's generated files, which lie among the desk's."""

from __future__ import annotations

import json
from collections.abc import Sequence

from generator.art.colours import on
from generator.loading.type_specs import spec_of
from generator.racing.desk import bundle
from generator.racing.desk.fields import Json
from generator.racing.desk.files import data_files, desk_modules, frozen_game
from generator.racing.desk.game_desk import AnyDesk
from generator.racing.desk.serialise import freeze
from generator.racing.seasons.files import circuit_names
from generator.racing.seasons.keeper import Keeper
from generator.racing.seasons.model import SeasonFile
from generator.racing.seasons.words import rule_credits, season_words

_TO_THE_ROOT = "../.."


def keeper_files(desks: Sequence[AnyDesk]) -> dict[str, str | bytes]:
    if not desks:
        return {}
    scored = [desk for desk in desks if desk.game.kind.scorer]
    titles = {desk.game.id: desk.game.title for desk in scored}
    wanted = [Keeper.__module__, *(desk.game.kind.scorer.__module__ for desk in scored)]
    modules = bundle.package(wanted, have=desk_modules(desks))
    games = {f"season/games/{desk.game.id}": keeper_game(desk, titles) for desk in scored}
    return data_files({"season/python": modules, "season/games": titles, **games})


def keeper_game(desk: AnyDesk, titles: dict[str, str]) -> Json:
    game, circuits = desk.game, circuit_names(desk.game)
    assert game.kind.scorer
    given = {"service": Keeper, "scorer": game.kind.scorer, "season": spec_of(SeasonFile)}
    frozen = frozen_game(desk) | {key: freeze(value) for key, value in given.items()}
    frozen |= {"games": titles, "circuits": circuits, "words": season_words(game)}
    return {
        "id": game.id,
        "title": game.title,
        "circuits": circuits,
        "practice": game.practice_circuit,
        "usual": {"drop-worst": game.drop_worst, "per-turn-led": game.kind.scorer(game).per_turn_led},
        "hasTeams": game.has_teams,
        "countsTurnsLed": game.kind.scorer.counts_turns_led,
        "teams": {
            seat.id: {"name": seat.name, "colour": seat.colour, "ink": on(seat.colour)} for seat in game.seats
        },
        "cars": {
            car.id: {"team": car.seat, "number": car.number, "driver": car.driver.name}
            for car in game.roster.values()
        },
        "frozen": json.dumps(frozen | {"rules": rule_credits(game, _TO_THE_ROOT)}),
    }
