"""The desk's generated files. Data comes as scripts, since a page opened from a folder may fetch nothing."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from generator.art.theme import RenderOptions
from generator.drawing.svg import inline_svg
from generator.loading.spec import Spec
from generator.loading.type_specs import spec_of
from generator.model.game import Theme
from generator.model.problems import NOWHERE
from generator.model.rules import Chapter, Rule
from generator.model.to_yaml import key_of, to_plain
from generator.racing.board.cars import car_of, colour_of
from generator.racing.board.flat import flat
from generator.racing.board.scene import scene_of
from generator.racing.board.sign_placement import furnish
from generator.racing.desk import bundle
from generator.racing.desk.editing import LEVELS, TITLE
from generator.racing.desk.fields import Json
from generator.racing.desk.game_desk import AnyDesk
from generator.racing.desk.scripts import joined_scripts
from generator.racing.desk.serialise import freeze
from generator.racing.desk.service import Service
from generator.website.prose import Prose

Pictures = Callable[[str], dict[str, str]]  # for a kind of subject, each one's thumbnail by its id


def desk_files(games: Sequence[tuple[AnyDesk, Prose, Pictures]]) -> dict[str, str | bytes]:
    desks = [desk for desk, *_ in games]
    if not desks:
        return {}
    # A worker of such a page can load no script, so it is given Brython as text.
    data: Json = {
        "brython": bundle.runtime(),
        "python": desk_modules(desks),
        "games": {desk.game.id: desk.game.title for desk in desks},
    }
    for desk, prose, pictures in games:
        game = desk.game
        data[game.id] = _game(desk, prose) | _races(desk, pictures)
        data |= {f"{game.id}/{circuit}": _circuit(desk, circuit) for circuit in game.circuits}
    return data_files(data) | joined_scripts()


def desk_modules(desks: Sequence[AnyDesk]) -> dict[str, dict[str, Any]]:
    return bundle.package(each.__module__ for desk in desks for each in (type(desk), desk.game.kind.referee))


def data_files(data: Json) -> dict[str, str | bytes]:
    """What `Desk.data` loads, by its key."""
    return {
        f"desk/data/{key}.js": f"Desk.receive({_json(key)},{_json(value)});" for key, value in data.items()
    }


def frozen_game(desk: AnyDesk) -> Json:
    """What the resolver needs of a game, and what a link is checked against."""
    game = desk.game
    ids: dict[str, list[str]] = {"circuit": list(game.circuits), "game": [game.id]}
    for kind, known in _defined(spec_of(type(game)), game):
        ids.setdefault(kind, []).append(known)
    texts: Json = dict.fromkeys(("faq", "glossary", "lessons", "quick_reference", "quick_start", "pages"), ())
    texts |= {"introduction": "", "rulebook": None, "theme": Theme()}
    # A referee may ask which rules its content has.
    rules = tuple(Rule(id=rule, title="", text="") for rule in game.rules)
    texts["chapters"] = (Chapter(id="all", title="", rules=rules),)
    texts |= {"kind": None, "verdicts": None, "parts": (), "pieces": (), "folder": "", "aids": {}}
    texts |= {"versions": (), "known_ids": None, "season_files": (), "field_origin": NOWHERE}
    bare = replace(
        game, labels={}, fixed_words={}, asked={}, plans={}, circuits={}, scenarios={}, set_aside=(), **texts
    )
    given = {
        "service": Service,
        "game": bare,
        "spec": spec_of(game.kind.scenario),
        "desk": type(desk),
        "referee": game.kind.referee,
    }
    return {"ids": ids} | {key: freeze(value) for key, value in given.items()}


def _defined(spec: Spec, value: Any) -> Iterator[tuple[str, str]]:
    if spec.defines:
        yield spec.defines, value
    elif spec.kind == "list":
        for item in value or ():
            yield from _defined(spec.parts[0], item)
    elif spec.kind == "record" and value is not None:
        for field in spec.fields.values():
            yield from _defined(field.spec, getattr(value, field.name))


def _game(desk: AnyDesk, prose: Prose) -> Json:
    game = desk.game
    sources = {
        "published": game.published_as,
        "faq": "FAQ ruling",
        "house": "House ruling",
        "variant": "Variant",
    }
    return {
        "id": game.id,
        "title": game.title,
        "untitled": TITLE,
        "practice": game.practice_circuit,
        "usualCircuit": game.kit_circuit,
        "circuits": {circuit.id: circuit.name for circuit in game.circuits.values()},
        "options": {option.id: option.name for option in game.options},
        "players": [game.fewest_players, game.usual_players, game.most_players],
        "levels": desk.has_rivals() and LEVELS,
        "models": desk.models(),
        "cards": {
            card: [name, figures, prose.plain(text)] for card, (name, figures, text) in desk.cards().items()
        },
        "rules": {
            rule.id: [game.rule_numbers[rule.id], rule.title, rule.authority, sources[rule.authority]]
            for rule in game.rules.values()
        },
        "seatNoun": desk.seat_noun,
        "drivers": {car.id: car.billing for car in game.roster.values() if car.billing},
        "hasSeasons": game.kind.scorer is not None,
        "stacks": desk.stacks,
        "seats": {
            seat: {
                "cars": cars,
                "colour": colour_of(game, seat),
                "svg": inline_svg(car_of(game, seat, "", RenderOptions()), f"car{index}-"),
            }
            for index, (seat, cars) in enumerate(desk.car_names().items())
        },
        "examples": {name: to_plain(scenario) for name, scenario in game.scenarios.items()},
        "frozen": _json(frozen_game(desk)),
    }


def _races(desk: AnyDesk, pictures: Pictures) -> Json:
    """What the race screen and its form need."""
    game, races = desk.game, desk.races
    return {
        "lengths": {circuit.id: [circuit.rows, circuit.laps] for circuit in game.circuits.values()},
        "rowNoun": races.row_noun,
        "turnKey": key_of(races.turn_key),
        "sight": races.sight(),
        "carsPerTeam": races.cars_per_team(),
        "learning": races.learning_race(),
        "lessons": races.lessons(),
        "pictures": {kind: pictures(kind) for kind in ("circuit", *races.pictured)},
        "wear": races.wear_pictures(),
    }


def _circuit(desk: AnyDesk, circuit_id: str) -> Json:
    game = desk.game
    circuit, picture = game.circuits[circuit_id], flat(game, circuit_id, RenderOptions())
    cell = next(iter(picture.spaces.values()))
    scene = scene_of(game, game.plans[circuit_id], circuit, RenderOptions())
    layout, board = scene.layout, furnish(scene).bounds
    return {
        "id": circuit_id,
        "svg": inline_svg(picture.track, "track-"),
        "size": [picture.track.width, picture.track.height],
        "left": cell.stretch.origin[0],
        "pitch": (cell.front - cell.rear) / cell.space.length,
        "carWidth": picture.car_width,
        "spaces": {
            name: {
                "centre": _rounded(cell.centre),
                "box": _rounded((*cell.outline[0], *cell.outline[2])),
                "row": cell.space.row,
                "limit": cell.space.limit,
                "twin": cell.space.twin,
                "printed": _rounded((*layout.cells[name].centre, layout.cells[name].heading)),
            }
            for name, cell in picture.spaces.items()
        },
        "limits": desk.limits(circuit),
        "signs": {f"arrow {name}": _rounded(point) for name, point in picture.arrow_signs.items()},
        "map": {
            "board": _rounded((board.left, board.top, board.width, board.height)),
            "size": _rounded((layout.bounds.width, layout.bounds.height)),
            "rows": [_rounded(row.point(0.5, 0.5)) for row in layout.rows],
        },
        "frozen": _json(freeze(circuit)),
    }


def _rounded(lengths: Iterable[float]) -> list[float]:
    return [round(length, 1) for length in lengths]


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
