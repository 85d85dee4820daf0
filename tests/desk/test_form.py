"""The form that each game describes, and what an edit does to a position."""

from collections import Counter
from random import Random

import pytest

from generator.loading.type_specs import spec_of
from generator.racing.desk.editing import TITLE
from generator.racing.model.scenario import SeasonSoFar
from tests.desk.services import Page

GAMES = ("thunder-alley", "world-supercars")
NOT_STATE = {"format", "id", "title", "game", "note", "circuit", "rules", "steps", "expect", "cars.points"}
# The season keeper gives these to a race, and no form does.
NOT_STATE |= {"season.wins", "season.results", "season.drop-worst", "season.per-turn-led"}
# The desk works this out from the circuit and the rivals' level.
NOT_STATE |= {"pace"}


@pytest.fixture(scope="module")
def pages(content):
    return {name: Page(content.game(name)) for name in GAMES}


def opened(pages, game, cars, **more):
    pages[game].do("open", scenario={"title": TITLE, "game": game, "cars": cars} | more)
    return pages[game]


def keys_of(spec, path=""):
    """Every key of a position, with the cars' names left out: "cars.lap"."""
    for key, field in spec.fields.items():
        inner = field.spec.parts[1] if key == "cars" else field.spec
        if path + key not in NOT_STATE and inner.record is not SeasonSoFar:
            yield from keys_of(inner, f"{path}{key}.") if inner.kind == "record" else [path + key]


def values_in(position):
    found = {}
    for key, value in position.items():
        if key == "cars":
            for name, car in value.items():
                found |= {
                    (f"cars.{own}", name): item
                    for own, item in (car if isinstance(car, dict) else {"at": car}).items()
                }
        elif key == "season":
            found |= {(f"season.{own}", None): item for own, item in value.items()}
        else:
            found[key, None] = value
    return found


def taps(page, car):
    """Every value that the form offers."""
    for field in page.ask("form", car=car)["fields"]:
        label = field["label"]
        if field["kind"] == "number":
            yield label, "", 2
        for name, held, *most in field["options"]:
            amounts = [1] * (held < most[0]) + [-1] * (held > 0) if most else [0]
            yield from ((label, name, amount) for amount in amounts)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "circuit", "spaces"),
    [("thunder-alley", "practice-oval", "3a 4b 5p 9c"), ("world-supercars", "scissor-creek", "")],
)
def test_every_key_can_be_entered_every_offer_is_taken_and_all_survives_an_edit(
    pages, content, name, circuit, spaces
):
    game, chance, entered = content.game(name), Random(1), set()
    tapped = Counter()
    track = game.circuits[circuit]
    spaces = spaces.split() or [track.arrows[0].spaces[1], "1a", "2b", "3a"]
    for _ in range(8):
        page = opened(pages, name, {}, circuit=circuit)
        names = [cars[0] for cars in page.service.desk.car_names().values()][:4]
        for car, space in zip(names, spaces, strict=True):
            page.edit("put", car, space)
        for _ in range(30):
            car = chance.choice([None, None, names[0], chance.choice(names[:3])])
            offered = list(taps(page, car))
            label = min((tap[0] for tap in offered), key=lambda label: tapped[label])
            tapped[label] += 1
            page.edit("set", car, *chance.choice([tap for tap in offered if tap[0] == label]))
            before = values_in(page.position)
            entered |= {key for key, _ in before}
            at = before["cars.at", names[3]]
            page.edit("put", names[3], at[:-1] + ("a" if at[-1] != "a" else "b"))
            after = values_in(page.position)
            assert {key for key in before | after if before.get(key) != after.get(key)} == {
                ("cars.at", names[3])
            }
    assert set(keys_of(spec_of(game.kind.scenario))) - entered == set()


def test_only_values_that_can_be_are_offered(pages):
    def offered(page, car, label):
        return [name for field, name, _ in taps(page, car) if field == label]

    page = opened(pages, "world-supercars", {"red": "11b"})
    assert offered(page, "red", "Tyres") == ["0", "1", "2", "3", "4", "5"]
    page = opened(pages, "thunder-alley", {"red-1": "3a"}, circuit="kestrel-ridge-tri-oval")
    assert offered(page, "red-1", "Lap") == ["0", "1", "2", "3"]


@pytest.mark.parametrize(
    ("spaces", "laps"),
    [
        ("2a 1a 52a 51a", [2, 2, 1, 1]),
        ("51a 1a 52a 2a", [1, 2, 1, 2]),
        ("5a 20a 35a", [1, 1, 1]),
        ("5a 35a 20a", [1, 1, 1]),  # until the third car fills the gap, 5a looks like the leader
    ],
)
def test_laps_are_worked_out_in_whatever_order_cars_are_placed(pages, spaces, laps):
    page = opened(pages, "thunder-alley", {}, circuit="kestrel-ridge-tri-oval")
    for number, space in enumerate(spaces.split(), 1):
        page.edit("put", f"red-{number}", space)
    assert [car[2] for car in page.view["start"]["cars"]] == laps


def test_a_lap_set_by_hand_stays(pages):
    page = opened(pages, "thunder-alley", {"red-1": {"at": "9a", "lap": 2}, "blue-1": "8a"})
    page.edit("put", "red-2", "10a")
    page.edit("put", "blue-1", "7a")
    assert {car[0]: car[2] for car in page.view["start"]["cars"]} == {"red-1": 2, "red-2": 2, "blue-1": 1}


def test_moves_follow_a_renumbered_car_and_outlive_a_removed_one(pages):
    steps = [{"retire": "red-1"}, {"retire": "blue-1"}]
    page = opened(pages, "thunder-alley", {"red-1": "9a", "blue-1": "8a", "blue-2": "7a"}, steps=steps)
    page.edit("rename", "red-1", "red-5")
    assert page.steps == [{"retire": "red-5"}, {"retire": "blue-1"}]
    assert page.edit("remove", "red-5")["lost"] == ["Ruling 1 was red-5’s, and is dropped."]
    assert page.steps == [{"retire": "blue-1"}]


def test_a_move_that_no_longer_stands_costs_only_its_own_route(pages):
    turn = {"red": {"speed": 60, "path": "4a 5a 6a"}, "blue": {"speed": 60, "path": "3c 4c 5c"}}
    page = opened(pages, "world-supercars", {"red": "3a", "blue": "2c"}, steps=[{"turn": turn}])
    view = page.edit("put", "blue", "1c")
    assert view["lost"] == ["Ruling 1 no longer stands."]
    assert view["draft"] == {"turn": turn | {"blue": {"speed": 60}}}


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"cars": {"red-1": "3a", "blue-1": "3a"}}, "3a"),
        ({"cars": {"red-1": "99z"}}, "unknown space '99z'"),
        ({"steps": [{"activate": "red-1", "card": "rocket"}]}, "unknown card 'rocket'"),
        ({"title": [[[[[[[[[[[[]]]]]]]]]]]]}, "nested too deeply"),
        ({"cars": 7}, "expected keys and values"),
        ({"steps": [{}] * 2001}, "limit of 2000"),
    ],
)
def test_a_bad_position_is_refused(pages, change, problem):
    scenario = {"title": TITLE, "game": "thunder-alley", "cars": {"red-1": "3a"}} | change
    assert problem in pages["thunder-alley"].ask("open", scenario=scenario)["problem"]
