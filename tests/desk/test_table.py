"""The desk's Python, under CPython."""

import json
from random import Random

import pytest

from generator.website.desk.controls import opening
from tests.desk.tables import table_for


def circuits(content):
    return [(game, circuit) for game in content.games for circuit in game.circuits.values()]


def test_every_circuit_opens_with_three_cars(content):
    for game, circuit in circuits(content):
        view = table_for(game, circuit).answer("open", opening(game, circuit))
        assert len({car["at"] for car in view["board"]["cars"]}) == 3
        assert view["choices"]


@pytest.mark.parametrize("name", ["thunder-alley", "world-supercars"])
def test_any_taps_lead_to_a_position_that_checks_when_saved(name, content, pitboard, tmp_path):
    game, chance = content.game(name), Random(3)
    circuit = game.circuits[game.practice_circuit]
    table = table_for(game, circuit)
    view = table.answer("open", opening(game, circuit))
    for _ in range(250):
        moves = [("choose", index) for index in range(len(view["choices"]))]
        moves += [("go", index) for index in range(len(view["destinations"]))]
        moves += [("try_route", chance.sample(list(circuit.spaces), 2))] * bool(view["moving"])
        view = table.answer(*chance.choice([*moves, ("back", None)]))
        assert view.get("problem") is None
        assert view["failures"] == []
    assert len(view["scenario"]["steps"]) > 2
    saved = tmp_path / "position.yaml"
    saved.write_text(table.answer("save", None)["yaml"], encoding="utf-8")
    assert pitboard("check", saved).exit_code == 0


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"cars": {"red-1": "3a", "blue-1": "3a"}}, "3a"),
        ({"cars": {"red-1": "99z"}}, "unknown space '99z'"),
        ({"steps": [{"activate": "black-1", "card": "rocket"}]}, "unknown card 'rocket'"),
        ({"title": json.loads("[" * 40 + "]" * 40)}, "nested too deeply"),
        ({"cars": 7}, "expected keys and values"),
    ],
)
def test_a_bad_position_is_refused_and_the_last_one_stays(content, change, problem):
    game = content.game("thunder-alley")
    circuit = game.circuits["practice-oval"]
    table = table_for(game, circuit)
    table.answer("open", opening(game, circuit))
    before = table.answer("save", None)
    assert problem in table.answer("open", opening(game, circuit) | change)["problem"]
    assert table.answer("save", None) == before
