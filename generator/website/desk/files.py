"""The desk's generated files. Data comes as scripts, since a page opened from a folder may fetch nothing."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from generator.art.theme import Look
from generator.board.cars import car_of
from generator.board.flat import flat
from generator.drawing.svg import inline_svg
from generator.games import kind_of
from generator.loading.spec import Spec
from generator.loading.type_specs import spec_of
from generator.model.content import Content
from generator.model.game import Game
from generator.model.to_yaml import to_plain
from generator.website.desk import bundle, controls
from generator.website.desk.serialise import freeze

Json = dict[str, Any]


def desk_files(content: Content) -> dict[str, str | bytes]:
    data: Json = {"python": bundle.package(), "games": {game.id: game.title for game in content.games}}
    for game in content.games:
        data[game.id] = _game(game)
        data |= {f"{game.id}/{circuit}": _circuit(game, circuit) for circuit in game.circuits}
    scripts = {
        f"desk/data/{key}.js": f"Desk.receive({_json(key)},{_json(value)});" for key, value in data.items()
    }
    return {"desk/brython.js": bundle.runtime(), **scripts}


def frozen_game(game: Game) -> Json:
    """What the resolver needs of a game, and what a link is checked against."""
    ids: dict[str, list[str]] = {"circuit": list(game.circuits)}
    for kind, known in _defined(spec_of(type(game)), game):
        ids.setdefault(kind, []).append(known)
    texts: Json = dict.fromkeys(("chapters", "faq", "glossary", "lessons", "quick_reference"), ())
    bare = replace(game, labels={}, asked={}, plans={}, circuits={}, scenarios={}, set_aside=(), **texts)
    return {"game": freeze(bare), "ids": ids, "spec": freeze(spec_of(kind_of(game).scenario))}


def _defined(spec: Spec, value: Any) -> Iterator[tuple[str, str]]:
    if spec.defines:
        yield spec.defines, value
    elif spec.kind == "list":
        for item in value or ():
            yield from _defined(spec.parts[0], item)
    elif spec.kind == "record" and value is not None:
        for field in spec.fields.values():
            yield from _defined(field.spec, getattr(value, field.name))


def _game(game: Game) -> Json:
    authorities = {"published": game.published_as, "faq": "FAQ ruling", "house": "House ruling"}
    names = controls.names(game)
    return {
        "id": game.id,
        "practice": game.practice_circuit,
        "circuits": {circuit.id: circuit.name for circuit in game.circuits.values()},
        "options": {option.id: option.name for option in game.options},
        "rules": {
            rule.id: [game.rule_numbers[rule.id], rule.title, rule.authority, authorities[rule.authority]]
            for rule in game.rules.values()
        },
        "controls": controls.controls(game),
        "liveries": {
            livery: {
                "cars": cars,
                "svg": inline_svg(car_of(game, livery, "", Look()), f"car{index}-"),
            }
            for index, (livery, cars) in enumerate(names.items())
        },
        "examples": {name: to_plain(scenario) for name, scenario in game.scenarios.items()},
        "frozen": _json(frozen_game(game)),
    }


def _circuit(game: Game, circuit_id: str) -> Json:
    circuit, picture = game.circuits[circuit_id], flat(game, circuit_id, Look())
    return {
        "id": circuit_id,
        "svg": inline_svg(picture.track, "track-"),
        "size": [picture.track.width, picture.track.height],
        "carWidth": picture.car_width,
        "spaces": {
            name: {
                "centre": [round(length, 1) for length in picture.spaces[name].centre],
                "outline": " ".join(f"{x:.1f},{y:.1f}" for x, y in picture.spaces[name].outline),
            }
            for name in circuit.spaces
        },
        "opening": controls.opening(game, circuit),
        "frozen": _json(freeze(circuit)),
    }


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
